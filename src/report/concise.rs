//! One line for each finding, in the form that editors read from compilers.

use std::fmt::Write as _;

use super::entry::View;
use super::{Style, printable, summary};

pub fn render(view: &View<'_>, style: Style<'_>) -> String {
    let mut out = String::new();
    for (file, entry) in view.entries() {
        let name = style.name(&file.path);
        // A CI runner obeys a line that starts with `::`, also after white space.
        let lead = if name.trim_start().starts_with(':') { "./" } else { "" };
        let position = entry.region.map(|at| format!(":{}:{}", at.line, at.column)).unwrap_or_default();
        let level = entry.finding.level;
        let heading = style.paint_level(level, &format!("{}[{}]", level.name(), printable(&entry.finding.rule)));
        let words = entry.description(file).replace('\n', " ");
        let _ = writeln!(out, "{lead}{}{position}: {heading} {words}", style.paint("1", &name));
    }
    out.extend((!out.is_empty()).then_some('\n'));
    out + &summary::render(view, style)
}
