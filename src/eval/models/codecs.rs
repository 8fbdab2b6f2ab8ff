//! Encodings and JSON, folded on known text.

use std::fmt::Write as _;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use serde_json::Value as Json;

use crate::base::{Origin, limits};
use crate::eval::machine::Machine;
use crate::eval::values::{Form, Hazards, Hole, Id, Known, Map, Text, Value};

impl Machine<'_> {
    pub fn decode(&mut self, value: &Value, scheme: &str) -> Value {
        self.for_each_text(value, |machine, text| {
            // What the code has just encoded itself hides nothing.
            if let Some(original) = machine.formulas.encoded.get(&Id::of((text.identity(), scheme))) {
                return original.clone().into();
            }
            // Percent-encoding is how URLs are written, not a way to hide code.
            let hides = scheme != "url";
            if let Some(bytes) = text.as_known().and_then(|known| decode(&known, scheme)) {
                machine.spend(bytes.len() / 256);
                return Text::from(Known { text: to_text(&bytes).into(), place: None, encoded: hides }).into();
            }
            // What was checked before was the encoded text.
            let decoded = text.summary().part(("decode", scheme));
            let mut decoded = decoded.regaining(Hazards::FRESH & Hazards::CONTENT, Hazards::SHELL);
            if hides {
                decoded.absorb(machine.source(Origin::Encoded, "encoded text", scheme).taints());
            }
            decoded.into()
        })
    }

    pub fn encode(&mut self, value: &Value, scheme: &str) -> Value {
        self.for_each_text(value, |machine, text| {
            let encoded = match text.as_known().and_then(|known| encode(&known, scheme)) {
                Some(encoded) if encoded.len() <= limits::FOLDED_BYTES => Text::known(&encoded),
                _ => {
                    let (form, alphabet) = match scheme {
                        "base64" | "base64url" | "hex" => (Form::Word, "/"),
                        "url" => (Form::Word, ".-"),
                        "url_path" => (Form::Word, ".-/"),
                        _ => (Form::Any, ""),
                    };
                    let gone = Hazards::needing(|c| form == Form::Word && !alphabet.contains(c));
                    let gone = if alphabet == "/" { gone | Hazards::ABSOLUTE | Hazards::ANY_HOST } else { gone };
                    Hole { id: Id::of((text.identity(), scheme)), form, ..text.summary().part("encode").without(gone) }
                        .into()
                }
            };
            machine.formulas.encoded.insert(Id::of((encoded.identity(), scheme)), text.clone());
            encoded.into()
        })
    }

    pub fn parse_json(&mut self, value: &Value) -> Value {
        self.for_each_text(value, |machine, text| {
            match text.as_known().and_then(|known| serde_json::from_str(&known).ok()) {
                Some(json) => machine.json_value(&json),
                // What is read as JSON was data, however it was encoded.
                None => {
                    Hole { spliced: false, ..text.summary().part("json").keeping(|it| it.origin != Origin::Encoded) }
                        .into()
                }
            }
        })
    }

    fn json_value(&mut self, json: &Json) -> Value {
        self.spend(1);
        match json {
            Json::Null => Value::Null,
            Json::Bool(truth) => Value::Bool(*truth),
            Json::Number(number) => number.as_f64().map_or_else(Value::harmless, Value::Number),
            Json::String(text) => Value::text(text),
            Json::Array(items) => {
                let list = items.iter().map(|item| self.json_value(item)).collect();
                self.new_list(list)
            }
            Json::Object(entries) => {
                let mut map = Map::default();
                entries.iter().for_each(|(key, item)| map.insert(key.into(), self.json_value(item)));
                self.new_map(map)
            }
        }
    }
}

/// Bytes that are not UTF-8 are kept as Latin-1, as in a bytes literal.
fn to_text(bytes: &[u8]) -> String {
    std::str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(|byte| char::from(*byte)).collect(), str::to_owned)
}

fn latin1(text: &str) -> Option<Vec<u8>> {
    text.chars().map(|c| u8::try_from(c).ok()).collect()
}

fn rot13(text: &str) -> String {
    let rotate = |c: char| match c {
        'a'..='m' | 'A'..='M' => char::from(c as u8 + 13),
        'n'..='z' | 'N'..='Z' => char::from(c as u8 - 13),
        other => other,
    };
    text.chars().map(rotate).collect()
}

fn decode(text: &str, scheme: &str) -> Option<Vec<u8>> {
    let compact = || text.chars().filter(|c| !c.is_whitespace()).collect::<String>();
    match scheme.to_ascii_lowercase().replace(['-', '_'], "").as_str() {
        "base64" | "base64url" => {
            let mut standard = compact().trim_end_matches('=').replace('-', "+").replace('_', "/");
            standard.push_str(&"=".repeat((4 - standard.len() % 4) % 4));
            STANDARD.decode(standard).ok()
        }
        "hex" => compact()
            .as_bytes()
            .chunks(2)
            .map(|pair| u8::from_str_radix(std::str::from_utf8(pair).ok()?, 16).ok())
            .collect(),
        "reversed" => Some(text.lines().flat_map(|line| line.chars().rev().chain(['\n'])).collect::<String>().into()),
        "rot13" => Some(rot13(text).into_bytes()),
        "utf16" => Some(encoding_rs::UTF_16LE.decode(&latin1(text)?).0.into_owned().into_bytes()),
        "url" => Some(percent_encoding::percent_decode_str(text).collect()),
        "zlib" => miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&latin1(text)?, limits::FOLDED_BYTES).ok(),
        "gzip" => {
            miniz_oxide::inflate::decompress_to_vec_with_limit(gzip_body(&latin1(text)?)?, limits::FOLDED_BYTES).ok()
        }
        _ => None,
    }
}

/// What follows a gzip header, which may hold a file name.
fn gzip_body(bytes: &[u8]) -> Option<&[u8]> {
    const HAS_NAME: u8 = 8;
    match bytes {
        [0x1f, 0x8b, 8, 0, _, _, _, _, _, _, body @ ..] => Some(body),
        [0x1f, 0x8b, 8, HAS_NAME, _, _, _, _, _, _, named @ ..] => named.splitn(2, |byte| *byte == 0).nth(1),
        _ => None,
    }
}

fn encode(text: &str, scheme: &str) -> Option<String> {
    match scheme {
        "base64" | "base64url" => Some(STANDARD.encode(text)),
        "hex" => Some(text.bytes().fold(String::new(), |mut hex, byte| {
            let _ = write!(hex, "{byte:02x}");
            hex
        })),
        "rot13" => Some(rot13(text)),
        "url" | "url_path" => {
            Some(percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string())
        }
        _ => None,
    }
}
