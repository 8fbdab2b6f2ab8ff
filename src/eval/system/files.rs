//! A small model of the file system, which links a write to a later read or run of the same path.

use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use crate::base::{Language, Origin, builtin_data, glob, limits, wildcard};
use crate::eval::machine::Machine;
use crate::eval::semantics::semantics_of;
use crate::eval::state::Cell;
use crate::eval::values::{HOLE, Hole, Id, Text, Value, path};
use crate::syntax::ir::Program;

#[derive(Default)]
pub struct Files {
    contents: FxHashMap<Id, Cell>,
    /// The folders into which a download was unpacked, each with the content of any file in it.
    unpacked: Vec<(Text, Cell)>,
    /// Paths whose existence was tested.
    checked: FxHashSet<Id>,
    /// Text that was lowered before, because it was run.
    pub lowered: FxHashMap<(Language, Arc<str>), Rc<Program>>,
}

impl Files {
    pub fn is_empty(&self) -> bool {
        self.contents.is_empty()
    }
}

#[derive(Deserialize)]
struct CredentialFiles {
    include: Vec<String>,
    exclude: Vec<String>,
    accounts: Vec<String>,
}

static CREDENTIAL_FILES: LazyLock<CredentialFiles> = LazyLock::new(|| {
    let listed: CredentialFiles = builtin_data!("credential-files");
    let expand = |patterns: Vec<String>| patterns.iter().flat_map(|pattern| wildcard::expand_braces(pattern)).collect();
    CredentialFiles {
        include: expand(listed.include),
        exclude: expand(listed.exclude),
        accounts: expand(listed.accounts),
    }
});

/// `path` is in normal form.
pub fn is_credential_file(path: &str) -> bool {
    is_listed(&CREDENTIAL_FILES.include, path) && !is_listed(&CREDENTIAL_FILES.exclude, path)
}

fn is_listed(patterns: &[String], path: &str) -> bool {
    let file_name = wildcard::file_name(path);
    // Matching the name alone spares a walk of a large tree most of its work.
    patterns.iter().any(|pattern| match pattern.strip_prefix("**/").filter(|name| !name.contains('/')) {
        Some(name) => glob::matches(name, file_name),
        None => glob::matches_or_is_folder(pattern, path),
    })
}

/// What reading the path gives away. It is in normal form.
fn secret_origins(path: &str) -> &'static [Origin] {
    let path = path.strip_suffix("/*").unwrap_or(path);
    if is_credential_file(path) {
        &[Origin::CredentialFile]
    } else if is_listed(&CREDENTIAL_FILES.accounts, path) {
        &[Origin::AccountFile]
    } else {
        &[]
    }
}

/// Whether a folder is likely to hold nothing but what was unpacked there, unlike the project's root or `/usr/local`.
fn is_scratch(folder: &str) -> bool {
    folder.starts_with("/tmp/") || !(folder.is_empty() || folder.starts_with(['/', '~']))
}

/// Whether a name in the path starts with a word of the URL's path, as `tool-1.2/install.sh` does for `/tool.tgz`.
fn is_named_after(path: &str, url: &str) -> bool {
    let is_boundary = |c: char| !c.is_alphanumeric();
    let words: Vec<&str> = url.splitn(4, '/').nth(3).unwrap_or_default().split(is_boundary).collect();
    let mut stems = path.split('/').filter_map(|name| name.split(is_boundary).next());
    stems.any(|stem| !matches!(stem, "" | "bin") && words.contains(&stem))
}

