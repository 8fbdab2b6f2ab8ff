//! Finds what a command names: an alias, a function, a cmdlet or a program.

use super::binding::{Given, Signature};
use super::cmdlets::command_api;
use super::variables::{ALIASES, FUNCTIONS};
use crate::base::Language;
use crate::eval::machine::Machine;
use crate::eval::values::{Arguments, Value};
use crate::rules::LibraryModel;
use crate::syntax::extract::language_of_program;
use crate::syntax::ir::powershell::{Argument, Command};

/// How many aliases may stand for one another in a row.
const MAX_ALIASES: usize = 8;

impl Machine<'_> {
    /// Gives the command's output.
    pub(super) fn run_stage(&mut self, command: &Command, input: Option<Value>) -> Value {
        let (name, mut given) = (self.eval(&command.name), Given { input, ..Given::default() });
        for argument in &command.arguments {
            let argument = match argument {
                Argument::Value(value) => Argument::Value(self.eval(value)),
                Argument::Parameter(name, value) => {
                    Argument::Parameter(name.clone(), value.as_ref().map(|it| self.eval(it)))
                }
                Argument::Splat(value) => {
                    let value = self.eval(value);
                    self.splat(&value, &mut given);
                    continue;
                }
            };
            given.arguments.push(argument);
        }
        self.move_to(command.span);
        let run = |machine: &mut Self| {
            let result = machine.run_named(&name.present(), &given, command.is_dotted, MAX_ALIASES);
            machine.emit(&result);
        };
        let (_, output) = self.collect(run);
        for pair in given.arguments.windows(2) {
            if let [Argument::Parameter(parameter, None), Argument::Value(name)] = pair
                && ["OutVariable", "ov"].iter().any(|it| it.eq_ignore_ascii_case(parameter))
            {
                self.set_drive_item("$", &name.render(), output.clone());
            }
        }
        output
    }

    fn run_named(&mut self, name: &Value, given: &Given, is_dotted: bool, aliases: usize) -> Value {
        let site = self.site();
        self.for_alternatives(name, |machine, name| {
            machine.cursor.return_to(site);
            let Some(text) = name.as_known() else {
                return match name {
                    Value::Function(_) => machine.call_script_block(name, given, is_dotted),
                    _ => machine.run_application(name, given, is_dotted),
                };
            };
            let defined = match machine.drive_item(ALIASES, &text) {
                Value::Null => machine.drive_item(FUNCTIONS, &text),
                alias => alias,
            };
            machine.for_alternatives(&defined, |machine, defined| match defined.is_absent() || aliases == 0 {
                true => machine.run_installed(name, &text, given, is_dotted),
                false => machine.run_named(defined, given, is_dotted, aliases - 1),
            })
        })
    }

    /// A command that the script does not define.
    fn run_installed(&mut self, name: &Value, text: &str, given: &Given, is_dotted: bool) -> Value {
        // `Module\Verb-Noun` names a cmdlet too.
        let cmdlet = text.split_once('\\').map_or(text, |(_, cmdlet)| cmdlet);
        let is_verb_and_noun = cmdlet.contains('-') && cmdlet.chars().all(|c| c.is_alphanumeric() || c == '-');
        let cmdlet = if is_verb_and_noun { cmdlet } else { text };
        let is_program =
            self.world.rules.models().programs().find(text).is_some() && !text.starts_with(char::is_uppercase);
        if let Some(model) = self.library().call(cmdlet).filter(|_| !cmdlet.contains('.')) {
            let bound = Signature::of_model(model).bind(given);
            // `rm` and `curl` are aliases on some systems and programs on others. Their arguments tell which is meant.
            if is_verb_and_noun || !is_program || bound.fits && !has_unix_options(given) {
                return self.run_cmdlet(model, bound.arguments, given);
            }
        }
        let has_block = given.arguments.iter().any(|it| matches!(it, Argument::Value(Value::Function(_))));
        if !is_program && (is_verb_and_noun || has_block && !text.contains('.') && language_of_program(text).is_none())
        {
            let arguments = Signature::of_model(&LibraryModel::default()).bind(given).arguments;
            return self.call_api(&command_api(cmdlet, given), arguments, None);
        }
        self.run_application(name, given, is_dotted)
    }

    /// A script or a program.
    fn run_application(&mut self, name: &Value, given: &Given, is_dotted: bool) -> Value {
        if let Some(output) = self.run_script_file(name, given, is_dotted) {
            return output;
        }
        // Another PowerShell runs a script block, with what follows `-args` as data.
        let mut values =
            given.arguments.iter().filter_map(|it| if let Argument::Value(value) = it { Some(value) } else { None });
        if language_of_program(&name.render()) == Some(Language::PowerShell)
            && let Some(block) = values.find(|value| matches!(value, Value::Function(_)))
        {
            let mut passed = Given::default();
            values.for_each(|value| self.splat(value, &mut passed));
            return self.in_child(|machine| machine.call_script_block(block, &passed, false));
        }
        let mut given = given.clone();
        given.arguments.insert(0, Argument::Value(name.clone()));
        let argv = self.command_words(&given);
        let stdin = given.input.map_or(Value::Null, |input| self.as_lines(&input));
        self.printed_by(|machine| {
            let status = machine.perform("process.run", vec![("argv".into(), argv), ("stdin".into(), stdin)]);
            machine.note_exit(&status);
            status
        })
    }

    pub(super) fn printed_by(&mut self, run: impl FnOnce(&mut Self) -> Value) -> Value {
        let (_, printed) = self.capture(run);
        printed.map_text(|text| match text.is_empty() {
            true => self.unresolved().into(),
            false => self.text_method(text, "trimEnd", &Arguments::default()).unwrap_or_default(),
        })
    }
}

fn has_unix_options(given: &Given) -> bool {
    let lengths = given.arguments.iter().filter_map(|argument| match argument {
        Argument::Parameter(name, _) => Some(name.len()),
        Argument::Value(value) => value.render().starts_with("--").then_some(1),
        Argument::Splat(_) => None,
    });
    lengths.max() == Some(1)
}
