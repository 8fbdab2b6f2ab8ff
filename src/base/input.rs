//! What the core is given.

use super::{Inquiry, Language};

/// One file to judge.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    /// From the root, with forward slashes.
    pub path: &'a str,
    /// Decoded, without a byte order mark.
    pub text: &'a str,
    /// Overrides what the name and the shebang say.
    pub language: Option<Language>,
}

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// Turns off every speed shortcut. The analysis of one file takes none.
    pub exhaustive: bool,
    /// Asks for [`crate::Analysis::capabilities`].
    pub complete: bool,
    pub trusted_urls: &'a [String],
    /// Host patterns. When present, contacting any other host is a finding.
    pub egress: Option<&'a [String]>,
    /// Set when the text is a command that an agent is about to run.
    pub workspace: Option<&'a dyn Workspace>,
}

/// The place where an agent's command will run.
pub trait Workspace {
    /// The working folder, from the root of the work tree (`.` for the root) or absolute outside it.
    fn folder(&self) -> &str;
    /// The absolute path of the work tree. Paths below it are made relative.
    fn root(&self) -> &str;
    /// The text of a script that the command starts. `path` is in the same form as `folder`.
    fn read(&self, path: &str) -> Option<String>;
    /// The names that answer a question about its state. `None` when it cannot tell.
    #[doc(hidden)]
    fn inspect(&self, _inquiry: &Inquiry<'_>) -> Option<Vec<String>> {
        None
    }
}
