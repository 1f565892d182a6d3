//! The committed answers, and the stored files.

mod answers;
mod stored;
