//! The sizes and offsets that the other languages are tested against are Rust's own.
//! Generated from `api` by `cargo run -p detent-codegen`. Do not edit.

use detent::api::*;
use std::mem::offset_of;

#[test]
fn capabilities_has_its_layout() {
    assert_eq!(size_of::<DetentCapabilities>(), 8);
    assert_eq!(offset_of!(DetentCapabilities, lanes), 0);
    assert_eq!(offset_of!(DetentCapabilities, has_threads), 4);
    assert_eq!(offset_of!(DetentCapabilities, padding), 5);
}

#[test]
fn sha256_has_its_layout() {
    assert_eq!(size_of::<DetentSha256>(), 32);
    assert_eq!(offset_of!(DetentSha256, bytes), 0);
}

#[test]
fn fix128_has_its_layout() {
    assert_eq!(size_of::<DetentFix128>(), 16);
    assert_eq!(offset_of!(DetentFix128, hi), 0);
    assert_eq!(offset_of!(DetentFix128, lo), 8);
}

#[test]
fn limits_has_its_layout() {
    assert_eq!(size_of::<DetentLimits>(), 584);
    assert_eq!(offset_of!(DetentLimits, min_size), 0);
    assert_eq!(offset_of!(DetentLimits, max_size), 16);
    assert_eq!(offset_of!(DetentLimits, max_position), 32);
    assert_eq!(offset_of!(DetentLimits, max_speed), 48);
    assert_eq!(offset_of!(DetentLimits, max_angular_speed), 64);
    assert_eq!(offset_of!(DetentLimits, min_mass), 80);
    assert_eq!(offset_of!(DetentLimits, max_mass), 96);
    assert_eq!(offset_of!(DetentLimits, max_density), 112);
    assert_eq!(offset_of!(DetentLimits, min_gyration_radius), 128);
    assert_eq!(offset_of!(DetentLimits, max_gyration_radius), 144);
    assert_eq!(offset_of!(DetentLimits, max_force), 160);
    assert_eq!(offset_of!(DetentLimits, max_impulse), 176);
    assert_eq!(offset_of!(DetentLimits, max_torque), 192);
    assert_eq!(offset_of!(DetentLimits, max_lever), 208);
    assert_eq!(offset_of!(DetentLimits, max_gravity), 224);
    assert_eq!(offset_of!(DetentLimits, max_gravity_scale), 240);
    assert_eq!(offset_of!(DetentLimits, max_damping), 256);
    assert_eq!(offset_of!(DetentLimits, max_friction), 272);
    assert_eq!(offset_of!(DetentLimits, max_tick_rate), 288);
    assert_eq!(offset_of!(DetentLimits, max_substeps), 292);
    assert_eq!(offset_of!(DetentLimits, max_objects), 296);
    assert_eq!(offset_of!(DetentLimits, max_mesh_size), 300);
    assert_eq!(offset_of!(DetentLimits, max_threads), 304);
    assert_eq!(offset_of!(DetentLimits, max_download_bytes), 308);
    assert_eq!(offset_of!(DetentLimits, max_snapshot_bytes), 312);
    assert_eq!(offset_of!(DetentLimits, max_replay_bytes), 320);
    assert_eq!(offset_of!(DetentLimits, max_world_data_bytes), 328);
    assert_eq!(offset_of!(DetentLimits, max_body_data_bytes), 332);
    assert_eq!(offset_of!(DetentLimits, max_ring_capacity), 336);
    assert_eq!(offset_of!(DetentLimits, max_players), 340);
    assert_eq!(offset_of!(DetentLimits, max_peers), 344);
    assert_eq!(offset_of!(DetentLimits, max_input_size), 348);
    assert_eq!(offset_of!(DetentLimits, max_window), 352);
    assert_eq!(offset_of!(DetentLimits, max_packet_size), 356);
    assert_eq!(offset_of!(DetentLimits, max_rolling_resistance), 360);
    assert_eq!(offset_of!(DetentLimits, max_sleep_time), 376);
    assert_eq!(offset_of!(DetentLimits, mesh_shell_thickness), 392);
    assert_eq!(offset_of!(DetentLimits, max_field_size), 408);
    assert_eq!(offset_of!(DetentLimits, max_field_strength), 424);
    assert_eq!(offset_of!(DetentLimits, max_drag), 440);
    assert_eq!(offset_of!(DetentLimits, max_gust_frequency), 456);
    assert_eq!(offset_of!(DetentLimits, max_magnetic_moment), 472);
    assert_eq!(offset_of!(DetentLimits, max_susceptibility), 488);
    assert_eq!(offset_of!(DetentLimits, max_field_bodies), 504);
    assert_eq!(offset_of!(DetentLimits, max_hull_points), 508);
    assert_eq!(offset_of!(DetentLimits, max_hull_vertices), 512);
    assert_eq!(offset_of!(DetentLimits, max_height_field_cells), 516);
    assert_eq!(offset_of!(DetentLimits, max_materials), 520);
    assert_eq!(offset_of!(DetentLimits, max_ignored_pairs), 524);
    assert_eq!(offset_of!(DetentLimits, max_impact_time), 528);
    assert_eq!(offset_of!(DetentLimits, max_impact_turn), 544);
    assert_eq!(offset_of!(DetentLimits, max_ignored_bodies), 560);
    assert_eq!(offset_of!(DetentLimits, max_rays), 564);
    assert_eq!(offset_of!(DetentLimits, max_imu_ticks), 568);
    assert_eq!(offset_of!(DetentLimits, max_event_data_size), 572);
    assert_eq!(offset_of!(DetentLimits, max_replay_effect_ticks), 576);
    assert_eq!(offset_of!(DetentLimits, padding), 580);
}

