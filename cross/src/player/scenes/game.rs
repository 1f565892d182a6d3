//! What a rollback game does between steps: it creates, joins, pushes and removes bodies at random, keeps its own
//! bytes on them and on the world, and rewinds.

use anyhow::{Result, ensure};
use detent_core::math::{Fix128, Pose, Quat, Vec3};
use detent_core::{BodyHandle, ColliderDef, JointDef, World};
use detent_samples::build::{capsule, cube, cuboid, dynamic, earth, fix, fixed, grid, kinematic, sphere, vector};

use super::absorb;

/// The bowl and the paddle, which come first among the bodies and are never removed.
const FIXTURES: usize = 2;
const PADDLE: usize = 1;
const TICKS_BETWEEN_ROLLBACKS: u64 = 45;
const MISPREDICTED_TICKS: u32 = 8;

pub fn arena() -> World {
    let mut world = earth();
    fixed(grid(10, 1.5, |x, z| (x * x + z * z) / 12.0)).add(&mut world);
    kinematic(cuboid([1.5, 0.4, 0.2])).at([0.0, 0.5, 0.0]).add(&mut world);
    world
}

pub fn play(world: &mut World) -> Result<()> {
    if (world.tick() + 1).is_multiple_of(TICKS_BETWEEN_ROLLBACKS) {
        mispredict_and_rewind(world)?;
    }
    take_turn(world)
}

fn mispredict_and_rewind(world: &mut World) -> Result<()> {
    let (checkpoint, checksum) = (world.checkpoint(), world.checksum());
    // Another sequence of random numbers stands for the wrong inputs.
    absorb(world, checksum);
    for _ in 0..MISPREDICTED_TICKS {
        take_turn(world)?;
        world.step();
    }
    let mispredicted = world.checksum();
    world.restore_checkpoint(&checkpoint);
    ensure!(world.checksum() == checksum, "a restore did not bring back the checksum");
    absorb(world, mispredicted);
    Ok(())
}

fn take_turn(world: &mut World) -> Result<()> {
    steer_paddle(world)?;
    let thrown = throw(world);
    let target = random_piece(world);
    keep_score(world, target)?;
    match world.tick() % 8 {
        0 | 3 | 6 => world.remove_body(target)?,
        1 | 5 if target != thrown => join(world, thrown, target)?,
        2 => add_handle(world, target)?,
        4 => kick(world, target)?,
        7 => remove_first_joint(world)?,
        _ => {}
    }
    Ok(())
}

/// A piece's bytes grow by one each time that it is picked, and the world's add up all that a picked piece had.
fn keep_score(world: &mut World, piece: BodyHandle) -> Result<()> {
    let mut marks = world.body_game_data(piece)?.to_vec();
    marks.push(world.tick() as u8);
    world.set_body_game_data(piece, &marks)?;
    let score = world.read_game_data::<u64>()? + marks.into_iter().map(u64::from).sum::<u64>();
    Ok(world.write_game_data(&score)?)
}

fn steer_paddle(world: &mut World) -> Result<()> {
    let angle = Fix128::from_ratio(world.tick() as i64, 40);
    let position = Vec3::new(angle.sin(), Fix128::HALF, Fix128::ZERO);
    let paddle = world.bodies().nth(PADDLE).expect("the arena has a paddle");
    Ok(world.set_kinematic_target(paddle, Pose::new(position, Quat::from_axis_angle(Vec3::Y, angle)))?)
}

/// Throws a new body from a circle above the bowl towards its middle.
fn throw(world: &mut World) -> BodyHandle {
    let rng = world.rng_mut();
    let shape = [sphere(0.25), capsule(0.2, 0.15), cube(0.45)][rng.below(3) as usize].clone();
    let (sine, cosine) = rng.fix_range(-Fix128::PI, Fix128::PI).sin_cos();
    let position = Vec3::new(cosine, Fix128::ONE, sine) * fix(3.0);
    let mut part = dynamic(shape).turned(rng.rotation());
    (part.body.position, part.body.velocity) = (position, -position * rng.next_fix().exp());
    part.body.angular_velocity = rng.unit_vector() * fix(4.0);
    part.collider.density = fix(10.0).pow(rng.fix_range(fix(2.0), fix(3.5)));
    part.collider.restitution = rng.fix_range(Fix128::ZERO, fix(0.6));
    part.add(world)
}

fn random_piece(world: &mut World) -> BodyHandle {
    let pieces: Vec<BodyHandle> = world.bodies().skip(FIXTURES).collect();
    pieces[world.rng_mut().below(pieces.len() as u64) as usize]
}

/// Joins two bodies at the point halfway between them.
fn join(world: &mut World, first: BodyHandle, second: BodyHandle) -> Result<()> {
    let states = [world.body_state(first)?, world.body_state(second)?];
    let middle = states[0].position.lerp(states[1].position, Fix128::HALF);
    let anchors = states.map(|state| state.rotation.inverse_rotate(middle - state.position));
    world.create_joint(&JointDef::ball([first, second], anchors))?;
    Ok(())
}

fn add_handle(world: &mut World, body: BodyHandle) -> Result<()> {
    let mut handle = ColliderDef::new(capsule(0.2, 0.08));
    handle.position = vector([0.0, 0.3, 0.0]);
    world.create_collider(body, &handle)?;
    Ok(())
}

fn kick(world: &mut World, body: BodyHandle) -> Result<()> {
    let impulse = world.rng_mut().unit_vector() * world.mass_properties(body)?.mass * fix(3.0);
    let point = world.body_state(body)?.position + vector([0.1, 0.0, 0.0]);
    Ok(world.apply_impulse_at_point(body, impulse, point)?)
}

fn remove_first_joint(world: &mut World) -> Result<()> {
    let joint = world.joints().next();
    Ok(joint.map_or(Ok(()), |joint| world.remove_joint(joint))?)
}

#[cfg(test)]
mod tests {
    use super::{arena, play};

    #[test]
    fn bodies_and_joints_come_and_go_within_the_limits() {
        let mut world = arena();
        let (mut bodies, mut joints) = (Vec::new(), Vec::new());
        for _ in 0..300 {
            play(&mut world).unwrap();
            world.step();
            bodies.extend(world.bodies());
            joints.extend(world.joints());
        }
        assert!(world.body_count() > 100 && bodies.iter().any(|&body| !world.contains_body(body)));
        assert!(world.joint_count() > 0 && joints.iter().any(|&joint| !world.contains_joint(joint)));
        assert!(world.bodies().any(|body| world.body_game_data(body).unwrap().len() > 1));
        assert!(world.read_game_data::<u64>().unwrap() > 0);
        assert_eq!((world.tick(), world.warnings().bits()), (300, 0));
    }
}
