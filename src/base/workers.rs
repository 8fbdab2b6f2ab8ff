//! Runs one job per file on every core.

use std::cmp::Reverse;
use std::num::NonZeroUsize;
use std::sync::OnceLock;

use rayon::prelude::*;

use crate::base::limits;

const LARGE_BYTES: u64 = 256 << 10;

/// Takes the number of jobs, and gives what to call as each of them ends.
pub type Watcher = fn(usize) -> Box<dyn Fn() + Sync>;

/// The default has one thread per core.
#[derive(Default)]
pub struct Workers {
    jobs: Option<NonZeroUsize>,
    watcher: Option<Watcher>,
    pool: OnceLock<Option<rayon::ThreadPool>>,
}

impl Workers {
    pub fn new(jobs: Option<NonZeroUsize>, watcher: Watcher) -> Self {
        Workers { jobs, watcher: Some(watcher), pool: OnceLock::new() }
    }

    /// The results, in the order of the items. Large ones start first, so that none is left to run alone at the end.
    /// The others keep their order, since neighbours import the same files.
    ///
    /// A single item runs on the calling thread, which must have a stack of [`limits::STACK_BYTES`].
    pub fn map<'a, T: Sync, R: Send>(
        &self,
        items: &'a [T],
        size: impl Fn(&T) -> u64,
        job: impl Fn(&'a T) -> R + Sync,
    ) -> Vec<R> {
        let on_done = self.watcher.map(|watch| watch(items.len()));
        let job = |item| {
            let result = job(item);
            on_done.iter().for_each(|on_done| on_done());
            result
        };
        let Some(pool) = (items.len() > 1).then(|| self.pool()).flatten() else {
            return items.iter().map(job).collect();
        };
        let mut queue: Vec<(usize, &T)> = items.iter().enumerate().collect();
        queue.sort_by_key(|(_, item)| Reverse(size(item) / LARGE_BYTES));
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
