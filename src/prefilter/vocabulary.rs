//! The words that matter in one language, derived from the models and rules in force.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::demand::{self, Cue, Demand, RUNS_CODE, Wanted};
use super::outline::{How, how, is_word_byte};
use super::wildcards::Wildcards;
use crate::language::Language;
use crate::rules::{Formula, Library, LibraryModel, ParameterTest, RuleSet, Test};
use crate::wildcard;

/// Python's own ways to any module or built-in, and to every name in the file.
const PYTHON_NAMESPACES: [(&str, How, Roles); 4] = [
    ("__import__", how::CALLED, 0),
    ("sys.modules", how::INDEXED, role::MODULES),
    ("{builtins,__builtins__,__builtin__}", 0, role::MODULES),
    ("{globals,locals}", 0, role::SEES_NAMES),
];

/// What a model does besides its findings: a set of the constants in [`role`].
pub type Roles = u16;

pub mod role {
    use super::Roles;

    pub const GIVES_SECRET: Roles = 1;
    /// It changes what any later effect may mean.
    pub const AMBIENT: Roles = 1 << 1;
    pub const WRITES_FILE: Roles = 1 << 2;
    /// Its result, or its effect, depends on what was written to a file.
    pub const GIVES_FILE: Roles = 1 << 3;
    pub const ACTS_ON_FILE: Roles = 1 << 4;
    /// Its result has an origin that passes through a call to unknown code, and is neither local nor a caller's.
    pub const GIVES_ORIGIN: Roles = 1 << 5;
    /// It may change its receiver or an argument.
    pub const MUTATES: Roles = 1 << 6;
    /// It may call one argument with the others.
    pub const CALLS_BACK: Roles = 1 << 7;
    /// It gives values to parameters that are not where it is spelled.
    pub const GIVES_PARAMETERS: Roles = 1 << 8;
    /// It runs code that sees the names of the file.
    pub const SEES_NAMES: Roles = 1 << 9;
    /// It has an effect only when its members are assigned to.
    pub const ENVIRONMENT: Roles = 1 << 10;
    /// It has an effect only through a member that is taken from it.
    pub const MODULES: Roles = 1 << 11;
    /// The roles for which a model is looked for though no rule matches its effects.
    pub const MATTERS: Roles = GIVES_SECRET | AMBIENT | WRITES_FILE | GIVES_ORIGIN | MUTATES | CALLS_BACK;
}

pub type WordId = u32;

#[derive(Default)]
pub struct Vocabulary {
    ids: FxHashMap<SmolStr, WordId>,
    wildcards: Wildcards,
    /// For each word, the spellings that have it and where.
    places: Vec<Vec<(usize, usize)>>,
    spellings: Vec<Spelling>,
    pub meanings: Vec<Meaning>,
    /// Some pattern that matters has no word at all, or needs the whole file.
    pub matches_anything: bool,
}

/// One API path pattern, as the words of its segments.
pub struct Spelling {
    pub words: Vec<WordId>,
    /// The first word names a module or a global. Otherwise it may stand anywhere, as in `?.log.info`.
    pub has_root: bool,
    /// No wildcard comes between the words, or within one.
    pub is_exact: bool,
    /// The uses of the last word that leave no value with which the effect could happen elsewhere.
    pub used_up: How,
    pub meaning: usize,
}

/// What a model, or a rule about a call, makes of a path.
#[derive(Default)]
pub struct Meaning {
    model: Option<usize>,
    /// What the rules ask of each of the model's effects, and of those that it does not list.
    demands: Vec<Demand>,
    unlisted: Demand,
    cues: OnceLock<Vec<Option<Vec<Cue>>>>,
    pub roles: Roles,
    /// The arguments that it changes. `self` stands for its receiver.
    pub mutated: Vec<Cue>,
    /// The words that its formulas use on behalf of the file.
    pub implied: Vec<(WordId, How)>,
}

impl Meaning {
    /// What the rules ask of the effects that can happen with the arguments that may be given.
    pub fn demand(&self, library: &Library, may_be_given: impl Fn(&Cue) -> bool) -> Demand {
        let Some(model) = self.model.map(|index| library.model(index)) else { return self.unlisted };
        let cues = self.cues.get_or_init(|| {
            let effects = model.effects.iter().zip(&self.demands);
            effects.map(|(effect, asked)| (!asked.is_never()).then(|| demand::cues(model, effect))?).collect()
        });
        let can_happen = |cues: &Option<Vec<Cue>>| cues.as_ref().is_none_or(|it| it.iter().any(&may_be_given));
        let possible = self.demands.iter().zip(cues).filter(|(_, cues)| can_happen(cues));
        possible.fold(self.unlisted, |all, (demand, _)| all.or(*demand))
    }

