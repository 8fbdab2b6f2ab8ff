//! What every layer shares: places in text, origins, limits, errors, globs, YAML and the core's inputs.

mod builtin;
mod digest;
pub mod error;
mod files;
pub mod glob;
mod input;
mod inquiry;
mod language;
mod level;
pub mod limits;
mod one_or_many;
mod origin;
pub mod secret_names;
mod snapshot;
mod span;
mod usage;
pub mod wildcard;
mod words;
mod workers;
pub mod yaml;

pub(crate) use builtin::builtin_data;
pub use builtin::parse_builtin;
pub use digest::Digest;
pub use error::{Error, Result};
#[cfg(test)]
pub use files::NoFiles;
pub use files::{Entry, Files, Overlay};
pub use glob::Glob;
pub use input::{Input, Options, Workspace};
pub use inquiry::{Inquiry, Search, Work};
pub use language::Language;
pub use level::Level;
pub use one_or_many::OneOrMany;
pub use origin::Origin;
pub use secret_names::is_secret_name;
pub use snapshot::Snapshot;
pub use span::Span;
pub use usage::{Sender, Use};
pub use words::{is_in_word, words};
pub use workers::Workers;
