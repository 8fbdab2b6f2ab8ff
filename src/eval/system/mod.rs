//! What effects do: processes, files, and text that is run as code.

pub mod files;
pub mod jobs;
pub mod nested;
pub mod open_words;
pub mod perform;
pub mod process;
