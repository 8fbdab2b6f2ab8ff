//! What a pipeline pastes into its scripts before they run.

use super::description::Reference;
use super::{Reader, any_matches, definitions, value_of};
use crate::base::{Origin, Span};
use crate::syntax::document::{Node, Text};
use crate::syntax::extract::template::{self, enclosed, literal};
use crate::syntax::extract::{Part, Template};

/// For each conditional part around a piece of text, where it starts and which of its arms the piece is in.
type Arms = Vec<(usize, usize)>;

/// The definitions that are being expanded. One that names itself means the next one further out.
type Active<'a> = Vec<&'a Node>;

impl Reader<'_> {
    /// The text with the first arm of each conditional part, and once more for every other arm.
    pub(super) fn variants(&mut self, text: &Text, trail: &[&Node]) -> Vec<Template> {
        self.expand(text, trail, &mut Vec::new())
    }

    pub(super) fn value(&mut self, text: &Text, trail: &[&Node]) -> Template {
        self.variants(text, trail).into_iter().next().unwrap_or_default()
    }

    fn expand<'a>(&mut self, text: &Text, trail: &[&'a Node], active: &mut Active<'a>) -> Vec<Template> {
        let mut pieces: Vec<(Arms, Template)> = Vec::new();
        let (mut arms, mut choices) = (Arms::new(), vec![Arms::new()]);
        let mut done = 0;
        for (at, _) in text.char_indices() {
            let escapes = |form: &'static Reference| Some((form, text[at..].strip_prefix(form.escaped.as_deref()?)?));
            if let Some((form, rest)) = self.pipeline.references.iter().find_map(escapes).filter(|_| at >= done) {
                let open = template::constant(&form.open, text.span_of(at..text.len() - rest.len()));
                pieces.push((arms.clone(), [literal(&text.slice(done..at)), open].concat()));
                done = text.len() - rest.len();
            }
            let opened = |form| Some((form, Reference::at(form, &text[at..]).filter(|_| at >= done)?));
            let Some((form, (inner, length))) = self.pipeline.references.iter().find_map(opened) else { continue };
            let is_control = [&form.starts, &form.continues, &form.ends].iter().any(|it| any_matches(it, inner));
            let value = if is_control { Some(Template::new()) } else { self.resolve(form, inner, trail, active) };
            let Some(value) = value else { continue };
            let piece = [literal(&text.slice(done..at)), template::pasted(&value, text, at..at + length)].concat();
            pieces.push((arms.clone(), piece));
            done = at + length;
            if any_matches(&form.starts, inner) && arms.len() < crate::base::limits::NESTING_DEPTH {
                arms.push((at, 0));
            } else if any_matches(&form.ends, inner) {
                arms.pop();
            } else if let Some((_, arm)) = arms.last_mut().filter(|_| is_control) {
                *arm += 1;
                choices.push(arms.clone());
            }
        }
        pieces.push((arms, literal(&text.slice(done..text.len()))));

        let variant = |chosen: &Arms| -> Template {
            let arm_of = |start: usize| chosen.iter().find(|(it, _)| *it == start).map_or(0, |(_, arm)| *arm);
            let kept = pieces.iter().filter(|(arms, _)| arms.iter().all(|&(start, arm)| arm == arm_of(start)));
            kept.flat_map(|(_, piece)| piece.iter().cloned()).collect()
        };
        let whole = literal(text);
        let is_affordable = |code: &Template| [&whole, code].iter().all(|it| self.found.spend_on_text(it, text.span()));
        choices.iter().map(variant).take_while(is_affordable).collect()
    }

    /// `None` for text that the host leaves to the shell.
    fn resolve<'a>(
        &mut self,
        form: &Reference,
        inner: &str,
        trail: &[&'a Node],
        active: &mut Active<'a>,
    ) -> Option<Template> {
        if let Some(value) = self.lookup(form, inner, trail, active) {
            return Some(value);
        }
        if !any_matches(&form.names, inner) {
            return None;
        }
        // An expression is not worked out, but it has the origins of the names in it.
        let words = || inner.split(|letter: char| !letter.is_alphanumeric() && !"_.-".contains(letter));
        if words().any(|word| form.harmless.iter().any(|function| function == word)) {
            return Some(template::unknown());
        }
        let values = words().filter(|word| !word.is_empty()).filter_map(|word| self.lookup(form, word, trail, active));
        let holes: Template =
            values.flatten().filter(|part| matches!(part, Part::Hole { origin: Some(_), .. })).collect();
        Some(if holes.is_empty() { template::unknown() } else { holes })
    }

    fn lookup<'a>(
        &mut self,
        form: &Reference,
        name: &str,
        trail: &[&'a Node],
        active: &mut Active<'a>,
    ) -> Option<Template> {
        let nowhere = Span::default();
        if self.found.is_exhausted() {
            return None;
        }
        for (prefix, keys) in &form.defined {
            let Some(rest) = name.strip_prefix(prefix.as_str()) else { continue };
            let tables = trail.iter().rev().flat_map(|node| keys.iter().filter_map(|key| node.get(key)));
            // The search is charged too, or many references to many variables would take too long.
            self.found.expanded += tables.clone().map(|it| it.entries().len() + it.items().len()).sum::<usize>() / 8;
            let mut named =
                tables.flat_map(|table| definitions(table).rev()).filter(|(it, _)| it.eq_ignore_ascii_case(rest));
            if let Some((_, node)) = named.find(|(_, node)| !active.iter().any(|it| std::ptr::eq(*it, *node))) {
                let starts_runs =
                    form.inputs.get(prefix).is_some_and(|keys| keys.iter().any(|key| trail[0].get(key).is_some()));
                if starts_runs && node.get_str("type") == Some("string") && node.get("values").is_none() {
                    return Some(template::hole(Some(Origin::Caller), &format!("the parameter {rest}"), nowhere));
                }
                return Some(self.defined(node, trail, active));
            }
            if let Some(value) = template::host_variable(self.name, rest, nowhere) {
                return Some(value);
            }
        }
        template::host_variable(self.name, name, nowhere).or_else(|| {
            let rest = form.environment.iter().find_map(|prefix| name.strip_prefix(prefix.as_str()))?;
            let variable = template::leading_name(rest);
            let is_name = variable == rest || rest[variable.len()..].starts_with(':');
            let is_meant = any_matches(&form.names, name) || crate::base::is_secret_name(variable, true);
            (is_name && is_meant).then(|| template::from_environment(variable, nowhere))
        })
    }

    fn defined<'a>(&mut self, definition: &'a Node, trail: &[&'a Node], active: &mut Active<'a>) -> Template {
        // An empty value is there to be replaced from outside.
        let Some(text) = value_of(definition).filter(|text| !text.is_empty()) else { return template::unknown() };
        if active.len() > crate::base::limits::NESTING_DEPTH {
            self.found.nested_too_deeply(text.span());
            return template::unknown();
        }
        active.push(definition);
        let mut variants = self.expand(text, trail, active);
        active.pop();
        let has_origin = |value: &Template| value.iter().any(|part| matches!(part, Part::Hole { origin: Some(_), .. }));
        let chosen = variants.iter().position(has_origin).unwrap_or(0);
        variants.get_mut(chosen).map_or_else(template::unknown, std::mem::take)
    }
}

impl Reference {
    /// What a reference at the start of the text says, and its whole length.
    fn at<'t>(&self, text: &'t str) -> Option<(&'t str, usize)> {
        let (inner, length) = enclosed(text, &self.open, &self.close)?;
        Some((inner.trim_matches([' ', '-', '\n']), length))
    }
}
