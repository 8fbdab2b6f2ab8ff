//! How the parts of a Python file refer to each other: by the names of definitions, variables and fields.

use super::marks::Marks;
use super::outline::{Kind, Outline, Use, how};

/// Methods of lists and maps that store a value in their receiver.
const STORING: [&str; 11] =
    ["append", "appendleft", "extend", "insert", "add", "update", "setdefault", "put", "set", "push", "write"];
/// Those that change it otherwise, or hand out what it holds.
const REACHING_IN: [&str; 14] = [
    "pop",
    "popleft",
    "popitem",
    "remove",
    "discard",
    "clear",
    "sort",
    "reverse",
    "get",
    "items",
    "values",
    "copy",
    "iteritems",
    "itervalues",
];

/// A plain name, a member's name, or all the fields of an object at once.
type Name = usize;

fn plain(word: u32) -> Name {
    word as usize * 2 + 1
}

fn member(word: u32) -> Name {
    word as usize * 2 + 2
}

const ALL_FIELDS: Name = 0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Defines,
    /// It is a method that runs without being named, on an instance of the named class.
    RunsOn,
    Calls,
    /// Names a definition without calling it, and so may hand it on.
    Holds,
    Reads,
    Writes,
}

pub struct Links {
    /// Sorted by part, and again by name.
    by_part: Vec<(u32, Role, Name)>,
    by_name: Vec<(Name, Role, u32)>,
    pub names: usize,
}

impl Links {
    pub fn new(outline: &Outline<'_>, marks: &Marks) -> Self {
        let names = member(outline.words.len() as u32);
        let mut builder = Builder {
            outline,
            links: Vec::new(),
            is_defined: vec![false; names],
            is_variable: vec![false; names],
            titles: vec![None; outline.parts.len()],
            changes_state: vec![false; outline.parts.len()],
        };
        marks.state.iter().for_each(|part| builder.changes_state[*part as usize] = true);
        builder.definitions(!marks.reflective.is_empty());
        builder.variables();
        builder.references();
        let mut by_part = builder.links;
        by_part.sort_unstable();
        by_part.dedup();
        let mut by_name: Vec<_> = by_part.iter().map(|&(part, role, name)| (name, role, part)).collect();
        by_name.sort_unstable();
        Links { by_part, by_name, names }
    }

    pub fn names(&self, part: u32, role: Role) -> impl Iterator<Item = Name> + '_ {
        let first = self.by_part.partition_point(|link| (link.0, link.1) < (part, role));
        self.by_part[first..].iter().take_while(move |link| (link.0, link.1) == (part, role)).map(|link| link.2)
    }

    pub fn parts(&self, name: Name, role: Role) -> impl Iterator<Item = u32> + '_ {
        let first = self.by_name.partition_point(|link| (link.0, link.1) < (name, role));
        self.by_name[first..].iter().take_while(move |link| (link.0, link.1) == (name, role)).map(|link| link.2)
    }
}

struct Builder<'a, 't> {
    outline: &'a Outline<'t>,
    links: Vec<(u32, Role, Name)>,
    is_defined: Vec<bool>,
    is_variable: Vec<bool>,
    /// The word that names each function, class and method.
    titles: Vec<Option<u32>>,
    /// By part: it calls a library's method that may change its receiver.
    changes_state: Vec<bool>,
}

impl Builder<'_, '_> {
    fn kind(&self, used: Use) -> Kind {
        self.outline.parts[used.part as usize].kind
    }

    fn is_in_function(&self, used: Use) -> bool {
        matches!(self.kind(used), Kind::Function | Kind::Method(_))
    }

    fn define(&mut self, part: u32, role: Role, name: Name) {
        self.links.push((part, role, name));
        self.is_defined[name] = true;
    }

    /// With `has_reflection`, any method may run without being named.
    fn definitions(&mut self, has_reflection: bool) {
        let outline = self.outline;
        for &used in outline.uses.iter().filter(|used| used.is_any(how::DEFINED | how::IMPORTED)) {
            let Use { word, part, .. } = used;
            let is_title = used.is_any(how::DEFINED) && self.titles[part as usize].is_none();
            if is_title {
                self.titles[part as usize] = Some(word);
            }
            match self.kind(used) {
                Kind::Function | Kind::Class if is_title => self.define(part, Role::Defines, plain(word)),
                Kind::Method(class) if is_title => {
                    self.define(part, Role::Defines, member(word));
                    let (title, Some(class)) = (outline.word(used), self.titles[class as usize]) else { continue };
                    if matches!(title, "__init__" | "__post_init__" | "__new__") {
                        self.define(part, Role::Defines, plain(class));
                    } else if has_reflection || title.starts_with("__") && title.ends_with("__") {
                        self.define(part, Role::RunsOn, plain(class));
                    }
                }
                Kind::Function | Kind::Method(_) => {}
                Kind::Import => self.define(part, Role::Defines, plain(word)),
                _ => [plain(word), member(word)].into_iter().for_each(|name| self.define(part, Role::Defines, name)),
            }
        }
    }

