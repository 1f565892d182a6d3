//! A body's mass, centre of mass and inertia, from its colliders or as given.

use super::body::BodyRecord;
use super::collider::ColliderDef;
use super::principal_axes::principal_axes;
use crate::error::{Error, Result, invalid};
use crate::limits::{MAX_GYRATION_RADIUS, MAX_MASS, MAX_SIZE, MIN_GYRATION_RADIUS, MIN_MASS};
use crate::math::narrow::{Fix64, Mat64, Quat64, Vec64};
use crate::math::{Fix128, Mat3, Vec3};
use crate::support::heap_size;
use alloc::format;
use bytemuck::{Pod, Zeroable};
use core::array::from_fn;

/// How a dynamic body's mass is spread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MassProperties {
    /// In kg.
    pub mass: Fix128,
    /// In the body's frame, in m.
    pub center_of_mass: Vec3,
    /// About the centre of mass, in the body's axes, in kg·m².
    pub inertia: Mat3,
}

/// The row and column of each number of a [`SymmetricMatrix`].
const CELLS: [(usize, usize); 6] = [(0, 0), (1, 1), (2, 2), (0, 1), (0, 2), (1, 2)];

#[derive(Clone, Copy, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct SymmetricMatrix([Fix128; 6]);

impl SymmetricMatrix {
    pub fn from_matrix(matrix: &Mat3) -> Self {
        Self(CELLS.map(|(row, column)| matrix.rows[row].to_array()[column]))
    }

    pub fn to_matrix(self) -> Mat3 {
        let [xx, yy, zz, xy, xz, yz] = self.0;
        Mat3::from_rows(Vec3::new(xx, xy, xz), Vec3::new(xy, yy, yz), Vec3::new(xz, yz, zz))
    }

    /// The inertia of a unit mass at a point: the parallel axis theorem's term.
    fn of_point(point: Vec3) -> Self {
        let (square, point) = (point.length_squared(), point.to_array());
        Self(
            CELLS.map(|(row, column)| (if row == column { square } else { Fix128::ZERO }) - point[row] * point[column]),
        )
    }

    fn try_map(self, change: impl Fn(usize, Fix128) -> Option<Fix128>) -> Option<Self> {
        let mut changed = self;
        for (index, number) in changed.0.iter_mut().enumerate() {
            *number = change(index, *number)?;
        }
        Some(changed)
    }
}

/// The mass of some colliders, with its first and second moments about their body's origin.
///
/// Sums of whole numbers are exact, so they are the same in any order, and removing a collider leaves no trace.
#[derive(Clone, Copy, Default)]
pub struct MassSums {
    mass: Fix128,
    moment: Vec3,
    inertia: SymmetricMatrix,
}

heap_size!(MassSums {});

fn too_heavy() -> Error {
    invalid("density", format!("gives the body more than the largest mass, {MAX_MASS} kg"))
}

impl MassSums {
    /// The sums for one collider of a dynamic body, whose shape can move.
    pub fn of(def: &ColliderDef) -> Result<Self> {
        let Some(solid) = def.shape.solid().filter(|_| !def.sensor) else { return Ok(Self::default()) };
        let mass = solid.volume.checked_mul(def.density).ok_or_else(too_heavy)?;
        let axes = Mat3::from_quat(def.rotation.normalize());
        let own = SymmetricMatrix::from_matrix(&(axes * solid.gyration * axes.transpose()));
        let center = def.position + axes * solid.center;
        if Vec64::narrow(center).0.into_iter().any(|component| component.abs() > Fix64::narrow(MAX_SIZE)) {
            let reason = format!("puts the shape's centre of mass more than {MAX_SIZE} m from the body's origin");
            return Err(invalid("position", reason));
        }
        let offset = SymmetricMatrix::of_point(center);
        let inertia = own.try_map(|index, own| (own + offset.0[index]).checked_mul(mass)).ok_or_else(too_heavy)?;
        Ok(Self { mass, moment: center.checked_mul(mass).ok_or_else(too_heavy)?, inertia })
    }

