//! `lychgate scan`

use std::io;
use std::path::{Path, PathBuf};

use super::Exit;
use super::change::{GateOptions, Selection, approval_of, conclude};
use super::output::ReportOptions;
use super::progress::Progress;
use super::select::Select;
use crate::analysis::SourceCache;
use crate::base::{Error, Level, Result};
use crate::gate::Approvals;
use crate::policy::{Config, Judge};
use crate::repo::changes::{Change, Head, Repository};
use crate::repo::input::{self, Project};
use crate::repo::scan::Scan;
use crate::repo::{DiskFiles, history};
use crate::report::{Judged, Outcome, Report, gather};

const EXAMPLES: &str = "\
Examples:
  lychgate scan src setup.sh
  lychgate scan --statistics
  lychgate scan --select exec/remote-code --format concise
  lychgate scan --history
  lychgate scan --staged
  lychgate scan --since main --scope 'docs/**'
  lychgate scan --range origin/main..HEAD --output sarif=lychgate.sarif
  git diff main topic | lychgate scan --patch -
  cat install.sh | lychgate scan - --stdin-name install.sh";

/// Scan files, or judge what a change adds
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Files and folders, which also narrow a change; "-" reads stdin [default: .]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The name of the file on stdin, which tells its language
    #[arg(long, value_name = "NAME", conflicts_with = "change")]
    stdin_name: Option<PathBuf>,
    /// Search every commit that any ref reaches for secret literals
    #[arg(long, conflicts_with_all = ["change", "stdin_name"])]
    history: bool,
    #[command(flatten)]
    select: Select,
    #[command(flatten)]
    selection: Selection,
    /// A person approved this commit; it counts only if it is the head of --range
    #[arg(long, value_name = "COMMIT", help_heading = "Change")]
    approved: Option<String>,
    #[command(flatten)]
    options: Options,
}

/// What every way of scanning takes.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct Options {
    #[command(flatten)]
    pub gate: GateOptions,
    #[command(flatten)]
    pub report: ReportOptions,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        if self.selection.is_given() {
            return self.judge_change();
        }
        if !self.options.gate.scope.is_empty() || self.approved.is_some() {
            let error = Error::new("--scope and --approved apply to a change");
            return Err(error.help("Add --staged, --since, --range or --patch."));
        }
        if self.history {
            return self.search_history();
        }
        let (stdin, mut paths): (Vec<_>, Vec<_>) = self.paths.into_iter().partition(|path| path.as_os_str() == "-");
        let reads_stdin = !stdin.is_empty() || self.stdin_name.is_some();
        if paths.is_empty() && !reads_stdin {
            paths.push(".".into());
        }
        let stdin_name = reads_stdin.then(|| self.stdin_name.as_deref().unwrap_or(Path::new("stdin")));
        let project = Project::of_paths(&paths)?;
        let (report, config) = self.options.scan_files(&project, &paths, stdin_name, &self.select, true)?;
        self.options.report.deliver(&report, &config.rules, &project)
    }

    fn search_history(self) -> Result<Exit> {
        let (Options { gate, report: options }, project) = (&self.options, Project::of_paths(&self.paths)?);
        options.spare(self.paths.iter().chain(&gate.config.config), &project)?;
        let config = gate.config.load(&project)?;
        self.select.check_for_history(&config.rules)?;
        let search = history::Search::new(&project, &self.paths)?;

        let progress = Progress::new(search.commits(), "commits");
        let mut found = search.run(Judge::new(&config), &gate.speed.quiet_workers(), &|| progress.advance())?;
        drop(progress);
        let unselected = self.select.narrow(&mut found.outcomes);
        let outcomes = found.outcomes.into_iter().map(|outcome| outcome.showing(options.shown()));
        let mut report = gather(outcomes, options.fail_on.unwrap_or(config.policy.fail_on));
        (report.secrets_only, report.commits) = (found.versions, Some(search.commits()));
        report.hidden.unselected = unselected;
        report.judged = Judged { mode: "history", policy: Some(config.digest()), ..Judged::default() };
        let advice = [
            (report.blocked, "Rotate each secret: deleting it leaves it in the history, and in every clone."),
            (search.is_cut(), "The clone is shallow. Run `git fetch --unshallow` to search its older commits too."),
        ];
        report.advice.extend(advice.into_iter().filter(|(applies, _)| *applies).map(|(_, words)| words.to_owned()));
        report.advice.extend(self.select.advice(&report));
        options.deliver(&report, &config.rules, &project)
    }

    fn judge_change(self) -> Result<Exit> {
        if self.select.is_given() {
            let error = Error::new("--select cannot narrow a change, which is judged by every rule");
            return Err(error.help("Leave it out, or turn a rule off under `overrides` in lychgate.yaml."));
        }
        let project = Project::of_paths(&self.paths)?;
        self.options.report.spare(&self.selection.patch, &project)?;
        let repository = Repository::open(&project)?;
        let change = self.selection.resolve(&repository)?;
        let approvals = match (&change.head, self.approved.as_deref()) {
            (Head::Commit(head), approved) => approval_of(&repository, approved, head)?,
            (_, None) => None,
            _ => return Err(Error::new("--approved names a commit, so it needs --range")),
        };
        self.options.gate_change(&repository, &change, &self.paths, approvals)
    }
}