#[test]
fn sin_cos_has_its_layout() {
    assert_eq!(size_of::<DetentSinCos>(), 32);
    assert_eq!(offset_of!(DetentSinCos, sin), 0);
    assert_eq!(offset_of!(DetentSinCos, cos), 16);
}

#[test]
fn vec3_has_its_layout() {
    assert_eq!(size_of::<DetentVec3>(), 48);
    assert_eq!(offset_of!(DetentVec3, x), 0);
    assert_eq!(offset_of!(DetentVec3, y), 16);
    assert_eq!(offset_of!(DetentVec3, z), 32);
}

#[test]
fn quat_has_its_layout() {
    assert_eq!(size_of::<DetentQuat>(), 64);
    assert_eq!(offset_of!(DetentQuat, x), 0);
    assert_eq!(offset_of!(DetentQuat, y), 16);
    assert_eq!(offset_of!(DetentQuat, z), 32);
    assert_eq!(offset_of!(DetentQuat, w), 48);
}

#[test]
fn mat3_has_its_layout() {
    assert_eq!(size_of::<DetentMat3>(), 144);
    assert_eq!(offset_of!(DetentMat3, row_x), 0);
    assert_eq!(offset_of!(DetentMat3, row_y), 48);
    assert_eq!(offset_of!(DetentMat3, row_z), 96);
}

#[test]
fn pose_has_its_layout() {
    assert_eq!(size_of::<DetentPose>(), 112);
    assert_eq!(offset_of!(DetentPose, position), 0);
    assert_eq!(offset_of!(DetentPose, rotation), 48);
}

#[test]
fn rng_has_its_layout() {
    assert_eq!(size_of::<DetentRng>(), 16);
    assert_eq!(offset_of!(DetentRng, state), 0);
    assert_eq!(offset_of!(DetentRng, increment), 8);
}

#[test]
fn settings_has_its_layout() {
    assert_eq!(size_of::<DetentSettings>(), 104);
    assert_eq!(offset_of!(DetentSettings, size), 0);
    assert_eq!(offset_of!(DetentSettings, tick_rate), 4);
    assert_eq!(offset_of!(DetentSettings, gravity), 8);
    assert_eq!(offset_of!(DetentSettings, seed), 56);
    assert_eq!(offset_of!(DetentSettings, substeps), 64);
    assert_eq!(offset_of!(DetentSettings, sleep), 68);
    assert_eq!(offset_of!(DetentSettings, padding), 69);
    assert_eq!(offset_of!(DetentSettings, sleep_speed), 72);
    assert_eq!(offset_of!(DetentSettings, sleep_time), 88);
}

#[test]
fn world_has_its_layout() {
    assert_eq!(size_of::<DetentWorld>(), 8);
    assert_eq!(offset_of!(DetentWorld, bits), 0);
}

#[test]
fn shape_has_its_layout() {
    assert_eq!(size_of::<DetentShape>(), 8);
    assert_eq!(offset_of!(DetentShape, bits), 0);
}

#[test]
fn triangle_has_its_layout() {
    assert_eq!(size_of::<DetentTriangle>(), 12);
    assert_eq!(offset_of!(DetentTriangle, a), 0);
    assert_eq!(offset_of!(DetentTriangle, b), 4);
    assert_eq!(offset_of!(DetentTriangle, c), 8);
}

#[test]
fn bounds_has_its_layout() {
    assert_eq!(size_of::<DetentBounds>(), 96);
    assert_eq!(offset_of!(DetentBounds, min), 0);
    assert_eq!(offset_of!(DetentBounds, max), 48);
}

#[test]
fn body_def_has_its_layout() {
    assert_eq!(size_of::<DetentBodyDef>(), 512);
    assert_eq!(offset_of!(DetentBodyDef, size), 0);
    assert_eq!(offset_of!(DetentBodyDef, body_type), 4);
    assert_eq!(offset_of!(DetentBodyDef, position), 8);
    assert_eq!(offset_of!(DetentBodyDef, rotation), 56);
    assert_eq!(offset_of!(DetentBodyDef, velocity), 120);
    assert_eq!(offset_of!(DetentBodyDef, angular_velocity), 168);
    assert_eq!(offset_of!(DetentBodyDef, gravity_scale), 216);
    assert_eq!(offset_of!(DetentBodyDef, linear_damping), 232);
    assert_eq!(offset_of!(DetentBodyDef, angular_damping), 248);
    assert_eq!(offset_of!(DetentBodyDef, mass), 264);
    assert_eq!(offset_of!(DetentBodyDef, center_of_mass), 280);
    assert_eq!(offset_of!(DetentBodyDef, inertia), 328);
    assert_eq!(offset_of!(DetentBodyDef, user_data), 472);
    assert_eq!(offset_of!(DetentBodyDef, locks), 480);
    assert_eq!(offset_of!(DetentBodyDef, gyroscopic), 484);
    assert_eq!(offset_of!(DetentBodyDef, has_mass), 485);
    assert_eq!(offset_of!(DetentBodyDef, has_center_of_mass), 486);
    assert_eq!(offset_of!(DetentBodyDef, has_inertia), 487);
    assert_eq!(offset_of!(DetentBodyDef, sleep_speed), 488);
    assert_eq!(offset_of!(DetentBodyDef, has_sleep_speed), 504);
    assert_eq!(offset_of!(DetentBodyDef, can_sleep), 505);
    assert_eq!(offset_of!(DetentBodyDef, continuous), 506);
    assert_eq!(offset_of!(DetentBodyDef, padding), 507);
}

