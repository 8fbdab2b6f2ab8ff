//! Loops.

use super::flow::Landing;
use super::growth::Growth;
use super::variables::Binding;
use crate::base::Language;
use crate::eval::machine::Machine;
use crate::eval::state::Mark;
use crate::eval::values::{Check, Fact, Hazards, Id, List, Value, ruled_out};
use crate::syntax::ir::{Block, Expr, ExprKind, Pattern};

/// A loop over a known list runs once for each element, while the loops around it have run no more rounds than this.
const MAX_UNROLLED: usize = 64;
/// The same in an imported file while no value is notable, and in a long script.
const MAX_UNROLLED_ELSEWHERE: usize = 8;
const MAX_UNROLLED_IN_LONG_SCRIPT: usize = 3;

/// A shell loop whose condition is known runs round by round for this many steps.
const STEPS_UNROLLED: usize = 600;
/// The rounds that a loop gets while notable values still spread, and while only others do.
const MAX_ROUNDS: usize = 64;
const MAX_PLAIN_ROUNDS: usize = 6;
/// A round that takes more steps is run a third time only for notable values.
const STEPS_OF_CHEAP_ROUND: usize = 300;

fn hole_ids(value: &Value) -> Vec<Id> {
    let mut ids = Vec::new();
    value.each_hole(&mut |hole| ids.extend((!hole.is_harmless()).then_some(hole.id)));
    ids
}

