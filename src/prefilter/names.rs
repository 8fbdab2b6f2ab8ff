//! What each name in a Python file stands for, by the language's rules of scope.
//!
//! Members are known by name alone, whatever their object. All instances of related classes are one variable.

use rustc_hash::FxHashMap;

use super::outline::{How, Kind, Outline, Statement, how};

/// Something that holds values. The odd number after it stands for the fields of those values.
pub type Node = u32;

pub const NONE: Node = 0;
/// What was written to any file.
pub const FILES: Node = 2;
/// What any `raise` throws.
pub const THROWN: Node = 4;

/// Any more variables of one statement's comprehensions are taken for the function's or the module's.
pub const MAX_ITERATED: usize = 16;

pub fn fields(node: Node) -> Node {
    node | 1
}

pub fn member(word: u32) -> Node {
    6 + word * 4
}

fn global(word: u32) -> Node {
    member(word) + 2
}

/// Whether the first parameter of a function in a class is the instance or the class.
pub fn has_self(outline: &Outline<'_>, method: u32) -> bool {
    decorators(outline, method).all(|word| word != "staticmethod")
}

/// The words in the decorators of a function.
pub fn decorators<'a>(outline: &'a Outline<'a>, function: u32) -> impl Iterator<Item = &'a str> {
    let earlier = std::iter::successors(Some(function), |it| Some(outline.statement(*it).previous)).skip(1);
    let decorators = earlier.take_while(|it| outline.statement(*it).kind == Kind::Decorator);
    decorators.flat_map(|it| outline.uses_of(it)).map(|used| outline.word(used))
}

/// The last name to which this one leads. It halves the way there.
fn family(relatives: &mut FxHashMap<u32, u32>, mut name: u32) -> u32 {
    while relatives[&name] != name {
        let further = relatives[&relatives[&name]];
        relatives.insert(name, further);
        name = further;
    }
    name
}

pub struct Names {
    /// By use.
    pub nodes: Vec<Node>,
    /// By half a node: the function whose own variable it is, or 0.
    pub owners: Vec<u32>,
    /// By statement: the result of a function, the instances of a class, or the subject of a `match`.
    pub values: Vec<Node>,
    /// Uses that may mean either a comprehension's variable or this node outside it.
    pub shadowed: Vec<(u32, Node)>,
}

pub fn resolve(outline: &Outline<'_>) -> Names {
    let words = outline.words.len() as u32;
    let mut resolver = Resolver {
        outline,
        nodes: vec![NONE; outline.uses.len()],
        owners: vec![0; member(words) as usize / 2],
        values: vec![NONE; outline.statements.len()],
        shadowed: Vec::new(),
        visible: (0..words).map(global).collect(),
    };
    resolver.relate_classes();
    resolver.enter(0);
    Names { nodes: resolver.nodes, owners: resolver.owners, values: resolver.values, shadowed: resolver.shadowed }
}

struct Resolver<'a> {
    outline: &'a Outline<'a>,
    nodes: Vec<Node>,
    owners: Vec<u32>,
    values: Vec<Node>,
    shadowed: Vec<(u32, Node)>,
    /// By word: its node in the current function.
    visible: Vec<Node>,
}

impl<'a> Resolver<'a> {
    fn fresh(&mut self, owner: u32) -> Node {
        self.owners.push(owner);
        (self.owners.len() as Node - 1) * 2
    }

    /// Gives one node to classes that share a name, or of which one names the other among its bases.
    fn relate_classes(&mut self) {
        let outline = self.outline;
        let classes = || (0..).zip(&outline.statements).filter(|(_, it)| it.kind == Kind::Class);
        let name = |class: &Statement| outline.used(class.first_use).word;
        // Each name leads to another of its family, and the last to itself.
        let mut relatives: FxHashMap<u32, u32> = classes().map(|(_, class)| (name(class), name(class))).collect();
        for (index, class) in classes() {
            for base in outline.uses_of(index + 1).map(|base| outline.used(base).word) {
                if relatives.contains_key(&base) {
                    let (own, theirs) = (family(&mut relatives, name(class)), family(&mut relatives, base));
                    relatives.insert(own, theirs);
                }
            }
        }
        let mut families: FxHashMap<u32, Node> = FxHashMap::default();
        for (index, class) in classes() {
            self.values[index as usize] =
                *families.entry(family(&mut relatives, name(class))).or_insert_with(|| self.fresh(0));
        }
    }

