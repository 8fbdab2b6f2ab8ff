//! Running a model: its names, its conditions and its effects.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::eval::machine::Machine;
use crate::eval::state::{Scope, Unit};
use crate::eval::values::{Api, Arguments, Check, Fact, Id, Text, Value};
use crate::rules::{EffectModel, Formula, LibraryModel};

/// Holds what `output()` gives. No formula can name it.
pub const OUTPUT: &str = "<output>";

/// The state of the models in progress.
pub struct Formulas {
    pub unit: Rc<Unit>,
    /// How many models have called one another.
    pub depth: usize,
    /// The scope of the code that called the model being run.
    pub caller: Option<Scope>,
    /// The id for the next source that a formula makes, so that reading one attribute twice names one value.
    pub source_id: Option<Id>,
    /// What the scanned code encoded, by the result's identity and the scheme.
    pub encoded: FxHashMap<Id, Text>,
}

impl Default for Formulas {
    fn default() -> Self {
        Formulas {
            unit: Rc::new(Unit::formula()),
            depth: 0,
            caller: None,
            source_id: None,
            encoded: FxHashMap::default(),
        }
    }
}

impl Machine<'_> {
    /// A scope for formulas that sees only these names.
    pub fn formula_scope<'n>(&mut self, names: impl IntoIterator<Item = (&'n str, Value)>) -> Scope {
        let scope = Scope::top(self.formulas.unit.clone(), None);
        let names = names.into_iter();
        scope.reserve(names.size_hint().0 + 2);
        for (name, value) in names {
            scope.bind(name.into(), self.store.alloc(value));
        }
        if !self.in_formula() {
            self.formulas.caller = Some(self.scope().clone());
        }
        scope
    }

    /// Gives a name a value in the current formula scope.
    pub fn bind_formula_name(&mut self, name: &str, value: Value) {
        self.cursor.scope().bind(name.into(), self.store.alloc(value));
    }

    pub fn formula_scope_for_call(&mut self, model: &LibraryModel, api: &Api, arguments: &Arguments) -> Scope {
        // To a model an unknown boolean is just an unknown value.
        let plain = |value: &Value| if matches!(value, Value::Check(_)) { Value::harmless() } else { value.clone() };
        let name = api.path.rsplit('.').next().unwrap_or_default();
        let mut names = Vec::with_capacity(8 + model.params.len() + model.keywords.len());
        names.extend([
            ("self", api.receiver.clone().unwrap_or(Value::Null)),
            ("name", Value::text(name)),
            ("arguments", Value::List(Rc::new(arguments.positional.clone()))),
            ("kwargs", Value::Map(Rc::new(arguments.keywords.clone()))),
        ]);
        let (mut position, mut gathered) = (0, false);
        for param in &model.params {
            let (param, others) = param.split_once('|').unwrap_or((param, ""));
            let by_keyword = others.split('|').find_map(|keyword| arguments.keywords.get(keyword));
            let value = match param.strip_prefix('*') {
                Some(_) => Value::List(Rc::new(arguments.positional.slice(position, None))),
                None if let Some(value) = by_keyword => plain(value),
                None if gathered => Value::Null,
                // What a spread of unknown length holds is taken for the first argument only.
                None if position as usize >= arguments.len().max(1) => Value::Null,
                None => plain(&arguments.at(position as usize)),
            };
            gathered |= param.starts_with('*');
            names.push((param.trim_start_matches('*'), value));
            position += 1;
        }
        names.extend(model.keywords.iter().map(|keyword| (keyword.as_str(), Value::Null)));
        let is_reserved = |key: &SmolStr| matches!(key.as_str(), "self" | "name" | "arguments" | "kwargs");
        let is_visible =
            |key: &SmolStr| !is_reserved(key) || model.params.contains(key) || model.keywords.contains(key);
        let keywords = arguments.keywords.entries.iter().filter(|(key, _)| is_visible(key));
        names.extend(keywords.map(|(key, value)| (key.as_str(), plain(value))));
        self.formula_scope(names)
    }

    /// Evaluates a formula in the current scope, which must be a formula scope.
    pub fn eval_formula(&mut self, formula: &Formula) -> Value {
        formula.expr().map_or(Value::Null, |expr| self.eval(expr))
    }

    pub fn eval_formula_with<'n>(
        &mut self,
        formula: &Formula,
        names: impl IntoIterator<Item = (&'n str, Value)>,
    ) -> Value {
        let scope = self.formula_scope(names);
        self.in_scope(scope, |machine| machine.eval_formula(formula))
    }

    /// Binds the model's names and performs its effects, in the current formula scope.
    /// Gives what holds if they all succeed.
    pub fn run_model(&mut self, lets: &IndexMap<SmolStr, Formula>, effects: &[EffectModel]) -> Vec<Fact> {
        let mut proved = Vec::new();
        for (name, formula) in lets {
            let value = self.eval_formula(formula);
            self.bind_formula_name(name, value);
        }
        for effect in effects {
            let Some(each) = &effect.each else {
                proved.extend(self.run_effect(effect));
                continue;
            };
            let items = self.eval_formula(each);
            for item in self.elements(&items).values() {
                self.bind_formula_name("item", item.clone());
                proved.extend(self.run_effect(effect));
            }
        }
        proved
    }

    /// Like [`Machine::run_model`], and makes what the call ran print into `output()` where the model says so.
    pub fn run_call_model(&mut self, model: &LibraryModel) {
        if !model.returns.as_ref().is_some_and(|formula| formula.source.contains("output(")) {
            return drop(self.run_model(&model.lets, &model.effects));
        }
        self.bind_formula_name(OUTPUT, Value::Null);
        self.run_model(&model.lets, &[]);
        let perform = |machine: &mut Self| drop(machine.run_model(&IndexMap::new(), &model.effects));
        if model.captures.as_ref().and_then(Formula::expr).is_none_or(|test| self.test(test).may_be(true)) {
            let ((), output) = self.capture(perform);
            self.bind_formula_name(OUTPUT, output);
        } else {
            perform(self);
        }
    }

    fn run_effect(&mut self, model: &EffectModel) -> Vec<Fact> {
        let mut test = |formula: &Option<Formula>, default: bool| {
            formula.as_ref().and_then(Formula::expr).map_or(Check::known(default), |expr| self.test(expr))
        };
        let (when, unless) = (test(&model.when, true), test(&model.unless, false));
        let happens = when.negated().or(unless).negated();
        let site = self.site();
        let run = |machine: &mut Self| {
            if let Some(action) = &model.action {
                machine.eval_formula(action);
            }
            if let Some(kind) = &model.effect {
                let arguments =
                    model.arguments.iter().map(|(name, formula)| (name.clone(), machine.eval_formula(formula)));
                let arguments = arguments.collect();
                machine.cursor.return_to(site);
                return machine.perform(kind, arguments);
            }
            Value::Null
        };
        let status = self.branch(&happens, run, |_| Value::Null);
        self.cursor.return_to(site);
        self.status_check(&status).if_true
    }
}
