//! Code actions: the safe fixes that rules declare, and waivers.

use std::cell::LazyCell;
use std::collections::HashMap;
use std::ops;

use lsp_types::{CodeAction, CodeActionKind, Range, TextEdit, WorkspaceEdit};
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::document::{Document, Problem, position};
use crate::policy::Judge;
use crate::report::{Encoding, LineIndex};
use crate::rules::Finding;

/// A waiver without a reason hides nothing, so it comes with one that asks to be replaced.
const REASON: &str = "TODO: say why this is safe";
/// Each fix and each waiver is tried before it is offered, which costs an analysis.
const TRIED: usize = 4;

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
    let draft = LazyCell::new(|| document.draft(judge));
    let works = |finding: &Finding| draft.with_fixes(&[finding]).is_ok();
    let fixes = found().filter(|(_, finding)| !finding.edits.is_empty()).take(TRIED).filter(|(_, it)| works(it)).map(
        |(problem, finding)| {
            let title = format!("Fix: {}", finding.fix.trim());
            CodeAction { is_preferred: Some(true), ..quick_fix(document, title, problem, problem.fix.clone()) }
        },
    );
    // A comment beside a key's header would become part of the key.
    let is_waivable = |finding: &Finding| finding.family() != "gate" && finding.rule != "secret/private-key";
    let waivable = found().filter(|(_, finding)| is_waivable(finding)).take(TRIED);
    let waivers = waivable.filter_map(|(problem, finding)| {
        let edit = waiver(document, problem, finding, judge, encoding)?;
        Some(quick_fix(document, format!("Add a waiver for {}", finding.rule), problem, vec![edit]))
    });
    let mut actions: Vec<CodeAction> = fixes.chain(waivers).collect();
    actions.dedup_by(|next, last| next.edit == last.edit);
    actions
}

/// What `lychgate fix` would do to the document.
pub fn fix_all(document: &Document, judge: Judge<'_>, encoding: Encoding) -> Option<CodeAction> {
    document.problems.iter().flatten().find(|problem| !problem.fix.is_empty())?;
    let mended = String::from_utf8(document.draft(judge).mended(|_| true).draft?.bytes).ok()?;
    let [old, new] = [&document.text, &mended].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let lines = LineIndex::new(&document.text, encoding);
    let place = |line: usize| position(lines.position(old[..line].iter().map(|line| line.len()).sum()));
    let edit = |(_, old, changed): (DiffTag, ops::Range<usize>, ops::Range<usize>)| TextEdit {
        range: Range { start: place(old.start), end: place(old.end) },
        new_text: new[changed].concat(),
    };
    let changes = capture_diff_slices(Algorithm::Myers, &old, &new).into_iter().map(|change| change.as_tag_tuple());
    let edits = changes.filter(|(tag, ..)| *tag != DiffTag::Equal).map(edit).collect();
    Some(action(document, "Apply every safe fix".to_owned(), CodeActionKind::SourceFixAll, edits))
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
