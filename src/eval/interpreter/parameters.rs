//! The parameters of a function whose caller is not in the file.

use std::rc::Rc;

use smol_str::SmolStr;

use super::calls::{last_name, literal_name};
use super::constraints::{ruled_out_by, split_alias, split_annotated};
use super::functions::takes_self;
use crate::base::{Origin, wildcard, words};
use crate::eval::machine::Machine;
use crate::eval::state::Status;
use crate::eval::values::{
    Api, Arguments, Callable, Class, Code, Hazards, Hole, Id, Map, Taint, Value, foreign_ancestors, path_of,
};
use crate::rules::{ParameterTest, matches_api};
use crate::syntax::ir::{Arg, Expr, ExprKind, MapPart, Member, Param, ParamKind, Pattern, StmtKind};

/// Says what a parameter holds where no model and no annotation does.
pub type Give<'g, M> = dyn FnMut(&mut M, &Slot<'_>) -> Value + 'g;

/// One parameter, for whoever says what it holds.
pub struct Slot<'p> {
    /// `self` does not count.
    pub position: usize,
    /// Empty for a destructured one.
    pub name: &'p str,
}

/// The code behind a function value, and how many of its parameters are bound.
pub fn code_of(function: &Value) -> Option<(&Code, usize)> {
    let Value::Function(closure) = function else { return None };
    match &closure.target {
        Callable::Code(code) => Some((code, closure.bound.len())),
        Callable::Partial(inner, _) => code_of(inner).map(|(code, bound)| (code, bound + closure.bound.len())),
        Callable::Resolver(_) => None,
    }
}

