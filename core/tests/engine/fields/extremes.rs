//! Fields at the edges of the limits. Tests run with overflow checks on, so these show that nothing wraps.

use super::*;

#[test]
fn a_field_past_the_limits_of_a_step_clamps_and_warns() {
    let magnet = FieldType::MagneticDipole {
        moment: Vec3::Y * limits::MAX_MAGNETIC_MOMENT,
        body_moment: Vec3::ZERO,
        susceptibility: limits::MAX_SUSCEPTIBILITY,
        core_radius: limits::MIN_SIZE,
    };
    for field_type in [accelerate([1e12, 0.0, 0.0]), explosion(1e12, FieldMode::Force, Falloff::Linear, 9.0), magnet] {
        let mut world = space();
        add(&mut world, field_type);
        let body = pellet([0.01, 0.0, 0.0]).add(&mut world);
        assert_eq!(world.step(), Warnings::SPEED);
        assert_eq!(world.state(body).velocity.x.abs(), limits::MAX_SPEED);
    }
}

#[test]
fn wild_fields_on_wild_bodies_never_overflow() {
    let seeds = std::env::var("DETENT_TEST_SEEDS").map_or(1_500, |seeds| 20 * seeds.parse::<u64>().unwrap());
    let shapes = [0.001, 0.3, 40.0, 10_000.0].map(movable_shapes).concat();
    for seed in 0..seeds {
        let mut rng = Rng::new(seed);
        let mut draw = Draw { rng: &mut rng, wild: true };
        let mut settings = Settings::default();
        (settings.gravity, settings.tick_rate) = (draw.vector(10.0, limits::MAX_GRAVITY), draw.pick(&[1, 60, 10_000]));
        let mut world = World::new(&settings).unwrap();
        let bodies = [(); 4].map(|()| wild_body(&mut world, &mut draw, &shapes));
        for _ in 0..8 {
            let mut def = random_field(&mut rng, true, &bodies);
            if rng.below(2) == 0 {
                let most = Vec3::splat(limits::MAX_POSITION);
                def.position = world.state(bodies[0]).position.min(most).max(-most);
            }
            world.create_field(&def).unwrap();
        }
        if seed % 10 == 0 {
            crate::drawing::assert_draw_alike([&world; 2]);
        }
        world.step_many(3);
        world.load_snapshot(&world.snapshot().unwrap()).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
    }
}

/// It touches no other, so that only the fields are tried.
fn wild_body(world: &mut World, draw: &mut Draw, shapes: &[(&str, Shape)]) -> BodyHandle {
    let mut def = BodyDef::new(BodyType::Dynamic, draw.vector(3.0, limits::MAX_POSITION));
    (def.velocity, def.rotation) = (draw.vector(3.0, limits::MAX_SPEED), draw.rng.rotation());
    def.angular_velocity = draw.vector(3.0, limits::MAX_ANGULAR_SPEED);
    def.gravity_scale = draw.signed(2.0, limits::MAX_GRAVITY_SCALE);
    def.mass = Some(draw.amount(100.0, limits::MAX_MASS).max(limits::MIN_MASS));
    def.center_of_mass = draw.pick(&[false, true]).then(|| draw.vector(1.0, limits::MAX_SIZE));
    def.locks = draw.pick(&[AxisLocks::empty(), AxisLocks::empty(), AxisLocks::ANGULAR_X | AxisLocks::LINEAR_Y]);
    let body = world.create_body(&def).unwrap();
    for _ in 0..draw.pick(&[0, 1, 1, 3]) {
        let mut collider = ColliderDef::new(shapes[draw.rng.below(shapes.len() as u64) as usize].1.clone());
        (collider.position, collider.rotation) = (draw.vector(1.0, limits::MAX_SIZE), draw.rng.rotation());
        (collider.density, collider.mask) = (draw.pick(&[Fix128::ZERO, fix(1e-6)]), 0);
        if world.create_collider(body, &collider).is_err() {
            // Its centre of mass was too far out.
            collider.position = Vec3::ZERO;
            world.create_collider(body, &collider).unwrap();
        }
    }
    if draw.pick(&[false, true]) {
        world.apply_force(body, draw.vector(1.0, limits::MAX_FORCE)).unwrap();
        world.apply_torque(body, draw.vector(1.0, limits::MAX_TORQUE)).unwrap();
    }
    body
}
