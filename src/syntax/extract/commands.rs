//! Hosts whose commands sit at known paths: package scripts, editor tasks, and agents' hooks and servers.

use rustc_hash::FxHashSet;

use super::interpreter::{self, Interpreter};
use super::template::{self, constant, enclosed, literal, split_words};
use super::{Action, Found, Host, Step, Template};
use crate::base::Span;
use crate::syntax::document::{Document, Node, Selected, Text};

/// The keys under which a program's command may stand, for every system or for one.
const COMMAND_KEYS: [&str; 7] = ["command", "entry", "exec", "bash", "powershell", "linux", "osx"];

pub fn extract(host: &Host, document: &Document, source: &str, found: &mut Found) {
    let select = |paths: &[smol_str::SmolStr]| -> Vec<Selected> {
        paths.iter().flat_map(|path| document.select(path)).collect()
    };
    let reader = Reader { has_placeholders: host.variables.is_some() };
    let mut steps = Vec::new();
    let mut seen = FxHashSet::default();
    for command in select(&host.commands) {
        // People write comments as keys, since JSON has none.
        if seen.insert(command.span) && !command.name().starts_with(['/', '#', '_']) {
            let named = command.node.entries().iter().filter(|_| host.has_named_commands).map(|entry| &entry.value);
            steps.extend(named.chain([command.node]).filter_map(|command| reader.command(command)));
        }
    }
    for helper in select(&host.helpers).iter().filter_map(|helper| helper.node.text()) {
        // Git marks a command with `!` where it could also be a name.
        let code = reader.expand(&helper.part(helper.trim_start_matches('!')));
        steps.push(Step::new(Action::shell(template::captured(code, helper.span())), helper.span()));
    }
    for program in [select(&host.programs), host.hooks(document), host.servers(document)].concat() {
        reader.program(program.node, &mut steps);
    }
    if !steps.is_empty() {
        let variables = host.variables.iter().flat_map(|host| template::mentioned_variables(host, source));
        found.job(variables.map(template::set_env).chain(steps).collect());
    }
}

struct Reader {
    has_placeholders: bool,
}

impl Reader {
    fn command(&self, node: &Node) -> Option<Step> {
        let action = match node.text() {
            Some(line) => Action::shell(self.expand(line)),
            None => exec(template::texts(node).map(|word| self.expand(word)).collect())?,
        };
        Some(Step::new(action, node.span))
    }

    fn program(&self, node: &Node, steps: &mut Vec<Step>) {
        // With these, pre-commit's `entry` is a pattern or a message.
        if matches!(node.get_str("language"), Some("pygrep" | "fail")) {
            return;
        }
        let setting = |key: &str| node.get(key).or_else(|| node.get("options")?.get(key));
        let mut argument_lists: Vec<&[Node]> = node.all("args").map(Node::one_or_many).collect();
        if argument_lists.is_empty() {
            argument_lists.push(&[]);
        }
        for entry in node.entries().iter().filter(|entry| COMMAND_KEYS.contains(&entry.key.as_str())) {
            if entry.value.get("command").is_some() {
                self.program(&entry.value, steps);
                continue;
            }
            for arguments in &argument_lists {
                let Some(action) = self.action(node, &entry.key, &entry.value, arguments) else { continue };
                let span = arguments.iter().fold(entry.value.span, |span, argument| span.cover(argument.span));
                let mut step = Step::new(action, span);
                step.env =
                    setting("env").map(|env| template::variables(env, |text| self.expand(text))).unwrap_or_default();
                step.folder = setting("cwd").and_then(Node::text).map(|folder| self.expand(folder));
                steps.push(step);
            }
        }
    }

    fn action(&self, program: &Node, key: &str, command: &Node, arguments: &[Node]) -> Option<Action> {
        let arguments: Vec<&Text> = arguments.iter().filter_map(word).collect();
        if command.is_list() {
            return exec(
                command.items().iter().filter_map(word).chain(arguments).map(|word| self.expand(word)).collect(),
            );
        }
        let command = word(command)?;
        let shell = if key == "powershell" { Some(key) } else { program.get_str("shell") };
        let interpreter = interpreter::of_host_shell(shell.into_iter());
        if interpreter.is_none_or(|it| it == Interpreter::POWERSHELL) {
            return Some(interpreter::run_in(interpreter, self.expand(command)));
        }
        if key != "entry" && (arguments.is_empty() || program.get_str("type") == Some("shell")) {
            let quoted = arguments.iter().flat_map(|argument| self.shell_argument(argument));
            return Some(Action::shell(self.expand(command).into_iter().chain(quoted).collect()));
        }
        let words = if command.contains(' ') { split_words(command) } else { vec![command.clone()] };
        exec(words.iter().chain(arguments).map(|word| self.expand(word)).collect())
    }

    /// An editor puts quotes around an argument with spaces, unless it has some already.
    fn shell_argument(&self, argument: &Text) -> Template {
        let quote = match (argument.contains(' ') && !argument.starts_with(['"', '\'']), argument.contains('\'')) {
            (false, _) => "",
            (true, false) => "'",
            (true, true) => "\"",
        };
        template::wrapped(&format!(" {quote}"), self.expand(argument), quote, argument.span())
    }

    /// Fills in an editor's `${name}` and `${kind:name}`, and leaves the shell's own forms alone.
    fn expand(&self, text: &Text) -> Template {
        if !self.has_placeholders {
            return literal(text);
        }
        let nowhere = Span::default();
        template::interpolate(text, &['$'], |rest| {
            let (inner, length) = enclosed(rest, "${", "}")?;
            let (kind, name) = inner.split_once(':').unwrap_or((inner, ""));
            let value = match kind {
                "env" | "localEnv" | "containerEnv" => {
                    constant(&format!("${{{}}}", template::leading_name(name)), nowhere)
                }
                _ => template::host_variable("placeholders", kind, nowhere)
                    .map(|value| if template::known(&value).is_some() { value } else { template::unknown() })?,
            };
            Some((length, value))
        })
    }
}

/// A task's word may be a map that also says how to quote it.
fn word(node: &Node) -> Option<&Text> {
    node.get("value").unwrap_or(node).text()
}

/// Whether a line that no shell is to read was written for one.
pub fn has_shell_operators(line: &Text) -> bool {
    split_words(line).iter().any(|word| matches!(word.as_str(), "|" | "&&" | "||"))
}

pub fn exec(argv: Vec<Template>) -> Option<Action> {
    (!argv.is_empty()).then_some(Action::Exec { argv })
}
