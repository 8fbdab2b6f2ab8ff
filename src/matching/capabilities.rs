//! What code can do, in a few words each.

use std::collections::BTreeSet;

use super::url;
use crate::eval::{Effect, Evaluation, HOLE, Text};
use crate::rules::{EFFECTS, RuleSet};
use crate::secrets;

/// Such as "runs processes", "contacts api.example.com" and "reads ~/.aws".
pub fn capabilities(rules: &RuleSet, evaluation: &Evaluation) -> BTreeSet<String> {
    let found: BTreeSet<String> = evaluation.effects.iter().flat_map(of_effect).collect();
    found.iter().map(|capability| secrets::redact(rules, capability)).collect()
}

fn of_effect(effect: &Effect) -> Vec<String> {
    let each = |name: &str, describe: fn(&Text) -> Option<String>| {
        effect.argument(name).iter().flat_map(|value| value.texts()).filter_map(|text| describe(&text)).collect()
    };
    match effect.kind.as_str() {
        "net.request" => each("url", contact),
        "file.read" => each("path", |path| outside_project(&path.render()).map(|place| format!("reads {place}"))),
        kind => EFFECTS.get(kind).and_then(|kind| kind.capability.clone()).into_iter().collect(),
    }
}

fn contact(url: &Text) -> Option<String> {
    Some(match url::host_name(url)? {
        host if host.contains(HOLE) => "contacts a host that is not known".to_owned(),
        host => format!("contacts {host}"),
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
