//! Puts a pattern's tests to the value of an argument.

use super::uses::Standing;
use super::{paths, sql, url};
use crate::base::{Options, Origin, Sender, Use};
use crate::eval::{HOLE, Hazards, Piece, Taint, Text, Value, path};
use crate::rules::{Keys, Position, Test};

/// Why a value passed.
#[derive(Default)]
pub struct Evidence {
    /// The origins that `from` asked for.
    pub taints: Vec<Taint>,
    /// Known text that a test looked at.
    pub quotes: Vec<Quote>,
}

/// Reads as "LEAD `TEXT`."
pub struct Quote {
    pub lead: String,
    pub text: String,
}

impl Evidence {
    pub fn quote(&mut self, lead: &str, text: String) {
        self.quotes.push(Quote { lead: lead.to_owned(), text: text.replace(HOLE, "…") });
    }

    /// Keeps what `test` adds only when it passes.
    fn attempt(&mut self, test: impl FnOnce(&mut Evidence) -> bool) -> bool {
        let (taints, quotes) = (self.taints.len(), self.quotes.len());
        let passed = test(self);
        if !passed {
            self.taints.truncate(taints);
            self.quotes.truncate(quotes);
        }
        passed
    }
}

#[derive(Clone, Copy)]
pub struct Tester<'a> {
    options: Options<'a>,
    /// The value is text for a shell, in which escaping makes a hole harmless.
    is_script: bool,
    /// On some way to this call the folder confines nothing, so on the others it is not meant to.
    pub has_free_folder: bool,
}

impl<'a> Tester<'a> {
    pub fn new(options: Options<'a>, argument: &str) -> Self {
        Tester { options, is_script: argument == "script", has_free_folder: false }
    }

    pub fn passes(self, test: &Test, value: &Value, evidence: &mut Evidence) -> bool {
        let alternatives = if value.is_unset() { &[Value::Null] } else { value.alternatives() };
        any_of_all(alternatives, |alternative| {
            evidence.attempt(|evidence| self.passes_one(test, alternative, evidence))
        })
    }

    fn passes_one(self, test: &Test, value: &Value, evidence: &mut Evidence) -> bool {
        match test {
            Test::Truth(wanted) => truth(value) == Some(*wanted),
            Test::Equals(wanted) => texts(value).iter().any(|text| text.as_known().as_ref() == Some(wanted)),
            Test::Any(tests) => any_of_all(tests, |test| self.passes(test, value, evidence)),
            // The order puts off compiling a regex until all else has passed.
            Test::Keys(keys) => {
                has_shape(keys, value, evidence)
                    && (keys.from.is_empty() || self.has_origin(keys, value, evidence))
                    && self.is_located(keys, value, evidence)
                    && self.passes_inner(keys, value, evidence)
                    && keys
                        .regex
                        .as_ref()
                        .is_none_or(|regex| texts(value).iter().any(|it| regex.is_match(&it.render())))
                    && keys.not.as_ref().is_none_or(|test| !self.passes(test, value, &mut Evidence::default()))
            }
        }
    }

    fn has_origin(self, keys: &Keys, value: &Value, evidence: &mut Evidence) -> bool {
        let escaped = keys.escaped.or(self.is_script.then_some(false));
        let before = evidence.taints.len();
        each_hole(value, &mut |at| {
            if agrees(keys.spliced, || at.text.is_spliced()) && agrees(escaped, || at.hole.escapes > 0) {
                let wanted = at.hole.taints().iter().filter(|taint| self.is_wanted(keys, taint));
                evidence.taints.extend(wanted.filter_map(|taint| as_used(keys, at, taint, self.has_free_folder)));
            }
        });
        evidence.taints.len() > before
    }

