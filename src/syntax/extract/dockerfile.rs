//! Dockerfiles and Containerfiles.

use std::ops::Range;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::commands::exec;
use super::interpreter::{self, Interpreter};
use super::template::{self, constant, literal, split_words};
use super::{Action, Found, Step, Template};
use crate::base::{Span, wildcard};
use crate::syntax::document::{self, Text};

/// A container starts in some folder of its own, which is neither the project nor known to be the root.
pub fn enter_image(span: Span) -> Step {
    Step::new(Action::ChangeFolder(constant("/image/default/workdir", span)), span)
}

pub fn extract(source: &str, found: &mut Found) {
    let mut lines = Lines { source, lines: document::lines(source), escape: escape_character(source) };
    let mut build = Build {
        found,
        globals: FxHashMap::default(),
        jobs: vec![Vec::new()],
        earlier: FxHashMap::default(),
        stage: Stage::default(),
    };
    while let Some(instruction) = lines.instruction().filter(|_| !build.found.is_exhausted()) {
        build.read(&instruction);
    }
    build.end_stage();
    build.jobs.into_iter().for_each(|steps| found.job(steps));
}

fn escape_character(source: &str) -> char {
    let directives = document::lines(source).map_while(|line| source[line].strip_prefix('#')?.split_once('='));
    let is_backtick = |(name, value): (&str, &str)| name.trim().eq_ignore_ascii_case("escape") && value.trim() == "`";
    if directives.into_iter().any(is_backtick) { '`' } else { '\\' }
}

struct Instruction {
    keyword: String,
    /// Such as `--checksum=..`.
    flags: Vec<String>,
    arguments: Text,
    heredocs: Vec<Heredoc>,
}

struct Heredoc {
    name: String,
    body: Text,
    /// The line that ends it.
    end: Text,
}

struct Lines<'a, I> {
    source: &'a str,
    lines: I,
    escape: char,
}

impl<I: Iterator<Item = Range<usize>>> Lines<'_, I> {
    fn instruction(&mut self) -> Option<Instruction> {
        let line = self.logical_line()?;
        let mut rest = line.trim();
        let mut next_word = |wanted: fn(&str) -> bool| {
            let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
            wanted(word).then(|| rest = after.trim_start()).map(|()| word)
        };
        next_word(|word| word.eq_ignore_ascii_case("onbuild"));
        let keyword = next_word(|_| true)?.to_ascii_uppercase();
        let flags = std::iter::from_fn(|| next_word(|word| word.starts_with("--"))).map(str::to_owned).collect();
        if keyword == "HEALTHCHECK" {
            next_word(|word| word.eq_ignore_ascii_case("cmd"));
        }
        let names = if matches!(keyword.as_str(), "RUN" | "COPY" | "ADD") { heredoc_names(rest) } else { Vec::new() };
        let heredocs = names.into_iter().map(|(name, strips_tabs)| self.heredoc(name, strips_tabs)).collect();
        Some(Instruction { keyword, flags, arguments: line.part(rest), heredocs })
    }

    /// Comments and empty lines may stand between continued lines.
    fn logical_line(&mut self) -> Option<Text> {
        let mut joined = Text::default();
        for line in self.lines.by_ref() {
            let text = self.source[line.clone()].trim_end();
            if text.is_empty() || text.trim_start().starts_with('#') || document::is_conflict_marker(text) {
                continue;
            }
            let continued = text.strip_suffix(self.escape);
            joined.push(&Text::verbatim(self.source, line.start..line.start + continued.unwrap_or(text).len()));
            if continued.is_none() {
                return Some(joined);
            }
        }
        (!joined.is_empty()).then_some(joined)
    }

    fn heredoc(&mut self, name: String, strips_tabs: bool) -> Heredoc {
        let mut heredoc = Heredoc { name, body: Text::default(), end: Text::default() };
        for line in self.lines.by_ref() {
            let whole = Text::verbatim(self.source, line.clone());
            let text = if strips_tabs { whole.part(whole.trim_start_matches('\t')) } else { whole };
            if text.as_str() == heredoc.name {
                heredoc.end = text;
                break;
            }
            heredoc.body.push(&text);
            heredoc.body.push_str("\n", Span::new(line.end, (line.end + 1).min(self.source.len())));
        }
        heredoc
    }
}

