//! What a finding holds: its trail, its fingerprint and its edits.

use lychgate::{Analysis, Finding, Input, Options, RuleSet, analyze};

use crate::support::{Project, on_large_stack};

fn scan(path: &str, text: &str) -> Analysis {
    let options = || Options { complete: true, ..Options::default() };
    on_large_stack(|| analyze(&RuleSet::builtin(), Input { path, text, language: None }, options()))
}

#[track_caller]
fn only_finding(path: &str, text: &str) -> Finding {
    let mut findings = scan(path, text).findings;
    findings.retain(|finding| !finding.rule.starts_with("secret/"));
    assert_eq!(findings.len(), 1, "{text}\n{findings:#?}");
    findings.remove(0)
}

#[test]
fn the_trail_runs_from_the_source_through_the_variables() {
    let text =
        "import os\nfrom flask import request\nhost = request.args['h']\nline = 'ping ' + host\nos.system(line)\n";
    let labels: Vec<String> = only_finding("a.py", text).trail.into_iter().map(|step| step.label).collect();
    assert_eq!(labels, ["from an HTTP request", "through `host`", "through `line`"]);
}

#[test]
fn two_ways_to_one_place_are_one_finding() {
    let text = "import os, sys\ndef _zip(name):\n    os.system('gzip ' + name)\n_zip(sys.argv[1])\n_zip(input())\n";
    assert!(only_finding("a.py", text).detail.unwrap().contains("1 other place"));
}

#[test]
fn writing_to_an_interpreter_does_not_report_its_arguments_again() {
    let start = "import subprocess\ndef run(code):\n    child = subprocess.Popen(['python', '-c', code], stdin=-1)\n";
    assert_eq!(only_finding("a.py", &format!("{start}    child.stdin.write(b'yes')\n")).rule, "exec/caller-eval");
}

#[test]
fn a_way_to_a_place_is_new_when_it_is_added_and_not_when_another_is_taken_away() {
    let calls = ["_run('gzip ' + sys.argv[1])\n", "_run('tar cf out.tar ' + sys.argv[1])\n"];
    let file = |calls: &[&str]| format!("import os, sys\ndef _run(line):\n    os.system(line)\n{}", calls.concat());
    for kept in calls {
        let project = Project::repository();
        project.write("a.py", file(&calls)).commit();
        project.write("a.py", file(&[kept])).stage().scan(&["--staged"]).finds(&[]);
        project.commit();
        project.write("a.py", file(&calls)).stage().scan(&["--staged"]).finds(&["error exec/shell-splice a.py:3"]);
    }
}

#[test]
fn a_fingerprint_follows_the_values_and_not_the_layout() {
    let of = |text| only_finding("a.py", text).fingerprint;
    let original = of("import os, sys\nos.system('gzip -9 ' + sys.argv[1])\n");
    assert_eq!(original, of("import sys\nfrom os import system\n\nsystem(\n  'gzip '\n  f\"-9 {sys.argv[1]}\"\n)\n"));
    assert_ne!(original, of("import os, sys\nos.system('rm ' + sys.argv[1])\n"));
}

#[test]
fn a_fingerprint_does_not_depend_on_a_secret() {
    let of = |password: &str| {
        let text = format!(
            "import os, sys\nDB_PASSWORD = '{password}'\nos.system(f'gadget -p{{DB_PASSWORD}} {{sys.argv[1]}}')\n"
        );
        only_finding("a.py", &text).fingerprint
    };
    assert_eq!(of("marmalade7"), of("kingfisher42"));
}

#[test]
fn capabilities_name_hosts_and_private_places() {
    let found =
        scan("a.sh", "wc -l < ~/.aws/config\nwc -l < notes.txt\ncurl https://API.example.com/v1\n").capabilities;
    assert_eq!(Vec::from_iter(found.into_keys()), ["contacts api.example.com", "reads ~/.aws", "runs processes"]);
}

