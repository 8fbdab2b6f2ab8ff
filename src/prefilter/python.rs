//! A lexer for Python that cuts a file into its top-level statements and methods. It gives `None` on any doubt.

use memchr::{memchr, memchr2, memchr3};

use super::outline::{self, How, Kind, MAX_DEPTH, Outline, how, word_end};

pub fn outline(text: &str) -> Option<Outline<'_>> {
    let outline = Outline::new(text, Kind::Constant);
    let mut lexer = Lexer { outline, bytes: text.as_bytes(), at: 0, open: Vec::new(), line: Line::default() };
    let mut place = Place::default();
    while let Some((start, indent)) = lexer.next_line()? {
        place.enter(&mut lexer.outline, start, indent, &text[lexer.at..])?;
        lexer.statement()?;
    }
    Some(lexer.outline)
}

/// Follows the indentation from part to part.
#[derive(Default)]
struct Place {
    /// The class whose body this is, and the indentation of its members once one was seen.
    class: Option<(u32, Option<usize>)>,
    /// The part that decorators have begun.
    decorated: Option<u32>,
}

impl Place {
    /// `line` is the text from the first token of a statement on.
    fn enter(&mut self, outline: &mut Outline<'_>, start: usize, indent: usize, line: &str) -> Option<()> {
        let (first, after) = line.split_at(word_end(line.as_bytes(), 0));
        let is_function = first == "def" || first == "async" && after.trim_ascii_start().starts_with("def");
        let is_member = match &mut self.class {
            Some((_, members)) if indent > 0 => (indent.checked_sub(*members.get_or_insert(indent))?) == 0,
            _ => false,
        };
        if indent > 0 && !is_member {
            let part = outline.current_part();
            part.has_closure |= is_function || first == "class";
            return (!matches!(part.kind, Kind::Import | Kind::Constant)).then_some(());
        }
        let class = self.class.filter(|_| is_member).map(|(class, _)| class);
        let is_decorator = line.starts_with('@');
        let kind = match (class, first) {
            (Some(class), _) if is_function || is_decorator || first == "class" => Kind::Method(class),
            (Some(class), _) => {
                outline.resume_part(start, class);
                return self.decorated.is_none().then_some(());
            }
            _ if is_function || is_decorator => Kind::Function,
            _ if self.decorated.is_some() && first != "class" => return None,
            (None, "class") => Kind::Class,
            (None, "import" | "from") => Kind::Import,
            (None, _) if is_assignment(after) && !first.is_empty() || line.starts_with(['"', '\'']) => Kind::Constant,
            (None, _) => Kind::Code,
        };
        let part = self.decorated.take().unwrap_or_else(|| outline.open_part(start, kind));
        outline.current_part().kind = kind;
        outline.current_part().has_closure |= is_member && first == "class";
        self.decorated = is_decorator.then_some(part);
        if !is_member {
            self.class = (kind == Kind::Class).then_some((part, None));
        }
        Some(())
    }
}

fn is_assignment(after_name: &str) -> bool {
    matches!(after_name.as_bytes().trim_ascii_start(), [b'=', next, ..] if *next != b'=')
}

/// The state of one logical line.
#[derive(Default)]
struct Line {
    /// Its first use of a word.
    first_use: usize,
    /// Where the annotation of its target starts among the uses.
    annotation: Option<usize>,
    /// What the keywords so far make of the next word, and of all that follow.
    next: How,
    rest: How,
    /// Between `for` and `in`.
    in_loop_target: bool,
    has_keyword: bool,
    /// In the header of a function or class, and whether the words here are types.
    header: Option<Header>,
    in_type: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Header {
    Function,
    Class,
}

struct Lexer<'t> {
    outline: Outline<'t>,
    bytes: &'t [u8],
    at: usize,
    /// The closing bracket of each open one, and the use of `getattr` or `setattr` that still awaits its name.
    open: Vec<(u8, Option<usize>)>,
    line: Line,
}

impl<'t> Lexer<'t> {
    fn peek(&self, ahead: usize) -> u8 {
        self.bytes.get(self.at + ahead).copied().unwrap_or(b'\n')
    }

    fn skip_to_line_end(&mut self) {
        self.at = memchr(b'\n', &self.bytes[self.at..]).map_or(self.bytes.len(), |end| self.at + end);
    }

