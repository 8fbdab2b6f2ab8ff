//! What the tests that people write prove about a value, use by use.

use std::rc::Rc;
use std::sync::LazyLock;

use serde::Deserialize;

use super::conditions::TRUTH;
use super::fields::NAMELESS;
use crate::base::{Origin, builtin_data, secret_names};
use crate::eval::machine::Machine;
use crate::eval::values::pattern_hazards::{Anchors, judge_search};
use crate::eval::values::{
    Api, Arguments, Check, Fact, Form, HOLE, Hazards, Hole, Part, Piece, Text, Value, facts_about, facts_of_wholes,
    patterns, ruling_out,
};

#[derive(Deserialize)]
struct CheckNames {
    stems: Vec<String>,
    questions: Vec<String>,
    other_words: Vec<String>,
    access_words: Vec<String>,
}

static CHECK_NAMES: LazyLock<CheckNames> = LazyLock::new(|| builtin_data!("check-names"));

fn is_named_like_check(name: &str) -> bool {
    let words: Vec<String> = secret_names::words(name).map(str::to_ascii_lowercase).collect();
    let has_stem = |word: &String| {
        CHECK_NAMES.stems.iter().any(|stem| word.starts_with(stem)) && !CHECK_NAMES.other_words.contains(word)
    };
    let is_question = words.last().is_some_and(|first| CHECK_NAMES.questions.contains(first));
    let is_about_else = || words.iter().any(|word| CHECK_NAMES.other_words.contains(word));
    let is_about_access = || words.iter().any(|word| CHECK_NAMES.access_words.contains(word));
    (words.iter().any(has_stem) || is_question && !is_about_else()) && !is_about_access()
}

/// A test of the value that cannot be judged either way.
pub fn unreadable_check(value: &Value) -> Check {
    Check { truth: None, if_true: ruling_out(value, Hazards::UNPASSED), if_false: ruling_out(value, Hazards::UNFAILED) }
}

/// A value whose truth proves something.
pub fn with_truth(value: &Api, check: Check) -> Value {
    Value::Api(Rc::new(Api { fields: vec![(TRUTH.into(), check.into())], ..value.clone() }))
}

/// What holds for the values that this one is a part of, once it is known to be one that the program chose.
pub fn facts_of_pinned(value: &Value) -> Vec<Fact> {
    let mut facts: Vec<Fact> =
        [Part::Host, Part::Scheme, Part::Folder].into_iter().flat_map(|part| facts_of_wholes(value, part)).collect();
    value.each_hole(&mut |hole| facts.extend(fact_of_copy(hole)));
    facts
}

/// What it says about the original that a resolved path lies in its folder, when it was edited on the way.
fn fact_of_copy(hole: &Hole) -> Option<Fact> {
    let edited = hole.taints().iter().find(|it| it.origin.is_untrusted() && !it.hazards.contains(Hazards::UNEDITED))?;
    matches!(hole.form, Form::NormalPath | Form::RelativePath).then_some(Fact::CopyConfined(edited.source.id))
}

/// What `one` is known to lack where it equals `other`, which is not constant.
pub fn facts_of_equal(one: &Value, other: &Value) -> Vec<Fact> {
    if !one.any_hole(Hole::is_untrusted) {
        return Vec::new();
    }
    let mut lacking = Hazards::CONTENT - Hazards::SHELL;
    other.each_hole(&mut |hole| {
        hole.taints().iter().filter(|taint| taint.origin.is_untrusted()).for_each(|taint| lacking -= taint.hazards);
    });
    if other.any_hole(Hole::is_untrusted) {
        lacking.set(Hazards::RESTART, lacking.contains(Hazards::ROOT));
        return [ruling_out(one, lacking), facts_of_wholes(one, Part::Folder)].concat();
    }
    [ruling_out(one, lacking), facts_of_pinned(one)].concat()
}

/// What holds where `one` differs from this known text.
pub fn facts_of_unequal(one: &Value, text: &str) -> Vec<Fact> {
    match text {
        ".." => facts_of_wholes(one, Part::Segment),
        "-" | "/" => {
            let hazards = if text == "-" { Hazards::DASH } else { Hazards::ABSOLUTE };
            let mut facts = Vec::new();
            one.each_hole(&mut |it| {
                facts.extend(it.wholes(Part::FirstCharacter).map(|(id, _)| Fact::Lacks(id, hazards)))
            });
            facts
        }
        _ => Vec::new(),
    }
}

