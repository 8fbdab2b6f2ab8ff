//! Mistakes in a rule.

use smol_str::SmolStr;

use super::At;
use crate::base::{Error, glob};
use crate::rules::{DIALECTS, EFFECTS, Keys, LazyRegex, PLACES, Pattern, RESERVED, Rule, Test};
use crate::syntax::extract;

/// `siblings` are loaded together with the rule, on top of `builtin`.
pub fn validate(rule: &Rule, at: At<'_>, siblings: &[&Rule], builtin: &[Rule], found: &mut Vec<Error>) {
    let is_builtin = |id: &str| builtin.iter().any(|other| other.id == id);
    let is_custom = !builtin.is_empty();
    let id = at.value("id");
    if !is_valid_id(&rule.id) {
        found.push(id.mistake("an id is `family/name`, in lower-case letters, digits and dashes"));
    } else if is_builtin(&rule.id) && RESERVED.rules.contains(&rule.id) {
        let help = "Choose another id. To change the built-in rule's level, use `overrides` in lychgate.yaml.";
        found.push(id.mistake(format!("duplicate id: `{}` is a built-in rule", rule.id)).help(help));
    } else if is_custom && rule.family() == "gate" {
        found.push(id.mistake("the family `gate` is kept for the gate's own findings"));
    }
    if is_custom && rule.patterns.is_empty() {
        found.push(id.mistake("this rule can never match: it has no `match`"));
    }
    for name in rule.fix_in.keys().filter(|name| !DIALECTS.contains(&name.as_str())) {
        found.push(at.value("fix_in").key(name).unknown("language", name, DIALECTS));
    }
    for (index, other) in rule.supersedes.iter().enumerate() {
        let at = at.value("supersedes").item(index);
        if is_builtin(other) && !siblings.iter().any(|sibling| sibling.id == *other) {
            found.push(at.mistake("a built-in rule cannot be superseded").help("Use `overrides` in lychgate.yaml."));
        } else {
            match siblings.iter().find(|sibling| sibling.id == *other) {
                None => found.push(at.unknown("rule", other, siblings.iter().map(|sibling| sibling.id.as_str()))),
                Some(other) if other.level > rule.level => {
                    found.push(at.mistake("a rule cannot supersede one of a higher level"));
                }
                Some(_) if leads_to(other, &rule.id, siblings) => {
                    found.push(at.mistake("these rules supersede each other, so none would be reported"));
                }
                Some(_) => {}
            }
        }
    }
    for (index, pattern) in rule.patterns.iter().enumerate() {
        validate_pattern(pattern, at.value("match").item(index), found);
    }
    for (index, rewrite) in rule.edits.iter().enumerate() {
        let at = at.value("edits").item(index);
        match (&rewrite.replace, &rewrite.escape, rewrite.recipe, at.has("with")) {
            (Some(regex), None, None, true) => validate_regex(regex, at.value("replace"), found),
            (None, Some(regex), None, true) => validate_regex(regex, at.value("escape"), found),
            (None, None, Some(_), false) => {}
            _ => found.push(at.mistake("an edit has either `replace` or `escape`, and `with`; or else a `recipe`")),
        }
    }
}

fn is_valid_id(id: &str) -> bool {
    let is_word = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_alphanumeric())
            && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || matches!(c, '-' | '_' | '.'))
    };
    id.split_once('/').is_some_and(|(family, name)| is_word(family) && is_word(name))
}

/// Whether following `supersedes` from one rule reaches the other.
fn leads_to(from: &str, to: &str, rules: &[&Rule]) -> bool {
    let mut reached = vec![from];
    let mut next = 0;
    while let Some(&id) = reached.get(next) {
        next += 1;
        for other in rules.iter().filter(|rule| rule.id == id).flat_map(|rule| rule.supersedes.iter()) {
            if !reached.contains(&other.as_str()) {
                reached.push(other);
            }
        }
    }
    reached.contains(&to)
}