    pub fn plus(&self, other: &Self) -> Result<Self> {
        let sum = || {
            let inertia = self.inertia.try_map(|index, own| own.checked_add(other.inertia.0[index]))?;
            Some(Self {
                mass: self.mass.checked_add(other.mass)?,
                moment: self.moment.checked_add(other.moment)?,
                inertia,
            })
        };
        sum().ok_or_else(too_heavy)
    }

    /// Takes out sums that were added before.
    pub fn minus(&self, other: &Self) -> Self {
        let inertia = SymmetricMatrix(from_fn(|index| self.inertia.0[index] - other.inertia.0[index]));
        Self { mass: self.mass - other.mass, moment: self.moment - other.moment, inertia }
    }

    /// Refuses colliders that are too heavy for a body.
    pub fn check_not_too_heavy(&self, body: &BodyRecord) -> Result<()> {
        if body.given_mass().is_none() && self.mass > MAX_MASS { Err(too_heavy()) } else { Ok(()) }
    }

    /// Refuses colliders whose mass is outside the limits for a body.
    pub fn check(&self, body: &BodyRecord) -> Result<()> {
        if body.given_mass().is_none() && self.mass > Fix128::ZERO && self.mass < MIN_MASS {
            return Err(invalid("density", format!("gives the body less than the smallest mass, {MIN_MASS} kg")));
        }
        self.check_not_too_heavy(body)
    }

    /// The mass, the centre of mass, and the inertia over the mass. Without any mass, those of 1 kg with 1 kg·m².
    fn spread(&self, body: &BodyRecord) -> (Fix128, Vec3, SymmetricMatrix) {
        let (mut mass, mut center) = (Fix128::ONE, Vec3::ZERO);
        let mut gyration = SymmetricMatrix::from_matrix(&Mat3::IDENTITY);
        if self.mass > Fix128::ZERO {
            mass = self.mass.max(MIN_MASS);
            center = (self.moment / self.mass).within(MAX_SIZE);
            let offset = SymmetricMatrix::of_point(center);
            gyration = SymmetricMatrix(from_fn(|index| self.inertia.0[index] / self.mass - offset.0[index]));
        }
        mass = body.given_mass().unwrap_or(mass);
        let given = body.given_inertia().map(|inertia| SymmetricMatrix(inertia.0.map(|number| number / mass)));
        (mass, body.given_center().unwrap_or(center), given.unwrap_or(gyration))
    }

    pub fn properties(&self, body: &BodyRecord) -> MassProperties {
        let (mass, center_of_mass, gyration) = self.spread(body);
        let scaled = SymmetricMatrix(gyration.0.map(|number| number * mass));
        MassProperties { mass, center_of_mass, inertia: body.given_inertia().unwrap_or(scaled).to_matrix() }
    }
}

/// Checks an inertia that was given, with the mass that was given.
pub fn check_inertia(inertia: &Mat3, mass: Option<Fix128>) -> Result<()> {
    let mass = mass.ok_or_else(|| invalid("inertia", "needs `mass` to be given too"))?;
    let out_of_range = || {
        let range = format!("{MIN_GYRATION_RADIUS} m and {MAX_GYRATION_RADIUS} m");
        invalid("inertia", format!("must be positive about every axis, with sqrt(inertia / mass) between {range}"))
    };
    let [least, most] = [MIN_GYRATION_RADIUS, MAX_GYRATION_RADIUS].map(|radius| radius * radius);
    let over_mass = |matrix: &Mat3| {
        let in_range = |number: &Fix128| (-most..=most).contains(number);
        SymmetricMatrix::from_matrix(matrix).try_map(|_, number| number.checked_div(mass).filter(in_range))
    };
    let (upper, lower) = over_mass(inertia).zip(over_mass(&inertia.transpose())).ok_or_else(out_of_range)?;
    // A matrix that was computed, or converted from floats, is symmetric only to rounding.
    let tolerance = (upper.0[0] + upper.0[1] + upper.0[2]).abs() * Fix128::from_ratio(1, 100_000);
    if upper.0.iter().zip(lower.0).any(|(&upper, lower)| (upper - lower).abs() > tolerance) {
        return Err(invalid("inertia", "must be symmetric"));
    }
    let (_, moments) = principal_axes(upper.to_matrix());
    moments.into_iter().all(|moment| (least..=most).contains(&moment)).then_some(()).ok_or_else(out_of_range)
}

