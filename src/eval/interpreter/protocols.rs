//! Calling an object's own code on the language's behalf.

use std::rc::Rc;

use crate::eval::machine::Machine;
use crate::eval::semantics::Protocol;
use crate::eval::values::{Arguments, Class, Map, Value, path_of, with_this};
use crate::syntax::ir::{MethodKind, Name};

/// Prototypes can form a ring.
pub const MAX_PROTOTYPES: usize = 16;
/// So can lists, which a language may handle element by element.
const MAX_LIST_DEPTH: usize = 4;

/// Where a plain object keeps the getter or the setter of a key. No scanned code spells it.
pub fn accessor_key(kind: MethodKind, name: &str) -> Name {
    path_of(&[if kind == MethodKind::Setter { "<set>" } else { "<get>" }, name])
}

impl Machine<'_> {
    /// `None` if the object has no code for it. A model's formula leaves that to the language that called the model.
    pub fn intercept(&mut self, object: &Value, protocol: Protocol<'_>) -> Option<Value> {
        let levels = usize::from(self.is_list(object));
        if !object.is_object() || self.calls.list_depth + levels > MAX_LIST_DEPTH {
            return None;
        }
        let site = self.site();
        self.calls.list_depth += levels;
        let result = self.as_model_caller(|machine| machine.semantics().intercept(machine, object, protocol));
        self.calls.list_depth -= levels;
        self.cursor.return_to(site);
        result
    }

    /// Each alternative as its own code gives it, or else as it is.
    pub fn as_its_code_gives(&mut self, value: &Value, protocol: Protocol<'_>) -> Value {
        if !value.alternatives().iter().any(Value::is_object) {
            return value.clone();
        }
        self.for_alternatives(value, |machine, one| machine.intercept(one, protocol).unwrap_or_else(|| one.clone()))
    }

    pub fn map_behind(&self, object: &Value) -> Option<&Rc<Map>> {
        match object {
            Value::Ref(cell) if let Value::Map(map) = self.store.get(*cell) => Some(map),
            _ => None,
        }
    }

    pub fn is_list(&self, object: &Value) -> bool {
        matches!(object, Value::Ref(cell) if matches!(self.store.get(*cell), Value::List(_)))
    }

    pub fn class_of(&self, object: &Value) -> Option<Rc<Class>> {
        self.map_behind(object)?.class.clone()
    }

    /// A method that the scanned code gave the object, bound to it.
    pub fn own_method(&self, object: &Value, name: &str) -> Option<Value> {
        let mut map = self.map_behind(object)?;
        if let Some(method) = map.class.as_ref().and_then(|class| class.method(name)) {
            return Some(method.bound_to(object.clone()));
        }
        for _ in (0..MAX_PROTOTYPES).filter(|_| self.traits().keys_are_attributes) {
            match map.get(name) {
                Some(method) => return matches!(method, Value::Function(_)).then(|| with_this(method, object.clone())),
                None => map = self.map_behind(&map.spread)?,
            }
        }
        None
    }

    /// A method that throws does not end the path, since the language may never call it.
    pub fn call_own(&mut self, object: &Value, name: &str, values: impl IntoIterator<Item = Value>) -> Option<Value> {
        let method = self.own_method(object, name).filter(|_| !self.flow.dead)?;
        let result = self.call(&method, Arguments::of(values));
        self.flow.dead = false;
        Some(result.or_harmless())
    }
}
