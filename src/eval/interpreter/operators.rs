//! Arithmetic, comparison and concatenation.

use std::cmp::Ordering;

use crate::base::Span;
use crate::eval::builtins::collections::POSITION;
use crate::eval::machine::Machine;
use crate::eval::values::{Check, Id, List, MAX_ALTERNATIVES, MAX_ELEMENTS, Value, harmless_facts};
use crate::syntax::ir::{BinaryOp, Expr, ExprKind, UnaryOp};

impl Machine<'_> {
    pub fn eval_chain(&mut self, first: &Expr, rest: &[(BinaryOp, Expr)], span: Span) -> Value {
        if let Some(check) = self.type_test(first, rest) {
            return check.into();
        }
        let mut left = self.eval(first);
        // Texts that are still to be joined to `left`. Joining them at once keeps a long sum linear.
        let mut pending: Vec<Value> = Vec::new();
        for (op, operand) in rest {
            let right = self.eval(operand);
            if *op == BinaryOp::Add && matches!(left, Value::Text(_)) {
                pending.push(self.display(&right));
                continue;
            }
            left = self.append(left, std::mem::take(&mut pending));
            self.move_to(span);
            left = self.binary(&left, *op, &right);
        }
        self.append(left, pending)
    }

    /// `typeof x === "number"` and its kin.
    fn type_test(&mut self, first: &Expr, rest: &[(BinaryOp, Expr)]) -> Option<Check> {
        let ExprKind::Unary { op: UnaryOp::TypeOf, operand } = &first.kind else { return None };
        let [(op @ (BinaryOp::Equal | BinaryOp::NotEqual), kind)] = rest else { return None };
        let (value, kind) = (self.eval(operand), self.eval(kind).as_known());
        let is_harmless = matches!(kind.as_deref(), Some("number" | "boolean" | "bigint" | "undefined"));
        let check = Check::proving(if is_harmless { harmless_facts(&value) } else { Vec::new() });
        Some(if *op == BinaryOp::Equal { check } else { check.negated() })
    }

    fn append(&mut self, first: Value, mut others: Vec<Value>) -> Value {
        if others.is_empty() {
            return first;
        }
        others.insert(0, first);
        self.concat(others)
    }

    /// `+=` and its kin. In Python they change a list or map in place.
    pub fn update(&mut self, target: &Value, op: BinaryOp, operand: &Value) -> Value {
        let result = self.binary(target, op, operand);
        match (target, &result) {
            (Value::Ref(cell), Value::Ref(new))
                if self.traits().updates_in_place && self.class_of(target).is_none() =>
            {
                self.store.set(*cell, self.store.get(*new).clone());
                target.clone()
            }
            _ => result,
        }
    }

    pub fn binary(&mut self, a: &Value, op: BinaryOp, b: &Value) -> Value {
        if let Some(check) = membership(a, op, b).or_else(|| self.compare_count(a, op, b)) {
            return check.into();
        }
        match op {
            BinaryOp::Equal => self.equals(a, b).into(),
            BinaryOp::NotEqual => self.equals(a, b).negated().into(),
            BinaryOp::In => self.contains(b, a).into(),
            BinaryOp::NotIn => self.contains(b, a).negated().into(),
            BinaryOp::InstanceOf => Check::default().into(),
            _ if a.alternatives().len() * b.alternatives().len() > 4 * MAX_ALTERNATIVES => {
                let b = b.folded().absorbing(&self.origins(b)).into();
                self.binary(a, op, &b)
            }
            _ => {
                let pairs = a.alternatives().iter().flat_map(|a| b.alternatives().iter().map(move |b| (a, b)));
                let is_possible = |(x, y): &(&Value, &Value)| {
                    let is_spare = |one: &Value, all: &Value| one.is_absent() && matches!(all, Value::Any(_));
                    !is_spare(x, a) && !is_spare(y, b)
                };
                Value::any(pairs.filter(is_possible).map(|(a, b)| self.operate(a, op, b)).collect::<Vec<_>>())
            }
        }
    }

    fn operate(&mut self, a: &Value, op: BinaryOp, b: &Value) -> Value {
        use BinaryOp::*;
        if let (Value::Number(a), Value::Number(b)) = (a, b) {
            return arithmetic(*a, op, *b);
        }
        if let Some(result) = self.semantics().operate(self, a, op, b) {
            return result;
        }
        match op {
            Less | LessEqual | Greater | GreaterEqual => match (a.as_known(), b.as_known()) {
                (Some(a), Some(b)) => ordered(Some(a.cmp(&b)), op),
                _ => Check::default().into(),
            },
            Add if !is_plain_number(a) || !is_plain_number(b) => {
                let parts = vec![self.display(a), self.display(b)];
                self.concat(parts)
            }
            _ => Value::harmless(),
        }
    }

    /// Text or a list, `count` times over.
    pub fn repeated(&mut self, value: &Value, count: &Value) -> Value {
        let count =
            count.as_index().and_then(|count| usize::try_from(count).ok()).filter(|count| *count <= MAX_ELEMENTS);
        match (self.contents(value), count) {
            (Value::List(list), Some(count)) if list.items.len() * count <= MAX_ELEMENTS => {
                let mut repeated = List::default();
                (0..count).for_each(|_| repeated.extend(&list));
                self.new_list(repeated)
            }
            (Value::List(list), _) => self.new_list(List::of(list.element())),
            (text, Some(count)) => self.concat(vec![text; count]),
            (text, None) => self.derive([&text]).into(),
        }
    }
}

