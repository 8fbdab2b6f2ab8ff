//! The format of a rule.

use indexmap::IndexMap;
use serde::Deserialize;
use smol_str::SmolStr;

use crate::base::{Language, Level, OneOrMany};
use crate::rules::{LazyRegex, Pattern};

/// The keys of `fix_in`: the families of languages, and `workflow` for a `${{ }}` that is pasted into code.
pub const DIALECTS: [&str; 5] = ["python", "javascript", "bash", "powershell", "workflow"];

/// Something that is bad, and what to tell the author about it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// `family/name`.
    pub id: SmolStr,
    pub level: Level,
    #[serde(default)]
    pub cwe: OneOrMany<u32>,
    /// One sentence that says what was found.
    pub message: String,
    /// Why it matters.
    #[serde(default)]
    pub reason: String,
    /// One line that says what to do.
    pub fix: String,
    /// What to say instead about code in one of the [`DIALECTS`].
    #[serde(default)]
    pub(crate) fix_in: IndexMap<SmolStr, String>,
    /// Alternatives. A built-in rule that is detected in Rust has none.
    #[serde(default, rename = "match")]
    pub(crate) patterns: OneOrMany<Pattern>,
    /// Rules that say less about the same place, and give way to this one.
    #[serde(default)]
    pub(crate) supersedes: OneOrMany<SmolStr>,
    /// All uses of a download are one problem, which is reported at the first.
    #[serde(default)]
    pub(crate) once_per_download: bool,
    /// A person must accept what this rule finds.
    #[serde(default)]
    pub needs_approval: bool,
    /// The rule judges only the commands that an agent is about to run.
    #[serde(default)]
    pub agent_only: bool,
    /// Safe fixes. The first that applies is offered.
    #[serde(default)]
    pub(crate) edits: OneOrMany<Rewrite>,
    #[serde(default)]
    pub(crate) examples: Examples,
    /// It comes from one of the user's folders.
    #[serde(skip)]
    pub(crate) is_custom: bool,
}

impl Rule {
    pub fn family(&self) -> &str {
        self.id.split('/').next().unwrap_or_default()
    }

    /// The advice for every language, a line each.
    pub(crate) fn all_fixes(&self) -> String {
        let others = self.fix_in.iter().map(|(dialect, fix)| format!("\nFor {dialect}: {}", fix.trim()));
        others.fold(self.fix.trim().to_owned(), |all, fix| all + &fix)
    }

    pub(crate) fn fix_for(&self, dialect: &str) -> &str {
        self.fix_in.get(dialect).unwrap_or(&self.fix)
    }
}

/// A safe fix. It has `replace` or `escape`, and `with`; or else a `recipe`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rewrite {
    pub language: Language,
    /// Matches the finding's source text. Its group `value`, or else the whole match, is replaced.
    pub replace: Option<LazyRegex>,
    /// The same, for the source that follows the known text before each value spliced into a shell command.
    pub escape: Option<LazyRegex>,
    /// The new text, in which `${name}` is a group.
    #[serde(default)]
    pub with: String,
    /// A line that the new text needs at the top of the file.
    pub import: Option<String>,
    pub recipe: Option<Recipe>,
}

/// A fix that needs more than a regex. `docs/fixes.md` describes each.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Recipe {
    ArgumentList,
    BoundValues,
    StepVariable,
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
    /// The hosts that are allowed while the examples run.
    pub egress: Option<Vec<String>>,
}

/// A map of one entry, from a language (`python`) or a file's path (`.mcp.json`) to the text.
pub type Example = IndexMap<String, String>;
