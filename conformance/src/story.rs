//! The story that every SDK plays, through `detent-core` alone. Its first act is here: build a scene, step, save a
//! checkpoint, add a body, restore, and step.

use crate::playground;
use detent_core::math::{Fix128, Quat, Vec3};
use detent_core::{
    AxisLocks, BodyDef, BodyHandle, BodyType, ColliderDef, JointDef, Mesh, Result, Settings, Shape, SolverType, World,
};

const CRATE_COUNT: i64 = 5;

/// What the story prints.
pub fn play() -> Result<String> {
    Ok([roll_back()?, playground::play("tgs", SolverType::Tgs)?, playground::play("xpbd", SolverType::Xpbd)?].concat())
}

fn roll_back() -> Result<String> {
    let mut settings = Settings::default();
    settings.seed = 7;
    let mut world = World::new(&settings)?;
    let ground = add_ground(&mut world)?;
    let top_crate = add_crates(&mut world)?;
    add_wrecking_ball(&mut world, ground)?;
    world.step_many(30);

    let checkpoint = world.checkpoint();
    add_intruder(&mut world)?;
    world.step_many(30);
    let detour = world.checksum();

    world.restore_checkpoint(&checkpoint);
    let kick = world.rng_mut().unit_vector() * Fix128::from_int(2000);
    world.apply_impulse(top_crate, kick)?;
    world.step_many(120);
    let height = world.body_state(top_crate)?.position.y;
    Ok(format!("detour {detour:016x}\nheight {height}\nchecksum {:016x}\n", world.checksum()))
}

/// A plane, and a ramp of two triangles.
pub fn add_ground(world: &mut World) -> Result<BodyHandle> {
    let ground = world.create_body(&BodyDef::new(BodyType::Static, Vec3::ZERO))?;
    world.create_collider(ground, &ColliderDef::new(Shape::Plane { normal: Vec3::Y }))?;
    let vertices = [(1, 0, -3), (1, 0, 3), (6, 1, 3), (6, 1, -3)].map(|(x, y, z)| Vec3::from_ints(x, y, z));
    world.create_collider(ground, &ColliderDef::new(Shape::Mesh(Mesh::new(&vertices, &[[0, 1, 2], [0, 2, 3]])?)))?;
    Ok(ground)
}

/// Stacks crates, each turned a little further, and returns the top one.
fn add_crates(world: &mut World) -> Result<BodyHandle> {
    let mut collider = ColliderDef::new(Shape::Box { half_extents: Vec3::splat(Fix128::HALF) });
    collider.friction = Fix128::from_ratio(2, 5);
    let mut top_crate = BodyHandle::default();
    for level in 0..CRATE_COUNT {
        let mut def = BodyDef::new(BodyType::Dynamic, Vec3::Y * (Fix128::from_int(level) + Fix128::HALF));
        def.rotation = Quat::from_axis_angle(Vec3::Y, Fix128::from_ratio(level, 10));
        top_crate = world.create_body(&def)?;
        world.create_collider(top_crate, &collider)?;
    }
    Ok(top_crate)
}

/// The ball starts level with its pivot, 4 m away.
fn add_wrecking_ball(world: &mut World, ground: BodyHandle) -> Result<()> {
    let mut def = BodyDef::new(BodyType::Dynamic, Vec3::from_ints(-5, 7, 0));
    def.mass = Some(Fix128::from_int(3000));
    let ball = world.create_body(&def)?;
    world.create_collider(ball, &ColliderDef::new(Shape::Sphere { radius: Fix128::from_ratio(4, 5) }))?;
    world.create_joint(&JointDef::ball([ground, ball], [Vec3::from_ints(-1, 7, 0), Vec3::from_ints(4, 0, 0)]))?;
    Ok(())
}

/// An upright capsule that runs into the stack.
fn add_intruder(world: &mut World) -> Result<()> {
    let mut def = BodyDef::new(BodyType::Dynamic, Vec3::from_ints(0, 1, 3));
    def.velocity = Vec3::from_ints(0, 0, -10);
    def.locks = AxisLocks::ANGULAR;
    def.user_data = 42;
    let intruder = world.create_body(&def)?;
    let capsule = Shape::Capsule { half_height: Fix128::HALF, radius: Fix128::HALF };
    world.create_collider(intruder, &ColliderDef::new(capsule))?;
    Ok(())
}
