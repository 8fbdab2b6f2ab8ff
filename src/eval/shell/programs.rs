//! Runs a program by its model, whether a shell, Python or JavaScript starts it.

use smol_str::SmolStr;

use super::assignments::Setting;
use super::expansion::{spread, vary};
use super::options::{self, Doubt, Parsed};
use super::variables::inherited_name;
use super::{CONVENTIONS, one_text, sole_hole};
use crate::base::{Origin, wildcard};
use crate::eval::machine::Machine;
use crate::eval::models::formulas::OUTPUT;
use crate::eval::state::Scope;
use crate::eval::system::perform::{argument, with_argument};
use crate::eval::values::{Check, HOLE, Hole, Named, Text, Value, path};
use crate::rules::{ProgramModel, Syntax};

/// The label of what a model, or `/dev/tcp`, reads from a raw connection. A shell that runs it is a remote shell.
pub const CONNECTION: &str = "a network connection";

/// How many programs may run one another in a row.
const MAX_WRAPPERS: usize = 32;

impl Machine<'_> {
    /// The `process.run` effect, with frozen arguments: records it and runs the program's model.
    pub fn run_process(&mut self, arguments: &Named) -> Value {
        if !self.may_wrap() {
            return Value::from(None);
        }
        let mut candidates: Vec<Vec<Value>> = Vec::new();
        for argv in self.mark_refetched(argument(arguments, "argv")).alternatives() {
            if let Value::List(list) = argv {
                self.note_open_words(list);
            }
            let words = if let Value::List(list) = argv { spread(list) } else { vec![argv.clone()] };
            candidates.extend(readings(&words));
        }
        let site = self.site();
        let run = |machine: &mut Self, words: &[Value]| {
            machine.cursor.return_to(site);
            machine.in_child(|machine| {
                machine.process.shell.wrappers += 1;
                machine.enter(arguments);
                machine.in_each_folder(|machine| machine.start_program(words, arguments))
            })
        };
        let status = match candidates.as_slice() {
            [words] => run(self, words),
            [] => Value::Unset,
            _ => {
                let mut fork = self.fork();
                let statuses: Vec<Value> =
                    candidates.iter().map(|words| self.arm(&mut fork, &[], |it| run(it, words))).collect();
                self.meet(fork);
                Value::any(statuses)
            }
        };
        self.cursor.return_to(site);
        self.status_check(&status).into()
    }

    pub(super) fn may_wrap(&mut self) -> bool {
        let may = self.process.shell.wrappers < MAX_WRAPPERS;
        if !may {
            self.give_up(format!("It is wrapped in more than the limit of {MAX_WRAPPERS} commands."));
        }
        may
    }

    fn start_program(&mut self, mut words: &[Value], arguments: &Named) -> Value {
        // `env` and `sudo` take assignments before the command.
        while let Some(Setting { name, value, .. }) = words.first().and_then(Setting::parse) {
            self.perform("env.set", vec![("name".into(), Value::text(&name)), ("value".into(), value)]);
            words = &words[1..];
        }
        let Some((program, rest)) = words.split_first().filter(|_| self.spend(words.len())) else {
            return Value::from(None);
        };
        let shown =
            with_argument(&with_argument(arguments, "argv", Value::list(words.to_vec())), "program", program.clone());
        self.record_effect("process.run", shown);

        let program = &program.map_text(|name| self.with_slashes(name).into());
        let name = program_name(program);
        if let Some(status) = self.run_written_program(program, rest) {
            return status;
        }
        if let Some(status) = self.run_utility(&name, rest) {
            return status;
        }
        match self.world.rules.models().programs().find(&name) {
            Some(model) => self.run_each_reading(model, &name, rest),
            None => {
                self.print_default_output(rest);
                Value::from(None)
            }
        }
    }

    /// Runs the program as a file, if the scanned code wrote it or it is a script in the work tree.
    fn run_written_program(&mut self, program: &Value, rest: &[Value]) -> Option<Value> {
        let text = one_text(program);
        let rendered = text.render();
        let is_path = rendered.contains(['/', HOLE]);
        let path = match is_path {
            true => program.clone(),
            false if self.files.is_empty() => return None,
            false => {
                let places = CONVENTIONS.path.iter().map(|folder| path::join(&Text::known(folder), &text));
                let written = places.into_iter().find(|place| !self.written(place).is_unset())?;
                path::expand_home(&written).into()
            }
        };
        let has_content = self
            .locate(&path)
            .iter()
            .any(|path| self.runnable_content(path).is_some() || self.project_script(path).is_some());
        let arguments = vec![("path".into(), path), ("arguments".into(), Value::list(rest.to_vec()))];
        has_content.then(|| self.perform("file.run", arguments))
    }

    /// An option that the model does not list is read both ways, so that it cannot hide what follows it.
    fn run_each_reading(&mut self, model: &ProgramModel, name: &str, words: &[Value]) -> Value {
        let mut other = self.other_reading(model, None, words);
        while let Some(words) = other.filter(|words| self.spend(words.len())) {
            let site = self.site();
            self.maybe(|machine| machine.run_program_model(model, name, &words));
            self.cursor.return_to(site);
            other = self.other_reading(model, None, &words);
        }
        self.run_program_model(model, name, words)
    }

    /// The words without the first option that is in doubt, and without its value if it may have one.
    fn other_reading(
        &self,
        model: &ProgramModel,
        parent: Option<&ProgramModel>,
        words: &[Value],
    ) -> Option<Vec<Value>> {
        if !words.iter().any(|word| word.as_known().is_some_and(|word| word.starts_with("--"))) {
            return None;
        }
        let Parsed { first_operand, doubt, .. } = options::parse(model, parent, words);
        let is_command = |word: &str| match model.commands.is_empty() {
            true => model.syntax == Syntax::OptionsFirst && self.world.rules.models().programs().find(word).is_some(),
            false => subcommand(model, word).is_some(),
        };
        let hides =
            |word: &str| is_command(word) || model.syntax == Syntax::OptionsFirst && options::is_listed(model, word);
        let holds = |at: usize, test: &dyn Fn(&str) -> bool| words.get(at).is_some_and(|word| test(&word.render()));
        match doubt {
            Some(Doubt::Abbreviation(at)) => Some([&words[..at], &words[at + 1..]].concat()),
            Some(Doubt::TakesValue(at))
                if !holds(at + 1, &is_command) && holds(at + 2, &|word| hides(word) || word.starts_with("--")) =>
            {
                Some([&words[..at], &words[at + 2..]].concat())
            }
            _ => {
                let (before, after) = words.split_at(first_operand? + 1);
                let command = subcommand(model, &before.last()?.as_known()?)?;
                Some([before, &self.other_reading(command, Some(model), after)?].concat())
            }
        }
    }

    fn run_program_model(&mut self, model: &ProgramModel, name: &str, words: &[Value]) -> Value {
        let stdin = self.process.stdin.clone().unwrap_or(Value::Null);
        let mut scope = self.formula_scope([("stdin", stdin)]);
        let mut steps: Vec<(&ProgramModel, Scope)> = Vec::new();
        let mut next = Some((model, SmolStr::from(name), words.to_vec()));
        while let Some((model, name, words)) = next.take() {
            let Parsed { names, operands, first_operand, .. } =
                options::parse(model, steps.last().map(|(parent, _)| *parent), &words);
            next = first_operand.and_then(|position| {
                let name = words[position].as_known()?;
                Some((subcommand(model, &name)?, name, words[position + 1..].to_vec()))
            });
            let always = [
                ("program", Value::text(&name)),
                ("operands", Value::list(operands)),
                ("arguments", Value::list(words)),
            ];
            for (name, value) in always.into_iter().chain(names) {
                scope.bind(name.into(), self.store.alloc(value));
            }
            steps.push((model, scope.clone()));
            scope = scope.function();
        }

        let stdout = steps.iter().rev().find_map(|(model, scope)| Some((model.stdout.as_ref()?, scope.clone())));
        let (site, printed) = (self.site(), self.process.stdout.map(|output| self.store.get(output).clone()));
        let run = |machine: &mut Self| {
            let each = |(model, scope): &(&ProgramModel, Scope)| {
                machine.in_scope(scope.clone(), |it| it.run_model(&model.lets, &model.effects))
            };
            steps.iter().flat_map(each).collect::<Vec<_>>()
        };
        let (proved, output) = match &stdout {
            Some((formula, _)) if formula.source.contains("output(") => self.capture(run),
            _ => (run(self), Value::Null),
        };
        self.cursor.return_to(site);
        if let Some((formula, scope)) = stdout.filter(|_| !self.flow.dead) {
            scope.bind(OUTPUT.into(), self.store.alloc(output));
            let output = self.in_scope(scope, |machine| machine.eval_formula(formula));
            let output = self.freeze(&output).present();
            self.cursor.return_to(site);
            if !output.is_unset() {
                self.print(&output);
            }
        } else if !only_changes_files(model)
            && printed.zip(self.process.stdout).is_some_and(|(before, now)| before.same(self.store.get(now)))
        {
            self.print_default_output(words);
        }
        Check::proving(proved).into()
    }

    /// What a command prints when nothing more is known: local text, with the origins of its input except secrets.
    /// What it makes of its caller's input is its own output, as with `getopt`.
    pub fn print_default_output(&mut self, arguments: &[Value]) {
        if self.process.stdout.is_some() {
            let stdin = self.process.stdin.clone().filter(|stdin| !stdin.same(&self.process.shell.read_input));
            let output = self.unresolved_result(arguments.iter().chain(&stdin));
            let output = output.keeping(|taint| !matches!(taint.origin, Origin::Caller | Origin::Guessable)).into();
            self.print(&output);
        }
    }

    /// A shell runs this script. If all of it comes from a raw connection, whoever is at the other end has a shell.
    pub fn note_remote_shell(&mut self, script: &Text) {
        let is_connection =
            |hole: &Hole| hole.taint(Origin::Untrusted).is_some_and(|taint| taint.source.label == CONNECTION);
        if !script.is_spliced() && script.holes().any(is_connection) {
            self.record_effect("shell.remote", Vec::new());
        }
    }
}

