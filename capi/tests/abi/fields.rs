//! Force fields reach the engine field for field, and read back.

use crate::calls::{assert_near, fix, vec3};
use crate::scene::{Scene, create_body};
use detent::api::*;
use detent_core::math::{Fix128, Vec3};
use detent_core::{Falloff, FieldDef, FieldMode, FieldRegion, FieldType};

fn of_type(field_type: DetentFieldType) -> DetentFieldDef {
    DetentFieldDef { field_type, ..get_sized!(detent_field_def_default()) }
}

#[track_caller]
fn assert_is(def: DetentFieldDef, expected: &FieldDef) {
    let (scene, mut twin) = (Scene::new(), Scene::twin());
    let field = get!(detent_world_create_field(scene.world, &def));
    twin.create_field(expected).unwrap();
    scene.assert_matches(&twin);
    assert_eq!(get_sized!(detent_field_get_def(scene.world, field)), def);
}

#[test]
fn each_type_reads_its_own_fields() {
    type Def = DetentFieldDef;
    let ([a, b, c, d, e], [one, two, three, four, five]) =
        (["1", "2", "3", "4", "5"].map(fix), [1, 2, 3, 4, 5].map(Fix128::from_int));
    let (u, v, first, second) = (vec3(1, 2, 3), vec3(4, 5, 6), Vec3::from_ints(1, 2, 3), Vec3::from_ints(4, 5, 6));
    let (mode, falloff) = (FieldMode::Force, Falloff::InverseSquare);
    let forceful = |field_type| Def { mode: DetentFieldMode::FORCE, ..of_type(field_type) };
    let radial = |field_type| Def {
        strength: a,
        radius: c,
        core_radius: b,
        falloff: DetentFalloff::INVERSE_SQUARE,
        ..forceful(field_type)
    };
    let (strength, radius, core_radius) = (one, three, two);
    for (def, expected) in [
        (Def { vector: u, ..forceful(DetentFieldType::DIRECTIONAL) }, FieldType::Directional { vector: first, mode }),
        (radial(DetentFieldType::POINT), FieldType::Point { strength, mode, falloff, radius, core_radius }),
        (radial(DetentFieldType::EXPLOSION), FieldType::Explosion { strength, mode, falloff, radius, core_radius }),
        (
            Def { pull: d, lift: e, ..radial(DetentFieldType::VORTEX) },
            FieldType::Vortex { strength, pull: four, lift: five, mode, falloff, radius, core_radius },
        ),
        (
            Def { linear_drag: a, quadratic_drag: b, angular_drag: c, ..forceful(DetentFieldType::DRAG) },
            FieldType::Drag { linear_drag: one, quadratic_drag: two, angular_drag: three, mode },
        ),
        (Def { velocity: u, ..of_type(DetentFieldType::WIND) }, FieldType::wind(first)),
        (
            Def {
                air_density: b,
                drag_coefficient: c,
                gust: a,
                gust_frequency: d,
                velocity: u,
                ..of_type(DetentFieldType::WIND)
            },
            FieldType::Wind { velocity: first, density: two, drag_coefficient: three, gust: one, gust_frequency: four },
        ),
        (Def { surface_height: e, ..of_type(DetentFieldType::BUOYANCY) }, FieldType::water(five)),
        (
            Def {
                surface_height: a,
                fluid_density: c,
                fluid_linear_drag: d,
                fluid_angular_drag: e,
                velocity: u,
                ..of_type(DetentFieldType::BUOYANCY)
            },
            FieldType::Buoyancy {
                surface_height: one,
                density: three,
                linear_drag: four,
                angular_drag: five,
                velocity: first,
            },
        ),
        (
            Def {
                moment: u,
                body_moment: v,
                susceptibility: a,
                core_radius: b,
                ..of_type(DetentFieldType::MAGNETIC_DIPOLE)
            },
            FieldType::MagneticDipole { moment: first, body_moment: second, susceptibility: one, core_radius },
        ),
    ] {
        assert_is(def, &FieldDef::new(expected));
    }
}

