//! Gives a command's arguments to its parameters, whose names may be shortened and in any case.

use std::rc::Rc;

use crate::eval::machine::Machine;
use crate::eval::values::{Arguments, List, Map, Value};
use crate::rules::LibraryModel;
use crate::syntax::ir::powershell::Argument;
use crate::syntax::ir::{Chunk, ExprKind, Function, Name, ParamKind, Pattern};

/// Every cmdlet and advanced function has these, and `-ErrorAction` and its kin, which take a value.
const COMMON_SWITCHES: [&str; 8] = ["Verbose", "vb", "Debug", "db", "WhatIf", "wi", "Confirm", "cf"];
const COMMON_VALUES: [&str; 8] =
    ["ErrorAction", "ea", "WarningAction", "wa", "ErrorVariable", "ev", "OutVariable", "ov"];

/// A command's arguments, with what was splatted in its place.
#[derive(Clone, Default)]
pub struct Given {
    pub arguments: Vec<Argument<Value>>,
    /// Any number of further ones.
    pub rest: Value,
    /// A splatted table whose keys are not known.
    pub table: Value,
    pub input: Option<Value>,
}

pub struct Parameter<'s> {
    spelling: &'s str,
    name: &'s str,
    kind: ParamKind,
    is_switch: bool,
}

/// The parameters, those that take a position first and in order.
pub struct Signature<'s> {
    parameters: Vec<Parameter<'s>>,
    /// It lists them all, so that `-Other` is a mere argument.
    is_complete: bool,
}

pub struct Bound {
    pub arguments: Arguments,
    /// By name, as in `$PSBoundParameters`.
    pub named: Map,
    /// Each argument found a parameter.
    pub fits: bool,
}

impl<'s> Signature<'s> {
    pub fn of_model(model: &'s LibraryModel) -> Self {
        let positional = model.params.iter().map(|names| (names, ParamKind::Positional, false));
        let switches = model.switches.iter().map(|names| (names, ParamKind::KeywordOnly, true));
        let keywords = model.keywords.iter().map(|names| (names, ParamKind::KeywordOnly, false));
        let mut parameters = Vec::new();
        for (names, kind, is_switch) in positional.chain(switches).chain(keywords) {
            let kind = if names.starts_with('*') { ParamKind::Rest } else { kind };
            let mut spellings = names.trim_start_matches('*').split('|');
            let name = spellings.next().unwrap_or_default();
            parameters.push(Parameter { spelling: name, name, kind, is_switch });
            parameters.extend(spellings.map(|spelling| Parameter {
                spelling,
                name,
                kind: ParamKind::KeywordOnly,
                is_switch,
            }));
        }
        Signature { parameters, is_complete: false }
    }

    pub fn of_function(function: &'s Function) -> Self {
        let mut parameters = Vec::new();
        for param in &function.params {
            let Pattern::Name(name, _) = &param.target else { continue };
            let (kind, is_switch) = (param.kind, param.kind == ParamKind::KeywordOnly);
            parameters.push(Parameter { spelling: name.trim_start_matches('$'), name, kind, is_switch });
            for alias in &param.decorators {
                if let ExprKind::Text(chunks) = &alias.kind
                    && let [Chunk::Literal(alias)] = &chunks[..]
                {
                    parameters.push(Parameter { spelling: &alias.text, name, kind: ParamKind::KeywordOnly, is_switch });
                }
            }
        }
        Signature { parameters, is_complete: true }
    }

