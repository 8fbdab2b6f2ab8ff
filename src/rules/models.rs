//! Finds the model for an API path or a program.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::model::{LibraryModel, ProgramModel};
use super::{RESERVED, parse_builtin};
use crate::base::{Language, wildcard};

/// The built-in models, each language loaded on first use, and the user's.
#[derive(Default)]
pub struct Models {
    user_libraries: Vec<Arc<LibraryModel>>,
    user_programs: Vec<Arc<ProgramModel>>,
    python: OnceLock<Library>,
    javascript: OnceLock<Library>,
    powershell: OnceLock<Library>,
    shell: OnceLock<Library>,
    programs: OnceLock<Programs>,
}

impl Models {
    pub fn with_user_models(libraries: Vec<LibraryModel>, programs: Vec<ProgramModel>) -> Self {
        Models {
            user_libraries: libraries.into_iter().map(Arc::new).collect(),
            user_programs: programs.into_iter().map(Arc::new).collect(),
            ..Models::default()
        }
    }

    /// The models of a language's libraries. The shell has none.
    pub fn library(&self, language: Language) -> &Library {
        let (slot, json) = match language {
            Language::Python => (&self.python, include_str!(concat!(env!("OUT_DIR"), "/models-python.json"))),
            Language::PowerShell => {
                (&self.powershell, include_str!(concat!(env!("OUT_DIR"), "/models-powershell.json")))
            }
            Language::Bash | Language::Cmd => return self.shell.get_or_init(|| Library::new(Vec::new(), false)),
            _ => (&self.javascript, include_str!(concat!(env!("OUT_DIR"), "/models-javascript.json"))),
        };
        slot.get_or_init(|| {
            let is_powershell = language == Language::PowerShell;
            let applies = |model: &&Arc<LibraryModel>| {
                model.language.map_or(!is_powershell, |own| own.family() == language.family())
            };
            let builtin = parse_builtin::<Vec<LibraryModel>>(json).into_iter().map(Arc::new);
            Library::new(builtin.chain(self.user_libraries.iter().filter(applies).cloned()).collect(), is_powershell)
        })
    }

    pub fn programs(&self) -> &Programs {
        self.programs.get_or_init(|| Programs::new(&self.user_programs))
    }

    /// Whether the lines name a call or program that has an effect. The rest of a call's path may be anywhere in `file`.
    pub fn mentions_effect(&self, language: Language, lines: &str, file: &str) -> bool {
        if language == Language::Bash {
            let mut words = lines.split(|c: char| !(c.is_alphanumeric() || "_-.".contains(c)));
            return words.any(|word| word == "eval" || word == "source" || self.programs().find(word).is_some());
        }
        // In PowerShell any word may start a command.
        if language == Language::PowerShell {
            return true;
        }
        let library = self.library(language);
        let is_spelled = |filed: &FiledPattern| {
            !library.models[filed.model].effects.is_empty()
                && words(&filed.pattern).next().is_some_and(|root| file.contains(root))
        };
        words(lines).filter_map(|word| library.calls.by_last.get(word)).flatten().any(is_spelled)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !(c.is_alphanumeric() || c == '_')).filter(|word| !word.is_empty())
}

pub struct Library {
    models: Vec<Arc<LibraryModel>>,
    calls: PathIndex,
    values: PathIndex,
    assignments: PathIndex,
    parameters: Vec<usize>,
    /// Every pattern that names its library, by that name.
    by_root: OnceLock<FxHashMap<SmolStr, Vec<String>>>,
}

impl Library {
    fn new(models: Vec<Arc<LibraryModel>>, ignores_case: bool) -> Self {
        Library {
            calls: PathIndex::new(models.iter().map(|model| &*model.call), ignores_case),
            values: PathIndex::new(models.iter().map(|model| &*model.value), ignores_case),
            assignments: PathIndex::new(models.iter().map(|model| &*model.assign), ignores_case),
            parameters: (0..models.len()).filter(|&index| models[index].parameter.is_some()).collect(),
            by_root: OnceLock::new(),
            models,
        }
    }

    pub fn call(&self, path: &str) -> Option<&LibraryModel> {
        self.calls.find(path).map(|index| &*self.models[index])
    }

    pub fn value(&self, path: &str) -> Option<&LibraryModel> {
        self.values.find(path).map(|index| &*self.models[index])
    }

    pub fn assignment(&self, path: &str) -> Option<&LibraryModel> {
        self.assignments.find(path).map(|index| &*self.models[index])
    }

    /// Whether a model that names its library is about this API path, or about something that it leads to.
    pub fn knows(&self, path: &str) -> bool {
        let leads_to = |pattern: &String| {
            let mut parts = pattern.split('.').map(|part| part.trim_end_matches("()"));
            path.split('.').all(|name| parts.next().is_some_and(|part| part != "**" && wildcard::matches(part, name)))
                || wildcard::matches_segments(pattern, path, b'.')
        };
        self.by_root
            .get_or_init(|| self.patterns_by_root())
            .get(root_of(path))
            .is_some_and(|patterns| patterns.iter().any(leads_to))
    }

    fn patterns_by_root(&self) -> FxHashMap<SmolStr, Vec<String>> {
        let mut by_root: FxHashMap<SmolStr, Vec<String>> = FxHashMap::default();
        for model in &self.models {
            let of_parameter =
                model.parameter.iter().flat_map(|it| [&it.base, &it.annotation, &it.default, &it.decorator]);
            let patterns = model
                .call
                .iter()
                .chain(&*model.value)
                .chain(&*model.assign)
                .chain(of_parameter.flat_map(|it| it.iter()));
            for pattern in patterns.flat_map(|pattern| wildcard::expand_braces(pattern)) {
                by_root.entry(root_of(&pattern).into()).or_default().push(pattern);
            }
        }
        by_root
    }

