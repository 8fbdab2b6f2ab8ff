//! The outline of expressions.

use super::command::redirect_length;
use crate::base::Span;
use crate::syntax::lower::powershell::lexer::{DASHES, Lexer, ends_word, in_name, is_quote, run_of, variable_length};
use crate::syntax::lower::powershell::number;

/// The length of the number at the start of the text, or 0.
fn number_length(text: &str) -> usize {
    let mut length = run_of(text, in_name);
    if text[length..]
        .strip_prefix('.')
        .is_some_and(|after| after.starts_with(|c: char| c.is_ascii_digit() || ends_word(c)))
    {
        length += 1 + run_of(&text[length + 1..], in_name);
    }
    if number(&text[..length]).is_some() { length } else { 0 }
}

pub(super) fn starts_expression(text: &str) -> bool {
    let after_number = &text[number_length(text)..];
    let is_number = after_number.len() < text.len() && !starts_postfix(after_number);
    is_number || text.starts_with(|c| is_quote(c) || DASHES.contains(&c) || "$@([{,!+".contains(c))
}

pub(super) fn starts_postfix(text: &str) -> bool {
    let member = text.strip_prefix('.').or(text.strip_prefix("::"));
    text.starts_with('[')
        || member.is_some_and(|name| name.starts_with(|c| in_name(c) || is_quote(c) || "$(".contains(c)))
}

impl Lexer<'_> {
    /// Expressions where no command can stand: arguments, parameters and indices.
    pub(super) fn values(&mut self) {
        while self.expression(true) {}
    }

    fn entry(&mut self) {
        if self.expression(false) {
            self.blanks(true);
            self.statement();
        }
    }

    /// True if it ends at an assignment's operator, which it passes over.
    pub(super) fn expression(&mut self, in_list: bool) -> bool {
        let mut wants_operand = true;
        // The grammar would take `1..9` and `2*3` for the names of commands. An operator is told by the source.
        let (number, after) = self.rest().split_at(number_length(self.rest()));
        if !number.is_empty() && (after.starts_with("..") || after.starts_with(['*', '/', '%'])) {
            self.mask(number.len(), "1");
            self.mask(1 + usize::from(after.starts_with("..")), "+ ");
        }
        loop {
            self.blanks(wants_operand);
            let rest = self.rest();
            let Some(c) = self.peek().filter(|c| !"\r\n;|&)}]".contains(*c)) else { return false };
            let (after, redirect) = (&rest[c.len_utf8()..], redirect_length(rest));
            match c {
                '=' => {
                    self.step();
                    return true;
                }
                _ if redirect > 0 && rest[..redirect].contains('&') => self.mask(redirect, " "),
                _ if redirect > 0 => {
                    let start = self.at;
                    self.command(start + 1);
                    self.outline.text[start] = b'|';
                    return false;
                }
                _ if DASHES.contains(&c) && after.starts_with(char::is_alphabetic) => {
                    let name = &after[..run_of(after, char::is_alphabetic)];
                    let lower = name.to_lowercase();
                    // The grammar lacks these, and one comparison parses like another.
                    let seen = if matches!(lower.as_str(), "cin" | "iin" | "cnotin" | "inotin") { "in" } else { name };
                    self.mask(c.len_utf8() + name.len(), &format!("-{seen} "));
                    wants_operand = true;
                }
                '+' | '-' if after.starts_with(c) => self.at += 2,
                '.' if after.starts_with('.') => (self.at, wants_operand) = (self.at + 2, true),
                '[' => {
                    self.type_or_attribute(in_list);
                    if !self.rest().starts_with('[') {
                        self.postfix(false);
                    }
                    wants_operand = false;
                }
                _ if in_name(c) || is_quote(c) || "$@({".contains(c) || number_length(rest) > 0 => {
                    self.operand(false);
                    wants_operand = false;
                }
                _ => {
                    self.mask(c.len_utf8(), if DASHES.contains(&c) { "- " } else { &rest[..c.len_utf8()] });
                    wants_operand = true;
                }
            }
        }
    }

    /// The length of the brackets that come next, or of an attribute up to its arguments.
    pub(super) fn type_length(&self) -> usize {
        let mut open = 0;
        let ends = |c| {
            open += i32::from(c == '[') - i32::from(c == ']');
            open == 0 || c == '('
        };
        self.rest().find(ends).map_or(self.rest().len(), |end| end + 1)
    }

    /// Only the attributes of a parameter are kept.
    pub(super) fn type_or_attribute(&mut self, keeps_attribute: bool) {
        let (start, length) = (self.at, self.type_length());
        let last = self.rest().as_bytes()[length - 1];
        self.mask(length, "[x");
        self.outline.unread.extend((last != b'(' && last != b']').then(|| Span::new(start, self.at)));
        self.outline.text[self.at - 1] = if last == b'(' { last } else { b']' };
        if last == b'(' {
            self.until(')', Self::values);
            if self.is_next(|rest| rest.starts_with(']')) {
                self.step();
            }
            if !keeps_attribute {
                self.outline.text[start..self.at].fill(b' ');
            }
        }
    }

    pub(super) fn operand(&mut self, is_argument: bool) {
        self.primary();
        self.postfix(is_argument);
    }

    fn primary(&mut self) {
        let rest = self.rest();
        if self.starts_string() {
            self.string();
        } else if rest.starts_with("@{") {
            self.at += 2;
            self.until('}', Self::entry);
        } else if let Some(inside) = ["(", "$(", "@(", "{"].iter().find_map(|opener| rest.strip_prefix(opener)) {
            self.at += rest.len() - inside.len();
            self.statements(if rest.starts_with('{') { '}' } else { ')' });
        } else if let length @ 1.. = variable_length(rest) {
            let is_open = rest.starts_with("${") && !rest[..length].ends_with('}');
            self.outline.unread.extend(is_open.then(|| Span::new(self.at, self.at + length)));
            let is_optional = rest[length..].starts_with("?.") || rest[length..].starts_with("?[");
            self.mask(length + usize::from(is_optional), "$x");
        } else if let length @ 1.. = number_length(rest) {
            self.mask(length, "1");
        } else {
            self.mask(run_of(rest, in_name).max(rest.ceil_char_boundary(1)), "x");
        }
    }

    /// Members, calls and indices.
    fn postfix(&mut self, is_argument: bool) {
        loop {
            let rest = self.rest();
            if rest.starts_with('[') {
                self.step();
                self.until(']', Self::values);
                continue;
            }
            let mark =
                if rest.starts_with("::") { 2 } else { usize::from(rest.starts_with('.') && !rest.starts_with("..")) };
            if mark == 0 || is_argument && !starts_postfix(rest) {
                return;
            }
            self.at += mark;
            self.blanks(true);
            let name = run_of(self.rest(), in_name);
            if self.rest()[name..].starts_with('{') {
                // `.Where{ }` and `.ForEach{ }`.
                self.at += name;
                self.block();
                continue;
            }
            let is_optional = self.rest()[name..].starts_with("?.") || self.rest()[name..].starts_with("?[");
            if name > 0 {
                self.mask(name + usize::from(is_optional), "x")
            } else {
                self.primary()
            }
            let open = self.at;
            if self.rest().starts_with('(') {
                self.step();
                // In a command the grammar reads nothing after a call, but it does after an index.
                if self.until(')', Self::values) && is_argument && starts_postfix(self.rest()) {
                    let [first, last] = *if self.at == open + 2 { b"xx" } else { b"[]" };
                    (self.outline.text[open], self.outline.text[self.at - 1]) = (first, last);
                }
            }
        }
    }
}
