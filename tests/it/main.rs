//! End-to-end tests, in one binary so that they link once.

mod cases;
mod configuration;
mod files;
mod lsp;
mod support;