    /// False when the model is only about files with other names.
    pub fn applies_to(&self, library: &Library, path: &str) -> bool {
        let test = self.model.and_then(|index| library.model(index).parameter.as_ref());
        test.is_none_or(|test| test.covers_file(path))
    }

    /// Only Python is sliced, so elsewhere a model matters for its findings and its sources alone.
    fn matters(&self, language: Language) -> bool {
        self.roles & if language == Language::Python { role::MATTERS } else { role::GIVES_SECRET | role::GIVES_ORIGIN }
            != 0
            || self.demands.iter().chain([&self.unlisted]).any(|it| !it.is_never())
    }
}

impl Vocabulary {
    pub fn new(rules: &RuleSet, language: Language) -> Self {
        let mut vocabulary = Vocabulary::default();
        if language == Language::Python {
            for (pattern, used_up, roles) in PYTHON_NAMESPACES {
                vocabulary.add([pattern], used_up, Meaning { unlisted: Demand::ALWAYS, roles, ..Meaning::default() });
            }
        }
        let patterns = rules.rules().iter().filter(|rule| !rule.agent_only).flat_map(|rule| rule.patterns.iter());
        // In a sketch every path counts as checked.
        let mut checked = patterns.clone().filter_map(|pattern| pattern.arguments.get("checked"));
        vocabulary.matches_anything = checked.any(|test| !matches!(test, Test::Truth(true)));
        for pattern in patterns.filter(|pattern| !pattern.call.is_empty() && pattern.covers_language(language)) {
            let meaning = Meaning { unlisted: Demand::of_pattern(pattern), ..Meaning::default() };
            vocabulary.add(pattern.call.iter().map(SmolStr::as_str), how::CALLED, meaning);
        }

        let mut demands: FxHashMap<SmolStr, Demand> = FxHashMap::default();
        let mut demand =
            |effect: &str| *demands.entry(effect.into()).or_insert_with(|| Demand::of_effect(rules, language, effect));
        let models = rules.models().library(language).all().enumerate();
        let mut waiting: Vec<Reading<'_>> =
            models.map(|(index, model)| Reading::of(index, model, &mut demand)).collect();
        // A model with no effect matters once it leads to a word that does.
        let mut added = Vec::new();
        loop {
            let leads_on = |(word, used): &(&str, How)| match used & how::DOTTED {
                0 => vocabulary.id(word).is_some(),
                _ => vocabulary.is_last_word(word),
            };
            let matters = |it: &mut Reading<'_>| it.meaning.matters(language) || it.implied.iter().any(leads_on);
            let ready: Vec<Reading<'_>> = waiting.extract_if(.., matters).collect();
            if ready.is_empty() {
                break;
            }
            for Reading { model, meaning, implied } in ready {
                added.push((vocabulary.meanings.len(), implied));
                vocabulary.add_model(model, meaning);
            }
        }
        for (meaning, implied) in added {
            let ids = implied.iter().flat_map(|(word, used)| vocabulary.ids_of(word).map(|id| (id, *used))).collect();
            vocabulary.meanings[meaning].implied = ids;
        }
        vocabulary
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn id(&self, word: &str) -> Option<WordId> {
        self.ids.get(word).copied()
    }

    /// The word itself, and the wildcards that it fits.
    pub fn ids_of<'a>(&'a self, word: &'a str) -> impl Iterator<Item = WordId> + 'a {
        self.id(word).into_iter().chain(self.wildcards.fitting(word))
    }

    /// False for nearly every word that has no id, and quicker to tell.
    pub fn may_know(&self, word: &str) -> bool {
        self.wildcards.may_fit(word) || self.ids.contains_key(word)
    }

    /// The spellings that have the word, with its position in each.
    pub fn spellings_with(&self, word: WordId) -> impl Iterator<Item = (&Spelling, usize)> {
        self.places[word as usize].iter().map(|(spelling, position)| (&self.spellings[*spelling], *position))
    }

    /// Whether a path that matters starts with the word.
    pub fn is_root(&self, word: &str) -> bool {
        self.ids_of(word).flat_map(|id| self.spellings_with(id)).any(|(it, position)| it.has_root && position == 0)
    }

    fn is_last_word(&self, word: &str) -> bool {
        self.ids_of(word).flat_map(|id| self.spellings_with(id)).any(|(it, position)| position + 1 == it.words.len())
    }

    fn add_model(&mut self, model: &LibraryModel, meaning: Meaning) {
        if let Some(test) = &model.parameter {
            // Any one of the tests must be met by something that is written.
            let paths = [&test.decorator, &test.annotation, &test.default, &test.base];
            let named = [&test.name, &test.function, &test.after].into_iter().find(|names| !names.is_empty());
            let patterns: Vec<String> = match (paths.into_iter().find(|paths| !paths.is_empty()), named) {
                (Some(paths), _) => paths.iter().map(SmolStr::to_string).collect(),
                (None, Some(names)) => names.iter().map(|name| format!("?.{name}")).collect(),
                (None, None) => vec!["*".into()],
            };
            return self.add(patterns.iter().map(String::as_str), 0, meaning);
        }
        let (patterns, used_up) = match model {
            _ if !model.call.is_empty() => (&model.call, how::CALLED),
            _ if !model.value.is_empty() => (&model.value, how::CONTINUED | how::INDEXED),
            _ => (&model.assign, How::MAX),
        };
        self.add(patterns.iter().map(SmolStr::as_str), used_up, meaning);
    }

    fn add<'p>(&mut self, patterns: impl IntoIterator<Item = &'p str>, used_up: How, meaning: Meaning) {
        for pattern in patterns.into_iter().flat_map(wildcard::expand_braces) {
            let words: Vec<WordId> = words_of(&pattern).map(|word| self.intern(word)).collect();
            self.matches_anything |= words.is_empty();
            for (position, word) in words.iter().enumerate() {
                self.places[*word as usize].push((self.spellings.len(), position));
            }
            let ends_in_word = words_of(&pattern).last().is_some_and(|last| pattern.ends_with(last));
            self.spellings.push(Spelling {
                words,
                has_root: words_of(&pattern).next().is_some_and(|first| pattern.starts_with(first)),
                is_exact: !pattern.trim_start_matches(['*', '.']).contains('*')
                    && (pattern.starts_with("**") || !pattern.starts_with('*')),
                used_up: if ends_in_word { used_up } else { 0 },
                meaning: self.meanings.len(),
            });
        }
        self.meanings.push(meaning);
    }

