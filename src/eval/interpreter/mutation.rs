//! What code that is not known may do to the objects that it is given.

use crate::base::Origin;
use crate::eval::machine::Machine;
use crate::eval::state::Cell;
use crate::eval::values::{Api, Arguments, Hazards, Hole, Id, List, Map, Value};

pub fn is_storing(method: &str) -> bool {
    matches!(
        method,
        "append"
            | "appendleft"
            | "push"
            | "add"
            | "extend"
            | "insert"
            | "put"
            | "put_nowait"
            | "set"
            | "update"
            | "write"
    )
}

/// The unknown object whose method this is.
pub fn changeable_receiver(method: &Api) -> Option<&Hole> {
    let Some(Value::Api(object)) = &method.receiver else { return None };
    let is_module = object.receiver.is_none() && !object.path.contains(['?', '(']);
    match &object.data {
        Value::Unknown(hole) if hole.id != Id::default() && !is_module => Some(hole),
        _ => None,
    }
}

/// Whether the scanned code made the object, rather than being given it.
fn is_constructed(object: &Value) -> bool {
    object.api_path().is_some_and(|path| path.contains("()")) && !object.any_hole(|hole| hole.has(Origin::Caller))
}

impl Machine<'_> {
    /// Code that is not in the file may add to an object that it is given, or change its flags.
    pub fn let_escape(&mut self, value: &Value) {
        let Value::Ref(cell) = value else { return };
        match self.store.get(*cell) {
            Value::List(list) if list.is_exact() && list.items.is_empty() => {
                self.change_list(*cell, |list| list.rest = Value::harmless());
            }
            Value::Map(map) if map.is_exact() && map.entries.is_empty() && map.class.is_none() => {
                self.change_map(*cell, |map| map.rest = Value::harmless());
            }
            Value::Map(map) if map.class.is_none() && map.values().any(|value| matches!(value, Value::Bool(_))) => {
                self.change_map(*cell, Map::unpin_flags);
            }
            _ => {}
        }
    }

    pub fn is_made_for_effect(&self) -> bool {
        self.flow.discarded == Some(self.site().place)
    }

    /// An unknown object keeps the untrusted values that are put in it, and hands them to its listeners.
    pub fn pass_into_objects(&mut self, callee: &Api, arguments: &Arguments) {
        let Some(object) = changeable_receiver(callee).filter(|_| !self.in_formula()) else { return };
        let contents = self.contents_of_unknown(object.id);
        self.note_read(contents);
        if !self.has_notable_sources() {
            return;
        }
        let given = self.derive(arguments.values()).untrusted_part();
        let stores = callee.path.rsplit('.').next().is_some_and(is_storing);
        if stores || self.is_made_for_effect() && callee.receiver.as_ref().is_some_and(is_constructed) {
            self.put_in(object.id, &given);
        }
        let only_registers = arguments.values().any(|value| matches!(value, Value::Function(_)));
        if let Some(listeners) =
            (!given.is_harmless() && !only_registers).then(|| self.outside.listeners.remove(&object.id)).flatten()
        {
            for listener in &listeners {
                self.call_back(
                    listener.clone(),
                    Arguments { positional: List::of(given.clone().into()), ..Arguments::default() },
                );
            }
            self.outside.listeners.insert(object.id, listeners);
        }
    }

    /// A call that is made for its effect may put its untrusted arguments in its receiver, or in its first argument.
    pub fn pass_into_collection(&mut self, callee: &Api, arguments: &Arguments) {
        if !self.has_notable_sources() || !self.is_made_for_effect() {
            return;
        }
        // As in `source.copy(target)` and `request.pipe(stream)`.
        if let Some(target) = arguments.positional.items.first().filter(|target| is_constructed(target)) {
            self.put_in(target.summary().id, &callee.data.summary().untrusted_part());
        }
        let (target, others) = match &callee.data {
            receiver @ Value::Ref(_) => (receiver.clone(), arguments.clone()),
            receiver => (arguments.at(0), arguments.after(1).preceded_by(std::slice::from_ref(receiver))),
        };
        let given = Value::from(self.derive(others.values()).untrusted_part().without(Hazards::DIRECT));
        for one in target.alternatives().iter().filter(|_| given.any_hole(Hole::is_untrusted)) {
            let Value::Ref(cell) = one else { continue };
            self.change_list(*cell, |list| list.rest = list.rest.join(&given));
            match self.class_of(one) {
                Some(_) => self.put_in(Id::of(cell), &given.summary()),
                None => drop(self.change_map(*cell, |map| map.put(&Value::harmless(), given.clone()))),
            }
        }
    }

    pub fn contents_of_unknown(&mut self, object: Id) -> Cell {
        *self.outside.contents.entry(object).or_insert_with(|| self.store.alloc_lasting(Value::Unset))
    }

    /// From here on, the unknown object has these origins too.
    pub fn put_in(&mut self, object: Id, given: &Hole) {
        if !given.is_harmless() && object != Id::default() {
            let cell = self.contents_of_unknown(object);
            self.outside.has_contents = true;
            self.store.set(cell, self.store.get(cell).summary().absorbing(&given.without(Hazards::DIRECT)).into());
        }
    }

    /// What [`Machine::put_in`] has given the object.
    pub fn put_into(&self, object: Id) -> Option<&Hole> {
        match self.store.get(*self.outside.contents.get(&object).filter(|_| self.outside.has_contents)?) {
            Value::Unknown(hole) => Some(hole),
            _ => None,
        }
    }
}