    /// Moves to the first token of the next statement, and gives its line's start and indentation.
    fn next_line(&mut self) -> Option<Option<(usize, usize)>> {
        while self.at < self.bytes.len() {
            let (start, mut indent) = (self.at, 0);
            while let blank @ (b' ' | b'\t') = self.peek(0) {
                indent += if blank == b' ' { 1 } else { 8 };
                self.at += 1;
            }
            match self.peek(0) {
                b'#' => self.skip_to_line_end(),
                b'\n' => {}
                // Conflict markers, and lines that belong to another.
                b'<' | b'=' | b'>' | b'|' | b'\\' => return None,
                _ => return Some(Some((start, indent))),
            }
            self.at += 1;
        }
        Some(None)
    }

    fn statement(&mut self) -> Option<()> {
        self.line = Line { first_use: self.outline.uses.len(), ..Line::default() };
        if self.skip_docstring().is_none() {
            self.code()?;
        }
        self.at += 1;
        Some(())
    }

    fn skip_docstring(&mut self) -> Option<()> {
        let start = self.at + usize::from(self.peek(0) == b'r');
        let quotes = self.bytes.get(start..start + 3).filter(|it| matches!(*it, b"\"\"\"" | b"'''"))?;
        let end = string_end(self.bytes, start + 3, quotes)? + 3;
        self.bytes.get(end).is_none_or(|byte| *byte == b'\n').then(|| self.at = end)
    }

    /// Reads up to the end of the statement, or of the field of a format string that is open.
    fn code(&mut self) -> Option<()> {
        let depth = self.open.len();
        while let Some(&byte) = self.bytes.get(self.at) {
            let is_outermost = self.open.len() == depth;
            match byte {
                b' ' | b'\t' => self.at += 1,
                b'a'..=b'z' | b'A'..=b'Z' | b'_' => self.word()?,
                // After a dot, the parser takes the next line's first word for the member.
                b'\n' if self.open.is_empty() => return (self.line.next & how::DOTTED == 0).then_some(()),
                b'}' | b':' if is_outermost && depth > 0 => return Some(()),
                b'0'..=b'9' => self.number()?,
                b'"' | b'\'' => self.string(false)?,
                b'#' => self.skip_to_line_end(),
                b'\\' if self.peek(1) == b'\n' => self.at += 2,
                b'\\' | b'`' | b'$' | b'?' | 0x7f.. => return None,
                _ => self.punctuation(byte)?,
            }
        }
        self.open.is_empty().then_some(())
    }

    /// A keyword may follow a number with no space, as in `1if`.
    fn number(&mut self) -> Option<()> {
        let (start, end) = (self.at, word_end(self.bytes, self.at));
        self.at = end + usize::from(self.bytes.get(end) == Some(&b'.'));
        let digits = &self.bytes[start..end];
        digits.iter().all(|byte| byte.is_ascii_hexdigit() || b"_xXoOjJlL".contains(byte)).then_some(())
    }

    fn punctuation(&mut self, byte: u8) -> Option<()> {
        let (before, after) = (self.bytes[self.at.saturating_sub(1)], self.peek(1));
        self.at += 1;
        self.follow_header(byte);
        let uses = &mut self.outline.uses;
        match byte {
            b'(' | b'[' | b'{' => {
                let last = uses.len().checked_sub(1);
                let reflection =
                    last.filter(|last| byte == b'(' && before == b'r' && uses[*last].is_any(how::REFLECTS));
                self.open.push((if byte == b'(' { b')' } else { byte + 2 }, reflection));
                return (self.open.len() <= MAX_DEPTH).then_some(());
            }
            b')' | b']' | b'}' => return (self.open.pop()?.0 == byte).then_some(()),
            b',' => {
                if let Some(call) = self.open.last_mut().and_then(|(_, reflection)| reflection.take())
                    && outline::starts_plain_argument(&self.bytes[self.at..])
                {
                    uses[call].how &= !how::REFLECTS;
                    // The name is the next use.
                    if self.outline.words[uses[call].word as usize] == "setattr" {
                        self.line.next = how::TARGET;
                    }
                }
            }
            b'.' if before != b'.' && after != b'.' => self.line.next |= how::DOTTED,
            b'=' | b'!' if after == b'=' => self.at += 1,
            b'=' if before == b':' => uses.last_mut()?.how |= how::TARGET,
            b'=' if self.open.is_empty() => {
                let end = self.line.annotation.unwrap_or(uses.len());
                let is_comparison =
                    matches!(before, b'<' | b'>') && self.bytes.get(self.at.wrapping_sub(3)) != Some(&before);
                if !is_comparison {
                    uses[self.line.first_use..end].iter_mut().for_each(|used| used.how |= how::TARGET);
                    self.line.first_use = end;
                }
            }
            b':' if self.open.is_empty() && !self.line.has_keyword => {
                let targets = &mut uses[self.line.first_use..];
                targets.iter_mut().for_each(|used| used.how |= how::TARGET);
                self.line.annotation.get_or_insert(uses.len());
            }
            b';' => {
                self.line = Line { first_use: uses.len(), ..Line::default() };
                self.is_not_constant();
            }
            b'*' if self.line.rest == how::IMPORTED => {
                self.outline.add("*", how::IMPORTED);
                self.is_not_constant();
            }
            _ => {}
        }
        Some(())
    }

