//! Runs parts of a step side by side. No result may depend on which thread ran what.

use crate::error::Result;

/// The threads of one world.
#[derive(Default)]
pub struct Workers {
    #[cfg(feature = "parallel")]
    pool: Option<rayon::ThreadPool>,
}

/// The right to hand work to a world's threads, from inside [`Workers::run`].
#[derive(Clone, Copy)]
pub struct Team {
    size: usize,
}

impl Team {
    /// The calling thread, by itself.
    pub const ALONE: Self = Self { size: 1 };

    pub fn size(self) -> usize {
        self.size
    }

    pub fn join(self, first: impl FnOnce() + Send, second: impl FnOnce() + Send) {
        #[cfg(feature = "parallel")]
        if self.size > 1 {
            rayon::join(first, second);
            return;
        }
        first();
        second();
    }

    /// Calls `work` on every task.
    pub fn for_each<T>(self, tasks: impl Iterator<Item = T> + Send, work: impl Fn(T) + Sync) {
        let mut nothing = [(); crate::limits::MAX_THREADS as usize];
        self.for_each_with(&mut nothing, tasks, |(), task| work(task));
    }

    /// Calls `work` on every task, and lends each thread one of the `workspaces`.
    pub fn for_each_with<W: Send, T>(
        self,
        workspaces: &mut [W],
        tasks: impl Iterator<Item = T> + Send,
        work: impl Fn(&mut W, T) + Sync,
    ) {
        #[cfg(feature = "parallel")]
        if let helpers @ 2.. = self.size.min(tasks.size_hint().1.unwrap_or(usize::MAX)) {
            return threaded::share_out(&mut workspaces[..helpers], tasks, work);
        }
        tasks.for_each(|task| work(&mut workspaces[0], task));
    }
}

#[cfg(not(feature = "parallel"))]
impl Workers {
    pub fn new(count: u32) -> Result<Self> {
        match count {
            1 => Ok(Self::default()),
            _ => Err(crate::Error::Unsupported("this build has no threads: enable the `parallel` feature".into())),
        }
    }

    pub fn count(&self) -> u32 {
        1
    }

    pub fn run<R: Send>(&self, work: impl FnOnce(Team) -> R + Send) -> R {
        work(Team::ALONE)
    }
}

#[cfg(feature = "parallel")]
mod threaded {
    use super::{Result, Team, Workers};
    use rayon::prelude::*;
    use std::sync::{Mutex, PoisonError};

    impl Workers {
        /// Starts `count` threads, or none for a count of 1.
        pub fn new(count: u32) -> Result<Self> {
            let builder = rayon::ThreadPoolBuilder::new().num_threads(count as usize);
            let pool = (count > 1).then(|| builder.thread_name(|index| alloc::format!("detent-{index}")).build());
            let refused = |error| crate::Error::Unsupported(alloc::format!("cannot start {count} threads: {error}"));
            Ok(Self { pool: pool.transpose().map_err(refused)? })
        }

        pub fn count(&self) -> u32 {
            self.pool.as_ref().map_or(1, |pool| pool.current_num_threads() as u32)
        }

        pub fn run<R: Send>(&self, work: impl FnOnce(Team) -> R + Send) -> R {
            match &self.pool {
                Some(pool) => pool.install(|| work(Team { size: pool.current_num_threads() })),
                None => work(Team::ALONE),
            }
        }
    }

    /// Each thread takes the next task when it is free. Rayon's `par_bridge` does that too, but allocates.
    pub fn share_out<W: Send, T>(
        workspaces: &mut [W],
        tasks: impl Iterator<Item = T> + Send,
        work: impl Fn(&mut W, T) + Sync,
    ) {
        let tasks = Mutex::new(tasks);
        let next = || tasks.lock().unwrap_or_else(PoisonError::into_inner).next();
        workspaces.par_iter_mut().with_max_len(1).for_each(|workspace| {
            while let Some(task) = next() {
                work(workspace, task);
            }
        });
    }
}
