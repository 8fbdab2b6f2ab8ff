//! Which of a module's top-level statements can wait until a name is wanted.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::words;
use crate::eval::interpreter::calls::literal_name;
use crate::syntax::ir::{Arg, Expr, ExprKind, Name, Pattern, Stmt, StmtKind};

/// The statements that bind or edit one name form a group, which runs as a whole. Each is given by its index in the body.
#[derive(Debug, Default)]
pub struct Outline {
    /// The group that runs when the module is first used.
    pub eager: Vec<usize>,
    pub groups: FxHashMap<usize, Vec<usize>>,
    /// The group of each name that waits.
    pub bindings: FxHashMap<Name, usize>,
    pub exports: FxHashMap<Name, usize>,
    /// The modules of `export * from`.
    pub reexported: Vec<Name>,
}

impl Outline {
    pub fn of(body: &[Stmt], text: &str) -> Outline {
        let own_code: FxHashSet<&Name> = body.iter().filter(|it| is_code(it)).flat_map(Stmt::bound_names).collect();
        let changes: Vec<Changes<'_>> = body.iter().map(|statement| Changes::of(statement, &own_code)).collect();
        // The first and the last statement that binds each name.
        let mut bound: FxHashMap<&str, (usize, usize)> = FxHashMap::default();
        for (index, name) in changes.iter().enumerate().flat_map(|(at, it)| it.binds.iter().map(move |name| (at, name)))
        {
            bound.entry(name).or_insert((index, index)).1 = index;
        }
        let has_rebound = bound.values().any(|(first, last)| first != last);

        let (mut outline, mut sets, eager) = (Outline::default(), Sets::of_size(body.len() + 1), body.len());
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
            if changes.acts || changes.binds.is_empty() && changes.edits.is_empty() {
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

/// What a top-level statement may change.
#[derive(Default)]
struct Changes<'a> {
    binds: Vec<&'a Name>,
    /// The module's own functions and classes whose attributes it sets.
    edits: Vec<&'a Name>,
    /// It may change anything else.
    acts: bool,
}

impl<'a> Changes<'a> {
    fn of(statement: &'a Stmt, own_code: &FxHashSet<&Name>) -> Self {
        let (mut changes, mut open) = (Changes::default(), vec![statement]);
        let is_own = |expr: &Expr| root(expr).is_some_and(|name| own_code.contains(name));
        while let Some(statement) = open.pop() {
            open.extend(statement.inner());
            let bound = statement.bound_names();
            match &statement.kind {
                // The module's own decorator may put it in a table.
                StmtKind::Function(function) => changes.acts |= function.decorators.iter().any(is_own),
                StmtKind::Class(class) => changes.acts |= class.decorators.iter().any(is_own),
                StmtKind::Expr(Expr { kind: ExprKind::Assign { target, .. }, .. })
                    if let Pattern::Place(place) = &**target
                        && is_own(place) =>
                {
                    changes.edits.extend(root(place));
                }
                StmtKind::If { .. } | StmtKind::Try { .. } | StmtKind::Throw(_) => {}
                _ => changes.acts |= bound.is_empty(),
            }
            changes.binds.extend(bound);
        }
        changes
    }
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

/// `a` in `a.b(c).d`.
fn root(mut expr: &Expr) -> Option<&Name> {
    loop {
        match &expr.kind {
            ExprKind::Call { callee: inner, .. } | ExprKind::Attribute { object: inner, .. } => expr = inner,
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
