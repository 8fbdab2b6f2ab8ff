//! What a change adds to its files, under one policy.

use rustc_hash::{FxHashMap, FxHashSet};

use super::novelty::{self, Mark, Pool, Subject};
use super::{ChangedFile, Mode, Reviewed, Version, listing, text_of};
use crate::base::{Digest, Level, Span, Workers};
use crate::policy::{Judge, Status, Verdict, Waiver};
use crate::rules::Finding;
use crate::syntax::{document, extract};

/// The same judge, each reading imports from its own side of the change.
#[derive(Clone, Copy)]
pub struct Judges<'a> {
    pub old: Judge<'a>,
    pub new: Judge<'a>,
    /// Analyzes the old side even where it can cancel no finding.
    pub exhaustive: bool,
}

impl Judges<'_> {
    fn without_capabilities(self) -> Self {
        Judges {
            old: Judge { capabilities: false, ..self.old },
            new: Judge { capabilities: false, ..self.new },
            ..self
        }
    }
}

/// One result for each of `chosen`. The `others` are not judged, but old code may have moved out of them.
pub fn compare(
    judges: Judges<'_>,
    workers: &Workers,
    chosen: &[&ChangedFile],
    others: &[&ChangedFile],
) -> Vec<Reviewed> {
    let size = |file: &&ChangedFile| file.new.as_ref().map_or(0, |new| new.bytes.len() as u64);
    let mut sides = workers.map(chosen, size, |file| Sides::new(judges, file));

    // What is left may have come from another file.
    let wanted: FxHashSet<Digest> = sides.iter().flat_map(|side| &side.added).map(|mark| mark.key).collect();
    if !wanted.is_empty() {
        let unread = sides.iter().filter(|side| side.old.is_none()).map(|side| side.file);
        let unread = unread.chain(others.iter().copied()).filter(|it| it.old.is_some() && !it.is_unchanged());
        let unread: Vec<&ChangedFile> = unread.collect();
        let judges = judges.without_capabilities();
        let removed = workers.map(&unread, size, |file| removed_from(file, judges, &wanted));
        let known = sides.iter().flat_map(|side| side.removed.iter().copied());
        let mut pool = Pool::new(known.chain(removed.into_iter().flatten()), false);
        sides.iter_mut().for_each(|side| pool.cancel(&mut side.added));
        excuse_moved_helpers(&mut sides);
    }
    sides.into_iter().map(|side| side.review(judges.new)).collect()
}

/// The marks with a wanted key that a file loses.
fn removed_from(file: &ChangedFile, judges: Judges<'_>, wanted: &FxHashSet<Digest>) -> Vec<Mark> {
    let old = verdict(judges.old, file.old.as_ref());
    if !novelty::old_marks(&old, &Verdict::default()).iter().any(|mark| wanted.contains(&mark.key)) {
        return Vec::new();
    }
    let new = verdict(judges.new, file.new.as_ref());
    let mut removed = novelty::old_marks(&old, &new);
    novelty::cancel_in_file(&mut novelty::marks(&new), &mut removed);
    removed
}

