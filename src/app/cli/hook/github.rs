//! `lychgate hook github`

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use serde_json::Value;

use super::variable;
use crate::app::cli::Exit;
use crate::app::cli::change::{approval_of, conclude};
use crate::app::cli::output::{self, print};
use crate::app::cli::scan::Options;
use crate::base::{Error, Level, Result};
use crate::gate::Approvals;
use crate::repo::changes::{Change, Head, Repository};
use crate::repo::git::is_null;
use crate::repo::input::Project;
use crate::report::{Format, Masked, Report, Style, printable};
use crate::rules::{Finding, RuleSet};

/// For GitHub Actions: judge the event's commits, and write annotations, a summary, outputs and SARIF
#[derive(clap::Args)]
pub struct Arguments {
    /// Judge only these files and folders
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// A person approved this commit; it counts only if it is the event's head
    #[arg(long, value_name = "COMMIT")]
    approved: Option<String>,
    /// Where to write SARIF [default: lychgate.sarif in $RUNNER_TEMP]
    #[arg(long, value_name = "FILE")]
    sarif_file: Option<PathBuf>,
    /// The SARIF will be uploaded, so for a push it holds the findings of the whole tree
    #[arg(long)]
    code_scanning: bool,
    #[command(flatten)]
    options: Options,
}

/// The change that an event is about.
struct Subject {
    change: Change,
    /// The commit that a person would approve. For a pull request it is not the test merge that is judged.
    head: String,
    /// It is on the default branch or in a merge queue.
    is_reviewed: bool,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let project = Project::current()?;
        let (name, event) = read_event()?;
        let repository = Repository::open(&project)?;
        let subject = match name.as_str() {
            "pull_request" | "pull_request_target" => Some(pull_request(&repository, &event)?),
            "merge_group" => Some(merge_group(&repository, &event)?),
            "push" if event["deleted"] == true => {
                print("The push deletes a ref, so there is nothing to judge.\n")?;
                return append("GITHUB_OUTPUT", outputs(&Report::default())).map(|()| Exit::Passed);
            }
            "push" => Some(push(&repository, &event)?),
            _ => None,
        };

        let Options { gate, report: shape } = &self.options;
        let scan_whole = || {
            let root = [project.root.clone()];
            self.options.scan_files(
                &project,
                if self.paths.is_empty() { &root } else { &self.paths },
                None,
                &Default::default(),
                false,
            )
        };
        let (report, config) = match &subject {
            Some(Subject { change, head, is_reviewed }) => {
                // Approvals on the runner's disk were made by nobody.
                let otherwise =
                    if *is_reviewed { Approvals::Presumed } else { Approvals::Recorded(Default::default()) };
                let approvals = approval_of(&repository, self.approved.as_deref(), head)?.unwrap_or(otherwise);
                let ruling = gate.run_gate(&repository, change, &self.paths, Some(approvals))?;
                let how = format!("a reviewer has this check run with commit {head} as its `approved` input");
                conclude(ruling, shape.fail_on, shape.shown(), &how)
            }
            None => scan_whole()?,
        };
        let exit = self.publish(&report, &config.rules, &project)?;

        let default_file = variable("RUNNER_TEMP").map(|folder| PathBuf::from(folder).join("lychgate.sarif"));
        if let Some(file) = self.sarif_file.clone().or(default_file) {
            // Code scanning closes every alert of a branch that an upload leaves out.
            let (report, config) = if self.code_scanning && name == "push" { scan_whole()? } else { (report, config) };
            output::write_report(&file, report.render(Format::Sarif, &config.rules, Style::default()))?;
            append("GITHUB_OUTPUT", Masked::new(&format!("sarif-file={}\n", printable(&file.to_string_lossy()))))?;
        }
        Ok(exit)
    }

    /// Writes the log, the annotations, the step summary and the outputs.
    fn publish(&self, report: &Report, rules: &RuleSet, project: &Project) -> Result<Exit> {
        let render = |format| report.render(format, rules, Style::default());
        // The runner obeys commands in the log, and scanned text could spell one.
        let token = format!("lychgate-{:x}", RandomState::new().hash_one(()));
        print(Masked::own_words(format!("::stop-commands::{token}\n")))?;
        let exit = self.options.report.deliver(report, rules, project);
        print(Masked::own_words(format!("\n::{token}::\n")) + render(Format::Github))?;
        append("GITHUB_STEP_SUMMARY", render(Format::Markdown))?;
        append("GITHUB_OUTPUT", outputs(report))?;
        exit
    }
}

