//! The languages that lower to the IR.

use serde::{Deserialize, Serialize};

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
    #[serde(alias = "pwsh")]
    PowerShell,
    /// A command line that is given to Windows' `cmd`. No file is in this language.
    #[serde(skip)]
    Cmd,
}

impl Language {
    /// TypeScript shares JavaScript's semantics, models and rules, and `cmd` those of Bash.
    pub fn family(self) -> Language {
        match self {
            Language::TypeScript | Language::Tsx => Language::JavaScript,
            Language::Cmd => Language::Bash,
            other => other,
        }
    }

    /// Its files are run or sourced by their paths, and export nothing.
    pub fn is_shell(self) -> bool {
        matches!(self.family(), Language::Bash | Language::PowerShell)
    }

    pub fn from_name(name: &str) -> Option<Language> {
        Some(match name {
            "python" => Language::Python,
            "javascript" | "js" => Language::JavaScript,
            "typescript" | "ts" => Language::TypeScript,
            "tsx" => Language::Tsx,
            "bash" | "shell" | "sh" => Language::Bash,
            "powershell" | "pwsh" => Language::PowerShell,
            _ => return None,
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Language::Python => "python",
            Language::JavaScript => "javascript",
            Language::TypeScript => "typescript",
            Language::Tsx => "tsx",
            Language::Bash => "bash",
            Language::PowerShell => "powershell",
            Language::Cmd => "cmd",
        }
    }
}