    fn variables(&mut self) {
        let outline = self.outline;
        self.is_variable[ALL_FIELDS] = true;
        for (index, &used) in outline.uses.iter().enumerate() {
            let is_stored_in =
                || self.method_after(index).is_some_and(|method| STORING.contains(&outline.word(method)));
            if !(used.is_any(how::TARGET | how::GLOBAL) || used.is_any(how::CONTINUED) && is_stored_in()) {
                continue;
            }
            let (plain, member) = (plain(used.word), member(used.word));
            if used.is_any(how::DOTTED | how::QUOTED) || self.kind(used) == Kind::Class {
                self.is_variable[member] = true;
            } else if used.is_any(how::GLOBAL) || !self.is_in_function(used) || self.is_defined[plain] {
                self.is_variable[plain] |= outline.word(used) != "self";
            }
        }
    }

    /// The method that is called at the end of the chain of names in which this use stands.
    fn method_after(&self, index: usize) -> Option<Use> {
        let chain = self.outline.uses[index..].iter().take(8);
        chain.copied().find(|used| !used.is_any(how::CONTINUED)).filter(|last| last.is_any(how::CALLED))
    }

    /// Whether what the use names is neither changed nor handed on.
    fn is_read_only(&self, index: usize) -> bool {
        let used = self.outline.uses[index];
        let is_foreign = |method: Use| {
            let name = self.outline.word(method);
            !(STORING.contains(&name) || REACHING_IN.contains(&name) || self.is_defined[member(method.word)])
        };
        // What a field of it holds is a variable of its own.
        let is_passed_through = used.is_any(how::CONTINUED)
            && self.method_after(index).is_none()
            && self.outline.uses.get(index + 1).is_some_and(|next| next.is_any(how::DOTTED));
        !used.is_any(how::TARGET)
            && (used.is_any(how::CALLED)
                || is_passed_through
                || !self.changes_state[used.part as usize] && self.method_after(index).is_some_and(is_foreign))
    }

    fn references(&mut self) {
        let outline = self.outline;
        let [this, class_words @ ..] = ["self", "cls", "type", "__class__"].map(|word| outline.id(word));
        let is_export_list = |used: &&Use| outline.word(**used) == "__all__" && self.kind(**used) == Kind::Constant;
        let exports = outline.uses.iter().find(is_export_list).map(|used| used.part);
        let mut has_parameter = vec![false; outline.parts.len()];
        for (index, &used) in outline.uses.iter().enumerate() {
            if used.is_any(how::LABEL | how::DEFINED) || used.is_any(how::IMPORTED) && !self.is_in_function(used) {
                continue;
            }
            let Use { word, part, .. } = used;
            if let Kind::Method(class) = self.kind(used)
                && self.is_inherited_constructor(index)
            {
                // A class leads to its bases, and so to their constructors and no others.
                self.links.extend(self.titles[class as usize].map(|title| (part, Role::Calls, plain(title))));
                continue;
            }
            let is_either = used.is_any(how::QUOTED) || self.kind(used) == Kind::Class;
            if used.is_any(how::QUOTED) {
                // A string reaches a plain name only as an annotation.
                let is_type = self.is_defined[plain(word)] && Some(part) != exports;
                self.links.extend(is_type.then_some((part, Role::Calls, plain(word))));
            } else if is_either || !used.is_any(how::DOTTED) {
                self.refer(index, plain(word));
            }
            if is_either || used.is_any(how::DOTTED) {
                self.refer(index, member(word));
            }
            let Kind::Method(class) = self.kind(used) else { continue };
            if used.is_any(how::DOTTED) && self.is_variable[member(word)] && !self.is_read_only(index) {
                self.links.push((part, Role::Writes, ALL_FIELDS));
            }
            let is_whole_object = Some(word) == this
                && !used.is_any(how::CONTINUED)
                && std::mem::replace(&mut has_parameter[part as usize], true);
            if is_whole_object || used.is_any(how::REFLECTS) {
                self.links.push((part, Role::Reads, ALL_FIELDS));
            }
            if is_whole_object
                || used.is_any(how::REFLECTS)
                || class_words.contains(&Some(word)) && !used.is_any(how::CONTINUED)
            {
                self.links.extend(self.titles[class as usize].map(|title| (part, Role::Calls, plain(title))));
            }
        }
    }

    /// Whether the use is the last of `super().__init__`.
    fn is_inherited_constructor(&self, index: usize) -> bool {
        let word = |index: usize| self.outline.word(self.outline.uses[index]);
        index > 0 && word(index) == "__init__" && word(index - 1) == "super"
    }

    fn refer(&mut self, index: usize, name: Name) {
        let used = self.outline.uses[index];
        if self.is_defined[name] {
            self.links.push((
                used.part,
                if used.is_any(how::CALLED | how::TYPE) { Role::Calls } else { Role::Holds },
                name,
            ));
        }
        if self.is_variable[name] {
            self.links.extend((!used.is_any(how::OVERWRITTEN)).then_some((used.part, Role::Reads, name)));
            self.links.extend((!self.is_read_only(index)).then_some((used.part, Role::Writes, name)));
        }
    }
}
