//! Effects to findings.

mod argument;
mod capabilities;
mod describe;
mod edits;
mod elsewhere;
mod journey;
mod leniency;
mod paths;
mod select;
mod sql;
mod stakes;
mod text;
mod url;
mod uses;

pub use capabilities::{Capabilities, capabilities};
pub use describe::{other_secrets, show};
pub use elsewhere::{Alone, Neighbours};
pub use text::text_findings;

use rustc_hash::FxHashSet;

use self::argument::{Evidence, Tester};
use self::describe::Writer;
use self::elsewhere::Scene;
use crate::base::{Input, Language, Level, Options, Origin, Span, glob};
use crate::eval::{Effect, Evaluation, Taint, Value};
use crate::rules::{Finding, Pattern, Rule, RuleSet, Test, matches_api};

/// One effect that one rule matches.
struct Hit<'a> {
    rule: &'a Rule,
    pattern: &'a Pattern,
    effect: &'a Effect,
    /// The effect's index in the evaluation.
    index: usize,
    evidence: Evidence,
    /// The rules that block the code inside, when this hit stands for them.
    inside: Vec<&'a Rule>,
}

impl Hit<'_> {
    /// What the code that must be mended is written in. A value that a host pastes in is an effect at its own place.
    fn dialect(&self, input: Input<'_>) -> &'static str {
        let is_pasted = input.language.is_none()
            && self.evidence.taints.iter().any(|taint| taint.source.place == self.effect.place())
            && input.text.get(self.effect.span.range()).is_some_and(|code| code.starts_with(['$', '<', '{']));
        if is_pasted { "workflow" } else { self.effect.language.name() }
    }
}

/// What the rules say about the effects of one file, before it is put into findings.
pub struct Hits<'a> {
    rules: &'a RuleSet,
    scene: Scene<'a>,
    hits: Vec<Hit<'a>>,
}

#[derive(Default)]
pub struct Matched {
    pub findings: Vec<Finding>,
    /// Problems that another file reports. They have an identity, but no words.
    pub unreported: Vec<Finding>,
    /// Those of the other files that were read, if there is a finding.
    pub other_secrets: Vec<String>,
}

impl<'a> Hits<'a> {
    pub fn new(rules: &'a RuleSet, path: &'a str, options: Options<'_>, evaluation: &'a Evaluation) -> Self {
        let effects = &evaluation.effects;
        let hits = if effects.is_empty() { Vec::new() } else { match_rules(rules, path, options, effects) };
        Hits { rules, scene: Scene { path, evaluation }, hits }
    }

    /// `secrets` are the file's own.
    pub fn alone(&self, secrets: Vec<Span>) -> Alone {
        Alone { sightings: self.hits.iter().map(|hit| self.scene.sighting(hit)).collect(), secrets }
    }

    /// `input.language` is set when the whole file is source. `secrets` are the places that no finding may give away.
    pub fn findings(self, input: Input<'_>, secrets: &[Span], neighbours: Option<&dyn Neighbours>) -> Matched {
        let Hits { rules, scene, mut hits } = self;
        let effects = &scene.evaluation.effects;
        let is_left = |hit: &mut Hit<'_>| neighbours.is_some_and(|neighbours| scene.leave_to_others(hit, neighbours));
        let left: Vec<Hit<'_>> = hits.extract_if(.., is_left).collect();
        let groups = select::one_for_each_problem(hits, effects);
        let unreported = select::by_place(left).flatten().map(|hits| describe::wordless(&hits)).collect();
        if groups.is_empty() {
            return Matched { unreported, ..Matched::default() };
        }

        let other_secrets = neighbours.map(|it| describe::secrets_near(scene, it, &groups)).unwrap_or_default();
        let writer = Writer::new(rules, scene, input.text, secrets, neighbours, &other_secrets);
        let editor = edits::Editor::new(input);
        let finding = |hits: &Vec<Hit<'_>>| {
            let fix = hits[0].rule.fix_for(hits[0].dialect(input)).to_owned();
            let finding = Finding { fix, edits: editor.propose(hits), ..writer.finding(hits) };
            leniency::applied(finding, hits, &groups, effects, input.text)
        };
        Matched { findings: groups.iter().map(finding).collect(), unreported, other_secrets }
    }
}

fn match_rules<'a>(rules: &'a RuleSet, path: &str, options: Options<'_>, effects: &'a [Effect]) -> Vec<Hit<'a>> {
    let in_force = rules.rules().iter().filter(|rule| !rule.agent_only || options.workspace.is_some());
    let patterns = in_force.flat_map(|rule| rule.patterns.iter().map(move |pattern| (rule, pattern)));
    let (outer, plain): (Vec<_>, Vec<_>) = patterns
        .filter(|(_, pattern)| pattern.setting.is_empty() && pattern.covers_file(path))
        .partition(|(_, it)| it.blocks_inside);

    let mut hits = match_all(&plain, effects, |_| true, options);
    let mut blocked = vec![false; effects.len()];
    for hit in hits.iter().filter(|hit| hit.rule.level == Level::Error) {
        ancestors(effects, hit.index).for_each(|index| blocked[index] = true);
    }
    hits.extend(match_all(&outer, effects, |index| blocked[index], options));
    hits
}

