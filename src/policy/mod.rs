//! A project's choices: `lychgate.yaml`, its rule folders and its waivers.

mod check;
mod config;
mod judge;
mod mend;
mod waiver;

use indexmap::IndexMap;
use serde::Deserialize;

pub use check::{Files, mistakes};
pub use config::{Config, Sources, read_policy, read_rule_files};
pub use judge::{Judge, Status, Verdict};
pub use mend::Draft;
pub use waiver::{Waiver, may_hold_waiver, waive};

use crate::base::{Glob, Language, Level, OneOrMany, Result};
use crate::rules::Finding;

pub const POLICY_FILE: &str = "lychgate.yaml";

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default, expecting = "a map of settings")]
pub struct Policy {
    pub fail_on: FailOn,
    pub exclude: Vec<Glob>,
    /// For files whose name and shebang tell nothing. The last match wins.
    pub languages: IndexMap<Glob, Language>,
    /// Folders of rules and models, from the root.
    pub rules: Vec<String>,
    /// The last match wins.
    pub overrides: Vec<Override>,
    pub trusted_urls: Vec<String>,
    pub egress: Option<Egress>,
    pub protected: Vec<Glob>,
}

/// The lowest level that blocks. They are ordered from strict to loose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum FailOn {
    Warning,
    #[default]
    Error,
    Never,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a map with `level`, and optionally `rules`, `paths` and `reason`")]
pub struct Override {
    /// Ids, or `family/*`. All, when absent.
    pub rules: Option<OneOrMany<String>>,
    /// All, when absent.
    pub paths: Option<OneOrMany<Glob>>,
    pub level: Setting,
    pub reason: Option<String>,
}

/// What an override makes of a finding. They are ordered from loose to strict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Setting {
    Off,
    Note,
    Warning,
    Error,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default, expecting = "a map with `allow`")]
pub struct Egress {
    pub allow: Vec<String>,
}

impl Policy {
    /// `path` names the file in errors.
    pub fn parse(path: &str, text: &str) -> Result<Self> {
        crate::base::yaml::parse::<Option<Policy>>(path, text).map(Option::unwrap_or_default)
    }

    pub fn excludes(&self, path: &str) -> bool {
        self.exclude.iter().any(|glob| glob.matches(path))
    }

    pub fn language(&self, path: &str) -> Option<Language> {
        self.languages.iter().rev().find(|(glob, _)| glob.matches(path)).map(|(_, language)| *language)
    }

    /// Gives findings the level that the overrides set, and drops those turned off. `gate` findings keep theirs.
    pub fn apply_overrides(&self, path: &str, findings: &mut Vec<Finding>) {
        findings.retain_mut(|finding| {
            let applies = |entry: &&Override| entry.names(&finding.rule) && entry.reaches(path);
            let last = self.overrides.iter().rev().find(applies).filter(|_| finding.family() != "gate");
            let level = last.map_or(Some(finding.level), |entry| entry.level.level());
            level.map(|level| finding.level = level).is_some()
        });
    }
}

impl Override {
    pub fn names(&self, rule: &str) -> bool {
        self.rules.as_ref().is_none_or(|patterns| patterns.iter().any(|it| it == "*" || names_rule(it, rule)))
    }

    pub fn reaches(&self, path: &str) -> bool {
        self.paths.as_ref().is_none_or(|globs| globs.iter().any(|glob| glob.matches(path)))
    }
}

impl From<Level> for Setting {
    fn from(level: Level) -> Self {
        match level {
            Level::Note => Setting::Note,
            Level::Warning => Setting::Warning,
            Level::Error => Setting::Error,
        }
    }
}

impl Setting {
    pub fn name(self) -> &'static str {
        self.level().map_or("off", Level::name)
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Setting::Off => None,
            Setting::Note => Some(Level::Note),
            Setting::Warning => Some(Level::Warning),
            Setting::Error => Some(Level::Error),
        }
    }
}

impl FailOn {
    pub fn blocks(self, level: Level) -> bool {
        match self {
            FailOn::Warning => level >= Level::Warning,
            FailOn::Error => level == Level::Error,
            FailOn::Never => false,
        }
    }
}

/// `pattern` is an id or `family/*`.
pub fn names_rule(pattern: &str, rule: &str) -> bool {
    pattern == rule || pattern.strip_suffix("/*").is_some_and(|family| rule.split('/').next() == Some(family))
}
