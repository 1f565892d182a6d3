//! Draws the calls. Every call that can change a world belongs in `Monkey::call`.

use super::ledger::Ledger;
use crate::fields::random_field;
use crate::joints::random_joint;
use crate::rig::*;

pub struct Monkey {
    pub rng: Rng,
    /// Whether values may be anywhere within the limits.
    pub wild: bool,
}

impl Monkey {
    pub fn below(&mut self, bound: usize) -> usize {
        self.rng.below(bound as u64) as usize
    }

    /// Up to `ordinary`; or, when wild, of any order of magnitude up to `largest`, and often just that.
    fn size(&mut self, ordinary: f64, largest: Fix128) -> Fix128 {
        match self.below(if self.wild { 4 } else { 1 }) {
            0 | 1 => self.rng.fix_range(fix(ordinary / 10.0), fix(ordinary)),
            2 => largest,
            _ => Fix128::from_bits(largest.to_bits() >> self.below(25)),
        }
    }

    fn vector(&mut self, ordinary: f64, largest: Fix128) -> Vec3 {
        Vec3::from_array([(); 3].map(|()| self.size(ordinary, largest) * Fix128::from_int(self.rng.range(-1, 2))))
    }

    fn pose(&mut self) -> Pose {
        let range = if self.below(20) == 0 { limits::MAX_POSITION } else { limits::MAX_SIZE };
        Pose::new(self.vector(1.5, range), if self.below(3) == 0 { Quat::IDENTITY } else { self.rng.rotation() })
    }

    fn body(&mut self) -> BodyDef {
        let (body_type, pose) = ([BodyType::Static, BodyType::Kinematic].get(self.below(6)).copied(), self.pose());
        let mut def = BodyDef::new(body_type.unwrap_or_default(), pose.position);
        def.rotation = pose.rotation;
        (def.velocity, def.angular_velocity) =
            (self.vector(3.0, limits::MAX_SPEED), self.vector(5.0, limits::MAX_ANGULAR_SPEED));
        match self.below(8) {
            0 => def.locks = AxisLocks::from_bits_truncate(self.rng.next_u32() as u8),
            1 => def.gravity_scale = self.size(2.0, limits::MAX_GRAVITY_SCALE),
            2 => [def.linear_damping, def.angular_damping] = [self.size(1.0, limits::MAX_DAMPING); 2],
            3 => def.center_of_mass = Some(self.vector(1.0, limits::MAX_SIZE)),
            4 => {
                let mass = self.size(100.0, limits::MAX_MASS);
                let radii = [(); 3].map(|()| self.size(1.0, limits::MAX_GYRATION_RADIUS).max(fix(0.00051)));
                def.inertia = Some(Mat3::from_diagonal(Vec3::from_array(radii.map(|radius| radius * radius * mass))));
                def.mass = Some(mass);
            }
            5 => def.continuous = true,
            6 => (def.can_sleep, def.sleep_speed) = (self.below(2) == 0, Some(self.size(9.0, limits::MAX_SPEED))),
            _ => {}
        }
        def
    }

    fn collider(&mut self) -> ColliderDef {
        let [x, y, z] = [(); 3].map(|()| self.size(0.8, limits::MAX_SIZE).max(limits::MIN_SIZE).to_f64());
        let shape = match self.below(20) {
            0 | 1 => sphere(x),
            2 => capsule(y, x),
            3..6 => cuboid([x, y, z]),
            6 | 7 => box_mesh([x, y, z]),
            8 | 9 => plane(),
            10 => cylinder(y, x),
            11 => cone(y, x),
            12 => tapered_cylinder(y, x, z),
            13 => tapered_capsule(y, x, z),
            14 => ellipsoid([x, y, z]),
            15 => wedge([x, y, z]),
            16 => torus(x.max(y), x.min(y)),
            17 => hull(&[[x, 0.0, 0.0], [-x, y, 0.0], [0.0, -y, z], [0.0, 0.0, -z]]),
            18 => height_field(2, x, |u, v| y * f64::from(u < v)),
            _ => sphere(x.min(y).min(z)),
        };
        let mut def = ColliderDef::new(shape);
        (def.material, def.persist_events) = (self.below(3) as u32, self.below(4) == 0);
        match self.below(10) {
            0 => def.sensor = true,
            1 => (def.sensor, def.ignores_static) = (true, true),
            2 => def.one_way = true,
            3 => (def.layers, def.mask, def.group) = (self.rng.below(4), self.rng.below(4), self.below(3) as i32 - 1),
            _ => {}
        }
        if self.below(3) == 0 {
            (def.position, def.rotation) = (self.vector(0.5, limits::MAX_SIZE), self.rng.rotation());
        }
        def.density = self.size(1_000.0, limits::MAX_MASS) / fix((8.0 * x * x.max(y) * x.max(z)).max(1.0));
        (def.friction, def.restitution) = (self.size(1.0, limits::MAX_FRICTION), self.size(1.0, Fix128::ONE));
        def
    }

    fn material(&mut self) -> Material {
        let mut material = Material::new(self.size(1.0, limits::MAX_FRICTION), self.size(1.0, Fix128::ONE));
        material.static_friction = Some(self.size(2.0, limits::MAX_FRICTION));
        material.rolling_resistance = self.size(0.2, limits::MAX_ROLLING_RESISTANCE);
        material.friction_direction = (self.below(2) == 0).then(|| self.rng.unit_vector());
        material.directional_friction = self.size(1.0, limits::MAX_FRICTION);
        material.surface_velocity = self.vector(2.0, limits::MAX_SPEED);
        material.friction_combine = [CombineRule::Default, CombineRule::Multiply, CombineRule::Min][self.below(3)];
        material
    }

