//! Runs parts of a step side by side. No result may depend on which thread ran what.

/// The right to hand work to a world's threads, from inside an [`Errand`](super::Errand).
#[derive(Clone, Copy)]
pub struct Team {
    size: usize,
}

impl Team {
    /// The calling thread, by itself.
    pub const ALONE: Self = Self { size: 1 };

    #[cfg(feature = "parallel")]
    pub(super) fn of(size: usize) -> Self {
        Self { size }
    }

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
            return share_out(&mut workspaces[..helpers], tasks, work);
        }
        tasks.for_each(|task| work(&mut workspaces[0], task));
    }
}

/// Each thread takes the next task when it is free. Rayon's `par_bridge` does that too, but allocates.
#[cfg(feature = "parallel")]
fn share_out<W: Send, T>(workspaces: &mut [W], tasks: impl Iterator<Item = T> + Send, work: impl Fn(&mut W, T) + Sync) {
    use rayon::prelude::*;
    let tasks = std::sync::Mutex::new(tasks);
    let next = || tasks.lock().unwrap_or_else(std::sync::PoisonError::into_inner).next();
    workspaces.par_iter_mut().with_max_len(1).for_each(|workspace| {
        while let Some(task) = next() {
            work(workspace, task);
        }
    });
}