/// `list.indexOf(x) !== -1` and its kin.
fn membership(position: &Value, op: BinaryOp, bound: &Value) -> Option<Check> {
    let Value::Api(api) = position else { return None };
    let found = Check::of_boolean(&api.fields.first().filter(|_| api.path == POSITION)?.1)?;
    let at_start = || Check::of_boolean(&api.fields.get(1)?.1);
    match (op, bound.as_index()?) {
        (BinaryOp::Equal, 0) => at_start(),
        (BinaryOp::NotEqual, 0) => at_start().map(Check::negated),
        (BinaryOp::NotEqual | BinaryOp::Greater, -1) | (BinaryOp::GreaterEqual, 0) => Some(found),
        (BinaryOp::Equal, -1) | (BinaryOp::Less, 0) => Some(found.negated()),
        _ => None,
    }
}

fn is_plain_number(value: &Value) -> bool {
    match value {
        Value::Unknown(hole) => hole.is_harmless() && hole.id == Id::default() && hole.folded.is_none(),
        other => matches!(other, Value::Number(_) | Value::Bool(_) | Value::Check(_)),
    }
}

fn ordered(ordering: Option<Ordering>, op: BinaryOp) -> Value {
    let holds = |ordering: Ordering| match op {
        BinaryOp::Less => ordering.is_lt(),
        BinaryOp::LessEqual => ordering.is_le(),
        BinaryOp::Greater => ordering.is_gt(),
        _ => ordering.is_ge(),
    };
    ordering.map(holds).into()
}

pub fn arithmetic(a: f64, op: BinaryOp, b: f64) -> Value {
    let bits = |op: fn(i64, i64) -> Option<i64>| op(a as i64, b as i64).map_or(f64::NAN, |bits| bits as f64);
    let result = match op {
        BinaryOp::Add => a + b,
        BinaryOp::Subtract => a - b,
        BinaryOp::Multiply => a * b,
        BinaryOp::Divide => a / b,
        BinaryOp::FloorDivide => (a / b).floor(),
        // The languages disagree on the sign of a negative remainder.
        BinaryOp::Remainder if a >= 0.0 && b > 0.0 => a % b,
        BinaryOp::Power => a.powf(b),
        BinaryOp::BitOr => bits(|a, b| Some(a | b)),
        BinaryOp::BitAnd => bits(|a, b| Some(a & b)),
        BinaryOp::BitXor => bits(|a, b| Some(a ^ b)),
        BinaryOp::ShiftLeft => bits(|a, b| a.checked_shl(u32::try_from(b).ok().filter(|b| *b < 31)?)),
        BinaryOp::ShiftRight => bits(|a, b| a.checked_shr(u32::try_from(b).ok()?)),
        BinaryOp::Less | BinaryOp::LessEqual | BinaryOp::Greater | BinaryOp::GreaterEqual => {
            return ordered(a.partial_cmp(&b), op);
        }
        _ => f64::NAN,
    };
    if result.abs() < 2f64.powi(53) { Value::Number(result) } else { Value::harmless() }
}
