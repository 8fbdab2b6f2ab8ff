//! The methods of text that mean the same in every language that has them.

use std::ops::Range;

use smol_str::SmolStr;

use crate::eval::machine::Machine;
use crate::eval::values::pattern_hazards::judge_replacement;
use crate::eval::values::{
    Arguments, Check, Form, HOLE, Hazards, Hole, List, Part, Piece, Taint, Text, Value, facts_of_wholes,
    harmless_facts, patterns,
};

impl Machine<'_> {
    pub fn text_method(&mut self, text: &Text, name: &str, arguments: &Arguments) -> Option<Value> {
        let (first, second) = (arguments.at(0), arguments.at(1));
        let whole = Value::from(text.clone());
        let result = match name {
            "strip" | "trim" => trim(text, &first, true, true),
            "lstrip" | "trimStart" | "trimLeft" => trim(text, &first, true, false),
            "rstrip" | "trimEnd" | "trimRight" => trim(text, &first, false, true),
            "lower" | "casefold" | "toLowerCase" => text.map_known(str::to_lowercase).into(),
            "upper" | "toUpperCase" => text.map_known(str::to_uppercase).into(),
            "toString" if first.as_known().is_some_and(|scheme| is_codec(&scheme)) => {
                self.encode(&whole, &first.render())
            }
            "decode" if first.as_known().is_some_and(|scheme| is_codec(&scheme)) => {
                self.decode(&whole, &first.render())
            }
            "hex" if first.is_absent() => self.encode(&whole, "hex"),
            "encode" | "decode" if first.is_absent() || first.as_known().is_some() => whole,
            "padStart" | "padEnd" | "ljust" | "rjust" | "center" if second.any_hole(|hole| !hole.is_harmless()) => {
                let parts = vec![whole, self.display(&second)];
                self.concat(parts)
            }
            "toString" | "normalize" | "expandtabs" | "padStart" | "padEnd" | "ljust" | "rjust" | "zfill"
            | "center" | "title" | "capitalize" | "valueOf" | "__str__" => whole,
            "removeprefix" | "removesuffix" => remove_affix(text, &first.render(), name == "removeprefix").into(),
            "splitlines" => self.new_list(split_text(text, &Value::text("\n"), None, false)),
            "partition" | "rpartition" => {
                let sides = split_text(text, &first, Some(1), name == "rpartition");
                Value::list(vec![sides.at(0).or_harmless(), first, sides.at(1).or_harmless()])
            }
            "concat" => {
                let parts =
                    [whole].iter().chain(arguments.positional.values()).map(|part| self.display(part)).collect();
                self.concat(parts)
            }
            "repeat" => self.repeated(&whole, &first),
            "slice" | "substring" => self.slice_by(&whole, arguments),
            "substr" => match (first.as_index(), second.as_index()) {
                (Some(start @ 0..), Some(length)) => self.slice(&whole, Some(start), Some(start + length)),
                _ => self.slice_by(&whole, &Arguments::of([first])),
            },
            "charAt" | "at" => self.index(&whole, &first),
            "startswith" | "startsWith" | "endswith" | "endsWith" => {
                self.has_affix(text, &first, name.starts_with('s')).into()
            }
            "indexOf" | "find" if text.holes().any(Hole::is_untrusted) && second.is_absent() && !first.is_object() => {
                self.position_in(&whole, &first)
            }
            "includes" | "__contains__" => self.contains(&whole, &first).into(),
            "isdigit" | "isdecimal" | "isnumeric" | "isalnum" | "isalpha" | "isidentifier" => match text.as_known() {
                Some(known) if name == "isdigit" => {
                    Value::Bool(!known.is_empty() && known.chars().all(|c| c.is_ascii_digit()))
                }
                _ if self.in_formula() && text.as_known().is_none() => Value::Bool(false),
                _ => Check::proving([harmless_facts(&whole), facts_of_wholes(&whole, Part::Remainder)].concat()).into(),
            },
            "toFixed" | "toPrecision" | "toISOString" | "getTime" => Value::harmless(),
            "isspace" | "islower" | "isupper" | "isascii" => Check::default().into(),
            _ => self.semantics().call_text_method(self, text, name, arguments)?,
        };
        // A lone hole is an unknown value again, so that its API path can go on.
        Some(match &result {
            Value::Text(text) => match text.pieces() {
                [Piece::Hole(hole)] => hole.clone().into(),
                _ => result,
            },
            _ => result,
        })
    }

    pub fn has_affix(&mut self, text: &Text, affixes: &Value, at_start: bool) -> Check {
        let rendered = text.render();
        let affixes = match self.contents(affixes) {
            Value::List(list) => list.element(),
            single => single,
        };
        let known =
            if at_start { rendered.split(HOLE).next() } else { rendered.rsplit(HOLE).next() }.unwrap_or_default();
        let test = |affix: &Value| {
            let affix = affix.as_known()?;
            let found = if at_start { known.starts_with(affix.as_str()) } else { known.ends_with(affix.as_str()) };
            (found || known.len() >= affix.len() || known.len() == rendered.len()).then_some(found)
        };
        let truths: Vec<Option<bool>> = affixes.alternatives().iter().map(test).collect();
        // What follows the known start of a path may undo it.
        let may_move = at_start && text.holes().any(|it| it.form == Form::NormalPath || it.may_have(Hazards::RESTART));
        let is_certain = !may_move && (truths.contains(&Some(true)) || !truths.contains(&None)) || self.in_formula();
        let check = match at_start {
            _ if self.in_formula() || text.holes().all(Hole::is_harmless) => Check::default(),
            true => self.prefix_check(text, &affixes),
            false => self.suffix_check(text, &affixes),
        };
        Check { truth: is_certain.then(|| truths.contains(&Some(true))), ..check }.on_name(&text.clone().into())
    }

    pub fn replace(&mut self, text: &Text, old: &Value, new: &Value, all: bool) -> Value {
        let regex = patterns::source_of(old).filter(|_| old.api_path().is_some());
        let all = all || patterns::is_global(old);
        let new = match new {
            Value::Function(_) => {
                self.maybe(|machine| machine.call(new, Arguments::of([text.summary().part("match").into()])))
            }
            other => other.clone(),
        };
        let new = self.display(&new.or_harmless());
        let target = regex.as_deref().map_or_else(|| old.as_known(), patterns::as_literal);

        let replacement = new.as_known();
        let pattern = regex.as_deref().filter(|pattern| all || pattern.starts_with('^'));
        let change = replacing(pattern, target.as_deref().filter(|_| all), replacement.as_deref());
        let only_turns_slashes = target.as_deref() == Some("\\") && replacement.as_deref() == Some("/");
        let escapes_quotes =
            all && target.as_deref() == Some("'") && matches!(replacement.as_deref(), Some("'\\''" | "'\"'\"'" | ""));
        let masks = regex.is_some()
            && replacement.as_deref().is_some_and(|mask| mask.contains('*') || mask.to_lowercase().contains("redact"));
        let added = new.summary();
        let edited = text.map_holes(&mut |hole| {
            if only_turns_slashes {
                return Hole { escapes: 0, quotes_escaped: false, folded: None, ..hole.clone() };
            }
            let mut edited =
                Hole { quotes_escaped: escapes_quotes, ..change(hole).part(("replace", old.render(), &regex)) };
            edited = edited.keeping(|taint| taint.origin.can_inject() || !masks);
            if let Some(removed) = target.as_ref().filter(|_| hole.is_untrusted() && replacement.is_some()) {
                edited = as_remainder(edited, hole, removed);
            }
            // Text from elsewhere may be a template that the new value is put into.
            edited.spliced |= !added.is_harmless();
            edited.absorb(added.taints());
            edited
        });

        let rendered = edited.render();
        let found: Vec<Range<usize>> = match (&target, &regex) {
            (Some(target), _) if !target.is_empty() => {
                rendered.match_indices(target.as_str()).map(|(at, it)| at..at + it.len()).collect()
            }
            (None, Some(regex)) if text.knowns().next().is_some() => patterns::find_all(regex, &rendered),
            (None, None) => {
                // Replacing a secret by its value masks it.
                let replaced = self.origins(old);
                let is_masked = |taint: &Taint| taint.origin.is_secret() && replaced.has(taint.origin);
                return self.derive([&edited.into(), &new]).keeping(|taint| !is_masked(taint)).into();
            }
            _ => Vec::new(),
        };
        let (mut parts, mut done) = (Vec::new(), 0);
        for range in found.into_iter().take(if all { 512 } else { 1 }) {
            parts.extend([edited.slice(done..range.start).into(), new.clone()]);
            done = range.end;
        }
        parts.push(edited.slice(done..rendered.len()).into());
        self.concat(parts)
    }
}

