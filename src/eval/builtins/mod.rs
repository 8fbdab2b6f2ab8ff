//! The built-in methods that the languages share. Libraries are models, not Rust.

mod callbacks;
pub mod collections;
pub mod conversions;
mod leftovers;
pub mod strings;

use std::rc::Rc;

use crate::base::Origin;
use crate::eval::interpreter::fields::NAMELESS;
use crate::eval::interpreter::functions::GENERATOR;
use crate::eval::interpreter::objects::VIEW;
use crate::eval::interpreter::sources::UNRESOLVED;
use crate::eval::machine::Machine;
use crate::eval::semantics::semantics_of;
use crate::eval::values::{Api, Arguments, Hole, Value, patterns};

/// The methods whose argument picks or tests, and is no part of the result.
const LOOKUPS: [&str; 6] = ["get", "pop", "includes", "has", "hasOwnProperty", "setdefault"];

impl Machine<'_> {
    /// `None` when the call is not to a built-in.
    pub fn call_builtin(&mut self, callee: &Rc<Api>, arguments: &Arguments) -> Option<Value> {
        if let Some(result) = self.semantics().call_function(self, &callee.path, arguments) {
            return Some(result);
        }
        let Some(Value::Api(object)) = &callee.receiver else { return None };
        let name = callee.path.rsplit('.').next()?;
        if object.path == GENERATOR {
            self.send_to_generator(object, arguments);
        }
        // Plain data is wrapped to give its method a path.
        let is_wrapped = object.path == NAMELESS || !matches!(object.data, Value::Unknown(_));
        let receiver = match is_wrapped && object.fields.is_empty() && !object.path.starts_with(VIEW) {
            true => object.data.clone(),
            false => Value::Api(object.clone()),
        };
        let result = self.for_alternatives(&receiver, |machine, one| {
            machine.call_builtin_method(one, name, arguments).unwrap_or_default()
        });
        (!result.is_unset() || self.flow.dead).then(|| self.with_result_path(callee, result))
    }

    fn call_builtin_method(&mut self, receiver: &Value, name: &str, arguments: &Arguments) -> Option<Value> {
        // A model may be given an object of the language that called it, such as a regular expression.
        let is_callers = self.in_formula() && receiver.api_path().is_some_and(|path| path == patterns::REGEX);
        let semantics = if is_callers { semantics_of(self.site().language) } else { self.semantics() };
        if let Some(result) = semantics.call_method(self, receiver, name, arguments) {
            return Some(result);
        }
        match self.contents(receiver) {
            Value::List(list) => self.list_method(receiver, &list, name, arguments),
            Value::Map(map) => self.map_method(receiver, &map, name, arguments),
            Value::Text(text) => self.text_method(&text, name, arguments),
            Value::Number(_) | Value::Bool(_) | Value::Check(_) => Some(Value::harmless()),
            Value::Null if self.in_formula() => Some(Value::Null),
            // A function among the arguments shows that this is some other method of the same name.
            _ if name != "replace" && arguments.values().any(|value| matches!(value, Value::Function(_))) => None,
            Value::Api(api) if !matches!(api.data, Value::Unknown(_)) => {
                self.call_builtin_method(&api.data, name, arguments)
            }
            unknown if !LOOKUPS.contains(&name) && works_on_its_argument(&unknown, &arguments.at(0)) => None,
            unknown @ (Value::Api(_) | Value::Unknown(_)) => self
                .unknown_collection_method(&unknown, name, arguments)
                .or_else(|| self.text_method(&unknown.summary().into(), name, arguments)),
            _ => None,
        }
    }
}

/// Whether a call is more likely `library.trim(text)` than `text.trim(characters)`.
fn works_on_its_argument(receiver: &Value, argument: &Value) -> bool {
    let is_unexplained =
        |hole: &Hole| !hole.is_harmless() && hole.taints().iter().all(|it| it.source.label == UNRESOLVED);
    let is_module = receiver.api_path().is_some_and(|path| !path.contains(['?', '(', '[']));
    receiver.any_hole(is_unexplained)
        && argument.any_hole(|hole| hole.is_untrusted() || is_module && hole.has(Origin::Caller))
}