impl Options {
    /// Judges whole files under the work tree's policy.
    pub fn scan_files(
        &self,
        project: &Project,
        paths: &[PathBuf],
        stdin_name: Option<&Path>,
        select: &Select,
        names_beat_exclusions: bool,
    ) -> Result<(Report, Config)> {
        self.report.spare(paths.iter().chain(&self.gate.config.config), project)?;
        let config = self.gate.config.load(project)?;
        select.check(&config.rules)?;
        let judge = Judge::new(&config);
        let (files, cache) = (DiskFiles::with_arguments(project, paths), SourceCache::default());
        let modules = judge.modules_of(&files, &cache);
        let judge = Judge { modules: Some(&modules), ..judge };
        // Notes are kept until they are narrowed, so that only the selected ones count as hidden notes.
        let shown = if select.is_given() { Level::Note } else { self.report.shown() };
        let scan = Scan { project, judge, workers: &self.gate.speed.workers(), shown, names_beat_exclusions };

        let mut outcomes = scan.paths(paths)?;
        let stdin = stdin_name
            .map(|name| read_stdin().map(|bytes| (project.name(&project.absolute(name)), bytes)))
            .transpose()?;
        let stdin = stdin.as_ref().map(|(path, bytes)| (path.as_str(), bytes.as_slice()));
        outcomes.extend(stdin.map(|(path, bytes)| Outcome::new(path, bytes, judge.named_file(path, bytes), shown)));
        crate::repo::drift::add_drift(&scan, paths, stdin, &mut outcomes)?;
        let unselected = select.narrow(&mut outcomes);
        let outcomes = outcomes.into_iter().map(|outcome| outcome.showing(self.report.shown()));
        let mut report = gather(outcomes, self.report.fail_on.unwrap_or(config.policy.fail_on));
        report.advice.extend(select.advice(&report));
        report.hidden.unselected = unselected;
        report.judged = Judged { mode: "files", policy: Some(config.digest()), ..Judged::default() };
        drop(modules);
        Ok((report, config))
    }

    /// Judges a change and delivers its report.
    pub fn gate_change(
        &self,
        repository: &Repository<'_>,
        change: &Change,
        paths: &[PathBuf],
        approvals: Option<Approvals>,
    ) -> Result<Exit> {
        self.report.spare(paths.iter().chain(&self.gate.config.config), repository.project)?;
        let ruling = self.gate.run_gate(repository, change, paths, approvals)?;
        let how_to_approve = self.gate.how_to_approve(change)?;
        let (report, config) = conclude(ruling, self.report.fail_on, self.report.shown(), &how_to_approve);
        self.report.deliver(&report, &config.rules, repository.project)
    }
}

pub fn read_stdin() -> Result<Vec<u8>> {
    input::read_from(io::stdin().lock(), 0, |_| false).map_err(|cause| Error::io("read", "stdin", cause))
}
