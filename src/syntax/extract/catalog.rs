//! Which files hold code, from `rules/data/languages.yaml` and `rules/data/hosts/`.

use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::Deserialize;
use smol_str::SmolStr;

use crate::base::{Language, builtin_data, glob, wildcard};
use crate::syntax::document::{self, Document, Format, Selected};

static LANGUAGES: LazyLock<Languages> = LazyLock::new(|| builtin_data!("languages"));
static HOSTS: LazyLock<Vec<Host>> = LazyLock::new(|| builtin_data!("hosts"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Languages {
    extensions: IndexMap<SmolStr, Language>,
    data_files: IndexMap<SmolStr, SmolStr>,
    programs: IndexMap<SmolStr, Language>,
    host_programs: IndexMap<SmolStr, SmolStr>,
    launchers: Vec<SmolStr>,
    unsupported: Vec<SmolStr>,
    unread_extensions: Vec<SmolStr>,
    shell_scripts: Vec<SmolStr>,
    hook_folders: Vec<SmolStr>,
}

/// A kind of file, and where it keeps its code. Places are paths as [`Document::select`] takes them.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Host {
    /// In lower case. They match in any folder and any letter case.
    files: Vec<SmolStr>,
    except: Vec<SmolStr>,
    pub format: Option<Format>,
    pub(super) reader: Option<Reader>,
    /// Rules name the file by this, in `file_kind`.
    pub kind: Option<SmolStr>,
    /// Other kinds of settings that the file holds, each under a path.
    nested: IndexMap<SmolStr, SmolStr>,
    /// Shell text, or a list of arguments.
    pub(super) commands: Vec<SmolStr>,
    /// A map in place of a command holds several, each under a name.
    pub(super) has_named_commands: bool,
    /// Maps that have a `command` and may have `args`.
    pub(super) programs: Vec<SmolStr>,
    /// An agent's commands whose output the agent reads.
    pub helpers: Vec<SmolStr>,
    /// An agent's hook handlers, in the form of `programs`.
    pub hooks: Vec<SmolStr>,
    /// MCP servers by name, in the form of `programs`.
    pub servers: Vec<SmolStr>,
    /// For a path, the description in `rules/data/pipelines.yaml` of what stands there. Text there is read as INI.
    pub(super) pipelines: IndexMap<SmolStr, SmolStr>,
    /// The names of the variables that the host sets, in `rules/data/host-variables.yaml`.
    pub(super) variables: Option<SmolStr>,
    /// Keys whose line the host reads as plain words when it is not valid YAML.
    wording: Vec<SmolStr>,
}

/// The extractor for a host that paths alone cannot describe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Reader {
    Github,
    Gitlab,
    Compose,
    Dockerfile,
    Make,
    Just,
    Html,
    Component,
    Astro,
    Notebook,
    Markdown,
    Prompt,
}

impl Host {
    /// Whether an agent takes the file's text as instructions.
    pub fn is_instructions(&self) -> bool {
        matches!(self.reader, Some(Reader::Markdown | Reader::Prompt))
    }

    /// Whether it may define MCP servers, hooks or helper commands.
    pub fn can_define(&self) -> bool {
        self.kind.is_some() && [&self.servers, &self.hooks, &self.helpers].iter().any(|places| !places.is_empty())
    }

    pub fn is_kind(&self, kind: &str) -> bool {
        self.kind.as_deref() == Some(kind) || self.nested.contains_key(kind)
    }

    pub fn parse(&self, text: &str) -> Document {
        let Some(format) = self.format else { return Document::default() };
        let document = document::parse(format, text);
        if document.error.is_none() || self.wording.is_empty() {
            return document;
        }
        Some(document::parse(format, &self.without_wording(text))).filter(|it| it.error.is_none()).unwrap_or(document)
    }

    /// The text with those lines blanked, so that every offset stays.
    fn without_wording(&self, text: &str) -> String {
        let is_wording =
            |line: &str| line.split_once(": ").is_some_and(|(key, _)| self.wording.iter().any(|it| it == key));
        let lines =
            text.split('\n').map(|line| if is_wording(line) { " ".repeat(line.len()) } else { line.to_owned() });
        lines.collect::<Vec<_>>().join("\n")
    }

