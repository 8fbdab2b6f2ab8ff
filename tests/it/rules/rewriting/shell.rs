//! Other ways to write the same shell script.

use std::ops::Range;
use std::sync::LazyLock;

use fastrand::Rng;
use lychgate::Language;
use regex::Regex;

use super::source::{fresh_name, pick, spliced};
use super::{Program, Rewrite};

pub const REWRITES: &[Rewrite] = &[
    ("shell quoting", quoting),
    ("shell full path", full_path),
    ("shell options", options),
    ("shell variable", variable),
    ("shell wrapper", wrapper),
    ("shell grouping", grouping),
];

/// These must stay in the current shell.
const BUILTINS: [&str; 12] =
    ["cd", "set", "export", "eval", "exec", "read", "source", ".", "command", "trap", "unset", "exit"];

/// A program's short options and their long forms. A long form that ends in `=` takes a value.
const OPTIONS: [(&str, &[(char, &str)]); 10] = [
    ("rm", &[('r', "recursive"), ('f', "force")]),
    ("curl", &[('f', "fail"), ('s', "silent"), ('S', "show-error"), ('L', "location"), ('k', "insecure")]),
    ("wget", &[('q', "quiet"), ('O', "output-document=")]),
    ("chmod", &[('R', "recursive")]),
    ("chown", &[('R', "recursive")]),
    ("base64", &[('d', "decode")]),
    ("sha256sum", &[('c', "check")]),
    ("mktemp", &[('u', "dry-run")]),
    ("pip", &[('i', "index-url=")]),
    ("docker", &[('v', "volume=")]),
];

/// A word with its quotes and substitutions, or an operator.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let word = r#"(?:'[^']*'|"(?:[^"\\]|\\.)*"|[$<]\([^()]*\)|\\(?s:.)|[^\s|&;()<>'"\\])+"#;
    Regex::new(&format!(r"(?<redirect>\d?(?:>>|>&|<<<|[<>])\s*{word})|(?<word>{word})|[|&;\n()]")).unwrap()
});

fn shell(text: String) -> Option<Program> {
    Some(Program::new(Language::Bash, text))
}

/// The words of one simple command at the top level, and whether it stands alone on its line.
fn any_command(text: &str, random: &mut Rng) -> Option<(Vec<Range<usize>>, bool)> {
    let is_compound = |sign: &&str| text.contains(sign);
    if ["<<'", "() {", "=(", "{\n", "(\n", "; then", "; do"].iter().any(is_compound) {
        return None;
    }
    let mut commands = vec![Vec::new()];
    for token in TOKEN.captures_iter(text).filter(|token| token.name("redirect").is_none()) {
        match token.name("word") {
            Some(word) => commands.last_mut()?.push(word.range()),
            None => commands.push(Vec::new()),
        }
    }
    commands.retain(|words| words.first().is_some_and(|first| !text[first.clone()].contains(['=', '['])));
    let words = random.choice(commands)?;
    let line = words.iter().map(|word| &text[word.clone()]).collect::<Vec<_>>().join(" ");
    Some((words, text.lines().any(|it| it == line)))
}

/// Nothing in it is special to the shell.
fn is_plain(word: &str) -> bool {
    word.len() > 1 && word.chars().all(|c| c.is_ascii_alphanumeric() || "/.:_+-".contains(c))
}

fn any_plain_word(text: &str, random: &mut Rng) -> Option<Range<usize>> {
    let (mut words, _) = any_command(text, random)?;
    words.retain(|word| is_plain(&text[word.clone()]));
    random.choice(words)
}

/// A command that starts a program by its bare name.
fn any_program(text: &str, random: &mut Rng) -> Option<(Vec<Range<usize>>, bool)> {
    let is_program = |name: &str| is_plain(name) && !name.contains('/') && !BUILTINS.contains(&name);
    any_command(text, random).filter(|(words, _)| is_program(&text[words[0].clone()]))
}

