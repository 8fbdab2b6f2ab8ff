//! The recipes of a justfile. Every arm of a conditional is read, since any of them may be taken.

mod syntax;
mod values;

use std::ops::Range;
use std::rc::Rc;

use super::interpreter::{self, Interpreter};
use super::make::{Rule, in_build_order};
use super::{Found, Step, Template, template};
use crate::base::{Language, Span};
use crate::syntax::document::{self, Text};
use syntax::{Expression, Parser, Token, tokens};
use values::Values;

pub fn extract(source: &str, found: &mut Found) {
    let mut justfile = Justfile {
        source,
        values: Values::new(found),
        settings: Vec::new(),
        exported: Vec::new(),
        evaluated: Vec::new(),
        attributes: Vec::new(),
        rules: Vec::new(),
        recipes: Vec::new(),
    };
    let mut at = 0;
    while let Some(line) = document::lines(&source[at..]).find(|line| !source[at..][line.clone()].trim().is_empty()) {
        at = justfile.item(at + line.start);
    }
    let steps = justfile.steps();
    found.job(steps);
}

/// A setting or an attribute, with the words and strings after its name.
type Setting<'a> = (&'a str, Vec<String>);

fn setting<'s>(settings: &'s [Setting<'_>], name: &str) -> Option<&'s [String]> {
    settings.iter().rfind(|(it, words)| *it == name && *words != ["false"]).map(|(_, words)| words.as_slice())
}

fn words(tokens: &[Token<'_>]) -> Vec<String> {
    let word = |token: &Token<'_>| match token {
        Token::Name(name) => Some((*name).to_owned()),
        Token::String(text) => Some(text.as_str().to_owned()),
        _ => None,
    };
    tokens.iter().filter_map(word).collect()
}

struct Recipe<'a> {
    attributes: Vec<Setting<'a>>,
    parameters: Vec<(&'a str, Option<Rc<Expression<'a>>>)>,
    /// Without their indentation.
    lines: Vec<Range<usize>>,
}

struct Justfile<'a, 'f> {
    source: &'a str,
    values: Values<'a, 'f>,
    settings: Vec<Setting<'a>>,
    exported: Vec<&'a str>,
    /// Expressions that are evaluated whether or not a recipe uses them.
    evaluated: Vec<(Rc<Expression<'a>>, Span)>,
    /// For the next recipe.
    attributes: Vec<Setting<'a>>,
    /// One of each for a recipe.
    rules: Vec<Rule>,
    recipes: Vec<Recipe<'a>>,
}

impl<'a> Justfile<'a, '_> {
    /// Reads the item that starts here, and gives its end.
    fn item(&mut self, start: usize) -> usize {
        let (line, mut end) = tokens(self.source, start);
        let span = Span::new(start, end);
        let assigns = line.iter().position(|token| *token == Token::Mark(":="));
        let mut parser = Parser::new(&line[assigns.map_or(0, |at| at + 1)..]);
        match (line.as_slice(), assigns) {
            ([Token::Mark("["), attributes @ ..], _) => {
                for (at, token) in attributes.iter().enumerate() {
                    let Token::Name(name) = token else { continue };
                    let given = attributes[at + 1..].split(|it| matches!(it, Token::Name(_))).next();
                    self.attributes.push((name, words(given.unwrap_or_default())));
                }
            }
            (_, None) if line.contains(&Token::Mark(":")) => end = self.recipe(&mut parser, span),
            ([Token::Name("set"), Token::Name(name), rest @ ..], _) => self.settings.push((name, words(rest))),
            ([] | [Token::Name("alias" | "import" | "mod" | "unexport"), ..], None | Some(2)) => {}
            (_, Some(at)) => {
                let value = Rc::new(parser.expression());
                parser.has_failed |= !parser.rest.is_empty();
                if let [before @ .., Token::Name(name)] = &line[..at] {
                    self.exported.extend(before.contains(&Token::Name("export")).then_some(name));
                    self.values.variables.insert(name, value.clone());
                }
                self.evaluated.push((value, span));
                self.attributes.clear();
            }
            _ => parser.has_failed = true,
        }
        self.finish(parser, span);
        self.source.ceil_char_boundary(end.max(start + 1))
    }

