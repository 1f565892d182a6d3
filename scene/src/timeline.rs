//! What a scene does to its world as the ticks go by. Nothing here remembers how far it has come: the world's tick
//! says that, so rewinding the world rewinds the timeline.

use detent_core::Error;

use crate::error::{Problem, SceneError};
use crate::operation::Operation;
use crate::parts::Counts;

/// Entries in the order in which they apply.
#[derive(Debug, Default)]
pub struct Timeline(pub Vec<Entry>);

#[derive(Debug)]
pub struct Entry {
    pub tick: u64,
    /// Its index in the scene file's list, by which messages name it.
    pub index: usize,
    /// How many parts have an index before it applies.
    pub counts: Counts,
    pub operation: Operation,
    /// Its JSON as written, for a snapshot to carry.
    pub text: Box<str>,
}

impl Timeline {
    /// The entries that a world at this tick has yet to meet.
    pub fn still_to_come(&self, tick: u64) -> &[Entry] {
        &self.0[self.0.partition_point(|entry| entry.tick < tick)..]
    }

    pub fn due(&self, tick: u64) -> &[Entry] {
        let entries = self.still_to_come(tick);
        &entries[..entries.partition_point(|entry| entry.tick == tick)]
    }
}

impl Entry {
    /// Places the engine's refusal of this entry. The engine names fields as scenes do.
    pub fn refusal(&self, error: Error) -> SceneError {
        let (field, reason) = match error {
            Error::InvalidValue { field, reason } => (format!(".{field}"), reason),
            other => (String::new(), other.to_string()),
        };
        let (place, cause) = (format!("timeline[{}]{field}", self.index), format!("{reason} (at tick {})", self.tick));
        SceneError::Timeline(Problem { place, cause, location: None })
    }
}
