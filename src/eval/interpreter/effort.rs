//! Whether to follow one more call to a function.
//!
//! Following every call takes exponential time. So each function has an allowance of steps for the whole file, after
//! which a call is followed only if it may show something new.

use std::hash::{Hash, Hasher};

use indexmap::IndexMap;
use rustc_hash::FxHasher;

use super::growth::origin_bits;
use crate::base::Origin;
use crate::eval::machine::Machine;
use crate::eval::state::{Mark, Scope};
use crate::eval::values::{Arguments, Callable, Code, Fact, Hazards, Hole, Id, Taint, Value};
use crate::syntax::ir::MethodKind;

/// A function that took no more steps than this last time is always followed.
const CHEAP: usize = 60;
/// The steps that a function gets before its calls are looked at, without and with effects.
const ALLOWANCE: [usize; 2] = [600, 6_000];
/// The steps that a function gets for calls with arguments that it has not seen yet.
const ALLOWANCE_FOR_NEWS: usize = 300_000;
/// Of those, the steps for which a check is run for each value, since what it proves names that one. Later ones are doubted.
const ALLOWANCE_FOR_CHECKS: usize = 60_000;
/// The steps after which a function that has shown no effect is no longer followed into itself.
const ALLOWANCE_FOR_RECURSION: usize = 6_000;
/// The steps that a function gets for making objects, while there are notable values that could be given to them.
const ALLOWANCE_FOR_OBJECTS: usize = 20_000;
/// The steps after which the closures of one function share an allowance.
const ALLOWANCE_FOR_CLOSURES: usize = 10_000;
/// How often a function is followed again because a notable value has reached what functions share.
const MAX_REFRESHES: usize = 3;
/// A function is followed for this many ways to set its flags, since each may open another branch.
const MAX_FLAG_SETS: usize = 8;
/// Larger collections and objects count as their origins alone.
const MAX_HASHED: usize = 12;

/// What the earlier calls to one function did.
#[derive(Default)]
pub struct History {
    /// The positions at which it was given a caller's value, as bits, and whether it may ever have returned one.
    took_callers: u64,
    gave_callers: bool,
    spent: usize,
    last_cost: usize,
    has_effects: bool,
    has_sources: bool,
    gave_object: bool,
    is_check: bool,
    /// [`Calls::notable_writes`] after its last run.
    notable_writes: usize,
    refreshes: usize,
    flag_sets: Vec<Id>,
    results: IndexMap<Id, Value>,
    /// Keeps the id of the closure from being used again.
    scope: Option<Scope>,
}

enum Decision {
    /// With the signature under which to remember the result.
    Follow(Option<Id>),
    StandIn(Value),
}

