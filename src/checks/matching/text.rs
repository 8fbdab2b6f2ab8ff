//! Patterns on the text of a file: `regex` and `query`.

use crate::base::{Input, Options, Span, limits};
use crate::rules::{Finding, Pattern, Rule, RuleSet};

/// `input.language` is set when the whole file is source.
pub fn text_findings(rules: &RuleSet, input: Input<'_>, options: Options<'_>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for rule in rules.rules().iter().filter(|rule| !rule.agent_only || options.workspace.is_some()) {
        let found: Option<Vec<Vec<Span>>> = rule.patterns.iter().map(|pattern| search(pattern, input)).collect();
        let Some(mut spans) = found.map(|lists| lists.concat()) else {
            let why = format!("It is too large or too costly to parse for the query of `{}`.", rule.id);
            let finding = Finding::new(rules.required("gate/unchecked"), Span::default(), &why);
            findings.push(finding.with_private_key(input.text).with_detail(why));
            continue;
        };
        spans.sort();
        spans.dedup();
        findings.extend(spans.into_iter().map(|span| finding(rule, input, span)));
    }
    findings
}

/// `None` when the search could not be made.
fn search(pattern: &Pattern, input: Input<'_>) -> Option<Vec<Span>> {
    let is_covered = || {
        input.language.map_or(pattern.language.is_empty(), |language| pattern.covers_language(language))
            && pattern.covers_file(input.path)
    };
    match (&pattern.regex, &pattern.query, input.language) {
        (Some(regex), ..) if is_covered() => {
            let found = regex.compile().ok()?.find_iter(input.text).filter(|it| !it.is_empty());
            // One past the limit, so that passing it is reported.
            Some(found.take(limits::FINDINGS_PER_FILE + 1).map(|it| it.range().into()).collect())
        }
        (_, Some(query), Some(language)) if is_covered() => {
            (input.text.len() <= limits::SOURCE_BYTES).then(|| query.find(language, input.text))?
        }
        _ => Some(Vec::new()),
    }
}

/// The matched text may be a secret of a kind that only this rule knows, so it stays out of the fingerprint.
fn finding(rule: &Rule, input: Input<'_>, span: Span) -> Finding {
    let words: String = input.text.get(span.range()).unwrap_or_default().split_whitespace().collect();
    let fix = rule.fix_for(input.language.map_or("", |language| language.family().name())).to_owned();
    Finding { fix, ..Finding::new(rule, span, "").with_private_key(&words) }
}
