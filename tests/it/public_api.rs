//! The whole public API of the release at b7ada2d, as its users' programs may rely on it. A change that would break one
//! of them does not compile here. Lines are added at each release, and none is changed or removed.
//!
//! Literals and patterns are complete wherever a user's could be, so that a new field or variant fails too.

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Range;
use std::process::ExitCode;

use lychgate::{
    Analysis, Coverage, Digest, Edit, Error, Fate, FileUse, Finding, Input, Language, Level, Options, Rule, RuleFile,
    RuleSet, STACK_BYTES, Span, TrailStep, Workspace,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use smol_str::SmolStr;

macro_rules! implements {
    ($($name:ty),+ => $($bounds:tt)+) => {
        const _: fn() = || {
            fn check<T: $($bounds)+>() {}
            $(check::<$name>();)+
        };
    };
}

implements!(Span, Digest, Level => Copy + Debug + Ord + Hash + Send + Sync);
implements!(Language => Copy + Debug + Eq + Hash + Send + Sync);
implements!(Level, Language => Serialize + DeserializeOwned);
implements!(Coverage => Copy + Debug + Default + Eq + Send + Sync);
implements!(Edit, Fate, FileUse, RuleFile, TrailStep => Clone + Debug + Eq + Send + Sync);
implements!(Error, Finding => Clone + Debug + Send + Sync);
implements!(Error => std::error::Error);
implements!(Digest => Display);
implements!(Span => Default + From<Range<usize>>);
implements!(Analysis => Debug + Default + Send + Sync);
implements!(Input<'static> => Copy + Send + Sync);
implements!(Options<'static> => Copy + Default);
implements!(Rule => Debug + DeserializeOwned + Send + Sync);
implements!(RuleSet => Send + Sync);

const _: usize = STACK_BYTES;
const _: fn() -> ExitCode = lychgate::main;
const _: fn(&RuleSet, Input<'_>, Options<'_>) -> Analysis = lychgate::analyze;
const _: fn(&RuleSet, &str) -> Result<String, String> = lychgate::expand_tokens;

const _: fn() -> RuleSet = RuleSet::builtin;
const _: fn(&[RuleFile]) -> Result<RuleSet, Error> = RuleSet::with_files;
const _: fn(&RuleSet) -> &[Rule] = RuleSet::rules;
const _: for<'a> fn(&'a RuleSet, &str) -> Option<&'a Rule> = RuleSet::rule;
const _: fn(&RuleSet) -> Digest = RuleSet::digest;
const _: fn(&Rule) -> &str = Rule::family;
const _: fn(&Finding) -> &str = Finding::family;
const _: fn(Level) -> &'static str = Level::name;
const _: fn(Language) -> &'static str = Language::name;
const _: fn(Language) -> Language = Language::family;
const _: fn(&str) -> Option<Language> = Language::from_name;
const _: fn(usize, usize) -> Span = Span::new;
const _: fn(Span) -> Range<usize> = Span::range;
const _: fn(Span) -> usize = Span::len;
const _: fn(Span) -> bool = Span::is_empty;
const _: fn(Span, Span) -> Span = Span::cover;
const _: [fn(Span, Span) -> bool; 2] = [Span::contains, Span::overlaps];
const _: [fn(&'static str) -> Error; 2] = [Error::new, |text| Error::io(text, text, text)];
const _: fn(Error, String) -> Error = Error::help;
const _: fn(Error, &str, &str, Span) -> Error = Error::at;

const _: fn(u32, u32) -> Span = |start, end| Span { start, end };
const _: fn(Span, String) -> Edit = |span, text| Edit { span, text };
const _: fn(Span, String) -> TrailStep = |span, label| TrailStep { span, label };
const _: fn(String, String) -> RuleFile = |path, text| RuleFile { path, text };
const _: fn(String, Fate) -> FileUse = |path, fate| FileUse { path, fate };
const _: fn(String, Option<String>) -> Error = |message, help| Error { message, help, place: None };
const _: fn(Error) -> Option<(String, String, Span)> = |error| error.place.map(|it| (it.path, it.text, it.span));
const _: fn(&str, Option<Language>) -> Input<'_> = |text, language| Input { path: text, text, language };
const _: for<'a> fn(&'a [String], &'a dyn Workspace) -> Options<'a> = |urls, workspace| Options {
    exhaustive: true,
    complete: true,
    trusted_urls: urls,
    egress: Some(urls),
    workspace: Some(workspace),
};
const _: fn(Analysis) = |Analysis { findings, coverage, secrets, comments, capabilities, file_uses }| {
    let _: (Vec<Finding>, Coverage, Vec<FileUse>) = (findings, coverage, file_uses);
    let _: (Vec<Span>, Option<Vec<Span>>) = (secrets, comments);
    let _: BTreeMap<String, Vec<Span>> = capabilities;
};
const _: fn(Finding) = |it| {
    let _: (SmolStr, Level, String, Option<String>, Span) = (it.rule, it.level, it.message, it.detail, it.span);
    let _: (Vec<TrailStep>, Digest, bool, Vec<Edit>) = (it.trail, it.fingerprint, it.needs_approval, it.edits);
};
const _: fn(Rule) = |it| {
    let _: (SmolStr, Level, &[u32], bool, bool) = (it.id, it.level, &it.cwe, it.needs_approval, it.agent_only);
    let _: [String; 3] = [it.message, it.reason, it.fix];
};

const _: fn(Coverage) = |(Coverage::Analyzed | Coverage::SecretsOnly)| {};
const _: fn(Level) = |(Level::Note | Level::Warning | Level::Error)| {};
const _: fn(Language) =
    |(Language::Python | Language::JavaScript | Language::TypeScript | Language::Tsx | Language::Bash)| {};
const _: fn(Fate) -> Option<String> = |fate| match fate {
    Fate::Written(text) | Fate::Appended(text) => Some(text),
    Fate::Read | Fate::Altered | Fate::Deleted | Fate::MovedAway => None,
};

/// With only the methods that were required.
struct Empty;

impl Workspace for Empty {
    fn folder(&self) -> &str {
        "."
    }
    fn root(&self) -> &str {
        "/"
    }
    fn read(&self, _path: &str) -> Option<String> {
        None
    }
}

const _: &dyn Workspace = &Empty;

#[test]
fn names_and_order_are_kept() {
    assert!(Level::Note < Level::Warning && Level::Warning < Level::Error);
    assert_eq!(serde_json::to_string(&(Level::Error, Language::JavaScript)).unwrap(), r#"["error","javascript"]"#);
    for name in ["python", "javascript", "typescript", "tsx", "bash"] {
        assert_eq!(Language::from_name(name).map(Language::name), Some(name));
    }
}
