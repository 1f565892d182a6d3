//! The determinism scenes. To add one, add a line to [`all`], or a file to `examples/scenes`.

mod game;
mod maths;
mod spawning;

use anyhow::Result;
use detent_core::math::Rng;
use detent_core::{JointDef, World};
use detent_cross::SceneFile;
use detent_samples::{build, chains, fairground, pile, playground, pyramids, terrain};

const TICKS_OF_A_FILE: u64 = 120;

pub fn all(files: &[SceneFile]) -> Vec<Scene<'_>> {
    let mut scenes = vec![
        Scene::built("playground", 90, || playground(800)),
        Scene::built("fairground", 120, || fairground(36)),
        Scene::read("pyramids", 60, || pyramids(3, 6).to_string()),
        Scene::read("pile", 120, || pile(150, 5).to_string()),
        Scene::read("terrain", 150, || terrain(6, 16).to_string()),
        Scene::read("chains", 180, || chains(4, 10).to_string()),
        Scene::built("strained", 60, strained),
        Scene::read("gltf", 180, || include_bytes!("../../../../examples/gltf/yard.gltf")),
        Scene::built("game", 300, game::arena).scripted(game::play),
        Scene::built("spawning", 90, game::arena).scripted(spawning::play),
        Scene::built("maths", 200, build::earth).scripted(maths::exercise),
    ];
    scenes.extend(files.iter().map(|file| Scene::read(&file.name, TICKS_OF_A_FILE, || &file.bytes)));
    scenes
}

/// Heavy cubes on light ones and heavy weights on light links, which ask for every level of firmness.
fn strained() -> World {
    let mut world = build::earth();
    let floor = build::fixed(build::plane()).add(&mut world);
    for (x, density) in [(0.0, 20.0), (5.0, 5.0), (10.0, 1.0)] {
        let mut add =
            |y: f64, density: f64| build::dynamic(build::cube(1.0)).at([x, y, 0.0]).density(density).add(&mut world);
        let [_, _, link, weight] = [add(0.5, density), add(1.5, 1e3), add(8.0, density), add(6.0, 1e3)];
        let joints = [
            ([floor, link], [x + 0.3, 9.0, 0.0], [0.3, 1.0, 0.0]),
            ([link, weight], [0.0, -1.0, 0.0], [0.0, 1.0, 0.0]),
        ];
        for (bodies, first, second) in joints {
            let def = JointDef::ball(bodies, [first, second].map(build::vector));
            world.create_joint(&def).expect("the joint is within the limits");
        }
    }
    world
}

pub struct Scene<'a> {
    pub name: &'a str,
    pub ticks: u64,
    pub build: Box<dyn Fn() -> Result<detent_scene::Scene> + 'a>,
    /// The game's own logic. It must keep all its state in the world, because a snapshot carries nothing else.
    /// A file's timeline applies after it.
    pub before_step: fn(&mut World) -> Result<()>,
}

impl<'a> Scene<'a> {
    /// A scene that is built through the API.
    fn built(name: &'a str, ticks: u64, world: fn() -> World) -> Self {
        Self { name, ticks, build: Box::new(move || Ok(world().into())), before_step: |_| Ok(()) }
    }

    /// A scene that each target reads from the text of a scene file.
    fn read<Text: AsRef<[u8]>>(name: &'a str, ticks: u64, text: impl Fn() -> Text + 'a) -> Self {
        let build = move || Ok(detent_scene::load(text().as_ref())?);
        Self { name, ticks, build: Box::new(build), before_step: |_| Ok(()) }
    }

    fn scripted(self, before_step: fn(&mut World) -> Result<()>) -> Self {
        Self { before_step, ..self }
    }
}

/// Makes the world's generator, and so its checksum, depend on every bit of a value that is no part of the state.
fn absorb(world: &mut World, value: u64) {
    *world.rng_mut() = Rng::new(world.rng().state ^ value);
}
