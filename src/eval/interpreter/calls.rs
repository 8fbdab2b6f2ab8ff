//! Calls: evaluating the arguments and finding what is called.

use std::rc::Rc;

use smol_str::SmolStr;

use super::fields::nameless;
use super::functions::is_placeholder;
use super::protocols::accessor_key;
use crate::base::Span;
use crate::eval::machine::Machine;
use crate::eval::semantics::Protocol;
use crate::eval::values::{Arguments, Callable, Closure, Hole, Id, MAX_UNFOLDED, Map, Value, path_of, with_this};
use crate::syntax::ir::{Arg, Chunk, Expr, ExprKind, MethodKind, Name};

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
            ExprKind::Name(name) if name == "super" && !self.traits().self_is_parameter => {
                self.call_super(None, args, span)
            }
            ExprKind::Attribute { object, name } if is_super(object) => self.call_super(Some(name), args, span),
            ExprKind::Attribute { object, name } if !is_new => self.eval_method_call(object, name, args, span),
            ExprKind::Index { object, index }
                if !is_new
                    && self.traits().keys_are_attributes
                    && let Some(name) = literal_name(index) =>
            {
                self.eval_method_call(object, name, args, span)
            }
            _ => {
                let (function, arguments) = (self.eval(callee), self.eval_arguments(args));
                self.move_to(span);
                match (&function, &callee.kind) {
                    (Value::Function(_) | Value::Any(_), _) if is_new => self.construct(&function, arguments),
                    (Value::Api(api), ExprKind::Name(name)) if api.path != *name && !api.path.starts_with('?') => {
                        self.call_api(api, arguments, Some(&path_of(&["?.", name])))
                    }
                    _ => self.call(&function, arguments),
                }
            }
        }
    }

    pub fn call(&mut self, callee: &Value, arguments: Arguments) -> Value {
        if self.flow.dead || !self.spend(1) {
            return Value::Unset;
        }
        let site = self.site();
        let result = match callee {
            Value::Any(_) => {
                self.for_alternatives(&callee.present(), |machine, one| machine.call(one, arguments.clone()))
            }
            Value::Function(closure) => self.call_closure(closure, arguments),
            Value::Class(class) => self.instantiate(class, arguments),
            Value::Api(api) => self.call_api(api, arguments, None),
            Value::Ref(_) if let Some(result) = self.intercept(callee, Protocol::Call(&arguments)) => result,
            Value::Unknown(hole) if hole.folded.is_some() => self.call_folded(hole, arguments),
            other => self.call_api(&nameless(other), arguments, None),
        };
        self.cursor.return_to(site);
        result
    }

    fn call_folded(&mut self, callee: &Hole, arguments: Arguments) -> Value {
        let of_functions = self.call_each(callee.folded_functions().collect(), &arguments, |machine, one| {
            machine.call(one, arguments.clone())
        });
        self.call_api(&nameless(&callee.clone().into()), arguments, None).join(&of_functions)
    }

    /// Calls the objects that a hole stands in for, where the arguments are worth it. Each is also judged on its own.
    fn call_each(
        &mut self,
        objects: Vec<&Value>,
        arguments: &Arguments,
        mut call: impl FnMut(&mut Self, &Value) -> Value,
    ) -> Value {
        if objects.is_empty() || !self.has_notable_sources() || !self.derive(arguments.values()).is_notable() {
            return Value::Unset;
        }
        if objects.len() > MAX_UNFOLDED {
            self.give_up(format!("It calls any of more than the limit of {MAX_UNFOLDED} functions."));
        }
        Value::any(objects.into_iter().map(|one| self.maybe(|machine| call(machine, one))).collect::<Vec<_>>())
    }

    fn eval_method_call(&mut self, object: &Expr, name: &Name, args: &[Arg], span: Span) -> Value {
        let (receiver, arguments) = (self.eval(object), self.eval_arguments(args));
        self.move_to(span);
        let by_name = last_name(object).map(|receiver| path_of(&["?.", receiver, ".", name]));
        self.call_method_or(&receiver, name, arguments, by_name.as_ref())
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
        if self.flow.dead {
            return Value::Unset;
        }
        if let Value::Any(_) = receiver {
            let call = |machine: &mut Self, one: &Value| machine.call_method_or(one, name, arguments.clone(), fallback);
            return self.for_alternatives(&receiver.present(), call);
        }
        if let Value::Unknown(hole) = receiver
            && hole.has_folded_objects()
        {
            let of_objects = self.call_each(hole.folded_objects().collect(), &arguments, |machine, one| {
                machine.call_method(one, name, arguments.clone())
            });
            let opened = self.contents(receiver);
            return self.call_api_method(&nameless(&opened), name, arguments, fallback).join(&of_objects);
        }
        // What runs is a subclass's method, of which only the name is known.
        let is_abstract = |machine: &mut Self| {
            let is_modelled = || fallback.is_some_and(|path| machine.library().call(path).is_some());
            matches!(receiver, Value::Ref(_))
                && machine.map_behind(receiver).is_some_and(|map| {
                    let declared =
                        map.class.as_ref().filter(|_| map.get(name).is_none()).and_then(|it| it.method(name));
                    declared.is_some_and(|method| is_placeholder(&method)) && is_modelled()
                })
        };
        let own = if is_abstract(self) { None } else { self.method_in_code(receiver, name) };
        let Some(method) = own else {
            let unknown = match receiver {
                Value::Api(api) => api.clone(),
                other => nameless(other),
            };
            return self.call_api_method(&unknown, name, arguments, fallback);
        };
        let call = |machine: &mut Self, method: &Value, arguments| match method {
            Value::Function(closure) if closure.this.is_none() && !machine.traits().self_is_parameter => {
                machine.call(&with_this(method, receiver.clone()), arguments)
            }
            Value::Api(api) => machine.call_api(api, arguments, fallback),
            other => machine.call(other, arguments),
        };
        match &method {
            Value::Any(_) => self.for_alternatives(&method, |machine, one| call(machine, one, arguments.clone())),
            only => call(self, only, arguments),
        }
    }

    /// The method, unless it is one of the language's own or a library's.
    fn method_in_code(&mut self, receiver: &Value, name: &Name) -> Option<Value> {
        let is_own = match receiver {
            Value::Ref(cell) => match self.store.get(*cell) {
                Value::Map(map) if map.class.is_some() => true,
                Value::Map(map) => {
                    self.traits().keys_are_attributes
                        && (map.get(name).is_some()
                            || map.get(&accessor_key(MethodKind::Getter, name)).is_some()
                            || map.spread.alternatives().iter().any(Value::is_object))
                }
                _ => false,
            },
            Value::Map(map) => self.traits().keys_are_attributes && map.get(name).is_some(),
            Value::Class(_) => true,
            Value::Function(_) => !matches!(name.as_str(), "call" | "apply" | "bind"),
            Value::Api(api) if self.holds_own_field(api, name) => true,
            Value::Api(api) => return self.member_of_module(api, name),
            _ => false,
        };
        is_own.then(|| self.attribute(receiver, name).present()).filter(|method| !method.is_unset())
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
                let given = self.derive(arguments.values()).untrusted_part();
                self.put_in(Id::of(*cell), &given);
                Value::Null
            }
        }
    }

    pub fn partial(function: Value, bound: Arguments) -> Value {
        let target = Callable::Partial(function, Rc::new(bound.keywords));
        Value::Function(Rc::new(Closure { target, this: None, bound: bound.positional.items }))
    }
}

/// The name in `object["name"]`.
pub fn literal_name(index: &Expr) -> Option<&Name> {
    let ExprKind::Text(chunks) = &index.kind else { return None };
    if let [Chunk::Literal(literal)] = &chunks[..] { Some(&literal.text) } else { None }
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
