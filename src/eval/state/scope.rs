//! Which cell a name stands for.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Cell, Unit};
use crate::eval::values::Id;
use crate::syntax::ir::Name;

#[derive(Clone, Debug)]
pub struct Scope(Rc<Level>);

#[derive(Debug)]
struct Level {
    names: RefCell<FxHashMap<Name, Binding>>,
    parent: Option<Scope>,
    is_block: bool,
    unit: Rc<Unit>,
}

#[derive(Clone, Copy, Debug)]
struct Binding {
    cell: Cell,
    /// False for a name that `global` or `nonlocal` borrowed.
    owned: bool,
}

impl Scope {
    /// The top level of a piece of code. With a parent it sees that scope's names, as in `eval`.
    pub fn top(unit: Rc<Unit>, parent: Option<Scope>) -> Scope {
        Scope(Rc::new(Level { names: RefCell::default(), parent, is_block: false, unit }))
    }

    /// Makes room for this many names at once.
    pub fn reserve(&self, names: usize) {
        self.0.names.borrow_mut().reserve(names);
    }

    pub fn function(&self) -> Scope {
        Scope::top(self.0.unit.clone(), Some(self.clone()))
    }

    pub fn block(&self) -> Scope {
        let unit = self.0.unit.clone();
        Scope(Rc::new(Level { names: RefCell::default(), parent: Some(self.clone()), is_block: true, unit }))
    }

    pub fn unit(&self) -> &Rc<Unit> {
        &self.0.unit
    }

    pub fn same(&self, other: &Scope) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    /// Names it for as long as it exists.
    pub fn id(&self) -> Id {
        Id::of(Rc::as_ptr(&self.0))
    }

    /// Takes over the variables of a scope inside it.
    pub fn adopt(&self, inner: &Scope) {
        self.0.names.borrow_mut().extend(inner.0.names.take());
    }

    /// This scope and those around it.
    pub fn chain(&self) -> impl Iterator<Item = &Scope> {
        std::iter::successors(Some(self), |scope| scope.0.parent.as_ref())
    }

    /// The nearest scope that is not a block.
    pub fn enclosing_function(&self) -> &Scope {
        self.chain().find(|scope| !scope.0.is_block).unwrap_or(self)
    }

    pub fn outermost(&self) -> &Scope {
        self.chain().last().unwrap_or(self)
    }

    pub fn is_outermost(&self) -> bool {
        self.0.parent.is_none()
    }

    pub fn own(&self, name: &str) -> Option<Cell> {
        self.0.names.borrow().get(name).map(|binding| binding.cell)
    }

    /// Whether the name is bound here, and not borrowed.
    pub fn owns(&self, name: &str, cell: Cell) -> bool {
        self.0.names.borrow().get(name).is_some_and(|binding| binding.owned && binding.cell == cell)
    }

    /// In order of name.
    pub fn names(&self) -> Vec<(Name, Cell)> {
        let mut names: Vec<_> =
            self.0.names.borrow().iter().map(|(name, binding)| (name.clone(), binding.cell)).collect();
        names.sort();
        names
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.0.names.borrow().values().map(|binding| binding.cell).collect()
    }

    pub fn find(&self, name: &str) -> Option<Cell> {
        self.chain().find_map(|scope| scope.own(name))
    }

    pub fn bind(&self, name: Name, cell: Cell) {
        self.0.names.borrow_mut().insert(name, Binding { cell, owned: true });
    }

    pub fn borrow(&self, name: Name, cell: Cell) {
        self.0.names.borrow_mut().insert(name, Binding { cell, owned: false });
    }

    /// Its own cells, if no closure has kept the scope alive.
    pub fn into_unreachable_cells(self) -> Option<Vec<Cell>> {
        let level = Rc::into_inner(self.0)?;
        Some(
            level
                .names
                .into_inner()
                .into_values()
                .filter(|binding| binding.owned)
                .map(|binding| binding.cell)
                .collect(),
        )
    }
}
