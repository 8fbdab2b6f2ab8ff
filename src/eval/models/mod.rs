//! Applies the YAML models of libraries.

pub mod codecs;
pub mod formulas;
pub mod guards;
pub mod library;
pub mod primitives;
