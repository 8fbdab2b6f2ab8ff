//! Expressions.

use std::rc::Rc;

use super::fields::NAMELESS;
use super::flow::Landing;
use super::protocols::accessor_key;
use super::variables::Binding;
use crate::eval::builtins::conversions::as_number;
use crate::eval::machine::Machine;
use crate::eval::semantics::Protocol;
use crate::eval::values::{Api, Arguments, Callable, Fact, Form, Hole, List, Map, Text, Value, patterns};
use crate::syntax::ir::{Chunk, Clause, Expr, ExprKind, MapPart, UnaryOp};

/// A model that lists this keyword is a tag for templates.
const TAGGED: &str = "tagged";

impl Machine<'_> {
    pub fn eval(&mut self, expr: &Expr) -> Value {
        if self.flow.dead || !self.spend(1) {
            return Value::Unset;
        }
        match &expr.kind {
            ExprKind::Null => Value::Null,
            ExprKind::Bool(truth) => Value::Bool(*truth),
            ExprKind::Number(number) => Value::Number(*number),
            ExprKind::Text(chunks) => self.eval_text(chunks, |machine, value| machine.display(value)),
            ExprKind::Regex { pattern, flags } => patterns::regex(Value::text(pattern), Value::text(flags)),
            ExprKind::Name(name) => self.variable(name, expr.span),
            ExprKind::Attribute { object, name } => {
                let object = self.eval(object);
                self.move_to(expr.span);
                self.attribute(&object, name)
            }
            ExprKind::Index { object, .. } if let Some(alias) = self.checked_alias(object, expr) => alias,
            ExprKind::Index { object, index } => {
                let (object, index) = (self.eval(object), self.eval(index));
                self.move_to(expr.span);
                self.index(&object, &index)
            }
            ExprKind::Slice { object, start, end, step } => {
                let object = self.eval(object);
                let bounds =
                    [start, end, step].map(|bound| bound.as_ref().map_or(Value::Null, |bound| self.eval(bound)));
                self.eval_slice(&object, &bounds)
            }
            ExprKind::Call { callee, args, is_new } => self.eval_call(callee, args, *is_new, expr.span),
            ExprKind::Tagged { tag, chunks } => self.eval_tagged(tag, chunks, expr),
            ExprKind::List(items) => {
                let list = self.eval_list(items.iter());
                self.new_list(list)
            }
            ExprKind::Map(entries) => self.eval_map(entries),
            ExprKind::Spread(inner) => {
                let inner = self.eval(inner);
                self.elements(&inner).element()
            }
            ExprKind::Comprehension { key, element, clauses } => {
                self.eval_comprehension(key.as_deref(), element, clauses)
            }
            ExprKind::Function(function) => self.define_function(function),
            ExprKind::Class(class) => self.define_class(class),
            ExprKind::Assign { target, value } => {
                let value = self.eval(value);
                self.bind(target, value.clone(), Binding::Assign);
                value
            }
            ExprKind::Update { target, op, value, gives_old } => {
                let (before, operand) = (self.eval(target), self.eval(value));
                self.move_to(expr.span);
                let after = self.update(&before, *op, &operand);
                self.assign(target, after.clone());
                if *gives_old { as_number(&before) } else { after }
            }
            ExprKind::Unary { op: UnaryOp::Not, operand } => self.test(operand).negated().into(),
            ExprKind::Unary { op: UnaryOp::Delete, operand } => self.delete(operand),
            ExprKind::Unary { op, operand } => match (op, self.eval(operand)) {
                (UnaryOp::Negate, Value::Number(number)) => Value::Number(-number),
                (UnaryOp::Numeric, text) if !matches!(text, Value::Number(_)) => as_number(&text),
                _ => Value::harmless(),
            },
            ExprKind::Binary { first, rest } => self.eval_chain(first, rest, expr.span),
            ExprKind::Logic { op, operands } => self.eval_logic(*op, operands).0,
            ExprKind::Conditional { test, then, otherwise } => {
                let check = self.test(test);
                self.branch(&check, |machine| machine.eval(then), |machine| machine.eval(otherwise))
            }
            ExprKind::Sequence(parts) => parts.iter().fold(Value::Null, |_, part| self.eval(part)),
            ExprKind::Yield(value) => {
                let value = value.as_ref().map_or(Value::Null, |value| self.eval(value));
                self.calls.yielded = self.calls.yielded.join(&value);
                let sent = self.calls.sent.clone();
                sent.join(&self.unresolved().into())
            }
            ExprKind::Shell(node) => self.eval_shell(node, expr.span),
            ExprKind::PowerShell(node) => self.eval_powershell(node, expr.span),
            ExprKind::Opaque(parts) => {
                let parts: Vec<Value> = parts.iter().map(|part| self.eval(part)).collect();
                self.derive(&parts).into()
            }
        }
    }

    /// An expression that is a whole statement.
    pub fn eval_for_effect(&mut self, expr: &Expr) -> Value {
        let outer = self.flow.discarded.replace(self.place(expr.span));
        let value = self.eval(expr);
        self.flow.discarded = outer;
        value
    }

    fn delete(&mut self, place: &Expr) -> Value {
        let (object, key) = match &place.kind {
            ExprKind::Attribute { object, name } => (self.eval(object), Value::text(name)),
            ExprKind::Index { object, index } => (self.eval(object), self.eval(index)),
            ExprKind::List(places) => return places.iter().fold(Value::Null, |_, place| self.delete(place)),
            _ => (self.eval(place), Value::Unset),
        };
        if !key.is_unset() {
            self.remove_from(&object, key);
        }
        Value::harmless()
    }

    fn eval_text(&mut self, chunks: &[Chunk], mut insert: impl FnMut(&mut Self, &Value) -> Value) -> Value {
        if let [Chunk::Literal(literal)] = chunks {
            return self.scope().unit().literal(literal).into();
        }
        let part = |chunk: &Chunk| match chunk {
            Chunk::Literal(literal) => self.scope().unit().literal(literal).into(),
            Chunk::Value(expr) => {
                let value = self.eval(expr);
                insert(self, &value)
            }
        };
        let parts: Vec<Value> = chunks.iter().map(part).collect();
        self.concat(parts)
    }

    /// Like [`Value::concat`], and paid for.
    pub fn concat(&mut self, parts: Vec<Value>) -> Value {
        let joined = Value::concat(parts);
        let pieces = |one: &Value| if let Value::Text(text) = one { text.pieces().len() } else { 0 };
        self.spend(joined.alternatives().iter().map(pieces).sum::<usize>() / 16);
        joined
    }

    /// The value as it reads inside text.
    pub fn display(&mut self, value: &Value) -> Value {
        match value {
            Value::Text(_) | Value::Unknown(_) => value.clone(),
            Value::Null if self.in_formula() => Text::default().into(),
            Value::Null => Value::harmless(),
            _ => {
                let shown = self.as_its_code_gives(value, Protocol::ToText);
                self.freeze(&shown).map_text(|text| text.clone().into())
            }
        }
    }

    /// The value as `repr` or `JSON.stringify` writes it.
    pub fn as_literal(&mut self, value: &Value) -> Value {
        let shown = self.as_its_code_gives(value, Protocol::ToLiteral);
        let is_collection = matches!(self.contents(&shown), Value::List(_) | Value::Map(_));
        let shown = self.display(&shown);
        match shown.summary().spliced && !is_collection || self.in_formula() {
            true => shown,
            false => shown.map_holes(&mut |hole| Hole { form: Form::Literal, escapes: 0, ..hole.clone() }),
        }
    }

    /// The tag gets the text with each value escaped for a shell, which is what every tag that runs text does.
    fn eval_tagged(&mut self, tag: &Expr, chunks: &[Chunk], whole: &Expr) -> Value {
        let tag = self.eval(tag);
        let function = match &tag {
            Value::Function(closure) => match &closure.target {
                Callable::Partial(function, _) => function,
                _ => &tag,
            },
            other => other,
        };
        if let Value::Function(closure) = function
            && matches!(closure.target, Callable::Code(_))
        {
            let arguments = self.template_arguments(chunks);
            self.move_to(whole.span);
            return self.call(&tag, arguments);
        }
        let model = function.api_path().and_then(|path| self.library().call(path));
        // Other tags, such as `dedent` and `sql`, mostly give the text back.
        if !model.is_some_and(|model| model.keywords.iter().any(|keyword| keyword == TAGGED)) {
            return self.eval_text(chunks, Self::display);
        }
        let mut arguments = Arguments::of([self.eval_text(chunks, Self::shell_quote)]);
        arguments.keywords.insert(TAGGED.into(), Value::Bool(true));
        self.move_to(whole.span);
        self.call(&tag, arguments)
    }

    /// The texts around the values, then the values.
    fn template_arguments(&mut self, chunks: &[Chunk]) -> Arguments {
        let texts = chunks.split(|chunk| matches!(chunk, Chunk::Value(_)));
        let texts = Value::list(texts.map(|literals| self.eval_text(literals, Self::display)).collect());
        let mut values = vec![Value::Api(Rc::new(Api {
            path: NAMELESS.into(),
            fields: vec![("raw".into(), texts.clone())],
            data: texts,
            ..Api::default()
        }))];
        for chunk in chunks {
            if let Chunk::Value(expr) = chunk {
                values.push(self.eval(expr));
            }
        }
        Arguments::of(values)
    }

    pub fn eval_list<'e>(&mut self, items: impl Iterator<Item = &'e Expr>) -> List {
        let mut list = List::default();
        for item in items {
            match &item.kind {
                ExprKind::Spread(inner) => {
                    let inner = self.eval(inner);
                    list.extend(&self.elements(&inner));
                }
                _ => list.push(self.eval(item)),
            }
        }
        list
    }

    fn eval_map(&mut self, entries: &[MapPart]) -> Value {
        let mut map = Map::default();
        for entry in entries {
            match entry {
                MapPart::Pair(key, value) => {
                    let (name, value) = (self.eval(key), self.eval(value));
                    let value = match name.as_known() {
                        Some(name) => self.pass_through(value, &name, key.span),
                        None => value,
                    };
                    map.put(&name, value);
                }
                MapPart::Accessor(kind, key, function) => {
                    let (name, function) = (self.eval(key).render(), self.eval(function));
                    map.insert(accessor_key(*kind, &name), function);
                }
                MapPart::Spread(inner) => {
                    let inner = self.eval(inner);
                    map.merge(&self.as_map(&inner));
                }
            }
        }
        self.new_map(map)
    }

    fn eval_slice(&mut self, object: &Value, [start, end, step]: &[Value; 3]) -> Value {
        let is_known = |bound: &Value| bound.is_absent() || bound.as_index().is_some();
        match step.as_index() {
            Some(-1) if start.is_absent() && end.is_absent() => self.reversed(object),
            None | Some(1) if [start, end, step].into_iter().all(is_known) => {
                self.slice(object, start.as_index(), end.as_index())
            }
            _ => self.any_slice(object),
        }
    }

    fn eval_comprehension(&mut self, key: Option<&Expr>, element: &Expr, clauses: &[Clause]) -> Value {
        let result = if key.is_some() { self.new_map(Map::default()) } else { self.new_list(List::default()) };
        let mut add = |machine: &mut Self| {
            let key = key.map(|key| machine.eval(key));
            let element = machine.eval(element);
            match (&result, key) {
                (Value::Ref(cell), None) => drop(machine.change_list(*cell, |list| list.push(element))),
                (_, key) => machine.set_field(&result, &key.unwrap_or_default(), element),
            }
        };
        let mut passed = Vec::new();
        self.in_scope(self.scope().block(), |machine| machine.run_clauses(clauses, &mut add, &mut passed));
        if let (None, [Clause::For(..), Clause::If(_)]) = (key, clauses) {
            self.note_leftovers(&result, &passed);
        }
        result
    }

    /// `passed` gets what holds for the elements that a test leaves out.
    fn run_clauses(&mut self, clauses: &[Clause], add: &mut dyn FnMut(&mut Self), passed: &mut Vec<Fact>) {
        match clauses.split_first() {
            None => add(self),
            Some((Clause::For(target, items), inner)) => {
                let items = self.eval(items);
                let items = self.elements(&items);
                self.catching(Landing::Break, |machine| {
                    machine.for_each(&items, |machine, item| {
                        machine.bind(target, item, Binding::Block);
                        machine.run_clauses(inner, add, passed);
                    });
                    Value::Null
                });
            }
            Some((Clause::If(test), inner)) => {
                let check = self.test(test);
                passed.extend_from_slice(&check.if_false);
                let run = |machine: &mut Self| {
                    machine.run_clauses(inner, add, passed);
                    Value::Null
                };
                self.branch(&check, run, |_| Value::Null);
            }
        }
    }
}
