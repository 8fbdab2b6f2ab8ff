//! The vocabulary's words with a `*`, which every word of every file is tried against.

use smol_str::SmolStr;

use super::vocabulary::WordId;

const SLOTS: usize = 1 << 12;

pub struct Wildcards {
    /// What each starts and ends with.
    all: Vec<(SmolStr, SmolStr, WordId)>,
    /// By the hash of three bytes: some wildcard ends with them, or starts with them.
    ends: Vec<bool>,
    starts: Vec<bool>,
    /// Those that fix fewer bytes at either end.
    short: Vec<usize>,
}

impl Default for Wildcards {
    fn default() -> Self {
        Wildcards { all: Vec::new(), ends: vec![false; SLOTS], starts: vec![false; SLOTS], short: Vec::new() }
    }
}

impl Wildcards {
    pub fn add(&mut self, start: &str, end: &str, id: WordId) {
        match (end.as_bytes().last_chunk(), start.as_bytes().first_chunk()) {
            (Some(bytes), _) => self.ends[slot(bytes)] = true,
            (_, Some(bytes)) => self.starts[slot(bytes)] = true,
            _ => self.short.push(self.all.len()),
        }
        self.all.push((start.into(), end.into(), id));
    }

    pub fn may_fit(&self, word: &str) -> bool {
        word.as_bytes().last_chunk().is_some_and(|bytes| self.ends[slot(bytes)])
            || word.as_bytes().first_chunk().is_some_and(|bytes| self.starts[slot(bytes)])
            || self.short.iter().any(|index| fits(&self.all[*index], word))
    }

    pub fn fitting<'a>(&'a self, word: &'a str) -> impl Iterator<Item = WordId> + 'a {
        let candidates = if self.may_fit(word) { &self.all[..] } else { &[] };
        candidates.iter().filter(move |wildcard| fits(wildcard, word)).map(|(.., id)| *id)
    }
}

fn fits((start, end, _): &(SmolStr, SmolStr, WordId), word: &str) -> bool {
    word.ends_with(end.as_str()) && word.starts_with(start.as_str())
}

fn slot([first, second, third]: &[u8; 3]) -> usize {
    (usize::from(*first) * 961 + usize::from(*second) * 31 + usize::from(*third)) % SLOTS
}
