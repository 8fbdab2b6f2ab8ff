//! Expressions.

use super::kinds::Kind;
use super::lexer::{DASHES, in_name};
use super::statement::perhaps;
use super::{Node, PowerShell, number, operation, own, parts, parts_of_kind, type_name};
use crate::base::Span;
use crate::syntax::ir::powershell::{self, ITEM};
use crate::syntax::ir::{Arg, BinaryOp, Chunk, Expr, ExprKind, LogicOp, MapPart, Pattern, Stmt, UnaryOp};
use crate::syntax::lower::common::{
    Lower, assign, attribute, binary_op, constant_text, expr_stmt, index, name_expr, text_expr, unknown,
};
use crate::syntax::lower::grammar::{Role, Syntax};

const NUMBERS: [&str; 16] = [
    "int", "int16", "int32", "int64", "uint16", "uint32", "uint64", "uint", "long", "ulong", "short", "byte", "double",
    "single", "float", "decimal",
];
/// Other types whose values, as text, hold no syntax.
const PLAIN_TYPES: [&str; 4] = ["guid", "version", "datetime", "timespan"];

impl PowerShell {
    pub fn any_expr(&mut self, node: Node<'_>) -> Expr {
        let node = unwrapped(node);
        let (span, children) = (node.span(), parts(node));
        let kind = match (node.kind(), children.as_slice()) {
            (Kind::Chain, _) => return self.chain(node),
            (Kind::Variable, _) if !self.outline.strings.contains_key(&span.start) => {
                return variable(node.text(), span);
            }
            (Kind::Name, _) => return text_expr(node.text(), span),
            (Kind::Type, _) => return name_expr(type_name(node.text()), span),
            (Kind::Number, _) => {
                number(node.text()).map_or_else(|| text_expr(node.text(), span).kind, ExprKind::Number)
            }
            (Kind::String | Kind::Variable, _) => match self.outline.strings.remove(&span.start) {
                Some(pieces) => return self.text(pieces, span, node.source(), &children),
                None => return self.misread(span),
            },
            (Kind::Output | Kind::ArrayOutput, _) => return self.output(node, node.kind() == Kind::ArrayOutput),
            (Kind::Parentheses, [inner]) => match self.expr(*inner) {
                // In parentheses an assignment has a value.
                inner @ Expr { kind: ExprKind::Assign { .. } | ExprKind::Update { .. }, .. } => {
                    ExprKind::Sequence(vec![inner])
                }
                inner => return inner,
            },
            (Kind::ScriptBlock, _) => ExprKind::Function(self.function(node, None)),
            (Kind::Array, _) => ExprKind::List(self.exprs(node)),
            (Kind::Map, _) => {
                let pair =
                    |entry: Node<'_>| MapPart::Pair(self.operand(entry), self.required(entry, entry.children().nth(1)));
                ExprKind::Map(parts_of_kind(node, Kind::Entry).map(pair).collect())
            }
            (Kind::Assignment, [target, operator, value]) => return self.assignment(*target, operator.text(), *value),
            (Kind::Increment, [target]) => ExprKind::Update {
                target: Box::new(self.expr(*target)),
                op: if node.has_token("++") { BinaryOp::Add } else { BinaryOp::Subtract },
                value: Box::new(Expr { kind: ExprKind::Number(1.0), span }),
                gives_old: target.span().start == span.start,
            },
            (Kind::Cast, [class, value]) => return cast(&type_name(class.text()), self.expr(*value), span),
            (Kind::Unary, [only]) if only.span() == span => return self.expr(*only),
            (Kind::Unary, [operand]) => return unary(&operator_at(node, span.start), self.expr(*operand), span),
            (Kind::Binary, _) => return self.operations(node),
            (Kind::Ternary, [test, then, otherwise]) => {
                let [test, then, otherwise] = [test, then, otherwise].map(|part| Box::new(self.expr(*part)));
                ExprKind::Conditional { test, then, otherwise }
            }
            (Kind::Member | Kind::Call, [object, name, arguments @ ..]) => {
                let member = self.member(*object, *name);
                return match arguments {
                    [arguments] => method_call(member, self.arguments(*arguments), span),
                    _ if name.text().ends_with("()") && name.text().starts_with(in_name) => {
                        method_call(member, Vec::new(), span)
                    }
                    _ => member,
                };
            }
            (Kind::Call, [inner]) => return self.expr(*inner),
            (Kind::CallOnEach, [object, block]) => {
                let name = node.source()[object.span().end as usize..block.span().start as usize]
                    .trim_matches(|c| !in_name(c));
                let callee = Expr { kind: attribute(self.expr(*object), name.into()), span };
                return method_call(callee, vec![self.expr(*block)], span);
            }
            // The outline shows some calls as indices.
            (Kind::Index, [callee, arguments]) if node.operator() == "(" => {
                let callee = self.expr(*callee);
                let arguments =
                    if arguments.kind() == Kind::Array { self.exprs(*arguments) } else { vec![self.expr(*arguments)] };
                return method_call(callee, arguments, span);
            }
            (Kind::Index, [object, keys]) if keys.kind() == Kind::Array || keys.text().contains("..") => {
                return operation("[]", vec![self.expr(*object), self.expr(*keys)], span);
            }
            (Kind::Index, [object, key]) => index(self.expr(*object), self.expr(*key)),
            (kind, _) if kind.role() == Role::Statement => {
                let body = self.block(Some(node));
                return own(powershell::Node::Output { body, is_array: false }, span);
            }
            (kind, _) => {
                // A wrapper around several is an attribute's `Name = value`.
                self.outline.unread.extend((kind != Kind::Wrapper).then_some(span));
                ExprKind::Opaque(self.exprs(node))
            }
        };
        Expr { kind, span }
    }