#[test]
fn body_has_its_layout() {
    assert_eq!(size_of::<DetentBody>(), 8);
    assert_eq!(offset_of!(DetentBody, bits), 0);
}

#[test]
fn body_state_has_its_layout() {
    assert_eq!(size_of::<DetentBodyState>(), 208);
    assert_eq!(offset_of!(DetentBodyState, position), 0);
    assert_eq!(offset_of!(DetentBodyState, rotation), 48);
    assert_eq!(offset_of!(DetentBodyState, velocity), 112);
    assert_eq!(offset_of!(DetentBodyState, angular_velocity), 160);
}

#[test]
fn mass_properties_has_its_layout() {
    assert_eq!(size_of::<DetentMassProperties>(), 208);
    assert_eq!(offset_of!(DetentMassProperties, mass), 0);
    assert_eq!(offset_of!(DetentMassProperties, center_of_mass), 16);
    assert_eq!(offset_of!(DetentMassProperties, inertia), 64);
}

#[test]
fn collider_has_its_layout() {
    assert_eq!(size_of::<DetentCollider>(), 8);
    assert_eq!(offset_of!(DetentCollider, bits), 0);
}

#[test]
fn collider_def_has_its_layout() {
    assert_eq!(size_of::<DetentColliderDef>(), 208);
    assert_eq!(offset_of!(DetentColliderDef, size), 0);
    assert_eq!(offset_of!(DetentColliderDef, padding), 4);
    assert_eq!(offset_of!(DetentColliderDef, position), 8);
    assert_eq!(offset_of!(DetentColliderDef, rotation), 56);
    assert_eq!(offset_of!(DetentColliderDef, density), 120);
    assert_eq!(offset_of!(DetentColliderDef, friction), 136);
    assert_eq!(offset_of!(DetentColliderDef, restitution), 152);
    assert_eq!(offset_of!(DetentColliderDef, user_data), 168);
    assert_eq!(offset_of!(DetentColliderDef, layers), 176);
    assert_eq!(offset_of!(DetentColliderDef, mask), 184);
    assert_eq!(offset_of!(DetentColliderDef, group), 192);
    assert_eq!(offset_of!(DetentColliderDef, material), 196);
    assert_eq!(offset_of!(DetentColliderDef, sensor), 200);
    assert_eq!(offset_of!(DetentColliderDef, one_way), 201);
    assert_eq!(offset_of!(DetentColliderDef, persist_events), 202);
    assert_eq!(offset_of!(DetentColliderDef, padding_2), 203);
}

#[test]
fn material_has_its_layout() {
    assert_eq!(size_of::<DetentMaterial>(), 192);
    assert_eq!(offset_of!(DetentMaterial, size), 0);
    assert_eq!(offset_of!(DetentMaterial, friction_combine), 4);
    assert_eq!(offset_of!(DetentMaterial, friction), 8);
    assert_eq!(offset_of!(DetentMaterial, static_friction), 24);
    assert_eq!(offset_of!(DetentMaterial, restitution), 40);
    assert_eq!(offset_of!(DetentMaterial, rolling_resistance), 56);
    assert_eq!(offset_of!(DetentMaterial, friction_direction), 72);
    assert_eq!(offset_of!(DetentMaterial, directional_friction), 120);
    assert_eq!(offset_of!(DetentMaterial, surface_velocity), 136);
    assert_eq!(offset_of!(DetentMaterial, restitution_combine), 184);
    assert_eq!(offset_of!(DetentMaterial, has_static_friction), 188);
    assert_eq!(offset_of!(DetentMaterial, has_friction_direction), 189);
    assert_eq!(offset_of!(DetentMaterial, padding), 190);
}

#[test]
fn material_pair_has_its_layout() {
    assert_eq!(size_of::<DetentMaterialPair>(), 72);
    assert_eq!(offset_of!(DetentMaterialPair, size), 0);
    assert_eq!(offset_of!(DetentMaterialPair, has_static_friction), 4);
    assert_eq!(offset_of!(DetentMaterialPair, padding), 5);
    assert_eq!(offset_of!(DetentMaterialPair, friction), 8);
    assert_eq!(offset_of!(DetentMaterialPair, static_friction), 24);
    assert_eq!(offset_of!(DetentMaterialPair, restitution), 40);
    assert_eq!(offset_of!(DetentMaterialPair, rolling_resistance), 56);
}

#[test]
fn material_numbers_has_its_layout() {
    assert_eq!(size_of::<DetentMaterialNumbers>(), 8);
    assert_eq!(offset_of!(DetentMaterialNumbers, first), 0);
    assert_eq!(offset_of!(DetentMaterialNumbers, second), 4);
}

