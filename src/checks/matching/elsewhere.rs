//! A flow across files is reported once. Every file is judged, so a hit that another file has by itself is left to it.

use std::sync::Arc;

use smol_str::SmolStr;

use super::Hit;
use crate::base::{Level, Origin, Span};
use crate::eval::{Evaluation, Place, SourceFile, Taint};

/// Answers for the other files that an evaluation has read.
pub trait Neighbours {
    /// It costs an evaluation of the file.
    fn alone(&self, file: &SourceFile) -> Arc<Alone>;
    /// The places of the secrets that a search of the text finds.
    fn literals(&self, file: &SourceFile) -> Arc<[Span]>;
}

/// What a file comes to when it is the one that is judged.
pub struct Alone {
    /// Of all its hits, also those that it leaves to other files.
    pub(super) sightings: Vec<Sighting>,
    /// Those that only their use gives away too.
    pub(super) secrets: Vec<Span>,
}

/// A hit, in terms that hold in any evaluation.
pub(super) struct Sighting {
    rule: SmolStr,
    family: SmolStr,
    level: Level,
    sink: (String, Span),
    /// The files in which its values arise.
    sources: Vec<String>,
    /// The length of its route.
    distance: usize,
}

/// An evaluation with the path of the file that it is about.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub path: &'a str,
    pub evaluation: &'a Evaluation,
}

impl<'a> Scene<'a> {
    pub fn path_of(self, place: Place) -> &'a str {
        self.evaluation.file(place.file).map_or(self.path, |file| &file.path)
    }

    pub fn sighting(self, hit: &Hit<'_>) -> Sighting {
        let sink = hit.effect.place();
        Sighting {
            rule: hit.rule.id.clone(),
            family: hit.rule.family().into(),
            level: hit.rule.level,
            sink: (self.path_of(sink).to_owned(), sink.span),
            sources: hit.evidence.taints.iter().map(|taint| self.path_of(taint.source.place).to_owned()).collect(),
            distance: hit.effect.route.len(),
        }
    }

    /// Whether the files on the hit's route have all of it. If they have only some of its sources, it loses those.
    pub fn leave_to_others(self, hit: &mut Hit<'_>, neighbours: &dyn Neighbours) -> bool {
        let (route, sink) = (&hit.effect.route, hit.effect.place());
        // Only a shorter route counts, or two files that import each other would each leave it to the other.
        let is_rival = |other: &&Sighting| {
            other.distance < route.len() && (other.sink.0.as_str(), other.sink.1) == (self.path_of(sink), sink.span)
        };
        let mut own = hit.evidence.taints.clone();
        // Each file costs an evaluation, and that of the sink is the most likely to settle it.
        for file in route.iter().rev().filter_map(|place| self.evaluation.file(place.file)) {
            for other in neighbours.alone(file).sightings.iter().filter(is_rival) {
                own.retain(|taint| !self.covers(other, hit, taint));
                if own.is_empty() && (!hit.evidence.taints.is_empty() || other.rule == hit.rule.id) {
                    return true;
                }
            }
        }
        hit.evidence.taints = own;
        false
    }

    fn covers(self, other: &Sighting, hit: &Hit<'_>, taint: &Taint) -> bool {
        let is_same_rule = other.rule == hit.rule.id;
        match taint.origin {
            // The other file took its parameter for a caller's value, and one more caller is no news.
            Origin::Caller | Origin::Local => {
                is_same_rule
                    || (!hit.rule.is_custom && other.family == hit.rule.family() && other.level >= hit.rule.level)
            }
            // A wrapper on the way may be where it seems to arise.
            _ if !other.sources.is_empty() && hit.effect.route.iter().any(|it| it.file == taint.source.place.file) => {
                is_same_rule
            }
            _ => is_same_rule && other.sources.iter().any(|path| path == self.path_of(taint.source.place)),
        }
    }
}
