use super::*;

fn show(template: &Template) -> String {
    let part = |part: &Part| match part {
        Part::Literal(literal) => literal.text.to_string(),
        Part::Hole { origin: None, .. } => "<>".to_owned(),
        Part::Hole { origin: Some(origin), .. } => format!("<{origin:?}>"),
    };
    template.iter().map(part).collect()
}

fn describe(step: &Step) -> String {
    let action = match &step.action {
        Action::Run { language, code, shell_options } => {
            format!(
                "{}{}: {}",
                language.name(),
                shell_options.iter().map(|name| format!(" {name}")).collect::<String>(),
                show(code).trim()
            )
        }
        Action::Cell { code, .. } => show(code).trim().replace("_ipython_", ""),
        Action::Unread(code) => format!("unread: {}", show(code).trim()),
        Action::Exec { argv } => format!("{:?}", argv.iter().map(show).collect::<Vec<_>>()),
        Action::SetEnv { name, value } => format!("{name}={}", show(value)),
        Action::ChangeFolder(folder) => format!("cd {}", show(folder)),
        Action::Download { url, path } => format!("{} -> {}", show(url), show(path)),
        Action::WriteFile { path, content } => format!("{:?} -> {}", show(content), show(path)),
    };
    let env = step.env.iter().map(|(name, value)| format!("{name}={} ", show(value)));
    env.chain(step.folder.iter().map(|folder| format!("in {} ", show(folder)))).chain([action]).collect()
}

fn read(path: &str, text: &str) -> (Vec<Job>, Vec<(Span, String)>) {
    match extract(path, text) {
        Content::Host { jobs, unreadable } => (jobs, unreadable),
        other => panic!("{path} is {other:?}"),
    }
}

/// Each kind of line ending must give the same steps.
#[track_caller]
fn check(path: &str, text: &str, expected: &[&str]) {
    for ending in ["\n", "\r\n", "\r"] {
        let (jobs, unreadable) = read(path, &text.replace('\n', ending));
        assert_eq!(unreadable, [], "{text}");
        let steps = jobs.iter().flat_map(|job| &job.steps).map(describe);
        let steps: Vec<String> =
            steps.filter(|step| !step.starts_with("cd /image") && !step.starts_with("import os as")).collect();
        assert_eq!(steps, expected, "with {ending:?}:\n{text}");
    }
}

#[test]
fn language_by_name_and_shebang() {
    use Language::*;
    let cases = [
        ("a/B.PY", "", Some(Python)),
        ("gui.pyw", "", Some(Python)),
        ("a.mts", "", Some(TypeScript)),
        ("a.bats", "", Some(Bash)),
        ("home/.zshrc", "", Some(Bash)),
        (".envrc", "", Some(Bash)),
        (".husky/pre-commit", "npm test", Some(Bash)),
        (".husky/pre-push", "#!/usr/bin/env node", Some(JavaScript)),
        (".husky/.gitignore", "_", None),
        ("run", "#! /usr/bin/python3.12 -u\r\n", Some(Python)),
        ("run", "#!/usr/bin/env -S uv run --script", Some(Python)),
        ("run", "#!/usr/bin/env -S -u X A=1 deno run -A", Some(TypeScript)),
        ("run", "#!/usr/bin/env -Sbash -e", Some(Bash)),
        ("run", "#!/bin/busybox sh", Some(Bash)),
        ("run.sh", "#!/usr/bin/env python3", Some(Python)),
        ("run", "#!/usr/bin/perl", None),
        ("lib.rs", "#![no_std]", None),
        ("de.ts", "<?xml version=\"1.0\"?>", None),
        ("tool.py", "# Completion for tool.py\n\n_tool()\n{\n    local cur\n}\n", Some(Bash)),
        ("tool.py", "_tool () {\n    local cur\n}\n", Some(Bash)),
        ("tool.py", "# -*- shell-script -*-\nimport os\n", Some(Python)),
        ("tool.py", "print()\n{\n    1\n}\n", Some(Python)),
        ("tool.py", "# a\rdef _tool(): pass\n_tool()\n{\n}\n", Some(Python)),
        ("tool.py", "# coding: utf-7\n_tool()\n{\n}\n", Some(Python)),
        ("README.md", "```sh\nls\n```", None),
        ("Dockerfile.md", "RUN ls", None),
    ];
    for (path, text, expected) in cases {
        let found = match extract(path, text) {
            Content::Source(language) => Some(language),
            Content::Plain => None,
            Content::Host { .. } => panic!("{path} is a host"),
        };
        assert_eq!(found, expected, "{path} {text}");
    }
}

