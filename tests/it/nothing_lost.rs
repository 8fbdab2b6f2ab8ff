//! Nothing unread passes in silence, and no file is lost to a report.

use crate::support::{BINARY, Project, Run, leak, token};

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn no_encoding_hides_a_token() {
    let noise: Vec<u8> = (0..=255).filter(|byte| *byte != b'\n').collect();
    let forms = [
        ("appended-wide.md", [leak(1).into(), utf16("# a line from another shell\r\n")].concat()),
        ("appended-token.md", [b"# notes\n".into(), utf16(&format!("A={}\r\n", token(2)))].concat()),
        ("appended-narrow.md", [utf16("\u{feff}# notes\r\n"), leak(3).into()].concat()),
        ("unmarked.env", utf16(&leak(4))),
        ("long.log", utf16(&format!("{}{}", "a line\n".repeat(40_000), leak(5)))),
        ("wider.env", format!("\u{feff}{}", leak(6)).chars().flat_map(|it| u32::from(it).to_be_bytes()).collect()),
        ("store.db", [&noise[..], b"\0name\0", token(7).as_bytes(), b"\0next\0"].concat()),
    ];
    let project = Project::repository();
    for (name, bytes) in &forms {
        project.write(name, bytes);
    }
    for run in [project.scan(&[]), project.scan_staged()] {
        let found = run.findings();
        assert_eq!(found.len(), forms.len(), "{found:?}");
        assert!(found.iter().all(|finding| finding.starts_with("error secret/provider-token")), "{found:?}");
    }
    let first = project.git(&["commit", "-qm", "add"]);
    project.git(&["rm", "-q", "*"]);
    project.commit();
    assert_eq!(project.scan(&["--range", "0000000..HEAD"]).findings().len(), forms.len(), "{first}");
}

#[test]
fn code_that_is_not_text_is_unchecked_and_says_what_to_do() {
    let project = Project::new();
    project.write("a.py", utf16("print('no byte order mark')\n")).write("b.sh", b"\xff\xfe\nmake install\n");
    project.scan(&[]).finds(&["warning gate/unchecked a.py:1", "warning gate/unchecked b.sh:1"]);
    project.run(&["scan"]).says("UTF-8").says("approve").says("exclude");
}

#[test]
fn a_policy_opens_in_any_encoding() {
    let text = "# \u{201c}caf\u{e9}\u{201d}\nexclude: [a.env]\n";
    let wide = |bytes: fn(u32) -> [u8; 4]| format!("\u{feff}{text}").chars().flat_map(|it| bytes(it.into())).collect();
    for saved in [utf16(text), wide(u32::to_le_bytes), wide(u32::to_be_bytes), b"# caf\xe9\nexclude: [a.env]\n".into()]
    {
        Project::new().write("a.env", leak(1)).write("lychgate.yaml", saved).scan(&[]).exits(0);
    }
}

#[test]
fn a_binary_lock_file_is_data_despite_its_shebang() {
    let project = Project::repository();
    let bytes = [&b"#!/usr/bin/env bun\nbun-lockfile-format-v0\n"[..], &[0; 64]].concat();
    project.write("bun.lockb", &bytes).write("tool", &bytes).scan_staged().finds(&["error gate/unchecked tool:1"]);
}

#[test]
fn a_misnamed_policy_is_mentioned() {
    let project = Project::repository();
    project.write("lychgate.yml", "fail_on: warning\n");
    project.run(&["scan"]).exits(0).says("lychgate.yml is not read");
    project.run(&["scan", "--staged"]).exits(0).says("lychgate.yml is not read");
    assert_eq!(project.run(&["scan", "--config", "lychgate.yml"]).exits(0).stderr, "");
}

#[test]
fn a_nested_repository_is_counted_as_skipped() {
    let project = Project::repository();
    project.commit();
    project.write("inner/a.txt", "text").git(&["init", "-q", "inner"]);
    project.run(&["scan", "--since", "HEAD"]).exits(0).says("1 skipped (inner: submodule)");
}

#[test]
fn a_series_that_adds_and_removes_a_token_is_blocked() {
    let project = Project::repository();
    project.write("old.env", leak(2)).commit();
    let added = project.write("a.env", leak(1)).write("old.env", leak(2) + "B=1\n").commit();
    project.write("a.env", "A=\n").write("old.env", "A=\n").commit();
    let series = project.git(&["format-patch", "--stdout", "-2"]);
    project.git(&["reset", "-q", "--hard", "HEAD~2"]);
    let run = project.run_with_stdin(&["scan", "--patch", "-", "--format", "sarif"], series);
    run.exits(1).says(&added[..12]).finds(&["error secret a.env:2"]);
}

#[test]
fn a_push_of_an_unknown_object_fails() {
    let project = Project::repository();
    project.commit();
    let line = format!("refs/heads/a {} refs/heads/a {}\n", "1".repeat(40), "0".repeat(40));
    project.run_with_stdin(&["hook", "pre-push"], line).exits(2).says("no object");
}

#[test]
fn a_report_replaces_neither_an_input_nor_code() {
    let project = Project::repository();
    project.write("a.py", "x = 1\n").write("notes.txt", "kept\n").write("a.diff", "").write("lychgate.yaml", "");
    for arguments in [
        &["-o", "./notes.txt", "notes.txt"][..],
        &["-o", "json=a.py"],
        &["-o", "lychgate.yaml", "--staged"],
        &["-o", "a.diff", "--patch", "a.diff"],
    ] {
        project.run(&[&["scan"], arguments].concat()).exits(2).says("would replace");
    }
    assert_eq!([project.read("a.py"), project.read("notes.txt")], ["x = 1\n", "kept\n"]);
    for _ in 0..2 {
        project.run(&["scan", "-o", "json=report.json"]).exits(0);
    }
}

#[cfg(unix)]
#[test]
fn a_report_to_a_stream_keeps_the_log_behind_it() {
    for (stream, redirection) in [("/dev/stdout", ">>"), ("/dev/stderr", "2>>"), ("/dev/fd/3", "3>>")] {
        let project = Project::new();
        let script = format!("\"$0\" scan --format json -o {stream} {redirection} ../log");
        Run::of(project.write("../log", "earlier\n").command("sh").args(["-c", &script, BINARY])).exits(0);
        assert!(project.read("../log").starts_with("earlier\n{"), "{stream}");
    }
}

#[cfg(unix)]
#[test]
fn a_folder_that_cannot_be_read_is_unchecked() {
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::CommandExt;

    let project = Project::repository();
    project.commit();
    project.write("closed/a.env", leak(1));
    let mut scan = project.command(BINARY);
    // Nothing is closed to root.
    if Run::of(project.command("chown").args(["-R", "65534", ".."])).code == 0 {
        scan.uid(65534);
    }
    let permit = |mode| std::fs::set_permissions(project.path("closed"), PermissionsExt::from_mode(mode)).unwrap();
    permit(0);
    let run = Run::of(scan.args(["scan", "--since", "HEAD", "--format", "sarif"]));
    permit(0o755);
    run.exits(1).finds(&["error gate/unchecked closed:1"]);
}
