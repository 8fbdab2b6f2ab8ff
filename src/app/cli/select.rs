//! `--select`: the rules that a scan of whole files is narrowed to.

use crate::base::{Error, Level, Result, yaml};
use crate::policy::names_rule;
use crate::report::{Outcome, Report};
use crate::rules::{Finding, RuleSet};
use crate::secrets::LITERAL_RULES;

#[derive(Clone, Debug, Default, clap::Args)]
pub struct Select {
    /// Only these rules or families, such as exec/remote-code,secret (repeatable; not for a change)
    #[arg(long = "select", value_name = "RULE", value_delimiter = ',')]
    names: Vec<String>,
}

impl Select {
    pub fn is_given(&self) -> bool {
        !self.names.is_empty()
    }

    /// A misspelt name would select nothing, and so pass.
    pub fn check(&self, rules: &RuleSet) -> Result<()> {
        let is_known = |name: &&String| rules.rules().iter().any(|rule| selects(name, &rule.id));
        let Some(unknown) = self.names.iter().find(|name| !is_known(name)) else { return Ok(()) };
        let nearest = yaml::nearest(unknown, rules.rules().iter().flat_map(|rule| [rule.id.as_str(), rule.family()]));
        let help = nearest.map_or("`lychgate rules list` shows them all.".into(), |it| format!("Did you mean `{it}`?"));
        Err(Error::new(format!("there is no rule or family `{unknown}`")).help(help))
    }

    /// The history is searched for secret literals alone, so any other choice would pass unchecked.
    pub fn check_for_history(&self, rules: &RuleSet) -> Result<()> {
        self.check(rules)?;
        if LITERAL_RULES.iter().any(|rule| self.has(rule)) {
            return Ok(());
        }
        let error = Error::new("--history looks only for secret literals, and --select names no rule that finds them");
        Err(error.help("Select `secret`, or leave out --history to scan the files as they are."))
    }

    pub fn has(&self, rule: &str) -> bool {
        !self.is_given() || self.names.iter().any(|name| selects(name, rule))
    }

    /// Code that was not analyzed may break any rule, so that finding stays.
    pub fn keeps(&self, finding: &Finding) -> bool {
        let is_unread = finding.rule == "gate/unchecked" && finding.level > Level::Note;
        is_unread || self.has(&finding.rule)
    }

    /// Gives the number of findings that it takes out.
    pub fn narrow(&self, outcomes: &mut [Outcome]) -> usize {
        let of_file = |outcome: &mut Outcome| outcome.file.findings.extract_if(.., |it| !self.keeps(it)).count();
        outcomes.iter_mut().map(of_file).sum()
    }

    /// Whoever names a rule that gives notes would otherwise see nothing of it.
    pub fn advice(&self, report: &Report) -> Option<String> {
        (self.is_given() && report.hidden.notes > 0).then(|| "Add `--show note` to see the selected notes.".to_owned())
    }
}

fn selects(name: &str, rule: &str) -> bool {
    names_rule(name, rule) || rule.split('/').next() == Some(name)
}
