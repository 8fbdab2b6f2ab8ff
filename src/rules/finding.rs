//! What the core reports.

use std::sync::Arc;

use smol_str::SmolStr;

use crate::base::{Digest, Level, Span};
use crate::rules::Rule;

#[derive(Clone, Debug)]
pub struct Finding {
    pub rule: SmolStr,
    pub level: Level,
    pub message: String,
    /// More about this one finding. It may quote scanned text, so reports mask and escape it.
    pub detail: Option<String>,
    /// What to do, in the rule's words for the language at hand.
    pub(crate) fix: String,
    pub span: Span,
    /// From the source towards `span`, which is not repeated. It has only the steps in this file.
    pub trail: Vec<TrailStep>,
    /// Of a flow across files, every step from the source to the sink, with `span` among them.
    pub(crate) journey: Vec<Stop>,
    /// When the sink is in another file, stands for the values that go there.
    pub(crate) entrance: Option<Digest>,
    /// Its values come only from a caller or from the machine.
    pub(crate) is_from_inside: bool,
    /// Tells findings apart across a change. It may depend on a secret, so it is never shown.
    pub(crate) identity: Digest,
    /// Like the identity, but safe to show.
    pub fingerprint: Digest,
    /// How many distinct sources reach this place. One more of them is a new finding.
    pub(crate) sources: usize,
    /// When different values reach this place, the identity of each with its number of sources. A change is
    /// compared by these, so that taking one away does not make the rest new.
    pub(crate) flows: Vec<(Digest, usize)>,
    /// Of a finding that stands for every use of some downloads, the identity of each.
    pub(crate) downloads: Vec<Digest>,
    /// A person must accept it; fixing the code is not the only way out.
    pub needs_approval: bool,
    /// A safe fix, when the rule declares one.
    pub edits: Vec<Edit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrailStep {
    pub span: Span,
    pub label: String,
}

/// A step of a flow across files.
#[derive(Clone, Debug)]
pub struct Stop {
    /// `None` for the file of the finding.
    pub file: Option<OtherFile>,
    pub span: Span,
    pub label: String,
}

/// A file that a finding in another one leads through.
#[derive(Clone, Debug)]
pub struct OtherFile {
    /// From the root.
    pub path: String,
    pub text: Arc<str>,
    /// Everything in it that a report must mask.
    pub secrets: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

impl Finding {
    /// `key` says what was found, in a form that survives moves and reformatting. It holds no secret.
    pub(crate) fn new(rule: &Rule, span: Span, key: &str) -> Self {
        let fingerprint = Digest::of([rule.id.as_str(), key]);
        Finding {
            rule: rule.id.clone(),
            level: rule.level,
            message: rule.message.clone(),
            detail: None,
            fix: rule.fix.clone(),
            span,
            trail: Vec::new(),
            journey: Vec::new(),
            entrance: None,
            is_from_inside: false,
            identity: fingerprint,
            fingerprint,
            sources: 1,
            flows: Vec::new(),
            downloads: Vec::new(),
            needs_approval: rule.needs_approval,
            edits: Vec::new(),
        }
    }

    /// Makes the identity depend on text that may hold a secret.
    pub(crate) fn with_private_key(mut self, key: &str) -> Self {
        self.identity = Digest::of([self.identity.as_bytes(), key.as_bytes()]);
        self
    }

    pub(crate) fn with_detail(mut self, detail: impl Into<String>) -> Self {
        self.detail = Some(detail.into());
        self
    }

    pub fn family(&self) -> &str {
        self.rule.split('/').next().unwrap_or_default()
    }
}
