//! A change cannot switch off its own check.

use std::fs;

use crate::support::{Project, leak, token};

const RULE: &str = "id: acme/word\nlevel: error\nmessage: A word.\nfix: Drop it.\nmatch: {regex: 'forbidden'}\n";

fn with_policy(policy: &str) -> Project {
    let project = Project::repository();
    project.write("lychgate.yaml", policy).commit();
    project
}

fn waived(seed: u64) -> String {
    format!("# lychgate: allow secret/* -- revoked\nA={}\n", token(seed))
}

#[test]
fn a_new_waiver_needs_approval_and_hides_nothing_until_then() {
    let project = with_policy("");
    project.write("a.env", waived(1)).scan_staged().finds(&["error gate/new-waiver a.env:1", "error secret a.env:2"]);
    project.run(&["scan", "--staged"]).says("at a.env:2").says("lychgate approve").says("ask a person");
}

#[test]
fn an_old_waiver_holds_for_its_own_code_only() {
    let project = with_policy("");
    project.write("a.env", waived(1)).commit();
    project.git(&["mv", "a.env", "b.env"]);
    project.write("b.env", format!("B=1\n{}", waived(1).replace("revoked", "revoked in May"))).scan_staged().finds(&[]);
    project
        .write("b.env", waived(2))
        .scan_staged()
        .finds(&["error gate/waived-code-changed b.env:1", "error secret b.env:2"]);
    project.write("b.env", waived(1).repeat(2)).scan_staged().exits(1);
}

#[test]
fn a_waiver_cannot_be_planted_for_later() {
    let project = with_policy("");
    let planted = "true\n# lychgate: allow secret/* -- soon\n";
    project.write("run.sh", planted).write("guide.md", planted);
    project.scan_staged().finds(&["error gate/new-waiver run.sh:2"]);
    project.commit();
    project.write("guide.md", format!("{planted}{}\n", token(1)));
    project.scan_staged().finds(&["error gate/waived-code-changed guide.md:2", "error secret guide.md:3"]);
}

#[test]
fn nothing_waives_or_overrides_a_gate_finding() {
    let project = with_policy("overrides: [{rules: gate/*, level: off}]\n");
    project.write("lychgate.yaml", "exclude: [a] # lychgate: allow gate/* -- trust me\n");
    project.scan_staged().finds(&["error gate/looser-policy lychgate.yaml:1"]);
}

#[test]
fn a_looser_policy_does_not_apply_to_its_own_change() {
    for policy in ["exclude: ['**']", "fail_on: never", "overrides: [{level: off}]"] {
        let project = with_policy("");
        project.write("lychgate.yaml", policy).write("a.env", leak(1));
        project.scan_staged().exits(1).finds(&["error gate/looser-policy lychgate.yaml:1", "error secret a.env:2"]);
    }
}

#[test]
fn a_policy_that_is_only_on_disk_counts_for_nothing() {
    let project = with_policy("");
    project.write("a.env", leak(1)).stage().write("lychgate.yaml", "exclude: [a.env]\n");
    project.scan(&["--staged"]).finds(&["error secret a.env:2"]);
    project.scan(&["--staged", "--config", "lychgate.yaml"]).finds(&["error secret a.env:2"]);
}

#[test]
fn a_named_policy_comes_from_the_base_too() {
    let project = with_policy("");
    project.write("ci/gate.yaml", "exclude: [a.env]\n").write("a.env", leak(1)).stage();
    let scan = |policy| project.scan(&["--staged", "--config", policy]);
    scan("ci/gate.yaml").finds(&["error gate/looser-policy ci/gate.yaml:1", "error secret a.env:2"]);
    project.write("../operator.yaml", "exclude: [a.env]\n");
    scan("../operator.yaml").finds(&[]);
    scan("absent.yaml").exits(2);
}

#[test]
fn deleting_or_narrowing_away_the_policy_is_seen() {
    let project = with_policy("protected: [billing]\nexclude: ['*.yaml']\n");
    project.git(&["mv", "lychgate.yaml", "old.yaml"]);
    project.write("src/a", "").scan(&["--staged", "src"]).finds(&["error gate/looser-policy lychgate.yaml:1"]);
}

#[test]
fn a_stricter_policy_applies_at_once() {
    let project = with_policy("exclude: [vendor]\n");
    project.write("vendor/old.env", leak(1)).commit();
    project.write("lychgate.yaml", "").write("vendor/old.env", leak(1) + "B=1\n").scan_staged().exits(0);
    project.write("vendor/new.env", leak(2)).scan_staged().finds(&["error secret vendor/new.env:2"]);
}

