//! Compose files.

use super::commands::{exec, has_shell_operators};
use super::template::{self, split_words};
use super::{Action, Found, Step, Template};
use crate::syntax::document::{Node, Text};

pub fn extract(root: &Node, found: &mut Found) {
    for service in root.select("services.*") {
        let service = service.node;
        let mut steps = vec![super::dockerfile::enter_image(service.span)];
        let folder = service.get("working_dir").and_then(Node::text);
        steps.extend(folder.map(|folder| Step::new(Action::ChangeFolder(expand(folder)), folder.span())));
        let variables = service.all("environment").flat_map(|node| template::variables(node, expand));
        steps.extend(variables.map(|(name, value)| template::set_env((name, value, service.span))));

        let entrypoint = service.get("entrypoint");
        let prefix = entrypoint.map(words).unwrap_or_default();
        let takes_script = prefix.last().is_some_and(|last| last.starts_with('-') && last.ends_with('c'));
        let mut add =
            |action: Option<Action>, node: &Node| steps.extend(action.map(|action| Step::new(action, node.span)));
        service.all("entrypoint").for_each(|node| add(action(node), node));
        for command in service.all("command") {
            let mut arguments = words(command);
            if let Some(script) = command.text().filter(|_| takes_script && arguments.len() > 1) {
                arguments = vec![script.clone()];
            }
            if !prefix.is_empty() {
                add(exec(prefix.iter().chain(&arguments).map(expand).collect()), command);
            }
            // An entry point usually ends by starting its arguments.
            if !takes_script {
                add(action(command), command);
            }
        }
        for hook in ["post_start.*.command", "pre_stop.*.command", "develop.watch.*.exec.command"] {
            service.select(hook).iter().for_each(|command| add(action(command.node), command.node));
        }
        service.select("healthcheck.test").iter().for_each(|test| add(health_check(test.node), test.node));
        found.job(steps);
    }
}

fn words(node: &Node) -> Vec<Text> {
    node.text().map_or_else(|| template::texts(node).cloned().collect(), split_words)
}

/// Compose starts no shell for a string, but one with shell operators was written for a shell.
fn action(node: &Node) -> Option<Action> {
    match node.text() {
        Some(line) if has_shell_operators(line) => Some(Action::shell(expand(line))),
        _ => exec(words(node).iter().map(expand).collect()),
    }
}

fn health_check(test: &Node) -> Option<Action> {
    if let Some(line) = test.text() {
        return Some(Action::shell(expand(line)));
    }
    let mut words = template::texts(test);
    match words.next()?.as_str() {
        "CMD-SHELL" => {
            Some(Action::shell(words.flat_map(|word| template::wrapped("", expand(word), " ", word.span())).collect()))
        }
        "CMD" => exec(words.map(expand).collect()),
        _ => None,
    }
}

fn expand(text: &Text) -> Template {
    template::expand_variables(text, |_| None)
}
