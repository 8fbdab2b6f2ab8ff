//! A module as its top-level statements: what each defines, and which words it uses.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::imports::Import;
use crate::base::{Language, Span, is_in_word, words};
use crate::eval::SourceFile;
use crate::syntax::ir::{Arg, Expr, ExprKind, Name, Pattern, Stmt, StmtKind};

/// What `import *` and `export *` define.
const STAR: &str = "*";
/// What a statement defines that binds and changes nothing.
const NAMELESS: &str = "";

/// The names of a module that may mean something else after a change.
#[derive(Clone, Debug, Default)]
pub struct Names {
    is_all: bool,
    some: FxHashSet<Name>,
}

impl Names {
    pub fn all() -> Self {
        Names { is_all: true, ..Names::default() }
    }

    pub fn is_empty(&self) -> bool {
        !self.is_all && self.some.is_empty()
    }

    pub fn is_any_in(&self, text: &str) -> bool {
        self.is_all || words(text).any(|word| self.some.contains(word))
    }

    /// Adds the others, and gives those of them that are new.
    pub fn absorb(&mut self, mut other: Names) -> Names {
        if self.is_all {
            return Names::default();
        }
        self.is_all = other.is_all;
        other.some.retain(|name| self.some.insert(name.clone()));
        other
    }
}

pub struct Outline<'a> {
    file: &'a SourceFile,
    statements: Vec<Statement<'a>>,
}

struct Statement<'a> {
    /// From the end of the one before, so that it holds decorators and keywords.
    span: Span,
    /// Its text, less comments.
    code: Vec<&'a str>,
    defines: Vec<Name>,
    uses: FxHashSet<&'a str>,
    /// It does nothing but define.
    is_inert: bool,
}

impl<'a> Outline<'a> {
    pub fn new(file: &'a SourceFile) -> Self {
        let mut comments = file.program.comments.clone();
        comments.sort_unstable();
        let mut ends: Vec<u32> = file.program.body.iter().map(|statement| statement.span.end).collect();
        ends.sort_unstable();
        let statement = |(index, statement): (usize, &'a Stmt)| {
            let earlier = &ends[..ends.partition_point(|end| *end <= statement.span.start)];
            let span = Span { start: earlier.last().copied().unwrap_or(0), end: statement.span.end };
            let mut described = Statement::new(statement, span, without_comments(&file.text, span, &comments));
            // The module's own decorator may put it in any table.
            if is_decorated(statement) && file.is_eager(index) {
                described.defines.push(STAR.into());
            }
            described
        };
        Outline { file, statements: file.program.body.iter().enumerate().map(statement).collect() }
    }

    /// The names that may mean something else than in `old`, and whether the change only adds definitions.
    pub fn changes_from(&self, old: &Outline<'_>) -> (Names, bool) {
        if old.file.language != self.file.language || [old.file, self.file].iter().any(|it| !it.program.gaps.is_empty())
        {
            return (Names::all(), false);
        }
        let (before, after) = (old.definitions(), self.definitions());
        let differing = before.keys().chain(after.keys()).filter(|name| before.get(*name) != after.get(*name));
        let names = self.finished(self.spread(differing.map(|name| Name::from(*name)).collect()));
        let acts = |it: &Statement<'_>| !it.is_inert && it.defines.iter().any(|name| names.some.contains(name));
        // A new name may take the place of one that came through `*`.
        let only_adds = !names.is_all
            && !before.contains_key(STAR)
            && !names.some.iter().any(|name| before.contains_key(name.as_str()))
            && !self.statements.iter().any(acts);
        (names, only_adds)
    }

