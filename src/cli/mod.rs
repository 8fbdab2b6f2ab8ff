//! The command line.

use std::process::ExitCode;

/// Runs the `lychgate` command with the process's arguments.
pub fn main() -> ExitCode {
    ExitCode::from(2)
}
