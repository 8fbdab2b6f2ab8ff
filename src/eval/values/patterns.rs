//! Regular expressions in scanned code: what a match proves, and folding them on known text.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use regex::{Regex, RegexBuilder};
use regex_syntax::hir::{Class, Hir, HirKind};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::{Api, Value};

/// The API path of a JavaScript regular expression.
pub const REGEX: &str = "RegExp()";
/// What lets text break out of its place in a command or in code.
pub(super) const SYNTAX: &str = ";&|`$<>'\"\\\n(){}";
/// Harmless where no letter can stand beside them, as in arithmetic.
const GROUPING: &str = "()\n";
const MAX_PATTERN: usize = 2048;

pub fn regex(source: Value, flags: Value) -> Value {
    let fields = vec![("source".into(), source), ("flags".into(), flags)];
    Value::Api(Rc::new(Api { path: REGEX.into(), data: Value::harmless(), fields, ..Api::default() }))
}

pub fn field(regex: &Value, name: &str) -> Option<SmolStr> {
    let Value::Api(api) = regex else { return None };
    api.fields.iter().find(|(own, _)| own == name)?.1.as_known()
}

/// The pattern of a regular expression, or text that is one.
pub fn source_of(value: &Value) -> Option<SmolStr> {
    field(value, "source").or_else(|| value.as_known())
}

pub fn is_global(regex: &Value) -> bool {
    field(regex, "flags").is_some_and(|flags| flags.contains('g'))
}

pub(super) fn parse(pattern: &str) -> Option<Hir> {
    let pattern = Some(pattern).filter(|pattern| pattern.len() <= MAX_PATTERN)?.replace(r"\Z", r"\z");
    let ascii = regex_syntax::ParserBuilder::new().unicode(false).utf8(false).build().parse(&pattern);
    ascii.ok().or_else(|| regex_syntax::parse(&pattern).ok())
}

pub(super) fn can_match(hir: &Hir, c: char) -> bool {
    match hir.kind() {
        HirKind::Literal(literal) => literal.0.contains(&(c as u8)),
        HirKind::Class(Class::Unicode(class)) => class.iter().any(|range| (range.start()..=range.end()).contains(&c)),
        HirKind::Class(Class::Bytes(class)) => {
            class.iter().any(|range| (range.start()..=range.end()).contains(&(c as u8)))
        }
        kind => kind.subs().iter().any(|sub| can_match(sub, c)),
    }
}

pub fn is_plain(text: &str) -> bool {
    !text.contains(|c| SYNTAX.contains(c))
}

/// Whether all that the pattern matches is free of syntax.
pub fn is_safe(pattern: &str) -> bool {
    parse(pattern).is_some_and(|hir| is_free_of_syntax(&hir))
}

pub(super) fn is_free_of_syntax(hir: &Hir) -> bool {
    let has_letters = ('a'..='z').any(|c| can_match(hir, c));
    !SYNTAX.chars().any(|c| can_match(hir, c) && (has_letters || !GROUPING.contains(c)))
}

/// Whether removing every match leaves text free of syntax.
pub fn strips_unsafe(pattern: &str) -> bool {
    parse(pattern).is_some_and(|hir| strips_syntax(&hir))
}

pub(super) fn strips_syntax(mut hir: &Hir) -> bool {
    while let HirKind::Repetition(_) | HirKind::Capture(_) = hir.kind() {
        hir = &hir.kind().subs()[0];
    }
    let keeps_letters = ('a'..='z').any(|c| !can_match(hir, c));
    matches!(hir.kind(), HirKind::Class(_))
        && SYNTAX.chars().all(|c| can_match(hir, c) || (!keeps_letters && GROUPING.contains(c)))
}

/// The one text that the pattern matches.
pub fn as_literal(pattern: &str) -> Option<SmolStr> {
    match parse(pattern)?.kind() {
        HirKind::Literal(literal) => std::str::from_utf8(&literal.0).ok().map(SmolStr::from),
        _ => None,
    }
}

fn with_compiled<T>(pattern: &str, run: impl FnOnce(&Regex) -> T) -> Option<T> {
    thread_local! {
        static COMPILED: RefCell<FxHashMap<SmolStr, Option<Regex>>> = RefCell::default();
    }
    COMPILED.with_borrow_mut(|compiled| {
        if compiled.len() > 512 {
            compiled.clear();
        }
        let build =
            || (pattern.len() <= MAX_PATTERN).then(|| RegexBuilder::new(pattern).size_limit(1 << 20).build().ok())?;
        compiled.entry(pattern.into()).or_insert_with(build).as_ref().map(run)
    })
}

pub fn is_match(pattern: &str, text: &str) -> bool {
    with_compiled(pattern, |regex| regex.is_match(text)).unwrap_or(false)
}

pub fn find_all(pattern: &str, text: &str) -> Vec<Range<usize>> {
    with_compiled(pattern, |regex| regex.find_iter(text).map(|found| found.range()).collect()).unwrap_or_default()
}
