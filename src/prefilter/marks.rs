//! Finds the parts of a file that spell an effect or the source of a secret.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::demand::Demand;
use super::outline::{How, Outline, Use, how};
use super::vocabulary::{Spelling, Vocabulary, WordId};
use crate::language::Language;
use crate::rules::{Library, RuleSet};
use crate::secrets::is_secret_name;

/// Numbers of parts, which may repeat.
#[derive(Default)]
pub struct Marks {
    /// Effects that may be findings.
    pub effects: Sites,
    /// Effects that are findings only when a secret reaches them.
    pub leaks: Sites,
    pub secrets: Vec<u32>,
    /// Parts that may change what an effect elsewhere means.
    pub state: Vec<u32>,
    /// Parts that reach members by computed names.
    pub reflective: Vec<u32>,
}

#[derive(Default)]
pub struct Sites {
    /// The effect happens here.
    pub direct: Vec<u32>,
    /// A value arises here, and the effect happens wherever it is used.
    pub handed_on: Vec<u32>,
}

impl Sites {
    pub fn is_empty(&self) -> bool {
        self.direct.is_empty() && self.handed_on.is_empty()
    }

    fn add(&mut self, part: u32, is_direct: bool) {
        if is_direct { &mut self.direct } else { &mut self.handed_on }.push(part);
    }
}

/// `None` when any part may matter.
pub fn find(rules: &RuleSet, language: Language, outline: &Outline<'_>, has_egress: bool) -> Option<Marks> {
    let vocabulary = Some(rules.vocabulary(language)).filter(|vocabulary| !vocabulary.matches_anything)?;
    let is_python = language == Language::Python;
    // Destructuring and `import *` make a plain name of any member.
    let is_imported = !is_python || outline.id("*").is_some_and(|star| is_ever(outline, star, how::IMPORTED));
    let mut finder = Finder {
        vocabulary,
        library: rules.models().library(language),
        outline,
        is_python,
        has_egress,
        mentions: IndexSet::default(),
        words: vec![Seen { is_imported, ..Seen::default() }; vocabulary.len()],
        demands: vec![None; vocabulary.meanings.len()],
        marks: Marks::default(),
    };
    finder.translate();
    // A model may imply words that complete the spelling of another.
    let mut known = 0;
    while known < finder.mentions.len() {
        known = finder.mentions.len();
        (0..known).try_for_each(|index| finder.judge(finder.mentions[index]))?;
    }

    let mut marks = finder.marks;
    if !marks.leaks.is_empty() {
        let is_secret: Vec<bool> = outline.words.iter().map(|word| is_secret_name(word, false)).collect();
        marks.secrets.extend(outline.uses.iter().filter(|used| is_secret[used.word as usize]).map(|used| used.part));
    }
    Some(marks)
}

fn is_ever(outline: &Outline<'_>, word: u32, how: How) -> bool {
    outline.uses.iter().any(|used| used.word == word && used.is_any(how))
}

/// A use of one of the vocabulary's words, by its id there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Mention {
    used: Use,
    /// The word before its dot, if that is one of the vocabulary's too.
    receiver: Option<WordId>,
}

/// What the whole file does with one of the vocabulary's words.
#[derive(Clone, Copy, Default)]
struct Seen {
    is_present: bool,
    is_imported: bool,
    /// What it names is handed on, so that its members may follow any other name.
    is_loose_root: bool,
    is_loose_member: bool,
}

struct Finder<'a> {
    vocabulary: &'a Vocabulary,
    library: &'a Library,
    outline: &'a Outline<'a>,
    is_python: bool,
    has_egress: bool,
    mentions: IndexSet<Mention, FxBuildHasher>,
    words: Vec<Seen>,
    /// By meaning, once it is known for this file.
    demands: Vec<Option<Demand>>,
    marks: Marks,
}

