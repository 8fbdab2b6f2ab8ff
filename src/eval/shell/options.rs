//! Reads a program's arguments by the option syntax that its model states.

use std::rc::Rc;

use indexmap::IndexMap;
use smol_str::SmolStr;

use super::one_text;
use crate::base::OneOrMany;
use crate::eval::values::{HOLE, Text, Value};
use crate::rules::{ProgramModel, Syntax};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Flag,
    Single,
    Repeated,
    /// Its value, if any, is attached.
    Optional,
    Command,
}

/// An option that a model lists. It has no name if no formula needs it.
#[derive(Clone, Copy)]
struct Known<'m> {
    spelling: &'m str,
    name: Option<&'m SmolStr>,
    kind: Kind,
}

fn tables(model: &ProgramModel) -> [(&IndexMap<SmolStr, OneOrMany<SmolStr>>, Kind); 5] {
    [
        (&model.flags, Kind::Flag),
        (&model.options, Kind::Single),
        (&model.lists, Kind::Repeated),
        (&model.optional, Kind::Optional),
        (&model.command_options, Kind::Command),
    ]
}

fn known_options(model: &ProgramModel) -> impl Iterator<Item = Known<'_>> {
    let named = tables(model).into_iter().flat_map(|(table, kind)| {
        table.iter().flat_map(move |(name, spellings)| {
            spellings.iter().map(move |spelling| Known { spelling, name: Some(name), kind })
        })
    });
    let unnamed = [(&model.other_options, Kind::Single), (&model.other_flags, Kind::Flag)].into_iter();
    named.chain(unnamed.flat_map(|(list, kind)| list.iter().map(move |spelling| Known { spelling, name: None, kind })))
}

/// A model's options by name, and its operands.
pub struct Parsed<'m> {
    pub names: Vec<(&'m str, Value)>,
    pub operands: Vec<Value>,
    /// Where the first operand stands among the words.
    pub first_operand: Option<usize>,
    pub doubt: Option<Doubt>,
}

/// A long option that the model does not list, and that may have been misread. Each holds its position.
#[derive(Clone, Copy)]
pub enum Doubt {
    /// It was taken to be short for an option with a value, but may be a flag of its own.
    Abbreviation(usize),
    /// It was taken for a flag, but the first operand may be its value.
    TakesValue(usize),
}

struct Parser<'m, 'w> {
    model: &'m ProgramModel,
    /// The model whose subcommand this is. Its options may follow too.
    parent: Option<&'m ProgramModel>,
    rest: &'w [Value],
    given: Vec<(&'m SmolStr, Value)>,
    takes_options: bool,
}

pub fn parse<'m>(model: &'m ProgramModel, parent: Option<&'m ProgramModel>, words: &[Value]) -> Parsed<'m> {
    let mut parser = Parser { model, parent, rest: words, given: Vec::new(), takes_options: true };
    let (mut operands, mut first_operand, mut doubt) = (Vec::new(), None, None);
    while let Some(word) = parser.rest.split_off_first() {
        let position = words.len() - parser.rest.len() - 1;
        doubt = doubt.or_else(|| parser.doubt_about(word, position, operands.is_empty()));
        if !parser.takes_options || !parser.option(word, position == 0) {
            operands.push(word.clone());
            first_operand.get_or_insert(position);
            parser.takes_options &= !matches!(model.syntax, Syntax::OptionsFirst | Syntax::Windows);
        }
    }
    let mut names = Vec::new();
    for (table, kind) in tables(model) {
        for name in table.keys() {
            let mut values = parser.given.iter().filter(|(own, _)| *own == name).map(|(_, value)| value.clone());
            let value = match kind {
                Kind::Flag => Value::Bool(values.next().is_some()),
                Kind::Single | Kind::Optional => values.next_back().unwrap_or(Value::Null),
                Kind::Repeated | Kind::Command => Value::List(Rc::new(values.collect())),
            };
            names.push((name.as_str(), value));
        }
    }
    Parsed { names, operands, first_operand, doubt }
}

/// Whether the word is one of the options that the model lists.
pub fn is_listed(model: &ProgramModel, word: &str) -> bool {
    known_options(model).any(|known| word.split('=').next() == Some(known.spelling))
}

/// Whether the word can change how the others are read, so that its alternatives must be tried one by one.
pub fn may_be_option(word: &Value) -> bool {
    word.texts().iter().any(|text| {
        text.knowns().next().is_some() && {
            let rendered = text.render();
            rendered.starts_with('-') || rendered.split_once('=').is_some_and(|(key, _)| super::variables::is_name(key))
        }
    })
}

impl<'m> Parser<'m, '_> {
    fn all(&self) -> impl Iterator<Item = Known<'m>> + use<'m> {
        let inherited =
            self.parent.filter(|parent| parent.syntax != Syntax::OptionsFirst).into_iter().flat_map(known_options);
        known_options(self.model).chain(inherited.map(|known| Known { name: None, ..known }))
    }

