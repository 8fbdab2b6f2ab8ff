//! The functions that a formula can call. `docs/models.md` describes them.

use std::rc::Rc;

use serde::Deserialize;
use serde::de::IntoDeserializer;

use super::formulas::OUTPUT;
use crate::base::{Origin, Span, is_secret_name};
use crate::eval::interpreter::functions::takes_self;
use crate::eval::interpreter::parameters::{code_of, with_path};
use crate::eval::machine::Machine;
use crate::eval::state::Status;
use crate::eval::values::{Api, Arguments, Hole, Id, List, Text, Value, path, patterns, quoting};
use crate::syntax::ir::{Name, Pattern};

impl Machine<'_> {
    pub fn call_in_formula(&mut self, name: &Name, arguments: Arguments) -> Value {
        if self.flow.dead {
            return Value::Unset;
        }
        let result = self.source_primitive(name, &arguments).or_else(|| self.text_primitive(name, &arguments));
        let result = result.or_else(|| self.test_primitive(name, &arguments).map(Value::Bool));
        let result = result
            .or_else(|| self.object_primitive(name, &arguments))
            .or_else(|| self.guard_primitive(name, &arguments));
        result.or_else(|| self.call_python_builtin(name, &arguments)).unwrap_or(Value::Null)
    }

    fn source_primitive(&mut self, name: &str, arguments: &Arguments) -> Option<Value> {
        let first = arguments.at(0);
        let mut source = |origin, default: &str| {
            Value::from(self.source(origin, first.as_known().as_deref().unwrap_or(default), ""))
        };
        Some(match name {
            "untrusted" => source(Origin::Untrusted, "untrusted input"),
            "caller" => source(Origin::Caller, "the caller's input"),
            "local" => source(Origin::Local, "a local value"),
            "credential" => source(Origin::Credential, "a credential"),
            "guessable" => source(Origin::Guessable, "a guessable number"),
            "download" => self.download(&first),
            "harmless" => Value::harmless(),
            "environment" => self.environment(),
            "env" => self.for_each_text(&first, |machine, name| machine.environment_variable(&name.render())),
            "setting" => self.for_each_text(&first, |machine, name| {
                let name = name.render();
                let is_secret = is_secret_name(&name, !name.contains(char::is_lowercase));
                machine.local_setting(Id::of(("setting", &name)), "a setting", &name, is_secret).into()
            }),
            "read" => self.read_file(&first),
            "contents" => {
                let paths = self.elements(&first.present());
                let read =
                    |path: &Value| if path.render() == "-" { self.standard_input() } else { self.read_file(path) };
                match paths.values().map(read).collect::<Vec<_>>().as_slice() {
                    [] => self.standard_input(),
                    [only] => only.clone(),
                    parts => self.concat(parts.to_vec()),
                }
            }
            "stdin" => self.standard_input(),
            "argv" => self.program_arguments(),
            "output" => match self.variable(&OUTPUT.into(), Span::default()) {
                printed if printed.as_known().is_some_and(|text| text.is_empty()) || printed.is_absent() => {
                    self.source(Origin::Local, "a command's output", "").into()
                }
                printed => printed,
            },
            "derive" => self.derive(arguments.values()).into(),
            "digest" => self.digest(&Value::List(Rc::new(arguments.positional.clone()))),
            _ => return None,
        })
    }

    /// Applies `change` to each alternative of a value as text. `None` stays `None`.
    pub fn for_each_text(&mut self, value: &Value, mut change: impl FnMut(&mut Self, &Text) -> Value) -> Value {
        let texts = self.freeze(value).texts();
        let results: Vec<Value> = texts.iter().map(|text| change(self, text)).collect();
        if results.is_empty() { Value::Null } else { Value::any(results) }
    }

    fn text_primitive(&mut self, name: &str, arguments: &Arguments) -> Option<Value> {
        let (first, scheme) = (arguments.at(0), arguments.at(1).as_known().unwrap_or_default());
        let mut change = |change: fn(&Text) -> Text| self.for_each_text(&first, |_, text| change(text).into());
        Some(match name {
            "dirname" => change(path::dirname),
            "basename" => change(path::basename),
            "expand_home" => change(path::expand_home),
            "slashes" => change(path::from_windows),
            "text" => self.display(&first),
            "home" => Value::text(path::HOME),
            "cwd" => self.folder(),
            "script_name" => self.process.script_name.clone().unwrap_or_else(|| Value::text(self.current_path())),
            "pwd" => self.working_folder(),
            "script_path" => Value::text(self.current_path()),
            "temp_path" => self.temporary_path(),
            "join_path" | "resolve_path" => self.join_path(arguments, name == "resolve_path"),
            "shell_quote" => self.shell_quote(&first),
            "shell_split" => self.for_each_text(&first, |machine, text| machine.new_list(quoting::split(text))),
            "encode" => self.encode(&first, &scheme),
            "decode" => self.decode(&first, &scheme),
            "parse_json" => self.parse_json(&first),
            _ => return None,
        })
    }

    /// The value as one shell word, or a list as one word each.
    pub fn shell_quote(&mut self, value: &Value) -> Value {
        let frozen = self.freeze(value);
        let each = |one: &Value| match one {
            Value::List(list) => {
                let words = Value::List(list.map(|item| self.shell_quote(item)).into());
                self.join(&Value::text(" "), &words)
            }
            Value::Null => Value::harmless(),
            other => other.map_text(|text| quoting::quote(text).into()),
        };
        Value::any(frozen.alternatives().iter().map(each).collect::<Vec<_>>())
    }

    fn join_path(&mut self, arguments: &Arguments, absolute_restarts: bool) -> Value {
        let mut joined = Value::from(Text::default());
        let parts = List { rest: path::as_repeated(&arguments.positional.rest), ..arguments.positional.clone() };
        for part in parts.values().filter(|part| !part.is_absent()) {
            let names = self.freeze(part).texts();
            let join = |folder: &Text, name: &Text| match absolute_restarts && path::is_absolute(name) {
                true => name.clone(),
                false if folder.is_empty() => name.clone(),
                false => path::join(folder, &path::as_joined(name, absolute_restarts)),
            };
            joined = joined.map_text(|folder| Value::any(names.iter().map(|name| join(folder, name).into())));
        }
        joined
    }

    fn test_primitive(&mut self, name: &str, arguments: &Arguments) -> Option<bool> {
        let (first, second) = (arguments.at(0), arguments.at(1).as_known().unwrap_or_default());
        let contents: Vec<Value> = first.alternatives().iter().map(|one| self.contents(one)).collect();
        let any = |test: fn(&Value) -> bool| contents.iter().any(test);
        let pattern = || patterns::source_of(&first);
        Some(match name {
            "is_list" => any(|one| matches!(one, Value::List(_))),
            "is_map" => any(|one| matches!(one, Value::Map(_))),
            "is_text" => any(|one| matches!(one, Value::Text(_))),
            "is_function" => any(|one| matches!(one, Value::Function(_))),
            "is_known" => {
                let frozen = self.freeze(&first);
                !frozen.any_hole(|_| true) && !frozen.alternatives().iter().any(|one| matches!(one, Value::Check(_)))
            }
            "has_origin" => {
                let origin = Origin::deserialize(IntoDeserializer::<serde::de::value::Error>::into_deserializer(
                    second.as_str(),
                ));
                let origins = self.origins(&first);
                origin.is_ok_and(|origin| origins.has(origin))
            }
            "matches" => self.freeze(&first).texts().iter().any(|text| patterns::is_match(&second, &text.render())),
            "is_safe_pattern" => pattern().is_some_and(|pattern| patterns::is_safe(&pattern)),
            "strips_unsafe" => pattern().is_some_and(|pattern| patterns::strips_unsafe(&pattern)),
            _ => return None,
        })
    }

    fn object_primitive(&mut self, name: &str, arguments: &Arguments) -> Option<Value> {
        let first = arguments.at(0);
        Some(match name {
            "either" => Value::any(arguments.positional.values().cloned()),
            "element" => match self.elements(&first).element() {
                Value::Unset => Value::Null,
                element => element,
            },
            "equal" => self.as_model_caller(|machine| machine.equals(&first, &arguments.at(1))).into(),
            "truth" => self.as_model_caller(|machine| machine.truth(&first)).into(),
            "member" => match arguments.at(1).as_known() {
                Some(name) => self.as_model_caller(|machine| machine.attribute(&first, &name)),
                None => self.unresolved_result([&first]).into(),
            },
            "stores" => {
                let given = self.derive(arguments.after(1).values()).untrusted_part();
                self.put_in(first.summary().id, &given);
                Value::Null
            }
            "converts" => {
                if let (Some((code, _)), Some(parameter)) = (code_of(&first), arguments.at(1).as_known()) {
                    self.agenda.note(Status::Converted, Id::of((code.id(), parameter.as_str())));
                }
                Value::Null
            }
            "api" => {
                Value::any(first.alternatives().iter().map(|one| Value::text(one.api_path().map_or("", |path| path))))
            }
            "typed" => {
                let data = match arguments.at(1) {
                    Value::Null => Hole::new(self.fresh_id(), Vec::new()).into(),
                    data => Value::any(data.alternatives().iter().map(|one| match one {
                        Value::Api(inner) => inner.data.clone(),
                        other => other.clone(),
                    })),
                };
                let fields = arguments.keywords.entries.clone();
                Value::Api(Rc::new(Api { path: first.as_known()?, data, fields, ..Api::default() }))
            }
            "call" | "later" | "partial" if first.is_absent() => Value::Null,
            "call" => self.as_model_caller(|machine| machine.call(&first, arguments.after(1))),
            "later" => {
                let arguments = name_arguments(&first, arguments.after(1));
                self.call_back(first, arguments);
                Value::Null
            }
            "partial" => Self::partial(first, arguments.after(1)),
            _ => return None,
        })
    }

    /// Runs something in the scope of the code that called the model.
    pub fn as_model_caller<T>(&mut self, run: impl FnOnce(&mut Self) -> T) -> T {
        let caller = self.formulas.caller.clone().filter(|_| self.in_formula());
        let result = self.in_scope(caller.clone().unwrap_or_else(|| self.scope().clone()), run);
        if caller.is_some() {
            self.formulas.caller = caller;
        }
        result
    }
}

/// Gives unknown arguments the API paths of the parameters that take them.
fn name_arguments(function: &Value, mut arguments: Arguments) -> Arguments {
    if let Some((code, bound)) = code_of(function) {
        let params = code.function.params.iter().skip(usize::from(takes_self(code)) + bound);
        for (argument, param) in arguments.positional.items.iter_mut().zip(params) {
            let name = if let Pattern::Name(name, _) = &param.target { name.as_str() } else { "" };
            *argument = with_path(std::mem::take(argument), &Value::Unset, name);
        }
    }
    arguments
}
