//! Paths through the code: where they part, where they jump, and where they meet again.

use crate::eval::machine::Machine;
use crate::eval::state::{Delta, Mark, Store};
use crate::eval::values::{
    Check, Fact, Hazards, Hole, Id, MAX_UNFOLDED, Place, Text, Value, common_facts, facts_across,
};
use crate::syntax::ir::Name;

/// The state of the current path.
#[derive(Default)]
pub struct Flow {
    /// Nothing runs on this path any more: it returned, threw or exited.
    pub dead: bool,
    /// It ended inside a call or a `with`, and the code after that may run all the same.
    pub may_go_on: bool,
    pub targets: Vec<Target>,
    /// The product of the lengths of the loops that are being unrolled.
    pub unrolled: usize,
    /// How many conditions are being evaluated. Inside one, `set -e` does not stop a script.
    pub condition_depth: usize,
    /// The call that is a whole statement, and so is made for what it changes.
    pub discarded: Option<Place>,
    /// The ids of what the latest loop over an unknown number of elements took in turn.
    pub elements: Vec<Id>,
    /// Has the origins of what an exception may quote.
    pub thrown: Hole,
}

/// More paths than this are joined before they meet, so that they take no more room.
const MAX_ARRIVALS: usize = 32;

/// A larger map is taken for settings rather than the result of a check.
const MAX_VERDICT_FIELDS: usize = 4;

/// Paths that parted at one point and will meet again.
pub struct Fork {
    mark: Mark,
    arrivals: Vec<Delta>,
}

/// Where a jump lands.
#[derive(Clone, Debug, PartialEq)]
pub enum Landing {
    Return,
    Break,
    Continue,
    Label(Name),
    Throw,
    /// The end of a process or subshell.
    Exit,
    /// A `finally`, at which every jump past it stops first.
    Cleanup,
}

pub struct Target {
    pub landing: Landing,
    fork: Fork,
    /// What the jumps carried.
    value: Value,
    /// What holds on all the paths that returned nothing.
    when_null: Option<Vec<Fact>>,
    /// Doubts about the values that some path returned after confining them.
    doubts: Vec<Fact>,
    /// For a cleanup, the jumps that wait for it, by the index of their own target.
    waiting: Vec<(Option<usize>, Target)>,
}

impl Fork {
    pub fn last_arrival(&self) -> Option<&Delta> {
        self.arrivals.last()
    }

    /// The store's present state is one of the paths that meet.
    fn add(&mut self, store: &Store) {
        if self.arrivals.len() >= MAX_ARRIVALS {
            self.arrivals = vec![store.join_since(self.mark, &self.arrivals)];
        }
        self.arrivals.push(store.snapshot(self.mark));
    }
}

impl Target {
    fn new(landing: Landing, mark: Mark) -> Target {
        Target {
            landing,
            fork: Fork { mark, arrivals: Vec::new() },
            value: Value::Unset,
            when_null: None,
            doubts: Vec::new(),
            waiting: Vec::new(),
        }
    }

    fn note_result(&mut self, value: &Value, store: &Store) {
        if self.landing != Landing::Return {
            return;
        }
        let facts = store.facts_since(self.fork.mark);
        // The caller may tell this result from a refusal, and then use the value that it gave.
        let returned = if let Value::Ref(cell) = value { store.get(*cell) } else { value };
        for fact in facts {
            if let Fact::Lacks(id, hazards) = *fact
                && match returned.any_hole(|hole| hole.id == id && hole.is_untrusted()) {
                    true => hazards == Hazards::LEAVING || hazards == Hazards::ANY_HOST,
                    // It gives the parts of a name that it has found well formed.
                    false => hazards.contains(Hazards::SLASH) && matches!(returned, Value::Map(_)),
                }
            {
                self.doubts.push(Fact::Lacks(id, Hazards::UNPASSED));
            }
        }
        if value.alternatives().iter().any(Value::is_absent) {
            self.when_null =
                Some(self.when_null.as_ref().map_or_else(|| facts.to_vec(), |it| common_facts(&[it, facts])));
        }
    }

