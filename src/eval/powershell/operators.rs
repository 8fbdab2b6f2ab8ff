//! The operators that are PowerShell's own, or differ from the shared ones.

use crate::base::Origin;
use crate::eval::builtins::strings::split_text;
use crate::eval::interpreter::flow::Landing;
use crate::eval::machine::Machine;
use crate::eval::values::pattern_hazards::Anchors;
use crate::eval::values::{Check, Fact, List, MAX_ELEMENTS, Text, Value, patterns, quoting};
use crate::syntax::ir::BinaryOp;

impl Machine<'_> {
    pub(super) fn powershell_operation(&mut self, operator: &str, operands: &[Value]) -> Value {
        let [a, b] = [0, 1].map(|index| operands.get(index).cloned().unwrap_or(Value::Null));
        match operator {
            "exit" => {
                // What a function has written so far does not wait for its end.
                if let Some(output) = self
                    .process
                    .objects
                    .map(|cell| self.settle(self.store.get(cell)).present())
                    .filter(|it| !it.is_unset())
                {
                    self.print(&output);
                }
                self.jump(&Landing::Exit, Value::from(None));
                Value::Unset
            }
            "failed" => {
                self.note_failed_chain();
                Value::Null
            }
            "@" => self.as_array(&a),
            "[]" => {
                let picked = self.objects_in(&b).map(|key| self.index(&a, key));
                if picked.is_exact() && picked.items.len() == 1 { picked.at(0) } else { self.new_list(picked) }
            }
            "ref" => self.reference_to(&a.render()),
            "--%" => a.map_text(|text| Value::List(quoting::split(text).into())),
            "char" | "char[]" => self.characters(&a, operator == "char[]"),
            "-join" => {
                let separator = if b.is_absent() { Text::default().into() } else { self.display(&b) };
                self.joined(&a, &separator)
            }
            "-split" => {
                let (pattern, limit) = (self.objects_in(&b).at(0), self.objects_in(&b).at(1).as_index());
                let is_regex = pattern.as_known().is_some_and(|it| !it.chars().all(|c| "=,;: ".contains(c)));
                let pattern = if is_regex { ignoring_case(&pattern) } else { pattern };
                let limit = limit.and_then(|pieces| usize::try_from(pieces - 1).ok());
                self.joined(&a, &Value::text(" "))
                    .map_text(|text| self.new_list(split_text(text, &pattern, limit, false)))
            }
            "-replace" => {
                let given = self.objects_in(&b);
                let new = Some(given.at(1)).filter(|new| !new.is_absent()).unwrap_or(Text::default().into());
                self.on_each_text(&a, |machine, text| machine.replace_matches(text, &given.at(0), &new))
            }
            "-f" => {
                let given = self.objects_in(&b);
                self.display(&a).map_text(|template| self.format_composite(template, &given))
            }
            ".." => self.range(&a, &b),
            "-contains" => self.is_among(&b, &a).into(),
            "-notcontains" => self.is_among(&b, &a).negated().into(),
            "-in" => self.is_among(&a, &b).into(),
            "-notin" => self.is_among(&a, &b).negated().into(),
            "validateset" | "validatepattern" => {
                let pattern = self.objects_in(&b).at(0);
                let check = if operator == "validateset" { self.is_among(&a, &b) } else { self.matches(&a, &pattern) };
                self.store.assume(&check.if_true);
                Value::Null
            }
            "-is" | "-isnot" | "-xor" => Check::default().into(),
            "-bnot" => Value::harmless(),
            _ => self.for_alternatives(&a, |machine, a| machine.compare(a, operator, &b)),
        }
    }

    fn compare(&mut self, a: &Value, operator: &str, b: &Value) -> Value {
        // On a list, a comparison picks elements.
        if let Value::List(list) = self.contents(a) {
            return self.new_list(List::of(list.element().or_harmless()));
        }
        let ordered = |op| if matches!((a, b), (Value::Number(_), Value::Number(_))) { Some(op) } else { None };
        let order = match operator {
            // An exit code is a test that is true where it is not 0.
            "-eq" | "-ne" | "-gt"
                if let (code, Value::Number(0.0)) | (Value::Number(0.0), code) = (a, b)
                    && let Some(failed) = Check::of_boolean(code) =>
            {
                return if operator == "-eq" { failed.negated() } else { failed }.into();
            }
            "-eq" => return self.equals_loosely(a, b).into(),
            "-ne" => return self.equals_loosely(a, b).negated().into(),
            "-match" => return self.matches(a, b).into(),
            "-notmatch" => return self.matches(a, b).negated().into(),
            "-like" => return Check::proving(self.matched_digests(a, b)).on_name(a).into(),
            "-notlike" => return Check::proving(self.matched_digests(a, b)).on_name(a).negated().into(),
            "-lt" => ordered(BinaryOp::Less),
            "-le" => ordered(BinaryOp::LessEqual),
            "-gt" => ordered(BinaryOp::Greater),
            "-ge" => ordered(BinaryOp::GreaterEqual),
            _ => None,
        };
        order.map_or_else(|| Check::default().on_name(a).into(), |op| self.binary(a, op, b))
    }

    pub(super) fn equals_loosely(&mut self, a: &Value, b: &Value) -> Check {
        let mut check = self.equals(a, b);
        if b.as_known().is_some_and(|text| !text.is_empty()) && check.truth.is_none() {
            check.if_true.extend(self.truth(a).if_true);
        }
        let folded = |value: &Value| value.texts().iter().map(|text| text.render().to_lowercase()).collect::<Vec<_>>();
        // `2 -eq $true` converts the right side.
        let is_converted = matches!((a, b), (Value::Bool(_), Value::Number(_)));
        let may_be_equal = is_converted || folded(a).iter().any(|text| folded(b).contains(text));
        Check { truth: check.truth.filter(|truth| *truth || !may_be_equal), ..check }
    }

    pub(super) fn is_among(&mut self, item: &Value, list: &Value) -> Check {
        let list = self.as_array(list);
        let check = self.contains(&list, item);
        // The shared test minds the case.
        Check { truth: check.truth.filter(|truth| *truth), ..check }
    }

    fn matches(&mut self, subject: &Value, pattern: &Value) -> Check {
        let subject = self.display(subject);
        let found = self.search(pattern, &subject, Anchors::default());
        self.set_powershell_variable("$matches", found.summary().into());
        let mut check = self.truth(&found).on_name(&subject);
        check.if_true.extend(self.matched_digests(&subject, pattern));
        check
    }

    /// What a match verifies. A known pattern must spell a hash, and not just its shape.
    fn matched_digests(&mut self, subject: &Value, pattern: &Value) -> Vec<Fact> {
        if pattern.as_known().is_some_and(|it| !patterns::is_match(r"^(\(\?i\))?[*^]?[[:xdigit:]]+[*$]?$", &it)) {
            return Vec::new();
        }
        let both = self.freeze(&Value::list(vec![subject.clone(), pattern.clone()]));
        self.verification_facts(&both.map_holes(&mut |hole| hole.keeping(|taint| taint.origin == Origin::Digest)))
    }

    fn replace_matches(&mut self, text: &Text, pattern: &Value, new: &Value) -> Value {
        // `$1` in the new text stands for a part of the old.
        if new.as_known().is_some_and(|new| new.contains('$')) {
            return self.derive([&text.clone().into()]).into();
        }
        let pattern = if text.knowns().next().is_some() {
            ignoring_case(pattern)
        } else {
            patterns::regex(pattern.clone(), Value::text("g"))
        };
        self.replace(text, &pattern, new, true)
    }

    /// Changes a text, or each of a list of them.
    fn on_each_text(&mut self, value: &Value, mut change: impl FnMut(&mut Self, &Text) -> Value) -> Value {
        let mut of_one = |machine: &mut Self, one: &Value| machine.display(one).map_text(|text| change(machine, text));
        self.for_alternatives(value, |machine, one| match machine.contents(one) {
            Value::List(list) => {
                let changed = list.map(|item| of_one(machine, item));
                machine.new_list(changed)
            }
            _ => of_one(machine, one),
        })
    }

    /// .NET's `{0}` and `{1:x}`.
    pub(super) fn format_composite(&mut self, template: &Text, given: &List) -> Value {
        let (rendered, mut parts, mut done) = (template.render(), Vec::new(), 0);
        for field in patterns::find_all(r"\{\{|\}\}|\{\d+[^{}]*\}", &rendered) {
            parts.push(template.slice(done..field.start).into());
            let digits = rendered[field.start + 1..].split(|c: char| !c.is_ascii_digit()).next();
            parts.push(match digits.and_then(|digits| digits.parse().ok()) {
                Some(index) => self.display(&given.at(index).or_harmless()),
                None => template.slice(field.start..field.start + 1).into(),
            });
            done = field.end;
        }
        parts.push(template.slice(done..rendered.len()).into());
        // A template that is not known may hold any field.
        if template.holes().next().is_some() && done == 0 {
            parts.push(self.derive(given.values()).into());
        }
        self.concat(parts)
    }

    fn range(&mut self, first: &Value, last: &Value) -> Value {
        let numbers = match (first.as_index(), last.as_index()) {
            (Some(first), Some(last)) if first.abs_diff(last) < MAX_ELEMENTS as u64 => {
                let step = if last < first { -1 } else { 1 };
                (0..=(last - first).abs()).map(|count| Value::Number((first + count * step) as f64)).collect()
            }
            _ => List::of(Value::harmless()),
        };
        self.new_list(numbers)
    }

    pub(super) fn characters(&mut self, value: &Value, is_list: bool) -> Value {
        let mut one = |code: &Value| match code {
            Value::Number(_) => self.text_from_codes(&[code.clone()].into_iter().collect()),
            other => other.clone(),
        };
        if !is_list {
            return one(value);
        }
        let codes = self.elements(value);
        let are_numbers = codes.values().all(|code| matches!(code, Value::Number(_)));
        let characters = match are_numbers {
            true => [self.text_from_codes(&codes)].into_iter().collect(),
            false => codes,
        };
        self.new_list(characters)
    }

    pub(super) fn powershell_arithmetic(&mut self, a: &Value, op: BinaryOp, b: &Value) -> Option<Value> {
        Some(match (self.contents(a), op) {
            (Value::Null, BinaryOp::Add) => b.clone(),
            (Value::List(_), BinaryOp::Add) => {
                let mut all = self.elements(a);
                all.extend(&self.objects_in(b));
                self.new_list(all)
            }
            (Value::Map(_), BinaryOp::Add) => {
                let mut all = self.as_map(a);
                all.merge(&self.as_map(b));
                self.new_map(all)
            }
            (Value::Text(_) | Value::List(_), BinaryOp::Multiply) => self.repeated(a, b),
            _ => return None,
        })
    }
}

fn ignoring_case(pattern: &Value) -> Value {
    let source = pattern.as_known().map_or_else(|| pattern.clone(), |known| Value::text(&format!("(?i){known}")));
    patterns::regex(source, Value::text("g"))
}
