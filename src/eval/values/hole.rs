//! The unknown parts of a value, with where they came from.

use std::hash::{BuildHasher, Hash};
use std::rc::Rc;

use rustc_hash::FxBuildHasher;
use smol_str::SmolStr;

use super::{Folded, Hazards, Place, Relation};
use crate::base::{Origin, Sender};

const MAX_TRAIL: u8 = 12;
/// Further downloads in one value count as one, from a URL that is not known.
const MAX_URLS: usize = 8;

/// Names one run-time value. Copies of a hole share it, so a guard on one holds for all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Id(u64);

impl Id {
    /// The same parts give the same id, so reading `request.args["x"]` twice names one value.
    pub fn of(parts: impl Hash) -> Id {
        let hash = FxBuildHasher.hash_one(parts);
        Id((hash ^ (hash >> 29)).wrapping_mul(0x9E37_79B9_7F4A_7C15) | 1)
    }

    /// Names `value[start:end]`.
    pub fn of_slice(self, start: i64, end: Option<i64>) -> Id {
        Id::of((self, (start, end)))
    }

    /// Names what iterating over the value gives.
    pub fn of_elements(self) -> Id {
        Id::of((self, "element"))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Hole {
    pub id: Id,
    /// At most one of each origin, or of each URL for downloads. With none, the value is harmless.
    pub(in crate::eval) taints: Option<Rc<[Taint]>>,
    /// How many times it was escaped for a shell.
    pub escapes: u8,
    /// Its single quotes were escaped, so it is safe between single quotes.
    pub quotes_escaped: bool,
    pub form: Form,
    /// A shell variable that no guard has shown to hold anything.
    pub may_be_empty: bool,
    /// It stands for text in which a value was joined to other text.
    pub spliced: bool,
    /// The environment itself: its fields are variables.
    pub is_environment: bool,
    /// It stands for text that was too long to keep.
    pub oversized: bool,
    pub folded: Option<Rc<Folded>>,
}

/// What the last step made of the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Any,
    /// It is encoded in an alphabet that means nothing to a shell.
    Word,
    /// It is a literal of the language, as `repr` and `JSON.stringify` make.
    Literal,
    /// It is part of a path in which each `..` has been applied.
    NormalPath,
    /// It is the way to a path from some folder, which starts with `..` if it leads out.
    RelativePath,
    /// It is the address that a request was made to, or its path, and so names no other host.
    OwnAddress,
}

impl Form {
    pub fn is_escaped(self) -> bool {
        matches!(self, Form::Word | Form::Literal)
    }
}

#[derive(Clone, Debug)]
pub struct Taint {
    pub origin: Origin,
    pub sender: Sender,
    pub hazards: Hazards,
    pub source: Rc<Source>,
    pub relation: Option<Rc<Relation>>,
    trail: Option<Rc<Link>>,
}

#[derive(Clone, Debug)]
pub struct Source {
    /// For a digest, the id of the download that was hashed.
    pub id: Id,
    /// A noun phrase, such as "an HTTP request".
    pub label: SmolStr,
    /// A download's URL, a file's path or a variable's name, with holes written as [`text::HOLE`].
    pub detail: SmolStr,
    pub place: Place,
}

/// A variable or parameter that the value passed through.
#[derive(Debug)]
struct Link {
    place: Place,
    name: SmolStr,
    length: u8,
    previous: Option<Rc<Link>>,
}

impl Taint {
    pub fn new(origin: Origin, source: Source) -> Taint {
        let (sender, hazards) = (Sender::default(), Hazards::FRESH);
        Taint { origin, sender, hazards, source: Rc::new(source), relation: None, trail: None }
    }

    pub fn sent_by(self, sender: Sender) -> Taint {
        Taint { sender, ..self }
    }

    pub fn with_hazards(&self, hazards: Hazards) -> Taint {
        Taint { hazards, ..self.clone() }
    }

    pub(super) fn with_relation(&self, relation: Rc<Relation>) -> Taint {
        Taint { relation: Some(relation), ..self.clone() }
    }

    /// The same, said to come from another source.
    fn with_source(&self, source: Source) -> Taint {
        Taint { source: Rc::new(source), trail: None, ..self.clone() }
    }

