//! Which file imports or starts which, from one pass over the project's code.

use rustc_hash::{FxHashMap, FxHashSet};

use super::imports::{self, Import};
use crate::analysis::{Modules, Resolver, is_installed};
use crate::base::{Language, wildcard};
use crate::eval::Resolved;
use crate::syntax::decode::{Nature, nature};
use crate::syntax::extract;

/// How the name of a shell script ends where Python or JavaScript starts one.
const SCRIPT_ENDINGS: [&str; 3] = [".sh", ".bash", ".ps1"];

#[derive(Default)]
pub struct Graph {
    /// By the path of the file that they name.
    edges: FxHashMap<String, Vec<Edge>>,
    /// The imports that named something else before the change.
    pub redirected: Vec<Edge>,
    /// The files that may start or source another. Their paths are computed, so only a file's name tells.
    scripts: Vec<Script>,
}

#[derive(Clone)]
pub struct Edge {
    pub from: String,
    pub import: Import,
}

struct Script {
    path: String,
    text: String,
    /// It is Python or JavaScript, which is followed into shell scripts only.
    is_program: bool,
}

impl Graph {
    /// Of the files that can use code in the `families` of languages. Empty when all of them are `changed`.
    pub fn read(
        modules: &Modules<'_>,
        before: Option<&Resolver<'_>>,
        families: &FxHashSet<Language>,
        changed: &FxHashSet<&str>,
    ) -> Graph {
        let is_wanted = |family| families.contains(&family) || families.iter().any(|it| it.is_shell());
        let may_depend = |path: &&str| match extract::language_of_extension(&wildcard::fold_case(path)) {
            Some(language) => language.is_shell() || is_wanted(language.family()),
            None => {
                !wildcard::file_name(path).contains('.')
                    || modules.language_by_policy(path).is_some()
                    || nature(path, &[], None) != Nature::Plain
            }
        };
        let mut paths = modules.files().paths();
        paths.retain(|path| may_depend(path) && !is_installed(path));
        let mut graph = Graph::default();
        if paths.iter().any(|path| !changed.contains(path)) {
            modules.files().read_each(&paths, &mut |path, bytes| graph.add(modules, before, path, bytes));
        }
        graph
    }

    fn add(&mut self, modules: &Modules<'_>, before: Option<&Resolver<'_>>, path: &str, bytes: &[u8]) {
        let family = family_of(modules, path, bytes);
        if family.is_none() && extract::host(path).is_none() && !bytes.starts_with(b"#!") {
            return;
        }
        let Some((text, _)) = modules.text(path, bytes) else { return };
        // A script or a host may hold code in either language.
        let is_program = matches!(family, Some(Language::Python | Language::JavaScript));
        for language in [Language::Python, Language::JavaScript] {
            let found = (!is_program || family == Some(language)).then(|| imports::find(language, &text));
            for import in found.into_iter().flatten() {
                let target = modules.resolver.resolve(path, language, &import.specifier);
                let edge = || Edge { from: path.to_owned(), import: import.clone() };
                if before.is_some_and(|before| before.resolve(path, language, &import.specifier) != target) {
                    self.redirected.push(edge());
                }
                if let Some(Resolved::File(target)) = target {
                    self.edges.entry(target).or_default().push(edge());
                }
            }
        }
        if !is_program || SCRIPT_ENDINGS.iter().any(|ending| imports::ends_word(&text, ending)) {
            self.scripts.push(Script { path: path.to_owned(), text: text.into_owned(), is_program });
        }
    }

    pub fn importers(&self, path: &str) -> &[Edge] {
        self.edges.get(path).map_or(&[], Vec::as_slice)
    }

    pub fn starters<'a>(&'a self, path: &'a str) -> impl Iterator<Item = &'a str> {
        let name = wildcard::file_name(path);
        let is_shell = SCRIPT_ENDINGS.iter().any(|ending| name.ends_with(ending));
        // No code is followed into a host.
        let scripts = if extract::host(path).is_some() { &[] } else { self.scripts.as_slice() };
        let starts = move |script: &&Script| (is_shell || !script.is_program) && imports::ends_word(&script.text, name);
        scripts.iter().filter(starts).map(|script| script.path.as_str())
    }
}

/// `None` unless the whole file is code.
pub fn family_of(modules: &Modules<'_>, path: &str, bytes: &[u8]) -> Option<Language> {
    match nature(path, bytes, modules.language_by_policy(path)) {
        Nature::Source(family) => Some(family),
        Nature::Host | Nature::Plain => None,
    }
}
