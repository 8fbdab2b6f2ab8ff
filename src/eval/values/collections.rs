//! Lists, maps and the arguments of a call.

use smol_str::SmolStr;

use super::{Hole, List, MAX_ELEMENTS, Map, Piece, Relation, Value};

impl List {
    pub fn values(&self) -> impl Iterator<Item = &Value> {
        self.items.iter().chain((!self.rest.is_unset()).then_some(&self.rest))
    }

    /// Whether the length is known.
    pub fn is_exact(&self) -> bool {
        self.rest.is_unset()
    }

    /// Any one element.
    pub fn element(&self) -> Value {
        Value::any(self.values().cloned())
    }

    /// An outsider's word remembers the option before it, since a join may lose their order.
    fn after_option(&self, word: Value) -> Value {
        if let Some(Value::Text(last)) = self.rest.alternatives().last().or(self.items.last())
            && matches!(last.pieces().first(), Some(Piece::Known(start)) if start.text.starts_with('-'))
            && word.any_hole(Hole::is_untrusted)
        {
            return word.map_holes(&mut |hole| hole.related(Relation::After(last.render().into())));
        }
        word
    }

    pub fn push(&mut self, value: Value) {
        let value = self.after_option(value);
        if self.is_exact() && self.items.len() < MAX_ELEMENTS {
            self.items.push(value);
        } else {
            self.keep_first();
            self.rest = self.rest.join(&value);
        }
    }

    pub fn extend(&mut self, other: &List) {
        other.items.iter().for_each(|item| self.push(item.clone()));
        if !self.is_exact() && !other.is_exact() {
            self.keep_first();
        }
        self.rest = self.rest.join(&other.rest);
    }

    /// What is added to a list of unknown length is taken not to come first, as in `command + [argument]`.
    fn keep_first(&mut self) {
        if self.items.is_empty() {
            self.items.push(self.at(0));
        }
    }

    pub fn map(&self, mut change: impl FnMut(&Value) -> Value) -> List {
        let items = self.items.iter().map(&mut change).collect();
        List { items, rest: if self.is_exact() { Value::Unset } else { change(&self.rest) } }
    }

    /// Any number of such elements.
    pub fn of(element: Value) -> List {
        List { items: Vec::new(), rest: element }
    }

    /// The element at a position, which counts from the end when it is negative.
    pub fn at(&self, position: i64) -> Value {
        let from_start = if position < 0 { self.items.len() as i64 + position } else { position };
        match usize::try_from(from_start).ok().and_then(|index| self.items.get(index)) {
            Some(item) if position >= 0 || self.is_exact() => item.clone(),
            // Elements of the rest differ from each other: a guard on one says nothing about the next.
            item => self.rest.distinct(position).join(item.unwrap_or(&Value::Unset)),
        }
    }

    /// The elements from `start` up to `end`, each of which counts from the end when it is negative.
    pub fn slice(&self, start: i64, end: Option<i64>) -> List {
        let length = self.items.len() as i64;
        let clamp = |position: i64| (if position < 0 { length + position } else { position }).clamp(0, length) as usize;
        let (from, to) = (clamp(start), end.map_or(self.items.len(), clamp));
        if self.is_exact() || (start >= 0 && end.is_some_and(|end| (0..=length).contains(&end))) {
            return self.items[from..to.max(from)].iter().cloned().collect();
        }
        match start < 0 {
            true => List::of(self.element()),
            false => List { items: self.items[from..].to_vec(), rest: self.rest.clone() },
        }
    }
}

impl FromIterator<Value> for List {
    fn from_iter<I: IntoIterator<Item = Value>>(values: I) -> List {
        let mut list = List::default();
        values.into_iter().for_each(|value| list.push(value));
        list
    }
}

impl Map {
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.entries.iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    pub fn insert(&mut self, key: SmolStr, value: Value) {
        if let Some(entry) = self.entries.iter_mut().find(|(name, _)| *name == key) {
            entry.1 = value;
        } else if self.entries.len() < MAX_ELEMENTS {
            self.entries.push((key, value));
        } else {
            self.rest = self.rest.join(&value);
        }
    }

    /// Whether all keys are known.
    pub fn is_exact(&self) -> bool {
        self.rest.is_unset() && self.spread.is_unset()
    }

    pub fn values(&self) -> impl Iterator<Item = &Value> {
        let unknown = [&self.rest, &self.spread].into_iter().filter(|value| !value.is_unset());
        self.entries.iter().map(|(_, value)| value).chain(unknown)
    }

    pub fn map(&self, mut change: impl FnMut(&Value) -> Value) -> Map {
        let entries = self.entries.iter().map(|(key, value)| (key.clone(), change(value))).collect();
        let mut optional = |value: &Value| if value.is_unset() { Value::Unset } else { change(value) };
        let (rest, keys, spread) = (optional(&self.rest), optional(&self.keys), optional(&self.spread));
        Map { entries, rest, keys, spread, class: self.class.clone() }
    }

    /// Inserts under a key that may not be known.
    pub fn put(&mut self, key: &Value, value: Value) {
        match key.as_key() {
            Some(key) => self.insert(key, value),
            None => {
                // The key may be one that is listed.
                if value.any_hole(Hole::is_untrusted) && !key.any_hole(Hole::is_untrusted) {
                    self.entries.iter_mut().for_each(|(_, listed)| *listed = listed.join(&value));
                }
                self.rest = self.rest.join(&value);
                self.keys = self.keys.summary().join(&key.summary()).into();
            }
        }
    }

    pub fn unpin_flags(&mut self) {
        for (_, flag) in self.entries.iter_mut().filter(|(_, value)| matches!(value, Value::Bool(_))) {
            *flag = flag.clone().unpinned();
        }
    }

    /// Lays another map over this one.
    pub fn merge(&mut self, other: &Map) {
        // An untrusted map can replace any entry. A local one rarely does, and the entries are better evidence.
        if other.spread.any_hole(Hole::is_untrusted) {
            for (key, value) in &mut self.entries {
                *value = value.join(&other.spread.summary().part(&*key).into());
            }
        }
        if !other.is_exact() {
            self.unpin_flags();
        }
        other.entries.iter().for_each(|(key, value)| self.insert(key.clone(), value.clone()));
        self.rest = self.rest.join(&other.rest);
        self.keys = self.keys.join(&other.keys);
        self.spread = self.spread.join(&other.spread);
    }
}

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

    pub fn preceded_by(mut self, values: &[Value]) -> Arguments {
        if !values.is_empty() {
            self.positional.items.splice(0..0, values.iter().cloned());
        }
        self
    }
}

/// The arguments of an effect.
pub type Named = Vec<(SmolStr, Value)>;
