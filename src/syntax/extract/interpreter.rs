//! Reads a command line that names an interpreter: a shebang, or a host's choice of shell.

use super::{Action, Template, catalog};
use crate::base::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interpreter {
    pub language: Language,
    pub shell_options: &'static [&'static str],
}

impl Interpreter {
    pub const SHELL: Interpreter = Interpreter { language: Language::Bash, shell_options: &[] };

    pub const POWERSHELL: Interpreter = Interpreter { language: Language::PowerShell, shell_options: &[] };

    pub const fn shell_with(shell_options: &'static [&'static str]) -> Self {
        Interpreter { language: Language::Bash, shell_options }
    }

    pub fn run(self, code: Template) -> Action {
        Action::Run { language: self.language, code, shell_options: self.shell_options }
    }
}

/// `interpreter` is `None` when it is not supported.
pub fn run_in(interpreter: Option<Interpreter>, code: Template) -> Action {
    match interpreter {
        Some(interpreter) => interpreter.run(code),
        None => Action::Unread(code),
    }
}

pub fn of_shebang(text: &str) -> Option<Interpreter> {
    of_words(shebang(text)?)
}

pub fn host_of_shebang(text: &str) -> Option<&'static catalog::Host> {
    shebang(text)?.take(3).find_map(catalog::host_of_program)
}

fn shebang(text: &str) -> Option<impl Iterator<Item = &str>> {
    let mut lines = text.strip_prefix("#!")?.split(['\n', '\r']);
    let mut line = lines.next()?;
    if line.trim_end().ends_with("nix-shell") {
        // It takes its options from further lines.
        let options = lines.filter(|line| line.starts_with("#!")).find_map(|line| line.split_once(" -i "));
        line = options.and_then(|(_, rest)| rest.split_whitespace().next()).unwrap_or("bash");
    }
    Some(line.split_whitespace().map(|word| word.trim_matches(['"', '\''])))
}

/// `None` when the language is not supported.
pub fn of_words<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<Interpreter> {
    let first = words.next()?;
    let mut language = catalog::language_of_program(first);
    if catalog::is_launcher(first) {
        // The launcher's own options, variables and subcommands come first. `env -Sbash` needs no space.
        let named = words.by_ref().find_map(|word| catalog::language_of_program(word.trim_start_matches("-S")));
        language = named.or(language);
    }
    let language = language?;
    Some(Interpreter { language, shell_options: if language == Language::Bash { shell_options(words) } else { &[] } })
}

/// The shell that a host is told to use, behind any wrapper. `None` when its language is not supported.
pub fn of_host_shell<'a>(words: impl Iterator<Item = &'a str>) -> Option<Interpreter> {
    let is_wrapper = |word: &&str| {
        catalog::is_launcher(word) || (catalog::language_of_program(word).is_none() && !catalog::is_unsupported(word))
    };
    let mut words = words.skip_while(is_wrapper).peekable();
    if words.peek().is_some() { of_words(words) } else { Some(Interpreter::SHELL) }
}

fn shell_options<'a>(words: impl Iterator<Item = &'a str>) -> &'static [&'static str] {
    const OPTIONS: [(&str, Option<char>); 4] =
        [("errexit", Some('e')), ("pipefail", None), ("nounset", Some('u')), ("xtrace", Some('x'))];
    static COMBINATIONS: std::sync::LazyLock<Vec<Vec<&str>>> = std::sync::LazyLock::new(|| {
        let names =
            |set: usize| (0..OPTIONS.len()).filter(|bit| set >> bit & 1 == 1).map(|bit| OPTIONS[bit].0).collect();
        (0..1 << OPTIONS.len()).map(names).collect()
    });
    let mut set = 0;
    for word in words {
        let letters = word.strip_prefix('-').filter(|letters| !letters.starts_with('-')).unwrap_or_default();
        for (bit, (name, letter)) in OPTIONS.into_iter().enumerate() {
            set |= usize::from(word == name || letter.is_some_and(|letter| letters.contains(letter))) << bit;
        }
    }
    &COMBINATIONS[set]
}
