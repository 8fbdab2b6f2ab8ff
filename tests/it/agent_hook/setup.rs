//! `init --agent` and `doctor`.

use std::path::Path;

use serde_json::{Value, json};

use crate::support::{BINARY, Project, Run};

#[test]
fn init_installs_a_hook_for_each_agent_and_removes_it() {
    for (agent, file, command) in [
        ("claude", ".claude/settings.json", "/hooks/PreToolUse/0/hooks/0/command"),
        ("codex", ".codex/hooks.json", "/hooks/PreToolUse/0/hooks/0/command"),
        ("cursor", ".cursor/hooks.json", "/hooks/beforeShellExecution/0/command"),
        ("gemini", ".gemini/settings.json", "/hooks/BeforeTool/0/hooks/0/command"),
        ("copilot", ".github/hooks/lychgate.json", "/hooks/preToolUse/0/bash"),
    ] {
        let project = Project::repository();
        project.run(&["init", "--agent", agent]).exits(0).says(file);
        let settings: Value = serde_json::from_str(&project.read(file)).unwrap();
        let command = settings.pointer(command).unwrap().as_str().unwrap();
        assert_eq!(command.trim_end_matches(" || exit 2"), "lychgate hook agent");
        project.run(&["init", "--agent", agent]).exits(0).says("already");
        project.scan(&[]).exits(0).finds(&[]);
        assert!(!project.stage().run(&["scan", "--staged"]).exits(0).stdout.contains("New in this change"), "{agent}");
        project.run(&["init", "--agent", agent, "--remove"]).exits(0);
        assert!(!project.path(file).exists());
    }
}

#[test]
fn init_keeps_the_rest_of_the_settings_and_leaves_broken_ones_alone() {
    let (project, file) = (Project::new(), ".gemini/settings.json");
    let before = "\u{feff}{\r\n\t// Ours\r\n\t\"ui\": {\"theme\":\"dark\"}\r\n}";
    project.write(file, before).run(&["init", "--agent", "gemini"]).exits(0);
    assert!(project.read(file).starts_with(before.trim_end_matches("\r\n}")));
    project.run(&["init", "--agent", "gemini", "--remove"]).exits(0);
    assert_eq!(project.read(file), before);

    for broken in ["{\"ui\": ", "[]", "{\"hooks\": []}"] {
        project.write(file, broken).run(&["init", "--agent", "gemini"]).exits(2).says(file);
        assert_eq!(project.read(file), broken);
    }
    project.run(&["init", "--agent", "clippy"]).exits(2).says("claude");
}

#[test]
fn init_can_use_the_users_settings() {
    let project = Project::repository();
    project.run(&["init", "--agent", "claude"]).exits(0).says("their calls are blocked").says("--user");
    for (agent, file) in [("claude", "../.claude/settings.json"), ("copilot", "../.copilot/hooks/lychgate.json")] {
        project.run(&["init", "--agent", agent, "--user"]).exits(0);
        assert!(project.read(file).contains("lychgate hook agent"));
        project.run(&["init", "--agent", agent, "--user", "--remove"]).exits(0);
        assert!(!project.path(file).exists());
    }
    let mut init = project.command(BINARY);
    Run::of(init.args(["init", "--agent", "codex", "--user"]).env("CODEX_HOME", project.path("../other"))).exits(0);
    assert!(project.path("../other/hooks.json").exists());
    project.run(&["init", "--user"]).exits(2);
}

#[test]
fn init_brings_its_own_old_entry_up_to_date_and_leaves_an_edited_one() {
    let (project, file) = (Project::repository(), ".claude/settings.json");
    let settings = |timeout: u32| {
        let matcher = "Bash|PowerShell|Monitor|Read|Grep|Write|Edit|MultiEdit|NotebookEdit";
        let handler = json!({"type": "command", "command": "lychgate hook agent", "timeout": timeout});
        json!({"model": "m", "hooks": {"PreToolUse": [{"matcher": matcher, "hooks": [handler]}]}}).to_string()
    };
    project.write(file, settings(30)).run(&["doctor"]).says("An earlier lychgate");
    project.run(&["init", "--agent", "claude"]).exits(0);
    let written = project.read(file);
    assert!(written.contains("onFailure") && written.contains("model") && written.matches("hook agent").count() == 1);
    project.write(file, settings(45)).run(&["init", "--agent", "claude"]).says("already");
}