fn outputs(report: &Report) -> Masked {
    let count = |test: fn(&&Finding) -> bool| report.files.iter().flat_map(|file| &file.findings).filter(test).count();
    Masked::own_words(format!(
        "blocked={}\nerrors={}\nwarnings={}\nneeds-approval={}\n",
        report.blocked,
        count(|finding| finding.level == Level::Error),
        count(|finding| finding.level == Level::Warning),
        count(|finding| finding.needs_approval) > 0,
    ))
}

/// Adds to the file that a variable names, if it is set. The runner owns the file, so it is not replaced.
fn append(name: &str, text: Masked) -> Result<()> {
    variable(name).map_or(Ok(()), |path| output::append(path.as_ref(), &text))
}

fn read_event() -> Result<(String, Value)> {
    let Some((name, path)) = variable("GITHUB_EVENT_NAME").zip(variable("GITHUB_EVENT_PATH")) else {
        let error = Error::new("GITHUB_EVENT_NAME and GITHUB_EVENT_PATH must be set");
        return Err(error.help("Outside GitHub Actions, use `lychgate scan --range A..B`."));
    };
    let bytes = fs::read(&path).map_err(|cause| Error::io("read", &path, cause))?;
    Ok((name, serde_json::from_slice(&bytes).map_err(|cause| Error::io("read", &path, cause))?))
}

fn field<'a>(event: &'a Value, pointer: &str) -> Result<&'a str> {
    let missing = || Error::new(format!("the event has no `{}`", pointer[1..].replace('/', ".")));
    event.pointer(pointer).and_then(Value::as_str).ok_or_else(missing)
}

fn needs_history(error: Error) -> Error {
    error.help("Check out with `fetch-depth: 0`.")
}

fn pull_request(repository: &Repository<'_>, event: &Value) -> Result<Subject> {
    let (base, head) = (field(event, "/pull_request/base/sha")?, field(event, "/pull_request/head/sha")?);
    // The test merge's first parent is the base branch as it is now. The event's may be older.
    let is_test_merge = repository.git.find_commit("HEAD^2")?.as_deref() == Some(head);
    let change = if is_test_merge { repository.range("HEAD^1", "HEAD") } else { repository.range(base, head) };
    Ok(Subject { change: change.map_err(needs_history)?, head: head.to_owned(), is_reviewed: false })
}

fn merge_group(repository: &Repository<'_>, event: &Value) -> Result<Subject> {
    let (base, head) = (field(event, "/merge_group/base_sha")?, field(event, "/merge_group/head_sha")?);
    let change = repository.range(base, head).map_err(needs_history)?;
    Ok(Subject { change, head: head.to_owned(), is_reviewed: true })
}

fn push(repository: &Repository<'_>, event: &Value) -> Result<Subject> {
    let git = &repository.git;
    let (before, after) = (field(event, "/before")?, field(event, "/after")?);
    // For an annotated tag `after` is the tag itself, which a shallow checkout does not fetch.
    let is_missing_tag = field(event, "/ref").is_ok_and(|it| it.starts_with("refs/tags/")) && !git.has_object(after)?;
    let tagged = variable("GITHUB_SHA").or_else(|| field(event, "/head_commit/id").ok().map(str::to_owned));
    let head = git.commit(tagged.as_deref().filter(|_| is_missing_tag).unwrap_or(after))?;
    let default_branch = field(event, "/repository/default_branch").unwrap_or_default();
    let is_reviewed = event["ref"] == format!("refs/heads/{default_branch}");

    let default_tip = format!("refs/remotes/origin/{default_branch}");
    let has_before = !is_null(before) && (event["forced"] != true || is_reviewed);
    // With neither, there is no base and the whole tree is new.
    let mut bases = Vec::new();
    for start in [has_before.then_some(before), (!is_reviewed).then_some(&*default_tip)].into_iter().flatten() {
        if let Some(start) = git.find_commit(start)? {
            bases.extend(git.merge_bases(&start, &head)?);
        }
    }
    let bases = git.newest(bases.iter().map(String::as_str))?;
    Ok(Subject { change: Change { bases, head: Head::Commit(head.clone()) }, head, is_reviewed })
}
