//! Turns the safe fixes that a rule declares into edits.

mod argument_list;
mod bound_values;
mod call;
mod callee;
mod patterns;
mod spliced;
mod step_variable;

use std::cell::OnceCell;
use std::sync::LazyLock;

use indexmap::IndexMap;
use rustc_hash::FxHashSet;
use serde::Deserialize;
use smol_str::SmolStr;

use super::Hit;
use crate::base::{Input, Language, builtin_data};
use crate::rules::{Edit, Recipe, Rewrite};
use crate::syntax::document::Document;

static KNOWN: LazyLock<Known> = LazyLock::new(|| builtin_data!("fixes"));

/// `rules/data/fixes.yaml` describes each.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Known {
    subprocess: Vec<SmolStr>,
    child_process: IndexMap<SmolStr, SmolStr>,
    callbacks: Vec<SmolStr>,
    needs_shell: Vec<SmolStr>,
    several_words: Vec<SmolStr>,
    prepared: Vec<SmolStr>,
    drivers: IndexMap<Language, Vec<bound_values::Driver>>,
}

/// Proposes edits to one file.
pub struct Editor<'a> {
    input: Input<'a>,
    imports: OnceCell<FxHashSet<&'a str>>,
    quotes: OnceCell<[char; 2]>,
    workflow: OnceCell<Document>,
}

impl<'a> Editor<'a> {
    /// `input.language` is set when the whole file is source.
    pub fn new(input: Input<'a>) -> Self {
        Editor { input, imports: OnceCell::new(), quotes: OnceCell::new(), workflow: OnceCell::new() }
    }

    /// The hits are those of one rule at one place. The edits are in order and apart.
    pub(super) fn propose(&self, hits: &[Hit<'_>]) -> Vec<Edit> {
        // In nested code, an edit would need the quoting of whatever is around it.
        // Code in another file is not this one's to edit.
        let is_own = |hit: &Hit<'_>| hit.effect.parent.is_none() && hit.effect.route.is_empty();
        let Some(hit) = hits.first().filter(|_| hits.iter().all(is_own)) else { return Vec::new() };
        let mut edits = hit.rule.edits.iter().find_map(|rewrite| self.apply(rewrite, hits)).unwrap_or_default();
        edits.sort_by_key(|edit| edit.span);
        edits
    }

    fn apply(&self, rewrite: &Rewrite, hits: &[Hit<'_>]) -> Option<Vec<Edit>> {
        match rewrite.recipe {
            Some(Recipe::StepVariable) => step_variable::edits(self, &hits[0]),
            _ if self.input.language?.family() != rewrite.language.family() => None,
            Some(Recipe::ArgumentList) => argument_list::edits(self, hits),
            Some(Recipe::BoundValues) => bound_values::edits(self, hits),
            None if rewrite.escape.is_some() && self.is_prepared([], hits) => None,
            None => patterns::apply(rewrite, self.input.text, hits),
        }
    }

    fn is_python(&self) -> bool {
        self.input.language == Some(Language::Python)
    }

    /// Whether the file names this module, or a part of it, in an import.
    fn imports(&self, module: &str) -> bool {
        let imports = self.imports.get_or_init(|| {
            let lines = self.input.text.lines().map(str::trim_start);
            let is_import = |line: &&str| ["import ", "from ", "} from "].iter().any(|it| line.starts_with(it));
            let lines = lines.filter(|line| is_import(line) || line.contains("require("));
            lines.flat_map(|line| line.split([' ', ',', ';', '"', '\'', '(', ')'])).collect()
        });
        let is_it = |rest: &str| rest.is_empty() || rest.starts_with(['.', '/']);
        imports.iter().any(|word| word.trim_start_matches("node:").strip_prefix(module).is_some_and(is_it))
    }

    /// The one that the file uses more comes first.
    fn quotes(&self) -> [char; 2] {
        let count = |mark| self.input.text.matches(mark).count();
        *self.quotes.get_or_init(|| if count('\'') > count('"') { ['\'', '"'] } else { ['"', '\''] })
    }

    /// Whether a value may have been quoted, escaped or joined for the text that it is spliced into.
    fn is_prepared(&self, values: impl IntoIterator<Item = &'a str>, hits: &[Hit<'_>]) -> bool {
        let source = self.input.text;
        let steps = hits.iter().flat_map(|hit| &hit.evidence.taints).flat_map(|taint| taint.trail());
        let lines = steps.filter(|(place, _)| place.is_scanned()).filter_map(|(place, _)| {
            let rest = source.get(place.span.range().end..)?;
            source.get(place.span.range().start..source.len() - rest.len() + rest.find('\n').unwrap_or(rest.len()))
        });
        let mut code = values.into_iter().chain(lines).map(str::to_lowercase);
        code.any(|code| KNOWN.prepared.iter().any(|word| code.contains(word.as_str())))
    }
}

fn names_several_words(code: &str) -> bool {
    let code = code.to_lowercase();
    let name = code.trim_end_matches(['"', '\'', ']', ')', '(']).trim_end_matches("str").trim_end_matches('_');
    KNOWN.several_words.iter().any(|ending| name.ends_with(ending.as_str()))
}

/// Where a name stands by itself, and is not a field.
fn mentions<'t>(text: &'t str, name: &'t str) -> impl Iterator<Item = usize> + 't {
    let in_name = |it: char| it.is_alphanumeric() || it == '_';
    text.match_indices(name).map(|(at, _)| at).filter(move |at| {
        !text[..*at].ends_with(|it| in_name(it) || it == '.') && !text[at + name.len()..].starts_with(in_name)
    })
}
