//! What a lexer learns of a file: each use of a word, and in Python the statements that hold them.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::limits;
use crate::span::Span;

/// Brackets or blocks nested deeper than this may pass the limit on nesting, which only the lowering can tell.
pub const MAX_DEPTH: usize = limits::NESTING_DEPTH / 4;
/// A longer string is not taken for the name of a field.
pub const MAX_KEY: usize = 80;
/// The position of an argument that is given by name.
pub const BY_NAME: u8 = u8::MAX;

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
    /// It is given a new value.
    pub const BOUND: How = 1 << 7;
    /// What it holds is changed, as in `word[x] = y` and `word += y`.
    pub const STORED: How = 1 << 8;
    /// In an import statement.
    pub const IMPORTED: How = 1 << 9;
    /// `word as x`
    pub const RENAMED: How = 1 << 10;
    /// The name of a function or class.
    pub const DEFINED: How = 1 << 11;
    /// Reaches a member by a name that need not be written out.
    pub const REFLECTS: How = 1 << 12;
    /// `word.get(`
    pub const LOOKED_UP: How = 1 << 13;
    /// Not in the file: a model uses it on the file's behalf.
    pub const IMPLIED: How = 1 << 14;
    /// The flags so far decide which models a use may mean.
    pub const MEANING: How = (1 << 15) - 1;

    /// In an annotation.
    pub const TYPE: How = 1 << 15;
    /// The variable of a comprehension.
    pub const ITERATED: How = 1 << 16;
    /// `word[x][y] = z`
    pub const STORED_DEEP: How = 1 << 17;
    /// In the brackets of a call or an index.
    pub const SUBSCRIPT: How = 1 << 18;
    /// In a list, set or map that is written out, or spread into the arguments of a call.
    pub const DISPLAYED: How = 1 << 19;
    /// Called with arguments whose positions or names do not show.
    pub const SPREAD: How = 1 << 20;
    /// A string that means what it shows and is a whole argument.
    pub const LITERAL: How = 1 << 21;
    /// In the condition of `x if word else y`.
    pub const TESTED: How = 1 << 22;
    /// In a field of a format string.
    pub const FORMATTED: How = 1 << 23;
    /// Its first argument is a function that is written there.
    pub const TAKES_FUNCTION: How = 1 << 24;

    /// Whether it gets a new value and its old one is not looked at.
    pub fn is_overwritten(how: How) -> bool {
        how & (BOUND | STORED) == BOUND
    }
}

/// Uses are numbered in the order of the text. Number 0 stands for none.
#[derive(Clone, Copy, Default)]
pub struct Use {
    pub word: u32,
    pub how: How,
    pub statement: u32,
    /// The callee of the innermost call whose arguments hold it, and the position of that argument.
    pub call: u32,
    pub position: u8,
    /// How many arguments it is called with, not counting those by name.
    pub arguments: u8,
}

impl Use {
    pub fn is_any(self, how: How) -> bool {
        self.how & how != 0
    }

    /// Whether it takes the value of what it names.
    pub fn is_read(self) -> bool {
        !self.is_any(how::LABEL | how::IMPORTED) && !how::is_overwritten(self.how)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Simple,
    Import,
    /// `global` or `nonlocal`.
    Outer,
    Return,
    Raise,
    /// `break` or `continue`.
    LoopJump,
    If,
    Elif,
    Else,
    Loop,
    With,
    Try,
    Except,
    Finally,
    Match,
    Case,
    Decorator,
    /// Its parameters are its first children.
    Function,
    Parameter,
    /// Its first child is always the list of its bases.
    Class,
    Bases,
}

impl Kind {
    /// Whether it binds its name to a function, a class or an import, rather than to a computed value.
    pub fn is_definition(self) -> bool {
        matches!(self, Kind::Function | Kind::Class | Kind::Bases | Kind::Import)
    }
}

/// A simple statement, or the header of a block. Number 0 is the module.
#[derive(Clone, Copy, Default)]
pub struct Statement {
    pub kind: Kind,
    pub span: Span,
    pub first_use: u32,
    pub parent: u32,
    /// The function or class in whose body it is.
    pub scope: u32,
    /// The statement before it in its block, or 0.
    pub previous: u32,
    /// The number of the first statement after its block.
    pub end: u32,
    pub has_comprehension: bool,
    pub has_lambda: bool,
    pub has_yield: bool,
    pub is_annotated: bool,
    /// Two in `a = b = []`.
    pub assignments: u8,
}

pub struct Outline<'t> {
    pub text: &'t str,
    pub words: Vec<&'t str>,
    pub uses: Vec<Use>,
    pub statements: Vec<Statement>,
    /// What the next use inherits from its place.
    pub place: Use,
    ids: FxHashMap<&'t str, u32>,
}

