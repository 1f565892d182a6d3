use super::model::*;
use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::math::{Rng, Vec3};
use crate::proximity::*;
use crate::shape::{Geometry, Mesh, Shape};
use alloc::vec::Vec;

/// In parts of the shapes' size.
const TOLERANCE: f64 = 2e-5;

/// Each kind that is not convex with each other and with a convex kind, both ways round, at three sizes.
fn pairs(seed: u64, rounds: usize, mut check: impl FnMut(&mut Rng, [Model; 2], f64)) {
    let mut rng = Rng::new(seed);
    for round in 0..rounds {
        for pair in 0..15 {
            let size = [1.0, 0.02, 5e3][(round + pair) % 3];
            let models = [pair / 4, pair % 4].map(|index| {
                let kind = [rng.next_u32() % CONVEX_KINDS, TORUS, MESH, PLANE][index];
                Model::random(&mut rng, kind, size)
            });
            check(&mut rng, models, size);
        }
    }
}

fn random_pose(rng: &mut Rng, distance: f64) -> Pose64 {
    Pose64 { position: narrow(times(direction(rng), distance)), rotation: rotation(rng) }
}

#[test]
fn closest_points_and_overlaps_agree_with_brute_force() {
    pairs(1, 12, |rng, [first, second], size| {
        let apart = between(rng, 0.0, 2.5 * size);
        let pose = random_pose(rng, apart);
        let bodies = [first.at(&Pose64::default()), second.at(&pose)];
        let expected = distance(&bodies[0], &bodies[1]);
        let (found, parts) = closest(&first.geometry, &second.geometry, &pose, Fix64::MAX).unwrap();
        assert!(
            (float(found.distance).max(0.0) - expected).abs() < TOLERANCE * size,
            "{found:?} {expected} {bodies:?}"
        );
        for side in 0..2 {
            let point = Body::ball(floats(found.points[side]), 0.0);
            assert!(bodies[side][parts[side] as usize].distance(&point) < TOLERANCE * size, "{found:?} {bodies:?}");
        }
        assert_eq!(overlaps(&first.geometry, &second.geometry, &pose).is_some(), expected == 0.0);
        let within = narrow([size / 4.0; 3])[0];
        assert_eq!(closest(&first.geometry, &second.geometry, &pose, within).is_some(), expected < size / 4.0);
    });
}

/// The shapes touch at the time found, and at no sample before it.
#[track_caller]
fn check_first_touch(time: Option<f64>, size: f64, distance_at: impl Fn(f64) -> f64) {
    if let Some(time) = time {
        assert!(distance_at(time) < 2.0 * TOLERANCE * size, "{time} {}", distance_at(time));
    }
    let end = time.map_or(1.0, |time| time - 1e-3);
    assert!(end < 0.0 || [0.3, 0.45, 0.55, 0.7, 1.0].into_iter().all(|part| distance_at(end * part) > 0.0), "{time:?}");
}

#[test]
fn shape_casts_agree_with_brute_force() {
    let mut hits = 0;
    pairs(2, 4, |rng, [first, second], size| {
        if matches!(second.geometry, Geometry::Plane(_)) {
            return;
        }
        let pose = random_pose(rng, 4.0 * size);
        let travel = step(times(floats(pose.position), -2.0), direction(rng), size);
        let hit = cast_shape(&first.geometry, &second.geometry, &pose, narrow(travel));
        hits += usize::from(hit.is_some());
        check_first_touch(hit.map(|(hit, _)| float(hit.distance) / length(travel)), size, |time| {
            let position = narrow(step(floats(pose.position), travel, time));
            distance(&first.at(&Pose64::default()), &second.at(&Pose64 { position, ..pose }))
        });
    });
    assert!(hits > 30, "{hits}");
}

#[test]
fn times_of_impact_agree_with_brute_force() {
    let mut hits = 0;
    pairs(3, 4, |rng, [first, second], size| {
        let heading = direction(rng);
        let paths = [-1.0, 1.0].map(|side| Path {
            pivot: narrow(times(heading, side * 2.5 * size)),
            travel: narrow(step(times(heading, side * -5.0 * size), direction(rng), size)),
            rotation: rotation(rng),
            turn: narrow(times(direction(rng), between(rng, -2.0, 7.0).max(0.0))),
            offset: narrow(times(direction(rng), 0.3 * size)),
        });
        let impact = time_of_impact([&first.geometry, &second.geometry], paths.each_ref());
        hits += usize::from(impact.is_some());
        check_first_touch(impact.map(|(impact, _)| float(impact.fraction)), size, |time| {
            let poses = paths.map(|path| path.at(narrow([time; 3])[0]));
            distance(&first.at(&poses[0]), &second.at(&poses[1]))
        });
    });
    assert!(hits > 30, "{hits}");
}