#[test]
fn event_has_its_layout() {
    assert_eq!(size_of::<DetentEvent>(), 208);
    assert_eq!(offset_of!(DetentEvent, event_type), 0);
    assert_eq!(offset_of!(DetentEvent, padding), 4);
    assert_eq!(offset_of!(DetentEvent, kind_a), 8);
    assert_eq!(offset_of!(DetentEvent, kind_b), 12);
    assert_eq!(offset_of!(DetentEvent, body_a), 16);
    assert_eq!(offset_of!(DetentEvent, body_b), 24);
    assert_eq!(offset_of!(DetentEvent, collider_a), 32);
    assert_eq!(offset_of!(DetentEvent, collider_b), 40);
    assert_eq!(offset_of!(DetentEvent, part_a), 48);
    assert_eq!(offset_of!(DetentEvent, part_b), 52);
    assert_eq!(offset_of!(DetentEvent, material_a), 56);
    assert_eq!(offset_of!(DetentEvent, material_b), 60);
    assert_eq!(offset_of!(DetentEvent, point), 64);
    assert_eq!(offset_of!(DetentEvent, normal), 112);
    assert_eq!(offset_of!(DetentEvent, impulse), 160);
    assert_eq!(offset_of!(DetentEvent, closing_speed), 176);
    assert_eq!(offset_of!(DetentEvent, sliding_speed), 192);
}

#[test]
fn contact_has_its_layout() {
    assert_eq!(size_of::<DetentContact>(), 416);
    assert_eq!(offset_of!(DetentContact, kind_a), 0);
    assert_eq!(offset_of!(DetentContact, kind_b), 4);
    assert_eq!(offset_of!(DetentContact, body_a), 8);
    assert_eq!(offset_of!(DetentContact, body_b), 16);
    assert_eq!(offset_of!(DetentContact, collider_a), 24);
    assert_eq!(offset_of!(DetentContact, collider_b), 32);
    assert_eq!(offset_of!(DetentContact, part_a), 40);
    assert_eq!(offset_of!(DetentContact, part_b), 44);
    assert_eq!(offset_of!(DetentContact, material_a), 48);
    assert_eq!(offset_of!(DetentContact, material_b), 52);
    assert_eq!(offset_of!(DetentContact, point), 56);
    assert_eq!(offset_of!(DetentContact, normal), 104);
    assert_eq!(offset_of!(DetentContact, separation), 152);
    assert_eq!(offset_of!(DetentContact, force), 168);
    assert_eq!(offset_of!(DetentContact, point_count), 216);
    assert_eq!(offset_of!(DetentContact, padding), 220);
    assert_eq!(offset_of!(DetentContact, point_0), 224);
    assert_eq!(offset_of!(DetentContact, point_1), 272);
    assert_eq!(offset_of!(DetentContact, point_2), 320);
    assert_eq!(offset_of!(DetentContact, point_3), 368);
}

#[test]
fn step_pause_has_its_layout() {
    assert_eq!(size_of::<DetentStepPause>(), 8);
    assert_eq!(offset_of!(DetentStepPause, phase), 0);
    assert_eq!(offset_of!(DetentStepPause, substep), 4);
}

#[test]
fn step_contact_has_its_layout() {
    assert_eq!(size_of::<DetentStepContact>(), 336);
    assert_eq!(offset_of!(DetentStepContact, kind_a), 0);
    assert_eq!(offset_of!(DetentStepContact, kind_b), 4);
    assert_eq!(offset_of!(DetentStepContact, body_a), 8);
    assert_eq!(offset_of!(DetentStepContact, body_b), 16);
    assert_eq!(offset_of!(DetentStepContact, collider_a), 24);
    assert_eq!(offset_of!(DetentStepContact, collider_b), 32);
    assert_eq!(offset_of!(DetentStepContact, part_a), 40);
    assert_eq!(offset_of!(DetentStepContact, part_b), 44);
    assert_eq!(offset_of!(DetentStepContact, material_a), 48);
    assert_eq!(offset_of!(DetentStepContact, material_b), 52);
    assert_eq!(offset_of!(DetentStepContact, point), 56);
    assert_eq!(offset_of!(DetentStepContact, normal), 104);
    assert_eq!(offset_of!(DetentStepContact, separation), 152);
    assert_eq!(offset_of!(DetentStepContact, relative_velocity), 168);
    assert_eq!(offset_of!(DetentStepContact, patch), 216);
    assert_eq!(offset_of!(DetentStepContact, enabled), 220);
    assert_eq!(offset_of!(DetentStepContact, padding), 221);
    assert_eq!(offset_of!(DetentStepContact, friction), 224);
    assert_eq!(offset_of!(DetentStepContact, static_friction), 240);
    assert_eq!(offset_of!(DetentStepContact, restitution), 256);
    assert_eq!(offset_of!(DetentStepContact, rolling_resistance), 272);
    assert_eq!(offset_of!(DetentStepContact, surface_velocity), 288);
}

