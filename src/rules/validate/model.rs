//! Mistakes in a model.

use indexmap::IndexMap;
use smol_str::SmolStr;

use super::{At, formula};
use crate::base::Error;
use crate::rules::model::{EffectModel, LibraryModel, ProgramModel};
use crate::rules::{EFFECTS, Formula};

const LIBRARY_KINDS: [&str; 4] = ["call", "value", "assign", "parameter"];
const CALL_NAMES: [&str; 4] = ["self", "arguments", "kwargs", "name"];
const PROGRAM_NAMES: [&str; 4] = ["operands", "arguments", "stdin", "program"];

pub fn validate_library(model: &LibraryModel, at: At<'_>, found: &mut Vec<Error>) {
    if LIBRARY_KINDS.iter().filter(|kind| at.has(kind)).count() != 1 {
        found.push(at.mistake(format!("a library model has exactly one of: {}", LIBRARY_KINDS.join(", "))));
    }
    for (key, paths) in [("call", &model.call), ("value", &model.value), ("assign", &model.assign)] {
        for (index, _) in
            paths.iter().enumerate().filter(|(_, path)| path.matches('{').count() != path.matches('}').count())
        {
            let help = "Inside [...], quote a path that has a comma.";
            found.push(at.value(key).item(index).mistake("the braces in this API path do not pair up").help(help));
        }
    }

    let mut names = CALL_NAMES.to_vec();
    let declared = model.params.iter().chain(&model.keywords).chain(&model.switches);
    names.extend(declared.filter_map(|name| name.trim_start_matches('*').split('|').next()));
    names.extend(at.has("assign").then_some("value"));
    validate_body(&model.lets, &model.effects, at, &mut names, found);
    for (index, callback) in model.callbacks.iter().enumerate() {
        formula::validate(callback, at.value("callbacks").item(index), &names, found);
    }
    for (key, value) in [
        ("captures", &model.captures),
        ("handler", &model.handler),
        (if at.has("is") { "is" } else { "returns" }, &model.returns),
    ] {
        value.iter().for_each(|value| formula::validate(value, at.value(key), &names, found));
    }
}

/// `inherited` are the names that a subcommand sees from its parent.
pub fn validate_program(model: &ProgramModel, at: At<'_>, inherited: &[&str], found: &mut Vec<Error>) {
    if model.program.is_empty() {
        found.push(at.mistake("a program model needs `program`"));
    }
    let mut names = [&PROGRAM_NAMES[..], inherited].concat();
    names.extend(
        model
            .flags
            .keys()
            .chain(model.options.keys())
            .chain(model.lists.keys())
            .chain(model.optional.keys())
            .chain(model.command_options.keys())
            .map(SmolStr::as_str),
    );
    validate_body(&model.lets, &model.effects, at, &mut names, found);
    model.stdout.iter().for_each(|stdout| formula::validate(stdout, at.value("stdout"), &names, found));
    for (index, command) in model.commands.iter().enumerate() {
        validate_program(command, at.value("commands").item(index), &names, found);
    }
}

fn validate_body<'a>(
    lets: &'a IndexMap<SmolStr, Formula>,
    effects: &[EffectModel],
    at: At<'_>,
    names: &mut Vec<&'a str>,
    found: &mut Vec<Error>,
) {
    for (name, value) in lets {
        formula::validate(value, at.value("let").value(name), names, found);
        names.push(name);
    }
    for (index, effect) in effects.iter().enumerate() {
        validate_effect(effect, at.value("effects").item(index), names.clone(), found);
    }
}

fn validate_effect(model: &EffectModel, at: At<'_>, mut names: Vec<&str>, found: &mut Vec<Error>) {
    let accepted = match (&model.effect, &model.action) {
        (None, Some(_)) => &[][..],
        (Some(name), None) => match EFFECTS.get(name) {
            Some(kind) => &kind.arguments,
            None => return found.push(at.value("effect").unknown("effect", name, EFFECTS.keys().map(SmolStr::as_str))),
        },
        _ => return found.push(at.mistake("an entry of `effects` has either `effect` or `do`")),
    };
    if let Some(each) = &model.each {
        formula::validate(each, at.value("each"), &names, found);
        names.push("item");
    }
    for (key, value) in [("do", &model.action), ("when", &model.when), ("unless", &model.unless)] {
        value.iter().for_each(|value| formula::validate(value, at.value(key), &names, found));
    }
    for (key, value) in &model.arguments {
        if accepted.contains(key) {
            formula::validate(value, at.value(key), &names, found);
        } else {
            let known = accepted.iter().map(SmolStr::as_str).chain(["when", "unless", "each"]);
            found.push(at.key(key).unknown("key or argument", key, known));
        }
    }
}
