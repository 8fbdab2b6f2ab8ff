//! Runs a rule's examples.

use crate::analysis::analyze;
use crate::base::{Error, Input, Language, Level, Options, Workspace};
use crate::checks::secrets;
use crate::rules::validate::At;
use crate::rules::{Example, Finding, Rule, RuleSet};

pub fn mistakes(rule: &Rule, at: At<'_>, rules: &RuleSet) -> Vec<Error> {
    let mut found = Vec::new();
    // What Rust detects may take a change or several files to show.
    if !rule.patterns.is_empty() {
        let help = "Add `examples`, with a `flag` list of code that the rule finds and a `pass` list that it leaves.";
        match (rule.examples.flag.is_empty(), rule.examples.pass.is_empty()) {
            (true, true) => found.push(at.value("id").mistake("this rule has no examples").help(help)),
            (true, false) => found.push(at.key("examples").mistake("this rule has no `flag` examples").help(help)),
            _ => {}
        }
    }
    for (list, examples) in [("flag", &rule.examples.flag), ("pass", &rule.examples.pass)] {
        for (index, example) in examples.iter().enumerate() {
            let fault = match run(rule, example, rules) {
                Ok((text, findings)) if list == "flag" => {
                    missed(rule, &findings).or_else(|| unfixed(rule, example, &text, &findings, rules))
                }
                Ok((_, findings)) => flagged(rule, &findings),
                Err(cause) => Some(cause),
            };
            found.extend(fault.map(|fault| at.value("examples").value(list).item(index).mistake(fault)));
        }
    }
    found
}

fn missed(rule: &Rule, findings: &[Finding]) -> Option<String> {
    if findings.iter().any(|finding| finding.rule == rule.id) {
        return None;
    }
    let instead = findings.first().map(|other| format!("; it gets `{}`", other.rule)).unwrap_or_default();
    Some(format!("`{}` does not match this `flag` example{instead}", rule.id))
}

fn flagged(rule: &Rule, findings: &[Finding]) -> Option<String> {
    let finding = findings.iter().find(|finding| finding.rule == rule.id || finding.level == Level::Error)?;
    Some(format!("`{}` matches this `pass` example", finding.rule))
}

/// Applies the edits that the rule offers and scans again.
fn unfixed(rule: &Rule, example: &Example, text: &str, findings: &[Finding], rules: &RuleSet) -> Option<String> {
    let of_rule = |findings: &[Finding]| findings.iter().filter(|finding| finding.rule == rule.id).count();
    let fixable = findings.iter().find(|finding| finding.rule == rule.id && !finding.edits.is_empty())?;
    let mut fixed = text.to_owned();
    fixable.edits.iter().rev().for_each(|edit| fixed.replace_range(edit.span.range(), &edit.text));
    let after = scan(rule, example.keys().next()?, &fixed, rules);
    let is_new = |found: &Finding| findings.iter().all(|old| old.rule != found.rule);
    (of_rule(&after) >= of_rule(findings) || after.iter().any(is_new))
        .then(|| format!("the edit that `{}` offers does not mend this example", rule.id))
}

fn run(rule: &Rule, example: &Example, rules: &RuleSet) -> Result<(String, Vec<Finding>), String> {
    let Some((name, text)) = example.first().filter(|_| example.len() == 1) else {
        return Err("an example has one key: a language, or a file's path".into());
    };
    let text = secrets::expand_tokens(rules, text)?;
    let findings = scan(rule, name, &text, rules);
    Ok((text, findings))
}

fn scan(rule: &Rule, name: &str, text: &str, rules: &RuleSet) -> Vec<Finding> {
    let options = Options {
        egress: rule.examples.egress.as_deref(),
        workspace: rule.agent_only.then_some(&EmptyProject),
        ..Options::default()
    };
    analyze(rules, input(name, text), options).findings
}

/// `name` is a language or a file's path.
pub fn input<'a>(name: &'a str, text: &'a str) -> Input<'a> {
    let language = Language::from_name(name);
    let path = match language {
        Some(Language::Python) => "main.py",
        Some(Language::JavaScript) => "main.js",
        Some(Language::TypeScript) => "main.ts",
        Some(Language::Tsx) => "main.tsx",
        Some(Language::Bash) => "main.sh",
        Some(Language::PowerShell) => "main.ps1",
        Some(Language::Cmd) | None => name,
    };
    Input { path, text, language }
}

/// Where the examples of an `agent_only` rule run.
pub struct EmptyProject;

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
