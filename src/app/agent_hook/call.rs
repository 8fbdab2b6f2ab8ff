//! What a tool call is about to do, whichever agent made it.

use std::path::PathBuf;

use serde_json::Value;

use super::edit::{Cell, Edit};
use super::patch;
use super::protocol::{Field, PROTOCOL, Tool};
use crate::base::{Error, Language, Result, wildcard};

#[derive(Debug)]
pub struct Call {
    /// What relative paths count from. It may itself be relative to the hook's folder.
    pub folder: PathBuf,
    /// The folders that the agent says it works on.
    pub roots: Vec<PathBuf>,
    pub actions: Vec<Action>,
}

#[derive(Debug)]
pub enum Action {
    Run {
        command: String,
        language: Language,
    },
    Read {
        path: String,
    },
    Edit {
        path: String,
        edit: Edit,
    },
    Move {
        from: String,
        to: String,
    },
    Delete {
        path: String,
    },
    /// The arguments of a tool that is not known, such as an MCP server's, one to a line.
    Send {
        tool: String,
        arguments: String,
    },
    Query {
        tool: String,
        statement: String,
    },
}

impl Call {
    /// A line of shell, or a program and its arguments, in the current folder.
    pub fn of_command(words: &[String]) -> Call {
        let command = match words {
            [line] => line.clone(),
            _ => shell_line(words.iter().map(String::as_str)),
        };
        Call {
            folder: PathBuf::new(),
            roots: Vec::new(),
            actions: vec![Action::Run { command, language: Language::Bash }],
        }
    }

    /// `None` for an event that is not judged.
    pub fn parse(payload: &Value) -> Result<Option<Call>> {
        let implied = match Field::Event.text(payload).map(|event| PROTOCOL.events.get(event)) {
            Some(Some(tool)) => tool.as_deref(),
            Some(None) => return Ok(None),
            None if Field::Result.of(payload).is_some() => return Ok(None),
            // Copilot names no event, and sends a time with every one.
            None if Field::Tool.of(payload).is_none() && payload.get("timestamp").is_some() => return Ok(None),
            None => None,
        };
        let name = implied.or(Field::Tool.text(payload)).ok_or_else(|| missing("tool"))?;
        let tool = Tool::named(name);
        if tool.is_none() && Field::Input.of(payload).is_none() {
            return Ok(None);
        }

        let input =
            if implied.is_some() { payload } else { Field::Input.of(payload).ok_or_else(|| missing("input"))? };
        let decoded = input.as_str().and_then(|text| serde_json::from_str::<Value>(text).ok());
        let input = decoded.as_ref().unwrap_or(input);

        let roots = Field::Roots.of(payload).and_then(Value::as_array).into_iter().flatten();
        let roots: Vec<PathBuf> = roots.filter_map(Value::as_str).map(PathBuf::from).collect();
        let given = |object| Field::Folder.text(object).filter(|folder| !folder.is_empty());
        let mut folder = given(payload).map(PathBuf::from).or(roots.first().cloned()).unwrap_or_default();
        folder.extend(given(input).filter(|_| implied.is_none() && tool.is_some()));
        let actions = tool.map_or_else(|| Ok(other_tool(name, input)), |tool| actions(tool, input))?;
        Ok(Some(Call { folder, roots, actions }))
    }
}

fn actions(tool: Tool, input: &Value) -> Result<Vec<Action>> {
    let patch_text = input.as_str().or(Field::Patch.text(input));
    match tool {
        Tool::Run | Tool::PowerShell => {
            let command = command(input).ok_or_else(|| missing("command"))?;
            // Codex applies a patch that is given to its shell tool.
            let mut actions = if command.contains("apply_patch") { patch::parse(&command) } else { Vec::new() };
            let language = if tool == Tool::PowerShell { Language::PowerShell } else { Language::Bash };
            actions.push(Action::Run { command, language });
            Ok(actions)
        }
        Tool::Read => Ok(path(input).map(|path| Action::Read { path }).into_iter().collect()),
        Tool::Search => match Field::Pattern.text(input) {
            Some(pattern) => Ok(vec![Action::Run { command: search(pattern, input), language: Language::Bash }]),
            None => actions(Tool::Read, input),
        },
        Tool::Delete => Ok(vec![Action::Delete { path: path(input)? }]),
        Tool::Edit if patch_text == Some("view") => actions(Tool::Read, input),
        Tool::Edit if Field::Path.of(input).is_some() || patch_text.is_none() => edits(input),
        Tool::Edit | Tool::Patch => {
            let actions = patch::parse(patch_text.unwrap_or_default());
            if actions.is_empty() { Err(missing("patch")) } else { Ok(actions) }
        }
    }
}

fn command(input: &Value) -> Option<String> {
    match Field::Command.of(input)? {
        Value::Array(argv) => argv.iter().map(Value::as_str).collect::<Option<Vec<_>>>().map(shell_line),
        line => line.as_str().map(str::to_owned),
    }
}

