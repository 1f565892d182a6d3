//! Puts cars and ragdolls among all the other calls. Their own extremes are drawn in their own tests.

use crate::rig::*;

/// `body` may be any, or none.
pub fn call(world: &mut World, rng: &mut Rng, body: BodyHandle) -> Result<()> {
    if rng.below(2) == 0 { on_vehicle(world, rng, body) } else { on_ragdoll(world, rng) }
}

fn on_vehicle(world: &mut World, rng: &mut Rng, body: BodyHandle) -> Result<()> {
    let Some(vehicle) = world.vehicles().next() else {
        return world.create_vehicle(&world.car_def(body, -Vec3::Z, Vec3::Y)?).map(drop);
    };
    let mut input = VehicleInput::default();
    (input.throttle, input.steering) = (rng.next_fix(), rng.next_fix());
    match rng.below(5) {
        0 => world.remove_vehicle(vehicle),
        1 => world.set_vehicle_gear(vehicle, rng.range(-1, 3) as i32),
        _ => world.set_vehicle_input(vehicle, &input),
    }
}

fn on_ragdoll(world: &mut World, rng: &mut Rng) -> Result<()> {
    let Some(ragdoll) = world.ragdolls().next() else {
        let mut def = RagdollDef::humanoid(fix(1.8), fix(75.0))?;
        def.bones.truncate(3);
        return world.create_ragdoll(&def).map(drop);
    };
    match rng.below(6) {
        0 => world.remove_ragdoll(ragdoll),
        1 => world.set_ragdoll_pose(ragdoll, PoseSpace::Local, &[(); 3].map(|()| Pose::new(Vec3::Y, rng.rotation()))),
        2 => world.set_ragdoll_ik_goals(ragdoll, &[IkGoal::new(1, 2, Vec3::Y, rng.unit_vector())]),
        3 => {
            let clip =
                world.create_clip(&ClipDef::new(Fix128::ONE, vec![Keyframe::new(1, Fix128::HALF, rng.rotation())]))?;
            world.set_ragdoll_layers(ragdoll, &[ClipLayer::new(clip)])
        }
        _ => world.set_ragdoll_blend(ragdoll, fix(rng.below(3) as f64 / 2.0)),
    }
}
