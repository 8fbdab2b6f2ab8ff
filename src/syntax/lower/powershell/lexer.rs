//! Reads blanks, comments, strings and words, and masks each in the outline.

use rustc_hash::FxHashMap;

use crate::base::Span;
use crate::syntax::ir::Literal;

const SINGLE_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];
const DOUBLE_QUOTES: [char; 4] = ['"', '“', '”', '„'];
pub const DASHES: [char; 4] = ['-', '–', '—', '―'];

/// What the grammar is given in place of the source, and what was taken out of it.
#[derive(Default)]
pub struct Outline {
    /// As long as the source.
    pub text: Vec<u8>,
    pub comments: Vec<Span>,
    /// By where they start.
    pub strings: FxHashMap<u32, Vec<Piece>>,
    pub commands: FxHashMap<u32, Command>,
    pub unread: Vec<Span>,
    pub too_deep: Option<Span>,
}

pub struct Command {
    pub elements: Vec<Element>,
    pub span: Span,
}

pub enum Element {
    Word(Vec<Piece>, Span),
    /// The grammar parses it.
    Expression(Span),
    /// With its dash, and with the colon if a value is attached.
    Parameter(Span),
    Comma,
    /// The next element is the file.
    Redirect(Span),
}

pub enum Piece {
    Literal(Literal),
    Variable(Span),
    /// `$( )`, which the grammar parses.
    Code(Span),
}

pub struct Lexer<'s> {
    pub source: &'s str,
    pub at: usize,
    pub depth: usize,
    pub outline: Outline,
}

pub fn is_quote(c: char) -> bool {
    SINGLE_QUOTES.contains(&c) || DOUBLE_QUOTES.contains(&c)
}

pub fn in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub fn ends_word(c: char) -> bool {
    c.is_whitespace() || "\0{}();,|&".contains(c)
}

/// The bytes at the start of the text whose characters all pass the test.
pub fn run_of(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(test).len()
}

/// The length of the variable at the start of the text, or 0.
pub fn variable_length(text: &str) -> usize {
    let Some(name) = text.strip_prefix(['$', '@']) else { return 0 };
    if text.starts_with("${") {
        let mut is_escaped = false;
        let closes = |c| !std::mem::replace(&mut is_escaped, c == '`') && c == '}';
        return text.find(closes).map_or(text.len(), |end| end + 1);
    }
    let part = |text| run_of(text, |c| in_name(c) || c == '?');
    match part(name) {
        _ if name.starts_with(['$', '^', '?']) => 2,
        0 => 0,
        scope => match name[scope..].strip_prefix(':').map_or(0, part) {
            0 => 1 + scope,
            length => 2 + scope + length,
        },
    }
}

impl<'s> Lexer<'s> {
    pub fn rest(&self) -> &'s str {
        &self.source[self.at..]
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub fn since(&self, start: usize) -> Span {
        Span::new(start, self.at)
    }

    /// Passes over some bytes, which the grammar sees as `with` and then as repeats of its last byte.
    pub fn mask(&mut self, length: usize, with: &str) {
        let bytes = with.bytes().chain(with.bytes().last().into_iter().cycle());
        self.outline.text[self.at..self.at + length].iter_mut().zip(bytes).for_each(|(byte, new)| *byte = new);
        self.at += length;
    }

    /// Passes over one character as it is.
    pub fn step(&mut self) {
        self.at += self.peek().map_or(0, char::len_utf8);
    }

    /// Passes over blanks, comments and escaped line ends, and with `lines` over all line ends.
    pub fn blanks(&mut self, lines: bool) {
        while let Some(c) = self.peek() {
            let rest = self.rest();
            let length = match c {
                '\r' | '\n' if !lines => return,
                '#' => self.comment(run_of(rest, |c| c != '\r' && c != '\n')),
                '<' if rest.starts_with("<#") => self.comment(rest[2..].find("#>").map_or(rest.len(), |end| end + 4)),
                '`' if rest.starts_with("`\r\n") => 3,
                '`' if rest[1..].starts_with(['\r', '\n', ' ', '\t']) => 2,
                _ if c.is_whitespace() || c == '\0' || c == '\u{feff}' => c.len_utf8(),
                _ => return,
            };
            self.mask(length, " ");
        }
    }

    fn comment(&mut self, length: usize) -> usize {
        self.outline.comments.push(Span::new(self.at, self.at + length));
        length
    }

    /// Whether the text after any blanks and line ends passes the test. Only then are they passed over.
    pub fn is_next(&mut self, test: impl Fn(&str) -> bool) -> bool {
        let (start, comments) = (self.at, self.outline.comments.len());
        self.blanks(true);
        let passes = test(self.rest());
        if !passes {
            self.outline.text[start..self.at].copy_from_slice(&self.source.as_bytes()[start..self.at]);
            self.outline.comments.truncate(comments);
            self.at = start;
        }
        passes
    }

    pub fn starts_string(&self) -> bool {
        self.rest().strip_prefix('@').unwrap_or(self.rest()).starts_with(is_quote)
    }

    /// The grammar sees every kind of string as `"xx$(code)xx"`, or as a variable if it holds no code.
    pub fn string(&mut self) {
        let (start, mut pieces) = (self.at, Vec::new());
        self.quoted(&mut pieces, "x");
        let has_code = pieces.iter().any(|piece| matches!(piece, Piece::Code(_)));
        (self.outline.text[start], self.outline.text[self.at - 1]) = if has_code { (b'"', b'"') } else { (b'$', b'x') };
        self.outline.strings.insert(start as u32, pieces);
    }

