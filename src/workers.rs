//! Runs one job per file on every core.

use std::cmp::Reverse;
use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use crate::limits;

/// A run that ends sooner shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

/// The default has one thread per core.
#[derive(Default)]
pub struct Workers {
    jobs: Option<NonZeroUsize>,
    pool: OnceLock<Option<rayon::ThreadPool>>,
}

impl Workers {
    pub fn new(jobs: Option<NonZeroUsize>) -> Self {
        Workers { jobs, pool: OnceLock::new() }
    }

    /// The results, in the order of the items. The largest start first, so that none is left to run alone at the end.
    ///
    /// A single item runs on the calling thread, which must have a stack of [`limits::STACK_BYTES`].
    pub fn map<'a, T: Sync, R: Send>(
        &self,
        items: &'a [T],
        size: impl Fn(&T) -> u64,
        job: impl Fn(&'a T) -> R + Sync,
    ) -> Vec<R> {
        let progress = Progress::new(items.len());
        let job = |item| {
            let result = job(item);
            progress.advance();
            result
        };
        let Some(pool) = (items.len() > 1).then(|| self.pool()).flatten() else {
            return items.iter().map(job).collect();
        };
        let mut queue: Vec<(usize, &T)> = items.iter().enumerate().collect();
        queue.sort_by_key(|(_, item)| Reverse(size(item)));
        let mut results: Vec<(usize, R)> =
            pool.install(|| queue.into_iter().par_bridge().map(|(index, item)| (index, job(item))).collect());
        results.sort_unstable_by_key(|(index, _)| *index);
        results.into_iter().map(|(_, result)| result).collect()
    }

    /// How many jobs run at once.
    pub fn threads(&self) -> usize {
        self.pool().map_or(1, rayon::ThreadPool::current_num_threads)
    }

    /// `None` when one job is asked for, or the system refuses more threads.
    fn pool(&self) -> Option<&rayon::ThreadPool> {
        let build = || {
            let threads = self.jobs.or_else(|| std::thread::available_parallelism().ok())?.get();
            let builder = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(limits::STACK_BYTES);
            (threads > 1).then(|| builder.build().ok())?
        };
        self.pool.get_or_init(build).as_ref()
    }
}

struct Progress {
    /// `None` when there is no terminal to draw on.
    started: Option<Instant>,
    total: u64,
    done: AtomicU64,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    fn new(total: usize) -> Self {
        let started = (total > 1 && std::io::stderr().is_terminal()).then(Instant::now);
        Progress { started, total: total as u64, done: AtomicU64::new(0), bar: OnceLock::new() }
    }

    fn advance(&self) {
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        if self.started.is_some_and(|started| started.elapsed() > PATIENCE) {
            let bar = self.bar.get_or_init(|| {
                let style = ProgressStyle::with_template("scanning {bar:30} {pos}/{len} files");
                let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
                ProgressBar::new(self.total).with_style(style).with_finish(ProgressFinish::AndClear)
            });
            bar.set_position(done);
        }
    }
}