#[test]
fn field_def_has_its_layout() {
    assert_eq!(size_of::<DetentFieldDef>(), 696);
    assert_eq!(offset_of!(DetentFieldDef, size), 0);
    assert_eq!(offset_of!(DetentFieldDef, field_type), 4);
    assert_eq!(offset_of!(DetentFieldDef, position), 8);
    assert_eq!(offset_of!(DetentFieldDef, rotation), 56);
    assert_eq!(offset_of!(DetentFieldDef, mode), 120);
    assert_eq!(offset_of!(DetentFieldDef, falloff), 124);
    assert_eq!(offset_of!(DetentFieldDef, vector), 128);
    assert_eq!(offset_of!(DetentFieldDef, strength), 176);
    assert_eq!(offset_of!(DetentFieldDef, radius), 192);
    assert_eq!(offset_of!(DetentFieldDef, core_radius), 208);
    assert_eq!(offset_of!(DetentFieldDef, pull), 224);
    assert_eq!(offset_of!(DetentFieldDef, lift), 240);
    assert_eq!(offset_of!(DetentFieldDef, linear_drag), 256);
    assert_eq!(offset_of!(DetentFieldDef, quadratic_drag), 272);
    assert_eq!(offset_of!(DetentFieldDef, angular_drag), 288);
    assert_eq!(offset_of!(DetentFieldDef, velocity), 304);
    assert_eq!(offset_of!(DetentFieldDef, air_density), 352);
    assert_eq!(offset_of!(DetentFieldDef, drag_coefficient), 368);
    assert_eq!(offset_of!(DetentFieldDef, gust), 384);
    assert_eq!(offset_of!(DetentFieldDef, gust_frequency), 400);
    assert_eq!(offset_of!(DetentFieldDef, surface_height), 416);
    assert_eq!(offset_of!(DetentFieldDef, fluid_density), 432);
    assert_eq!(offset_of!(DetentFieldDef, fluid_linear_drag), 448);
    assert_eq!(offset_of!(DetentFieldDef, fluid_angular_drag), 464);
    assert_eq!(offset_of!(DetentFieldDef, moment), 480);
    assert_eq!(offset_of!(DetentFieldDef, body_moment), 528);
    assert_eq!(offset_of!(DetentFieldDef, susceptibility), 576);
    assert_eq!(offset_of!(DetentFieldDef, region), 592);
    assert_eq!(offset_of!(DetentFieldDef, enabled), 596);
    assert_eq!(offset_of!(DetentFieldDef, padding), 597);
    assert_eq!(offset_of!(DetentFieldDef, region_radius), 600);
    assert_eq!(offset_of!(DetentFieldDef, region_half_height), 616);
    assert_eq!(offset_of!(DetentFieldDef, region_half_extents), 632);
    assert_eq!(offset_of!(DetentFieldDef, mask), 680);
    assert_eq!(offset_of!(DetentFieldDef, user_data), 688);
}

#[test]
fn field_has_its_layout() {
    assert_eq!(size_of::<DetentField>(), 8);
    assert_eq!(offset_of!(DetentField, bits), 0);
}

#[test]
fn joint_has_its_layout() {
    assert_eq!(size_of::<DetentJoint>(), 8);
    assert_eq!(offset_of!(DetentJoint, bits), 0);
}

#[test]
fn joint_def_has_its_layout() {
    assert_eq!(size_of::<DetentJointDef>(), 136);
    assert_eq!(offset_of!(DetentJointDef, size), 0);
    assert_eq!(offset_of!(DetentJointDef, joint_type), 4);
    assert_eq!(offset_of!(DetentJointDef, body_a), 8);
    assert_eq!(offset_of!(DetentJointDef, body_b), 16);
    assert_eq!(offset_of!(DetentJointDef, anchor_a), 24);
    assert_eq!(offset_of!(DetentJointDef, anchor_b), 72);
    assert_eq!(offset_of!(DetentJointDef, user_data), 120);
    assert_eq!(offset_of!(DetentJointDef, collide_connected), 128);
    assert_eq!(offset_of!(DetentJointDef, padding), 129);
}

#[test]
fn ray_has_its_layout() {
    assert_eq!(size_of::<DetentRay>(), 112);
    assert_eq!(offset_of!(DetentRay, origin), 0);
    assert_eq!(offset_of!(DetentRay, direction), 48);
    assert_eq!(offset_of!(DetentRay, max_distance), 96);
}

#[test]
fn query_filter_has_its_layout() {
    assert_eq!(size_of::<DetentQueryFilter>(), 24);
    assert_eq!(offset_of!(DetentQueryFilter, size), 0);
    assert_eq!(offset_of!(DetentQueryFilter, static_bodies), 4);
    assert_eq!(offset_of!(DetentQueryFilter, kinematic_bodies), 5);
    assert_eq!(offset_of!(DetentQueryFilter, dynamic_bodies), 6);
    assert_eq!(offset_of!(DetentQueryFilter, sensors), 7);
    assert_eq!(offset_of!(DetentQueryFilter, mask), 8);
    assert_eq!(offset_of!(DetentQueryFilter, back_faces), 16);
    assert_eq!(offset_of!(DetentQueryFilter, padding), 17);
}

#[test]
fn hit_has_its_layout() {
    assert_eq!(size_of::<DetentHit>(), 160);
    assert_eq!(offset_of!(DetentHit, is_hit), 0);
    assert_eq!(offset_of!(DetentHit, padding), 1);
    assert_eq!(offset_of!(DetentHit, kind), 4);
    assert_eq!(offset_of!(DetentHit, collider), 8);
    assert_eq!(offset_of!(DetentHit, body), 16);
    assert_eq!(offset_of!(DetentHit, part), 24);
    assert_eq!(offset_of!(DetentHit, material), 28);
    assert_eq!(offset_of!(DetentHit, point), 32);
    assert_eq!(offset_of!(DetentHit, normal), 80);
    assert_eq!(offset_of!(DetentHit, distance), 128);
    assert_eq!(offset_of!(DetentHit, depth), 144);
}