/// A flat square of 8 by 8 cells of 1 m, that faces Y.
fn sheet() -> Geometry {
    let vertices: Vec<Vec3> = (0..81).map(|index| Vec3::from_ints(index % 9 - 4, 0, index / 9 - 4)).collect();
    let cells = (0..64).map(|cell| cell / 8 * 9 + cell % 8);
    let triangles: Vec<[u32; 3]> = cells.flat_map(|at| [[at, at + 9, at + 1], [at + 1, at + 9, at + 10]]).collect();
    Shape::Mesh(Mesh::new(&vertices, &triangles).unwrap()).geometry()
}

fn upright(position: Vector) -> Pose64 {
    Pose64 { position: narrow(position), rotation: Quat64::IDENTITY }
}

#[test]
fn a_tie_goes_to_the_lowest_part() {
    let (sheet, slab) = (sheet(), Geometry::Box(narrow([0.9, 0.5, 0.9])));
    // The first cell under the slab is the fourth of the fourth row.
    let lowest = Some([2 * (3 * 8 + 3), 0]);
    assert_eq!(closest(&sheet, &slab, &upright([0.0, 2.0, 0.0]), Fix64::MAX).map(|found| found.1), lowest);
    assert_eq!(overlaps(&sheet, &slab, &upright([0.0; 3])), lowest);
    let (hit, parts) = cast_shape(&sheet, &slab, &upright([0.0, 2.0, 0.0]), narrow([0.0, -3.0, 0.0])).unwrap();
    assert_eq!((Some(parts), hit.distance, hit.normal), (lowest, Fix64::ratio(3, 2), Vec64::Y));
}

#[test]
fn only_the_front_of_a_mesh_stops_a_sweep() {
    let (sheet, ball) = (sheet(), Geometry::Sphere(Fix64::ONE));
    for (height, stops) in [(2.0, true), (-2.0, false)] {
        let (pose, travel) = (upright([-2.0, height, 0.3]), narrow([4.0, -2.0 * height, 0.0]));
        assert_eq!(cast_shape(&sheet, &ball, &pose, travel).is_some(), stops);
        let paths = [&Path::default(), &Path { pivot: pose.position, travel, ..Path::default() }];
        assert_eq!(time_of_impact([&sheet, &ball], paths).is_some(), stops);
    }
    let (hit, _) = cast_shape(&sheet, &ball, &upright([0.2, -0.75, 0.3]), Vec64::Y).unwrap();
    assert_eq!((hit.distance, hit.depth), (Fix64::ZERO, Fix64::ratio(1, 4)));
}

#[test]
fn a_post_passes_through_a_torus_that_it_barely_fits() {
    let mut rng = Rng::new(4);
    let torus = Model::new(&mut rng, TORUS, [3.0; 3]).geometry;
    for (radius, passes) in [(1.9999, true), (2.0001, false)] {
        let post = Model::new(&mut rng, 3, [radius, 1.0, radius]).geometry;
        let hit = cast_shape(&torus, &post, &upright([0.0, 5.0, 0.0]), narrow([0.0, -10.0, 0.0]));
        assert_eq!(hit.is_none(), passes, "{hit:?}");
        let (found, _) = closest(&torus, &post, &Pose64::default(), Fix64::MAX).unwrap();
        assert!((float(found.distance) - (2.0 - radius)).abs() < 1e-5, "{found:?}");
    }
}

#[test]
fn planes_overlap_unless_they_face_each_other_across_a_gap() {
    let (up, down) = (Geometry::Plane(Vec64::Y), Geometry::Plane(-Vec64::Y));
    let above = upright([1.0, 3.0, 0.0]);
    assert_eq!(closest(&up, &down, &above, Fix64::MAX).unwrap().0.distance, Fix64::from_int(3));
    assert!(overlaps(&up, &up, &above).is_some() && overlaps(&up, &down, &upright([0.0, -1.0, 0.0])).is_some());
    assert!(overlaps(&up, &down, &Pose64 { rotation: rotation(&mut Rng::new(5)), ..above }).is_some());
}
