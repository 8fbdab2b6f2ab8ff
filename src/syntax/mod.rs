//! From bytes to text, from a file to the code in it, and from code to the IR.

pub mod decode;
pub mod document;
pub mod encode;
pub mod extract;
pub mod ir;
pub mod lower;
