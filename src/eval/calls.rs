//! Calls: finding what is called, and running the file's own functions.

use std::hash::{Hash, Hasher};
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHasher};
use smol_str::{SmolStr, format_smolstr};

use super::fields::nameless;
use super::flow::Landing;
use super::hole::Id;
use super::machine::Machine;
use super::value::{Callable, Closure, Code, List, Map, Value};
use super::variables::Binding;
use crate::ir::{self, Arg, Expr, ExprKind, MethodKind, Name, ParamKind, Pattern, StmtKind};
use crate::span::Span;

/// A call below this many others is not followed; the function is judged on its own instead.
const MAX_CALL_DEPTH: usize = 40;
/// After this many steps, a call that was made before with like arguments gives its earlier result.
const STEPS_BEFORE_REUSE: usize = 4_000;
/// A function that had effects is run again this many times before its result is reused.
const RERUNS_WITH_EFFECTS: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct Arguments {
    pub positional: List,
    pub keywords: Map,
}

impl Arguments {
    pub fn of(values: impl IntoIterator<Item = Value>) -> Arguments {
        Arguments { positional: values.into_iter().collect(), keywords: Map::default() }
    }

    /// `Null` when it is missing.
    pub fn at(&self, position: usize) -> Value {
        match self.positional.at(position as i64) {
            Value::Unset => Value::Null,
            value => value,
        }
    }

    pub fn len(&self) -> usize {
        self.positional.items.len()
    }

    pub fn values(&self) -> impl Iterator<Item = &Value> {
        self.positional.values().chain(self.keywords.values())
    }

    pub fn after(&self, count: usize) -> Arguments {
        Arguments { positional: self.positional.slice(count as i64, None), keywords: self.keywords.clone() }
    }

    fn preceded_by(mut self, values: &[Value]) -> Arguments {
        self.positional.items.splice(0..0, values.iter().cloned());
        self
    }
}

/// The state of the calls in progress.
#[derive(Default)]
pub struct Calls {
    pub stack: Vec<Id>,
    /// What the current generator has yielded.
    pub yielded: Value,
    /// The product of the lengths of the loops that are being unrolled.
    pub unrolled: usize,
    /// How many conditions are being evaluated. Inside one, `set -e` does not stop a script.
    pub condition_depth: usize,
    pub prototype_depth: usize,
    pub model_depth: usize,
    /// The scope of the code that called the model being run.
    pub model_caller: Option<super::scope::Scope>,
    /// By function and arguments: the result, and how many more times to run it anyway.
    pub results: FxHashMap<Id, (Value, usize)>,
}

