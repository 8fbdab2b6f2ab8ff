//! A report made ready for any format: in order, masked, and with lines and columns.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use serde::Serialize;

use super::mask::Masker;
use super::{Capability, Encoding, FileReport, LineIndex, Report, Skipped};
use crate::base::{Level, Span};
use crate::rules::{Finding, OtherFile, Rule, RuleSet, Stop};
use crate::secrets::merged;

pub struct View<'a> {
    pub report: &'a Report,
    pub masker: Masker<'a>,
    pub files: Vec<File<'a>>,
    pub skipped: Vec<Skipped>,
    pub capabilities: Vec<Capability>,
    pub advice: Vec<String>,
}

pub struct File<'a> {
    pub source: &'a FileReport,
    /// Masked but not escaped, because machine formats need the exact name.
    pub path: String,
    /// In order and apart.
    pub secrets: Vec<Range<usize>>,
    pub entries: Vec<Shown<'a>>,
}

pub struct Shown<'a> {
    pub finding: &'a Finding,
    pub rule: Option<&'a Rule>,
    pub message: String,
    pub detail: Option<String>,
    /// `None` when the finding is about the whole file.
    pub region: Option<Region>,
    /// The steps in the finding's own file that lead to it.
    pub trail: Vec<Step>,
    /// Of a flow across files, every step from the source to the sink. The finding's own place is among them.
    pub journey: Vec<Leg<'a>>,
}

/// A step of a flow across files.
pub struct Leg<'a> {
    /// `None` for the finding's own.
    pub file: Option<&'a OtherFile>,
    /// Masked but not escaped.
    pub path: String,
    pub step: Step,
}

pub struct Step {
    pub span: Span,
    pub region: Region,
    pub label: String,
}

/// The findings of one rule at one level.
#[derive(Serialize)]
pub struct Tally<'a> {
    pub rule: &'a str,
    pub level: Level,
    pub count: usize,
    pub message: &'a str,
}

/// Counted from one, in UTF-16 units, with the end column excluded.
#[derive(Clone, Copy, Serialize)]
pub struct Region {
    pub line: usize,
    pub column: usize,
    pub end_line: usize,
    pub end_column: usize,
}

impl Region {
    pub fn new(lines: &LineIndex<'_>, span: Span) -> Self {
        let (start, end) = (lines.position(span.start as usize), lines.position(span.end as usize));
        Region { line: start.line + 1, column: start.column + 1, end_line: end.line + 1, end_column: end.column + 1 }
    }
}

impl<'a> View<'a> {
    pub fn new(report: &'a Report, rules: &'a RuleSet) -> Self {
        let mut masker = Masker::new(rules);
        report.files.iter().for_each(|file| masker.learn(&file.text, &file.secrets));
        masker.learn_values(&report.other_secrets);
        report.files.iter().flat_map(|file| &file.findings).for_each(|finding| masker.learn_journey(finding));

        let mut sources: Vec<&FileReport> = report.files.iter().filter(|file| !file.findings.is_empty()).collect();
        sources.sort_by_key(|file| (&file.path, &file.commit));
        let files = sources.into_iter().map(|source| File::new(source, rules, &masker)).collect();

        let path = |path: &str| String::from(masker.path(path));
        let skip = |skip: &Skipped| Skipped { path: path(&skip.path), reason: masker.quote(&skip.reason).into() };
        let mut skipped: Vec<_> = report.skipped.iter().map(skip).collect();
        skipped.sort();
        let capability =
            |new: &Capability| Capability { path: path(&new.path), ability: masker.quote(&new.ability).into() };
        let mut capabilities: Vec<_> = report.capabilities.iter().map(capability).collect();
        capabilities.sort();
        let advice = report.advice.iter().map(|advice| Masker::new(rules).quote(advice).into()).collect();
        View { report, masker, files, skipped, capabilities, advice }
    }

    pub fn entries(&self) -> impl Iterator<Item = (&File<'a>, &Shown<'a>)> {
        self.files.iter().flat_map(|file| file.entries.iter().map(move |entry| (file, entry)))
    }

    /// For formats whose reader keeps only the first findings.
    pub fn most_severe_first(&self) -> Vec<(&File<'a>, &Shown<'a>)> {
        let mut entries: Vec<_> = self.entries().collect();
        entries.sort_by_key(|(_, entry)| Reverse(entry.finding.level));
        entries
    }

    pub fn count(&self, level: Level) -> usize {
        self.entries().filter(|(_, entry)| entry.finding.level == level).count()
    }

