//! What guards prove about holes, and what that makes of a value.

use super::{Check, Hazards, Hole, Id, Part, Piece, Taint, Value};
use crate::base::Origin;

/// Something that a guard has shown about a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    /// It has none of these hazards.
    Lacks(Id, Hazards),
    /// The same for every element of the collection or text whose elements have this id.
    AllLack(Id, Hazards),
    /// An edited copy of something from the source with this id lies in its folder. The original may too.
    CopyConfined(Id),
    Empty(Id),
    NonEmpty(Id),
    /// It has no single quote, so it is safe between single quotes.
    NoQuote(Id),
    /// It starts, or ends, with a single quote. With none between the two it is one literal.
    OpensQuote(Id),
    ClosesQuote(Id),
    /// A variable's name was tested, so what goes on is only a part of the environment.
    Selected,
    /// The download with this source id passed a checksum or signature check.
    Verified(Id),
    /// This path is taken only when the user has set the environment variable with this id.
    Overridden(Id),
    /// A value with several alternatives is not this one of them. See [`Value::excluding`].
    Excluded(Id),
}

/// The facts that would make the value harmless.
pub fn harmless_facts(value: &Value) -> Vec<Fact> {
    facts_about(value, |id| Fact::Lacks(id, Hazards::CONTENT))
}

/// The facts that the value has none of these hazards.
pub fn ruling_out(value: &Value, hazards: Hazards) -> Vec<Fact> {
    let mut facts = Vec::new();
    value.each_hole(&mut |hole| facts.extend(hole.may_have(hazards).then_some(Fact::Lacks(hole.id, hazards))));
    facts
}

/// What the right test of the value proves about those that it is this part of.
pub fn facts_of_wholes(value: &Value, part: Part) -> Vec<Fact> {
    let mut facts = Vec::new();
    value.each_hole(&mut |hole| facts.extend(hole.wholes(part).map(|(id, hazards)| Fact::Lacks(id, hazards))));
    facts
}

/// All that the facts rule out for one value.
pub fn ruled_out(facts: &[Fact], value: Id) -> Hazards {
    let of_fact = |fact: &Fact| match *fact {
        Fact::Lacks(id, hazards) | Fact::AllLack(id, hazards) if id == value => hazards,
        Fact::Empty(id) if id == value => Hazards::all(),
        _ => Hazards::empty(),
    };
    facts.iter().map(of_fact).collect()
}

/// One fact for each hole that has an origin.
pub fn facts_about(value: &Value, fact: fn(Id) -> Fact) -> Vec<Fact> {
    let mut facts = Vec::new();
    value.each_hole(&mut |hole| facts.extend((!hole.is_harmless()).then(|| fact(hole.id))));
    facts
}

/// What holds where paths meet, given the facts of each.
///
/// A check that is skipped only at the user's wish still counts. So does a wish that any of several variables can state.
pub fn common_facts(paths: &[&[Fact]]) -> Vec<Fact> {
    let mut common = Vec::new();
    for (index, own) in paths.iter().enumerate() {
        for fact in *own {
            if let Fact::Lacks(id, hazards) = *fact {
                let narrow =
                    |shared: Hazards, other: &&[Fact]| Some(shared & ruled_out(other, id)).filter(|it| !it.is_empty());
                let shared = paths.iter().try_fold(hazards, narrow).filter(|it| !ruled_out(&common, id).contains(*it));
                common.extend(shared.map(|shared| Fact::Lacks(id, shared)));
                continue;
            }
            let is_kept = match fact {
                Fact::Verified(_) | Fact::Overridden(_) => {
                    !common.contains(fact) && paths.iter().all(|other| other.contains(fact) || opts_out(other, own))
                }
                _ => index == 0 && paths[1..].iter().all(|other| other.contains(fact)),
            };
            common.extend(is_kept.then_some(*fact));
        }
    }
    common
}

/// What holds for a value with several alternatives, given what was proved for each. A hole needs proof only in those
/// that it stands in.
pub fn facts_across(proved: &[(&Value, &[Fact])]) -> Vec<Fact> {
    let narrowed = |fact: &Fact| {
        let Fact::Lacks(id, hazards) = *fact else { return None };
        let mut holders =
            proved.iter().filter(|(one, _)| one.any_hole(|hole| hole.id == id && hole.is_untrusted())).peekable();
        holders.peek()?;
        let shared = holders.fold(hazards, |shared, (_, facts)| shared & ruled_out(facts, id));
        (!shared.is_empty()).then_some(Fact::Lacks(id, shared))
    };
    proved.iter().flat_map(|(_, facts)| facts.iter()).filter_map(narrowed).collect()
}

/// Whether a path needs a variable to be set that the usual one does not.
fn opts_out(path: &[Fact], usual: &[Fact]) -> bool {
    path.iter().any(|fact| matches!(fact, Fact::Overridden(_)) && !usual.contains(fact))
}