impl Machine<'_> {
    pub fn callers_arguments(&mut self, code: &Code) -> Arguments {
        self.arguments_for(code, 0, Self::callers_value)
    }

    pub fn callers_value(&mut self, slot: &Slot<'_>) -> Value {
        self.source(Origin::Caller, "a parameter", slot.name).into()
    }

    /// Arguments for all but the first `bound` parameters. Models and annotations decide, and else `give` does.
    pub fn arguments_for(
        &mut self,
        code: &Code,
        bound: usize,
        mut give: impl FnMut(&mut Self, &Slot<'_>) -> Value,
    ) -> Arguments {
        let site = self.site();
        let mut arguments = Arguments::default();
        for (position, param) in code.function.params.iter().skip(usize::from(takes_self(code)) + bound).enumerate() {
            let name = if let Pattern::Name(name, _) = &param.target { name.as_str() } else { "" };
            // Where case does not count, the IR has folded it.
            let written = code.scope.unit().source.get(param.span.range()).filter(|it| it.eq_ignore_ascii_case(name));
            let slot = Slot { position, name: written.unwrap_or(name) };
            let value =
                self.in_scope(code.scope.function(), |machine| machine.parameter(code, param, &slot, &mut give));
            match param.kind {
                ParamKind::Positional => arguments.positional.push(value),
                ParamKind::KeywordOnly => arguments.keywords.insert(name.into(), value),
                ParamKind::Rest => arguments.positional.rest = value,
                ParamKind::KeywordRest => arguments.keywords.spread = value,
            }
        }
        // It may read arguments that it has no parameter for.
        let text = code.scope.unit().source.get(code.function.span.range()).unwrap_or_default();
        let has_implicit = !code.scope.unit().semantics().traits().self_is_parameter && !code.function.inherits_this;
        if has_implicit && arguments.positional.is_exact() && text.contains("arguments") {
            self.move_to_place(self.place_in(&code.scope, code.function.span));
            arguments.positional.rest = give(self, &Slot { position: arguments.len(), name: "arguments" });
        }
        self.cursor.return_to(site);
        arguments
    }

    fn parameter(&mut self, code: &Code, param: &Param, slot: &Slot<'_>, give: &mut Give<'_, Self>) -> Value {
        let (annotation, metadata) = param.annotation.as_ref().map_or((None, &[][..]), |it| split_annotated(it));
        let of_type = annotation.map_or(Hazards::empty(), |annotation| self.ruled_out_by_type(annotation));
        if of_type == Hazards::CONTENT || self.agenda.is(Status::Converted, Id::of((code.id(), slot.name))) {
            return Value::harmless();
        }
        let declared = annotation.map_or(Value::Unset, |annotation| self.eval_type(annotation));
        let (class, of_alias) = split_alias(declared);
        let written = param.default.iter().chain(metadata).chain(param.decorators.iter().flat_map(arguments_of));
        let defaults: Vec<Value> = written.map(|default| self.eval(default)).chain(of_alias).collect();
        let ruled_out = of_type | defaults.iter().map(ruled_out_by).collect();
        if ruled_out.contains(Hazards::CONTENT) {
            return Value::harmless();
        }
        self.move_to(param.span);
        match defaults.iter().find_map(|default| self.provided(default, give)).unwrap_or_default() {
            made if made.alternatives().iter().any(|one| self.class_of(one).is_some()) => made,
            // The declared type may say more about a library's object than the call that made it.
            made => made.join(&self.unprovided(code, param, slot, (&class, &defaults, ruled_out), give)),
        }
    }

    /// What a parameter holds, given its type, its defaults and what those rule out.
    fn unprovided(
        &mut self,
        code: &Code,
        param: &Param,
        slot: &Slot<'_>,
        (class, defaults, ruled_out): (&Value, &[Value], Hazards),
        give: &mut Give<'_, Self>,
    ) -> Value {
        let matches = |machine: &mut Self, test: &ParameterTest| {
            is_placed(test, code, slot, machine.path_of_file(machine.place_in(&code.scope, code.function.span).file))
                && test.directive.as_ref().is_none_or(|directive| machine.is_under_directive(code, directive))
                && any_path(&test.annotation, class.api_path())
                && any_path(&test.default, defaults.iter().flat_map(Value::alternatives).filter_map(Value::api_path))
                && (test.decorator.is_empty() || any_path(&test.decorator, &machine.decorator_paths(code, param)))
        };
        let mut models = self.library().parameters();
        let model = models.find(|model| model.parameter.as_ref().is_some_and(|test| matches(self, test)));
        self.move_to(param.span);
        let value = match model.and_then(|model| model.returns.as_ref()) {
            Some(formula) => {
                let own = self.eval_formula_with(formula, [("name", Value::text(slot.name))]);
                // Only the call that registers a handler shows the validators before it.
                let is_doubted = own.any_hole(Hole::is_untrusted)
                    && give(self, slot).any_hole(|hole| hole.taints().iter().any(Taint::is_doubted));
                if is_doubted { own.without(Hazards::UNPASSED) } else { own }
            }
            None => give(self, slot),
        };
        let value = if ruled_out.is_empty() { value } else { value.without(ruled_out) };
        let is_callers = value.any_hole(|hole| hole.has(Origin::Caller));
        if let Some(ExprKind::Map(fields)) = param.annotation.as_ref().map(|it| &it.kind).filter(|_| is_callers) {
            return self.object_of(fields, value, slot.name);
        }
        match (defaults.first().filter(|_| param.decorators.is_empty()), class) {
            (Some(Value::Bool(_) | Value::Number(_)), _) if is_callers => Value::harmless(),
            (_, Value::Class(class)) if let Value::Unknown(hole) = &value => {
                match self.instance_of(class, hole, slot.name) {
                    Some(instance) => instance.join(&Value::Null),
                    None => self.record_of(class, value.clone(), slot.name),
                }
            }
            // A default that is a library's function is very likely what is called.
            (Some(default @ (Value::Api(_) | Value::Function(_))), _) if is_callers && !is_call(param) => {
                with_path(value, class, slot.name).join(default)
            }
            _ => with_path(value, class, slot.name),
        }
    }

    /// Whether the function starts with a string such as `"use server"`, or is exported by a file that does.
    fn is_under_directive(&self, code: &Code, directive: &str) -> bool {
        let mut own = code.function.body.iter().map_while(|statement| match &statement.kind {
            StmtKind::Expr(expr) => literal_name(expr),
            _ => None,
        });
        own.any(|text| text == directive)
            || self.agenda.is(Status::Public, code.id())
                && without_leading_comments(&code.scope.unit().source)
                    .strip_prefix(['"', '\''])
                    .is_some_and(|text| text.starts_with(directive))
    }

    /// An unknown instance of one of the file's record classes: fields that are numbers and the like are harmless.
    pub fn record_of(&mut self, class: &Rc<Class>, value: Value, name: &str) -> Value {
        let mut record = Map::default();
        for (owner, index) in class.fields().into_iter().filter(|_| class.constructor().is_none()) {
            if let Member::Field { name, .. } = &owner.definition.members[index]
                && let Some(field) = self.constrained_field(class, (&owner, index), &value.summary().part(name).into())
            {
                record.insert(name.clone(), field);
            }
        }
        // Its methods see the untrusted fields too.
        if value.summary().has(Origin::Untrusted) {
            return self.new_map(Map { class: Some(class.clone()), spread: value, ..record });
        }
        Value::Api(Rc::new(Api { path: path_of(&["?.", name]), data: value, fields: record.entries, ..Api::default() }))
    }

    /// The same for a TypeScript object type, which binds a caller but converts nothing that comes from outside.
    fn object_of(&mut self, types: &[MapPart], data: Value, name: &str) -> Value {
        let harmless = |entry: &MapPart| match entry {
            MapPart::Pair(field, kind) if self.ruled_out_by_type(kind) == Hazards::CONTENT => {
                Some((last_name(field)?.into(), Value::harmless()))
            }
            _ => None,
        };
        let fields = types.iter().filter_map(harmless).collect();
        Value::Api(Rc::new(Api { path: path_of_parameter(name), data, fields, ..Api::default() }))
    }

    pub fn eval_type(&mut self, annotation: &Expr) -> Value {
        match &annotation.kind {
            ExprKind::Index { object, index } if last_name(object) == Some("Optional") => self.eval_type(index),
            ExprKind::Index { object: inner, .. } | ExprKind::Binary { first: inner, .. } => self.eval_type(inner),
            ExprKind::Name(_) | ExprKind::Attribute { .. } => self.eval(annotation),
            // Python quotes a type that is not defined yet.
            _ if let Some(quoted) = literal_name(annotation).filter(|_| self.traits().self_is_parameter) => {
                let name = words(quoted).find(|word| *word != "Optional").unwrap_or_default();
                if quoted.contains('.') || self.scope().find(name).is_none() && self.bind_waiting(name).is_none() {
                    return Value::Unset;
                }
                self.variable(&name.into(), annotation.span)
            }
            _ => Value::Unset,
        }
    }

    /// The API paths of the decorators on a parameter, its function and its class, with and without their call.
    fn decorator_paths(&mut self, code: &Code, param: &Param) -> Vec<SmolStr> {
        let of_class = code.method.iter().flat_map(|method| &method.class.decorators);
        let mut paths = Vec::new();
        for decorator in param.decorators.iter().chain(&code.function.decorators).chain(of_class) {
            let callee = if let ExprKind::Call { callee, .. } = &decorator.kind { callee } else { decorator };
            if let Some(path) = self.eval(callee).api_path() {
                paths.extend([path.clone(), path_of(&[path, "()"])]);
            }
        }
        paths
    }
}

