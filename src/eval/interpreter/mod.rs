//! Runs the IR. What differs between languages is asked of their [`super::semantics`].

pub mod calls;
pub mod classes;
pub mod conditions;
pub mod constraints;
pub mod decorators;
pub mod definitions;
pub mod effort;
pub mod exceptions;
pub mod expressions;
pub mod fields;
pub mod flow;
pub mod functions;
pub mod growth;
pub mod guards;
mod injection;
pub mod loops;
pub mod mutation;
pub mod objects;
pub mod operators;
pub mod parameters;
pub mod protocols;
pub mod sources;
pub mod statements;
pub mod tasks;
pub mod unknown;
pub mod variables;
