//! The threads of one world.

use super::Team;
use crate::error::{Error, Result};

/// Work that is handed to the threads whole, and comes back when it is done.
pub trait Errand: Send + 'static {
    fn run(&mut self, team: Team);
}

pub use threads::Workers;

#[cfg(not(feature = "parallel"))]
mod threads {
    use super::{Errand, Error, Result};

    /// No value of this type exists.
    pub struct Workers<E>(core::convert::Infallible, core::marker::PhantomData<E>);

    impl<E: Errand> Workers<E> {
        pub fn new(_: u32) -> Result<Self> {
            Err(Error::Unsupported("this build has no threads: enable the `parallel` feature".into()))
        }

        pub fn count(&self) -> u32 {
            match self.0 {}
        }

        pub fn run(&mut self, _: E) -> E {
            match self.0 {}
        }
    }
}

#[cfg(feature = "parallel")]
mod threads {
    use super::{Errand, Error, Result, Team};
    use alloc::format;
    use alloc::sync::Arc;
    use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
    use std::sync::{Condvar, Mutex, PoisonError};

    /// Passes one value at a time to another thread.
    ///
    /// A channel would allocate when a thread first has to wait on it, which can be hundreds of steps into a game.
    struct Tray<T> {
        value: Mutex<Option<T>>,
        filled: Condvar,
    }

    impl<T> Tray<T> {
        fn new() -> Arc<Self> {
            Arc::new(Self { value: Mutex::new(None), filled: Condvar::new() })
        }

        fn put(&self, value: T) {
            *self.value.lock().unwrap_or_else(PoisonError::into_inner) = Some(value);
            self.filled.notify_one();
        }

        fn take(&self) -> T {
            let mut value = self.value.lock().unwrap_or_else(PoisonError::into_inner);
            loop {
                match value.take() {
                    Some(value) => return value,
                    None => value = self.filled.wait(value).unwrap_or_else(PoisonError::into_inner),
                }
            }
        }
    }

    /// A pool, one of whose threads waits for errands and leads the others through them.
    ///
    /// Rayon's `install` would need no trays, but its queue allocates at every 63rd call.
    pub struct Workers<E> {
        /// `None` dismisses the leading thread.
        errands: Arc<Tray<Option<E>>>,
        results: Arc<Tray<std::thread::Result<E>>>,
        pool: rayon::ThreadPool,
    }

    impl<E: Errand> Workers<E> {
        pub fn new(count: u32) -> Result<Self> {
            let builder = rayon::ThreadPoolBuilder::new().num_threads(count as usize);
            let pool = builder.thread_name(|index| format!("detent-{index}")).build();
            let pool = pool.map_err(|error| Error::Unsupported(format!("cannot start {count} threads: {error}")))?;
            let (errands, results) = (Tray::<Option<E>>::new(), Tray::new());
            let (inbox, outbox) = (errands.clone(), results.clone());
            let team = Team::of(pool.current_num_threads());
            pool.spawn(move || {
                while let Some(mut errand) = inbox.take() {
                    outbox.put(catch_unwind(AssertUnwindSafe(|| errand.run(team))).map(|()| errand));
                }
            });
            Ok(Self { errands, results, pool })
        }

        pub fn count(&self) -> u32 {
            self.pool.current_num_threads() as u32
        }

        pub fn run(&mut self, errand: E) -> E {
            self.errands.put(Some(errand));
            self.results.take().unwrap_or_else(|panic| resume_unwind(panic))
        }
    }

    impl<E> Drop for Workers<E> {
        fn drop(&mut self) {
            self.errands.put(None);
        }
    }
}
