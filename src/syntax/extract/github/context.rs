//! What the expressions in a job can give.

use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::Deserialize;
use smol_str::SmolStr;

use super::expression::{self, Expression};
use crate::base::{Language, Origin, Span, builtin_data, limits, wildcard};
use crate::syntax::document::{Node, Text};
use crate::syntax::extract::template::{self, constant, hole, literal};
use crate::syntax::extract::{Part, Template};

static FACTS: LazyLock<Facts> = LazyLock::new(|| builtin_data!("github-actions"));

/// How many values of one expression are tried. Those with an origin are kept first.
const ALTERNATIVES: usize = 16;
/// A longer value is not pasted into others, which keeps a chain of doubling variables small.
const PASTED_BYTES: usize = limits::FOLDED_BYTES >> 6;
/// Values get their place when they are pasted.
const NOWHERE: Span = Span { start: 0, end: 0 };

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Facts {
    untrusted: IndexMap<SmolStr, SmolStr>,
    constants: IndexMap<SmolStr, SmolStr>,
    caller: Vec<SmolStr>,
    credentials: Vec<SmolStr>,
    harmless_input_types: Vec<SmolStr>,
    harmless_functions: Vec<SmolStr>,
    code_inputs: IndexMap<SmolStr, IndexMap<SmolStr, Language>>,
    untrusted_outputs: IndexMap<SmolStr, IndexMap<SmolStr, SmolStr>>,
}

/// The inputs that the action in a step's `uses` runs as code.
pub fn code_inputs(uses: &str) -> impl Iterator<Item = (&'static str, Language)> + use<> {
    let inputs = FACTS.code_inputs.get(action_name(uses).as_str());
    inputs.into_iter().flatten().map(|(input, language)| (input.as_str(), *language))
}

fn action_name(uses: &str) -> String {
    uses.split('@').next().unwrap_or(uses).trim().to_lowercase()
}

pub struct Scope<'a> {
    root: &'a Node,
    job: &'a Node,
    /// The workflow's, the job's and the step's, in that order.
    variables: Vec<(&'a str, Vec<Template>)>,
    /// Outputs of earlier steps and jobs that carry event text, by their lower-case context, in which `*` is any text.
    outputs: Vec<(String, Template)>,
}

impl<'a> Scope<'a> {
    pub fn new(root: &'a Node, job: &'a Node, outputs: Vec<(String, Template)>) -> Self {
        Scope { root, job, variables: Vec::new(), outputs }
    }

    pub fn variable_count(&self) -> usize {
        self.variables.len()
    }

    pub fn forget_variables(&mut self, count: usize) {
        self.variables.truncate(count);
    }

    /// Returns the value that the environment gets.
    pub fn define_variable(&mut self, name: &'a str, text: &Text) -> Template {
        let values = self.values(text);
        let value = merged(&values, text);
        self.variables.push((name, values.into_iter().map(shortened).collect()));
        value
    }

    /// Notes the outputs through which the step passes event text on to later steps.
    pub fn record_outputs(&mut self, step: &Node) {
        self.record_echoed_outputs(step);
        let Some((id, uses)) = step.get_str("id").zip(step.get_str("uses")) else { return };
        let listed = FACTS.untrusted_outputs.get(action_name(uses).as_str()).into_iter().flatten();
        let mut outputs: Vec<_> =
            listed.map(|(name, label)| (name.as_str(), hole(Some(Origin::Untrusted), label, NOWHERE))).collect();
        if code_inputs(uses).any(|(_, language)| language == Language::JavaScript) {
            let script = step.get("with").and_then(|inputs| inputs.get_str("script")).unwrap_or_default();
            outputs.extend(script.split("setOutput(").skip(1).filter_map(|call| self.script_output(call)));
        }
        let named =
            outputs.into_iter().map(|(name, value)| (format!("steps.{id}.outputs.{name}").to_lowercase(), value));
        self.outputs.extend(named);
    }

