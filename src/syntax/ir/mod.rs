//! The one IR that Python, JavaScript, TypeScript, Bash and PowerShell lower to.
//!
//! Control flow is shared. Words, pipes and redirects have nodes of their own in [`shell`] and [`powershell`].
//! Every span counts bytes in the text that was lowered.

mod names;
pub mod powershell;
mod print;
pub mod shell;

use std::sync::Arc;

use smol_str::SmolStr;

use crate::base::Span;

pub type Name = SmolStr;
pub type Block = Vec<Stmt>;

#[derive(Debug, Default)]
pub struct Program {
    pub body: Block,
    pub gaps: Vec<Gap>,
    pub comments: Vec<Span>,
}

/// Source that could not be lowered. What could be salvaged from it is still in the body.
#[derive(Clone, Debug)]
pub struct Gap {
    pub span: Span,
    pub cause: GapCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GapCause {
    Syntax,
    NestingDepth,
}

#[derive(Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum StmtKind {
    Expr(Expr),
    /// A JavaScript declaration. `var` is not `block_scoped`.
    Declare {
        target: Pattern,
        value: Option<Expr>,
        block_scoped: bool,
    },
    /// `def`, a function declaration (hoisted in JavaScript) or a shell function.
    Function(Arc<Function>),
    Class(Arc<Class>),
    /// Binds `alias` to `module`, or to its `member`. A relative module keeps its leading dots.
    /// `import a.b` is module `a` as `a`. A JavaScript default import has the member `default`.
    Import {
        module: Name,
        member: Option<Name>,
        alias: Name,
    },
    /// `from module import *`.
    ImportAll {
        module: Name,
    },
    /// Makes a value public. `export const f = ..` is the declaration followed by this.
    Export {
        name: Name,
        value: Expr,
    },
    /// Python's `global` and `nonlocal`.
    Outer(Vec<Name>),
    /// An `if` with its `elif` or `else if` chain, kept flat.
    If {
        arms: Vec<(Expr, Block)>,
        otherwise: Block,
    },
    /// `while`, `do`, `until` and C-style `for`, whose initializer comes before it in a `Block`.
    Loop {
        test: Option<Expr>,
        body: Block,
        step: Option<Expr>,
        body_first: bool,
        otherwise: Block,
    },
    /// JavaScript's `for..in` sets `keys`. In shell, `items` is an `Expr::Shell` of `Words`.
    ForEach {
        target: Pattern,
        items: Expr,
        keys: bool,
        body: Block,
        otherwise: Block,
    },
    /// `match`, `switch` and `case`. Only a JavaScript switch is the target of `break`.
    Switch {
        subject: Expr,
        arms: Vec<Arm>,
    },
    Try {
        body: Block,
        handlers: Vec<Handler>,
        otherwise: Block,
        finally: Block,
    },
    /// Python's `with`: each manager, and what its value is bound to.
    With {
        managers: Vec<(Expr, Option<Pattern>)>,
        body: Block,
    },
    /// A JavaScript block, which is a scope. Elsewhere it only groups.
    Block(Block),
    /// A JavaScript labelled statement.
    Labelled {
        label: Name,
        body: Block,
    },
    Return(Option<Expr>),
    /// `assert x` is an `If` around this.
    Throw(Option<Expr>),
    Break(Option<Name>),
    Continue(Option<Name>),
}

#[derive(Debug)]
pub struct Arm {
    /// Alternatives. None at all is the default arm.
    pub tests: Vec<ArmTest>,
    pub guard: Option<Expr>,
    pub body: Block,
    /// Reaching the end of the body goes on into the next arm.
    pub falls_through: bool,
}

#[derive(Debug)]
pub enum ArmTest {
    Equals(Expr),
    /// A Python capture or structural pattern. Only a bare name always matches.
    Binds(Pattern),
    Glob(shell::Word),
}

#[derive(Debug)]
pub struct Handler {
    pub target: Option<Pattern>,
    pub body: Block,
}

#[derive(Debug)]
pub struct Function {
    /// An anonymous function takes the name of the variable, key or field that it is given to.
    pub name: Option<Name>,
    pub params: Vec<Param>,
    /// An expression body is one `Return`. TypeScript parameter properties are leading assignments.
    pub body: Block,
    pub decorators: Vec<Expr>,
    /// An arrow function: `this` comes from where it is defined.
    pub inherits_this: bool,
    pub is_generator: bool,
    pub span: Span,
}

