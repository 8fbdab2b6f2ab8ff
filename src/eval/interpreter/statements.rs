//! Statements.

use super::flow::Landing;
use super::variables::Binding;
use crate::eval::machine::Machine;
use crate::eval::values::{Check, Fact, Value};
use crate::syntax::ir::{Arm, ArmTest, Block, Expr, Pattern, Stmt, StmtKind};

/// A block's writes are journalled until there are this many, and then all but the first to each cell are dropped.
const MAX_UNCOMPACTED: usize = 256;

impl Machine<'_> {
    /// Gives the value of the last expression statement, which in shell is the exit status.
    pub fn run_block(&mut self, block: &[Stmt]) -> Value {
        let traits = self.traits();
        if traits.has_block_scopes && !self.flow.dead {
            self.hoist_functions(block);
        }
        let mut last = if traits.gives_status { Value::Bool(true) } else { Value::Null };
        let (start, mut journalled) = (self.store.mark(), MAX_UNCOMPACTED);
        let mut may_go_on = false;
        for statement in block {
            // Code after a call that never returns was written to run: the call is a task, or its error is caught.
            self.flow.dead &= !may_go_on;
            self.flow.dead |= self.calls.early.as_ref().is_some_and(|run| run.is_premature);
            if self.flow.dead || !self.spend(1) {
                break;
            }
            self.flow.may_go_on = false;
            last = self.run_statement(statement);
            may_go_on = self.flow.may_go_on && !matches!(statement.kind, StmtKind::Return(_) | StmtKind::Throw(_));
            if self.store.writes_since(start) > journalled {
                self.store.compact(start);
                journalled = 2 * self.store.writes_since(start) + MAX_UNCOMPACTED;
            }
        }
        last
    }

    pub fn run_nested_block(&mut self, block: &[Stmt]) -> Value {
        let declares = |statement: &Stmt| {
            matches!(statement.kind, StmtKind::Declare { block_scoped: true, .. } | StmtKind::Class(_))
        };
        if self.traits().has_block_scopes && block.iter().any(declares) {
            self.in_block(|machine| machine.run_block(block))
        } else {
            self.run_block(block)
        }
    }

    fn hoist_functions(&mut self, block: &[Stmt]) {
        for statement in block {
            if let StmtKind::Function(function) = &statement.kind {
                self.declare_function(function);
            }
        }
    }

    fn run_statement(&mut self, statement: &Stmt) -> Value {
        match &statement.kind {
            StmtKind::Expr(expr) => return self.semantics().run_expression_statement(self, expr),
            StmtKind::Declare { target, value, block_scoped } => {
                let binding = if *block_scoped { Binding::Block } else { Binding::Function };
                match value {
                    Some(value) => {
                        let value = self.eval(value);
                        self.bind(target, value, binding);
                    }
                    None => self.declare_empty(target, binding),
                }
            }
            StmtKind::Function(function) => self.semantics().run_function_statement(self, function),
            StmtKind::Class(class) => {
                let value = self.define_class(class);
                if let Some(name) = &class.name {
                    self.set_variable(name, value, Binding::Block);
                }
            }
            StmtKind::Import { module, member, alias } => {
                self.move_to(statement.span);
                let value = self.import_member(module, member.as_ref());
                self.bind_import(alias, value);
            }
            // Those of an imported module were all taken when it was loaded.
            StmtKind::ImportAll { .. } if self.modules.imported(self.scope()).is_some() => {}
            StmtKind::ImportAll { module } => self.import_all(std::slice::from_ref(module)),
            StmtKind::Export { value, .. } => {
                let value = self.eval(value);
                self.agenda.export(value);
            }
            StmtKind::Outer(names) => names.iter().for_each(|name| self.use_outer(name)),
            StmtKind::If { arms, otherwise } => return self.run_if(arms, otherwise),
            StmtKind::Loop { test, body, step, body_first, otherwise } => {
                self.run_loop(test.as_ref(), body, step.as_ref(), *body_first, otherwise);
            }
            StmtKind::ForEach { target, items, keys, body, otherwise } => {
                let items = self.eval(items);
                let items = if *keys { self.keys(&items) } else { self.elements(&items) };
                self.catching(Landing::Break, |machine| {
                    machine.for_each(&items, |machine, item| machine.run_round(target, item, body));
                    machine.run_nested_block(otherwise)
                });
            }
            StmtKind::Switch { subject, arms } => {
                let subject = self.eval(subject);
                if !self.traits().switch_breaks {
                    return self.run_switch(&subject, arms);
                }
                let scope = self.scope().block();
                self.catching(Landing::Break, |machine| machine.in_scope(scope, |it| it.run_switch(&subject, arms)));
            }
            StmtKind::Try { body, handlers, otherwise, finally } => self.run_try(body, handlers, otherwise, finally),
            StmtKind::With { managers, body } => self.run_with(managers, body),
            StmtKind::Block(block) => return self.run_nested_block(block),
            StmtKind::Labelled { label, body } => {
                self.catching(Landing::Label(label.clone()), |machine| machine.run_nested_block(body));
            }
            StmtKind::Return(value) => self.leave(&Landing::Return, value.as_ref()),
            StmtKind::Throw(value) => self.leave(&Landing::Throw, value.as_ref()),
            StmtKind::Break(label) => self.leave(&label.clone().map_or(Landing::Break, Landing::Label), None),
            StmtKind::Continue(Some(label)) => self.continue_labelled(label),
            StmtKind::Continue(None) => self.leave(&Landing::Continue, None),
        }
        if self.traits().gives_status { Value::from(None) } else { Value::Null }
    }

    fn leave(&mut self, landing: &Landing, value: Option<&Expr>) {
        let value = value.map_or(Value::Null, |value| self.eval(value));
        if *landing == Landing::Throw {
            self.note_thrown(&value);
        }
        self.jump(landing, value);
    }

    fn run_if(&mut self, arms: &[(Expr, Block)], otherwise: &Block) -> Value {
        let mut fork = self.fork();
        let mut values = Vec::new();
        let mut last = otherwise;
        for (test, block) in arms {
            let check = self.test(test);
            if check.truth == Some(true) {
                self.store.assume(&check.if_true);
                last = block;
                break;
            }
            if check.truth.is_none() && !self.flow.dead {
                let value = self.arm(&mut fork, &check.if_true, |machine| machine.run_nested_block(block));
                let is_guard = check.if_false.iter().any(|fact| matches!(fact, Fact::Lacks(..)));
                if let Some(branch) = fork.last_arrival().filter(|_| is_guard && !value.is_unset()) {
                    self.note_complaints(branch, &check.if_false);
                }
                values.push(value);
            }
            self.store.assume(&check.if_false);
        }
        if values.is_empty() {
            return self.run_nested_block(last);
        }
        if !self.flow.dead {
            values.push(self.arm(&mut fork, &[], |machine| machine.run_nested_block(last)));
        }
        self.meet(fork);
        if self.traits().gives_status { Value::any(values) } else { Value::Null }
    }

    fn run_switch(&mut self, subject: &Value, arms: &[Arm]) -> Value {
        let mut fork = self.fork();
        let mut values = Vec::new();
        let mut always_matches = false;
        for (index, arm) in arms.iter().enumerate().filter(|(_, arm)| !arm.tests.is_empty() || arm.guard.is_some()) {
            let check = self.test_arm(subject, arm);
            if (check.may_be(true) || self.calls.doubts_conditions) && !self.flow.dead {
                let run = |machine: &mut Self| machine.in_case_arm(subject, arm, |it| it.run_arms(&arms[index..]));
                values.push(self.arm(&mut fork, &check.if_true, run));
            }
            if !check.may_be(false) && !self.calls.doubts_conditions {
                always_matches = true;
                break;
            }
            self.store.assume(&check.if_false);
        }
        if !always_matches && !self.flow.dead {
            let default = arms.iter().position(|arm| arm.tests.is_empty() && arm.guard.is_none());
            let run_default =
                |machine: &mut Self| default.map_or(Value::Bool(true), |index| machine.run_arms(&arms[index..]));
            values.push(self.arm(&mut fork, &[], run_default));
        }
        self.meet(fork);
        Value::any(values)
    }

    /// Runs the first arm, and those that it falls into.
    fn run_arms(&mut self, arms: &[Arm]) -> Value {
        let mut last = Value::Null;
        for arm in arms {
            last = self.run_block(&arm.body);
            if !arm.falls_through || self.flow.dead || !self.spend(1) {
                break;
            }
        }
        last
    }

    fn test_arm(&mut self, subject: &Value, arm: &Arm) -> Check {
        let mut matches = Check::known(arm.tests.is_empty());
        for test in &arm.tests {
            let check = match test {
                ArmTest::Equals(expected) => {
                    let expected = self.eval(expected);
                    self.equals(subject, &expected)
                }
                ArmTest::Binds(pattern) => {
                    self.bind(pattern, subject.clone(), Binding::Assign);
                    let always = matches!(pattern, Pattern::Name(..) | Pattern::Ignore);
                    Check { truth: always.then_some(true), ..Check::default() }
                }
                ArmTest::Glob(pattern) => self.test_glob(subject, pattern),
            };
            matches = matches.or(check);
        }
        match &arm.guard {
            Some(guard) if matches.may_be(true) => matches.negated().or(self.test(guard).negated()).negated(),
            _ => matches,
        }
    }
}
