//! Small helpers for rewriting Python and JavaScript as text.

use std::ops::Range;
use std::sync::LazyLock;

use fastrand::Rng;
use regex::{Captures, Regex};

pub fn pick<'a>(random: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[random.usize(..choices.len())]
}

pub fn fresh_name(random: &mut Rng) -> String {
    format!("v{}", random.u32(1000..))
}

/// A string literal that Python and JavaScript read alike.
pub fn literal(text: &str) -> String {
    serde_json::to_string(text).unwrap()
}

pub fn spliced(text: &str, range: Range<usize>, new: &str) -> String {
    [&text[..range.start], new, &text[range.end..]].concat()
}

pub fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}

static STRING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"\w*("([^"\\\n]|\\.)*"|'([^'\\\n]|\\.)*'|`[^`]*`)"#).unwrap());

/// One plain string that stands as an expression, with its value.
pub fn any_string(text: &str, random: &mut Rng) -> Option<(Range<usize>, String)> {
    let is_expression =
        |range: &Range<usize>| !text[range.end..].starts_with(':') && !text[..range.start].ends_with("from ");
    let strings = STRING.find_iter(text).map(|it| it.range()).filter(is_expression);
    let strings = strings.filter_map(|range| Some((range.clone(), serde_json::from_str::<String>(&text[range]).ok()?)));
    random.choice(strings.filter(|(_, value)| value.len() > 1 && value.is_ascii()).collect::<Vec<_>>())
}

/// One match that is not inside a string.
pub fn any_match<'t>(regex: &Regex, text: &'t str, random: &mut Rng) -> Option<Captures<'t>> {
    let is_code =
        |found: &Captures<'_>| STRING.find_iter(text).all(|it| !it.range().contains(&found.get_match().start()));
    random.choice(regex.captures_iter(text).filter(is_code).collect::<Vec<_>>())
}

/// Renames a variable wherever it is followed by `after`, apart from plain strings.
pub fn renamed(text: &str, old: &str, after: char, new: &str) -> String {
    let is_plain = |string: &str| !string.starts_with(['f', '`']);
    let in_string = |at: usize| STRING.find_iter(text).any(|it| it.range().contains(&at) && is_plain(it.as_str()));
    let is_use = |at: &usize| {
        let before = &text[..*at];
        text[at + old.len()..].starts_with(after)
            && (before.ends_with("...") || !before.ends_with(|c: char| c.is_alphanumeric() || "_.".contains(c)))
            && !in_string(*at)
    };
    let uses: Vec<usize> = text.match_indices(old).map(|(at, _)| at).filter(is_use).collect();
    uses.iter().rev().fold(text.to_owned(), |text, &at| spliced(&text, at..at + old.len(), new))
}

/// The same string with one letter written as an escape.
pub fn with_escape(value: &str, random: &mut Rng) -> String {
    let at = random.usize(..value.len());
    let (before, after) = (literal(&value[..at]), literal(&value[at + 1..]));
    format!("{}\\x{:02x}{}", &before[..before.len() - 1], value.as_bytes()[at], &after[1..])
}

pub fn halves(value: &str, random: &mut Rng) -> (String, String) {
    let (first, second) = value.split_at(random.usize(1..value.len()));
    (literal(first), literal(second))
}
