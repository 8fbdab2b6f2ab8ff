//! Python's string literals, and the names that they may hold.

use memchr::{memchr2, memchr3};

use super::super::outline::{self, MAX_KEY, how, word_end};
use super::tokens::{Last, Lexer, Until};

impl<'t> Lexer<'t> {
    /// Passes a statement that is only a long string.
    pub fn skip_docstring(&mut self) -> bool {
        let start = self.at + usize::from(self.peek(0) == b'r');
        let quotes = self.bytes.get(start..start + 3).filter(|it| matches!(*it, b"\"\"\"" | b"'''"));
        let end = quotes.and_then(|quotes| string_end(self.bytes, start + 3, quotes)).map(|end| end + 3);
        let end = end.filter(|end| self.bytes.get(*end).is_none_or(|byte| *byte == b'\n'));
        self.at = end.unwrap_or(self.at);
        end.is_some()
    }

    pub fn string(&mut self, is_format: bool) -> Option<()> {
        let is_triple = self.peek(1) == self.peek(0) && self.peek(2) == self.peek(0);
        let quotes = &self.bytes[self.at..self.at + if is_triple { 3 } else { 1 }];
        self.at += quotes.len();
        if is_format { self.format_string(quotes) } else { self.plain_string(quotes) }?;
        self.passed(Last::Value);
        Some(())
    }

    fn plain_string(&mut self, quotes: &[u8]) -> Option<()> {
        let (start, first) = (self.at, self.outline.uses.len());
        let end = string_end(self.bytes, start, quotes)?;
        self.at = end + quotes.len();
        let (content, after) = (&self.outline.text[start..end], self.bytes[self.at..].trim_ascii_start());
        if quotes.len() == 1 || end - start < 200 || memchr2(b'{', b'%', content.as_bytes()).is_some() {
            self.add_names_in(content);
        }
        let is_argument = self.last == Last::ArgumentStart && matches!(after, [b',' | b')', ..]);
        if let Some(key) = self.outline.uses.get_mut(first).filter(|used| is_argument && used.is_any(how::KEY))
            && !content.contains('\\')
        {
            key.how |= how::LITERAL;
            // The name of the member is written out.
            let (callee, is_name) = (key.call as usize, key.position == 1);
            self.outline.uses[callee].how &= if is_name { !how::REFLECTS } else { !0 };
        }
        (!outline::is_joined_name(content.as_bytes(), after)).then_some(())
    }

    fn format_string(&mut self, quotes: &[u8]) -> Option<()> {
        let (start, mut fields) = (self.at, 0);
        loop {
            match *self.bytes.get(self.at)? {
                b'\\' if !matches!(self.peek(1), b'{' | b'}') => self.at += 2,
                b'\n' if quotes.len() == 1 => return None,
                b'{' if self.peek(1) == b'{' && fields == 0 => self.at += 2,
                b'{' => {
                    self.at += 1;
                    self.passed(Last::Operator);
                    self.push(b'}', 0, how::SUBSCRIPT | how::FORMATTED)?;
                    self.code(Until::Field)?;
                    self.pop(b'}')?;
                    fields += 1;
                }
                b'}' => (fields, self.at) = (fields.max(1) - 1, self.at + 1),
                byte if byte == quotes[0] && self.bytes[self.at..].starts_with(quotes) => break,
                _ => self.at += 1,
            }
        }
        // With no field it may be a key. Any other text of it can name something only after it is formatted again.
        let content = &self.outline.text[start..self.at];
        if !content.contains('{') || content.contains("{{") || content.contains("%(") {
            self.add_names_in(content);
        }
        self.at += quotes.len();
        (fields == 0).then_some(())
    }

    /// Adds what a string may name: a field, a module, a type, or what a format refers to. Prose names nothing.
    fn add_names_in(&mut self, content: &'t str) {
        let bytes = content.as_bytes();
        if !bytes.iter().any(u8::is_ascii_alphabetic) {
            return;
        }
        if bytes.len() <= MAX_KEY {
            self.outline.add(content, how::QUOTED | how::KEY);
        }
        let mut at = 0;
        while at < bytes.len() {
            let end = word_end(bytes, at);
            let is_prose = at > 1 && bytes[at - 1] == b' ' && !matches!(bytes[at - 2], b',' | b'|');
            if end > at && !is_prose && end - at < bytes.len() {
                self.outline.add(&content[at..end], how::QUOTED);
            }
            at = end + 1;
        }
    }
}

/// Where the closing quotes of a string without fields start.
fn string_end(bytes: &[u8], mut at: usize, quotes: &[u8]) -> Option<usize> {
    let stop = if quotes.len() == 1 { b'\n' } else { b'\\' };
    loop {
        at += memchr3(quotes[0], b'\\', stop, bytes.get(at..)?)?;
        match bytes[at] {
            b'\\' => at += 2,
            b'\n' => return None,
            _ if bytes[at..].starts_with(quotes) => return Some(at),
            _ => at += 1,
        }
    }
}
