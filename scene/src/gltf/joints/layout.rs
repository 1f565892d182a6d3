//! Packs rules into as few of the engine's joints as can hold them, each of the plainest type that fits.

use detent_core::limits::MAX_JOINT_POSITION;
use detent_core::math::{Fix128, Mat3, Quat, Vec3};

use super::rules::{Range, Rule};
use crate::gltf::affine::{columns, from_columns};
use crate::gltf::extensions::Movement;
use crate::gltf::text::{Fields, list, quoted, short};

/// A tube is this many square ones, turned against each other. Their 16 sides are within 1% of it.
const TUBE_SQUARES: i64 = 4;
const TUBE_SIDE: Fix128 = Fix128::from_ratio(99, 100);

/// One of the engine's joints, in the frames of the file's.
pub struct Layout {
    /// Its type, and that type's fields.
    pub kind: Fields,
    /// Its X, Y and Z, as columns. None if it has no use for them.
    pub turn: Option<Mat3>,
    /// Of its first anchor.
    pub shift: Vec3,
}

#[derive(Default)]
struct Axis {
    range: Option<Range>,
    motor: Option<Fields>,
}

/// What a six-axis joint can hold.
#[derive(Default)]
struct SixAxes {
    linear: [Axis; 3],
    angular: [Axis; 3],
    cone: Option<(usize, Range)>,
}

/// It gives at least one, since even a joint without rules keeps its bodies from colliding.
pub fn pack(rules: &[Rule]) -> Vec<Layout> {
    let (mut sets, mut others) = (Vec::<SixAxes>::new(), Vec::new());
    for rule in rules {
        match rule {
            Rule::Distance(range) => others.push(distance(range)),
            Rule::Tube(axis, range) => others.extend(tube(*axis, range)),
            _ if sets.iter_mut().any(|set| set.take(rule)) => {}
            _ => sets.push(SixAxes::of(std::slice::from_ref(rule))),
        }
    }
    sets.extend((sets.is_empty() && others.is_empty()).then(SixAxes::default));
    sets.into_iter().map(SixAxes::layout).chain(others).collect()
}

fn distance(range: &Range) -> Layout {
    let kind = match range.held_at() {
        Some(length) => Fields::of_type("distance").with("length", short(length)),
        None => Fields::of_type("distance").with("limits", range.text(Fix128::ZERO, MAX_JOINT_POSITION)),
    };
    Layout { kind, turn: None, shift: Vec3::ZERO }
}

fn tube(axis: usize, range: &Range) -> impl Iterator<Item = Layout> {
    let sides = [1, 2].map(|side| Rule::Range(Movement::Linear, side, range.either_way(range.high * TUBE_SIDE)));
    (0..TUBE_SQUARES).map(move |index| {
        let roll = Quat::from_axis_angle(Vec3::X, Fix128::PI * Fix128::from_ratio(index, 2 * TUBE_SQUARES));
        Layout { turn: Some(starting_with(axis) * Mat3::from_quat(roll)), ..SixAxes::of(&sides).layout() }
    })
}

/// The rotation whose X is this axis, and whose Y and Z are the next ones.
fn starting_with(axis: usize) -> Mat3 {
    let mut axes = columns(Mat3::IDENTITY);
    axes.rotate_left(axis);
    from_columns(axes)
}

impl SixAxes {
    fn of(rules: &[Rule]) -> Self {
        let mut set = Self::default();
        rules.iter().for_each(|rule| _ = set.take(rule));
        set
    }

    /// Whether it had room.
    fn take(&mut self, rule: &Rule) -> bool {
        let has_swing_ranges = |axis: usize| (0..3).any(|other| other != axis && self.angular[other].range.is_some());
        match rule {
            Rule::Range(Movement::Angular, axis, _) if self.cone.as_ref().is_some_and(|cone| cone.0 != *axis) => false,
            Rule::Range(movement, axis, range) => fill(&mut self.axis(*movement, *axis).range, range),
            Rule::Motor(movement, axis, motor) => fill(&mut self.axis(*movement, *axis).motor, motor),
            Rule::Cone(axis, range) => !has_swing_ranges(*axis) && fill(&mut self.cone, &(*axis, range.clone())),
            Rule::Tube(..) | Rule::Distance(_) => false,
        }
    }

