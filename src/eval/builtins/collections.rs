//! The methods of lists, sets and maps.

use std::rc::Rc;

use crate::eval::machine::Machine;
use crate::eval::values::{Api, Arguments, Check, Hole, List, Map, Value, path};

impl Machine<'_> {
    /// Changes the list in place, unless it is one that cannot change.
    fn edit_list<T>(&mut self, receiver: &Value, list: &List, change: impl FnOnce(&mut List) -> T) -> Option<T> {
        match receiver {
            Value::Ref(cell) => self.change_list(*cell, change),
            _ => Some(change(&mut list.clone())),
        }
    }

    pub fn list_method(&mut self, receiver: &Value, list: &List, name: &str, arguments: &Arguments) -> Option<Value> {
        let first = arguments.at(0);
        let edited = |change: &dyn Fn(&mut List), machine: &mut Self| {
            machine.edit_list(receiver, list, change);
            if machine.traits().updates_in_place { Value::Null } else { receiver.clone() }
        };
        Some(match name {
            "append" | "push" | "add" => edited(&|list| list.extend(&arguments.positional), self),
            "extend" | "update" => {
                let more = self.elements(&first);
                edited(&|list| list.extend(&more), self)
            }
            "unshift" | "appendleft" => edited(&|list| splice(list, Some(0), 0, &arguments.positional), self),
            "insert" => edited(&|list| splice(list, first.as_index(), 0, &arguments.after(1).positional), self),
            "splice" => {
                let count = if arguments.len() < 2 { Some(i64::MAX) } else { arguments.at(1).as_index() };
                let start = first.as_index().filter(|_| count.is_some());
                edited(&|list| splice(list, start, count.unwrap_or(0), &arguments.after(2).positional), self);
                self.new_list(List::of(list.element()))
            }
            "pop" | "shift" | "popleft" => {
                let position = if name != "pop" {
                    Some(0)
                } else if first.is_absent() {
                    Some(-1)
                } else {
                    first.as_index()
                };
                edited(&|list| splice(list, position, 1, &List::default()), self);
                self.settle(&position.map_or_else(|| list.element(), |position| list.at(position))).or_harmless()
            }
            "remove" | "discard" | "delete" => {
                let found = list.items.iter().position(|item| item.same(&first)).map(|index| index as i64);
                edited(&|list| splice(list, found, 1, &List::default()), self)
            }
            "clear" => edited(&|list| *list = List::default(), self),
            "sort" | "rotate" | "copyWithin" => edited(&|list| *list = List::of(list.element()), self),
            "fill" => edited(&|list| *list = List::of(list.element().join(&first)), self),
            "reverse" => edited(&|list| *list = reversed(list), self),
            "toReversed" => self.new_list(reversed(list)),
            "copy" | "values" | "keys" => self.new_list(list.clone()),
            "toSorted" | "difference" | "intersection" => self.new_list(List::of(list.element())),
            "concat" | "union" => {
                let mut joined = list.clone();
                match name {
                    "union" => joined.extend(&self.elements(&first)),
                    _ => joined.extend(&self.flattened(&arguments.positional)),
                }
                self.new_list(joined)
            }
            "flat" => {
                let depth = if first.is_absent() { 1 } else { first.as_index().unwrap_or(i64::MAX).min(MAX_FLATTENED) };
                let flat = (0..depth).fold(list.clone(), |flat, _| self.flattened(&flat));
                self.new_list(flat)
            }
            "entries" => self.new_list(list.map(|item| Value::list(vec![Value::harmless(), item.clone()]))),
            "slice" => self.slice_by(receiver, arguments),
            "at" => self.index(receiver, &first),
            "join" => self.join(&if first.is_absent() { Value::text(",") } else { first }, receiver),
            "toString" => self.join(&Value::text(","), receiver),
            "includes" | "has" | "__contains__" => self.contains(receiver, &first).into(),
            "issubset" | "isSubsetOf" => self.holds_all(&first, receiver).into(),
            "issuperset" | "isSupersetOf" => self.holds_all(receiver, &first).into(),
            "indexOf" => self.position_in(receiver, &first),
            "index" | "count" | "lastIndexOf" => Value::harmless(),
            _ => return None,
        })
    }

    pub fn holds_all(&mut self, container: &Value, items: &Value) -> Check {
        let items = self.elements(items);
        let found = items.map(|item| self.contains(container, item).into());
        self.quantify(&found, true)
    }

    /// Python's `del` and JavaScript's `delete`.
    pub fn remove_from(&mut self, object: &Value, key: Value) {
        let arguments = Arguments::of([key]);
        match self.contents(object) {
            Value::Map(map) => drop(self.map_method(object, &map, "pop", &arguments)),
            Value::List(list) if self.traits().updates_in_place => {
                drop(self.list_method(object, &list, "pop", &arguments))
            }
            _ => {}
        }
    }

    /// An `indexOf`. Comparing it with -1 or 0 is a test of membership.
    pub fn position_in(&mut self, list: &Value, item: &Value) -> Value {
        let mut fields = vec![("found".into(), self.contains(list, item).into())];
        if let Value::Text(text) = list {
            fields.push(("at_start".into(), self.has_affix(text, item, true).into()));
        }
        let api = Api { path: POSITION.into(), data: Value::harmless(), fields, ..Default::default() };
        Value::Api(Rc::new(api))
    }

    pub fn slice_by(&mut self, receiver: &Value, arguments: &Arguments) -> Value {
        let (start, end) = (arguments.at(0), arguments.at(1));
        match [&start, &end].iter().all(|bound| bound.is_absent() || bound.as_index().is_some()) {
            true => self.slice(receiver, start.as_index(), end.as_index()),
            false => self.any_slice(receiver),
        }
    }

    /// The list with each list in it replaced by its elements.
    pub fn flattened(&mut self, list: &List) -> List {
        let mut flat = List::default();
        for (index, value) in list.values().enumerate() {
            let elements = match self.contents(value) {
                Value::Text(_) | Value::Number(_) | Value::Map(_) | Value::Function(_) => {
                    [value.clone()].into_iter().collect()
                }
                Value::Unknown(_) | Value::Api(_) => List::of(value.clone()),
                _ => self.elements(value),
            };
            flat.extend(&if index < list.items.len() { elements } else { List::of(elements.element()) });
        }
        flat
    }

    pub fn reversed(&mut self, value: &Value) -> Value {
        match (self.contents(value), value.as_known()) {
            (Value::List(list), _) => self.new_list(reversed(&list)),
            (_, Some(known)) => Value::text(&known.chars().rev().collect::<String>()),
            _ => self.derive([value]).into(),
        }
    }

    /// The elements as text, with a separator between them.
    pub fn join(&mut self, separator: &Value, items: &Value) -> Value {
        if let Value::Any(alternatives) = items {
            return Value::any(
                alternatives
                    .iter()
                    .filter(|one| !one.is_absent())
                    .map(|one| self.join(separator, one))
                    .collect::<Vec<_>>(),
            );
        }
        let mut list = self.elements(items);
        // Any number of elements may have separators between them.
        if list.items.is_empty() && separator.any_hole(|hole| !hole.is_plain()) {
            list.items.push(Value::harmless());
        }
        if separator.as_known().is_some_and(|it| it == "/") {
            list.rest = path::as_repeated(&list.rest);
        }
        let mut parts = Vec::new();
        for item in list.values() {
            if !parts.is_empty() {
                parts.push(separator.clone());
            }
            parts.push(self.display(item));
        }
        self.concat(parts)
    }

    pub fn map_method(&mut self, receiver: &Value, map: &Map, name: &str, arguments: &Arguments) -> Option<Value> {
        let (key, second) = (arguments.at(0), arguments.at(1));
        let mut edit = |change: &dyn Fn(&mut Map)| {
            if let Value::Ref(cell) = receiver {
                self.change_map(*cell, change);
            }
        };
        Some(match name {
            "set" => {
                edit(&|map| map.put(&key, second.clone()));
                receiver.clone()
            }
            "clear" => {
                edit(&|map| *map = Map::default());
                Value::Null
            }
            "pop" | "delete" => {
                edit(&|map| map.entries.retain(|(own, _)| Some(own) != key.as_key().as_ref()));
                self.lookup(map, &key, second)
            }
            "get" => self.lookup(map, &key, second),
            "setdefault" => {
                let value = self.lookup(map, &key, second);
                self.set_field(receiver, &key, value.clone());
                value
            }
            "update" => {
                let mut more = self.as_map(&key);
                more.merge(&arguments.keywords);
                if let Value::Ref(cell) = receiver {
                    self.change_map(*cell, |map| map.merge(&more));
                }
                Value::Null
            }
            "has" | "hasOwnProperty" | "__contains__" => self.contains(receiver, &key).into(),
            "copy" => self.new_map(map.clone()),
            _ => return self.listing(receiver, name),
        })
    }

    pub fn listing(&mut self, map: &Value, name: &str) -> Option<Value> {
        let list = match name {
            "keys" | "iterkeys" => self.keys(map),
            "values" | "itervalues" => self.values(map),
            "items" | "iteritems" | "entries" => self.entries(map),
            _ => return None,
        };
        Some(self.new_list(list))
    }

    /// `map.get(key, default)`.
    fn lookup(&mut self, map: &Map, key: &Value, default: Value) -> Value {
        let each = |key: &Value| match key.as_key() {
            Some(key) => match (self.map_field(map, &key), map.get(&key)) {
                (Some(found), Some(listed)) if !listed.alternatives().iter().any(Value::is_absent) => found,
                (found, _) => found.unwrap_or_default().present().join(&default),
            },
            None => self.index(&Value::Map(Rc::new(map.clone())), key).join(&default),
        };
        Value::any(key.alternatives().iter().map(each).collect::<Vec<_>>())
    }

    /// The methods that read from a collection whose content is not known.
    pub fn unknown_collection_method(&mut self, receiver: &Value, name: &str, arguments: &Arguments) -> Option<Value> {
        let (key, hole) = (arguments.at(0), receiver.summary());
        let is_lookup =
            (1..=2).contains(&arguments.len()) && arguments.keywords.entries.iter().all(|(key, _)| key == "default");
        let is_lookup = is_lookup && !matches!(self.contents(&key), Value::Map(_));
        Some(match name {
            "get" | "pop" | "setdefault" if is_lookup && !key.render().contains('/') => {
                if hole.is_environment && name == "setdefault" {
                    self.set_field(receiver, &key, arguments.at(1));
                }
                let default = arguments.keywords.get("default").cloned().unwrap_or(arguments.at(1));
                self.index(receiver, &key).join(&default.present())
            }
            "update" if hole.is_environment => {
                let mut more = self.as_map(&key);
                more.merge(&arguments.keywords);
                more.entries.into_iter().for_each(|(name, value)| self.set_field(receiver, &Value::text(&name), value));
                Value::Null
            }
            "copy" if hole.is_environment => self.new_map(Map { spread: receiver.clone(), ..Map::default() }),
            "copy" | "clone" if arguments.len() == 0 => receiver.clone(),
            "includes" | "has" | "hasOwnProperty" => self.contains(receiver, &key).into(),
            // Reading a stream or a wrapper gives the same data, secret or not.
            "read" | "readline" | "readlines" | "text" | "json" | "getvalue" | "get_secret_value" | "valueOf" => {
                let content = hole.part(self.fresh_id());
                Hole { spliced: hole.spliced && name != "json", ..content }.into()
            }
            _ if arguments.len() == 0 => return self.listing(receiver, name),
            _ => return None,
        })
    }
}

/// Lists deeper than this stay lists, and keep their origins.
const MAX_FLATTENED: i64 = 8;

/// The API path of what `indexOf` gives.
pub const POSITION: &str = "Array().indexOf()";

fn reversed(list: &List) -> List {
    if list.is_exact() {
        List { items: list.items.iter().rev().cloned().collect(), rest: Value::Unset }
    } else {
        List::of(list.element())
    }
}

/// Replaces `count` elements at a position. Where that is not known, the order is given up.
fn splice(list: &mut List, position: Option<i64>, count: i64, inserted: &List) {
    let length = list.items.len() as i64;
    match position.map(|position| if position < 0 && list.is_exact() { (length + position).max(0) } else { position }) {
        Some(start) if start >= 0 && (start <= length || list.is_exact()) => {
            let tail = list.slice(start.saturating_add(count.max(0)).min(length), None);
            let moved = start.saturating_add(count) > length;
            *list = list.slice(0, Some(start.min(length)));
            list.extend(inserted);
            list.extend(&if moved { tail.map(|value| value.distinct("shifted")) } else { tail });
        }
        _ => *list = List::of(list.element().join(&inserted.element())),
    }
}
