//! The shell's own nodes. A command evaluates to its exit status, true for success.

use super::{Block, Expr, Literal, Name};
use crate::span::Span;

#[derive(Debug)]
pub enum Node {
    Command(Command),
    Pipeline(Vec<Expr>),
    /// A compound command with its redirects, or a list used as a condition.
    Group {
        body: Block,
        redirects: Vec<Redirect>,
        subshell: bool,
    },
    Background(Expr),
    /// Expands to a list of fields.
    Words(Vec<Word>),
}

#[derive(Debug)]
pub struct Command {
    pub words: Vec<Word>,
    pub redirects: Vec<Redirect>,
}

#[derive(Debug)]
pub struct Word {
    pub parts: Vec<Part>,
    pub span: Span,
}

#[derive(Debug)]
pub enum Part {
    Literal { literal: Literal, quoted: bool },
    Parameter { name: Name, quoted: bool },
}

#[derive(Debug)]
pub struct Redirect {
    pub target: Word,
}
