//! Paths into the tree.

use super::Node;
use crate::base::{Span, wildcard};

#[derive(Clone, Debug)]
pub struct Selected<'a> {
    /// The keys that lead here. An item of a list adds none.
    pub keys: Vec<&'a str>,
    /// The nodes that it stands in, outermost first.
    pub parents: Vec<&'a Node>,
    pub node: &'a Node,
    /// The value, with its key when it has one.
    pub span: Span,
}

impl<'a> Selected<'a> {
    /// The last key.
    pub fn name(&self) -> &'a str {
        self.keys.last().copied().unwrap_or_default()
    }

    pub fn path(&self) -> String {
        self.keys.join(".")
    }
}

impl Node {
    /// Every node at a path of keys joined by dots, in the file's order. The empty path is the node itself.
    ///
    /// `*` is any key or any item of a list, `*` within a name is any characters, and `**` is any depth.
    /// `a.b.c` also finds the key `a.b.c`, and `c` under the key `a.b`.
    pub fn select<'a>(&'a self, path: &str) -> Vec<Selected<'a>> {
        let mut parts: Vec<&str> = path.split('.').filter(|part| !part.is_empty()).collect();
        parts.dedup_by(|a, b| *a == "**" && *b == "**");
        let mut search = Search { keys: Vec::new(), parents: Vec::new(), found: Vec::new() };
        search.visit(self, self.span, &parts);
        search.found
    }
}

struct Search<'a> {
    keys: Vec<&'a str>,
    parents: Vec<&'a Node>,
    found: Vec<Selected<'a>>,
}

impl<'a> Search<'a> {
    fn visit(&mut self, node: &'a Node, span: Span, parts: &[&str]) {
        let Some((&part, rest)) = parts.split_first() else {
            return self.found.push(Selected { keys: self.keys.clone(), parents: self.parents.clone(), node, span });
        };
        if part == "**" {
            self.visit(node, span, rest);
        }
        self.parents.push(node);
        let below = if part == "**" { parts } else { rest };
        if matches!(part, "*" | "**") {
            node.items().iter().for_each(|item| self.visit(item, item.span, below));
        }
        for entry in node.entries() {
            let remaining =
                if wildcard::matches(part, &entry.key) { Some(below) } else { after_dotted(&entry.key, parts) };
            if let Some(remaining) = remaining {
                self.keys.push(&entry.key);
                self.visit(&entry.value, entry.span(), remaining);
                self.keys.pop();
            }
        }
        self.parents.pop();
    }
}

/// What is left of the path when a key with dots spells its first parts.
fn after_dotted<'p>(key: &str, parts: &'p [&'p str]) -> Option<&'p [&'p str]> {
    key.split('.').try_fold(parts, |parts, name| {
        parts.split_first().filter(|(part, _)| wildcard::matches(part, name)).map(|(_, rest)| rest)
    })
}
