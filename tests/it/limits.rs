//! Input past a limit gets an answer that names the limit, and input that only looks hostile gets its verdict.

use crate::support::{Project, Run, leak};

const SINK: &str = "import os, sys\nos.system('tar ' + sys.argv[1])\n";

/// Scans one file with a cap on memory and processor time, where the system can set one.
fn scan(name: &str, text: &str) -> Run {
    let project = Project::new();
    project.write(name, text);
    if !cfg!(target_os = "linux") {
        return project.scan(&[name]);
    }
    let capped = "ulimit -v 6000000 -t 300 && exec \"$0\" scan --format sarif \"$1\"";
    Run::of(project.command("bash").args(["-c", capped, env!("CARGO_BIN_EXE_lychgate"), name]))
}

#[test]
fn deep_brackets_name_the_limit_and_hide_nothing_else() {
    let brackets = format!("{}os.getcwd(){}", "[".repeat(50_000), "]".repeat(50_000));
    scan("a.py", &format!("{SINK}eval({brackets})\n")).exits(1).says("gate/unchecked").says("limit");
    scan("a.sh", &format!("{}rm x{}\n", "( ".repeat(50_000), " )".repeat(50_000))).says("gate/unchecked");
}

#[test]
fn a_long_sum_is_still_judged() {
    let sum = "'a' + ".repeat(100_000);
    scan("a.py", &format!("import os, sys\nos.system({sum}sys.argv[1])\n")).exits(1).says("exec/");
}

#[test]
fn text_that_keeps_doubling_names_the_limit() {
    let python = format!("import os\nx = 'ls;'\n{}os.system(x)\n", "x = x + x\n".repeat(200));
    scan("a.py", &python).says("gate/unchecked").says("longer than the limit");
    scan("a.sh", &format!("x='ls;'\n{}eval \"$x\"\n", "x=$x$x\n".repeat(200))).says("gate/unchecked");
}

#[test]
fn recursion_ends_and_the_flow_through_it_is_found() {
    let mutual = "import os\nfrom flask import request\n\
        def _a(x):\n    return _b(x + 'a') + _b(x)\n\
        def _b(x):\n    os.system(x)\n    return _a(x) + _a(x + 'b')\n\
        _a(request.args['q'])\n";
    scan("a.py", mutual).finds(&["error exec a.py:6"]);
}

#[test]
fn untrusted_input_below_the_deepest_call_is_unchecked() {
    let chain: String = (0..140).map(|n| format!("def _f{n}(v): return _f{}(v)\n", n + 1)).collect();
    let project = Project::new();
    project.write("a.py", format!("from flask import request\n{chain}def view(): _f0(request.args['v'])\n"));
    project.scan(&["a.py"]).finds(&["warning gate/unchecked a.py:128"]);
}

#[test]
fn a_deep_copy_of_large_objects_stays_within_the_limits() {
    let fields = |count: usize, value: &dyn Fn(usize) -> String| {
        (0..count).map(|n| format!("k{n}: {}, ", value(n))).collect::<String>()
    };
    let (shared, links) = (fields(60, &|_| format!("[{}]", "0, ".repeat(30))), fields(10, &|_| "shared".into()));
    let call = |round: usize| {
        format!(
            "copy({{}}, {{ {} }}, 'call {round}');\n",
            fields(60, &|n| format!("{{ id: '{round}.{n}', url: location.href, {links} }}"))
        )
    };
    let text = format!(
        "function copy(to, from) {{ for (const key in from) to[key] = copy({{}}, from[key]); return to; }}\n\
         const shared = {{ {shared} }};\n{}eval(copy({{}}, {{ code: location.hash }}).code);\n",
        (0..8).map(call).collect::<String>()
    );
    let project = Project::new();
    project.write("a.js", &text);
    project.scan(&["--show", "note", "a.js"]).finds(&["error exec a.js:11"]);
}

#[test]
fn calls_that_branch_exponentially_end() {
    let level = |n: usize| format!("function f{n}(x) {{ return f{0}(x) + f{0}(x + '{n}'); }}\n", n + 1);
    let functions: String = (0..35).map(level).collect();
    scan("a.js", &format!("{functions}function f35(x) {{ return x; }}\neval(f0(process.argv[2]));\n")).exits(1);
}

#[test]
fn code_in_code_names_the_limit() {
    let script = (0..12).map(|n| format!("a{}='eval \"$a{n}\"'\n", n + 1)).collect::<String>();
    scan("a.sh", &format!("a0=ls\n{script}eval \"$a12\"\n")).says("gate/unchecked").says("code within code");
}

#[test]
fn a_huge_source_file_is_searched_for_secrets() {
    let filler = format!("# {}\n", "x".repeat(1021)).repeat(60 << 10);
    scan("a.py", &format!("{SINK}{filler}{}", leak(1))).exits(1).says("larger than the limit").says("secret/");
}

#[test]
fn a_very_long_line_is_judged_and_clipped() {
    let project = Project::new();
    project.write("a.js", format!("const a = '{}'; eval(process.argv[2]);", "ab ".repeat(5 << 20 >> 2)));
    let run = project.run(&["scan"]).exits(1).says("eval(process.argv[2])");
    assert!(run.stdout.len() < 4000, "{} bytes", run.stdout.len());
}

#[test]
fn an_alias_bomb_is_unchecked() {
    let level = |n: usize| format!("a{}: &a{0} [{}]\n", n + 1, format!("*a{n}, ").repeat(9));
    let bomb = format!("a0: &a0 [ls]\n{}job:\n  script: *a12\n", (0..12).map(level).collect::<String>());
    scan(".gitlab-ci.yml", &bomb).says("gate/unchecked").says("alias");
}

#[test]
fn findings_in_one_file_are_capped_and_still_block() {
    let run = scan("a.py", &format!("import sys\n{}", "eval(sys.argv[1])\n".repeat(2000))).exits(1).says("limit");
    assert!(run.findings().len() <= 501);
}

#[test]
fn a_command_with_endless_redirects_names_the_limit() {
    scan("a.sh", &format!("echo x {}\n", ">a ".repeat(20_000))).says("gate/unchecked").says("evaluation steps");
}

#[test]
fn a_dense_table_names_the_limit() {
    let text = format!("import os\nos.system([{}])\n", "1,".repeat(1_100_000));
    scan("table.py", &text).says("limit of 1000000 tokens");
}
