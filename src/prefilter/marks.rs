//! Finds the uses of words that spell an effect, the source of a secret or a change of state.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::demand::{Cue, Wanted};
use super::outline::{How, Outline, how};
use super::vocabulary::{Roles, Spelling, Vocabulary, WordId, role};
use crate::eval;
use crate::language::Language;
use crate::rules::{Library, RuleSet};

/// What a site may give by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    None,
    /// A finding, if a secret reaches it.
    Leak,
    /// A finding, if untrusted input does.
    Injection,
    Effect,
}

/// A use that may mean one of the models.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Site {
    pub used: u32,
    pub danger: Danger,
    pub roles: Roles,
    /// It acts here. Otherwise a value arises here, which acts wherever it is used.
    pub is_direct: bool,
    /// Another model uses this one, perhaps on an argument.
    pub is_implied: bool,
    pub meaning: usize,
    /// It counts only if its receiver comes from a use of this word.
    pub via: Option<Via>,
}

/// The word before the last in a model's path, when it is not written before the dot.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Via {
    pub word: WordId,
    /// No other name may come between.
    pub is_exact: bool,
}

#[derive(Default)]
pub struct Marks {
    pub sites: Vec<Site>,
    /// Each use of one of the vocabulary's words. It is exact when what the word names is handed on.
    pub spelled: Vec<(Via, u32)>,
    /// Words that a model uses for the parameters of some function.
    pub anywhere: Vec<WordId>,
}

/// `None` when any code may matter.
pub fn find(rules: &RuleSet, language: Language, path: &str, outline: &Outline<'_>, has_egress: bool) -> Option<Marks> {
    let vocabulary = Some(rules.vocabulary(language)).filter(|vocabulary| !vocabulary.matches_anything)?;
    let is_python = language == Language::Python;
    // Destructuring and `import *` make a plain name of any member.
    let is_imported = !is_python || outline.id("*").is_some();
    let mut finder = Finder {
        vocabulary,
        library: rules.models().library(language),
        path,
        outline,
        is_python,
        has_egress,
        mentions: IndexMap::default(),
        occurrences: Vec::new(),
        reflective: Vec::new(),
        words: vec![Seen { is_imported, ..Seen::default() }; vocabulary.len()],
    };
    finder.translate();
    // A model may imply words that complete the spelling of another.
    let mut known = 0;
    while known < finder.mentions.len() {
        known = finder.mentions.len();
        (0..known).for_each(|index| finder.judge(index));
    }
    Some(finder.marks())
}

/// One way in which a word of the vocabulary is used.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Mention {
    word: WordId,
    how: How,
    /// The word before its dot, if that is one of the vocabulary's too.
    receiver: Option<WordId>,
}

impl Mention {
    fn is_any(self, how: How) -> bool {
        self.how & how != 0
    }

    /// What it names is handed on, so that its members may follow any other name.
    fn is_loose(self) -> bool {
        !self.is_any(how::CONTINUED | how::IMPORTED | how::LABEL) && !how::is_overwritten(self.how)
    }
}

/// A model that a mention may mean.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Hit {
    meaning: usize,
    is_direct: bool,
    /// The mention starts the model's path, and a computed name may end it.
    is_computed: bool,
    via: Option<Via>,
}

/// What the whole file does with one of the vocabulary's words.
#[derive(Clone, Copy, Default)]
struct Seen {
    is_present: bool,
    is_imported: bool,
    is_loose_root: bool,
    is_loose_member: bool,
}

struct Finder<'a> {
    vocabulary: &'a Vocabulary,
    library: &'a Library,
    path: &'a str,
    outline: &'a Outline<'a>,
    is_python: bool,
    has_egress: bool,
    mentions: IndexMap<Mention, Vec<Hit>, FxBuildHasher>,
    /// Each use with the number of its mention.
    occurrences: Vec<(u32, usize)>,
    /// The uses that reach members by computed names.
    reflective: Vec<u32>,
    words: Vec<Seen>,
}