/// What it makes of a hole that each match of a pattern, or each `target`, is replaced by known text.
pub fn replacing(pattern: Option<&str>, target: Option<&str>, replacement: Option<&str>) -> impl Fn(&Hole) -> Hole {
    move |hole| {
        let Some(new) = replacement.filter(|_| !hole.is_harmless()) else { return hole.clone() };
        let literal = target.map(SmolStr::from).or_else(|| patterns::as_literal(pattern?));
        let mut gone = pattern.map_or(Hazards::empty(), |pattern| judge_replacement(pattern, new));
        if let Some(old) = literal {
            let is_backslashed =
                new.trim_start_matches('\\') == old && new != old && !hole.may_have(Hazards::BACKSLASH);
            let is_escaped = new == old.repeat(2) || old == "\\" && new == old.repeat(4) || is_backslashed;
            let kept = if new.contains(|c| old.contains(c)) { Hazards::all() } else { Hazards::empty() };
            gone |= Hazards::needing_text(&old) - kept;
            gone |= Hazards::needing_text(&old)
                & if is_escaped { Hazards::QUOTES | Hazards::BACKSLASH } else { Hazards::empty() };
        }
        // A path in normal form has its `..` at the start.
        if hole.form == Form::NormalPath && pattern.is_some_and(|it| it.starts_with('^') && it.contains(r"\.\.")) {
            gone |= Hazards::DOTS;
        }
        hole.without(if hole.is_untrusted() { gone | Hazards::UNEDITED } else { gone })
    }
}

