//! Runs the code of functions, script blocks and script files.

use std::sync::Arc;

use super::binding::{Given, Signature};
use crate::base::Language;
use crate::eval::interpreter::functions::MAX_CALL_DEPTH;
use crate::eval::interpreter::parameters::code_of;
use crate::eval::interpreter::variables::Binding;
use crate::eval::machine::Machine;
use crate::eval::state::{OpenCall, Scope, Status};
use crate::eval::values::{Arguments, Check, Code, Fact, Value};
use crate::syntax::ir::powershell::INPUT;
use crate::syntax::ir::{Function, Literal, ParamKind, Pattern};

impl Machine<'_> {
    pub(super) fn call_script_block(&mut self, block: &Value, given: &Given, is_dotted: bool) -> Value {
        let Some((code, 0)) = code_of(block) else { return self.call(block, Arguments::default()) };
        let bound = Signature::of_function(&code.function).bind(given);
        // A closure that has left its scope keeps it. Any other code sees its caller's variables.
        let is_closure = code.function.name.is_none() && !self.scope().chain().any(|scope| scope.same(&code.scope));
        let outer = if is_closure { &code.scope } else { self.scope() };
        let code = Code { scope: Scope::top(code.scope.unit().clone(), Some(outer.clone())), ..code.clone() };
        let automatic =
            [(INPUT, given.input.clone().unwrap_or(Value::Null)), ("$psboundparameters", self.new_map(bound.named))];
        for (name, value) in automatic {
            code.scope.bind(name.into(), self.store.alloc(value));
        }
        if is_dotted && self.enter_inline(&code) {
            self.in_scope(code.scope.clone(), |machine| {
                machine.bind_parameters(&code, None, &bound.arguments);
                machine.run_to_return(&code.function.body)
            });
            self.calls.stack.pop();
            return Value::Null;
        }
        self.call(&code.into(), bound.arguments)
    }

    /// Opens a call that runs in the caller's scope. False for one that recurs, which only a real call can bound.
    fn enter_inline(&mut self, code: &Code) -> bool {
        let call = OpenCall::marker(code.id());
        let may = !self.calls.stack.contains(&call) && self.calls.stack.len() < MAX_CALL_DEPTH;
        if may {
            self.agenda.note(Status::Called, code.id());
            self.calls.stack.push(call);
        }
        may
    }

    /// A script block writes its output, and the name of a member gives that.
    pub(super) fn apply_to_item(&mut self, block: &Value, item: Value) -> Value {
        self.for_alternatives(block, |machine, block| match (block, block.as_known()) {
            (Value::Function(_), _) => machine.with_item(machine.scope().unit().clone(), item.clone(), |machine| {
                machine.call_script_block(block, &Given::default(), true)
            }),
            (_, Some(name)) => machine.attribute(&item, &name),
            _ => machine.unresolved_result([&item]).into(),
        })
    }

    pub(super) fn text_of_block(&mut self, block: &Value) -> Value {
        let Some((Code { function, scope, .. }, _)) = code_of(block) else { return block.clone() };
        let whole = Literal { text: scope.unit().source[function.span.range()].into(), span: function.span };
        self.slice(&scope.unit().literal(&whole).into(), Some(1), Some(-1))
    }

    /// `None` unless it is a script whose content is known, or was downloaded.
    pub(super) fn run_script_file(&mut self, path: &Value, given: &Given, is_dotted: bool) -> Option<Value> {
        let is_script = |name: String| name.ends_with(".ps1") || name.ends_with(".psm1");
        if !is_dotted && !path.texts().iter().all(|text| is_script(text.render().to_lowercase())) {
            return None;
        }
        let (located, words) = (self.locate(path), self.command_words(given));
        if is_dotted
            && let [only] = &located[..]
            && let Some(id) =
                self.project_script(only).filter(|id| self.modules.file(*id).language == Language::PowerShell)
        {
            let (file, outer) = (self.modules.file(id), self.process.arguments.clone());
            self.process.arguments = Some(self.elements(&words));
            self.modules.running.push(id);
            self.dotted(self.scope_for(id).unit().clone(), |machine| {
                machine.run_to_return(&file.program.body);
                // Its classes are the caller's too.
                machine.owning_scope().adopt(machine.scope());
            });
            self.modules.running.pop();
            (self.process.arguments, self.flow.dead) = (outer, false);
            return Some(Value::Null);
        }
        let is_known = |path| self.runnable_content(path).is_some() || self.project_script(path).is_some();
        let arguments =
            [("path", path.clone()), ("language", Value::text(Language::PowerShell.name())), ("arguments", words)];
        let arguments = arguments.into_iter().map(|(name, value)| (name.into(), value)).collect();
        located.iter().any(is_known).then(|| self.printed_by(|machine| machine.perform("file.run", arguments)))
    }

    /// Binds a script's parameters to its command line, or else to what any caller may give.
    pub(super) fn bind_script_parameters(&mut self, script: &Arc<Function>) {
        let code = Code { function: script.clone(), scope: self.scope().clone(), method: None };
        let arguments = match self.process.arguments.clone() {
            Some(words) => {
                let mut given = Given::default();
                given.push_words(&words);
                Signature::of_function(script).bind(&given).arguments
            }
            None => self.callers_arguments(&code),
        };
        self.bind_parameters(&code, None, &arguments);
        // The caller may leave a parameter out, and gives a switch only on purpose.
        let is_open = self.process.arguments.is_none();
        for param in script.params.iter().filter(|_| is_open) {
            let Pattern::Name(name, span) = &param.target else { continue };
            let value = match &param.default {
                Some(default) => self.variable(name, *span).join(&self.eval(default)),
                None if param.kind == ParamKind::KeywordOnly => {
                    Check::proving(vec![Fact::Overridden(self.fresh_id())]).into()
                }
                None => continue,
            };
            self.set_variable(name, value, Binding::Block);
        }
        self.run_block(&script.body);
    }
}
