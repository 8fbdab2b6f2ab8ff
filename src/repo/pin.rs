//! Makes a lock from the work tree.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::drift::read;
use crate::base::{Error, Input, Options, Result, Workers, wildcard};
use crate::checks::settings::{self, Kind, quoted};
use crate::eval::{Effect, HOLE};
use crate::gate::lock::{LOCK_FILE, Lock, Script, ToolList, VERSION, check_version, definitions_in, digest, tools_in};
use crate::policy::Config;
use crate::repo::input::{self, Project};
use crate::syntax::decode::decode_text;
use crate::syntax::document::{self, Format};
use crate::syntax::extract;

/// A file that holds a server's reply to `tools/list`.
pub struct SavedTools {
    /// When there is none, the file's name or the only server says which.
    pub server: Option<String>,
    /// From the root.
    pub path: String,
}

/// The new lock, and a sentence for each script that could not be pinned.
/// Tool lists that the present lock names are pinned again.
pub fn pin(project: &Project, config: &Config, saved: Vec<SavedTools>) -> Result<(Lock, Vec<String>)> {
    let files = input::walk(project, &project.root, &Workers::default())?.into_iter().map(|entry| entry.path).collect();
    let mut pinner =
        Pinner { project, config, files, lock: Lock { version: VERSION, ..Lock::default() }, remarks: Vec::new() };
    let settings: Vec<String> = pinner
        .files
        .iter()
        .filter(|path| pinner.lock.concerns(path) && !config.policy.excludes(path))
        .cloned()
        .collect();
    settings.iter().try_for_each(|path| pinner.settings(path))?;

    // The earlier lock is read leniently, so that one with merge conflicts loses nothing.
    let earlier = read(&project.root, LOCK_FILE).unwrap_or_default();
    let earlier = decode_text(&earlier);
    check_version(&earlier)?;
    let mut lists: BTreeMap<String, Option<String>> = BTreeMap::new();
    for found in document::parse(Format::Json, &earlier).select("tool_lists.*.server") {
        let (path, server) = (found.keys[1], found.node.as_str().unwrap_or_default());
        if pinner.files.contains(path) && pinner.servers().contains(server) {
            lists.insert(path.to_owned(), Some(server.to_owned()));
        }
    }
    lists.extend(saved.into_iter().map(|saved| (saved.path, saved.server)));
    lists.into_iter().try_for_each(|(path, server)| pinner.tool_list(path, server))?;
    Ok((pinner.lock, pinner.remarks))
}

struct Pinner<'a> {
    project: &'a Project,
    config: &'a Config,
    /// Those that git does not ignore. Any other differs from one machine to the next.
    files: BTreeSet<String>,
    lock: Lock,
    remarks: Vec<String>,
}

