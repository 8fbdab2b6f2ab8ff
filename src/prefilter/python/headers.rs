//! The parts of Python's statements that are not expressions: imports, and the names and parameters of definitions.

use super::super::outline::{How, how, word_end};
use super::tokens::{Last, Lexer, Until};

impl Lexer<'_> {
    /// Reads one name that is not part of an expression.
    pub fn name(&mut self, how: How) -> Option<()> {
        self.skip_spaces();
        let start = self.at;
        self.at = word_end(self.bytes, start);
        self.outline.add(&self.outline.text[start..self.at], how);
        self.token_end = self.at;
        (self.at > start).then_some(())
    }

    pub fn import(&mut self) -> Option<()> {
        let (first, mut is_listing) = (self.outline.next_use(), false);
        loop {
            let end = word_end(self.bytes, self.at.min(self.bytes.len()));
            match (self.peek(0), self.outline.text.get(self.at..end)?) {
                (b'\n' | b';', _) if self.open.is_empty() => return (self.outline.next_use() > first).then_some(()),
                (b'#', _) => self.skip_comment(),
                (b' ' | b'\t' | b'\n', _) if self.at < self.bytes.len() => self.at += 1,
                (b'\\', _) if self.peek(1) == b'\n' => self.at += 2,
                (byte @ (b'.' | b',' | b'(' | b')'), _) => self.punctuation(byte)?,
                (b'*', _) => {
                    self.outline.add("*", how::IMPORTED);
                    self.at += 1;
                    self.token_end = self.at;
                }
                (_, keyword @ ("from" | "import" | "as")) => {
                    (self.at, self.last, is_listing) = (end, Last::Operator, keyword != "from");
                    if keyword == "as" {
                        let renamed = self.outline.uses.last_mut()?;
                        renamed.how = renamed.how & !how::BOUND | how::RENAMED;
                    }
                }
                _ => {
                    let bound = if is_listing && self.last != Last::Dot { how::BOUND } else { 0 };
                    let continued = if self.bytes.get(end) == Some(&b'.') { how::CONTINUED } else { 0 };
                    self.name(how::IMPORTED | self.dotted() | bound | continued)?;
                    self.last = Last::Operator;
                }
            }
        }
    }

    pub fn open_parameters(&mut self) -> Option<()> {
        self.skip_spaces();
        (self.peek(0) == b'(').then(|| self.push(b')', 0, 0))??;
        self.at += 1;
        Some(())
    }

    /// Moves to the next parameter, or past the end of the list.
    pub fn has_parameter(&mut self) -> Option<bool> {
        loop {
            match *self.bytes.get(self.at)? {
                b' ' | b'\t' | b'\n' | b',' => self.at += 1,
                b'#' => self.skip_comment(),
                b')' => return self.punctuation(b')').map(|()| false),
                _ => return Some(true),
            }
        }
    }

    pub fn parameter(&mut self) -> Option<()> {
        while matches!(self.peek(0), b'*' | b'/') {
            self.at += 1;
            self.token_end = self.at;
        }
        self.at = self.bytes.len() - self.bytes[self.at..].trim_ascii_start().len();
        if !matches!(self.peek(0), b',' | b')') {
            self.name(how::BOUND)?;
        }
        self.code(Until::Comma)
    }

    /// Nothing evaluates it.
    pub fn skip_result_type(&mut self) -> Option<()> {
        let first = self.outline.uses.len();
        let statement = *self.statement();
        self.code(Until::Colon)?;
        self.outline.uses.truncate(first);
        *self.statement() = statement;
        Some(())
    }
}
