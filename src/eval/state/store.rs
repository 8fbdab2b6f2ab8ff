//! All that changes as code runs: variables, objects, files, and what guards have proved.
//!
//! Writes are journalled, so a branch costs what it writes rather than a copy of the state.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::eval::values::{Fact, Id, Value, common_facts, leaving_path, settle};

/// Only this many of the newest facts are consulted.
const MAX_FACTS: usize = 64;

/// With more paths than this, a cell that a path left alone does not get that path's facts.
const MAX_SETTLED_PATHS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(u32);

#[derive(Default)]
pub struct Store {
    cells: Vec<Value>,
    /// The cells that count as older than every mark, such as those of a module that was loaded late.
    lasting: Vec<Range<u32>>,
    /// Each write, with the value before it.
    journal: Vec<(Cell, Value)>,
    facts: Vec<Fact>,
    /// The start of the innermost stretch of code that is being watched, and the values written since the outermost.
    watching: Option<Mark>,
    watched: Vec<(Cell, Value)>,
    ids: u64,
}

/// A point to measure from or go back to.
#[derive(Clone, Copy)]
pub struct Mark {
    journal: usize,
    facts: usize,
    cells: usize,
}

impl Mark {
    /// Whether the cell was allocated later, be it a lasting one or not.
    pub fn predates(self, cell: Cell) -> bool {
        cell.0 as usize >= self.cells
    }
}

/// What one path changed since a mark.
#[derive(Clone, Default)]
pub struct Delta {
    /// In order of cell.
    pub writes: Vec<(Cell, Value)>,
    pub facts: Vec<Fact>,
}

/// See [`Store::watch`].
pub struct Watch {
    outer: Option<Mark>,
    first: usize,
}

/// See [`Store::step_aside`].
pub struct Aside {
    mark: Mark,
    facts: Vec<Fact>,
    watching: Option<Mark>,
}

impl Store {
    pub fn fresh_id(&mut self) -> Id {
        self.ids += 1;
        // The number alone would give the id of the cell with that number.
        Id::of((self.ids, "fresh"))
    }

    /// A cell that holds `initial` on every path until it is set.
    pub fn alloc(&mut self, initial: Value) -> Cell {
        self.cells.push(initial);
        Cell(self.cells.len() as u32 - 1)
    }

    /// Like [`Store::alloc`], for a part of something that was there all along.
    pub fn alloc_lasting(&mut self, initial: Value) -> Cell {
        let cell = self.alloc(initial);
        self.lasting.push(cell.0..cell.0 + 1);
        cell
    }

    /// A cell that holds `value` on this path only.
    pub fn create(&mut self, value: Value) -> Cell {
        let cell = self.alloc(Value::Unset);
        self.set(cell, value);
        cell
    }

    pub fn get(&self, cell: Cell) -> &Value {
        &self.cells[cell.0 as usize]
    }

    pub fn set(&mut self, cell: Cell, value: Value) {
        if self.watching.is_some_and(|mark| !self.is_new(cell, mark) || matches!(value, Value::List(_) | Value::Map(_)))
        {
            self.watched.push((cell, value.clone()));
        }
        let old = std::mem::replace(&mut self.cells[cell.0 as usize], value);
        self.journal.push((cell, old));
    }

    /// Whether the cell was made by the code that has run since the mark.
    pub fn is_new(&self, cell: Cell, mark: Mark) -> bool {
        let lasting = || self.lasting.get(self.lasting.partition_point(|range| range.end <= cell.0));
        mark.predates(cell) && !lasting().is_some_and(|range| range.contains(&cell.0))
    }

    pub fn assume(&mut self, facts: &[Fact]) {
        for fact in facts {
            if !self.facts().contains(fact) {
                self.facts.push(*fact);
            }
        }
    }

    pub fn facts(&self) -> &[Fact] {
        newest(&self.facts)
    }

    pub fn facts_since(&self, mark: Mark) -> &[Fact] {
        newest(&self.facts[mark.facts.min(self.facts.len())..])
    }

    pub fn mark(&self) -> Mark {
        Mark { journal: self.journal.len(), facts: self.facts.len(), cells: self.cells.len() }
    }

    /// How many writes there have been since the mark.
    pub fn writes_since(&self, mark: Mark) -> usize {
        self.journal.len() - mark.journal
    }

    pub fn snapshot(&self, mark: Mark) -> Delta {
        let mut cells: Vec<Cell> = self.journal[mark.journal..].iter().map(|(cell, _)| *cell).collect();
        cells.sort_unstable();
        cells.dedup();
        let writes = cells.into_iter().map(|cell| (cell, self.get(cell).clone())).collect();
        Delta { writes, facts: self.facts_since(mark).to_vec() }
    }

    pub fn rewind(&mut self, mark: Mark) {
        for (cell, old) in self.journal.drain(mark.journal..).rev() {
            self.cells[cell.0 as usize] = old;
        }
        self.facts.truncate(mark.facts);
    }

