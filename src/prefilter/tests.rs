//! That the prefilter leaves out what it should. The end-to-end tests check that it loses nothing.

use super::{Plan, plan};
use crate::analyze::Input;
use crate::eval;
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
        "def f(path):\n    return open(path).read() + open(path, 'rb').read() + open(path, mode='r').read()\n",
        "from pathlib import Path\nHOME = Path('a')\ndef f(name):\n    return name.replace('a', 'b')\n",
        "def f(name):\n    run_command('ls ' + name)\n",
        "import logging\ndef f(password):\n    size = measure(password)\n    logging.info(size)\n",
    ] {
        assert_eq!(kept(Language::Python, text, false), "");
    }
}

#[test]
fn javascript_without_a_possible_finding_is_not_parsed() {
    for text in [
        "import a from './a.js';\n/** @param {Function} f */\nexport const g = (f) => a[f] / 2; // eval(f)\n",
        "const path = require('path');\nconsole.log(`${path.sep} eval`, /eval/);\n",
        "let n = 0;\nsetTimeout(() => n++ < 3, 1);\nconst mode = process.env.MODE, rules = { require: 'no' };\n",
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
fn a_sketch_holds_an_effect_with_its_inputs_and_its_callers() {
    let text = "\
import json
import os
from tools import describe, spell, suffix
TABLE = [1, 2]
def _name(unused: int = 1):
    \"\"\"The name.\"\"\"
    print(TABLE)
    return 'build' + suffix
def other():
    return json.dumps(TABLE), _name()
class Jobs:
    def choose(self, tool, size):
        self.tool = tool
        self.size = size
    def _start(self, quiet: bool):
        for attempt in range(3):
            title = other()
            if quiet and attempt:
                os.system(self.tool + _name() + spell(title))
    def handle(self, flags):
        flags = describe(flags)
        self._start(flags)
";
    let sketch = "\
import os
from tools import spell,suffix
def _name(unused):
 return 'build' + suffix
 _0_
class Jobs:
 def choose(self,tool,size):
  self.tool = tool
  return _0_
 def _start(self,quiet):
  while _0_:
   if _0_:
    os.system(self.tool + _name() + spell(title))
  return _0_
 def handle(self,flags):
  flags=_0_
  self._start(flags)
  return _0_
";
    assert_eq!(kept(Language::Python, text, false), sketch);
}

#[test]
fn the_evaluators_own_functions_are_told_from_unknown_ones() {
    assert!(["append", "sorted", "cast", "format"].into_iter().all(eval::may_be_builtin));
    assert!(!eval::may_be_builtin("frobnicate"));
}

#[test]
fn what_a_lexer_cannot_follow_is_parsed_whole() {
    for (language, text) in
        [(Language::Python, "x = (1\n"), (Language::Python, "x = 'a\n"), (Language::JavaScript, "x = <p>it's</p>")]
    {
        assert_eq!(kept(language, text, false), text);
    }
}
