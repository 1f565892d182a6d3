//! The scene of the golden checksum. It is built through the API, and any change to it changes that checksum.

use detent_core::math::Rng;
use detent_core::{JointDef, World};

use crate::build::{capsule, cube, cuboid, dynamic, earth, fixed, grid, kinematic, plane, sphere, vector};

/// Balls, capsules and boxes falling onto a mesh, a plane and a kinematic paddle, with a chain. Above about 500 bodies they
/// form an island that is cut into regions.
pub fn playground(count: u32) -> World {
    let (mut world, mut rng) = (earth(), Rng::new(7));
    fixed(grid(12, 1.0, |x, z| (x * x + z * z) / 16.0)).add(&mut world);
    fixed(plane()).at([0.0, -0.5, 0.0]).add(&mut world);
    kinematic(cuboid([1.5, 0.2, 0.2])).at([0.0, 0.5, 0.0]).spinning([0.0, 1.0, 0.0]).add(&mut world);
    let shapes = [sphere(0.25), capsule(0.12, 0.15), cube(0.4)];
    for index in 0..count {
        let [x, z, y] = [index % 10, index / 10 % 10, index / 100].map(|cell| f64::from(cell) * 0.55);
        let part = dynamic(shapes[index as usize % 3].clone()).at([x - 2.5, y + 1.2, z - 2.5]).turned(rng.rotation());
        part.restitution(if index % 5 == 0 { 0.5 } else { 0.0 }).add(&mut world);
    }
    let mut previous = fixed(sphere(0.05)).at([0.0, 5.0, 3.0]).add(&mut world);
    for link in 0..12 {
        let next = dynamic(sphere(0.15)).at([0.0, 5.0, 3.4 + 0.4 * f64::from(link)]).add(&mut world);
        world
            .create_joint(&JointDef::ball([previous, next], [vector([0.0, 0.0, 0.2]), vector([0.0, 0.0, -0.2])]))
            .unwrap();
        previous = next;
    }
    world
}
