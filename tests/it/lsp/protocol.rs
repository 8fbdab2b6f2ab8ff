use serde_json::{Value, json};

use super::editor::{Editor, framed, range};
use super::{NONE, WEAK, WEAK_RULE};
use crate::support::{Project, token};

#[test]
fn the_life_cycle_follows_the_protocol() {
    let project = Project::new();
    let mut editor = Editor::uninitialized(&project);
    assert_eq!(editor.open("a.py", WEAK).request("shutdown", Value::Null)["error"]["code"], -32002);
    let offer = editor.request("initialize", json!({"capabilities": {}}));
    assert_eq!(offer["result"]["capabilities"]["positionEncoding"], "utf-16");
    assert_eq!(editor.request("textDocument/rename", json!({}))["error"]["code"], -32601);
    assert_eq!(editor.request("shutdown", Value::Null).get("result"), Some(&Value::Null));
    assert_eq!(editor.request("shutdown", Value::Null)["error"]["code"], -32600);
    assert_eq!(editor.heard, [] as [Value; 0]);
    editor.notify("exit", Value::Null);
    assert_eq!(editor.leave(), Some(0));
    assert_eq!(Editor::new(&project).leave(), Some(1));
}

#[test]
fn diagnostics_follow_the_unsaved_text() {
    let project = Project::new();
    project.write("a.py", "");
    let mut editor = Editor::new(&project);
    assert_eq!(editor.open("a.py", WEAK).rules("a.py"), WEAK_RULE);
    assert_eq!(editor.change("a.py", 2, json!({"range": range(0, 0, 11), "text": "flower"})).rules("a.py"), NONE);
    assert_eq!(editor.change("a.py", 3, json!({"text": WEAK})).rules("a.py"), WEAK_RULE);
    assert_eq!(editor.about("textDocument/didClose", "a.py").rules("a.py"), NONE);
    assert_eq!(editor.open("untitled:Untitled-1", WEAK).rules("untitled:Untitled-1"), WEAK_RULE);
}

#[test]
fn positions_count_in_the_agreed_unit() {
    let (project, token) = (Project::new(), token(1));
    for (encoding, column, mark) in [("utf-8", 12, 3), ("utf-16", 9, 1), ("utf-32", 8, 1)] {
        let mut editor = Editor::with(&project, json!({"general": {"positionEncodings": ["other", encoding]}}));
        for (before, line, shift) in [("a\r\n\r\n", 2, 0), ("a\r", 1, 0), ("\u{FEFF}", 0, mark), ("\r\n\0", 1, 1)] {
            let found = editor.open("a.py", &format!("{before}f('é😀','{token}')")).diagnostics("a.py");
            let start = column + shift;
            assert_eq!(found[0]["range"], range(line, start, start + token.len()), "{encoding} after {before:?}");
            assert!(!found[0].to_string().contains(&token));
        }
    }
}

#[test]
fn malformed_messages_are_answered_and_survived() {
    let project = Project::new();
    let mut editor = Editor::new(&project);
    editor.send(framed("{\"id\": "));
    editor.send(framed("[]"));
    editor.send(b"noise \xff\r\n\r\nContent-Length: many\r\n\r\n{}");
    editor.notify("textDocument/didOpen", json!({"textDocument": 7}));
    editor.change("never-opened.py", 1, json!({"text": ""}));
    assert_eq!(editor.request("textDocument/hover", json!({"position": "here"}))["error"]["code"], -32602);
    let codes: Vec<_> = editor.heard.iter().filter_map(|message| message["error"]["code"].as_i64()).collect();
    assert_eq!(codes, [-32700, -32600]);
    editor.open("a.py", "").change("a.py", 2, json!({"range": range(90, 7, 3), "text": WEAK}));
    assert_eq!(editor.rules("a.py"), WEAK_RULE);
}

#[test]
fn stale_work_is_dropped_under_fast_typing() {
    let project = Project::new();
    let mut editor = Editor::new(&project);
    editor.open("a.py", &"value = convert(other, 1)\n".repeat(2000));
    let keystroke = |version: i32| {
        let change = json!({"range": range(0, 0, 0), "text": "x"});
        let params =
            json!({"textDocument": {"uri": editor.uri("a.py"), "version": version}, "contentChanges": [change]});
        framed(&json!({"method": "textDocument/didChange", "params": params}).to_string())
    };
    let burst: String = (2..=100).map(keystroke).collect();
    editor.send(burst);
    editor.diagnostics("a.py");
    let versions: Vec<_> = editor.heard.iter().filter_map(|message| message["params"]["version"].as_i64()).collect();
    assert!(versions.len() < 50 && versions.last() == Some(&100), "{versions:?}");
}
