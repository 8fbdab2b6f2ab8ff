//! Building templates, and the variables that hosts paste into them.

use std::ops::Range;
use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::Deserialize;
use smol_str::SmolStr;

use super::{Action, Part, Step, Template};
use crate::base::{Origin, Span, builtin_data};
use crate::syntax::document::{Node, Text};
use crate::syntax::ir::Literal;

static VARIABLES: LazyLock<IndexMap<SmolStr, IndexMap<SmolStr, Variable>>> =
    LazyLock::new(|| builtin_data!("host-variables"));

/// What a host gives a variable: known text, text that an outsider chooses, or else some harmless value.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Variable {
    text: Option<SmolStr>,
    untrusted: Option<SmolStr>,
}

impl Variable {
    fn value(&self, name: &str, span: Span) -> Template {
        match (&self.text, &self.untrusted) {
            (Some(text), _) => constant(text, span),
            (None, Some(label)) => hole(Some(Origin::Untrusted), label, span),
            (None, None) => hole(None, name, span),
        }
    }
}

pub fn host_variable(host: &str, name: &str, span: Span) -> Option<Template> {
    let variables = VARIABLES.get(host)?;
    // Azure's `$(Build.BuildId)` is the variable BUILD_BUILDID.
    let as_in_environment =
        || variables.get(name.contains('.').then(|| name.replace('.', "_").to_uppercase())?.as_str());
    Some(variables.get(name).or_else(as_in_environment)?.value(name, span))
}

/// Those of the host's variables that the file mentions, each with the place where it first does.
pub fn mentioned_variables(host: &str, source: &str) -> Vec<(SmolStr, Template, Span)> {
    let mentioned = |(name, variable): (&SmolStr, &Variable)| {
        let span = source.find(name.as_str()).map(|at| Span::new(at, at + name.len()))?;
        Some((name.clone(), variable.value(name, span), span))
    };
    VARIABLES.get(host).into_iter().flatten().filter_map(mentioned).collect()
}

pub fn set_env((name, value, span): (SmolStr, Template, Span)) -> Step {
    Step::new(Action::SetEnv { name, value }, span)
}

pub fn literal(text: &Text) -> Template {
    text.literals().map(Part::Literal).collect()
}

/// Text that stands for what the file has at `span`.
pub fn constant(text: &str, span: Span) -> Template {
    vec![Part::Literal(Literal { text: text.into(), span })]
}

pub fn hole(origin: Option<Origin>, label: &str, span: Span) -> Template {
    vec![Part::Hole { origin, label: label.into(), span }]
}

/// A variable of the environment that the host reads and the file does not set.
/// The home folder is spelled as the evaluator has it, since no shell may be there to expand a `~`.
pub fn from_environment(name: &str, span: Span) -> Template {
    let origin = crate::base::is_secret_name(name, true).then_some(Origin::Credential);
    if name == "HOME" { constant("/home/~", span) } else { hole(origin, &format!("the variable {name}"), span) }
}

/// `code` between text that the file does not hold.
pub fn wrapped(before: &str, code: Template, after: &str, span: Span) -> Template {
    let (start, end) = (Span { end: span.start, ..span }, Span { start: span.end, ..span });
    [constant(before, start), code, constant(after, end)].concat()
}

/// Shell code whose output the host reads, so that printing is not logging.
pub fn captured(code: Template, span: Span) -> Template {
    wrapped("output=$( ", code, "\n)", span)
}

/// The same value, placed where it is used rather than where it was defined.
pub fn moved(template: &[Part], to: Span) -> Template {
    let mut parts: Template = Vec::new();
    for run in template.chunk_by(|a, b| matches!((a, b), (Part::Literal(_), Part::Literal(_)))) {
        match &run[0] {
            Part::Hole { origin, label, .. } => parts.extend(hole(*origin, label, to)),
            Part::Literal(_) => parts.extend(constant(&known(run).unwrap_or_default(), to)),
        }
    }
    parts
}

/// The value of the reference at `range`. A value that is not known is named for the reference,
/// so that two references are the same value only when they are spelled alike.
pub fn pasted(value: &[Part], text: &Text, range: Range<usize>) -> Template {
    match value {
        [Part::Hole { origin: None, label, .. }] if label.is_empty() => {
            hole(None, &text[range.clone()], text.span_of(range))
        }
        _ => moved(value, text.span_of(range)),
    }
}

/// A harmless value that gets its name and place from [`pasted`].
pub fn unknown() -> Template {
    hole(None, "", Span::default())
}

/// The text of a template that has no holes.
pub fn known(template: &[Part]) -> Option<String> {
    template
        .iter()
        .map(|part| if let Part::Literal(literal) = part { Some(literal.text.as_str()) } else { None })
        .collect()
}

