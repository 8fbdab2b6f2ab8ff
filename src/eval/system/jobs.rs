//! The steps that a host file runs.

use std::rc::Rc;

use crate::base::{Language, Origin};
use crate::eval::machine::Machine;
use crate::eval::state::Scope;
use crate::eval::values::{Hole, Id, Known, Piece, Place, Text, Value, quoting};
use crate::syntax::extract::{Action, Job, Part, Step, Template};

impl Machine<'_> {
    /// A job has its own files and variables.
    pub fn run_job(&mut self, job: &Job) {
        let mark = self.store.mark();
        let bookmark = self.agenda.bookmark();
        let mut cells: Option<Scope> = None;
        for step in &job.steps {
            self.budget.restart(step.span, 0);
            // What a host pastes into code is judged as the shell's values are, whatever the code's language.
            self.cursor.move_to(Place::scanned(step.span), Language::Bash);
            self.run_step(step, &mut cells);
            self.flow.dead = false;
        }
        self.finish_module(bookmark);
        self.store.rewind(mark);
    }

    fn run_step(&mut self, step: &Step, cells: &mut Option<Scope>) {
        match &step.action {
            Action::Run { language, code, shell_options } => self.in_step(step, |machine| {
                let code = machine.pasted(*language, code);
                machine
                    .with_nested(*language, &code, None, |machine, program| {
                        if *language == Language::Bash {
                            machine.start_shell(shell_options);
                        }
                        machine.run_module(program)
                    })
                    .unwrap_or_default()
            }),
            Action::Cell { language, code } => {
                let code = self.pasted(*language, code);
                self.with_nested(*language, &code, cells.clone(), |machine, program| {
                    if *language == Language::Bash {
                        machine.start_shell(&[]);
                    }
                    machine.run_top_level(program);
                    // The cells share one scope, so that a name is found as quickly in the last as in the first.
                    match cells {
                        Some(shared) => shared.adopt(machine.scope()),
                        None => *cells = Some(machine.scope().clone()),
                    }
                });
            }
            Action::Unread(code) => {
                self.pasted(Language::Bash, code);
                self.unchecked(self.site().place, "Its language is not analyzed.".into(), false);
            }
            Action::Exec { argv } => self.in_step(step, |machine| {
                let argv = Value::List(Rc::new(argv.iter().map(|word| machine.template(word).into()).collect()));
                machine.perform("process.run", vec![("argv".into(), argv)])
            }),
            Action::SetEnv { name, value } => self.set_host_variable(name, value),
            Action::ChangeFolder(path) => {
                let path = self.template(path).into();
                self.perform("folder.change", vec![("path".into(), path)]);
            }
            Action::Download { url, path } => {
                let url = Value::from(self.template(url));
                self.perform("net.request", vec![("url".into(), url.clone())]);
                let content = self.download(&url);
                self.write_host_file(path, content);
            }
            Action::WriteFile { path, content } => {
                let content = self.template(content).into();
                self.write_host_file(path, content);
            }
        }
    }

    fn in_step(&mut self, step: &Step, run: impl FnOnce(&mut Self) -> Value) {
        let status = self.in_child(|machine| {
            machine.process.arguments = None;
            step.env.iter().for_each(|(name, value)| machine.set_host_variable(name, value));
            if let Some(folder) = &step.folder {
                let path = machine.template(folder).into();
                machine.perform("folder.change", vec![("path".into(), path)]);
            }
            run(machine)
        });
        // The job goes on only if the step succeeded.
        let proved = self.status_check(&status).if_true;
        self.store.assume(&proved);
    }

    fn set_host_variable(&mut self, name: &str, value: &Template) {
        let value = self.template(value).into();
        self.perform("env.set", vec![("name".into(), Value::text(name)), ("value".into(), value)]);
    }

    fn write_host_file(&mut self, path: &Template, content: Value) {
        let path = self.template(path).into();
        self.perform("file.write", vec![("path".into(), path), ("data".into(), content)]);
    }

    /// The text of code. Each value that the host pastes into it is an effect at the place of that value.
    fn pasted(&mut self, language: Language, code: &Template) -> Text {
        let text = self.template(code);
        let (kind, key) = if language.is_shell() { ("shell.run", "script") } else { ("code.run", "code") };
        let site = self.site();
        for hole in quoting::judge_escaping(&text).holes() {
            if let Some(taint) = hole.taints().iter().find(|taint| taint.origin.can_inject()) {
                self.move_to_place(taint.source.place);
                let alone =
                    text.map_holes(&mut |other| if other.id == hole.id { hole.clone() } else { Hole::harmless() });
                self.record_effect(kind, vec![(key.into(), alone.into())]);
            }
        }
        self.cursor.return_to(site);
        text
    }

    fn template(&mut self, template: &Template) -> Text {
        let site = self.site();
        let piece = |part: &Part| match part {
            Part::Literal(literal) => Piece::Known(Known {
                text: literal.text.clone(),
                place: Some(Place::scanned(literal.span)),
                encoded: false,
            }),
            Part::Hole { origin: None, label, .. } => Piece::Hole(Hole::new(Id::of(("host", label)), Vec::new())),
            Part::Hole { origin: Some(origin), label, span } => {
                self.move_to_place(Place::scanned(*span));
                let id = if *origin == Origin::Local { Id::of(("host", label)) } else { Id::of(span) };
                Piece::Hole(self.source_with_id(id, *origin, label, ""))
            }
        };
        let text = template.iter().map(piece).collect();
        self.cursor.return_to(site);
        text
    }
}
