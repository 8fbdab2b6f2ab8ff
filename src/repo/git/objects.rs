//! Reads objects through one long-lived `git cat-file`.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Blob, Git, not_started, records, succeeded};
use crate::base::{Error, Result, Snapshot};
use crate::gate::{Mode, Version};
use crate::repo::input;

type Process = (Child, BufReader<ChildStdout>);

pub struct Objects {
    git: Git,
    /// Started on first use.
    process: Mutex<Option<Process>>,
}

impl Objects {
    pub fn new(git: &Git) -> Self {
        Objects { git: git.clone(), process: Mutex::new(None) }
    }

    /// Lets git start while the caller does other work. A failure shows at the first read.
    pub fn start_early(&self) {
        *self.process() = self.start(&[]).ok();
    }

    /// A file's content by its id, never by its path or from the disk.
    pub fn version(&self, path: &[u8], blob: &Blob) -> Result<Version> {
        let path = String::from_utf8_lossy(path);
        if blob.mode == Mode::Submodule {
            return Ok(Version::new(path, blob.mode, blob.id.as_str()));
        }
        let missing = || Error::new(format!("git has no object {} for {path}", blob.id)).help("Try `git fsck`.");
        self.read(&blob.id, &path, blob.mode)?.ok_or_else(missing)
    }

    /// `None` when the name is not that of a blob.
    fn read(&self, name: &str, path: &str, mode: Mode) -> Result<Option<Version>> {
        self.ask(name, path, |output| {
            answer(output, "blob", |content, size| input::read_version(content, size, path, mode))
        })
    }

    /// The tree object of a commit's folder.
    pub(super) fn folder(&self, commit: &str, path: &str) -> Result<Option<Vec<u8>>> {
        let whole = |content: &mut dyn Read, size| input::read_from(content, size, |_| false);
        self.ask(&format!("{commit}:{path}"), path, |output| answer(output, "tree", whole))
    }

    /// Each blob is a path and an id. All are asked for at once, which is many times quicker than one by one.
    pub(super) fn read_each(&self, blobs: &[(&str, &str)], visit: &mut dyn FnMut(&str, &[u8])) -> Result<()> {
        self.stream(blobs, &mut |index, bytes| {
            visit(blobs[index].0, &bytes.ok_or(io::ErrorKind::NotFound)?);
            Ok(())
        })
    }

    /// Like [`Objects::read_each`], but `visit` gets each blob's index, and `None` for one that the clone lacks.
    pub fn stream(
        &self,
        blobs: &[(&str, &str)],
        visit: &mut dyn FnMut(usize, Option<Vec<u8>>) -> io::Result<()>,
    ) -> Result<()> {
        let (mut child, mut output) = self.start(&["--buffer"]).map_err(not_started)?;
        let (stdin, questions) = (child.stdin.take(), String::from_iter(blobs.iter().flat_map(|(_, id)| [*id, "\n"])));
        std::thread::scope(|scope| {
            scope.spawn(|| stdin.map(|mut stdin| stdin.write_all(questions.as_bytes())));
            let read = blobs.iter().enumerate().try_for_each(|(index, (path, _))| {
                let bytes = answer(&mut output, "blob", |content, size| input::read_from(content, size, |_| false));
                bytes.and_then(|bytes| visit(index, bytes)).map_err(|cause| Error::io("read", path, cause))
            });
            drop(output);
            let ended = succeeded(child.wait_with_output());
            read.and(ended.map(drop))
        })
    }

