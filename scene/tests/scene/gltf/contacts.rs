//! Materials, filters and triggers.

use detent_core::EventType;
use serde_json::{Value, json};

use super::support::*;

fn cube_with(field: &str, index: usize) -> Value {
    json!({"geometry": {"shape": 0}, field: index})
}

#[test]
fn friction_combines_in_the_order_of_the_specification() {
    let rules = [("average", 0.35), ("minimum", 0.2), ("maximum", 0.5), ("multiply", 0.1)];
    for (first, second) in (0..4).flat_map(|first| (0..4).map(move |second| (first, second))) {
        let material = |friction, rule: usize| json!({"dynamicFriction": friction, "staticFriction": friction, "frictionCombine": rules[rule].0});
        let motion = json!({"linearVelocity": [10, 0, 0]});
        let block = json!({"translation": [0, 0.5, 0], "motion": motion, "collider": cube_with("physicsMaterial", 1)});
        let nodes = file(json!([floor(cube_with("physicsMaterial", 0)), block]));
        let scene = load(&with_list(nodes, "physicsMaterials", json!([material(0.2, first), material(0.5, second)])));
        assert_near([(10.0 - velocity(&stepped(scene, 60), 1)[0]) / 9.81], [rules[first.min(second)].1], 0.005);
    }
}

#[test]
fn static_friction_holds_and_restitution_bounces() {
    let on_slope = |sticking: f64| {
        let (sine, cosine) = (0.4_f64.atan() / 2.0).sin_cos();
        let block = json!({"translation": [0, 0.5, 0], "motion": {}, "collider": cube_with("physicsMaterial", 0)});
        let nodes = json!([{"rotation": [0, 0, sine, cosine], "children": [1, 2]}, floor(cube_with("physicsMaterial", 0)), block]);
        let materials = json!([{"staticFriction": sticking, "dynamicFriction": 0.2}]);
        length(velocity(&stepped(load(&with_list(file(nodes), "physicsMaterials", materials)), 60), 2))
    };
    assert!(on_slope(0.6) < 0.01 && on_slope(0.3) > 1.0);

    let collider = json!({"geometry": {"shape": 1}, "physicsMaterial": 0});
    let motion = json!({"linearVelocity": [0, -4, 0], "gravityFactor": 0});
    let nodes = file(json!([floor(cube()), {"translation": [0, 1, 0], "motion": motion, "collider": collider}]));
    let scene = stepped(load(&with_list(nodes, "physicsMaterials", json!([{"restitution": 0.75}]))), 30);
    assert_near(velocity(&scene, 1), [0.0, 3.0, 0.0], 0.01);
}

#[test]
fn equal_materials_are_one_and_keep_their_name() {
    let materials = json!([{"restitution": 2}, {"restitution": 2}, {"name": "ice"}, {"name": "ice", "restitution": 1}]);
    let scene = load(&with_list(file(json!([{"collider": cube()}])), "physicsMaterials", materials));
    assert_eq!((scene.world.materials().len(), scene.material_number("ice")), (3, Some(2)));
    assert!(scene.notes()[0].to_string().ends_with("physicsMaterials[0].restitution: is lowered to 1"));
}

#[test]
fn a_pair_meets_if_both_filters_let_it() {
    let meets = |first: Value, second: Value| {
        let block = json!({"translation": [0, 0.5, 0], "motion": {}, "collider": cube_with("collisionFilter", 1)});
        let nodes = file(json!([floor(cube_with("collisionFilter", 0)), block]));
        position(&stepped(load(&with_list(nodes, "collisionFilters", json!([first, second]))), 20), 1)[1] > 0.4
    };
    let of = |system| json!({"collisionSystems": [system]});
    assert!(meets(of("a"), of("b")));
    assert!(meets(of("a"), json!({"collideWithSystems": ["c", "a"]})));
    assert!(!meets(of("a"), json!({"collideWithSystems": ["c"]})));
    assert!(!meets(json!({"notCollideWithSystems": ["a"]}), of("a")));
    assert!(meets(json!({"notCollideWithSystems": ["a"]}), of("b")));
    assert!(meets(json!({}), json!({"collideWithSystems": ["c"]})));
    assert!(meets(json!({"collisionSystems": ["a", "b"]}), json!({"collideWithSystems": ["b"]})));
}

#[test]
fn a_compound_trigger_is_one_body_that_reports_what_falls_through() {
    let nodes = file(json!([
        {"trigger": {"nodes": [1, 2], "collisionFilter": 0}, "children": [1, 2]},
        {"trigger": cube()},
        {"translation": [5, 0, 0], "trigger": cube()},
        {"translation": [5, 2, 0], "motion": {}, "collider": cube()},
        {"translation": [0, 2, 0], "motion": {}, "collider": cube_with("collisionFilter", 1)},
        {"translation": [0, 0, 0.9], "scale": [1, 0.1, 0.6], "collider": cube()},
    ]));
    let filters = json!([{"notCollideWithSystems": ["ghosts"]}, {"collisionSystems": ["ghosts"]}]);
    let mut scene = load(&with_list(nodes, "collisionFilters", filters));
    let mut events = Vec::new();
    for _ in 0..60 {
        scene = stepped(scene, 1);
        events.extend(scene.world.events().map(|event| (event.event_type, event.bodies)));
    }
    let pair = [body(&scene, 0), body(&scene, 3)];
    assert_eq!(events, [(EventType::TriggerEnter, pair), (EventType::TriggerExit, pair)]);
}
