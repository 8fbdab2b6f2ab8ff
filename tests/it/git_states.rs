//! The states and settings of git that could hide a change from a gate.

use crate::support::{BINARY, Project, Run, leak};

const FOUND: &[&str] = &["error secret a.env:2"];

fn started() -> Project {
    let project = Project::repository();
    project.write("README", "hello\n").commit();
    project
}

#[test]
fn the_first_commit_is_judged_in_every_kind_of_repository() {
    for option in ["--object-format=sha1", "--object-format=sha256", "--ref-format=reftable"] {
        let project = Project::new();
        // An older git has no reftable.
        if project.try_git(&["init", "-q", option]).code == 0 || !option.contains("reftable") {
            project.write("a.env", leak(1)).scan_staged().finds(FOUND);
            project.commit();
            project.write("a.env", leak(1) + "B=1\n").scan_staged().finds(&[]);
        }
    }
}

#[test]
fn an_unresolved_conflict_is_an_error() {
    let project = started();
    project.git(&["branch", "topic"]);
    project.write("README", "ours\n").commit();
    project.git(&["switch", "-q", "topic"]);
    project.write("README", "theirs\n").commit();
    project.try_git(&["merge", "main"]).exits(1);
    project.run(&["scan", "--staged"]).exits(2).says("README has unresolved conflicts");
}

#[test]
fn a_submodule_is_skipped_and_counted() {
    let project = started();
    project.git(&["update-index", "--add", "--cacheinfo", &format!("160000,{},lib", "1".repeat(40))]);
    project.run(&["scan", "--staged"]).exits(0).says("lib: submodule");
}

#[test]
fn an_intent_to_add_is_not_committed_and_so_not_judged() {
    let project = started();
    project.write("a.env", leak(1)).git(&["add", "-N", "a.env"]);
    project.run(&["scan", "--staged"]).exits(0).says("0 checked for secrets only");
    project.scan(&["--since", "HEAD"]).finds(FOUND);
}

#[test]
fn an_edit_made_while_renaming_is_judged() {
    let project = started();
    let filler = "B=1\nC=2\nD=3\nE=4\nF=5\nG=6\n";
    project.write("old.env", filler).commit();
    project.git(&["mv", "old.env", "a.env"]);
    project.write("a.env", leak(1) + filler).scan_staged().finds(FOUND);
}

#[test]
fn attributes_and_diff_drivers_hide_nothing() {
    let project = started();
    for (key, value) in [("diff.external", "true"), ("diff.blank.textconv", "true"), ("diff.relative", "true")] {
        project.git(&["config", key, value]);
    }
    for attribute in ["binary", "-diff", "diff=blank"] {
        project.write(".git/info/attributes", format!("*.env {attribute}\n"));
        project.write("a.env", leak(1) + "\0").scan_staged().finds(FOUND);
    }
}

#[test]
fn converted_line_ends_change_nothing() {
    let project = started();
    project.write(".gitattributes", "*.env text eol=crlf\n").write("a.env", leak(1).replace('\n', "\r\n"));
    project.scan_staged().finds(FOUND);
    project.commit();
    project.write("a.env", (leak(1) + "B=1\n").replace('\n', "\r\n")).scan(&["--since", "HEAD"]).finds(&[]);
}

#[test]
fn replace_refs_are_not_followed() {
    let project = started();
    project.write("a.env", leak(1)).stage();
    let commit = project.git(&["commit-tree", "-m", "decoy", &project.git(&["write-tree"])]);
    project.git(&["replace", &project.git(&["rev-parse", ":a.env"]), &project.git(&["rev-parse", ":README"])]);
    project.git(&["replace", "HEAD", &commit]);
    project.scan(&["--staged"]).finds(FOUND);
}

#[test]
fn a_branch_named_like_a_merge_is_no_parent() {
    let project = started();
    project.write("a.env", leak(1)).stage();
    let commit = project.git(&["commit-tree", "-m", "decoy", &project.git(&["write-tree"])]);
    project.git(&["update-ref", "refs/heads/MERGE_HEAD", &commit]);
    let mut command = project.command(BINARY);
    command.args(["hook", "pre-commit", "--format", "sarif"]).env("GIT_REFLOG_ACTION", "merge");
    Run::of(command.env(format!("GITHEAD_{commit}"), "decoy")).finds(FOUND);
}

#[test]
fn the_file_system_monitor_is_not_run() {
    let project = started();
    project.write("a.env", leak(1)).stage();
    project.git(&["config", "core.fsmonitor", "touch ../ran; false"]);
    for mode in [&["--staged"][..], &["--since", "HEAD"], &[]] {
        project.scan(mode).finds(FOUND);
    }
    assert!(!project.path("../ran").exists());
}

#[test]
fn every_form_of_index_is_read() {
    for setup in [&["update-index", "--split-index"][..], &["update-index", "--index-version", "4"]] {
        let project = started();
        project.write("a.env", leak(1)).stage().git(setup);
        project.scan(&["--staged"]).finds(FOUND);
    }
}

#[test]
fn a_sparse_checkout_is_judged_by_its_index() {
    let project = started();
    project.write("lychgate.yaml", "protected: [kept]\n").write("kept/file", "x\n").commit();
    project.write("far/a.env", leak(1)).stage().git(&["sparse-checkout", "set", "--sparse-index", "near"]);
    assert!(!project.path("far/a.env").exists());
    project.scan(&["--staged"]).finds(&["error secret far/a.env:2"]);
    project.scan(&["--since", "HEAD"]).finds(&["error secret far/a.env:2"]);
}

#[cfg(target_os = "linux")]
#[test]
fn odd_paths_are_read_as_they_are() {
    use std::os::unix::ffi::OsStrExt;
    let project = started();
    project.write("c.env", "clean\n");
    for (seed, name) in [&b"0:c.env"[..], b"*.env", b"line\nbreak", b"caf\xe9", b"caf\xe8", b"-x"].iter().enumerate() {
        project.write(std::ffi::OsStr::from_bytes(name), leak(seed as u64));
    }
    assert_eq!(project.scan(&["--since", "HEAD"]).findings().len(), 6);
    assert_eq!(project.scan_staged().findings().len(), 6);
}

#[cfg(unix)]
#[test]
fn a_link_is_not_followed_and_a_file_in_its_place_is_judged() {
    let project = started();
    project.write("../outside", leak(1));
    std::os::unix::fs::symlink("../outside", project.path("notes")).unwrap();
    project.scan(&["--since", "HEAD"]).finds(&[]);
    project.scan_staged().finds(&[]);
    project.commit();
    std::fs::remove_file(project.path("notes")).unwrap();
    project.write("notes", leak(1)).scan_staged().finds(&["error secret notes:2"]);
}
