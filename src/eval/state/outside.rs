//! What the scanned code has done to objects that it did not make.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Cell;
use crate::eval::values::{Check, Id, Place, Value};

#[derive(Default)]
pub struct Outside {
    /// Fields that were set on objects that are not known, and on functions.
    pub fields: FxHashMap<Id, Cell>,
    /// By an unknown object's id, a hole with the origins of what was put in it.
    pub contents: FxHashMap<Id, Cell>,
    /// Whether any of those has an origin.
    pub has_contents: bool,
    /// By an unknown object's id, the functions that it was given and may call later.
    pub listeners: FxHashMap<Id, Vec<Value>>,
    /// The ids of the URLs whose address the code has looked into.
    pub examined_urls: FxHashSet<Id>,
    /// For each list of elements that failed a test, whether it has any.
    pub leftovers: FxHashMap<Cell, Check>,
    /// The variables that hold an imported source, each with the place of its import.
    pub imported_sources: Vec<(Cell, Place)>,
}
