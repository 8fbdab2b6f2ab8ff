//! The words of a text, in a form small enough to keep for every file.

use std::hash::BuildHasher;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::base::words;

#[derive(Clone)]
pub struct Words {
    /// In order.
    hashes: Arc<[u32]>,
    /// It may take every name of another module.
    pub has_star: bool,
}

impl Words {
    pub fn of(texts: &[&str]) -> Words {
        let distinct: FxHashSet<u32> = texts.iter().flat_map(|text| hashes(text)).collect();
        let mut hashes = Vec::from_iter(distinct);
        hashes.sort_unstable();
        let has_star = texts.iter().any(|text| text.contains("import *") || text.contains("export *"));
        Words { hashes: hashes.into(), has_star }
    }

    /// It errs only towards yes.
    pub fn may_hold(&self, name: &str) -> bool {
        hashes(name).all(|hash| self.hashes.binary_search(&hash).is_ok())
    }
}

fn hashes(text: &str) -> impl Iterator<Item = u32> {
    words(text).map(|word| FxBuildHasher.hash_one(word) as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_held_as_whole_words() {
        let words = Words::of(&["export { $run as 'run-it' }", "größe"]);
        assert!(["$run", "run-it", "größe"].iter().all(|name| words.may_hold(name)));
        assert!(!words.may_hold("ru") && !words.has_star);
    }
}
