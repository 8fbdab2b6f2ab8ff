//! Fixes that a rule spells out with a regex.

use regex::Regex;

use super::{Hit, names_several_words};
use crate::base::Span;
use crate::eval::{Piece, Text};
use crate::rules::{Edit, Rewrite};

pub fn apply(rewrite: &Rewrite, source: &str, hits: &[Hit<'_>]) -> Option<Vec<Edit>> {
    let mut edits = Vec::new();
    if let Some(regex) = &rewrite.replace {
        edits.push(substitute(regex.compile().ok()?, &rewrite.with, source, hits.first()?.effect.span)?);
    }
    if let Some(regex) = &rewrite.escape {
        for script in hits.iter().filter_map(|hit| hit.effect.argument("script")).flat_map(|value| value.texts()) {
            for start in spliced_at(&script)? {
                let line = source.get(start..)?.lines().next()?;
                let rest = Span::new(start, start + line.len());
                let edit = substitute(regex.compile().ok()?, &rewrite.with, source, rest);
                edits.push(edit.filter(|edit| !names_several_words(&source[edit.span.range()]))?);
            }
        }
    }
    edits.sort_by_key(|edit| edit.span);
    edits.dedup();
    if let Some(line) = rewrite.import.as_ref().filter(|line| !source.lines().any(|it| it.trim_end() == *line)) {
        edits.insert(0, add_import(source, line, edits.first()?.span)?);
    }
    (!edits.is_empty()).then_some(edits)
}

fn substitute(regex: &Regex, with: &str, source: &str, within: Span) -> Option<Edit> {
    let groups = regex.captures(source.get(within.range())?)?;
    let old = groups.name("value").or_else(|| groups.get(0))?;
    let mut text = String::new();
    groups.expand(with, &mut text);
    let start = within.start as usize;
    Some(Edit { span: Span::new(start + old.start(), start + old.end()), text })
}

/// Where the known text before each unescaped hole ends in the file. `None` unless escaping would make every hole
/// a plain word of the command, which it does not within quotes, in a heredoc, or as the program.
fn spliced_at(script: &Text) -> Option<Vec<usize>> {
    let mut places = Vec::new();
    let mut before = String::new();
    let mut end = None;
    for piece in script.pieces() {
        match piece {
            Piece::Known(known) => {
                before.push_str(&known.text);
                end = known
                    .place
                    .filter(|place| place.is_scanned())
                    .map(|place| place.span)
                    .filter(|span| span.len() == known.text.len())
                    .map(|span| span.end as usize);
            }
            Piece::Hole(hole) if hole.is_harmless() || hole.escapes > 0 => end = None,
            Piece::Hole(_) => {
                let command = before.rsplit([';', '|', '&', '(', '\n']).next().unwrap_or_default();
                let is_argument = command.trim_start().contains(' ');
                if !is_argument || before.contains(['\'', '"', '`', '\\']) || before.contains("<<") {
                    return None;
                }
                places.push(end.take()?);
            }
        }
    }
    Some(places)
}

/// Before the file's first import, since only that place is known to take one. `None` unless that is above `needed`.
pub fn add_import(source: &str, line: &str, needed: Span) -> Option<Edit> {
    let newline = if source.contains("\r\n") { "\r\n" } else { "\n" };
    let mut offset = 0;
    for existing in source.get(..needed.start as usize)?.split_inclusive('\n') {
        let in_docstring = || ["\"\"\"", "'''"].iter().any(|mark| source[..offset].matches(mark).count() % 2 == 1);
        let is_import =
            existing.starts_with("import ") || (existing.starts_with("from ") && existing.contains(" import "));
        if is_import && !existing.contains("__future__") && !in_docstring() {
            return Some(Edit { span: Span::new(offset, offset), text: format!("{line}{newline}") });
        }
        offset += existing.len();
    }
    None
}
