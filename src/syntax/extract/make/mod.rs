//! Makefiles. Every branch of a conditional is read, since any of them may be taken.

mod goals;
mod variables;

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

pub use goals::{recipes, split_goals};

use super::interpreter::{self, Interpreter};
use super::{Found, Part, Step, Template, template};
use crate::base::limits;
use crate::syntax::document::{self, Text};
use variables::Variables;

pub fn extract(source: &str, found: &mut Found) {
    let steps = Makefile::read(source, found).steps();
    found.job(steps);
}

/// A recipe's continuations are left for the shell. Elsewhere they become a space.
fn logical_line(
    source: &str,
    first: Range<usize>,
    lines: &mut impl Iterator<Item = Range<usize>>,
    recipe_prefix: Option<char>,
) -> Text {
    let mut joined = Text::default();
    for line in [first].into_iter().chain(lines) {
        let whole = Text::verbatim(source, line);
        let text = recipe_prefix.map_or(whole.trim_start(), |prefix| whole.strip_prefix(prefix).unwrap_or(&whole));
        let is_continued = (text.len() - text.trim_end_matches('\\').len()) % 2 == 1;
        joined.push(&whole.part(if is_continued && recipe_prefix.is_none() {
            text[..text.len() - 1].trim_end()
        } else {
            text
        }));
        if !is_continued {
            break;
        }
        joined.push_glue(if recipe_prefix.is_some() { "\n" } else { " " });
    }
    joined
}

pub struct Rule {
    pub targets: Vec<String>,
    pub prerequisites: Vec<String>,
    pub recipe: Vec<Text>,
}

struct Makefile<'a> {
    variables: Variables<'a>,
    rules: Vec<Rule>,
    in_rule: bool,
    /// What starts a line of a recipe.
    prefix: char,
    conditions: usize,
}

impl<'a> Makefile<'a> {
    fn read(source: &str, found: &'a mut Found) -> Self {
        let mut makefile = Makefile {
            variables: Variables::new(found),
            rules: Vec::new(),
            in_rule: false,
            prefix: '\t',
            conditions: 0,
        };
        let mut lines = document::lines(source);
        while let Some(first) = lines.next() {
            let is_recipe = makefile.in_rule && source[first.clone()].starts_with(makefile.prefix);
            let line = logical_line(source, first, &mut lines, is_recipe.then_some(makefile.prefix));
            match makefile.rules.last_mut() {
                Some(rule) if is_recipe => rule.recipe.push(line),
                _ => makefile.statement(&line, source, &mut lines),
            }
        }
        makefile
    }

    fn statement(&mut self, line: &Text, source: &str, lines: &mut impl Iterator<Item = Range<usize>>) {
        let mut rest = line[..find_outside_references(line, &['#']).unwrap_or(line.len())].trim();
        let mut is_exported = false;
        while let Some((word @ ("export" | "override" | "private"), after)) = rest.split_once([' ', '\t']) {
            (is_exported, rest) = (is_exported || word == "export", after.trim_start());
        }
        let (word, after) = rest.split_once([' ', '\t', '(']).unwrap_or((rest, ""));
        match word {
            _ if rest.is_empty() || document::is_conflict_marker(rest) => {}
            "ifeq" | "ifneq" | "ifdef" | "ifndef" | "if" => {
                self.conditions += 1;
                self.variables.expand(&line.part(after));
            }
            "else" => {}
            "endif" => self.conditions = self.conditions.saturating_sub(1),
            "include" | "-include" | "sinclude" => self.variables.has_includes = true,
            "define" => {
                let name = after.split([' ', '=', ':', '+', '?']).find(|word| !word.is_empty()).unwrap_or_default();
                self.variables.assign(name, "=", &definition_body(source, lines), self.conditions > 0);
            }
            _ => self.assignment_or_rule(line, rest, is_exported),
        }
    }

    fn assignment_or_rule(&mut self, line: &Text, statement: &str, is_exported: bool) {
        self.in_rule = false;
        if let Some((name, operator, value)) = assignment(statement) {
            if name == ".RECIPEPREFIX" {
                self.prefix = value.chars().next().unwrap_or('\t');
            }
            self.variables.assign(name, operator, &line.part(value), self.conditions > 0);
            self.variables.exported.extend(is_exported.then(|| (name.into(), line.span())));
            return;
        }
        let Some(colon) = find_outside_references(statement, &[':']) else {
            self.variables
                .exported
                .extend(statement.split_whitespace().filter(|_| is_exported).map(|name| (name.into(), line.span())));
            return drop(self.variables.expand(&line.part(statement)));
        };
        let after = statement[colon..].trim_start_matches(':');
        let prerequisites = &after[..find_outside_references(after, &[';']).unwrap_or(after.len())];
        if let Some((name, operator, _)) = assignment(prerequisites) {
            let value = after.split_once('=').map_or("", |(_, value)| value.trim_start());
            let name = name.rsplit(' ').next().unwrap_or(name);
            return self.variables.assign(name, operator, &line.part(value), true);
        }
        let recipe = after[prerequisites.len()..].strip_prefix(';').map(|command| line.part(command));
        let (targets, prerequisites) =
            (self.names(&line.part(&statement[..colon])), self.names(&line.part(prerequisites)));
        self.rules.push(Rule { targets, prerequisites, recipe: recipe.into_iter().collect() });
        self.in_rule = true;
    }

