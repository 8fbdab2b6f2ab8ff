//! End-to-end tests, in one binary so that they link once.

mod configuration;
mod files;
mod lsp;
mod support;