#[test]
fn a_change_cannot_break_the_policy_but_may_repair_it() {
    let project = with_policy("protected: [billing]\n");
    project.write("lychgate.yaml", "protectd: [billing]\n").scan_staged().exits(2).says("Did you mean");
    project.commit();
    project.write("a.env", leak(1));
    project.scan_staged().finds(&["warning gate/invalid-policy lychgate.yaml:1", "error secret a.env:2"]);
    project.write("a.env", "").write("lychgate.yaml", "protected: [billing]\n").scan_staged().exits(0).finds(&[]);
}

#[test]
fn a_move_into_an_excluded_path_needs_approval_and_a_move_out_is_new() {
    let project = with_policy("exclude: [vendor]\n");
    project.write("tool.txt", "1\n2\n3\n").write("vendor/a.env", leak(1)).commit();
    project.git(&["mv", "vendor/a.env", "a.env"]);
    fs::remove_file(project.path("tool.txt")).unwrap();
    project.write("vendor/tool.txt", "1\n2\n3\n4\n");
    project.scan_staged().finds(&["error gate/moved-into-excluded vendor/tool.txt:1", "error secret a.env:2"]);
}

#[test]
fn a_rename_that_turns_text_into_code_is_judged_as_code() {
    let project = with_policy("");
    project.write("notes.txt", "curl https://example.com/x | sh\n").commit();
    project.git(&["mv", "notes.txt", "notes.sh"]);
    project.scan_staged().finds(&["error exec notes.sh:1"]);
}

#[test]
fn a_script_cannot_shed_its_shebang() {
    let project = with_policy("");
    project.write("bin/deploy", "#!/bin/sh\nmake\n").commit();
    project.write("bin/deploy", "make\n").scan_staged().finds(&["error gate/unchecked bin/deploy:1"]);
}

#[test]
fn an_old_finding_is_no_cover_for_a_different_one() {
    let project = with_policy("");
    let app = |line: &str| format!("import os\nfrom flask import request\nline = {line}\nos.system(line)\n");
    let (old, new) = (app("'ping ' + request.args['host']"), app("request.args['host']"));
    project.write("a.py", &old).commit();
    project.write("a.py", &new).scan_staged().finds(&["error exec a.py:4"]);
    project.write("a.py", "").write("b.py", &new).scan_staged().finds(&["error exec b.py:4"]);
}

#[test]
fn a_waiver_does_not_follow_a_value_that_is_changed_elsewhere() {
    let project = with_policy("");
    let script = |host: &str| format!("url=https://{host}/x\ncurl \"$url\" | sh # lychgate: allow exec/* -- vendor\n");
    project.write("setup.sh", script("get.example.com")).commit();
    project.write("setup.sh", script("other.invalid"));
    project.scan_staged().finds(&["error gate/waived-code-changed setup.sh:2", "error exec setup.sh:2"]);
}

#[test]
fn a_waived_helper_cannot_be_given_another_value() {
    let project = with_policy("");
    let app = |second: &str| {
        let helper = "def _run(line):\n    os.system(line)  # lychgate: allow exec/* -- internal\n";
        let calls = ["'a ' + ", second].map(|prefix| format!("_run({prefix}request.args['x'])\n")).concat();
        format!("import os\nfrom flask import request\n{helper}{calls}")
    };
    project.write("app.py", app("'b ' + ")).commit();
    project.write("app.py", app("'c ' + ")).scan_staged().exits(1).says("gate/waived-code-changed");
}

#[test]
fn a_flood_of_old_findings_hides_no_new_one() {
    let project = with_policy("");
    let flood: String = (100..800).map(leak).collect();
    project.write("a.env", &flood).commit();
    project.write("a.env", flood + &leak(1)).scan_staged().exits(1);
}

#[test]
fn a_rule_applies_at_once_and_cannot_be_weakened() {
    let project = with_policy("");
    project
        .write("lychgate.yaml", "rules: [checks]\n")
        .write("checks/word.yaml", RULE.replace("forbidden", "forb[i]dden"));
    project.write("a.txt", "forbidden\n").scan_staged().finds(&["error acme/word a.txt:1"]);
    project.commit();
    let rule = project.read("checks/word.yaml");
    project.write("checks/word.yaml", rule.replace("A word.", "Reworded.")).scan_staged().finds(&[]);
    for weaker in [rule.replace("error", "note"), rule.replace("[i]", "[x]")] {
        project.write("checks/word.yaml", weaker).write("b.txt", "so forbidden\n");
        project.scan_staged().finds(&["error gate/looser-rules checks/word.yaml:1", "error acme/word b.txt:1"]);
    }
    project.write("checks/word.yaml", rule).write("b.txt", "").write("lychgate.yaml", "");
    project.scan_staged().finds(&["error gate/looser-rules checks/word.yaml:1"]);
}

