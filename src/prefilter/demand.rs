//! What it takes for an effect of a model to give a finding.

use smol_str::SmolStr;

use crate::ir::{Arg, BinaryOp, Chunk, Expr, ExprKind, LogicOp};
use crate::language::Language;
use crate::rules::{EffectModel, Formula, Keys, LibraryModel, Pattern, RuleSet, Test};

/// Effects whose text is evaluated in turn, so that they may have any other.
pub const RUNS_CODE: [&str; 4] = ["shell.run", "code.run", "process.run", "file.run"];
/// How many of a model's names are followed in one condition.
const MAX_LETS: usize = 8;

/// The cases in which some rule matches an effect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Demand {
    pub always: bool,
    pub with_egress: bool,
    pub with_secret: bool,
    pub with_untrusted: bool,
}

impl Demand {
    pub const ALWAYS: Demand = Demand { always: true, with_egress: false, with_secret: false, with_untrusted: false };

    pub fn of_effect(rules: &RuleSet, language: Language, effect: &str) -> Demand {
        let recorded = if effect == "file.copy" { &["file.copy", "file.write", "file.read"][..] } else { &[effect] };
        let patterns = rules.rules().iter().filter(|rule| !rule.agent_only).flat_map(|rule| rule.patterns.iter());
        let matching = patterns.filter(|it| it.effect.iter().any(|named| recorded.contains(&named.as_str())));
        let start = Demand { always: RUNS_CODE.contains(&effect), ..Demand::default() };
        matching.filter(|pattern| pattern.covers_language(language)).map(Demand::of_pattern).fold(start, Demand::or)
    }

    pub fn of_pattern(pattern: &Pattern) -> Demand {
        let needs = |key: fn(&Keys) -> bool| pattern.arguments.values().any(|test| requires(test, key));
        let with_egress = needs(|keys| keys.egress.is_some());
        let with_secret = needs(|keys| !keys.from.is_empty() && keys.from.iter().all(|origin| origin.is_secret()));
        let is_untrusted = |keys: &Keys| !keys.from.is_empty() && keys.from.iter().all(|origin| origin.is_untrusted());
        let with_untrusted = !with_secret && needs(is_untrusted);
        Demand { always: !(with_egress || with_secret || with_untrusted), with_egress, with_secret, with_untrusted }
    }

    pub fn or(self, other: Demand) -> Demand {
        Demand {
            always: self.always || other.always,
            with_egress: self.with_egress || other.with_egress,
            with_secret: self.with_secret || other.with_secret,
            with_untrusted: self.with_untrusted || other.with_untrusted,
        }
    }

    pub fn is_never(self) -> bool {
        self == Demand::default()
    }
}

/// Whether every way to pass the test goes through keys of this kind.
fn requires(test: &Test, key: fn(&Keys) -> bool) -> bool {
    match test {
        Test::Truth(_) | Test::Equals(_) => false,
        Test::Any(tests) => tests.iter().all(|test| requires(test, key)),
        Test::Keys(keys) => {
            let inner = [&keys.host, &keys.item, &keys.joined].into_iter().flatten().chain(&keys.all);
            key(keys) || inner.into_iter().any(|test| requires(test, key))
        }
    }
}

/// An argument on which an effect depends.
#[derive(Clone)]
pub struct Cue {
    pub name: SmolStr,
    /// Set when it may be given without its name.
    pub position: Option<u8>,
    pub value: Wanted,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Wanted {
    Any,
    /// Not a function.
    Data,
    /// Text that matches this regular expression.
    Match(SmolStr),
}

/// Arguments, one of which the call must be given for the effect to happen. `None` when it needs none.
pub fn cues(model: &LibraryModel, effect: &EffectModel) -> Option<Vec<Cue>> {
    Condition { model, effect }.cues(effect.when.as_ref()?.expr()?, Asked::IsTrue, MAX_LETS)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Asked {
    IsTrue,
    /// It is compared with `True` or `False`, which neither a missing nor an unknown value equals.
    IsBoolean,
}

struct Condition<'m> {
    model: &'m LibraryModel,
    effect: &'m EffectModel,
}

impl Condition<'_> {
    fn cues(&self, expr: &Expr, asked: Asked, lets: usize) -> Option<Vec<Cue>> {
        let of = |expr| self.cues(expr, asked, lets);
        let follow = |formula: &Formula| self.cues(formula.expr()?, asked, lets.checked_sub(1)?);
        let is_named = |expr: &Expr, wanted| matches!(&expr.kind, ExprKind::Name(name) if name == wanted);
        match &expr.kind {
            ExprKind::Name(name) => match (self.model.lets.get(name), &self.effect.each) {
                (_, Some(each)) if name == "item" => self.of_items(each.expr()?, asked, lets),
                (Some(formula), _) => follow(formula),
                _ => self.argument(name).map(|cue| vec![cue]),
            },
            ExprKind::Attribute { object, name } => {
                let is_given = is_named(object, "kwargs") || asked == Asked::IsBoolean && !is_named(object, "self");
                let cue = Cue { name: name.clone(), position: None, value: Wanted::Any };
                if is_given { Some(vec![cue]) } else { self.cues(object, Asked::IsTrue, lets) }
            }
            ExprKind::Logic { op: LogicOp::And, operands } if asked == Asked::IsTrue => operands.iter().find_map(of),
            ExprKind::Logic { operands, .. } => Some(operands.iter().map(of).collect::<Option<Vec<_>>>()?.concat()),
            ExprKind::Binary { first, rest } if asked == Asked::IsTrue => match rest.as_slice() {
                [(BinaryOp::Equal, Expr { kind: ExprKind::Bool(_), .. })] => self.cues(first, Asked::IsBoolean, lets),
                _ => None,
            },
            ExprKind::Call { callee, args, .. } if asked == Asked::IsTrue => {
                let [Arg::Positional(Expr { kind: ExprKind::Name(name), .. }), rest @ ..] = args.as_slice() else {
                    return None;
                };
                let value = match rest {
                    _ if is_named(callee, "is_text") || is_named(callee, "has_origin") => Wanted::Data,
                    [Arg::Positional(Expr { kind: ExprKind::Text(chunks), .. })] if is_named(callee, "matches") => {
                        let [Chunk::Literal(pattern)] = chunks.as_slice() else { return None };
                        Wanted::Match(pattern.text.clone())
                    }
                    _ => return None,
                };
                Some(vec![Cue { value, ..self.argument(name)? }])
            }
            _ => None,
        }
    }

    fn argument(&self, name: &SmolStr) -> Option<Cue> {
        let mut by_position = self.model.params.iter().take_while(|param| !param.starts_with('*'));
        let position = by_position.position(|param| param == name).map(|position| position as u8);
        let is_argument =
            (position.is_some() || self.model.keywords.contains(name)) && !self.model.lets.contains_key(name);
        is_argument.then(|| Cue { name: name.clone(), position, value: Wanted::Any })
    }

    fn of_items(&self, list: &Expr, asked: Asked, lets: usize) -> Option<Vec<Cue>> {
        let lets = lets.checked_sub(1)?;
        match &list.kind {
            ExprKind::Name(name) => self.of_items(self.model.lets.get(name)?.expr()?, asked, lets),
            ExprKind::List(items) => {
                Some(items.iter().map(|item| self.cues(item, asked, lets)).collect::<Option<Vec<_>>>()?.concat())
            }
            _ => None,
        }
    }
}
