//! Comments of the form `lychgate: allow RULE -- reason`.

use std::ops::Range;

use memchr::memmem;

use super::names_rule;
use crate::base::{Span, yaml};
use crate::rules::{Finding, RuleSet};

const IDLE_WAIVER: &str = "gate/idle-waiver";
const MARKER: &str = "lychgate:";
/// What starts a comment in the files that have no parser to say.
const OPENERS: [&str; 6] = ["#", "//", "<!--", "/*", "--", ";"];

#[derive(Clone, Debug)]
pub struct Waiver {
    /// From the marker to the end of the reason.
    pub span: Span,
    /// Ids, or `family/*`.
    pub rules: Vec<String>,
    pub hidden: Vec<Finding>,
    has_reason: bool,
    is_alone: bool,
    /// The line that it applies to, with its line break.
    line: Range<usize>,
}

pub fn may_hold_waiver(text: &str) -> bool {
    memmem::find(text.as_bytes(), MARKER.as_bytes()).is_some()
}

/// Moves the waived findings into their waivers, and returns every waiver that gives a reason.
pub fn waive(text: &str, comments: Option<&[Span]>, findings: &mut Vec<Finding>) -> Vec<Waiver> {
    let mut waivers = find(text, comments);
    findings.retain_mut(|finding| {
        if let Some(waiver) = waivers.iter_mut().find(|waiver| waiver.has_reason && waiver.covers(finding)) {
            waiver.hidden.push(finding.clone());
            return false;
        }
        if waivers.iter().any(|waiver| waiver.covers(finding)) {
            let hint = "The waiver here gives no reason, so it hides nothing. End it with `-- reason`.";
            finding.detail = Some(finding.detail.take().map_or(hint.into(), |detail| format!("{detail} {hint}")));
        }
        true
    });
    waivers.retain(|waiver| waiver.has_reason);
    waivers
}

/// A note for each waiver that hides nothing. In Markdown, such a waiver is an illustration.
pub fn idle_notes(rules: &RuleSet, path: &str, waivers: &[Waiver]) -> Vec<Finding> {
    let ids = || rules.rules().iter().map(|rule| rule.id.as_str());
    let note = |waiver: &Waiver| {
        let unknown = waiver.unknown_rule(rules).map(|name| match yaml::nearest(name, ids()) {
            Some(nearest) => format!("There is no rule `{name}`. Did you mean `{nearest}`?"),
            None => format!("There is no rule `{name}`."),
        });
        let finding = Finding::new(rules.required(IDLE_WAIVER), waiver.span, &waiver.rules.join(" "));
        Finding { detail: unknown, ..finding }
    };
    let is_idle = |waiver: &&Waiver| waiver.hidden.is_empty() && !path.to_ascii_lowercase().ends_with(".md");
    waivers.iter().filter(is_idle).map(note).collect()
}

impl Waiver {
    /// The first of its names that means no rule.
    pub fn unknown_rule(&self, rules: &RuleSet) -> Option<&str> {
        let is_known = |name: &&str| rules.rules().iter().any(|rule| names_rule(name, &rule.id));
        self.rules.iter().map(String::as_str).find(|name| !is_known(name))
    }

    fn covers(&self, finding: &Finding) -> bool {
        let Range { start, end } = finding.span.range();
        let ends_here = !self.is_alone && self.line.contains(&end.saturating_sub(1));
        (self.line.contains(&start) || ends_here)
            && finding.family() != "gate"
            && self.rules.iter().any(|pattern| names_rule(pattern, &finding.rule))
    }
}

fn find(text: &str, comments: Option<&[Span]>) -> Vec<Waiver> {
    let mut waivers: Vec<Waiver> = Vec::new();
    let mut searched = 0;
    while let Some(offset) = memmem::find(&text.as_bytes()[searched..], MARKER.as_bytes()) {
        let line = line_at(text, searched + offset);
        searched = line.end;
        // The last marker on a line is the one that can be in a trailing comment.
        let marker = line.start + text[line.clone()].rfind(MARKER).unwrap_or_default();
        waivers.extend(read(text, comments, line, marker));
    }
    // Waivers that are stacked above a line all apply to it.
    for index in (1..waivers.len()).rev() {
        let (above, below) = (&waivers[index - 1], &waivers[index]);
        if above.is_alone && below.is_alone && above.line.contains(&below.span.range().start) {
            waivers[index - 1].line = waivers[index].line.clone();
        }
    }
    waivers
}