fn without_leading_comments(mut source: &str) -> &str {
    loop {
        source = source.trim_start();
        let end = if source.starts_with("/*") { "*/" } else { "\n" };
        match source.split_once(end) {
            Some((_, rest)) if source.starts_with("/*") || source.starts_with("//") => source = rest,
            _ => return source,
        }
    }
}

/// Those of a decorator on a parameter, such as a pipe that converts it.
fn arguments_of(decorator: &Expr) -> impl Iterator<Item = &Expr> {
    let args = if let ExprKind::Call { args, .. } = &decorator.kind { args.as_slice() } else { &[] };
    args.iter().filter_map(|arg| if let Arg::Positional(expr) = arg { Some(expr) } else { None })
}

fn is_call(param: &Param) -> bool {
    param.default.as_ref().is_none_or(|default| matches!(default.kind, ExprKind::Call { .. }))
}

/// Gives an unknown value the API paths of its type and its name.
pub fn with_path(value: Value, class: &Value, name: &str) -> Value {
    let Value::Unknown(_) = value else { return value };
    let by_name = path_of_parameter(name);
    let is_builtin = |path: &&SmolStr| !path.contains('.') && path.starts_with(char::is_lowercase);
    match class.api_path().filter(|path| !is_builtin(path)) {
        Some(path) => {
            let api = Api { path: path_of(&[path, "()"]), alias: Some(by_name), data: value, ..Api::default() };
            Value::Api(Rc::new(api))
        }
        None => Value::api(by_name, value),
    }
}

fn path_of_parameter(name: &str) -> SmolStr {
    if name.is_empty() { "?".into() } else { path_of(&["?.", name]) }
}

fn any_path<'p>(patterns: &[SmolStr], paths: impl IntoIterator<Item = &'p SmolStr>) -> bool {
    patterns.is_empty() || paths.into_iter().any(|path| matches_api(patterns, path))
}

/// The tests that need no evaluation.
fn is_placed(test: &ParameterTest, code: &Code, slot: &Slot<'_>, file: &str) -> bool {
    let is_named =
        |patterns: &[SmolStr], name: &str| patterns.is_empty() || patterns.iter().any(|it| wildcard::matches(it, name));
    let is_earlier = |param: &Param| matches!(&param.target, Pattern::Name(name, _) if is_named(&test.after, name));
    let inherits = || {
        let bases = code.method.as_ref().map(|method| foreign_ancestors(&method.bases)).unwrap_or_default();
        any_path(&test.base, bases.iter().map(|base| &base.path))
    };
    test.position.is_none_or(|position| position == slot.position)
        && is_named(&test.name, slot.name)
        && (test.after.is_empty()
            || code.function.params.iter().take(slot.position + usize::from(takes_self(code))).any(is_earlier))
        && is_named(&test.function, code.function.name.as_deref().unwrap_or_default())
        && (test.base.is_empty() || inherits())
        && test.covers_file(file)
}
