//! From text to a syntax tree that is cheap to read and has its errors set aside.

pub mod parser;
mod recover;
mod tree;

pub use recover::{Patch, parse, parse_outline};
pub use tree::{Node, Tree};

/// Declares an enum of the grammar's names that the lowering cares about.
macro_rules! names {
    ($(#[$doc:meta])* enum $type:ident { $($plain:ident),* ; $($variant:ident = $($name:literal)|+,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $type { Other, $($plain,)* $($variant),* }

        impl From<&str> for $type {
            fn from(name: &str) -> Self {
                match name {
                    $($($name)|+ => Self::$variant,)*
                    _ => Self::Other,
                }
            }
        }
    };
}
pub(super) use names;

names! {
    /// What a child is to its parent.
    enum Field {
        ;
        Alias = "alias",
        Alternative = "alternative",
        Arguments = "arguments",
        Body = "body",
        Callee = "function" | "constructor",
        Condition = "condition",
        Consequence = "consequence",
        Declaration = "declaration" | "definition",
        Increment = "increment",
        Index = "index" | "subscript",
        Initializer = "initializer",
        Key = "key",
        Left = "left",
        Name = "name" | "property" | "attribute" | "label" | "pattern",
        Parameter = "parameter",
        Parameters = "parameters",
        ReturnType = "return_type",
        Right = "right",
        Source = "source" | "module_name",
        Subject = "subject" | "object",
        Type = "type",
        Value = "value",
    }
}

/// How a kind of node is treated when the tree is built.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Plain,
    Statement,
    /// A list of statements. What is salvaged from an error goes into the nearest one.
    Body,
    Comment,
    /// Left out with all that is below it.
    Ignored,
    /// Type syntax, where an error hides nothing that runs.
    Type,
    /// Type syntax whose parts are left out.
    UnreadType,
}

/// The kinds of node in one language, and what recovery needs to know about that language.
pub trait Syntax: Copy + PartialEq + for<'a> From<&'a str> {
    /// A keyword, an operator or punctuation.
    const TOKEN: Self;
    /// Holds whatever could be read of some broken code.
    const ERROR: Self;
    const NAME: Self;
    /// A kind that the lowering knows nothing about.
    const OTHER: Self;

    fn role(self) -> Role;

    /// Rewrites valid code that the grammar is slow to read.
    fn shortcuts(_source: &str) -> Vec<Patch> {
        Vec::new()
    }

    /// Rewrites valid code that the grammar misreads into a form that it knows.
    fn repairs(tree: &Tree<'_, Self>) -> Vec<Patch>;

    /// What may take the place of a broken line so that the lines around it keep their structure.
    fn stand_ins(line: &str, next_is_indented: bool) -> &'static [&'static str];
}

/// A tree-sitter grammar with its numeric ids resolved.
pub struct Grammar<K> {
    language: tree_sitter::Language,
    kinds: Vec<(K, Role)>,
    fields: Vec<Field>,
}

impl<K: Syntax> Grammar<K> {
    pub fn new(language: tree_sitter::Language) -> Self {
        let kinds = (0..=u16::MAX)
            .take(language.node_kind_count())
            .map(|id| match language.node_kind_for_id(id) {
                Some(name) if language.node_kind_is_named(id) => K::from(name),
                _ => K::TOKEN,
            })
            .map(|kind| (kind, kind.role()))
            .collect();
        let fields = (0..=u16::MAX)
            .take(language.field_count() + 1)
            .map(|id| language.field_name_for_id(id).map_or(Field::Other, Field::from))
            .collect();
        Self { language, kinds, fields }
    }

    fn kind(&self, id: u16) -> (K, Role) {
        self.kinds.get(usize::from(id)).copied().unwrap_or((K::ERROR, Role::Plain))
    }
}
