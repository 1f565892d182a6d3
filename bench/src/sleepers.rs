//! What sleeping bodies add to the step of awake ones.

use std::time::Instant;

use anyhow::{Result, ensure};
use detent_core::{BodyHandle, World};
use detent_samples::build::{Part, cube, cuboid, dynamic, fixed, sphere};

use crate::markdown::{Column, table};
use crate::measure::median;

/// Plots of ground along each side. Each holds a sleeping stack, or four awake bodies, or nothing.
const SIDE: u32 = 46;
/// A plot's width, in m. Neighbours are half a metre apart.
const SPACING: f64 = 1.5;
const SLEEPING_STACKS: usize = 2_000;
const STACK_HEIGHT: u32 = 5;
const AWAKE_PLOTS: usize = 50;
/// Stacks are asleep long before this many ticks.
const PATIENCE: u32 = 600;
/// How many steps one world takes before it is the other's turn.
const TURN: usize = 10;

/// A world, and which of its bodies should be awake and asleep.
struct Yard {
    world: World,
    awake: Vec<BodyHandle>,
    asleep: Vec<BodyHandle>,
}

impl Yard {
    fn new(sleeping_stacks: usize) -> Result<Self> {
        let mut world = World::default();
        fixed(cuboid([50.0, 1.0, 50.0])).at([0.0, -1.0, 0.0]).add(&mut world);
        // Awake plots are spread evenly among the others.
        let is_awake = |plot: &u32| plot % 41 == 20;
        let stacks = (0..SIDE * SIDE).filter(|plot| !is_awake(plot)).take(sleeping_stacks);
        let asleep: Vec<_> =
            stacks.flat_map(|plot| stack(plot, STACK_HEIGHT)).map(|part| part.add(&mut world)).collect();
        while asleep.iter().any(|&body| world.is_sleeping(body) != Ok(true)) {
            ensure!(world.tick() < PATIENCE.into(), "the stacks do not fall asleep");
            world.step();
        }
        let plots = (0..SIDE * SIDE).filter(is_awake).take(AWAKE_PLOTS);
        let parts = plots.flat_map(|plot| stack(plot, 3).chain([bouncing_ball(plot)]));
        let awake = parts.map(|part| part.with(|body| body.can_sleep = false).add(&mut world)).collect();
        world.step_many(60);
        Ok(Self { world, awake, asleep })
    }

    fn seconds_of_a_turn(&mut self) -> f64 {
        let began = Instant::now();
        (0..TURN).for_each(|_| assert!(self.world.step().is_empty()));
        began.elapsed().as_secs_f64()
    }

    fn check_sleep(&self) -> Result<()> {
        let all_are =
            |bodies: &[BodyHandle], asleep| bodies.iter().all(|&body| self.world.is_sleeping(body) == Ok(asleep));
        ensure!(all_are(&self.awake, false) && all_are(&self.asleep, true), "a body woke or fell asleep");
        Ok(())
    }
}

fn above(plot: u32, height: f64) -> [f64; 3] {
    let [x, z] = [plot % SIDE, plot / SIDE].map(|place| SPACING * (f64::from(place) - f64::from(SIDE) / 2.0));
    [x, height, z]
}

fn stack(plot: u32, height: u32) -> impl Iterator<Item = Part> {
    (0..height).map(move |level| dynamic(cube(1.0)).at(above(plot, f64::from(level) + 0.5)))
}

/// It keeps moving between the sleepers, so that the broad phase has work to do.
fn bouncing_ball(plot: u32) -> Part {
    dynamic(sphere(0.3)).at(above(plot, 3.8 + f64::from(plot % 7) / 7.0)).restitution(1.0)
}

/// A table of the median round's step, without sleepers and with them.
pub fn report(rounds: usize, steps: usize) -> Result<String> {
    let mut yards = [Yard::new(0)?, Yard::new(SLEEPING_STACKS)?];
    let (turns, mut times) = (steps.div_ceil(TURN), Vec::new());
    for _ in 0..rounds {
        let mut seconds = [0.0; 2];
        for side in (0..turns).flat_map(|_| 0..2) {
            seconds[side] += yards[side].seconds_of_a_turn();
        }
        times.push(seconds.map(|total| 1e3 * total / (turns * TURN) as f64));
    }
    yards.iter().try_for_each(Yard::check_sleep)?;
    let summary = |figure: &dyn Fn(&[f64; 2]) -> f64| median(times.iter().map(figure).collect());
    Ok(table(&[
        Column::numbers("awake", &[0, 1], |&side| yards[side].awake.len().to_string()),
        Column::numbers("asleep", &[0, 1], |&side| yards[side].asleep.len().to_string()),
        Column::numbers("ms a step", &[0, 1], |&side| format!("{:.4}", summary(&|round| round[side]))),
        Column::numbers("added", &[0, 1], |&side| {
            format!("{:.1}%", 100.0 * summary(&|round| round[side] / round[0] - 1.0))
        }),
    ]))
}
