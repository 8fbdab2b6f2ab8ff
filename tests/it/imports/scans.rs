use super::{IN_SHELL, IN_VIEW, SHELL, VIEW, with};
use crate::support::Project;

#[test]
fn a_flow_is_reported_where_the_value_enters() {
    let project = with(&[("shell.py", SHELL), ("view.py", VIEW)]);
    project.scan(&[]).exits(1).finds(&[IN_VIEW, IN_SHELL]);
    project.scan(&["view.py"]).finds(&[IN_VIEW]);
    project.run_with_stdin(&["scan", "--format=sarif", "--stdin-name=view.py"], VIEW).finds(&[IN_VIEW]);
    project.write("lychgate.yaml", "exclude: [shell.py]\n").scan(&[]).finds(&[IN_VIEW]);
}

#[test]
fn what_a_helper_has_by_itself_is_not_repeated_in_its_callers() {
    let helper = "import os, requests\nfrom flask import request\n\ndef a(name):\n    os.system('ls ' + name)\n\n\
        def b():\n    eval(request.data)\n\ndef c():\n    requests.get('https://example.com', verify=False)\n";
    let caller = "import helper\n\ndef main(name):\n    helper.a(name)\n    helper.b()\n    helper.c()\n";
    let project = with(&[("helper.py", helper), ("main.py", caller)]);
    project.scan(&[]).finds(&["error exec helper.py:5", "error exec helper.py:8", "warning net helper.py:11"]);
}

#[test]
fn two_files_that_import_each_other_do_not_both_leave_a_flow_to_the_other() {
    let a = "import os, b\n\ndef first(name):\n    b.second(name)\n\ndef _last(name):\n    os.system('ls ' + name)\n\n_last('x')\n";
    let project = with(&[("a.py", a), ("b.py", "import a\n\ndef second(name):\n    a._last(name)\n")]);
    project.scan(&[]).exits(1);
}

#[test]
fn a_folder_outside_the_project_has_imports_of_its_own() {
    let project = Project::new();
    project.write("../other/shell.py", SHELL).write("../other/view.py", VIEW);
    project.scan(&["../other"]).exits(1);
    project.write("../shell.py", SHELL).write("../third/view.py", VIEW).scan(&["../third"]).finds(&[]);
}

#[cfg(unix)]
#[test]
fn no_import_leads_out_of_the_project_or_into_an_installed_package() {
    let script = "const { exec } = require('child_process');\nexports.run = (line) => exec(line);\n";
    let caller = |module: &str| {
        format!("const {{ run }} = require('{module}');\nrequire('express')().get('/', (req) => run(req.query.a));\n")
    };
    let project = with(&[("inner/shell.js", script), ("node_modules/shell/index.js", script)]);
    project.write("../outer/shell.js", script);
    std::os::unix::fs::symlink("../outer", project.path("folder")).unwrap();
    std::os::unix::fs::symlink("../outer/shell.js", project.path("file.js")).unwrap();
    project.commit();
    let absolute = project.path("../outer/shell.js").canonicalize().unwrap();
    let closed =
        ["../outer/shell", "./folder/shell", "./file", "shell", "./node_modules/shell", absolute.to_str().unwrap()];
    for (module, code) in closed.map(|module| (module, 0)).into_iter().chain([("./inner/shell", 1)]) {
        project.write("app.js", caller(module)).scan(&["app.js"]).exits(code);
        project.scan_staged().exits(code);
    }
}

#[test]
fn the_report_does_not_depend_on_threads_or_order() {
    let project = with(&[("shell.py", SHELL)]);
    let mut names = vec!["shell.py".to_owned()];
    for n in 0..24 {
        let next = if n % 6 == 5 { "shell".to_owned() } else { format!("m{}", n + 1) };
        let text = format!(
            "import {next}, m{}\nfrom flask import request\n\ndef run(line):\n    {next}.run(line + ' {n}')\n\n\
             def view():\n    run(request.args['a'])\n",
            (n + 7) % 24
        );
        names.push(format!("m{n}.py"));
        project.write(&names[n + 1], text);
    }
    let one = project.scan(&["--jobs=1"]).exits(1);
    assert!(one.findings().contains(&"error exec/shell-injection m3.py:5".to_owned()), "{:?}", one.findings());
    names.reverse();
    for jobs in ["--jobs=2", "--jobs=7"] {
        let arguments: Vec<&str> = names.iter().map(String::as_str).chain([jobs]).collect();
        assert_eq!(project.scan(&arguments).stdout, one.stdout);
    }
}

#[test]
fn a_star_gives_a_name_however_it_is_bound_and_passes_over_a_mention() {
    let bindings = [
        "run = os.system\n",
        "try:\n    from os import system as run\nexcept ImportError:\n    run = None\n",
        "def setup():\n    global run\n    run = os.system\n\nsetup()\n",
    ];
    for binding in bindings {
        let barrel = ("shell.py", "from real import *\nfrom talk import *\n");
        let talk = ("talk.py", "def about():\n    return 'See run.'\n");
        let project = with(&[barrel, talk, ("real.py", &format!("import os\n{binding}")), ("view.py", VIEW)]);
        project.scan(&[]).finds(&[IN_VIEW]);
    }
}

#[test]
fn a_search_through_stars_counts_only_modules_that_spell_the_name_and_says_when_it_stops() {
    let stars: String = (0..100).map(|n| format!("from m{n} import *\n")).collect();
    let barrel = format!("from real import *\n{stars}");
    let project = with(&[("shell.py", &barrel), ("real.py", "import os\nrun = os.system\n"), ("view.py", VIEW)]);
    let fill = |text: &str| (0..100).fold(&project, |project, n| project.write(format!("m{n}.py"), text));
    fill("other = 1\n").scan(&[]).finds(&[IN_VIEW]);
    fill("other = 'run'\n").run(&["scan", "--show=note", "view.py"]).says("limit of 64 modules");
}

