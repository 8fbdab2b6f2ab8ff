//! Other ways to write the same JavaScript.

use std::sync::LazyLock;

use fastrand::Rng;
use lychgate::Language;
use regex::Regex;

use super::source::{any_match, any_string, fresh_name, halves, literal, pick, renamed, spliced, with_escape};
use super::{Program, Rewrite};

pub const REWRITES: &[Rewrite] = &[
    ("javascript quoting", quoting),
    ("javascript variable", variable),
    ("javascript aliased import", aliased_import),
    ("javascript computed member", computed_member),
    ("javascript wrapper", wrapper),
];

static REQUIRE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?m)^const (?:\{ (\w+) \}|(\w+)) = require\("(fs|os|vm|https|child_process)"\);"#).unwrap()
});
static MEMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[\w)](\.([a-zA-Z]\w*))").unwrap());

fn javascript(text: String) -> Option<Program> {
    Some(Program::new(Language::JavaScript, text))
}

/// It cannot stand inside a function or be given to `eval`.
pub fn is_module(text: &str) -> bool {
    text.lines().any(|line| line.starts_with("import ")) || text.contains("await ")
}

fn quoting(text: &str, random: &mut Rng) -> Option<Program> {
    let (range, value) = any_string(text, random)?;
    let (first, second) = halves(&value, random);
    let new = match random.u8(..5) {
        0 => format!("({first} + {second})"),
        1 => format!("[{first}, {second}].join('')"),
        2 => format!("{first}.concat({second})"),
        3 => format!("{}.split('').reverse().join('')", literal(&value.chars().rev().collect::<String>())),
        _ => with_escape(&value, random),
    };
    javascript(spliced(text, range, &new))
}

fn variable(text: &str, random: &mut Rng) -> Option<Program> {
    let (range, value) = any_string(text, random)?;
    let (name, value) = (fresh_name(random), literal(&value));
    let (definition, usage) = match random.u8(..3) {
        0 => (value, name.clone()),
        1 => (format!("{{ it: {value} }}"), format!("{name}.it")),
        _ => (format!("() => {value}"), format!("{name}()")),
    };
    javascript(format!("const {name} = {definition};\n{}", spliced(text, range, &usage)))
}

fn aliased_import(text: &str, random: &mut Rng) -> Option<Program> {
    let line = any_match(&REQUIRE, text, random)?;
    let (module, alias) = (format!("{}{}", pick(random, &["", "node:"]), &line[3]), fresh_name(random));
    let new =
        |form: &str| spliced(text, line.get_match().range(), &form.replace("MODULE", &module).replace("ALIAS", &alias));
    javascript(match line.get(1) {
        Some(member) => {
            let forms = ["const { MEMBER: ALIAS } = require('MODULE');", "const ALIAS = require('MODULE').MEMBER;"];
            renamed(&new(&pick(random, &forms).replace("MEMBER", member.as_str())), member.as_str(), '(', &alias)
        }
        None => {
            renamed(&renamed(&new("const ALIAS = require('MODULE');"), &line[2], '.', &alias), &line[2], '[', &alias)
        }
    })
}

fn computed_member(text: &str, random: &mut Rng) -> Option<Program> {
    let member = any_match(&MEMBER, text, random)?;
    javascript(spliced(text, member.get(1)?.range(), &format!("[\"{}\"]", &member[2])))
}

fn wrapper(text: &str, random: &mut Rng) -> Option<Program> {
    let form = pick(
        random,
        &[
            "(() => {\nBODY\n})();",
            "async function main() {\nBODY\n}\nmain();",
            "try {\nBODY\n} finally {}",
            "setTimeout(function () {\nBODY\n}, 0);",
            "Promise.resolve().then(() => {\nBODY\n});",
        ],
    );
    javascript(form.replace("BODY", text)).filter(|_| !is_module(text))
}
