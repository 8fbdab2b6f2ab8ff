//! What a fix would change, as a unified diff.

use similar::{ChangeTag, TextDiff};

use super::{Masked, Masker, Style, printable};
use crate::policy::Draft;
use crate::rules::RuleSet;
use crate::secrets::{MASK, merged};

/// `git apply` takes it, unless a line had a secret to mask or a character to escape.
pub fn diff(path: &str, old: &Draft<'_>, new: &Draft<'_>, rules: &RuleSet, style: Style<'_>) -> Masked {
    let mut masker = Masker::new(rules);
    masker.learn(&old.text, &old.secrets);
    let name = style.name(&masker.path(path));
    let mut out =
        style.paint("1", &format!("--- a/{name}")) + "\n" + &style.paint("1", &format!("+++ b/{name}")) + "\n";
    let line_break = if memchr::memmem::find(&old.bytes, b"\r\n").is_some() { "\r\n" } else { "\n" };

    let (old, new) = (without_secrets(old), without_secrets(new));
    for hunk in TextDiff::from_lines(&old, &new).unified_diff().iter_hunks() {
        out += &(style.paint("36", &hunk.header().to_string()) + "\n");
        for change in hunk.iter_changes() {
            let line = masker.text(change.value().trim_end_matches('\n'));
            let line = line.split('\t').map(printable).collect::<Vec<_>>().join("\t");
            out += &match change.tag() {
                ChangeTag::Delete => style.paint("31", &format!("-{line}")),
                ChangeTag::Insert => style.paint("32", &format!("+{line}")),
                // A CI runner obeys a line that starts with `::`, also after white space.
                ChangeTag::Equal if line.trim_start().starts_with("::") => format!(" {}", line.replacen(':', "\\:", 1)),
                ChangeTag::Equal => format!(" {line}"),
            };
            out += if change.missing_newline() { "\n\\ No newline at end of file\n" } else { line_break };
        }
    }
    Masked(out)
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
