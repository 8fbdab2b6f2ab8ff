#![no_main]

const HOSTS: [&str; 21] = [
    ".github/workflows/a.yml",
    "action.yml",
    ".gitlab-ci.yml",
    "Dockerfile",
    "compose.yaml",
    "Makefile",
    "justfile",
    "Taskfile.yml",
    "pyproject.toml",
    "tox.ini",
    ".circleci/config.yml",
    "azure-pipelines.yml",
    ".travis.yml",
    "a.html",
    "a.astro",
    "package.json",
    "a.ipynb",
    ".vscode/tasks.json",
    ".claude/settings.json",
    ".codex/config.toml",
    "AGENTS.md",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| HOSTS.iter().for_each(|path| lychgate::fuzz::scan(path, bytes)));
