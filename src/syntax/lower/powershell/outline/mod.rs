//! Tells commands from expressions, and leaves the grammar only the forms that it reads well.
//!
//! The grammar rejects `git log --format="%H"`, and takes `Clean-Temp` for a keyword. So it sees each command as `x`
//! and those of its arguments that are expressions, and each name as `xxx`.

mod command;
mod expression;

use self::expression::starts_expression;
use super::lexer::{DASHES, Lexer, Outline, ends_word, in_name, run_of, variable_length};
use crate::base::{Span, limits};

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
}
