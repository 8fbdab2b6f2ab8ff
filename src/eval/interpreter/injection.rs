//! Values that a framework makes for a function or an object: by their declared class, or by a provider.

use std::rc::Rc;

use super::parameters::{Give, code_of};
use crate::eval::machine::Machine;
use crate::eval::state::OpenCall;
use crate::eval::values::{Class, Code, Hole, Id, Map, Value};
use crate::syntax::ir::{Member, MethodKind, Name};

/// An injected object is made only this many calls deep, its own injected objects included.
const MAX_INJECTION_DEPTH: usize = 12;
/// The API path that models give to a default which names the function that provides the parameter's value.
const PROVIDED: &str = "provided()";

impl Machine<'_> {
    /// What the project's own provider gives, if the default names one. Its parameters come as the handler's do.
    pub fn provided(&mut self, default: &Value, give: &mut Give<'_, Self>) -> Option<Value> {
        let Value::Api(marker) = default else { return None };
        let (_, provider) = marker.fields.first().filter(|_| marker.path == PROVIDED)?;
        let (code, bound) = match provider {
            Value::Class(class) => (class.constructor()?, 0),
            function => code_of(function).map(|(code, bound)| (code.clone(), bound))?,
        };
        let call = OpenCall::marker(Id::of((code.id(), PROVIDED)));
        if self.calls.stack.contains(&call) || self.calls.stack.len() >= MAX_INJECTION_DEPTH {
            return None;
        }
        let starts_task = std::mem::take(&mut self.calls.starts_task);
        self.calls.stack.push(call);
        let arguments = self.arguments_for(&code, bound, give);
        let made = self.keeping_site(|it| it.maybe(|it| it.call(provider, arguments)));
        self.calls.stack.pop();
        self.calls.starts_task = starts_task;
        // One that cleans up afterwards yields its value.
        let is_plain_generator = code.function.is_generator && code.function.decorators.is_empty();
        Some(if is_plain_generator { self.elements(&made).element() } else { made }.present())
    }

    /// An instance of a class with methods, which someone else has made from values like `maker`'s.
    pub fn instance_of(&mut self, class: &Rc<Class>, maker: &Hole, name: &str) -> Option<Value> {
        let is_method =
            |(name, code): &(Name, Code)| code.kind() == Some(MethodKind::Instance) && !name.starts_with("__");
        let call = OpenCall::marker(Id::of((class.id(), "instance")));
        if maker.is_untrusted()
            || class.is_enum()
            || !class.lineage().flat_map(|it| &it.methods).any(is_method)
            || self.calls.stack.contains(&call)
            || self.calls.stack.len() >= MAX_INJECTION_DEPTH
        {
            return None;
        }
        let Value::Api(unknown) = self.record_of(class, maker.clone().into(), name) else { return None };
        let made = class.constructor().map(|constructor| {
            let bookmark = self.agenda.bookmark();
            self.calls.stack.push(call);
            let arguments = self.arguments_for(&constructor, 0, |_, slot| maker.part(slot.name).into());
            let made = self.unrecorded(|it| {
                it.keeping_site(|it| it.construct_from_outside(&class.scope, &Value::Class(class.clone()), arguments))
            });
            self.calls.stack.pop();
            self.agenda.forget_since(bookmark);
            made
        });
        let instance = made.unwrap_or_else(|| self.new_map(Map { class: Some(class.clone()), ..Map::default() }));
        let Value::Ref(cell) = instance else { return None };
        self.change_map(cell, |map| {
            // What the constructor left blank may have been filled in since.
            for (key, value) in
                map.entries.iter_mut().filter(|(_, value)| value.alternatives().iter().any(Value::is_absent))
            {
                *value = value.join(&maker.part(&*key).into());
            }
            map.spread = Value::Api(unknown);
        });
        Some(instance)
    }

    /// What a field that nothing has set holds, if its declared type is a class with methods: it is injected.
    pub fn injected_field(&mut self, class: &Rc<Class>, name: &Name, given: &Value) -> Option<Value> {
        let (owner, annotation) = class.lineage().find_map(|owner| {
            owner.definition.members.iter().find_map(|member| match member {
                Member::Field { name: own, annotation: Some(annotation), .. } if own == name => {
                    Some((owner, annotation))
                }
                _ => None,
            })
        })?;
        let declared = self.keeping_site(|it| it.in_scope(owner.scope.clone(), |it| it.eval_type(annotation)));
        let Value::Class(declared) = declared else { return None };
        let maker = self.unresolved_result([given]);
        self.instance_of(&declared, &maker, name)
    }
}
