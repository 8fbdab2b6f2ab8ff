//! A readable text form of the IR, in which `grammars-tests/` records what each construct lowers to.
//!
//! Every operation is in parentheses, and the pieces of a text stand apart: `"a\n"` is `<"a" "\n">`.

mod powershell;
mod shell;

use std::fmt::{self, Display, Formatter, Write};

use super::{
    Arg, Arm, ArmTest, BinaryOp, Chunk, Class, Clause, Expr, ExprKind, Function, LogicOp, MapPart, Member, MethodKind,
    Param, ParamKind, Pattern, Program, Stmt, StmtKind, UnaryOp,
};

/// The items with a separator between them.
fn join<T: Display>(items: impl IntoIterator<Item = T> + Clone, separator: &str) -> impl Display {
    fmt::from_fn(move |f| {
        let mut items = items.clone().into_iter().enumerate();
        items.try_for_each(|(at, item)| write!(f, "{}{item}", if at == 0 { "" } else { separator }))
    })
}

/// The item after a prefix, or nothing at all.
fn optional<T: Display>(prefix: &str, item: Option<T>) -> impl Display {
    fmt::from_fn(move |f| item.as_ref().map_or(Ok(()), |item| write!(f, "{prefix}{item}")))
}

/// The items in braces, each on an indented line.
fn braces<T: Display>(items: &[T]) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_char('{')?;
        for item in items {
            item.to_string().lines().try_for_each(|line| write!(f, "\n  {line}"))?;
        }
        f.write_str(if items.is_empty() { "}" } else { "\n}" })
    })
}

fn clause<'a>(keyword: &'a str, body: &'a [Stmt]) -> impl Display {
    optional(keyword, (!body.is_empty()).then(|| braces(body)))
}

fn decorators(decorators: &[Expr]) -> impl Display {
    fmt::from_fn(move |f| decorators.iter().try_for_each(|decorator| write!(f, "@{decorator} ")))
}

fn flag(is_set: bool, text: &str) -> &str {
    if is_set { text } else { "" }
}

impl Display for Program {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.body.iter().try_for_each(|statement| writeln!(f, "{statement}"))
    }
}

impl Display for Stmt {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.kind {
            StmtKind::Expr(expr) => expr.fmt(f),
            StmtKind::Declare { target, value, block_scoped } => {
                write!(f, "{} {target}{}", if *block_scoped { "let" } else { "var" }, optional(" = ", value.as_ref()))
            }
            StmtKind::Function(function) => write!(f, "declare {function}"),
            StmtKind::Class(class) => write!(f, "declare {class}"),
            StmtKind::Import { module, member, alias } => {
                write!(f, "import {module:?}{} as {alias}", optional(".", member.as_ref()))
            }
            StmtKind::ImportAll { module } => write!(f, "import {module:?}.*"),
            StmtKind::Export { name, value } => write!(f, "export {name} = {value}"),
            StmtKind::Outer(names) => write!(f, "outer {}", join(names, ", ")),
            StmtKind::If { arms, otherwise } => {
                let arms = arms.iter().map(|(test, body)| format!("if {test} {}", braces(body)));
                write!(f, "{}{}", join(arms, " el"), clause(" else ", otherwise))
            }
            StmtKind::Loop { test, body, step, body_first, otherwise } => {
                let (test, step) = (optional(" while ", test.as_ref()), optional(" step ", step.as_ref()));
                write!(
                    f,
                    "{}loop{test}{step} {}{}",
                    flag(*body_first, "do "),
                    braces(body),
                    clause(" else ", otherwise)
                )
            }
            StmtKind::ForEach { target, items, keys, body, otherwise } => {
                write!(
                    f,
                    "for {target} in {}{items} {}{}",
                    flag(*keys, "keys of "),
                    braces(body),
                    clause(" else ", otherwise)
                )
            }
            StmtKind::Switch { subject, arms } => write!(f, "switch {subject} {}", braces(arms)),
            StmtKind::Try { body, handlers, otherwise, finally } => {
                write!(f, "try {}", braces(body))?;
                for handler in handlers {
                    write!(f, " catch{} {}", optional(" ", handler.target.as_ref()), braces(&handler.body))?;
                }
                write!(f, "{}{}", clause(" else ", otherwise), clause(" finally ", finally))
            }
            StmtKind::With { managers, body } => {
                let managers =
                    managers.iter().map(|(value, target)| format!("{value}{}", optional(" as ", target.as_ref())));
                write!(f, "with {} {}", join(managers, ", "), braces(body))
            }
            StmtKind::Block(body) => braces(body).fmt(f),
            StmtKind::Labelled { label, body } => write!(f, "{label}: {}", braces(body)),
            StmtKind::Return(value) => write!(f, "return{}", optional(" ", value.as_ref())),
            StmtKind::Throw(value) => write!(f, "throw{}", optional(" ", value.as_ref())),
            StmtKind::Break(label) => write!(f, "break{}", optional(" ", label.as_ref())),
            StmtKind::Continue(label) => write!(f, "continue{}", optional(" ", label.as_ref())),
        }
    }
}

