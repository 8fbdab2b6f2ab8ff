//! Which statements of a Python file read and write each variable, member and result.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::lists::Lists;
use super::names::{self, NONE, Names, Node, THROWN, fields, has_self, member};
use super::outline::{Kind, Outline, how};

/// The most names in one statement, and pairs of a definition and a use for each use, that are worth slicing.
const MAX_NAMES: usize = 1_000;
const PAIRS_PER_USE: usize = 20;

pub struct Graph<'a> {
    pub outline: &'a Outline<'a>,
    /// By use.
    nodes: Vec<Node>,
    /// By half a node: the function whose own variable it is, or 0.
    owners: Vec<u32>,
    /// By statement: the result of a function, or the instances of a class.
    values: Vec<Node>,
    instances: FxHashSet<Node>,
    /// By statement.
    nested_writes: Vec<bool>,
    /// By use.
    other_nodes: FxHashMap<u32, Node>,
    /// By node: the uses that read it.
    pub readers: Lists,
    /// By node: the statements that write it, and those of them that define a function or class.
    pub writers: Lists,
    pub definitions: Lists,
    /// By statement: the nodes that it writes.
    pub written: Lists,
    /// The same two ways for the reads that no use shows.
    pub hidden_readers: Lists,
    pub hidden_reads: Lists,
}

impl<'a> Graph<'a> {
    pub fn new(outline: &'a Outline<'a>) -> Self {
        let Names { nodes, owners, values, shadowed } = names::resolve(outline);
        let (count, statements) = (owners.len() * 2, outline.statements.len());
        let mut graph = Graph {
            outline,
            nodes,
            owners,
            values,
            instances: FxHashSet::default(),
            nested_writes: vec![false; statements],
            other_nodes: FxHashMap::default(),
            readers: Lists::new(count, outline.uses.len()),
            writers: Lists::new(count, statements * 2),
            definitions: Lists::new(count, 0),
            written: Lists::new(statements, statements * 2),
            hidden_readers: Lists::new(count, 0),
            hidden_reads: Lists::new(statements, 0),
        };
        (1..statements as u32).for_each(|statement| graph.link_statement(statement));
        (1..outline.next_use()).for_each(|index| graph.link_use(index));
        shadowed.into_iter().for_each(|(index, outer)| graph.may_also_read(index, outer));
        graph
    }

    /// Whether walks could take far more than linear time: each use of a name is tried with each of its definitions,
    /// and each variable of a statement with each of its uses.
    pub fn is_tangled(&self) -> bool {
        let is_definition = |writer: &u32| self.kind(*writer).is_definition();
        let pairs = |node: Node| match self.writers.of(node).filter(is_definition).count() {
            0 | 1 => 0,
            definitions => definitions * self.readers.of(node).count(),
        };
        let is_long = |statement: u32| {
            self.outline.uses_of(statement).filter(|it| self.node(*it) != NONE).nth(MAX_NAMES).is_some()
        };
        (0..self.node_count() as Node).map(pairs).sum::<usize>() > PAIRS_PER_USE * (self.outline.uses.len() + 1_000)
            || (0..self.outline.statements.len() as u32)
                .any(|it| self.outline.uses_of(it).len() > MAX_NAMES && is_long(it))
    }

    pub fn node_count(&self) -> usize {
        self.owners.len() * 2
    }

    pub fn node(&self, index: u32) -> Node {
        self.nodes[index as usize]
    }

    pub fn member(&self, word: &str) -> Node {
        self.outline.id(word).map_or(NONE, member)
    }

    pub fn owner(&self, node: Node) -> u32 {
        self.owners[node as usize / 2]
    }

    /// The result of a function, or the instances of a class.
    pub fn value_of(&self, definition: u32) -> Node {
        self.values[definition as usize]
    }

    /// The function in which a statement runs, or 0.
    pub fn function_of(&self, statement: u32) -> u32 {
        let scope = self.outline.statement(statement).scope;
        if self.kind(scope) == Kind::Class { self.function_of(scope) } else { scope }
    }

    pub fn kind(&self, statement: u32) -> Kind {
        self.outline.statement(statement).kind
    }

