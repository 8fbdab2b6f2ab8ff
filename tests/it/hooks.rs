//! Real commits, merges and pushes through the installed hooks.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::support::{BINARY, Project, Run, leak};

/// A repository with hooks, an old finding, and a remote that has `main`.
fn gated() -> Project {
    let project = Project::repository();
    project.write("old.env", leak(1)).write("notes", "one\n").commit();
    project.git(&["init", "-q", "--bare", "../remote"]);
    project.git(&["remote", "add", "origin", "../remote"]);
    project.git(&["push", "-q", "origin", "main"]);
    project.run(&["init"]).exits(0);
    project
}

fn script(project: &Project, path: &str, body: &str) {
    project.write(path, format!("#!/bin/sh\n{body}\n"));
    fs::set_permissions(project.path(path), fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn a_commit_is_blocked_until_the_finding_is_gone() {
    let project = gated();
    project.write("old.env", leak(1) + &leak(2)).stage().try_git(&["commit", "-m", "x"]).exits(1).says("old.env:4");
    project.write("old.env", leak(1) + "B=1\n").stage().git(&["commit", "-m", "x"]);
}

#[test]
fn every_way_to_choose_what_is_committed_is_judged() {
    let project = gated();
    project.write("notes", leak(2)).write("sub/clean", "x");
    project.try_git(&["commit", "-am", "x"]).exits(1).says("notes:2");
    project.try_git(&["-C", "sub", "commit", "-m", "x", "../notes"]).exits(1).says("notes:2");
    project.stage().try_git(&["commit", "--amend", "-m", "x"]).exits(1).says("notes:2");
    project.git(&["commit", "-m", "x", "sub/clean"]);
}

#[test]
fn a_merge_is_judged_by_what_neither_side_had() {
    let project = gated();
    project.git(&["switch", "-qc", "topic"]);
    project.write("theirs.env", leak(2)).write("lychgate.yaml", "exclude: [vendor]\n").commit();
    project.git(&["switch", "-q", "main"]);
    project.write("ours", "x").commit();
    project.try_git(&["merge", "--no-edit", "topic"]).exits(0).says("Passed");

    project.write("notes", "ours\n").commit();
    project.git(&["switch", "-q", "topic"]);
    project.write("notes", leak(3)).write("more.env", leak(4)).commit();
    project.git(&["switch", "-q", "main"]);
    project.try_git(&["merge", "topic"]).exits(1).says("CONFLICT");
    project.write("notes", leak(3) + &leak(5)).scan_staged().finds(&["error secret notes:4"]);
    project.try_git(&["commit", "--no-edit"]).exits(1);
    project.write("notes", leak(3)).stage().git(&["commit", "--no-edit"]);
}

#[test]
fn a_clean_merge_of_two_harmless_edits_can_be_blocked() {
    let project = gated();
    let app = |source: &str, command: &str| {
        format!(
            "import os\nfrom flask import request\ndef f():\n    name = {source}\n    a = 1\n    b = 2\n    os.system({command})\n"
        )
    };
    project.write("app.py", app("'x'", "'ls'")).commit();
    project.git(&["switch", "-qc", "topic"]);
    project.write("app.py", app("'x'", "'ls ' + name")).commit();
    project.git(&["switch", "-q", "main"]);
    project.write("app.py", app("request.args['n']", "'ls'")).commit();
    project.try_git(&["merge", "--no-edit", "topic"]).exits(1).says("app.py:7");
}

#[test]
fn a_push_catches_what_no_commit_hook_saw() {
    let project = gated();
    project.git(&["switch", "-qc", "side"]);
    let commit = project.write("a.env", leak(2)).commit();
    project.git(&["switch", "-q", "main"]);
    project.write("other", "x").commit();
    project.git(&["branch", "clean"]);
    project.git(&["cherry-pick", &commit]);
    project.git(&["tag", "-am", "release", "v1"]);
    for refs in [&["main"][..], &["HEAD:refs/heads/new"], &["v1"], &["clean", "side"]] {
        project.try_git(&[&["push", "origin"], refs].concat()).exits(1).says("a.env:2");
    }
    project.write("a.env", "").commit();
    project.try_git(&["push", "origin", "main"]).exits(1).says("must be rotated");
}

#[test]
fn harmless_pushes_of_every_shape_pass() {
    let project = gated();
    project.git(&["push", "origin", "main"]);
    project.git(&["push", "origin", "main:copy"]);
    project.git(&["push", "origin", ":copy"]);
    // The remote moves to a commit that this clone has never seen.
    let unknown = project.git(&["-C", "../remote", "commit-tree", "-m", "theirs", "main^{tree}"]);
    project.git(&["-C", "../remote", "update-ref", "refs/heads/main", &unknown]);
    project.write("old.env", leak(1) + "B=1\n").commit();
    project.git(&["push", "--force", "origin", "main"]);
}

#[test]
fn the_first_push_is_judged_whole() {
    let project = gated();
    project.git(&["remote", "remove", "origin"]);
    project.try_git(&["push", "../remote", "main:first"]).exits(1).says("old.env:2");
}

#[test]
fn earlier_hooks_are_kept_chained_and_restored() {
    let project = Project::repository();
    script(&project, ".git/hooks/pre-commit", "basename \"$0\" >> ../log; test ! -e ../refuse");
    script(&project, ".git/hooks/pre-push", "{ echo \"$1\"; cut -d' ' -f3; } >> ../log");
    let before = project.read(".git/hooks/pre-commit");
    project.run(&["init"]).exits(0);
    project.run(&["init"]).exits(0).says("pre-push hook that was there is kept");

    project.write("a", "x").stage().git(&["commit", "-m", "x"]);
    project.git(&["init", "-q", "--bare", "../remote"]);
    project.write("a.env", leak(1)).commit();
    project.try_git(&["push", "../remote", "main"]).exits(1).says("a.env:2");
    assert_eq!(project.read("../log"), "pre-commit\n../remote\nrefs/heads/main\n");
    project.write("../refuse", "").try_git(&["commit", "--allow-empty", "-m", "x"]).exits(1);

    project.run(&["init", "--remove"]).exits(0);
    assert_eq!(project.read(".git/hooks/pre-commit"), before);
    assert!(!project.path(".git/hooks/pre-merge-commit").exists());
    project.run(&["init", "--remove"]).exits(0).says("no hooks");
}

#[test]
fn installs_at_once_lose_no_hook() {
    let project = Project::repository();
    script(&project, ".git/hooks/pre-commit", "true");
    std::thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(|| project.run(&["init"]).exits(0))));
    assert_eq!(project.read(".git/hooks/pre-commit.before-lychgate"), "#!/bin/sh\ntrue\n");
    script(&project, ".git/hooks/pre-commit", "false");
    project.run(&["init"]).exits(2).says("Merge the two files");
}

