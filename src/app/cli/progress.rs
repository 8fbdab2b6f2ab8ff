//! The progress bar of a long run.

use std::io::IsTerminal;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A run that ends sooner shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

pub fn watch(total: usize) -> Box<dyn Fn() + Sync> {
    let progress = Progress::new(total, "files");
    Box::new(move || progress.advance())
}

pub struct Progress {
    /// `None` when there is no terminal to draw on.
    started: Option<Instant>,
    total: u64,
    /// What is counted.
    units: &'static str,
    done: AtomicU64,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    pub fn new(total: usize, units: &'static str) -> Self {
        let started = (total > 1 && std::io::stderr().is_terminal()).then(Instant::now);
        Progress { started, total: total as u64, units, done: AtomicU64::new(0), bar: OnceLock::new() }
    }

    pub fn advance(&self) {
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        if self.started.is_some_and(|started| started.elapsed() > PATIENCE) {
            let bar = self.bar.get_or_init(|| {
                let style = ProgressStyle::with_template("scanning {bar:30} {pos}/{len} {msg}");
                let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
                ProgressBar::new(self.total)
                    .with_style(style)
                    .with_message(self.units)
                    .with_finish(ProgressFinish::AndClear)
            });
            bar.set_position(done);
        }
    }
}
