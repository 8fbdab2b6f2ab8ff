//! One state of a project, as the evaluator and the rules see it.

use std::borrow::Cow;
use std::sync::Arc;

use super::cache::{Key, Source, SourceCache};
use super::memo::Memo;
use super::resolve::Resolver;
use super::source::why_too_large;
use super::words::Words;
use crate::base::{Files, Language, Span};
use crate::checks::matching::Alone;
use crate::eval::{Project, Resolved, SourceFile};
use crate::syntax::decode::{Decoded, Nature, decode, nature};
use crate::syntax::extract::{self, Content};

/// The language that the policy gives to a path.
pub type Languages<'a> = Box<dyn Fn(&str) -> Option<Language> + Sync + 'a>;

/// It remembers what the rules said, so it serves one configuration.
pub struct Modules<'a> {
    pub resolver: Resolver<'a>,
    files: &'a dyn Files,
    cache: &'a SourceCache,
    languages: Languages<'a>,
    /// By path. `None` for what cannot be loaded.
    keys: Memo<String, Option<Key>>,
    /// By path. They outlast the cache, since one `import *` can lead to more files than it holds.
    words: Memo<String, Words>,
    offered: Memo<String, Words>,
    pub(super) alone: Memo<Key, Arc<Alone>>,
    pub(super) literals: Memo<Key, Arc<[Span]>>,
}

impl<'a> Modules<'a> {
    pub fn new(files: &'a dyn Files, cache: &'a SourceCache, languages: Languages<'a>) -> Self {
        let (keys, words, offered, alone, literals) = Default::default();
        Modules { resolver: Resolver::new(files), files, cache, languages, keys, words, offered, alone, literals }
    }

    /// A text that need not be the project's version of its file. It must be within the limits.
    pub(super) fn lowered(&self, path: &str, language: Language, text: &str) -> (Key, Arc<SourceFile>) {
        let source = self.cache.add(path, language, text);
        (source.key, self.cache.lowered(&source))
    }

    /// Some version of a file, if it is source and within the limits.
    pub fn version(&self, path: &str, bytes: &[u8]) -> Option<Arc<SourceFile>> {
        Some(self.cache.lowered(&self.decoded(path, bytes)?))
    }

    /// Stands for the content of a file that was loaded.
    pub(super) fn key(&self, file: &SourceFile) -> Key {
        let compute = || Key::of(&file.path, file.language, &file.text);
        self.keys.get(&file.path, || Some(compute())).unwrap_or_else(compute)
    }

    /// A file's text as a scan takes it, and its language if only the policy tells it.
    pub fn text<'b>(&self, path: &str, bytes: &'b [u8]) -> Option<(Cow<'b, str>, Option<Language>)> {
        let named = self.language_by_policy(path).filter(|_| nature(path, bytes, None) == Nature::Plain);
        match decode(path, bytes, named) {
            Decoded::Text(text) => Some((text, named)),
            _ => None,
        }
    }

    fn decoded(&self, path: &str, bytes: &[u8]) -> Option<Arc<Source>> {
        let (text, named) = self.text(path, bytes)?;
        match named.map_or_else(|| extract::extract(path, &text), Content::Source) {
            Content::Source(language) if why_too_large(&text, language).is_none() => {
                Some(self.cache.add(path, language, &text))
            }
            _ => None,
        }
    }

    fn source(&self, path: &str) -> Option<Arc<Source>> {
        let read = || self.decoded(path, &self.resolver.read(path)?);
        let key = self.keys.get(path, || read().map(|source| source.key))?;
        self.cache.get(key).or_else(read)
    }

    fn words(&self, path: &str) -> Words {
        self.words.get(path, || Words::of(&[self.source(path).as_ref().map_or("", |source| &source.text)]))
    }

    pub fn language_by_policy(&self, path: &str) -> Option<Language> {
        (self.languages)(path)
    }

    pub fn files(&self) -> &'a dyn Files {
        self.files
    }
}

impl Project for Modules<'_> {
    fn resolve(&self, from: &str, language: Language, specifier: &str) -> Option<Resolved> {
        self.resolver.resolve(from, language, specifier)
    }

    fn load(&self, path: &str) -> Option<Arc<SourceFile>> {
        Some(self.cache.lowered(&self.source(path)?))
    }

    fn mentions(&self, path: &str, name: &str) -> bool {
        self.words(path).may_hold(name)
    }

    fn may_offer(&self, path: &str, name: &str) -> bool {
        let words = self.words(path);
        let offered = || Words::of(&self.load(path).as_deref().map(SourceFile::offered_text).unwrap_or_default());
        words.has_star || words.may_hold(name) && self.offered.get(path, offered).may_hold(name)
    }
}