fn subcommand<'m>(model: &'m ProgramModel, name: &str) -> Option<&'m ProgramModel> {
    model.commands.iter().find(|command| command.program.iter().any(|pattern| wildcard::matches(pattern, name)))
}

/// Such a program prints nothing unless it is asked to.
fn only_changes_files(model: &ProgramModel) -> bool {
    let is_change = |kind: &str| kind.starts_with("file.") && !matches!(kind, "file.run" | "file.read");
    !model.effects.is_empty() && model.effects.iter().all(|effect| effect.effect.as_deref().is_some_and(is_change))
}

/// The name, in lower case, of the inherited variable that is all of the word.
fn variable_name(word: &Value) -> Option<String> {
    inherited_name(sole_hole(word)?).map(str::to_ascii_lowercase)
}

fn program_name(program: &Value) -> String {
    if let Some(variable) = variable_name(program) {
        let name =
            CONVENTIONS.program_endings.iter().find_map(|ending| variable.strip_suffix(ending)).unwrap_or(&variable);
        return CONVENTIONS.program_variables.get(name).map_or(name, String::as_str).to_owned();
    }
    let path = program.render();
    let name = path.rsplit('/').next().unwrap_or_default();
    // Windows minds no case, and has `npm.cmd` for `npm`.
    let folded = name.to_ascii_lowercase();
    folded.strip_suffix(".exe").or(folded.strip_suffix(".cmd")).unwrap_or(name).to_owned()
}

