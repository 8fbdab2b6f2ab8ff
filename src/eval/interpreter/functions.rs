//! Defining and running the file's own functions.

use std::borrow::Cow;
use std::rc::Rc;
use std::sync::Arc;

use super::calls::{last_name, literal_name};
use super::flow::Landing;
use super::growth::origin_bits;
use super::variables::Binding;
use crate::eval::machine::Machine;
use crate::eval::state::{Definition, OpenCall, Status};
use crate::eval::values::{Api, Arguments, Code, Id, List, Value};
use crate::syntax::ir::{self, Arg, Expr, ExprKind, MethodKind, ParamKind, Pattern, StmtKind};

/// A call below this many others is not followed; the function is judged on its own instead.
pub const MAX_CALL_DEPTH: usize = 40;
/// The same for a call with notable arguments, which is then unchecked.
pub const MAX_NOTABLE_DEPTH: usize = 128;
const MAX_OPEN_CLOSURES: usize = 4;
/// The API path of a running generator, whose data is the list of what it yields.
pub const GENERATOR: &str = "generator()";

impl Machine<'_> {
    pub fn invoke(&mut self, code: &Code, this: Option<Value>, mut arguments: Arguments) -> Value {
        let mut call = OpenCall { function: code.closure_id(), text: code.id(), recursion: None };
        // A function may also recur through new closures of itself, which the wrappers of one decorator look like.
        let open_copies = self.calls.stack.iter().filter(|open| open.text == call.text).count();
        let is_recursive =
            open_copies >= MAX_OPEN_CLOSURES || self.calls.stack.iter().any(|open| open.function == call.function);
        if is_recursive || self.calls.stack.len() >= MAX_CALL_DEPTH {
            let is_notable = self.has_notable_sources() && self.derive(arguments.values().chain(&this)).is_notable();
            let is_too_deep = self.calls.stack.len() >= if is_notable { MAX_NOTABLE_DEPTH } else { MAX_CALL_DEPTH };
            call.recursion = is_recursive.then(|| Id::of(arguments.values().map(origin_bits).collect::<Vec<_>>()));
            // A recursion is followed once for each way in which origins fall on its arguments.
            let is_repeat = self
                .calls
                .stack
                .iter()
                .any(|open| is_recursive && (open.text, open.recursion) == (call.text, call.recursion));
            let is_news = !is_repeat && (!is_recursive || self.may_recur(code, &arguments, is_notable));
            if is_too_deep && is_notable && is_news {
                self.give_up(format!("Its calls nest deeper than the limit of {MAX_NOTABLE_DEPTH}."));
            }
            if is_too_deep && !is_recursive && self.agenda.note(Status::Public, code.id()) {
                self.define(code, Definition::Function(code.clone()));
            }
            if is_too_deep || !is_news {
                return self.unresolved_result(arguments.values()).into();
            }
            if is_recursive {
                arguments.positional = arguments.positional.map(|value| self.at_any_depth(value));
                arguments.keywords = arguments.keywords.map(|value| self.at_any_depth(value));
            }
        }
        if !self.record.is_muted() {
            self.agenda.note(Status::Called, code.id());
        }
        if is_placeholder(code) {
            return self.unresolved_result(arguments.values()).into();
        }
        self.in_file_of(code, this.as_ref(), &arguments, |machine| {
            machine.if_worth_following(code, this.as_ref(), &arguments, |machine| {
                machine.run_function(code, call, this.clone(), &arguments)
            })
        })
    }

    /// An argument of a recursive call, as it may be in the deeper ones too.
    fn at_any_depth(&mut self, value: &Value) -> Value {
        match self.contents(value) {
            Value::Number(_) => Value::harmless(),
            Value::List(list) if !list.items.is_empty() => value.join(&self.new_list(List::of(list.element()))),
            _ => value.clone(),
        }
    }

    fn run_function(&mut self, code: &Code, call: OpenCall, this: Option<Value>, arguments: &Arguments) -> Value {
        let (mark, bookmark) = (self.store.mark(), self.agenda.bookmark());
        let outer_scope = self.cursor.enter(code.scope.function());
        let outer_yields = std::mem::take(&mut self.calls.yielded);
        let outer_doubts = std::mem::replace(&mut self.calls.doubts_conditions, call.recursion.is_some());
        self.calls.stack.push(call);

        self.scope().reserve(code.function.params.len() + 4);
        self.bind_parameters(code, this.clone(), arguments);
        let returned = self.semantics().run_body(self, code);
        let returned = self.settle(&returned);
        self.run_deferred(bookmark);

        self.calls.stack.pop();
        self.calls.doubts_conditions = outer_doubts;
        self.flow.may_go_on = self.flow.dead;
        let yielded = std::mem::replace(&mut self.calls.yielded, outer_yields);
        self.leave_scope(outer_scope, mark);
        if !code.function.is_generator {
            return returned;
        }
        // The caller stops a generator, so even an endless one comes back.
        self.flow.dead = false;
        let yielded = yielded.join(&Value::harmless());
        // A decorated generator is a context manager or a fixture, which stands for what it yields.
        if !code.function.decorators.is_empty() {
            return yielded;
        }
        let restart =
            Self::partial(this.map_or_else(|| code.clone().into(), |this| code.bound_to(this)), arguments.clone());
        let data = Value::list_of(yielded.join(&returned.present()));
        Value::Api(Rc::new(Api {
            path: GENERATOR.into(),
            data,
            fields: vec![("<restart>".into(), restart)],
            ..Api::default()
        }))
    }

    pub fn run_to_return(&mut self, body: &[ir::Stmt]) -> Value {
        self.catching(Landing::Return, |machine| {
            machine.run_block(body);
            Value::Null
        })
    }

    /// Runs a generator again with a notable value as what its `yield` gives.
    pub fn send_to_generator(&mut self, generator: &Api, arguments: &Arguments) {
        if let Some((_, restart)) = generator.fields.first().filter(|_| self.derive(arguments.values()).is_notable()) {
            let outer = std::mem::replace(&mut self.calls.sent, arguments.at(0));
            self.calls.starts_task = true;
            self.maybe(|machine| machine.call(restart, Arguments::default()));
            (self.calls.sent, self.calls.starts_task) = (outer, false);
        }
    }

    pub fn bind_parameters(&mut self, code: &Code, this: Option<Value>, arguments: &Arguments) {
        let mut positional = Cow::Borrowed(&arguments.positional);
        if let Some(method) = &code.method {
            self.set_variable(&"super".into(), Value::list(method.bases.to_vec()), Binding::Block);
        }
        if self.traits().self_is_parameter {
            if let Some(this) = this.filter(|_| takes_self(code)) {
                let items = std::iter::once(this).chain(positional.items.iter().cloned()).collect();
                positional = Cow::Owned(List { items, rest: positional.rest.clone() });
            }
            if takes_self(code) {
                self.set_variable(&"this".into(), positional.at(0), Binding::Block);
            }
        } else if !code.function.inherits_this {
            let this = this.unwrap_or_else(|| Value::api("?", self.unresolved().into()));
            self.set_variable(&"this".into(), this, Binding::Block);
            self.set_variable(&"arguments".into(), Value::List(Rc::new(List::clone(&positional))), Binding::Block);
        }

        let mut keywords = arguments.keywords.clone();
        if !self.spend(2 * code.function.params.len()) {
            return;
        }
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
                    param
                        .default
                        .as_ref()
                        .map_or_else(|| spread.clone(), |default| spread.join(&self.default_value(code, default)))
                }
            };
            let value = match (&value, &param.default) {
                (Value::Unset, _) => Value::Null,
                (Value::Null, Some(default)) if self.traits().null_is_missing => self.eval(default),
                _ => value,
            };
            self.bind(&param.target, value, Binding::Block);
        }
    }

    fn default_value(&mut self, code: &Code, default: &Expr) -> Value {
        if !self.traits().shares_initial_values || !matches!(default.kind, ExprKind::List(_) | ExprKind::Map(_)) {
            return self.eval(default);
        }
        self.once(Id::of((code.id(), default.span)), |machine| machine.eval(default))
    }

    /// A function as a value. It is judged on its own unless something calls it.
    pub fn define_function(&mut self, function: &Arc<ir::Function>) -> Value {
        let code = Code { function: function.clone(), scope: self.scope().clone(), method: None };
        self.define(&code, Definition::Function(code.clone()));
        let value = Value::from(code.clone());
        self.apply_library_decorators(&function.decorators, &value);
        let decorated = self.apply_own_decorators(&function.decorators, &value);
        if !decorated.same(&value) {
            self.move_to(function.span);
            self.define(&code, Definition::Decorated(decorated.clone(), self.site()));
        }
        decorated
    }

    /// Puts it on the agenda, unless its code is another file's or a model's.
    fn define(&mut self, code: &Code, definition: Definition) {
        if code.scope.unit().is_judged_here() {
            self.agenda.define(definition);
        }
    }

    pub fn declare_function(&mut self, function: &Arc<ir::Function>) {
        let value = self.define_function(function);
        if let Some(name) = &function.name {
            self.set_variable(name, value, Binding::Block);
        }
    }
}

/// Whether a function's first parameter is its object or class.
pub fn takes_self(code: &Code) -> bool {
    code.scope.unit().semantics().traits().self_is_parameter
        && code.method.as_ref().is_some_and(|method| method.kind != MethodKind::Static)
}

/// A method that is there to be overridden says nothing about what a call to it does.
pub fn is_placeholder(code: &Code) -> bool {
    let is_blank = |expr: &Expr| matches!(expr.kind, ExprKind::Null | ExprKind::Bool(_));
    let is_documented =
        matches!(code.function.body.first().map(|it| &it.kind), Some(StmtKind::Expr(it)) if literal_name(it).is_some());
    code.method.as_ref().is_some_and(|method| method.kind != MethodKind::Constructor)
        && match &code.function.body[usize::from(is_documented)..] {
            [] => true,
            [only] => match &only.kind {
                StmtKind::Throw(error) => error.as_ref().is_none_or(is_plain_error),
                StmtKind::Return(value) => value.as_ref().is_none_or(is_blank),
                StmtKind::Expr(expr) => {
                    is_blank(expr) || matches!(&expr.kind, ExprKind::Opaque(parts) if parts.is_empty())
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
