//! A node's `motion`, as the fields of a body.

use detent_core::limits::{MAX_MASS, MIN_MASS};
use detent_core::math::{Fix128, Mat3, Quat, Vec3};

use super::accessors::LARGEST;
use super::axes::Axes;
use super::extensions::Motion;
use super::fault::{between, on_node, unit, within};
use super::text::{Fields, list, quoted, short, vector};
use super::tree::Tree;
use super::values::HUGE;
use crate::error::Result;

/// That of the engine's colliders, in kg/m³.
const DENSITY: Fix128 = Fix128::from_int(1_000);
/// A moment is infinite from this many times the mass, in m². It is then written as this.
const ENDLESS_SPREAD: Fix128 = Fix128::from_int(1_000_000);

/// `volume` gives that of the body's colliders.
pub fn fields(
    node: usize,
    motion: &Motion,
    tree: &Tree,
    axes: Axes,
    volume: impl FnOnce() -> Fix128,
) -> Result<Fields> {
    let place = |field: &str| on_node(node, &format!("motion.{field}"));
    let frame = tree.frame(node)?;
    let velocity = frame.linear * within(place("linearVelocity"), motion.linear_velocity.0, LARGEST)?;
    let spin = frame.linear * within(place("angularVelocity"), motion.angular_velocity.0, LARGEST)?;
    let moving = Fields::default().with_vector("velocity", axes.vector(velocity));
    let moving = moving.with_vector("angular_velocity", axes.spin(spin));
    let weight = Weight::read(motion, &place, volume)?;
    if motion.is_kinematic || weight.is_immovable && weight.moments.is_none_or(|it| it == [None; 3]) {
        return Ok(Fields::of_type("kinematic").and(&moving));
    }
    let stretch = tree.world(node)?.relative_to(frame).linear;
    let center = motion.center_of_mass.map(|it| within(place("centerOfMass"), it.0, LARGEST)).transpose()?;
    let principal_axes =
        unit(place("inertiaOrientation"), motion.inertia_orientation.map_or(Quat::IDENTITY, |it| it.0))?;
    Ok(moving
        .and(&weight.fields(Mat3::from_quat(principal_axes), axes, spin != Vec3::ZERO))
        .with_some("center_of_mass", center.map(|center| vector(axes.vector(stretch * center))))
        .with_some("gravity_scale", motion.gravity_factor.map(|it| it.0).filter(|&it| it != Fix128::ONE).map(short)))
}

/// A file writes an infinite mass or moment as 0.
struct Weight {
    /// In kg. It is finite, and there is one if there are moments.
    mass: Option<Fix128>,
    is_immovable: bool,
    /// In kg·m², and none for one that is infinite.
    moments: Option<[Option<Fix128>; 3]>,
}

impl Weight {
    fn read(motion: &Motion, place: &dyn Fn(&str) -> String, volume: impl FnOnce() -> Fix128) -> Result<Self> {
        let is_finite = |number: &Fix128| ![Fix128::ZERO, HUGE].contains(number);
        let stated = motion.mass.map(|mass| mass.0);
        let mass = stated.filter(|it| is_finite(it) && !motion.is_kinematic);
        let mass = mass.map(|it| between(place("mass"), it, MIN_MASS, MAX_MASS)).transpose()?;
        let is_immovable = stated.is_some() && mass.is_none();
        let Some(moments) = motion.inertia_diagonal.map(|diagonal| diagonal.0.to_array()) else {
            return Ok(Self { mass, is_immovable, moments: None });
        };
        moments.iter().try_for_each(|&it| between(place("inertiaDiagonal"), it, Fix128::ZERO, HUGE).map(drop))?;
        let mass = mass.unwrap_or_else(|| {
            // An immovable body's mass does not count, so it only has to suit the moments.
            let largest = moments.into_iter().filter(is_finite).max();
            let own = if is_immovable { largest } else { Some(volume().checked_mul(DENSITY).unwrap_or(MAX_MASS)) };
            own.filter(|&it| it > Fix128::ZERO).unwrap_or(Fix128::ONE).clamp(MIN_MASS, MAX_MASS)
        });
        let moments = moments.map(|it| Some(it).filter(|it| is_finite(it) && *it < mass * ENDLESS_SPREAD));
        Ok(Self { mass: Some(mass), is_immovable, moments: Some(moments) })
    }

    fn fields(&self, principal_axes: Mat3, axes: Axes, is_spinning: bool) -> Fields {
        let never_turns = self.moments == Some([None; 3]) && !is_spinning;
        let kinds = [("linear", self.is_immovable), ("angular", never_turns)].into_iter().filter(|kind| kind.1);
        let locks: Vec<_> =
            kinds.flat_map(|(kind, _)| ["x", "y", "z"].map(|it| quoted(&format!("{kind}_{it}")))).collect();
        let fields =
            Fields::default().with_some("mass", self.mass).with_some("locks", (!locks.is_empty()).then(|| list(locks)));
        let Some((mass, moments)) = self.mass.zip(self.moments).filter(|_| !never_turns) else { return fields };
        let diagonal = Mat3::from_diagonal(Vec3::from_array(moments.map(|it| it.unwrap_or(mass * ENDLESS_SPREAD))));
        let inertia = axes.tensor(principal_axes * diagonal * principal_axes.transpose());
        fields.with("inertia", symmetric(inertia)).with_some("gyroscopic", moments.contains(&None).then_some(false))
    }
}

/// With every digit, since the moments of a small body are tiny.
fn symmetric(matrix: Mat3) -> String {
    let entry = |row: usize, column: usize| matrix.rows[row.min(column)].to_array()[row.max(column)];
    match [entry(0, 1), entry(0, 2), entry(1, 2)] == [Fix128::ZERO; 3] {
        true => list((0..3).map(|axis| entry(axis, axis))),
        false => list((0..3).map(|row| list((0..3).map(|column| entry(row, column))))),
    }
}
