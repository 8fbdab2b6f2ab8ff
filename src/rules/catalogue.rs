//! The names that rules and models share: effects and places.

use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::Deserialize;
use smol_str::SmolStr;

use super::builtin_data;

pub static EFFECTS: LazyLock<IndexMap<SmolStr, EffectKind>> = LazyLock::new(|| builtin_data!("effects"));

/// Named sets of path globs.
pub static PLACES: LazyLock<IndexMap<SmolStr, Vec<SmolStr>>> = LazyLock::new(|| builtin_data!("places"));

#[derive(Debug, Deserialize)]
pub struct EffectKind {
    /// Those that a model gives.
    pub arguments: Vec<SmolStr>,
    /// Those that the evaluator adds.
    #[serde(default)]
    pub computed: Vec<SmolStr>,
    /// How a change's summary names the effect.
    pub capability: Option<String>,
}