    pub fn output(&mut self, node: Node<'_>, is_array: bool) -> Expr {
        own(powershell::Node::Output { body: self.body(node), is_array }, node.span())
    }

    pub fn arguments(&mut self, list: Node<'_>) -> Vec<Expr> {
        parts(list).into_iter().map(|argument| self.expr(argument)).collect()
    }

    fn member(&mut self, object: Node<'_>, name: Node<'_>) -> Expr {
        let span = object.span().cover(name.span());
        let (object, key) = (self.expr(object), self.expr(name));
        let kind = match constant_text(&key).as_deref().map(|name| name.trim_end_matches("()").trim_end_matches('?')) {
            Some(name) if name.eq_ignore_ascii_case("IsPresent") => return object,
            Some(name) if ["length", "count"].contains(&&*name.to_lowercase()) => attribute(object, "length".into()),
            Some(name) => attribute(object, name.into()),
            None => index(object, key),
        };
        Expr { kind, span }
    }

    fn assignment(&mut self, target: Node<'_>, operator: &str, value: Node<'_>) -> Expr {
        let (mut target, mut value, span) = (target, self.expr(value), target.span().cover(value.span()));
        // A type before the target converts the value.
        loop {
            target = match (target.kind(), &parts(target)[..]) {
                (Kind::Wrapper | Kind::Unary, [inner]) => *inner,
                (Kind::Cast, [class, inner]) => {
                    value = cast(&type_name(class.text()), value, span);
                    *inner
                }
                _ => break,
            };
        }
        let target = self.expr(target);
        let kind = match operator.trim_end_matches('=') {
            "" => assign(pattern(target), value),
            "??" => {
                let assignment = expr_stmt(Expr { kind: assign(pattern(target), value), span });
                let body = vec![Stmt { kind: perhaps(vec![assignment], span), span }];
                return own(powershell::Node::Output { body, is_array: false }, span);
            }
            op => ExprKind::Update {
                target: Box::new(target),
                op: binary_op(op),
                value: Box::new(value),
                gives_old: false,
            },
        };
        Expr { kind, span }
    }

