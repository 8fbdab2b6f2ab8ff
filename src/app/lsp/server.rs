//! The server's state, and what each message does to it.

use std::collections::BTreeMap;
use std::io::{self, Write};

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use lsp_types::{
    Diagnostic, DidChangeTextDocumentParams, DidChangeWorkspaceFoldersParams, HoverParams, MessageType,
    PublishDiagnosticsParams, Range, Uri,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::actions;
use super::buffers::{Asked, Buffers};
use super::client::{Client, watch_registration};
use super::document::{Document, fault_diagnostic, unsaved_name};
use super::projects::{Loaded, Location, Overrides, Projects, file_path, is_unnamed};
use super::transport::{Inbox, Incoming};
use crate::analysis::SourceCache;
use crate::base::Overlay;
use crate::policy::Judge;
use crate::report::Masked;

type Failure = (ErrorCode, String);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Starting,
    Serving,
    ShutDown,
}

pub struct Server<W> {
    inbox: Inbox,
    output: W,
    phase: Phase,
    client: Client,
    projects: Projects,
    documents: BTreeMap<Uri, Document>,
    cache: SourceCache,
    /// A policy, a rule file or imported code may have changed on disk.
    must_reload: bool,
    /// What has been published about broken files that are not open.
    faults: BTreeMap<Uri, Diagnostic>,
}

impl<W: Write> Server<W> {
    pub fn new(inbox: Inbox, output: W, overrides: Overrides) -> Self {
        Server {
            inbox,
            output,
            phase: Phase::Starting,
            client: Client::new(&Value::Null),
            projects: Projects::new(overrides),
            documents: BTreeMap::new(),
            cache: SourceCache::default(),
            must_reload: false,
            faults: BTreeMap::new(),
        }
    }

    /// Says whether the client asked for a shutdown before it left.
    pub fn run(mut self) -> io::Result<bool> {
        loop {
            let mut next = self.inbox.poll();
            if next.is_none() {
                self.catch_up()?;
                next = self.inbox.wait();
            }
            match next {
                None => break,
                Some(Incoming::Message(Message::Notification(notification))) if notification.method == "exit" => break,
                Some(Incoming::Message(Message::Notification(notification))) => self.on_notification(notification)?,
                Some(Incoming::Message(Message::Request(request))) => self.on_request(request)?,
                Some(Incoming::Message(Message::Response(_))) => {}
                Some(Incoming::Malformed(code, why)) => self.on_malformed(code, &why)?,
            }
        }
        Ok(self.phase == Phase::ShutDown)
    }

    /// Brings every diagnostic up to date, except where newer text is already waiting.
    fn catch_up(&mut self) -> io::Result<()> {
        if self.phase != Phase::Serving {
            return Ok(());
        }
        if std::mem::take(&mut self.must_reload) {
            let changed = self.projects.reload();
            let documents = self.documents.values_mut();
            documents
                .filter(|it| it.asked.has_looked || changed.contains(&it.location.root))
                .for_each(Document::invalidate);
        }
        self.publish_faults()?;
        let due: Vec<Uri> = self.documents.values().filter(|it| !it.is_published).map(|it| it.uri.clone()).collect();
        for uri in &due {
            if is_superseded(&mut self.inbox, uri) {
                continue;
            }
            self.analyze(uri);
            if let Some(document) = self.documents.get_mut(uri).filter(|_| !is_superseded(&mut self.inbox, uri)) {
                let diagnostics = document.problems.iter().flatten().map(|problem| problem.diagnostic.clone());
                publish(&mut self.output, uri, Some(document.version), diagnostics.collect())?;
                document.is_published = true;
            }
        }
        Ok(())
    }

    /// Does nothing when the document's problems are up to date.
    fn analyze(&mut self, uri: &Uri) {
        let Some(document) = self.documents.get(uri).filter(|document| document.problems.is_none()) else { return };
        let (problems, asked) = self.in_project(document, |loaded, judge, buffers| {
            (document.analyze(loaded, judge, buffers, self.client), buffers.take_asked())
        });
        if let Some(document) = self.documents.get_mut(uri) {
            (document.problems, document.asked) = (Some(problems), asked);
        }
    }

    /// Gives `work` a judge that follows a document's imports, into unsaved text too.
    fn in_project<T>(&self, document: &Document, work: impl FnOnce(&Loaded, Judge<'_>, &Buffers<'_>) -> T) -> T {
        let loaded = self.projects.get(&document.location);
        let is_beside = |it: &&Document| it.location.root == document.location.root && it.uri.scheme() == "file";
        let open = self.documents.values().filter(is_beside).filter(|it| !is_unnamed(&it.uri));
        let above = open.map(|it| (it.location.path.as_str(), Some(it.text.as_bytes()))).collect();
        let buffers = Buffers::new(Overlay { below: &loaded.files, above });
        let judge = Judge::new(&loaded.config);
        let modules = judge.modules_of(&buffers, &self.cache);
        work(loaded, Judge { modules: Some(&modules), ..judge }, &buffers)
    }

