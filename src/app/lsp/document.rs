//! An open document, and its findings as the protocol wants them.

use lsp_types::{
    Code, Contents, Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity, Hover, MarkupContent, MarkupKind,
    Message, Range, TextDocumentContentChangeEvent as Change, TextEdit, Uri,
};

use super::buffers::{Asked, Buffers};
use super::client::Client;
use super::projects::{Fault, Loaded, Location};
use crate::base::{Level, Span};
use crate::policy::{Draft, Judge, Status, Verdict};
use crate::report::{Encoding, LineIndex, Masked, Masker, Position, rule_help};
use crate::rules::{Finding, RuleSet, Stop};

pub struct Document {
    pub uri: Uri,
    pub version: i32,
    pub text: String,
    /// Tells the language of a document that is not a file.
    pub unsaved_name: &'static str,
    pub location: Location,
    /// `None` when the text or the policy has changed since the last analysis.
    pub problems: Option<Vec<Problem>>,
    pub is_published: bool,
    /// What the last analysis needed of the project's other files.
    pub asked: Asked,
}

pub struct Problem {
    pub diagnostic: Diagnostic,
    /// `None` for a mistake in a policy or a rule file.
    pub finding: Option<Finding>,
    pub fix: Vec<TextEdit>,
}

/// A file name for the protocol's name of a language.
pub fn unsaved_name(language: &str) -> &'static str {
    match language {
        "python" => "untitled.py",
        "javascript" | "javascriptreact" => "untitled.js",
        "typescript" => "untitled.ts",
        "typescriptreact" => "untitled.tsx",
        "shellscript" | "sh" | "bash" => "untitled.sh",
        "dockerfile" => "Dockerfile",
        "makefile" | "make" => "Makefile",
        "yaml" => "untitled.yaml",
        _ => "untitled",
    }
}

impl Document {
    pub fn invalidate(&mut self) {
        (self.problems, self.is_published) = (None, false);
    }

    pub fn apply(&mut self, change: Change, encoding: Encoding) {
        match change {
            Change::TextDocumentContentChangeWholeDocument(whole) => self.text = whole.text,
            Change::TextDocumentContentChangePartial(part) => {
                let lines = LineIndex::new(&self.text, encoding);
                let offset = |at: lsp_types::Position| {
                    lines.offset(Position { line: at.line as usize, column: at.character as usize })
                };
                let (start, end) = (offset(part.range.start), offset(part.range.end));
                self.text.replace_range(start..end.max(start), &part.text);
            }
        }
        self.invalidate();
    }

    pub fn line_break(&self) -> &'static str {
        match self.text.find(['\r', '\n']).map(|at| &self.text.as_bytes()[at..]) {
            Some([b'\r', b'\n', ..]) => "\r\n",
            Some([b'\r', ..]) => "\r",
            _ => "\n",
        }
    }

    pub fn draft<'a>(&'a self, judge: Judge<'a>) -> Draft<'a> {
        Draft::new(judge, &self.location.path, self.text.clone().into())
    }

    pub fn analyze(&self, loaded: &Loaded, judge: Judge<'_>, buffers: &Buffers<'_>, client: Client) -> Vec<Problem> {
        let rules = &loaded.config.rules;
        let (path, bytes) = (self.location.path.as_str(), self.text.as_bytes());
        let mut verdict = judge.file(path, bytes);
        // As in a scan, a pinned file counts even when it is excluded or ignored.
        if let Some(lock) = loaded.lock.as_ref().filter(|lock| lock.pins(path) || self.is_scanned(&verdict)) {
            let mut drift = lock.drift(rules, path, Some(bytes));
            judge.policy.apply_overrides(path, &mut drift);
            verdict.findings.extend(drift);
        }
        let ranges = Ranges::new(&self.text, &verdict.text, client.encoding);
        let mut masker = Masker::new(rules);
        masker.learn(&verdict.text, &verdict.secrets);
        masker.learn_values(&verdict.other_secrets);
        verdict.findings.iter().for_each(|finding| masker.learn_journey(finding));

        let is_shown = |finding: &Finding| {
            let is_kept_secret = self.location.is_ignored && verdict.secrets.contains(&finding.span);
            (finding.level > Level::Note || client.shows_notes) && !is_kept_secret
        };
        let problem = |finding: Finding| {
            let edit = |edit: &crate::rules::Edit| TextEdit {
                range: ranges.of(edit.span),
                new_text: edit.text.replace('\n', self.line_break()),
            };
            let related = self.related(&finding, &ranges, buffers, &masker);
            let related_information = (!related.is_empty()).then_some(related);
            let diagnostic =
                Diagnostic { related_information, ..finding_diagnostic(&finding, rules, &ranges, &masker) };
            Problem { diagnostic, fix: finding.edits.iter().map(edit).collect(), finding: Some(finding) }
        };
        let mut problems: Vec<Problem> = verdict.findings.into_iter().filter(is_shown).map(problem).collect();
        if let Some(fault) = loaded.fault_in(&self.location.path, &self.text) {
            problems.push(Problem {
                diagnostic: fault_diagnostic(&fault, rules, client.encoding),
                finding: None,
                fix: vec![],
            });
        }
        problems
    }

    fn is_scanned(&self, verdict: &Verdict<'_>) -> bool {
        verdict.status != Status::EXCLUDED && !self.location.is_ignored
    }

    /// The steps of the finding's flow, in whichever file they are.
    fn related(
        &self,
        finding: &Finding,
        ranges: &Ranges<'_>,
        buffers: &Buffers<'_>,
        masker: &Masker<'_>,
    ) -> Vec<DiagnosticRelatedInformation> {
        let step = |uri, range, label: &str| DiagnosticRelatedInformation {
            location: lsp_types::Location { uri, range },
            message: masker.quote(label).into(),
        };
        if finding.journey.is_empty() {
            return finding.trail.iter().map(|it| step(self.uri.clone(), ranges.of(it.span), &it.label)).collect();
        }
        let placed = |stop: &Stop| {
            let Some(file) = &stop.file else { return Some(step(self.uri.clone(), ranges.of(stop.span), &stop.label)) };
            let shown = buffers.shown(&file.path);
            let range = Ranges::new(shown.as_deref().unwrap_or(&file.text), &file.text, ranges.encoding).of(stop.span);
            let uri = Uri::from_file_path(self.location.root.join(&*masker.path(&file.path))).ok()?;
            Some(step(uri, range, &stop.label))
        };
        finding.journey.iter().filter_map(placed).collect()
    }

    /// The problems that touch a range.
    pub fn problems_at(&self, range: Range) -> impl Iterator<Item = &Problem> {
        self.problems.iter().flatten().filter(move |problem| touches(problem.diagnostic.range, range))
    }

    /// Explains each rule that has a finding at the position.
    pub fn hover(&self, at: lsp_types::Position, rules: &RuleSet, client: Client) -> Option<Hover> {
        let mut range = None;
        let mut texts: Vec<String> = Vec::new();
        for problem in self.problems_at(Range { start: at, end: at }) {
            let Some(finding) = &problem.finding else { continue };
            let Some(rule) = rules.rule(&finding.rule) else { continue };
            let plain = || format!("{} ({})\n\n{}\n\nFix: {}", rule.message, rule.id, rule.reason, finding.fix);
            let text = if client.reads_markdown { rule_help(rule, &finding.fix) } else { plain() };
            if !texts.contains(&text) {
                texts.push(text);
            }
            range = Some(problem.diagnostic.range);
        }
        let kind = if client.reads_markdown { MarkupKind::Markdown } else { MarkupKind::PlainText };
        let contents = Contents::MarkupContent(MarkupContent { kind, value: texts.join("\n\n---\n\n") });
        range.map(|range| Hover { contents, range: Some(range) })
    }
}

