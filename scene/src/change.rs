//! New values for some fields of a definition.

use std::fmt;

type Assignment<T> = Box<dyn Fn(&mut T) + Send + Sync>;

/// The fields that an object of a file gives. It leaves the others as they are, be that their defaults or what they have
/// become by an entry's tick.
pub struct Change<T>(Vec<Assignment<T>>);

impl<T> Change<T> {
    pub fn push(&mut self, assignment: impl Fn(&mut T) + Send + Sync + 'static) {
        self.0.push(Box::new(assignment));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn applied_to(&self, mut target: T) -> T {
        self.0.iter().for_each(|assign| assign(&mut target));
        target
    }
}

impl<T> Default for Change<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> fmt::Debug for Change<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Change({} fields)", self.0.len())
    }
}

/// Reads a [`Change`] from an object whose fields have the names of the type's own, each with its reader.
macro_rules! read_change {
    ($object:expr => $type:ty { $($field:ident: $read:expr,)* }) => {{
        let mut change = $crate::change::Change::<$type>::default();
        $(if let Some(value) = $object.optional(stringify!($field), $read)? {
            change.push(move |target| target.$field = Clone::clone(&value).into());
        })*
        change
    }};
}

pub(crate) use read_change;
