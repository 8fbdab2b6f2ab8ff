//! Follows values forwards through the graph, to every use that may read them.

use rustc_hash::FxHashSet;

use super::calls::Calls;
use super::graph::Graph;
use super::names::{FILES, MAX_ITERATED, NONE, Node, fields};
use super::outline::{Kind, how};

const MAX_FAMILIES: usize = 64;

/// What is followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cargo {
    /// An origin, which is also in the result of any call that is given it.
    Origin,
    /// A secret, which an opaque call does not give back.
    Secret,
    /// A library's object. What has it in a field is not that object.
    Object,
    /// The same, but neither is its result. An opaque call with no other argument is taken for a wrapper.
    Function,
}

pub struct Spread<'g> {
    graph: &'g Graph<'g>,
    calls: &'g Calls,
    cargo: Cargo,
    uses: Vec<bool>,
    statements: Vec<bool>,
    nodes: Vec<bool>,
    has_reached_callbacks: bool,
    has_reached_parameters: bool,
    /// The instances whose constructors were reached.
    constructed: FxHashSet<Node>,
    queue: Vec<Node>,
    /// The uses that were reached since this was last emptied.
    pub news: Vec<u32>,
}

impl<'g> Spread<'g> {
    pub fn new(graph: &'g Graph<'g>, calls: &'g Calls, cargo: Cargo) -> Self {
        Spread {
            graph,
            calls,
            cargo,
            uses: vec![false; graph.outline.uses.len()],
            statements: vec![false; graph.outline.statements.len()],
            nodes: vec![false; graph.node_count()],
            has_reached_callbacks: false,
            has_reached_parameters: false,
            constructed: FxHashSet::default(),
            queue: Vec::new(),
            news: Vec::new(),
        }
    }

    pub fn reaches(&self, index: u32) -> bool {
        let statement = self.graph.outline.used(index).statement;
        // The parameters of a lambda have no node.
        self.uses[index as usize] || self.graph.outline.statement(statement).has_lambda && self.has_reached_callbacks
    }

    pub fn start_at(&mut self, uses: impl IntoIterator<Item = u32>) {
        uses.into_iter().for_each(|index| self.reach_use(index));
        let graph = self.graph;
        while let Some(node) = self.queue.pop() {
            let is_data = matches!(self.cargo, Cargo::Origin | Cargo::Secret);
            for index in graph.readers.of(node & !1) {
                let used = graph.outline.used(index);
                if node != fields(node) || is_data && !used.is_any(how::CONTINUED) {
                    self.reach_use(index);
                } else if used.is_any(how::REFLECTS) || graph.outline.used(used.call).is_any(how::REFLECTS) {
                    self.reach_field_of(index);
                }
            }
            graph
                .hidden_readers
                .of(node)
                .filter(|_| is_data || node != fields(node))
                .for_each(|it| self.reach_statement(it));
        }
    }

    /// Any field of the use is taken by a computed name.
    fn reach_field_of(&mut self, index: u32) {
        let statement = self.graph.outline.used(index).statement;
        if self.cargo == Cargo::Function {
            self.news.push(index);
        }
        self.reach_statement(statement);
    }

    /// Starts at what a statement writes, and at what it gives to the file's functions.
    pub fn start_in(&mut self, statement: u32) {
        self.reach_lambdas(statement);
        self.start_at(None);
    }

    /// Their parameters have no node, so any argument in the statement may be one.
    fn reach_lambdas(&mut self, statement: u32) {
        self.reach_statement(statement);
        let outline = self.graph.outline;
        for callee in outline.uses_of(statement).filter(|it| outline.used(*it).is_any(how::CALLED)) {
            self.give(callee, None);
        }
    }

