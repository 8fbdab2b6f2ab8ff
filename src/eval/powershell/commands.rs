//! Finds what a command names: an alias, a function, a cmdlet or a program.

use std::rc::Rc;

use super::binding::{Given, Signature};
use super::variables::{ALIASES, FUNCTIONS};
use crate::base::Span;
use crate::eval::interpreter::flow::Landing;
use crate::eval::machine::Machine;
use crate::eval::values::{Api, Arguments, List, Map, Value, settle};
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

    /// The commands that reach into the language have a model for their parameters alone.
    fn run_cmdlet(&mut self, model: &LibraryModel, arguments: Arguments, given: &Given) -> Value {
        let (first, second) = (arguments.at(0), arguments.at(1));
        let (name, known) = (model.call[0].as_str(), first.as_known().unwrap_or_default());
        let keyword = |name| arguments.keywords.get(name).cloned().unwrap_or(Value::Null);
        let input = given.input.clone().unwrap_or_else(|| keyword("InputObject"));
        match name {
            "ForEach-Object" => {
                let blocks = [keyword("Begin")].into_iter().chain(arguments.positional.items.iter().cloned());
                let blocks: Vec<Value> = blocks.chain([keyword("End")]).filter(|it| !it.is_absent()).collect();
                // Of several blocks, the first runs before the others.
                let each = usize::from(
                    blocks.len() > 1
                        && matches!(blocks[0], Value::Function(_))
                        && (blocks.len() > 2 || keyword("End").is_absent()),
                );
                for (index, block) in blocks.iter().enumerate() {
                    self.run_on_each(block, if index == each { &input } else { &Value::Bool(true) });
                }
            }
            "Where-Object" => {
                let kept = self.keep_where(&first, &input);
                return self.call_api(
                    &command_api(name, &Given { input: Some(kept), ..Given::default() }),
                    arguments,
                    None,
                );
            }
            // A new list is one object.
            "New-Object" => {
                return Value::list(vec![self.new_object(
                    &first,
                    &second,
                    &keyword("Property"),
                    &keyword("ComObject"),
                )]);
            }
            "Add-Member" => {
                // Without a kind of member, the name and the value come first.
                let (key, value) = if arguments.at(2).is_absent() && !first.is_absent() {
                    (first, second)
                } else {
                    (second, arguments.at(2))
                };
                self.for_alternatives(&input, |machine, object| {
                    machine.set_attribute(object, &key, value.clone());
                    Value::Null
                });
                return if keyword("PassThru").is_absent() { Value::Null } else { input };
            }
            "Tee-Object" if let Some(variable) = keyword("Variable").as_known() => {
                self.set_drive_item("$", &variable, input.clone());
                return input;
            }
            "Set-Alias" => self.set_drive_item(ALIASES, &known, second),
            "Set-Variable" => {
                let is_outer = keyword("Scope").as_known().is_some_and(|scope| !scope.eq_ignore_ascii_case("local"));
                self.set_drive_item(
                    if is_outer { "$script:" } else { "$" },
                    &known,
                    given.input.clone().unwrap_or(second),
                );
            }
            "Get-Variable" if !known.is_empty() => {
                let value = self.variable(&format!("${}", known.to_lowercase()).into(), Span::default());
                let entries = vec![("Value".into(), value.clone())];
                return if keyword("ValueOnly").is_absent() {
                    self.new_map(Map { entries, ..Default::default() })
                } else {
                    value
                };
            }
            "Import-Module" => {
                for module in self.flattened(&arguments.positional).values() {
                    self.run_script_file(module, &Given::default(), true);
                }
            }
            _ => return self.call_api(&command_api(name, given), arguments, None),
        }
        Value::Null
    }

    /// Runs a script block for each object, or takes the member that it names.
    pub(super) fn run_on_each(&mut self, block: &Value, objects: &Value) {
        let objects = self.any_objects_in(objects);
        self.catching(Landing::Break, |machine| {
            machine.for_each(&objects, |machine, item| {
                let result = machine.catching(Landing::Continue, |machine| machine.apply_to_item(block, item));
                machine.emit(&result);
            });
            Value::Null
        });
    }

    pub(super) fn keep_where(&mut self, test: &Value, objects: &Value) -> Value {
        let (objects, mut kept) = (self.any_objects_in(objects), List::default());
        self.for_each(&objects, |machine, item| {
            let outcome = machine.maybe(|machine| {
                machine.collect(|machine| machine.run_on_each(test, &Value::list(vec![item.clone()]))).1
            });
            let proved = machine.truth(&outcome).if_true;
            kept.rest = kept.rest.join(&settle(&item, &proved));
        });
        self.new_list(kept)
    }

    fn new_object(&mut self, class: &Value, given: &Value, fields: &Value, com_class: &Value) -> Value {
        let name = class.as_known().or(com_class.as_known()).unwrap_or_default().to_lowercase();
        let name = name.trim_start_matches('[').split(['[', ']']).next().unwrap_or_default();
        let name = format!("[{}]", &name[name.rfind('.').unwrap_or(0)..]);
        let class = self.keeping_site(|machine| machine.variable(&name.into(), Span::default()));
        let arguments = Arguments { positional: self.objects_in(given), ..Arguments::default() };
        let object = self.call(&class, arguments);
        for (name, value) in self.as_map(fields).entries {
            self.set_attribute(&object, &Value::text(&name), value);
        }
        object
    }

    /// A script or a program.
    fn run_application(&mut self, name: &Value, given: &Given, is_dotted: bool) -> Value {
        if let Some(output) = self.run_script_file(name, given, is_dotted) {
            return output;
        }
        let mut given = given.clone();
        given.arguments.insert(0, Argument::Value(name.clone()));
        // A program is given a script block as its text.
        for argument in &mut given.arguments {
            if let Argument::Value(block @ Value::Function(_)) = argument {
                *block = self.text_of_block(block);
            }
        }
        let argv = self.command_words(&given);
        let stdin = given.input.map_or(Value::Null, |input| self.as_lines(&input));
        self.printed_by(|machine| machine.perform("process.run", vec![("argv".into(), argv), ("stdin".into(), stdin)]))
    }

    pub(super) fn printed_by(&mut self, run: impl FnOnce(&mut Self) -> Value) -> Value {
        let (_, printed) = self.capture(run);
        printed.map_text(|text| match text.is_empty() {
            true => self.unresolved().into(),
            false => self.text_method(text, "trimEnd", &Arguments::default()).unwrap_or_default(),
        })
    }
}

/// To its model, what is piped to a command is `self`.
fn command_api(name: &str, given: &Given) -> Rc<Api> {
    let data = given.input.clone().unwrap_or_else(Value::harmless);
    Rc::new(Api { path: name.into(), data, receiver: given.input.clone(), ..Api::default() })
}

fn has_unix_options(given: &Given) -> bool {
    let lengths = given.arguments.iter().filter_map(|argument| match argument {
        Argument::Parameter(name, _) => Some(name.len()),
        Argument::Value(value) => value.render().starts_with("--").then_some(1),
        Argument::Splat(_) => None,
    });
    lengths.max() == Some(1)
}