fn validate_pattern(pattern: &Pattern, at: At<'_>, found: &mut Vec<Error>) {
    found.extend(at.repeated_keys().map(|(key, at)| at.mistake(format!("`{key}` is given twice"))));
    let kinds: Vec<&str> = Pattern::KINDS.into_iter().filter(|kind| at.has(kind)).collect();
    let [kind] = kinds[..] else {
        let misspelled = pattern.arguments.keys().find(|_| kinds.is_empty());
        let exactly_one = || at.mistake(format!("a pattern has exactly one of: {}", Pattern::KINDS.join(", ")));
        return found.push(misspelled.map_or_else(exactly_one, |key| at.key(key).unknown("key", key, Pattern::KINDS)));
    };

    for (index, effect) in pattern.effect.iter().enumerate().filter(|(_, effect)| !EFFECTS.contains_key(*effect)) {
        found.push(at.value("effect").item(index).unknown("effect", effect, EFFECTS.keys().map(SmolStr::as_str)));
    }
    for (index, command) in pattern.command.iter().enumerate() {
        command.split_whitespace().for_each(|word| validate_glob(word, at.value("command").item(index), found));
    }
    for (index, kind) in
        pattern.file_kind.iter().enumerate().filter(|(_, kind)| !extract::kinds().any(|it| it == *kind))
    {
        found.push(at.value("file_kind").item(index).unknown("kind of file", kind, extract::kinds()));
    }
    let in_setting = super::setting::mistakes(pattern).into_iter();
    found.extend(in_setting.map(|(key, index, message)| at.value(key).item(index).mistake(message)));
    if pattern.at_stake.is_some() && kind != "effect" {
        found.push(at.key("at_stake").mistake("`at_stake` says more about `effect`, which is missing"));
    }
    pattern.regex.iter().for_each(|regex| validate_regex(regex, at.value("regex"), found));
    if let Some(query) = &pattern.query {
        if pattern.language.is_empty() {
            found.push(at.key("query").mistake("a query needs `language`"));
        }
        let causes = pattern.language.iter().filter_map(|language| query.mistake(*language));
        found.extend(causes.map(|cause| at.value("query").mistake(format!("bad query: {cause}"))));
    }

    for (name, test) in &pattern.arguments {
        match arguments(pattern, kind).into_iter().find(|known| !known.contains(&name.as_str())) {
            Some(known) => {
                let known = known.into_iter().chain(["language", "files", "file_kind"]);
                found.push(at.key(name).unknown("key or argument", name, known));
            }
            None => validate_test(test, at.value(name), found),
        }
    }
}

/// The lists of names that an argument must be in. A call's keywords are not known here.
fn arguments(pattern: &Pattern, kind: &str) -> Vec<Vec<&'static str>> {
    let of_effect = |name: &str| {
        let own = EFFECTS.get(name).map(|effect| effect.arguments.iter().chain(&effect.computed).map(SmolStr::as_str));
        own.map(|own| own.filter(|name| *name != "remote").chain(["remote"]).collect())
    };
    match kind {
        "effect" => pattern.effect.iter().filter_map(|name| of_effect(name)).collect(),
        "command" => of_effect("process.run").into_iter().collect(),
        "setting" => vec![vec!["value"]],
        "call" => Vec::new(),
        _ => vec![Vec::new()],
    }
}

fn validate_test(test: &Test, at: At<'_>, found: &mut Vec<Error>) {
    match test {
        Test::Any(tests) => tests.iter().enumerate().for_each(|(index, it)| validate_test(it, at.item(index), found)),
        Test::Keys(keys) => validate_keys(keys, at, found),
        Test::Truth(_) | Test::Equals(_) => {}
    }
}

fn validate_keys(keys: &Keys, at: At<'_>, found: &mut Vec<Error>) {
    for key in ["source", "spliced", "escaped", "for", "as", "by"]
        .into_iter()
        .filter(|key| at.has(key) && keys.from.is_empty())
    {
        found.push(at.key(key).mistake(format!("`{key}` says more about `from`, which is missing")));
    }
    // These would count as not given, and so pass every value.
    for (key, is_empty) in [
        ("from", keys.from.is_empty()),
        ("as", keys.positions.is_empty()),
        ("by", keys.senders.is_empty()),
        ("path", keys.path.is_empty()),
        ("place", keys.place.is_empty()),
    ] {
        if is_empty && at.has(key) {
            found.push(at.key(key).mistake(format!("`{key}` needs at least one value")));
        }
    }
    for (index, place) in keys.place.iter().enumerate().filter(|(_, place)| !PLACES.contains_key(*place)) {
        found.push(at.value("place").item(index).unknown("place", place, PLACES.keys().map(SmolStr::as_str)));
    }
    keys.path.iter().enumerate().for_each(|(index, glob)| validate_glob(glob, at.value("path").item(index), found));
    keys.regex.iter().for_each(|regex| validate_regex(regex, at.value("regex"), found));
    keys.inner().for_each(|(key, test)| validate_test(test, at.value(key), found));
    keys.all.iter().enumerate().for_each(|(index, test)| validate_test(test, at.value("all").item(index), found));
}

fn validate_regex(regex: &LazyRegex, at: At<'_>, found: &mut Vec<Error>) {
    if let Err(error) = regex.compile() {
        // The lines before the last draw the regex again.
        let error = error.to_string();
        let cause = error.lines().last().unwrap_or_default().trim_start_matches("error: ");
        found.push(at.mistake(format!("bad regex: {cause}")));
    }
}

fn validate_glob(glob: &str, at: At<'_>, found: &mut Vec<Error>) {
    found.extend(glob::validate(glob).err().map(|cause| at.mistake(format!("bad glob: {cause}"))));
}
