//! Classes and their instances.

use std::rc::Rc;
use std::sync::Arc;

use super::fields::NAMELESS;
use super::sources::UNRESOLVED;
use super::variables::Binding;
use crate::base::{Origin, Span, wildcard};
use crate::eval::machine::Machine;
use crate::eval::semantics::Protocol;
use crate::eval::state::{Definition, OpenCall};
use crate::eval::values::{
    Api, Arguments, Class, Code, Folded, HOLE, Id, Map, Method, Value, ancestors_of, find_method, foreign_ancestors,
    path_of, with_this,
};
use crate::syntax::ir::{self, Arg, Member, MethodKind, Name};

impl Machine<'_> {
    pub fn define_class(&mut self, definition: &Arc<ir::Class>) -> Value {
        let base = |expr: &ir::Expr| match &expr.kind {
            // As in `Base[T]`.
            ir::ExprKind::Index { object, .. } if !self.traits().keys_are_attributes => self.eval(object),
            _ => self.eval(expr),
        };
        let bases: Rc<[Value]> = definition.bases.iter().map(base).collect();
        let method = |member: &Member| {
            let Member::Method { function, kind, .. } = member else { return None };
            let method = Method { kind: *kind, class: definition.clone(), bases: bases.clone() };
            let code = Code { function: function.clone(), scope: self.scope().clone(), method: Some(method) };
            Some((function.name.clone().unwrap_or_default(), code))
        };
        let methods = definition.members.iter().filter_map(method).collect();
        let statics = self.store.alloc(Value::Map(Rc::default()));
        let (scope, ancestors) = (self.scope().clone(), ancestors_of(&bases));
        self.spend(ancestors.len() / 4);
        let class = Rc::new(Class { definition: definition.clone(), scope, bases, ancestors, methods, statics });
        if class.scope.unit().is_judged_here() {
            self.agenda.define(Definition::Class(class.clone()));
        }

        let value = Value::Class(class.clone());
        self.in_scope(self.scope().function(), |machine| machine.run_class_body(&class, &value));
        let mut keywords = Arguments::default();
        for (name, expr) in &definition.keywords {
            keywords.keywords.insert(name.clone(), self.eval(expr));
        }
        self.intercept(&value, Protocol::Defined(&keywords));
        self.apply_library_decorators(&definition.decorators, &value);
        self.apply_own_decorators(&definition.decorators, &value)
    }

    fn run_class_body(&mut self, class: &Class, class_value: &Value) {
        self.set_variable(&"this".into(), class_value.clone(), Binding::Block);
        let is_shared = self.traits().shares_initial_values;
        let mut statics = Vec::new();
        for member in &class.definition.members {
            match member {
                Member::Field { name, value: Some(initial), is_static, .. } if *is_static || is_shared => {
                    let value = self.eval(initial);
                    let value = self.pass_through(value, name, initial.span);
                    if is_shared {
                        self.set_variable(name, value.clone(), Binding::Block);
                    }
                    // A subclass elsewhere may override it.
                    statics.push((name.clone(), value.unpinned()));
                }
                Member::Other(statement) => {
                    self.add_statics(class, &mut statics);
                    self.run_block(std::slice::from_ref(statement));
                    if let ir::StmtKind::Class(inner) = &statement.kind
                        && let Some(name) = &inner.name
                    {
                        statics.push((name.clone(), self.variable(name, statement.span)));
                    }
                }
                _ => {}
            }
        }
        self.add_statics(class, &mut statics);
    }

    fn add_statics(&mut self, class: &Class, statics: &mut Vec<(Name, Value)>) {
        self.change_map(class.statics, |map| statics.drain(..).for_each(|(name, value)| map.insert(name, value)));
    }

    pub fn instantiate(&mut self, class: &Rc<Class>, arguments: Arguments) -> Value {
        if class.is_enum() {
            return Value::harmless();
        }
        let instance = self.new_map(Map { class: Some(class.clone()), ..Map::default() });
        if !self.record.is_muted() {
            self.agenda.note_instance(class.id(), &instance);
        }
        if !class.scope.unit().semantics().traits().shares_initial_values {
            self.initialize_fields(class, &instance);
        }
        match class.constructor() {
            Some(constructor) => {
                let returned = self.invoke(&constructor, Some(instance.clone()), arguments);
                return constructed(instance, &returned);
            }
            None => self.fill_record(class, &instance, &arguments),
        }
        self.intercept(&instance, Protocol::Initialized);
        instance
    }

    fn initialize_fields(&mut self, class: &Rc<Class>, instance: &Value) {
        for (owner, index) in class.fields() {
            let Member::Field { name, value: Some(initial), .. } = &owner.definition.members[index] else { continue };
            // A field may make another instance of its own class.
            let id = OpenCall::marker(Id::of((owner.id(), index)));
            if self.calls.stack.contains(&id) {
                continue;
            }
            self.calls.stack.push(id);
            self.in_scope(owner.scope.function(), |machine| {
                machine.set_variable(&"this".into(), instance.clone(), Binding::Block);
                let value = machine.eval(initial);
                let value = machine.pass_through(value, name, initial.span);
                machine.set_field(instance, &Value::text(name), value);
            });
            self.calls.stack.pop();
        }
    }

    /// A class with no constructor of its own, such as a dataclass, takes its fields from the arguments.
    fn fill_record(&mut self, class: &Rc<Class>, instance: &Value, arguments: &Arguments) {
        let mut record = arguments.keywords.clone();
        let mut position = 0;
        for (owner, index) in class.fields() {
            let Member::Field { name, annotation: Some(_), .. } = &owner.definition.members[index] else {
                continue;
            };
            if let Some(value) = arguments.positional.items.get(position) {
                record.insert(name.clone(), value.clone());
            }
            position += 1;
            // A list or a map that a field's factory makes is the instance's own.
            if let shared @ Value::Ref(_) = self.static_field(class, name)
                && record.get(name).is_none()
                && record.is_exact()
            {
                record.insert(name.clone(), self.shallow_copy(&shared));
            }
            let is_converted = !class.foreign_bases().is_empty() && !record.is_exact();
            if is_converted {
                let given = self.map_field(&record, name).unwrap_or_default();
                if let Some(field) = self.constrained_field(class, (&owner, index), &given) {
                    record.insert(name.clone(), field);
                }
            }
        }
        if arguments.len() > position {
            record.spread = record.spread.join(&self.unresolved_result(arguments.positional.values()).into());
        }
        if let Value::Ref(cell) = instance {
            self.change_map(*cell, |map| map.merge(&record));
        }
    }

    /// JavaScript's `new`, which takes a plain function too.
    pub fn construct(&mut self, constructor: &Value, arguments: Arguments) -> Value {
        self.for_alternatives(&constructor.present(), |machine, one| {
            let Value::Function(_) = one else { return machine.call(one, arguments.clone()) };
            let prototype = machine.attribute(one, &"prototype".into());
            let instance = machine.new_map(Map { spread: prototype, rest: Value::harmless(), ..Map::default() });
            let returned = machine.call(&with_this(one, instance.clone()), arguments.clone());
            constructed(instance, &returned)
        })
    }

    pub fn instance_attribute(&mut self, instance: &Value, map: &Map, name: &Name) -> Value {
        if let Some(value) = map.get(name) {
            return self.settle(value);
        }
        let (Some(class), Value::Ref(cell)) = (&map.class, instance) else { return Value::Unset };
        if name == "__class__" || name == "constructor" {
            return Value::Class(class.clone());
        }
        if let Some(method) = class.method(name) {
            return match method.kind() {
                Some(MethodKind::Getter) => {
                    self.keeping_site(|it| it.invoke(&method, Some(instance.clone()), Arguments::default()))
                }
                Some(MethodKind::Class) => method.bound_to(Value::Class(class.clone())),
                _ => self.decorated_method(&method, instance),
            };
        }
        let given = self.map_field(map, name).unwrap_or_default();
        if let Some(injected) = self.injected_field(class, name, &given) {
            self.set_field(instance, &Value::text(name), injected.clone());
            return injected;
        }
        let shared = self.static_field(class, name);
        let shared = self.as_its_code_gives(&shared, Protocol::GetFrom(instance));
        match given.join(&shared) {
            Value::Unset if self.in_formula() => Value::Null,
            Value::Unset => {
                let (own, bases) = (self.intercept(instance, Protocol::GetMissing(name)), class.foreign_bases());
                match own {
                    Some(own) if bases.is_empty() || name == "__dict__" => own,
                    _ => self.inherited_attribute(&bases, "()", Id::of(cell), name).join(&own.unwrap_or_default()),
                }
            }
            found => found,
        }
    }

    /// An attribute whose name is not known. A method is a possibility that counts only if it is called.
    pub fn any_attribute(&mut self, object: &Value, name: &Value) -> Value {
        let mut any = self.derive([object]).keeping(|taint| !taint.origin.is_secret());
        let pattern = name.render().replace(HOLE, "*");
        let members = self.members_of_module(object).unwrap_or_default().entries;
        for (_, member) in members.iter().filter(|(own, _)| wildcard::matches(&pattern, own)) {
            any.folded = Folded::join(any.folded.as_ref(), member.folded().folded.as_ref());
        }
        for class in self.class_of(object).iter().flat_map(Class::lineage) {
            for (_, method) in class
                .methods
                .iter()
                .filter(|(own, code)| code.kind() == Some(MethodKind::Instance) && wildcard::matches(&pattern, own))
            {
                any.folded =
                    Folded::join(any.folded.as_ref(), method.bound_to(object.clone()).folded().folded.as_ref());
            }
        }
        any.into()
    }

    pub fn static_field(&mut self, class: &Rc<Class>, name: &Name) -> Value {
        for class in class.lineage() {
            if let Value::Map(statics) = self.store.get(class.statics)
                && let Some(value) = statics.get(name).cloned()
            {
                self.note_read(class.statics);
                return value;
            }
        }
        Value::Unset
    }

    /// An attribute that the file does not define: a library base's, or else a subclass's.
    fn inherited_attribute(&mut self, bases: &[Rc<Api>], suffix: &str, owner: Id, name: &Name) -> Value {
        let library = self.library();
        let is_modelled = |base: &&Rc<Api>| {
            let path = path_of(&[&base.path, suffix, ".", name]);
            library.value(&path).or(library.call(&path)).is_some()
        };
        let base = bases.iter().find(is_modelled).or(bases.first());
        let contents = self.contents_of_unknown(owner);
        self.note_read(contents);
        let data = self.settle(&self.source_with_id(owner, Origin::Local, UNRESOLVED, "").into());
        let api = match base {
            Some(base) => {
                let fields = if suffix.is_empty() { Vec::new() } else { self.state_of_base(base, owner) };
                Api { path: path_of(&[&base.path, suffix]), alias: Some("?".into()), data, fields, ..Api::default() }
            }
            None => Api { path: "?".into(), data, ..Api::default() },
        };
        self.api_attribute(&Rc::new(api), name)
    }

    /// The collections in which a library's model keeps the state of an object, made once for each instance.
    fn state_of_base(&mut self, base: &Rc<Api>, instance: Id) -> Vec<(Name, Value)> {
        let Some(model) = self.library().call(&base.path).filter(|model| model.effects.is_empty()) else {
            return Vec::new();
        };
        let made =
            self.once(Id::of((instance, &base.path)), |machine| machine.call_model(model, base, Arguments::default()));
        let Value::Api(made) = made else { return Vec::new() };
        made.fields.iter().filter(|(_, field)| matches!(field, Value::Ref(_))).cloned().collect()
    }

    pub fn class_attribute(&mut self, class: &Rc<Class>, name: &Name) -> Value {
        match class.method(name) {
            Some(method) if matches!(method.kind(), Some(MethodKind::Class | MethodKind::Static)) => {
                method.bound_to(Value::Class(class.clone()))
            }
            Some(method) => method.into(),
            None if name == "__name__" || name == "name" => Value::harmless(),
            None => match self.static_field(class, name) {
                Value::Unset => self.inherited_attribute(&class.foreign_bases(), "", class.id(), name),
                _ if class.is_enum() => Value::harmless(),
                found => found,
            },
        }
    }

    /// `super().name(..)`, `super.name(..)`, or `super(..)` when there is no name.
    pub fn call_super(&mut self, name: Option<&Name>, args: &[Arg], span: Span) -> Value {
        let arguments = self.eval_arguments(args);
        let (bases, this) = (self.variable(&"super".into(), span), self.variable(&"this".into(), span));
        self.move_to(span);
        let bases = if let Value::List(bases) = &bases { bases.items.as_slice() } else { &[] };
        // What follows this class among the object's ancestors may be more than its own bases.
        let (own, class) = (ancestors_of(bases), self.class_of(&this));
        let is_current = |class: &&Rc<Class>| {
            class.bases.len() == bases.len() && class.bases.iter().zip(bases).all(|(a, b)| a.same(b))
        };
        let following = class.iter().flat_map(Class::lineage).skip_while(|class| !is_current(class)).skip(1);
        let is_open = |code: &Code| self.calls.stack.last().is_some_and(|open| open.function == code.closure_id());
        let name_text = name.map(Name::as_str);
        if let Some(method) =
            find_method(following, name_text).filter(|it| !is_open(it)).or_else(|| find_method(&own, name_text))
        {
            return self.invoke(&method, Some(this), arguments);
        }
        let id = if let Value::Ref(cell) = this { Id::of(cell) } else { self.fresh_id() };
        if name.is_none_or(|name| name == "__init__") {
            let given = self.derive(arguments.values()).untrusted_part();
            self.put_in(id, &given);
        }
        let inherited = match name {
            Some(name) if !foreign_ancestors(bases).is_empty() => {
                self.inherited_attribute(&foreign_ancestors(bases), "()", id, name)
            }
            _ => Value::api(NAMELESS, Value::harmless()),
        };
        self.call(&inherited, arguments)
    }
}

/// A constructor may return another object in place of the new one.
fn constructed(instance: Value, returned: &Value) -> Value {
    let others = returned.alternatives().iter().filter(|one| one.is_object());
    if matches!(returned, Value::Ref(_) | Value::Function(_)) {
        returned.clone()
    } else {
        Value::any(others.cloned().chain([instance]))
    }
}