    /// The grammar sees nothing of a word but the code in it, as script blocks.
    pub fn word(&mut self) -> Element {
        let (start, mut pieces) = (self.at, Vec::new());
        // What follows a string that starts the word is another argument.
        if self.starts_string() {
            self.quoted(&mut pieces, " ");
            return Element::Word(pieces, self.since(start));
        }
        while let Some(c) = self.peek().filter(|c| !ends_word(*c) || self.at == start) {
            match c {
                '`' if self.rest()[1..].starts_with(['\r', '\n']) => break,
                // Windows PowerShell has no such escape, and runs i`ex.
                '`' if self.rest().starts_with("`e") => self.literal(&mut pieces, 'e', 2, " "),
                _ if is_quote(c) => self.quoted(&mut pieces, " "),
                _ => self.piece(&mut pieces, " "),
            }
        }
        Element::Word(pieces, self.since(start))
    }

    fn quoted(&mut self, pieces: &mut Vec<Piece>, fill: &str) {
        let (start, is_here) = (self.at, self.rest().starts_with('@'));
        self.mask(usize::from(is_here), fill);
        let opener = self.peek().unwrap_or_default();
        let expands = DOUBLE_QUOTES.contains(&opener);
        let quotes: &[char] = if expands { &DOUBLE_QUOTES } else { &SINGLE_QUOTES };
        self.mask(opener.len_utf8(), fill);
        let line_end = |text: &str| if text.starts_with("\r\n") { 2 } else { text.starts_with(['\r', '\n']).into() };
        let end_of_here = |text: &str| {
            let after = text[line_end(text)..].strip_prefix(quotes)?.strip_prefix('@')?;
            (line_end(text) > 0).then_some(text.len() - after.len())
        };
        if is_here {
            self.mask(run_of(self.rest(), |c| c == ' ' || c == '\t'), fill);
            self.mask(if end_of_here(self.rest()).is_some() { 0 } else { line_end(self.rest()) }, fill);
        }
        while let Some(c) = self.peek() {
            if is_here && let Some(length) = end_of_here(self.rest()) {
                return self.mask(length, fill);
            }
            if !is_here && quotes.contains(&c) {
                self.mask(c.len_utf8(), fill);
                let Some(doubled) = self.peek().filter(|next| quotes.contains(next)) else { return };
                self.literal(pieces, doubled, doubled.len_utf8(), fill);
            } else if expands {
                self.piece(pieces, fill);
            } else {
                self.verbatim(pieces, fill);
            }
        }
        self.outline.unread.push(self.since(start));
    }

    /// One part of text in which variables and escapes count.
    fn piece(&mut self, pieces: &mut Vec<Piece>, fill: &str) {
        let (start, rest) = (self.at, self.rest());
        if rest.starts_with("$(") {
            self.mask(2, if fill == " " { " {" } else { "$(" });
            if self.statements(')') && fill == " " {
                self.outline.text[self.at - 1] = b'}';
            }
            pieces.push(Piece::Code(self.since(start)));
        } else if rest.starts_with('$') && variable_length(rest) > 0 {
            self.mask(variable_length(rest), fill);
            pieces.push(Piece::Variable(self.since(start)));
        } else if let Some((c, length)) = rest.strip_prefix('`').and_then(escape) {
            self.literal(pieces, c, length + 1, fill);
        } else {
            self.verbatim(pieces, fill);
        }
    }

    /// One character, and those after it that can have no meaning.
    fn verbatim(&mut self, pieces: &mut Vec<Piece>, fill: &str) {
        let (start, rest) = (self.at, self.rest());
        if rest.starts_with('\r') {
            return self.literal(pieces, '\n', 1 + usize::from(rest.starts_with("\r\n")), fill);
        }
        let is_plain = |c| !(is_quote(c) || "$`\r\n".contains(c) || fill == " " && ends_word(c));
        let first = rest.ceil_char_boundary(1);
        self.mask(first + run_of(&rest[first..], is_plain), fill);
        pieces.push(Piece::Literal(Literal { text: self.source[start..self.at].into(), span: self.since(start) }));
    }

    fn literal(&mut self, pieces: &mut Vec<Piece>, c: char, length: usize, fill: &str) {
        let span = Span::new(self.at, self.at + length);
        pieces.push(Piece::Literal(Literal { text: std::iter::once(c).collect(), span }));
        self.mask(length, fill);
    }
}

/// What the text after a backtick stands for, and how long it is.
fn escape(text: &str) -> Option<(char, usize)> {
    if let Some(digits) = text.strip_prefix("u{") {
        let length = run_of(digits, |c| c.is_ascii_hexdigit());
        let code = u32::from_str_radix(&digits[..length], 16).ok().filter(|_| digits[length..].starts_with('}'));
        return Some((char::from_u32(code?)?, length + 3));
    }
    let c = text.chars().next()?;
    let named = "0abefnrtv".find(c).map(|index| char::from(b"\0\x07\x08\x1b\x0c\n\r\t\x0b"[index]));
    Some((named.unwrap_or(c), c.len_utf8()))
}
