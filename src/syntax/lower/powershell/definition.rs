//! Functions, script blocks, their parameters, and classes.

use std::sync::Arc;

use super::expression::{bare_type, cast, is_harmless_type, pattern, variable};
use super::kinds::Kind;
use super::outline::keyword;
use super::statement::process;
use super::{Node, PowerShell, parts, parts_of_kind, type_name};
use crate::base::Span;
use crate::syntax::ir::powershell::{self, ARGUMENTS, ITEM};
use crate::syntax::ir::{
    Arg, Block, Class, Expr, ExprKind, Function, LogicOp, Member, MethodKind, Name, Param, ParamKind, Pattern, Stmt,
    StmtKind,
};
use crate::syntax::lower::common::{Lower, assign, builtin_call, expr_stmt, name_expr};

/// What the `param` block says.
#[derive(Default)]
struct Signature {
    /// Each with its `Position`.
    params: Vec<(usize, Param)>,
    /// What converts and checks the arguments.
    prologue: Block,
    /// The assignments of what is piped to the parameters that take it.
    piped: Block,
}

impl PowerShell {
    pub fn function(&mut self, node: Node<'_>, name: Option<&str>) -> Arc<Function> {
        let outer = std::mem::replace(&mut self.in_method, node.kind() == Kind::Method);
        let list = node.find(Kind::Parameters).or_else(|| node.find(Kind::Braces)?.find(Kind::Parameters));
        let mut signature = list.map(|list| self.signature(list)).unwrap_or_default();
        let (mut body, span) = (self.body(node), node.span());
        if let Some(call) = node.find(Kind::BaseCall).and_then(Node::first) {
            let arguments = self.arguments(call).into_iter().map(Arg::Positional);
            body.insert(0, expr_stmt(builtin_call("super", arguments, call.span())));
        }
        if keyword(node.text()) == "filter" {
            body = vec![process(body, span)];
        }
        let first = body.iter_mut().find_map(process_block);
        match first {
            Some(block) => drop(block.splice(0..0, std::mem::take(&mut signature.piped))),
            // With no `process` block, a parameter has the last of what was piped.
            None if !signature.piped.is_empty() => body.insert(0, process(std::mem::take(&mut signature.piped), span)),
            None => {}
        }
        let function = signature.into_function(name, body, node);
        let inherits_this = !std::mem::replace(&mut self.in_method, outer);
        Arc::new(Function { inherits_this, ..function })
    }

    pub fn script_parameters(&mut self, list: Node<'_>) -> Arc<Function> {
        Arc::new(self.signature(list).into_function(None, Block::new(), list))
    }

    fn signature(&mut self, list: Node<'_>) -> Signature {
        let mut signature = Signature::default();
        parts_of_kind(list, Kind::Parameter).for_each(|parameter| self.parameter(parameter, &mut signature));
        signature
    }

    /// A parameter's decorators are its aliases. One whose type or attributes make it harmless is annotated as a number.
    fn parameter(&mut self, node: Node<'_>, signature: &mut Signature) {
        let Some(name) = node.find(Kind::Variable) else { return };
        let span = name.span();
        let read = || variable(name.text(), span);
        let set = |value| expr_stmt(Expr { kind: assign(pattern(read()), value), span });
        let default = node.find(Kind::Wrapper).map(|default| self.expr(default));
        let (mut kind, mut is_harmless, mut position, mut aliases) =
            (ParamKind::Positional, false, usize::MAX, Vec::new());

        for attribute in parts(node).into_iter().filter(|part| matches!(part.kind(), Kind::Attribute | Kind::Type)) {
            let text: String = attribute.text().to_lowercase().split_whitespace().collect();
            let class = type_name(text.split('(').next().unwrap_or_default());
            let mut arguments = Vec::new();
            for argument in parts_of_kind(attribute, Kind::Wrapper) {
                match self.expr(argument) {
                    Expr { kind: ExprKind::List(items), .. } => arguments.extend(items),
                    single => arguments.push(single),
                }
            }
            let is_set = |key| text.split(['(', ',', ')']).any(|it| it.strip_suffix("=$true").unwrap_or(it) == key);
            match bare_type(&class) {
                "switch" | "switchparameter" => (kind, is_harmless) = (ParamKind::KeywordOnly, true),
                "alias" => aliases.append(&mut arguments),
                "validateset" | "validatepattern" => {
                    let allowed = Expr { kind: ExprKind::List(std::mem::take(&mut arguments)), span };
                    signature.prologue.push(expr_stmt(super::operation(
                        bare_type(&class),
                        vec![read(), allowed],
                        span,
                    )));
                }
                "parameter" => {
                    let digits = text.split_once("position=").and_then(|(_, rest)| rest.split([',', ')']).next());
                    position = digits.and_then(|digits| digits.parse().ok()).unwrap_or(position);
                    kind = if is_set("valuefromremainingarguments") { ParamKind::Rest } else { kind };
                    let field = || Expr {
                        kind: ExprKind::Attribute {
                            object: Box::new(name_expr(ITEM, span)),
                            name: name.text()[1..].into(),
                        },
                        span,
                    };
                    let piped = if is_set("valuefrompipeline") {
                        Some(name_expr(ITEM, span))
                    } else {
                        is_set("valuefrompipelinebypropertyname").then(field)
                    };
                    let or_given = |piped| ExprKind::Logic { op: LogicOp::Coalesce, operands: vec![piped, read()] };
                    signature.piped.extend(piped.map(|piped| set(Expr { kind: or_given(piped), span })));
                }
                _ if is_harmless_type(&class) => {
                    is_harmless = true;
                    signature.prologue.push(set(cast(&class, read(), span)));
                }
                _ => {}
            }
            // A script block in an attribute is judged on its own.
            let blocks = arguments.into_iter().filter(|argument| {
                !matches!(argument.kind, ExprKind::Text(_) | ExprKind::Opaque(_) | ExprKind::Number(_))
            });
            signature.prologue.extend(blocks.map(|block| expr_stmt(cast("[void]", block, span))));
        }
        let annotation = is_harmless.then_some(Expr { kind: ExprKind::Number(0.0), span });
        signature
            .params
            .push((position, Param { target: pattern(read()), kind, default, annotation, decorators: aliases, span }));
    }

