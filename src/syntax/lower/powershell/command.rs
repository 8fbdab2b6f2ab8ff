//! Pipelines, commands and their words.

use super::expression::{method_call, unwrapped, variable};
use super::kinds::Kind;
use super::lexer::{DASHES, Element, Piece};
use super::{Node, PowerShell, number, own, parts, parts_of_kind};
use crate::base::Span;
use crate::syntax::ir::powershell::{self, Argument, Command};
use crate::syntax::ir::{Chunk, Expr, ExprKind};
use crate::syntax::lower::common::{Lower, text_expr, unknown};

impl PowerShell {
    pub fn chain(&mut self, node: Node<'_>) -> Expr {
        let input = node.first().filter(|first| first.kind() != Kind::Command).map(|first| self.expr(first));
        let (mut commands, mut span) = (Vec::new(), node.span());
        for command in parts_of_kind(node, Kind::Command) {
            self.command(command, &mut commands);
        }
        span.end = commands.last().map_or(span.end, |last| last.span.end);
        match input {
            Some(alone) if commands.is_empty() => alone,
            input => own(powershell::Node::Pipeline { input, commands }, span),
        }
    }

    fn command(&mut self, node: Node<'_>, commands: &mut Vec<Command>) {
        let Some(lexed) = self.outline.commands.remove(&node.span().start) else {
            return self.outline.unread.push(node.span());
        };
        let (source, span, children) = (node.source(), lexed.span, parts(node));
        let (mut arguments, mut files) = (Vec::new(), Vec::new());
        let mut elements = lexed.elements.into_iter().peekable();
        while let Some(element) = elements.next() {
            // A value, or a list of them with commas between.
            let mut value = |this: &mut Self, first: Option<Element>| {
                let mut items = vec![this.element(first.or_else(|| elements.next())?, source, &children)?];
                while elements.next_if(|next| matches!(next, Element::Comma)).is_some() {
                    items.extend(elements.next().and_then(|next| this.element(next, source, &children)));
                }
                let span = items[0].span.cover(items[items.len() - 1].span);
                if items.len() == 1 { items.pop() } else { Some(Expr { kind: ExprKind::List(items), span }) }
            };
            match element {
                Element::Redirect(operator) if source[operator.range()].contains('&') => {}
                Element::Redirect(operator) => files.extend(value(self, None).map(|file| (operator, file))),
                Element::Parameter(span) => {
                    let name = source[span.range()].trim_start_matches(DASHES);
                    let attached = if name.ends_with(':') { value(self, None) } else { None };
                    arguments.push(Argument::Parameter(name.trim_end_matches(':').into(), attached));
                }
                Element::Word(pieces, span) if source[span.range()].starts_with("--%") => {
                    let words = super::operation("--%", vec![self.text(pieces, span, source, &[])], span);
                    arguments.push(Argument::Splat(words));
                }
                Element::Expression(span) if is_splat(&source[span.range()]) => {
                    arguments.push(Argument::Splat(variable(&source[span.range()], span)));
                }
                _ => arguments.extend(value(self, Some(element)).map(Argument::Value)),
            }
        }
        if let Some(Argument::Value(name)) = (!arguments.is_empty()).then(|| arguments.remove(0)) {
            let is_dotted = name.span.start > span.start && source[span.range()].starts_with('.');
            commands.push(Command { name, is_dotted, arguments, span });
        }
        for (operator, file) in files {
            commands.extend(redirect(&source[operator.range()], file, operator));
        }
    }

    fn element(&mut self, element: Element, source: &str, children: &[Node<'_>]) -> Option<Expr> {
        Some(match element {
            Element::Word(pieces, span) => match (pieces.as_slice(), number(&source[span.range()])) {
                ([Piece::Variable(whole)], _) if *whole == span => variable(&source[span.range()], span),
                // A program gets `1.10` as it is written.
                (_, Some(value)) if value.to_string() == source[span.range()] => {
                    Expr { kind: ExprKind::Number(value), span }
                }
                _ => self.text(pieces, span, source, children),
            },
            Element::Expression(span) => match inside(children, span) {
                [only] if only.span() == span => self.expr(*only),
                [member, arguments] if arguments.kind() == Kind::Arguments => {
                    let callee = self.expr(*member);
                    method_call(callee, self.arguments(*arguments), span)
                }
                _ => self.misread(span),
            },
            Element::Parameter(span) => text_expr(&source[span.range()], span),
            Element::Comma | Element::Redirect(_) => return None,
        })
    }

    /// A string or a word. The code in it is among `children`.
    pub fn text(&mut self, pieces: Vec<Piece>, span: Span, source: &str, children: &[Node<'_>]) -> Expr {
        let chunk = |piece| match piece {
            Piece::Literal(literal) => Chunk::Literal(literal),
            Piece::Variable(span) => Chunk::Value(variable(&source[span.range()], span)),
            Piece::Code(span) => Chunk::Value(match inside(children, span) {
                [code] => self.output(unwrapped(*code), false),
                _ => self.misread(span),
            }),
        };
        Expr { kind: ExprKind::Text(pieces.into_iter().map(chunk).collect()), span }
    }

    pub fn misread(&mut self, span: Span) -> Expr {
        self.outline.unread.push(span);
        unknown(span)
    }
}

/// The nodes that start within the span.
fn inside<'n, 't>(nodes: &'n [Node<'t>], span: Span) -> &'n [Node<'t>] {
    let position = |offset| nodes.partition_point(|node| node.span().start < offset);
    &nodes[position(span.start)..position(span.end)]
}

fn is_splat(text: &str) -> bool {
    text.strip_prefix('@').is_some_and(|name| name.starts_with(super::lexer::in_name))
}

fn redirect(operator: &str, file: Expr, start: Span) -> Option<Command> {
    let (span, is_output) = (start.cover(file.span), operator.starts_with(['>', '1', '*']));
    let command = |name, arguments| Command { name: text_expr(name, start), is_dotted: false, arguments, span };
    if matches!(file.kind, ExprKind::Null) {
        return is_output.then(|| command("Out-Null", Vec::new()));
    }
    let append = operator.ends_with(">>").then(|| Argument::Parameter("Append".into(), None));
    // Another stream goes to the file, and the output goes on.
    let name = if is_output { "Out-File" } else { "Out-OtherStream" };
    Some(command(name, [Argument::Value(file)].into_iter().chain(append).collect()))
}
