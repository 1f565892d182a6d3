//! Shapes, bounds, load, sleep and centres of mass.

use super::Artist;
use crate::drawing::{DebugLayers, Frame, palette};
use crate::dynamics::body::BodyType;
use crate::shape::Geometry;
use alloc::vec::Vec;

impl Artist<'_> {
    /// Meshes come last, so that one with too many lines hides nothing else.
    pub(super) fn colliders(&mut self) {
        if !self.canvas.shows(DebugLayers::SHAPES | DebugLayers::BOUNDS | DebugLayers::LOAD) {
            return;
        }
        let (state, mut meshes) = (self.state, Vec::new());
        for &collider in self.bodies().flat_map(|body| state.bodies.derived(body).colliders.iter()) {
            match state.colliders.derived(collider).geometry {
                Geometry::Mesh(_) => meshes.push(collider),
                _ => self.collider(collider),
            }
        }
        meshes.into_iter().for_each(|collider| self.collider(collider));
    }

    fn collider(&mut self, collider: u32) {
        if self.canvas.is_full() {
            return;
        }
        let (record, located) = (self.state.colliders.record(collider), self.state.space().locate(collider));
        let corners = located.bounds().corners();
        if !matches!(located.geometry, Geometry::Plane(_)) {
            if !self.canvas.sees(corners) {
                return;
            }
            if self.begin(DebugLayers::BOUNDS, record.body, palette::BOUNDS) {
                self.canvas.box_between(corners);
            }
        }
        let bears_load = !record.is_sensor() && self.state.bodies.record(record.body).is_dynamic();
        let heat = self.heat.as_ref().filter(|_| bears_load).map(|heat| heat.color(record.body));
        let plain = if record.is_sensor() { palette::SENSOR } else { self.color_of(record.body) };
        // The two outlines coincide, so they would flicker if their colours differed.
        for (layer, color) in [(DebugLayers::SHAPES, heat.or(Some(plain))), (DebugLayers::LOAD, heat)] {
            if color.is_some_and(|color| self.begin(layer, record.body, color)) {
                self.canvas.shape(located.geometry, located.origin, located.rotation);
            }
        }
    }

    fn color_of(&self, body: u32) -> u32 {
        match self.state.bodies.record(body).body_type() {
            BodyType::Static => palette::STATIC,
            BodyType::Kinematic => palette::KINEMATIC,
            BodyType::Dynamic if !self.canvas.shows(DebugLayers::SLEEP) => palette::DYNAMIC,
            BodyType::Dynamic if self.state.is_sleeping(body) => palette::ASLEEP,
            BodyType::Dynamic if self.state.motion_of(body).slow_ticks > 0 => palette::RESTING,
            BodyType::Dynamic => palette::DYNAMIC,
        }
    }

    pub(super) fn centers(&mut self) {
        if !self.canvas.shows(DebugLayers::SLEEP | DebugLayers::CENTERS_OF_MASS) {
            return;
        }
        let state = self.state;
        for body in self.bodies().filter(|&body| state.bodies.record(body).is_dynamic()) {
            let motion = state.motion_of(body);
            if self.begin(DebugLayers::SLEEP, body, self.color_of(body)) {
                self.canvas.point(motion.center);
            }
            if self.begin(DebugLayers::CENTERS_OF_MASS, body, palette::CENTER_OF_MASS) {
                self.canvas.point(motion.center);
                self.canvas.triad(&Frame::new(motion.center, motion.rotation), self.canvas.settings.marker_size);
            }
        }
    }
}
