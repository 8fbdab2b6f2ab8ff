//! `$?` and `$LASTEXITCODE`. A test of one proves what the last program verified.

use crate::base::Span;
use crate::eval::machine::Machine;
use crate::eval::values::{Check, Fact, Value};

pub const SUCCEEDED: &str = "$?";
pub const EXIT_CODE: &str = "$lastexitcode";

impl Machine<'_> {
    pub(super) fn declare_status(&mut self) {
        for name in [SUCCEEDED, EXIT_CODE] {
            self.cursor.scope().bind(name.into(), self.store.alloc_lasting(Value::harmless()));
        }
    }

    /// A program has ended.
    pub(super) fn note_exit(&mut self, status: &Value) {
        let proved = self.status_check(status).if_true;
        if !proved.is_empty() && self.programs_throw() {
            self.store.assume(&proved);
        }
        self.set_status(SUCCEEDED, &proved);
        self.set_status(EXIT_CODE, &proved);
    }

    /// Success proves these facts, and what was verified on the way here.
    pub(super) fn set_status(&mut self, name: &str, proved: &[Fact]) {
        let Some(cell) = self.scope().find(name) else { return };
        let facts = self.store.facts().iter().chain(proved).filter(|fact| matches!(fact, Fact::Verified(_)));
        let success = Check::proving(facts.copied().collect());
        let value = match name {
            _ if success.if_true.is_empty() => Value::harmless(),
            EXIT_CODE => success.negated().into(),
            _ => success.into(),
        };
        if !value.same(self.store.get(cell)) {
            self.store.set(cell, value);
        }
    }

    /// What follows `&&` was skipped, so a later success is not that of this path.
    pub(super) fn note_failed_chain(&mut self) {
        for (name, value) in [(SUCCEEDED, false), (EXIT_CODE, true)] {
            if let Some(cell) = self.scope().find(name) {
                self.store.set(cell, Value::Bool(value));
            }
        }
    }

    /// A CI step fails with its last program, and then the job ends.
    pub(super) fn assume_last_program_passed(&mut self) {
        let Some(code) = self.scope().find(EXIT_CODE).map(|cell| self.store.get(cell).clone()) else { return };
        let proved = self.status_check(&code).if_false;
        self.store.assume(&proved);
    }

    fn programs_throw(&mut self) -> bool {
        let applies = self.preference("$psnativecommanduseerroractionpreference");
        self.stops_on_error(Value::Null) && self.truth(&applies).truth == Some(true)
    }

    /// By a command's own `-ErrorAction`, or by the preference where that is null.
    pub(super) fn stops_on_error(&mut self, own: Value) -> bool {
        let action = if matches!(own, Value::Null) { self.preference("$erroractionpreference") } else { own };
        action.as_known().is_some_and(|it| it.eq_ignore_ascii_case("Stop"))
    }

    fn preference(&mut self, name: &str) -> Value {
        self.keeping_site(|it| it.variable(&name.into(), Span::default()))
    }
}
