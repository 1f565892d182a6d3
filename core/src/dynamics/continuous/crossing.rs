//! Bodies that pass through a trigger within one tick.

use super::course::{Shift, center, path};
use crate::dynamics::space::Located;
use crate::math::narrow::Fix64;
use crate::proximity::time_of_impact;
use crate::shape::Geometry;

/// Whether two colliders that overlap neither before a tick nor after it met on the way. Each is given before and after.
/// It is asked of every trigger and collider whose swept bounds overlap, so slow pairs must cost next to nothing.
pub fn crosses(first: &[Located; 2], second: &[Located; 2]) -> bool {
    let colliders = [first, second];
    let [Some(first_shift), Some(second_shift)] = colliders.map(|[before, after]| Shift::between(before, after)) else {
        return false;
    };
    let is_surface = |shape: &Geometry| matches!(shape, Geometry::Mesh(_) | Geometry::Plane(_));
    let shapes = colliders.map(|[before, _]| before.geometry);
    let [one, other] = shapes.map(|shape| if is_surface(shape) { Fix64::ZERO } else { shape.thickness() });
    let swings = first_shift.swing(&first[0]) + second_shift.swing(&second[0]);
    if (second_shift.travel - first_shift.travel).taxicab_length() + swings <= (one + other) >> 1 {
        return false;
    }
    // A plane is infinite, so its own centre may be far from the other.
    let origin = center(&colliders[usize::from(shapes[1].reach() < shapes[0].reach())][0]);
    let (start, ends) = (Shift::default(), [first_shift, second_shift]);
    let meets = |is_reversed: bool| {
        let paths = [0, 1].map(|side| {
            let leg = if is_reversed { [&ends[side], &start] } else { [&start, &ends[side]] };
            path(&colliders[side][0], leg, origin)
        });
        time_of_impact(shapes, paths.each_ref()).is_some()
    };
    // A triangle is met only from its front, but a trigger has no back.
    meets(false) || shapes.into_iter().any(is_surface) && meets(true)
}
