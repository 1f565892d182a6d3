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

SIZE(DetentLimits, 360);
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

SIZE(DetentSettings, 72);
FIELD(DetentSettings, size, 0, 4);
FIELD(DetentSettings, tick_rate, 4, 4);
FIELD(DetentSettings, gravity, 8, 48);
FIELD(DetentSettings, seed, 56, 8);
FIELD(DetentSettings, substeps, 64, 4);
FIELD(DetentSettings, sleep, 68, 1);
FIELD(DetentSettings, padding, 69, 3);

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

SIZE(DetentBodyType, 4);

SIZE(DetentAxisLocks, 4);

SIZE(DetentBodyDef, 488);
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

SIZE(DetentColliderDef, 176);
FIELD(DetentColliderDef, size, 0, 4);
FIELD(DetentColliderDef, padding, 4, 4);
FIELD(DetentColliderDef, position, 8, 48);
FIELD(DetentColliderDef, rotation, 56, 64);
FIELD(DetentColliderDef, density, 120, 16);
FIELD(DetentColliderDef, friction, 136, 16);
FIELD(DetentColliderDef, restitution, 152, 16);
FIELD(DetentColliderDef, user_data, 168, 8);

SIZE(DetentJoint, 8);
FIELD(DetentJoint, bits, 0, 8);

SIZE(DetentJointType, 4);

SIZE(DetentJointDef, 136);
FIELD(DetentJointDef, size, 0, 4);
FIELD(DetentJointDef, joint_type, 4, 4);
FIELD(DetentJointDef, body_a, 8, 8);
FIELD(DetentJointDef, body_b, 16, 8);
FIELD(DetentJointDef, anchor_a, 24, 48);
FIELD(DetentJointDef, anchor_b, 72, 48);
FIELD(DetentJointDef, user_data, 120, 8);
FIELD(DetentJointDef, collide_connected, 128, 1);
FIELD(DetentJointDef, padding, 129, 7);

SIZE(DetentCheckpoint, 8);
FIELD(DetentCheckpoint, bits, 0, 8);

SIZE(DetentAttachments, 8);
FIELD(DetentAttachments, bits, 0, 8);

SIZE(DetentCheckpointRing, 8);
FIELD(DetentCheckpointRing, bits, 0, 8);

SIZE(DetentGeometryLibrary, 8);
FIELD(DetentGeometryLibrary, bits, 0, 8);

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

SIZE(DetentSessionSettings, 104);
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
FIELD(DetentSessionSettings, snap_distance, 96, 8);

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
