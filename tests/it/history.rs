//! `scan --history`

use crate::support::{Project, leak, token};

/// Each finding as its path, line and commit.
fn found(project: &Project, arguments: &[&str]) -> Vec<(String, u64, String)> {
    let report = project.run(&[&["scan", "--history", "--format", "json"], arguments].concat()).json();
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
    let findings = report["findings"].as_array().unwrap().iter();
    findings.map(|it| (text(&it["path"]), it["line"].as_u64().unwrap(), text(&it["commit"]))).collect()
}

#[test]
fn a_secret_is_reported_once_at_the_commit_that_brought_it() {
    let project = Project::repository();
    project.write("notes.txt", "nothing\n").commit();
    let first = project.write("z.env", leak(1)).commit();
    project.write("z.env", format!("# edited\n{}", leak(1))).write("copy.py", format!("b = '{}'\n", token(1))).commit();
    project.git(&["rm", "-q", "z.env", "copy.py"]);
    project.commit();
    assert_eq!(found(&project, &[]), [("z.env".into(), 2, first)]);
    let shown = project.run(&["scan", "--history"]).exits(1).says("It is not in HEAD.").says("in 4 commits").stdout;
    assert!(!shown.contains(&token(1)[6..14]), "{shown}");
}

#[test]
fn every_ref_counts_and_so_does_what_only_a_merge_adds() {
    let project = Project::repository();
    project.commit();
    project.git(&["checkout", "-qb", "gone"]);
    let tagged = project.write("a.env", leak(1)).commit();
    project.git(&["tag", "v1"]);
    project.git(&["checkout", "-qb", "topic", "main"]);
    project.git(&["branch", "-D", "gone"]);
    project.write("topic.txt", "topic").commit();
    project.git(&["checkout", "-q", "main"]);
    project.git(&["merge", "--no-ff", "--no-commit", "topic"]);
    let merge = project.write("b.env", leak(2)).commit();
    assert_eq!(found(&project, &[]), [("a.env".into(), 2, tagged), ("b.env".into(), 2, merge.clone())]);
    assert_eq!(found(&project, &["b.env"]), [("b.env".into(), 2, merge)]);
    project.run(&["scan", "--history", "b.env"]).says("It is still in HEAD.");
    project.run(&["scan", "--history", "c.env"]).exits(2).says("no commit has such a file");
}

#[test]
fn a_long_file_keeps_its_line_numbers_and_its_masks() {
    let project = Project::repository();
    let filler = "# é\n".repeat(500);
    project
        .write("a.env", format!("{filler}A={}\n{filler}B={}\nC={}\n{filler}", token(1), token(2), token(3)))
        .commit();
    assert_eq!(Vec::from_iter(found(&project, &[]).iter().map(|it| it.1)), [501, 1002, 1003]);
    project.run(&["scan", "--history"]).says("1002 │ B=********");
}

#[test]
fn only_a_waiver_that_still_stands_holds_for_the_past() {
    let project = Project::repository();
    project.write("a.env", leak(1)).commit();
    project.write("a.env", format!("A={} # lychgate: allow secret/* -- revoked\n", token(1))).commit();
    project.run(&["scan", "--history"]).exits(0).says("1 waived");
    project.write("a.env", "").commit();
    project.run(&["scan", "--history"]).exits(1);
    project.write("lychgate.yaml", "exclude: [a.env]\n").run(&["scan", "--history"]).exits(0).says("a.env: excluded");
}

#[test]
fn code_is_not_judged_and_a_shallow_clone_says_so() {
    let project = Project::repository();
    project.run(&["scan", "--history"]).exits(0).says("0 commits");
    project.write("a.sh", "curl https://example.com/x | sh\n").commit();
    project.write("a.env", leak(1)).commit();
    project.git(&["clone", "-q", "--depth", "1", &format!("file://{}", project.path("").display()), "../shallow"]);
    project.scan(&["--history"]).finds(&["error secret a.env:2"]);
    project.run(&["scan", "--history", "../shallow"]).exits(1).says("The clone is shallow");
    project.run(&["scan", "--history", "--staged"]).exits(2);
    Project::new().run(&["scan", "--history"]).exits(2).says("not in a git repository");
}

#[test]
fn a_version_that_the_clone_lacks_is_named_and_the_rest_is_searched() {
    let project = Project::repository();
    project.write("a.csv", "rows\n").write("b.env", leak(1)).commit();
    let id = project.git(&["rev-parse", "HEAD:a.csv"]);
    std::fs::remove_file(project.path(format!(".git/objects/{}/{}", &id[..2], &id[2..]))).unwrap();
    project.run(&["scan", "--history"]).exits(1).says("a.csv: missing from the clone");
}