/// If the rest is letters and digits, as in `name.replace("_", "").isalnum()`, the whole has only what was removed too.
fn as_remainder(rest: Hole, whole: &Hole, removed: &str) -> Hole {
    let earlier = whole.wholes(Part::Remainder).map(|(_, hazards)| hazards).next();
    if earlier.is_none() && whole.taints().iter().any(|taint| taint.relation.is_some()) {
        return rest;
    }
    let mut absent = Hazards::needing(|c| !removed.contains(c));
    absent.set(Hazards::SHELL, patterns::is_plain(removed));
    rest.as_part_of(&whole.clone().into(), Part::Remainder, absent & earlier.unwrap_or(absent))
}

fn is_codec(scheme: &str) -> bool {
    matches!(scheme, "base64" | "base64url" | "hex" | "rot13" | "zlib")
}

fn trim(text: &Text, characters: &Value, start: bool, end: bool) -> Value {
    let rendered = text.render();
    let characters = characters.as_known();
    let is_cut = |c: char| characters.as_ref().map_or(c.is_whitespace(), |characters| characters.contains(c));
    let from = if start { rendered.len() - rendered.trim_start_matches(is_cut).len() } else { 0 };
    let trimmed = text.slice(from..if end { rendered.trim_end_matches(is_cut).len() } else { rendered.len() });
    let mut gone = Hazards::empty();
    gone.set(Hazards::ROOT, start && is_cut('/'));
    gone.set(Hazards::DASH, start && is_cut('-'));
    match trimmed.pieces() {
        [Piece::Hole(first), rest @ ..] if first.is_untrusted() && first.may_have(gone) => {
            [Piece::Hole(first.without(gone))].into_iter().chain(rest.iter().cloned()).collect::<Text>().into()
        }
        _ => trimmed.into(),
    }
}

fn remove_affix(text: &Text, affix: &str, at_start: bool) -> Text {
    let rendered = text.render();
    match at_start {
        _ if affix.contains(HOLE) => text.clone(),
        true if rendered.starts_with(affix) => text.slice(affix.len()..rendered.len()),
        false if rendered.ends_with(affix) => text.slice(0..rendered.len() - affix.len()),
        _ => text.clone(),
    }
}

