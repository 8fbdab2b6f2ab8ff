//! Python's built-in functions.

use super::format::is_numeric;
use crate::eval::builtins::conversions::to_number;
use crate::eval::machine::Machine;
use crate::eval::values::{Arguments, Check, Hole, List, Map, Value, harmless_facts};

impl Machine<'_> {
    pub fn call_python_builtin(&mut self, name: &str, arguments: &Arguments) -> Option<Value> {
        let (first, second) = (arguments.at(0), arguments.at(1));
        Some(match name {
            "repr" | "ascii" => self.as_literal(&first),
            "format" if is_numeric(&second.render(), &first) => Value::harmless(),
            "str" | "format" | "unicode" => self.display(&first),
            "bytearray" if first.is_absent() => Hole::new(self.fresh_id(), Vec::new()).into(),
            "bytes" | "bytearray" => match self.contents(&first) {
                Value::List(codes) => self.text_from_codes(&codes),
                _ => self.display(&first),
            },
            "bytes.fromhex" | "bytearray.fromhex" => self.decode(&first, "hex"),
            "chr" | "unichr" => self.text_from_codes(&arguments.positional),
            "ord" => first
                .as_known()
                .and_then(|text| text.chars().next())
                .map_or_else(Value::harmless, |c| Value::Number(f64::from(c as u32))),
            "int" | "float" => {
                // They raise for anything but a number, so from here on the text is one.
                self.store.assume(&harmless_facts(&first));
                to_number(&first, name == "int", second.as_index())
            }
            "bool" => self.truth(&first).into(),
            "len" if let Some(count) = self.count_leftovers(&first) => count,
            "len" => match self.contents(&first) {
                Value::List(list) if list.is_exact() => Value::Number(list.items.len() as f64),
                Value::List(list) if self.in_formula() => Value::Number(list.items.len() as f64 + 1.0),
                Value::Map(map) if map.is_exact() && map.class.is_none() => Value::Number(map.entries.len() as f64),
                other => {
                    other.as_known().map_or_else(Value::harmless, |text| Value::Number(text.chars().count() as f64))
                }
            },
            "isinstance" => {
                let is_number = |class: &Value| {
                    class.api_path().is_some_and(|path| matches!(path.as_str(), "int" | "float" | "bool"))
                };
                let classes = if let Value::Ref(_) = second { self.elements(&second).element() } else { second };
                let proves = classes.alternatives().iter().all(is_number);
                Check::proving(if proves { harmless_facts(&first) } else { Vec::new() }).into()
            }
            "hasattr" | "callable" | "issubclass" => Check::default().into(),
            // With a list to start from, it joins lists.
            "sum" if matches!(self.contents(&second), Value::List(_)) => {
                let lists = self.elements(&first);
                let mut joined = self.elements(&second);
                joined.extend(&self.flattened(&lists));
                self.new_list(joined)
            }
            "abs" | "round" | "hash" | "id" | "sum" | "pow" | "divmod" | "hex" | "oct" | "bin" | "complex" => {
                Value::harmless()
            }
            "type" if arguments.len() == 1 => match self.contents(&first) {
                Value::Map(map) => map.class.clone().map_or_else(Value::harmless, Value::Class),
                _ => Value::harmless(),
            },
            "range" => range(arguments),
            "iter" if arguments.len() == 2 => {
                Value::list_of(self.maybe(|machine| machine.call(&first, Arguments::default())).or_harmless())
            }
            "list" | "tuple" | "set" | "frozenset" | "iter" | "collections.deque" => {
                let elements = if first.is_absent() { List::default() } else { self.elements(&first) };
                self.new_list(elements)
            }
            "sorted" => {
                self.call_key(&first, arguments);
                let elements = self.elements(&first);
                self.new_list(if self.in_formula() { elements } else { List::of(elements.element()) })
            }
            "reversed" => {
                let elements = Value::List(self.elements(&first).into());
                self.reversed(&elements)
            }
            "dict" | "collections.OrderedDict" => {
                let mut map = self.as_map(&first);
                map.merge(&arguments.keywords);
                self.new_map(map)
            }
            "next" | "anext" => {
                let elements = self.elements(&first);
                // An iterator does not keep its position here, so any element may be the next.
                match self.in_formula() {
                    true if !elements.items.is_empty() => elements.at(0),
                    true => elements.at(0).join(&second),
                    false => elements.element().join(&second),
                }
            }
            "min" | "max" if arguments.len() == 1 => {
                self.call_key(&first, arguments);
                let default = arguments.keywords.get("default").cloned().unwrap_or_default();
                self.elements(&first).element().join(&default).or_harmless()
            }
            "min" | "max" => arguments.positional.element().join(&Value::harmless()),
            "enumerate" => {
                let elements = self.elements(&first);
                let pair = |(index, item): (usize, &Value)| {
                    Value::list(vec![
                        if arguments.values().count() == 1 { Value::Number(index as f64) } else { Value::harmless() },
                        item.clone(),
                    ])
                };
                let rest = elements.map(|item| Value::list(vec![Value::harmless(), item.clone()])).rest;
                self.new_list(List { items: elements.items.iter().enumerate().map(pair).collect(), rest })
            }
            "zip" => self.zip(arguments),
            "map" if arguments.len() > 2 => {
                let lists: Vec<Value> = arguments.after(1).values().map(|list| self.elements(list).element()).collect();
                Value::list_of(self.results_of_calling(&first, Arguments::of(lists)))
            }
            "map" => {
                let results = self.map_elements(&second, &first);
                self.new_list(results)
            }
            "filter" => self.filter_elements(&second, &first),
            "any" | "all" => {
                let values = self.elements(&first);
                self.quantify(&values, name == "all").into()
            }
            "getattr" => {
                let default = arguments.positional.items.get(2).map(Value::present).unwrap_or_default();
                let field = |name: &Value| match name.as_known() {
                    Some(name) => self.attribute(&first, &name),
                    None => self.any_attribute(&first, name),
                };
                Value::any(second.alternatives().iter().map(field).collect::<Vec<_>>()).join(&default)
            }
            "setattr" => {
                self.set_attribute(&first, &second, arguments.at(2));
                Value::Null
            }
            "object.__setattr__" => {
                self.set_field(&first, &second, arguments.at(2));
                Value::Null
            }
            "vars" if self.class_of(&first).is_some() => self.attribute(&first, &"__dict__".into()),
            "vars" if !first.is_absent() => first,
            "locals" | "globals" | "vars" => self.namespace(name == "globals"),
            "__import__" => {
                self.import_named(&first, arguments.len() < 4 && arguments.keywords.get("fromlist").is_none())
            }
            "typing.cast" => second,
            "staticmethod" => first,
            "copy.copy" | "copy.deepcopy" => self.shallow_copy(&first),
            "dict.fromkeys" => {
                let mut map = Map::default();
                self.elements(&first).values().for_each(|key| map.put(key, second.clone()));
                self.new_map(map)
            }
            // `str.strip(text)` is `text.strip()`.
            _ => match name.split_once('.')? {
                ("str" | "bytes" | "list" | "dict" | "set", method)
                    if !first.is_absent() && self.class_of(&first).is_none() =>
                {
                    self.call_method(&first, &method.into(), arguments.after(1))
                }
                _ => return None,
            },
        })
    }

    /// The variables in scope, as a map.
    fn namespace(&mut self, outermost: bool) -> Value {
        let scope = if outermost { self.scope().outermost() } else { self.scope().enclosing_function() };
        let mut map = Map { spread: Value::api("builtins", Value::harmless()), ..Map::default() };
        for (name, cell) in scope.names().into_iter().filter(|(_, cell)| !self.store.get(*cell).is_unset()) {
            map.insert(name, self.store.get(cell).clone());
        }
        self.new_map(map)
    }

    fn zip(&mut self, arguments: &Arguments) -> Value {
        let lists: Vec<List> = arguments.positional.values().map(|value| self.elements(value)).collect();
        let length = lists.iter().map(|list| list.items.len()).min().unwrap_or(0);
        let mut pairs: List = (0..length)
            .map(|index| Value::list(lists.iter().map(|list| list.items[index].clone()).collect()))
            .collect();
        if lists.iter().all(|list| list.items.len() > length || !list.is_exact()) && !lists.is_empty() {
            pairs.rest = Value::list(lists.iter().map(|list| list.slice(length as i64, None).element()).collect());
        }
        self.new_list(pairs)
    }
}

/// A short range is known element by element.
fn range(arguments: &Arguments) -> Value {
    let bounds: Option<Vec<i64>> = arguments.positional.values().map(Value::as_index).collect();
    match bounds.as_deref() {
        Some(&[end]) if end <= 4 => Value::list((0..end).map(|index| Value::Number(index as f64)).collect()),
        _ => Value::list_of(Value::harmless()),
    }
}
