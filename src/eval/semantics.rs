//! What the interpreter asks of a language. Each answers in its own folder.

use std::sync::Arc;

use super::interpreter::variables::Binding;
use super::javascript::JavaScript;
use super::machine::Machine;
use super::powershell::PowerShell;
use super::python::Python;
use super::shell::Bash;
use super::values::{Arguments, Code, Text, Value};
use crate::base::{Language, Span};
use crate::syntax::ir::{BinaryOp, Expr, Function, Name};

pub fn semantics_of(language: Language) -> &'static dyn Semantics {
    match language {
        Language::Python => &Python,
        Language::JavaScript | Language::TypeScript | Language::Tsx => &JavaScript,
        Language::Bash | Language::Cmd => &Bash,
        Language::PowerShell => &PowerShell,
    }
}

/// The points on which languages merely differ. None has a default, so a new language has to take a side.
pub struct Traits {
    /// A block is a scope, functions are hoisted in it, and an assignment goes to the scope that declares the name.
    pub has_block_scopes: bool,
    /// A function's scope lies within its caller's, and not within the one where it is defined.
    pub has_dynamic_scope: bool,
    /// A statement gives an exit status.
    pub gives_status: bool,
    /// `break` leaves a switch.
    pub switch_breaks: bool,
    /// A method gets its object as its first parameter, and not as `this`.
    pub self_is_parameter: bool,
    /// `map["name"]` and `map.name` are the same.
    pub keys_are_attributes: bool,
    /// An empty list or map is false, and an instance may be.
    pub empty_is_false: bool,
    /// A missing key gives null, and null as an argument takes the default.
    pub null_is_missing: bool,
    /// Text may equal a number.
    pub compares_loosely: bool,
    /// A field in a class's body, and a parameter's default, is made once and shared.
    pub shares_initial_values: bool,
    /// Other files can reach each name at the top level that does not start with `_`.
    pub top_level_is_public: bool,
    /// A module says what it exports, and may have a default export.
    pub has_exports: bool,
    /// `+=` changes a list in place, and a method that changes a list gives nothing.
    pub updates_in_place: bool,
}

/// Each default says that the language has nothing of the kind.
pub trait Semantics {
    fn traits(&self) -> &'static Traits;

    /// Runs before a program's top level.
    fn begin_program(&self, _: &mut Machine<'_>) {}

    /// Runs after it.
    fn end_program(&self, _: &mut Machine<'_>) {}

    fn run_expression_statement(&self, machine: &mut Machine<'_>, expr: &Expr) -> Value {
        machine.eval_for_effect(expr)
    }

    fn run_function_statement(&self, machine: &mut Machine<'_>, function: &Arc<Function>) {
        machine.declare_function(function);
    }

    /// Runs a function whose parameters are bound, and gives its result.
    fn run_body(&self, machine: &mut Machine<'_>, code: &Code) -> Value {
        machine.run_to_return(&code.function.body)
    }

    fn bind_name(&self, machine: &mut Machine<'_>, name: &Name, span: Span, value: Value, binding: Binding) {
        let value = machine.pass_through(value, name, span);
        machine.set_variable(name, value, binding);
    }

    /// A name that the language defines as a value.
    fn global(&self, _: &mut Machine<'_>, _name: &Name) -> Option<Value> {
        None
    }

    /// Whether any path may have backslashes, and `~` for the home folder.
    fn spells_windows_paths(&self) -> bool {
        false
    }

    /// Whether the attributes of this API path are the global names.
    fn is_global_object(&self, _path: &str) -> bool {
        false
    }

    /// The API path of a module.
    fn module_path<'s>(&self, specifier: &'s str) -> &'s str {
        specifier
    }

    /// The specifier of the module that a package holds under a name.
    fn submodule(&self, _package: &str, _name: &str) -> Option<Name> {
        None
    }

    /// A built-in function, by its API path.
    fn call_function(&self, _: &mut Machine<'_>, _path: &str, _: &Arguments) -> Option<Value> {
        None
    }

    /// A built-in method that the languages do not share.
    fn call_method(&self, _: &mut Machine<'_>, _receiver: &Value, _name: &str, _: &Arguments) -> Option<Value> {
        None
    }

    /// The same for a method of text.
    fn call_text_method(&self, _: &mut Machine<'_>, _: &Text, _name: &str, _: &Arguments) -> Option<Value> {
        None
    }

    /// An attribute of a library's object or of a function that the language gives a meaning.
    fn special_attribute(&self, _: &mut Machine<'_>, _object: &Value, _name: &Name) -> Option<Value> {
        None
    }

    /// An operator on something other than two numbers.
    fn operate(&self, _: &mut Machine<'_>, _: &Value, _: BinaryOp, _: &Value) -> Option<Value> {
        None
    }

    /// Lets an object's own code take part in what is done to it. `None` if it has none for that.
    fn intercept(&self, _: &mut Machine<'_>, _object: &Value, _: Protocol<'_>) -> Option<Value> {
        None
    }
}

/// Something that is done to an object or a class, and that its code may define.
#[derive(Clone, Copy)]
pub enum Protocol<'v> {
    Call(&'v Arguments),
    /// Of an attribute that it does not hold.
    GetMissing(&'v Name),
    /// Of the object, as a class attribute of this instance.
    GetFrom(&'v Value),
    Set(&'v Value, &'v Value),
    GetItem(&'v Value),
    SetItem(&'v Value, &'v Value),
    Iterate,
    ToText,
    ToLiteral,
    /// The instance has its fields.
    Initialized,
    /// The class has been defined with these keywords.
    Defined(&'v Arguments),
}
