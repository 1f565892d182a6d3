//! Vehicles against known answers.

mod api;
mod brakes;
mod drivetrain;
mod driving;
mod ground;
mod parking;
mod random_calls;
mod rollback;
mod steering;
mod suspension;

use crate::rig::*;

pub const MASS: f64 = 1_200.0;
/// That of the default tyre on the default ground.
pub const FRICTION: f64 = 1.75 * 0.6;
/// Those of the default car, in m.
pub const RADIUS: f64 = 0.33;
pub const TRACK: f64 = 1.62;
pub const WHEELBASE: f64 = 2.688;
/// Of its centre of mass at rest.
pub const HEIGHT: f64 = 0.58;
/// With what the inertia of its wheels adds, in kg.
pub const ROLLING_MASS: f64 = MASS + 4.0 * 1.2 / (RADIUS * RADIUS);
pub const TICK_RATES: [u32; 3] = [30, 60, 120];

/// Inputs: the throttle, the brake, the steering and the handbrake.
pub const COAST: [f64; 4] = [0.0; 4];
pub const THROTTLE: [f64; 4] = [1.0, 0.0, 0.0, 0.0];
pub const BRAKE: [f64; 4] = [0.0, 1.0, 0.0, 0.0];
pub const HANDBRAKE: [f64; 4] = [0.0, 0.0, 0.0, 1.0];

pub fn input(values: [f64; 4]) -> VehicleInput {
    let [throttle, brake, steering, handbrake] = values.map(fix);
    VehicleInput::new(throttle, brake, steering, handbrake)
}

/// An input from a keyboard: each control is off or full.
pub fn random_keys(rng: &mut Rng) -> [f64; 4] {
    let mut key = |values: &[f64]| values[rng.below(values.len() as u64) as usize];
    let pedal = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0];
    [key(&[1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, -1.0]), key(&pedal), key(&[-1.0, 0.0, 1.0]), key(&pedal)]
}

/// Checks what must hold of any vehicle.
pub fn read_every_vehicle(world: &World) {
    for vehicle in world.vehicles() {
        let (def, wheels) = (world.vehicle_def(vehicle).unwrap(), world.wheel_states(vehicle).unwrap());
        let on_ground = wheels.iter().filter(|wheel| wheel.on_ground).count() as u32;
        assert_eq!(world.vehicle_state(vehicle).unwrap().wheels_on_ground, on_ground);
        assert!(
            wheels.iter().zip(def.wheels).all(|(wheel, def)| (Fix128::ZERO..=def.travel).contains(&wheel.compression))
        );
    }
}

/// A box of 1.8 by 0.6 by 4.2 m, at about the height at which the default car rests.
pub fn chassis() -> Part {
    dynamic(cuboid([0.9, 0.3, 2.1])).with(|body| body.mass = Some(fix(MASS))).at([0.0, HEIGHT, 0.0])
}

/// Takes away the losses that closed forms leave out.
pub fn lossless(def: &mut VehicleDef) {
    (def.drag, def.engine_braking) = (Fix128::ZERO, Fix128::ZERO);
    each_wheel(def, |wheel| wheel.rolling_resistance = Fix128::ZERO);
}

pub fn each_wheel(def: &mut VehicleDef, change: impl FnMut(&mut WheelDef)) {
    def.wheels.iter_mut().for_each(change);
}

#[track_caller]
pub fn assert_within_percent(found: f64, expected: f64, percent: f64) {
    assert_near(found, expected, expected.abs() * percent / 100.0);
}

pub struct Car {
    pub world: World,
    pub body: BodyHandle,
    pub vehicle: VehicleHandle,
}

impl Car {
    pub fn in_world(mut world: World, chassis: Part, change: impl FnOnce(&mut VehicleDef)) -> Self {
        let body = chassis.add(&mut world);
        let mut def = world.car_def(body, -Vec3::Z, Vec3::Y).unwrap();
        change(&mut def);
        let vehicle = world.create_vehicle(&def).unwrap();
        Self { world, body, vehicle }
    }

    /// On a plane, with sleep off.
    pub fn on_plane(chassis: Part, change: impl FnOnce(&mut VehicleDef)) -> Self {
        let mut world = earth();
        fixed(plane()).add(&mut world);
        Self::in_world(world, chassis, change)
    }

    /// The default car on a plane, at a speed in m/s.
    pub fn at_speed(speed: f64, change: impl FnOnce(&mut VehicleDef)) -> Self {
        Self::on_plane(chassis().moving([0.0, 0.0, -speed]), change)
    }

