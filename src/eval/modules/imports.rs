//! Imports. Each is a library's API path until it is used, and then whatever the project's file gives, if there is one.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::base::Span;
use crate::eval::interpreter::variables::Binding;
use crate::eval::machine::Machine;
use crate::eval::project::Resolved;
use crate::eval::semantics::semantics_of;
use crate::eval::values::{Api, FileId, Import, List, Map, Value, path_of};
use crate::syntax::ir::{ExprKind, Name, StmtKind};

/// As a member: the module's exports by name, with all of a CommonJS module as `default`.
pub const NAMESPACE: &str = "*";
/// Holds the list of modules of `from module import *`. No variable can have this name.
const STAR_IMPORTS: &str = "*";
/// How many modules are parsed to find one name through `*`, which can lead to all of a large package.
const MAX_STARRED: usize = 64;

impl Machine<'_> {
    /// A module that is used at once.
    pub fn import(&mut self, specifier: &str) -> Value {
        let module = self.import_member(specifier, None);
        self.follow_import(&module)
    }

    /// What an import statement binds. Nothing is read until that is used.
    pub fn import_member(&mut self, specifier: &str, member: Option<&Name>) -> Value {
        let path = self.semantics().module_path(specifier);
        let module = self.library_module(path);
        let module = self.modelled(module, &path.into());
        let value = match member {
            // A library's default export is known by the library's own path.
            Some(member) if member != NAMESPACE && (member != "default" || !self.traits().has_exports) => {
                self.attribute(&module, member)
            }
            _ => module,
        };
        let import = Import {
            from: self.current_file(),
            language: self.language(),
            specifier: specifier.into(),
            member: member.cloned(),
        };
        match value {
            Value::Api(api) if self.world.project.is_some() => {
                Value::Api(Rc::new(Api { import: Some(Rc::new(import)), ..Rc::unwrap_or_clone(api) }))
            }
            modelled => modelled,
        }
    }

    /// A module by a computed name. `__import__("a.b")` gives the package `a`.
    pub fn import_named(&mut self, name: &Value, top_package: bool) -> Value {
        if name.any_hole(|_| true) {
            self.perform("module.import", vec![("name".into(), name.clone())]);
        }
        let module = |one: &Value| match one.as_known() {
            Some(name) if top_package => self.import(name.split('.').next().unwrap_or_default()),
            Some(name) => self.import(&name),
            None => self.unresolved().into(),
        };
        Value::any(name.alternatives().iter().map(module).collect::<Vec<_>>())
    }

    /// An imported source, such as a framework's `request`, is shown where it is used and not at its import.
    pub fn bind_import(&mut self, alias: &Name, value: Value) {
        if value.any_hole(|hole| !hole.is_plain()) {
            let cell = self.cell_in(&self.scope().enclosing_function().clone(), alias);
            self.outside.imported_sources.push((cell, self.site().place));
        }
        self.set_variable(alias, value, Binding::Function);
    }

    /// The value of a variable that is read at `span`, with the project's own code in place of its imports.
    pub fn follow_imports(&mut self, value: Value, span: Span) -> Value {
        if !value.alternatives().iter().any(|one| matches!(one, Value::Api(api) if api.import.is_some())) {
            return value;
        }
        self.keeping_site(|machine| {
            machine.move_to(span);
            Value::any(value.alternatives().iter().map(|one| machine.follow_import(one)).collect::<Vec<_>>())
        })
    }

    fn follow_import(&mut self, value: &Value) -> Value {
        let Value::Api(api) = value else { return value.clone() };
        let Some(import) = &api.import else { return value.clone() };
        let own = match &import.member {
            Some(member) if member == NAMESPACE => None,
            Some(member) => self.find_member(import, &api.path, member),
            None => self.commonjs_module(import, &api.path),
        };
        own.unwrap_or_else(|| value.clone())
    }

    /// `None` unless the object is one of the project's modules, and has the name.
    pub fn member_of_module(&mut self, module: &Api, name: &Name) -> Option<Value> {
        let import =
            module.import.as_ref().filter(|import| import.member.as_ref().is_none_or(|member| member == NAMESPACE))?;
        self.find_member(import, &path_of(&[&module.path, ".", name]), name)
    }

    /// All that one of the project's modules offers, for code that takes it as a table. `None` for any other value.
    pub fn members_of_module(&mut self, module: &Value) -> Option<Map> {
        let Value::Api(api) = module else { return None };
        let import = api.import.as_ref().filter(|it| it.member.as_ref().is_none_or(|member| member == NAMESPACE))?;
        let Resolved::File(path) = self.own_module(import, &api.path)? else { return None };
        let (mut files, mut names) = (vec![self.load(&path)?], BTreeSet::new());
        for index in 0..MAX_STARRED {
            let Some(id) = files.get(index).copied() else { break };
            let file = self.modules.file(id);
            names.extend(file.public_names().cloned());
            for specifier in file.outline().reexported.iter().chain(&file.outline().starred) {
                if let Some(Resolved::File(path)) = self.resolve(id, file.language, specifier) {
                    files.extend(self.load(&path).filter(|other| !files.contains(other)));
                }
            }
        }
        let mut members = Map { rest: api.data.clone(), ..Map::default() };
        for name in names {
            if let Some(member) = self.member_of_module(api, &name) {
                members.insert(name, member);
            }
        }
        Some(members)
    }

    /// The project's file that an import names, unless a model knows the API path and so wins.
    fn own_module(&mut self, import: &Import, api_path: &Name) -> Option<Resolved> {
        let knows = || self.world.rules.models().library(import.language).knows(api_path);
        let is_modelled = *self.modules.modelled.entry((import.language, api_path.clone())).or_insert_with(knows);
        if is_modelled { None } else { self.resolve(import.from, import.language, &import.specifier) }
    }

    fn find_member(&mut self, import: &Import, api_path: &Name, name: &Name) -> Option<Value> {
        let file = match self.own_module(import, api_path)? {
            Resolved::File(path) => Some(path),
            Resolved::Folder => None,
        };
        let submodule = self.submodule(import, name);
        // A package's own file is not read for the sake of a submodule that it never mentions.
        let project = self.world.project?;
        let file = file.filter(|path| submodule.is_none() || project.mentions(path, name));
        file.and_then(|path| self.load(&path)).and_then(|id| self.exported(id, name)).or(submodule)
    }

    fn submodule(&mut self, package: &Import, name: &str) -> Option<Value> {
        let specifier = semantics_of(package.language).submodule(&package.specifier, name)?;
        self.resolve(package.from, package.language, &specifier)?;
        let Value::Api(module) = self.library_module(&specifier) else { return None };
        let import = Some(Rc::new(Import { specifier, member: None, ..package.clone() }));
        Some(Value::Api(Rc::new(Api { import, ..Rc::unwrap_or_clone(module) })))
    }

    /// What a module offers under a name.
    fn exported(&mut self, id: FileId, name: &Name) -> Option<Value> {
        let wanted = (id, name.clone());
        if self.modules.wanted.contains(&wanted) || !self.spend(2) {
            return None;
        }
        self.modules.wanted.push(wanted);
        let scope = self.module_scope(id);
        let value = self.keeping_site(|machine| {
            machine.in_scope(scope, |machine| {
                if machine.traits().has_exports {
                    machine.module_export(id, name)
                } else {
                    machine.top_level_name(name)
                }
            })
        });
        self.modules.wanted.pop();
        value.filter(|value| !value.is_unset())
    }

    fn top_level_name(&mut self, name: &Name) -> Option<Value> {
        let own = self.scope().own(name).filter(|cell| !self.store.get(*cell).is_unset());
        let Some(cell) = own.or_else(|| self.bind_waiting(name)) else { return self.star_import(name) };
        self.note_read(cell);
        let value = self.settle(self.store.get(cell));
        // As in a package that imports its own submodule, the name may lead back to itself.
        let followed: Vec<Value> = value.alternatives().iter().map(|one| self.follow_import(one)).collect();
        Some(Value::any(followed))
    }

    fn module_export(&mut self, id: FileId, name: &Name) -> Option<Value> {
        let file = self.modules.file(id);
        let outline = file.outline();
        if !outline.has_exports() {
            let exports = self.commonjs_exports()?;
            let has_name = self.map_behind(&exports).is_some_and(|map| map.get(name).is_some());
            return Some(if name == "default" && !has_name {
                exports
            } else {
                self.attribute(&exports, name).present()
            });
        }
        let Some(StmtKind::Export { value, .. }) =
            outline.exports.get(name).map(|index| &file.program.body[*index].kind)
        else {
            return outline
                .reexported
                .iter()
                .filter(|_| name != "default")
                .find_map(|specifier| self.member_of_starred(specifier, name));
        };
        if let ExprKind::Name(local) = &value.kind {
            return self.top_level_name(local);
        }
        let (scope, key) = (self.scope().clone(), path_of(&["export ", name]));
        if scope.own(&key).is_none() {
            let value = self.in_module(&scope, |machine| machine.eval(value));
            scope.bind(key.clone(), self.store.alloc_lasting(value));
        }
        self.top_level_name(&key)
    }

    /// The `module.exports` of the current module.
    fn commonjs_exports(&mut self) -> Option<Value> {
        let module = self.top_level_name(&"module".into())?;
        Some(self.attribute(&module, &"exports".into()).present())
    }

    /// The whole of a module that has no `export`.
    fn commonjs_module(&mut self, import: &Import, api_path: &Name) -> Option<Value> {
        semantics_of(import.language).traits().has_exports.then_some(())?;
        let Resolved::File(path) = self.own_module(import, api_path)? else { return None };
        let id = self.load(&path).filter(|id| !self.modules.file(*id).outline().has_exports())?;
        let scope = self.module_scope(id);
        self.keeping_site(|machine| machine.in_scope(scope, Self::commonjs_exports))
            .filter(|exports| !exports.is_unset())
    }

    pub fn import_all(&mut self, specifiers: &[Name]) {
        if specifiers.is_empty() {
            return;
        }
        let cell = self.cell_in(&self.scope().outermost().clone(), &STAR_IMPORTS.into());
        let mut modules =
            if let Value::List(modules) = self.store.get(cell) { modules.items.clone() } else { Vec::new() };
        self.modules.unstarred.clear();
        modules.extend(specifiers.iter().map(|specifier| Value::text(specifier)));
        // It is taken to have run on every path, so that joins keep the list whole.
        self.off_the_path(|machine| {
            machine.store.set(cell, Value::List(Rc::new(List { items: modules, rest: Value::Unset })))
        });
    }

    /// What a module that was imported with `*` has under the name, by a model or by its file.
    pub fn star_import(&mut self, name: &Name) -> Option<Value> {
        let Value::List(modules) = self.store.get(self.scope().find(STAR_IMPORTS)?).clone() else { return None };
        let (library, key) = (self.library(), (self.current_file(), name.clone()));
        if self.modules.unstarred.contains(&key) {
            return None;
        }
        let specifiers: Vec<Name> = modules.items.iter().rev().filter_map(Value::as_known).collect();
        let is_modelled = |module: &&Name| {
            let path = path_of(&[module, ".", name]);
            library.call(&path).or(library.value(&path)).is_some()
                && (self.world.project.is_none() || library.knows(&path))
        };
        if let Some(module) = specifiers.iter().find(is_modelled) {
            return Some(self.attribute(&self.library_module(module), name));
        }
        let found = specifiers.iter().find_map(|specifier| self.member_of_starred(specifier, name));
        // While a circle of imports is being followed, the name may yet appear.
        if found.is_none() && self.modules.wanted.is_empty() {
            self.modules.unstarred.insert(key);
        }
        found
    }

    fn member_of_starred(&mut self, specifier: &Name, name: &Name) -> Option<Value> {
        let Resolved::File(path) = self.resolve(self.current_file(), self.language(), specifier)? else { return None };
        let project = self.world.project?;
        let searched = self.modules.searched.entry(name.clone()).or_default();
        if searched.len() >= MAX_STARRED && !searched.contains(&path) {
            let reason = format!("A name is looked for in more than the limit of {MAX_STARRED} modules, through `*`.");
            self.unchecked(self.site().place, reason, false);
            return None;
        }
        let may_offer = project.may_offer(&path, name);
        if may_offer || project.mentions(&path, name) {
            searched.insert(path.clone());
        }
        let id = may_offer.then(|| self.load(&path))??;
        self.exported(id, name)
    }
}
