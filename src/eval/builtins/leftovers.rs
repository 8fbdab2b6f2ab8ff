//! Lists of the elements that failed a test, or of complaints about them. Where one is empty, all passed.

use crate::eval::interpreter::guards::with_truth;
use crate::eval::machine::Machine;
use crate::eval::state::Delta;
use crate::eval::values::{Api, Check, Fact, Hazards, Value};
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

    /// After a branch that added a complaint to a list. The test may not be reached, so an empty list only gives doubts.
    pub fn note_complaints(&mut self, branch: &Delta, passed: &[Fact]) {
        let doubt =
            |fact: &Fact| if let Fact::Lacks(id, _) = *fact { Some(Fact::Lacks(id, Hazards::UNPASSED)) } else { None };
        for (cell, after) in &branch.writes {
            if let (Value::List(before), Value::List(after)) = (self.store.get(*cell), after)
                && before.items.is_empty()
                && !after.items.is_empty()
            {
                self.outside.leftovers.entry(*cell).or_default().if_false.extend(passed.iter().filter_map(doubt));
            }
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
