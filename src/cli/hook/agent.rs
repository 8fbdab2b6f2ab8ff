//! `lychgate hook agent`

use crate::agent_hook::{self, Answer};
use crate::cli::Exit;
use crate::cli::change::GateOptions;
use crate::cli::output::{print, tell};
use crate::error::Result;

pub fn run() -> Result<Exit> {
    match agent_hook::answer(std::io::stdin(), GateOptions::default().scope()) {
        Answer::Silence => {}
        Answer::Json(answer) => print(&format!("{answer}\n"))?,
        Answer::Refusal(reason) => {
            tell(&format!("{reason}\n"));
            return Ok(Exit::Failed);
        }
    }
    Ok(Exit::Passed)
}
