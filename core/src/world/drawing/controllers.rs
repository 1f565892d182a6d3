//! Characters and vehicles.

use super::Artist;
use crate::control::character::public::GroundState;
use crate::control::vehicle::public::WheelState;
use crate::drawing::{DebugLayers, Frame, palette};
use crate::math::Fix128;

/// A character's arrow ends where it would be after this long, in s.
const FORESIGHT: Fix128 = Fix128::from_ratio(1, 4);

impl Artist<'_> {
    pub(super) fn characters(&mut self) {
        for (index, motion) in self.state.character_motions.iter().enumerate() {
            if self.wants(&[motion.body]) && self.begin(DebugLayers::CHARACTERS, motion.body, palette::VELOCITY) {
                self.character(index, motion.body);
            }
        }
    }

    fn character(&mut self, index: usize, body: u32) {
        let (def, now) = (self.state.character_def(index), self.state.character_state(index));
        let feet = Frame::new(now.position, self.state.motion_of(body).rotation);
        self.canvas.arrow(feet.origin, now.velocity * FORESIGHT);
        self.canvas.color = match now.ground_state {
            GroundState::Grounded => palette::GRIPPING,
            GroundState::Sliding => palette::SLIDING,
            GroundState::Airborne => palette::AIRBORNE,
        };
        self.canvas.ring(&feet, def.radius);
        self.canvas.ring(&feet.raised(def.step_height), def.radius);
        if now.ground_state != GroundState::Airborne {
            self.canvas.point(now.ground_point);
            self.canvas.direction(now.ground_point, now.ground_normal);
        }
    }

    pub(super) fn vehicles(&mut self) {
        if !self.canvas.shows(DebugLayers::VEHICLES | DebugLayers::CONTACT_FORCES) {
            return;
        }
        for vehicle in self.state.vehicles.indices() {
            if self.wants(&[self.state.chassis_of(vehicle)]) {
                self.vehicle(vehicle);
            }
        }
    }

    fn vehicle(&mut self, vehicle: u32) {
        let state = self.state;
        let (chassis, setup) = (state.chassis_of(vehicle), state.vehicle_setup(vehicle));
        let frame = Frame::new(state.body_state(chassis).position, state.motion_of(chassis).rotation);
        for (def, wheel) in setup.def.wheels.iter().zip(state.wheel_states(vehicle)) {
            if self.begin(DebugLayers::VEHICLES, chassis, palette::JOINT) {
                self.canvas.line(frame.place(def.position), frame.place(def.position - setup.axes.up * def.travel));
                self.canvas.color = color_of(&wheel);
                let half_axes =
                    [setup.axes.up, setup.axes.forward].map(|it| wheel.pose.rotation.rotate(it * def.radius));
                self.canvas.wheel(wheel.pose.position, half_axes);
                if wheel.on_ground {
                    self.canvas.point(wheel.point);
                }
            }
            if wheel.on_ground && self.begin(DebugLayers::CONTACT_FORCES, chassis, palette::FORCE) {
                self.canvas.force(wheel.point, wheel.normal * wheel.load);
            }
        }
    }
}

fn color_of(wheel: &WheelState) -> u32 {
    match (wheel.on_ground, wheel.skidding) {
        (false, _) => palette::AIRBORNE,
        (true, true) => palette::SLIDING,
        (true, false) => palette::GRIPPING,
    }
}
