//! Force fields, in a scene's list and in its timeline.

use detent_core::limits::MAX_FIELD_SIZE;
use detent_core::math::{Fix128, Quat, Vec3};
use detent_core::{Falloff, FieldDef, FieldMode, FieldRegion, FieldType};

use crate::support::*;

const BLAST: &str = r#""type": "explosion", "strength": 3"#;

/// Two bodies without gravity, where a tick is a second.
fn with_fields_and_entries(fields: &str, entries: &str) -> String {
    with_fields(&format!(
        r#""config": {{"gravity": [0, 0, 0], "tick_rate": 1, "sleep": false}}, "fields": [{fields}],
        "bodies": [{{"position": [1, 0, 0]}}, {{"position": [0, 1, 0]}}], "timeline": [{entries}]"#
    ))
}

fn field(members: &str) -> FieldDef {
    let scene = load(&with_fields_and_entries(&format!("{{{members}}}"), ""));
    scene.world.field_def(scene.field_handles().next().unwrap()).unwrap()
}

#[test]
fn every_type() {
    let [one, two, three, four, five] = [1, 2, 3, 4, 5].map(tenths);
    let (mode, falloff, along) = (FieldMode::Force, Falloff::InverseSquare, vector(1, 2, 3));
    let radial = r#""strength": 0.1, "mode": "force", "falloff": "inverse_square", "radius": 0.3, "core_radius": 0.2"#;
    let (strength, radius, core_radius) = (one, three, two);
    let cases = [
        ("directional", r#""vector": [1, 2, 3], "mode": "force""#, FieldType::Directional { vector: along, mode }),
        ("point", radial, FieldType::Point { strength, mode, falloff, radius, core_radius }),
        ("explosion", radial, FieldType::Explosion { strength, mode, falloff, radius, core_radius }),
        (
            "vortex",
            &format!(r#"{radial}, "pull": 0.4, "lift": 0.5"#),
            FieldType::Vortex { strength, pull: four, lift: five, mode, falloff, radius, core_radius },
        ),
        (
            "drag",
            r#""linear_drag": 0.1, "quadratic_drag": 0.2, "angular_drag": 0.3, "mode": "force""#,
            FieldType::Drag { linear_drag: one, quadratic_drag: two, angular_drag: three, mode },
        ),
        (
            "wind",
            r#""velocity": [1, 2, 3], "density": 0.1, "drag_coefficient": 0.2, "gust": 0.3, "gust_frequency": 0.4"#,
            FieldType::Wind { velocity: along, density: one, drag_coefficient: two, gust: three, gust_frequency: four },
        ),
        (
            "buoyancy",
            r#""surface_height": 0.1, "density": 0.2, "linear_drag": 0.3, "angular_drag": 0.4, "velocity": [1, 2, 3]"#,
            FieldType::Buoyancy {
                surface_height: one,
                density: two,
                linear_drag: three,
                angular_drag: four,
                velocity: along,
            },
        ),
        (
            "magnetic_dipole",
            r#""moment": [1, 2, 3], "body_moment": [0, 1, 0], "susceptibility": 0.1, "core_radius": 0.2"#,
            FieldType::MagneticDipole { moment: along, body_moment: Vec3::Y, susceptibility: one, core_radius },
        ),
    ];
    for (name, members, expected) in cases {
        assert_eq!(field(&format!(r#"{members}, "type": "{name}""#)), FieldDef::new(expected));
    }
}

#[test]
fn defaults() {
    let (mode, falloff, core_radius) = (FieldMode::Acceleration, Falloff::Constant, Fix128::ZERO);
    let blast = FieldType::Explosion { strength: tenths(30), mode, falloff, radius: MAX_FIELD_SIZE, core_radius };
    let types = [BLAST, r#""type": "wind""#, r#""type": "buoyancy""#].map(|members| field(members).field_type);
    assert_eq!(types, [blast, FieldType::wind(Vec3::ZERO), FieldType::water(Fix128::ZERO)]);
}

#[test]
fn frames_and_limits() {
    let limits = r#""position": [1, 2, 3], "rotation": [0, 2, 0, 0], "mask": [1, 2], "enabled": false, "user_data": 9"#;
    let def = field(&format!(r#"{BLAST}, {limits}, "bodies": []"#));
    assert_eq!((def.position, def.rotation), (vector(1, 2, 3), Quat::from_array([0, 10, 0, 0].map(tenths))));
    assert_eq!((def.mask, def.enabled, def.user_data, def.bodies), (6, false, 9, Some(Vec::new())));
    let regions = [
        (r#""everywhere""#, FieldRegion::Everywhere),
        (r#""sphere", "radius": 0.1"#, FieldRegion::Sphere { radius: tenths(1) }),
        (r#""box", "half_extents": [1, 2, 3]"#, FieldRegion::Box { half_extents: vector(1, 2, 3) }),
        (
            r#""cylinder", "radius": 0.1, "half_height": 0.2"#,
            FieldRegion::Cylinder { half_height: tenths(2), radius: tenths(1) },
        ),
    ];
    for (members, expected) in regions {
        assert_eq!(field(&format!(r#"{BLAST}, "region": {{"type": {members}}}"#)).region, expected);
    }
}

/// The push takes the slot that the first explosion leaves, which only a step frees.
#[test]
fn fields_come_and_go_in_the_timeline() {
    let text = with_fields_and_entries(
        &format!(r#"{{{BLAST}, "bodies": [0]}}, {{{BLAST}, "enabled": false}}"#),
        r#"{"tick": 1, "op": "add_field", "field": {"type": "directional", "vector": [0, 0, 1], "bodies": [0]}},
        {"tick": 1, "op": "set_field", "field": 1, "enabled": true, "bodies": [1]},
        {"tick": 3, "op": "set_field", "field": 2, "mask": [0, 1]}, {"tick": 5, "op": "remove_field", "field": 2}"#,
    );
    assert_eq!(load(&text).field_handles().len(), 2);
    let scene = assert_resumes_and_rewinds(&text, 7);
    let velocity = |body| scene.world.body_state(body).unwrap().velocity.to_array().map(|speed| format!("{speed:.3}"));
    let velocities: Vec<_> = scene.body_handles().map(velocity).collect();
    assert_eq!(velocities, [["3.000", "0.000", "4.000"], ["0.000", "3.000", "0.000"]]);
    assert_eq!((scene.field_handles().len(), scene.world.field_count()), (3, 0));
}

#[test]
fn bad_fields() {
    let cases = [
        (r#""type": "gravity""#.into(), r#"type: unknown field type "gravity"; expected one of: directional"#),
        (r#""type": "point""#.into(), "strength: is required"),
        (r#""type": "wind", "gust": 2"#.into(), "gust: must be between 0 and 1"),
        (format!(r#"{BLAST}, "lift": 1"#), "lift: unknown field"),
        (format!(r#"{BLAST}, "falloff": "linear""#), "radius: is required"),
        (format!(r#"{BLAST}, "falloff": "inverse_square""#), "core_radius: is required"),
        (format!(r#"{BLAST}, "bodies": [0, 2]"#), "bodies[1]: names body 2"),
        (format!(r#"{BLAST}, "region": {{"type": "sphere", "radius": 0}}"#), "region.radius: must be between"),
    ];
    for (members, expected) in cases {
        assert_refused(&with_fields_and_entries(&format!("{{{members}}}"), ""), &format!("fields[0].{expected}"));
    }
    let removal = |tick, index| {
        with_fields_and_entries(
            &format!("{{{BLAST}}}"),
            &format!(r#"{{"tick": {tick}, "op": "remove_field", "field": {index}}}"#),
        )
    };
    assert_eq!(stepped(load(&removal(0, 0)), 1).world.field_count(), 0);
    assert_refused(
        &removal(1, 0),
        "timeline[0].field: names field 0, which has been removed by then (tick 1), or has exploded",
    );
    assert_refused(&removal(0, 1), "timeline[0].field: names field 1, but by then (tick 0) there are only 1");
}
