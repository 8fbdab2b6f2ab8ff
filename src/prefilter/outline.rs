//! What a lexer learns of a file: its parts, and each use of a word.

use rustc_hash::FxHashMap;

use crate::limits;
use crate::span::Span;

/// Brackets nested deeper than this may pass the limit on nesting, which only the lowering can tell.
pub const MAX_DEPTH: usize = limits::NESTING_DEPTH / 4;
/// A longer string is not taken for the name of a field.
pub const MAX_KEY: usize = 80;

/// How a word is used: a set of the constants in [`how`].
pub type How = u32;

pub mod how {
    use super::How;

    /// `x.word`
    pub const DOTTED: How = 1;
    /// `word.x`
    pub const CONTINUED: How = 1 << 1;
    /// `word(`
    pub const CALLED: How = 1 << 2;
    /// `word[`
    pub const INDEXED: How = 1 << 3;
    /// Inside a string.
    pub const QUOTED: How = 1 << 4;
    /// All of a string.
    pub const KEY: How = 1 << 5;
    /// `f(word=x)`
    pub const LABEL: How = 1 << 6;
    /// Part of what is assigned to.
    pub const TARGET: How = 1 << 7;
    /// Assigned to without being read.
    pub const OVERWRITTEN: How = 1 << 8;
    /// In an import statement.
    pub const IMPORTED: How = 1 << 9;
    /// `word as x`
    pub const RENAMED: How = 1 << 10;
    /// The name of a function or class.
    pub const DEFINED: How = 1 << 11;
    /// Declared `global`.
    pub const GLOBAL: How = 1 << 12;
    /// Reaches a member by a name that need not be written out.
    pub const REFLECTS: How = 1 << 13;
    /// `word.get(`
    pub const LOOKED_UP: How = 1 << 14;
    /// Not in the file: a model uses it on the file's behalf.
    pub const IMPLIED: How = 1 << 15;
    /// The annotation of a parameter or result, or a base class.
    pub const TYPE: How = 1 << 16;
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Use {
    pub word: u32,
    pub part: u32,
    pub how: How,
}

impl Use {
    pub fn is_any(self, how: How) -> bool {
        self.how & how != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Function,
    /// A class without its methods.
    Class,
    /// With the part of its class.
    Method(u32),
    Import,
    /// An assignment that calls nothing, or a docstring.
    Constant,
    /// Any other statement at the top level.
    Code,
}

pub struct Part {
    pub kind: Kind,
    /// It makes a function or class that may outlive it.
    pub has_closure: bool,
}

pub struct Outline<'t> {
    pub text: &'t str,
    pub words: Vec<&'t str>,
    pub uses: Vec<Use>,
    pub parts: Vec<Part>,
    /// Where each stretch of the text starts, and the part that it belongs to.
    stretches: Vec<(usize, u32)>,
    ids: FxHashMap<&'t str, u32>,
    part: u32,
}

impl<'t> Outline<'t> {
    /// The text starts in a part of this kind.
    pub fn new(text: &'t str, kind: Kind) -> Self {
        let distinct = (text.len() / 48).min(4096);
        Outline {
            text,
            words: Vec::with_capacity(distinct),
            uses: Vec::with_capacity(text.len() / 12),
            parts: vec![Part { kind, has_closure: false }],
            stretches: vec![(0, 0)],
            ids: FxHashMap::with_capacity_and_hasher(distinct, Default::default()),
            part: 0,
        }
    }

    pub fn id(&self, word: &str) -> Option<u32> {
        self.ids.get(word).copied()
    }

    pub fn word(&self, used: Use) -> &'t str {
        self.words[used.word as usize]
    }

    pub fn add(&mut self, word: &'t str, how: How) {
        let word = *self.ids.entry(word).or_insert_with(|| {
            self.words.push(word);
            self.words.len() as u32 - 1
        });
        self.uses.push(Use { word, part: self.part, how });
    }

    /// Adds what a string may name: a field, a module, a type, or what a format refers to. Prose names nothing.
    pub fn add_string(&mut self, content: &'t str) {
        let bytes = content.as_bytes();
        if !bytes.iter().any(u8::is_ascii_alphabetic) {
            return;
        }
        if bytes.len() <= MAX_KEY {
            self.add(content, how::QUOTED | how::KEY);
        }
        let mut at = 0;
        while at < bytes.len() {
            let end = word_end(bytes, at);
            let is_prose = at > 1 && bytes[at - 1] == b' ' && !matches!(bytes[at - 2], b',' | b'|');
            if end > at && !is_prose && end - at < bytes.len() {
                self.add(&content[at..end], how::QUOTED);
            }
            at = end + 1;
        }
    }

    /// Starts a new part at this offset, and gives its number.
    pub fn open_part(&mut self, start: usize, kind: Kind) -> u32 {
        self.parts.push(Part { kind, has_closure: false });
        self.resume_part(start, self.parts.len() as u32 - 1);
        self.part
    }

    pub fn resume_part(&mut self, start: usize, part: u32) {
        self.stretches.push((start, part));
        self.part = part;
    }

    pub fn current_part(&mut self) -> &mut Part {
        &mut self.parts[self.part as usize]
    }

    /// The text of the chosen parts, with neighbours joined.
    pub fn spans_of(&self, chosen: &[bool]) -> Vec<Span> {
        let ends = self.stretches.iter().skip(1).map(|(start, _)| *start).chain([self.text.len()]);
        let stretches = self.stretches.iter().zip(ends).filter(|((_, part), _)| chosen[*part as usize]);
        let mut spans: Vec<Span> = stretches.map(|((start, _), end)| Span::new(*start, end)).collect();
        spans.dedup_by(|next, kept| {
            let touches = kept.end == next.start;
            if touches {
                kept.end = next.end;
            }
            touches
        });
        spans.retain(|span| !span.is_empty());
        spans
    }
}

const IN_WORD: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0_u8;
    while byte < 128 {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$';
        byte += 1;
    }
    table
};

pub fn is_word_byte(byte: u8) -> bool {
    IN_WORD[usize::from(byte)]
}

/// Where the word that starts at `start` ends. That is `start` when there is none.
pub fn word_end(bytes: &[u8], start: usize) -> usize {
    start + bytes[start..].iter().position(|byte| !is_word_byte(*byte)).unwrap_or(bytes.len() - start)
}

/// Whether the text starts with a string that means what it shows and is a whole argument.
pub fn starts_plain_argument(text: &[u8]) -> bool {
    let [quote @ (b'"' | b'\''), rest @ ..] = text.trim_ascii_start() else { return false };
    let length = rest.iter().take_while(|byte| is_word_byte(**byte) || b"./@:-".contains(byte)).count();
    matches!(&rest[length..], [end, after @ ..] if end == quote && matches!(after.trim_ascii_start(), [b',' | b')', ..]))
}

/// Whether a string that holds only a piece of a name is followed by the next piece, as in `"ver" + "ify"`.
pub fn is_joined_name(content: &[u8], after: &[u8]) -> bool {
    let after = after.trim_ascii_start();
    let [quote @ (b'"' | b'\''), next @ ..] = after.strip_prefix(b"+").unwrap_or(after).trim_ascii_start() else {
        return false;
    };
    let end = word_end(next, 0);
    end > 0 && next.get(end) == Some(quote) && !content.is_empty() && word_end(content, 0) == content.len()
}