#[test]
fn workflow_expressions() {
    let cases: [(&str, &[&str]); 17] = [
        ("github.event.issue.title", &["<Untrusted>"]),
        ("GITHUB.event['Issue'] .title", &["<Untrusted>"]),
        ("github.event.commits[0].author.name", &["<Untrusted>"]),
        ("join(github.event.commits.*.message, '}}')", &["<Untrusted>"]),
        ("toJSON(github.event.issue)", &["<Untrusted>"]),
        ("toJSON(github.event.issue.number)", &["<>"]),
        ("(github.event.issue || github.event.pull_request).body", &["<Untrusted>"]),
        ("format('{{a}}-{0}', github.head_ref)", &["{a}-<Untrusted>"]),
        ("github.head_ref == 'main' || !github.head_ref", &["<>"]),
        ("contains(github.event.issue.body, 'x') && 'it''s' || 'no'", &["it's", "no"]),
        ("github.head_ref || 'main'", &["<Untrusted>", "main"]),
        ("inputs.name", &["<Caller>"]),
        ("github.event.inputs.dry", &["<>"]),
        ("secrets.NPM", &["<Credential>"]),
        ("toJson(secrets)", &["<CredentialFile>"]),
        ("matrix.os.name", &["a", "b", "<Untrusted>"]),
        ("steps.build.outputs.path", &["<>"]),
    ];
    for (expression, values) in cases {
        let text = format!(
            "on: {{workflow_dispatch: {{inputs: {{name: {{}}, dry: {{type: boolean}}}}}}}}\njobs:\n  a:\n    strategy:\n      \
             matrix: {{os: [{{name: a}}, {{name: b}}], include: [{{os: {{name: '${{{{ github.head_ref }}}}'}}}}]}}\n    \
             steps:\n      - run: |\n          x ${{{{ {expression} }}}}\n"
        );
        let (jobs, _) = read(".github/workflows/a.yml", &text);
        let mut found: Vec<String> = jobs[0].steps.iter().map(describe).collect();
        let mut expected: Vec<String> = values.iter().map(|value| format!("bash errexit: x {value}")).collect();
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{expression}");
    }
}

#[test]
fn workflow_settings() {
    let text = "env: {A: '${{ github.event.issue.body }}'}
defaults: {run: {working-directory: web}}
jobs:
  linux:
    defaults: {run: {shell: bash}}
    steps:
      - {id: first, run: 'echo \"t=$A\" >> $GITHUB_OUTPUT'}
      - {run: 'x ${{ env.a }} ${{ env.B }} ${{ steps.first.outputs.t }}', env: {B: b}, shell: 'bash -xeo pipefail {0}'}
      - {run: 'print(1)', shell: python, working-directory: tools}
      - {uses: actions/github-script@v8, with: {script: f()}}
  windows:
    runs-on: [windows-latest]
    steps: [{run: dir}, {run: 'Write-Host ${{ env.A }}'}]
";
    let expected = [
        "A=<Untrusted>",
        "in web bash errexit pipefail: echo \"t=$A\" >> $GITHUB_OUTPUT",
        "B=b in web bash errexit pipefail xtrace: x <Untrusted> b <Untrusted>",
        "in tools python: print(1)",
        "in web javascript: f()",
        "A=<Untrusted>",
        "in web powershell: dir",
        "in web powershell: Write-Host <Untrusted>",
    ];
    check(".GitHub/workflows/a.YAML", text, &expected);
}

