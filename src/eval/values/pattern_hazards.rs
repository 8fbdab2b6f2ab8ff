//! The hazards that a regular expression in scanned code rules out.

use std::cell::RefCell;
use std::thread::LocalKey;

use regex_syntax::hir::{Hir, HirKind, Look};
use rustc_hash::FxHashMap;

use super::patterns::{SYNTAX, can_match, is_free_of_syntax, parse, strips_syntax};
use super::{Hazards, Id};

/// In an outline, any text that cannot end a host, and any text at all.
const LABEL: char = '\u{1}';
const ANYTHING: char = '\u{2}';
const MAX_OUTLINES: usize = 32;
const MAX_REMEMBERED: usize = 1024;

type Memory<T> = RefCell<FxHashMap<Id, T>>;

thread_local! {
    static SEARCHES: Memory<Option<Verdict>> = RefCell::default();
    static REPLACEMENTS: Memory<Hazards> = RefCell::default();
}

fn remembered<T: Copy>(memory: &'static LocalKey<Memory<T>>, key: Id, judge: impl FnOnce() -> T) -> T {
    memory.with_borrow_mut(|memory| {
        if memory.len() > MAX_REMEMBERED {
            memory.clear();
        }
        *memory.entry(key).or_insert_with(judge)
    })
}

/// Which ends of the text a match must reach, whatever the pattern says.
#[derive(Clone, Copy, Default, Hash)]
pub struct Anchors {
    pub start: bool,
    pub end: bool,
    /// The pattern's own anchors hold at each line, and so say nothing of the text.
    pub is_multiline: bool,
}

/// What a search with a pattern rules out.
#[derive(Clone, Copy)]
pub struct Verdict {
    /// For the text, where there is a match and where there is none.
    pub if_found: Hazards,
    pub if_missing: Hazards,
    /// For what was matched.
    pub in_match: Hazards,
    /// The pattern had look-arounds, which may rule out more.
    pub is_partial: bool,
}

/// `None` when the pattern cannot be read.
pub fn judge_search(pattern: &str, anchors: Anchors) -> Option<Verdict> {
    remembered(&SEARCHES, Id::of((pattern, anchors)), || search_verdict(pattern, anchors))
}

fn search_verdict(pattern: &str, anchors: Anchors) -> Option<Verdict> {
    let plain = without_lookarounds(pattern);
    let (hir, is_partial) = (parse(&plain)?, plain.len() != pattern.len());
    let own = |looks: regex_syntax::hir::LookSet, look| !anchors.is_multiline && looks.contains(look);
    let at_start = anchors.start || own(hir.properties().look_set_prefix(), Look::Start);
    let at_end = anchors.end || own(hir.properties().look_set_suffix(), Look::End);

    let of_whole = absent_from(&hir);
    let mut if_found = if at_start && at_end { of_whole } else { Hazards::empty() };
    if at_start && (at_end || hir.properties().minimum_len() > Some(0)) {
        if_found |= absent_at_start(&hir);
    }
    if at_start && names_its_hosts(&hir, at_end) || at_end && ends_in_domain(&hir) {
        if_found |= Hazards::ANY_HOST;
    }
    let of_groups = groups(&hir).into_iter().map(absent_from).reduce(Hazards::intersection);
    let if_missing = match (is_partial || anchors.end, anchors.start) {
        (true, _) => Hazards::empty(),
        (false, true) => found_at_start(&hir),
        (false, false) => found_anywhere(&hir),
    };
    Some(Verdict {
        if_found,
        if_missing,
        in_match: of_whole | (of_groups.unwrap_or(of_whole) - Hazards::SHELL),
        is_partial,
    })
}

/// What replacing every match by `replacement` rules out.
pub fn judge_replacement(pattern: &str, replacement: &str) -> Hazards {
    remembered(&REPLACEMENTS, Id::of((pattern, replacement)), || replacement_verdict(pattern, replacement))
}