    /// Forgets the writes since the mark to cells that nothing can reach any more, such as a finished call's
    /// variables. No later mark may be in use.
    pub fn release(&mut self, mark: Mark, cells: &mut [Cell]) {
        cells.sort_unstable();
        self.journal.extract_if(mark.journal.., |(cell, _)| cells.binary_search(cell).is_ok()).for_each(drop);
        cells.iter().for_each(|cell| self.cells[cell.0 as usize] = Value::Unset);
    }

    /// Forgets the values that cells held between the mark and now. No later mark may be in use.
    pub fn compact(&mut self, mark: Mark) {
        let mut seen = FxHashSet::default();
        self.journal.extract_if(mark.journal.., |(cell, _)| !seen.insert(*cell)).for_each(drop);
    }

    /// Starts to note every value that is written, for code that an exception may cut short anywhere.
    pub fn watch(&mut self) -> Watch {
        let mark = self.mark();
        Watch { outer: self.watching.replace(mark), first: self.watched.len() }
    }

    pub fn is_watched(&self) -> bool {
        self.watching.is_some()
    }

    /// Any of the values that each cell was given since [`Store::watch`].
    pub fn unwatch(&mut self, watch: Watch) -> Delta {
        let mut written = self.watched.split_off(watch.first);
        written.sort_by_key(|(cell, _)| *cell);
        let join = |run: &[(Cell, Value)]| (run[0].0, Value::any(run.iter().map(|(_, value)| value.clone())));
        let writes: Vec<(Cell, Value)> = written.chunk_by(|a, b| a.0 == b.0).map(join).collect();
        self.watching = watch.outer;
        if self.is_watched() {
            self.watched.extend_from_slice(&writes);
        }
        Delta { writes, facts: Vec::new() }
    }

    /// Leaves the current path, for code whose writes hold on every path.
    pub fn step_aside(&mut self) -> Aside {
        Aside { mark: self.mark(), facts: std::mem::take(&mut self.facts), watching: self.watching.take() }
    }

    pub fn step_back(&mut self, Aside { mark, facts, watching }: Aside) {
        self.journal.truncate(mark.journal);
        (self.facts, self.watching) = (facts, watching);
        self.lasting.truncate(self.lasting.partition_point(|range| (range.start as usize) < mark.cells));
        self.lasting.push(mark.cells as u32..self.cells.len() as u32);
    }

    /// Goes on as any one of the paths, all of which started from the present state.
    pub fn merge(&mut self, paths: &[Delta]) {
        let Delta { writes, facts } = join_paths(paths, |cell| self.get(cell));
        writes.into_iter().for_each(|(cell, value)| self.set(cell, value));
        self.assume(&facts);
    }

    /// One path that stands for any of these, all of which started at the mark.
    pub fn join_since(&self, mark: Mark, paths: &[Delta]) -> Delta {
        let at_mark: FxHashMap<Cell, &Value> =
            self.journal[mark.journal..].iter().rev().map(|(cell, old)| (*cell, old)).collect();
        join_paths(paths, |cell| at_mark.get(&cell).copied().unwrap_or_else(|| self.get(cell)))
    }
}

/// `before` gives what a cell held where the paths parted.
fn join_paths<'s>(paths: &[Delta], before: impl Fn(Cell) -> &'s Value) -> Delta {
    let [first, others @ ..] = paths else { return Delta::default() };
    if others.is_empty() {
        return first.clone();
    }
    let numbered =
        paths.iter().enumerate().flat_map(|(index, path)| path.writes.iter().map(move |write| (index, write)));
    let mut written: Vec<(usize, &(Cell, Value))> = numbered.collect();
    written.sort_by_key(|(_, (cell, _))| *cell);
    // A fact that holds on one path alone is about to be lost, so it is applied now.
    let join = |run: &[(usize, &(Cell, Value))]| {
        let cell = run[0].1.0;
        if paths.len() > MAX_SETTLED_PATHS {
            let values = run.iter().map(|(index, (_, value))| settle(value, &paths[*index].facts));
            return (cell, Value::any(values.chain((run.len() < paths.len()).then(|| before(cell).clone()))));
        }
        let on_path = |index: usize| run.iter().find(|(own, _)| *own == index).map(|(_, (_, value))| value);
        let values = paths
            .iter()
            .enumerate()
            .map(|(index, path)| leaving_path(on_path(index).unwrap_or_else(|| before(cell)), &path.facts));
        (cell, Value::any(values))
    };
    let facts = common_facts(&paths.iter().map(|path| path.facts.as_slice()).collect::<Vec<_>>());
    Delta { writes: written.chunk_by(|a, b| a.1.0 == b.1.0).map(join).collect(), facts }
}

fn newest(facts: &[Fact]) -> &[Fact] {
    &facts[facts.len().saturating_sub(MAX_FACTS)..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fresh_id_names_no_cell() {
        let mut store = Store::default();
        let of_cells: FxHashSet<Id> = (0..100).map(|_| Id::of(store.alloc(Value::Null))).collect();
        assert!((0..100).all(|_| !of_cells.contains(&store.fresh_id())));
    }
}
