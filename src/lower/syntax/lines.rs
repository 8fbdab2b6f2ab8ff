//! Reads broken text by lines, to find the one that is to blame.

use std::iter::successors;

use memchr::{memchr2, memchr2_iter, memrchr2};

use super::{Syntax, Tree};
use crate::span::Span;

/// How many lines of each sort are suspected of causing an error.
const SUSPECTS: usize = 4;

/// The lines near an error that leave a bracket open, those at which its gaps start and end, and those just before it.
pub fn suspects<K: Syntax>(tree: &Tree<'_, K>, error: Span) -> Vec<Span> {
    let source = tree.source;
    let open = brackets_left_open(tree);
    let (before, after) = open.split_at(open.partition_point(|&offset| offset < error.start as usize));
    let inside = after.iter().take_while(|&&offset| offset < error.end as usize).take(SUSPECTS);
    let open = inside.chain(before.iter().rev().take(SUSPECTS));

    let mut ends: Vec<usize> = (tree.gaps.iter().filter(|gap| error.contains(**gap)))
        .flat_map(|gap| [gap.start as usize, source[..gap.end as usize].trim_end().len()])
        .collect();
    ends.sort_unstable();
    if ends.len() > 2 * SUSPECTS {
        ends.drain(SUSPECTS..ends.len() - SUSPECTS);
    }

    let line_before = |line: &Span| Some(line_at(source, source[..line.start as usize].trim_end().len()));
    let first = ends.first().map_or(error.start as usize, |first| *first);
    let earlier = successors(Some(line_at(source, first)), line_before).take(SUSPECTS);

    let mut lines = Vec::new();
    for line in open.chain(&ends).map(|&offset| line_at(source, offset)).chain(earlier) {
        if !line.is_empty() && !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

/// The offsets of the brackets that meet the wrong closer, or code that is not indented below them.
fn brackets_left_open<K: Syntax>(tree: &Tree<'_, K>) -> Vec<usize> {
    struct Bracket {
        offset: usize,
        closer: &'static str,
        indent: usize,
    }
    let mut open: Vec<Bracket> = Vec::new();
    let mut left_open = Vec::new();
    let (mut indent, mut previous_end) = (0, 0);
    for token in tree.nodes().filter(|node| node.is_leaf()) {
        let (offset, text) = (token.span().start as usize, token.text());
        let is_closer = matches!(text, ")" | "]" | "}");
        if tree.source.get(previous_end..offset).is_some_and(|between| between.contains(['\n', '\r'])) {
            indent = indent_at(tree.source, offset);
            left_open.extend(open.last().filter(|last| !is_closer && indent <= last.indent).map(|last| last.offset));
        }
        previous_end = token.span().end as usize;
        match text {
            "(" => open.push(Bracket { offset, closer: ")", indent }),
            "[" => open.push(Bracket { offset, closer: "]", indent }),
            "{" | "${" => open.push(Bracket { offset, closer: "}", indent }),
            _ if is_closer => match open.pop() {
                // What opens next belongs to the line where this bracket opened.
                Some(bracket) if bracket.closer == text => indent = indent.min(bracket.indent),
                Some(bracket) => {
                    left_open.push(bracket.offset);
                    open.pop_if(|outer| outer.closer == text && outer.indent == indent);
                }
                None => {}
            },
            _ => {}
        }
    }
    left_open.sort_unstable();
    left_open.dedup();
    left_open
}

fn indent_at(source: &str, offset: usize) -> usize {
    source[..offset].bytes().rev().take_while(|byte| matches!(byte, b' ' | b'\t')).count()
}

pub fn lines_touched(source: &str, spans: &[Span]) -> usize {
    let breaks = |from: u32, to: u32| {
        let text = &source.as_bytes()[from as usize..to.max(from) as usize];
        memchr2_iter(b'\n', b'\r', text).filter(|&at| !text[at..].starts_with(b"\r\n")).count()
    };
    let mut spans = spans.to_vec();
    spans.sort_unstable();
    let mut counted_to = None;
    let mut total = 0;
    for span in spans {
        let from = counted_to.map_or(span.start, |end| span.start.max(end));
        total += usize::from(counted_to.is_none_or(|end| breaks(end, span.start) > 0)) + breaks(from, span.end);
        counted_to = Some(span.end.max(from));
    }
    total
}

/// The line around an offset, without its indentation and its end.
pub fn line_at(source: &str, offset: usize) -> Span {
    let (before, after) = source.as_bytes().split_at(offset.min(source.len()));
    let start = memrchr2(b'\n', b'\r', before).map_or(0, |at| at + 1);
    let end = memchr2(b'\n', b'\r', after).map_or(source.len(), |at| before.len() + at);
    Span::new(end - source[start..end].trim_start().len(), end)
}

pub fn next_is_indented(source: &str, line: Span) -> bool {
    let next = source.len() - source[line.end as usize..].trim_start().len();
    indent_at(source, next) > indent_at(source, line.start as usize)
}

/// The closing quote and brackets that a half-typed line lacks, outermost first.
pub fn unclosed(line: &[u8]) -> Vec<u8> {
    let mut closers = Vec::new();
    let mut bytes = line.iter().copied();
    while let Some(byte) = bytes.next() {
        match (closers.last(), byte) {
            (_, b'\\') => _ = bytes.next(),
            (Some(&closer), _) if closer == byte => _ = closers.pop(),
            (Some(b'"' | b'\'' | b'`'), _) => {}
            (_, b'"' | b'\'' | b'`') => closers.push(byte),
            (_, b'(') => closers.push(b')'),
            (_, b'[') => closers.push(b']'),
            (_, b'{') => closers.push(b'}'),
            _ => {}
        }
    }
    closers
}
