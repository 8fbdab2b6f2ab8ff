//! JavaScript in HTML, and in the components of Vue, Svelte and Astro.

use std::ops::Range;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer, naive_next_state};

use super::template::{self, enclosed, literal};
use super::{Action, Found, Step, Template};
use crate::base::{Language, Span, limits};
use crate::syntax::document::{self, Text};
use crate::syntax::lower::lower;

/// What a server's template fills in or takes out before a browser sees the page, and whether it leaves a value.
const TEMPLATE_TAGS: [(&str, &str, bool); 10] = [
    ("{{{", "}}}", true),
    ("{{", "}}", true),
    ("{%", "%}", false),
    ("{#", "#}", false),
    ("<%=", "%>", true),
    ("<%-", "%>", true),
    ("<%", "%>", false),
    ("<?", "?>", true),
    ("[[$", "]]", true),
    ("[($", ")]", true),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Html,
    /// Of Vue or Svelte.
    Component,
    Astro,
}

pub fn extract(page: Page, source: &str, found: &mut Found) {
    let (mut steps, mut handlers) = (Vec::new(), Vec::new());
    let mut start = 0;
    if let Some(code) = front_matter(source).filter(|_| page == Page::Astro) {
        start = code.end;
        // It runs on the server, and shares nothing with the page's scripts.
        let code = Text::verbatim(source, code);
        found.job(vec![Step::new(Action::Cell { language: Language::TypeScript, code: literal(&code) }, code.span())]);
    }
    let mut tokens = Tokenizer::new_with_emitter(&source[start..], DefaultEmitter::<usize>::new_with_span());
    let mut open: Option<(Language, usize)> = None;
    let mut add = |open: Option<(Language, usize)>, end: usize| {
        let Some((language, from)) = open else { return };
        let code = Text::verbatim(source, from..end);
        steps.push(Step::new(Action::Cell { language, code: script(page, language, &code) }, code.span()));
    };
    while let Some(Ok(token)) = tokens.next() {
        match token {
            Token::StartTag(tag) if tag.self_closing && page != Page::Html => {}
            Token::StartTag(tag) => {
                handlers.extend(event_handlers(page, &tag, source, start));
                if let Some(state) = naive_next_state(&tag.name) {
                    tokens.set_state(state);
                }
                if tag.name.as_slice() == b"script" {
                    open = language_of(page, &tag).map(|language| (language, start + tag.span.end));
                }
            }
            Token::EndTag(tag) => add(open.take(), start + tag.span.start),
            _ => {}
        }
    }
    add(open, source.len());
    steps.extend(handlers);
    found.job(steps);
}

/// The code between an Astro file's fences.
fn front_matter(source: &str) -> Option<Range<usize>> {
    let mut fences = document::lines(source).filter(|line| source[line.clone()].trim() == "---");
    let first = fences.next()?;
    let is_at_top = matches!(source[..first.start].trim(), before if before.is_empty() || before.ends_with("-->"));
    is_at_top.then(|| first.end..fences.next().map_or(source.len(), |last| last.start))
}

/// `None` for a block of data.
fn language_of(page: Page, tag: &StartTag<usize>) -> Option<Language> {
    let attribute = |name: &str| {
        let value = tag.attributes.get(name.as_bytes())?;
        Some(String::from_utf8_lossy(&value.value).trim().to_ascii_lowercase())
    };
    let named = attribute("lang").filter(|_| page != Page::Html).or_else(|| attribute("type")).unwrap_or_default();
    match named.rsplit(['/', '-']).next().unwrap_or_default() {
        "" | "module" if page == Page::Astro => Some(Language::TypeScript),
        "" | "module" | "js" | "jsx" | "babel" | "ecmascript" | "jscript" | "livescript" => Some(Language::JavaScript),
        "ts" | "typescript" => Some(Language::TypeScript),
        "tsx" => Some(Language::Tsx),
        other => other.starts_with("javascript").then_some(Language::JavaScript),
    }
}

/// `onclick="..."`, and Vue's `@click="..."`. Each is the body of a function.
fn event_handlers(page: Page, tag: &StartTag<usize>, source: &str, start: usize) -> Vec<Step> {
    let prefixes: &[&str] = if page == Page::Html { &["on"] } else { &["@", "v-on:"] };
    let language = if page == Page::Html { Language::JavaScript } else { Language::TypeScript };
    let named = tag.attributes.iter().filter(|(name, _)| prefixes.iter().any(|it| name.starts_with(it.as_bytes())));
    let handler = |(_, value): (_, &html5gum::Spanned<html5gum::HtmlString, usize>)| {
        let text = String::from_utf8_lossy(&value.value);
        let range = start + value.span.start..source.floor_char_boundary(start + value.span.end);
        let at = source.get(range.clone())?.rfind(&*text).map(|at| range.start + at);
        let span: Span = at.map_or(range, |at| at..at + text.len()).into();
        // Without a call it has no effect.
        let body = text.contains(['(', '`']).then(|| script(page, language, &Text::new(&text, span)))?;
        Some(Step::new(Action::Cell { language, code: template::wrapped("(() => {", body, "\n})()", span) }, span))
    };
    named.filter_map(handler).collect()
}

/// A template's tags can be valid JavaScript too, so they are taken for tags only in a script that does not parse.
fn script(page: Page, language: Language, code: &Text) -> Template {
    let may_be_template = page == Page::Html
        && code.len() <= limits::FOLDED_BYTES
        && TEMPLATE_TAGS.iter().any(|(open, ..)| code.contains(open));
    if !may_be_template || lower(language, code).gaps.is_empty() {
        return literal(code);
    }
    let mut filled = template::interpolate(code, &['{', '<', '['], |rest| {
        let (length, is_value) = TEMPLATE_TAGS
            .iter()
            .find_map(|(open, close, is_value)| Some((enclosed(rest, open, close)?.1, *is_value)))?;
        Some((length, if is_value { template::unknown() } else { template::constant(" ", Span::default()) }))
    });
    // The hole says that the text is not all there, so that what still does not parse is a note.
    let end = code.span_of(code.len()..code.len());
    filled.extend(template::wrapped("\n;", template::hole(None, "a template's text", end), "", end));
    filled
}
