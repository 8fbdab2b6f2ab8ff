//! Lists and maps: making them, looking into them, and taking them out of the store.

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use crate::base::Origin;
use crate::eval::machine::Machine;
use crate::eval::semantics::Protocol;
use crate::eval::state::Cell;
use crate::eval::values::{Api, Hazards, Hole, Id, List, MAX_ELEMENTS, Map, Method, Value};
use crate::syntax::ir::MethodKind;

/// The API path of `map.values()` or `map.items()` up to the method's name. Its data is the map.
pub const VIEW: &str = "?.view.";
/// How many objects are copied when a value is frozen. The others leave their origins.
const MAX_VISITS: usize = 64;
/// And how many of the lists that one hole stands in for.
const MAX_JOINED_LISTS: usize = 8;

impl Machine<'_> {
    pub fn new_list(&mut self, list: List) -> Value {
        Value::Ref(self.store.create(Value::List(Rc::new(list))))
    }

    pub fn new_map(&mut self, map: Map) -> Value {
        Value::Ref(self.store.create(Value::Map(Rc::new(map))))
    }

    /// The list or map behind a `Ref`; any other value as it is.
    pub fn contents(&mut self, value: &Value) -> Value {
        let cell = match value {
            Value::Ref(cell) => cell,
            Value::Unknown(hole) if hole.has_folded_objects() && self.has_notable_sources() => {
                return hole.absorbing(&self.origins(value).without(Hazards::DIRECT)).into();
            }
            Value::Api(view)
                if let Some(name) = view.path.strip_prefix(VIEW).filter(|name| !name.contains(['.', '('])) =>
            {
                return Value::List(Rc::new(if name == "items" {
                    self.entries(&view.data)
                } else {
                    self.values(&view.data)
                }));
            }
            _ => return value.clone(),
        };
        self.note_read(*cell);
        match self.store.get(*cell) {
            Value::Unset => self.unresolved().into(),
            contents => contents.clone(),
        }
    }

    pub fn change_list<T>(&mut self, cell: Cell, change: impl FnOnce(&mut List) -> T) -> Option<T> {
        let Value::List(list) = self.store.get(cell) else { return None };
        let mut list = List::clone(list);
        let result = change(&mut list);
        self.spend(list.items.len() / 16);
        self.store.set(cell, Value::List(Rc::new(list)));
        Some(result)
    }

    pub fn change_map<T>(&mut self, cell: Cell, change: impl FnOnce(&mut Map) -> T) -> Option<T> {
        let Value::Map(map) = self.store.get(cell) else { return None };
        let mut map = Map::clone(map);
        let result = change(&mut map);
        self.spend(map.entries.len() / 16);
        self.store.set(cell, Value::Map(Rc::new(map)));
        Some(result)
    }

    /// A copy with no `Ref` in it, and with the guards on this path applied.
    pub fn freeze(&mut self, value: &Value) -> Value {
        let mut visits = 0;
        let frozen = self.freeze_within(value, &mut Vec::new(), &mut visits);
        self.spend(visits / 4);
        self.settle(&frozen)
    }

    fn freeze_within(&mut self, value: &Value, open: &mut Vec<Cell>, visits: &mut usize) -> Value {
        match value {
            Value::Ref(cell) if open.contains(cell) => Value::harmless(),
            Value::Ref(_) if open.len() > 8 || *visits > MAX_VISITS => {
                self.origins(value).without(Hazards::DIRECT).into()
            }
            Value::Ref(cell) => {
                *visits += 1;
                open.push(*cell);
                let contents = self.contents(value);
                let frozen = self.freeze_within(&contents, open, visits);
                open.pop();
                let frozen = match (&frozen, self.put_into(Id::of(cell))) {
                    (Value::Map(map), Some(put)) => {
                        Value::Map(Rc::new(Map { rest: map.rest.join(&put.clone().into()), ..Map::clone(map) }))
                    }
                    _ => frozen,
                };
                match &frozen {
                    Value::Map(map) if hides_its_fields(map) => {
                        frozen.summary().part("object").keeping(|taint| !taint.origin.is_secret()).into()
                    }
                    _ => frozen,
                }
            }
            Value::List(list) => Value::List(Rc::new(list.map(|item| self.freeze_within(item, open, visits)))),
            Value::Map(map) => Value::Map(Rc::new(map.map(|item| self.freeze_within(item, open, visits)))),
            Value::Api(api) if !matches!(api.data, Value::Unknown(_) | Value::Text(_)) => {
                Value::Api(Rc::new(Api { data: self.freeze_within(&api.data, open, visits), ..Api::clone(api) }))
            }
            // Lists keep their first words when they are joined, which may name a program.
            Value::Unknown(hole)
                if (1..=MAX_JOINED_LISTS).contains(&hole.folded_objects().count())
                    && hole.folded_objects().all(|it| self.is_list(it)) =>
            {
                let lists: Vec<Value> = hole.folded_objects().map(|it| self.freeze_within(it, open, visits)).collect();
                Value::any(lists.into_iter().chain([hole.without_folded_objects().into()]))
            }
            Value::Unknown(hole) if hole.has_folded_objects() => self.contents(value),
            Value::Any(alternatives) => {
                Value::any(alternatives.iter().map(|one| self.freeze_within(one, open, visits)).collect::<Vec<_>>())
            }
            other => other.clone(),
        }
    }

    /// One hole with all the origins that can be reached from the value.
    pub fn origins(&mut self, value: &Value) -> Hole {
        if matches!(value, Value::Text(_)) || matches!(value, Value::Unknown(hole) if !hole.has_folded_objects()) {
            return self.settle(value).summary();
        }
        // What lies deep in a large object is looked for only if it can be an outsider's input or a credential.
        let limit = if self.has_notable_sources() { usize::MAX } else { MAX_VISITS };
        let (mut origins, mut seen) = (Hole::harmless(), FxHashSet::default());
        // Breadth first, so that the nearest source of each origin is the one that is shown.
        let mut open = VecDeque::new();
        let mut first = Some(if let Value::Api(api) = value { &api.data } else { value });
        let mut visits = 0;
        while let Some(value) = first.take().or_else(|| open.pop_front()) {
            visits += 1;
            match value {
                Value::Ref(cell) if seen.len() < limit && seen.insert(*cell) => {
                    open.push_back(self.store.get(*cell));
                    origins.absorb(self.put_into(Id::of(cell)).map_or(&[], Hole::taints));
                }
                Value::List(list) => open.extend(list.values()),
                Value::Map(map) => open.extend(map.values().chain(map.keys.alternatives())),
                Value::Api(api) => open.push_back(&api.data),
                Value::Any(alternatives) => open.extend(alternatives.iter()),
                Value::Unknown(_) | Value::Text(_) => {
                    if let Value::Unknown(hole) = value
                        && limit > MAX_VISITS
                    {
                        open.extend(hole.folded_objects());
                    }
                    value.each_hole(&mut |hole| {
                        if hole.taints().iter().any(|taint| origins.lacks(taint).is_some())
                            || self.put_into(hole.id).is_some()
                        {
                            let settled = self.settle(&hole.clone().into()).summary();
                            let is_near = seen.len() <= MAX_VISITS;
                            origins.absorb(settled.keeping(|taint| is_near || taint.origin != Origin::Caller).taints());
                        }
                        origins.oversized |= hole.oversized;
                    });
                }
                _ => {}
            }
        }
        seen.into_iter().for_each(|cell| self.note_read(cell));
        self.spend(visits / 8);
        origins
    }

    /// What iterating over the value gives.
    pub fn elements(&mut self, value: &Value) -> List {
        match self.contents(value) {
            Value::List(list) => list.map(|item| self.settle(item)),
            Value::Map(_) if let Some(own) = self.intercept(value, Protocol::Iterate) => self.elements(&own),
            Value::Map(map) if map.class.is_some() => List::of(self.origins(value).element().into()),
            Value::Map(_) if !self.traits().keys_are_attributes => self.keys(value),
            Value::Map(_) => self.entries(value),
            Value::Text(text) => match text.as_known().filter(|known| known.len() <= MAX_ELEMENTS) {
                Some(known) => known.chars().map(|c| Value::text(c.encode_utf8(&mut [0; 4]))).collect(),
                None => List::of(text.summary().element().into()),
            },
            Value::Unknown(hole) if hole.is_environment => self.keys(value),
            Value::Unknown(hole) => List::of(self.settle(&Hole { escapes: hole.escapes, ..hole.element() }.into())),
            Value::Api(api) => match &api.data {
                Value::Unknown(_) => {
                    self.elements(&api.data).map(|element| self.api_member(&api, "[]", element.clone()))
                }
                data => self.elements(data),
            },
            Value::Any(alternatives) => {
                let present = alternatives.iter().filter(|one| !one.is_absent());
                let lists: Vec<Value> = present.map(|one| Value::List(Rc::new(self.elements(one)))).collect();
                match Value::any(lists) {
                    Value::List(list) => List::clone(&list),
                    _ => List::default(),
                }
            }
            Value::Null if self.in_formula() => List::default(),
            _ => List::of(Value::harmless()),
        }
    }

    /// The value as a map, for spreading it into another or listing its entries.
    pub fn as_map(&mut self, value: &Value) -> Map {
        match self.contents(value) {
            Value::Map(map) => map.map(|item| self.settle(item)),
            Value::List(list) => {
                let mut map = Map::default();
                for pair in list.values() {
                    let (key, item) = (self.index(pair, &Value::Number(0.0)), self.index(pair, &Value::Number(1.0)));
                    map.put(&key, item);
                }
                map
            }
            Value::Api(api) if matches!(api.data, Value::Ref(_) | Value::Map(_)) => self.as_map(&api.data),
            Value::Any(alternatives) => {
                let maps: Vec<Value> = alternatives.iter().map(|one| Value::Map(Rc::new(self.as_map(one)))).collect();
                match Value::any(maps) {
                    Value::Map(map) => Map::clone(&map),
                    _ => Map::default(),
                }
            }
            module if let Some(members) = self.members_of_module(&module) => members,
            unknown @ (Value::Api(_) | Value::Unknown(_)) => Map { spread: unknown, ..Map::default() },
            _ => Map::default(),
        }
    }

    pub fn keys(&mut self, value: &Value) -> List {
        if matches!(self.contents(value), Value::List(_)) {
            return List::of(Value::harmless());
        }
        let map = self.as_map(value);
        let mut keys: List = map.entries.iter().map(|(key, _)| Value::text(key)).collect();
        if !map.is_exact() {
            keys.rest = self.unknown_key(&map);
        }
        keys
    }

    fn unknown_key(&mut self, map: &Map) -> Value {
        let origins = self.derive([&map.spread, &map.keys]);
        // A check of each key holds when they are listed again.
        let id =
            if origins.is_chosen() && map.keys.is_unset() { map.spread.summary().id.of_elements() } else { origins.id };
        self.settle(&Hole { id, ..origins.keeping(|taint| !taint.origin.is_secret()) }.into())
    }

    /// The pairs of key and value.
    pub fn entries(&mut self, value: &Value) -> List {
        let map = self.as_map(value);
        let pair = |key: Value, item: &Value| Value::list(vec![key, item.clone()]);
        let mut entries: List = map.entries.iter().map(|(key, item)| pair(Value::text(key), item)).collect();
        if !map.is_exact() {
            entries.rest = pair(self.unknown_key(&map), &self.unlisted_value(&map));
        }
        entries
    }

    pub fn values(&mut self, value: &Value) -> List {
        let map = self.as_map(value);
        List { rest: self.unlisted_value(&map), items: map.entries.into_iter().map(|(_, item)| item).collect() }
    }

    /// Any value of the map whose key is not known.
    pub fn unlisted_value(&mut self, map: &Map) -> Value {
        match map.spread.is_unset() {
            true => map.rest.clone(),
            false => map.rest.join(&self.derive([&map.spread]).into()),
        }
    }
}

/// Where `self` is a parameter, printing an object with its own constructor shows its type, not its fields.
fn hides_its_fields(map: &Map) -> bool {
    map.class.as_ref().is_some_and(|class| {
        let is_constructor = |method: &Method| method.kind == MethodKind::Constructor;
        class.scope.unit().semantics().traits().self_is_parameter
            && class.methods.iter().any(|(_, code)| code.method.as_ref().is_some_and(is_constructor))
    })
}