/// The agents' search tools are ripgrep with hidden files included.
fn search(pattern: &str, input: &Value) -> String {
    let is_on = |field: Field| field.of(input).is_some_and(|value| *value != false && *value != 0);
    let lists_names = is_on(Field::NamesOnly) || Field::OutputMode.text(input).is_some_and(|mode| mode != "content");
    let flags = [(lists_names, "-l"), (is_on(Field::SearchesIgnored), "--no-ignore"), (is_on(Field::Context), "-C1")];
    let mut words = vec!["rg", "--hidden", "-i", "-e", pattern];
    words.extend(flags.into_iter().filter_map(|(is_on, flag)| is_on.then_some(flag)));
    let globs = Field::Globs.text(input).unwrap_or_default();
    let globs = globs.split(|letter| letter == ' ' || (letter == ',' && !globs.contains('{')));
    words.extend(globs.filter(|glob| !glob.is_empty()).flat_map(|glob| ["-g", glob]));
    words.extend(Field::FileType.text(input).into_iter().flat_map(|name| ["-t", name]));
    let path = Field::Path.text(input).filter(|path| !path.is_empty()).unwrap_or(".");
    let (home, rest) = path.strip_prefix("~/").map_or(("", path), |rest| ("~/", rest));
    format!("{} -- {home}{}", shell_line(words), quoted(rest))
}

fn other_tool(name: &str, input: &Value) -> Vec<Action> {
    let mut arguments = String::new();
    list_arguments("input", input, &mut arguments);
    // A search tool has a query too.
    let lowered = name.to_lowercase();
    let is_database = lowered
        .split(['_', '-', '.', ':'])
        .any(|word| PROTOCOL.database_words.iter().any(|pattern| wildcard::matches(pattern, word)))
        && !lowered.contains("search");
    let given = Field::Statement.of(input).or(Field::Query.of(input).filter(|_| is_database));
    let each = given.map_or(&[][..], |it| it.as_array().map_or(std::slice::from_ref(it), Vec::as_slice));
    let statement = each.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(";\n");
    let query = (!statement.is_empty()).then(|| Action::Query { tool: name.to_owned(), statement });
    query.into_iter().chain([Action::Send { tool: name.to_owned(), arguments }]).collect()
}

/// As assignments, so that a value is known for a secret by its name as well as by its form.
fn list_arguments(name: &str, value: &Value, lines: &mut String) {
    match value {
        Value::Object(entries) => entries.iter().for_each(|(name, value)| list_arguments(name, value, lines)),
        Value::Array(items) => items.iter().for_each(|item| list_arguments(name, item, lines)),
        Value::String(text) if text.contains(['\n', '"']) => lines.extend([text, "\n"]),
        Value::String(text) => lines.extend([name, " = \"", text, "\"\n"]),
        _ => {}
    }
}

fn edits(input: &Value) -> Result<Vec<Action>> {
    let each = Field::Edits.of(input).and_then(Value::as_array).map_or(std::slice::from_ref(input), Vec::as_slice);
    each.iter().map(|one| Ok(Action::Edit { path: path(one).or_else(|_| path(input))?, edit: edit(one)? })).collect()
}

fn edit(input: &Value) -> Result<Edit> {
    let text = |field: Field| field.text(input).map(str::to_owned);
    if let Some(content) = text(Field::Content) {
        return Ok(Edit::Write(content));
    }
    if text(Field::CellSource).is_some() || text(Field::CellId).is_some() {
        let (id, kind, mode) = (text(Field::CellId), text(Field::CellType), text(Field::CellMode));
        return Ok(Edit::Cell(Cell { id, kind, mode, source: text(Field::CellSource).unwrap_or_default() }));
    }
    let everywhere = Field::Everywhere.of(input).is_some_and(|value| *value != false && *value != 1);
    match (text(Field::Old), text(Field::New)) {
        (Some(old), new) => Ok(Edit::Replace { old, new: new.unwrap_or_default(), everywhere }),
        (None, Some(new)) => Ok(Edit::Insert(new)),
        (None, None) => Err(missing("content")),
    }
}

fn path(input: &Value) -> Result<String> {
    Field::Path.text(input).filter(|path| !path.is_empty()).map(str::to_owned).ok_or_else(|| missing("path"))
}

fn missing(what: &str) -> Error {
    Error::new(format!("the payload holds no {what}"))
}

pub fn shell_line<'w>(words: impl IntoIterator<Item = &'w str>) -> String {
    let is_plain =
        |word: &str| !word.is_empty() && word.chars().all(|it| it.is_ascii_alphanumeric() || "-_./=".contains(it));
    words
        .into_iter()
        .map(|word| if is_plain(word) { word.to_owned() } else { quoted(word) })
        .collect::<Vec<_>>()
        .join(" ")
}

/// The text as one shell word.
pub fn quoted(word: &str) -> String {
    format!("'{}'", word.replace('\'', r"'\''"))
}
