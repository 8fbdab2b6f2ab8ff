//! One tree with spans for JSON, YAML, TOML, dotenv, INI, git's configuration and plain Starlark.
//!
//! Reading never fails outright: a syntax error is returned beside all that could still be read.

mod builder;
mod json;
mod key_value;
mod node;
mod select;
mod starlark;
mod text;
mod toml;
mod yaml;

use std::ops::Range;

use serde::Deserialize;

pub use key_value::ini;
pub use node::{Entry, Kind, Node, Value};
pub use select::Selected;
pub use text::Text;

use crate::base::Span;

/// How many faulty lines are set aside, one after another, to read the rest of a file.
const REPAIRS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// With comments and trailing commas. Several values in a row are several documents.
    Json,
    Yaml,
    /// The YAML between `---` lines at the top of a Markdown file.
    FrontMatter,
    Toml,
    Dotenv,
    GitConfig,
    /// As Python reads it. Each value is a list of its lines.
    Ini,
    Starlark,
}

impl Format {
    /// What a file's name suggests.
    pub fn of_path(path: &str) -> Option<Format> {
        let name = crate::base::wildcard::file_name(path).to_ascii_lowercase();
        Some(match name.rsplit('.').next()? {
            "json" | "jsonc" | "json5" | "jsonl" | "code-workspace" | "ipynb" => Format::Json,
            "yaml" | "yml" => Format::Yaml,
            "md" | "mdc" => Format::FrontMatter,
            "toml" => Format::Toml,
            "env" => Format::Dotenv,
            "gitconfig" | "gitmodules" | "ini" | "cfg" => Format::GitConfig,
            _ if name.starts_with(".env.") => Format::Dotenv,
            _ => return None,
        })
    }
}

#[derive(Debug, Default)]
pub struct Document {
    /// One for each document in the file. An empty file has none.
    pub roots: Vec<Node>,
    /// The first thing that could not be read.
    pub error: Option<Error>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub span: Span,
    /// A sentence.
    pub message: String,
    /// A limit was passed, so reading again would not help.
    is_limit: bool,
}

impl Error {
    fn syntax(format: &str, span: Span, cause: impl std::fmt::Display) -> Self {
        let cause = cause.to_string();
        let message = format!("This is not valid {format}: {}.", cause.trim().trim_end_matches('.'));
        Error { span, message, is_limit: false }
    }

    fn limit(span: Span, message: String) -> Self {
        Error { span, message, is_limit: true }
    }
}

impl Document {
    /// What [`Node::select`] finds in every root.
    pub fn select<'a>(&'a self, path: &str) -> Vec<Selected<'a>> {
        self.roots.iter().flat_map(|root| root.select(path)).collect()
    }

    /// The same document with only the last value of each repeated key, as most readers take it.
    pub fn without_repeats(&self) -> Document {
        Document { roots: self.roots.iter().map(Node::without_repeats).collect(), error: self.error.clone() }
    }

    fn size(&self) -> usize {
        self.roots.iter().map(Node::size).sum()
    }
}

pub fn parse(format: Format, source: &str) -> Document {
    let mut best = read(format, source);
    let Some(mut first) = best.error.clone() else { return best };
    first.span = visible(source, first.span);
    if !first.is_limit {
        let mut repaired = source.to_owned();
        let mut faulty: Vec<Range<usize>> =
            lines(source).filter(|line| is_conflict_marker(&source[line.clone()])).collect();
        if faulty.is_empty() {
            faulty.push(line_at(source, first.span.start as usize));
        }
        for _ in 0..REPAIRS {
            for line in faulty.drain(..) {
                set_aside(format, &mut repaired, line);
            }
            let attempt = read(format, &repaired);
            let next = attempt.error.as_ref().filter(|error| !error.is_limit).map(|error| error.span);
            if attempt.size() >= best.size() {
                best = attempt;
            }
            let Some(next) = next else { break };
            faulty.push(line_at(source, visible(&repaired, next).start as usize));
        }
    }
    Document { roots: best.roots, error: Some(first) }
}

/// Makes a line mean nothing, and keeps every offset.
fn set_aside(format: Format, source: &mut String, line: Range<usize>) {
    let first = source.get(line.clone()).and_then(|line| line.chars().next());
    match first {
        // A blank line may become part of a string, whose pieces would then split the line's characters.
        Some(first) if format != Format::Json && !source[line.clone()].is_ascii() => {
            source.replace_range(line.start..line.start + first.len_utf8(), &"#".repeat(first.len_utf8()));
        }
        Some(_) => source.replace_range(line.clone(), &" ".repeat(line.len())),
        None => {}
    }
}

fn read(format: Format, source: &str) -> Document {
    match format {
        Format::Json => json::read(source),
        Format::Yaml => yaml::read(source),
        Format::FrontMatter => yaml::read(front_matter(source)),
        Format::Toml => toml::read(source),
        Format::Starlark => starlark::read(source),
        Format::Dotenv => key_value::read_dotenv(source),
        Format::Ini => Document { roots: vec![ini(&Text::verbatim(source, 0..source.len()))], error: None },
        Format::GitConfig => key_value::read_git_config(source),
    }
}

/// The start of a Markdown file, up to the line that closes its front matter. Empty when it has none.
pub fn front_matter(source: &str) -> &str {
    let mut lines = lines(source);
    let is_rule = |line: &Range<usize>| source[line.clone()].trim_end() == "---";
    let end = lines.next().filter(is_rule).and_then(|_| lines.find(is_rule));
    &source[..end.map_or(0, |line| line.start)]
}

/// The lines of a text without their endings, which may be LF, CRLF or CR.
pub fn lines(source: &str) -> impl Iterator<Item = Range<usize>> + Clone {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = source.as_bytes().get(start..).filter(|rest| !rest.is_empty())?;
        let length = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        let line = start..start + length;
        start = line.end + if rest[length..].starts_with(b"\r\n") { 2 } else { 1 };
        Some(line)
    })
}

fn line_at(source: &str, offset: usize) -> Range<usize> {
    lines(source).take_while(|line| line.start <= offset).last().unwrap_or_default()
}

/// At least one whole character, so that a report can point at it.
fn visible(source: &str, span: Span) -> Span {
    let start = source.floor_char_boundary((span.start as usize).min(source.trim_end().len().saturating_sub(1)));
    let end = (span.end as usize).min(line_at(source, start).end).max(start + 1);
    Span::new(start, source.ceil_char_boundary(end))
}

pub fn is_conflict_marker(line: &str) -> bool {
    let is_marker =
        |marker: &&str| line.strip_prefix(*marker).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '));
    ["<<<<<<<", "|||||||", "=======", ">>>>>>>"].iter().any(is_marker)
}

#[cfg(test)]
mod tests;