    /// The most severe first, and among those the commonest.
    pub fn by_rule(&self) -> Vec<Tally<'_>> {
        let mut tallies = BTreeMap::new();
        for (_, Shown { finding, message, .. }) in self.entries() {
            let (rule, level) = (finding.rule.as_str(), finding.level);
            tallies.entry((rule, level)).or_insert(Tally { rule, level, count: 0, message }).count += 1;
        }
        let mut tallies = Vec::from_iter(tallies.into_values());
        tallies.sort_by_key(|tally| Reverse((tally.level, tally.count)));
        tallies
    }

    pub fn skipped_by_reason(&self) -> BTreeMap<&str, Vec<&str>> {
        let mut groups: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        self.skipped.iter().for_each(|skip| groups.entry(&skip.reason).or_default().push(&skip.path));
        groups
    }

    /// Such as "Blocked: 2 errors, 1 warning."
    pub fn verdict(&self) -> String {
        let counts = [Level::Error, Level::Warning, Level::Note].map(|level| (self.count(level), level.name()));
        let shown: Vec<_> = counts.iter().filter(|(count, _)| *count > 0).map(|&(n, name)| counted(n, name)).collect();
        let found = if shown.is_empty() { "no findings".to_owned() } else { shown.join(", ") };
        let hidden = self.report.hidden;
        let left_out = [
            (hidden.existing, format!("{} from before the change", hidden.existing)),
            (hidden.unselected, format!("{} of other rules", hidden.unselected)),
            (hidden.waived, format!("{} waived", hidden.waived)),
            (hidden.notes, counted(hidden.notes, "note")),
        ];
        let left_out: Vec<_> = left_out.into_iter().filter(|(count, _)| *count > 0).map(|(_, text)| text).collect();
        let aside = if left_out.is_empty() { String::new() } else { format!(" Not shown: {}.", left_out.join(", ")) };
        format!("{}: {found}.{aside}", if self.report.blocked { "Blocked" } else { "Passed" })
    }

    pub fn coverage(&self) -> String {
        let Report { analyzed, secrets_only, commits, .. } = *self.report;
        let skipped = self.skipped.len();
        if let Some(commits) = commits {
            let (versions, commits) = (counted(secrets_only, "file version"), counted(commits, "commit"));
            return format!("{versions} in {commits} checked for secrets only, {skipped} skipped");
        }
        format!("{} analyzed, {secrets_only} checked for secrets only, {skipped} skipped", counted(analyzed, "file"))
    }
}

impl<'a> File<'a> {
    fn new(source: &'a FileReport, rules: &'a RuleSet, masker: &Masker<'_>) -> Self {
        let lines = LineIndex::new(&source.text, Encoding::Utf16);
        let entry = |finding: &'a Finding| {
            let placed = finding.span != Span::default() && !source.deleted;
            let steps = finding.trail.iter().filter(|_| !source.deleted).map(|step| Step {
                span: step.span,
                region: Region::new(&lines, step.span),
                label: masker.quote(&step.label).replace('\n', " "),
            });
            let leg = |stop: &'a Stop| {
                let region = match &stop.file {
                    Some(other) => Region::new(&LineIndex::new(&other.text, Encoding::Utf16), stop.span),
                    None => Region::new(&lines, stop.span),
                };
                let path = masker.path(stop.file.as_ref().map_or(&source.path, |other| &other.path)).into();
                let label = masker.quote(&stop.label).replace('\n', " ");
                Leg { file: stop.file.as_ref(), path, step: Step { span: stop.span, region, label } }
            };
            let rule = rules.rule(&finding.rule);
            // Masking a word of the rule's own message would tell the reader that the word is the secret.
            let is_stock = rule.is_some_and(|rule| rule.message == finding.message);
            Shown {
                finding,
                rule,
                message: if is_stock { one_line(&finding.message) } else { one_line(&masker.quote(&finding.message)) },
                detail: finding.detail.as_deref().map(|detail| masker.quote(detail).into()),
                region: placed.then(|| Region::new(&lines, finding.span)),
                trail: steps.collect(),
                journey: finding.journey.iter().map(leg).collect(),
            }
        };
        let mut entries: Vec<_> = source.findings.iter().map(entry).collect();
        entries.sort_by_key(|entry| (entry.finding.span, &entry.finding.rule));
        let secrets = merged(source.secrets.iter().map(|span| span.range()).collect());
        File { source, path: masker.path(&source.path).into(), secrets, entries }
    }

    /// Says where the text is, when it is not in the judged version of the file.
    pub fn whereabouts(&self, entry: &Shown<'_>) -> Option<String> {
        let is_said = entry.detail.as_ref().is_some_and(|detail| detail.starts_with("The change deletes "));
        match &self.source.commit {
            Some(commit) => Some(format!("Seen in commit {}.", super::printable(short_id(commit)))),
            None => (self.source.deleted && !is_said).then(|| "The change deletes this file.".to_owned()),
        }
    }
}

impl Shown<'_> {
    /// Where the effect is, if that is in another file.
    pub fn sink(&self) -> Option<&Leg<'_>> {
        self.journey.last().filter(|leg| leg.file.is_some())
    }

    pub fn fix(&self) -> Option<String> {
        self.rule.map(|_| one_line(&self.finding.fix))
    }

    /// The message and all that is said about this one finding, a line each.
    pub fn description(&self, file: &File<'_>) -> String {
        let approval = self.finding.needs_approval.then(|| "This needs a person's approval.".to_owned());
        let parts = [Some(self.message.clone()), self.detail.clone(), file.whereabouts(self), approval];
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }
}

pub fn one_line(text: &str) -> String {
    super::printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

pub fn short_id(id: &str) -> &str {
    &id[..id.floor_char_boundary(12)]
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