    /// A run of binary operators. Sums and logic stay flat, however long they are.
    fn operations(&mut self, node: Node<'_>) -> Expr {
        let operator =
            |link: Node<'_>| link.all().nth(1).map(|it| operator_at(link, it.span().start)).unwrap_or_default();
        let is_flat = |operator: &str| matches!(operator, "+" | "-and" | "-or");
        let (op, span, mut spine) = (operator(node), node.span(), vec![node]);
        while let Some(inner) =
            spine[spine.len() - 1].first().filter(|it| it.kind() == Kind::Binary && is_flat(&op) && operator(*it) == op)
        {
            spine.push(inner);
        }
        let first = self.operand(spine[spine.len() - 1]);
        let rest: Vec<Expr> = spine.iter().rev().map(|link| self.required(*link, link.children().last())).collect();
        let shared = match op.as_str() {
            "-and" | "-or" | "??" => {
                let logic = if op == "??" {
                    LogicOp::Coalesce
                } else if op == "-or" {
                    LogicOp::Or
                } else {
                    LogicOp::And
                };
                let either = Expr {
                    kind: ExprKind::Logic { op: logic, operands: [first].into_iter().chain(rest).collect() },
                    span,
                };
                return if op == "??" { either } else { cast("[bool]", either, span) };
            }
            "-as" if let [Expr { kind: ExprKind::Name(class), .. }] = &rest[..] => {
                // It gives null where a cast would fail.
                let [test, then, otherwise] =
                    [unknown(span), cast(class, first, span), Expr { kind: ExprKind::Null, span }].map(Box::new);
                return Expr { kind: ExprKind::Conditional { test, then, otherwise }, span };
            }
            "+" | "-" | "*" | "/" | "%" => binary_op(&op),
            "-band" => BinaryOp::BitAnd,
            "-bor" => BinaryOp::BitOr,
            "-bxor" => BinaryOp::BitXor,
            "-shl" => BinaryOp::ShiftLeft,
            "-shr" => BinaryOp::ShiftRight,
            _ => {
                // `-ceq` and `-ieq` are `-eq`, which leaves a difference of case undecided.
                let plain = op.strip_prefix("-c").or(op.strip_prefix("-i"));
                let plain = plain.filter(|_| !matches!(op.as_str(), "-contains" | "-in" | "-is" | "-isnot"));
                let operator = plain.map_or_else(|| op.clone(), |name| format!("-{name}"));
                return operation(&operator, [first].into_iter().chain(rest).collect(), span);
            }
        };
        Expr {
            kind: ExprKind::Binary { first: Box::new(first), rest: rest.into_iter().map(|it| (shared, it)).collect() },
            span,
        }
    }
}

