//! Abstract values: text with holes, collections and functions. Nothing here runs code.

mod class;
mod collections;
mod facts;
mod folded;
mod hazards;
mod hole;
mod join;
pub mod path;
pub mod pattern_hazards;
pub mod patterns;
mod place;
pub mod quoting;
mod text;
mod value;

pub use class::*;
pub use collections::*;
pub use facts::*;
pub use folded::*;
pub use hazards::*;
pub use hole::*;
pub use place::*;
pub use text::*;
pub use value::*;
