//! `lychgate fix`

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use smol_str::SmolStr;

use super::Exit;
use super::change::GateOptions;
use super::output::{print, tell, tell_error, wants_color};
use super::scan::Options;
use super::select::Select;
use super::settings::{ConfigOptions, SpeedOptions};
use crate::analysis::SourceCache;
use crate::base::{Error, Result};
use crate::policy::{Config, Draft, Judge};
use crate::repo::input::{self, Project};
use crate::repo::{DiskFiles, atomic};
use crate::report::{self, FileReport, Masked, Masker, Report, Style, counted};

const EXAMPLES: &str = "\
Examples:
  lychgate fix --diff
  lychgate fix src --select exec/shell-injection

Exit status: that of a scan of the files as they are left.";

/// Apply the rules' safe fixes
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Files and folders
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// Print the changes as a unified diff, and write nothing
    #[arg(long)]
    diff: bool,
    #[command(flatten)]
    select: Select,
    #[command(flatten)]
    config: ConfigOptions,
    #[command(flatten)]
    speed: SpeedOptions,
}

#[derive(Default)]
struct Tally {
    findings: usize,
    files: usize,
    /// The selected findings that the mended ones had superseded.
    uncovered: usize,
    has_failed: bool,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let project = Project::of_paths(&self.paths)?;
        let gate = GateOptions { scope: Vec::new(), config: self.config.clone(), speed: self.speed.clone() };
        let options = Options { gate, ..Options::default() };
        let scan = || options.scan_files(&project, &self.paths, None, &self.select, true);

        let (before, config) = scan()?;
        let tally = self.mend(&project, &before, &config)?;
        // A fix can also clear the findings of the files that call the fixed code.
        let after = if self.diff || tally.files == 0 { before } else { scan()?.0 };
        let found: usize = after.files.iter().map(|file| file.findings.len()).sum();
        let left = if self.diff { found.saturating_sub(tally.findings) + tally.uncovered } else { found };

        let (findings, files) = (counted(tally.findings, "finding"), counted(tally.files, "file"));
        let mut summary = match (tally.files, self.diff) {
            (0, true) => "Would fix nothing.".to_owned(),
            (0, false) => "Fixed nothing.".to_owned(),
            (_, true) => format!("Would fix {findings} in {files}."),
            (_, false) => format!("Fixed {findings} in {files}."),
        };
        summary.extend(
            (left > 0).then(|| format!(" `lychgate scan` shows {} to mend by hand.", counted(left, "finding"))),
        );
        self.say(Masked::own_words(summary))?;
        Ok(if tally.has_failed { Exit::Failed } else { Exit::blocked_if(after.blocked) })
    }

    /// With `--diff`, stdout holds only the diff.
    fn say(&self, line: Masked) -> Result<()> {
        if !self.diff {
            return print(line + "\n");
        }
        tell(line + "\n");
        Ok(())
    }

    /// A file that cannot be written is reported, and costs no other file its fixes.
    fn mend(&self, project: &Project, report: &Report, config: &Config) -> Result<Tally> {
        let (files, cache) = (DiskFiles::with_arguments(project, &self.paths), SourceCache::default());
        let modules = Judge::new(config).modules_of(&files, &cache);
        let judge = Judge { modules: Some(&modules), ..Judge::new(config) };
        let style = Style { color: wants_color(&io::stdout()), folder: &project.folder_name(), statistics: false };
        let has_fix = |file: &&FileReport| file.findings.iter().any(|finding| !finding.edits.is_empty());
        let masker = Masker::new(&config.rules);
        let say = |line: String| self.say(masker.line(&line));
        let mut tally = Tally::default();

        for FileReport { path, .. } in report.files.iter().filter(has_fix) {
            let (location, name) = (project.root.join(path), style.name(path));
            // A link's target is mended under its own name, if it is part of the scan.
            let Some(bytes) = input::read(&location).ok().filter(|_| !location.is_symlink()) else { continue };
            let old = Draft::new(judge, path, bytes);
            let mended = old.mended(|finding| self.select.keeps(finding));
            // Lines count in the file as it is left.
            let on_disk = mended.draft.as_ref().filter(|_| !self.diff).unwrap_or(&old);
            if let Some(new) = &mended.draft {
                if self.diff {
                    print(report::diff(path, &old, new, &config.rules, style))?;
                } else if let Err(error) = replace(&location, &name, &old.bytes, &new.bytes) {
                    tell_error(&error);
                    tally.has_failed = true;
                    continue;
                } else {
                    say(format!("Fixed {name}: {}", listed(&mended.counts)))?;
                }
                tally.findings += mended.counts.values().sum::<usize>();
                tally.files += 1;
            }
            let uncovered = mended.uncovered(&old);
            if !uncovered.is_empty() {
                say(format!("Left in {name}: {}, which a fixed finding hid", listed(&uncovered)))?;
            }
            tally.uncovered += uncovered.iter().filter(|(rule, _)| self.select.has(rule)).map(|it| it.1).sum::<usize>();
            for (finding, why) in mended.dropped_in(on_disk) {
                let line = on_disk.text[..finding.span.range().start].matches('\n').count() + 1;
                say(format!("Not fixed {name}:{line}: {}, since {why}", finding.rule))?;
            }
        }
        Ok(tally)
    }
}

fn listed(counts: &BTreeMap<SmolStr, usize>) -> String {
    Vec::from_iter(counts.iter().map(|(rule, count)| format!("{count} {rule}"))).join(", ")
}

fn replace(location: &Path, name: &str, old: &[u8], new: &[u8]) -> Result<()> {
    if fs::metadata(location).is_ok_and(|metadata| metadata.permissions().readonly()) {
        return Err(Error::io("fix", name, "it is read-only"));
    }
    if !input::read(location).is_ok_and(|now| now == old) {
        return Err(Error::io("fix", name, "it changed while it was being read"));
    }
    atomic::write(location, new)
}
