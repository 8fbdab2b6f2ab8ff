//! Finds imports in text, which is far quicker than parsing it. What only looks like one does no harm.

use memchr::memmem;

use crate::base::{Language, Span, is_in_word};

/// How far from its keyword a part of an import is looked for.
const REACH_BYTES: usize = 16 << 10;

#[derive(Clone, Debug)]
pub struct Import {
    /// As the resolver takes it.
    pub specifier: String,
    /// Inside the statement.
    pub span: Span,
    /// The text that lists what it takes. `None` when it takes the module as a whole.
    pub members: Option<String>,
}

pub fn find(language: Language, text: &str) -> Vec<Import> {
    let keywords: &[&str] = match language {
        Language::Python => &["import", "import_module", "__import__"],
        _ => &["from", "import", "require"],
    };
    let mut imports = Vec::new();
    for keyword in keywords {
        for start in memmem::find_iter(text.as_bytes(), keyword) {
            let end = start + keyword.len();
            let before = &text[text.ceil_char_boundary(start.saturating_sub(REACH_BYTES))..start];
            let after = &text[end..text.floor_char_boundary(end + REACH_BYTES)];
            if before.ends_with(is_in_word) || after.starts_with(is_in_word) {
                continue;
            }
            let found = match (language, *keyword) {
                (Language::Python, "import") => python(before, after),
                (_, "from") => Vec::from_iter(quoted(after).map(|specifier| (specifier, braced(before)))),
                _ => Vec::from_iter(quoted(after).map(|specifier| (specifier, None))),
            };
            let import = |(specifier, members)| Import { specifier, members, span: Span::new(start, end) };
            imports.extend(found.into_iter().map(import));
        }
    }
    imports
}

/// The specifiers and members of the statement around the word `import`.
fn python(before: &str, after: &str) -> Vec<(String, Option<String>)> {
    let list = python_list(after);
    let names =
        list.split(',').filter_map(|item| item.split(|it| !is_in_path(it) && it != '*').find(|it| !it.is_empty()));
    let Some(module) = python_origin(before) else {
        // `import a.b` gives `a` too.
        let paths = names.flat_map(|name| name.match_indices('.').map(move |(at, _)| &name[..at]).chain([name]));
        return paths.map(|path| (path.to_owned(), None)).collect();
    };
    if list.contains('*') {
        return vec![(module.to_owned(), None)];
    }
    // Each name may be a module too.
    let dot = if module.ends_with('.') { "" } else { "." };
    let modules = names.map(|name| (format!("{module}{dot}{name}"), None));
    modules.chain([(module.to_owned(), Some(list.clone()))]).collect()
}

/// The module of a `from` that the text ends with.
fn python_origin(before: &str) -> Option<&str> {
    let before = without_last_blanks(before);
    let (rest, module) = before.split_at(before.trim_end_matches(is_in_path).len());
    let unspaced = module.strip_prefix("from").filter(|module| module.starts_with('.'));
    unspaced.or_else(|| (!module.is_empty() && without_last_blanks(rest).ends_with("from")).then_some(module))
}

fn without_last_blanks(text: &str) -> &str {
    let text = text.trim_end_matches([' ', '\t']);
    text.strip_suffix("\\\n").unwrap_or(text).trim_end_matches([' ', '\t'])
}

/// What follows `import`, to the end of the statement and without comments.
fn python_list(after: &str) -> String {
    let mut list = String::new();
    for line in after.lines() {
        let code = line.split(['#', ';']).next().unwrap_or_default();
        list.extend([code, " "]);
        let is_open = list.trim_start_matches([' ', '\t', '\\']).starts_with('(') && !code.contains(')');
        if !is_open && !code.ends_with('\\') {
            break;
        }
    }
    list
}

/// The string that follows, perhaps as the first argument of a call.
fn quoted(after: &str) -> Option<String> {
    let mut rest = after.trim_start().trim_start_matches('(').trim_start();
    while let Some((_, code)) = rest.strip_prefix("/*").and_then(|comment| comment.split_once("*/")) {
        rest = code.trim_start();
    }
    let quotes = ['"', '\'', '`'];
    let (text, _) = rest.strip_prefix(quotes)?.split_once(quotes)?;
    (!text.contains('\n')).then(|| text.to_owned())
}

/// The names in the braces that the text ends with, if the statement takes nothing else.
fn braced(before: &str) -> Option<String> {
    let (start, names) = before.trim_end().strip_suffix('}')?.rsplit_once('{')?;
    ["import", "export", "type"].iter().any(|word| start.trim_end().ends_with(word)).then(|| names.to_owned())
}

fn is_in_path(character: char) -> bool {
    is_in_word(character) || character == '.'
}

/// Whether a word of the text ends so.
pub fn ends_word(text: &str, ending: &str) -> bool {
    memmem::find_iter(text.as_bytes(), ending).any(|at| !text[at + ending.len()..].starts_with(is_in_word))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A specifier ends in `{}` when only some members are taken.
    fn found(language: Language, text: &str) -> String {
        let describe = |it: &Import| format!("{}{}", it.specifier, if it.members.is_some() { "{}" } else { "" });
        find(language, text).iter().map(describe).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_form_of_import_is_found() {
        for (text, expected) in [
            ("import a.b as c, d; important = 1", "a a.b d"),
            ("# apart from x\nimport a\n", "a"),
            ("def f():\n    from ..a import (  # (b)\n  c as d,\n  e)\nf, g", "..a.c ..a.e ..a{}"),
            ("from . \\\n  import a, \\\n b", ".a .b .{}"),
            ("from a import *\nimportlib.import_module('b.c')", "a b.c"),
        ] {
            assert_eq!(found(Language::Python, text), expected, "{text}");
        }
        for (text, expected) in [
            ("import {\n a as b } from './a'; import c, {d} from\"c\"", "./a{} c"),
            ("export * from '..'; await import(/* x */\n `./b`); require('c').d", ".. ./b c"),
        ] {
            assert_eq!(found(Language::JavaScript, text), expected, "{text}");
        }
    }
}
