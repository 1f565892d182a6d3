/*
 * Detent: a deterministic fixed-point 3D physics engine. Units are metres, kilograms, seconds and radians.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * Status    A call returns DETENT_STATUS_OK, or it changes nothing and detent_last_error_message() says why.
 * Results   They go to `out`, on success only. An output may overlap an input. No pointer is kept after a call.
 * Sizes     `out_size` and an element size are the `sizeof` of the struct, so that a later library can add fields.
 * Arrays    `out_count` gets the length, which for text counts the NUL. A null `out` with a capacity of 0 asks for
 *           the length alone. A short array gets DETENT_STATUS_BUFFER_TOO_SMALL, and only `out_count` is written.
 * Text      It is UTF-8, and ends with a NUL.
 * Enums     A later library may add values.
 * Threads   Calls marked read-only may overlap. Any other overlap on one object gets DETENT_STATUS_BUSY.
 */

#ifndef DETENT_H
#define DETENT_H

/* Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit. */

#include <stddef.h>
#include <stdint.h>

/**
 * The version of the ABI that a program is compiled for. It changes only when programs must be compiled again.
 */
#define DETENT_ABI_VERSION 1

/**
 * How a call ended. In C, with anything but `DETENT_STATUS_OK`, `detent_last_error_message` names the cause.
 */
typedef uint32_t DetentStatus;
/**
 * The call succeeded.
 */
#define DETENT_STATUS_OK 0
/**
 * A pointer is null or misaligned.
 */
#define DETENT_STATUS_INVALID_POINTER 1
/**
 * A handle is zero, or names something that no longer exists.
 */
#define DETENT_STATUS_STALE_HANDLE 2
/**
 * A value is impossible, or outside the limits.
 */
#define DETENT_STATUS_INVALID_VALUE 3
/**
 * A result is outside the range of `DetentFix128`.
 */
#define DETENT_STATUS_OVERFLOW 4
/**
 * An output array is too short. In C, `out_count` has the length that it needs.
 */
#define DETENT_STATUS_BUFFER_TOO_SMALL 5
/**
 * The call does not apply to a body or a shape of this type.
 */
#define DETENT_STATUS_WRONG_TYPE 6
/**
 * The world holds as many bodies, colliders or joints as it can.
 */
#define DETENT_STATUS_FULL 7
/**
 * The bytes are not a whole, sound snapshot.
 */
#define DETENT_STATUS_INVALID_SNAPSHOT 8
/**
 * What was asked for is not there, such as an attachment, or a tick that is no longer kept.
 */
#define DETENT_STATUS_NOT_FOUND 9
/**
 * This build or this system cannot do it.
 */
#define DETENT_STATUS_UNSUPPORTED 10
/**
 * Another thread is in a call on the same object, and one of the two calls changes it.
 */
#define DETENT_STATUS_BUSY 11
/**
 * Detent has a bug. Every object that the call used is now poisoned.
 */
#define DETENT_STATUS_INTERNAL_ERROR 12
/**
 * An earlier call on this object hit an internal error, so it can only be destroyed.
 */
#define DETENT_STATUS_POISONED 13
/**
 * A snapshot leaves geometry to hashes, and that geometry is not at hand.
 */
#define DETENT_STATUS_MISSING_GEOMETRY 14
/**
 * The call does not suit the moment, such as one for the next tick before the last has been stepped.
 */
#define DETENT_STATUS_WRONG_STATE 15
/**
 * The bytes are not a sound replay.
 */
#define DETENT_STATUS_INVALID_REPLAY 16
/**
 * A build with another semantics id recorded the replay, so this one can show only its snapshots.
 */
#define DETENT_STATUS_OTHER_SEMANTICS 17
/**
 * Playing a replay gave another state than was recorded.
 */
#define DETENT_STATUS_DESYNC 18
/**
 * A file or a socket failed.
 */
#define DETENT_STATUS_IO_ERROR 19

/**
 * The vector instructions that the solver runs on. All of them give the same bits.
 */
typedef uint32_t DetentLanes;
/**
 * Plain integers, on any CPU.
 */
#define DETENT_LANES_PORTABLE 0
/**
 * AVX2, on x86.
 */
#define DETENT_LANES_AVX2 1
/**
 * NEON, on AArch64.
 */
#define DETENT_LANES_NEON 2

/**
 * 0 for false, or 1 for true. Any other value is refused.
 */
typedef uint8_t DetentBool;

/**
 * What this build can do on this CPU.
 */
typedef struct DetentCapabilities {
    /**
     * The best lanes, which a new world runs on.
     */
    DetentLanes lanes;
    /**
     * Whether a world can step on several threads.
     */
    DetentBool has_threads;
    /**
     * Unused.
     */
    uint8_t padding[3];
} DetentCapabilities;

/**
 * A signed Q64.64 fixed-point number, `hi + lo / 2^64`. It spans about 9.2e18 either way, in steps of 2^-64: one ulp.
 *
 * Results round to nearest, ties away from zero. Nothing wraps: a result out of range is an error. In C, that is
 * `DETENT_STATUS_OVERFLOW`.
 */
typedef struct DetentFix128 {
    /**
     * The value rounded down to an integer.
     */
    int64_t hi;
    /**
     * What the value has above `hi`, in ulp.
     */
    uint64_t lo;
} DetentFix128;

/**
 * What the engine accepts. A call refuses a value outside these limits, and a step that reaches one clamps to it and
 * raises a warning. A limit on a vector holds for each component.
 */
typedef struct DetentLimits {
    /**
     * The smallest radius or half extent, in m.
     */
    struct DetentFix128 min_size;
    /**
     * The largest radius, half extent or mesh coordinate, and the furthest that a collider, an anchor or a given
     * centre of mass may be from its body's origin, in m.
     */
    struct DetentFix128 max_size;
    /**
     * How far a body may be from the world's origin, in m.
     */
    struct DetentFix128 max_position;
    /**
     * The largest velocity, in m/s.
     */
    struct DetentFix128 max_speed;
    /**
     * The largest angular velocity, in rad/s.
     */
    struct DetentFix128 max_angular_speed;
    /**
     * The smallest mass of a dynamic body, in kg.
     */
    struct DetentFix128 min_mass;
    /**
     * The largest mass of a dynamic body, in kg.
     */
    struct DetentFix128 max_mass;
    /**
     * The largest density, in kg/m^3.
     */
    struct DetentFix128 max_density;
    /**
     * The smallest radius of gyration, `sqrt(inertia / mass)`, in m.
     */
    struct DetentFix128 min_gyration_radius;
    /**
     * The largest radius of gyration, in m.
     */
    struct DetentFix128 max_gyration_radius;
    /**
     * The largest sum of forces on a body, in N.
     */
    struct DetentFix128 max_force;
    /**
     * The largest impulse, in N s.
     */
    struct DetentFix128 max_impulse;
    /**
     * The largest sum of torques on a body, in N m, and the largest angular impulse, in N m s.
     */
    struct DetentFix128 max_torque;
    /**
     * How far from a body's centre of mass a force may act or a velocity be read, in m.
     */
    struct DetentFix128 max_lever;
    /**
     * The largest gravity, in m/s^2.
     */
    struct DetentFix128 max_gravity;
    /**
     * The largest gravity scale, either way.
     */
    struct DetentFix128 max_gravity_scale;
    /**
     * The largest damping, in 1/s.
     */
    struct DetentFix128 max_damping;
    /**
     * The largest coefficient of friction.
     */
    struct DetentFix128 max_friction;
    /**
     * The most ticks a second.
     */
    uint32_t max_tick_rate;
    /**
     * The most substeps a tick.
     */
    uint32_t max_substeps;
    /**
     * The most bodies in a world. Colliders and joints each have the same limit.
     */
    uint32_t max_objects;
    /**
     * The most triangles in a mesh, and the most vertices.
     */
    uint32_t max_mesh_size;
    /**
     * The most threads for one world.
     */
    uint32_t max_threads;
    /**
     * The largest snapshot that a late joiner downloads, in bytes.
     */
    uint32_t max_download_bytes;
    /**
     * The largest snapshot, in bytes.
     */
    uint64_t max_snapshot_bytes;
    /**
     * The largest replay, in bytes.
     */
    uint64_t max_replay_bytes;
    /**
     * The most bytes of the game's own on a world.
     */
    uint32_t max_world_data_bytes;
    /**
     * The most bytes of the game's own on a body.
     */
    uint32_t max_body_data_bytes;
    /**
     * The most ticks in a ring of checkpoints.
     */
    uint32_t max_ring_capacity;
    /**
     * The most players in a match.
     */
    uint32_t max_players;
    /**
     * The most machines in a match, spectators included. Their numbers are below this.
     */
    uint32_t max_peers;
    /**
     * The largest input of one player for one tick, in bytes.
     */
    uint32_t max_input_size;
    /**
     * The most ticks of input delay, of prediction, of a spectator's delay, and of a sync test.
     */
    uint32_t max_window;
    /**
     * The largest packet, in bytes.
     */
    uint32_t max_packet_size;
} DetentLimits;

/**
 * The sine and the cosine of one angle.
 */
typedef struct DetentSinCos {
    /**
     * The sine.
     */
    struct DetentFix128 sin;
    /**
     * The cosine.
     */
    struct DetentFix128 cos;
} DetentSinCos;

/**
 * A vector or a point.
 */
typedef struct DetentVec3 {
    /**
     * The component along the X axis.
     */
    struct DetentFix128 x;
    /**
     * The component along the Y axis.
     */
    struct DetentFix128 y;
    /**
     * The component along the Z axis.
     */
    struct DetentFix128 z;
} DetentVec3;

/**
 * The quaternion `w + xi + yj + zk`. One of unit length is a rotation, by the right-hand rule.
 */
typedef struct DetentQuat {
    /**
     * The axis's X component times the sine of half the angle.
     */
    struct DetentFix128 x;
    /**
     * The axis's Y component times the sine of half the angle.
     */
    struct DetentFix128 y;
    /**
     * The axis's Z component times the sine of half the angle.
     */
    struct DetentFix128 z;
    /**
     * The cosine of half the angle.
     */
    struct DetentFix128 w;
} DetentQuat;

/**
 * A 3 by 3 matrix that acts on column vectors.
 */
typedef struct DetentMat3 {
    /**
     * The top row.
     */
    struct DetentVec3 row_x;
    /**
     * The middle row.
     */
    struct DetentVec3 row_y;
    /**
     * The bottom row.
     */
    struct DetentVec3 row_z;
} DetentMat3;

/**
 * A rotation followed by a translation: where a local frame lies in its parent.
 */
typedef struct DetentPose {
    /**
     * The local origin, in the parent's frame.
     */
    struct DetentVec3 position;
    /**
     * The unit quaternion that turns local directions into the parent's.
     */
    struct DetentQuat rotation;
} DetentPose;

/**
 * A generator of random numbers, Melissa O'Neill's PCG32. It is not for cryptography.
 *
 * Any bytes are a valid generator, and a copy repeats the sequence.
 */
typedef struct DetentRng {
    /**
     * The position in the sequence.
     */
    uint64_t state;
    /**
     * Selects the sequence.
     */
    uint64_t increment;
} DetentRng;

/**
 * The settings of a world. Peers must agree on all of them. In C, start from `detent_settings_default`.
 */
typedef struct DetentSettings {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * Ticks a second. 60 by default.
     */
    uint32_t tick_rate;
    /**
     * In m/s^2. 9.81 down the Y axis by default.
     */
    struct DetentVec3 gravity;
    /**
     * Where the world's generator of random numbers starts, when the world is created or reset.
     */
    uint64_t seed;
    /**
     * How many times the solver runs in a tick. 4 by default; more make stacks and chains stiffer.
     */
    uint32_t substeps;
    /**
     * Whether resting bodies are allowed to sleep. On by default. It is kept and compared, but this version puts no
     * body to sleep.
     */
    DetentBool sleep;
    /**
     * Unused.
     */
    uint8_t padding[3];
} DetentSettings;

/**
 * The limits that a simulation has reached, as bits. A healthy one has none.
 *
 * The step clamps in the same way on every machine, so a warning is never a desync.
 */
typedef uint32_t DetentWarnings;
/**
 * A body reached the largest speed.
 */
#define DETENT_WARNINGS_SPEED 1
/**
 * A body reached the largest angular speed.
 */
#define DETENT_WARNINGS_ANGULAR_SPEED 2
/**
 * A body reached the edge of the world.
 */
#define DETENT_WARNINGS_POSITION 4
/**
 * Contacts or joints asked for more than the solver can hold, and were ignored for a step.
 */
#define DETENT_WARNINGS_SOLVER 8

/**
 * Names a simulation. The same calls give the same bits on any CPU, with any number of threads, with or without SIMD.
 */
