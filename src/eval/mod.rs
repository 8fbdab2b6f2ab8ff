//! The one evaluator: it runs the IR on abstract values and records the effects.
//!
//! [`values`] are text with holes. The [`interpreter`] runs statements on them, keeps its [`state`] in a journalled
//! store, and asks each language's folder for what is its own. Libraries are known only through [`models`], and the
//! [`system`] follows their effects into processes, files and other code.

mod builtins;
mod effect;
mod interpreter;
mod javascript;
mod machine;
mod models;
mod modules;
mod powershell;
mod project;
mod python;
mod semantics;
mod shell;
mod state;
mod system;
mod values;

use std::rc::Rc;

use self::machine::Machine;
use self::state::{Scope, Unit};
use crate::base::{Language, Span};
use crate::syntax::extract::Job;
use crate::syntax::ir::Program;

pub use effect::{Effect, Evaluation, Unchecked};
pub use interpreter::sources::UNRESOLVED;
pub use machine::World;
pub use project::{Project, Resolved, SourceFile};
pub use system::files::is_credential_file;
pub use values::{FileId, Form, HOLE, Hazards, Hole, Piece, Place, Taint, Text, Value, path};

/// Evaluates a file that is all code.
pub fn evaluate_source(world: World<'_>, language: Language, text: &str, program: &Program) -> Evaluation {
    let mut machine = Machine::new(world);
    machine.cursor.enter(Scope::top(Rc::new(Unit::file(language, FileId::SCANNED, text.into())), None));
    machine.cursor.move_to(Place::default(), language.family());
    machine.budget.restart(Span::new(0, text.len()), 0);
    if language == Language::Bash {
        machine.start_shell(&[]);
    }
    machine.run_module(program);
    machine.into_evaluation()
}

/// Evaluates the code in a host file.
pub fn evaluate_jobs(world: World<'_>, jobs: &[Job]) -> Evaluation {
    let mut machine = Machine::new(world);
    jobs.iter().for_each(|job| machine.run_job(job));
    machine.into_evaluation()
}
