//! Findings that should not block: a well-known installer, a caller's value in minified code, a secret-named path,
//! a value that may have been made safe.

use std::sync::LazyLock;

use super::{Hit, downloads, url};
use crate::base::{Language, Level, Origin, Span, builtin_data};
use crate::eval::{Effect, Hazards, Taint, Value};
use crate::rules::Finding;

static INSTALLERS: LazyLock<Vec<String>> = LazyLock::new(|| builtin_data!("installers"));

/// No person writes a line of code this long.
const MINIFIED_BYTES: usize = 500;

/// The finding for `hits`, lowered if it should be. `all` are the hits of every finding in the file.
pub fn applied(finding: Finding, hits: &[Hit<'_>], all: &[Vec<Hit<'_>>], effects: &[Effect], text: &str) -> Finding {
    if hits[0].rule.is_custom {
        finding
    } else if downloads(hits).next().is_some() && downloads(hits).all(|download| is_installer(download, all)) {
        lowered(finding, Level::Warning, "That is a well-known tool at its maker's address.")
    } else if finding.family() == "exec" && hits.iter().all(is_from_inside) && is_minified(text, finding.span) {
        lowered(finding, Level::Note, "The code is minified, so mend it in its source.")
    } else if hits.iter().all(|hit| logs_only_paths(hit, effects)) {
        lowered(finding, Level::Note, "It is used as the name of a file too, so it is a path.")
    } else if all_taints(hits, |taint| !taint.hazards.contains(Hazards::DIRECT)) {
        let level = if finding.level == Level::Error { Level::Warning } else { Level::Note };
        lowered(finding, level, "It passes through code that could not be followed, which may make it safe.")
    } else if all_taints(hits, |taint| taint.is_doubted() || !taint.hazards.contains(Hazards::DIRECT)) {
        lowered(finding, Level::Warning, "A check stands before it that could not be judged.")
    } else {
        finding
    }
}

fn all_taints(hits: &[Hit<'_>], test: fn(&Taint) -> bool) -> bool {
    hits.iter().all(|hit| !hit.evidence.taints.is_empty() && hit.evidence.taints.iter().all(test))
}

fn lowered(finding: Finding, level: Level, why: &str) -> Finding {
    let detail = finding.detail.iter().map(String::as_str).chain([why]).collect::<Vec<_>>().join(" ");
    Finding { level: level.min(finding.level), ..finding }.with_detail(detail)
}

fn is_installer(download: &Taint, all: &[Vec<Hit<'_>>]) -> bool {
    // Without TLS verification the address says nothing of who answers.
    let is_unverified =
        |hit: &Hit<'_>| hit.rule.id == "net/tls-off" && hit.effect.place().overlaps(download.source.place);
    INSTALLERS.iter().any(|address| url::is_at(&download.source.detail, address))
        && !all.iter().flatten().any(is_unverified)
}

fn is_from_inside(hit: &Hit<'_>) -> bool {
    let taints = &hit.evidence.taints;
    hit.effect.language.family() == Language::JavaScript
        && !taints.is_empty()
        && taints.iter().all(|taint| matches!(taint.origin, Origin::Caller | Origin::Local))
}

fn logs_only_paths(hit: &Hit<'_>, effects: &[Effect]) -> bool {
    let taints = &hit.evidence.taints;
    let is_by_name = |taint: &Taint| matches!(taint.origin, Origin::Credential | Origin::SecretName);
    hit.effect.kind == "log.write"
        && !taints.is_empty()
        && taints.iter().all(|it| is_by_name(it) && is_path(it, effects))
}

/// Whether the value, with nothing added, names a file that is read, tested or run.
fn is_path(taint: &Taint, effects: &[Effect]) -> bool {
    let opening =
        effects.iter().filter(|it| matches!(it.kind.as_str(), "file.read" | "file.check" | "file.chmod" | "file.run"));
    let paths = opening.filter_map(|effect| effect.argument("path")).flat_map(Value::texts);
    paths
        .filter(|path| path.pieces().len() == 1)
        .any(|path| path.holes().any(|hole| hole.taints().iter().any(|own| own.source.id == taint.source.id)))
}

/// Whether the code lies in a long line that is dense with statements, and not merely beside a long string.
fn is_minified(text: &str, span: Span) -> bool {
    let (before, after) = text.as_bytes().split_at(span.range().start.min(text.len()));
    let in_line = |byte: &&u8| **byte != b'\n';
    let before = before.iter().rev().take(MINIFIED_BYTES).take_while(in_line);
    let near: Vec<&u8> = before.chain(after.iter().take(MINIFIED_BYTES).take_while(in_line)).collect();
    let count = |among: &[u8]| near.iter().filter(|byte| among.contains(byte)).count();
    near.len() >= MINIFIED_BYTES && count(b" \t") * 10 < near.len() && count(b"(){};") * 25 > near.len()
}