impl<'t> Outline<'t> {
    pub fn new(text: &'t str) -> Self {
        let distinct = (text.len() / 48).min(4096);
        let mut outline = Outline {
            text,
            words: Vec::with_capacity(distinct),
            uses: Vec::with_capacity(text.len() / 12),
            statements: vec![Statement::default()],
            place: Use::default(),
            ids: FxHashMap::with_capacity_and_hasher(distinct, Default::default()),
        };
        outline.add("", how::LABEL);
        outline
    }

    pub fn id(&self, word: &str) -> Option<u32> {
        self.ids.get(word).copied()
    }

    pub fn used(&self, index: u32) -> Use {
        self.uses[index as usize]
    }

    pub fn word(&self, index: u32) -> &'t str {
        self.words[self.used(index).word as usize]
    }

    pub fn statement(&self, index: u32) -> &Statement {
        &self.statements[index as usize]
    }

    pub fn next_use(&self) -> u32 {
        self.uses.len() as u32
    }

    pub fn add(&mut self, word: &'t str, how: How) {
        let word = *self.ids.entry(word).or_insert_with(|| {
            self.words.push(word);
            self.words.len() as u32 - 1
        });
        self.uses.push(Use { word, how: how | self.place.how, ..self.place });
    }

    pub fn uses_of(&self, statement: u32) -> Range<u32> {
        let end = self.statements.get(statement as usize + 1).map_or(self.next_use(), |next| next.first_use);
        self.statement(statement).first_use..end
    }

    /// The variables of a statement's comprehensions.
    pub fn iterated(&self, statement: u32) -> impl Iterator<Item = u32> + '_ {
        let uses = if self.statement(statement).has_comprehension { self.uses_of(statement) } else { 0..0 };
        uses.filter(|index| self.used(*index).is_any(how::ITERATED))
    }

    /// The calls to `getattr` whose name is not written out.
    pub fn computed_members(&self) -> impl Iterator<Item = u32> + '_ {
        let getattr = self.id("getattr");
        let uses = (0..).zip(if getattr.is_some() { &self.uses[..] } else { &[] });
        uses.filter(move |(_, used)| Some(used.word) == getattr && used.is_any(how::REFLECTS)).map(|(index, _)| index)
    }

    pub fn children(&self, parent: u32) -> impl Iterator<Item = u32> + '_ {
        let within = move |child: u32| (child < self.statement(parent).end).then_some(child);
        std::iter::successors(within(parent + 1), move |child| within(self.statement(*child).end))
    }

    pub fn parameters(&self, function: u32) -> impl Iterator<Item = u32> + '_ {
        self.children(function).take_while(|child| self.statement(*child).kind == Kind::Parameter)
    }

    /// The uses in the arguments of a call.
    pub fn arguments(&self, callee: u32) -> Range<u32> {
        let inside = self.uses[callee as usize + 1..].iter().take_while(|used| used.call >= callee).count();
        callee + 1..callee + 1 + inside as u32
    }

    /// The uses in the argument at this position or with this name.
    pub fn argument(&self, callee: u32, position: Option<u8>, name: &str) -> Range<u32> {
        let all = self.arguments(callee);
        let direct = || all.clone().filter(|index| self.used(*index).call == callee);
        let is_label = |index: u32| self.used(index).is_any(how::LABEL);
        let label = direct().find(|index| is_label(*index) && self.word(*index) == name).map(|label| label + 1);
        let at = if label.is_some() { Some(BY_NAME) } else { position };
        let Some(start) = label.or_else(|| direct().find(|index| Some(self.used(*index).position) == at)) else {
            return 0..0;
        };
        let is_after = |index: &u32| *index >= start && (Some(self.used(*index).position) != at || is_label(*index));
        start..direct().find(is_after).unwrap_or(all.end)
    }

    /// The uses from which the object before a dot may come.
    pub fn receiver(&self, member: u32) -> Range<u32> {
        let mut start = member;
        while self.used(start).is_any(how::DOTTED) {
            if !self.used(start - 1).is_any(how::CONTINUED) {
                let Use { statement, call, .. } = self.used(start);
                return self.statement(statement).first_use.max(call + 1)..member;
            }
            start -= 1;
        }
        start..member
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
