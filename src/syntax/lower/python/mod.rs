//! Python 2 and 3 to IR.

mod comments;
mod definition;
mod expression;
mod kinds;
mod pattern;
mod repair;
mod statement;
mod string;

use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use self::kinds::Kind;
use super::common::{Lower, Nesting};
use super::grammar::{self, Grammar};
use crate::syntax::ir::{Block, Expr, Name, Program};

type Node<'t> = grammar::Node<'t, Kind>;

static GRAMMAR: LazyLock<Grammar<Kind>> = LazyLock::new(|| Grammar::new(tree_sitter_python::LANGUAGE.into()));

pub fn lower(text: &str) -> Program {
    let mut tree = grammar::parse(&GRAMMAR, text);
    tree.comments = tree.comments.iter().flat_map(|run| comments::split_run(text, *run)).collect();
    Python::default().program(&tree)
}

#[derive(Default)]
struct Python {
    nesting: Nesting,
    /// The function being lowered has a `yield`.
    yields: bool,
}

impl Lower<Kind> for Python {
    fn nesting(&mut self) -> &mut Nesting {
        &mut self.nesting
    }

    fn statement_within_limit(&mut self, node: Node<'_>, out: &mut Block) {
        self.any_statement(node, out);
    }

    fn expr_within_limit(&mut self, node: Node<'_>) -> Expr {
        self.any_expr(node)
    }
}

/// Python compares names in their NFKC form, so `ｅｖａｌ` is `eval`.
fn name(node: Node<'_>) -> Name {
    let text = node.text();
    if text.is_ascii() { Name::new(text) } else { text.nfkc().collect() }
}
