//! What a kept statement needs around it: its headers, their other clauses, and the jumps between.

use std::ops::Range;

use super::{Kept, Slice, Want};
use crate::prefilter::outline::Kind;

impl Slice<'_> {
    pub(super) fn keep(&mut self, index: u32, kept: Kept) {
        let before = self.kept[index as usize];
        if before >= kept {
            return;
        }
        let statement = *self.outline.statement(index);
        let has_no_frame = matches!(statement.kind, Kind::Function | Kind::Class | Kind::Match | Kind::Case);
        self.kept[index as usize] = if has_no_frame { Kept::Text } else { kept };
        if matches!(statement.kind, Kind::Match | Kind::Case) {
            self.need_statement(index, Want::Result);
        }
        if before == Kept::Not {
            self.keep(statement.parent, Kept::Frame);
            self.keep_companions(index);
        }
    }

    /// Keeps what the statement cannot be parsed or understood without.
    fn keep_companions(&mut self, index: u32) {
        let (outline, graph) = (self.outline, self.graph);
        let statement = outline.statement(index);
        let is_clause = |it: u32| matches!(graph.kind(it), Kind::Elif | Kind::Else | Kind::Except | Kind::Finally);
        let mut clause = index;
        while is_clause(clause) {
            clause = outline.statement(clause).previous;
            if !is_clause(clause) {
                self.keep(clause, Kept::Frame);
            } else if std::mem::replace(&mut self.kept[clause as usize], Kept::Frame) == Kept::Text {
                self.kept[clause as usize] = Kept::Text;
                break;
            }
        }
        let next = Some(statement.end).filter(|next| *next < outline.statement(statement.parent).end);
        match statement.kind {
            Kind::Try | Kind::Decorator => next.into_iter().for_each(|next| self.keep(next, Kept::Frame)),
            Kind::Match => outline.children(index).for_each(|case| self.keep(case, Kept::Text)),
            Kind::Class => {
                self.need_statement(index + 1, Want::Identity);
                match graph.constructor(index) {
                    Some(constructor) => self.keep(constructor, Kept::Text),
                    // Its arguments fill its fields in their order.
                    None => {
                        let fields = outline.children(index).filter(|it| outline.statement(*it).is_annotated);
                        fields.for_each(|field| self.need_statement(field, Want::Identity));
                    }
                }
            }
            _ => {}
        }
        if graph.kind(statement.previous) == Kind::Decorator {
            self.need_statement(statement.previous, Want::Identity);
        }
    }

    /// Adds the statements that change only which of the others run, and the declarations of their variables.
    pub fn add_jumps(&mut self) {
        let (graph, outline) = (self.graph, self.outline);
        let is_action = |it: u32| self.kept[it as usize] == Kept::Text && graph.kind(it) != Kind::Parameter;
        let mut actions_before = vec![0_u32];
        (0..outline.statements.len() as u32)
            .for_each(|it| actions_before.push(actions_before[it as usize] + u32::from(is_action(it))));
        let has_action = |range: Range<u32>| actions_before[range.end as usize] > actions_before[range.start as usize];
        for (index, statement) in (0..).zip(&outline.statements) {
            if self.kept[statement.scope as usize] == Kept::Not {
                continue;
            }
            let around = std::iter::successors(Some(statement.parent), |it| Some(outline.statement(*it).parent));
            let mut around = around.take_while(|it| *it != statement.scope);
            // Leaving a function matters when it carries a value past a statement that would replace it.
            let is_within =
                |block: u32| has_action(block + 1..index) && has_action(index + 1..outline.statement(block).end);
            let is_kept = match statement.kind {
                Kind::Outer => true,
                Kind::LoopJump => around
                    .find(|it| graph.kind(*it) == Kind::Loop)
                    .is_some_and(|it| self.kept[it as usize] != Kept::Not),
                Kind::Return | Kind::Raise => {
                    self.watched[statement.scope as usize] > 0 && is_within(statement.scope)
                        || around.any(|it| graph.kind(it) == Kind::Try && is_within(it))
                }
                _ => false,
            };
            if is_kept {
                self.keep(index, if statement.kind == Kind::Outer { Kept::Text } else { Kept::Frame });
            }
        }
    }
}