    /// Reads `"name", context.payload.issue.title)`, or the same with a variable of `process.env`.
    fn script_output<'s>(&self, call: &'s str) -> Option<(&'s str, Template)> {
        let (name, value) = call.split_once(')')?.0.split_once(',')?;
        let value = value.trim().trim_end_matches(".trim(").replace('?', "").to_lowercase();
        let context = value.replacen("context.payload.", "github.event.", 1).replacen("process.env.", "env.", 1);
        let value = derived(&self.context(&context.split('.').map(String::from).collect::<Vec<_>>(), false));
        (worst(&value)?.0 == Origin::Untrusted).then(|| (name.trim().trim_matches(['"', '\'', '`']), value))
    }

    /// Notes each `echo "name=$VARIABLE" >> $GITHUB_OUTPUT`.
    fn record_echoed_outputs(&mut self, step: &Node) {
        let script = step.get_str("run").unwrap_or_default();
        for line in
            script.lines().filter(|line| line.contains("GITHUB_") && !line.contains("$(") && !line.contains('|'))
        {
            let Some((start, value)) = line.split_once('=') else { continue };
            let name = start.rsplit([' ', '"', '\'']).next().unwrap_or_default();
            let context = match step.get_str("id") {
                _ if value.contains("GITHUB_ENV") => format!("env.{name}"),
                Some(id) if value.contains("GITHUB_OUTPUT") => format!("steps.{id}.outputs.{name}"),
                _ => continue,
            };
            let used = value.split('$').skip(1).map(|rest| template::leading_name(rest.trim_start_matches('{')));
            let values = used.filter_map(|name| self.variable(name)).flatten();
            let untrusted =
                values.flatten().find(|part| matches!(part, Part::Hole { origin: Some(Origin::Untrusted), .. }));
            self.outputs.extend(untrusted.map(|part| (context.to_lowercase(), vec![part])));
        }
    }

    /// The job's outputs that carry event text, as later jobs name them.
    pub fn job_outputs(&self, job: &str) -> impl Iterator<Item = (String, Template)> {
        self.job.all("outputs").flat_map(Node::entries).filter_map(move |output| {
            let value = derived(&self.values(output.value.text()?));
            let is_untrusted = worst(&value).is_some_and(|(origin, _)| origin == Origin::Untrusted);
            is_untrusted.then(|| (format!("needs.{job}.outputs.{}", output.key).to_lowercase(), value))
        })
    }

    pub fn one_value(&self, text: &Text) -> Template {
        merged(&self.values(text), text)
    }

    /// The text with its expressions filled in, often enough to show each value of each expression once.
    pub fn values(&self, text: &Text) -> Vec<Template> {
        self.fill(text, true)
    }

    fn fill(&self, text: &Text, sees_matrix: bool) -> Vec<Template> {
        let mut pieces: Vec<Vec<Template>> = Vec::new();
        let (mut done, mut pasted) = (0, 0);
        while let Some(at) = text[done..].find("${{").map(|at| done + at) {
            let Some(end) = expression::length(&text[at..]).map(|length| at + length) else { break };
            let mut values = self.evaluate(&expression::parse(&text[at + 3..end - 2]), sees_matrix);
            pasted += values.iter().map(|value| template::weight(value)).sum::<usize>();
            if pasted > limits::FOLDED_BYTES {
                values = vec![derived(&values)];
            }
            pieces.push(vec![literal(&text.slice(done..at))]);
            pieces.push(values.iter().map(|value| template::pasted(value, text, at..end)).collect());
            done = end;
        }
        pieces.push(vec![literal(&text.slice(done..text.len()))]);
        joined(&pieces)
    }

    /// At least one value.
    fn evaluate(&self, expression: &Expression, sees_matrix: bool) -> Vec<Template> {
        let each =
            |list: &[Expression]| list.iter().flat_map(|item| self.evaluate(item, sees_matrix)).collect::<Vec<_>>();
        let values = match expression {
            Expression::Text(text) => vec![constant(text, NOWHERE)],
            Expression::Harmless => Vec::new(),
            Expression::Context(path) => self.context(path, sees_matrix),
            Expression::Any(alternatives) => each(alternatives),
            Expression::Call(name, _) if FACTS.harmless_functions.iter().any(|known| known == name) => Vec::new(),
            Expression::Call(name, arguments) => match (name.as_str(), arguments.as_slice()) {
                ("format", [Expression::Text(format), arguments @ ..]) => {
                    let values: Vec<_> =
                        arguments.iter().map(|argument| self.evaluate(argument, sees_matrix)).collect();
                    formatted(format, &values)
                }
                ("tojson", [Expression::Context(path)]) => {
                    vec![serialized(path).unwrap_or_else(|| derived(&self.context(path, sees_matrix)))]
                }
                ("case", _) => {
                    let results = arguments.chunks(2).filter_map(<[_]>::last);
                    results.flat_map(|result| self.evaluate(result, sees_matrix)).collect()
                }
                _ => vec![derived(&each(arguments))],
            },
        };
        bounded(values)
    }

    fn context(&self, path: &[String], sees_matrix: bool) -> Vec<Template> {
        let dotted = path.join(".");
        if let Some((_, value)) = self.outputs.iter().rfind(|(context, _)| wildcard::matches(context, &dotted)) {
            return vec![value.clone()];
        }
        let keys: Vec<&str> = path.iter().map(String::as_str).collect();
        match keys.as_slice() {
            ["env", name] => return self.variable(name).unwrap_or_default(),
            ["matrix", keys @ ..] if sees_matrix => return self.matrix(keys),
            ["inputs", name, ..] | ["github", "event", "inputs", name, ..] => return vec![self.input(name)],
            _ => {}
        }
        if let Some((_, label)) = FACTS.untrusted.iter().find(|(pattern, _)| wildcard::matches(pattern, &dotted)) {
            return vec![hole(Some(Origin::Untrusted), label, NOWHERE)];
        }
        if FACTS.caller.iter().any(|pattern| wildcard::matches(pattern, &dotted)) {
            return vec![hole(Some(Origin::Caller), &dotted, NOWHERE)];
        }
        if FACTS.credentials.iter().any(|pattern| wildcard::matches(pattern, &dotted)) {
            return vec![hole(
                Some(Origin::Credential),
                &format!("the secret {}", keys[keys.len() - 1].to_uppercase()),
                NOWHERE,
            )];
        }
        FACTS.constants.get(dotted.as_str()).map(|text| constant(text, NOWHERE)).into_iter().collect()
    }

    fn variable(&self, name: &str) -> Option<Vec<Template>> {
        let defined = self.variables.iter().rfind(|(known, _)| known.eq_ignore_ascii_case(name));
        defined
            .map(|(_, values)| values.clone())
            .or_else(|| Some(vec![template::host_variable("github", name, NOWHERE)?]))
    }

    fn matrix(&self, keys: &[&str]) -> Vec<Template> {
        let Some(matrix) = self.job.get("strategy").and_then(|strategy| strategy.get("matrix")) else {
            return Vec::new();
        };
        let mut nodes: Vec<&Node> =
            [matrix].into_iter().chain(matrix.all("include").flat_map(Node::one_or_many)).collect();
        for key in keys {
            // An expression in place of a map stands for all that is below it.
            let computed = nodes.iter().copied().filter(|node| node.as_str().is_some_and(|text| text.contains("${{")));
            let entries =
                nodes.iter().flat_map(|node| node.entries()).filter(|entry| entry.key.eq_ignore_ascii_case(key));
            nodes = entries.flat_map(|entry| entry.value.one_or_many()).chain(computed).collect();
        }
        nodes.iter().filter_map(|node| node.text()).flat_map(|text| self.fill(text, false)).map(shortened).collect()
    }

    fn input(&self, name: &str) -> Template {
        let declared = [self.root.select("on.*.inputs.*"), self.root.select("inputs.*")].concat();
        let declared: Vec<&Node> =
            declared.iter().filter(|input| input.name().eq_ignore_ascii_case(name)).map(|input| input.node).collect();
        let is_typed = |input: &&Node| {
            input.get_str("type").is_some_and(|kind| FACTS.harmless_input_types.iter().any(|known| known == kind))
        };
        let is_harmless = !declared.is_empty() && declared.iter().all(is_typed);
        hole((!is_harmless).then_some(Origin::Caller), &format!("the input {name}"), NOWHERE)
    }
}

