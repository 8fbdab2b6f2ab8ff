//! Keeps the guide, the reference and the schema true. `UPDATE_DOCS=1` writes the generated parts anew.

use std::fmt::Write as _;
use std::fs;

use serde_json::{Value, json};

use super::{builtin_rules, in_repository, rule_with};
use crate::support::Project;

fn read(path: &str) -> String {
    fs::read_to_string(in_repository(path)).unwrap_or_default().replace("\r\n", "\n")
}

#[track_caller]
fn assert_current(path: &str, generated: &str) {
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(in_repository(path), generated).unwrap();
    }
    assert!(
        read(path) == generated,
        "{path} is out of date: run `UPDATE_DOCS=1 cargo test --test it rules::documents`"
    );
}

#[test]
fn the_examples_in_the_guide_hold() {
    let project = Project::new();
    for (number, block) in read("docs/rules.md").split("```yaml\n").skip(1).enumerate() {
        project.write(format!("own/{number}.yaml"), block.split("```").next().unwrap());
    }
    project.run(&["rules", "check", "own"]).exits(0).says("Checked 7 rules");
}

#[test]
fn the_reference_is_current() {
    let rules = builtin_rules();
    let text =
        |rule: &Value, key: &str| rule[key].as_str().unwrap_or_else(|| panic!("no {key}: {rule}")).trim().to_owned();
    let mut page = "# Rule reference\n\nGenerated from the files in `rules/`. `lychgate rules explain ID` prints all \
                    of a rule's examples.\n\n| Rule | Level | Finds |\n|---|---|---|\n"
        .to_owned();
    for rule in &rules {
        let (id, message) = (text(rule, "id"), text(rule, "message").replace('|', "\\|"));
        writeln!(page, "| [`{id}`](#{}) | {} | {message} |", id.replace('/', ""), text(rule, "level")).unwrap();
    }
    for rule in &rules {
        let mut traits = vec![text(rule, "level")];
        let cwes = rule["cwe"].as_array().cloned().unwrap_or_else(|| vec![rule["cwe"].clone()]);
        traits.extend(cwes.iter().map(|cwe| format!("CWE-{}", cwe.as_u64().expect("a built-in rule has a CWE"))));
        for (key, words) in [
            ("needs_approval", "needs approval"),
            ("agent_only", "only for an agent's commands"),
            ("edits", "has a quick fix"),
        ] {
            traits.extend(rule.get(key).filter(|it| **it != false).map(|_| words.to_owned()));
        }
        let [id, message, reason, fix] = ["id", "message", "reason", "fix"].map(|key| text(rule, key));
        writeln!(page, "\n## {id}\n\n{}\n\n{message} {reason}\n\n**Fix:** {fix}", traits.join(" · ")).unwrap();
        for (index, (dialect, fix)) in rule["fix_in"].as_object().into_iter().flatten().enumerate() {
            writeln!(page, "{}- {dialect}: {}", if index == 0 { "\n" } else { "" }, fix.as_str().unwrap()).unwrap();
        }
    }
    assert_current("docs/rule-reference.md", &page);
}

const SCHEMA: &str = "docs/rules.schema.json";

#[test]
fn the_schema_lists_the_effects_and_places() {
    let mut schema: Value = serde_json::from_str(&read(SCHEMA)).unwrap();
    for (name, file) in [("effectName", "rules/data/effects.yaml"), ("place", "rules/data/places.yaml")] {
        let data: Value = serde_yaml::from_str(&read(file)).unwrap();
        schema["definitions"][name]["enum"] = json!(Vec::from_iter(data.as_object().unwrap().keys()));
    }
    assert_current(SCHEMA, &format!("{schema:#}\n"));
}

/// The loader lists what it accepts when it meets a name that it does not know.
#[test]
fn the_schema_has_the_keys_that_the_loader_accepts() {
    let schema: Value = serde_json::from_str(&read(SCHEMA)).unwrap();
    for (name, text) in [
        ("rule", "id: a/b\nzzz: 1".to_owned()),
        ("examples", "id: a/b\nexamples: {zzz: 1}".to_owned()),
        ("edit", "id: a/b\nedits: {zzz: 1}".to_owned()),
        ("keys", rule_with("{effect: shell.run, script: {zzz: 1}}")),
        ("origin", rule_with("{effect: shell.run, script: {from: zzz}}")),
        ("library", "call: a\nzzz: 1".to_owned()),
        ("token", "token: a\nzzz: 1".to_owned()),
        ("parameter", "parameter: {zzz: 1}".to_owned()),
        ("program", "program: a\nzzz: 1".to_owned()),
    ] {
        let file = lychgate::RuleFile { path: "a.yaml".into(), text };
        let message = lychgate::RuleSet::with_files(&[file]).err().unwrap().to_string();
        let mut accepted: Vec<&str> = message.split_once("expected").unwrap().1.split('`').skip(1).step_by(2).collect();
        let definition = &schema["definitions"][name];
        let mut listed: Vec<&str> = match definition["enum"].as_array() {
            Some(names) => names.iter().filter_map(Value::as_str).collect(),
            None => definition["properties"].as_object().unwrap().keys().map(String::as_str).collect(),
        };
        accepted.sort_unstable();
        listed.sort_unstable();
        assert_eq!(listed, accepted, "{name}");
    }
}
