//! Lists of the elements that failed a test. Where one is empty, every element passed.

use crate::eval::interpreter::guards::with_truth;
use crate::eval::machine::Machine;
use crate::eval::values::{Api, Check, Fact, Value};
use crate::syntax::ir::BinaryOp;

/// The API path of the length of such a list.
const COUNT: &str = "?.count()";

impl Machine<'_> {
    /// `passed` is what holds for an element that is not in the list.
    pub fn note_leftovers(&mut self, list: &Value, passed: &[Fact]) {
        let of_all =
            |fact: &Fact| if let Fact::Lacks(id, hazards) = *fact { Some(Fact::AllLack(id, hazards)) } else { None };
        let if_false: Vec<Fact> = passed.iter().filter_map(of_all).collect();
        if let (Value::Ref(cell), false) = (list, if_false.is_empty()) {
            self.outside.leftovers.insert(*cell, Check { if_false, ..Check::default() });
        }
    }

    /// Whether such a list has elements. `None` for any other value.
    pub fn has_leftovers(&self, list: &Value) -> Option<Check> {
        let Value::Ref(cell) = list else { return None };
        self.outside.leftovers.get(cell).cloned()
    }

    pub fn count_leftovers(&self, list: &Value) -> Option<Value> {
        let count = || Api { path: COUNT.into(), data: Value::harmless(), ..Api::default() };
        self.has_leftovers(list).map(|check| with_truth(&count(), check))
    }

    /// `leftovers.length > 0` and its kin.
    pub fn compare_count(&mut self, count: &Value, op: BinaryOp, bound: &Value) -> Option<Check> {
        count.api_path().filter(|path| *path == COUNT)?;
        match (op, bound.as_index()?) {
            (BinaryOp::Greater | BinaryOp::NotEqual, 0) | (BinaryOp::GreaterEqual, 1) => Some(self.truth(count)),
            (BinaryOp::Equal, 0) | (BinaryOp::Less, 1) => Some(self.truth(count).negated()),
            _ => None,
        }
    }
}
