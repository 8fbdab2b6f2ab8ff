//! Attributes, elements and slices.

use std::rc::Rc;

use smol_str::SmolStr;

use super::protocols::MAX_PROTOTYPES;
use super::variables::Binding;
use crate::base::Origin;
use crate::eval::machine::Machine;
use crate::eval::semantics::Protocol;
use crate::eval::state::Cell;
use crate::eval::values::{Api, Arguments, Callable, HOLE, Hazards, Hole, Id, List, Map, Part, Text, Value, path_of};
use crate::syntax::ir::Name;

/// An API path that grows past this is no longer tracked.
const MAX_PATH: usize = 160;
/// The root of a value that has neither an API path nor a name.
pub const NAMELESS: &str = "?.?";
/// A slice of a secret that is no longer than this does not give it away.
const SECRET_PREVIEW: i64 = 12;

impl Machine<'_> {
    pub fn attribute(&mut self, object: &Value, name: &Name) -> Value {
        match object {
            Value::Any(alternatives) => {
                let present = alternatives.iter().filter(|one| !one.is_absent());
                let absent = (self.in_formula() && alternatives.iter().any(Value::is_absent)).then_some(Value::Null);
                Value::any(present.map(|one| self.attribute(one, name)).chain(absent).collect::<Vec<_>>())
            }
            Value::Ref(cell) => match self.store.get(*cell).clone() {
                Value::Map(map) if map.class.is_some() => {
                    self.agenda.note_read(&self.store, (*cell, Id::of(name.as_str())));
                    self.instance_attribute(object, &map, name)
                }
                _ => self.collection_attribute(object, name),
            },
            Value::Unknown(hole) if hole.has_folded_objects() && !self.in_formula() && name != "length" => {
                let opened = self.contents(object);
                self.api_attribute(&nameless(&opened), name)
            }
            Value::Map(map) => self.map_field(map, name).unwrap_or_else(|| self.missing_field()),
            Value::List(list) if name == "length" && list.is_exact() => Value::Number(list.items.len() as f64),
            Value::Text(text) if name == "length" => {
                text.as_known().map_or_else(Value::harmless, |known| Value::Number(known.chars().count() as f64))
            }
            Value::Api(api) if self.in_formula() => match api.fields.iter().find(|(own, _)| own == name) {
                Some((_, field)) => field.clone(),
                None => self.attribute(&api.data, name),
            },
            _ if self.in_formula() => Value::Null,
            _ if name == "length" => Value::harmless(),
            Value::Class(class) => self.class_attribute(class, name),
            Value::Function(_) => self.function_attribute(object, name),
            Value::Api(api) => self.api_attribute(api, name),
            Value::Null | Value::Unset => Value::api(path_of(&[NAMELESS, ".", name]), self.unresolved().into()),
            other => self.api_attribute(&nameless(other), name),
        }
    }

    /// An attribute of a list, or of a map that is not an instance.
    fn collection_attribute(&mut self, object: &Value, name: &Name) -> Value {
        let contents = self.contents(object);
        if name == "length"
            && let Some(count) = self.count_leftovers(object)
        {
            return count;
        }
        let is_method = match &contents {
            _ if self.in_formula() => false,
            Value::Map(map) if map.get(name).is_some() => false,
            Value::Map(_) if self.traits().keys_are_attributes => {
                match self.intercept(object, Protocol::GetMissing(name)) {
                    Some(own) => return own,
                    None => false,
                }
            }
            Value::Map(map) => map.spread.is_unset(),
            Value::List(_) if name != "length" => match self.intercept(object, Protocol::GetMissing(name)) {
                Some(own) => return own,
                None => true,
            },
            _ => false,
        };
        if !is_method {
            return self.attribute(&contents, name);
        }
        // It stays bound to the collection, which a later call may change.
        let data = contents.summary().part(name).into();
        let method = self.api_field(&nameless(object), name, data);
        self.modelled(method, name)
    }

    fn missing_field(&self) -> Value {
        if self.traits().null_is_missing || self.in_formula() { Value::Null } else { Value::harmless() }
    }

    /// `None` when the map is known to lack the key.
    pub fn map_field(&mut self, map: &Map, key: &Name) -> Option<Value> {
        if let Some(value) = map.get(key) {
            return Some(self.settle(value));
        }
        if map.is_exact() {
            return None;
        }
        let inherited = if map.spread.is_unset() || !self.spend(4) { Value::Unset } else { self.inherited(map, key) };
        let unlisted = if self.in_formula() { Value::Null } else { self.settle(&map.rest) };
        Some(unlisted.join(&inherited))
    }

    fn inherited(&mut self, map: &Map, key: &Name) -> Value {
        if self.calls.prototype_depth > MAX_PROTOTYPES {
            return self.origins(&map.spread).into();
        }
        self.calls.prototype_depth += 1;
        let value = self.attribute(&map.spread, key);
        self.calls.prototype_depth -= 1;
        value
    }

    fn function_attribute(&mut self, function: &Value, name: &Name) -> Value {
        let properties = self.function_properties(function);
        if let Some(Value::Map(map)) = properties.map(|cell| self.store.get(cell).clone())
            && let Some(value) = map.get(name)
        {
            return value.clone();
        }
        let special = self.semantics().special_attribute(self, function, name);
        special.unwrap_or_else(|| Value::api(path_of(&[NAMELESS, ".", name]), self.unresolved().into()))
    }

    /// The map of what was assigned to a function's attributes.
    pub fn function_properties(&mut self, function: &Value) -> Option<Cell> {
        let Value::Function(closure) = function else { return None };
        let Callable::Code(code) = &closure.target else { return None };
        let store = &mut self.store;
        Some(*self.outside.fields.entry(code.id()).or_insert_with(|| store.alloc_lasting(Value::Map(Rc::default()))))
    }

    /// Whether a model or the scanned code put something under this name.
    pub fn holds_own_field(&self, api: &Api, name: &str) -> bool {
        api.fields.iter().any(|(own, value)| own == name && matches!(value, Value::Function(_)))
            || self.outside.fields.contains_key(&foreign_key(api, name))
    }

    pub fn api_attribute(&mut self, api: &Rc<Api>, name: &Name) -> Value {
        if let Some((_, field)) = api.fields.iter().find(|(own, _)| own == name) {
            return field.clone();
        }
        if let Some(cell) = self.outside.fields.get(&foreign_key(api, name)).copied() {
            self.note_read(cell);
            return self.settle(self.store.get(cell));
        }
        if let Some(member) = self.member_of_module(api, name) {
            return member;
        }
        if let Some(special) = self.semantics().special_attribute(self, &Value::Api(api.clone()), name) {
            return special;
        }
        if self.semantics().is_global_object(&api.path) {
            return self.global_variable(name);
        }
        let data = match &api.data {
            Value::Unknown(hole) => self.field_of_hole(hole, name),
            Value::Any(all) if all.iter().all(|one| matches!(one, Value::Text(_))) => {
                api.data.summary().part(name).cut().into()
            }
            data @ (Value::Ref(_) | Value::Map(_) | Value::Any(_)) => self.attribute(data, name).present(),
            data => data.summary().part(name).cut().into(),
        };
        // What the file itself put there needs no API path.
        if !matches!(data, Value::Unknown(_) | Value::Unset) {
            return data;
        }
        let data = if data.is_unset() { Value::harmless() } else { self.settle(&data) };
        let member = self.api_field(api, name, data);
        self.modelled(member, name)
    }

    /// What `suffix` (`()` or `[]`) leads to from an API object.
    pub fn api_member(&self, api: &Rc<Api>, suffix: &str, data: Value) -> Value {
        Self::api_step(api, suffix, "", data)
    }

    /// What `.name` leads to from an API object.
    pub fn api_field(&self, api: &Rc<Api>, name: &str, data: Value) -> Value {
        Self::api_step(api, ".", name, data)
    }

    fn api_step(api: &Rc<Api>, mark: &str, name: &str, data: Value) -> Value {
        if api.path.len() > MAX_PATH {
            return Value::api(path_of(&[NAMELESS, mark, name]), data);
        }
        let extend = |path: &SmolStr| path_of(&[path, mark, name]);
        let (path, alias) = (extend(&api.path), api.alias.as_ref().map(extend));
        Value::Api(Rc::new(Api {
            path,
            alias,
            data,
            fields: Vec::new(),
            receiver: Some(Value::Api(api.clone())),
            import: None,
        }))
    }

    pub fn index(&mut self, object: &Value, key: &Value) -> Value {
        if let Value::Any(keys) = key {
            return Value::any(keys.iter().map(|key| self.index(object, key)).collect::<Vec<_>>());
        }
        if let Value::Any(objects) = object {
            let present = objects.iter().filter(|one| !one.is_absent());
            return Value::any(present.map(|one| self.index(one, key)).collect::<Vec<_>>());
        }
        if key.any_hole(Hole::is_untrusted) && self.holds_globals(object) {
            self.perform("module.import", vec![("name".into(), key.clone())]);
        }
        if let Some(own) = self.intercept(object, Protocol::GetItem(key)) {
            return own;
        }
        if !self.traits().null_is_missing && !self.in_formula() {
            self.note_key_read(object, key);
        }
        let found = match (self.contents(object), key.as_index(), key.as_key()) {
            (Value::List(list), Some(position), _) => self.settle(&list.at(position)),
            (Value::List(list), None, None) => self.settle(&list.element()).distinct(key.summary().id),
            (Value::Text(_), Some(position), _) => {
                self.slice(object, Some(position), Some(position + 1).filter(|end| *end != 0))
            }
            (Value::Api(api), None, Some(name)) if matches!(api.data, Value::Text(_)) => self.attribute(object, &name),
            (Value::Api(api), ..) if matches!(api.data, Value::Ref(_) | Value::List(_) | Value::Text(_)) => {
                self.index(&api.data, key)
            }
            (Value::Map(map), _, None) => {
                self.spend(map.entries.len() / 4);
                let listed = map.entries.iter().map(|(_, value)| value.clone());
                let any = Value::any(listed.chain([self.unlisted_value(&map)]).collect::<Vec<_>>());
                // A key that is found in a constant table is one of its keys. Python raises for any other.
                let any =
                    self.settle(&any).join(&if self.traits().null_is_missing { Value::Null } else { Value::Unset });
                if map.class.is_some() { any.join(&self.any_attribute(object, key)) } else { any }
            }
            (Value::Map(map), _, Some(name)) if map.class.is_some() && !self.traits().keys_are_attributes => {
                self.origins(object).part(name).into()
            }
            (Value::Map(_), _, Some(name)) if self.traits().keys_are_attributes => self.attribute(object, &name),
            (map @ Value::Map(_), _, Some(name)) => self.attribute(&map, &name),
            (Value::Unknown(_) | Value::Api(_), None, Some(name)) if self.in_formula() => {
                self.field_of_hole(&object.summary(), &name)
            }
            (_, None, Some(name)) => self.attribute(object, &name),
            (Value::Null, ..) if self.in_formula() => Value::Null,
            (Value::Class(_), ..) => Value::harmless(),
            (module, None, None) if let Some(members) = self.members_of_module(&module) => {
                Value::any(members.values().cloned())
            }
            (other, position, _) => self.unknown_element(&other, position, key),
        };
        if found.is_unset() { self.missing_field() } else { found }
    }

    /// As `globalThis` and `globals()` do.
    fn holds_globals(&self, object: &Value) -> bool {
        let holder = self.map_behind(object).map_or(object, |map| &map.spread);
        holder.api_path().is_some_and(|path| self.semantics().is_global_object(path))
    }

    /// A missing key is quoted by an exception, or is added to a map that makes its missing values.
    fn note_key_read(&mut self, object: &Value, key: &Value) {
        if self.store.is_watched() {
            self.note_thrown(key);
        }
        if let Value::Ref(cell) = object
            && key.any_hole(Hole::is_untrusted)
            && self.map_behind(object).is_some_and(|map| map.rest.is_object())
        {
            self.change_map(*cell, |map| map.put(key, Value::Unset));
        }
    }

    fn unknown_element(&mut self, object: &Value, position: Option<i64>, key: &Value) -> Value {
        let hole = object.summary();
        if hole.is_environment {
            return self.environment_variable(&key.render());
        }
        let element = hole.element().part((position, key.summary().id));
        // One character does not give a secret away.
        let element = element.keeping(|taint| !matches!(taint.origin, Origin::SecretName));
        let element = match position == Some(0) && hole.taints().iter().all(|taint| taint.relation.is_none()) {
            true => element.as_part_of(object, Part::FirstCharacter, Hazards::empty()),
            false => element,
        };
        let element = self.settle(&Hole { spliced: false, ..element }.into());
        match object {
            Value::Api(api) => self.api_member(api, "[]", element),
            _ => element,
        }
    }

    /// The part from `start` up to `end`, which count from the end when they are negative.
    pub fn slice(&mut self, object: &Value, start: Option<i64>, end: Option<i64>) -> Value {
        let start = start.unwrap_or(0);
        match self.contents(object) {
            Value::List(list) => self.new_list(list.slice(start, end)),
            Value::Any(alternatives) => {
                Value::any(alternatives.iter().map(|one| self.slice(one, Some(start), end)).collect::<Vec<_>>())
            }
            Value::Api(api) => self.slice(&api.data, Some(start), end),
            Value::Null => Value::Null,
            other => other.map_text(|text| slice_text(text, start, end).into()),
        }
    }

    /// A part whose bounds are not known.
    pub fn any_slice(&mut self, object: &Value) -> Value {
        match self.contents(object) {
            Value::List(list) => self.new_list(List::of(list.element())),
            _ => self.derive([object]).into(),
        }
    }

    /// Like [`Machine::set_field`], through the object's setter if it has one.
    pub fn set_attribute(&mut self, object: &Value, name: &Value, value: Value) {
        match self.class_of(object).zip(name.as_known()).and_then(|(class, name)| class.setter(&name)) {
            Some(setter) => {
                drop(self.keeping_site(|it| it.invoke(&setter, Some(object.clone()), Arguments::of([value]))))
            }
            None if self.intercept(object, Protocol::Set(name, &value)).is_some() => {}
            None => self.set_field(object, name, value),
        }
    }

    pub fn set_item(&mut self, object: &Value, key: &Value, value: Value) {
        if self.traits().keys_are_attributes {
            self.set_attribute(object, key, value);
        } else if self.intercept(object, Protocol::SetItem(key, &value)).is_none() {
            self.set_field(object, key, value);
        }
    }

    pub fn set_field(&mut self, object: &Value, key: &Value, value: Value) {
        match object {
            Value::Ref(cell) => {
                self.change_map(*cell, |map| map.put(key, value.clone()));
                self.change_list(*cell, |list| set_element(list, key, value));
            }
            Value::Class(class) => self.set_field(&Value::Ref(class.statics), key, value),
            Value::Function(_) => {
                if let Some(cell) = self.function_properties(object) {
                    self.set_field(&Value::Ref(cell), key, value);
                }
            }
            Value::Api(api) if matches!(api.data, Value::Ref(_)) => self.set_field(&api.data, key, value),
            Value::Api(_) | Value::Unknown(_) if object.summary().is_environment => {
                self.perform("env.set", vec![("name".into(), key.clone()), ("value".into(), value)]);
            }
            Value::Api(api) => self.set_foreign_field(api, key, value),
            Value::Unknown(_) => self.set_foreign_field(&nameless(object), key, value),
            _ => {}
        }
    }

    fn set_foreign_field(&mut self, api: &Rc<Api>, key: &Value, value: Value) {
        let given = if self.has_notable_sources() { self.origins(&value).untrusted_part() } else { Hole::harmless() };
        self.calls.notable_writes += usize::from(!given.is_harmless());
        let Some(name) = key.as_key() else { return self.put_in(api.data.summary().id, &given) };
        if self.semantics().is_global_object(&api.path) {
            // Code that is not seen may replace it again, and a built-in keeps its model.
            let value = self.global_variable(&name).join(&value);
            return self.in_scope(self.scope().outermost().clone(), |machine| {
                machine.set_variable(&name, value, Binding::Function)
            });
        }
        self.apply_assignment_model(api, &name, &value);
        let id = foreign_key(api, &name);
        let cell = self.outside.fields.get(&id).copied().unwrap_or_else(|| {
            let before = self.api_attribute(api, &name);
            self.store.alloc_lasting(before)
        });
        self.outside.fields.insert(id, cell);
        self.store.set(cell, value.unpinned());
    }
}

