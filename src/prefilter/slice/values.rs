//! From a use of a name back to the statements that give it a value.

use std::ops::Range;

use super::{Kept, Slice, Step, Want};
use crate::prefilter::names::{FILES, Node, fields};
use crate::prefilter::outline::{Kind, how};
use crate::prefilter::vocabulary::role;

impl Slice<'_> {
    pub(super) fn need_statement(&mut self, statement: u32, want: Want) {
        if self.statements[statement as usize] >= want {
            return;
        }
        self.statements[statement as usize] = want;
        self.keep(statement, Kept::Text);
        self.need_uses(self.outline.uses_of(statement), want);
        let graph = self.graph;
        let is_function = graph.kind(statement) == Kind::Function;
        for node in
            graph.hidden_reads.of(statement).filter(|_| want > Want::Identity || graph.kind(statement) == Kind::Simple)
        {
            // The arguments of the call that leads there are kept.
            let is_called = is_function || graph.owner(node) != 0 && graph.owner(node) != graph.function_of(statement);
            self.need(node, if is_called { Want::Result } else { self.want_from(statement, node, want) });
        }
    }

    /// A variable that the function does not own may have been written in any call.
    fn want_from(&self, statement: u32, node: Node, want: Want) -> Want {
        let is_own = self.graph.owner(node) != 0 && self.graph.owner(node) == self.graph.function_of(statement);
        if want == Want::Result && !is_own { Want::Value } else { want }
    }

    pub(super) fn need_uses(&mut self, uses: Range<u32>, want: Want) {
        self.steps_left = self.steps_left.saturating_sub(uses.len() + 1);
        let is_in_condition = !uses.is_empty() && self.outline.used(uses.start).is_any(how::TESTED);
        let mut opaque_end = 0;
        for index in uses {
            let (used, node) = (self.outline.used(index), self.graph.node(index));
            // An opaque call may wrap a function.
            let is_function = || self.graph.is_defined(node) && self.graph.is_held(index);
            let is_unused = index < opaque_end && !is_function() || used.is_any(how::TESTED) && !is_in_condition;
            if is_unused && !self.graph.has_nested_write(used.statement) {
                continue;
            }
            if index >= opaque_end && self.calls.is_opaque(index) {
                let arguments = self.outline.arguments(index);
                let has_origin = arguments.clone().any(|it| self.origins.reaches(it));
                opaque_end = if has_origin { 0 } else { arguments.end };
            }
            self.sees_names |= self.calls.has(index, role::SEES_NAMES);
            if self.calls.has(index, role::GIVES_FILE) {
                self.need(FILES, Want::Value);
            }
            if used.is_read() {
                self.graph.nodes_of(index).for_each(|node| self.need_read(index, node, want));
            }
        }
    }

    fn need_read(&mut self, index: u32, node: Node, want: Want) {
        let (graph, used) = (self.graph, self.outline.used(index));
        let is_class = || used.is_any(how::CONTINUED) && graph.is_defined(node) && !used.is_any(how::DOTTED);
        let want = if used.is_any(how::TYPE) || is_class() { Want::Identity } else { want };
        let want = self.want_from(used.statement, node, want);
        self.need(node, want);
        let makes_instance = || graph.is_instance(node) && self.outline.word(index) != "super";
        let is_whole = !used.is_any(how::CONTINUED) && (!used.is_any(how::CALLED) || makes_instance());
        if is_whole && want > Want::Identity && self.outline.word(used.call) != "super" {
            self.need(fields(node), want);
        }
    }

    pub(super) fn need(&mut self, node: Node, want: Want) {
        if self.nodes[node as usize] < want {
            self.nodes[node as usize] = want;
            self.queue.push(Step::Node(node, want));
        }
    }

    pub(super) fn visit_writers(&mut self, node: Node, want: Want) {
        let graph = self.graph;
        for writer in graph.writers.of(node) {
            if let Some(variable) = self.outline.iterated(writer).find(|it| graph.node(*it) == node) {
                self.need_uses(variable..self.outline.uses_of(writer).end, want);
                continue;
            }
            match graph.kind(writer) {
                Kind::Function | Kind::Class => self.need_statement(writer, want),
                Kind::Import => self.keep(writer, Kept::Text),
                Kind::Bases => {
                    let class = self.outline.statement(writer).parent;
                    if node != graph.value_of(class) {
                        self.need_statement(writer, want);
                    } else if graph.name(class).starts_with('_') || graph.function_of(class) != 0 {
                        // Its methods are judged on an instance that the file makes.
                        self.watch(class, graph.constructor(class).is_none());
                    } else if graph.constructor(class).is_none() {
                        self.keep(class, Kept::Text);
                    }
                }
                Kind::Parameter => {
                    self.need_statement(writer, Want::Value);
                    if want != Want::Result {
                        self.need_arguments(writer);
                    }
                }
                _ if graph.owner(node) == graph.function_of(writer) && want == Want::Result => {
                    self.need_statement(writer, want)
                }
                _ if graph.owner(node) == graph.function_of(writer) && !self.outline.statement(writer).has_lambda => {
                    self.need_statement(writer, Want::Value)
                }
                _ => self.add_statement(writer),
            }
        }
    }
}
