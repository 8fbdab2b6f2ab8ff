//! Code actions: the safe fixes that rules declare, and waivers.

use std::collections::HashMap;

use lsp_types::{CodeAction, CodeActionKind, Range, TextEdit, WorkspaceEdit};

use super::document::{Document, Problem, position, touches};
use crate::policy::Judge;
use crate::report::{Encoding, LineIndex};
use crate::rules::Finding;

/// A waiver without a reason hides nothing, so it comes with one that asks to be replaced.
const REASON: &str = "TODO: say why this is safe";
/// Each waiver is tried before it is offered, which costs an analysis.
const WAIVERS_OFFERED: usize = 4;

/// What goes before and after the text of a comment.
type Comment = (&'static str, &'static str);
const HASH: Comment = ("# ", "");
const SLASHES: Comment = ("// ", "");
const JSX: Comment = ("{/* ", " */}");
const MARKUP: Comment = ("<!-- ", " -->");

pub fn quick_fixes(document: &Document, range: Range, judge: Judge<'_>, encoding: Encoding) -> Vec<CodeAction> {
    // Editors ask with the cursor's place, which is often beside the finding on its line.
    let lines = Range {
        start: lsp_types::Position { character: 0, ..range.start },
        end: lsp_types::Position { character: u32::MAX, ..range.end },
    };
    let found = || document.problems_at(lines).filter_map(|problem| Some((problem, problem.finding.as_ref()?)));
    let fixes = found().filter(|(problem, _)| !problem.fix.is_empty()).map(|(problem, finding)| {
        let title = format!("Fix: {}", finding.fix.trim());
        CodeAction { is_preferred: Some(true), ..quick_fix(document, title, problem, problem.fix.clone()) }
    });
    // A comment beside a key's header would become part of the key.
    let is_waivable = |finding: &Finding| finding.family() != "gate" && finding.rule != "secret/private-key";
    let waivable = found().filter(|(_, finding)| is_waivable(finding)).take(WAIVERS_OFFERED);
    let waivers = waivable.filter_map(|(problem, finding)| {
        let edit = waiver(document, problem, finding, judge, encoding)?;
        Some(quick_fix(document, format!("Add a waiver for {}", finding.rule), problem, vec![edit]))
    });
    let mut actions: Vec<CodeAction> = fixes.chain(waivers).collect();
    actions.dedup_by(|next, last| next.edit == last.edit);
    actions
}

/// Every safe fix that does not collide with an earlier one.
pub fn fix_all(document: &Document) -> Option<CodeAction> {
    let mut edits: Vec<TextEdit> = Vec::new();
    for problem in document.problems.iter().flatten() {
        // Several fixes may add the same import.
        let new: Vec<TextEdit> = problem.fix.iter().filter(|edit| !edits.contains(edit)).cloned().collect();
        if !new.iter().any(|edit| edits.iter().any(|taken| touches(taken.range, edit.range))) {
            edits.extend(new);
        }
    }
    let title = "Apply every safe fix".to_owned();
    (!edits.is_empty()).then(|| action(document, title, CodeActionKind::SourceFixAll, edits))
}

fn quick_fix(document: &Document, title: String, problem: &Problem, edits: Vec<TextEdit>) -> CodeAction {
    let diagnostics = Some(vec![problem.diagnostic.clone()]);
    CodeAction { diagnostics, ..action(document, title, CodeActionKind::QuickFix, edits) }
}

fn action(document: &Document, title: String, kind: CodeActionKind, edits: Vec<TextEdit>) -> CodeAction {
    let edit = WorkspaceEdit { changes: Some(HashMap::from([(document.uri.clone(), edits)])), ..Default::default() };
    CodeAction { title, kind: Some(kind), edit: Some(edit), ..CodeAction::default() }
}

/// The first comment, above the finding or after it, that hides it without causing another.
fn waiver(
    document: &Document,
    problem: &Problem,
    finding: &Finding,
    judge: Judge<'_>,
    encoding: Encoding,
) -> Option<TextEdit> {
    let (text, path) = (document.text.as_str(), document.location.path.as_str());
    let lines = LineIndex::new(text, encoding);
    let Range { start, end } = problem.diagnostic.range;
    let (first, last) = (lines.line(start.line as usize), lines.line(end.line as usize));
    let line = text[first.clone()].trim_start_matches('\u{FEFF}');
    let first = first.end - line.len()..first.end;
    let indent = &line[..line.len() - line.trim_start().len()];
    // A comment would cut a continued line in two, and a shebang must stay first.
    let fits_above = !text[..first.start].trim_end_matches(['\r', '\n']).ends_with('\\') && !line.starts_with("#!");
    let fits_after = !text[last.clone()].ends_with('\\');

    let mut insertions = Vec::new();
    for (open, close) in comments(path, &text[..first.start]) {
        let comment = format!("{open}lychgate: allow {} -- {REASON}{close}", finding.rule);
        insertions.extend(fits_above.then(|| (first.start, format!("{indent}{comment}{}", document.line_break()))));
        insertions.extend(fits_after.then(|| (last.end, format!("  {comment}"))));
    }
    let count = |text: &str| judge.file(path, text.as_bytes()).findings.len();
    let before = count(text);
    let (at, new_text) =
        insertions.into_iter().find(|(at, new)| count(&[&text[..*at], new, &text[*at..]].concat()) < before)?;
    let at = position(lines.position(at));
    Some(TextEdit { range: Range { start: at, end: at }, new_text })
}

/// The kinds of comment that a file may have at the end of `before`.
fn comments(path: &str, before: &str) -> &'static [Comment] {
    let is_in_fence = || before.lines().filter(|line| line.trim_start().starts_with("```")).count() % 2 == 1;
    match path.rsplit_once('.').map_or("", |(_, extension)| extension).to_ascii_lowercase().as_str() {
        "json" | "ipynb" | "pem" | "key" | "csv" => &[],
        "js" | "jsx" | "tsx" => &[SLASHES, JSX],
        "mjs" | "cjs" | "ts" | "mts" | "cts" | "jsonc" | "json5" | "c" | "h" | "cc" | "cpp" | "cs" | "dart" | "go"
        | "gradle" | "java" | "kt" | "php" | "rs" | "scala" | "swift" => &[SLASHES],
        "md" | "mdc" | "markdown" if is_in_fence() => &[HASH],
        "md" | "mdc" | "markdown" | "xml" | "plist" | "config" => &[MARKUP],
        "html" | "htm" | "vue" | "svelte" if before.rfind("<script") > before.rfind("</script") => &[SLASHES],
        "html" | "htm" | "vue" | "svelte" => &[MARKUP],
        "sql" | "lua" => &[("-- ", "")],
        _ => &[HASH, SLASHES],
    }
}
