//! Reads the project's files, and runs as much of a module's top level as is wanted.

use std::rc::Rc;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::excursions::Excursions;
use super::outline::with_inner;
use crate::base::Language;
use crate::eval::effect::Unchecked;
use crate::eval::machine::Machine;
use crate::eval::project::{Resolved, SourceFile};
use crate::eval::state::{Cell, OpenCall, Scope, Unit};
use crate::eval::values::{FileId, Value};
use crate::syntax::ir::{Name, Stmt};

/// How many modules may be loading one another.
const MAX_IMPORT_DEPTH: usize = 64;

#[derive(Default)]
pub struct Modules {
    /// By path. The id of each is one more than its index.
    files: IndexMap<String, Module>,
    resolved: FxHashMap<(FileId, Language, Name), Option<Resolved>>,
    /// Whether a model knows each API path that was imported.
    pub modelled: FxHashMap<(Language, Name), bool>,
    /// The names that are being looked for, so that an import circle ends.
    pub wanted: Vec<(FileId, Name)>,
    /// The names that no `import *` of a file gives.
    pub unstarred: FxHashSet<(FileId, Name)>,
    /// The paths of the modules that were parsed to find each name through `*`.
    pub searched: FxHashMap<Name, FxHashSet<String>>,
    /// The scripts that are being sourced or run.
    pub running: Vec<FileId>,
    pub excursions: Excursions,
    depth: usize,
}

struct Module {
    file: Arc<SourceFile>,
    /// Its top level, once it is imported.
    scope: Option<Scope>,
    /// The groups of statements that waited, and have begun since.
    begun: FxHashSet<usize>,
}

impl Modules {
    fn get(&self, id: FileId) -> Option<&Module> {
        Some(self.files.get_index((id.0 as usize).checked_sub(1)?)?.1)
    }

    fn get_mut(&mut self, id: FileId) -> &mut Module {
        &mut self.files[id.0 as usize - 1]
    }

    /// `id` is not the scanned file's.
    pub fn file(&self, id: FileId) -> Arc<SourceFile> {
        self.files[id.0 as usize - 1].file.clone()
    }

    /// The file whose code this is, if that runs because it was imported.
    pub fn imported(&self, scope: &Scope) -> Option<FileId> {
        let top = scope.outermost();
        top.unit()
            .file_id()
            .filter(|id| self.get(*id).and_then(|module| module.scope.as_ref()).is_some_and(|own| own.same(top)))
    }

    pub fn into_files(self) -> Vec<Arc<SourceFile>> {
        self.files.into_values().map(|module| module.file).collect()
    }
}

