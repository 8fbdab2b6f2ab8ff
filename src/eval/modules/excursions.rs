//! How far a call is followed into other files.
//!
//! A call can lead into most of a project. Following it shows most in its first steps, unless it carries an
//! outsider's input.

use crate::eval::interpreter::parameters::code_of;
use crate::eval::machine::Machine;
use crate::eval::values::{Arguments, Code, Hole, Value};

/// The steps after which one call out of the scanned file makes no further calls, by what those would carry.
const STEPS_WITH_UNTRUSTED: usize = 60_000;
const STEPS_WITH_STATE: usize = 3_000;
const PLAIN_STEPS: usize = 600;
/// Once all such calls have taken this many steps, the last two are cut to a fraction.
const STEPS_PER_FILE: usize = 30_000;
const FRACTION: usize = 6;
/// A function is expected to take a step for this many bytes of its text.
const BYTES_PER_STEP: usize = 16;

#[derive(Default)]
pub struct Excursions {
    /// The budget's total at which the call in progress left the scanned file.
    start: Option<usize>,
    /// The innermost call in progress was given an outsider's input.
    is_carrying: bool,
    spent: usize,
}

impl Machine<'_> {
    /// Runs a function, wherever it is defined, or gives a stand-in if it lies too far out.
    pub fn in_file_of(
        &mut self,
        code: &Code,
        this: Option<&Value>,
        arguments: &Arguments,
        run: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        if code.scope.unit().is_judged_here() {
            return self.outside_excursion(run);
        }
        let Excursions { start: outer, is_carrying, spent } = self.modules.excursions;
        // What an object merely holds somewhere is far less likely to be used than what is passed as it is.
        let is_given = self.has_notable_sources() && arguments.values().any(|it| self.holds_untrusted_at_top(it));
        let is_captured = is_carrying && self.captured(code).iter().any(|it| it.any_hole(Hole::is_untrusted));
        let is_carried = is_given || is_captured;
        // It may make the object that the input is given to next, so it gets an allowance of its own.
        if is_carrying && !is_carried && spent <= STEPS_PER_FILE {
            return self.outside_excursion(|machine| machine.in_file_of(code, this, arguments, run));
        }
        let now = self.budget.total();
        let needed = now - outer.unwrap_or(now) + code.function.span.len() / BYTES_PER_STEP;
        if !self.calls.starts_task
            && let Some(result) = self.stand_in_past_allowance(needed, is_carried, code, this, arguments)
        {
            return result;
        }
        self.modules.excursions = Excursions { start: outer.or(Some(now)), is_carrying: is_carried, spent };
        let result = run(self);
        let excursions = &mut self.modules.excursions;
        excursions.is_carrying = is_carrying;
        if outer.is_none() {
            excursions.start = None;
            excursions.spent += self.budget.total() - now;
        }
        result
    }

    /// Runs code whose steps do not count against the call in progress, such as a callback or a module's top level.
    pub fn outside_excursion<T>(&mut self, run: impl FnOnce(&mut Self) -> T) -> T {
        let (now, start) = (self.budget.total(), self.modules.excursions.start.take());
        let is_carrying = std::mem::take(&mut self.modules.excursions.is_carrying);
        let result = run(self);
        self.modules.excursions.is_carrying = is_carrying;
        self.modules.excursions.start = start.map(|start| start + (self.budget.total() - now));
        result
    }

    fn stand_in_past_allowance(
        &mut self,
        needed: usize,
        is_carried: bool,
        code: &Code,
        this: Option<&Value>,
        arguments: &Arguments,
    ) -> Option<Value> {
        let share = if self.modules.excursions.spent > STEPS_PER_FILE { FRACTION } else { 1 };
        if needed <= PLAIN_STEPS / share {
            return None;
        }
        let given = self.derive(arguments.values());
        let held = if self.has_notable_sources() {
            [self.captured(code), Vec::from_iter(this.cloned())].concat()
        } else {
            Vec::new()
        };
        let state = self.derive(&held).untrusted_part();
        let has_callback = arguments.values().filter_map(code_of).any(|(code, _)| code.scope.unit().is_judged_here());
        let is_carried = is_carried && (given.is_untrusted() || state.is_untrusted());
        if is_carried && needed > STEPS_WITH_UNTRUSTED {
            self.give_up(format!(
                "Following it into other files takes more than the limit of {STEPS_WITH_UNTRUSTED} steps."
            ));
        } else if is_carried
            || (given.is_notable() || state.is_untrusted() || has_callback) && needed <= STEPS_WITH_STATE / share
        {
            return None;
        } else if given.is_untrusted() || state.is_untrusted() {
            let reason = "It is given an object that holds untrusted input, and is not followed to its end.";
            self.unchecked(self.site().place, reason.into(), false);
        }
        arguments.values().for_each(|argument| self.let_escape(argument));
        Some(self.unresolved_result([&given.absorbing(&state).into()]).into())
    }

    /// Whether the value, or an element or field of it, is untrusted.
    fn holds_untrusted_at_top(&self, value: &Value) -> bool {
        let is_untrusted = |one: &Value| match one {
            Value::Ref(cell) => self.store.get(*cell).any_hole(Hole::is_untrusted),
            _ => one.any_hole(Hole::is_untrusted),
        };
        value.alternatives().iter().any(is_untrusted)
    }
}