    /// Whether its code uses what changed in the modules that it imports, and which of its own names that changes.
    pub fn follow(&self, leads: &[(&Import, &Names)]) -> (bool, Names) {
        let (mut changed, mut passed_on) = (FxHashSet::<Name>::default(), FxHashSet::default());
        let used: FxHashSet<&str> = self.statements.iter().flat_map(|statement| &statement.uses).copied().collect();
        for (import, names) in leads {
            let holders = self.statements.iter().filter(|statement| statement.span.overlaps(import.span));
            let mut bound: Vec<&Name> = holders.flat_map(|statement| &statement.defines).collect();
            bound.dedup();
            if names.is_all {
                changed.extend(bound.into_iter().cloned());
                continue;
            }
            match &import.members {
                Some(members) => changed.extend(words(members).filter_map(|word| names.some.get(word)).cloned()),
                None => changed.extend(names.some.iter().filter(|name| used.contains(name.as_str())).cloned()),
            }
            for name in bound.into_iter().filter(|_| import.members.is_none()) {
                if name == STAR {
                    passed_on.extend(names.some.iter().cloned());
                    continue;
                }
                // Whoever gets the module itself can reach all of it.
                passed_on.insert(name.clone());
                let takers = self.statements.iter().filter(|it| !it.span.overlaps(import.span) && it.hands_on(name));
                changed.extend(takers.flat_map(|statement| &statement.defines).cloned());
            }
        }
        let is_affected = !changed.is_empty();
        passed_on.extend(self.spread(changed));
        (is_affected, self.finished(passed_on))
    }

    /// The code of the statements that define each name.
    fn definitions(&self) -> BTreeMap<&str, Vec<&[&str]>> {
        let mut definitions: BTreeMap<&str, Vec<&[&str]>> = BTreeMap::new();
        for statement in &self.statements {
            statement.defines.iter().for_each(|name| definitions.entry(name).or_default().push(&statement.code));
        }
        definitions
    }

    /// Adds what is defined in terms of the names.
    fn spread(&self, mut names: FxHashSet<Name>) -> FxHashSet<Name> {
        let mut waiting: Vec<&Statement<'_>> = self.statements.iter().collect();
        let mut fresh: Vec<Name> = names.iter().cloned().collect();
        while let Some(name) = fresh.pop() {
            let users = waiting.extract_if(.., |statement| statement.uses.contains(name.as_str()));
            fresh.extend(users.flat_map(|it| &it.defines).filter(|name| names.insert((*name).clone())).cloned());
        }
        names
    }

    /// Some names stand for the whole module, or are taken under any name that the importer likes.
    fn finished(&self, some: FxHashSet<Name>) -> Names {
        let unnamed: &[&str] = match self.file.language {
            Language::Python => &[STAR, "__all__", "__getattr__"],
            _ => &[STAR, "default", "exports", "module"],
        };
        Names { is_all: unnamed.iter().any(|name| some.contains(*name)), some }
    }
}

impl<'a> Statement<'a> {
    fn new(statement: &'a Stmt, span: Span, code: Vec<&'a str>) -> Self {
        let mut defines = Vec::new();
        push_defined(statement, &mut defines);
        if defines.is_empty() {
            defines.push(NAMELESS.into());
        }
        let uses = match &statement.kind {
            // One line of source may import several names.
            StmtKind::Import { member, .. } => member.as_deref().into_iter().collect(),
            _ if defines == [STAR] => FxHashSet::default(),
            _ => code.iter().flat_map(|part| words(part)).collect(),
        };
        let is_inert = match statement.kind {
            StmtKind::Function(_) | StmtKind::Class(_) | StmtKind::Import { .. } | StmtKind::Export { .. } => true,
            _ => !code.iter().any(|part| part.contains(['(', '`'])),
        };
        Statement { span, code, defines, uses, is_inert }
    }

    /// Whether it uses the name other than to call it or to take a member that it spells.
    fn hands_on(&self, name: &str) -> bool {
        let is_bare = |part: &str, at: usize| {
            let next = |it: char| is_in_word(it) || matches!(it, '.' | '(');
            !part[..at].ends_with(is_in_word) && !part[at + name.len()..].starts_with(next)
        };
        self.uses.contains(name)
            && self.code.iter().any(|part| part.match_indices(name).any(|(at, _)| is_bare(part, at)))
    }
}

fn is_decorated(statement: &Stmt) -> bool {
    match &statement.kind {
        StmtKind::Function(function) => !function.decorators.is_empty(),
        StmtKind::Class(class) => !class.decorators.is_empty(),
        _ => false,
    }
}

