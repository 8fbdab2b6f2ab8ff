//! Turns a command that has no shell syntax into a list of arguments, and leaves the shell out.

use super::call::Call;
use super::spliced::Spliced;
use super::{Editor, Hit, KNOWN, callee, mentions, names_several_words};
use crate::eval::{HOLE, Text};
use crate::rules::Edit;
use crate::syntax::ir::{Arg, Chunk, Expr, ExprKind, MapPart};

pub fn edits(editor: &Editor<'_>, hits: &[Hit<'_>]) -> Option<Vec<Edit>> {
    let call = Call::at(editor, hits[0].effect.span)?;
    let command = call.text(editor)?;
    let items = items(editor, &command, hits)?;
    let source = editor.input.text;
    let (mut edits, text) = if editor.is_python() {
        let takes_list = KNOWN.subprocess.contains(&call.name.into()) && editor.imports("subprocess");
        let edits = if takes_list { vec![drop_shell_flag(&call)?] } else { callee::for_os_system(source, &call)? };
        (edits, format!("[{}]", items.join(", ")))
    } else if command.span == call.first_span() && call.rest.iter().all(|it| chooses_no_shell(source, it)) {
        (callee::for_exec(source, &call)?, format!("{}, [{}]", items[0], items[1..].join(", ")))
    } else {
        return None;
    };
    edits.push(Edit { span: command.span, text });
    Some(edits)
}

/// Source for the program and for each of its arguments.
fn items<'a>(editor: &Editor<'a>, command: &Spliced<'a>, hits: &[Hit<'_>]) -> Option<Vec<String>> {
    let written = words(&command.text)?;
    let program = written.first()?;

    // What the values are known to hold must not add, drop or quote a word.
    let quotes = |text: &str| text.matches(['"', '\'']).count();
    let agrees = |script: Text| {
        let text = script.render();
        words(&text).is_some_and(|words| words.len() == written.len())
            && quotes(&text) == quotes(&command.text)
            && script.holes().all(|hole| hole.escapes == 0)
    };
    if program.contains([HOLE, '='])
        || KNOWN.needs_shell.contains(&program.into())
        || !hits.iter().filter_map(|hit| hit.effect.argument("script")).flat_map(|it| it.texts()).all(agrees)
        || command.codes().any(names_several_words)
        || editor.is_prepared(command.codes(), hits)
    {
        return None;
    }
    let mut values = command.values.iter().copied();
    written.iter().map(|word| editor.string(word, &mut values)).collect()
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
fn chooses_no_shell(source: &str, argument: &Arg) -> bool {
    let is_other = |part: &MapPart| match part {
        MapPart::Pair(Expr { kind: ExprKind::Text(chunks), .. }, _) => {
            matches!(&chunks[..], [Chunk::Literal(key)] if key.text != "shell")
        }
        _ => false,
    };
    let Arg::Positional(Expr { kind, .. }) = argument else { return false };
    match kind {
        ExprKind::Map(parts) => parts.iter().all(is_other),
        ExprKind::Function(_) => true,
        ExprKind::Name(name) => {
            let is_constant = || source.contains(&format!("const {name} = {{")) && !source.contains(".shell");
            KNOWN.callbacks.contains(name) || (is_constant() && mentions(source, "shell").next().is_none())
        }
        _ => false,
    }
}
