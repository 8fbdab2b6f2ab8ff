//! Seeded properties of the whole scan, over the texts in `tests/cases/`.

use fastrand::Rng;
use lychgate::{Analysis, Input, Language, Level, Options, RuleSet, analyze};

use crate::cases::{Case, all_cases};
use crate::support::{Project, on_large_stack, token};

fn sample(seed: u64, count: usize) -> (Rng, Vec<Case>) {
    let (mut rng, mut cases) = (Rng::with_seed(seed), all_cases());
    cases.retain(|case| !case.text.contains("{{token:"));
    rng.shuffle(&mut cases);
    cases.truncate(count);
    (rng, cases)
}

fn scan(rules: &RuleSet, case: &Case, text: &str) -> Analysis {
    analyze(rules, Input { path: case.path(), text, language: case.language }, Options::default())
}

fn verdict(analysis: &Analysis) -> Vec<String> {
    let shown = analysis.findings.iter().filter(|finding| finding.level > Level::Note);
    shown.map(|finding| format!("{} {}", finding.rule, finding.fingerprint)).collect()
}

fn damage(rng: &mut Rng, text: &str) -> String {
    const NOISE: [&str; 16] =
        ["'", "\"", "`", "\\", "(", ")", "{", "}", "$(", "${", "<<E\n", "\n", "\0", "é", "😀", "_lgH0_"];
    let mut characters: Vec<String> = text.chars().map(String::from).collect();
    for _ in 0..rng.usize(1..5) {
        let at = rng.usize(..=characters.len());
        let end = (at + rng.usize(..3) * rng.usize(..8)).min(characters.len());
        characters.splice(at..end, rng.choice(NOISE).map(String::from));
    }
    characters.concat()
}

#[test]
fn damaged_code_never_panics_and_spans_stay_inside_the_file() {
    let (rules, (mut rng, cases)) = (RuleSet::builtin(), sample(1, 600));
    on_large_stack(|| {
        for case in &cases {
            let text = damage(&mut rng, &case.text);
            for finding in scan(&rules, case, &text).findings {
                for span in finding.trail.iter().map(|step| step.span).chain([finding.span]) {
                    assert!(text.get(span.range()).is_some(), "{} at {span:?} in:\n{text}", finding.rule);
                }
            }
        }
    });
}

#[test]
fn layout_changes_neither_the_verdict_nor_the_fingerprints() {
    let (rules, (_, cases)) = (RuleSet::builtin(), sample(2, 400));
    on_large_stack(|| {
        // A shebang has to stay on the first line.
        for (case, language) in
            cases.iter().filter(|case| !case.text.starts_with("#!")).filter_map(|case| Some((case, case.language?)))
        {
            let comment = if matches!(language, Language::Python | Language::Bash) { "#" } else { "//" };
            let padded = format!("{comment} A note.\n\n\n{}\n\n{comment} Another.", case.text.trim_end());
            let expected = verdict(&scan(&rules, case, &case.text));
            assert_eq!(verdict(&scan(&rules, case, &padded)), expected, "{padded}");
        }
    });
}

#[test]
fn a_secret_anywhere_in_flagged_code_is_in_no_report() {
    let (mut rng, cases) = sample(3, 300);
    let (project, secret) = (Project::new(), token(7));
    for (index, case) in cases.iter().enumerate().filter(|(_, case)| !case.expect.is_empty()) {
        let places: Vec<usize> = case.text.match_indices(['\'', '"', ' ']).map(|(at, _)| at + 1).collect();
        let (before, after) = case.text.split_at(rng.choice(places).unwrap_or(0));
        project.write(format!("{index}/{}", case.path()), format!("{before} {secret} {after}"));
    }
    for format in ["human", "json", "sarif", "github"] {
        let run = project.run(&["scan", "--show", "note", "--format", format]).exits(1);
        let middle = &secret[secret.len() / 2 - 4..secret.len() / 2 + 4];
        assert!(!run.stdout.contains(middle) && !run.stderr.contains(middle), "{format} shows the secret");
    }
}

#[test]
fn completions_and_the_manual_describe_the_commands() {
    let project = Project::new();
    project.run(&["completions", "bash"]).exits(0).says("--staged");
    project.run(&["manual"]).exits(0).says(".TH lychgate 1").says("approve");
    project.run(&["manual", "scan"]).exits(0).says("staged");
    project.run(&["manual", "nothing"]).exits(2).says("no command");
}