/// What is inside the nodes that only wrap one other, and so do not count as nesting.
pub fn unwrapped(mut node: Node<'_>) -> Node<'_> {
    while matches!(node.kind(), Kind::Wrapper | Kind::Pipeline | Kind::Chain | Kind::ForCondition | Kind::ForIterator)
        && let [only] = parts(node)[..]
        && only.kind() != Kind::Command
    {
        node = only;
    }
    node
}

/// The operator that starts there in the source, in lower case and with a plain dash.
fn operator_at(node: Node<'_>, start: u32) -> String {
    let text = &node.source()[start as usize..];
    match text.strip_prefix(DASHES) {
        Some(name) => {
            "-".chars().chain(name.chars().take_while(|c| c.is_alphabetic())).collect::<String>().to_lowercase()
        }
        None => text.chars().take(if text.starts_with("??") || text.starts_with("..") { 2 } else { 1 }).collect(),
    }
}

pub fn unary(operator: &str, operand: Expr, span: Span) -> Expr {
    let op = match operator {
        "-not" | "!" => UnaryOp::Not,
        "-" => UnaryOp::Negate,
        "+" => UnaryOp::Numeric,
        "," => return Expr { kind: ExprKind::List(vec![operand]), span },
        _ => return operation(operator, vec![operand], span),
    };
    Expr { kind: ExprKind::Unary { op, operand: Box::new(operand) }, span }
}

/// `int` for `[int]` and `[.int]`.
pub fn bare_type(class: &str) -> &str {
    class[1..].trim_start_matches('.').strip_suffix(']').unwrap_or_default()
}

pub fn is_harmless_type(class: &str) -> bool {
    let name = bare_type(class).trim_end_matches("[]");
    NUMBERS.contains(&name) && name != "byte" || PLAIN_TYPES.contains(&name) || matches!(name, "bool" | "boolean")
}

/// Any other type keeps the value.
pub fn cast(class: &str, value: Expr, span: Span) -> Expr {
    let kind = match bare_type(class) {
        "void" => ExprKind::Sequence(vec![value, Expr { kind: ExprKind::Null, span }]),
        "bool" | "boolean" => return unary("!", unary("!", value, span), span),
        "ref" if let ExprKind::Name(name) = &value.kind => {
            return operation("ref", vec![text_expr(name.clone(), span)], span);
        }
        "string" => ExprKind::Text(vec![Chunk::Value(value)]),
        "array" | "arraylist" | "list" | "string[]" | "object[]" => return operation("@", vec![value], span),
        name @ ("char" | "char[]") => return operation(name, vec![value], span),
        name if NUMBERS.contains(&name) => return unary("+", value, span),
        _ if is_harmless_type(class) => ExprKind::Sequence(vec![value, unknown(span)]),
        _ => return value,
    };
    Expr { kind, span }
}

/// `text` starts with `$` or `@`.
pub fn variable(text: &str, span: Span) -> Expr {
    let braced = text.strip_prefix("${").map(|name| name.trim_end_matches('?').trim_end_matches('}').replace('`', ""));
    let spelled = braced.unwrap_or_else(|| text.get(1..).unwrap_or_default().to_owned());
    let name = spelled.to_lowercase();
    let kind = match name.split_once(':').unwrap_or(("", &name)) {
        ("env", _) => {
            ExprKind::Name(format!("$env:{}", &spelled[spelled.find(':').map_or(0, |colon| colon + 1)..]).into())
        }
        (_, "null") => ExprKind::Null,
        (_, truth @ ("true" | "false")) => ExprKind::Bool(truth == "true"),
        (_, "this") => ExprKind::Name("this".into()),
        (_, "psitem") => ExprKind::Name(ITEM.into()),
        ("global", name) => ExprKind::Name(format!("$script:{name}").into()),
        ("local" | "private" | "using" | "variable", name) => ExprKind::Name(format!("${name}").into()),
        _ => ExprKind::Name(format!("${name}").into()),
    };
    Expr { kind, span }
}

pub fn pattern(target: Expr) -> Pattern {
    match target.kind {
        ExprKind::Name(name) => Pattern::Name(name, target.span),
        ExprKind::Null => Pattern::Ignore,
        ExprKind::List(targets) => Pattern::List(targets.into_iter().map(pattern).collect()),
        _ => Pattern::Place(Box::new(target)),
    }
}

pub fn method_call(callee: Expr, arguments: Vec<Expr>, span: Span) -> Expr {
    let (callee, is_new) = match callee.kind {
        ExprKind::Attribute { object, name } => match name.to_lowercase().as_str() {
            "new" => (*object, true),
            "getnewclosure" => return *object,
            name => (Expr { kind: attribute(*object, name.into()), ..callee }, false),
        },
        _ => (callee, false),
    };
    let args = arguments.into_iter().map(Arg::Positional).collect();
    Expr { kind: ExprKind::Call { callee: Box::new(callee), args, is_new }, span }
}