#[test]
fn overlap_has_its_layout() {
    assert_eq!(size_of::<DetentOverlap>(), 24);
    assert_eq!(offset_of!(DetentOverlap, kind), 0);
    assert_eq!(offset_of!(DetentOverlap, part), 4);
    assert_eq!(offset_of!(DetentOverlap, collider), 8);
    assert_eq!(offset_of!(DetentOverlap, body), 16);
}

#[test]
fn closest_points_has_its_layout() {
    assert_eq!(size_of::<DetentClosestPoints>(), 168);
    assert_eq!(offset_of!(DetentClosestPoints, distance), 0);
    assert_eq!(offset_of!(DetentClosestPoints, normal), 16);
    assert_eq!(offset_of!(DetentClosestPoints, point_a), 64);
    assert_eq!(offset_of!(DetentClosestPoints, point_b), 112);
    assert_eq!(offset_of!(DetentClosestPoints, part_a), 160);
    assert_eq!(offset_of!(DetentClosestPoints, part_b), 164);
}

#[test]
fn impact_has_its_layout() {
    assert_eq!(size_of::<DetentImpact>(), 136);
    assert_eq!(offset_of!(DetentImpact, time), 0);
    assert_eq!(offset_of!(DetentImpact, point), 16);
    assert_eq!(offset_of!(DetentImpact, normal), 64);
    assert_eq!(offset_of!(DetentImpact, collider_a), 112);
    assert_eq!(offset_of!(DetentImpact, collider_b), 120);
    assert_eq!(offset_of!(DetentImpact, part_a), 128);
    assert_eq!(offset_of!(DetentImpact, part_b), 132);
}

#[test]
fn shape_motion_has_its_layout() {
    assert_eq!(size_of::<DetentShapeMotion>(), 216);
    assert_eq!(offset_of!(DetentShapeMotion, size), 0);
    assert_eq!(offset_of!(DetentShapeMotion, padding), 4);
    assert_eq!(offset_of!(DetentShapeMotion, position), 8);
    assert_eq!(offset_of!(DetentShapeMotion, rotation), 56);
    assert_eq!(offset_of!(DetentShapeMotion, velocity), 120);
    assert_eq!(offset_of!(DetentShapeMotion, angular_velocity), 168);
}

#[test]
fn lidar_has_its_layout() {
    assert_eq!(size_of::<DetentLidar>(), 208);
    assert_eq!(offset_of!(DetentLidar, size), 0);
    assert_eq!(offset_of!(DetentLidar, padding), 4);
    assert_eq!(offset_of!(DetentLidar, position), 8);
    assert_eq!(offset_of!(DetentLidar, rotation), 56);
    assert_eq!(offset_of!(DetentLidar, columns), 120);
    assert_eq!(offset_of!(DetentLidar, rows), 124);
    assert_eq!(offset_of!(DetentLidar, min_azimuth), 128);
    assert_eq!(offset_of!(DetentLidar, max_azimuth), 144);
    assert_eq!(offset_of!(DetentLidar, min_elevation), 160);
    assert_eq!(offset_of!(DetentLidar, max_elevation), 176);
    assert_eq!(offset_of!(DetentLidar, range), 192);
}

#[test]
fn imu_sample_has_its_layout() {
    assert_eq!(size_of::<DetentImuSample>(), 104);
    assert_eq!(offset_of!(DetentImuSample, tick), 0);
    assert_eq!(offset_of!(DetentImuSample, velocity), 8);
    assert_eq!(offset_of!(DetentImuSample, angular_velocity), 56);
}

#[test]
fn imu_reading_has_its_layout() {
    assert_eq!(size_of::<DetentImuReading>(), 96);
    assert_eq!(offset_of!(DetentImuReading, specific_force), 0);
    assert_eq!(offset_of!(DetentImuReading, angular_velocity), 48);
}

#[test]
fn contact_reading_has_its_layout() {
    assert_eq!(size_of::<DetentContactReading>(), 56);
    assert_eq!(offset_of!(DetentContactReading, touching), 0);
    assert_eq!(offset_of!(DetentContactReading, padding), 1);
    assert_eq!(offset_of!(DetentContactReading, count), 4);
    assert_eq!(offset_of!(DetentContactReading, force), 8);
}

#[test]
fn checkpoint_has_its_layout() {
    assert_eq!(size_of::<DetentCheckpoint>(), 8);
    assert_eq!(offset_of!(DetentCheckpoint, bits), 0);
}

#[test]
fn attachments_has_its_layout() {
    assert_eq!(size_of::<DetentAttachments>(), 8);
    assert_eq!(offset_of!(DetentAttachments, bits), 0);
}

#[test]
fn checkpoint_ring_has_its_layout() {
    assert_eq!(size_of::<DetentCheckpointRing>(), 8);
    assert_eq!(offset_of!(DetentCheckpointRing, bits), 0);
}

#[test]
fn geometry_library_has_its_layout() {
    assert_eq!(size_of::<DetentGeometryLibrary>(), 8);
    assert_eq!(offset_of!(DetentGeometryLibrary, bits), 0);
}

