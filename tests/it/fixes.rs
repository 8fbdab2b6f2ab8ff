//! `lychgate fix`. The fixes themselves are the rows of `tests/fixes.yaml`.

use std::fs;

use serde::Deserialize;

use crate::support::{Project, token};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    file: String,
    before: String,
    /// Absent when the finding must be left alone.
    after: Option<String>,
}

#[test]
fn each_fix_parses_clears_its_finding_and_settles() {
    let rows: Vec<Row> = serde_yaml::from_str(include_str!("../fixes.yaml")).unwrap();
    let project = Project::new();
    let path = |index: usize| format!("{index}/{}", rows[index].file);
    for (index, row) in rows.iter().enumerate() {
        project.write(path(index), &row.before);
    }
    let findings = || project.scan(&["--show", "note"]).findings();
    let has = |findings: &[String], index: usize| findings.iter().any(|it| it.contains(&format!(" {}:", path(index))));
    let before = findings();
    project.run(&["fix"]);
    let after = findings();
    project.run(&["fix"]).says("Fixed nothing.");

    let mut faults = String::new();
    for (index, row) in rows.iter().enumerate() {
        let text = project.read(&path(index));
        // A syntax error would be a finding.
        let (was_found, is_found) = (has(&before, index), has(&after, index));
        if !was_found || is_found == row.after.is_some() || text != *row.after.as_ref().unwrap_or(&row.before) {
            faults += &format!("{}\nhas a finding: {was_found}, then {is_found}, and becomes\n{text}\n", row.before);
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

const BEFORE: &str = "# café\nimport os\n\ndef pack(name):\n\tos.system(f'gzip {name} &')";
const AFTER: &str =
    "# café\nimport shlex\nimport os\n\ndef pack(name):\n\tos.system(f'gzip {shlex.quote(str(name))} &')";

#[test]
fn a_file_keeps_its_encoding_and_line_ends() {
    let forms: [fn(&str) -> Vec<u8>; 7] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.replacen('\n', "\r\n", 1).into(),
        |text| format!("\u{feff}{text}").into(),
        |text| text.chars().map(|character| character as u8).collect(),
        |text| {
            format!("\u{feff}😀 = 1\n{text}")
                .replace('😀', "x = '😀'; y")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
        |text| format!("\u{feff}{text}").replace('\n', "\r\n").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for (index, saved) in forms.iter().enumerate() {
        let project = Project::new();
        project.write("a.py", saved(BEFORE)).run(&["fix"]).exits(0).says("Fixed a.py: 1 exec/shell-splice");
        assert_eq!(fs::read(project.path("a.py")).unwrap(), saved(AFTER), "form {index}");
    }
}

#[test]
fn the_diff_writes_nothing_and_applies() {
    let forms: [fn(&str) -> String; 7] = [
        |text| text.into(),
        |text| text.replace('\n', "\r\n"),
        |text| text.replacen('\n', "\r\n", 1),
        |text| text.replace("):\n", "):\r\n"),
        |text| format!("\u{feff}{text}"),
        |text| format!("\u{feff}{text}\n").replace('\n', "\r\n"),
        // The new import takes the mark over.
        |text| text.replace("# café\n", "\u{feff}"),
    ];
    for saved in forms {
        let (project, [before, after]) = (Project::repository(), [BEFORE, AFTER].map(saved));
        let diff =
            project.write("src/a.py", &before).run(&["fix", "--diff"]).exits(1).says("Would fix 1 finding").stdout;
        assert_eq!(project.read("src/a.py"), before);
        project.write("../fix.patch", diff).git(&["apply", "../fix.patch"]);
        assert_eq!(project.read("src/a.py"), after);
    }
}

#[test]
fn the_diff_shows_no_secret_and_no_live_text_but_the_file_keeps_both() {
    let lines = format!("KEY = '{}'  # \x1b[2J\n", token(1));
    let project = Project::new();
    let diff = project.write("a.py", BEFORE.replace("\n\n", &format!("\n{lines}"))).run(&["fix", "--diff"]).stdout;
    assert!(diff.contains(" KEY = '********'  # \\u{1b}[2J\n"), "{diff}");
    project.run(&["fix"]).exits(1).says("shows 1 finding to mend by hand");
    assert!(project.read("a.py").contains(&lines));
}

#[test]
fn the_diff_masks_a_secret_after_a_byte_order_mark() {
    let text = BEFORE.replace("# café\n", &format!("\u{feff}KEY = '{}'\r\n", token(1)));
    let diff = Project::new().write("a.py", text).run(&["fix", "--diff"]).stdout;
    assert!(diff.contains("\n \u{feff}KEY = '********'\r\n"), "{diff}");
}

fn flask(command: &str) -> String {
    format!(
        "import os\nfrom flask import request\n\ndef view():\n    os.system(\"{command} \" + request.args[\"n\"])\n"
    )
}

#[test]
fn a_fix_is_kept_when_it_leaves_only_what_its_finding_superseded() {
    let express = "const { execSync } = require('child_process');\nconst app = require('express')();\n\
                   app.get('/', (req, res) => { execSync('gzip ' + req.query.n); });\n";
    for (file, text, mended, left) in [
        ("a.py", flask("gzip"), r#"subprocess.call(["gzip", "#, "path/traversal"),
        ("a.py", flask("cat"), r#"subprocess.call(["cat", "#, "path/traversal"),
        ("a.py", flask("git log"), r#"subprocess.call(["git", "log", "#, "exec/option-injection"),
        ("a.js", express.into(), "execFileSync('gzip', [", "path/traversal"),
    ] {
        let project = Project::new();
        project.write(file, text);
        for arguments in [&["fix", "--diff"][..], &["fix"]] {
            let run = project.run(arguments).exits(1).says(&format!("Left in {file}: 1 {left},"));
            run.says("1 finding in 1 file. `lychgate scan` shows 1 finding to mend by hand.");
        }
        assert!(project.read(file).contains(mended), "{}", project.read(file));
    }
    let project = Project::new();
    project.write("a.py", flask("gzip")).run(&["fix", "--select", "exec"]).exits(0).says("Left in a.py: 1 path/");
}

#[test]
fn a_dropped_fix_is_explained() {
    let project = Project::new();
    let why = "Not fixed a.py:5: exec/shell-injection, since the fix would bring exec/program-injection";
    project.write("a.py", flask("env")).run(&["fix"]).exits(1).says(why).says("Fixed nothing.");
    assert_eq!(project.run(&["fix", "--diff"]).says(why).says("Would fix nothing.").stdout, "");
    assert_eq!(project.read("a.py"), flask("env"));
}

#[test]
fn what_is_waived_excluded_or_not_selected_is_left_alone() {
    let waived = format!("{BEFORE}  # lychgate: allow exec/* -- only we call it");
    let project = Project::new();
    project.write("waived.py", &waived).write("old/a.py", BEFORE).write("lychgate.yaml", "exclude: [old]\n");
    project.run(&["fix"]).exits(0).says("Fixed nothing.");
    project.run(&["fix", "old", "--select", "deser"]).exits(0).says("Fixed nothing.");
    project.run(&["scan", "old"]).says("`lychgate fix` may mend 1 finding");
    project.run(&["fix", "old"]).exits(0).says("Fixed 1 finding in 1 file.");
    assert_eq!(project.read("waived.py"), waived);
}

#[cfg(unix)]
#[test]
fn a_mode_is_kept_and_neither_a_link_nor_a_read_only_file_is_written() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let project = Project::new();
    for (name, mode) in [("locked.py", 0o444), ("run.py", 0o750), ("../outside.py", 0o644)] {
        fs::set_permissions(project.write(name, BEFORE).path(name), fs::Permissions::from_mode(mode)).unwrap();
    }
    symlink("../outside.py", project.path("link.py")).unwrap();
    project.run(&["fix", ".", "link.py"]).exits(2).says("cannot fix locked.py: it is read-only");
    assert_eq!(["locked.py", "run.py", "../outside.py"].map(|name| project.read(name)), [BEFORE, AFTER, BEFORE]);
    assert_eq!(fs::metadata(project.path("run.py")).unwrap().permissions().mode() & 0o777, 0o750);
}