    fn intern(&mut self, word: &str) -> WordId {
        if let Some(id) = self.id(word) {
            return id;
        }
        let id = self.places.len() as WordId;
        self.places.push(Vec::new());
        self.ids.insert(word.into(), id);
        if let (Some((start, _)), Some((_, end))) = (word.split_once('*'), word.rsplit_once('*')) {
            self.wildcards.add(start, end, id);
        }
        id
    }
}

/// The names in a pattern's segments, but for those that may be anything.
fn words_of(pattern: &str) -> impl Iterator<Item = &str> {
    let words = pattern.split('.').map(name_in);
    words.filter(|word| !(matches!(*word, "" | "?") || word.starts_with('*') && word.ends_with('*')))
}

fn name_in(segment: &str) -> &str {
    segment.trim_end_matches(['(', ')', '[', ']'])
}

/// What the formulas of one model say.
struct Reading<'m> {
    model: &'m LibraryModel,
    meaning: Meaning,
    implied: Vec<(&'m str, How)>,
}

impl<'m> Reading<'m> {
    fn of(index: usize, model: &'m LibraryModel, demand: &mut impl FnMut(&str) -> Demand) -> Self {
        let is_elsewhere = |test: &ParameterTest| {
            let is_beside = [&test.annotation, &test.default, &test.name].iter().any(|names| !names.is_empty());
            !(is_beside && test.decorator.is_empty() && test.base.is_empty())
        };
        let gives_parameters = model.parameter.as_deref().is_some_and(is_elsewhere)
            || model.handler.is_some()
            || !model.callbacks.is_empty();
        let roles = if gives_parameters { role::GIVES_PARAMETERS } else { 0 };
        let meaning = Meaning { model: Some(index), roles, ..Meaning::default() };
        let mut reading = Reading { model, meaning, implied: Vec::new() };
        let mut formulas: Vec<&Formula> = model.lets.values().collect();
        for effect in &model.effects {
            let (meaning, kind) = (&mut reading.meaning, effect.effect.as_deref().unwrap_or_default());
            meaning.demands.push(demand(kind));
            meaning.roles |= match kind {
                _ if effect.arguments.contains_key("inline") => role::SEES_NAMES,
                // A command may download or copy anything.
                _ if RUNS_CODE.contains(&kind) => {
                    role::ACTS_ON_FILE | role::WRITES_FILE | role::GIVES_ORIGIN | role::GIVES_SECRET
                }
                // What is copied can be read under its new name.
                "file.copy" => role::WRITES_FILE | role::GIVES_SECRET,
                "file.write" | "file.fill" | "file.delete" => role::WRITES_FILE,
                "file.chmod" => role::ACTS_ON_FILE,
                "folder.change" | "env.set" => role::AMBIENT,
                _ => 0,
            };
            // It calls a method of its receiver or of an argument.
            let object = effect.action.as_ref().and_then(|action| action.source.split_once('.')).map(|it| it.0);
            if let Some(name) = object.filter(|it| it.bytes().all(is_word_byte)) {
                let position = model.params.iter().position(|param| param == name).map(|position| position as u8);
                meaning.mutated.push(Cue { name: name.into(), position, value: Wanted::Any });
                meaning.roles |= role::MUTATES;
            }
            formulas.extend([&effect.action, &effect.when, &effect.unless, &effect.each].into_iter().flatten());
            formulas.extend(effect.arguments.values());
        }
        formulas.into_iter().for_each(|formula| reading.read_calls(&formula.source, demand));
        if reading.meaning.roles & role::GIVES_FILE != 0 {
            reading.meaning.roles |= role::ACTS_ON_FILE;
        }
        let results = model.callbacks.iter().chain(&model.handler).chain(&model.returns);
        results.for_each(|formula| reading.read_calls(&formula.source, demand));
        reading.implied.sort_unstable();
        reading.implied.dedup();
        reading
    }

