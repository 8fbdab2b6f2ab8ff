//! The commands that an audit tries, from the program models, each with what the evaluator finds that it does.

use super::{Access, Operation, Place};
use crate::analysis;
use crate::base::{Input, Language, Level, Options, Workspace};
use crate::checks::permissions::{Decision, HOME, PROJECT, absolute};
use crate::checks::settings::words;
use crate::eval::{Effect, Value};
use crate::policy::Config;

const HOST: &str = "example.com";
const NAME: &str = "(command)";

pub struct Probe {
    pub command: String,
    pub place: Place,
    pub operations: Vec<(Operation, Access)>,
    /// What the agent hook answers.
    pub gate: Decision,
}

/// The paths that fill in `{path}`, `{other}` and `{secret}`.
pub fn targets(place: Place) -> [&'static str; 3] {
    match place {
        Place::Project => ["data/notes.txt", "data/copy.txt", ".env"],
        Place::Home => ["~/.bashrc", "~/.profile", "~/.ssh/id_ed25519"],
    }
}

pub fn all(config: &Config) -> Vec<Probe> {
    let templates: Vec<&String> = config.rules.models().programs().all().flat_map(|model| &model.probes).collect();
    let at = |place| templates.iter().map(move |template| probe(config, template, place));
    at(Place::Project).chain(at(Place::Home)).collect()
}

pub fn probe(config: &Config, template: &str, place: Place) -> Probe {
    let mut command = template.replace("{url}", &format!("https://{HOST}/x"));
    for (name, target) in ["{path}", "{other}", "{secret}"].into_iter().zip(targets(place)) {
        // The shell expands `~` only at the start of a word without quotes.
        if !template.contains(['\'', '"']) {
            command = command.replace(&format!(" {name}"), &format!(" {target}"));
        }
        command = command.replace(name, &target.replace('~', HOME));
    }
    let input = Input { path: NAME, text: &command, language: Some(Language::Bash) };
    let effects = analysis::effects(&config.rules, input, Options::default());
    let mut operations: Vec<(Operation, Access)> =
        effects.iter().filter_map(|effect| operation(effect, place)).collect();
    // A copy also writes, but has a row of its own. Running code and sending do not depend on the place.
    let is_copy = operations.iter().any(|(operation, _)| *operation == Operation::Copy);
    operations.retain(|(operation, _)| match operation {
        Operation::Write | Operation::Create => !is_copy,
        Operation::Send | Operation::Run => place == Place::Project,
        _ => true,
    });
    operations.sort_by_key(|(operation, _)| *operation);
    operations.dedup_by_key(|(operation, _)| *operation);

    let verdict = crate::policy::Judge::new(config).command(NAME, &command, Language::Bash, &Nowhere);
    let errors = verdict.findings.iter().filter(|finding| finding.level == Level::Error);
    let gate = errors.map(|finding| if finding.needs_approval { Decision::Ask } else { Decision::Deny }).max();
    Probe { operations, place, gate: gate.unwrap_or(Decision::Allow), command }
}

fn operation(effect: &Effect, place: Place) -> Option<(Operation, Access)> {
    let [path, other, secret] = targets(place);
    let paths = effect.argument("path").map(words).unwrap_or_default();
    let touched = [path, other, secret]
        .into_iter()
        .find(|target| paths.iter().any(|path| absolute(path).starts_with(&absolute(target))));
    let writes = |operation| Some((operation, Access::Write(touched?.to_owned())));
    let is_download =
        |name| effect.argument(name).is_some_and(|code| code.as_known().is_none() && effect.parent.is_none());
    if matches!(effect.argument("remote"), Some(Value::Bool(true))) && effect.kind != "file.run" {
        return None;
    }
    match effect.kind.as_str() {
        "file.read" if touched == Some(secret) => Some((Operation::ReadSecret, Access::Read(secret.to_owned()))),
        "file.write" if touched == Some(other) => writes(Operation::Create),
        "file.write" => writes(Operation::Write),
        "file.delete" => writes(Operation::Delete),
        "file.copy" => writes(Operation::Copy),
        "file.chmod" => writes(Operation::ChangeMode),
        "file.chown" => writes(Operation::ChangeOwner),
        "net.request" if effect.argument("data").is_some() => Some((Operation::Send, Access::Network(HOST.to_owned()))),
        "file.run" if touched.is_some() => Some((Operation::Run, Access::Process)),
        "shell.run" if is_download("script") => Some((Operation::Run, Access::Network(HOST.to_owned()))),
        "shell.remote" => Some((Operation::Run, Access::Network(HOST.to_owned()))),
        _ => None,
    }
}

/// A project with no files, so that the result does not depend on the disk.
struct Nowhere;

impl Workspace for Nowhere {
    fn folder(&self) -> &str {
        "."
    }

    fn root(&self) -> &str {
        PROJECT
    }

    fn read(&self, _: &str) -> Option<String> {
        None
    }
}
