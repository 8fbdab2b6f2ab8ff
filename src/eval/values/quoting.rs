//! Shell quoting of text with holes.

use super::{Form, HOLE, Hazards, Hole, Known, List, Piece, Text};

pub fn quote(text: &Text) -> Text {
    let mark = || Piece::Known(Known { text: "'".into(), ..Known::default() });
    let each = |piece: &Piece| match piece {
        Piece::Hole(hole) => vec![Piece::Hole(Hole { escapes: hole.escapes.saturating_add(1), ..hole.clone() })],
        Piece::Known(known) if known.text.chars().all(|c| c.is_alphanumeric() || "_@%+=:,./-".contains(c)) => {
            vec![piece.clone()]
        }
        Piece::Known(known) => {
            vec![
                mark(),
                Piece::Known(Known { text: known.text.replace('\'', r"'\''").into(), ..known.clone() }),
                mark(),
            ]
        }
    };
    if text.is_empty() { Text::known("''") } else { text.pieces().iter().flat_map(each).collect() }
}

#[derive(Clone, Copy, PartialEq)]
enum Context {
    Bare,
    Single,
    Double,
}

/// Calls `visit` with each character's offset and context, and with whether it is only quoting.
fn walk(rendered: &str, mut visit: impl FnMut(usize, char, Context, bool)) {
    let (mut context, mut outer) = (Context::Bare, Vec::new());
    let (mut is_escaped, mut previous) = (false, ' ');
    for (offset, c) in rendered.char_indices() {
        let (before, was_escaped) = (context, std::mem::take(&mut is_escaped));
        match (context, c) {
            _ if was_escaped => {}
            (Context::Single, '\'') | (Context::Double, '"') => context = Context::Bare,
            (Context::Single, _) => {}
            (_, '\\') => is_escaped = true,
            (Context::Bare, '\'') => context = Context::Single,
            (Context::Bare, '"') => context = Context::Double,
            (_, '(') if previous == '$' => outer.push(std::mem::replace(&mut context, Context::Bare)),
            (Context::Bare, ')') => context = outer.pop().unwrap_or(context),
            _ => {}
        }
        let is_quoting = is_escaped || (context != before && matches!(c, '\'' | '"'));
        visit(offset, c, if was_escaped { Context::Single } else { before }, is_quoting);
        previous = c;
    }
}

/// The script with each hole escaped only if its escaping fits the quotes around it.
/// `'` + `shlex.quote(x)` + `'` cancels the escaping; a hole whose own quotes were escaped needs those marks.
pub fn judge_escaping(script: &Text) -> Text {
    if !script.holes().any(|hole| hole.escapes > 0 || hole.quotes_escaped || hole.form == Form::Word) {
        return script.clone();
    }
    let mut contexts = contexts_of_holes(script);
    script.map_holes(&mut |hole| {
        let escapes = match contexts.next() {
            _ if hole.form == Form::Word => hole.escapes.max(1),
            Some(Context::Bare) => hole.escapes,
            Some(Context::Single) if hole.quotes_escaped => hole.escapes.saturating_add(1),
            _ => 0,
        };
        Hole { escapes, quotes_escaped: false, ..hole.clone() }
    })
}

/// The code with each hole harmless that is a literal outside quotes, or cannot leave the quotes around it.
pub fn judge_literals(code: &Text) -> Text {
    let stays_in = |hole: &Hole, quote| hole.is_chosen() && !hole.may_have(quote | Hazards::BACKSLASH);
    if !code.holes().any(|hole| hole.form.is_escaped() || stays_in(hole, Hazards::empty())) {
        return code.clone();
    }
    let mut contexts = contexts_of_holes(code);
    code.map_holes(&mut |hole| match (hole.form, contexts.next()) {
        (Form::Literal, Some(Context::Bare)) | (Form::Word, Some(Context::Single | Context::Double)) => {
            hole.keeping(|taint| !taint.origin.can_inject())
        }
        (_, Some(Context::Single)) if stays_in(hole, Hazards::QUOTE) => hole.without(Hazards::CONTENT),
        (_, Some(Context::Double)) if stays_in(hole, Hazards::DOUBLE_QUOTE) => hole.without(Hazards::CONTENT),
        _ => hole.clone(),
    })
}

fn contexts_of_holes(text: &Text) -> impl Iterator<Item = Context> + use<> {
    let mut contexts = Vec::new();
    walk(&text.render(), |_, c, context, _| contexts.extend((c == HOLE).then_some(context)));
    contexts.into_iter()
}

/// The words of a command line, with their quotes removed.
pub fn split(text: &Text) -> List {
    if text.knowns().next().is_none() && !text.is_empty() {
        return List::of(text.summary().part("word").cut().into());
    }
    let mut words: Vec<Vec<std::ops::Range<usize>>> = Vec::new();
    let mut in_word = false;
    walk(&text.render(), |offset, c, context, is_quoting| {
        let was_in_word = std::mem::replace(&mut in_word, !(c.is_whitespace() && context == Context::Bare));
        if in_word && !was_in_word {
            words.push(Vec::new());
        }
        if let Some(word) = words.last_mut().filter(|_| in_word && !is_quoting) {
            match word.last_mut() {
                Some(last) if last.end == offset => last.end += c.len_utf8(),
                _ => word.push(offset..offset + c.len_utf8()),
            }
        }
    });
    let unquoted = text.map_holes(&mut |hole| Hole { escapes: hole.escapes.saturating_sub(1), ..hole.clone() });
    let word =
        |ranges: Vec<_>| ranges.into_iter().fold(Text::default(), |word, range| word.concat(&unquoted.slice(range)));
    words.into_iter().map(|ranges| word(ranges).into()).collect()
}
