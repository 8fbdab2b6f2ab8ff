//! Lines and columns from byte offsets, and back. A line ends at LF, CRLF or a lone CR.

use std::ops::Range;

/// Characters are counted once up to each multiple of this, so a column in a huge line costs no more than any other.
const STRIDE: usize = 512;

/// The unit in which columns count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16,
    Utf32,
}

impl Encoding {
    fn units(self, bytes: &[u8]) -> usize {
        let characters = || bytes.iter().filter(|&&byte| byte & 0xC0 != 0x80).count();
        match self {
            Encoding::Utf8 => bytes.len(),
            Encoding::Utf16 => characters() + bytes.iter().filter(|&&byte| byte >= 0xF0).count(),
            Encoding::Utf32 => characters(),
        }
    }
}

/// Both count from zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

pub struct LineIndex<'a> {
    text: &'a str,
    encoding: Encoding,
    starts: Vec<usize>,
    /// The units before each multiple of [`STRIDE`].
    milestones: Vec<usize>,
}

impl<'a> LineIndex<'a> {
    pub fn new(text: &'a str, encoding: Encoding) -> Self {
        let bytes = text.as_bytes();
        let mut starts = vec![0];
        let ends = memchr::memchr2_iter(b'\n', b'\r', bytes).filter(|&at| !bytes[at..].starts_with(b"\r\n"));
        starts.extend(ends.map(|at| at + 1));
        let mut milestones = vec![0];
        for chunk in bytes.as_chunks::<STRIDE>().0 {
            milestones.push(milestones[milestones.len() - 1] + encoding.units(chunk));
        }
        LineIndex { text, encoding, starts, milestones }
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    pub fn line_of(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start <= offset) - 1
    }

    /// The bytes of a line, without its break. A line past the last is empty and at the end.
    pub fn line(&self, line: usize) -> Range<usize> {
        let start_of = |line: usize| self.starts.get(line).copied().unwrap_or(self.text.len());
        let start = start_of(line);
        start..start + self.text[start..start_of(line.saturating_add(1))].trim_end_matches(['\n', '\r']).len()
    }

    pub fn position(&self, offset: usize) -> Position {
        let line = self.line_of(offset);
        let bytes = self.line(line);
        let offset = self.text.floor_char_boundary(offset.min(bytes.end));
        Position { line, column: self.units_before(offset) - self.units_before(bytes.start) }
    }

    /// A column past the end of its line means that end.
    pub fn offset(&self, position: Position) -> usize {
        let line = self.line(position.line);
        let mut column = 0;
        for (at, character) in self.text[line.clone()].char_indices() {
            column += self.encoding.units(character.encode_utf8(&mut [0; 4]).as_bytes());
            if column > position.column {
                return line.start + at;
            }
        }
        line.end
    }

    fn units_before(&self, offset: usize) -> usize {
        let milestone = offset / STRIDE;
        self.milestones[milestone] + self.encoding.units(&self.text.as_bytes()[milestone * STRIDE..offset])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_break_ends_one_line() {
        let index = LineIndex::new("a\r\nb\rc\n\nd", Encoding::Utf8);
        let lines: Vec<&str> = (0..6).map(|line| &index.text()[index.line(line)]).collect();
        assert_eq!(lines, ["a", "b", "c", "", "d", ""]);
    }

    #[test]
    fn columns_count_in_the_chosen_unit() {
        for (encoding, column) in [(Encoding::Utf8, 6), (Encoding::Utf16, 3), (Encoding::Utf32, 2)] {
            assert_eq!(LineIndex::new("\r\né😀x", encoding).position(8), Position { line: 1, column });
        }
    }

    #[test]
    fn places_out_of_range_are_clamped() {
        let index = LineIndex::new("😀\r\nb", Encoding::Utf16);
        assert_eq!(index.offset(Position { line: 0, column: 1 }), 0);
        assert_eq!(index.offset(Position { line: 0, column: 99 }), 4);
        assert_eq!(index.offset(Position { line: usize::MAX, column: 0 }), 7);
        assert_eq!(index.position(99), Position { line: 1, column: 1 });
    }

    #[test]
    fn positions_and_offsets_agree_in_long_lines() {
        let mut random = fastrand::Rng::with_seed(1);
        let line = |_| (0..700).map(|_| ['a', 'é', '語', '😀'][random.usize(..4)]).collect::<String>();
        let text = (0..3).map(line).collect::<Vec<_>>().join("\r");
        for encoding in [Encoding::Utf8, Encoding::Utf16, Encoding::Utf32] {
            let index = LineIndex::new(&text, encoding);
            for (offset, _) in text.char_indices().step_by(7) {
                assert_eq!(index.offset(index.position(offset)), offset);
            }
        }
    }
}
