//! The words of a command.

use super::expression::starts_postfix;
use crate::base::Span;
use crate::syntax::ir::Literal;
use crate::syntax::lower::powershell::lexer::{
    Command, DASHES, Element, Lexer, Piece, ends_word, in_name, is_quote, run_of, variable_length,
};

impl Lexer<'_> {
    /// The grammar sees the command as an `x` at `name`.
    pub(super) fn command(&mut self, name: usize) {
        let (start, mut end, mut elements) = (self.at, self.at, Vec::new());
        if self.rest().starts_with('&')
            || self
                .rest()
                .strip_prefix('.')
                .is_some_and(|after| after.starts_with(|c| ends_word(c) || is_quote(c) || c == '$'))
        {
            self.mask(1, " ");
        }
        loop {
            let wants_more = matches!(elements.last(), Some(Element::Comma));
            self.blanks(wants_more);
            let (first, rest) = (self.at, self.rest());
            let Some(c) = self.peek().filter(|c| !"\r\n;|&)}".contains(*c)) else { break };
            let (redirect, variable) = (redirect_length(rest), variable_length(rest));
            // With no blank before it, the grammar would join a string to what it follows.
            let is_apart = first > name + 1 && self.outline.text[first - 1] == b' ';
            let element = match c {
                _ if redirect > 0 => {
                    self.mask(redirect, " ");
                    Element::Redirect(self.since(first))
                }
                ',' => {
                    self.mask(1, " ");
                    Element::Comma
                }
                _ if rest.starts_with("--%") => self.verbatim_arguments(),
                _ if !elements.is_empty()
                    && let length @ 1.. = parameter_length(rest) =>
                {
                    self.mask(length, " ");
                    Element::Parameter(self.since(first))
                }
                '$' if variable > 0 && !starts_postfix(&rest[variable..]) => self.word(),
                '@' if variable > 0 && rest[variable..].starts_with(|c| !ends_word(c)) => self.word(),
                _ if variable > 0
                    || self.starts_string() && is_apart
                    || ["(", "$(", "@(", "@{", "{"].iter().any(|opener| rest.starts_with(opener)) =>
                {
                    self.operand(true);
                    Element::Expression(self.since(first))
                }
                _ => self.word(),
            };
            elements.push(element);
            end = self.at;
        }
        if let Some(byte) = self.outline.text.get_mut(name) {
            *byte = b'x';
        }
        self.outline.commands.insert(name as u32, Command { elements, span: Span::new(start, end) });
    }

    /// After `--%` the rest of the line goes to the program as it is.
    fn verbatim_arguments(&mut self) -> Element {
        let start = self.at;
        self.mask(run_of(self.rest(), |c| !"\r\n|".contains(c)), " ");
        let text = Literal { text: self.source[start + 3..self.at].into(), span: Span::new(start + 3, self.at) };
        Element::Word(vec![Piece::Literal(text)], self.since(start))
    }
}

/// The length of `-Name` or `-Name:` at the start of the text, or 0.
fn parameter_length(text: &str) -> usize {
    let Some(name) = text.strip_prefix(DASHES).filter(|name| name.starts_with(char::is_alphabetic)) else { return 0 };
    let after = name.trim_start_matches(|c| in_name(c) || c == '-');
    match after.chars().next() {
        Some(':') => text.len() - after.len() + 1,
        next if next.is_none_or(|c| ends_word(c) || c == '`') => text.len() - after.len(),
        _ => 0,
    }
}

/// The length of `>`, `2>>`, `*>&1` or their kin at the start of the text, or 0.
pub(super) fn redirect_length(text: &str) -> usize {
    let stream = usize::from(text.starts_with(['*', '1', '2', '3', '4', '5', '6']));
    match &text.as_bytes()[stream..] {
        [b'>', b'&', b'1' | b'2', ..] => stream + 3,
        [b'>', b'>', ..] => stream + 2,
        [b'>', ..] => stream + 1,
        _ => 0,
    }
}
