//! Characters against known answers.

mod api;
mod bodies;
mod jumping;
mod level;
mod platforms;
mod random;
mod rewinds;
mod slopes;
mod stairs;
mod walking;

use crate::rig::*;

/// The defaults of a character, in m and m/s.
const RADIUS: f64 = 0.3;
const HEIGHT: f64 = 1.8;
const SPEED: f64 = 5.0;
const JUMP_SPEED: f64 = 5.0;
const TICK: f64 = 1.0 / 60.0;
const MILLIMETRE: f64 = 0.001;
const CONTROLS: [CharacterControl; 2] = [CharacterControl::Input, CharacterControl::Manual];

/// A character in its world. Under manual control this is the game that moves it, so one test serves both controls.
struct Player {
    world: World,
    character: CharacterHandle,
    input: CharacterInput,
    /// Under manual control, its speed upwards.
    rise: f64,
}

impl Player {
    fn new(world: World, control: CharacterControl, feet: [f64; 3]) -> Self {
        Self::with(world, feet, |def| def.control = control)
    }

    fn with(mut world: World, feet: [f64; 3], change: impl FnOnce(&mut CharacterDef)) -> Self {
        let mut def = CharacterDef::new(vector(feet));
        change(&mut def);
        let character = world.create_character(&def).unwrap();
        Self { world, character, input: CharacterInput::default(), rise: 0.0 }
    }

    fn edit(&mut self, change: impl FnOnce(&mut CharacterDef)) {
        let mut def = self.world.character_def(self.character).unwrap();
        change(&mut def);
        self.world.set_character_def(self.character, &def).unwrap();
    }

    fn state(&self) -> CharacterState {
        self.world.character_state(self.character).unwrap()
    }

    fn feet(&self) -> [f64; 3] {
        floats(self.state().position)
    }

    fn is_grounded(&self) -> bool {
        self.state().ground_state == GroundState::Grounded
    }

    fn head_for(&mut self, movement: [f64; 3]) {
        self.input.movement = vector(movement);
    }

    fn tick(&mut self) -> CharacterState {
        self.world.set_character_input(self.character, &self.input).unwrap();
        let is_manual = self.world.character_def(self.character).unwrap().control == CharacterControl::Manual;
        let moved = if is_manual { self.move_by_hand() } else { CharacterMove::default() };
        self.world.run(TICK);
        let mut state = self.state();
        // The step has cleared what the move ran into.
        state.hit_wall |= moved.hit_wall;
        state.hit_ceiling |= moved.hit_ceiling;
        state
    }

    fn move_by_hand(&mut self) -> CharacterMove {
        let before = self.state();
        if self.is_grounded() {
            self.rise = if self.input.jump { JUMP_SPEED } else { 0.0 };
        }
        let up = before.rotation.rotate(Vec3::Y);
        let velocity = self.input.movement * fix(SPEED) + up * fix(self.rise - G * TICK / 2.0);
        let moved = self.world.move_character(self.character, velocity * fix(TICK)).unwrap();
        assert_eq!(moved.displacement, self.state().position - before.position);
        assert_eq!(moved.ground_state, self.state().ground_state);
        self.rise = if moved.hit_ceiling { 0.0 } else { self.rise - G * TICK };
        moved
    }

    /// Its state after each tick.
    fn run(&mut self, seconds: f64) -> Vec<CharacterState> {
        (0..(seconds / TICK).round() as u32).map(|_| self.tick()).collect()
    }

    /// For half a second it stays on the ground, and within a tenth of a millimetre.
    #[track_caller]
    fn assert_at_rest(&mut self) {
        let (start, path) = (self.feet(), self.run(0.5));
        assert_grounded(&path);
        path.iter().for_each(|state| assert_near_vector(state.position, start, 0.0001));
    }
}

#[track_caller]
fn assert_grounded(path: &[CharacterState]) {
    let lost = path.iter().enumerate().find(|(_, state)| state.ground_state != GroundState::Grounded);
    assert_eq!(lost.map(|(tick, state)| (tick, floats(state.position))), None, "it left the ground");
}

fn highest(path: &[CharacterState]) -> f64 {
    path.iter().map(|state| state.position.y.to_f64()).fold(f64::MIN, f64::max)
}

fn world_of(parts: impl IntoIterator<Item = Part>) -> World {
    let mut world = earth();
    parts.into_iter().for_each(|part| _ = part.add(&mut world));
    world
}

/// A solid box and a mesh of one.
const BLOCKS: [fn([f64; 3]) -> Shape; 2] = [cuboid, box_mesh];

/// A static block between two corners.
fn block(shape: fn([f64; 3]) -> Shape, low: [f64; 3], high: [f64; 3]) -> Part {
    let half = |sign: f64| [0, 1, 2].map(|axis| (high[axis] + sign * low[axis]) / 2.0);
    fixed(shape(half(-1.0))).at(half(1.0))
}

/// A mesh with this profile in X and Y, which is 40 m wide along Z and has a seam down its middle.
fn terrain(profile: &[[f64; 2]]) -> Part {
    let vertices: Vec<Vec3> =
        profile.iter().flat_map(|&[x, y]| [-20.0, 0.0, 20.0].map(|z| vector([x, y, z]))).collect();
    let corners = (0..profile.len() as u32 - 1).flat_map(|row| [3 * row, 3 * row + 1]);
    let triangles: Vec<[u32; 3]> = corners.flat_map(|i| [[i, i + 1, i + 3], [i + 3, i + 1, i + 4]]).collect();
    fixed(Shape::Mesh(Mesh::new(&vertices, &triangles).unwrap()))
}

/// A level direction, at an angle from X towards Z.
fn heading(degrees: f64) -> [f64; 3] {
    [degrees.to_radians().cos(), 0.0, degrees.to_radians().sin()]
}

fn each_control<T: Clone>(cases: impl IntoIterator<Item = T>) -> impl Iterator<Item = (CharacterControl, T)> {
    cases.into_iter().flat_map(|case| CONTROLS.map(|control| (control, case.clone())))
}
