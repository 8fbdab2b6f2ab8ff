//! The secret literals of a whole history, each kept once, with the commit that brought it.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::{Digest, Level, Span, Workers, limits};
use crate::policy::{Judge, Verdict, may_hold_waiver};
use crate::report::{FileReport, Outcome};
use crate::rules::Finding;
use crate::secrets::{merged, values_at};
use crate::syntax::decode::{decode_text, is_binary_data};

/// The lines around a finding that a report may show.
const LINES_BEFORE: usize = 1;
const LINES_AFTER: usize = 3;

/// A version of a file, and the commit that wrote it.
pub struct Written<'a> {
    pub commit: &'a str,
    pub path: &'a str,
    pub bytes: Vec<u8>,
    pub is_in_head: bool,
}

pub struct Ledger<'a> {
    judge: Judge<'a>,
    searched: usize,
    /// With the reason.
    skipped: BTreeMap<String, &'static str>,
    /// The identity of each literal that has been judged, with its path, on which its level depends.
    judged: FxHashSet<(Digest, String)>,
    /// By the digest of the value.
    secrets: FxHashMap<Digest, Fate>,
    /// The versions that brought a secret, each with the digest of every finding's value.
    brought: Vec<(Outcome, Vec<Digest>)>,
}

/// What has become of one secret.
#[derive(Default)]
struct Fate {
    /// The highest at which it was found.
    level: Option<Level>,
    is_in_head: bool,
    is_waived_in_head: bool,
}

impl<'a> Ledger<'a> {
    pub fn new(judge: Judge<'a>) -> Self {
        let (skipped, judged, secrets, brought) = Default::default();
        Ledger { judge, searched: 0, skipped, judged, secrets, brought }
    }

    pub fn searched(&self) -> usize {
        self.searched
    }

    /// Whether the policy lets a path be searched. One that it excludes counts as skipped.
    pub fn admits(&mut self, path: &str) -> bool {
        let is_excluded = self.judge.policy.excludes(path);
        if is_excluded {
            self.skip(path, "excluded");
        }
        !is_excluded
    }

    /// A path counts once, however many of its versions are skipped.
    pub fn skip(&mut self, path: &str, reason: &'static str) {
        self.skipped.insert(path.to_owned(), reason);
    }

