//! From the sites of possible findings to the statements on which they depend.

use std::ops::Range;

use super::calls::Calls;
use super::graph::Graph;
use super::marks::Site;
use super::names::{FILES, Node, fields};
use super::outline::{Kind, Outline, how};
use super::spread::{Cargo, Spread};
use super::vocabulary::role;

/// The walk gives up after this many steps for each use in the file.
const STEPS_PER_USE: usize = 40;

/// How much of a statement is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kept {
    Not,
    /// Its keyword, without what it tests or gives.
    Frame,
    Text,
}

/// What kept code asks of a value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Want {
    Nothing,
    /// Which function or class it is, but not what that gives.
    Identity,
    /// Its value in a call whose arguments are kept.
    Result,
    /// Its value in every call.
    Value,
}

enum Step {
    Node(Node, Want),
    /// Every call to a function or class matters, and with `true` so do all the arguments.
    Watch(u32, bool),
}

pub struct Slice<'g> {
    graph: &'g Graph<'g>,
    outline: &'g Outline<'g>,
    calls: &'g Calls,
    /// Where the origins go that an opaque call passes on.
    origins: Spread<'g>,
    /// By statement.
    pub kept: Vec<Kept>,
    statements: Vec<Want>,
    watched: Vec<u8>,
    /// By node.
    nodes: Vec<Want>,
    /// Where functions go that have an effect.
    handed_on: Spread<'g>,
    queue: Vec<Step>,
    steps_left: usize,
    /// Kept code may reach any name of the file.
    sees_names: bool,
    watches_methods: bool,
}

impl<'g> Slice<'g> {
    pub fn new(graph: &'g Graph<'g>, calls: &'g Calls, origins: Spread<'g>) -> Self {
        let (outline, statements) = (graph.outline, graph.outline.statements.len());
        let mut kept = vec![Kept::Not; statements];
        kept[0] = Kept::Text;
        Slice {
            graph,
            outline,
            calls,
            origins,
            kept,
            statements: vec![Want::Nothing; statements],
            watched: vec![0; statements],
            nodes: vec![Want::Nothing; graph.node_count()],
            handed_on: Spread::new(graph, calls, Cargo::Function),
            queue: Vec::new(),
            steps_left: (outline.uses.len() + 100) * STEPS_PER_USE,
            sees_names: false,
            watches_methods: false,
        }
    }

    pub fn is_needed(&self, index: u32) -> bool {
        self.nodes[self.graph.node(index) as usize] > Want::Nothing
    }

