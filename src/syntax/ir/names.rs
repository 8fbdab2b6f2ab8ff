//! The names that statements bind.

use super::{Block, ExprKind, Name, Pattern, Stmt, StmtKind};

impl Stmt {
    /// The names that it declares, defines, imports or assigns, not counting the blocks inside it.
    pub fn bound_names(&self) -> Vec<&Name> {
        match &self.kind {
            StmtKind::Declare { target, .. } => target.bound_names(),
            StmtKind::Function(function) => function.name.iter().collect(),
            StmtKind::Class(class) => class.name.iter().collect(),
            StmtKind::Import { alias, .. } => vec![alias],
            StmtKind::Expr(expr) => match &expr.kind {
                ExprKind::Assign { target, .. } => target.bound_names(),
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    /// The statements of its blocks. Those of a function or a class are not among them.
    pub fn inner(&self) -> impl Iterator<Item = &Stmt> {
        let blocks: Vec<&Block> = match &self.kind {
            StmtKind::If { arms, otherwise } => arms.iter().map(|(_, body)| body).chain([otherwise]).collect(),
            StmtKind::Loop { body, otherwise, .. } | StmtKind::ForEach { body, otherwise, .. } => vec![body, otherwise],
            StmtKind::Switch { arms, .. } => arms.iter().map(|arm| &arm.body).collect(),
            StmtKind::Try { body, handlers, otherwise, finally } => {
                handlers.iter().map(|handler| &handler.body).chain([body, otherwise, finally]).collect()
            }
            StmtKind::With { body, .. } | StmtKind::Block(body) | StmtKind::Labelled { body, .. } => vec![body],
            _ => Vec::new(),
        };
        blocks.into_iter().flatten()
    }
}

impl Pattern {
    pub fn bound_names(&self) -> Vec<&Name> {
        match self {
            Pattern::Name(name, _) => vec![name],
            Pattern::List(items) => items.iter().flat_map(Pattern::bound_names).collect(),
            Pattern::Map { entries, rest } => {
                entries.iter().map(|(_, item)| item).chain(rest.as_deref()).flat_map(Pattern::bound_names).collect()
            }
            Pattern::Rest(inner) | Pattern::Default(inner, _) => inner.bound_names(),
            Pattern::Place(_) | Pattern::Ignore => Vec::new(),
        }
    }
}
