//! A Python file's sketch keeps every way by which a value can reach an effect.

use lychgate::{Language, RuleSet};
use serde::Deserialize;

use crate::shortcuts::{agreed, source};
use crate::support::on_large_stack;

#[derive(Deserialize)]
struct Flows {
    imports: String,
    /// A value, and a statement that is a finding only when `IN` is that value.
    ends: Vec<(String, String)>,
    /// Code that takes `IN` and has the same value as `OUT` where `NEXT` stands. `_N` is made unique.
    carriers: Vec<String>,
}

impl Flows {
    fn load() -> Self {
        serde_yaml::from_str(include_str!("../flows.yaml")).unwrap()
    }

    fn program(&self, end: usize, carriers: &[usize], is_in_function: bool) -> String {
        let (value, sink) = &self.ends[end];
        let mut text = format!("v0 = {value}\nNEXT\n");
        for (step, carrier) in carriers.iter().enumerate() {
            let code = self.carriers[*carrier].replace("_N", &format!("_{step}"));
            text = nest(&text, &code.replace("IN", &format!("v{step}")).replace("OUT", &format!("v{}", step + 1)));
        }
        text = nest(&text, &sink.replace("IN", &format!("v{}", carriers.len())));
        self.imports.clone() + &if is_in_function { nest("def main():\n    NEXT\n", &text) } else { text }
    }
}

fn nest(outer: &str, inner: &str) -> String {
    let line = outer.lines().find(|line| line.trim() == "NEXT").unwrap();
    let indented: Vec<String> = inner.lines().map(|own| line.replace("NEXT", own)).collect();
    outer.replacen(line, &indented.join("\n"), 1)
}

#[test]
fn each_carrier_agrees_and_most_carry() {
    let (rules, flows) = (RuleSet::builtin(), Flows::load());
    let pairs = (0..flows.ends.len()).flat_map(|end| (0..flows.carriers.len()).map(move |carrier| (end, carrier)));
    let programs: Vec<String> =
        pairs.map(|(end, carrier)| flows.program(end, &[carrier], (end + carrier) % 2 == 0)).collect();
    let is_found = |text: &&String| !agreed(&rules, source(Language::Python, text), None).is_empty();
    let found = on_large_stack(|| programs.iter().filter(is_found).count());
    assert!(found * 10 > programs.len() * 8, "only {found} of {} programs have a finding", programs.len());
}

/// `FLOWS` sets the number of programs.
#[test]
fn chains_of_carriers_agree() {
    let (rules, flows, mut random) = (RuleSet::builtin(), Flows::load(), fastrand::Rng::with_seed(11));
    on_large_stack(|| {
        for _ in 0..std::env::var("FLOWS").map_or(400, |count| count.parse().unwrap()) {
            let carriers: Vec<usize> = (0..random.usize(2..4)).map(|_| random.usize(..flows.carriers.len())).collect();
            let text = flows.program(random.usize(..flows.ends.len()), &carriers, random.bool());
            agreed(&rules, source(Language::Python, &text), None);
        }
    });
}