/// `comments` are in order.
fn without_comments<'a>(text: &'a str, span: Span, comments: &[Span]) -> Vec<&'a str> {
    let later = &comments[comments.partition_point(|comment| comment.start < span.start)..];
    let inside = later.iter().take_while(|comment| comment.end <= span.end);
    let starts = [span.start].into_iter().chain(inside.clone().map(|comment| comment.end));
    let ends = inside.map(|comment| comment.start).chain([span.end]);
    let parts = starts.zip(ends).filter_map(|(start, end)| text.get(start as usize..end as usize));
    // Indentation is code, so it stays.
    parts.map(|part| part.trim_end().trim_start_matches('\n')).filter(|part| !part.is_empty()).collect()
}

/// The names that a statement binds, or whose values it may change.
fn push_defined(statement: &Stmt, names: &mut Vec<Name>) {
    match &statement.kind {
        StmtKind::Export { name, .. } => names.push(name.clone()),
        StmtKind::ImportAll { .. } => names.push(STAR.into()),
        StmtKind::Declare { target, .. } => push_bound(target, names),
        StmtKind::Expr(expr) => push_changed(expr, names),
        _ => names.extend(statement.bound_names().into_iter().cloned()),
    }
    statement.inner().for_each(|statement| push_defined(statement, names));
}

fn push_changed(expr: &Expr, names: &mut Vec<Name>) {
    match &expr.kind {
        ExprKind::Name(name) => names.push(name.clone()),
        ExprKind::Attribute { object, .. } | ExprKind::Index { object, .. } => push_changed(object, names),
        ExprKind::Update { target, .. } | ExprKind::Unary { operand: target, .. } => push_changed(target, names),
        ExprKind::Assign { target, value } => {
            push_bound(target, names);
            if let ExprKind::Assign { .. } = value.kind {
                push_changed(value, names);
            }
        }
        // A call may change the object of a method, and its arguments.
        ExprKind::Call { callee, args, .. } => {
            push_changed(callee, names);
            for Arg::Positional(value) | Arg::Keyword(_, value) | Arg::KeywordSpread(value) in args {
                push_changed(value, names);
            }
        }
        ExprKind::Function(function) => function.body.iter().for_each(|statement| push_defined(statement, names)),
        ExprKind::Sequence(parts) | ExprKind::Logic { operands: parts, .. } => {
            parts.iter().for_each(|part| push_changed(part, names));
        }
        _ => {}
    }
}

fn push_bound(pattern: &Pattern, names: &mut Vec<Name>) {
    match pattern {
        Pattern::Name(name, _) => names.push(name.clone()),
        Pattern::Place(place) => push_changed(place, names),
        Pattern::List(items) => items.iter().for_each(|item| push_bound(item, names)),
        Pattern::Map { entries, rest } => {
            entries.iter().map(|(_, item)| item).chain(rest.as_deref()).for_each(|item| push_bound(item, names));
        }
        Pattern::Rest(inner) | Pattern::Default(inner, _) => push_bound(inner, names),
        Pattern::Ignore => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OLD: &str =
        "import os\nLIMIT = 1\n\ndef a():\n    return LIMIT\n\n@wrap\ndef b():\n    return a()\n\ndef c():\n    pass\n";

    #[track_caller]
    fn changes(new: &str) -> (String, bool) {
        let [old, new] = [OLD, new].map(|text| SourceFile::new("a.py", Language::Python, text));
        let (names, only_adds) = Outline::new(&new).changes_from(&Outline::new(&old));
        let mut names = Vec::from_iter(names.some);
        names.sort();
        (names.join(" "), only_adds)
    }

    #[test]
    fn a_change_spreads_to_what_uses_it() {
        assert_eq!(changes(&OLD.replace("= 1", "= 2")), ("LIMIT a b".into(), false));
        assert_eq!(changes(&OLD.replace("@wrap", "@other")), ("b".into(), false));
        assert_eq!(changes(&OLD.replace("def c", "# About c.\ndef c")), (String::new(), true));
        assert_eq!(changes(&format!("{OLD}\ndef d():\n    return a()\n")), ("d".into(), true));
        assert_eq!(changes(&format!("{OLD}\ne = eval(input())\n")), ("e".into(), false));
    }
}
