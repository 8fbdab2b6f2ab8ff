use serde_json::json;

use super::editor::Editor;
use super::{NONE, WEAK, WEAK_RULE};
use crate::support::Project;

const NO_SECRETS: &str = "overrides: [{rules: 'secret/*', level: 'off', reason: demo}]\n";

#[test]
fn each_workspace_folder_has_its_own_policy() {
    let project = Project::new();
    project.write("one/lychgate.yaml", NO_SECRETS).write("two/lychgate.yaml", "exclude: ['vendor/**']\n");
    let mut editor = Editor::new(&project);
    assert_eq!(editor.open("one/a.py", WEAK).rules("one/a.py"), WEAK_RULE);
    let added = ["one", "two"].map(|name| json!({"uri": editor.uri(name), "name": name}));
    editor.notify("workspace/didChangeWorkspaceFolders", json!({"event": {"added": added, "removed": []}}));
    assert_eq!(editor.rules("one/a.py"), NONE);
    assert_eq!(editor.open("two/a.py", WEAK).rules("two/a.py"), WEAK_RULE);
    assert_eq!(editor.open("two/vendor/a.py", WEAK).rules("two/vendor/a.py"), NONE);
}

#[test]
fn the_policy_is_reloaded_on_a_save_or_a_watched_change() {
    let project = Project::repository();
    let mut editor =
        Editor::with(&project, json!({"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": true}}}));
    assert_eq!(editor.open("src/a.py", WEAK).rules("src/a.py"), WEAK_RULE);
    assert_eq!(editor.heard[0]["method"], "client/registerCapability");

    project.write("lychgate.yaml", NO_SECRETS);
    editor.notify(
        "workspace/didChangeWatchedFiles",
        json!({"changes": [{"uri": editor.uri("lychgate.yaml"), "type": 1}]}),
    );
    assert_eq!(editor.rules("src/a.py"), NONE);
    project.write("lychgate.yaml", "");
    assert_eq!(editor.about("textDocument/didSave", "lychgate.yaml").rules("src/a.py"), WEAK_RULE);
}

#[test]
fn a_broken_policy_is_a_diagnostic_and_the_defaults_apply() {
    let project = Project::repository();
    let broken = "fail_on: error\nexclud: ['**']\n";
    project.write("lychgate.yaml", broken);
    let mut editor = Editor::new(&project);
    let fault = editor.diagnostics("lychgate.yaml").remove(0);
    assert_eq!(fault["range"]["start"]["line"], 1);
    assert!(fault["message"].as_str().unwrap().contains("`exclude`"), "{fault}");
    assert_eq!(editor.open("a.py", WEAK).rules("a.py"), WEAK_RULE);

    assert_eq!(editor.open("lychgate.yaml", broken).rules("lychgate.yaml"), ["configuration"]);
    assert_eq!(editor.change("lychgate.yaml", 2, json!({"text": NO_SECRETS})).rules("lychgate.yaml"), NONE);
    assert_eq!(editor.about("textDocument/didClose", "lychgate.yaml").rules("lychgate.yaml"), ["configuration"]);
    project.write("lychgate.yaml", NO_SECRETS);
    assert_eq!(editor.about("textDocument/didSave", "lychgate.yaml").rules("lychgate.yaml"), NONE);
    assert_eq!(editor.rules("a.py"), NONE);
}

#[test]
fn a_secret_may_stay_in_a_file_that_git_ignores() {
    let project = Project::repository();
    project.write(".gitignore", "*.env\n").write("tracked.env", WEAK).stage().write("local.env", WEAK);
    let mut editor = Editor::new(&project);
    assert_eq!(editor.open("local.env", WEAK).rules("local.env"), NONE);
    assert_eq!(editor.open("tracked.env", WEAK).rules("tracked.env"), WEAK_RULE);
}
