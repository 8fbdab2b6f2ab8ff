//! Runs the tables in `tests/cases/`. `CASES=shell` narrows them to the files with that in their name.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use lychgate::{Input, Language, Level, Options, RuleSet, analyze, expand_tokens};
use serde::Deserialize;

use crate::support::on_large_stack;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    name: Option<String>,
    /// The file's path. With `language` it may be left out.
    file: Option<String>,
    language: Option<Language>,
    text: String,
    /// The ids of all the rules that give a warning or an error.
    #[serde(default)]
    expect: BTreeSet<String>,
    #[serde(default)]
    trusted_urls: Vec<String>,
    egress: Option<Vec<String>>,
}

impl Case {
    fn failure(&self, rules: &RuleSet) -> Option<String> {
        assert!(self.file.is_some() || self.language.is_some(), "a case needs `file` or `language`:\n{}", self.text);
        let text = expand_tokens(rules, &self.text).unwrap();
        let input = Input { path: self.file.as_deref().unwrap_or("main"), text: &text, language: self.language };
        [false, true].into_iter().find_map(|exhaustive| {
            let (trusted_urls, egress) = (&self.trusted_urls, self.egress.as_deref());
            let findings =
                analyze(rules, input, Options { exhaustive, trusted_urls, egress, ..Options::default() }).findings;
            let found: BTreeSet<String> =
                findings.iter().filter(|it| it.level > Level::Note).map(|it| it.rule.to_string()).collect();
            let (name, mode) =
                (self.name.as_deref().unwrap_or_default(), if exhaustive { " (exhaustive)" } else { "" });
            (found != self.expect)
                .then(|| format!("{name}{mode}: expected {:?}, found {found:?}\n{}", self.expect, self.text))
        })
    }
}

#[test]
fn every_case_gets_exactly_its_rules() {
    let (rules, only) = (RuleSet::builtin(), std::env::var("CASES").unwrap_or_default());
    let (mut count, mut failures) = (0, Vec::new());
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_string_lossy();
        if name.ends_with(".yaml") && name.contains(&only) {
            let table = serde_yaml::from_str::<Vec<Case>>(&fs::read_to_string(&path).unwrap());
            let table = table.unwrap_or_else(|error| panic!("{name}: {error}"));
            let failed = on_large_stack(|| table.iter().filter_map(|case| case.failure(&rules)).collect::<Vec<_>>());
            failures.extend(failed.iter().map(|failure| format!("{name}: {failure}")));
            count += table.len();
        }
    }
    assert!(count > 0, "no case was run");
    assert!(failures.is_empty(), "{} of {count} cases failed:\n\n{}", failures.len(), failures.join("\n\n"));
}