fn quoting(text: &str, random: &mut Rng) -> Option<Program> {
    let range = any_plain_word(text, random)?;
    let word = &text[range.clone()];
    let (first, second) = word.split_at(random.usize(1..word.len()));
    let new = match random.u8(..7) {
        0 => format!("\"{word}\""),
        1 => format!("'{first}'{second}"),
        2 => format!("{first}\"\"{second}"),
        3 => format!("{first}\\{second}"),
        4 => format!("{first}\\\n{second}"),
        5 => format!("\"$(printf %s {word})\""),
        _ => format!("$'\\x{:02x}'{}", word.as_bytes()[0], &word[1..]),
    };
    shell(spliced(text, range, &new)).filter(|_| !text.contains("\\\n"))
}

fn full_path(text: &str, random: &mut Rng) -> Option<Program> {
    let start = any_program(text, random)?.0[0].start;
    shell(spliced(text, start..start, pick(random, &["/bin/", "/usr/bin/", "/usr/local/bin/", "/usr/bin/../bin/"])))
}

/// Takes bundles apart, spells options long, and moves those without a value to the end.
fn options(text: &str, random: &mut Rng) -> Option<Program> {
    let (ranges, _) = any_program(text, random)?;
    let whole = ranges[0].start..ranges.last()?.end;
    let words: Vec<&str> = ranges.iter().map(|word| &text[word.clone()]).collect();
    let (_, known) = OPTIONS.iter().find(|(name, _)| *name == words[0] && words.join(" ") == text[whole.clone()])?;
    let long = |letter| known.iter().find(|(short, _)| *short == letter).map(|(_, long)| (letter, *long));
    let (mut kept, mut moved, mut words) = (Vec::new(), Vec::new(), words.into_iter());
    while let Some(word) = words.next() {
        let letters = word.strip_prefix('-').and_then(|letters| letters.chars().map(long).collect::<Option<Vec<_>>>());
        let Some(letters) = letters.filter(|letters| !letters.is_empty()) else {
            kept.push(word.to_owned());
            continue;
        };
        for (short, long) in letters {
            let spelled = if random.bool() { format!("--{long}") } else { format!("-{short}") };
            match long.ends_with('=') {
                true => kept.push(spelled + words.next()?),
                false if random.bool() => moved.push(spelled),
                false => kept.push(spelled),
            }
        }
    }
    random.shuffle(&mut moved);
    shell(spliced(text, whole, &[kept, moved].concat().join(" "))).filter(|new| new.text != text)
}

fn variable(text: &str, random: &mut Rng) -> Option<Program> {
    let range = any_plain_word(text, random)?;
    let (word, name) = (&text[range.clone()], fresh_name(random));
    let (first, second) = word.split_at(random.usize(1..word.len()));
    let (definition, usage) = match random.u8(..5) {
        0 => (format!("{name}={word}"), format!("\"${name}\"")),
        1 => (format!("{name}={first}"), format!("${{{name}}}{second}")),
        2 => (format!("{name}={first}; {name}+={second}"), format!("${name}")),
        3 => (format!("{name}=({word})"), format!("\"${{{name}[@]}}\"")),
        _ => (format!("{name}=%{word}"), format!("\"${{{name}#%}}\"")),
    };
    shell(format!("{definition}\n{}", spliced(text, range, &usage)))
}

fn wrapper(text: &str, random: &mut Rng) -> Option<Program> {
    let (words, is_alone) = any_program(text, random)?;
    let (start, last) = (words[0].start, words.last()?.clone());
    if is_alone && words.len() > 1 && is_plain(&text[last.clone()]) && random.u8(..4) == 0 {
        let new = format!("printf '%s\\n' {} | xargs {}", &text[last.clone()], text[start..last.start].trim_end());
        return shell(spliced(text, start..last.end, &new));
    }
    let wrappers = [
        "sudo -E ",
        "env ",
        "env LC_ALL=C ",
        "command ",
        "timeout 60 ",
        "nice -n 5 ",
        "nohup ",
        "stdbuf -oL ",
        "LC_ALL=C ",
    ];
    shell(spliced(text, start..start, pick(random, &wrappers)))
}

fn grouping(text: &str, random: &mut Rng) -> Option<Program> {
    let forms = [
        "(\nBODY\n)",
        "{\nBODY\n}",
        "NAME() {\nBODY\n}\nNAME \"$@\"",
        "if [ -z \"$CI\" ]; then\nBODY\nfi",
        "for NAME in once; do\nBODY\ndone",
    ];
    shell(pick(random, &forms).replace("NAME", &fresh_name(random)).replace("BODY", text))
}
