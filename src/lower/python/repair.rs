//! Valid Python that the grammar cannot read, rewritten to the same length for the parser.
//! The lowering still sees the text as it was written.

use super::kinds::Kind;
use crate::lower::syntax::{Patch, Tree};

pub fn repairs(tree: &Tree<'_, Kind>) -> Vec<Patch> {
    let mut patches = Vec::new();
    for node in tree.nodes() {
        // The grammar takes Python 2's backticks for a string.
        if node.kind() == Kind::String && node.text().len() > 2 && node.text().starts_with('`') {
            let span = node.span().range();
            if node.text().ends_with('`') {
                patches.push(Patch::new(span.start..span.start + 1, "("));
                patches.push(Patch::new(span.end - 1..span.end, ")"));
            }
        }
    }
    if tree.errors.is_empty() {
        return patches;
    }
    for node in tree.nodes().filter(|node| node.is_leaf()) {
        let span = node.span().range();
        let after = &tree.source[span.end..];
        let before = tree.source[..span.start].trim_end_matches([' ', '\t']);
        let starts_statement = before.is_empty() || before.ends_with(['\n', '\r', ':', ';']);
        match node.text() {
            // The grammar's `exec` statement takes only a name or a string, but `del` takes any expression.
            "exec" if starts_statement && starts_operand(after) => patches.push(Patch::new(span, "del")),
            "lazy" if starts_statement => {
                let keyword =
                    ["import ", "from "].into_iter().find(|word| after.trim_start_matches(' ').starts_with(word));
                let end = span.end + after.len() - after.trim_start_matches(' ').len();
                patches.extend(keyword.map(|keyword| Patch::new(span.start..end + keyword.len(), keyword)));
            }
            _ => {}
        }
    }
    patches
}

fn starts_operand(text: &str) -> bool {
    text.trim_start_matches([' ', '\t']).starts_with(|c: char| c.is_alphabetic() || matches!(c, '_' | '"' | '\''))
}
