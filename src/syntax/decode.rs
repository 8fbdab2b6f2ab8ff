//! Bytes to text, and whether that text is the code that would run.
//!
//! Lines keep their numbers and characters their columns. Byte offsets count in the text, not in the file.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use memchr::{memchr, memmem};

use crate::base::{Language, limits};
use crate::syntax::extract::{self, Content};

/// How much of a file decides whether it is text.
const SAMPLE_BYTES: usize = 8000;
/// So many printable bytes in a row are a line for a shell, whatever a byte order mark makes of them.
const COMMAND_BYTES: usize = 8;

#[derive(Debug, PartialEq, Eq)]
pub enum Decoded<'a> {
    Text(Cow<'a, str>),
    /// Data that holds no code.
    Binary,
    /// It may hold code, and cannot be read. A sentence says why.
    Unreadable(String),
}

/// `language` is for a file whose name and shebang tell nothing.
pub fn decode<'a>(path: &str, bytes: &'a [u8], language: Option<Language>) -> Decoded<'a> {
    if is_binary_data(path, bytes, language) {
        return Decoded::Binary;
    }
    if bytes.len() > limits::FILE_BYTES {
        return Decoded::Unreadable(format!("It is over the file size limit of {} MiB.", limits::FILE_BYTES >> 20));
    }
    if looks_binary(bytes) || hides_commands(path, bytes, language) {
        return Decoded::Unreadable(
            "Its name or first line says that it is code, but it holds binary data and not UTF-8 text.".into(),
        );
    }
    if bytes.starts_with(b"version https://git-lfs.") && nature(path, bytes, language) != Nature::Plain {
        return Decoded::Unreadable("It is code, but Git LFS holds its content.".into());
    }
    let text = characters(bytes);
    let language_of = |text: &str| match nature(path, text.as_bytes(), language) {
        Nature::Source(language) => Some(language),
        _ => None,
    };
    if let Some(encoding) = disguising_encoding(&text).filter(|_| language_of(&text) == Some(Language::Python)) {
        return Decoded::Unreadable(format!("It declares the encoding `{encoding}`, which changes what it says."));
    }
    Decoded::Text(normalize(text, language_of))
}

/// The text of a file that is known not to be code.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    normalize(characters(bytes), |_| None)
}

/// The text of a policy or a rule file, without what YAML allows neither at its start nor anywhere.
pub fn decode_yaml(bytes: &[u8]) -> String {
    let text = decode_text(bytes);
    let text = text.trim_start_matches(char::REPLACEMENT_CHARACTER);
    text.replace(|character: char| character.is_control() && !matches!(character, '\t' | '\n' | '\r' | '\u{85}'), "")
}

/// The ASCII that the bytes hold, however wide its characters, with a space for all else. It keeps the line breaks.
pub fn ascii_in(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for stretch in bytes.split(|byte| *byte == 0).filter(|stretch| !stretch.is_empty()) {
        // A single byte between NULs goes on a wide text. More start a string of their own.
        if stretch.len() > 1 {
            text.push(' ');
        }
        let shown = |&byte: &u8| if matches!(byte, b'\n' | 32..=126) { char::from(byte) } else { ' ' };
        text.extend(stretch.iter().map(shown));
    }
    text
}

/// Whether the file holds neither code nor text. Only its first few kilobytes count.
pub fn is_binary_data(path: &str, bytes: &[u8], language: Option<Language>) -> bool {
    // Binary data is slow to decode, and only a first line can say that it is code.
    let first_line = || &bytes[..memchr(b'\n', sample(bytes)).unwrap_or(bytes.len())];
    looks_binary(bytes) && nature(path, first_line(), language) == Nature::Plain
}

/// Whether the start of a file shows that the rest is not worth reading: it is binary data even without its NULs.
pub fn is_noise(path: &str, start: &[u8], language: Option<Language>) -> bool {
    let others: Vec<u8> = sample(start).iter().copied().filter(|byte| *byte != 0).collect();
    is_binary_data(path, start, language) && (others.is_empty() || is_garbled(&characters(&others)))
}

fn characters(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

fn sample(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(SAMPLE_BYTES)]
}

/// What kind of file it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nature {
    /// With the language's family.
    Source(Language),
    Host,
    Plain,
}

/// By the name and the start of the file. `language` is for a file that those say nothing of.
pub fn nature(path: &str, bytes: &[u8], language: Option<Language>) -> Nature {
    let start = characters(sample(bytes)).replace('\0', "").replace('\r', "\n");
    match extract::extract(path, &start) {
        Content::Source(language) => Nature::Source(language.family()),
        Content::Plain => language.map_or(Nature::Plain, |language| Nature::Source(language.family())),
        _ => Nature::Host,
    }
}

/// A stray NUL does not make a binary: a shell runs such a script all the same.
fn looks_binary(bytes: &[u8]) -> bool {
    let start = characters(sample(bytes));
    start.contains('\0') && is_garbled(&start)
}

