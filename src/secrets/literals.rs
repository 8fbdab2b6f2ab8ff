//! Finds every occurrence of a few hundred short literals, with next to nothing to prepare.
//!
//! It is the shift-or algorithm on pairs of bytes. The literals share 16 groups, a table says which groups cannot have
//! a pair at each of their last four places, and a text is compared with literals only where some group is left.

use std::cmp::Reverse;
use std::ops::Range;

const GROUPS: usize = 16;
/// How many of a literal's last pairs the table knows.
const PLACES: usize = 4;
/// Pairs are folded into this many slots, so that the table stays in the fastest cache.
const SLOTS: usize = 1 << 13;
/// How many pairs are tested with one branch.
const BLOCK: usize = 8;
/// The state in which no group can end here. Any greater one says the same.
const NO_GROUP: u64 = u64::MAX << (GROUPS * (PLACES - 1));

pub struct Literals<T> {
    /// For each slot, one bit for each place and group.
    ruled_out: Box<[u64; SLOTS]>,
    /// In order of their last pair's slot, and then the longest first.
    entries: Vec<(String, T)>,
    /// Where each slot's entries start, and where the last one's end.
    starts: Vec<u32>,
}

impl<T> Literals<T> {
    /// Each literal has at least two bytes.
    pub fn new(mut entries: Vec<(String, T)>) -> Self {
        entries.retain(|(literal, _)| literal.len() >= 2);
        entries.sort_by_cached_key(|(literal, _)| (slot(literal.as_bytes()), Reverse(literal.len())));

        // A short literal rules out nothing before its start, so it shares a group only with others as short.
        let pairs_in = |group: usize| group % PLACES + 1;
        let bit = |group: usize, from_end: usize| 1 << (GROUPS * (PLACES - 1 - from_end) + group);
        let known = (0..GROUPS).flat_map(|group| (0..pairs_in(group)).map(move |from_end| bit(group, from_end)));
        let mut ruled_out = Box::new([known.sum(); SLOTS]);
        let mut starts = Vec::with_capacity(SLOTS + 1);
        for (index, (literal, _)) in entries.iter().enumerate() {
            // Literals that end alike let little else through when they share a group.
            let last_byte = usize::from(literal.as_bytes()[literal.len() - 1]);
            let group = (literal.len() - 1).min(PLACES) - 1 + PLACES * (last_byte % (GROUPS / PLACES));
            for (from_end, pair) in literal.as_bytes().windows(2).rev().take(PLACES).enumerate() {
                ruled_out[slot(pair)] &= !bit(group, from_end);
            }
            starts.resize(slot(literal.as_bytes()) + 1, index as u32);
        }
        starts.resize(SLOTS + 1, entries.len() as u32);
        Literals { ruled_out, entries, starts }
    }

    /// Visits overlapping occurrences too, in the order in which they end, and then the longest first.
    pub fn each_in(&self, text: &str, mut visit: impl FnMut(Range<usize>, &T)) {
        let bytes = text.as_bytes();
        let (mut start, mut state) = (0, 0);
        while start < bytes.len() {
            (start, state) = self.skip_blocks(bytes, start, state);
            for (pair, end) in bytes[start..].windows(2).take(BLOCK).zip(start + 2..) {
                state = self.step(state, pair);
                if state < NO_GROUP {
                    self.ending(&bytes[..end]).for_each(|(literal, value)| visit(end - literal.len()..end, value));
                }
            }
            start += BLOCK;
        }
    }

    /// The start of the next block in which a literal may end, and the state there.
    // On its own the loop stays in registers.
    #[inline(never)]
    fn skip_blocks(&self, bytes: &[u8], start: usize, mut state: u64) -> (usize, u64) {
        let mut rest = &bytes[start..];
        while let Some(block) = rest.first_chunk::<{ BLOCK + 1 }>() {
            let (mut after, mut throughout) = (state, u64::MAX);
            for pair in block.windows(2) {
                after = self.step(after, pair);
                throughout &= after;
            }
            if throughout < NO_GROUP {
                break;
            }
            (rest, state) = (&rest[BLOCK..], after);
        }
        (bytes.len() - rest.len(), state)
    }

    fn step(&self, state: u64, pair: &[u8]) -> u64 {
        state << GROUPS | self.ruled_out[slot(pair)]
    }

    fn ending(&self, text: &[u8]) -> impl Iterator<Item = &(String, T)> {
        let candidates = &self.entries[self.starts[slot(text)] as usize..self.starts[slot(text) + 1] as usize];
        candidates
            .iter()
            .filter(|(literal, _)| literal.bytes().rev().eq(text.iter().rev().take(literal.len()).copied()))
    }
}

/// The slot of the last two bytes.
fn slot(bytes: &[u8]) -> usize {
    usize::from(u16::from_le_bytes([bytes[bytes.len() - 2], bytes[bytes.len() - 1]])) % SLOTS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_what_a_plain_search_finds() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut word = |lengths: Range<usize>| -> String {
            (0..random.usize(lengths)).filter_map(|_| random.choice(['a', 'b', '!', 'é'])).collect()
        };
        for _ in 0..300 {
            let (words, text): (Vec<String>, _) = ((0..30).map(|_| word(2..8)).collect(), word(0..80));
            let mut found = Vec::new();
            let literals = Literals::new(words.iter().cloned().zip(0..).collect());
            literals.each_in(&text, |hit, index| found.push((hit.end, hit.start, *index)));

            let mut expected = Vec::new();
            for (start, _) in text.char_indices() {
                let here = words.iter().enumerate().filter(|(_, word)| text[start..].starts_with(*word));
                expected.extend(here.map(|(index, word)| (start + word.len(), start, index)));
            }
            expected.sort_unstable();
            assert_eq!(found, expected, "{words:?} in {text}");
        }
    }
}
