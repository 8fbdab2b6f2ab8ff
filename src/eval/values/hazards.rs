//! What a chosen value may still do, and what guards rule out.

use std::rc::Rc;

use bitflags::bitflags;
use smol_str::SmolStr;

use super::{Hole, Id, Taint, Value};
use crate::base::{Origin, Use};

bitflags! {
    /// A guard takes some away. Where paths meet, a value has those of each.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Hazards: u32 {
        /// It may hold the syntax of a shell or of code.
        const SHELL = 1;
        const SLASH = 1 << 1;
        /// It may hold `..`.
        const DOTS = 1 << 2;
        /// It may start with a slash.
        const ROOT = 1 << 3;
        /// It was joined to a folder in a way that forgets the folder if it does.
        const RESTART = 1 << 4;
        /// It may start with something else than a slash.
        const UNROOTED = 1 << 5;
        /// It may start with a dash.
        const DASH = 1 << 6;
        const INNER_DASH = 1 << 7;
        /// It may hold one that is not escaped.
        const QUOTE = 1 << 8;
        const DOUBLE_QUOTE = 1 << 9;
        const BACKTICK = 1 << 10;
        const BACKSLASH = 1 << 11;
        /// It may be more than one name or number of SQL.
        const SQL = 1 << 12;
        /// It may name any host.
        const HOST = 1 << 13;
        /// It may end the host of a URL, or turn it into a user's name.
        const HOST_END = 1 << 14;
        /// It has not been found to lie in any folder, not even the root.
        const UNBOUNDED = 1 << 21;

        /// It has not passed a check that cannot be judged.
        const UNPASSED = 1 << 15;
        /// Nor has it failed one. These are two, so that neither outlives the branches of the check.
        const UNFAILED = 1 << 16;
        /// It has not been through code that is not known.
        const DIRECT = 1 << 17;
        /// No text that came before it has been lost sight of.
        const LEADING = 1 << 18;
        /// It has not passed a test against a folder that is too weak.
        const UNFENCED = 1 << 19;
        /// Nothing in it has been replaced.
        const UNEDITED = 1 << 20;
    }
}

impl Hazards {
    /// Those of a value that nothing is known about.
    pub const FRESH: Hazards = Hazards::all().difference(Hazards::RESTART);
    /// Those that say what happened to the value, and not what it holds.
    pub const HISTORY: Hazards = Hazards::UNPASSED
        .union(Hazards::UNFAILED)
        .union(Hazards::DIRECT)
        .union(Hazards::LEADING)
        .union(Hazards::UNFENCED)
        .union(Hazards::UNEDITED);
    pub const CONTENT: Hazards = Hazards::all().difference(Hazards::HISTORY);
    pub const ABSOLUTE: Hazards = Hazards::ROOT.union(Hazards::RESTART);
    /// The ways to leave a folder.
    pub const LEAVING: Hazards = Hazards::DOTS.union(Hazards::ABSOLUTE).union(Hazards::UNBOUNDED);
    pub const ANY_HOST: Hazards = Hazards::HOST.union(Hazards::HOST_END);
    pub const QUOTES: Hazards = Hazards::QUOTE.union(Hazards::DOUBLE_QUOTE).union(Hazards::BACKTICK);

    /// Those that must go for a value to be safe wherever it stands.
    pub fn of_use(usage: Use) -> Hazards {
        match usage {
            Use::Shell => Hazards::SHELL,
            Use::Path => Hazards::SLASH | Hazards::LEAVING,
            Use::Ssrf => Hazards::ANY_HOST,
            Use::Sql => Hazards::SQL | Hazards::QUOTES,
            Use::Option => Hazards::DASH | Hazards::INNER_DASH,
        }
    }

    /// Those that text cannot have when it has none of the characters that `is_absent` names.
    pub fn needing(is_absent: impl Fn(char) -> bool) -> Hazards {
        let needs = [
            ("/", Hazards::SLASH | Hazards::ABSOLUTE),
            (".", Hazards::DOTS),
            ("-", Hazards::DASH | Hazards::INNER_DASH),
            ("'", Hazards::QUOTE),
            ("\"", Hazards::DOUBLE_QUOTE),
            ("`", Hazards::BACKTICK),
            ("\\", Hazards::BACKSLASH),
            (" '(;", Hazards::SQL),
            (".:", Hazards::HOST),
            ("/?#@", Hazards::HOST_END),
        ];
        needs.into_iter().filter(|(characters, _)| characters.chars().all(&is_absent)).map(|(_, it)| it).collect()
    }

    /// Those that text cannot have when `part` is nowhere in it.
    pub fn needing_text(part: &str) -> Hazards {
        match part {
            ".." => Hazards::DOTS,
            _ => Hazards::needing(|c| part.chars().eq([c])),
        }
    }
}