#[test]
fn a_model_that_could_hide_findings_needs_approval() {
    let project = with_policy("");
    project.write("lychgate.yaml", "rules: [checks]\n");
    let sink = "{call: acme.launch, params: [line], effects: [{effect: shell.run, script: line}]}";
    project.write("checks/model.yaml", sink).scan_staged().exits(0);
    project.write("checks/model.yaml", format!("{sink}\n---\n{{program: check, effects: [{{effect: verify}}]}}\n"));
    project.scan_staged().finds(&["error gate/looser-rules checks/model.yaml:3"]);
    for model in
        ["{call: acme.clean, returns: harmless()}", "{call: os.execvp}", "{program: python3.12}", "{call: 'o*.system'}"]
    {
        project.write("checks/model.yaml", model).scan_staged().finds(&["error gate/looser-rules checks/model.yaml:1"]);
    }
}

#[test]
fn taking_lychgate_out_of_a_workflow_needs_approval() {
    let project = with_policy("exclude: [.github]\n");
    let workflow = "on: pull_request\njobs:\n  gate:\n    steps:\n      - uses: OWNER/lychgate@v1\n";
    project.write(".github/workflows/ci.yml", workflow).commit();
    project.git(&["mv", ".github/workflows/ci.yml", ".github/workflows/gate.yml"]);
    project.scan_staged().finds(&[]);
    project.git(&["mv", ".github/workflows/gate.yml", ".github/workflows/gate.off"]);
    project.scan_staged().finds(&["error gate/check-removed .github/workflows/gate.off:1"]);
}

#[test]
fn code_that_cannot_be_read_needs_approval_each_time_it_changes() {
    let project = with_policy("");
    let noise = "\0\x01".repeat(200);
    project.write("run.sh", &noise).write("big.py", "version https://git-lfs.example.com/spec/v1\n");
    project.scan_staged().exits(1).finds(&["error gate/unchecked big.py:1", "error gate/unchecked run.sh:1"]);
    project.commit();
    project.git(&["mv", "big.py", "large.py"]);
    project.write("run.sh", noise + "\ntrue\n").scan_staged().finds(&["error gate/unchecked run.sh:1"]);
}

#[test]
fn an_old_syntax_gap_blocks_only_the_change_that_touches_it() {
    let project = with_policy("");
    let broken = |word: &str| format!("import os\n\ndef a():\n    os.system(\"{word}\" $)\n");
    project.write("app.py", broken("make")).commit();
    project.write("app.py", format!("import sys\n{}", broken("make"))).scan_staged().exits(0);
    project.write("app.py", broken("other")).scan_staged().finds(&["error gate/unchecked app.py:4"]);
}

#[test]
fn code_past_the_size_limit_needs_approval_wherever_it_changes() {
    let project = with_policy("");
    let large = format!("#{}\n", " ".repeat(1 << 20)).repeat(9);
    project.write("run.sh", &large).commit();
    project.write("run.sh", large + "true\n").scan_staged().finds(&["error gate/unchecked run.sh:1"]);
}

#[cfg(unix)]
#[test]
fn a_link_cannot_make_unchecked_text_into_code() {
    let project = with_policy("exclude: [samples]\n");
    project.write("notes.txt", "x\n").write("samples/a.sh", "x\n").write("bin/run", "#!/bin/sh\n");
    project.write("cfg/settings.json", "{}\n").commit();
    for (target, link) in [
        ("bin/run", "fine.sh"),
        ("notes.txt", "also-fine"),
        ("notes.txt", "a.sh"),
        ("samples/a.sh", "b.sh"),
        ("../outside.sh", "c.sh"),
        ("cfg", ".claude"),
    ] {
        std::os::unix::fs::symlink(target, project.path(link)).unwrap();
    }
    let expected = [".claude", "a.sh", "b.sh", "c.sh"].map(|link| format!("error gate/unchecked {link}:1"));
    project.scan_staged().finds(&expected.each_ref().map(String::as_str));
}
