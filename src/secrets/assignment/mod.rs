//! A literal that is given to a secret-like name, in any syntax.

mod syntax;

use std::ops::Range;

use super::names::{self, Kind};
use super::value::{Value, judge};
use super::{Candidate, Class, leading, line_before, randomness, trailing, window};
use syntax::{Literal, Site};

const NAME_BYTES: usize = 80;
/// Words that may stand before the token in an `Authorization` header.
const SCHEMES: [&str; 6] = ["Bearer ", "Basic ", "Token ", "Bot ", "ApiKey ", "Api-Key "];

/// `hit` is a word with which a secret-like name may end.
pub(super) fn read(text: &str, hit: Range<usize>, bare_values: bool) -> Option<Candidate> {
    // Most hits are the start of a longer word: `keys`, `path`, `author`.
    if text.as_bytes().get(hit.end).is_some_and(u8::is_ascii_lowercase) {
        return None;
    }
    let in_name = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-');
    let tail = leading(window(text, hit.end, NAME_BYTES), in_name);
    let line = line_before(text, hit.start);
    let head = trailing(line, |byte| in_name(byte) || byte == b'.');
    let end = hit.end + tail.len();
    let name = &text[hit.start - head.len()..end];
    let kind = names::kind_for_literal(name).filter(|_| name.len() <= NAME_BYTES)?;

    let site = Site { text, name, before: &line[..line.len() - head.len()], end, bare_values };
    let literal = site.literal()?;
    let (class, value) = classify(&site, kind, &literal)?;
    let shown = name.trim_start_matches(['-', '.']);
    // A name that is itself generated text may be part of a secret.
    let detail = if randomness::is_random(shown) {
        "Its name is secret-like.".into()
    } else {
        format!("Its name is `{shown}`.")
    };
    let for_tests = names::words(name).any(|word| word.eq_ignore_ascii_case("test"));
    Some(Candidate { class, value, detail, for_tests })
}

fn classify(site: &Site<'_>, kind: Kind, literal: &Literal) -> Option<(Class, Range<usize>)> {
    let mut place = literal.place.clone();
    let has_scheme = |scheme: &&str| window(site.text, place.start, scheme.len()).eq_ignore_ascii_case(scheme);
    if let Some(scheme) = SCHEMES.into_iter().find(has_scheme) {
        place.start += scheme.len();
        place.end = place.start + leading(window(site.text, place.start, syntax::VALUE_BYTES), syntax::in_word).len();
    }
    let text = &site.text[place.clone()];
    if kind == Kind::Possible && text.len() < 20 {
        return None;
    }
    let class = match (judge(text), kind) {
        (Value::Random, _) if is_sealed(site.text, text) => return None,
        (Value::Random, Kind::Possible) => Class::Possible,
        (Value::Random, _) => Class::Random,
        _ if !literal.is_certain || kind >= Kind::Likely => return None,
        (Value::Label, Kind::Password) if names::names_an_account(site.name) => Class::Weak,
        (value, kind) => value.class(kind == Kind::Password)?,
    };
    if place.len() + 4 > syntax::VALUE_BYTES {
        place.end += leading(&site.text[place.end..], syntax::in_word).len();
    }
    Some((class, place))
}

/// Ciphertext of a Kubernetes SealedSecret, which starts with the length of its session key.
fn is_sealed(text: &str, value: &str) -> bool {
    value.starts_with("Ag") && value.len() > 400 && window(text, 0, 64 << 10).contains("encryptedData")
}
