//! Imports, exports and TypeScript's namespaces.

use super::{JavaScript, Kind, Node, name};
use crate::base::Span;
use crate::syntax::ir::{Arg, Block, Expr, ExprKind, Name, Pattern, Stmt, StmtKind};
use crate::syntax::lower::common::{Lower, assign, attribute, builtin_call, constant_text, expr_stmt, name_expr};
use crate::syntax::lower::grammar::Field;

const DEFAULT: &str = "default";

impl JavaScript {
    pub(super) fn import(&mut self, node: Node<'_>, out: &mut Block) {
        let required = node.find(Kind::ImportRequire);
        let Some(source) = required.unwrap_or(node).get(Field::Source) else { return };
        let Some(clause) = required.or(node.find(Kind::ImportClause)) else {
            return out.push(expr_stmt(self.load(source)));
        };
        let module = self.module_name(source);
        let mut bind = |member: Option<Name>, alias: Node<'_>| {
            let kind = StmtKind::Import { module: module.clone(), member, alias: name(alias) };
            out.push(Stmt { kind, span: node.span() });
        };
        for item in clause.children() {
            match item.kind() {
                Kind::Identifier => bind(required.is_none().then(|| DEFAULT.into()), item),
                Kind::NamespaceImport => item.children().for_each(|alias| bind(None, alias)),
                Kind::NamedImports => {
                    for (member, alias) in specifiers(item.children()) {
                        bind(Some(self.module_name(member)), alias);
                    }
                }
                _ => {}
            }
        }
    }

    pub(super) fn export(&mut self, node: Node<'_>, out: &mut Block) {
        let span = node.span();
        let export = |name: Name, value: Expr| Stmt { kind: StmtKind::Export { name, value }, span };
        if is_type_only(node) || node.has_token("namespace") {
            return;
        }
        let source = node.get(Field::Source);
        if let Some(declaration) = node.get(Field::Declaration) {
            let is_default = node.has_token(DEFAULT) || declaration.text().starts_with(DEFAULT);
            for bound in self.exported_declaration(node, declaration, out) {
                out.push(export(if is_default { DEFAULT.into() } else { bound.clone() }, name_expr(bound, span)));
            }
        } else if let Some(clause) = node.find(Kind::ExportClause) {
            for (local, alias) in specifiers(clause.children().filter(|item| !is_type_only(*item))) {
                let local_name = self.module_name(local);
                let value = match source {
                    Some(source) => Expr { kind: attribute(self.load(source), local_name), span: local.span() },
                    None => name_expr(local_name, local.span()),
                };
                out.push(export(self.module_name(alias), value));
            }
        } else if let Some(source) = source {
            let alias = node.find(Kind::NamespaceExport).and_then(|namespace| namespace.all().last());
            out.push(export(alias.map_or("*".into(), |alias| self.module_name(alias)), self.load(source)));
        } else if node.has_token("=") {
            let exports = Expr { kind: attribute(name_expr("module", span), "exports".into()), span };
            let value = self.required(node, node.children().last());
            out.push(expr_stmt(Expr { kind: assign(Pattern::Place(Box::new(exports)), value), span }));
        } else {
            out.extend(self.decorators(node).into_iter().map(expr_stmt));
            out.push(export(DEFAULT.into(), self.required(node, node.children().last())));
        }
    }

    /// Lowers the declaration and gives the names that it binds.
    fn exported_declaration(&mut self, export: Node<'_>, declaration: Node<'_>, out: &mut Block) -> Vec<Name> {
        let start = out.len();
        if declaration.kind() == Kind::ClassDeclaration {
            let decorators = self.decorators(export);
            out.push(Stmt { kind: self.definition(declaration, decorators), span: export.span() });
        } else {
            self.statement(declaration, out);
        }
        let declared = out[start..].iter().filter(|statement| !matches!(statement.kind, StmtKind::Expr(_)));
        declared.flat_map(Stmt::bound_names).cloned().collect()
    }

    /// A namespace is an object, and a block that stores its exports in that object.
    pub(super) fn namespace(&mut self, node: Node<'_>, out: &mut Block) {
        let span = node.span();
        let mut body = self.block(node.get(Field::Body));
        if let Some(path) = node.get(Field::Name).filter(|path| path.kind() != Kind::String) {
            if path.kind() == Kind::Identifier && self.declared.insert(name(path)) {
                let value = Some(Expr { kind: ExprKind::Map(Vec::new()), span });
                out.push(Stmt {
                    kind: StmtKind::Declare { target: self.pattern(Some(path)), value, block_scoped: false },
                    span,
                });
            }
            let exported: Vec<(Name, Span)> = (body.iter())
                .filter_map(|statement| match &statement.kind {
                    StmtKind::Export { name, .. } => Some((name.clone(), statement.span)),
                    _ => None,
                })
                .collect();
            for (member, span) in exported {
                let place = Expr { kind: attribute(self.expr(path), member.clone()), span };
                body.push(expr_stmt(Expr {
                    kind: assign(Pattern::Place(Box::new(place)), name_expr(member, span)),
                    span,
                }));
            }
        }
        out.push(Stmt { kind: StmtKind::Block(body), span });
    }

    fn load(&mut self, source: Node<'_>) -> Expr {
        builtin_call("import", [Arg::Positional(self.expr(source))], source.span())
    }

    /// The name of a module, or of one of its exports.
    fn module_name(&mut self, node: Node<'_>) -> Name {
        match node.kind() {
            Kind::String => constant_text(&self.expr(node)).unwrap_or_default(),
            _ => name(node),
        }
    }
}

fn is_type_only(node: Node<'_>) -> bool {
    node.has_token("type") || node.has_token("typeof")
}

/// The two names of each `a as b` in braces. Either may be the keyword `default`.
fn specifiers<'t>(items: impl Iterator<Item = Node<'t>>) -> impl Iterator<Item = (Node<'t>, Node<'t>)> {
    items.filter_map(|item| Some((item.all().nth(usize::from(is_type_only(item)))?, item.all().last()?)))
}
