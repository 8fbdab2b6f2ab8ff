//! Runs a cmdlet: by its model, or here if it works on variables or script blocks.

use std::rc::Rc;

use super::binding::Given;
use super::variables::ALIASES;
use crate::base::Span;
use crate::eval::interpreter::flow::Landing;
use crate::eval::machine::Machine;
use crate::eval::values::{Api, Arguments, List, Map, Value, settle};
use crate::rules::LibraryModel;

impl Machine<'_> {
    pub(super) fn run_cmdlet(&mut self, model: &LibraryModel, arguments: Arguments, given: &Given) -> Value {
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
            "Write-Error" => {
                let stops = self.stops_on_error(keyword("ErrorAction"));
                self.call_api(&command_api(name, given), arguments.clone(), None);
                if stops {
                    self.jump(&Landing::Throw, first);
                }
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
}

/// To its model, what is piped to a command is `self`.
pub(super) fn command_api(name: &str, given: &Given) -> Rc<Api> {
    let data = given.input.clone().unwrap_or_else(Value::harmless);
    Rc::new(Api { path: name.into(), data, receiver: given.input.clone(), ..Api::default() })
}
