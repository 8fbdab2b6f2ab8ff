//! From the sites of possible findings to the statements on which they depend.

mod blocks;
mod callers;
mod values;

use super::calls::Calls;
use super::graph::Graph;
use super::marks::Site;
use super::names::{FILES, Node};
use super::outline::{Outline, how};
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

    pub fn gives_result(&self, function: u32) -> bool {
        self.nodes[self.graph.value_of(function) as usize] > Want::Nothing
    }

    /// The parameters that kept code names without needing them.
    pub fn unknown_parameters(&self, function: u32) -> impl Iterator<Item = &'g str> {
        let (graph, outline) = (self.graph, self.outline);
        let is_named = move |name: u32| {
            let mut readers = graph.readers.of(graph.node(name));
            graph.owner(graph.node(name)) != 0
                && readers.any(|it| self.kept[outline.used(it).statement as usize] == Kept::Text)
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
}