    /// An open file reports its own mistakes, from its unsaved text.
    fn publish_faults(&mut self) -> io::Result<()> {
        let mut faults = BTreeMap::new();
        for (root, loaded) in self.projects.all() {
            let Some(fault) = &loaded.fault else { continue };
            let is_it = |open: &Document| open.location.root == *root && open.location.path == fault.place.path;
            if let Ok(uri) = Uri::from_file_path(root.join(&fault.place.path))
                && !self.documents.values().any(is_it)
            {
                faults.insert(uri, fault_diagnostic(fault, &loaded.config.rules, self.client.encoding));
            }
        }
        for uri in self.faults.keys().filter(|uri| !faults.contains_key(uri) && !self.documents.contains_key(uri)) {
            publish(&mut self.output, uri, None, Vec::new())?;
        }
        for (uri, fault) in faults.iter().filter(|&(uri, fault)| self.faults.get(uri) != Some(fault)) {
            publish(&mut self.output, uri, None, vec![fault.clone()])?;
        }
        self.faults = faults;
        Ok(())
    }

    fn on_request(&mut self, request: Request) -> io::Result<()> {
        let Request { id, method, params } = request;
        let result = if self.inbox.holds(|next| next.method == "$/cancelRequest" && next.params["id"] == json!(id)) {
            Err((ErrorCode::RequestCanceled, "the request was cancelled".to_owned()))
        } else {
            self.catch_up()?;
            self.answer(&method, params)
        };
        let response = match result {
            Ok(value) => Response::new_ok(id, value),
            Err((code, why)) => Response::new_err(id, code as i32, why),
        };
        Message::from(response).write(&mut self.output)
    }

    fn answer(&mut self, method: &str, params: Value) -> Result<Value, Failure> {
        match (self.phase, method) {
            (Phase::Starting, "initialize") => Ok(self.initialize(&params)),
            (Phase::Starting, _) => Err((ErrorCode::ServerNotInitialized, "initialize must come first".into())),
            (Phase::ShutDown, _) => Err((ErrorCode::InvalidRequest, "the server has shut down".into())),
            (Phase::Serving, "initialize") => Err((ErrorCode::InvalidRequest, "initialize came twice".into())),
            (Phase::Serving, "shutdown") => {
                self.phase = Phase::ShutDown;
                Ok(Value::Null)
            }
            (Phase::Serving, "textDocument/hover") => self.hover(parse(params)?),
            (Phase::Serving, "textDocument/codeAction") => self.code_actions(&params),
            (Phase::Serving, _) => Err((ErrorCode::MethodNotFound, "the server has no such method".into())),
        }
    }

    fn initialize(&mut self, params: &Value) -> Value {
        let folders = params["workspaceFolders"].as_array().into_iter().flatten().map(|folder| &folder["uri"]);
        let uris = folders.chain([&params["rootUri"]]).filter_map(|uri| uri.as_str()?.parse().ok());
        self.projects.folders = uris.filter_map(|uri| file_path(&uri)).collect();
        self.client = Client::new(params);
        self.phase = Phase::Serving;
        self.client.offer()
    }

    fn hover(&mut self, params: HoverParams) -> Result<Value, Failure> {
        let at = params.text_document_position_params;
        self.analyze(&at.text_document.uri);
        let Some(document) = self.documents.get(&at.text_document.uri) else { return Ok(Value::Null) };
        let loaded = self.projects.get(&document.location);
        Ok(json!(document.hover(at.position, &loaded.config.rules, self.client)))
    }

    /// The client's own list of diagnostics is not read: it holds other servers' too, in whatever shape they came.
    fn code_actions(&mut self, params: &Value) -> Result<Value, Failure> {
        let (uri, range): (Uri, Range) =
            (parse(params["textDocument"]["uri"].clone())?, parse(params["range"].clone())?);
        self.analyze(&uri);
        let Some(document) = self.documents.get(&uri) else { return Ok(json!([])) };

        let only = params["context"]["only"].as_array();
        let asks_for = |kinds: &[&str]| only.is_some_and(|only| kinds.iter().any(|kind| only.contains(&json!(kind))));
        let (mut actions, encoding) = (Vec::new(), self.client.encoding);
        if only.is_none() || asks_for(&["quickfix"]) {
            actions = self.in_project(document, |_, judge, _| actions::quick_fixes(document, range, judge, encoding));
        }
        if asks_for(&["source", "source.fixAll"]) {
            actions.extend(self.in_project(document, |_, judge, _| actions::fix_all(document, judge, encoding)));
        }
        Ok(json!(actions))
    }

    fn on_notification(&mut self, notification: Notification) -> io::Result<()> {
        let Notification { method, params } = notification;
        let uri = || parse::<Uri>(params["textDocument"]["uri"].clone());
        let outcome = match method.as_str() {
            _ if self.phase != Phase::Serving => Ok(()),
            "initialized" => return self.on_initialized(),
            "textDocument/didOpen" => uri().and_then(|uri| self.open(uri, &params["textDocument"])),
            "textDocument/didChange" => parse(params).map(|params| self.change(params)),
            "textDocument/didClose" => match uri().ok().and_then(|uri| self.documents.remove(&uri)) {
                Some(closed) => return self.on_closed(&closed),
                None => Ok(()),
            },
            "textDocument/didSave" | "workspace/didChangeWatchedFiles" | "workspace/didChangeConfiguration" => {
                self.must_reload = true;
                Ok(())
            }
            "workspace/didChangeWorkspaceFolders" => parse(params).map(|params| self.change_folders(params)),
            _ => Ok(()),
        };
        outcome.or_else(|(_, why)| self.tell("window/logMessage", &format!("ignored {method}: {why}")))
    }

