//! Secret literals in any text file.
//!
//! One pass finds short literals: a token's prefix, the end of a secret-like name, `://`. Only the text around such a
//! hit is read closely, and a regular expression is compiled when its literal first occurs.

mod assignment;
mod file_kind;
mod formats;
mod known;
mod literals;
mod nameless;
mod places;
mod private_key;
mod randomness;
mod sample;
mod search;
mod url;
mod value;

use std::ops::Range;

pub use formats::Format;
pub use known::{KnownSecrets, merged, values_at};
pub use randomness::is_random;
pub use sample::expand_tokens;
pub use search::Detector;

use crate::base::{
    Level, Span,
    secret_names::{self as names, trailing},
};
use file_kind::{FileKind, Prose, Values};

/// Stands for a secret of any length.
pub const MASK: &str = "********";

/// Every rule that a [`Secret`] can name.
pub const LITERAL_RULES: [&str; 8] = [
    "secret/private-key",
    "secret/provider-token",
    "secret/jwt",
    "secret/test-value",
    "secret/url-password",
    "secret/hardcoded",
    "secret/weak-password",
    "secret/possible",
];

/// A value that must be masked.
pub struct Secret {
    pub span: Span,
    /// The rule that reports it, if one does.
    pub rule: Option<&'static str>,
    /// When that is not the rule's own level, with a sentence that says why.
    pub level: Option<(Level, &'static str)>,
    /// Says what the value is or where it stands. It never depends on the value.
    pub detail: String,
}

/// What code does with a literal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    /// It signs what others will trust, so whatever it says, it is the key.
    Signing,
    Password,
    /// It may be any constant, and counts only if it looks random.
    Key,
}

/// What was found. Where two overlap, the one listed first wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Class {
    PrivateKey,
    Token,
    Jwt,
    UrlPassword,
    Random,
    Weak,
    /// Random-looking, under a bare `key` or `token` in a place where that mostly means a secret.
    Probable,
    /// Random-looking, under a name that may or may not mean a secret.
    Possible,
    /// Nothing to report, but it stands where a secret would and so is masked.
    Private,
}

#[derive(Debug)]
struct Candidate {
    class: Class,
    value: Range<usize>,
    /// Says what the value is or where it stands. It never depends on the value.
    detail: String,
    /// The name says that the value is for tests.
    for_tests: bool,
}

impl Candidate {
    fn new(class: Class, value: Range<usize>, detail: impl Into<String>) -> Self {
        Candidate { class, value, detail: detail.into(), for_tests: false }
    }

    fn into_secret(self, path: &str, text: &str, file: FileKind, prose: &Prose<'_>) -> Secret {
        let rule = self.rule(file, prose).filter(|_| !value::names_signer(line_before(text, self.value.start)));
        let level = match self.class {
            Class::Token if value::is_public(&self.detail, path, text, &self.value) => {
                Some((Level::Warning, "Its provider means it to be public, so restrict what it may call."))
            }
            Class::Probable if !file.is_test && !file.is_document => {
                Some((Level::Warning, "In this place that mostly means a credential."))
            }
            _ => None,
        };
        Secret { rule, level, span: self.value.into(), detail: self.detail }
    }

    fn rule(&self, file: FileKind, prose: &Prose<'_>) -> Option<&'static str> {
        let in_tests = file.is_test || self.for_tests;
        Some(match self.class {
            Class::PrivateKey => "secret/private-key",
            Class::Token => "secret/provider-token",
            Class::Jwt => "secret/jwt",
            Class::UrlPassword | Class::Random if in_tests => "secret/test-value",
            Class::UrlPassword => "secret/url-password",
            Class::Random => "secret/hardcoded",
            Class::Weak if in_tests || file.is_document || prose.holds(self.value.start) => return None,
            Class::Weak => "secret/weak-password",
            Class::Probable | Class::Possible => "secret/possible",
            Class::Private => return None,
        })
    }
}

impl Detector {
    /// The secrets of a file, in order and apart.
    pub fn secrets(&self, path: &str, text: &str) -> Vec<Secret> {
        let (file, prose) = (FileKind::of(path, text), Prose::new(text));
        let found = self.search_with(text, file.values, nameless::read(path, text));
        found.into_iter().map(|found| found.into_secret(path, text, file, &prose)).collect()
    }

    /// A literal that is used as a credential, whatever it is called. `None` when it only stands in for one.
    pub fn used(&self, path: &str, text: &str, place: Range<usize>, how: Use) -> Option<Secret> {
        let literal = text.get(place.clone())?;
        let class = match value::classify(literal).class(how == Use::Password) {
            Some(Class::Random) => Class::Random,
            _ if how == Use::Signing && value::could_sign(literal) => Class::Weak,
            class => class.filter(|class| *class == Class::Weak)?,
        };
        let detail = if how == Use::Signing { "It is used to sign." } else { "It is used as a credential." };
        Some(Candidate::new(class, place, detail).into_secret(path, text, FileKind::of(path, text), &Prose::new(text)))
    }

    /// The text with every secret in it masked.
    pub fn redact(&self, text: &str) -> String {
        let mut out = String::with_capacity(text.len());
        let mut shown = 0;
        for candidate in self.search(text, Values::Words) {
            out.push_str(&text[shown..candidate.value.start]);
            out.push_str(MASK);
            shown = candidate.value.end;
        }
        out + &text[shown..]
    }
}

/// The part of its line that precedes `at`, cut short so that a minified line costs no more than another.
fn line_before(text: &str, at: usize) -> &str {
    let before = &text[text.ceil_char_boundary(at.saturating_sub(200))..at];
    memchr::memrchr2(b'\n', b'\r', before.as_bytes()).map_or(before, |end| &before[end + 1..])
}

/// At most `limit` bytes from `at` on.
fn window(text: &str, at: usize, limit: usize) -> &str {
    &text[at..text.floor_char_boundary(at + limit)]
}

/// The longest start of `text` whose bytes all pass. `passes` must treat all bytes above ASCII alike.
fn leading(text: &str, passes: impl Fn(u8) -> bool) -> &str {
    &text[..text.bytes().position(|byte| !passes(byte)).unwrap_or(text.len())]
}

fn is_base64(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/')
}
