//! The options that say what to check and how, which several subcommands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::output::tell;
use crate::base::{Result, Workers};
use crate::policy::{Config, POLICY_FILE, Sources};
use crate::repo::WorkTree;
use crate::repo::input::Project;
use crate::report::Masked;

const MISNAMED_POLICIES: [&str; 5] =
    ["lychgate.yml", ".lychgate.yaml", ".lychgate.yml", "lychgate.toml", "lychgate.json"];

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Configuration")]
pub struct ConfigOptions {
    /// Read the policy from this file instead of lychgate.yaml
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Add a folder of rules and models (repeatable)
    #[arg(long, value_name = "DIR")]
    pub rules: Vec<PathBuf>,
}

impl ConfigOptions {
    pub fn sources(&self, project: &Project) -> Sources {
        project.sources(self.config.as_deref(), &self.rules)
    }

    /// The policy and the rules of the work tree.
    pub fn load(&self, project: &Project) -> Result<Config> {
        self.mention_misnamed_policy(project);
        Config::load(&WorkTree(&project.root), &self.sources(project))
    }

    pub fn mention_misnamed_policy(&self, project: &Project) {
        let misnamed = MISNAMED_POLICIES.into_iter().filter(|name| project.root.join(name).is_file());
        for name in misnamed.filter(|_| self.config.is_none()) {
            tell(Masked::from("warning: ") + name + " is not read. The policy's name is " + POLICY_FILE + ".\n");
        }
    }
}

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Speed")]
pub struct SpeedOptions {
    /// Use this many threads [default: one per core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// In a change, also judge the untouched code that a speed shortcut leaves out
    #[arg(long)]
    pub exhaustive: bool,
}

impl SpeedOptions {
    pub fn workers(&self) -> Workers {
        Workers::new(self.jobs, super::progress::watch)
    }

    /// For a run that shows its own progress.
    pub fn quiet_workers(&self) -> Workers {
        Workers::new(self.jobs, |_| Box::new(|| ()))
    }
}
