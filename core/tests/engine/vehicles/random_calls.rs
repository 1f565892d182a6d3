//! Seeded random calls on vehicles, from ordinary values to the edges of the limits.

use super::*;
use limits::*;

struct Tinkerer {
    rng: Rng,
    /// One value in this many is extreme. With 0, none is.
    rarity: u64,
}

impl Tinkerer {
    fn one_in(&mut self, count: u64) -> bool {
        count != 0 && self.rng.below(count) == 0
    }

    fn pick<T>(&mut self, items: impl Iterator<Item = T>) -> Option<T> {
        let mut items: Vec<T> = items.collect();
        (!items.is_empty()).then(|| items.swap_remove(self.rng.below(items.len() as u64) as usize))
    }

    /// Near an ordinary value, or else at an end of its range or of any order of magnitude within it.
    fn number(&mut self, ordinary: Fix128, low: Fix128, high: Fix128) -> Fix128 {
        let value = match self.one_in(self.rarity).then(|| self.rng.below(3)) {
            None => ordinary.saturating_mul(self.rng.fix_range(fix(0.8), fix(1.25))),
            Some(0) => low,
            Some(1) => high,
            Some(_) => Fix128::from_bits(high.to_bits() >> self.rng.below(110)),
        };
        value.clamp(low, high)
    }

    fn vary(&mut self, values: &mut [&mut Fix128], low: Fix128, high: Fix128) {
        values.iter_mut().for_each(|value| **value = self.number(**value, low, high));
    }

    fn vector(&mut self, ordinary: [f64; 3], limit: Fix128) -> Vec3 {
        Vec3::from_array(ordinary.map(|value| self.number(fix(value), -limit, limit)))
    }

    fn part(&mut self, half_extents: [f64; 3], position: [f64; 3]) -> Part {
        let mut part = dynamic(cuboid(half_extents.map(|half| self.number(fix(half), MIN_SIZE, MAX_SIZE).to_f64())));
        part.collider.density = fix(0.0001);
        part.collider.friction = self.number(fix(0.6), Fix128::ZERO, MAX_FRICTION);
        part.collider.material = self.rng.below(2) as u32;
        let body = &mut part.body;
        body.mass = Some(self.number(fix(MASS), MIN_MASS, MAX_MASS));
        let range = if self.one_in(8) { MAX_POSITION } else { fix(3.0) };
        body.position = self.vector(position, range);
        (body.velocity, body.angular_velocity) =
            (self.vector([0.0; 3], MAX_SPEED), self.vector([0.0; 3], MAX_ANGULAR_SPEED));
        body.gravity_scale = self.number(Fix128::ONE, -MAX_GRAVITY_SCALE, MAX_GRAVITY_SCALE);
        body.center_of_mass = Some(self.vector([0.0; 3], MAX_SIZE));
        if self.one_in(6) {
            body.locks = AxisLocks::from_bits_truncate(self.rng.next_u32() as u8);
        }
        part
    }

    fn vary_wheel(&mut self, wheel: &mut WheelDef) {
        let WheelDef { stiffness, damping, inertia, brake_torque, handbrake_torque, .. } = wheel;
        self.vary(
            &mut [stiffness, damping, inertia, brake_torque, handbrake_torque],
            Fix128::ZERO,
            MAX_VEHICLE_SETTING,
        );
        wheel.position = self.vector(floats(wheel.position), MAX_SIZE);
        self.vary(&mut [&mut wheel.radius], MIN_SIZE, MAX_SIZE);
        self.vary(&mut [&mut wheel.travel], Fix128::ZERO, MAX_SIZE);
        self.vary(&mut [&mut wheel.max_steer_angle], -MAX_STEER_ANGLE, MAX_STEER_ANGLE);
        self.vary(&mut [&mut wheel.grip], Fix128::ZERO, MAX_FRICTION);
        self.vary(&mut [&mut wheel.sliding_grip], Fix128::ZERO, Fix128::ONE);
        self.vary(&mut [&mut wheel.peak_slip], Fix128::from_ratio(1, 1_000), Fix128::ONE);
        self.vary(&mut [&mut wheel.rolling_resistance], Fix128::ZERO, MAX_ROLLING_RESISTANCE);
    }

