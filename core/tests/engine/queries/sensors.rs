//! The lidar, the inertial sensor and the contact sensor.

use super::stage::*;
use crate::rig::*;

#[test]
fn a_lidar_measures_the_room_from_its_mount_and_ignores_its_own_body() {
    let mut world = space();
    fixed(plane()).add(&mut world);
    fixed(Shape::Plane { normal: Vec3::X }).at([-10.0, 0.0, 0.0]).add(&mut world);
    // Turned to the left, it faces the wall.
    let robot = dynamic(cube(1.0)).at([1.0, 1.0, 0.0]).turned(turn([0.0, 1.0, 0.0], 90.0)).add(&mut world);
    let mut lidar = Lidar::fan(5, fix(2.0));
    (lidar.position, lidar.range) = (vector([0.0, 0.25, 2.0]), fix(24.0));
    (lidar.rows, lidar.min_elevation, lidar.max_elevation) = (3, fix(-0.3), fix(0.3));
    let scan = world.scan_lidar(robot, &lidar, ALL).unwrap();
    assert_eq!(scan.len(), 15);
    for (hit, beam) in scan.iter().zip(0..) {
        let (azimuth, elevation) = (0.5 * f64::from(beam % 5 - 2), 0.3 * f64::from(beam / 5 - 1));
        let range = if elevation < 0.0 { -1.25 / elevation.sin() } else { 13.0 / azimuth.cos() / elevation.cos() };
        assert_eq!(hit.is_some(), range < 24.0);
        if let Some(hit) = hit {
            assert_near(hit.distance.to_f64(), range, 1e-6);
            assert_near(hit.point.z.to_f64(), range * azimuth.sin() * elevation.cos(), 1e-6);
        }
    }
    let mut ring = Lidar::ring(4);
    ring.rotation = turn([0.0, 0.0, 1.0], 90.0);
    let ranges = world
        .scan_lidar(robot, &ring, ALL)
        .unwrap()
        .into_iter()
        .map(|hit| hit.map(|hit| hit.distance.round().to_int()));
    assert_eq!(Vec::from_iter(ranges), [Some(11), Some(1), None, None]);
}

fn read_over(world: &mut World, body: BodyHandle, mount: Pose, ticks: u32) -> ImuReading {
    world.write_body_game_data(body, &world.imu_sample(body).unwrap()).unwrap();
    world.step_many(ticks);
    world.read_imu(body, mount, &world.read_body_game_data(body).unwrap()).unwrap()
}

#[test]
fn an_inertial_sensor_feels_nothing_in_free_fall_and_gravity_at_rest() {
    let mut world = World::default();
    let floor = fixed(plane()).add(&mut world);
    let block = dynamic(cube(1.0)).at([0.0, 2.0, 0.0]).add(&mut world);
    let feather = dynamic(cube(1.0)).at([5.0, 9.0, 0.0]).with(|body| body.gravity_scale = Fix128::HALF).add(&mut world);
    for (body, ticks) in [(block, 1), (block, 7), (feather, 1)] {
        assert_near_vector(read_over(&mut world, body, at([0.3; 3]), ticks).specific_force, [0.0; 3], 1e-9);
    }
    world.run(3.0);
    let on_its_side = Pose::new(Vec3::X, turn([0.0, 0.0, 1.0], 90.0));
    for body in [floor, block] {
        assert_near_vector(read_over(&mut world, body, Pose::IDENTITY, 1).specific_force, [0.0, G, 0.0], 0.01);
        assert_near_vector(read_over(&mut world, body, on_its_side, 1).specific_force, [G, 0.0, 0.0], 0.01);
    }
}

#[test]
fn an_inertial_sensor_on_a_turntable_is_pulled_to_the_middle() {
    let mut world = earth();
    let table = kinematic(cuboid([3.0, 0.5, 3.0])).spinning([0.0, 1.5, 0.0]).add(&mut world);
    let rider =
        kinematic(cube(0.4)).at([2.0, 0.7, 0.0]).moving([0.0, 0.0, -3.0]).spinning([0.0, 1.5, 0.0]).add(&mut world);
    let samples = [table, rider].map(|body| world.imu_sample(body).unwrap());
    world.step();
    world.set_velocity(rider, world.state(table).rotation.rotate(vector([0.0, 0.0, -3.0]))).unwrap();
    for (body, mount, sample) in [(table, at([2.0, 0.5, 0.0]), samples[0]), (rider, Pose::IDENTITY, samples[1])] {
        let reading = world.read_imu(body, mount, &sample).unwrap();
        assert_near_vector(reading.specific_force, [-4.5, G, 0.0], 2e-4);
        assert_near_vector(reading.angular_velocity, [0.0, 1.5, 0.0], 1e-9);
    }
    let before = world.imu_sample(table).unwrap();
    world.set_angular_velocity(table, vector([0.0, 2.5, 0.0])).unwrap();
    world.step_many(30);
    let upside_down = Pose::new(Vec3::X, turn([1.0, 0.0, 0.0], 180.0));
    let reading = world.read_imu(table, upside_down, &before).unwrap();
    assert_near_vector(reading.specific_force, [-4.0, -G, 2.0], 1e-6);
    assert_near_vector(reading.angular_velocity, [0.0, -2.5, 0.0], 1e-6);
}

#[test]
fn contact_sensors_share_a_bodys_weight_between_its_feet() {
    let mut world = World::default();
    let floor = fixed(grid(8, 1.0, |_, _| 0.0)).add(&mut world);
    let walker = world.create_body(&BodyDef::new(BodyType::Dynamic, vector([0.0, 0.6, 0.0]))).unwrap();
    let [left, right, head] = [[-1.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]].map(|position| {
        let mut block = ColliderDef::new(cube(1.0));
        block.position = vector(position);
        world.create_collider(walker, &block).unwrap()
    });
    world.step();
    assert_eq!(world.read_body_contact_sensor(walker), Ok(ContactReading::default()));
    for (seconds, is_asleep) in [(0.5, false), (2.0, true)] {
        world.run(seconds);
        assert_eq!(world.is_sleeping(walker), Ok(is_asleep));
        let [body, ground] = [walker, floor].map(|body| world.read_body_contact_sensor(body).unwrap());
        let [left, right, head] =
            [left, right, head].map(|collider| world.read_collider_contact_sensor(collider).unwrap());
        for (reading, count, mass) in
            [(body, 1, 3e3), (ground, 2, -3e3), (left, 1, 1.5e3), (right, 1, 1.5e3), (head, 0, 0.0)]
        {
            assert_eq!((reading.touching, reading.count), (count > 0, count));
            assert_near(reading.force.y.to_f64(), mass * G, 0.01 * mass.abs() * G);
        }
    }
}
