//! Turns the YAML under `rules/` into compact JSON, which loads many times faster.
//!
//! Each section is a file of its own, so that a run reads only the ones it needs.

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::Value;

fn main() {
    println!("cargo::rerun-if-changed=rules");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let root = Path::new("rules");

    for language in ["python", "javascript", "powershell"] {
        write(&out.join(format!("models-{language}.json")), &entries(&root.join("models").join(language)).into());
    }
    let programs = program_table(&entries(&root.join("models/shell")));
    fs::write(out.join("programs.rs"), programs).expect("OUT_DIR is writable");
    for file in children(&root.join("data"), "yaml") {
        let name = file.file_stem().expect("a file has a name").to_string_lossy();
        let value = if file.is_dir() { entries(&file).into() } else { read(&file) };
        write(&out.join(format!("data-{name}.json")), &value);
    }

    let families = children(root, "yaml").into_iter().filter(|path| path.is_dir());
    let families = families.filter(|path| !path.ends_with("models") && !path.ends_with("data"));
    let mut rules: Vec<Value> = families.flat_map(|family| entries(&family)).collect();
    write(&out.join("rules-with-examples.json"), &rules.clone().into());
    for rule in rules.iter_mut().filter_map(Value::as_object_mut) {
        rule.shift_remove("examples");
    }
    write(&out.join("rules.json"), &rules.into());
    embed_sources(root, &out.join("files.rs"));
}

/// `rules check` points at lines in these, and reports name the built-in set by their hash (FNV-1a).
fn embed_sources(root: &Path, out: &Path) {
    let source = |file: &PathBuf| {
        let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        (file.to_string_lossy().replace('\\', "/"), text.replace("\r\n", "\n"))
    };
    let sources: Vec<(String, String)> = files_below(root, "yaml").iter().map(source).collect();
    let bytes = sources.iter().flat_map(|(path, text)| path.bytes().chain(text.bytes()));
    let hash =
        bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    println!("cargo::rustc-env=BUILTIN_RULES_HASH={hash:016x}");
    fs::write(out, format!("{sources:?}")).unwrap_or_else(|error| panic!("{}: {error}", out.display()));
}

fn files_below(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let below = |path: PathBuf| if path.is_dir() { files_below(&path, extension) } else { vec![path] };
    children(folder, extension).into_iter().flat_map(below).collect()
}

/// A `ProgramTable`, so that a run parses only the models of the programs that it meets.
fn program_table(models: &[Value]) -> String {
    let mut all: Vec<(&str, usize)> = Vec::new();
    for (index, model) in models.iter().enumerate() {
        let names = model["program"].as_array().map_or(std::slice::from_ref(&model["program"]), Vec::as_slice);
        all.extend(names.iter().filter_map(Value::as_str).map(|name| (name, index)));
    }
    let (patterns, mut names): (Vec<_>, Vec<_>) = all.into_iter().partition(|(name, _)| name.contains('*'));
    names.sort_unstable();
    if let Some(pair) = names.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        panic!("`{}` has two models", pair[0].0);
    }
    let json: Vec<String> = models.iter().map(Value::to_string).collect();
    format!("ProgramTable {{ names: &{names:?}, patterns: &{patterns:?}, json: &{json:?} }}")
}

fn children(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let listing = fs::read_dir(folder).into_iter().flatten();
    let mut paths: Vec<PathBuf> = listing.map(|entry| entry.expect("the folder is readable").path()).collect();
    paths.retain(|path| path.is_dir() || path.extension().is_some_and(|own| own == extension));
    paths.sort();
    paths
}

/// Every entry in a folder's files, each of which holds one entry or a list of them.
fn entries(folder: &Path) -> Vec<Value> {
    let of_file = |file: &PathBuf| match read(file) {
        Value::Array(list) => list,
        single => vec![single],
    };
    children(folder, "yaml").iter().flat_map(of_file).collect()
}

fn read(file: &Path) -> Value {
    let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    serde_yaml::from_str(&text).unwrap_or_else(|error| panic!("{}: {error}", file.display()))
}

fn write(file: &Path, value: &Value) {
    fs::write(file, value.to_string()).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
}