    /// Starts at the parameters of the function in whose header the statement is, or else at those of every function.
    pub fn start_at_parameters(&mut self, statement: u32) {
        let (graph, outline) = (self.graph, self.graph.outline);
        let header = (statement..)
            .find(|it| *it as usize >= outline.statements.len() - 1 || graph.kind(*it) != Kind::Decorator)
            .unwrap_or(statement);
        let function = if graph.kind(header) == Kind::Parameter { outline.statement(header).parent } else { header };
        if graph.kind(function) == Kind::Function {
            outline.parameters(function).for_each(|parameter| self.reach_statement(parameter));
        } else if !std::mem::replace(&mut self.has_reached_parameters, true) {
            self.has_reached_callbacks = true;
            let takes_values = |it: &u32| graph.kind(*it) == Kind::Parameter || outline.statement(*it).has_lambda;
            (0..outline.statements.len() as u32).filter(takes_values).for_each(|it| self.reach_statement(it));
        }
        self.start_at(None);
    }

    fn reach_node(&mut self, node: Node) {
        if node != NONE && !std::mem::replace(&mut self.nodes[node as usize], true) {
            self.queue.push(node);
        }
    }

    fn reach_statement(&mut self, statement: u32) {
        if !std::mem::replace(&mut self.statements[statement as usize], true) {
            // A file holds only data.
            let is_data = self.cargo != Cargo::Function;
            self.graph
                .written
                .of(statement)
                .filter(|node| is_data || *node != FILES)
                .for_each(|node| self.reach_node(node));
        }
    }

    fn reach_use(&mut self, index: u32) {
        if std::mem::replace(&mut self.uses[index as usize], true) {
            return;
        }
        self.news.push(index);
        let outline = self.graph.outline;
        let used = outline.used(index);
        // The name of one of the file's functions also stands for what that returns.
        let is_run = || {
            used.is_any(how::CALLED) && !self.graph.is_defined(self.graph.node(index)) && !self.calls.is_library(index)
        };
        let is_dropped = match self.cargo {
            Cargo::Origin => false,
            Cargo::Secret => self.has_opaque_method(index),
            Cargo::Object => self.has_opaque_method(index) || used.is_any(how::FORMATTED),
            Cargo::Function => self.has_opaque_method(index) || used.is_any(how::FORMATTED) || is_run(),
        };
        if self.graph.has_nested_write(used.statement) {
            self.reach_statement(used.statement);
        }
        if is_dropped || used.is_any(how::TESTED) && used.call == 0 {
            return;
        }
        // Unknown code may give its receiver's data to a function, as in `rows.each(show)`.
        if let Some(method) = self.method_after(index).filter(|_| self.cargo == Cargo::Origin) {
            self.notice_callbacks(method);
        }
        let variables = outline.iterated(used.statement).filter(|variable| *variable < index).take(MAX_ITERATED);
        variables.for_each(|variable| self.reach_node(self.graph.node(variable)));
        let mut callee = used.call;
        while callee > 0 {
            self.give(callee, Some(index));
            if !self.may_give_back(callee) {
                return;
            }
            callee = outline.used(callee).call;
        }
        self.reach_statement(used.statement);
    }

    /// The method in which the use's chain of members ends.
    fn method_after(&self, index: u32) -> Option<u32> {
        let outline = self.graph.outline;
        let last = (index..outline.next_use()).find(|it| !outline.used(*it).is_any(how::CONTINUED));
        last.filter(|last| *last > index && outline.used(*last).is_any(how::CALLED))
    }

    pub fn has_opaque_method(&self, index: u32) -> bool {
        self.method_after(index).is_some_and(|method| self.calls.is_opaque(method))
    }

    /// Whether the result of a call may hold the cargo by other ways than the file's own `return`s.
    fn may_give_back(&self, callee: u32) -> bool {
        let (graph, used) = (self.graph, self.graph.outline.used(callee));
        let is_own = || {
            !used.is_any(how::DOTTED)
                && graph.writers.of(graph.node(callee)).map(|it| graph.kind(it)).eq([Kind::Function])
        };
        let is_test = || matches!(graph.outline.word(callee), "isinstance" | "issubclass" | "hasattr" | "len");
        match self.cargo {
            Cargo::Origin => !is_test(),
            Cargo::Function if used.arguments == 1 && self.calls.is_opaque(callee) => {
                !used.is_any(how::DOTTED) || graph.is_imported(graph.outline.receiver(callee).start)
            }
            Cargo::Function if graph.is_defined(graph.node(callee)) && !self.calls.is_library(callee) => {
                graph.callees(callee).any(|it| graph.kind(it) == Kind::Class)
            }
            _ => !(self.calls.is_opaque(callee) || is_test() || is_own()),
        }
    }

