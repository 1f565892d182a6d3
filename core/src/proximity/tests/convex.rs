use super::model::*;
use crate::math::Rng;
use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::proximity::*;

/// The size of each shape of a pair, in m.
const SIZES: [[f64; 2]; 5] = [[1.0, 1.0], [0.004, 0.004], [1e4, 1e4], [1e4, 0.02], [0.02, 1e4]];

struct Case {
    models: [Model; 2],
    pose: Pose64,
    tolerance: f64,
}

impl Case {
    fn new(models: [Model; 2], pose: Pose64, [first, second]: [f64; 2]) -> Self {
        Self { models, pose, tolerance: 2e-6 * first.min(second) + 4e-9 * first.max(second) + 1e-8 }
    }

    /// Two shapes whose furthest points along a random direction are near each other.
    fn random(rng: &mut Rng, sizes: [f64; 2], spread: f64) -> Self {
        let models = sizes.map(|size| {
            let kind = rng.next_u32() % CONVEX_KINDS;
            Model::random(rng, kind, size)
        });
        let mut case = Self::new(models, Pose64 { position: Vec64::ZERO, rotation: rotation(rng) }, sizes);
        // Along an axis, a box or a cylinder offers the middle of a face.
        let is_flush = rng.next_u32().is_multiple_of(3);
        let normal = if is_flush { [0.0, -1.0, 0.0] } else { direction(rng) };
        let [first, second] = case.bodies();
        let lean = |sign: f64| first.furthest(if is_flush { [sign * 1e-9, -1.0, sign * 1e-9] } else { normal });
        let target = step(lean(1.0), step(lean(-1.0), lean(1.0), -1.0), between(rng, 0.0, 1.0));
        let position = step(target, second.furthest(times(normal, -1.0)), -1.0);
        case.pose.position = narrow(step(position, normal, between(rng, -spread, spread) * sizes[0].min(sizes[1])));
        case
    }

    fn bodies(&self) -> [Body; 2] {
        [self.models[0].at(&Pose64::default()).remove(0), self.models[1].at(&self.pose).remove(0)]
    }

    fn pieces(&self) -> (Piece<'_>, Posed<'_>) {
        let [first, piece] = self.models.each_ref().map(|model| Piece::of(&model.geometry).unwrap());
        (first, Posed { piece, position: self.pose.position, rotation: self.pose.rotation.to_matrix() })
    }

    /// The gap along the normal is the distance, no direction has a wider one, and the points are on the shapes.
    #[track_caller]
    fn check(&self, rng: &mut Rng, slack: f64) -> Separation {
        let ((a, b), [first, second]) = (self.pieces(), self.bodies());
        let found = separation(&a, &b, Fix64::MAX).unwrap();
        let (distance, normal, tolerance) = (float(found.distance), floats(found.normal), self.tolerance);
        let story = || alloc::format!("{found:?} {first:?} {second:?}");
        assert!((length(normal) - 1.0).abs() < 1e-8);
        assert!((first.gap(&second, unit(normal)) - distance).abs() < tolerance, "{}", story());
        for round in 0..200 {
            let other = unit(step(normal, direction(rng), 4.0 * 0.93f64.powi(round)));
            assert!(first.gap(&second, other) < distance + tolerance + slack, "{}", story());
        }
        for (body, point) in [&first, &second].into_iter().zip(found.points) {
            assert!(body.distance(&Body::ball(floats(point), 0.0)) < tolerance + slack, "{}", story());
        }
        if distance.abs() > tolerance {
            assert_eq!(intersects(&a, &b), distance < 0.0);
            assert_eq!(separation(&a, &b, Fix64::ZERO).is_some(), distance < 0.0);
        }
        found
    }
}

#[test]
fn separations_are_right_at_every_size() {
    let mut rng = Rng::new(1);
    for round in 0..3_000 {
        let spread = [0.0, 1e-5, 0.02, 0.1][round % 4];
        Case::random(&mut rng, SIZES[round % 5], spread).check(&mut rng, 0.0);
    }
}

#[test]
fn deep_overlaps_are_right_to_a_hundredth() {
    let mut rng = Rng::new(2);
    for round in 0..600 {
        let sizes = SIZES[round % 3];
        let mut case = Case::random(&mut rng, sizes, 0.0);
        case.pose.position = narrow(times(direction(&mut rng), between(&mut rng, 0.0, 0.5) * sizes[0]));
        case.check(&mut rng, 0.01 * sizes[0]);
    }
}

