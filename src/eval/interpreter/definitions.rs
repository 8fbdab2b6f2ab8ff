//! Judges the functions and classes that nothing in the file calls, and those that other files may call.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::parameters::code_of;
use super::tasks::Batch;
use crate::base::words;
use crate::eval::machine::Machine;
use crate::eval::state::{Bookmark, Definition, OpenCall, Scope, Status, Task};
use crate::eval::values::{Arguments, Callable, Class, Code, Id, List, Value};
use crate::syntax::ir::{Member, MethodKind, Name};

/// A function that is judged only if nothing turns out to call it, with its object.
type Waiting = Vec<(Code, Option<Value>)>;

impl Machine<'_> {
    /// Judges what a module defined since the bookmark, once its top level has run.
    pub fn finish_module(&mut self, since: Bookmark) {
        let (was_dead, mut batch) = (std::mem::take(&mut self.flow.dead), Batch::default());
        let exports = self.agenda.take_exports(since);
        self.make_public(exports);
        self.drain_deferred(since, &mut batch);
        if !self.judges_uncalled_code() {
            self.agenda.take_definitions(since);
        }
        self.judge_definitions(since, &mut batch);
        self.drain_deferred(since, &mut batch);
        self.finish(batch);
        self.flow.dead = was_dead;
    }

    /// Judges the closures that a task made and did not call, or gave to its caller, while their variables still hold.
    pub fn judge_closures(&mut self, callee: &Value, result: &Value, since: Bookmark) {
        if code_of(callee)
            .is_some_and(|(code, _)| self.is_public(code.id(), code.function.name.as_deref(), &code.scope))
        {
            self.make_public(
                result.alternatives().iter().filter(|one| matches!(one, Value::Function(_))).cloned().collect(),
            );
        }
        let mut batch = Batch::default();
        self.calls.stack.push(OpenCall::default());
        self.judge_definitions(since, &mut batch);
        self.finish(batch);
        self.calls.stack.pop();
    }

    fn make_public(&mut self, mut open: Vec<Value>) {
        while let Some(value) = open.pop().filter(|_| self.spend(1)) {
            match &value {
                Value::Ref(cell) if self.agenda.note(Status::Public, Id::of(cell)) => open.push(self.contents(&value)),
                Value::Function(closure) => match &closure.target {
                    Callable::Code(code) if self.agenda.note(Status::Public, code.id()) => {
                        open.extend(self.function_properties(&value).map(Value::Ref));
                    }
                    Callable::Partial(function, _) => open.push(function.clone()),
                    _ => {}
                },
                Value::Class(class) if self.agenda.note(Status::Public, class.id()) => {
                    open.extend(class.bases.iter().cloned())
                }
                Value::Map(map) => open.extend(map.values().cloned().chain(map.class.clone().map(Value::Class))),
                Value::List(list) => open.extend(list.values().cloned()),
                Value::Any(alternatives) => open.extend(alternatives.iter().cloned()),
                _ => {}
            }
        }
    }

    fn is_public(&self, id: Id, name: Option<&str>, scope: &Scope) -> bool {
        let unit = scope.unit();
        let is_module_level = unit.semantics().traits().top_level_is_public && unit.is_file() && scope.is_outermost();
        self.agenda.is(Status::Public, id) || (is_module_level && name.is_some_and(|name| !name.starts_with('_')))
    }

    /// Public functions come first, and callers before what they call, so that a private helper is judged by what
    /// its callers give it.
    fn judge_definitions(&mut self, since: Bookmark, batch: &mut Batch) {
        let mut called = Vec::new();
        loop {
            // A closure that was called may have turned out to be public.
            let mut definitions: Vec<Definition> = called
                .extract_if(.., |code: &mut Code| self.agenda.is(Status::Public, code.id()))
                .map(Definition::Function)
                .collect();
            definitions.extend(self.agenda.take_definitions(since));
            if definitions.is_empty() || !self.budget.has_file_steps() {
                return;
            }
            let (mut waiting, mut decorated) = (Waiting::new(), Vec::new());
            for definition in definitions {
                match definition {
                    Definition::Function(code)
                        if self.is_public(code.id(), code.function.name.as_deref(), &code.scope) =>
                    {
                        self.judge_function(&code, None, batch);
                    }
                    Definition::Function(code) if self.agenda.is(Status::Called, code.id()) => called.push(code),
                    Definition::Function(code) => waiting.push((code, None)),
                    Definition::Class(class) => self.judge_class(&class, &mut waiting, batch),
                    Definition::Decorated(callee, site) => decorated.push((callee, site)),
                }
            }
            waiting.retain(|(code, _)| !self.agenda.is(Status::Called, code.id()));
            for (code, this) in callers_first(waiting) {
                if !self.agenda.is(Status::Called, code.id()) {
                    self.judge_function(&code, this, batch);
                }
            }
            // The function itself has had a caller's arguments. This shows what its decorators supply.
            for (callee, site) in decorated {
                if self.agenda.note(Status::Handled, Id::of(site.place)) {
                    let arguments = Arguments { positional: List::of(Value::harmless()), ..Arguments::default() };
                    self.run_task(Task { callee, arguments, site, seen: None }, batch);
                }
            }
        }
    }

    fn judge_class(&mut self, class: &Rc<Class>, waiting: &mut Waiting, batch: &mut Batch) {
        let has_code = !class.methods.is_empty() || !class.scope.unit().semantics().traits().shares_initial_values;
        if !has_code || !self.agenda.note(Status::Handled, class.id()) {
            return;
        }
        let is_public = self.is_public(class.id(), class.definition.name.as_deref(), &class.scope);
        let existing =
            self.agenda.instance(class.id()).filter(|instance| !is_public && self.map_behind(instance).is_some());
        let instance = existing.cloned().unwrap_or_else(|| self.make_any_instance(class));
        if let Some(fields) = self.map_behind(&instance).filter(|_| is_public) {
            let is_closure = |(name, value): &&(Name, Value)| {
                !is_private_name(name) && matches!(value, Value::Function(closure) if closure.this.is_none())
            };
            self.make_public(fields.entries.iter().filter(is_closure).map(|(_, value)| value.clone()).collect());
        }

        let members = class.definition.members.iter().filter_map(|member| match member {
            Member::Method { kind, private, .. } => Some((*kind, *private)),
            _ => None,
        });
        for ((name, code), (kind, private)) in class.methods.iter().zip(members) {
            let this = match kind {
                MethodKind::Constructor => continue,
                MethodKind::Static | MethodKind::Class => Value::Class(class.clone()),
                _ => instance.clone(),
            };
            let (bookmark, method) = (self.agenda.bookmark(), code.bound_to(this.clone()));
            self.in_scope(class.scope.clone(), |machine| {
                machine.apply_library_decorators(&code.function.decorators, &method)
            });
            self.drain_deferred(bookmark, batch);
            if is_public && !private && !is_private_name(name) {
                self.judge_function(code, Some(this.clone()), batch);
            } else {
                waiting.push((code.clone(), Some(this.clone())));
            }
            let decorated = self.decorated_method(code, &this);
            if !decorated.same(&method) {
                self.move_to_place(self.place_in(&code.scope, code.function.span));
                self.agenda.define(Definition::Decorated(decorated, self.site()));
            }
        }
    }

    /// An instance as another file would make it.
    fn make_any_instance(&mut self, class: &Rc<Class>) -> Value {
        self.move_to_place(self.place_in(&class.scope, class.definition.span));
        self.restart_budget();
        let arguments = class.constructor().map(|constructor| self.callers_arguments(&constructor)).unwrap_or_default();
        self.calls.starts_task = class.constructor().is_some();
        self.construct_from_outside(&class.scope, &Value::Class(class.clone()), arguments)
    }

    pub fn construct_from_outside(&mut self, scope: &Scope, constructor: &Value, arguments: Arguments) -> Value {
        let flow = std::mem::take(&mut self.flow);
        let instance = self.in_scope(scope.clone(), |machine| machine.construct(constructor, arguments));
        self.flow = flow;
        let Value::Ref(cell) = instance else { return Value::api("?", self.unresolved().into()) };
        // Other files may set its flags and fill its collections.
        let Value::Map(fields) = self.store.get(cell).clone() else { return instance };
        fields.values().for_each(|field| self.let_escape(field));
        self.store.set(cell, Value::Map(Rc::new(fields.map(|field| field.clone().unpinned()))));
        instance
    }

    /// Judges a function with parameters that a caller elsewhere chooses.
    fn judge_function(&mut self, code: &Code, this: Option<Value>, batch: &mut Batch) {
        if !self.agenda.note(Status::Handled, code.id()) {
            return;
        }
        self.move_to_place(self.place_in(&code.scope, code.function.span));
        self.restart_budget();
        let (arguments, site) = (self.callers_arguments(code), self.site());
        let methods = self.prototype_methods(code);
        if !methods.is_empty() {
            let instance = self.construct_from_outside(&code.scope, &code.clone().into(), arguments.clone());
            let public = methods.iter().filter(|(name, _)| !is_private_name(name));
            public.for_each(|(_, method)| self.judge_function(method, Some(instance.clone()), batch));
        }
        let this = this.or_else(|| code.method.is_some().then(|| Value::api("?", self.unresolved().into())));
        let callee = this.map_or_else(|| code.clone().into(), |this| code.bound_to(this));
        self.run_task(Task { callee, arguments, site, seen: None }, batch);
    }

    /// The methods of the objects that a public function constructs.
    fn prototype_methods(&self, code: &Code) -> Vec<(Name, Code)> {
        let properties = self.outside.fields.get(&code.id()).filter(|_| self.agenda.is(Status::Public, code.id()));
        let prototype =
            properties.and_then(|cell| self.map_behind(self.map_behind(&Value::Ref(*cell))?.get("prototype")?));
        let method = |(name, value): &(Name, Value)| Some((name.clone(), code_of(value)?.0.clone()));
        prototype.iter().flat_map(|prototype| prototype.entries.iter().filter_map(method)).collect()
    }
}