pub fn nameless(value: &Value) -> Rc<Api> {
    Rc::new(Api { path: NAMELESS.into(), data: value.clone(), ..Api::default() })
}

fn foreign_key(api: &Api, name: &str) -> Id {
    match &api.data {
        Value::Unknown(hole) if hole.id != Id::default() => Id::of((hole.id, name)),
        _ => Id::of((&api.path, name)),
    }
}

fn set_element(list: &mut List, key: &Value, value: Value) {
    let length = list.items.len() as i64;
    match key.as_index().map(|position| if position < 0 && list.is_exact() { length + position } else { position }) {
        Some(position) if (0..length).contains(&position) => list.items[position as usize] = value,
        Some(position) if position >= 0 => list.push(value),
        _ if key.as_known().is_some() => {}
        _ => {
            *list =
                List { rest: list.rest.join(&value), items: list.items.iter().map(|item| item.join(&value)).collect() }
        }
    }
}

fn slice_text(text: &Text, start: i64, end: Option<i64>) -> Text {
    let rendered = text.render();
    let length = rendered.chars().count() as i64;
    let offset = |position: i64| {
        let position = (if position < 0 { length + position } else { position }).clamp(0, length) as usize;
        rendered.char_indices().nth(position).map_or(rendered.len(), |(offset, _)| offset)
    };
    // A bound is exact when no hole lies between it and the end from which it counts.
    let is_exact = |position: i64| match position < 0 {
        true => !rendered[offset(position)..].contains(HOLE),
        false => !rendered[..offset(position)].contains(HOLE),
    };
    if is_exact(start) && end.is_none_or(is_exact) {
        return text.slice(offset(start)..end.map_or(rendered.len(), offset));
    }
    let width = match end {
        Some(end) if (start < 0) == (end < 0) => end - start,
        None if start < 0 => -start,
        _ => i64::MAX,
    };
    let part = text.summary().slice(start, end).keeping(|taint| !taint.origin.is_secret() || width > SECRET_PREVIEW);
    match (start, end) {
        (0, Some(1)) => part.as_part_of(&text.clone().into(), Part::FirstCharacter, Hazards::empty()),
        (0, _) => part,
        _ => part.cut(),
    }
    .into()
}
