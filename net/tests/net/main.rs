//! Tests of sessions and replays. Time is simulated, so none of them waits, and each runs the same way every time.

mod rig;

mod chaos;
mod desyncs;
mod drawing;
mod effects;
mod inputs;
mod joining;
mod limits;
mod packets;
mod playing;
mod replays;
mod sameness;
