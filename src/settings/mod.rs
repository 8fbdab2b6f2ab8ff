//! Agents' settings are code: rules on their values, on their permission lists, and on what a change does to them.

mod changes;
mod definitions;
mod entries;
mod hidden_text;

pub use changes::changes;

use crate::analyze::{Input, Options};
use crate::extract;
use crate::finding::Finding;
use crate::rules::RuleSet;
use crate::{limits, secrets};

/// How much of a value a finding quotes.
const QUOTED_BYTES: usize = 120;

pub fn findings(rules: &RuleSet, input: Input<'_>, options: Options<'_>) -> Vec<Finding> {
    let _ = options;
    let mut findings = Vec::new();
    if input.text.len() > limits::SOURCE_BYTES {
        return findings;
    }
    let host = extract::host(input.path).filter(|host| host.kind.is_some());
    let document = host.map(|host| host.parse(input.text));
    if let Some((host, document)) = host.zip(document.as_ref()) {
        findings.extend(entries::findings(rules, host, &crate::permissions::entries(host, document)));
    }
    findings.extend(hidden_text::findings(rules, input, host.zip(document.as_ref())));
    findings
}

/// Scanned text as a finding may show it: short, and without its secrets.
fn quoted(rules: &RuleSet, text: &str) -> String {
    let text = secrets::redact(rules, text);
    let shown = &text[..text.floor_char_boundary(QUOTED_BYTES)];
    format!("`{shown}{}`", if shown.len() < text.len() { "…" } else { "" })
}
