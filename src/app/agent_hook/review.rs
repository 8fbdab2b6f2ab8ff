//! Judges a call's commands by their effects, and its edits by what they add.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::call::{Action, Call, shell_line};
use super::draft::Draft;
use super::edit::Edit;
use super::objection::{Objections, Subject};
use super::protocol::PROTOCOL;
use super::site::{Site, is_inside};
use crate::base::{Error, Glob, Language, Level, Result, Snapshot, Workers, wildcard};
use crate::checks::file_use::{Fate, FileUse};
use crate::checks::secrets;
use crate::gate::{Approvals, Gate};
use crate::policy::{Config, Judge, POLICY_FILE, Sources, Status, Verdict};
use crate::repo::git::{Git, Objects, Tree};
use crate::repo::{DiskFiles, WorkTree};
use crate::rules::Finding;

/// The name under which overrides see a command.
const COMMAND: &str = "(command)";
const UNCHECKED: &str = "gate/unchecked";
/// The commands that stand for an access to files.
const READ: &str = "cat";
const WRITE: &str = "echo x | tee -a";
const REPLACE: &str = "echo x | tee";
const DELETE: &str = "rm -r";
const MOVE: &str = "mv -t /dev/null";
/// Few enough that the evaluator keeps each one apart.
const OPERANDS: usize = 100;

