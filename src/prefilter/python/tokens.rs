//! The words and brackets of one Python statement.

use memchr::memchr;

use super::super::outline::{BY_NAME, How, Kind, MAX_DEPTH, Outline, Statement, Use, how, word_end};

/// The object of a member after a bracket is looked for in all of the statement, so more than this would be slow.
const MAX_CHAINED: usize = 200;

/// What ends a piece of code, outside any bracket that it opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Until {
    End,
    Colon,
    /// Or the bracket after the last parameter.
    Comma,
    /// The end of the expression in a format string's field.
    Field,
}

/// The token before.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Last {
    #[default]
    Operator,
    /// Where the value of a call's argument starts.
    ArgumentStart,
    Dot,
    Word,
    /// A literal, or a closing bracket.
    Value,
}

pub struct Bracket {
    closer: u8,
    /// The use that it calls, or 0.
    callee: u32,
    outer_place: Use,
}

/// The state of one statement.
#[derive(Default)]
pub struct Line {
    /// The first use of what the next `=` assigns to.
    pub target: u32,
    /// The same after `for`, `as` and `del`, with the depth of that keyword.
    pub open_target: Option<(u32, usize)>,
    /// The depth of each lambda whose colon is still to come.
    pub lambdas: Vec<usize>,
    /// An index follows a closing bracket.
    pub is_chained: bool,
    /// How many dots do.
    chained_members: usize,
}

pub struct Lexer<'t> {
    pub outline: Outline<'t>,
    pub bytes: &'t [u8],
    pub at: usize,
    pub last: Last,
    pub token_end: usize,
    pub open: Vec<Bracket>,
    pub line: Line,
}

impl<'t> Lexer<'t> {
    pub fn new(text: &'t str) -> Self {
        let (outline, bytes) = (Outline::new(text), text.as_bytes());
        Lexer { outline, bytes, at: 0, last: Last::Operator, token_end: 0, open: Vec::new(), line: Line::default() }
    }

    pub fn peek(&self, ahead: usize) -> u8 {
        self.bytes.get(self.at + ahead).copied().unwrap_or(b'\n')
    }

    pub fn skip_spaces(&mut self) {
        while matches!(self.peek(0), b' ' | b'\t') {
            self.at += 1;
        }
    }

    pub fn skip_comment(&mut self) {
        self.at = memchr(b'\n', &self.bytes[self.at..]).map_or(self.bytes.len(), |end| self.at + end);
    }

    /// Moves to the next token, or to the next line if this one has no more.
    pub fn skip_line_end(&mut self) -> bool {
        self.skip_spaces();
        if self.peek(0) == b'#' {
            self.skip_comment();
        }
        let is_end = self.peek(0) == b'\n';
        self.at += usize::from(is_end);
        is_end
    }

    /// Moves to the first token of the next statement, and gives its indentation.
    pub fn next_line(&mut self) -> Option<Option<usize>> {
        while self.at < self.bytes.len() {
            let mut indent = 0;
            while self.bytes[self.at..].starts_with(b"    ") {
                (self.at, indent) = (self.at + 4, indent + 4);
            }
            while let blank @ (b' ' | b'\t') = self.peek(0) {
                indent += if blank == b' ' { 1 } else { 8 };
                self.at += 1;
            }
            match self.peek(0) {
                b'#' => self.skip_comment(),
                b'\n' => {}
                // Conflict markers, and lines that belong to another.
                b'<' | b'=' | b'>' | b'|' | b'\\' | b'.' if self.peek(1) != b'.' => return None,
                _ => return Some(Some(indent)),
            }
            self.at += 1;
        }
        Some(None)
    }

    pub fn statement(&mut self) -> &mut Statement {
        &mut self.outline.statements[self.outline.place.statement as usize]
    }

    pub fn start_statement(&mut self) {
        self.line = Line { target: self.outline.next_use(), ..Line::default() };
        (self.last, self.token_end) = (Last::Operator, self.at);
    }

    pub fn finish_statement(&mut self) {
        self.close_target();
        if self.statement().kind == Kind::Case {
            // Any name in a pattern may be a capture.
            let names = self.outline.uses[self.line.target as usize..].iter_mut();
            let other = how::DOTTED | how::CONTINUED | how::CALLED | how::LABEL | how::QUOTED | how::TESTED;
            names.filter(|used| !used.is_any(other)).for_each(|used| used.how |= how::BOUND);
        }
        let end = self.bytes[..self.at.min(self.bytes.len())].trim_ascii_end().len();
        let end = if self.token_end > self.statement().span.start as usize { self.token_end } else { end };
        self.statement().span.end = (end as u32).max(self.statement().span.start);
    }

