//! Where the vehicles of two worlds differ.

use super::{Comparison, World};
use crate::control::vehicle::bounded::Bounded;
use crate::control::vehicle::motion::{VehicleMotion, WheelMotion};
use crate::control::vehicle::numbers::Numbers;
use crate::control::vehicle::public::{VehicleDef, VehicleInput, WheelCast};
use crate::world::diff::value::Value;
use alloc::{collections::BTreeSet, format, string::String};

impl Comparison {
    /// A vehicle is named by its slot, which is its place in a scene file unless one was removed.
    pub(super) fn vehicles(&mut self, worlds: [&World; 2]) {
        let slots: BTreeSet<u32> = worlds.iter().flat_map(|world| world.state.vehicles.indices()).collect();
        for slot in slots {
            let (states, prefix) = (worlds.map(|world| &world.state), format!("vehicles[{slot}]."));
            let exists = states.map(|state| state.vehicles.is_live(slot));
            self.field(format_args!("{prefix}exists"), exists);
            if exists == [true; 2] {
                self.field(format_args!("{prefix}handle"), states.map(|state| state.vehicles.handle(slot)));
                self.vehicle_defs(&prefix, states.map(|state| &state.vehicle_setup(slot).def));
                self.vehicle_motions(&prefix, states.map(|state| state.vehicle_motion(slot)).each_ref());
            }
        }
    }

    fn vehicle_defs(&mut self, prefix: &str, defs: [&VehicleDef; 2]) {
        macro_rules! plain {
            ($($field:ident),*) => {$(
                self.field(format_args!("{prefix}{}", stringify!($field)), defs.map(|def| def.$field));
            )*};
        }
        plain!(chassis, forward, up, cast, mask, anti_lock, traction_control, stability_control, automatic, user_data);
        self.vehicle_numbers(prefix, defs);
        self.vehicle_list(prefix, "wheels", defs.map(|def| &def.wheels[..]), |this, name, wheels| {
            this.field(format_args!("{name}.position"), wheels.map(|wheel| wheel.position));
            this.vehicle_numbers(&format!("{name}."), wheels);
        });
        self.vehicle_list(prefix, "axles", defs.map(|def| &def.axles[..]), |this, name, axles| {
            this.field(format_args!("{name}.wheels"), axles.map(|axle| axle.wheels));
            this.vehicle_numbers(&format!("{name}."), axles);
        });
        self.vehicle_list(prefix, "torque_curve", defs.map(|def| &def.torque_curve[..]), |this, name, points| {
            this.vehicle_numbers(&format!("{name}."), points);
        });
        self.vehicle_list(prefix, "gear_ratios", defs.map(|def| &def.gear_ratios[..]), |this, name, ratios| {
            this.field(name, ratios.map(|&ratio| ratio));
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

    fn vehicle_numbers(&mut self, prefix: &str, pair: [&impl Numbers; 2]) {
        let [mut a, mut b] = pair.map(Clone::clone);
        for (a, b) in a.numbers().zip(b.numbers()) {
            self.field(format_args!("{prefix}{}", a.name), [*a.value, *b.value]);
        }
    }

    fn vehicle_list<T>(
        &mut self,
        prefix: &str,
        list: &str,
        [a, b]: [&[T]; 2],
        each: impl Fn(&mut Self, &str, [&T; 2]),
    ) {
        self.field(format_args!("{prefix}{list}.length"), [a.len(), b.len()]);
        for (index, pair) in a.iter().zip(b).enumerate() {
            each(self, &format!("{prefix}{list}[{index}]"), pair.into());
        }
    }
}

impl Value for Bounded {
    fn json(&self) -> String {
        self.widen().json()
    }
}

impl Value for WheelCast {
    fn json(&self) -> String {
        format!("\"{self:?}\"").to_lowercase()
    }
}
