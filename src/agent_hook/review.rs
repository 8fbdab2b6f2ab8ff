//! Judges a call's commands by their effects, and its edits by what they add.

use std::path::Path;

use super::call::{Action, Call};
use super::draft::Draft;
use super::edit::Edit;
use super::objection::{Objections, Subject};
use super::site::{Site, is_inside};
use crate::error::{Error, Result};
use crate::file_change::{Fate, FileChange};
use crate::finding::{Finding, Level};
use crate::gate::{Approvals, Gate};
use crate::git::{Git, Objects, Tree};
use crate::judge::{Judge, Status, Verdict};
use crate::policy::{Config, Glob, POLICY_FILE, Snapshot, Sources, WorkTree};
use crate::wildcard;
use crate::workers::Workers;

/// The name under which overrides see a command.
const COMMAND: &str = "(command)";
const UNCHECKED: &str = "gate/unchecked";

pub fn review(call: Call, scope: &[Glob]) -> Result<Objections> {
    let site = Site::of(&call)?;
    let git = Git::new(&site.project);
    let objects = Objects::new(&git);
    let disk = WorkTree(&site.project.root);
    let review_under = |config: &Config, base: &dyn Snapshot| {
        let mut review = Review::new(&site, &git, config, scope);
        call.actions.iter().try_for_each(|action| review.action(action))?;
        review.files(base)
    };

    // git starts while the commands are judged under the policy on disk, which is nearly always the committed one.
    if site.project.is_repository {
        objects.start_early();
    }
    let committed = Tree { objects: &objects, commit: Some("HEAD") };
    let base = Fallback { committed: site.project.is_repository.then_some(&committed), disk: &disk };
    let on_disk = load(&disk);
    let objections = review_under(&on_disk, &base)?;
    let is_committed = on_disk.policy.rules.is_empty()
        && base.read(POLICY_FILE).is_ok_and(|text| text.unwrap_or_default() == on_disk.policy_text.as_bytes());
    if is_committed {
        return Ok(objections);
    }
    // What is stricter on disk applies at once. What is looser there does not count.
    let in_head = load(&base);
    if in_head.digest() == on_disk.digest() {
        return Ok(objections);
    }
    Ok(objections.merged(review_under(&in_head, &base)?))
}

/// A broken policy gives the defaults, so that the agent can go on and repair it.
fn load(snapshot: &dyn Snapshot) -> Config {
    Config::load(snapshot, &Sources::default()).unwrap_or_default()
}

/// The committed files, or those on disk where git cannot give them.
struct Fallback<'a> {
    committed: Option<&'a Tree<'a>>,
    disk: &'a WorkTree<'a>,
}

impl Snapshot for Fallback<'_> {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>> {
        self.committed.and_then(|tree| tree.read(path).ok()).map_or_else(|| self.disk.read(path), Ok)
    }

    fn list(&self, folder: &str) -> Result<Option<Vec<String>>> {
        self.committed.and_then(|tree| tree.list(folder).ok()).map_or_else(|| self.disk.list(folder), Ok)
    }
}

struct Review<'a> {
    site: &'a Site,
    git: &'a Git,
    config: &'a Config,
    scope: &'a [Glob],
    draft: Draft<'a>,
    objections: Objections,
}

impl<'a> Review<'a> {
    fn new(site: &'a Site, git: &'a Git, config: &'a Config, scope: &'a [Glob]) -> Self {
        Review { site, git, config, scope, draft: Draft::new(&site.project), objections: Objections::default() }
    }

    fn action(&mut self, action: &Action) -> Result<()> {
        let site = self.site;
        let target = |path: &str| site.target(&site.locate_given(path));
        let entry = |path: &str| site.entry(&site.locate_given(path));
        match action {
            Action::Run { command, is_bash } => self.command(command, *is_bash),
            Action::Read { path } => [entry(path), target(path)].iter().try_for_each(|it| self.access("cat <", it)),
            Action::Edit { path, edit } => {
                [entry(path), target(path)].iter().try_for_each(|name| self.access(": >", name))?;
                self.draft.edit(&target(path), edit)
            }
            Action::Move { from, to } => {
                self.access("rm", &entry(from))?;
                self.draft.rename(&entry(from), &target(to))
            }
            Action::Delete { path } => {
                self.access("rm -r", &entry(path))?;
                self.delete(&entry(path))
            }
        }
    }

    fn command(&mut self, command: &str, is_bash: bool) -> Result<()> {
        let mut verdict = self.judge(command)?;
        verdict.findings.retain(|finding| is_bash || finding.rule != UNCHECKED);
        for finding in verdict.findings.iter_mut().filter(|it| it.rule == UNCHECKED && it.level > Level::Note) {
            (finding.level, finding.needs_approval) = (Level::Error, true);
        }
        let subject = Subject { path: None, text: &verdict.text, secrets: &verdict.secrets };
        self.objections.add(&self.config.rules, &subject, &verdict.findings);
        verdict.file_changes.into_iter().try_for_each(|change| self.file_change(change))
    }

