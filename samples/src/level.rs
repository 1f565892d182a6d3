//! A static level with a few props: what a rollback must not pay for.

use detent_core::World;

use crate::build::{capsule, cube, dynamic, earth, fixed, grid, sphere};

const PROPS: u32 = 200;

/// 200 props that fall on hills of `cells` by `cells` squares, among a square of static boxes that each are a body.
/// With even numbers, the middle is the same at any size.
pub fn level(cells: u32, boxes_on_a_side: u32) -> World {
    let mut world = earth();
    let height = |x: f64, z: f64| 0.4 * libm::sin(x / 3.0) * libm::cos(z / 3.0);
    fixed(grid(cells, 1.0, height)).add(&mut world);
    let place = |index: u32, side: u32, spacing: f64| {
        [index % side, index / side].map(|place| (f64::from(place) - f64::from(side) / 2.0) * spacing)
    };
    for [x, z] in (0..boxes_on_a_side.pow(2)).map(|index| place(index, boxes_on_a_side, 2.2)) {
        fixed(cube(0.8)).at([x, height(x, z), z]).add(&mut world);
    }
    for (index, shape) in (0..PROPS).zip([sphere(0.4), capsule(0.3, 0.25), cube(0.7)].into_iter().cycle()) {
        let [x, z] = place(index, 15, 1.5);
        dynamic(shape).at([x, 2.0, z]).add(&mut world);
    }
    world
}
