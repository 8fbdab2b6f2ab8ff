//! Statements.

use super::expression::{pattern, unary, variable};
use super::kinds::Kind;
use super::lexer::{DASHES, in_name, run_of};
use super::outline::keyword;
use super::{Node, PowerShell, operation, own, parts, parts_of_kind};
use crate::base::Span;
use crate::syntax::ir::powershell::{self, Argument, Command, INPUT, ITEM};
use crate::syntax::ir::{Block, Expr, ExprKind, Handler, Pattern, Stmt, StmtKind};
use crate::syntax::lower::common::{Lower, constant_text, expr_stmt, name_expr, text_expr, unknown};

impl PowerShell {
    /// The statements in a node's braces or parentheses.
    pub fn body(&mut self, node: Node<'_>) -> Block {
        let mut block = Block::new();
        for child in node.children() {
            match child.kind() {
                Kind::Body => block.extend(self.block(Some(child))),
                Kind::Braces => block.extend(self.body(child)),
                _ => {}
            }
        }
        block
    }

    pub fn any_statement(&mut self, node: Node<'_>, out: &mut Block) {
        let span = node.span();
        let kind = match node.kind() {
            Kind::Body => return out.extend(self.block(Some(node))),
            Kind::Pipeline => return self.pipelines(node, out),
            Kind::Parameters => StmtKind::Expr(own(powershell::Node::Parameters(self.script_parameters(node)), span)),
            Kind::Function => {
                let name = node.find(Kind::Name).and_then(|name| name.text().rsplit(':').next());
                StmtKind::Function(self.function(node, name))
            }
            Kind::Class => StmtKind::Class(self.class(node)),
            Kind::Enum | Kind::Label => return,
            Kind::If => {
                let clauses = [node].into_iter().chain(parts_of_kind(node, Kind::ElseIf));
                let arms = clauses.map(|clause| (self.operand(clause), self.body(clause))).collect();
                StmtKind::If { arms, otherwise: node.find(Kind::Else).map(|it| self.body(it)).unwrap_or_default() }
            }
            Kind::While | Kind::Do | Kind::For => self.conditional_loop(node, out),
            Kind::ForEach => {
                let target = self.operand(node);
                let items = operation("@", vec![self.required(node, node.find(Kind::Pipeline))], span);
                StmtKind::ForEach {
                    target: pattern(target),
                    items,
                    keys: false,
                    body: self.body(node),
                    otherwise: Block::new(),
                }
            }
            Kind::Switch => self.switch(node),
            Kind::Try => return self.try_or_named_block(node, out),
            // It runs in place of what fails after it.
            Kind::Trap => {
                let body = self.body(node);
                let ends = |text: String| ["break", "exit", "throw"].iter().any(|word| text.contains(word));
                self.resumes |= !ends(node.text().to_lowercase());
                perhaps(body, span)
            }
            Kind::Jump => self.jump(node, out),
            _ => StmtKind::Expr(self.expr(node)),
        };
        let statement = Stmt { kind, span };
        out.push(match label_before(node) {
            Some(label) => Stmt { kind: StmtKind::Labelled { label: label.into(), body: vec![statement] }, span },
            None => statement,
        });
    }

    /// `&&` and `||` test `$?`.
    fn pipelines(&mut self, node: Node<'_>, out: &mut Block) {
        let mut operators = node.children().skip(1).step_by(2);
        for (index, chain) in node.children().step_by(2).enumerate() {
            let (statement, span) = (expr_stmt(self.expr(chain)), chain.span());
            let Some(operator) = (index > 0).then(|| operators.next()).flatten() else {
                out.push(Stmt { span, ..statement });
                continue;
            };
            let passed = super::expression::variable("$?", operator.span());
            let (test, otherwise) = match operator.text().contains("||") {
                true => (unary("!", passed, operator.span()), Block::new()),
                false => (passed, vec![expr_stmt(operation("failed", Vec::new(), operator.span()))]),
            };
            out.push(Stmt { kind: StmtKind::If { arms: vec![(test, vec![statement])], otherwise }, span });
        }
    }

    fn conditional_loop(&mut self, node: Node<'_>, out: &mut Block) -> StmtKind {
        out.extend(self.block(node.find(Kind::ForInitializer).and_then(Node::first)));
        let test = node.find(Kind::ForCondition).or(node.find(Kind::Wrapper)).map(|test| self.expr(test));
        let is_until = node.tokens().any(|token| token.eq_ignore_ascii_case("until"));
        StmtKind::Loop {
            test: test.map(|test| if is_until { unary("!", test, node.span()) } else { test }),
            body: self.body(node),
            step: node.find(Kind::ForIterator).map(|step| self.expr(step)),
            body_first: node.kind() == Kind::Do,
            otherwise: Block::new(),
        }
    }

