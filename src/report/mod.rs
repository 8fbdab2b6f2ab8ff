//! The result of a run, and its text in each format. Nothing here does I/O.
//!
//! Callers hand over raw text: every format masks secrets and defuses scanned text by itself.

mod annotations;
mod concise;
mod diff;
mod entry;
mod escape;
mod excerpt;
mod human;
mod json;
mod lines;
mod markdown;
mod mask;
mod outcome;
mod sarif;
mod summary;
#[cfg(test)]
mod tests;

pub use diff::diff;
pub use entry::counted;
pub use escape::printable;
pub use human::render_error;
pub use lines::{Encoding, LineIndex, Position};
pub use markdown::rule_help;
pub use mask::{Masked, Masker};
pub use outcome::{Outcome, gather};

use crate::base::{Digest, Level, Span};
use crate::rules::{Finding, RuleSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Annotated source for a terminal
    Human,
    /// One line for each finding
    Concise,
    /// SARIF 2.1.0 for code scanning
    Sarif,
    /// Versioned JSON
    Json,
    /// GitHub Actions annotations
    Github,
    /// A GitHub Actions step summary
    Markdown,
}

/// How the formats for a terminal look.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style<'a> {
    pub color: bool,
    /// The current folder, counted from the root. Empty for the root.
    pub folder: &'a str,
    /// Counts by rule stand in for the findings. JSON has both.
    pub statistics: bool,
}

impl Style<'_> {
    /// `code` is the parameter of an ANSI sequence.
    fn paint(self, code: &str, text: &str) -> String {
        if self.color { format!("\x1b[{code}m{text}\x1b[0m") } else { text.to_owned() }
    }

    fn paint_level(self, level: Level, text: &str) -> String {
        let code = match level {
            Level::Error => "31",
            Level::Warning => "33",
            Level::Note => "36",
        };
        self.paint(code, text)
    }

    /// A path from the root as seen from the current folder, fit to print.
    pub fn name(self, path: &str) -> String {
        if std::path::Path::new(path).has_root() {
            return printable(path);
        }
        let mut from = self.folder.split('/').filter(|part| !matches!(*part, "" | ".")).peekable();
        let mut to = path.split('/').peekable();
        while from.next_if(|part| to.peek() == Some(part)).is_some() {
            to.next();
        }
        printable(&from.map(|_| "..").chain(to).collect::<Vec<_>>().join("/"))
    }
}

#[derive(Debug, Default)]
pub struct Report {
    /// The files that have findings to show, in any order.
    pub files: Vec<FileReport>,
    /// The secrets of other files, which a finding may quote all the same.
    pub other_secrets: Vec<String>,
    pub analyzed: usize,
    pub secrets_only: usize,
    /// How many were searched, in a scan of the history.
    pub commits: Option<usize>,
    pub skipped: Vec<Skipped>,
    pub hidden: Hidden,
    pub blocked: bool,
    pub judged: Judged,
    /// What the change lets the code do that it could not do before.
    pub capabilities: Vec<Capability>,
    /// Closing advice, one paragraph each.
    pub advice: Vec<String>,
}

#[derive(Debug, Default)]
pub struct FileReport {
    /// From the root, with forward slashes.
    pub path: String,
    /// The decoded text that the spans count in. Empty for a deleted file.
    pub text: String,
    /// Everything to mask, from [`crate::Analysis::secrets`].
    pub secrets: Vec<Span>,
    /// A finding with the default span is about the file as a whole.
    pub findings: Vec<Finding>,
    /// Of the bytes that were read. It is withheld when the file has a secret, which could be guessed from it.
    pub digest: Option<Digest>,
    /// The commit that held this text, when it is not the judged head.
    pub commit: Option<String>,
    pub deleted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Skipped {
    pub path: String,
    /// A few words that many files can share, such as "binary" or "excluded".
    pub reason: String,
}

/// How many findings are left out of the report, by cause.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub struct Hidden {
    pub notes: usize,
    pub waived: usize,
    /// Already there before the change.
    pub existing: usize,
    /// Of rules that were not asked for.
    pub unselected: usize,
}

/// What the verdict is about, so that it can be reproduced.
#[derive(Clone, Debug, Default)]
pub struct Judged {
    /// `files`, `history`, `staged`, `since`, `range` or `patch`.
    pub mode: &'static str,
    /// The commits that the change was compared with.
    pub bases: Vec<String>,
    pub head: Option<String>,
    /// Of the rules and the policy in force.
    pub policy: Option<Digest>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Capability {
    pub path: String,
    /// Such as "runs processes" or "contacts api.example.com".
    pub ability: String,
}

impl Report {
    pub fn render(&self, format: Format, rules: &RuleSet, style: Style<'_>) -> Masked {
        let view = entry::View::new(self, rules);
        Masked(match format {
            Format::Human | Format::Concise if style.statistics => summary::with_counts(&view, style),
            Format::Human => human::render(&view, style),
            Format::Concise => concise::render(&view, style),
            Format::Sarif => sarif::render(&view),
            Format::Json => json::render(&view, style.statistics),
            Format::Github => annotations::render(&view),
            Format::Markdown => markdown::render(&view),
        })
    }
}