/// The downloads that reach the hits of one rule, if that rule reports each once and nothing else reaches them.
fn downloads<'h>(hits: &'h [Hit<'_>]) -> impl Iterator<Item = &'h Taint> {
    let taints = || hits.iter().flat_map(|hit| &hit.evidence.taints);
    let counts =
        hits[0].rule.once_per_download && taints().all(|it| matches!(it.origin, Origin::Download | Origin::Refetched));
    taints().filter(move |_| counts)
}

/// Whether a value from a settings file passes a test.
pub fn passes(test: &Test, value: &serde_json::Value, options: Options<'_>) -> bool {
    Tester::new(options, "value").passes(test, &value_of(value), &mut Evidence::default())
}

fn value_of(json: &serde_json::Value) -> Value {
    use serde_json::Value as Json;
    match json {
        Json::Null => Value::Null,
        Json::Bool(truth) => Value::Bool(*truth),
        Json::Number(number) => Value::Number(number.as_f64().unwrap_or_default()),
        Json::String(text) => Value::text(text),
        Json::Array(items) => Value::list(items.iter().map(value_of).collect()),
        Json::Object(entries) => Value::list(entries.values().map(value_of).collect()),
    }
}

/// The effects whose text holds the code with this effect, from the inside out.
fn ancestors(effects: &[Effect], index: usize) -> impl Iterator<Item = usize> {
    let parent = |index: &usize| effects[*index].parent.filter(|parent| parent < index);
    std::iter::successors(parent(&index), parent)
}

fn match_all<'a>(
    patterns: &[(&'a Rule, &'a Pattern)],
    effects: &'a [Effect],
    is_tried: impl Fn(usize) -> bool,
    options: Options<'_>,
) -> Vec<Hit<'a>> {
    let mut hits: Vec<Hit<'a>> = Vec::new();
    let is_free = |effect: &&Effect| effect.argument("path").is_some_and(uses::is_under_free_folder);
    let free_calls: FxHashSet<_> = effects.iter().filter(is_free).map(|effect| (effect.span, effect.place())).collect();
    for (index, effect) in effects.iter().enumerate().filter(|(index, _)| is_tried(*index)) {
        for &(rule, pattern) in patterns.iter().filter(|(_, pattern)| selects(pattern, effect)) {
            let mut evidence = Evidence::default();
            let passed = pattern.arguments.iter().all(|(name, test)| {
                let mut tester = Tester::new(options, name);
                tester.has_free_folder = free_calls.contains(&(effect.span, effect.place()));
                tester.passes(test, effect.argument(name).unwrap_or(&Value::Unset), &mut evidence)
            });
            let scene = stakes::Scene { effects, index, workspace: options.workspace };
            if passed && pattern.at_stake.is_none_or(|stake| stakes::is_at_stake(stake, scene, &mut evidence)) {
                hits.push(Hit { rule, pattern, effect, index, evidence, inside: Vec::new() });
            }
        }
    }
    hits
}

/// Whether the effect is of the kind that the pattern names.
fn selects(pattern: &Pattern, effect: &Effect) -> bool {
    let is_named = match effect.kind.as_str() {
        "call" => {
            effect.argument("path").and_then(Value::as_known).is_some_and(|path| matches_api(&pattern.call, &path))
        }
        "process.run" if !pattern.command.is_empty() => {
            let argv = effect.argument("argv").map(Value::alternatives).unwrap_or_default();
            pattern.command.iter().any(|command| argv.iter().any(|argv| starts(command, argv)))
        }
        _ => pattern.effect.contains(&effect.kind),
    };
    // What a rule says of a shell script's effects holds for both shells.
    let is_shell = effect.language.is_shell() && pattern.covers_language(Language::Bash);
    is_named && (is_shell || pattern.covers_language(effect.language))
}

/// Whether `argv` names the command's program, and has its further words in the same order.
fn starts(command: &str, argv: &Value) -> bool {
    let Value::List(argv) = argv else { return false };
    let (mut words, mut given) = (command.split_whitespace(), argv.values());
    let (Some(name), Some(program)) = (words.next(), given.next()) else { return false };
    let is_program = |path: String| glob::matches(name, path.rsplit('/').next().unwrap_or_default());
    let is_word = |word, value: &Value| value.texts().iter().any(|text| glob::matches(word, text.render()));
    program.texts().iter().map(|text| text.render()).any(is_program)
        && words.all(|word| given.any(|value| is_word(word, value)))
}