#[test]
fn an_abstract_method_is_judged_by_its_name() {
    let base = "import abc\n\nclass Link(abc.ABC):\n    @abc.abstractmethod\n    def exec_command(self, line):\n        'Runs it.'\n        pass\n";
    let user = "from base import Link\n\ndef look(link: Link, name):\n    link.exec_command('ls ' + name)\n";
    with(&[("base.py", base), ("user.py", user)]).scan(&[]).finds(&["error exec user.py:4"]);
}

#[test]
fn a_name_that_several_statements_bind_gets_all_of_them() {
    for (path, helper) in [
        ("shell.py", "import os\nif os.name == 'nt':\n    run = print\nelse:\n    run = os.system\n"),
        ("shell.py", "try:\n    from fast import run\nexcept ImportError:\n    from os import system as run\n"),
        ("shell.py", "import os\nstart = os.system\nrun = start\nstart = print\n"),
        ("shell.py", "import os\nclass Tools: pass\nTools.start = os.system\ndef run(line): Tools.start(line)\n"),
    ] {
        with(&[(path, helper), ("view.py", VIEW)]).scan(&["view.py"]).finds(&[IN_VIEW]);
    }
    let helper = "Shell.prototype.run = (line) => require('child_process').exec(line);\n\
        function Shell() {}\nexport default Shell;\n";
    let view = "import Shell from './shell.js';\nexport const ping = (req, res) => new Shell().run('ping ' + req.query.host);\n";
    with(&[("shell.js", helper), ("view.js", view)]).scan(&["view.js"]).finds(&["error exec view.js:2"]);
}

#[test]
fn a_long_way_into_another_file_still_follows_factories_and_closures() {
    let padding = "    size = len([1, 2, 3])\n".repeat(200);
    for last in ["make()(line)", "os.system((lambda: line)())"] {
        let helper = format!("import os\ndef make():\n    return os.system\ndef run(line):\n{padding}    {last}\n");
        with(&[("shell.py", &helper), ("view.py", VIEW)]).scan(&["view.py"]).finds(&[IN_VIEW]);
    }
}

#[test]
fn a_closure_that_holds_input_is_followed_however_much_the_file_has_spent() {
    let padding = "    size = len([1, 2, 3])\n".repeat(4000);
    let helper = format!(
        "import os\ndef slow(line):\n{padding}def run(line):\n{}    os.system((lambda: line)())\n",
        &padding[..padding.len() / 20]
    );
    let view = "from flask import request\nimport shell\nshell.slow(request.path)\nshell.run(request.args['c'])\n";
    with(&[("shell.py", &helper), ("view.py", view)]).scan(&["view.py"]).finds(&["error exec view.py:4"]);
}

#[test]
fn what_waits_in_a_module_has_run_when_it_is_wanted() {
    for helper in [
        "import sys\nif TYPE_CHECKING:\n    from os import system as run\nelse:\n    sys.modules[__name__] = lazy()\n",
        "try:\n    from inner import *\nexcept ImportError:\n    pass\n",
        "import os\nsteps = {}\nsteps['go'] = os.system\ndef run(line):\n    steps['go'](line)\n",
        "import os\nsteps = []\nsteps.append(os.system)\ndef run(line):\n    steps[0](line)\n",
        "import inner, os\ninner.hook = os.system\ndef run(line):\n    inner.hook(line)\n",
    ] {
        let files =
            [("inner.py", "from os import system as run\nhook = print\n"), ("shell.py", helper), ("view.py", VIEW)];
        with(&files).scan(&["view.py"]).finds(&[IN_VIEW]);
    }
}

#[test]
fn a_module_serves_as_a_table_or_is_passed_on_by_compiled_code() {
    let helper = "import { exec } from 'child_process';\nexport const run = (line) => exec(line);\n";
    let compiled =
        "var __exportStar = (this && this.__exportStar) || function () {};\n__exportStar(require('./b'), exports);\n";
    let files = [
        ("a.js", helper),
        ("b.ts", "import { exec } from 'child_process';\nexport = { run: (line: string) => exec(line) };\n"),
        ("barrel.js", "export * from './a.js';\n"),
        ("compiled.js", compiled),
    ];
    for (import, call) in [
        ("import * as tools from './barrel.js';", "tools[req.query.name](req.query.line)"),
        ("import * as tools from './a.js';", "Object.values(tools).forEach((tool) => tool(req.query.line))"),
        ("const tools = require('./compiled');", "tools.run(req.query.line)"),
    ] {
        let view = format!("{import}\nrequire('express')().get('/', (req) => {call});\n");
        with(&files).write("view.js", view).scan(&["view.js"]).finds(&["error exec view.js:2"]);
    }
    let view = "from flask import request\nimport shell\ngetattr(shell, action)(request.args['line'])\n";
    with(&[("shell.py", SHELL), ("view.py", view)]).scan(&["view.py"]).finds(&["error exec view.py:3"]);
}

#[test]
fn a_wrapped_handler_is_not_reported_again_where_it_is_mounted() {
    let files = [
        ("app.js", "require('express')().get('/', require('./list').list);\n"),
        ("list.js", "exports.list = require('./wrap')((req) => require('child_process').exec('ls ' + req.query.a));\n"),
        (
            "wrap.js",
            "module.exports = (handle) => (req, res, next) => Promise.resolve(handle(req, res)).catch(next);\n",
        ),
    ];
    with(&files).scan(&[]).finds(&["error exec list.js:1"]);
}
