//! Other ways to write the same Python.

use std::sync::LazyLock;

use fastrand::Rng;
use lychgate::Language;
use regex::Regex;

use super::source::{
    any_match, any_string, fresh_name, halves, indented, literal, pick, renamed, spliced, with_escape,
};
use super::{Program, Rewrite};

pub const REWRITES: &[Rewrite] = &[
    ("python quoting", quoting),
    ("python variable", variable),
    ("python aliased import", aliased_import),
    ("python indirect call", indirect_call),
    ("python wrapper", wrapper),
];

static IMPORT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?m)^import ([\w, ]+)$").unwrap());
static CALL: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?:^|[^\w.])((\w+)\.(\w+))\(").unwrap());

fn python(text: String) -> Option<Program> {
    Some(Program::new(Language::Python, text))
}

fn quoting(text: &str, random: &mut Rng) -> Option<Program> {
    let (range, value) = any_string(text, random)?;
    let (first, second) = halves(&value, random);
    let new = match random.u8(..6) {
        0 => format!("({first} + {second})"),
        1 => format!("({first} {second})"),
        2 => format!("''.join([{first}, {second}])"),
        3 => format!("('%s%s' % ({first}, {second}))"),
        4 => format!("{}[::-1]", literal(&value.chars().rev().collect::<String>())),
        _ => with_escape(&value, random),
    };
    // Two literals side by side are one, and neither can become an expression.
    let is_alone = !text[..range.start].ends_with("\" ") && !text[range.end..].starts_with(" \"");
    python(spliced(text, range, &new)).filter(|_| is_alone)
}

fn variable(text: &str, random: &mut Rng) -> Option<Program> {
    let (range, value) = any_string(text, random)?;
    let is_alone = !text[..range.start].ends_with("\" ") && !text[range.end..].starts_with(" \"");
    let (name, value) = (fresh_name(random), literal(&value));
    let (definition, usage) = match random.u8(..3) {
        0 => (format!("{name} = {value}"), name),
        1 => (format!("{name} = {{'it': {value}}}"), format!("{name}.get('it')")),
        _ => (format!("def {name}():\n    return {value}"), format!("{name}()")),
    };
    python(format!("{definition}\n{}", spliced(text, range, &usage))).filter(|_| is_alone)
}

fn aliased_import(text: &str, random: &mut Rng) -> Option<Program> {
    let line = any_match(&IMPORT, text, random)?.get(1)?;
    let mut modules: Vec<String> = line.as_str().split(", ").map(str::to_owned).collect();
    let (index, alias) = (random.usize(..modules.len()), fresh_name(random));
    let module = Some(modules[index].clone()).filter(|module| !module.contains(' '))?;
    modules[index] = format!("{module} as {alias}");
    let is_named_bare = text.contains(&format!("({module},")) || text.contains(&format!("{module}.request"));
    python(renamed(&spliced(text, line.range(), &modules.join(", ")), &module, '.', &alias)).filter(|_| !is_named_bare)
}

fn indirect_call(text: &str, random: &mut Rng) -> Option<Program> {
    let call = any_match(&CALL, text, random)?;
    let (module, function, name) = (&call[2], &call[3], fresh_name(random));
    IMPORT.captures_iter(text).find(|line| line[1].split(", ").any(|it| it == module))?;
    let (definition, callee) = match random.u8(..5) {
        0 => (format!("from {module} import {function} as {name}\n"), name),
        1 => (format!("import {module} as m{name}\n{name} = m{name}.{function}\n"), name),
        2 => (String::new(), format!("getattr({module}, '{function}')")),
        3 => (String::new(), format!("__import__('{module}').{function}")),
        _ => ("import importlib\n".to_owned(), format!("importlib.import_module('{module}').{function}")),
    };
    python(definition + &spliced(text, call.get(1)?.range(), &callee))
}

fn wrapper(text: &str, random: &mut Rng) -> Option<Program> {
    let form = pick(
        random,
        &[
            "if __name__ == '__main__':\nBODY",
            "def _main():\nBODY_main()",
            "try:\nBODYfinally:\n    pass",
            "for _ in range(1):\nBODY",
            "def _job():\nBODYimport threading\nthreading.Thread(target=_job).start()",
        ],
    );
    python(form.replace("BODY", &indented(text)))
}
