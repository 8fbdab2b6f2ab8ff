//! Effects: recording them, and what some of them do to the evaluator's own state.

use crate::base::{Language, Origin};
use crate::eval::interpreter::flow::Landing;
use crate::eval::machine::Machine;
use crate::eval::values::{Check, Fact, Hazards, Hole, Id, Named, Text, Value, path};

/// `Null` when the argument is missing.
pub fn argument<'n>(arguments: &'n Named, name: &str) -> &'n Value {
    arguments.iter().find(|(own, _)| own == name).map_or(&Value::Null, |(_, value)| value)
}

/// The arguments with one of them replaced or added.
pub fn with_argument(arguments: &Named, name: &str, value: Value) -> Named {
    arguments.iter().filter(|(own, _)| own != name).cloned().chain([(name.into(), value)]).collect()
}

impl Machine<'_> {
    /// Has an effect at the current site. Gives an exit status, which proves what a `verify` checked.
    pub fn perform(&mut self, kind: &str, arguments: Named) -> Value {
        if self.flow.dead || !self.spend(4) {
            return Value::Unset;
        }
        let mut arguments: Named = arguments.into_iter().map(|(name, value)| (name, self.freeze(&value))).collect();
        arguments.retain(|(_, value)| !value.is_absent());
        match kind {
            "shell.run" | "process.run" if !argument(&arguments, "folder").is_absent() => {
                return self.in_child(|machine| {
                    machine.change_folder(argument(&arguments, "folder"));
                    machine.perform(kind, with_argument(&arguments, "folder", Value::Null))
                });
            }
            "shell.run"
                if argument(&arguments, "shell").as_known().is_some_and(|shell| shell == Language::Cmd.name()) =>
            {
                return self.run_text(Language::Cmd, "script", &arguments);
            }
            "shell.run" => return self.run_text(Language::Bash, "script", &arguments),
            "code.run" => return self.run_code(&arguments),
            "process.run" => return self.run_process(&arguments),
            "process.exit" => self.jump(&Landing::Exit, Value::from(None)),
            "log.write" if self.process.stdout.is_some() && self.process.depth > 0 && arguments.len() == 1 => {
                self.print(argument(&arguments, "data"));
            }
            "verify" => {
                let facts = match argument(&arguments, "data") {
                    // A list of checksums that is not known may name any file.
                    Value::Null if self.site().language.is_shell() => {
                        self.record.downloads().iter().rev().take(64).map(|(id, _)| Fact::Verified(*id)).collect()
                    }
                    data => self.verification_facts(data),
                };
                self.record_effect(kind, arguments);
                // A library raises when the check fails; a command only gives a status.
                if !self.site().language.is_shell() {
                    self.store.assume(&facts);
                }
                return Check::proving(facts).into();
            }
            "env.set" => {
                if let Some(name) = argument(&arguments, "name").as_known() {
                    self.set_environment_variable(&name, argument(&arguments, "value").clone());
                }
                self.record_effect(kind, arguments);
            }
            "folder.change" => self.change_folder(argument(&arguments, "path")),
            "net.request" => {
                let urls = each_element(&self.with_checked_hostnames(argument(&arguments, "url")));
                for url in if urls.is_empty() { vec![Value::harmless()] } else { urls } {
                    self.record_effect(kind, with_argument(&arguments, "url", url));
                }
            }
            _ if kind.starts_with("file.") && kind != "file.temp_name" => {
                let mut status = Value::from(None);
                for path in each_element(argument(&arguments, "path")) {
                    let paths = self.locate_all(&path, !matches!(kind, "file.read" | "file.check" | "file.list"));
                    status = self.for_texts(&paths, |machine, path| machine.perform_on_file(kind, path, &arguments));
                }
                return if status.is_unset() { Value::from(None) } else { status };
            }
            _ => drop(self.record_effect(kind, arguments)),
        }
        Value::from(None)
    }

    /// A URL whose host passed a guard is no longer the sender's choice.
    fn with_checked_hostnames(&self, url: &Value) -> Value {
        url.map_holes(&mut |hole| {
            let hole = hole.keeping(|taint| taint.hazards.intersects(Hazards::ANY_HOST));
            if self.outside.examined_urls.contains(&hole.id) { hole.without(Hazards::UNPASSED) } else { hole }
        })
    }

    fn change_folder(&mut self, path: &Value) {
        let names = path.texts();
        let moved = self.folder().map_text(|folder| {
            Value::any(names.iter().map(|name| path::from_project(&path::clean(&path::resolve(folder, name))).into()))
        });
        // A folder that is not known is not the root just because its name may be empty.
        let moved = moved.map_holes(&mut |hole| Hole::new(hole.id, Vec::new()));
        if !moved.is_unset() {
            self.store.set(self.process.folder, moved);
        }
    }

    /// `path` is in normal form.
    fn perform_on_file(&mut self, kind: &str, path: &Text, arguments: &Named) -> Value {
        let mut arguments = with_argument(arguments, "path", path.clone().into());
        if self.was_checked(path) && kind != "file.check" {
            arguments.push(("checked".into(), Value::Bool(true)));
        }
        let is_set = |machine: &mut Self, name| machine.truth(argument(&arguments, name)).may_be(true);
        match kind {
            "file.run" => return self.run_file(path, &arguments),
            "file.read" => return self.read_located(path),
            "file.copy" => self.copy_file(path, &arguments),
            "file.write" => {
                let append = is_set(self, "append");
                self.store_file(path, argument(&arguments, "data"), append);
            }
            "file.fill" => self.store_file(path, argument(&arguments, "data"), true),
            "file.delete" => self.forget_file(path),
            "file.check" => self.note_checked(path),
            "file.chmod" => {
                let modes: Vec<Mode> = argument(&arguments, "mode").alternatives().iter().map(Mode::of).collect();
                arguments.push(("world_writable".into(), Value::Bool(modes.iter().any(|mode| mode.world_writable))));
                arguments.push(("content".into(), self.written(path)));
                arguments.push(("setuid".into(), Value::Bool(modes.iter().any(|mode| mode.setuid))));
            }
            _ => {}
        }
        self.record_effect(kind, arguments);
        Value::from(None)
    }

    fn copy_file(&mut self, target: &Text, arguments: &Named) {
        let sources = each_element(argument(arguments, "source"));
        let into_folder = sources.len() > 1 || self.truth(argument(arguments, "into_folder")).truth == Some(true);
        for source in sources {
            let content = self.read_file(&source);
            let inside = source
                .texts()
                .first()
                .map(|source| path::normal_form(&path::expand_home(&path::join(target, &path::basename(source)))));
            let rendered = target.render();
            let is_folder = into_folder || matches!(rendered.as_str(), "." | "~" | "/") || rendered.ends_with("/bin");
            let path = inside.clone().filter(|_| is_folder).unwrap_or_else(|| target.clone());
            // Whether the target is a folder is often not known, so the content is found under both names.
            for name in inside.iter().chain((!is_folder).then_some(target)) {
                self.store_file(name, &content, false);
            }
            self.record_effect("file.write", vec![("path".into(), path.into()), ("data".into(), content)]);
        }
    }

    /// Notes an effect at the current site without acting on it, and gives its index.
    pub fn record_effect(&mut self, kind: &str, arguments: Named) -> usize {
        let present = arguments.into_iter().filter(|(_, value)| !value.is_absent());
        let mut arguments: Named = present.map(|(name, value)| (name, self.freeze(&value))).collect();
        if self.process.is_remote && !arguments.iter().any(|(name, _)| name == "remote") {
            arguments.push(("remote".into(), Value::Bool(true)));
        }
        self.record.add(kind, arguments, &self.cursor)
    }

    /// Marks each download of a URL of which another copy was verified.
    pub fn mark_refetched(&self, value: &Value) -> Value {
        let downloads = self.record.downloads();
        let is_verified = |url: &Id| {
            downloads.iter().any(|(id, other)| other == url && self.store.facts().contains(&Fact::Verified(*id)))
        };
        value.map_holes(&mut |hole| {
            let mut marked = hole.clone();
            if let Some(download) = hole.taint(Origin::Download)
                && downloads.iter().any(|(id, url)| *id == download.source.id && is_verified(url))
            {
                marked.absorb(&[download.with_origin(Origin::Refetched)]);
            }
            marked
        })
    }
}

