//! CI services and task runners whose jobs and steps are described as data.

mod description;
mod references;

use regex::Regex;

use super::interpreter;
use super::{Action, Found, Step, Template, commands, template};
use crate::base::{Span, wildcard};
use crate::syntax::document::{self, Node, Selected, Text};
use description::{PIPELINES, Paths, Pipeline, Script};

/// A node, after all those that it stands in. Settings are looked up from the last to the first.
type Trail<'a> = Vec<&'a Node>;

/// `name` is that of the description, and of the host's variables.
pub fn extract(name: &str, root: &Node, source: &str, found: &mut Found) {
    if let Some(text) = root.text() {
        return extract(name, &document::ini(text), source, found);
    }
    let pipeline = &PIPELINES[name];
    let marks = pipeline.marks.as_ref().map(|marks| Regex::new(marks).expect("a built-in pattern is valid"));
    let predefined = template::mentioned_variables(name, source);
    let mut reader = Reader { name, pipeline, marks, found, steps: Vec::new(), lines: Vec::new(), job_depth: 0 };
    for job in below(&[root], &pipeline.jobs) {
        if reader.found.is_exhausted() {
            return;
        }
        reader.steps.extend(predefined.iter().cloned().map(template::set_env));
        reader.job(&job);
    }
}

fn below<'a>(trail: &[&'a Node], paths: &[impl AsRef<str>]) -> Vec<Trail<'a>> {
    let Some((node, above)) = trail.split_last() else { return Vec::new() };
    let at = |path: &str| -> Vec<Trail<'a>> {
        // The keys of a table of tasks are names, and not settings.
        let trail = |mut found: Selected<'a>| {
            if path.ends_with(".*") && found.parents.len() > 1 {
                found.parents.pop();
            }
            [above, &found.parents, &[found.node]].concat()
        };
        node.select(path).into_iter().map(trail).collect()
    };
    paths.iter().flat_map(|path| at(path.as_ref())).collect()
}

fn nearest<'a>(trail: &[&'a Node], paths: &[impl AsRef<str>]) -> Option<&'a Text> {
    let at = |node: &'a Node, path: &str| path.split('.').try_fold(node, Node::get)?.text();
    trail.iter().rev().find_map(|node| paths.iter().find_map(|path| at(node, path.as_ref())))
}

/// Names with their values, from a map or from a list of maps that have a `name`.
fn definitions(table: &Node) -> impl DoubleEndedIterator<Item = (&str, &Node)> {
    let listed = table.items().iter().filter_map(|item| Some((item.get_str("name")?, item)));
    table.entries().iter().map(|entry| (entry.key.as_str(), &entry.value)).chain(listed)
}

fn value_of(definition: &Node) -> Option<&Text> {
    ["value", "default", "var"].iter().find_map(|key| definition.get(key)).unwrap_or(definition).text()
}

fn any_matches(patterns: &[impl AsRef<str>], text: &str) -> bool {
    patterns.iter().any(|pattern| wildcard::matches(pattern.as_ref(), text))
}

struct Reader<'r> {
    name: &'r str,
    pipeline: &'static Pipeline,
    marks: Option<Regex>,
    found: &'r mut Found,
    steps: Vec<Step>,
    /// Of a job that has one shell.
    lines: Template,
    job_depth: usize,
}

impl Reader<'_> {
    fn job(&mut self, job: &[&Node]) {
        self.job_depth = job.len();
        let variables = self.variables(job, 0);
        self.steps.extend(variables.into_iter().map(template::set_env));
        for path in &self.pipeline.steps {
            let mut steps = below(job, &[path]);
            if steps.is_empty() && self.pipeline.inherits {
                steps = below(&job[..1], &[path]);
            }
            if let Some(first) = steps.first().and_then(|trail| trail.last()).filter(|_| self.pipeline.one_shell) {
                let options = if any_matches(&self.pipeline.goes_on, path) { "set +e\n" } else { "set -e\n" };
                self.lines.extend(template::constant(options, Span { end: first.span.start, ..first.span }));
            }
            steps.iter().for_each(|steps| self.read_steps(steps));
        }
        if let Some(job) = job.last().filter(|_| !self.lines.is_empty()) {
            self.steps.push(Step::new(Action::shell(std::mem::take(&mut self.lines)), job.span));
        }
        self.found.job(std::mem::take(&mut self.steps));
    }

    /// One step, or a list of them.
    fn read_steps(&mut self, trail: &[&Node]) {
        let Some(node) = trail.last() else { return };
        let steps = if node.is_list() { below(trail, &["*"]) } else { vec![trail.to_vec()] };
        for step in steps {
            let mut taken: Vec<&Paths> = Vec::new();
            for script in &self.pipeline.scripts {
                let holds = |(path, patterns): (_, &Vec<_>)| {
                    nearest(&step, &[path]).is_some_and(|value| any_matches(patterns, &value.to_lowercase()))
                };
                if !taken.contains(&&script.at) && script.when.iter().all(holds) {
                    taken.push(&script.at);
                    below(&step, &script.at).iter().for_each(|trail| self.script(script, trail));
                }
            }
            below(&step, &self.pipeline.nested).iter().for_each(|nested| self.read_steps(nested));
        }
    }

    fn script(&mut self, script: &Script, trail: &[&Node]) {
        let Some(node) = trail.last().filter(|_| !self.found.is_exhausted()) else { return };
        let text = node.text().map(|text| {
            let marks = self.marks.as_ref().and_then(|marks| marks.find(text));
            text.slice(marks.map_or(0, |marks| marks.end())..text.len())
        });
        let actions = match text {
            Some(text) if !script.words || commands::has_shell_operators(&text) => self.in_shell(script, &text, trail),
            text => {
                let words =
                    text.as_ref().map_or_else(|| template::texts(node).cloned().collect(), template::split_words);
                commands::exec(words.iter().map(|word| self.value(word, trail)).collect()).into_iter().collect()
            }
        };
        for action in actions {
            let mut step = Step::new(action, node.span);
            step.env =
                self.variables(trail, self.job_depth).into_iter().map(|(name, value, _)| (name, value)).collect();
            step.folder = nearest(trail, &self.pipeline.folder).map(|folder| self.value(folder, trail));
            self.steps.push(step);
        }
    }

    fn in_shell(&mut self, script: &Script, text: &Text, trail: &[&Node]) -> Vec<Action> {
        let shell = nearest(trail, &self.pipeline.shell).map_or(script.shell.as_str(), Text::as_str);
        let interpreter = interpreter::of_host_shell(shell.split_whitespace());
        let (span, mut actions) = (text.span(), Vec::new());
        for code in self.variants(text, trail) {
            match interpreter {
                _ if self.pipeline.one_shell => self.lines.extend(template::wrapped("", code, "\n", span)),
                Some(interpreter) if script.captured => actions.push(interpreter.run(template::captured(code, span))),
                _ => actions.push(interpreter::run_in(interpreter, code)),
            }
        }
        actions
    }

    /// Those that the nodes from `depth` on set.
    fn variables(&mut self, trail: &[&Node], depth: usize) -> Vec<(smol_str::SmolStr, Template, Span)> {
        let mut variables = Vec::new();
        for table in trail.iter().skip(depth).flat_map(|node| self.pipeline.env.iter().flat_map(|key| node.all(key))) {
            for (name, text) in definitions(table).filter_map(|(name, node)| Some((name, value_of(node)?))) {
                let value = self.value(text, trail);
                if !self.found.spend_on_variable(&value, text.span()) {
                    return variables;
                }
                variables.push((name.into(), value, text.span()));
            }
        }
        variables
    }
}
