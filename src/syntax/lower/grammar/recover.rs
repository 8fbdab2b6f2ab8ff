//! Gets as much as possible out of text that the grammar rejects.
//!
//! Every change is made to a copy of the text and keeps its length, so spans stay true. First come
//! the language's repairs, which lose nothing. Then each line that spoils the parse of other lines
//! is taken out, parsed alone and reported as a gap.

use std::borrow::Cow;

use memchr::{memchr2, memchr2_iter, memrchr2};

use super::parser::{self, Budget};
use super::{Grammar, Syntax, Tree};
use crate::base::Span;

/// One repair may uncover the need for another.
const REPAIR_ROUNDS: usize = 3;
/// How many times a text is parsed again to find its broken lines.
const ATTEMPTS: usize = 64;
/// How many lines from each end of an error are suspected of causing it.
const SUSPECTS: usize = 4;
/// How far before an error the bracket that caused it is looked for.
const LOOK_BACK_LINES: usize = 2_000;
const CONFLICT_MARKERS: [&str; 4] = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"];

/// Overwrites a span with a text, and the rest of the span with spaces.
#[derive(Clone, Copy)]
pub struct Patch {
    pub span: Span,
    pub with: &'static str,
}

impl Patch {
    pub fn new(span: impl Into<Span>, with: &'static str) -> Self {
        Self { span: span.into(), with }
    }

    fn apply(self, text: &mut [u8]) {
        let fill = self.with.bytes().chain(std::iter::repeat(b' '));
        text[self.span.range()].iter_mut().zip(fill).for_each(|(byte, new)| *byte = new);
    }
}

pub fn parse<'s, K: Syntax>(grammar: &Grammar<K>, source: &'s str) -> Tree<'s, K> {
    parse_outline(grammar, source, normalize(source))
}

/// `outline` is as long as the source, and is what the grammar sees of it.
pub fn parse_outline<'s, K: Syntax>(grammar: &Grammar<K>, source: &'s str, outline: Cow<'s, [u8]>) -> Tree<'s, K> {
    let mut text = outline.clone();
    K::shortcuts(source).iter().for_each(|patch| patch.apply(text.to_mut()));
    let mut removed = Vec::new();
    let mut first = parser::run(&grammar.language, &text, &Budget::for_text(source.len()));
    if let Err(offset) = first {
        let line = line_at(source, offset);
        Patch::new(line, "").apply(text.to_mut());
        removed.push(line);
        first = parser::run(&grammar.language, &text, &Budget::for_text(source.len()));
    }
    let Ok(parsed) = first else { return Tree::unread(source) };
    let tree = Tree::copy(grammar, &parsed, source, 0);
    drop(parsed);

    let mut recovery =
        Recovery { grammar, outline, text, tree, budget: Budget::for_text(source.len()), attempts: ATTEMPTS };
    if !recovery.tree.errors.is_empty() {
        let markers = conflict_markers(source);
        if recovery.adopt(&markers) {
            removed.extend(markers.iter().map(|marker| marker.span));
        }
    }
    for _ in 0..REPAIR_ROUNDS {
        if !recovery.adopt(&K::repairs(&recovery.tree)) {
            break;
        }
    }
    let mut tree = recovery.isolate_broken_lines();
    tree.gaps.extend(removed);
    tree
}

/// The grammars take a NUL for the end of the text, and do not all end a line at a lone CR.
fn normalize(source: &str) -> Cow<'_, [u8]> {
    let bytes = source.as_bytes();
    let mut text = Cow::Borrowed(bytes);
    for at in memchr2_iter(b'\0', b'\r', bytes) {
        match &bytes[at..] {
            [b'\0', ..] => text.to_mut()[at] = b' ',
            [b'\r', b'\n', ..] => {}
            _ => text.to_mut()[at] = b'\n',
        }
    }
    text
}

