//! Everything that goes to the terminal or to a report file.

use std::env;
use std::fs::OpenOptions;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use same_file::{Handle, is_same_file};

use super::Exit;
use crate::base::{Error, Level, Result};
use crate::policy::{FailOn, POLICY_FILE};
use crate::repo::atomic;
use crate::repo::input::{self, Project};
use crate::report::{self, Format, Masked, Report, Style};
use crate::rules::RuleSet;
use crate::syntax::decode::{Nature, nature};

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Report")]
pub struct ReportOptions {
    /// The format of the report [default: human]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Write a report to a file (repeatable). Without FORMAT=, the file takes the place of stdout
    #[arg(short, long, value_name = "[FORMAT=]FILE", value_parser = Output::parse)]
    output: Vec<Output>,
    /// Count the findings by rule instead of listing them
    #[arg(long)]
    statistics: bool,
    /// Also report findings of this level
    #[arg(long, value_name = "LEVEL", value_parser = ["note"])]
    show: Option<String>,
    /// The lowest level that blocks [default: the policy's, or error]
    #[arg(long, value_enum, value_name = "LEVEL")]
    pub fail_on: Option<FailOn>,
}

#[derive(Clone, Debug)]
struct Output {
    format: Option<Format>,
    path: PathBuf,
}

impl Output {
    fn parse(argument: &str) -> Result<Self, String> {
        let is_word = |name: &str| !name.is_empty() && name.chars().all(char::is_alphabetic);
        let (format, path) = match argument.split_once('=').filter(|(name, _)| is_word(name)) {
            Some((name, path)) => {
                let unknown = |_| format!("`{name}` is not a format; for a file of this name, write ./{argument}");
                (Some(Format::from_str(name, true).map_err(unknown)?), path)
            }
            None => (None, argument),
        };
        if path.is_empty() {
            Err("the file's name is missing".into())
        } else {
            Ok(Output { format, path: path.into() })
        }
    }
}

impl ReportOptions {
    /// The lowest level to report.
    pub fn shown(&self) -> Level {
        if self.show.is_some() { Level::Note } else { Level::Warning }
    }

    /// Fails if a report cannot be made, or would replace what the run reads: a file that is named, the policy, or code.
    pub fn spare<'a>(&self, named: impl IntoIterator<Item = &'a PathBuf>, project: &Project) -> Result<()> {
        if self.statistics && matches!(self.format, Some(Format::Sarif | Format::Github | Format::Markdown)) {
            let error = Error::new("--statistics needs the human, concise or json format");
            return Err(error.help("For both reports, write the other one with `--output FORMAT=FILE`."));
        }
        let policy = project.root.join(POLICY_FILE);
        let mut inputs: Vec<&PathBuf> = named.into_iter().collect();
        inputs.push(&policy);
        inputs.retain(|input| input.is_file());
        for Output { path, .. } in self.output.iter().filter(|it| it.path.is_file() && !is_stream(&it.path)) {
            let name = project.name(&project.absolute(path));
            let is_code = input::read(path).is_ok_and(|bytes| nature(&name, &bytes, None) != Nature::Plain);
            if is_code || inputs.iter().any(|input| is_same_file(input, path).unwrap_or(false)) {
                let error = Error::io("write a report to", path, "it would replace code or an input of the scan");
                return Err(error.help("Give --output another name."));
            }
        }
        Ok(())
    }

    /// Writes the report wherever it was asked for.
    pub fn deliver(&self, report: &Report, rules: &RuleSet, project: &Project) -> Result<Exit> {
        let folder = project.folder_name();
        let statistics = self.statistics;
        let render = |format, color| report.render(format, rules, Style { color, folder: &folder, statistics });
        let format = self.format.unwrap_or(Format::Human);
        // Files come after stdout, so that a full disk does not cost the reader the findings too.
        let printed = match self.output.iter().all(|output| output.format.is_some()) {
            true => print(render(format, wants_color(&io::stdout()))),
            false => Ok(()),
        };
        for output in &self.output {
            write_report(&output.path, render(output.format.unwrap_or(format), false))?;
        }
        printed.map(|()| Exit::blocked_if(report.blocked))
    }
}

/// Replaces a file, but adds to a stream, which the shell may have pointed at a log.
pub fn write_report(path: &Path, text: Masked) -> Result<()> {
    if path.as_os_str() == "-" || is_open_as(path, Handle::stdout()) {
        print(text)
    } else if is_stream(path) {
        append(path, &text)
    } else {
        atomic::write(path, text.as_bytes())
    }
}

pub fn append(path: &Path, text: &Masked) -> Result<()> {
    let file = OpenOptions::new().append(true).create(true).open(path);
    file.and_then(|mut file| file.write_all(text.as_bytes())).map_err(|cause| Error::io("write", path, cause))
}

fn is_stream(path: &Path) -> bool {
    path.starts_with("/dev/fd")
        || path.starts_with("/proc")
        || is_open_as(path, Handle::stdout())
        || is_open_as(path, Handle::stderr())
}

fn is_open_as(path: &Path, stream: io::Result<Handle>) -> bool {
    // Opening a pipe to compare it would wait for a writer.
    path.is_file() && Handle::from_path(path).is_ok_and(|file| stream.is_ok_and(|stream| stream == file))
}

/// Writes to stdout. A reader that has left is not an error; a full disk is.
pub fn print(text: impl Into<Masked>) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.into().as_bytes()).and_then(|()| stdout.flush()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Err(Error::io("write to", "stdout", cause)),
        _ => Ok(()),
    }
}

/// Writes to stderr. If that fails there is nowhere left to say so.
pub fn tell(text: impl Into<Masked>) {
    let _ = io::stderr().write_all(text.into().as_bytes());
}

pub fn tell_error(error: &Error) {
    tell(report::render_error(error, wants_color(&io::stderr())));
}

pub fn wants_color(stream: &impl IsTerminal) -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty() && value != "0");
    let is_dumb = || env::var_os("TERM").is_some_and(|term| term == "dumb");
    env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && (is_set("CLICOLOR_FORCE") || is_set("FORCE_COLOR") || (stream.is_terminal() && !is_dumb()))
}
