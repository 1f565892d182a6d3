//! The names of a world's objects.

use bytemuck::{Pod, Zeroable};

/// What sort of thing a hit, a contact or an event names. Later versions may add more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ObjectKind {
    /// A collider of a body.
    #[default]
    Collider = 0,
}

macro_rules! handles {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        ///
        /// It is an index and a generation, so it goes stale when its object is removed. The same calls hand out the
        /// same handles in any world, also after a restore or a reset. The default handle names nothing.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
        #[repr(transparent)]
        pub struct $name(pub(crate) u64);

        impl $name {
            /// The handle as a number, which is never 0 for one that a world handed out.
            pub const fn to_bits(self) -> u64 {
                self.0
            }

            /// The handle that [`Self::to_bits`] gave this number for.
            pub const fn from_bits(bits: u64) -> Self {
                Self(bits)
            }
        }
    )*};
}

handles! {
    /// Names a body.
    BodyHandle;
    /// Names a collider.
    ColliderHandle;
    /// Names a joint.
    JointHandle;
    /// Names a force field.
    FieldHandle;
    /// Names a character.
    CharacterHandle;
    /// Names a vehicle.
    VehicleHandle;
    /// Names a ragdoll.
    RagdollHandle;
    /// Names a clip of animation.
    ClipHandle;
}
