//! Random pairs at the limits of size.

use super::scenery::*;
use crate::rig::*;

/// A size between 1 mm and 10 km, often at either end.
fn size(rng: &mut Rng) -> f64 {
    10f64.powf((f64::from(rng.next_u32() % 1_000) / 100.0 - 4.5).clamp(-3.0, 4.0))
}

fn shape(rng: &mut Rng) -> Shape {
    let sizes @ [a, b, c] = [size(rng), size(rng), size(rng)];
    match rng.next_u32() % 14 {
        0 => sphere(a),
        1 => capsule(a, b),
        2 => cuboid(sizes),
        3 => tapered_capsule(a, b, c),
        4 => cylinder(a, b),
        5 => tapered_cylinder(a, b, c),
        6 => cone(a, b),
        7 => ellipsoid(sizes),
        8 => wedge(sizes),
        9 => torus(a.max(b), a.min(b)),
        10 => box_hull(sizes),
        11 => box_mesh(sizes),
        12 => ball_mesh(a, 4),
        _ => lathe(&[[a, b], [c, 0.0], [0.0, 0.0]], 5),
    }
}

/// A step would panic on an overflow, and loading checks every manifold.
#[test]
fn random_pairs_of_extreme_sizes_give_sound_contacts() {
    let (mut rng, mut tried) = (Rng::new(5), 0);
    for _ in 0..3_000 {
        let shapes = [if rng.next_u32().is_multiple_of(15) { plane() } else { shape(&mut rng) }, shape(&mut rng)];
        let rotation = |rng: &mut Rng| if rng.next_u32().is_multiple_of(3) { Quat::IDENTITY } else { rng.rotation() };
        let rotations = [rotation(&mut rng), rotation(&mut rng)];
        // A point on or in the bounds of each, which are put together.
        let mut spot = |side: usize| {
            let [low, high] = shapes[side].local_bounds().map_or([[0.0; 3]; 2], |bounds| bounds.map(floats));
            let mut between = |axis: usize| {
                low[axis] + (high[axis] - low[axis]) * [0.0, 0.5, 0.5, 0.8, 1.0][rng.next_u32() as usize % 5]
            };
            rotations[side].rotate(vector([between(0), between(1), between(2)]))
        };
        let position = floats(spot(0) - spot(1));
        let velocity = floats(rng.unit_vector() * fix(size(&mut rng)));
        let mut world = earth();
        let parts = [fixed(shapes[0].clone()), dynamic(shapes[1].clone()).at(position).moving(velocity)];
        let mut add = |side: usize| {
            let Part { body, mut collider } = parts[side].clone().turned(rotations[side]);
            let volume = shapes[side].volume().map_or(1.0, Fix128::to_f64);
            collider.density = fix((1e4 / volume).clamp(1e-9, 1e6));
            let body = world.create_body(&body).unwrap();
            world.create_collider(body, &collider).is_ok()
        };
        if add(0) && add(1) {
            tried += 1;
            for _ in 0..2 {
                world.step();
                let loaded = earth().load_snapshot(&world.snapshot().unwrap());
                assert!(loaded.is_ok(), "{shapes:?}: {:?}", loaded.err());
            }
        }
    }
    assert!(tried > 2_200, "{tried}");
}