#[test]
fn coincident_coaxial_and_flush_shapes_have_sane_answers() {
    let mut rng = Rng::new(3);
    for kinds in (0..CONVEX_KINDS * CONVEX_KINDS).map(|pair| [pair / CONVEX_KINDS, pair % CONVEX_KINDS]) {
        for position in [[0.0; 3], [0.0, 1.0, 0.0], [0.0, 2.0, 0.0], [2.0, 0.0, 0.0], [1.0, 1.0, 0.0], [2.0, 2.0, 2.0]]
        {
            let models = kinds.map(|kind| Model::new(&mut rng, kind, [1.0; 3]));
            let pose = Pose64 { position: narrow(position), rotation: Quat64::IDENTITY };
            Case::new(models, pose, [1.0; 2]).check(&mut rng, 0.05);
        }
    }
}

#[test]
fn a_face_gives_its_own_normal_to_whatever_rests_on_it() {
    let mut rng = Rng::new(4);
    for round in 0..900 {
        let (floor, size) = [(5.0, 0.5), (1e4, 0.02)][round as usize % 2];
        let models = [Model::new(&mut rng, 2, [floor, 1.0, floor]), Model::random(&mut rng, round % 9, size)];
        let rotation = if round % 5 == 0 { Quat64::IDENTITY } else { rotation(&mut rng) };
        let mut case = Case::new(models, Pose64 { position: Vec64::ZERO, rotation }, [floor, size]);
        let gap = between(&mut rng, -0.01, 0.01) * size;
        let height = 1.0 + gap - case.bodies()[1].furthest([0.0, -1.0, 0.0])[1];
        case.pose.position = narrow([between(&mut rng, -0.5, 0.5) * floor, height, between(&mut rng, -2.0, 2.0)]);
        let found = case.check(&mut rng, 0.0);
        assert!(length(step(floats(found.normal), [0.0, 1.0, 0.0], -1.0)) < 1e-6, "{found:?}");
        assert!((float(found.distance) - gap).abs() < 2e-6 * size, "{found:?} {gap}");
    }
}

#[test]
fn flat_shapes_in_one_plane_touch() {
    let triangle = Piece::Triangle([[-1.0, 0.0, -1.0], [0.0, 0.0, 1.0], [1.0, 0.0, -1.0]].map(narrow));
    let segment = Piece::Segment { ends: [[-3.0, 0.0, 0.0], [3.0, 0.0, 0.0]].map(narrow), radius: Fix64::ZERO };
    for other in [triangle, segment, Piece::Ball(Fix64::ZERO), Piece::Ball(Fix64::ONE)] {
        let found = separation(&triangle, &other, Fix64::ZERO).unwrap();
        assert_eq!((found.distance, found.normal.abs()), (-other.radius(), Vec64::Y));
    }
}

#[test]
fn casts_stop_at_the_first_touch_from_near_and_far() {
    let (mut rng, mut hits) = (Rng::new(5), 0);
    for round in 0..1_500 {
        let sizes = SIZES[round % 5];
        let mut case = Case::random(&mut rng, sizes, 0.3);
        let (size, heading) = (sizes[0].min(sizes[1]), direction(&mut rng));
        let way = [3.0 * size, 1e6][round % 2];
        let (start, travel) =
            (narrow(step(floats(case.pose.position), heading, -way)), narrow(times(heading, 2.0 * way)));
        case.pose.position = start;
        let (a, b) = case.pieces();
        let hit = cast(&a, &b, travel);
        let gap_after = |distance: f64| {
            let position = narrow(step(floats(start), unit(floats(travel)), distance));
            case.bodies()[0].distance(&case.models[1].at(&Pose64 { position, ..case.pose })[0])
        };
        let tolerance = 2.0 * case.tolerance + 4e-10 * way;
        let Some(hit) = hit else {
            assert!((-8..=8).all(|index| gap_after(way + f64::from(index) * size / 3.0) > 0.0), "{round}");
            continue;
        };
        let distance = float(hit.distance);
        assert!(gap_after(distance) < tolerance, "{round} {hit:?}");
        if hit.depth == Fix64::ZERO {
            let back = 2.0 * tolerance / -dot(floats(hit.normal), heading);
            assert!(gap_after(distance - back) > 0.0, "{round} {hit:?}");
            hits += 1;
        }
    }
    assert!(hits > 600, "{hits}");
}

#[test]
fn a_cast_that_starts_in_touch_hits_only_if_it_closes() {
    let floor = Piece::Box(narrow([50.0, 1.0, 50.0]));
    for piece in [Piece::Ball(Fix64::ONE), Piece::Box(narrow([1.0; 3]))] {
        let resting = Posed { piece, position: narrow([0.0, 2.0, 0.0]), rotation: Quat64::IDENTITY.to_matrix() };
        assert!(cast(&floor, &resting, narrow([9.0, 0.0, 3.0])).is_none());
        assert!(cast(&floor, &resting, narrow([0.0, 1.0, 0.0])).is_none());
        let hit = cast(&floor, &resting, narrow([9.0, -1.0, 0.0])).unwrap();
        assert_eq!((hit.distance, hit.depth, hit.normal), (Fix64::ZERO, Fix64::ZERO, Vec64::Y));
    }
}
