//! The calls in progress.

use rustc_hash::FxHashMap;

use crate::eval::interpreter::effort::History;
use crate::eval::values::{Id, Value};
use crate::syntax::ir::Name;

#[derive(Default)]
pub struct Calls {
    pub stack: Vec<OpenCall>,
    /// What the current generator has yielded, and what it is sent.
    pub yielded: Value,
    pub sent: Value,
    /// The current call stands for the deeper calls of a recursion too, so none of its conditions is certain.
    pub doubts_conditions: bool,
    pub prototype_depth: usize,
    /// How many lists, one inside another, the language is handling.
    pub list_depth: usize,
    pub histories: FxHashMap<Id, History>,
    /// By [`Code::id`], the steps that all its closures have taken.
    pub spent_by_text: FxHashMap<Id, usize>,
    /// How many outsiders' inputs and credentials have arisen.
    pub notable_sources: std::cell::Cell<usize>,
    /// How often one of those has newly reached a variable or an object that functions share.
    pub notable_writes: usize,
    /// The next function to run is a task, which runs whatever it costs.
    pub starts_task: bool,
    /// Set while a callback is run at the call that it is given to.
    pub early: Option<EarlyRun>,
}

#[derive(Default)]
pub struct EarlyRun {
    pub missed: Vec<Name>,
    /// It uses what the file defines further down, so it cannot be called this early.
    pub is_premature: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct OpenCall {
    pub function: Id,
    /// Names the function whatever it closes over.
    pub text: Id,
    /// For a function's call to itself, the origins of its arguments.
    pub recursion: Option<Id>,
}

impl OpenCall {
    /// Marks work that is not a call, so that it is not begun again from within itself.
    pub fn marker(id: Id) -> OpenCall {
        OpenCall { function: id, ..OpenCall::default() }
    }
}
