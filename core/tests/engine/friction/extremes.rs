//! Random materials up to the limits, in heaps that mix them with plain colliders.

use super::*;

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.next_u32() as usize % choices.len()]
}

fn random_material(rng: &mut Rng) -> Material {
    let frictions = [0.0, 1e-9, 0.05, 0.6, 1.0, 1_000.0];
    let mut material = Material::new(fix(pick(rng, &frictions)), fix(pick(rng, &[0.0, 0.5, 1.0])));
    material.static_friction = Some(fix(pick(rng, &frictions)));
    material.directional_friction = fix(pick(rng, &frictions));
    material.friction_direction = Some(rng.unit_vector()).filter(|_| pick(rng, &[false, true]));
    material.rolling_resistance = fix(pick(rng, &[0.0, 1e-6, 0.1, 10.0]));
    material.surface_velocity = rng.unit_vector() * fix(pick(rng, &[0.0, 0.0, 2.0, 20_000.0]));
    material.friction_combine =
        pick(rng, &[CombineRule::Average, CombineRule::Min, CombineRule::Multiply, CombineRule::Max]);
    material
}

fn heap(seed: u64) -> World {
    let rng = &mut Rng::new(seed);
    let mut settings = earth().settings();
    (settings.tick_rate, settings.substeps) = pick(rng, &[(60, 4), (60, 4), (1, 1), (1, 64), (10_000, 2)]);
    let mut world = World::new(&settings).unwrap();
    (1..4).for_each(|number| world.set_material(number, &random_material(rng)).unwrap());
    let size = pick(rng, &[0.002, 0.5, 0.5, 2_000.0]);
    let (speed, spin) = pick(rng, &[(0.0, 0.0), (3.0, 3.0), (20_000.0, 0.0), (0.0, 5_000.0)]);
    let mut parts = vec![fixed(plane())];
    for _ in 0..20 {
        let shapes = [sphere(size), cube(2.0 * size), capsule(size, 0.001), cuboid([size, 0.001, size])];
        let part = dynamic(shapes[rng.next_u32() as usize % 4].clone()).density(0.001);
        parts.push(part.with(|body| {
            body.mass = Some(fix(if size < 0.1 { 0.001 } else { 1.0 } * pick(rng, &[1.0, 1_000.0])));
            body.position = (rng.unit_vector() + Vec3::Y) * fix(2.0 * size);
            (body.velocity, body.angular_velocity) = (rng.unit_vector() * fix(speed), rng.unit_vector() * fix(spin));
            body.locks = pick(rng, &[AxisLocks::empty(), AxisLocks::empty(), AxisLocks::empty(), AxisLocks::ANGULAR]);
        }));
    }
    for mut part in parts {
        part.collider.material = rng.next_u32() % 4;
        part.add(&mut world);
    }
    world
}

#[test]
fn any_material_gives_the_same_bits_on_all_lanes_and_after_a_snapshot() {
    for seed in 0..120 {
        let (mut fast, mut portable) = (heap(seed), heap(seed));
        portable.set_simd(false);
        for tick in 0..10 {
            if tick == 5 {
                portable.load_snapshot(&portable.snapshot().unwrap()).unwrap();
            }
            assert_eq!(fast.step(), portable.step());
            assert_eq!(fast.checksum(), portable.checksum(), "seed {seed}, tick {tick}");
        }
    }
}

#[test]
fn a_body_moves_the_same_whatever_shares_its_batch() {
    let path = |material: Option<&Material>, neighbours: Option<u64>| {
        let mut world = earth();
        fixed(plane()).add(&mut world);
        let mut part = dynamic(sphere(0.5)).at([0.0, 0.6, 0.0]).moving([3.0, 0.0, 1.0]).spinning([1.0, 2.0, 3.0]);
        if let Some(material) = material {
            part = coated(&mut world, part, material);
        }
        let body = part.add(&mut world);
        if let Some(rng) = &mut neighbours.map(Rng::new) {
            for number in 2..9 {
                world.set_material(number, &random_material(rng)).unwrap();
                let shape = if number % 2 == 0 { cube(1.0) } else { sphere(0.5) };
                let mut part = dynamic(shape).at([1e5 * f64::from(number), 0.6, 0.0]).moving([1.0, 0.0, 2.0]);
                part.collider.material = number;
                part.add(&mut world);
            }
        }
        world.step_many(60);
        world.state(body)
    };
    for seed in 0..20 {
        let material = Some(random_material(&mut Rng::new(100 + seed))).filter(|_| seed % 3 != 0);
        assert_eq!(path(material.as_ref(), Some(seed)), path(material.as_ref(), None), "seed {seed}");
    }
}

again_with_xpbd![a_body_moves_the_same_whatever_shares_its_batch,];
