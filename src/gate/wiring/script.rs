//! Asks the evaluator which calls a script makes, and whether it can succeed although one of them did not.
//!
//! A stand-in takes lychgate's place, and succeeds only if a value from outside equals a constant. If that value is
//! known to be harmless wherever the script has succeeded, the script surely ran the call and heeded it.

use super::PROGRAM;
use super::call::{Call, without_harmless_options};
use super::facts::WIRING;
use super::side::Side;
use crate::analysis;
use crate::base::{Digest, Input, Language, Options, Workspace, wildcard};
use crate::checks::matching::show;
use crate::eval::{Effect, Value};
use crate::syntax::extract::{recipes, split_goals};

/// Outside the project, where no change can put a file.
const COMMAND_FILE: &str = "/trial/command.sh";
const STAND_IN_FILE: &str = "/trial/stand-in.sh";

pub enum Start<'a> {
    /// Without a shell, the file's shebang counts.
    File {
        path: &'a str,
        shell: Option<&'a str>,
    },
    Command {
        text: &'a str,
        shell: &'a str,
        folder: &'a str,
    },
}

pub fn calls(side: &Side<'_>, start: &Start<'_>, around: &Call) -> Vec<Call> {
    let trial = Trial { side, start, stand_in: None };
    let effects = trial.effects(&trial.command());
    let mut sightings: Vec<Sighting<'_>> = effects.iter().filter_map(Sighting::of).collect();
    // A launcher that is understood, such as `npx`, shows the call a second time.
    let direct: Vec<_> = sightings.iter().filter(|it| it.is_direct).map(|it| it.effect.span).collect();
    sightings.retain(|it| it.is_direct || !direct.contains(&it.effect.span));

    let variables = effects.iter().filter(|effect| effect.kind == "env.set").filter_map(setting_that_matters);
    let mut around = around.clone();
    around.switches.extend(variables);
    sightings.iter().map(|sighting| call(&trial, sighting, &sightings, &effects, around.clone())).collect()
}

fn call(trial: &Trial<'_>, sighting: &Sighting<'_>, all: &[Sighting<'_>], effects: &[Effect], around: Call) -> Call {
    let scripts = scripts_around(sighting.effect, effects);
    let lines_of_each: Vec<Vec<String>> = scripts.iter().map(|script| logical_lines(script)).collect();
    let lines: Vec<&str> = lines_of_each.iter().flatten().map(String::as_str).collect();

    let mut call = Call { command: sighting.command.clone(), ..around };
    call.switches.extend(lines.iter().filter(|line| WIRING.undoing.has(line)).map(|line| (*line).to_owned()));
    let last_lines = lines_of_each.iter().filter_map(|lines| lines.last());
    call.switches.extend(last_lines.filter(|line| WIRING.conditional.has(line)).cloned());
    // A hook learns from its input what to judge.
    call.switches.extend(sighting.effect.argument("stdin").map(|_| "another input".to_owned()));
    // The stand-in tells calls apart by their first arguments.
    let has_twin = all.iter().any(|other| other.command != call.command && other.known.starts_with(&sighting.known));
    let (is_heeded, folder) = trial.try_call(&sighting.known, &scripts.concat());
    call.switches.extend(folder.map(|folder| format!("the folder {folder}")));
    call.doubt = (has_twin || !is_heeded).then(|| steering_lines(&lines));
    call
}

/// The calls in a file that cannot be evaluated: each line that spells one, with the less indented lines above it.
pub fn mentions(text: &str, around: &Call) -> Vec<Call> {
    let mut open: Vec<(usize, &str)> = Vec::new();
    let mut found = Vec::new();
    for line in text.lines().filter(|line| !line.trim().is_empty() && !line.trim_start().starts_with(['#', '/'])) {
        let indent = line.len() - line.trim_start().len();
        open.retain(|(outer, _)| *outer < indent);
        let words: Vec<String> = line.split_whitespace().map(|word| word.replace(['"', '\''], "")).collect();
        if position_of_call(&words).is_some() {
            // A target's prerequisites may change, as long as its name stays.
            let blocks = open.iter().map(|(_, line)| line.split(':').next().unwrap_or(line).to_owned());
            found.push(Call {
                command: without_harmless_options(&words),
                doubt: Some(blocks.collect()),
                ..around.clone()
            });
        }
        open.push((indent, line.trim()));
    }
    found
}

/// A process that is lychgate, or that is given its command line.
struct Sighting<'e> {
    effect: &'e Effect,
    is_direct: bool,
    command: String,
    /// lychgate's arguments, up to the first that is not known.
    known: Vec<String>,
}

impl<'e> Sighting<'e> {
    fn of(effect: &'e Effect) -> Option<Self> {
        let Value::List(argv) = effect.argument("argv").filter(|_| effect.kind == "process.run")? else { return None };
        let words: Vec<String> = argv.values().map(word).collect();
        let position = position_of_call(&words)?;
        let known = argv.values().skip(position + 1).map_while(Value::as_known).map(Into::into).collect();
        Some(Sighting { effect, is_direct: position == 0, command: without_harmless_options(&words), known })
    }
}

fn word(value: &Value) -> String {
    value.as_known().map_or_else(|| show(value).replace('"', ""), Into::into)
}

fn position_of_call(words: &[String]) -> Option<usize> {
    let is_program = |word: &str| word.split(['@', '=']).any(|part| part.ends_with(PROGRAM));
    words.windows(2).position(|pair| is_program(&pair[0]) && matches!(&*pair[1], "scan" | "hook"))
}

