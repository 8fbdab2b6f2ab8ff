//! Commits and how they descend from each other.

use super::{Delta, Git, Layout, raw};
use crate::base::{Error, Result};

/// Whether this is the id of zeros, which stands for "no commit" in hooks and CI events.
pub fn is_null(id: &str) -> bool {
    !id.is_empty() && id.bytes().all(|digit| digit == b'0')
}

/// What the commits of a range do, one by one.
pub struct History {
    /// Each with its commit, oldest first. A merge has only the files that differ from all its parents.
    pub deltas: Vec<(String, Delta)>,
    /// Some commits could not be compared, because a shallow clone lacks their parents.
    pub is_cut: bool,
}

impl Git {
    /// The full id of a commit. `None` when the repository has no such commit.
    pub fn find_commit(&self, revision: &str) -> Result<Option<String>> {
        if revision.starts_with(['-', '^']) {
            return Ok(None);
        }
        // Two steps, because a suffix would become part of a revision such as `:/text`.
        let is_simple = !revision.contains(':');
        let verify = |name: &str| Ok(self.words(["rev-parse", "--quiet", "--verify", name])?.pop());
        let object = if is_simple { Some(revision.to_owned()) } else { verify(revision)? };
        object.map_or(Ok(None), |object| verify(&format!("{object}^{{commit}}")))
    }

    pub fn has_object(&self, id: &str) -> Result<bool> {
        let peeled = format!("{id}^{{}}");
        Ok(!id.starts_with(['-', '^']) && !self.words(["rev-parse", "--quiet", "--verify", &peeled])?.is_empty())
    }

    pub fn commit(&self, revision: &str) -> Result<String> {
        self.find_commit(revision)?.ok_or_else(|| {
            Error::new(format!("`{revision}` is not a commit in this repository"))
                .help("Check its spelling. In a shallow clone, fetch it first.")
        })
    }

    /// More than one after criss-cross merges, and none when the histories never meet.
    pub fn merge_bases(&self, a: &str, b: &str) -> Result<Vec<String>> {
        self.words(["merge-base", "--all", a, b])
    }

    /// The newest ancestors of `head` that `known` or any remote-tracking branch holds. `head` itself, if one holds it.
    pub fn published_bases(&self, head: &str, known: Option<&str>) -> Result<Vec<String>> {
        let listed =
            self.words(["rev-list", "--boundary", head, "--not", "--remotes"].into_iter().chain(known).chain(["--"]))?;
        let boundary: Vec<&str> = listed.iter().filter_map(|line| line.strip_prefix('-')).collect();
        if listed.is_empty() { Ok(vec![head.to_owned()]) } else { self.newest(boundary) }
    }

    /// Those of the commits that are no other's ancestor.
    pub fn newest<'a>(&self, commits: impl IntoIterator<Item = &'a str>) -> Result<Vec<String>> {
        let commits: Vec<&str> = commits.into_iter().collect();
        if commits.len() < 2 {
            return Ok(commits.into_iter().map(str::to_owned).collect());
        }
        self.words(["merge-base", "--independent"].into_iter().chain(commits))
    }

    /// The commits that `head` has and `bases` lack.
    pub fn history(&self, layout: &Layout, bases: &[String], head: &str) -> Result<History> {
        let arguments = ["rev-list", "--reverse", "--topo-order", head, "--not"];
        let mut commits = self.words(arguments.into_iter().chain(bases.iter().map(String::as_str)).chain(["--"]))?;
        // A commit at the edge of a shallow clone would seem to add every file.
        let edge = std::fs::read_to_string(layout.common.join("shallow")).unwrap_or_default();
        let is_cut = commits.extract_if(.., |commit| edge.contains(commit.as_str())).count() > 0;
        Ok(History { deltas: self.deltas(&commits)?, is_cut })
    }

    /// Every commit that a ref reaches, oldest first and never before its parents.
    pub fn all_commits(&self) -> Result<Vec<String>> {
        self.words(["rev-list", "--all", "--date-order", "--reverse", "--"])
    }

    /// What each commit does. A merge has only the files that differ from all its parents.
    pub fn deltas(&self, commits: &[String]) -> Result<Vec<(String, Delta)>> {
        let input: String = commits.iter().map(|commit| format!("{commit}\n")).collect();
        let arguments = [&["diff-tree", "--stdin", "--root", "-r", "-c"][..], &raw::OPTIONS].concat();
        raw::parse(&self.run_with_input(&arguments, input.as_bytes())?)
    }
}
