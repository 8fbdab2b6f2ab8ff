//! Source files and their IR, kept by content up to a limit. What it holds changes the time, never a result.

use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use crate::base::Language;
use crate::eval::SourceFile;

const CAPACITY_BYTES: usize = 48 << 20;
/// About how much larger than its text a lowered file is.
const LOWERED_FACTOR: usize = 11;

/// One may serve several states of a project.
#[derive(Default)]
pub struct SourceCache(Mutex<Shelf>);

/// A file that is lowered when it is first needed.
pub struct Source {
    pub key: Key,
    pub text: Arc<str>,
    path: String,
    language: Language,
    lowered: OnceLock<Arc<SourceFile>>,
}

#[derive(Default)]
struct Shelf {
    slots: FxHashMap<Key, Slot>,
    bytes: usize,
    clock: u64,
}

struct Slot {
    source: Arc<Source>,
    bytes: usize,
    last_use: u64,
}

/// Stands for a file's path, language and text within one run.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key(u64);

impl Key {
    pub fn of(path: &str, language: Language, text: &str) -> Key {
        // Its seed is secret, so no one can write two files with one key.
        static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);
        Key(HASHER.hash_one((path, language, text)))
    }
}

impl SourceCache {
    pub fn get(&self, key: Key) -> Option<Arc<Source>> {
        let mut shelf = self.shelf();
        shelf.clock += 1;
        let now = shelf.clock;
        let slot = shelf.slots.get_mut(&key)?;
        slot.last_use = now;
        Some(slot.source.clone())
    }

    pub fn add(&self, path: &str, language: Language, text: &str) -> Arc<Source> {
        let key = Key::of(path, language, text);
        self.get(key).unwrap_or_else(|| {
            let source = Source { key, text: text.into(), path: path.to_owned(), language, lowered: OnceLock::new() };
            self.keep(Arc::new(source), text.len())
        })
    }

    pub fn lowered(&self, source: &Arc<Source>) -> Arc<SourceFile> {
        let lower = || {
            self.keep(source.clone(), source.text.len() * LOWERED_FACTOR);
            Arc::new(SourceFile::new(&source.path, source.language, source.text.clone()))
        };
        source.lowered.get_or_init(lower).clone()
    }

    /// Gives the copy that is kept, which another thread may have brought first.
    fn keep(&self, source: Arc<Source>, bytes: usize) -> Arc<Source> {
        let mut shelf = self.shelf();
        let last_use = shelf.clock;
        let slot = shelf.slots.entry(source.key).or_insert(Slot { source, bytes: 0, last_use });
        let (kept, growth) = (slot.source.clone(), bytes.saturating_sub(slot.bytes));
        slot.bytes += growth;
        shelf.bytes += growth;
        let evicted = shelf.evict();
        // Freeing IR takes long, so other threads do not wait for it.
        drop(shelf);
        drop(evicted);
        kept
    }

    fn shelf(&self) -> MutexGuard<'_, Shelf> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Shelf {
    /// When it is full, takes out the least recently used eighth.
    fn evict(&mut self) -> Vec<Slot> {
        let mut evicted = Vec::new();
        if self.bytes <= CAPACITY_BYTES {
            return evicted;
        }
        let mut by_age: Vec<(u64, Key)> = self.slots.iter().map(|(key, slot)| (slot.last_use, *key)).collect();
        by_age.sort_unstable();
        for (_, key) in by_age {
            if self.bytes <= CAPACITY_BYTES / 8 * 7 {
                break;
            }
            evicted.extend(self.slots.remove(&key).inspect(|slot| self.bytes -= slot.bytes));
        }
        evicted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_not_used_for_longest_goes_first() {
        let cache = SourceCache::default();
        let [old, used, new] = ["old.py", "used.py", "new.py"].map(|path| cache.add(path, Language::Python, ""));
        cache.keep(old.clone(), CAPACITY_BYTES / 2);
        cache.keep(used.clone(), CAPACITY_BYTES / 2);
        cache.get(used.key);
        cache.keep(new.clone(), 1);
        assert_eq!([old, used, new].map(|source| cache.get(source.key).is_some()), [false, true, true]);
    }
}
