//! Markdown: the step summary of a GitHub Actions job, and a rule's explanation.
//!
//! Scanned text and file names appear only inside code spans.

use std::fmt::{self, Write as _};

use super::entry::{File, Shown, View, short_id};
use super::escape::{self, code_span, prose};
use crate::rules::Rule;

/// GitHub drops a summary above 1 MiB. Findings stop here, which leaves room for the rest.
const FINDINGS_BYTES: usize = 600 << 10;
const LISTED: usize = 50;
const ITEM_BYTES: usize = 300;

pub fn render(view: &View<'_>) -> String {
    let mut out = String::new();
    let _ = write_report(&mut out, view);
    out
}

/// What a rule finds, why that matters and what to do.
pub fn rule_help(rule: &Rule, fix: &str) -> String {
    let (message, reason, fix) = (prose(&rule.message), prose(&rule.reason), prose(fix));
    let mut help = format!("**{message}** ({})\n\n{reason}\n\n**Fix:** {fix}", code_span(&rule.id));
    let link = |cwe: &u32| format!("[CWE-{cwe}](https://cwe.mitre.org/data/definitions/{cwe}.html)");
    if !rule.cwe.is_empty() {
        let _ = write!(help, "\n\n{}", rule.cwe.iter().map(link).collect::<Vec<_>>().join(", "));
    }
    help
}

fn write_report(out: &mut String, view: &View<'_>) -> fmt::Result {
    writeln!(out, "## lychgate\n\n**{}** {}.", view.verdict(), view.coverage())?;
    let entries = view.most_severe_first();
    if !entries.is_empty() {
        writeln!(out, "\n### Findings\n")?;
    }
    for (shown, (file, entry)) in entries.iter().enumerate() {
        if out.len() > FINDINGS_BYTES {
            writeln!(out, "- and {} more", entries.len() - shown)?;
            break;
        }
        write_finding(out, file, entry)?;
    }
    write_list(out, "New in this change", view.capabilities.iter().map(|new| (&new.path, &new.ability)))?;
    write_list(out, "Skipped", view.skipped.iter().map(|skip| (&skip.path, &skip.reason)))?;
    view.advice.iter().try_for_each(|advice| writeln!(out, "\n{}", prose(advice)))?;

    let judged = &view.report.judged;
    let policy = judged.policy.map(|digest| digest.to_string());
    let ids = judged.head.iter().map(|id| ("Head", id)).chain(judged.bases.iter().map(|id| ("Base", id)));
    let ids = ids.chain(policy.iter().map(|id| ("Rules and policy", id)));
    let ids: Vec<_> = ids.map(|(name, id)| format!("{name}: {}.", code_span(short_id(id)))).collect();
    if ids.is_empty() { Ok(()) } else { writeln!(out, "\n{}", ids.join(" ")) }
}

fn write_finding(out: &mut String, file: &File<'_>, entry: &Shown<'_>) -> fmt::Result {
    let finding = entry.finding;
    let place = entry.region.map_or_else(|| file.path.clone(), |region| format!("{}:{}", file.path, region.line));
    let (level, rule) = (finding.level.name(), code_span(&finding.rule));
    let approval = if finding.needs_approval { ", needs approval" } else { "" };
    writeln!(out, "- **{level}{approval}** {} {} ({rule})", code_span(&place), prose(&entry.message))?;
    for line in entry.detail.iter().flat_map(|detail| detail.lines()) {
        writeln!(out, "  - {}", code_span(line))?;
    }
    if let Some(whereabouts) = file.whereabouts(entry) {
        writeln!(out, "  - {}", prose(&whereabouts))?;
    }
    if let Some(source) = entry.trail.first() {
        writeln!(out, "  - From line {}: {}", source.region.line, code_span(&source.label))?;
    }
    entry.fix().map_or(Ok(()), |fix| writeln!(out, "  - Fix: {}", prose(&fix)))
}

fn write_list<'a>(
    out: &mut String,
    heading: &str,
    items: impl ExactSizeIterator<Item = (&'a String, &'a String)>,
) -> fmt::Result {
    let count = items.len();
    if count > 0 {
        writeln!(out, "\n### {heading}\n")?;
    }
    let shown = |text: &String| code_span(&escape::clip(text.clone(), ITEM_BYTES));
    for (path, text) in items.take(LISTED) {
        writeln!(out, "- {}: {}", shown(path), shown(text))?;
    }
    if count > LISTED { writeln!(out, "- and {} more", count - LISTED) } else { Ok(()) }
}
