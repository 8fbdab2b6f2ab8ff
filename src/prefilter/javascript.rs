//! A lexer for JavaScript and TypeScript, which takes a file as one part.
//!
//! It gives `None` on any doubt, at JSX, and where any module or global may be reached by a computed name.

use memchr::{memchr, memchr3, memmem};

use super::outline::{self, MAX_DEPTH, MAX_KEY, Outline, how, word_end};
use crate::eval::is_global_object;
use crate::language::Language;

pub fn outline(text: &str, language: Language) -> Option<Outline<'_>> {
    let mut lexer = Lexer {
        outline: Outline::new(text),
        bytes: text.as_bytes(),
        at: 0,
        open: Vec::new(),
        last: Last::Operator,
        previous_word: "",
        allows_jsx: language != Language::TypeScript,
    };
    // Any `x[name]` may be a member.
    lexer.outline.add("[", how::REFLECTS);
    if text.starts_with("#!") {
        lexer.line_comment()?;
    }
    lexer.code()?;
    lexer.open.is_empty().then_some(lexer.outline)
}

/// The token before, which tells a division from a regular expression.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Last {
    Operand,
    Operator,
    Dot,
    /// `++` or `--`.
    Step,
    /// `}`, or a word that is a keyword only in some places.
    Either,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Open {
    Parenthesis,
    /// The parenthesis of an `if` or a loop, after which a statement starts.
    Header,
    Bracket,
    Brace,
    /// `${` in a template.
    Field,
}

struct Lexer<'t> {
    outline: Outline<'t>,
    bytes: &'t [u8],
    at: usize,
    open: Vec<Open>,
    last: Last,
    /// The last token, if it was a word, or the word before a dot.
    previous_word: &'t str,
    allows_jsx: bool,
}

