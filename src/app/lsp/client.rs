//! What the client can do, and what the server offers it.

use serde_json::{Value, json};

use crate::report::Encoding;

const ENCODINGS: [(&str, Encoding); 3] =
    [("utf-8", Encoding::Utf8), ("utf-16", Encoding::Utf16), ("utf-32", Encoding::Utf32)];

#[derive(Clone, Copy)]
pub struct Client {
    pub encoding: Encoding,
    pub reads_markdown: bool,
    pub watches_files: bool,
    pub shows_notes: bool,
}

impl Client {
    /// Reads the parameters of `initialize` key by key, so that an odd capability which we do not use cannot fail it.
    pub fn new(params: &Value) -> Self {
        let capabilities = &params["capabilities"];
        let offered = capabilities["general"]["positionEncodings"].as_array().into_iter().flatten();
        let known = offered.filter_map(|name| ENCODINGS.iter().find(|(known, _)| name == known));
        let hover_formats = capabilities["textDocument"]["hover"]["contentFormat"].as_array();
        Client {
            encoding: known.map(|&(_, encoding)| encoding).next().unwrap_or(Encoding::Utf16),
            reads_markdown: hover_formats.is_none_or(|formats| formats.iter().any(|format| format == "markdown")),
            watches_files: capabilities["workspace"]["didChangeWatchedFiles"]["dynamicRegistration"] == true,
            shows_notes: params["initializationOptions"]["showNotes"] == true,
        }
    }

    /// The result of `initialize`.
    pub fn offer(self) -> Value {
        let encoding = ENCODINGS.iter().find(|(_, encoding)| *encoding == self.encoding).map(|(name, _)| name);
        json!({
            "serverInfo": {"name": env!("CARGO_PKG_NAME"), "version": env!("CARGO_PKG_VERSION")},
            "capabilities": {
                "positionEncoding": encoding,
                // With the whole text in every change, one lost message cannot leave the server with wrong text.
                "textDocumentSync": {"openClose": true, "change": lsp_types::TextDocumentSyncKind::Full, "save": {}},
                "hoverProvider": true,
                "codeActionProvider": {"codeActionKinds": ["quickfix", "source.fixAll"]},
                "workspace": {"workspaceFolders": {"supported": true, "changeNotifications": true}},
            },
        })
    }
}

/// The parameters of the request that asks the client to report changes to policies, rules, the lock and what code may import.
pub fn watch_registration() -> Value {
    json!({"registrations": [{
        "id": "configuration",
        "method": "workspace/didChangeWatchedFiles",
        "registerOptions": {"watchers": [{"globPattern": "**/*.{yaml,yml,json,lock,py,js,jsx,mjs,cjs,ts,tsx,mts,cts,sh,bash}"}]},
    }]})
}
