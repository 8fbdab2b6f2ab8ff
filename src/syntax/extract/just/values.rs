//! What a justfile's expressions can give.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use super::syntax::Expression;
use crate::base::{Span, limits};
use crate::syntax::extract::template::{self, constant, literal};
use crate::syntax::extract::{Action, Found, Part, Step, Template};

/// How many arms of a conditional are tried.
const ALTERNATIVES: usize = 16;

pub struct Values<'a, 'f> {
    pub found: &'f mut Found,
    pub variables: IndexMap<&'a str, Rc<Expression<'a>>>,
    /// Of the recipe that is being read, with their defaults.
    pub parameters: Vec<(&'a str, Option<Rc<Expression<'a>>>)>,
    /// Whether a command's output can be written `$(...)`, so that it keeps its origin.
    pub is_for_shell: bool,
    commands: IndexMap<Span, Template>,
    pasted_commands: FxHashSet<Span>,
    depth: usize,
    /// Which arm to take, and the most that one conditional had.
    turn: usize,
    turns: usize,
}

impl<'a, 'f> Values<'a, 'f> {
    pub fn new(found: &'f mut Found) -> Self {
        Values {
            found,
            variables: IndexMap::new(),
            parameters: Vec::new(),
            is_for_shell: false,
            commands: IndexMap::new(),
            pasted_commands: FxHashSet::default(),
            depth: 0,
            turn: 0,
            turns: 1,
        }
    }

    /// What `expand` gives for each arm of the conditionals that it meets.
    pub fn each(&mut self, mut expand: impl FnMut(&mut Self) -> Template) -> Vec<Template> {
        let mut variants = Vec::new();
        (self.turn, self.turns) = (0, 1);
        while self.turn < self.turns.min(ALTERNATIVES) {
            variants.push(expand(self));
            self.turn += 1;
        }
        self.turn = 0;
        variants.dedup();
        variants
    }

    /// The commands in backticks that were not judged as part of a recipe.
    pub fn commands(self) -> impl Iterator<Item = Step> {
        let apart = self.commands.into_iter().filter(move |(span, _)| !self.pasted_commands.contains(span));
        apart.map(|(span, code)| Step::new(Action::shell(template::captured(code, span)), span))
    }

    /// `span` is where the value is used.
    pub fn of(&mut self, expression: &Expression<'a>, span: Span) -> Template {
        if self.depth > limits::NESTING_DEPTH {
            self.found.nested_too_deeply(span);
        }
        if self.depth > limits::NESTING_DEPTH || !self.found.spend_on_text(&template::unknown(), span) {
            return template::unknown();
        }
        self.depth += 1;
        let value = match expression {
            Expression::Text(text) => literal(text),
            Expression::Command(code) => self.command(code, span),
            Expression::Name(name) => self.named(name, span),
            Expression::Call(name, arguments) => self.call(name, arguments, span),
            Expression::Join(parts) => parts.iter().flat_map(|part| self.of(part, span)).collect(),
            Expression::Either(arms) => {
                self.turns = self.turns.max(arms.len());
                arms.get(self.turn).or(arms.last()).map(|arm| self.of(arm, span)).unwrap_or_default()
            }
        };
        self.depth -= 1;
        if self.found.spend_on_text(&value, span) { value } else { template::unknown() }
    }

    fn named(&mut self, name: &str, span: Span) -> Template {
        let unknown = || template::hole(None, name, span);
        // Only the recipe's own text sees its parameters.
        let parameters = std::mem::take(&mut self.parameters);
        let definition = match parameters.iter().find(|(it, _)| *it == name) {
            Some((_, default)) => default.clone(),
            None => self.variables.get(name).cloned(),
        };
        let value = definition.map(|definition| self.of(&definition, span));
        self.parameters = parameters;
        // An empty value is there to be replaced from the command line.
        value.filter(|value| !value.is_empty()).unwrap_or_else(unknown)
    }

    fn command(&mut self, code: &Expression<'a>, used: Span) -> Template {
        let code = self.of(code, used);
        let placed = code.iter().find_map(|part| if let Part::Literal(it) = part { Some(it.span) } else { None });
        let span = placed.unwrap_or(used);
        self.commands.entry(span).or_insert_with(|| code.clone());
        if !self.is_for_shell || template::known(&code).is_none_or(|code| code.contains(['\'', '"', '\n', '#'])) {
            // Quotes in it could pair with those around the place where it is used.
            return template::hole(None, &format!("the output of the command at {}", span.start), used);
        }
        self.pasted_commands.insert(span);
        template::wrapped("$( ", code, ")", used)
    }

    fn call(&mut self, name: &str, arguments: &[Expression<'a>], span: Span) -> Template {
        let name = name.trim_end_matches("_native").replace("_directory", "_dir");
        match (name.as_str(), arguments) {
            ("shell", [code, ..]) => self.command(code, span),
            ("env" | "env_var" | "env_var_or_default", [variable, default @ ..]) => {
                let variable = template::known(&self.of(variable, span)).unwrap_or_default();
                let default = default.first().map(|default| self.of(default, span));
                let is_given = variable == "HOME" || crate::base::is_secret_name(&variable, true);
                let default = default.filter(|default| !default.is_empty() && !is_given);
                default.unwrap_or_else(|| template::from_environment(&variable, span))
            }
            ("quote", [text]) => template::wrapped("'", self.of(text, span), "'", span),
            ("trim" | "clean" | "absolute_path" | "canonicalize" | "require" | "which", [text]) => self.of(text, span),
            ("join", [first, rest @ ..]) => {
                let first = self.of(first, span);
                let rest = rest.iter().flat_map(|part| [constant("/", span), self.of(part, span)].concat());
                first.into_iter().chain(rest).collect()
            }
            _ => template::host_variable("just", &name, span).unwrap_or_else(|| {
                let was_for_shell = std::mem::take(&mut self.is_for_shell);
                let parts = arguments.iter().flat_map(|argument| self.of(argument, span));
                let mut holes: Template =
                    parts.filter(|part| matches!(part, Part::Hole { origin: Some(_), .. })).collect();
                self.is_for_shell = was_for_shell;
                holes.extend(template::hole(None, &format!("{name}()"), span));
                holes
            }),
        }
    }
}