/// What holds where this known text is not in the container.
pub fn facts_of_missing(container: &Value, part: &str) -> Vec<Fact> {
    let mut facts = if part == ".." { facts_of_wholes(container, Part::Segment) } else { Vec::new() };
    let hazards = Hazards::needing_text(part);
    for text in container.texts().iter().filter(|_| !hazards.is_empty() && !matches!(container, Value::List(_))) {
        let of_hole = |hole: &Hole| match hole.form {
            Form::RelativePath if part == ".." => Some(Fact::Lacks(hole.id, Hazards::LEAVING)),
            // Its `..` has been applied to the folder before it, and is no longer there to be found.
            Form::NormalPath if part == ".." && !starts_with(text, hole) => None,
            _ => hole.may_have(hazards).then_some(Fact::Lacks(hole.id, hazards)),
        };
        facts.extend(text.holes().filter_map(of_hole));
    }
    facts
}

fn starts_with(text: &Text, hole: &Hole) -> bool {
    matches!(text.pieces().first(), Some(Piece::Hole(first)) if first.id == hole.id)
}

/// Whether a URL that starts like this has its host settled.
fn spans_host(prefix: &str) -> bool {
    let rest = prefix.split_once("://").map(|(_, rest)| rest).or(prefix.starts_with(HOLE).then_some(prefix));
    rest.is_some_and(|rest| rest.find('/').is_some_and(|end| end > 0))
}

