//! Streams every version of every file in a repository's history through a [`Ledger`] of secrets.

use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::{Digest, Error, Result, Workers};
use crate::gate::{Ledger, Written};
use crate::policy::Judge;
use crate::repo::changes::Repository;
use crate::repo::git::{Git, Objects, Tree};
use crate::repo::input::Project;
use crate::report::Outcome;

/// How many commits are listed at once, and how much of their content is held.
const COMMITS: usize = 256;
const BATCH_BYTES: usize = 8 << 20;
/// How many versions are remembered, so that a rebased or reverted one is not read again.
const REMEMBERED: usize = 1 << 18;

pub struct Search {
    git: Git,
    commits: Vec<String>,
    /// Paths from the root. Empty for all.
    within: Vec<String>,
    is_cut: bool,
}

pub struct Found {
    pub outcomes: Vec<Outcome>,
    /// How many versions of files were searched.
    pub versions: usize,
}

impl Search {
    pub fn new(project: &Project, paths: &[PathBuf]) -> Result<Self> {
        let repository = Repository::open(project)?;
        let is_cut = repository.layout()?.common.join("shallow").exists();
        let inner = |path: &PathBuf| {
            project.inner_name(path).ok_or_else(|| Error::io("search", path, "it is outside the repository"))
        };
        let within = paths.iter().map(inner).collect::<Result<_>>()?;
        Ok(Search { commits: repository.git.all_commits()?, git: repository.git, within, is_cut })
    }

    pub fn commits(&self) -> usize {
        self.commits.len()
    }

    /// Whether the clone lacks older commits.
    pub fn is_cut(&self) -> bool {
        self.is_cut
    }

    /// Calls `advance` once for each commit.
    pub fn run(&self, judge: Judge<'_>, workers: &Workers, advance: &dyn Fn()) -> Result<Found> {
        let objects = Objects::new(&self.git);
        let head = self.git.find_commit("HEAD")?;
        let in_head = Tree { objects: &objects, commit: head.as_deref() }.blobs("")?;
        let in_head: FxHashMap<String, String> = in_head.into_iter().map(|(path, blob)| (path, blob.id)).collect();
        let mut unmet: Vec<&String> = self.within.iter().filter(|path| !path.is_empty()).collect();
        let (mut ledger, mut seen) = (Ledger::new(judge), FxHashSet::default());

        for commits in self.commits.chunks(COMMITS) {
            if seen.len() > REMEMBERED {
                seen.clear();
            }
            let mut wanted = Vec::new();
            for (commit, delta) in self.git.deltas(commits)? {
                let path = String::from_utf8_lossy(&delta.path).into_owned();
                let holds = |folder: &String| Path::new(&path).starts_with(folder);
                unmet.retain(|folder| !holds(folder));
                if let Some(blob) = delta.new.filter(|blob| blob.mode.is_file())
                    && (self.within.is_empty() || self.within.iter().any(holds))
                    && ledger.admits(&path)
                    && seen.insert(Digest::of([&path, &blob.id]))
                {
                    wanted.push((commit, path, blob.id));
                }
            }

            let (mut batch, mut held) = (Vec::new(), 0);
            let blobs: Vec<(&str, &str)> = wanted.iter().map(|(_, path, id)| (path.as_str(), id.as_str())).collect();
            objects.stream(&blobs, &mut |index, bytes| {
                let (commit, path, id) = &wanted[index];
                let Some(bytes) = bytes else {
                    ledger.skip(path, "missing from the clone");
                    return Ok(());
                };
                held += bytes.len();
                batch.push(Written { commit, path, bytes, is_in_head: in_head.get(path) == Some(id) });
                if held > BATCH_BYTES {
                    ledger.enter(&std::mem::take(&mut batch), workers);
                    held = 0;
                }
                Ok(())
            })?;
            ledger.enter(&batch, workers);
            commits.iter().for_each(|_| advance());
        }
        // A misspelt path would narrow the search to nothing, and so pass.
        match unmet.first() {
            Some(path) => Err(Error::io("search", path, "no commit has such a file or folder")),
            None => Ok(Found { versions: ledger.searched(), outcomes: ledger.into_outcomes() }),
        }
    }
}
