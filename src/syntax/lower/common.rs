//! What the lowerings share.

use std::sync::Arc;

use super::grammar::{Field, Node, Role, Syntax, Tree};
use crate::base::{Span, limits};
use crate::syntax::ir::{
    Arg, BinaryOp, Block, Chunk, Expr, ExprKind, Gap, GapCause, Literal, LogicOp, Name, Pattern, Program, Stmt,
    StmtKind,
};

/// How deep the lowering is, and what it had to leave out for being deeper than the limit.
#[derive(Default)]
pub struct Nesting {
    depth: usize,
    gaps: Vec<Span>,
}

pub trait Lower<K: Syntax>: Sized {
    fn nesting(&mut self) -> &mut Nesting;

    /// Anything that is not a statement is taken as an expression.
    fn statement_within_limit(&mut self, node: Node<'_, K>, out: &mut Block);

    fn expr_within_limit(&mut self, node: Node<'_, K>) -> Expr;

    /// Every recursion goes through here, which bounds the stack and the depth of the IR.
    fn nested<T>(&mut self, node: Node<'_, K>, lower: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let nesting = self.nesting();
        if nesting.depth >= limits::NESTING_DEPTH && !node.is_leaf() {
            nesting.gaps.push(node.span());
            return None;
        }
        nesting.depth += 1;
        let lowered = lower(self);
        self.nesting().depth -= 1;
        Some(lowered)
    }

    fn statement(&mut self, node: Node<'_, K>, out: &mut Block) {
        self.nested(node, |this| {
            if node.kind() == K::ERROR {
                node.children().for_each(|child| out.extend(this.block(Some(child))));
            } else {
                this.statement_within_limit(node, out);
            }
        });
    }

    /// The statements of a body, or a single statement.
    fn block(&mut self, node: Option<Node<'_, K>>) -> Block {
        let mut block = Block::new();
        match node {
            Some(body) if body.kind().role() == Role::Body => {
                body.children().for_each(|child| self.statement(child, &mut block))
            }
            Some(single) => self.statement(single, &mut block),
            None => {}
        }
        block
    }

    fn expr(&mut self, node: Node<'_, K>) -> Expr {
        self.nested(node, |this| this.expr_within_limit(node)).unwrap_or_else(|| unknown(node.span()))
    }

    /// Lowers a part that `parent` lacks only when it is broken.
    fn required(&mut self, parent: Node<'_, K>, part: Option<Node<'_, K>>) -> Expr {
        part.map_or_else(|| unknown(parent.span()), |part| self.expr(part))
    }

    fn part(&mut self, parent: Node<'_, K>, field: Field) -> Expr {
        self.required(parent, parent.get(field))
    }

    fn operand(&mut self, parent: Node<'_, K>) -> Expr {
        self.required(parent, parent.first())
    }

    fn exprs(&mut self, parent: Node<'_, K>) -> Vec<Expr> {
        parent.children().map(|child| self.expr(child)).collect()
    }

    /// Flattens a run of arithmetic, or of one logical operator, without recursion.
    fn binary(&mut self, node: Node<'_, K>) -> ExprKind {
        let logic = logic_op(node.operator());
        let continues = |inner: Node<'_, K>| {
            let is_arithmetic = |node: Node<'_, K>| !is_comparison(binary_op(node.operator()));
            inner.kind() == node.kind()
                && logic_op(inner.operator()) == logic
                && is_arithmetic(node)
                && is_arithmetic(inner)
        };
        let mut spine = vec![node];
        let mut leftmost = node.get(Field::Left);
        while let Some(inner) = leftmost.filter(|inner| continues(*inner)) {
            spine.push(inner);
            leftmost = inner.get(Field::Left);
        }
        let first = self.required(node, leftmost);
        let rest = spine.into_iter().rev().map(|link| (binary_op(link.operator()), self.part(link, Field::Right)));
        match logic {
            Some(op) => ExprKind::Logic { op, operands: [first].into_iter().chain(rest.map(|(_, e)| e)).collect() },
            None => ExprKind::Binary { first: Box::new(first), rest: rest.collect() },
        }
    }

    fn program(mut self, tree: &Tree<'_, K>) -> Program {
        let body = self.block(Some(tree.root()));
        std::mem::take(self.nesting()).program(tree, body)
    }
}

impl Nesting {
    pub fn program<K>(self, tree: &Tree<'_, K>, body: Block) -> Program {
        let mut gaps = merged(tree.source, tree.gaps.clone(), GapCause::Syntax);
        gaps.extend(merged(tree.source, self.gaps, GapCause::NestingDepth));
        gaps.sort_by_key(|gap| gap.span);
        let mut comments = tree.comments.clone();
        comments.sort_unstable();
        Program { body, gaps, comments }
    }
}

/// Joins gaps that have only white space and punctuation between them on one line.
fn merged(source: &str, mut spans: Vec<Span>, cause: GapCause) -> Vec<Gap> {
    spans.sort_unstable();
    spans.dedup_by(|next, kept| {
        let between = source.get(kept.end as usize..next.start as usize).unwrap_or_default();
        let joins = between.bytes().all(|byte| byte == b' ' || byte.is_ascii_punctuation());
        if joins {
            *kept = kept.cover(*next);
        }
        joins
    });
    spans.into_iter().map(|span| Gap { span, cause }).collect()
}

pub fn logic_op(operator: &str) -> Option<LogicOp> {
    match operator {
        "and" | "&&" => Some(LogicOp::And),
        "or" | "||" => Some(LogicOp::Or),
        "??" => Some(LogicOp::Coalesce),
        _ => None,
    }
}

pub fn binary_op(operator: &str) -> BinaryOp {
    match operator {
        "+" => BinaryOp::Add,
        "-" => BinaryOp::Subtract,
        "*" => BinaryOp::Multiply,
        "/" => BinaryOp::Divide,
        "//" => BinaryOp::FloorDivide,
        "%" => BinaryOp::Remainder,
        "**" => BinaryOp::Power,
        "|" => BinaryOp::BitOr,
        "&" => BinaryOp::BitAnd,
        "^" => BinaryOp::BitXor,
        "<<" => BinaryOp::ShiftLeft,
        ">>" | ">>>" => BinaryOp::ShiftRight,
        "==" | "===" | "is" => BinaryOp::Equal,
        "!=" | "!==" | "<>" => BinaryOp::NotEqual,
        "<" => BinaryOp::Less,
        "<=" => BinaryOp::LessEqual,
        ">" => BinaryOp::Greater,
        ">=" => BinaryOp::GreaterEqual,
        "in" => BinaryOp::In,
        "instanceof" => BinaryOp::InstanceOf,
        // Any white space may stand between the two words of `is not` and `not in`.
        _ if operator.starts_with("is") => BinaryOp::NotEqual,
        _ if operator.starts_with("not") => BinaryOp::NotIn,
        _ => BinaryOp::Other,
    }
}

fn is_comparison(op: BinaryOp) -> bool {
    use BinaryOp::{Equal, Greater, GreaterEqual, In, InstanceOf, Less, LessEqual, NotEqual, NotIn};
    matches!(op, Equal | NotEqual | Less | LessEqual | Greater | GreaterEqual | In | NotIn | InstanceOf)
}

pub fn unknown(span: Span) -> Expr {
    Expr { kind: ExprKind::Opaque(Vec::new()), span }
}

pub fn name_expr(name: impl Into<Name>, span: Span) -> Expr {
    Expr { kind: ExprKind::Name(name.into()), span }
}

pub fn text_expr(text: impl Into<Name>, span: Span) -> Expr {
    Expr { kind: ExprKind::Text(vec![Chunk::Literal(Literal { text: text.into(), span })]), span }
}

pub fn attribute(object: Expr, name: Name) -> ExprKind {
    ExprKind::Attribute { object: Box::new(object), name }
}

pub fn index(object: Expr, index: Expr) -> ExprKind {
    ExprKind::Index { object: Box::new(object), index: Box::new(index) }
}

pub fn spread(inner: Expr, span: Span) -> Expr {
    Expr { kind: ExprKind::Spread(Box::new(inner)), span }
}

/// A call of one of the language's own functions, which some piece of syntax stands for.
pub fn builtin_call(name: &str, args: impl IntoIterator<Item = Arg>, span: Span) -> Expr {
    let callee = Box::new(name_expr(name, span));
    Expr { kind: ExprKind::Call { callee, args: args.into_iter().collect(), is_new: false }, span }
}

pub fn assign(target: Pattern, mut value: Expr) -> ExprKind {
    name_after(&mut value, &target);
    ExprKind::Assign { target: Box::new(target), value: Box::new(value) }
}

pub fn expr_stmt(expr: Expr) -> Stmt {
    Stmt { span: expr.span, kind: StmtKind::Expr(expr) }
}

/// The body of a function that is one expression.
pub fn returning(value: Expr) -> Block {
    vec![Stmt { span: value.span, kind: StmtKind::Return(Some(value)) }]
}

/// The text of a literal with no holes.
pub fn constant_text(expr: &Expr) -> Option<Name> {
    let ExprKind::Text(chunks) = &expr.kind else { return None };
    let pieces = chunks.iter().map(|chunk| match chunk {
        Chunk::Literal(literal) => Some(literal.text.as_str()),
        Chunk::Value(_) => None,
    });
    pieces.collect()
}

/// Names an anonymous function or class after what it is assigned to.
pub fn name_after(value: &mut Expr, target: &Pattern) {
    match target {
        Pattern::Name(name, _) => give_name(value, || Some(name.clone())),
        Pattern::Place(place) => give_name(value, || match &place.kind {
            ExprKind::Attribute { name, .. } => Some(name.clone()),
            _ => None,
        }),
        _ => {}
    }
}

pub fn give_name(value: &mut Expr, name: impl FnOnce() -> Option<Name>) {
    let slot = match &mut value.kind {
        ExprKind::Function(function) => Arc::get_mut(function).map(|function| &mut function.name),
        ExprKind::Class(class) => Arc::get_mut(class).map(|class| &mut class.name),
        _ => None,
    };
    if let Some(slot @ None) = slot {
        *slot = name();
    }
}
