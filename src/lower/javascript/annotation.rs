//! The TypeScript types that say something about a value, as expressions.

use super::{JavaScript, Kind, Node, name};
use crate::ir::{Expr, ExprKind};
use crate::lower::common::{Lower, attribute, index, name_expr, unknown};

impl JavaScript {
    pub(super) fn annotation(&mut self, node: Option<Node<'_>>) -> Option<Expr> {
        let node = node?;
        self.nested(node, |this| this.any_annotation(node))?
    }

    fn any_annotation(&mut self, node: Node<'_>) -> Option<Expr> {
        let span = node.span();
        let kind = match node.kind() {
            Kind::TypeWrapper => return self.annotation(node.first()),
            Kind::TypeName | Kind::Identifier => ExprKind::Name(name(node)),
            Kind::LiteralType => ExprKind::List(vec![self.operand(node)]),
            Kind::NestedType => attribute(self.operand(node), name(node.children().last()?)),
            Kind::ArrayType => index(name_expr("Array", span), self.annotation(node.first())?),
            Kind::GenericType => {
                let generic = self.annotation(node.first())?;
                let mut arguments: Vec<Expr> = (node.find(Kind::TypeArguments)?.children())
                    .map(|argument| self.annotation(Some(argument)).unwrap_or_else(|| unknown(argument.span())))
                    .collect();
                let argument = match arguments.len() {
                    1 => arguments.remove(0),
                    _ => Expr { kind: ExprKind::List(arguments), span },
                };
                index(generic, argument)
            }
            Kind::UnionType => return self.union(node),
            _ => return None,
        };
        Some(Expr { kind, span })
    }

    fn union(&mut self, node: Node<'_>) -> Option<Expr> {
        let mut members = Vec::new();
        let mut pending = vec![node];
        while let Some(member) = pending.pop() {
            match member.kind() {
                Kind::UnionType => pending.extend(member.children()),
                _ if matches!(member.text(), "null" | "undefined") => {}
                _ => members.push(member),
            }
        }
        if let [only] = members[..] {
            return self.annotation(Some(only));
        }
        let literals =
            members.into_iter().rev().map(|member| (member.kind() == Kind::LiteralType).then(|| self.operand(member)));
        Some(Expr { kind: ExprKind::List(literals.collect::<Option<_>>()?), span: node.span() })
    }
}