typedef struct DetentWorld {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentWorld;

/**
 * A SHA-256 hash.
 */
typedef struct DetentSha256 {
    /**
     * Its bytes, in the order in which a hash is printed.
     */
    uint8_t bytes[32];
} DetentSha256;

/**
 * Names a shape, which never changes, and which any number of colliders and worlds can use. Sizes are in metres.
 *
 * A collider keeps its own copy, so the shape may be destroyed at once. Copies of a mesh share its memory.
 */
typedef struct DetentShape {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentShape;

/**
 * A triangle of a mesh: indices of vertices, counter-clockwise when seen from outside.
 */
typedef struct DetentTriangle {
    /**
     * The first corner.
     */
    uint32_t a;
    /**
     * The second corner.
     */
    uint32_t b;
    /**
     * The third corner.
     */
    uint32_t c;
} DetentTriangle;

/**
 * What kind of shape it is.
 */
typedef uint32_t DetentShapeType;
/**
 * A ball.
 */
#define DETENT_SHAPE_TYPE_SPHERE 0
/**
 * All points within a radius of a segment.
 */
#define DETENT_SHAPE_TYPE_CAPSULE 1
/**
 * A box.
 */
#define DETENT_SHAPE_TYPE_BOX 2
/**
 * All the space behind a plane.
 */
#define DETENT_SHAPE_TYPE_PLANE 3
/**
 * Triangles.
 */
#define DETENT_SHAPE_TYPE_MESH 4

/**
 * What moves a body.
 */
typedef uint32_t DetentBodyType;
/**
 * Forces, contacts and joints move it.
 */
#define DETENT_BODY_TYPE_DYNAMIC 0
/**
 * It stays where it is put.
 */
#define DETENT_BODY_TYPE_STATIC 1
/**
 * It follows the velocity or the target that it is given, and pushes dynamic bodies out of its way.
 */
#define DETENT_BODY_TYPE_KINEMATIC 2

/**
 * The world's axes along or about which a dynamic body cannot move, as bits.
 */
typedef uint32_t DetentAxisLocks;
/**
 * It cannot move along X.
 */
#define DETENT_AXIS_LOCKS_LINEAR_X 1
/**
 * It cannot move along Y.
 */
#define DETENT_AXIS_LOCKS_LINEAR_Y 2
/**
 * It cannot move along Z.
 */
#define DETENT_AXIS_LOCKS_LINEAR_Z 4
/**
 * It cannot turn about X.
 */
#define DETENT_AXIS_LOCKS_ANGULAR_X 8
/**
 * It cannot turn about Y.
 */
#define DETENT_AXIS_LOCKS_ANGULAR_Y 16
/**
 * It cannot turn about Z.
 */
#define DETENT_AXIS_LOCKS_ANGULAR_Z 32
/**
 * It cannot move along any axis.
 */
#define DETENT_AXIS_LOCKS_LINEAR 7
/**
 * It cannot turn at all.
 */
#define DETENT_AXIS_LOCKS_ANGULAR 56

/**
 * Describes a body. In C, start from `detent_body_def_default`, and set the fields that differ.
 */
typedef struct DetentBodyDef {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * What moves it. Dynamic by default.
     */
    DetentBodyType body_type;
    /**
     * Where its origin is, in m.
     */
    struct DetentVec3 position;
    /**
     * How it is turned. It is normalised, and kept to 2^-32.
     */
    struct DetentQuat rotation;
    /**
     * The velocity of its centre of mass, in m/s. A static body ignores it.
     */
    struct DetentVec3 velocity;
    /**
     * In rad/s, about the world's axes. A static body ignores it.
     */
    struct DetentVec3 angular_velocity;
    /**
     * How much of the world's gravity it feels. 1 by default.
     */
    struct DetentFix128 gravity_scale;
    /**
     * Its velocity decays as `exp(-linear_damping * time)`.
     */
    struct DetentFix128 linear_damping;
    /**
     * Its angular velocity decays as `exp(-angular_damping * time)`.
     */
    struct DetentFix128 angular_damping;
    /**
     * With `has_mass`: its mass in kg, in place of the colliders' sum. Their inertia is scaled to match.
     */
    struct DetentFix128 mass;
    /**
     * With `has_center_of_mass`: its centre of mass in its own frame, in m, in place of the colliders'.
     */
    struct DetentVec3 center_of_mass;
    /**
     * With `has_inertia`: its inertia about its centre of mass in its own axes, in kg m^2, in place of the colliders'.
     * It needs `mass` too.
     */
    struct DetentMat3 inertia;
    /**
     * The game's own. It is saved, restored and checksummed, so it must not be a pointer.
     */
    uint64_t user_data;
    /**
     * The axes along or about which it cannot move.
     */
    DetentAxisLocks locks;
    /**
     * Whether it tumbles and precesses as a real body does. On by default; it has no effect with an angular lock.
     */
    DetentBool gyroscopic;
    /**
     * Whether `mass` is given.
     */
    DetentBool has_mass;
    /**
     * Whether `center_of_mass` is given.
     */
    DetentBool has_center_of_mass;
    /**
     * Whether `inertia` is given.
     */
    DetentBool has_inertia;
} DetentBodyDef;

/**
 * Names a body within its world, until the body is removed.
 *
 * The same calls hand out the same handles in any world, also after a restore or a reset. So a handle from another
 * world, or from a future that was rolled back, may name another body. The same goes for colliders and joints.
 */
typedef struct DetentBody {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentBody;

/**
 * Where a body is and how it moves.
 */
typedef struct DetentBodyState {
    /**
     * Where its origin is, in m.
     */
    struct DetentVec3 position;
    /**
     * How it is turned.
     */
    struct DetentQuat rotation;
    /**
     * The velocity of its centre of mass, in m/s.
     */
    struct DetentVec3 velocity;
    /**
     * In rad/s, about the world's axes.
     */
    struct DetentVec3 angular_velocity;
} DetentBodyState;

/**
 * How a dynamic body's mass is spread.
 */
typedef struct DetentMassProperties {
    /**
     * In kg.
     */
    struct DetentFix128 mass;
    /**
     * In the body's frame, in m.
     */
    struct DetentVec3 center_of_mass;
    /**
     * About the centre of mass, in the body's axes, in kg m^2.
     */
    struct DetentMat3 inertia;
} DetentMassProperties;

/**
 * Names a collider, which is a shape fixed to a body, within its world.
 */
typedef struct DetentCollider {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentCollider;

/**
 * Names a joint within its world.
 */
typedef struct DetentJoint {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentJoint;

/**
 * Describes all of a collider but its shape. In C, start from `detent_collider_def_default`, and set the fields that
 * differ.
 */
typedef struct DetentColliderDef {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * Unused.
     */
    uint8_t padding[4];
    /**
     * Where it is in its body's frame, in m.
     */
    struct DetentVec3 position;
    /**
     * How it is turned in its body's frame. It is normalised, and kept to 2^-32.
     */
    struct DetentQuat rotation;
    /**
     * In kg/m^3. 1000 by default; 0 adds no mass.
     */
    struct DetentFix128 density;
    /**
     * Its coefficient of friction. 0.6 by default. A contact takes the mean of its two colliders'.
     */
    struct DetentFix128 friction;
    /**
     * The share of an impact's speed that comes back, from 0 (the default) to 1. A contact takes the larger.
     */
    struct DetentFix128 restitution;
    /**
     * The game's own. It is saved, restored and checksummed, so it must not be a pointer.
     */
    uint64_t user_data;
} DetentColliderDef;

/**
 * What a joint allows.
 */
typedef uint32_t DetentJointType;
/**
 * The anchors stay together, and the bodies turn freely about them.
 */
#define DETENT_JOINT_TYPE_BALL 0

/**
 * Describes a joint. Its bodies must be set. In C, start from `detent_joint_def_default`.
 */
typedef struct DetentJointDef {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * What it allows. A ball joint by default.
     */
    DetentJointType joint_type;
    /**
     * One of the bodies that it joins. It does nothing while neither is dynamic.
     */
    struct DetentBody body_a;
    /**
     * The other body.
     */
    struct DetentBody body_b;
    /**
     * A point in the frame of `body_a`, in m.
     */
    struct DetentVec3 anchor_a;
    /**
     * A point in the frame of `body_b`, in m.
     */
    struct DetentVec3 anchor_b;
    /**
     * The game's own. It is saved, restored and checksummed, so it must not be a pointer.
     */
    uint64_t user_data;
    /**
     * Whether the two bodies still collide with each other. Off by default.
     */
    DetentBool collide_connected;
    /**
     * Unused.
     */
    uint8_t padding[7];
} DetentJointDef;

/**
 * Names a world's whole state at one moment, in memory. It can be restored any number of times, into any world, and
 * outlives the world that it came from.
 */
typedef struct DetentCheckpoint {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentCheckpoint;

/**
 * Names a list of the game's own named bytes, to be carried in a snapshot. They are no part of a world or its
 * checksum.
 */
typedef struct DetentAttachments {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentAttachments;

/**
 * Names a set of meshes: those that a snapshot need not embed, because its reader has them.
 */
typedef struct DetentGeometryLibrary {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentGeometryLibrary;

/**
 * Names the checkpoints of the latest ticks. It takes memory only as it fills, and then reuses it.
 */
typedef struct DetentCheckpointRing {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentCheckpointRing;

/**
 * Movement, aim and 16 buttons, which travel in 8 bytes. That rounds them, and every peer reads the same rounded
 * values, so it is safe to fill from floats.
 */
typedef struct DetentStandardInput {
    /**
     * To the right, clamped to -1 to 1, in steps of 1/127.
     */
    struct DetentFix128 move_x;
    /**
     * Forward, likewise.
     */
    struct DetentFix128 move_y;
    /**
     * The aim's turn about Y from -Z, in radians, wrapped to -pi to pi, in steps of about 0.0001.
     */
    struct DetentFix128 yaw;
    /**
     * The aim's rise from level, in radians, clamped to -pi/2 to pi/2.
     */
    struct DetentFix128 pitch;
    /**
     * A bit for each button that is down. Only the low 16 may be set.
     */
    uint64_t buttons;
} DetentStandardInput;

/**
 * Names a tick to simulate: apply its inputs to the world, and step that once. Create one, and have
 * `detent_session_next_tick` or `detent_replay_next_tick` fill it again and again.
 *
 * Only its number, who is present and their inputs may affect the world. The rest differs between peers, and is for
 * sounds and effects.
 */
typedef struct DetentTick {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentTick;

/**
 * Names one peer's part in a match. It never blocks, reads no clock and calls nothing back: the game gives it
 * packets, time and inputs, and takes packets and ticks from it.
 */
typedef struct DetentSession {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentSession;

/**
 * Where to draw a body. It is in floats, since it must never go back into the world.
 */
typedef struct DetentDrawPose {
    /**
     * The body.
     */
    struct DetentBody body;
    /**
     * Its `user_data`. After a rollback a handle may name another body, so bind views through this.
     */
    uint64_t user_data;
    /**
     * The x of its origin, in m.
     */
    double position_x;
    /**
     * The y of its origin, in m.
     */
    double position_y;
    /**
     * The z of its origin, in m.
     */
    double position_z;
    /**
     * The x of its rotation, a unit quaternion.
     */
    double rotation_x;
    /**
     * The y of its rotation, a unit quaternion.
     */
    double rotation_y;
    /**
     * The z of its rotation, a unit quaternion.
     */
    double rotation_z;
    /**
     * The w of its rotation, a unit quaternion.
     */
    double rotation_w;
} DetentDrawPose;

/**
 * Names a recorded match, and a place in it. It hands out ticks as a session does, and checks the world after each.
 */
typedef struct DetentReplay {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentReplay;

/**
 * How a session is set up. All peers must agree on `input_size`, `game_hash` and `match_id`; the rest is each one's
 * own choice. In C, start from `detent_session_settings_default`.
 */
typedef struct DetentSessionSettings {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * The number of this peer. If no player is on it, it is a spectator.
     */
    uint32_t local_peer;
    /**
     * The size of an input, in bytes. 8 by default, which is that of a `DetentStandardInput`.
     */
    uint32_t input_size;
    /**
     * How many ticks pass before a local input takes effect. 2 by default; more make rollbacks shorter.
     */
    uint32_t input_delay;
    /**
     * How many ticks it may run on guesses before it waits. 12 by default; 0 is pure lockstep.
     */
    uint32_t max_prediction;
    /**
     * How many ticks a spectator keeps in hand against jitter. 12 by default.
     */
    uint32_t spectator_delay;
    /**
     * After each tick, go back this many and simulate them again, and report a desync if a checksum differs. Only
     * offline. 0, the default, is off.
     */
    uint32_t sync_test;
    /**
     * Ticks between the snapshots of a recording. 600 by default.
     */
    uint32_t snapshot_interval;
    /**
     * How fast a late joiner asks for its snapshot, in bytes a second. A million by default.
     */
    uint32_t download_rate;
    /**
     * Unused.
     */
    uint8_t padding[4];
    /**
     * A bit for each peer that the match does not wait for, and which may join at any time. None by default.
     */
    uint64_t late_peers;
    /**
     * A hash of the game's own, such as of its version and its assets.
     */
    uint64_t game_hash;
    /**
     * Tells this match's packets from those of others. It is no secret and no password.
     */
    uint64_t match_id;
    /**
     * How long it looks for the others before it gives up, in s. 30 by default.
     */
    double connect_timeout;
    /**
     * How long a peer may be silent before it shows as interrupted, in s. 0.5 by default.
     */
    double interrupt_timeout;
    /**
     * How long a peer may be silent before the match goes on without it, in s. 5 by default.
     */
    double disconnect_timeout;
    /**
     * The time in which what is left of a correction halves, in the poses for drawing, in s. 0.04 by default; 0 is
     * off.
     */
    double correction_half_life;
    /**
     * A correction or a teleport of more than this is drawn at once, in m. 3 by default.
     */
    double snap_distance;
} DetentSessionSettings;

/**
 * How far a session has come.
 */
typedef uint32_t DetentSessionState;
/**
 * It is looking for the other peers.
 */
#define DETENT_SESSION_STATE_CONNECTING 0
/**
 * The match is under way, and this peer is downloading its state or catching up with it.
 */
#define DETENT_SESSION_STATE_JOINING 1
/**
 * It is playing or spectating.
 */
#define DETENT_SESSION_STATE_RUNNING 2
/**
 * It is over for this peer. To rejoin, create a new session.
 */
#define DETENT_SESSION_STATE_ENDED 3

/**
 * Why a session ended.
 */
typedef uint32_t DetentEndReason;
/**
 * It has not.
 */
#define DETENT_END_REASON_NOT_ENDED 0
/**
 * This peer left.
 */
#define DETENT_END_REASON_LEFT 1
/**
 * The match did not start, or was not found, within `connect_timeout`.
 */
#define DETENT_END_REASON_TIMED_OUT 2
/**
 * The match went on without this peer, which had been silent or behind for too long.
 */
#define DETENT_END_REASON_DROPPED 3
/**
 * Every player left, and this peer was only watching or joining.
 */
#define DETENT_END_REASON_DESERTED 4
/**
 * The snapshot that it downloaded was unsound.
 */
#define DETENT_END_REASON_INVALID_SNAPSHOT 5
/**
 * Refused: another peer has another law id, that is, another semantics id or other settings of the world.
 */
#define DETENT_END_REASON_OTHER_LAW 6
/**
 * Refused: another peer's world starts with another checksum.
 */
#define DETENT_END_REASON_OTHER_WORLD 7
/**
 * Refused: another peer's inputs have another size.
 */
#define DETENT_END_REASON_OTHER_INPUT_SIZE 8
/**
 * Refused: another peer has another `game_hash`.
 */
#define DETENT_END_REASON_OTHER_GAME 9
/**
 * Refused: another peer has other `player_peers`.
 */
#define DETENT_END_REASON_OTHER_PLAYERS 10

/**
 * Whether a player is in the match, as far as this peer knows now. Tick code must ask `detent_tick_is_present`.
 */
typedef uint32_t DetentPlayerState;
/**
 * They have not joined yet.
 */
#define DETENT_PLAYER_STATE_ABSENT 0
/**
 * They are in the match.
 */
#define DETENT_PLAYER_STATE_PLAYING 1
/**
 * They are in the match, but have been silent for `interrupt_timeout`.
 */
#define DETENT_PLAYER_STATE_INTERRUPTED 2
/**
 * They left, and may come back.
 */
#define DETENT_PLAYER_STATE_LEFT 3
/**
 * They were silent for `disconnect_timeout`, and may come back.
 */
#define DETENT_PLAYER_STATE_TIMED_OUT 4

/**
 * A player, as this peer sees them.
 */
typedef struct DetentPlayerInfo {
    /**
     * The peer that they play on.
     */
    uint32_t peer;
    /**
     * Whether they are in the match.
     */
    DetentPlayerState state;
    /**
     * The smoothed time to their peer and back, in s, or 0 if no packet has made that trip.
     */
    double ping;
    /**
     * How far their clock is ahead of this peer's, in ticks. Sessions steer it towards 0.
     */
    double ticks_ahead;
    /**
     * Their inputs are known for the ticks before this one, and guessed from it on.
     */
    uint64_t known_until;
    /**
     * Whether they play on this peer.
     */
    DetentBool is_local;
    /**
     * Unused.
     */
    uint8_t padding[7];
} DetentPlayerInfo;

/**
 * What a session has done so far.
 */
typedef struct DetentSessionStatistics {
    /**
     * Packets that it gave the game to send.
     */
    uint64_t packets_sent;
    /**
     * Their bytes.
     */
    uint64_t bytes_sent;
    /**
     * Packets that it was given, sound or not.
     */
    uint64_t packets_received;
    /**
     * Of those, the ones that were damaged or made no sense.
     */
    uint64_t malformed_packets;
    /**
     * The ones larger than 1,200 bytes.
     */
    uint64_t oversized_packets;
    /**
     * The ones of another program, protocol version or match, for another peer, or not from the peer that they name.
     */
    uint64_t foreign_packets;
    /**
     * The ones from or for a session that is not in the match. A few are normal when a peer comes or goes.
     */
    uint64_t stale_packets;
    /**
     * The greetings that it refused, from peers that disagree with it.
     */
    uint64_t refusals;
    /**
     * How often a guess was wrong.
     */
    uint64_t rollbacks;
    /**
     * The ticks that those simulated again.
     */
    uint64_t repeated_ticks;
    /**
     * The updates in which it had to wait for inputs.
     */
    uint64_t waits;
} DetentSessionStatistics;

/**
 * The first confirmed tick at which two runs differ.
 */
typedef struct DetentDesync {
    /**
     * The world's tick at the first state that differs. The cause is in the step that led to it.
     */
    uint64_t tick;
    /**
     * The checksum here; in a sync test, that of the first simulation.
     */
    uint64_t checksum;
    /**
     * The other peer's checksum; in a sync test, that of the repeat.
     */
    uint64_t other_checksum;
    /**
     * The peer that differs from this one. For a sync test it is this one.
     */
    uint32_t peer;
    /**
     * Unused.
     */
    uint8_t padding[4];
} DetentDesync;

/**
 * What a replay holds.
 */
typedef struct DetentReplayInfo {
    /**
     * The world's tick at its start.
     */
    uint64_t first_tick;
    /**
     * The world's tick at its end.
     */
    uint64_t last_tick;
    /**
     * The game's own hash, which tells whether its code can play the replay.
     */
    uint64_t game_hash;
    /**
     * That of the build that recorded it.
     */
    uint32_t semantics_id;
    /**
     * How many players the match has room for.
     */
    uint32_t player_count;
    /**
     * The size of an input, in bytes.
     */
    uint32_t input_size;
    /**
     * Whether its recording was finished, and not cut off.
     */
    DetentBool is_complete;
    /**
     * Whether this build can play and verify it. If not, `detent_replay_play_to` says why, and its snapshots still
     * load.
     */
    DetentBool is_playable;
    /**
     * Unused.
     */
    uint8_t padding[2];
} DetentReplayInfo;

/**
 * A stretch of ticks for which a player was in the game.
 */
typedef struct DetentStint {
    /**
     * The first tick with an input of theirs.
     */
    uint64_t first_tick;
    /**
     * The tick after the last with one.
     */
    uint64_t end_tick;
    /**
     * The player.
     */
    uint32_t player;
    /**
     * Unused.
     */
    uint8_t padding[4];
} DetentStint;

/**
 * Names bytes for the game to send to a peer. Create one, and have `detent_session_poll_packet` fill it again and
 * again. The bytes may be lost, repeated or reordered on the way. Authentication and encryption are the transport's
 * job.
 */
typedef struct DetentPacket {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentPacket;

/**
 * How a simulated link treats each packet. The default is a perfect link. In C, start from
 * `detent_link_conditions_default`.
 */
typedef struct DetentLinkConditions {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * Unused.
     */
    uint8_t padding[4];
    /**
     * The mean time on the way, in one direction, in s. The ping is twice that.
     */
    double latency;
    /**
     * A packet takes up to this much more or less, in s.
     */
    double jitter;
    /**
     * The share of packets that are lost, from 0 to 1.
     */
    double loss;
    /**
     * The share that take up to 80 ms longer still, and so are overtaken.
     */
    double reordering;
    /**
     * The share that arrive twice.
     */
    double duplication;
    /**
     * The same seed and the same traffic give the same fates.
     */
    uint64_t seed;
} DetentLinkConditions;

/**
 * Names a UDP socket for one session, over IPv4 or IPv6. It neither authenticates nor encrypts, and does not traverse
 * NATs.
 */
typedef struct DetentUdpTransport {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentUdpTransport;

/**
 * Names a bad network between the sessions of one program. It has a clock of its own, so a test runs as fast as it
 * can compute, and the same way each time.
 */
typedef struct DetentSimulatedLink {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentSimulatedLink;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Why the latest failed call on this thread failed, in UTF-8: the function, the argument and the cause.
 *
 * It is never null, and is empty until a call fails. The library owns it, and overwrites it at this thread's next
 * failure. The wording may change between releases: a program should act on the status.
 */
const char *detent_last_error_message(void);

/**
 * The library's release, such as "0.1.0".
 */
DetentStatus detent_get_version(char *out, size_t out_capacity, size_t *out_count);

/**
 * The version of the library's ABI. In C, compare it with `DETENT_ABI_VERSION` before any other call.
 */
DetentStatus detent_get_abi_version(uint32_t *out);

/**
 * A number that changes whenever a release changes the bits of a simulation. Builds that share it give the same
 * results.
 */
DetentStatus detent_get_semantics_id(uint32_t *out);

/**
 * The version of the snapshot format that this build writes.
 */
DetentStatus detent_get_snapshot_version(uint32_t *out);

/**
 * The version of the replay format that this build writes.
 */
DetentStatus detent_get_replay_version(uint32_t *out);

/**
 * What this build can do on this CPU.
 */
DetentStatus detent_get_capabilities(struct DetentCapabilities *out, size_t out_size);

/**
 * The limits of this build.
 */
DetentStatus detent_get_limits(struct DetentLimits *out, size_t out_size);

/**
 * The least value, -2^63.
 */
DetentStatus detent_fix128_min_value(struct DetentFix128 *out);

/**
 * The greatest value, one ulp below 2^63.
 */
DetentStatus detent_fix128_max_value(struct DetentFix128 *out);

/**
 * One ulp, 2^-64.
 */
DetentStatus detent_fix128_epsilon(struct DetentFix128 *out);

/**
 * The value nearest to pi.
 */
DetentStatus detent_fix128_pi(struct DetentFix128 *out);

/**
 * The value nearest to 2 pi.
 */
DetentStatus detent_fix128_tau(struct DetentFix128 *out);

/**
 * The value nearest to pi / 2.
 */
DetentStatus detent_fix128_half_pi(struct DetentFix128 *out);

/**
 * The value nearest to Euler's number.
 */
DetentStatus detent_fix128_e(struct DetentFix128 *out);

/**
 * The value nearest to the natural logarithm of 2.
 */
DetentStatus detent_fix128_ln_2(struct DetentFix128 *out);

/**
 * The exact sum.
 */
DetentStatus detent_fix128_add(struct DetentFix128 left, struct DetentFix128 right, struct DetentFix128 *out);

/**
 * The exact difference.
 */
DetentStatus detent_fix128_sub(struct DetentFix128 left, struct DetentFix128 right, struct DetentFix128 *out);

/**
 * The nearest product.
 */
DetentStatus detent_fix128_mul(struct DetentFix128 left, struct DetentFix128 right, struct DetentFix128 *out);

/**
 * The nearest quotient. The divisor must not be zero.
 */
DetentStatus detent_fix128_div(struct DetentFix128 dividend, struct DetentFix128 divisor, struct DetentFix128 *out);

/**
 * The exact remainder, which has the sign of the dividend. The divisor must not be zero.
 */
DetentStatus detent_fix128_rem(struct DetentFix128 dividend, struct DetentFix128 divisor, struct DetentFix128 *out);

/**
 * The negation.
 */
DetentStatus detent_fix128_neg(struct DetentFix128 value, struct DetentFix128 *out);

/**
 * The sum, or the end of the range that it passes.
 */
DetentStatus detent_fix128_saturating_add(struct DetentFix128 left,
                                          struct DetentFix128 right,
                                          struct DetentFix128 *out);

/**
 * The difference, or the end of the range that it passes.
 */
DetentStatus detent_fix128_saturating_sub(struct DetentFix128 left,
                                          struct DetentFix128 right,
                                          struct DetentFix128 *out);

/**
 * The nearest product, or the end of the range that it passes.
 */
DetentStatus detent_fix128_saturating_mul(struct DetentFix128 left,
                                          struct DetentFix128 right,
                                          struct DetentFix128 *out);

/**
 * -1, 0 or 1, as `left` is below, equal to or above `right`.
 */
DetentStatus detent_fix128_compare(struct DetentFix128 left, struct DetentFix128 right, int32_t *out);

/**
 * The lesser of two values.
 */
DetentStatus detent_fix128_min(struct DetentFix128 left, struct DetentFix128 right, struct DetentFix128 *out);

/**
 * The greater of two values.
 */
DetentStatus detent_fix128_max(struct DetentFix128 left, struct DetentFix128 right, struct DetentFix128 *out);

/**
 * The value held between `low` and `high`, which must be in order.
 */
DetentStatus detent_fix128_clamp(struct DetentFix128 value,
                                 struct DetentFix128 low,
                                 struct DetentFix128 high,
                                 struct DetentFix128 *out);

/**
 * The absolute value.
 */
DetentStatus detent_fix128_abs(struct DetentFix128 value, struct DetentFix128 *out);

/**
 * -1, 0 or 1, as the value is negative, zero or positive.
 */
DetentStatus detent_fix128_signum(struct DetentFix128 value, struct DetentFix128 *out);

/**
 * Rounds down to an integer.
 */
DetentStatus detent_fix128_floor(struct DetentFix128 value, struct DetentFix128 *out);

/**
 * Rounds up to an integer.
 */
DetentStatus detent_fix128_ceil(struct DetentFix128 value, struct DetentFix128 *out);

/**
 * Rounds to the nearest integer, ties away from zero.
 */
DetentStatus detent_fix128_round(struct DetentFix128 value, struct DetentFix128 *out);

/**
 * Rounds towards zero to an integer.
 */
DetentStatus detent_fix128_trunc(struct DetentFix128 value, struct DetentFix128 *out);

/**
 * What `detent_fix128_trunc` drops, which has the sign of the value.
 */
DetentStatus detent_fix128_fract(struct DetentFix128 value, struct DetentFix128 *out);

/**
 * `start + (end - start) * fraction`, rounded once. The fraction is not clamped.
 */
DetentStatus detent_fix128_lerp(struct DetentFix128 start,
                                struct DetentFix128 end,
                                struct DetentFix128 fraction,
                                struct DetentFix128 *out);

/**
 * The integer, exactly.
 */
DetentStatus detent_fix128_from_int(int64_t value, struct DetentFix128 *out);

/**
 * The greatest integer that is not above the value.
 */
DetentStatus detent_fix128_to_int(struct DetentFix128 value, int64_t *out);

/**
 * The value nearest to a ratio. The denominator must not be zero.
 */
DetentStatus detent_fix128_from_ratio(int64_t numerator, int64_t denominator, struct DetentFix128 *out);

/**
 * The value nearest to a decimal such as "-12.5" or "2.5E+10", with any number of digits, in any locale.
 */
DetentStatus detent_fix128_parse(const char *text, struct DetentFix128 *out);

/**
 * The shortest decimal that parses back to the same bits. In C, it takes at most 42 bytes with its NUL.
 */
DetentStatus detent_fix128_format(struct DetentFix128 value, char *out, size_t out_capacity, size_t *out_count);

/**
 * The value rounded to a number of decimals, from 0 to 64. In C, it takes at most `22 + decimals` bytes with its
 * NUL.
 */
DetentStatus detent_fix128_format_decimals(struct DetentFix128 value,
                                           uint32_t decimals,
                                           char *out,
                                           size_t out_capacity,
                                           size_t *out_count);

/**
 * The value nearest to a double, which must be finite.
 *
 * The conversion is the same everywhere, but a double that a program computed may not be: keep doubles for authoring.
 */
DetentStatus detent_fix128_from_double(double value, struct DetentFix128 *out);

/**
 * The value nearest to a float, which must be finite. Keep floats for authoring, as with doubles.
 */
DetentStatus detent_fix128_from_float(float value, struct DetentFix128 *out);

/**
 * The nearest double, ties to even.
 */
DetentStatus detent_fix128_to_double(struct DetentFix128 value, double *out);

/**
 * The nearest float, ties to even.
 */
DetentStatus detent_fix128_to_float(struct DetentFix128 value, float *out);

/**
 * The square root of a value that is not negative.
 */
DetentStatus detent_fix128_sqrt(struct DetentFix128 value, struct DetentFix128 *out);

/**
 * Euler's number to a power. It overflows above about 43.668.
 */
DetentStatus detent_fix128_exp(struct DetentFix128 exponent, struct DetentFix128 *out);

/**
 * The natural logarithm of a positive value.
 */
DetentStatus detent_fix128_ln(struct DetentFix128 value, struct DetentFix128 *out);

/**
 * A value to a power. A negative base needs an integer exponent, and a zero base one that is not negative.
 */
DetentStatus detent_fix128_pow(struct DetentFix128 base, struct DetentFix128 exponent, struct DetentFix128 *out);

/**
 * A value to an integer power, exactly if the result can be held. Zero to the power of zero is 1.
 */
DetentStatus detent_fix128_pow_int(struct DetentFix128 base, int64_t exponent, struct DetentFix128 *out);

/**
 * Converts degrees to radians.
 */
DetentStatus detent_fix128_to_radians(struct DetentFix128 degrees, struct DetentFix128 *out);

/**
 * Converts radians to degrees.
 */
DetentStatus detent_fix128_to_degrees(struct DetentFix128 radians, struct DetentFix128 *out);

/**
 * The sine of any angle in radians.
 */
DetentStatus detent_fix128_sin(struct DetentFix128 angle, struct DetentFix128 *out);

/**
 * The cosine of any angle in radians.
 */
DetentStatus detent_fix128_cos(struct DetentFix128 angle, struct DetentFix128 *out);

/**
 * The sine and the cosine of any angle in radians, with the bits of the separate calls.
 */
DetentStatus detent_fix128_sin_cos(struct DetentFix128 angle, struct DetentSinCos *out);

/**
 * The tangent of an angle in radians. It overflows within 2 ulp of a pole.
 */
DetentStatus detent_fix128_tan(struct DetentFix128 angle, struct DetentFix128 *out);

/**
 * The arcsine of a value from -1 to 1, in radians from -pi / 2 to pi / 2.
 */
DetentStatus detent_fix128_asin(struct DetentFix128 value, struct DetentFix128 *out);

/**
 * The arccosine of a value from -1 to 1, in radians from 0 to pi.
 */
DetentStatus detent_fix128_acos(struct DetentFix128 value, struct DetentFix128 *out);

/**
 * The arctangent, in radians from -pi / 2 to pi / 2.
 */
DetentStatus detent_fix128_atan(struct DetentFix128 value, struct DetentFix128 *out);

/**
 * The angle of the point (x, y), in radians from -pi to pi. It is 0 at the origin.
 */
DetentStatus detent_fix128_atan2(struct DetentFix128 y, struct DetentFix128 x, struct DetentFix128 *out);

/**
 * The vector with these integer components.
 */
DetentStatus detent_vec3_from_ints(int64_t x, int64_t y, int64_t z, struct DetentVec3 *out);

/**
 * The exact sum.
 */
DetentStatus detent_vec3_add(const struct DetentVec3 *left, const struct DetentVec3 *right, struct DetentVec3 *out);

/**
 * The exact difference.
 */
DetentStatus detent_vec3_sub(const struct DetentVec3 *left, const struct DetentVec3 *right, struct DetentVec3 *out);

/**
 * The opposite vector.
 */
DetentStatus detent_vec3_neg(const struct DetentVec3 *vector, struct DetentVec3 *out);

/**
 * Each component times a number.
 */
DetentStatus detent_vec3_mul_scalar(const struct DetentVec3 *vector,
                                    struct DetentFix128 factor,
                                    struct DetentVec3 *out);

/**
 * Each component over a number, which must not be zero.
 */
DetentStatus detent_vec3_div_scalar(const struct DetentVec3 *vector,
                                    struct DetentFix128 divisor,
                                    struct DetentVec3 *out);

/**
 * The dot product, rounded once.
 */
DetentStatus detent_vec3_dot(const struct DetentVec3 *left, const struct DetentVec3 *right, struct DetentFix128 *out);

/**
 * The cross product, each component rounded once. X cross Y is Z.
 */
DetentStatus detent_vec3_cross(const struct DetentVec3 *left, const struct DetentVec3 *right, struct DetentVec3 *out);

/**
 * The length, accurate at any scale.
 */
DetentStatus detent_vec3_length(const struct DetentVec3 *vector, struct DetentFix128 *out);

/**
 * The squared length. It overflows for a length above about 3e9.
 */
DetentStatus detent_vec3_length_squared(const struct DetentVec3 *vector, struct DetentFix128 *out);

/**
 * The distance between two points.
 */
DetentStatus detent_vec3_distance(const struct DetentVec3 *start,
                                  const struct DetentVec3 *end,
                                  struct DetentFix128 *out);

/**
 * The unit vector in the direction of one that is not zero.
 */
DetentStatus detent_vec3_normalize(const struct DetentVec3 *vector, struct DetentVec3 *out);

/**
 * `detent_fix128_lerp` of each component.
 */
DetentStatus detent_vec3_lerp(const struct DetentVec3 *start,
                              const struct DetentVec3 *end,
                              struct DetentFix128 fraction,
                              struct DetentVec3 *out);

/**
 * The absolute value of each component.
 */
DetentStatus detent_vec3_abs(const struct DetentVec3 *vector, struct DetentVec3 *out);

/**
 * The lesser of each pair of components.
 */
DetentStatus detent_vec3_min(const struct DetentVec3 *left, const struct DetentVec3 *right, struct DetentVec3 *out);

/**
 * The greater of each pair of components.
 */
DetentStatus detent_vec3_max(const struct DetentVec3 *left, const struct DetentVec3 *right, struct DetentVec3 *out);

/**
 * No rotation.
 */
DetentStatus detent_quat_identity(struct DetentQuat *out);

/**
 * The rotation by an angle in radians about an axis of any length but zero.
 */
DetentStatus detent_quat_from_axis_angle(const struct DetentVec3 *axis,
                                         struct DetentFix128 angle,
                                         struct DetentQuat *out);

/**
 * The rotation about a vector by its length in radians.
 */
DetentStatus detent_quat_from_rotation_vector(const struct DetentVec3 *vector, struct DetentQuat *out);

/**
 * The least rotation that turns one direction into another. They may have any length but zero.
 */
DetentStatus detent_quat_from_rotation_arc(const struct DetentVec3 *start,
                                           const struct DetentVec3 *end,
                                           struct DetentQuat *out);

/**
 * The unit quaternion of a rotation matrix, with a `w` that is not negative.
 */
DetentStatus detent_quat_from_mat3(const struct DetentMat3 *matrix, struct DetentQuat *out);

/**
 * The axis times the angle in radians, the short way round.
 */
DetentStatus detent_quat_to_rotation_vector(const struct DetentQuat *rotation, struct DetentVec3 *out);

/**
 * The product, which as a rotation applies `right` first.
 */
DetentStatus detent_quat_mul(const struct DetentQuat *left, const struct DetentQuat *right, struct DetentQuat *out);

/**
 * The negation, which is the same rotation.
 */
DetentStatus detent_quat_neg(const struct DetentQuat *quaternion, struct DetentQuat *out);

/**
 * The conjugate, which is the inverse of a rotation.
 */
DetentStatus detent_quat_conjugate(const struct DetentQuat *quaternion, struct DetentQuat *out);

/**
 * The dot product, rounded once.
 */
DetentStatus detent_quat_dot(const struct DetentQuat *left, const struct DetentQuat *right, struct DetentFix128 *out);

/**
 * The unit quaternion in the direction of one that is not zero.
 */
DetentStatus detent_quat_normalize(const struct DetentQuat *quaternion, struct DetentQuat *out);

/**
 * Turns a vector by a unit quaternion.
 */
DetentStatus detent_quat_rotate(const struct DetentQuat *rotation,
                                const struct DetentVec3 *vector,
                                struct DetentVec3 *out);

/**
 * Turns a vector back by a unit quaternion.
 */
DetentStatus detent_quat_inverse_rotate(const struct DetentQuat *rotation,
                                        const struct DetentVec3 *vector,
                                        struct DetentVec3 *out);

/**
 * Turns from one unit quaternion towards another at constant speed, the short way round. The fraction is not clamped.
 */
DetentStatus detent_quat_slerp(const struct DetentQuat *start,
                               const struct DetentQuat *end,
                               struct DetentFix128 fraction,
                               struct DetentQuat *out);

/**
 * The matrix that changes nothing.
 */
DetentStatus detent_mat3_identity(struct DetentMat3 *out);

/**
 * The matrix with this diagonal, and zeros elsewhere.
 */
DetentStatus detent_mat3_from_diagonal(const struct DetentVec3 *diagonal, struct DetentMat3 *out);

/**
 * The rotation matrix of a unit quaternion.
 */
DetentStatus detent_mat3_from_quat(const struct DetentQuat *rotation, struct DetentMat3 *out);

/**
 * The matrix with rows and columns exchanged.
 */
DetentStatus detent_mat3_transpose(const struct DetentMat3 *matrix, struct DetentMat3 *out);

/**
 * The determinant, rounded once.
 */
DetentStatus detent_mat3_determinant(const struct DetentMat3 *matrix, struct DetentFix128 *out);

/**
 * The inverse. A matrix that is singular, or so nearly that its inverse overflows, is an invalid value.
 */
DetentStatus detent_mat3_inverse(const struct DetentMat3 *matrix, struct DetentMat3 *out);

/**
 * The exact sum.
 */
DetentStatus detent_mat3_add(const struct DetentMat3 *left, const struct DetentMat3 *right, struct DetentMat3 *out);

/**
 * The exact difference.
 */
DetentStatus detent_mat3_sub(const struct DetentMat3 *left, const struct DetentMat3 *right, struct DetentMat3 *out);

/**
 * The product, which applies `right` first.
 */
DetentStatus detent_mat3_mul(const struct DetentMat3 *left, const struct DetentMat3 *right, struct DetentMat3 *out);

/**
 * The matrix applied to a vector.
 */
DetentStatus detent_mat3_mul_vec3(const struct DetentMat3 *matrix,
                                  const struct DetentVec3 *vector,
                                  struct DetentVec3 *out);

/**
 * Each entry times a number.
 */
DetentStatus detent_mat3_mul_scalar(const struct DetentMat3 *matrix,
                                    struct DetentFix128 factor,
                                    struct DetentMat3 *out);

/**
 * The pose that changes nothing.
 */
DetentStatus detent_pose_identity(struct DetentPose *out);

/**
 * Takes a local point to the parent's frame.
 */
DetentStatus detent_pose_transform_point(const struct DetentPose *pose,
                                         const struct DetentVec3 *point,
                                         struct DetentVec3 *out);

/**
 * Takes a point in the parent's frame to the local one. Far from the origin, it is more precise than the inverse pose.
 */
DetentStatus detent_pose_inverse_transform_point(const struct DetentPose *pose,
                                                 const struct DetentVec3 *point,
                                                 struct DetentVec3 *out);

/**
 * The pose that undoes this one.
 */
DetentStatus detent_pose_inverse(const struct DetentPose *pose, struct DetentPose *out);

/**
 * The product, which applies `right` first.
 */
DetentStatus detent_pose_mul(const struct DetentPose *left, const struct DetentPose *right, struct DetentPose *out);

/**
 * The generator with this seed, on stream 0.
 */
DetentStatus detent_rng_from_seed(uint64_t seed, struct DetentRng *out);

/**
 * The generator with this seed on one of 2^63 streams. The top bit of `stream` is ignored.
 */
DetentStatus detent_rng_from_seed_and_stream(uint64_t seed, uint64_t stream, struct DetentRng *out);

/**
 * Draws 32 bits.
 */
DetentStatus detent_rng_next_u32(struct DetentRng *rng, uint32_t *out);

/**
 * Draws 64 bits: two draws of 32, the low half first.
 */
DetentStatus detent_rng_next_u64(struct DetentRng *rng, uint64_t *out);

/**
 * Draws a uniform integer below `bound`, which must not be zero.
 */
DetentStatus detent_rng_next_below(struct DetentRng *rng, uint64_t bound, uint64_t *out);

/**
 * Draws a uniform integer that is at least `low`, and below `high`.
 */
DetentStatus detent_rng_next_int_range(struct DetentRng *rng, int64_t low, int64_t high, int64_t *out);

/**
 * Draws a uniform value that is at least 0, and below 1.
 */
DetentStatus detent_rng_next_fix128(struct DetentRng *rng, struct DetentFix128 *out);

/**
 * Draws a uniform value that is at least `low`, and below `high`.
 */
DetentStatus detent_rng_next_fix128_range(struct DetentRng *rng,
                                          struct DetentFix128 low,
                                          struct DetentFix128 high,
                                          struct DetentFix128 *out);

/**
 * Draws a unit vector, uniform over the sphere.
 */
DetentStatus detent_rng_next_unit_vector(struct DetentRng *rng, struct DetentVec3 *out);

/**
 * Draws a unit quaternion, uniform over all rotations.
 */
DetentStatus detent_rng_next_rotation(struct DetentRng *rng, struct DetentQuat *out);

/**
 * The default settings.
 */
DetentStatus detent_settings_default(struct DetentSettings *out, size_t out_size);

/**
 * A sentence for each warning, with a line feed between each two.
 */
DetentStatus detent_warnings_describe(DetentWarnings warnings, char *out, size_t out_capacity, size_t *out_count);

/**
 * Creates an empty world at tick 0. It steps on the calling thread, and on the best lanes that the CPU has.
 *
 * Destroy the result with `detent_world_destroy`.
 */
DetentStatus detent_world_create(const struct DetentSettings *settings, struct DetentWorld *out);

/**
 * Destroys a world and all that is in it, from any thread. A call that is still using it finishes first, undisturbed,
 * and this one does not wait for it.
 */
DetentStatus detent_world_destroy(struct DetentWorld world);

/**
 * Whether the world exists: it was created, and has not been destroyed.
 */
DetentStatus detent_world_is_valid(struct DetentWorld world, DetentBool *out);

/**
 * Empties a world and returns it to tick 0, with the same settings, threads and lanes. The handles of its bodies,
 * colliders and joints start again too, so drop the old ones.
 */
DetentStatus detent_world_reset(struct DetentWorld world);

/**
 * The world's settings.
 *
 * Read-only.
 */
DetentStatus detent_world_get_settings(struct DetentWorld world, struct DetentSettings *out, size_t out_size);

/**
 * Changes the world's settings, from the next step on.
 */
DetentStatus detent_world_set_settings(struct DetentWorld world, const struct DetentSettings *settings);

/**
 * Advances one tick, and gives the limits that it reached.
 */
DetentStatus detent_world_step(struct DetentWorld world, DetentWarnings *out);

/**
 * Advances several ticks, exactly as that many single steps would, and gives the limits that any of them reached.
 */
DetentStatus detent_world_step_many(struct DetentWorld world, uint32_t ticks, DetentWarnings *out);

/**
 * How many ticks the world has advanced.
 *
 * Read-only.
 */
DetentStatus detent_world_get_tick(struct DetentWorld world, uint64_t *out);

/**
 * Every limit that the world has reached since tick 0. They rewind with the rest of the state.
 *
 * Read-only.
 */
DetentStatus detent_world_get_warnings(struct DetentWorld world, DetentWarnings *out);

/**
 * How many threads a step uses.
 *
 * Read-only.
 */
DetentStatus detent_world_get_thread_count(struct DetentWorld world, uint32_t *out);

/**
 * Starts that many threads for this world's steps. With 1, the default, it has none, and steps on the calling thread.
 */
DetentStatus detent_world_set_thread_count(struct DetentWorld world, uint32_t threads);

/**
 * The lanes that the world runs on.
 *
 * Read-only.
 */
DetentStatus detent_world_get_lanes(struct DetentWorld world, DetentLanes *out);

/**
 * Chooses between the CPU's best lanes, the default, and the portable ones.
 */
DetentStatus detent_world_set_simd(struct DetentWorld world, DetentBool enabled);

/**
 * A hash of the whole state, the same on every target. Peers compare it to spot a desync.
 *
 * Read-only.
 */
DetentStatus detent_world_get_checksum(struct DetentWorld world, uint64_t *out);

/**
 * A hash of the semantics id and the settings. Peers compare it before they play.
 *
 * Read-only.
 */
DetentStatus detent_world_get_law_id(struct DetentWorld world, struct DetentSha256 *out);

/**
 * A line for each field in which another world differs, with the body's handle and both values. It is empty only if
 * their checksums agree.
 *
 * Read-only.
 */
DetentStatus detent_world_describe_differences(struct DetentWorld world,
                                               struct DetentWorld other,
                                               char *out,
                                               size_t out_capacity,
                                               size_t *out_count);

/**
 * A copy of the world's generator. That is the game's own: it is saved, restored and checksummed with the rest of the
 * state, and the engine never draws on it.
 *
 * Read-only.
 */
DetentStatus detent_world_get_rng(struct DetentWorld world, struct DetentRng *out);

/**
 * Replaces the world's generator.
 */
DetentStatus detent_world_set_rng(struct DetentWorld world, const struct DetentRng *rng);

/**
 * `detent_rng_next_u32` on the world's generator.
 */
DetentStatus detent_world_random_u32(struct DetentWorld world, uint32_t *out);

/**
 * `detent_rng_next_u64` on the world's generator.
 */
DetentStatus detent_world_random_u64(struct DetentWorld world, uint64_t *out);

/**
 * `detent_rng_next_below` on the world's generator.
 */
DetentStatus detent_world_random_below(struct DetentWorld world, uint64_t bound, uint64_t *out);

/**
 * `detent_rng_next_int_range` on the world's generator.
 */
DetentStatus detent_world_random_int_range(struct DetentWorld world, int64_t low, int64_t high, int64_t *out);

/**
 * `detent_rng_next_fix128` on the world's generator.
 */
DetentStatus detent_world_random_fix128(struct DetentWorld world, struct DetentFix128 *out);

/**
 * `detent_rng_next_fix128_range` on the world's generator.
 */
DetentStatus detent_world_random_fix128_range(struct DetentWorld world,
                                              struct DetentFix128 low,
                                              struct DetentFix128 high,
                                              struct DetentFix128 *out);

/**
 * `detent_rng_next_unit_vector` on the world's generator.
 */
DetentStatus detent_world_random_unit_vector(struct DetentWorld world, struct DetentVec3 *out);

/**
 * `detent_rng_next_rotation` on the world's generator.
 */
DetentStatus detent_world_random_rotation(struct DetentWorld world, struct DetentQuat *out);

/**
 * Creates a ball around the origin.
 *
 * Destroy the result with `detent_shape_destroy`.
 */
DetentStatus detent_shape_create_sphere(struct DetentFix128 radius, struct DetentShape *out);

/**
 * Creates a capsule along Y. `half_height` leaves out the caps, and may be 0.
 *
 * Destroy the result with `detent_shape_destroy`.
 */
DetentStatus detent_shape_create_capsule(struct DetentFix128 half_height,
                                         struct DetentFix128 radius,
                                         struct DetentShape *out);

/**
 * Creates a box around the origin, from half its size along each axis.
 *
 * Destroy the result with `detent_shape_destroy`.
 */
DetentStatus detent_shape_create_box(const struct DetentVec3 *half_extents, struct DetentShape *out);

/**
 * Creates a plane through the origin, for static bodies. Its normal may have any length but zero.
 *
 * Destroy the result with `detent_shape_destroy`.
 */
DetentStatus detent_shape_create_plane(const struct DetentVec3 *normal, struct DetentShape *out);

/**
 * Creates a mesh whose triangles collide on their front, for static bodies.
 *
 * Vertices are rounded to 2^-32 m. Equal ones are joined, and triangles without area are ignored.
 *
 * Destroy the result with `detent_shape_destroy`.
 */
DetentStatus detent_shape_create_mesh(const struct DetentVec3 *vertices,
                                      size_t vertices_count,
                                      const struct DetentTriangle *triangles,
                                      size_t triangles_count,
                                      struct DetentShape *out);

/**
 * Destroys a shape. Colliders that were made from it stay as they are.
 */
DetentStatus detent_shape_destroy(struct DetentShape shape);

/**
 * Whether the shape exists: it was created, and has not been destroyed.
 */
DetentStatus detent_shape_is_valid(struct DetentShape shape, DetentBool *out);

/**
 * What kind of shape it is.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_type(struct DetentShape shape, DetentShapeType *out);

/**
 * The radius of a sphere or a capsule.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_radius(struct DetentShape shape, struct DetentFix128 *out);

/**
 * Half the height of a capsule, without its caps.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_half_height(struct DetentShape shape, struct DetentFix128 *out);

/**
 * Half the size of a box along each axis.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_half_extents(struct DetentShape shape, struct DetentVec3 *out);

/**
 * The normal of a plane, as it was given.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_normal(struct DetentShape shape, struct DetentVec3 *out);

/**
 * The vertices of a mesh, as they were rounded.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_vertices(struct DetentShape shape,
                                       struct DetentVec3 *out,
                                       size_t out_capacity,
                                       size_t out_element_size,
                                       size_t *out_count);

/**
 * The triangles of a mesh, as they were given.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_triangles(struct DetentShape shape,
                                        struct DetentTriangle *out,
                                        size_t out_capacity,
                                        size_t out_element_size,
                                        size_t *out_count);

/**
 * The hash of a mesh's vertices and triangles, which names it in checksums and snapshots.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_mesh_hash(struct DetentShape shape, struct DetentSha256 *out);

/**
 * Describes a dynamic body at rest at the origin.
 */
DetentStatus detent_body_def_default(struct DetentBodyDef *out, size_t out_size);

/**
 * Adds a body. It collides once it has colliders.
 */
DetentStatus detent_world_create_body(struct DetentWorld world,
                                      const struct DetentBodyDef *def,
                                      struct DetentBody *out);

/**
 * How many bodies the world has.
 *
 * Read-only.
 */
DetentStatus detent_world_get_body_count(struct DetentWorld world, uint32_t *out);

/**
 * Every body, in an order that is the same on every peer.
 *
 * Read-only.
 */
DetentStatus detent_world_get_bodies(struct DetentWorld world,
                                     struct DetentBody *out,
                                     size_t out_capacity,
                                     size_t out_element_size,
                                     size_t *out_count);

/**
 * Every dynamic or kinematic body, in an order that is the same on every peer. Static bodies add nothing to its cost.
 *
 * Read-only.
 */
DetentStatus detent_world_get_moving_bodies(struct DetentWorld world,
                                            struct DetentBody *out,
                                            size_t out_capacity,
                                            size_t out_element_size,
                                            size_t *out_count);

/**
 * Removes a body, with its colliders and its joints.
 */
DetentStatus detent_body_remove(struct DetentWorld world, struct DetentBody body);

/**
 * Whether the body exists in its world: it was created, and has not been removed.
 *
 * Read-only.
 */
DetentStatus detent_body_is_valid(struct DetentWorld world, struct DetentBody body, DetentBool *out);

/**
 * All of a body as it is now. Change fields and pass it to `detent_body_set_def`.
 *
 * Read-only.
 */
DetentStatus detent_body_get_def(struct DetentWorld world,
                                 struct DetentBody body,
                                 struct DetentBodyDef *out,
                                 size_t out_size);

/**
 * Changes anything about a body, even its type. A change of type drops its pending forces or target.
 */
DetentStatus detent_body_set_def(struct DetentWorld world, struct DetentBody body, const struct DetentBodyDef *def);

/**
 * Where a body is and how it moves.
 *
 * Read-only.
 */
DetentStatus detent_body_get_state(struct DetentWorld world,
                                   struct DetentBody body,
                                   struct DetentBodyState *out,
                                   size_t out_size);

/**
 * Where a body's origin is, and how it is turned.
 *
 * Read-only.
 */
DetentStatus detent_body_get_pose(struct DetentWorld world, struct DetentBody body, struct DetentPose *out);

/**
 * Puts a body somewhere at once, without pushing anything on the way. Its velocities stay as they are.
 */
DetentStatus detent_body_set_pose(struct DetentWorld world, struct DetentBody body, const struct DetentPose *pose);

/**
 * The velocity of a body's centre of mass, in m/s.
 *
 * Read-only.
 */
DetentStatus detent_body_get_velocity(struct DetentWorld world, struct DetentBody body, struct DetentVec3 *out);

/**
 * Sets the velocity of the centre of mass of a dynamic or kinematic body, in m/s.
 */
DetentStatus detent_body_set_velocity(struct DetentWorld world,
                                      struct DetentBody body,
                                      const struct DetentVec3 *velocity);

/**
 * A body's angular velocity, in rad/s about the world's axes.
 *
 * Read-only.
 */
DetentStatus detent_body_get_angular_velocity(struct DetentWorld world, struct DetentBody body, struct DetentVec3 *out);

/**
 * Sets the angular velocity of a dynamic or kinematic body, in rad/s about the world's axes.
 */
DetentStatus detent_body_set_angular_velocity(struct DetentWorld world,
                                              struct DetentBody body,
                                              const struct DetentVec3 *angular_velocity);

/**
 * A body's `user_data`.
 *
 * Read-only.
 */
DetentStatus detent_body_get_user_data(struct DetentWorld world, struct DetentBody body, uint64_t *out);

/**
 * A dynamic body's mass, centre of mass and inertia. Without any mass of its own it has 1 kg and 1 kg m^2.
 *
 * Read-only.
 */
DetentStatus detent_body_get_mass_properties(struct DetentWorld world,
                                             struct DetentBody body,
                                             struct DetentMassProperties *out,
                                             size_t out_size);

/**
 * A body's colliders, in an order that is the same on every peer.
 *
 * Read-only.
 */
DetentStatus detent_body_get_colliders(struct DetentWorld world,
                                       struct DetentBody body,
                                       struct DetentCollider *out,
                                       size_t out_capacity,
                                       size_t out_element_size,
                                       size_t *out_count);

/**
 * A body's joints, in an order that is the same on every peer.
 *
 * Read-only.
 */
DetentStatus detent_body_get_joints(struct DetentWorld world,
                                    struct DetentBody body,
                                    struct DetentJoint *out,
                                    size_t out_capacity,
                                    size_t out_element_size,
                                    size_t *out_count);

/**
 * Pushes a dynamic body at its centre of mass throughout the next tick, in N along the world's axes. Forces add up.
 */
DetentStatus detent_body_apply_force(struct DetentWorld world, struct DetentBody body, const struct DetentVec3 *force);

/**
 * Pushes a dynamic body at a point throughout the next tick, in N. Both vectors are in the world's frame.
 */
DetentStatus detent_body_apply_force_at_point(struct DetentWorld world,
                                              struct DetentBody body,
                                              const struct DetentVec3 *force,
                                              const struct DetentVec3 *point);

/**
 * Twists a dynamic body throughout the next tick, in N m about the world's axes. Torques add up.
 */
DetentStatus detent_body_apply_torque(struct DetentWorld world,
                                      struct DetentBody body,
                                      const struct DetentVec3 *torque);

/**
 * Changes a dynamic body's momentum at once, in N s along the world's axes.
 */
DetentStatus detent_body_apply_impulse(struct DetentWorld world,
                                       struct DetentBody body,
                                       const struct DetentVec3 *impulse);

/**
 * Strikes a dynamic body at a point, in N s. Both vectors are in the world's frame.
 */
DetentStatus detent_body_apply_impulse_at_point(struct DetentWorld world,
                                                struct DetentBody body,
                                                const struct DetentVec3 *impulse,
                                                const struct DetentVec3 *point);

/**
 * Changes a dynamic body's angular momentum at once, in N m s about the world's axes.
 */
DetentStatus detent_body_apply_angular_impulse(struct DetentWorld world,
                                               struct DetentBody body,
                                               const struct DetentVec3 *impulse);

/**
 * How fast a point in the world's frame moves if it is fixed to a body, in m/s.
 *
 * Read-only.
 */
DetentStatus detent_body_get_velocity_at_point(struct DetentWorld world,
                                               struct DetentBody body,
                                               const struct DetentVec3 *point,
                                               struct DetentVec3 *out);

/**
 * Moves a kinematic body to a pose over the next tick, pushing and carrying what it touches.
 *
 * It arrives exactly, and stays there until it is given another target or a velocity.
 */
DetentStatus detent_body_set_kinematic_target(struct DetentWorld world,
                                              struct DetentBody body,
                                              const struct DetentPose *target);

/**
 * The state of each of these bodies.
 *
 * Read-only.
 */
DetentStatus detent_world_get_body_states(struct DetentWorld world,
                                          const struct DetentBody *bodies,
                                          size_t bodies_count,
                                          struct DetentBodyState *out,
                                          size_t out_capacity,
                                          size_t out_element_size,
                                          size_t *out_count);

/**
 * The pose of each of these bodies.
 *
 * Read-only.
 */
DetentStatus detent_world_get_body_poses(struct DetentWorld world,
                                         const struct DetentBody *bodies,
                                         size_t bodies_count,
                                         struct DetentPose *out,
                                         size_t out_capacity,
                                         size_t out_element_size,
                                         size_t *out_count);

/**
 * The `user_data` of each of these bodies.
 *
 * Read-only.
 */
DetentStatus detent_world_get_body_user_data(struct DetentWorld world,
                                             const struct DetentBody *bodies,
                                             size_t bodies_count,
                                             uint64_t *out,
                                             size_t out_capacity,
                                             size_t out_element_size,
                                             size_t *out_count);

/**
 * Sets each body's pose and velocities, in order. A static body ignores the velocities. If any is refused, none is
 * set.
 */
DetentStatus detent_world_set_body_states(struct DetentWorld world,
                                          const struct DetentBody *bodies,
                                          size_t bodies_count,
                                          const struct DetentBodyState *states,
                                          size_t states_count,
                                          size_t states_element_size);

/**
 * `detent_body_set_pose` for each body, in order. If any is refused, none is set.
 */
DetentStatus detent_world_set_body_poses(struct DetentWorld world,
                                         const struct DetentBody *bodies,
                                         size_t bodies_count,
                                         const struct DetentPose *poses,
                                         size_t poses_count);

/**
 * `detent_body_set_kinematic_target` for each body, in order. If any is refused, none is set.
 */
DetentStatus detent_world_set_kinematic_targets(struct DetentWorld world,
                                                const struct DetentBody *bodies,
                                                size_t bodies_count,
                                                const struct DetentPose *targets,
                                                size_t targets_count);

/**
 * Describes a collider at its body's origin, as dense as water.
 */
DetentStatus detent_collider_def_default(struct DetentColliderDef *out, size_t out_size);

/**
 * Fixes a copy of a shape to a body. A dynamic body's mass grows by it; its origin and its velocities stay as they
 * are.
 *
 * Read-only for `shape`.
 */
DetentStatus detent_body_create_collider(struct DetentWorld world,
                                         struct DetentBody body,
                                         struct DetentShape shape,
                                         const struct DetentColliderDef *def,
                                         struct DetentCollider *out);

/**
 * How many colliders the world has.
 *
 * Read-only.
 */
DetentStatus detent_world_get_collider_count(struct DetentWorld world, uint32_t *out);

/**
 * Every collider, body by body, in an order that is the same on every peer.
 *
 * Read-only.
 */
DetentStatus detent_world_get_colliders(struct DetentWorld world,
                                        struct DetentCollider *out,
                                        size_t out_capacity,
                                        size_t out_element_size,
                                        size_t *out_count);

/**
 * Removes a collider from its body.
 */
DetentStatus detent_collider_remove(struct DetentWorld world, struct DetentCollider collider);

/**
 * Whether the collider exists in its world: it was created, and has not been removed.
 *
 * Read-only.
 */
DetentStatus detent_collider_is_valid(struct DetentWorld world, struct DetentCollider collider, DetentBool *out);

/**
 * The body that a collider is fixed to.
 *
 * Read-only.
 */
DetentStatus detent_collider_get_body(struct DetentWorld world, struct DetentCollider collider, struct DetentBody *out);

/**
 * All of a collider but its shape. Change fields and pass it to `detent_collider_set_def`.
 *
 * Read-only.
 */
DetentStatus detent_collider_get_def(struct DetentWorld world,
                                     struct DetentCollider collider,
                                     struct DetentColliderDef *out,
                                     size_t out_size);

/**
 * Changes anything about a collider but its shape.
 */
DetentStatus detent_collider_set_def(struct DetentWorld world,
                                     struct DetentCollider collider,
                                     const struct DetentColliderDef *def);

/**
 * Creates a copy of a collider's shape.
 *
 * Read-only.
 * Destroy the result with `detent_shape_destroy`.
 */
DetentStatus detent_collider_copy_shape(struct DetentWorld world,
                                        struct DetentCollider collider,
                                        struct DetentShape *out);

/**
 * Gives a collider a copy of another shape.
 *
 * Read-only for `shape`.
 */
DetentStatus detent_collider_set_shape(struct DetentWorld world,
                                       struct DetentCollider collider,
                                       struct DetentShape shape);

/**
 * A collider's `user_data`.
 *
 * Read-only.
 */
DetentStatus detent_collider_get_user_data(struct DetentWorld world, struct DetentCollider collider, uint64_t *out);

/**
 * Describes a ball joint between the origins of two bodies that are still to be set.
 */
DetentStatus detent_joint_def_default(struct DetentJointDef *out, size_t out_size);

/**
 * Joins two bodies.
 */
DetentStatus detent_world_create_joint(struct DetentWorld world,
                                       const struct DetentJointDef *def,
                                       struct DetentJoint *out);

/**
 * How many joints the world has.
 *
 * Read-only.
 */
DetentStatus detent_world_get_joint_count(struct DetentWorld world, uint32_t *out);

/**
 * Every joint, in an order that is the same on every peer.
 *
 * Read-only.
 */
DetentStatus detent_world_get_joints(struct DetentWorld world,
                                     struct DetentJoint *out,
                                     size_t out_capacity,
                                     size_t out_element_size,
                                     size_t *out_count);

/**
 * Removes a joint.
 */
DetentStatus detent_joint_remove(struct DetentWorld world, struct DetentJoint joint);

/**
 * Whether the joint exists in its world: it was created, and has not been removed.
 *
 * Read-only.
 */
DetentStatus detent_joint_is_valid(struct DetentWorld world, struct DetentJoint joint, DetentBool *out);

/**
 * All of a joint as it is now. Change fields and pass it to `detent_joint_set_def`.
 *
 * Read-only.
 */
DetentStatus detent_joint_get_def(struct DetentWorld world,
                                  struct DetentJoint joint,
                                  struct DetentJointDef *out,
                                  size_t out_size);

/**
 * Changes anything about a joint, even its bodies.
 */
DetentStatus detent_joint_set_def(struct DetentWorld world, struct DetentJoint joint, const struct DetentJointDef *def);

/**
 * A joint's `user_data`.
 *
 * Read-only.
 */
DetentStatus detent_joint_get_user_data(struct DetentWorld world, struct DetentJoint joint, uint64_t *out);

/**
 * Saves the world's state in a new checkpoint.
 *
 * Read-only.
 * Destroy the result with `detent_checkpoint_destroy`.
 */
DetentStatus detent_world_create_checkpoint(struct DetentWorld world, struct DetentCheckpoint *out);

/**
 * Saves the world's state over an old checkpoint, and reuses its memory.
 *
 * Read-only for `world`.
 */
DetentStatus detent_world_save_checkpoint(struct DetentWorld world, struct DetentCheckpoint checkpoint);

/**
 * Returns to a checkpoint: bodies, contacts, settings, handles, the generator and the game's bytes. Threads and lanes
 * stay as set.
 *
 * Read-only for `checkpoint`.
 */
DetentStatus detent_world_restore_checkpoint(struct DetentWorld world, struct DetentCheckpoint checkpoint);

/**
 * Creates a copy of a checkpoint.
 *
 * Read-only.
 * Destroy the result with `detent_checkpoint_destroy`.
 */
DetentStatus detent_checkpoint_copy(struct DetentCheckpoint checkpoint, struct DetentCheckpoint *out);

/**
 * Destroys a checkpoint.
 */
DetentStatus detent_checkpoint_destroy(struct DetentCheckpoint checkpoint);

/**
 * Whether the checkpoint exists: it was created, and has not been destroyed.
 */
DetentStatus detent_checkpoint_is_valid(struct DetentCheckpoint checkpoint, DetentBool *out);

/**
 * The tick at which a checkpoint was saved.
 *
 * Read-only.
 */
DetentStatus detent_checkpoint_get_tick(struct DetentCheckpoint checkpoint, uint64_t *out);

/**
 * The checksum that the world had when a checkpoint was saved.
 *
 * Read-only.
 */
DetentStatus detent_checkpoint_get_checksum(struct DetentCheckpoint checkpoint, uint64_t *out);

/**
 * The world's whole state as bytes, meshes included. In C, asking for the size costs as much as saving, so keep
 * the buffer.
 *
 * Read-only.
 */
DetentStatus detent_world_save_snapshot(struct DetentWorld world, uint8_t *out, size_t out_capacity, size_t *out_count);

/**
 * A snapshot that also carries attachments, which `detent_snapshot_get_attachment` reads back.
 *
 * Read-only.
 */
DetentStatus detent_world_save_snapshot_with_attachments(struct DetentWorld world,
                                                         struct DetentAttachments attachments,
                                                         uint8_t *out,
                                                         size_t out_capacity,
                                                         size_t *out_count);

/**
 * A snapshot that leaves every mesh to its hash. It loads where those meshes are at hand.
 *
 * Read-only.
 */
DetentStatus detent_world_save_snapshot_without_geometry(struct DetentWorld world,
                                                         uint8_t *out,
                                                         size_t out_capacity,
                                                         size_t *out_count);

/**
 * A snapshot with attachments that leaves the `known` geometry to its hashes, and embeds the rest.
 *
 * Read-only.
 */
DetentStatus detent_world_save_snapshot_without(struct DetentWorld world,
                                                struct DetentGeometryLibrary known,
                                                struct DetentAttachments attachments,
                                                uint8_t *out,
                                                size_t out_capacity,
                                                size_t *out_count);

/**
 * Replaces the world's state with a snapshot's, once all of that has been checked. Threads and lanes stay as set.
 *
 * A snapshot from a build with another semantics id loads without its cached contacts, so it goes on plausibly, but
 * not with the bits that it would have had.
 *
 * Geometry that the snapshot leaves out is taken from the world as it is now.
 */
DetentStatus detent_world_load_snapshot(struct DetentWorld world, const uint8_t *snapshot, size_t snapshot_count);

/**
 * As `detent_world_load_snapshot`, but it also takes geometry from a library.
 *
 * Read-only for `library`.
 */
DetentStatus detent_world_load_snapshot_with_geometry(struct DetentWorld world,
                                                      const uint8_t *snapshot,
                                                      size_t snapshot_count,
                                                      struct DetentGeometryLibrary library);

/**
 * Whether bytes start as a snapshot does. It says nothing of the rest.
 */
DetentStatus detent_snapshot_has_signature(const uint8_t *bytes, size_t bytes_count, DetentBool *out);

/**
 * The bytes that a snapshot carries under a name, or `DETENT_STATUS_NOT_FOUND`.
 */
DetentStatus detent_snapshot_get_attachment(const uint8_t *snapshot,
                                            size_t snapshot_count,
                                            const char *name,
                                            uint8_t *out,
                                            size_t out_capacity,
                                            size_t *out_count);

/**
 * The hashes of the geometry that a snapshot leaves out, which must be at hand to load it.
 */
DetentStatus detent_snapshot_get_omitted_geometry(const uint8_t *snapshot,
                                                  size_t snapshot_count,
                                                  struct DetentSha256 *out,
                                                  size_t out_capacity,
                                                  size_t out_element_size,
                                                  size_t *out_count);

/**
 * Creates an empty list of attachments.
 *
 * Destroy the result with `detent_attachments_destroy`.
 */
DetentStatus detent_attachments_create(struct DetentAttachments *out);

/**
 * Destroys a list of attachments.
 */
DetentStatus detent_attachments_destroy(struct DetentAttachments attachments);

/**
 * Whether the list of attachments exists: it was created, and has not been destroyed.
 */
DetentStatus detent_attachments_is_valid(struct DetentAttachments attachments, DetentBool *out);

/**
 * Copies bytes into the list under a name, in place of any that had it.
 */
DetentStatus detent_attachments_set(struct DetentAttachments attachments,
                                    const char *name,
                                    const uint8_t *bytes,
                                    size_t bytes_count);

/**
 * The game's own bytes, such as scores. A new world has none.
 *
 * Read-only.
 */
DetentStatus detent_world_get_game_data(struct DetentWorld world, uint8_t *out, size_t out_capacity, size_t *out_count);

/**
 * Replaces the game's own bytes. They are saved, restored and checksummed, so they must hold no pointer, no
 * uninitialised padding, and nothing else that differs between peers.
 */
DetentStatus detent_world_set_game_data(struct DetentWorld world, const uint8_t *bytes, size_t bytes_count);

/**
 * The game's own bytes on a body, such as its health. A new body has none.
 *
 * Read-only.
 */
DetentStatus detent_body_get_game_data(struct DetentWorld world,
                                       struct DetentBody body,
                                       uint8_t *out,
                                       size_t out_capacity,
                                       size_t *out_count);

/**
 * Replaces the game's own bytes on a body, by the rules of `detent_world_set_game_data`. They go when the body does.
 */
DetentStatus detent_body_set_game_data(struct DetentWorld world,
                                       struct DetentBody body,
                                       const uint8_t *bytes,
                                       size_t bytes_count);

/**
 * Creates an empty ring that keeps up to `capacity` ticks. Going back K ticks takes K + 1.
 *
 * Destroy the result with `detent_checkpoint_ring_destroy`.
 */
DetentStatus detent_checkpoint_ring_create(uint32_t capacity, struct DetentCheckpointRing *out);

/**
 * Destroys a ring.
 */
DetentStatus detent_checkpoint_ring_destroy(struct DetentCheckpointRing ring);

/**
 * Whether the ring exists: it was created, and has not been destroyed.
 */
DetentStatus detent_checkpoint_ring_is_valid(struct DetentCheckpointRing ring, DetentBool *out);

/**
 * Keeps the world's state under its tick. Later ticks belong to an abandoned future, so they are forgotten, and so is
 * the oldest if the ring is full.
 *
 * Read-only for `world`.
 */
DetentStatus detent_checkpoint_ring_save(struct DetentCheckpointRing ring, struct DetentWorld world);

/**
 * Returns a world to a kept tick, or fails with `DETENT_STATUS_NOT_FOUND`. Every tick stays kept until the next save.
 *
 * Read-only for `ring`.
 */
DetentStatus detent_checkpoint_ring_restore(struct DetentCheckpointRing ring, struct DetentWorld world, uint64_t tick);

/**
 * Whether a tick is kept.
 *
 * Read-only.
 */
DetentStatus detent_checkpoint_ring_contains(struct DetentCheckpointRing ring, uint64_t tick, DetentBool *out);

/**
 * The kept ticks, oldest first.
 *
 * Read-only.
 */
DetentStatus detent_checkpoint_ring_get_ticks(struct DetentCheckpointRing ring,
                                              uint64_t *out,
                                              size_t out_capacity,
                                              size_t out_element_size,
                                              size_t *out_count);

/**
 * Forgets the ticks before this one, so that their memory is reused before the ring grows.
 */
DetentStatus detent_checkpoint_ring_forget_before(struct DetentCheckpointRing ring, uint64_t tick);

/**
 * The most ticks that a ring keeps.
 *
 * Read-only.
 */
DetentStatus detent_checkpoint_ring_get_capacity(struct DetentCheckpointRing ring, uint32_t *out);

/**
 * Creates an empty library.
 *
 * Destroy the result with `detent_geometry_library_destroy`.
 */
DetentStatus detent_geometry_library_create(struct DetentGeometryLibrary *out);

/**
 * Creates a library of the geometry that the world's colliders use. It is shared, not copied.
 *
 * Read-only.
 * Destroy the result with `detent_geometry_library_destroy`.
 */
DetentStatus detent_world_create_geometry_library(struct DetentWorld world, struct DetentGeometryLibrary *out);

/**
 * Destroys a library.
 */
DetentStatus detent_geometry_library_destroy(struct DetentGeometryLibrary library);

/**
 * Whether the library exists: it was created, and has not been destroyed.
 */
DetentStatus detent_geometry_library_is_valid(struct DetentGeometryLibrary library, DetentBool *out);

/**
 * Adds a shape's geometry. A shape that is only a few numbers, such as a box, has none.
 *
 * Read-only for `shape`.
 */
DetentStatus detent_geometry_library_insert(struct DetentGeometryLibrary library, struct DetentShape shape);

/**
 * The hashes of all that a library holds, in order.
 *
 * Read-only.
 */
DetentStatus detent_geometry_library_get_hashes(struct DetentGeometryLibrary library,
                                                struct DetentSha256 *out,
                                                size_t out_capacity,
                                                size_t out_element_size,
                                                size_t *out_count);

/**
 * The unit vector along the aim. With no yaw or pitch it is -Z, and Y is up.
 */
DetentStatus detent_standard_input_aim(const struct DetentStandardInput *input, struct DetentVec3 *out);

/**
 * Creates a tick without players, to be filled.
 *
 * Destroy the result with `detent_tick_destroy`.
 */
DetentStatus detent_tick_create(struct DetentTick *out);

/**
 * Destroys a tick.
 */
DetentStatus detent_tick_destroy(struct DetentTick tick);

/**
 * Whether the tick exists: it was created, and has not been destroyed.
 */
DetentStatus detent_tick_is_valid(struct DetentTick tick, DetentBool *out);

/**
 * The world's tick before the step.
 *
 * Read-only.
 */
DetentStatus detent_tick_get_number(struct DetentTick tick, uint64_t *out);

/**
 * Whether this tick has been simulated before, and is repeated after a rollback.
 *
 * Read-only.
 */
DetentStatus detent_tick_is_repeat(struct DetentTick tick, DetentBool *out);

/**
 * Whether no guess went into this tick or any before it. A predicted tick whose guesses prove right is not simulated
 * again, so watch `detent_session_get_confirmed_tick` for that.
 *
 * Read-only.
 */
DetentStatus detent_tick_is_confirmed(struct DetentTick tick, DetentBool *out);

/**
 * How many players the match has room for.
 *
 * Read-only.
 */
DetentStatus detent_tick_get_player_count(struct DetentTick tick, uint32_t *out);

/**
 * Whether a player is in the game at this tick, and so has an input.
 *
 * Read-only.
 */
DetentStatus detent_tick_is_present(struct DetentTick tick, uint32_t player, DetentBool *out);

/**
 * Whether a player's input, and whether the player is present at all, is a guess.
 *
 * Read-only.
 */
DetentStatus detent_tick_is_guessed(struct DetentTick tick, uint32_t player, DetentBool *out);

/**
 * The input of a player who is present. For any other it fails with `DETENT_STATUS_NOT_FOUND`.
 *
 * Read-only.
 */
DetentStatus detent_tick_get_input(struct DetentTick tick,
                                   uint32_t player,
                                   uint8_t *out,
                                   size_t out_capacity,
                                   size_t *out_count);

/**
 * The input of a player who is present, in a game that uses `DetentStandardInput`.
 *
 * Read-only.
 */
DetentStatus detent_tick_get_standard_input(struct DetentTick tick, uint32_t player, struct DetentStandardInput *out);

/**
 * Where to draw every dynamic and kinematic body now: between the last two ticks, and with what a rollback changed
 * spread over a few frames. Nothing of it reaches the world.
 *
 * Read-only.
 */
DetentStatus detent_session_get_draw_poses(struct DetentSession session,
                                           struct DetentWorld world,
                                           struct DetentDrawPose *out,
                                           size_t out_capacity,
                                           size_t out_element_size,
                                           size_t *out_count);

/**
 * Where to draw every dynamic and kinematic body at the time that `detent_replay_update` has reached.
 *
 * Read-only.
 */
DetentStatus detent_replay_get_draw_poses(struct DetentReplay replay,
                                          struct DetentWorld world,
                                          struct DetentDrawPose *out,
                                          size_t out_capacity,
                                          size_t out_element_size,
                                          size_t *out_count);

/**
 * The default settings of a session.
 */
DetentStatus detent_session_settings_default(struct DetentSessionSettings *out, size_t out_size);

/**
 * Starts a match from the world as it is, or joins one that is under way. Every peer builds the same world first, a
 * late one too. From then on, change the world only while simulating a tick.
 *
 * A peer is a machine, and the game gives each a number below 64. `player_peers` has, for each of up to 8 players,
 * the peer that they play on. Several may share one. If all are on this peer, the session is offline.
 *
 * Read-only.
 * Destroy the result with `detent_session_destroy`.
 */
DetentStatus detent_session_create(struct DetentWorld world,
                                   const uint32_t *player_peers,
                                   size_t player_peers_count,
                                   const struct DetentSessionSettings *settings,
                                   struct DetentSession *out);

/**
 * Destroys a session, and finishes its recording. Unless it has left, the others wait for their timeout.
 */
DetentStatus detent_session_destroy(struct DetentSession session);

/**
 * Whether the session exists: it was created, and has not been destroyed.
 */
DetentStatus detent_session_is_valid(struct DetentSession session, DetentBool *out);

/**
 * The settings that a session has now.
 *
 * Read-only.
 */
DetentStatus detent_session_get_settings(struct DetentSession session,
                                         struct DetentSessionSettings *out,
                                         size_t out_size);

/**
 * Sets a local player's input, of `input_size` bytes. It holds until the next is set, and starts as zeros.
 */
DetentStatus detent_session_set_input(struct DetentSession session,
                                      uint32_t player,
                                      const uint8_t *input,
                                      size_t input_count);

/**
 * Sets a local player's input, in a game that uses `DetentStandardInput`.
 */
DetentStatus detent_session_set_standard_input(struct DetentSession session,
                                               uint32_t player,
                                               const struct DetentStandardInput *input);

/**
 * Changes the input delay. A longer one repeats an input, and a shorter one skips some.
 */
DetentStatus detent_session_set_input_delay(struct DetentSession session, uint32_t ticks);

/**
 * Once a frame: reads the packets that came, lets some seconds pass, takes the local inputs for the ticks that fall
 * due, and queues packets. Gives for how many ticks it took the inputs; at 0, keep a button press for the next frame.
 */
DetentStatus detent_session_update(struct DetentSession session, double seconds, uint32_t *out);

/**
 * Fills `tick` with the next to simulate, and tells whether there is one. Call it after each `detent_session_update`
 * until there is none, and step the world once for each.
 *
 * It rewinds the world itself when a guess was wrong, and replaces its state when this peer joins late.
 */
DetentStatus detent_session_next_tick(struct DetentSession session,
                                      struct DetentWorld world,
                                      struct DetentTick tick,
                                      DetentBool *out);

/**
 * Leaves the match, which goes on without this peer's players. Send the session's last packets before destroying it.
 */
DetentStatus detent_session_leave(struct DetentSession session);

/**
 * How far a session has come.
 *
 * Read-only.
 */
DetentStatus detent_session_get_state(struct DetentSession session, DetentSessionState *out);

/**
 * Why a session ended.
 *
 * Read-only.
 */
DetentStatus detent_session_get_end_reason(struct DetentSession session, DetentEndReason *out);

/**
 * Why a session ended, for people, with the peer and the values where it has them. It is empty until then.
 *
 * Read-only.
 */
DetentStatus detent_session_get_end_message(struct DetentSession session,
                                            char *out,
                                            size_t out_capacity,
                                            size_t *out_count);

/**
 * The share of the match's state that this peer has, from 0 to 1, for a late joiner's progress bar.
 *
 * Read-only.
 */
DetentStatus detent_session_get_download_progress(struct DetentSession session, double *out);

/**
 * Whether the last update had to hold the game back for want of inputs.
 *
 * Read-only.
 */
DetentStatus detent_session_is_waiting(struct DetentSession session, DetentBool *out);

/**
 * The world's tick at the latest state that no guess went into. No rollback goes behind it.
 *
 * Read-only.
 */
DetentStatus detent_session_get_confirmed_tick(struct DetentSession session, uint64_t *out);

/**
 * The checksum of one of the last 16,384 confirmed ticks. For any other it fails with `DETENT_STATUS_NOT_FOUND`.
 *
 * Read-only.
 */
DetentStatus detent_session_get_checksum_at(struct DetentSession session, uint64_t tick, uint64_t *out);

/**
 * How far the drawn moment is from the tick before the world's to the world's own, from 0 to 1.
 *
 * Read-only.
 */
DetentStatus detent_session_get_tick_fraction(struct DetentSession session, double *out);

/**
 * How many players the match has room for.
 *
 * Read-only.
 */
DetentStatus detent_session_get_player_count(struct DetentSession session, uint32_t *out);

/**
 * A player's state, ping and clock. A spectator has a ping only to the peer that it follows.
 *
 * Read-only.
 */
DetentStatus detent_session_get_player(struct DetentSession session,
                                       uint32_t player,
                                       struct DetentPlayerInfo *out,
                                       size_t out_size);

/**
 * What a session has done so far.
 *
 * Read-only.
 */
DetentStatus detent_session_get_statistics(struct DetentSession session,
                                           struct DetentSessionStatistics *out,
                                           size_t out_size);

/**
 * Whether a desync has been found. The session goes on after one, and leaves it to the game to stop.
 *
 * Read-only.
 */
DetentStatus detent_session_is_desynced(struct DetentSession session, DetentBool *out);

/**
 * The earliest desync so far. Without one it fails with `DETENT_STATUS_NOT_FOUND`.
 *
 * Read-only.
 */
DetentStatus detent_session_describe_desync(struct DetentSession session, struct DetentDesync *out, size_t out_size);

/**
 * This peer's state at the desync's tick, as a self-contained snapshot. Give `detent diff` this and the other peer's.
 *
 * Read-only.
 */
DetentStatus detent_session_save_desync_snapshot(struct DetentSession session,
                                                 uint8_t *out,
                                                 size_t out_capacity,
                                                 size_t *out_count);

/**
 * After a sync test has found a desync, the state that the repeat gave.
 *
 * Read-only.
 */
DetentStatus detent_session_save_repeated_snapshot(struct DetentSession session,
                                                   uint8_t *out,
                                                   size_t out_capacity,
                                                   size_t *out_count);

/**
 * Records a replay into a file, which it replaces, from the confirmed tick on. Each tick is written as it is
 * confirmed, so the file survives a crash.
 */
DetentStatus detent_session_start_recording(struct DetentSession session, const char *path);

/**
 * Records a replay into memory, for `detent_session_get_recording`.
 */
DetentStatus detent_session_start_recording_in_memory(struct DetentSession session);

/**
 * Whether it is recording. That ends by itself if writing fails, and `detent_session_stop_recording` then says why.
 *
 * Read-only.
 */
DetentStatus detent_session_is_recording(struct DetentSession session, DetentBool *out);

/**
 * Marks the replay as complete, or fails with the error that ended it early.
 */
DetentStatus detent_session_stop_recording(struct DetentSession session);

/**
 * What has been recorded into memory, until the next recording starts.
 *
 * Read-only.
 */
DetentStatus detent_session_get_recording(struct DetentSession session,
                                          uint8_t *out,
                                          size_t out_capacity,
                                          size_t *out_count);

/**
 * Opens a replay from a copy of its bytes. One that was cut off by a crash opens up to its last whole tick.
 *
 * Destroy the result with `detent_replay_destroy`.
 */
DetentStatus detent_replay_create(const uint8_t *bytes, size_t bytes_count, struct DetentReplay *out);

/**
 * Reads a replay's file, and opens it.
 *
 * Destroy the result with `detent_replay_destroy`.
 */
DetentStatus detent_replay_open_file(const char *path, struct DetentReplay *out);

/**
 * Destroys a replay.
 */
DetentStatus detent_replay_destroy(struct DetentReplay replay);

/**
 * Whether the replay exists: it was created, and has not been destroyed.
 */
DetentStatus detent_replay_is_valid(struct DetentReplay replay, DetentBool *out);

/**
 * What a replay holds.
 *
 * Read-only.
 */
DetentStatus detent_replay_get_info(struct DetentReplay replay, struct DetentReplayInfo *out, size_t out_size);

/**
 * Who played when, in the order in which they came.
 *
 * Read-only.
 */
DetentStatus detent_replay_get_stints(struct DetentReplay replay,
                                      struct DetentStint *out,
                                      size_t out_capacity,
                                      size_t out_element_size,
                                      size_t *out_count);

/**
 * The ticks that have a snapshot, in order. Seeking to one simulates nothing, and works under any semantics id.
 *
 * Read-only.
 */
DetentStatus detent_replay_get_snapshot_ticks(struct DetentReplay replay,
                                              uint64_t *out,
                                              size_t out_capacity,
                                              size_t out_element_size,
                                              size_t *out_count);

/**
 * The checksum that the world had at a tick, from the first to the last.
 *
 * Read-only.
 */
DetentStatus detent_replay_get_checksum_at(struct DetentReplay replay, uint64_t tick, uint64_t *out);

/**
 * Fills `tick` with the inputs of the step from the tick `number` to the next, without playing it.
 *
 * Read-only for `replay`.
 */
DetentStatus detent_replay_read_tick(struct DetentReplay replay, uint64_t number, struct DetentTick tick);

/**
 * Goes to any tick. It loads the nearest snapshot before that into the world, unless the world is nearer already, and
 * `detent_replay_next_tick` then hands out the ticks between as repeats.
 */
DetentStatus detent_replay_seek(struct DetentReplay replay, struct DetentWorld world, uint64_t tick);

/**
 * Has `detent_replay_next_tick` hand out every tick up to this one. From the first to the last, that verifies it.
 */
DetentStatus detent_replay_play_to(struct DetentReplay replay, uint64_t tick);

/**
 * Plays on by some seconds. Scale them for slow or fast motion.
 */
DetentStatus detent_replay_update(struct DetentReplay replay, double seconds);

/**
 * Fills `tick` with the next to simulate, and tells whether there is one. It first checks the world against the
 * recording, and fails with `DETENT_STATUS_DESYNC` if they differ. After that, seek to go on.
 *
 * Read-only for `world`.
 */
DetentStatus detent_replay_next_tick(struct DetentReplay replay,
                                     struct DetentWorld world,
                                     struct DetentTick tick,
                                     DetentBool *out);

/**
 * Creates an empty packet, to be filled.
 *
 * Destroy the result with `detent_packet_destroy`.
 */
DetentStatus detent_packet_create(struct DetentPacket *out);

/**
 * Destroys a packet.
 */
DetentStatus detent_packet_destroy(struct DetentPacket packet);

/**
 * Whether the packet exists: it was created, and has not been destroyed.
 */
DetentStatus detent_packet_is_valid(struct DetentPacket packet, DetentBool *out);

/**
 * The peer to send a packet to.
 *
 * Read-only.
 */
DetentStatus detent_packet_get_peer(struct DetentPacket packet, uint32_t *out);

/**
 * A packet's bytes: at most 1,200.
 *
 * Read-only.
 */
DetentStatus detent_packet_get_bytes(struct DetentPacket packet, uint8_t *out, size_t out_capacity, size_t *out_count);

/**
 * Fills `packet` with the next to send, and tells whether there is one. Call it after each `detent_session_update`
 * until there is none.
 */
DetentStatus detent_session_poll_packet(struct DetentSession session, struct DetentPacket packet, DetentBool *out);

/**
 * Gives a session bytes that came from a peer, for its next update. An unsound packet is no error: it is dropped and
 * counted. The session trusts the transport on who sent it.
 */
DetentStatus detent_session_push_packet(struct DetentSession session,
                                        uint32_t peer,
                                        const uint8_t *bytes,
                                        size_t bytes_count);

/**
 * The conditions of a perfect link.
 */
DetentStatus detent_link_conditions_default(struct DetentLinkConditions *out, size_t out_size);

/**
 * Opens a socket at an address such as "0.0.0.0:7000". With port 0 the system picks one.
 *
 * Destroy the result with `detent_udp_transport_destroy`.
 */
DetentStatus detent_udp_transport_create(const char *address, struct DetentUdpTransport *out);

/**
 * Closes the socket, and destroys the transport.
 */
DetentStatus detent_udp_transport_destroy(struct DetentUdpTransport transport);

/**
 * Whether the transport exists: it was created, and has not been destroyed.
 */
DetentStatus detent_udp_transport_is_valid(struct DetentUdpTransport transport, DetentBool *out);

/**
 * The address that a transport listens at.
 *
 * Read-only.
 */
DetentStatus detent_udp_transport_get_local_address(struct DetentUdpTransport transport,
                                                    char *out,
                                                    size_t out_capacity,
                                                    size_t *out_count);

/**
 * Says where a peer is. Packets in its name from anywhere else are foreign. Looking up a host's name may block.
 *
 * A peer without an address, such as a spectator, is answered wherever it connects from.
 */
DetentStatus detent_udp_transport_set_peer_address(struct DetentUdpTransport transport,
                                                   uint32_t peer,
                                                   const char *address);

/**
 * Makes what a transport sends suffer a bad link too, for testing.
 */
DetentStatus detent_udp_transport_set_conditions(struct DetentUdpTransport transport,
                                                 const struct DetentLinkConditions *conditions);

/**
 * Gives a session the packets that have come. It never blocks.
 */
DetentStatus detent_udp_transport_receive(struct DetentUdpTransport transport, struct DetentSession session);

/**
 * Sends a session's packets. One that cannot be sent is lost, as it could be on the way.
 */
DetentStatus detent_udp_transport_send(struct DetentUdpTransport transport, struct DetentSession session);

/**
 * Why the latest packet that could not be sent was lost, or nothing. It may explain a timeout, as when a phone denies
 * the game its network.
 *
 * Read-only.
 */
DetentStatus detent_udp_transport_get_last_send_error(struct DetentUdpTransport transport,
                                                      char *out,
                                                      size_t out_capacity,
                                                      size_t *out_count);

/**
 * Creates a link between any peers.
 *
 * Destroy the result with `detent_simulated_link_destroy`.
 */
DetentStatus detent_simulated_link_create(const struct DetentLinkConditions *conditions,
                                          struct DetentSimulatedLink *out);

/**
 * Destroys a link.
 */
DetentStatus detent_simulated_link_destroy(struct DetentSimulatedLink link);

/**
 * Whether the link exists: it was created, and has not been destroyed.
 */
DetentStatus detent_simulated_link_is_valid(struct DetentSimulatedLink link, DetentBool *out);

/**
 * Changes how a link treats packets from now on.
 */
DetentStatus detent_simulated_link_set_conditions(struct DetentSimulatedLink link,
                                                  const struct DetentLinkConditions *conditions);

/**
 * Loses all that a peer sends or is sent, for some seconds from now.
 */
DetentStatus detent_simulated_link_stall(struct DetentSimulatedLink link, uint32_t peer, double seconds);

/**
 * Lets some seconds pass. Call it once a frame, however many sessions there are.
 */
DetentStatus detent_simulated_link_update(struct DetentSimulatedLink link, double seconds);

/**
 * Gives a session the packets that have reached its peer.
 */
DetentStatus detent_simulated_link_receive(struct DetentSimulatedLink link, struct DetentSession session);

/**
 * Takes a session's packets, and puts them on their way.
 */
DetentStatus detent_simulated_link_send(struct DetentSimulatedLink link, struct DetentSession session);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* DETENT_H */