    pub fn class(&mut self, node: Node<'_>) -> Arc<Class> {
        let (name, span) = (node.find(Kind::Name).unwrap_or(node), node.span());
        let after = node.source()[name.span().end as usize..].trim_start();
        let base = after.strip_prefix(':').and_then(|bases| bases.split(['{', ',']).next());
        let mut members = Vec::new();
        for member in node.children() {
            let is_static = member.find_all(Kind::Modifier).any(|it| it.text().eq_ignore_ascii_case("static"));
            if let Some(field) = member.find(Kind::Variable).filter(|_| member.kind() == Kind::Property) {
                let value = member.children().last().filter(|last| last.span() != field.span()).map(|it| self.expr(it));
                members.push(Member::Field { name: field.text()[1..].into(), value, annotation: None, is_static });
            } else if let Some(own) = member.find(Kind::Name).map(|own| own.text().to_lowercase()) {
                let kind = match is_static {
                    true => MethodKind::Static,
                    false if own == name.text().to_lowercase() => MethodKind::Constructor,
                    false => MethodKind::Instance,
                };
                members.push(Member::Method { function: self.function(member, Some(&own)), kind, private: false });
            }
        }
        let bases = base.map(|base| name_expr(type_name(base), span)).into_iter().collect();
        Arc::new(Class {
            name: Some(type_name(name.text())),
            bases,
            keywords: Vec::new(),
            decorators: Vec::new(),
            members,
            span,
        })
    }
}

impl Signature {
    /// The positional parameters come first, then the one for the rest, then the switches.
    fn into_function(mut self, name: Option<&str>, body: Block, node: Node<'_>) -> Function {
        let span = node.span();
        if self.params.iter().all(|(_, param)| param.kind != ParamKind::Rest) {
            let start = Span { end: span.start, ..span };
            let target = Pattern::Name(ARGUMENTS.into(), start);
            self.params.push((
                0,
                Param { target, kind: ParamKind::Rest, default: None, annotation: None, decorators: Vec::new(), span },
            ));
        }
        let rank = |kind| [ParamKind::Positional, ParamKind::Rest].iter().take_while(|own| **own != kind).count();
        self.params.sort_by_key(|(position, param)| (rank(param.kind), *position));
        self.prologue.extend(body);
        let params = self.params.into_iter().map(|(_, param)| param).collect();
        Function {
            name: name.map(Name::from),
            params,
            body: self.prologue,
            decorators: Vec::new(),
            inherits_this: true,
            is_generator: false,
            span,
        }
    }
}

fn process_block(statement: &mut Stmt) -> Option<&mut Block> {
    let StmtKind::Expr(Expr { kind: ExprKind::PowerShell(node), .. }) = &mut statement.kind else { return None };
    match &mut **node {
        powershell::Node::Each { items: Expr { kind: ExprKind::Name(_), .. }, body, is_switch: false } => Some(body),
        _ => None,
    }
}