/// A helper that moves to a file of its own gets a finding there, since any caller could now reach it. That is no
/// news where an old flow that is at least as bad passes through the same place.
fn excuse_moved_helpers(sides: &mut [Sides<'_>]) {
    let mut levels: FxHashMap<(String, Span, String), Level> = FxHashMap::default();
    for side in sides.iter() {
        let is_old = |index: &usize| side.added.iter().all(|mark| mark.subject != Subject::Finding(*index));
        for finding in (0..side.new.findings.len()).filter(is_old).map(|index| &side.new.findings[index]) {
            for (file, span) in finding.journey.iter().filter_map(|stop| Some((stop.file.as_ref()?, stop.span))) {
                let level =
                    levels.entry((file.path.clone(), span, finding.family().to_owned())).or_insert(finding.level);
                *level = finding.level.max(*level);
            }
        }
    }
    for Sides { file, new, added, .. } in sides {
        let is_excused = |finding: &Finding| {
            let place = (file.path().to_owned(), finding.span, finding.family().to_owned());
            finding.is_from_inside && levels.get(&place).is_some_and(|level| *level >= finding.level)
        };
        added.retain(|mark| !matches!(mark.subject, Subject::Finding(index) if is_excused(&new.findings[index])));
    }
}

fn verdict<'a>(judge: Judge<'_>, version: Option<&'a Version>) -> Verdict<'a> {
    match version.map(|version| (version, version.mode)) {
        None => Verdict::default(),
        Some((_, Mode::Link)) => Verdict::skipped("link"),
        Some((_, Mode::Submodule)) => Verdict::skipped("submodule"),
        Some((version, Mode::Unreadable)) if !judge.policy.excludes(&version.path) => {
            judge.unchecked("It is a folder that cannot be read.", &[])
        }
        Some((version, _)) => judge.file(&version.path, &version.bytes),
    }
}

/// Spares most files the analysis of their old side. It is false when each capability is shown by lines that the
/// old side has too, and no line at the margin, such as an import or a constant, is gone.
fn may_gain_capability(file: &ChangedFile, new: &Verdict<'_>) -> bool {
    let Some(old) = file.old_file().filter(|old| old.path == file.path() && !new.capabilities.is_empty()) else {
        return !new.capabilities.is_empty();
    };
    let old = text_of(Some(old));
    let [old_lines, new_lines] = [&old, &new.text].map(|text| text.lines().collect::<FxHashSet<_>>());
    let is_old =
        |span: &Span| whole_lines(&new.text, *span).is_some_and(|it| it.lines().all(|it| old_lines.contains(it)));
    old_lines.difference(&new_lines).any(|gone| gone.starts_with(|first: char| !first.is_whitespace()))
        || new.capabilities.values().any(|spans| !spans.iter().any(is_old))
}

struct Sides<'a> {
    file: &'a ChangedFile,
    new: Verdict<'a>,
    /// `None` when the new side holds nothing to compare it with.
    old: Option<Verdict<'a>>,
    added: Vec<Mark>,
    removed: Vec<Mark>,
}

impl<'a> Sides<'a> {
    fn new(judges: Judges<'_>, file: &'a ChangedFile) -> Self {
        let judges = if file.is_unchanged() { judges.without_capabilities() } else { judges };
        let new = verdict(judges.new, file.new.as_ref());
        let mut added = novelty::marks(&new);
        // A note in an untouched file is not worth the analysis of its old side.
        added.retain(|mark| mark.level > Level::Note || !file.is_unchanged());
        let needs_old = !added.is_empty() || judges.exhaustive || may_gain_capability(file, &new);
        let old = needs_old.then(|| verdict(judges.old, file.old.as_ref()));
        let mut removed = old.as_ref().map(|old| novelty::old_marks(old, &new)).unwrap_or_default();
        novelty::cancel_in_file(&mut added, &mut removed);
        Sides { file, new, old, added, removed }
    }

    fn review(self, judge: Judge<'_>) -> Reviewed {
        let added: FxHashSet<Subject> = self.added.iter().map(|mark| mark.subject).collect();
        let mut reviewed = Reviewed::new(self.file, self.new.status);
        for (index, finding) in self.new.findings.iter().enumerate() {
            let is_added = added.contains(&Subject::Finding(index));
            if finding.rule == "gate/unchecked" && finding.level > Level::Note {
                reviewed.findings.extend(self.unchecked(finding, is_added));
            } else if is_added {
                reviewed.findings.push(finding.clone());
            } else if finding.level > Level::Note {
                reviewed.existing += 1;
            }
        }
        self.review_waivers(judge, &added, &mut reviewed);

        let waived = self.new.waivers.iter().flat_map(|waiver| &waiver.hidden);
        reviewed.identities = self.new.findings.iter().chain(waived).map(|finding| finding.identity).collect();
        let is_gained = |ability: &String| self.old.as_ref().is_some_and(|old| !old.capabilities.contains_key(ability));
        reviewed.capabilities = self.new.capabilities.into_keys().filter(is_gained).collect();
        reviewed.text = self.new.text.into_owned();
        reviewed.secrets = self.new.secrets;
        reviewed.other_secrets = self.new.other_secrets;
        reviewed
    }

