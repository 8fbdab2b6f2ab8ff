//! What code can do, in a few words each.

use std::collections::BTreeMap;

use super::url;
use crate::base::Span;
use crate::checks::secrets;
use crate::eval::{Effect, Evaluation, HOLE, Text, Value};
use crate::rules::{EFFECTS, RuleSet};

/// Such as "runs processes", "contacts api.example.com" and "reads ~/.aws". Each comes with the effects that show
/// it by their own words, whatever values reach them.
pub type Capabilities = BTreeMap<String, Vec<Span>>;

pub fn capabilities(rules: &RuleSet, evaluation: &Evaluation, source: &str) -> Capabilities {
    let mut found = Capabilities::new();
    // What another file can do is said of that file.
    for effect in evaluation.effects.iter().filter(|effect| effect.route.is_empty()) {
        let code = source.get(effect.span.range()).unwrap_or_default();
        for capability in of_effect(effect) {
            let place = capability.strip_prefix("contacts ").or(capability.strip_prefix("reads "));
            let is_shown = place.is_none_or(|place| code.contains(place));
            found.entry(capability).or_default().extend(is_shown.then_some(effect.span));
        }
    }
    found.into_iter().map(|(capability, spans)| (secrets::redact(rules, &capability), spans)).collect()
}

fn of_effect(effect: &Effect) -> Vec<String> {
    let each = |name: &str, describe: fn(&Text) -> Option<String>| {
        effect.argument(name).iter().flat_map(|value| value.texts()).filter_map(|text| describe(&text)).collect()
    };
    match effect.kind.as_str() {
        "net.request" => each("url", contact),
        "file.read" => each("path", |path| outside_project(&path.render()).map(|place| format!("reads {place}"))),
        "process.run" if starts_gate(effect) => Vec::new(),
        kind => EFFECTS.get(kind).and_then(|kind| kind.capability.clone()).into_iter().collect(),
    }
}

/// Installing the gate's own hook is no new ability of the project.
fn starts_gate(effect: &Effect) -> bool {
    let Some(Value::List(argv)) = effect.argument("argv") else { return false };
    argv.values().next().and_then(Value::as_known).is_some_and(|program| program == env!("CARGO_PKG_NAME"))
}

fn contact(url: &Text) -> Option<String> {
    Some(match url::known_hostname(url)? {
        hostname if hostname.contains(HOLE) => "contacts a host that is not known".to_owned(),
        hostname => format!("contacts {hostname}"),
    })
}

/// The entry of the home folder, or the first two names of an absolute path.
fn outside_project(path: &str) -> Option<String> {
    let names = match path.split('/').take(2).collect::<Vec<_>>()[..] {
        ["~", _] => 2,
        ["", "dev" | "tmp"] => return None,
        ["", _] => 3,
        _ => return None,
    };
    let known: Vec<&str> = path.split('/').take(names).take_while(|name| !name.contains(HOLE)).collect();
    (known.len() > 1).then(|| known.join("/"))
}
