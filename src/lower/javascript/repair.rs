//! Valid JavaScript and TypeScript that the grammars cannot read, rewritten to the same length for the parser.
//! The lowering still sees the text as it was written.

use super::{Kind, Node};
use crate::lower::syntax::{Patch, Tree};

/// The reserved words that the grammar refuses as the name of an import or an export.
const RESERVED: [&str; 35] = [
    "break",
    "case",
    "catch",
    "class",
    "const",
    "continue",
    "debugger",
    "delete",
    "do",
    "else",
    "enum",
    "export",
    "extends",
    "false",
    "finally",
    "for",
    "function",
    "if",
    "import",
    "in",
    "instanceof",
    "new",
    "null",
    "return",
    "super",
    "switch",
    "this",
    "throw",
    "true",
    "try",
    "typeof",
    "var",
    "void",
    "while",
    "with",
];

pub fn repairs(tree: &Tree<'_, Kind>) -> Vec<Patch> {
    if tree.errors.is_empty() {
        return Vec::new();
    }
    let tokens: Vec<Node<'_>> = tree.nodes().filter(|node| node.is_leaf()).collect();
    (0..tokens.len()).filter_map(|at| repair(&tokens, at)).collect()
}

fn repair(tokens: &[Node<'_>], at: usize) -> Option<Patch> {
    let text =
        |offset: isize| at.checked_add_signed(offset).and_then(|at| tokens.get(at)).map_or("", |token| token.text());
    let span = tokens[at].span();
    let through = |offset: usize| span.cover(tokens[at + offset].span());
    let is_name = |text: &str| text.starts_with(|c: char| c.is_alphabetic() || matches!(c, '_' | '$' | '#'));
    let renamed = Patch::new(span.start as usize..span.start as usize + 1, "_");
    Some(match (text(-1), text(0), text(1)) {
        ("as", word, "," | "}" | "from") | ("{" | ",", word, "as") if RESERVED.contains(&word) => renamed,
        // Variance, as in `<in out T>`.
        ("<" | "," | "in" | "const", "in" | "out", next)
            if is_name(next) && !matches!(next, "extends" | "as" | "in" | "of" | "instanceof") =>
        {
            Patch::new(span, "")
        }
        // A signature needs a name.
        ("export", "default", "function") if matches!(text(2), "(" | "<") => Patch::new(through(1), "function _"),
        ("export", "default", "async") if matches!(text(3), "(" | "<") && text(2) == "function" => {
            Patch::new(through(2), "function _")
        }
        ("export", "type", "*") | ("import", "defer", "*") => Patch::new(span, ""),
        ("import", "source", next) if is_name(next) && text(2) == "from" => Patch::new(span, ""),
        ("(", "using", next) if is_name(next) => Patch::new(span, "const"),
        ("(", "await", "using") if is_name(text(2)) => Patch::new(through(1), "const"),
        (_, "accessor" | "override", next)
            if is_name(next)
                && !matches!(next, "as" | "in" | "of" | "instanceof")
                && !matches!(text(-1), "." | "=")
                && on_one_line(tokens, at) =>
        {
            Patch::new(span, "")
        }
        // Attributes of a re-export, as in `export * from "./data.json" with { type: "json" }`.
        ("\"" | "'", "with" | "assert", "{") if text(-3) == "from" => {
            Patch::new(through(tokens[at..].iter().take(32).position(|token| token.text() == "}")?), "")
        }
        _ => return None,
    })
}

fn on_one_line(tokens: &[Node<'_>], at: usize) -> bool {
    !tokens[at].source()[tokens[at].span().cover(tokens[at + 1].span()).range()].contains(['\n', '\r'])
}