    fn find(&self, spelling: &str) -> Option<Known<'m>> {
        self.all().find(|known| known.spelling == spelling)
    }

    /// The one long option that starts like this.
    fn find_by_prefix(&self, prefix: &str) -> Option<Known<'m>> {
        let mut matching = self.all().filter(|known| known.spelling.starts_with(prefix));
        // `--force` is an option of its own, not short for `--force-with-lease`.
        let first =
            matching.next().filter(|first| prefix.len() > 2 && !first.spelling[prefix.len()..].starts_with('-'))?;
        matching.all(|other| other.name == first.name && other.kind == first.kind).then_some(first)
    }

    fn doubt_about(&self, word: &Value, position: usize, is_before_operands: bool) -> Option<Doubt> {
        let spelling = word.as_known().filter(|it| it.starts_with("--") && it.len() > 2 && !it.contains('='))?;
        if !self.takes_options || self.find(&spelling).is_some() {
            return None;
        }
        let next_is_operand = self.rest.first().is_some_and(|next| !next.render().starts_with('-'));
        match self.find_by_prefix(&spelling) {
            Some(known) => (known.kind != Kind::Flag).then_some(Doubt::Abbreviation(position)),
            None => (is_before_operands && next_is_operand && !spelling.starts_with("--no-"))
                .then_some(Doubt::TakesValue(position)),
        }
    }

    /// Takes the word if it is an option.
    fn option(&mut self, word: &Value, is_first: bool) -> bool {
        let text = one_text(word);
        let rendered = text.render();
        let (spelling, attached) = match rendered.split_once('=') {
            Some((spelling, _)) => (spelling, Some(text.slice(spelling.len() + 1..rendered.len()))),
            None => (rendered.as_str(), None),
        };
        match self.model.syntax {
            Syntax::KeyValue => {
                return attached.is_some() && self.find(spelling).is_none_or(|known| self.take(known, attached));
            }
            Syntax::BundleFirst if is_first && rendered.chars().all(|letter| letter.is_ascii_alphabetic()) => {
                // Each letter that needs a value takes the next word.
                for letter in rendered.chars() {
                    if let Some(known) = self.find(&format!("-{letter}")) {
                        self.take(known, None);
                    }
                }
            }
            Syntax::Windows => {
                let Some(name) = rendered.strip_prefix(['-', '/']).map(|name| name.trim_start_matches(['-', '/']))
                else {
                    return false;
                };
                let name = name.split(':').next().unwrap_or(name).to_ascii_lowercase();
                match self
                    .all()
                    .find(|known| !name.is_empty() && known.spelling[1..].to_ascii_lowercase().starts_with(&name))
                {
                    Some(known) => drop(self.take(known, None)),
                    None => return rendered.starts_with('-') && !name.is_empty(),
                }
            }
            // A shell's `+x` turns off what `-x` turns on.
            Syntax::OptionsFirst
                if rendered.strip_prefix('+').is_some_and(|letter| {
                    self.find(&format!("-{letter}")).is_some_and(|known| known.kind == Kind::Flag)
                }) => {}
            _ if rendered == "--" => self.takes_options = false,
            _ if !rendered.starts_with('-') || rendered == "-" => return false,
            _ if let Some(known) = self.find(&rendered) => drop(self.take(known, None)),
            syntax if rendered.starts_with("--") || syntax == Syntax::SingleDash => {
                let by_prefix = || self.find_by_prefix(spelling).filter(|_| rendered.starts_with("--"));
                if let Some(known) = self.find(spelling).or_else(by_prefix) {
                    // `--privileged=false` turns a flag off.
                    let is_off =
                        known.kind == Kind::Flag && attached.as_ref().is_some_and(|value| value.render() == "false");
                    if !is_off {
                        self.take(known, attached);
                    }
                }
            }
            _ => self.bundle(&text, &rendered),
        }
        true
    }

    fn bundle(&mut self, text: &Text, rendered: &str) {
        for (at, letter) in rendered.char_indices().skip(1).take_while(|(_, letter)| *letter != HOLE && *letter != '=')
        {
            let Some(known) = self.find(&smol_str::format_smolstr!("-{letter}")) else { continue };
            let after = at + letter.len_utf8();
            if known.kind != Kind::Flag {
                self.take(known, (after < rendered.len()).then(|| text.slice(after..rendered.len())));
                return;
            }
            self.take(known, None);
        }
    }

    fn take(&mut self, known: Known<'m>, attached: Option<Text>) -> bool {
        let value = match (known.kind, attached) {
            (Kind::Flag, _) => Value::Bool(true),
            (Kind::Command, _) => {
                let length = self
                    .rest
                    .iter()
                    .position(|word| matches!(word.render().as_str(), ";" | "+"))
                    .unwrap_or(self.rest.len());
                let command = Value::list(self.rest[..length].to_vec());
                self.rest = self.rest.get(length + 1..).unwrap_or_default();
                command
            }
            (Kind::Optional, attached) => attached.unwrap_or_default().into(),
            (_, Some(attached)) => attached.into(),
            (_, None) => self.rest.split_off_first().cloned().unwrap_or(Value::Null),
        };
        self.given.extend(known.name.filter(|_| !value.is_absent()).map(|name| (name, value)));
        self.takes_options &= !self.model.ends_options.iter().any(|spelling| spelling == known.spelling);
        true
    }
}