    fn names(&mut self, text: &Text) -> Vec<String> {
        let expanded = template::known(&self.variables.expand(text)).unwrap_or_else(|| text.as_str().to_owned());
        expanded.split_whitespace().filter(|name| *name != "|").map(str::to_owned).collect()
    }

    fn steps(mut self) -> Vec<Step> {
        let mut steps = self.variables.exports();
        steps.extend(self.recipes(in_build_order(&self.rules, 0..self.rules.len())));
        self.variables.shell_calls().into_iter().chain(steps).collect()
    }

    fn recipes(&mut self, order: Vec<usize>) -> Vec<Step> {
        let one_shell = self.rules.iter().any(|rule| rule.targets == [".ONESHELL"]);
        let shell = self
            .variables
            .known("SHELL")
            .map(|shell| format!("{shell} {}", self.variables.known(".SHELLFLAGS").unwrap_or_default()));
        // A shell that is chosen at run time is nearly always a POSIX one.
        let shell =
            shell.and_then(|shell| interpreter::of_words(shell.split_whitespace())).unwrap_or(Interpreter::SHELL);
        let mut steps = Vec::new();
        for index in order {
            let rule = &self.rules[index];
            self.variables.enter_rule(&rule.targets, &rule.prerequisites);
            let Some(span) = rule.recipe.iter().map(Text::span).reduce(crate::base::Span::cover) else { continue };
            let mut scripts: Vec<Template> = Vec::new();
            for line in &rule.recipe {
                let variants = self.variables.expand_each(line);
                scripts.extend(variants.into_iter().flat_map(commands));
            }
            if one_shell {
                scripts = vec![scripts.into_iter().flat_map(|line| template::wrapped("", line, "\n", span)).collect()];
            }
            steps.extend(scripts.into_iter().map(|code| Step::new(shell.run(code), span)));
        }
        steps
    }
}

/// The commands of an expanded recipe line, without the marks `@`, `-` and `+` that make takes off.
fn commands(line: Template) -> Vec<Template> {
    let mut commands = vec![Template::new()];
    let mut is_continued = false;
    for part in line {
        let Part::Literal(literal) = part else {
            commands.last_mut().into_iter().for_each(|command| command.push(part.clone()));
            continue;
        };
        let text = Text::new(&literal.text, literal.span);
        for piece in text.split_inclusive('\n') {
            let Some(command) = commands.last_mut() else { break };
            let piece = if command.is_empty() { piece.trim_start_matches(['@', '-', '+', ' ', '\t']) } else { piece };
            command.extend(template::literal(&text.part(piece)));
            let content = piece.trim_end_matches('\n');
            is_continued = if content.is_empty() { is_continued } else { content.ends_with('\\') };
            if piece.ends_with('\n') && !std::mem::take(&mut is_continued) {
                commands.push(Template::new());
            }
        }
    }
    commands.retain(|command| !command.is_empty());
    commands
}

/// Each rule after those that it needs, so that a file is made before it is used.
pub fn in_build_order(rules: &[Rule], starts: impl Iterator<Item = usize>) -> Vec<usize> {
    struct Order<'a> {
        rules: &'a [Rule],
        makers: FxHashMap<&'a str, Vec<usize>>,
        seen: FxHashSet<usize>,
        order: Vec<usize>,
    }
    fn visit(order: &mut Order<'_>, index: usize, depth: usize) {
        if depth > limits::NESTING_DEPTH || !order.seen.insert(index) {
            return;
        }
        for name in &order.rules[index].prerequisites {
            for maker in order.makers.remove(name.as_str()).unwrap_or_default() {
                visit(order, maker, depth + 1);
            }
        }
        order.order.push(index);
    }
    let mut order = Order { rules, makers: FxHashMap::default(), seen: FxHashSet::default(), order: Vec::new() };
    for (index, rule) in rules.iter().enumerate() {
        rule.targets.iter().for_each(|target| order.makers.entry(target).or_default().push(index));
    }
    starts.for_each(|index| visit(&mut order, index, 0));
    order.order
}

/// The name, the operator and the value.
fn assignment(statement: &str) -> Option<(&str, &str, &str)> {
    let at = find_outside_references(statement, &['=', ':'])?;
    let end = statement.len() - statement[at..].trim_start_matches(':').strip_prefix('=')?.len();
    let start = if statement[..at].ends_with(['?', '+', '!']) { at - 1 } else { at };
    Some((statement[..start].trim(), &statement[start..end], statement[end..].trim_start()))
}

fn definition_body(source: &str, lines: &mut impl Iterator<Item = Range<usize>>) -> Text {
    let mut body = Text::default();
    let mut depth = 0;
    for line in lines {
        match source[line.clone()].split_whitespace().next() {
            Some("endef") if depth == 0 => break,
            Some("endef") => depth -= 1,
            Some("define") => depth += 1,
            _ => {}
        }
        if !body.is_empty() {
            body.push_glue("\n");
        }
        body.push(&Text::verbatim(source, line));
    }
    body
}

/// The first of these characters that is neither escaped nor inside `$( )`.
fn find_outside_references(text: &str, wanted: &[char]) -> Option<usize> {
    let (mut depth, mut previous) = (0_usize, ' ');
    text.char_indices().find_map(|(at, letter)| {
        let before = std::mem::replace(&mut previous, letter);
        match letter {
            '(' | '{' if before == '$' || depth > 0 => depth += 1,
            ')' | '}' => depth = depth.saturating_sub(1),
            _ => return (depth == 0 && before != '\\' && wanted.contains(&letter)).then_some(at),
        }
        None
    })
}
