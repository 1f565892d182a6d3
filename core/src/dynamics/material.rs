//! Materials as users describe them, and as the state keeps them.

use crate::error::{Result, check_range, check_vector, invalid};
use crate::limits::{MAX_FRICTION, MAX_ROLLING_RESISTANCE, MAX_SPEED};
use crate::math::narrow::Fix64;
use crate::math::{Fix128, Vec3};
use bytemuck::{Pod, Zeroable};

/// How a contact gets one value from two materials. If their rules differ, the later of this list is used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum CombineRule {
    /// The average for friction, and the larger for restitution. A collider without a material has this rule.
    #[default]
    Default = 0,
    /// The mean of the two.
    Average = 1,
    /// The smaller.
    Min = 2,
    /// Their product.
    Multiply = 3,
    /// The larger.
    Max = 4,
}

impl CombineRule {
    fn from_code(code: u32) -> Self {
        let rules = [Self::Default, Self::Average, Self::Min, Self::Multiply, Self::Max];
        rules.get(code as usize).copied().unwrap_or_default()
    }

    /// `default` stands in for [`Self::Default`].
    pub(crate) fn apply(self, default: Self, values: [Fix128; 2]) -> Fix64 {
        let [first, second] = values.map(Fix64::narrow);
        match if self == Self::Default { default } else { self } {
            Self::Default | Self::Average => (first + second) >> 1,
            Self::Min => first.min(second),
            Self::Multiply => (first * second).min(Fix64::narrow(MAX_FRICTION)),
            Self::Max => first.max(second),
        }
    }
}

/// How a surface rubs and bounces. Start from the default, and set the fields that differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Material {
    /// Its coefficient of friction while it slides. 0.6 by default.
    pub friction: Fix128,
    /// Its coefficient of friction while it sticks, if that is larger.
    pub static_friction: Option<Fix128>,
    /// The share of an impact's speed that comes back, from 0 (the default) to 1.
    pub restitution: Fix128,
    /// The largest moment against rolling, over the load and the radius. 0 by default. A contact takes the larger.
    pub rolling_resistance: Fix128,
    /// A direction in the collider's frame, of any length, along which it has `directional_friction`.
    pub friction_direction: Option<Vec3>,
    /// What takes the place of `friction` along `friction_direction`.
    pub directional_friction: Fix128,
    /// How fast its surface seems to move, as a conveyor's does, in m/s in the collider's frame.
    pub surface_velocity: Vec3,
    /// The rule for every kind of friction.
    pub friction_combine: CombineRule,
    /// The rule for restitution.
    pub restitution_combine: CombineRule,
}

impl Default for Material {
    fn default() -> Self {
        Self::new(Fix128::from_ratio(3, 5), Fix128::ZERO)
    }
}

impl Material {
    /// A material with every other field at its default.
    pub fn new(friction: Fix128, restitution: Fix128) -> Self {
        Self {
            friction,
            static_friction: None,
            restitution,
            rolling_resistance: Fix128::ZERO,
            friction_direction: None,
            directional_friction: Fix128::ZERO,
            surface_velocity: Vec3::ZERO,
            friction_combine: CombineRule::Default,
            restitution_combine: CombineRule::Default,
        }
    }

    fn coefficients(&self) -> MaterialPair {
        let Self { friction, static_friction, restitution, rolling_resistance, .. } = *self;
        MaterialPair { friction, static_friction, restitution, rolling_resistance }
    }
}

/// What a contact between two particular materials has, in place of their combined values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MaterialPair {
    /// The coefficient of friction while they slide, in every direction. 0.6 by default.
    pub friction: Fix128,
    /// The coefficient of friction while they stick, if that is larger.
    pub static_friction: Option<Fix128>,
    /// From 0, the default, to 1.
    pub restitution: Fix128,
    /// As a [`Material`]'s.
    pub rolling_resistance: Fix128,
}

impl Default for MaterialPair {
    fn default() -> Self {
        Material::default().coefficients()
    }
}

impl MaterialPair {
    pub(crate) fn check(&self) -> Result<()> {
        check_range("friction", self.friction, Fix128::ZERO, MAX_FRICTION)?;
        check_range("static_friction", self.static_friction.unwrap_or_default(), Fix128::ZERO, MAX_FRICTION)?;
        check_range("restitution", self.restitution, Fix128::ZERO, Fix128::ONE)?;
        check_range("rolling_resistance", self.rolling_resistance, Fix128::ZERO, MAX_ROLLING_RESISTANCE)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct MaterialPairRecord {
    /// The lower first.
    pub numbers: [u32; 2],
    friction: Fix128,
    /// Negative if it was not given.
    static_friction: Fix128,
    restitution: Fix128,
    rolling_resistance: Fix128,
}

impl MaterialPairRecord {
    /// The order in which two numbers are kept.
    pub fn key([first, second]: [u32; 2]) -> [u32; 2] {
        [first.min(second), first.max(second)]
    }

    /// Checks a pair's values, and keeps them.
    pub fn new(numbers: [u32; 2], pair: &MaterialPair) -> Result<Self> {
        if numbers == [0; 2] {
            return Err(invalid("material", "must not be 0, which stands for none"));
        }
        pair.check()?;
        let MaterialPair { friction, static_friction, restitution, rolling_resistance } = *pair;
        let static_friction = static_friction.unwrap_or(-Fix128::ONE);
        Ok(Self { numbers: Self::key(numbers), friction, static_friction, restitution, rolling_resistance })
    }

    pub fn def(&self) -> MaterialPair {
        let Self { friction, static_friction, restitution, rolling_resistance, .. } = *self;
        let static_friction = Some(static_friction).filter(|given| !given.is_negative());
        MaterialPair { friction, static_friction, restitution, rolling_resistance }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct MaterialRecord {
    /// With its own number twice.
    coefficients: MaterialPairRecord,
    /// Zero if it has none.
    friction_direction: Vec3,
    directional_friction: Fix128,
    surface_velocity: Vec3,
    rules: [u32; 2],
}

impl MaterialRecord {
    /// Checks a material, and keeps it.
    pub fn new(number: u32, material: &Material) -> Result<Self> {
        let Material { friction_direction, directional_friction, surface_velocity, .. } = *material;
        let coefficients = MaterialPairRecord::new([number; 2], &material.coefficients())?;
        if friction_direction == Some(Vec3::ZERO) {
            return Err(invalid("friction_direction", "must not be zero"));
        }
        check_range("directional_friction", directional_friction, Fix128::ZERO, MAX_FRICTION)?;
        check_vector("surface_velocity", surface_velocity, MAX_SPEED)?;
        let friction_direction = friction_direction.unwrap_or_default();
        let rules = [material.friction_combine as u32, material.restitution_combine as u32];
        Ok(Self { coefficients, friction_direction, directional_friction, surface_velocity, rules })
    }

    pub fn number(&self) -> u32 {
        self.coefficients.numbers[0]
    }

    pub fn def(&self) -> Material {
        let MaterialPair { friction, static_friction, restitution, rolling_resistance } = self.coefficients.def();
        Material {
            friction,
            static_friction,
            restitution,
            rolling_resistance,
            friction_direction: Some(self.friction_direction).filter(|&direction| direction != Vec3::ZERO),
            directional_friction: self.directional_friction,
            surface_velocity: self.surface_velocity,
            friction_combine: CombineRule::from_code(self.rules[0]),
            restitution_combine: CombineRule::from_code(self.rules[1]),
        }
    }
}
