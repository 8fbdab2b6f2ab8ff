//! Judges what a change adds. Nothing here does I/O: the caller brings the bytes and a view of the base.

mod agents;
mod approval;
mod change;
mod compare;
mod dependents;
mod disguises;
mod history;
mod ledger;
mod listing;
pub mod lock;
mod loosening;
mod novelty;
mod rule_folders;
mod scope;
mod weakened_tests;
mod wiring;

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

pub use approval::{Approvals, approval_key};
pub use change::{Changed, ChangedFile, Mode, Version, pair_renames};
pub use history::{Revision, leaks};
pub use ledger::{Ledger, Written};

use self::compare::Judges;
use crate::analysis::SourceCache;
use crate::base::{Digest, Error, Files, Glob, Level, Overlay, Result, Snapshot, Span, Workers};
use crate::checks::secrets;
use crate::policy::{Config, FailOn, Judge, POLICY_FILE, Sources, Status};
use crate::report::{Capability, FileReport, Masker, Outcome, Report};
use crate::rules::Finding;
use crate::syntax::decode::decode_text;

pub struct Gate<'a> {
    pub sources: &'a Sources,
    /// The paths that the task may touch. Empty when that is all of them.
    pub scope: &'a [Glob],
    pub approvals: &'a Approvals,
    pub workers: &'a Workers,
    pub exhaustive: bool,
    /// Asks what the code can newly do.
    pub capabilities: bool,
}

/// What a change adds.
pub struct Judgement {
    pub files: Vec<Reviewed>,
    /// The base's, or the change's own when that is no looser or was approved.
    pub config: Config,
    pub fail_on: FailOn,
}

/// What a change adds to one file.
#[derive(Debug, Default)]
pub struct Reviewed {
    pub path: String,
    pub deleted: bool,
    /// The change leaves it as it was, but changes something that it imports or starts.
    pub is_untouched: bool,
    /// How far it was read. `None` when there is nothing to count, as for a deleted file.
    pub status: Option<Status>,
    /// What the spans count in. Empty when the file was not read.
    pub text: String,
    pub secrets: Vec<Span>,
    /// The secrets that `text` does not show, such as those of its old side.
    pub other_secrets: Vec<String>,
    pub digest: Option<Digest>,
    /// Set when the text is from an earlier commit of a range.
    pub commit: Option<String>,
    pub findings: Vec<Finding>,
    pub capabilities: BTreeSet<String>,
    existing: usize,
    waived: usize,
    /// New findings that stand until the waiver with this identity is approved.
    held: Vec<(Digest, Finding)>,
    /// The identities of the findings that no longer block, at any level.
    approved: Vec<Digest>,
    /// Of all its findings, old and waived ones too.
    identities: Vec<Digest>,
}

/// What one review is about.
struct Subject<'a> {
    head: &'a Changed<'a>,
    before: &'a dyn Files,
    after: &'a dyn Files,
    cache: &'a SourceCache,
    chosen: &'a [&'a ChangedFile],
    /// Untouched files that depend on the change.
    dependents: &'a [ChangedFile],
    /// Changed files that are not judged.
    others: &'a [&'a ChangedFile],
    losses: &'a [wiring::Loss],
}