/// The value with what the facts prove taken into account.
pub fn settle(value: &Value, facts: &[Fact]) -> Value {
    if facts.is_empty() {
        return value.clone();
    }
    if let Some(narrowed) = narrow(value, facts) {
        return settle(&narrowed, facts);
    }
    if !value.any_hole(|hole| facts.iter().any(|fact| concerns(*fact, hole, facts))) {
        return value.clone();
    }
    value.map_holes(&mut |hole| facts.iter().filter(|fact| concerns(**fact, hole, facts)).fold(hole.clone(), apply))
}

/// Like [`settle`], for a value whose path ends. A flag remembers that it was set where a folder or a host had passed.
pub fn leaving_path(value: &Value, facts: &[Fact]) -> Value {
    let Value::Bool(truth) = value else { return settle(value, facts) };
    let confines = |fact: &&Fact| match fact {
        Fact::Lacks(_, hazards) => {
            !hazards.contains(Hazards::SHELL)
                && (hazards.contains(Hazards::LEAVING) || hazards.contains(Hazards::ANY_HOST))
        }
        _ => false,
    };
    Check::known(*truth).given(&facts.iter().filter(confines).copied().collect::<Vec<_>>()).into()
}

/// The value without the alternatives that tests have ruled out, if there are any.
fn narrow(value: &Value, facts: &[Fact]) -> Option<Value> {
    let Value::Any(alternatives) = value else { return None };
    facts.iter().any(|fact| matches!(fact, Fact::Excluded(_))).then_some(())?;
    let key = value.exclusion_key();
    let is_possible = |one: &&Value| !facts.contains(&Fact::Excluded(Id::of((key, alternative_key(one)))));
    let kept: Vec<Value> = alternatives.iter().filter(is_possible).cloned().collect();
    (1..alternatives.len()).contains(&kept.len()).then(|| Value::any(kept))
}

impl Value {
    /// The fact that this value is not `alternative`.
    pub fn excluding(&self, alternative: &Value) -> Fact {
        Fact::Excluded(Id::of((self.exclusion_key(), alternative_key(alternative))))
    }

    /// Names a set of alternatives by where they were written, so that two flags with the same values differ.
    pub fn exclusion_key(&self) -> Id {
        self.alternatives().iter().filter_map(alternative_key).fold(Id::default(), |key, one| Id::of((key, one)))
    }
}

/// `None` for what is empty or unset.
fn alternative_key(alternative: &Value) -> Option<Id> {
    let piece = |key: Id, piece: &Piece| match piece {
        Piece::Known(known) => Id::of((key, &known.text, known.place)),
        Piece::Hole(hole) => Id::of((key, hole.id)),
    };
    match alternative {
        Value::Null => None,
        Value::Text(text) => (!text.is_empty()).then(|| text.pieces().iter().fold(Id::default(), piece)),
        other => Some(Id::of((Id::default(), other.summary().id))),
    }
}

#[inline(always)]
fn concerns(fact: Fact, hole: &Hole, all: &[Fact]) -> bool {
    match fact {
        Fact::AllLack(id, hazards) => (hole.id == id || hole.id.of_elements() == id) && hole.may_have(hazards),
        Fact::CopyConfined(id) => {
            hole.taints().iter().any(|it| it.source.id == id && it.origin.is_untrusted() && !it.is_doubted())
        }
        Fact::Empty(id) => hole.id == id && !hole.is_harmless(),
        Fact::NoQuote(id) => hole.id == id && !hole.quotes_escaped,
        Fact::OpensQuote(_) | Fact::Excluded(_) | Fact::Overridden(_) => false,
        Fact::ClosesQuote(id) => {
            let needed = || [Fact::OpensQuote(id), Fact::NoQuote(id.of_slice(1, Some(-1)))];
            hole.id == id && !hole.is_harmless() && needed().iter().all(|fact| all.contains(fact))
        }
        Fact::Selected => hole.has(Origin::Environment) && !hole.is_environment,
        Fact::Lacks(id, hazards) => hole.id == id && hole.may_have(hazards),
        Fact::NonEmpty(id) => hole.id == id && hole.may_be_empty,
        Fact::Verified(id) => hole.taints().iter().any(|taint| is_verified(hole, taint, id)),
    }
}

fn apply(hole: Hole, fact: &Fact) -> Hole {
    match *fact {
        Fact::Lacks(_, hazards) | Fact::AllLack(_, hazards) => hole.without(hazards),
        Fact::ClosesQuote(_) => hole.without(Hazards::CONTENT),
        Fact::CopyConfined(_) => hole.without(Hazards::UNPASSED),
        Fact::Empty(_) => hole.keeping(|_| false),
        Fact::NoQuote(_) => Hole { quotes_escaped: true, ..hole },
        Fact::OpensQuote(_) | Fact::Excluded(_) | Fact::Overridden(_) => hole,
        Fact::Selected => hole.keeping(|taint| taint.origin != Origin::Environment),
        Fact::NonEmpty(_) => Hole { may_be_empty: false, ..hole },
        Fact::Verified(id) => hole.keeping(|taint| !is_verified(&hole, taint, id)),
    }
}

/// A download is verified as a whole. Of a request or a message, only the part that was hashed is.
fn is_verified(hole: &Hole, taint: &Taint, id: Id) -> bool {
    taint.origin.can_inject() && (hole.id == id || (taint.source.id == id && taint.origin != Origin::Untrusted))
}
