//! Python's own semantics.

mod builtins;
pub mod format;
mod managers;
pub mod methods;
mod operators;
pub mod protocols;

use crate::eval::machine::Machine;
use crate::eval::semantics::{Protocol, Semantics, Traits};
use crate::eval::values::{Arguments, Text, Value, path_of};
use crate::syntax::ir::{BinaryOp, Name};

pub struct Python;

impl Semantics for Python {
    fn traits(&self) -> &'static Traits {
        &Traits {
            has_block_scopes: false,
            has_dynamic_scope: false,
            gives_status: false,
            switch_breaks: false,
            self_is_parameter: true,
            keys_are_attributes: false,
            empty_is_false: true,
            null_is_missing: false,
            compares_loosely: false,
            shares_initial_values: true,
            top_level_is_public: true,
            has_exports: false,
            updates_in_place: true,
        }
    }

    fn global(&self, machine: &mut Machine<'_>, name: &Name) -> Option<Value> {
        match name.as_str() {
            "__file__" => Some(Value::text(machine.current_path())),
            "__name__" if machine.modules.imported(machine.scope()).is_some() => Some(Value::text("module")),
            "__name__" | "__package__" | "__doc__" | "Ellipsis" => Some(Value::harmless()),
            _ => None,
        }
    }

    fn is_global_object(&self, path: &str) -> bool {
        matches!(path, "builtins" | "__builtins__" | "__builtin__")
    }

    fn submodule(&self, package: &str, name: &str) -> Option<Name> {
        Some(path_of(&[package, if package.ends_with('.') { "" } else { "." }, name]))
    }

    fn call_function(&self, machine: &mut Machine<'_>, path: &str, arguments: &Arguments) -> Option<Value> {
        machine.call_python_builtin(path, arguments)
    }

    fn call_method(
        &self,
        machine: &mut Machine<'_>,
        receiver: &Value,
        name: &str,
        arguments: &Arguments,
    ) -> Option<Value> {
        machine.call_python_method(receiver, name, arguments)
    }

    fn call_text_method(
        &self,
        machine: &mut Machine<'_>,
        text: &Text,
        name: &str,
        arguments: &Arguments,
    ) -> Option<Value> {
        machine.call_python_text_method(text, name, arguments)
    }

    fn special_attribute(&self, machine: &mut Machine<'_>, object: &Value, name: &Name) -> Option<Value> {
        match (object.api_path()?.as_str(), name.as_str()) {
            (_, "__dict__") => Some(object.clone()),
            ("sys.modules", _) => Some(machine.import(name)),
            _ => None,
        }
    }

    fn operate(&self, machine: &mut Machine<'_>, a: &Value, op: BinaryOp, b: &Value) -> Option<Value> {
        machine.python_operator(a, op, b)
    }

    fn intercept(&self, machine: &mut Machine<'_>, object: &Value, protocol: Protocol<'_>) -> Option<Value> {
        machine.run_python_protocol(object, protocol)
    }
}