    fn finish(&mut self, parser: Parser<'_, 'a>, span: Span) {
        self.evaluated.extend(parser.conditions.into_iter().map(|condition| (condition.into(), span)));
        if parser.has_failed {
            self.values.found.cannot_read(span, "This is not valid in a justfile.".into());
        }
    }

    /// Gives the end of its body.
    fn recipe(&mut self, header: &mut Parser<'_, 'a>, span: Span) -> usize {
        let mut names = Vec::new();
        while let Some(token) = header.next().filter(|token| **token != Token::Mark(":")) {
            let Token::Name(name) = token else { continue };
            names.push((*name, header.takes("=").then(|| Rc::new(header.value()))));
        }
        let mut prerequisites = Vec::new();
        while let Some(token) = header.next() {
            let has_arguments = *token == Token::Mark("(");
            if let Some(Token::Name(name)) = if has_arguments { header.next() } else { Some(token) } {
                prerequisites.push((*name).to_owned());
            }
            while has_arguments && !header.takes(")") && !header.has_failed {
                if !header.takes("*") && !header.takes("::") {
                    self.evaluated.push((header.expression().into(), span));
                }
            }
        }
        self.evaluated.extend(names.iter().filter_map(|(_, default)| Some((default.clone()?, span))));

        let (source, start) = (self.source, span.end as usize);
        let after = document::lines(&source[start..]).skip(1).map(|line| start + line.start..start + line.end);
        let body: Vec<_> =
            after.take_while(|line| line.is_empty() || source[line.clone()].starts_with([' ', '\t'])).collect();
        let margin = |line: &Range<usize>| line.len() - source[line.clone()].trim_start_matches([' ', '\t']).len();
        let mut lines = body.iter().skip_while(|line| margin(line) == line.len()).peekable();
        let indent = lines.peek().map_or(0, |line| margin(line));
        let lines = lines.map(|line| line.start + margin(line).min(indent)..line.end).collect();

        let targets = names.drain(..names.len().min(1)).map(|(name, _)| name.to_owned()).collect();
        self.rules.push(Rule { targets, prerequisites, recipe: Vec::new() });
        self.recipes.push(Recipe { attributes: std::mem::take(&mut self.attributes), parameters: names, lines });
        body.last().map_or(start, |line| line.end)
    }

    fn steps(mut self) -> Vec<Step> {
        let mut steps = Vec::new();
        let exports_all = setting(&self.settings, "export").is_some();
        for (name, value) in self.values.variables.clone() {
            if exports_all || self.exported.contains(&name) {
                let span = self.evaluated.iter().find(|(it, _)| Rc::ptr_eq(it, &value)).map(|(_, span)| *span);
                let span = span.unwrap_or_default();
                steps.push(template::set_env((
                    name.into(),
                    template::moved(&self.values.of(&value, span), span),
                    span,
                )));
            }
        }
        let recipes = std::mem::take(&mut self.recipes);
        for index in in_build_order(&self.rules, 0..recipes.len()) {
            self.run(&recipes[index], &mut steps);
        }
        (self.values.is_for_shell, self.values.parameters) = (false, Vec::new());
        for (expression, span) in &self.evaluated {
            self.values.each(|values| values.of(expression, *span));
        }
        self.values.commands().chain(steps).collect()
    }