    /// Every clause that matches runs. Only different constants exclude one another.
    fn switch(&mut self, node: Node<'_>) -> StmtKind {
        let (span, subject) = (node.span(), node.first().unwrap_or(node));
        let options = node.source()[span.start as usize..subject.span().start as usize].to_lowercase();
        let has = |letter| options.split(DASHES).skip(1).any(|option| option.starts_with(letter));
        let operator = if has('r') {
            "-match"
        } else if has('w') {
            "-like"
        } else {
            "-eq"
        };
        let mut items = self.operand(node);
        if subject.text().starts_with(DASHES) {
            items = run("Get-Content", Some(items), span);
        }

        let (mut arms, mut otherwise, mut constants) = (Vec::new(), Block::new(), Vec::new());
        for clause in parts_of_kind(node, Kind::SwitchClause) {
            if clause.first().is_some_and(|label| label.text().eq_ignore_ascii_case("default")) {
                otherwise.extend(self.body(clause));
                continue;
            }
            let (label, at) = (self.operand(clause), clause.span());
            constants.push(match label.kind {
                ExprKind::Number(number) => Some(number.to_string()),
                _ => constant_text(&label).map(|text| text.to_lowercase()),
            });
            let test = match label.kind {
                ExprKind::Function(_) => pipeline(label, Vec::new(), at),
                _ => operation(operator, vec![name_expr(ITEM, label.span), label], at),
            };
            arms.push((test, self.body(clause)));
        }
        constants.sort();
        let conditional = |arms, otherwise| Stmt { kind: StmtKind::If { arms, otherwise }, span };
        let body =
            if operator == "-eq" && constants.first() != Some(&None) && constants.windows(2).all(|it| it[0] != it[1]) {
                vec![conditional(arms, otherwise)]
            } else {
                arms.into_iter()
                    .chain([(unknown(span), otherwise)])
                    .map(|arm| conditional(vec![arm], Block::new()))
                    .collect()
            };
        StmtKind::Expr(own(powershell::Node::Each { items, body, is_switch: true }, span))
    }

    /// The outline shows `begin`, `process` and `end` as `try`.
    fn try_or_named_block(&mut self, node: Node<'_>, out: &mut Block) {
        let (span, body) = (node.span(), self.body(node));
        match keyword(node.text()).as_str() {
            "try" => {
                let handler =
                    |it: Node<'_>| Handler { target: Some(Pattern::Name(ITEM.into(), it.span())), body: self.body(it) };
                let handlers = parts_of_kind(node, Kind::Catch).map(handler).collect();
                let finally = node.find(Kind::Finally).map(|it| self.body(it)).unwrap_or_default();
                out.push(Stmt { kind: StmtKind::Try { body, handlers, otherwise: Block::new(), finally }, span });
            }
            "process" => out.push(process(body, span)),
            // `return` leaves only this block.
            _ => {
                out.push(expr_stmt(own(powershell::Node::Each { items: unknown(span), body, is_switch: false }, span)))
            }
        }
    }

    fn jump(&mut self, node: Node<'_>, out: &mut Block) -> StmtKind {
        let (word, operand) = (node.operator().to_lowercase(), parts(node).pop());
        if word == "break" || word == "continue" {
            let label = node.source()[node.span().start as usize + word.len()..].trim_start_matches([' ', '\t']);
            let label =
                Some(&label[..run_of(label, in_name)]).filter(|it| !it.is_empty()).map(|it| it.to_lowercase().into());
            return if word == "break" { StmtKind::Break(label) } else { StmtKind::Continue(label) };
        }
        let value = operand.map(|value| self.expr(value));
        match word.as_str() {
            "throw" if self.resumes => {
                perhaps(vec![Stmt { kind: StmtKind::Throw(value), span: node.span() }], node.span())
            }
            "throw" => StmtKind::Throw(value),
            "exit" => StmtKind::Expr(operation("exit", Vec::from_iter(value), node.span())),
            _ if self.in_method => StmtKind::Return(value),
            _ => {
                out.extend(value.map(expr_stmt));
                StmtKind::Return(None)
            }
        }
    }
}

pub fn perhaps(body: Block, span: Span) -> StmtKind {
    StmtKind::If { arms: vec![(unknown(span), body)], otherwise: Block::new() }
}

pub fn process(body: Block, span: Span) -> Stmt {
    expr_stmt(own(powershell::Node::Each { items: variable(INPUT, span), body, is_switch: false }, span))
}

fn run(name: &str, argument: Option<Expr>, span: Span) -> Expr {
    pipeline(text_expr(name, span), argument.into_iter().map(Argument::Value).collect(), span)
}

fn pipeline(name: Expr, arguments: Vec<Argument<Expr>>, span: Span) -> Expr {
    own(
        powershell::Node::Pipeline { input: None, commands: vec![Command { name, is_dotted: false, arguments, span }] },
        span,
    )
}

/// The name in `:name` before a loop.
fn label_before(node: Node<'_>) -> Option<String> {
    let is_loop = matches!(node.kind(), Kind::While | Kind::Do | Kind::For | Kind::ForEach | Kind::Switch);
    let before = is_loop.then(|| node.source()[..node.span().start as usize].trim_end())?;
    let start = before.trim_end_matches(in_name).strip_suffix(':')?;
    let name = &before[start.len() + 1..];
    (run_of(name, in_name) > 0 && !start.ends_with(|c| in_name(c) || c == ':')).then(|| name.to_lowercase())
}
