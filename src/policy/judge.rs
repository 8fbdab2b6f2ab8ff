//! One file's verdict under a policy. Every front door comes through here, and nothing here does I/O.

use std::borrow::Cow;
use std::cell::RefCell;
use std::cmp::Reverse;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rustc_hash::FxHashSet;

use crate::analysis::{Analysis, Aside, Coverage, Modules, SourceCache, analyze_in};
use crate::base::{Digest, Files, Input, Inquiry, Language, Level, Options, Span, Workspace, limits};
use crate::checks::file_use::FileUse;
use crate::checks::matching::Capabilities;
use crate::checks::secrets;
use crate::policy::{Config, Policy, Waiver, waive};
use crate::rules::{Finding, RuleSet};
use crate::syntax::decode::{Decoded, Nature, ascii_in, decode, nature};

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub policy: &'a Policy,
    pub rules: &'a RuleSet,
    /// Asks for [`Verdict::capabilities`].
    pub capabilities: bool,
    /// The project whose files imports lead to. Without one, each file is judged by itself.
    pub modules: Option<&'a Modules<'a>>,
}

#[derive(Debug, Default)]
pub struct Verdict<'a> {
    pub status: Status,
    /// What the spans count in: decoded, with LF line ends. Empty when the file was skipped.
    pub text: Cow<'a, str>,
    /// After overrides and waivers, notes included.
    pub findings: Vec<Finding>,
    /// Problems that another file reports. Only a change is compared by them.
    pub unreported: Vec<Finding>,
    /// Each holds the findings that it hides.
    pub waivers: Vec<Waiver>,
    /// Everything that a report must mask.
    pub secrets: Vec<Span>,
    /// The secrets that `text` does not show, such as those of other files that were read to judge it.
    pub other_secrets: Vec<String>,
    pub capabilities: Capabilities,
    /// What a command reads, writes and deletes.
    pub file_uses: Vec<FileUse>,
}

/// How far a file was read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    Analyzed,
    #[default]
    SecretsOnly,
    /// With the reason.
    Skipped(&'static str),
}

impl Status {
    pub const EXCLUDED: Status = Status::Skipped("excluded");
}

impl Verdict<'_> {
    pub fn skipped(reason: &'static str) -> Self {
        Verdict { status: Status::Skipped(reason), ..Verdict::default() }
    }
}

impl<'a> Judge<'a> {
    pub fn new(config: &'a Config) -> Self {
        Judge { policy: &config.policy, rules: &config.rules, capabilities: false, modules: None }
    }

