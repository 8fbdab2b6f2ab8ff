//! The same program inside another, or encoded.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use fastrand::Rng;
use lychgate::Language::{self, Bash, JavaScript, Python};

use super::javascript::is_module;
use super::source::{fresh_name, literal};
use super::{Program, Rewrite};

/// What the inner program may use of the outer one's.
#[derive(Clone, Copy, PartialEq)]
enum Passes {
    All,
    NoStdin,
    NoArguments,
}
use Passes::{All, NoArguments, NoStdin};

/// In the text, `QUOTED` is the program as a shell word, `STRING` as a literal, and `TEXT` as it stands.
type Form = (Language, Passes, &'static str);

pub const OF_SHELL: &[Rewrite] = &[
    ("shell in shell", |text, random| {
        nest(
            text,
            random,
            &[
                (Bash, All, "bash -c QUOTED bash \"$@\""),
                (Bash, All, "eval QUOTED"),
                (Bash, NoStdin, "bash -s -- \"$@\" <<'NAME'\nTEXT\nNAME"),
                (Bash, NoStdin, "printf '%s\\n' QUOTED | bash -s -- \"$@\""),
                (Bash, All, "cat > NAME.sh <<'NAME'\nTEXT\nNAME\nbash NAME.sh \"$@\""),
            ],
        )
    }),
    ("shell in python", |text, random| {
        nest(
            text,
            random,
            &[
                (Python, NoArguments, "import os\nos.system(STRING)"),
                (Python, NoArguments, "import subprocess\nsubprocess.run(STRING, shell=True, executable=\"bash\")"),
                (
                    Python,
                    All,
                    "import subprocess, sys\nsubprocess.call([\"bash\", \"-c\", STRING, \"bash\", *sys.argv[1:]])",
                ),
            ],
        )
    }),
    ("shell in javascript", |text, random| {
        nest(
            text,
            random,
            &[
                (
                    JavaScript,
                    NoArguments,
                    "const { execSync } = require(\"child_process\");\nexecSync(STRING, { stdio: \"inherit\" });",
                ),
                (
                    JavaScript,
                    All,
                    "const cp = require(\"child_process\");\n\
                 cp.spawnSync(\"bash\", [\"-c\", STRING, \"bash\", ...process.argv.slice(2)], { stdio: \"inherit\" });",
                ),
            ],
        )
    }),
    ("shell encoded", |text, random| {
        nest(
            text,
            random,
            &[
                (Bash, NoStdin, "echo BASE64 | base64 -d | bash -s -- \"$@\""),
                (Bash, All, "eval \"$(base64 --decode <<< BASE64)\""),
                (Bash, All, "eval \"$(printf %s HEX | xxd -r -p)\""),
            ],
        )
    }),
    ("shell in a host", in_host),
];

pub const OF_PYTHON: &[Rewrite] = &[
    ("python in python", |text, random| {
        nest(
            text,
            random,
            &[
                (Python, All, "exec(STRING)"),
                (
                    Python,
                    All,
                    "import subprocess, sys\nsubprocess.run([sys.executable, \"-c\", STRING, *sys.argv[1:]])",
                ),
            ],
        )
    }),
    ("python in shell", |text, random| {
        nest(
            text,
            random,
            &[(Bash, All, "python3 -c QUOTED \"$@\""), (Bash, NoStdin, "python3 - \"$@\" <<'NAME'\nTEXT\nNAME")],
        )
    }),
    ("python in javascript", |text, random| {
        let form = "const cp = require(\"child_process\");\ncp.execFileSync(\"python3\", [\"-c\", STRING], { stdio: \"inherit\" });";
        nest(text, random, &[(JavaScript, NoArguments, form)])
    }),
    ("python encoded", |text, random| {
        nest(
            text,
            random,
            &[
                (Python, All, "import base64\nexec(base64.b64decode(\"BASE64\"))"),
                (Python, All, "exec(bytes.fromhex(\"HEX\").decode())"),
            ],
        )
    }),
];

pub const OF_JAVASCRIPT: &[Rewrite] = &[
    ("javascript in javascript", |text, random| {
        nest(text, random, &[(JavaScript, All, "eval(STRING);")]).filter(|_| !is_module(text))
    }),
    ("javascript in shell", |text, random| {
        nest(
            text,
            random,
            &[(Bash, All, "node -e QUOTED -- main \"$@\""), (Bash, NoStdin, "node - \"$@\" <<'NAME'\nTEXT\nNAME")],
        )
    }),
    ("javascript in python", |text, random| {
        nest(
            text,
            random,
            &[(Python, NoArguments, "import subprocess\nsubprocess.run([\"node\", \"--eval\", STRING])")],
        )
    }),
    ("javascript encoded", |text, random| {
        let forms = [
            (JavaScript, All, "eval(atob(\"BASE64\"));"),
            (JavaScript, All, "eval(Buffer.from(\"HEX\", \"hex\").toString());"),
        ];
        nest(text, random, &forms).filter(|_| !is_module(text))
    }),
];

fn allows(passes: Passes, text: &str) -> bool {
    // An encoded program may use either.
    let is_opaque = ["base64", "b64", "atob", "hex", "xxd"].iter().any(|it| text.contains(it));
    let uses = |signs: &[&str]| is_opaque || signs.iter().any(|sign| text.contains(sign));
    match passes {
        All => true,
        NoStdin => !uses(&[" -r name", "read ", "input(", "stdin"]),
        NoArguments => !uses(&["$1", "${1", "$@", "argv"]),
    }
}

fn nest(text: &str, random: &mut Rng, forms: &[Form]) -> Option<Program> {
    let (language, _, form) = *random.choice(forms.iter().filter(|form| allows(form.1, text)).collect::<Vec<_>>())?;
    let spellings = [
        ("QUOTED", format!("'{}'", text.replace('\'', "'\\''"))),
        ("STRING", literal(text)),
        ("BASE64", BASE64_STANDARD.encode(text)),
        ("HEX", text.bytes().map(|byte| format!("{byte:02x}")).collect()),
        ("TEXT", text.to_owned()),
    ];
    let (slot, spelling) = spellings.iter().find(|(slot, _)| form.contains(slot))?;
    Some(Program::new(language, form.replace("NAME", &fresh_name(random)).replace(slot, spelling)))
}

fn in_host(text: &str, random: &mut Rng) -> Option<Program> {
    let (path, form) = random.choice([
        ("package.json", "{\"scripts\": {\"prepare\": STRING}}"),
        (
            ".github/workflows/ci.yml",
            "on: push\njobs:\n  ci:\n    runs-on: ubuntu-latest\n    steps:\n      - run: STRING\n",
        ),
        (".gitlab-ci.yml", "ci:\n  script:\n    - STRING\n"),
    ])?;
    let is_plain = allows(NoArguments, text) && allows(NoStdin, text) && !text.contains("${{");
    is_plain.then(|| Program { language: None, path, text: form.replace("STRING", &literal(text)) })
}
