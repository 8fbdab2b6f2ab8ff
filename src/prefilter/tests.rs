//! That the prefilter leaves out what it should. The end-to-end tests check that it loses nothing.

use super::{Plan, plan};
use crate::analyze::Input;
use crate::language::Language;
use crate::rules::RuleSet;

fn kept(language: Language, text: &str, has_egress: bool) -> String {
    match plan(&RuleSet::builtin(), language, Input { path: "main", text, language: None }, has_egress) {
        Plan::Nothing => String::new(),
        Plan::Sketch(sketch) => sketch.text,
        Plan::Whole => text.to_owned(),
    }
}

#[test]
fn python_without_a_possible_finding_is_not_parsed() {
    for text in [
        "import os\n# os.system(x)\ndef f():\n    \"\"\"Like eval(x).\"\"\"\n    return 'call eval on it'\n",
        "def f(model):\n    model.eval()\n",
        "import os\ndef f(name):\n    return os.path.join(name.replace('a', 'b'))\n",
        "import logging\ndef f(count):\n    logging.info(count)\ndef g(password):\n    return len(password)\n",
        "import os\nHOME = os.environ.get('HOME')\n",
        "import transformers\ntransformers.AutoModel.from_pretrained('name')\n",
    ] {
        assert_eq!(kept(Language::Python, text, false), "");
    }
}

#[test]
fn javascript_without_a_possible_finding_is_not_parsed() {
    for text in [
        "import a from './a.js';\n/** @param {Function} f */\nexport const g = (f) => a[f] / 2; // eval(f)\n",
        "const path = require('path');\nconsole.log(`${path.sep} eval`, /eval/);\n",
    ] {
        assert_eq!(kept(Language::JavaScript, text, false), "");
    }
}

#[test]
fn a_request_matters_once_hosts_are_limited() {
    let text = "import requests\nrequests.get('https://example.com')\n";
    assert_eq!(kept(Language::Python, text, false), "");
    assert_eq!(kept(Language::Python, text, true), text);
}

#[test]
fn an_effect_is_kept_with_its_callers_callees_and_writers() {
    let marked = "\
+import os
-import json
-TABLE = [1, 2]
+def _name():
+    return 'build'
-def other():
-    return json.dumps(TABLE), _name()
+class Jobs:
+    def choose(self, tool):
+        self.tool = tool
-    @property
-    def size(self):
-        return 1
+    def _start(self):
+        os.system(self.tool + _name())
+    def handle(self):
+        self._start()
";
    let lines =
        |signs: &[char]| marked.split_inclusive('\n').filter_map(|it| it.strip_prefix(signs)).collect::<String>();
    assert_eq!(kept(Language::Python, &lines(&['+', '-']), false), lines(&['+']));
}

#[test]
fn what_a_lexer_cannot_follow_is_parsed_whole() {
    for (language, text) in
        [(Language::Python, "x = (1\n"), (Language::Python, "x = 'a\n"), (Language::JavaScript, "x = <p>it's</p>")]
    {
        assert_eq!(kept(language, text, false), text);
    }
}
