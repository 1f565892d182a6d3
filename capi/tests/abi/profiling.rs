//! Profiles, counters, loads and energy are the engine's.

use crate::calls::{assert_refused, assert_same};
use crate::scene::Scene;
use detent::api::*;
use detent_core::{ProfilePhase, World};

fn settled() -> (Scene, World) {
    let (scene, mut twin) = (Scene::new(), Scene::twin());
    get!(detent_world_step_many(scene.world, 40));
    twin.step_many(40);
    (scene, twin)
}

#[test]
fn loads_and_energy_are_the_engines() {
    let (scene, twin) = settled();
    let loads = twin.body_loads().into_iter().map(|it| DetentBodyLoad { body: it.body.into(), load: it.load.into() });
    assert_eq!(get_list!(detent_world_get_body_loads(scene.world)), loads.collect::<Vec<_>>());
    assert!(twin.body_loads().iter().any(|it| it.load > 0.into()));
    let energy = twin.energy();
    let expected = [energy.linear, energy.rotational, energy.potential, energy.total];
    assert_same(get_sized!(detent_world_get_energy(scene.world)), expected);
}

#[test]
fn counters_and_memory_are_the_engines() {
    let (scene, twin) = settled();
    let counters = get_sized!(detent_world_get_counters(scene.world));
    assert_eq!(format!("{counters:?}"), format!("Detent{:?}", twin.counters()));
    let (memory, expected) = (get_sized!(detent_world_get_memory_usage(scene.world)), twin.memory_usage());
    assert_same(memory, [expected.total(), expected.state, expected.scratch, expected.geometry].map(|it| it as u64));
}

#[test]
fn a_profile_counts_the_steps_that_were_timed_and_changes_nothing() {
    let (scene, mut twin) = settled();
    for enabled in [true, false] {
        ok!(detent_world_set_profiling(scene.world, enabled.into()));
        assert_eq!(get!(detent_world_is_profiling(scene.world)), enabled.into());
        get!(detent_world_step_many(scene.world, 3));
    }
    let (profile, times) =
        (get_sized!(detent_world_get_profile(scene.world)), get_list!(detent_world_get_phase_times(scene.world)));
    assert!(profile.steps == 3 && profile.slowest_step_seconds <= profile.total_seconds);
    assert!((times.iter().map(|time| time.seconds).sum::<f64>() - profile.total_seconds).abs() < 1e-9);
    assert!(times.iter().map(|time| time.phase.0).eq(ProfilePhase::ALL.iter().map(|&phase| phase as u32)));
    ok!(detent_world_reset_profile(scene.world));
    assert_eq!(get_sized!(detent_world_get_profile(scene.world)), DetentProfile::default());
    twin.step_many(6);
    scene.assert_matches(&twin);
}

#[test]
fn each_phase_has_the_engines_name() {
    for &phase in ProfilePhase::ALL {
        assert_eq!(get_text!(detent_describe_profile_phase(DetentProfilePhase(phase as u32))), phase.name());
    }
    let found = status!(detent_describe_profile_phase(DetentProfilePhase(99), std::ptr::null_mut(), 0, &mut 0));
    assert_refused(found, DetentStatus::INVALID_VALUE, "phase");
}
