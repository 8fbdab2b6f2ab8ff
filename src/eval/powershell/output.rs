//! The stream of objects that statements write and pipelines pass on.
//!
//! As in PowerShell itself, no object is null, one is itself, and more are a list.

use std::rc::Rc;

use crate::eval::machine::Machine;
use crate::eval::values::{List, Value};

impl Machine<'_> {
    /// Runs something and gives its output too.
    pub(super) fn collect<T>(&mut self, run: impl FnOnce(&mut Self) -> T) -> (T, Value) {
        let (mark, cell) = (self.store.mark(), self.store.alloc(Value::Null));
        let outer = self.process.objects.replace(cell);
        let result = run(self);
        self.process.objects = outer;
        let output = if self.flow.dead { Value::Unset } else { self.settle(self.store.get(cell)) };
        self.store.release(mark, &mut [cell]);
        let changeable = |one: &Value| match one {
            Value::List(list) => self.new_list(List::clone(list)),
            _ => one.clone(),
        };
        (result, Value::any(output.alternatives().iter().map(changeable).collect::<Vec<_>>()))
    }

    /// Adds to the output. What nothing collects is printed.
    pub(super) fn emit(&mut self, value: &Value) {
        if self.flow.dead || value.is_absent() {
            return;
        }
        let Some(cell) = self.process.objects else {
            let lines = if self.process.stdout.is_some() { self.as_lines(value) } else { value.clone() };
            return self.print(&lines);
        };
        let after = match self.store.get(cell).clone() {
            Value::Null => Value::any(value.alternatives().iter().map(|one| self.unrolled(one)).collect::<Vec<_>>()),
            before => {
                let (mut all, more) = (self.objects_in(&before.present()), self.objects_in(value));
                all.extend(&more);
                let is_first = before.alternatives().iter().any(Value::is_absent);
                let alone = if is_first { self.unrolled(value) } else { Value::Unset };
                Value::List(Rc::new(all)).join(&alone)
            }
        };
        self.store.set(cell, after);
    }

    fn unrolled(&mut self, value: &Value) -> Value {
        match self.contents(value) {
            Value::List(list) if list.is_exact() && list.items.len() < 2 => {
                list.items.first().cloned().unwrap_or(Value::Null)
            }
            list @ Value::List(_) => list,
            _ => value.clone(),
        }
    }

    /// The elements of a list, or else the value itself.
    pub(super) fn objects_in(&mut self, value: &Value) -> List {
        let each = |one: &Value| match self.contents(one) {
            Value::List(_) => Value::List(Rc::new(self.elements(one))),
            Value::Null => Value::list(Vec::new()),
            _ => Value::list(vec![one.clone()]),
        };
        match Value::any(value.alternatives().iter().map(each).collect::<Vec<_>>()) {
            Value::List(list) => List::clone(&list),
            _ => List::default(),
        }
    }

    /// Like [`Machine::objects_in`], where a value that is not known may be a list of any length.
    pub(super) fn any_objects_in(&mut self, value: &Value) -> List {
        let is_unknown = |one: &Value| matches!(one, Value::Unknown(_) | Value::Api(_));
        let objects = self.objects_in(value);
        if value.alternatives().iter().any(is_unknown) { List::of(objects.element()) } else { objects }
    }

    pub(super) fn as_array(&mut self, value: &Value) -> Value {
        let objects = self.any_objects_in(value);
        self.new_list(objects)
    }

    pub(super) fn joined(&mut self, value: &Value, separator: &Value) -> Value {
        let each = |one: &Value| {
            let objects = Value::List(Rc::new(self.objects_in(one)));
            self.join(separator, &objects)
        };
        Value::any(value.alternatives().iter().map(each).collect::<Vec<_>>())
    }

    /// The objects as a program reads them.
    pub(super) fn as_lines(&mut self, value: &Value) -> Value {
        let parts = vec![self.joined(value, &Value::text("\n")), Value::text("\n")];
        self.concat(parts)
    }
}
