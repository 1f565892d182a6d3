//! A static level with a few props: what a rollback must not pay for.

use detent_core::World;

use crate::build::{capsule, cube, dynamic, earth, fixed, grid, sphere};
use crate::terrain::square;

const PROPS: usize = 200;

/// 200 props that fall on hills of `cells` by `cells` squares, among a square of static boxes that each are a body.
/// With even numbers, the middle is the same at any size.
pub fn level(cells: u32, boxes_on_a_side: u32) -> World {
    let mut world = earth();
    let height = |x: f64, z: f64| 0.4 * libm::sin(x / 3.0) * libm::cos(z / 3.0);
    fixed(grid(cells, 1.0, height)).add(&mut world);
    for [x, z] in square(boxes_on_a_side as usize, 2.2) {
        fixed(cube(0.8)).at([x, height(x, z), z]).add(&mut world);
    }
    let shapes = [sphere(0.4), capsule(0.3, 0.25), cube(0.7)];
    for ([x, z], shape) in square(15, 1.5).zip(shapes.into_iter().cycle()).take(PROPS) {
        dynamic(shape).at([x, 2.0, z]).add(&mut world);
    }
    world
}
