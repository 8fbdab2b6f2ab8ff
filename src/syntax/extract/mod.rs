//! Finds the code in a file: the file itself, or the scripts inside a host such as a workflow.

mod catalog;
mod commands;
mod compose;
mod dockerfile;
mod github;
mod gitlab;
mod interpreter;
mod just;
mod make;
mod markdown;
mod misnamed;
mod notebook;
mod page;
mod pipeline;
mod script;
mod template;

pub use catalog::{Host, host, kinds, language_of_extension, language_of_program};
pub use make::{recipes, split_goals};
pub use script::{Action, Job, Part, Step, Template};

use crate::base::{Language, Span, limits, wildcard};
use crate::syntax::document::{self, Format};
use catalog::Reader;
use page::Page;

/// What one variable of a job takes beside its value, with the effect that sets it.
const VARIABLE_BYTES: usize = 256;

/// What a file holds.
#[derive(Debug)]
pub enum Content {
    /// The whole file is code.
    Source(Language),
    /// A host. `unreadable` lists parts that may hold code, each with a sentence that says why.
    Host { jobs: Vec<Job>, unreadable: Vec<(Span, String)> },
    /// Text with no code.
    Plain,
}

impl Content {
    /// False for plain text, and for a host whose only code is in a language that is not supported.
    pub fn is_analyzed(&self) -> bool {
        let Content::Host { jobs, .. } = self else { return matches!(self, Content::Source(_)) };
        let actions = || jobs.iter().flat_map(|job| &job.steps).map(|step| &step.action);
        !actions().any(|action| matches!(action, Action::Unread(_)))
            || actions().any(|action| matches!(action, Action::Run { .. } | Action::Cell { .. } | Action::Exec { .. }))
    }
}

/// `path` counts from the root, with forward slashes.
pub fn extract(path: &str, text: &str) -> Content {
    let folded = wildcard::fold_case(path);
    let by_shebang = || interpreter::of_shebang(text).map(|interpreter| interpreter.language);
    match catalog::language_of_extension(&folded) {
        // Qt keeps its translations in XML files with TypeScript's extension.
        Some(Language::TypeScript) if text.starts_with("<?xml") => return Content::Plain,
        Some(Language::Python) if misnamed::is_shell(text) => return Content::Source(Language::Bash),
        Some(Language::Bash) => return Content::Source(by_shebang().unwrap_or(Language::Bash)),
        Some(language) => return Content::Source(language),
        None if catalog::is_data_file(&folded, text) => return Content::Plain,
        None if catalog::is_unread_script(&folded) && !text.starts_with("#!") => {
            let first_line = document::lines(text).next().unwrap_or_default();
            let steps = vec![Step::new(Action::Unread(Template::new()), first_line.into())];
            return Content::Host { jobs: vec![Job { steps }], unreadable: Vec::new() };
        }
        None => {}
    }
    // A file of variables has settings to judge, but no code.
    if let Some(host) = host(&folded).filter(|host| host.format != Some(Format::Dotenv)) {
        return read_host(host, text);
    }
    if let Some(host) = interpreter::host_of_shebang(text) {
        return read_host(host, text);
    }
    let by_name = || (!text.starts_with("#!") && catalog::is_shell_script(&folded)).then_some(Language::Bash);
    by_shebang().or_else(by_name).map_or(Content::Plain, Content::Source)
}

fn read_host(host: &Host, text: &str) -> Content {
    let mut found = Found::default();
    // Most of a large notebook or page is pictures and prose, which are not parsed as code.
    let is_mostly_data = matches!(host.reader, Some(Reader::Notebook | Reader::Html));
    let limit = if is_mostly_data { limits::NOTEBOOK_BYTES } else { limits::SOURCE_BYTES };
    if text.len() > limit {
        let first_line = document::lines(text).next().unwrap_or_default();
        found.cannot_read(first_line.into(), format!("The file is past the size limit of {} MiB.", limit >> 20));
        return Content::Host { jobs: found.jobs, unreadable: found.unreadable };
    }

    let document = host.parse(text);
    if let Some(error) = &document.error
        && host.may_have_commands_in(text)
    {
        found.cannot_read(error.span, error.message.clone());
    }
    commands::extract(host, &document, text, &mut found);
    for (path, name) in &host.pipelines {
        document.select(path).iter().for_each(|root| pipeline::extract(name, root.node, text, &mut found));
    }
    let roots = document.roots.iter();
    match host.reader {
        Some(Reader::Github) => roots.for_each(|root| github::extract(root, text, &mut found)),
        Some(Reader::Gitlab) => gitlab::extract(&document, text, &mut found),
        Some(Reader::Compose) => roots.for_each(|root| compose::extract(root, &mut found)),
        Some(Reader::Notebook) => roots.for_each(|root| notebook::extract(root, &mut found)),
        Some(Reader::Dockerfile) => dockerfile::extract(text, &mut found),
        Some(Reader::Make) => make::extract(text, &mut found),
        Some(Reader::Just) => just::extract(text, &mut found),
        Some(Reader::Html) => page::extract(Page::Html, text, &mut found),
        Some(Reader::Component) => page::extract(Page::Component, text, &mut found),
        Some(Reader::Astro) => page::extract(Page::Astro, text, &mut found),
        Some(Reader::Markdown) => markdown::extract(text, &mut found),
        Some(Reader::Prompt) => roots.for_each(|root| markdown::extract_prompt(root, &mut found)),
        None => {}
    }
    Content::Host { jobs: found.jobs, unreadable: found.unreadable }
}

/// What the extractors have found so far.
#[derive(Default)]
struct Found {
    jobs: Vec<Job>,
    unreadable: Vec<(Span, String)>,
    expanded: usize,
}

impl Found {
    fn job(&mut self, steps: Vec<Step>) {
        if steps.iter().any(|step| !matches!(step.action, Action::SetEnv { .. } | Action::ChangeFolder(_))) {
            self.jobs.push(Job { steps });
        }
    }

    fn cannot_read(&mut self, span: Span, why: String) {
        if !self.unreadable.iter().any(|(_, known)| *known == why) {
            self.unreadable.push((span, why));
        }
    }

    fn nested_too_deeply(&mut self, span: Span) {
        self.cannot_read(span, format!("Variables are nested past the limit of {}.", limits::NESTING_DEPTH));
    }

    /// Charges text that a host's variables or inheritance repeat to the file's budget. False once it is spent.
    fn spend_on_text(&mut self, template: &[Part], span: Span) -> bool {
        self.expanded += template::weight(template);
        let within = self.expanded <= limits::EXPANDED_BYTES;
        if !within {
            let why = format!("The file's variables expand past the limit of {} MiB.", limits::EXPANDED_BYTES >> 20);
            self.cannot_read(span, why);
        }
        within
    }

    /// Like [`Found::spend_on_text`], for a variable that is set again in each job.
    fn spend_on_variable(&mut self, value: &[Part], span: Span) -> bool {
        self.expanded += VARIABLE_BYTES;
        self.spend_on_text(value, span)
    }

    fn is_exhausted(&self) -> bool {
        self.expanded > limits::EXPANDED_BYTES
    }
}

#[cfg(test)]
mod tests;
