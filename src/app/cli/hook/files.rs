//! `lychgate hook files`

use std::path::PathBuf;

use super::{judge_staged, variable};
use crate::app::cli::Exit;
use crate::app::cli::change::incoming_commits;
use crate::app::cli::scan::Options;
use crate::base::Result;
use crate::repo::changes::Repository;
use crate::repo::input::Project;

/// For the pre-commit tool: judge the change if there is a sign of one, or else scan the files whole
#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    options: Options,
}

impl Arguments {
    /// A change is judged whole. The list of files lacks deletions and links, and is filtered by a
    /// configuration that the change itself can edit.
    pub fn run(self) -> Result<Exit> {
        let project = Project::current()?;
        if let Some((from, to)) = variable("PRE_COMMIT_FROM_REF").zip(variable("PRE_COMMIT_TO_REF")) {
            let repository = Repository::open(&project)?;
            return self.options.gate_change(&repository, &repository.range(&from, &to)?, &[], None);
        }
        // Under `run --all-files` the index equals HEAD, so judging it would pass anything.
        if variable("GIT_INDEX_FILE").is_some() || self.files.is_empty() {
            return judge_staged(&self.options, &incoming_commits());
        }
        let (report, config) = self.options.scan_files(&project, &self.files, None, &Default::default(), false)?;
        self.options.report.deliver(&report, &config.rules, &project)
    }
}
