//! Takes the values out of an SQL statement, and gives them to the driver beside it.

use serde::Deserialize;
use smol_str::SmolStr;

use super::call::Call;
use super::{Editor, Hit, KNOWN};
use crate::base::Span;
use crate::eval::HOLE;
use crate::rules::Edit;
use crate::syntax::ir::{Arg, Expr, ExprKind};

/// Other statements take no bound values.
const STATEMENTS: [&str; 6] = ["select", "insert", "update", "delete", "replace", "with"];
/// A string after any other word may be part of it, as in `INTERVAL '1 day'`.
const BEFORE_STRING: [&str; 4] = ["like", "ilike", "between", "and"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Driver {
    modules: Vec<SmolStr>,
    /// They take the values as their second argument.
    #[serde(default)]
    methods: Vec<SmolStr>,
    /// `N` is the value's number.
    #[serde(default)]
    placeholder: SmolStr,
}

pub fn edits(editor: &Editor<'_>, hits: &[Hit<'_>]) -> Option<Vec<Edit>> {
    let drivers = KNOWN.drivers.get(&editor.input.language?.family())?.iter();
    let imported: Vec<&Driver> = drivers.filter(|it| it.modules.iter().any(|module| editor.imports(module))).collect();
    let [driver] = imported[..] else { return None };
    let call = Call::at(editor, hits[0].effect.span).filter(|call| driver.methods.contains(&call.name.into()))?;
    let has_no_values = matches!(call.rest[..], [] | [Arg::Positional(Expr { kind: ExprKind::Function(_), .. })]);
    let statement = call.text(editor).filter(|it| has_no_values && !editor.is_prepared(it.codes(), hits))?;

    let parts = parts(&statement.text)?;

    // What a value is known to hold must not open or close a string. Outside one, it may be SQL, such as `NULL`.
    let has_bare = parts.iter().any(|part| matches!(part, Part::Bare));
    let shape = |text: &str| (text.matches('\'').count(), has_bare.then(|| text.matches(HOLE).count()));
    let mut evaluated = hits.iter().filter_map(|hit| hit.effect.argument("statement")).flat_map(|it| it.texts());
    if evaluated.any(|text| shape(&text.render()) != shape(&statement.text)) {
        return None;
    }

    let (mut text, mut bound, mut values) = (String::new(), Vec::new(), statement.values.iter().copied());
    for part in parts {
        match part {
            Part::Code(code) if code.contains(['?', '$']) || code.contains(&driver.placeholder[..1]) => return None,
            Part::Code(code) => {
                text.push_str(code);
                continue;
            }
            Part::String(content) => bound.push(editor.string(content, &mut values)?),
            Part::Bare => bound.push(values.next()?.code.to_owned()),
        }
        text.push_str(&driver.placeholder.replace('N', &bound.len().to_string()));
    }
    let list = match (editor.is_python(), bound.join(", ")) {
        (true, one) if bound.len() == 1 => format!(", ({one},)"),
        (true, all) => format!(", ({all})"),
        (false, all) => format!(", [{all}]"),
    };
    let (text, end) = (editor.string(&text, &mut values)?, call.first_span().end);
    Some(match statement.span.end == end {
        true => vec![Edit { span: statement.span, text: text + &list }],
        false => vec![Edit { span: statement.span, text }, Edit { span: Span { start: end, end }, text: list }],
    })
}

enum Part<'a> {
    Code(&'a str),
    /// What stands between the quotes of a string that has a hole.
    String(&'a str),
    /// A hole that a column is compared with.
    Bare,
}

/// `None` unless it is a single plain statement in which every hole stands for a value.
fn parts(statement: &str) -> Option<Vec<Part<'_>>> {
    let verb = statement.split_whitespace().next()?.to_lowercase();
    let is_odd = statement.trim_end().trim_end_matches(';').contains([';', '\\', '#'])
        || ["--", "/*", "''"].iter().any(|mark| statement.contains(mark))
        || statement.matches('\'').count() % 2 == 1;
    if is_odd || !STATEMENTS.contains(&verb.as_str()) {
        return None;
    }
    let (mut parts, mut start) = (Vec::new(), 0);
    while let Some(hole) = statement[start..].find(HOLE).map(|at| start + at) {
        let (before, after) = (&statement[..hole], &statement[hole + HOLE.len_utf8()..]);
        if before.matches(['"', '`']).count() % 2 == 1 {
            return None;
        }
        if before.matches('\'').count() % 2 == 1 {
            let (open, close) = (before.rfind('\'')?, hole + statement[hole..].find('\'')?);
            takes_string(&statement[..open]).then_some(())?;
            parts.extend([Part::Code(&statement[start..open]), Part::String(&statement[open + 1..close])]);
            start = close + 1;
        } else {
            let stands_alone = after.chars().next().is_none_or(|next| next.is_whitespace() || ",);".contains(next));
            (stands_alone && compares_column(before)).then_some(())?;
            parts.extend([Part::Code(&statement[start..hole]), Part::Bare]);
            start = hole + HOLE.len_utf8();
        }
    }
    parts.push(Part::Code(&statement[start..]));
    Some(parts)
}

fn takes_string(before: &str) -> bool {
    let word = before.split_whitespace().next_back().unwrap_or_default().to_lowercase();
    word.ends_with(['=', '<', '>', '(', ',']) && !word.ends_with("->") && !word.ends_with("->>")
        || BEFORE_STRING.contains(&word.as_str()) && before.ends_with(char::is_whitespace)
}

/// A database converts a bound text to a column's type, but not to that of any expression.
fn compares_column(before: &str) -> bool {
    let left = before.trim_end().trim_end_matches(['=', '<', '>', '!']);
    left.len() < before.trim_end().len() && left.trim_end().ends_with(|last: char| last.is_alphabetic() || last == '_')
}