    /// Sets the throttle, the brake, the steering and the handbrake.
    pub fn press(&mut self, values: [f64; 4]) {
        self.world.set_vehicle_input(self.vehicle, &input(values)).unwrap();
    }

    /// Locks it against turning.
    pub fn hold_straight(&mut self) {
        let mut def = self.world.body_def(self.body).unwrap();
        def.locks = AxisLocks::ANGULAR_Y;
        self.world.set_body_def(self.body, &def).unwrap();
    }

    pub fn with_settings(mut self, change: impl FnOnce(&mut Settings)) -> Self {
        let mut settings = self.world.settings();
        change(&mut settings);
        self.world.set_settings(&settings).unwrap();
        self
    }

    pub fn at_rate(self, tick_rate: u32) -> Self {
        self.with_settings(|settings| settings.tick_rate = tick_rate)
    }

    pub fn drowsy(self) -> Self {
        self.with_settings(|settings| settings.sleep = true)
    }

    pub fn drive(&mut self, input: [f64; 4], seconds: f64) {
        self.watch(input, seconds, |_| {});
    }

    /// Drives without reaching a limit, and looks after each tick.
    pub fn watch(&mut self, input: [f64; 4], seconds: f64, mut look: impl FnMut(&Self)) {
        self.press(input);
        for _ in 0..(seconds * f64::from(self.world.settings().tick_rate)).round() as u32 {
            assert_eq!(self.world.step(), Warnings::empty());
            look(self);
        }
    }

    /// The largest value of something during a drive.
    pub fn most(&mut self, input: [f64; 4], seconds: f64, measure: impl Fn(&Self) -> f64) -> f64 {
        let mut most = f64::MIN;
        self.watch(input, seconds, |car| most = most.max(measure(car)));
        most
    }

    /// Drives until something holds, and tells how many seconds that took.
    #[track_caller]
    pub fn until(&mut self, input: [f64; 4], mut holds: impl FnMut(&Self) -> bool) -> f64 {
        self.press(input);
        let rate = self.world.settings().tick_rate;
        let ticks = (1..=60 * rate).find(|_| self.world.step().is_empty() && holds(self));
        f64::from(ticks.expect("it should hold within a minute")) / f64::from(rate)
    }

    /// Its mean acceleration during a drive, in m/s².
    pub fn acceleration(&mut self, input: [f64; 4], seconds: f64) -> f64 {
        let before = self.speed();
        self.drive(input, seconds);
        (self.speed() - before) / seconds
    }

    /// How far it moves during a drive, in m.
    pub fn travel(&mut self, input: [f64; 4], seconds: f64) -> f64 {
        let start = self.state().position;
        self.drive(input, seconds);
        length(self.state().position - start)
    }

    /// Reads one number of each wheel.
    pub fn each(&self, read: impl Fn(&WheelState) -> Fix128) -> Vec<f64> {
        self.wheels().iter().map(|wheel| read(wheel).to_f64()).collect()
    }

    /// To the right, in rad/s.
    pub fn yaw_rate(&self) -> f64 {
        -self.state().angular_velocity.y.to_f64()
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut VehicleDef)) {
        let mut def = self.def();
        change(&mut def);
        self.world.set_vehicle_def(self.vehicle, &def).unwrap();
    }

    pub fn def(&self) -> VehicleDef {
        self.world.vehicle_def(self.vehicle).unwrap()
    }

    pub fn dashboard(&self) -> VehicleState {
        self.world.vehicle_state(self.vehicle).unwrap()
    }

    pub fn wheels(&self) -> Vec<WheelState> {
        self.world.wheel_states(self.vehicle).unwrap()
    }

    pub fn state(&self) -> BodyState {
        self.world.state(self.body)
    }

    pub fn position(&self) -> [f64; 3] {
        self.world.position(self.body)
    }

    pub fn speed(&self) -> f64 {
        self.dashboard().speed.to_f64()
    }

    pub fn engine_speed(&self) -> f64 {
        self.dashboard().engine_speed.to_f64()
    }

    pub fn is_sleeping(&self) -> bool {
        self.world.is_sleeping(self.body).unwrap()
    }

    /// How far it leans from upright, in degrees.
    pub fn lean(&self) -> f64 {
        self.state().rotation.rotate(Vec3::Y).y.to_f64().min(1.0).acos().to_degrees()
    }

    /// The angle between its heading and its motion, in degrees.
    pub fn drift(&self) -> f64 {
        let [right, _, back] = floats(self.state().rotation.inverse_rotate(self.state().velocity));
        right.atan2(-back).abs().to_degrees()
    }
}
