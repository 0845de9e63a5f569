//! Shares out functions among threads, each with a worker whose memory is kept for later.

use std::num::NonZeroUsize;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Below this many bytes of IR text, starting threads takes longer than they save.
const LEAST_SHARED_WORK: usize = 128 << 10;

/// More threads than this for each core would only swamp the machine.
const MOST_THREADS_PER_CORE: usize = 4;

/// The idle workers of one compiler, and its threads once it has needed them.
pub(crate) struct Workers<W> {
    idle: Mutex<Vec<W>>,
    threads: Option<NonZeroUsize>,
    pool: OnceLock<Option<ThreadPool>>,
}

impl<W: Send> Workers<W> {
    /// Without a number of threads, large work gets one for each core.
    pub fn new(threads: Option<NonZeroUsize>) -> Self {
        Workers { idle: Mutex::default(), threads, pool: OnceLock::new() }
    }

    /// Runs every job, and gives their outcomes in order or else the error of the first that failed.
    ///
    /// The largest runs first. A worker's buffers then never grow again, which would copy them to new pages.
    pub fn run<J: Sync, T: Send, E: Send>(
        &self,
        jobs: &[J],
        size: impl Fn(&J) -> usize,
        hire: impl Fn() -> W + Sync,
        work: impl Fn(&mut W, &J) -> Result<T, E> + Sync,
    ) -> Result<Vec<T>, E> {
        let run = |job: &J| {
            let idle = self.idle().pop();
            let mut worker = idle.unwrap_or_else(&hire);
            let outcome = work(&mut worker, job);
            self.idle().push(worker);
            outcome
        };
        let Some(largest) = (0..jobs.len()).rev().max_by_key(|&index| size(&jobs[index])) else {
            return Ok(Vec::new());
        };
        let is_large = || jobs.iter().map(size).sum::<usize>() > LEAST_SHARED_WORK;
        let is_shared = jobs.len() > 1 && self.threads.map_or_else(is_large, |threads| threads.get() > 1);
        let (before, after) = (&jobs[..largest], &jobs[largest + 1..]);
        match is_shared.then(|| self.pool()).flatten() {
            Some(pool) => {
                let others = || before.par_iter().chain(after).map(run).collect::<Vec<_>>();
                let (first, mut outcomes) = pool.join(|| run(&jobs[largest]), others);
                outcomes.insert(largest, first);
                outcomes.into_iter().collect()
            }
            None => {
                let first = run(&jobs[largest]);
                before.iter().map(run).chain([first]).chain(after.iter().map(run)).collect()
            }
        }
    }

    fn idle(&self) -> MutexGuard<'_, Vec<W>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// There is no pool for one thread, or if the system refuses more.
    fn pool(&self) -> Option<&ThreadPool> {
        let start = || {
            let cores = cores();
            let threads = self.threads.map_or(cores, NonZeroUsize::get).min(MOST_THREADS_PER_CORE * cores);
            (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build().ok())?
        };
        self.pool.get_or_init(start).as_ref()
    }
}

/// A process that may use only one core has no need to read its quota, which takes as long as a small function does.
fn cores() -> usize {
    #[cfg(target_os = "linux")]
    if rustix::thread::sched_getaffinity(None).is_ok_and(|cores| cores.count() == 1) {
        return 1;
    }
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_huge_number_of_threads_is_cut_down() {
        let workers = Workers::<()>::new(Some(NonZeroUsize::MAX));
        assert_eq!(workers.pool().unwrap().current_num_threads(), MOST_THREADS_PER_CORE * cores());
    }
}
