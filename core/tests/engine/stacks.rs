use crate::rig::*;

/// How far a body moves in 15 s.
fn drift(world: &mut World, body: BodyHandle) -> f64 {
    let start = world.state(body).position;
    world.run(15.0);
    length(world.state(body).position - start)
}

fn tower_drift(floor: &Part, count: u32, edge: f64, jitter: f64, seed: u64) -> f64 {
    let mut world = earth();
    floor.add(&mut world);
    let top = cube_tower(&mut world, count, edge, jitter, seed);
    drift(&mut world, top)
}

#[test]
fn the_top_of_a_tower_of_12_moves_under_10_cm() {
    for floor in floors() {
        for seed in 0..6 {
            assert_near(tower_drift(&floor, 12, 1.0, 0.01, seed), 0.0, 0.1);
        }
    }
}

#[test]
fn the_top_of_a_pyramid_20_wide_moves_under_5_cm() {
    let mut world = earth();
    floors()[0].add(&mut world);
    let mut top = BodyHandle::default();
    for row in 0..20 {
        for column in 0..20 - row {
            top = dynamic(cube(1.0))
                .at([f64::from(column) + f64::from(row - 19) / 2.0, f64::from(row) + 0.5, 0.0])
                .add(&mut world);
        }
    }
    assert_near(drift(&mut world, top), 0.0, 0.05);
}

#[test]
fn three_cubes_of_5_cm_move_under_10_percent_of_an_edge() {
    for floor in floors() {
        assert_near(tower_drift(&floor, 3, 0.05, 0.0, 0), 0.0, 0.005);
        assert_near(tower_drift(&floor, 3, 0.05, 0.002, 1), 0.0, 0.005);
    }
}

#[test]
fn three_cubes_of_80_m_move_under_a_thousandth_of_an_edge() {
    for floor in [floors()[0].clone(), fixed(plane()), fixed(grid(4, 50.0, |_, _| 0.0))] {
        assert_near(tower_drift(&floor, 3, 80.0, 0.0, 0), 0.0, 0.08);
        assert_near(tower_drift(&floor, 3, 80.0, 1.0, 1), 0.0, 0.08);
    }
}

#[test]
fn a_cube_on_one_100_times_lighter_sinks_under_5_cm() {
    for floor in floors() {
        let mut world = earth();
        floor.add(&mut world);
        dynamic(cube(1.0)).at([0.0, 0.5, 0.0]).density(10.0).add(&mut world);
        let heavy = dynamic(cube(1.0)).at([0.0, 1.5, 0.0]).add(&mut world);
        assert_near(drift(&mut world, heavy), 0.0, 0.05);
    }
}

/// Each crate has more points near the mesh than a manifold keeps, and must keep those that it rests on.
#[test]
fn crates_on_the_low_summits_of_a_mesh_come_to_rest() {
    let (mut world, height) = (World::default(), |x: f64, z: f64| 0.4 * (x / 3.0).sin() * (z / 3.0).cos());
    fixed(grid(40, 1.0, height)).add(&mut world);
    for [x, z] in (0..225).map(|index| [index % 15, index / 15].map(|place| f64::from(2 * place - 15))) {
        dynamic(cube(0.6)).at([x, height(x, z) + 0.35, z]).add(&mut world);
    }
    world.run(5.0);
    assert_eq!(world.awake_body_count(), 0);
}

again_with_xpbd![
    the_top_of_a_tower_of_12_moves_under_10_cm,
    the_top_of_a_pyramid_20_wide_moves_under_5_cm,
    three_cubes_of_5_cm_move_under_10_percent_of_an_edge,
    three_cubes_of_80_m_move_under_a_thousandth_of_an_edge,
    a_cube_on_one_100_times_lighter_sinks_under_5_cm,
];
