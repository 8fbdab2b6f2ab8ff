//! Variables and their scopes. A function sees those of its caller, and assigns to its own.

use std::rc::Rc;

use crate::base::Span;
use crate::eval::interpreter::fields::nameless;
use crate::eval::interpreter::guards::with_truth;
use crate::eval::interpreter::variables::Binding;
use crate::eval::machine::Machine;
use crate::eval::state::{Scope, Unit};
use crate::eval::values::{Fact, Hole, Map, Value};
use crate::syntax::ir::Name;
use crate::syntax::ir::powershell::{ARGUMENTS, INPUT, ITEM};

pub const FUNCTIONS: &str = "$function:";
pub const ALIASES: &str = "$alias:";
/// The key under which a `[ref]` holds its variable.
pub const REFERENT: &str = "<variable>";
const ENVIRONMENT: &str = "$env:";
const OUTERMOST: &str = "$script:";
/// Marks the scope of a function or a script. Code in any other assigns to the nearest such scope.
const OWNER: &str = "<scope>";

impl Machine<'_> {
    pub(super) fn own_variables(&mut self) {
        self.cursor.scope().bind(OWNER.into(), self.store.alloc(Value::Null));
    }

    pub(super) fn owning_scope(&self) -> Scope {
        self.scope().chain().find(|scope| scope.own(OWNER).is_some()).unwrap_or(self.scope().outermost()).clone()
    }

    /// Runs code of a unit among the current variables.
    pub(super) fn dotted<T>(&mut self, unit: Rc<Unit>, run: impl FnOnce(&mut Self) -> T) -> T {
        let (mark, outer) = (self.store.mark(), self.cursor.enter(Scope::top(unit, Some(self.scope().clone()))));
        let result = self.keeping_site(run);
        self.leave_scope(outer, mark);
        result
    }

    pub(super) fn with_item<T>(&mut self, unit: Rc<Unit>, item: Value, run: impl FnOnce(&mut Self) -> T) -> T {
        self.dotted(unit, |machine| {
            machine.set_variable(&ITEM.into(), item, Binding::Block);
            run(machine)
        })
    }

    pub(super) fn bind_powershell_name(&mut self, name: &Name, span: Span, value: Value, binding: Binding) {
        // The spelling tells the words of `$apiKey` apart.
        let written = self.scope().unit().source.get(span.range()).filter(|it| it.eq_ignore_ascii_case(name));
        let spelled = Name::from(written.unwrap_or(name).rsplit(['$', ':']).next().unwrap_or_default());
        let value = self.pass_through(value, &spelled, span);
        match binding {
            Binding::Assign => self.set_powershell_variable(name, value),
            _ => self.set_variable(name, value, binding),
        }
    }

    pub(super) fn set_powershell_variable(&mut self, name: &str, value: Value) {
        if let Some(name) = name.strip_prefix(ENVIRONMENT) {
            let name = Value::text(&self.environment_name(name).unwrap_or(name.into()));
            return drop(self.perform("env.set", vec![("name".into(), name), ("value".into(), value)]));
        }
        let (scope, name) = match name.strip_prefix(OUTERMOST) {
            Some(name) => (self.scope().outermost().clone(), format!("${name}")),
            None => (self.owning_scope(), name.to_owned()),
        };
        // On a path that does not assign it, it is still the caller's.
        if scope.own(&name).is_none() {
            let outer = scope.find(&name).map(|cell| self.store.get(cell).clone());
            scope.bind(name.as_str().into(), self.store.alloc_lasting(outer.unwrap_or(Value::Null)));
        }
        self.in_scope(scope, |machine| machine.set_variable(&name.into(), value, Binding::Assign));
    }

    /// `[ref]$name`: an object whose `Value` is assigned to the variable as well.
    pub(super) fn reference_to(&mut self, name: &str) -> Value {
        let value = self.keeping_site(|machine| machine.variable(&name.into(), Span::default()));
        if self.scope().find(name).is_none() {
            self.set_powershell_variable(name, value.clone());
        }
        let variable = self.scope().find(name).map_or(Value::Null, Value::Ref);
        self.new_map(Map { entries: vec![("Value".into(), value), (REFERENT.into(), variable)], ..Map::default() })
    }

    pub(super) fn set_drive_item(&mut self, drive: &str, name: &str, value: Value) {
        self.set_powershell_variable(&format!("{drive}{}", name.to_lowercase()), value);
    }

    /// A function or an alias. `Null` stands for the paths on which there is none.
    pub(super) fn drive_item(&mut self, drive: &str, name: &str) -> Value {
        let Some(cell) = self.scope().find(&format!("{drive}{}", name.to_lowercase())) else { return Value::Null };
        self.note_read(cell);
        self.store.get(cell).clone()
    }

    pub(super) fn powershell_global(&mut self, name: &Name) -> Option<Value> {
        if let Some(name) = name.strip_prefix(OUTERMOST) {
            let span = Span::default();
            let outermost = self.scope().outermost().clone();
            return Some(
                self.keeping_site(|it| it.in_scope(outermost, |it| it.variable(&format!("${name}").into(), span))),
            );
        }
        if let Some(class) = name.strip_prefix("[.") {
            return Some(self.library_module(&format!("[{class}")));
        }
        let variable = name.strip_prefix(ENVIRONMENT);
        let assigned = variable.and_then(|variable| self.environment_name(variable));
        Some(match (name.as_str(), variable) {
            (ARGUMENTS, _) => self.program_arguments(),
            (INPUT, _) => self.standard_input(),
            (_, Some(variable)) if assigned.is_some() || self.library().value(name).is_none() => {
                let value = self.environment_variable(&assigned.clone().unwrap_or(variable.to_uppercase().into()));
                match value {
                    Value::Unknown(hole) if assigned.is_none() => {
                        self.left_to_the_user(Hole { may_be_empty: true, ..hole })
                    }
                    value => value,
                }
            }
            // In a function it may be a caller's.
            (_, None)
                if name.starts_with('$') && self.calls.stack.is_empty() && self.library().value(name).is_none() =>
            {
                self.settle(
                    &self.library_module(name).map_holes(&mut |hole| Hole { may_be_empty: true, ..hole.clone() }),
                )
            }
            _ => return None,
        })
    }

    /// A value that is false unless the user sets it, so that a check which it turns off still counts.
    fn left_to_the_user(&mut self, hole: Hole) -> Value {
        let (wish, value) = (Fact::Overridden(hole.id), self.settle(&hole.into()));
        let mut check = self.truth(&value);
        check.if_true.push(wish);
        with_truth(&nameless(&value), check)
    }

    /// The name under which a variable was set. Windows minds no case.
    fn environment_name(&self, name: &str) -> Option<Name> {
        let Value::Map(variables) = self.store.get(self.process.variables) else { return None };
        variables.entries.iter().map(|(own, _)| own).find(|own| own.eq_ignore_ascii_case(name)).cloned()
    }
}
