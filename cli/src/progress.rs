//! The progress bar of a long run.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// A shorter run shows no bar, which would only flicker.
const DELAY: Duration = Duration::from_millis(500);
const TEMPLATE: &str = "{wide_bar} {human_pos}/{human_len} steps, {eta} left";

/// It draws on standard error, if that is a terminal, and clears itself when dropped.
pub struct Progress {
    bar: ProgressBar,
    /// When to show the bar, until it has been shown.
    due: Option<Instant>,
}

impl Progress {
    pub fn new(steps: u64, is_wanted: bool) -> Self {
        let bar = ProgressBar::with_draw_target(Some(steps), ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template(TEMPLATE).expect("the template is sound"))
            .with_finish(ProgressFinish::AndClear);
        Self { bar, due: is_wanted.then(|| Instant::now() + DELAY) }
    }

    pub fn advance(&mut self) {
        if self.due.take_if(|due| Instant::now() >= *due).is_some() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(1);
    }

    /// Takes the bar off the screen while something else prints.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}
