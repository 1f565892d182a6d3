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
    assert_eq!(size_of::<DetentLimits>(), 952);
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
    assert_eq!(offset_of!(DetentLimits, max_nearby_colliders), 580);
    assert_eq!(offset_of!(DetentLimits, max_joint_position), 584);
    assert_eq!(offset_of!(DetentLimits, max_joint_force), 600);
    assert_eq!(offset_of!(DetentLimits, max_joint_stiffness), 616);
    assert_eq!(offset_of!(DetentLimits, max_joint_ratio), 632);
    assert_eq!(offset_of!(DetentLimits, min_character_radius), 648);
    assert_eq!(offset_of!(DetentLimits, max_character_height), 664);
    assert_eq!(offset_of!(DetentLimits, max_character_slope), 680);
    assert_eq!(offset_of!(DetentLimits, max_character_move), 696);
    assert_eq!(offset_of!(DetentLimits, max_character_acceleration), 712);
    assert_eq!(offset_of!(DetentLimits, max_jump_grace), 728);
    assert_eq!(offset_of!(DetentLimits, max_drive_ratio), 744);
    assert_eq!(offset_of!(DetentLimits, max_engine_speed), 760);
    assert_eq!(offset_of!(DetentLimits, max_steer_angle), 776);
    assert_eq!(offset_of!(DetentLimits, max_vehicle_setting), 792);
    assert_eq!(offset_of!(DetentLimits, min_clip_duration), 808);
    assert_eq!(offset_of!(DetentLimits, max_clip_duration), 824);
    assert_eq!(offset_of!(DetentLimits, max_animation_rate), 840);
    assert_eq!(offset_of!(DetentLimits, min_humanoid_height), 856);
    assert_eq!(offset_of!(DetentLimits, max_humanoid_height), 872);
    assert_eq!(offset_of!(DetentLimits, min_humanoid_mass), 888);
    assert_eq!(offset_of!(DetentLimits, max_added_inertia), 904);
    assert_eq!(offset_of!(DetentLimits, max_character_hits), 920);
    assert_eq!(offset_of!(DetentLimits, max_wheels), 924);
    assert_eq!(offset_of!(DetentLimits, max_gears), 928);
    assert_eq!(offset_of!(DetentLimits, max_torque_points), 932);
    assert_eq!(offset_of!(DetentLimits, max_bones), 936);
    assert_eq!(offset_of!(DetentLimits, max_clip_layers), 940);
    assert_eq!(offset_of!(DetentLimits, max_ik_goals), 944);
    assert_eq!(offset_of!(DetentLimits, max_keyframes), 948);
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
    assert_eq!(size_of::<DetentSettings>(), 112);
    assert_eq!(offset_of!(DetentSettings, size), 0);
    assert_eq!(offset_of!(DetentSettings, tick_rate), 4);
    assert_eq!(offset_of!(DetentSettings, gravity), 8);
    assert_eq!(offset_of!(DetentSettings, seed), 56);
    assert_eq!(offset_of!(DetentSettings, substeps), 64);
    assert_eq!(offset_of!(DetentSettings, sleep), 68);
    assert_eq!(offset_of!(DetentSettings, padding), 69);
    assert_eq!(offset_of!(DetentSettings, sleep_speed), 72);
    assert_eq!(offset_of!(DetentSettings, sleep_time), 88);
    assert_eq!(offset_of!(DetentSettings, solver), 104);
    assert_eq!(offset_of!(DetentSettings, padding_2), 108);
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
    assert_eq!(offset_of!(DetentColliderDef, ignores_static), 203);
    assert_eq!(offset_of!(DetentColliderDef, padding_2), 204);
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
fn joint_has_its_layout() {
    assert_eq!(size_of::<DetentJoint>(), 8);
    assert_eq!(offset_of!(DetentJoint, bits), 0);
}

