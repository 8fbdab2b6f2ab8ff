//! Tree-sitter queries from users' rules.

use std::sync::OnceLock;

use serde::Deserialize;
use tree_sitter::{QueryCursor, QueryError, StreamingIterator};

use super::grammar::parser::{self, Budget};
use crate::base::{Language, Span, limits};

/// Partial matches that a search keeps open at one time.
const OPEN_MATCHES: u32 = 4096;

/// Compiled for each grammar on first use, which takes milliseconds.
#[derive(Debug, Deserialize)]
#[serde(from = "String")]
pub struct Query {
    source: String,
    compiled: Box<[OnceLock<Result<tree_sitter::Query, QueryError>>; 7]>,
}

impl From<String> for Query {
    fn from(source: String) -> Self {
        Query { source, compiled: Box::default() }
    }
}

impl Query {
    /// Why the query cannot be run on this language.
    pub fn mistake(&self, language: Language) -> Option<String> {
        let query = match self.compile(language) {
            Ok(query) => query,
            Err(error) => return Some(error.to_string().split_whitespace().collect::<Vec<_>>().join(" ")),
        };
        // The library hands back a predicate that it does not know, and would match as if it were not there.
        let unknown = (0..query.pattern_count()).find_map(|pattern| query.general_predicates(pattern).first());
        match unknown {
            Some(predicate) => Some(format!("there is no predicate `#{}`", predicate.operator)),
            None => query.capture_names().is_empty().then(|| "it captures nothing; add `@match`".to_owned()),
        }
    }

    /// The capture named `match` of each match, or else its first. `None` when the text is too costly to parse.
    pub fn find(&self, language: Language, text: &str) -> Option<Vec<Span>> {
        // A query for JavaScript may name a node that TypeScript's grammar lacks, and so matches nothing there.
        let Ok(query) = self.compile(language) else { return Some(Vec::new()) };
        let tree = parser::run(&grammar(language), text.as_bytes(), &Budget::for_text(text.len())).ok()?;
        let wanted = query.capture_index_for_name("match");
        let mut cursor = QueryCursor::new();
        cursor.set_match_limit(OPEN_MATCHES);
        let mut matches = cursor.matches(query, tree.root_node(), text.as_bytes());
        let mut spans = Vec::new();
        while let Some(found) = matches.next().filter(|_| spans.len() <= limits::FINDINGS_PER_FILE) {
            let captures = found.captures();
            let capture = captures.iter().find(|capture| Some(capture.index) == wanted).or(captures.first());
            spans.extend(capture.map(|capture| Span::from(capture.node.byte_range())));
        }
        Some(spans)
    }

    fn compile(&self, language: Language) -> Result<&tree_sitter::Query, &QueryError> {
        let slot = &self.compiled[language as usize];
        slot.get_or_init(|| tree_sitter::Query::new(&grammar(language), &self.source)).as_ref()
    }
}

fn grammar(language: Language) -> tree_sitter::Language {
    match language {
        Language::Python => tree_sitter_python::LANGUAGE,
        Language::JavaScript => tree_sitter_javascript::LANGUAGE,
        Language::TypeScript => tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
        Language::Tsx => tree_sitter_typescript::LANGUAGE_TSX,
        Language::Bash | Language::Cmd => tree_sitter_bash::LANGUAGE,
        Language::PowerShell => tree_sitter_pwsh::LANGUAGE,
    }
    .into()
}
