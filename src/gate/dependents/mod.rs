//! The untouched files in which a change can make a finding: those that import, source or start what it changes.
//!
//! It goes by words, and so finds too many rather than too few. Only judging them tells what is new.

mod graph;
mod imports;
mod outline;

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

use rustc_hash::FxHashSet;

use self::graph::{Graph, family_of};
use self::imports::Import;
use self::outline::{Names, Outline};
use super::{ChangedFile, Mode, Version};
use crate::analysis::{Modules, Resolver, steers_imports};
use crate::base::{Files, Language, Workers};
use crate::eval::Project;

pub struct Search<'a> {
    pub before: &'a dyn Files,
    pub after: &'a Modules<'a>,
    pub workers: &'a Workers,
    /// Also looks for users of a definition that the change only adds, which can be used only by broken code.
    pub exhaustive: bool,
}

/// What one changed file means for others.
#[derive(Default)]
struct Cause {
    /// The family of its language, if code elsewhere may now do something else.
    family: Option<Language>,
    names: Names,
    /// An import may now name another file.
    moves_imports: bool,
}

/// The imports of one file that lead to something changed, each with what changed there.
type Leads<'a> = Vec<(&'a Import, &'a Names)>;

impl Search<'_> {
    /// Each has the same content on both sides.
    pub fn dependents(&self, change: &[ChangedFile]) -> Vec<ChangedFile> {
        let size = |file: &ChangedFile| file.new.as_ref().map_or(0, |new| new.bytes.len() as u64);
        // A bug in lowering is reported when the file is judged.
        let cause = |file| catch_unwind(AssertUnwindSafe(|| self.cause(file))).unwrap_or_default();
        let causes = self.workers.map(change, size, cause);
        let families: FxHashSet<Language> = causes.iter().filter_map(|cause| cause.family).collect();
        if families.is_empty() {
            return Vec::new();
        }
        let changed: FxHashSet<&str> = change.iter().flat_map(ChangedFile::paths).collect();
        let before = causes.iter().any(|cause| cause.moves_imports).then(|| Resolver::new(self.before));
        let graph = Graph::read(self.after, before.as_ref(), &families, &changed);

        let caused = change.iter().zip(causes).filter(|(_, cause)| !cause.names.is_empty());
        let seeds = caused.flat_map(|(file, cause)| file.paths().map(move |path| (path, cause.names.clone())));
        let affected = self.affected(&graph, seeds.collect());
        let untouched: Vec<&str> = affected.into_iter().filter(|path| !changed.contains(path)).collect();

        let mut files = Vec::new();
        self.after.files().read_each(&untouched, &mut |path, bytes| {
            let version = Version::new(path, Mode::File, bytes);
            files.push(ChangedFile { old: Some(version.clone()), new: Some(version) });
        });
        files.sort_by(|a, b| a.path().cmp(b.path()));
        files
    }

    fn cause(&self, file: &ChangedFile) -> Cause {
        let (old, new) = (file.old_file(), file.new_file());
        if file.is_unchanged() || std::path::Path::new(file.path()).has_root() {
            return Cause::default();
        }
        let mut versions = old.into_iter().chain(new);
        let family = versions.clone().find_map(|version| family_of(self.after, &version.path, &version.bytes));
        let moved = || Cause { family, names: Names::all(), moves_imports: true };
        let Some(language) = family else {
            let Some(steering) = versions.find(|it| steers_imports(&it.path, &it.bytes)) else {
                return Cause::default();
            };
            let is_python = steering.path.ends_with(".toml") || steering.path.ends_with(".cfg");
            // Of a Python project's manifest, only the place counts.
            if is_python && old.map(|it| &it.path) == new.map(|it| &it.path) {
                return Cause::default();
            }
            let family = Some(if is_python { Language::Python } else { Language::JavaScript });
            return Cause { family, names: Names::default(), moves_imports: true };
        };
        let Some((old, new)) = old.zip(new).filter(|(old, new)| old.path == new.path) else { return moved() };
        if language.is_shell() {
            return Cause { moves_imports: false, ..moved() };
        }
        let [Some(old), Some(new)] = [old, new].map(|it| self.after.version(&it.path, &it.bytes)) else {
            return moved();
        };
        let (names, only_adds) = Outline::new(&new).changes_from(&Outline::new(&old));
        Cause { family: family.filter(|_| self.exhaustive || !only_adds), names, moves_imports: false }
    }

    /// Follows the changed names from file to file until no more change.
    fn affected<'g>(&self, graph: &'g Graph, mut fresh: BTreeMap<&'g str, Names>) -> BTreeSet<&'g str> {
        let everything = Names::all();
        let mut known = fresh.clone();
        let mut affected: BTreeSet<&str> = fresh.keys().copied().collect();
        let mut unasked: Vec<&str> = affected.iter().copied().collect();
        let mut redirected = graph.redirected.as_slice();
        while !(fresh.is_empty() && unasked.is_empty() && redirected.is_empty()) {
            let mut leads: BTreeMap<&str, Leads<'_>> = BTreeMap::new();
            let onward = fresh.iter().flat_map(|(path, names)| graph.importers(path).iter().map(move |it| (it, names)));
            for (edge, names) in std::mem::take(&mut redirected).iter().map(|edge| (edge, &everything)).chain(onward) {
                if edge.import.members.as_ref().is_none_or(|members| names.is_any_in(members)) {
                    leads.entry(&edge.from).or_default().push((&edge.import, names));
                }
            }
            let leads = Vec::from_iter(leads);
            let followed = self.workers.map(&leads, |_| 0, |(path, leads)| (*path, self.follow(path, leads)));
            let starters = std::mem::take(&mut unasked).into_iter().flat_map(|path| graph.starters(path));
            let starters = starters.map(|path| (path, (true, Names::all())));

            let mut next = BTreeMap::<&str, Names>::new();
            for (path, (is_affected, names)) in followed.into_iter().chain(starters) {
                let added = known.entry(path).or_default().absorb(names);
                if !added.is_empty() {
                    next.entry(path).or_default().absorb(added);
                }
                unasked.extend((is_affected && affected.insert(path)).then_some(path));
            }
            fresh = next;
        }
        affected
    }

    /// Whether a file's own code may do something else, and which of its names may now mean something else.
    fn follow(&self, path: &str, leads: &Leads<'_>) -> (bool, Names) {
        let follow = || {
            let file = self.after.load(path).filter(|file| !file.language.is_shell())?;
            Some(Outline::new(&file).follow(leads))
        };
        catch_unwind(AssertUnwindSafe(follow)).ok().flatten().unwrap_or((true, Names::all()))
    }
}