impl Machine<'_> {
    /// Gives what `run` gives, or a stand-in for it.
    pub fn if_worth_following(
        &mut self,
        code: &Code,
        this: Option<&Value>,
        arguments: &Arguments,
        run: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        let (is_task, id) = (std::mem::take(&mut self.calls.starts_task), self.history_id(code));
        let is_spent = |history: &History| {
            history.last_cost > CHEAP && history.spent > ALLOWANCE[usize::from(history.has_effects)]
        };
        let signature = match !is_task && self.calls.histories.get(&id).is_some_and(is_spent) {
            false => None,
            true => match self.decide(id, code, this, arguments) {
                Decision::Follow(signature) => signature,
                Decision::StandIn(result) => return result,
            },
        };

        let (steps, effects, sources, mark) =
            (self.budget.total(), self.record.active(), self.calls.notable_sources.get(), self.store.mark());
        let result = run(self);
        // An object that a call made exists only on the path that made it.
        let reusable = signature
            .filter(|_| !self.record.is_muted() && !self.stored_notable_since(mark))
            .map(|key| (key, self.freeze(&result).or_harmless()));
        let gave_notable =
            result.any_hole(Hole::is_notable) && !self.derive(arguments.values().chain(this)).is_notable();
        let is_object = |one: &Value| match one {
            Value::Api(api) => !api.path.starts_with('?'),
            _ => matches!(one, Value::Function(_) | Value::Class(_)) || self.map_behind(one).is_some(),
        };
        let gave_object = code.kind() == Some(MethodKind::Constructor) || result.alternatives().iter().any(is_object);
        let is_check = self.has_notable_sources() && self.has_checked(&result, mark);
        let history = self.calls.histories.entry(id).or_default();
        history.is_check |= is_check;
        history.scope.get_or_insert_with(|| code.scope.clone());
        history.last_cost = self.budget.total() - steps;
        history.spent += history.last_cost;
        *self.calls.spent_by_text.entry(code.id()).or_default() += history.last_cost;
        history.has_effects |= self.record.active() > effects;
        history.has_sources |= self.calls.notable_sources.get() > sources || gave_notable;
        history.gave_object |= gave_object;
        history.notable_writes = self.calls.notable_writes;
        history.results.extend(reusable);
        history.gave_callers = history.gave_callers || callers_among([&result], true) != 0;
        if !history.gave_callers {
            history.took_callers |= callers_among(arguments.values(), false);
        }
        result
    }

    /// Whether the call since the mark ruled out a hazard, or gave a flag that does.
    fn has_checked(&self, result: &Value, mark: Mark) -> bool {
        let rules_out = |facts: &[Fact]| facts.iter().any(|it| matches!(it, Fact::Lacks(..) | Fact::CopyConfined(_)));
        let is_flag =
            |one: &Value| matches!(one, Value::Check(check) if rules_out(&check.if_true) || rules_out(&check.if_false));
        let holds_flag = |one: &Value| match if let Value::Ref(cell) = one { self.store.get(*cell) } else { one } {
            Value::List(list) => list.items.first().is_some_and(is_flag),
            Value::Map(map) => map.values().any(is_flag),
            other => is_flag(other),
        };
        rules_out(self.store.facts_since(mark)) || result.alternatives().iter().any(holds_flag)
    }

    /// Each closure has a history of its own, until those of one function have taken too many steps together.
    fn history_id(&self, code: &Code) -> Id {
        let is_spent = self.calls.spent_by_text.get(&code.id()).is_some_and(|spent| *spent > ALLOWANCE_FOR_CLOSURES);
        let is_closure = !code.scope.is_outermost() && !has_dynamic_scope(code);
        if is_spent || !is_closure { code.id() } else { code.closure_id() }
    }

    /// The variables of the functions around it. Of its callers' many, only those count that it spells.
    pub fn captured(&self, code: &Code) -> Vec<Value> {
        let scopes = code.scope.chain().filter(|scope| !scope.is_outermost());
        let cells: Vec<_> = if has_dynamic_scope(code) {
            let text = code.scope.unit().source[code.function.span.range()].to_lowercase();
            scopes.flat_map(Scope::names).filter(|(name, _)| text.contains(&**name)).map(|(_, cell)| cell).collect()
        } else {
            scopes.flat_map(Scope::cells).collect()
        };
        cells.into_iter().map(|cell| self.store.get(cell).clone()).collect()
    }

    /// For a function that has used up its allowance.
    fn decide(&mut self, id: Id, code: &Code, this: Option<&Value>, arguments: &Arguments) -> Decision {
        let (inputs, has_notable) = (self.derive(arguments.values()), self.has_notable_sources());
        let captured = if id == code.id() { self.captured(code) } else { Vec::new() };
        let is_given_notable = inputs.is_notable()
            || has_notable
                && (captured.iter().any(|it| it.any_hole(Hole::is_notable)) || self.derive(this).is_notable());
        let mut key = Id::of((self.signature(this.into_iter().chain(&captured), arguments), is_given_notable));
        let history = self.calls.histories.entry(id).or_default();
        let mut doubts = if history.is_check { doubts_about(arguments) } else { Vec::new() };
        if history.spent <= ALLOWANCE_FOR_CHECKS {
            key = Id::of((key, std::mem::take(&mut doubts)));
        }
        let (is_notable, has_effects) = (is_given_notable || history.has_sources, history.has_effects);
        // It may read what has changed since its last run.
        let is_stale = history.notable_writes != self.calls.notable_writes && history.refreshes < MAX_REFRESHES;
        history.refreshes += usize::from(is_stale);
        if is_stale || has_notable && history.gave_object && history.spent <= ALLOWANCE_FOR_OBJECTS {
            history.results.clear();
            return Decision::Follow(None);
        }
        if !has_effects && !is_notable {
            let flags = flag_set(arguments);
            if history.flag_sets.len() < MAX_FLAG_SETS && !history.flag_sets.contains(&flags) {
                history.flag_sets.push(flags);
                return Decision::Follow(None);
            }
            let passes_on =
                history.gave_callers || callers_among(arguments.values(), true) & !history.took_callers != 0;
            let inputs = inputs.keeping(|taint| passes_on || taint.origin != Origin::Caller);
            arguments.values().for_each(|argument| self.let_escape(argument));
            return Decision::StandIn(self.unresolved_result([&inputs.into()]).into());
        }
        self.store.assume(&doubts);
        if let Some(result) = history.results.get(&key) {
            let is_own = history.has_sources || !inputs.is_untrusted();
            return Decision::StandIn(if is_own { result.clone() } else { as_given(result, &inputs) });
        }
        if history.spent <= ALLOWANCE_FOR_NEWS {
            return Decision::Follow(Some(key));
        }
        let earlier: Vec<Value> =
            history.results.values().filter(|it| it.any_hole(Hole::is_notable)).cloned().collect();
        let reason = format!("Calls to this function take more than the limit of {ALLOWANCE_FOR_NEWS} steps.");
        self.unchecked(self.place_in(&code.scope, code.function.span), reason, has_effects && is_given_notable);
        let earlier = self.derive(earlier.iter().chain(this)).untrusted_part();
        Decision::StandIn(self.unresolved_result([&inputs.absorbing(&earlier).into()]).into())
    }

    /// Whether a notable value was put in a variable or an object that is older than the mark.
    fn stored_notable_since(&mut self, mark: Mark) -> bool {
        self.has_notable_sources()
            && self
                .store
                .snapshot(mark)
                .writes
                .iter()
                .any(|(cell, value)| !self.store.is_new(*cell, mark) && value.any_hole(Hole::is_notable))
    }

    /// Whether to follow a function's call to itself. Each such call can make as many more.
    pub fn may_recur(&self, code: &Code, arguments: &Arguments, is_notable: bool) -> bool {
        // Only a constant can have pruned a branch of the outer call.
        let is_constant = |value: &Value| matches!(value, Value::Number(_) | Value::Bool(_) | Value::Text(_));
        let spent = self.calls.spent_by_text.get(&code.id()).copied().unwrap_or_default();
        let has_effects = self.calls.histories.get(&self.history_id(code)).is_some_and(|history| history.has_effects);
        (is_notable || arguments.values().any(is_constant))
            && (spent <= ALLOWANCE_FOR_RECURSION || has_effects && is_notable)
    }

    /// Equal for calls whose arguments have the same known text and origins.
    fn signature<'v>(&self, state: impl Iterator<Item = &'v Value>, arguments: &'v Arguments) -> u64 {
        let mut hasher = FxHasher::default();
        state.chain(arguments.values()).for_each(|value| self.hash_shape(value, 1, &mut hasher));
        arguments.keywords.entries.iter().for_each(|(name, _)| name.hash(&mut hasher));
        hasher.finish()
    }

    fn hash_shape(&self, value: &Value, depth: usize, hasher: &mut FxHasher) {
        match value {
            Value::Bool(truth) => return truth.hash(hasher),
            Value::Text(text) => text.knowns().for_each(|known| known.text.hash(hasher)),
            Value::Function(closure) => {
                if let Callable::Code(code) = &closure.target {
                    code.id().hash(hasher);
                }
            }
            Value::Ref(cell) if depth > 0 => return self.hash_shape(self.store.get(*cell), depth - 1, hasher),
            Value::Api(api) => api.path.starts_with('?').hash(hasher),
            Value::List(list) if list.items.len() <= MAX_HASHED => {
                return list.values().for_each(|item| self.hash_shape(item, depth, hasher));
            }
            Value::Map(map) if map.entries.len() <= MAX_HASHED => {
                return map.values().for_each(|item| self.hash_shape(item, depth, hasher));
            }
            _ => {}
        }
        origin_bits(value).hash(hasher);
    }
}

