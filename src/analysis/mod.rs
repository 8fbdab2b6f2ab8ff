//! The core: a name and a text go in, findings come out. It does no I/O.

mod cache;
mod memo;
mod modules;
mod neighbours;
pub mod public;
mod resolve;
pub mod rule_check;
mod source;
mod words;

use std::sync::Arc;

pub use cache::SourceCache;
pub use modules::Modules;
pub use resolve::{Resolver, is_installed, steers_imports};

use self::cache::Key;
use self::neighbours::Neighbours;
use crate::base::{Input, Level, Options, Span};
use crate::checks::file_use::{FileUse, file_uses};
use crate::checks::matching::{self, Hits};
use crate::checks::secrets::{self, Secrets};
use crate::checks::settings;
use crate::eval::{self, Evaluation, Project, Unchecked, World};
use crate::rules::{Finding, RuleSet};
use crate::syntax::extract::{self, Content};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Coverage {
    Analyzed,
    #[default]
    SecretsOnly,
}

#[derive(Debug, Default)]
pub struct Analysis {
    /// In order of position, before waivers and overrides.
    pub findings: Vec<Finding>,
    pub coverage: Coverage,
    /// Everything that a report must mask, whether or not it is a finding.
    pub secrets: Vec<Span>,
    /// The comments of a source file. `None` for a host or plain text.
    pub comments: Option<Vec<Span>>,
    /// What the code can do, such as "runs processes" or "contacts api.example.com".
    pub capabilities: matching::Capabilities,
    /// Filled only for an agent's command.
    pub file_uses: Vec<FileUse>,
}

/// What the analysis of a file in a project gives beside the public [`Analysis`].
#[derive(Default)]
pub(crate) struct Aside {
    /// Problems that another file reports. They have an identity, but no words.
    pub unreported: Vec<Finding>,
    /// The secrets of the other files that were read, if anything may quote them.
    pub other_secrets: Vec<String>,
}

#[derive(Default)]
pub(crate) struct Evaluated {
    pub evaluation: Evaluation,
    /// Of a source file that was parsed.
    comments: Option<Vec<Span>>,
    /// Under which the project's cache has the file.
    key: Option<Key>,
}

/// Judges one file by itself: what it imports from its project is not followed.
pub fn analyze(rules: &RuleSet, input: Input<'_>, options: Options<'_>) -> Analysis {
    analyze_in(None, rules, input, options).0
}

pub(crate) fn analyze_in(
    modules: Option<&Modules<'_>>,
    rules: &RuleSet,
    input: Input<'_>,
    options: Options<'_>,
) -> (Analysis, Aside) {
    let mut analysis = Analysis::default();
    let content = input.language.map_or_else(|| extract::extract(input.path, input.text), Content::Source);
    if content.is_analyzed() {
        analysis.coverage = Coverage::Analyzed;
    }
    let input =
        if let Content::Source(language) = content { Input { language: Some(language), ..input } } else { input };
    let Evaluated { evaluation, comments, key } = evaluate(modules, rules, input, options, content);
    analysis.comments = comments;
    if options.workspace.is_some() {
        analysis.file_uses = file_uses(&evaluation.effects);
    }
    analysis.findings.extend(evaluation.unchecked.iter().map(|code| unchecked_finding(rules, input.text, code)));

    let found = secrets_of(rules, input, options, &evaluation);
    analysis.findings.extend(found.findings);
    analysis.secrets = found.masks;

    let hits = Hits::new(rules, input.path, options, &evaluation);
    if let Some((modules, key)) = modules.zip(key) {
        // It spares the files that import this one a second evaluation of it.
        modules.alone.get(&key, || Arc::new(hits.alone(analysis.secrets.clone())));
    }
    let neighbours = modules.map(|modules| Neighbours { rules, options, modules });
    let neighbours = neighbours.as_ref().map(|it| it as &dyn matching::Neighbours);
    let matched = hits.findings(input, &analysis.secrets, neighbours);
    analysis.findings.extend(matched.findings);
    if options.complete {
        analysis.capabilities = matching::capabilities(rules, &evaluation, input.text);
    }

    analysis.findings.extend(settings::findings(rules, input, options, &evaluation.effects));
    analysis.findings.sort_by(|a, b| (a.span, &a.rule).cmp(&(b.span, &b.rule)));

    let mut other_secrets = matched.other_secrets;
    if other_secrets.is_empty() && !(analysis.findings.is_empty() && analysis.capabilities.is_empty()) {
        other_secrets.extend(neighbours.into_iter().flat_map(|it| matching::other_secrets(&evaluation, it, &[])));
    }
    (analysis, Aside { unreported: matched.unreported, other_secrets })
}

/// The file's secrets, and the findings of the rules that read its text.
fn secrets_of(rules: &RuleSet, input: Input<'_>, options: Options<'_>, evaluation: &Evaluation) -> Secrets {
    let mut found = secrets::scan(rules, input.path, input.text).with_uses(rules, input, &evaluation.effects);
    let in_text = matching::text_findings(rules, input, options);
    found.masks.extend(in_text.iter().filter(|finding| finding.family() == "secret").map(|finding| finding.span));
    found.masks.sort();
    found.findings.extend(in_text);
    found
}

/// What a file's code does, whatever the rules say about it.
pub(crate) fn effects(rules: &RuleSet, input: Input<'_>, options: Options<'_>) -> Vec<eval::Effect> {
    let content = input.language.map_or_else(|| extract::extract(input.path, input.text), Content::Source);
    evaluate(None, rules, input, Options { complete: true, ..options }, content).evaluation.effects
}

pub(crate) fn evaluate(
    modules: Option<&Modules<'_>>,
    rules: &RuleSet,
    input: Input<'_>,
    options: Options<'_>,
    content: Content,
) -> Evaluated {
    let project = modules.map(|modules| modules as &dyn Project);
    let world = World { rules, path: input.path, workspace: options.workspace, project };
    match content {
        Content::Plain => Evaluated::default(),
        Content::Source(language) => source::evaluate(world, modules, language, input.text),
        Content::Host { jobs, unreadable } => {
            let mut evaluation = eval::evaluate_jobs(world, &jobs);
            let unchecked = |(span, reason)| Unchecked { span, reason, may_hide_effect: true };
            evaluation.unchecked.extend(unreadable.into_iter().map(unchecked));
            Evaluated { evaluation, ..Evaluated::default() }
        }
    }
}

fn unchecked_finding(rules: &RuleSet, text: &str, code: &Unchecked) -> Finding {
    // Any change to the code makes it a new finding.
    let words: String = text.get(code.span.range()).unwrap_or_default().split_whitespace().collect();
    let finding = Finding::new(rules.required("gate/unchecked"), code.span, &code.reason);
    let finding = finding.with_private_key(&words).with_detail(&code.reason);
    if code.may_hide_effect { finding } else { Finding { level: Level::Note, ..finding } }
}
