//! Random input in a closed mesh, judged by geometry in floats that shares nothing with the engine.

use super::*;
use std::collections::BTreeSet;

type Point = [f64; 3];
type Triangle = [Point; 3];

fn minus(a: Point, b: Point) -> Point {
    [0, 1, 2].map(|axis| a[axis] - b[axis])
}

fn dot(a: Point, b: Point) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn cross(a: Point, b: Point) -> Point {
    [(1, 2), (2, 0), (0, 1)].map(|(first, second)| a[first] * b[second] - a[second] * b[first])
}

fn distance_to_triangle(point: Point, [a, b, c]: Triangle) -> f64 {
    let (normal, edges) = (cross(minus(b, a), minus(c, a)), [(a, b), (b, c), (c, a)]);
    let edges = edges.map(|(from, to)| (minus(to, from), minus(point, from)));
    if edges.iter().all(|&(edge, offset)| dot(cross(edge, offset), normal) >= 0.0) {
        return dot(minus(point, a), normal).abs() / dot(normal, normal).sqrt();
    }
    let squares = edges.map(|(edge, offset)| {
        let share = (dot(offset, edge) / dot(edge, edge)).clamp(0.0, 1.0);
        let gap = minus(offset, edge.map(|part| part * share));
        dot(gap, gap)
    });
    squares.into_iter().fold(f64::MAX, f64::min).sqrt()
}

/// Whether an upright segment keeps a distance from a triangle. No point of it is nearer than its middle is, less
/// half its length, so halving it settles the matter.
fn is_clear(middle: Point, half: f64, triangle: Triangle, least: f64) -> bool {
    let distance = distance_to_triangle(middle, triangle);
    // The square of a distance to a convex set bends by at most 2 along a line, which gives a closer bound.
    let ends = [-half, half].map(|rise| distance_to_triangle(minus(middle, [0.0, rise, 0.0]), triangle));
    let nearest = distance.min(ends[0]).min(ends[1]);
    nearest >= least
        && (nearest * nearest - half * half / 4.0 >= least * least
            || [-0.5, 0.5]
                .iter()
                .all(|side| is_clear(minus(middle, [0.0, side * half, 0.0]), half / 2.0, triangle, least)))
}

/// How many more ceilings than floors are above a point: 1 in the open, and less outside the level or in a solid.
fn winding(point: Point, triangles: &[Triangle]) -> i32 {
    let count = |&[a, b, c]: &Triangle| {
        let sides = [(a, b), (b, c), (c, a)].map(|(from, to)| cross(minus(to, from), minus(point, from))[1] > 0.0);
        let normal = cross(minus(b, a), minus(c, a));
        let is_above = sides == [sides[0]; 3] && dot(minus(a, point), normal) * normal[1] > 0.0;
        i32::from(is_above) * if normal[1] < 0.0 { 1 } else { -1 }
    };
    triangles.iter().map(count).sum()
}

/// A star with corners of 25° to 60°, and a rough floor with steep parts. In some arms the roof nearly meets the floor.
fn cave() -> Vec<Triangle> {
    const SECTORS: usize = 14;
    let corner = |ring: usize, sector: usize, is_roof: bool| {
        let sector = if ring == 0 { 0 } else { sector % SECTORS };
        let reach = [12.0, 5.0, 8.0, 4.0, 10.0, 6.0][sector % 6] * ring as f64 / 4.0;
        let [x, _, z] = heading(sector as f64 * 360.0 / SECTORS as f64).map(|part| part * reach);
        let floor = 0.22 * ring as f64 * (1.3 * x + 2.0 * (0.9 * z).sin()).sin();
        let room = if ring == 4 && sector % 4 == 0 { 0.4 } else { 5.0 - 0.6 * ring as f64 };
        [x, floor + if is_roof { room } else { 0.0 }, z]
    };
    let mut quads = Vec::new();
    for sector in 0..SECTORS {
        for ring in 0..4 {
            let cell = [(ring, sector), (ring, sector + 1), (ring + 1, sector + 1), (ring + 1, sector)];
            quads.push(cell.map(|(ring, sector)| corner(ring, sector, false)));
            quads.push([0, 3, 2, 1].map(|index| corner(cell[index].0, cell[index].1, true)));
        }
        let wall = [(sector, false), (sector + 1, false), (sector + 1, true), (sector, true)];
        quads.push(wall.map(|(sector, is_roof)| corner(4, sector, is_roof)));
    }
    let triangles = quads.into_iter().flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]);
    triangles.filter(|[a, b, c]| a != b && b != c && c != a).collect()
}

