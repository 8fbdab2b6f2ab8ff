//! Tells commands from expressions, and leaves the grammar only the forms that it reads well.
//!
//! The grammar rejects `git log --format="%H"`, and takes `Clean-Temp` for a keyword. So it sees each command as `x`
//! and those of its arguments that are expressions, and each name as `xxx`.

use super::lexer::{
    Command, DASHES, Element, Lexer, Outline, Piece, ends_word, in_name, is_quote, run_of, variable_length,
};
use super::number;
use crate::base::{Span, limits};
use crate::syntax::ir::Literal;

pub fn outline(source: &str) -> Outline {
    let mut lexer = Lexer { source, at: 0, depth: 0, outline: Outline { text: source.into(), ..Outline::default() } };
    while lexer.peek().is_some() {
        lexer.statements('\0');
    }
    lexer.outline
}

/// The word at the start of the text in lower case, if it could be a keyword.
pub fn keyword(text: &str) -> String {
    let (word, after) = text.split_at(run_of(text, |c| c.is_ascii_alphabetic()));
    let is_whole = after.chars().next().is_none_or(|c| ends_word(c) || c == '[');
    if is_whole { word.to_ascii_lowercase() } else { String::new() }
}

/// The length of `>`, `2>>`, `*>&1` or their kin at the start of the text, or 0.
fn redirect_length(text: &str) -> usize {
    let stream = usize::from(text.starts_with(['*', '1', '2', '3', '4', '5', '6']));
    match &text.as_bytes()[stream..] {
        [b'>', b'&', b'1' | b'2', ..] => stream + 3,
        [b'>', b'>', ..] => stream + 2,
        [b'>', ..] => stream + 1,
        _ => 0,
    }
}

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

fn starts_expression(text: &str) -> bool {
    let after_number = &text[number_length(text)..];
    let is_number = after_number.len() < text.len() && !starts_postfix(after_number);
    is_number || text.starts_with(|c| is_quote(c) || DASHES.contains(&c) || "$@([{,!+".contains(c))
}

fn starts_postfix(text: &str) -> bool {
    let member = text.strip_prefix('.').or(text.strip_prefix("::"));
    text.starts_with('[')
        || member.is_some_and(|name| name.starts_with(|c| in_name(c) || is_quote(c) || "$(".contains(c)))
}

