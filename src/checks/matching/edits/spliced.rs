//! Text with values spliced into it, read from source and written back as source.

use super::Editor;
use super::call::Snippet;
use crate::base::Span;
use crate::eval::HOLE;
use crate::syntax::ir::{Arg, BinaryOp, Chunk, Expr, ExprKind};

pub struct Spliced<'a> {
    /// With a [`HOLE`] for each value.
    pub text: String,
    pub values: Vec<Operand<'a>>,
    /// Of the whole expression, in the file.
    pub span: Span,
}

#[derive(Clone, Copy)]
pub struct Operand<'a> {
    pub code: &'a str,
    /// It is a string already, as the operand of Python's `+` must be.
    is_text: bool,
}

impl<'a> Spliced<'a> {
    /// Reads a string with holes, a sum of strings and values, or Python's `%s` and `{}` formats.
    pub fn of(editor: &Editor<'_>, snippet: Snippet<'a>, whole: &Expr) -> Option<Self> {
        let span = snippet.span(whole.span.start as usize, whole.span.end as usize);
        let mut spliced = Spliced { text: String::new(), values: Vec::new(), span };
        match &whole.kind {
            ExprKind::Binary { first, rest } if rest.iter().all(|(op, _)| *op == BinaryOp::Add) => {
                spliced.push_text(snippet, first)?;
                for (_, operand) in rest {
                    match operand.kind {
                        ExprKind::Text(_) => spliced.push_text(snippet, operand)?,
                        _ => {
                            spliced.text.push(HOLE);
                            spliced.values.push(Operand::of(snippet, operand, editor.is_python())?);
                        }
                    }
                }
            }
            ExprKind::Binary { first, rest } if editor.is_python() => {
                let [(BinaryOp::Remainder, given)] = &rest[..] else { return None };
                let values = match &given.kind {
                    ExprKind::List(items) if snippet.code(given).starts_with('(') => items.iter().collect(),
                    _ => vec![given],
                };
                spliced.push_text(snippet, first)?;
                let parts = spliced.text.split("%%").map(|part| part.replace("%s", &HOLE.to_string()));
                let parts = parts.map(|part| (!part.contains('%')).then_some(part));
                spliced.text = parts.collect::<Option<Vec<_>>>()?.join("%");
                spliced.fill(snippet, values)?;
            }
            ExprKind::Call { callee, args, .. } if editor.is_python() => {
                let ExprKind::Attribute { object, name } = &callee.kind else { return None };
                let values = args.iter().map(|arg| if let Arg::Positional(value) = arg { Some(value) } else { None });
                spliced.push_text(snippet, object).filter(|()| name == "format")?;
                spliced.text =
                    Some(spliced.text.replace("{}", &HOLE.to_string())).filter(|it| !it.contains(['{', '}']))?;
                spliced.fill(snippet, values.collect::<Option<_>>()?)?;
            }
            _ => spliced.push_text(snippet, whole)?,
        }
        (spliced.text.matches(HOLE).count() == spliced.values.len() && !spliced.values.is_empty()).then_some(spliced)
    }

    /// The source of each value.
    pub fn codes(&self) -> impl Iterator<Item = &'a str> {
        self.values.iter().map(|value| value.code)
    }

    fn push_text(&mut self, snippet: Snippet<'a>, string: &Expr) -> Option<()> {
        let ExprKind::Text(chunks) = &string.kind else { return None };
        // Bytes and template strings are not text.
        snippet.code(string).trim_start_matches(['f', 'F', 'r', 'R']).strip_prefix(['"', '\'', '`'])?;
        for chunk in chunks {
            match chunk {
                Chunk::Literal(literal) => self.text.push_str(&literal.text),
                Chunk::Value(value) => {
                    self.text.push(HOLE);
                    self.values.push(Operand::of(snippet, value, false)?);
                }
            }
        }
        Some(())
    }

    /// Gives a format its values, unless it has some of its own.
    fn fill(&mut self, snippet: Snippet<'a>, values: Vec<&Expr>) -> Option<()> {
        self.values.is_empty().then_some(())?;
        self.values = values.into_iter().map(|value| Operand::of(snippet, value, false)).collect::<Option<_>>()?;
        Some(())
    }
}

impl<'a> Operand<'a> {
    fn of(snippet: Snippet<'a>, value: &Expr, is_text: bool) -> Option<Self> {
        let is_simple = matches!(
            value.kind,
            ExprKind::Name(_)
                | ExprKind::Attribute { .. }
                | ExprKind::Index { .. }
                | ExprKind::Slice { .. }
                | ExprKind::Call { .. }
        );
        // `await`, a cast and a format leave no node of their own, and would be lost.
        let (code, range) = (snippet.code(value), value.span.range());
        let after = snippet.text[range.end..].trim_start();
        let is_whole = snippet.text[..range.start].trim_end().ends_with(['{', '(', ',', '+', '%'])
            && (after.is_empty() || after.starts_with(['}', ')', ',', '+', ';']))
            && !code.starts_with('{');
        (is_simple && is_whole).then_some(Operand { code, is_text })
    }
}

impl Editor<'_> {
    /// Source for a string. It takes one of `values` for each hole.
    pub(super) fn string<'v>(&self, text: &str, values: &mut impl Iterator<Item = Operand<'v>>) -> Option<String> {
        let values: Vec<Operand<'_>> = values.take(text.matches(HOLE).count()).collect();
        if let ([value], true) = (&values[..], text.chars().eq([HOLE])) {
            return Some(match (value.is_text, self.is_python()) {
                (true, _) => value.code.to_owned(),
                (false, true) => format!("str({})", value.code),
                (false, false) => format!("String({})", value.code),
            });
        }
        let breaks_string = |it: char| it == '\\' || (it.is_control() && !"\n\t".contains(it));
        let is_odd = |value: &Operand<'_>| value.code.contains(['\\', '\n', '#']);
        if text.contains(breaks_string)
            || (!values.is_empty() && text.contains(['{', '}']))
            || values.iter().any(is_odd)
        {
            return None;
        }
        let (mut inside, mut codes) = (String::new(), values.iter().map(|value| value.code));
        for piece in text.split(HOLE) {
            inside.push_str(piece);
            inside.extend(codes.next().map(|code| format!("{}{{{code}}}", if self.is_python() { "" } else { "$" })));
        }
        if !self.is_python() && (!values.is_empty() || text.contains('\n')) {
            return (!text.contains('`') && !text.contains("${")).then(|| format!("`{inside}`"));
        }
        let lengths = if text.contains('\n') { &[3][..] } else { &[1, 3][..1 + usize::from(self.is_python())] };
        let mut marks = lengths.iter().flat_map(|length| self.quotes().map(|quote| quote.to_string().repeat(*length)));
        let mark = marks.find(|mark| !inside.contains(mark) && !inside.ends_with(&mark[..1]))?;
        Some(format!("{}{mark}{inside}{mark}", if values.is_empty() { "" } else { "f" }))
    }
}
