//! What declared types, patterns and validators rule out for a parameter or a field.

use std::rc::Rc;

use super::calls::{last_name, literal_name};
use crate::base::{Origin, words};
use crate::eval::machine::Machine;
use crate::eval::models::guards::absent_from_match;
use crate::eval::state::OpenCall;
use crate::eval::values::pattern_hazards::Anchors;
use crate::eval::values::{Api, Arguments, Class, Code, Hazards, Hole, Id, Value};
use crate::syntax::ir::{Arg, BinaryOp, Expr, ExprKind, Member, Name};

/// The API path that models give to a type or default that lets through only harmless values, or those that match
/// its `pattern`.
const CHECKED: &str = "checked()";

/// The API path of an alias for `Annotated[type, metadata..]`, which are its fields.
const ANNOTATED: &str = "annotated()";

/// The type and the metadata of such an alias; any other type as it is.
pub fn split_alias(declared: Value) -> (Value, Vec<Value>) {
    match &declared {
        Value::Api(alias) if alias.path == ANNOTATED => {
            let mut parts = alias.fields.iter().map(|(_, part)| part.clone());
            (parts.next().unwrap_or_default(), parts.collect())
        }
        _ => (declared, Vec::new()),
    }
}

/// What a type or a default, as a model gives it, rules out.
pub fn ruled_out_by(constraint: &Value) -> Hazards {
    match constraint {
        Value::Api(api) if api.path == CHECKED => match (api.fields.first(), api.data.as_index()) {
            (Some((_, pattern)), _) => absent_from_match(pattern, Anchors::default()),
            (None, Some(bits)) => Hazards::from_bits_truncate(bits as u32),
            (None, None) => Hazards::CONTENT,
        },
        _ => Hazards::empty(),
    }
}

/// The type and the metadata of `Annotated[type, metadata..]`; any other annotation as it is.
pub fn split_annotated(annotation: &Expr) -> (Option<&Expr>, &[Expr]) {
    if let ExprKind::Index { object, index } = &annotation.kind
        && last_name(object) == Some("Annotated")
        && let ExprKind::List(parts) = &index.kind
    {
        return (parts.first(), parts.get(1..).unwrap_or_default());
    }
    (Some(annotation), &[])
}

/// Whether the method is decorated as in `@field_validator("name")`.
fn validates_field(method: &Code, field: &Name) -> bool {
    method.function.decorators.iter().any(|decorator| {
        let ExprKind::Call { callee, args, .. } = &decorator.kind else { return false };
        last_name(callee).is_some_and(|name| name.ends_with("validator"))
            && args.iter().any(|arg| matches!(arg, Arg::Positional(it) if literal_name(it) == Some(field)))
    })
}

/// Whether the method checks the record as a whole, and reads the field.
fn validates_record(method: &Code, field: &Name) -> bool {
    let is_validator = |decorator: &Expr| {
        let callee = if let ExprKind::Call { callee, .. } = &decorator.kind { callee } else { decorator };
        matches!(last_name(callee), Some("model_validator" | "root_validator"))
    };
    method.function.decorators.iter().any(is_validator)
        && words(&method.scope.unit().source[method.function.span.range()]).any(|word| word == field)
}

