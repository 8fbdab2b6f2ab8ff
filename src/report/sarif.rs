//! SARIF 2.1.0, within the limits of GitHub code scanning.

use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::entry::{File, Leg, Region, Shown, View, counted, one_line};
use super::{escape, json, rule_help};
use crate::base::Level;
use crate::rules::Rule;

/// GitHub rejects a run with more results than this.
pub const RESULTS: usize = 25_000;
const FLOW_STEPS: usize = 100;
const NOTIFICATIONS: usize = 100;
const TAGS: usize = 10;
const DESCRIPTION_BYTES: usize = 1024;

const SCHEMA: &str = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const URI_ESCAPES: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b'~');
/// GitHub needs a region even for a finding about a whole file.
const FILE_START: Region = Region { line: 1, column: 1, end_line: 1, end_column: 1 };

pub fn render(view: &View<'_>) -> String {
    let mut entries: Vec<_> = view.entries().collect();
    let dropped = entries.len().saturating_sub(RESULTS);
    if dropped > 0 {
        entries = view.most_severe_first();
        entries.truncate(RESULTS);
    }
    let rules: BTreeMap<&str, &Rule> =
        entries.iter().filter_map(|(_, entry)| entry.rule).map(|rule| (rule.id.as_str(), rule)).collect();

    let mut occurrences = FxHashMap::default();
    let results = entries.iter().map(|&(file, entry)| {
        let occurrence = occurrences.entry((&file.path, entry.finding.fingerprint)).or_insert(0);
        *occurrence += 1;
        result(file, entry, rules.keys().position(|&id| id == entry.finding.rule), *occurrence)
    });
    let mut run = json!({
        "tool": {"driver": {
            "name": env!("CARGO_PKG_NAME"),
            "semanticVersion": env!("CARGO_PKG_VERSION"),
            "rules": rules.values().copied().map(descriptor).collect::<Vec<_>>(),
        }},
        "invocations": [{"executionSuccessful": true, "toolExecutionNotifications": notifications(view, dropped)}],
        "columnKind": "utf16CodeUnits",
        "newlineSequences": ["\r\n", "\n", "\r"],
        "properties": {"blocked": view.report.blocked, "judged": json::judged(view), "summary": json::summary(view)},
    });
    run["results"] = results.collect();
    let mut log = json!({"$schema": SCHEMA, "version": "2.1.0"});
    log["runs"] = vec![run].into();
    escape::json(&log)
}

fn descriptor(rule: &Rule) -> Value {
    let mut tags = vec!["security".to_owned()];
    for tag in rule.cwe.iter().map(|cwe| format!("external/cwe/cwe-{cwe:03}")) {
        if tags.len() < TAGS && !tags.contains(&tag) {
            tags.push(tag);
        }
    }
    let (severity, precision) = match rule.level {
        Level::Error => ("8.5", "high"),
        Level::Warning => ("5.0", "medium"),
        Level::Note => ("2.0", "low"),
    };
    let description = |text: &str| json!({"text": escape::clip(one_line(text), DESCRIPTION_BYTES)});
    json!({
        "id": rule.id,
        "shortDescription": description(&rule.message),
        "fullDescription": description(&rule.reason),
        "help": {"text": format!("{}\nFix: {}", one_line(&rule.reason), one_line(&rule.all_fixes())), "markdown": rule_help(rule, &rule.all_fixes())},
        "defaultConfiguration": {"level": rule.level},
        "properties": {"tags": tags, "security-severity": severity, "precision": precision},
    })
}

fn result(file: &File<'_>, entry: &Shown<'_>, rule_index: Option<usize>, occurrence: usize) -> Value {
    let finding = entry.finding;
    let place = physical(&file.path, Some(entry.region.unwrap_or(FILE_START)));
    let mut result = json!({
        "ruleId": finding.rule,
        "level": finding.level,
        "message": message(&entry.description(file)),
        "locations": [{"physicalLocation": place}],
        "partialFingerprints": {"lychgate/v1": format!("{}:{occurrence}", finding.fingerprint)},
    });
    if let Some(index) = rule_index {
        result["ruleIndex"] = index.into();
    }
    if let Some((last, before)) = entry.journey.split_last() {
        let steps = before.iter().take(FLOW_STEPS - 1).chain([last]).map(|leg| json!({"location": location(leg)}));
        result["codeFlows"] = json!([{"threadFlows": [{"locations": steps.collect::<Vec<_>>()}]}]);
        // The end of the flow that lies in another file.
        let far_end = entry.sink().or_else(|| before.iter().find(|leg| leg.file.is_some()));
        result["relatedLocations"] = far_end.into_iter().map(location).collect();
    } else if !entry.trail.is_empty() {
        let step = |place, label: &str| json!({"location": {"physicalLocation": place, "message": message(label)}});
        let trail = entry.trail.iter().take(FLOW_STEPS - 1);
        let steps = trail.map(|from| step(physical(&file.path, Some(from.region)), &from.label));
        let steps: Vec<_> = steps.chain([step(place, &entry.message)]).collect();
        result["codeFlows"] = json!([{"threadFlows": [{"locations": steps}]}]);
    }
    if finding.needs_approval {
        result["properties"]["needsApproval"] = true.into();
    }
    if let Some(commit) = &file.source.commit {
        result["properties"]["commit"] = commit.as_str().into();
    }
    result
}

fn location(leg: &Leg<'_>) -> Value {
    json!({"physicalLocation": physical(&leg.path, Some(leg.step.region)), "message": message(&leg.step.label)})
}

/// All are warnings, because an error would mean that the run failed.
fn notifications(view: &View<'_>, dropped: usize) -> Vec<Value> {
    let mut notifications = Vec::new();
    if dropped > 0 {
        let text = format!("Left out {} to stay within the limit of {RESULTS}.", counted(dropped, "result"));
        notifications.push(json!({"level": "warning", "message": message(&text)}));
    }
    for (reason, paths) in view.skipped_by_reason().into_iter().take(NOTIFICATIONS) {
        let text = format!("Skipped {}: {reason}.", counted(paths.len(), "file"));
        let mut listed = paths[..paths.len().min(NOTIFICATIONS)].to_vec();
        listed.dedup();
        let locations: Vec<_> = listed.iter().map(|path| json!({"physicalLocation": physical(path, None)})).collect();
        notifications.push(json!({"level": "warning", "message": message(&text), "locations": locations}));
    }
    notifications
}

fn physical(path: &str, region: Option<Region>) -> Value {
    let scheme = if path.starts_with('/') { "file://" } else { "" };
    let mut place = json!({"artifactLocation": {"uri": format!("{scheme}{}", utf8_percent_encode(path, URI_ESCAPES))}});
    if let Some(Region { line, column, end_line, end_column }) = region {
        place["region"] =
            json!({"startLine": line, "startColumn": column, "endLine": end_line, "endColumn": end_column});
    }
    place
}

/// In a message, square brackets make a link and braces make a placeholder.
fn message(text: &str) -> Value {
    let text = text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]");
    json!({"text": text.replace('{', "{{").replace('}', "}}")})
}