    fn on_initialized(&mut self) -> io::Result<()> {
        self.projects.load_folders();
        if !self.client.watches_files {
            return Ok(());
        }
        let request = Request::new("watch".to_owned().into(), "client/registerCapability".into(), watch_registration());
        Message::from(request).write(&mut self.output)
    }

    fn open(&mut self, uri: Uri, item: &Value) -> Result<(), Failure> {
        let (text, version) = (parse(item["text"].clone())?, parse(item["version"].clone()).unwrap_or_default());
        let unsaved_name = unsaved_name(item["languageId"].as_str().unwrap_or_default());
        let location = self.projects.locate(&uri, unsaved_name);
        // A file that is not on disk yet may be what an import did not find.
        let is_new = !location.root.join(&location.path).exists();
        self.invalidate_dependents(&location, |asked| {
            asked.paths.contains(&location.path) || is_new && asked.has_looked
        });
        let asked = Asked::default();
        let document =
            Document { uri, version, text, unsaved_name, location, problems: None, is_published: false, asked };
        self.documents.insert(document.uri.clone(), document);
        // A client that cannot watch files gets no other chance to learn of a change made outside it.
        self.must_reload |= !self.client.watches_files;
        Ok(())
    }

    fn change(&mut self, params: DidChangeTextDocumentParams) {
        if let Some(document) = self.documents.get_mut(&params.text_document.text_document_identifier.uri) {
            document.version = params.text_document.version;
            params.content_changes.into_iter().for_each(|change| document.apply(change, self.client.encoding));
            let location = document.location.clone();
            self.invalidate_dependents(&location, |asked| asked.paths.contains(&location.path));
        }
    }

    fn invalidate_dependents(&mut self, of: &Location, depends: impl Fn(&Asked) -> bool) {
        let dependents = self.documents.values_mut().filter(|it| it.location.root == of.root && depends(&it.asked));
        dependents.for_each(Document::invalidate);
    }

    fn on_closed(&mut self, closed: &Document) -> io::Result<()> {
        self.invalidate_dependents(&closed.location, |asked| asked.paths.contains(&closed.location.path));
        self.faults.remove(&closed.uri);
        publish(&mut self.output, &closed.uri, None, Vec::new())
    }

    fn change_folders(&mut self, params: DidChangeWorkspaceFoldersParams) {
        let removed: Vec<_> = params.event.removed.iter().filter_map(|folder| file_path(&folder.uri)).collect();
        self.projects.folders.retain(|folder| !removed.contains(folder));
        self.projects.folders.extend(params.event.added.iter().filter_map(|folder| file_path(&folder.uri)));
        self.projects.forget_all();
        self.projects.load_folders();
        for document in self.documents.values_mut() {
            document.location = self.projects.locate(&document.uri, document.unsaved_name);
            document.invalidate();
        }
    }

    /// The user is told too, because the message may have held text that is now unchecked.
    fn on_malformed(&mut self, code: ErrorCode, why: &str) -> io::Result<()> {
        // `lsp_server` cannot write a response without an id.
        let body = json!({"jsonrpc": "2.0", "id": null, "error": {"code": code as i32, "message": why}}).to_string();
        write!(self.output, "Content-Length: {}\r\n\r\n{body}", body.len())?;
        self.tell("window/showMessage", why)
    }

    fn tell(&mut self, method: &str, message: &str) -> io::Result<()> {
        let params = json!({"type": MessageType::Warning, "message": &*Masked::new(&format!("lychgate: {message}"))});
        Message::from(Notification::new(method.to_owned(), params)).write(&mut self.output)
    }
}

/// The parser's own message is not passed on, because it may quote the text.
fn parse<T: DeserializeOwned>(params: Value) -> Result<T, Failure> {
    serde_json::from_value(params).map_err(|_| (ErrorCode::InvalidParams, "the parameters are not valid".to_owned()))
}

fn is_superseded(inbox: &mut Inbox, uri: &Uri) -> bool {
    inbox.holds(|next| {
        let named = next.params["textDocument"]["uri"].as_str().and_then(|named| named.parse::<Uri>().ok());
        next.method == "textDocument/didChange" && named.as_ref() == Some(uri)
    })
}

fn publish(output: &mut impl Write, uri: &Uri, version: Option<i32>, diagnostics: Vec<Diagnostic>) -> io::Result<()> {
    let mut params = json!(PublishDiagnosticsParams { uri: uri.clone(), version, diagnostics });
    if is_unnamed(uri) {
        params["uri"] = json!("file://");
    }
    Message::from(Notification::new("textDocument/publishDiagnostics".to_owned(), params)).write(output)
}