fn replacement_verdict(pattern: &str, replacement: &str) -> Hazards {
    let Some(hir) = parse(pattern) else { return Hazards::empty() };
    let finds = |c: char| choices(&hir).into_iter().any(|choice| is_one_of(choice, c));
    // Each match gets a backslash before it, or is doubled.
    if matches!(replacement, r"\$&" | r"\$1" | r"\\\1" | r"\\\g<0>" | "$&$&" | r"\1\1") {
        let escapes = finds('\\') || !replacement.starts_with('\\');
        return Hazards::needing(|c| escapes && finds(c)) & (Hazards::QUOTES | Hazards::BACKSLASH);
    }
    let mut gone = Hazards::needing(|c| finds(c) && !replacement.contains(c));
    let is_dots = |choice: &Hir| matches!(outlines(choice).as_deref(), Some([only]) if only == "..");
    if !replacement.contains('.') && choices(&hir).into_iter().any(is_dots) {
        gone |= Hazards::DOTS;
    }
    if choices(&hir).into_iter().any(|choice| is_run_at_start(choice, '/')) && !replacement.starts_with('/') {
        gone |= Hazards::ROOT;
    }
    if choices(&hir).into_iter().any(|choice| is_run_at_start(choice, '-')) && !replacement.starts_with('-') {
        gone |= Hazards::DASH;
    }
    if strips_syntax(&hir) && !replacement.contains(|c| SYNTAX.contains(c)) {
        gone |= Hazards::SHELL;
    }
    gone
}

/// The pattern without `(?=..)` and its kin, which matches all that the pattern does.
fn without_lookarounds(pattern: &str) -> String {
    let (mut kept, mut depth, mut is_escaped, mut in_class) = (String::new(), 0, false, false);
    for (at, c) in pattern.char_indices() {
        let was_inside = depth > 0;
        let opens = || ["(?=", "(?!", "(?<=", "(?<!"].iter().any(|opener| pattern[at..].starts_with(opener));
        match c {
            _ if std::mem::take(&mut is_escaped) => {}
            '\\' => is_escaped = true,
            '[' | ']' => in_class = c == '[',
            '(' if !in_class && (was_inside || opens()) => depth += 1,
            ')' if !in_class && was_inside => depth -= 1,
            _ => {}
        }
        kept.extend((!was_inside && depth == 0).then_some(c));
    }
    kept
}

/// The hazards that no match has.
fn absent_from(hir: &Hir) -> Hazards {
    let mut absent = Hazards::needing(|c| !can_match(hir, c)) | absent_at_start(hir);
    absent.set(Hazards::SHELL, is_free_of_syntax(hir));
    absent.set(Hazards::DOTS, !has_two_dots(hir));
    absent
}

fn absent_at_start(hir: &Hir) -> Hazards {
    let mut absent = Hazards::empty();
    absent.set(Hazards::DASH, !can_border(hir, '-', true));
    absent.set(Hazards::ROOT, !can_border(hir, '/', true));
    absent.set(Hazards::UNROOTED, !"h@.:".chars().any(|c| can_border(hir, c, true)));
    absent
}

fn may_be_empty(hir: &Hir) -> bool {
    hir.properties().minimum_len() == Some(0)
}

/// Whether a match can start, or else end, with the character.
fn can_border(hir: &Hir, c: char, at_start: bool) -> bool {
    match hir.kind() {
        HirKind::Literal(literal) => (if at_start { literal.0.first() } else { literal.0.last() }) == Some(&(c as u8)),
        HirKind::Class(_) => can_match(hir, c),
        HirKind::Concat(parts) if at_start => can_lead(parts.iter(), c, true),
        HirKind::Concat(parts) => can_lead(parts.iter().rev(), c, false),
        kind => kind.subs().iter().any(|sub| can_border(sub, c, at_start)),
    }
}

fn can_lead<'h>(mut parts: impl Iterator<Item = &'h Hir>, c: char, at_start: bool) -> bool {
    let decisive = parts.find(|part| can_border(part, c, at_start) || !may_be_empty(part));
    decisive.is_some_and(|part| can_border(part, c, at_start))
}

