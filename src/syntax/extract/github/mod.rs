//! GitHub workflows and composite actions.

mod context;
mod expression;
mod runner;

use super::interpreter::{self, Interpreter};
use super::{Action, Found, Step, Template, commands, template};
use crate::base::{Language, Span};
use crate::syntax::document::{Node, Text};
use context::Scope;

pub fn extract(root: &Node, source: &str, found: &mut Found) {
    let predefined = template::mentioned_variables("github", source);
    let mut outputs = Vec::new();
    for job in [root.select("jobs.*"), root.select("runs")].concat() {
        if found.is_exhausted() {
            return;
        }
        let mut reader = Reader {
            root,
            job: job.node,
            scope: Scope::new(root, job.node, outputs.clone()),
            found,
            steps: Vec::new(),
        };
        reader.steps.extend(predefined.iter().cloned().map(template::set_env));
        reader.read();
        outputs.extend(reader.scope.job_outputs(job.name()));
        outputs.truncate(crate::base::limits::FINDINGS_PER_FILE);
        let steps = reader.steps;
        found.job(steps);
    }
}

struct Reader<'a, 'f> {
    root: &'a Node,
    job: &'a Node,
    scope: Scope<'a>,
    found: &'f mut Found,
    steps: Vec<Step>,
}

impl<'a> Reader<'a, '_> {
    fn read(&mut self) {
        for owner in [self.root, self.job] {
            let variables = self.define_variables(owner);
            self.steps.extend(variables.into_iter().map(|(name, value)| template::set_env((name, value, owner.span))));
        }
        for step in self.job.all("steps").flat_map(Node::items) {
            let outer = self.scope.variable_count();
            let env = self.define_variables(step);
            let folder = self.setting(step, "working-directory").map(|folder| self.scope.one_value(folder));
            for (action, span) in self.actions(step) {
                self.steps.push(Step { action, env: env.clone(), folder: folder.clone(), span });
            }
            self.scope.record_outputs(step);
            self.scope.forget_variables(outer);
        }
        // An action that runs in a container names its program here.
        if let Some(entrypoint) = self.job.get("entrypoint").and_then(Node::text) {
            let words = [entrypoint].into_iter().chain(self.job.all("args").flat_map(template::texts));
            let action = commands::exec(words.map(|word| self.scope.one_value(word)).collect());
            self.steps.extend(action.map(|action| Step::new(action, entrypoint.span())));
        }
    }

    fn define_variables(&mut self, owner: &'a Node) -> Vec<(smol_str::SmolStr, Template)> {
        let mut defined = Vec::new();
        for entry in owner.all("env").flat_map(Node::entries) {
            let Some(text) = entry.value.text().filter(|_| !self.found.is_exhausted()) else { continue };
            let value = self.scope.define_variable(&entry.key, text);
            if self.found.spend_on_variable(&value, entry.span()) {
                defined.push((entry.key.clone(), value));
            }
        }
        defined
    }

    /// A step's own setting, or the job's or the workflow's default.
    fn setting(&self, step: &'a Node, key: &str) -> Option<&'a Text> {
        let default = |owner: &'a Node| owner.get("defaults")?.get("run")?.get(key);
        step.get(key).or_else(|| default(self.job)).or_else(|| default(self.root))?.text()
    }

    fn actions(&mut self, step: &'a Node) -> Vec<(Action, Span)> {
        let mut scripts: Vec<(&Node, Option<Interpreter>)> =
            step.all("run").flat_map(|run| self.shells(step, run).into_iter().map(move |shell| (run, shell))).collect();
        for (input, language) in step.all("uses").filter_map(Node::as_str).flat_map(context::code_inputs) {
            let inputs = step.all("with").flat_map(Node::entries).filter(|entry| entry.key.eq_ignore_ascii_case(input));
            scripts.extend(inputs.map(|entry| (&entry.value, Some(Interpreter { language, shell_options: &[] }))));
        }
        let mut actions = Vec::new();
        for (script, interpreter) in scripts {
            let Some(text) = script.text().filter(|_| !self.found.is_exhausted()) else { continue };
            for code in
                self.scope.values(text).into_iter().take_while(|code| self.found.spend_on_text(code, script.span))
            {
                // The runner starts a script so. Of all that the setting changes, only `Write-Error` is followed.
                let stops = interpreter.is_some_and(|it| it.language == Language::PowerShell)
                    && text.to_lowercase().contains("write-error");
                let code = if stops {
                    template::wrapped("$ErrorActionPreference = 'stop'\n", code, "", text.span())
                } else {
                    code
                };
                actions.push((interpreter::run_in(interpreter, code), script.span));
            }
        }
        actions
    }

    /// Each shell that may run the script. `None` for one that is not supported, such as `cmd`.
    fn shells(&self, step: &'a Node, script: &Node) -> Vec<Option<Interpreter>> {
        let Some(shell) = self.setting(step, "shell") else {
            let labels = self.job.select("runs-on.**");
            let labels = labels.iter().filter_map(|label| Some(self.scope.values(label.node.text()?)));
            let (condition, script) = (step.get_str("if").unwrap_or_default(), script.as_str().unwrap_or_default());
            return runner::default_shells(&labels.collect::<Vec<_>>(), condition, script)
                .into_iter()
                .map(Some)
                .collect();
        };
        let of_name = |shell: &Template| match template::known(shell).as_deref() {
            Some("bash") => Some(Interpreter::shell_with(&["errexit", "pipefail"])),
            Some("sh") | None => Some(runner::SH),
            Some(line) => interpreter::of_host_shell(line.split_whitespace()),
        };
        vec![self.scope.values(shell).iter().find_map(of_name)]
    }
}
