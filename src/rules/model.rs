//! The format of models: what library calls and programs do.

use indexmap::IndexMap;
use serde::Deserialize;
use smol_str::SmolStr;

use crate::base::{Language, OneOrMany, glob};
use crate::rules::Formula;

type Names = OneOrMany<SmolStr>;

/// Has one of `call`, `value`, `assign` and `parameter`.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct LibraryModel {
    pub call: Names,
    pub value: Names,
    pub assign: Names,
    pub parameter: Option<Box<ParameterTest>>,
    pub language: Option<Language>,
    /// Each is a name for formulas, and after `|` the other keywords that pass it.
    pub params: Vec<SmolStr>,
    pub keywords: Vec<SmolStr>,
    /// A cmdlet's parameters that take no value.
    pub switches: Vec<SmolStr>,
    #[serde(rename = "let")]
    pub lets: IndexMap<SmolStr, Formula>,
    pub effects: Vec<EffectModel>,
    /// Whether what the call runs prints into `output()` rather than to the caller's own output.
    pub captures: Option<Formula>,
    pub callbacks: Vec<Formula>,
    pub handler: Option<Formula>,
    #[serde(alias = "is")]
    pub returns: Option<Formula>,
}

impl LibraryModel {
    /// Whether its effects or its result say what becomes of a function among the arguments.
    pub fn takes_functions(&self) -> bool {
        let calls =
            |formula: &Formula| ["call(", "partial(", "typed("].iter().any(|name| formula.source.contains(name));
        !self.effects.is_empty() || self.returns.iter().chain(self.lets.values()).any(calls)
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct ParameterTest {
    pub name: Patterns,
    pub position: Option<usize>,
    pub after: Patterns,
    pub function: Patterns,
    pub file: Patterns,
    pub base: Patterns,
    pub annotation: Patterns,
    pub default: Patterns,
    pub decorator: Patterns,
    pub directive: Option<SmolStr>,
}

impl ParameterTest {
    pub fn covers_file(&self, path: &str) -> bool {
        // Brackets are literal here, since web frameworks put them in the names of routes.
        let covers = |pattern: &SmolStr| glob::matches_end(&pattern.replace('[', "\\["), path);
        self.file.is_empty() || self.file.iter().any(covers)
    }
}

/// Patterns whose `{a,b}` alternatives are spelled out once, since they are tried on every parameter.
#[derive(Debug, Default, Deserialize)]
#[serde(from = "Names")]
pub struct Patterns(Vec<SmolStr>);

impl From<Names> for Patterns {
    fn from(names: Names) -> Self {
        Patterns(names.iter().flat_map(|name| crate::base::wildcard::expand_braces(name)).map(SmolStr::from).collect())
    }
}

impl std::ops::Deref for Patterns {
    type Target = [SmolStr];

    fn deref(&self) -> &[SmolStr] {
        &self.0
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct ProgramModel {
    pub program: Names,
    pub flags: IndexMap<SmolStr, Names>,
    pub options: IndexMap<SmolStr, Names>,
    pub lists: IndexMap<SmolStr, Names>,
    pub optional: IndexMap<SmolStr, Names>,
    pub command_options: IndexMap<SmolStr, Names>,
    pub other_options: Vec<SmolStr>,
    pub other_flags: Vec<SmolStr>,
    pub ends_options: Vec<SmolStr>,
    pub syntax: Syntax,
    pub commands: Vec<ProgramModel>,
    #[serde(rename = "let")]
    pub lets: IndexMap<SmolStr, Formula>,
    pub effects: Vec<EffectModel>,
    pub stdout: Option<Formula>,
    pub probes: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Syntax {
    #[default]
    Gnu,
    OptionsFirst,
    SingleDash,
    KeyValue,
    BundleFirst,
    Windows,
}

/// Has `effect` or `do`.
#[derive(Debug, Deserialize)]
pub struct EffectModel {
    pub effect: Option<SmolStr>,
    #[serde(rename = "do")]
    pub action: Option<Formula>,
    pub when: Option<Formula>,
    pub unless: Option<Formula>,
    pub each: Option<Formula>,
    #[serde(flatten)]
    pub arguments: IndexMap<SmolStr, Formula>,
}
