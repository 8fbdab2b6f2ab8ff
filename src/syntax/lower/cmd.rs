//! A command line of Windows' `cmd`, as the shell's commands. Batch files, with their labels and jumps, are not read.

use super::common::expr_stmt;
use crate::base::Span;
use crate::syntax::ir::shell::{Argument, Command, Descriptor, Node, Parameter, Part, Redirect, RedirectKind, Word};
use crate::syntax::ir::{Expr, ExprKind, Literal, Program, Stmt, StmtKind};

/// Every command is taken to be one that may run, whatever `&&`, `||`, `if` or `for` comes before it.
pub fn lower(text: &str) -> Program {
    let (mut line, mut body) = (Line { text, at: 0 }, Vec::new());
    while line.at < text.len() {
        let mut stages = Vec::from_iter(line.command());
        while line.rest().starts_with('|') && !line.rest().starts_with("||") {
            line.at += 1;
            stages.extend(line.command());
        }
        line.at += if line.rest().starts_with("||") { 2 } else { line.rest().len().min(1) };
        let Some(span) = stages.iter().map(|stage| stage.span).reduce(Span::cover) else { continue };
        let pipeline = if stages.len() == 1 { stages.remove(0) } else { shell(Node::Pipeline(stages), span) };
        let arms = vec![(Expr { kind: ExprKind::Opaque(Vec::new()), span }, vec![expr_stmt(pipeline)])];
        body.push(Stmt { kind: StmtKind::If { arms, otherwise: Vec::new() }, span });
    }
    Program { body, ..Program::default() }
}

fn shell(node: Node, span: Span) -> Expr {
    Expr { kind: ExprKind::Shell(Box::new(node)), span }
}

struct Line<'t> {
    text: &'t str,
    at: usize,
}

impl<'t> Line<'t> {
    fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    fn skip_blanks(&mut self) {
        self.at = self.text.len() - self.rest().trim_start_matches([' ', '\t']).len();
    }

    fn command(&mut self) -> Option<Expr> {
        let (mut words, mut redirects) = (Vec::new(), Vec::new());
        self.at = self.text.len() - self.rest().trim_start_matches([' ', '\t', '@']).len();
        let start = self.at;
        while !self.rest().is_empty() && !self.rest().starts_with(['&', '|', '(', ')', '\r', '\n']) {
            match self.redirect() {
                Some(redirect) => redirects.push(redirect),
                None => words.push(self.word(words.is_empty())),
            }
            self.skip_blanks();
        }
        let spelled: Vec<String> = words.iter().map(|word| self.text[word.span.range()].to_lowercase()).collect();
        let mut arguments: Vec<Argument> = words.drain(prefix_length(&spelled)?..).map(Argument::Word).collect();
        // These are not the programs of the same names.
        if let Some(Argument::Word(Word { parts, .. })) = arguments.first_mut()
            && let [Part::Literal { literal, .. }] = &mut parts[..]
            && let Some((_, other)) =
                [("rmdir", "rd"), ("type", "cat"), ("chdir", "cd")].iter().find(|it| it.0 == literal.text)
        {
            literal.text = (*other).into();
        }
        // It looks for a program in the working folder first.
        if let Some(Argument::Word(Word { parts, span })) = arguments.first_mut()
            && is_bare_file_name(self.text[span.range()].trim_matches('"'))
        {
            parts.insert(0, literal("./", Span { end: span.start, ..*span }));
        }
        let command = Command { arguments, redirects, ..Command::default() };
        (self.at > start).then(|| shell(Node::Command(command), Span::new(start, self.at)))
    }

