//! Decides, without parsing, whether a file could give a finding. Parsing and evaluating cost about fifty times as much.
//!
//! A lexer lists the words that a file uses ([`outline`]). The models and rules in force say which words spell an effect
//! that a rule can match ([`vocabulary`], [`demand`]), and their uses are marked ([`marks`]). A JavaScript file with
//! such a use is parsed, and shell always is.
//!
//! Python goes further. A graph of who reads and writes what ([`names`], [`graph`], [`aliases`]) shows which marks
//! can matter ([`seeds`], [`spread`]) and on which statements they depend ([`slice`]). Those are written out as a short
//! program ([`sketch`]), and the file is parsed only if that has a finding. Leaving a statement out only adds paths,
//! and the evaluator reports what may happen on any path, so a sketch errs towards more findings.
//!
//! It assumes that:
//!
//! - An API path arises only from its names, from a path that a model makes up with `typed`, or from a computed name.
//!   A computed name needs a computed import, the global object, or a member access on a spelled part of the path.
//! - A keyword argument, a secret-like name and the names of a path with no root (`**.load`, `?.log.info`) are written
//!   out, or joined from adjacent literals.
//! - Statements share values only through names, members, calls, exceptions and the evaluator's model of files.
//! - A call that nothing knows ([`calls`]) passes on the origins of its arguments, and nothing else of them.
//!
//! It assumes nothing about the text of commands and paths. Whatever a lexer is unsure of is parsed whole.

mod aliases;
mod calls;
mod demand;
mod graph;
mod javascript;
mod lists;
mod marks;
mod names;
mod outline;
mod python;
mod seeds;
mod sketch;
mod slice;
mod spread;
#[cfg(test)]
mod tests;
mod vocabulary;
mod wildcards;

pub use sketch::Sketch;
pub use vocabulary::Vocabulary;

use self::marks::{Danger, Marks};
use self::outline::Outline;
use self::vocabulary::{Roles, role};
use crate::analyze::Input;
use crate::language::Language;
use crate::rules::RuleSet;
use crate::secrets::is_secret_name;
use crate::span::Span;

/// What must be parsed.
#[derive(Debug, PartialEq, Eq)]
pub enum Plan {
    Nothing,
    /// This first, and the file if this has a finding.
    Sketch(Sketch),
    Whole,
}

impl Plan {
    /// Whether nothing in the span can give a finding.
    pub fn leaves_out(&self, span: Span) -> bool {
        match self {
            Plan::Nothing => true,
            Plan::Sketch(sketch) => {
                !sketch.parts.iter().any(|part| part.start <= span.end && span.start < part.end) && span.end > 0
            }
            Plan::Whole => false,
        }
    }
}

/// `has_egress` says that the rules about allowed hosts are in force.
pub fn plan(rules: &RuleSet, language: Language, input: Input<'_>, has_egress: bool) -> Plan {
    let text = input.text;
    let outline = match language {
        _ if has_odd_line_ends(text) => None,
        Language::Python => python::outline(text),
        Language::JavaScript | Language::TypeScript | Language::Tsx => javascript::outline(text, language),
        Language::Bash => None,
    };
    let Some(outline) = outline else { return Plan::Whole };
    let Some(marks) = marks::find(rules, language, input.path, &outline, has_egress) else { return Plan::Whole };
    let is_suspect = is_suspect(&outline, &marks);
    match language {
        _ if !is_suspect => Plan::Nothing,
        Language::Python => seeds::plan(rules, &outline, &marks),
        _ => Plan::Whole,
    }
}

/// Whether the file spells an effect, with the source that it takes for a finding.
fn is_suspect(outline: &Outline<'_>, marks: &Marks) -> bool {
    let has = |danger: Danger| marks.sites.iter().any(|site| site.danger == danger);
    let has_source = |role: Roles| marks.sites.iter().any(|site| site.roles & role != 0);
    has(Danger::Effect)
        || has(Danger::Injection) && has_source(role::GIVES_ORIGIN)
        || has(Danger::Leak) && (has_source(role::GIVES_SECRET) || secret_names(outline).next().is_some())
}

/// The uses of secret-like names.
fn secret_names<'a>(outline: &'a Outline<'a>) -> impl Iterator<Item = u32> + 'a {
    let is_secret: Vec<bool> = outline.words.iter().map(|word| is_secret_name(word, false)).collect();
    let uses = (0..).zip(if is_secret.contains(&true) { &outline.uses[..] } else { &[] });
    uses.filter(move |(_, used)| is_secret[used.word as usize]).map(|(index, _)| index)
}

/// The lexers know only LF, which is all that decoding leaves.
fn has_odd_line_ends(text: &str) -> bool {
    memchr::memchr3(b'\r', b'\0', b'\x0c', text.as_bytes()).is_some()
}
