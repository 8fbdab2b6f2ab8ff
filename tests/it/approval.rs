//! `approve` and `--approved`.

use crate::support::{Project, leak, token};

fn waived(seed: u64) -> String {
    format!("A={} # lychgate: allow secret/* -- revoked\n", token(seed))
}

fn waiving() -> Project {
    let project = Project::repository();
    project.commit();
    project.write("a.env", waived(1)).stage();
    project
}

#[test]
fn approval_cannot_be_piped_in() {
    let project = waiving();
    project.run_with_stdin(&["approve"], "y\n").exits(2).says("terminal");
    project.run(&["approve", "--yes"]).exits(2);
    project.scan(&["--staged"]).exits(1);
}

#[test]
fn approved_counts_for_that_head_only_and_clears_nothing_else() {
    let project = waiving();
    let approved = project.commit();
    project.scan(&["--range", "HEAD~1..HEAD", "--approved", &approved]).exits(0).finds(&[]);
    let later = project.write("b.env", leak(2)).commit();
    assert_eq!(project.scan(&["--range", "HEAD~2..HEAD", "--approved", &approved]).findings().len(), 3);
    project.scan(&["--range", "HEAD~2..HEAD", "--approved", &later]).finds(&["error secret b.env:2"]);
    project.run(&["scan", "--staged", "--approved", &later]).exits(2);
}

#[cfg(unix)]
mod terminal {
    use super::*;

    #[test]
    fn only_yes_approves() {
        let project = waiving();
        for answer in ["", "n", "yeah right"] {
            let run = project.run_on_terminal(&["approve"], answer).exits(1).says("gate/new-waiver");
            assert!(!run.stdout.contains(&token(1)));
        }
        project.scan(&["--staged"]).exits(1);
        project.run_on_terminal(&["approve"], "y").exits(0);
        project.scan(&["--staged"]).exits(0).finds(&[]);
        project.run_on_terminal(&["approve"], "").exits(0).says("Nothing in this change needs approval");
    }

    #[test]
    fn an_approval_lapses_with_the_code_and_does_not_cover_a_copy() {
        let project = waiving();
        project.run_on_terminal(&["approve"], "y").exits(0);
        project.write("a.env", format!("B=1\n{}", waived(1))).scan_staged().exits(0);
        project.write("a.env", waived(2)).scan_staged().exits(1);
        project.write("a.env", waived(1)).commit();
        project.write("a.env", waived(1).repeat(2)).scan_staged().exits(1);
        project.write("a.env", waived(1)).write("b.env", waived(1)).scan_staged().exits(1);
    }

    #[test]
    fn an_approved_policy_applies_to_its_own_change_and_no_further() {
        let project = Project::repository();
        project.write("lychgate.yaml", "exclude: [samples]\n").write("samples/a.env", leak(1)).write("b.env", leak(2));
        project
            .stage()
            .run_on_terminal(&["approve"], "yes")
            .exits(0)
            .says("It excludes `samples`")
            .says("samples/a.env:2");
        project.scan(&["--staged"]).finds(&["error secret b.env:2"]);
        project.write("b.env", "").write("lychgate.yaml", "exclude: [samples, src]\n").scan_staged().exits(1);
    }

    #[test]
    fn an_approval_survives_a_rebase_and_the_push() {
        let project = Project::repository();
        project.write("lychgate.yaml", "protected: [billing]\n").commit();
        project.git(&["init", "-q", "--bare", "../remote"]);
        project.git(&["remote", "add", "origin", "../remote"]);
        project.git(&["push", "-q", "origin", "main"]);
        project.run(&["init"]).exits(0);

        project.git(&["switch", "-qc", "topic"]);
        project.write("a.env", waived(1)).write("billing/rates", "20\n").stage();
        project.try_git(&["commit", "-m", "waive"]).exits(1).says("lychgate approve");
        project.run_on_terminal(&["approve"], "y").exits(0);
        project.git(&["commit", "-m", "waive"]);
        project.git(&["switch", "-q", "main"]);
        project.write("other", "x").commit();
        project.git(&["rebase", "main", "topic"]);
        project.git(&["push", "origin", "topic"]);

        let head = project.write("billing/rates", "21\n").commit();
        let range = format!("{}..{}", &project.git(&["rev-parse", "HEAD~1"])[..12], &head[..12]);
        project.try_git(&["push", "origin", "topic"]).exits(1).says(&format!("lychgate approve --range {range}"));
        project.run_on_terminal(&["approve", "--range", &range], "y").exits(0);
        project.git(&["push", "origin", "topic"]);
    }
}
