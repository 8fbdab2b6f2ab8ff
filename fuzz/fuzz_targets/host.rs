#![no_main]

const HOSTS: [&str; 12] = [
    ".github/workflows/a.yml",
    "action.yml",
    ".gitlab-ci.yml",
    "Dockerfile",
    "compose.yaml",
    "Makefile",
    "package.json",
    "a.ipynb",
    ".vscode/tasks.json",
    ".claude/settings.json",
    ".codex/config.toml",
    "AGENTS.md",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| HOSTS.iter().for_each(|path| lychgate::fuzz::scan(path, bytes)));
