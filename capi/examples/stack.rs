//! The scene of `examples/c/stack.c`, through `detent-core` alone. `ci/test-c` compares their checksums.

use detent_core::math::{Fix128, Vec3};
use detent_core::{BodyDef, BodyHandle, BodyType, ColliderDef, JointDef, Result, Shape, World};

const BOX_COUNT: i64 = 5;

fn add_body(world: &mut World, body_type: BodyType, position: Vec3, shape: Shape) -> Result<BodyHandle> {
    let body = world.create_body(&BodyDef::new(body_type, position))?;
    world.create_collider(body, &ColliderDef::new(shape))?;
    Ok(body)
}

fn main() -> Result<()> {
    let mut world = World::default();
    let ground = add_body(&mut world, BodyType::Static, Vec3::ZERO, Shape::Plane { normal: Vec3::Y })?;
    for level in 0..BOX_COUNT {
        let position = Vec3::Y * Fix128::from_ratio(2 * level + 1, 2);
        add_body(&mut world, BodyType::Dynamic, position, Shape::Box { half_extents: Vec3::splat(Fix128::HALF) })?;
    }
    let sphere = Shape::Sphere { radius: Fix128::from_ratio(4, 5) };
    let ball = add_body(&mut world, BodyType::Dynamic, Vec3::from_ints(-5, 7, 0), sphere)?;
    world.create_joint(&JointDef::ball([ground, ball], [Vec3::from_ints(-1, 7, 0), Vec3::from_ints(4, 0, 0)]))?;
    world.step_many(30 + 150);
    println!("checksum {:016x}", world.checksum());
    Ok(())
}