/// The words with one alternative chosen wherever that decides how they are read.
fn readings(words: &[Value]) -> Vec<Vec<Value>> {
    let holds_options = |word: &Value| {
        variable_name(word).is_some_and(|name| CONVENTIONS.option_endings.iter().any(|ending| name.ends_with(ending)))
    };
    let mut candidates = vec![Vec::with_capacity(words.len())];
    for (index, word) in words.iter().enumerate().filter(|(index, word)| *index == 0 || !holds_options(word)) {
        // The second word may be a subcommand.
        let is_decisive = matches!(word, Value::Any(_))
            && (index == 0 || options::may_be_option(word) || (index == 1 && !word.any_hole(|_| true)));
        let choices: Vec<Value> = match word {
            Value::Any(alternatives) if is_decisive => {
                alternatives.iter().filter(|one| !one.is_absent()).map(as_word).collect()
            }
            _ => vec![as_word(word)],
        };
        vary(&mut candidates, choices.len(), |candidate, choice| candidate.push(choices[choice].clone()));
    }
    candidates
}

/// Python and JavaScript pass numbers and path objects too.
fn as_word(value: &Value) -> Value {
    match value.map_text(|text| text.clone().into()) {
        Value::Unset => Value::Text(Text::from(Hole::harmless())),
        word => word,
    }
}