    /// Reads code, and stops at what ends it.
    pub fn code(&mut self, until: Until) -> Option<()> {
        let depth = self.open.len();
        while let Some(&byte) = self.bytes.get(self.at) {
            match byte {
                b' ' | b'\t' => self.at += 1,
                b'a'..=b'z' | b'A'..=b'Z' | b'_' => self.word()?,
                b'\n' | b';' if self.open.is_empty() => break,
                b'\n' => {
                    self.at += 1;
                    self.skip_spaces();
                }
                b'0'..=b'9' => self.number()?,
                b'"' | b'\'' => self.string(false)?,
                b'#' => self.skip_comment(),
                b'\\' if self.peek(1) == b'\n' => self.at += 2,
                b'\\' | b'`' | b'$' | b'?' | b';' | 0x7f.. => return None,
                b':' | b',' | b')' | b'}' if self.open.len() == depth && self.ends(byte, until) => return Some(()),
                _ => self.punctuation(byte)?,
            }
        }
        // After a dot, the parser takes the next line's first word for the member.
        (until == Until::End && self.open.is_empty() && self.last != Last::Dot).then_some(())
    }

    fn ends(&mut self, byte: u8, until: Until) -> bool {
        let is_outside_lambda = self.line.lambdas.last() != Some(&self.open.len());
        match (until, byte) {
            (Until::Colon, b':') => is_outside_lambda && self.peek(1) != b'=',
            (Until::Comma, b',') => is_outside_lambda,
            (Until::Comma, b')') | (Until::Field, b':' | b'}') => true,
            (Until::End, b':') => {
                let first = self.statement().first_use;
                let is_match = first < self.outline.next_use()
                    && self.outline.word(first) == "match"
                    && matches!(after_spaces(&self.bytes[self.at + 1..]), [] | [b'\n' | b'#', ..]);
                if is_match {
                    self.statement().kind = Kind::Match;
                }
                is_match
            }
            _ => false,
        }
    }

    /// A keyword may follow a number with no space, as in `1if`.
    fn number(&mut self) -> Option<()> {
        let (start, end) = (self.at, word_end(self.bytes, self.at));
        self.at = end + usize::from(self.bytes.get(end) == Some(&b'.'));
        self.passed(Last::Value);
        let digits = &self.bytes[start..end];
        digits.iter().all(|byte| byte.is_ascii_hexdigit() || b"_xXoOjJlL".contains(byte)).then_some(())
    }

    pub fn passed(&mut self, token: Last) {
        (self.last, self.token_end) = (token, self.at);
    }

    pub fn push(&mut self, closer: u8, callee: u32, inside: How) -> Option<()> {
        let place = &mut self.outline.place;
        self.open.push(Bracket { closer, callee, outer_place: *place });
        place.how |= inside;
        if callee > 0 {
            // A call in an annotation is code.
            *place = Use {
                call: callee,
                position: 0,
                how: place.how & !(how::TYPE | how::DISPLAYED | how::FORMATTED),
                ..*place
            };
        }
        (self.open.len() <= MAX_DEPTH).then_some(())
    }

    pub fn pop(&mut self, closer: u8) -> Option<()> {
        let bracket = self.open.pop()?;
        self.outline.place = Use { statement: self.outline.place.statement, ..bracket.outer_place };
        (bracket.closer == closer).then_some(())
    }

    /// The use that the innermost bracket calls.
    pub fn callee(&mut self) -> Option<&mut Use> {
        let callee = self.open.last().map(|bracket| bracket.callee).filter(|callee| *callee > 0)?;
        Some(&mut self.outline.uses[callee as usize])
    }

    fn end_condition(&mut self) {
        self.outline.place.how &= self.open.last().map_or(0, |bracket| bracket.outer_place.how) | !how::TESTED;
    }

    fn hide_positions(&mut self) {
        self.callee().into_iter().for_each(|callee| callee.how |= how::SPREAD);
    }

    pub fn punctuation(&mut self, byte: u8) -> Option<()> {
        let (before, after) = (self.bytes[self.at.saturating_sub(1)], self.peek(1));
        let is_postfix = matches!(self.last, Last::Word | Last::Value);
        let mut token = Last::Operator;
        match byte {
            b'(' if is_postfix => {
                if self.last == Last::Value {
                    self.call_result();
                }
                self.push(b')', self.outline.next_use() - 1, how::SUBSCRIPT)?;
                token = Last::ArgumentStart;
            }
            b'(' => self.push(b')', 0, 0)?,
            b'[' | b'{' => {
                self.line.is_chained |= self.last == Last::Value;
                self.push(byte + 2, 0, if is_postfix { how::SUBSCRIPT } else { how::DISPLAYED })?;
            }
            b')' | b']' | b'}' => {
                self.end_item();
                self.pop(byte)?;
                token = Last::Value;
            }
            b',' => token = self.comma(),
            b'.' if before != b'.' && after != b'.' => {
                self.line.chained_members += usize::from(self.last == Last::Value);
                token = (self.line.chained_members <= MAX_CHAINED).then_some(Last::Dot)?;
            }
            b'*' if self.last == Last::ArgumentStart => {
                self.hide_positions();
                self.outline.place.how |= how::DISPLAYED;
            }
            b'=' | b'!' | b'<' | b'>' if after == b'=' && before != byte => self.at += 1,
            b'=' => token = self.equals(before),
            b':' if after == b'=' => {
                self.outline.uses.last_mut()?.how |= how::BOUND;
                self.at += 1;
            }
            b':' => self.colon(),
            _ => {}
        }
        self.at += 1;
        self.passed(token);
        Some(())
    }