impl Display for Arm {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let keyword = if self.tests.is_empty() { "default" } else { "case " };
        let (tests, guard) = (join(&self.tests, " | "), optional(" if ", self.guard.as_ref()));
        write!(f, "{keyword}{tests}{guard} {}{}", braces(&self.body), flag(self.falls_through, " falls through"))
    }
}

impl Display for ArmTest {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            ArmTest::Equals(value) => value.fmt(f),
            ArmTest::Binds(pattern) => write!(f, "bind {pattern}"),
            ArmTest::Glob(word) => word.fmt(f),
        }
    }
}

impl Display for Function {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let keyword = if self.inherits_this { "arrow" } else { "function" };
        write!(f, "{}{keyword}{}", decorators(&self.decorators), flag(self.is_generator, "*"))?;
        write!(f, "{}({}) {}", optional(" ", self.name.as_ref()), join(&self.params, ", "), braces(&self.body))
    }
}

impl Display for Param {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            ParamKind::Positional => "",
            ParamKind::KeywordOnly => "keyword ",
            ParamKind::Rest => "*",
            ParamKind::KeywordRest => "**",
        };
        let (annotation, default) = (optional(": ", self.annotation.as_ref()), optional(" = ", self.default.as_ref()));
        write!(f, "{}{kind}{}{annotation}{default}", decorators(&self.decorators), self.target)
    }
}

impl Display for Class {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let name = optional(" ", self.name.as_ref());
        let keywords = self.keywords.iter().map(|(name, value)| format!("{name}={value}"));
        let bases = self.bases.iter().map(Expr::to_string).chain(keywords);
        write!(f, "{}class{name}({}) {}", decorators(&self.decorators), join(bases, ", "), braces(&self.members))
    }
}

impl Display for Member {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Member::Method { function, kind, private } => {
                let kind = match kind {
                    MethodKind::Instance => "method",
                    MethodKind::Constructor => "constructor",
                    MethodKind::Static => "static",
                    MethodKind::Class => "class",
                    MethodKind::Getter => "getter",
                    MethodKind::Setter => "setter",
                };
                write!(f, "{}{kind} {function}", flag(*private, "private "))
            }
            Member::Field { name, value, annotation, is_static } => {
                let (annotation, value) = (optional(": ", annotation.as_ref()), optional(" = ", value.as_ref()));
                write!(f, "{}field {name}{annotation}{value}", flag(*is_static, "static "))
            }
            Member::Other(statement) => statement.fmt(f),
        }
    }
}

