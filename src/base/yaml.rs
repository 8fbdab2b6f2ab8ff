//! Reads the YAML that configures lychgate, with errors that point at the line.

use rustc_hash::FxHashMap;
use saphyr_parser::{Event, Parser};
use serde::de::DeserializeOwned;

use crate::base::{Error, Result, Span, limits};

/// `path` names the file in errors.
pub fn parse<T: DeserializeOwned>(path: &str, text: &str) -> Result<T> {
    check_limits(path, text)?;
    serde_yaml::from_str(text).map_err(|error| locate(path, text, &error))
}

/// Comes before any reading with serde.
pub fn check_limits(path: &str, text: &str) -> Result<()> {
    if text.len() > limits::CONFIG_BYTES {
        return Err(Error::new(format!("{path} is over the size limit of {} MiB", limits::CONFIG_BYTES >> 20)));
    }
    check_size(text).map_err(|(line, column, message)| at(path, text, line, column, &message))
}

/// serde's error in the user's terms, at its line.
pub fn locate(path: &str, text: &str, error: &serde_yaml::Error) -> Error {
    let (line, column) = error.location().map_or((1, 1), |place| (place.line(), place.column()));
    let message = error.to_string().replacen(&format!(" at line {line} column {column}"), "", 1);
    let message = message.replace("unknown field", "unknown key").replace("unknown variant", "unknown value");
    Error {
        help: suggestion(&message),
        ..at(path, text, line, column, &message.replace("missing field", "missing key"))
    }
}

fn at(path: &str, text: &str, line: usize, column: usize, message: &str) -> Error {
    Error::new(format!("{path}:{line}:{column}: {message}")).at(path, text, word_at(text, line, column))
}

/// Refuses what would take serde too long to read: deep nesting, and aliases that expand too far.
fn check_size(text: &str) -> Result<(), (usize, usize, String)> {
    let mut sizes = FxHashMap::default();
    let mut open = Vec::new();
    let (mut total, mut added) = (0, 0);
    for result in Parser::new_from_str(text) {
        let (event, span) = result.map_err(|it| (it.marker().line(), it.marker().col() + 1, it.info().to_owned()))?;
        match event {
            Event::Scalar(value, _, anchor, _) => {
                let size = 1 + value.len() / 64;
                sizes.insert(anchor, size);
                total += size;
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                open.push((anchor, total));
                total += 1;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                sizes.extend(open.pop().map(|(anchor, before)| (anchor, total - before)));
            }
            Event::Alias(anchor) => {
                // An anchor with no size yet is still open, so the alias is inside it and never ends.
                let size = sizes.get(&anchor).copied().unwrap_or(limits::YAML_ALIAS_NODES + 1);
                total += size;
                added += size;
            }
            _ => {}
        }
        let refuse = |message| Err((span.start.line(), span.start.col() + 1, message));
        if added > limits::YAML_ALIAS_NODES {
            return refuse(format!("aliases expand past the limit of {} nodes", limits::YAML_ALIAS_NODES));
        }
        if open.len() > limits::NESTING_DEPTH {
            return refuse(format!("nesting is past the limit of {} levels", limits::NESTING_DEPTH));
        }
    }
    Ok(())
}

/// serde words the error as "unknown key `a`, expected one of `b`, `c`".
fn suggestion(message: &str) -> Option<String> {
    let mut names = message[message.find("unknown ")?..].split('`').skip(1).step_by(2);
    let written = names.next()?;
    nearest(written, names).map(|name| format!("Did you mean `{name}`?"))
}

/// The candidate that `written` is most likely a slip for.
pub fn nearest<'a>(written: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let written = written.to_lowercase();
    let written = written.trim_end_matches("/*");
    let scored = candidates.into_iter().map(|candidate| (likeness(written, candidate), candidate));
    scored.filter(|(score, _)| *score > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, candidate)| candidate)
}

/// From 0 to 1. The parts of a rule's id count apart, or a shared family would make any two names alike.
fn likeness(written: &str, candidate: &str) -> f64 {
    const LIKELY: f64 = 0.85;
    // One slip costs a short word too much of its score.
    let words = |a, b| strsim::jaro_winkler(a, b).max(if strsim::osa_distance(a, b) == 1 { LIKELY } else { 0.0 });
    match (written.split_once('/'), candidate.split_once('/')) {
        (Some((family, name)), Some((its_family, its_name))) if name == its_name => {
            words(family, its_family).max(LIKELY)
        }
        (Some((family, name)), Some((its_family, its_name))) => words(family, its_family) * words(name, its_name),
        (Some((family, "")), None) => words(family, candidate),
        (Some(_), None) => 0.0,
        (None, Some((_, its_name))) => words(written, candidate).max(words(written, its_name)),
        (None, None) => words(written, candidate),
    }
}

/// `line` and `column` count from 1.
fn word_at(text: &str, line: usize, column: usize) -> Span {
    let line_start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    let before: usize = text[line_start..].chars().take(column.saturating_sub(1)).map(char::len_utf8).sum();
    let start = line_start + before;
    let length = text[start..].find(|it: char| it.is_whitespace() || ":,]}".contains(it));
    Span::new(start, length.map_or(text.len(), |length| start + length))
}
