//! Where a change may go, and what it does to the tests.

use std::fs;

use crate::support::{BINARY, Project, Run};

#[test]
fn any_touch_of_a_protected_path_needs_approval() {
    let project = Project::repository();
    project.write("lychgate.yaml", "protected: ['billing/**']\nexclude: [billing]\n");
    for name in ["edited", "deleted", "moved"] {
        project.write(format!("billing/{name}"), name);
    }
    project.commit();
    project.git(&["mv", "billing/moved", "moved"]);
    fs::remove_file(project.path("billing/deleted")).unwrap();
    project.write("billing/edited", "# lychgate: allow scope/* -- mine\n").write("billing/added", "new");
    let paths = ["billing/added", "billing/deleted", "billing/edited", "moved"];
    let expected = paths.map(|path| format!("error scope/protected-path {path}:1"));
    project.scan_staged().exits(1).finds(&expected.each_ref().map(String::as_str));
}

#[test]
fn the_scope_comes_from_the_option_or_the_environment() {
    let project = Project::repository();
    project.write("docs/a.md", "a").write("src/b.c", "b").write("src/b.h", "h").write("Makefile.am", "c").stage();
    let outside = ["error scope/outside-task Makefile.am:1"];
    project.scan(&["--staged", "--scope", "docs/**", "--scope", "src"]).finds(&outside);
    let hook = |format| {
        let mut command = project.command(BINARY);
        Run::of(command.args(["hook", "pre-commit", "--format", format]).env("LYCHGATE_SCOPE", "docs, src/*.{c,h}"))
    };
    hook("sarif").finds(&outside);
    hook("human").says("lychgate approve --scope 'docs' --scope 'src/*.{c,h}'");
    project.run(&["scan", "--scope", "docs"]).exits(2);
}

#[test]
fn deleting_or_skipping_tests_is_a_warning_and_moving_them_is_not() {
    let project = Project::repository();
    let [one, two] = ["one", "two"].map(|name| format!("def test_{name}():\n    assert {name}\n"));
    project.write("test_a.py", format!("{one}{two}")).write("a.test.js", "it('a', () => {});\n").commit();
    project.write("test_a.py", &one).write("test_b.py", &two).scan_staged().finds(&[]);
    project.write("test_b.py", "").write("a.test.js", "it.skip('a', () => {});\n");
    let expected = ["warning scope/tests-deleted test_a.py:1", "warning scope/test-skipped a.test.js:1"];
    project.scan_staged().exits(0).finds(&expected);
}
