//! `lychgate scan`

use std::io;
use std::path::{Path, PathBuf};

use super::Exit;
use super::output::ReportOptions;
use super::settings::{ConfigOptions, SpeedOptions};
use crate::error::{Error, Result};
use crate::input::{self, Project};
use crate::judge::Judge;
use crate::report::Judged;
use crate::scan::{self, Outcome, Scan};

const EXAMPLES: &str = "\
Examples:
  lychgate scan src setup.sh
  lychgate scan --output sarif=lychgate.sarif
  cat install.sh | lychgate scan - --stdin-name install.sh";

/// Scan files, or judge what a change adds
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Files and folders; "-" reads stdin [default: .]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The name of the file on stdin, which tells its language
    #[arg(long, value_name = "NAME")]
    stdin_name: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

/// What every way of scanning takes.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct Options {
    #[command(flatten)]
    pub report: ReportOptions,
    #[command(flatten)]
    pub config: ConfigOptions,
    #[command(flatten)]
    pub speed: SpeedOptions,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let (stdin, mut paths): (Vec<_>, Vec<_>) = self.paths.into_iter().partition(|path| path.as_os_str() == "-");
        let reads_stdin = !stdin.is_empty() || self.stdin_name.is_some();
        if paths.is_empty() && !reads_stdin {
            paths.push(".".into());
        }
        let stdin_name = reads_stdin.then(|| self.stdin_name.as_deref().unwrap_or(Path::new("stdin")));
        self.options.scan_files(&paths, stdin_name, true)
    }
}

impl Options {
    /// Judges whole files under the work tree's policy.
    pub fn scan_files(
        &self,
        paths: &[PathBuf],
        stdin_name: Option<&Path>,
        names_beat_exclusions: bool,
    ) -> Result<Exit> {
        let project = Project::of_paths(paths)?;
        let config = self.config.load(&project)?;
        let judge = Judge { exhaustive: self.speed.exhaustive, ..Judge::new(&config) };
        let shown = self.report.shown();
        let scan = Scan { project: &project, judge, workers: &self.speed.workers(), shown, names_beat_exclusions };

        let mut outcomes = scan.paths(paths)?;
        if let Some(name) = stdin_name {
            let path = project.name(&project.absolute(name));
            let bytes = read_stdin()?;
            outcomes.push(Outcome::new(&path, &bytes, judge.named_file(&path, &bytes), shown));
        }
        let mut report = scan::gather(outcomes, self.report.fail_on.unwrap_or(config.policy.fail_on));
        report.judged = Judged { mode: "files", policy: Some(config.digest()), ..Judged::default() };
        self.report.deliver(&report, &config.rules, &project)
    }
}

pub fn read_stdin() -> Result<Vec<u8>> {
    input::read_from(io::stdin().lock(), 0, |_| false).map_err(|cause| Error::io("read", "stdin", cause))
}
