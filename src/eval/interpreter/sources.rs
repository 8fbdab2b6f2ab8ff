//! Where holes come from: sources, the environment, and code that is not in the file.

use std::sync::LazyLock;

use serde::Deserialize;
use smol_str::SmolStr;

use crate::base::{Language, Origin, Sender, builtin_data, is_secret_name, secret_names};
use crate::eval::machine::Machine;
use crate::eval::values::{Fact, Hazards, Hole, Id, Source, Taint, Text, Value};

/// The label of what no model and no code in the file explains.
pub const UNRESOLVED: &str = "a value from elsewhere";

/// Last words of fields that sit beside a secret without being one.
const PUBLIC_FIELDS: [&str; 19] = [
    "context",
    "server",
    "namespace",
    "length",
    "size",
    "id",
    "name",
    "username",
    "user",
    "email",
    "host",
    "hostname",
    "port",
    "region",
    "type",
    "scope",
    "scopes",
    "expiry",
    "expiration",
];

#[derive(Deserialize)]
struct Senders {
    model: Vec<String>,
    remote: Vec<String>,
}

static SENDERS: LazyLock<Senders> = LazyLock::new(|| builtin_data!("senders"));

impl Machine<'_> {
    fn sender(&self, origin: Origin, label: &str) -> Sender {
        let is_listed = |labels: &[String]| labels.iter().any(|own| own == label);
        match self.site().language.family() {
            Language::Python | Language::JavaScript if origin.is_untrusted() => match origin {
                Origin::Untrusted if is_listed(&SENDERS.model) => Sender::Model,
                Origin::Untrusted if !is_listed(&SENDERS.remote) => Sender::Client,
                _ => Sender::Remote,
            },
            _ => Sender::Unnamed,
        }
    }

    /// A value that arises at the current site. `label` is a noun phrase.
    pub fn source(&mut self, origin: Origin, label: &str, detail: &str) -> Hole {
        let id = self.formulas.source_id.take().unwrap_or_else(|| self.fresh_id());
        self.source_with_id(id, origin, label, detail)
    }

    pub fn source_with_id(&self, id: Id, origin: Origin, label: &str, detail: &str) -> Hole {
        if origin.is_untrusted() || matches!(origin, Origin::Credential | Origin::CredentialFile) {
            self.calls.notable_sources.update(|count| count + 1);
        }
        let source = Source { id, label: label.into(), detail: detail.into(), place: self.site().place };
        Hole::new(id, vec![Taint::new(origin, source).sent_by(self.sender(origin, label))])
    }

    /// Whether any value can be an outsider's input or a credential yet. Until then much work can be spared.
    pub fn has_notable_sources(&self) -> bool {
        self.calls.notable_sources.get() > 0
    }

    pub fn unresolved(&mut self) -> Hole {
        let id = self.fresh_id();
        self.source_with_id(id, Origin::Local, UNRESOLVED, "")
    }

    /// A local value, which is a credential as well when `is_secret`.
    pub fn local_setting(&self, id: Id, label: &str, name: &str, is_secret: bool) -> Hole {
        let mut hole = self.source_with_id(id, Origin::Local, label, name);
        if is_secret {
            hole.absorb(self.source_with_id(id, Origin::Credential, label, name).taints());
        }
        hole
    }

    pub fn download(&mut self, url: &Value) -> Value {
        let urls = self.freeze(url).texts();
        let urls = if urls.is_empty() { vec![Text::from(Hole::harmless())] } else { urls };
        let id = self.fresh_id();
        let each = |url: &Text| {
            self.record.add_download(id, url.identity());
            // Each URL has a hole of its own, so that a trusted one cannot stand for another.
            Hole {
                id: Id::of((id, url.render())),
                ..self.source_with_id(id, Origin::Download, "a download", &url.render())
            }
            .into()
        };
        Value::any(urls.iter().map(each).collect::<Vec<_>>())
    }

    /// A hash of the value. It remembers which download it could verify.
    pub fn digest(&mut self, value: &Value) -> Value {
        let hashed = self.origins(value);
        let mut id = hashed.taint(Origin::Download).or(hashed.taint(Origin::Digest)).map(|taint| taint.source.id);
        self.freeze(value).each_hole(&mut |hole| id = id.or(hole.has(Origin::Untrusted).then_some(hole.id)));
        id.map_or_else(Value::harmless, |id| self.source_with_id(id, Origin::Digest, "a digest", "").into())
    }

    /// What a passed checksum or signature check of the value proves.
    pub fn verification_facts(&mut self, value: &Value) -> Vec<Fact> {
        let mut facts = Vec::new();
        self.freeze(value).each_hole(&mut |hole| {
            let checked =
                hole.taints().iter().filter(|taint| matches!(taint.origin, Origin::Download | Origin::Digest));
            facts.extend(checked.map(|taint| Fact::Verified(taint.source.id)));
        });
        facts
    }

    /// A value computed from all of these, with all their origins.
    pub fn derive<'v>(&mut self, values: impl IntoIterator<Item = &'v Value>) -> Hole {
        let mut derived = Hole::new(self.fresh_id(), Vec::new());
        for value in values {
            let origins = self.origins(value);
            derived.absorb(origins.taints());
            derived.oversized |= origins.oversized;
        }
        derived
    }

    /// The result of a call that nothing explains: local, with its arguments' origins except secrets.
    pub fn unresolved_result<'v>(&mut self, inputs: impl IntoIterator<Item = &'v Value>) -> Hole {
        let result = self.derive(inputs).keeping(|taint| !taint.origin.is_secret() && taint.origin != Origin::Encoded);
        let mut result = result.without(Hazards::DIRECT);
        if !result.has(Origin::Local) {
            result.absorb(self.unresolved().taints());
        }
        result
    }

    /// A field of an unknown value.
    pub fn field_of_hole(&mut self, hole: &Hole, name: &SmolStr) -> Value {
        if hole.is_environment {
            return self.environment_variable(name);
        }
        let field = Hole { spliced: false, ..hole.part(name) };
        if !field.taints().iter().any(|taint| taint.origin.is_secret()) {
            return self.named(field.into(), name);
        }
        let last_word = secret_names::words(name).next().unwrap_or_default().to_ascii_lowercase();
        // In a file of settings such as `.env`, only the secret-named ones are secret.
        let is_setting = name.chars().all(|c| !c.is_ascii_lowercase()) && !is_secret_name(name, true);
        let is_public = is_setting || PUBLIC_FIELDS.contains(&last_word.as_str());
        let kept = field.keeping(|taint| match taint.origin {
            Origin::SecretName => false,
            origin => !(origin.is_secret() && is_public),
        });
        self.named(kept.into(), name)
    }

    /// Marks an unknown value that is given a secret-like name.
    pub fn named(&self, value: Value, name: &str) -> Value {
        let is_opaque = |value: &Value| match value {
            Value::Api(api) => matches!(api.data, Value::Unknown(_)),
            other => matches!(other, Value::Unknown(_)),
        };
        if !value.alternatives().iter().any(is_opaque) || self.in_formula() || !is_secret_name(name, false) {
            return value;
        }
        value.map_holes(&mut |hole| {
            let mut marked = hole.clone();
            if !hole.has(Origin::Credential) && !hole.has(Origin::Digest) {
                marked.absorb(self.source_with_id(hole.id, Origin::SecretName, "a secret-named value", name).taints());
            }
            marked
        })
    }
}
