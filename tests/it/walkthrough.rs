//! Runs the `console` blocks of the manual and compares their output. `UPDATE_DOCS=1` rewrites the pages instead.
#![cfg(unix)]

use std::fs;
use std::path::Path;

use crate::support::{BINARY, Project, Run};

fn shell(project: &Project, command: &str) -> Run {
    let script = format!("exec 2>&1; lychgate() {{ \"$0\" \"$@\"; }}; {command}");
    // Fixed dates give fixed commit ids, which reports show.
    let dates = ["GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"].map(|name| (name, "2026-01-01T00:00:00Z"));
    Run::of(project.command("sh").args(["-c", &script, BINARY]).envs(dates))
}

#[track_caller]
fn shows_real_output(page: &str, project: &Project) {
    let location = Path::new(env!("CARGO_MANIFEST_DIR")).join(page);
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
        match command {
            // It asks on a terminal, and the page says in words what it shows there.
            Some("lychgate approve") => drop(project.run_on_terminal(&["approve"], "y").exits(0)),
            Some(command) => {
                actual.extend(shell(project, command).stdout.lines().map(|line| format!("{}\n", line.trim_end())));
            }
            None => {}
        }
    }
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(location, actual).unwrap();
    } else {
        let difference = similar::TextDiff::from_lines(&page, &actual).unified_diff().to_string();
        assert!(actual == page, "{difference}\nIf that is right, run this test with UPDATE_DOCS=1.");
    }
}

#[test]
fn the_policy_page_shows_real_output() {
    let project = Project::repository();
    shell(project.copy_fixture("policy", ""), "git add -A && git commit -qm Start").exits(0);
    shows_real_output("docs/policy.md", &project);
}

#[test]
fn the_first_steps_show_real_output() {
    shows_real_output("docs/first-steps.md", &Project::new());
}

#[test]
fn the_agents_page_shows_real_output() {
    let project = Project::repository();
    project.write("src/app.py", "print(1)\n").commit();
    shows_real_output("docs/agents.md", project.write("src/app.py", "print(2)\n"));
}

/// The commands, as a reader would type them, and the policy that the pages give as examples.
#[test]
fn the_examples_of_the_readme_and_the_policy_hold() {
    let block = |page: &str, language: &str, word: &str| {
        let page = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(page)).unwrap();
        let fence = format!("```{language}\n");
        let mut blocks = page.split(&fence).skip(1).filter_map(|rest| rest.split("```").next());
        blocks.find(|block| block.contains(word)).unwrap().to_owned()
    };
    let project = Project::repository();
    shell(&project, &block("README.md", "sh", "lychgate init")).exits(1).says("exec/remote-code");

    let project = Project::repository();
    project.write("lychgate.yaml", block("docs/configuration.md", "yaml", "fail_on"));
    project.write("security/rules/model.yaml", block("docs/models.md", "yaml", "acme.shell.run"));
    project.write("security/rules/token.yaml", block("docs/secrets.md", "yaml", "token:"));
    project.write("setup.sh", block("docs/configuration.md", "sh", "lychgate: allow").replace("/get.", "/www."));
    project.write("app.py", "import acme.shell\nacme.shell.run('rm -rf ~')\n");
    project.run(&["scan", "setup.sh"]).exits(0).says("waived");
    project.run(&["scan", "app.py"]).exits(1).says("exec/destructive-delete");
}
