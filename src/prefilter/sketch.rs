//! Writes the kept statements of a Python file as a program of their own.

use smol_str::SmolStr;

use super::outline::{Kind, Outline, Statement, how, word_end};
use super::slice::{Kept, Slice};
use crate::eval::ComputedName;
use crate::language::Language;
use crate::rules::RuleSet;
use crate::span::Span;

/// A name that nothing defines, and so stands for any value.
const UNKNOWN: &str = "_0_";
const RETURN: &str = "return _0_";

/// A shorter program that has a finding if the file has one.
#[derive(Debug, PartialEq, Eq)]
pub struct Sketch {
    pub text: String,
    /// The file's top-level statements from which it takes anything, as runs of whole lines.
    pub parts: Vec<Span>,
    /// The names of the file's methods, if it has a `getattr`.
    methods: Vec<SmolStr>,
}

impl Sketch {
    /// Whether code that is left out may do something with what the name leads to.
    pub fn may_lack_use_of(&self, rules: &RuleSet, ComputedName { name, objects, span }: &ComputedName) -> bool {
        let vocabulary = rules.vocabulary(Language::Python);
        let has_root = |path: &SmolStr| path.split(['.', '(']).next().is_some_and(|root| vocabulary.is_root(root));
        let Some(objects) = objects else { return has_root(name) };
        let call = self.text.get(span.range()).unwrap_or_default();
        let is_written = [format!("'{name}'"), format!("\"{name}\"")].iter().any(|quoted| call.contains(quoted));
        !is_written
            && (vocabulary.ids_of(name).next().is_some() && objects.iter().any(has_root) || self.methods.contains(name))
    }
}

pub fn write(outline: &Outline<'_>, slice: &Slice<'_>) -> Sketch {
    let mut writer = Writer { outline, slice, text: String::new() };
    writer.block(0, 0);
    let start =
        |index: u32| outline.statements.get(index as usize).map_or(outline.text.len(), |it| it.span.range().start);
    let kept = outline.children(0).filter(|index| slice.kept[*index as usize] != Kept::Not);
    let parts = kept.map(|index| Span::new(start(index), start(outline.statement(index).end))).collect();
    let is_method = |it: &&Statement| it.kind == Kind::Function && outline.statement(it.scope).kind == Kind::Class;
    let methods = outline.statements.iter().filter(|_| outline.id("getattr").is_some()).filter(is_method);
    Sketch { text: writer.text, parts, methods: methods.map(|it| outline.word(it.first_use).into()).collect() }
}

struct Writer<'a> {
    outline: &'a Outline<'a>,
    slice: &'a Slice<'a>,
    text: String,
}

impl<'a> Writer<'a> {
    fn push(&mut self, text: &str) {
        self.text.push_str(text);
    }

    fn source(&self, statement: u32) -> &'a str {
        &self.outline.text[self.outline.statement(statement).span.range()]
    }

    fn copy(&mut self, statement: u32) {
        self.push(self.source(statement));
    }

    fn indent(&mut self, depth: usize) {
        self.text.extend(std::iter::repeat_n(' ', depth));
    }

    fn block(&mut self, header: u32, depth: usize) {
        let (outline, mut written, mut left_out) = (self.outline, 0, 0);
        // What is assigned to such a parameter is left out, so that its argument could seem to decide a condition.
        let unknown: String = self.slice.unknown_parameters(header).flat_map(|name| [name, "="]).collect();
        if !unknown.is_empty() {
            self.indent(depth);
            self.push(&format!("{unknown}{UNKNOWN}\n"));
            written += 1;
        }
        let is_in_body = |it: &u32| !matches!(outline.statement(*it).kind, Kind::Parameter | Kind::Bases);
        for index in outline.children(header).filter(is_in_body) {
            if self.slice.kept[index as usize] == Kept::Not {
                left_out += 1;
                continue;
            }
            self.indent(depth);
            self.statement(index, depth);
            written += 1;
        }
        let is_function = outline.statement(header).kind == Kind::Function;
        let last = match written {
            // What it returns is left out, so that it could seem to decide a condition.
            _ if is_function && !self.slice.gives_result(header) => RETURN,
            // A method that only returns would be taken for a placeholder.
            0 | 1 if is_function && left_out > 0 => UNKNOWN,
            0 if header > 0 => "pass",
            _ => return,
        };
        self.indent(depth);
        self.push(last);
        self.push("\n");
    }

    fn statement(&mut self, index: u32, depth: usize) {
        let kind = self.outline.statement(index).kind;
        match (kind, self.slice.kept[index as usize]) {
            (Kind::Import, _) => self.import(index),
            (Kind::Function, _) => self.function(index),
            (Kind::Class, _) => [index, index + 1].into_iter().for_each(|part| self.copy(part)),
            (_, Kept::Text) => self.copy(index),
            (Kind::If | Kind::Elif | Kind::Loop, _) => {
                self.push(match kind {
                    Kind::If => "if ",
                    Kind::Elif => "elif ",
                    _ => "while ",
                });
                self.push(UNKNOWN);
            }
            (Kind::Return, _) => self.push(RETURN),
            (Kind::With, _) => self.push("if 1"),
            (Kind::Except, _) => self.push(&format!("except {UNKNOWN}")),
            _ => {
                let source = self.source(index);
                self.push(&source[..word_end(source.as_bytes(), 0)]);
            }
        }
        let is_simple = matches!(kind, Kind::Simple | Kind::Import | Kind::Outer | Kind::Decorator);
        if is_simple || matches!(kind, Kind::Return | Kind::Raise | Kind::LoopJump) {
            return self.push("\n");
        }
        self.push(":\n");
        self.block(index, depth + 1);
    }

    /// A parameter that is not needed keeps its place, without its annotation and its default.
    fn function(&mut self, index: u32) {
        let outline = self.outline;
        self.copy(index);
        self.push("(");
        for parameter in outline.parameters(index) {
            self.push(if parameter > index + 1 { "," } else { "" });
            if self.slice.kept[parameter as usize] == Kept::Text {
                self.copy(parameter);
            } else {
                let source = self.source(parameter);
                let name = source.len() - source.trim_start_matches(['*', '/', ' ', '\t', '\n']).len();
                self.push(&source[..word_end(source.as_bytes(), name)]);
            }
        }
        self.push(")");
    }

    /// Of a list of names, only those that are needed.
    fn import(&mut self, index: u32) {
        let (outline, source) = (self.outline, self.source(index));
        let is_needed = |it: &u32| outline.used(*it).is_any(how::BOUND) && self.slice.is_needed(*it);
        let names: Vec<String> = (outline.uses_of(index).filter(is_needed))
            .map(|it| match outline.used(it - 1).is_any(how::RENAMED) {
                true => format!("{} as {}", outline.word(it - 1), outline.word(it)),
                false => outline.word(it).to_owned(),
            })
            .collect();
        match source.split_once(" import ").filter(|_| source.starts_with("from ") && !names.is_empty()) {
            Some((module, _)) => self.push(&format!("{module} import {}", names.join(","))),
            None => self.copy(index),
        }
    }
}
