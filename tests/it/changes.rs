//! What counts as new, and the four ways to name a change.

use std::fs;

use crate::support::{BINARY, Project, Run, leak, token};

const PING: &str = "import os\nfrom flask import request\n\ndef ping():\n    host = request.args['host']\n";

/// A repository with one old finding.
fn legacy() -> Project {
    let project = Project::repository();
    project.write("old.env", leak(1)).commit();
    project
}

#[test]
fn an_old_finding_does_not_block_an_edit_around_it() {
    let project = legacy();
    project.write("old.env", format!("B=1\n\n{}C=2\n", leak(1))).scan_staged().exits(0).finds(&[]);
    project.run(&["scan", "--staged"]).says("1 from before the change");
}

#[test]
fn a_finding_may_move_with_its_file_or_to_another() {
    let project = legacy();
    project.git(&["mv", "old.env", "new.env"]);
    project.scan_staged().exits(0).finds(&[]);
    project.write("new.env", "B=1\n").write("other.env", format!("X=1\nY=2\nZ=3\n{}", leak(1)));
    project.write("old.env", "C=1\n").scan_staged().exits(0).finds(&[]);
}

#[test]
fn a_copy_or_another_secret_is_new() {
    let project = legacy();
    project.write("copy.env", leak(1)).scan_staged().exits(1).finds(&["error secret copy.env:2"]);
    project.write("copy.env", "").write("old.env", leak(2)).scan_staged().finds(&["error secret old.env:2"]);
}

#[test]
fn reformatted_code_is_old_and_a_removed_sanitizer_is_new() {
    let project = Project::repository();
    project.write("bad.py", format!("{PING}    os.system('ping ' + host)\n"));
    project
        .write("good.py", format!("import shlex\n{PING}    host = shlex.quote(host)\n    os.system('dig ' + host)\n"));
    project.commit();
    project.write("bad.py", format!("# tools\n{PING}    os.system(\n        \"ping \" + host,\n    )\n"));
    project.write("good.py", format!("{PING}    os.system('dig ' + host)\n"));
    project.scan_staged().exits(1).finds(&["error exec good.py:6"]);
}

#[test]
fn the_staged_bytes_are_judged_and_not_the_disk() {
    let project = legacy();
    project.write("a.env", leak(2)).write("b.env", "clean\n").stage();
    project.write("a.env", "clean\n").write("b.env", leak(3));
    project.scan(&["--staged"]).finds(&["error secret a.env:2"]);
}

#[test]
fn paths_narrow_a_change_from_the_current_folder() {
    let project = legacy();
    project.write("src/a.env", leak(2)).write("src2/b.env", leak(3)).stage();
    let mut command = project.command(BINARY);
    command.args(["scan", "--staged", ".", "--format", "sarif"]).current_dir(project.path("src"));
    Run::of(&mut command).finds(&["error secret src/a.env:2"]);
}

#[test]
fn since_takes_in_commits_edits_and_untracked_files_but_not_the_other_branch() {
    let project = legacy();
    project.write("edited.env", "").write("marked.env", "").commit();
    project.git(&["branch", "topic"]);
    project.write("old.env", "").commit();
    project.git(&["switch", "-q", "topic"]);
    project.write("committed.env", leak(2)).commit();
    project.git(&["update-index", "--assume-unchanged", "marked.env"]);
    project.write("edited.env", leak(3)).write("untracked.env", leak(4)).write("marked.env", leak(5));
    let expected = ["committed", "edited", "marked", "untracked"].map(|name| format!("error secret {name}.env:2"));
    project.scan(&["--since", "main"]).finds(&expected.each_ref().map(String::as_str));
}

#[test]
fn a_range_finds_a_secret_that_was_added_and_removed() {
    let project = legacy();
    let base = project.git(&["rev-parse", "HEAD"]);
    let leaking = project.write("a.env", leak(2)).write("old.env", "").commit();
    project.write("a.env", format!("{}B=1\n", leak(2))).write("old.env", leak(1)).commit();
    project.write("a.env", "").commit();
    let range = format!("{base}..HEAD");
    project.scan(&["--range", &range]).exits(1).finds(&["error secret a.env:2"]);
    let run = project.run(&["scan", "--range", &range]).says("must be rotated").says(&leaking[..12]);
    assert!(!run.stdout.contains(&token(2)));
}