/// With the binary on the PATH.
fn doctor(project: &Project, folder: &str) -> Run {
    let inherited = std::env::var_os("PATH").unwrap();
    let folders = Path::new(BINARY).parent().map(Path::to_owned).into_iter().chain(std::env::split_paths(&inherited));
    let path = std::env::join_paths(folders).unwrap();
    Run::of(project.command(BINARY).arg("doctor").current_dir(project.path(folder)).env("PATH", path))
}

#[cfg(unix)]
#[test]
fn doctor_finds_why_a_git_hook_would_not_run() {
    use std::os::unix::fs::PermissionsExt;
    let project = Project::repository();
    doctor(&project, "").exits(1).says("does not exist").says("lychgate init");
    project.run(&["init"]).exits(0);
    doctor(&project, "").exits(0).says("git pre-push: would run");

    std::fs::set_permissions(project.path(".git/hooks/pre-push"), PermissionsExt::from_mode(0o644)).unwrap();
    doctor(&project, "").exits(1).says("chmod +x");
    project.run(&["init"]).exits(0);
    project.git(&["config", "core.hooksPath", "elsewhere"]);
    doctor(&project, "").exits(1).says("elsewhere");

    project.write(".husky/pre-commit", "# lychgate hook pre-commit\n");
    doctor(&project, "").exits(1).says("its settings do not run lychgate");
    project.write(".husky/pre-commit", "lychgate hook pre-commit\n");
    doctor(&project, "").exits(1).says("npx husky");
}

#[test]
fn doctor_finds_why_an_agent_would_not_run_the_hook() {
    let project = Project::repository();
    project.write("sub/a.txt", "").run(&["init"]).exits(0);
    ["claude", "codex", "gemini"].iter().for_each(|agent| drop(project.run(&["init", "--agent", agent]).exits(0)));
    doctor(&project, "").exits(0).says("claude: would run");
    doctor(&project, "sub").exits(1).says("init --agent claude --user");
    ["claude", "gemini"].iter().for_each(|agent| drop(project.run(&["init", "--agent", agent, "--user"]).exits(0)));
    doctor(&project, "sub").exits(0);

    let trusted = format!("[hooks.state.'{}:pre_tool_use:0:0']\n", project.path(".codex/hooks.json").display());
    let folder = json!({project.path("").to_str().unwrap(): "TRUST_FOLDER"}).to_string();
    for (file, broken, sound, said) in [
        (".claude/settings.local.json", r#"{"disableAllHooks": true}"#, "{}", "disableAllHooks"),
        (".codex/config.toml", "[features]\nhooks = false\n", "", "features.hooks"),
        ("../.codex/config.toml", "model = 'm'\n", &trusted, "/hooks"),
        ("../.gemini/trustedFolders.json", "{}", &folder, "trust the folder"),
        (".gemini/settings.json", r#"{"hooksConfig": {"disabled": ["lychgate"]}}"#, "{}", "hooksConfig.disabled"),
        (".claude/settings.json", r#"{"hooks": "lychgate hook agent"#, "{}", "not valid JSON"),
    ] {
        doctor(project.write(file, broken), "").exits(1).says(said);
        doctor(project.write(file, sound), "").exits(0);
    }
}

#[test]
fn doctor_finds_a_binary_that_is_off_the_path() {
    let project = Project::new();
    project.run(&["init", "--agent", "cursor"]).exits(0);
    Run::of(project.command(BINARY).arg("doctor").env("PATH", "")).exits(1).says("not on the PATH");
    doctor(&project, "").exits(0);
}

#[cfg(unix)]
#[test]
fn init_finishes_what_an_interrupted_run_began() {
    let project = Project::repository();
    let hook = "#!/bin/sh\necho mine\n";
    project.write(".git/hooks/pre-commit", hook).write(".git/hooks/pre-commit.before-lychgate", hook);
    project.run(&["init"]).exits(0).says("is kept");
    project.run(&["init", "--remove"]).exits(0);
    assert_eq!(project.read(".git/hooks/pre-commit"), hook);
}
