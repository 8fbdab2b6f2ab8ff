//! What a value is used for, and who sent it.

use serde::Deserialize;

/// A guard makes a value safe for some of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Use {
    /// In a command or in code.
    Shell,
    Path,
    /// In a URL, where it may choose the host.
    Ssrf,
    Sql,
    /// As a program's argument, where it may be read as an option.
    Option,
}

/// Who chose an untrusted value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sender {
    /// Whoever makes a request or sends a message.
    Client,
    /// A model, by its output or by a tool's arguments.
    Model,
    /// The author of something that the program went to fetch.
    Remote,
    /// Nobody is named for what a script or a workflow reads.
    #[default]
    #[serde(skip)]
    Unnamed,
}