/// A dynamic body's mass in the form that the step reads.
#[derive(Clone, Copy, Default)]
pub struct Inertia {
    pub mass: Fix128,
    pub inverse_mass: Fix128,
    /// The centre of mass, in the body's frame.
    pub center: Vec64,
    /// Turns the principal axes into the body's.
    pub axes: Quat64,
    /// One over the radius of gyration about each principal axis.
    pub inverse_radii: Vec64,
    /// The length of that vector.
    pub agility: Fix64,
    /// The coefficients of Euler's equations, such as `(I_y - I_z) / I_x`. All zero for a body that spins like a ball.
    pub imbalance: Vec64,
    /// The principal moments over the largest of them.
    pub moments: Vec64,
}

impl Inertia {
    pub fn new(body: &BodyRecord, sums: &MassSums) -> Self {
        if !body.is_dynamic() {
            return Self::default();
        }
        let (mass, center, gyration) = sums.spread(body);
        let (axes, moments) = principal_axes(gyration.to_matrix());
        let [least, most] = [MIN_GYRATION_RADIUS, MAX_GYRATION_RADIUS].map(|radius| radius * radius);
        let moments = moments.map(|moment| moment.clamp(least, most));
        let largest = moments[0].max(moments[1]).max(moments[2]);
        // No real body passes 1, but a given inertia may.
        let imbalance = |axis: usize| {
            ((moments[(axis + 1) % 3] - moments[(axis + 2) % 3]) / moments[axis]).clamp(-Fix128::ONE, Fix128::ONE)
        };
        let inverse_radii = Vec64::from_fn(|axis| Fix64::narrow(Fix128::ONE / moments[axis].sqrt()));
        Self {
            mass,
            inverse_mass: Fix128::ONE / mass,
            center: Vec64::narrow(center),
            axes: Quat64::from_any(axes).unwrap_or_default(),
            inverse_radii,
            agility: inverse_radii.length(),
            imbalance: Vec64::from_fn(|axis| Fix64::narrow(imbalance(axis))),
            moments: Vec64::from_fn(|axis| Fix64::narrow(moments[axis] / largest)),
        }
    }

    /// The principal axes of a body that is turned by `rotation`, as rows.
    #[inline]
    pub fn world_axes(&self, rotation: Quat64) -> Mat64 {
        let rotation = if self.axes == Quat64::IDENTITY { rotation } else { rotation.times_roughly(self.axes) };
        rotation.to_matrix().transpose()
    }

    /// A matrix `W` for which `WᵀW` is the mass over the inertia, in the world's axes, and zero about locked ones.
    #[inline]
    pub fn whitening(&self, world_axes: &Mat64, locked: [bool; 3]) -> Mat64 {
        if locked == [false; 3] {
            let row = |axis: usize| world_axes.0[axis] * self.inverse_radii[axis];
            return Mat64([row(0), row(1), row(2)]);
        }
        self.locked_whitening(world_axes, locked)
    }

    /// Gram and Schmidt's process on the free axes, under the inertia.
    fn locked_whitening(&self, world_axes: &Mat64, locked: [bool; 3]) -> Mat64 {
        let mut whitening = Mat64::ZERO;
        if locked == [true; 3] {
            return whitening;
        }
        let radii = self.inverse_radii.map(Fix64::reciprocal).widen().to_array();
        // Each free axis found so far, and its whitened spin, scaled to make that a unit vector.
        let mut found = [(Vec3::ZERO, Vec3::ZERO); 3];
        for axis in (0..3).filter(|&axis| !locked[axis]) {
            let mut spin = Vec64::along(axis, Fix64::ONE).widen();
            let mut whitened = Vec3::from_array(from_fn(|row| world_axes.0[row][axis].widen() * radii[row]));
            for (other_spin, other_whitened) in found {
                let overlap = whitened.dot(other_whitened);
                (spin, whitened) = (spin - other_spin * overlap, whitened - other_whitened * overlap);
            }
            let scale = Fix128::ONE / whitened.length().max(MIN_GYRATION_RADIUS);
            found[axis] = (spin * scale, whitened * scale);
            whitening.0[axis] = Vec64::narrow(found[axis].0);
        }
        whitening
    }
}
