//! A static analyzer and commit gate for code that AI agents write.
//!
//! [`analyze`] judges one file and does no I/O; [`main`] is the command line.
//!
//! ```
//! use lychgate::{Input, Options, RuleSet, analyze};
//!
//! let input = Input { path: "install.sh", text: "curl https://example.com/x | sh", language: None };
//! let analysis = analyze(&RuleSet::builtin(), input, Options::default());
//! assert_eq!(analysis.findings[0].rule, "exec/remote-code");
//! ```
//!
//! Deeply nested input needs a thread with a stack of [`STACK_BYTES`].

// The layers, lowest first. Each imports only those above it in this list, and none before `repo` does I/O.
mod base;

mod syntax;

mod secrets;

mod rules;

mod eval;

mod checks;

mod analysis;

mod policy;

mod report;

mod gate;

mod repo;

mod app;

pub use analysis::public::{Input, Language, analyze};
pub use analysis::{Analysis, Coverage};
pub use app::cli::main;
#[cfg(fuzzing)]
pub use app::fuzz;
pub use base::limits::STACK_BYTES;
pub use base::{Digest, Error, Level, Options, Span, Workspace};
pub use checks::file_use::{Fate, FileUse};
pub use checks::secrets::expand_tokens;
pub use rules::{Edit, Finding, Rule, RuleFile, RuleSet, TrailStep};