fn setting_that_matters(effect: &Effect) -> Option<String> {
    let name = effect.argument("name")?.as_known().filter(|name| WIRING.variables.has(name))?;
    Some(format!("{name}={}", effect.argument("value").map(word).unwrap_or_default()))
}

/// The texts that the effect is nested in, from the inside out.
fn scripts_around(effect: &Effect, effects: &[Effect]) -> Vec<String> {
    let around = std::iter::successors(Some(effect), |inner| effects.get(inner.parent?));
    let texts = around.filter_map(|outer| outer.argument("script").or(outer.argument("code"))).flat_map(Value::texts);
    texts.map(|text| text.render()).collect()
}

fn logical_lines(script: &str) -> Vec<String> {
    let joined = script.replace("\\\n", " ").replace("&&\n", "&& ");
    joined.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')).map(str::to_owned).collect()
}

/// All lines but the plain commands that can neither skip a call nor take over its status.
fn steering_lines(lines: &[&str]) -> Vec<String> {
    let is_plain = |line: &str| {
        let name = line.split_whitespace().next().unwrap_or_default();
        name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-./".contains(&byte))
            && !WIRING.steering.has(name)
            && !line.contains([';', '&', '|', '<', '(', ')', '{', '}', '\\', '`'])
            && ['"', '\''].into_iter().all(|quote| line.matches(quote).count().is_multiple_of(2))
    };
    let may_decide = |at: usize| at + 1 == lines.len() || lines[at.saturating_sub(1)..=at].concat().contains(PROGRAM);
    (0..lines.len()).filter(|&at| !is_plain(lines[at]) || may_decide(at)).map(|at| lines[at].to_owned()).collect()
}

struct Trial<'a> {
    side: &'a Side<'a>,
    start: &'a Start<'a>,
    stand_in: Option<&'a str>,
}

impl Trial<'_> {
    fn command(&self) -> String {
        match *self.start {
            Start::File { path, shell } => format!("{} {}", shell.unwrap_or_default(), quoted(&format!("./{path}"))),
            Start::Command { shell, folder, .. } => format!("cd {}; {shell} {COMMAND_FILE}", quoted(folder)),
        }
    }

    fn effects(&self, text: &str) -> Vec<Effect> {
        let input = Input { path: "(trial)", text, language: Some(Language::Bash) };
        let options = Options { workspace: Some(self), ..Options::default() };
        analysis::effects(self.side.rules, input, options)
    }

    /// Whether the call with these first arguments is heeded, and the folder that it runs in unless that is the root.
    fn try_call(&self, arguments: &[String], scripts: &str) -> (bool, Option<String>) {
        // A script cannot hold a name that is made from its own text.
        let verdict = format!("V{}", Digest::of([scripts]));
        let (passed, marker) = (format!("passed{verdict}"), format!("marker{verdict}"));
        let tests =
            arguments.iter().zip(1..).map(|(word, at)| format!("[ \"${{{at}}}\" = {} ] || exit 0\n", quoted(word)));
        let stand_in = format!("{}[ -e {marker} ]\n[ \"${verdict}\" = yes ]\n", tests.collect::<String>());
        let effects = Trial { stand_in: Some(&stand_in), ..*self }.effects(&format!(
            "read -r {verdict}; export {verdict}; cat {STAND_IN_FILE} > /usr/local/bin/{PROGRAM}\n\
             if {}; then {passed} \"${verdict}\"; fi",
            self.command()
        ));
        let is_heeded = arguments_of(&passed, &effects).all(|value| !value.any_hole(|hole| !hole.is_harmless()));
        let mut tested = effects.iter().filter_map(|effect| effect.argument("path")?.as_known());
        (is_heeded, tested.find_map(|path| Some(path.strip_suffix(&format!("/{marker}"))?.to_owned())))
    }
}

impl Workspace for Trial<'_> {
    fn folder(&self) -> &str {
        "."
    }

    fn root(&self) -> &str {
        "/project"
    }

    fn read(&self, path: &str) -> Option<String> {
        if let Some((makefile, words)) = split_goals(path) {
            return Some(format!("set -e\n{}", recipes(&self.side.text(makefile)?, &words)));
        }
        match self.start {
            Start::Command { text, .. } if path == COMMAND_FILE => Some(without_expressions(text)),
            _ => self.side.text(path).or_else(|| {
                self.stand_in
                    .filter(|_| path == STAND_IN_FILE || wildcard::file_name(path) == PROGRAM)
                    .map(str::to_owned)
            }),
        }
    }
}

fn arguments_of<'e>(program: &'e str, effects: &'e [Effect]) -> impl Iterator<Item = &'e Value> {
    let runs =
        effects.iter().filter(move |it| it.argument("program").and_then(Value::as_known).as_deref() == Some(program));
    runs.filter_map(|effect| match effect.argument("argv")? {
        Value::List(argv) => argv.values().nth(1),
        _ => None,
    })
}

/// What CI pastes in for `${{ a.b }}` is not known, like the variable `a_b`.
fn without_expressions(text: &str) -> String {
    let mut pieces = text.split("${{");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |done, piece| {
        let (expression, rest) = piece.split_once("}}").unwrap_or((piece, ""));
        format!("{done}${{_{}}}{rest}", expression.trim().replace(|it: char| !it.is_ascii_alphanumeric(), "_"))
    })
}

fn quoted(word: &str) -> String {
    format!("'{}'", word.replace('\'', r"'\''"))
}
