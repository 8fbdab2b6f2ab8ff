//! The JSON report. Within a version, keys may be added but never change or go.

use serde::Serialize;
use serde_json::{Value, json};

use super::entry::{File, Leg, Region, Shown, View};
use super::escape;
use crate::base::Level;

const VERSION: u32 = 1;

#[derive(Serialize)]
struct Finding<'a> {
    rule: &'a str,
    level: Level,
    message: &'a str,
    detail: Option<&'a str>,
    path: &'a str,
    #[serde(flatten)]
    region: Option<Region>,
    commit: Option<&'a str>,
    trail: Vec<Step<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sink: Option<Step<'a>>,
    fix: Option<String>,
    cwe: &'a [u32],
    needs_approval: bool,
    fingerprint: String,
}

#[derive(Serialize)]
struct Step<'a> {
    label: &'a str,
    /// Only in a flow across files.
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<&'a str>,
    #[serde(flatten)]
    region: Region,
}

pub fn render(view: &View<'_>, statistics: bool) -> String {
    let report = view.report;
    let skipped = view.skipped.iter().map(|skip| json!({"path": skip.path, "reason": skip.reason}));
    let capabilities = view.capabilities.iter().map(|new| json!({"path": new.path, "ability": new.ability}));
    let mut json = json!({
        "version": VERSION,
        "tool": {"name": env!("CARGO_PKG_NAME"), "version": env!("CARGO_PKG_VERSION")},
        "blocked": report.blocked,
        "judged": judged(view),
        "summary": summary(view),
        "findings": view.entries().map(|(file, entry)| finding(file, entry)).collect::<Vec<_>>(),
        "files": view.files.iter().map(file).collect::<Vec<_>>(),
        "skipped": skipped.collect::<Vec<_>>(),
        "capabilities": capabilities.collect::<Vec<_>>(),
        "advice": view.advice,
    });
    if statistics {
        json["statistics"] = json!(view.by_rule());
    }
    escape::json(&json)
}

pub fn judged(view: &View<'_>) -> Value {
    let judged = &view.report.judged;
    let policy = judged.policy.map(|digest| digest.to_string());
    json!({"mode": judged.mode, "bases": judged.bases, "head": judged.head, "policy": policy})
}

pub fn summary(view: &View<'_>) -> Value {
    json!({
        "errors": view.count(Level::Error),
        "warnings": view.count(Level::Warning),
        "notes": view.count(Level::Note),
        "hidden": view.report.hidden,
        "analyzed": view.report.analyzed,
        "secrets_only": view.report.secrets_only,
        "skipped": view.skipped.len(),
    })
}

fn file(file: &File<'_>) -> Value {
    let source = file.source;
    let digest = source.digest.filter(|_| source.secrets.is_empty()).map(|digest| digest.to_string());
    json!({"path": file.path, "commit": source.commit, "deleted": source.deleted, "sha256": digest})
}

fn finding<'a>(file: &'a File<'_>, entry: &'a Shown<'_>) -> Finding<'a> {
    Finding {
        rule: &entry.finding.rule,
        level: entry.finding.level,
        message: &entry.message,
        detail: entry.detail.as_deref(),
        path: &file.path,
        region: entry.region,
        commit: file.source.commit.as_deref(),
        trail: trail(entry),
        sink: entry.sink().map(placed),
        fix: entry.fix(),
        cwe: entry.rule.map_or(&[], |rule| &rule.cwe),
        needs_approval: entry.finding.needs_approval,
        fingerprint: entry.finding.fingerprint.to_string(),
    }
}

/// The steps before the sink.
fn trail<'a>(entry: &'a Shown<'_>) -> Vec<Step<'a>> {
    match entry.journey.split_last() {
        Some((_, before)) => before.iter().map(placed).collect(),
        None => entry.trail.iter().map(|step| Step { label: &step.label, path: None, region: step.region }).collect(),
    }
}

fn placed<'a>(leg: &'a Leg<'_>) -> Step<'a> {
    Step { label: &leg.step.label, path: Some(&leg.path), region: leg.step.region }
}