    /// Whether a hole has only one of the two. Each URL is an origin of its own, so that a trusted one cannot stand
    /// for another.
    fn is_like(&self, other: &Taint) -> bool {
        self.origin == other.origin && (self.origin != Origin::Download || self.source.detail == other.source.detail)
    }

    pub fn with_origin(&self, origin: Origin) -> Taint {
        Taint { origin, ..self.clone() }
    }

    /// The variables and parameters between the source and here, in that order.
    pub fn trail(&self) -> Vec<(Place, SmolStr)> {
        let links = std::iter::successors(self.trail.as_deref(), |link| link.previous.as_deref());
        let mut steps: Vec<_> = links.map(|link| (link.place, link.name.clone())).collect();
        steps.reverse();
        steps
    }

    /// Whether it has passed through more variables than its trail shows.
    pub fn has_come_far(&self) -> bool {
        self.trail.as_ref().is_some_and(|link| link.length >= MAX_TRAIL)
    }

    fn through(&self, place: Place, name: &SmolStr) -> Taint {
        let length = self.trail.as_ref().map_or(0, |link| link.length);
        let repeated = self.trail.as_ref().is_some_and(|link| link.place == place) || self.source.place == place;
        if length >= MAX_TRAIL || repeated {
            return self.clone();
        }
        let link = Link { place, name: name.clone(), length: length + 1, previous: self.trail.clone() };
        Taint { trail: Some(Rc::new(link)), ..self.clone() }
    }
}

impl Hole {
    pub fn harmless() -> Hole {
        Hole::default()
    }

    pub fn new(id: Id, taints: Vec<Taint>) -> Hole {
        Hole { id, ..Hole::default() }.with_taints(taints)
    }

    pub fn taints(&self) -> &[Taint] {
        self.taints.as_deref().unwrap_or_default()
    }

    pub fn taint(&self, origin: Origin) -> Option<&Taint> {
        self.taints().iter().find(|taint| taint.origin == origin)
    }

    pub fn has(&self, origin: Origin) -> bool {
        self.taint(origin).is_some()
    }

    pub fn is_harmless(&self) -> bool {
        self.taints.is_none()
    }

    pub fn is_untrusted(&self) -> bool {
        self.taints().iter().any(|taint| taint.origin.is_untrusted())
    }

    /// Whether it holds what no bound may lose sight of: an outsider's input or a credential.
    pub fn is_notable(&self) -> bool {
        self.is_untrusted() || self.has(Origin::Credential) || self.has(Origin::CredentialFile)
    }

    pub fn untrusted_part(&self) -> Hole {
        self.keeping(|taint| taint.origin.is_untrusted())
    }

    /// Harmless or local, with nothing else known about it.
    pub fn is_plain(&self) -> bool {
        self.taints().iter().all(|taint| taint.origin == Origin::Local) && self.escapes == 0 && !self.may_be_empty
    }

    pub fn with_taints(&self, taints: Vec<Taint>) -> Hole {
        Hole { taints: (!taints.is_empty()).then(|| taints.into()), ..self.clone() }
    }

    /// Adds the origins that it does not have yet.
    pub fn absorb(&mut self, taints: &[Taint]) {
        for taint in taints {
            if let Some(new) = self.lacks(taint) {
                let kept = self.taints().iter().map(|own| if own.is_like(&new) { new.clone() } else { own.clone() });
                let is_new = !self.taints().iter().any(|own| own.is_like(&new));
                self.taints = Some(kept.chain(is_new.then(|| new.clone())).collect());
            }
        }
    }

    pub fn absorbing(&self, other: &Hole) -> Hole {
        let mut both = self.clone();
        both.absorb(other.taints());
        both
    }

    /// What it would take to stand for this origin too.
    pub fn lacks(&self, taint: &Taint) -> Option<Taint> {
        if let Some(own) = self.taints().iter().find(|own| own.is_like(taint)) {
            let shown =
                if (taint.hazards - own.hazards).intersects(Hazards::CONTENT | Hazards::DIRECT) { taint } else { own };
            return (!own.hazards.contains(taint.hazards)).then(|| shown.with_hazards(own.hazards | taint.hazards));
        }
        match self.taints().iter().filter(|own| own.origin == taint.origin).count() {
            ..MAX_URLS => Some(taint.clone()),
            MAX_URLS => {
                let Source { id, ref label, place, .. } = *taint.source;
                Some(taint.with_source(Source { id, label: label.clone(), detail: SmolStr::default(), place }))
            }
            _ => None,
        }
    }