    fn vary_engine(&mut self, def: &mut VehicleDef) {
        let VehicleDef { max_engine_speed, shift_up_speed, shift_down_speed, .. } = def;
        self.vary(&mut [max_engine_speed, shift_up_speed, shift_down_speed], Fix128::ZERO, MAX_ENGINE_SPEED);
        self.vary(&mut [&mut def.idle_speed], Fix128::ZERO, def.max_engine_speed);
        self.vary(&mut [&mut def.reverse_ratio], Fix128::ZERO, MAX_DRIVE_RATIO);
        for ratio in def.gear_ratios.iter_mut().chain([&mut def.final_drive]) {
            self.vary(&mut [ratio], Fix128::from_ratio(1, 1_000), MAX_DRIVE_RATIO);
        }
        for point in &mut def.torque_curve {
            self.vary(&mut [&mut point.speed], Fix128::ZERO, MAX_ENGINE_SPEED);
            self.vary(&mut [&mut point.torque], Fix128::ZERO, MAX_VEHICLE_SETTING);
        }
        def.torque_curve.sort_by_key(|point| point.speed);
        def.torque_curve.dedup_by_key(|point| point.speed);
        if self.one_in(self.rarity * 4) {
            def.gear_ratios.resize(self.rng.below(2) as usize * MAX_GEARS as usize, Fix128::ONE);
            def.torque_curve.truncate(self.rng.below(3) as usize);
        }
    }

    fn vary_def(&mut self, def: &mut VehicleDef) {
        if self.one_in(6) {
            let count = if self.one_in(8) { MAX_WHEELS } else { 1 + self.rng.below(6) as u32 };
            def.wheels.resize(count as usize, def.wheels[0]);
            def.axles.iter_mut().for_each(|axle| axle.wheels = [(); 2].map(|()| self.rng.below(count.into()) as u32));
        }
        def.wheels.iter_mut().for_each(|wheel| self.vary_wheel(wheel));
        for axle in &mut def.axles {
            self.vary(&mut [&mut axle.anti_roll], Fix128::ZERO, MAX_VEHICLE_SETTING);
            self.vary(&mut [&mut axle.drive, &mut axle.limited_slip], Fix128::ZERO, Fix128::ONE);
        }
        self.vary_engine(def);
        let VehicleDef { steering_rate, drag, downforce, engine_inertia, engine_braking, shift_time, .. } = def;
        let settings = &mut [steering_rate, drag, downforce, engine_inertia, engine_braking, shift_time];
        self.vary(settings, Fix128::ZERO, MAX_VEHICLE_SETTING);
        self.vary(&mut [&mut def.min_ground_mass], Fix128::ZERO, MAX_VEHICLE_SETTING);
        self.vary(&mut [&mut def.ackermann, &mut def.weight_transfer], Fix128::ZERO, Fix128::ONE);
        self.vary(&mut [&mut def.steering_fade_speed], Fix128::ZERO, MAX_SPEED);
        self.vary(&mut [&mut def.max_slope], Fix128::ZERO, Fix128::FRAC_PI_2);
        [def.anti_lock, def.traction_control, def.stability_control, def.automatic] = [(); 4].map(|()| !self.one_in(3));
        def.cast = if self.one_in(2) { WheelCast::Ray } else { WheelCast::Sphere };
    }

    /// The engine may refuse an extreme body, but whatever `car_def` gives for one must be valid.
    fn add_car(&mut self, world: &mut World) -> Result<()> {
        let x = self.rng.range(-2, 3) as f64 * 1.5;
        let part = self.part([0.9, 0.3, 2.1], [x, HEIGHT, 0.0]);
        let body = world.create_body(&part.body)?;
        world.create_collider(body, &part.collider)?;
        let forward = if self.one_in(self.rarity * 4) { self.vector([1.0, 0.0, 0.0], Fix128::MAX) } else { -Vec3::Z };
        let mut def = world.car_def(body, forward, Vec3::Y)?;
        if self.one_in(2) {
            self.vary_def(&mut def);
        }
        let vehicle = world.create_vehicle(&def).unwrap();
        assert_eq!(world.vehicle_def(vehicle), Ok(def));
        Ok(())
    }

    fn add_ground(&mut self, world: &mut World) -> Result<()> {
        let mut part = self.part([6.0, 0.5, 6.0], [0.0, -0.4, 0.0]);
        if self.one_in(2) {
            let (_, shape) = self.pick(movable_shapes(2.0).into_iter()).unwrap();
            (part.collider.shape, part.collider.position) = (shape, vector([0.8, -1.4, 1.3]));
        }
        part.body.body_type = [BodyType::Static, BodyType::Kinematic, BodyType::Dynamic][self.rng.below(3) as usize];
        let body = world.create_body(&part.body)?;
        world.create_collider(body, &part.collider).map(drop)
    }

