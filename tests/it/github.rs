//! `hook github` under each event.
#![cfg(unix)]

use serde_json::{Value, json};

use crate::support::{BINARY, Project, Run, leak, token};

const NULL: &str = "0000000000000000000000000000000000000000";

/// A repository with an old finding on `main`, and `topic` with one more commit.
struct Site {
    project: Project,
    base: String,
    head: String,
}

impl Site {
    fn new(path: &str, content: &str) -> Self {
        let project = Project::repository();
        let base = project.write("old.env", leak(1)).commit();
        project.git(&["switch", "-qc", "topic"]);
        let head = project.write(path, content).commit();
        Site { project, base, head }
    }

    /// Clones a branch as the runner does.
    fn check_out(&self, branch: &str, depth: &str) -> &Self {
        let source = format!("file://{}", self.project.path("").display());
        self.project.git(&["clone", "-q", "--depth", depth, "--no-single-branch", "-b", branch, &source, "../runner"]);
        self
    }

    fn check_out_test_merge(&self, depth: &str) -> &Self {
        self.project.git(&["switch", "-q", "main"]);
        self.project.write("theirs.env", leak(9)).commit();
        self.project.git(&["switch", "-qc", "merge"]);
        self.project.git(&["merge", "-q", "--no-edit", "topic"]);
        self.check_out("merge", depth)
    }

    fn pull_request(&self) -> Value {
        json!({"pull_request": {"base": {"sha": self.base}, "head": {"sha": self.head}}})
    }

    fn push(&self, branch: &str, before: &str) -> Value {
        let name = format!("refs/heads/{branch}");
        json!({"ref": name, "before": before, "after": self.head, "repository": {"default_branch": "main"}})
    }

    fn hook(&self, name: &str, event: &Value, arguments: &[&str]) -> Run {
        let project = &self.project;
        project.write("../event", event.to_string()).write("../outputs", "").write("../summary", "");
        let mut command = project.command(BINARY);
        command.args(["hook", "github"]).args(arguments).current_dir(project.path("../runner"));
        let files =
            [("GITHUB_EVENT_PATH", "../event"), ("GITHUB_OUTPUT", "../outputs"), ("GITHUB_STEP_SUMMARY", "../summary")];
        Run::of(command.env("GITHUB_EVENT_NAME", name).env("RUNNER_TEMP", "../temp").envs(files))
    }

    /// What the SARIF file holds.
    fn sarif(&self) -> Run {
        Run { code: 0, stdout: self.project.read("../temp/lychgate.sarif"), stderr: String::new() }
    }
}

fn waived() -> String {
    format!("A={} # lychgate: allow secret/* -- revoked\n", token(2))
}

#[test]
fn a_pull_request_is_judged_by_its_test_merge() {
    let site = Site::new("a.env", &leak(2));
    let run = site.check_out_test_merge("2").hook("pull_request", &site.pull_request(), &[]);
    run.exits(1).says("::error file=a.env,line=2").says("::stop-commands::");
    site.sarif().finds(&["error secret a.env:2"]);
    assert!(site.project.read("../outputs").starts_with("blocked=true\nerrors=1\nwarnings=0\nneeds-approval=false\n"));
    assert!(site.project.read("../summary").contains("a.env:2"));
}

#[test]
fn a_pull_request_without_its_base_is_an_error() {
    let site = Site::new("a.env", &leak(2));
    site.check_out("topic", "1").project.git(&["-C", "../runner", "remote", "remove", "origin"]);
    site.hook("pull_request", &site.pull_request(), &[]).exits(2).says("fetch-depth: 0");
}

#[test]
fn approval_is_for_one_head_of_a_pull_request() {
    let site = Site::new("a.env", &waived());
    site.check_out_test_merge("2");
    for stale in ["", site.base.as_str()] {
        site.hook("pull_request", &site.pull_request(), &["--approved", stale]).exits(1).says(&site.head);
        assert!(site.project.read("../outputs").contains("needs-approval=true"));
    }
    site.hook("pull_request", &site.pull_request(), &["--approved", &site.head]).exits(0);
}

#[test]
fn a_push_is_judged_from_before_or_else_from_the_default_branch() {
    let site = Site::new("a.env", &leak(2));
    site.check_out("topic", "2");
    for before in [&site.base, NULL, &"1".repeat(40)] {
        site.hook("push", &site.push("topic", before), &[]).exits(1);
        site.sarif().finds(&["error secret a.env:2"]);
    }
    site.hook("push", &json!({"deleted": true}), &[]).exits(0);
}

#[test]
fn without_a_base_the_whole_tree_is_judged() {
    let site = Site::new("a.env", &leak(2));
    site.check_out("topic", "1");
    for (name, event) in [("push", site.push("topic", NULL)), ("schedule", json!({}))] {
        site.hook(name, &event, &[]).exits(1);
        site.sarif().finds(&["error secret a.env:2", "error secret old.env:2"]);
    }
}

#[test]
fn after_review_what_needed_approval_is_a_warning() {
    let site = Site::new("a.env", &waived());
    site.check_out("topic", "2").hook("push", &site.push("topic", &site.base), &[]).exits(1);
    let queue = json!({"merge_group": {"base_sha": site.base, "head_sha": site.head}});
    for (name, event) in [("push", site.push("main", &site.base)), ("merge_group", queue)] {
        site.hook(name, &event, &["--fail-on", "warning"]).exits(0);
        site.sarif().finds(&["warning gate/new-waiver a.env:1"]);
    }
}
