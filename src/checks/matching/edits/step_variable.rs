//! Moves a `${{ }}` out of a workflow's shell script, into a variable of the step.

use super::{Editor, Hit, mentions};
use crate::base::Span;
use crate::rules::Edit;
use crate::syntax::document::{self, Entry, Format, Node};

pub fn edits(editor: &Editor<'_>, hit: &Hit<'_>) -> Option<Vec<Edit>> {
    let (source, span) = (editor.input.text, hit.effect.span);
    let pasted = source.get(span.range()).filter(|_| editor.input.language.is_none())?;
    let path = pasted.strip_prefix("${{")?.strip_suffix("}}")?.trim();
    // The result of a function, such as `toJSON`, may be meant to bring its own quotes.
    if !path.contains('.') || !path.chars().all(|it| it.is_ascii_alphanumeric() || "._-".contains(it)) {
        return None;
    }
    let root = editor.workflow.get_or_init(|| document::parse(Format::Yaml, source)).roots.first()?;
    let (step, run) = shell_step(root, span)?;
    let script = source[run.key_span.end as usize..span.start as usize].strip_prefix(':')?.trim_start();
    // A quoted scalar has escapes of its own, and an anchor may be used in a step that lacks the variable.
    if script.is_empty() || script.starts_with(['"', '\'', '&', '!']) {
        return None;
    }

    let mut edits = Vec::new();
    let defined = step.all("env").flat_map(Node::entries).find(|entry| entry.value.as_str() == Some(pasted));
    let name = match path.strip_prefix("env.").or(defined.map(|entry| entry.key.as_str())) {
        Some(name) => Some(name.to_owned()).filter(|name| !name.contains(['-', '.']))?,
        None => {
            let name = free_name(source, path, pasted)?;
            edits.push(define(source, step, run, &format!("{name}: {pasted}"))?);
            name
        }
    };
    let is_whole_string = |open| open + 1 == script.len() && source[span.end as usize..].starts_with('\'');
    edits.push(match quoting(script)? {
        Quoting::Double => Edit { span, text: format!("${{{name}}}") },
        Quoting::Single(open) if is_whole_string(open) => {
            Edit { span: Span { start: span.start - 1, end: span.end + 1 }, text: format!("\"${{{name}}}\"") }
        }
        Quoting::Single(_) => Edit { span, text: format!("'\"${{{name}}}\"'") },
        // An input or an output may be a list that the shell is meant to split. The text of an event is not.
        Quoting::Bare => Edit { span, text: path.starts_with("github.").then(|| format!("\"${{{name}}}\""))? },
    });
    Some(edits)
}

/// The step whose `run` holds the span, if it is sure to be run by bash or sh.
fn shell_step(root: &Node, span: Span) -> Option<(&Node, &Entry)> {
    let jobs = [root.select("jobs.*"), root.select("runs")].concat();
    let mut steps =
        jobs.iter().flat_map(|job| job.node.all("steps").flat_map(Node::items).map(|step| (job.node, step)));
    let (job, step, run) = steps.find_map(|(job, step)| {
        let run = step.entries().iter().find(|entry| entry.key == "run" && entry.span().overlaps(span))?;
        Some((job, step, run))
    })?;
    let default = |owner: &Node| Some(owner.get("defaults")?.get("run")?.get_str("shell")?.to_owned());
    let is_shell = match step.get_str("shell").map(str::to_owned).or_else(|| default(job)).or_else(|| default(root)) {
        Some(shell) => matches!(shell.split(' ').next(), Some("bash" | "sh")),
        None => job.get_str("runs-on").is_some_and(|runner| runner.contains("ubuntu") || runner.starts_with("macos")),
    };
    is_shell.then_some((step, run))
}