impl Machine<'_> {
    /// What it proves that the text starts, or does not start, with one of the prefixes.
    pub fn prefix_check(&mut self, text: &Text, prefixes: &Value) -> Check {
        let mut check = Check::default();
        let prefixes = self.freeze(prefixes);
        let spelled: Vec<String> = prefixes.texts().iter().map(Text::render).collect();
        let (any, all) = (
            |test: fn(&str) -> bool| spelled.iter().any(|it| test(it)),
            |test: fn(&str) -> bool| !spelled.is_empty() && spelled.iter().all(|it| test(it)),
        );
        let is_fixed = !prefixes.any_hole(Hole::is_untrusted);
        for hole in text.holes().filter(|hole| hole.is_chosen() && !prefixes.any_hole(|own| own.id == hole.id)) {
            let (mut passed, mut failed) = (Hazards::empty(), Hazards::empty());
            if hole.form == Form::NormalPath && any(|it| !matches!(it, "" | "/" | "-") && !it.starts_with("..")) {
                // A folder is given its separator if it has none, so one that has it stands for all.
                let is_confined = any(|it| it.len() > 1 && it.ends_with(['/', '\\']));
                passed |= if is_confined { Hazards::LEAVING } else { Hazards::UNFENCED };
                check.if_true.extend(hole.wholes(Part::Folder).map(|(id, _)| Fact::Lacks(id, passed)));
            }
            // A test against any folder has a case of its own for the root.
            let is_at_root = hole.form == Form::NormalPath && hole.is_untrusted() && all(|it| it == "/");
            check.if_true.extend(is_at_root.then_some(Fact::Lacks(hole.id, Hazards::UNBOUNDED)));
            check.if_true.extend(fact_of_copy(hole).filter(|_| any(|it| it.ends_with('/'))));
            check.if_false.extend(fact_of_copy(hole).filter(|_| any(|it| it.starts_with(".."))));
            if starts_with(text, hole) {
                passed.set(Hazards::DASH, is_fixed && all(|it| !it.is_empty() && !it.starts_with('-')));
                passed.set(Hazards::UNROOTED, all(|it| it.starts_with('/')));
                passed.set(Hazards::ANY_HOST, is_fixed && all(spans_host));
                failed.set(Hazards::DASH, any(|it| it == "-"));
                failed.set(Hazards::ABSOLUTE, any(|it| it == "/"));
                if any(|it| matches!(it, "." | ".." | "../")) {
                    match hole.form {
                        Form::RelativePath => failed |= Hazards::LEAVING,
                        Form::NormalPath => failed |= Hazards::DOTS,
                        _ => {}
                    }
                }
                // Such as a base URL from the settings, or the start of a range of addresses.
                if any(|it| it.ends_with(HOLE) || it.starts_with(|c: char| c.is_ascii_digit())) {
                    self.note_host_examined(&hole.clone().into());
                }
            }
            if is_fixed && all(|it| it.len() > 1 && it.ends_with('/')) {
                passed |= Hazards::ABSOLUTE;
            }
            check.if_true.extend(hole.may_have(passed).then_some(Fact::Lacks(hole.id, passed)));
            check.if_false.extend(hole.may_have(failed).then_some(Fact::Lacks(hole.id, failed)));
        }
        if prefixes.as_known().is_some_and(|prefix| prefix == "'") {
            check.if_true.extend(facts_about(&text.clone().into(), Fact::OpensQuote));
        }
        check
    }

    /// What it proves that the text ends with one of the suffixes.
    pub fn suffix_check(&mut self, text: &Text, suffixes: &Value) -> Check {
        let (whole, suffixes) = (Value::from(text.clone()), self.freeze(suffixes));
        if suffixes.as_known().is_some_and(|suffix| suffix == "'") {
            return Check::proving(facts_about(&whole, Fact::ClosesQuote));
        }
        let (of_urls, spelled) = (facts_of_wholes(&whole, Part::Host), suffixes.texts());
        if of_urls.is_empty() || suffixes.any_hole(Hole::is_untrusted) {
            return Check::default();
        }
        if spelled.iter().all(|suffix| suffix.render().starts_with('.')) {
            return Check::proving([of_urls, ruling_out(&whole, Hazards::ANY_HOST)].concat());
        }
        if spelled.iter().any(|suffix| suffix.render().starts_with(HOLE)) {
            self.note_host_examined(&whole);
        }
        Check::default()
    }

    /// The match of a regular expression in the subject. Its truth says whether there is one.
    pub fn search(&mut self, regex: &Value, subject: &Value, anchors: Anchors) -> Value {
        let subject = self.freeze(subject);
        let matched = self.derive([&subject]).cut();
        if !matched.may_have(Hazards::CONTENT) {
            return matched.into();
        }
        let verdict = patterns::source_of(regex).and_then(|pattern| judge_search(&pattern, anchors));
        let mut check = match &verdict {
            Some(verdict) if !verdict.is_partial => Check::default(),
            _ => unreadable_check(&subject),
        };
        let of_urls = facts_of_wholes(&subject, Part::Host);
        if !of_urls.is_empty() || patterns::source_of(regex).is_some_and(|pattern| pattern.contains("168")) {
            self.note_host_examined(&subject);
        }
        let mut data = matched;
        if let Some(verdict) = verdict {
            check.if_true.extend(ruling_out(&subject, verdict.if_found));
            check.if_true.extend(of_urls.into_iter().filter(|_| verdict.if_found.contains(Hazards::ANY_HOST)));
            check.if_false.extend(ruling_out(&subject, verdict.if_missing));
            data = data.without(verdict.in_match);
        }
        match check == Check::default() {
            true => data.into(),
            false => with_truth(&Api { path: NAMELESS.into(), data: data.into(), ..Api::default() }, check),
        }
    }

    /// The address that a URL leads to has been looked into. Such checks skip names, ranges and failures in more ways
    /// than can be followed, so from here on the URL counts as doubted on every path.
    pub fn note_host_examined(&mut self, value: &Value) {
        value.each_hole(&mut |hole| {
            let ids = hole.wholes(Part::Host).map(|(id, _)| id).chain(hole.is_untrusted().then_some(hole.id));
            self.outside.examined_urls.extend(ids);
        });
    }

    /// The result of a call that is not known, as a check of its arguments if it is named like one.
    pub fn as_unreadable_check(&mut self, callee: &Api, arguments: &Arguments, result: Value) -> Value {
        let is_chosen = |value: &Value| value.any_hole(Hole::is_chosen);
        let Value::Api(api) = &result else { return result };
        if !is_chosen(&api.data) || !is_named_like_check(callee.path.rsplit('.').next().unwrap_or_default()) {
            return result;
        }
        let given = self.freeze(&Value::list(arguments.values().cloned().collect()));
        let check = unreadable_check(&given);
        if !facts_of_wholes(&given, Part::Host).is_empty() {
            self.note_host_examined(&given);
        }
        let is_question = secret_names::words(&callee.path[callee.path.rfind('.').map_or(0, |dot| dot + 1)..])
            .last()
            .is_some_and(|first| CHECK_NAMES.questions.iter().any(|it| it == first));
        // A check whose answer is not used must be one that raises.
        if self.is_made_for_effect() && !is_question {
            self.store.assume(&check.if_true);
        }
        // What a caller gave may have been escaped for something else than where it goes.
        let data = api
            .data
            .map_holes(&mut |it| if it.has(Origin::Caller) { it.clone() } else { it.without(Hazards::UNPASSED) });
        with_truth(&Api { data, ..Api::clone(api) }, check)
    }
}
