//! PowerShell's own semantics. Cmdlets and .NET are library models, and programs are those of the shell.

mod binding;
mod cmdlets;
mod commands;
mod methods;
mod operators;
mod output;
mod scripts;
mod status;
mod variables;

use std::sync::Arc;

use crate::base::Span;
use crate::eval::interpreter::flow::Landing;
use crate::eval::interpreter::variables::Binding;
use crate::eval::machine::Machine;
use crate::eval::semantics::{Protocol, Semantics, Traits};
use crate::eval::values::{Arguments, Code, Value};
use crate::syntax::ir::powershell::Node;
use crate::syntax::ir::{BinaryOp, Block, Expr, ExprKind, Function, Name};

pub struct PowerShell;

impl Semantics for PowerShell {
    fn traits(&self) -> &'static Traits {
        &Traits {
            has_block_scopes: false,
            has_dynamic_scope: true,
            gives_status: false,
            switch_breaks: true,
            self_is_parameter: false,
            keys_are_attributes: true,
            empty_is_false: true,
            null_is_missing: true,
            compares_loosely: true,
            shares_initial_values: false,
            top_level_is_public: false,
            has_exports: false,
            updates_in_place: false,
        }
    }

    fn begin_program(&self, machine: &mut Machine<'_>) {
        machine.process.objects = None;
        machine.own_variables();
        machine.declare_status();
    }

    fn end_program(&self, machine: &mut Machine<'_>) {
        machine.assume_last_program_passed();
    }

    fn run_expression_statement(&self, machine: &mut Machine<'_>, expr: &Expr) -> Value {
        let value = machine.eval_for_effect(expr);
        if !matches!(expr.kind, ExprKind::Assign { .. } | ExprKind::Update { .. }) {
            machine.move_to(expr.span);
            machine.emit(&value);
        }
        Value::Null
    }

    fn run_function_statement(&self, machine: &mut Machine<'_>, function: &Arc<Function>) {
        let value = machine.define_function(function);
        machine.set_drive_item(variables::FUNCTIONS, function.name.as_deref().unwrap_or_default(), value);
    }

    /// A function's result is its output, and a method's is what it returns.
    fn run_body(&self, machine: &mut Machine<'_>, code: &Code) -> Value {
        machine.own_variables();
        let (returned, output) = machine.collect(|machine| machine.run_to_return(&code.function.body));
        if code.method.is_some() { returned } else { output }
    }

    fn bind_name(&self, machine: &mut Machine<'_>, name: &Name, span: Span, value: Value, binding: Binding) {
        machine.bind_powershell_name(name, span, value, binding);
    }

    fn global(&self, machine: &mut Machine<'_>, name: &Name) -> Option<Value> {
        machine.powershell_global(name)
    }

    fn spells_windows_paths(&self) -> bool {
        true
    }

    fn call_method(
        &self,
        machine: &mut Machine<'_>,
        receiver: &Value,
        name: &str,
        arguments: &Arguments,
    ) -> Option<Value> {
        machine.call_powershell_method(receiver, name, arguments)
    }

    fn special_attribute(&self, _: &mut Machine<'_>, object: &Value, name: &Name) -> Option<Value> {
        (matches!(object, Value::Function(_)) && name.starts_with("invoke")).then(|| object.clone())
    }

    fn operate(&self, machine: &mut Machine<'_>, a: &Value, op: BinaryOp, b: &Value) -> Option<Value> {
        machine.powershell_arithmetic(a, op, b)
    }

    fn intercept(&self, machine: &mut Machine<'_>, object: &Value, protocol: Protocol<'_>) -> Option<Value> {
        machine.run_powershell_protocol(object, protocol)
    }
}

impl Machine<'_> {
    pub fn eval_powershell(&mut self, node: &Node, span: Span) -> Value {
        match node {
            Node::Pipeline { input, commands } => {
                let input = input.as_ref().map(|input| self.eval(input));
                self.set_status(status::SUCCEEDED, &[]);
                commands.iter().fold(input, |input, command| Some(self.run_stage(command, input))).unwrap_or_default()
            }
            Node::Output { body, is_array } => {
                let (_, output) = self.collect(|machine| machine.run_block(body));
                if *is_array { self.as_array(&output) } else { output }
            }
            Node::Operation { operator, operands } => {
                let operands: Vec<Value> = operands.iter().map(|operand| self.eval(operand)).collect();
                self.move_to(span);
                self.powershell_operation(operator, &operands)
            }
            Node::Each { items, body, is_switch } => {
                let items = self.eval(items);
                self.run_for_each_item(&items, body, *is_switch);
                Value::Null
            }
            Node::Parameters(script) => {
                self.bind_script_parameters(script);
                Value::Null
            }
        }
    }

    fn run_for_each_item(&mut self, items: &Value, body: &Block, is_switch: bool) {
        let items = match items.alternatives().iter().any(|one| matches!(self.contents(one), Value::List(_))) {
            true => self.objects_in(items),
            false => [items.clone()].into_iter().collect(),
        };
        let round = |machine: &mut Self, item| {
            let (unit, landing) =
                (machine.scope().unit().clone(), if is_switch { Landing::Continue } else { Landing::Return });
            machine.with_item(unit, item, |machine| machine.catching(landing, |machine| machine.run_block(body)));
        };
        self.catching(Landing::Break, |machine| {
            machine.for_each(&items, round);
            Value::Null
        });
    }
}
