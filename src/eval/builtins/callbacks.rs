//! Calling a function for each element of a collection.

use crate::eval::interpreter::flow::Landing;
use crate::eval::machine::Machine;
use crate::eval::values::{Arguments, Check, Fact, Hazards, List, Value};

impl Machine<'_> {
    /// Calls `visit` for each element, as a loop would.
    fn visit_elements(&mut self, items: &Value, mut visit: impl FnMut(&mut Self, Value)) {
        let items = self.elements(items);
        self.catching(Landing::Break, |machine| {
            machine.for_each(&items, &mut visit);
            Value::Null
        });
    }

    fn call_with_element(&mut self, function: &Value, item: Value) -> Value {
        // Where surplus arguments do no harm, the position is passed too.
        let takes_index = matches!(function, Value::Function(_)) && self.traits().null_is_missing;
        self.call(function, Arguments::of([item].into_iter().chain(takes_index.then(Value::harmless))))
    }

    pub fn map_elements(&mut self, items: &Value, function: &Value) -> List {
        let results = self.store.create(Value::list(Vec::new()));
        self.visit_elements(items, |machine, item| {
            let result = machine.call_with_element(function, item);
            machine.change_list(results, |list| list.push(result));
        });
        self.elements(&Value::Ref(results))
    }

    /// Any of the results of calling a function any number of times.
    pub fn results_of_calling(&mut self, function: &Value, arguments: Arguments) -> Value {
        let results = self.store.create(Value::Unset);
        self.catching(Landing::Break, |machine| {
            machine.repeat(|machine| {
                let result = machine.call(function, arguments.clone());
                machine.store.set(results, machine.store.get(results).join(&result));
            });
            Value::Null
        });
        self.store.get(results).clone().or_harmless()
    }

    pub fn filter_elements(&mut self, items: &Value, predicate: &Value) -> Value {
        let (kept, mut passed) = (self.store.create(Value::list(Vec::new())), Vec::new());
        self.visit_elements(items, |machine, item| {
            let verdict =
                if predicate.is_absent() { item.clone() } else { machine.call_with_element(predicate, item.clone()) };
            let check = machine.truth(&verdict);
            passed.extend_from_slice(&check.if_false);
            let keep = |machine: &mut Self| {
                let item = machine.settle(&item);
                machine.change_list(kept, |list| list.push(item));
                Value::Null
            };
            machine.branch(&check, keep, |_| Value::Null);
        });
        self.note_leftovers(&Value::Ref(kept), &passed);
        Value::Ref(kept)
    }

    /// Whether all, or else any, of the values are true.
    pub fn quantify(&mut self, values: &List, all: bool) -> Check {
        let mut any = Check::known(false);
        for (index, value) in values.values().enumerate() {
            let check = if all { self.truth(value).negated() } else { self.truth(value) };
            if index < values.items.len() || self.in_formula() {
                any = any.or(check);
                continue;
            }
            let of_all =
                |fact: &Fact| if let Fact::Lacks(id, hazards) = *fact { Fact::AllLack(id, hazards) } else { *fact };
            // That one element passes says nothing about the others, but it does about what it was compared with.
            let of_others = |fact: &Fact| match *fact {
                Fact::Lacks(id, hazards) if !self.flow.elements.contains(&id) => {
                    Some(Fact::Lacks(id, hazards - Hazards::SHELL))
                }
                Fact::CopyConfined(_) => Some(*fact),
                _ => None,
            };
            let if_true = check.if_true.iter().filter_map(of_others).collect();
            any = any.or(Check { truth: None, if_true, if_false: check.if_false.iter().map(of_all).collect() });
        }
        if all { any.negated() } else { any }
    }

    pub fn reduce(&mut self, items: &Value, function: &Value, initial: Value) -> Value {
        let initial = if initial.is_absent() { self.elements(items).element().or_harmless() } else { initial };
        let total = self.store.create(initial);
        self.visit_elements(items, |machine, item| {
            let next =
                machine.call(function, Arguments::of([machine.store.get(total).clone(), item, Value::harmless()]));
            machine.store.set(total, next);
        });
        self.store.get(total).clone().or_harmless()
    }
}
