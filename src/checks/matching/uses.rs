//! Whether a hole can do harm where it stands in a path, a URL, a statement or a word.

use super::url;
use crate::base::{Sender, Use};
use crate::eval::{Form, HOLE, Hazards, Hole, Piece, Taint, Text, Value};
use crate::rules::Position;

/// The label of what `getcwd` gives. A path under it is as free as a relative one.
const WORKING_FOLDER: &str = "the working folder";
/// The words after which SQL takes a value.
const BEFORE_VALUES: [&str; 6] = ["LIKE", "ILIKE", "LIMIT", "OFFSET", "BETWEEN", "MATCH"];

/// A hole in its text.
#[derive(Clone, Copy)]
pub struct Standing<'t> {
    pub text: &'t Text,
    /// Its place among the pieces.
    pub index: usize,
    pub hole: &'t Hole,
}

impl Standing<'_> {
    /// Where the origin stands for this use. `None` when it can do no harm there.
    pub fn position(self, usage: Use, taint: &Taint) -> Option<Position> {
        let hazards = taint.hazards;
        match usage {
            Use::Shell => hazards.contains(Hazards::SHELL).then(|| whole_if(!self.text.is_spliced())),
            Use::Path => self.in_path(hazards),
            Use::Ssrf => self.in_url(hazards),
            Use::Sql => self.in_statement(hazards),
            Use::Option => (self.index == 0 && hazards.contains(Hazards::DASH)).then_some(Position::Whole),
        }
    }

    /// Whether the verdict rests on too little to block: what came before the hole may have been lost, it is most
    /// likely a port's number, or it has come so far that joins have probably mixed it with other values.
    pub fn is_unsure(self, usage: Use, taint: &Taint) -> bool {
        let may_not_lead = self.hole.spliced || !taint.hazards.contains(Hazards::LEADING);
        matches!(usage, Use::Ssrf | Use::Option) && may_not_lead
            || usage == Use::Ssrf && self.before().ends_with(':')
            || taint.has_come_far()
    }

    fn before(self) -> String {
        self.text.pieces()[..self.index].iter().cloned().collect::<Text>().render()
    }

    fn in_path(self, hazards: Hazards) -> Option<Position> {
        let is_free = match self.text.pieces().first() {
            Some(Piece::Hole(first)) => {
                self.index == 0
                    || first.is_untrusted() && first.may_have(Hazards::LEAVING)
                    || is_working(first) && self.index == 2 && self.before().ends_with(&format!("{HOLE}/"))
            }
            _ => self.before() == "/",
        };
        let is_first = self.before().len() <= 1 && hazards.contains(Hazards::LEADING);
        let ways = Hazards::DOTS | Hazards::RESTART | if is_first { Hazards::ROOT } else { Hazards::empty() };
        let is_followed =
            matches!(self.text.pieces().get(self.index + 1), Some(Piece::Known(next)) if next.text.starts_with('/'));
        let position = match is_free {
            _ if !hazards.contains(Hazards::UNFENCED) => Position::Fenced,
            true if is_followed && self.text.render().len() > self.before().len() + HOLE.len_utf8() + 1 => {
                Position::Folder
            }
            _ => whole_if(is_free),
        };
        (hazards.contains(Hazards::SLASH) && hazards.intersects(ways)).then_some(position)
    }

    fn in_url(self, hazards: Hazards) -> Option<Position> {
        let (rendered, before) = (self.text.render(), self.before());
        let authority = url::authority(&rendered).filter(|range| range.contains(&before.len()))?;
        let (head, tail) = (&before[authority.start..], &rendered[before.len() + HOLE.len_utf8()..authority.end]);
        // After a base that is not known, it is most likely a path.
        if self.hole.form == Form::OwnAddress || head.ends_with(HOLE) || tail.contains('@') {
            return None;
        }
        let is_whole = head.is_empty() && !tail.starts_with(['.', '-']);
        let needed = match (is_whole, head.is_empty() || head.ends_with(['.', '-'])) {
            (true, _) => Hazards::HOST | Hazards::UNROOTED,
            (false, true) if !tail.contains('.') => Hazards::HOST,
            (false, true) => Hazards::HOST_END,
            (false, false) => Hazards::HOST_END | Hazards::UNROOTED,
        };
        // Without a scheme, text before it is the start of a relative path.
        (hazards.contains(needed) && (self.index == 0 || authority.start > 0)).then(|| whole_if(is_whole))
    }

    fn in_statement(self, hazards: Hazards) -> Option<Position> {
        let before = self.before();
        let quote = before.chars().fold(None, |open, c| match open {
            None => Some(c).filter(|c| matches!(c, '\'' | '"' | '`')),
            Some(quote) => Some(quote).filter(|quote| *quote != c),
        });
        let (needed, position) = match quote {
            Some('\'') => (Hazards::QUOTE, Position::Value),
            Some('"') if takes_value(before.trim_end_matches(['"', '%'])) => (Hazards::DOUBLE_QUOTE, Position::Value),
            Some('"') => (Hazards::DOUBLE_QUOTE, Position::Part),
            Some(_) => (Hazards::BACKTICK, Position::Part),
            None if takes_value(&before) => (Hazards::SQL, Position::Value),
            None => (Hazards::SQL, whole_if(starts_statement(&before))),
        };
        // Text that was put together elsewhere has its quotes with it.
        let is_escaped = self.hole.spliced && !hazards.contains(Hazards::QUOTE);
        (hazards.contains(needed) && !is_escaped).then_some(if self.hole.spliced { Position::Part } else { position })
    }
}

/// Whether it is a path under a folder that confines nothing: one that a model chooses, or the working folder.
pub fn is_under_free_folder(path: &Value) -> bool {
    let is_chosen = |taint: &Taint| taint.sender == Sender::Model && taint.hazards.contains(Hazards::ROOT);
    path.texts().iter().any(|path| match path.pieces() {
        [Piece::Hole(folder), Piece::Known(slash), Piece::Hole(_), ..] if slash.text == "/" && is_working(folder) => {
            true
        }
        [Piece::Hole(folder), Piece::Known(rest), ..] => {
            rest.text.starts_with('/') && folder.taints().iter().any(is_chosen)
        }
        _ => false,
    })
}

fn is_working(folder: &Hole) -> bool {
    folder.taints().iter().any(|taint| taint.source.label == WORKING_FOLDER)
}

fn whole_if(is_whole: bool) -> Position {
    if is_whole { Position::Whole } else { Position::Part }
}

/// Whether a whole statement follows this much: comments, other statements, or what only explains or wraps one.
fn starts_statement(before: &str) -> bool {
    let last = before.rsplit(';').next().unwrap_or_default();
    let last = last.rsplit("*/").next().unwrap_or_default().to_ascii_uppercase();
    let words: Vec<&str> =
        last.lines().filter(|line| !line.trim_start().starts_with("--")).flat_map(str::split_whitespace).collect();
    let has_clause = words.iter().any(|word| matches!(*word, "SELECT" | "UPDATE" | "DELETE" | "INSERT"));
    matches!(words[..], [] | ["SELECT", _, "FROM", "("]) || words[0] == "EXPLAIN" && !has_clause
}

/// Whether a value could be bound after this much of a statement.
fn takes_value(before: &str) -> bool {
    let before = before.trim_end();
    let word = before.rsplit(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default().to_ascii_uppercase();
    let is_keyword = BEFORE_VALUES.contains(&word.as_str());
    is_keyword || before.ends_with(['=', '<', '>']) && !before.ends_with("->") && !before.ends_with("->>")
}
