//! `try` and what it catches.

use super::variables::Binding;
use crate::eval::machine::Machine;
use crate::eval::state::Delta;
use crate::eval::values::{Hazards, Hole, Value};
use crate::syntax::ir::{Block, Handler};

impl Machine<'_> {
    pub fn run_try(&mut self, body: &Block, handlers: &[Handler], otherwise: &Block, finally: &Block) {
        let run = |machine: &mut Self| {
            if handlers.is_empty() {
                machine.run_nested_block(body);
                return drop(machine.run_nested_block(otherwise));
            }
            machine.run_guarded(
                |machine| drop(machine.run_nested_block(body)),
                |machine| drop(machine.run_nested_block(otherwise)),
                |machine, error| machine.run_handlers(handlers, &error),
            );
        };
        if finally.is_empty() {
            run(self)
        } else {
            self.with_cleanup(run, |machine| drop(machine.run_nested_block(finally)))
        }
    }

    /// Runs `body`, then `otherwise` where it ends well and `handle` where it throws.
    pub fn run_guarded(
        &mut self,
        body: impl FnOnce(&mut Self),
        otherwise: impl FnOnce(&mut Self),
        handle: impl FnOnce(&mut Self, Value),
    ) {
        let (mut fork, start, watch) = (self.fork(), self.store.mark(), self.store.watch());
        let outer = std::mem::take(&mut self.flow.thrown);
        let (mut interrupted, thrown) = self.collect_throws(body);
        let error = thrown.join(&self.any_error().into());
        // A handler for another type lets it pass.
        self.flow.thrown.absorb(outer.taints());
        // Any call may throw, so a handler starts from any state that the body went through.
        let written = self.store.unwatch(watch);
        self.spend(written.writes.len() / 8);
        interrupted.extend([Delta::default(), written]);
        otherwise(self);
        self.arrive(&mut fork);
        self.store.rewind(start);
        self.flow.dead = false;
        self.store.merge(&interrupted);
        handle(self, error);
        self.arrive(&mut fork);
        self.meet(fork);
    }

    fn run_handlers(&mut self, handlers: &[Handler], error: &Value) {
        let mut fork = self.fork();
        for handler in handlers {
            let scope = if self.traits().has_block_scopes { self.scope().block() } else { self.scope().clone() };
            self.arm(&mut fork, &[], |machine| {
                machine.in_scope(scope, |machine| {
                    if let Some(target) = &handler.target {
                        machine.bind(target, error.clone(), Binding::Block);
                    }
                    machine.run_block(&handler.body)
                })
            });
        }
        self.meet(fork);
    }

    /// An exception that came from anywhere.
    pub fn any_error(&mut self) -> Hole {
        self.unresolved().absorbing(&self.flow.thrown)
    }

    /// The value is thrown, or may be quoted by an exception.
    pub fn note_thrown(&mut self, value: &Value) {
        if self.has_notable_sources() {
            let quoted = self.origins(value).untrusted_part().without(Hazards::DIRECT);
            self.flow.thrown.absorb(quoted.taints());
        }
    }
}