    fn is_wanted(self, keys: &Keys, taint: &Taint) -> bool {
        let detail = &taint.source.detail;
        let is_download = matches!(taint.origin, Origin::Download | Origin::Refetched);
        let is_it = |&wanted: &Origin| {
            wanted == taint.origin || (is_download && matches!(wanted, Origin::Untrusted | Origin::Download))
        };
        keys.from.iter().any(is_it)
            && (keys.senders.is_empty() || keys.senders.contains(&taint.sender))
            && !(is_download && self.options.trusted_urls.iter().any(|prefix| url::is_under(detail, prefix)))
            && keys.source.as_ref().is_none_or(|test| self.passes(test, &Value::text(detail), &mut Evidence::default()))
    }

    fn is_located(self, keys: &Keys, value: &Value, evidence: &mut Evidence) -> bool {
        if !keys.path.is_empty() || !keys.place.is_empty() {
            let is_there = |path: &String| {
                (keys.path.is_empty() || keys.path.iter().any(|glob| paths::matches(glob, path)))
                    && (keys.place.is_empty() || keys.place.iter().any(|place| paths::is_in_place(place, path)))
            };
            let Some(path) = texts(value).iter().map(Text::render).find(is_there) else { return false };
            evidence.quote("The path is", path);
        }
        if let Some(wanted) = keys.egress {
            let Some(allowed) = self.options.egress else { return false };
            let Some(url) = texts(value).into_iter().find(|it| url::egress(it, allowed) == Some(wanted)) else {
                return false;
            };
            if let Some(hostname) = url::known_hostname(&url).filter(|hostname| hostname.chars().any(|c| c != HOLE)) {
                evidence.quote("The host is", hostname);
            }
        }
        true
    }

    fn passes_inner(self, keys: &Keys, value: &Value, evidence: &mut Evidence) -> bool {
        let mut on = |test: &Option<Test>, part: fn(&Value) -> Vec<Value>| {
            test.as_ref().is_none_or(|test| any_of_all(&part(value), |part| self.passes(test, part, evidence)))
        };
        on(&keys.equals, |value| vec![value.clone()])
            && on(&keys.hostname, |value| texts(value).iter().filter_map(url::hostname).map(Value::Text).collect())
            && on(&keys.item, elements)
            && on(&keys.joined, |value| vec![joined(value)])
            && keys.when_empty.as_ref().is_none_or(|test| self.passes_when_empty(test, value, evidence))
            && keys.all.iter().all(|test| self.passes(test, value, evidence))
    }

    fn passes_when_empty(self, test: &Test, value: &Value, evidence: &mut Evidence) -> bool {
        texts(value).iter().any(|text| {
            let Some(variable) = text.holes().find(|hole| hole.may_be_empty) else { return false };
            let stays = |piece: &&Piece| !matches!(piece, Piece::Hole(hole) if hole.may_be_empty);
            let rest: Text = text.pieces().iter().filter(stays).cloned().collect();
            if rest.is_empty() {
                return false;
            }
            let rest = path::normal_form(&path::expand_home(&rest));
            let passed = self.passes(test, &rest.clone().into(), &mut Evidence::default());
            if passed {
                let name = variable.taints().iter().map(|taint| &taint.source.detail).find(|name| is_variable(name));
                let name = name.map_or("the variable".to_owned(), |name| format!("`${name}`"));
                evidence.quote(&format!("When {name} is empty, the path is"), rest.render());
            }
            passed
        })
    }
}

/// The origin with the doubts that count for the use. `None` when it can do no harm there.
fn as_used(keys: &Keys, at: Standing<'_>, taint: &Taint, has_free_folder: bool) -> Option<Taint> {
    let usage = keys.usage.unwrap_or(Use::Shell);
    let position = match at.position(usage, taint)? {
        Position::Part if has_free_folder && usage == Use::Path && taint.sender == Sender::Model => Position::Whole,
        position => position,
    };
    (keys.positions.is_empty() || keys.positions.contains(&position)).then_some(())?;
    Some(taint.with_hazards(match usage {
        // Nothing short of proof excuses running what an outsider sent.
        Use::Shell if taint.origin != Origin::Caller => Hazards::all(),
        Use::Shell => taint.hazards | Hazards::DIRECT,
        Use::Path if !taint.hazards.contains(Hazards::UNBOUNDED) => taint.hazards - Hazards::UNPASSED,
        _ if at.is_unsure(usage, taint) => taint.hazards - Hazards::DIRECT,
        _ => taint.hazards,
    }))
}

