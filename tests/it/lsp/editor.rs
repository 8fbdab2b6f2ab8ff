//! A small client that talks to the real server.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Stdio};

use lsp_types::Uri;
use serde_json::{Value, json};

use crate::support::{BINARY, Project};

pub struct Editor<'a> {
    project: &'a Project,
    server: Child,
    output: BufReader<ChildStdout>,
    last_id: i64,
    /// The latest diagnostics of each URI.
    published: HashMap<String, Value>,
    /// Every message but the answers to our own requests.
    pub heard: Vec<Value>,
}

impl<'a> Editor<'a> {
    pub fn uninitialized(project: &'a Project) -> Self {
        let mut command = project.command(BINARY);
        let mut server = command.args(["lsp", "--stdio"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(server.stdout.take().unwrap());
        Editor { project, server, output, last_id: 0, published: HashMap::new(), heard: Vec::new() }
    }

    pub fn new(project: &'a Project) -> Self {
        Editor::with(project, json!({}))
    }

    pub fn with(project: &'a Project, capabilities: Value) -> Self {
        let mut editor = Editor::uninitialized(project);
        editor.request("initialize", json!({"rootUri": editor.uri(""), "capabilities": capabilities}));
        editor.notify("initialized", json!({}));
        editor
    }

    /// A name with a colon is a URI already.
    pub fn uri(&self, path: &str) -> String {
        if path.contains(':') { path.to_owned() } else { Uri::from_file_path(self.project.path(path)).unwrap().into() }
    }

    pub fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.server.stdin.as_mut().unwrap().write_all(bytes.as_ref()).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(framed(&json!({"jsonrpc": "2.0", "method": method, "params": params}).to_string()));
    }

    /// The whole response.
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        self.last_id += 1;
        self.send(framed(
            &json!({"jsonrpc": "2.0", "id": self.last_id, "method": method, "params": params}).to_string(),
        ));
        loop {
            let message = self.receive();
            if message["id"] == self.last_id {
                return message;
            }
            if message["method"] == "textDocument/publishDiagnostics" {
                let params = &message["params"];
                self.published.insert(params["uri"].as_str().unwrap().to_owned(), params["diagnostics"].clone());
            }
            self.heard.push(message);
        }
    }

    fn receive(&mut self) -> Value {
        let mut header = String::new();
        while !header.ends_with("\r\n\r\n") {
            assert_ne!(self.output.read_line(&mut header).unwrap(), 0, "the server has gone");
        }
        let mut body = vec![0; header.trim().strip_prefix("Content-Length: ").unwrap().parse().unwrap()];
        self.output.read_exact(&mut body).unwrap();
        serde_json::from_slice(&body).unwrap()
    }

    pub fn open(&mut self, path: &str, text: &str) -> &mut Self {
        let item = json!({"uri": self.uri(path), "languageId": "python", "version": 1, "text": text});
        self.notify("textDocument/didOpen", json!({"textDocument": item}));
        self
    }

    pub fn change(&mut self, path: &str, version: i32, change: Value) -> &mut Self {
        let document = json!({"uri": self.uri(path), "version": version});
        self.notify("textDocument/didChange", json!({"textDocument": document, "contentChanges": [change]}));
        self
    }

    pub fn about(&mut self, method: &str, path: &str) -> &mut Self {
        self.notify(method, json!({"textDocument": {"uri": self.uri(path)}}));
        self
    }

    /// The server publishes what is due before it answers any request, so there is nothing to wait for.
    #[track_caller]
    pub fn diagnostics(&mut self, path: &str) -> Vec<Value> {
        self.request("test/barrier", Value::Null);
        self.published.get(&self.uri(path)).expect("diagnostics were published").as_array().unwrap().clone()
    }

    #[track_caller]
    pub fn rules(&mut self, path: &str) -> Vec<String> {
        self.diagnostics(path).iter().map(|it| it["code"].as_str().unwrap_or("configuration").to_owned()).collect()
    }

    pub fn actions(&mut self, path: &str, line: usize, context: Value) -> Vec<Value> {
        let params = json!({"textDocument": {"uri": self.uri(path)}, "range": range(line, 0, 0), "context": context});
        self.request("textDocument/codeAction", params)["result"].as_array().unwrap().clone()
    }

    /// Closes the server's input and gives its exit status.
    pub fn leave(mut self) -> Option<i32> {
        self.server.wait().unwrap().code()
    }
}

pub fn framed(body: &str) -> String {
    format!("Content-Length: {}\r\n\r\n{body}", body.len())
}

pub fn range(line: usize, start: usize, end: usize) -> Value {
    json!({"start": {"line": line, "character": start}, "end": {"line": line, "character": end}})
}

/// An ASCII text after a code action.
pub fn applied(text: &str, action: &Value) -> String {
    let offset = |at: &Value| {
        let lines = text.split_inclusive('\n').take(at["line"].as_u64().unwrap() as usize);
        lines.map(str::len).sum::<usize>() + at["character"].as_u64().unwrap() as usize
    };
    let mut edits = action["edit"]["changes"].as_object().unwrap().values().next().unwrap().as_array().unwrap().clone();
    edits.sort_by_key(|edit| offset(&edit["range"]["start"]));
    edits.iter().rev().fold(text.to_owned(), |mut edited, edit| {
        let range = offset(&edit["range"]["start"])..offset(&edit["range"]["end"]);
        edited.replace_range(range, edit["newText"].as_str().unwrap());
        edited
    })
}
