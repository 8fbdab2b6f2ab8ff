//! Finds the code in a file: the file itself, or the scripts inside a host such as a workflow.

mod script;

pub use script::{Action, Job, Part, Step, Template};

use crate::language::Language;
use crate::span::Span;

/// What a file holds.
#[derive(Debug)]
pub enum Content {
    /// The whole file is code.
    Source(Language),
    /// A host. `unreadable` lists parts that may hold code, each with a sentence that says why.
    Host { jobs: Vec<Job>, unreadable: Vec<(Span, String)> },
    /// Text with no code.
    Plain,
}

/// `path` counts from the root, with forward slashes.
pub fn extract(path: &str, text: &str) -> Content {
    let _ = text;
    match path.rsplit('.').next() {
        Some("py") => Content::Source(Language::Python),
        Some("js" | "mjs" | "cjs" | "jsx") => Content::Source(Language::JavaScript),
        Some("ts") => Content::Source(Language::TypeScript),
        Some("tsx") => Content::Source(Language::Tsx),
        Some("sh") => Content::Source(Language::Bash),
        _ => Content::Plain,
    }
}
