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
    assert_eq!(size_of::<DetentLimits>(), 360);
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
    assert_eq!(size_of::<DetentSettings>(), 72);
    assert_eq!(offset_of!(DetentSettings, size), 0);
    assert_eq!(offset_of!(DetentSettings, tick_rate), 4);
    assert_eq!(offset_of!(DetentSettings, gravity), 8);
    assert_eq!(offset_of!(DetentSettings, seed), 56);
    assert_eq!(offset_of!(DetentSettings, substeps), 64);
    assert_eq!(offset_of!(DetentSettings, sleep), 68);
    assert_eq!(offset_of!(DetentSettings, padding), 69);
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
fn body_def_has_its_layout() {
    assert_eq!(size_of::<DetentBodyDef>(), 488);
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
    assert_eq!(size_of::<DetentColliderDef>(), 176);
    assert_eq!(offset_of!(DetentColliderDef, size), 0);
    assert_eq!(offset_of!(DetentColliderDef, padding), 4);
    assert_eq!(offset_of!(DetentColliderDef, position), 8);
    assert_eq!(offset_of!(DetentColliderDef, rotation), 56);
    assert_eq!(offset_of!(DetentColliderDef, density), 120);
    assert_eq!(offset_of!(DetentColliderDef, friction), 136);
    assert_eq!(offset_of!(DetentColliderDef, restitution), 152);
    assert_eq!(offset_of!(DetentColliderDef, user_data), 168);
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
    assert_eq!(size_of::<DetentSessionSettings>(), 104);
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