    /// Each answer is read in full before the next question, so neither pipe can fill up.
    fn ask<T>(
        &self,
        name: &str,
        path: &str,
        read: impl FnOnce(&mut BufReader<ChildStdout>) -> io::Result<T>,
    ) -> Result<T> {
        let mut slot = self.process();
        let (mut child, mut output) = match slot.take() {
            Some(running) => running,
            None => self.start(&[]).map_err(not_started)?,
        };
        let stdin = child.stdin.as_mut().ok_or(io::Error::from(io::ErrorKind::BrokenPipe));
        match stdin.and_then(|stdin| stdin.write_all(format!("{name}\n").as_bytes())).and_then(|()| read(&mut output)) {
            Ok(answer) => {
                *slot = Some((child, output));
                Ok(answer)
            }
            Err(cause) => {
                drop(output);
                Err(succeeded(child.wait_with_output()).err().unwrap_or_else(|| Error::io("read", path, cause)))
            }
        }
    }

    fn process(&self) -> MutexGuard<'_, Option<Process>> {
        self.process.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn start(&self, options: &[&str]) -> io::Result<Process> {
        let mut command = self.git.command();
        command.args(["cat-file", "--batch"]).args(options);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let output = child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        Ok((child, BufReader::with_capacity(64 << 10, output)))
    }
}

/// Reads one answer to its end. `None` when there is no object of this kind. `read` gets the content and its size.
fn answer<T>(
    output: &mut impl BufRead,
    kind: &str,
    read: impl FnOnce(&mut dyn Read, u64) -> io::Result<T>,
) -> io::Result<Option<T>> {
    let mut header = String::new();
    output.read_line(&mut header)?;
    if header.ends_with(" missing\n") || header.ends_with(" submodule\n") {
        return Ok(None);
    }
    let mut fields = header.trim_end().rsplit(' ');
    let size = fields.next().and_then(|size| size.parse().ok()).ok_or(io::ErrorKind::UnexpectedEof)?;
    let mut content = output.by_ref().take(size);
    let found = (fields.next() == Some(kind)).then(|| read(&mut content, size)).transpose()?;
    io::copy(&mut content, &mut io::sink())?;
    output.read_exact(&mut [0])?;
    Ok(found)
}

impl Drop for Objects {
    fn drop(&mut self) {
        if let Some((mut child, _)) = self.process().take() {
            // Waiting closes its input, which ends it.
            let _ = child.wait();
        }
    }
}

/// The files of a commit.
#[derive(Clone, Copy)]
pub struct Tree<'a> {
    pub objects: &'a Objects,
    /// `None` is the start of history, which has no files.
    pub commit: Option<&'a str>,
}

impl Tree<'_> {
    /// The files at or below a path.
    pub fn blobs(&self, path: &str) -> Result<Vec<(String, Blob)>> {
        let Some(commit) = self.commit else { return Ok(Vec::new()) };
        let path = Some(path).filter(|path| !path.is_empty());
        let listing =
            self.objects.git.run(["ls-tree", "-r", "-z", "--full-tree", commit, "--"].into_iter().chain(path))?;
        let entry = |record: &[u8]| {
            let record = String::from_utf8_lossy(record);
            let (fields, path) = record.split_once('\t')?;
            let (mode, id) = (fields.split(' ').next()?, fields.rsplit(' ').next()?);
            Some((path.to_owned(), Blob { mode: Mode::parse(mode.as_bytes())?, id: id.to_owned() }))
        };
        Ok(records(&listing).filter_map(entry).collect())
    }
}

impl Snapshot for Tree<'_> {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>> {
        let name = match self.commit {
            // A question is one line.
            Some(_) if path.contains(['\n', '\r']) => self.blobs(path)?.pop().map(|(_, blob)| blob.id),
            commit => commit.map(|commit| format!("{commit}:{path}")),
        };
        let version = name.map(|name| self.objects.read(&name, path, Mode::File)).transpose()?;
        Ok(version.flatten().map(|version| version.bytes))
    }

    fn list(&self, folder: &str) -> Result<Option<Vec<String>>> {
        let paths = self.blobs(folder)?.into_iter().map(|(path, _)| path).filter(|path| path != folder);
        Ok(Some(paths.collect::<Vec<_>>()).filter(|paths| !paths.is_empty()))
    }
}
