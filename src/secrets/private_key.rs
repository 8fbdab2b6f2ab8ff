//! Private keys in PEM or PGP armour, however the text around each line quotes, escapes or indents it.

use std::ops::Range;

use super::{Candidate, Class, is_base64, leading, line_before, randomness, value, window};

pub const LABEL: &str = "PRIVATE KEY";
/// `-----BEGIN` in Base64, as Kubernetes keeps keys.
pub const ENCODED_START: &str = "LS0tLS1CRUdJTi";

const KEY_BYTES: usize = 32 << 10;
/// Room for headers such as `DEK-Info` before the body.
const HEADER_BYTES: usize = 200;
/// Room for quotes, escapes, indentation or an `echo` between two lines of the body.
const GAP_BYTES: usize = 100;
const SHORTEST_LINE: usize = 20;
/// An Ed25519 key, the smallest there is.
const SHORTEST_BODY: usize = 60;
/// A body that starts with `MII` declares at least 256 bytes, and one that is cut short is an illustration.
const SHORTEST_LONG_BODY: usize = 200;

pub(super) fn read(text: &str, label: Range<usize>) -> Option<Candidate> {
    let (_, algorithm) = line_before(text, label.start).rsplit_once("BEGIN ")?;
    let after = window(text, label.end, KEY_BYTES);
    let header_end = after.trim_start_matches(" BLOCK").trim_start().strip_prefix("----")?.trim_start_matches('-');
    if algorithm.len() > 16 {
        return None;
    }
    let start = label.end + after.len() - header_end.len();
    let (place, body) = read_body(header_end)?;
    let is_cut = header_end[place.end..].trim_start_matches(['\\', 'n', '\r', '\n', ' ']).starts_with(['.', '…']);
    let shortest = if body.starts_with("MII") || is_cut { SHORTEST_LONG_BODY } else { SHORTEST_BODY };
    let is_key = body.len() >= shortest && !randomness::is_filler(&body) && randomness::word_share(&body) < 0.5;
    // A whole key is long enough to hold most short words by chance, but not this one.
    let is_key = is_key && !body.contains("EXAMPLE");
    // The finding starts on the header's line, where a waiver can be put beside it.
    let detail = format!("Its header says `{algorithm}{LABEL}`.");
    is_key.then(|| Candidate::new(Class::PrivateKey, start..start + place.end, detail))
}

/// The place of the body in the text after the header, and its Base64.
fn read_body(text: &str) -> Option<(Range<usize>, String)> {
    let mut body = String::new();
    let mut place: Option<Range<usize>> = None;
    let mut last_end = 0;
    let mut at = 0;
    while at < text.len() && at - last_end < if place.is_some() { GAP_BYTES } else { HEADER_BYTES } {
        let rest = &text.as_bytes()[at..];
        if rest.starts_with(b"----") {
            // The last line is short, and all that precedes the footer belongs to the key.
            let tail =
                text[..at].trim_end_matches(|character: char| !character.is_ascii_alphanumeric() && character != '=');
            place.iter_mut().for_each(|place| place.end = place.end.max(tail.len()));
            break;
        } else if matches!(rest, [b'\\', b'n' | b'r' | b't', ..]) {
            at += 2;
        } else if is_base64(rest[0]) {
            let run = leading(&text[at..], |byte| is_base64(byte) || byte == b'=');
            if run.len() >= SHORTEST_LINE && randomness::word_share(run) < 0.6 {
                body.push_str(run);
                last_end = at + run.len();
                place.get_or_insert(at..at).end = last_end;
            }
            at += run.len();
        } else {
            at += 1;
        }
    }
    Some((place?, body))
}

pub(super) fn read_encoded(text: &str, start: usize) -> Option<Candidate> {
    if text[..start].bytes().next_back().is_some_and(is_base64) {
        return None;
    }
    let run = leading(window(text, start, KEY_BYTES), |byte| is_base64(byte) || byte == b'=');
    let armoured = value::decoded(run)?;
    let label = armoured.find(LABEL)?;
    read(&armoured, label..label + LABEL.len())?;
    Some(Candidate::new(Class::PrivateKey, start..start + run.len(), "It is encoded in Base64."))
}