    fn follow_header(&mut self, byte: u8) {
        let line = &mut self.line;
        match (line.header, byte, self.open.len()) {
            (Some(_), b':', 0) => (line.header, line.in_type) = (None, false),
            (Some(Header::Function), b':', 1) | (Some(Header::Function), b'>', 0) => line.in_type = true,
            (Some(Header::Class), b'(', 0) | (Some(Header::Class), b',', 1) => line.in_type = true,
            // A call in an annotation is code.
            (Some(_), b',' | b'=', 1) | (Some(_), b'(', 1..) => line.in_type = false,
            _ => {}
        }
    }

    fn is_not_constant(&mut self) {
        let part = self.outline.current_part();
        if matches!(part.kind, Kind::Constant | Kind::Import) {
            part.kind = Kind::Code;
        }
    }

    fn word(&mut self) -> Option<()> {
        let start = self.at;
        self.at = word_end(self.bytes, start);
        let mut word = &self.outline.text[start..self.at];
        if matches!(self.peek(0), b'"' | b'\'') && word.len() <= 2 && word.bytes().all(|it| b"rbuftRBUFT".contains(&it))
        {
            return self.string(word.contains(['f', 'F', 't', 'T']));
        }
        if self.keyword(word) {
            return Some(());
        }
        let mut used = std::mem::take(&mut self.line.next) | self.line.rest;
        let after = if self.open.is_empty() { trim_spaces } else { <[u8]>::trim_ascii_start }(&self.bytes[self.at..]);
        used |= match after {
            [b'.', b'_', b'_', b'd', b'i', b'c', b't', ..] => 0,
            [b'.', b'g', b'e', b't', b'(', ..] => how::CONTINUED | how::LOOKED_UP,
            [b'.', ..] => how::CONTINUED,
            [b'(', ..] => how::CALLED,
            [b'[', ..] => how::INDEXED,
            [b'=', b'=', ..] => 0,
            [b'=', ..] if self.open.is_empty() => how::OVERWRITTEN,
            // In a format string, `{name=}` shows the value.
            [b'=', ..] if self.open.last().is_some_and(|(closer, _)| *closer == b')') => how::LABEL,
            _ => 0,
        };
        if self.line.in_type {
            used |= how::TYPE;
        }
        if self.line.in_loop_target {
            used |= how::TARGET;
        }
        match word {
            "vars" if matches!(after, [b'(', rest @ ..] if rest.trim_ascii_start().starts_with(b")")) => {
                word = "locals"
            }
            "getattr" | "setattr" | "vars" | "__dict__" => used |= how::REFLECTS,
            _ => {}
        }
        if used & how::CALLED != 0 {
            self.is_not_constant();
        }
        self.outline.add(word, used);
        Some(())
    }

