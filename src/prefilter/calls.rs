//! What is known of each call in a Python file before it is parsed.

use super::graph::Graph;
use super::marks::Site;
use super::outline::{Kind, how};
use super::vocabulary::{Roles, role};
use crate::eval;
use crate::rules::Library;

pub struct Calls {
    /// By use: the roles of the models that it may mean.
    roles: Vec<Roles>,
    /// By use.
    callees: Vec<Callee>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Callee {
    /// One of the file's functions or variables, or no callee at all.
    Own,
    /// It has the name of something that a model or the evaluator knows.
    Library,
    Opaque,
}

impl Calls {
    pub fn new(graph: &Graph<'_>, library: &Library, sites: &[Site]) -> Self {
        let outline = graph.outline;
        let mut calls = Calls { roles: vec![0; outline.uses.len()], callees: vec![Callee::Own; outline.uses.len()] };
        let mut known_words: Vec<Option<bool>> = vec![None; outline.words.len()];
        for (index, used) in (0..).zip(&outline.uses).filter(|(_, used)| used.is_any(how::CALLED) && used.word > 0) {
            let (word, node) = (outline.word(index), graph.node(index));
            let is_known = || eval::may_be_builtin(word) || library.may_model_call(word);
            let is_renamed = |import: u32| {
                let mut names = outline.uses_of(import).filter(|it| outline.used(*it).word == used.word);
                names.any(|it| outline.used(it - 1).is_any(how::RENAMED))
            };
            calls.callees[index as usize] = if *known_words[used.word as usize].get_or_insert_with(is_known) {
                Callee::Library
            } else if graph.writers.of(node).any(|writer| graph.kind(writer) != Kind::Import) {
                Callee::Own
            } else if graph.writers.of(node).any(is_renamed) {
                Callee::Library
            } else if outline.statement(used.statement).has_lambda {
                // It may be the lambda's parameter.
                Callee::Own
            } else {
                Callee::Opaque
            };
        }
        for site in sites {
            calls.roles[site.used as usize] |= site.roles;
            calls.callees[site.used as usize] = Callee::Library;
        }
        calls
    }

    pub fn is_library(&self, callee: u32) -> bool {
        self.callees[callee as usize] == Callee::Library
    }

    pub fn has(&self, index: u32, roles: Roles) -> bool {
        self.roles[index as usize] & roles != 0
    }

    pub fn calls_back(&self, callee: u32) -> bool {
        self.has(callee, role::CALLS_BACK)
    }

    /// Whether neither the file, a model nor the evaluator knows the callee. Of what such a call is given, its result
    /// keeps no text, no secret and no API path: only the other origins.
    pub fn is_opaque(&self, callee: u32) -> bool {
        self.callees[callee as usize] == Callee::Opaque
    }
}
