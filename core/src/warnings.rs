//! The limits that a step can reach.

bitflags::bitflags! {
    /// The [limits](crate::limits) that a simulation has reached. A healthy one has none.
    ///
    /// The step clamps in the same way on every machine, so a warning is never a desync.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Warnings: u32 {
        /// A body reached the largest speed.
        const SPEED = 1;
        /// A body reached the largest angular speed.
        const ANGULAR_SPEED = 1 << 1;
        /// A body reached the edge of the world.
        const POSITION = 1 << 2;
        /// Contacts or joints asked for more than the solver can hold, and were ignored for a step.
        const SOLVER = 1 << 3;
        /// So many colliders, triggers or characters lay in each other that each met only some of the others.
        const CROWD = 1 << 4;
    }
}

impl Warnings {
    /// One sentence for each warning.
    pub fn messages(self) -> impl Iterator<Item = &'static str> {
        let all = [
            (Self::SPEED, "a body reached the largest speed, and was held to it"),
            (Self::ANGULAR_SPEED, "a body reached the largest angular speed, and was held to it"),
            (Self::POSITION, "a body reached the edge of the world, and was stopped there"),
            (Self::SOLVER, "contacts or joints asked for more than the solver can hold, and were ignored for a step"),
            (Self::CROWD, "so many colliders, triggers or characters lay in each other that each met only some"),
        ];
        all.into_iter().filter(move |&(warning, _)| self.contains(warning)).map(|(_, message)| message)
    }
}
