//! The methods of regular expressions.

use std::rc::Rc;

use crate::eval::interpreter::conditions::TRUTH;
use crate::eval::machine::Machine;
use crate::eval::values::pattern_hazards::Anchors;
use crate::eval::values::{Api, Arguments, Check, Id, Value, patterns};

impl Machine<'_> {
    pub fn regex_method(&mut self, regex: &Rc<Api>, name: &str, arguments: &Arguments) -> Option<Value> {
        let found = self.match_regex(&Value::Api(regex.clone()), &arguments.at(0));
        match name {
            "exec" => Some(found),
            "test" => {
                let proves = matches!(&found, Value::Api(api) if api.fields.iter().any(|(name, _)| name == TRUTH));
                let check = if proves { self.truth(&found) } else { Check::default() };
                Some(check.on_name(&self.freeze(&arguments.at(0))).into())
            }
            _ => None,
        }
    }

    pub fn match_regex(&mut self, regex: &Value, subject: &Value) -> Value {
        // For `RegExp.$1` and its kin.
        let given = self.freeze(subject).summary().untrusted_part();
        self.put_in(Id::of("RegExp"), &given);
        let is_multiline = patterns::field(regex, "flags").is_some_and(|flags| flags.contains('m'));
        self.search(regex, subject, Anchors { is_multiline, ..Anchors::default() })
    }
}
