//! From a function with an effect to the statements that may run it.

use super::{Kept, Slice, Step, Want};
use crate::prefilter::outline::{Kind, how};

impl Slice<'_> {
    pub(super) fn need_arguments(&mut self, parameter: u32) {
        let (graph, function) = (self.graph, self.outline.statement(parameter).parent);
        self.watch(function, false);
        for callee in graph.calls_to(function) {
            self.need_uses(graph.argument_for(callee, parameter), Want::Value);
        }
    }

    /// The statement does something that outlasts its function's call.
    pub(super) fn has_effect(&mut self, statement: u32) {
        let function = self.graph.function_of(statement);
        if function > 0 {
            self.watch(function, false);
        }
        // It may be the lambda's, which runs wherever it is taken.
        if self.outline.statement(statement).has_lambda {
            self.need_statement(statement, Want::Value);
            self.handed_on.start_in(statement);
        }
    }

    pub(super) fn watch(&mut self, definition: u32, has_arguments: bool) {
        let level = 1 + u8::from(has_arguments);
        if self.watched[definition as usize] < level {
            self.watched[definition as usize] = level;
            self.keep(definition, Kept::Text);
            self.queue.push(Step::Watch(definition, has_arguments));
        }
    }

    pub(super) fn keep_call(&mut self, callee: u32) {
        let statement = self.outline.used(callee).statement;
        self.keep(statement, Kept::Text);
        self.has_effect(statement);
        self.need_uses(self.outline.receiver(callee), Want::Value);
        self.need(self.graph.node(callee), Want::Identity);
        if self.graph.kind(statement) == Kind::Parameter {
            self.need_statement(statement, Want::Value);
        }
    }

    pub(super) fn visit_callers(&mut self, definition: u32, has_arguments: bool) {
        let (graph, outline) = (self.graph, self.outline);
        for callee in graph.calls_to(definition) {
            self.keep_call(callee);
            self.need_uses(if has_arguments { outline.arguments(callee) } else { 0..0 }, Want::Value);
        }
        let scope = outline.statement(definition).scope;
        let is_in_class = graph.kind(scope) == Kind::Class && graph.kind(definition) == Kind::Function;
        let class = match graph.name(definition) {
            "__init__" | "__call__" if is_in_class => scope,
            _ => definition,
        };
        // An instance is the function.
        let is_callable = graph.name(definition) == "__call__";
        if is_in_class && !std::mem::replace(&mut self.watches_methods, true) {
            outline.computed_members().for_each(|callee| self.add_computed_name(callee));
        }
        let own = [definition, class].map(|it| graph.node(outline.statement(it).first_use));
        for index in own.into_iter().flat_map(|name| graph.readers.of(name)) {
            self.steps_left = self.steps_left.saturating_sub(1);
            let used = outline.used(index);
            if graph.kind(used.statement) == Kind::Bases {
                let subclass = outline.statement(used.statement).parent;
                match graph.constructor(subclass) {
                    _ if is_callable => self.handed_on.start_in(subclass),
                    None => self.watch(subclass, true),
                    Some(_) => {}
                }
            } else if graph.is_getter(definition) && used.is_any(how::DOTTED) {
                self.keep_call(index);
            } else if graph.is_held(index) || is_callable && used.is_any(how::CALLED) {
                self.add_statement(used.statement);
                self.handed_on.start_at([index]);
            }
        }
    }

    pub(super) fn use_of_handed_on(&mut self, index: u32) {
        let used = self.outline.used(index);
        let (graph, outline) = (self.graph, self.outline);
        // Unknown code is taken to call a function with its other arguments.
        let has_origin =
            || (outline.receiver(used.call).start..outline.arguments(used.call).end).any(|it| self.origins.reaches(it));
        let is_given = used.call > 0 && (self.calls.is_library(used.call) || has_origin());
        let is_opened =
            used.is_any(how::CONTINUED | how::INDEXED | how::REFLECTS) && !self.handed_on.has_opaque_method(index);
        // As in `make()(x)`, where the name of a function stands for what it returns.
        let mut later = index + 1..outline.uses_of(used.statement).end;
        let is_chained =
            later.any(|it| outline.used(it).is_any(how::DOTTED) && !outline.used(it - 1).is_any(how::CONTINUED));
        if is_given || is_opened || is_chained || graph.kind(used.statement) == Kind::Decorator {
            self.add_statement(used.statement);
        }
        if used.is_any(how::CALLED) && !graph.is_defined(graph.node(index)) {
            self.keep_call(index);
            self.need_uses(index..outline.arguments(index).end, Want::Value);
        }
    }
}