    fn find(&self, written: &str) -> Option<&Parameter<'s>> {
        let starts =
            |it: &&Parameter<'s>| it.spelling.get(..written.len()).is_some_and(|it| it.eq_ignore_ascii_case(written));
        self.parameters.iter().filter(starts).min_by_key(|it| it.spelling.len() != written.len())
    }

    pub fn bind(&self, given: &Given) -> Bound {
        let (mut named, mut positional, mut fits) = (Map::default(), Vec::new(), true);
        let mut arguments = given.arguments.iter().peekable();
        while let Some(argument) = arguments.next() {
            let (written, attached) = match argument {
                Argument::Parameter(written, attached) => (written, attached.clone()),
                Argument::Value(value) | Argument::Splat(value) => {
                    positional.push(value.clone());
                    continue;
                }
            };
            let is_among = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(written));
            let (name, is_switch) = match self.find(written) {
                Some(own) => (own.name, own.is_switch),
                None if is_among(&COMMON_SWITCHES) || is_among(&COMMON_VALUES) => {
                    (&**written, is_among(&COMMON_SWITCHES))
                }
                None if self.is_complete => {
                    positional.extend([Value::text(&format!("-{written}"))].into_iter().chain(attached));
                    continue;
                }
                None => {
                    fits = false;
                    (&**written, false)
                }
            };
            let value =
                attached.or_else(|| match arguments.next_if(|it| !is_switch && matches!(it, Argument::Value(_))) {
                    Some(Argument::Value(value)) => Some(value.clone()),
                    _ => None,
                });
            named.insert(name.into(), value.unwrap_or(Value::Bool(true)));
        }

        let (mut positional, mut bound) = (positional.into_iter(), Arguments::default());
        let mut keywords = named.clone();
        for parameter in self.parameters.iter().filter(|parameter| parameter.kind != ParamKind::KeywordOnly) {
            keywords.entries.retain(|(name, _)| name != parameter.name);
            let by_name = named.get(parameter.name).cloned();
            if parameter.kind == ParamKind::Rest {
                by_name.into_iter().chain(positional.by_ref()).for_each(|value| bound.positional.push(value));
                bound.positional.rest = bound.positional.rest.join(&given.rest);
            } else if let Some(value) = by_name.or_else(|| positional.next()) {
                named.insert(parameter.name.into(), value.clone());
                bound.positional.push(value);
            } else {
                // A model takes any unknown value for one that was given.
                let unknown =
                    if self.is_complete || bound.len() == 0 { given.rest.join(&given.table) } else { Value::Unset };
                bound.positional.push(unknown.distinct(parameter.name).join(&Value::Null));
            }
        }
        for surplus in positional {
            fits = false;
            bound.positional.push(surplus);
        }
        named.entries.iter_mut().for_each(|(name, _)| *name = name.trim_start_matches('$').into());
        Bound { arguments: Arguments { keywords, ..bound }, named, fits }
    }
}

impl Given {
    /// As words from a command line or from `$args`, in which text can name a parameter.
    pub fn push_words(&mut self, words: &List) {
        for word in &words.items {
            let name = word.as_known().and_then(|text| Some(Name::from(text.strip_prefix('-')?)));
            match name.filter(|name| name.starts_with(char::is_alphabetic) && name.chars().all(char::is_alphanumeric)) {
                Some(name) => self.arguments.push(Argument::Parameter(name, None)),
                None => self.arguments.push(Argument::Value(word.clone())),
            }
        }
        self.rest = self.rest.join(&words.rest);
    }
}

impl Machine<'_> {
    pub(super) fn splat(&mut self, value: &Value, given: &mut Given) {
        if value.alternatives().iter().any(|one| matches!(self.contents(one), Value::Map(_))) {
            let table = self.as_map(&value.present());
            given.table = given.table.join(&self.unlisted_value(&table));
            given
                .arguments
                .extend(table.entries.into_iter().map(|(name, value)| Argument::Parameter(name, Some(value))));
        } else {
            given.push_words(&self.any_objects_in(value));
        }
    }

    /// The arguments as a program gets them.
    pub(super) fn command_words(&mut self, given: &Given) -> Value {
        let mut words = List::default();
        for argument in &given.arguments {
            match argument {
                Argument::Parameter(name, None) => words.push(Value::text(&format!("-{name}"))),
                Argument::Parameter(name, Some(value)) => {
                    let parts = vec![Value::text(&format!("-{name}:")), self.display(value)];
                    words.push(self.concat(parts));
                }
                Argument::Value(value) | Argument::Splat(value) => {
                    // A list of unknown length stands as one element, so that the words after it keep their order.
                    self.objects_in(&value.present()).values().for_each(|word| words.push(word.clone()));
                }
            }
        }
        words.rest = words.rest.join(&given.rest).join(&given.table);
        Value::List(Rc::new(words))
    }
}
