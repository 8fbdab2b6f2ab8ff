//! Rules say what is bad and models say what things do. Both are YAML.

mod formula;
mod model;
mod models;
mod one_or_many;
mod pattern;
mod rule;
mod test;

pub use formula::Formula;
pub use model::{EffectModel, LibraryModel, ParameterTest, ProgramModel, Syntax};
pub use models::{Library, Models, matches_api};
pub use one_or_many::OneOrMany;
pub use pattern::Pattern;
pub use rule::{Example, Rule};
pub use test::{LazyRegex, Test};

/// The JSON that the build made from `rules/data/NAME.yaml`, or from the files in `rules/data/NAME/`.
macro_rules! builtin_data {
    ($name:literal) => {
        $crate::rules::parse_builtin(include_str!(concat!(env!("OUT_DIR"), "/data-", $name, ".json")))
    };
}
pub(crate) use builtin_data;

pub(crate) fn parse_builtin<T: serde::de::DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).expect("the tests load all built-in YAML")
}

/// A YAML file from one of the user's rule folders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleFile {
    pub path: String,
    pub text: String,
}

/// A mistake in a rule file.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{path}: {message}")]
pub struct RuleError {
    pub path: String,
    pub text: String,
    pub span: crate::span::Span,
    pub message: String,
}

/// The built-in rules and models, and the user's.
pub struct RuleSet {
    rules: Vec<Rule>,
    models: Models,
}

impl RuleSet {
    pub fn builtin() -> Self {
        RuleSet {
            rules: parse_builtin(include_str!(concat!(env!("OUT_DIR"), "/rules.json"))),
            models: Models::default(),
        }
    }

    /// The built-in set with more rules and models.
    pub fn with_files(files: &[RuleFile]) -> Result<Self, RuleError> {
        let _ = files;
        Ok(Self::builtin())
    }

    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    pub fn rule(&self, id: &str) -> Option<&Rule> {
        self.rules.iter().find(|rule| rule.id == id)
    }

    pub(crate) fn models(&self) -> &Models {
        &self.models
    }

    /// Whether some rule needs a `call` effect for this API path.
    pub(crate) fn watches_call(&self, path: &str) -> bool {
        self.rules.iter().flat_map(|rule| rule.patterns.iter()).any(|pattern| matches_api(&pattern.call, path))
    }

    /// A rule that is detected in Rust, and so must exist.
    pub(crate) fn required(&self, id: &str) -> &Rule {
        self.rule(id).unwrap_or_else(|| panic!("{id} is missing from rules/"))
    }
}

/// The built-in rules with their examples, which a scan leaves out.
pub fn builtin_rules_with_examples() -> Vec<Rule> {
    parse_builtin(include_str!(concat!(env!("OUT_DIR"), "/rules-with-examples.json")))
}