/// The name of each heredoc that a line opens, and whether its lines lose their leading tabs.
fn heredoc_names(line: &str) -> Vec<(String, bool)> {
    let mut names = Vec::new();
    let (mut quote, mut escaped) = (None, false);
    for (at, letter) in line.char_indices() {
        match (letter, quote) {
            _ if std::mem::take(&mut escaped) => {}
            ('\\', None | Some('"')) => escaped = true,
            ('"' | '\'', None) => quote = Some(letter),
            _ if quote == Some(letter) => quote = None,
            ('<', None)
                if line[..at]
                    .trim_end_matches(|digit: char| digit.is_ascii_digit())
                    .chars()
                    .next_back()
                    .is_none_or(char::is_whitespace) =>
            {
                let Some(rest) = line[at..].strip_prefix("<<") else { continue };
                let word = rest.strip_prefix('-').unwrap_or(rest).split_whitespace().next().unwrap_or_default();
                let name = word.replace(['"', '\'', '\\'], "");
                if name.starts_with(|first: char| first.is_alphabetic() || first == '_') {
                    names.push((name, rest.starts_with('-')));
                }
            }
            _ => {}
        }
    }
    names
}

#[derive(Clone)]
struct Stage {
    name: String,
    /// A stage that is built on an earlier one goes on in its job, with its files.
    job: usize,
    variables: FxHashMap<SmolStr, Template>,
    /// `None` for one that is not supported, such as `cmd`.
    shell: Option<Interpreter>,
    entrypoint: Vec<Template>,
    command: Option<(Vec<Template>, Span)>,
}

impl Default for Stage {
    fn default() -> Self {
        let variables = FxHashMap::default();
        Stage {
            name: String::new(),
            job: 0,
            variables,
            shell: Some(Interpreter::SHELL),
            entrypoint: Vec::new(),
            command: None,
        }
    }
}

struct Build<'a> {
    found: &'a mut Found,
    /// The arguments before the first stage, which a stage gets by naming them.
    globals: FxHashMap<SmolStr, Template>,
    jobs: Vec<Vec<Step>>,
    earlier: FxHashMap<String, Stage>,
    stage: Stage,
}

