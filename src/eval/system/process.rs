//! What running code has from its process: a folder, an environment, arguments, input and output.

use std::rc::Rc;

use crate::base::{Origin, is_secret_name};
use crate::eval::interpreter::flow::Landing;
use crate::eval::machine::Machine;
use crate::eval::shell::Shell;
use crate::eval::state::{Cell, Store};
use crate::eval::values::{Hole, Id, List, Text, Value, path};

#[derive(Clone)]
pub struct Process {
    /// The working folder as text: absolute, or from the root of the scan.
    pub folder: Cell,
    /// A map of the environment variables that the scanned code set.
    pub variables: Cell,
    /// `None` when they come from outside the scanned code.
    pub arguments: Option<List>,
    /// What stands before the arguments, when that is not the scanned file's path.
    pub script_name: Option<Value>,
    /// `None` when it comes from outside the scanned code.
    pub stdin: Option<Value>,
    /// The text printed so far. `None` for a terminal or a log.
    pub stdout: Option<Cell>,
    /// PowerShell's output so far. `None` when it is printed.
    pub objects: Option<Cell>,
    /// It runs on another host or in a container, where paths are not the project's.
    pub is_remote: bool,
    /// How many pieces of code this one is nested in.
    pub depth: usize,
    pub shell: Shell,
}

impl Process {
    pub fn initial(store: &mut Store, folder: &str) -> Process {
        let (folder, variables) = (store.alloc(Value::text(folder)), store.alloc(Value::Map(Rc::default())));
        Process {
            folder,
            variables,
            arguments: None,
            script_name: None,
            stdin: None,
            stdout: None,
            objects: None,
            is_remote: false,
            depth: 0,
            shell: Shell::default(),
        }
    }
}

/// Names the environment as a whole.
pub fn environment_id() -> Id {
    Id::of("environment")
}

impl Machine<'_> {
    /// Runs something in a child process: its exit ends only itself, and its folder and environment are its own.
    pub fn in_child(&mut self, run: impl FnOnce(&mut Self) -> Value) -> Value {
        let parent = self.process.clone();
        self.process.folder = self.store.alloc(self.store.get(parent.folder).clone());
        self.process.variables = self.store.alloc(self.store.get(parent.variables).clone());
        let conditions = std::mem::take(&mut self.flow.condition_depth);
        let status = self.catching(Landing::Exit, run);
        // A child that never ends, or that only throws, does not stop its parent.
        self.flow.dead = false;
        self.flow.condition_depth = conditions;
        self.process = parent;
        if status.is_unset() { Value::from(None) } else { status }
    }

    /// Runs something and gives what it printed.
    pub fn capture<T>(&mut self, run: impl FnOnce(&mut Self) -> T) -> (T, Value) {
        let output = self.store.alloc(Text::default().into());
        let outer = self.process.stdout.replace(output);
        let result = run(self);
        self.process.stdout = outer;
        (result, self.store.get(output).clone())
    }

    /// Writes to standard output.
    pub fn print(&mut self, data: &Value) {
        match self.process.stdout {
            Some(output) => {
                let parts = vec![self.store.get(output).clone(), self.display(data)];
                let printed = self.concat(parts);
                self.store.set(output, printed);
            }
            None => drop(self.record_effect("log.write", vec![("data".into(), data.clone())])),
        }
    }

    pub fn folder(&self) -> Value {
        self.settle(self.store.get(self.process.folder))
    }

    pub fn standard_input(&mut self) -> Value {
        self.process.stdin.clone().unwrap_or_else(|| self.source(Origin::Caller, "standard input", "").into())
    }

    /// The arguments after the program's name.
    pub fn program_arguments(&mut self) -> Value {
        match &self.process.arguments {
            Some(arguments) => Value::List(Rc::new(arguments.clone())),
            None => Value::list_of(
                self.source_with_id(Id::of("argv"), Origin::Caller, "a command-line argument", "").into(),
            ),
        }
    }

    pub fn environment(&mut self) -> Value {
        let mut hole = self.source_with_id(environment_id(), Origin::Local, "the environment", "");
        hole.absorb(self.source_with_id(hole.id, Origin::Environment, "the whole environment", "").taints());
        Hole { is_environment: true, ..hole }.into()
    }

    /// What the scanned code set the variable to, if it did.
    pub fn assigned_variable(&self, name: &str) -> Option<&Value> {
        let Value::Map(variables) = self.store.get(self.process.variables) else { return None };
        variables.get(name)
    }

    pub fn environment_variable(&mut self, name: &str) -> Value {
        let assigned = self.assigned_variable(name).cloned().unwrap_or(Value::Null);
        if !assigned.alternatives().iter().any(Value::is_absent) {
            return self.settle(&assigned);
        }
        let inherited = match name {
            "HOME" | "USERPROFILE" => Value::text(path::HOME),
            "PWD" => self.folder(),
            _ => self
                .local_setting(
                    Id::of(("environment", name)),
                    "an environment variable",
                    name,
                    is_secret_name(name, true),
                )
                .into(),
        };
        self.settle(&assigned.present().join(&inherited))
    }

    pub fn set_environment_variable(&mut self, name: &str, value: Value) {
        self.change_map(self.process.variables, |variables| variables.insert(name.into(), value));
    }
}
