//! Text with holes.

use std::rc::Rc;

use smol_str::SmolStr;

use super::{Hazards, Hole, Id, MAX_ALTERNATIVES, Place, Value, format_number};
use crate::base::{Span, limits};

/// Stands for a hole when text is matched or compared.
pub const HOLE: char = '\u{FFFC}';

/// Longer text gives up its pieces' places in the file.
const MAX_PIECES: usize = 2048;
/// The same for text that more is appended to.
const MAX_COPIED_PIECES: usize = 256;

#[derive(Clone, Debug, Default)]
pub struct Text {
    pieces: Rc<[Piece]>,
}

#[derive(Clone, Debug)]
pub enum Piece {
    Known(Known),
    Hole(Hole),
}

#[derive(Clone, Debug, Default)]
pub struct Known {
    pub text: SmolStr,
    /// Where it is written: verbatim if the lengths agree.
    pub place: Option<Place>,
    /// It came out of a decoder.
    pub encoded: bool,
}

impl Piece {
    fn rendered_length(&self) -> usize {
        match self {
            Piece::Known(known) => known.text.len(),
            Piece::Hole(_) => HOLE.len_utf8(),
        }
    }
}

impl Known {
    /// The part in this range of bytes.
    pub fn slice(&self, range: std::ops::Range<usize>) -> Known {
        let place = self.place.map(|place| match place.span.start as usize {
            start if place.span.len() == self.text.len() => {
                Place { span: Span::new(start + range.start, start + range.end), ..place }
            }
            _ => place,
        });
        Known { text: self.text[range].into(), place, encoded: self.encoded }
    }
}

impl Text {
    pub fn known(text: &str) -> Text {
        Text::from(Known { text: text.into(), ..Known::default() })
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn holes(&self) -> impl Iterator<Item = &Hole> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Hole(hole) => Some(hole),
            Piece::Known(_) => None,
        })
    }

    pub fn knowns(&self) -> impl Iterator<Item = &Known> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Known(known) => Some(known),
            Piece::Hole(_) => None,
        })
    }

    pub fn as_known(&self) -> Option<SmolStr> {
        match &*self.pieces {
            [Piece::Known(known)] => Some(known.text.clone()),
            _ if self.holes().next().is_some() => None,
            _ => Some(self.knowns().map(|known| known.text.as_str()).collect()),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    pub fn is_encoded(&self) -> bool {
        self.knowns().any(|known| known.encoded)
    }

    /// Whether a hole is joined to other text, rather than being all of it.
    pub fn is_spliced(&self) -> bool {
        let has_words = self.knowns().any(|known| !known.text.trim().is_empty());
        self.holes().any(|hole| has_words || hole.spliced) || self.holes().nth(1).is_some()
    }

    /// The text with [`HOLE`] for each hole.
    pub fn render(&self) -> String {
        self.render_with(|_| SmolStr::from_iter([HOLE]))
    }

    pub fn render_with<S: AsRef<str>>(&self, mut show: impl FnMut(&Hole) -> S) -> String {
        let mut rendered = String::with_capacity(self.pieces.iter().map(Piece::rendered_length).sum());
        for piece in self.pieces() {
            match piece {
                Piece::Known(known) => rendered.push_str(&known.text),
                Piece::Hole(hole) => rendered.push_str(show(hole).as_ref()),
            }
        }
        rendered
    }

    /// The part in a range of the bytes of [`Text::render`].
    pub fn slice(&self, range: std::ops::Range<usize>) -> Text {
        self.pieces_in(range).collect()
    }

    /// The pieces of [`Text::slice`].
    pub fn pieces_in(&self, range: std::ops::Range<usize>) -> impl Iterator<Item = Piece> {
        let mut offset = 0;
        let overlap = move |piece: &Piece| {
            let start = offset;
            offset += piece.rendered_length();
            let (from, to) = (range.start.max(start), range.end.min(offset));
            (from < to).then(|| match piece {
                Piece::Known(known) => Piece::Known(known.slice(from - start..to - start)),
                hole => hole.clone(),
            })
        };
        self.pieces.iter().filter_map(overlap)
    }

    pub fn concat(&self, other: &Text) -> Text {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other.clone(),
            (_, true) => self.clone(),
            _ => self.pieces.iter().chain(other.pieces()).cloned().collect(),
        }
    }

    pub fn map_holes(&self, change: &mut impl FnMut(&Hole) -> Hole) -> Text {
        let each = |piece: &Piece| match piece {
            Piece::Hole(hole) => Piece::Hole(change(hole)),
            known => known.clone(),
        };
        Text { pieces: self.pieces.iter().map(each).collect() }
    }

    pub fn map_known(&self, mut change: impl FnMut(&str) -> String) -> Text {
        let each = |piece: &Piece| match piece {
            Piece::Known(known) => Piece::Known(Known { text: change(&known.text).into(), ..known.clone() }),
            hole => hole.clone(),
        };
        self.pieces.iter().map(each).collect()
    }

    /// One hole with all the origins in the text.
    pub fn summary(&self) -> Hole {
        let mut summary = self.holes().cloned().reduce(|a, b| a.join(&b)).unwrap_or_default();
        if self.pieces.len() > 1 {
            summary.id = Id::of((summary.id, self.pieces.len(), self.knowns().next().map(|known| &known.text)));
            summary.may_be_empty = false;
            summary.is_environment = false;
            summary.folded = None;
            if summary.is_untrusted() && !matches!(&self.pieces[0], Piece::Hole(first) if first.is_untrusted()) {
                summary = summary.without(Hazards::LEADING);
            }
        }
        summary.spliced = self.is_spliced();
        summary
    }

    pub fn same(&self, other: &Text) -> bool {
        let same_piece = |pair: (&Piece, &Piece)| match pair {
            (Piece::Known(a), Piece::Known(b)) => a.text == b.text && a.encoded == b.encoded,
            (Piece::Hole(a), Piece::Hole(b)) => a.same(b),
            _ => false,
        };
        Rc::ptr_eq(&self.pieces, &other.pieces)
            || (self.pieces.len() == other.pieces.len() && self.pieces.iter().zip(other.pieces()).all(same_piece))
    }
}