#[test]
fn standard_input_has_its_layout() {
    assert_eq!(size_of::<DetentStandardInput>(), 72);
    assert_eq!(offset_of!(DetentStandardInput, move_x), 0);
    assert_eq!(offset_of!(DetentStandardInput, move_y), 16);
    assert_eq!(offset_of!(DetentStandardInput, yaw), 32);
    assert_eq!(offset_of!(DetentStandardInput, pitch), 48);
    assert_eq!(offset_of!(DetentStandardInput, buttons), 64);
}

#[test]
fn tick_has_its_layout() {
    assert_eq!(size_of::<DetentTick>(), 8);
    assert_eq!(offset_of!(DetentTick, bits), 0);
}

#[test]
fn draw_pose_has_its_layout() {
    assert_eq!(size_of::<DetentDrawPose>(), 72);
    assert_eq!(offset_of!(DetentDrawPose, body), 0);
    assert_eq!(offset_of!(DetentDrawPose, user_data), 8);
    assert_eq!(offset_of!(DetentDrawPose, position_x), 16);
    assert_eq!(offset_of!(DetentDrawPose, position_y), 24);
    assert_eq!(offset_of!(DetentDrawPose, position_z), 32);
    assert_eq!(offset_of!(DetentDrawPose, rotation_x), 40);
    assert_eq!(offset_of!(DetentDrawPose, rotation_y), 48);
    assert_eq!(offset_of!(DetentDrawPose, rotation_z), 56);
    assert_eq!(offset_of!(DetentDrawPose, rotation_w), 64);
}

#[test]
fn session_settings_has_its_layout() {
    assert_eq!(size_of::<DetentSessionSettings>(), 112);
    assert_eq!(offset_of!(DetentSessionSettings, size), 0);
    assert_eq!(offset_of!(DetentSessionSettings, local_peer), 4);
    assert_eq!(offset_of!(DetentSessionSettings, input_size), 8);
    assert_eq!(offset_of!(DetentSessionSettings, input_delay), 12);
    assert_eq!(offset_of!(DetentSessionSettings, max_prediction), 16);
    assert_eq!(offset_of!(DetentSessionSettings, spectator_delay), 20);
    assert_eq!(offset_of!(DetentSessionSettings, sync_test), 24);
    assert_eq!(offset_of!(DetentSessionSettings, snapshot_interval), 28);
    assert_eq!(offset_of!(DetentSessionSettings, download_rate), 32);
    assert_eq!(offset_of!(DetentSessionSettings, padding), 36);
    assert_eq!(offset_of!(DetentSessionSettings, late_peers), 40);
    assert_eq!(offset_of!(DetentSessionSettings, game_hash), 48);
    assert_eq!(offset_of!(DetentSessionSettings, match_id), 56);
    assert_eq!(offset_of!(DetentSessionSettings, connect_timeout), 64);
    assert_eq!(offset_of!(DetentSessionSettings, interrupt_timeout), 72);
    assert_eq!(offset_of!(DetentSessionSettings, disconnect_timeout), 80);
    assert_eq!(offset_of!(DetentSessionSettings, correction_half_life), 88);
    assert_eq!(offset_of!(DetentSessionSettings, snap_distance), 96);
    assert_eq!(offset_of!(DetentSessionSettings, max_effect_shift), 104);
    assert_eq!(offset_of!(DetentSessionSettings, padding_2), 108);
}

#[test]
fn session_has_its_layout() {
    assert_eq!(size_of::<DetentSession>(), 8);
    assert_eq!(offset_of!(DetentSession, bits), 0);
}

#[test]
fn player_info_has_its_layout() {
    assert_eq!(size_of::<DetentPlayerInfo>(), 40);
    assert_eq!(offset_of!(DetentPlayerInfo, peer), 0);
    assert_eq!(offset_of!(DetentPlayerInfo, state), 4);
    assert_eq!(offset_of!(DetentPlayerInfo, ping), 8);
    assert_eq!(offset_of!(DetentPlayerInfo, ticks_ahead), 16);
    assert_eq!(offset_of!(DetentPlayerInfo, known_until), 24);
    assert_eq!(offset_of!(DetentPlayerInfo, is_local), 32);
    assert_eq!(offset_of!(DetentPlayerInfo, padding), 33);
}

#[test]
fn session_statistics_has_its_layout() {
    assert_eq!(size_of::<DetentSessionStatistics>(), 88);
    assert_eq!(offset_of!(DetentSessionStatistics, packets_sent), 0);
    assert_eq!(offset_of!(DetentSessionStatistics, bytes_sent), 8);
    assert_eq!(offset_of!(DetentSessionStatistics, packets_received), 16);
    assert_eq!(offset_of!(DetentSessionStatistics, malformed_packets), 24);
    assert_eq!(offset_of!(DetentSessionStatistics, oversized_packets), 32);
    assert_eq!(offset_of!(DetentSessionStatistics, foreign_packets), 40);
    assert_eq!(offset_of!(DetentSessionStatistics, stale_packets), 48);
    assert_eq!(offset_of!(DetentSessionStatistics, refusals), 56);
    assert_eq!(offset_of!(DetentSessionStatistics, rollbacks), 64);
    assert_eq!(offset_of!(DetentSessionStatistics, repeated_ticks), 72);
    assert_eq!(offset_of!(DetentSessionStatistics, waits), 80);
}

