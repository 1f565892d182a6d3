//! Where a joint is at the start of a step, and at any moment within it. All is in the world's axes.

use super::recipe::Recipe;
use super::record::JointRecord;
use super::rules::Rule;
use super::winding::{JointAngles, Winding};
use crate::dynamics::Bodies;
use crate::dynamics::motion::{Motion, center_and_rotation};
use crate::math::narrow::{Fix64, Mat64, Quat64, Vec64};
use crate::math::{Fix128, Vec3};
use crate::solver::Deflection;

/// Distances are measured up to this along each axis, in m.
const FAR: Fix64 = Fix64::from_int(2_000_000);

/// A body's velocities at the start of a step.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    pub velocity: Vec64,
    pub spin: Vec64,
}

/// A joint at the start of a step.
#[derive(Clone, Copy, Default)]
pub struct JointFrame {
    /// The index of each body's motion, or `NONE`.
    pub motions: [u32; 2],
    /// From each body's centre of mass to its anchor.
    pub levers: [Vec64; 2],
    /// From the first body's centre of mass to the second's.
    offset: Vec64,
    /// From the joint's axes on each body to the world's.
    rotations: [Quat64; 2],
    /// From each of a pulley's ground anchors to its body's centre of mass.
    drops: [Vec64; 2],
    /// Whether the first body is the harder to move.
    pub is_first_steadier: bool,
    /// What a rotation motor acts about, in the frame of the body that is easier to move.
    limb_axes: [Vec64; 3],
    /// The lever and the frame that those were made from. They seldom change, so the axes are kept while they do not.
    limb_source: Option<(Vec64, Quat64)>,
    pub winding: Winding,
    /// The length of the world's substep over the reduced mass, which turns a force into an impulse.
    pub per_force: Fix128,
}

impl JointFrame {
    /// Sets all that the recipe will read, and leaves the rest. `is_oriented` asks for the frames' rotations.
    #[inline(always)]
    pub fn place(
        &mut self,
        (record, recipe): (&JointRecord, &Recipe),
        (bodies, motions): (&Bodies, &[Motion]),
        angles: &JointAngles,
        is_oriented: bool,
    ) {
        let (mut centers, mut masses, mut own_levers) = ([Vec3::ZERO; 2], [Fix128::MAX; 2], [Vec64::ZERO; 2]);
        for side in 0..2 {
            let (body, derived) = bodies.get(record.bodies[side]);
            let (center, rotation) = center_and_rotation(body, derived, motions);
            (centers[side], own_levers[side]) = (center, Vec64::narrow(record.anchors[side]) - derived.inertia.center);
            (self.motions[side], self.levers[side]) = (derived.motion, rotation.rotate_roughly(own_levers[side]));
            if let Some(ground_anchors) = &recipe.ground_anchors {
                self.drops[side] = Vec64::narrow_within(center - ground_anchors[side], FAR);
            }
            if is_oriented {
                self.rotations[side] = rotation.times_roughly(recipe.frames[side]);
            }
            if derived.inertia.mass != Fix128::ZERO {
                masses[side] = derived.inertia.mass;
            }
        }
        (self.offset, self.is_first_steadier) =
            (Vec64::narrow_within(centers[1] - centers[0], FAR), masses[0] >= masses[1]);
        if recipe.has_turner {
            let (side, is_pinned) = (self.limb(), matches!(recipe.rules[0], Rule::Pin));
            let source @ (lever, frame) = (if is_pinned { own_levers[side] } else { Vec64::ZERO }, recipe.frames[side]);
            if self.limb_source.replace(source) != Some(source) {
                let to_frame = frame.inverse().to_matrix();
                self.limb_axes = limb_axes(lever).map(|axis| &to_frame * axis);
            }
        }
        if recipe.counting.counts() {
            self.winding = Winding::new(&self.turned(recipe, Default::default(), [Vec64::ZERO; 2]), angles);
        }
    }

    /// From the first anchor to the second.
    #[inline(always)]
    pub fn separation(&self) -> Vec64 {
        self.offset + self.levers[1] - self.levers[0]
    }

    /// The side that is easier to move.
    #[inline(always)]
    fn limb(&self) -> usize {
        self.is_first_steadier.into()
    }