impl Finder<'_> {
    fn translate(&mut self) {
        let (outline, vocabulary) = (self.outline, self.vocabulary);
        let ids_of = |word: &&str| {
            // The evaluator knows the receiver `_log` as `log`.
            let trimmed = word.starts_with('_').then(|| vocabulary.ids_of(word.trim_start_matches('_')));
            let receivers = trimmed.into_iter().flatten().filter(|id| vocabulary.spellings_with(*id).any(is_receiver));
            vocabulary.ids_of(word).chain(receivers).collect()
        };
        let mut ids: Vec<Vec<WordId>> = outline.words.iter().map(ids_of).collect();
        let is_alias = |pair: &&[Use]| pair[0].is_any(how::IMPORTED) && pair[0].is_any(how::RENAMED);
        for pair in outline.uses.windows(2).filter(is_alias) {
            let mut both = [&ids[pair[1].word as usize][..], &ids[pair[0].word as usize]].concat();
            both.sort_unstable();
            both.dedup();
            ids[pair[1].word as usize] = both;
        }
        for (index, used) in outline.uses.iter().enumerate() {
            if used.is_any(how::REFLECTS) {
                self.marks.reflective.push(used.part);
            }
            for &word in &ids[used.word as usize] {
                let before = outline.uses[..index].last().filter(|_| used.is_any(how::DOTTED));
                let receivers = before.map_or(&[][..], |before| &ids[before.word as usize]);
                for receiver in receivers.iter().copied().map(Some).chain(receivers.is_empty().then_some(None)) {
                    self.add(Mention { used: Use { word, ..*used }, receiver });
                }
            }
        }
    }

    fn add(&mut self, mention: Mention) {
        let used = mention.used;
        let can_be_root = self.can_be_root(used);
        let seen = &mut self.words[used.word as usize];
        seen.is_present = true;
        seen.is_imported |= used.is_any(how::IMPORTED);
        seen.is_loose_member |= is_loose(used);
        seen.is_loose_root |= is_loose(used) && can_be_root;
        // An import does nothing: the uses of its names do.
        if !used.is_any(how::IMPORTED | how::LABEL) {
            self.mentions.insert(mention);
        }
    }

    /// Marks what one mention may mean. `None` when it may mean anything.
    fn judge(&mut self, mention: Mention) -> Option<()> {
        let (vocabulary, used) = (self.vocabulary, mention.used);
        let may_be_computed_on = !self.marks.reflective.is_empty() && is_loose(used) && !used.is_any(how::IMPLIED);
        for (spelling, position) in vocabulary.spellings_with(used.word) {
            let is_last = position + 1 == spelling.words.len();
            if (is_last || may_be_computed_on && spelling.has_root)
                && spelling.words[..position].iter().all(|word| self.words[*word as usize].is_present)
                && self.can_stand_at(mention, spelling, position)
            {
                if is_last && vocabulary.meanings[spelling.meaning].sees_names {
                    return None;
                }
                self.mark(spelling.meaning, used, is_last && used.is_any(spelling.used_up));
            }
        }
        Some(())
    }

    /// Only JavaScript names its modules in strings.
    fn can_be_root(&self, used: Use) -> bool {
        !(used.is_any(how::DOTTED | how::DEFINED) || self.is_python && used.is_any(how::QUOTED))
    }

    fn can_stand_at(&self, Mention { used, receiver }: Mention, spelling: &Spelling, position: usize) -> bool {
        let Some(before) = position.checked_sub(1).map(|before| spelling.words[before]) else {
            let is_name = used.is_any(how::KEY) || !used.is_any(how::QUOTED);
            return if spelling.has_root { self.can_be_root(used) } else { is_name };
        };
        let seen = self.words[before as usize];
        let is_handed_on = if position == 1 && spelling.has_root { seen.is_loose_root } else { seen.is_loose_member };
        match used.is_any(how::DOTTED) {
            true => receiver == Some(before) || is_handed_on || !spelling.is_exact || used.is_any(how::IMPLIED),
            false => used.is_any(how::KEY) || self.words[used.word as usize].is_imported && !used.is_any(how::DEFINED),
        }
    }

    fn mark(&mut self, index: usize, used: Use, is_direct: bool) {
        let (meaning, part) = (&self.vocabulary.meanings[index], used.part);
        self.marks.secrets.extend(meaning.gives_secret.then_some(part));
        let is_lookup = used.is_any(how::LOOKED_UP) || used.is_any(how::INDEXED) && !used.is_any(how::TARGET);
        if meaning.is_environment && is_lookup {
            return;
        }
        let is_written = |name: &str| self.outline.id(name).is_some();
        let demand = *self.demands[index].get_or_insert_with(|| meaning.demand(self.library, is_written));
        if demand.always || demand.with_egress && self.has_egress {
            self.marks.effects.add(part, is_direct);
        } else if demand.with_secret {
            self.marks.leaks.add(part, is_direct);
        }
        self.marks.state.extend(meaning.changes_state.then_some(part));
        for &(word, implied) in &meaning.implied {
            let how = how::IMPLIED | if is_direct { implied } else { implied & !how::CALLED };
            self.add(Mention { used: Use { word, part, how }, receiver: None });
        }
    }
}

fn is_loose(used: Use) -> bool {
    !used.is_any(how::CONTINUED | how::IMPORTED | how::LABEL | how::OVERWRITTEN)
}

/// Whether the word names the receiver in a pattern such as `?.log.info`.
fn is_receiver((spelling, position): (&Spelling, usize)) -> bool {
    !spelling.has_root && position == 0 && spelling.words.len() > 1
}
