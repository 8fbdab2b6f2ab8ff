//! What closes a report for a terminal.

use std::fmt::{self, Write as _};

use super::entry::{View, counted};
use super::{Style, escape, printable};

const LISTED_CAPABILITIES: usize = 20;

pub fn render(view: &View<'_>, style: Style<'_>) -> String {
    let mut out = String::new();
    let _ = write_summary(&mut out, view, style);
    out
}

/// The summary, after a line for each rule.
pub fn with_counts(view: &View<'_>, style: Style<'_>) -> String {
    let tallies = view.by_rule();
    let digits = tallies.iter().map(|tally| tally.count.to_string().len()).max().unwrap_or_default();
    let width = tallies.iter().map(|tally| tally.rule.len()).max().unwrap_or_default();
    let mut out = String::new();
    for tally in &tallies {
        let level = style.paint_level(tally.level, &format!("{:7}", tally.level.name()));
        let _ = writeln!(out, "{:digits$}  {level}  {:width$}  {}", tally.count, printable(tally.rule), tally.message);
    }
    out.extend((!tallies.is_empty()).then_some('\n'));
    out + &render(view, style)
}

fn write_summary(out: &mut String, view: &View<'_>, style: Style<'_>) -> fmt::Result {
    if !view.capabilities.is_empty() {
        writeln!(out, "New in this change:")?;
        for new in view.capabilities.iter().take(LISTED_CAPABILITIES) {
            writeln!(out, "  - {} {}", style.name(&new.path), printable(&new.ability))?;
        }
        if view.capabilities.len() > LISTED_CAPABILITIES {
            writeln!(out, "  - and {} more", view.capabilities.len() - LISTED_CAPABILITIES)?;
        }
        writeln!(out)?;
    }

    writeln!(out, "{}", style.paint(if view.report.blocked { "1;31" } else { "1;32" }, &view.verdict()))?;
    let group = |(reason, paths): (&str, Vec<&str>)| match paths[..] {
        [path] => format!("{}: {}", style.name(path), printable(reason)),
        _ => format!("{} {}", paths.len(), printable(reason)),
    };
    let reasons: Vec<String> = view.skipped_by_reason().into_iter().map(group).collect();
    let reasons = if reasons.is_empty() { String::new() } else { format!(" ({})", reasons.join("; ")) };
    writeln!(out, "{}{}.", view.coverage(), escape::clip(reasons, 1000))?;
    let fixable = view.entries().filter(|(_, entry)| !entry.finding.edits.is_empty()).count();
    if fixable > 0 {
        writeln!(out, "`lychgate fix` may mend {}; `lychgate fix --diff` shows how.", counted(fixable, "finding"))?;
    }
    view.advice.iter().try_for_each(|advice| writeln!(out, "\n{advice}"))
}
