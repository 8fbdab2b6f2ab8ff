//! How the evaluator asks for the project's other files.

use std::sync::{Arc, OnceLock};

use super::modules::outline::Outline;
use crate::base::Language;
use crate::syntax::ir::{Name, Program, Stmt, StmtKind};
use crate::syntax::lower::lower;

/// The files of one state of a project. The evaluator finds and reads none by itself.
pub trait Project {
    /// What a module's name, or a script's path, names when the file `from` writes it.
    ///
    /// Python's is dotted, with leading dots if it is relative. A script's path counts from the root.
    fn resolve(&self, from: &str, language: Language, specifier: &str) -> Option<Resolved>;

    /// `None` if the file is unreadable, is not source, or is past a limit.
    fn load(&self, path: &str) -> Option<Arc<SourceFile>>;

    /// False only if the file's text does not hold the name. It costs far less than loading the file.
    fn mentions(&self, path: &str, name: &str) -> bool;

    /// False only if the module neither binds the name nor passes on another module's names.
    fn may_offer(&self, path: &str, name: &str) -> bool;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Resolved {
    File(String),
    /// A Python package with no `__init__.py`.
    Folder,
}

/// A lowered file, which threads may share.
#[derive(Debug)]
pub struct SourceFile {
    /// From the root.
    pub path: String,
    pub language: Language,
    pub text: Arc<str>,
    pub program: Program,
    outline: OnceLock<Outline>,
}

impl SourceFile {
    pub fn new(path: impl Into<String>, language: Language, text: impl Into<Arc<str>>) -> SourceFile {
        let text: Arc<str> = text.into();
        SourceFile { path: path.into(), language, program: lower(language, &text), text, outline: OnceLock::new() }
    }

    /// Pieces of text that hold every name which the module itself binds or exports.
    pub fn offered_text(&self) -> Vec<&str> {
        // A function can then bind any name that it spells.
        if self.text.contains("global ") {
            return vec![&self.text];
        }
        let outline = self.outline();
        let code = |index: &usize| self.text.get(self.program.body[*index].span.range()).unwrap_or(&self.text);
        let names = outline.bindings.keys().chain(outline.imports.keys()).chain(outline.exports.keys());
        let eager = outline.eager.iter();
        let bound = eager.clone().flat_map(|index| self.program.body[*index].bound_names());
        // CommonJS code can reach its exports from anywhere.
        let is_commonjs = self.language != Language::Python && !outline.has_exports();
        names
            .chain(bound)
            .map(|name| name.as_str())
            .chain(eager.map(code))
            .chain(is_commonjs.then_some(&*self.text))
            .collect()
    }

    /// Its exports, or where there are none, the functions that it defines.
    pub(super) fn public_names(&self) -> impl Iterator<Item = &Name> {
        let is_function = |it: &&Stmt| matches!(it.kind, StmtKind::Function(_)) && !self.outline().has_exports();
        self.outline().exports.keys().chain(self.program.body.iter().filter(is_function).flat_map(Stmt::bound_names))
    }

    /// Whether the top-level statement at this index runs whenever the module is used.
    pub fn is_eager(&self, index: usize) -> bool {
        self.outline().eager.contains(&index)
    }

    pub(super) fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| Outline::of(&self.program.body, &self.text))
    }
}