/// An earlier call's result as a new value, which comes from where this call's inputs do.
fn as_given(result: &Value, inputs: &Hole) -> Value {
    let moved = |earlier: &Taint| match inputs.taint(earlier.origin) {
        Some(given) if earlier.origin.is_untrusted() => given.with_hazards(earlier.hazards),
        _ => earlier.clone(),
    };
    result.map_holes(&mut |hole| match hole.is_untrusted() {
        true => {
            Hole { id: Id::of((hole.id, inputs.id)), ..hole.with_taints(hole.taints().iter().map(moved).collect()) }
        }
        false => hole.clone(),
    })
}

/// What can be said of untrusted arguments, and of their sources, when a check of them is not run.
fn doubts_about(arguments: &Arguments) -> Vec<Fact> {
    let mut doubts = Vec::new();
    let mut add = |hole: &Hole| {
        let untrusted = hole.taints().iter().filter(|taint| taint.origin.is_untrusted());
        doubts.extend(
            untrusted.flat_map(|it| [Fact::Lacks(hole.id, Hazards::UNPASSED), Fact::CopyConfined(it.source.id)]),
        );
    };
    arguments.values().for_each(|argument| argument.each_hole(&mut add));
    doubts
}

/// One bit for each argument that is a caller's value. An object may hold one.
fn callers_among<'v>(values: impl IntoIterator<Item = &'v Value>, objects_count: bool) -> u64 {
    let is_object = |one: &Value| matches!(one, Value::Ref(_) | Value::List(_) | Value::Map(_));
    let is_callers = |value: &Value| {
        value.any_hole(|hole| hole.has(Origin::Caller)) || objects_count && value.alternatives().iter().any(is_object)
    };
    values.into_iter().enumerate().fold(0, |bits, (at, value)| bits | u64::from(is_callers(value)) << at.min(63))
}

/// Equal for calls that give the same booleans in the same places.
fn flag_set(arguments: &Arguments) -> Id {
    let flags = arguments.values().map(|value| if let Value::Bool(truth) = value { Some(*truth) } else { None });
    Id::of(flags.collect::<Vec<_>>())
}

fn has_dynamic_scope(code: &Code) -> bool {
    code.scope.unit().semantics().traits().has_dynamic_scope
}
