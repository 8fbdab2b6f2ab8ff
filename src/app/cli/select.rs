//! `--select`: the rules that a scan of whole files is narrowed to.

use crate::base::{Error, Level, Result, yaml};
use crate::policy::names_rule;
use crate::report::Outcome;
use crate::rules::{Finding, RuleSet};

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

    /// Code that was not analyzed may break any rule, so that finding stays.
    pub fn keeps(&self, finding: &Finding) -> bool {
        let is_unread = finding.rule == "gate/unchecked" && finding.level > Level::Note;
        !self.is_given() || is_unread || self.names.iter().any(|name| selects(name, &finding.rule))
    }

    /// Gives the number of findings that it takes out.
    pub fn narrow(&self, outcomes: &mut [Outcome]) -> usize {
        let of_file = |outcome: &mut Outcome| outcome.file.findings.extract_if(.., |it| !self.keeps(it)).count();
        outcomes.iter_mut().map(of_file).sum()
    }
}

fn selects(name: &str, rule: &str) -> bool {
    names_rule(name, rule) || rule.split('/').next() == Some(name)
}
