//! GitLab CI.

use rustc_hash::FxHashMap;

use super::interpreter::Interpreter;
use super::template::{self, enclosed};
use super::{Found, Step, Template};
use crate::base::{Origin, Span};
use crate::syntax::document::{Document, Node, Text};

/// GitLab's own limit on nested `extends` and `!reference`.
const INHERITANCE_DEPTH: usize = 11;
const RESERVED_KEYS: [&str; 6] = ["default", "include", "spec", "stages", "variables", "workflow"];
const RUNNER_SHELL: Interpreter = Interpreter::shell_with(&["errexit", "pipefail"]);

pub fn extract(document: &Document, source: &str, found: &mut Found) {
    let predefined = template::mentioned_variables("gitlab", source);
    for root in &document.roots {
        let by_name = root.entries().iter().map(|entry| (entry.key.as_str(), &entry.value)).collect();
        let pipeline = Pipeline { document, root, by_name };
        let jobs = root.entries().iter().filter(|entry| !RESERVED_KEYS.contains(&entry.key.as_str()));
        // The defaults are judged alone too, since the jobs that use them may be in other files.
        for job in jobs.map(|entry| &entry.value).filter(|job| job.is_map()).chain(root.all("default")).chain([root]) {
            if found.is_exhausted() {
                return;
            }
            let mut steps: Vec<Step> = predefined.iter().cloned().map(template::set_env).collect();
            pipeline.job(job, &mut steps, found);
            found.job(steps);
        }
    }
}

struct Pipeline<'a> {
    document: &'a Document,
    root: &'a Node,
    by_name: FxHashMap<&'a str, &'a Node>,
}

impl<'a> Pipeline<'a> {
    fn job(&self, job: &'a Node, steps: &mut Vec<Step>, found: &mut Found) {
        let mut layers = Vec::new();
        self.inherit(job, 0, &mut layers);
        layers.extend(self.root.get("default").into_iter().chain([self.root]));

        let mut values: FxHashMap<&str, Template> = FxHashMap::default();
        for entry in layers.iter().rev().flat_map(|layer| layer.all("variables")).flat_map(Node::entries) {
            let Some(text) = entry.value.get("value").unwrap_or(&entry.value).text() else { continue };
            let lookup = |name: &str| match values.get(name) {
                Some(value) => found.spend_on_text(value, entry.span()).then(|| value.clone()),
                None => template::host_variable("gitlab", name, entry.span()),
            };
            let value =
                if text.contains("$[[") { self.paste_inputs(text) } else { template::expand_variables(text, lookup) };
            if !found.spend_on_variable(&value, entry.span()) {
                return;
            }
            steps.push(template::set_env((entry.key.clone(), value.clone(), entry.span())));
            values.insert(&entry.key, value);
        }

        let section = |key: &str| -> Vec<&'a Node> {
            let layer = layers.iter().find(|layer| layer.get(key).is_some());
            layer.into_iter().flat_map(|layer| layer.all(key)).collect()
        };
        let at = |path: &str| job.select(path).into_iter().map(|found| found.node).collect();
        let main = [section("before_script"), section("script")].concat();
        for scripts in [at("hooks.pre_get_sources_script"), main, at("run.*.script"), section("after_script")] {
            let mut code = Template::new();
            scripts.iter().for_each(|script| self.lines(script, 0, &mut code, found));
            if let Some(script) = scripts.last().filter(|_| !code.is_empty()) {
                steps.push(Step::new(RUNNER_SHELL.run(code), script.span));
            }
        }
    }

    /// The job and what it extends, nearest first.
    fn inherit(&self, job: &'a Node, depth: usize, layers: &mut Vec<&'a Node>) {
        if depth > INHERITANCE_DEPTH || layers.iter().any(|layer| std::ptr::eq(*layer, job)) {
            return;
        }
        layers.push(job);
        for name in job.get("extends").map_or(&[][..], Node::one_or_many).iter().rev().filter_map(Node::as_str) {
            self.by_name.get(name).into_iter().for_each(|parent| self.inherit(parent, depth + 1, layers));
        }
    }

    /// A job's lines all go to one shell.
    fn lines(&self, script: &'a Node, depth: usize, code: &mut Template, found: &mut Found) {
        if depth > INHERITANCE_DEPTH || !found.spend_on_text(&template::constant("", script.span), script.span) {
            return;
        }
        if script.tag.as_deref() == Some("reference") {
            let mut keys = script.items().iter().filter_map(Node::as_str);
            let job = keys.next().and_then(|name| self.by_name.get(name).copied());
            if let Some(target) = job.and_then(|job| keys.try_fold(job, Node::get)) {
                self.lines(target, depth + 1, code, found);
            }
        } else if let Some(line) = script.text() {
            let line = template::wrapped("", self.paste_inputs(line), "\n", line.span());
            if found.spend_on_text(&line, script.span) {
                code.extend(line);
            }
        } else {
            script.items().iter().for_each(|item| self.lines(item, depth + 1, code, found));
        }
    }

    fn paste_inputs(&self, text: &Text) -> Template {
        template::interpolate(text, &['$'], |rest| {
            let (inner, length) = enclosed(rest, "$[[", "]]")?;
            let name = inner.split('|').next().unwrap_or(inner).trim().trim_start_matches("inputs.");
            let spec = self.document.roots.first().and_then(|header| header.get("spec")?.get("inputs")?.get(name));
            let is_limited = spec.is_some_and(|spec| {
                matches!(spec.get_str("type"), Some("boolean" | "number"))
                    || spec.get("options").or(spec.get("regex")).is_some()
            });
            let origin = (!is_limited && !inner.contains("posix_escape")).then_some(Origin::Caller);
            Some((length, template::hole(origin, &format!("the input {name}"), Span::default())))
        })
    }
}
