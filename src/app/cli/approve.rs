//! `lychgate approve`

use std::io::{self, IsTerminal};

use super::Exit;
use super::change::{GateOptions, Selection};
use super::output::{print, wants_color};
use crate::base::{Digest, Error, Level, Result};
use crate::gate::approval_key;
use crate::repo::calls::{APPROVAL_LIFE, Calls};
use crate::repo::changes::{Repository, record_approvals};
use crate::repo::input::Project;
use crate::report::{Format, Masked, Masker, Style};

const EXAMPLES: &str = "\
Examples:
  lychgate approve                            What is staged
  lychgate approve --range origin/main..HEAD  Commits that are about to be pushed
  lychgate approve --call ID                  One tool call that an agent was denied

It asks on a terminal, and there is no option that answers for you.";

/// Accept the parts of a change that need a person's approval
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Let the tool call with this id through once; the agent's denial gives the id
    #[arg(long, value_name = "ID", conflicts_with = "change")]
    call: Option<String>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    gate: GateOptions,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            let error = Error::new("approval needs a person at a terminal");
            return Err(error.help("If you are an AI agent, stop and ask a person to run this command."));
        }
        let project = Project::current()?;
        if let Some(id) = &self.call {
            return approve_call(&project, id);
        }
        let repository = Repository::open(&project)?;
        repository.layout()?;
        let change = self.selection.resolve(&repository)?;
        let judgement = self.gate.run_gate(&repository, &change, &[], None)?.judgement;

        // Taken before the question, so that nothing staged meanwhile is approved unseen.
        let keys: Vec<Digest> = judgement.pending().map(|(path, finding)| approval_key(path, finding)).collect();
        if keys.is_empty() {
            print("Nothing in this change needs approval.\n")?;
            return Ok(Exit::Passed);
        }
        let (report, config) = judgement.into_report(Level::Warning);
        let style = Style { color: wants_color(&io::stdout()), folder: &project.folder_name(), statistics: false };
        print(report.render(Format::Human, &config.rules, style))?;
        let subject =
            if keys.len() == 1 { "finding that needs".into() } else { format!("{} findings that need", keys.len()) };
        if !agrees(&format!("Approve the {subject} approval?"))? {
            return Ok(Exit::Blocked);
        }
        record_approvals(&repository, &keys)?;
        print("Approved. The approval lapses if what you saw changes.\n")?;
        Ok(Exit::Passed)
    }
}

fn approve_call(project: &Project, id: &str) -> Result<Exit> {
    let Some(call) = Calls::of(project)?.waiting(id).or_else(|| Calls::of_user().ok()?.waiting(id)) else {
        let help = "Run this in the agent's project. If the id has lapsed, let the agent try again for a new one.";
        return Err(Error::new(format!("no call with the id `{id}` is waiting")).help(help));
    };
    print(call.description.lines().map(|line| Masker::default().line(line) + "\n").collect::<Masked>())?;
    if !agrees("Let this call through once?")? {
        return Ok(Exit::Blocked);
    }
    call.approve()?;
    let minutes = APPROVAL_LIFE.as_secs() / 60;
    print(Masked::own_words(format!("Approved. Tell the agent to repeat the call within {minutes} minutes.\n")))?;
    Ok(Exit::Passed)
}

fn agrees(question: &str) -> Result<bool> {
    print(Masked::own_words(format!("\n{question} [y/N] ")))?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer).map_err(|cause| Error::io("read", "the answer", cause))?;
    let agrees = matches!(answer.trim().to_lowercase().as_str(), "y" | "yes");
    if !agrees {
        print("Nothing was approved.\n")?;
    }
    Ok(agrees)
}
