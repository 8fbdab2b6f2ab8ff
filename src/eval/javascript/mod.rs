//! JavaScript's own semantics, which TypeScript shares.

mod builtins;
pub mod methods;
mod protocols;
mod regex;

use std::rc::Rc;
use std::sync::Arc;

use crate::eval::interpreter::variables::Binding;
use crate::eval::machine::Machine;
use crate::eval::semantics::{Protocol, Semantics, Traits};
use crate::eval::values::{Arguments, Map, Text, Value, path, path_of};
use crate::syntax::ir::{Function, Name};

pub struct JavaScript;

impl Semantics for JavaScript {
    fn traits(&self) -> &'static Traits {
        &Traits {
            has_block_scopes: true,
            has_dynamic_scope: false,
            gives_status: false,
            switch_breaks: true,
            self_is_parameter: false,
            keys_are_attributes: true,
            empty_is_false: false,
            null_is_missing: true,
            compares_loosely: true,
            shares_initial_values: false,
            top_level_is_public: false,
            has_exports: true,
            updates_in_place: false,
        }
    }

    /// Declares CommonJS's `module` and `exports`.
    fn begin_program(&self, machine: &mut Machine<'_>) {
        let exports = machine.new_map(Map::default());
        let spread = Value::api("module", machine.unresolved().into());
        let module =
            machine.new_map(Map { entries: vec![("exports".into(), exports.clone())], spread, ..Map::default() });
        for (name, value) in [("module", module), ("exports", exports)] {
            machine.agenda.export(value.clone());
            machine.set_variable(&name.into(), value, Binding::Function);
        }
    }

    /// The function was hoisted.
    fn run_function_statement(&self, _: &mut Machine<'_>, _: &Arc<Function>) {}

    fn global(&self, machine: &mut Machine<'_>, name: &Name) -> Option<Value> {
        let script = || Text::known(machine.current_path());
        Some(match name.as_str() {
            "__filename" => script().into(),
            "__dirname" => path::dirname(&script()).into(),
            "undefined" => Value::Null,
            "NaN" | "Infinity" => Value::harmless(),
            "this" => Value::api("?", machine.unresolved().into()),
            "import.meta" => {
                let fields = [("url", script()), ("filename", script()), ("dirname", path::dirname(&script()))];
                let entries = fields.into_iter().map(|(name, text)| (name.into(), text.into())).collect();
                Value::Map(Rc::new(Map { entries, spread: machine.library_module("import.meta"), ..Map::default() }))
            }
            _ => return None,
        })
    }

    fn is_global_object(&self, path: &str) -> bool {
        matches!(path, "globalThis" | "global" | "window")
    }

    fn module_path<'s>(&self, specifier: &'s str) -> &'s str {
        let path = specifier.strip_prefix("node:").or(specifier.strip_prefix("npm:")).unwrap_or(specifier);
        path.strip_suffix(".js").unwrap_or(path)
    }

    fn call_function(&self, machine: &mut Machine<'_>, path: &str, arguments: &Arguments) -> Option<Value> {
        machine.call_javascript_builtin(path, arguments)
    }

    fn call_method(
        &self,
        machine: &mut Machine<'_>,
        receiver: &Value,
        name: &str,
        arguments: &Arguments,
    ) -> Option<Value> {
        machine.call_javascript_method(receiver, name, arguments)
    }

    fn call_text_method(
        &self,
        machine: &mut Machine<'_>,
        text: &Text,
        name: &str,
        arguments: &Arguments,
    ) -> Option<Value> {
        machine.call_javascript_text_method(text, name, arguments)
    }

    fn special_attribute(&self, machine: &mut Machine<'_>, object: &Value, name: &Name) -> Option<Value> {
        match object {
            Value::Api(api) if name == "default" && api.receiver.is_none() => Some(object.clone()),
            Value::Api(api)
                if api.path == "require" && name == "main" && machine.modules.imported(machine.scope()).is_some() =>
            {
                Some(Value::Null)
            }
            Value::Api(api) if api.path == "Symbol" && name != "for" => Some(Value::text(&path_of(&["Symbol.", name]))),
            Value::Function(_) if name == "constructor" => Some(machine.global(&"Function".into())),
            Value::Function(_) if name == "prototype" => {
                let prototype = Value::Ref(machine.store.alloc_lasting(Value::Map(Rc::default())));
                machine.off_the_path(|machine| machine.set_field(object, &Value::text(name), prototype.clone()));
                Some(prototype)
            }
            _ => None,
        }
    }

    fn intercept(&self, machine: &mut Machine<'_>, object: &Value, protocol: Protocol<'_>) -> Option<Value> {
        machine.run_javascript_protocol(object, protocol)
    }
}