/// A whole object as JSON holds all that is in it.
fn serialized(path: &[String]) -> Option<Template> {
    let dotted = path.join(".");
    let is_above = |pattern: &&SmolStr| pattern.split('.').zip(path).all(|(part, key)| wildcard::matches(part, key));
    match dotted.as_str() {
        // No single service is owed all of them, so sending them is a leak, as it is for a credential file.
        "secrets" => Some(hole(Some(Origin::CredentialFile), "all of the workflow's secrets", NOWHERE)),
        "inputs" => Some(hole(Some(Origin::Caller), "the inputs", NOWHERE)),
        _ if FACTS
            .untrusted
            .keys()
            .filter(|pattern| !pattern.contains(".*.") || path.len() < 4)
            .any(|pattern| is_above(&pattern)) =>
        {
            Some(hole(Some(Origin::Untrusted), &format!("the event text in {dotted}"), NOWHERE))
        }
        _ => None,
    }
}

/// The values of `format('{0}', ..)`.
fn formatted(format: &str, arguments: &[Vec<Template>]) -> Vec<Template> {
    let mut pieces = Vec::new();
    let (mut rest, mut pasted) = (format, 0);
    while let Some(at) = rest.find(['{', '}']) {
        pieces.push(vec![constant(&rest[..at], NOWHERE)]);
        rest = &rest[at..];
        let argument = template::enclosed(rest, "{", "}")
            .and_then(|(index, length)| Some((arguments.get(index.parse::<usize>().ok()?)?, length)));
        let (values, length) = match argument {
            Some((values, length)) => (values.clone(), length),
            None => (vec![constant(&rest[..1], NOWHERE)], if rest[1..].starts_with(&rest[..1]) { 2 } else { 1 }),
        };
        pasted += values.iter().map(|value| template::weight(value)).sum::<usize>();
        if pasted > PASTED_BYTES {
            return vec![derived(&arguments.concat())];
        }
        pieces.push(values);
        rest = &rest[length..];
    }
    pieces.push(vec![constant(rest, NOWHERE)]);
    joined(&pieces)
}

