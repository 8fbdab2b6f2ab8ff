//! Rules say what is bad and models say what things do. Both are YAML.

mod catalogue;
mod finding;
mod formula;
pub mod load;
mod model;
mod models;
mod pattern;
mod rule;
mod test;
pub mod validate;

pub use catalogue::{EFFECTS, PLACES, PRIMITIVES, RESERVED};
pub use finding::{Edit, Finding, OtherFile, Stop, TrailStep};
pub use formula::Formula;
pub use model::{EffectModel, LibraryModel, ParameterTest, ProgramModel, Syntax};
pub use models::{Library, Models, matches_api};
pub use pattern::{Pattern, Stake};
pub use rule::{DIALECTS, Example, Recipe, Rewrite, Rule};
pub use test::{Egress, Keys, LazyRegex, Position, Test};
pub use validate::At;

use self::load::{Definition, Item};
use crate::base::{Digest, Result, parse_builtin};
use crate::secrets::Detector;

/// The path and the text of each file under `rules/`. A scan uses the JSON instead.
const BUILTIN_FILES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// Ends the id of a built-in rule whose own id one of the user's rules has.
const DISPLACED: &str = ".builtin";

/// A YAML file from one of the user's rule folders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleFile {
    pub path: String,
    pub text: String,
}

/// The built-in rules and models, and the user's.
pub struct RuleSet {
    rules: Vec<Rule>,
    models: Models,
    secret_detector: Detector,
    /// The API paths that `call` patterns name.
    watched_calls: Vec<smol_str::SmolStr>,
    /// One for each of the user's files.
    file_digests: Vec<Digest>,
}

impl RuleSet {
    pub fn builtin() -> Self {
        RuleSet::with_entries(Vec::new())
    }

    /// The built-in set with more rules and models. The error is the first mistake in the files.
    pub fn with_files(files: &[RuleFile]) -> Result<Self> {
        let mut entries = Vec::new();
        for file in files.iter().filter(|file| !is_builtin_file(file)) {
            entries.extend(load::entries(file)?);
        }
        if let Some(mistake) = validate::mistakes(&entries, &builtin_rules()).into_iter().next() {
            return Err(mistake);
        }
        let file_digests = files.iter().map(|file| Digest::of([&file.text])).collect();
        Ok(RuleSet { file_digests, ..RuleSet::with_entries(entries) })
    }

    pub(crate) fn with_entries(entries: Vec<Definition<'_>>) -> Self {
        let (mut rules, mut libraries, mut programs) = (builtin_rules(), Vec::new(), Vec::new());
        let mut formats = Vec::new();
        for entry in entries {
            match entry.item {
                Item::Rule(mut rule) => {
                    // Code scanning wants a full description of every rule.
                    if rule.reason.is_empty() {
                        rule.reason = "It breaks one of this project's own rules.".to_owned();
                    }
                    // The user's rule had the id first. Both apply, so that a new file switches nothing off.
                    if let Some(builtin) = rules.iter_mut().find(|it| it.id == rule.id && !it.is_custom) {
                        builtin.id = smol_str::format_smolstr!("{}{DISPLACED}", rule.id);
                    }
                    rules.push(Rule { is_custom: true, ..rule });
                }
                Item::Library(model) => libraries.push(*model),
                Item::Program(model) => programs.push(*model),
                Item::Token(format) => formats.push(format),
            }
        }
        let patterns = rules.iter().flat_map(|rule| rule.patterns.iter());
        let watched_calls = patterns.flat_map(|pattern| pattern.call.iter().cloned()).collect();
        RuleSet {
            rules,
            models: Models::with_user_models(libraries, programs),
            secret_detector: Detector::new(formats),
            watched_calls,
            file_digests: Vec::new(),
        }
    }

    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    pub fn rule(&self, id: &str) -> Option<&Rule> {
        self.rules.iter().find(|rule| rule.id == id)
    }

    /// Changes with any rule or model, built-in or not.
    pub fn digest(&self) -> Digest {
        let files = self.file_digests.iter().map(Digest::to_string);
        Digest::of([env!("BUILTIN_RULES_HASH").to_owned()].into_iter().chain(files))
    }

    /// A rule that is detected in Rust, and so must exist.
    pub(crate) fn required(&self, id: &str) -> &Rule {
        let is_it = |rule: &&Rule| !rule.is_custom && rule.id.strip_suffix(DISPLACED).unwrap_or(&rule.id) == id;
        self.rules.iter().find(is_it).unwrap_or_else(|| panic!("{id} is missing from rules/"))
    }

    pub(crate) fn models(&self) -> &Models {
        &self.models
    }

    pub(crate) fn secret_detector(&self) -> &Detector {
        &self.secret_detector
    }

    /// Whether some rule needs a `call` effect for this API path.
    pub(crate) fn watches_call(&self, path: &str) -> bool {
        matches_api(&self.watched_calls, path)
    }
}

fn builtin_rules() -> Vec<Rule> {
    parse_builtin(include_str!(concat!(env!("OUT_DIR"), "/rules.json")))
}

/// The built-in rules with their examples, which a scan leaves out.
pub fn builtin_rules_with_examples() -> Vec<Rule> {
    parse_builtin(include_str!(concat!(env!("OUT_DIR"), "/rules-with-examples.json")))
}

pub fn builtin_files() -> impl Iterator<Item = RuleFile> {
    BUILTIN_FILES.iter().map(|&(path, text)| RuleFile { path: path.to_owned(), text: text.to_owned() })
}

/// An exact copy of a built-in file adds nothing, so it is passed over instead of clashing with the original.
pub fn is_builtin_file(file: &RuleFile) -> bool {
    BUILTIN_FILES.iter().any(|(_, text)| *text == file.text)
}