    /// Stands for the callee in `f(x)(y)` and `table[x](y)`.
    fn call_result(&mut self) {
        let last = self.outline.next_use() - 1;
        let is_class = self.outline.word(self.outline.used(last).call) == "type";
        self.outline.add(if is_class { "__class__" } else { "" }, how::DOTTED | how::CALLED);
    }

    fn end_item(&mut self) {
        if self.line.open_target.is_some_and(|(_, depth)| depth == self.open.len())
            && self.statement().kind == Kind::With
        {
            self.close_target();
        }
        let is_positional = self.outline.place.position != BY_NAME && self.last != Last::ArgumentStart;
        if let Some(callee) = self.callee().filter(|_| is_positional) {
            callee.arguments = (callee.arguments + 1).min(BY_NAME - 1);
        }
    }

    fn comma(&mut self) -> Last {
        self.end_item();
        let Some(callee) = self.callee() else { return Last::Operator };
        self.outline.place.position = callee.arguments;
        self.outline.place.how &= !(how::DISPLAYED | how::TESTED);
        Last::ArgumentStart
    }

    pub fn dotted(&self) -> How {
        if self.last == Last::Dot { how::DOTTED } else { 0 }
    }

    fn word(&mut self) -> Option<()> {
        let start = self.at;
        self.at = word_end(self.bytes, start);
        let word = &self.outline.text[start..self.at];
        if matches!(self.peek(0), b'"' | b'\'') && word.len() <= 2 && word.bytes().all(|it| b"rbuftRBUFT".contains(&it))
        {
            return self.string(word.contains(['f', 'F', 't', 'T']));
        }
        if self.last != Last::Dot && self.keyword(word) {
            return Some(());
        }
        let rest = &self.bytes[self.at..];
        let after = if self.open.is_empty() { after_spaces(rest) } else { rest.trim_ascii_start() };
        let used = self.dotted()
            | match after {
                [b'.', b'_', b'_', b'd', b'i', b'c', b't', ..] => how::REFLECTS,
                [b'.', b'g', b'e', b't', b'(', ..] => how::CONTINUED | how::LOOKED_UP,
                [b'.', ..] => how::CONTINUED,
                [b'(', ..] => return self.called(word, after),
                [b'[', ..] => how::INDEXED,
                [b'=', b'=', ..] => 0,
                [b'=', ..] if self.last == Last::ArgumentStart => {
                    self.outline.place.position = BY_NAME;
                    how::LABEL
                }
                _ => 0,
            };
        self.outline.add(word, used);
        self.passed(Last::Word);
        Some(())
    }

    fn called(&mut self, mut word: &'t str, after: &[u8]) -> Option<()> {
        let mut used = how::CALLED | self.dotted();
        match (word, after) {
            // The interpreter's own names, such as `globals()["__file__"]`, lead to none of the file's.
            ("globals", [b'(', b')', b'[', b'"' | b'\'', b'_', b'_', next, ..]) if *next != b'b' => word = "",
            ("vars", [_, rest @ ..]) if rest.trim_ascii_start().starts_with(b")") => word = "locals",
            ("getattr" | "setattr" | "vars", _) => used |= how::REFLECTS,
            _ => {}
        }
        self.outline.add(word, used);
        self.passed(Last::Word);
        Some(())
    }

    fn keyword(&mut self, word: &str) -> bool {
        let (next, depth) = (self.outline.next_use(), self.open.len());
        let mut token = Last::Operator;
        match word {
            "None" | "True" | "False" => token = Last::Value,
            "not" | "is" | "and" | "or" | "await" | "pass" | "from" | "async" | "assert" => {}
            "if" => self.outline.place.how |= how::TESTED,
            "else" => self.end_condition(),
            "yield" => self.statement().has_yield = true,
            "in" if self.line.open_target.is_some_and(|(_, own)| own == depth) => self.close_target(),
            "in" => {}
            "for" | "as" | "del" => {
                self.end_condition();
                self.hide_positions();
                self.close_target();
                // All names in a pattern are bound.
                self.line.open_target = (self.statement().kind != Kind::Case).then_some((next, depth));
            }
            "lambda" => {
                let is_sort_key = self.outline.word(next - 1) == "key"
                    && matches!(self.outline.word(self.outline.place.call), "sorted" | "sort" | "min" | "max");
                self.statement().has_lambda |= !is_sort_key;
                self.line.lambdas.push(depth);
                self.hide_positions();
            }
            _ => return false,
        }
        self.passed(token);
        true
    }
}

fn after_spaces(bytes: &[u8]) -> &[u8] {
    &bytes[bytes.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count()..]
}