    /// Code that was not analyzed needs approval if the change touches it, whatever was wrong with it before.
    fn unchecked(&self, finding: &Finding, is_added: bool) -> Option<Finding> {
        let new = self.file.new.as_ref()?;
        let (is_same, content) = match unread_lines(&new.path, &self.new.text, finding.span) {
            Some(code) => {
                let is_same = self.old.as_ref().is_some_and(|old| old.text.contains(code));
                (is_same, Digest::of([code]))
            }
            None => (self.file.old.as_ref().is_some_and(|old| old.digest == new.digest), new.digest),
        };
        let finding = Finding { level: Level::Error, needs_approval: true, ..finding.clone() };
        (is_added || !is_same).then(|| finding.with_private_key(&content.to_string()))
    }

    fn review_waivers(&self, judge: Judge<'_>, added: &FxHashSet<Subject>, reviewed: &mut Reviewed) {
        let mut copies: FxHashMap<Digest, usize> = FxHashMap::default();
        let was_shown = |finding: &Finding| {
            novelty::problems(finding).iter().all(|(key, _)| self.removed.iter().any(|mark| mark.key == *key))
        };
        for (index, waiver) in self.new.waivers.iter().enumerate() {
            reviewed.waived += waiver.hidden.len();
            let is_added = |finding: &usize| added.contains(&Subject::Waived { waiver: index, finding: *finding });
            let newly_hidden: Vec<_> = (0..waiver.hidden.len()).filter(is_added).map(|it| &waiver.hidden[it]).collect();
            let is_new = added.contains(&Subject::Waiver(index));
            // Each copy is approved on its own.
            let content = self.content_of(waiver);
            let copy = copies.entry(content).and_modify(|count| *count += 1).or_default();
            // In text that is not code, a waiver that hides nothing is an example of one.
            let is_example = waiver.hidden.is_empty() && self.new.status == Status::SecretsOnly;
            if (is_new && !is_example) || !newly_hidden.is_empty() {
                let rule = judge.rules.required(if is_new { "gate/new-waiver" } else { "gate/waived-code-changed" });
                let hidden = waiver.hidden.iter().map(|it| (self.file.path(), &*self.new.text, it));
                let finding = Finding::new(rule, waiver.span, &waiver.rules.join(" "));
                // One approval serves, whichever of the two rules a later range reports it under.
                let identity = Digest::of(["waiver".to_owned(), content.to_string(), copy.to_string()]);
                reviewed.findings.push(Finding { identity, ..finding.with_detail(listing::would_hide(hidden)) });
                let unseen = newly_hidden.into_iter().filter(|finding| !was_shown(finding));
                reviewed.held.extend(unseen.map(|finding| (identity, finding.clone())));
            }
        }
    }

    /// What a person accepts by approving the waiver.
    fn content_of(&self, waiver: &Waiver) -> Digest {
        let hidden = waiver.hidden.iter().flat_map(|finding| {
            let flows = novelty::waived_flows(&self.new.text, finding);
            flows.map(|(key, sources)| format!("{key} {} {sources}", finding.level.name()))
        });
        Digest::of(waiver.rules.iter().cloned().chain(hidden))
    }
}

/// The whole lines that were not analyzed. `None` when that may be any of the file: a finding about all of it
/// points at its start, and a host's syntax error may hide more than its own line.
fn unread_lines<'a>(path: &str, text: &'a str, span: Span) -> Option<&'a str> {
    let is_broken = |format| document::parse(format, text).error.is_some();
    if span.start == 0 || extract::host(path).and_then(|host| host.format).is_some_and(is_broken) {
        return None;
    }
    whole_lines(text, span)
}

fn whole_lines(text: &str, span: Span) -> Option<&str> {
    let (before, inside) = (text.get(..span.range().start)?, text.get(span.range())?);
    let last = before.len() + inside.trim_end_matches('\n').len();
    let end = text[last..].find('\n').map_or(text.len(), |at| last + at);
    (!inside.is_empty()).then(|| &text[before.rfind('\n').map_or(0, |at| at + 1)..end])
}
