//! Applies safe fixes, and keeps each only if judging the result shows that it worked.

use std::collections::BTreeMap;

use smol_str::SmolStr;

use crate::base::{Level, Span, limits};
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

impl<'a> Draft<'a> {
    pub fn new(judge: Judge<'a>, path: &'a str, bytes: Vec<u8>) -> Self {
        let verdict = judge.named_file(path, &bytes);
        let (text, secrets, findings) = (verdict.text.into_owned(), verdict.secrets, verdict.findings);
        Draft { judge, path, bytes, text, secrets, findings }
    }

    /// The draft with every wanted fix that works, and how many findings of each rule that mends. `None` if none does.
    pub fn mended(&self, is_wanted: impl Fn(&Finding) -> bool) -> Option<(Self, BTreeMap<SmolStr, usize>)> {
        let (mut mended, mut counts, mut failed) = (None, BTreeMap::new(), Vec::new());
        loop {
            let draft = mended.as_ref().unwrap_or(self);
            let key = |finding: &Finding| (finding.identity, draft.text[finding.span.range()].to_owned());
            let open =
                draft.findings.iter().filter(|it| !it.edits.is_empty() && it.level > Level::Note && is_wanted(it));
            let open: Vec<&Finding> = open.filter(|finding| !failed.contains(&key(finding))).collect();
            // Past the limit, a finding that was left out takes the place of each one that is mended.
            if open.is_empty() || draft.findings.len() > limits::FINDINGS_PER_FILE {
                return mended.map(|draft| (draft, counts));
            }
            // Half at a time is quick, and leaves the last alone, which may have an import to clear away.
            let (many, one) = (apart(&open[..open.len().div_ceil(2)]), &open[..1]);
            let attempt = |findings| Some((findings, draft.with_fixes(findings)?));
            match attempt(&many[..]).or_else(|| (many.len() > 1).then(|| attempt(one))?) {
                Some((fixed, next)) => {
                    fixed.iter().for_each(|finding| *counts.entry(finding.rule.clone()).or_default() += 1);
                    mended = Some(next);
                }
                None => failed.push(key(one[0])),
            }
        }
    }

    /// `None` unless the edits clear their findings and bring no other, nor a syntax error.
    pub fn with_fixes(&self, fixed: &[&Finding]) -> Option<Self> {
        let mut edits: Vec<&Edit> = fixed.iter().flat_map(|finding| &finding.edits).collect();
        edits.sort_by_key(|edit| edit.span);
        let bytes = encode::edited(&self.bytes, &self.text, edits.iter().map(|edit| (edit.span, edit.text.as_str())))?;
        let next = Draft::new(self.judge, self.path, bytes);

        let mut allowed: BTreeMap<&str, isize> = BTreeMap::new();
        let matters = |finding: &&Finding| finding.level > Level::Note || finding.rule == "gate/unchecked";
        self.findings.iter().filter(matters).for_each(|finding| *allowed.entry(&finding.rule).or_default() += 1);
        for finding in next.findings.iter().chain(fixed.iter().copied()).filter(matters) {
            *allowed.entry(&finding.rule).or_default() -= 1;
        }
        allowed.values().all(|left| *left >= 0).then_some(next)
    }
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