/// The cave, with stairs, a thin wall, a leaning pillar, a spike, and a slab to crouch under.
fn level() -> Vec<Triangle> {
    let steps = [0.0, 1.0, 2.0, 3.0].map(|step| ([0.15, 1.0, 0.8], [1.5 + 0.3 * step, 0.25 * step - 0.7, 1.0], 0.0));
    let others = [
        ([1.2, 3.0, 0.01], [-2.0, 1.0, -1.5], 20.0),
        ([0.2, 3.0, 0.2], [1.0, 1.0, -2.0], 35.0),
        ([0.4, 0.4, 0.4], [-1.0, 0.0, 2.5], 55.0),
        ([1.0, 0.1, 1.0], [-2.5, 1.6, 1.0], 5.0),
    ];
    let mut triangles = cave();
    for (half_extents, center, degrees) in steps.into_iter().chain(others) {
        let Shape::Mesh(mesh) = box_mesh(half_extents) else { unreachable!() };
        let place = |vertex| floats(turn([1.0, 0.5, 0.3], degrees).rotate(vertex) + vector(center));
        let vertices: Vec<Point> = mesh.vertices().map(place).collect();
        triangles.extend(mesh.triangles().iter().map(|corners| corners.map(|corner| vertices[corner as usize])));
    }
    triangles
}

fn player_in(triangles: &[Triangle]) -> Player {
    let vertices: Vec<Vec3> = triangles.as_flattened().iter().copied().map(vector).collect();
    let corners: Vec<[u32; 3]> = (0..triangles.len() as u32).map(|index| [0, 1, 2].map(|it| 3 * index + it)).collect();
    let world = world_of([fixed(Shape::Mesh(Mesh::new(&vertices, &corners).unwrap()))]);
    Player::new(world, CharacterControl::Input, [0.0, 1.0, 0.0])
}

#[track_caller]
fn assert_in_the_open(state: &CharacterState, triangles: &[Triangle], tick: u32) {
    let half_height = if state.crouching { 0.6 } else { HEIGHT / 2.0 };
    let middle = minus(floats(state.position), [1e-7, -half_height, 3e-7]);
    assert_eq!(winding(middle, triangles), 1, "tick {tick}: it is outside, at {middle:?}");
    let is_near = |triangle: &&Triangle| {
        [RADIUS, half_height, RADIUS].iter().enumerate().all(|(axis, reach)| {
            let offsets = triangle.map(|corner| corner[axis] - middle[axis]);
            offsets.iter().any(|offset| offset < reach) && offsets.iter().any(|&offset| offset > -reach)
        })
    };
    for &triangle in triangles.iter().filter(is_near) {
        let is_clear = is_clear(middle, half_height - RADIUS, triangle, RADIUS - MILLIMETRE);
        assert!(is_clear, "tick {tick}: at {middle:?} it is inside {triangle:?}");
    }
    assert!(!state.crushed, "tick {tick}");
}

/// A new input in every tick: its heading wanders, so that it gets about. Now and then it is thrown, or moved by hand.
fn wander(seed: u64, ticks: u32) {
    let (triangles, mut rng) = (level(), Rng::new(seed));
    let (mut player, mut degrees) = (player_in(&triangles), 0.0);
    let (mut visited, mut seen) = (BTreeSet::new(), BTreeSet::new());
    for tick in 0..ticks {
        degrees += if rng.below(50) == 0 { rng.range(0, 360) } else { rng.range(-10, 11) } as f64;
        player.head_for(heading(degrees).map(|part| part * rng.range(5, 15) as f64 / 10.0));
        player.input.jump = rng.below(60) == 0;
        player.input.crouch ^= rng.below(80) == 0;
        let (world, burst) = (&mut player.world, rng.unit_vector() * rng.next_fix());
        match rng.below(400) {
            0 => world.set_character_velocity(player.character, burst * fix(200.0)).unwrap(),
            1 => _ = world.move_character(player.character, burst * fix(20.0)).unwrap(),
            2..20 => _ = world.move_character(player.character, burst * fix(0.3)).unwrap(),
            _ => {}
        }
        let state = player.tick();
        assert_in_the_open(&state, &triangles, tick);
        seen.insert((state.ground_state as u32, state.crouching));
        visited.insert([0, 2].map(|axis| player.feet()[axis].floor() as i32));
        if tick % 5_000 == 4_999 {
            assert!(visited.len() > 40 && seen.len() == 6, "before tick {tick} it was stuck in {visited:?}");
            visited.clear();
        }
    }
}

#[test]
fn a_hundred_thousand_random_inputs_never_take_it_out_of_a_level_or_into_a_wall() {
    let seeds = std::env::var("DETENT_TEST_SEEDS").map_or(1, |count| count.parse::<u64>().unwrap().div_ceil(100));
    (0..seeds).for_each(|seed| wander(seed, 100_000));
}

#[test]
fn the_judge_of_that_knows_inside_from_outside() {
    let triangles = level();
    let places = [[0.01, 1.0, 0.02], [0.01, -1.0, 0.02], [0.01, 9.0, 0.02], [1.0, 1.1, -2.0], [20.0, 1.0, 0.0]];
    assert_eq!(places.map(|place| winding(place, &triangles)), [1, 0, 0, 0, 0]);
    let spike = [[0.29, 0.123, 0.0], [5.0, 0.0, 1.0], [5.0, 0.0, -1.0]];
    assert_eq!([0.289, 0.291].map(|least| is_clear([0.0; 3], 0.6, spike, least)), [true, false]);
}
