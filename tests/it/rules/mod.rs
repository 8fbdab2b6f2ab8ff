//! Rules and models: the built-in ones, users' own, and the commands around them.

mod check;
mod custom;
mod documents;
mod findings;
mod rewriting;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The built-in rules as they are written, in order of id.
fn builtin_rules() -> Vec<Value> {
    let list = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let families =
        list(in_repository("rules")).filter(|it| it.is_dir() && !it.ends_with("models") && !it.ends_with("data"));
    let read = |file: PathBuf| match serde_yaml::from_str(&fs::read_to_string(file).unwrap()).unwrap() {
        Value::Array(rules) => rules,
        rule => vec![rule],
    };
    let mut rules: Vec<Value> = families.flat_map(list).flat_map(read).collect();
    rules.sort_by_key(|rule| rule["id"].as_str().unwrap().to_owned());
    rules
}

/// A whole rule around one pattern, which stands on line 5.
fn rule_with(pattern: &str) -> String {
    format!("id: acme/sample\nlevel: error\nmessage: Found.\nfix: Mend it.\nmatch: {pattern}\n")
}
