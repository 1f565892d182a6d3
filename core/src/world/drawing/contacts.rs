//! Contacts, with their forces and their cones of friction.

use super::Artist;
use crate::drawing::{DebugLayers, Frame, palette};
use crate::dynamics::contact::ContactRecord;
use crate::dynamics::placement::Placed;
use crate::limits::MAX_FRICTION;
use crate::math::narrow::Fix64;
use crate::math::{Fix128, Vec3};
use crate::solver::Surface;

impl Artist<'_> {
    pub(super) fn contacts(&mut self) {
        if !self.canvas.shows(DebugLayers::CONTACTS | DebugLayers::CONTACT_FORCES | DebugLayers::FRICTION_CONES) {
            return;
        }
        let state = self.state;
        for (pair, records) in state.touching_pairs() {
            let bodies = pair.colliders.map(|collider| state.colliders.record(collider).body);
            if self.wants(&bodies) {
                records.iter().for_each(|record| self.contact(pair.colliders, bodies, record));
            }
        }
    }

    fn contact(&mut self, colliders: [u32; 2], bodies: [u32; 2], record: &ContactRecord) {
        let state = self.state;
        let side = self.side_to_show(bodies, record);
        let contact = state.read_contact(colliders, record, colliders[side]);
        if self.begin(DebugLayers::CONTACTS, bodies[side], palette::CONTACT) {
            contact.points[..contact.point_count as usize].iter().for_each(|&point| self.canvas.point(point));
            self.canvas.line(contact.point, contact.point - contact.normal * self.canvas.settings.marker_size);
        }
        if self.begin(DebugLayers::CONTACT_FORCES, bodies[side], palette::FORCE) {
            self.canvas.force(contact.point, contact.force);
        }
        if self.begin(DebugLayers::FRICTION_CONES, bodies[side], palette::FRICTION) {
            let [first, second] = colliders.map(|collider| Placed::new(state.catalog(), collider, &state.motions));
            let surface = state.catalog().surface([&first, &second], record.manifold.parts());
            let (frame, slopes) = friction_cone(contact.point, -contact.normal, &surface);
            self.canvas.cone(&frame, slopes);
        }
    }

    /// A contact is shown as it acts on one body: the one asked for, the only dynamic one, or the one that it holds up.
    fn side_to_show(&self, bodies: [u32; 2], record: &ContactRecord) -> usize {
        let is_second = match (self.only, bodies.map(|body| self.state.bodies.record(body).is_dynamic())) {
            (Some(only), _) => only == bodies[1],
            (None, [true, true]) => {
                let normal = record.axes.rotation().rotate(record.manifold.normal());
                normal.widen().dot(self.state.settings.gravity) <= Fix128::ZERO
            }
            (None, [_, is_dynamic]) => is_dynamic,
        };
        is_second.into()
    }
}

/// A frame around the normal with its X along any grain, and the coefficients of static friction along its X and Z.
fn friction_cone(point: Vec3, normal: Vec3, surface: &Surface) -> (Frame, [Fix128; 2]) {
    let [sliding, sticking, grain] =
        [surface.friction, surface.static_friction, surface.grain_friction].map(Fix64::widen);
    let Some(across) = surface.grain.widen().cross(normal).checked_normalize() else {
        return (Frame::facing(point, normal), [sticking; 2]);
    };
    let along = grain.saturating_mul(sticking.checked_div(sliding).unwrap_or(Fix128::ONE));
    let frame = Frame { origin: point, axes: [normal.cross(across), normal, across] };
    (frame, [along.min(MAX_FRICTION * MAX_FRICTION), sticking])
}