    pub fn parameters(&self) -> impl Iterator<Item = &LibraryModel> {
        self.parameters.iter().map(|&index| &*self.models[index])
    }
}

/// Patterns, filed under their last segment or, when that is a wildcard, the one before.
#[derive(Default)]
struct PathIndex {
    by_last: FxHashMap<SmolStr, Vec<FiledPattern>>,
    by_parent: FxHashMap<SmolStr, Vec<FiledPattern>>,
    unfiled: Vec<FiledPattern>,
    ignores_case: bool,
}

struct FiledPattern {
    pattern: String,
    /// The pattern with the fewest wins.
    stars: usize,
    model: usize,
}

fn root_of(path: &str) -> &str {
    path.split(['.', '(']).next().unwrap_or_default()
}

fn last_two(path: &str) -> (&str, &str) {
    let mut segments = wildcard::segments(path, b'.');
    (segments.next().unwrap_or_default(), segments.next().unwrap_or("*"))
}

impl PathIndex {
    fn new<'a>(patterns_by_model: impl Iterator<Item = &'a [SmolStr]>, ignores_case: bool) -> Self {
        let mut index = PathIndex { ignores_case, ..PathIndex::default() };
        for (model, patterns) in patterns_by_model.enumerate() {
            for pattern in patterns.iter().flat_map(|pattern| wildcard::expand_braces(pattern)) {
                let pattern = if ignores_case { pattern.to_ascii_lowercase() } else { pattern };
                let entries = match last_two(&pattern) {
                    (last, _) if !last.contains('*') => index.by_last.entry(last.into()).or_default(),
                    (last, parent) if last != "**" && !parent.contains('*') => {
                        index.by_parent.entry(parent.into()).or_default()
                    }
                    _ => &mut index.unfiled,
                };
                entries.push(FiledPattern {
                    stars: pattern.bytes().filter(|byte| *byte == b'*').count(),
                    pattern,
                    model,
                });
            }
        }
        index
    }

    fn find(&self, path: &str) -> Option<usize> {
        let path = if self.ignores_case { &path.to_ascii_lowercase() } else { path };
        let (last, parent) = last_two(path);
        let mut best: Option<(usize, usize)> = None;
        for entries in [self.by_last.get(last), self.by_parent.get(parent), Some(&self.unfiled)].into_iter().flatten() {
            for entry in entries.iter().filter(|entry| wildcard::matches_segments(&entry.pattern, path, b'.')) {
                best = best.into_iter().chain([(entry.stars, entry.model)]).min();
            }
        }
        best.map(|(_, model)| model)
    }
}

/// The built-in program models, indexed by the build script so that a run prepares nothing.
struct ProgramTable {
    /// In order of name, each with its model's place in `json`.
    names: &'static [(&'static str, usize)],
    patterns: &'static [(&'static str, usize)],
    json: &'static [&'static str],
}

const PROGRAMS: ProgramTable = include!(concat!(env!("OUT_DIR"), "/programs.rs"));

pub struct Programs {
    /// Each is parsed on first use.
    builtin: Vec<OnceLock<Box<ProgramModel>>>,
    user: Vec<Arc<ProgramModel>>,
}

impl Programs {
    fn new(user_models: &[Arc<ProgramModel>]) -> Self {
        Programs { builtin: PROGRAMS.json.iter().map(|_| OnceLock::new()).collect(), user: user_models.to_vec() }
    }

    fn builtin(&self, index: usize) -> &ProgramModel {
        self.builtin[index].get_or_init(|| parse_builtin(PROGRAMS.json[index]))
    }

    pub fn all(&self) -> impl Iterator<Item = &ProgramModel> {
        (0..self.builtin.len()).map(|index| self.builtin(index)).chain(self.user.iter().map(|model| &**model))
    }

    /// `name` has no folder. A full name wins over a pattern.
    pub fn find(&self, name: &str) -> Option<&ProgramModel> {
        let of_user = |is_it: &dyn Fn(&str) -> bool| {
            self.user.iter().find(|model| model.program.iter().any(|own| is_it(own))).map(|model| &**model)
        };
        let (named, matching) = (of_user(&|own| own == name), of_user(&|own| wildcard::matches(own, name)));
        // A user's model goes on applying to a program that has since been given a built-in one.
        if matching.is_some() && !RESERVED.programs.iter().any(|reserved| wildcard::matches(reserved, name)) {
            return named.or(matching);
        }
        let by_name = PROGRAMS.names.binary_search_by_key(&name, |(own, _)| own).ok().map(|at| PROGRAMS.names[at]);
        let by_pattern = || PROGRAMS.patterns.iter().copied().find(|(pattern, _)| wildcard::matches(pattern, name));
        let model = |(_, index)| self.builtin(index);
        by_name.map(model).or(named).or_else(|| by_pattern().map(model)).or(matching)
    }
}

/// Whether any of the patterns matches the API path.
pub fn matches_api(patterns: &[SmolStr], path: &str) -> bool {
    let matches = |pattern: &str| wildcard::matches_segments(pattern, path, b'.');
    patterns.iter().any(|pattern| match pattern.contains('{') {
        true => wildcard::expand_braces(pattern).iter().any(|pattern| matches(pattern)),
        false => matches(pattern),
    })
}