    /// The parameters that kept code names without needing them.
    pub fn unknown_parameters(&self, function: u32) -> impl Iterator<Item = &'g str> {
        let (graph, outline) = (self.graph, self.outline);
        let is_named = move |name: u32| {
            let mut readers = graph.readers.of(graph.node(name));
            graph.owner(graph.node(name)) != 0 && readers.any(|it| self.kept[outline.used(it).statement as usize] == Kept::Text)
        };
        let names = outline.parameters(function).filter_map(|parameter| outline.uses_of(parameter).next());
        names.filter(move |name| !self.is_needed(*name) && is_named(*name)).map(|name| outline.word(name))
    }

    pub fn add_site(&mut self, site: &Site) {
        let used = self.outline.used(site.used);
        if used.is_any(how::REFLECTS) && self.outline.word(site.used) == "getattr" {
            self.need_uses(self.outline.arguments(site.used), Want::Identity);
            return self.add_computed_name(site.used);
        }
        self.sees_names |= site.roles & role::SEES_NAMES != 0;
        if site.roles & role::ACTS_ON_FILE != 0 {
            self.need(FILES, Want::Value);
        }
        if site.is_direct && used.is_any(how::CALLED) {
            self.keep_call(site.used);
            self.need_uses(self.outline.arguments(site.used), Want::Value);
        } else {
            self.add_statement(used.statement);
        }
        if !site.is_direct && self.outline.word(site.used) != "setattr" {
            self.handed_on.start_at([site.used]);
        }
    }

    /// Keeps what it takes to see which name a `getattr` is given. If that is one that matters, the file is parsed.
    fn add_computed_name(&mut self, callee: u32) {
        self.keep_call(callee);
        let is_spread = self.outline.used(callee).is_any(how::SPREAD);
        let name = if is_spread { self.outline.arguments(callee) } else { self.outline.argument(callee, Some(1), "") };
        self.need_uses(name, Want::Value);
    }

    /// Keeps a statement whose every run matters.
    pub fn add_statement(&mut self, statement: u32) {
        self.need_statement(statement, Want::Value);
        self.has_effect(statement);
    }

    /// Adds all that the kept statements depend on. `None` when that may be anything.
    pub fn close(&mut self) -> Option<()> {
        loop {
            match (self.queue.pop(), self.handed_on.news.pop()) {
                _ if self.sees_names || self.steps_left == 0 => return None,
                (None, None) => return Some(()),
                (step, reached) => {
                    match step {
                        Some(Step::Node(node, want)) => self.visit_writers(node, want),
                        Some(Step::Watch(definition, has_arguments)) => self.visit_callers(definition, has_arguments),
                        None => {}
                    }
                    reached.into_iter().for_each(|index| self.use_of_handed_on(index));
                }
            }
        }
    }

    fn use_of_handed_on(&mut self, index: u32) {
        let used = self.outline.used(index);
        let (graph, outline) = (self.graph, self.outline);
        let is_given = used.call > 0 && self.calls.is_library(used.call);
        let is_opened = used.is_any(how::CONTINUED | how::INDEXED | how::REFLECTS) && !self.handed_on.has_opaque_method(index);
        // As in `make()(x)`, where the name of a function stands for what it returns.
        let mut later = index + 1..outline.uses_of(used.statement).end;
        let is_chained = later.any(|it| outline.used(it).is_any(how::DOTTED) && !outline.used(it - 1).is_any(how::CONTINUED));
        if is_given || is_opened || is_chained || graph.kind(used.statement) == Kind::Decorator {
            self.add_statement(used.statement);
        }
        if used.is_any(how::CALLED) && !graph.is_defined(graph.node(index)) {
            self.keep_call(index);
            self.need_uses(index..outline.arguments(index).end, Want::Value);
        }
    }

    fn keep(&mut self, index: u32, kept: Kept) {
        let before = self.kept[index as usize];
        if before >= kept {
            return;
        }
        let statement = *self.outline.statement(index);
        let has_no_frame = matches!(statement.kind, Kind::Function | Kind::Class | Kind::Match | Kind::Case);
        self.kept[index as usize] = if has_no_frame { Kept::Text } else { kept };
        if matches!(statement.kind, Kind::Match | Kind::Case) {
            self.need_statement(index, Want::Result);
        }
        if before == Kept::Not {
            self.keep(statement.parent, Kept::Frame);
            self.keep_companions(index);
        }
    }

    /// Keeps what the statement cannot be parsed or understood without.
    fn keep_companions(&mut self, index: u32) {
        let (outline, graph) = (self.outline, self.graph);
        let statement = outline.statement(index);
        let is_clause = |it: u32| matches!(graph.kind(it), Kind::Elif | Kind::Else | Kind::Except | Kind::Finally);
        let mut clause = index;
        while is_clause(clause) {
            clause = outline.statement(clause).previous;
            if !is_clause(clause) {
                self.keep(clause, Kept::Frame);
            } else if std::mem::replace(&mut self.kept[clause as usize], Kept::Frame) == Kept::Text {
                self.kept[clause as usize] = Kept::Text;
                break;
            }
        }
        let next = Some(statement.end).filter(|next| *next < outline.statement(statement.parent).end);
        match statement.kind {
            Kind::Try | Kind::Decorator => next.into_iter().for_each(|next| self.keep(next, Kept::Frame)),
            Kind::Match => outline.children(index).for_each(|case| self.keep(case, Kept::Text)),
            Kind::Class => {
                self.need_statement(index + 1, Want::Identity);
                match graph.constructor(index) {
                    Some(constructor) => self.keep(constructor, Kept::Text),
                    // Its arguments fill its fields in their order.
                    None => {
                        let fields = outline.children(index).filter(|it| outline.statement(*it).is_annotated);
                        fields.for_each(|field| self.need_statement(field, Want::Identity));
                    }
                }
            }
            _ => {}
        }
        if graph.kind(statement.previous) == Kind::Decorator {
            self.need_statement(statement.previous, Want::Identity);
        }
    }

    fn need_statement(&mut self, statement: u32, want: Want) {
        if self.statements[statement as usize] >= want {
            return;
        }
        self.statements[statement as usize] = want;
        self.keep(statement, Kept::Text);
        self.need_uses(self.outline.uses_of(statement), want);
        let graph = self.graph;
        let is_function = graph.kind(statement) == Kind::Function;
        for node in graph.hidden_reads.of(statement).filter(|_| want > Want::Identity || graph.kind(statement) == Kind::Simple) {
            // The arguments of the call that leads there are kept.
            let is_called = is_function || graph.owner(node) != 0 && graph.owner(node) != graph.function_of(statement);
            self.need(node, if is_called { Want::Result } else { self.want_from(statement, node, want) });
        }
    }

    /// A variable that the function does not own may have been written in any call.
    fn want_from(&self, statement: u32, node: Node, want: Want) -> Want {
        let is_own = self.graph.owner(node) != 0 && self.graph.owner(node) == self.graph.function_of(statement);
        if want == Want::Result && !is_own { Want::Value } else { want }
    }

    fn need_uses(&mut self, uses: Range<u32>, want: Want) {
        self.steps_left = self.steps_left.saturating_sub(uses.len() + 1);
        let is_in_condition = !uses.is_empty() && self.outline.used(uses.start).is_any(how::TESTED);
        let mut opaque_end = 0;
        for index in uses {
            let (used, node) = (self.outline.used(index), self.graph.node(index));
            // An opaque call may wrap a function.
            let is_function = || self.graph.is_defined(node) && self.graph.is_held(index);
            if index < opaque_end && !is_function() || used.is_any(how::TESTED) && !is_in_condition {
                continue;
            }
            if index >= opaque_end && self.calls.is_opaque(index) {
                let arguments = self.outline.arguments(index);
                let has_origin = arguments.clone().any(|it| self.origins.reaches(it));
                opaque_end = if has_origin { 0 } else { arguments.end };
            }
            self.sees_names |= self.calls.has(index, role::SEES_NAMES);
            if self.calls.has(index, role::GIVES_FILE) {
                self.need(FILES, Want::Value);
            }
            if used.is_read() {
                self.graph.nodes_of(index).for_each(|node| self.need_read(index, node, want));
            }
        }
    }

    fn need_read(&mut self, index: u32, node: Node, want: Want) {
        let (graph, used) = (self.graph, self.outline.used(index));
        let is_class = || used.is_any(how::CONTINUED) && graph.is_defined(node) && !used.is_any(how::DOTTED);
        let want = if used.is_any(how::TYPE) || is_class() { Want::Identity } else { want };
        let want = self.want_from(used.statement, node, want);
        self.need(node, want);
        let makes_instance = || graph.is_instance(node) && self.outline.word(index) != "super";
        let is_whole = !used.is_any(how::CONTINUED) && (!used.is_any(how::CALLED) || makes_instance());
        if is_whole && want > Want::Identity && self.outline.word(used.call) != "super" {
            self.need(fields(node), want);
        }
    }

    fn need(&mut self, node: Node, want: Want) {
        if self.nodes[node as usize] < want {
            self.nodes[node as usize] = want;
            self.queue.push(Step::Node(node, want));
        }
    }

    fn visit_writers(&mut self, node: Node, want: Want) {
        let graph = self.graph;
        for writer in graph.writers.of(node) {
            if let Some(variable) = self.outline.iterated(writer).find(|it| graph.node(*it) == node) {
                self.need_uses(variable..self.outline.uses_of(writer).end, want);
                continue;
            }
            match graph.kind(writer) {
                Kind::Function | Kind::Class => self.need_statement(writer, want),
                Kind::Import => self.keep(writer, Kept::Text),
                Kind::Bases => {
                    let class = self.outline.statement(writer).parent;
                    if node != graph.value_of(class) {
                        self.need_statement(writer, want);
                    } else if graph.name(class).starts_with('_') || graph.function_of(class) != 0 {
                        // Its methods are judged on an instance that the file makes.
                        self.watch(class, graph.constructor(class).is_none());
                    } else if graph.constructor(class).is_none() {
                        self.keep(class, Kept::Text);
                    }
                }
                Kind::Parameter => {
                    self.need_statement(writer, Want::Value);
                    if want != Want::Result {
                        self.need_arguments(writer);
                    }
                }
                _ if graph.owner(node) == graph.function_of(writer) && want == Want::Result => {
                    self.need_statement(writer, want)
                }
                _ if graph.owner(node) == graph.function_of(writer) && !self.outline.statement(writer).has_lambda => {
                    self.need_statement(writer, Want::Value)
                }
                _ => self.add_statement(writer),
            }
        }
    }

    fn need_arguments(&mut self, parameter: u32) {
        let (graph, function) = (self.graph, self.outline.statement(parameter).parent);
        self.watch(function, false);
        for callee in graph.calls_to(function) {
            self.need_uses(graph.argument_for(callee, parameter), Want::Value);
        }
    }

    /// The statement does something that outlasts its function's call.
    fn has_effect(&mut self, statement: u32) {
        let function = self.graph.function_of(statement);
        if function > 0 {
            self.watch(function, false);
        }
        // It may be the lambda's, which runs wherever it is taken.
        if self.outline.statement(statement).has_lambda {
            self.need_statement(statement, Want::Value);
            self.handed_on.start_in(statement);
        }
    }

    fn watch(&mut self, definition: u32, has_arguments: bool) {
        let level = 1 + u8::from(has_arguments);
        if self.watched[definition as usize] < level {
            self.watched[definition as usize] = level;
            self.keep(definition, Kept::Text);
            self.queue.push(Step::Watch(definition, has_arguments));
        }
    }

    fn keep_call(&mut self, callee: u32) {
        let statement = self.outline.used(callee).statement;
        self.keep(statement, Kept::Text);
        self.has_effect(statement);
        self.need_uses(self.outline.receiver(callee), Want::Value);
        self.need(self.graph.node(callee), Want::Identity);
        if self.graph.kind(statement) == Kind::Parameter {
            self.need_statement(statement, Want::Value);
        }
    }

    fn visit_callers(&mut self, definition: u32, has_arguments: bool) {
        let (graph, outline) = (self.graph, self.outline);
        for callee in graph.calls_to(definition) {
            self.keep_call(callee);
            self.need_uses(if has_arguments { outline.arguments(callee) } else { 0..0 }, Want::Value);
        }
        let scope = outline.statement(definition).scope;
        let is_in_class = graph.kind(scope) == Kind::Class && graph.kind(definition) == Kind::Function;
        let class = match graph.name(definition) {
            "__init__" | "__call__" if is_in_class => scope,
            _ => definition,
        };
        // An instance is the function.
        let is_callable = graph.name(definition) == "__call__";
        if is_in_class && !std::mem::replace(&mut self.watches_methods, true) {
            outline.computed_members().for_each(|callee| self.add_computed_name(callee));
        }
        let own = [definition, class].map(|it| graph.node(outline.statement(it).first_use));
        for index in own.into_iter().flat_map(|name| graph.readers.of(name)) {
            self.steps_left = self.steps_left.saturating_sub(1);
            let used = outline.used(index);
            if graph.kind(used.statement) == Kind::Bases {
                let subclass = outline.statement(used.statement).parent;
                match graph.constructor(subclass) {
                    _ if is_callable => self.handed_on.start_in(subclass),
                    None => self.watch(subclass, true),
                    Some(_) => {}
                }
            } else if graph.is_getter(definition) && used.is_any(how::DOTTED) {
                self.keep_call(index);
            } else if graph.is_held(index) || is_callable && used.is_any(how::CALLED) {
                self.add_statement(used.statement);
                self.handed_on.start_at([index]);
            }
        }
    }

    /// Adds the statements that change only which of the others run, and the declarations of their variables.
    pub fn add_jumps(&mut self) {
        let (graph, outline) = (self.graph, self.outline);
        let is_action = |it: u32| self.kept[it as usize] == Kept::Text && graph.kind(it) != Kind::Parameter;
        let mut actions_before = vec![0_u32];
        (0..outline.statements.len() as u32).for_each(|it| actions_before.push(actions_before[it as usize] + u32::from(is_action(it))));
        let has_action = |range: Range<u32>| actions_before[range.end as usize] > actions_before[range.start as usize];
        for (index, statement) in (0..).zip(&outline.statements) {
            if self.kept[statement.scope as usize] == Kept::Not {
                continue;
            }
            let around = std::iter::successors(Some(statement.parent), |it| Some(outline.statement(*it).parent));
            let mut around = around.take_while(|it| *it != statement.scope);
            // A jump matters when it carries a value past a statement that would replace it.
            let is_within = |block: u32| has_action(block + 1..index) && has_action(index + 1..outline.statement(block).end);
            let is_kept = match statement.kind {
                Kind::Outer => true,
                Kind::LoopJump => around.find(|it| graph.kind(*it) == Kind::Loop).is_some_and(is_within),
                Kind::Return | Kind::Raise => {
                    self.watched[statement.scope as usize] > 0 && is_within(statement.scope)
                        || around.any(|it| graph.kind(it) == Kind::Try && is_within(it))
                }
                _ => false,
            };
            if is_kept {
                self.keep(index, if statement.kind == Kind::Outer { Kept::Text } else { Kept::Frame });
            }
        }
    }
}
