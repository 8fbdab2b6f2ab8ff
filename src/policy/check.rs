//! Settings and waivers that are valid but do nothing, or far too much.

use super::{Config, Glob, Override, Setting, may_hold_waiver, names_rule};
use crate::analysis::SourceCache;
use crate::base::Error;
use crate::policy::{Judge, Status};
use crate::rules::{At, RuleFile};
use crate::syntax::decode::decode_text;
use crate::syntax::document::{self, Format};
use crate::syntax::extract::{self, Content};

/// The project's files, by their paths from the root.
pub struct Files<'a> {
    pub paths: &'a [String],
    pub read: &'a dyn Fn(&str) -> Option<Vec<u8>>,
    /// Where imports lead, since a waiver may hide a flow into another file.
    pub imported: &'a dyn crate::base::Files,
}

/// `path` names the policy file.
pub fn mistakes(config: &Config, path: &str, files: &Files<'_>) -> Vec<Error> {
    let file = RuleFile { path: path.to_owned(), text: config.policy_text.clone() };
    let mut found = Vec::new();
    if let Some(root) = document::parse(Format::Yaml, &file.text).roots.first() {
        let at = At::new(&file, root);
        found.extend(idle_globs(config, at, files));
        found.extend(hidden_code(config, at, files));
        found.extend(bad_addresses(config, at));
        for index in 0..config.policy.overrides.len() {
            found.extend(idle_override(config, index, at.value("overrides").item(index)));
        }
    }
    found.extend(files.paths.iter().flat_map(|path| idle_waivers(config, path, files)));
    found
}

fn idle_globs(config: &Config, at: At<'_>, files: &Files<'_>) -> Vec<Error> {
    let policy = &config.policy;
    let mut globs: Vec<(&Glob, At<'_>)> = Vec::new();
    let mut lists = vec![(&policy.exclude[..], at.value("exclude")), (&policy.protected[..], at.value("protected"))];
    for (index, entry) in policy.overrides.iter().enumerate() {
        lists.extend(entry.paths.as_deref().map(|paths| (paths, at.value("overrides").item(index).value("paths"))));
    }
    for (list, at) in lists {
        globs.extend(list.iter().enumerate().map(|(index, glob)| (glob, at.item(index))));
    }
    globs.extend(policy.languages.keys().map(|glob| (glob, at.value("languages").key(glob.as_str()))));
    globs.retain(|(glob, _)| !files.paths.iter().any(|path| glob.matches(path)));
    globs.iter().map(|(glob, at)| at.mistake(format!("`{}` matches no file", glob.as_str()))).collect()
}

fn hidden_code(config: &Config, at: At<'_>, files: &Files<'_>) -> Option<Error> {
    let policy = &config.policy;
    let is_code = |path: &&String| {
        let holds_code = |bytes: Vec<u8>| !matches!(extract::extract(path, &decode_text(&bytes)), Content::Plain);
        policy.language(path).is_some() || (files.read)(path).is_some_and(holds_code)
    };
    let (excluded, scanned): (Vec<&String>, Vec<&String>) = files.paths.iter().partition(|path| policy.excludes(path));
    let hides_all = !excluded.is_empty() && !scanned.iter().any(is_code) && excluded.iter().any(is_code);
    hides_all.then(|| at.key("exclude").mistake("these exclusions hide all of the project's code"))
}

fn bad_addresses(config: &Config, at: At<'_>) -> Vec<Error> {
    let urls =
        config.policy.trusted_urls.iter().enumerate().filter(|(_, url)| !url.contains("://") || url.contains('*'));
    let hosts = config.policy.egress.iter().flat_map(|egress| egress.allow.iter().enumerate());
    let hosts = hosts.filter(|(_, host)| host.contains('/') || host.matches(':').count() == 1);
    let url = |(index, _)| {
        at.value("trusted_urls").item(index).mistake("this is the start of a URL, with its scheme and no `*`")
    };
    let host = |(index, _)| {
        at.value("egress").value("allow").item(index).mistake("this is a host, with no scheme, port or path")
    };
    urls.map(url).chain(hosts.map(host)).collect()
}

fn idle_override(config: &Config, index: usize, at: At<'_>) -> Vec<Error> {
    let (entry, later) = (&config.policy.overrides[index], &config.policy.overrides[index + 1..]);
    let ids = || config.rules.rules().iter().map(|rule| rule.id.as_str());
    let mut found = Vec::new();
    for (index, name) in entry.rules.iter().flat_map(|names| names.iter().enumerate()) {
        let at = at.value("rules").item(index);
        if name != "*" && !ids().any(|id| names_rule(name, id)) {
            found.push(at.unknown("rule", name, ids()));
        } else if name.starts_with("gate/") {
            found.push(at.mistake("overrides do not apply to `gate` findings"));
        }
    }
    let is_shadowed = |id: &str| {
        let rivals = || later.iter().filter(|other| other.names(id));
        match &entry.paths {
            Some(globs) => globs.iter().all(|glob| rivals().any(|other| covers(other, glob))),
            None => rivals().any(covers_all),
        }
    };
    let named: Vec<&str> = ids().filter(|id| entry.names(id)).collect();
    if !named.is_empty() && named.iter().all(|id| is_shadowed(id)) {
        let help = "The last match wins, so put the narrower override after the wider one.";
        found.push(at.mistake("this override is shadowed by a later one").help(help));
    } else if entry.level == Setting::Off && covers_all(entry) && named.len() == ids().count() && later.is_empty() {
        found.push(at.mistake("this override turns off every rule for every file"));
    }
    found
}

fn covers(entry: &Override, glob: &Glob) -> bool {
    entry.paths.as_ref().is_none_or(|globs| globs.iter().any(|own| own.covers(glob)))
}

fn covers_all(entry: &Override) -> bool {
    "**".parse().is_ok_and(|all| covers(entry, &all))
}

fn idle_waivers(config: &Config, path: &str, files: &Files<'_>) -> Vec<Error> {
    let bytes = (files.read)(path).filter(|bytes| may_hold_waiver(&decode_text(bytes))).unwrap_or_default();
    if bytes.is_empty() {
        return Vec::new();
    }
    let cache = SourceCache::default();
    let modules = Judge::new(config).modules_of(files.imported, &cache);
    let verdict = Judge { modules: Some(&modules), ..Judge::new(config) }.file(path, &bytes);
    // In prose, a waiver with nothing to hide is an illustration.
    if verdict.status != Status::Analyzed && path.to_ascii_lowercase().ends_with(".md") {
        return Vec::new();
    }
    let file = RuleFile { path: path.to_owned(), text: verdict.text.into_owned() };
    let ids = || config.rules.rules().iter().map(|rule| rule.id.as_str());
    let idle = verdict.waivers.iter().filter(|waiver| waiver.hidden.is_empty()).map(|waiver| {
        let at = At::span(&file, waiver.span);
        match waiver.unknown_rule(&config.rules) {
            Some(name) => at.unknown("rule", name, ids()),
            None => at.mistake("this waiver hides nothing").help("Remove it, or move it to the finding's line."),
        }
    });
    idle.collect()
}
