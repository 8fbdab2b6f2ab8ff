use serde_json::{Value, json};

use super::*;
use crate::base::Level;
use crate::rules::TrailStep;

const FORMATS: [Format; 5] = [Format::Human, Format::Sarif, Format::Json, Format::Github, Format::Markdown];

fn span_of(text: &str, piece: &str) -> Span {
    let start = text.find(piece).expect("the sample holds the piece");
    Span::new(start, start + piece.len())
}

/// A file with one error at `sink`, whose trail starts at `source`.
fn file(path: &str, text: &str, source: &str, sink: &str) -> FileReport {
    let mut finding = Finding::new(RuleSet::builtin().required("gate/unchecked"), span_of(text, sink), "key");
    finding.level = Level::Error;
    finding.trail = vec![TrailStep { span: span_of(text, source), label: "the source".into() }];
    FileReport { path: path.into(), text: text.into(), findings: vec![finding], ..FileReport::default() }
}

fn report(file: FileReport) -> Report {
    Report { files: vec![file], analyzed: 1, blocked: true, ..Report::default() }
}

fn render(report: &Report, format: Format) -> String {
    report.render(format, &RuleSet::builtin(), Style::default()).into()
}

fn parse(report: &Report, format: Format) -> Value {
    serde_json::from_str(&render(report, format)).expect("the report is JSON")
}

#[test]
fn the_human_report_labels_source_and_sink_at_their_true_lines() {
    let text = format!("name = read()\r\n{}if name:\r\n\trun(name,\r\n\t    check=True)\r\n", "pass\r\n".repeat(9));
    let report = report(file("src/app.py", &text, "read()", "run(name,\r\n\t    check=True)"));
    let shown = report.render(Format::Human, &RuleSet::builtin(), Style { folder: "docs", ..Style::default() });
    for expected in [
        "error[gate/unchecked]",
        "[../src/app.py:1:8]\n 1 │ name = read()\n",
        "╰── the source",
        "[../src/app.py:12:2]\n 11 │ if name:\n 12 │     run(name,\n",
        "╰── used here\n 13 │         check=True)\n",
        "Blocked: 1 error.\n1 file analyzed, 0 checked for secrets only, 0 skipped.\n",
    ] {
        assert!(shown.contains(expected), "{expected:?} is not in\n{shown}");
    }
}

#[test]
fn a_source_inside_the_sink_gets_its_own_underline() {
    let shown = render(&report(file("a.py", "eval(input())", "input()", "eval(input())")), Format::Human);
    assert!(shown.contains(" 1 │ eval(input())\n   · ──┬─────┬───\n"), "{shown}");
}

#[test]
fn a_minified_line_is_clipped_around_each_label() {
    let filler = "é;".repeat(100_000);
    let shown = render(
        &report(file("a.js", &format!("{filler}read(){filler}run(){filler}"), "read()", "run()")),
        Format::Human,
    );
    assert!(shown.contains("read()") && shown.contains("run()") && shown.contains("[a.js:1:400007]"), "{shown}");
    assert!(shown.lines().all(|line| line.chars().count() < 200), "{shown}");
}

#[test]
fn a_secret_is_masked_wherever_it_recurs() {
    let mut random = fastrand::Rng::with_seed(2);
    let secret: String = (0..30).map(|_| random.alphanumeric()).collect();
    let text = format!("a = '{secret}'; b = 'pw1234'\nrun(read())\nlogin('{secret}', 'pw1234')\n");
    let mut file = file("a.py", &text, "read()", "run(read())");
    file.secrets = vec![span_of(&text, &secret), span_of(&text, "pw1234")];
    file.digest = Some(Digest::of_bytes(text.as_bytes()));
    file.findings[0].detail = Some(format!("runs login {}… pw1234", &secret[..14]));
    file.findings[0].trail[0].label = format!("holds {secret}");
    let digest = Digest::of_bytes(text.as_bytes()).to_string();
    let report = report(file);
    for format in FORMATS {
        let shown = render(&report, format);
        assert!(!shown.contains(&secret[..6]) && !shown.contains("pw1234") && !shown.contains(&digest), "{shown}");
    }
}