fn finding_diagnostic(finding: &Finding, rules: &RuleSet, ranges: &Ranges<'_>, masker: &Masker<'_>) -> Diagnostic {
    // Masking a word of the rule's own would tell the reader that the word is the secret.
    let stock = Masker::new(rules);
    let detail = finding.detail.as_deref().map(|detail| Masked::from(" ") + masker.quote(detail));
    let fix = stock.text(&format!("\nFix: {}", finding.fix.trim()));
    let message = stock.text(finding.message.trim()) + detail.unwrap_or_default() + fix;
    let code = Some(Code::String(finding.rule.to_string()));
    Diagnostic { code, ..diagnostic(ranges.of(finding.span), finding.level, message) }
}

fn touches(one: Range, other: Range) -> bool {
    let key = |at: lsp_types::Position| (at.line, at.character);
    key(one.start) <= key(other.end) && key(other.start) <= key(one.end)
}

pub fn fault_diagnostic(fault: &Fault, rules: &RuleSet, encoding: Encoding) -> Diagnostic {
    let range = Ranges::new(&fault.place.text, &fault.place.text, encoding).of(fault.place.span);
    let mut masker = Masker::new(rules);
    masker.learn_file(&fault.place.path, &fault.place.text);
    let message = masker.quote(&fault.message) + "\nWhile the saved file has a mistake, the defaults apply.";
    diagnostic(range, Level::Error, message)
}

fn diagnostic(range: Range, level: Level, message: Masked) -> Diagnostic {
    let severity = match level {
        Level::Error => DiagnosticSeverity::Error,
        Level::Warning => DiagnosticSeverity::Warning,
        Level::Note => DiagnosticSeverity::Information,
    };
    let source = Some(env!("CARGO_PKG_NAME").to_owned());
    Diagnostic {
        range,
        severity: Some(severity),
        source,
        message: Message::String(message.into()),
        ..Diagnostic::default()
    }
}

pub fn position(at: Position) -> lsp_types::Position {
    let clamp = |number: usize| u32::try_from(number).unwrap_or(u32::MAX);
    lsp_types::Position { line: clamp(at.line), character: clamp(at.column) }
}

/// Turns spans of the judged text into ranges of the buffer, from which decoding dropped a byte order mark, NULs and CRs.
struct Ranges<'a> {
    lines: LineIndex<'a>,
    encoding: Encoding,
    /// For each dropped byte, the offset in the judged text that follows it.
    dropped: Vec<usize>,
}

impl<'a> Ranges<'a> {
    fn new(buffer: &'a str, judged: &str, encoding: Encoding) -> Self {
        let mut dropped = Vec::new();
        if buffer.len() > judged.len() && !judged.is_empty() {
            for (at, byte) in buffer.bytes().enumerate() {
                let judged_at = at - dropped.len();
                let is_kept = match (byte, judged.as_bytes().get(judged_at).copied()) {
                    (b'\r', Some(b'\n')) => buffer.as_bytes().get(at + 1) != Some(&b'\n'),
                    (0, Some(b' ')) => true,
                    (byte, next) => next == Some(byte),
                };
                if !is_kept {
                    dropped.push(judged_at);
                }
            }
        }
        Ranges { lines: LineIndex::new(buffer, encoding), encoding, dropped }
    }

    fn of(&self, span: Span) -> Range {
        let place = |offset: usize| {
            position(self.lines.position(offset + self.dropped.partition_point(|&dropped| dropped <= offset)))
        };
        Range { start: place(span.start as usize), end: place(span.end as usize) }
    }
}
