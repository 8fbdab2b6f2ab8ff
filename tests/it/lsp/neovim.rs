use std::env;

use crate::support::{BINARY, Project, Run};

#[test]
fn neovim_shows_a_diagnostic_applies_the_fix_and_sees_it_clear() {
    let project = Project::repository();
    if project.command("nvim").arg("--version").output().is_err() {
        assert!(env::var_os("CI").is_none(), "this test needs nvim on the PATH");
        eprintln!("skipped: nvim is not installed");
        return;
    }
    project.write("app.py", "import yaml\nname = '😀'; settings = yaml.load(open('a.yml'))\n");
    project.write("../session.lua", include_str!("neovim.lua"));
    let mut neovim = project.command("nvim");
    neovim.env("LYCHGATE", BINARY).args(["--headless", "--clean", "-n", "app.py", "-c", "luafile ../session.lua"]);
    Run::of(&mut neovim).exits(0).says("saw deser/yaml-load");
    assert_eq!(project.read("app.py"), "import yaml\nname = '😀'; settings = yaml.safe_load(open('a.yml'))\n");
}
