//! The one pass over a text, which hands each hit to the reader that it calls for.

use std::collections::BTreeMap;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use aho_corasick::{AhoCorasick, AhoCorasickKind};

use super::formats::{self, Format};
use super::places::PLACES;
use super::{Candidate, assignment, names, private_key, url};
use crate::rules::builtin_data;

/// After this much text the faster automaton has paid for the time it takes to build.
const WARM_BYTES: usize = 256 << 10;
/// Up to this much text, as in one command, an automaton of just the literals that occur is cheaper than any whole one.
const COLD_BYTES: usize = 1 << 10;

#[derive(Clone, Copy)]
enum Reader {
    Format(usize),
    Place(usize),
    Name,
    Url,
    Jwt,
    PrivateKey,
    EncodedPrivateKey,
}

/// Finds the built-in formats and any others it is given. It prepares nothing until it is used.
#[derive(Default)]
pub struct Detector {
    extra: Vec<Format>,
    builtin: OnceLock<Vec<Format>>,
    searched: AtomicUsize,
    quick_to_build: OnceLock<Literals>,
    quick_to_run: OnceLock<Literals>,
}

struct Literals {
    automaton: AhoCorasick,
    readers: Vec<Reader>,
}

impl Detector {
    pub fn new(mut extra: Vec<Format>) -> Self {
        extra.iter_mut().for_each(|format| format.is_custom = true);
        Detector { extra, ..Detector::default() }
    }

    pub(super) fn formats(&self) -> impl Iterator<Item = &Format> {
        self.extra.iter().chain(self.builtin())
    }

    fn builtin(&self) -> &[Format] {
        self.builtin.get_or_init(|| builtin_data!("secret-formats"))
    }

    fn format(&self, index: usize) -> &Format {
        self.extra.get(index).unwrap_or_else(|| &self.builtin()[index - self.extra.len()])
    }

    /// In order and apart. `bare_values` says that a value needs no quotes in this text.
    pub(super) fn search(&self, text: &str, bare_values: bool) -> Vec<Candidate> {
        // Each search counts for something, so that many empty texts do not stay cold.
        let cost = text.len() + 64;
        let literals = match self.searched.fetch_add(cost, Ordering::Relaxed) + cost {
            ..COLD_BYTES => &self.literals(AhoCorasickKind::NoncontiguousNFA, |literal| text.contains(literal)),
            COLD_BYTES..WARM_BYTES => {
                self.quick_to_build.get_or_init(|| self.literals(AhoCorasickKind::NoncontiguousNFA, |_| true))
            }
            _ => self.quick_to_run.get_or_init(|| self.literals(AhoCorasickKind::DFA, |_| true)),
        };
        let mut found: Vec<Candidate> = Vec::new();
        for hit in literals.automaton.find_overlapping_iter(text) {
            let reader = literals.readers[hit.pattern()];
            let in_last_value = found.last().is_some_and(|last| last.value.contains(&hit.start()));
            found.extend(match reader {
                Reader::Format(index) => self.format(index).read(text, hit.range()),
                Reader::Jwt => formats::read_jwt(text, hit.start()),
                Reader::PrivateKey => private_key::read(text, hit.range()),
                Reader::EncodedPrivateKey => private_key::read_encoded(text, hit.start()),
                Reader::Url => url::read(text, hit.end()),
                Reader::Place(_) | Reader::Name if in_last_value && is_reported(&found) => None,
                Reader::Place(index) => PLACES[index].read(text, hit.range()),
                Reader::Name => assignment::read(text, hit.range(), bare_values),
            });
        }
        strongest(found)
    }

    fn literals(&self, kind: AhoCorasickKind, wanted: impl Fn(&str) -> bool) -> Literals {
        let mut all: Vec<(String, Reader)> = vec![
            ("://".into(), Reader::Url),
            (formats::JWT_START.into(), Reader::Jwt),
            (private_key::LABEL.into(), Reader::PrivateKey),
            (private_key::ENCODED_START.into(), Reader::EncodedPrivateKey),
        ];
        all.extend(names::literals().map(|literal| (literal, Reader::Name)));
        for (index, format) in self.formats().enumerate() {
            all.extend(format.prefix.iter().map(|prefix| (prefix.clone(), Reader::Format(index))));
        }
        for (index, place) in PLACES.iter().enumerate() {
            all.extend(place.literals().iter().map(|literal| (literal.clone(), Reader::Place(index))));
        }
        let (literals, readers): (Vec<_>, Vec<_>) = all.into_iter().filter(|(literal, _)| wanted(literal)).unzip();
        let automaton = AhoCorasick::builder().kind(Some(kind)).prefilter(false).build(literals);
        Literals { automaton: automaton.expect("rule files are too small to overflow an automaton"), readers }
    }
}

fn is_reported(found: &[Candidate]) -> bool {
    found.last().is_some_and(|last| last.class <= super::Class::Random)
}

/// One candidate for each place. Of two in the same class, the one that starts first is the more exact.
fn strongest(mut found: Vec<Candidate>) -> Vec<Candidate> {
    found.sort_by_key(|candidate| (candidate.class, candidate.value.start));
    let mut kept: BTreeMap<usize, Candidate> = BTreeMap::new();
    for candidate in found {
        let value = candidate.value.clone();
        let rival = kept.range_mut(..value.end).next_back().filter(|(_, rival)| rival.value.end > value.start);
        match rival {
            None => drop(kept.insert(value.start, candidate)),
            // A format may match less than the whole value, and the rest must be masked too.
            Some((_, rival)) if candidate.class <= super::Class::Random => {
                rival.value.end = rival.value.end.max(value.end);
            }
            Some(_) => {}
        }
    }
    kept.into_values().collect()
}
