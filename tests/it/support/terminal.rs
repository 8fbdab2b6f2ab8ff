//! Runs lychgate on a pseudo-terminal, as a person would.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{FromRawFd, OwnedFd};
use std::ptr::null_mut;

use super::{BINARY, Project, Run};

impl Project {
    /// Types one line. All that the terminal showed is in `stdout`.
    pub fn run_on_terminal(&self, arguments: &[&str], answer: &str) -> Run {
        let (mut keyboard, terminal) = open();
        let mut command = self.command(BINARY);
        command.args(arguments).env("NO_COLOR", "1");
        command.stdin(terminal.try_clone().unwrap()).stdout(terminal.try_clone().unwrap()).stderr(terminal);
        let mut child = command.spawn().unwrap();
        // Reading ends only once every copy of the terminal's side is closed.
        drop(command);
        writeln!(keyboard, "{answer}").unwrap();
        let mut shown = Vec::new();
        // Linux reports that end as an error.
        let _ = keyboard.read_to_end(&mut shown);
        let code = child.wait().unwrap().code().unwrap_or(-1);
        Run { code, stdout: String::from_utf8_lossy(&shown).into_owned(), stderr: String::new() }
    }
}

fn open() -> (File, OwnedFd) {
    let (mut ours, mut theirs) = (0, 0);
    // SAFETY: the two pointers are valid, and the others may be null.
    assert_eq!(unsafe { libc::openpty(&mut ours, &mut theirs, null_mut(), null_mut(), null_mut()) }, 0);
    // SAFETY: both descriptors were just opened and nothing else owns them.
    let ends = unsafe { [ours, theirs].map(|descriptor| OwnedFd::from_raw_fd(descriptor)) };
    // A copy is closed on exec, so other tests' processes do not keep the terminal open.
    let [ours, theirs] = ends.map(|end| end.try_clone().unwrap());
    (ours.into(), theirs)
}
