//! The tokens and expressions of a justfile.

use std::ops::Range;

use crate::base::{Span, limits};
use crate::syntax::document::Text;

#[derive(Clone, PartialEq)]
pub enum Token<'a> {
    Name(&'a str),
    Mark(&'a str),
    String(Text),
    Backtick(Text),
}

pub enum Expression<'a> {
    Text(Text),
    Command(Box<Expression<'a>>),
    Name(&'a str),
    Call(&'a str, Vec<Expression<'a>>),
    Join(Vec<Expression<'a>>),
    Either(Vec<Expression<'a>>),
}

/// The tokens from `start` to the end of the line or to `}}`, whichever is first outside brackets, and where they end.
pub fn tokens(source: &str, start: usize) -> (Vec<Token<'_>>, usize) {
    const PAIRS: [&str; 8] = [":=", "::", "==", "!=", "=~", "!~", "&&", "||"];
    let (mut tokens, mut at, mut depth) = (Vec::new(), start, 0_usize);
    while let Some(letter) = source[at..].chars().next() {
        let rest = &source[at..];
        let length = match letter {
            '\n' | '\r' if depth == 0 => break,
            '}' if depth == 0 && rest.starts_with("}}") => break,
            '#' => rest.find(['\n', '\r']).unwrap_or(rest.len()),
            '\\' => rest.len() - rest[1..].trim_start().len(),
            _ if letter.is_whitespace() => letter.len_utf8(),
            '"' | '\'' | '`' => {
                let (content, end) = quoted(source, at);
                let text = if letter == '"' { unescaped(source, content) } else { Text::verbatim(source, content) };
                // `x` and `f` say how the string is expanded.
                tokens.pop_if(|last| matches!(last, Token::Name("x" | "f")) && source[..at].ends_with(['x', 'f']));
                tokens.push(if letter == '`' { Token::Backtick(text) } else { Token::String(text) });
                end - at
            }
            _ if letter.is_ascii_alphabetic() || letter == '_' => {
                let length =
                    rest.find(|it: char| !it.is_ascii_alphanumeric() && !"_-".contains(it)).unwrap_or(rest.len());
                tokens.push(Token::Name(&rest[..length]));
                length
            }
            _ => {
                depth =
                    (depth + usize::from("([{".contains(letter))).saturating_sub(usize::from(")]}".contains(letter)));
                let length = if PAIRS.iter().any(|pair| rest.starts_with(pair)) { 2 } else { letter.len_utf8() };
                tokens.push(Token::Mark(&rest[..length]));
                length
            }
        };
        at += length;
    }
    (tokens, at)
}

/// What stands between the quotes at `start`, and where they end.
fn quoted(source: &str, start: usize) -> (Range<usize>, usize) {
    let single = &source[start..=start];
    let quote = source.get(start..start + 3).filter(|three| *three == single.repeat(3)).unwrap_or(single);
    let first = start + quote.len();
    let mut letters = source[first..].char_indices().map(|(at, letter)| (first + at, letter));
    while let Some((at, letter)) = letters.next() {
        if source[at..].starts_with(quote) {
            return (first..at, at + quote.len());
        } else if letter == '\\' && single == "\"" {
            letters.next();
        }
    }
    (first..source.len(), source.len())
}

fn unescaped(source: &str, range: Range<usize>) -> Text {
    let mut text = Text::new("", Span::new(range.start, range.start));
    let mut done = range.start;
    while let Some(at) = source[done..range.end].find('\\').map(|at| done + at) {
        text.push(&Text::verbatim(source, done..at));
        done = source.ceil_char_boundary(at + 2).min(range.end);
        let meant = match &source[at + 1..done] {
            "n" => "\n",
            "t" => "\t",
            "r" | "\n" => "",
            other => other,
        };
        text.push_str(meant, Span::new(at, done));
    }
    text.push(&Text::verbatim(source, done..range.end));
    text
}

pub struct Parser<'t, 'a> {
    pub rest: &'t [Token<'a>],
    depth: usize,
    /// Something could not be read.
    pub has_failed: bool,
    /// What is evaluated only to choose between values.
    pub conditions: Vec<Expression<'a>>,
}

impl<'t, 'a> Parser<'t, 'a> {
    pub fn new(rest: &'t [Token<'a>]) -> Self {
        Parser { rest, depth: 0, has_failed: false, conditions: Vec::new() }
    }

    pub fn next(&mut self) -> Option<&'t Token<'a>> {
        self.rest.split_off_first()
    }

    pub fn takes(&mut self, word: &str) -> bool {
        let is_next = matches!(self.rest.first(), Some(Token::Name(next) | Token::Mark(next)) if *next == word);
        is_next && self.next().is_some()
    }

    pub fn expression(&mut self) -> Expression<'a> {
        let mut values = vec![self.joined()];
        while ["||", "&&", "==", "!=", "=~", "!~"].iter().any(|operator| self.takes(operator)) {
            values.push(self.joined());
        }
        if values.len() == 1 { values.remove(0) } else { Expression::Either(values) }
    }

    fn joined(&mut self) -> Expression<'a> {
        let mut parts = Vec::new();
        loop {
            if self.takes("/") {
                parts.push(glue("/"));
            }
            parts.push(self.value());
            if self.takes("+") {
                parts.extend(self.takes("+").then(|| glue(" ")));
            } else if self.rest.first() != Some(&Token::Mark("/")) {
                return Expression::Join(parts);
            }
        }
    }

    pub fn value(&mut self) -> Expression<'a> {
        self.depth += 1;
        let value = match self.next().filter(|_| self.depth <= limits::NESTING_DEPTH) {
            Some(Token::String(text)) => Expression::Text(text.clone()),
            Some(Token::Backtick(text)) => Expression::Command(Expression::Text(text.clone()).into()),
            Some(Token::Name("if")) => self.conditional(),
            Some(Token::Name(name)) if self.takes("(") => Expression::Call(name, self.sequence(")")),
            Some(Token::Name(name)) => Expression::Name(name),
            Some(Token::Mark("(")) => Expression::Join(self.sequence(")")),
            Some(Token::Mark("[")) => {
                Expression::Join(self.sequence("]").into_iter().flat_map(|item| [item, glue(" ")]).collect())
            }
            Some(Token::Mark("!")) => Expression::Call("bool", vec![self.value()]),
            _ => {
                (self.has_failed, self.rest) = (true, &[]);
                Expression::Name("")
            }
        };
        self.depth -= 1;
        value
    }

    fn conditional(&mut self) -> Expression<'a> {
        let mut arms = Vec::new();
        loop {
            let condition = self.expression();
            self.conditions.push(condition);
            self.has_failed |= !self.takes("{");
            arms.extend(self.sequence("}"));
            if !self.takes("else") {
                break;
            } else if self.takes("{") {
                arms.extend(self.sequence("}"));
                break;
            }
            self.has_failed |= !self.takes("if");
        }
        Expression::Either(arms)
    }

    fn sequence(&mut self, close: &str) -> Vec<Expression<'a>> {
        let mut items = Vec::new();
        while !self.takes(close) && !self.has_failed {
            items.push(self.expression());
            self.takes(",");
        }
        items
    }
}

fn glue(text: &str) -> Expression<'static> {
    Expression::Text(Text::new(text, Span::default()))
}