    /// The versions come oldest first. Only one that may tell something new is analyzed in full.
    pub fn enter(&mut self, versions: &[Written<'_>], workers: &Workers) {
        let judge = self.judge;
        let literals = workers.map(versions, |it| it.bytes.len() as u64, |it| judge.literals(it.path, &it.bytes));
        let mut telling = Vec::new();
        for (version, literals) in versions.iter().zip(literals) {
            self.count(version);
            if literals.is_empty() {
                continue;
            }
            let known = self.judged.len();
            // What a waiver hides here is news in a later version that has none.
            let may_waive = may_hold_waiver(&decode_text(&version.bytes));
            self.judged.extend(literals.iter().filter(|_| !may_waive).map(|it| (*it, version.path.to_owned())));
            if may_waive || version.is_in_head || self.judged.len() > known {
                telling.push((version, literals));
            }
        }
        let verdicts = workers.map(&telling, |(it, _)| it.bytes.len() as u64, |(it, _)| judge.file(it.path, &it.bytes));
        for ((version, literals), verdict) in telling.iter().zip(verdicts) {
            self.record(version, literals, verdict);
        }
    }

    fn count(&mut self, Written { path, bytes, .. }: &Written<'_>) {
        if is_binary_data(path, bytes, None) {
            self.skip(path, "binary");
        } else if bytes.len() > limits::FILE_BYTES {
            self.skip(path, "too large");
        } else {
            self.searched += 1;
        }
    }

    fn record(&mut self, version: &Written<'_>, literals: &FxHashSet<Digest>, verdict: Verdict<'_>) {
        let Verdict { text, findings, waivers, secrets, mut other_secrets, .. } = verdict;
        let is_literal = |finding: &Finding| literals.contains(&finding.identity);
        let value_of = |finding: &Finding| match text.get(finding.span.range()) {
            Some(value) if !value.is_empty() => Digest::of([value.split_whitespace().collect::<String>()]),
            _ => finding.identity,
        };
        for waived in waivers.iter().flat_map(|waiver| &waiver.hidden).filter(|it| is_literal(it)) {
            self.secrets.entry(value_of(waived)).or_default().is_waived_in_head |= version.is_in_head;
        }
        let (mut new, mut values) = (Vec::new(), Vec::new());
        for finding in findings.into_iter().filter(is_literal) {
            let value = value_of(&finding);
            let fate = self.secrets.entry(value).or_default();
            fate.is_in_head |= version.is_in_head;
            if Some(finding.level) > fate.level {
                fate.level = Some(finding.level);
                new.push(finding);
                values.push(value);
            }
        }
        if !new.is_empty() {
            other_secrets.extend(values_at(&text, &secrets).map(str::to_owned));
            let (path, commit) = (version.path.to_owned(), Some(version.commit.to_owned()));
            let file = FileReport { path, commit, ..shown_part(&text, &secrets, new) };
            self.brought.push((Outcome { status: None, file, other_secrets, notes: 0, waived: 0 }, values));
        }
    }

    /// A secret that was later found at a higher level is reported there. A waiver in `HEAD` holds for its past too.
    pub fn into_outcomes(self) -> Vec<Outcome> {
        let settle = |(mut outcome, values): (Outcome, Vec<Digest>)| {
            for (finding, value) in std::mem::take(&mut outcome.file.findings).into_iter().zip(values) {
                let fate = &self.secrets[&value];
                if fate.level != Some(finding.level) {
                    continue;
                }
                if fate.is_waived_in_head && !fate.is_in_head {
                    outcome.waived += 1;
                    continue;
                }
                let now = if fate.is_in_head { "It is still in HEAD." } else { "It is not in HEAD." };
                let detail = finding.detail.as_ref().map_or(now.to_owned(), |detail| format!("{detail} {now}"));
                outcome.file.findings.push(finding.with_detail(detail));
            }
            outcome
        };
        let skip =
            |(path, reason): (String, &'static str)| Outcome::new(&path, &[], Verdict::skipped(reason), Level::Note);
        self.brought.into_iter().map(settle).chain(self.skipped.into_iter().map(skip)).collect()
    }
}

/// The file with every line emptied that no report would show, so that many versions can be held at once.
fn shown_part(text: &str, secrets: &[Span], mut findings: Vec<Finding>) -> FileReport {
    let around = |span: Span| {
        let Range { start, end } = span.range();
        let start = text[..start].rmatch_indices('\n').nth(LINES_BEFORE).map_or(0, |(at, _)| at + 1);
        start..text[end..].match_indices('\n').nth(LINES_AFTER).map_or(text.len(), |(at, _)| end + at)
    };
    let windows = merged(findings.iter().map(|finding| around(finding.span)).collect());
    let (mut file, mut read) = (FileReport::default(), 0);
    let mut shifts = Vec::new();
    for window in &windows {
        file.text.extend(text[read..window.start].matches('\n'));
        let shift = window.start - file.text.len();
        let inside = secrets.iter().map(|it| it.range()).filter(|it| it.start < window.end && window.start < it.end);
        file.secrets
            .extend(inside.map(|it| Span::new(it.start.max(window.start) - shift, it.end.min(window.end) - shift)));
        file.text.push_str(&text[window.clone()]);
        shifts.push(shift);
        read = window.end;
    }
    for finding in &mut findings {
        let Range { start, end } = finding.span.range();
        let shift = shifts[windows.partition_point(|window| window.end < end)];
        finding.span = Span::new(start - shift, end - shift);
    }
    FileReport { findings, ..file }
}