/// Without the markers, both sides of a conflict are read one after the other.
fn conflict_markers(source: &str) -> Vec<Patch> {
    let mut markers = Vec::new();
    let mut in_conflict = false;
    let mut start = 0;
    for line in source.split(['\n', '\r']) {
        in_conflict |= line.starts_with(CONFLICT_MARKERS[0]);
        if in_conflict && CONFLICT_MARKERS.iter().any(|marker| line.starts_with(marker)) {
            markers.push(Patch::new(start..start + line.len(), ""));
            in_conflict = !line.starts_with(CONFLICT_MARKERS[3]);
        }
        start += line.len() + 1;
    }
    markers
}

struct Recovery<'g, 's, K> {
    grammar: &'g Grammar<K>,
    outline: Cow<'s, [u8]>,
    /// The outline with the patches that were kept.
    text: Cow<'s, [u8]>,
    tree: Tree<'s, K>,
    budget: Budget,
    attempts: usize,
}

impl<'s, K: Syntax> Recovery<'_, 's, K> {
    fn try_patches(&mut self, patches: &[Patch]) -> Option<Tree<'s, K>> {
        self.attempts = self.attempts.checked_sub(1)?;
        let mut text = self.text.to_vec();
        patches.iter().for_each(|patch| patch.apply(&mut text));
        let parsed = parser::run(&self.grammar.language, &text, &self.budget).ok()?;
        Some(Tree::copy(self.grammar, &parsed, self.tree.source, 0))
    }

    fn keep(&mut self, patches: &[Patch], tree: Tree<'s, K>) {
        patches.iter().for_each(|patch| patch.apply(self.text.to_mut()));
        self.tree = tree;
    }

    /// Keeps the patches if they change the text and do no harm.
    fn adopt(&mut self, patches: &[Patch]) -> bool {
        let is_applied = |patch: &Patch| self.text[patch.span.range()].trim_ascii() == patch.with.trim().as_bytes();
        if patches.iter().all(is_applied) {
            return false;
        }
        let Some(mut tree) = self.try_patches(patches).filter(|tree| tree.damage() <= self.tree.damage()) else {
            return false;
        };
        // A patch may have covered a comment.
        let mut covered: Vec<Span> = patches.iter().map(|patch| patch.span).collect();
        covered.sort_unstable();
        tree.comments.extend(self.tree.comments.iter().filter(|comment| {
            covered[..covered.partition_point(|span| span.start <= comment.start)]
                .last()
                .is_some_and(|span| span.contains(**comment))
        }));
        self.keep(patches, tree);
        true
    }

    fn isolate_broken_lines(mut self) -> Tree<'s, K> {
        let mut isolated: Vec<Span> = Vec::new();
        let mut settled = 0;
        while self.attempts > 0 && !self.budget.is_spent() {
            let Some(&error) = self.tree.errors.iter().find(|error| error.end >= settled) else { break };
            self.attempts -= 1;
            match self.find_culprit(error, &isolated) {
                Some((patch, tree)) => {
                    isolated.push(patch.span);
                    self.keep(&[patch], tree);
                }
                None => settled = line_at(self.tree.source, error.end as usize).end + 1,
            }
        }
        self.budget = Budget::for_text(0);
        for line in isolated {
            if let Some(alone) = self.parse_alone(line, true) {
                self.tree.graft(&alone, line);
            }
            self.tree.gaps.push(line);
        }
        self.tree
    }

    /// The line whose removal helps most, if that is better than leaving the error where it is.
    fn find_culprit(&mut self, error: Span, isolated: &[Span]) -> Option<(Patch, Tree<'s, K>)> {
        let source = self.tree.source;
        let before = self.tree.damage();
        let own_line = line_at(source, error.start as usize);
        let mut best = None;
        let mut least = before;
        for line in self.suspects(error) {
            if isolated.contains(&line) || self.parse_alone(line, false).is_none_or(|tree| tree.errors.is_empty()) {
                continue;
            }
            let stand_ins = K::stand_ins(&source[line.range()], next_is_indented(source, line));
            for patch in stand_ins.iter().filter(|with| with.len() <= line.len()).map(|with| Patch::new(line, with)) {
                let Some(tree) = self.try_patches(&[patch]) else { return best };
                // Trading an error within one line for the loss of that whole line gains nothing.
                let after = tree.damage() + if line == own_line && line.contains(error) { LINE_DAMAGE } else { 0 };
                if tree.errors.is_empty() && after < least {
                    return Some((patch, tree));
                }
                if after < least {
                    (least, best) = (after, Some((patch, tree)));
                }
            }
        }
        best
    }

    /// Earlier lines that open a bracket with nothing indented below it, the lines at which the gaps of
    /// the error start and end, and the lines just before it.
    fn suspects(&self, error: Span) -> Vec<Span> {
        let source = self.tree.source;
        let mut offsets: Vec<usize> = (self.tree.gaps.iter().filter(|gap| error.contains(**gap)))
            .flat_map(|gap| [gap.start as usize, source[..gap.end as usize].trim_end().len()])
            .collect();
        offsets.sort_unstable();
        if offsets.len() > 2 * SUSPECTS {
            offsets.drain(SUSPECTS..offsets.len() - SUSPECTS);
        }
        let line_before = |line: &Span| {
            let end = source[..line.start as usize].trim_end().len();
            (end > 0).then(|| line_at(source, end))
        };
        let earlier = std::iter::successors(Some(line_at(source, error.start as usize)), line_before);
        let left_open = earlier.clone().take(LOOK_BACK_LINES).filter(|line| is_left_open(source, *line)).take(SUSPECTS);
        let mut lines = Vec::new();
        for line in
            left_open.chain(offsets.into_iter().map(|offset| line_at(source, offset))).chain(earlier.take(SUSPECTS))
        {
            if !line.is_empty() && !lines.contains(&line) {
                lines.push(line);
            }
        }
        lines
    }

    fn parse_alone(&self, line: Span, close_brackets: bool) -> Option<Tree<'s, K>> {
        let source = &self.tree.source[..line.end as usize];
        let mut text = self.outline[line.range()].to_vec();
        if close_brackets {
            text.extend(unclosed(&text).iter().rev());
        }
        text.push(b'\n');
        let parsed = parser::run(&self.grammar.language, &text, &self.budget).ok()?;
        Some(Tree::copy(self.grammar, &parsed, source, line.start as usize))
    }
}

