//! Applies safe fixes, and keeps each only if judging the result shows that it worked.

use std::collections::BTreeMap;

use smol_str::SmolStr;

use crate::base::{Digest, Level, Span, limits};
use crate::policy::Judge;
use crate::rules::{Edit, Finding};
use crate::syntax::encode;

/// The content of a file, with its verdict.
pub struct Draft<'a> {
    judge: Judge<'a>,
    path: &'a str,
    pub bytes: Vec<u8>,
    /// What the spans count in.
    pub text: String,
    /// Everything that a report must mask.
    pub secrets: Vec<Span>,
    findings: Vec<Finding>,
}

/// What came of trying the fixes of a draft.
#[derive(Default)]
pub struct Mended<'a> {
    /// With every fix that works. `None` if none does.
    pub draft: Option<Draft<'a>>,
    /// How many findings of each rule that mends.
    pub counts: BTreeMap<SmolStr, usize>,
    /// With the reason.
    dropped: Vec<(Key, String)>,
}

/// Tells a finding again after other fixes have moved it.
type Key = (Digest, String);

impl Mended<'_> {
    /// The findings of a draft whose fixes were dropped, each with the reason.
    pub fn dropped_in<'d>(&'d self, draft: &'d Draft<'_>) -> impl Iterator<Item = (&'d Finding, &'d str)> {
        draft.findings.iter().filter_map(|finding| Some((finding, self.why_dropped(&draft.key(finding))?)))
    }

    /// How many findings of each rule are left that the mended ones of `old` had superseded.
    pub fn uncovered(&self, old: &Draft<'_>) -> BTreeMap<SmolStr, usize> {
        let mut left = self.draft.as_ref().map(Draft::counts).unwrap_or_default();
        for (rule, count) in old.counts() {
            let unmended = count.saturating_sub(self.counts.get(&rule).copied().unwrap_or_default());
            left.entry(rule).and_modify(|left| *left = left.saturating_sub(unmended));
        }
        left.retain(|_, count| *count > 0);
        left
    }

    fn why_dropped(&self, key: &Key) -> Option<&str> {
        self.dropped.iter().find(|(dropped, _)| dropped == key).map(|(_, why)| why.as_str())
    }
}

impl<'a> Draft<'a> {
    pub fn new(judge: Judge<'a>, path: &'a str, bytes: Vec<u8>) -> Self {
        let verdict = judge.named_file(path, &bytes);
        let (text, secrets, findings) = (verdict.text.into_owned(), verdict.secrets, verdict.findings);
        Draft { judge, path, bytes, text, secrets, findings }
    }

    /// Tries every wanted fix.
    pub fn mended(&self, is_wanted: impl Fn(&Finding) -> bool) -> Mended<'a> {
        let mut mended = Mended::default();
        loop {
            let draft = mended.draft.as_ref().unwrap_or(self);
            let open =
                draft.findings.iter().filter(|it| !it.edits.is_empty() && it.level > Level::Note && is_wanted(it));
            let open: Vec<&Finding> = open.filter(|it| mended.why_dropped(&draft.key(it)).is_none()).collect();
            let Some(first) = open.first() else { return mended };
            // Past the limit, a finding that was left out takes the place of each one that is mended.
            if draft.findings.len() > limits::FINDINGS_PER_FILE {
                mended.dropped.push((draft.key(first), "the file has too many findings to check any fix".into()));
                return mended;
            }
            // Half at a time is quick, and leaves the last alone, which may have an import to clear away.
            let (many, one) = (apart(&open[..open.len().div_ceil(2)]), &open[..1]);
            let attempt = |findings| draft.with_fixes(findings).map(|next| (findings, next));
            match attempt(&many[..]).or_else(|why| if many.len() > 1 { attempt(one) } else { Err(why) }) {
                Ok((fixed, next)) => {
                    fixed.iter().for_each(|finding| *mended.counts.entry(finding.rule.clone()).or_default() += 1);
                    mended.draft = Some(next);
                }
                Err(why) => mended.dropped.push((draft.key(first), why)),
            }
        }
    }

    /// Fails with the reason, unless the edits clear their findings and bring no other, nor a syntax error.
    pub fn with_fixes(&self, fixed: &[&Finding]) -> Result<Self, String> {
        let mut edits: Vec<&Edit> = fixed.iter().flat_map(|finding| &finding.edits).collect();
        edits.sort_by_key(|edit| edit.span);
        let bytes = encode::edited(&self.bytes, &self.text, edits.iter().map(|edit| (edit.span, edit.text.as_str())));
        let bytes = bytes.ok_or("the fix would rewrite a character that is neither UTF-8 nor UTF-16")?;
        let next = Draft::new(self.judge, self.path, bytes);

        // What a mended finding superseded at its place was there all along.
        let was_hidden = |found: &Finding| {
            fixed.iter().any(|old| {
                self.judge.rules.rule(&old.rule).is_some_and(|rule| rule.supersedes.contains(&found.rule))
                    && moved(old.span, &edits).overlaps(found.span)
            })
        };
        let mut allowed: BTreeMap<&str, isize> = BTreeMap::new();
        let matters = |finding: &&Finding| finding.level > Level::Note || finding.rule == "gate/unchecked";
        self.findings.iter().filter(matters).for_each(|finding| *allowed.entry(&finding.rule).or_default() += 1);
        for finding in next.findings.iter().filter(|it| !was_hidden(it)).chain(fixed.iter().copied()).filter(matters) {
            *allowed.entry(&finding.rule).or_default() -= 1;
        }
        let excess = allowed.into_iter().find(|(_, left)| *left < 0);
        match excess {
            None => Ok(next),
            Some(("gate/unchecked", _)) => Err("the fixed code could not be analyzed".into()),
            Some((rule, _)) if fixed.iter().any(|it| it.rule == rule) => Err("the fix would not clear it".into()),
            Some((rule, _)) => Err(format!("the fix would bring {rule}")),
        }
    }

    fn key(&self, finding: &Finding) -> Key {
        (finding.identity, self.text.get(finding.span.range()).unwrap_or_default().to_owned())
    }

    /// Of the warnings and errors, by rule.
    fn counts(&self) -> BTreeMap<SmolStr, usize> {
        let mut counts = BTreeMap::new();
        for finding in self.findings.iter().filter(|finding| finding.level > Level::Note) {
            *counts.entry(finding.rule.clone()).or_default() += 1;
        }
        counts
    }
}

/// Where a span is after the edits.
fn moved(span: Span, edits: &[&Edit]) -> Span {
    let place = |at: u32| {
        let before = edits.iter().filter(|edit| edit.span.end <= at);
        before.fold(at as usize, |at, edit| at + edit.text.len() - edit.span.range().len())
    };
    Span::new(place(span.start), place(span.end))
}

/// Those whose edits touch no earlier one's.
fn apart<'f>(findings: &[&'f Finding]) -> Vec<&'f Finding> {
    let mut taken: Vec<&Finding> = Vec::new();
    for finding in findings {
        let touches = |edit: &Edit| {
            finding.edits.iter().any(|own| own.span.start <= edit.span.end && edit.span.start <= own.span.end)
        };
        if !taken.iter().flat_map(|other| &other.edits).any(touches) {
            taken.push(finding);
        }
    }
    taken
}
