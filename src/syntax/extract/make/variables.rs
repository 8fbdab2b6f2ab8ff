//! Make's variables and functions.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::base::{Span, limits};
use crate::syntax::document::Text;
use crate::syntax::extract::template::{self, constant, hole, literal};
use crate::syntax::extract::{Action, Found, Step, Template};

/// How many values of a variable that conditionals set are tried.
const ALTERNATIVES: usize = 8;

/// Pieces joined by spaces. `:=` expands its text at once, and `=` at each use.
type Definition = Vec<Piece>;

#[derive(Clone)]
enum Piece {
    Deferred(Rc<Text>),
    Expanded(Rc<Template>),
}

pub struct Variables<'a> {
    found: &'a mut Found,
    definitions: FxHashMap<SmolStr, Vec<Definition>>,
    pub exported: IndexMap<SmolStr, Span>,
    /// Another file may define what this one does not.
    pub has_includes: bool,
    /// `$@` and its kin, and the arguments of `$(call)`, innermost last.
    locals: Vec<(SmolStr, Template)>,
    /// The variables that are being expanded.
    active: Vec<SmolStr>,
    depth: usize,
    /// Which of a variable's values to use, and the most that one had.
    turn: usize,
    turns: usize,
    shell_calls: IndexMap<Span, Template>,
}

impl<'a> Variables<'a> {
    pub fn new(found: &'a mut Found) -> Self {
        Variables {
            found,
            definitions: FxHashMap::default(),
            exported: IndexMap::new(),
            has_includes: false,
            locals: Vec::new(),
            active: Vec::new(),
            depth: 0,
            turn: 0,
            turns: 1,
            shell_calls: IndexMap::new(),
        }
    }

    pub fn assign(&mut self, name: &str, operator: &str, text: &Text, is_conditional: bool) {
        // A default that is empty or a secret is there to be replaced from outside.
        if operator == "?="
            && (self.definitions.contains_key(name) || text.is_empty() || crate::base::is_secret_name(name, true))
        {
            return;
        }
        let piece = match operator {
            "!=" => Piece::Expanded(self.shell(text, text.span()).into()),
            _ if operator.starts_with(':') => Piece::Expanded(self.expand(text).into()),
            _ => Piece::Deferred(text.clone().into()),
        };
        let values = self.definitions.entry(name.into()).or_default();
        if operator == "+=" && !values.is_empty() {
            values.iter_mut().for_each(|value| value.push(piece.clone()));
            return;
        }
        if !is_conditional || values.len() >= ALTERNATIVES {
            values.truncate(if is_conditional { ALTERNATIVES - 1 } else { 0 });
        }
        values.push(vec![piece]);
    }

    pub fn enter_rule(&mut self, targets: &[String], prerequisites: &[String]) {
        let value = |names: &[String]| match names.join(" ") {
            joined if joined.is_empty() || joined.contains(['%', '$']) => hole(None, "a file's name", Span::default()),
            joined => constant(&joined, Span::default()),
        };
        let first = |names: &[String]| value(&names[..names.len().min(1)]);
        let all = ["^", "+", "?"].map(|name| (name.into(), value(prerequisites)));
        self.locals =
            [("@".into(), first(targets)), ("<".into(), first(prerequisites))].into_iter().chain(all).collect();
    }

    pub fn known(&mut self, name: &str) -> Option<String> {
        self.definitions.contains_key(name).then(|| template::known(&self.value(name, Span::default())))?
    }

    pub fn exports(&mut self) -> Vec<Step> {
        let mut exported = std::mem::take(&mut self.exported);
        exported.retain(|name, _| self.definitions.contains_key(name));
        let set = |(name, span): (SmolStr, Span)| {
            let value = self.value(&name, span);
            // The environment gets the output of `$(shell)`, not its text.
            let is_plain = template::known(&value).is_some_and(|text| !text.contains('$'));
            is_plain.then(|| template::set_env((name, value, span)))
        };
        exported.into_iter().filter_map(set).collect()
    }

    /// Every `$(shell)` in the file, those in variables that nothing here uses included.
    pub fn shell_calls(mut self) -> Vec<Step> {
        let pieces = self.definitions.values().flatten().flatten();
        let mut deferred: Vec<Rc<Text>> = pieces
            .filter_map(|piece| if let Piece::Deferred(text) = piece { Some(text.clone()) } else { None })
            .collect();
        deferred.sort_by_key(|text| text.span());
        deferred.iter().filter(|text| text.contains("shell")).for_each(|text| drop(self.expand(text)));
        self.shell_calls.sort_keys();
        let step = |(span, code)| Step::new(Action::shell(template::captured(code, span)), span);
        self.shell_calls.into_iter().map(step).collect()
    }

    /// The line once for each value that its conditional variables may have.
    pub fn expand_each(&mut self, line: &Text) -> Vec<Template> {
        (self.turn, self.turns) = (0, 1);
        let mut variants = Vec::new();
        while self.turn < self.turns {
            variants.push(self.expand(line));
            self.turn += 1;
        }
        self.turn = 0;
        variants.dedup();
        variants
    }

