//! The shell's semantics: words, commands and programs.
//!
//! The rest of the evaluator needs exactly the methods below. A status is a `Value::Bool` or `Value::Check`.

use std::sync::Arc;

use super::machine::Machine;
use super::perform::{Named, argument, with_argument};
use super::value::{Check, Value};
use crate::ir::shell::{Node, Word};
use crate::ir::{Expr, Function, Name};
use crate::span::Span;

impl Machine<'_> {
    /// Sets up a new shell in the current scope and process. `options` are names for `set -o`.
    pub fn start_shell(&mut self, _options: &[&str]) {}

    /// The script's top level has ended: traps run, and functions that nothing called are judged.
    pub fn finish_shell_script(&mut self) {}

    pub fn eval_shell(&mut self, _node: &Node, _span: Span) -> Value {
        Value::from(None)
    }

    /// A command as a statement, or as the last operand of `&&` or `||`: where `set -e` acts.
    pub fn run_shell_statement(&mut self, command: &Expr) -> Value {
        self.eval(command)
    }

    pub fn define_shell_function(&mut self, _function: &Arc<Function>) {}

    pub fn set_shell_variable(&mut self, _name: &Name, _value: Value) {}

    pub fn test_glob(&mut self, _subject: &Value, _pattern: &Word) -> Check {
        Check::default()
    }

    /// The `process.run` effect, with frozen arguments: records it and runs the program's model.
    pub fn run_process(&mut self, arguments: &Named) -> Value {
        let program = match argument(arguments, "argv") {
            Value::List(argv) => argv.at(0),
            program => program.clone(),
        };
        self.record_effect("process.run", with_argument(arguments, "program", program));
        Value::from(None)
    }
}