/// The pieces in a row: first with the first value of each, then with the second, and so on.
fn joined(pieces: &[Vec<Template>]) -> Vec<Template> {
    let count = pieces.iter().map(Vec::len).max().unwrap_or(1);
    (0..count)
        .map(|turn| pieces.iter().flat_map(|values| values[turn % values.len()].iter().cloned()).collect())
        .collect()
}

fn bounded(mut values: Vec<Template>) -> Vec<Template> {
    // What is left out is then no more than a name or a version, which is what most matrices hold.
    let is_plain_word = |value: &Template| template::known(value).map(|text| !text.contains([' ', '/', '~']));
    values.sort_by_cached_key(|value| (worst(value).is_none(), is_plain_word(value)));
    let origin_alone = |value: &Template| if let [Part::Hole { origin, .. }] = value[..] { Some(origin) } else { None };
    let mut kept: Vec<Template> = Vec::new();
    for value in values.iter().map(|value| template::moved(value, NOWHERE)) {
        let is_same = |known: &Template| {
            *known == value || origin_alone(known).is_some_and(|origin| origin_alone(&value) == Some(origin))
        };
        if kept.len() < ALTERNATIVES && !kept.iter().any(is_same) {
            kept.push(value);
        }
    }
    if kept.is_empty() { vec![derived(&[])] } else { kept }
}

/// One value for them all: the only one, or the one with the worst origin.
fn merged(values: &[Template], text: &Text) -> Template {
    match (values, values.iter().filter_map(|value| Some((worst(value)?.0, value))).min_by_key(|(origin, _)| *origin)) {
        ([only], _) | (_, Some((_, only))) => only.clone(),
        _ => template::pasted(&template::unknown(), text, 0..text.len()),
    }
}

fn shortened(value: Template) -> Template {
    if template::weight(&value) > PASTED_BYTES { derived(&[value]) } else { value }
}

/// An unknown value with the worst origin among these.
fn derived(values: &[Template]) -> Template {
    match values.iter().filter_map(|value| worst(value)).min() {
        Some((origin, label)) => hole(Some(origin), label, NOWHERE),
        None => template::unknown(),
    }
}

fn worst(value: &[Part]) -> Option<(Origin, &str)> {
    value
        .iter()
        .filter_map(
            |part| if let Part::Hole { origin, label, .. } = part { Some(((*origin)?, label.as_str())) } else { None },
        )
        .min()
}
