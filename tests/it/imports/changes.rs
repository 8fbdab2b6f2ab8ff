use std::fs;

use serde_json::json;

use super::{ECHO, IN_SHELL, IN_VIEW, SHELL, VIEW, committed};

const EXEC: &str = "import { exec } from 'node:child_process';\nexport default (line: string) => exec(line);\n";
const HARMLESS: &str = "export default (line: string) => line;\n";
const ROUTE: &str =
    "import express from 'express';\nimport go from '@/run';\nexpress().get('/', (req) => go(req.query.a));\n";

fn alias(folder: &str) -> String {
    json!({"compilerOptions": {"paths": {"@/*": [format!("./{folder}/*")]}}}).to_string()
}

#[test]
fn every_front_door_finds_the_untouched_caller() {
    let project = committed(&[("shell.py", ECHO), ("view.py", VIEW)]);
    let input = json!({"file_path": project.path("shell.py"), "content": SHELL});
    let call =
        json!({"hook_event_name": "PreToolUse", "cwd": project.path(""), "tool_name": "Write", "tool_input": input});
    project.run_with_stdin(&["hook", "agent"], call.to_string()).says("deny").says("view.py:5").says("shell.py:4");

    let patch = project.write("shell.py", SHELL).git(&["diff"]) + "\n";
    project.write("shell.py", ECHO).write("../change.patch", patch);
    project.scan(&["--patch", "../change.patch"]).finds(&[IN_VIEW, IN_SHELL]);
    project.write("shell.py", SHELL).scan(&["--since", "HEAD"]).finds(&[IN_VIEW, IN_SHELL]);
    project.scan_staged().finds(&[IN_VIEW, IN_SHELL]);
    project.scan(&["--staged", "shell.py"]).finds(&[IN_SHELL]);
    project.commit();
    project.scan(&["--range", "HEAD~..HEAD"]).finds(&[IN_VIEW, IN_SHELL]);
}

#[test]
fn every_file_is_read_from_the_same_side() {
    let project = committed(&[("shell.py", SHELL)]);
    project.write("view.py", VIEW).stage().write("shell.py", ECHO);
    project.scan(&["--staged"]).finds(&[IN_VIEW]);
    project.scan(&["--since", "HEAD"]).finds(&[]);
}

#[test]
fn a_change_reaches_importers_through_other_files() {
    let relays = [
        "from deep.inner import run\n",
        "from deep.inner import *\n",
        "from deep import inner\n\ndef run(text):\n    return inner.run(text)\n",
        "import deep.inner as module\nother = module\nrun = other.run\n",
        "def run(text):\n    from deep.inner import run as go\n    go(text)\n",
    ];
    for relay in relays {
        let project = committed(&[("deep/inner.py", ECHO), ("shell.py", relay), ("view.py", VIEW)]);
        project.write("deep/inner.py", SHELL).scan_staged().finds(&[IN_VIEW, "warning exec deep/inner.py:4"]);
    }
    let barrel = "export { default } from '../inner.js';\n";
    let project = committed(&[("tsconfig.json", &alias("lib")), ("lib/run/index.ts", barrel), ("route.ts", ROUTE)]);
    project.write("lib/inner.ts", HARMLESS).commit();
    project.write("lib/inner.ts", EXEC).scan_staged().finds(&["error exec route.ts:3", "warning exec lib/inner.ts:2"]);
}

#[test]
fn an_import_that_names_another_file_counts() {
    let project = committed(&[("shell/__init__.py", ECHO), ("shell.py", SHELL), ("view.py", VIEW)]);
    fs::remove_dir_all(project.path("shell")).unwrap();
    project.scan_staged().finds(&[IN_VIEW]);

    committed(&[("view.py", VIEW)]).write("shell.py", SHELL).scan_staged().finds(&[IN_VIEW, IN_SHELL]);

    let project =
        committed(&[("tsconfig.json", &alias("a")), ("a/run.ts", HARMLESS), ("b/run.ts", EXEC), ("route.ts", ROUTE)]);
    project.write("tsconfig.json", alias("b")).scan_staged().finds(&["error exec route.ts:3"]);
}

#[test]
fn a_changed_script_is_judged_with_what_starts_or_sources_it() {
    let workflow = "on: issues\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n      - run: bash ci/note.sh\n        \
        env: {TEXT: '${{ github.event.issue.body }}'}\n";
    let project = committed(&[(".github/workflows/a.yml", workflow), ("ci/note.sh", ". ci/lib.sh\nshow \"$TEXT\"\n")]);
    project.write("ci/lib.sh", "show() { echo \"$1\"; }\n").commit();
    let found = project.write("ci/lib.sh", "show() { eval \"echo $1\"; }\n").scan_staged().exits(1).findings();
    assert!(found.iter().any(|it| it.starts_with("error") && it.ends_with("workflows/a.yml:6")), "{found:?}");
}

#[test]
fn an_old_flow_stays_old_and_a_second_caller_is_new() {
    let project = committed(&[("shell.py", SHELL), ("view.py", VIEW)]);
    project.write("shell.py", SHELL.replace("    os", "    print('running')\n    os")).scan_staged().finds(&[]);
    project.write("other.py", VIEW).scan_staged().finds(&["error exec other.py:5"]);
}

#[test]
fn moving_a_helper_out_or_in_makes_nothing_new() {
    let helper = "import os\n\ndef _look(host):\n    os.system('dig ' + host)\n";
    let views = "from flask import request\n\ndef a():\n    _look(request.args['h'])\n\ndef b():\n    _look(request.args['h'])\n";
    let project = committed(&[("view.py", &format!("{helper}{views}"))]);
    project.write("dns.py", helper.replace("_look", "look"));
    project.write("view.py", format!("from dns import look\n{}", views.replace("_look", "look")));
    project.scan_staged().exits(0).finds(&[]);
    project.commit();
    fs::remove_file(project.path("dns.py")).unwrap();
    project.write("view.py", format!("{helper}{views}")).scan_staged().exits(0).finds(&[]);
}

#[test]
fn two_clean_sides_can_merge_into_a_flow() {
    let project = committed(&[("shell.py", ECHO)]);
    project.git(&["checkout", "-qb", "topic"]);
    project.write("view.py", VIEW).scan_staged().exits(0);
    project.commit();
    project.git(&["checkout", "-q", "main"]);
    project.write("shell.py", SHELL).scan_staged().exits(0);
    project.commit();
    project.git(&["merge", "--no-commit", "topic"]);
    project.scan(&["--staged"]).exits(1).finds(&[IN_VIEW]);
}

#[test]
fn an_added_definition_counts_when_it_is_registered_or_shadows_a_name() {
    let tools = "import os\nclass Registry:\n    def __init__(self):\n        self.all = []\n    def add(self, f):\n        self.all.append(f)\n\
        tools = Registry()\ndef run(line):\n    for tool in tools.all:\n        tool(line)\n";
    for (before, added) in [
        (tools, "@tools.add\ndef _start(line):\n    os.system(line)\n"),
        ("import os\nfrom echo import *\n", "def run(line):\n    os.system(line)\n"),
    ] {
        let project = committed(&[("echo.py", ECHO), ("shell.py", before), ("view.py", VIEW)]);
        project.write("shell.py", format!("{before}{added}")).stage().scan(&["--staged", "view.py"]).finds(&[IN_VIEW]);
    }
}
