//! The shell's semantics: words, commands and programs.
//!
//! A command gives its status as a `Value::Bool` or a `Value::Check`, which can prove something about other values.

mod arithmetic;
mod assignments;
mod builtins;
mod commands;
mod conditions;
mod dispatch;
mod expansion;
mod folders;
mod format;
mod functions;
mod inline;
mod input;
mod operands;
mod options;
mod parameters;
mod pattern;
mod programs;
mod redirects;
mod variables;

#[cfg(test)]
mod tests;

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use self::dispatch::Choice;
use self::functions::{Frame, Functions};
use self::redirects::{Descriptors, Pipe};
use self::variables::{ARGUMENTS, Layer, LayerKind};
use crate::base::{Language, Origin, Span, builtin_data};
use crate::eval::interpreter::flow::Landing;
use crate::eval::interpreter::variables::Binding;
use crate::eval::machine::Machine;
use crate::eval::semantics::{Semantics, Traits};
use crate::eval::state::Site;
use crate::eval::values::{Check, Fact, FileId, Hole, Id, Text, Value};
use crate::syntax::ir::shell::Node;
use crate::syntax::ir::{Block, Expr, ExprKind, Function, Name};

const STEPS_OF_LONG_SCRIPT: usize = 50_000;

pub struct Bash;

impl Semantics for Bash {
    fn traits(&self) -> &'static Traits {
        &Traits {
            has_block_scopes: false,
            has_dynamic_scope: false,
            gives_status: true,
            switch_breaks: false,
            self_is_parameter: false,
            keys_are_attributes: false,
            empty_is_false: false,
            null_is_missing: true,
            compares_loosely: true,
            shares_initial_values: false,
            top_level_is_public: false,
            has_exports: false,
            updates_in_place: false,
        }
    }

    fn end_program(&self, machine: &mut Machine<'_>) {
        machine.finish_shell_script();
    }

    fn run_expression_statement(&self, machine: &mut Machine<'_>, command: &Expr) -> Value {
        machine.run_shell_statement(command)
    }

    fn run_function_statement(&self, machine: &mut Machine<'_>, function: &Arc<Function>) {
        machine.define_shell_function(function);
    }

    fn bind_name(&self, machine: &mut Machine<'_>, name: &Name, _: Span, value: Value, _: Binding) {
        machine.set_shell_variable(name, value);
    }
}

/// `rules/data/shell.yaml`.
#[derive(Deserialize)]
struct Conventions {
    path: Vec<String>,
    always_set: FxHashSet<Name>,
    program_endings: Vec<String>,
    program_variables: FxHashMap<String, String>,
    option_endings: Vec<String>,
    make_no_folders: FxHashSet<String>,
}

static CONVENTIONS: LazyLock<Conventions> = LazyLock::new(|| builtin_data!("shell"));

/// One shell or subshell. What depends on the path through the script is in its variables.
#[derive(Clone, Default)]
pub struct Shell {
    layer: Layer,
    script: Rc<Script>,
    descriptors: Descriptors,
    /// Process substitutions that wait for what the current command writes to them.
    pipes: Vec<Pipe>,
    frame: Option<Rc<Frame>>,
    /// The aliases being expanded.
    aliases: Vec<Name>,
    /// What the `case` arms in progress have matched.
    choices: Vec<Choice>,
    /// What the last command proved, for `$?`.
    last_status: Value,
    /// The last command is known to have failed, because `||` has just followed it.
    has_failed: bool,
    /// `$_`.
    last_word: Value,
    /// The status of the last substitution, which is that of an assignment.
    substitution_status: Value,
    /// Input that `read` takes line by line, and that the commands in its loop leave alone.
    read_input: Value,
    /// How many programs run this one, as `sudo` and `env` do.
    wrappers: usize,
    /// The scanned file's own shell, whose end nothing waits for.
    is_outermost: bool,
    /// The file that this shell was started on.
    started: Option<FileId>,
    /// A trap or a function that nothing calls: it runs at a time that is not known.
    is_deferred: bool,
}

/// What a shell and its subshells have in common.
#[derive(Default)]
struct Script {
    functions: RefCell<Functions>,
    traps: RefCell<Vec<Trap>>,
    /// For a hole such as `$?` or `$#`, what holds when it is 0, 1 and so on. The last stands for all the rest.
    meanings: RefCell<FxHashMap<Id, Vec<Vec<Fact>>>>,
    /// It has sourced a file that could not be read.
    has_unknown_functions: std::cell::Cell<bool>,
    assigned_names: OnceCell<FxHashSet<Name>>,
}

/// Text that runs at some later time.
struct Trap {
    code: Text,
    layer: Layer,
    site: Site,
}