    fn axis(&mut self, movement: Movement, axis: usize) -> &mut Axis {
        if movement == Movement::Linear { &mut self.linear[axis] } else { &mut self.angular[axis] }
    }

    fn layout(mut self) -> Layout {
        // Travel that is held at some value is a lock with its anchor moved there.
        let shift = self.linear.each_mut().map(|axis| {
            let held = axis.range.as_ref().and_then(Range::held_at).filter(|it| it.abs() <= MAX_JOINT_POSITION);
            held.inspect(|_| axis.range = axis.range.as_ref().map(|it| it.either_way(Fix128::ZERO))).unwrap_or_default()
        });
        let first = self.first_axis();
        self.linear.rotate_left(first);
        self.angular.rotate_left(first);
        Layout { kind: self.kind(), turn: Some(starting_with(first)), shift: Vec3::from_array(shift) }
    }

    /// The engine's X: the axis of the cone, or else the one that differs from the other two.
    fn first_axis(&self) -> usize {
        let odd_one = |axes: &[Axis; 3]| {
            let locks = axes.each_ref().map(Axis::is_locked);
            (0..3).find(|&axis| locks.iter().filter(|&&it| it == locks[axis]).count() == 1)
        };
        self.cone.as_ref().map(|cone| cone.0).or(odd_one(&self.angular)).or(odd_one(&self.linear)).unwrap_or(0)
    }

    fn kind(&self) -> Fields {
        let [linear, angular] = [&self.linear, &self.angular].map(|axes| axes.each_ref().map(Axis::is_locked));
        let turns_freely = self.cone.is_none() && self.angular.iter().all(Axis::is_free);
        match (linear, angular) {
            ([true, true, true], [true, true, true]) => Fields::of_type("fixed"),
            ([true, true, true], [false, true, true]) => {
                Fields::of_type("hinge").and(&self.angular[0].fields(MAX_JOINT_POSITION))
            }
            ([false, true, true], [true, true, true]) => {
                Fields::of_type("slider").and(&self.linear[0].fields(MAX_JOINT_POSITION))
            }
            ([true, true, true], _) if turns_freely => Fields::of_type("ball"),
            (_, [_, true, true]) => self.six_axis(MAX_JOINT_POSITION),
            _ => self.six_axis(Fix128::PI),
        }
    }

    fn six_axis(&self, largest_angle: Fix128) -> Fields {
        let cone = self.cone.as_ref().map(|(_, range)| {
            Fields::default().with("angles", short(range.high)).with_some("spring", range.spring.as_ref())
        });
        Fields::of_type("six_axis")
            .with("linear", list(self.linear.iter().map(|axis| axis.text(MAX_JOINT_POSITION))))
            .with("angular", list(self.angular.iter().map(|axis| axis.text(largest_angle))))
            .with_some("swing_limits", cone)
    }
}

impl Axis {
    fn is_locked(&self) -> bool {
        self.range.as_ref().and_then(Range::held_at) == Some(Fix128::ZERO)
    }

    fn is_free(&self) -> bool {
        self.range.is_none() && self.motor.is_none()
    }

    fn fields(&self, largest: Fix128) -> Fields {
        let limits = self.range.as_ref().map(|range| range.text(-largest, largest));
        Fields::default().with_some("limits", limits).with_some("motor", self.motor.as_ref())
    }

    fn text(&self, largest: Fix128) -> String {
        match (self.is_locked(), self.is_free()) {
            (true, _) => quoted("locked"),
            (_, true) => quoted("free"),
            _ => self.fields(largest).to_string(),
        }
    }
}

/// Whether it was empty.
fn fill<T: Clone>(slot: &mut Option<T>, value: &T) -> bool {
    let was_empty = slot.is_none();
    slot.get_or_insert_with(|| value.clone());
    was_empty
}
