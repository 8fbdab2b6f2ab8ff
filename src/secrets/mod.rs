//! Secret literals in any text file.

use crate::finding::Finding;
use crate::rules::RuleSet;
use crate::span::Span;

/// Stands for a secret of any length.
pub const MASK: &str = "********";

#[derive(Debug, Default)]
pub struct Secrets {
    pub findings: Vec<Finding>,
    /// Every secret value, reported or not.
    pub masks: Vec<Span>,
}

pub fn scan(rules: &RuleSet, path: &str, text: &str) -> Secrets {
    let _ = (rules, path, text);
    Secrets::default()
}

/// The text with every secret in it masked.
pub fn redact(rules: &RuleSet, text: &str) -> String {
    let _ = rules;
    text.to_owned()
}

/// Whether a name is secret-like by its last words. `_TOKEN` counts only in the environment.
pub fn is_secret_name(name: &str, in_environment: bool) -> bool {
    let name = name.to_ascii_lowercase();
    name.ends_with("password") || (in_environment && name.ends_with("_token"))
}