#[test]
fn a_secret_that_stays_in_a_range_is_reported_once() {
    let project = legacy();
    project.write("a.env", leak(2)).commit();
    project.write("a.env", format!("B=1\n{}", leak(2))).commit();
    project.scan(&["--range", "HEAD~2..HEAD"]).finds(&["error secret a.env:3"]);
}

#[test]
fn a_patch_is_judged_without_being_applied() {
    let project = legacy();
    project.write("old.env", leak(1) + &leak(2)).write("new.env", leak(3)).stage();
    let patch = project.try_git(&["diff", "--cached"]).stdout;
    project.git(&["reset", "-q", "--hard"]);
    let run = project.run_with_stdin(&["scan", "--patch", "-", "--format", "sarif"], &patch);
    run.exits(1).finds(&["error secret new.env:2", "error secret old.env:4"]);
    assert_eq!(project.git(&["status", "--porcelain"]), "");

    project.write("../change.diff", &patch).write("old.env", "other\n");
    project.run(&["scan", "--patch", "../change.diff"]).exits(2).says("does not apply to old.env");
}

#[test]
fn a_patch_needs_no_repository() {
    let patch = format!("--- /dev/null\n+++ b/a.env\n@@ -0,0 +1 @@\n+A={}\n", token(1));
    let run = Project::new().run_with_stdin(&["scan", "--patch", "-", "--format", "sarif"], patch);
    run.finds(&["error secret a.env:1"]);
}

#[test]
fn a_change_that_cannot_be_found_is_an_error() {
    let project = legacy();
    project.run(&["scan", "--since", "absent"]).exits(2).says("`absent` is not a commit");
    project.run(&["scan", "--staged", "scr"]).exits(2).says("no such file or folder");
    project.run(&["scan", "--range", "main"]).exits(2).says("not a range");
    project.run(&["scan", "--range", "..HEAD"]).exits(2).says("has no start");
    project.run(&["scan", "--staged", "--since", "main"]).exits(2);
    Project::new().run(&["scan", "--staged"]).exits(2).says("not in a git repository");
    Run::of(project.command(BINARY).args(["scan", "--staged"]).env("PATH", "")).exits(2).says("cannot run git");
    project.git(&["switch", "-q", "--orphan", "apart"]);
    project.commit();
    project.run(&["scan", "--range", "main..apart"]).exits(2).says("no commit in common");
}

#[test]
fn a_damaged_repository_is_an_error() {
    let project = legacy();
    project.write("a.env", leak(2)).stage();
    let id = project.git(&["rev-parse", ":a.env"]);
    fs::remove_file(project.path(format!(".git/objects/{}/{}", &id[..2], &id[2..]))).unwrap();
    project.run(&["scan", "--staged"]).exits(2).says("no object");
    project.write(".git/index", "noise").run(&["scan", "--staged"]).exits(2).says("git failed");
}

#[test]
fn the_report_records_what_was_judged() {
    let project = legacy();
    let base = project.git(&["rev-parse", "HEAD"]);
    let head = project.write("tool.py", [0_u8; 64]).commit();
    let judged = |arguments: &[&str]| project.run(&[&["scan", "--format", "json"], arguments].concat()).json();
    let report = judged(&["--range", "HEAD~1..HEAD"]);
    assert_eq!((&report["judged"]["bases"][0], &report["judged"]["head"]), (&base.into(), &head.into()));
    assert_eq!(report["files"][0]["sha256"], "f5a5fd42d16a20302798ef6ed309979b43003d2320d9f0e8ea9831a92759fb4b");
    project.write("lychgate.yaml", "fail_on: warning\n");
    assert_ne!(judged(&[])["judged"]["policy"], report["judged"]["policy"]);
}

#[test]
fn the_report_ends_with_what_the_code_can_newly_do() {
    let project = Project::repository();
    let old = "import subprocess, requests\nsubprocess.run(['ls'])\n";
    project.write("app.py", old).commit();
    project.write("app.py", format!("{old}requests.get('https://api.example.com/v1')\n")).stage();
    let run = project.run(&["scan", "--staged"]).exits(0).says("app.py contacts api.example.com");
    assert!(!run.stdout.contains("runs processes"));

    let old = "from tasks import run\nimport requests\ndef f():\n    url = 'https://a.test'\n    requests.get(url)\n    run(['ls'])\n";
    project.write("app.py", old).commit();
    for (from, to, ability) in [("tasks", "subprocess", "runs processes"), ("a.test", "b.test", "contacts b.test")] {
        project.write("app.py", old.replace(from, to)).stage().run(&["scan", "--staged"]).says(ability);
    }
}