/// The elements of a list, or else the value itself.
pub fn each_element(value: &Value) -> Vec<Value> {
    let is_list = |one: &Value| matches!(one, Value::List(_));
    if !value.alternatives().iter().any(is_list) {
        return if value.present().is_unset() { Vec::new() } else { vec![value.present()] };
    }
    let elements = |one: &Value| match one {
        Value::List(list) => list.values().flat_map(each_element).collect(),
        other => each_element(other),
    };
    value.alternatives().iter().flat_map(elements).collect()
}

/// What a file mode grants.
#[derive(Default)]
struct Mode {
    world_writable: bool,
    setuid: bool,
}

impl Mode {
    fn of(mode: &Value) -> Mode {
        let text = mode.as_known().unwrap_or_default();
        if let Some(bits) = mode.as_index().or_else(|| i64::from_str_radix(&text, 8).ok()) {
            // With the sticky bit, anyone may add a file but not replace another's, as in /tmp.
            return Mode { world_writable: bits & 0o1002 == 0o002, setuid: bits & 0o6000 != 0 };
        }
        let grants = |who: &[char], right: char| {
            text.split(',').filter_map(|clause| clause.split_once(['+', '='])).any(|(whom, rights)| {
                (whom.contains(who) || (whom.is_empty() && right == 's'))
                    && rights.split('-').next().is_some_and(|it| it.contains(right))
            })
        };
        Mode { world_writable: grants(&['o', 'a'], 'w') && !text.contains('t'), setuid: grants(&['u', 'g', 'a'], 's') }
    }
}