    /// The statements of a function's or the module's own, in order.
    fn own_statements(&self, function: u32) -> impl Iterator<Item = u32> + use<'a> {
        let outline = self.outline;
        let within = move |index: u32| (index < outline.statement(function).end).then_some(index);
        std::iter::successors(within(function + 1), move |index| match outline.statement(*index) {
            inner if inner.kind == Kind::Function => within(inner.end),
            _ => within(index + 1),
        })
    }

    fn enter(&mut self, function: u32) {
        let outline = self.outline;
        let mut hidden: Vec<(u32, Node)> = Vec::new();
        // Defaults and annotations are evaluated outside.
        let parameters = outline.parameters(function).filter(|_| function > 0);
        parameters.for_each(|parameter| self.resolve(parameter, outline.statement(function).scope, how::BOUND));
        if function > 0 {
            self.values[function as usize] = self.fresh(function);
            self.declare(function, &mut hidden);
        }
        for index in self.own_statements(function) {
            let statement = outline.statement(index);
            match statement.kind {
                Kind::Parameter => {
                    if let Some(name) = outline.uses_of(index).next() {
                        self.nodes[name as usize] = self.visible[outline.used(name).word as usize];
                    }
                }
                _ => self.resolve(index, statement.scope, 0),
            }
            match statement.kind {
                Kind::Function => self.enter(index),
                Kind::Match => self.values[index as usize] = self.fresh(function),
                _ => {}
            }
        }
        hidden.iter().rev().for_each(|(word, node)| self.visible[*word as usize] = *node);
    }

    /// Makes the function's own variables visible, and lists what they hide.
    fn declare(&mut self, function: u32, hidden: &mut Vec<(u32, Node)>) {
        let outline = self.outline;
        let (class, first_own) = (outline.statement(function).scope, self.owners.len() as Node * 2);
        let mut outer: Vec<u32> = Vec::new();
        let first = outline.parameters(function).next().and_then(|first| outline.uses_of(first).next());
        if let Some(first) =
            first.filter(|_| outline.statement(class).kind == Kind::Class && has_self(outline, function))
        {
            for word in [Some(outline.used(first).word), outline.id("super")].into_iter().flatten() {
                hidden.push((word, std::mem::replace(&mut self.visible[word as usize], self.values[class as usize])));
                outer.push(word);
            }
        }
        for index in self.own_statements(function).filter(|index| outline.statement(*index).scope == function) {
            let is_outer = outline.statement(index).kind == Kind::Outer;
            for used in outline.uses_of(index).map(|used| outline.used(used)) {
                let is_bound = used.how & (how::BOUND | how::ITERATED | how::DOTTED) == how::BOUND;
                if is_outer {
                    outer.push(used.word);
                } else if is_bound && self.visible[used.word as usize] < first_own && !outer.contains(&used.word) {
                    let own = self.fresh(function);
                    hidden.push((used.word, std::mem::replace(&mut self.visible[used.word as usize], own)));
                }
            }
        }
    }

    fn resolve(&mut self, statement: u32, scope: u32, skipped: How) {
        let outline = self.outline;
        let is_in_class = outline.statement(scope).kind == Kind::Class;
        for index in outline.uses_of(statement) {
            let used = outline.used(index);
            self.nodes[index as usize] = match used.how {
                how if how & (how::LABEL | skipped) != 0 || used.word == 0 => NONE,
                how if how & how::IMPORTED != 0 && how & how::BOUND == 0 => NONE,
                // A string reaches a variable as an annotation, and a member through `getattr`.
                how if how & how::QUOTED != 0 && how & how::TYPE == 0 => {
                    let is_name = how & how::KEY != 0 && outline.word(used.call) == "getattr";
                    if is_name { member(used.word) } else { NONE }
                }
                how if how & how::DOTTED != 0 || is_in_class && how & how::BOUND != 0 => member(used.word),
                _ => self.visible[used.word as usize],
            };
        }
        for variable in
            outline.iterated(statement).take(MAX_ITERATED).filter(|it| !outline.used(*it).is_any(how::DOTTED))
        {
            let (own, outer) = (self.fresh(scope), self.visible[outline.used(variable).word as usize]);
            if self.nodes[variable as usize] != outer && !is_in_class {
                continue;
            }
            for index in outline.uses_of(statement).filter(|it| outline.used(*it).word == outline.used(variable).word) {
                let used = outline.used(index);
                if used.is_any(how::ITERATED) || used.is_read() && self.nodes[index as usize] == outer {
                    self.nodes[index as usize] = own;
                    self.shadowed.extend(used.is_read().then_some((index, outer)));
                }
            }
        }
    }
}