impl Display for Pattern {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Pattern::Name(name, _) => name.fmt(f),
            Pattern::Place(place) => place.fmt(f),
            Pattern::List(items) => write!(f, "[{}]", join(items, ", ")),
            Pattern::Map { entries, rest } => {
                let entries = entries.iter().map(|(key, target)| format!("{key}: {target}"));
                write!(f, "{{{}}}", join(entries.chain(rest.iter().map(|rest| format!("...{rest}"))), ", "))
            }
            Pattern::Rest(inner) => write!(f, "...{inner}"),
            Pattern::Default(inner, default) => write!(f, "{inner} = {default}"),
            Pattern::Ignore => f.write_char('_'),
        }
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.kind {
            ExprKind::Null => f.write_str("null"),
            ExprKind::Bool(value) => value.fmt(f),
            ExprKind::Number(value) => value.fmt(f),
            ExprKind::Text(chunks) => match &chunks[..] {
                [] => f.write_str("\"\""),
                [literal @ Chunk::Literal(_)] => literal.fmt(f),
                _ => write!(f, "<{}>", join(chunks, " ")),
            },
            ExprKind::Regex { pattern, flags } => write!(f, "/{pattern}/{flags}"),
            ExprKind::Name(name) => name.fmt(f),
            ExprKind::Attribute { object, name } => write!(f, "{object}.{name}"),
            ExprKind::Index { object, index } => write!(f, "{object}[{index}]"),
            ExprKind::Slice { object, start, end, step } => {
                let (start, end) = (optional("", start.as_ref()), optional("", end.as_ref()));
                write!(f, "{object}[{start}:{end}{}]", optional(":", step.as_ref()))
            }
            ExprKind::Call { callee, args, is_new } => {
                write!(f, "{}{callee}({})", flag(*is_new, "new "), join(args, ", "))
            }
            ExprKind::Tagged { tag, chunks } => write!(f, "{tag}<{}>", join(chunks, " ")),
            ExprKind::List(items) => write!(f, "[{}]", join(items, ", ")),
            ExprKind::Map(entries) => write!(f, "{{{}}}", join(entries, ", ")),
            ExprKind::Spread(inner) => write!(f, "...({inner})"),
            ExprKind::Comprehension { key: Some(key), element, clauses } => {
                write!(f, "{{{key}: {element} {}}}", join(clauses, " "))
            }
            ExprKind::Comprehension { key: None, element, clauses } => write!(f, "[{element} {}]", join(clauses, " ")),
            ExprKind::Function(function) => function.fmt(f),
            ExprKind::Class(class) => class.fmt(f),
            ExprKind::Assign { target, value } => write!(f, "({target} = {value})"),
            ExprKind::Update { target, op, value, gives_old } => {
                write!(f, "({}{target} {op}= {value})", flag(*gives_old, "old of "))
            }
            ExprKind::Unary { op, operand } => write!(f, "({op} {operand})"),
            ExprKind::Binary { first, rest } => {
                write!(f, "({first} {})", join(rest.iter().map(|(op, operand)| format!("{op} {operand}")), " "))
            }
            ExprKind::Logic { op, operands } => {
                let separator = match op {
                    LogicOp::And => " and ",
                    LogicOp::Or => " or ",
                    LogicOp::Coalesce => " ?? ",
                };
                write!(f, "({})", join(operands, separator))
            }
            ExprKind::Conditional { test, then, otherwise } => write!(f, "({test} ? {then} : {otherwise})"),
            ExprKind::Sequence(items) => write!(f, "({})", join(items, "; ")),
            ExprKind::Yield(value) => write!(f, "(yield{})", optional(" ", value.as_ref())),
            ExprKind::Shell(node) => node.fmt(f),
            ExprKind::PowerShell(node) => node.fmt(f),
            ExprKind::Opaque(parts) => write!(f, "opaque({})", join(parts, ", ")),
        }
    }
}

impl Display for Chunk {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Chunk::Literal(literal) => write!(f, "{:?}", literal.text),
            Chunk::Value(value) => value.fmt(f),
        }
    }
}

impl Display for Arg {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Arg::Positional(value) => value.fmt(f),
            Arg::Keyword(name, value) => write!(f, "{name}={value}"),
            Arg::KeywordSpread(value) => write!(f, "**{value}"),
        }
    }
}

impl Display for MapPart {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            MapPart::Pair(key, value) => write!(f, "{key}: {value}"),
            MapPart::Accessor(MethodKind::Setter, key, function) => write!(f, "set {key}: {function}"),
            MapPart::Accessor(_, key, function) => write!(f, "get {key}: {function}"),
            MapPart::Spread(value) => write!(f, "...({value})"),
        }
    }
}

impl Display for Clause {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Clause::For(target, items) => write!(f, "for {target} in {items}"),
            Clause::If(test) => write!(f, "if {test}"),
        }
    }
}

impl Display for UnaryOp {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            UnaryOp::Not => "not",
            UnaryOp::Negate => "-",
            UnaryOp::Numeric => "numeric",
            UnaryOp::TypeOf => "typeof",
            UnaryOp::Discard => "discard",
            UnaryOp::Delete => "delete",
        })
    }
}

impl Display for BinaryOp {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            BinaryOp::Add => "+",
            BinaryOp::Subtract => "-",
            BinaryOp::Multiply => "*",
            BinaryOp::Divide => "/",
            BinaryOp::FloorDivide => "//",
            BinaryOp::Remainder => "%",
            BinaryOp::Power => "**",
            BinaryOp::BitOr => "|",
            BinaryOp::BitAnd => "&",
            BinaryOp::BitXor => "^",
            BinaryOp::ShiftLeft => "<<",
            BinaryOp::ShiftRight => ">>",
            BinaryOp::Equal => "==",
            BinaryOp::NotEqual => "!=",
            BinaryOp::Less => "<",
            BinaryOp::LessEqual => "<=",
            BinaryOp::Greater => ">",
            BinaryOp::GreaterEqual => ">=",
            BinaryOp::In => "in",
            BinaryOp::NotIn => "not in",
            BinaryOp::InstanceOf => "instanceof",
            BinaryOp::Other => "other",
        })
    }
}
