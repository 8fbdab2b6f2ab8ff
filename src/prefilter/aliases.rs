//! Adds to the graph the statements that change a list, map or object, under any of its names.

use rustc_hash::FxHashSet;

use super::graph::Graph;
use super::marks::Site;
use super::names::{NONE, Node, fields};
use super::outline::{Kind, Use, how};
use super::vocabulary::{Vocabulary, role};

/// Methods of lists and maps that change their receiver.
fn changes_receiver(method: &str) -> bool {
    stores(method)
        || matches!(
            method,
            "pop" | "popleft" | "popitem" | "remove" | "discard" | "delete" | "clear" | "sort" | "reverse"
        )
}

fn stores(method: &str) -> bool {
    matches!(method, "append" | "appendleft" | "extend" | "insert" | "add" | "update" | "setdefault")
        || matches!(method, "put" | "set" | "push" | "unshift" | "write")
}

/// Those that hand out what their receiver holds.
fn reaches_in(method: &str) -> bool {
    matches!(method, "get" | "setdefault" | "pop" | "popleft" | "popitem" | "copy" | "items" | "values")
        || matches!(method, "iteritems" | "itervalues" | "")
}

/// Built-in functions whose result holds the elements of an argument.
fn shares_elements(function: &str) -> bool {
    matches!(
        function,
        "list" | "tuple" | "set" | "dict" | "iter" | "sorted" | "reversed" | "enumerate" | "zip" | "filter"
    )
}

/// How far into a value a change reaches.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Depth {
    Unchanged,
    /// By `+=`, which changes a list but is far more often used on text or a number.
    Extended,
    Itself,
    Inside,
}

pub fn add_changes(graph: &mut Graph<'_>, vocabulary: &Vocabulary, sites: &[Site]) {
    let outline = graph.outline;
    let mut changes = Changes {
        depths: vec![Depth::Unchanged; graph.node_count()],
        graph,
        queue: Vec::new(),
        links: FxHashSet::default(),
    };
    for (index, used) in (0..).zip(&outline.uses).filter(|(_, used)| used.is_any(how::STORED | how::CALLED)) {
        if used.is_any(how::STORED) {
            let depth = match used.how {
                how if how & how::BOUND != 0 => Depth::Extended,
                how if how & how::STORED_DEEP != 0 => Depth::Inside,
                _ => Depth::Itself,
            };
            changes.change(index, depth, NONE);
        } else if used.is_any(how::DOTTED) && changes_receiver(outline.word(index)) {
            changes.change_receiver(index, Depth::Itself, NONE);
        } else if outline.word(index) == "setattr" {
            changes.change_values(outline.argument(index, Some(0), ""), index, Depth::Itself, NONE);
        }
    }
    for site in sites.iter().filter(|site| site.roles & role::MUTATES != 0 && site.is_direct) {
        for object in &vocabulary.meanings[site.meaning].mutated {
            match object.name.as_str() {
                "self" if site.is_implied => {}
                "self" => changes.change_receiver(site.used, Depth::Itself, NONE),
                _ if outline.used(site.used).is_any(how::SPREAD) => {
                    changes.change_values(outline.arguments(site.used), site.used, Depth::Itself, NONE)
                }
                name => changes.change_values(
                    outline.argument(site.used, object.position, name),
                    site.used,
                    Depth::Itself,
                    NONE,
                ),
            }
        }
    }
    while let Some(node) = changes.queue.pop() {
        changes.pass_back(node);
    }
}

struct Changes<'g, 'a> {
    graph: &'g mut Graph<'a>,
    /// By node.
    depths: Vec<Depth>,
    queue: Vec<Node>,
    links: FxHashSet<(u32, Node, Node)>,
}

impl Changes<'_, '_> {
    /// The value of the use is changed: by its statement, or elsewhere under the name `alias`.
    fn change(&mut self, index: u32, depth: Depth, alias: Node) {
        let outline = self.graph.outline;
        let (used, node) = (outline.used(index), self.graph.node(index));
        if depth == Depth::Extended && used.is_any(how::INDEXED | how::CALLED) {
            return;
        }
        let depth = if alias != NONE && used.is_any(how::INDEXED) { Depth::Inside } else { depth };
        if used.is_any(how::CALLED) {
            let method = outline.word(index);
            self.graph.note_write_at(index);
            for function in self.graph.definitions.of(node).collect::<Vec<_>>() {
                if self.graph.kind(function) == Kind::Function {
                    self.mark(used.statement, self.graph.value_of(function), depth, alias);
                }
            }
            if used.is_any(how::DOTTED) && reaches_in(method) {
                self.change_receiver(index, Depth::Inside, alias);
            }
            // A new collection shares only its elements with the one that it was made from.
            let is_lookup = matches!(method, "getattr" | "vars" | "next" | "cast");
            if is_lookup || depth == Depth::Inside && !used.is_any(how::DOTTED) && shares_elements(method) {
                self.change_values(outline.arguments(index), index, depth, alias);
            }
        } else if node != NONE {
            self.mark(used.statement, node, depth, alias);
            self.graph.change_fields(used.statement, index);
            self.graph.note_write_at(index);
        }
    }