impl Machine<'_> {
    pub fn run_loop(
        &mut self,
        test: Option<&Expr>,
        body: &Block,
        step: Option<&Expr>,
        body_first: bool,
        otherwise: &Block,
    ) {
        let run_body = |machine: &mut Self| {
            machine.catching(Landing::Continue, |machine| machine.run_nested_block(body));
            if let Some(step) = step.filter(|_| !machine.flow.dead) {
                machine.eval(step);
            }
        };
        let holds = |machine: &mut Self, truth: bool| {
            let check = test.map_or(Check::known(true), |test| machine.test(test));
            machine.store.assume(check.facts(truth));
            machine.flow.dead |= !check.may_be(truth);
        };
        self.catching(Landing::Break, |machine| {
            if body_first {
                run_body(machine);
            }
            // Shell functions walk their arguments with `while` and `shift`, so rounds that are certain run one by one.
            let start = machine.budget.spent();
            while let Some(test) =
                test.filter(|_| machine.traits().gives_status && !machine.flow.dead && !machine.is_long_script())
            {
                match machine.test(test).truth {
                    Some(true) if machine.budget.spent() - start < STEPS_UNROLLED && machine.budget.has_steps() => {
                        run_body(machine)
                    }
                    Some(false) => return Value::Null,
                    _ => break,
                }
            }
            if !machine.flow.dead {
                machine.repeat(|machine| {
                    holds(machine, true);
                    run_body(machine);
                });
                // Another thread, a handler or a callback may end a loop that looks endless.
                let is_endless = test.is_none_or(|test| matches!(test.kind, ExprKind::Bool(true)));
                holds(machine, false);
                machine.flow.dead &= is_endless;
            }
            machine.run_nested_block(otherwise)
        });
    }

    pub fn run_round(&mut self, target: &Pattern, item: Value, body: &Block) {
        self.catching(Landing::Continue, |machine| match machine.traits().has_block_scopes {
            true => machine.in_block(|machine| {
                machine.bind(target, item, Binding::Block);
                machine.run_block(body)
            }),
            false => {
                machine.bind(target, item, Binding::Assign);
                machine.run_block(body)
            }
        });
    }

    fn max_unrolled(&self) -> usize {
        if self.is_long_script() {
            MAX_UNROLLED_IN_LONG_SCRIPT
        } else if self.has_notable_sources() || self.modules.imported(self.scope()).is_none() {
            MAX_UNROLLED
        } else {
            MAX_UNROLLED_ELSEWHERE
        }
    }

    /// Runs `round` for each element: one by one if they are few and known, else for any of them.
    pub fn for_each(&mut self, items: &List, mut round: impl FnMut(&mut Self, Value)) {
        let rounds = self.flow.unrolled.max(1) * items.items.len().max(1);
        let mut rest = items.rest.clone();
        if rounds <= self.max_unrolled() || self.in_formula() {
            let outer = std::mem::replace(&mut self.flow.unrolled, rounds);
            for item in &items.items {
                if !self.flow.dead {
                    round(self, item.clone());
                }
            }
            self.flow.unrolled = outer;
        } else {
            self.spend(items.items.len() / 4);
            rest = items.element();
        }
        if rest.is_unset() || self.flow.dead {
            return;
        }
        let of_elements = hole_ids(&rest);
        let mut proved: Vec<Fact> = Vec::new();
        let mut item = rest.clone();
        self.repeat(|machine| {
            let start = machine.store.mark();
            round(machine, item.clone());
            let facts = if machine.flow.dead { &[] } else { machine.store.facts_since(start) };
            let pairs = of_elements.iter().zip(hole_ids(&item));
            let of_items = pairs.map(|(id, own)| (*id, ruled_out(facts, own)));
            // What the elements are parts of, or were compared with, has been checked as well.
            let of_others = facts.iter().filter_map(|fact| match *fact {
                Fact::Lacks(id, hazards) if machine.has_notable_sources() && !of_elements.contains(&id) => {
                    Some((id, hazards - Hazards::SHELL))
                }
                _ => None,
            });
            let lacking = of_items.chain(of_others).filter(|(_, hazards)| !hazards.is_empty());
            proved = lacking.map(|(id, hazards)| Fact::Lacks(id, hazards)).collect();
            // The next round is about another file than the one that this round wrote.
            if machine.language() == Language::Bash && !machine.files.is_empty() {
                item = item.distinct("next");
            }
        });
        // A check that every element had to pass holds for the list.
        self.store.assume(&proved);
        self.flow.elements = of_elements;
    }

    /// Runs one round of a loop any number of times, none included, until no round brings a new origin.
    pub fn repeat(&mut self, mut round: impl FnMut(&mut Self)) {
        // In deep nests every further round multiplies the time, so only what matters most earns one.
        let targets = self.flow.targets.iter().rev().take_while(|target| target.landing != Landing::Return);
        let is_costly = targets.filter(|target| target.landing == Landing::Break).count() > 3 || self.is_long_script();
        let mut watched = self.store.mark();
        for count in 1..=MAX_ROUNDS {
            // Each round may fill an object that the one before made. Those of the first rounds stand for the later ones.
            if count <= MAX_PLAIN_ROUNDS {
                watched = self.store.mark();
            }
            let start = self.budget.total();
            let (has_changed, growth) = self.widen_by(&mut round, watched, count == 1);
            let goes_on = match growth {
                Growth::Notable => true,
                Growth::Kind if count > 1 => {
                    !is_costly && count < MAX_PLAIN_ROUNDS && self.budget.total() - start <= STEPS_OF_CHEAP_ROUND
                }
                Growth::Kind => !is_costly,
                Growth::None => !is_costly && has_changed && count == 1,
            };
            if !goes_on || !self.budget.has_steps() {
                return;
            }
        }
        self.give_up(format!("Its loop has not settled after the limit of {MAX_ROUNDS} rounds."));
    }

    /// Runs a round as something that may or may not happen. Gives whether the next would see anything else in the cells
    /// that are older than `watched`.
    fn widen_by(&mut self, round: &mut impl FnMut(&mut Self), watched: Mark, is_first: bool) -> (bool, Growth) {
        let mark = self.store.mark();
        round(self);
        let writes = if self.flow.dead { Vec::new() } else { self.store.snapshot(mark).writes };
        let writes: Vec<_> = writes.into_iter().map(|(cell, value)| (cell, self.settle(&value))).collect();
        self.store.rewind(mark);
        self.flow.dead = false;
        let mut changes = Vec::new();
        for (cell, later) in writes {
            let before = self.store.get(cell).clone();
            self.store.set(cell, before.widen(&later));
            changes.push((cell, before));
        }
        let (mut has_changed, mut growth) = (false, Growth::None);
        for (cell, before) in changes {
            let widened = self.store.get(cell).clone();
            if !watched.predates(cell) {
                has_changed |= !widened.same(&before);
                growth = growth.max(self.growth(&before, &widened));
            } else if is_first && self.growth(&before, &widened) == Growth::Notable {
                // It may be a variable that the round read before it was bound.
                growth = Growth::Notable;
            }
        }
        (has_changed, growth)
    }
}
