//! Rewrites the rules' examples in ways that keep their meaning, and expects the same verdicts.
//!
//! `REWRITES=10000` sets how many are tried, and `REWRITES_SEED` which.

mod javascript;
mod nesting;
mod python;
mod shell;
mod source;

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use lychgate::{Input, Language, Level, Options, RuleSet, Workspace, analyze};
use serde_json::Value;

use super::builtin_rules;
use crate::support::on_large_stack;

const DEPTH: usize = 3;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Program {
    /// `None` for a host, which is not rewritten further.
    language: Option<Language>,
    path: &'static str,
    text: String,
}

impl Program {
    fn new(language: Language, text: String) -> Self {
        Program { language: Some(language), path: "main", text }
    }
}

/// Gives `None` where it does not apply.
type Rewrite = (&'static str, fn(&str, &mut Rng) -> Option<Program>);

fn rewrites(language: Language) -> Vec<Rewrite> {
    match language.family() {
        Language::Bash => [shell::REWRITES, nesting::OF_SHELL].concat(),
        Language::Python => [python::REWRITES, nesting::OF_PYTHON].concat(),
        _ if language == Language::JavaScript => [javascript::REWRITES, nesting::OF_JAVASCRIPT].concat(),
        _ => Vec::new(),
    }
}

struct Example<'a> {
    rule: &'a Value,
    is_flagged: bool,
    program: Program,
}

/// The source examples of the rules that match effects.
fn examples(rules: &[Value]) -> Vec<Example<'_>> {
    let mut examples = Vec::new();
    for rule in rules.iter().filter(|rule| rule["match"].to_string().contains("\"effect\"")) {
        for list in ["flag", "pass"] {
            for (name, text) in
                rule["examples"][list].as_array().into_iter().flatten().flat_map(|it| it.as_object().unwrap())
            {
                let program =
                    Language::from_name(name).map(|it| Program::new(it, text.as_str().unwrap().trim_end().into()));
                examples.extend(program.map(|program| Example { rule, is_flagged: list == "flag", program }));
            }
        }
    }
    examples
}

impl Example<'_> {
    fn rewritten(&self, random: &mut Rng) -> Option<(Program, Vec<&'static str>)> {
        let (mut program, mut steps) = (self.program.clone(), Vec::new());
        for _ in 0..random.usize(1..=DEPTH) {
            let mut choices = program.language.map(rewrites).unwrap_or_default();
            random.shuffle(&mut choices);
            let next = choices.iter().find_map(|(name, rewrite)| Some((*name, rewrite(&program.text, random)?)));
            let Some((name, next)) = next else { break };
            steps.push(name);
            program = next;
        }
        (program != self.program).then_some((program, steps))
    }

    fn findings(&self, rules: &RuleSet, program: &Program) -> BTreeSet<(Level, String)> {
        let egress: Option<Vec<String>> = serde_json::from_value(self.rule["examples"]["egress"].clone()).unwrap();
        let workspace = (self.rule["agent_only"] == true).then_some(&EmptyProject as &dyn Workspace);
        let options = Options { egress: egress.as_deref(), workspace, ..Options::default() };
        let input = Input { path: program.path, text: &program.text, language: program.language };
        let findings = analyze(rules, input, options).findings.into_iter().filter(|it| it.level > Level::Note);
        findings.map(|finding| (finding.level, finding.rule.into())).collect()
    }

    /// A flagged example keeps its own rule, unless hidden code stands for it. A harmless one is not blocked.
    fn keeps_verdict(&self, findings: &BTreeSet<(Level, String)>) -> bool {
        let id = self.rule["id"].as_str().unwrap();
        let may_be_hidden = id.starts_with("exec/") && (self.rule["level"] == "error" || id == "exec/encoded-code");
        match self.is_flagged {
            true => findings.iter().any(|(_, rule)| rule == id || (may_be_hidden && rule == "exec/hidden-code")),
            false => findings.iter().all(|(level, _)| *level < Level::Error),
        }
    }
}

struct EmptyProject;

impl Workspace for EmptyProject {
    fn folder(&self) -> &str {
        "."
    }

    fn root(&self) -> &str {
        "/work/project"
    }

    fn read(&self, _path: &str) -> Option<String> {
        None
    }
}

#[test]
fn rewritten_examples_keep_their_verdict() {
    let setting = |name, default| std::env::var(name).map_or(default, |value| value.parse().unwrap());
    let (wanted, mut random) = (setting("REWRITES", 600), Rng::with_seed(setting("REWRITES_SEED", 1) as u64));
    let (rules, written) = (RuleSet::builtin(), builtin_rules());
    let mut examples = examples(&written);
    examples.retain(|example| example.rule["level"] != "note");

    let (mut tried, mut misses) = (std::collections::HashSet::new(), BTreeMap::new());
    on_large_stack(|| {
        for (index, example) in examples.iter().enumerate().cycle() {
            if tried.len() == wanted {
                break;
            }
            let Some((program, steps)) = example.rewritten(&mut random) else { continue };
            if !tried.insert((index, program.clone())) {
                continue;
            }
            let found = example.findings(&rules, &program);
            if !example.keeps_verdict(&found) {
                let list = if example.is_flagged { "flag" } else { "pass" };
                let heading = format!("{} {list} after {steps:?}: {found:?}", example.rule["id"]);
                misses.insert((steps.len(), index, tried.len()), format!("--- {heading}\n{}", program.text));
            }
        }
    });
    misses.values().for_each(|miss| println!("{miss}"));
    println!("{} of {wanted} rewrites of {} examples keep their verdict", wanted - misses.len(), examples.len());
    assert!(misses.len() * 100 <= wanted, "more than 1% changed their verdict");
}
