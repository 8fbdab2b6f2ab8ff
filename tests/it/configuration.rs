//! `lychgate.yaml`, rule folders and waivers in a whole-file scan.

use crate::support::{Project, token};

fn leaking() -> Project {
    let project = Project::new();
    project.write("deploy/ci.env", format!("A={}\n", token(1)));
    project
}

#[test]
fn an_unknown_key_points_at_its_line_and_suggests_the_nearest() {
    let project = Project::new();
    project.write("lychgate.yaml", "fail_on: error\nexlude: [vendor]\n");
    project.run(&["scan"]).exits(2).says("lychgate.yaml:2:1").says("Did you mean `exclude`?");
    project.write("lychgate.yaml", "overrides:\n  - level: of\n");
    project.run(&["scan"]).exits(2).says("lychgate.yaml:2:12").says("Did you mean `off`?");
}

#[test]
fn a_broken_policy_names_the_cause() {
    let project = Project::new();
    for (text, cause) in [
        ("exclude:\n  - ok\n  - 'a['\n", "lychgate.yaml:3:5"),
        ("exclude: ['!keep']\n", "cannot be negated"),
        ("exclude: [a\n", "lychgate.yaml:2:1"),
        ("fail_on: error\nfail_on: never\n", "duplicate"),
        ("just words\n", "a map of settings"),
        ("rules: [missing]\n", "no such folder"),
        ("fail_on: error\n---\nfail_on: never\n", "more than one document"),
    ] {
        project.write("lychgate.yaml", text).run(&["scan"]).exits(2).says(cause);
    }
    project.run(&["scan", "--config", "absent.yaml"]).exits(2).says("absent.yaml");
}

#[test]
fn an_alias_bomb_is_refused() {
    let level = |n: usize| format!("k{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(10));
    let bomb = format!("k0: &a0 [x]\n{}", (1..10).map(level).collect::<String>());
    Project::new().write("lychgate.yaml", bomb).run(&["scan"]).exits(2).says("aliases expand past the limit");
}

#[test]
fn an_empty_policy_gives_the_defaults() {
    for text in ["", "# nothing yet\n", "---\n", "exclude:\n"] {
        leaking().write("lychgate.yaml", text).scan(&[]).exits(1);
    }
}

#[test]
fn the_policy_is_read_however_it_was_saved() {
    let text = "\u{feff}# caf\u{e9}\r\nexclude: &all [deploy]\r\nprotected: *all";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    leaking().write("lychgate.yaml", text).scan(&[]).exits(0);
    leaking().write("lychgate.yaml", utf16).scan(&[]).exits(0);
}

#[test]
fn an_excluded_path_is_scanned_only_when_it_is_named() {
    let project = leaking();
    project.write("lychgate.yaml", "exclude: ['deploy/**']\n");
    project.scan(&[]).exits(0).finds(&[]);
    project.scan(&["deploy"]).exits(1).finds(&["error secret deploy/ci.env:1"]);
}

#[test]
fn the_last_matching_override_wins() {
    let project = leaking();
    project.write("other.env", format!("A={}\n", token(2)));
    project
        .write("lychgate.yaml", "overrides:\n- {rules: secret/*, level: off}\n- {paths: [deploy], level: warning}\n");
    project.scan(&[]).exits(0).finds(&["warning secret deploy/ci.env:1"]);
    project.scan(&["--fail-on", "warning"]).exits(1);
}

#[test]
fn the_command_line_beats_the_policy_on_what_blocks() {
    let project = leaking();
    project.write("lychgate.yaml", "fail_on: never\n");
    project.scan(&[]).exits(0).finds(&["error secret deploy/ci.env:1"]);
    project.scan(&["--fail-on", "error"]).exits(1);
}

#[test]
fn a_waiver_needs_a_reason_and_a_comment() {
    let project = Project::new();
    let [a, b, c] = [1, 2, 3].map(token);
    let waiver = "# lychgate: allow secret/*";
    project.write("ci.env", format!("A={a} {waiver} -- revoked\nB={b} {waiver}\nC=\"{c} {waiver} -- quoted\"\n"));
    project.scan(&[]).finds(&["error secret ci.env:2", "error secret ci.env:3"]);
    project.run(&["scan"]).says("gives no reason");
}
