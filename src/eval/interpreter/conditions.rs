//! Conditions: whether they are constant, and what they prove when they are not.

use super::guards::{facts_of_equal, facts_of_missing, facts_of_pinned, facts_of_unequal};
use crate::base::Origin;
use crate::eval::machine::Machine;
use crate::eval::system::process::environment_id;
use crate::eval::values::patterns::is_plain;
use crate::eval::values::{
    Check, Fact, HOLE, Hazards, Hole, List, Part, Value, facts_about, facts_of_wholes, harmless_facts, ruling_out,
    settle,
};
use crate::syntax::ir::{Expr, ExprKind, LogicOp, UnaryOp};

/// The field of a library's object that says what its truth proves.
pub const TRUTH: &str = "<truth>";
/// A longer chain of `and` or `or` is evaluated in halves, since each operand costs all the writes before it.
const MAX_OPERANDS: usize = 16;

impl Check {
    /// The same check, which selects among the environment's variables when the tested value is one's name.
    pub fn on_name(self, tested: &Value) -> Check {
        let is_name =
            |hole: &Hole| hole.taints().iter().any(|it| it.source.id == environment_id() && !it.origin.is_secret());
        if tested.any_hole(|hole| is_name(hole) && !hole.has(Origin::Environment)) {
            self.given(&[Fact::Selected])
        } else {
            self
        }
    }
}

/// Whether nobody but the program's author or operator can choose the value.
fn is_fixed(value: &Value) -> bool {
    !value.any_hole(|hole| {
        hole.taints().iter().any(|taint| taint.origin.is_untrusted() || taint.origin == Origin::Caller)
    })
}

