//! Measures a chassis for the default car.

use crate::control::vehicle::car::{Bodywork, fit_car};
use crate::control::vehicle::public::VehicleDef;
use crate::control::vehicle::setup::Axes;
use crate::dynamics::BodyHandle;
use crate::dynamics::space::Located;
use crate::error::{Result, invalid};
use crate::math::narrow::{Quat64, Vec64};
use crate::math::{Fix128, Vec3};
use crate::query::pair::closest;
use crate::shape::Geometry;
use crate::world::World;
use crate::world::state::State;

impl World {
    /// A whole car for a dynamic body that has its colliders: four driven wheels under the corners of the box around
    /// them, tuned to the body's mass and size and to the world's gravity. Pass it to [`Self::create_vehicle`].
    ///
    /// `forward` and `up` are in the body's frame; the usual ones are -Z and Y. The wheels are front left, front right,
    /// rear left and rear right.
    pub fn car_def(&self, chassis: BodyHandle, forward: Vec3, up: Vec3) -> Result<VehicleDef> {
        let (state, axes) = (&self.state, Axes::new(forward, up)?);
        let body = state.find_chassis(chassis)?;
        let (record, derived) = state.bodies.get(body);
        let directions = [axes.right, axes.up, axes.forward];
        let reach = |sign: Fix128| {
            let [x, y, z] = directions.map(|direction| Some(sign * state.reach_along(body, direction * sign)?));
            Some(Vec3::new(x?, y?, z?))
        };
        let corners = reach(-Fix128::ONE).zip(reach(Fix128::ONE));
        let gravity = state.settings.gravity.length() * record.gravity_scale.abs();
        let bodywork = Bodywork {
            mass: derived.inertia.mass,
            center_of_mass: Vec3::from_array(directions.map(|direction| derived.inertia.center.widen().dot(direction))),
            corners: corners.ok_or_else(|| invalid("chassis", "must have a collider that is not a sensor"))?.into(),
            // A world without gravity of its own is likely to have a field's.
            gravity: if gravity == Fix128::ZERO { Fix128::from_ratio(981, 100) } else { gravity },
        };
        let mut def = VehicleDef { forward, up, ..VehicleDef::new(chassis) };
        fit_car(&mut def, axes, &bodywork);
        Ok(def)
    }
}

impl State {
    /// How far a body's solid colliders reach from its origin along a unit vector of its own frame.
    fn reach_along(&self, body: u32, direction: Vec3) -> Option<Fix128> {
        let (geometry, lever) = (&Geometry::Plane(Vec64::narrow(-direction)), Vec64::ZERO);
        let plane = Located { geometry, origin: Vec3::ZERO, rotation: Quat64::IDENTITY, lever };
        let colliders = self.bodies.derived(body).colliders.iter().map(|&collider| self.colliders.get(collider));
        let gaps = colliders.filter(|(record, _)| !record.is_sensor()).filter_map(|(record, derived)| {
            let shape =
                Located { geometry: &derived.geometry, origin: record.position, rotation: record.rotation, lever };
            closest(&plane, &shape, Fix128::MAX)
        });
        gaps.map(|gap| -gap.distance).max()
    }
}
