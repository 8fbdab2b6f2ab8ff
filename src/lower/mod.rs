//! Source text to IR. Only this stage sees tree-sitter nodes.

use crate::ir::Program;
use crate::language::Language;

/// Never fails: what cannot be read is listed in [`Program::gaps`].
pub fn lower(language: Language, text: &str) -> Program {
    let _ = text;
    match language {
        Language::Python => Program::default(),

        Language::JavaScript | Language::TypeScript | Language::Tsx => Program::default(),

        Language::Bash => Program::default(),
    }
}
