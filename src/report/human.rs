//! The report for a terminal.

use std::fmt;

use indexmap::IndexMap;
use miette::{Diagnostic, GraphicalReportHandler, GraphicalTheme, LabeledSpan, Severity, SourceCode, ThemeStyles};

use super::entry::{File, Leg, Shown, Step, View};
use super::excerpt::{Excerpt, Mark, Source};
use super::{Encoding, LineIndex, Masked, Masker, Style, escape, printable, summary};
use crate::base::error::Place;
use crate::base::{Error, Level, Span};
use crate::secrets::merged;

/// Steps of a trail that are labelled. The machine formats have them all.
const TRAIL_STEPS: usize = 5;
const LABEL_BYTES: usize = 120;
/// So many findings do not fit on a screen, and are counted by rule at the end.
const LONG: usize = 8;

pub fn render(view: &View<'_>, style: Style<'_>) -> String {
    let handler = handler(style.color);
    let mut out = String::new();
    for file in &view.files {
        let name = style.name(&file.path);
        let lines = LineIndex::new(&file.source.text, Encoding::Utf16);
        let source = Source { name: &name, lines: &lines, secrets: &file.secrets, masker: &view.masker };
        for entry in &file.entries {
            let mut cards = vec![Card::of_finding(file, entry, &source)];
            cards.extend(other_files(entry, view, style));
            // The fix closes the finding, after the last of its files.
            cards.last_mut().into_iter().for_each(|card| card.fix = entry.fix());
            for card in &cards {
                let _ = handler.render_report(&mut out, card);
            }
            out.push('\n');
        }
    }
    out + &if view.entries().count() < LONG { summary::render(view, style) } else { summary::with_counts(view, style) }
}

pub fn render_error(error: &Error, color: bool) -> Masked {
    let mut masker = Masker::default();
    let heading = match &error.place {
        Some(place) => render_mistake(&mut masker, place, &error.message, color),
        None => Masked::from("error: ") + masker.line(&error.message.replace('\n', " ")) + "\n",
    };
    error.help.iter().fold(heading, |text, help| text + "  help: " + masker.line(help) + "\n")
}

/// A mistake in a policy or rule file, shown at its place.
fn render_mistake(masker: &mut Masker<'_>, place: &Place, message: &str, color: bool) -> Masked {
    let masks = masker.learn_file(&place.path, &place.text);
    let source = Source {
        name: &printable(&masker.path(&place.path)),
        lines: &LineIndex::new(&place.text, Encoding::Utf16),
        secrets: &merged(masks.iter().map(|mask| mask.range()).collect()),
        masker,
    };
    let excerpt = Some(Excerpt::new(&source, &[Mark { span: place.span, label: None, primary: true }]));
    let card = Card { heading: None, level: Level::Error, message: masker.quote(message).into(), fix: None, excerpt };
    let mut out = String::new();
    let _ = handler(color).render_report(&mut out, &card);
    Masked(out)
}

fn handler(color: bool) -> GraphicalReportHandler {
    let styles = if color { ThemeStyles::ansi() } else { ThemeStyles::none() };
    let theme = GraphicalTheme { styles, ..GraphicalTheme::unicode_nocolor() };
    GraphicalReportHandler::new_themed(theme).with_links(false).with_wrap_lines(false)
}

/// One finding as miette draws it.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
struct Card {
    heading: Option<String>,
    level: Level,
    message: String,
    fix: Option<String>,
    excerpt: Option<Excerpt>,
}

impl Card {
    fn of_finding(file: &File<'_>, entry: &Shown<'_>, source: &Source<'_>) -> Self {
        let finding = entry.finding;
        let mut message = entry.description(file);
        if entry.region.is_none() {
            message = format!("{}: {message}", source.name);
        }
        Card {
            heading: Some(format!("{}[{}]", finding.level.name(), printable(&finding.rule))),
            level: finding.level,
            message,
            fix: None,
            excerpt: entry.region.map(|_| Excerpt::new(source, &marks(entry, source.lines))),
        }
    }
}

