//! The public forms of types that have since grown. Their users match and build them in full, so they never change.

use serde::{Deserialize, Serialize};

use super::Analysis;
use crate::base::{self, Options};
use crate::rules::RuleSet;

/// A language that can be asked for. Any other, such as PowerShell, is told from a file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Python,
    #[serde(alias = "js")]
    JavaScript,
    #[serde(alias = "ts")]
    TypeScript,
    Tsx,
    #[serde(alias = "shell", alias = "sh")]
    Bash,
}

impl Language {
    /// TypeScript shares JavaScript's semantics, models and rules.
    pub fn family(self) -> Language {
        Language::of(self.inner().family()).unwrap_or(self)
    }

    pub fn from_name(name: &str) -> Option<Language> {
        Language::of(base::Language::from_name(name)?)
    }

    pub fn name(self) -> &'static str {
        self.inner().name()
    }

    fn of(inner: base::Language) -> Option<Language> {
        let all = [Language::Python, Language::JavaScript, Language::TypeScript, Language::Tsx, Language::Bash];
        all.into_iter().find(|language| language.inner() == inner)
    }

    fn inner(self) -> base::Language {
        match self {
            Language::Python => base::Language::Python,
            Language::JavaScript => base::Language::JavaScript,
            Language::TypeScript => base::Language::TypeScript,
            Language::Tsx => base::Language::Tsx,
            Language::Bash => base::Language::Bash,
        }
    }
}

/// One file to judge.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    /// From the root, with forward slashes.
    pub path: &'a str,
    /// Decoded, without a byte order mark.
    pub text: &'a str,
    /// Overrides what the name and the shebang say.
    pub language: Option<Language>,
}

/// Judges one file by itself: what it imports from its project is not followed.
pub fn analyze(rules: &RuleSet, Input { path, text, language }: Input<'_>, options: Options<'_>) -> Analysis {
    super::analyze(rules, base::Input { path, text, language: language.map(Language::inner) }, options)
}
