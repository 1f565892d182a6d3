//! Where the vehicles of two worlds differ.

use super::{Comparison, World};
use crate::control::vehicle::motion::{VehicleMotion, WheelMotion};
use crate::control::vehicle::numbers::Numbers;
use crate::control::vehicle::public::{VehicleDef, VehicleInput};
use alloc::format;

impl Comparison {
    pub(super) fn vehicles(&mut self, worlds: [&World; 2]) {
        let states = worlds.map(|world| &world.state);
        self.slots("vehicles", states.map(|state| &state.vehicles), |this, prefix, slot| {
            this.vehicle_defs(prefix, states.map(|state| &state.vehicle_setup(slot).def));
            this.vehicle_motions(prefix, states.map(|state| state.vehicle_motion(slot)).each_ref());
        });
    }

    fn vehicle_defs(&mut self, prefix: &str, defs: [&VehicleDef; 2]) {
        macro_rules! plain {
            ($($field:ident),*) => {$(
                self.field(format_args!("{prefix}{}", stringify!($field)), defs.map(|def| def.$field));
            )*};
        }
        plain!(chassis, forward, up, cast, mask, anti_lock, traction_control, stability_control, automatic, user_data);
        self.vehicle_numbers(prefix, defs.map(VehicleDef::clone));
        self.items(&format!("{prefix}wheels"), defs.map(|def| def.wheels.clone()), |this, prefix, wheels| {
            this.field(format_args!("{prefix}position"), wheels.map(|wheel| wheel.position));
            this.vehicle_numbers(prefix, wheels);
        });
        self.items(&format!("{prefix}axles"), defs.map(|def| def.axles.clone()), |this, prefix, axles| {
            this.field(format_args!("{prefix}wheels"), axles.map(|axle| axle.wheels));
            this.vehicle_numbers(prefix, axles);
        });
        self.items(&format!("{prefix}torque_curve"), defs.map(|def| def.torque_curve.clone()), Self::vehicle_numbers);
        self.items(&format!("{prefix}gear_ratios"), defs.map(|def| def.gear_ratios.clone()), |this, prefix, ratios| {
            this.field(prefix.trim_end_matches('.'), ratios);
        });
    }

    fn vehicle_motions(&mut self, prefix: &str, motions: [&VehicleMotion; 2]) {
        let controls = motions.map(|motion| motion.controls);
        compare_fields!(self, format_args!("{prefix}input."), VehicleInput, controls.map(|it| it.input());
            throttle, brake, steering, handbrake);
        self.field(format_args!("{prefix}steering"), controls.map(|it| it.steering));
        self.field(format_args!("{prefix}engine_speed"), controls.map(|it| it.engine_speed));
        self.field(format_args!("{prefix}gear"), controls.map(|it| it.gear));
        self.field(format_args!("{prefix}shift_ticks"), controls.map(|it| it.shift_ticks));
        for (index, (a, b)) in motions[0].wheels.iter().zip(&motions[1].wheels).enumerate() {
            let (name, wheels) = (format!("{prefix}wheels[{index}]"), [a, b]);
            macro_rules! fields {
                ($($field:ident),*) => {
                    let WheelMotion { $($field: _),* } = a;
                    $(self.field(format_args!("{name}.{}", stringify!($field)), wheels.map(|it| it.$field));)*
                };
            }
            fields!(
                spin,
                roll_angle,
                steer_angle,
                ground,
                length,
                friction,
                push,
                slip,
                expected_speed,
                surprise,
                is_anchored,
                anchor
            );
        }
    }

    fn vehicle_numbers(&mut self, prefix: &str, [mut a, mut b]: [impl Numbers; 2]) {
        for (a, b) in a.numbers().zip(b.numbers()) {
            self.field(format_args!("{prefix}{}", a.name), [*a.value, *b.value]);
        }
    }
}