    /// The interpreter, and whether it gets the whole body and not each line.
    fn interpreter(&mut self, recipe: &Recipe<'a>) -> (Option<Interpreter>, bool) {
        let first = Text::verbatim(self.source, recipe.lines.first().cloned().unwrap_or_default());
        if first.starts_with("#!") {
            let pieces = self.interpolations(&first);
            let lines = self.values.each(|values| pasted(values, &first, &pieces));
            // An interpreter that is chosen at run time is nearly always a shell.
            let named = |line: &Template| {
                template::known(line).map_or(Some(Interpreter::SHELL), |line| interpreter::of_shebang(&line))
            };
            return (lines.iter().find_map(named), true);
        }
        let named = |words: Option<&[String]>, default: &[&str]| match words.filter(|words| !words.is_empty()) {
            Some(words) => interpreter::of_host_shell(words.iter().map(String::as_str)),
            None => interpreter::of_words(default.iter().copied()),
        };
        let has = |name| setting(&recipe.attributes, name).is_some();
        if has("script") || (setting(&self.settings, "default-script").is_some() && !has("shell")) {
            let own = setting(&recipe.attributes, "script").filter(|words| !words.is_empty());
            (named(own.or(setting(&self.settings, "script-interpreter")), &["sh", "-eu"]), true)
        } else if has("windows") && setting(&self.settings, "windows-powershell").is_some() {
            (named(None, &["powershell"]), false)
        } else {
            let on_windows = setting(&self.settings, "windows-shell").filter(|_| has("windows"));
            (named(on_windows.or(setting(&self.settings, "shell")), &["sh", "-cu"]), false)
        }
    }

    fn run(&mut self, recipe: &Recipe<'a>, steps: &mut Vec<Step>) {
        (self.values.is_for_shell, self.values.parameters) = (false, recipe.parameters.clone());
        let (interpreter, is_script) = self.interpreter(recipe);
        self.values.is_for_shell = interpreter.is_some_and(|it| it.language == Language::Bash);
        let folder =
            [&recipe.attributes, &self.settings].iter().find_map(|it| setting(it, "working-directory")?.first());
        let folder = folder.cloned();

        let mut scripts = vec![Text::default()];
        for line in &recipe.lines {
            let (line, last) = (Text::verbatim(self.source, line.clone()), scripts.len() - 1);
            let script = &mut scripts[last];
            if is_script {
                script.push(&line);
                script.push_glue("\n");
                continue;
            }
            let text = if script.is_empty() { line.trim_start_matches(['@', '-', '?']) } else { line.trim_start() };
            script.push(&line.part(text.strip_suffix('\\').unwrap_or(text)));
            if !text.ends_with('\\') {
                scripts.push(Text::default());
            }
        }
        for script in scripts.iter().filter(|script| !script.trim().is_empty()) {
            let (pieces, span) = (self.interpolations(script), script.span());
            for code in self.values.each(|values| pasted(values, script, &pieces)) {
                let folder = folder.as_ref().map(|folder| template::constant(folder, span));
                steps.push(Step { folder, ..Step::new(interpreter::run_in(interpreter, code), span) });
            }
        }
    }

    /// Each `{{ expression }}` in the script, with its range there.
    fn interpolations(&mut self, script: &Text) -> Vec<(Range<usize>, Expression<'a>)> {
        let mut found = Vec::new();
        let mut done = 0;
        while let Some(at) = script[done..].find("{{").map(|at| done + at) {
            if script[at..].starts_with("{{{{") {
                done = at + 4;
                found.push((at..done, Expression::Text(script.slice(at..at + 2))));
                continue;
            }
            let start = script.span_of(at..at + 2).end as usize;
            let (inner, end) = tokens(&self.source[..script.span().end as usize], start);
            let mut parser = Parser::new(&inner);
            let expression = parser.expression();
            let is_closed = self.source[end..].starts_with("}}");
            parser.has_failed |= !is_closed;
            self.finish(parser, Span::new(start - 2, end));
            // Lines lose their indentation in the script, so its closing braces are found by their place.
            let closing = script[at..].match_indices("}}").map(|(offset, _)| at + offset + 2);
            let mut closing = closing.skip_while(|&after| (script.span_of(after - 1..after).end as usize) < end + 2);
            done = closing.next().unwrap_or(script.len());
            found.push((at..done, expression));
        }
        found
    }
}

fn pasted<'a>(values: &mut Values<'a, '_>, script: &Text, pieces: &[(Range<usize>, Expression<'a>)]) -> Template {
    let (mut code, mut done) = (Template::new(), 0);
    for (range, expression) in pieces {
        code.extend(template::literal(&script.slice(done..range.start)));
        let value = values.of(expression, script.span_of(range.clone()));
        code.extend(template::pasted(&value, script, range.clone()));
        done = range.end;
    }
    code.extend(template::literal(&script.slice(done..script.len())));
    code
}