fn is_garbled(text: &str) -> bool {
    let is_odd = |character| matches!(character, '\0'..='\x08' | '\x0e'..='\x1a' | '\x1c'..='\x1f' | '\u{fffd}');
    text.matches(is_odd).count() > (text.chars().count() / 10).max(4)
}

/// A shell runs the ASCII lines after a byte order mark, and decoding would turn them into noise.
fn hides_commands(path: &str, bytes: &[u8], language: Option<Language>) -> bool {
    Encoding::for_bom(bytes).is_some_and(|(encoding, _)| encoding != UTF_8)
        && matches!(nature(path, bytes, language), Nature::Source(Language::Bash) | Nature::Host)
        && bytes.split(|byte| !matches!(byte, b'\t' | 32..=126)).any(|run| run.len() >= COMMAND_BYTES)
}

/// Removes NULs and gives every line an LF.
fn normalize(mut text: Cow<'_, str>, language_of: impl Fn(&str) -> Option<Language>) -> Cow<'_, str> {
    if memchr(0, text.as_bytes()).is_some() {
        // A shell drops a NUL. JavaScript keeps it, so there it must not join its neighbours.
        text = text.replace('\0', if language_of(&text) == Some(Language::JavaScript) { " " } else { "" }).into();
    }
    if memchr(b'\r', text.as_bytes()).is_some() {
        text = text.replace("\r\n", "\n").into();
        // A lone CR ends a line, and so a comment, in Python and JavaScript, but not in a shell.
        let ends_lines = |text: &str| !text.contains('\n') || language_of(text).is_some_and(|it| it != Language::Bash);
        if text.contains('\r') && ends_lines(&text) {
            text = text.replace('\r', "\n").into();
        }
    }
    text
}

/// A Python `coding:` line that gives ASCII bytes another meaning.
fn disguising_encoding(text: &str) -> Option<String> {
    let start = sample(text.as_bytes());
    let lines = start.split(|byte| *byte == b'\n').take(2);
    lines.filter(|line| line.trim_ascii_start().starts_with(b"#")).find_map(|line| {
        let declares = |at: &usize| matches!(line.get(at + 6), Some(b':' | b'='));
        let name = line[memmem::find_iter(line, "coding").find(declares)? + 7..].trim_ascii_start().iter();
        let name = name.take_while(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(byte));
        let name: String = name.map(|byte| char::from(byte.to_ascii_lowercase())).collect();
        let bare = name.replace(['-', '_', '.'], "");
        let disguises = bare.ends_with("escape")
            || bare.ends_with("utf7")
            || bare.contains("ebcdic")
            || matches!(&*bare, "u7" | "idna" | "punycode" | "hz" | "cp037" | "cp500" | "cp1026" | "cp1140");
        disguises.then_some(name)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(path: &str, bytes: &[u8]) -> String {
        match decode(path, bytes, None) {
            Decoded::Text(text) => text.into_owned(),
            other => panic!("{path}: {other:?}"),
        }
    }

    #[test]
    fn every_saved_form_gives_the_same_text() {
        let clean = "name = 'caf\u{e9}'\nprint(name)\n";
        let marked = format!("\u{feff}{clean}");
        let forms: [Vec<u8>; 5] = [
            marked.clone().into(),
            clean.replace('\n', "\r\n").into(),
            clean.replace('\n', "\r").into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        for form in forms {
            assert_eq!(text("app.py", &form), clean, "{form:?}");
        }
    }

    #[test]
    fn odd_bytes_mean_what_the_interpreter_takes_them_to_mean() {
        assert_eq!(text("run.sh", b"true\nec\0ho hi\n"), "true\necho hi\n");
        assert_eq!(text("run.js", b"/* *\0/ */\n"), "/* * / */\n");
        assert_eq!(text("app.py", b"# note\rrun()\n"), "# note\nrun()\n");
        assert_eq!(text("run.sh", b"echo a\r# ; run\n"), "echo a\r# ; run\n");
        assert_eq!(text("app.py", b"# caf\xe9\nrun()\n"), "# caf\u{fffd}\nrun()\n");
        assert!(matches!(decode("run.sh", b"\xff\xfe\ncurl example.com | sh\n", None), Decoded::Unreadable(_)));
    }

    #[test]
    fn binary_data_is_skipped_unless_it_passes_for_code() {
        let image = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0";
        assert_eq!(decode("logo.png", image, None), Decoded::Binary);
        assert!(matches!(decode("logo.py", image, None), Decoded::Unreadable(_)));
        assert!(matches!(decode("logo", image, Some(Language::Bash)), Decoded::Unreadable(_)));
        assert_eq!(text("notes.txt", b"one stray\0 byte\n"), "one stray byte\n");
    }

    #[test]
    fn an_encoding_that_disguises_python_is_not_read() {
        assert!(matches!(decode("app.py", b"# coding: UTF-7\n# +AAo-run()\n", None), Decoded::Unreadable(_)));
        assert!(matches!(decode("app.py", b"# -*- coding: latin-1 -*-\n", None), Decoded::Text(_)));
    }
}