impl FromIterator<Piece> for Text {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Text {
        Text::from(pieces.into_iter().collect::<Vec<_>>())
    }
}

/// Text past [`limits::FOLDED_BYTES`] becomes one hole that is marked as oversized.
impl From<Vec<Piece>> for Text {
    fn from(mut kept: Vec<Piece>) -> Text {
        let mut bytes = 0;
        kept.retain(|piece| {
            let Piece::Known(known) = piece else { return true };
            bytes += known.text.len();
            !known.text.is_empty()
        });
        if kept.len() > MAX_PIECES {
            kept = merge_known(kept);
        }
        let text = Text { pieces: kept.into() };
        if bytes > limits::FOLDED_BYTES || text.pieces.len() > MAX_PIECES {
            return Text::from(Hole { oversized: true, ..text.summary() });
        }
        text
    }
}

fn merge_known(pieces: Vec<Piece>) -> Vec<Piece> {
    let merge = |run: &[Piece]| match run {
        [single] => single.clone(),
        _ => {
            let run = Text { pieces: run.into() };
            let place = run.knowns().filter_map(|known| known.place).reduce(Place::cover);
            Piece::Known(Known { text: run.render().into(), place, encoded: run.is_encoded() })
        }
    };
    pieces.chunk_by(|a, b| matches!((a, b), (Piece::Known(_), Piece::Known(_)))).map(merge).collect()
}

impl From<Known> for Text {
    fn from(known: Known) -> Text {
        if known.text.is_empty() { Text::default() } else { Text { pieces: Rc::new([Piece::Known(known)]) } }
    }
}

impl From<Hole> for Text {
    fn from(hole: Hole) -> Text {
        Text { pieces: Rc::new([Piece::Hole(hole)]) }
    }
}

impl Value {
    /// Each alternative as text. A list or map becomes one hole with its origins, and `Null` is left out.
    pub fn texts(&self) -> Vec<Text> {
        let mut texts = Vec::with_capacity(self.alternatives().len());
        self.push_texts(&mut texts);
        texts
    }

    fn push_texts(&self, texts: &mut Vec<Text>) {
        for alternative in self.alternatives() {
            match alternative {
                Value::Null => {}
                Value::Text(text) => texts.push(text.clone()),
                Value::Number(number) => texts.push(Text::known(&format_number(*number))),
                Value::Api(api) => api.data.push_texts(texts),
                other => texts.push(other.summary().into()),
            }
        }
    }

    /// Applies `change` to each alternative as text.
    pub fn map_text(&self, mut change: impl FnMut(&Text) -> Value) -> Value {
        match self {
            Value::Text(text) => change(text),
            other => Value::any(other.texts().iter().map(change)),
        }
    }

    /// The values one after another as text, in each combination of their alternatives. None may hold a `Ref`.
    pub fn concat(values: impl IntoIterator<Item = Value>) -> Value {
        let mut combinations: Vec<Vec<Piece>> = vec![Vec::with_capacity(8)];
        let mut texts = Vec::new();
        for value in values {
            texts.clear();
            value.push_texts(&mut texts);
            // Text that is added to again and again must not cost more each time.
            for text in
                texts.iter_mut().filter(|text| combinations[0].is_empty() && text.pieces.len() > MAX_COPIED_PIECES)
            {
                *text = merge_known(text.pieces().to_vec()).into();
            }
            if combinations.len() * texts.len() > MAX_ALTERNATIVES {
                texts = vec![value.folded().into()];
            }
            match texts.as_slice() {
                [] => {}
                [text] => combinations.iter_mut().for_each(|pieces| pieces.extend_from_slice(text.pieces())),
                _ => {
                    let pairs = combinations.iter().flat_map(|pieces| texts.iter().map(move |text| (pieces, text)));
                    combinations = pairs.map(|(pieces, text)| [pieces, text.pieces()].concat()).collect();
                }
            }
        }
        Value::any(combinations.into_iter().map(|pieces| Value::Text(pieces.into())))
    }
}

impl Text {
    /// Equal for texts that are sure to be equal when the code runs.
    pub fn identity(&self) -> Id {
        Id::of(self.render_with(|hole| format!("{HOLE}{:?}", hole.id)))
    }
}
