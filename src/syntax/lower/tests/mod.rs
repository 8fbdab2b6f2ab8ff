//! Checks every sample in `grammars-tests/` against the IR recorded beside it.

mod limits;
mod odd_input;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::lower;
use crate::base::Language;

const UPDATE: &str = "LYCHGATE_UPDATE_IR";

struct Sample {
    path: PathBuf,
    language: Language,
    text: String,
}

fn samples_in(folder: &Path) -> impl Iterator<Item = Sample> + use<> {
    let walk = ignore::WalkBuilder::new(folder).standard_filters(false).sort_by_file_name(Ord::cmp).build();
    walk.filter_map(|entry| {
        let path = entry.unwrap().into_path();
        let language = match path.extension()?.to_str()? {
            "py" | "pyi" => Language::Python,
            "js" | "jsx" | "mjs" | "cjs" => Language::JavaScript,
            "ts" | "mts" | "cts" => Language::TypeScript,
            "tsx" => Language::Tsx,
            "sh" | "bash" => Language::Bash,
            "ps1" | "psm1" => Language::PowerShell,
            "cmd" => Language::Cmd,
            _ => return None,
        };
        Some(Sample { text: fs::read_to_string(&path).ok()?, path, language })
    })
}

fn samples() -> impl Iterator<Item = Sample> {
    samples_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("grammars-tests"))
}

/// The IR, then the gaps and the comments with the text that they cover.
fn describe(language: Language, text: &str) -> String {
    let program = lower(language, text);
    let mut description = program.to_string();
    for gap in &program.gaps {
        let line = text[..gap.span.start as usize].matches('\n').count() + 1;
        writeln!(description, "-- gap on line {line}, {:?}: {:?}", gap.cause, &text[gap.span.range()]).unwrap();
    }
    for comment in &program.comments {
        writeln!(description, "-- comment: {:?}", &text[comment.range()]).unwrap();
    }
    description
}

#[test]
fn samples_lower_to_their_recorded_ir() {
    let mut checked = 0;
    let mut differences = String::new();
    for sample in samples() {
        let record = sample.path.with_added_extension("ir");
        let actual = describe(sample.language, &sample.text);
        if env::var_os(UPDATE).is_some() {
            fs::write(&record, &actual).unwrap();
        }
        let expected = fs::read_to_string(&record).unwrap_or_default().replace("\r\n", "\n");
        if actual != expected {
            let diff = similar::TextDiff::from_lines(&expected, &actual);
            writeln!(differences, "{}\n{}", record.display(), diff.unified_diff()).unwrap();
        }
        checked += 1;
    }
    assert!(checked > 0, "grammars-tests has no samples");
    assert!(differences.is_empty(), "{differences}If this is right, set {UPDATE}=1 and run the test again.");
}

/// For use after a grammar upgrade, on a folder of code that is known to be valid.
#[test]
#[ignore = "needs a folder of source files in LYCHGATE_VALID_CODE"]
fn valid_code_has_no_gaps() {
    let folder = env::var_os("LYCHGATE_VALID_CODE").expect("LYCHGATE_VALID_CODE names a folder");
    let mut report = String::new();
    for Sample { path, language, text } in samples_in(Path::new(&folder)) {
        let gaps = lower(language, &text).gaps;
        if let Some(gap) = gaps.first() {
            let line = text[..gap.span.start as usize].matches('\n').count() + 1;
            let start: String = text[gap.span.range()].chars().take(100).collect();
            writeln!(report, "{}:{line}: first of {}, {:?}: {start:?}", path.display(), gaps.len(), gap.cause).unwrap();
        }
    }
    assert!(report.is_empty(), "{report}");
}
