//! The words that matter in one language, derived from the models and rules in force.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::demand::{self, CHANGES_STATE, Demand};
use super::outline::{How, how, is_word_byte};
use crate::language::Language;
use crate::rules::{Formula, Library, LibraryModel, RuleSet};
use crate::wildcard;

/// Functions of formulas that may give a secret. A command may print one.
const SECRET_SOURCES: [&str; 7] = ["credential", "environment", "env", "setting", "read", "contents", "output"];
/// Python's own ways to any module or built-in, and to every name in the file.
const PYTHON_NAMESPACES: &str = "{__import__,builtins,__builtins__,__builtin__,sys.modules,globals,locals}";

pub type WordId = u32;

#[derive(Default)]
pub struct Vocabulary {
    ids: FxHashMap<SmolStr, WordId>,
    /// Words with a wildcard, as what they start and end with.
    wildcards: Vec<(SmolStr, SmolStr, WordId)>,
    /// For each word, the spellings that have it and where.
    places: Vec<Vec<(usize, usize)>>,
    spellings: Vec<Spelling>,
    pub meanings: Vec<Meaning>,
    /// Some pattern that matters has no word at all.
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
    cues: OnceLock<Vec<Option<Vec<SmolStr>>>>,
    pub gives_secret: bool,
    /// Its only effect is that of assigning to its members.
    pub is_environment: bool,
    pub changes_state: bool,
    /// It runs code that sees the names of the file.
    pub sees_names: bool,
    /// The words that its formulas use on behalf of the file.
    pub implied: Vec<(WordId, How)>,
}

impl Meaning {
    /// What the rules ask of the effects that can happen in this text.
    pub fn demand(&self, library: &Library, is_written: impl Fn(&str) -> bool) -> Demand {
        let Some(model) = self.model.map(|index| library.model(index)) else { return self.unlisted };
        let cues = self.cues.get_or_init(|| {
            let effects = model.effects.iter().zip(&self.demands);
            effects.map(|(effect, asked)| (!asked.is_never()).then(|| demand::cues(model, effect))?).collect()
        });
        let can_happen =
            |cues: &Option<Vec<SmolStr>>| cues.as_ref().is_none_or(|it| it.iter().any(|it| is_written(it)));
        let possible = self.demands.iter().zip(cues).filter(|(_, cues)| can_happen(cues));
        possible.fold(self.unlisted, |all, (demand, _)| all.or(*demand))
    }

    fn matters(&self) -> bool {
        self.gives_secret || self.changes_state || self.demands.iter().chain([&self.unlisted]).any(|it| !it.is_never())
    }
}

impl Vocabulary {
    pub fn new(rules: &RuleSet, language: Language) -> Self {
        let mut vocabulary = Vocabulary::default();
        if language == Language::Python {
            let meaning = Meaning { unlisted: Demand::ALWAYS, sees_names: true, ..Meaning::default() };
            vocabulary.add([PYTHON_NAMESPACES], 0, meaning);
        }
        let patterns = rules.rules().iter().filter(|rule| !rule.agent_only).flat_map(|rule| rule.patterns.iter());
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
            let matters = |it: &mut Reading<'_>| it.meaning.matters() || it.implied.iter().any(leads_on);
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
        let fits = |(start, end, _): &&(SmolStr, SmolStr, WordId)| {
            let (word, start, end) = (word.as_bytes(), start.as_bytes(), end.as_bytes());
            // The outer bytes reject nearly every word without a call.
            (if end.is_empty() { word.first() == start.first() } else { word.last() == end.last() })
                && word.ends_with(end)
                && word.starts_with(start)
        };
        self.id(word).into_iter().chain(self.wildcards.iter().filter(fits).map(|(.., id)| *id))
    }

    /// The spellings that have the word, with its position in each.
    pub fn spellings_with(&self, word: WordId) -> impl Iterator<Item = (&Spelling, usize)> {
        self.places[word as usize].iter().map(|(spelling, position)| (&self.spellings[*spelling], *position))
    }

    fn is_last_word(&self, word: &str) -> bool {
        self.ids_of(word).flat_map(|id| self.spellings_with(id)).any(|(it, position)| position + 1 == it.words.len())
    }

    fn add_model(&mut self, model: &LibraryModel, meaning: Meaning) {
        if let Some(test) = &model.parameter {
            // Any one of the tests must be met by something that is written.
            let paths = [&test.decorator, &test.annotation, &test.default, &test.base];
            let named = [&test.name, &test.function].into_iter().find(|names| !names.is_empty());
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
            self.wildcards.push((start.into(), end.into(), id));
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
        let meaning = Meaning { model: Some(index), ..Meaning::default() };
        let mut reading = Reading { model, meaning, implied: Vec::new() };
        let mut formulas: Vec<&Formula> = model.lets.values().chain(&model.callbacks).collect();
        formulas.extend([&model.handler, &model.returns].into_iter().flatten());
        for effect in &model.effects {
            let (meaning, kind) = (&mut reading.meaning, effect.effect.as_deref().unwrap_or_default());
            let changes_receiver = effect.action.as_ref().is_some_and(|action| action.source.starts_with("self."));
            meaning.demands.push(demand(kind));
            meaning.changes_state |= CHANGES_STATE.contains(&kind) || changes_receiver;
            meaning.sees_names |= effect.arguments.contains_key("inline");
            // What is copied can be read under its new name.
            meaning.gives_secret |= kind == "file.copy";
            formulas.extend([&effect.action, &effect.when, &effect.unless, &effect.each].into_iter().flatten());
            formulas.extend(effect.arguments.values());
        }
        formulas.into_iter().for_each(|formula| reading.read_calls(&formula.source, demand));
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
                _ => {
                    meaning.gives_secret |= SECRET_SOURCES.contains(&name);
                    let effect = match name {
                        "read" | "contents" => "file.read",
                        // The scanned code can assign to its members.
                        "environment" => "env.set",
                        _ => continue,
                    };
                    meaning.unlisted = meaning.unlisted.or(demand(effect));
                    meaning.changes_state |= effect == "env.set";
                    meaning.is_environment |=
                        effect == "env.set" && !self.model.value.is_empty() && self.model.effects.is_empty();
                }
            }
        }
    }

    /// A path that a model makes up is used as if the file had written it.
    fn read_typed(&mut self, arguments: &'m str) {
        let Some(path) = arguments.strip_prefix(['\'', '"']).and_then(|rest| rest.split(['\'', '"']).next()) else {
            self.meaning.unlisted = Demand::ALWAYS;
            self.meaning.sees_names = true;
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