impl<'t> Lexer<'t> {
    fn rest(&self) -> &'t [u8] {
        &self.bytes[self.at..]
    }

    fn code(&mut self) -> Option<()> {
        loop {
            match self.rest() {
                [] => return Some(()),
                [b' ' | b'\t' | b'\n', ..] => self.at += 1,
                [b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'$', ..] => self.word()?,
                [b'/', b'/', ..] => self.line_comment()?,
                [b'/', b'*', rest @ ..] => self.at += memmem::find(rest, b"*/")? + 4,
                [byte, ..] => {
                    self.last = self.token(*byte)?;
                    if self.last != Last::Dot {
                        self.previous_word = "";
                    }
                }
            }
        }
    }

    fn line_comment(&mut self) -> Option<()> {
        let line = &self.outline.text[self.at..][..memchr(b'\n', self.rest()).unwrap_or(self.rest().len())];
        self.at += line.len();
        (line.is_ascii() || !line.contains(['\u{2028}', '\u{2029}'])).then_some(())
    }

    fn token(&mut self, byte: u8) -> Option<Last> {
        self.at += 1;
        Some(match (byte, self.rest()) {
            (b'"' | b'\'', _) => self.string(byte)?,
            (b'`', _) => self.template()?,
            (b'0'..=b'9', _) => {
                self.at = word_end(self.bytes, self.at);
                self.at += usize::from(self.rest().starts_with(b"."));
                Last::Operand
            }
            (b'(', _) if matches!(self.previous_word, "if" | "while" | "for" | "with" | "await") => {
                self.push(Open::Header)?
            }
            (b'(', _) => self.push(Open::Parenthesis)?,
            (b'[', _) => self.push(Open::Bracket)?,
            (b'{', _) => self.push(Open::Brace)?,
            (b')' | b']' | b'}', _) => match (self.open.pop()?, byte) {
                (Open::Parenthesis, b')') | (Open::Bracket, b']') => Last::Operand,
                (Open::Header, b')') | (Open::Brace, b'}') => Last::Either,
                (Open::Field, b'}') => self.template()?,
                _ => return None,
            },
            (b'.', [b'.', b'.', ..]) => {
                self.at += 2;
                Last::Operator
            }
            (b'.', _) | (b'?', [b'.', b'a'..=b'z' | b'A'..=b'Z', ..]) => Last::Dot,
            (b'#', _) => self.last,
            (b'/', _) => self.slash()?,
            (b'+', [b'+', ..]) | (b'-', [b'-', ..]) => {
                self.at += 1;
                Last::Step
            }
            // TypeScript's `x!` and `f<T>` may end an operand.
            (b'!', _) if self.last != Last::Operator => Last::Either,
            (b'>', _) if !self.allows_jsx && self.bytes[self.at.saturating_sub(2)] != b'=' => Last::Either,
            (b'<', [b'!', b'-', b'-', ..] | [b'<', b'<', ..] | [b'/', ..]) => return None,
            (b'<', [b'<', ..]) => {
                self.at += 1;
                Last::Operator
            }
            (b'<', _) if self.allows_jsx && !matches!(self.last, Last::Operand | Last::Step) => return None,
            (b'\\' | 0x7f.., _) => return None,
            _ => Last::Operator,
        })
    }

    fn push(&mut self, open: Open) -> Option<Last> {
        self.open.push(open);
        (self.open.len() <= MAX_DEPTH).then_some(Last::Operator)
    }

    fn slash(&mut self) -> Option<Last> {
        let starts_line = self.bytes[..self.at - 1].iter().rfind(|it| !matches!(it, b' ' | b'\t')) == Some(&b'\n');
        match self.last {
            Last::Operator => self.regex(),
            Last::Operand if !starts_line => Some(Last::Operator),
            // With no second slash on the line it can only divide.
            _ => (memchr::memchr2(b'/', b'\n', self.rest()).map(|at| self.rest()[at]) != Some(b'/'))
                .then_some(Last::Operator),
        }
    }

    fn regex(&mut self) -> Option<Last> {
        let mut in_class = false;
        loop {
            let byte = *self.bytes.get(self.at)?;
            self.at += 1;
            match byte {
                b'\\' => self.at += 1,
                b'\n' => return None,
                b'[' | b']' => in_class = byte == b'[',
                b'/' if !in_class => break,
                _ => {}
            }
        }
        self.at = word_end(self.bytes, self.at);
        Some(Last::Operand)
    }

    fn string(&mut self, quote: u8) -> Option<Last> {
        let start = self.at;
        let content = self.text_until(quote, b'\n')?;
        self.at += 1;
        let is_odd_module = matches!(self.previous_word, "from" | "import") && content.contains('\\');
        let is_compared = || {
            let (before, after) = (self.bytes[..start - 1].trim_ascii_end(), self.rest().trim_ascii_start());
            before.ends_with(b"==") || matches!(after, [b'=' | b'!', b'=', ..])
        };
        let is_constructor = content == "constructor" && !is_compared();
        let is_closed = self.bytes[start + content.len()] == quote;
        (is_closed && !is_odd_module && !is_constructor && !outline::is_joined_name(content.as_bytes(), self.rest()))
            .then_some(Last::Operand)
    }

    /// Reads up to the end of a template or its next field.
    fn template(&mut self) -> Option<Last> {
        loop {
            self.text_until(b'`', b'$')?;
            self.at += 1;
            match &self.bytes[self.at - 1..] {
                [b'`', ..] => return Some(Last::Operand),
                [_, b'{', ..] => {
                    self.at += 1;
                    return self.push(Open::Field);
                }
                _ => {}
            }
        }
    }

    /// Adds the text up to either byte, and stops at it.
    fn text_until(&mut self, one: u8, other: u8) -> Option<&'t str> {
        let start = self.at;
        loop {
            self.at += memchr3(one, other, b'\\', self.bytes.get(self.at..)?)?;
            if self.bytes[self.at] != b'\\' {
                break;
            }
            self.at += 2;
        }
        let content = &self.outline.text[start..self.at];
        if content.len() <= MAX_KEY {
            // It may name a field, or a module whose name has dots.
            self.outline.add(content, how::QUOTED | how::KEY);
            let module = content.strip_prefix("node:").or(content.strip_prefix("npm:")).unwrap_or(content);
            if !content.contains(' ') && (module.contains('.') || module != content) {
                module.split('.').for_each(|name| self.outline.add(name, how::QUOTED));
            }
        }
        Some(content)
    }

    fn word(&mut self) -> Option<()> {
        let start = self.at;
        self.at = word_end(self.bytes, start);
        let word = &self.outline.text[start..self.at];
        let after = self.rest().trim_ascii_start();
        let is_member = self.last == Last::Dot && !is_global_object(self.previous_word);
        let mut used = match after {
            // That is another name for the same thing.
            _ if after.starts_with(b".default") => 0,
            [b'.', ..] | [b'?', b'.', b'a'..=b'z' | b'A'..=b'Z', ..] => how::CONTINUED,
            [b'(', ..] => how::CALLED,
            _ => 0,
        };
        // Its type gives nothing of it away.
        if self.previous_word == "typeof" && self.last != Last::Dot && matches!(after, [b'=' | b'!', b'=', ..]) {
            used = how::CONTINUED;
        }
        let is_applied = || [".call", ".apply", ".bind"].iter().any(|it| after.starts_with(it.as_bytes()));
        // As in `{ require: "x" }`, but not in `x ? require : y` or `{ require: load } = module`.
        let is_key = match after {
            [b':', value @ ..] if matches!(value.trim_ascii_start(), [b'"' | b'\'' | b'{' | b'[', ..]) => {
                matches!(self.bytes[..start].trim_ascii_end(), [.., b'{' | b','])
            }
            _ => after.starts_with(b"?:"),
        };
        let is_computed = match word {
            _ if is_key => false,
            "require" | "import" if used == how::CALLED => !outline::starts_plain_argument(&after[1..]),
            "require" => used == 0 || is_applied(),
            "createRequire" => true,
            // The constructor of a function is `Function`.
            "constructor" if is_member => {
                used != how::CONTINUED && !matches!(after, [b'=' | b'!', ..])
                    || after.starts_with(b".constructor")
                    || is_applied()
            }
            // `declare global {` hands nothing on.
            _ if matches!(after, [b'{', ..]) && self.previous_word == "declare" => false,
            _ => !is_member && used != how::CONTINUED && is_global_object(word),
        };
        self.last = match word {
            _ if self.last == Last::Dot => Last::Operand,
            "return" | "typeof" | "case" | "in" | "instanceof" | "new" | "delete" | "throw" | "else" | "do" => {
                Last::Operator
            }
            "of" | "yield" | "await" | "void" | "default" | "extends" | "as" | "satisfies" => Last::Either,
            _ => Last::Operand,
        };
        // A member named like the global object is not that object.
        self.previous_word = if is_member { "" } else { word };
        let is_keyword = match word {
            "import" => used != how::CONTINUED,
            "constructor" => used == how::CALLED && !is_member,
            _ => false,
        };
        used |= match after {
            [b'(', argument @ ..] if starts_function(argument) => how::TAKES_FUNCTION,
            [b'=', b'=' | b'>', ..] => 0,
            [b'=', ..] | [b'+', b'=', ..] | [b'?' | b'|' | b'&', b'?' | b'|' | b'&', b'=', ..] => how::STORED,
            _ => 0,
        };
        if !is_keyword {
            self.outline.add(word, if is_member { used | how::DOTTED } else { used });
        }
        (!is_computed).then_some(())
    }
}

/// Whether the text starts with `function`, `async`, or the parameters of a simple arrow function.
fn starts_function(text: &[u8]) -> bool {
    let text = text.trim_ascii_start();
    let (word, rest) = text.split_at(word_end(text, 0));
    let after_parameters = match rest {
        _ if matches!(word, b"function" | b"async") => return !rest.trim_ascii_start().starts_with(b","),
        [b'(', inside @ ..] if word.is_empty() => {
            let length = inside
                .iter()
                .take(200)
                .take_while(|byte| !matches!(byte, b'(' | b')' | b'"' | b'\'' | b'`' | b'/'))
                .count();
            inside[length..].strip_prefix(b")").unwrap_or_default()
        }
        _ => rest,
    };
    after_parameters.trim_ascii_start().starts_with(b"=>")
}