    fn change_world(&mut self, world: &mut World) -> Result<()> {
        let (mut settings, mut material) = (world.settings(), Material::default());
        settings.tick_rate = self.number(fix(60.0), Fix128::ONE, MAX_TICK_RATE.into()).to_int() as u32;
        settings.gravity = self.vector([0.0, -G, 0.0], MAX_GRAVITY);
        self.vary(&mut [&mut material.friction], Fix128::ZERO, MAX_FRICTION);
        material.surface_velocity = self.vector([0.0; 3], MAX_SPEED);
        world.set_material(1, &material)?;
        world.set_settings(&settings)
    }

    fn change_body(&mut self, world: &mut World, body: BodyHandle) -> Result<()> {
        let pose = Pose::new(self.vector([0.0, HEIGHT, 0.0], MAX_POSITION), self.rng.rotation());
        match self.rng.below(10) {
            0 => world.remove_body(body),
            1 => world.set_pose(body, Pose::new(pose.position, Quat::IDENTITY)),
            2 => world.set_pose(body, pose),
            3 => world.set_kinematic_target(body, pose),
            4 => world.set_velocity(body, self.vector([0.0, 0.0, -20.0], MAX_SPEED)),
            5 => world.apply_force(body, self.vector([1e3; 3], MAX_FORCE)),
            6 => world.apply_torque(body, self.vector([1e3; 3], MAX_TORQUE)),
            7 => world.put_to_sleep(body),
            _ => {
                let mut def = world.body_def(body)?;
                def.body_type =
                    self.pick([BodyType::Static, BodyType::Kinematic, BodyType::Dynamic].into_iter()).unwrap();
                world.set_body_def(body, &def)
            }
        }
    }

    fn call(&mut self, world: &mut World) -> Result<()> {
        let (vehicle, body) = (self.pick(world.vehicles()).unwrap_or_default(), self.pick(world.bodies()));
        match self.rng.below(14) {
            0..3 if world.vehicle_count() < 3 => self.add_car(world),
            3 if world.body_count() < 7 => self.add_ground(world),
            4 => self.change_world(world),
            5 | 6 => self.change_body(world, body.unwrap_or_default()),
            7 => world.set_vehicle_gear(vehicle, self.rng.range(-2, 7) as i32),
            8 if self.one_in(3) => world.remove_vehicle(vehicle),
            9 => {
                let mut def = world.vehicle_def(vehicle)?;
                self.vary_def(&mut def);
                world.set_vehicle_def(vehicle, &def).unwrap();
                Ok(())
            }
            _ => world.set_vehicle_input(vehicle, &input(random_keys(&mut self.rng))),
        }
    }

    fn take_turn(&mut self, world: &mut World) {
        (0..3).for_each(|_| _ = self.call(world));
        read_every_vehicle(world);
        world.step_many(2);
        // This one is pending at the next save.
        _ = self.call(world);
    }
}

/// Takes every turn three times: straight on, after a rewind, and in a world loaded from a snapshot.
fn follow(seed: u64, rarity: u64) {
    let mut settings = Settings::default();
    (settings.sleep_speed, settings.sleep_time) = (fix(1.0), fix(0.03));
    let (mut world, mut loaded) = (World::new(&settings).unwrap(), World::default());
    fixed(plane()).add(&mut world);
    for turn in 0..25 {
        let take_turn = |world: &mut World| {
            Tinkerer { rng: Rng::with_stream(seed, turn), rarity }.take_turn(world);
            world.checksum()
        };
        let checkpoint = world.checkpoint();
        loaded.load_snapshot(&world.snapshot().unwrap()).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let checksum = take_turn(&mut world);
        world.restore_checkpoint(&checkpoint);
        assert_eq!([take_turn(&mut world), take_turn(&mut loaded)], [checksum; 2], "seed {seed}");
        if turn % 5 == 4 {
            crate::drawing::assert_draw_alike([&world, &loaded]);
        }
    }
}

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("DETENT_TEST_SEEDS").map_or(16, |count| count.parse().unwrap())
}

#[test]
fn ordinary_calls_give_the_same_bits_after_a_rewind_or_a_snapshot() {
    seeds().for_each(|seed| follow(seed, 0));
}

#[test]
fn calls_up_to_the_limits_do_so_too_and_never_panic() {
    for rarity in [2, 6, 20] {
        seeds().for_each(|seed| follow(seed, rarity));
    }
}