    pub fn keeping(&self, keep: impl Fn(&Taint) -> bool) -> Hole {
        if self.taints().iter().all(&keep) {
            return self.clone();
        }
        self.with_taints(self.taints().iter().filter(|taint| keep(taint)).cloned().collect())
    }

    /// A value computed from this one. `key` says how, so that the same computation names the same value.
    pub fn part(&self, key: impl Hash) -> Hole {
        Hole {
            id: Id::of((self.id, key)),
            taints: self.taints.clone(),
            spliced: self.spliced,
            oversized: self.oversized,
            ..Hole::default()
        }
    }

    pub fn slice(&self, start: i64, end: Option<i64>) -> Hole {
        Hole { id: self.id.of_slice(start, end), ..self.part(()) }
    }

    pub fn element(&self) -> Hole {
        Hole { id: self.id.of_elements(), ..self.part(()) }
    }

    /// Records that the value passed through a variable or parameter.
    pub fn through(&self, place: Place, name: &SmolStr) -> Hole {
        let step =
            |taint: &Taint| if taint.origin == Origin::Local { taint.clone() } else { taint.through(place, name) };
        Hole { taints: self.taints.as_ref().map(|taints| taints.iter().map(step).collect()), ..self.clone() }
    }

    /// The same value, with the sources that arose at one place shown at another.
    pub fn source_moved(&self, from: Place, place: Place) -> Hole {
        let moved = |taint: &Taint| match taint.source.place == from {
            true => taint.with_source(Source { place, ..Source::clone(&taint.source) }),
            false => taint.clone(),
        };
        self.with_taints(self.taints().iter().map(moved).collect())
    }

    /// One hole that stands for either.
    pub fn join(&self, other: &Hole) -> Hole {
        let mut joined = self.clone();
        joined.absorb(other.taints());
        // A harmless alternative needs no guard, so a guard on the other one still names the result.
        if self.is_harmless() && !other.is_harmless() && !self.may_be_empty {
            joined.id = other.id;
        } else if self.id != other.id && (other.may_be_empty || !other.is_harmless() || self.is_harmless()) {
            joined.id = Id::of((self.id, other.id));
        }
        joined.escapes = match (self.is_harmless(), other.is_harmless()) {
            (true, _) => other.escapes,
            (_, true) => self.escapes,
            _ => self.escapes.min(other.escapes),
        };
        if self.form != other.form && !other.is_harmless() {
            joined.form = if self.is_harmless() { other.form } else { Form::Any };
        }
        // A local alternative, such as the output of the `sed` that escapes quotes, takes no guard from the other.
        let is_local = |hole: &Hole| hole.taints().iter().all(|taint| taint.origin == Origin::Local);
        joined.quotes_escaped = match (self.quotes_escaped, other.quotes_escaped) {
            (true, false) => is_local(other) && !is_local(self),
            (false, true) => is_local(self) && !is_local(other),
            (both, _) => both,
        };
        joined.may_be_empty |= other.may_be_empty;
        joined.spliced |= other.spliced;
        joined.oversized |= other.oversized;
        joined.is_environment |= other.is_environment;
        joined.folded = Folded::join(self.folded.as_ref(), other.folded.as_ref());
        joined
    }

    /// Whether the two name the same value and say the same about it.
    pub fn same(&self, other: &Hole) -> bool {
        self.id == other.id
            && (self.escapes, self.may_be_empty, self.spliced) == (other.escapes, other.may_be_empty, other.spliced)
            && self.form == other.form
            && self.folded.as_ref().map(Rc::as_ptr) == other.folded.as_ref().map(Rc::as_ptr)
            && (std::ptr::eq(self.taints(), other.taints())
                || (self.taints().len() == other.taints().len() && self.taints().iter().all(|it| other.has_same(it))))
    }

    fn has_same(&self, taint: &Taint) -> bool {
        self.taints().iter().any(|own| (own.origin, own.hazards) == (taint.origin, taint.hazards))
    }
}
