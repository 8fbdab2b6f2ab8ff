//! Swaps a function that always starts a shell for one that takes a list, together with its import.

use super::call::Call;
use super::patterns::add_import;
use super::{KNOWN, mentions};
use crate::base::Span;
use crate::rules::Edit;

const MODULE: &str = "child_process";

/// Python's `os.system`, where its result is not used: `subprocess.call` gives the status in another form.
pub fn for_os_system(source: &str, call: &Call<'_>) -> Option<Vec<Edit>> {
    let whole = call.snippet.span(0, call.snippet.text.len());
    let (before, after) = (&source[..whole.start as usize], source[whole.end as usize..].trim_start_matches(' '));
    let is_statement = before.trim_end_matches([' ', '\t']).ends_with('\n')
        && !before.trim_end().ends_with(['(', '[', ',', '\\'])
        && (after.is_empty() || after.starts_with(['\n', '#']));
    if (call.object, call.name) != (Some("os"), "system") || !is_statement {
        return None;
    }
    let mut edits = vec![Edit { span: Span { end: call.name_span.end, ..whole }, text: "subprocess.call".to_owned() }];

    let lists_it =
        |line: &str| line.strip_prefix("import ").is_some_and(|it| it.split(", ").any(|it| it == "subprocess"));
    let new = if before.lines().any(lists_it) { "" } else { "import subprocess\n" };
    let unused = line_of(before, |line| line == "import os").filter(|_| mentions(source, "os").nth(2).is_none());
    match unused {
        Some((span, _)) => edits.push(Edit { span, text: new.to_owned() }),
        None if new.is_empty() => {}
        None => edits.push(add_import(source, new.trim_end(), whole)?),
    }
    Some(edits)
}

/// Node's `exec` and `execSync`: as a method of the module, by their own names, or through `promisify`.
pub fn for_exec(source: &str, call: &Call<'_>) -> Option<Vec<Edit>> {
    let renamed = |text: &str| Edit { span: call.name_span, text: text.to_owned() };
    let is_used_again = mentions(source, call.name).nth(2).is_some();
    match (call.object, KNOWN.child_process.get(call.name)) {
        (Some(object), new) => {
            let binds_it =
                |line: &str| line.contains(MODULE) && !line.contains('{') && mentions(line, object).count() > 0;
            (object.contains(MODULE) || source.lines().any(binds_it)).then_some(vec![renamed(new?)])
        }
        (None, Some(new)) => Some([vec![renamed(new)], import(source, call.name, new, is_used_again)?].concat()),
        (None, None) => {
            let start = format!("const {} = ", call.name);
            let (span, line) = line_of(source, |line| line.starts_with(&start))?;
            let (wrapper, rest) = line[start.len()..].split_once("promisify(")?;
            let (old, end) = rest.split_once(')')?;
            let new = KNOWN.child_process.get(old)?;
            let name = format!("{new}Async");
            let definition = format!("const {name} = {wrapper}promisify({new}){end}");
            let is_defined = source.contains(&definition);
            if !is_defined && mentions(source, &name).next().is_some() {
                return None;
            }
            let lines = [(is_used_again, line), (!is_defined, definition.as_str())];
            let text = lines.into_iter().filter(|(stays, _)| *stays).map(|(_, line)| format!("{line}\n")).collect();
            let mut edits = import(source, old, new, is_used_again || mentions(source, old).nth(2).is_some())?;
            edits.push(renamed(&name));
            edits.extend((!is_used_again || !is_defined).then_some(Edit { span, text }));
            Some(edits)
        }
    }
}

/// Adds a name to the braces that import the old one, beside it or in its place.
fn import(source: &str, old: &str, new: &str, keeps_old: bool) -> Option<Vec<Edit>> {
    let (start, names) = source.match_indices(MODULE).find_map(|(at, _)| {
        let before = source[..at].trim_end_matches("node:").strip_suffix(['"', '\''])?.trim_end();
        let required = || before.strip_suffix("require(")?.trim_end().strip_suffix('=');
        let (start, names) =
            before.strip_suffix("from").or_else(required)?.trim_end().strip_suffix('}')?.rsplit_once('{')?;
        names.split(',').any(|name| name.trim() == old).then_some((start.len() + 1, names))
    })?;
    let at = start + mentions(names, old).next()?;
    let span = Span::new(at, at + old.len());
    Some(match (names.split(',').any(|name| name.trim() == new), keeps_old) {
        (false, _) if mentions(source, new).next().is_some() => return None,
        (false, true) => vec![Edit { span, text: format!("{old}, {new}") }],
        (false, false) => vec![Edit { span, text: new.to_owned() }],
        (true, true) => Vec::new(),
        (true, false) => {
            let after = source[at + old.len()..].trim_start();
            let span = match source[..at].trim_end().strip_suffix(',') {
                Some(kept) => Span::new(kept.len(), at + old.len()),
                None => Span::new(at, source.len() - after.strip_prefix(',')?.trim_start().len()),
            };
            vec![Edit { span, text: String::new() }]
        }
    })
}

/// The first line that passes the test. Its span takes in the line break.
fn line_of(source: &str, is_it: impl Fn(&str) -> bool) -> Option<(Span, &str)> {
    let mut lines = source.split_inclusive('\n').scan(0, |next, line| {
        *next += line.len();
        Some((Span::new(*next - line.len(), *next), line.trim_end()))
    });
    lines.find(|(_, line)| is_it(line))
}