#[test]
fn an_edit_mends_its_finding() {
    for (before, after) in [
        ("import yaml\nyaml.load(open('a'))", "import yaml\nyaml.safe_load(open('a'))"),
        ("import yaml as y\ny.unsafe_load_all(open('a'))", "import yaml as y\ny.safe_load_all(open('a'))"),
        (
            "import yaml\nyaml.load(open('a'), Loader=yaml.Loader)",
            "import yaml\nyaml.load(open('a'), Loader=yaml.SafeLoader)",
        ),
        ("import torch\ntorch.load(\n  'a.pt',\n)", "import torch\ntorch.load(\n  'a.pt', weights_only=True,\n)"),
        (
            "'''\nimport this\n'''\nfrom __future__ import annotations\nimport os\ndef f(a, b): os.system(f'cp {a} {b.name}')",
            "'''\nimport this\n'''\nfrom __future__ import annotations\nimport shlex\nimport os\n\
             def f(a, b): os.system(f'cp {shlex.quote(str(a))} {shlex.quote(str(b.name))}')",
        ),
        (
            "import os, sys\nimport shlex\nos.system('cat a; gzip ' + sys.argv[1])",
            "import os, sys\nimport shlex\nos.system('cat a; gzip ' + shlex.quote(sys.argv[1]))",
        ),
    ] {
        let mut text = before.to_owned();
        only_finding("a.py", before)
            .edits
            .iter()
            .rev()
            .for_each(|edit| text.replace_range(edit.span.range(), &edit.text));
        assert_eq!(text, after);
        assert!(scan("a.py", after).findings.is_empty(), "{after}");
    }
}

#[test]
fn no_edit_is_offered_where_it_would_not_be_safe() {
    for (path, text) in [
        ("a.py", "import os\ndef f(a): os.system(f\"grep '{a}' notes\")"),
        ("a.py", "import os\ndef f(a): os.system(f'{a} --help')"),
        ("a.py", "import os\ndef f(a, b): os.system(f'cp {a} {b.strip()}')"),
        ("a.py", "import os\ndef f(a): os.system('cp %s b' % a)"),
        ("a.sh", "python3 -c \"import yaml; yaml.load(open('a'))\""),
    ] {
        assert_eq!(only_finding(path, text).edits, [], "{text}");
    }
}

#[test]
fn advice_fits_the_language_of_the_code_to_mend() {
    let step = |step: &str| format!("on: issues\njobs:\n  a:\n    steps:\n      - {step}\n");
    let title = "${{ github.event.issue.title }}";
    for (path, text, advice) in [
        ("a.py", "import os, flask\nos.system('ls ' + flask.request.args['a'])\n".to_owned(), "`shlex.quote`"),
        ("a.ts", "export const f = (a: string) => require('child_process').exec(`ls ${a}`)\n".to_owned(), "`execFile`"),
        ("azure-pipelines.yml", "steps:\n- script: echo $(Build.SourceVersionMessage)\n".to_owned(), "your CI's"),
        (".github/workflows/a.yml", step(&format!("run: echo {title}")), "under the step's `env`"),
        (".github/workflows/a.yml", step(&format!("run: eval \"$T\"\n        env:\n          T: {title}")), "`eval`"),
    ] {
        let report = Project::new().write(path, &text).run(&["scan", "--format", "json"]).json();
        let fix = report["findings"][0]["fix"].as_str().unwrap();
        assert!(fix.contains(advice), "{text}\n{fix}");
    }
}

#[test]
fn a_rule_may_advise_by_language_and_falls_back_on_its_fix() {
    let rule = |language: &str| format!("{}fix_in: {{{language}: Raise.}}\n", super::rule_with("{regex: 'TOD[O]'}"));
    let project = Project::new();
    project.write("a.py", "TODO").write("a.js", "TODO").write("own/a.yaml", rule("python"));
    let report = project.run(&["scan", "--rules", "own", "--format", "json"]).json();
    assert_eq!([&report["findings"][0]["fix"], &report["findings"][1]["fix"]], ["Mend it.", "Raise."]);
    project.write("own/a.yaml", rule("pyton")).run(&["scan", "--rules", "own"]).exits(2).says("`python`");
}
