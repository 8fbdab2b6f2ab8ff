//! What stands against a call, in words that an agent can act on.

use crate::base::{Digest, Level, Span};
use crate::policy::Verdict;
use crate::report::{Masker, printable};
use crate::rules::{Finding, RuleSet};

/// Agents cut a long reason short.
const SHOWN: usize = 3;
const QUOTE_CHARACTERS: usize = 120;
const DETAIL_CHARACTERS: usize = 300;

#[derive(Default)]
pub struct Objections(Vec<Objection>);

#[derive(PartialEq)]
struct Objection {
    needs_person: bool,
    words: String,
    /// The identity of a secret that a command spells, and may go on to write to a file.
    spelled: Option<Digest>,
}

/// The text in which findings were made.
pub struct Subject<'a> {
    /// `None` for a command.
    pub path: Option<&'a str>,
    pub text: &'a str,
    pub secrets: &'a [Span],
    pub other_secrets: &'a [String],
}

impl<'a> Subject<'a> {
    pub fn of(path: Option<&'a str>, verdict: &'a Verdict<'_>) -> Self {
        Subject { path, text: &verdict.text, secrets: &verdict.secrets, other_secrets: &verdict.other_secrets }
    }
}

impl Objections {
    /// Keeps the errors.
    pub fn add(&mut self, rules: &RuleSet, subject: &Subject<'_>, findings: &[Finding]) {
        let mut masker = Masker::new(rules);
        masker.learn(subject.text, subject.secrets);
        masker.learn_values(subject.other_secrets);
        let safe = |text: &str, limit| clipped(&masker.quote(text), limit);
        for finding in findings.iter().filter(|finding| finding.level == Level::Error) {
            let Some(before) = subject.text.get(..finding.span.range().start) else { continue };
            let line = before.matches('\n').count() + 1;
            let is_spelled = subject.path.is_none() && subject.secrets.contains(&finding.span);
            let place = match subject.path {
                // The secret alone would be quoted as a bare mask.
                None if is_spelled => {
                    let whole = subject.text.split('\n').nth(line - 1).unwrap_or_default();
                    format!("line {line} of the command, `{}`", safe(whole, QUOTE_CHARACTERS))
                }
                Some(path) if finding.span == Span::default() => safe(path, DETAIL_CHARACTERS),
                Some(path) => format!("{}:{line}", safe(path, DETAIL_CHARACTERS)),
                None => format!("`{}`", safe(subject.text.get(finding.span.range()).unwrap_or(""), QUOTE_CHARACTERS)),
            };
            let mut words = format!("{} at {place}: {}", finding.rule, printable(&finding.message));
            words.extend(finding.detail.iter().map(|detail| format!(" {}", safe(detail, DETAIL_CHARACTERS))));
            words += &format!(" Fix: {}", printable(&finding.fix));
            let spelled = is_spelled.then_some(finding.identity);
            let objection = Objection { needs_person: finding.needs_approval, words, spelled };
            if !self.0.iter().any(|known| *known == objection || known.spelled == Some(finding.identity)) {
                self.0.push(objection);
            }
        }
    }

    pub fn merged(mut self, mut other: Objections) -> Self {
        other.0.retain(|objection| !self.0.contains(objection));
        self.0.append(&mut other.0);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn only_need_a_person(&self) -> bool {
        self.0.iter().all(|objection| objection.needs_person)
    }

    /// `is_question` says that a person will be asked.
    pub fn reason(mut self, is_question: bool) -> String {
        let opening = match (is_question, self.only_need_a_person()) {
            (true, _) => "lychgate: this needs a person's approval.",
            (false, true) => "lychgate denied this, because it needs a person. Ask them; do not try another way.",
            (false, false) => "lychgate denied this.",
        };
        self.0.sort_by_key(|objection| objection.needs_person);
        let mut lines = vec![opening.to_owned()];
        lines.extend(self.0.iter().take(SHOWN).map(|objection| format!("- {}", objection.words)));
        lines.extend((self.0.len() > SHOWN).then(|| format!("- and {} more", self.0.len() - SHOWN)));
        lines.join("\n")
    }
}

fn clipped(text: &str, limit: usize) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(limit) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line,
    }
}