fn has_two_dots(hir: &Hir) -> bool {
    let own = match hir.kind() {
        HirKind::Literal(literal) => literal.0.windows(2).any(|pair| pair == b".."),
        HirKind::Repetition(it) => {
            it.max != Some(1) && can_border(&it.sub, '.', true) && can_border(&it.sub, '.', false)
        }
        HirKind::Concat(parts) => {
            (1..parts.len()).any(|at| can_border(&parts[at - 1], '.', false) && can_lead(parts[at..].iter(), '.', true))
        }
        _ => false,
    };
    own || hir.kind().subs().iter().any(has_two_dots)
}

fn groups(hir: &Hir) -> Vec<&Hir> {
    match hir.kind() {
        HirKind::Capture(group) => vec![&group.sub],
        kind => kind.subs().iter().flat_map(groups).collect(),
    }
}

/// The alternatives of which any one makes a match.
fn choices(hir: &Hir) -> Vec<&Hir> {
    match hir.kind() {
        HirKind::Capture(_) | HirKind::Alternation(_) => hir.kind().subs().iter().flat_map(choices).collect(),
        _ => vec![hir],
    }
}

/// Whether the character alone is a match.
fn is_one_of(hir: &Hir, c: char) -> bool {
    match hir.kind() {
        HirKind::Literal(literal) => *literal.0 == [c as u8],
        HirKind::Class(_) => can_match(hir, c),
        HirKind::Repetition(it) => it.min <= 1 && is_one_of(&it.sub, c),
        HirKind::Capture(_) | HirKind::Alternation(_) => hir.kind().subs().iter().any(|sub| is_one_of(sub, c)),
        _ => false,
    }
}

/// What follows the `^` of a pattern that has just one thing after it.
fn after_start(hir: &Hir) -> Option<&Hir> {
    let HirKind::Concat(parts) = hir.kind() else { return None };
    let [first, second] = &parts[..] else { return None };
    (*first.kind() == HirKind::Look(Look::Start)).then_some(second)
}

fn is_run_at_start(hir: &Hir, c: char) -> bool {
    after_start(hir).is_some_and(|run| run.properties().maximum_len().is_none() && is_one_of(run, c))
}

/// The hazards that always give a match at the start of the text.
fn found_at_start(hir: &Hir) -> Hazards {
    let finds = |c: char| choices(hir).into_iter().any(|it| is_one_of(after_start(it).unwrap_or(it), c));
    let mut found = Hazards::empty();
    found.set(Hazards::DASH, finds('-'));
    found.set(Hazards::ABSOLUTE, finds('/'));
    found
}

/// The hazards that always give a match.
fn found_anywhere(hir: &Hir) -> Hazards {
    let mut found = Hazards::needing(|c| is_one_of(hir, c)) | found_at_start(hir);
    found.set(Hazards::SHELL, strips_syntax(hir));
    // `..` is looked for alone or between separators.
    let is_dots = |outline: &String| outline.trim_matches(['/', '\\', ANYTHING]) == "..";
    if choices(hir).into_iter().filter_map(outlines).any(|all| all.iter().any(is_dots)) {
        found |= Hazards::DOTS;
    }
    found
}

/// The matches, with [`LABEL`] or [`ANYTHING`] for what is not spelled out. `None` when there are too many.
fn outlines(hir: &Hir) -> Option<Vec<String>> {
    let all: Vec<String> = match hir.kind() {
        HirKind::Empty | HirKind::Look(_) => vec![String::new()],
        HirKind::Literal(literal) => vec![String::from_utf8_lossy(&literal.0).into()],
        // A dot that was meant literally.
        HirKind::Class(_) if "./a0 ".chars().all(|c| can_match(hir, c)) => vec![".".into()],
        HirKind::Repetition(it) if it.max == Some(1) => [vec![String::new()], outlines(&it.sub)?].concat(),
        HirKind::Repetition(it) if it.min == 2 && *it.sub.kind() == *Hir::literal(*b".").kind() => vec!["..".into()],
        HirKind::Repetition(it) if !can_match(hir, '/') && outlines(&it.sub)?.iter().all(|it| it.ends_with('.')) => {
            vec![format!("{LABEL}.")]
        }
        HirKind::Class(_) | HirKind::Repetition(_) => {
            vec![if "/?#".chars().any(|c| can_match(hir, c)) { ANYTHING } else { LABEL }.into()]
        }
        HirKind::Concat(parts) => parts.iter().try_fold(vec![String::new()], |heads, part| {
            let tails = outlines(part).filter(|tails| heads.len() * tails.len() <= MAX_OUTLINES)?;
            Some(heads.iter().flat_map(|head| tails.iter().map(move |tail| format!("{head}{tail}"))).collect())
        })?,
        kind => kind.subs().iter().map(outlines).collect::<Option<Vec<_>>>()?.concat(),
    };
    (all.len() <= MAX_OUTLINES).then_some(all)
}