    fn file_change(&mut self, FileChange { path, fate }: FileChange) -> Result<()> {
        let location = self.site.locate(&path);
        let is_deleted = fate == Fate::Deleted;
        let name = if is_deleted { self.site.entry(&location) } else { self.site.target(&location) };
        if name.starts_with("/dev/") || name.starts_with("/proc/") {
            return Ok(());
        }
        // The rules saw the path as it was spelled, which a link or another letter case can disguise.
        if is_inside(&name) && (name != path || name != wildcard::fold_case(&name)) {
            self.access(if is_deleted { "rm" } else { ": >" }, &name)?;
        }
        match fate {
            Fate::Deleted => self.delete(&name),
            Fate::Written(text) => self.draft.edit(&name, &Edit::Write(text)),
            Fate::Appended(text) => self.draft.edit(&name, &Edit::Append(text)),
            Fate::Altered if self.has_limits() && is_inside(&name) => self.draft.touch(&name),
            Fate::Altered => Ok(()),
        }
    }

    /// Judges a tool's access to a file as the command that does the same, so that one set of rules serves both.
    fn access(&mut self, command: &str, name: &str) -> Result<()> {
        let mut spellings = vec![name.into(), wildcard::fold_case(name)];
        spellings.truncate(if is_inside(name) { 2 } else { 1 });
        spellings.dedup();
        for spelling in spellings {
            let command = format!("{command} {}", self.site.spell(&spelling));
            let unplaced = |finding| Finding { span: Default::default(), ..finding };
            let findings: Vec<Finding> = self.judge(&command)?.findings.into_iter().map(unplaced).collect();
            self.objections.add(&self.config.rules, &Subject { path: Some(name), text: "", secrets: &[] }, &findings);
        }
        Ok(())
    }

    fn judge<'t>(&self, command: &'t str) -> Result<Verdict<'t>> {
        let mut verdict = Judge::new(self.config).command(COMMAND, command, self.site);
        if let Status::Skipped(_) = verdict.status {
            return Err(Error::new(verdict.findings.pop().and_then(|it| it.detail).unwrap_or_default()));
        }
        // One question covers the whole command, wherever in it the superseded finding is.
        let rules = verdict.findings.iter().filter_map(|finding| self.config.rules.rule(&finding.rule));
        let covered: Vec<_> = rules.filter(|rule| rule.agent_only).flat_map(|rule| rule.supersedes.iter()).collect();
        verdict.findings.retain(|finding| !covered.contains(&&finding.rule));
        Ok(verdict)
    }

    /// A folder or a pattern stands for the tracked files in it.
    fn delete(&mut self, name: &str) -> Result<()> {
        if !is_inside(name) {
            return Ok(());
        }
        let project = &self.site.project;
        let is_many = name.contains('*') || project.root.join(name).is_dir();
        if is_many && self.has_limits() && project.is_repository {
            let is_deleted = |file: &String| {
                Path::new(file).ancestors().any(|part| wildcard::matches_path(name, &part.to_string_lossy()))
            };
            let tracked = self.git.tracked(&project.root)?;
            for file in tracked.iter().map(|location| project.name(location)).filter(is_deleted) {
                self.draft.delete(&file)?;
            }
        }
        self.draft.delete(name).map(drop)
    }

    fn has_limits(&self) -> bool {
        !self.scope.is_empty() || !self.config.policy.protected.is_empty()
    }

    /// Adds what the gate makes of the files that the call changes.
    fn files(mut self, base: &dyn Snapshot) -> Result<Objections> {
        let change = self.draft.change();
        if change.is_empty() {
            return Ok(self.objections);
        }
        let gate = Gate {
            sources: &Sources::default(),
            scope: self.scope,
            approvals: &Approvals::Recorded(Default::default()),
            workers: &Workers::default(),
            exhaustive: false,
            capabilities: false,
        };
        let judgement = gate.judge(base, &change, &|_| true)?;
        for mut file in judgement.files {
            let is_guessed = self.draft.guessed.contains(&file.path);
            file.findings.retain(|it| it.level == Level::Error && !(is_guessed && it.rule == UNCHECKED));
            // No commit will hold a file outside the project, or an ignored one, which is where a secret belongs.
            if !is_inside(&file.path) {
                file.findings.retain(|it| it.family() != "scope");
            } else if !file.findings.is_empty() && self.git.would_ignore(&file.path) {
                let is_code = file.status == Some(Status::Analyzed);
                file.findings.retain(|it| it.family() != "scope" && (is_code || it.family() != "secret"));
            }
            let subject = Subject { path: Some(&file.path), text: &file.text, secrets: &file.secrets };
            self.objections.add(&judgement.config.rules, &subject, &file.findings);
        }
        Ok(self.objections)
    }
}
