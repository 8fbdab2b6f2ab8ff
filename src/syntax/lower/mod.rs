//! Source text to IR. Only this stage sees tree-sitter nodes.

mod cmd;
mod common;
mod grammar;
mod javascript;
mod powershell;
mod python;
mod query;
pub mod shell;
#[cfg(test)]
mod tests;
mod text;

pub use query::Query;

use crate::base::Language;
use crate::syntax::ir::Program;

/// Never fails: what cannot be read is listed in [`Program::gaps`].
pub fn lower(language: Language, text: &str) -> Program {
    match language {
        Language::Python => python::lower(text),
        Language::JavaScript | Language::TypeScript | Language::Tsx => javascript::lower(language, text),
        Language::Bash => shell::lower(text),
        Language::PowerShell => powershell::lower(text),
        Language::Cmd => cmd::lower(text),
    }
}