impl Machine<'_> {
    pub fn path_of_file(&self, id: FileId) -> &str {
        self.modules.get(id).map_or(self.world.path, |module| &module.file.path)
    }

    /// The file in which the current code is written.
    pub fn current_file(&self) -> FileId {
        self.scope().unit().file_id().unwrap_or(self.site().place.file)
    }

    pub fn current_path(&self) -> &str {
        self.path_of_file(self.current_file())
    }

    pub fn resolve(&mut self, from: FileId, language: Language, specifier: &Name) -> Option<Resolved> {
        let (project, key) = (self.world.project?, (from, language, specifier.clone()));
        if let Some(known) = self.modules.resolved.get(&key) {
            return known.clone();
        }
        let resolved = project.resolve(self.path_of_file(from), language, specifier);
        self.modules.resolved.insert(key, resolved.clone());
        resolved
    }

    pub fn load(&mut self, path: &str) -> Option<FileId> {
        let index = match self.modules.files.get_index_of(path) {
            Some(index) => index,
            None => {
                let module = Module { file: self.world.project?.load(path)?, scope: None, begun: FxHashSet::default() };
                self.modules.files.insert_full(path.to_owned(), module).0
            }
        };
        Some(FileId(index as u32 + 1))
    }

    /// A new top level for a file that is loaded.
    pub fn scope_for(&self, id: FileId) -> Scope {
        let file = self.modules.file(id);
        Scope::top(Rc::new(Unit::file(file.language, id, file.text.clone())), None)
    }

    /// A module's top level, in which the statements that cannot wait have run.
    pub fn module_scope(&mut self, id: FileId) -> Scope {
        if let Some(scope) = &self.modules.get_mut(id).scope {
            return scope.clone();
        }
        let (scope, file) = (self.scope_for(id), self.modules.file(id));
        self.modules.get_mut(id).scope = Some(scope.clone());
        self.in_module(&scope, |machine| {
            machine.semantics().begin_program(machine);
            machine.import_all(&file.outline().starred);
            file.outline().eager.iter().for_each(|index| machine.run_at_top_level(&file.program.body[*index]));
            scope.names().into_iter().for_each(|(name, _)| machine.open_to_other_files(&name));
            Value::Null
        });
        scope
    }

    /// Runs the statements that bind a name at the top level of the current module, if they have waited until now.
    pub fn bind_waiting(&mut self, name: &str) -> Option<Cell> {
        let id = self.modules.imported(self.scope())?;
        let (file, scope) = (self.modules.file(id), self.scope().outermost().clone());
        let outline = file.outline();
        let statements: Vec<&Stmt> = match outline.imports.get(name) {
            Some(import) => vec![import],
            None => {
                let group =
                    outline.bindings.get(name).filter(|group| self.modules.get_mut(id).begun.insert(**group))?;
                outline.groups[group].iter().map(|index| &file.program.body[*index]).collect()
            }
        };
        self.in_module(&scope, |machine| {
            statements.iter().for_each(|statement| machine.run_at_top_level(statement));
            let bound = statements.into_iter().flat_map(with_inner).flat_map(Stmt::bound_names);
            bound.for_each(|name| machine.open_to_other_files(name));
            Value::Null
        });
        scope.own(name).filter(|cell| !self.store.get(*cell).is_unset())
    }

    fn run_at_top_level(&mut self, statement: &Stmt) {
        self.run_block(std::slice::from_ref(statement));
        // A module that refuses to load here is loaded somewhere.
        self.flow.dead = false;
    }

    /// Code that is not evaluated here may have filled a module's collection, or set a flag that its functions assign.
    fn open_to_other_files(&mut self, name: &Name) {
        let Some(cell) = self.scope().own(name).filter(|cell| !self.store.get(*cell).is_unset()) else { return };
        let value = self.store.get(cell).clone();
        self.let_escape(&value);
        let unpinned = value.clone().unpinned();
        if !unpinned.same(&value) && is_assigned_again(&self.scope().unit().source, name) {
            self.store.set(cell, unpinned);
        }
    }

    /// Runs top-level code of a module. Its effects are that file's own findings, and are not recorded here.
    pub fn in_module(&mut self, scope: &Scope, run: impl FnOnce(&mut Self) -> Value) -> Value {
        if self.modules.depth >= MAX_IMPORT_DEPTH {
            let reason = format!("Its imports nest deeper than the limit of {MAX_IMPORT_DEPTH}.");
            self.record.add_unchecked(Unchecked { span: self.cursor.scanned_span(), reason, may_hide_effect: true });
            return Value::Unset;
        }
        self.modules.depth += 1;
        let stack = std::mem::replace(&mut self.calls.stack, vec![OpenCall::default()]);
        let (early, doubts) = (self.calls.early.take(), std::mem::take(&mut self.calls.doubts_conditions));
        let (bookmark, (span, spent)) = (self.agenda.bookmark(), self.budget.restart(self.cursor.scanned_span(), 0));
        let mut value = Value::Unset;
        self.unrecorded(|machine| {
            machine.off_the_path(|machine| {
                machine.in_child(|machine| {
                    machine.process.stdout = None;
                    value = machine.outside_excursion(|machine| machine.in_scope(scope.clone(), run));
                    Value::Null
                })
            })
        });
        self.agenda.forget_since(bookmark);
        self.budget.restart(span, spent);
        (self.calls.stack, self.calls.early, self.calls.doubts_conditions) = (stack, early, doubts);
        self.modules.depth -= 1;
        value
    }
}

/// Whether the name stands more than once where it may be declared or assigned.
fn is_assigned_again(text: &str, name: &str) -> bool {
    let is_assignment = |(at, _): &(usize, &str)| {
        let after = text[at + name.len()..].trim_start_matches([' ', '\t']);
        let sign = after.trim_start_matches(['+', '-', '*', '|', '&', '?']);
        sign.starts_with('=') && !sign.starts_with("==")
            || after.starts_with([';', '\n'])
            || after.starts_with(": ")
            || after.starts_with("++")
    };
    text.match_indices(name).filter(is_assignment).nth(1).is_some()
}
