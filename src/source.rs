//! Evaluates a source file, unless a shortcut shows that it has no finding.

use std::cell::LazyCell;
use std::thread;

use crate::analyze::{Input, Options};
use crate::eval::{self, Evaluation, Unchecked};
use crate::ir::Program;
use crate::language::Language;
use crate::limits;
use crate::lower::{lower, lower_python_parts};
use crate::matching;
use crate::prefilter::{self, Plan, Sketch};
use crate::rules::RuleSet;
use crate::span::Span;

/// A file below this size is parsed about as quickly as its sketch.
const SMALL_FILE_BYTES: usize = 2_000;
/// A file below this size is parsed in about the time that the models take to load.
const QUICK_FILE_BYTES: usize = 48_000;

/// The effects of the file's code, and its comments if it was parsed.
pub fn evaluate(
    rules: &RuleSet,
    input: Input<'_>,
    options: Options<'_>,
    language: Language,
) -> (Evaluation, Option<Vec<Span>>) {
    let has_egress = options.egress.is_some();
    let first_plan = || prefilter::plan(rules, language, input, has_egress);
    let plan = LazyCell::new(|| match first_plan() {
        Plan::Sketch(sketch) if is_clean(rules, &sketch, input, options) => Plan::Nothing,
        plan => plan,
    });
    let is_first = language != Language::Bash && !rules.has_vocabulary(language);
    let program = if is_too_dense(input.text, &[whole(input.text)]) {
        let program = match &*plan {
            Plan::Nothing => return (Evaluation::default(), Some(Vec::new())),
            Plan::Sketch(it) if !is_too_dense(input.text, &it.parts) => lower_python_parts(input.text, &it.parts),
            _ => None,
        };
        if program.is_none() {
            let reason = format!("It has more than the limit of {} tokens.", limits::SOURCE_TOKENS);
            return (unread(input.text, reason), None);
        }
        program
    } else if options.exhaustive || options.complete || options.workspace.is_some() {
        Some(lower(language, input.text))
    } else if is_first && input.text.len() < QUICK_FILE_BYTES {
        lower_while_planning(language, input.text, first_plan)
    } else {
        (*plan != Plan::Nothing).then(|| lower(language, input.text))
    };
    let Some(program) = program else { return (Evaluation::default(), Some(Vec::new())) };
    let mut evaluation = eval::evaluate_source(rules, input, language, &program, options.workspace);
    // Code that cannot give a finding hides none, whether or not it was parsed.
    for code in evaluation.unchecked.iter_mut().filter(|code| code.may_hide_effect) {
        code.may_hide_effect = !plan.leaves_out(code.span);
    }
    (evaluation, Some(program.comments))
}

/// The first plan has to wait for the models, and a hook has often only that one file. `None` when it needs no parse.
fn lower_while_planning(language: Language, text: &str, plan: impl FnOnce() -> Plan + Send) -> Option<Program> {
    thread::scope(|scope| {
        let planning = thread::Builder::new().stack_size(limits::STACK_BYTES).spawn_scoped(scope, plan);
        let program = lower(language, text);
        let plan = planning.ok().and_then(|planning| planning.join().ok());
        (plan != Some(Plan::Nothing)).then_some(program)
    })
}

/// Whether the sketch of a Python file is worth trying, and shows that the file has no finding.
fn is_clean(rules: &RuleSet, sketch: &Sketch, file: Input<'_>, options: Options<'_>) -> bool {
    let (input, options) = (Input { text: &sketch.text, ..file }, Options { workspace: None, ..options });
    let is_short = file.text.len() >= SMALL_FILE_BYTES && input.text.len() * 5 <= file.text.len() * 2;
    if !is_short || is_too_dense(input.text, &[whole(input.text)]) {
        return false;
    }
    let program = lower(Language::Python, input.text);
    let evaluation = eval::evaluate_sketch(rules, input, &program);
    evaluation.unchecked.is_empty()
        && !evaluation.computed_names.iter().any(|name| sketch.may_lack_use_of(rules, name))
        && matching::findings(rules, input, options, &evaluation, &[]).is_empty()
}

/// Counts words and punctuation, since the memory of a syntax tree follows them rather than the size of the text.
fn is_too_dense(text: &str, parts: &[Span]) -> bool {
    let starts_token = |pair: &&[u8]| match pair[1] {
        b'_' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => !pair[0].is_ascii_alphanumeric() && pair[0] != b'_',
        other => other.is_ascii_punctuation(),
    };
    let tokens = parts.iter().flat_map(|part| text.as_bytes()[part.range()].windows(2)).filter(starts_token);
    text.len() > limits::SOURCE_TOKENS && tokens.count() > limits::SOURCE_TOKENS
}

fn whole(text: &str) -> Span {
    Span::new(0, text.len())
}

pub fn unread(text: &str, reason: String) -> Evaluation {
    let unchecked = vec![Unchecked { span: whole(text), reason, may_hide_effect: true }];
    Evaluation { unchecked, ..Evaluation::default() }
}