/// Such as `ISSUE_TITLE`. The file may use it only for the same value.
fn free_name(source: &str, path: &str, pasted: &str) -> Option<String> {
    let words: Vec<&str> = path.split('.').filter(|word| !matches!(*word, "github" | "event" | "outputs")).collect();
    let name = words[words.len().saturating_sub(3)..].join("_").replace('-', "_").to_uppercase();
    let is_free = |name: &String| {
        let definition = format!("{name}: {pasted}");
        let is_harmless = |at: usize| source[at..].starts_with(&definition) || source[..at].ends_with("${");
        let mut uses = mentions(source, name).peekable();
        name.contains('_') && (uses.peek().is_none() || source.contains(&definition) && uses.all(is_harmless))
    };
    [name.clone(), format!("{name}_VALUE")].into_iter().find(is_free)
}

/// Adds a line at the end of the step's `env`, or a new `env` before its `run`.
fn define(source: &str, step: &Node, run: &Entry, line: &str) -> Option<Edit> {
    let env = step.entries().iter().find(|entry| entry.key == "env");
    let beside = match env {
        Some(env) => env.value.entries().iter().rfind(|entry| entry.key_span.start > env.key_span.start)?,
        None => run,
    };
    let start = beside.key_span.start as usize;
    let lead = &source[source[..start].rfind('\n').map_or(0, |end| end + 1)..start];
    let indent = " ".repeat(lead.len());
    let (at, text) = match env {
        Some(_) => (start + entry_length(&source[start..], &indent), format!("\n{indent}{line}")),
        None => (start, format!("env:\n{indent}  {line}\n{indent}")),
    };
    lead.trim_matches([' ', '-']).is_empty().then_some(Edit { span: Span::new(at, at), text })
}

/// From a key to the end of the last line of its value, which is indented further.
fn entry_length(text: &str, indent: &str) -> usize {
    let goes_on =
        |line: &str| line.trim().is_empty() || line.strip_prefix(indent).is_some_and(|it| it.starts_with(' '));
    let mut lines = text.split_inclusive('\n');
    let length: usize = lines.next().into_iter().chain(lines.take_while(|line| goes_on(line))).map(str::len).sum();
    let end = text[..length].trim_end().len();
    text[end..].find('\n').map_or(text.len(), |rest| end + rest)
}

enum Quoting {
    Bare,
    Double,
    /// With the place of the opening quote.
    Single(usize),
}

/// At the end of the start of a script. `None` in a comment, and after syntax that quotes in other ways.
fn quoting(script: &str) -> Option<Quoting> {
    let (bytes, mut open, mut at) = (script.as_bytes(), Vec::new(), 0);
    while let Some(rest) = bytes.get(at..).filter(|rest| !rest.is_empty()) {
        match (open.last().map(|at: &usize| bytes[*at]), rest) {
            (Some(b'\''), [b'\'', ..]) | (Some(b'"'), [b'"', ..]) | (Some(b'(' | b'$'), [b')', ..]) => drop(open.pop()),
            (Some(b'\''), _) => {}
            (_, [b'\\'] | [b'$'] | [b'`', ..] | [b'$', b'(', b'(', ..]) => return None,
            (_, [b'\\', ..]) => at += 1,
            (_, [b'$', b'(', ..]) => {
                open.push(at);
                at += 1;
            }
            (Some(b'"'), _) => {}
            (_, [b'<', b'<', b'<', ..]) => at += 2,
            (_, [b'<', b'<', ..] | [b'$', b'\'', ..] | [b'(', b'(', ..]) => return None,
            (_, [b'"' | b'\'' | b'(', ..]) => open.push(at),
            (_, [b'#', ..]) if script[..at].ends_with(char::is_whitespace) => at += script[at..].find('\n')?,
            _ => {}
        }
        at += 1;
    }
    Some(match open.last().map(|at| (bytes[*at], *at)) {
        Some((b'"', _)) => Quoting::Double,
        Some((b'\'', at)) => Quoting::Single(at),
        _ => Quoting::Bare,
    })
}