/// The damage done by an error within one line, which counts as an error and as a gap.
const LINE_DAMAGE: usize = 2;

impl<K> Tree<'_, K> {
    /// How many lines the errors touch, and how many the gaps do.
    pub fn damage(&self) -> usize {
        lines_touched(self.source, &self.errors) + lines_touched(self.source, &self.gaps)
    }
}

fn lines_touched(source: &str, spans: &[Span]) -> usize {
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
fn line_at(source: &str, offset: usize) -> Span {
    let (before, after) = source.as_bytes().split_at(offset.min(source.len()));
    let start = memrchr2(b'\n', b'\r', before).map_or(0, |at| at + 1);
    let end = memchr2(b'\n', b'\r', after).map_or(source.len(), |at| before.len() + at);
    Span::new(end - source[start..end].trim_start().len(), end)
}

fn next_is_indented(source: &str, line: Span) -> bool {
    let column = |offset: usize| source[..offset].bytes().rev().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
    let next = source.len() - source[line.end as usize..].trim_start().len();
    column(next) > column(line.start as usize)
}

fn is_left_open(source: &str, line: Span) -> bool {
    source[line.range()].trim_end().ends_with(['(', '[', '{'])
        && !source[line.end as usize..].trim_start().starts_with([')', ']', '}'])
        && !next_is_indented(source, line)
}

/// The closing quote and brackets that a half-typed line lacks, outermost first.
fn unclosed(line: &[u8]) -> Vec<u8> {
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