    /// How far each body has moved, `elapsed` seconds into the step.
    #[inline(always)]
    pub fn moves(paces: &[Pace; 2], elapsed: Fix64, deflections: &[Deflection; 2]) -> [Deflection; 2] {
        let moved = |side: usize| Deflection {
            shift: paces[side].velocity * elapsed + deflections[side].shift.within(Vec64([FAR; 3])),
            turn: paces[side].spin * elapsed + deflections[side].turn,
        };
        [moved(0), moved(1)]
    }

    #[inline(always)]
    pub fn stance<'a>(
        &'a self,
        recipe: &'a Recipe,
        paces: [Pace; 2],
        moves: [Deflection; 2],
        is_oriented: bool,
    ) -> Stance<'a> {
        let (mut levers, mut rotations) = (self.levers, self.rotations);
        for side in 0..2 {
            if moves[side].turn != Vec64::ZERO {
                let turn = Quat64::from_rotation_vector(moves[side].turn);
                levers[side] = turn.rotate(levers[side]);
                if is_oriented {
                    rotations[side] = turn * rotations[side];
                }
            }
        }
        let separation = self.offset + moves[1].shift - moves[0].shift + levers[1] - levers[0];
        let (axes, relative) = if is_oriented { orientation(rotations) } else { Default::default() };
        Stance { frame: self, recipe, paces, moves, levers, separation, axes, relative }
    }

    /// A stance for the rules that only turn. Its anchors stay as they were at the start of the step.
    #[inline(always)]
    pub fn turned<'a>(&'a self, recipe: &'a Recipe, paces: [Pace; 2], turns: [Vec64; 2]) -> Stance<'a> {
        let rotation = |side: usize| match turns[side] {
            Vec64::ZERO => self.rotations[side],
            turn => Quat64::from_rotation_vector(turn).times_roughly(self.rotations[side]),
        };
        let (axes, relative) = orientation([rotation(0), rotation(1)]);
        let moves =
            [Deflection { shift: Vec64::ZERO, turn: turns[0] }, Deflection { shift: Vec64::ZERO, turn: turns[1] }];
        Stance { frame: self, recipe, paces, moves, levers: self.levers, separation: self.separation(), axes, relative }
    }
}

/// See [`Stance::axes`] and [`Stance::relative`].
#[inline(always)]
fn orientation([first, second]: [Quat64; 2]) -> ([[Vec64; 3]; 2], Quat64) {
    ([first.inverse().to_matrix().0, second.inverse().to_matrix().0], first.inverse().times_roughly(second))
}

/// A pinned limb turns most easily about the line from its anchor to its centre of mass. Turns about that and across it are
/// nearly independent, so each can be solved by itself. Without such a line, the body's own axes serve.
fn limb_axes(lever: Vec64) -> [Vec64; 3] {
    let line = lever.direction_and_length().filter(|&(_, length)| length > Fix64::ratio(1, 1_000));
    let along = line.map_or(Vec64::Y, |(direction, _)| direction);
    let [first, second] = along.tangents();
    [first, second, along]
}

/// A joint at one moment.
pub struct Stance<'a> {
    pub frame: &'a JointFrame,
    pub recipe: &'a Recipe,
    pub paces: [Pace; 2],
    /// How far each body has moved since the step began.
    pub moves: [Deflection; 2],
    pub levers: [Vec64; 2],
    /// From the first anchor to the second.
    pub separation: Vec64,
    /// The X, Y and Z of each frame, if they were asked for.
    pub axes: [[Vec64; 3]; 2],
    /// From the second frame to the first, if they were asked for.
    pub relative: Quat64,
}

impl Stance<'_> {
    /// From one of a pulley's ground anchors to the anchor on its body.
    pub fn rope(&self, side: usize) -> Vec64 {
        self.frame.drops[side] + self.moves[side].shift + self.levers[side]
    }

    pub fn limb_axes(&self) -> [Vec64; 3] {
        let (side, [first, second, along]) = (self.frame.limb(), self.frame.limb_axes);
        [self.in_world(side, first), self.in_world(side, second), self.in_world(side, along)]
    }

    /// A vector that is given in the axes of one frame.
    #[inline(always)]
    pub fn in_world(&self, side: usize, vector: Vec64) -> Vec64 {
        Mat64(self.axes[side]).transpose_mul(vector)
    }

    /// A vector in the axes of one frame.
    #[inline(always)]
    pub fn in_frame(&self, side: usize, vector: Vec64) -> Vec64 {
        Vec64::from_fn(|axis| self.axes[side][axis].dot(vector))
    }
}
