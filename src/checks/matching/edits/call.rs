//! The call that a finding points at, as it is written.

use super::spliced::Spliced;
use super::{Editor, mentions};
use crate::base::{Language, Span};
use crate::syntax::ir::{Arg, Expr, ExprKind, Pattern, Stmt, StmtKind};
use crate::syntax::lower::lower;

/// How far above a call the statement that builds its text may start.
const LINES_ABOVE: usize = 40;

/// A piece of the file that was parsed by itself. The spans of its nodes count from its start.
#[derive(Clone, Copy)]
pub struct Snippet<'a> {
    pub text: &'a str,
    start: usize,
}

impl<'a> Snippet<'a> {
    /// `None` unless it is one statement. A comment in it could be lost, or swallow what is added after it.
    fn parse(source: &'a str, span: Span, language: Language) -> Option<(Self, Stmt)> {
        let text = source.get(span.range())?;
        let mut program = lower(language, text);
        let is_plain = program.gaps.is_empty() && program.comments.is_empty() && program.body.len() == 1;
        Some((Snippet { text, start: span.start as usize }, program.body.pop().filter(|_| is_plain)?))
    }

    pub fn code(&self, expression: &Expr) -> &'a str {
        &self.text[expression.span.range()]
    }

    /// In the file.
    pub fn span(&self, start: usize, end: usize) -> Span {
        Span::new(self.start + start, self.start + end)
    }
}

pub struct Call<'a> {
    pub snippet: Snippet<'a>,
    /// What stands before the dot, in the call of a method.
    pub object: Option<&'a str>,
    pub name: &'a str,
    /// In the file.
    pub name_span: Span,
    pub first: Expr,
    pub rest: Vec<Arg>,
}

impl<'a> Call<'a> {
    pub fn at(editor: &Editor<'a>, span: Span) -> Option<Self> {
        let (snippet, statement) = Snippet::parse(editor.input.text, span, editor.input.language?)?;
        let StmtKind::Expr(Expr { kind: ExprKind::Call { callee, args, is_new: false }, .. }) = statement.kind else {
            return None;
        };
        let (object, name) = match &callee.kind {
            ExprKind::Name(name) => (None, name),
            ExprKind::Attribute { object, name } => (Some(snippet.code(object)), name),
            _ => return None,
        };
        let end = callee.span.end as usize;
        let start = end.checked_sub(name.len())?;
        let mut args = args.into_iter();
        let Some(Arg::Positional(first)) = args.next() else { return None };
        let (name, name_span) = (snippet.text.get(start..end)?, snippet.span(start, end));
        let call = Call { snippet, object, name, name_span, first, rest: args.collect() };
        // Parentheses around the argument would take in whatever is added after it.
        let after = snippet.text[call.first.span.end as usize..].trim_start();
        (after == ")" || after.starts_with(',')).then_some(call)
    }

    pub fn first_span(&self) -> Span {
        self.snippet.span(self.first.span.start as usize, self.first.span.end as usize)
    }

    /// The first argument, as it is written in the call or in the statement just before it.
    pub fn text(&self, editor: &Editor<'a>) -> Option<Spliced<'a>> {
        match &self.first.kind {
            ExprKind::Name(name) => self.assigned(editor, name),
            _ => Spliced::of(editor, self.snippet, &self.first),
        }
    }

    /// What the statement before the call gives to a variable that only the call reads.
    fn assigned(&self, editor: &Editor<'a>, name: &str) -> Option<Spliced<'a>> {
        let (source, used) = (editor.input.text, self.first_span().range());
        let line_of = |at: usize| source[..at].rfind('\n').map_or(0, |end| end + 1);
        let indent_at = |line: usize| source[line..].bytes().take_while(|it| matches!(it, b' ' | b'\t')).count();
        let assigns = |line: usize| {
            let code = &source[line + indent_at(line)..];
            let code = ["const ", "let ", "var "].iter().find_map(|it| code.strip_prefix(it)).unwrap_or(code);
            code.strip_prefix(name).is_some_and(|rest| rest.trim_start().starts_with('='))
        };
        let own = line_of(self.snippet.start);
        let above = std::iter::successors(Some(own), |line| Some(line_of(line.checked_sub(1)?)));
        let start = above.skip(1).take(LINES_ABOVE).find(|line| assigns(*line))?;
        let next = mentions(&source[used.end..], name).next().map(|at| line_of(used.end + at));
        if indent_at(start) != indent_at(own)
            || mentions(&source[own..used.start], name).next().is_some()
            || next.is_some_and(|line| !assigns(line) || indent_at(line) > indent_at(own))
        {
            return None;
        }
        let span = Span::new(start + indent_at(start), own);
        let (snippet, statement) = Snippet::parse(source, span, editor.input.language?)?;
        let spliced = match statement.kind {
            StmtKind::Declare { target: Pattern::Name(..), value, .. } => Spliced::of(editor, snippet, &value?),
            StmtKind::Expr(Expr { kind: ExprKind::Assign { value, .. }, .. }) => Spliced::of(editor, snippet, &value),
            _ => None,
        };
        spliced.filter(|it| it.values.iter().all(|value| mentions(value.code, name).next().is_none()))
    }
}
