//! Which of a module's top-level statements can wait until a name is wanted.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::words;
use crate::eval::interpreter::calls::literal_name;
use crate::eval::interpreter::mutation::is_storing;
use crate::syntax::ir::{Arg, Expr, ExprKind, Name, Pattern, Stmt, StmtKind};

/// The statements that bind or edit one name form a group, which runs as a whole. Each is given by its index in the body.
#[derive(Debug, Default)]
pub struct Outline {
    /// The group that runs when the module is first used.
    pub eager: Vec<usize>,
    pub groups: FxHashMap<usize, Vec<usize>>,
    /// The group of each name that waits.
    pub bindings: FxHashMap<Name, usize>,
    /// The imports inside other statements that alone bind their names. Each runs without the statement around it.
    pub imports: FxHashMap<Name, Stmt>,
    /// The modules of `from module import *`.
    pub starred: Vec<Name>,
    pub exports: FxHashMap<Name, usize>,
    /// The modules of `export * from`.
    pub reexported: Vec<Name>,
}

impl Outline {
    pub fn of(body: &[Stmt], text: &str) -> Outline {
        let owners = Owners::of(body);
        let mut changes: Vec<Changes<'_>> = body.iter().map(|statement| Changes::of(statement, &owners)).collect();
        let starred = changes.iter().flat_map(|it| &it.starred).map(|module| (*module).clone()).collect();
        let mut outline = Outline { imports: take_lone_imports(&mut changes), starred, ..Outline::default() };
        // The first and the last statement that binds each name.
        let mut bound: FxHashMap<&str, (usize, usize)> = FxHashMap::default();
        for (index, name) in changes.iter().enumerate().flat_map(|(at, it)| it.binds.iter().map(move |name| (at, name)))
        {
            bound.entry(name).or_insert((index, index)).1 = index;
        }
        let has_rebound = bound.values().any(|(first, last)| first != last);

        let (mut sets, eager) = (Sets::of_size(body.len() + 1), body.len());
        for (index, (statement, changes)) in body.iter().zip(&changes).enumerate() {
            if let StmtKind::Export { .. } = statement.kind {
                continue;
            }
            // It must see what a name holds at this point.
            let code = text.get(statement.span.range()).filter(|_| has_rebound && !is_code(statement));
            let read = code.into_iter().flat_map(words).filter_map(|word| bound.get(word));
            let read = read.filter(|(first, last)| (*first..*last).contains(&index));
            let changed = changes.binds.iter().chain(&changes.edits).map(|name| &bound[name.as_str()]);
            changed.chain(read).for_each(|(first, _)| sets.unite(index, *first));
            if changes.acts {
                sets.unite(index, eager);
            }
        }

        // A function may be used above its declaration.
        let is_hoisted = |index: &usize| {
            matches!(&body[*index].kind, StmtKind::Function(function) if function.decorators.is_empty())
                && changes[*index].binds.iter().all(|name| bound[name.as_str()] == (*index, *index))
        };
        let (hoisted, others): (Vec<usize>, Vec<usize>) = (0..body.len()).partition(is_hoisted);
        for index in hoisted.into_iter().chain(others) {
            let group = sets.find(index);
            match &body[index].kind {
                StmtKind::Export { name, value } if name == "*" => outline.reexported.extend(loaded_module(value)),
                StmtKind::Export { name, .. } => drop(outline.exports.insert(name.clone(), index)),
                _ if group == eager => outline.eager.push(index),
                _ => {
                    outline.groups.entry(group).or_default().push(index);
                    outline.bindings.extend(changes[index].binds.iter().map(|name| ((*name).clone(), group)));
                }
            }
        }
        outline
    }

    pub fn has_exports(&self) -> bool {
        !self.exports.is_empty() || !self.reexported.is_empty()
    }
}

/// The names through which an edit can wait, since what they hold is reached by no other name first.
#[derive(Default)]
struct Owners<'a> {
    code: FxHashSet<&'a Name>,
    collections: FxHashSet<&'a Name>,
    modules: FxHashSet<&'a Name>,
    /// What its own code made, which is no owner but may have decorators for methods.
    instances: FxHashSet<&'a Name>,
}

impl<'a> Owners<'a> {
    fn of(body: &'a [Stmt]) -> Self {
        let mut owners = Owners::default();
        for statement in body.iter().flat_map(with_inner) {
            let value = match &statement.kind {
                StmtKind::Expr(Expr { kind: ExprKind::Assign { value, .. }, .. }) => Some(&value.kind),
                StmtKind::Declare { value, .. } => value.as_ref().map(|value| &value.kind),
                _ => None,
            };
            let names = match (&statement.kind, value) {
                (StmtKind::Function(_) | StmtKind::Class(_), _) => &mut owners.code,
                (StmtKind::Import { member: None, .. }, _) => &mut owners.modules,
                (_, Some(ExprKind::List(_) | ExprKind::Map(_))) => &mut owners.collections,
                (_, Some(ExprKind::Call { callee, .. })) if root(callee).is_some_and(|it| owners.code.contains(it)) => {
                    &mut owners.instances
                }
                _ => continue,
            };
            names.extend(statement.bound_names());
        }
        owners
    }

