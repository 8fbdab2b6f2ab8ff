//! The format of a rule.

use indexmap::IndexMap;
use serde::Deserialize;
use smol_str::SmolStr;

use super::OneOrMany;
use crate::finding::Level;
use crate::language::Language;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// `family/name`.
    pub id: SmolStr,
    pub level: Level,
    pub cwe: OneOrMany<u32>,
    /// One sentence that says what was found.
    pub message: String,
    /// Why it matters.
    pub reason: String,
    /// One line that says what to do.
    pub fix: String,
    /// Alternatives. A built-in rule that is detected in Rust has none.
    #[serde(default, rename = "match")]
    pub(crate) patterns: OneOrMany<Pattern>,
    /// Rules that say less about the same place, and give way to this one.
    #[serde(default)]
    pub(crate) supersedes: OneOrMany<SmolStr>,
    /// A person must accept what this rule finds.
    #[serde(default)]
    pub needs_approval: bool,
    /// The rule judges only the commands that an agent is about to run.
    #[serde(default)]
    pub agent_only: bool,
    #[serde(default)]
    pub(crate) examples: Examples,
}

/// One way for a rule to match. It names exactly one of the first six keys.
#[derive(Debug, Deserialize)]
pub struct Pattern {
    #[serde(default)]
    pub effect: OneOrMany<SmolStr>,
    #[serde(default)]
    pub call: OneOrMany<SmolStr>,
    #[serde(default)]
    pub command: OneOrMany<SmolStr>,
    pub regex: Option<String>,
    pub query: Option<String>,
    #[serde(default)]
    pub setting: OneOrMany<String>,

    /// The language of the code that has the effect.
    #[serde(default)]
    pub language: OneOrMany<Language>,
    /// Globs that the file's path must match.
    #[serde(default)]
    pub files: OneOrMany<String>,
    /// Tests on the effect's arguments, or on a setting's `value`.
    #[serde(flatten)]
    pub arguments: IndexMap<SmolStr, serde_json::Value>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Examples {
    /// Each must get a finding of this rule.
    #[serde(default)]
    pub flag: Vec<Example>,
    /// None may get a finding of this rule, nor any error. One of them shows the advised fix.
    #[serde(default)]
    pub pass: Vec<Example>,
}

/// A map of one entry, from a language (`python`) or a file's path (`.mcp.json`) to the text.
pub type Example = IndexMap<String, String>;