    fn mark(&mut self, statement: u32, node: Node, depth: Depth, alias: Node) {
        if alias != node && self.links.insert((statement, node, alias)) {
            self.graph.write(statement, node);
            if self.graph.is_instance(node) {
                self.graph.write(statement, fields(node));
            }
            if alias != NONE {
                self.graph.read(statement, alias);
            }
        }
        if self.depths[node as usize] < depth {
            self.depths[node as usize] = depth;
            self.queue.push(node);
        }
    }

    fn change_receiver(&mut self, member: u32, depth: Depth, alias: Node) {
        let outline = self.graph.outline;
        if !outline.used(member).is_any(how::DOTTED) {
            return;
        }
        if outline.used(member - 1).is_any(how::CONTINUED) {
            return self.change(member - 1, depth, alias);
        }
        let own = outline.used(member);
        let is_beside = |used: Use| used.call == own.call && used.how & how::SUBSCRIPT <= own.how & how::SUBSCRIPT;
        let candidates =
            outline.receiver(member).filter(|it| is_beside(outline.used(*it)) && outline.used(*it).is_read());
        let is_holder = |it: &u32| outline.used(*it).is_any(how::INDEXED | how::CALLED | how::REFLECTS);
        let holder = candidates.clone().rfind(is_holder);
        // Inside brackets, a name in an index cannot be told from the one that is indexed.
        let is_object = |it: &u32| holder.is_none_or(|last| last == *it || own.is_any(how::SUBSCRIPT) && is_holder(it));
        for index in candidates.filter(is_object) {
            self.change(index, if outline.used(index).is_any(how::INDEXED) { Depth::Inside } else { depth }, alias);
        }
    }

    /// Changes what the uses give to the call, or to their statement when that is 0.
    fn change_values(&mut self, uses: std::ops::Range<u32>, call: u32, depth: Depth, alias: Node) {
        for index in uses {
            let used = self.graph.outline.used(index);
            let skipped = how::CONTINUED | how::QUOTED | how::TYPE | how::STORED | how::TESTED;
            let is_index = call == 0 && used.is_any(how::SUBSCRIPT);
            let is_held = used.is_any(how::DISPLAYED) && depth < Depth::Inside;
            if used.call == call && used.is_read() && !used.is_any(skipped) && !is_index && !is_held {
                self.change(index, depth, alias);
            }
        }
    }

    /// A change to a variable is one to whatever its value came from.
    fn pass_back(&mut self, node: Node) {
        let (outline, depth) = (self.graph.outline, self.depths[node as usize]);
        let mut writers: Vec<u32> = self.graph.writers.of(node).collect();
        writers.sort_unstable();
        writers.dedup();
        for writer in writers {
            let (statement, uses) = (outline.statement(writer), outline.uses_of(writer));
            let binds = |it: &u32| self.graph.node(*it) == node && how::is_overwritten(outline.used(*it).how);
            let targets = uses.clone().filter(|it| outline.used(*it).is_any(how::BOUND)).count();
            match statement.kind {
                kind if kind.is_definition() => {}
                Kind::Parameter => self.change_arguments(writer, depth, node),
                Kind::Return => self.change_values(uses, 0, depth, node),
                _ if let Some(variable) = outline.iterated(writer).find(binds) => {
                    self.change_values(variable..uses.end, outline.used(variable).call, Depth::Inside, node);
                }
                _ if uses.clone().any(|it| binds(&it)) => {
                    for target in
                        uses.clone().filter(|it| statement.assignments > 1 && outline.used(*it).is_any(how::BOUND))
                    {
                        self.change(target, depth, node);
                    }
                    let is_element = statement.kind == Kind::Loop || targets > 1;
                    if !(is_element && depth == Depth::Extended) {
                        self.change_values(uses, 0, if is_element { Depth::Inside } else { depth }, node);
                    }
                }
                // What was stored in it is now inside it.
                _ if depth == Depth::Inside => {
                    for call in
                        uses.clone().filter(|it| outline.used(*it).is_any(how::CALLED) && stores(outline.word(*it)))
                    {
                        self.change_values(outline.arguments(call), call, Depth::Itself, node);
                    }
                    if uses.clone().any(|it| self.graph.node(it) == node && outline.used(it).is_any(how::STORED)) {
                        self.change_values(uses, 0, Depth::Itself, node);
                    }
                }
                _ => {}
            }
        }
    }

    fn change_arguments(&mut self, parameter: u32, depth: Depth, node: Node) {
        let outline = self.graph.outline;
        // Each call makes a new list or map for these.
        if outline.text[outline.statement(parameter).span.range()].starts_with('*') && depth < Depth::Inside {
            return;
        }
        self.change_values(outline.uses_of(parameter), 0, depth, node);
        for callee in self.graph.calls_to(outline.statement(parameter).parent).collect::<Vec<_>>() {
            self.change_values(self.graph.argument_for(callee, parameter), callee, depth, node);
        }
    }
}
