//! Runs the tables in `tests/cases/`. `CASES=shell` narrows them to the files with that in their name.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use lychgate::{Input, Language, Level, Options, RuleSet, analyze, expand_tokens};
use serde::Deserialize;

use crate::support::on_large_stack;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    name: Option<String>,
    /// The file's path. With `language` it may be left out.
    file: Option<String>,
    pub language: Option<Language>,
    pub text: String,
    /// The ids of all the rules that give a warning or an error.
    #[serde(default)]
    pub expect: BTreeSet<String>,
    /// Whether any of them is an error.
    blocks: Option<bool>,
    /// For some of those rules, the lines on which their findings start.
    #[serde(default)]
    lines: BTreeMap<String, Vec<usize>>,
    #[serde(default)]
    trusted_urls: Vec<String>,
    egress: Option<Vec<String>>,
}

impl Case {
    pub fn path(&self) -> &str {
        self.file.as_deref().unwrap_or(match self.language {
            Some(Language::Python) => "main.py",
            Some(Language::JavaScript) => "main.js",
            Some(Language::TypeScript) => "main.ts",
            Some(Language::Tsx) => "main.tsx",
            _ => "main.sh",
        })
    }

    fn failure(&self, rules: &RuleSet) -> Option<String> {
        assert!(self.file.is_some() || self.language.is_some(), "a case needs `file` or `language`:\n{}", self.text);
        let text = expand_tokens(rules, &self.text).unwrap();
        let input = Input { path: self.path(), text: &text, language: self.language };
        let (trusted_urls, egress) = (&self.trusted_urls, self.egress.as_deref());
        let findings = analyze(rules, input, Options { trusted_urls, egress, ..Options::default() }).findings;
        let mut found: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for finding in findings.iter().filter(|it| it.level > Level::Note) {
            let line = 1 + text[..finding.span.start as usize].matches('\n').count();
            found.entry(finding.rule.to_string()).or_default().push(line);
        }
        let (name, blocks) =
            (self.name.as_deref().unwrap_or_default(), findings.iter().any(|it| it.level == Level::Error));
        let is_placed = self.lines.iter().all(|(rule, lines)| found.get(rule) == Some(lines));
        (!found.keys().eq(&self.expect) || !is_placed || self.blocks == Some(!blocks)).then(|| {
            let Case { expect, lines, text, .. } = self;
            format!("{name}: expected {expect:?} {lines:?}, found {found:?}, blocks: {blocks}\n{text}")
        })
    }
}

/// Each table with its file's name, in order.
fn tables() -> Vec<(String, Vec<Case>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let names = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let read = |name: String| {
        let table = serde_yaml::from_str(&fs::read_to_string(folder.join(&name)).unwrap());
        (name.clone(), table.unwrap_or_else(|error| panic!("{name}: {error}")))
    };
    names.filter(|name| name.ends_with(".yaml")).collect::<BTreeSet<_>>().into_iter().map(read).collect()
}

pub fn all_cases() -> Vec<Case> {
    tables().into_iter().flat_map(|(_, table)| table).collect()
}

#[test]
fn every_case_gets_exactly_its_rules() {
    let (rules, only) = (RuleSet::builtin(), std::env::var("CASES").unwrap_or_default());
    let (mut count, mut failures) = (0, Vec::new());
    for (name, table) in tables().into_iter().filter(|(name, _)| name.contains(&only)) {
        let failed = on_large_stack(|| table.iter().filter_map(|case| case.failure(&rules)).collect::<Vec<_>>());
        failures.extend(failed.iter().map(|failure| format!("{name}: {failure}")));
        count += table.len();
    }
    assert!(count > 0, "no case was run");
    assert!(failures.is_empty(), "{} of {count} cases failed:\n\n{}", failures.len(), failures.join("\n\n"));
}
