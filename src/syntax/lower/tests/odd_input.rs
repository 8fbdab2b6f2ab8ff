//! The samples as people save them, and as they look while being typed.

use super::{Sample, samples};
use crate::base::Language;
use crate::syntax::lower::lower;

fn tree_sitter_samples() -> impl Iterator<Item = Sample> {
    samples().filter(|sample| sample.language.family() != Language::Bash)
}

#[test]
fn saved_forms_lower_alike() {
    for Sample { path, language, text } in tree_sitter_samples() {
        let outline = |text: &str| {
            let program = lower(language, text);
            // A line end that had to be rewritten is a piece of its own in a text.
            (
                program.to_string().replace("\" \"", "").replace(['<', '>'], ""),
                program.gaps.len(),
                program.comments.len(),
            )
        };
        let forms = [
            ("CRLF", text.replace('\n', "\r\n")),
            ("CR", text.replace('\n', "\r")),
            ("tabs", text.replace("    ", "\t")),
            ("no final newline", text.trim_end().to_owned()),
            ("a NUL", text.replace("\n\n", "\n\0\n")),
        ];
        for (form, saved) in forms {
            assert_eq!(outline(&saved), outline(&text), "{} with {form}", path.display());
        }
    }
}

#[test]
fn a_half_typed_line_hides_no_other() {
    let python = (
        "import os\n\ndef first(a):\n    before(a)\n    HERE\n    after(a)\n\ndef last(b):\n    end(b)\n",
        [
            "x = (",
            "x = [1,",
            "run(a, ",
            "x = {'a':",
            "if a",
            "def f(",
            "class",
            "x = 'text",
            "x = f'{a",
            "for x in",
            ")",
            "x = = 1",
            "import",
            "a.",
            "@",
            "else:",
            "lambda",
            "$ ?",
            "with open(a) as",
            "from a import (",
        ],
    );
    let javascript = (
        "import os from 'os';\n\nfunction first(a) {\n  before(a);\n  HERE\n  after(a);\n}\n\nfunction last(b) {\n  end(b);\n}\n",
        [
            "x = (",
            "x = [1,",
            "run(a, ",
            "x = {a:",
            "if (a",
            "function f(",
            "class {",
            "x = 'text",
            "x = `${a",
            "for (x of",
            ")",
            "x = = 1;",
            "import {",
            "const {a",
            "@",
            "else",
            "x = `text",
            "# ?",
            "switch (a) {",
            "x = <div",
        ],
    );
    let mut lost = Vec::new();
    for (language, (frame, lines)) in
        [(Language::Python, python), (Language::JavaScript, javascript), (Language::TypeScript, javascript)]
    {
        for line in lines {
            let ir = lower(language, &frame.replace("HERE", line)).to_string();
            if !["first(a)", "before(a)", "after(a)", "last(b)", "end(b)"].iter().all(|call| ir.contains(call)) {
                lost.push(format!("{language:?}, {line}\n{ir}"));
            }
        }
    }
    assert!(lost.is_empty(), "{}", lost.join("\n"));
}

#[test]
fn damaged_samples_keep_their_spans_inside_the_text() {
    let noise =
        ["(", ")", "{", "}", "[", "\"", "'", "`", "\\", "\n", "\r", "\0", "é", "😀", "${", "/*", "#", "<", "!", " as "];
    let mut random = fastrand::Rng::with_seed(1);
    for Sample { language, text: sample, .. } in tree_sitter_samples() {
        for _ in 0..8 {
            let mut text = sample.clone();
            for _ in 0..random.usize(1..4) {
                let start = text.floor_char_boundary(random.usize(..=text.len()));
                let end = text.floor_char_boundary(start + random.usize(..8));
                text.replace_range(start..end, noise[random.usize(..noise.len())]);
            }
            let program = lower(language, &text);
            let statements = program.body.iter().map(|statement| statement.span);
            for span in program.gaps.iter().map(|gap| gap.span).chain(program.comments).chain(statements) {
                assert!(text.get(span.range()).is_some(), "{span:?} in {text:?}");
            }
        }
    }
}
