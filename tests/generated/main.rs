//! Compares lychgate with the real interpreters on generated programs. README.md has the method.

mod bash;
mod idiom;
mod interpreter;
mod javascript;
mod language;
mod powershell;
mod program;
mod python;
mod report;
mod scan;
mod verdict;

use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use bash::Bash;
use javascript::JavaScript;
use language::Language;
use powershell::PowerShell;
use program::{Layout, Program};
use python::Python;
use verdict::Trial;

#[test]
fn python_in_one_file() {
    compare(&Python, Layout::OneFile);
}

#[test]
fn javascript_in_one_file() {
    compare(&JavaScript, Layout::OneFile);
}

#[test]
fn bash_in_one_file() {
    compare(&Bash, Layout::OneFile);
}

#[test]
fn powershell_in_one_file() {
    compare(&PowerShell, Layout::OneFile);
}

#[test]
fn python_across_files() {
    compare(&Python, Layout::AcrossFiles);
}

#[test]
fn javascript_across_files() {
    compare(&JavaScript, Layout::AcrossFiles);
}

#[test]
fn bash_across_files() {
    compare(&Bash, Layout::AcrossFiles);
}

#[test]
fn powershell_across_files() {
    compare(&PowerShell, Layout::AcrossFiles);
}

fn compare(language: &dyn Language, layout: Layout) {
    let interpreter = language.driver().get_program().to_owned();
    if Command::new(&interpreter).arg("--version").output().is_err() {
        assert!(env::var_os("CI").is_none(), "this test needs {} on the PATH", interpreter.display());
        // The harness would hide `eprintln!`.
        let notice = format!("skipped: {} is not installed\n", interpreter.display());
        return std::io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    let seed = number("SEED", 1);
    let idioms = idiom::load(language.name());
    let programs = program::generate(language, layout, &idioms, number("PROGRAMS", 150), seed);
    let title = format!("{}-{}", language.name(), layout.name());
    if let Some(folder) = env::var_os("KEEP") {
        keep(&programs, &Path::new(&folder).join(&title));
    }

    let runs = interpreter::run(language, &programs);
    let answers = scan::twins(&programs, layout);
    let trials: Vec<Trial> = programs
        .iter()
        .zip(runs)
        .zip(answers)
        .map(|((program, run), answer)| Trial::new(program, run, answer))
        .collect();

    // `eprintln!` would be captured, and the counts matter most when the test passes.
    let counts = report::counts(&format!("{title}, seed {seed}"), &trials);
    std::io::stderr().write_all(counts.as_bytes()).unwrap();
    let failures = report::failures(&trials);
    assert!(failures.is_empty(), "{title}, seed {seed}\n{failures}");
}

fn number(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |text| text.parse().unwrap_or_else(|_| panic!("{name} must be a number")))
}

fn keep(programs: &[Program], folder: &Path) {
    fs::create_dir_all(folder).unwrap();
    for program in programs {
        program.twin.write(folder);
    }
}
