//! What a fix would change, as a unified diff.

use similar::{ChangeTag, TextDiff};

use super::{Masked, Masker, Style, printable};
use crate::policy::Draft;
use crate::rules::RuleSet;
use crate::secrets::{MASK, merged};

const BOM: &str = "\u{feff}";

/// `git apply` takes it for UTF-8 with LF or CRLF line ends, unless a line had a secret to mask or a character to escape.
pub fn diff(path: &str, old: &Draft<'_>, new: &Draft<'_>, rules: &RuleSet, style: Style<'_>) -> Masked {
    let mut masker = Masker::new(rules);
    masker.learn(&old.text, &old.secrets);
    let name = style.name(&masker.path(path));
    let mut out =
        style.paint("1", &format!("--- a/{name}")) + "\n" + &style.paint("1", &format!("+++ b/{name}")) + "\n";
    let mark = if old.bytes.starts_with(BOM.as_bytes()) { BOM } else { "" };
    let (old_ends, new_ends) = (line_ends(old), line_ends(new));

    // To git, the mark is part of the first line.
    let [old, new] = [old, new].map(|draft| mark.to_owned() + &without_secrets(draft));
    for hunk in TextDiff::from_lines(&old, &new).unified_diff().iter_hunks() {
        out += &(style.paint("36", &hunk.header().to_string()) + "\n");
        for change in hunk.iter_changes() {
            let (index, ends) = match change.old_index() {
                Some(index) => (index, &old_ends),
                None => (change.new_index().unwrap_or_default(), &new_ends),
            };
            let mark = if index == 0 { mark } else { "" };
            let line = masker.text(change.value()[mark.len()..].trim_end_matches('\n'));
            let line = line.split('\t').map(printable).collect::<Vec<_>>().join("\t");
            out += &match change.tag() {
                ChangeTag::Delete => style.paint("31", &format!("-{mark}{line}")),
                ChangeTag::Insert => style.paint("32", &format!("+{mark}{line}")),
                // A CI runner obeys a line that starts with `::`, also after white space.
                ChangeTag::Equal if line.trim_start().starts_with("::") => {
                    format!(" {mark}{}", line.replacen(':', "\\:", 1))
                }
                ChangeTag::Equal => format!(" {mark}{line}"),
            };
            let line_break = ends.get(index).copied().unwrap_or("\n");
            out += if change.missing_newline() { "\n\\ No newline at end of file\n" } else { line_break };
        }
    }
    Masked(out)
}

/// Each line's own, which decoding took away.
fn line_ends(draft: &Draft<'_>) -> Vec<&'static str> {
    draft.bytes.split(|byte| *byte == b'\n').map(|line| if line.ends_with(b"\r") { "\r\n" } else { "\n" }).collect()
}

/// A secret of several lines keeps them, so that the hunks' numbers hold.
fn without_secrets(draft: &Draft<'_>) -> String {
    let mut text = draft.text.clone();
    for secret in merged(draft.secrets.iter().map(|span| span.range()).collect()).into_iter().rev() {
        let masks = vec![MASK; text[secret.clone()].split('\n').count()];
        text.replace_range(secret, &masks.join("\n"));
    }
    text
}
