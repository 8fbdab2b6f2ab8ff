//! Asks the git command line about a repository. Only plumbing is used, so that no setting can hide content.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use crate::error::{Error, Result};
use crate::input::{Project, path_from_bytes};

pub struct Git {
    root: PathBuf,
}

impl Git {
    pub fn new(project: &Project) -> Self {
        Git { root: project.root.clone() }
    }

    /// The absolute paths of the tracked files in a folder.
    pub fn tracked(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let listing = self.run(["ls-files".as_ref(), "-z".as_ref(), "--".as_ref(), folder.as_os_str()])?;
        Ok(records(&listing).map(|name| self.root.join(path_from_bytes(name))).collect())
    }

    /// Whether a file is untracked and ignored. When git cannot say, it is not.
    pub fn ignores(&self, path: &str) -> bool {
        let listing = self.run(["ls-files", "--others", "--ignored", "--exclude-standard", "--", path]);
        listing.is_ok_and(|listing| !listing.is_empty())
    }

    fn command(&self) -> Command {
        let mut command = Command::new("git");
        // A replace ref swaps content under an id, and fsmonitor names a program for git to run.
        command.args(["--no-replace-objects", "--literal-pathspecs", "-c", "core.fsmonitor=false"]);
        command.current_dir(&self.root).env("GIT_OPTIONAL_LOCKS", "0").stdin(Stdio::null());
        for name in ["GIT_DIR", "GIT_WORK_TREE"] {
            if let Some(path) = std::env::var_os(name).and_then(|path| std::path::absolute(path).ok()) {
                command.env(name, path);
            }
        }
        command
    }

    fn run<S: AsRef<OsStr>>(&self, arguments: impl IntoIterator<Item = S>) -> Result<Vec<u8>> {
        succeeded(self.command().args(arguments).output())
    }
}

fn succeeded(output: io::Result<Output>) -> Result<Vec<u8>> {
    let output = output.map_err(not_started)?;
    if output.status.success() {
        return Ok(output.stdout);
    }
    let said = String::from_utf8_lossy(&output.stderr);
    let cause = if said.trim().is_empty() { output.status.to_string() } else { said.trim().to_owned() };
    Err(Error::new(format!("git failed: {}", cause.trim_start_matches("fatal: "))))
}

fn not_started(cause: io::Error) -> Error {
    Error::io("run", "git", cause).help("Judging a change needs git on the PATH.")
}

/// The fields of `-z` output.
fn records(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(|byte| *byte == 0).filter(|record| !record.is_empty())
}