pub fn review(site: &Site, call: &Call, scope: &[Glob]) -> Result<Objections> {
    let git = Git::new(&site.project);
    let objects = Objects::new(&git);
    let disk = WorkTree(&site.project.root);
    let review_under = |config: &Config, base: &dyn Snapshot| {
        let mut review = Review::new(site, &git, config, scope);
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

fn is_for_libraries(finding: &Finding) -> bool {
    PROTOCOL.for_libraries.iter().any(|id| finding.rule == id)
}

fn unplaced(findings: &[Finding]) -> Vec<Finding> {
    findings.iter().cloned().map(|finding| Finding { span: Default::default(), ..finding }).collect()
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
    tracked: OnceCell<BTreeSet<PathBuf>>,
    draft: Draft<'a>,
    objections: Objections,
}

impl<'a> Review<'a> {
    fn new(site: &'a Site, git: &'a Git, config: &'a Config, scope: &'a [Glob]) -> Self {
        let (tracked, draft) = (OnceCell::new(), Draft::new(&site.project));
        Review { site, git, config, scope, tracked, draft, objections: Objections::default() }
    }

    fn action(&mut self, action: &Action) -> Result<()> {
        let site = self.site;
        let target = |path: &str| site.target(&site.locate_given(path));
        let entry = |path: &str| site.entry(&site.locate_given(path));
        match action {
            Action::Run { command, language } => self.command(command, *language),
            Action::Read { path } => self.access(READ, &entry(path), &[entry(path), target(path)]),
            Action::Edit { path, edit } => {
                let command = if matches!(edit, Edit::Write(_)) { REPLACE } else { WRITE };
                self.access(command, &entry(path), &[entry(path), target(path)])?;
                self.draft.edit(&target(path), edit)
            }
            Action::Move { from, to } => {
                self.access(MOVE, &entry(from), [&entry(from)])?;
                self.draft.rename(&entry(from), &target(to))
            }
            Action::Delete { path } => {
                self.access(DELETE, &entry(path), [&entry(path)])?;
                self.delete_tracked(&entry(path))?;
                self.draft.delete(&entry(path)).map(drop)
            }
            Action::Query { tool, statement } => self.as_command(&shell_line(["psql", "-c", statement]), tool),
            Action::Send { tool, arguments } => {
                let mut found = secrets::scan(&self.config.rules, COMMAND, arguments);
                self.config.policy.apply_overrides(COMMAND, &mut found.findings);
                let subject = Subject { path: Some(tool), text: arguments, secrets: &found.masks, other_secrets: &[] };
                self.objections.add(&self.config.rules, &subject, &unplaced(&found.findings));
                Ok(())
            }
        }
    }

    fn command(&mut self, command: &str, language: Language) -> Result<()> {
        let mut verdict = self.command_verdict(command, language)?;
        // What runs at once has its real arguments, and no caller but the agent.
        verdict.findings.retain(|finding| !is_for_libraries(finding));
        for finding in verdict.findings.iter_mut().filter(|it| it.rule == UNCHECKED && it.level > Level::Note) {
            (finding.level, finding.needs_approval) = (Level::Error, true);
        }
        self.objections.add(&self.config.rules, &Subject::of(None, &verdict), &verdict.findings);
        verdict.file_uses.into_iter().try_for_each(|change| self.file_use(change))
    }

    fn file_use(&mut self, FileUse { path, fate }: FileUse) -> Result<()> {
        let site = self.site;
        let (command, name): (_, fn(&Site, &Path) -> String) = match fate {
            Fate::Read => (READ, Site::target),
            Fate::Deleted => (DELETE, Site::entry),
            Fate::MovedAway => (MOVE, Site::entry),
            _ => (WRITE, Site::target),
        };
        let mut names: Vec<String> = site.expand(&path).iter().map(|location| name(site, location)).collect();
        names.retain(|name| !name.starts_with("/dev/") && !name.starts_with("/proc/"));
        names.retain(|name| fate != Fate::MovedAway || is_inside(name));

        // The rules saw the path as it was spelled, which a wildcard, a link or another letter case can disguise.
        let is_disguised = |name: &&String| {
            let name = site.normal_name(&site.project.root.join(name));
            name != path || name != wildcard::fold_case(&name)
        };
        self.access(command, &path, names.iter().filter(is_disguised))?;

        names.iter().try_for_each(|name| match &fate {
            Fate::Written(text) => self.draft.edit(name, &Edit::Write(text.clone())),
            Fate::Appended(text) => self.draft.edit(name, &Edit::Append(text.clone())),
            Fate::Altered if self.has_limits() && is_inside(name) => self.draft.touch(name),
            // What the file held is not new at the place that it moves to.
            Fate::MovedAway if site.is_small_file(name) => self.draft.delete(name).map(drop),
            Fate::Deleted if self.draft.holds(name) => self.draft.delete(name).map(drop),
            Fate::MovedAway | Fate::Deleted => self.delete_tracked(name),
            Fate::Altered | Fate::Read => Ok(()),
        })
    }

    /// Judges an access to files as the command that does the same, so that one set of rules serves both.
    fn access<'n>(&mut self, command: &str, shown: &str, names: impl IntoIterator<Item = &'n String>) -> Result<()> {
        let mut words = BTreeSet::new();
        for name in names {
            words.insert(self.site.spell(name));
            words.extend(is_inside(name).then(|| self.site.spell(&wildcard::fold_case(name))));
        }
        for words in Vec::from_iter(words).chunks(OPERANDS) {
            self.as_command(&format!("{command} {}", words.join(" ")), shown)?;
        }
        Ok(())
    }

    /// Judges a command that stands for something else, which is `shown` in its place.
    fn as_command(&mut self, command: &str, shown: &str) -> Result<()> {
        let verdict = self.command_verdict(command, Language::Bash)?;
        self.objections.add(&self.config.rules, &Subject::of(Some(shown), &verdict), &unplaced(&verdict.findings));
        Ok(())
    }

    fn command_verdict<'t>(&self, command: &'t str, language: Language) -> Result<Verdict<'t>> {
        let mut verdict = Judge::new(self.config).command(COMMAND, command, language, self.site);
        if let Status::Skipped(_) = verdict.status {
            return Err(Error::new(verdict.findings.pop().and_then(|it| it.detail).unwrap_or_default()));
        }
        if let Some(failure) = self.site.failure.take() {
            return Err(failure);
        }
        // In a script these are for its author to weigh. A command does them to this machine, now.
        let is_questioned =
            |it: &&mut Finding| it.level == Level::Warning && PROTOCOL.questioned.iter().any(|id| it.rule == id);
        for finding in verdict.findings.iter_mut().filter(is_questioned) {
            (finding.level, finding.needs_approval) = (Level::Error, true);
        }
        // One question covers the whole command, wherever in it the superseded finding is.
        let rules = verdict.findings.iter().filter_map(|finding| self.config.rules.rule(&finding.rule));
        let covered: Vec<_> = rules.filter(|rule| rule.agent_only).flat_map(|rule| rule.supersedes.iter()).collect();
        verdict.findings.retain(|finding| !covered.contains(&&finding.rule));
        Ok(verdict)
    }

    /// Reading all that a command deletes is slow, and only a scope or a protected path can object to it.
    fn delete_tracked(&mut self, name: &str) -> Result<()> {
        if !self.has_limits() {
            return Ok(());
        }
        let project = &self.site.project;
        let tracked =
            self.tracked.get_or_init(|| self.git.tracked(&project.root).unwrap_or_default().into_iter().collect());
        let location = project.root.join(name);
        let mut below = tracked.range(location.clone()..).take_while(|file| file.starts_with(&location));
        below.try_for_each(|file| self.draft.delete(&project.name(file)).map(drop))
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
        let judgement = gate.review_change(base, &DiskFiles::new(&self.site.project), &change, &|_| true)?;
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
            // A throwaway script is judged with its real arguments when it is run. It has no other callers.
            if self.site.is_temporary(&file.path) {
                file.findings.retain(|it| !is_for_libraries(it));
            }
            let subject = Subject {
                path: Some(&file.path),
                text: &file.text,
                secrets: &file.secrets,
                other_secrets: &file.other_secrets,
            };
            self.objections.add(&judgement.config.rules, &subject, &file.findings);
        }
        Ok(self.objections)
    }
}