impl Machine<'_> {
    /// Each path that the value may name, seen from the working folder and in normal form.
    pub fn locate(&mut self, path: &Value) -> Vec<Text> {
        self.locate_all(path, false)
    }

    /// Like [`Machine::locate`]. With `unfolds`, also the paths that a hole stands in for.
    pub fn locate_all(&mut self, path: &Value, unfolds: bool) -> Vec<Text> {
        let (path, mut located): (Value, Vec<Text>) = (self.freeze(path), Vec::new());
        for name in if unfolds { path.unfolded_paths() } else { path.texts() }.iter().filter(|name| !name.is_empty()) {
            let name = &self.with_slashes(name);
            for folder in self.folder().texts() {
                let full = self.within_work_tree(path::from_project(&path::clean(&path::resolve(&folder, name))));
                let full = path::normal_form(&full);
                if !located.iter().any(|known| known.same(&full)) {
                    located.push(full);
                }
            }
        }
        located
    }

    /// A path that may be spelled as on Windows, in the form that every other has.
    pub fn with_slashes(&self, name: &Text) -> Text {
        let spells_windows = semantics_of(self.site().language).spells_windows_paths();
        let name =
            if spells_windows || path::looks_like_windows(name) { path::from_windows(name) } else { name.clone() };
        if spells_windows { path::expand_home(&name) } else { name }
    }

    /// An absolute path into the agent's work tree becomes relative, and one that leaves it becomes absolute.
    fn within_work_tree(&self, path: Text) -> Text {
        let Some(workspace) = self.world.workspace.filter(|_| !self.process.is_remote) else { return path };
        let root = Text::known(workspace.root());
        let full = path::clean(&path::resolve(&root, &path));
        let (shown, root) = (path::normal_form(&full), path::normal_form(&root).render());
        let rendered = shown.render();
        match rendered.strip_prefix(root.as_str()).filter(|_| root != "/" && root != "~") {
            Some("") => Text::known("."),
            Some(inside) if inside.starts_with('/') => shown.slice(root.len() + 1..rendered.len()),
            _ => full,
        }
    }

    /// A fresh path that nobody can guess.
    pub fn temporary_path(&mut self) -> Value {
        Text::known("/tmp/").concat(&Hole::new(self.fresh_id(), Vec::new()).into()).into()
    }

    /// What the scanned code wrote to a located path. `Unset` if nothing.
    pub fn written(&mut self, path: &Text) -> Value {
        let Some(cell) = self.files.contents.get(&path.identity()).copied() else { return Value::Unset };
        self.note_read(cell);
        self.settle(self.store.get(cell))
    }

    /// The text of a file in the agent's work tree. A credential file is never opened.
    pub fn workspace_text(&self, path: &Text) -> Option<Value> {
        let workspace = self.world.workspace.filter(|_| !self.process.is_remote)?;
        let text = workspace.read(&path.as_known().filter(|path| secret_origins(path).is_empty())?)?;
        if text.len() > limits::FOLDED_BYTES {
            let content = self.source_with_id(path.identity(), Origin::Local, "a local file", &path.render());
            return Some(Hole { oversized: true, ..content }.into());
        }
        Some(Value::text(&text))
    }

    pub fn read_file(&mut self, path: &Value) -> Value {
        if let Value::List(paths) = self.contents(path) {
            return Value::any(paths.values().map(|path| self.read_file(path)).collect::<Vec<_>>());
        }
        let contents: Vec<Value> = self.locate(path).iter().map(|path| self.read_located(path)).collect();
        if contents.is_empty() { Value::Null } else { Value::any(contents) }
    }

    pub fn read_located(&mut self, path: &Text) -> Value {
        let rendered = path.render();
        if matches!(rendered.as_str(), "/dev/stdin" | "/dev/fd/0") {
            return self.standard_input();
        }
        let secret = secret_origins(&rendered);
        let content = match self.written(path) {
            Value::Unset => self.workspace_text(path).unwrap_or_else(|| {
                let id = self.fresh_id();
                let mut content = self.source_with_id(id, Origin::Local, "a local file", &rendered);
                for origin in secret {
                    content.absorb(self.source_with_id(id, *origin, "a credential file", &rendered).taints());
                }
                content.into()
            }),
            written => written,
        };
        self.record_effect(
            "file.read",
            vec![("path".into(), path.clone().into()), ("content".into(), content.clone())],
        );
        content
    }

    pub fn store_file(&mut self, path: &Text, data: &Value, append: bool) {
        match path.render().strip_prefix("/dev/") {
            Some("stdout" | "fd/1") => return self.print(data),
            Some("stderr" | "fd/2" | "tty") => {
                self.record_effect("log.write", vec![("data".into(), data.clone())]);
                return;
            }
            Some(device) if !device.starts_with("shm/") => return,
            _ => {}
        }
        // Unknown values with no identity are not one path.
        if path.knowns().next().is_none() && path.holes().all(|hole| hole.id == Id::default()) {
            return;
        }
        let before = if append { self.written(path) } else { Value::Unset };
        let parts = vec![before, if data.is_absent() { Value::Unset } else { self.display(data) }];
        let content = self.concat(parts);
        self.calls.notable_writes += usize::from(content.any_hole(Hole::is_notable));
        let store = &mut self.store;
        let cell = *self.files.contents.entry(path.identity()).or_insert_with(|| store.alloc_lasting(Value::Unset));
        if path::basename(path).render() == HOLE.to_string() && content.any_hole(|hole| hole.has(Origin::Download)) {
            let name_start = path.render().rfind('/').map_or(0, |slash| slash + 1);
            self.files.unpacked.push((path.slice(0..name_start), cell));
        }
        self.store.set(cell, content);
    }

    /// The content of a located file that came out of a downloaded archive. `Unset` if it is not known to.
    pub fn unpacked(&self, path: &Text) -> Value {
        let rendered = path.render();
        let from_archive = |(folder, cell): &(Text, Cell)| {
            let (prefix, content) = (folder.render(), self.settle(self.store.get(*cell)));
            let inside = rendered.strip_prefix(&prefix).filter(|inside| !inside.starts_with(['/', '~', HOLE]))?;
            let url = content.summary().taint(Origin::Download)?.source.detail.clone();
            let is_same_folder = path.slice(0..prefix.len()).identity() == folder.identity();
            (is_same_folder && (is_scratch(&prefix) || is_named_after(inside, &url))).then_some(content)
        };
        Value::any(self.files.unpacked.iter().filter_map(from_archive))
    }

    pub fn forget_file(&mut self, path: &Text) {
        if let Some(cell) = self.files.contents.get(&path.identity()) {
            self.store.set(*cell, Value::Unset);
        }
    }

    pub fn note_checked(&mut self, path: &Text) {
        if can_be_raced_for(path) {
            self.files.checked.insert(path.identity());
        }
    }

    pub fn was_checked(&self, path: &Text) -> bool {
        self.files.checked.contains(&path.identity())
    }
}

/// Nobody can race for a name with a generated part.
fn can_be_raced_for(path: &Text) -> bool {
    path.render() != HOLE.to_string() && !path.holes().any(Hole::is_harmless)
}
