//! The rows of `rules/data/pipelines.yaml`, which docs/hosts.md explains.

use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::Deserialize;
use smol_str::SmolStr;

use crate::base::builtin_data;

pub static PIPELINES: LazyLock<IndexMap<SmolStr, Pipeline>> = LazyLock::new(|| builtin_data!("pipelines"));

pub type Paths = Vec<SmolStr>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pipeline {
    pub jobs: Paths,
    pub steps: Paths,
    pub nested: Paths,
    pub scripts: Vec<Script>,
    pub env: Paths,
    pub folder: Paths,
    pub shell: Paths,
    pub references: Vec<Reference>,
    /// A job's scripts are lines of one shell.
    pub one_shell: bool,
    /// The steps of that shell which go on after a line has failed.
    pub goes_on: Paths,
    /// A job takes from the root the steps that it does not have.
    pub inherits: bool,
    /// A pattern for the marks before a command, which the host takes off.
    pub marks: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Script {
    pub at: Paths,
    /// Patterns, in lower case, for the nearest value at each path.
    pub when: IndexMap<SmolStr, Vec<SmolStr>>,
    pub shell: SmolStr,
    /// It is split into words, and no shell reads it.
    pub words: bool,
    /// The host reads its output, so that printing is not logging.
    pub captured: bool,
}

/// One way in which the host pastes values into a script. Patterns are for the text between `open` and `close`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Reference {
    pub open: SmolStr,
    pub close: SmolStr,
    /// What stands for `open` itself.
    pub escaped: Option<SmolStr>,
    /// What is surely a reference. Anything else is one only if it has a value.
    pub names: Vec<SmolStr>,
    /// For each prefix of a name, the keys under which the file defines the rest.
    pub defined: IndexMap<SmolStr, Paths>,
    /// The prefixes of names of the environment's variables.
    pub environment: Vec<SmolStr>,
    /// Functions that give a boolean or quoted text.
    pub harmless: Vec<SmolStr>,
    /// Free text with this prefix is chosen by whoever starts a run, if the root has one of the keys.
    pub inputs: IndexMap<SmolStr, Paths>,
    /// What starts a part of the script that may be left out, starts its next arm, and ends it.
    pub starts: Vec<SmolStr>,
    pub continues: Vec<SmolStr>,
    pub ends: Vec<SmolStr>,
}
