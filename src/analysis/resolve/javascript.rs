//! The modules of JavaScript and TypeScript, as Node, the compiler and bundlers find them.

use super::Resolver;
use super::folders::{ancestors, child, join};

const EXTENSIONS: [&str; 8] = ["ts", "tsx", "js", "jsx", "mts", "mjs", "cts", "cjs"];
/// The extension that an import writes, and those of the sources that compile to it.
const COMPILED: [(&str, &[&str]); 4] =
    [("js", &["ts", "tsx", "jsx"]), ("jsx", &["tsx"]), ("mjs", &["mts"]), ("cjs", &["cts"])];

impl Resolver<'_> {
    pub(super) fn javascript(&self, folder: &str, specifier: &str) -> Option<String> {
        let specifier = specifier.split('?').next()?;
        if matches!(specifier.split('/').next()?, "." | "..") {
            let path = join(folder, specifier)?;
            let names_folder = matches!(specifier.rsplit('/').next()?, "" | "." | "..");
            return if names_folder { self.folder_module(&path) } else { self.module(&path) };
        }
        if specifier.is_empty() || specifier.starts_with('/') || specifier.contains(':') {
            return None;
        }
        let found = self.aliased(folder, specifier).or_else(|| self.packaged(folder, specifier));
        found.or_else(|| self.in_svelte_library(folder, specifier.strip_prefix("$lib")?))
    }

    /// SvelteKit writes the tsconfig with this alias when it builds, so a repository does not have it.
    fn in_svelte_library(&self, folder: &str, rest: &str) -> Option<String> {
        let package = ancestors(folder).find(|it| self.folders.holds(it, "package.json"))?;
        self.module(&join(package, &format!("src/lib{rest}"))?)
    }

    /// What a path names as a file, or else as a folder.
    pub(super) fn module(&self, path: &str) -> Option<String> {
        self.file_module(path).or_else(|| self.folder_module(path))
    }

    pub(super) fn file_module(&self, path: &str) -> Option<String> {
        let (stem, written) = path.rsplit_once('.').unwrap_or((path, ""));
        let sources = COMPILED.iter().filter(|(compiled, _)| *compiled == written).flat_map(|(_, sources)| *sources);
        // Types say nothing of what the code does.
        let exact = (EXTENSIONS.contains(&written) && !stem.ends_with(".d")).then(|| path.to_owned());
        let extended = EXTENSIONS.iter().map(|extension| format!("{path}.{extension}"));
        let mut paths = exact.into_iter().chain(sources.map(|extension| format!("{stem}.{extension}"))).chain(extended);
        paths.find(|path| self.folders.is_file(path))
    }

    pub(super) fn folder_module(&self, folder: &str) -> Option<String> {
        self.package(folder).and_then(|package| self.main_of(&package)).or_else(|| self.index(folder))
    }

    pub(super) fn index(&self, folder: &str) -> Option<String> {
        self.file_module(&child(folder, "index"))
    }
}

/// The value of the key that is the specifier, or else of the longest that matches it, with what its `*` stands for.
pub fn best_match<V>(entries: impl Iterator<Item = (impl AsRef<str>, V)>, specifier: &str) -> Option<(V, &str)> {
    let matches = entries.filter_map(|(key, value)| match key.as_ref().split_once('*') {
        None => (key.as_ref() == specifier).then_some(((usize::MAX, 0), value, "")),
        Some((start, end)) => {
            Some(((start.len(), end.len()), value, specifier.strip_prefix(start)?.strip_suffix(end)?))
        }
    });
    matches.max_by_key(|(rank, ..)| *rank).map(|(_, value, star)| (value, star))
}
