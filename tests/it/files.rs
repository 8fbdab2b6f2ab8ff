//! Whole-file scans: which files are read, and what a faulty file system or output does.

use crate::support::{BINARY, Project, Run, leak};

#[test]
fn a_missing_path_is_an_error() {
    Project::new().run(&["scan", "absent.py"]).exits(2).says("absent.py");
}

#[test]
fn stdin_is_scanned_under_its_name() {
    let arguments = ["scan", "-", "--stdin-name", "ci/a.env", "--format", "sarif"];
    Project::new().run_with_stdin(&arguments, leak(1)).exits(1).finds(&["error secret ci/a.env:2"]);
}

#[test]
fn ignore_files_hide_only_what_is_neither_tracked_nor_named() {
    let project = Project::repository();
    project.write(".gitignore", "*.env\n").write(".ignore", "build\n");
    project.write("build/tracked.env", leak(1)).write(".hidden/a.txt", leak(2)).stage();
    project.write("local.env", leak(3));
    project.scan(&[]).finds(&["error secret .hidden/a.txt:2", "error secret build/tracked.env:2"]);
    project.scan(&["local.env"]).finds(&["error secret local.env:2"]);
}

#[test]
fn without_git_no_ignore_file_is_believed() {
    let project = Project::repository();
    project.write(".gitignore", "*.env\n").write("a.env", leak(1)).stage();
    let run = Run::of(project.command(BINARY).args(["scan", "--format", "sarif"]).env("PATH", ""));
    run.finds(&["error secret a.env:2"]);
}

#[test]
fn machine_paths_count_from_the_root_and_a_file_is_judged_once() {
    let project = Project::repository();
    project.write("src/a.env", leak(1)).write("b.env", leak(2));
    let arguments = ["scan", ".", "a.env", "../src", "--format", "sarif"];
    Run::of(project.command(BINARY).args(arguments).current_dir(project.path("src")))
        .finds(&["error secret src/a.env:2"]);
}

#[test]
fn another_project_is_judged_by_its_own_policy() {
    let other = Project::repository();
    other.write("lychgate.yaml", "exclude: [/a.env]\n").write("a.env", leak(1)).write("b.env", leak(2));
    Project::new().scan(&[other.path("").to_str().unwrap()]).finds(&["error secret b.env:2"]);
}

#[test]
fn saved_forms_are_found_on_the_same_line() {
    let project = Project::new();
    let text = leak(1);
    project.write("cr.env", text.replace('\n', "\r")).write("crlf.env", text.replace('\n', "\r\n"));
    project.write("latin.env", [b"\xe9", text.as_bytes()].concat()).write("nul.env", format!("\0{text}"));
    project.write("wide.env", format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
    let expected = ["cr", "crlf", "latin", "nul", "wide"].map(|name| format!("error secret {name}.env:2"));
    project.scan(&[]).finds(&expected.each_ref().map(String::as_str));
}

#[test]
fn code_that_cannot_be_decoded_is_unchecked() {
    let noise: Vec<u8> = (0..=255).cycle().take(2000).collect();
    let project = Project::new();
    project.write("photo.png", &noise).write("tool.py", &noise);
    project.scan(&[]).exits(0).finds(&["warning gate/unchecked tool.py:1"]);
}

#[test]
fn the_number_of_jobs_does_not_change_the_report() {
    let project = Project::new();
    for seed in 0..24 {
        project
            .write(format!("d{}/f{seed}.env", seed % 5), "# filler\n".repeat(seed as usize * 37 % 200) + &leak(seed));
    }
    for format in ["human", "sarif", "json"] {
        let [one, four] = ["1", "4"].map(|jobs| project.run(&["scan", "--format", format, "--jobs", jobs]).exits(1));
        assert_eq!(one.stdout, four.stdout);
    }
}

#[test]
fn reports_go_to_files_beside_or_instead_of_stdout() {
    let project = Project::new();
    project.write("a.env", leak(1));
    project.run(&["scan", "a.env", "--output", "sarif=out/r.sarif"]).exits(1).says("a.env");
    assert!(project.read("out/r.sarif").contains("\"runs\""));
    assert_eq!(project.run(&["scan", "a.env", "--format", "json", "--output", "r.json"]).exits(1).stdout, "");
    assert!(project.read("r.json").starts_with('{'));
    project.run(&["scan", "--output", "sarf=r.sarif"]).exits(2).says("not a format");
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::symlink;
    use std::process::Stdio;

    use super::*;

    #[test]
    fn pipes_loops_and_links_out_of_the_tree_are_skipped() {
        let project = Project::repository();
        project.write("../outside/a.env", leak(1)).write("real.env", leak(2));
        Run::of(project.command("mkfifo").arg("pipe.sh")).exits(0);
        let links =
            [(".", "loop"), ("self", "self"), ("../outside", "out"), ("../outside/a.env", "a.env"), ("real.env", "b")];
        for (target, link) in links {
            symlink(target, project.path(link)).unwrap();
        }
        project.scan(&[]).finds(&["error secret real.env:2"]);
        project.run(&["scan", "pipe.sh"]).exits(2).says("neither a file nor a folder");
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn odd_names_are_scanned() {
        use std::os::unix::ffi::OsStrExt;
        let project = Project::repository();
        for name in [&b"two words.env"[..], b"line\nbreak.env", b"caf\xe9.env", b"caf\xe8.env"] {
            project.write(std::ffi::OsStr::from_bytes(name), leak(1));
        }
        assert_eq!(project.write(".gitignore", "*\n").stage().scan(&[]).findings().len(), 4);
    }

    #[test]
    fn a_closed_stdout_keeps_the_verdict_and_says_nothing() {
        let project = Project::new();
        project.write("a.env", leak(1));
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = project.command(BINARY).arg("scan").stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(1), &b""[..]));
    }

    #[test]
    fn a_write_that_fails_leaves_the_old_report_and_nothing_else() {
        let project = Project::new();
        project.write("out/report.json", "old");
        let limited = "trap '' XFSZ; ulimit -f 0; exec \"$0\" scan --output json=out/report.json";
        Run::of(project.command("sh").args(["-c", limited, BINARY])).exits(2).says("cannot write out/report.json");
        assert_eq!(project.read("out/report.json"), "old");
        assert_eq!(std::fs::read_dir(project.path("out")).unwrap().count(), 1);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_full_disk_is_a_failure() {
        let project = Project::new();
        let full = std::fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
        assert_eq!(project.command(BINARY).arg("scan").stdout(full).output().unwrap().status.code(), Some(2));
        project.run(&["scan", "--output", "json=/dev/full"]).exits(2).says("No space left");
    }
}

#[test]
fn code_in_an_unsupported_shell_is_noted_and_not_counted_as_analyzed() {
    let project = Project::new();
    let workflow = "on: push\njobs:\n  a:\n    steps:\n      - {run: dir, shell: cmd}\n";
    project.write("a.bat", "@echo off\r\n").write(".github/workflows/a.yml", workflow).write("a.ps1", "dir\n");
    let report = project.run(&["scan", "--format", "json", "--show", "note"]).exits(0).json();
    let counts = ["analyzed", "secrets_only", "notes"].map(|key| report["summary"][key].as_u64());
    assert_eq!(counts, [Some(1), Some(2), Some(2)]);
}