#[derive(Debug)]
pub struct Param {
    pub target: Pattern,
    pub kind: ParamKind,
    pub default: Option<Expr>,
    /// The type as an expression. TypeScript keeps names, `A.B` and `A<B>` (as `Index`);
    /// a union of literal types is a `List` of them, and `T | undefined` is `T`.
    pub annotation: Option<Expr>,
    pub decorators: Vec<Expr>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParamKind {
    Positional,
    KeywordOnly,
    Rest,
    KeywordRest,
}

#[derive(Debug)]
pub struct Class {
    pub name: Option<Name>,
    pub bases: Vec<Expr>,
    /// The keyword arguments among a Python class's bases.
    pub keywords: Vec<(Name, Expr)>,
    pub decorators: Vec<Expr>,
    pub members: Vec<Member>,
    pub span: Span,
}

#[derive(Debug)]
pub enum Member {
    /// The name of a private member starts with `#`, TypeScript's `private` sets `private`.
    Method { function: Arc<Function>, kind: MethodKind, private: bool },
    /// A Python class attribute (never `is_static`), or a JavaScript field.
    Field { name: Name, value: Option<Expr>, annotation: Option<Expr>, is_static: bool },
    /// Anything else in the body: a nested class, an `if`, a static block.
    Other(Stmt),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MethodKind {
    Instance,
    /// `__init__` or `constructor`.
    Constructor,
    /// `static` or `@staticmethod`.
    Static,
    /// `@classmethod`.
    Class,
    /// `get`, `@property` or `@cached_property`.
    Getter,
    Setter,
}

/// What a value is assigned to.
#[derive(Debug)]
pub enum Pattern {
    Name(Name, Span),
    /// An `Attribute` or `Index` expression.
    Place(Box<Expr>),
    /// By position. At most one element is a `Rest`.
    List(Vec<Pattern>),
    /// By key. `rest` takes the remaining keys.
    Map {
        entries: Vec<(Expr, Pattern)>,
        rest: Option<Box<Pattern>>,
    },
    Rest(Box<Pattern>),
    Default(Box<Pattern>, Box<Expr>),
    Ignore,
}

#[derive(Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum ExprKind {
    /// `None`, `null` and `undefined`.
    Null,
    Bool(bool),
    Number(f64),
    /// A string, bytes, f-string or template; adjacent literals are joined.
    Text(Vec<Chunk>),
    Regex {
        pattern: Name,
        flags: Name,
    },
    /// Also `this`, `super` and `import.meta`.
    Name(Name),
    /// Optional chaining lowers like the plain form.
    Attribute {
        object: Box<Expr>,
        name: Name,
    },
    Index {
        object: Box<Expr>,
        index: Box<Expr>,
    },
    Slice {
        object: Box<Expr>,
        start: Option<Box<Expr>>,
        end: Option<Box<Expr>>,
        step: Option<Box<Expr>>,
    },
    /// `import(x)` calls the name `import`.
    Call {
        callee: Box<Expr>,
        args: Vec<Arg>,
        is_new: bool,
    },
    /// A tagged template.
    Tagged {
        tag: Box<Expr>,
        chunks: Vec<Chunk>,
    },
    /// Lists, tuples, sets and arrays. An element may be a `Spread`.
    List(Vec<Expr>),
    Map(Vec<MapPart>),
    Spread(Box<Expr>),
    /// A dictionary comprehension has a `key`.
    Comprehension {
        key: Option<Box<Expr>>,
        element: Box<Expr>,
        clauses: Vec<Clause>,
    },
    Function(Arc<Function>),
    Class(Arc<Class>),
    /// Also `:=`. `a = b = v` nests to the right.
    Assign {
        target: Box<Pattern>,
        value: Box<Expr>,
    },
    /// `+=` and its kin; `++` adds 1. Logical assignment is an `Assign` of a `Logic`.
    Update {
        target: Box<Expr>,
        op: BinaryOp,
        value: Box<Expr>,
        /// As `i++` does.
        gives_old: bool,
    },
    Unary {
        op: UnaryOp,
        operand: Box<Expr>,
    },
    /// A left-associative chain, kept flat so that a long sum does not nest.
    /// `a < b < c` is an `And` of two comparisons.
    Binary {
        first: Box<Expr>,
        rest: Vec<(BinaryOp, Expr)>,
    },
    /// Short-circuits over two or more operands. Also shell's `&&` and `||`.
    Logic {
        op: LogicOp,
        operands: Vec<Expr>,
    },
    Conditional {
        test: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    /// The comma operator.
    Sequence(Vec<Expr>),
    /// `yield from x` yields a `Spread`. `await`, casts and parentheses leave no node.
    Yield(Option<Box<Expr>>),
    Shell(Box<shell::Node>),
    PowerShell(Box<powershell::Node>),
    /// Anything else, such as JSX. The parts are evaluated and pass on their origins.
    Opaque(Vec<Expr>),
}

#[derive(Debug)]
pub enum Chunk {
    Literal(Literal),
    Value(Expr),
}

/// Text after escapes are resolved. When it is as long as its span, it stands there verbatim,
/// so each escape gets a literal of its own. Bytes above 127 in a bytes literal are Latin-1.
#[derive(Clone, Debug, PartialEq)]
pub struct Literal {
    pub text: SmolStr,
    pub span: Span,
}

#[derive(Debug)]
pub enum Arg {
    /// May be a `Spread`.
    Positional(Expr),
    Keyword(Name, Expr),
    KeywordSpread(Expr),
}

#[derive(Debug)]
pub enum MapPart {
    /// A bare JavaScript key is a `Text`; a method is a `Function` value.
    Pair(Expr, Expr),
    /// A `Getter` or a `Setter`, with its key and its function.
    Accessor(MethodKind, Expr, Expr),
    Spread(Expr),
}

#[derive(Debug)]
pub enum Clause {
    For(Pattern, Expr),
    If(Expr),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOp {
    /// Also shell's `!`.
    Not,
    Negate,
    /// `+` and `~`.
    Numeric,
    TypeOf,
    /// `void`.
    Discard,
    /// `delete` and `del`.
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
    Power,
    BitOr,
    BitAnd,
    BitXor,
    ShiftLeft,
    ShiftRight,
    /// Also `===` and `is`.
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    In,
    NotIn,
    InstanceOf,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogicOp {
    And,
    Or,
    Coalesce,
}
