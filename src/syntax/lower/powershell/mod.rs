//! PowerShell to IR.
//!
//! A [`lexer`] reads strings and the words of commands, and the grammar parses the [`outline`] around them.

mod command;
mod definition;
mod expression;
mod kinds;
mod lexer;
mod outline;
mod statement;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use self::kinds::Kind;
use self::lexer::Outline;
use super::common::{Lower, Nesting};
use super::grammar::{self, Grammar};
use crate::base::Span;
use crate::syntax::ir::{self, Block, Expr, ExprKind, Gap, GapCause, Name, Program};

type Node<'t> = grammar::Node<'t, Kind>;

static GRAMMAR: LazyLock<Grammar<Kind>> = LazyLock::new(|| Grammar::new(tree_sitter_pwsh::LANGUAGE.into()));

pub fn lower(text: &str) -> Program {
    let mut outline = outline::outline(text);
    let mut tree = grammar::parse_outline(&GRAMMAR, text, std::mem::take(&mut outline.text).into());
    let mut lowering = PowerShell { outline, nesting: Nesting::default(), in_method: false, resumes: false };
    let body = lowering.block(Some(tree.root()));

    // A command that the lexer saw and the grammar did not is never lost in silence.
    let Outline { comments, commands, unread, too_deep, .. } = lowering.outline;
    tree.gaps.extend(commands.values().map(|command| command.span).chain(unread));
    tree.comments = comments;
    let mut program = lowering.nesting.program(&tree, body);
    program.gaps.extend(too_deep.map(|span| Gap { span, cause: GapCause::NestingDepth }));
    program
}

struct PowerShell {
    /// What is lowered is taken out of it.
    outline: Outline,
    nesting: Nesting,
    /// `return` gives a method's result, and adds to any other function's output.
    in_method: bool,
    /// There is a `trap` after which the script goes on, even past a `throw`.
    resumes: bool,
}

impl Lower<Kind> for PowerShell {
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

fn own(node: ir::powershell::Node, span: Span) -> Expr {
    Expr { kind: ExprKind::PowerShell(Box::new(node)), span }
}

fn operation(operator: &str, operands: Vec<Expr>, span: Span) -> Expr {
    own(ir::powershell::Node::Operation { operator: operator.into(), operands }, span)
}

/// The children, with the parts of each list in its place.
fn parts(node: Node<'_>) -> Vec<Node<'_>> {
    node.children().flat_map(|child| if child.kind() == Kind::Group { parts(child) } else { vec![child] }).collect()
}

fn parts_of_kind(node: Node<'_>, kind: Kind) -> impl Iterator<Item = Node<'_>> {
    parts(node).into_iter().filter(move |part| part.kind() == kind)
}

/// `[list]` for `[System.Collections.Generic.List[string]]`, and `[string[]]` as it is. A type that the script
/// defines has no namespace, so one that is written with a namespace has a dot before it.
fn type_name(text: &str) -> Name {
    let text = text.trim_start_matches('[').trim_start();
    let (path, rest) = text.split_at(text.find(['[', ']', ',', '`']).unwrap_or(text.len()));
    let name = &path[path.rfind('.').unwrap_or(0)..];
    format!("[{}{}]", name.trim().to_lowercase(), if rest.starts_with("[]") { "[]" } else { "" }).into()
}

fn number(text: &str) -> Option<f64> {
    let text = text.starts_with(|c: char| c.is_ascii_digit() || c == '.').then(|| text.to_ascii_lowercase())?;
    let unit = ["kb", "mb", "gb", "tb", "pb"].iter().position(|unit| text.ends_with(unit));
    let digits = text[..text.len() - unit.map_or(0, |_| 2)].trim_end_matches(['l', 'u', 'y', 's', 'n']);
    let value = match (digits.strip_prefix("0x"), digits.strip_prefix("0b")) {
        (Some(digits), _) => u64::from_str_radix(digits, 16).ok()? as f64,
        (_, Some(digits)) => u64::from_str_radix(digits, 2).ok()? as f64,
        _ => digits.trim_end_matches('d').parse().ok()?,
    };
    Some(value * unit.map_or(1.0, |unit| 1024f64.powi(unit as i32 + 1)))
}
