//! The effects and the unchecked code found so far.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Cursor;
use crate::base::Span;
use crate::eval::effect::{Effect, Evaluation, Unchecked};
use crate::eval::values::{Id, Named};

/// An effect is compared with this many of the latest at its place, to leave out repeats.
const COMPARED: usize = 16;

#[derive(Default)]
pub struct Record {
    evaluation: Evaluation,
    /// The effect whose text is being evaluated.
    parent: Option<usize>,
    /// How many effects there have been, repeats included, that matter whatever their data is.
    active: usize,
    is_muted: bool,
    by_span: FxHashMap<Span, Vec<usize>>,
    unchecked_spans: FxHashSet<(Span, bool)>,
    /// The source id and the URL's identity of each download.
    downloads: Vec<(Id, Id)>,
}

impl Record {
    /// Gives the index of the effect, or of an earlier one that it repeats.
    pub fn add(&mut self, kind: &str, arguments: Named, cursor: &Cursor) -> usize {
        self.active += usize::from(!matches!(kind, "log.write" | "file.read" | "file.check" | "file.list"));
        if self.is_muted {
            return usize::MAX;
        }
        let (span, route, language) = (cursor.scanned_span(), cursor.route(), cursor.site().language);
        let effect = Effect { kind: kind.into(), span, route, language, arguments, parent: self.parent };
        let (effects, here) = (&mut self.evaluation.effects, self.by_span.entry(span).or_default());
        if let Some(index) = here.iter().rev().take(COMPARED).find(|index| effects[**index].same(&effect)) {
            return *index;
        }
        here.push(effects.len());
        effects.push(effect);
        effects.len() - 1
    }

    pub fn add_unchecked(&mut self, code: Unchecked) {
        if self.unchecked_spans.insert((code.span, code.may_hide_effect)) {
            self.evaluation.unchecked.push(code);
        }
    }

    /// Makes later effects part of the text of `parent`, and gives the one that they belonged to.
    pub fn nest_in(&mut self, parent: Option<usize>) -> Option<usize> {
        std::mem::replace(&mut self.parent, parent)
    }

    /// While it is muted, no effect is added. Gives whether it was before.
    pub fn mute(&mut self, is_muted: bool) -> bool {
        std::mem::replace(&mut self.is_muted, is_muted)
    }

    pub fn is_muted(&self) -> bool {
        self.is_muted
    }

    pub fn effects(&self) -> &[Effect] {
        &self.evaluation.effects
    }

    pub fn active(&self) -> usize {
        self.active
    }

    pub fn add_download(&mut self, source: Id, url: Id) {
        self.downloads.push((source, url));
    }

    pub fn downloads(&self) -> &[(Id, Id)] {
        &self.downloads
    }

    pub fn finish(self) -> Evaluation {
        self.evaluation
    }
}