    fn keyword(&mut self, word: &str) -> bool {
        let line = &mut self.line;
        match word {
            "def" => (line.next, line.header) = (how::DEFINED, Some(Header::Function)),
            "class" => (line.next, line.header) = (how::DEFINED, Some(Header::Class)),
            "import" => (line.rest, line.next) = (how::IMPORTED, 0),
            "from" if line.first_use == self.outline.uses.len() && !line.has_keyword => line.rest = how::IMPORTED,
            "global" => line.rest = how::GLOBAL,
            "del" => line.rest = how::TARGET,
            "for" => line.in_loop_target = true,
            "in" => line.in_loop_target = false,
            "as" => {
                self.outline.uses.last_mut().into_iter().for_each(|used| used.how |= how::RENAMED);
                // The target of a `with` may be a tuple or a field.
                line.rest |= if line.rest == how::IMPORTED { 0 } else { how::TARGET };
            }
            "case" if line.first_use == self.outline.uses.len() && self.bytes.get(self.at) == Some(&b' ') => {
                (line.rest, line.has_keyword) = (how::TARGET, true);
                return false;
            }
            "lambda" => {
                let mut words =
                    self.outline.uses[line.first_use..].iter().rev().take(8).map(|used| self.outline.word(*used));
                let is_sort_key =
                    words.next() == Some("key") && words.any(|it| matches!(it, "sorted" | "sort" | "min" | "max"));
                self.outline.current_part().has_closure |= !is_sort_key;
            }
            "if" | "elif" | "else" | "while" | "with" | "try" | "except" | "finally" | "return" | "raise" | "yield" => {
            }
            "not" | "and" | "or" | "is" | "None" | "True" | "False" => return true,
            _ => return false,
        }
        line.has_keyword = true;
        true
    }

    fn string(&mut self, is_format: bool) -> Option<()> {
        let is_triple = self.peek(1) == self.peek(0) && self.peek(2) == self.peek(0);
        let quotes = &self.bytes[self.at..self.at + if is_triple { 3 } else { 1 }];
        self.at += quotes.len();
        let (start, first_use, next) = (self.at, self.outline.uses.len(), std::mem::take(&mut self.line.next));
        if is_format {
            return self.format_string(quotes);
        }
        let end = string_end(self.bytes, start, quotes)?;
        self.at = end + quotes.len();
        let content = &self.outline.text[start..end];
        if !is_triple || end - start < 200 || memchr2(b'{', b'%', content.as_bytes()).is_some() {
            self.outline.add_string(content);
        }
        let inherited = next & how::TARGET | if self.line.in_type { how::TYPE } else { 0 };
        self.outline.uses[first_use..].iter_mut().for_each(|used| used.how |= inherited);
        (!outline::is_joined_name(content.as_bytes(), &self.bytes[self.at..])).then_some(())
    }

    fn format_string(&mut self, quotes: &[u8]) -> Option<()> {
        let (start, mut fields) = (self.at, 0);
        loop {
            match *self.bytes.get(self.at)? {
                b'\\' if !matches!(self.peek(1), b'{' | b'}') => self.at += 2,
                b'\n' if quotes.len() == 1 => return None,
                b'{' if self.peek(1) == b'{' && fields == 0 => self.at += 2,
                b'{' => {
                    self.at += 1;
                    self.open.push((b'}', None));
                    (self.open.len() <= MAX_DEPTH).then(|| self.code())??;
                    self.open.pop();
                    fields += 1;
                }
                b'}' => (fields, self.at) = (fields.max(1) - 1, self.at + 1),
                _ if self.bytes[self.at..].starts_with(quotes) => break,
                _ => self.at += 1,
            }
        }
        // With no field it may be a key. Any other text of it can name something only after it is formatted again.
        let content = &self.outline.text[start..self.at];
        if !content.contains('{') || content.contains("{{") || content.contains("%(") {
            self.outline.add_string(content);
        }
        self.at += quotes.len();
        (fields == 0).then_some(())
    }
}

fn trim_spaces(bytes: &[u8]) -> &[u8] {
    &bytes[bytes.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count()..]
}

/// Where the closing quotes of a string without fields start.
fn string_end(bytes: &[u8], mut at: usize, quotes: &[u8]) -> Option<usize> {
    let stop = if quotes.len() == 1 { b'\n' } else { b'\\' };
    loop {
        at += memchr3(quotes[0], b'\\', stop, bytes.get(at..)?)?;
        match bytes[at] {
            b'\\' => at += 2,
            b'\n' => return None,
            _ if bytes[at..].starts_with(quotes) => return Some(at),
            _ => at += 1,
        }
    }
}