    pub fn name(&self, definition: u32) -> &'a str {
        self.outline.word(self.outline.statement(definition).first_use)
    }

    pub fn is_defined(&self, node: Node) -> bool {
        self.definitions.of(node).next().is_some()
    }

    pub fn constructor(&self, class: u32) -> Option<u32> {
        let methods = self.outline.children(class).filter(|member| self.kind(*member) == Kind::Function);
        methods.filter(|method| self.name(*method) == "__init__").last()
    }

    /// The uses in a call to a function that may be the argument for one of its parameters.
    pub fn argument_for(&self, callee: u32, parameter: u32) -> Range<u32> {
        let outline = self.outline;
        let (function, name) = (outline.statement(parameter).parent, outline.uses_of(parameter));
        let starts_with = |it: u32, sign: char| outline.text[outline.statement(it).span.range()].starts_with(sign);
        let is_method = self.kind(outline.statement(function).scope) == Kind::Class;
        // A method that is named through its class may take the instance as an argument.
        let is_unbound = outline.used(callee).is_any(how::DOTTED) && self.is_defined(self.node(callee - 1));
        let earlier = function + 1..parameter;
        if outline.used(callee).is_any(how::SPREAD)
            || name.is_empty()
            || earlier.len() > 200
            || starts_with(parameter, '*')
            || earlier.clone().any(|it| starts_with(it, '/'))
            || is_method && (is_unbound || !has_self(outline, function))
        {
            return outline.arguments(callee);
        }
        let position = (earlier.len() as u8).checked_sub(u8::from(is_method));
        outline.argument(callee, position, outline.word(name.start))
    }

    /// The nodes under which a function or class may be called.
    pub fn names_of(&self, definition: u32) -> Vec<Node> {
        let statement = self.outline.statement(definition);
        let mut names = vec![self.node(statement.first_use)];
        if self.kind(statement.scope) == Kind::Class && statement.kind == Kind::Function {
            if self.name(definition) == "__init__" {
                names.extend(self.names_of(statement.scope));
            }
        } else if statement.kind == Kind::Class {
            names.extend([self.value_of(definition), self.member("__class__")]);
        }
        names
    }

    /// The callees that may mean a function or class.
    pub fn calls_to(&self, definition: u32) -> impl Iterator<Item = u32> + '_ {
        let class =
            if self.kind(definition) == Kind::Class { definition } else { self.outline.statement(definition).scope };
        // A call through `self` or `super()` stays among the classes that are related.
        let is_other_family = move |callee: u32| {
            let (object, before) = (self.node(callee - 1), self.outline.used(callee - 1));
            let is_super = self.outline.word(callee - 1) == "super";
            let is_on_object = before.is_any(how::CONTINUED) || is_super;
            let is_own_class = || self.outline.statement(self.function_of(before.statement)).scope == class;
            is_on_object && self.is_instance(object) && (object != self.value_of(class) || is_super && is_own_class())
        };
        let uses = self.names_of(definition).into_iter().flat_map(|name| self.readers.of(name));
        uses.filter(move |it| self.outline.used(*it).is_any(how::CALLED) && !is_other_family(*it))
    }

    /// Whether the node is `self` or `cls` in some class.
    pub fn is_instance(&self, node: Node) -> bool {
        self.instances.contains(&node)
    }

    pub fn is_getter(&self, function: u32) -> bool {
        names::decorators(self.outline, function).any(|word| word.ends_with("property"))
    }

    /// The functions of the file that a call may run. A class with no constructor of its own stands for itself.
    pub fn callees(&self, callee: u32) -> impl Iterator<Item = u32> + '_ {
        self.definitions.of(self.node(callee)).map(|definition| match self.kind(definition) {
            Kind::Class => self.constructor(definition).unwrap_or(definition),
            _ => definition,
        })
    }

    /// Whether the use hands on a function of the file, by its own name or by a variable that it was assigned to.
    pub fn gives_function(&self, index: u32) -> bool {
        let is_function = |it: u32| self.is_defined(self.node(it)) && self.is_held(it);
        let holds_function =
            |writer: u32| self.kind(writer) == Kind::Simple && self.outline.uses_of(writer).take(8).any(is_function);
        is_function(index) || self.is_held(index) && self.writers.of(self.node(index)).take(8).any(holds_function)
    }

    /// Whether the use hands a function or class of the file on, rather than calling it or naming a type.
    pub fn is_held(&self, index: u32) -> bool {
        let used = self.outline.used(index);
        let is_test = matches!(self.outline.word(used.call), "isinstance" | "issubclass" | "super");
        let is_type = is_test || matches!(self.kind(used.statement), Kind::Bases | Kind::Except);
        !(is_type || used.is_any(how::CALLED | how::TYPE | how::CONTINUED))
    }

    pub fn write(&mut self, statement: u32, node: Node) {
        if node > fields(NONE) && self.writers.of(node).next() != Some(statement) {
            self.writers.add(node, statement);
            self.written.add(statement, node);
        }
    }

    /// Notes a write at this use, which may stand where the statement's own value does not come from.
    pub fn note_write_at(&mut self, index: u32) {
        let used = self.outline.used(index);
        let mut calls =
            std::iter::successors(Some(used.call), |it| Some(self.outline.used(*it).call)).take_while(|it| *it > 0);
        self.nested_writes[used.statement as usize] |=
            used.is_any(how::TESTED) || calls.any(|it| !self.is_defined(self.node(it)));
    }

    /// Whether the statement writes in a condition, or in the arguments of a call to another file.
    pub fn has_nested_write(&self, statement: u32) -> bool {
        self.nested_writes[statement as usize]
    }

    pub fn read(&mut self, statement: u32, node: Node) {
        self.hidden_readers.add(node, statement);
        self.hidden_reads.add(statement, node);
    }

    fn link_statement(&mut self, index: u32) {
        let statement = *self.outline.statement(index);
        if statement.has_yield || statement.kind == Kind::Return {
            self.write(index, self.value_of(statement.scope));
        }
        match statement.kind {
            Kind::Raise => self.write(index, THROWN),
            Kind::Except if self.outline.uses_of(index).any(|it| self.outline.used(it).is_any(how::BOUND)) => {
                self.read(index, THROWN)
            }
            Kind::Function => {
                self.definitions.add(self.node(statement.first_use), index);
                self.read(index, self.value_of(index));
                if self.name(index) == "__call__" {
                    self.write(index, fields(self.value_of(statement.scope)));
                }
            }
            Kind::Class => {
                self.definitions.add(self.node(statement.first_use), index);
                self.read(index, self.value_of(index));
                self.read(index, fields(self.value_of(index)));
                self.instances.insert(self.value_of(index));
            }
            Kind::Bases => {
                self.write(index, self.value_of(statement.parent));
                self.write(index, self.node(self.outline.statement(statement.parent).first_use));
            }
            // The cases read the subject through a node of the `match`.
            Kind::Match => self.write(index, self.value_of(index)),
            Kind::Case => self.read(index, self.value_of(statement.parent)),
            _ => {}
        }
    }

    fn link_use(&mut self, index: u32) {
        let (used, node) = (self.outline.used(index), self.node(index));
        if node == NONE {
            return;
        }
        if used.is_read() {
            self.readers.add(node, index);
            if !used.is_any(how::DOTTED | how::QUOTED) && self.is_in_class_body(used.statement) {
                self.may_also_read(index, member(used.word));
            }
        }
        if used.is_any(how::BOUND) {
            let statement = self.outline.statement(used.statement);
            let (kind, scope) = (statement.kind, statement.scope);
            if kind == Kind::Parameter && self.owner(node) == 0 {
                return;
            }
            self.write(used.statement, node);
            if !used.is_any(how::ITERATED) {
                self.note_write_at(index);
            }
            if self.kind(scope) == Kind::Class && kind != Kind::Function {
                self.write(used.statement, fields(self.value_of(scope)));
            }
            self.change_fields(used.statement, index);
        }
    }

    fn may_also_read(&mut self, index: u32, node: Node) {
        self.readers.add(node, index);
        self.other_nodes.insert(index, node);
    }

    /// The node of the use, and any other that it may mean.
    pub fn nodes_of(&self, index: u32) -> impl Iterator<Item = Node> + use<> {
        [self.node(index)].into_iter().chain(self.other_nodes.get(&index).copied()).filter(|node| *node != NONE)
    }

    /// There a plain name may be one of the class's members.
    fn is_in_class_body(&self, statement: u32) -> bool {
        let own = self.outline.statement(statement);
        let scope = if own.kind == Kind::Parameter { self.outline.statement(own.scope).scope } else { own.scope };
        self.kind(scope) == Kind::Class && own.kind != Kind::Bases
    }

    pub fn is_imported(&self, index: u32) -> bool {
        let node = self.nodes.get(index as usize).copied().unwrap_or(NONE);
        node != NONE && self.writers.of(node).next().is_some_and(|writer| self.kind(writer) == Kind::Import)
    }

    /// Notes that the statement changes a field of each object before the use's dot.
    pub fn change_fields(&mut self, statement: u32, member: u32) {
        let (outline, own) = (self.outline, self.outline.used(member));
        let is_object = |it: &u32| outline.used(*it).how & how::SUBSCRIPT == own.how & how::SUBSCRIPT;
        for index in outline.receiver(member).filter(is_object) {
            self.write(statement, fields(self.node(index)));
        }
    }
}
