//! Carries edits of a decoded text back to the bytes of its file, and leaves every other byte as it was.

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

use crate::base::Span;

/// `text` is what the bytes decode to, and the edits are in order and apart. New lines end as the edited line does.
/// `None` when an edit would write out a character that could not be decoded.
pub fn edited<'e>(bytes: &[u8], text: &str, edits: impl IntoIterator<Item = (Span, &'e str)>) -> Option<Vec<u8>> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let characters = characters(bytes, encoding, mark);
    let starts = starts(&characters, text, bytes.len());
    let (mut out, mut copied) = (Vec::with_capacity(bytes.len()), 0);
    for (span, new) in edits {
        let (start, end) = (*starts.get(span.start as usize)?, *starts.get(span.end as usize)?);
        let (before, after) = characters.split_at(characters.partition_point(|(at, _)| *at < start));
        let new = new.replace('\n', line_break(after).or_else(|| line_break(before)).unwrap_or("\n"));
        if new.contains(char::REPLACEMENT_CHARACTER) {
            return None;
        }
        out.extend(bytes.get(copied..start)?);
        match encoding {
            _ if encoding == UTF_8 => out.extend(new.bytes()),
            _ if encoding == UTF_16BE => out.extend(new.encode_utf16().flat_map(u16::to_be_bytes)),
            _ => out.extend(new.encode_utf16().flat_map(u16::to_le_bytes)),
        }
        copied = end;
    }
    out.extend(&bytes[copied..]);
    Some(out)
}

/// Each with its offset. `mark` is the length of the byte order mark.
fn characters(bytes: &[u8], encoding: &'static Encoding, mark: usize) -> Vec<(usize, char)> {
    let (mut found, mut at) = (Vec::new(), mark);
    let mut push = |character: char, length: usize| {
        found.push((at, character));
        at += length;
    };
    if encoding == UTF_8 {
        for chunk in bytes[mark..].utf8_chunks() {
            chunk.valid().chars().for_each(|character| push(character, character.len_utf8()));
            if !chunk.invalid().is_empty() {
                push(char::REPLACEMENT_CHARACTER, chunk.invalid().len());
            }
        }
    } else {
        let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
        text.chars().for_each(|character| push(character, 2 * character.len_utf16()));
    }
    found
}

/// For each offset in the text, the one in the file. Decoding drops NULs and CRs, or gives a space or an LF for them.
fn starts(characters: &[(usize, char)], text: &str, length: usize) -> Vec<usize> {
    let mut starts = Vec::with_capacity(text.len() + 1);
    let mut rest = characters.iter().peekable();
    for character in text.chars() {
        while rest.next_if(|(_, own)| *own == '\0' && character != ' ').is_some() {}
        let (at, own) = rest.next().copied().unwrap_or((length, character));
        rest.next_if(|(_, next)| (own, *next, character) == ('\r', '\n', '\n'));
        starts.extend(std::iter::repeat_n(at, character.len_utf8()));
    }
    starts.push(length);
    starts
}

fn line_break(characters: &[(usize, char)]) -> Option<&'static str> {
    match &characters[characters.iter().position(|(_, it)| matches!(it, '\r' | '\n'))?..] {
        [(_, '\r'), (_, '\n'), ..] => Some("\r\n"),
        [(_, '\r'), ..] => Some("\r"),
        _ => Some("\n"),
    }
}
