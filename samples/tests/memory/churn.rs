//! Memory stays flat while things of every kind come and go, and while a session runs.

use super::{ALLOCATOR, bytes_held};
use detent_core::math::{Fix128, Pose, Quat, Vec3};
use detent_core::*;
use detent_net::{LinkConditions, Session, SessionSettings, SimulatedLink};
use detent_samples::build::*;
use detent_scene::{Prefab, despawn};
use stats_alloc::Region;
use std::collections::VecDeque;
use std::time::Duration;

/// Takes something out of the world again.
type Removal = Box<dyn FnOnce(&mut World) -> Result<()>>;
/// Makes something at a place. Sizes and numbers differ with the tick, so that no cache of them would stay small.
type Maker = fn(&mut World, [f64; 3]) -> Result<Removal>;

/// One is made in every tick, and each lives until the next of its kind is made.
const MAKERS: [Maker; 10] =
    [mesh, compound, sleeper, joined, trigger, field, character, vehicle, ragdoll, prefab_instance];

const PREFAB: &str = r#"{"format": "detent-scene", "version": 1, "bodies": [
    {"game_data": "0102", "colliders": [{"shape": {"type": "sphere", "radius": 0.5}}]}]}"#;

fn removal_of(bodies: impl IntoIterator<Item = BodyHandle> + 'static) -> Result<Removal> {
    Ok(Box::new(|world| bodies.into_iter().try_for_each(|body| world.remove_body(body))))
}

fn mesh(world: &mut World, at: [f64; 3]) -> Result<Removal> {
    let half = 0.5 + world.tick() as f64 * 1e-8;
    removal_of([fixed(box_mesh([half; 3])).at(at).add(world), dynamic(sphere(0.5)).at([at[0], 1.5, 0.0]).add(world)])
}

fn compound(world: &mut World, at: [f64; 3]) -> Result<Removal> {
    let (body, number) = (dynamic(cube(1.0)).at(at).add(world), world.tick() as u32 + 1);
    let mut part = ColliderDef::new(sphere(0.5));
    (part.position, part.material) = (Vec3::X, number);
    world.set_material(number, &Material::default())?;
    let collider = world.create_collider(body, &part)?;
    world.write_body_game_data(body, &number)?;
    Ok(Box::new(move |world| {
        world.remove_material(number);
        world.remove_collider(collider)?;
        world.remove_body(body)
    }))
}

fn sleeper(world: &mut World, at: [f64; 3]) -> Result<Removal> {
    let body = dynamic(cube(1.0)).at(at).add(world);
    world.put_to_sleep(body)?;
    removal_of([body])
}

fn joined(world: &mut World, at: [f64; 3]) -> Result<Removal> {
    let bodies = [(); 3].map(|()| dynamic(sphere(0.5)).at(at).add(world));
    world.create_joint(&JointDef::hinge([bodies[0], bodies[1]], [Vec3::ZERO; 2], [Vec3::Y; 2]))?;
    world.set_bodies_ignored(bodies[0], bodies[2], true)?;
    removal_of(bodies)
}

fn trigger(world: &mut World, at: [f64; 3]) -> Result<Removal> {
    let mut zone = fixed(sphere(6.0)).at(at);
    zone.collider.sensor = true;
    removal_of([zone.add(world)])
}

fn field(world: &mut World, _: [f64; 3]) -> Result<Removal> {
    let mut wind = FieldDef::new(FieldType::wind(Vec3::X));
    wind.bodies = Some(world.moving_bodies().take(2).collect());
    let field = world.create_field(&wind)?;
    Ok(Box::new(move |world| world.remove_field(field)))
}

fn character(world: &mut World, [x, ..]: [f64; 3]) -> Result<Removal> {
    let character = world.create_character(&CharacterDef::new(vector([x, 0.0, 0.0])))?;
    world.set_character_input(character, &CharacterInput::new(Vec3::Z))?;
    Ok(Box::new(move |world| world.remove_character(character)))
}

fn vehicle(world: &mut World, at: [f64; 3]) -> Result<Removal> {
    let chassis = dynamic(cuboid([0.9, 0.3, 2.0])).at(at).add(world);
    world.create_vehicle(&world.car_def(chassis, -Vec3::Z, Vec3::Y)?)?;
    removal_of([chassis])
}

fn ragdoll(world: &mut World, at: [f64; 3]) -> Result<Removal> {
    let bone = |parent| BoneDef::new(parent, Vec3::Z, ColliderDef::new(sphere(0.4)));
    let mut def = RagdollDef::new([None, Some(0), Some(1)].map(bone).into());
    def.position = vector(at);
    let ragdoll = world.create_ragdoll(&def)?;
    let clip = world.create_clip(&ClipDef::new(Fix128::ONE, vec![Keyframe::new(1, Fix128::ZERO, Quat::IDENTITY)]))?;
    world.set_ragdoll_layers(ragdoll, &[ClipLayer::new(clip)])?;
    world.set_ragdoll_blend(ragdoll, Fix128::HALF)?;
    Ok(Box::new(move |world| world.remove_ragdoll(ragdoll).and_then(|()| world.remove_clip(clip))))
}

