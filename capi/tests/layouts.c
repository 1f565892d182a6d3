/* Compiles, as C11 or C++11, only if every struct has the size and the offsets that it has in Rust.
 * Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit. */

#include <stddef.h>

#include "detent.h"

#ifdef __cplusplus
#define ASSERT static_assert
#else
#define ASSERT _Static_assert
#endif

#define SIZE(type, size) ASSERT(sizeof(type) == (size), #type)
#define FIELD(type, field, offset, size) \
    ASSERT(offsetof(type, field) == (offset) && sizeof(((type *)NULL)->field) == (size), #type "." #field)

#ifdef POINTER_SIZE
SIZE(void *, POINTER_SIZE);
#endif

SIZE(DetentStatus, 4);

SIZE(DetentLanes, 4);

SIZE(DetentCapabilities, 8);
FIELD(DetentCapabilities, lanes, 0, 4);
FIELD(DetentCapabilities, has_threads, 4, 1);
FIELD(DetentCapabilities, padding, 5, 3);

SIZE(DetentSha256, 32);
FIELD(DetentSha256, bytes, 0, 32);

SIZE(DetentFix128, 16);
FIELD(DetentFix128, hi, 0, 8);
FIELD(DetentFix128, lo, 8, 8);

SIZE(DetentLimits, 952);
FIELD(DetentLimits, min_size, 0, 16);
FIELD(DetentLimits, max_size, 16, 16);
FIELD(DetentLimits, max_position, 32, 16);
FIELD(DetentLimits, max_speed, 48, 16);
FIELD(DetentLimits, max_angular_speed, 64, 16);
FIELD(DetentLimits, min_mass, 80, 16);
FIELD(DetentLimits, max_mass, 96, 16);
FIELD(DetentLimits, max_density, 112, 16);
FIELD(DetentLimits, min_gyration_radius, 128, 16);
FIELD(DetentLimits, max_gyration_radius, 144, 16);
FIELD(DetentLimits, max_force, 160, 16);
FIELD(DetentLimits, max_impulse, 176, 16);
FIELD(DetentLimits, max_torque, 192, 16);
FIELD(DetentLimits, max_lever, 208, 16);
FIELD(DetentLimits, max_gravity, 224, 16);
FIELD(DetentLimits, max_gravity_scale, 240, 16);
FIELD(DetentLimits, max_damping, 256, 16);
FIELD(DetentLimits, max_friction, 272, 16);
FIELD(DetentLimits, max_tick_rate, 288, 4);
FIELD(DetentLimits, max_substeps, 292, 4);
FIELD(DetentLimits, max_objects, 296, 4);
FIELD(DetentLimits, max_mesh_size, 300, 4);
FIELD(DetentLimits, max_threads, 304, 4);
FIELD(DetentLimits, max_download_bytes, 308, 4);
FIELD(DetentLimits, max_snapshot_bytes, 312, 8);
FIELD(DetentLimits, max_replay_bytes, 320, 8);
FIELD(DetentLimits, max_world_data_bytes, 328, 4);
FIELD(DetentLimits, max_body_data_bytes, 332, 4);
FIELD(DetentLimits, max_ring_capacity, 336, 4);
FIELD(DetentLimits, max_players, 340, 4);
FIELD(DetentLimits, max_peers, 344, 4);
FIELD(DetentLimits, max_input_size, 348, 4);
FIELD(DetentLimits, max_window, 352, 4);
FIELD(DetentLimits, max_packet_size, 356, 4);
FIELD(DetentLimits, max_rolling_resistance, 360, 16);
FIELD(DetentLimits, max_sleep_time, 376, 16);
FIELD(DetentLimits, mesh_shell_thickness, 392, 16);
FIELD(DetentLimits, max_field_size, 408, 16);
FIELD(DetentLimits, max_field_strength, 424, 16);
FIELD(DetentLimits, max_drag, 440, 16);
FIELD(DetentLimits, max_gust_frequency, 456, 16);
FIELD(DetentLimits, max_magnetic_moment, 472, 16);
FIELD(DetentLimits, max_susceptibility, 488, 16);
FIELD(DetentLimits, max_field_bodies, 504, 4);
FIELD(DetentLimits, max_hull_points, 508, 4);
FIELD(DetentLimits, max_hull_vertices, 512, 4);
FIELD(DetentLimits, max_height_field_cells, 516, 4);
FIELD(DetentLimits, max_materials, 520, 4);
FIELD(DetentLimits, max_ignored_pairs, 524, 4);
FIELD(DetentLimits, max_impact_time, 528, 16);
FIELD(DetentLimits, max_impact_turn, 544, 16);
FIELD(DetentLimits, max_ignored_bodies, 560, 4);
FIELD(DetentLimits, max_rays, 564, 4);
FIELD(DetentLimits, max_imu_ticks, 568, 4);
FIELD(DetentLimits, max_event_data_size, 572, 4);
FIELD(DetentLimits, max_replay_effect_ticks, 576, 4);
FIELD(DetentLimits, max_nearby_colliders, 580, 4);
FIELD(DetentLimits, max_joint_position, 584, 16);
FIELD(DetentLimits, max_joint_force, 600, 16);
FIELD(DetentLimits, max_joint_stiffness, 616, 16);
FIELD(DetentLimits, max_joint_ratio, 632, 16);
FIELD(DetentLimits, min_character_radius, 648, 16);
FIELD(DetentLimits, max_character_height, 664, 16);
FIELD(DetentLimits, max_character_slope, 680, 16);
FIELD(DetentLimits, max_character_move, 696, 16);
FIELD(DetentLimits, max_character_acceleration, 712, 16);
FIELD(DetentLimits, max_jump_grace, 728, 16);
FIELD(DetentLimits, max_drive_ratio, 744, 16);
FIELD(DetentLimits, max_engine_speed, 760, 16);
FIELD(DetentLimits, max_steer_angle, 776, 16);
FIELD(DetentLimits, max_vehicle_setting, 792, 16);
FIELD(DetentLimits, min_clip_duration, 808, 16);
FIELD(DetentLimits, max_clip_duration, 824, 16);
FIELD(DetentLimits, max_animation_rate, 840, 16);
FIELD(DetentLimits, min_humanoid_height, 856, 16);
FIELD(DetentLimits, max_humanoid_height, 872, 16);
FIELD(DetentLimits, min_humanoid_mass, 888, 16);
FIELD(DetentLimits, max_added_inertia, 904, 16);
FIELD(DetentLimits, max_character_hits, 920, 4);
FIELD(DetentLimits, max_wheels, 924, 4);
FIELD(DetentLimits, max_gears, 928, 4);
FIELD(DetentLimits, max_torque_points, 932, 4);
FIELD(DetentLimits, max_bones, 936, 4);
FIELD(DetentLimits, max_clip_layers, 940, 4);
FIELD(DetentLimits, max_ik_goals, 944, 4);
FIELD(DetentLimits, max_keyframes, 948, 4);

SIZE(DetentSinCos, 32);
FIELD(DetentSinCos, sin, 0, 16);
FIELD(DetentSinCos, cos, 16, 16);

SIZE(DetentVec3, 48);
FIELD(DetentVec3, x, 0, 16);
FIELD(DetentVec3, y, 16, 16);
FIELD(DetentVec3, z, 32, 16);

SIZE(DetentQuat, 64);
FIELD(DetentQuat, x, 0, 16);
FIELD(DetentQuat, y, 16, 16);
FIELD(DetentQuat, z, 32, 16);
FIELD(DetentQuat, w, 48, 16);

SIZE(DetentMat3, 144);
FIELD(DetentMat3, row_x, 0, 48);
FIELD(DetentMat3, row_y, 48, 48);
FIELD(DetentMat3, row_z, 96, 48);

SIZE(DetentPose, 112);
FIELD(DetentPose, position, 0, 48);
FIELD(DetentPose, rotation, 48, 64);

SIZE(DetentRng, 16);
FIELD(DetentRng, state, 0, 8);
FIELD(DetentRng, increment, 8, 8);

SIZE(DetentSolverType, 4);

SIZE(DetentSettings, 112);
FIELD(DetentSettings, size, 0, 4);
FIELD(DetentSettings, tick_rate, 4, 4);
FIELD(DetentSettings, gravity, 8, 48);
FIELD(DetentSettings, seed, 56, 8);
FIELD(DetentSettings, substeps, 64, 4);
FIELD(DetentSettings, sleep, 68, 1);
FIELD(DetentSettings, padding, 69, 3);
FIELD(DetentSettings, sleep_speed, 72, 16);
FIELD(DetentSettings, sleep_time, 88, 16);
FIELD(DetentSettings, solver, 104, 4);
FIELD(DetentSettings, padding_2, 108, 4);

SIZE(DetentWarnings, 4);

SIZE(DetentWorld, 8);
FIELD(DetentWorld, bits, 0, 8);

SIZE(DetentShape, 8);
FIELD(DetentShape, bits, 0, 8);

SIZE(DetentShapeType, 4);

SIZE(DetentTriangle, 12);
FIELD(DetentTriangle, a, 0, 4);
FIELD(DetentTriangle, b, 4, 4);
FIELD(DetentTriangle, c, 8, 4);

SIZE(DetentBounds, 96);
FIELD(DetentBounds, min, 0, 48);
FIELD(DetentBounds, max, 48, 48);

SIZE(DetentBodyType, 4);

SIZE(DetentAxisLocks, 4);

SIZE(DetentBodyDef, 512);
FIELD(DetentBodyDef, size, 0, 4);
FIELD(DetentBodyDef, body_type, 4, 4);
FIELD(DetentBodyDef, position, 8, 48);
FIELD(DetentBodyDef, rotation, 56, 64);
FIELD(DetentBodyDef, velocity, 120, 48);
FIELD(DetentBodyDef, angular_velocity, 168, 48);
FIELD(DetentBodyDef, gravity_scale, 216, 16);
FIELD(DetentBodyDef, linear_damping, 232, 16);
FIELD(DetentBodyDef, angular_damping, 248, 16);
FIELD(DetentBodyDef, mass, 264, 16);
FIELD(DetentBodyDef, center_of_mass, 280, 48);
FIELD(DetentBodyDef, inertia, 328, 144);
FIELD(DetentBodyDef, user_data, 472, 8);
FIELD(DetentBodyDef, locks, 480, 4);
FIELD(DetentBodyDef, gyroscopic, 484, 1);
FIELD(DetentBodyDef, has_mass, 485, 1);
FIELD(DetentBodyDef, has_center_of_mass, 486, 1);
FIELD(DetentBodyDef, has_inertia, 487, 1);
FIELD(DetentBodyDef, sleep_speed, 488, 16);
FIELD(DetentBodyDef, has_sleep_speed, 504, 1);
FIELD(DetentBodyDef, can_sleep, 505, 1);
FIELD(DetentBodyDef, continuous, 506, 1);
FIELD(DetentBodyDef, padding, 507, 5);

SIZE(DetentBody, 8);
FIELD(DetentBody, bits, 0, 8);

SIZE(DetentBodyState, 208);
FIELD(DetentBodyState, position, 0, 48);
FIELD(DetentBodyState, rotation, 48, 64);
FIELD(DetentBodyState, velocity, 112, 48);
FIELD(DetentBodyState, angular_velocity, 160, 48);

SIZE(DetentMassProperties, 208);
FIELD(DetentMassProperties, mass, 0, 16);
FIELD(DetentMassProperties, center_of_mass, 16, 48);
FIELD(DetentMassProperties, inertia, 64, 144);

SIZE(DetentCollider, 8);
FIELD(DetentCollider, bits, 0, 8);

SIZE(DetentColliderDef, 208);
FIELD(DetentColliderDef, size, 0, 4);
FIELD(DetentColliderDef, padding, 4, 4);
FIELD(DetentColliderDef, position, 8, 48);
FIELD(DetentColliderDef, rotation, 56, 64);
FIELD(DetentColliderDef, density, 120, 16);
FIELD(DetentColliderDef, friction, 136, 16);
FIELD(DetentColliderDef, restitution, 152, 16);
FIELD(DetentColliderDef, user_data, 168, 8);
FIELD(DetentColliderDef, layers, 176, 8);
FIELD(DetentColliderDef, mask, 184, 8);
FIELD(DetentColliderDef, group, 192, 4);
FIELD(DetentColliderDef, material, 196, 4);
FIELD(DetentColliderDef, sensor, 200, 1);
FIELD(DetentColliderDef, one_way, 201, 1);
FIELD(DetentColliderDef, persist_events, 202, 1);
FIELD(DetentColliderDef, ignores_static, 203, 1);
FIELD(DetentColliderDef, padding_2, 204, 4);

SIZE(DetentCombineRule, 4);

SIZE(DetentMaterial, 192);
FIELD(DetentMaterial, size, 0, 4);
FIELD(DetentMaterial, friction_combine, 4, 4);
FIELD(DetentMaterial, friction, 8, 16);
FIELD(DetentMaterial, static_friction, 24, 16);
FIELD(DetentMaterial, restitution, 40, 16);
FIELD(DetentMaterial, rolling_resistance, 56, 16);
FIELD(DetentMaterial, friction_direction, 72, 48);
FIELD(DetentMaterial, directional_friction, 120, 16);
FIELD(DetentMaterial, surface_velocity, 136, 48);
FIELD(DetentMaterial, restitution_combine, 184, 4);
FIELD(DetentMaterial, has_static_friction, 188, 1);
FIELD(DetentMaterial, has_friction_direction, 189, 1);
FIELD(DetentMaterial, padding, 190, 2);

SIZE(DetentMaterialPair, 72);
FIELD(DetentMaterialPair, size, 0, 4);
FIELD(DetentMaterialPair, has_static_friction, 4, 1);
FIELD(DetentMaterialPair, padding, 5, 3);
FIELD(DetentMaterialPair, friction, 8, 16);
FIELD(DetentMaterialPair, static_friction, 24, 16);
FIELD(DetentMaterialPair, restitution, 40, 16);
FIELD(DetentMaterialPair, rolling_resistance, 56, 16);

SIZE(DetentMaterialNumbers, 8);
FIELD(DetentMaterialNumbers, first, 0, 4);
FIELD(DetentMaterialNumbers, second, 4, 4);

SIZE(DetentObjectKind, 4);

SIZE(DetentEventType, 4);

SIZE(DetentJoint, 8);
FIELD(DetentJoint, bits, 0, 8);

SIZE(DetentEvent, 232);
FIELD(DetentEvent, event_type, 0, 4);
FIELD(DetentEvent, padding, 4, 4);
FIELD(DetentEvent, kind_a, 8, 4);
FIELD(DetentEvent, kind_b, 12, 4);
FIELD(DetentEvent, body_a, 16, 8);
FIELD(DetentEvent, body_b, 24, 8);
FIELD(DetentEvent, collider_a, 32, 8);
FIELD(DetentEvent, collider_b, 40, 8);
FIELD(DetentEvent, part_a, 48, 4);
FIELD(DetentEvent, part_b, 52, 4);
FIELD(DetentEvent, material_a, 56, 4);
FIELD(DetentEvent, material_b, 60, 4);
FIELD(DetentEvent, point, 64, 48);
FIELD(DetentEvent, normal, 112, 48);
FIELD(DetentEvent, impulse, 160, 16);
FIELD(DetentEvent, closing_speed, 176, 16);
FIELD(DetentEvent, sliding_speed, 192, 16);
FIELD(DetentEvent, joint, 208, 8);
FIELD(DetentEvent, user_data_a, 216, 8);
FIELD(DetentEvent, user_data_b, 224, 8);

SIZE(DetentContact, 416);
FIELD(DetentContact, kind_a, 0, 4);
FIELD(DetentContact, kind_b, 4, 4);
FIELD(DetentContact, body_a, 8, 8);
FIELD(DetentContact, body_b, 16, 8);
FIELD(DetentContact, collider_a, 24, 8);
FIELD(DetentContact, collider_b, 32, 8);
FIELD(DetentContact, part_a, 40, 4);
FIELD(DetentContact, part_b, 44, 4);
FIELD(DetentContact, material_a, 48, 4);
FIELD(DetentContact, material_b, 52, 4);
FIELD(DetentContact, point, 56, 48);
FIELD(DetentContact, normal, 104, 48);
FIELD(DetentContact, separation, 152, 16);
FIELD(DetentContact, force, 168, 48);
FIELD(DetentContact, point_count, 216, 4);
FIELD(DetentContact, padding, 220, 4);
FIELD(DetentContact, point_0, 224, 48);
FIELD(DetentContact, point_1, 272, 48);
FIELD(DetentContact, point_2, 320, 48);
FIELD(DetentContact, point_3, 368, 48);

SIZE(DetentStepPhase, 4);

SIZE(DetentStepPause, 8);
FIELD(DetentStepPause, phase, 0, 4);
FIELD(DetentStepPause, substep, 4, 4);

SIZE(DetentStepContact, 336);
FIELD(DetentStepContact, kind_a, 0, 4);
FIELD(DetentStepContact, kind_b, 4, 4);
FIELD(DetentStepContact, body_a, 8, 8);
FIELD(DetentStepContact, body_b, 16, 8);
FIELD(DetentStepContact, collider_a, 24, 8);
FIELD(DetentStepContact, collider_b, 32, 8);
FIELD(DetentStepContact, part_a, 40, 4);
FIELD(DetentStepContact, part_b, 44, 4);
FIELD(DetentStepContact, material_a, 48, 4);
FIELD(DetentStepContact, material_b, 52, 4);
FIELD(DetentStepContact, point, 56, 48);
FIELD(DetentStepContact, normal, 104, 48);
FIELD(DetentStepContact, separation, 152, 16);
FIELD(DetentStepContact, relative_velocity, 168, 48);
FIELD(DetentStepContact, patch, 216, 4);
FIELD(DetentStepContact, enabled, 220, 1);
FIELD(DetentStepContact, padding, 221, 3);
FIELD(DetentStepContact, friction, 224, 16);
FIELD(DetentStepContact, static_friction, 240, 16);
FIELD(DetentStepContact, restitution, 256, 16);
FIELD(DetentStepContact, rolling_resistance, 272, 16);
FIELD(DetentStepContact, surface_velocity, 288, 48);

SIZE(DetentFieldType, 4);

SIZE(DetentFieldMode, 4);

SIZE(DetentFalloff, 4);

SIZE(DetentFieldRegion, 4);

SIZE(DetentFieldDef, 696);
FIELD(DetentFieldDef, size, 0, 4);
FIELD(DetentFieldDef, field_type, 4, 4);
FIELD(DetentFieldDef, position, 8, 48);
FIELD(DetentFieldDef, rotation, 56, 64);
FIELD(DetentFieldDef, mode, 120, 4);
FIELD(DetentFieldDef, falloff, 124, 4);
FIELD(DetentFieldDef, vector, 128, 48);
FIELD(DetentFieldDef, strength, 176, 16);
FIELD(DetentFieldDef, radius, 192, 16);
FIELD(DetentFieldDef, core_radius, 208, 16);
FIELD(DetentFieldDef, pull, 224, 16);
FIELD(DetentFieldDef, lift, 240, 16);
FIELD(DetentFieldDef, linear_drag, 256, 16);
FIELD(DetentFieldDef, quadratic_drag, 272, 16);
FIELD(DetentFieldDef, angular_drag, 288, 16);
FIELD(DetentFieldDef, velocity, 304, 48);
FIELD(DetentFieldDef, air_density, 352, 16);
FIELD(DetentFieldDef, drag_coefficient, 368, 16);
FIELD(DetentFieldDef, gust, 384, 16);
FIELD(DetentFieldDef, gust_frequency, 400, 16);
FIELD(DetentFieldDef, surface_height, 416, 16);
FIELD(DetentFieldDef, fluid_density, 432, 16);
FIELD(DetentFieldDef, fluid_linear_drag, 448, 16);
FIELD(DetentFieldDef, fluid_angular_drag, 464, 16);
FIELD(DetentFieldDef, moment, 480, 48);
FIELD(DetentFieldDef, body_moment, 528, 48);
FIELD(DetentFieldDef, susceptibility, 576, 16);
FIELD(DetentFieldDef, region, 592, 4);
FIELD(DetentFieldDef, enabled, 596, 1);
FIELD(DetentFieldDef, padding, 597, 3);
FIELD(DetentFieldDef, region_radius, 600, 16);
FIELD(DetentFieldDef, region_half_height, 616, 16);
FIELD(DetentFieldDef, region_half_extents, 632, 48);
FIELD(DetentFieldDef, mask, 680, 8);
FIELD(DetentFieldDef, user_data, 688, 8);

SIZE(DetentField, 8);
FIELD(DetentField, bits, 0, 8);

SIZE(DetentSpring, 40);
FIELD(DetentSpring, stiffness, 0, 16);
FIELD(DetentSpring, damping, 16, 16);
FIELD(DetentSpring, per_mass, 32, 1);
FIELD(DetentSpring, padding, 33, 7);

SIZE(DetentJointLimits, 80);
FIELD(DetentJointLimits, low, 0, 16);
FIELD(DetentJointLimits, high, 16, 16);
FIELD(DetentJointLimits, spring, 32, 40);
FIELD(DetentJointLimits, is_soft, 72, 1);
FIELD(DetentJointLimits, padding, 73, 7);

SIZE(DetentSwingLimits, 80);
FIELD(DetentSwingLimits, angle_y, 0, 16);
FIELD(DetentSwingLimits, angle_z, 16, 16);
FIELD(DetentSwingLimits, spring, 32, 40);
FIELD(DetentSwingLimits, is_soft, 72, 1);
FIELD(DetentSwingLimits, padding, 73, 7);

SIZE(DetentMotorMode, 4);

SIZE(DetentMotor, 112);
FIELD(DetentMotor, mode, 0, 4);
FIELD(DetentMotor, padding, 4, 4);
FIELD(DetentMotor, force, 8, 16);
FIELD(DetentMotor, velocity, 24, 16);
FIELD(DetentMotor, position, 40, 16);
FIELD(DetentMotor, spring, 56, 40);
FIELD(DetentMotor, max_force, 96, 16);

SIZE(DetentRotationMotor, 224);
FIELD(DetentRotationMotor, mode, 0, 4);
FIELD(DetentRotationMotor, padding, 4, 4);
FIELD(DetentRotationMotor, torque, 8, 48);
FIELD(DetentRotationMotor, velocity, 56, 48);
FIELD(DetentRotationMotor, rotation, 104, 64);
FIELD(DetentRotationMotor, spring, 168, 40);
FIELD(DetentRotationMotor, max_torque, 208, 16);

SIZE(DetentJointAxis, 200);
FIELD(DetentJointAxis, limits, 0, 80);
FIELD(DetentJointAxis, motor, 80, 112);
FIELD(DetentJointAxis, is_locked, 192, 1);
FIELD(DetentJointAxis, is_limited, 193, 1);
FIELD(DetentJointAxis, padding, 194, 6);

SIZE(DetentJointType, 4);

SIZE(DetentJointDef, 2304);
FIELD(DetentJointDef, size, 0, 4);
FIELD(DetentJointDef, joint_type, 4, 4);
FIELD(DetentJointDef, has_rest, 8, 1);
FIELD(DetentJointDef, has_length, 9, 1);
FIELD(DetentJointDef, has_limits, 10, 1);
FIELD(DetentJointDef, has_swing_limits, 11, 1);
FIELD(DetentJointDef, has_break_force, 12, 1);
FIELD(DetentJointDef, has_break_torque, 13, 1);
FIELD(DetentJointDef, enabled, 14, 1);
FIELD(DetentJointDef, collide_connected, 15, 1);
FIELD(DetentJointDef, body_a, 16, 8);
FIELD(DetentJointDef, body_b, 24, 8);
FIELD(DetentJointDef, anchor_a, 32, 48);
FIELD(DetentJointDef, anchor_b, 80, 48);
FIELD(DetentJointDef, axis_a, 128, 48);
FIELD(DetentJointDef, axis_b, 176, 48);
FIELD(DetentJointDef, secondary_axis, 224, 48);
FIELD(DetentJointDef, rest, 272, 112);
FIELD(DetentJointDef, length, 384, 16);
FIELD(DetentJointDef, ratio, 400, 16);
FIELD(DetentJointDef, ground_anchor_a, 416, 48);
FIELD(DetentJointDef, ground_anchor_b, 464, 48);
FIELD(DetentJointDef, limits, 512, 80);
FIELD(DetentJointDef, swing_limits, 592, 80);
FIELD(DetentJointDef, motor, 672, 112);
FIELD(DetentJointDef, rotation_motor, 784, 224);
FIELD(DetentJointDef, spring, 1008, 40);
FIELD(DetentJointDef, max_force, 1048, 16);
FIELD(DetentJointDef, linear_x, 1064, 200);
FIELD(DetentJointDef, linear_y, 1264, 200);
FIELD(DetentJointDef, linear_z, 1464, 200);
FIELD(DetentJointDef, angular_x, 1664, 200);
FIELD(DetentJointDef, angular_y, 1864, 200);
FIELD(DetentJointDef, angular_z, 2064, 200);
FIELD(DetentJointDef, break_force, 2264, 16);
FIELD(DetentJointDef, break_torque, 2280, 16);
FIELD(DetentJointDef, user_data, 2296, 8);

SIZE(DetentJointState, 400);
FIELD(DetentJointState, position, 0, 16);
FIELD(DetentJointState, speed, 16, 16);
FIELD(DetentJointState, travel, 32, 48);
FIELD(DetentJointState, velocity, 80, 48);
FIELD(DetentJointState, angles, 128, 48);
FIELD(DetentJointState, angular_velocity, 176, 48);
FIELD(DetentJointState, rotation, 224, 64);
FIELD(DetentJointState, force, 288, 48);
FIELD(DetentJointState, torque, 336, 48);
FIELD(DetentJointState, motor_force, 384, 16);

SIZE(DetentCharacterControl, 4);

SIZE(DetentCharacterDef, 472);
FIELD(DetentCharacterDef, size, 0, 4);
FIELD(DetentCharacterDef, control, 4, 4);
FIELD(DetentCharacterDef, group, 8, 4);
FIELD(DetentCharacterDef, has_gravity, 12, 1);
FIELD(DetentCharacterDef, padding, 13, 3);
FIELD(DetentCharacterDef, position, 16, 48);
FIELD(DetentCharacterDef, rotation, 64, 64);
FIELD(DetentCharacterDef, velocity, 128, 48);
FIELD(DetentCharacterDef, radius, 176, 16);
FIELD(DetentCharacterDef, height, 192, 16);
FIELD(DetentCharacterDef, crouch_height, 208, 16);
FIELD(DetentCharacterDef, step_height, 224, 16);
FIELD(DetentCharacterDef, snap_distance, 240, 16);
FIELD(DetentCharacterDef, max_slope, 256, 16);
FIELD(DetentCharacterDef, mass, 272, 16);
FIELD(DetentCharacterDef, max_push_force, 288, 16);
FIELD(DetentCharacterDef, speed, 304, 16);
FIELD(DetentCharacterDef, crouch_speed, 320, 16);
FIELD(DetentCharacterDef, acceleration, 336, 16);
FIELD(DetentCharacterDef, air_acceleration, 352, 16);
FIELD(DetentCharacterDef, jump_speed, 368, 16);
FIELD(DetentCharacterDef, gravity, 384, 16);
FIELD(DetentCharacterDef, max_fall_speed, 400, 16);
FIELD(DetentCharacterDef, coyote_time, 416, 16);
FIELD(DetentCharacterDef, jump_buffer_time, 432, 16);
FIELD(DetentCharacterDef, layers, 448, 8);
FIELD(DetentCharacterDef, mask, 456, 8);
FIELD(DetentCharacterDef, user_data, 464, 8);

SIZE(DetentCharacterInput, 56);
FIELD(DetentCharacterInput, size, 0, 4);
FIELD(DetentCharacterInput, jump, 4, 1);
FIELD(DetentCharacterInput, crouch, 5, 1);
FIELD(DetentCharacterInput, padding, 6, 2);
FIELD(DetentCharacterInput, movement, 8, 48);

SIZE(DetentGroundState, 4);

SIZE(DetentCharacterState, 360);
FIELD(DetentCharacterState, ground_state, 0, 4);
FIELD(DetentCharacterState, ground_part, 4, 4);
FIELD(DetentCharacterState, ground_material, 8, 4);
FIELD(DetentCharacterState, crouching, 12, 1);
FIELD(DetentCharacterState, jumped, 13, 1);
FIELD(DetentCharacterState, hit_wall, 14, 1);
FIELD(DetentCharacterState, hit_ceiling, 15, 1);
FIELD(DetentCharacterState, crushed, 16, 1);
FIELD(DetentCharacterState, padding, 17, 7);
FIELD(DetentCharacterState, position, 24, 48);
FIELD(DetentCharacterState, rotation, 72, 64);
FIELD(DetentCharacterState, velocity, 136, 48);
FIELD(DetentCharacterState, ground_body, 184, 8);
FIELD(DetentCharacterState, ground_collider, 192, 8);
FIELD(DetentCharacterState, ground_point, 200, 48);
FIELD(DetentCharacterState, ground_normal, 248, 48);
FIELD(DetentCharacterState, ground_velocity, 296, 48);
FIELD(DetentCharacterState, ground_turn, 344, 16);

SIZE(DetentCharacterMove, 56);
FIELD(DetentCharacterMove, ground_state, 0, 4);
FIELD(DetentCharacterMove, hit_wall, 4, 1);
FIELD(DetentCharacterMove, hit_ceiling, 5, 1);
FIELD(DetentCharacterMove, padding, 6, 2);
FIELD(DetentCharacterMove, displacement, 8, 48);

SIZE(DetentCharacter, 8);
FIELD(DetentCharacter, bits, 0, 8);

SIZE(DetentWheelDef, 248);
FIELD(DetentWheelDef, size, 0, 4);
FIELD(DetentWheelDef, padding, 4, 4);
FIELD(DetentWheelDef, position, 8, 48);
FIELD(DetentWheelDef, radius, 56, 16);
FIELD(DetentWheelDef, travel, 72, 16);
FIELD(DetentWheelDef, stiffness, 88, 16);
FIELD(DetentWheelDef, damping, 104, 16);
FIELD(DetentWheelDef, inertia, 120, 16);
FIELD(DetentWheelDef, max_steer_angle, 136, 16);
FIELD(DetentWheelDef, brake_torque, 152, 16);
FIELD(DetentWheelDef, handbrake_torque, 168, 16);
FIELD(DetentWheelDef, grip, 184, 16);
FIELD(DetentWheelDef, sliding_grip, 200, 16);
FIELD(DetentWheelDef, peak_slip, 216, 16);
FIELD(DetentWheelDef, rolling_resistance, 232, 16);

SIZE(DetentAxleDef, 64);
FIELD(DetentAxleDef, size, 0, 4);
FIELD(DetentAxleDef, wheel_a, 4, 4);
FIELD(DetentAxleDef, wheel_b, 8, 4);
FIELD(DetentAxleDef, padding, 12, 4);
FIELD(DetentAxleDef, anti_roll, 16, 16);
FIELD(DetentAxleDef, drive, 32, 16);
FIELD(DetentAxleDef, limited_slip, 48, 16);

SIZE(DetentWheelCast, 4);

SIZE(DetentTorquePoint, 32);
FIELD(DetentTorquePoint, speed, 0, 16);
FIELD(DetentTorquePoint, torque, 16, 16);

SIZE(DetentVehicleDef, 408);
FIELD(DetentVehicleDef, size, 0, 4);
FIELD(DetentVehicleDef, cast, 4, 4);
FIELD(DetentVehicleDef, anti_lock, 8, 1);
FIELD(DetentVehicleDef, traction_control, 9, 1);
FIELD(DetentVehicleDef, stability_control, 10, 1);
FIELD(DetentVehicleDef, automatic, 11, 1);
FIELD(DetentVehicleDef, padding, 12, 4);
FIELD(DetentVehicleDef, chassis, 16, 8);
FIELD(DetentVehicleDef, forward, 24, 48);
FIELD(DetentVehicleDef, up, 72, 48);
FIELD(DetentVehicleDef, mask, 120, 8);
FIELD(DetentVehicleDef, max_slope, 128, 16);
FIELD(DetentVehicleDef, min_ground_mass, 144, 16);
FIELD(DetentVehicleDef, ackermann, 160, 16);
FIELD(DetentVehicleDef, steering_rate, 176, 16);
FIELD(DetentVehicleDef, steering_fade_speed, 192, 16);
FIELD(DetentVehicleDef, weight_transfer, 208, 16);
FIELD(DetentVehicleDef, drag, 224, 16);
FIELD(DetentVehicleDef, downforce, 240, 16);
FIELD(DetentVehicleDef, idle_speed, 256, 16);
FIELD(DetentVehicleDef, max_engine_speed, 272, 16);
FIELD(DetentVehicleDef, engine_inertia, 288, 16);
FIELD(DetentVehicleDef, engine_braking, 304, 16);
FIELD(DetentVehicleDef, reverse_ratio, 320, 16);
FIELD(DetentVehicleDef, final_drive, 336, 16);
FIELD(DetentVehicleDef, shift_up_speed, 352, 16);
FIELD(DetentVehicleDef, shift_down_speed, 368, 16);
FIELD(DetentVehicleDef, shift_time, 384, 16);
FIELD(DetentVehicleDef, user_data, 400, 8);

SIZE(DetentVehicleInput, 72);
FIELD(DetentVehicleInput, size, 0, 4);
FIELD(DetentVehicleInput, padding, 4, 4);
FIELD(DetentVehicleInput, throttle, 8, 16);
FIELD(DetentVehicleInput, brake, 24, 16);
FIELD(DetentVehicleInput, steering, 40, 16);
FIELD(DetentVehicleInput, handbrake, 56, 16);

SIZE(DetentVehicleState, 64);
FIELD(DetentVehicleState, gear, 0, 4);
FIELD(DetentVehicleState, wheels_on_ground, 4, 4);
FIELD(DetentVehicleState, shifting, 8, 1);
FIELD(DetentVehicleState, padding, 9, 7);
FIELD(DetentVehicleState, speed, 16, 16);
FIELD(DetentVehicleState, engine_speed, 32, 16);
FIELD(DetentVehicleState, steering, 48, 16);

SIZE(DetentWheelState, 344);
FIELD(DetentWheelState, material, 0, 4);
FIELD(DetentWheelState, on_ground, 4, 1);
FIELD(DetentWheelState, skidding, 5, 1);
FIELD(DetentWheelState, padding, 6, 2);
FIELD(DetentWheelState, pose, 8, 112);
FIELD(DetentWheelState, compression, 120, 16);
FIELD(DetentWheelState, steer_angle, 136, 16);
FIELD(DetentWheelState, roll_angle, 152, 16);
FIELD(DetentWheelState, spin, 168, 16);
FIELD(DetentWheelState, collider, 184, 8);
FIELD(DetentWheelState, body, 192, 8);
FIELD(DetentWheelState, point, 200, 48);
FIELD(DetentWheelState, normal, 248, 48);
FIELD(DetentWheelState, load, 296, 16);
FIELD(DetentWheelState, slip_ratio, 312, 16);
FIELD(DetentWheelState, slip_angle, 328, 16);

SIZE(DetentVehicle, 8);
FIELD(DetentVehicle, bits, 0, 8);

SIZE(DetentBoneJointType, 4);

SIZE(DetentMuscle, 80);
FIELD(DetentMuscle, stiffness, 0, 16);
FIELD(DetentMuscle, damping, 16, 16);
FIELD(DetentMuscle, max_torque, 32, 16);
FIELD(DetentMuscle, friction, 48, 16);
FIELD(DetentMuscle, weight, 64, 16);

SIZE(DetentBoneDef, 472);
FIELD(DetentBoneDef, size, 0, 4);
FIELD(DetentBoneDef, parent, 4, 4);
FIELD(DetentBoneDef, joint_type, 8, 4);
FIELD(DetentBoneDef, has_parent, 12, 1);
FIELD(DetentBoneDef, has_mass, 13, 1);
FIELD(DetentBoneDef, has_muscle, 14, 1);
FIELD(DetentBoneDef, padding, 15, 1);
FIELD(DetentBoneDef, position, 16, 48);
FIELD(DetentBoneDef, rotation, 64, 64);
FIELD(DetentBoneDef, mass, 128, 16);
FIELD(DetentBoneDef, added_inertia, 144, 16);
FIELD(DetentBoneDef, axis, 160, 48);
FIELD(DetentBoneDef, secondary_axis, 208, 48);
FIELD(DetentBoneDef, limit_center, 256, 64);
FIELD(DetentBoneDef, min_angle, 320, 16);
FIELD(DetentBoneDef, max_angle, 336, 16);
FIELD(DetentBoneDef, swing_y, 352, 16);
FIELD(DetentBoneDef, swing_z, 368, 16);
FIELD(DetentBoneDef, muscle, 384, 80);
FIELD(DetentBoneDef, user_data, 464, 8);

SIZE(DetentSkeleton, 8);
FIELD(DetentSkeleton, bits, 0, 8);

SIZE(DetentHumanoidBone, 4);

SIZE(DetentRagdoll, 8);
FIELD(DetentRagdoll, bits, 0, 8);

SIZE(DetentPoseSpace, 4);

SIZE(DetentRagdollDef, 176);
FIELD(DetentRagdollDef, size, 0, 4);
FIELD(DetentRagdollDef, root_type, 4, 4);
FIELD(DetentRagdollDef, position, 8, 48);
FIELD(DetentRagdollDef, rotation, 56, 64);
FIELD(DetentRagdollDef, velocity, 120, 48);
FIELD(DetentRagdollDef, user_data, 168, 8);

SIZE(DetentRagdollBone, 136);
FIELD(DetentRagdollBone, parent, 0, 4);
FIELD(DetentRagdollBone, has_parent, 4, 1);
FIELD(DetentRagdollBone, attached, 5, 1);
FIELD(DetentRagdollBone, padding, 6, 2);
FIELD(DetentRagdollBone, rest, 8, 112);
FIELD(DetentRagdollBone, body, 120, 8);
FIELD(DetentRagdollBone, joint, 128, 8);

SIZE(DetentRagdollDrive, 152);
FIELD(DetentRagdollDrive, size, 0, 4);
FIELD(DetentRagdollDrive, anchored, 4, 1);
FIELD(DetentRagdollDrive, padding, 5, 3);
FIELD(DetentRagdollDrive, blend, 8, 16);
FIELD(DetentRagdollDrive, blend_rate, 24, 16);
FIELD(DetentRagdollDrive, position, 40, 48);
FIELD(DetentRagdollDrive, rotation, 88, 64);

SIZE(DetentClip, 8);
FIELD(DetentClip, bits, 0, 8);

SIZE(DetentKeyframe, 136);
FIELD(DetentKeyframe, bone, 0, 4);
FIELD(DetentKeyframe, padding, 4, 4);
FIELD(DetentKeyframe, time, 8, 16);
FIELD(DetentKeyframe, position, 24, 48);
FIELD(DetentKeyframe, rotation, 72, 64);

SIZE(DetentClipDef, 32);
FIELD(DetentClipDef, size, 0, 4);
FIELD(DetentClipDef, looping, 4, 1);
FIELD(DetentClipDef, padding, 5, 3);
FIELD(DetentClipDef, duration, 8, 16);
FIELD(DetentClipDef, user_data, 24, 8);

SIZE(DetentClipLayer, 88);
FIELD(DetentClipLayer, size, 0, 4);
FIELD(DetentClipLayer, first_bone, 4, 4);
FIELD(DetentClipLayer, additive, 8, 1);
FIELD(DetentClipLayer, padding, 9, 7);
FIELD(DetentClipLayer, clip, 16, 8);
FIELD(DetentClipLayer, time, 24, 16);
FIELD(DetentClipLayer, speed, 40, 16);
FIELD(DetentClipLayer, weight, 56, 16);
FIELD(DetentClipLayer, weight_rate, 72, 16);

SIZE(DetentIkGoal, 192);
FIELD(DetentIkGoal, size, 0, 4);
FIELD(DetentIkGoal, first_bone, 4, 4);
FIELD(DetentIkGoal, last_bone, 8, 4);
FIELD(DetentIkGoal, has_rotation, 12, 1);
FIELD(DetentIkGoal, padding, 13, 3);
FIELD(DetentIkGoal, point, 16, 48);
FIELD(DetentIkGoal, target, 64, 48);
FIELD(DetentIkGoal, rotation, 112, 64);
FIELD(DetentIkGoal, weight, 176, 16);

SIZE(DetentRay, 112);
FIELD(DetentRay, origin, 0, 48);
FIELD(DetentRay, direction, 48, 48);
FIELD(DetentRay, max_distance, 96, 16);

SIZE(DetentQueryFilter, 24);
FIELD(DetentQueryFilter, size, 0, 4);
FIELD(DetentQueryFilter, static_bodies, 4, 1);
FIELD(DetentQueryFilter, kinematic_bodies, 5, 1);
FIELD(DetentQueryFilter, dynamic_bodies, 6, 1);
FIELD(DetentQueryFilter, sensors, 7, 1);
FIELD(DetentQueryFilter, mask, 8, 8);
FIELD(DetentQueryFilter, back_faces, 16, 1);
FIELD(DetentQueryFilter, padding, 17, 7);

SIZE(DetentHit, 160);
FIELD(DetentHit, is_hit, 0, 1);
FIELD(DetentHit, padding, 1, 3);
FIELD(DetentHit, kind, 4, 4);
FIELD(DetentHit, collider, 8, 8);
FIELD(DetentHit, body, 16, 8);
FIELD(DetentHit, part, 24, 4);
FIELD(DetentHit, material, 28, 4);
FIELD(DetentHit, point, 32, 48);
FIELD(DetentHit, normal, 80, 48);
FIELD(DetentHit, distance, 128, 16);
FIELD(DetentHit, depth, 144, 16);

SIZE(DetentOverlap, 24);
FIELD(DetentOverlap, kind, 0, 4);
FIELD(DetentOverlap, part, 4, 4);
FIELD(DetentOverlap, collider, 8, 8);
FIELD(DetentOverlap, body, 16, 8);

SIZE(DetentClosestPoints, 168);
FIELD(DetentClosestPoints, distance, 0, 16);
FIELD(DetentClosestPoints, normal, 16, 48);
FIELD(DetentClosestPoints, point_a, 64, 48);
FIELD(DetentClosestPoints, point_b, 112, 48);
FIELD(DetentClosestPoints, part_a, 160, 4);
FIELD(DetentClosestPoints, part_b, 164, 4);

SIZE(DetentImpact, 136);
FIELD(DetentImpact, time, 0, 16);
FIELD(DetentImpact, point, 16, 48);
FIELD(DetentImpact, normal, 64, 48);
FIELD(DetentImpact, collider_a, 112, 8);
FIELD(DetentImpact, collider_b, 120, 8);
FIELD(DetentImpact, part_a, 128, 4);
FIELD(DetentImpact, part_b, 132, 4);

SIZE(DetentShapeMotion, 216);
FIELD(DetentShapeMotion, size, 0, 4);
FIELD(DetentShapeMotion, padding, 4, 4);
FIELD(DetentShapeMotion, position, 8, 48);
FIELD(DetentShapeMotion, rotation, 56, 64);
FIELD(DetentShapeMotion, velocity, 120, 48);
FIELD(DetentShapeMotion, angular_velocity, 168, 48);

SIZE(DetentLidar, 208);
FIELD(DetentLidar, size, 0, 4);
FIELD(DetentLidar, padding, 4, 4);
FIELD(DetentLidar, position, 8, 48);
FIELD(DetentLidar, rotation, 56, 64);
FIELD(DetentLidar, columns, 120, 4);
FIELD(DetentLidar, rows, 124, 4);
FIELD(DetentLidar, min_azimuth, 128, 16);
FIELD(DetentLidar, max_azimuth, 144, 16);
FIELD(DetentLidar, min_elevation, 160, 16);
FIELD(DetentLidar, max_elevation, 176, 16);
FIELD(DetentLidar, range, 192, 16);

SIZE(DetentImuSample, 104);
FIELD(DetentImuSample, tick, 0, 8);
FIELD(DetentImuSample, velocity, 8, 48);
FIELD(DetentImuSample, angular_velocity, 56, 48);

SIZE(DetentImuReading, 96);
FIELD(DetentImuReading, specific_force, 0, 48);
FIELD(DetentImuReading, angular_velocity, 48, 48);

SIZE(DetentContactReading, 56);
FIELD(DetentContactReading, touching, 0, 1);
FIELD(DetentContactReading, padding, 1, 3);
FIELD(DetentContactReading, count, 4, 4);
FIELD(DetentContactReading, force, 8, 48);

SIZE(DetentCheckpoint, 8);
FIELD(DetentCheckpoint, bits, 0, 8);

SIZE(DetentAttachments, 8);
FIELD(DetentAttachments, bits, 0, 8);

SIZE(DetentCheckpointRing, 8);
FIELD(DetentCheckpointRing, bits, 0, 8);

SIZE(DetentGeometryLibrary, 8);
FIELD(DetentGeometryLibrary, bits, 0, 8);

SIZE(DetentGltfAxes, 4);

SIZE(DetentLoadOptions, 16);
FIELD(DetentLoadOptions, size, 0, 4);
FIELD(DetentLoadOptions, axes, 4, 4);
FIELD(DetentLoadOptions, static_level, 8, 1);
FIELD(DetentLoadOptions, padding, 9, 7);

SIZE(DetentSceneFile, 8);
FIELD(DetentSceneFile, bits, 0, 8);

SIZE(DetentSceneBody, 16);
FIELD(DetentSceneBody, body, 0, 8);
FIELD(DetentSceneBody, node, 8, 4);
FIELD(DetentSceneBody, has_node, 12, 1);
FIELD(DetentSceneBody, padding, 13, 3);

SIZE(DetentPrefab, 8);
FIELD(DetentPrefab, bits, 0, 8);

SIZE(DetentStandardInput, 72);
FIELD(DetentStandardInput, move_x, 0, 16);
FIELD(DetentStandardInput, move_y, 16, 16);
FIELD(DetentStandardInput, yaw, 32, 16);
FIELD(DetentStandardInput, pitch, 48, 16);
FIELD(DetentStandardInput, buttons, 64, 8);

SIZE(DetentTick, 8);
FIELD(DetentTick, bits, 0, 8);

SIZE(DetentDrawPose, 72);
FIELD(DetentDrawPose, body, 0, 8);
FIELD(DetentDrawPose, user_data, 8, 8);
FIELD(DetentDrawPose, position_x, 16, 8);
FIELD(DetentDrawPose, position_y, 24, 8);
FIELD(DetentDrawPose, position_z, 32, 8);
FIELD(DetentDrawPose, rotation_x, 40, 8);
FIELD(DetentDrawPose, rotation_y, 48, 8);
FIELD(DetentDrawPose, rotation_z, 56, 8);
FIELD(DetentDrawPose, rotation_w, 64, 8);

SIZE(DetentDebugLayers, 4);

SIZE(DetentDebugDrawSettings, 168);
FIELD(DetentDebugDrawSettings, size, 0, 4);
FIELD(DetentDebugDrawSettings, layers, 4, 4);
FIELD(DetentDebugDrawSettings, force_scale, 8, 16);
FIELD(DetentDebugDrawSettings, marker_size, 24, 16);
FIELD(DetentDebugDrawSettings, bounds, 40, 96);
FIELD(DetentDebugDrawSettings, body, 136, 8);
FIELD(DetentDebugDrawSettings, max_lines, 144, 4);
FIELD(DetentDebugDrawSettings, has_bounds, 148, 1);
FIELD(DetentDebugDrawSettings, padding, 149, 3);
FIELD(DetentDebugDrawSettings, max_load, 152, 16);

SIZE(DetentDebugLine, 64);
FIELD(DetentDebugLine, start_x, 0, 8);
FIELD(DetentDebugLine, start_y, 8, 8);
FIELD(DetentDebugLine, start_z, 16, 8);
FIELD(DetentDebugLine, end_x, 24, 8);
FIELD(DetentDebugLine, end_y, 32, 8);
FIELD(DetentDebugLine, end_z, 40, 8);
FIELD(DetentDebugLine, body, 48, 8);
FIELD(DetentDebugLine, color, 56, 4);
FIELD(DetentDebugLine, layer, 60, 4);

SIZE(DetentDebugPoint, 40);
FIELD(DetentDebugPoint, position_x, 0, 8);
FIELD(DetentDebugPoint, position_y, 8, 8);
FIELD(DetentDebugPoint, position_z, 16, 8);
FIELD(DetentDebugPoint, body, 24, 8);
FIELD(DetentDebugPoint, color, 32, 4);
FIELD(DetentDebugPoint, layer, 36, 4);

SIZE(DetentBodyLoad, 24);
FIELD(DetentBodyLoad, body, 0, 8);
FIELD(DetentBodyLoad, load, 8, 16);

SIZE(DetentEnergy, 64);
FIELD(DetentEnergy, linear, 0, 16);
FIELD(DetentEnergy, rotational, 16, 16);
FIELD(DetentEnergy, potential, 32, 16);
FIELD(DetentEnergy, total, 48, 16);

SIZE(DetentCounters, 80);
FIELD(DetentCounters, bodies, 0, 8);
FIELD(DetentCounters, awake_bodies, 8, 8);
FIELD(DetentCounters, colliders, 16, 8);
FIELD(DetentCounters, joints, 24, 8);
FIELD(DetentCounters, pairs, 32, 8);
FIELD(DetentCounters, contacts, 40, 8);
FIELD(DetentCounters, awake_contacts, 48, 8);
FIELD(DetentCounters, contact_points, 56, 8);
FIELD(DetentCounters, awake_islands, 64, 8);
FIELD(DetentCounters, sleeping_islands, 72, 8);

SIZE(DetentMemoryUsage, 32);
FIELD(DetentMemoryUsage, total, 0, 8);
FIELD(DetentMemoryUsage, state, 8, 8);
FIELD(DetentMemoryUsage, scratch, 16, 8);
FIELD(DetentMemoryUsage, geometry, 24, 8);

SIZE(DetentProfilePhase, 4);

SIZE(DetentProfile, 24);
FIELD(DetentProfile, steps, 0, 8);
FIELD(DetentProfile, total_seconds, 8, 8);
FIELD(DetentProfile, slowest_step_seconds, 16, 8);

SIZE(DetentPhaseTime, 16);
FIELD(DetentPhaseTime, phase, 0, 4);
FIELD(DetentPhaseTime, padding, 4, 4);
FIELD(DetentPhaseTime, seconds, 8, 8);

SIZE(DetentSessionSettings, 112);
FIELD(DetentSessionSettings, size, 0, 4);
FIELD(DetentSessionSettings, local_peer, 4, 4);
FIELD(DetentSessionSettings, input_size, 8, 4);
FIELD(DetentSessionSettings, input_delay, 12, 4);
FIELD(DetentSessionSettings, max_prediction, 16, 4);
FIELD(DetentSessionSettings, spectator_delay, 20, 4);
FIELD(DetentSessionSettings, sync_test, 24, 4);
FIELD(DetentSessionSettings, snapshot_interval, 28, 4);
FIELD(DetentSessionSettings, download_rate, 32, 4);
FIELD(DetentSessionSettings, padding, 36, 4);
FIELD(DetentSessionSettings, late_peers, 40, 8);
FIELD(DetentSessionSettings, game_hash, 48, 8);
FIELD(DetentSessionSettings, match_id, 56, 8);
FIELD(DetentSessionSettings, connect_timeout, 64, 8);
FIELD(DetentSessionSettings, interrupt_timeout, 72, 8);
FIELD(DetentSessionSettings, disconnect_timeout, 80, 8);
FIELD(DetentSessionSettings, correction_half_life, 88, 8);
FIELD(DetentSessionSettings, teleport_distance, 96, 8);
FIELD(DetentSessionSettings, max_effect_shift, 104, 4);
FIELD(DetentSessionSettings, padding_2, 108, 4);

SIZE(DetentSession, 8);
FIELD(DetentSession, bits, 0, 8);

SIZE(DetentSessionState, 4);

SIZE(DetentEndReason, 4);

SIZE(DetentPlayerState, 4);

SIZE(DetentPlayerInfo, 40);
FIELD(DetentPlayerInfo, peer, 0, 4);
FIELD(DetentPlayerInfo, state, 4, 4);
FIELD(DetentPlayerInfo, ping, 8, 8);
FIELD(DetentPlayerInfo, ticks_ahead, 16, 8);
FIELD(DetentPlayerInfo, known_until, 24, 8);
FIELD(DetentPlayerInfo, is_local, 32, 1);
FIELD(DetentPlayerInfo, padding, 33, 7);

SIZE(DetentSessionStatistics, 88);
FIELD(DetentSessionStatistics, packets_sent, 0, 8);
FIELD(DetentSessionStatistics, bytes_sent, 8, 8);
FIELD(DetentSessionStatistics, packets_received, 16, 8);
FIELD(DetentSessionStatistics, malformed_packets, 24, 8);
FIELD(DetentSessionStatistics, oversized_packets, 32, 8);
FIELD(DetentSessionStatistics, foreign_packets, 40, 8);
FIELD(DetentSessionStatistics, stale_packets, 48, 8);
FIELD(DetentSessionStatistics, refusals, 56, 8);
FIELD(DetentSessionStatistics, rollbacks, 64, 8);
FIELD(DetentSessionStatistics, repeated_ticks, 72, 8);
FIELD(DetentSessionStatistics, waits, 80, 8);

SIZE(DetentDesync, 32);
FIELD(DetentDesync, tick, 0, 8);
FIELD(DetentDesync, checksum, 8, 8);
FIELD(DetentDesync, other_checksum, 16, 8);
FIELD(DetentDesync, peer, 24, 4);
FIELD(DetentDesync, padding, 28, 4);

SIZE(DetentReplay, 8);
FIELD(DetentReplay, bits, 0, 8);

SIZE(DetentReplayInfo, 40);
FIELD(DetentReplayInfo, first_tick, 0, 8);
FIELD(DetentReplayInfo, last_tick, 8, 8);
FIELD(DetentReplayInfo, game_hash, 16, 8);
FIELD(DetentReplayInfo, semantics_id, 24, 4);
FIELD(DetentReplayInfo, player_count, 28, 4);
FIELD(DetentReplayInfo, input_size, 32, 4);
FIELD(DetentReplayInfo, is_complete, 36, 1);
FIELD(DetentReplayInfo, is_playable, 37, 1);
FIELD(DetentReplayInfo, padding, 38, 2);

SIZE(DetentStint, 24);
FIELD(DetentStint, first_tick, 0, 8);
FIELD(DetentStint, end_tick, 8, 8);
FIELD(DetentStint, player, 16, 4);
FIELD(DetentStint, padding, 20, 4);

SIZE(DetentEffectStatus, 4);

SIZE(DetentEffect, 328);
FIELD(DetentEffect, id, 0, 8);
FIELD(DetentEffect, tick, 8, 8);
FIELD(DetentEffect, status, 16, 4);
FIELD(DetentEffect, padding, 20, 4);
FIELD(DetentEffect, game_event_type, 24, 4);
FIELD(DetentEffect, data_size, 28, 4);
FIELD(DetentEffect, data, 32, 64);
FIELD(DetentEffect, event_type, 96, 4);
FIELD(DetentEffect, padding_2, 100, 4);
FIELD(DetentEffect, kind_a, 104, 4);
FIELD(DetentEffect, kind_b, 108, 4);
FIELD(DetentEffect, body_a, 112, 8);
FIELD(DetentEffect, body_b, 120, 8);
FIELD(DetentEffect, collider_a, 128, 8);
FIELD(DetentEffect, collider_b, 136, 8);
FIELD(DetentEffect, part_a, 144, 4);
FIELD(DetentEffect, part_b, 148, 4);
FIELD(DetentEffect, material_a, 152, 4);
FIELD(DetentEffect, material_b, 156, 4);
FIELD(DetentEffect, point, 160, 48);
FIELD(DetentEffect, normal, 208, 48);
FIELD(DetentEffect, impulse, 256, 16);
FIELD(DetentEffect, closing_speed, 272, 16);
FIELD(DetentEffect, sliding_speed, 288, 16);
FIELD(DetentEffect, joint, 304, 8);
FIELD(DetentEffect, user_data_a, 312, 8);
FIELD(DetentEffect, user_data_b, 320, 8);

SIZE(DetentGameEvent, 16);
FIELD(DetentGameEvent, size, 0, 4);
FIELD(DetentGameEvent, event_type, 4, 4);
FIELD(DetentGameEvent, body, 8, 8);

SIZE(DetentPacket, 8);
FIELD(DetentPacket, bits, 0, 8);

SIZE(DetentLinkConditions, 56);
FIELD(DetentLinkConditions, size, 0, 4);
FIELD(DetentLinkConditions, padding, 4, 4);
FIELD(DetentLinkConditions, latency, 8, 8);
FIELD(DetentLinkConditions, jitter, 16, 8);
FIELD(DetentLinkConditions, loss, 24, 8);
FIELD(DetentLinkConditions, reordering, 32, 8);
FIELD(DetentLinkConditions, duplication, 40, 8);
FIELD(DetentLinkConditions, seed, 48, 8);

SIZE(DetentUdpTransport, 8);
FIELD(DetentUdpTransport, bits, 0, 8);

SIZE(DetentSimulatedLink, 8);
FIELD(DetentSimulatedLink, bits, 0, 8);
