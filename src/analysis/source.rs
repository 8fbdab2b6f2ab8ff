//! Evaluates a source file.

use super::Evaluated;
use super::modules::Modules;
use crate::base::{Language, Span, limits};
use crate::eval::{self, Evaluation, Unchecked, World};
use crate::syntax::ir::Program;
use crate::syntax::lower::lower;

pub fn evaluate(world: World<'_>, modules: Option<&Modules<'_>>, language: Language, text: &str) -> Evaluated {
    if let Some(reason) = why_too_large(text, language) {
        let unchecked = vec![Unchecked { span: Span::new(0, text.len()), reason, may_hide_effect: true }];
        return Evaluated { evaluation: Evaluation { unchecked, ..Evaluation::default() }, ..Evaluated::default() };
    }
    let run = |program: &Program, key| Evaluated {
        evaluation: eval::evaluate_source(world, language, text, program),
        comments: Some(program.comments.clone()),
        key,
    };
    match modules.map(|modules| modules.lowered(world.path, language, text)) {
        Some((key, file)) => run(&file.program, Some(key)),
        None => run(&lower(language, text), None),
    }
}

/// A sentence that names the limit which keeps the text from being parsed.
pub fn why_too_large(text: &str, language: Language) -> Option<String> {
    if text.len() > limits::SOURCE_BYTES {
        return Some(format!("It is larger than the limit of {} MiB.", limits::SOURCE_BYTES >> 20));
    }
    is_too_dense(text, language).then(|| format!("It has more than the limit of {} tokens.", limits::SOURCE_TOKENS))
}

/// Counts words and punctuation, since memory follows them rather than the size of the text. The end of a statement
/// counts twice, and all of a shell's count double. Elsewhere a word after a word is mostly prose, and counts half.
fn is_too_dense(text: &str, language: Language) -> bool {
    let is_shell = language.is_shell();
    let in_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
    let halves = |bytes: &[u8]| match *bytes {
        [_, before, byte] if in_word(byte) && in_word(before) => 0,
        [earlier, b' ', byte] if in_word(byte) && in_word(earlier) && !is_shell => 1,
        [_, before, b'\n' | b';'] if before != b'\n' => 4,
        [_, _, byte] if in_word(byte) || byte.is_ascii_punctuation() => 2,
        _ => 0,
    };
    let limit = if is_shell { limits::SOURCE_TOKENS / 2 } else { limits::SOURCE_TOKENS };
    2 * text.len() > limit && text.as_bytes().windows(3).map(halves).sum::<usize>() > 2 * limit
}