    /// Where the jumps to the target at `index` wait.
    fn waiting_for(&mut self, index: Option<usize>) -> &mut Target {
        let known = self.waiting.iter().position(|(own, _)| *own == index);
        let position = known.unwrap_or_else(|| {
            self.waiting.push((index, Target::new(Landing::Cleanup, self.fork.mark)));
            self.waiting.len() - 1
        });
        &mut self.waiting[position].1
    }
}

/// A function that gives a complaint or nothing has checked its arguments where it gives nothing.
fn as_verdict(result: Value, when_null: Vec<Fact>) -> Value {
    let is_complaint = |one: &Value| matches!(one, Value::Text(text) if text.knowns().any(|it| it.text.contains(' ')));
    let is_guarded = when_null.iter().any(|fact| matches!(fact, Fact::Lacks(..)));
    match result.present() {
        complaints if is_guarded && !complaints.is_unset() && complaints.alternatives().iter().all(is_complaint) => {
            complaints.join(&Check::known(false).given(&when_null).into())
        }
        _ => result,
    }
}

impl Machine<'_> {
    pub fn fork(&self) -> Fork {
        Fork { mark: self.store.mark(), arrivals: Vec::new() }
    }

    /// The present path, if it is alive, is one of those that meet.
    pub fn arrive(&mut self, fork: &mut Fork) {
        if !self.flow.dead {
            self.spend(self.store.writes_since(fork.mark) / 8);
            fork.add(&self.store);
        }
    }

    /// Runs one path from here, on which the facts hold, and comes back. Gives `Unset` if the path died.
    pub fn arm(&mut self, fork: &mut Fork, facts: &[Fact], run: impl FnOnce(&mut Self) -> Value) -> Value {
        let mark = self.store.mark();
        self.store.assume(facts);
        let value = run(self);
        let value = if self.flow.dead { Value::Unset } else { self.carried(&value, mark) };
        self.arrive(fork);
        self.store.rewind(mark);
        self.flow.dead = false;
        value
    }

    /// A value that leaves the path on which it was made, taking along what was proved there.
    fn carried(&self, value: &Value, mark: Mark) -> Value {
        let facts = self.store.facts_since(mark);
        match Check::of_boolean(value) {
            Some(check) if !facts.is_empty() => check.given(facts).into(),
            _ => self.settle(value),
        }
    }

    /// The same for the flags in a result such as `(True, "")` or `{valid: true}`.
    fn carry_in_flags(&mut self, result: &Value, mark: Mark) {
        let Value::Ref(cell) = *result else { return };
        let is_guard = |fact: &&Fact| matches!(fact, Fact::Lacks(..));
        let facts: Vec<Fact> = self.store.facts_since(mark).iter().filter(is_guard).copied().collect();
        let carry =
            |value: &Value| Check::of_boolean(value).map_or_else(|| value.clone(), |it| it.given(&facts).into());
        let is_flag = |value: &Value| Check::of_boolean(value).is_some();
        match self.store.get(cell) {
            _ if facts.is_empty() || !self.store.is_new(cell, mark) => {}
            Value::List(list) if list.items.first().is_some_and(is_flag) => {
                self.change_list(cell, |it| *it = it.map(carry));
            }
            Value::Map(map) if map.entries.len() <= MAX_VERDICT_FIELDS && map.values().any(is_flag) => {
                self.change_map(cell, |it| *it = it.map(carry));
            }
            _ => {}
        }
    }

    /// Goes on as any of the paths that arrived.
    pub fn meet(&mut self, fork: Fork) {
        self.store.rewind(fork.mark);
        self.flow.dead = fork.arrivals.is_empty();
        self.store.merge(&fork.arrivals);
    }

    /// Runs `then` where the check holds and `otherwise` where it does not.
    pub fn branch(
        &mut self,
        check: &Check,
        then: impl FnOnce(&mut Self) -> Value,
        otherwise: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        if let Some(truth) = check.truth {
            self.store.assume(check.facts(truth));
            return if truth { then(self) } else { otherwise(self) };
        }
        let mut fork = self.fork();
        let values = [self.arm(&mut fork, &check.if_true, then), self.arm(&mut fork, &check.if_false, otherwise)];
        self.meet(fork);
        Value::any(values)
    }

    /// Runs something that may or may not happen.
    pub fn maybe(&mut self, run: impl FnOnce(&mut Self) -> Value) -> Value {
        self.branch(&Check::default(), run, |_| Value::Unset)
    }

    /// Runs one path for each alternative of a value.
    pub fn for_alternatives(&mut self, value: &Value, mut run: impl FnMut(&mut Self, &Value) -> Value) -> Value {
        let Value::Any(alternatives) = value else { return run(self, value) };
        let mut fork = self.fork();
        let results: Vec<Value> =
            alternatives.iter().map(|one| self.arm(&mut fork, &[], |machine| run(machine, one))).collect();
        if !value.any_hole(Hole::is_untrusted) || fork.arrivals.len() != alternatives.len() {
            self.meet(fork);
            return Value::any(results);
        }
        let ensured = facts_across(
            &alternatives.iter().zip(&fork.arrivals).map(|(one, path)| (one, &path.facts[..])).collect::<Vec<_>>(),
        );
        self.meet(fork);
        self.store.assume(&ensured);
        let checks: Option<Vec<Check>> = results.iter().map(Check::of_boolean).collect();
        match (Value::any(results), checks) {
            (Value::Check(joined), Some(checks)) => {
                let facts = |truth| {
                    let possible = alternatives.iter().zip(&checks).filter(|(_, check)| check.may_be(truth));
                    let proved: Vec<_> = possible.map(|(one, check)| (one, check.facts(truth))).collect();
                    [joined.facts(truth), &facts_across(&proved)].concat()
                };
                Check { truth: joined.truth, if_true: facts(true), if_false: facts(false) }.into()
            }
            (joined, _) => joined,
        }
    }

    /// Runs one path for each of the texts, however many there are.
    pub fn for_texts(&mut self, texts: &[Text], mut run: impl FnMut(&mut Self, &Text) -> Value) -> Value {
        let [_, _, ..] = texts else { return texts.first().map_or(Value::Unset, |only| run(self, only)) };
        if texts.len() > MAX_UNFOLDED {
            self.give_up(format!("It may be any of more than the limit of {MAX_UNFOLDED} texts."));
        }
        let (mut fork, site) = (self.fork(), self.site());
        let on_path = |text: &Text| {
            self.cursor.return_to(site);
            self.arm(&mut fork, &[], |machine| run(machine, text))
        };
        let results: Vec<Value> = texts.iter().map(on_path).collect();
        self.meet(fork);
        Value::any(results)
    }

    /// Runs code from which jumps of one kind land at its end. Gives any of the values that arrive there.
    pub fn catching(&mut self, landing: Landing, run: impl FnOnce(&mut Self) -> Value) -> Value {
        let (value, mut target) = self.with_target(landing, run);
        if target.fork.arrivals.is_empty() {
            return if self.flow.dead { Value::Unset } else { value };
        }
        if !self.flow.dead && self.has_notable_sources() {
            target.note_result(&value, &self.store);
        }
        let Target { mut fork, value: jumped, when_null, doubts, .. } = target;
        let value = if self.flow.dead { Value::Unset } else { self.carried(&value, fork.mark) };
        self.arrive(&mut fork);
        self.meet(fork);
        let result = jumped.join(&value);
        // A function that also returns a value unconfined is no check.
        if !result
            .any_hole(|hole| hole.is_untrusted() && hole.may_have(Hazards::LEAVING) && hole.may_have(Hazards::HOST))
        {
            self.store.assume(&doubts);
        }
        as_verdict(result, when_null.unwrap_or_default())
    }

    /// Runs the body of a `try`, and gives the paths that threw.
    pub fn collect_throws(&mut self, run: impl FnOnce(&mut Self)) -> (Vec<Delta>, Value) {
        let ((), target) = self.with_target(Landing::Throw, run);
        (target.fork.arrivals, target.value)
    }

    fn with_target<T>(&mut self, landing: Landing, run: impl FnOnce(&mut Self) -> T) -> (T, Target) {
        self.flow.targets.push(Target::new(landing, self.store.mark()));
        let result = run(self);
        (result, self.flow.targets.pop().expect("targets are pushed and popped in pairs"))
    }

    /// Ends this path, which goes on at the nearest landing of that kind, if there is one.
    pub fn jump(&mut self, landing: &Landing, value: Value) {
        self.jump_out(landing, 0, value);
    }

    /// Like [`Machine::jump`], passing `skip` landings first, as `break 2` does.
    pub fn jump_out(&mut self, landing: &Landing, skip: usize, value: Value) {
        let stops = |target: &Target| match landing {
            Landing::Exit => false,
            Landing::Throw | Landing::Return => target.landing == Landing::Exit,
            _ => matches!(target.landing, Landing::Exit | Landing::Return),
        };
        let reachable = self.flow.targets.iter().rposition(stops).unwrap_or(0)..self.flow.targets.len();
        let matching = reachable.clone().rev().filter(|&index| self.flow.targets[index].landing == *landing);
        // What finds no landing ends the process.
        let exit = || reachable.clone().next().filter(|&index| self.flow.targets[index].landing == Landing::Exit);
        let index = matching.take(skip + 1).last().or_else(exit);
        self.jump_to(index, value);
    }

    /// JavaScript's `continue label`.
    pub fn continue_labelled(&mut self, label: &Name) {
        let targets = &self.flow.targets;
        let labelled =
            targets.iter().rposition(|target| matches!(&target.landing, Landing::Label(own) if own == label));
        let round = |start: usize| (start..targets.len()).find(|index| targets[*index].landing == Landing::Continue);
        self.jump_to(labelled.and_then(round), Value::Null);
    }

    fn jump_to(&mut self, index: Option<usize>, value: Value) {
        let passed = index.map_or(0, |index| index + 1)..self.flow.targets.len();
        let cleanup = passed.rev().find(|other| self.flow.targets[*other].landing == Landing::Cleanup);
        if let Some(stop) = cleanup.or(index).filter(|_| !self.flow.dead) {
            let mark = self.flow.targets[stop].fork.mark;
            self.spend(self.store.writes_since(mark) / 8);
            let value = self.carried(&value, mark);
            if self.has_notable_sources() {
                self.carry_in_flags(&value, mark);
                self.flow.targets[stop].note_result(&value, &self.store);
            }
            let target = &mut self.flow.targets[stop];
            let target = if cleanup.is_some() { target.waiting_for(index) } else { target };
            target.value = target.value.join(&value);
            target.fork.add(&self.store);
        }
        self.flow.dead = true;
    }

    /// Runs `cleanup` after `run` however that ends, as `finally` does.
    pub fn with_cleanup(&mut self, run: impl FnOnce(&mut Self), cleanup: impl Fn(&mut Self)) {
        let (mut fork, watch) = (self.fork(), self.store.watch());
        let ((), target) = self.with_target(Landing::Cleanup, run);
        let written = self.store.unwatch(watch);
        self.arrive(&mut fork);
        // An exception that no statement shows goes on to a handler, which sees these writes anyway.
        self.meet(Fork { mark: fork.mark, arrivals: vec![Delta::default(), written] });
        cleanup(self);
        for (index, jumps) in target.waiting {
            self.meet(jumps.fork);
            cleanup(self);
            self.jump_to(index, jumps.value);
        }
        self.meet(fork);
        cleanup(self);
    }

    /// Whether a `break` here has a loop to leave.
    pub fn is_in_loop(&self) -> bool {
        let mut reachable =
            self.flow.targets.iter().rev().take_while(|it| !matches!(it.landing, Landing::Exit | Landing::Return));
        reachable.any(|target| target.landing == Landing::Break)
    }
}