impl Build<'_> {
    fn read(&mut self, instruction: &Instruction) {
        let arguments = &instruction.arguments;
        match instruction.keyword.as_str() {
            "FROM" => self.start_stage(arguments),
            "ARG" | "ENV" => self.define(instruction),
            "WORKDIR" => {
                let folder = self.expand(&arguments.part(arguments.trim_matches('"')));
                self.add(Action::ChangeFolder(folder), arguments.span());
            }
            "SHELL" => {
                let words = json_form(arguments).unwrap_or_default();
                self.stage.shell = interpreter::of_host_shell(words.iter().map(Text::as_str));
            }
            "RUN" | "CMD" | "ENTRYPOINT" | "HEALTHCHECK" => self.run(instruction),
            "ADD" | "COPY" => self.copy(instruction),
            _ => {}
        }
    }

    fn add(&mut self, action: Action, span: Span) {
        self.jobs[self.stage.job].push(Step::new(action, span));
    }

    fn start_stage(&mut self, arguments: &Text) {
        if self.jobs.len() == 1 {
            self.globals = self.stage.variables.clone();
        }
        self.end_stage();
        let words: Vec<String> = arguments.split_whitespace().map(str::to_lowercase).collect();
        let image = words.first().map_or("", String::as_str);
        if let Some(base) = self.earlier.get(image) {
            self.stage = base.clone();
            self.stage.variables.values().all(|value| self.found.spend_on_text(value, arguments.span()));
        } else {
            self.jobs.push(vec![enter_image(arguments.span())]);
            let is_windows = ["windows", "nanoserver", "servercore"].iter().any(|name| image.contains(name));
            self.stage = Stage {
                job: self.jobs.len() - 1,
                shell: (!is_windows).then_some(Interpreter::SHELL),
                ..Stage::default()
            };
        }
        self.stage.name = words.get(2).cloned().unwrap_or_default();
    }

    fn end_stage(&mut self) {
        if let Some((command, span)) = self.stage.command.take().filter(|_| !self.stage.entrypoint.is_empty()) {
            self.add(Action::Exec { argv: [self.stage.entrypoint.clone(), command].concat() }, span);
        }
        let stage = std::mem::take(&mut self.stage);
        self.earlier.insert(stage.name.clone(), stage);
    }

    fn define(&mut self, instruction: &Instruction) {
        let (arguments, is_argument) = (&instruction.arguments, instruction.keyword == "ARG");
        let words = split_words(arguments);
        let mut pairs: Vec<(&str, Option<Text>)> = Vec::new();
        match (words.as_slice(), arguments.split_once(char::is_whitespace)) {
            ([name, only], _) if !is_argument && !name.contains('=') => pairs.push((name, Some(only.clone()))),
            ([name, ..], Some((_, rest))) if !is_argument && !name.contains('=') => {
                pairs.push((name, Some(arguments.part(rest.trim()))))
            }
            _ => pairs.extend(words.iter().map(|word| {
                word.split_once('=').map_or((word.as_str(), None), |(name, value)| (name, Some(word.part(value))))
            })),
        }
        for (name, text) in pairs {
            // The default of an argument that is empty or a secret is there to be replaced.
            if is_argument
                && (text.as_ref().is_some_and(|text| text.is_empty()) || crate::base::is_secret_name(name, true))
            {
                continue;
            }
            let Some(value) = text.map(|text| self.expand(&text)).or_else(|| self.globals.get(name).cloned()) else {
                continue;
            };
            self.stage.variables.insert(name.into(), value.clone());
            self.add(Action::SetEnv { name: name.into(), value }, arguments.span());
        }
    }

    fn run(&mut self, instruction: &Instruction) {
        let (arguments, span) = (&instruction.arguments, instruction.arguments.span());
        if let Some(words) = json_form(arguments) {
            let argv: Vec<Template> = words.iter().map(literal).collect();
            match instruction.keyword.as_str() {
                "ENTRYPOINT" => self.stage.entrypoint = argv.clone(),
                "CMD" => self.stage.command = Some((argv.clone(), span)),
                _ => {}
            }
            return exec(argv).into_iter().for_each(|action| self.add(action, span));
        }
        let (code, interpreter) = match instruction.heredocs.as_slice() {
            [only] if arguments.starts_with("<<") && !arguments.contains(' ') => {
                let has_shebang = only.body.starts_with("#!");
                (only.body.clone(), if has_shebang { interpreter::of_shebang(&only.body) } else { self.stage.shell })
            }
            heredocs => {
                let mut code = arguments.clone();
                for heredoc in heredocs {
                    code.push_glue("\n");
                    code.push(&heredoc.body);
                    code.push(&heredoc.end);
                }
                (code, self.stage.shell)
            }
        };
        if !code.is_empty() {
            self.add(interpreter::run_in(interpreter, literal(&code)), code.span());
        }
    }

    fn copy(&mut self, instruction: &Instruction) {
        let words = json_form(&instruction.arguments).unwrap_or_else(|| split_words(&instruction.arguments));
        let Some((destination, sources)) = words.split_last() else { return };
        let mut heredocs = instruction.heredocs.iter();
        for source in sources {
            let (value, target) = (self.expand(source), self.expand(destination));
            let is_folder = sources.len() > 1 || destination.ends_with(['/', '.']) || destination.as_str() == "/tmp";
            let path_for = |name: &str| match is_folder {
                true => template::wrapped("", target.clone(), &format!("/{name}"), destination.span()),
                false => target.clone(),
            };
            if let Some(heredoc) = source.starts_with("<<").then(|| heredocs.next()).flatten() {
                let action = Action::WriteFile { path: path_for(&heredoc.name), content: literal(&heredoc.body) };
                self.add(action, instruction.arguments.span());
                continue;
            }
            let start = value.iter().map_while(|part| template::known(std::slice::from_ref(part))).collect::<String>();
            let spelled = template::known(&value).unwrap_or_else(|| source.as_str().to_owned());
            let address = spelled.split(['?', '#']).next().unwrap_or_default();
            let is_url = start.starts_with("https://") || start.starts_with("http://");
            let is_verified = instruction.flags.iter().any(|flag| flag.starts_with("--checksum="));
            if instruction.keyword == "ADD" && is_url && !is_verified && !address.ends_with(".git") {
                self.add(Action::Download { path: path_for(wildcard::file_name(address)), url: value }, source.span());
            }
        }
    }

    fn expand(&mut self, text: &Text) -> Template {
        let (variables, found) = (&self.stage.variables, &mut *self.found);
        template::expand_variables(text, |name| {
            variables.get(name).filter(|value| found.spend_on_text(value, text.span())).cloned()
        })
    }
}

/// The words of `["a", "b"]`. Anything that is not strict JSON goes to a shell instead.
fn json_form(arguments: &Text) -> Option<Vec<Text>> {
    serde_json::from_str::<Vec<String>>(arguments).ok()?;
    let document = document::parse(document::Format::Json, arguments);
    let placed = |word: &Text| {
        let mut text = Text::new("", arguments.span_of(word.span().range()));
        for piece in word.literals() {
            match piece.text.len() == piece.span.len() {
                true => text.push(&arguments.slice(piece.span.range())),
                false => text.push_str(&piece.text, arguments.span_of(piece.span.range())),
            }
        }
        text
    };
    Some(template::texts(document.roots.first()?).map(placed).collect())
}