/// What a value has to do with others, so that a test of it says something about them.
#[derive(Debug)]
pub enum Relation {
    /// It is this part of the values with these ids. The right test of it rules out these hazards of theirs.
    Part(Part, Vec<Id>, Hazards),
    /// It was put in a list after this option.
    After(SmolStr),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Host,
    Scheme,
    /// A folder that the whole lies in.
    Folder,
    /// One name of a path.
    Segment,
    FirstCharacter,
    /// What is left when some characters are removed.
    Remainder,
}

impl Taint {
    /// Whether it is only one of a closed set of texts, for all that any use can tell.
    fn is_spent(&self) -> bool {
        let on_its_own = Hazards::CONTENT - Hazards::UNROOTED - Hazards::LEAVING;
        !self.hazards.intersects(if self.origin.is_untrusted() { on_its_own } else { Hazards::SHELL })
    }

    /// The hazards that are followed for its origin. A local value has all or none.
    fn followed(&self) -> Hazards {
        match self.origin {
            Origin::Local => Hazards::SHELL,
            origin if origin.can_inject() => Hazards::all(),
            _ => Hazards::empty(),
        }
    }

    /// Whether it stands behind a check that cannot be judged.
    pub fn is_doubted(&self) -> bool {
        !self.hazards.contains(Hazards::UNPASSED | Hazards::UNFAILED)
    }
}

impl Hole {
    pub fn may_have(&self, hazards: Hazards) -> bool {
        self.taints().iter().any(|taint| taint.hazards.intersects(hazards & taint.followed()))
    }

    /// Whether a caller or an outsider chooses it.
    pub fn is_chosen(&self) -> bool {
        self.is_untrusted() || self.has(Origin::Caller)
    }

    /// The same value, known not to have these hazards. An origin that can do no more harm is dropped.
    pub fn without(&self, ruled_out: Hazards) -> Hole {
        if !self.may_have(ruled_out) {
            return self.clone();
        }
        let narrowed = |taint: &Taint| {
            let taint = taint.with_hazards(taint.hazards - (ruled_out & taint.followed()));
            (!taint.is_spent()).then_some(taint)
        };
        self.with_taints(self.taints().iter().filter_map(narrowed).collect())
    }

    /// The same value, in which each untrusted origin that has any of `given` has `added` too.
    pub fn regaining(&self, added: Hazards, given: Hazards) -> Hole {
        let gains =
            |it: &Taint| it.origin.is_untrusted() && it.hazards.intersects(given) && !it.hazards.contains(added);
        if !self.taints().iter().any(gains) {
            return self.clone();
        }
        let each = |it: &Taint| it.with_hazards(if gains(it) { it.hazards | added } else { it.hazards });
        self.with_taints(self.taints().iter().map(each).collect())
    }

    /// The same value after a cut, which may have brought anything in it to the front.
    pub fn cut(&self) -> Hole {
        self.regaining(Hazards::LEADING | Hazards::UNROOTED, Hazards::all())
            .regaining(Hazards::DASH, Hazards::INNER_DASH)
            .regaining(Hazards::ROOT, Hazards::SLASH)
    }

    pub fn related(&self, relation: Relation) -> Hole {
        if !self.is_untrusted() {
            return self.clone();
        }
        let relation = Rc::new(relation);
        let each = |it: &Taint| if it.origin.is_untrusted() { it.with_relation(relation.clone()) } else { it.clone() };
        self.with_taints(self.taints().iter().map(each).collect())
    }

    /// The values that it is this part of, and what a test of it can rule out for them.
    pub fn wholes(&self, part: Part) -> impl Iterator<Item = (Id, Hazards)> {
        self.taints().iter().flat_map(move |taint| {
            let (ids, hazards) = match taint.relation.as_deref() {
                Some(Relation::Part(own, ids, hazards)) if *own == part => (&ids[..], *hazards),
                _ => (&[][..], Hazards::empty()),
            };
            ids.iter().map(move |id| (*id, hazards))
        })
    }

    /// The same value as a part of another. A part of a part of the same kind speaks for both.
    pub fn as_part_of(&self, whole: &Value, part: Part, hazards: Hazards) -> Hole {
        let mut ids = Vec::new();
        whole.each_hole(&mut |hole| {
            ids.extend(hole.is_untrusted().then_some(hole.id));
            ids.extend(hole.wholes(part).map(|(id, _)| id));
        });
        ids.sort_unstable();
        ids.dedup();
        self.related(Relation::Part(part, ids, hazards))
    }
}

impl Value {
    pub fn without(&self, ruled_out: Hazards) -> Value {
        self.map_holes(&mut |hole| hole.without(ruled_out))
    }
}
