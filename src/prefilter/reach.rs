//! From the marked parts to all the parts that their evaluation depends on.

use super::links::{Links, Role};
use super::marks::Marks;
use super::outline::{Kind, Outline};

/// For each part, whether it must be parsed. `None` when no part can give a finding.
pub fn kept_parts(outline: &Outline<'_>, marks: &Marks) -> Option<Vec<bool>> {
    let may_leak = !marks.leaks.is_empty() && !marks.secrets.is_empty();
    if marks.effects.is_empty() && !may_leak {
        return None;
    }
    if outline.parts.len() == 1 {
        return Some(vec![true]);
    }
    let links = Links::new(outline, marks);
    let leaks = if may_leak { leaks(outline, &links, marks) } else { Vec::new() };
    if marks.effects.is_empty() && leaks.is_empty() {
        return None;
    }

    let mut walk = Walk::new(outline, &links, true);
    walk.visit([&marks.effects.direct, &leaks, &marks.state, &marks.reflective].into_iter().flatten(), Why::Watched);
    walk.visit(&marks.effects.handed_on, Why::Yields);
    let top_level: Vec<u32> =
        (0..).zip(&outline.parts).filter(|(_, it)| it.kind == Kind::Code).map(|it| it.0).collect();
    walk.visit(&top_level, Why::Needed);
    Some(walk.reached(Why::Needed))
}

/// The parts in which a secret may meet an effect that gives it away.
fn leaks(outline: &Outline<'_>, links: &Links, marks: &Marks) -> Vec<u32> {
    let spread = |origins: &[u32]| {
        let mut walk = Walk::new(outline, links, false);
        walk.visit(origins, Why::Yields);
        walk.reached(Why::Receives)
    };
    let (has_secret, mut has_effect) = (spread(&marks.secrets), spread(&marks.leaks.handed_on));
    marks.leaks.direct.iter().for_each(|part| has_effect[*part as usize] = true);
    (0..).zip(has_secret.iter().zip(has_effect)).filter(|(_, (a, b))| **a && *b).map(|(part, _)| part).collect()
}

/// Why a part was reached.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Why {
    /// Code that is kept may run it.
    Needed,
    /// Every run of it matters, so its callers are kept.
    Watched,
    /// It may be given a value that is being followed.
    Receives,
    /// It may also return that value to any caller.
    Yields,
}

struct Walk<'a, 't> {
    outline: &'a Outline<'t>,
    links: &'a Links,
    /// Whether the parts that a value reaches are kept, or only listed.
    keeps: bool,
    /// For each part, a bit for each reason. For each name, one for each role and reason that was followed.
    parts: Vec<u8>,
    names: Vec<u32>,
    queue: Vec<(u32, Why)>,
}

impl<'a, 't> Walk<'a, 't> {
    fn new(outline: &'a Outline<'t>, links: &'a Links, keeps: bool) -> Self {
        let (parts, names) = (vec![0; outline.parts.len()], vec![0; links.names]);
        Walk { outline, links, keeps, parts, names, queue: Vec::new() }
    }

    fn reached(&self, why: Why) -> Vec<bool> {
        self.parts.iter().map(|bits| bits & (1 << why as u8) != 0).collect()
    }

    fn visit<'p>(&mut self, parts: impl IntoIterator<Item = &'p u32>, why: Why) {
        parts.into_iter().for_each(|part| self.add(*part, why));
        while let Some((part, why)) = self.queue.pop() {
            self.step(part, why);
        }
    }

    fn add(&mut self, part: u32, why: Why) {
        let (bits, bit) = (&mut self.parts[part as usize], 1 << why as u8);
        if *bits & bit == 0 && (self.keeps || matches!(why, Why::Receives | Why::Yields)) {
            *bits |= bit;
            self.queue.push((part, why));
        }
    }

    /// Adds each part that has one of the roles `theirs` for a name for which this part has one of `ours`.
    fn follow(&mut self, part: u32, ours: &[Role], theirs: &[Role], why: Why) {
        let links = self.links;
        for name in ours.iter().flat_map(|role| links.names(part, *role)) {
            for &role in theirs {
                let bit = 1 << (role as u32 * 4 + why as u32);
                if self.names[name] & bit == 0 {
                    self.names[name] |= bit;
                    links.parts(name, role).for_each(|other| self.add(other, why));
                }
            }
        }
    }

    fn step(&mut self, part: u32, why: Why) {
        use Role::{Calls, Defines, Holds, Reads, RunsOn, Writes};
        let own = &self.outline.parts[part as usize];
        match why {
            Why::Needed => {
                self.follow(part, &[Calls, Holds], &[Defines, RunsOn], Why::Needed);
                self.follow(part, &[Reads], &[Writes], Why::Watched);
                match own.kind {
                    Kind::Method(class) => self.add(class, Why::Needed),
                    Kind::Class => self.follow(part, &[Defines], &[Defines], Why::Needed),
                    _ => {}
                }
            }
            Why::Watched => {
                self.add(part, if own.has_closure { Why::Yields } else { Why::Needed });
                self.follow(part, &[Defines], &[Calls], Why::Watched);
                // Whoever comes by the function or the object may run it under any name.
                self.follow(part, &[Defines], &[Holds], Why::Yields);
                self.follow(part, &[RunsOn], &[Calls, Holds], Why::Yields);
            }
            Why::Receives => {
                self.add(part, Why::Needed);
                self.follow(part, &[Calls, Holds], &[Defines, RunsOn], Why::Receives);
                self.follow(part, &[Writes], &[Reads], Why::Yields);
            }
            Why::Yields => {
                self.add(part, Why::Receives);
                self.add(part, Why::Watched);
                self.follow(part, &[Defines, RunsOn], &[Calls, Holds], Why::Yields);
            }
        }
    }
}
