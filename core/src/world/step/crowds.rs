//! The phases that keep track of crowded colliders.

use super::Stepper;
use crate::dynamics::placement::{Proxy, Traits};
use crate::limits::MAX_SPEED;
use crate::math::{Fix128, Rng};
use crate::warnings::Warnings;

/// How fast a body is nudged when it becomes crowded, in m/s.
const NUDGE: Fix128 = Fix128::from_ratio(1, 25);

impl Stepper<'_> {
    /// Notes in the proxies what the last search for pairs found, so that the next knows that pairs are missing.
    pub(super) fn mark_crowd(&mut self) {
        let Some(crowd) = self.scratch.broad_phase.crowd() else { return };
        let placements = &mut self.scratch.placements;
        for (proxy, placed) in self.state.proxies.iter_mut().zip(&mut placements.placed) {
            let is_crowded = crowd.holds(proxy.collider);
            proxy.crowding = if is_crowded { proxy.crowding.max(Proxy::NEWLY_CROWDED) } else { Proxy::UNCROWDED };
            placed.traits.set(Traits::CROWDED, is_crowded);
        }
        placements.traits.set(Traits::CROWDED, !crowd.is_empty());
        if !crowd.is_empty() {
            self.warnings |= Warnings::CROWD;
        }
    }

    /// Bodies at exactly one point all push along one line, and in fixed point nothing would ever take them off it.
    pub(super) fn nudge_newly_crowded(&mut self) {
        let Self { state, scratch, .. } = self;
        if !scratch.placements.traits.contains(Traits::CROWDED) {
            return;
        }
        for proxy in state.proxies.iter_mut().filter(|proxy| proxy.crowding == Proxy::NEWLY_CROWDED) {
            proxy.crowding = Proxy::CROWDED;
            let body = state.colliders.record(proxy.collider).body;
            let (record, derived) = state.bodies.get(body);
            if record.is_dynamic() && derived.colliders.first() == Some(&proxy.collider) {
                let motion = &mut state.motions[derived.motion as usize];
                let velocity = motion.velocity + Rng::new(body.into()).unit_vector() * NUDGE;
                motion.set_velocities(record, velocity.within(MAX_SPEED), motion.spin);
            }
        }
    }
}