impl Lexer<'_> {
    /// Reads items up to a closing bracket and passes over it. False if it is missing or of another kind.
    fn until(&mut self, closer: char, item: fn(&mut Self)) -> bool {
        if self.depth >= limits::NESTING_DEPTH {
            self.outline.too_deep = Some(Span::new(self.at, self.source.len()));
            self.mask(self.rest().len(), " ");
        }
        self.depth += 1;
        let is_closed = loop {
            self.blanks(false);
            let start = self.at;
            match self.peek() {
                None => break false,
                Some('\r' | '\n') => self.mask(1, "\n"),
                Some(c) if c == closer || c == ')' || c == '}' => {
                    self.step();
                    break c == closer;
                }
                Some(';') => self.step(),
                Some(_) => item(self),
            }
            if self.at == start {
                self.step();
            }
        };
        self.depth -= 1;
        is_closed
    }

    pub fn statements(&mut self, closer: char) -> bool {
        self.until(closer, Self::statement)
    }

    /// Reads what is in the brackets that come next, if they do.
    fn bracketed(&mut self, brackets: [char; 2], item: fn(&mut Self)) -> bool {
        let is_there = self.is_next(|rest| rest.starts_with(brackets[0]));
        if is_there {
            self.step();
            self.until(brackets[1], item);
        }
        is_there
    }

    fn block(&mut self) {
        self.bracketed(['{', '}'], Self::statement);
    }

    /// The grammar wants a line end or a semicolon here, and PowerShell does not.
    fn separate(&mut self) {
        self.mask(self.rest().starts_with([' ', '\t']).into(), ";");
    }

    fn statement(&mut self) {
        while self.statement_or_target() {
            self.blanks(true);
        }
    }

    /// True if another statement must follow, as after `=` and `return`.
    fn statement_or_target(&mut self) -> bool {
        let word = keyword(self.rest());
        let after = self.rest()[word.len()..].trim_start();
        match word.as_str() {
            "" if self.rest().starts_with(':') => {
                self.mask(1 + run_of(&self.rest()[1..], in_name), ":x");
                return true;
            }
            "if" | "while" | "for" | "do" | "try" | "trap" => self.clauses(&word),
            "foreach" if after.starts_with('(') => {
                self.at += word.len();
                self.bracketed(['(', ')'], Self::loop_header);
                self.block();
            }
            "begin" | "process" | "end" | "clean" | "dynamicparam" if after.starts_with(['{', '#']) => {
                self.mask(word.len(), "try ");
                self.block();
            }
            "param" if after.starts_with(['(', '#']) => {
                self.at += word.len();
                self.bracketed(['(', ')'], Self::values);
                self.separate();
            }
            "function" | "filter" | "workflow" => {
                self.at += word.len();
                self.blanks(true);
                self.mask(run_of(self.rest(), |c| !ends_word(c)), "x");
                self.bracketed(['(', ')'], Self::values);
                self.block();
            }
            "switch" => self.switch(),
            "class" | "enum" => self.type_definition(&word),
            "return" | "throw" | "exit" => {
                self.at += word.len();
                self.blanks(false);
                return self.pipeline();
            }
            "break" | "continue" => {
                self.at += word.len();
                self.blanks(false);
                self.mask(run_of(self.rest(), in_name), " ");
            }
            "using" => self.mask(run_of(self.rest(), |c| !"\r\n;#".contains(c)), " "),
            _ => return self.pipeline(),
        }
        false
    }

    /// A keyword with its condition or types and its block, and the clauses that belong to it.
    fn clauses(&mut self, first: &str) {
        let later: &[&str] = match first {
            "if" => &["elseif", "else"],
            "try" => &["catch", "finally"],
            "do" => &["while", "until"],
            _ => &[],
        };
        loop {
            self.at += run_of(self.rest(), in_name);
            while self.is_next(|rest| rest.starts_with(['[', ','])) {
                self.mask(self.type_length().max(1), " ");
            }
            if self.bracketed(['(', ')'], Self::statement) && first == "do" {
                return;
            }
            self.block();
            let follows = |rest: &str| {
                later.iter().any(|word| rest[..run_of(rest, |c| in_name(c) || c == '-')].eq_ignore_ascii_case(word))
            };
            if !self.is_next(follows) {
                return;
            }
        }
    }

    fn loop_header(&mut self) {
        self.mask(variable_length(self.rest()), "$x");
        self.blanks(true);
        self.at += run_of(self.rest(), |c| "inIN".contains(c)).min(2);
        self.blanks(true);
        self.statement();
    }

    fn switch(&mut self) {
        self.at += "switch".len();
        while self.is_next(|rest| rest.starts_with(DASHES)) {
            let length = run_of(self.rest(), |c| !ends_word(c));
            let is_file = self.rest()[..length].eq_ignore_ascii_case("-file");
            self.mask(length, if is_file { "-file" } else { " " });
            if is_file {
                self.blanks(true);
                self.label();
            }
        }
        self.bracketed(['(', ')'], Self::statement);
        self.bracketed(['{', '}'], |this| {
            this.label();
            this.block();
            this.separate();
        });
    }

    /// An argument where no command is. The grammar sees a bare one as a number.
    fn label(&mut self) {
        match self.starts_string() || self.rest().starts_with(['$', '(', '{']) {
            true => self.operand(false),
            false => self.mask(run_of(self.rest(), |c| !ends_word(c)), "1"),
        }
    }

    fn type_definition(&mut self, word: &str) {
        self.at += word.len();
        self.blanks(true);
        self.mask(run_of(self.rest(), in_name), "x");
        let bases = run_of(self.rest(), |c| c != '{' && c != '#');
        self.mask(bases, " ");
        if word == "class" {
            self.bracketed(['{', '}'], Self::member);
        } else {
            // Its members are constants.
            let start = self.at;
            self.bracketed(['{', '}'], |this| this.mask(run_of(this.rest(), in_name), " "));
            self.outline.text[start..self.at]
                .iter_mut()
                .filter(|byte| !b"{}".contains(byte))
                .for_each(|byte| *byte = b' ');
        }
    }

    fn member(&mut self) {
        match self.rest() {
            rest if rest.starts_with('{') => {
                self.block();
                self.mask(run_of(self.rest(), |c| c == ';' || c == ' '), " ");
            }
            rest if rest.starts_with('(') => drop(self.bracketed(['(', ')'], Self::values)),
            rest if rest.starts_with('[') => self.type_or_attribute(false),
            rest if rest.starts_with('$') => {
                if self.expression(false) {
                    self.values();
                }
            }
            rest if matches!(keyword(rest).as_str(), "static" | "hidden" | "base") => self.at += keyword(rest).len(),
            rest => self.mask(run_of(rest, in_name), "x"),
        }
    }

    /// True if it ends at an assignment's operator.
    fn pipeline(&mut self) -> bool {
        let mut is_first = true;
        while self.peek().is_some_and(|c| !"\r\n;)}".contains(c)) {
            if self.rest().starts_with('[') && self.rest()[..self.type_length()].contains('(') {
                self.type_or_attribute(false);
                return true;
            }
            if !(is_first && starts_expression(self.rest())) {
                self.command(self.at);
            } else if self.expression(false) {
                return true;
            }
            if !self.is_next(|rest| rest.starts_with('|') || rest.starts_with("&&")) {
                // A job in the background runs all the same.
                self.mask(self.rest().starts_with('&').into(), ";");
                break;
            }
            is_first = self.rest().starts_with("&&") || self.rest().starts_with("||");
            self.at += 1 + usize::from(is_first);
            self.blanks(true);
        }
        false
    }

    /// Expressions where no command can stand: arguments, parameters and indices.
    fn values(&mut self) {
        while self.expression(true) {}
    }

    fn entry(&mut self) {
        if self.expression(false) {
            self.blanks(true);
            self.statement();
        }
    }

    /// True if it ends at an assignment's operator, which it passes over.
    fn expression(&mut self, in_list: bool) -> bool {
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
    fn type_length(&self) -> usize {
        let mut open = 0;
        let ends = |c| {
            open += i32::from(c == '[') - i32::from(c == ']');
            open == 0 || c == '('
        };
        self.rest().find(ends).map_or(self.rest().len(), |end| end + 1)
    }

    /// Only the attributes of a parameter are kept.
    fn type_or_attribute(&mut self, keeps_attribute: bool) {
        let (start, length) = (self.at, self.type_length());
        let last = self.rest().as_bytes()[length - 1];
        self.mask(length, "[x");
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

    fn operand(&mut self, is_argument: bool) {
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

    /// The grammar sees the command as an `x` at `name`.
    fn command(&mut self, name: usize) {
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
