//! `lychgate rules`

use std::fmt::Write as _;
use std::io;
use std::path::{Path, PathBuf};

use super::Exit;
use super::output::{print, wants_color};
use super::settings::ConfigOptions;
use crate::analysis::rule_check::Checked;
use crate::base::{Error, Result, Workers, yaml};
use crate::policy::{self, Config, Policy, Sources};
use crate::repo::input::{self, Kind, Project};
use crate::repo::{DiskFiles, WorkTree};
use crate::report::{Masked, Masker, printable, render_error};
use crate::rules::{Rule, RuleSet, builtin_rules_with_examples};

const EXAMPLES: &str = "\
Examples:
  lychgate rules explain exec/remote-code
  lychgate rules check security/rules";

/// List, explain and check rules
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the rules in force
    List(ConfigOptions),
    /// Say what a rule finds, why that matters and how to fix it
    Explain {
        /// Such as exec/remote-code
        id: String,
        #[command(flatten)]
        options: ConfigOptions,
    },
    /// Run the rules' examples, and report mistakes in rules, models, lychgate.yaml and waivers
    Check {
        /// Check only the rules and models in this folder
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
        #[command(flatten)]
        options: ConfigOptions,
    },
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let project = Project::current()?;
        let text = match self.command {
            Command::List(options) => list(&options.load(&project)?.rules),
            Command::Explain { id, options } => explain(&options.load(&project)?.rules, &id)?,
            Command::Check { folder, options } => return report(&check(&project, folder.as_deref(), &options)?),
        };
        print(text).map(|()| Exit::Passed)
    }
}

fn list(rules: &RuleSet) -> Masked {
    let mut sorted: Vec<&Rule> = rules.rules().iter().collect();
    sorted.sort_by_key(|rule| &rule.id);
    let width = sorted.iter().map(|rule| rule.id.len()).max().unwrap_or_default();
    let line = |rule: &Rule| format!("{:width$}  {:7}  {}", rule.id, rule.level.name(), rule.message.trim());
    sorted.iter().map(|rule| words_of(rules, rule, &line(rule))).collect()
}

/// A user's rule may quote a real secret. A built-in one shows made-up ones on purpose.
fn words_of(rules: &RuleSet, rule: &Rule, text: &str) -> Masked {
    let text: String = text.lines().map(|line| printable(line.trim_end()) + "\n").collect();
    if rule.is_custom { Masker::new(rules).text(&text) } else { Masked::own_words(text) }
}

fn explain(rules: &RuleSet, id: &str) -> Result<Masked> {
    let builtin = builtin_rules_with_examples();
    let all = || builtin.iter().chain(rules.rules());
    let rule = all().find(|rule| rule.id == id).ok_or_else(|| {
        let nearest = yaml::nearest(id, all().map(|rule| rule.id.as_str()));
        let help = nearest.map_or("`lychgate rules list` shows them all.".into(), |id| format!("Did you mean `{id}`?"));
        Error::new(format!("there is no rule `{id}`")).help(help)
    })?;

    let mut traits = vec![rule.level.name().to_owned()];
    traits.extend(rule.cwe.iter().map(|cwe| format!("CWE-{cwe}")));
    traits.extend(rule.needs_approval.then(|| "needs approval".to_owned()));
    traits.extend(rule.agent_only.then(|| "only for an agent's commands".to_owned()));
    let mut text = format!("{} ({})\n\n{}\n{}", rule.id, traits.join(", "), rule.message.trim(), rule.reason.trim());
    text = format!("{}\n\nFix: {}\n", text.trim_end(), rule.all_fixes());
    for (heading, examples) in [("Flagged", &rule.examples.flag), ("Passes", &rule.examples.pass)] {
        for (name, code) in examples.iter().flatten() {
            let _ = writeln!(text, "\n{heading} ({name}):");
            text.extend(code.lines().map(|line| format!("    {line}\n")));
        }
    }
    Ok(words_of(rules, rule, &text))
}

fn check(project: &Project, folder: Option<&Path>, options: &ConfigOptions) -> Result<Checked> {
    let (snapshot, mut sources) = (WorkTree(&project.root), options.sources(project));
    let mut checked = Checked::default();
    if let Some(folder) = folder {
        sources.rule_folders.push(project.name(&project.absolute(folder)));
        let files = policy::read_rule_files(&snapshot, &sources, &Policy::default(), "")?;
        if files.is_empty() {
            return Err(Error::new(format!("there is no .yaml file of rules or models in {}", folder.display())));
        }
        if files.iter().any(crate::rules::is_builtin_file) {
            checked.builtin();
        }
        checked.files(&files);
        return Ok(checked);
    }
    checked.builtin();
    match check_project(project, &sources, &mut checked) {
        Err(mistake) if mistake.place.is_some() => checked.mistakes.push(mistake),
        other => other?,
    }
    Ok(checked)
}

fn check_project(project: &Project, sources: &Sources, checked: &mut Checked) -> Result<()> {
    let snapshot = WorkTree(&project.root);
    let (policy, policy_text) = policy::read_policy(&snapshot, sources)?;
    let rule_files = policy::read_rule_files(&snapshot, sources, &policy, &policy_text)?;
    checked.files(&rule_files);
    // Without the rules, which were reported above, nothing can be said of the ids that the policy names.
    let Ok(rules) = RuleSet::with_files(&rule_files) else { return Ok(()) };

    let mut entries = input::walk(project, &project.root, &Workers::default())?;
    entries.retain(|entry| matches!(entry.kind, Kind::File { .. }));
    let paths: Vec<String> = entries.into_iter().map(|entry| entry.path).collect();
    let read = &|path: &str| input::read(&project.root.join(path)).ok();
    let files = policy::Files { paths: &paths, read, imported: &DiskFiles::new(project) };
    let config = Config { policy, policy_text, rules, rule_files };
    checked.mistakes.extend(policy::mistakes(&config, sources.policy_path(), &files));
    Ok(())
}

fn report(checked: &Checked) -> Result<Exit> {
    let color = wants_color(&io::stdout());
    let mistakes: Masked = checked.mistakes.iter().map(|mistake| render_error(mistake, color) + "\n").collect();
    let count = |number: usize, noun: &str| format!("{number} {noun}{}", if number == 1 { "" } else { "s" });
    let summary = format!(
        "Checked {}, {} and {}: {}.\n",
        count(checked.rules, "rule"),
        count(checked.models, "model"),
        count(checked.examples, "example"),
        if checked.mistakes.is_empty() { "no mistakes".to_owned() } else { count(checked.mistakes.len(), "mistake") },
    );
    print(mistakes + Masked::own_words(summary)).map(|()| Exit::blocked_if(!checked.mistakes.is_empty()))
}
