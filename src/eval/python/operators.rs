//! Python's operators on what is not a number.

use crate::eval::machine::Machine;
use crate::eval::values::{Arguments, Hole, List, Value, path};
use crate::syntax::ir::BinaryOp;

impl Machine<'_> {
    pub fn python_operator(&mut self, a: &Value, op: BinaryOp, b: &Value) -> Option<Value> {
        use BinaryOp::*;
        if let Some(result) = self.overloaded(a, op, b) {
            return Some(result);
        }
        let is_number = |value: &Value| matches!(value, Value::Number(_));
        Some(match (&self.contents(a), op, &self.contents(b)) {
            (Value::List(list), LessEqual, Value::List(_)) if !list.is_exact() => self.holds_all(b, a).into(),
            (Value::List(_), Add | BitOr, _) | (_, Add | BitOr, Value::List(_)) => {
                let mut list = self.elements(a);
                list.extend(&self.elements(b));
                self.new_list(list)
            }
            (Value::Map(_), BitOr, _) | (_, BitOr, Value::Map(_)) => {
                let mut map = self.as_map(a);
                map.merge(&self.as_map(b));
                self.new_map(map)
            }
            // Python adds a number only to a number.
            (Value::Number(_), Add, _) | (_, Add, Value::Number(_)) => Value::harmless(),
            (Value::Text(_), Remainder, _) => self.percent_format(a, b),
            (Value::Unknown(_) | Value::Api(_), Remainder, _) if !is_number(b) => {
                let parts = vec![self.display(a), self.display(b)];
                self.concat(parts)
            }
            (Value::Text(_) | Value::List(_), Multiply, _) => self.repeated(a, b),
            (_, Multiply, Value::Text(_) | Value::List(_)) => self.repeated(b, a),
            (Value::Api(_) | Value::Unknown(_), Divide, _) if !is_number(b) => self.join_paths(a, b),
            (Value::Text(_), Divide, Value::Api(_)) => self.path_from(a, b),
            // Libraries overload these, as in a chain built with `|`.
            (Value::Api(api), BitOr | Other, _) => {
                Value::api(b.api_path().unwrap_or(&api.path).clone(), self.derive([a, b]).into())
            }
            (Value::List(list), BitAnd, _) => self.new_list(List::of(list.element())),
            (Value::List(list), Subtract, _) => {
                let (others, is_among) = (self.new_list(List::of(list.element())), self.contains(b, &list.element()));
                self.note_leftovers(&others, &is_among.if_true);
                others
            }
            (Value::List(list), BitXor, _) => {
                let element = list.element().join(&self.elements(b).element());
                self.new_list(List::of(element))
            }
            // An outsider may send text, which `*` repeats, or a set.
            (_, Multiply, _) => self.untrusted_result(a, b)?,
            (_, Subtract | BitAnd | BitOr | BitXor, _) if !is_number(a) && !is_number(b) => {
                self.untrusted_result(a, b)?
            }
            _ => return None,
        })
    }

    fn untrusted_result(&mut self, a: &Value, b: &Value) -> Option<Value> {
        Some(self.derive([a, b]).untrusted_part()).filter(|hole| !hole.is_harmless()).map(Value::from)
    }

    /// An operator that an operand's class defines.
    fn overloaded(&mut self, a: &Value, op: BinaryOp, b: &Value) -> Option<Value> {
        if !a.is_object() && !b.is_object() {
            return None;
        }
        let name = match op {
            BinaryOp::Add => "add",
            BinaryOp::Subtract => "sub",
            BinaryOp::Multiply => "mul",
            BinaryOp::Divide => "truediv",
            BinaryOp::FloorDivide => "floordiv",
            BinaryOp::Remainder => "mod",
            BinaryOp::Power => "pow",
            BinaryOp::BitOr => "or",
            BinaryOp::BitAnd => "and",
            BinaryOp::BitXor => "xor",
            BinaryOp::ShiftLeft => "lshift",
            BinaryOp::ShiftRight => "rshift",
            BinaryOp::Other => "matmul",
            _ => return None,
        };
        let forms = [(a, "", b), (a, "i", b), (b, "r", a)];
        forms
            .into_iter()
            .find_map(|(own, form, other)| self.call_own(own, &format!("__{form}{name}__"), [other.clone()]))
    }

    /// `/` on something that is not a number.
    fn join_paths(&mut self, folder: &Value, name: &Value) -> Value {
        let method = folder.api_path().map(|path| smol_str::format_smolstr!("{path}.joinpath"));
        if method.is_some_and(|method| self.library().call(&method).is_some()) {
            return self.call_method(folder, &"joinpath".into(), Arguments::of([name.clone()]));
        }
        let is_name = matches!(name, Value::Text(_)) || name.any_hole(Hole::is_untrusted);
        if is_name { self.path_from(folder, name) } else { self.derive([folder, name]).into() }
    }

    fn path_from(&mut self, folder: &Value, name: &Value) -> Value {
        let name = self.display(name).map_text(|name| path::as_joined(name, true).into());
        let parts = vec![self.display(folder), Value::text("/"), name];
        Value::api("pathlib.Path()", self.concat(parts))
    }
}