impl Machine<'_> {
    /// Sets up a new shell in the current scope and process. `options` are names for `set -o`.
    pub fn start_shell(&mut self, options: &[&str]) {
        let unit = self.scope().unit().clone();
        let inherited = std::mem::take(&mut self.process.shell);
        self.process.shell = Shell {
            descriptors: inherited.descriptors,
            is_outermost: unit.file_id() == Some(FileId::SCANNED),
            started: unit.file_id(),
            ..Shell::default()
        };
        let arguments = self.program_arguments();
        self.set_special(ARGUMENTS, arguments);
        options.iter().for_each(|option| self.set_option(option, true));
        if let Some(line) = unit.source.lines().next().filter(|line| line.starts_with("#!")) {
            let words = line.split_whitespace().skip_while(|word| !word.ends_with("sh")).skip(1);
            self.set_options(&words.map(Value::text).collect::<Vec<_>>());
        }
    }

    /// The script's top level has ended: traps run, and functions that nothing called are judged.
    pub fn finish_shell_script(&mut self) {
        let script = self.process.shell.script.clone();
        if script.traps.borrow().is_empty() && script.functions.borrow().are_all_called() {
            return;
        }
        let was_dead = std::mem::take(&mut self.flow.dead);
        self.process.shell.is_deferred = true;
        self.unpin_variables();
        self.run_traps();
        self.judge_uncalled_functions();
        self.flow.dead = was_dead;
    }

    pub fn eval_shell(&mut self, node: &Node, span: Span) -> Value {
        self.move_to(span);
        self.process.shell.has_failed &= matches!(node, Node::Command(_) | Node::Group { .. });
        let status = match node {
            Node::Words(words) => return self.loop_items(words, span),
            Node::Text(word) => {
                let subject = self.expand_text(word);
                self.trace(span, [&subject]);
                return subject;
            }
            Node::Command(command) => self.run_command(command, span),
            Node::Pipeline(stages) => self.run_pipeline(stages),
            Node::Group { body, redirects, subshell } => {
                let site = redirects.last().map_or(span, |last| last.span);
                self.with_redirects(redirects, site, |machine| match subshell {
                    true => machine.in_subshell(|machine| machine.run_list(body)),
                    false => machine.run_list(body),
                })
            }
            Node::Background(job) => {
                self.in_subshell(|machine| machine.eval(job));
                Value::Bool(true)
            }
            Node::Test { operator, operands } => self.run_test(operator, operands, span).into(),
            Node::Arithmetic(word) => {
                let expression = self.expand_text(word);
                self.test_arithmetic(&expression).into()
            }
        };
        self.process.shell.last_status = status.clone();
        self.note_failure(false);
        status
    }

    /// Says whether the next command runs only because the last one failed.
    pub fn note_failure(&mut self, has_failed: bool) {
        self.process.shell.has_failed = has_failed;
    }

    /// A command as a statement, or as the last operand of `&&` or `||`: where `set -e` acts.
    pub fn run_shell_statement(&mut self, command: &Expr) -> Value {
        let status = self.eval(command);
        self.process.shell.last_status = status.clone();
        let ExprKind::Shell(node) = &command.kind else { return status };
        let is_exempt = matches!(**node, Node::Group { subshell: false, .. }) || self.flow.condition_depth > 0;
        if is_exempt || self.flow.dead || !self.has_option("errexit") {
            return status;
        }
        let check = self.status_check(&status);
        // A comparison that folds to false is too weak a reason to leave the rest of the script unread.
        let ends = check.truth == Some(false) && !is_comparison(node);
        if ends || (check.truth.is_none() && !check.if_true.is_empty()) {
            self.branch(&check, |_| Value::Null, |machine| machine.exit(Value::Bool(false)));
        }
        Value::Bool(true)
    }

    /// Whether the script has taken so many steps that its loops get fewer rounds.
    pub fn is_long_script(&self) -> bool {
        self.language() == Language::Bash && self.budget.spent() > STEPS_OF_LONG_SCRIPT
    }

    fn exit(&mut self, status: Value) -> Value {
        if self.process.shell.is_outermost {
            self.flow.dead = true;
        } else {
            self.jump(&Landing::Exit, status);
        }
        Value::Unset
    }

    fn run_list(&mut self, body: &Block) -> Value {
        let status = self.run_block(body);
        self.status_check(&status).into()
    }

    pub fn status_check(&self, status: &Value) -> Check {
        let each = status.alternatives().iter().map(|one| Check::of_boolean(one).unwrap_or_default());
        each.reduce(|a, b| a.either(&b)).unwrap_or_default()
    }

    /// Runs something whose changes to variables, and whose `exit`, stay inside it.
    fn in_subshell(&mut self, run: impl FnOnce(&mut Self) -> Value) -> Value {
        if self.flow.dead {
            return Value::Unset;
        }
        let conditions = self.flow.condition_depth;
        self.in_layer(LayerKind::Subshell, |machine| {
            machine.in_child(|machine| {
                machine.flow.condition_depth = conditions;
                machine.process.shell.is_outermost = false;
                let inherited = machine.special(&inline::trap_key("EXIT"));
                let status = machine.catching(Landing::Exit, run);
                machine.run_trap("EXIT", &inherited);
                status
            })
        })
    }

    /// Runs `$( )` and gives all that it printed.
    fn substitute(&mut self, body: &Block) -> Value {
        let site = self.site();
        let (status, output) = self.capture(|machine| {
            machine.in_subshell(|machine| {
                if machine.has_option("errexit") && !machine.has_option("inherit_errexit") {
                    machine.set_option("errexit", false);
                }
                match commands::file_to_print(body) {
                    Some(path) => {
                        let path = machine.expand_text(path);
                        let content = machine.read_file(&path);
                        machine.print(&content);
                        Value::from(None)
                    }
                    None => machine.run_list(body),
                }
            })
        });
        self.cursor.return_to(site);
        self.process.shell.substitution_status = status;
        output
    }

    fn run_pipeline(&mut self, stages: &[Expr]) -> Value {
        let first_effect = self.record.effects().len();
        let status = self.run_stages(stages);
        // Through a named pipe, an earlier stage reads what a later one writes.
        if self.feeds_itself(first_effect) { self.run_stages(stages) } else { status }
    }

    fn run_stages(&mut self, stages: &[Expr]) -> Value {
        let (mut input, mut proved, mut status) = (self.process.stdin.clone(), Vec::new(), Check::default());
        for (index, stage) in stages.iter().enumerate() {
            let stdin = input.take();
            let run = |machine: &mut Self| {
                machine.in_subshell(|machine| {
                    machine.process.stdin = stdin;
                    machine.eval(stage)
                })
            };
            if index + 1 == stages.len() {
                let last = run(self);
                status = self.status_check(&last);
            } else {
                let (earlier, output) = self.capture(run);
                proved.extend(self.status_check(&earlier).if_true);
                input = Some(output);
            }
        }
        if self.has_option("pipefail") {
            status = Check::proving([proved, status.if_true].concat());
        }
        status.into()
    }

    fn feeds_itself(&self, first_effect: usize) -> bool {
        let effects = &self.record.effects()[first_effect..];
        let Some(write) = effects.last().filter(|last| last.kind == "file.write") else { return false };
        let is_untrusted = |data: &Value| data.any_hole(|hole| hole.has(Origin::Untrusted));
        let paths_read =
            effects.iter().filter(|effect| effect.kind == "file.read").filter_map(|read| read.argument("path"));
        write.argument("data").is_some_and(is_untrusted)
            && write.argument("path").is_some_and(|written| paths_read.into_iter().any(|path| path.same(written)))
    }

    /// What `set -x` prints, as far as that can matter.
    fn trace<'v>(&mut self, span: Span, values: impl IntoIterator<Item = &'v Value>) {
        let is_secret = |hole: &Hole| hole.taints().iter().any(|taint| taint.origin.is_secret());
        let secrets: Vec<Value> = values.into_iter().filter(|value| value.any_hole(is_secret)).cloned().collect();
        if !secrets.is_empty()
            && !self.flow.dead
            && self.has_option("xtrace")
            && self.process.shell.descriptors.shows_errors()
        {
            self.move_to(span);
            self.record_effect(
                "log.write",
                vec![("data".into(), Value::list(secrets)), ("traced".into(), Value::Bool(true))],
            );
        }
    }
}

fn is_comparison(node: &Node) -> bool {
    match node {
        Node::Command(command) => {
            commands::name_of(command).is_none_or(|name| matches!(name.as_str(), "[" | "test" | "let"))
        }
        _ => !matches!(node, Node::Group { .. }),
    }
}

/// The hole that is all of the value.
fn sole_hole(value: &Value) -> Option<&Hole> {
    match value {
        Value::Unknown(hole) => Some(hole),
        Value::Text(text) if text.pieces().len() == 1 => text.holes().next(),
        _ => None,
    }
}

/// The value as one text. Alternatives become one hole.
fn one_text(value: &Value) -> Text {
    let mut texts = value.texts();
    if texts.len() > 1 { value.summary().into() } else { texts.pop().unwrap_or_default() }
}

/// `$?` where it cannot be 0.
fn failing_status() -> Hole {
    Hole::new(Id::of("failing status"), Vec::new())
}

fn empty() -> Value {
    Text::default().into()
}

fn number_text(number: Option<i64>) -> Value {
    number.map_or_else(Value::harmless, |number| Value::text(&smol_str::format_smolstr!("{number}")))
}
