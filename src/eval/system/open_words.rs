//! The words of a command that an outsider starts, and that the program may therefore read as options.

use std::sync::LazyLock;

use indexmap::IndexMap;

use crate::base::{OneOrMany, builtin_data, wildcard};
use crate::eval::machine::Machine;
use crate::eval::values::{Hazards, Hole, List, Piece, Relation, Text, Value};

/// By program, and by `program subcommand`, the options that take no value.
static FLAGS: LazyLock<IndexMap<String, OneOrMany<String>>> = LazyLock::new(|| builtin_data!("open-options"));

const ENDS_OF_OPTIONS: [&str; 2] = ["--", "--end-of-options"];

impl Machine<'_> {
    /// Records a `process.option` for each such word, if the program has options that do harm.
    pub fn note_open_words(&mut self, argv: &List) {
        let is_open = |hole: &Hole| hole.is_untrusted() && hole.may_have(Hazards::DASH);
        if !argv.values().any(|word| word.any_hole(is_open)) {
            return;
        }
        for program in argv.items.first().map(Value::texts).unwrap_or_default() {
            let name = wildcard::file_name(&program.render()).trim_end_matches(".exe").to_owned();
            for word in open_words(&name, argv).into_iter().filter(|word| word.holes().any(is_open)) {
                let arguments = vec![("program".into(), Value::text(&name)), ("word".into(), word.into())];
                self.record_effect("process.option", arguments);
            }
        }
    }
}

/// The words that are neither an option's value nor after `--`.
fn open_words(program: &str, argv: &List) -> Vec<Text> {
    let Some(common) = FLAGS.get(program) else { return Vec::new() };
    let subcommand = argv.items.iter().filter_map(Value::as_known).find_map(|it| FLAGS.get(&format!("{program} {it}")));
    if subcommand.is_some_and(|flags| flags.is_empty()) {
        return Vec::new();
    }
    let is_listed =
        |option: &str| common.iter().chain(subcommand.into_iter().flat_map(|it| it.iter())).any(|flag| flag == option);
    let leaves_open = |before: &str| match before.strip_prefix('-') {
        _ if ENDS_OF_OPTIONS.contains(&before) => false,
        None | Some("") => true,
        _ if is_listed(before) || before.contains('=') || before.starts_with("--no-") => true,
        // A bundle, or an option with its number.
        Some(letters) => {
            !letters.starts_with('-')
                && (letters.ends_with(|c: char| c.is_ascii_digit())
                    || letters.chars().all(|c| is_listed(&format!("-{c}"))))
        }
    };
    let mut open = Vec::new();
    for (index, word) in argv.values().enumerate().skip(1) {
        // Where lists of several lengths were joined, only the word itself remembers what it came after.
        let before = argv.items.get(index - 1).filter(|_| index < argv.items.len()).map(Value::texts);
        let is_open = |text: &Text| match (text.pieces(), before.as_deref()) {
            ([Piece::Hole(_), ..], Some([only])) => leaves_open(&only.render()),
            ([Piece::Hole(hole), ..], _) => hole.taints().iter().all(|taint| match taint.relation.as_deref() {
                Some(Relation::After(option)) => leaves_open(option),
                _ => true,
            }),
            _ => false,
        };
        let texts = word.texts();
        if texts.iter().any(|text| ENDS_OF_OPTIONS.contains(&text.render().as_str())) {
            break;
        }
        open.extend(texts.into_iter().filter(is_open));
    }
    open
}