impl Machine<'_> {
    /// All of [`Hazards::CONTENT`] for a number, a boolean or one of a constant set.
    pub fn ruled_out_by_type(&mut self, annotation: &Expr) -> Hazards {
        let all_if = |is_harmless| if is_harmless { Hazards::CONTENT } else { Hazards::empty() };
        match &annotation.kind {
            ExprKind::Null | ExprKind::Bool(_) | ExprKind::Number(_) => Hazards::CONTENT,
            ExprKind::List(members) => {
                self.ruled_out_by_each(members.iter().filter(|it| !matches!(it.kind, ExprKind::Text(_))))
            }
            ExprKind::Binary { first, rest } if rest.iter().all(|(op, _)| *op == BinaryOp::BitOr) => {
                self.ruled_out_by_each(std::iter::once(&**first).chain(rest.iter().map(|(_, it)| it)))
            }
            ExprKind::Index { object, index } => match last_name(object) {
                Some("Literal") => Hazards::CONTENT,
                Some("Annotated") if let (Some(inner), metadata @ [_, ..]) = split_annotated(annotation) => {
                    self.ruled_out_by_type(inner) | metadata.iter().map(|it| self.ruled_out_by_call(it)).collect()
                }
                Some("Optional" | "Union" | "Array" | "List" | "list" | "Sequence") => self.ruled_out_by_type(index),
                _ => Hazards::empty(),
            },
            ExprKind::Call { .. } => self.ruled_out_by_call(annotation),
            _ => match last_name(annotation) {
                Some("int" | "float" | "bool" | "number" | "boolean" | "bigint" | "Date") => Hazards::CONTENT,
                Some(_) => match self.eval(annotation) {
                    Value::Class(class) => all_if(class.is_enum()),
                    // A TypeScript enum is a map of constants.
                    Value::Ref(_) => all_if(self.traits().keys_are_attributes),
                    alias if alias.api_path().is_some_and(|path| path == CHECKED) => ruled_out_by(&alias),
                    Value::Api(class) => {
                        let instance = self.api_member(&class, "()", Value::harmless());
                        ruled_out_by(&self.modelled(instance, &Name::default()))
                    }
                    _ => Hazards::empty(),
                },
                None => Hazards::empty(),
            },
        }
    }

    /// `generic[..]` as a value, if it is a type with metadata or rules something out. Its data is that, as a number.
    pub fn checked_alias(&mut self, generic: &Expr, whole: &Expr) -> Option<Value> {
        matches!(last_name(generic), Some("Annotated" | "Literal")).then_some(())?;
        let ruled_out = self.ruled_out_by_type(whole);
        if !ruled_out.is_empty() {
            return Some(Value::api(CHECKED, Value::Number(ruled_out.bits().into())));
        }
        let (Some(inner), metadata @ [_, ..]) = split_annotated(whole) else { return None };
        let parts = [self.eval_type(inner)].into_iter().chain(metadata.iter().map(|it| self.eval(it)));
        let fields = parts.map(|part| (Name::default(), part)).collect();
        Some(Value::Api(Rc::new(Api { path: ANNOTATED.into(), data: Value::harmless(), fields, ..Api::default() })))
    }

    fn ruled_out_by_each<'e>(&mut self, types: impl Iterator<Item = &'e Expr>) -> Hazards {
        types.fold(
            Hazards::CONTENT,
            |shared, it| if shared.is_empty() { shared } else { shared & self.ruled_out_by_type(it) },
        )
    }

    fn ruled_out_by_call(&mut self, expr: &Expr) -> Hazards {
        if matches!(expr.kind, ExprKind::Call { .. }) { ruled_out_by(&self.eval(expr)) } else { Hazards::empty() }
    }

    /// An outsider's value as a record, or a list of them, if that is its declared type.
    fn inner_record(&mut self, annotation: &Expr, given: &Value, name: &Name) -> Option<Value> {
        let Value::Unknown(hole) = given else { return None };
        if let ExprKind::Index { object, index } = &annotation.kind
            && matches!(last_name(object), Some("list" | "List" | "Sequence"))
        {
            return self.inner_record(index, &hole.element().into(), name).map(Value::list_of);
        }
        let Value::Class(class) = hole.has(Origin::Untrusted).then(|| self.eval_type(annotation))? else { return None };
        let call = OpenCall::marker(Id::of((class.id(), "record")));
        if self.calls.stack.contains(&call) || !self.spend(class.definition.members.len()) {
            return None;
        }
        self.calls.stack.push(call);
        let record = self.record_of(&class, given.clone(), name);
        self.calls.stack.pop();
        Some(record.join(&Value::Null))
    }

    /// What a record's field holds when it was `given` this. `None` if the class puts no limit on it.
    pub fn constrained_field(
        &mut self,
        class: &Rc<Class>,
        (owner, index): (&Class, usize),
        given: &Value,
    ) -> Option<Value> {
        let Member::Field { name, annotation: Some(annotation), value: default, .. } = &owner.definition.members[index]
        else {
            return None;
        };
        let mut ruled_out = self.in_scope(owner.scope.clone(), |machine| match machine.ruled_out_by_type(annotation) {
            Hazards::CONTENT => Hazards::CONTENT,
            of_type => of_type | default.iter().map(|it| machine.ruled_out_by_call(it)).collect(),
        });
        if ruled_out.contains(Hazards::CONTENT) {
            return Some(Value::harmless());
        }
        if class.lineage().flat_map(|it| &it.methods).any(|(_, code)| validates_record(code, name)) {
            ruled_out |= Hazards::UNPASSED;
        }
        let mut field = (!ruled_out.is_empty()).then(|| given.without(ruled_out));
        field = field.or_else(|| self.in_scope(owner.scope.clone(), |it| it.inner_record(annotation, given, name)));
        let methods = class.lineage().flat_map(|it| &it.methods).filter(|_| given.any_hole(Hole::is_untrusted));
        for (_, validator) in methods.filter(|(_, code)| validates_field(code, name)) {
            let (this, arguments) =
                (Value::Class(class.clone()), Arguments::of([field.unwrap_or_else(|| given.clone())]));
            let checked = self.keeping_site(|it| it.maybe(|it| it.invoke(validator, Some(this), arguments)));
            field = Some(checked.present().or_harmless());
        }
        field
    }
}