#[test]
fn gitlab_jobs_inherit() {
    let text = "spec: {inputs: {n: {type: number}}}
---
.base: {before_script: [one], variables: {A: $CI_COMMIT_TITLE}}
job:
  extends: .base
  script: [[two], !reference [.base, before_script], 'x $[[ inputs.n ]] $[[ inputs.s ]]']
  after_script: three
";
    let variables = ["CI_COMMIT_TITLE=<Untrusted>", "A=<Untrusted>"];
    let job = ["bash errexit pipefail: one\ntwo\none\nx <> <Caller>", "bash errexit pipefail: three"];
    check(".gitlab-ci.yml", text, &[&variables[..], &["bash errexit pipefail: one"], &variables, &job].concat());
}

#[test]
fn dockerfile_instructions() {
    let cases: [(&str, &[&str]); 12] = [
        ("run --mount=type=cache,target=/c a \\  \n # note\n\n  && b", &["bash: a   && b"]),
        ("RUN [\"sh\", \"-c\", \\\n \"a \\\"b\\\"\"]", &[r#"["sh", "-c", "a \"b\""]"#]),
        ("RUN [ -f a ] && b", &["bash: [ -f a ] && b"]),
        ("RUN <<EOF\n#!/usr/bin/env python3\nf()\nEOF\nRUN b", &["python: #!/usr/bin/env python3\nf()", "bash: b"]),
        (
            "RUN cat <<-'A' >x && echo '<<B'\n\tRUN c\n\tA\nRUN b",
            &["bash: cat <<-'A' >x && echo '<<B'\nRUN c\nA", "bash: b"],
        ),
        ("COPY <<run.sh /opt/\na\nrun.sh", &["\"a\\n\" -> /opt//run.sh"]),
        ("ENV A=\"a b\" B=${A}/c\nENV C d e\nWORKDIR $B\nRUN x", &["A=a b", "B=a b/c", "C=d e", "cd a b/c", "bash: x"]),
        ("ARG U\nARG V=\nADD $U/a.sh?x .", &["U=https://example.com", "https://example.com/a.sh?x -> ./a.sh"]),
        ("ADD --checksum=sha256:00 https://example.com/a /a\nADD a /b", &[]),
        ("SHELL [\"bash\", \"-euo\", \"pipefail\", \"-c\"]\nONBUILD RUN a", &["bash errexit pipefail nounset: a"]),
        (
            "SHELL [\"pwsh\"]\nRUN a\nFROM base\nRUN b\nFROM other\nHEALTHCHECK --retries=1 CMD c",
            &["powershell: a", "powershell: b", "bash: c"],
        ),
        ("CMD [\"a\"]\nENTRYPOINT [\"sh\", \"-c\"]", &[r#"["a"]"#, r#"["sh", "-c"]"#, r#"["sh", "-c", "a"]"#]),
    ];
    for (text, expected) in cases {
        check("ci/app.Dockerfile", &format!("ARG U=https://example.com\nFROM debian AS base\n{text}\n"), expected);
    }
    check("Containerfile", "# escape=`\nFROM a\nRUN a `\n b\\\n", &["bash: a  b\\"]);
}

#[test]
fn compose_commands() {
    let cases: [(&str, &[&str]); 5] = [
        ("command: sh -c 'echo $$A ${B:-b} $C'", &[r#"["sh", "-c", "echo $A b <>"]"#]),
        ("command: a | b\n    environment: [A=$DB_PASSWORD]", &["A=<Credential>", "bash: a | b"]),
        ("entrypoint: sh -ec\n    command: a b", &[r#"["sh", "-ec"]"#, r#"["sh", "-ec", "a b"]"#]),
        ("command: --rule=Host(`a`)", &[r#"["--rule=Host(`a`)"]"#]),
        ("healthcheck: {test: [CMD, a, b]}\n    post_start: [{command: c}]", &[r#"["c"]"#, r#"["a", "b"]"#]),
    ];
    for (text, expected) in cases {
        check("docker-compose.dev.yml", &format!("services:\n  web:\n    {text}\n"), expected);
    }
}

#[test]
fn makefile_recipes() {
    let cases: [(&str, &[&str]); 12] = [
        ("A = $(B) x # note\nB := b\nB += c\nt:\n\t@-$(A) $$y ${B}", &["bash: b c x $y b c"]),
        ("Q = @\nt: ; a\n\t$(Q)b \\\n\t  c\n# note\n\n\t+d", &["bash: a", "bash: b \\\n  c", "bash: d"]),
        ("t: a.sh b\n\tsh $<\na.sh:\n\tget $@", &["bash: get a.sh", "bash: sh a.sh"]),
        ("ifdef X\nA = a\nelse\nA = b\nendif\nt:\n\t$(A)", &["bash: b", "bash: a"]),
        ("define F\n@a $(1)\n@b\nendef\nt:\n\t$(call F,x)", &["bash: a x", "bash: b"]),
        ("V := $(shell a $$b)\nt:\n\tx $(V)", &["bash: output=$( a $b\n)", "bash: x $( a $b)"]),
        ("V = $(shell a)\nW != b", &["bash: output=$( a\n)", "bash: output=$( b\n)"]),
        ("SHELL = /bin/bash\n.SHELLFLAGS = -ec\n.ONESHELL:\nt:\n\t@a\n\t@b", &["bash errexit: a\nb"]),
        ("t:\n\t$(RM) -r $(OUT)/ $(patsubst %.c,%.o,a.c) $(A:.c=.o)", &["bash: rm -f -r ${OUT}/ <> <>"]),
        ("include a.mk\nt:\n\trm $(OUT)/ $(HOME)", &["bash: rm <>/ ${HOME}"]),
        (".RECIPEPREFIX = >\nexport A = a\nt: B = b\nt:\n>x $(B)", &["A=a", "bash: x b"]),
        ("A = $(A) x\nt:\n\t$(A)", &["bash: ${A} x"]),
    ];
    for (text, expected) in cases {
        check("GNUmakefile", &format!("{text}\n"), expected);
    }
}

#[test]
fn notebook_cells() {
    let cases: [(&str, &[&str]); 9] = [
        (
            "u = 1\nif u:\n  !get \"{u}\" $u $HOME",
            &["u = 1\nif u:\n  os.system(\"get \\\"\" + str(u) + \"\\\" \" + str(u) + \" $HOME\",)"],
        ),
        ("!awk '{print $1}' \\\n a", &["os.system(\"awk '{print $1}'   a\",)"]),
        ("out = !ls", &["out = subprocess.getoutput(\"ls\",)"]),
        ("s = '''\n!no\n'''\nx = (1\n% 2)", &["s = '''\n!no\n'''\nx = (1\n% 2)"]),
        ("%matplotlib inline\nlen?\n%time f()\npip install a", &["None\nNone\nf()\nos.system(\"pip install a\",)"]),
        ("%%bash -e\na", &["bash errexit: a"]),
        ("%%capture\nf()", &["f()"]),
        ("%%writefile -a run.sh\na", &["\"a\" -> run.sh"]),
        ("%%sql\nselect 1", &[]),
    ];
    for (source, expected) in cases {
        let lines: Vec<&str> = source.split_inclusive('\n').collect();
        let cells = serde_json::json!({"cells": [{"cell_type": "raw", "source": "!no"}, {"cell_type": "code", "source": lines}]});
        check("a.ipynb", &cells.to_string(), expected);
    }
}

#[test]
fn instruction_files() {
    let cases: [(&str, &[&str]); 9] = [
        ("1. Run:\n   ```Bash title=x\n   a <<E\n   E\n   ```", &["bash: a <<E\nE"]),
        ("> ~~~sh\n> a\n> > b\n> ~~~", &["bash: a\n> b"]),
        ("```console\n$ a \\\n> b\nit's done (2)\nrm x\n```", &["bash: a \\\nb"]),
        ("```sh\n$ a\nIt's done\nrm x\n```", &["bash: a\nrm x"]),
        ("```sh\nrm -r <build dir>/ <in >out <(a)\n", &["bash: rm -r <>/ <in >out <(a)"]),
        ("````markdown\n```sh\na\n```\n````\n```\nb\n```\n```python\nc\n```", &[]),
        ("Status: !`git status` but not `a!` or `b`, wow!`c`", &["bash: git status"]),
        ("---\nhooks: {Stop: [{hooks: [{command: a}]}]}\n---\n", &["bash: a"]),
        ("---\ndescription: Use: often\n---\n", &[]),
    ];
    for (text, expected) in cases {
        check(".claude/skills/a/SKILL.md", &format!("{text}\n"), expected);
    }
    check(".gemini/commands/a/b.toml", "prompt = 'See !{grep {{args}} .} now'", &["bash: grep <> ."]);
}

#[test]
fn commands_at_known_paths() {
    let cases: [(&str, &str, &[&str]); 13] = [
        (
            "package.json",
            r#"{"scripts": {"a": "x", "//": "it's", "prea": "y", "a": "z"}}"#,
            &["bash: y", "bash: x", "bash: z"],
        ),
        (
            ".devcontainer.json",
            r#"{"onCreateCommand": ["a", "b"], "postStartCommand": {"x": "c ${localEnv:D}"}}"#,
            &[r#"["a", "b"]"#, "bash: c ${D}"],
        ),
        (
            ".vscode/tasks.json",
            r#"{"tasks": [{"type": "shell", "command": "sh", "args": ["-c", "a b", {"value": "${file}"}]}]}"#,
            &["bash: sh -c 'a b' <>"],
        ),
        (
            ".vscode/tasks.json",
            r#"{"tasks": [{"linux": {"command": "a", "args": ["b"]}, "windows": {"command": "c"}}]}"#,
            &[r#"["a", "b"]"#],
        ),
        (
            ".pre-commit-config.yaml",
            "repos: [{hooks: [{entry: sh -c 'a b', args: [c]}, {entry: (, language: pygrep}]}]",
            &[r#"["sh", "-c", "a b", "c"]"#],
        ),
        (
            "lefthook.yml",
            "pre-push: {commands: {a: {run: x}}, jobs: [{group: {jobs: [{run: y}]}}]}",
            &["bash: x", "bash: y"],
        ),
        (
            ".Claude/Settings.local.json",
            r#"{"hooks": {"New": [{"hooks": [{"command": "$CLAUDE_PROJECT_DIR/a"}]}]}}"#,
            &["CLAUDE_PROJECT_DIR=.", "bash: $CLAUDE_PROJECT_DIR/a"],
        ),
        (".claude/settings.json", r#"{"apiKeyHelper": "a"}"#, &["bash: output=$( a\n)"]),
        (
            ".github/hooks/a.json",
            r#"{"hooks": {"preToolUse": [{"bash": "a", "powershell": "b", "cwd": "c"}]}}"#,
            &["in c bash: a", "in c powershell: b"],
        ),
        (
            ".codex/config.toml",
            "notify = ['a']\n[mcp_servers.'x.y']\ncommand = 'b'\nargs = ['c']\nenv = {D = 'd'}",
            &[r#"["a"]"#, r#"D=d ["b", "c"]"#],
        ),
        (
            ".mcp.json",
            r#"{"bare": {"command": "a b"}, "mcpServers": {"command": {"command": "c"}}}"#,
            &["bash: c", "bash: a b"],
        ),
        (
            "a.code-workspace",
            r#"{"settings": {"mcp.servers": {"x": {"command": "${workspaceFolder}/a"}}}}"#,
            &["bash: ./a"],
        ),
        ("vendor/a.git/config", "[core]\nfsmonitor = a", &["bash: output=$( a\n)"]),
    ];
    for (path, text, expected) in cases {
        check(path, text, expected);
    }
}

#[test]
fn what_cannot_be_read_is_reported() {
    let doubled = |line: fn(usize) -> String| (1..200).map(line).collect::<String>();
    let cases = [
        ("package.json", "{\"scripts\": {".to_owned(), "JSON"),
        ("compose.yaml", "services: [".to_owned(), "YAML"),
        ("SKILL.md", "---\nhooks: [\n---\n".to_owned(), "YAML"),
        (
            "Makefile",
            format!("A0 = x\n{}t:\n\t$(A199)", doubled(|n| format!("A{n} = $(A{0})$(A{0})\n", n - 1))),
            "limit",
        ),
        ("Makefile", format!("t:\n\t{}{}", "$(".repeat(5000), ")".repeat(5000)), "nested"),
        ("Dockerfile", format!("ENV A0=x\n{}", doubled(|n| format!("ENV A{n}=$A{0}$A{0}\n", n - 1))), "limit"),
        (
            ".gitlab-ci.yml",
            format!("variables:\n  A0: x\n{}", doubled(|n| format!("  A{n}: $A{0}$A{0}\n", n - 1))),
            "limit",
        ),
    ];
    for (path, text, cause) in cases {
        let (_, unreadable) = read(path, &text);
        assert!(unreadable.iter().any(|(_, why)| why.contains(cause)), "{path}: {unreadable:?}");
    }
}

#[test]
fn damaged_hosts_never_panic_and_spans_stay_inside() {
    let seeds = [
        ("action.yml", "runs:\n  steps:\n    - run: é ${{ format('{0}é', a['b'].c) || 'é' }}\n      env: {A: é}\n"),
        (".gitlab-ci.yml", "a: {script: ['é $[[ inputs.a ]]', !reference [a, script]], variables: {A: '${B:-é}'}}"),
        ("Dockerfile", "FROM é AS a\nENV A=\"é\" B=${A}\nRUN [\"é\\n\"]\nRUN a <<E \\\n é\né\nE\nADD http://é/é ./\n"),
        ("Makefile", "A := é \\\n $(shell é)\ndefine B\né $1\nendef\né: é; $(call B,$@)\n\t@$(if é,$é,b) $$\n"),
        ("compose.yml", "services: {a: {entrypoint: sh -c, command: 'é \"$$é\" \\é', healthcheck: {test: é}}}"),
        ("AGENTS.md", "é !`é`\n> - ```sh\n> $ é <é> \\\n> é\n```\n"),
        (
            "a.ipynb",
            r#"{"cells": [{"cell_type": "code", "source": ["a = 'é'\n", "b = !é {a} $a \\\n", "%env é=é"]}, {"cell_type": "code", "source": "%%file é\né"}]}"#,
        ),
        (".mcp.json", r#"{"a": {"command": "é 'é'", "args": ["${env:é}"], "env": ["é=é"]}}"#),
    ];
    let noise: Vec<char> = "\"'`\\\n\r\t :=-[]{}()<>#$%!é\0,;".chars().collect();
    let mut random = fastrand::Rng::with_seed(8);
    for (path, seed) in seeds.into_iter().cycle().take(8000) {
        let mut letters: Vec<char> = seed.chars().collect();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..letters.len());
            letters[at] = noise[random.usize(..noise.len())];
        }
        let text: String = letters.into_iter().collect();
        for step in read(path, &text).0.iter().flat_map(|job| &job.steps) {
            let parts = match &step.action {
                Action::Run { code, .. } | Action::Cell { code, .. } => code.clone(),
                Action::Exec { argv } => argv.concat(),
                _ => Vec::new(),
            };
            let span = |part: &Part| match part {
                Part::Literal(literal) => literal.span,
                Part::Hole { span, .. } => *span,
            };
            assert!(parts.iter().map(span).chain([step.span]).all(|span| text.get(span.range()).is_some()), "{text:?}");
        }
    }
}
