//! What a host hands to the evaluator.
//!
//! Several steps may come from the same characters, as a script does once for each value in a matrix.
//! Their findings have the same span, and count once.

use smol_str::SmolStr;

use crate::base::{Language, Origin, Span};
use crate::syntax::ir::Literal;

/// Steps that run in order and share their files.
#[derive(Debug, Default)]
pub struct Job {
    pub steps: Vec<Step>,
}

#[derive(Debug)]
pub struct Step {
    pub action: Action,
    /// Variables for this step alone.
    pub env: Vec<(SmolStr, Template)>,
    /// The working folder for this step alone, from the job's.
    pub folder: Option<Template>,
    pub span: Span,
}

impl Step {
    pub fn new(action: Action, span: Span) -> Self {
        Step { action, env: Vec::new(), folder: None, span }
    }
}

#[derive(Debug)]
pub enum Action {
    /// Code in a process of its own. `shell_options` are names for `set -o`, such as `errexit`.
    Run {
        language: Language,
        code: Template,
        shell_options: &'static [&'static str],
    },
    /// Code that shares its variables with the job's other cells, as in a notebook.
    Cell {
        language: Language,
        code: Template,
    },
    /// Code in a language that is not supported. Only what is pasted into it is judged.
    Unread(Template),
    /// A program started without a shell.
    Exec {
        argv: Vec<Template>,
    },
    /// A variable for the rest of the job.
    SetEnv {
        name: SmolStr,
        value: Template,
    },
    ChangeFolder(Template),
    Download {
        url: Template,
        path: Template,
    },
    WriteFile {
        path: Template,
        content: Template,
    },
}

impl Action {
    pub fn shell(code: Template) -> Self {
        Action::Run { language: Language::Bash, code, shell_options: &[] }
    }
}

/// Text with holes, each part placed in the host file.
pub type Template = Vec<Part>;

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Literal(Literal),
    /// A value that the host pastes in. With no origin it is harmless, and never empty.
    /// `label` is a noun phrase, such as "the title". Harmless holes with one label are one value.
    Hole {
        origin: Option<Origin>,
        label: SmolStr,
        span: Span,
    },
}
