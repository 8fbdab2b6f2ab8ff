//! Turns a command that has no shell syntax into a list of arguments, and leaves the shell out.

use indexmap::IndexMap;
use serde::Deserialize;
use smol_str::SmolStr;

use super::call::Call;
use super::{Editor, Hit, KNOWN, mentions, names_several_words};
use crate::base::Span;
use crate::eval::{HOLE, Text};
use crate::rules::Edit;
use crate::syntax::ir::{Arg, Chunk, Expr, ExprKind, MapPart};

/// The functions of a module that run a command.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Runners {
    module: SmolStr,
    /// Each with the one that takes a list.
    functions: IndexMap<SmolStr, SmolStr>,
}

pub fn edits(editor: &Editor<'_>, hits: &[Hit<'_>]) -> Option<Vec<Edit>> {
    let runners = KNOWN.runners.get(&editor.input.language?.family()).filter(|it| editor.imports(&it.module))?;
    let call = Call::at(editor, hits[0].effect.span)?;
    let without_shell = runners.functions.get(call.name)?;
    let command = call.text(editor)?;
    let written = words(&command.text)?;

    // What the values are known to hold must not add, drop or quote a word.
    let quotes = |text: &str| text.matches(['"', '\'']).count();
    let agrees = |script: &Text| {
        let text = script.render();
        words(&text).is_some_and(|words| words.len() == written.len())
            && quotes(&text) == quotes(&command.text)
            && script.holes().all(|hole| hole.escapes == 0)
    };
    let program =
        written.first().filter(|it| !it.contains([HOLE, '=']) && !KNOWN.needs_shell.contains(&it.as_str().into()));
    if program.is_none()
        || !hits.iter().filter_map(|hit| hit.effect.argument("script")).flat_map(|it| it.texts()).all(|it| agrees(&it))
        || command.codes().any(names_several_words)
        || editor.is_prepared(command.codes(), hits)
    {
        return None;
    }

    let mut values = command.values.iter().copied();
    let items: Vec<String> = written.iter().map(|word| editor.string(word, &mut values)).collect::<Option<_>>()?;
    if editor.is_python() {
        return Some(vec![
            Edit { span: command.span, text: format!("[{}]", items.join(", ")) },
            drop_shell_flag(&call)?,
        ]);
    }
    if command.span != call.first_span() || !call.rest.iter().all(chooses_no_shell) {
        return None;
    }
    let mut edits = rename(editor.input.text, &call, &runners.module, without_shell)?;
    edits.push(Edit { span: command.span, text: format!("{}, [{}]", items[0], items[1..].join(", ")) });
    Some(edits)
}

/// Without their quotes. `None` when a shell would do more with the text than split it.
fn words(command: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for character in command.chars() {
        match (quote, character) {
            (_, '\\' | '\n') | (Some('"'), '$' | '`') => return None,
            (Some(open), _) if open == character => quote = None,
            (None, ' ') => words.extend(word.take()),
            (None, '"' | '\'') => (quote, word) = (Some(character), word.or(Some(String::new()))),
            (None, _) if !character.is_alphanumeric() && character != HOLE && !"_./:=,@+%-".contains(character) => {
                return None;
            }
            _ => word.get_or_insert_default().push(character),
        }
    }
    words.extend(word);
    quote.is_none().then_some(words)
}

/// Removes Python's `shell=True`, unless another argument may name the shell.
fn drop_shell_flag(call: &Call<'_>) -> Option<Edit> {
    let mut flag = None;
    for argument in &call.rest {
        match argument {
            Arg::Keyword(name, Expr { kind: ExprKind::Bool(true), span }) if name == "shell" => flag = Some(*span),
            Arg::Keyword(name, _) if name != "executable" => {}
            _ => return None,
        }
    }
    let value = flag?.range();
    let before = call.snippet.text[..value.start].trim_end().strip_suffix('=')?.trim_end().strip_suffix("shell")?;
    Some(Edit { span: call.snippet.span(before.trim_end().strip_suffix(',')?.len(), value.end), text: String::new() })
}

/// Whether a further argument in JavaScript is a callback, or options that can be seen to have no `shell`.
fn chooses_no_shell(argument: &Arg) -> bool {
    let is_other = |part: &MapPart| match part {
        MapPart::Pair(Expr { kind: ExprKind::Text(chunks), .. }, _) => {
            matches!(&chunks[..], [Chunk::Literal(key)] if key.text != "shell")
        }
        _ => false,
    };
    match argument {
        Arg::Positional(Expr { kind: ExprKind::Map(parts), .. }) => parts.iter().all(is_other),
        Arg::Positional(Expr { kind: ExprKind::Function(_), .. }) => true,
        _ => false,
    }
}

/// Calls another function of the same JavaScript module, and imports that in place of one that is no longer used.
fn rename(source: &str, call: &Call<'_>, module: &str, new: &str) -> Option<Vec<Edit>> {
    let mut edits = vec![Edit { span: call.name_span, text: new.to_owned() }];
    if let Some(object) = call.object {
        let binds_it = |line: &str| line.contains(module) && !line.contains('{') && mentions(line, object).count() > 0;
        return (object.contains(module) || source.lines().any(binds_it)).then_some(edits);
    }
    let (start, names) = source.match_indices(module).find_map(|(at, _)| {
        let before = source[..at].trim_end_matches("node:").strip_suffix(['"', '\''])?.trim_end();
        let before =
            before.strip_suffix("from").or_else(|| before.strip_suffix("require(")?.trim_end().strip_suffix('='))?;
        let (start, names) = before.trim_end().strip_suffix('}')?.rsplit_once('{')?;
        names.split(',').any(|name| name.trim() == call.name).then_some((start.len() + 1, names))
    })?;
    let at = start + mentions(names, call.name).next()?;
    let old = Span::new(at, at + call.name.len());
    let is_imported = names.split(',').any(|name| name.trim() == new);
    match (is_imported, mentions(source, call.name).nth(2).is_some()) {
        (false, _) if mentions(source, new).next().is_some() => return None,
        (false, true) => edits.push(Edit { span: old, text: format!("{new}, {}", call.name) }),
        (false, false) => edits.push(Edit { span: old, text: new.to_owned() }),
        (true, true) => {}
        (true, false) => {
            let (before, after) = (&source[..at], &source[old.end as usize..]);
            let span = match before.trim_end().strip_suffix(',') {
                Some(kept) => Span::new(kept.len(), old.end as usize),
                None => Span::new(at, source.len() - after.trim_start().strip_prefix(',')?.trim_start().len()),
            };
            edits.push(Edit { span, text: String::new() });
        }
    }
    Some(edits)
}
