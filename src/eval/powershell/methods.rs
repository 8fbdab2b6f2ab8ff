//! The members of text, lists and tables. Most are the shared ones under .NET's names.

use super::variables::REFERENT;
use crate::eval::builtins::strings::split_text;
use crate::eval::machine::Machine;
use crate::eval::semantics::Protocol;
use crate::eval::values::{Arguments, List, Map, Text, Value};
use crate::syntax::ir::Name;

impl Machine<'_> {
    /// `name` is in lower case.
    pub(super) fn call_powershell_method(
        &mut self,
        receiver: &Value,
        name: &str,
        arguments: &Arguments,
    ) -> Option<Value> {
        let first = arguments.at(0);
        match (self.contents(receiver), name) {
            (_, "foreach") => Some(self.collect(|machine| machine.run_on_each(&first, receiver)).1),
            (_, "where") => Some(self.keep_where(&first, receiver)),
            (_, "equals") => Some(self.equals_loosely(receiver, &first).into()),
            (Value::List(list), _) => self.dotnet_list_method(receiver, &list, name, arguments),
            (Value::Map(map), _) => self.dotnet_map_method(receiver, &map, name, arguments),
            (Value::Text(text), _) => self.dotnet_text_method(&text, name, arguments),
            (Value::Api(api), "format") if api.path == "[string]" => {
                let given = self.flattened(&arguments.after(1).positional);
                Some(self.display(&first).map_text(|template| self.format_composite(template, &given)))
            }
            // A type's static method is no method of text.
            (Value::Api(api), _) if api.path.ends_with(']') && api.receiver.is_none() => None,
            (unknown @ (Value::Unknown(_) | Value::Api(_)), _) => {
                self.dotnet_text_method(&unknown.summary().into(), name, arguments)
            }
            _ => None,
        }
    }

    fn dotnet_text_method(&mut self, text: &Text, name: &str, arguments: &Arguments) -> Option<Value> {
        let (first, second) = (arguments.at(0), arguments.at(1));
        let shared = match name {
            "replace" => return Some(self.replace(text, &first, &second, true)),
            "split" => return Some(self.new_list(split_text(text, &first, None, false))),
            "tochararray" => return Some(self.characters(&text.clone().into(), true)),
            "insert" | "remove" => return Some(self.derive([&text.clone().into(), &second]).into()),
            "indexof" | "lastindexof" | "compareto" | "gethashcode" => return Some(Value::harmless()),
            "tostring" => return self.text_method(text, "toString", &Arguments::default()),
            "trim" => "trim",
            "trimstart" => "trimStart",
            "trimend" => "trimEnd",
            "tolower" | "tolowerinvariant" => "lower",
            "toupper" | "toupperinvariant" => "upper",
            "padleft" | "padright" => "padStart",
            "substring" => "substr",
            // A second argument says how to compare.
            "startswith" | "endswith" | "contains" if arguments.len() > 1 => return Some(Value::from(None)),
            "startswith" | "endswith" => name,
            "contains" => "includes",
            _ => return None,
        };
        self.text_method(text, shared, arguments)
    }

    fn dotnet_list_method(
        &mut self,
        receiver: &Value,
        list: &List,
        name: &str,
        arguments: &Arguments,
    ) -> Option<Value> {
        let shared = match name {
            "contains" => return Some(self.is_among(&arguments.at(0), receiver).into()),
            "toarray" | "clone" | "getenumerator" => return Some(self.shallow_copy(receiver)),
            "pop" | "dequeue" => {
                return self.list_method(receiver, list, if name == "pop" { name } else { "shift" }, arguments);
            }
            "add" | "push" | "enqueue" => "push",
            "addrange" => "extend",
            "removeat" => "pop",
            "insert" | "remove" | "clear" | "reverse" | "sort" => name,
            // Any other is called on each element.
            _ => {
                let results = list.map(|item| match self.is_list(item) {
                    true => self.derive([item].into_iter().chain(arguments.values())).into(),
                    false => self.maybe(|it| it.call_method(item, &name.into(), arguments.clone())).or_harmless(),
                });
                return Some(self.new_list(results));
            }
        };
        self.list_method(receiver, list, shared, arguments).map(|_| Value::Null)
    }

    fn dotnet_map_method(&mut self, receiver: &Value, map: &Map, name: &str, arguments: &Arguments) -> Option<Value> {
        let key = arguments.at(0);
        let key = key.as_known().and_then(|key| own_spelling(map, &key)).map_or(key, |key| Value::text(&key));
        Some(match name {
            "add" | "set_item" => {
                self.set_field(receiver, &key, arguments.at(1));
                Value::Null
            }
            "remove" => self.map_method(receiver, map, "delete", &Arguments::of([key])).map(|_| Value::Null)?,
            "containskey" | "contains" => self.contains(receiver, &key).into(),
            "get_item" | "item" => self.index(receiver, &key),
            "clone" => self.shallow_copy(receiver),
            "getenumerator" => {
                let pairs = self.entries(receiver).map(|pair| {
                    let pair = self.elements(pair);
                    let entries = [("Key", 0), ("Name", 0), ("Value", 1)].map(|(name, at)| (name.into(), pair.at(at)));
                    self.new_map(Map { entries: entries.into(), ..Map::default() })
                });
                self.new_list(pairs)
            }
            _ => return None,
        })
    }

    pub(super) fn run_powershell_protocol(&mut self, object: &Value, protocol: Protocol<'_>) -> Option<Value> {
        match (self.contents(object), protocol) {
            (Value::Map(map), Protocol::GetMissing(name)) => match own_spelling(&map, name) {
                Some(own) => self.map_field(&map, &own),
                None if name == "length" => Some(Value::harmless()),
                None => {
                    self.listing(object, Some(&*name.to_lowercase()).filter(|it| matches!(*it, "keys" | "values"))?)
                }
            },
            (Value::Map(map), Protocol::Set(key, value)) => {
                if let Some(Value::Ref(variable)) = map.get(REFERENT) {
                    self.store.set(*variable, value.clone());
                }
                self.set_field(object, &Value::text(&own_spelling(&map, &key.as_known()?)?), value.clone());
                Some(Value::Null)
            }
            // A list gives that member of each element.
            (Value::List(list), Protocol::GetMissing(name)) if self.spend(list.items.len()) => {
                let of_one = |item: &Value| match self.contents(item) {
                    Value::List(_) => self.derive([item]).into(),
                    _ => self.attribute(item, name),
                };
                let members = list.map(of_one);
                Some(if members.values().count() == 1 { members.element() } else { self.new_list(members) })
            }
            (Value::List(_), Protocol::ToText) => Some(self.joined(object, &Value::text(" "))),
            (Value::Function(_), Protocol::ToText) => Some(self.text_of_block(object)),
            (_, Protocol::ToText) => self.call_own(object, "tostring", []),
            _ => None,
        }
    }
}

/// Keys match in any case.
fn own_spelling(map: &Map, key: &str) -> Option<Name> {
    map.entries.iter().map(|(own, _)| own).find(|own| own.eq_ignore_ascii_case(key)).cloned()
}