    fn read_calls(&mut self, formula: &'m str, demand: &mut impl FnMut(&str) -> Demand) {
        for (open, _) in formula.match_indices('(') {
            let (before, arguments) = (formula[..open].trim_end(), formula[open + 1..].trim_start());
            let (before, name) =
                before.split_at(before.bytes().rposition(|it| !is_word_byte(it)).map_or(0, |at| at + 1));
            let meaning = &mut self.meaning;
            match name {
                "" => {}
                _ if before.trim_end().ends_with('.') => self.implied.push((name, how::DOTTED | how::CALLED)),
                "typed" => self.read_typed(arguments),
                "open" | "__import__" => self.implied.push((name, how::CALLED)),
                "untrusted" | "download" | "guessable" => meaning.roles |= role::GIVES_ORIGIN,
                "call" | "later" | "partial" => meaning.roles |= role::CALLS_BACK,
                "read" | "contents" => {
                    meaning.roles |= role::GIVES_SECRET | role::GIVES_FILE;
                    meaning.unlisted = meaning.unlisted.or(demand("file.read"));
                }
                // The scanned code can assign to its members.
                "environment" => {
                    let is_plain = !self.model.value.is_empty() && self.model.effects.is_empty();
                    meaning.roles |= role::GIVES_SECRET | role::AMBIENT | if is_plain { role::ENVIRONMENT } else { 0 };
                    meaning.unlisted = meaning.unlisted.or(demand("env.set"));
                }
                // A command may print one.
                "credential" | "env" | "setting" | "output" => meaning.roles |= role::GIVES_SECRET,
                _ => {}
            }
        }
    }

    /// A path that a model makes up is used as if the file had written it.
    fn read_typed(&mut self, arguments: &'m str) {
        let Some(path) = arguments.strip_prefix(['\'', '"']).and_then(|rest| rest.split(['\'', '"']).next()) else {
            self.meaning.unlisted = Demand::ALWAYS;
            self.meaning.roles |= role::SEES_NAMES;
            return;
        };
        let last = path.matches('.').count();
        for (position, segment) in path.split('.').enumerate() {
            let after = match segment {
                _ if segment.ends_with("()") => how::CALLED,
                _ if position == last && last > 0 => 0,
                _ => how::CONTINUED,
            };
            self.implied.push((name_in(segment), if position > 0 { after | how::DOTTED } else { after }));
        }
    }
}