impl Gate<'_> {
    /// Judges the files for which `is_chosen` holds, and all that configure or run the gate. It is also asked about
    /// the untouched files that depend on the change.
    ///
    /// `base` gives the configuration, and `before` the code that the change applies to.
    /// A change that leaves the configuration broken is an error. One that finds it broken gets the defaults.
    pub fn review_change(
        &self,
        base: &dyn Snapshot,
        before: &dyn Files,
        files: &[ChangedFile],
        is_chosen: &dyn Fn(&ChangedFile) -> bool,
    ) -> Result<Judgement> {
        let (old, fault) = match Config::load(base, self.sources) {
            Ok(config) => (config, None),
            Err(fault) => (Config::default(), Some(fault)),
        };
        let head = Changed { base, files };
        let configures = |file: &ChangedFile| file.paths().any(|path| old.depends_on(self.sources, path));
        let new = match &fault {
            _ if files.iter().any(configures) => Some(Config::load(&head, self.sources)?),
            // The change may repair a rule folder.
            Some(_) => Config::load(&head, self.sources).ok(),
            None => None,
        };
        let losses = wiring::losses(&old.rules, &head)?;
        let unwires = |file: &ChangedFile| losses.iter().any(|loss| loss.path == file.path());
        let (chosen, others): (Vec<_>, Vec<_>) = files
            .iter()
            .partition(|file| is_chosen(file) || configures(file) || unwires(file) || agents::is_lock(file));

        let (after, cache) = (&overlay(before, files), &SourceCache::default());
        let modules = Judge::new(&old).modules_of(after, cache);
        let search = dependents::Search { before, after: &modules, workers: self.workers, exhaustive: self.exhaustive };
        let mut dependents = search.dependents(files);
        drop(modules);
        dependents.retain(|file| is_chosen(file));
        let (chosen, dependents, others, losses) = (&chosen, &dependents, &others, &losses);
        let subject = Subject { head: &head, before, after, cache, chosen, dependents, others, losses };
        let review = |config| self.review(config, &subject);

        let mut reviewed = review(&old)?;
        let mut judgement = match new {
            Some(new) => {
                let under_new = review(&new)?;
                self.reconcile(old, reviewed, new, under_new)
            }
            None => {
                reviewed.extend(fault.map(|fault| self.broken_base(&old, &fault)));
                Judgement { files: reviewed, fail_on: old.policy.fail_on, config: old }
            }
        };
        judgement.files.iter_mut().for_each(|file| self.approvals.settle(file));
        judgement.files.retain(|file| !file.is_untouched || !file.findings.is_empty());
        Ok(judgement)
    }

    /// One result for each chosen file and then for each dependent, under one configuration.
    fn review(&self, config: &Config, subject: &Subject<'_>) -> Result<Vec<Reviewed>> {
        let Subject { head, before, after, cache, chosen, dependents, others, losses } = *subject;
        let judge = Judge { capabilities: self.capabilities, ..Judge::new(config) };
        let (old, new) = (judge.modules_of(before, cache), judge.modules_of(after, cache));
        let judges = Judges {
            old: Judge { modules: Some(&old), ..judge },
            new: Judge { modules: Some(&new), ..judge },
            exhaustive: self.exhaustive,
        };
        let judged: Vec<&ChangedFile> = chosen.iter().copied().chain(dependents).collect();
        let mut reviewed = compare::compare(judges, self.workers, &judged, others);
        reviewed[chosen.len()..].iter_mut().for_each(|file| file.is_untouched = true);
        let locks = agents::Locks::read(head)?;
        let tests = weakened_tests::Tally::new(head.files);
        for (file, reviewed) in chosen.iter().zip(&mut reviewed) {
            // What only a change can show. No waiver reaches these.
            let mut findings = scope::findings(config, self.scope, file);
            findings.extend(locks.findings(config, file, &reviewed.text));
            findings.extend(disguises::finding(config, head, file)?);
            let lost = losses.iter().filter(|loss| loss.path == file.path());
            findings.extend(lost.map(|loss| loss.finding(&config.rules, &reviewed.text)));
            if !file.paths().all(|path| config.policy.excludes(path)) {
                findings.extend(tests.findings(&config.rules, file, &reviewed.text));
            }
            config.policy.apply_overrides(file.path(), &mut findings);
            if let Some(old) = file.old_file().filter(|_| !findings.is_empty()) {
                reviewed.other_secrets.extend(secrets::values(&config.rules, &old.path, &text_of(Some(old))));
            }
            reviewed.findings.extend(findings);
        }
        Ok(reviewed)
    }

    /// Decides a change to the configuration. What is stricter applies at once, and what is looser once approved.
    fn reconcile(&self, old: Config, before: Vec<Reviewed>, new: Config, after: Vec<Reviewed>) -> Judgement {
        let hidden = before.iter().zip(&after).flat_map(|(before, after)| {
            let stays = |found: &Finding| after.findings.iter().any(|it| is_same(it, found) && it.level >= found.level);
            before.findings.iter().filter(move |found| !stays(found)).map(|it| (&*before.path, &*before.text, it))
        });
        let hides = listing::would_hide(hidden);
        let mut loosenings = loosening::of_policy(&old, &new, self.sources.policy_path());
        loosenings.extend(rule_folders::loosenings(&old, &new));
        let loosenings: Vec<(String, Finding)> = loosenings.into_iter().map(|it| it.finding(&old, &hides)).collect();

        let is_approved = loosenings.iter().all(|(path, finding)| self.approvals.has(path, finding));
        let mut files = after;
        if !is_approved || loosenings.is_empty() {
            files.iter_mut().zip(before).for_each(|(after, before)| after.absorb(before));
        }
        for (path, mut finding) in loosenings {
            let index = files.iter().position(|file| file.path == path).unwrap_or_else(|| {
                files.push(Reviewed { path, ..Reviewed::default() });
                files.len() - 1
            });
            if files[index].text.is_empty() {
                finding.span = Span::default();
            }
            files[index].other_secrets.extend(secrets::values(&old.rules, POLICY_FILE, &old.policy_text));
            files[index].findings.push(finding);
        }
        if is_approved {
            return Judgement { files, fail_on: new.policy.fail_on, config: new };
        }
        let fail_on = old.policy.fail_on.min(new.policy.fail_on);
        // The report needs the words of every rule that found something.
        let knows_all = files.iter().flat_map(|file| &file.findings).all(|it| old.rules.rule(&it.rule).is_some());
        Judgement { files, fail_on, config: if knows_all { old } else { new } }
    }

    fn broken_base(&self, defaults: &Config, fault: &Error) -> Reviewed {
        let finding = Finding::new(defaults.rules.required("gate/invalid-policy"), Span::default(), "");
        let path = fault.place.as_ref().map_or(self.sources.policy_path(), |place| &place.path).to_owned();
        let detail = Masker::for_error(fault).text(&fault.message);
        Reviewed { path, findings: vec![finding.with_detail(detail)], ..Reviewed::default() }
    }
}

