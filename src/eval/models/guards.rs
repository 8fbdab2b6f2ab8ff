//! The functions by which a formula says what a library checks, cleans or takes apart.

use serde::Deserialize;
use serde::de::IntoDeserializer;

use crate::base::Use;
use crate::eval::builtins::strings::replacing;
use crate::eval::machine::Machine;
use crate::eval::values::pattern_hazards::{Anchors, judge_search};
use crate::eval::values::{
    Arguments, Check, Fact, Form, HOLE, Hazards, Hole, Part, Piece, Text, Value, facts_of_wholes, path, patterns,
    ruling_out,
};

/// The hazards of the uses that are named after the first argument, or all of them.
fn hazards_named(arguments: &Arguments) -> Hazards {
    let of_name = |name: &Value| {
        let name = name.render();
        Use::deserialize(IntoDeserializer::<serde::de::value::Error>::into_deserializer(name.as_str())).ok()
    };
    match arguments.len() {
        0 | 1 => Hazards::CONTENT,
        _ => arguments.after(1).values().filter_map(of_name).map(Hazards::of_use).collect(),
    }
}

/// What a regular expression rules out for text that matches it.
pub fn absent_from_match(regex: &Value, anchors: Anchors) -> Hazards {
    let verdict = patterns::source_of(regex).and_then(|pattern| judge_search(&pattern, anchors));
    verdict.map_or(Hazards::UNPASSED, |it| if it.is_partial { it.if_found | Hazards::UNPASSED } else { it.if_found })
}

impl Machine<'_> {
    pub fn guard_primitive(&mut self, name: &str, arguments: &Arguments) -> Option<Value> {
        let (first, second) = (arguments.at(0), arguments.at(1));
        Some(match name {
            "cleared" => self.freeze(&first).without(hazards_named(arguments)),
            "doubted" => self.freeze(&first).without(Hazards::UNPASSED),
            "indirect" => self.freeze(&first).without(Hazards::DIRECT),
            "matching" => self.freeze(&first).without(absent_from_match(&second, Anchors::default())),
            "validates" => self.validation(&first, hazards_named(arguments)).into(),
            "ensures" => {
                let hazards = hazards_named(arguments);
                let is_check = first.alternatives().iter().all(|one| Check::of_boolean(one).is_some());
                let check = if is_check { self.truth(&first) } else { self.validation(&first, hazards) };
                self.store.assume(&check.if_true);
                Value::harmless()
            }
            "starts_with" => self.as_model_caller(|machine| {
                let texts = machine.for_each_text(&first, |_, text| text.clone().into());
                machine.for_alternatives(&texts, |machine, text| {
                    let Value::Text(text) = text else { return Value::harmless() };
                    let mut check = machine.has_affix(text, &second, true);
                    // To ask whether a path is absolute is not to name the root as its folder.
                    let confines =
                        |fact: &Fact| matches!(fact, Fact::CopyConfined(_) | Fact::Lacks(_, Hazards::UNBOUNDED));
                    check.if_true.retain(|fact| !confines(fact) || second.render() != "/");
                    check.into()
                })
            }),
            "search" => {
                let how = arguments.at(2).render();
                let anchors = Anchors { start: how.ends_with("match"), end: how == "fullmatch", is_multiline: false };
                self.search(&first, &second, anchors)
            }
            "substitute" => {
                let (subject, new) = (self.freeze(&first), arguments.at(2));
                let (pattern, replacement) = (patterns::source_of(&second), new.as_known());
                let change = replacing(pattern.as_deref(), None, replacement.as_deref());
                let changed = subject.map_holes(&mut |hole| change(hole));
                self.derive([&changed, &new]).into()
            }
            "normal_path" => self.for_each_text(&first, |_, text| path::normalized(text).into()),
            "absolute_path" => {
                self.for_each_text(&first, |_, text| path::normalized(text).into()).without(Hazards::DASH)
            }
            "relative_path" => {
                let start = self.freeze(&second);
                self.for_each_text(&first, |_, text| path::relative(text, &start).into())
            }
            "resolve_url" => self.resolve_url(&first, &second),
            "own_address" => self.freeze(&first).map_holes(&mut |it| Hole { form: Form::OwnAddress, ..it.clone() }),
            "part_of" => self.for_each_text(&first, |_, text| part_of(text, &second.render()).into()),
            "address_of" => {
                let host = self.freeze(&first);
                self.note_host_examined(&host);
                let address = host.summary().part("address").as_part_of(&host, Part::Host, Hazards::ANY_HOST);
                address.without(Hazards::CONTENT - Hazards::HOST - Hazards::UNROOTED).into()
            }
            _ => return None,
        })
    }

    fn validation(&mut self, value: &Value, hazards: Hazards) -> Check {
        let value = self.freeze(value);
        let of_urls = facts_of_wholes(&value, Part::Host).into_iter().filter(|_| hazards == Hazards::ANY_HOST);
        Check::proving(ruling_out(&value, hazards).into_iter().chain(of_urls).collect())
    }

    /// A URL as seen from a base, which it ignores if it has a host of its own.
    fn resolve_url(&mut self, base: &Value, url: &Value) -> Value {
        let base = self.freeze(base).present();
        self.for_each_text(url, |machine, url| {
            let is_open = |hole: &Hole| {
                let names_host = |hazards: Hazards| hazards.contains(Hazards::ANY_HOST);
                hole.form != Form::OwnAddress
                    && hole.taints().iter().any(|taint| taint.origin.is_untrusted() && names_host(taint.hazards))
            };
            match url.pieces().first() {
                _ if base.is_unset() || patterns::is_match("^https?://", &url.render()) => url.clone().into(),
                Some(Piece::Hole(hole)) if is_open(hole) && hole.may_have(Hazards::UNROOTED) => url.clone().into(),
                // Two slashes at the start are enough.
                Some(Piece::Hole(hole)) if is_open(hole) => {
                    url.map_holes(&mut |hole| hole.part("resolved").cut()).into()
                }
                _ => machine.concat(vec![base.clone(), Value::text("/"), url.clone().into()]),
            }
        })
    }
}

/// The `host`, `scheme`, `path` or `normal_path` of a URL, or a `folder` that a path lies in.
fn part_of(text: &Text, name: &str) -> Hole {
    let whole = Value::from(text.clone());
    let part = text.summary().part(name);
    if name == "folder" {
        return path::as_folder_of(&part, text);
    }
    let rendered = text.render();
    let before_path = rendered.match_indices('/').nth(2).map_or(&rendered[..], |(end, _)| &rendered[..end]);
    let is_own = matches!(text.pieces().first(), Some(Piece::Hole(first)) if first.form == Form::OwnAddress);
    match name {
        "path" => Hole { form: Form::OwnAddress, ..part.cut() },
        "normal_path" => Hole { form: Form::OwnAddress, ..part.cut().without(Hazards::DOTS) },
        _ if is_own || !before_path.contains(HOLE) => part.without(Hazards::CONTENT - Hazards::SHELL),
        "scheme" => part.without(Hazards::CONTENT - Hazards::SHELL - Hazards::INNER_DASH).as_part_of(
            &whole,
            Part::Scheme,
            Hazards::DASH | Hazards::ROOT,
        ),
        _ => part.without(Hazards::SLASH | Hazards::ABSOLUTE).as_part_of(&whole, Part::Host, Hazards::ANY_HOST),
    }
}
