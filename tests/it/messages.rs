//! What findings say, as their reader meets it.

use crate::support::{Project, token};

#[test]
fn a_value_that_nothing_explains_is_named_by_its_code() {
    let project = Project::new();
    project.write("a.py", "import os\nimport vendor\nos.system('ls ' + vendor.folder())\n");
    let shown = project.run(&["scan"]).says("The value comes from unknown code (`import vendor`).").stdout;
    assert!(!shown.contains("elsewhere"), "{shown}");
}

#[test]
fn a_token_in_a_heredoc_is_placed_and_reported_once() {
    let command = format!("cat > conf.env <<END\nA=1\nB={}\nEND", token(1));
    let answer = Project::repository().run(&["try", &command]).says("at line 3 of the command, `B=********`").stdout;
    assert_eq!(answer.matches("secret/provider-token").count(), 1, "{answer}");
}

#[test]
fn a_waiver_that_hides_nothing_gets_a_note() {
    let project = Project::new();
    let lines = ["chmod 777 a # ALLOW exec/* -- why", "ls # ALLOW exec/* -- why", "ls # ALLOW exec/fork-bom -- why"];
    let text = lines.join("\n").replace("ALLOW", "lychgate: allow");
    project.write("a.sh", &text).write("guide.md", &text).run(&["scan"]).exits(0).says("2 notes");
    let run =
        project.scan(&["--show", "note"]).finds(&["note gate/idle-waiver a.sh:2", "note gate/idle-waiver a.sh:3"]);
    run.says("Did you mean `exec/fork-bomb`?");
}

#[test]
fn a_waiver_of_a_flow_into_another_file_is_not_idle() {
    let project = Project::new();
    project.write("util.py", "import os\ndef run(line):\n    os.system(line)\n");
    project.write("a.py", "import flask, util\nutil.run(flask.request.args['a'])  # lychgate: allow exec/* -- why\n");
    project.scan(&["a.py", "--show", "note"]).finds(&[]);
    project.run(&["rules", "check"]).exits(0);
}

#[test]
fn the_deletion_of_a_protected_file_is_told_once() {
    let project = Project::repository();
    project.write("lychgate.yaml", "protected: [rates.txt]\n").write("rates.txt", "1\n").commit();
    project.git(&["rm", "-q", "rates.txt"]);
    for format in ["human", "markdown"] {
        let shown = project.run(&["scan", "--staged", "--format", format]).exits(1).stdout;
        assert_eq!(shown.matches("The change deletes").count(), 1, "{shown}");
    }
}
