use serde_json::json;

use super::editor::{Editor, applied, range};
use super::{NONE, WEAK};
use crate::support::Project;

#[test]
fn hover_explains_the_rule() {
    let project = Project::new();
    let mut editor = Editor::new(&project);
    editor.open("a.py", WEAK);
    let mut hover = |character: usize| {
        let at = json!({"textDocument": {"uri": editor.uri("a.py")}, "position": range(0, character, 0)["start"]});
        editor.request("textDocument/hover", at)["result"]["contents"]["value"].as_str().map(str::to_owned)
    };
    assert!(
        hover(18)
            .is_some_and(|text| ["secret/weak-password", "**Fix:**", "CWE-259"].iter().all(|it| text.contains(it)))
    );
    assert_eq!(hover(2), None);
}

#[test]
fn a_waiver_is_written_as_the_file_writes_comments() {
    let project = Project::new();
    let mut editor = Editor::new(&project);
    let waiver = "lychgate: allow secret/weak-password -- TODO: say why this is safe";
    for (path, text, expected) in [
        ("a.py", "if a:\r\n    password = 'tulip2031'\r\n", "if a:\r\n    # WAIVER\r\n    password = 'tulip2031'\r\n"),
        ("a.ts", "\nlet password = 'tulip2031';", "\n// WAIVER\nlet password = 'tulip2031';"),
        ("a.xml", "<a>\n<password>tulip2031</password>", "<a>\n<!-- WAIVER -->\n<password>tulip2031</password>"),
        ("a.sh", "env \\\n  PASSWORD=tulip2031 run\n", "env \\\n  PASSWORD=tulip2031 run  # WAIVER\n"),
    ] {
        let waived = applied(text, &editor.open(path, text).actions(path, 1, json!({}))[0]);
        assert_eq!(waived, expected.replace("WAIVER", waiver));
        assert_eq!(editor.change(path, 2, json!({"text": waived})).rules(path), NONE);
    }
    assert!(editor.open("a.json", "{\"password\": \"tulip2031\"}").actions("a.json", 0, json!({})).is_empty());
}