    fn redirect(&mut self) -> Option<Redirect> {
        let (start, digit) = (self.at, self.rest().chars().next()?.to_digit(10));
        let operator = &self.rest()[usize::from(digit.is_some())..];
        let kinds = [
            (">>", RedirectKind::Append),
            (">&", RedirectKind::Duplicate),
            (">", RedirectKind::Write),
            ("<", RedirectKind::Read),
        ];
        let (mark, kind) = kinds.into_iter().find(|(mark, _)| operator.starts_with(mark))?;
        self.at = self.text.len() - operator.len() + mark.len();
        self.skip_blanks();
        let mut target = self.word(false);
        if self.text[target.span.range()].eq_ignore_ascii_case("nul") {
            target.parts = vec![literal("/dev/null", target.span)];
        }
        let descriptor = Descriptor::Number(digit.unwrap_or(u32::from(kind != RedirectKind::Read)));
        Some(Redirect { descriptor, kind, target, span: Span::new(start, self.at) })
    }

    /// Only double quotes quote, and `^` escapes outside them. A program's name is in any case.
    fn word(&mut self, is_program: bool) -> Word {
        let (start, mut parts, mut is_quoted) = (self.at, Vec::new(), false);
        while let Some(c) = self.rest().chars().next() {
            let rest = self.rest();
            let variable = rest.strip_prefix('%').and_then(|rest| Some(rest.split_once('%')?.0));
            match c {
                '\r' | '\n' => break,
                ' ' | '\t' | '&' | '|' | '<' | '>' | ')' if !is_quoted => break,
                '"' => (is_quoted, self.at) = (!is_quoted, self.at + 1),
                '%' if let Some(name) = variable
                    .filter(|name| name.starts_with(char::is_alphabetic) && !name.contains([' ', '"', '&'])) =>
                {
                    let span = Span::new(self.at, self.at + name.len() + 2);
                    let name = name.split(':').next().unwrap_or(name).to_uppercase().into();
                    let parameter = Parameter { name, subscript: None, indirect: false, operation: None, span };
                    parts.push(Part::Parameter { parameter: Box::new(parameter), quoted: true });
                    self.at = span.end as usize;
                }
                _ => {
                    self.at += usize::from(c == '^' && !is_quoted);
                    let (rest, from) = (self.rest(), self.at);
                    let first = rest.ceil_char_boundary(1);
                    self.at +=
                        rest[first..].find(|c| " \t\r\n&|<>)\"%^".contains(c)).map_or(rest.len(), |end| first + end);
                    let text = &self.text[from..self.at];
                    let text =
                        if is_program && !text.contains(['\\', '/', '_', '.']) { &text.to_lowercase() } else { text };
                    parts.push(literal(text, Span::new(from, self.at)));
                }
            }
        }
        let span = Span::new(start, self.at);
        Word { parts: if parts.is_empty() { vec![literal("", span)] } else { parts }, span }
    }
}

fn literal(text: &str, span: Span) -> Part {
    Part::Literal { literal: Literal { text: text.into(), span }, quoted: true }
}

fn is_bare_file_name(word: &str) -> bool {
    let name = word.to_lowercase();
    !name.contains(['\\', '/', ':', '%'])
        && [".exe", ".com", ".bat", ".cmd", ".msi", ".vbs"].iter().any(|ending| name.ends_with(ending))
}

/// How many words come before the command's name. `None` for a comment.
fn prefix_length(words: &[String]) -> Option<usize> {
    let mut at = 0;
    loop {
        let word = |index: usize| words.get(at + index).map_or("", String::as_str);
        at += match word(0) {
            "rem" | "::" => return None,
            "call" | "do" | "else" => 1,
            // Its title, if any, is in quotes.
            "start" => {
                1 + (1..).take_while(|&it| word(it).starts_with('/') || it == 1 && word(it).starts_with('"')).count()
            }
            "if" => {
                let test = 1 + (1..).take_while(|&it| matches!(word(it), "not" | "/i")).count();
                test + if word(test).contains("==") {
                    1
                } else if matches!(word(test), "exist" | "defined" | "errorlevel") {
                    2
                } else {
                    3
                }
            }
            _ => return Some(at.min(words.len())),
        };
    }
}
