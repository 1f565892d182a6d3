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
    use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
    use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
    use std::sync::{Mutex, PoisonError};

    /// A pool, one of whose threads waits for errands and leads the others through them.
    ///
    /// Rayon's `install` would need no channels, but its queue allocates at every 63rd call.
    pub struct Workers<E> {
        errands: SyncSender<E>,
        /// The lock only lets a world be shared between threads for reading.
        results: Mutex<Receiver<std::thread::Result<E>>>,
        pool: rayon::ThreadPool,
    }

    impl<E: Errand> Workers<E> {
        pub fn new(count: u32) -> Result<Self> {
            let builder = rayon::ThreadPoolBuilder::new().num_threads(count as usize);
            let pool = builder.thread_name(|index| format!("detent-{index}")).build();
            let pool = pool.map_err(|error| Error::Unsupported(format!("cannot start {count} threads: {error}")))?;
            let ((errands, inbox), (outbox, results)) = (sync_channel::<E>(1), sync_channel(1));
            let team = Team::of(pool.current_num_threads());
            pool.spawn(move || {
                for mut errand in inbox {
                    let result = catch_unwind(AssertUnwindSafe(|| errand.run(team))).map(|()| errand);
                    outbox.send(result).expect("the caller waits for each errand");
                }
            });
            Ok(Self { errands, results: Mutex::new(results), pool })
        }

        pub fn count(&self) -> u32 {
            self.pool.current_num_threads() as u32
        }

        pub fn run(&mut self, errand: E) -> E {
            const LEADER: &str = "the leading thread runs until the workers are dropped";
            self.errands.send(errand).expect(LEADER);
            let result = self.results.get_mut().unwrap_or_else(PoisonError::into_inner).recv().expect(LEADER);
            result.unwrap_or_else(|panic| resume_unwind(panic))
        }
    }
}