fn is_private_name(name: &str) -> bool {
    name.starts_with('#') || (name.starts_with('_') && !name.ends_with("__"))
}

/// The functions in an order in which each comes before those that its text names, circles apart.
fn callers_first(waiting: Waiting) -> Waiting {
    if waiting.len() < 2 {
        return waiting;
    }
    let mut by_name: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
    for (index, (code, _)) in waiting.iter().enumerate() {
        if let Some(name) = &code.function.name {
            by_name.entry(name.trim_start_matches('#')).or_default().push(index);
        }
    }
    let mut callers: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
    for (index, (code, _)) in waiting.iter().enumerate() {
        let text = code.scope.unit().source.get(code.function.span.range()).unwrap_or_default();
        let named = words(text).filter(|word| by_name.contains_key(word));
        named.for_each(|word| callers.entry(word).or_default().push(index));
    }
    // Depth first: a function is placed once all its callers are.
    let (mut order, mut is_seen) = (Vec::new(), vec![false; waiting.len()]);
    let mut open: Vec<(usize, bool)> = (0..waiting.len()).rev().map(|index| (index, false)).collect();
    while let Some((index, is_ready)) = open.pop() {
        if is_ready {
            order.push(index);
        } else if !std::mem::replace(&mut is_seen[index], true) {
            open.push((index, true));
            let name = waiting[index].0.function.name.as_deref().unwrap_or_default().trim_start_matches('#');
            open.extend(callers.remove(name).into_iter().flatten().rev().map(|caller| (caller, false)));
        }
    }
    order.into_iter().map(|index| waiting[index].clone()).collect()
}