    /// For [`Judge::modules`]. They must not serve a judge with another configuration.
    pub fn modules_of(&self, files: &'a dyn Files, cache: &'a SourceCache) -> Modules<'a> {
        let policy = self.policy;
        Modules::new(files, cache, Box::new(move |path| policy.language(path)))
    }

    /// The findings of a file after exclusions, overrides and waivers. `path` counts from the root.
    ///
    /// The calling thread needs a stack of [`crate::base::limits::STACK_BYTES`].
    pub fn file<'b>(&self, path: &str, bytes: &'b [u8]) -> Verdict<'b> {
        if self.policy.excludes(path) {
            return Verdict { status: Status::EXCLUDED, ..Verdict::default() };
        }
        self.named_file(path, bytes)
    }

    /// Like [`Judge::file`], for a file that was asked for in spite of the exclusions.
    pub fn named_file<'b>(&self, path: &str, bytes: &'b [u8]) -> Verdict<'b> {
        let language = self.policy.language(path).filter(|_| nature(path, bytes, None) == Nature::Plain);
        self.guarded(bytes, || {
            let mut verdict = match decode(path, bytes, language) {
                Decoded::Text(text) => self.analyzed(path, text, language, None),
                Decoded::Binary => Verdict::skipped("binary"),
                Decoded::Unreadable(why) => self.unchecked(&why, bytes),
            };
            if may_hide_text(bytes) {
                self.search_bytes(path, bytes, &mut verdict);
            }
            verdict
        })
    }

    /// The identities of a file's secret literals, without the cost of analyzing its code.
    pub fn literals(&self, path: &str, bytes: &[u8]) -> FxHashSet<Digest> {
        let decoded = if let Decoded::Text(text) = decode(path, bytes, None) { Some(text) } else { None };
        let readings = decoded.into_iter().chain(may_hide_text(bytes).then(|| ascii_in(bytes).into()));
        readings.flat_map(|text| secrets::scan(self.rules, path, &text).findings).map(|it| it.identity).collect()
    }

    /// Adds the secrets that decoding hid, or that lie in a file which is not text.
    fn search_bytes(&self, path: &str, bytes: &[u8], verdict: &mut Verdict<'_>) {
        let text = ascii_in(bytes);
        let secrets::Secrets { mut findings, masks } = secrets::scan(self.rules, path, &text);
        findings.retain(|found| found.level == Level::Error);
        if !findings.is_empty() {
            let decoded = secrets::scan(self.rules, path, &verdict.text).findings;
            findings.retain(|found| decoded.iter().all(|known| known.identity != found.identity));
        }
        self.policy.apply_overrides(path, &mut findings);
        if findings.is_empty() {
            return;
        }
        if let Status::Skipped(_) = verdict.status {
            verdict.waivers = waive(&text, None, &mut findings);
            (verdict.text, verdict.secrets) = (text.into(), masks);
        } else {
            verdict.other_secrets.extend(crate::secrets::values_at(&text, &masks).map(str::to_owned));
            findings.iter_mut().for_each(|finding| finding.span = Span::default());
        }
        verdict.findings.extend(findings);
        self.cap(&mut verdict.findings, &verdict.text);
    }

    /// What a file means under the name of a link to it, less what it is found to hold under its own.
    pub fn link<'b>(&self, path: &str, target: &str, bytes: &'b [u8]) -> Verdict<'b> {
        let mut verdict = self.named_file(path, bytes);
        if !verdict.findings.is_empty() {
            let own = self.file(target, bytes).findings;
            verdict.findings.retain(|found| !own.iter().any(|it| (it.span, &it.rule) == (found.span, &found.rule)));
        }
        if verdict.findings.is_empty() { Verdict::skipped("link") } else { verdict }
    }

    /// The findings of a shell command that an agent is about to run. Waivers do not count: the agent wrote them.
    pub fn command<'b>(&self, name: &str, text: &'b str, language: Language, workspace: &dyn Workspace) -> Verdict<'b> {
        self.guarded(text.as_bytes(), || {
            let watched = Watched { workspace, rules: self.rules, secrets: RefCell::default() };
            let verdict = self.analyzed(name, text.into(), Some(language), Some(&watched));
            Verdict { other_secrets: watched.secrets.into_inner(), ..verdict }
        })
    }

    /// The verdict on a file that could not be read at all. `why` is a sentence.
    pub fn unchecked(&self, why: &str, bytes: &[u8]) -> Verdict<'static> {
        let finding = Finding::new(self.rules.required("gate/unchecked"), Span::default(), why).with_detail(why);
        let findings = vec![finding.with_private_key(&Digest::of_bytes(bytes).to_string())];
        Verdict { findings, ..Verdict::skipped("unreadable") }
    }

    /// Keeps the most severe findings. What is left out could hide a new one, so the file counts as unchecked.
    fn cap(&self, findings: &mut Vec<Finding>, text: &str) {
        let limit = limits::FINDINGS_PER_FILE;
        if findings.len() > limit {
            findings.sort_by_key(|finding| Reverse(finding.level));
            if findings.drain(limit..).any(|finding| finding.level > Level::Note) {
                let why = format!("The file has more findings than the limit of {limit}.");
                findings.extend(self.unchecked(&why, text.as_bytes()).findings);
            }
            findings.sort_by_key(|finding| finding.span);
        }
    }

    /// A bug costs one file, and never passes for a clean result.
    fn guarded<'b>(&self, bytes: &[u8], judge: impl FnOnce() -> Verdict<'b>) -> Verdict<'b> {
        catch_unwind(AssertUnwindSafe(judge))
            .unwrap_or_else(|_| self.unchecked("The analyzer failed on this file, which is a bug in lychgate.", bytes))
    }

    fn analyzed<'b>(
        &self,
        path: &str,
        text: Cow<'b, str>,
        language: Option<Language>,
        workspace: Option<&dyn Workspace>,
    ) -> Verdict<'b> {
        let options = Options {
            exhaustive: false,
            complete: self.capabilities,
            trusted_urls: &self.policy.trusted_urls,
            egress: self.policy.egress.as_ref().map(|egress| egress.allow.as_slice()),
            workspace,
        };
        let (analysis, Aside { mut unreported, other_secrets }) =
            analyze_in(self.modules, self.rules, Input { path, text: &text, language }, options);
        self.policy.apply_overrides(path, &mut unreported);
        let mut findings = analysis.findings;
        self.policy.apply_overrides(path, &mut findings);
        let waivers = match workspace {
            None => waive(&text, analysis.comments.as_deref(), &mut findings),
            Some(_) => Vec::new(),
        };
        findings.extend(super::waiver::idle_notes(self.rules, path, &waivers));
        self.cap(&mut findings, &text);
        let status = match analysis.coverage {
            Coverage::Analyzed => Status::Analyzed,
            Coverage::SecretsOnly => Status::SecretsOnly,
        };
        let Analysis { secrets, capabilities, file_uses, .. } = analysis;
        Verdict { status, text, findings, unreported, waivers, secrets, other_secrets, capabilities, file_uses }
    }
}

/// Whether decoding can lose any of the ASCII in the bytes. Only a byte order mark or a NUL makes it do so.
fn may_hide_text(bytes: &[u8]) -> bool {
    bytes.len() <= limits::FILE_BYTES && (bytes.first() >= Some(&0xfe) || memchr::memchr(0, bytes).is_some())
}

/// Keeps the secrets of the scripts that a command starts, which its findings may quote.
struct Watched<'a> {
    workspace: &'a dyn Workspace,
    rules: &'a RuleSet,
    secrets: RefCell<Vec<String>>,
}

impl Workspace for Watched<'_> {
    fn folder(&self) -> &str {
        self.workspace.folder()
    }

    fn root(&self) -> &str {
        self.workspace.root()
    }

    fn inspect(&self, inquiry: &Inquiry<'_>) -> Option<Vec<String>> {
        self.workspace.inspect(inquiry)
    }

    fn read(&self, path: &str) -> Option<String> {
        let text = self.workspace.read(path)?;
        self.secrets.borrow_mut().extend(secrets::values(self.rules, path, &text));
        Some(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_unchecked_finding() {
        let config = Config::default();
        let verdict = Judge::new(&config).guarded(b"", || panic!("a bug"));
        assert_eq!(verdict.status, Status::Skipped("unreadable"));
        assert_eq!(verdict.findings[0].rule, "gate/unchecked");
    }
}