fn read(text: &str, comments: Option<&[Span]>, line: Range<usize>, marker: usize) -> Option<Waiver> {
    let comment = match comments {
        Some(comments) => comments.iter().map(|span| span.range()).find(|range| range.contains(&marker))?,
        None => line.start + plain_comment_start(&text[line.start..marker])?..line.end,
    };
    let comment = comment.start.max(line.start)..comment.end.min(line.end);
    // A sentence that mentions a waiver is not one.
    let lead = text.get(comment.start..marker)?.trim_end();
    if !lead.is_empty() && !lead.ends_with(['#', '/', '*', '-', ';']) {
        return None;
    }
    let written = text.get(marker..comment.end)?;
    let written = ["-->", "*/"].iter().fold(written, |rest, closer| rest.split(closer).next().unwrap_or(rest));
    let body = written.strip_prefix(MARKER)?.trim_start().strip_prefix("allow")?.strip_prefix([' ', '\t'])?;
    let (rules, reason) = body.split_once("--").unwrap_or((body, ""));
    let rules = rules.split([',', ' ', '\t', '\n']).filter(|rule| !rule.is_empty());
    let rules: Vec<String> = rules.take_while(|rule| rule.contains('/')).map(str::to_owned).collect();

    // JSX puts braces around a comment.
    let is_blank = |part: &str| part.trim_matches(|it: char| it.is_whitespace() || "{}".contains(it)).is_empty();
    let is_alone = text[line.start..comment.start].trim().trim_end_matches('{').is_empty()
        && is_blank(&text[comment.end..line.end]);
    (!rules.is_empty()).then(|| Waiver {
        span: Span::new(marker, marker + written.trim_end().len()),
        rules,
        hidden: Vec::new(),
        has_reason: reason.chars().any(char::is_alphanumeric),
        is_alone,
        line: if is_alone { line_at(text, line.end) } else { line },
    })
}

/// The first opener that starts a word outside quotes, and is followed by nothing but more comment.
fn plain_comment_start(before: &str) -> Option<usize> {
    let mut quote = None;
    let mut previous = ' ';
    for (offset, character) in before.char_indices() {
        let opens = |opener: &&str| match *opener {
            // These also occur in commands, so they count only right before the marker.
            "--" | ";" | "/*" => before[offset..].trim_end() == *opener,
            _ => before[offset..].starts_with(opener),
        };
        match (quote, character) {
            _ if previous == '\\' => {}
            (Some(open), _) if open == character => quote = None,
            (None, '"' | '\'' | '`') if !previous.is_alphanumeric() => quote = Some(character),
            (None, _) if (previous.is_whitespace() || character == '<') && OPENERS.iter().any(opens) => {
                return Some(offset);
            }
            _ => {}
        }
        previous = if previous == '\\' { '_' } else { character };
    }
    None
}

fn line_at(text: &str, offset: usize) -> Range<usize> {
    let start = text[..offset].rfind('\n').map_or(0, |at| at + 1);
    start..text[offset..].find('\n').map_or(text.len(), |at| offset + at + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a finding of `exec/x` at the word `BAD` is waived.
    fn is_waived(text: &str, comments: Option<&[Span]>) -> bool {
        let start = text.find("BAD").unwrap();
        let mut finding = Finding::new(RuleSet::builtin().required("gate/unchecked"), Span::new(start, start + 3), "");
        finding.rule = "exec/x".into();
        let mut findings = vec![finding];
        waive(text, comments, &mut findings);
        findings.is_empty()
    }

    #[test]
    fn a_waiver_covers_its_line_or_the_next() {
        for text in [
            "BAD # lychgate: allow exec/x -- why",
            "BAD # noqa # lychgate: allow deser/*, exec/* -- why\n",
            "  // lychgate: allow exec/x -- why\nBAD\n",
            "<!-- lychgate: allow exec/x -- why -->\nBAD\n",
            "# lychgate: allow exec/x -- why\n# lychgate: allow net/* -- why\nBAD\n",
        ] {
            assert!(is_waived(text, None), "{text}");
        }
    }

    #[test]
    fn near_misses_hide_nothing() {
        for text in [
            "BAD # lychgate: allow exec/x\n",
            "BAD # lychgate: allow exec/x -- \n",
            "BAD <!-- lychgate: allow exec/x -->\n",
            "BAD # lychgate: allow exec/y -- why\n",
            "BAD # lychgate: allow * -- why\n",
            "BAD ' # lychgate: allow exec/x -- why'\n",
            "BAD https://example.com/#lychgate: allow exec/x -- why\n",
            "BAD # never write lychgate: allow exec/x -- why\n",
            "fine # lychgate: allow exec/x -- why\nBAD\n",
            "# lychgate: allow exec/x -- why\n\nBAD\n",
            "BAD # nosec\n",
        ] {
            assert!(!is_waived(text, None), "{text}");
        }
    }

    #[test]
    fn in_source_only_a_parsed_comment_counts() {
        let text = "# lychgate: allow exec/x -- why\nBAD\n";
        assert!(is_waived(text, Some(&[Span::new(0, 31)])));
        assert!(!is_waived(text, Some(&[])));
    }
}