impl Machine<'_> {
    pub fn eval_arguments(&mut self, args: &[Arg]) -> Arguments {
        let positional = args.iter().filter_map(|arg| if let Arg::Positional(expr) = arg { Some(expr) } else { None });
        let mut arguments = Arguments { positional: self.eval_list(positional), keywords: Map::default() };
        for arg in args {
            match arg {
                Arg::Positional(_) => {}
                Arg::Keyword(name, expr) => arguments.keywords.insert(name.clone(), self.eval(expr)),
                Arg::KeywordSpread(expr) => {
                    let spread = self.eval(expr);
                    let spread = self.as_map(&spread);
                    let explicit = std::mem::replace(&mut arguments.keywords, spread);
                    arguments.keywords.merge(&explicit);
                }
            }
        }
        arguments
    }

    pub fn eval_call(&mut self, callee: &Expr, args: &[Arg], is_new: bool, span: Span) -> Value {
        match &callee.kind {
            ExprKind::Name(name) if self.in_formula() => {
                let arguments = self.eval_arguments(args);
                self.call_in_formula(name, arguments)
            }
            ExprKind::Name(name) if name == "super" && !self.is_python() => self.call_super(None, args, span),
            ExprKind::Attribute { object, name } if is_super(object) => self.call_super(Some(name), args, span),
            ExprKind::Attribute { object, name } if !is_new => {
                let (receiver, arguments) = (self.eval(object), self.eval_arguments(args));
                self.move_to(span);
                let by_name = last_name(object).map(|receiver| format_smolstr!("?.{receiver}.{name}"));
                self.absorb_into(object, &receiver, name, &arguments);
                self.call_method_or(&receiver, name, arguments, by_name.as_ref())
            }
            _ => {
                let (function, arguments) = (self.eval(callee), self.eval_arguments(args));
                self.move_to(span);
                match (&function, &callee.kind) {
                    (Value::Function(_), _) if is_new => self.construct_with_function(&function, arguments),
                    (Value::Api(api), ExprKind::Name(name)) if api.path != *name && !api.path.starts_with('?') => {
                        self.call_api(api, arguments, Some(&format_smolstr!("?.{name}")))
                    }
                    _ => self.call(&function, arguments),
                }
            }
        }
    }

    /// An unknown collection keeps the untrusted values that are put in it.
    fn absorb_into(&mut self, place: &Expr, receiver: &Value, method: &str, arguments: &Arguments) {
        let stores =
            matches!(method, "append" | "push" | "add" | "extend" | "insert" | "put" | "set" | "update" | "write");
        let Value::Api(api) = receiver else { return };
        let is_modelled = |machine: &Self| machine.library().call(&format_smolstr!("{}.{method}", api.path)).is_some();
        if !stores || last_name(place).is_none() || !matches!(api.data, Value::Unknown(_)) || is_modelled(self) {
            return;
        }
        let stored = self.derive(arguments.values()).keeping(|taint| taint.origin.is_untrusted());
        let cell = if let ExprKind::Name(name) = &place.kind { self.scope.find(name) } else { None };
        if let Some(cell) = cell.filter(|_| !stored.is_harmless() && api.receiver.is_some()) {
            self.store.set(cell, receiver.map_holes(&mut |hole| hole.join(&stored)));
        }
    }

    pub fn call(&mut self, callee: &Value, arguments: Arguments) -> Value {
        if self.dead || !self.spend(1) {
            return Value::Unset;
        }
        let site = (self.site, self.site_language);
        let result = match callee {
            Value::Any(_) => {
                self.for_alternatives(&callee.present(), |machine, one| machine.call(one, arguments.clone()))
            }
            Value::Function(closure) => self.call_closure(closure, arguments),
            Value::Class(class) => self.instantiate(class, arguments),
            Value::Api(api) => self.call_api(api, arguments, None),
            Value::Ref(_) if self.is_python() => match self.attribute(callee, &"__call__".into()) {
                Value::Ref(_) => self.call_api(&nameless(callee), arguments, None),
                method => self.call(&method, arguments),
            },
            other => self.call_api(&nameless(other), arguments, None),
        };
        (self.site, self.site_language) = site;
        result
    }

    pub fn call_method(&mut self, receiver: &Value, name: &Name, arguments: Arguments) -> Value {
        self.call_method_or(receiver, name, arguments, None)
    }

    /// `fallback` is the API path to try when no model knows the resolved one.
    fn call_method_or(
        &mut self,
        receiver: &Value,
        name: &Name,
        arguments: Arguments,
        fallback: Option<&SmolStr>,
    ) -> Value {
        if self.dead {
            return Value::Unset;
        }
        if let Value::Any(_) = receiver {
            let call = |machine: &mut Self, one: &Value| machine.call_method_or(one, name, arguments.clone(), fallback);
            return self.for_alternatives(&receiver.present(), call);
        }
        let Some(method) = self.find_method(receiver, name) else {
            let unknown = match receiver {
                Value::Api(api) => api.clone(),
                other => nameless(other),
            };
            return self.call_api_method(&unknown, name, arguments, fallback);
        };
        self.for_alternatives(&method.present(), |machine, method| match method {
            Value::Function(closure) if closure.this.is_none() && !machine.is_python() => {
                let bound = Closure { this: Some(receiver.clone()), ..Closure::clone(closure) };
                machine.call(&Value::Function(Rc::new(bound)), arguments.clone())
            }
            Value::Api(api) => machine.call_api(api, arguments.clone(), fallback),
            other => machine.call(other, arguments.clone()),
        })
    }

    /// The method, unless it is one of the language's own or a library's.
    fn find_method(&mut self, receiver: &Value, name: &Name) -> Option<Value> {
        let is_own = match receiver {
            Value::Ref(cell) => match self.store.get(*cell) {
                Value::Map(map) if map.class.is_some() => true,
                Value::Map(map) => {
                    !self.is_python() && (map.get(name).is_some() || matches!(map.spread, Value::Ref(_)))
                }
                _ => false,
            },
            Value::Map(map) => !self.is_python() && map.get(name).is_some(),
            Value::Class(_) => true,
            Value::Function(_) => !matches!(name.as_str(), "call" | "apply" | "bind"),
            Value::Api(api) => self.holds_own_field(api, name),
            _ => false,
        };
        is_own.then(|| self.attribute(receiver, name)).filter(|method| !method.present().is_unset())
    }

    fn call_closure(&mut self, closure: &Closure, arguments: Arguments) -> Value {
        let arguments = arguments.preceded_by(&closure.bound);
        match &closure.target {
            Callable::Code(code) => self.invoke(code, closure.this.clone(), arguments),
            Callable::Partial(function, bound) => {
                let mut keywords = Map::clone(bound);
                keywords.merge(&arguments.keywords);
                self.call(function, Arguments { keywords, ..arguments })
            }
            Callable::Resolver(cell) => {
                self.store.set(*cell, self.store.get(*cell).join(&self.settle(&arguments.at(0))));
                Value::Null
            }
        }
    }

    pub fn partial(function: Value, bound: Arguments) -> Value {
        let target = Callable::Partial(function, Rc::new(bound.keywords));
        Value::Function(Rc::new(Closure { target, this: None, bound: bound.positional.items }))
    }

    /// Runs one of the file's functions.
    pub fn invoke(&mut self, code: &Code, this: Option<Value>, arguments: Arguments) -> Value {
        let id = code.id();
        let depth = self.calls.stack.iter().filter(|open| **open == id).count();
        if depth > 0 || self.calls.stack.len() >= MAX_CALL_DEPTH {
            let result = self.unresolved_result(arguments.values());
            let is_untrusted = result.taints().iter().any(|taint| taint.origin.is_untrusted());
            if depth == 0 {
                self.agenda.judge_anyway(code);
            }
            // One more level shows what recursion with new input does.
            if depth != 1 || !is_untrusted || self.calls.stack.len() >= MAX_CALL_DEPTH {
                return result.into();
            }
        }
        self.agenda.note_called(id);
        let signature = (self.budget.spent > STEPS_BEFORE_REUSE).then(|| self.signature(id, this.as_ref(), &arguments));
        if let Some((result, reruns)) = signature.and_then(|signature| self.calls.results.get_mut(&signature)) {
            if *reruns == 0 {
                return result.clone();
            }
            *reruns -= 1;
        }

        let (mark, effects) = (self.store.mark(), self.record.performed);
        let is_placeholder = is_placeholder(code);
        let result = match is_placeholder {
            true => self.unresolved_result(arguments.values()).into(),
            false => self.run_function(code, this, &arguments),
        };
        if let Some(signature) = signature.filter(|_| !self.dead) {
            let reruns = if self.record.performed > effects { RERUNS_WITH_EFFECTS } else { 0 };
            let reusable = super::store::settle(&self.freeze_for_reuse(&result), self.store.facts_since(mark));
            self.calls.results.entry(signature).or_insert((reusable, reruns));
        }
        result
    }

    /// An object that a call made exists only on the path that made it.
    fn freeze_for_reuse(&mut self, result: &Value) -> Value {
        if result.alternatives().iter().any(|one| matches!(one, Value::Ref(_))) {
            self.freeze(result)
        } else {
            result.clone()
        }
    }

    fn run_function(&mut self, code: &Code, this: Option<Value>, arguments: &Arguments) -> Value {
        let mark = self.store.mark();
        let outer_scope = std::mem::replace(&mut self.scope, code.scope.function());
        let outer_yields = std::mem::take(&mut self.calls.yielded);
        let deferred = self.agenda.deferred.len();
        self.calls.stack.push(code.id());

        self.bind_parameters(code, this, arguments);
        let returned = self.catching(Landing::Return, |machine| {
            machine.run_block(&code.function.body);
            Value::Null
        });
        let returned = self.settle(&returned);
        self.run_deferred(deferred);

        self.calls.stack.pop();
        let yielded = std::mem::replace(&mut self.calls.yielded, outer_yields);
        if let Some(mut cells) = std::mem::replace(&mut self.scope, outer_scope).into_unreachable_cells() {
            self.store.release(mark, &mut cells);
        }
        if !code.function.is_generator {
            return returned;
        }
        // The caller stops a generator, so even an endless one comes back.
        self.dead = false;
        // A decorated generator is a context manager or a fixture, which stands for what it yields.
        if code.function.decorators.is_empty() {
            Value::list_of(yielded.join(&Value::harmless()))
        } else {
            yielded.join(&Value::harmless())
        }
    }

    fn bind_parameters(&mut self, code: &Code, this: Option<Value>, arguments: &Arguments) {
        let mut positional = arguments.positional.clone();
        if let Some(method) = &code.method {
            self.set_variable(&"super".into(), Value::list(method.bases.to_vec()), Binding::Block);
        }
        if self.is_python() {
            if let Some(this) = this.filter(|_| takes_self(code)) {
                positional.items.insert(0, this);
            }
            if takes_self(code) {
                self.set_variable(&"this".into(), positional.at(0), Binding::Block);
            }
        } else if !code.function.inherits_this {
            let this = this.unwrap_or_else(|| Value::api("?", self.unresolved().into()));
            self.set_variable(&"this".into(), this, Binding::Block);
            self.set_variable(&"arguments".into(), Value::List(Rc::new(positional.clone())), Binding::Block);
        }

        let mut keywords = arguments.keywords.clone();
        for (index, param) in code.function.params.iter().enumerate() {
            let name = if let Pattern::Name(name, _) = &param.target { Some(name) } else { None };
            let by_keyword = name.and_then(|name| keywords.entries.iter().position(|(key, _)| key == name));
            let value = match (param.kind, by_keyword) {
                (ParamKind::Rest, _) => self.new_list(positional.slice(index as i64, None)),
                (ParamKind::KeywordRest, _) => self.new_map(keywords.clone()),
                (_, Some(entry)) => keywords.entries.remove(entry).1,
                (ParamKind::Positional, None) if index < positional.items.len() => positional.items[index].clone(),
                (kind, None) => {
                    let spread = if kind == ParamKind::Positional { positional.at(index as i64) } else { Value::Unset };
                    let spread =
                        spread.join(&name.and_then(|name| self.map_field(&keywords, name)).unwrap_or_default());
                    param.default.as_ref().map_or_else(|| spread.clone(), |default| spread.join(&self.eval(default)))
                }
            };
            let value = match (&value, &param.default) {
                (Value::Unset, _) => Value::Null,
                (Value::Null, Some(default)) if !self.is_python() => self.eval(default),
                _ => value,
            };
            self.bind(&param.target, value, Binding::Block);
        }
    }

    /// Equal for calls whose arguments have the same known parts and origins.
    fn signature(&mut self, function: Id, this: Option<&Value>, arguments: &Arguments) -> Id {
        let mut hasher = FxHasher::default();
        for value in this.into_iter().chain(arguments.values()) {
            self.hash_shape(value, 2, &mut hasher);
        }
        Id::of((function, hasher.finish()))
    }

    fn hash_shape(&self, value: &Value, depth: usize, hasher: &mut FxHasher) {
        std::mem::discriminant(value).hash(hasher);
        match value {
            Value::Bool(truth) => truth.hash(hasher),
            Value::Text(text) => text.knowns().for_each(|known| known.text.hash(hasher)),
            Value::Function(closure) => match &closure.target {
                Callable::Code(code) => code.id().hash(hasher),
                _ => Rc::as_ptr(closure).hash(hasher),
            },
            Value::Api(api) if !api.path.starts_with('?') => api.path.hash(hasher),
            Value::Ref(cell) if depth > 0 => self.hash_shape(self.store.get(*cell), depth - 1, hasher),
            Value::List(list) => list.values().for_each(|item| self.hash_shape(item, depth.min(1), hasher)),
            Value::Map(map) => map.values().for_each(|item| self.hash_shape(item, depth.min(1), hasher)),
            Value::Any(alternatives) => alternatives.iter().for_each(|one| self.hash_shape(one, depth, hasher)),
            _ => {}
        }
        if !matches!(value, Value::List(_) | Value::Map(_) | Value::Any(_)) {
            value.each_hole(&mut |hole| {
                hole.escapes.hash(hasher);
                hole.taints().iter().for_each(|taint| taint.origin.hash(hasher));
            });
        }
    }

    /// A function as a value. It is judged on its own unless something calls it.
    pub fn define_function(&mut self, function: &Arc<ir::Function>) -> Value {
        let code = Code { function: function.clone(), scope: self.scope.clone(), method: None };
        if !self.in_formula() {
            self.agenda.define_function(code.clone());
        }
        let value = Value::from(code);
        self.apply_decorators(&function.decorators, &value);
        value
    }

    pub fn declare_function(&mut self, function: &Arc<ir::Function>) {
        let value = self.define_function(function);
        if let Some(name) = &function.name {
            self.set_variable(name, value, Binding::Block);
        }
    }
}

