//! Finds which words of a Python statement are assigned to.

use super::super::outline::{How, Kind, Use, how};
use super::tokens::{Last, Lexer};

impl Lexer<'_> {
    pub fn colon(&mut self) {
        if self.line.lambdas.last() == Some(&self.open.len()) {
            self.line.lambdas.pop();
        } else if self.open.len() == usize::from(self.statement().kind == Kind::Parameter) {
            if self.open.is_empty() {
                self.bind(self.line.target, 0);
            }
            self.statement().is_annotated = true;
            self.outline.place.how |= how::TYPE;
        }
    }

    pub fn equals(&mut self, before: u8) -> Last {
        if self.line.lambdas.last() == Some(&self.open.len()) {
            return Last::Operator;
        }
        if self.outline.place.how & how::TYPE != 0 && self.open.len() <= 1 {
            self.outline.place.how &= !how::TYPE;
        } else if self.open.is_empty() {
            self.statement().assignments = self.statement().assignments.saturating_add(1);
            self.bind(self.line.target, if b"+-*/%&|^@<>".contains(&before) { how::STORED } else { 0 });
        }
        self.line.target = self.outline.next_use();
        if self.callee().is_some() { Last::ArgumentStart } else { Last::Operator }
    }

    pub fn close_target(&mut self) {
        let Some((first, depth)) = self.line.open_target.take() else { return };
        if depth == 0 || self.statement().kind == Kind::With && self.outline.place.how == 0 {
            return self.bind(first, 0);
        }
        self.statement().has_comprehension = true;
        let is_last = |used: &&mut Use| !used.is_any(how::CONTINUED | how::QUOTED);
        let targets = self.outline.uses[first as usize..].iter_mut().filter(is_last);
        targets.for_each(|used| used.how |= how::BOUND | how::ITERATED);
    }

    /// Marks the uses from `first` on as what is assigned to.
    fn bind(&mut self, first: u32, also: How) {
        let stored = how::STORED | if self.line.is_chained { how::STORED_DEEP } else { 0 };
        let is_last = |used: &&mut Use| !used.is_any(how::SUBSCRIPT | how::CONTINUED | how::QUOTED);
        for used in self.outline.uses[first as usize..].iter_mut().filter(is_last) {
            let is_holder = used.is_any(how::INDEXED | how::CALLED | how::REFLECTS);
            used.how |= if is_holder { stored } else { how::BOUND | also };
        }
    }
}
