//! JSON as values that know their place. `serde_json` does the parsing, one level at a time.
//!
//! A value stays text until it is asked for. So numbers keep their digits, fields can be read in any order, no tree
//! is built, and every error has a line and a column. The price is one scan for each of the format's few levels.

mod children;
mod node;
mod number;
mod object;
mod place;
mod spelling;
mod syntax;
mod unread;

pub use node::Node;
pub use number::exact_whole;
pub use object::Object;
pub use syntax::parse;
pub use unread::UnreadField;
