//! Chooses the sites of a Python file that can take part in a finding, and slices the file at them.

use rustc_hash::FxHashMap;

use super::aliases;
use super::calls::Calls;
use super::graph::Graph;
use super::marks::{Danger, Marks, Site, Via};
use super::names::FILES;
use super::outline::{Outline, how};
use super::sketch;
use super::slice::Slice;
use super::spread::{Cargo, Spread};
use super::vocabulary::{Roles, role};
use super::{Plan, secret_names};
use crate::language::Language;
use crate::rules::RuleSet;

pub fn plan(rules: &RuleSet, outline: &Outline<'_>, marks: &Marks) -> Plan {
    let (library, vocabulary) = (rules.models().library(Language::Python), rules.vocabulary(Language::Python));
    let mut graph = Graph::new(outline);
    if graph.is_tangled() {
        return Plan::Whole;
    }
    for site in &marks.sites {
        if site.roles & role::GIVES_FILE != 0 {
            graph.readers.add(FILES, site.used);
        }
    }
    aliases::add_changes(&mut graph, vocabulary, &marks.sites);
    let calls = Calls::new(&graph, library, &marks.sites);
    let writes = Seeds::new(&graph, marks, &calls).possible(|site| site.roles & role::WRITES_FILE != 0);
    let writes: Vec<u32> = writes.iter().map(|site| outline.used(site.used).statement).collect();
    writes.into_iter().for_each(|statement| graph.write(statement, FILES));
    let mut seeds = Seeds::new(&graph, marks, &calls);

    let mut sites: Vec<&Site> = seeds.possible(|site| site.danger == Danger::Effect);
    sites.extend([Danger::Leak, Danger::Injection].into_iter().flat_map(|danger| seeds.reached(danger)));
    if sites.is_empty() {
        return Plan::Nothing;
    }
    // A function that changes state and is handed on is not in the graph.
    let unplaced = role::WRITES_FILE | role::MUTATES;
    sites.extend(
        seeds.possible(|site| site.roles & role::AMBIENT != 0 || !site.is_direct && site.roles & unplaced != 0),
    );

    let origins = seeds.spread_of(role::GIVES_ORIGIN | role::GIVES_SECRET, Cargo::Origin);
    let mut slice = Slice::new(&graph, &calls, origins);
    sites.iter().for_each(|site| slice.add_site(site));
    let star = outline.id("*");
    outline.uses.iter().filter(|used| Some(used.word) == star).for_each(|used| slice.add_statement(used.statement));
    let closed = slice.close().map(|()| slice.add_jumps()).and_then(|()| slice.close());
    closed.map_or(Plan::Whole, |()| Plan::Sketch(sketch::write(outline, &slice)))
}

struct Seeds<'g> {
    graph: &'g Graph<'g>,
    marks: &'g Marks,
    calls: &'g Calls,
    /// Where the values go that come from each word.
    receivers: FxHashMap<Via, Spread<'g>>,
}

impl<'g> Seeds<'g> {
    fn new(graph: &'g Graph<'g>, marks: &'g Marks, calls: &'g Calls) -> Self {
        Seeds { graph, marks, calls, receivers: FxHashMap::default() }
    }

    /// The sites that pass the test, and whose receiver may be what their model is about.
    fn possible(&mut self, test: impl Fn(&Site) -> bool) -> Vec<&'g Site> {
        self.marks.sites.iter().filter(|site| test(site) && self.has_receiver(site)).collect()
    }

    fn has_receiver(&mut self, site: &Site) -> bool {
        let (outline, marks) = (self.graph.outline, self.marks);
        let Some(via) = site.via.filter(|via| !marks.anywhere.contains(&via.word)) else { return true };
        let spread = self.receivers.entry(via).or_insert_with(|| {
            let mut spread =
                Spread::new(self.graph, self.calls, if via.is_exact { Cargo::Object } else { Cargo::Origin });
            let spelled = marks.spelled.iter().filter(|(own, _)| own.word == via.word && own.is_exact >= via.is_exact);
            spread.start_at(spelled.map(|(_, used)| *used));
            spread
        });
        let used = outline.used(site.used);
        let mut candidates = match used.how {
            _ if site.is_implied && !used.is_any(how::REFLECTS) => {
                outline.receiver(site.used).start..outline.arguments(site.used).end
            }
            how if how & how::REFLECTS != 0 && how & how::CALLED != 0 => outline.argument(site.used, Some(0), ""),
            how if how & how::REFLECTS != 0 => site.used..site.used + 1,
            how if how & how::DOTTED != 0 => outline.receiver(site.used),
            // A string names a member of something before it.
            _ => outline.statement(used.statement).first_use..site.used,
        };
        candidates.any(|index| spread.reaches(index))
    }

    /// Where the values go that come from the sites with one of these roles.
    fn spread_of(&mut self, roles: Roles, cargo: Cargo) -> Spread<'g> {
        let mut spread = Spread::new(self.graph, self.calls, cargo);
        for site in self.possible(|site| site.roles & roles != 0) {
            if site.roles & role::GIVES_PARAMETERS != 0 {
                spread.start_at_parameters(self.graph.outline.used(site.used).statement);
            }
            spread.start_at([site.used]);
        }
        spread
    }

    /// The sites with this danger that the source of their finding may reach.
    fn reached(&mut self, danger: Danger) -> Vec<&'g Site> {
        let outline = self.graph.outline;
        let mut sites = self.possible(|site| site.danger == danger);
        if sites.is_empty() {
            return sites;
        }
        let sources = if danger == Danger::Leak {
            let mut secrets = self.spread_of(role::GIVES_SECRET, Cargo::Secret);
            secrets.start_at(secret_names(outline));
            secrets
        } else {
            self.spread_of(role::GIVES_ORIGIN, Cargo::Origin)
        };
        sites.retain(|site| match site.is_direct && outline.used(site.used).is_any(how::CALLED) {
            true => (outline.receiver(site.used).start..outline.arguments(site.used).end).any(|it| sources.reaches(it)),
            false => !sources.news.is_empty(),
        });
        sites
    }
}
