//! What the core reports.

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};
use smol_str::SmolStr;

use crate::rules::Rule;
use crate::span::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Note,
    Warning,
    Error,
}

impl Level {
    pub fn name(self) -> &'static str {
        match self {
            Level::Note => "note",
            Level::Warning => "warning",
            Level::Error => "error",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub rule: SmolStr,
    pub level: Level,
    pub message: String,
    /// More about this one finding. It may quote scanned text, so reports mask and escape it.
    pub detail: Option<String>,
    pub span: Span,
    /// From the source towards `span`, which is not repeated.
    pub trail: Vec<TrailStep>,
    /// Tells findings apart across a change. It may depend on a secret, so it is never shown.
    pub(crate) identity: Digest,
    /// Like the identity, but safe to show.
    pub fingerprint: Digest,
    /// How many distinct sources reach this place. One more of them is a new finding.
    pub(crate) sources: usize,
    /// When different values reach this place, the identity of each with its number of sources. A change is
    /// compared by these, so that taking one away does not make the rest new.
    pub(crate) flows: Vec<(Digest, usize)>,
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
            span,
            trail: Vec::new(),
            identity: fingerprint,
            fingerprint,
            sources: 1,
            flows: Vec::new(),
            needs_approval: rule.needs_approval,
            edits: Vec::new(),
        }
    }

    /// Makes the identity depend on text that may hold a secret.
    pub(crate) fn with_private_key(mut self, key: &str) -> Self {
        self.identity = Digest::of([self.identity.0.as_slice(), key.as_bytes()]);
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

/// A SHA-256 digest, shown in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Digest([u8; 32]);

impl Digest {
    /// The same as `sha256sum` gives.
    pub(crate) fn of_bytes(bytes: &[u8]) -> Self {
        Digest(Sha256::digest(bytes).into())
    }

    /// Like [`Digest::of_bytes`], for content that need not fit in memory.
    pub(crate) fn of_reader(mut reader: impl std::io::Read) -> std::io::Result<Self> {
        let (mut hasher, mut buffer) = (Sha256::new(), [0; 16 << 10]);
        loop {
            match reader.read(&mut buffer)? {
                0 => return Ok(Digest(hasher.finalize().into())),
                count => hasher.update(&buffer[..count]),
            }
        }
    }

    /// Each part is framed by its length, so moving a boundary changes the digest.
    pub(crate) fn of<T: AsRef<[u8]>>(parts: impl IntoIterator<Item = T>) -> Self {
        let mut hasher = Sha256::new();
        for part in parts {
            hasher.update((part.as_ref().len() as u64).to_le_bytes());
            hasher.update(part);
        }
        Digest(hasher.finalize().into())
    }
}

impl std::fmt::Display for Digest {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}
