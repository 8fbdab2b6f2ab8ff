//! The command line. Each subcommand has a file with its arguments and a `run` method.

mod approve;
mod audit;
mod change;
mod doctor;
mod facts;
mod fix;
mod hook;
mod init;
mod lsp;
mod manual;
mod output;
mod pin;
mod progress;
mod rules;
mod scan;
mod select;
mod settings;
mod trial;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::base::{Error, Result, limits};
use crate::report::Masked;

const EXAMPLES: &str = "\
Examples:
  lychgate scan                  Scan the current folder
  lychgate scan --staged         Judge what the next commit adds
  lychgate init                  Install the git hooks

Exit status: 0 passed, 1 blocked, 2 could not run.";

/// A static analyzer and commit gate for code that AI agents write
#[derive(Parser)]
#[command(name = "lychgate", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Scan(scan::Arguments),
    Fix(fix::Arguments),
    Init(init::Arguments),
    Doctor(doctor::Arguments),
    Try(trial::Arguments),
    Approve(approve::Arguments),
    #[command(subcommand)]
    Hook(hook::Hook),
    Lsp(lsp::Arguments),
    Audit(audit::Arguments),
    Pin(pin::Arguments),
    Rules(rules::Arguments),
    Facts(facts::Arguments),
    Completions(manual::Completions),
    Manual(manual::Manual),
}

impl Command {
    fn run(self) -> Result<Exit> {
        match self {
            Command::Scan(arguments) => arguments.run(),
            Command::Fix(arguments) => arguments.run(),
            Command::Init(arguments) => arguments.run(),
            Command::Doctor(arguments) => arguments.run(),
            Command::Try(arguments) => arguments.run(),
            Command::Approve(arguments) => arguments.run(),
            Command::Hook(hook) => hook.run(),
            Command::Lsp(arguments) => arguments.run(),
            Command::Audit(arguments) => arguments.run(),
            Command::Pin(arguments) => arguments.run(),
            Command::Rules(arguments) => arguments.run(),
            Command::Facts(arguments) => arguments.run(),
            Command::Completions(arguments) => arguments.run(),
            Command::Manual(arguments) => arguments.run(),
        }
    }
}

/// How a command ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Passed = 0,
    Blocked = 1,
    Failed = 2,
}

impl Exit {
    fn blocked_if(blocked: bool) -> Exit {
        if blocked { Exit::Blocked } else { Exit::Passed }
    }
}

/// Runs the `lychgate` command with the process's arguments.
pub fn main() -> ExitCode {
    let command = Cli::parse().command;
    if std::env::var_os("RUST_BACKTRACE").is_none() {
        // A panic's message can quote the scanned text, and so a secret.
        std::panic::set_hook(Box::new(|panic| {
            let place = panic.location().map(ToString::to_string).unwrap_or_default();
            let message = format!("lychgate: internal error at {place} (RUST_BACKTRACE=1 shows more)\n");
            output::tell(Masked::own_words(message));
        }));
    }
    // Any command may analyze code, which needs more stack than the main thread has.
    let result = match std::thread::Builder::new().stack_size(limits::STACK_BYTES).spawn(|| command.run()) {
        Ok(thread) => thread.join().unwrap_or(Ok(Exit::Failed)),
        Err(cause) => Err(Error::io("start", "a thread", cause)),
    };
    let exit = result.unwrap_or_else(|error| {
        output::tell_error(&error);
        Exit::Failed
    });
    ExitCode::from(exit as u8)
}
