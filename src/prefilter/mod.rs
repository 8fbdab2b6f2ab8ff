//! Decides, without parsing, which parts of a file could give a finding. Parsing costs about fifty times as much.
//!
//! A lexer lists the words that a file uses ([`outline`]). The models and rules in force say which words spell an effect
//! that a rule can match ([`vocabulary`], [`demand`]). The parts that hold such words are marked ([`marks`]) and kept
//! with all that their evaluation depends on ([`reach`]). Python is cut into functions and methods; JavaScript is kept
//! or left out whole; shell is always read.
//!
//! It assumes that:
//!
//! - An API path arises only from its names, from a path that a model makes up with `typed`, or from a computed name.
//!   A computed name needs a computed import, the global object, or a member access on a spelled part of the path.
//! - A keyword argument, a secret-like name and the names of a path with no root (`**.load`, `?.log.info`) are written
//!   out, or joined from adjacent literals.
//! - Parts of a file share values only through calls, module variables, fields and the effects that change the
//!   evaluator's state.
//!
//! It assumes nothing about the text of commands and paths. Whatever a lexer is unsure of is parsed whole.

mod demand;
mod javascript;
mod links;
mod marks;
mod outline;
mod python;
mod reach;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use vocabulary::Vocabulary;

use crate::language::Language;
use crate::rules::RuleSet;
use crate::span::Span;

/// What must be parsed.
#[derive(Debug, PartialEq, Eq)]
pub enum Plan {
    Nothing,
    /// Runs of whole lines, in order, that form a program of their own.
    Parts(Vec<Span>),
    Whole,
}

impl Plan {
    /// Whether nothing in the span can give a finding.
    pub fn leaves_out(&self, span: Span) -> bool {
        match self {
            Plan::Nothing => true,
            Plan::Parts(kept) => {
                !kept.iter().any(|part| part.start <= span.end && span.start < part.end) && span.end > 0
            }
            Plan::Whole => false,
        }
    }
}

/// `has_egress` says that the rules about allowed hosts are in force.
pub fn plan(rules: &RuleSet, language: Language, text: &str, has_egress: bool) -> Plan {
    let outline = match language {
        _ if has_odd_line_ends(text) => None,
        Language::Python => python::outline(text),
        Language::JavaScript | Language::TypeScript | Language::Tsx => javascript::outline(text, language),
        Language::Bash => None,
    };
    let Some(outline) = outline else { return Plan::Whole };
    let Some(marks) = marks::find(rules, language, &outline, has_egress) else { return Plan::Whole };
    let Some(kept) = reach::kept_parts(&outline, &marks) else { return Plan::Nothing };
    match outline.spans_of(&kept) {
        spans if spans.iter().map(|span| span.len()).sum::<usize>() == text.len() => Plan::Whole,
        spans => Plan::Parts(spans),
    }
}

/// The lexers know only LF, which is all that decoding leaves.
fn has_odd_line_ends(text: &str) -> bool {
    memchr::memchr3(b'\r', b'\0', b'\x0c', text.as_bytes()).is_some()
}