    pub fn expand(&mut self, text: &Text) -> Template {
        if self.depth > limits::NESTING_DEPTH {
            self.found.nested_too_deeply(text.span());
            return unknown(text.span());
        }
        self.depth += 1;
        let mut expanded = Template::new();
        let mut done = 0;
        while let Some(at) = text[done..].find('$').map(|at| done + at) {
            expanded.extend(literal(&text.slice(done..at)));
            let Some((inner, end)) = reference(text, at) else {
                done = at;
                break;
            };
            let span = text.span_of(at..end);
            let value = if inner == "$" { constant("$", span) } else { self.reference(&text.part(inner), span) };
            let value = if self.found.spend_on_text(&value, span) { value } else { unknown(span) };
            expanded.extend(value);
            done = end;
        }
        expanded.extend(literal(&text.slice(done..text.len())));
        self.depth -= 1;
        expanded
    }

    fn reference(&mut self, inner: &Text, span: Span) -> Template {
        if self.found.is_exhausted() {
            return unknown(span);
        }
        if let Some((name, rest)) = inner.split_once([' ', '\t']).filter(|(name, _)| !name.contains(['$', ':'])) {
            return self.function(name, &inner.part(rest.trim_start()), span);
        }
        match template::known(&self.expand(inner)).filter(|name| !name.contains([':', '$'])) {
            Some(name) => self.value(&name, span),
            None => unknown(span),
        }
    }

    fn function(&mut self, name: &str, rest: &Text, span: Span) -> Template {
        if name == "shell" {
            return self.shell(rest, span);
        }
        let mut arguments: Vec<Template> =
            split_arguments(rest).into_iter().map(|argument| self.expand(&rest.part(argument))).collect();
        match name {
            "call" => {
                let Some(callee) = template::known(&arguments[0]) else { return unknown(span) };
                let outer = self.locals.len();
                self.locals
                    .extend(arguments.into_iter().enumerate().map(|(index, value)| (index.to_string().into(), value)));
                let value = self.value(callee.trim(), span);
                self.locals.truncate(outer);
                value
            }
            "if" if arguments.len() > 1 => {
                self.turns = self.turns.max(arguments.len().min(3) - 1);
                arguments.swap_remove(1 + self.turn % (arguments.len() - 1))
            }
            "strip" | "or" => arguments.swap_remove(0),
            "info" | "warning" | "error" | "eval" => Template::new(),
            _ => unknown(span),
        }
    }

    /// The command runs by itself, and a recipe gets its output as it would from a substitution.
    fn shell(&mut self, command: &Text, span: Span) -> Template {
        let code = self.expand(command);
        self.shell_calls.entry(span).or_insert_with(|| code.clone());
        // Quotes in the command could close those around the reference, which make's own output never does.
        let is_plain = template::known(&code).is_some_and(|text| !text.contains(['\'', '#', '\n']));
        if is_plain { template::wrapped("$( ", code, ")", span) } else { unknown(span) }
    }

    fn value(&mut self, name: &str, span: Span) -> Template {
        if let Some((_, value)) = self.locals.iter().rfind(|(known, _)| known == name) {
            return if name.starts_with(|first: char| first.is_ascii_digit()) {
                value.clone()
            } else {
                template::moved(value, span)
            };
        }
        let Some(values) = self.definitions.get(name).filter(|_| !self.active.iter().any(|active| active == name))
        else {
            return self.undefined(name, span);
        };
        self.turns = self.turns.max(values.len());
        let pieces = values[values.len() - 1 - self.turn % values.len()].clone();
        self.active.push(name.into());
        let mut value = Template::new();
        for piece in pieces {
            if !value.is_empty() {
                value.extend(constant(" ", span));
            }
            match piece {
                Piece::Deferred(text) => value.extend(self.expand(&text)),
                Piece::Expanded(expanded) => value.extend(expanded.iter().cloned()),
            }
        }
        self.active.pop();
        // A finding belongs on the recipe, unless the variable holds whole commands.
        let holds_commands =
            template::known(&value).is_none_or(|text| text.contains(['\n', '|', ';']) || text.contains("$("));
        if holds_commands { value } else { template::moved(&value, span) }
    }

    fn undefined(&self, name: &str, span: Span) -> Template {
        let is_from_environment = name == "HOME" || crate::base::is_secret_name(name, true);
        let is_plain =
            template::leading_name(name) == name && name.starts_with(|first: char| first.is_ascii_alphabetic());
        match template::host_variable("make", name, span) {
            Some(value) => value,
            None if is_plain && (is_from_environment || !self.has_includes) => constant(&format!("${{{name}}}"), span),
            None => hole(None, name, span),
        }
    }
}

fn unknown(span: Span) -> Template {
    hole(None, &format!("the value at {}", span.start), span)
}

/// What the reference at `at` holds, and where it ends.
fn reference(text: &str, at: usize) -> Option<(&str, usize)> {
    let rest = &text[at + 1..];
    let (open, close) = match rest.chars().next()? {
        '(' => ('(', ')'),
        '{' => ('{', '}'),
        letter => return Some((&rest[..letter.len_utf8()], at + 1 + letter.len_utf8())),
    };
    let mut depth = 0;
    let end = rest.find(|letter| {
        depth += i32::from(letter == open) - i32::from(letter == close);
        depth == 0
    })?;
    Some((&rest[1..end], at + end + 2))
}

/// At least one.
fn split_arguments(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_separator = |letter| {
        depth += i32::from(matches!(letter, '(' | '{')) - i32::from(matches!(letter, ')' | '}'));
        letter == ',' && depth <= 0
    };
    text.split(is_separator).collect()
}
