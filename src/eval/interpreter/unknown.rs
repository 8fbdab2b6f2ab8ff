//! Calls to code that no model and no file explains.

use std::rc::Rc;

use super::fields::NAMELESS;
use super::mutation::{changeable_receiver, is_storing};
use super::parameters::code_of;
use super::sources::UNRESOLVED;
use crate::base::Origin;
use crate::eval::machine::Machine;
use crate::eval::values::{Api, Arguments, Hazards, Hole, Value};
use crate::syntax::ir::Pattern;

impl Machine<'_> {
    pub fn call_unresolved(&mut self, api: &Rc<Api>, arguments: &Arguments) -> Value {
        arguments.values().for_each(|argument| self.let_escape(argument));
        self.pass_into_collection(api, arguments);
        let called_back = self.call_back_from_unknown(api, arguments);
        let result = self.unresolved_result(arguments.values().chain([&api.data]));
        // A method of a harmless value, such as a date's format, adds no origin of its own.
        let is_harmless = |object: &Value| {
            matches!(object, Value::Api(api) if (api.path == NAMELESS || !api.path.starts_with('?')) && matches!(&api.data, Value::Unknown(_)))
                && !object.any_hole(|hole| hole.taints().iter().any(|taint| taint.origin.can_inject()))
        };
        let result = match method_receiver(api).is_some_and(is_harmless) {
            true => self.derive(arguments.values().chain([&api.data])).keeping(|taint| !taint.origin.is_secret()),
            false => result,
        };
        // What an outsider's own object gives is the outsider's, whatever its method does.
        let own =
            if result.is_untrusted() { self.settle(&api.data).summary().untrusted_part() } else { Hole::harmless() };
        let result = result.absorbing(&called_back).without(Hazards::DIRECT).absorbing(&own);
        // A wrapper such as `asyncHandler(f)` or `retry(f)` very likely gives a function that calls `f`.
        if let ([wrapped @ Value::Function(_)], None) = (arguments.positional.items.as_slice(), method_receiver(api)) {
            return wrapped.join(&self.with_result_path(api, result.into()));
        }
        self.as_unreadable_check(api, arguments, self.with_result_path(api, result.into()))
    }

    /// Unknown code may call the functions that it is given. Gives the untrusted origins of their results.
    pub fn call_back_from_unknown(&mut self, callee: &Api, arguments: &Arguments) -> Hole {
        let functions = self.functions_among(arguments, true);
        if functions.is_empty() {
            return Hole::harmless();
        }
        if let Some(object) = changeable_receiver(callee) {
            let listeners = self.outside.listeners.entry(object.id).or_default();
            let text_of = |function: &Value| code_of(function).map(|(code, _)| code.id());
            listeners.retain(|earlier| !functions.iter().any(|function| text_of(function) == text_of(earlier)));
            listeners.extend_from_slice(&functions);
        }
        let mut results = Vec::new();
        let others: Vec<&Value> = arguments.values().filter(|value| !matches!(value, Value::Function(_))).collect();
        let inputs = self.unresolved_result(others.iter().copied().chain([&callee.data]));
        let iterates = others.iter().any(|value| matches!(self.contents(value), Value::List(_)));
        // The parameters are a caller's, unless the call shows where they come from.
        let explains = |hole: &Hole| {
            hole.taints()
                .iter()
                .any(|it| it.origin.is_untrusted() || it.source.label != UNRESOLVED && it.origin == Origin::Local)
        };
        for function in functions {
            let Some((code, bound)) = code_of(&function) else {
                results.push(self.call_back(function.clone(), Arguments::of([inputs.clone().into()])));
                continue;
            };
            let first = code.function.params.first().map(|param| &param.target);
            let is_result = matches!(first, Some(Pattern::Name(name, _)) if name.to_lowercase().contains("err"));
            // What an object fetches is no more its caller's text than a file that the caller names.
            let is_fetched = is_result && !self.derive(others.iter().copied()).has(Origin::Caller);
            let inputs = inputs.keeping(|taint| !is_fetched || taint.origin != Origin::Caller);
            let given =
                self.arguments_for(code, bound, |machine, slot| match iterates || is_result || explains(&inputs) {
                    true => inputs.part(slot.position).into(),
                    false => machine.callers_value(slot),
                });
            results.push(self.call_back(function.clone(), given));
        }
        self.derive(&results).untrusted_part()
    }

    /// The functions given directly or in a list, and with `in_options` as the fields of an object that is not an instance.
    pub fn functions_among(&mut self, arguments: &Arguments, in_options: bool) -> Vec<Value> {
        let mut functions = Vec::new();
        let is_function = |value: &&Value| matches!(value, Value::Function(_));
        for argument in arguments.values().flat_map(Value::alternatives) {
            match argument {
                Value::Function(_) => functions.push(argument.clone()),
                Value::Api(method) if is_bound_to_collection(method) => functions.push(argument.clone()),
                _ => match self.contents(argument) {
                    Value::List(list) => functions.extend(list.values().filter(is_function).cloned()),
                    Value::Map(map) if in_options && map.class.is_none() && self.has_notable_sources() => {
                        functions.extend(map.values().filter(is_function).cloned());
                    }
                    _ => {}
                },
            }
        }
        functions
    }
}

/// The object whose method this is. A module's function has none.
pub fn method_receiver(api: &Api) -> Option<&Value> {
    let is_object =
        |receiver: &&Value| receiver.api_path().is_some_and(|path| path.starts_with('?') || path.contains("()"));
    api.receiver.as_ref().filter(is_object)
}

/// As `items.append` is.
fn is_bound_to_collection(method: &Api) -> bool {
    let is_collection = matches!(&method.receiver, Some(Value::Api(object)) if object.path == NAMELESS && matches!(object.data, Value::Ref(_)));
    is_collection && method.path.rsplit('.').next().is_some_and(is_storing)
}
