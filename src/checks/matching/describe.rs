//! Puts hits into words, and gives them an identity that survives moves and reformatting.

use std::collections::{BTreeMap, BTreeSet};

use super::elsewhere::{Neighbours, Scene};
use super::journey::journey;
use super::select::Group;
use super::{Hit, downloads};
use crate::base::{Digest, Origin, Span};
use crate::checks::secrets;
use crate::eval::{Evaluation, HOLE, Hazards, Hole, Place, SourceFile, Taint, Text, UNRESOLVED, Value};
use crate::rules::{Finding, RuleSet, TrailStep};
use crate::secrets::{KnownSecrets, MASK, is_random, values_at};

/// The most characters of a value that a finding quotes.
const QUOTE_LENGTH: usize = 120;

/// Fingerprints and approvals hold the labels of sources, so plainer words for one are only put on here.
const PLAINER: [(&str, &str); 2] = [(UNRESOLVED, "unknown code"), ("a secret-named value", "a secret-like name")];

pub struct Writer<'a> {
    rules: &'a RuleSet,
    text: &'a str,
    scene: Scene<'a>,
    neighbours: Option<&'a dyn Neighbours>,
    /// What no fingerprint may depend on.
    secrets: Vec<&'a str>,
    known: KnownSecrets<'a>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(
        rules: &'a RuleSet,
        scene: Scene<'a>,
        text: &'a str,
        own_secrets: &[Span],
        neighbours: Option<&'a dyn Neighbours>,
        other_secrets: &'a [String],
    ) -> Self {
        let mut known = KnownSecrets::new(rules.secret_detector());
        let other_secrets = other_secrets.iter().map(String::as_str);
        values_at(text, own_secrets).chain(other_secrets.clone()).for_each(|secret| known.learn(secret));
        // Another file's weak password may be a plain word here, and must not change this file's fingerprints.
        let brought_in = other_secrets.filter(|value| is_random(value) || !text.contains(value));
        let secrets = values_at(text, own_secrets).chain(brought_in).collect();
        Writer { rules, text, scene, neighbours, secrets, known }
    }

    /// The hits are those of one rule at one place.
    pub(super) fn finding(&self, hits: &[Hit<'_>]) -> Finding {
        let (finding, key, hit) = identified(hits);
        let taint = hit.evidence.taints.first();
        let trail = taint.map(|taint| self.trail(taint, hit)).unwrap_or_default();
        let journey = self.neighbours.map(|neighbours| journey(hit, &trail, self.scene.evaluation, neighbours));
        let own_steps = trail.into_iter().filter(|(place, _)| place.is_scanned() && place.span != finding.span);
        Finding {
            detail: self.detail(hit, taint, finding.sources),
            trail: own_steps.map(|(place, label)| TrailStep { span: place.span, label }).collect(),
            journey: journey.unwrap_or_default(),
            fingerprint: Finding::new(hit.rule, finding.span, &self.public_key(&key)).fingerprint,
            ..finding
        }
    }

    /// The key without its secrets, which could be guessed from a fingerprint.
    ///
    /// A value can be known for a secret by the name that it has in the file, and lose that name on its way here.
    /// Only whole values go, so that a secret which shares a word with the key does not change the fingerprint.
    fn public_key(&self, key: &str) -> String {
        let values = self.secrets.iter().filter(|value| !value.is_empty());
        let spellings = values.flat_map(|&value| [value.to_owned(), value.to_lowercase(), value.to_uppercase()]);
        secrets::redact(self.rules, &spellings.fold(key.to_owned(), |key, value| key.replace(&value, MASK)))
    }

    /// Such as "util/shell.py:12". `None` in the scanned file.
    fn elsewhere(&self, place: Place) -> Option<String> {
        let file = self.scene.evaluation.file(place.file)?;
        let breaks = file.text.bytes().take(place.span.range().start).filter(|byte| *byte == b'\n').count();
        Some(format!("{}:{}", self.known.hide_in_path(&file.path), breaks + 1))
    }

    fn quote(&self, text: &str) -> String {
        let text = self.known.hide(text).replace(HOLE, "…");
        let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
        match line.char_indices().nth(QUOTE_LENGTH) {
            Some((end, _)) => format!("`{}…`", &line[..end]),
            None => format!("`{line}`"),
        }
    }

    fn detail(&self, hit: &Hit<'_>, taint: Option<&Taint>, sources: usize) -> Option<String> {
        let mut sentences = Vec::new();
        if let Some(taint) = taint {
            let others = match sources {
                1 => String::new(),
                2 => ", and from 1 other place".to_owned(),
                _ => format!(", and from {} other places", sources - 1),
            };
            let at = self.elsewhere(taint.source.place).map(|place| format!(" at {place}")).unwrap_or_default();
            sentences.push(format!("The value comes from {}{at}{others}.", self.source(taint)));
        }
        let lead = if taint.is_some() { "It is used at" } else { "It happens at" };
        sentences.extend(self.elsewhere(hit.effect.place()).map(|place| format!("{lead} {place}.")));
        sentences.extend(hit.evidence.quotes.first().map(|it| format!("{} {}.", it.lead, self.quote(&it.text))));
        let inside: BTreeSet<&str> = hit.inside.iter().map(|rule| rule.id.as_str()).collect();
        if !inside.is_empty() {
            sentences.push(format!("That breaks {}.", Vec::from_iter(inside).join(" and ")));
        }
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    fn label(&self, taint: &Taint) -> String {
        let plainer = PLAINER.iter().find(|(label, _)| taint.source.label == *label);
        plainer.map_or_else(|| self.known.hide(&taint.source.label), |(_, words)| (*words).to_owned())
    }

    fn source(&self, taint: &Taint) -> String {
        let Place { file, span } = taint.source.place;
        let code = || self.scene.evaluation.file(file).map_or(self.text, |file| &*file.text).get(span.range());
        let detail = (taint.source.label == UNRESOLVED).then(code).flatten().unwrap_or(&taint.source.detail);
        let label = self.label(taint);
        match detail.chars().all(|c| c == HOLE) || label.contains(detail) {
            true => label,
            false => format!("{label} ({})", self.quote(detail)),
        }
    }

    /// The source, and the variables between it and the sink.
    fn trail(&self, taint: &Taint, hit: &Hit<'_>) -> Vec<(Place, String)> {
        let source = (taint.source.place, format!("from {}", self.label(taint)));
        let through = taint.trail().into_iter().map(|(place, name)| (place, format!("through `{name}`")));
        let is_apart = |(place, _): &(Place, String)| !place.span.is_empty() && *place != hit.effect.place();
        std::iter::once(source).chain(through).filter(is_apart).collect()
    }
}

/// A finding that a change can be compared by, but that must not be shown.
pub(super) fn wordless(hits: &[Hit<'_>]) -> Finding {
    identified(hits).0
}

/// The finding without its words and with a fingerprint that may hold secrets, its key, and the hit that has that key.
fn identified<'h>(hits: &'h [Hit<'h>]) -> (Finding, String, &'h Hit<'h>) {
    let mut flows: BTreeMap<String, Vec<&Hit<'_>>> = BTreeMap::new();
    hits.iter().for_each(|hit| flows.entry(key(hit)).or_default().push(hit));
    let (key, hit) = flows.first_key_value().map(|(key, hits)| (key, hits[0])).expect("a group has a hit");
    let flow = |(key, hits): (&String, &Vec<&Hit<'_>>)| {
        (Digest::of([hit.rule.id.as_str(), key]), count_sources(hits.iter().copied()).unwrap_or(1))
    };
    let urls: BTreeSet<&str> = downloads(hits).map(|download| download.source.detail.as_str()).collect();
    let taints = || hits.iter().flat_map(|hit| &hit.evidence.taints);
    let values = || taints().map(|taint| format!("{:?}", taint.source.id)).collect::<BTreeSet<_>>();
    let finding = Finding {
        entrance: (!hit.effect.route.is_empty()).then(|| Digest::of(values())),
        is_from_inside: taints().next().is_some()
            && taints().all(|it| matches!(it.origin, Origin::Caller | Origin::Local)),
        sources: count_sources(hits.iter()).unwrap_or(flows.len()),
        flows: if flows.len() > 1 { flows.iter().map(flow).collect() } else { Vec::new() },
        downloads: urls.into_iter().map(|url| Digest::of([hit.rule.id.as_str(), url])).collect(),
        ..Finding::new(hit.rule, hit.effect.span, key)
    };
    (finding, key.clone(), hit)
}

/// The secrets of the other files, which findings about these groups may quote.
pub(super) fn secrets_near(scene: Scene<'_>, neighbours: &dyn Neighbours, groups: &[Group<'_>]) -> Vec<String> {
    if scene.evaluation.files.is_empty() {
        return Vec::new();
    }
    other_secrets(scene.evaluation, neighbours, &groups.iter().flatten().map(key).collect::<Vec<_>>())
}

/// The secrets of the other files that were read. Those that only their use gives away cost an evaluation, so they
/// are looked for only in the files that spell a random-looking word of the `quoted` texts.
pub fn other_secrets(evaluation: &Evaluation, neighbours: &dyn Neighbours, quoted: &[String]) -> Vec<String> {
    let words =
        quoted.iter().flat_map(|text| text.split(|it: char| !it.is_ascii_alphanumeric() && !"-_+".contains(it)));
    let words: BTreeSet<&str> = words.filter(|word| is_random(word)).collect();
    let values = |file: &SourceFile| {
        let places = match words.iter().any(|word| file.text.contains(word)) {
            true => neighbours.alone(file).secrets.clone(),
            false => neighbours.literals(file).to_vec(),
        };
        values_at(&file.text, &places).map(str::to_owned).collect::<Vec<_>>()
    };
    evaluation.files.iter().flat_map(|file| values(file)).collect()
}

/// `None` when the rule asks about no origin.
fn count_sources<'h>(hits: impl Iterator<Item = &'h Hit<'h>>) -> Option<usize> {
    let places: BTreeSet<Place> = hits.flat_map(|hit| &hit.evidence.taints).map(|taint| taint.source.place).collect();
    (!places.is_empty()).then_some(places.len())
}

