//! Text that runs goes round again: it is lowered with its holes in place and evaluated in its own language.

use std::rc::Rc;

use super::perform::{argument, each_element, with_argument};
use crate::base::{Language, Origin, Span, limits};
use crate::eval::interpreter::flow::Landing;
use crate::eval::machine::Machine;
use crate::eval::models::formulas::OUTPUT;
use crate::eval::state::{Scope, Unit};
use crate::eval::values::{Form, Hazards, Hole, Named, Piece, Text, Value, quoting};
use crate::syntax::extract::{Content, extract};
use crate::syntax::ir::{GapCause, Program};
use crate::syntax::lower::lower;

impl Machine<'_> {
    /// Runs a whole program in the current scope, then judges the functions that it defined.
    pub fn run_module(&mut self, program: &Program) -> Value {
        let bookmark = self.agenda.bookmark();
        self.semantics().begin_program(self);
        let value = self.run_top_level(program);
        self.semantics().end_program(self);
        self.finish_module(bookmark);
        value
    }

    /// Runs a program's statements and reports what could not be read.
    pub fn run_top_level(&mut self, program: &Program) -> Value {
        self.report_gaps(program);
        self.scope().unit().note_top_level(&program.body);
        self.catching(Landing::Exit, |machine| {
            machine.catching(Landing::Return, |machine| machine.run_block(&program.body))
        })
    }

    pub fn report_gaps(&mut self, program: &Program) {
        let unit = self.scope().unit().clone();
        for gap in program.gaps.iter().filter(|_| unit.is_judged_here()) {
            let lines = whole_lines(&unit.source, gap.span);
            // Where a hole stands for syntax, the text need not parse. The hole is judged as an injection.
            // A TypeScript declaration file never runs.
            let is_inert =
                unit.has_holes() || [".d.ts", ".d.mts", ".d.cts"].iter().any(|end| self.world.path.ends_with(end));
            let is_explained = is_inert && gap.cause == GapCause::Syntax;
            let may_hide_effect =
                !is_explained && self.world.rules.models().mentions_effect(unit.language, lines, &unit.source);
            let reason = match gap.cause {
                GapCause::Syntax => format!("It is not valid {} syntax.", unit.language.name()),
                GapCause::NestingDepth => format!("It is nested deeper than the limit of {}.", limits::NESTING_DEPTH),
            };
            self.unchecked(self.place(gap.span), reason, may_hide_effect || gap.cause != GapCause::Syntax);
        }
    }

    pub fn run_code(&mut self, arguments: &Named) -> Value {
        let name = argument(arguments, "language").as_known();
        match name.as_deref().map_or(Some(self.site().language), Language::from_name) {
            Some(Language::Bash) => self.run_text(
                Language::Bash,
                "script",
                &with_argument(arguments, "script", argument(arguments, "code").clone()),
            ),
            Some(language) => self.run_text(language, "code", arguments),
            None => {
                let code = self.mark_refetched(argument(arguments, "code"));
                self.record_effect("code.run", with_argument(arguments, "code", code));
                self.unchecked(
                    self.site().place,
                    format!("Inline {} is not analyzed.", name.unwrap_or_default()),
                    false,
                );
                Value::from(None)
            }
        }
    }

    /// A `shell.run` or `code.run` whose text is the argument `key`. Gives its exit status.
    pub fn run_text(&mut self, language: Language, key: &str, arguments: &Named) -> Value {
        let code = match argument(arguments, key) {
            Value::List(words) => words.at(0),
            code => code.clone(),
        };
        let status = self.for_texts(&self.mark_refetched(&code).unfolded_texts(), |machine, text| {
            let text = match language {
                Language::Bash => quoting::judge_escaping(text),
                // What escapes a value for a POSIX shell means nothing to it.
                Language::Cmd => {
                    text.map_holes(&mut |hole| Hole { escapes: (hole.form == Form::Word).into(), ..hole.clone() })
                }
                _ => quoting::judge_literals(text),
            };
            // A caller's whole command is a lesser matter than code, whichever shell runs it.
            let is_command = language.is_shell()
                && !machine.site().language.is_shell()
                && matches!(text.pieces(), [Piece::Hole(hole)] if !hole.spliced && !hole.is_untrusted());
            let (kind, key) =
                if key == "script" || is_command { ("shell.run", "script") } else { ("code.run", "code") };
            if language.family() == Language::Bash {
                machine.note_remote_shell(&text);
            }
            let shown = arguments.iter().filter(|(name, _)| name != "code" && name != "script").cloned().collect();
            let effect = machine.record_effect(kind, with_argument(&shown, key, text.clone().into()));
            machine.inside(effect, |machine| machine.run_judged_text(language, &text, arguments))
        });
        if status.is_unset() { Value::from(None) } else { status }
    }

    /// Runs something whose effects belong to the text of another effect.
    pub fn inside<T>(&mut self, effect: usize, run: impl FnOnce(&mut Self) -> T) -> T {
        let parent = self.record.nest_in(Some(effect));
        let result = run(self);
        self.record.nest_in(parent);
        result
    }

    fn run_judged_text(&mut self, language: Language, text: &Text, arguments: &Named) -> Value {
        if self.truth(argument(arguments, "inline")).may_be(true) {
            let value = self.as_model_caller(|machine| {
                let outer = machine.scope().clone();
                machine.with_nested(language, text, Some(outer), |machine, program| machine.run_top_level(program))
            });
            // What is not known may do anything but end the caller.
            self.flow.dead = false;
            // To its model, the output of inline code is its value.
            if let Some(output) = self.scope().own(OUTPUT) {
                self.store.set(output, value.unwrap_or_else(|| text.summary().part("result").into()).or_harmless());
            }
            return Value::from(None);
        }
        self.in_child(|machine| {
            // A program that is read from standard input has used it up.
            if machine
                .process
                .stdin
                .as_ref()
                .is_some_and(|stdin| stdin.texts().iter().any(|input| input.identity() == text.identity()))
            {
                machine.process.stdin = Some(Text::default().into());
            }
            machine.enter(arguments);
            let status = machine.with_nested(language, text, None, |machine, program| {
                if language.family() == Language::Bash {
                    let options: Vec<_> =
                        each_element(argument(arguments, "options")).iter().map(Value::render).collect();
                    machine.start_shell(&options.iter().map(|option| option.as_str()).collect::<Vec<_>>());
                    machine.name_script(argument(arguments, "name"));
                }
                machine.run_module(program)
            });
            if status.is_none() || !language.is_shell() {
                machine.print_unknown_output();
            }
            status.filter(|_| language == Language::Bash).unwrap_or_else(|| Value::from(None))
        })
    }

    fn print_unknown_output(&mut self) {
        if self.process.stdout.is_some() {
            let output = self.unresolved_result(&self.process.stdin.clone()).into();
            self.print(&output);
        }
    }

    /// Gives the current process, a new child, the input, arguments and environment that an effect names.
    pub fn enter(&mut self, arguments: &Named) {
        if let Some(stdin) = Some(argument(arguments, "stdin")).filter(|stdin| !stdin.is_absent()) {
            self.process.stdin = Some(stdin.present());
        }
        self.process.script_name = Some(argument(arguments, "script_name").present()).filter(|name| !name.is_unset());
        let given = argument(arguments, "arguments").present();
        self.process.arguments = Some(if given.is_unset() { Default::default() } else { self.elements(&given) });
        for (name, value) in self.as_map(argument(arguments, "env")).entries {
            self.set_environment_variable(&name, value);
        }
        if self.truth(argument(arguments, "remote")).truth == Some(true) && !self.process.is_remote {
            self.process.is_remote = true;
            let elsewhere = Hole::new(self.fresh_id(), Vec::new());
            self.store.set(self.process.folder, Text::from(elsewhere).into());
        }
    }

    /// Lowers text and hands it to `run`, in a scope of its own inside `outer`. `None` if there is nothing to read.
    pub fn with_nested<T>(
        &mut self,
        language: Language,
        text: &Text,
        outer: Option<Scope>,
        run: impl FnOnce(&mut Self, &Program) -> T,
    ) -> Option<T> {
        if text.holes().any(|hole| hole.oversized) {
            self.give_up(format!("Its text is longer than the limit of {} bytes.", limits::FOLDED_BYTES));
        }
        if text.knowns().all(|known| known.text.trim().is_empty()) && text.holes().all(|hole| hole.escapes == 0) {
            return None;
        }
        if self.process.depth >= limits::EMBEDDING_DEPTH {
            self.give_up(format!("It is code within code past the limit of {}.", limits::EMBEDDING_DEPTH));
            return None;
        }
        let unit = Rc::new(Unit::nested(
            language,
            &text.map_holes(&mut |hole| as_seen_inside(hole, language)),
            self.site().place,
        ));
        let key = (language, unit.source.clone());
        if !self.files.lowered.contains_key(&key) && !self.spend(unit.source.len() / 4) {
            return None;
        }
        let program = self.files.lowered.entry(key).or_insert_with(|| Rc::new(lower(language, &unit.source))).clone();
        let site = self.site();
        self.process.depth += 1;
        let doubts = std::mem::take(&mut self.calls.doubts_conditions);
        let result = self.in_scope(Scope::top(unit, outer), |machine| run(machine, &program));
        self.process.depth -= 1;
        self.calls.doubts_conditions = doubts;
        self.cursor.return_to(site);
        Some(result)
    }

    /// Runs what was written or downloaded to a located path.
    pub fn run_file(&mut self, path: &Text, arguments: &Named) -> Value {
        self.record_effect("file.run", arguments.clone());
        let Some(content) = self.runnable_content(path) else {
            return self.project_script(path).map_or(Value::from(None), |script| self.start_script(script, arguments));
        };
        let named = argument(arguments, "language").as_known();
        self.for_alternatives(&content, |machine, content| {
            let detected = || match extract(&path.render(), &content.render()) {
                Content::Source(language) => language.name(),
                _ if content.render().starts_with("#!") => "script",
                _ => "bash",
            };
            let language = named
                .clone()
                .filter(|named| named != "javascript" || detected() == "bash")
                .unwrap_or_else(|| detected().into());
            let arguments =
                with_argument(&with_argument(arguments, "code", content.clone()), "language", Value::text(&language));
            machine.run_code(&arguments.into_iter().filter(|(name, _)| name != "path" && name != "checked").collect())
        })
    }

    /// The content of a located file, unless it is just local text, which is the user's own to run.
    pub fn runnable_content(&mut self, path: &Text) -> Option<Value> {
        let content = match self.written(path) {
            Value::Unset => self.workspace_text(path).unwrap_or_else(|| self.unpacked(path)),
            written => written,
        };
        // In shell, a caller's text in a file is how scripts are given on standard input.
        let is_shell = self.site().language.is_shell();
        let is_foreign = |origin: Origin| {
            origin.is_untrusted() || origin == Origin::Encoded || origin == Origin::Caller && !is_shell
        };
        let is_own = |text: &Text| {
            !text.is_spliced()
                && text.holes().any(|hole| !hole.oversized && !hole.taints().iter().any(|it| is_foreign(it.origin)))
        };
        let runnable = Value::any(content.texts().into_iter().filter(|text| !is_own(text)).map(Value::from));
        (!runnable.is_unset()).then_some(runnable)
    }
}

/// A hole that is escaped, or has no syntax in it, arrives as data. Any other was judged as part of the outer text, and is not reported again.
fn as_seen_inside(hole: &Hole, language: Language) -> Hole {
    let hole = &Hole { folded: None, ..hole.clone() };
    match hole.escapes {
        1.. if language.family() == Language::Bash => Hole { escapes: hole.escapes - 1, ..hole.clone() },
        _ => hole.keeping(|taint| taint.origin.is_secret() || !taint.hazards.contains(Hazards::SHELL)),
    }
}

fn whole_lines(source: &str, span: Span) -> &str {
    let bytes = source.as_bytes();
    let (start, end) = ((span.start as usize).min(bytes.len()), (span.end as usize).min(bytes.len()));
    let start = memchr::memrchr(b'\n', &bytes[..start]).map_or(0, |newline| newline + 1);
    &source[start..memchr::memchr(b'\n', &bytes[end..]).map_or(bytes.len(), |newline| end + newline)]
}