#[test]
fn scanned_text_and_names_stay_inert() {
    let hostile = "\x1b[2J\u{9b}\u{202e}\u{e0041}##[error]x\r\n::error::x `[x](https://example.com)`";
    let mut file = file(hostile, &format!("run(read()) # {hostile}"), "read()", "run(read())");
    file.findings[0].detail = Some(hostile.into());
    file.findings[0].trail[0].label = hostile.into();
    let mut report = report(file);
    report.skipped.push(Skipped { path: hostile.into(), reason: hostile.into() });
    report.capabilities.push(Capability { path: hostile.into(), ability: hostile.into() });
    for format in FORMATS {
        let shown = render(&report, format);
        assert!(
            !shown.contains(['\x1b', '\u{9b}', '\u{202e}', '\u{e0041}', '\r']) && !shown.contains("##["),
            "{shown}"
        );
        let commands = shown.lines().filter(|line| line.trim_start().starts_with("::")).count();
        assert_eq!(commands, usize::from(format == Format::Github), "{shown}");
    }
    assert_eq!(parse(&report, Format::Json)["findings"][0]["path"], hostile);
    let sarif = parse(&report, Format::Sarif);
    assert!(sarif["runs"][0]["results"][0]["message"]["text"].as_str().unwrap().contains(r"\[x\](https"));
    let summary = render(&report, Format::Markdown);
    assert!(summary.split("``").step_by(2).all(|outside_code| !outside_code.contains("example.com")), "{summary}");
}

#[test]
fn sarif_has_utf16_columns_encoded_uris_and_a_flow() {
    let sarif = parse(&report(file("a b/#é.py", "x = read()\r'😀'; run(x)", "read()", "run(x)")), Format::Sarif);
    let result = &sarif["runs"][0]["results"][0];
    let place = json!({
        "artifactLocation": {"uri": "a%20b/%23%C3%A9.py"},
        "region": {"startLine": 2, "startColumn": 7, "endLine": 2, "endColumn": 13},
    });
    assert_eq!(result["locations"][0]["physicalLocation"], place);
    let flow = &result["codeFlows"][0]["threadFlows"][0]["locations"];
    assert_eq!(flow[0]["location"]["message"]["text"], "the source");
    assert_eq!(flow[1]["location"]["physicalLocation"], place);
    assert_eq!(sarif["runs"][0]["tool"]["driver"]["rules"][0]["properties"]["tags"][1], "external/cwe/cwe-693");
}

#[test]
fn oversized_reports_keep_the_most_severe_findings() {
    let mut file = file("a.py", "read(); run()", "read()", "run()");
    let warning = Finding { level: Level::Warning, span: Span::new(0, 1), trail: vec![], ..file.findings[0].clone() };
    file.findings.extend(std::iter::repeat_n(warning, sarif::RESULTS));
    let report = report(file);
    let run = &parse(&report, Format::Sarif)["runs"][0];
    assert_eq!(run["results"].as_array().unwrap().len(), sarif::RESULTS);
    assert_eq!(run["results"][0]["level"], "error");
    let summary = render(&report, Format::Markdown);
    assert!(summary.len() < 1 << 20 && summary.contains("**error**") && summary.contains(" more\n"));
}

#[test]
fn a_finding_about_a_deleted_file_has_no_line() {
    let mut file = file("hooks/pre-commit", "x", "x", "x");
    (file.text, file.deleted) = (String::new(), true);
    let report = report(file);
    assert!(render(&report, Format::Human).contains("× hooks/pre-commit: "));
    assert!(render(&report, Format::Github).starts_with("::error file=hooks/pre-commit,title=gate/unchecked::"));
    assert_eq!(parse(&report, Format::Json)["findings"][0].get("line"), None);
}

#[test]
fn any_span_in_any_text_renders() {
    let (mut random, rules) = (fastrand::Rng::with_seed(3), RuleSet::builtin());
    let long = "x".repeat(90);
    let pieces = ["a", " ", "\t", "\n", "\r", "\r\n", "😀", "語", "\u{301}", "\x1b", "##[", &long];
    let template = file("a", "x", "x", "x").findings.remove(0);
    for _ in 0..500 {
        let text: String = (0..random.usize(..20)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let mut span = || Span::new(random.usize(..text.len() + 3), random.usize(..text.len() + 3));
        let trail = vec![TrailStep { span: span(), label: "a".into() }, TrailStep { span: span(), label: "b".into() }];
        let findings = vec![Finding { span: span(), trail, ..template.clone() }];
        let secrets = vec![span()];
        let report = report(FileReport { path: "a".into(), text, secrets, findings, ..FileReport::default() });
        let shown = report.render(Format::Human, &rules, Style::default());
        assert!(shown.contains("help: ") && !shown.contains("Failed to read"), "{shown}");
    }
}