fn prefab_instance(world: &mut World, at: [f64; 3]) -> Result<Removal> {
    let instance = Prefab::load(PREFAB.as_bytes(), 0).unwrap().spawn(world, Pose::from_position(vector(at)), 0)?;
    Ok(Box::new(move |world| {
        assert!(despawn(world, instance));
        Ok(())
    }))
}

/// Compares the most bytes that are held in the second and the last quarter of a run. The first lets buffers reach their
/// size. A rare burst of lost packets may still add checkpoints, so a little growth passes, but never a byte a tick.
fn assert_flat(name: &str, ticks: u32, mut play_tick: impl FnMut()) {
    let region = Region::new(ALLOCATOR);
    let mut held_after_tick = |_| {
        play_tick();
        bytes_held(&region)
    };
    let peaks = [(); 4].map(|()| (0..ticks / 4).map(&mut held_after_tick).max().unwrap());
    println!("measured: {name} holds {peaks:?} bytes");
    assert!(peaks[3] < peaks[1] + (ticks as usize / 2).min(32_000), "{name}");
}

pub fn assert_flat_while_things_come_and_go(ticks: u32) {
    let (mut world, mut ring) = (World::default(), CheckpointRing::new(8).unwrap());
    let mut removals = VecDeque::<Removal>::new();
    fixed(plane()).add(&mut world);
    let play_tick = || {
        let (tick, kind) = (world.tick(), world.tick() as usize % MAKERS.len());
        if removals.len() == MAKERS.len() {
            removals.pop_front().unwrap()(&mut world).unwrap();
        }
        removals.push_back(MAKERS[kind](&mut world, [5.0 * kind as f64, 0.5, 0.0]).unwrap());
        world.write_game_data(&tick).unwrap();
        ring.save(&world);
        if tick % 7 == 0 {
            // A future that is taken back.
            drop(mesh(&mut world, [-5.0, 0.5, 0.0]).unwrap());
            world.step();
            ring.save(&world);
            ring.restore(&mut world, tick).unwrap();
        }
        assert_eq!(world.step(), Warnings::empty());
    };
    assert_flat("a world", ticks, play_tick);
    removals.into_iter().try_for_each(|removal| removal(&mut world)).unwrap();
    assert_eq!((world.tick(), world.body_count(), world.vehicle_count()), (ticks.into(), 1, 0));
}

/// Two players on a bad link. Each input drops a ball, whose landing and a game's own event become effects.
pub fn assert_flat_while_a_session_runs(ticks: u32) {
    const FRAME: Duration = Duration::from_nanos(16_666_667);
    let mut conditions = LinkConditions::default();
    (conditions.latency, conditions.loss) = (Duration::from_millis(50), 0.05);
    let mut link = SimulatedLink::new(&conditions).unwrap();
    let mut peers = [0, 1].map(|peer| {
        let (mut world, mut settings) = (World::default(), SessionSettings::new(&[0, 1], peer));
        fixed(plane()).add(&mut world);
        settings.input_size = 1;
        (peer, Session::new(&world, &settings).unwrap(), world)
    });
    let play_frame = || {
        link.update(FRAME);
        for (player, session, world) in &mut peers {
            link.receive(session);
            session.set_input(*player, &[(world.tick() / 8 % 2) as u8]).unwrap();
            session.update(FRAME);
            while let Some(tick) = session.next_tick(world).unwrap() {
                drop_a_ball(world, tick);
            }
            assert!(session.draw_poses(world).count() <= 1);
            link.send(session);
        }
    };
    assert_flat("a session", ticks, play_frame);
    for (_, session, _) in &peers {
        assert!(session.confirmed_tick() > u64::from(ticks) * 9 / 10 && session.desync().is_none());
        assert!(session.statistics().rollbacks > u64::from(ticks) / 20);
    }
}

fn drop_a_ball(world: &mut World, tick: &detent_net::Tick) {
    let last = world.moving_bodies().next();
    last.into_iter().try_for_each(|ball| world.remove_body(ball)).unwrap();
    let pressed = tick.inputs().flatten().map(|input| input[0]).sum::<u8>();
    let ball = dynamic(sphere(0.5)).at([pressed.into(), 0.5, 0.0]).add(world);
    tick.emit(1, Some(ball), &[pressed]).unwrap();
    world.step();
}

#[test]
#[ignore = "heavy"]
fn a_million_ticks_of_a_world() {
    assert_flat_while_things_come_and_go(1_000_000);
}

#[test]
#[ignore = "heavy"]
fn a_million_ticks_of_a_session() {
    assert_flat_while_a_session_runs(1_000_000);
}