/// About how much memory the template takes.
pub fn weight(template: &[Part]) -> usize {
    let text = |part: &Part| if let Part::Literal(literal) = part { literal.text.len() } else { 0 };
    template.iter().map(|part| size_of::<Part>() + text(part)).sum()
}

/// Replaces references in a text. `resolve` sees the text from each of the `markers` on,
/// and may answer with the length of the reference and its value, which is then placed on the reference.
pub fn interpolate(
    text: &Text,
    markers: &[char],
    mut resolve: impl FnMut(&str) -> Option<(usize, Template)>,
) -> Template {
    let mut template = Vec::new();
    let mut done = 0;
    for (at, _) in text.match_indices(markers) {
        if at < done {
            continue;
        }
        if let Some((length, value)) = resolve(&text[at..]) {
            template.extend(literal(&text.slice(done..at)));
            template.extend(pasted(&value, text, at..at + length));
            done = at + length;
        }
    }
    template.extend(literal(&text.slice(done..text.len())));
    template
}

/// How far a closing bracket is looked for, which keeps a long line of opening ones cheap.
const REFERENCE_BYTES: usize = 512;

/// What stands between `open` at the start of the text and the next `close`, and the length of it all.
pub fn enclosed<'a>(text: &'a str, open: &str, close: &str) -> Option<(&'a str, usize)> {
    let rest = text.strip_prefix(open)?;
    let (inner, _) = rest[..rest.floor_char_boundary(REFERENCE_BYTES)].split_once(close)?;
    Some((inner, open.len() + inner.len() + close.len()))
}

/// The letters, digits and underscores at the start of a text.
pub fn leading_name(text: &str) -> &str {
    &text[..text.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_').unwrap_or(text.len())]
}

/// Expands `$NAME`, `${NAME}`, `${NAME:-default}` and `$$`, as container and CI files do outside a shell.
pub fn expand_variables(text: &Text, mut lookup: impl FnMut(&str) -> Option<Template>) -> Template {
    let nowhere = Span::default();
    interpolate(text, &['$'], |rest| {
        if rest.starts_with("$$") {
            return Some((2, constant("$", nowhere)));
        }
        let bare = leading_name(&rest[1..]);
        let (inner, length) = enclosed(rest, "${", "}").unwrap_or((bare, 1 + bare.len()));
        let name = leading_name(inner);
        if name.is_empty() || name.starts_with(|first: char| first.is_ascii_digit()) {
            return None;
        }
        let default = inner[name.len()..].trim_start_matches(':').strip_prefix('-');
        let default = default.filter(|default| !default.is_empty() && !default.contains('$'));
        let value = lookup(name).or_else(|| default.map(|default| constant(default, nowhere)));
        Some((length, value.unwrap_or_else(|| from_environment(name, nowhere))))
    })
}

/// Splits at white space and removes quotes, without expanding anything.
pub fn split_words(text: &Text) -> Vec<Text> {
    let mut words = Vec::new();
    let mut word: Option<Text> = None;
    let mut quote = None;
    let mut letters = text.char_indices().peekable();
    while let Some((at, letter)) = letters.next() {
        let kept: Range<usize> = match (letter, quote) {
            _ if quote.is_none() && letter.is_whitespace() => {
                words.extend(word.take());
                continue;
            }
            ('"' | '\'', None) => {
                quote = Some(letter);
                at + 1..at + 1
            }
            _ if quote == Some(letter) => {
                quote = None;
                at..at
            }
            ('\\', None | Some('"')) => match letters.next_if(|(_, next)| quote.is_none() || "\"\\".contains(*next)) {
                Some((next_at, next)) => next_at..next_at + next.len_utf8(),
                None => at..at + 1,
            },
            _ => at..at + letter.len_utf8(),
        };
        word.get_or_insert_default().push(&text.slice(kept));
    }
    words.extend(word);
    words
}

/// The scalars of a list.
pub fn texts(list: &Node) -> impl Iterator<Item = &Text> {
    list.items().iter().filter_map(Node::text)
}

/// Variables given as a map, or as a list of `NAME=value`.
pub fn variables(node: &Node, mut expand: impl FnMut(&Text) -> Template) -> Vec<(SmolStr, Template)> {
    let from_map = node.entries().iter().filter_map(|entry| Some((entry.key.clone(), entry.value.text()?.clone())));
    let from_list =
        texts(node).filter_map(|item| item.split_once('=').map(|(name, value)| (name.into(), item.part(value))));
    from_map.chain(from_list).map(|(name, value)| (name, expand(&value))).collect()
}