/// Splits at a separator, or at white space when there is none.
pub fn split_text(text: &Text, separator: &Value, limit: Option<usize>, from_end: bool) -> List {
    let pieces = pieces_of(text, separator, limit, from_end);
    if !text.holes().any(Hole::is_untrusted) {
        return pieces;
    }
    let gone = match separator.as_known() {
        Some(known) => Hazards::needing_text(&known),
        None => patterns::source_of(separator).map_or(Hazards::empty(), |regex| judge_replacement(&regex, "")),
    };
    let (whole, is_relative) = (Value::from(text.clone()), text.holes().any(|it| it.form == Form::RelativePath));
    let cut = |piece: &Value, gone: Hazards| {
        piece.map_holes(&mut |hole| match hole.without(gone - Hazards::SHELL).cut() {
            name if gone.contains(Hazards::SLASH) => {
                name.as_part_of(&whole, Part::Segment, if is_relative { Hazards::LEAVING } else { Hazards::DOTS })
            }
            other => other,
        })
    };
    match limit {
        // It stands for many texts, in each of which other text comes before the outsider's.
        None if let [Piece::Hole(hole)] = text.pieces()
            && hole.folded.is_some()
            && !hole.untrusted_part().may_have(Hazards::LEADING) =>
        {
            let spelled = whole.unfolded_texts().into_iter().filter(|one| one.knowns().next().is_some());
            let start = Value::any(spelled.map(|one| split_text(&one, separator, None, false).at(0)));
            List { items: Vec::from_iter((!start.is_unset()).then_some(start)), rest: cut(&pieces.element(), gone) }
        }
        None => pieces.map(|piece| cut(piece, gone)),
        // Of two sides, the one that was reached first has no separator.
        Some(1) if pieces.items.is_empty() => {
            let (near, far) = (cut(&pieces.rest, gone), cut(&pieces.rest, Hazards::empty()));
            match from_end {
                true => List { items: vec![far.distinct(0), near.distinct(1)], rest: near },
                false => List { items: vec![near.distinct(0)], rest: far },
            }
        }
        Some(_) => pieces.map(|piece| cut(piece, Hazards::empty())),
    }
}

fn pieces_of(text: &Text, separator: &Value, limit: Option<usize>, from_end: bool) -> List {
    let rendered = text.render();
    let any_piece = || List::of(Hole { spliced: false, ..text.summary().part("split") }.into());
    let mut cuts: Vec<Range<usize>> = match separator.as_known() {
        // What stands before `=` in a line of settings is a name.
        Some(equals) if equals == "=" && text.knowns().next().is_none() && !text.is_empty() => {
            let name = text.summary().part("name").keeping(|taint| !taint.origin.is_secret());
            return List { items: vec![name.into()], ..any_piece() };
        }
        _ if text.knowns().next().is_none() && !text.is_empty() => return any_piece(),
        Some(empty) if empty.is_empty() => rendered.char_indices().skip(1).map(|(at, _)| at..at).collect(),
        Some(known) => rendered.match_indices(known.as_str()).map(|(at, it)| at..at + it.len()).collect(),
        None if separator.is_absent() => {
            rendered.match_indices(char::is_whitespace).map(|(at, it)| at..at + it.len()).collect()
        }
        None => match patterns::source_of(separator) {
            Some(regex) => patterns::find_all(&regex, &rendered),
            None => return any_piece(),
        },
    };
    match limit {
        Some(limit) if from_end => drop(cuts.drain(..cuts.len().saturating_sub(limit))),
        Some(limit) => cuts.truncate(limit),
        None => {}
    }
    // Text is taken apart into characters to be put together again, often to hide it.
    let is_by_character = separator.as_known().is_some_and(|known| known.is_empty());
    if cuts.len() > 4096 {
        return any_piece()
            .map(|piece| piece.map_holes(&mut |hole| Hole { oversized: is_by_character, ..hole.clone() }));
    }
    let starts = [0].into_iter().chain(cuts.iter().map(|cut| cut.end));
    let ends = cuts.iter().map(|cut| cut.start).chain([rendered.len()]);
    let ranges = starts.zip(ends).filter(|(start, end)| start < end || !separator.is_absent());
    let pieces = ranges.map(|(start, end)| text.slice(start..end).into());
    let mut pieces: List =
        if is_by_character { List { items: pieces.collect(), rest: Value::Unset } } else { pieces.collect() };
    // A hole may hold separators, so there may be more pieces.
    if let Some(hole) = text.holes().next().filter(|_| limit.is_none_or(|limit| cuts.len() < limit)) {
        pieces.rest =
            pieces.rest.join(&text.holes().fold(hole.clone(), |all, hole| all.join(hole)).part("split").into());
    }
    pieces
}
