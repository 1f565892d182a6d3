//! Finds the sleepers that something has run into.

use super::Catalog;
use super::body::BodyType;
use super::contact::{Pair, in_order_of_rank};
use super::motion::{Input, Motion};
use super::placement::{Placed, Proxy};
use super::sleepers::Sleepers;
use super::space::Group;
use super::touch::have_contact;
use crate::collision::Patches;
use crate::math::Vec3;
use crate::spatial::Bounds;
use crate::support::{heap_size, set_length};
use alloc::vec::Vec;
use core::ops::ControlFlow;

/// What the search reads.
#[derive(Clone, Copy)]
pub struct Dormitory<'a> {
    pub catalog: Catalog<'a>,
    pub sleepers: &'a Sleepers,
    pub group: Group<'a>,
    pub motions: &'a [Motion],
    pub inputs: &'a [Input],
}

/// Whether a kinematic body has just moved, or is about to.
pub fn is_under_way(motion: &Motion, inputs: &[Input]) -> bool {
    let is_elsewhere = |to: &Input| (to.target_position, to.target_rotation) != (motion.center, motion.rotation);
    (motion.velocity, motion.spin) != (Vec3::ZERO, Vec3::ZERO)
        || inputs.get(motion.input as usize).is_some_and(is_elsewhere)
}

#[derive(Default)]
pub struct Alarms {
    /// The islands to wake, in no order.
    islands: Vec<u32>,
    /// For each island, whether it is among them. It may be shorter than their list.
    is_alarmed: Vec<bool>,
    patches: Patches,
}

heap_size!(Alarms { buffers: [islands, is_alarmed], parts: [patches] });

impl Alarms {
    pub fn is_silent(&self) -> bool {
        self.islands.is_empty()
    }

    /// The islands to wake, in order.
    pub fn take_islands(&mut self) -> impl Iterator<Item = u32> {
        self.islands.sort_unstable();
        self.islands.iter().for_each(|&island| self.is_alarmed[island as usize] = false);
        self.islands.drain(..)
    }

    fn sound(&mut self, island: u32) {
        if self.is_alarmed.len() <= island as usize {
            set_length(&mut self.is_alarmed, island as usize + 1);
        }
        if !core::mem::replace(&mut self.is_alarmed[island as usize], true) {
            self.islands.push(island);
        }
    }

    /// Looks around awake colliders. Each proxy remembers whether that is worth it, until its bounds are renewed.
    pub fn check_proxies(&mut self, dormitory: Dormitory, proxies: &mut [Proxy], placed: &[Placed]) {
        for (proxy, placed) in proxies.iter_mut().zip(placed) {
            if proxy.company == Proxy::UNSURE {
                let is_near = dormitory.group.try_overlapping(&proxy.bounds, |_| ControlFlow::Break(())).is_break();
                proxy.company = if is_near { Proxy::NEAR_SLEEPER } else { Proxy::ALONE };
            }
            if proxy.company == Proxy::NEAR_SLEEPER && dormitory.disturbs(placed) {
                self.check(dormitory, placed);
            }
        }
    }

    /// Finds the sleepers that a collider touches, or that rest on it.
    pub fn check(&mut self, Dormitory { catalog, sleepers, group, .. }: Dormitory, placed: &Placed) {
        group.overlapping(&placed.bounds, |collider| {
            let (colliders, body) = ([placed.collider, collider], catalog.colliders.record(collider).body);
            let island = catalog.bodies.derived(body).island;
            let mut touches = || {
                let sleeper = Placed::resting(catalog, collider);
                let ranked = in_order_of_rank([placed, &sleeper].map(|it| (it.collider, &it.geometry)));
                have_contact(
                    if ranked == colliders { [placed, &sleeper] } else { [&sleeper, placed] },
                    &mut self.patches,
                )
            };
            if self.is_alarmed.get(island as usize) != Some(&true)
                && catalog.may_collide(colliders)
                && (Pair::find(&sleepers.get(island).pairs, colliders).is_some() || touches())
            {
                self.sound(island);
            }
        });
    }

    /// Finds the sleepers that hang on a kinematic body that is under way.
    pub fn check_joints(&mut self, Dormitory { catalog, motions, inputs, .. }: Dormitory) {
        for motion in motions {
            let (record, derived) = catalog.bodies.get(motion.body);
            if record.body_type() == BodyType::Kinematic && is_under_way(motion, inputs) {
                let joined = derived.joints.iter().map(|&joint| catalog.joints.record(joint));
                let joined = joined.filter(|joint| joint.is_enabled()).flat_map(|joint| joint.bodies);
                let asleep = joined.map(|body| catalog.bodies.get(body)).filter(|(record, _)| record.is_asleep());
                asleep.for_each(|(_, derived)| self.sound(derived.island));
            }
        }
    }
}

impl Dormitory<'_> {
    /// Bodies may sleep on a kinematic one that stays as it is.
    fn disturbs(&self, placed: &Placed) -> bool {
        let motion = &self.motions[placed.motion as usize];
        self.catalog.bodies.record(placed.body).is_dynamic()
            || is_under_way(motion, self.inputs)
            || motion.request == Motion::WAKE
            || placed.previous_bounds == Bounds::EMPTY
    }
}
