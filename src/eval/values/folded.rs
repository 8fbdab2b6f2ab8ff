//! The alternatives that a hole stands in for, because there were too many to keep apart.
//!
//! They cost nothing while the value is passed around, and are spelled out again where it is run or called.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{Callable, Hazards, Hole, Id, Piece, Text, Value};

/// How many texts, and how many objects, a hole remembers.
pub const MAX_UNFOLDED: usize = 256;

/// Each holds at most one value more than [`MAX_UNFOLDED`], which shows that some are gone.
#[derive(Clone, Debug, Default)]
pub struct Folded {
    texts: Members,
    objects: Members,
    functions: Members,
}

type Members = Option<Rc<IndexMap<Id, Value, FxBuildHasher>>>;

impl Folded {
    fn of(value: &Value) -> Rc<Folded> {
        let mut folded = Folded::default();
        let members = match value {
            Value::Text(_) => &mut folded.texts,
            Value::Ref(_) => &mut folded.objects,
            _ => &mut folded.functions,
        };
        *members = Some(Rc::new([(identity(value), value.clone())].into_iter().collect()));
        Rc::new(folded)
    }

    /// Gives `a` itself if `b` adds nothing, so that a value which has stopped growing is seen to be the same.
    pub fn join(a: Option<&Rc<Folded>>, b: Option<&Rc<Folded>>) -> Option<Rc<Folded>> {
        let (Some(a), Some(b)) = (a, b) else { return a.or(b).cloned() };
        match [union(&a.texts, &b.texts), union(&a.objects, &b.objects), union(&a.functions, &b.functions)] {
            [None, None, None] => Some(a.clone()),
            [texts, objects, functions] => Some(Rc::new(Folded {
                texts: texts.or_else(|| a.texts.clone()),
                objects: objects.or_else(|| a.objects.clone()),
                functions: functions.or_else(|| a.functions.clone()),
            })),
        }
    }
}

/// `None` if it is just `a`.
fn union(a: &Members, b: &Members) -> Members {
    let (Some(a), b) = (a, b.as_ref()?) else { return b.clone() };
    if a.len() > MAX_UNFOLDED || Rc::ptr_eq(a, b) {
        return None;
    }
    if b.len() > MAX_UNFOLDED {
        return Some(b.clone());
    }
    let mut added = b.iter().filter(|(id, _)| !a.contains_key(*id)).peekable();
    added.peek()?;
    let mut both = IndexMap::clone(a);
    both.extend(added.take(MAX_UNFOLDED + 1 - a.len()).map(|(id, value)| (*id, value.clone())));
    Some(Rc::new(both))
}

fn identity(value: &Value) -> Id {
    match value {
        Value::Text(text) => text.pieces().iter().fold(Id::default(), |id, piece| {
            Id::of((id, if let Piece::Known(known) = piece { known.text.as_str() } else { "" }))
        }),
        Value::Ref(cell) => Id::of(cell),
        Value::Class(class) => class.id(),
        Value::Function(closure) if let Callable::Code(code) = &closure.target => code.id(),
        _ => Id::default(),
    }
}

impl Hole {
    /// Whether it stands in for a list, a map or an instance.
    pub fn has_folded_objects(&self) -> bool {
        self.folded.as_ref().is_some_and(|folded| folded.objects.is_some())
    }

    pub fn without_folded_objects(&self) -> Hole {
        let folded = self.folded.as_ref().map(|folded| Rc::new(Folded { objects: None, ..Folded::clone(folded) }));
        Hole { folded, ..self.clone() }
    }

    pub fn folded_objects(&self) -> impl Iterator<Item = &Value> {
        self.folded.iter().flat_map(|folded| &folded.objects).flat_map(|members| members.values())
    }

    pub fn folded_functions(&self) -> impl Iterator<Item = &Value> {
        self.folded.iter().flat_map(|folded| &folded.functions).flat_map(|members| members.values())
    }

    /// The texts that it stands in for. What has been proved about it since holds for their holes too.
    fn folded_texts(&self) -> impl Iterator<Item = Text> {
        let is_intact = !self.quotes_escaped && !self.form.is_escaped();
        let values = self
            .folded
            .iter()
            .filter(move |_| is_intact)
            .flat_map(|folded| &folded.texts)
            .flat_map(|texts| texts.values());
        values.filter_map(|value| match value {
            // Unless it has been escaped since, it has the escapes of the holes in them.
            Value::Text(text) if self.escapes <= text.summary().escapes => Some(text.map_holes(&mut |inner| {
                let ruled_out = Hazards::all().iter().filter(|hazard| !self.may_have(*hazard)).collect::<Hazards>();
                inner.keeping(|taint| self.has(taint.origin)).without(ruled_out - Hazards::LEADING)
            })),
            _ => None,
        })
    }
}

impl Value {
    /// Like [`Value::summary`], and the hole remembers the known text and the objects among the alternatives.
    pub fn folded(&self) -> Hole {
        let each = |one: &Value| match one {
            Value::Text(text) if text.knowns().next().is_none() => one.summary(),
            Value::Text(_) | Value::Ref(_) | Value::Function(_) | Value::Class(_) => {
                Hole { folded: Some(Folded::of(one)), ..one.summary() }
            }
            Value::Api(api) => api.data.folded(),
            _ => one.summary(),
        };
        self.alternatives().iter().map(each).reduce(|a, b| a.join(&b)).unwrap_or_default()
    }

    /// Like [`Value::texts`], with one more text for each alternative that a hole stands in for.
    /// It stops just past [`MAX_UNFOLDED`] of those.
    pub fn unfolded_texts(&self) -> Vec<Text> {
        self.unfolded(|_, _| true)
    }

    /// The same for paths. Only a constant one that starts at the root, at home or with a dot is a place that a rule knows.
    pub fn unfolded_paths(&self) -> Vec<Text> {
        let is_anchored =
            |piece: &Piece| matches!(piece, Piece::Known(known) if known.text.starts_with(['/', '~', '.']));
        self.unfolded(|before, inner| {
            before.iter().chain(inner.pieces()).next().is_some_and(is_anchored) && inner.holes().next().is_none()
        })
    }

    /// `matters` is given the pieces before a hole, and a text that the hole stands in for.
    fn unfolded(&self, matters: impl Fn(&[Piece], &Text) -> bool) -> Vec<Text> {
        let mut texts = self.texts();
        if !self.any_hole(|hole| hole.folded.is_some()) {
            return texts;
        }
        let mut seen: FxHashSet<String> = texts.iter().map(Text::render).collect();
        for text in texts.clone() {
            for (index, piece) in text.pieces().iter().enumerate() {
                let Piece::Hole(hole) = piece else { continue };
                for inner in hole.folded_texts().filter(|inner| matters(&text.pieces()[..index], inner)) {
                    let whole =
                        Text::from([&text.pieces()[..index], inner.pieces(), &text.pieces()[index + 1..]].concat());
                    texts.extend(seen.insert(whole.render()).then_some(whole));
                    if texts.len() > MAX_UNFOLDED {
                        return texts;
                    }
                }
            }
        }
        texts
    }
}