#[test]
fn hooks_at_once_agree_and_leave_the_index_alone() {
    let project = gated();
    let index = || fs::read(project.path(".git/index")).unwrap();
    project.write("a.env", leak(2)).stage();
    let before = index();
    let hook = || project.run(&["hook", "pre-commit"]).exits(1).says("a.env:2");
    std::thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(hook)));
    assert_eq!(index(), before);
}

#[test]
fn the_hooks_path_and_linked_work_trees_are_honoured() {
    let project = Project::repository();
    project.commit();
    project.git(&["worktree", "add", "-q", "../linked"]);
    Run::of(project.command(BINARY).arg("init").current_dir(project.path("../linked"))).exits(0);
    project.write("../linked/sub/a.env", leak(1)).git(&["-C", "../linked", "add", "."]);
    project.try_git(&["-C", "../linked/sub", "commit", "-m", "x"]).exits(1).says("sub/a.env:2");

    project.git(&["config", "core.hooksPath", "tools/hooks"]);
    project.run(&["init"]).exits(0).says("tools/hooks");
    project.write("b.env", leak(2)).stage().try_git(&["commit", "-m", "x"]).exits(1).says("b.env:2");
}

#[test]
fn a_hook_manager_gets_lines_to_add() {
    for (file, line) in [
        (".husky/pre-commit", "lychgate hook pre-commit"),
        ("lefthook.yml", "use_stdin: true"),
        (".pre-commit-config.yaml", "lychgate hook files"),
    ] {
        let project = Project::repository();
        project.write(file, "").run(&["init"]).exits(0).says("Nothing was installed").says(line);
        assert!(!project.path(".git/hooks/pre-commit").exists());
    }
}

#[test]
fn the_hook_needs_no_path_and_says_when_the_binary_is_gone() {
    let project = gated();
    let commit = || {
        let mut git = project.command("/usr/bin/env");
        Run::of(git.args(["PATH=/usr/bin:/bin", "git", "commit", "--allow-empty", "-m", "x"]))
    };
    commit().exits(0).says("Passed");
    project.write(".git/hooks/pre-commit", project.read(".git/hooks/pre-commit").replace(BINARY, "/absent/lychgate"));
    commit().exits(1).says("no longer installed");
}

#[test]
fn hook_files_judges_a_change_only_on_a_sign_of_one() {
    let project = gated();
    let hook = |environment: &[(&str, &str)], files: &[&str]| {
        let mut command = project.command(BINARY);
        Run::of(
            command.args(["hook", "files", "--format", "sarif", "--"]).args(files).envs(environment.iter().copied()),
        )
    };
    project.write("lychgate.yaml", "exclude: [vendor]\n").write("vendor/a.env", leak(4)).commit();
    project.write("--fix.env", leak(2)).commit();
    let all = ["old.env", "--fix.env", "vendor/a.env"];
    hook(&[], &all).finds(&["error secret --fix.env:2", "error secret old.env:2"]);
    hook(&[("PRE_COMMIT_FROM_REF", "HEAD~1"), ("PRE_COMMIT_TO_REF", "HEAD")], &all)
        .finds(&["error secret --fix.env:2"]);
    project.write("old.env", leak(1) + "B=1\n").write("unlisted.env", leak(3)).stage();
    hook(&[("GIT_INDEX_FILE", ".git/index")], &["old.env"]).finds(&["error secret unlisted.env:2"]);
}
