//! The names that rules and models share: effects, places and the functions of formulas.

use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::Deserialize;
use smol_str::SmolStr;

use crate::base::builtin_data;

pub static EFFECTS: LazyLock<IndexMap<SmolStr, EffectKind>> = LazyLock::new(|| builtin_data!("effects"));

/// Named sets of path globs.
pub static PLACES: LazyLock<IndexMap<SmolStr, Vec<SmolStr>>> = LazyLock::new(|| builtin_data!("places"));

pub static RESERVED: LazyLock<Reserved> = LazyLock::new(|| builtin_data!("reserved"));

/// The built-in names that a user's file cannot take.
#[derive(Deserialize)]
pub struct Reserved {
    pub rules: Vec<SmolStr>,
    pub programs: Vec<SmolStr>,
}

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

/// Every function of a formula that is not one of Python's own.
pub const PRIMITIVES: &[&str] = &[
    "untrusted",
    "caller",
    "local",
    "credential",
    "download",
    "harmless",
    "guessable",
    "environment",
    "env",
    "setting",
    "read",
    "contents",
    "output",
    "stdin",
    "argv",
    "derive",
    "text",
    "either",
    "element",
    "digest",
    "validates",
    "ensures",
    "cleared",
    "doubted",
    "indirect",
    "matching",
    "starts_with",
    "search",
    "substitute",
    "part_of",
    "address_of",
    "own_address",
    "resolve_url",
    "normal_path",
    "absolute_path",
    "relative_path",
    "equal",
    "converts",
    "stores",
    "home",
    "temp_path",
    "script_name",
    "script_path",
    "cwd",
    "pwd",
    "join_path",
    "resolve_path",
    "dirname",
    "slashes",
    "truth",
    "member",
    "basename",
    "expand_home",
    "shell_quote",
    "shell_split",
    "encode",
    "decode",
    "parse_json",
    "matches",
    "is_safe_pattern",
    "strips_unsafe",
    "is_list",
    "is_map",
    "is_text",
    "is_function",
    "is_known",
    "has_origin",
    "api",
    "typed",
    "call",
    "later",
    "partial",
];
