//! Judges whole files and gathers the verdicts into a report.

use std::fs::File;
use std::path::PathBuf;

use crate::error::Result;
use crate::finding::{Digest, Level};
use crate::input::{self, Entry, Kind, Project};
use crate::judge::{Judge, Status, Verdict};
use crate::policy::FailOn;
use crate::report::{FileReport, Report, Skipped};
use crate::workers::Workers;

/// What a report keeps of a verdict. Only a file with something to show keeps its text.
pub struct Outcome {
    /// `None` when there is no file to count, as after a deletion.
    pub status: Option<Status>,
    pub file: FileReport,
    pub notes: usize,
    pub waived: usize,
}

impl Outcome {
    /// `shown` is the lowest level to report.
    pub fn new(path: &str, bytes: &[u8], verdict: Verdict<'_>, shown: Level) -> Self {
        let Verdict { status, text, findings, waivers, secrets, .. } = verdict;
        let mut file = FileReport { path: path.to_owned(), findings, ..FileReport::default() };
        if file.findings.iter().any(|finding| finding.level >= shown) {
            // A file that was skipped may not have been read to its end.
            let digest = (!matches!(status, Status::Skipped(_))).then(|| Digest::of_bytes(bytes));
            file = FileReport { text: text.into_owned(), secrets, digest, ..file };
        }
        let waived = waivers.iter().map(|waiver| waiver.hidden.len()).sum();
        Outcome { status: Some(status), file, notes: 0, waived }.showing(shown)
    }

    /// Counts the findings below a level instead of keeping them.
    pub fn showing(mut self, shown: Level) -> Self {
        self.notes += self.file.findings.extract_if(.., |finding| finding.level < shown).count();
        self
    }
}

/// Counts the outcomes and decides whether they block.
pub fn gather(outcomes: impl IntoIterator<Item = Outcome>, fail_on: FailOn) -> Report {
    let mut report = Report::default();
    for Outcome { status, file, notes, waived } in outcomes {
        match status {
            Some(Status::Analyzed) => report.analyzed += 1,
            Some(Status::SecretsOnly) => report.secrets_only += 1,
            Some(Status::Skipped(why)) => report.skipped.push(Skipped { path: file.path.clone(), reason: why.into() }),
            None => {}
        }
        report.hidden.notes += notes;
        report.hidden.waived += waived;
        report.blocked |= file.findings.iter().any(|finding| fail_on.blocks(finding.level));
        report.files.extend((!file.findings.is_empty()).then_some(file));
    }
    report
}

pub struct Scan<'a> {
    pub project: &'a Project,
    pub judge: Judge<'a>,
    pub workers: &'a Workers,
    /// The lowest level to report.
    pub shown: Level,
    /// Whether naming an excluded path scans it all the same. A hook manager names every file, so not there.
    pub names_beat_exclusions: bool,
}

impl Scan<'_> {
    pub fn paths(&self, paths: &[PathBuf]) -> Result<Vec<Outcome>> {
        let policy = self.judge.policy;
        let mut entries = Vec::new();
        for path in paths {
            let name = self.project.inner_name(path).unwrap_or_default();
            let is_wanted = self.names_beat_exclusions && !name.is_empty() && policy.excludes(&name);
            entries.extend(input::walk(self.project, path, self.workers)?.into_iter().map(|entry| (entry, is_wanted)));
        }
        entries.sort_by(|a, b| (a.0.location.as_os_str(), b.1).cmp(&(b.0.location.as_os_str(), a.1)));
        entries.dedup_by(|a, b| a.0.location == b.0.location);

        let size = |(entry, _): &(Entry, bool)| if let Kind::File { size } = entry.kind { size } else { 0 };
        Ok(self.workers.map(&entries, size, |(entry, is_wanted)| {
            if *is_wanted || !policy.excludes(&entry.path) {
                self.entry(entry, &entry.kind)
            } else {
                self.outcome(entry, &[], Verdict { status: Status::EXCLUDED, ..Verdict::default() })
            }
        }))
    }

    fn entry(&self, entry: &Entry, kind: &Kind) -> Outcome {
        let size = match kind {
            Kind::File { size } => *size,
            Kind::Link { .. } => 0,
            Kind::Skipped(reason) => return self.outcome(entry, &[], Verdict::skipped(reason)),
            Kind::Unreadable(cause) => {
                return self.outcome(entry, &[], self.judge.unchecked(&format!("It cannot be read: {cause}."), &[]));
            }
        };
        let is_data = |start: &[u8]| input::is_binary_data(&entry.path, start, self.judge.policy.language(&entry.path));
        let bytes = match File::open(&entry.location).and_then(|file| input::read_from(file, size, is_data)) {
            Ok(bytes) => bytes,
            Err(cause) => return self.entry(entry, &Kind::from(&cause)),
        };
        let verdict = match kind {
            Kind::Link { target } => self.judge.link(&entry.path, target, &bytes),
            _ => self.judge.named_file(&entry.path, &bytes),
        };
        self.outcome(entry, &bytes, verdict)
    }

    fn outcome(&self, entry: &Entry, bytes: &[u8], verdict: Verdict<'_>) -> Outcome {
        Outcome::new(&entry.path, bytes, verdict, self.shown)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::policy::Config;

    #[test]
    fn a_file_that_vanishes_is_skipped_and_one_that_cannot_be_read_is_unchecked() {
        let (folder, config) = (tempfile::tempdir().unwrap(), Config::default());
        let (project, workers) = (&Project::around(folder.path()), &Workers::default());
        let scan =
            Scan { project, judge: Judge::new(&config), workers, shown: Level::Warning, names_beat_exclusions: true };
        let listed = |location: PathBuf| {
            let entry = Entry { location, path: "a.py".into(), kind: Kind::File { size: 1 } };
            scan.entry(&entry, &entry.kind)
        };
        assert_eq!(listed(folder.path().join("gone")).status, Some(Status::Skipped("vanished")));
        assert_eq!(listed(folder.path().into()).file.findings[0].rule, "gate/unchecked");
    }
}