/// The files after a change.
fn overlay<'a>(before: &'a dyn Files, change: &'a [ChangedFile]) -> Overlay<'a> {
    let gone = change.iter().flat_map(ChangedFile::paths).map(|path| (path, None));
    let written = change.iter().filter_map(ChangedFile::new_file).map(|new| (new.path.as_str(), Some(&*new.bytes)));
    let mut above = BTreeMap::from_iter(gone);
    above.extend(written);
    Overlay { below: before, above }
}

fn is_same(a: &Finding, b: &Finding) -> bool {
    a.identity == b.identity && (a.span == b.span || a.needs_approval)
}

impl Reviewed {
    fn new(file: &ChangedFile, status: Status) -> Self {
        Reviewed {
            path: file.path().to_owned(),
            deleted: file.new.is_none(),
            status: file.new.is_some().then_some(status),
            digest: file.new_file().map(|new| new.digest),
            ..Reviewed::default()
        }
    }

    /// Adds what another configuration makes of the same file.
    fn absorb(&mut self, mut other: Reviewed) {
        if self.text.is_empty() {
            std::mem::swap(self, &mut other);
        }
        for found in other.findings {
            match self.findings.iter_mut().find(|own| is_same(own, &found)) {
                Some(own) => own.level = own.level.max(found.level),
                None => self.findings.push(found),
            }
        }
        other.held.retain(|(_, found)| !self.held.iter().any(|(_, own)| is_same(own, found)));
        self.held.append(&mut other.held);
        self.other_secrets.append(&mut other.other_secrets);
        self.identities.append(&mut other.identities);
    }
}

impl Judgement {
    /// Keeps what is new against another parent too.
    pub fn intersect(mut self, other: Judgement) -> Judgement {
        let key = |path: &str, finding: &Finding| (path.to_owned(), finding.span, finding.identity);
        let (mut findings, mut abilities) = (FxHashSet::default(), FxHashSet::default());
        for file in &other.files {
            findings.extend(file.findings.iter().map(|finding| key(&file.path, finding)));
            abilities.extend(file.capabilities.iter().map(|ability| (file.path.clone(), ability.clone())));
        }
        for file in &mut self.files {
            file.findings.retain(|finding| findings.contains(&key(&file.path, finding)));
            file.capabilities.retain(|ability| abilities.contains(&(file.path.clone(), ability.clone())));
        }
        self.fail_on = self.fail_on.min(other.fail_on);
        self
    }

    /// The findings that wait for a person, each with its path.
    pub fn pending(&self) -> impl Iterator<Item = (&str, &Finding)> {
        let findings = self.files.iter().flat_map(|file| file.findings.iter().map(|it| (file.path.as_str(), it)));
        findings.filter(|(_, finding)| finding.needs_approval && finding.level > Level::Note)
    }

    /// `shown` is the lowest level to report.
    pub fn into_report(self, shown: Level) -> (Report, Config) {
        let (mut capabilities, mut existing, mut blocked) = (Vec::new(), 0, false);
        let outcome = |file: Reviewed| {
            let Reviewed {
                path, deleted, status, text, secrets, digest, commit, findings, waived, other_secrets, ..
            } = file;
            existing += file.existing;
            capabilities.extend(file.capabilities.into_iter().map(|it| Capability { path: path.clone(), ability: it }));
            blocked |= findings.iter().any(|it| self.fail_on.blocks(it.level) && !file.approved.contains(&it.identity));
            let file = FileReport { path, text, secrets, findings, digest, commit, deleted };
            Outcome { status, file, other_secrets, notes: 0, waived }.showing(shown)
        };
        let mut report = crate::report::gather(self.files.into_iter().map(outcome), self.fail_on);
        report.hidden.existing = existing;
        (Report { capabilities, blocked, ..report }, self.config)
    }
}

/// The text of a version that is not analyzed as code. Empty when there is none.
fn text_of(version: Option<&Version>) -> std::borrow::Cow<'_, str> {
    decode_text(version.map_or(&[], |version| &version.bytes))
}