#[test]
fn desync_has_its_layout() {
    assert_eq!(size_of::<DetentDesync>(), 32);
    assert_eq!(offset_of!(DetentDesync, tick), 0);
    assert_eq!(offset_of!(DetentDesync, checksum), 8);
    assert_eq!(offset_of!(DetentDesync, other_checksum), 16);
    assert_eq!(offset_of!(DetentDesync, peer), 24);
    assert_eq!(offset_of!(DetentDesync, padding), 28);
}

#[test]
fn replay_has_its_layout() {
    assert_eq!(size_of::<DetentReplay>(), 8);
    assert_eq!(offset_of!(DetentReplay, bits), 0);
}

#[test]
fn replay_info_has_its_layout() {
    assert_eq!(size_of::<DetentReplayInfo>(), 40);
    assert_eq!(offset_of!(DetentReplayInfo, first_tick), 0);
    assert_eq!(offset_of!(DetentReplayInfo, last_tick), 8);
    assert_eq!(offset_of!(DetentReplayInfo, game_hash), 16);
    assert_eq!(offset_of!(DetentReplayInfo, semantics_id), 24);
    assert_eq!(offset_of!(DetentReplayInfo, player_count), 28);
    assert_eq!(offset_of!(DetentReplayInfo, input_size), 32);
    assert_eq!(offset_of!(DetentReplayInfo, is_complete), 36);
    assert_eq!(offset_of!(DetentReplayInfo, is_playable), 37);
    assert_eq!(offset_of!(DetentReplayInfo, padding), 38);
}

#[test]
fn stint_has_its_layout() {
    assert_eq!(size_of::<DetentStint>(), 24);
    assert_eq!(offset_of!(DetentStint, first_tick), 0);
    assert_eq!(offset_of!(DetentStint, end_tick), 8);
    assert_eq!(offset_of!(DetentStint, player), 16);
    assert_eq!(offset_of!(DetentStint, padding), 20);
}

#[test]
fn effect_has_its_layout() {
    assert_eq!(size_of::<DetentEffect>(), 304);
    assert_eq!(offset_of!(DetentEffect, id), 0);
    assert_eq!(offset_of!(DetentEffect, tick), 8);
    assert_eq!(offset_of!(DetentEffect, status), 16);
    assert_eq!(offset_of!(DetentEffect, source), 20);
    assert_eq!(offset_of!(DetentEffect, game_event_type), 24);
    assert_eq!(offset_of!(DetentEffect, data_size), 28);
    assert_eq!(offset_of!(DetentEffect, data), 32);
    assert_eq!(offset_of!(DetentEffect, event_type), 96);
    assert_eq!(offset_of!(DetentEffect, padding), 100);
    assert_eq!(offset_of!(DetentEffect, kind_a), 104);
    assert_eq!(offset_of!(DetentEffect, kind_b), 108);
    assert_eq!(offset_of!(DetentEffect, body_a), 112);
    assert_eq!(offset_of!(DetentEffect, body_b), 120);
    assert_eq!(offset_of!(DetentEffect, collider_a), 128);
    assert_eq!(offset_of!(DetentEffect, collider_b), 136);
    assert_eq!(offset_of!(DetentEffect, part_a), 144);
    assert_eq!(offset_of!(DetentEffect, part_b), 148);
    assert_eq!(offset_of!(DetentEffect, material_a), 152);
    assert_eq!(offset_of!(DetentEffect, material_b), 156);
    assert_eq!(offset_of!(DetentEffect, point), 160);
    assert_eq!(offset_of!(DetentEffect, normal), 208);
    assert_eq!(offset_of!(DetentEffect, impulse), 256);
    assert_eq!(offset_of!(DetentEffect, closing_speed), 272);
    assert_eq!(offset_of!(DetentEffect, sliding_speed), 288);
}

#[test]
fn game_event_has_its_layout() {
    assert_eq!(size_of::<DetentGameEvent>(), 16);
    assert_eq!(offset_of!(DetentGameEvent, size), 0);
    assert_eq!(offset_of!(DetentGameEvent, event_type), 4);
    assert_eq!(offset_of!(DetentGameEvent, body), 8);
}

#[test]
fn packet_has_its_layout() {
    assert_eq!(size_of::<DetentPacket>(), 8);
    assert_eq!(offset_of!(DetentPacket, bits), 0);
}

#[test]
fn link_conditions_has_its_layout() {
    assert_eq!(size_of::<DetentLinkConditions>(), 56);
    assert_eq!(offset_of!(DetentLinkConditions, size), 0);
    assert_eq!(offset_of!(DetentLinkConditions, padding), 4);
    assert_eq!(offset_of!(DetentLinkConditions, latency), 8);
    assert_eq!(offset_of!(DetentLinkConditions, jitter), 16);
    assert_eq!(offset_of!(DetentLinkConditions, loss), 24);
    assert_eq!(offset_of!(DetentLinkConditions, reordering), 32);
    assert_eq!(offset_of!(DetentLinkConditions, duplication), 40);
    assert_eq!(offset_of!(DetentLinkConditions, seed), 48);
}

#[test]
fn udp_transport_has_its_layout() {
    assert_eq!(size_of::<DetentUdpTransport>(), 8);
    assert_eq!(offset_of!(DetentUdpTransport, bits), 0);
}

#[test]
fn simulated_link_has_its_layout() {
    assert_eq!(size_of::<DetentSimulatedLink>(), 8);
    assert_eq!(offset_of!(DetentSimulatedLink, bits), 0);
}
