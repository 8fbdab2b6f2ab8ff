//! The projects that open files belong to, each with its own policy and rules.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use lsp_types::Uri;

use crate::base::error::Place;
use crate::base::{Error, Result, Snapshot, Span};
use crate::gate::lock::Lock;
use crate::policy::{Config, POLICY_FILE, Sources};
use crate::repo::git::Git;
use crate::repo::input::Project;
use crate::repo::{DiskFiles, WorkTree};

/// What the command line says about the configuration of every project. The paths are absolute.
#[derive(Default)]
pub struct Overrides {
    pub policy: Option<PathBuf>,
    pub rule_folders: Vec<PathBuf>,
}

/// Where a document is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    pub root: PathBuf,
    /// From the root.
    pub path: String,
    /// git will not commit it, so it is a fit place for a secret.
    pub is_ignored: bool,
}

/// A mistake in a policy or a rule file.
#[derive(Clone, Debug)]
pub struct Fault {
    pub message: String,
    pub place: Place,
}

pub struct Loaded {
    /// The defaults, while there is a fault.
    pub config: Config,
    pub fault: Option<Fault>,
    /// `None` too when it cannot be read, which `scan` reports.
    pub lock: Option<Lock>,
    pub files: DiskFiles,
    project: Project,
    sources: Sources,
}

pub struct Projects {
    /// The client's workspace folders.
    pub folders: Vec<PathBuf>,
    overrides: Overrides,
    loaded: BTreeMap<PathBuf, Loaded>,
}

impl Projects {
    pub fn new(overrides: Overrides) -> Self {
        Projects { folders: Vec::new(), overrides, loaded: BTreeMap::new() }
    }

    /// Finds and loads a document's project. `unsaved_name` stands in for the path of a document that is not a file.
    pub fn locate(&mut self, uri: &Uri, unsaved_name: &str) -> Location {
        let Some(file) = file_path(uri).filter(|_| !is_unnamed(uri)) else {
            let project = Project::around(self.folders.first().map_or(Path::new("."), PathBuf::as_path));
            return Location { root: self.load(project), path: unsaved_name.to_owned(), is_ignored: false };
        };
        let parent = file.parent().unwrap_or(&file);
        let mut project = Project::around(parent);
        if !project.is_repository {
            let holders = self.folders.iter().map(PathBuf::as_path).filter(|folder| file.starts_with(folder));
            let with_policy = || parent.ancestors().find(|folder| folder.join(POLICY_FILE).exists());
            project = Project::around(holders.max().or_else(with_policy).unwrap_or(parent));
        }
        let path = project.name(&project.absolute(&file));
        let is_ignored = project.is_repository && Git::new(&project).ignores(&path);
        Location { root: self.load(project), path, is_ignored }
    }

    fn load(&mut self, project: Project) -> PathBuf {
        let root = project.root.clone();
        self.loaded.entry(root.clone()).or_insert_with(|| {
            let sources = project.sources(self.overrides.policy.as_deref(), &self.overrides.rule_folders);
            Loaded::new(project, sources)
        });
        root
    }

    /// Loads the project of each workspace folder, so that a broken policy shows before any file is open.
    pub fn load_folders(&mut self) {
        for folder in self.folders.clone() {
            self.load(Project::around(&folder));
        }
    }

    pub fn forget_all(&mut self) {
        self.loaded.clear();
    }

    /// Reads every configuration again, and gives the roots of those that changed.
    pub fn reload(&mut self) -> Vec<PathBuf> {
        let mut changed = Vec::new();
        for (root, loaded) in &mut self.loaded {
            let fresh = Loaded::new(loaded.project.clone(), loaded.sources.clone());
            let fault_text = |loaded: &Loaded| loaded.fault.clone().map(|fault| (fault.message, fault.place.text));
            let state = |it: &Loaded| (it.config.digest(), fault_text(it), it.lock.as_ref().map(Lock::to_text));
            if state(&fresh) != state(loaded) {
                *loaded = fresh;
                changed.push(root.clone());
            } else {
                loaded.files = fresh.files;
            }
        }
        changed
    }

    pub fn get(&self, location: &Location) -> &Loaded {
        &self.loaded[&location.root]
    }

    /// Each with its root.
    pub fn all(&self) -> impl Iterator<Item = (&PathBuf, &Loaded)> {
        self.loaded.iter()
    }
}

impl Loaded {
    fn new(project: Project, sources: Sources) -> Self {
        let (config, fault) = match Config::load(&WorkTree(&project.root), &sources) {
            Ok(config) => (config, None),
            Err(error) => (Config::default(), Some(Fault::new(error, &sources))),
        };
        let lock = Lock::read(&WorkTree(&project.root)).ok().flatten();
        Loaded { config, fault, lock, files: DiskFiles::new(&project), project, sources }
    }

    /// What would be wrong with this file, as a policy or a rule file, if it were saved.
    pub fn fault_in(&self, path: &str, text: &str) -> Option<Fault> {
        if self.fault.is_none() && !self.config.depends_on(&self.sources, path) || !is_yaml(path) {
            return None;
        }
        let unsaved = Unsaved { disk: WorkTree(&self.project.root), path, text };
        let fault = Fault::new(Config::load(&unsaved, &self.sources).err()?, &self.sources);
        (fault.place.path == path).then_some(fault)
    }
}

impl Fault {
    fn new(error: Error, sources: &Sources) -> Self {
        let whole_policy =
            || Place { path: sources.policy_path().to_owned(), text: String::new(), span: Span::default() };
        let message = [Some(error.message), error.help].into_iter().flatten().collect::<Vec<_>>().join("\n");
        Fault { message, place: error.place.map_or_else(whole_policy, |place| *place) }
    }
}

fn is_yaml(path: &str) -> bool {
    Path::new(path)
        .extension()
        .is_some_and(|extension| ["yaml", "yml"].iter().any(|it| extension.eq_ignore_ascii_case(it)))
}

/// Neovim calls a buffer that has no name `file://`, which parses as the root folder.
pub fn is_unnamed(uri: &Uri) -> bool {
    uri.as_str() == "file:///"
}

pub fn file_path(uri: &Uri) -> Option<PathBuf> {
    uri.to_file_path().ok().filter(|_| uri.scheme() == "file")
}

/// The work tree with one file's text taken from the editor.
struct Unsaved<'a> {
    disk: WorkTree<'a>,
    path: &'a str,
    text: &'a str,
}

impl Snapshot for Unsaved<'_> {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>> {
        if path == self.path { Ok(Some(self.text.into())) } else { self.disk.read(path) }
    }

    fn list(&self, folder: &str) -> Result<Option<Vec<String>>> {
        self.disk.list(folder)
    }
}
