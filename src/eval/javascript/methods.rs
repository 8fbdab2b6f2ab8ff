//! The built-in methods that only JavaScript has: those of promises, of arrays, of text and of functions.

use std::rc::Rc;

use crate::eval::builtins::strings::split_text;
use crate::eval::interpreter::fields::NAMELESS;
use crate::eval::machine::Machine;
use crate::eval::values::{Arguments, Callable, Closure, Hole, Id, List, Text, Value, patterns, with_this};
use crate::syntax::ir::Name;

impl Machine<'_> {
    /// A promise is the value that it settles to, so `then` is a call and `await` is nothing.
    pub fn call_javascript_method(&mut self, receiver: &Value, name: &str, arguments: &Arguments) -> Option<Value> {
        let first = arguments.at(0);
        let is_function = is_callable(receiver);
        Some(match name {
            "call" | "apply" if let Some(method) = borrowed_method(receiver) => {
                let positional = if name == "call" {
                    arguments.after(1).positional
                } else {
                    self.elements(&arguments.at(1).present())
                };
                self.call_method(&first, &method, Arguments { positional, ..Arguments::default() })
            }
            "test" | "exec"
                if let Value::Api(regex) = receiver
                    && regex.path == patterns::REGEX =>
            {
                self.regex_method(regex, name, arguments)?
            }
            "call" if is_function => self.call(&with_this(receiver, first), arguments.after(1)),
            "apply" if is_function => {
                let positional = self.elements(&arguments.at(1).present());
                self.call(&with_this(receiver, first), Arguments { positional, ..Arguments::default() })
            }
            // `Function.call.bind(f)` is `f.call`.
            "bind" if receiver.api_path().is_some_and(|path| path.ends_with(".call")) => {
                self.attribute(&first, &"call".into())
            }
            "bind" if is_function && arguments.len() <= 1 => with_this(receiver, first),
            "bind" if is_function => Self::partial(with_this(receiver, first), arguments.after(1)),
            _ if !is_callable(&first) => return None,
            "forEach" | "map" | "filter" | "some" | "every" | "find"
                if arguments.len() == 2 && arguments.at(1).is_object() =>
            {
                self.call_javascript_method(receiver, name, &Arguments::of([with_this(&first, arguments.at(1))]))?
            }
            "then" => {
                let recovered = self.on_rejection(&arguments.at(1));
                self.maybe(|machine| machine.call(&first, Arguments::of([receiver.clone()])))
                    .join(&recovered)
                    .or_harmless()
            }
            "catch" => receiver.join(&self.on_rejection(&first)),
            "finally" => {
                self.maybe(|machine| machine.call(&first, Arguments::default()));
                receiver.clone()
            }
            "forEach" if matches!(self.contents(receiver), Value::Map(_)) => {
                let values = Value::List(Rc::new(self.values(receiver)));
                self.map_elements(&values, &first);
                Value::Null
            }
            "forEach" | "map" => {
                let results = self.map_elements(receiver, &first);
                self.new_list(results)
            }
            "flatMap" => {
                let results = self.map_elements(receiver, &first);
                let flat = self.flattened(&results);
                self.new_list(flat)
            }
            "filter" => self.filter_elements(receiver, &first),
            "find" | "findLast" => {
                let found = self.filter_elements(receiver, &first);
                self.elements(&found).element().join(&Value::Null)
            }
            "every" | "some" | "findIndex" | "findLastIndex" => {
                let results = self.map_elements(receiver, &first);
                if name.starts_with("find") {
                    Value::harmless()
                } else {
                    self.quantify(&results, name == "every").into()
                }
            }
            "sort" | "toSorted" => {
                let element = self.elements(receiver).element();
                self.maybe(|machine| {
                    machine.call(&first, Arguments::of([element.clone().or_harmless(), element.clone().or_harmless()]))
                });
                self.new_list(List::of(element))
            }
            "reduce" | "reduceRight" => self.reduce(receiver, &first, arguments.at(1)),
            _ => return None,
        })
    }

    pub fn call_javascript_text_method(&mut self, text: &Text, name: &str, arguments: &Arguments) -> Option<Value> {
        let first = arguments.at(0);
        Some(match name {
            "replace" | "replaceAll" if arguments.len() >= 2 => {
                self.replace(text, &first, &arguments.at(1), name == "replaceAll")
            }
            "split" => self.new_list(split_text(text, &first, None, false)),
            // An unknown array: its elements are the holes.
            "join" if arguments.len() <= 1 => {
                let items = Value::List(Rc::new(self.elements(&text.summary().into())));
                self.join(&if first.any_hole(|hole| !hole.is_plain()) { first } else { Value::text(" ") }, &items)
            }
            "match" | "matchAll" => self.match_regex(&first, &text.clone().into()),
            "indexOf" | "lastIndexOf" | "search" | "charCodeAt" | "codePointAt" | "localeCompare" => Value::harmless(),
            _ => return None,
        })
    }

    fn on_rejection(&mut self, handler: &Value) -> Value {
        if !is_callable(handler) {
            return Value::Unset;
        }
        let error = Value::api("?.error", self.any_error().into());
        self.maybe(|machine| machine.call(handler, Arguments::of([error])))
    }

    /// `new Promise(executor)`.
    pub fn new_promise(&mut self, executor: &Value) -> Value {
        let (resolved, rejected) = (self.store.alloc(Value::Unset), self.store.alloc(Value::Unset));
        let settler = |cell| {
            Value::Function(Rc::new(Closure { target: Callable::Resolver(cell), this: None, bound: Vec::new() }))
        };
        self.maybe(|machine| machine.call(executor, Arguments::of([settler(resolved), settler(rejected)])));
        self.note_thrown(&self.store.get(rejected).clone());
        match self.store.get(resolved).clone() {
            // It may be settled later.
            Value::Unset => Hole { id: Id::of(resolved), ..self.unresolved() }.into(),
            value => value,
        }
    }
}

fn is_callable(value: &Value) -> bool {
    value.alternatives().iter().any(|one| matches!(one, Value::Function(_) | Value::Api(_) | Value::Class(_)))
}

/// The name in `Array.prototype.slice` or `[].slice`, which `call` applies to another object.
fn borrowed_method(function: &Value) -> Option<Name> {
    let Value::Api(api) = function else { return None };
    let (owner, name) = api.path.rsplit_once('.')?;
    let is_of_list =
        owner == NAMELESS && matches!(&api.receiver, Some(Value::Api(list)) if matches!(list.data, Value::Ref(_)));
    (is_of_list || matches!(owner, "Array.prototype" | "String.prototype")).then(|| name.into())
}
