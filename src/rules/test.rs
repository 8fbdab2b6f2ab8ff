//! The format of the tests that a pattern puts on arguments.

use std::fmt;
use std::sync::OnceLock;

use regex::Regex;
use serde::Deserialize;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, Deserializer};
use smol_str::{SmolStr, ToSmolStr};

use crate::base::{OneOrMany, Origin, Sender, Use};

#[derive(Debug)]
pub enum Test {
    Truth(bool),
    Equals(SmolStr),
    Any(Vec<Test>),
    Keys(Box<Keys>),
}

/// One alternative of the value must pass every key that is given.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Keys {
    pub from: OneOrMany<Origin>,
    pub source: Option<Test>,
    pub spliced: Option<bool>,
    pub escaped: Option<bool>,
    #[serde(rename = "for")]
    pub usage: Option<Use>,
    #[serde(rename = "as")]
    pub positions: OneOrMany<Position>,
    #[serde(rename = "by")]
    pub senders: OneOrMany<Sender>,

    pub present: Option<bool>,
    pub known: Option<bool>,
    pub constant: Option<bool>,
    pub encoded: Option<bool>,
    pub destructive_sql: Option<bool>,
    pub equals: Option<Test>,
    pub regex: Option<LazyRegex>,
    pub path: OneOrMany<SmolStr>,
    pub place: OneOrMany<SmolStr>,
    pub egress: Option<Egress>,

    pub when_empty: Option<Test>,
    #[serde(rename = "host")]
    pub hostname: Option<Test>,
    pub item: Option<Test>,
    pub joined: Option<Test>,
    pub not: Option<Test>,
    pub all: Vec<Test>,
}

impl Keys {
    /// The keys that hold a test of their own, apart from `all`.
    pub fn inner(&self) -> impl Iterator<Item = (&'static str, &Test)> {
        let Keys { source, equals, when_empty, hostname, item, joined, not, .. } = self;
        let names = ["source", "equals", "when_empty", "host", "item", "joined", "not"];
        let tests = [source, equals, when_empty, hostname, item, joined, not];
        names.into_iter().zip(tests).filter_map(|(name, test)| Some((name, test.as_ref()?)))
    }
}

/// Where a hole stands in what it is used for. `docs/rules.md` describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Position {
    Whole,
    Folder,
    Part,
    Value,
    Fenced,
}

/// How a host stands to `egress.allow`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Egress {
    Outside,
    Unknown,
}

/// Compiled on first use, since a run needs few of the regexes that it loads.
#[derive(Debug, Deserialize)]
#[serde(from = "String")]
pub struct LazyRegex {
    source: String,
    compiled: OnceLock<Result<Regex, regex::Error>>,
}

impl From<String> for LazyRegex {
    fn from(source: String) -> Self {
        LazyRegex { source, compiled: OnceLock::new() }
    }
}

impl LazyRegex {
    pub fn compile(&self) -> Result<&Regex, &regex::Error> {
        self.compiled.get_or_init(|| Regex::new(&self.source)).as_ref()
    }

    /// Loading refuses a regex that does not compile.
    pub fn is_match(&self, text: &str) -> bool {
        self.compile().is_ok_and(|regex| regex.is_match(text))
    }
}

// Written by hand because an untagged enum would lose the inner error and its line.
impl<'de> Deserialize<'de> for Test {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Visitor)
    }
}

struct Visitor;

impl<'de> de::Visitor<'de> for Visitor {
    type Value = Test;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value, a test such as {from: untrusted}, or a list of them")
    }

    fn visit_bool<E: de::Error>(self, truth: bool) -> Result<Test, E> {
        Ok(Test::Truth(truth))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Test, E> {
        Ok(Test::Equals(number.to_smolstr()))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Test, E> {
        Ok(Test::Equals(number.to_smolstr()))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Test, E> {
        Ok(Test::Equals(number.to_smolstr()))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Test, E> {
        Ok(Test::Equals(text.into()))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, list: A) -> Result<Test, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list)).map(Test::Any)
    }

    fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Test, A::Error> {
        Box::deserialize(MapAccessDeserializer::new(map)).map(Test::Keys)
    }
}
