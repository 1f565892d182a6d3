//! Force fields.

mod api;
mod buoyancy;
mod drag;
mod extremes;
mod pushes;
mod reach;
mod rollback;
mod sleep;

use crate::rig::*;

fn add(world: &mut World, field_type: FieldType) -> FieldHandle {
    world.create_field(&FieldDef::new(field_type)).unwrap()
}

fn edit(world: &mut World, field: FieldHandle, change: impl FnOnce(&mut FieldDef)) {
    let mut def = world.field_def(field).unwrap();
    change(&mut def);
    world.set_field_def(field, &def).unwrap();
}

fn accelerate(acceleration: [f64; 3]) -> FieldType {
    FieldType::Directional { vector: vector(acceleration), mode: FieldMode::Acceleration }
}

fn explosion(strength: f64, mode: FieldMode, falloff: Falloff, radius: f64) -> FieldType {
    FieldType::Explosion { strength: fix(strength), mode, falloff, radius: fix(radius), core_radius: Fix128::ONE }
}

/// A small ball of 2 kg.
fn pellet(position: [f64; 3]) -> Part {
    dynamic(sphere(0.01)).at(position).with(|body| body.mass = Some(Fix128::TWO))
}

/// Draws the numbers of a field: those of a game, or if it is wild, any from the least to the most that is accepted.
struct Draw<'a> {
    rng: &'a mut Rng,
    wild: bool,
}

impl Draw<'_> {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.below(choices.len() as u64) as usize]
    }

    fn amount(&mut self, usual: f64, limit: Fix128) -> Fix128 {
        let halvings = self.rng.below(70);
        let (tame, any) = (fix(usual) * self.rng.next_fix(), Fix128::from_bits(limit.to_bits() >> halvings));
        if self.wild { self.pick(&[tame, any, any, limit, Fix128::ZERO, Fix128::EPSILON]) } else { tame }
    }

    fn signed(&mut self, usual: f64, limit: Fix128) -> Fix128 {
        self.amount(usual, limit) * self.pick(&[Fix128::ONE, -Fix128::ONE])
    }

    fn vector(&mut self, usual: f64, limit: Fix128) -> Vec3 {
        Vec3::from_array([(); 3].map(|()| self.signed(usual, limit)))
    }

    fn size(&mut self, usual: f64) -> Fix128 {
        self.amount(usual, limits::MAX_FIELD_SIZE).max(limits::MIN_SIZE)
    }

    fn field_type(&mut self) -> FieldType {
        let mode = self.pick(&[FieldMode::Acceleration, FieldMode::Force]);
        let falloff = self.pick(&[Falloff::Constant, Falloff::Linear, Falloff::InverseSquare]);
        let [strength, pull, lift] = self.vector(10.0, limits::MAX_FIELD_STRENGTH).to_array();
        let (radius, core_radius) = (self.size(30.0), self.size(2.0));
        let [linear_drag, quadratic_drag, angular_drag] = self.vector(3.0, limits::MAX_DRAG).abs().to_array();
        let velocity = self.vector(5.0, limits::MAX_SPEED);
        match self.rng.below(8) {
            0 => FieldType::Directional { vector: Vec3::new(strength, pull, lift), mode },
            1 => FieldType::Point { strength, mode, falloff, radius, core_radius },
            2 => FieldType::Vortex { strength, pull, lift, mode, falloff, radius, core_radius },
            3 => FieldType::Drag { linear_drag, quadratic_drag, angular_drag, mode },
            4 => FieldType::Wind {
                velocity,
                density: self.amount(5.0, limits::MAX_DENSITY),
                drag_coefficient: linear_drag,
                gust: self.amount(1.0, Fix128::ONE),
                gust_frequency: self.amount(3.0, limits::MAX_GUST_FREQUENCY),
            },
            5 => FieldType::Buoyancy {
                surface_height: self.signed(3.0, limits::MAX_FIELD_SIZE),
                density: self.amount(2_000.0, limits::MAX_DENSITY),
                linear_drag,
                angular_drag,
                velocity,
            },
            6 => FieldType::Explosion { strength, mode, falloff, radius, core_radius },
            _ => FieldType::MagneticDipole {
                moment: self.vector(1_000.0, limits::MAX_MAGNETIC_MOMENT),
                body_moment: self.vector(10.0, limits::MAX_MAGNETIC_MOMENT),
                susceptibility: self.signed(0.001, limits::MAX_SUSCEPTIBILITY),
                core_radius: if self.wild { core_radius } else { core_radius + Fix128::HALF },
            },
        }
    }

    fn region(&mut self) -> FieldRegion {
        let [x, y, z] = [(); 3].map(|()| self.size(15.0));
        self.pick(&[
            FieldRegion::Everywhere,
            FieldRegion::Everywhere,
            FieldRegion::Sphere { radius: x },
            FieldRegion::Box { half_extents: Vec3::new(x, y, z) },
            FieldRegion::Cylinder { half_height: y, radius: x },
        ])
    }
}

/// A valid field of any type near the origin. A wild one may be anywhere, with numbers up to the limits.
pub fn random_field(rng: &mut Rng, wild: bool, bodies: &[BodyHandle]) -> FieldDef {
    let mut draw = Draw { rng, wild };
    let mut def = FieldDef::new(draw.field_type());
    let (near, far) = (draw.rng.unit_vector() * fix(3.0), draw.vector(5.0, limits::MAX_POSITION));
    let rotation = draw.rng.rotation();
    (def.position, def.rotation) = (draw.pick(&[near, far]), draw.pick(&[Quat::IDENTITY, rotation]));
    (def.region, def.mask) = (draw.region(), draw.pick(&[u64::MAX, u64::MAX, 1, 6]));
    (def.enabled, def.user_data) = (rng.below(8) != 0, rng.next_u64());
    def.bodies = (rng.below(4) == 0).then(|| bodies.iter().copied().filter(|_| rng.below(2) == 0).collect());
    def
}
