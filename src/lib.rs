//! A static analyzer and commit gate for code that AI agents write.

mod analyze;

mod cli;

mod extract;

mod finding;
mod ir;
mod language;
mod limits;

mod lower;
mod origin;

mod report;
mod rules;
mod secrets;

mod span;

pub use analyze::{Analysis, Coverage, Input, Options, Workspace, analyze};
pub use cli::main;
pub use finding::{Digest, Edit, Finding, Level, TrailStep};
pub use language::Language;
pub use rules::{Rule, RuleError, RuleFile, RuleSet};
pub use span::Span;