    /// The owner that the expression assigns a part of, or adds to.
    fn edited_by(&self, expr: &'a Expr) -> Option<&'a Name> {
        match &expr.kind {
            ExprKind::Assign { target, .. } if let Pattern::Place(place) = &**target => root(place)
                .filter(|name| [&self.code, &self.collections, &self.modules].iter().any(|it| it.contains(name))),
            ExprKind::Call { callee, .. } if let ExprKind::Attribute { object, name } = &callee.kind => {
                root(object).filter(|owner| is_storing(name) && self.collections.contains(owner))
            }
            _ => None,
        }
    }
}

/// What a top-level statement may change.
#[derive(Default)]
struct Changes<'a> {
    binds: Vec<&'a Name>,
    edits: Vec<&'a Name>,
    inner_imports: Vec<&'a Stmt>,
    starred: Vec<&'a Name>,
    /// It may change anything else.
    acts: bool,
}

impl<'a> Changes<'a> {
    fn of(whole: &'a Stmt, owners: &Owners<'a>) -> Self {
        let mut changes = Changes::default();
        let is_own =
            |expr: &Expr| root(expr).is_some_and(|name| owners.code.contains(name) || owners.instances.contains(name));
        for statement in with_inner(whole) {
            let bound = statement.bound_names();
            match &statement.kind {
                // The module's own decorator may put it in a table.
                StmtKind::Function(function) => changes.acts |= function.decorators.iter().any(is_own),
                StmtKind::Class(class) => changes.acts |= class.decorators.iter().any(is_own),
                StmtKind::Expr(expr) if let Some(owner) = owners.edited_by(expr) => changes.edits.push(owner),
                StmtKind::Import { .. } if !std::ptr::eq(statement, whole) => changes.inner_imports.push(statement),
                StmtKind::ImportAll { module } => changes.starred.push(module),
                StmtKind::If { .. } | StmtKind::Try { .. } | StmtKind::Throw(_) => {}
                _ => changes.acts |= bound.is_empty(),
            }
            changes.binds.extend(bound);
        }
        changes.acts |= changes.binds.is_empty() && changes.edits.is_empty() && changes.starred.is_empty();
        changes
    }
}

/// Takes the names that only one inner import changes from the statements around them.
fn take_lone_imports(changes: &mut [Changes<'_>]) -> FxHashMap<Name, Stmt> {
    let mut counts: FxHashMap<&Name, usize> = FxHashMap::default();
    for name in changes.iter().flat_map(|it| it.binds.iter().chain(&it.edits)) {
        *counts.entry(name).or_default() += 1;
    }
    let mut imports = FxHashMap::default();
    for statement in changes.iter().flat_map(|it| &it.inner_imports) {
        if let StmtKind::Import { module, member, alias } = &statement.kind
            && counts[alias] == 1
        {
            let kind = StmtKind::Import { module: module.clone(), member: member.clone(), alias: alias.clone() };
            imports.insert(alias.clone(), Stmt { kind, span: statement.span });
        }
    }
    changes.iter_mut().for_each(|it| it.binds.retain(|name| !imports.contains_key(*name)));
    imports
}

/// The statement and all those in its blocks, in order.
pub fn with_inner(statement: &Stmt) -> impl Iterator<Item = &Stmt> {
    let mut open = vec![statement];
    std::iter::from_fn(move || {
        let (next, waiting) = (open.pop()?, open.len());
        open.extend(next.inner());
        open[waiting..].reverse();
        Some(next)
    })
}

/// Disjoint sets of numbers, each named by its largest.
struct Sets(Vec<usize>);

impl Sets {
    fn of_size(size: usize) -> Self {
        Sets((0..size).collect())
    }

    fn find(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    fn unite(&mut self, a: usize, b: usize) {
        let (a, b) = (self.find(a), self.find(b));
        self.0[a.min(b)] = a.max(b);
    }
}

fn is_code(statement: &Stmt) -> bool {
    matches!(statement.kind, StmtKind::Function(_) | StmtKind::Class(_))
}

/// `a` in `a.b(c)[d]`.
fn root(mut expr: &Expr) -> Option<&Name> {
    loop {
        match &expr.kind {
            ExprKind::Call { callee: inner, .. }
            | ExprKind::Attribute { object: inner, .. }
            | ExprKind::Index { object: inner, .. } => expr = inner,
            ExprKind::Name(name) => return Some(name),
            _ => return None,
        }
    }
}

/// The text in `import("text")`.
fn loaded_module(call: &Expr) -> Option<Name> {
    let ExprKind::Call { args, .. } = &call.kind else { return None };
    let [Arg::Positional(specifier)] = args.as_slice() else { return None };
    literal_name(specifier).cloned()
}