    fn bytes(&mut self) -> Vec<u8> {
        (0..self.below(4) * self.below(20)).map(|_| self.rng.next_u32() as u8).collect()
    }

    fn pick<T: Copy + Default>(&mut self, handles: impl Iterator<Item = T>) -> T {
        let handles: Vec<T> = handles.collect();
        handles.get(self.below(handles.len() + 1)).copied().unwrap_or_default()
    }

    fn call(&mut self, world: &mut World) -> Result<()> {
        let (body, other, joint) = (self.pick(world.bodies()), self.pick(world.bodies()), self.pick(world.joints()));
        let collider = self.pick(world.body_colliders(body).into_iter().flatten());
        let (push, point) = (self.vector(500.0, limits::MAX_FORCE), self.pose().position);
        let joint_def = random_joint(&mut self.rng, self.wild, [body, other]);
        match self.below(50) {
            0..4 => world.create_body(&self.body()).map(drop),
            4..11 => world.create_collider(body, &self.collider()).map(drop),
            11 => world.create_joint(&joint_def).map(drop),
            12 => world.remove_body(body),
            13 => world.remove_collider(collider),
            14 => world.remove_joint(joint),
            15 => world.set_body_def(body, &self.body()),
            16 => world.set_collider_def(collider, &self.collider()),
            17 => world.set_joint_def(joint, &joint_def),
            18 => world.set_pose(body, self.pose()),
            19 => world.set_kinematic_target(body, self.pose()),
            20 => world.apply_force_at_point(body, push, point),
            21 => world.apply_impulse_at_point(body, push, point),
            22 => world.apply_torque(body, self.vector(500.0, limits::MAX_TORQUE)),
            23 if self.below(2) == 0 => world.apply_force(body, push),
            23 => world.apply_impulse(body, push),
            24 => world.apply_angular_impulse(body, self.vector(50.0, limits::MAX_TORQUE)),
            25 => world.set_velocity(body, self.vector(3.0, limits::MAX_SPEED)),
            26 => world.set_angular_velocity(body, self.vector(5.0, limits::MAX_ANGULAR_SPEED)),
            27 => world.wake_body(body),
            28 | 29 => world.set_body_game_data(body, &self.bytes()),
            30 => {
                world.rng_mut().next_u32();
                Ok(())
            }
            31..34 => world.put_to_sleep(body),
            34 => world.set_bodies_ignored(body, other, self.below(3) != 0),
            35 => {
                let second = self.pick(world.body_colliders(other).into_iter().flatten());
                world.set_colliders_ignored(collider, second, self.below(3) != 0)
            }
            36 | 37 => self.change_materials(world),
            38 | 39 => self.change_fields(world),
            40..44 => super::characters::call(world, &mut self.rng, self.wild),
            45..48 => super::controllers::call(world, &mut self.rng, body),
            44 => match self.below(4) {
                0 => world.set_joint_motor(joint, &joint_def.motor),
                1 => world.set_joint_rotation_motor(joint, &joint_def.rotation_motor),
                2 => world.set_joint_limits(joint, joint_def.limits),
                _ => world.set_joint_target(joint, point),
            },
            _ => {
                let mut settings = world.settings();
                settings.gravity = self.vector(10.0, limits::MAX_GRAVITY);
                settings.sleep = self.below(6) != 0;
                if self.wild {
                    (settings.tick_rate, settings.substeps) =
                        ([1, 60, 10_000][self.below(3)], [1, 4, 64][self.below(3)]);
                }
                world.set_settings(&settings)
            }
        }
    }

    fn change_materials(&mut self, world: &mut World) -> Result<()> {
        let [first, second] = [(); 2].map(|()| self.below(3) as u32);
        match self.below(6) {
            0 => world.remove_material(first),
            1 => world.remove_material_pair(first, second),
            2 => world.set_material_pair(first, second, &MaterialPair::default())?,
            _ => world.set_material(first, &self.material())?,
        }
        Ok(())
    }

    fn change_fields(&mut self, world: &mut World) -> Result<()> {
        let (field, bodies) = (self.pick(world.fields()), world.bodies().collect::<Vec<_>>());
        let def = random_field(&mut self.rng, self.wild, &bodies);
        match self.below(3) {
            0 => world.remove_field(field),
            1 => world.set_field_def(field, &def),
            _ => world.create_field(&def).map(drop),
        }
    }

    /// Now and then it is split, with contacts changed and even a call in between.
    pub fn step(&mut self, world: &mut World) {
        if self.below(4) == 0 {
            world.begin_step();
            let mut contacts = world.step_contacts().unwrap().to_vec();
            for contact in &mut contacts {
                (contact.enabled, contact.friction) = (self.below(3) != 0, self.size(1.0, limits::MAX_FRICTION));
            }
            world.set_step_contacts(&contacts).unwrap();
            if self.below(2) == 0 {
                self.checked_call(world);
            }
        }
        world.step();
        Ledger::keep(world);
    }

    fn checked_call(&mut self, world: &mut World) {
        let checksum = world.checksum();
        if self.call(world).is_err() {
            assert_eq!(world.checksum(), checksum);
        }
    }

    /// A few calls, and then half of the time two steps.
    pub fn tick(&mut self, world: &mut World) {
        (0..self.below(7)).for_each(|_| self.checked_call(world));
        (0..self.below(2) * 2).for_each(|_| self.step(world));
    }
}