#[test]
fn each_region_reads_its_own_fields() {
    let base =
        DetentFieldDef { position: vec3(7, 8, 9), mask: 5, enabled: false.into(), user_data: 6, ..Default::default() };
    let mut expected = FieldDef::default();
    (expected.position, expected.mask, expected.enabled, expected.user_data) = (Vec3::from_ints(7, 8, 9), 5, false, 6);
    let ball = DetentFieldDef { region: DetentFieldRegion::SPHERE, region_radius: fix("2"), ..base };
    for (def, region) in [
        (ball, FieldRegion::Sphere { radius: Fix128::TWO }),
        (
            DetentFieldDef { region: DetentFieldRegion::CYLINDER, region_half_height: fix("1"), ..ball },
            FieldRegion::Cylinder { half_height: Fix128::ONE, radius: Fix128::TWO },
        ),
        (
            DetentFieldDef { region: DetentFieldRegion::BOX, region_half_extents: vec3(1, 2, 3), ..base },
            FieldRegion::Box { half_extents: Vec3::from_ints(1, 2, 3) },
        ),
    ] {
        expected.region = region;
        assert_is(def, &expected);
    }
}

#[test]
fn a_list_of_bodies_outlasts_a_change_of_definition() {
    let scene = Scene::new();
    let world = scene.world;
    let bodies = [10, 20].map(|x| create_body(world, DetentBodyType::DYNAMIC, vec3(x, 50, 0)));
    let speeds_become = |expected: [f64; 2]| {
        get!(detent_world_step(world));
        for (body, speed) in bodies.into_iter().zip(expected) {
            assert_near(get!(detent_body_get_velocity(world, body)).x, speed, 1e-6);
        }
    };
    let field = get!(detent_world_create_field_for_bodies(world, bodies.as_ptr(), 1, &Default::default()));
    ok!(detent_field_set_def(
        world,
        field,
        &DetentFieldDef { vector: vec3(60, 0, 0), user_data: 4, ..Default::default() }
    ));
    assert_eq!(get!(detent_field_get_user_data(world, field)), 4);
    speeds_become([1.0, 0.0]);
    ok!(detent_field_limit_to_bodies(world, field, &bodies[1], 1));
    assert_eq!(get_list!(detent_field_get_bodies(world, field)), [bodies[1]]);
    assert_eq!([scene.field, field].map(|it| get!(detent_field_is_limited_to_bodies(world, it)).0), [0, 1]);
    speeds_become([1.0, 1.0]);
    ok!(detent_field_allow_all_bodies(world, field));
    speeds_become([2.0, 2.0]);

    assert_eq!(get_list!(detent_world_get_fields(world)), [scene.field, field]);
    ok!(detent_field_remove(world, field));
    assert_eq!([scene.field, field].map(|it| get!(detent_field_is_valid(world, it)).0), [1, 0]);
    assert_eq!(get!(detent_world_get_field_count(world)), 1);
    speeds_become([2.0, 2.0]);
}

#[test]
fn a_refusal_names_the_field_as_c_does() {
    let (scene, water, minus) = (Scene::new(), of_type(DetentFieldType::BUOYANCY), fix("-1"));
    for (def, cause) in [
        (of_type(DetentFieldType(8)), "field_type: 8 is not"),
        (DetentFieldDef { region: DetentFieldRegion(4), ..water }, "region: 4 is not"),
        (DetentFieldDef { region: DetentFieldRegion::SPHERE, ..water }, "region_radius: must"),
        (DetentFieldDef { region: DetentFieldRegion::BOX, ..water }, "region_half_extents: must"),
        (DetentFieldDef { region: DetentFieldRegion::CYLINDER, ..water }, "region_half_height: must"),
        (DetentFieldDef { fluid_density: minus, ..water }, "fluid_density: must"),
        (DetentFieldDef { fluid_linear_drag: minus, ..water }, "fluid_linear_drag: must"),
        (DetentFieldDef { fluid_angular_drag: minus, ..water }, "fluid_angular_drag: must"),
        (DetentFieldDef { air_density: minus, ..of_type(DetentFieldType::WIND) }, "air_density: must"),
    ] {
        refused!(detent_world_create_field(scene.world, &def) -> out, INVALID_VALUE, cause);
        refused!(detent_field_set_def(scene.world, scene.field, &def), INVALID_VALUE, cause);
    }
    scene.assert_unchanged();
}
