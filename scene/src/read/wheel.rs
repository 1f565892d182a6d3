//! A vehicle's wheels and axles.

use detent_core::limits::MAX_WHEELS;
use detent_core::{AxleDef, WheelDef};

use crate::change::{Change, read_change};
use crate::error::Result;
use crate::json::{Node, Object};

/// All of a wheel's fields but its `position`, which no two share.
pub const SETTINGS: &[&str] = &[
    "radius",
    "travel",
    "stiffness",
    "damping",
    "inertia",
    "max_steer_angle",
    "brake_torque",
    "handbrake_torque",
    "grip",
    "sliding_grip",
    "peak_slip",
    "rolling_resistance",
];

/// `defaults` has the values of the fields that a wheel leaves out.
pub fn wheels(list: Node, defaults: WheelDef) -> Result<Vec<WheelDef>> {
    list.at_most(MAX_WHEELS)?.list(|node| {
        let wheel = node.object(&[&["position"], SETTINGS].concat())?;
        wheel.required("position")?;
        Ok(change(&wheel)?.applied_to(defaults))
    })
}

pub fn change(object: &Object) -> Result<Change<WheelDef>> {
    Ok(read_change!(object => WheelDef {
        position: Node::vector,
        radius: Node::number,
        travel: Node::number,
        stiffness: Node::number,
        damping: Node::number,
        inertia: Node::number,
        max_steer_angle: Node::number,
        brake_torque: Node::number,
        handbrake_torque: Node::number,
        grip: Node::number,
        sliding_grip: Node::number,
        peak_slip: Node::number,
        rolling_resistance: Node::number,
    }))
}

pub fn axles(list: Node) -> Result<Vec<AxleDef>> {
    list.at_most(MAX_WHEELS)?.list(|node| {
        let object = node.object(&["wheels", "anti_roll", "drive", "limited_slip"])?;
        let mut axle = AxleDef::new(object.required("wheels")?.array("indices", |wheel| wheel.whole())?);
        object.set("anti_roll", &mut axle.anti_roll, Node::number)?;
        object.set("drive", &mut axle.drive, Node::number)?;
        object.set("limited_slip", &mut axle.limited_slip, Node::number)?;
        Ok(axle)
    })
}
