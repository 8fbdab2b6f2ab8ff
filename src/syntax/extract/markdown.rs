//! Shell in an agent's instructions: fences, and the commands whose output is pasted into a prompt.

use super::interpreter::Interpreter;
use super::template::{self, enclosed};
use super::{Action, Found, Step, Template, catalog};
use crate::base::{Language, Span};
use crate::syntax::document::{self, Node, Text};

/// Fences that show a terminal, with prompts and output.
const SESSIONS: [&str; 6] = ["console", "terminal", "shell-session", "shellsession", "sh-session", "bash-session"];
/// Fences of shell that are not named for a program. An agent runs a `!` fence before it reads the file.
const SCRIPTS: [&str; 4] = ["shell", "shellscript", "shell-script", "!"];

struct Fence<'a> {
    marker: &'a str,
    language: String,
    indent: usize,
    is_quoted: bool,
    lines: Vec<Text>,
}

pub fn extract(source: &str, found: &mut Found) {
    let mut steps = Vec::new();
    let mut open: Option<Fence> = None;
    for line in document::lines(source) {
        let text = Text::verbatim(source, line.clone());
        let content = source[line].trim_start_matches([' ', '\t', '>']);
        match &mut open {
            Some(fence)
                if content.starts_with(fence.marker) && content.trim_end().trim_matches(['`', '~']).is_empty() =>
            {
                steps.extend(open.take().and_then(step));
            }
            Some(fence) => {
                let is_margin = |letter: &u8| b" \t".contains(letter) || (fence.is_quoted && *letter == b'>');
                let margin = text.bytes().take(fence.indent).take_while(is_margin).count();
                fence.lines.push(text.slice(margin..text.len()));
            }
            None => {
                open = opening(content, &text);
                steps.extend(inline_commands(&text));
            }
        }
    }
    steps.extend(open.and_then(step));
    found.job(steps);
}

/// The `!{command}` in the prompt of a command file.
pub fn extract_prompt(root: &Node, found: &mut Found) {
    let mut steps = Vec::new();
    for prompt in root.all("prompt").filter_map(Node::text) {
        let mut rest = prompt.as_str();
        while let Some((_, after)) = rest.split_once("!{") {
            let mut depth = 1;
            let end = after.find(|letter| {
                depth += i32::from(letter == '{') - i32::from(letter == '}');
                depth == 0
            });
            let command;
            (command, rest) = after.split_at(end.unwrap_or(after.len()));
            let command = prompt.part(command);
            // The agent escapes the arguments that it pastes here.
            let code = template::interpolate(&command, &['{'], |rest| {
                Some((enclosed(rest, "{{", "}}")?.1, template::unknown()))
            });
            steps.push(Step::new(Action::shell(code), command.span()));
        }
    }
    found.job(steps);
}

fn opening<'a>(content: &'a str, line: &str) -> Option<Fence<'a>> {
    let content = content.trim_start_matches(|letter: char| letter.is_ascii_digit() || "-*+.) ".contains(letter));
    let mark = content.chars().next().filter(|first| matches!(first, '`' | '~'))?;
    let info = content.trim_start_matches(mark);
    let marker = &content[..content.len() - info.len()];
    if marker.len() < 3 || info.contains('`') {
        return None;
    }
    let indent = line.len() - content.len();
    let language = info.trim_start_matches([' ', '{', '.']).split([' ', ',', '{', '}', ':']).next().unwrap_or_default();
    Some(Fence {
        marker,
        language: language.to_lowercase(),
        indent,
        is_quoted: line[..indent].contains('>'),
        lines: Vec::new(),
    })
}

fn step(fence: Fence<'_>) -> Option<Step> {
    let language = fence.language.as_str();
    let has_prompts = fence.lines.iter().any(|line| after_prompt(line).is_some());
    let is_powershell = language == "ps1" || catalog::language_of_program(language) == Some(Language::PowerShell);
    let interpreter = if is_powershell { Interpreter::POWERSHELL } else { Interpreter::SHELL };
    let is_script =
        is_powershell || SCRIPTS.contains(&language) || catalog::language_of_program(language) == Some(Language::Bash);
    if !(is_script || SESSIONS.contains(&language) || (language.is_empty() && has_prompts)) {
        return None;
    }
    let mut code = Text::default();
    let mut is_continued = false;
    for line in &fence.lines {
        let command = match after_prompt(line) {
            Some(command) => command,
            None if is_continued => line.strip_prefix("> ").unwrap_or(line),
            // Among prompts, other lines are output. In a script they are read too, unless they could not be a command.
            None if has_prompts && (!is_script || !could_be_command(line)) => continue,
            None => line,
        };
        is_continued = has_prompts && command.trim_end().ends_with(['\\', '|', '&']);
        code.push(&line.part(command));
        code.push_glue("\n");
    }
    (!code.is_empty()).then(|| Step::new(interpreter.run(without_placeholders(&code)), code.span()))
}

fn after_prompt(line: &str) -> Option<&str> {
    ["$ ", "% ", "\u{276f} "].iter().find_map(|prompt| line.trim_start().strip_prefix(prompt))
}

fn could_be_command(line: &str) -> bool {
    let is_paired = |quote| line.matches(quote).count().is_multiple_of(2);
    let starts_with_word =
        line.trim_start().starts_with(|first: char| first.is_ascii_lowercase() || "./".contains(first));
    starts_with_word
        && ['\'', '"', '`'].into_iter().all(is_paired)
        && line.matches('(').count() == line.matches("$(").count()
}

/// `` !`command` ``, outside other code spans.
fn inline_commands(line: &Text) -> Vec<Step> {
    let pieces: Vec<&str> = line.split('`').collect();
    let is_marked = |before: &str| {
        before.strip_suffix('!').is_some_and(|rest| rest.chars().next_back().is_none_or(char::is_whitespace))
    };
    let commands = pieces.windows(3).step_by(2).filter(|around| is_marked(around[0]) && !around[1].is_empty());
    let step = |command: Text| Step::new(Action::shell(without_placeholders(&command)), command.span());
    commands.map(|around| step(line.part(around[1]))).collect()
}

/// `<name>` stands for something that the reader fills in, and is no redirect.
fn without_placeholders(code: &Text) -> Template {
    template::interpolate(code, &['<'], |rest| {
        if rest.starts_with("<<") {
            return Some((2, template::constant("<<", Span::default())));
        }
        let (name, length) = enclosed(rest, "<", ">")?;
        let is_words = name.chars().all(|letter| letter.is_alphanumeric() || " _-./:|,#@'=*+".contains(letter));
        let is_tight = name.starts_with(|first: char| first.is_alphanumeric() || first == '.') && !name.ends_with(' ');
        (is_words && is_tight && !name.contains(" | ") && !name.ends_with(" 2")).then(|| (length, template::unknown()))
    })
}
