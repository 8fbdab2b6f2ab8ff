//! A lexer for Python that lists statements and their words. It gives `None` on any doubt.

mod headers;
mod strings;
mod targets;
mod tokens;

use self::tokens::{Lexer, Until};
use super::outline::{Kind, MAX_DEPTH, Outline, Statement, Use, how, word_end};
use crate::span::Span;

pub fn outline(text: &str) -> Option<Outline<'_>> {
    let mut lexer = Lexer::new(text);
    let mut blocks = Blocks { open: vec![Block { header: 0, indent: Some(0), last: 0 }], decorators: 0 };
    while let Some(indent) = lexer.next_line()? {
        blocks.indent_to(indent, &mut lexer.outline)?;
        blocks.line(&mut lexer)?;
    }
    while !blocks.open.is_empty() {
        blocks.close(&mut lexer.outline);
    }
    Some(lexer.outline)
}

struct Block {
    header: u32,
    /// `None` until its first line.
    indent: Option<usize>,
    /// Its latest statement.
    last: u32,
}

/// Follows the indentation.
struct Blocks {
    open: Vec<Block>,
    /// How many of the latest statements are decorators.
    decorators: usize,
}

impl Blocks {
    fn indent_to(&mut self, indent: usize, outline: &mut Outline<'_>) -> Option<()> {
        if let [.., outer, Block { indent: own @ None, .. }] = self.open.as_mut_slice() {
            *own = Some(indent);
            return (indent > outer.indent?).then_some(());
        }
        while self.open.last()?.indent? > indent {
            self.close(outline);
        }
        (self.open.last()?.indent? == indent).then_some(())
    }

    fn close(&mut self, outline: &mut Outline<'_>) {
        if let Some(block) = self.open.pop() {
            outline.statements[block.header as usize].end = outline.statements.len() as u32;
        }
    }

    /// Reads one logical line, which may hold a header and several statements.
    fn line(&mut self, lexer: &mut Lexer<'_>) -> Option<()> {
        let depth = self.open.len();
        self.statement(lexer)?;
        let mut is_inline = false;
        while !lexer.skip_line_end() {
            is_inline = true;
            self.statement(lexer)?;
        }
        if is_inline && self.open.len() > depth {
            self.close(&mut lexer.outline);
            return (self.open.len() == depth).then_some(());
        }
        (self.open.len() <= MAX_DEPTH).then_some(())
    }

    fn statement(&mut self, lexer: &mut Lexer<'_>) -> Option<()> {
        if lexer.skip_docstring() {
            return Some(());
        }
        let start = lexer.at;
        let (block, outline) = (self.open.last()?, &lexer.outline);
        let (kind, keyword_end) = kind_at(outline.text, start, outline.statement(block.header).kind);
        let before = (block.last > 0).then(|| outline.statement(block.last).kind);
        self.decorators = if kind == Kind::Decorator { self.decorators + 1 } else { 0 };
        (may_follow(before, kind) && self.decorators <= MAX_DEPTH).then_some(())?;
        let index = self.begin(lexer, kind)?;
        lexer.at = keyword_end;
        match kind {
            Kind::Function | Kind::Class => return self.definition(lexer, index),
            Kind::Import => lexer.import()?,
            Kind::Simple | Kind::Outer | Kind::Return | Kind::Raise | Kind::LoopJump | Kind::Decorator => {
                lexer.code(Until::End)?
            }
            _ => lexer.code(Until::Colon)?,
        }
        lexer.finish_statement();
        if lexer.peek(0) == b':' {
            lexer.at += 1;
            self.open.push(Block { header: index, indent: None, last: 0 });
        } else if lexer.peek(0) == b';' {
            lexer.at += 1;
        }
        Some(())
    }

    fn begin(&mut self, lexer: &mut Lexer<'_>, kind: Kind) -> Option<u32> {
        let (block, outline) = (self.open.last_mut()?, &mut lexer.outline);
        let (index, header) = (outline.statements.len() as u32, outline.statement(block.header));
        outline.statements.push(Statement {
            kind,
            span: Span::new(lexer.at, lexer.at),
            first_use: outline.next_use(),
            parent: block.header,
            scope: if matches!(header.kind, Kind::Function | Kind::Class) { block.header } else { header.scope },
            previous: std::mem::replace(&mut block.last, index),
            end: index + 1,
            ..Statement::default()
        });
        outline.place = Use { statement: index, ..Use::default() };
        lexer.start_statement();
        Some(index)
    }

    /// The span of a function ends before its parameters, and that of a class before its bases.
    fn definition(&mut self, lexer: &mut Lexer<'_>, index: u32) -> Option<()> {
        lexer.name(how::DEFINED | how::BOUND)?;
        lexer.finish_statement();
        self.open.push(Block { header: index, indent: None, last: 0 });
        if lexer.outline.statement(index).kind == Kind::Class {
            self.begin(lexer, Kind::Bases)?;
            lexer.code(Until::Colon)?;
            lexer.finish_statement();
        } else {
            lexer.open_parameters()?;
            while lexer.has_parameter()? {
                self.begin(lexer, Kind::Parameter)?;
                lexer.parameter()?;
                lexer.finish_statement();
            }
            lexer.skip_result_type()?;
        }
        lexer.at += 1;
        Some(())
    }
}

/// The kind of the statement that starts here, and where the keywords end that the lexer need not see.
fn kind_at(text: &str, start: usize, parent: Kind) -> (Kind, usize) {
    let end = word_end(text.as_bytes(), start);
    let kind = match &text[start..end] {
        "" if text[start..].starts_with('@') => return (Kind::Decorator, start + 1),
        "async" if text[end..].starts_with(' ') => {
            return kind_at(text, text.len() - text[end..].trim_start_matches(' ').len(), parent);
        }
        "for" => return (Kind::Loop, start),
        "import" | "from" => return (Kind::Import, start),
        "def" => Kind::Function,
        "class" => Kind::Class,
        "global" | "nonlocal" => Kind::Outer,
        "return" => Kind::Return,
        "raise" => Kind::Raise,
        "break" | "continue" => Kind::LoopJump,
        "if" => Kind::If,
        "elif" => Kind::Elif,
        "else" => Kind::Else,
        "while" => Kind::Loop,
        "with" => Kind::With,
        "try" => Kind::Try,
        "except" => Kind::Except,
        "finally" => Kind::Finally,
        "case" if parent == Kind::Match => Kind::Case,
        _ => return (Kind::Simple, start),
    };
    (kind, end)
}

fn may_follow(before: Option<Kind>, kind: Kind) -> bool {
    use Kind::{Class, Decorator, Elif, Else, Except, Finally, Function, If, Loop, Try};
    match kind {
        Elif => matches!(before, Some(If | Elif)),
        Else => matches!(before, Some(If | Elif | Loop | Except)),
        Except => matches!(before, Some(Try | Except)),
        Finally => matches!(before, Some(Try | Except | Else)),
        Function | Class | Decorator => before != Some(Try),
        _ => !matches!(before, Some(Try | Decorator)),
    }
}