    /// Reaches the parameters that an argument of the call may be given to. `None` stands for any argument.
    fn give(&mut self, callee: u32, argument: Option<u32>) {
        let (graph, outline) = (self.graph, self.graph.outline);
        for function in graph.callees(callee) {
            if graph.kind(function) == Kind::Class {
                self.reach_node(graph.value_of(function));
                self.reach_constructors(graph.value_of(function));
            }
            for parameter in outline.parameters(function) {
                if argument.is_none_or(|index| graph.argument_for(callee, parameter).contains(&index)) {
                    self.reach_statement(parameter);
                }
            }
        }
        if graph.is_instance(graph.node(callee)) {
            self.reach_node(graph.node(callee));
            self.reach_constructors(graph.node(callee));
        } else if outline.word(callee) == "__class__" {
            self.reach_constructors(NONE);
        }
        if argument.is_some() {
            self.notice_callbacks(callee);
        }
    }

    fn notice_callbacks(&mut self, callee: u32) {
        if !self.has_reached_callbacks && self.is_dynamic(callee) {
            self.has_reached_callbacks = true;
            self.reach_callbacks();
        }
    }

    /// Those of the classes with these instances, or with `NONE` of every class.
    fn reach_constructors(&mut self, instances: Node) {
        let (graph, outline) = (self.graph, self.graph.outline);
        if !self.constructed.insert(instances) {
            return;
        }
        // Each family takes a pass over all of them, so a file with many gets one pass for all.
        if self.constructed.len() > MAX_FAMILIES && instances != NONE {
            return self.reach_constructors(NONE);
        }
        for constructor in graph.definitions.of(graph.member("__init__")) {
            if instances == NONE || graph.value_of(outline.statement(constructor).scope) == instances {
                outline.parameters(constructor).for_each(|parameter| self.reach_statement(parameter));
            }
        }
    }

    /// Whether the call may run any function of the file that was handed on.
    fn is_dynamic(&self, callee: u32) -> bool {
        let (graph, outline) = (self.graph, self.graph.outline);
        let is_assigned = |writer: u32| !graph.kind(writer).is_definition();
        // Unknown code is not taken to give one function to another.
        let may_call = self.cargo != Cargo::Function || self.calls.is_library(callee);
        let holds = |it: u32| may_call && graph.gives_function(it);
        outline.word(callee).is_empty()
            || self.calls.calls_back(callee)
            || may_call && outline.statement(outline.used(callee).statement).has_lambda
            || graph.writers.of(graph.node(callee)).any(is_assigned) && !graph.is_defined(graph.node(callee))
            || outline.arguments(callee).take(16).any(holds)
    }

    fn reach_callbacks(&mut self) {
        let (graph, outline) = (self.graph, self.graph.outline);
        let computes_names = outline.computed_members().next().is_some();
        for (index, statement) in (0..).zip(&outline.statements) {
            let is_held = || graph.readers.of(graph.node(statement.first_use)).any(|it| graph.is_held(it));
            let is_callback = || {
                graph.name(index) == "__call__"
                    || is_held()
                    || graph.kind(statement.scope) == Kind::Class && computes_names
            };
            match statement.kind {
                Kind::Function if is_callback() => outline.parameters(index).for_each(|it| self.reach_statement(it)),
                Kind::Class if is_held() => self.reach_constructors(graph.value_of(index)),
                _ if statement.has_lambda => self.reach_lambdas(index),
                _ => {}
            }
        }
    }
}