    /// What is at a path in the file's settings of one kind.
    pub fn settings<'a>(&self, kind: &str, document: &'a Document, path: &str) -> Vec<Selected<'a>> {
        match self.nested.get(kind) {
            Some(root) => document.select(&format!("{root}.{path}")),
            None if self.is_kind(kind) => document.select(path),
            None => Vec::new(),
        }
    }

    pub fn servers<'a>(&self, document: &'a Document) -> Vec<Selected<'a>> {
        let starts_something = |found: &Selected| {
            ["command", "url", "httpUrl", "serverUrl"]
                .iter()
                .any(|key| found.node.get(key).is_some_and(|value| !value.is_map()))
        };
        self.servers.iter().flat_map(|path| document.select(path)).filter(starts_something).collect()
    }

    /// The handlers, without the groups around them.
    pub fn hooks<'a>(&self, document: &'a Document) -> Vec<Selected<'a>> {
        let is_handler = |found: &Selected| found.node.is_map() && found.node.get("hooks").is_none();
        self.hooks.iter().flat_map(|path| document.select(path)).filter(is_handler).collect()
    }

    /// Whether a syntax error matters. Agents put up with front matter that is not YAML, and a file that many tools
    /// share is often a template.
    pub(super) fn may_have_commands_in(&self, text: &str) -> bool {
        if self.format != Some(Format::FrontMatter) {
            return self.pipelines.is_empty() || self.pipelines.keys().any(|path| text.contains(path.as_str()));
        }
        let text = document::front_matter(text);
        let mut first_keys = self.hooks.iter().chain(&self.servers).filter_map(|path| path.split('.').next());
        first_keys.any(|key| text.contains(&format!("{key}:")))
    }
}

/// The first host whose names match.
pub fn host(path: &str) -> Option<&'static Host> {
    let path = wildcard::fold_case(path);
    HOSTS.iter().find(|host| any_matches(&host.files, &path) && !any_matches(&host.except, &path))
}

/// The names that rules can give in `file_kind`.
pub fn kinds() -> impl Iterator<Item = &'static str> {
    HOSTS.iter().filter_map(|host| host.kind.as_deref())
}

pub fn language_of_extension(folded_path: &str) -> Option<Language> {
    let (_, extension) = wildcard::file_name(folded_path).rsplit_once('.')?;
    LANGUAGES.extensions.get(extension).copied()
}

pub fn is_unread_script(folded_path: &str) -> bool {
    folded_path.rsplit_once('.').is_some_and(|(_, extension)| LANGUAGES.unread_extensions.contains(&extension.into()))
}

pub fn is_data_file(folded_path: &str, text: &str) -> bool {
    let shebang = folded_path.rsplit_once('.').and_then(|(_, extension)| LANGUAGES.data_files.get(extension));
    shebang.is_some_and(|shebang| text.lines().next() == Some(shebang))
}

/// The language that a program such as `/usr/bin/python3.12` runs.
pub fn language_of_program(program: &str) -> Option<Language> {
    LANGUAGES.programs.get(bare_name(program).as_str()).copied()
}

/// The kind of file that a program such as `make` runs.
pub fn host_of_program(program: &str) -> Option<&'static Host> {
    host(LANGUAGES.host_programs.get(bare_name(program).as_str())?)
}

/// Whether the program starts the one named after it, as `env` does.
pub fn is_launcher(program: &str) -> bool {
    LANGUAGES.launchers.contains(&bare_name(program).into())
}

pub fn is_unsupported(program: &str) -> bool {
    LANGUAGES.unsupported.contains(&bare_name(program).into())
}

/// Without a folder, a version or `.exe`.
fn bare_name(program: &str) -> String {
    let name = program.rsplit(['/', '\\']).next().unwrap_or(program).to_ascii_lowercase();
    let name = name.strip_suffix(".exe").unwrap_or(&name);
    name.split(|letter: char| letter.is_ascii_digit() || letter == '@')
        .next()
        .unwrap_or(name)
        .trim_end_matches('-')
        .into()
}

/// Whether a shell reads a file of this name, although it has no shebang.
pub fn is_shell_script(folded_path: &str) -> bool {
    let is_hook =
        || !wildcard::file_name(folded_path).contains('.') && any_matches(&LANGUAGES.hook_folders, folded_path);
    any_matches(&LANGUAGES.shell_scripts, folded_path) || is_hook()
}

fn any_matches(patterns: &[SmolStr], path: &str) -> bool {
    let last = path.as_bytes().last();
    let may_match = |pattern: &&SmolStr| pattern.as_bytes().last().is_some_and(|end| *end == b'*' || Some(end) == last);
    patterns.iter().filter(may_match).any(|pattern| glob::matches_end(pattern, path))
}
