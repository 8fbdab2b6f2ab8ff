//! Whether a value has come to hold more than it did, which tells when loops and tasks have settled.

use crate::base::Origin;
use crate::eval::machine::Machine;
use crate::eval::values::{Hazards, Value};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Growth {
    None,
    /// Another kind of value, which may open a branch that was pruned, or another origin.
    Kind,
    /// An outsider's input or a credential.
    Notable,
}

impl Machine<'_> {
    pub fn growth(&mut self, before: &Value, later: &Value) -> Growth {
        if later.is_unset() || before.same(later) {
            return Growth::None;
        }
        let pairs: Vec<(&Value, &Value)> = match (before, later) {
            (Value::Map(a), Value::Map(b)) => {
                let entries = b.entries.iter().map(|(key, value)| (a.get(key).unwrap_or(&a.rest), value));
                entries.chain([(&a.rest, &b.rest), (&a.keys, &b.keys), (&a.spread, &b.spread)]).collect()
            }
            (Value::List(a), Value::List(b)) => {
                let items =
                    b.items.iter().enumerate().map(|(index, item)| (a.items.get(index).unwrap_or(&a.rest), item));
                items.chain([(&a.rest, &b.rest)]).collect()
            }
            _ => {
                let (old, new) = (self.notable_bits(before), self.notable_bits(later));
                let has_new_kind =
                    (origin_bits(later) & !origin_bits(before)) | u64::from(kind_bits(later) & !kind_bits(before)) != 0;
                return if new & !old != 0 {
                    Growth::Notable
                } else if has_new_kind {
                    Growth::Kind
                } else {
                    Growth::None
                };
            }
        };
        pairs.into_iter().map(|(before, later)| self.growth(before, later)).max().unwrap_or(Growth::None)
    }

    fn notable_bits(&mut self, value: &Value) -> u64 {
        if !self.has_notable_sources() {
            return 0;
        }
        let is_flat = value.alternatives().iter().all(|one| matches!(one, Value::Text(_) | Value::Unknown(_)));
        let inside = if is_flat { 0 } else { origin_bits(&self.origins(value).into()) };
        let notable = [Origin::Untrusted, Origin::Download, Origin::Credential, Origin::CredentialFile];
        let mask = notable.iter().fold(0, |mask, origin| mask | 1 << *origin as u32);
        (origin_bits(value) & (mask | mask << ESCAPED | u64::MAX << HAZARDS)) | (inside & mask)
    }
}

/// How far the bit of an origin is shifted for a hole that is escaped.
const ESCAPED: u32 = 16;
/// How far the hazards of untrusted origins are.
const HAZARDS: u32 = 32;

/// One bit for each origin in the value, and each hazard of an untrusted one, without following a `Ref`.
pub fn origin_bits(value: &Value) -> u64 {
    let mut bits = 0;
    value.each_hole(&mut |hole| {
        let shift = if hole.escapes > 0 || hole.quotes_escaped || hole.form.is_escaped() { ESCAPED } else { 0 };
        for taint in hole.taints() {
            let hazards = if taint.origin.is_untrusted() { taint.hazards & Hazards::CONTENT } else { Hazards::empty() };
            bits |= 1 << (taint.origin as u32 + shift) | u64::from(hazards.bits()) << HAZARDS;
        }
    });
    bits
}

fn kind_bits(value: &Value) -> u32 {
    let kind = |one: &Value| match one {
        Value::Unknown(_) | Value::Api(_) => 0b1111,
        Value::Null => 0b1,
        Value::Bool(truth) => 0b10 << u32::from(*truth),
        Value::Check(_) => 0b110,
        Value::Function(_) | Value::Class(_) => 0b1_0000,
        Value::Ref(_) | Value::List(_) | Value::Map(_) => 0b10_0000,
        _ => 0,
    };
    value.alternatives().iter().fold(0, |bits, one| bits | kind(one))
}
