use std::env;

use crate::support::{BINARY, Project, Run};

/// `None` where Neovim is not installed.
fn session(project: &Project, script: &str, files: &[&str]) -> Option<Run> {
    if project.command("nvim").arg("--version").output().is_err() {
        assert!(env::var_os("CI").is_none(), "this test needs nvim on the PATH");
        eprintln!("skipped: nvim is not installed");
        return None;
    }
    let mut neovim = project.write("../session.lua", script).command("nvim");
    neovim.env("LYCHGATE", BINARY).args(["--headless", "--clean", "-n", "-c", "luafile ../session.lua"]).args(files);
    Some(Run::of(&mut neovim).exits(0))
}

#[test]
fn neovim_shows_a_diagnostic_applies_the_fix_and_sees_it_clear() {
    let project = Project::repository();
    project.write("app.py", "import yaml\nname = '😀'; settings = yaml.load(open('a.yml'))\n");
    let Some(run) = session(&project, include_str!("neovim.lua"), &["app.py"]) else { return };
    run.says("saw deser/yaml-load");
    assert_eq!(project.read("app.py"), "import yaml\nname = '😀'; settings = yaml.safe_load(open('a.yml'))\n");
}

#[test]
fn a_buffer_with_no_name_gets_its_diagnostics() {
    let mut blocks = include_str!("../../../docs/editors.md").split("```");
    let handlers = blocks.find(|block| block.contains("local handlers")).unwrap().trim_start_matches("lua");
    let script = format!("{handlers}{}", include_str!("unnamed.lua"));
    let Some(run) = session(&Project::repository(), &script, &[]) else { return };
    run.says("`yaml.load` is called without a loader.");
}