impl Pinner<'_> {
    fn settings(&mut self, path: &str) -> Result<()> {
        let rules = &self.config.rules;
        let (Some(host), Some(bytes)) = (extract::host(path), read(&self.project.root, path)) else { return Ok(()) };
        let text = decode_text(&bytes);
        let document = host.parse(&text);
        let is_link = self.project.root.join(path).is_symlink();
        if let Some(error) =
            document.error.as_ref().filter(|_| host.can_define() && !host.is_instructions() && !is_link)
        {
            return Err(Error::new(format!("cannot pin {path}: {}", error.message)).at(path, &text, error.span));
        }
        let mut pinned: Vec<_> = definitions_in(rules, path, &text).into_iter().map(|(pinned, _)| pinned).collect();
        if pinned.is_empty() {
            return Ok(());
        }
        pinned.sort();
        pinned.dedup();
        self.lock.definitions.insert(path.to_owned(), pinned);

        let effects = self.effects(path, &text);
        for definition in settings::definitions(host, &document) {
            let run_by = format!("the {} in {path}", definition.kind.describe(&quoted(rules, &definition.name)));
            let mut pending = self.scripts(path, effects.iter().filter(|effect| definition.span.overlaps(effect.span)));
            while let Some(script) = pending.pop() {
                pending.extend(self.script(&script, &run_by));
            }
        }
        Ok(())
    }

    /// Pins a script, and returns those that it runs or links to in turn.
    fn script(&mut self, path: &str, run_by: &str) -> Vec<String> {
        let root = &self.project.root;
        let Some(bytes) = read(root, path).filter(|_| !self.lock.scripts.contains_key(path)) else { return Vec::new() };
        if !self.files.contains(path) {
            self.remarks.push(format!("{path} is run by {run_by}, but git ignores it, so it is not pinned."));
            return Vec::new();
        }
        self.lock.scripts.insert(path.to_owned(), Script { digest: digest(&bytes), run_by: run_by.to_owned() });
        if root.join(path).is_symlink() {
            return fs::canonicalize(root.join(path))
                .ok()
                .and_then(|real| self.project.inner_name(&real))
                .into_iter()
                .collect();
        }
        self.scripts(path, self.effects(path, &decode_text(&bytes)).iter())
    }

    fn effects(&self, path: &str, text: &str) -> Vec<Effect> {
        let input = Input { path, text, language: self.config.policy.language(path) };
        crate::analysis::effects(&self.config.rules, input, Options::default())
    }

    /// The project's files that these effects run. A path may count from any folder above the file that has it.
    fn scripts<'e>(&self, from: &str, effects: impl Iterator<Item = &'e Effect>) -> Vec<String> {
        let mut names = Vec::new();
        for effect in effects {
            let words = |name: &str| effect.argument(name).map(settings::words).unwrap_or_default();
            match (effect.kind.as_str(), words("argv").as_slice()) {
                ("file.run", _) => names.extend(words("path")),
                ("process.run", argv @ [program, ..]) => {
                    names.extend(program.contains('/').then(|| program.clone()));
                    let is_python = extract::language_of_program(program) == Some(crate::base::Language::Python);
                    let module =
                        argv.windows(2).find(|pair| is_python && pair[0] == "-m").map(|pair| pair[1].replace('.', "/"));
                    names.extend(
                        module
                            .iter()
                            .flat_map(|name| {
                                [".py", "/__main__.py"].map(|end| [format!("{name}{end}"), format!("src/{name}{end}")])
                            })
                            .flatten(),
                    );
                }
                _ => {}
            }
        }
        let locate = |name: &String| {
            // What is not known at the start of a path is a folder such as the plugin's own.
            let name = name.rsplit_once(HOLE).map_or(name.as_str(), |(_, rest)| rest.trim_start_matches('/'));
            let places = Path::new(from).ancestors().skip(1).map(|folder| self.project.root.join(folder).join(name));
            places
                .filter(|place| place.is_file())
                .filter_map(|place| self.project.inner_name(&place))
                .collect::<Vec<_>>()
        };
        names.iter().flat_map(locate).collect()
    }

    fn servers(&self) -> BTreeSet<&str> {
        let all = self.lock.definitions.values().flatten();
        all.filter(|pinned| pinned.kind == Kind::Server).map(|pinned| pinned.name.as_str()).collect()
    }

    fn tool_list(&mut self, path: String, server: Option<String>) -> Result<()> {
        let (rules, servers) = (&self.config.rules, self.servers());
        let refuse = |why: &str| Error::new(format!("cannot pin {path}: {why}"));
        let is_meant = |name: &&&str| match &server {
            Some(server) => server == **name,
            None => servers.len() == 1 || wildcard::file_name(&path).split('.').next() == Some(name),
        };
        let Some(server) = servers.iter().find(is_meant).map(ToString::to_string) else {
            let known = if servers.is_empty() { "none".to_owned() } else { Vec::from_iter(servers).join(", ") };
            return Err(refuse("no MCP server of the project is named for it")
                .help(format!("Give it as SERVER=FILE. The servers are: {known}.")));
        };
        let bytes = input::read(&self.project.root.join(&path)).map_err(|cause| Error::io("read", &path, cause))?;
        if !self.files.contains(&path) || Format::of_path(&path) != Some(Format::Json) {
            return Err(refuse("a later scan would not read it")
                .help("Save the reply as a .json file in the project, where git does not ignore it."));
        }
        let text = decode_text(&bytes);
        if let Some(error) = document::parse(Format::Json, &text).error {
            return Err(refuse(&error.message).at(&path, &text, error.span));
        }
        let findings =
            crate::analysis::analyze(rules, Input { path: &path, text: &text, language: None }, Options::default())
                .findings;
        if let Some(hidden) = findings.iter().find(|finding| finding.rule == "agent/hidden-text") {
            return Err(refuse("invisible characters in it carry text to the agent").at(&path, &text, hidden.span));
        }
        let mut tools: Vec<_> = tools_in(rules, &text).into_iter().map(|(tool, _)| tool).collect();
        if tools.is_empty() {
            return Err(
                refuse("it holds no tools").help("Save the server's reply to `tools/list`, which has a `tools` array.")
            );
        }
        tools.sort();
        self.lock.tool_lists.insert(path, ToolList { server, tools });
        Ok(())
    }
}