impl Finder<'_> {
    fn translate(&mut self) {
        let (outline, vocabulary) = (self.outline, self.vocabulary);
        let ids_of = |word: &&str| {
            if !word.starts_with('_') && !vocabulary.may_know(word) {
                return Vec::new();
            }
            // The evaluator knows the receiver `_log` as `log`.
            let trimmed = word.starts_with('_').then(|| vocabulary.ids_of(word.trim_start_matches('_')));
            let receivers = trimmed.into_iter().flatten().filter(|id| vocabulary.spellings_with(*id).any(is_receiver));
            vocabulary.ids_of(word).chain(receivers).collect()
        };
        let mut ids: Vec<Vec<WordId>> = outline.words.iter().map(ids_of).collect();
        for pair in outline.uses.windows(2).filter(|pair| pair[0].is_any(how::RENAMED)) {
            let mut both = [&ids[pair[1].word as usize][..], &ids[pair[0].word as usize]].concat();
            both.sort_unstable();
            both.dedup();
            ids[pair[1].word as usize] = both;
        }
        for (index, pair) in (1..).zip(outline.uses.windows(2)) {
            let (before, used) = (pair[0], pair[1]);
            if used.is_any(how::REFLECTS) {
                self.reflective.push(index);
            }
            for &word in &ids[used.word as usize] {
                let has_receiver = used.is_any(how::DOTTED) && before.is_any(how::CONTINUED);
                let receivers = if has_receiver { &ids[before.word as usize][..] } else { &[] };
                for receiver in receivers.iter().copied().map(Some).chain(receivers.is_empty().then_some(None)) {
                    let mention = self.add(Mention { word, how: used.how & how::MEANING, receiver });
                    self.occurrences.push((index, mention));
                }
            }
        }
    }

    fn add(&mut self, mention: Mention) -> usize {
        let can_be_root = self.can_be_root(mention);
        let seen = &mut self.words[mention.word as usize];
        seen.is_present = true;
        seen.is_imported |= mention.is_any(how::IMPORTED);
        seen.is_loose_member |= mention.is_loose();
        seen.is_loose_root |= mention.is_loose() && can_be_root;
        let entry = self.mentions.entry(mention);
        let index = entry.index();
        entry.or_default();
        index
    }

    /// Lists what one mention may mean.
    fn judge(&mut self, index: usize) {
        let (vocabulary, mention) = (self.vocabulary, *self.mentions.get_index(index).expect("it was added").0);
        // An import does nothing: the uses of its names do.
        if mention.is_any(how::IMPORTED | how::LABEL) {
            return;
        }
        let may_be_computed_on = !self.reflective.is_empty() && mention.is_loose() && !mention.is_any(how::IMPLIED);
        for (spelling, position) in vocabulary.spellings_with(mention.word) {
            let is_last = position + 1 == spelling.words.len();
            if (is_last || may_be_computed_on && spelling.has_root)
                && spelling.words[..position].iter().all(|word| self.words[*word as usize].is_present)
                && !(self.is_python && spelling.used_up == how::CALLED && !can_give_callee(mention))
                && let Some(via) = self.stand_at(mention, spelling, position)
                && vocabulary.meanings[spelling.meaning].applies_to(self.library, self.path)
            {
                let (is_direct, via) = (is_last && mention.is_any(spelling.used_up), via.filter(|_| is_last));
                let hit = Hit { meaning: spelling.meaning, is_direct, is_computed: !is_last, via };
                if !self.mentions[index].contains(&hit) {
                    self.mentions[index].push(hit);
                    implied(vocabulary, hit).for_each(|mention| _ = self.add(mention));
                }
            }
        }
    }

    /// Only JavaScript names its modules in strings.
    fn can_be_root(&self, mention: Mention) -> bool {
        !(mention.is_any(how::DOTTED | how::DEFINED) || self.is_python && mention.is_any(how::QUOTED))
    }

    /// `None` when the mention cannot be this word of the path. Else the word before, if it is not written there.
    fn stand_at(&self, mention: Mention, spelling: &Spelling, position: usize) -> Option<Option<Via>> {
        let Some(before) = position.checked_sub(1).map(|before| spelling.words[before]) else {
            let is_name = mention.is_any(how::KEY) || !mention.is_any(how::QUOTED);
            return (if spelling.has_root { self.can_be_root(mention) } else { is_name }).then_some(None);
        };
        let seen = self.words[before as usize];
        let is_handed_on = if position == 1 && spelling.has_root { seen.is_loose_root } else { seen.is_loose_member };
        if mention.receiver == Some(before) {
            Some(None)
        } else if mention.is_any(how::DOTTED | how::KEY) {
            (is_handed_on || !spelling.is_exact || mention.is_any(how::IMPLIED))
                .then_some(Some(Via { word: before, is_exact: spelling.is_exact }))
        } else {
            (self.words[mention.word as usize].is_imported && !mention.is_any(how::DEFINED)).then_some(None)
        }
    }

    fn marks(&self) -> Marks {
        let mut marks = Marks::default();
        for &(used, mention) in &self.occurrences {
            self.mark(&mut marks, mention, used, None, &mut Vec::new());
        }
        for (mention, hit) in self.mentions.iter().flat_map(|(it, hits)| hits.iter().map(move |hit| (it, hit))) {
            for &used in self.reflective.iter().filter(|_| hit.is_computed) {
                self.mark_hit(
                    &mut marks,
                    Hit { via: Some(Via { word: mention.word, is_exact: true }), ..*hit },
                    used,
                    0,
                    &mut Vec::new(),
                );
            }
        }
        marks
    }

    /// `via` is that of the site whose model implies the mention, and `seen` lists the models that were marked for it.
    fn mark(&self, marks: &mut Marks, mention: usize, used: u32, via: Option<Via>, seen: &mut Vec<Hit>) {
        let (mention, hits) = self.mentions.get_index(mention).expect("it was added");
        // A method that gives its receiver's type makes no new value of that type.
        if via.is_none_or(|via| via.word != mention.word) {
            marks
                .spelled
                .push((Via { word: mention.word, is_exact: mention.is_loose() || mention.is_any(how::IMPLIED) }, used));
        }
        for hit in hits.iter().filter(|hit| !hit.is_computed) {
            self.mark_hit(marks, Hit { via: via.or(hit.via), ..*hit }, used, mention.how, seen);
        }
    }

    fn mark_hit(&self, marks: &mut Marks, hit: Hit, index: u32, how: How, seen: &mut Vec<Hit>) {
        if seen.contains(&hit) {
            return;
        }
        let (meaning, used) = (&self.vocabulary.meanings[hit.meaning], self.outline.used(index));
        // In Python a string is a member's name only in `getattr` and `setattr`.
        let is_name = || matches!(self.outline.word(used.call), "getattr" | "setattr");
        if self.is_python && used.is_any(how::QUOTED) && !used.is_any(how::TYPE) && !is_name() {
            return;
        }
        let shows_arguments = hit.is_direct && how & (how::CALLED | how::IMPLIED) == how::CALLED;
        let demand = meaning.demand(self.library, |cue| self.may_be_given(cue, shows_arguments.then_some(index)));
        let mut site = Site {
            used: index,
            danger: Danger::None,
            roles: meaning.roles,
            is_direct: hit.is_direct,
            is_implied: how & how::IMPLIED != 0,
            meaning: hit.meaning,
            via: hit.via,
        };
        if demand.always || demand.with_egress && self.has_egress || demand.with_secret && demand.with_untrusted {
            site.danger = Danger::Effect;
        } else if demand.with_secret {
            site.danger = Danger::Leak;
        } else if demand.with_untrusted {
            site.danger = Danger::Injection;
        }
        if self.has_no_effect_at(index, meaning.roles) {
            (site.danger, site.roles) = (Danger::None, meaning.roles & role::GIVES_SECRET);
        }
        if (site.danger != Danger::None || site.roles != 0) && marks.sites.last() != Some(&site) {
            marks.sites.push(site);
        }
        seen.push(hit);
        for mention in implied(self.vocabulary, hit) {
            marks.anywhere.extend((meaning.roles & role::GIVES_PARAMETERS != 0).then_some(mention.word));
            let mention = self.mentions.get_index_of(&mention).expect("it was added with the hit");
            self.mark(marks, mention, index, hit.via, seen);
        }
    }

    fn has_no_effect_at(&self, index: u32, roles: Roles) -> bool {
        let used = self.outline.used(index);
        let is_lookup = match self.is_python {
            true => used.is_any(how::LOOKED_UP) || used.is_any(how::INDEXED) && !used.is_any(how::STORED),
            false => {
                let member = self.outline.uses.get(index as usize + 1).filter(|_| used.is_any(how::CONTINUED));
                member.is_some_and(|member| member.is_any(how::DOTTED) && !member.is_any(how::STORED | how::CALLED))
            }
        };
        let is_store = used.is_any(how::STORED) && !used.is_any(how::STORED_DEEP | how::CALLED);
        roles & role::ENVIRONMENT != 0 && is_lookup || roles & role::MODULES != 0 && is_store
    }

    /// `callee` is set when the arguments of the call are known.
    fn may_be_given(&self, cue: &Cue, callee: Option<u32>) -> bool {
        let outline = self.outline;
        let takes_function = callee.is_some_and(|callee| outline.used(callee).is_any(how::TAKES_FUNCTION));
        if takes_function && cue.position == Some(0) && cue.value != Wanted::Any {
            return false;
        }
        let Some(callee) = callee.filter(|callee| self.is_python && !outline.used(*callee).is_any(how::SPREAD)) else {
            return cue.position.is_some() || outline.id(&cue.name).is_some();
        };
        let argument = outline.argument(callee, cue.position, &cue.name);
        match &cue.value {
            Wanted::Match(pattern) if !argument.is_empty() && outline.used(argument.start).is_any(how::LITERAL) => {
                eval::is_match(pattern, outline.word(argument.start))
            }
            // A keyword may also be inside another argument.
            _ if cue.position.is_none() => outline.id(&cue.name).is_some() && !outline.arguments(callee).is_empty(),
            _ => argument.start > 0 || cue.position.is_some_and(|position| position < outline.used(callee).arguments),
        }
    }
}

/// A definition and an assignment take no value, and a function's attribute is not the function.
fn can_give_callee(mention: Mention) -> bool {
    !how::is_overwritten(mention.how) && !mention.is_any(how::CONTINUED)
}

/// The words that the hit's model uses on the file's behalf.
fn implied(vocabulary: &Vocabulary, hit: Hit) -> impl Iterator<Item = Mention> + '_ {
    vocabulary.meanings[hit.meaning].implied.iter().map(move |&(word, used)| Mention {
        word,
        how: how::IMPLIED | if hit.is_direct { used } else { used & !how::CALLED },
        receiver: None,
    })
}

/// Whether the word names the receiver in a pattern such as `?.log.info`.
fn is_receiver((spelling, position): (&Spelling, usize)) -> bool {
    !spelling.has_root && position == 0 && spelling.words.len() > 1
}