/// A card for each other file that the value passes through, in the order in which it reaches them.
fn other_files(entry: &Shown<'_>, view: &View<'_>, style: Style<'_>) -> Vec<Card> {
    let mut by_file: IndexMap<&str, Vec<&Leg<'_>>> = IndexMap::new();
    for leg in entry.journey.iter().filter(|leg| leg.file.is_some()) {
        by_file.entry(&leg.path).or_default().push(leg);
    }
    let card = |(path, legs): (&str, Vec<&Leg<'_>>)| {
        let file = legs[0].file?;
        let name = style.name(path);
        let lines = LineIndex::new(&file.text, Encoding::Utf16);
        let secrets = merged(file.secrets.iter().map(|span| span.range()).collect());
        let source = Source { name: &name, lines: &lines, secrets: &secrets, masker: &view.masker };
        let is_end = entry.journey.last()?.path == path;
        let is_start = !is_end && entry.journey.first()?.path == path;
        let message = match (is_start, is_end) {
            (_, true) => format!("It ends in {name}."),
            (true, _) => format!("It starts in {name}."),
            _ => format!("It passes through {name}."),
        };
        let excerpt = Some(Excerpt::new(&source, &leg_marks(&legs, is_start, &lines)));
        Some(Card { heading: None, level: Level::Note, message, fix: None, excerpt })
    };
    by_file.into_iter().filter_map(card).collect()
}

/// The steps in a file that have a line to themselves. The source counts most where it starts, and elsewhere the last.
fn leg_marks(legs: &[&Leg<'_>], is_start: bool, lines: &LineIndex<'_>) -> Vec<Mark> {
    let line = |span: Span| lines.line_of(span.start as usize);
    let mut marks: Vec<Mark> = Vec::new();
    for Leg { step, .. } in legs.last().filter(|_| !is_start).into_iter().chain(legs) {
        if marks.len() < TRAIL_STEPS && marks.iter().all(|mark| line(mark.span) != line(step.span)) {
            let label = Some(escape::clip(step.label.clone(), LABEL_BYTES));
            marks.push(Mark { span: step.span, label, primary: marks.is_empty() });
        }
    }
    marks
}

/// The finding's own place, its source, and the last steps between them that have a line to themselves.
fn marks(entry: &Shown<'_>, lines: &LineIndex<'_>) -> Vec<Mark> {
    let mark = |step: &Step| Mark {
        span: step.span,
        label: Some(escape::clip(step.label.clone(), LABEL_BYTES)),
        primary: false,
    };
    let sink = entry.finding.span;
    let in_journey = entry.journey.iter().rfind(|leg| leg.file.is_none() && leg.step.span == sink);
    let own_label = in_journey.map(|leg| leg.step.label.clone());
    let Some((source, steps)) = entry.trail.split_first() else {
        return vec![Mark { span: sink, label: own_label, primary: true }];
    };
    // miette misplaces underlines that overlap, so the sink's ends where a source inside it starts.
    let used =
        |span: Span| Mark { span, label: own_label.clone().or_else(|| Some("used here".to_owned())), primary: true };
    let mut marks = if !source.span.overlaps(sink) {
        vec![used(sink), mark(source)]
    } else if source.span.start > sink.start {
        vec![used(Span { end: source.span.start, ..sink }), mark(source)]
    } else if source.span.end < sink.end && source.span.start == sink.start {
        vec![
            Mark { primary: true, ..mark(source) },
            Mark { primary: false, ..used(Span { start: source.span.end, ..sink }) },
        ]
    } else {
        vec![Mark { span: sink, primary: true, ..mark(source) }]
    };
    let line = |span: Span| lines.line_of(span.start as usize);
    for step in steps.iter().rev() {
        if marks.len() <= TRAIL_STEPS && marks.iter().all(|mark| line(mark.span) != line(step.span)) {
            marks.push(mark(step));
        }
    }
    marks
}

impl Diagnostic for Card {
    fn code(&self) -> Option<Box<dyn fmt::Display + '_>> {
        Some(Box::new(self.heading.as_ref()?))
    }

    fn severity(&self) -> Option<Severity> {
        Some(match self.level {
            Level::Error => Severity::Error,
            Level::Warning => Severity::Warning,
            Level::Note => Severity::Advice,
        })
    }

    fn help(&self) -> Option<Box<dyn fmt::Display + '_>> {
        Some(Box::new(self.fix.as_ref()?))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self.excerpt.as_ref()?)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.excerpt.as_ref()?.labels()))
    }
}
