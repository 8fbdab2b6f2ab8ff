//! Formats of `key = value` lines. Their readers pass over a line that they do not understand, and so do these.

use std::ops::Range;

use super::{Document, Entry, Kind, Node, Text, lines};
use crate::base::Span;

pub fn read_dotenv(source: &str) -> Document {
    let mut entries = Vec::new();
    let mut read_to = 0;
    for line in lines(source) {
        let content = source[line.clone()].trim_start();
        let content = content.strip_prefix("export").filter(|rest| rest.starts_with([' ', '\t'])).unwrap_or(content);
        let Some((key, rest)) = content.split_once(['=', ':']).filter(|_| line.start >= read_to) else { continue };
        let name = key.trim();
        if name.is_empty() || !name.chars().all(|letter| letter.is_alphanumeric() || "_.-".contains(letter)) {
            continue;
        }
        let key_start = line.end - content.trim_start().len();
        let value = dotenv_value(source, line.end - rest.trim_start().len()..line.end);
        read_to = value.span.end as usize;
        entries.push(Entry { key: name.into(), key_span: Span::new(key_start, key_start + name.len()), value });
    }
    Document { roots: vec![Node::map(entries, Span::new(0, source.len()))], error: None }
}

/// A quoted value may go on past the end of its line.
fn dotenv_value(source: &str, rest_of_line: Range<usize>) -> Node {
    let start = rest_of_line.start;
    let raw = &source[rest_of_line];
    if let Some(quote) = raw.chars().next().filter(|first| "\"'`".contains(*first)) {
        let body = &source[start + 1..];
        if let Some((end, _)) = body.match_indices(quote).find(|(at, _)| !body[..*at].ends_with('\\')) {
            let text = Text::verbatim(source, start + 1..start + 1 + end);
            return Node::scalar(Kind::String, text, Span::new(start, start + end + 2));
        }
    }
    let comment = raw.match_indices('#').find(|(at, _)| *at == 0 || raw[..*at].ends_with([' ', '\t']));
    let range = start..start + raw[..comment.map_or(raw.len(), |(at, _)| at)].trim_end().len();
    Node::scalar(Kind::String, Text::verbatim(source, range.clone()), range.into())
}

/// `[filter "lfs"]` followed by `clean = x` is the path `filter.lfs.clean`. Sections and keys are in lower case.
pub fn read_git_config(source: &str) -> Document {
    let mut entries = Vec::new();
    let mut section: Vec<String> = Vec::new();
    let mut read_to = 0;
    for line in lines(source) {
        if line.start < read_to {
            continue;
        }
        let mut content = source[line.clone()].trim_start();
        if let Some((header, rest)) = content.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            section = match header.trim().split_once([' ', '\t', '.']) {
                Some((name, sub)) => vec![name.to_lowercase(), sub.trim().trim_matches('"').to_owned()],
                None => vec![header.trim().to_lowercase()],
            };
            content = rest.trim_start();
        }
        let Some((key, rest)) = content.split_once('=').filter(|_| !content.starts_with(['#', ';'])) else { continue };
        let key_start = line.end - content.len();
        let key_span = Span::new(key_start, key_start + key.trim_end().len());
        let text;
        (text, read_to) = git_value(source, line.end - rest.trim_start().len());
        let span = text.span();
        let entry =
            Entry { key: key.trim().to_lowercase().into(), key_span, value: Node::scalar(Kind::String, text, span) };
        let nest = |inner: Entry, name: &String| {
            let span = inner.span();
            Entry { key: name.into(), key_span, value: Node::map(vec![inner], span) }
        };
        entries.push(section.iter().rev().fold(entry, nest));
    }
    Document { roots: vec![Node::map(entries, Span::new(0, source.len()))], error: None }
}

/// The value that starts at `start`, and where it ends.
fn git_value(source: &str, start: usize) -> (Text, usize) {
    let mut text = Text::new("", Span::new(start, start));
    let mut letters = source[start..].char_indices().map(|(at, letter)| (start + at, letter)).peekable();
    let (mut quoted, mut end) = (false, source.len());
    while let Some((at, letter)) = letters.next() {
        match letter {
            '"' => quoted = !quoted,
            '\\' => match letters.next() {
                Some((_, '\r')) => drop(letters.next_if(|(_, next)| *next == '\n')),
                Some((_, '\n')) | None => {}
                Some((_, 'n')) => text.push_str("\n", Span::new(at, at + 2)),
                Some((_, 't')) => text.push_str("\t", Span::new(at, at + 2)),
                Some((_, other)) => text.push_str(&other.to_string(), Span::new(at, at + 1 + other.len_utf8())),
            },
            _ if matches!(letter, '\n' | '\r') || (matches!(letter, '#' | ';') && !quoted) => {
                end = at;
                break;
            }
            _ => text.push(&Text::verbatim(source, at..at + letter.len_utf8())),
        }
    }
    (text.part(text.trim_end()), end)
}

/// A map of sections. A value goes on over the lines that are indented further than its key, and a backslash joins two.
pub fn ini(text: &Text) -> Node {
    type Setting = (Text, Vec<Text>);
    let mut sections: Vec<(Text, Vec<Setting>)> = Vec::new();
    let mut key_indent = None;
    for line in lines(text).map(|line| &text[line]) {
        let comment =
            line.match_indices('#').find(|(at, _)| line[..*at].chars().next_back().is_none_or(char::is_whitespace));
        let mut content = line[..comment.map_or(line.len(), |(at, _)| at)].trim();
        if content.is_empty() || content.starts_with(';') {
            continue;
        }
        let indent = line.len() - line.trim_start().len();
        if key_indent.is_none_or(|key_indent| indent <= key_indent) {
            key_indent = None;
            if let Some((name, _)) = content.strip_prefix('[').and_then(|rest| rest.rsplit_once(']')) {
                sections.push((text.part(name), Vec::new()));
                continue;
            }
            let (Some((_, keys)), Some((key, value))) = (sections.last_mut(), content.split_once(['=', ':'])) else {
                continue;
            };
            keys.push((text.part(key.trim_end()), Vec::new()));
            (key_indent, content) = (Some(indent), value.trim_start());
        }
        let Some((_, values)) = sections.last_mut().and_then(|(_, keys)| keys.last_mut()) else { continue };
        match values.last_mut().filter(|last| last.ends_with('\\')) {
            Some(last) => {
                *last = last.slice(0..last.len() - 1);
                last.push(&text.part(content));
            }
            None => values.extend((!content.is_empty()).then(|| text.part(content))),
        }
    }
    let entry = |key: &Text, value| Entry { key: key.to_lowercase().into(), key_span: key.span(), value };
    let setting = |(key, values): &(Text, Vec<Text>)| {
        let span = values.iter().map(Text::span).fold(key.span(), Span::cover);
        entry(
            key,
            Node::list(values.iter().map(|it| Node::scalar(Kind::String, it.clone(), it.span())).collect(), span),
        )
    };
    let section =
        |(name, keys): &(Text, Vec<_>)| entry(name, Node::map(keys.iter().map(setting).collect(), name.span()));
    Node::map(sections.iter().map(section).collect(), text.span())
}
