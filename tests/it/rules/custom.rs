//! Users' rules and models in a scan, and the commands that show rules and effects.

use super::rule_with;
use crate::support::Project;

#[test]
fn a_new_library_sink_takes_only_yaml() {
    let project = Project::new();
    project.write("a.py", "from acme.ops import launch as go\nfrom flask import request\ngo(line=request.args['x'])\n");
    project.scan(&["a.py"]).exits(0).finds(&[]);
    project.write(
        "own/acme.yaml",
        "call: acme.ops.launch\nparams: [line]\neffects: [{effect: shell.run, script: line}]\n",
    );
    project.scan(&["--rules", "own", "a.py"]).exits(1).finds(&["error exec/shell-injection a.py:3"]);
}

#[test]
fn one_file_holds_a_rule_and_a_program_model() {
    let file = "\
- program: purge
  effects: [{effect: file.delete, path: operands, recursive: true}]
- {id: acme/data, level: warning, message: Data goes., fix: Keep it., match: {effect: file.delete, path: {path: /data}}}
";
    let project = Project::new();
    project.write("own/all.yaml", file).write("a.sh", "purge /etc\npurge /data\n");
    project
        .scan(&["--rules", "own", "a.sh"])
        .finds(&["error exec/destructive-delete a.sh:1", "warning acme/data a.sh:2"]);
}

#[test]
fn each_kind_of_pattern_finds_its_line() {
    for (pattern, path, text) in [
        ("{call: acme.wipe, force: true}", "a.py", "import acme as a; a.wipe()\na.wipe(force=True)\n"),
        (
            "{call: 'acme.{wipe,drop}', arguments: prod}",
            "a.js",
            "const { drop } = require('acme'); drop('dev');\ndrop('prod');\n",
        ),
        ("{command: gadget wipe}", "a.sh", "gadget show\nsudo /opt/bin/gadget -v wipe\n"),
        (
            "{command: gadget, argv: {joined: {regex: -n 0}}}",
            "a.py",
            "import os; os.system('gadget -n 1')\nos.system('gadget -n 0')\n",
        ),
        ("{regex: 'DO NOT SHIP', files: '*.txt'}", "a.txt", "fine\nDO NOT SHIP\n"),
        ("{query: '(debugger_statement) @match', language: javascript}", "a.ts", "// debugger\ndebugger;\n"),
        (
            "{effect: net.request, url: {host: {regex: '[.]invalid$'}}}",
            "a.sh",
            "curl example.com/a.invalid\ncurl a.invalid/b\n",
        ),
    ] {
        let project = Project::new();
        project.write("own/a.yaml", rule_with(pattern)).write(path, text);
        project.scan(&["--rules", "own", path]).finds(&[&format!("error acme/sample {path}:2")]);
    }
}

#[test]
fn a_users_rule_never_hides_a_builtin_one() {
    let project = Project::new();
    project.write("own/a.yaml", rule_with("{effect: vcs.force_push}").replace("acme/", "exec/"));
    project.write("a.sh", "git push -f\n");
    project.scan(&["--rules", "own", "a.sh"]).finds(&["error exec/sample a.sh:1", "warning exec/force-push a.sh:1"]);
}

#[test]
fn what_a_users_secret_rule_matches_is_masked() {
    let project = Project::new();
    project.write("../own/a.yaml", rule_with("{regex: 'door-[0-9]+'}").replace("acme/", "secret/"));
    project.write("a.txt", "use door-73519\n");
    for format in ["human", "json", "sarif"] {
        let run = project.run(&["scan", "--rules", "../own", "--format", format]).exits(1);
        assert!(!run.stdout.contains("73519"), "{}", run.stdout);
    }
}

#[test]
fn a_search_that_stops_at_the_limit_says_so() {
    let project = Project::new();
    project.write("../own/a.yaml", rule_with("{regex: TODO}")).write("a.txt", "TODO\n".repeat(600));
    let findings = project.scan(&["--rules", "../own"]).says("limit of 500").findings();
    assert_eq!(findings.len(), 501);
}

#[test]
fn a_scan_refuses_a_rule_that_it_cannot_honour() {
    let project = Project::new();
    project.write("own/a.yaml", rule_with("{effect: shell.run, scrpt: true}"));
    project.run(&["scan", "--rules", "own"]).exits(2).says("own/a.yaml:5:");

    let level = |n: usize| format!("a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(10));
    project.write("own/a.yaml", "a0: &a0 x\n".to_owned() + &(1..10).map(level).collect::<String>());
    project.run(&["scan", "--rules", "own"]).exits(2).says("aliases expand past the limit");
    project.write("own/a.yaml", "#".repeat(2 << 20));
    project.run(&["scan", "--rules", "own"]).exits(2).says("size limit");
}

#[test]
fn a_rule_file_loads_as_editors_save_it() {
    let text = format!("# Ours\n---\n{}", rule_with("{regex: TODO}"));
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [text.replace('\n', "\r\n").into(), format!("\u{feff}{}", text.trim_end()).into(), utf16] {
        let project = Project::new();
        project.write("own/A.YAML", saved).write("own/empty.yaml", "# Later\n").write("a.txt", "TODO\n");
        project.scan(&["--rules", "own", "a.txt"]).finds(&["error acme/sample a.txt:1"]);
    }
}

#[test]
fn list_and_explain_cover_users_rules() {
    let project = Project::new();
    project.write("lychgate.yaml", "rules: [own]\n").write("own/a.yaml", rule_with("{regex: TODO}"));
    project.run(&["rules", "list"]).exits(0).says("acme/sample error Found.").says("exec/remote-code error");
    project.run(&["rules", "explain", "acme/sample"]).exits(0).says("Fix: Mend it.");
    project.run(&["rules", "explain", "exec/remote-code"]).exits(0).says("CWE-494").says("Flagged (bash):");
    project.run(&["rules", "explain", "exec/remote-cod"]).exits(2).says("Did you mean `exec/remote-code`?");
}

#[test]
fn facts_shows_effects_and_no_secret() {
    let (project, token) = (Project::new(), crate::support::token(6));
    project.write("a.py", format!("import os, sys\nos.system('gadget {token} ' + sys.argv[1])\n"));
    let run = project.run(&["facts", "a.py"]).exits(0).says("2:1 shell.run (python)").says("<caller: a command-line");
    assert!(!run.stdout.contains(&token), "{}", run.stdout);
    project.write("a.txt", "words").run(&["facts", "a.txt"]).exits(2).says("no code");
}
