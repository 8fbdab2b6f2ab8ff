//! Holds the lowering against PowerShell's own parser, which reads the scripts and runs none.

use std::collections::BTreeSet;
use std::process::Command;
use std::{env, fs};

use super::lexer::Element;
use super::outline::outline;

/// For each script that is valid, a line with its path, and one for each command: its start and its number of words.
const LIST_COMMANDS: &str = r#"
foreach ($file in Get-ChildItem -LiteralPath $env:LYCHGATE_VALID_CODE -Recurse -File -Include *.ps1, *.psm1) {
    $text, $errors = [IO.File]::ReadAllText($file.FullName), $null
    $tree = [Management.Automation.Language.Parser]::ParseInput($text, [ref]$null, [ref]$errors)
    if ($errors | Where-Object ErrorId -notmatch 'NotFound') { continue }
    "file $($file.FullName)"
    foreach ($command in $tree.FindAll({ $args[0] -is [Management.Automation.Language.CommandAst] }, $true)) {
        $start = [Text.Encoding]::UTF8.GetByteCount($text.Substring(0, $command.Extent.StartOffset))
        "$start $($command.CommandElements.Count)"
    }
}
"#;

/// As PowerShell counts them: a list is one, a parameter takes its attached value along, and a redirect is none.
fn count_words(elements: &[Element], text: &str) -> usize {
    let each = |element: &Element| match element {
        Element::Comma => -1,
        Element::Redirect(span) => -isize::from(!text[span.range()].contains('&')),
        Element::Parameter(span) => isize::from(!text[span.range()].ends_with(':')),
        Element::Word(_, span) if text[span.range()].starts_with("--%") => 2,
        _ => 1,
    };
    elements.iter().map(each).sum::<isize>().max(0) as usize
}

/// A command of the outline that is not lowered is a gap, which `valid_code_has_no_gaps` looks for.
#[test]
#[ignore = "needs pwsh, and a folder of scripts in LYCHGATE_VALID_CODE"]
fn valid_code_has_the_commands_that_powershell_finds() {
    env::var_os("LYCHGATE_VALID_CODE").expect("LYCHGATE_VALID_CODE names a folder");
    let output = Command::new("pwsh").args(["-NoProfile", "-Command", LIST_COMMANDS]).output().unwrap();
    let listing = format!("\n{}", String::from_utf8(output.stdout).unwrap());
    let (mut scripts, mut commands, mut differences) = (0, 0, Vec::new());
    for mut lines in listing.split("\nfile ").skip(1).map(str::lines) {
        let path = lines.next().unwrap();
        let Ok(text) = fs::read_to_string(path) else { continue };
        let text = text.trim_start_matches('\u{feff}');
        let theirs: BTreeSet<String> = lines.map(str::to_owned).collect();
        let found = outline(text).commands.into_values().map(|it| (it.span.start, count_words(&it.elements, text)));
        let ours = found.filter(|(_, words)| *words > 0).map(|(start, words)| format!("{start} {words}")).collect();
        (scripts, commands) = (scripts + 1, commands + theirs.len());
        for command in theirs.difference(&ours).chain(ours.difference(&theirs)).take(1) {
            let start: usize = command.split(' ').next().unwrap().parse().unwrap();
            differences.push(format!("{path}: {command}: {}", text[start..].lines().next().unwrap_or_default()));
        }
    }
    println!("{scripts} scripts, {commands} commands");
    assert!(scripts > 0 && differences.is_empty(), "{}", differences.join("\n"));
}