fn has_shape(keys: &Keys, value: &Value, evidence: &mut Evidence) -> bool {
    let is_encoded = || {
        let decoded = texts(value).into_iter().find(Text::is_encoded);
        decoded.inspect(|text| evidence.quote("It decodes to", text.render())).is_some()
    };
    let is_harmful = |taint: &Taint| {
        taint.hazards.contains(Hazards::SHELL) && !matches!(taint.origin, Origin::Digest | Origin::Guessable)
    };
    agrees(keys.present, || !value.is_absent())
        && agrees(keys.known, || !value.is_absent() && !value.any_hole(|_| true))
        && agrees(keys.constant, || !value.any_hole(|hole| hole.taints().iter().any(is_harmful)))
        && agrees(keys.encoded, is_encoded)
        && agrees(keys.destructive_sql, || is_destructive_sql(value, evidence))
}

fn is_destructive_sql(value: &Value, evidence: &mut Evidence) -> bool {
    let statement = texts(value).iter().find_map(|script| sql::destructive_statement(&script.render()));
    statement.map(|statement| evidence.quote("The statement is", statement)).is_some()
}

fn truth(value: &Value) -> Option<bool> {
    match value {
        Value::Null => Some(false),
        Value::Bool(truth) => Some(*truth),
        Value::Number(number) => Some(*number != 0.0),
        Value::Check(check) => check.truth,
        Value::Text(text) if text.is_empty() || text.knowns().next().is_some() => Some(!text.is_empty()),
        Value::List(list) if list.is_exact() || !list.items.is_empty() => Some(!list.items.is_empty()),
        _ => None,
    }
}

fn agrees(wanted: Option<bool>, actual: impl FnOnce() -> bool) -> bool {
    wanted.is_none_or(|wanted| wanted == actual())
}

/// Like `any`, but it tries every item, so that each source is counted.
fn any_of_all<T>(items: &[T], mut passes: impl FnMut(&T) -> bool) -> bool {
    items.iter().filter(|item| passes(item)).count() > 0
}

fn is_variable(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// Anything but a list is its own only element.
fn elements(value: &Value) -> Vec<Value> {
    match value {
        Value::List(list) => list.values().cloned().collect(),
        single => vec![single.clone()],
    }
}

/// Each alternative of each element, as text.
pub fn texts(value: &Value) -> Vec<Text> {
    match value {
        Value::List(list) => list.values().flat_map(Value::alternatives).flat_map(texts).collect(),
        single => single.texts(),
    }
}

fn joined(value: &Value) -> Value {
    Value::concat(elements(value).into_iter().flat_map(|element| [Value::text(" "), element]).skip(1))
}

fn each_hole(value: &Value, visit: &mut impl FnMut(Standing<'_>)) {
    match value {
        Value::Text(text) => {
            for (index, piece) in text.pieces().iter().enumerate() {
                if let Piece::Hole(hole) = piece {
                    visit(Standing { text, index, hole });
                }
            }
        }
        Value::Unknown(hole) => visit(Standing { text: &hole.clone().into(), index: 0, hole }),
        Value::Api(api) => each_hole(&api.data, visit),
        Value::List(list) => list.values().for_each(|value| each_hole(value, visit)),
        Value::Map(map) => map.values().for_each(|value| each_hole(value, visit)),
        Value::Any(alternatives) => alternatives.iter().for_each(|value| each_hole(value, visit)),
        _ => {}
    }
}