/// Whether a Python function's first parameter is its object or class.
pub fn takes_self(code: &Code) -> bool {
    code.scope.unit().language == crate::language::Language::Python
        && code.method.as_ref().is_some_and(|method| method.kind != MethodKind::Static)
}

/// A method that is there to be overridden says nothing about what a call to it does.
fn is_placeholder(code: &Code) -> bool {
    let is_blank = |expr: &Expr| matches!(expr.kind, ExprKind::Null | ExprKind::Bool(_) | ExprKind::Opaque(_));
    code.method.as_ref().is_some_and(|method| method.kind != MethodKind::Constructor)
        && match code.function.body.as_slice() {
            [] => true,
            [only] => match &only.kind {
                StmtKind::Throw(error) => error.as_ref().is_none_or(is_plain_error),
                StmtKind::Return(value) => {
                    value.as_ref().is_none_or(|value| matches!(value.kind, ExprKind::Null | ExprKind::Bool(_)))
                }
                StmtKind::Expr(expr) => {
                    is_blank(expr) && !matches!(&expr.kind, ExprKind::Opaque(parts) if !parts.is_empty())
                }
                _ => false,
            },
            _ => false,
        }
}

/// An error that is built without calling anything else.
fn is_plain_error(error: &Expr) -> bool {
    let is_plain = |arg: &Arg| matches!(arg, Arg::Positional(Expr { kind: ExprKind::Text(_) | ExprKind::Name(_), .. }));
    match &error.kind {
        ExprKind::Call { callee, args, .. } => {
            last_name(callee).is_some_and(|name| name.starts_with(char::is_uppercase)) && args.iter().all(is_plain)
        }
        other => matches!(other, ExprKind::Name(_)),
    }
}

fn is_super(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Call { callee, .. } => matches!(&callee.kind, ExprKind::Name(name) if name == "super"),
        other => matches!(other, ExprKind::Name(name) if name == "super"),
    }
}

/// `c` for `c`, `a.b.c` and `this.#c`.
pub fn last_name(expr: &Expr) -> Option<&str> {
    match &expr.kind {
        ExprKind::Name(name) | ExprKind::Attribute { name, .. } => Some(name.trim_start_matches(['#', '_'])),
        _ => None,
    }
}
