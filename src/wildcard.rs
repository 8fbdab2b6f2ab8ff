//! Patterns with `*`, matched without compiling anything, for checks that run on every file.

use std::borrow::Cow;

/// `*` stands for any run of characters. Everything else is literal.
pub fn matches(pattern: &str, text: &str) -> bool {
    let Some((first, rest)) = pattern.split_once('*') else { return pattern == text };
    let (middle, last) = rest.rsplit_once('*').unwrap_or(("", rest));
    let Some(mut text) = text.strip_prefix(first).and_then(|text| text.strip_suffix(last)) else { return false };
    for piece in middle.split('*') {
        match text.find(piece) {
            Some(at) => text = &text[at + piece.len()..],
            None => return false,
        }
    }
    true
}

/// Whether the whole path matches. `*` stays within one name, and `**` stands for any number of names.
pub fn matches_path(pattern: &str, path: &str) -> bool {
    matches_backwards(pattern, path, false)
}

/// Like [`matches_path`], but the pattern may start in any folder.
pub fn matches_path_end(pattern: &str, path: &str) -> bool {
    matches_backwards(pattern, path, true)
}

fn matches_backwards(pattern: &str, path: &str, anywhere: bool) -> bool {
    // The last name rejects nearly every path.
    let (last, name) = (file_name(pattern), file_name(path));
    if last != "**" && !matches(last, name) {
        return false;
    }
    let names: Vec<&str> = path.rsplit('/').collect();
    // `reached[n]` says that the pattern so far can account for the last `n` names.
    let mut reached = vec![false; names.len() + 1];
    reached[0] = true;
    for part in pattern.rsplit('/') {
        if part == "**" {
            let first = reached.iter().position(|&reached| reached).unwrap_or(reached.len());
            reached[first..].fill(true);
        } else {
            for n in (0..names.len()).rev() {
                reached[n + 1] = reached[n] && matches(part, names[n]);
            }
            reached[0] = false;
        }
    }
    if anywhere { reached.contains(&true) } else { reached[names.len()] }
}

pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The path as a file system that ignores letter case sees it.
pub fn fold_case(path: &str) -> Cow<'_, str> {
    if !path.is_ascii() {
        // Through upper case, so that the long s becomes an s.
        path.to_uppercase().to_lowercase().into()
    } else if path.bytes().any(|byte| byte.is_ascii_uppercase()) {
        path.to_ascii_lowercase().into()
    } else {
        path.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_star_is_any_run() {
        for (pattern, text) in [("a", "a"), ("*", ""), ("a*", "a"), ("a*c*e", "abcde"), ("*b*", "abc")] {
            assert!(matches(pattern, text), "{pattern} {text}");
        }
        for (pattern, text) in [("a", "ab"), ("a*a", "a"), ("a*c*b*", "abc"), ("*b", "ba")] {
            assert!(!matches(pattern, text), "{pattern} {text}");
        }
    }

    #[test]
    fn paths_match_name_by_name() {
        assert!(matches_path("a/**/*.md", "a/x.md"));
        assert!(matches_path("a/**", "a/b/c"));
        assert!(!matches_path("a/*.md", "a/b/x.md"));
        assert!(!matches_path("b/*.md", "a/b/x.md"));
        assert!(matches_path_end("b/*.md", "a/b/x.md"));
        assert!(!matches_path_end("b/*.md", "ab/x.md"));
        assert_eq!(fold_case(".Cur\u{17f}or/MCP.json"), ".cursor/mcp.json");
    }
}
