//! Finds the file of the project that an import names. Installed packages are never found.

mod folders;
mod javascript;
mod package;
mod python;
#[cfg(test)]
mod tests;
mod tsconfig;

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

pub use self::folders::is_installed;
use self::folders::{Folders, join, parent};
use self::package::Package;
use self::tsconfig::Aliases;
use super::memo::Memo;
use crate::base::{Files, Language, wildcard};
use crate::eval::Resolved;

pub struct Resolver<'a> {
    folders: Folders<'a>,
    /// By the importer's folder, its language's family and the specifier.
    answers: Memo<(String, Language, String), Option<Resolved>>,
    /// By folder: where Python code in it looks for a module.
    python_roots: Memo<String, Arc<[String]>>,
    /// The roots of the repository's Python projects, by the name of a module that they hold.
    python_projects: OnceLock<FxHashMap<String, Vec<String>>>,
    /// By folder: the `package.json` in it.
    packages: Memo<String, Option<Arc<Package>>>,
    /// The repository's packages by name.
    workspace: OnceLock<FxHashMap<String, Vec<String>>>,
    /// By folder: what the nearest `tsconfig.json` or `jsconfig.json` says.
    aliases: Memo<String, Arc<[Aliases]>>,
}

impl<'a> Resolver<'a> {
    pub fn new(files: &'a dyn Files) -> Self {
        let (answers, python_roots, python_projects, packages, workspace, aliases) = Default::default();
        Resolver { folders: Folders::new(files), answers, python_roots, python_projects, packages, workspace, aliases }
    }

    /// What `specifier` names when the file `from` writes it.
    pub fn resolve(&self, from: &str, language: Language, specifier: &str) -> Option<Resolved> {
        let (folder, family) = (parent(from), language.family());
        self.answers.get(&(folder.to_owned(), family, specifier.to_owned()), || match family {
            Language::Python => self.python(folder, specifier),
            Language::Bash | Language::PowerShell => self.script(folder, specifier).map(Resolved::File),
            _ => self.javascript(folder, specifier).map(Resolved::File),
        })
    }

    /// `None` for what no import may reach.
    pub fn read(&self, path: &str) -> Option<Vec<u8>> {
        self.folders.read(path)
    }

    fn script(&self, folder: &str, path: &str) -> Option<String> {
        // Only a scan of a folder outside the project has absolute paths, and only it can see into that folder.
        let starts = if path.starts_with('/') { vec!["/"] } else { vec!["", folder] };
        let mut paths = starts.into_iter().filter_map(|start| join(start, path.trim_start_matches('/')));
        paths.find(|path| self.folders.is_file(path))
    }
}

/// Whether a file that is not code can decide what an import names.
pub fn steers_imports(path: &str, bytes: &[u8]) -> bool {
    let name = wildcard::file_name(path);
    let holds = |word: &str| memchr::memmem::find(bytes, word.as_bytes()).is_some();
    // A tsconfig.json may extend a file of any name.
    let is_tsconfig =
        name.ends_with(".json") && ["compilerOptions", "\"extends\"", "\"references\""].into_iter().any(holds);
    is_tsconfig
        || name == package::MANIFEST
        || tsconfig::NAMES.iter().chain(&package::WORKSPACE_FILES).chain(&python::MANIFESTS).any(|own| *own == name)
}

/// Of several folders, the one that shares the most of its path with `folder`, and then the first.
fn nearest_first<'f>(candidates: &'f [String], folder: &str) -> Vec<&'f str> {
    let shared = |other: &str| other.split('/').zip(folder.split('/')).take_while(|(a, b)| a == b).count();
    let mut sorted: Vec<&str> = candidates.iter().map(String::as_str).collect();
    sorted.sort_by_key(|other| (std::cmp::Reverse(shared(other)), other.matches('/').count()));
    sorted
}