impl Machine<'_> {
    /// Evaluates an expression for its truth.
    pub fn test(&mut self, expr: &Expr) -> Check {
        self.flow.condition_depth += 1;
        let check = match &expr.kind {
            ExprKind::Unary { op: UnaryOp::Not, operand } => self.test(operand).negated(),
            ExprKind::Logic { op, operands } => self.eval_logic(*op, operands).1,
            _ => {
                let value = self.eval(expr);
                self.truth(&value)
            }
        };
        self.flow.condition_depth -= 1;
        if self.calls.doubts_conditions && !self.in_formula() { Check { truth: None, ..check } } else { check }
    }

    pub fn truth(&mut self, value: &Value) -> Check {
        match self.contents(value) {
            Value::Unset => Check::default(),
            Value::Null => Check::known(false),
            Value::Bool(truth) => Check::known(truth),
            Value::Number(number) => Check::known(number != 0.0),
            Value::Check(check) => Check::clone(&check),
            Value::Text(text) if text.is_empty() || text.knowns().next().is_some() => Check::known(!text.is_empty()),
            Value::List(list) if !list.items.is_empty() || !self.traits().empty_is_false => Check::known(true),
            Value::List(list) if list.is_exact() => Check::known(false),
            Value::List(_) => self.has_leftovers(value).unwrap_or_default(),
            Value::Map(map) if map.class.is_some() && self.traits().empty_is_false => Check::default(),
            Value::Map(map) if !map.entries.is_empty() || !self.traits().empty_is_false => Check::known(true),
            Value::Map(map) => Check { truth: map.is_exact().then_some(false), ..Check::default() },
            Value::Function(_) | Value::Class(_) => Check::known(true),
            Value::Any(alternatives) => {
                // A model goes by the value that a flag was given, not by the doubt that it may have changed since.
                let is_flag = self.in_formula() && alternatives.iter().any(|one| matches!(one, Value::Bool(_)));
                let given = alternatives.iter().filter(|one| !(is_flag && one.same(&Value::harmless())));
                let checks: Vec<Check> = given.map(|one| self.truth(one)).collect();
                checks.into_iter().reduce(|a, b| a.either(&b)).unwrap_or_default()
            }
            Value::Api(api) if matches!(api.data, Value::Check(_)) => self.truth(&api.data),
            Value::Api(api) if api.fields.first().is_some_and(|(name, _)| name == TRUTH) => {
                self.truth(&api.fields[0].1)
            }
            // A model asks whether an argument was given.
            _ if self.in_formula() => Check::known(true),
            unknown => {
                let mut if_true = Vec::new();
                unknown.each_hole(&mut |hole| if_true.extend(hole.may_be_empty.then_some(Fact::NonEmpty(hole.id))));
                Check { truth: None, if_true, if_false: facts_about(&unknown, Fact::Empty) }
            }
        }
    }

    /// Gives the value and, since a value cannot always carry it, what its truth proves.
    pub fn eval_logic(&mut self, op: LogicOp, operands: &[Expr]) -> (Value, Check) {
        let group = if operands.len() > MAX_OPERANDS { operands.len().div_ceil(2) } else { 1 };
        let start = self.store.mark();
        let mut fork = self.fork();
        let mut outcomes: Vec<(Value, Check)> = Vec::new();
        for (index, operands_of_group) in operands.chunks(group).enumerate() {
            let is_last = (index + 1) * group >= operands.len();
            let value = self.eval_operands(op, operands_of_group, is_last);
            if self.flow.dead {
                break;
            }
            let check = self.truth(&value).given(self.store.facts_since(start));
            let (stops, result) = match op {
                _ if is_last => (Check::known(true), (value, check)),
                LogicOp::And => (check.clone().negated(), self.stopping_at(&value, &check, false)),
                LogicOp::Or => (check.clone(), self.stopping_at(&value, &check, true)),
                LogicOp::Coalesce => (self.equals(&value, &Value::Null).negated(), (value.present(), check)),
            };
            if stops.may_be(true) {
                outcomes.push(result);
                self.arm(&mut fork, &stops.if_true, |_| Value::Null);
            }
            if !stops.may_be(false) {
                break;
            }
            self.store.assume(&stops.if_false);
            self.note_failure(op == LogicOp::Or && self.traits().gives_status);
        }
        self.note_failure(false);
        self.meet(fork);
        let check = outcomes.iter().map(|(_, check)| check.clone()).reduce(|a, b| a.either(&b)).unwrap_or_default();
        let is_boolean = outcomes.iter().all(|(value, _)| matches!(value, Value::Bool(_) | Value::Check(_)));
        let value =
            if is_boolean { check.clone().into() } else { Value::any(outcomes.into_iter().map(|(value, _)| value)) };
        (value, check)
    }

    /// In shell, every operand but the last is a condition, which `set -e` leaves alone.
    fn eval_operands(&mut self, op: LogicOp, operands: &[Expr], is_last: bool) -> Value {
        let gives_status = self.traits().gives_status;
        match operands {
            [only] if gives_status && is_last => self.semantics().run_expression_statement(self, only),
            [only] if gives_status => self.test(only).into(),
            [only] => self.eval(only),
            _ => {
                let conditions = usize::from(gives_status && !is_last);
                self.flow.condition_depth += conditions;
                let (value, _) = self.eval_logic(op, operands);
                self.flow.condition_depth -= conditions;
                value
            }
        }
    }

    /// What an `and` or `or` gives when this operand has the truth that ends it.
    fn stopping_at(&mut self, value: &Value, check: &Check, truth: bool) -> (Value, Check) {
        let check = Check { truth: Some(truth), ..check.clone() };
        let mut narrow = |one: &Value| match one {
            _ if !self.truth(one).may_be(truth) => Value::Unset,
            Value::Check(_) => check.clone().into(),
            Value::Unknown(_) | Value::Api(_) | Value::Text(_) if !truth => Value::Bool(false),
            other => settle(other, check.facts(truth)),
        };
        (Value::any(value.alternatives().iter().map(&mut narrow).collect::<Vec<_>>()), check)
    }

    pub fn equals(&mut self, a: &Value, b: &Value) -> Check {
        match (a, b) {
            (Value::Api(api), Value::Null) if api.fields.first().is_some_and(|(name, _)| name == TRUTH) => {
                return self.truth(a).negated();
            }
            (Value::Any(all), Value::Null)
                if !self.in_formula() && all.iter().any(|one| matches!(one, Value::Check(_))) =>
            {
                let checks: Vec<Check> = all.iter().map(|one| self.equals(one, b)).collect();
                return checks.into_iter().reduce(|a, b| a.either(&b)).unwrap_or_default();
            }
            // A match is compared with `None` or `null`, and a test with a boolean.
            (Value::Check(check), other) | (other, Value::Check(check)) if !self.in_formula() => match other {
                Value::Bool(true) => return Check::clone(check),
                Value::Bool(false) => return Check::clone(check).negated(),
                Value::Null => return Check { truth: None, ..Check::clone(check).negated() },
                _ => {}
            },
            _ => {}
        }
        let pairs = a.alternatives().iter().flat_map(|a| b.alternatives().iter().map(move |b| (a, b)));
        let truths: Vec<Option<bool>> = pairs.map(|(a, b)| self.equal_constants(a, b)).collect();
        let mut check = Check { truth: truths.first().copied().flatten(), ..Check::default() };
        check.truth = check.truth.filter(|first| truths.iter().all(|truth| *truth == Some(*first)));
        if check.truth.is_none() {
            for (one, other) in [(a, b), (b, a)] {
                if is_fixed(other) && !other.any_hole(|hole| hole.has(Origin::Local)) {
                    check.if_true.extend(harmless_facts(one).into_iter().chain(facts_of_pinned(one)));
                    check.if_false.extend(other.as_known().iter().flat_map(|text| facts_of_unequal(one, text)));
                } else {
                    check.if_true.extend(facts_of_equal(one, other));
                }
                one.each_hole(&mut |hole| {
                    check.if_true.extend(hole.taint(Origin::Digest).map(|taint| Fact::Verified(taint.source.id)));
                    let against_empty = other.as_known().is_some_and(|text| text.is_empty());
                    check.if_false.extend((against_empty && hole.may_be_empty).then_some(Fact::NonEmpty(hole.id)));
                });
            }
        }
        check
    }

    fn equal_constants(&mut self, a: &Value, b: &Value) -> Option<bool> {
        let is_scalar = |value: &Value| matches!(value, Value::Null | Value::Bool(_) | Value::Number(_));
        let has_digest = |value: &Value| value.any_hole(|hole| hole.has(Origin::Digest));
        match (a, b) {
            (Value::Null, Value::Null) => Some(true),
            (Value::Bool(a), Value::Bool(b)) => Some(a == b),
            (Value::Number(a), Value::Number(b)) => Some(a == b),
            (Value::Bool(truth), Value::Number(number)) | (Value::Number(number), Value::Bool(truth)) => {
                Some(f64::from(*truth) == *number)
            }
            (Value::Text(a), Value::Text(b)) if a.as_known().is_some() && b.as_known().is_some() => {
                Some(a.render() == b.render())
            }
            (Value::Ref(a), Value::Ref(b)) if a == b => Some(true),
            (Value::Null, other) | (other, Value::Null)
                if !matches!(other, Value::Unknown(_) | Value::Api(_) | Value::Check(_)) =>
            {
                let is_one_hole = matches!(other, Value::Text(text) if text.render() == HOLE.to_string());
                (!is_one_hole || self.in_formula()).then_some(false)
            }
            (Value::Text(text), other) | (other, Value::Text(text))
                if is_scalar(other) && text.as_known().is_some() =>
            {
                (!self.traits().compares_loosely).then_some(false)
            }
            _ if !self.in_formula() || has_digest(a) || has_digest(b) => None,
            // For a model, an unknown value equals no constant.
            _ => Some(self.freeze(a).same(&self.freeze(b)) || a.as_known().is_some_and(|a| Some(a) == b.as_known())),
        }
    }

    /// Whether the container holds the item: as an element, a key or a substring.
    pub fn contains(&mut self, container: &Value, item: &Value) -> Check {
        let mut check = self.holds(container, item).on_name(item).on_name(container);
        if item.as_known().is_some_and(|text| text == "'") {
            check.if_false.extend(facts_about(container, Fact::NoQuote));
        }
        if let Some(part) = item.as_known().filter(|part| check.truth.is_none() && part.len() <= 2) {
            check.if_false.extend(facts_of_missing(&self.freeze(container), &part));
        }
        check
    }

    fn holds(&mut self, container: &Value, item: &Value) -> Check {
        let members = match self.contents(container) {
            Value::Any(alternatives) => {
                let checks: Vec<Check> = alternatives.iter().map(|one| self.contains(one, item)).collect();
                return checks.into_iter().reduce(|a, b| a.either(&b)).unwrap_or_default();
            }
            Value::Text(text) => {
                let (haystack, needle) = (text.render(), item.as_known());
                let found = needle.as_ref().is_some_and(|needle| haystack.contains(needle.as_str()));
                let is_certain = found || self.in_formula() || (needle.is_some() && !haystack.contains(HOLE));
                let is_allow_list = !haystack.contains(HOLE) && is_plain(&haystack);
                let absent = Hazards::SHELL | Hazards::needing(|c| !haystack.contains(c));
                let proof = if is_allow_list { ruling_out(item, absent) } else { Vec::new() };
                return Check { truth: is_certain.then_some(found), ..Check::proving(proof) };
            }
            Value::List(list) => List::clone(&list),
            Value::Map(map) if map.class.is_none() => self.keys(container),
            Value::Map(_) => List::of(self.origins(container).into()),
            Value::Api(api) if !matches!(api.data, Value::Unknown(_)) => return self.contains(&api.data, item),
            _ if self.in_formula() => return Check::known(false),
            // A set from a setting or another module is an allow list too.
            unknown => List::of(unknown),
        };
        let checks: Vec<Check> = members.items.iter().map(|member| self.equals(member, item)).collect();
        if checks.iter().any(|check| check.truth == Some(true)) {
            return Check::known(true);
        }
        if checks.iter().all(|check| check.truth == Some(false)) && (members.is_exact() || self.in_formula()) {
            return Check::known(false);
        }
        let mut proof =
            self.verification_facts(&item.map_holes(&mut |hole| hole.keeping(|taint| taint.origin == Origin::Digest)));
        if members.values().all(is_fixed) {
            proof.extend(harmless_facts(item).into_iter().chain(facts_of_pinned(item)));
        } else if members.values().any(|member| member.any_hole(Hole::is_untrusted)) {
            proof.extend(members.values().flat_map(|member| facts_of_wholes(member, Part::Folder)));
        } else {
            proof.extend(facts_of_equal(item, &Value::harmless()));
        }
        Check::proving(proof)
    }
}