/// What happens, told by the evaluated values alone.
fn key(hit: &Hit<'_>) -> String {
    // The environment of a command changes with every unrelated export.
    let matters = |name: &str| name != "env" || hit.pattern.arguments.contains_key(name);
    let has_source = !hit.evidence.taints.is_empty();
    let arguments = hit.effect.arguments.iter().filter(|(name, _)| matters(name));
    let mut parts: Vec<String> =
        arguments.map(|(name, value)| format!("{name}={}", render(value, has_source))).collect();
    parts.sort();
    format!("{} {}", hit.effect.kind, parts.join(" "))
}

/// The value on one line, with each hole named by its origins.
pub fn show(value: &Value) -> String {
    render(value, false)
}

/// With `focus`, a script is cut down to its lines with holes, so that editing the others changes nothing.
fn render(value: &Value, focus: bool) -> String {
    let sorted = |mut parts: Vec<String>| {
        parts.sort();
        parts.dedup();
        parts
    };
    match value {
        Value::Unset | Value::Null => "null".to_owned(),
        Value::Bool(truth) => truth.to_string(),
        Value::Number(number) => number.to_string(),
        Value::Text(text) => render_text(text, focus),
        Value::Unknown(hole) => render_hole(hole),
        Value::Api(api) if api.data.is_absent() => api.path.to_string(),
        Value::Api(api) => render(&api.data, focus),
        Value::List(list) => format!("[{}]", list.values().map(|it| render(it, focus)).collect::<Vec<_>>().join(", ")),
        Value::Map(map) => {
            let known = map.entries.iter().map(|(key, value)| format!("{key}: {}", render(value, focus)));
            let unknown = map.values().skip(map.entries.len()).map(|value| format!("…: {}", render(value, focus)));
            format!("{{{}}}", sorted(known.chain(unknown).collect()).join(", "))
        }
        Value::Any(alternatives) => sorted(alternatives.iter().map(|it| render(it, focus)).collect()).join(" or "),
        Value::Check(_) => "<boolean>".to_owned(),
        Value::Ref(_) | Value::Function(_) | Value::Class(_) => "<object>".to_owned(),
    }
}

fn render_text(text: &Text, focus: bool) -> String {
    let rendered = text.render_with(|hole| format!("{HOLE}{}", render_hole(hole)));
    let focus = focus && rendered.contains(HOLE);
    let lines =
        rendered.lines().filter(|line| !focus || line.contains(HOLE)).map(|it| if focus { it.trim() } else { it });
    format!("\"{}\"", lines.collect::<Vec<_>>().join("\\n").replace(HOLE, ""))
}

fn render_hole(hole: &Hole) -> String {
    let describe = |taint: &Taint| {
        let (origin, source) = (taint.origin.name(), &taint.source);
        format!("{origin}: {} {}", source.label, source.detail.replace(HOLE, "…")).trim_end().to_owned()
    };
    let mut parts: Vec<String> =
        hole.taints().iter().filter(|it| it.hazards.contains(Hazards::SHELL)).map(describe).collect();
    parts.sort();
    if parts.is_empty() {
        parts.push("harmless".to_owned());
    }
    if hole.escapes > 0 {
        parts.push("escaped".to_owned());
    }
    format!("<{}>", parts.join("; "))
}