/// Whether a host's outline ends in a name with a dot that is spelled out from its start or from a dot.
fn is_in_domain(host: &str) -> bool {
    let host = host.split(':').next().unwrap_or_default();
    let spelled = host.rsplit(LABEL).next().unwrap_or_default();
    let domain = if spelled.len() == host.len() { Some(spelled) } else { spelled.strip_prefix('.') };
    !host.contains(ANYTHING) && domain.is_some_and(|domain| domain.trim_end_matches('.').contains('.'))
}

/// Whether each URL or host that starts with a match lies in a domain that the pattern names.
fn names_its_hosts(hir: &Hir, at_end: bool) -> bool {
    let is_named = |outline: &String| {
        let rest = outline.split_once("://").map_or(outline.as_str(), |(_, rest)| rest);
        let is_closed = at_end || hir.properties().look_set_suffix_any().contains(Look::End);
        rest.split_once('/').map_or(is_closed && is_in_domain(rest), |(host, _)| is_in_domain(host))
    };
    outlines(hir).is_some_and(|all| all.iter().all(is_named))
}

/// As `(^|\.)example\.com$` does.
fn ends_in_domain(hir: &Hir) -> bool {
    let may_start = hir.properties().look_set_prefix_any().contains(Look::Start);
    let is_named = |it: &String| {
        !it.contains('/') && (may_start || it.starts_with('.')) && is_in_domain(it.trim_start_matches('.'))
    };
    outlines(hir).is_some_and(|all| all.iter().all(is_named))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(pattern: &str) -> Hazards {
        judge_search(pattern, Anchors::default()).expect("the pattern is valid").if_found
    }

    #[test]
    fn a_whole_match_rules_out_what_the_pattern_cannot_spell() {
        assert!(found(r"^[\w./-]+$").contains(Hazards::SHELL | Hazards::SQL));
        assert!(!found(r"^[\w./-]+$").intersects(Hazards::DOTS | Hazards::SLASH | Hazards::DASH));
        assert!(found(r"^\w[\w-]*(/\w+)*(\.\w+)?$").contains(Hazards::DOTS | Hazards::ROOT | Hazards::DASH));
        assert!(!found(r"^\w*\.?\.\w+$").contains(Hazards::DOTS));
        assert_eq!(found(r"\w+"), Hazards::empty());
    }

    #[test]
    fn a_pattern_pins_a_host_only_up_to_its_end() {
        for pattern in
            [r"^https://api\.example\.com/", r"^https?://([\w-]+\.)*example\.com(/|$)", r"(^|\.)example\.com$"]
        {
            assert!(found(pattern).contains(Hazards::ANY_HOST), "{pattern}");
        }
        for pattern in
            [r"^https://example\.com", r"^https://.*\.example\.com/", r"^https://\w*example\.com/", r"\.png$"]
        {
            assert!(!found(pattern).contains(Hazards::HOST), "{pattern}");
        }
    }

    #[test]
    fn removing_a_parent_with_its_slash_leaves_another() {
        assert!(judge_replacement(r"\.\.", "").contains(Hazards::DOTS));
        assert!(!judge_replacement(r"\.\./", "").contains(Hazards::DOTS));
    }
}
