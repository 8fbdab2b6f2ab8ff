//! The shell of a step that names none: PowerShell on Windows, and Bash elsewhere.

use super::expression;
use crate::syntax::extract::interpreter::Interpreter;
use crate::syntax::extract::{Template, template};
use crate::syntax::lower::lower;

pub const SH: Interpreter = Interpreter::shell_with(&["errexit"]);

/// `labels` has the values of each label in `runs-on`, and `condition` is the step's `if`.
pub fn default_shells(labels: &[Vec<Template>], condition: &str, script: &str) -> Vec<Interpreter> {
    let is_windows = |label: &Template| template::known(label).is_some_and(|it| it.to_lowercase().contains("windows"));
    if labels.iter().any(|values| values.iter().all(is_windows)) {
        return vec![Interpreter::POWERSHELL];
    }
    if let Some(shell) = shell_named_by(&condition.to_lowercase()) {
        return vec![shell];
    }
    if !labels.iter().flatten().any(is_windows) || reads_environment_as_bash(script) {
        return vec![SH];
    }
    let script = without_expressions(script);
    let parses = |shell: &Interpreter| lower(shell.language, &script).gaps.is_empty();
    let fitting: Vec<Interpreter> = [Interpreter::POWERSHELL, SH].into_iter().filter(parses).collect();
    if fitting.is_empty() { vec![SH] } else { fitting }
}

/// The shell of the only system on which the condition can hold.
fn shell_named_by(condition: &str) -> Option<Interpreter> {
    let of_test = |test: &str| {
        let name = test.split('\'').nth(1).filter(|_| test.contains("runner.os") || test.contains("matrix."))?;
        match (name.contains("windows"), test.contains('!')) {
            (true, false) => Some(Interpreter::POWERSHELL),
            (true, true) => Some(SH),
            (false, false) => ["linux", "ubuntu", "macos"].iter().any(|it| name.contains(it)).then_some(SH),
            (false, true) => None,
        }
    };
    let mut shells = condition.split("||").map(|all| all.split("&&").find_map(of_test));
    shells.next()?.filter(|first| shells.all(|other| other == Some(*first)))
}

/// To PowerShell, `$NAME` would be empty.
fn reads_environment_as_bash(script: &str) -> bool {
    script.split('$').skip(1).map(|rest| template::leading_name(rest.strip_prefix('{').unwrap_or(rest))).any(|name| {
        name.len() > 1 && !name.contains(char::is_lowercase) && !matches!(name, "ENV" | "HOME" | "LASTEXITCODE")
    })
}

/// The script with a word for each `${{ }}`.
fn without_expressions(mut script: &str) -> String {
    let mut plain = String::new();
    while let Some((at, length)) = script.find("${{").and_then(|at| Some((at, expression::length(&script[at..])?))) {
        plain.extend([&script[..at], "value"]);
        script = &script[at + length..];
    }
    plain + script
}
