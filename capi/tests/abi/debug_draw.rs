//! Debug drawing gives what the engine draws.

use crate::calls::{fix, number, vec3};
use crate::scene::{Scene, engine_handle};
use detent::api::*;
use detent_core::math::Vec3;
use detent_core::{DebugDrawSettings, DebugDrawing, DebugLayers};

const EVERY_LAYER: DetentDebugLayers = DetentDebugLayers(u32::MAX);

fn lines(scene: &Scene, settings: &DetentDebugDrawSettings) -> Vec<DetentDebugLine> {
    get_list!(detent_world_get_debug_lines(scene.world, settings))
}

#[track_caller]
fn assert_draws_alike(own: &DetentDebugDrawSettings, engine: &DebugDrawSettings) {
    let (scene, mut twin, mut drawing) = (Scene::new(), Scene::twin(), DebugDrawing::default());
    get!(detent_world_step_many(scene.world, 40));
    twin.step_many(40);
    twin.debug_draw(engine, &mut drawing).unwrap();
    assert!(!drawing.lines.is_empty() && !drawing.points.is_empty());
    assert_eq!(lines(&scene, own), drawing.lines.into_iter().map(Into::into).collect::<Vec<_>>());
    let points = get_list!(detent_world_get_debug_points(scene.world, own));
    assert_eq!(points, drawing.points.into_iter().map(Into::into).collect::<Vec<_>>());
    scene.assert_matches(&twin);
}

#[test]
fn each_setting_reaches_the_engine() {
    let (mut own, mut engine) = (get_sized!(detent_debug_draw_settings_default()), DebugDrawSettings::default());
    assert_draws_alike(&own, &engine);
    (own.layers, engine.layers) = (EVERY_LAYER, DebugLayers::all());
    set_both!(own, engine; force_scale = number("0.02"), marker_size = number("0.7"));
    assert_draws_alike(&own, &engine);
    (own.max_load, engine.max_load) = (fix("1e6"), Some(number("1e6")));
    assert_draws_alike(&own, &engine);
    (own.bounds, own.has_bounds) = (DetentBounds { min: vec3(0, -1, -1), max: vec3(3, 3, 1) }, true.into());
    engine.bounds = Some([Vec3::from_ints(0, -1, -1), Vec3::from_ints(3, 3, 1)]);
    assert_draws_alike(&own, &engine);
    own.body = Scene::new().body;
    engine.body = Some(engine_handle(own.body));
    assert_draws_alike(&own, &engine);
    set_both!(own, engine; max_lines = 7);
    assert_draws_alike(&own, &engine);
}

#[test]
fn the_layers_are_the_engines() {
    macro_rules! compare {
        ($($name:ident),*) => {
            assert_eq!($(DetentDebugLayers::$name.0)|*, DebugLayers::all().bits());
            $(assert_eq!(DetentDebugLayers::$name.0, DebugLayers::$name.bits());)*
        };
    }
    compare!(
        SHAPES,
        CONTACTS,
        CONTACT_FORCES,
        FRICTION_CONES,
        JOINTS,
        JOINT_LIMITS,
        BOUNDS,
        SLEEP,
        CENTERS_OF_MASS,
        FIELDS,
        ISLANDS,
        CHARACTERS,
        VEHICLES,
        LOAD
    );
}

#[test]
fn a_ball_is_three_circles_in_its_own_frame_and_in_the_world() {
    let scene = Scene::new();
    let settings =
        DetentDebugDrawSettings { layers: DetentDebugLayers::SHAPES, body: scene.body, ..Default::default() };
    let (local, placed) = (get_list!(detent_shape_get_debug_lines(scene.shape)), lines(&scene, &settings));
    for (lines, [x, y], body) in [(local, [0.0; 2], DetentBody::default()), (placed, [2.0; 2], scene.body)] {
        assert_eq!(lines.len(), 72);
        for line in lines {
            assert!(((line.start_x - x).hypot(line.start_y - y).hypot(line.start_z) - 0.5).abs() < 1e-9);
            assert!(((line.end_x - x).hypot(line.end_y - y).hypot(line.end_z) - 0.5).abs() < 1e-9);
            assert_eq!((line.body, line.layer, line.color & 0xFF), (body, DetentDebugLayers::SHAPES, 0xFF));
        }
    }
}

#[test]
fn bad_settings_are_refused() {
    let (scene, good) = (Scene::new(), DetentDebugDrawSettings::default());
    let inside_out = DetentBounds { min: vec3(0, 1, 0), max: vec3(1, 0, 1) };
    for (settings, status, cause) in [
        (DetentDebugDrawSettings { force_scale: fix("-1"), ..good }, DetentStatus::INVALID_VALUE, "force_scale"),
        (DetentDebugDrawSettings { marker_size: fix("0"), ..good }, DetentStatus::INVALID_VALUE, "marker_size"),
        (DetentDebugDrawSettings { max_load: fix("-1"), ..good }, DetentStatus::INVALID_VALUE, "max_load"),
        (DetentDebugDrawSettings { has_bounds: DetentBool(2), ..good }, DetentStatus::INVALID_VALUE, "has_bounds"),
        (
            DetentDebugDrawSettings { bounds: inside_out, has_bounds: true.into(), ..good },
            DetentStatus::INVALID_VALUE,
            "bounds",
        ),
        (DetentDebugDrawSettings { body: DetentBody { bits: 99 }, ..good }, DetentStatus::STALE_HANDLE, "body"),
    ] {
        let (nowhere, size) = (std::ptr::null_mut(), size_of::<DetentDebugLine>());
        let found = status!(detent_world_get_debug_lines(scene.world, &settings, nowhere, 0, size, &mut 0));
        crate::calls::assert_refused(found, status, cause);
    }
    scene.assert_unchanged();
}
