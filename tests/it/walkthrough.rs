//! Runs the commands in `docs/policy.md` and compares their output. `UPDATE_DOCS=1` rewrites the page instead.
#![cfg(unix)]

use std::fs;
use std::path::Path;

use crate::support::{BINARY, Project, Run};

fn copy(project: &Project, from: &Path, to: &Path) {
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (source, target) = (entry.path(), to.join(entry.file_name()));
        if source.is_dir() {
            copy(project, &source, &target);
        } else {
            project.write(target, fs::read(source).unwrap());
        }
    }
}

#[test]
fn the_policy_page_shows_real_output() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let project = Project::repository();
    copy(&project, &root.join("fixtures/policy"), Path::new(""));
    // Fixed dates give fixed commit ids, which reports show.
    let shell = |command: &str| {
        let script = format!("exec 2>&1; lychgate() {{ \"$0\" \"$@\"; }}; {command}");
        let dates = ["GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"].map(|name| (name, "2026-01-01T00:00:00Z"));
        Run::of(project.command("sh").args(["-c", &script, BINARY]).envs(dates))
    };
    shell("git add -A && git commit -qm Start").exits(0);

    let location = root.join("docs/policy.md");
    let page = fs::read_to_string(&location).unwrap();
    let (mut actual, mut in_session) = (String::new(), false);
    for line in page.lines() {
        let command = line.strip_prefix("$ ").filter(|_| in_session);
        if line.starts_with("```") {
            in_session = line == "```console";
        } else if in_session && command.is_none() {
            continue;
        }
        actual += &format!("{line}\n");
        if let Some(command) = command {
            actual.extend(shell(command).stdout.lines().map(|line| format!("{}\n", line.trim_end())));
        }
    }
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(location, actual).unwrap();
    } else {
        let difference = similar::TextDiff::from_lines(&page, &actual).unified_diff().to_string();
        assert!(actual == page, "{difference}\nIf that is right, run this test with UPDATE_DOCS=1.");
    }
}