#[test]
fn event_has_its_layout() {
    assert_eq!(size_of::<DetentEvent>(), 232);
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
    assert_eq!(offset_of!(DetentEvent, joint), 208);
    assert_eq!(offset_of!(DetentEvent, user_data_a), 216);
    assert_eq!(offset_of!(DetentEvent, user_data_b), 224);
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
fn spring_has_its_layout() {
    assert_eq!(size_of::<DetentSpring>(), 40);
    assert_eq!(offset_of!(DetentSpring, stiffness), 0);
    assert_eq!(offset_of!(DetentSpring, damping), 16);
    assert_eq!(offset_of!(DetentSpring, per_mass), 32);
    assert_eq!(offset_of!(DetentSpring, padding), 33);
}

#[test]
fn joint_limits_has_its_layout() {
    assert_eq!(size_of::<DetentJointLimits>(), 80);
    assert_eq!(offset_of!(DetentJointLimits, low), 0);
    assert_eq!(offset_of!(DetentJointLimits, high), 16);
    assert_eq!(offset_of!(DetentJointLimits, spring), 32);
    assert_eq!(offset_of!(DetentJointLimits, is_soft), 72);
    assert_eq!(offset_of!(DetentJointLimits, padding), 73);
}

#[test]
fn swing_limits_has_its_layout() {
    assert_eq!(size_of::<DetentSwingLimits>(), 80);
    assert_eq!(offset_of!(DetentSwingLimits, angle_y), 0);
    assert_eq!(offset_of!(DetentSwingLimits, angle_z), 16);
    assert_eq!(offset_of!(DetentSwingLimits, spring), 32);
    assert_eq!(offset_of!(DetentSwingLimits, is_soft), 72);
    assert_eq!(offset_of!(DetentSwingLimits, padding), 73);
}

#[test]
fn motor_has_its_layout() {
    assert_eq!(size_of::<DetentMotor>(), 112);
    assert_eq!(offset_of!(DetentMotor, mode), 0);
    assert_eq!(offset_of!(DetentMotor, padding), 4);
    assert_eq!(offset_of!(DetentMotor, force), 8);
    assert_eq!(offset_of!(DetentMotor, velocity), 24);
    assert_eq!(offset_of!(DetentMotor, position), 40);
    assert_eq!(offset_of!(DetentMotor, spring), 56);
    assert_eq!(offset_of!(DetentMotor, max_force), 96);
}

#[test]
fn rotation_motor_has_its_layout() {
    assert_eq!(size_of::<DetentRotationMotor>(), 224);
    assert_eq!(offset_of!(DetentRotationMotor, mode), 0);
    assert_eq!(offset_of!(DetentRotationMotor, padding), 4);
    assert_eq!(offset_of!(DetentRotationMotor, torque), 8);
    assert_eq!(offset_of!(DetentRotationMotor, velocity), 56);
    assert_eq!(offset_of!(DetentRotationMotor, rotation), 104);
    assert_eq!(offset_of!(DetentRotationMotor, spring), 168);
    assert_eq!(offset_of!(DetentRotationMotor, max_torque), 208);
}

#[test]
fn joint_axis_has_its_layout() {
    assert_eq!(size_of::<DetentJointAxis>(), 200);
    assert_eq!(offset_of!(DetentJointAxis, limits), 0);
    assert_eq!(offset_of!(DetentJointAxis, motor), 80);
    assert_eq!(offset_of!(DetentJointAxis, is_locked), 192);
    assert_eq!(offset_of!(DetentJointAxis, is_limited), 193);
    assert_eq!(offset_of!(DetentJointAxis, padding), 194);
}

#[test]
fn joint_def_has_its_layout() {
    assert_eq!(size_of::<DetentJointDef>(), 2304);
    assert_eq!(offset_of!(DetentJointDef, size), 0);
    assert_eq!(offset_of!(DetentJointDef, joint_type), 4);
    assert_eq!(offset_of!(DetentJointDef, has_rest), 8);
    assert_eq!(offset_of!(DetentJointDef, has_length), 9);
    assert_eq!(offset_of!(DetentJointDef, has_limits), 10);
    assert_eq!(offset_of!(DetentJointDef, has_swing_limits), 11);
    assert_eq!(offset_of!(DetentJointDef, has_break_force), 12);
    assert_eq!(offset_of!(DetentJointDef, has_break_torque), 13);
    assert_eq!(offset_of!(DetentJointDef, enabled), 14);
    assert_eq!(offset_of!(DetentJointDef, collide_connected), 15);
    assert_eq!(offset_of!(DetentJointDef, body_a), 16);
    assert_eq!(offset_of!(DetentJointDef, body_b), 24);
    assert_eq!(offset_of!(DetentJointDef, anchor_a), 32);
    assert_eq!(offset_of!(DetentJointDef, anchor_b), 80);
    assert_eq!(offset_of!(DetentJointDef, axis_a), 128);
    assert_eq!(offset_of!(DetentJointDef, axis_b), 176);
    assert_eq!(offset_of!(DetentJointDef, secondary_axis), 224);
    assert_eq!(offset_of!(DetentJointDef, rest), 272);
    assert_eq!(offset_of!(DetentJointDef, length), 384);
    assert_eq!(offset_of!(DetentJointDef, ratio), 400);
    assert_eq!(offset_of!(DetentJointDef, ground_anchor_a), 416);
    assert_eq!(offset_of!(DetentJointDef, ground_anchor_b), 464);
    assert_eq!(offset_of!(DetentJointDef, limits), 512);
    assert_eq!(offset_of!(DetentJointDef, swing_limits), 592);
    assert_eq!(offset_of!(DetentJointDef, motor), 672);
    assert_eq!(offset_of!(DetentJointDef, rotation_motor), 784);
    assert_eq!(offset_of!(DetentJointDef, spring), 1008);
    assert_eq!(offset_of!(DetentJointDef, max_force), 1048);
    assert_eq!(offset_of!(DetentJointDef, linear_x), 1064);
    assert_eq!(offset_of!(DetentJointDef, linear_y), 1264);
    assert_eq!(offset_of!(DetentJointDef, linear_z), 1464);
    assert_eq!(offset_of!(DetentJointDef, angular_x), 1664);
    assert_eq!(offset_of!(DetentJointDef, angular_y), 1864);
    assert_eq!(offset_of!(DetentJointDef, angular_z), 2064);
    assert_eq!(offset_of!(DetentJointDef, break_force), 2264);
    assert_eq!(offset_of!(DetentJointDef, break_torque), 2280);
    assert_eq!(offset_of!(DetentJointDef, user_data), 2296);
}

#[test]
fn joint_state_has_its_layout() {
    assert_eq!(size_of::<DetentJointState>(), 400);
    assert_eq!(offset_of!(DetentJointState, position), 0);
    assert_eq!(offset_of!(DetentJointState, speed), 16);
    assert_eq!(offset_of!(DetentJointState, travel), 32);
    assert_eq!(offset_of!(DetentJointState, velocity), 80);
    assert_eq!(offset_of!(DetentJointState, angles), 128);
    assert_eq!(offset_of!(DetentJointState, angular_velocity), 176);
    assert_eq!(offset_of!(DetentJointState, rotation), 224);
    assert_eq!(offset_of!(DetentJointState, force), 288);
    assert_eq!(offset_of!(DetentJointState, torque), 336);
    assert_eq!(offset_of!(DetentJointState, motor_force), 384);
}

#[test]
fn character_def_has_its_layout() {
    assert_eq!(size_of::<DetentCharacterDef>(), 472);
    assert_eq!(offset_of!(DetentCharacterDef, size), 0);
    assert_eq!(offset_of!(DetentCharacterDef, control), 4);
    assert_eq!(offset_of!(DetentCharacterDef, group), 8);
    assert_eq!(offset_of!(DetentCharacterDef, has_gravity), 12);
    assert_eq!(offset_of!(DetentCharacterDef, padding), 13);
    assert_eq!(offset_of!(DetentCharacterDef, position), 16);
    assert_eq!(offset_of!(DetentCharacterDef, rotation), 64);
    assert_eq!(offset_of!(DetentCharacterDef, velocity), 128);
    assert_eq!(offset_of!(DetentCharacterDef, radius), 176);
    assert_eq!(offset_of!(DetentCharacterDef, height), 192);
    assert_eq!(offset_of!(DetentCharacterDef, crouch_height), 208);
    assert_eq!(offset_of!(DetentCharacterDef, step_height), 224);
    assert_eq!(offset_of!(DetentCharacterDef, snap_distance), 240);
    assert_eq!(offset_of!(DetentCharacterDef, max_slope), 256);
    assert_eq!(offset_of!(DetentCharacterDef, mass), 272);
    assert_eq!(offset_of!(DetentCharacterDef, max_push_force), 288);
    assert_eq!(offset_of!(DetentCharacterDef, speed), 304);
    assert_eq!(offset_of!(DetentCharacterDef, crouch_speed), 320);
    assert_eq!(offset_of!(DetentCharacterDef, acceleration), 336);
    assert_eq!(offset_of!(DetentCharacterDef, air_acceleration), 352);
    assert_eq!(offset_of!(DetentCharacterDef, jump_speed), 368);
    assert_eq!(offset_of!(DetentCharacterDef, gravity), 384);
    assert_eq!(offset_of!(DetentCharacterDef, max_fall_speed), 400);
    assert_eq!(offset_of!(DetentCharacterDef, coyote_time), 416);
    assert_eq!(offset_of!(DetentCharacterDef, jump_buffer_time), 432);
    assert_eq!(offset_of!(DetentCharacterDef, layers), 448);
    assert_eq!(offset_of!(DetentCharacterDef, mask), 456);
    assert_eq!(offset_of!(DetentCharacterDef, user_data), 464);
}

#[test]
fn character_input_has_its_layout() {
    assert_eq!(size_of::<DetentCharacterInput>(), 56);
    assert_eq!(offset_of!(DetentCharacterInput, size), 0);
    assert_eq!(offset_of!(DetentCharacterInput, jump), 4);
    assert_eq!(offset_of!(DetentCharacterInput, crouch), 5);
    assert_eq!(offset_of!(DetentCharacterInput, padding), 6);
    assert_eq!(offset_of!(DetentCharacterInput, movement), 8);
}

#[test]
fn character_state_has_its_layout() {
    assert_eq!(size_of::<DetentCharacterState>(), 360);
    assert_eq!(offset_of!(DetentCharacterState, ground_state), 0);
    assert_eq!(offset_of!(DetentCharacterState, ground_part), 4);
    assert_eq!(offset_of!(DetentCharacterState, ground_material), 8);
    assert_eq!(offset_of!(DetentCharacterState, crouching), 12);
    assert_eq!(offset_of!(DetentCharacterState, jumped), 13);
    assert_eq!(offset_of!(DetentCharacterState, hit_wall), 14);
    assert_eq!(offset_of!(DetentCharacterState, hit_ceiling), 15);
    assert_eq!(offset_of!(DetentCharacterState, crushed), 16);
    assert_eq!(offset_of!(DetentCharacterState, padding), 17);
    assert_eq!(offset_of!(DetentCharacterState, position), 24);
    assert_eq!(offset_of!(DetentCharacterState, rotation), 72);
    assert_eq!(offset_of!(DetentCharacterState, velocity), 136);
    assert_eq!(offset_of!(DetentCharacterState, ground_body), 184);
    assert_eq!(offset_of!(DetentCharacterState, ground_collider), 192);
    assert_eq!(offset_of!(DetentCharacterState, ground_point), 200);
    assert_eq!(offset_of!(DetentCharacterState, ground_normal), 248);
    assert_eq!(offset_of!(DetentCharacterState, ground_velocity), 296);
    assert_eq!(offset_of!(DetentCharacterState, ground_turn), 344);
}

#[test]
fn character_move_has_its_layout() {
    assert_eq!(size_of::<DetentCharacterMove>(), 56);
    assert_eq!(offset_of!(DetentCharacterMove, ground_state), 0);
    assert_eq!(offset_of!(DetentCharacterMove, hit_wall), 4);
    assert_eq!(offset_of!(DetentCharacterMove, hit_ceiling), 5);
    assert_eq!(offset_of!(DetentCharacterMove, padding), 6);
    assert_eq!(offset_of!(DetentCharacterMove, displacement), 8);
}

#[test]
fn character_has_its_layout() {
    assert_eq!(size_of::<DetentCharacter>(), 8);
    assert_eq!(offset_of!(DetentCharacter, bits), 0);
}

#[test]
fn wheel_def_has_its_layout() {
    assert_eq!(size_of::<DetentWheelDef>(), 248);
    assert_eq!(offset_of!(DetentWheelDef, size), 0);
    assert_eq!(offset_of!(DetentWheelDef, padding), 4);
    assert_eq!(offset_of!(DetentWheelDef, position), 8);
    assert_eq!(offset_of!(DetentWheelDef, radius), 56);
    assert_eq!(offset_of!(DetentWheelDef, travel), 72);
    assert_eq!(offset_of!(DetentWheelDef, stiffness), 88);
    assert_eq!(offset_of!(DetentWheelDef, damping), 104);
    assert_eq!(offset_of!(DetentWheelDef, inertia), 120);
    assert_eq!(offset_of!(DetentWheelDef, max_steer_angle), 136);
    assert_eq!(offset_of!(DetentWheelDef, brake_torque), 152);
    assert_eq!(offset_of!(DetentWheelDef, handbrake_torque), 168);
    assert_eq!(offset_of!(DetentWheelDef, grip), 184);
    assert_eq!(offset_of!(DetentWheelDef, sliding_grip), 200);
    assert_eq!(offset_of!(DetentWheelDef, peak_slip), 216);
    assert_eq!(offset_of!(DetentWheelDef, rolling_resistance), 232);
}

#[test]
fn axle_def_has_its_layout() {
    assert_eq!(size_of::<DetentAxleDef>(), 64);
    assert_eq!(offset_of!(DetentAxleDef, size), 0);
    assert_eq!(offset_of!(DetentAxleDef, wheel_a), 4);
    assert_eq!(offset_of!(DetentAxleDef, wheel_b), 8);
    assert_eq!(offset_of!(DetentAxleDef, padding), 12);
    assert_eq!(offset_of!(DetentAxleDef, anti_roll), 16);
    assert_eq!(offset_of!(DetentAxleDef, drive), 32);
    assert_eq!(offset_of!(DetentAxleDef, limited_slip), 48);
}

#[test]
fn torque_point_has_its_layout() {
    assert_eq!(size_of::<DetentTorquePoint>(), 32);
    assert_eq!(offset_of!(DetentTorquePoint, speed), 0);
    assert_eq!(offset_of!(DetentTorquePoint, torque), 16);
}

#[test]
fn vehicle_def_has_its_layout() {
    assert_eq!(size_of::<DetentVehicleDef>(), 408);
    assert_eq!(offset_of!(DetentVehicleDef, size), 0);
    assert_eq!(offset_of!(DetentVehicleDef, cast), 4);
    assert_eq!(offset_of!(DetentVehicleDef, anti_lock), 8);
    assert_eq!(offset_of!(DetentVehicleDef, traction_control), 9);
    assert_eq!(offset_of!(DetentVehicleDef, stability_control), 10);
    assert_eq!(offset_of!(DetentVehicleDef, automatic), 11);
    assert_eq!(offset_of!(DetentVehicleDef, padding), 12);
    assert_eq!(offset_of!(DetentVehicleDef, chassis), 16);
    assert_eq!(offset_of!(DetentVehicleDef, forward), 24);
    assert_eq!(offset_of!(DetentVehicleDef, up), 72);
    assert_eq!(offset_of!(DetentVehicleDef, mask), 120);
    assert_eq!(offset_of!(DetentVehicleDef, max_slope), 128);
    assert_eq!(offset_of!(DetentVehicleDef, min_ground_mass), 144);
    assert_eq!(offset_of!(DetentVehicleDef, ackermann), 160);
    assert_eq!(offset_of!(DetentVehicleDef, steering_rate), 176);
    assert_eq!(offset_of!(DetentVehicleDef, steering_fade_speed), 192);
    assert_eq!(offset_of!(DetentVehicleDef, weight_transfer), 208);
    assert_eq!(offset_of!(DetentVehicleDef, drag), 224);
    assert_eq!(offset_of!(DetentVehicleDef, downforce), 240);
    assert_eq!(offset_of!(DetentVehicleDef, idle_speed), 256);
    assert_eq!(offset_of!(DetentVehicleDef, max_engine_speed), 272);
    assert_eq!(offset_of!(DetentVehicleDef, engine_inertia), 288);
    assert_eq!(offset_of!(DetentVehicleDef, engine_braking), 304);
    assert_eq!(offset_of!(DetentVehicleDef, reverse_ratio), 320);
    assert_eq!(offset_of!(DetentVehicleDef, final_drive), 336);
    assert_eq!(offset_of!(DetentVehicleDef, shift_up_speed), 352);
    assert_eq!(offset_of!(DetentVehicleDef, shift_down_speed), 368);
    assert_eq!(offset_of!(DetentVehicleDef, shift_time), 384);
    assert_eq!(offset_of!(DetentVehicleDef, user_data), 400);
}

#[test]
fn vehicle_input_has_its_layout() {
    assert_eq!(size_of::<DetentVehicleInput>(), 72);
    assert_eq!(offset_of!(DetentVehicleInput, size), 0);
    assert_eq!(offset_of!(DetentVehicleInput, padding), 4);
    assert_eq!(offset_of!(DetentVehicleInput, throttle), 8);
    assert_eq!(offset_of!(DetentVehicleInput, brake), 24);
    assert_eq!(offset_of!(DetentVehicleInput, steering), 40);
    assert_eq!(offset_of!(DetentVehicleInput, handbrake), 56);
}

#[test]
fn vehicle_state_has_its_layout() {
    assert_eq!(size_of::<DetentVehicleState>(), 64);
    assert_eq!(offset_of!(DetentVehicleState, gear), 0);
    assert_eq!(offset_of!(DetentVehicleState, wheels_on_ground), 4);
    assert_eq!(offset_of!(DetentVehicleState, shifting), 8);
    assert_eq!(offset_of!(DetentVehicleState, padding), 9);
    assert_eq!(offset_of!(DetentVehicleState, speed), 16);
    assert_eq!(offset_of!(DetentVehicleState, engine_speed), 32);
    assert_eq!(offset_of!(DetentVehicleState, steering), 48);
}

#[test]
fn wheel_state_has_its_layout() {
    assert_eq!(size_of::<DetentWheelState>(), 344);
    assert_eq!(offset_of!(DetentWheelState, material), 0);
    assert_eq!(offset_of!(DetentWheelState, on_ground), 4);
    assert_eq!(offset_of!(DetentWheelState, skidding), 5);
    assert_eq!(offset_of!(DetentWheelState, padding), 6);
    assert_eq!(offset_of!(DetentWheelState, pose), 8);
    assert_eq!(offset_of!(DetentWheelState, compression), 120);
    assert_eq!(offset_of!(DetentWheelState, steer_angle), 136);
    assert_eq!(offset_of!(DetentWheelState, roll_angle), 152);
    assert_eq!(offset_of!(DetentWheelState, spin), 168);
    assert_eq!(offset_of!(DetentWheelState, collider), 184);
    assert_eq!(offset_of!(DetentWheelState, body), 192);
    assert_eq!(offset_of!(DetentWheelState, point), 200);
    assert_eq!(offset_of!(DetentWheelState, normal), 248);
    assert_eq!(offset_of!(DetentWheelState, load), 296);
    assert_eq!(offset_of!(DetentWheelState, slip_ratio), 312);
    assert_eq!(offset_of!(DetentWheelState, slip_angle), 328);
}

#[test]
fn vehicle_has_its_layout() {
    assert_eq!(size_of::<DetentVehicle>(), 8);
    assert_eq!(offset_of!(DetentVehicle, bits), 0);
}

#[test]
fn muscle_has_its_layout() {
    assert_eq!(size_of::<DetentMuscle>(), 80);
    assert_eq!(offset_of!(DetentMuscle, stiffness), 0);
    assert_eq!(offset_of!(DetentMuscle, damping), 16);
    assert_eq!(offset_of!(DetentMuscle, max_torque), 32);
    assert_eq!(offset_of!(DetentMuscle, friction), 48);
    assert_eq!(offset_of!(DetentMuscle, weight), 64);
}

#[test]
fn bone_def_has_its_layout() {
    assert_eq!(size_of::<DetentBoneDef>(), 472);
    assert_eq!(offset_of!(DetentBoneDef, size), 0);
    assert_eq!(offset_of!(DetentBoneDef, parent), 4);
    assert_eq!(offset_of!(DetentBoneDef, joint_type), 8);
    assert_eq!(offset_of!(DetentBoneDef, has_parent), 12);
    assert_eq!(offset_of!(DetentBoneDef, has_mass), 13);
    assert_eq!(offset_of!(DetentBoneDef, has_muscle), 14);
    assert_eq!(offset_of!(DetentBoneDef, padding), 15);
    assert_eq!(offset_of!(DetentBoneDef, position), 16);
    assert_eq!(offset_of!(DetentBoneDef, rotation), 64);
    assert_eq!(offset_of!(DetentBoneDef, mass), 128);
    assert_eq!(offset_of!(DetentBoneDef, added_inertia), 144);
    assert_eq!(offset_of!(DetentBoneDef, axis), 160);
    assert_eq!(offset_of!(DetentBoneDef, secondary_axis), 208);
    assert_eq!(offset_of!(DetentBoneDef, limit_center), 256);
    assert_eq!(offset_of!(DetentBoneDef, min_angle), 320);
    assert_eq!(offset_of!(DetentBoneDef, max_angle), 336);
    assert_eq!(offset_of!(DetentBoneDef, swing_y), 352);
    assert_eq!(offset_of!(DetentBoneDef, swing_z), 368);
    assert_eq!(offset_of!(DetentBoneDef, muscle), 384);
    assert_eq!(offset_of!(DetentBoneDef, user_data), 464);
}

#[test]
fn skeleton_has_its_layout() {
    assert_eq!(size_of::<DetentSkeleton>(), 8);
    assert_eq!(offset_of!(DetentSkeleton, bits), 0);
}

#[test]
fn ragdoll_has_its_layout() {
    assert_eq!(size_of::<DetentRagdoll>(), 8);
    assert_eq!(offset_of!(DetentRagdoll, bits), 0);
}

#[test]
fn ragdoll_def_has_its_layout() {
    assert_eq!(size_of::<DetentRagdollDef>(), 176);
    assert_eq!(offset_of!(DetentRagdollDef, size), 0);
    assert_eq!(offset_of!(DetentRagdollDef, root_type), 4);
    assert_eq!(offset_of!(DetentRagdollDef, position), 8);
    assert_eq!(offset_of!(DetentRagdollDef, rotation), 56);
    assert_eq!(offset_of!(DetentRagdollDef, velocity), 120);
    assert_eq!(offset_of!(DetentRagdollDef, user_data), 168);
}

#[test]
fn ragdoll_bone_has_its_layout() {
    assert_eq!(size_of::<DetentRagdollBone>(), 136);
    assert_eq!(offset_of!(DetentRagdollBone, parent), 0);
    assert_eq!(offset_of!(DetentRagdollBone, has_parent), 4);
    assert_eq!(offset_of!(DetentRagdollBone, attached), 5);
    assert_eq!(offset_of!(DetentRagdollBone, padding), 6);
    assert_eq!(offset_of!(DetentRagdollBone, rest), 8);
    assert_eq!(offset_of!(DetentRagdollBone, body), 120);
    assert_eq!(offset_of!(DetentRagdollBone, joint), 128);
}

#[test]
fn ragdoll_drive_has_its_layout() {
    assert_eq!(size_of::<DetentRagdollDrive>(), 152);
    assert_eq!(offset_of!(DetentRagdollDrive, size), 0);
    assert_eq!(offset_of!(DetentRagdollDrive, anchored), 4);
    assert_eq!(offset_of!(DetentRagdollDrive, padding), 5);
    assert_eq!(offset_of!(DetentRagdollDrive, blend), 8);
    assert_eq!(offset_of!(DetentRagdollDrive, blend_rate), 24);
    assert_eq!(offset_of!(DetentRagdollDrive, position), 40);
    assert_eq!(offset_of!(DetentRagdollDrive, rotation), 88);
}

#[test]
fn clip_has_its_layout() {
    assert_eq!(size_of::<DetentClip>(), 8);
    assert_eq!(offset_of!(DetentClip, bits), 0);
}

#[test]
fn keyframe_has_its_layout() {
    assert_eq!(size_of::<DetentKeyframe>(), 136);
    assert_eq!(offset_of!(DetentKeyframe, bone), 0);
    assert_eq!(offset_of!(DetentKeyframe, padding), 4);
    assert_eq!(offset_of!(DetentKeyframe, time), 8);
    assert_eq!(offset_of!(DetentKeyframe, position), 24);
    assert_eq!(offset_of!(DetentKeyframe, rotation), 72);
}

#[test]
fn clip_def_has_its_layout() {
    assert_eq!(size_of::<DetentClipDef>(), 32);
    assert_eq!(offset_of!(DetentClipDef, size), 0);
    assert_eq!(offset_of!(DetentClipDef, looping), 4);
    assert_eq!(offset_of!(DetentClipDef, padding), 5);
    assert_eq!(offset_of!(DetentClipDef, duration), 8);
    assert_eq!(offset_of!(DetentClipDef, user_data), 24);
}

#[test]
fn clip_layer_has_its_layout() {
    assert_eq!(size_of::<DetentClipLayer>(), 88);
    assert_eq!(offset_of!(DetentClipLayer, size), 0);
    assert_eq!(offset_of!(DetentClipLayer, first_bone), 4);
    assert_eq!(offset_of!(DetentClipLayer, additive), 8);
    assert_eq!(offset_of!(DetentClipLayer, padding), 9);
    assert_eq!(offset_of!(DetentClipLayer, clip), 16);
    assert_eq!(offset_of!(DetentClipLayer, time), 24);
    assert_eq!(offset_of!(DetentClipLayer, speed), 40);
    assert_eq!(offset_of!(DetentClipLayer, weight), 56);
    assert_eq!(offset_of!(DetentClipLayer, weight_rate), 72);
}

#[test]
fn ik_goal_has_its_layout() {
    assert_eq!(size_of::<DetentIkGoal>(), 192);
    assert_eq!(offset_of!(DetentIkGoal, size), 0);
    assert_eq!(offset_of!(DetentIkGoal, first_bone), 4);
    assert_eq!(offset_of!(DetentIkGoal, last_bone), 8);
    assert_eq!(offset_of!(DetentIkGoal, has_rotation), 12);
    assert_eq!(offset_of!(DetentIkGoal, padding), 13);
    assert_eq!(offset_of!(DetentIkGoal, point), 16);
    assert_eq!(offset_of!(DetentIkGoal, target), 64);
    assert_eq!(offset_of!(DetentIkGoal, rotation), 112);
    assert_eq!(offset_of!(DetentIkGoal, weight), 176);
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
fn load_options_has_its_layout() {
    assert_eq!(size_of::<DetentLoadOptions>(), 16);
    assert_eq!(offset_of!(DetentLoadOptions, size), 0);
    assert_eq!(offset_of!(DetentLoadOptions, axes), 4);
    assert_eq!(offset_of!(DetentLoadOptions, static_level), 8);
    assert_eq!(offset_of!(DetentLoadOptions, padding), 9);
}

#[test]
fn scene_file_has_its_layout() {
    assert_eq!(size_of::<DetentSceneFile>(), 8);
    assert_eq!(offset_of!(DetentSceneFile, bits), 0);
}

#[test]
fn scene_body_has_its_layout() {
    assert_eq!(size_of::<DetentSceneBody>(), 16);
    assert_eq!(offset_of!(DetentSceneBody, body), 0);
    assert_eq!(offset_of!(DetentSceneBody, node), 8);
    assert_eq!(offset_of!(DetentSceneBody, has_node), 12);
    assert_eq!(offset_of!(DetentSceneBody, padding), 13);
}

#[test]
fn prefab_has_its_layout() {
    assert_eq!(size_of::<DetentPrefab>(), 8);
    assert_eq!(offset_of!(DetentPrefab, bits), 0);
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
fn debug_draw_settings_has_its_layout() {
    assert_eq!(size_of::<DetentDebugDrawSettings>(), 168);
    assert_eq!(offset_of!(DetentDebugDrawSettings, size), 0);
    assert_eq!(offset_of!(DetentDebugDrawSettings, layers), 4);
    assert_eq!(offset_of!(DetentDebugDrawSettings, force_scale), 8);
    assert_eq!(offset_of!(DetentDebugDrawSettings, marker_size), 24);
    assert_eq!(offset_of!(DetentDebugDrawSettings, bounds), 40);
    assert_eq!(offset_of!(DetentDebugDrawSettings, body), 136);
    assert_eq!(offset_of!(DetentDebugDrawSettings, max_lines), 144);
    assert_eq!(offset_of!(DetentDebugDrawSettings, has_bounds), 148);
    assert_eq!(offset_of!(DetentDebugDrawSettings, padding), 149);
    assert_eq!(offset_of!(DetentDebugDrawSettings, max_load), 152);
}

#[test]
fn debug_line_has_its_layout() {
    assert_eq!(size_of::<DetentDebugLine>(), 64);
    assert_eq!(offset_of!(DetentDebugLine, start_x), 0);
    assert_eq!(offset_of!(DetentDebugLine, start_y), 8);
    assert_eq!(offset_of!(DetentDebugLine, start_z), 16);
    assert_eq!(offset_of!(DetentDebugLine, end_x), 24);
    assert_eq!(offset_of!(DetentDebugLine, end_y), 32);
    assert_eq!(offset_of!(DetentDebugLine, end_z), 40);
    assert_eq!(offset_of!(DetentDebugLine, body), 48);
    assert_eq!(offset_of!(DetentDebugLine, color), 56);
    assert_eq!(offset_of!(DetentDebugLine, layer), 60);
}

#[test]
fn debug_point_has_its_layout() {
    assert_eq!(size_of::<DetentDebugPoint>(), 40);
    assert_eq!(offset_of!(DetentDebugPoint, position_x), 0);
    assert_eq!(offset_of!(DetentDebugPoint, position_y), 8);
    assert_eq!(offset_of!(DetentDebugPoint, position_z), 16);
    assert_eq!(offset_of!(DetentDebugPoint, body), 24);
    assert_eq!(offset_of!(DetentDebugPoint, color), 32);
    assert_eq!(offset_of!(DetentDebugPoint, layer), 36);
}

#[test]
fn body_load_has_its_layout() {
    assert_eq!(size_of::<DetentBodyLoad>(), 24);
    assert_eq!(offset_of!(DetentBodyLoad, body), 0);
    assert_eq!(offset_of!(DetentBodyLoad, load), 8);
}

#[test]
fn energy_has_its_layout() {
    assert_eq!(size_of::<DetentEnergy>(), 64);
    assert_eq!(offset_of!(DetentEnergy, linear), 0);
    assert_eq!(offset_of!(DetentEnergy, rotational), 16);
    assert_eq!(offset_of!(DetentEnergy, potential), 32);
    assert_eq!(offset_of!(DetentEnergy, total), 48);
}

#[test]
fn counters_has_its_layout() {
    assert_eq!(size_of::<DetentCounters>(), 80);
    assert_eq!(offset_of!(DetentCounters, bodies), 0);
    assert_eq!(offset_of!(DetentCounters, awake_bodies), 8);
    assert_eq!(offset_of!(DetentCounters, colliders), 16);
    assert_eq!(offset_of!(DetentCounters, joints), 24);
    assert_eq!(offset_of!(DetentCounters, pairs), 32);
    assert_eq!(offset_of!(DetentCounters, contacts), 40);
    assert_eq!(offset_of!(DetentCounters, awake_contacts), 48);
    assert_eq!(offset_of!(DetentCounters, contact_points), 56);
    assert_eq!(offset_of!(DetentCounters, awake_islands), 64);
    assert_eq!(offset_of!(DetentCounters, sleeping_islands), 72);
}

#[test]
fn memory_usage_has_its_layout() {
    assert_eq!(size_of::<DetentMemoryUsage>(), 32);
    assert_eq!(offset_of!(DetentMemoryUsage, total), 0);
    assert_eq!(offset_of!(DetentMemoryUsage, state), 8);
    assert_eq!(offset_of!(DetentMemoryUsage, scratch), 16);
    assert_eq!(offset_of!(DetentMemoryUsage, geometry), 24);
}

#[test]
fn profile_has_its_layout() {
    assert_eq!(size_of::<DetentProfile>(), 24);
    assert_eq!(offset_of!(DetentProfile, steps), 0);
    assert_eq!(offset_of!(DetentProfile, total_seconds), 8);
    assert_eq!(offset_of!(DetentProfile, slowest_step_seconds), 16);
}

#[test]
fn phase_time_has_its_layout() {
    assert_eq!(size_of::<DetentPhaseTime>(), 16);
    assert_eq!(offset_of!(DetentPhaseTime, phase), 0);
    assert_eq!(offset_of!(DetentPhaseTime, padding), 4);
    assert_eq!(offset_of!(DetentPhaseTime, seconds), 8);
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
    assert_eq!(offset_of!(DetentSessionSettings, teleport_distance), 96);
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
    assert_eq!(size_of::<DetentEffect>(), 328);
    assert_eq!(offset_of!(DetentEffect, id), 0);
    assert_eq!(offset_of!(DetentEffect, tick), 8);
    assert_eq!(offset_of!(DetentEffect, status), 16);
    assert_eq!(offset_of!(DetentEffect, padding), 20);
    assert_eq!(offset_of!(DetentEffect, game_event_type), 24);
    assert_eq!(offset_of!(DetentEffect, data_size), 28);
    assert_eq!(offset_of!(DetentEffect, data), 32);
    assert_eq!(offset_of!(DetentEffect, event_type), 96);
    assert_eq!(offset_of!(DetentEffect, padding_2), 100);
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
    assert_eq!(offset_of!(DetentEffect, joint), 304);
    assert_eq!(offset_of!(DetentEffect, user_data_a), 312);
    assert_eq!(offset_of!(DetentEffect, user_data_b), 320);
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
