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
 * The world holds as many objects of this kind as it can, or a skeleton as many bones.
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
 * The bytes are not a sound scene file, or the world refused an entry of its timeline.
 */
#define DETENT_STATUS_INVALID_SCENE 20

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
 * AVX-512, on x86-64.
 */
#define DETENT_LANES_AVX512 3
/**
 * The vectors of WebAssembly.
 */
#define DETENT_LANES_SIMD128 4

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
     * The most bodies in a world. Each other kind of object, such as colliders or joints, has the same limit.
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
     * The most ticks of input delay, of prediction, of a spectator's delay, of a sync test, and of an effect's shift.
     */
    uint32_t max_window;
    /**
     * The largest packet, in bytes.
     */
    uint32_t max_packet_size;
    /**
     * The largest coefficient of rolling resistance.
     */
    struct DetentFix128 max_rolling_resistance;
    /**
     * The longest wait for sleep, in s.
     */
    struct DetentFix128 max_sleep_time;
    /**
     * How thick a mesh that encloses nothing is taken to be for its mass, in m.
     */
    struct DetentFix128 mesh_shell_thickness;
    /**
     * The largest radius or half extent of a force field or of its region, in m.
     */
    struct DetentFix128 max_field_size;
    /**
     * The largest force, acceleration or impulse of a force field, in its own unit.
     */
    struct DetentFix128 max_field_strength;
    /**
     * The largest coefficient of drag of any kind, in its own unit.
     */
    struct DetentFix128 max_drag;
    /**
     * The most gusts a second.
     */
    struct DetentFix128 max_gust_frequency;
    /**
     * The largest magnetic moment, in A m^2.
     */
    struct DetentFix128 max_magnetic_moment;
    /**
     * The largest mass susceptibility, either way, in m^3/kg.
     */
    struct DetentFix128 max_susceptibility;
    /**
     * The most bodies in a force field's list.
     */
    uint32_t max_field_bodies;
    /**
     * The most points from which a hull is built.
     */
    uint32_t max_hull_points;
    /**
     * The most of those points that a hull keeps.
     */
    uint32_t max_hull_vertices;
    /**
     * The most cells in a height field.
     */
    uint32_t max_height_field_cells;
    /**
     * The most materials in a world. Overrides for pairs of them have the same limit.
     */
    uint32_t max_materials;
    /**
     * The most ignored pairs that one body, or one collider, is in.
     */
    uint32_t max_ignored_pairs;
    /**
     * How far ahead a time of impact is looked for, in s.
     */
    struct DetentFix128 max_impact_time;
    /**
     * The most that a shape turns while a time of impact is looked for, in rad.
     */
    struct DetentFix128 max_impact_turn;
    /**
     * The most bodies that one query ignores.
     */
    uint32_t max_ignored_bodies;
    /**
     * The most rays in a batch, or in a lidar's scan.
     */
    uint32_t max_rays;
    /**
     * The most ticks between two samples of an inertial sensor.
     */
    uint32_t max_imu_ticks;
    /**
     * The most data in an event of the game's own, in bytes.
     */
    uint32_t max_event_data_size;
    /**
     * However far one call has a replay play, only this many ticks at the end give effects.
     */
    uint32_t max_replay_effect_ticks;
    /**
     * Any collider can be near this many others, and keep all its contacts and overlaps. It can be near any number
     * unless many of those are near as many: a step then leaves some out, and warns.
     */
    uint32_t max_nearby_colliders;
    /**
     * The furthest that a joint's limit, length or target may be from zero, in m or radians.
     */
    struct DetentFix128 max_joint_position;
    /**
     * The largest force of a motor or a spring, and the largest at which a joint breaks, in N or N m.
     */
    struct DetentFix128 max_joint_force;
    /**
     * The largest stiffness of a joint's spring, and its largest damping.
     */
    struct DetentFix128 max_joint_stiffness;
    /**
     * The largest ratio of a gear, a rack or a pulley, either way. A pulley's is at least one over this.
     */
    struct DetentFix128 max_joint_ratio;
    /**
     * The smallest radius of a character, in m.
     */
    struct DetentFix128 min_character_radius;
    /**
     * The largest height of a character, and its largest step and snap, in m.
     */
    struct DetentFix128 max_character_height;
    /**
     * The steepest slope that a character may be allowed to walk on, in rad. It is just over 89 degrees.
     */
    struct DetentFix128 max_character_slope;
    /**
     * The furthest that one call moves a character, in m.
     */
    struct DetentFix128 max_character_move;
    /**
     * The largest acceleration of a character, in m/s^2.
     */
    struct DetentFix128 max_character_acceleration;
    /**
     * The longest coyote time and jump buffer, in s.
     */
    struct DetentFix128 max_jump_grace;
    /**
     * The largest ratio of a gear, or of the final drive.
     */
    struct DetentFix128 max_drive_ratio;
    /**
     * The largest speed of an engine, in rad/s.
     */
    struct DetentFix128 max_engine_speed;
    /**
     * The largest angle that a wheel steers by, either way, in rad.
     */
    struct DetentFix128 max_steer_angle;
    /**
     * The largest stiffness, damping, torque, inertia, drag, rate or time of a vehicle, each in its own unit.
     */
    struct DetentFix128 max_vehicle_setting;
    /**
     * The shortest clip, in s.
     */
    struct DetentFix128 min_clip_duration;
    /**
     * The longest clip, and the furthest from zero that a time in one may be given, in s.
     */
    struct DetentFix128 max_clip_duration;
    /**
     * The fastest that a clip plays or a weight fades, either way, in 1/s.
     */
    struct DetentFix128 max_animation_rate;
    /**
     * The smallest height of the humanoid preset, in m.
     */
    struct DetentFix128 min_humanoid_height;
    /**
     * The largest height of the humanoid preset, in m.
     */
    struct DetentFix128 max_humanoid_height;
    /**
     * The smallest mass of the humanoid preset, in kg.
     */
    struct DetentFix128 min_humanoid_mass;
    /**
     * The most inertia that is added to a bone, in kg m^2.
     */
    struct DetentFix128 max_added_inertia;
    /**
     * The most hits that a character keeps from one step to the next.
     */
    uint32_t max_character_hits;
    /**
     * The most wheels of one vehicle. Its axles have the same limit.
     */
    uint32_t max_wheels;
    /**
     * The most forward gears.
     */
    uint32_t max_gears;
    /**
     * The most points in an engine's torque curve.
     */
    uint32_t max_torque_points;
    /**
     * The most bones in a ragdoll.
     */
    uint32_t max_bones;
    /**
     * The most layers of clips on a ragdoll.
     */
    uint32_t max_clip_layers;
    /**
     * The most goals of inverse kinematics on a ragdoll.
     */
    uint32_t max_ik_goals;
    /**
     * The most keyframes in a clip.
     */
    uint32_t max_keyframes;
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
 * How contacts and joints are solved.
 */
typedef uint32_t DetentSolverType;
/**
 * Soft impulses in substeps, which start from those of the last step.
 */
#define DETENT_SOLVER_TYPE_TGS 0
/**
 * Extended position-based dynamics: each substep moves bodies out of their errors, and repeats no impulse. It
 * needs about 8 substeps, and stacks then sag less than with the default.
 */
#define DETENT_SOLVER_TYPE_XPBD 1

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
     * Whether resting bodies fall asleep. On by default.
     */
    DetentBool sleep;
    /**
     * Unused.
     */
    uint8_t padding[3];
    /**
     * A body rests while no point of it is faster than about this, in m/s. 0.05 by default.
     */
    struct DetentFix128 sleep_speed;
    /**
     * For how long all the bodies of an island must rest before it falls asleep, in s. 0.5 by default.
     */
    struct DetentFix128 sleep_time;
    /**
     * How contacts and joints are solved. `DETENT_SOLVER_TYPE_TGS` by default.
     */
    DetentSolverType solver;
    /**
     * Unused.
     */
    uint8_t padding_2[4];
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
 * So many colliders, triggers or characters lay in each other that each met only some of the others.
 */
#define DETENT_WARNINGS_CROWD 16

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
 * A collider keeps its own copy, so the shape may be destroyed at once. Copies of a mesh, a hull or a height
 * field share its memory.
 */
typedef struct DetentShape {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentShape;

/**
 * A triangle of a mesh or a hull: indices of vertices, counter-clockwise when seen from outside.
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
 * The hull of two balls.
 */
#define DETENT_SHAPE_TYPE_TAPERED_CAPSULE 5
/**
 * A cylinder.
 */
#define DETENT_SHAPE_TYPE_CYLINDER 6
/**
 * A cylinder whose ends differ.
 */
#define DETENT_SHAPE_TYPE_TAPERED_CYLINDER 7
/**
 * A cone.
 */
#define DETENT_SHAPE_TYPE_CONE 8
/**
 * A stretched ball.
 */
#define DETENT_SHAPE_TYPE_ELLIPSOID 9
/**
 * A ramp.
 */
#define DETENT_SHAPE_TYPE_WEDGE 10
/**
 * A ring with a hole.
 */
#define DETENT_SHAPE_TYPE_TORUS 11
/**
 * The convex hull of some points.
 */
#define DETENT_SHAPE_TYPE_HULL 12
/**
 * A grid of heights.
 */
#define DETENT_SHAPE_TYPE_HEIGHT_FIELD 13

/**
 * A box along the axes, by two of its corners.
 */
typedef struct DetentBounds {
    /**
     * The lowest corner, in m.
     */
    struct DetentVec3 min;
    /**
     * The highest corner, in m.
     */
    struct DetentVec3 max;
} DetentBounds;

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
    /**
     * With `has_sleep_speed`: the speed under which it may sleep, in m/s, in place of the world's.
     */
    struct DetentFix128 sleep_speed;
    /**
     * Whether `sleep_speed` is given.
     */
    DetentBool has_sleep_speed;
    /**
     * Whether it may sleep. On by default; off, it also keeps awake all that it touches or is joined to.
     */
    DetentBool can_sleep;
    /**
     * Whether it is swept against bodies that move, as a bullet should be. Every fast body is swept against static
     * ones.
     */
    DetentBool continuous;
    /**
     * Unused.
     */
    uint8_t padding[5];
} DetentBodyDef;

/**
 * Names a body within its world, until the body is removed.
 *
 * The same calls hand out the same handles in any world, also after a restore or a reset. So a handle from another
 * world, or from a future that was rolled back, may name another body. The same goes for colliders, joints and
 * force fields.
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
    /**
     * A bit for each layer that it is on. Only the lowest is set by default.
     */
    uint64_t layers;
    /**
     * A bit for each layer that it meets. All by default. Two colliders meet if each is on a layer of the other's
     * mask.
     */
    uint64_t mask;
    /**
     * Two colliders of one positive group always meet, and two of one negative group never do. 0 by default.
     */
    int32_t group;
    /**
     * The number of its material, or 0, the default, for none. While `detent_world_set_material` has defined that
     * material, it takes the place of `friction` and `restitution`.
     */
    uint32_t material;
    /**
     * Whether it is a trigger: it has no mass and stops nothing, and tells what enters and leaves it.
     */
    DetentBool sensor;
    /**
     * Whether it holds only what comes from the side of its Y axis, and lets all else through.
     */
    DetentBool one_way;
    /**
     * Whether its contacts are reported in every step, and not only when they begin and end.
     */
    DetentBool persist_events;
    /**
     * Whether, as a trigger, it passes over the colliders of static bodies, such as the floor that it stands on.
     */
    DetentBool ignores_static;
    /**
     * Unused.
     */
    uint8_t padding_2[4];
} DetentColliderDef;

/**
 * How a contact gets one value from two materials. If their rules differ, the later of this list is used.
 */
typedef uint32_t DetentCombineRule;
/**
 * The average for friction, and the larger for restitution. A collider without a material has this rule.
 */
#define DETENT_COMBINE_RULE_DEFAULT 0
/**
 * The mean of the two.
 */
#define DETENT_COMBINE_RULE_AVERAGE 1
/**
 * The smaller.
 */
#define DETENT_COMBINE_RULE_MIN 2
/**
 * Their product.
 */
#define DETENT_COMBINE_RULE_MULTIPLY 3
/**
 * The larger.
 */
#define DETENT_COMBINE_RULE_MAX 4

/**
 * How a surface rubs and bounces. In C, start from `detent_material_default`, and set the fields that differ.
 */
typedef struct DetentMaterial {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * The rule for every kind of friction.
     */
    DetentCombineRule friction_combine;
    /**
     * Its coefficient of friction while it slides. 0.6 by default.
     */
    struct DetentFix128 friction;
    /**
     * With `has_static_friction`: its coefficient of friction while it sticks, if that is larger.
     */
    struct DetentFix128 static_friction;
    /**
     * The share of an impact's speed that comes back, from 0 (the default) to 1.
     */
    struct DetentFix128 restitution;
    /**
     * The largest moment against rolling, over the load and the radius. 0 by default. A contact takes the larger.
     */
    struct DetentFix128 rolling_resistance;
    /**
     * With `has_friction_direction`: a direction in the collider's frame, of any length, along which it has
     * `directional_friction`.
     */
    struct DetentVec3 friction_direction;
    /**
     * What takes the place of `friction` along `friction_direction`.
     */
    struct DetentFix128 directional_friction;
    /**
     * How fast its surface seems to move, as a conveyor's does, in m/s in the collider's frame.
     */
    struct DetentVec3 surface_velocity;
    /**
     * The rule for restitution.
     */
    DetentCombineRule restitution_combine;
    /**
     * Whether `static_friction` is given.
     */
    DetentBool has_static_friction;
    /**
     * Whether `friction_direction` is given.
     */
    DetentBool has_friction_direction;
    /**
     * Unused.
     */
    uint8_t padding[2];
} DetentMaterial;

/**
 * What a contact between two particular materials has, in place of their combined values. In C, start from
 * `detent_material_pair_default`.
 */
typedef struct DetentMaterialPair {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * Whether `static_friction` is given.
     */
    DetentBool has_static_friction;
    /**
     * Unused.
     */
    uint8_t padding[3];
    /**
     * The coefficient of friction while they slide, in every direction. 0.6 by default.
     */
    struct DetentFix128 friction;
    /**
     * With `has_static_friction`: the coefficient of friction while they stick, if that is larger.
     */
    struct DetentFix128 static_friction;
    /**
     * From 0, the default, to 1.
     */
    struct DetentFix128 restitution;
    /**
     * As that of a `DetentMaterial`.
     */
    struct DetentFix128 rolling_resistance;
} DetentMaterialPair;

/**
 * The numbers of two materials.
 */
typedef struct DetentMaterialNumbers {
    /**
     * The lower.
     */
    uint32_t first;
    /**
     * The higher, or the same.
     */
    uint32_t second;
} DetentMaterialNumbers;

/**
 * What an event tells.
 */
typedef uint32_t DetentEventType;
/**
 * Two colliders began to touch.
 */
#define DETENT_EVENT_TYPE_CONTACT_BEGIN 0
/**
 * They still touch, they are awake, and one has `persist_events`.
 */
#define DETENT_EVENT_TYPE_CONTACT_PERSIST 1
/**
 * They parted, or one was removed, reshaped or filtered out.
 */
#define DETENT_EVENT_TYPE_CONTACT_END 2
/**
 * A collider entered a trigger. The trigger is `collider_a`.
 */
#define DETENT_EVENT_TYPE_TRIGGER_ENTER 3
/**
 * It left, or one was removed or filtered out.
 */
#define DETENT_EVENT_TYPE_TRIGGER_EXIT 4
/**
 * `body_a` fell asleep.
 */
#define DETENT_EVENT_TYPE_SLEEP 5
/**
 * `body_a` woke.
 */
#define DETENT_EVENT_TYPE_WAKE 6
/**
 * `joint` broke. `point` is its second anchor, and `normal` and `impulse` are what it gave `body_b`.
 */
#define DETENT_EVENT_TYPE_JOINT_BREAK 7
/**
 * The game's own event, from `detent_tick_emit`. Only an effect has this type.
 */
#define DETENT_EVENT_TYPE_GAME 8

/**
 * What sort of thing an event or a query names. Later versions may add more.
 */
typedef uint32_t DetentObjectKind;
/**
 * A collider of a body.
 */
#define DETENT_OBJECT_KIND_COLLIDER 0

/**
 * Something that happened in a step. Fields that do not apply to its type are zero. The handles of what has been
 * removed are stale, but still equal those that it had.
 */
typedef struct DetentEvent {
    /**
     * What happened.
     */
    DetentEventType event_type;
    /**
     * Unused.
     */
    uint8_t padding[4];
    /**
     * What sort of thing the first is.
     */
    DetentObjectKind kind_a;
    /**
     * What sort of thing the second is.
     */
    DetentObjectKind kind_b;
    /**
     * The body that it happened to.
     */
    struct DetentBody body_a;
    /**
     * The other body.
     */
    struct DetentBody body_b;
    /**
     * The collider of `body_a`.
     */
    struct DetentCollider collider_a;
    /**
     * The collider of `body_b`.
     */
    struct DetentCollider collider_b;
    /**
     * The triangle of `collider_a`, if it has any.
     */
    uint32_t part_a;
    /**
     * The triangle of `collider_b`, if it has any.
     */
    uint32_t part_b;
    /**
     * The number of the material of `collider_a` there.
     */
    uint32_t material_a;
    /**
     * The number of the material of `collider_b` there.
     */
    uint32_t material_b;
    /**
     * Where they touch, or last did, in the world. A contact that an edit ended has none of this or what follows.
     */
    struct DetentVec3 point;
    /**
     * From `collider_a` to `collider_b`.
     */
    struct DetentVec3 normal;
    /**
     * How hard they pushed each other apart over the step, in N s.
     */
    struct DetentFix128 impulse;
    /**
     * How fast they approached at the point before the step, in m/s; negative if they were parting.
     */
    struct DetentFix128 closing_speed;
    /**
     * How fast their surfaces slid past each other there, in m/s.
     */
    struct DetentFix128 sliding_speed;
    /**
     * The joint that broke.
     */
    struct DetentJoint joint;
    /**
     * The `user_data` of `body_a` as of the step, or as of its removal.
     */
    uint64_t user_data_a;
    /**
     * The same of `body_b`.
     */
    uint64_t user_data_b;
} DetentEvent;

/**
 * A patch in which two colliders touched in the last step, or when they fell asleep. Against a mesh there may be
 * several.
 */
typedef struct DetentContact {
    /**
     * What sort of thing the first is.
     */
    DetentObjectKind kind_a;
    /**
     * What sort of thing the second is.
     */
    DetentObjectKind kind_b;
    /**
     * The body that was asked about.
     */
    struct DetentBody body_a;
    /**
     * The other body.
     */
    struct DetentBody body_b;
    /**
     * The collider of `body_a`.
     */
    struct DetentCollider collider_a;
    /**
     * The collider of `body_b`.
     */
    struct DetentCollider collider_b;
    /**
     * The triangle of `collider_a`, if it has any.
     */
    uint32_t part_a;
    /**
     * The triangle of `collider_b`, if it has any.
     */
    uint32_t part_b;
    /**
     * The number of the material of `collider_a` there.
     */
    uint32_t material_a;
    /**
     * The number of the material of `collider_b` there.
     */
    uint32_t material_b;
    /**
     * The middle of the patch, in the world.
     */
    struct DetentVec3 point;
    /**
     * From `collider_a` to `collider_b`.
     */
    struct DetentVec3 normal;
    /**
     * The smallest gap, in m; negative where they overlap.
     */
    struct DetentFix128 separation;
    /**
     * The mean force on `body_a` over the step, with friction, in N.
     */
    struct DetentVec3 force;
    /**
     * How many corners the patch has, from 1 to 4.
     */
    uint32_t point_count;
    /**
     * Unused.
     */
    uint8_t padding[4];
    /**
     * The first corner, in the world.
     */
    struct DetentVec3 point_0;
    /**
     * The second corner, if there is one.
     */
    struct DetentVec3 point_1;
    /**
     * The third corner, if there is one.
     */
    struct DetentVec3 point_2;
    /**
     * The fourth corner, if there is one.
     */
    struct DetentVec3 point_3;
} DetentContact;

/**
 * Where a split step has paused.
 */
typedef uint32_t DetentStepPhase;
/**
 * The contacts have been found, and nothing has been solved.
 */
#define DETENT_STEP_PHASE_CONTACTS 0

/**
 * How far a split step has come.
 */
typedef struct DetentStepPause {
    /**
     * Where it has paused.
     */
    DetentStepPhase phase;
    /**
     * How many substeps it has done.
     */
    uint32_t substep;
} DetentStepPause;

/**
 * A contact that is about to be solved. The fields from `enabled` on can be changed, for this step only.
 */
typedef struct DetentStepContact {
    /**
     * What sort of thing the first is.
     */
    DetentObjectKind kind_a;
    /**
     * What sort of thing the second is.
     */
    DetentObjectKind kind_b;
    /**
     * One of the bodies. Their shapes decide which.
     */
    struct DetentBody body_a;
    /**
     * The other body.
     */
    struct DetentBody body_b;
    /**
     * The collider of `body_a`.
     */
    struct DetentCollider collider_a;
    /**
     * The collider of `body_b`.
     */
    struct DetentCollider collider_b;
    /**
     * The triangle of `collider_a`, if it has any.
     */
    uint32_t part_a;
    /**
     * The triangle of `collider_b`, if it has any.
     */
    uint32_t part_b;
    /**
     * The number of the material of `collider_a` there.
     */
    uint32_t material_a;
    /**
     * The number of the material of `collider_b` there.
     */
    uint32_t material_b;
    /**
     * The middle of the patch, in the world.
     */
    struct DetentVec3 point;
    /**
     * From `collider_a` to `collider_b`.
     */
    struct DetentVec3 normal;
    /**
     * The smallest gap, in m; negative where they overlap. Contacts come a little before colliders touch.
     */
    struct DetentFix128 separation;
    /**
     * The velocity of `body_b` against `body_a` at the point, in m/s.
     */
    struct DetentVec3 relative_velocity;
    /**
     * Which of the contacts between these colliders it is. With them, it names the contact.
     */
    uint32_t patch;
    /**
     * Whether it is solved. One that is not counts as not touching. A one-way platform may have turned it off.
     */
    DetentBool enabled;
    /**
     * Unused.
     */
    uint8_t padding[3];
    /**
     * The coefficient of friction while they slide.
     */
    struct DetentFix128 friction;
    /**
     * The coefficient while they stick. Unless it is changed too, it keeps its ratio to a changed `friction`.
     */
    struct DetentFix128 static_friction;
    /**
     * From 0 to 1.
     */
    struct DetentFix128 restitution;
    /**
     * As that of a `DetentMaterial`.
     */
    struct DetentFix128 rolling_resistance;
    /**
     * The velocity of `body_b` against `body_a` at which nothing slips, in m/s in the world's axes.
     */
    struct DetentVec3 surface_velocity;
} DetentStepContact;

/**
 * What a force field does. Each type names the fields of `DetentFieldDef` that it reads.
 */
typedef uint32_t DetentFieldType;
/**
 * The same push everywhere: `vector` and `mode`.
 */
#define DETENT_FIELD_TYPE_DIRECTIONAL 0
/**
 * A pull towards its position: `strength`, `mode`, `falloff`, `radius` and `core_radius`.
 */
#define DETENT_FIELD_TYPE_POINT 1
/**
 * A whirl about its Y axis, with distances from that axis: what a point reads, `pull` and `lift`.
 */
#define DETENT_FIELD_TYPE_VORTEX 2
/**
 * Resistance to motion, whatever a body's shape: `linear_drag`, `quadratic_drag`, `angular_drag` and `mode`.
 */
#define DETENT_FIELD_TYPE_DRAG 3
/**
 * Air, which pushes each collider by the area that it shows: `velocity`, `air_density`, `drag_coefficient`, `gust`
 * and `gust_frequency`.
 */
#define DETENT_FIELD_TYPE_WIND 4
/**
 * A fluid below a plane that faces along its Y axis, which lifts each collider by the weight that it displaces:
 * `surface_height`, `fluid_density`, `fluid_linear_drag`, `fluid_angular_drag` and `velocity`.
 */
#define DETENT_FIELD_TYPE_BUOYANCY 5
/**
 * One impulse away from its position, with what a point reads. The first step in which it is enabled applies it
 * and removes the field.
 */
#define DETENT_FIELD_TYPE_EXPLOSION 6
/**
 * A magnet at its position, which pulls and turns each body as a point dipole at its centre of mass: `moment`,
 * `body_moment`, `susceptibility` and `core_radius`.
 */
#define DETENT_FIELD_TYPE_MAGNETIC_DIPOLE 7

/**
 * Whether a force field moves light and heavy bodies alike.
 */
typedef uint32_t DetentFieldMode;
/**
 * It does, as gravity does: a strength is in m/s^2, and an impulse in m/s.
 */
#define DETENT_FIELD_MODE_ACCELERATION 0
/**
 * It moves heavy ones less: a strength is in N, and an impulse in N s.
 */
#define DETENT_FIELD_MODE_FORCE 1

/**
 * The share of a force field's strength that is left at a distance `r`. None is left beyond its `radius`.
 */
typedef uint32_t DetentFalloff;
/**
 * All of it.
 */
#define DETENT_FALLOFF_CONSTANT 0
/**
 * `1 - r / radius`.
 */
#define DETENT_FALLOFF_LINEAR 1
/**
 * `(core_radius / r)^2`, and all of it within the core.
 */
#define DETENT_FALLOFF_INVERSE_SQUARE 2

/**
 * Where a force field acts, around the origin of its own frame.
 *
 * What must lie inside is a body's centre of mass; for wind, a collider's centre; for buoyancy, the centre of a
 * collider's submerged part.
 */
typedef uint32_t DetentFieldRegion;
/**
 * The whole world.
 */
#define DETENT_FIELD_REGION_EVERYWHERE 0
/**
 * A ball of `region_radius`.
 */
#define DETENT_FIELD_REGION_SPHERE 1
/**
 * A box of `region_half_extents`.
 */
#define DETENT_FIELD_REGION_BOX 2
/**
 * A cylinder along Y, of `region_half_height` and `region_radius`.
 */
#define DETENT_FIELD_REGION_CYLINDER 3

/**
 * Describes a force field, which acts on dynamic bodies. Its type reads some of the fields, and the others read back
 * as their defaults, which are 0 unless stated. Vectors are in its own frame. In C, start from
 * `detent_field_def_default`.
 */
typedef struct DetentFieldDef {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * What it does. Directional by default.
     */
    DetentFieldType field_type;
    /**
     * The origin of its frame, in m.
     */
    struct DetentVec3 position;
    /**
     * How its frame is turned. It is normalised, and kept to 2^-32.
     */
    struct DetentQuat rotation;
    /**
     * Whether strengths and drags give accelerations, the default, or forces.
     */
    DetentFieldMode mode;
    /**
     * How a point, a vortex or an explosion weakens with distance. By default it does not.
     */
    DetentFalloff falloff;
    /**
     * The push of a directional field.
     */
    struct DetentVec3 vector;
    /**
     * A point's pull, an explosion's impulse, or a vortex's push, counter-clockwise when seen from above. A negative
     * one acts the other way.
     */
    struct DetentFix128 strength;
    /**
     * How far a point, a vortex or an explosion reaches, in m. `max_field_size` by default.
     */
    struct DetentFix128 radius;
    /**
     * Within this distance a point, a vortex or a magnet fades, to nothing at the centre. In m. A magnet and an
     * inverse square need one above 0.
     */
    struct DetentFix128 core_radius;
    /**
     * A vortex's push towards its axis.
     */
    struct DetentFix128 pull;
    /**
     * A vortex's push along its axis.
     */
    struct DetentFix128 lift;
    /**
     * The drag for each m/s.
     */
    struct DetentFix128 linear_drag;
    /**
     * The drag for each (m/s)^2.
     */
    struct DetentFix128 quadratic_drag;
    /**
     * How fast a drag field makes spin decay, in 1/s in either mode.
     */
    struct DetentFix128 angular_drag;
    /**
     * The mean velocity of the air, or that of the fluid, in m/s.
     */
    struct DetentVec3 velocity;
    /**
     * In kg/m^3. 1.225 by default.
     */
    struct DetentFix128 air_density;
    /**
     * That of every collider in the wind: about 0.5 for a ball, and 1, the default, for a cube.
     */
    struct DetentFix128 drag_coefficient;
    /**
     * The largest share by which gusts raise or lower the air's speed, from 0 to 1.
     */
    struct DetentFix128 gust;
    /**
     * How many times a second the gusts take a new strength. 1 by default.
     */
    struct DetentFix128 gust_frequency;
    /**
     * How far the fluid's surface is above the field's position, in m.
     */
    struct DetentFix128 surface_height;
    /**
     * In kg/m^3. 1000 by default.
     */
    struct DetentFix128 fluid_density;
    /**
     * How fast a floating body takes on the fluid's velocity, in 1/s. 2 by default. It scales with the displaced mass.
     */
    struct DetentFix128 fluid_linear_drag;
    /**
     * How fast a floating body's spin decays, in 1/s. 2 by default. It scales likewise.
     */
    struct DetentFix128 fluid_angular_drag;
    /**
     * The magnet's moment, in A m^2. A cubic centimetre of neodymium has about 1.
     */
    struct DetentVec3 moment;
    /**
     * The permanent magnetic moment of each body, in the body's frame, in A m^2.
     */
    struct DetentVec3 body_moment;
    /**
     * The moment induced in each kg of a body by each A/m, in m^3/kg. An iron ball has about 0.0004.
     */
    struct DetentFix128 susceptibility;
    /**
     * Where it acts. Everywhere by default.
     */
    DetentFieldRegion region;
    /**
     * Whether it acts at all. On by default.
     */
    DetentBool enabled;
    /**
     * Unused.
     */
    uint8_t padding[3];
    /**
     * The radius of a region that is a ball or a cylinder, in m.
     */
    struct DetentFix128 region_radius;
    /**
     * Half the height of a region that is a cylinder, in m.
     */
    struct DetentFix128 region_half_height;
    /**
     * Half the size of a region that is a box along each axis, in m.
     */
    struct DetentVec3 region_half_extents;
    /**
     * A bit for each layer that it acts on. All by default. A body is on the layers of all its colliders, or on the
     * lowest if it has none.
     */
    uint64_t mask;
    /**
     * The game's own. It is saved, restored and checksummed, so it must not be a pointer.
     */
    uint64_t user_data;
} DetentFieldDef;

/**
 * Names a force field within its world.
 */
typedef struct DetentField {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentField;

/**
 * A damped spring.
 */
typedef struct DetentSpring {
    /**
     * In N/m, or N m/rad.
     */
    struct DetentFix128 stiffness;
    /**
     * In N s/m, or N m s/rad.
     */
    struct DetentFix128 damping;
    /**
     * Whether both are multiplied by the mass or inertia that the joint's two bodies offer, so that they are in 1/s^2
     * and 1/s, and the spring feels the same on any bodies.
     */
    DetentBool per_mass;
    /**
     * Unused.
     */
    uint8_t padding[7];
} DetentSpring;

/**
 * The range of an angle, a travel or a length.
 */
typedef struct DetentJointLimits {
    /**
     * In radians or m.
     */
    struct DetentFix128 low;
    /**
     * It is not under `low`.
     */
    struct DetentFix128 high;
    /**
     * What pushes back beyond them, if they are soft.
     */
    struct DetentSpring spring;
    /**
     * Whether they give way, as `spring` says. Otherwise they are hard.
     */
    DetentBool is_soft;
    /**
     * Unused.
     */
    uint8_t padding[7];
} DetentJointLimits;

/**
 * The cone around the first body's axis that the second's stays in. It is elliptical if the angles differ.
 */
typedef struct DetentSwingLimits {
    /**
     * How far it may turn either way about the joint's Y, in radians from 0 to pi.
     */
    struct DetentFix128 angle_y;
    /**
     * The same about the joint's Z.
     */
    struct DetentFix128 angle_z;
    /**
     * What pushes back beyond them, if they are soft.
     */
    struct DetentSpring spring;
    /**
     * Whether they give way, as `spring` says. Otherwise they are hard.
     */
    DetentBool is_soft;
    /**
     * Unused.
     */
    uint8_t padding[7];
} DetentSwingLimits;

/**
 * What a motor aims at.
 */
typedef uint32_t DetentMotorMode;
/**
 * Nothing.
 */
#define DETENT_MOTOR_MODE_OFF 0
/**
 * It gives a steady force or torque.
 */
#define DETENT_MOTOR_MODE_FORCE 1
/**
 * It keeps a velocity. With a velocity of zero it is a brake, or the joint's friction.
 */
#define DETENT_MOTOR_MODE_VELOCITY 2
/**
 * It pulls toward a position or rotation with its spring, which damps toward its velocity.
 */
#define DETENT_MOTOR_MODE_POSITION 3

/**
 * Drives the second body against the first along one axis, or about it. Forces are then torques.
 */
typedef struct DetentMotor {
    /**
     * Which of the other fields count.
     */
    DetentMotorMode mode;
    /**
     * Unused.
     */
    uint8_t padding[4];
    /**
     * In N or N m.
     */
    struct DetentFix128 force;
    /**
     * In m/s or rad/s.
     */
    struct DetentFix128 velocity;
    /**
     * In m or radians.
     */
    struct DetentFix128 position;
    /**
     * How it pulls toward `position`.
     */
    struct DetentSpring spring;
    /**
     * The most that it gives in any mode, in N or N m. With 0 it does nothing.
     */
    struct DetentFix128 max_force;
} DetentMotor;

/**
 * Turns the second body against the first about any axis. Its vectors and its rotation are in the first body's frame.
 */
typedef struct DetentRotationMotor {
    /**
     * Which of the other fields count.
     */
    DetentMotorMode mode;
    /**
     * Unused.
     */
    uint8_t padding[4];
    /**
     * In N m.
     */
    struct DetentVec3 torque;
    /**
     * In rad/s.
     */
    struct DetentVec3 velocity;
    /**
     * The turn from the pose of rest. It is normalised.
     */
    struct DetentQuat rotation;
    /**
     * How it pulls toward `rotation`.
     */
    struct DetentSpring spring;
    /**
     * The largest torque that it gives in any mode, in N m. With 0 it does nothing.
     */
    struct DetentFix128 max_torque;
} DetentRotationMotor;

/**
 * One axis of a six-axis joint.
 */
typedef struct DetentJointAxis {
    /**
     * How far it may move, if it is limited.
     */
    struct DetentJointLimits limits;
    /**
     * What drives it.
     */
    struct DetentMotor motor;
    /**
     * Whether it is held. Its limits and its motor then do nothing.
     */
    DetentBool is_locked;
    /**
     * Whether `limits` count.
     */
    DetentBool is_limited;
    /**
     * Unused.
     */
    uint8_t padding[6];
} DetentJointAxis;

/**
 * What a joint allows.
 */
typedef uint32_t DetentJointType;
/**
 * The anchors stay together, and the bodies turn freely about them. It takes a `rotation_motor`.
 */
#define DETENT_JOINT_TYPE_BALL 0
/**
 * The anchors stay together, and the bodies do not turn against each other.
 */
#define DETENT_JOINT_TYPE_FIXED 1
/**
 * The anchors and the axes stay together. It takes `limits` and a `motor` on its angle.
 */
#define DETENT_JOINT_TYPE_HINGE 2
/**
 * The second anchor moves along the first body's axis, and nothing turns. It takes `limits` and a `motor` on its
 * travel.
 */
#define DETENT_JOINT_TYPE_SLIDER 3
/**
 * The anchors stay `length` apart. With `limits` it is a rope, and with a `motor` a winch or a ram; `length` then
 * does not count.
 */
#define DETENT_JOINT_TYPE_DISTANCE 4
/**
 * A `spring` pulls the anchors to `length` apart. It takes `limits` and a `motor` on the distance.
 */
#define DETENT_JOINT_TYPE_SPRING 5
/**
 * A ball joint with `swing_limits` between the axes, `limits` on the twist about them, and a `rotation_motor`.
 */
#define DETENT_JOINT_TYPE_CONE_TWIST 6
/**
 * Each axis from `linear_x` to `angular_z` is free, locked, limited or driven. It also takes `swing_limits` and a
 * `rotation_motor`.
 */
#define DETENT_JOINT_TYPE_SIX_AXIS 7
/**
 * A rope from each anchor to its ground anchor. The first, plus `ratio` times the second, is at most `length`.
 */
#define DETENT_JOINT_TYPE_PULLEY 8
/**
 * The second body turns about its axis `ratio` times as far as the first about its own. Each anchor is on its
 * wheel's axle, and other joints hold the wheels.
 */
#define DETENT_JOINT_TYPE_GEAR 9
/**
 * The second body moves `ratio` metres along its axis for each radian that the first turns about its own. Other
 * joints hold both.
 */
#define DETENT_JOINT_TYPE_RACK_AND_PINION 10
/**
 * A `spring` pulls the second anchor to the first, which `detent_joint_set_target` moves. The first body is
 * usually static. It takes a `rotation_motor`.
 */
#define DETENT_JOINT_TYPE_MOUSE 11

/**
 * Describes a joint. Its bodies must be set. Limits and motors that its type does not take are refused, and other
 * fields that it does not use are kept. `detent_joint_def_from_type` and `detent_world_get_joint_def_at` give the
 * defaults of any type. In C, start from `detent_joint_def_default`.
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
     * Whether `rest` counts.
     */
    DetentBool has_rest;
    /**
     * Whether `length` counts.
     */
    DetentBool has_length;
    /**
     * Whether `limits` counts.
     */
    DetentBool has_limits;
    /**
     * Whether `swing_limits` counts.
     */
    DetentBool has_swing_limits;
    /**
     * Whether `break_force` counts.
     */
    DetentBool has_break_force;
    /**
     * Whether `break_torque` counts.
     */
    DetentBool has_break_torque;
    /**
     * Whether it acts at all. On by default; breaking turns it off.
     */
    DetentBool enabled;
    /**
     * Whether the two bodies still collide with each other. Off by default, but for a pulley or a mouse joint.
     */
    DetentBool collide_connected;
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
     * The joint's X in the frame of `body_a`, of any length but zero. X by default.
     */
    struct DetentVec3 axis_a;
    /**
     * The same in the frame of `body_b`.
     */
    struct DetentVec3 axis_b;
    /**
     * The joint's Y in the first body's frame, once it is made square to X. If it is zero, as by default, the body's Y
     * is turned as its X would be onto the joint's.
     */
    struct DetentVec3 secondary_axis;
    /**
     * With `has_rest`: the second body's pose in the first's frame, from which angles and travel count. Otherwise it
     * is the pose when the joint is created or given other bodies. A gear or a rack measures it anew when its ratio
     * changes.
     */
    struct DetentPose rest;
    /**
     * With `has_length`: that of a rod, a spring at rest or a pulley's rope, in m. Otherwise it is measured when the
     * joint is created or set.
     */
    struct DetentFix128 length;
    /**
     * That of a pulley, a gear or a rack. It is 1 by default, and -1 for a gear, since wheels that mesh turn opposite
     * ways.
     */
    struct DetentFix128 ratio;
    /**
     * Where a pulley's rope to `anchor_a` hangs from, in the world.
     */
    struct DetentVec3 ground_anchor_a;
    /**
     * The same for `anchor_b`.
     */
    struct DetentVec3 ground_anchor_b;
    /**
     * With `has_limits`: the range of its position.
     */
    struct DetentJointLimits limits;
    /**
     * With `has_swing_limits`: the cone of its swing. It is 45 degrees each way for a cone-twist joint by default.
     */
    struct DetentSwingLimits swing_limits;
    /**
     * What drives its position.
     */
    struct DetentMotor motor;
    /**
     * What drives its whole rotation.
     */
    struct DetentRotationMotor rotation_motor;
    /**
     * That of a spring joint or a mouse joint. It is 5 Hz with a damping ratio of 0.7 by default.
     */
    struct DetentSpring spring;
    /**
     * The most that this spring gives, in N. `max_joint_force` by default.
     */
    struct DetentFix128 max_force;
    /**
     * A six-axis joint's travel along its X. Free by default.
     */
    struct DetentJointAxis linear_x;
    /**
     * A six-axis joint's travel along its Y. Free by default.
     */
    struct DetentJointAxis linear_y;
    /**
     * A six-axis joint's travel along its Z. Free by default.
     */
    struct DetentJointAxis linear_z;
    /**
     * A six-axis joint's twist about its X. Free by default.
     */
    struct DetentJointAxis angular_x;
    /**
     * A six-axis joint's swing about its Y. Free by default.
     */
    struct DetentJointAxis angular_y;
    /**
     * A six-axis joint's swing about its Z. Free by default.
     */
    struct DetentJointAxis angular_z;
    /**
     * With `has_break_force`: it breaks when its mean force over a tick is more than this, in N.
     */
    struct DetentFix128 break_force;
    /**
     * With `has_break_torque`: it breaks when its mean torque over a tick is more than this, in N m.
     */
    struct DetentFix128 break_torque;
    /**
     * The game's own. It is saved, restored and checksummed, so it must not be a pointer.
     */
    uint64_t user_data;
} DetentJointDef;

/**
 * How a joint stands, and what it carried in the last step. All is of the second body against the first.
 */
typedef struct DetentJointState {
    /**
     * In radians or m: a hinge's angle, whole turns included; a slider's or a rack's travel; the twist of a ball,
     * fixed, cone-twist or six-axis joint; the second wheel's angle in a gear; the first rope's length in a pulley;
     * and otherwise the distance between the anchors.
     */
    struct DetentFix128 position;
    /**
     * How fast that grows, in rad/s or m/s.
     */
    struct DetentFix128 speed;
    /**
     * The second anchor's travel along the joint's X, Y and Z, in m.
     */
    struct DetentVec3 travel;
    /**
     * How fast that grows, in m/s.
     */
    struct DetentVec3 velocity;
    /**
     * The twist about the joint's X, and the swing about its Y and Z, in radians.
     */
    struct DetentVec3 angles;
    /**
     * About the joint's X, Y and Z, in rad/s.
     */
    struct DetentVec3 angular_velocity;
    /**
     * The turn from the pose of rest, in the first body's frame, as a `DetentRotationMotor` takes it.
     */
    struct DetentQuat rotation;
    /**
     * The mean force on the second body, its limits' and motors' included, in N and the world's axes.
     */
    struct DetentVec3 force;
    /**
     * The mean torque on the second body about its anchor, in N m and the world's axes.
     */
    struct DetentVec3 torque;
    /**
     * What its `motor` gave, in N or N m; or the size of what its `rotation_motor` gave.
     */
    struct DetentFix128 motor_force;
} DetentJointState;

/**
 * What moves a character. Under either, a step lets it crouch, ride platforms, and give way to moving walls.
 */
typedef uint32_t DetentCharacterControl;
/**
 * Each step walks, jumps and drops it as its input says.
 */
#define DETENT_CHARACTER_CONTROL_INPUT 0
/**
 * The game moves it with `detent_character_move`, and adds gravity itself.
 */
#define DETENT_CHARACTER_CONTROL_MANUAL 1

/**
 * Describes a character: an upright capsule that is moved by sweeps, and not by forces. In C, start from
 * `detent_character_def_default`.
 */
typedef struct DetentCharacterDef {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * What moves it. The fields from `speed` to `jump_buffer_time` are for `DETENT_CHARACTER_CONTROL_INPUT`, the
     * default.
     */
    DetentCharacterControl control;
    /**
     * Its group, as for a collider. 0 by default.
     */
    int32_t group;
    /**
     * Whether `gravity` counts.
     */
    DetentBool has_gravity;
    /**
     * Unused.
     */
    uint8_t padding[3];
    /**
     * Where its feet are, in m: the lowest point of its capsule.
     */
    struct DetentVec3 position;
    /**
     * How it is turned. Its Y axis is its way up. A platform that turns turns it about that axis.
     */
    struct DetentQuat rotation;
    /**
     * In m/s, with that of what carries it.
     */
    struct DetentVec3 velocity;
    /**
     * The radius of its capsule, in m. 0.3 by default.
     */
    struct DetentFix128 radius;
    /**
     * From its feet to the top of its head, in m, and at least twice its radius. 1.8 by default.
     */
    struct DetentFix128 height;
    /**
     * Its height while it crouches, in m. 1.2 by default. In use it is held between twice `radius` and `height`.
     */
    struct DetentFix128 crouch_height;
    /**
     * The highest step that it walks up, in m. 0.35 by default.
     */
    struct DetentFix128 step_height;
    /**
     * The deepest drop that it walks down without leaving the ground, in m. 0.5 by default.
     */
    struct DetentFix128 snap_distance;
    /**
     * The steepest slope that it stands and walks on, in rad. pi/4 by default.
     */
    struct DetentFix128 max_slope;
    /**
     * In kg. It weighs on dynamic bodies, and resists those that run into it. 70 by default.
     */
    struct DetentFix128 mass;
    /**
     * The largest force with which it pushes dynamic bodies, in N. 500 by default.
     */
    struct DetentFix128 max_push_force;
    /**
     * How fast it walks, in m/s at right angles to its way up. 5 by default.
     */
    struct DetentFix128 speed;
    /**
     * How fast it walks while it crouches, in m/s. 2.5 by default.
     */
    struct DetentFix128 crouch_speed;
    /**
     * How fast it starts, turns and stops on the ground, in m/s^2. 40 by default.
     */
    struct DetentFix128 acceleration;
    /**
     * How fast it steers in the air, in m/s^2. 10 by default.
     */
    struct DetentFix128 air_acceleration;
    /**
     * How fast it leaves the ground in a jump, in m/s. 5 by default.
     */
    struct DetentFix128 jump_speed;
    /**
     * With `has_gravity`: its gravity in m/s^2, in place of the strength of the world's. Either pulls against its own
     * way up.
     */
    struct DetentFix128 gravity;
    /**
     * The fastest that gravity makes it fall, in m/s. 55 by default.
     */
    struct DetentFix128 max_fall_speed;
    /**
     * For how long it can still jump after it has walked off an edge, in s. 0.1 by default.
     */
    struct DetentFix128 coyote_time;
    /**
     * For how long a jump that was asked for in the air waits for the ground, in s. 0.1 by default.
     */
    struct DetentFix128 jump_buffer_time;
    /**
     * A bit for each layer that it is on, as for a collider. Only the lowest by default.
     */
    uint64_t layers;
    /**
     * A bit for each layer that it meets. All by default.
     */
    uint64_t mask;
    /**
     * The game's own. It is the `user_data` of the character's body.
     */
    uint64_t user_data;
} DetentCharacterDef;

/**
 * What a player holds down. It stays as it is until it is set again. In C, start from
 * `detent_character_input_default`.
 */
typedef struct DetentCharacterInput {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * The jump button. The character jumps once for each step in which this is on and was off in the step before.
     */
    DetentBool jump;
    /**
     * The crouch button. Once it is off, the character stands up as soon as there is room.
     */
    DetentBool crouch;
    /**
     * Unused.
     */
    uint8_t padding[2];
    /**
     * Where to walk, in the world's axes. A length of 1 or more is full speed. Its part along the way up is ignored.
     */
    struct DetentVec3 movement;
} DetentCharacterInput;

/**
 * Names a character within its world.
 */
typedef struct DetentCharacter {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentCharacter;

/**
 * What is under a character.
 */
typedef uint32_t DetentGroundState;
/**
 * Nothing.
 */
#define DETENT_GROUND_STATE_AIRBORNE 0
/**
 * Ground that it can stand on.
 */
#define DETENT_GROUND_STATE_GROUNDED 1
/**
 * A slope that is too steep to stand on.
 */
#define DETENT_GROUND_STATE_SLIDING 2

/**
 * Where a character is, how it moves and what it stands on. While it is airborne, the ground's handles name nothing
 * and its numbers are zero.
 */
typedef struct DetentCharacterState {
    /**
     * Whether it stands, slides or flies.
     */
    DetentGroundState ground_state;
    /**
     * The triangle of `ground_collider`, if it has any.
     */
    uint32_t ground_part;
    /**
     * The number of the ground's material.
     */
    uint32_t ground_material;
    /**
     * Whether it crouches.
     */
    DetentBool crouching;
    /**
     * Whether it jumped in the last step.
     */
    DetentBool jumped;
    /**
     * Whether a wall or a steep slope has stopped it since the last step began.
     */
    DetentBool hit_wall;
    /**
     * Whether a ceiling has stopped it since the last step began.
     */
    DetentBool hit_ceiling;
    /**
     * Whether it overlaps something and has no room to get out, as between a lift and a ceiling.
     */
    DetentBool crushed;
    /**
     * Unused.
     */
    uint8_t padding[7];
    /**
     * Where its feet are, in m.
     */
    struct DetentVec3 position;
    /**
     * How it is turned.
     */
    struct DetentQuat rotation;
    /**
     * In m/s, with that of what carries it. It leaves out the rise and fall of the slopes and steps that it walks on.
     */
    struct DetentVec3 velocity;
    /**
     * The body that it stands or slides on.
     */
    struct DetentBody ground_body;
    /**
     * The collider that it stands or slides on.
     */
    struct DetentCollider ground_collider;
    /**
     * Where it touches the ground, in the world.
     */
    struct DetentVec3 ground_point;
    /**
     * A unit vector out of the ground. On the edge of a step it is that of the tread.
     */
    struct DetentVec3 ground_normal;
    /**
     * How fast the ground carries it, in m/s. It is zero unless it is grounded.
     */
    struct DetentVec3 ground_velocity;
    /**
     * How far the ground turned it about its way up in the last step, in rad. Add it to a camera's heading.
     */
    struct DetentFix128 ground_turn;
} DetentCharacterState;

/**
 * A place on an object that a ray or a cast reached, or that is the closest to something.
 */
typedef struct DetentHit {
    /**
     * Whether anything was hit. Only a batch of rays or a lidar gives one without, in which all else is 0.
     */
    DetentBool is_hit;
    /**
     * Unused.
     */
    uint8_t padding[3];
    /**
     * What sort of thing it is.
     */
    DetentObjectKind kind;
    /**
     * The collider.
     */
    struct DetentCollider collider;
    /**
     * Its body.
     */
    struct DetentBody body;
    /**
     * The triangle of a mesh or a height field. Otherwise it is 0.
     */
    uint32_t part;
    /**
     * The number of the triangle's material, or else of the collider's.
     */
    uint32_t material;
    /**
     * On the object's surface, in the world.
     */
    struct DetentVec3 point;
    /**
     * A unit vector that points out of the object, towards what was asked about.
     */
    struct DetentVec3 normal;
    /**
     * How far the ray or the shape went, or how far away the object is, in m. It is 0 in an overlap.
     */
    struct DetentFix128 distance;
    /**
     * In an overlap, how far the shape or the point must move along `normal` to get out, in m. Otherwise it is 0.
     */
    struct DetentFix128 depth;
} DetentHit;

/**
 * What happened in one `detent_character_move`.
 */
typedef struct DetentCharacterMove {
    /**
     * What is under it now.
     */
    DetentGroundState ground_state;
    /**
     * Whether a wall or a steep slope stopped it.
     */
    DetentBool hit_wall;
    /**
     * Whether a ceiling stopped it.
     */
    DetentBool hit_ceiling;
    /**
     * Unused.
     */
    uint8_t padding[2];
    /**
     * How far it really went, in m.
     */
    struct DetentVec3 displacement;
} DetentCharacterMove;

/**
 * A wheel with its suspension, brakes and tyre. The defaults suit a quarter of a car of 1,200 kg. In C, start from
 * `detent_wheel_def_default`.
 */
typedef struct DetentWheelDef {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * Unused.
     */
    uint8_t padding[4];
    /**
     * Where its centre is when the suspension is fully compressed, in the chassis's frame, in m.
     */
    struct DetentVec3 position;
    /**
     * In m. 0.33 by default.
     */
    struct DetentFix128 radius;
    /**
     * How far below `position` its centre hangs when the spring is slack, in m. 0.25 by default.
     */
    struct DetentFix128 travel;
    /**
     * Of its spring, in N/m. 30,000 by default.
     */
    struct DetentFix128 stiffness;
    /**
     * Of its damper, in N s/m. 3,000 by default.
     */
    struct DetentFix128 damping;
    /**
     * About its axle, in kg m^2. 1.2 by default.
     */
    struct DetentFix128 inertia;
    /**
     * The angle of a wheel midway along its axle at full steering, in rad. 0 by default. A negative one steers the
     * other way, as a rear wheel does.
     */
    struct DetentFix128 max_steer_angle;
    /**
     * At full brake, in N m. 1,500 by default.
     */
    struct DetentFix128 brake_torque;
    /**
     * At full handbrake, in N m. 0 by default.
     */
    struct DetentFix128 handbrake_torque;
    /**
     * Its best coefficient of friction, over the ground's. 1.75 by default, which is 1.05 on a default collider.
     */
    struct DetentFix128 grip;
    /**
     * The share of that which is left in a full skid, from 0 to 1. 0.92 by default.
     */
    struct DetentFix128 sliding_grip;
    /**
     * The slip at which it grips best: how fast the tread slides, over how fast the wheel goes. 0.12 by default.
     */
    struct DetentFix128 peak_slip;
    /**
     * The force against rolling, over the load. 0.015 by default. The ground's material counts if it has more.
     */
    struct DetentFix128 rolling_resistance;
} DetentWheelDef;

/**
 * Two wheels that share an anti-roll bar and a differential. In C, start from `detent_axle_def_default`.
 */
typedef struct DetentAxleDef {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * The index of one of them. 0 by default.
     */
    uint32_t wheel_a;
    /**
     * That of the other. 1 by default. To drive a single wheel, name it twice.
     */
    uint32_t wheel_b;
    /**
     * Unused.
     */
    uint8_t padding[4];
    /**
     * The force that the bar moves between them, over the difference of their compressions, in N/m. 0 by default.
     */
    struct DetentFix128 anti_roll;
    /**
     * Its part of the engine's torque, over the sum of all axles' parts, from 0 (the default) to 1.
     */
    struct DetentFix128 drive;
    /**
     * The share of the faster wheel's torque that can go to the slower, from 0 (the default: open) to 1.
     */
    struct DetentFix128 limited_slip;
} DetentAxleDef;

/**
 * How wheels find the ground.
 */
typedef uint32_t DetentWheelCast;
/**
 * A ray down the suspension. It is the quickest, but drops into gaps and meets a kerb all at once.
 */
#define DETENT_WHEEL_CAST_RAY 0
/**
 * A ball of the wheel's radius, which rolls over gaps and kerbs.
 */
#define DETENT_WHEEL_CAST_SPHERE 1

/**
 * Describes all of a vehicle but its wheels, its axles, its torque curve and its forward gears. Its chassis must be
 * set. The defaults suit a car of 1,200 kg. In C, start from `detent_vehicle_def_default`.
 */
typedef struct DetentVehicleDef {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * How the wheels find the ground. By rays, by default.
     */
    DetentWheelCast cast;
    /**
     * Whether the brake eases off to keep each tyre at its best grip. On by default. The handbrake never does.
     */
    DetentBool anti_lock;
    /**
     * Whether the drive eases off to keep each tyre at its best grip. On by default.
     */
    DetentBool traction_control;
    /**
     * Whether it brakes single wheels to keep its tail from swinging out. On by default. It rests while the handbrake
     * is pulled.
     */
    DetentBool stability_control;
    /**
     * Whether it picks its gears itself. On by default.
     */
    DetentBool automatic;
    /**
     * Unused.
     */
    uint8_t padding[4];
    /**
     * The dynamic body that the wheels carry. Its mass is the whole vehicle's.
     */
    struct DetentBody chassis;
    /**
     * Where it drives, in the chassis's frame, of any length. -Z by default.
     */
    struct DetentVec3 forward;
    /**
     * Where its roof is, in the chassis's frame, of any length. Y by default. Its right is the cross product of
     * `forward` and `up`.
     */
    struct DetentVec3 up;
    /**
     * A bit for each layer that the wheels stand on. All by default.
     */
    uint64_t mask;
    /**
     * The wheels pass through a surface that leans further than this from `up`, in rad. 1.25 by default.
     */
    struct DetentFix128 max_slope;
    /**
     * The wheels pass through dynamic bodies that are lighter than this, in kg. 12 by default.
     */
    struct DetentFix128 min_ground_mass;
    /**
     * From 0, where steered wheels stay parallel, to 1 (the default), where all circle one point.
     */
    struct DetentFix128 ackermann;
    /**
     * How fast the steering follows its input, in full locks a second. 4 by default. 0 follows at once.
     */
    struct DetentFix128 steering_rate;
    /**
     * The steering is divided by `1 + (speed / steering_fade_speed)^2`, in m/s. 16 by default. 0 turns that off.
     */
    struct DetentFix128 steering_fade_speed;
    /**
     * From 1 (the default), where tyres push at the ground, to 0, where they push level with the centre of mass and so
     * cannot tip the vehicle.
     */
    struct DetentFix128 weight_transfer;
    /**
     * The air's force against its motion, over the square of its speed, in kg/m. 0.6 by default.
     */
    struct DetentFix128 drag;
    /**
     * The air's force against `up` while a wheel is on the ground, over the square of its speed, in kg/m. 0 by
     * default.
     */
    struct DetentFix128 downforce;
    /**
     * The clutch slips to keep the engine at this speed or more, in rad/s. 100 by default.
     */
    struct DetentFix128 idle_speed;
    /**
     * The engine drives up to this speed, in rad/s. 680 by default.
     */
    struct DetentFix128 max_engine_speed;
    /**
     * In kg m^2. 0.15 by default.
     */
    struct DetentFix128 engine_inertia;
    /**
     * The engine's torque against its motion at its largest speed, without throttle, in N m. 60 by default.
     */
    struct DetentFix128 engine_braking;
    /**
     * Turns of the engine for each of the gearbox in reverse, as a positive number. 3.2 by default. With 0 there is no
     * reverse.
     */
    struct DetentFix128 reverse_ratio;
    /**
     * Turns of the gearbox for each of the wheels. 3.7 by default.
     */
    struct DetentFix128 final_drive;
    /**
     * The engine's speed at which automatic gears shift up, in rad/s. 640 by default.
     */
    struct DetentFix128 shift_up_speed;
    /**
     * The engine's speed at which they shift down, in rad/s. 320 by default.
     */
    struct DetentFix128 shift_down_speed;
    /**
     * For how long a shift cuts the drive, in s. 0.2 by default.
     */
    struct DetentFix128 shift_time;
    /**
     * The game's own. It is saved, restored and checksummed, so it must not be a pointer.
     */
    uint64_t user_data;
} DetentVehicleDef;

/**
 * What the driver does. It holds until it is set again. All is 0 by default. In C, start from
 * `detent_vehicle_input_default`.
 */
typedef struct DetentVehicleInput {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * Unused.
     */
    uint8_t padding[4];
    /**
     * From -1 to 1. With automatic gears its sign is the way to go: against the vehicle's motion it brakes, and then
     * changes between forward and reverse. With manual gears only its size counts.
     */
    struct DetentFix128 throttle;
    /**
     * From 0 to 1.
     */
    struct DetentFix128 brake;
    /**
     * From -1, full left, to 1, full right.
     */
    struct DetentFix128 steering;
    /**
     * From 0 to 1.
     */
    struct DetentFix128 handbrake;
} DetentVehicleInput;

/**
 * Names a vehicle, which is wheels under a dynamic body, within its world.
 */
typedef struct DetentVehicle {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentVehicle;

/**
 * A point of an engine's torque curve.
 */
typedef struct DetentTorquePoint {
    /**
     * The engine's speed, in rad/s.
     */
    struct DetentFix128 speed;
    /**
     * Its torque there at full throttle, in N m.
     */
    struct DetentFix128 torque;
} DetentTorquePoint;

/**
 * What a vehicle's dashboard shows.
 */
typedef struct DetentVehicleState {
    /**
     * -1 is reverse, 0 is neutral, and 1 is first.
     */
    int32_t gear;
    /**
     * How many wheels reach the ground.
     */
    uint32_t wheels_on_ground;
    /**
     * Whether a shift into that gear still cuts the drive.
     */
    DetentBool shifting;
    /**
     * Unused.
     */
    uint8_t padding[7];
    /**
     * Along `forward` and against the ground that it stands on, in m/s. It is negative in reverse.
     */
    struct DetentFix128 speed;
    /**
     * In rad/s.
     */
    struct DetentFix128 engine_speed;
    /**
     * How far the steering has followed its input, from -1 to 1.
     */
    struct DetentFix128 steering;
} DetentVehicleState;

/**
 * A wheel. Its pose and its contact are those of now; its load and its slip are those of the last step.
 */
typedef struct DetentWheelState {
    /**
     * The number of the material that it stands on.
     */
    uint32_t material;
    /**
     * Whether it reaches the ground. If not, `collider`, `body`, `material`, `point` and `normal` are zero.
     */
    DetentBool on_ground;
    /**
     * Whether it slips by over one and a half times its `peak_slip`: the time for marks and squeals.
     */
    DetentBool skidding;
    /**
     * Unused.
     */
    uint8_t padding[2];
    /**
     * Where to draw it, in the world. Before it has steered or rolled, it has the chassis's rotation.
     */
    struct DetentPose pose;
    /**
     * How far its suspension is compressed, from 0 to its `travel`, in m.
     */
    struct DetentFix128 compression;
    /**
     * How far it is steered to the right, in rad.
     */
    struct DetentFix128 steer_angle;
    /**
     * How far it has rolled forward, from 0 to 2 pi, in rad.
     */
    struct DetentFix128 roll_angle;
    /**
     * How fast it rolls forward, in rad/s.
     */
    struct DetentFix128 spin;
    /**
     * The collider that it stands on.
     */
    struct DetentCollider collider;
    /**
     * That collider's body.
     */
    struct DetentBody body;
    /**
     * Where it touches, in the world.
     */
    struct DetentVec3 point;
    /**
     * A unit vector out of the ground there.
     */
    struct DetentVec3 normal;
    /**
     * The ground's force on it along the normal, in N.
     */
    struct DetentFix128 load;
    /**
     * How much faster its tread goes than the ground, over the faster of the two: -1 if locked, and 1 if it spins on
     * the spot. Below 1 m/s it fades to 0, as `slip_angle` does.
     */
    struct DetentFix128 slip_ratio;
    /**
     * How far to the right of its heading it moves, in rad.
     */
    struct DetentFix128 slip_angle;
} DetentWheelState;

/**
 * What turns a bone against its parent.
 */
typedef struct DetentMuscle {
    /**
     * In N m/rad, at a blend of 1. It scales with the square of the blend.
     */
    struct DetentFix128 stiffness;
    /**
     * In N m s/rad, at a blend of 1. It scales with the blend.
     */
    struct DetentFix128 damping;
    /**
     * The most that it gives at a blend of 1, in N m. Toward a blend of 0 that goes to `friction`.
     */
    struct DetentFix128 max_torque;
    /**
     * The torque that resists turning while the bone is limp, in N m.
     */
    struct DetentFix128 friction;
    /**
     * The bone's share of the ragdoll's blend, from 0 to 1.
     */
    struct DetentFix128 weight;
} DetentMuscle;

/**
 * How a bone turns against its parent.
 */
typedef uint32_t DetentBoneJointType;
/**
 * Its axis stays within `swing_y` and `swing_z`, and it twists about that from `min_angle` to `max_angle`.
 */
#define DETENT_BONE_JOINT_TYPE_CONE_TWIST 0
/**
 * It turns about its axis, from `min_angle` to `max_angle`.
 */
#define DETENT_BONE_JOINT_TYPE_HINGE 1
/**
 * It turns freely.
 */
#define DETENT_BONE_JOINT_TYPE_BALL 2
/**
 * It does not turn.
 */
#define DETENT_BONE_JOINT_TYPE_FIXED 3

/**
 * Describes all of a bone but its collider. A bone is a body whose origin is the joint with its parent. In C, start
 * from `detent_bone_def_default`.
 */
typedef struct DetentBoneDef {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * With `has_parent`: the index of an earlier bone. The first bone is the root, and only that has none.
     */
    uint32_t parent;
    /**
     * How it turns. The root has no joint, so it makes no use of this, its axes, its limits or its muscle.
     */
    DetentBoneJointType joint_type;
    /**
     * Whether `parent` counts.
     */
    DetentBool has_parent;
    /**
     * Whether `mass` counts.
     */
    DetentBool has_mass;
    /**
     * Whether `muscle` counts.
     */
    DetentBool has_muscle;
    /**
     * Unused.
     */
    uint8_t padding[1];
    /**
     * Where it is at rest in its parent's frame, or the root in the ragdoll's, in m.
     */
    struct DetentVec3 position;
    /**
     * How it is turned there.
     */
    struct DetentQuat rotation;
    /**
     * With `has_mass`: its mass in kg, in place of the collider's.
     */
    struct DetentFix128 mass;
    /**
     * Added to its inertia about every axis, in kg m^2. Joints are only as firm as their bodies are hard to turn, so a
     * thin bone that bears weight needs some. With any, more colliders no longer add to its mass.
     */
    struct DetentFix128 added_inertia;
    /**
     * What it hinges or twists about, in its own frame, of any length but zero. X by default.
     */
    struct DetentVec3 axis;
    /**
     * The joint's Y, once it is made square to `axis`. If it is zero, as by default, Y is turned as X would be onto
     * `axis`.
     */
    struct DetentVec3 secondary_axis;
    /**
     * The turn from rest, in its own frame, to the pose from which its limits count. It is how a cone leans.
     */
    struct DetentQuat limit_center;
    /**
     * The least angle about `axis`, in radians from -pi. It is -45 degrees by default.
     */
    struct DetentFix128 min_angle;
    /**
     * The greatest, up to pi. It is 45 degrees by default.
     */
    struct DetentFix128 max_angle;
    /**
     * How far it swings either way about `secondary_axis`, in radians up to pi. It is 45 degrees by default.
     */
    struct DetentFix128 swing_y;
    /**
     * The same about the third axis.
     */
    struct DetentFix128 swing_z;
    /**
     * With `has_muscle`: what turns it. Otherwise it gets a muscle that suits the bones which it carries.
     */
    struct DetentMuscle muscle;
    /**
     * The `user_data` of its body and its joint.
     */
    uint64_t user_data;
} DetentBoneDef;

/**
 * Names a skeleton: a list of bones with their colliders, which belongs to no world. A ragdoll keeps its own copy, so
 * the skeleton may be changed or destroyed at once. Its values are checked when a ragdoll is made from it.
 */
typedef struct DetentSkeleton {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentSkeleton;

/**
 * Describes all of a ragdoll but its skeleton. In C, start from `detent_ragdoll_def_default`.
 */
typedef struct DetentRagdollDef {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * What moves the root. Dynamic by default; a robot's arm has a static or a kinematic one.
     */
    DetentBodyType root_type;
    /**
     * Where its frame is in the world, in m. It starts there, in its pose of rest.
     */
    struct DetentVec3 position;
    /**
     * How that frame is turned.
     */
    struct DetentQuat rotation;
    /**
     * That of every bone, in m/s.
     */
    struct DetentVec3 velocity;
    /**
     * The game's own. It is saved, restored and checksummed, so it must not be a pointer.
     */
    uint64_t user_data;
} DetentRagdollDef;

/**
 * Names a ragdoll, or any other tree of jointed bodies, within its world.
 */
typedef struct DetentRagdoll {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentRagdoll;

/**
 * What a bone became.
 */
typedef struct DetentRagdollBone {
    /**
     * The index of its parent, if it has one.
     */
    uint32_t parent;
    /**
     * Whether it has a parent, as all but the root do.
     */
    DetentBool has_parent;
    /**
     * Whether joints that are enabled still lead from it to the root. If not, it is limp.
     */
    DetentBool attached;
    /**
     * Unused.
     */
    uint8_t padding[2];
    /**
     * Its pose of rest in its parent's frame, or the root's in the ragdoll's.
     */
    struct DetentPose rest;
    /**
     * Its body, or zero if that was removed.
     */
    struct DetentBody body;
    /**
     * The joint with its parent, or zero if it is the root or that was removed.
     */
    struct DetentJoint joint;
} DetentRagdollBone;

/**
 * What the poses of a list of bones count from.
 */
typedef uint32_t DetentPoseSpace;
/**
 * Each is in its parent's frame, and the root's in the ragdoll's.
 */
#define DETENT_POSE_SPACE_LOCAL 0
/**
 * Each is in the world.
 */
#define DETENT_POSE_SPACE_WORLD 1

/**
 * How strongly a ragdoll follows its target, and where that is. Read it with `detent_ragdoll_get_drive`, and set the
 * fields that differ.
 */
typedef struct DetentRagdollDrive {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * Whether its bones are also carried to where the target is in the world. On by default. Off, only its muscles
     * act, so it keeps its momentum and can fall over.
     */
    DetentBool anchored;
    /**
     * Unused.
     */
    uint8_t padding[3];
    /**
     * From 0, which is limp and how a ragdoll starts, to 1, which is fully animated.
     */
    struct DetentFix128 blend;
    /**
     * What `blend` gains in a second, until it reaches 0 or 1. It may be negative.
     */
    struct DetentFix128 blend_rate;
    /**
     * Where its frame is in the world, in m. The target's root counts from there.
     */
    struct DetentVec3 position;
    /**
     * How that frame is turned.
     */
    struct DetentQuat rotation;
} DetentRagdollDrive;

/**
 * Describes all of a clip but its keyframes. Its numbers are kept to 2^-32. In C, start from
 * `detent_clip_def_default`.
 */
typedef struct DetentClipDef {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * Whether it repeats, with each bone's last keyframe leading to its first. Off by default: it then holds its ends.
     */
    DetentBool looping;
    /**
     * Unused.
     */
    uint8_t padding[3];
    /**
     * In s. 1 by default.
     */
    struct DetentFix128 duration;
    /**
     * The game's own. It is saved, restored and checksummed, so it must not be a pointer.
     */
    uint64_t user_data;
} DetentClipDef;

/**
 * A bone's pose at one time of a clip.
 */
typedef struct DetentKeyframe {
    /**
     * The index of the bone.
     */
    uint32_t bone;
    /**
     * Unused.
     */
    uint8_t padding[4];
    /**
     * From 0 to the clip's duration, in s.
     */
    struct DetentFix128 time;
    /**
     * Where the root is in the ragdoll's frame, in m. Other bones keep their lengths, and make no use of it.
     */
    struct DetentVec3 position;
    /**
     * How the bone is turned in its parent's frame, or the root in the ragdoll's.
     */
    struct DetentQuat rotation;
} DetentKeyframe;

/**
 * Names a clip of animation within its world.
 */
typedef struct DetentClip {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentClip;

/**
 * A clip that plays on a ragdoll, over the layers before it. In C, start from `detent_clip_layer_default`.
 */
typedef struct DetentClipLayer {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * It moves only this bone and its descendants. 0, the root, by default.
     */
    uint32_t first_bone;
    /**
     * Whether it adds each bone's change since its first keyframe to the layers beneath, and does not replace them.
     */
    DetentBool additive;
    /**
     * Unused.
     */
    uint8_t padding[7];
    /**
     * With a zero handle, the default, the layer is empty, as it becomes when its clip is removed.
     */
    struct DetentClip clip;
    /**
     * Where it is in the clip, in s. It is brought within the clip, and each step advances it.
     */
    struct DetentFix128 time;
    /**
     * What `time` gains in a second. 1 by default; it may be 0 or negative.
     */
    struct DetentFix128 speed;
    /**
     * How far it takes each bone from the layers beneath to the clip, from 0 to 1, the default.
     */
    struct DetentFix128 weight;
    /**
     * What `weight` gains in a second, until it reaches 0 or 1. It may be negative.
     */
    struct DetentFix128 weight_rate;
} DetentClipLayer;

/**
 * Asks a chain of bones to bring a point of its last bone to a target. Its bones must be set. In C, start from
 * `detent_ik_goal_default`.
 */
typedef struct DetentIkGoal {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * The first bone that turns. It cannot be the root.
     */
    uint32_t first_bone;
    /**
     * The last, which is that bone or a descendant of it.
     */
    uint32_t last_bone;
    /**
     * Whether `rotation` counts.
     */
    DetentBool has_rotation;
    /**
     * Unused.
     */
    uint8_t padding[3];
    /**
     * The point, in the last bone's frame, in m.
     */
    struct DetentVec3 point;
    /**
     * Where it should be in the world, in m.
     */
    struct DetentVec3 target;
    /**
     * With `has_rotation`: how the last bone should be turned in the world, such as a foot on a slope. The others then
     * do the reaching.
     */
    struct DetentQuat rotation;
    /**
     * How far it takes the chain from the pose that it had, from 0 to 1, the default.
     */
    struct DetentFix128 weight;
} DetentIkGoal;

/**
 * A ray, or the path of a shape that is cast.
 */
typedef struct DetentRay {
    /**
     * Where it starts, in m.
     */
    struct DetentVec3 origin;
    /**
     * Where it goes, of any length but 0.
     */
    struct DetentVec3 direction;
    /**
     * How far it goes, in m.
     */
    struct DetentFix128 max_distance;
} DetentRay;

/**
 * Which colliders a query sees. The default sees all but sensors.
 *
 * Beside it, each query takes a list of bodies that it does not see, such as the one that asks. That may be empty, and
 * a stale handle does no harm. In C, start from `detent_query_filter_default`.
 */
typedef struct DetentQueryFilter {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * Whether it sees static bodies. On by default.
     */
    DetentBool static_bodies;
    /**
     * Whether it sees kinematic bodies. On by default.
     */
    DetentBool kinematic_bodies;
    /**
     * Whether it sees dynamic bodies, asleep or awake. On by default.
     */
    DetentBool dynamic_bodies;
    /**
     * Whether it sees sensors. Off by default.
     */
    DetentBool sensors;
    /**
     * A bit for each layer that it sees. All by default. The colliders' own masks and groups play no part.
     */
    uint64_t mask;
    /**
     * Whether rays and casts also hit triangles from behind. Off by default.
     */
    DetentBool back_faces;
    /**
     * Unused.
     */
    uint8_t padding[7];
} DetentQueryFilter;

/**
 * An object that overlaps a point, a box or a shape.
 */
typedef struct DetentOverlap {
    /**
     * What sort of thing it is.
     */
    DetentObjectKind kind;
    /**
     * The first triangle that is touched, if any is. Otherwise it is 0.
     */
    uint32_t part;
    /**
     * The collider.
     */
    struct DetentCollider collider;
    /**
     * Its body.
     */
    struct DetentBody body;
} DetentOverlap;

/**
 * Where two shapes are nearest to each other.
 */
typedef struct DetentClosestPoints {
    /**
     * In m. In an overlap it is negative, and tells how far they must move apart.
     */
    struct DetentFix128 distance;
    /**
     * A unit vector. `point_b` is `distance` along it from `point_a`.
     */
    struct DetentVec3 normal;
    /**
     * On the first one's surface, in the world.
     */
    struct DetentVec3 point_a;
    /**
     * On the second one's surface, in the world.
     */
    struct DetentVec3 point_b;
    /**
     * The triangle of the first, if it has any.
     */
    uint32_t part_a;
    /**
     * The triangle of the second, if it has any.
     */
    uint32_t part_b;
} DetentClosestPoints;

/**
 * Where a shape that is in no world is, and how it steadily moves. In C, start from `detent_shape_motion_default`.
 */
typedef struct DetentShapeMotion {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * Unused.
     */
    uint8_t padding[4];
    /**
     * Where its origin is now, in m.
     */
    struct DetentVec3 position;
    /**
     * How it is turned now.
     */
    struct DetentQuat rotation;
    /**
     * That of its origin, in m/s.
     */
    struct DetentVec3 velocity;
    /**
     * About its origin and the world's axes, in rad/s.
     */
    struct DetentVec3 angular_velocity;
} DetentShapeMotion;

/**
 * When and where two moving shapes first touch.
 */
typedef struct DetentImpact {
    /**
     * From now, in s. It is 0 if they touch already.
     */
    struct DetentFix128 time;
    /**
     * On the first one's surface at that time, in the world.
     */
    struct DetentVec3 point;
    /**
     * A unit vector from the first to the second.
     */
    struct DetentVec3 normal;
    /**
     * The first collider. For a shape that is in no world it names nothing.
     */
    struct DetentCollider collider_a;
    /**
     * The second collider, likewise.
     */
    struct DetentCollider collider_b;
    /**
     * The triangle of the first, if it has any.
     */
    uint32_t part_a;
    /**
     * The triangle of the second, if it has any.
     */
    uint32_t part_b;
} DetentImpact;

/**
 * A range finder on a body. In its own frame it looks along -Z, with +Y up and +X to the right.
 *
 * Its beams are evenly spaced from the least angle to the greatest, both included. A single one is halfway between.
 * In C, start from `detent_lidar_default`, `detent_lidar_fan` or `detent_lidar_ring`.
 */
typedef struct DetentLidar {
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
     * How it is turned in its body's frame.
     */
    struct DetentQuat rotation;
    /**
     * How many beams a row has. 1 by default.
     */
    uint32_t columns;
    /**
     * How many rows it has. 1 by default.
     */
    uint32_t rows;
    /**
     * The first column's angle, in rad. Positive is to the left: counter-clockwise about +Y.
     */
    struct DetentFix128 min_azimuth;
    /**
     * The last column's angle, in rad.
     */
    struct DetentFix128 max_azimuth;
    /**
     * The first row's angle, in rad. Positive is up.
     */
    struct DetentFix128 min_elevation;
    /**
     * The last row's angle, in rad.
     */
    struct DetentFix128 max_elevation;
    /**
     * How far it sees, in m. 100 by default.
     */
    struct DetentFix128 range;
} DetentLidar;

/**
 * How a body moved at one tick. A game keeps it for the next reading, best in its game data, where it rewinds.
 */
typedef struct DetentImuSample {
    /**
     * The world's tick.
     */
    uint64_t tick;
    /**
     * The velocity of the body's centre of mass, in m/s.
     */
    struct DetentVec3 velocity;
    /**
     * In rad/s, about the world's axes.
     */
    struct DetentVec3 angular_velocity;
} DetentImuSample;

/**
 * What an inertial sensor feels, along its own axes.
 */
typedef struct DetentImuReading {
    /**
     * Its mean acceleration since the earlier sample, less gravity, in m/s^2: upward at rest, and 0 in free fall.
     */
    struct DetentVec3 specific_force;
    /**
     * As it is now, in rad/s.
     */
    struct DetentVec3 angular_velocity;
} DetentImuReading;

/**
 * What touched a body or a collider in the last step.
 */
typedef struct DetentContactReading {
    /**
     * Whether anything did.
     */
    DetentBool touching;
    /**
     * Unused.
     */
    uint8_t padding[3];
    /**
     * How many other colliders did.
     */
    uint32_t count;
    /**
     * The sum of their forces on it, with friction, in N along the world's axes.
     */
    struct DetentVec3 force;
} DetentContactReading;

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
 * Names a set of meshes, hulls and height fields: those that a snapshot need not embed, because its reader has them.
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
 * The axes that a glTF file is brought into, so that its physics lies where an engine's importer puts its art. Lengths
 * stay in metres.
 */
typedef uint32_t DetentGltfAxes;
/**
 * The file's own: right-handed, with Y up.
 */
#define DETENT_GLTF_AXES_GLTF 0
/**
 * X is mirrored.
 */
#define DETENT_GLTF_AXES_UNITY 1
/**
 * Y and Z change places, so gravity is along -Z.
 */
#define DETENT_GLTF_AXES_UNREAL 2

/**
 * How to read a glTF file. Scene files and snapshots ignore it. In C, start from `detent_load_options_default`.
 */
typedef struct DetentLoadOptions {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * The axes of the world. By default they are the file's.
     */
    DetentGltfAxes axes;
    /**
     * Whether a file without physics loads as a level, with a static body for each node that has a mesh. By default
     * such a file is an error.
     */
    DetentBool static_level;
    /**
     * Unused.
     */
    uint8_t padding[7];
} DetentLoadOptions;

/**
 * Names a scene file that has been read. It creates any number of worlds, which all have the same handles.
 */
typedef struct DetentSceneFile {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentSceneFile;

/**
 * One of a file's bodies.
 */
typedef struct DetentSceneBody {
    /**
     * It names nothing once the body is removed.
     */
    struct DetentBody body;
    /**
     * The index of the glTF node that it was made from, or 0 if there is none.
     */
    uint32_t node;
    /**
     * Whether it was made from a node.
     */
    DetentBool has_node;
    /**
     * Unused.
     */
    uint8_t padding[3];
} DetentSceneBody;

/**
 * Names a scene file whose contents can be added to any world, any number of times. The `user_data` of a part in the
 * file is its id. In a world the part has a key in its place, which names the prefab, the instance and the part.
 */
typedef struct DetentPrefab {
    /**
     * Zero names nothing.
     */
    uint64_t bits;
} DetentPrefab;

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
 * The parts of a debug drawing, as bits. Later versions may add more, so bits without a name are ignored.
 */
typedef uint32_t DetentDebugLayers;
/**
 * Each collider's outline, coloured by its body's type.
 */
#define DETENT_DEBUG_LAYERS_SHAPES 1
/**
 * The corners of each patch of contact, and its normal.
 */
#define DETENT_DEBUG_LAYERS_CONTACTS 2
/**
 * An arrow for the force of each patch of contact, and for the load on each wheel.
 */
#define DETENT_DEBUG_LAYERS_CONTACT_FORCES 4
/**
 * The cone within which each patch's force must stay if it is not to slip.
 */
#define DETENT_DEBUG_LAYERS_FRICTION_CONES 8
/**
 * Each joint's anchors and axes, and its rod, spring, ropes or wheels.
 */
#define DETENT_DEBUG_LAYERS_JOINTS 16
/**
 * The arcs, travels and cones that limits allow.
 */
#define DETENT_DEBUG_LAYERS_JOINT_LIMITS 32
/**
 * The box around each collider but a plane.
 */
#define DETENT_DEBUG_LAYERS_BOUNDS 64
/**
 * A point on each dynamic body that tells whether it is awake, resting or asleep. Its shapes take that colour.
 */
#define DETENT_DEBUG_LAYERS_SLEEP 128
/**
 * Each dynamic body's centre of mass, with its axes.
 */
#define DETENT_DEBUG_LAYERS_CENTERS_OF_MASS 256
/**
 * Each force field's region, reach and direction.
 */
#define DETENT_DEBUG_LAYERS_FIELDS 512
/**
 * The box around each group of dynamic bodies that touch or are joined.
 */
#define DETENT_DEBUG_LAYERS_ISLANDS 1024
/**
 * Each character's feet, step height, velocity and ground. Its capsule is among the shapes.
 */
#define DETENT_DEBUG_LAYERS_CHARACTERS 2048
/**
 * Each vehicle's wheels and suspension.
 */
#define DETENT_DEBUG_LAYERS_VEHICLES 4096
/**
 * Each dynamic body's outline, from blue to red by the force that it carries. Its shapes take that colour.
 */
#define DETENT_DEBUG_LAYERS_LOAD 8192

/**
 * What a debug drawing shows. In C, start from `detent_debug_draw_settings_default`.
 */
typedef struct DetentDebugDrawSettings {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * By default all but friction cones, bounds, centres of mass, islands and load.
     */
    DetentDebugLayers layers;
    /**
     * The length of a force's arrow, in m for each N. 0.001 by default.
     */
    struct DetentFix128 force_scale;
    /**
     * The size of what has none of its own, such as a normal or a joint's axis, in m. 0.25 by default.
     */
    struct DetentFix128 marker_size;
    /**
     * With `has_bounds`: a box in the world. What lies clear of it is left out, and lines are not cut. A plane's grid
     * covers it.
     */
    struct DetentBounds bounds;
    /**
     * The only body to draw, with its contacts, its joints and its island. The default handle asks for all.
     */
    struct DetentBody body;
    /**
     * Lines past this many are left out. Meshes and height fields come last. 1,048,576 by default.
     */
    uint32_t max_lines;
    /**
     * Whether `bounds` is given.
     */
    DetentBool has_bounds;
    /**
     * Unused.
     */
    uint8_t padding[3];
    /**
     * The load that is drawn red, in N. With 0, the default, it is the least that 95% of the bodies with any load stay
     * within.
     */
    struct DetentFix128 max_load;
} DetentDebugDrawSettings;

/**
 * A line of a debug drawing. It is in floats, since it must never go back into the world.
 */
typedef struct DetentDebugLine {
    /**
     * The x of its start, in m.
     */
    double start_x;
    /**
     * The y of its start, in m.
     */
    double start_y;
    /**
     * The z of its start, in m.
     */
    double start_z;
    /**
     * The x of its end, in m.
     */
    double end_x;
    /**
     * The y of its end, in m.
     */
    double end_y;
    /**
     * The z of its end, in m.
     */
    double end_z;
    /**
     * The body that it belongs to. That of a force field's line names nothing.
     */
    struct DetentBody body;
    /**
     * In sRGB, as 0xRRGGBBAA.
     */
    uint32_t color;
    /**
     * The one layer that it is on.
     */
    DetentDebugLayers layer;
} DetentDebugLine;

/**
 * A point of a debug drawing. It is in floats, since it must never go back into the world.
 */
typedef struct DetentDebugPoint {
    /**
     * Its x, in m.
     */
    double position_x;
    /**
     * Its y, in m.
     */
    double position_y;
    /**
     * Its z, in m.
     */
    double position_z;
    /**
     * The body that it belongs to. That of a force field's point names nothing.
     */
    struct DetentBody body;
    /**
     * In sRGB, as 0xRRGGBBAA.
     */
    uint32_t color;
    /**
     * The one layer that it is on.
     */
    DetentDebugLayers layer;
} DetentDebugPoint;

/**
 * What a dynamic body carries.
 */
typedef struct DetentBodyLoad {
    /**
     * The body.
     */
    struct DetentBody body;
    /**
     * The sum of the sizes of the forces that its contacts, joints and wheels put on it, in N. Opposite forces add up,
     * so a box under another carries three times the weight of one.
     */
    struct DetentFix128 load;
} DetentBodyLoad;

/**
 * The energy of all dynamic bodies, in J. A sum past the range of `DetentFix128`, 9.2e18, is its largest or smallest
 * value.
 */
typedef struct DetentEnergy {
    /**
     * The kinetic energy of the motion of their centres of mass.
     */
    struct DetentFix128 linear;
    /**
     * The kinetic energy of their spin.
     */
    struct DetentFix128 rotational;
    /**
     * What gravity would give them on the way to the world's origin, with each body's gravity scale.
     */
    struct DetentFix128 potential;
    /**
     * The sum of the three.
     */
    struct DetentFix128 total;
} DetentEnergy;

/**
 * The size of a world. It follows from the state, so it is the same on every peer.
 */
typedef struct DetentCounters {
    /**
     * Bodies of every type.
     */
    uint64_t bodies;
    /**
     * The bodies that a step moves: the kinematic ones, and the dynamic ones that are not asleep.
     */
    uint64_t awake_bodies;
    /**
     * Colliders, triggers among them.
     */
    uint64_t colliders;
    /**
     * Joints, enabled or not.
     */
    uint64_t joints;
    /**
     * The pairs of colliders that the broad phase has found near each other. Sleeping bodies have none.
     */
    uint64_t pairs;
    /**
     * The patches in which colliders touch, awake or asleep.
     */
    uint64_t contacts;
    /**
     * Those of them without a sleeping body.
     */
    uint64_t awake_contacts;
    /**
     * The corners of all the patches, of which each has from 1 to 4.
     */
    uint64_t contact_points;
    /**
     * The groups of awake dynamic bodies that touch or are joined. A body by itself is one.
     */
    uint64_t awake_islands;
    /**
     * The groups of sleeping bodies.
     */
    uint64_t sleeping_islands;
} DetentCounters;

/**
 * The bytes that a world has asked of the allocator. They depend on its history, its threads and the target, so they
 * differ between peers. What it shares with checkpoints or with other worlds counts in full.
 */
typedef struct DetentMemoryUsage {
    /**
     * The sum of all the parts.
     */
    uint64_t total;
    /**
     * All that a checkpoint saves, and the trees that search it.
     */
    uint64_t state;
    /**
     * What steps work in. It is kept so that they need not allocate.
     */
    uint64_t scratch;
    /**
     * The meshes, hulls and height fields of its colliders, each once.
     */
    uint64_t geometry;
} DetentMemoryUsage;

/**
 * The wall time of some steps.
 */
typedef struct DetentProfile {
    /**
     * How many steps were finished.
     */
    uint64_t steps;
    /**
     * The time of all the steps, which is the sum over the phases, in s.
     */
    double total_seconds;
    /**
     * The time of the step that took longest, in s.
     */
    double slowest_step_seconds;
} DetentProfile;

/**
 * A part of a step. Later versions may add more, and move work between them.
 */
typedef uint32_t DetentProfilePhase;
/**
 * Characters, vehicles and ragdolls, before and after the rest of the step.
 */
#define DETENT_PROFILE_PHASE_CONTROLLERS 0
/**
 * Placing each awake collider, and finding its box.
 */
#define DETENT_PROFILE_PHASE_BOUNDS 1
/**
 * Weighing the force fields on each body.
 */
#define DETENT_PROFILE_PHASE_FIELDS 2
/**
 * Taking in the game's edits, updating the trees, and finding new pairs.
 */
#define DETENT_PROFILE_PHASE_BROAD_PHASE 3
/**
 * Finding the contacts of each pair.
 */
#define DETENT_PROFILE_PHASE_NARROW_PHASE 4
/**
 * Preparing bodies and joints, finding islands, and cutting them into jobs.
 */
#define DETENT_PROFILE_PHASE_SOLVER_SETUP 5
/**
 * Building the rows of contacts and joints, and solving every substep.
 */
#define DETENT_PROFILE_PHASE_SOLVER 6
/**
 * Moving the bodies, and keeping contacts and impulses for the next step.
 */
#define DETENT_PROFILE_PHASE_INTEGRATION 7
/**
 * Reporting contacts, and breaking joints.
 */
#define DETENT_PROFILE_PHASE_EVENTS 8
/**
 * Sweeping fast bodies.
 */
#define DETENT_PROFILE_PHASE_CONTINUOUS 9
/**
 * Finding what is in each trigger.
 */
#define DETENT_PROFILE_PHASE_TRIGGERS 10
/**
 * Waking islands, and putting them to sleep.
 */
#define DETENT_PROFILE_PHASE_SLEEP 11
/**
 * Listing and changing the contacts of a split step, and copying the state for it. The game's own code is left
 * out.
 */
#define DETENT_PROFILE_PHASE_HOOKS 12
/**
 * Hashing the records that changed, so that checksums need not.
 */
#define DETENT_PROFILE_PHASE_HASHING 13

/**
 * The wall time of one phase in some steps.
 */
typedef struct DetentPhaseTime {
    /**
     * The phase.
     */
    DetentProfilePhase phase;
    /**
     * Unused.
     */
    uint8_t padding[4];
    /**
     * Its time in all the steps, in s.
     */
    double seconds;
} DetentPhaseTime;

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
    double teleport_distance;
    /**
     * By how many ticks a rollback may move an event that is still the same effect. 6 by default; more delay
     * cancellations.
     */
    uint32_t max_effect_shift;
    /**
     * Unused.
     */
    uint8_t padding_2[4];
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
#define DETENT_END_REASON_CONNECT_TIMEOUT 2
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
 * What tells an event of the game's own from others after a rollback. In C, start from `detent_game_event_default`.
 */
typedef struct DetentGameEvent {
    /**
     * The size of this struct, in bytes.
     */
    uint32_t size;
    /**
     * What happened, by a number of the game's choice.
     */
    uint32_t event_type;
    /**
     * To whom: by default, to no body. It may have been removed.
     */
    struct DetentBody body;
} DetentGameEvent;

/**
 * What is known of an effect.
 */
typedef uint32_t DetentEffectStatus;
/**
 * It has been simulated for the first time, perhaps on a guess.
 */
#define DETENT_EFFECT_STATUS_PREDICTED 0
/**
 * It happened, on every peer.
 */
#define DETENT_EFFECT_STATUS_CONFIRMED 1
/**
 * It came of a wrong guess, and never happened.
 */
#define DETENT_EFFECT_STATUS_CANCELLED 2

/**
 * News of an event. Each id comes exactly twice: predicted, and then confirmed or cancelled. A confirmation has the
 * final tick and numbers, and a cancellation has the predicted ones. One of `DETENT_EVENT_TYPE_GAME` has
 * `game_event_type`, `body_a`, `data` and `data_size`, and any other has the fields of a `DetentEvent`. The rest are zero.
 */
typedef struct DetentEffect {
    /**
     * Counts from 1 in each session or replay, so it differs between peers.
     */
    uint64_t id;
    /**
     * The number of the tick in which it happens.
     */
    uint64_t tick;
    /**
     * What is known of it now.
     */
    DetentEffectStatus status;
    /**
     * Unused.
     */
    uint8_t padding[4];
    /**
     * What happened, by a number of the game's choice, if the event is the game's.
     */
    uint32_t game_event_type;
    /**
     * How many bytes of `data` came with the game's event.
     */
    uint32_t data_size;
    /**
     * Those bytes, and then zeros.
     */
    uint8_t data[64];
    /**
     * What happened.
     */
    DetentEventType event_type;
    /**
     * Unused.
     */
    uint8_t padding_2[4];
    /**
     * What sort of thing the first is.
     */
    DetentObjectKind kind_a;
    /**
     * What sort of thing the second is.
     */
    DetentObjectKind kind_b;
    /**
     * The body that it happened to. That of a game's event may name nothing.
     */
    struct DetentBody body_a;
    /**
     * The other body.
     */
    struct DetentBody body_b;
    /**
     * The collider of `body_a`.
     */
    struct DetentCollider collider_a;
    /**
     * The collider of `body_b`.
     */
    struct DetentCollider collider_b;
    /**
     * The triangle of `collider_a`, if it has any.
     */
    uint32_t part_a;
    /**
     * The triangle of `collider_b`, if it has any.
     */
    uint32_t part_b;
    /**
     * The number of the material of `collider_a` there.
     */
    uint32_t material_a;
    /**
     * The number of the material of `collider_b` there.
     */
    uint32_t material_b;
    /**
     * Where they touch, or last did, in the world. A contact that an edit ended has none of this or what follows.
     */
    struct DetentVec3 point;
    /**
     * From `collider_a` to `collider_b`.
     */
    struct DetentVec3 normal;
    /**
     * How hard they pushed each other apart over the step, in N s.
     */
    struct DetentFix128 impulse;
    /**
     * How fast they approached at the point before the step, in m/s; negative if they were parting.
     */
    struct DetentFix128 closing_speed;
    /**
     * How fast their surfaces slid past each other there, in m/s.
     */
    struct DetentFix128 sliding_speed;
    /**
     * The joint that broke.
     */
    struct DetentJoint joint;
    /**
     * The `user_data` of `body_a` as of the step, or as of its removal.
     */
    uint64_t user_data_a;
    /**
     * The same of `body_b`.
     */
    uint64_t user_data_b;
} DetentEffect;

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

/**
 * The bones of `detent_skeleton_create_humanoid`. Each one's number is its index.
 */
typedef uint32_t DetentHumanoidBone;
/**
 * The root.
 */
#define DETENT_HUMANOID_BONE_PELVIS 0
/**
 * From the waist.
 */
#define DETENT_HUMANOID_BONE_ABDOMEN 1
/**
 * From the lowest ribs.
 */
#define DETENT_HUMANOID_BONE_CHEST 2
/**
 * From the neck.
 */
#define DETENT_HUMANOID_BONE_HEAD 3
/**
 * From the left shoulder.
 */
#define DETENT_HUMANOID_BONE_LEFT_UPPER_ARM 4
/**
 * From the left elbow, with the hand.
 */
#define DETENT_HUMANOID_BONE_LEFT_FOREARM 5
/**
 * From the right shoulder.
 */
#define DETENT_HUMANOID_BONE_RIGHT_UPPER_ARM 6
/**
 * From the right elbow, with the hand.
 */
#define DETENT_HUMANOID_BONE_RIGHT_FOREARM 7
/**
 * From the left hip.
 */
#define DETENT_HUMANOID_BONE_LEFT_THIGH 8
/**
 * From the left knee.
 */
#define DETENT_HUMANOID_BONE_LEFT_SHIN 9
/**
 * From the left ankle.
 */
#define DETENT_HUMANOID_BONE_LEFT_FOOT 10
/**
 * From the right hip.
 */
#define DETENT_HUMANOID_BONE_RIGHT_THIGH 11
/**
 * From the right knee.
 */
#define DETENT_HUMANOID_BONE_RIGHT_SHIN 12
/**
 * From the right ankle.
 */
#define DETENT_HUMANOID_BONE_RIGHT_FOOT 13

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
 * colliders, joints and force fields start again too, so drop the old ones.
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
 * Advances one tick, and gives the limits that it reached. After `detent_world_begin_step`, it finishes that step.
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
 * Creates the hull of two balls on Y, whose centres are `half_height` below and above the origin. That may be 0.
 *
 * Destroy the result with `detent_shape_destroy`.
 */
DetentStatus detent_shape_create_tapered_capsule(struct DetentFix128 half_height,
                                                 struct DetentFix128 bottom_radius,
                                                 struct DetentFix128 top_radius,
                                                 struct DetentShape *out);

/**
 * Creates a cylinder along Y, around the origin.
 *
 * Destroy the result with `detent_shape_destroy`.
 */
DetentStatus detent_shape_create_cylinder(struct DetentFix128 half_height,
                                          struct DetentFix128 radius,
                                          struct DetentShape *out);

/**
 * Creates a cylinder along Y whose ends differ, with the origin at half its height. One radius may be 0.
 *
 * Destroy the result with `detent_shape_destroy`.
 */
DetentStatus detent_shape_create_tapered_cylinder(struct DetentFix128 half_height,
                                                  struct DetentFix128 bottom_radius,
                                                  struct DetentFix128 top_radius,
                                                  struct DetentShape *out);

/**
 * Creates a cone with its tip at +Y, and the origin at half its height.
 *
 * Destroy the result with `detent_shape_destroy`.
 */
DetentStatus detent_shape_create_cone(struct DetentFix128 half_height,
                                      struct DetentFix128 radius,
                                      struct DetentShape *out);

/**
 * Creates a stretched ball around the origin, from its radius along each axis.
 *
 * Destroy the result with `detent_shape_destroy`.
 */
DetentStatus detent_shape_create_ellipsoid(const struct DetentVec3 *radii, struct DetentShape *out);

/**
 * Creates half of a box around the origin: a ramp with its base at -Y that rises towards -Z.
 *
 * Destroy the result with `detent_shape_destroy`.
 */
DetentStatus detent_shape_create_wedge(const struct DetentVec3 *half_extents, struct DetentShape *out);

/**
 * Creates all points within `minor_radius` of a ring of `major_radius` around Y. The minor is at most the major.
 *
 * Destroy the result with `detent_shape_destroy`.
 */
DetentStatus detent_shape_create_torus(struct DetentFix128 major_radius,
                                       struct DetentFix128 minor_radius,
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
 * Creates a mesh whose triangles collide on their front. On a dynamic body, a watertight one has the mass of what it
 * encloses, and any other that of a thin sheet.
 *
 * Vertices are rounded to 2^-32 m. Equal ones are joined, and triangles without area or repeated are ignored.
 *
 * Destroy the result with `detent_shape_destroy`.
 */
DetentStatus detent_shape_create_mesh(const struct DetentVec3 *vertices,
                                      size_t vertices_count,
                                      const struct DetentTriangle *triangles,
                                      size_t triangles_count,
                                      struct DetentShape *out);

/**
 * As `detent_shape_create_mesh`, with the number of each triangle's material: 0 for the collider's own. An empty list
 * means all 0.
 *
 * Destroy the result with `detent_shape_destroy`.
 */
DetentStatus detent_shape_create_mesh_with_materials(const struct DetentVec3 *vertices,
                                                     size_t vertices_count,
                                                     const struct DetentTriangle *triangles,
                                                     size_t triangles_count,
                                                     const uint32_t *materials,
                                                     size_t materials_count,
                                                     struct DetentShape *out);

/**
 * Creates the convex hull of a cloud of points, in any order and with any repeats.
 *
 * It keeps at most `max_hull_vertices`, those that stick out furthest first. A cloud under 0.5 mm thick becomes a
 * plate of 2 mm, and one within 1 mm of a line is refused.
 *
 * Destroy the result with `detent_shape_destroy`.
 */
DetentStatus detent_shape_create_hull(const struct DetentVec3 *points, size_t points_count, struct DetentShape *out);

/**
 * Creates a grid that collides from above, for static bodies: `rows` rows along Z, each of `columns` heights along X.
 * It is centred on the origin in X and Z. Lengths are rounded to 2^-32 m.
 *
 * Destroy the result with `detent_shape_destroy`.
 */
DetentStatus detent_shape_create_height_field(uint32_t columns,
                                              uint32_t rows,
                                              const struct DetentFix128 *heights,
                                              size_t heights_count,
                                              struct DetentFix128 spacing_x,
                                              struct DetentFix128 spacing_z,
                                              struct DetentShape *out);

/**
 * As `detent_shape_create_height_field`, with 1 in `holes` for each cell that is a hole and 0 for any other, and with
 * the number of each cell's material: 0 for the collider's own. Either list may be empty.
 *
 * A cell is the square between four heights. Cells are numbered as the heights are, with one fewer each way. Each is
 * cut into two triangles, whose parts are `2 * cell` at its -X, -Z corner and `2 * cell + 1` at its +X, +Z corner.
 *
 * Destroy the result with `detent_shape_destroy`.
 */
DetentStatus detent_shape_create_height_field_with_cells(uint32_t columns,
                                                         uint32_t rows,
                                                         const struct DetentFix128 *heights,
                                                         size_t heights_count,
                                                         struct DetentFix128 spacing_x,
                                                         struct DetentFix128 spacing_z,
                                                         const uint8_t *holes,
                                                         size_t holes_count,
                                                         const uint32_t *materials,
                                                         size_t materials_count,
                                                         struct DetentShape *out);

/**
 * Creates a copy of a mesh or a hull that is stretched along each axis. A negative factor mirrors it, with its outside
 * still outside, and zero is refused. A mesh's triangles keep their numbers and materials.
 *
 * Read-only.
 * Destroy the result with `detent_shape_destroy`.
 */
DetentStatus detent_shape_create_scaled(struct DetentShape shape,
                                        const struct DetentVec3 *scale,
                                        struct DetentShape *out);

/**
 * What kind of shape it is.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_type(struct DetentShape shape, DetentShapeType *out);

/**
 * The volume that gives a shape its mass, in m^3. It is 0 for a plane and a height field.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_volume(struct DetentShape shape, struct DetentFix128 *out);

/**
 * The box around any shape but a plane, in its own frame.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_local_bounds(struct DetentShape shape, struct DetentBounds *out);

/**
 * The radius of a sphere, a capsule or a cylinder, or that of the base of a cone.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_radius(struct DetentShape shape, struct DetentFix128 *out);

/**
 * Half the height of a capsule without its caps, or of a cylinder or a cone. They may be tapered.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_half_height(struct DetentShape shape, struct DetentFix128 *out);

/**
 * The radius at -Y of a tapered capsule or cylinder.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_bottom_radius(struct DetentShape shape, struct DetentFix128 *out);

/**
 * The radius at +Y of a tapered capsule or cylinder.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_top_radius(struct DetentShape shape, struct DetentFix128 *out);

/**
 * Half the size of a box or a wedge along each axis.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_half_extents(struct DetentShape shape, struct DetentVec3 *out);

/**
 * The radius of an ellipsoid along each axis.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_radii(struct DetentShape shape, struct DetentVec3 *out);

/**
 * The radius of a torus's ring.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_major_radius(struct DetentShape shape, struct DetentFix128 *out);

/**
 * The radius of a torus's tube.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_minor_radius(struct DetentShape shape, struct DetentFix128 *out);

/**
 * The normal of a plane, as it was given.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_normal(struct DetentShape shape, struct DetentVec3 *out);

/**
 * The vertices of a mesh, or the points that a hull kept, as they were rounded.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_vertices(struct DetentShape shape,
                                       struct DetentVec3 *out,
                                       size_t out_capacity,
                                       size_t out_element_size,
                                       size_t *out_count);

/**
 * The triangles of a mesh as they were given, or the surface of a hull for drawing.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_triangles(struct DetentShape shape,
                                        struct DetentTriangle *out,
                                        size_t out_capacity,
                                        size_t out_element_size,
                                        size_t *out_count);

/**
 * How many corners each flat face of a hull has.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_face_sizes(struct DetentShape shape,
                                         uint32_t *out,
                                         size_t out_capacity,
                                         size_t out_element_size,
                                         size_t *out_count);

/**
 * The indices of the vertices of a hull's flat faces, face after face, counter-clockwise when seen from outside.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_face_corners(struct DetentShape shape,
                                           uint32_t *out,
                                           size_t out_capacity,
                                           size_t out_element_size,
                                           size_t *out_count);

/**
 * The material of each triangle of a mesh, or of each cell of a height field. It is empty if all are 0.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_materials(struct DetentShape shape,
                                        uint32_t *out,
                                        size_t out_capacity,
                                        size_t out_element_size,
                                        size_t *out_count);

/**
 * Whether a mesh is the watertight surface of a solid, and faces out.
 *
 * Read-only.
 */
DetentStatus detent_shape_is_watertight(struct DetentShape shape, DetentBool *out);

/**
 * The hash of the contents of a mesh, a hull or a height field, which names it in checksums and snapshots.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_mesh_hash(struct DetentShape shape, struct DetentSha256 *out);

/**
 * How many heights of a height field lie along X.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_columns(struct DetentShape shape, uint32_t *out);

/**
 * How many heights of a height field lie along Z.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_rows(struct DetentShape shape, uint32_t *out);

/**
 * The distance between the heights of a height field along X, as it was rounded.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_spacing_x(struct DetentShape shape, struct DetentFix128 *out);

/**
 * The distance between the heights of a height field along Z, as it was rounded.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_spacing_z(struct DetentShape shape, struct DetentFix128 *out);

/**
 * The heights of a height field, as they were rounded.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_heights(struct DetentShape shape,
                                      struct DetentFix128 *out,
                                      size_t out_capacity,
                                      size_t out_element_size,
                                      size_t *out_count);

/**
 * For each cell of a height field, 1 if it is a hole and 0 if not. It is empty if none is.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_holes(struct DetentShape shape, uint8_t *out, size_t out_capacity, size_t *out_count);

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
 * set. A sleeper that is given the state that it has sleeps on.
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
 * A material with a friction of 0.6 that does not bounce.
 */
DetentStatus detent_material_default(struct DetentMaterial *out, size_t out_size);

/**
 * Defines or changes the material with a number, which may be any but 0. It wakes what rests on that material.
 */
DetentStatus detent_world_set_material(struct DetentWorld world,
                                       uint32_t number,
                                       const struct DetentMaterial *material);

/**
 * Whether the material with a number is defined.
 *
 * Read-only.
 */
DetentStatus detent_world_has_material(struct DetentWorld world, uint32_t number, DetentBool *out);

/**
 * The material with a number, or `DETENT_STATUS_NOT_FOUND`.
 *
 * Read-only.
 */
DetentStatus detent_world_get_material(struct DetentWorld world,
                                       uint32_t number,
                                       struct DetentMaterial *out,
                                       size_t out_size);

/**
 * Forgets a material, if it is defined. Its colliders go back to their own friction and restitution.
 */
DetentStatus detent_world_remove_material(struct DetentWorld world, uint32_t number);

/**
 * The numbers of the defined materials, in order.
 *
 * Read-only.
 */
DetentStatus detent_world_get_materials(struct DetentWorld world,
                                        uint32_t *out,
                                        size_t out_capacity,
                                        size_t out_element_size,
                                        size_t *out_count);

/**
 * A pair with a friction of 0.6 that does not bounce.
 */
DetentStatus detent_material_pair_default(struct DetentMaterialPair *out, size_t out_size);

/**
 * Sets what contacts between two material numbers have, in either order and whether those are defined or not. One of
 * them may be 0, for colliders without a material.
 */
DetentStatus detent_world_set_material_pair(struct DetentWorld world,
                                            uint32_t first,
                                            uint32_t second,
                                            const struct DetentMaterialPair *pair);

/**
 * Whether anything has been set for two material numbers.
 *
 * Read-only.
 */
DetentStatus detent_world_has_material_pair(struct DetentWorld world, uint32_t first, uint32_t second, DetentBool *out);

/**
 * What has been set for two material numbers, or `DETENT_STATUS_NOT_FOUND`.
 *
 * Read-only.
 */
DetentStatus detent_world_get_material_pair(struct DetentWorld world,
                                            uint32_t first,
                                            uint32_t second,
                                            struct DetentMaterialPair *out,
                                            size_t out_size);

/**
 * Lets two materials combine by their rules again.
 */
DetentStatus detent_world_remove_material_pair(struct DetentWorld world, uint32_t first, uint32_t second);

/**
 * The pairs of numbers that have values of their own, in order.
 *
 * Read-only.
 */
DetentStatus detent_world_get_material_pairs(struct DetentWorld world,
                                             struct DetentMaterialNumbers *out,
                                             size_t out_capacity,
                                             size_t out_element_size,
                                             size_t *out_count);

/**
 * Makes two bodies ignore each other, or meet again, from the next step on. It lasts until one is removed.
 */
DetentStatus detent_body_set_ignoring(struct DetentWorld world,
                                      struct DetentBody body,
                                      struct DetentBody other,
                                      DetentBool ignoring);

/**
 * Whether two bodies have been set to ignore each other.
 *
 * Read-only.
 */
DetentStatus detent_body_is_ignoring(struct DetentWorld world,
                                     struct DetentBody body,
                                     struct DetentBody other,
                                     DetentBool *out);

/**
 * Makes two colliders ignore each other, or meet again, from the next step on. It lasts until one is removed.
 */
DetentStatus detent_collider_set_ignoring(struct DetentWorld world,
                                          struct DetentCollider collider,
                                          struct DetentCollider other,
                                          DetentBool ignoring);

/**
 * Whether two colliders have been set to ignore each other.
 *
 * Read-only.
 */
DetentStatus detent_collider_is_ignoring(struct DetentWorld world,
                                         struct DetentCollider collider,
                                         struct DetentCollider other,
                                         DetentBool *out);

/**
 * Whether a body sleeps, or has been put to sleep for the next step. Only a dynamic body can.
 *
 * Read-only.
 */
DetentStatus detent_body_is_sleeping(struct DetentWorld world, struct DetentBody body, DetentBool *out);

/**
 * Wakes a dynamic body with its island, and starts its wait for sleep again. It does nothing to another body.
 */
DetentStatus detent_body_wake(struct DetentWorld world, struct DetentBody body);

/**
 * Stops a dynamic body, and drops its pending forces. Before the next step moves anything, the body falls asleep with
 * all that it touches or is joined to, unless one of those cannot sleep or has just been made or woken.
 *
 * Changing the body wakes it, so call this last.
 */
DetentStatus detent_body_put_to_sleep(struct DetentWorld world, struct DetentBody body);

/**
 * How many bodies a step moves: the kinematic ones, and the dynamic ones that are not asleep.
 *
 * Read-only.
 */
DetentStatus detent_world_get_awake_body_count(struct DetentWorld world, uint32_t *out);

/**
 * What happened in the last step, in an order that is the same on every peer. They are part of the state, so they
 * come back with a restore.
 *
 * Read-only.
 */
DetentStatus detent_world_get_events(struct DetentWorld world,
                                     struct DetentEvent *out,
                                     size_t out_capacity,
                                     size_t out_element_size,
                                     size_t *out_count);

/**
 * Where a body touches others, awake or asleep, in the order of its colliders and then of theirs.
 *
 * Read-only.
 */
DetentStatus detent_body_get_contacts(struct DetentWorld world,
                                      struct DetentBody body,
                                      struct DetentContact *out,
                                      size_t out_capacity,
                                      size_t out_element_size,
                                      size_t *out_count);

/**
 * The sum of the forces of a body's contacts on it, in N.
 *
 * Read-only.
 */
DetentStatus detent_body_get_contact_force(struct DetentWorld world, struct DetentBody body, struct DetentVec3 *out);

/**
 * The colliders that were in a trigger after the last step and still exist, in order.
 *
 * Read-only.
 */
DetentStatus detent_collider_get_trigger_overlaps(struct DetentWorld world,
                                                  struct DetentCollider trigger,
                                                  struct DetentCollider *out,
                                                  size_t out_capacity,
                                                  size_t out_element_size,
                                                  size_t *out_count);

/**
 * Finds the contacts of the next step, and pauses. `detent_world_step` finishes it; a restore, a load or another call
 * of this one abandons it.
 *
 * Meanwhile the world reads as it did before. It may even be changed: the contacts are then found again, and those
 * that still exist keep what was set for them.
 */
DetentStatus detent_world_begin_step(struct DetentWorld world, struct DetentStepPause *out, size_t out_size);

/**
 * The contacts of the step that was begun, in an order that is the same on every peer. If none was, it fails with
 * `DETENT_STATUS_WRONG_STATE`.
 *
 * Read-only.
 */
DetentStatus detent_world_get_step_contacts(struct DetentWorld world,
                                            struct DetentStepContact *out,
                                            size_t out_capacity,
                                            size_t out_element_size,
                                            size_t *out_count);

/**
 * Writes back any of the contacts that `detent_world_get_step_contacts` gave, in any order. If any is refused, none is
 * set.
 */
DetentStatus detent_world_set_step_contacts(struct DetentWorld world,
                                            const struct DetentStepContact *contacts,
                                            size_t contacts_count,
                                            size_t contacts_element_size);

/**
 * Describes a field at the world's origin that does nothing yet.
 */
DetentStatus detent_field_def_default(struct DetentFieldDef *out, size_t out_size);

/**
 * Adds a force field, and wakes the bodies that it reaches.
 */
DetentStatus detent_world_create_field(struct DetentWorld world,
                                       const struct DetentFieldDef *def,
                                       struct DetentField *out);

/**
 * Adds a force field that acts on no other bodies than these, and wakes those that it reaches. Stale handles are
 * ignored.
 */
DetentStatus detent_world_create_field_for_bodies(struct DetentWorld world,
                                                  const struct DetentBody *bodies,
                                                  size_t bodies_count,
                                                  const struct DetentFieldDef *def,
                                                  struct DetentField *out);

/**
 * How many force fields the world has.
 *
 * Read-only.
 */
DetentStatus detent_world_get_field_count(struct DetentWorld world, uint32_t *out);

/**
 * Every force field, in an order that is the same on every peer.
 *
 * Read-only.
 */
DetentStatus detent_world_get_fields(struct DetentWorld world,
                                     struct DetentField *out,
                                     size_t out_capacity,
                                     size_t out_element_size,
                                     size_t *out_count);

/**
 * Removes a force field, and wakes the bodies that it reached.
 */
DetentStatus detent_field_remove(struct DetentWorld world, struct DetentField field);

/**
 * Whether the force field exists in its world: it was created, and has neither been removed nor exploded.
 *
 * Read-only.
 */
DetentStatus detent_field_is_valid(struct DetentWorld world, struct DetentField field, DetentBool *out);

/**
 * All of a force field but its list of bodies. Change fields and pass it to `detent_field_set_def`.
 *
 * Read-only.
 */
DetentStatus detent_field_get_def(struct DetentWorld world,
                                  struct DetentField field,
                                  struct DetentFieldDef *out,
                                  size_t out_size);

/**
 * Changes anything about a force field but its list of bodies, even its type. If anything did change, it wakes the
 * bodies that the field reached before or reaches now.
 */
DetentStatus detent_field_set_def(struct DetentWorld world, struct DetentField field, const struct DetentFieldDef *def);

/**
 * Whether a force field acts only on a list of bodies.
 *
 * Read-only.
 */
DetentStatus detent_field_is_limited_to_bodies(struct DetentWorld world, struct DetentField field, DetentBool *out);

/**
 * The bodies that a force field is limited to. It is also empty for one without a list.
 *
 * Read-only.
 */
DetentStatus detent_field_get_bodies(struct DetentWorld world,
                                     struct DetentField field,
                                     struct DetentBody *out,
                                     size_t out_capacity,
                                     size_t out_element_size,
                                     size_t *out_count);

/**
 * Makes a force field act on no other bodies than these. Stale handles are ignored.
 */
DetentStatus detent_field_limit_to_bodies(struct DetentWorld world,
                                          struct DetentField field,
                                          const struct DetentBody *bodies,
                                          size_t bodies_count);

/**
 * Drops a force field's list of bodies, so that only its region and its mask limit it.
 */
DetentStatus detent_field_allow_all_bodies(struct DetentWorld world, struct DetentField field);

/**
 * A force field's `user_data`.
 *
 * Read-only.
 */
DetentStatus detent_field_get_user_data(struct DetentWorld world, struct DetentField field, uint64_t *out);

/**
 * A spring whose force does not depend on the bodies.
 */
DetentStatus detent_spring_from_stiffness(struct DetentFix128 stiffness,
                                          struct DetentFix128 damping,
                                          struct DetentSpring *out);

/**
 * A spring that swings `hertz` times a second on any bodies. A damping ratio of 1 just stops it overshooting. A joint
 * refuses the spring if either is negative or too large.
 */
DetentStatus detent_spring_from_frequency(struct DetentFix128 hertz,
                                          struct DetentFix128 damping_ratio,
                                          struct DetentSpring *out);

/**
 * Limits that do not give way.
 */
DetentStatus detent_joint_limits_hard(struct DetentFix128 low, struct DetentFix128 high, struct DetentJointLimits *out);

/**
 * Limits that give way.
 */
DetentStatus detent_joint_limits_soft(struct DetentFix128 low,
                                      struct DetentFix128 high,
                                      const struct DetentSpring *spring,
                                      struct DetentJointLimits *out);

/**
 * A cone that does not give way.
 */
DetentStatus detent_swing_limits_hard(struct DetentFix128 angle_y,
                                      struct DetentFix128 angle_z,
                                      struct DetentSwingLimits *out);

/**
 * A cone that gives way.
 */
DetentStatus detent_swing_limits_soft(struct DetentFix128 angle_y,
                                      struct DetentFix128 angle_z,
                                      const struct DetentSpring *spring,
                                      struct DetentSwingLimits *out);

/**
 * No motor.
 */
DetentStatus detent_motor_off(struct DetentMotor *out);

/**
 * A motor that gives a steady force or torque.
 */
DetentStatus detent_motor_from_force(struct DetentFix128 force, struct DetentMotor *out);

/**
 * A motor that keeps a velocity.
 */
DetentStatus detent_motor_from_velocity(struct DetentFix128 velocity,
                                        struct DetentFix128 max_force,
                                        struct DetentMotor *out);

/**
 * A motor that pulls toward a position.
 */
DetentStatus detent_motor_from_position(struct DetentFix128 position,
                                        const struct DetentSpring *spring,
                                        struct DetentFix128 max_force,
                                        struct DetentMotor *out);

/**
 * No motor.
 */
DetentStatus detent_rotation_motor_off(struct DetentRotationMotor *out);

/**
 * A motor that gives a steady torque.
 */
DetentStatus detent_rotation_motor_from_torque(const struct DetentVec3 *torque, struct DetentRotationMotor *out);

/**
 * A motor that keeps an angular velocity.
 */
DetentStatus detent_rotation_motor_from_velocity(const struct DetentVec3 *velocity,
                                                 struct DetentFix128 max_torque,
                                                 struct DetentRotationMotor *out);

/**
 * A motor that pulls toward a rotation, the shorter way.
 */
DetentStatus detent_rotation_motor_from_rotation(const struct DetentQuat *rotation,
                                                 const struct DetentSpring *spring,
                                                 struct DetentFix128 max_torque,
                                                 struct DetentRotationMotor *out);

/**
 * An axis that moves without limit.
 */
DetentStatus detent_joint_axis_free(struct DetentJointAxis *out);

/**
 * An axis that does not move.
 */
DetentStatus detent_joint_axis_locked(struct DetentJointAxis *out);

/**
 * An axis that moves between hard limits.
 */
DetentStatus detent_joint_axis_limited(struct DetentFix128 low, struct DetentFix128 high, struct DetentJointAxis *out);

/**
 * An axis that is driven, without limit.
 */
DetentStatus detent_joint_axis_driven(const struct DetentMotor *motor, struct DetentJointAxis *out);

/**
 * Describes a ball joint between the origins of two bodies that are still to be set.
 */
DetentStatus detent_joint_def_default(struct DetentJointDef *out, size_t out_size);

/**
 * Describes a joint of any type, with that type's defaults, between the origins of two bodies that are still to be
 * set.
 */
DetentStatus detent_joint_def_from_type(DetentJointType joint_type, struct DetentJointDef *out, size_t out_size);

/**
 * Describes a joint at a point of the world, along a direction of the world, between two bodies as they stand. All
 * else has the type's defaults.
 *
 * Read-only.
 */
DetentStatus detent_world_get_joint_def_at(struct DetentWorld world,
                                           DetentJointType joint_type,
                                           struct DetentBody body_a,
                                           struct DetentBody body_b,
                                           const struct DetentVec3 *point,
                                           const struct DetentVec3 *axis,
                                           struct DetentJointDef *out,
                                           size_t out_size);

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
 * Whether the joint exists in its world: it was created, and has not been removed. A broken one counts.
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
 * Changes anything about a joint, even its type or its bodies.
 */
DetentStatus detent_joint_set_def(struct DetentWorld world, struct DetentJoint joint, const struct DetentJointDef *def);

/**
 * A joint's position, its speed, and the force that it carried in the last step.
 *
 * Read-only.
 */
DetentStatus detent_joint_get_state(struct DetentWorld world,
                                    struct DetentJoint joint,
                                    struct DetentJointState *out,
                                    size_t out_size);

/**
 * A joint's `motor`.
 *
 * Read-only.
 */
DetentStatus detent_joint_get_motor(struct DetentWorld world, struct DetentJoint joint, struct DetentMotor *out);

/**
 * Changes a joint's `motor`.
 */
DetentStatus detent_joint_set_motor(struct DetentWorld world,
                                    struct DetentJoint joint,
                                    const struct DetentMotor *motor);

/**
 * A joint's `rotation_motor`.
 *
 * Read-only.
 */
DetentStatus detent_joint_get_rotation_motor(struct DetentWorld world,
                                             struct DetentJoint joint,
                                             struct DetentRotationMotor *out);

/**
 * Changes a joint's `rotation_motor`.
 */
DetentStatus detent_joint_set_rotation_motor(struct DetentWorld world,
                                             struct DetentJoint joint,
                                             const struct DetentRotationMotor *rotation_motor);

/**
 * Gives a joint `limits`, or changes them.
 */
DetentStatus detent_joint_set_limits(struct DetentWorld world,
                                     struct DetentJoint joint,
                                     const struct DetentJointLimits *limits);

/**
 * Takes a joint's `limits` away.
 */
DetentStatus detent_joint_clear_limits(struct DetentWorld world, struct DetentJoint joint);

/**
 * Moves a mouse joint's first anchor to a point of the world.
 */
DetentStatus detent_joint_set_target(struct DetentWorld world,
                                     struct DetentJoint joint,
                                     const struct DetentVec3 *point);

/**
 * A joint's `user_data`.
 *
 * Read-only.
 */
DetentStatus detent_joint_get_user_data(struct DetentWorld world, struct DetentJoint joint, uint64_t *out);

/**
 * Describes a person at rest with their feet at the world's origin.
 */
DetentStatus detent_character_def_default(struct DetentCharacterDef *out, size_t out_size);

/**
 * Standing still, with no button held.
 */
DetentStatus detent_character_input_default(struct DetentCharacterInput *out, size_t out_size);

/**
 * Adds a character, with a kinematic body and a capsule collider of its own. If it overlaps something, the next step
 * or move gets it out.
 */
DetentStatus detent_world_create_character(struct DetentWorld world,
                                           const struct DetentCharacterDef *def,
                                           struct DetentCharacter *out);

/**
 * How many characters the world has.
 *
 * Read-only.
 */
DetentStatus detent_world_get_character_count(struct DetentWorld world, uint32_t *out);

/**
 * Every character, in an order that is the same on every peer.
 *
 * Read-only.
 */
DetentStatus detent_world_get_characters(struct DetentWorld world,
                                         struct DetentCharacter *out,
                                         size_t out_capacity,
                                         size_t out_element_size,
                                         size_t *out_count);

/**
 * Removes a character with its body. Removing that body does the same.
 */
DetentStatus detent_character_remove(struct DetentWorld world, struct DetentCharacter character);

/**
 * Whether the character exists in its world: it was created, and has not been removed.
 *
 * Read-only.
 */
DetentStatus detent_character_is_valid(struct DetentWorld world, struct DetentCharacter character, DetentBool *out);

/**
 * A character's kinematic body, which hits and events name. Its origin is at the feet. Its type cannot change, and
 * velocities and targets that are given to it are ignored.
 *
 * Read-only.
 */
DetentStatus detent_character_get_body(struct DetentWorld world,
                                       struct DetentCharacter character,
                                       struct DetentBody *out);

/**
 * A character's capsule collider. It lies a sixteenth of the radius inside the character, and cannot be removed.
 *
 * Read-only.
 */
DetentStatus detent_character_get_collider(struct DetentWorld world,
                                           struct DetentCharacter character,
                                           struct DetentCollider *out);

/**
 * The character that a body belongs to. If there is none, the handle is zero, and so not valid.
 *
 * Read-only.
 */
DetentStatus detent_body_get_character(struct DetentWorld world, struct DetentBody body, struct DetentCharacter *out);

/**
 * All of a character as it is now. Change fields and pass it to `detent_character_set_def`.
 *
 * Read-only.
 */
DetentStatus detent_character_get_def(struct DetentWorld world,
                                      struct DetentCharacter character,
                                      struct DetentCharacterDef *out,
                                      size_t out_size);

/**
 * Changes anything about a character. Its feet stay where they are when its size changes.
 */
DetentStatus detent_character_set_def(struct DetentWorld world,
                                      struct DetentCharacter character,
                                      const struct DetentCharacterDef *def);

/**
 * Where a character is, how it moves and what it stands on.
 *
 * Read-only.
 */
DetentStatus detent_character_get_state(struct DetentWorld world,
                                        struct DetentCharacter character,
                                        struct DetentCharacterState *out,
                                        size_t out_size);

/**
 * What a character has run into since the last step began, in order: walls, ceilings, bodies and the ground that it
 * landed on. Their `distance` and `depth` are 0.
 *
 * Read-only.
 */
DetentStatus detent_character_get_hits(struct DetentWorld world,
                                       struct DetentCharacter character,
                                       struct DetentHit *out,
                                       size_t out_capacity,
                                       size_t out_element_size,
                                       size_t *out_count);

/**
 * The input that a character was last given.
 *
 * Read-only.
 */
DetentStatus detent_character_get_input(struct DetentWorld world,
                                        struct DetentCharacter character,
                                        struct DetentCharacterInput *out,
                                        size_t out_size);

/**
 * Sets what a character's player holds down, for the next step and all after it. A character under
 * `DETENT_CHARACTER_CONTROL_MANUAL` heeds only `crouch`.
 */
DetentStatus detent_character_set_input(struct DetentWorld world,
                                        struct DetentCharacter character,
                                        const struct DetentCharacterInput *input);

/**
 * Moves a character at once, in m. It slides along what is in its way, climbs steps, and stays on the ground unless
 * `displacement` goes up. The bodies that it runs into are pushed in the next step.
 */
DetentStatus detent_character_move(struct DetentWorld world,
                                   struct DetentCharacter character,
                                   const struct DetentVec3 *displacement,
                                   struct DetentCharacterMove *out,
                                   size_t out_size);

/**
 * Where a character's feet are, and how it is turned.
 *
 * Read-only.
 */
DetentStatus detent_character_get_pose(struct DetentWorld world,
                                       struct DetentCharacter character,
                                       struct DetentPose *out);

/**
 * Puts a character's feet somewhere at once, through whatever is between, or turns it. Its velocity stays as it is.
 */
DetentStatus detent_character_set_pose(struct DetentWorld world,
                                       struct DetentCharacter character,
                                       const struct DetentPose *pose);

/**
 * A character's velocity in the world, in m/s.
 *
 * Read-only.
 */
DetentStatus detent_character_get_velocity(struct DetentWorld world,
                                           struct DetentCharacter character,
                                           struct DetentVec3 *out);

/**
 * Sets a character's velocity. One that goes up takes it off the ground, as a spring would.
 */
DetentStatus detent_character_set_velocity(struct DetentWorld world,
                                           struct DetentCharacter character,
                                           const struct DetentVec3 *velocity);

/**
 * A character's `user_data`.
 *
 * Read-only.
 */
DetentStatus detent_character_get_user_data(struct DetentWorld world, struct DetentCharacter character, uint64_t *out);

/**
 * Describes a wheel at the chassis's origin that does not steer.
 */
DetentStatus detent_wheel_def_default(struct DetentWheelDef *out, size_t out_size);

/**
 * Describes an axle between the first two wheels, with no bar and no drive.
 */
DetentStatus detent_axle_def_default(struct DetentAxleDef *out, size_t out_size);

/**
 * Describes a car whose chassis is still to be set.
 */
DetentStatus detent_vehicle_def_default(struct DetentVehicleDef *out, size_t out_size);

/**
 * No pedal, and the steering straight.
 */
DetentStatus detent_vehicle_input_default(struct DetentVehicleInput *out, size_t out_size);

/**
 * Puts at least one wheel under a dynamic body, and wakes it. A wheel that is on no axle rolls freely. The vehicle
 * starts in first gear, with the default torque curve and gears, and its wheels roll as fast as the body moves.
 */
DetentStatus detent_world_create_vehicle(struct DetentWorld world,
                                         const struct DetentWheelDef *wheels,
                                         size_t wheels_count,
                                         size_t wheels_element_size,
                                         const struct DetentAxleDef *axles,
                                         size_t axles_count,
                                         size_t axles_element_size,
                                         const struct DetentVehicleDef *def,
                                         struct DetentVehicle *out);

/**
 * Makes a whole car of a dynamic body that has its colliders: four driven wheels under the corners of the box around
 * them, tuned to the body's mass and size and to the world's gravity.
 *
 * `forward` and `up` are in the body's frame; the usual ones are -Z and Y. The wheels are front left, front right,
 * rear left and rear right.
 */
DetentStatus detent_world_create_car(struct DetentWorld world,
                                     struct DetentBody chassis,
                                     const struct DetentVec3 *forward,
                                     const struct DetentVec3 *up,
                                     struct DetentVehicle *out);

/**
 * How many vehicles the world has.
 *
 * Read-only.
 */
DetentStatus detent_world_get_vehicle_count(struct DetentWorld world, uint32_t *out);

/**
 * Every vehicle, in an order that is the same on every peer.
 *
 * Read-only.
 */
DetentStatus detent_world_get_vehicles(struct DetentWorld world,
                                       struct DetentVehicle *out,
                                       size_t out_capacity,
                                       size_t out_element_size,
                                       size_t *out_count);

/**
 * Removes a vehicle, and wakes its chassis, which stays. Removing the chassis removes the vehicle too.
 */
DetentStatus detent_vehicle_remove(struct DetentWorld world, struct DetentVehicle vehicle);

/**
 * Whether the vehicle exists in its world: it was created, and has not been removed.
 *
 * Read-only.
 */
DetentStatus detent_vehicle_is_valid(struct DetentWorld world, struct DetentVehicle vehicle, DetentBool *out);

/**
 * The body that the wheels carry.
 *
 * Read-only.
 */
DetentStatus detent_vehicle_get_chassis(struct DetentWorld world, struct DetentVehicle vehicle, struct DetentBody *out);

/**
 * A vehicle's settings. Change fields and pass them to `detent_vehicle_set_def`.
 *
 * Read-only.
 */
DetentStatus detent_vehicle_get_def(struct DetentWorld world,
                                    struct DetentVehicle vehicle,
                                    struct DetentVehicleDef *out,
                                    size_t out_size);

/**
 * Changes any of a vehicle's settings but its chassis. This and every other change to its parts wakes the chassis, if
 * anything did change.
 */
DetentStatus detent_vehicle_set_def(struct DetentWorld world,
                                    struct DetentVehicle vehicle,
                                    const struct DetentVehicleDef *def);

/**
 * Replaces all of a vehicle's wheels and axles. Each wheel keeps the spin of the one that had its index.
 */
DetentStatus detent_vehicle_set_wheels(struct DetentWorld world,
                                       struct DetentVehicle vehicle,
                                       const struct DetentWheelDef *wheels,
                                       size_t wheels_count,
                                       size_t wheels_element_size,
                                       const struct DetentAxleDef *axles,
                                       size_t axles_count,
                                       size_t axles_element_size);

/**
 * How many wheels a vehicle has.
 *
 * Read-only.
 */
DetentStatus detent_vehicle_get_wheel_count(struct DetentWorld world, struct DetentVehicle vehicle, uint32_t *out);

/**
 * One of a vehicle's wheels, by its index.
 *
 * Read-only.
 */
DetentStatus detent_vehicle_get_wheel_def(struct DetentWorld world,
                                          struct DetentVehicle vehicle,
                                          uint32_t wheel,
                                          struct DetentWheelDef *out,
                                          size_t out_size);

/**
 * Changes one of a vehicle's wheels.
 */
DetentStatus detent_vehicle_set_wheel_def(struct DetentWorld world,
                                          struct DetentVehicle vehicle,
                                          uint32_t wheel,
                                          const struct DetentWheelDef *def);

/**
 * How many axles a vehicle has.
 *
 * Read-only.
 */
DetentStatus detent_vehicle_get_axle_count(struct DetentWorld world, struct DetentVehicle vehicle, uint32_t *out);

/**
 * One of a vehicle's axles, by its index.
 *
 * Read-only.
 */
DetentStatus detent_vehicle_get_axle_def(struct DetentWorld world,
                                         struct DetentVehicle vehicle,
                                         uint32_t axle,
                                         struct DetentAxleDef *out,
                                         size_t out_size);

/**
 * Changes one of a vehicle's axles.
 */
DetentStatus detent_vehicle_set_axle_def(struct DetentWorld world,
                                         struct DetentVehicle vehicle,
                                         uint32_t axle,
                                         const struct DetentAxleDef *def);

/**
 * The torque of a vehicle's engine, by rising speed. By default it peaks at 300 N m.
 *
 * Read-only.
 */
DetentStatus detent_vehicle_get_torque_curve(struct DetentWorld world,
                                             struct DetentVehicle vehicle,
                                             struct DetentTorquePoint *out,
                                             size_t out_capacity,
                                             size_t out_element_size,
                                             size_t *out_count);

/**
 * Sets the torque of a vehicle's engine, by rising speed. It is straight between points and level beyond them. Without
 * any, there is no engine.
 */
DetentStatus detent_vehicle_set_torque_curve(struct DetentWorld world,
                                             struct DetentVehicle vehicle,
                                             const struct DetentTorquePoint *torque_curve,
                                             size_t torque_curve_count);

/**
 * A vehicle's forward gears, from first: turns of the engine for each of the gearbox. Five by default, from 3.2 to
 * 0.92.
 *
 * Read-only.
 */
DetentStatus detent_vehicle_get_gear_ratios(struct DetentWorld world,
                                            struct DetentVehicle vehicle,
                                            struct DetentFix128 *out,
                                            size_t out_capacity,
                                            size_t out_element_size,
                                            size_t *out_count);

/**
 * Replaces a vehicle's forward gears.
 */
DetentStatus detent_vehicle_set_gear_ratios(struct DetentWorld world,
                                            struct DetentVehicle vehicle,
                                            const struct DetentFix128 *gear_ratios,
                                            size_t gear_ratios_count);

/**
 * What the driver of a vehicle does.
 *
 * Read-only.
 */
DetentStatus detent_vehicle_get_input(struct DetentWorld world,
                                      struct DetentVehicle vehicle,
                                      struct DetentVehicleInput *out,
                                      size_t out_size);

/**
 * Sets what the driver does from now on. It wakes the chassis if the input is new.
 */
DetentStatus detent_vehicle_set_input(struct DetentWorld world,
                                      struct DetentVehicle vehicle,
                                      const struct DetentVehicleInput *input);

/**
 * A vehicle's gear: -1 is reverse, 0 is neutral, and 1 is first.
 *
 * Read-only.
 */
DetentStatus detent_vehicle_get_gear(struct DetentWorld world, struct DetentVehicle vehicle, int32_t *out);

/**
 * Starts a shift to another gear. Automatic gears go on from there.
 */
DetentStatus detent_vehicle_set_gear(struct DetentWorld world, struct DetentVehicle vehicle, int32_t gear);

/**
 * A vehicle's speed, engine and gear.
 *
 * Read-only.
 */
DetentStatus detent_vehicle_get_state(struct DetentWorld world,
                                      struct DetentVehicle vehicle,
                                      struct DetentVehicleState *out,
                                      size_t out_size);

/**
 * One wheel of a vehicle, by its index.
 *
 * Read-only.
 */
DetentStatus detent_vehicle_get_wheel_state(struct DetentWorld world,
                                            struct DetentVehicle vehicle,
                                            uint32_t wheel,
                                            struct DetentWheelState *out,
                                            size_t out_size);

/**
 * Every wheel of a vehicle, in order.
 *
 * Read-only.
 */
DetentStatus detent_vehicle_get_wheel_states(struct DetentWorld world,
                                             struct DetentVehicle vehicle,
                                             struct DetentWheelState *out,
                                             size_t out_capacity,
                                             size_t out_element_size,
                                             size_t *out_count);

/**
 * A vehicle's `user_data`.
 *
 * Read-only.
 */
DetentStatus detent_vehicle_get_user_data(struct DetentWorld world, struct DetentVehicle vehicle, uint64_t *out);

/**
 * A muscle that takes the whole of the ragdoll's blend.
 */
DetentStatus detent_muscle_from_stiffness(struct DetentFix128 stiffness,
                                          struct DetentFix128 damping,
                                          struct DetentFix128 max_torque,
                                          struct DetentFix128 friction,
                                          struct DetentMuscle *out);

/**
 * Describes a root that is not turned. With a parent, it is on a cone-twist joint.
 */
DetentStatus detent_bone_def_default(struct DetentBoneDef *out, size_t out_size);

/**
 * Creates a skeleton without bones.
 *
 * Destroy the result with `detent_skeleton_destroy`.
 */
DetentStatus detent_skeleton_create(struct DetentSkeleton *out);

/**
 * Creates a human of a height in m and a mass in kg, with the bones of `DetentHumanoidBone`. It stands on its frame's
 * origin with Y up, faces -Z, and holds its arms out along X. No bone is turned at rest.
 *
 * Destroy the result with `detent_skeleton_destroy`.
 */
DetentStatus detent_skeleton_create_humanoid(struct DetentFix128 height,
                                             struct DetentFix128 mass,
                                             struct DetentSkeleton *out);

/**
 * Destroys a skeleton. The ragdolls that were made from it stay.
 */
DetentStatus detent_skeleton_destroy(struct DetentSkeleton skeleton);

/**
 * Whether the skeleton exists: it was created, and has not been destroyed.
 */
DetentStatus detent_skeleton_is_valid(struct DetentSkeleton skeleton, DetentBool *out);

/**
 * Adds a bone with a copy of a shape, and gives its index. The first is the root, and each parent comes before its
 * children.
 *
 * Read-only for `shape`.
 */
DetentStatus detent_skeleton_add_bone(struct DetentSkeleton skeleton,
                                      const struct DetentBoneDef *def,
                                      struct DetentShape shape,
                                      const struct DetentColliderDef *collider_def,
                                      uint32_t *out);

/**
 * How many bones a skeleton has.
 *
 * Read-only.
 */
DetentStatus detent_skeleton_get_bone_count(struct DetentSkeleton skeleton, uint32_t *out);

/**
 * All of a bone but its collider. Change fields and pass it to `detent_skeleton_set_bone_def`.
 *
 * Read-only.
 */
DetentStatus detent_skeleton_get_bone_def(struct DetentSkeleton skeleton,
                                          uint32_t bone,
                                          struct DetentBoneDef *out,
                                          size_t out_size);

/**
 * Changes anything about a bone but its collider.
 */
DetentStatus detent_skeleton_set_bone_def(struct DetentSkeleton skeleton,
                                          uint32_t bone,
                                          const struct DetentBoneDef *def);

/**
 * All of a bone's collider but its shape.
 *
 * Read-only.
 */
DetentStatus detent_skeleton_get_bone_collider_def(struct DetentSkeleton skeleton,
                                                   uint32_t bone,
                                                   struct DetentColliderDef *out,
                                                   size_t out_size);

/**
 * Creates a copy of the shape of a bone's collider.
 *
 * Read-only.
 * Destroy the result with `detent_shape_destroy`.
 */
DetentStatus detent_skeleton_copy_bone_shape(struct DetentSkeleton skeleton, uint32_t bone, struct DetentShape *out);

/**
 * Replaces a bone's collider.
 *
 * Read-only for `shape`.
 */
DetentStatus detent_skeleton_set_bone_collider(struct DetentSkeleton skeleton,
                                               uint32_t bone,
                                               struct DetentShape shape,
                                               const struct DetentColliderDef *def);

/**
 * The pose of a skeleton that is a `fraction` of the way from one to another, from 0 to 1. Each bone turns at a steady
 * rate, the short way round. Blend poses in `DETENT_POSE_SPACE_LOCAL`, so that bones keep their lengths.
 */
DetentStatus detent_skeleton_blend_poses(const struct DetentPose *from,
                                         size_t from_count,
                                         const struct DetentPose *to,
                                         size_t to_count,
                                         struct DetentFix128 fraction,
                                         struct DetentPose *out,
                                         size_t out_capacity,
                                         size_t out_element_size,
                                         size_t *out_count);

/**
 * Describes a ragdoll at rest at the world's origin.
 */
DetentStatus detent_ragdoll_def_default(struct DetentRagdollDef *out, size_t out_size);

/**
 * Adds a limp ragdoll in its pose of rest: a body and a collider for each bone, and a joint for each but the root.
 *
 * Its bones collide with each other, apart from those that are joined or that overlap at rest.
 *
 * Read-only for `skeleton`.
 */
DetentStatus detent_world_create_ragdoll(struct DetentWorld world,
                                         struct DetentSkeleton skeleton,
                                         const struct DetentRagdollDef *def,
                                         struct DetentRagdoll *out);

/**
 * How many ragdolls the world has.
 *
 * Read-only.
 */
DetentStatus detent_world_get_ragdoll_count(struct DetentWorld world, uint32_t *out);

/**
 * Every ragdoll, in an order that is the same on every peer.
 *
 * Read-only.
 */
DetentStatus detent_world_get_ragdolls(struct DetentWorld world,
                                       struct DetentRagdoll *out,
                                       size_t out_capacity,
                                       size_t out_element_size,
                                       size_t *out_count);

/**
 * Removes a ragdoll with its bodies, their colliders and their joints. Removing the last of its bodies does the same.
 */
DetentStatus detent_ragdoll_remove(struct DetentWorld world, struct DetentRagdoll ragdoll);

/**
 * Whether the ragdoll exists in its world: it was created, and has not been removed.
 *
 * Read-only.
 */
DetentStatus detent_ragdoll_is_valid(struct DetentWorld world, struct DetentRagdoll ragdoll, DetentBool *out);

/**
 * A ragdoll's bones, with their bodies and joints. Those are ordinary ones, which can be changed and removed.
 *
 * Read-only.
 */
DetentStatus detent_ragdoll_get_bones(struct DetentWorld world,
                                      struct DetentRagdoll ragdoll,
                                      struct DetentRagdollBone *out,
                                      size_t out_capacity,
                                      size_t out_element_size,
                                      size_t *out_count);

/**
 * The ragdoll that a body belongs to. If there is none, the handle is zero, and so not valid.
 *
 * Read-only.
 */
DetentStatus detent_body_get_ragdoll(struct DetentWorld world, struct DetentBody body, struct DetentRagdoll *out);

/**
 * The index of a body's bone in its ragdoll. If it belongs to none, that is `DETENT_STATUS_NOT_FOUND`.
 *
 * Read-only.
 */
DetentStatus detent_body_find_bone(struct DetentWorld world, struct DetentBody body, uint32_t *out);

/**
 * Where the body of each of a ragdoll's bones is. A bone whose body was removed reads as at rest on its parent.
 *
 * Read-only.
 */
DetentStatus detent_ragdoll_get_pose(struct DetentWorld world,
                                     struct DetentRagdoll ragdoll,
                                     DetentPoseSpace space,
                                     struct DetentPose *out,
                                     size_t out_capacity,
                                     size_t out_element_size,
                                     size_t *out_count);

/**
 * Puts a ragdoll in a pose at once, with one element for each bone. Of the positions only the root's counts, and
 * rotations are held to the limits. Velocities stay as they are, and so do bones that are not attached.
 */
DetentStatus detent_ragdoll_set_pose(struct DetentWorld world,
                                     struct DetentRagdoll ragdoll,
                                     DetentPoseSpace space,
                                     const struct DetentPose *pose,
                                     size_t pose_count);

/**
 * Gives each attached bone of a ragdoll one velocity in m/s, and stops it turning. A static root stays still.
 */
DetentStatus detent_ragdoll_set_velocity(struct DetentWorld world,
                                         struct DetentRagdoll ragdoll,
                                         const struct DetentVec3 *velocity);

/**
 * A ragdoll's `user_data`.
 *
 * Read-only.
 */
DetentStatus detent_ragdoll_get_user_data(struct DetentWorld world, struct DetentRagdoll ragdoll, uint64_t *out);

/**
 * Changes a ragdoll's `user_data`.
 */
DetentStatus detent_ragdoll_set_user_data(struct DetentWorld world, struct DetentRagdoll ragdoll, uint64_t user_data);

/**
 * That of a limp ragdoll whose frame is at the world's origin.
 */
DetentStatus detent_ragdoll_drive_default(struct DetentRagdollDrive *out, size_t out_size);

/**
 * How strongly a ragdoll follows its target now, and where its frame is.
 *
 * Read-only.
 */
DetentStatus detent_ragdoll_get_drive(struct DetentWorld world,
                                      struct DetentRagdoll ragdoll,
                                      struct DetentRagdollDrive *out,
                                      size_t out_size);

/**
 * Changes how strongly a ragdoll follows its target, and where its frame is.
 */
DetentStatus detent_ragdoll_set_drive(struct DetentWorld world,
                                      struct DetentRagdoll ragdoll,
                                      const struct DetentRagdollDrive *drive);

/**
 * A ragdoll's blend, from 0 for limp to 1 for fully animated.
 *
 * Read-only.
 */
DetentStatus detent_ragdoll_get_blend(struct DetentWorld world, struct DetentRagdoll ragdoll, struct DetentFix128 *out);

/**
 * Sets a ragdoll's blend, and stops it fading.
 */
DetentStatus detent_ragdoll_set_blend(struct DetentWorld world,
                                      struct DetentRagdoll ragdoll,
                                      struct DetentFix128 blend);

/**
 * A bone's muscle. Of the root's, only the `weight` counts.
 *
 * Read-only.
 */
DetentStatus detent_ragdoll_get_muscle(struct DetentWorld world,
                                       struct DetentRagdoll ragdoll,
                                       uint32_t bone,
                                       struct DetentMuscle *out);

/**
 * Changes a bone's muscle. A `weight` of 0 lets that bone alone go limp.
 */
DetentStatus detent_ragdoll_set_muscle(struct DetentWorld world,
                                       struct DetentRagdoll ragdoll,
                                       uint32_t bone,
                                       const struct DetentMuscle *muscle);

/**
 * Describes a clip that plays once, for a second.
 */
DetentStatus detent_clip_def_default(struct DetentClipDef *out, size_t out_size);

/**
 * Adds a clip, which any number of ragdolls can play with `detent_ragdoll_set_layers`. The keyframes may be in any
 * order. A bone without any is left as it is.
 */
DetentStatus detent_world_create_clip(struct DetentWorld world,
                                      const struct DetentKeyframe *keyframes,
                                      size_t keyframes_count,
                                      size_t keyframes_element_size,
                                      const struct DetentClipDef *def,
                                      struct DetentClip *out);

/**
 * How many clips the world has.
 *
 * Read-only.
 */
DetentStatus detent_world_get_clip_count(struct DetentWorld world, uint32_t *out);

/**
 * Every clip, in an order that is the same on every peer.
 *
 * Read-only.
 */
DetentStatus detent_world_get_clips(struct DetentWorld world,
                                    struct DetentClip *out,
                                    size_t out_capacity,
                                    size_t out_element_size,
                                    size_t *out_count);

/**
 * Removes a clip. The layers that play it become empty.
 */
DetentStatus detent_clip_remove(struct DetentWorld world, struct DetentClip clip);

/**
 * Whether the clip exists in its world: it was created, and has not been removed.
 *
 * Read-only.
 */
DetentStatus detent_clip_is_valid(struct DetentWorld world, struct DetentClip clip, DetentBool *out);

/**
 * All of a clip but its keyframes.
 *
 * Read-only.
 */
DetentStatus detent_clip_get_def(struct DetentWorld world,
                                 struct DetentClip clip,
                                 struct DetentClipDef *out,
                                 size_t out_size);

/**
 * A clip's keyframes, in order of bone and then of time.
 *
 * Read-only.
 */
DetentStatus detent_clip_get_keyframes(struct DetentWorld world,
                                       struct DetentClip clip,
                                       struct DetentKeyframe *out,
                                       size_t out_capacity,
                                       size_t out_element_size,
                                       size_t *out_count);

/**
 * A pose in `DETENT_POSE_SPACE_LOCAL`, with the bones that a clip moves as it has them at a time in s.
 *
 * Read-only.
 */
DetentStatus detent_clip_sample(struct DetentWorld world,
                                struct DetentClip clip,
                                struct DetentFix128 time,
                                const struct DetentPose *pose,
                                size_t pose_count,
                                struct DetentPose *out,
                                size_t out_capacity,
                                size_t out_element_size,
                                size_t *out_count);

/**
 * A clip's `user_data`.
 *
 * Read-only.
 */
DetentStatus detent_clip_get_user_data(struct DetentWorld world, struct DetentClip clip, uint64_t *out);

/**
 * Plays a clip, which is still to be set, from its start on the whole skeleton.
 */
DetentStatus detent_clip_layer_default(struct DetentClipLayer *out, size_t out_size);

/**
 * A goal that leaves the last bone's rotation free.
 */
DetentStatus detent_ik_goal_default(struct DetentIkGoal *out, size_t out_size);

/**
 * The pose that a ragdoll is driven toward now: its base pose under its layers, held to its limits and bent to its
 * goals. Unless it is anchored by a root that can move, the root is where its body is.
 *
 * Read-only.
 */
DetentStatus detent_ragdoll_get_target(struct DetentWorld world,
                                       struct DetentRagdoll ragdoll,
                                       DetentPoseSpace space,
                                       struct DetentPose *out,
                                       size_t out_capacity,
                                       size_t out_element_size,
                                       size_t *out_count);

/**
 * The pose that a ragdoll is driven toward where no layer or goal moves it. It starts as the pose of rest.
 *
 * Read-only.
 */
DetentStatus detent_ragdoll_get_base_pose(struct DetentWorld world,
                                          struct DetentRagdoll ragdoll,
                                          DetentPoseSpace space,
                                          struct DetentPose *out,
                                          size_t out_capacity,
                                          size_t out_element_size,
                                          size_t *out_count);

/**
 * Sets a ragdoll's base pose, with one element for each bone. Of the positions, only the root's counts.
 */
DetentStatus detent_ragdoll_set_base_pose(struct DetentWorld world,
                                          struct DetentRagdoll ragdoll,
                                          DetentPoseSpace space,
                                          const struct DetentPose *pose,
                                          size_t pose_count);

/**
 * How many layers a ragdoll has.
 *
 * Read-only.
 */
DetentStatus detent_ragdoll_get_layer_count(struct DetentWorld world, struct DetentRagdoll ragdoll, uint32_t *out);

/**
 * One of a ragdoll's layers, with its time and weight as they are now.
 *
 * Read-only.
 */
DetentStatus detent_ragdoll_get_layer(struct DetentWorld world,
                                      struct DetentRagdoll ragdoll,
                                      uint32_t index,
                                      struct DetentClipLayer *out,
                                      size_t out_size);

/**
 * Changes one of a ragdoll's layers, and leaves the others playing.
 */
DetentStatus detent_ragdoll_set_layer(struct DetentWorld world,
                                      struct DetentRagdoll ragdoll,
                                      uint32_t index,
                                      const struct DetentClipLayer *layer);

/**
 * Replaces the clips that a ragdoll plays. Each layer lies over those before it.
 */
DetentStatus detent_ragdoll_set_layers(struct DetentWorld world,
                                       struct DetentRagdoll ragdoll,
                                       const struct DetentClipLayer *layers,
                                       size_t layers_count,
                                       size_t layers_element_size);

/**
 * How many goals of inverse kinematics a ragdoll has.
 *
 * Read-only.
 */
DetentStatus detent_ragdoll_get_ik_goal_count(struct DetentWorld world, struct DetentRagdoll ragdoll, uint32_t *out);

/**
 * One of a ragdoll's goals.
 *
 * Read-only.
 */
DetentStatus detent_ragdoll_get_ik_goal(struct DetentWorld world,
                                        struct DetentRagdoll ragdoll,
                                        uint32_t index,
                                        struct DetentIkGoal *out,
                                        size_t out_size);

/**
 * Replaces the goals that bend a ragdoll's target in every tick, one after another and after its layers.
 */
DetentStatus detent_ragdoll_set_ik_goals(struct DetentWorld world,
                                         struct DetentRagdoll ragdoll,
                                         const struct DetentIkGoal *goals,
                                         size_t goals_count,
                                         size_t goals_element_size);

/**
 * A pose of a ragdoll's skeleton with one chain bent to a goal, or as near to it as its length and limits allow. It
 * changes nothing in the world.
 *
 * Read-only.
 */
DetentStatus detent_ragdoll_solve_ik(struct DetentWorld world,
                                     struct DetentRagdoll ragdoll,
                                     DetentPoseSpace space,
                                     const struct DetentPose *pose,
                                     size_t pose_count,
                                     const struct DetentIkGoal *goal,
                                     struct DetentPose *out,
                                     size_t out_capacity,
                                     size_t out_element_size,
                                     size_t *out_count);

/**
 * A ray without end.
 */
DetentStatus detent_ray_from_direction(const struct DetentVec3 *origin,
                                       const struct DetentVec3 *direction,
                                       struct DetentRay *out);

/**
 * The ray from one point to another. Between equal points it has no length, and points down the Y axis.
 */
DetentStatus detent_ray_between(const struct DetentVec3 *from, const struct DetentVec3 *to, struct DetentRay *out);

/**
 * A filter that sees all but sensors.
 */
DetentStatus detent_query_filter_default(struct DetentQueryFilter *out, size_t out_size);

/**
 * The first place where a ray enters a collider, if there is one. So it does not hit a solid that it starts in, on its
 * way out.
 *
 * Read-only.
 */
DetentStatus detent_world_cast_ray(struct DetentWorld world,
                                   const struct DetentRay *ray,
                                   const struct DetentQueryFilter *filter,
                                   const struct DetentBody *ignored_bodies,
                                   size_t ignored_bodies_count,
                                   struct DetentHit *out,
                                   size_t out_size,
                                   DetentBool *out_found);

/**
 * Whether `detent_world_cast_ray` would hit anything. It is quicker, since it stops at whatever it finds first.
 *
 * Read-only.
 */
DetentStatus detent_world_cast_ray_any(struct DetentWorld world,
                                       const struct DetentRay *ray,
                                       const struct DetentQueryFilter *filter,
                                       const struct DetentBody *ignored_bodies,
                                       size_t ignored_bodies_count,
                                       DetentBool *out);

/**
 * Where a ray first enters each solid, and everywhere that it passes through a mesh: by distance, collider and part.
 *
 * Read-only.
 */
DetentStatus detent_world_cast_ray_all(struct DetentWorld world,
                                       const struct DetentRay *ray,
                                       const struct DetentQueryFilter *filter,
                                       const struct DetentBody *ignored_bodies,
                                       size_t ignored_bodies_count,
                                       struct DetentHit *out,
                                       size_t out_capacity,
                                       size_t out_element_size,
                                       size_t *out_count);

/**
 * The first hit of each ray. That of one which misses has `is_hit` off.
 *
 * Read-only.
 */
DetentStatus detent_world_cast_rays(struct DetentWorld world,
                                    const struct DetentRay *rays,
                                    size_t rays_count,
                                    const struct DetentQueryFilter *filter,
                                    const struct DetentBody *ignored_bodies,
                                    size_t ignored_bodies_count,
                                    struct DetentHit *out,
                                    size_t out_capacity,
                                    size_t out_element_size,
                                    size_t *out_count);

/**
 * What a shape first touches, if anything, as its origin moves along `path` without turning. It may be any shape but a
 * plane.
 *
 * An overlap at the start is a hit at distance 0, with a `depth`. A shape that only touches something there hits it if
 * it moves towards it.
 *
 * Read-only.
 */
DetentStatus detent_world_cast_shape(struct DetentWorld world,
                                     struct DetentShape shape,
                                     const struct DetentQuat *rotation,
                                     const struct DetentRay *path,
                                     const struct DetentQueryFilter *filter,
                                     const struct DetentBody *ignored_bodies,
                                     size_t ignored_bodies_count,
                                     struct DetentHit *out,
                                     size_t out_size,
                                     DetentBool *out_found);

/**
 * As `detent_world_cast_shape`, with the first touch of every collider on the path: by depth, distance and collider.
 *
 * Read-only.
 */
DetentStatus detent_world_cast_shape_all(struct DetentWorld world,
                                         struct DetentShape shape,
                                         const struct DetentQuat *rotation,
                                         const struct DetentRay *path,
                                         const struct DetentQueryFilter *filter,
                                         const struct DetentBody *ignored_bodies,
                                         size_t ignored_bodies_count,
                                         struct DetentHit *out,
                                         size_t out_capacity,
                                         size_t out_element_size,
                                         size_t *out_count);

/**
 * The colliders that hold a point, in the order of their handles. A mesh holds it only if it is watertight.
 *
 * Read-only.
 */
DetentStatus detent_world_overlap_point(struct DetentWorld world,
                                        const struct DetentVec3 *point,
                                        const struct DetentQueryFilter *filter,
                                        const struct DetentBody *ignored_bodies,
                                        size_t ignored_bodies_count,
                                        struct DetentOverlap *out,
                                        size_t out_capacity,
                                        size_t out_element_size,
                                        size_t *out_count);

/**
 * As `detent_world_overlap_shape`, for a box of any size along the world's axes.
 *
 * Read-only.
 */
DetentStatus detent_world_overlap_box(struct DetentWorld world,
                                      const struct DetentVec3 *min,
                                      const struct DetentVec3 *max,
                                      const struct DetentQueryFilter *filter,
                                      const struct DetentBody *ignored_bodies,
                                      size_t ignored_bodies_count,
                                      struct DetentOverlap *out,
                                      size_t out_capacity,
                                      size_t out_element_size,
                                      size_t *out_count);

/**
 * The colliders that overlap a shape, in the order of their handles. A watertight mesh overlaps what it encloses.
 *
 * Read-only.
 */
DetentStatus detent_world_overlap_shape(struct DetentWorld world,
                                        struct DetentShape shape,
                                        const struct DetentPose *pose,
                                        const struct DetentQueryFilter *filter,
                                        const struct DetentBody *ignored_bodies,
                                        size_t ignored_bodies_count,
                                        struct DetentOverlap *out,
                                        size_t out_capacity,
                                        size_t out_element_size,
                                        size_t *out_count);

/**
 * The nearest point of any collider's surface, if one is within `max_distance`. From inside a solid it has a `depth`.
 *
 * Read-only.
 */
DetentStatus detent_world_get_closest_point(struct DetentWorld world,
                                            const struct DetentVec3 *point,
                                            struct DetentFix128 max_distance,
                                            const struct DetentQueryFilter *filter,
                                            const struct DetentBody *ignored_bodies,
                                            size_t ignored_bodies_count,
                                            struct DetentHit *out,
                                            size_t out_size,
                                            DetentBool *out_found);

/**
 * As `detent_world_get_closest_point`, from a shape. Its own nearest point is along the hit's normal, by the distance
 * less the depth.
 *
 * Read-only.
 */
DetentStatus detent_world_get_closest_to_shape(struct DetentWorld world,
                                               struct DetentShape shape,
                                               const struct DetentPose *pose,
                                               struct DetentFix128 max_distance,
                                               const struct DetentQueryFilter *filter,
                                               const struct DetentBody *ignored_bodies,
                                               size_t ignored_bodies_count,
                                               struct DetentHit *out,
                                               size_t out_size,
                                               DetentBool *out_found);

/**
 * Where two colliders are nearest to each other, whatever their layers.
 *
 * Read-only.
 */
DetentStatus detent_collider_get_closest_points(struct DetentWorld world,
                                                struct DetentCollider first,
                                                struct DetentCollider second,
                                                struct DetentClosestPoints *out,
                                                size_t out_size);

/**
 * Where a collider and a shape are nearest to each other. The collider is the first of the two.
 *
 * Read-only.
 */
DetentStatus detent_collider_get_closest_points_to_shape(struct DetentWorld world,
                                                         struct DetentCollider collider,
                                                         struct DetentShape shape,
                                                         const struct DetentPose *pose,
                                                         struct DetentClosestPoints *out,
                                                         size_t out_size);

/**
 * Rest at the origin.
 */
DetentStatus detent_shape_motion_default(struct DetentShapeMotion *out, size_t out_size);

/**
 * When two shapes first touch within `max_time` seconds, if they do. Neither may be a plane.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_time_of_impact(struct DetentShape shape,
                                             const struct DetentShapeMotion *motion,
                                             struct DetentShape other,
                                             const struct DetentShapeMotion *other_motion,
                                             struct DetentFix128 max_time,
                                             struct DetentImpact *out,
                                             size_t out_size,
                                             DetentBool *out_found);

/**
 * When two colliders first touch within `max_time` seconds, if they do while their bodies keep their velocities.
 *
 * Read-only.
 */
DetentStatus detent_collider_get_time_of_impact(struct DetentWorld world,
                                                struct DetentCollider first,
                                                struct DetentCollider second,
                                                struct DetentFix128 max_time,
                                                struct DetentImpact *out,
                                                size_t out_size,
                                                DetentBool *out_found);

/**
 * The earliest `detent_collider_get_time_of_impact` between the colliders of two bodies, without their sensors.
 *
 * Read-only.
 */
DetentStatus detent_body_get_time_of_impact(struct DetentWorld world,
                                            struct DetentBody first,
                                            struct DetentBody second,
                                            struct DetentFix128 max_time,
                                            struct DetentImpact *out,
                                            size_t out_size,
                                            DetentBool *out_found);

/**
 * A lidar with one beam, straight ahead.
 */
DetentStatus detent_lidar_default(struct DetentLidar *out, size_t out_size);

/**
 * One level row that spans an angle in radians, half of it to each side.
 */
DetentStatus detent_lidar_fan(uint32_t columns, struct DetentFix128 angle, struct DetentLidar *out, size_t out_size);

/**
 * One level row all the way round, whose first beam points ahead.
 */
DetentStatus detent_lidar_ring(uint32_t columns, struct DetentLidar *out, size_t out_size);

/**
 * How many beams a lidar has, which is the length of a scan. It is 0 if they are more than `max_rays`.
 */
DetentStatus detent_lidar_get_count(const struct DetentLidar *lidar, uint32_t *out);

/**
 * The first hit of each beam of a lidar on a body, row by row. That of one which misses has `is_hit` off. It does not
 * see that body.
 *
 * Read-only.
 */
DetentStatus detent_body_scan_lidar(struct DetentWorld world,
                                    struct DetentBody body,
                                    const struct DetentLidar *lidar,
                                    const struct DetentQueryFilter *filter,
                                    const struct DetentBody *ignored_bodies,
                                    size_t ignored_bodies_count,
                                    struct DetentHit *out,
                                    size_t out_capacity,
                                    size_t out_element_size,
                                    size_t *out_count);

/**
 * What `detent_body_read_imu` will need to know of this tick.
 *
 * Read-only.
 */
DetentStatus detent_body_get_imu_sample(struct DetentWorld world, struct DetentBody body, struct DetentImuSample *out);

/**
 * What an inertial sensor at `mount`, in a body's frame, has felt since a sample of an earlier tick.
 *
 * It does not feel the world's gravity, as scaled for a dynamic body. It feels everything else, force fields too.
 *
 * Read-only.
 */
DetentStatus detent_body_read_imu(struct DetentWorld world,
                                  struct DetentBody body,
                                  const struct DetentPose *mount,
                                  const struct DetentImuSample *previous,
                                  struct DetentImuReading *out,
                                  size_t out_size);

/**
 * What touched a body in the last step, or when it fell asleep.
 *
 * Read-only.
 */
DetentStatus detent_body_read_contact_sensor(struct DetentWorld world,
                                             struct DetentBody body,
                                             struct DetentContactReading *out,
                                             size_t out_size);

/**
 * What touched one collider, such as a foot, in the last step or when its body fell asleep.
 *
 * Read-only.
 */
DetentStatus detent_collider_read_contact_sensor(struct DetentWorld world,
                                                 struct DetentCollider collider,
                                                 struct DetentContactReading *out,
                                                 size_t out_size);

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
 * Makes these bytes, such as a snapshot, the whole of a file. A save that fails or is interrupted leaves the earlier
 * file as it was.
 */
DetentStatus detent_save_file(const char *path, const uint8_t *bytes, size_t bytes_count);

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
 * The first body with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
 * all, so keep the handle.
 *
 * Read-only.
 */
DetentStatus detent_world_find_body(struct DetentWorld world, uint64_t user_data, struct DetentBody *out);

/**
 * The first collider with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
 * all, so keep the handle.
 *
 * Read-only.
 */
DetentStatus detent_world_find_collider(struct DetentWorld world,
                                        uint64_t user_data,
                                        struct DetentCollider *out);

/**
 * The first joint with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
 * all, so keep the handle.
 *
 * Read-only.
 */
DetentStatus detent_world_find_joint(struct DetentWorld world, uint64_t user_data, struct DetentJoint *out);

/**
 * The first force field with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
 * all, so keep the handle.
 *
 * Read-only.
 */
DetentStatus detent_world_find_field(struct DetentWorld world,
                                     uint64_t user_data,
                                     struct DetentField *out);

/**
 * The first character with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
 * all, so keep the handle.
 *
 * Read-only.
 */
DetentStatus detent_world_find_character(struct DetentWorld world,
                                         uint64_t user_data,
                                         struct DetentCharacter *out);

/**
 * The first vehicle with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
 * all, so keep the handle.
 *
 * Read-only.
 */
DetentStatus detent_world_find_vehicle(struct DetentWorld world,
                                       uint64_t user_data,
                                       struct DetentVehicle *out);

/**
 * The first ragdoll with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
 * all, so keep the handle.
 *
 * Read-only.
 */
DetentStatus detent_world_find_ragdoll(struct DetentWorld world,
                                       uint64_t user_data,
                                       struct DetentRagdoll *out);

/**
 * The first clip with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
 * all, so keep the handle.
 *
 * Read-only.
 */
DetentStatus detent_world_find_clip(struct DetentWorld world, uint64_t user_data, struct DetentClip *out);

/**
 * Options that keep a file's axes, and refuse one without physics.
 */
DetentStatus detent_load_options_default(struct DetentLoadOptions *out, size_t out_size);

/**
 * Reads a scene file, a snapshot, or a glTF file that holds its own buffers, from its bytes. An error names the place,
 * such as `bodies[3].mass`.
 *
 * Destroy the result with `detent_scene_file_destroy`.
 */
DetentStatus detent_scene_file_create(const uint8_t *bytes, size_t bytes_count, struct DetentSceneFile *out);

/**
 * Reads a file from its bytes, with options for glTF. Its buffers are in `folder` or below it. Where that is empty, the
 * file must hold them.
 *
 * Destroy the result with `detent_scene_file_destroy`.
 */
DetentStatus detent_scene_file_create_with(const uint8_t *bytes,
                                           size_t bytes_count,
                                           const char *folder,
                                           const struct DetentLoadOptions *options,
                                           struct DetentSceneFile *out);

/**
 * Reads a scene file, a snapshot or a glTF file from a path.
 *
 * Destroy the result with `detent_scene_file_destroy`.
 */
DetentStatus detent_scene_file_open(const char *path, struct DetentSceneFile *out);

/**
 * Reads a file from a path, with options for glTF.
 *
 * Destroy the result with `detent_scene_file_destroy`.
 */
DetentStatus detent_scene_file_open_with(const char *path,
                                         const struct DetentLoadOptions *options,
                                         struct DetentSceneFile *out);

/**
 * The text of a scene file that loads to the same bits as the glTF file at a path. It can be edited, or be a prefab.
 */
DetentStatus detent_scene_file_convert(const char *path,
                                       const struct DetentLoadOptions *options,
                                       char *out,
                                       size_t out_capacity,
                                       size_t *out_count);

/**
 * Destroys a scene file. The worlds that it has created stay.
 */
DetentStatus detent_scene_file_destroy(struct DetentSceneFile scene_file);

/**
 * Whether the scene file exists: it was created, and has not been destroyed.
 */
DetentStatus detent_scene_file_is_valid(struct DetentSceneFile scene_file, DetentBool *out);

/**
 * Creates a world as the file describes it.
 *
 * Read-only.
 * Destroy the result with `detent_world_destroy`.
 */
DetentStatus detent_scene_file_create_world(struct DetentSceneFile scene_file, struct DetentWorld *out);

/**
 * The level's hash: the checksum of a world that it has just created. Names and the timeline do not count.
 *
 * Read-only.
 */
DetentStatus detent_scene_file_get_hash(struct DetentSceneFile scene_file, uint64_t *out);

/**
 * Applies all the entries of its timeline for the world's tick, or none. Call it once before each step, on a world
 * that it has created.
 */
DetentStatus detent_scene_file_apply_timeline(struct DetentSceneFile scene_file, struct DetentWorld world);

/**
 * What a glTF file has that Detent left out, or only comes near: a line for each, or no text.
 *
 * Read-only.
 */
DetentStatus detent_scene_file_get_notes(struct DetentSceneFile scene_file,
                                         char *out,
                                         size_t out_capacity,
                                         size_t *out_count);

/**
 * Its bodies in index order, as they are in a world which it has created. Those that the timeline adds are left out.
 *
 * Read-only.
 */
DetentStatus detent_scene_file_get_bodies(struct DetentSceneFile scene_file,
                                          struct DetentWorld world,
                                          struct DetentSceneBody *out,
                                          size_t out_capacity,
                                          size_t out_element_size,
                                          size_t *out_count);

/**
 * The `name` of the body with this index, or no text if it has none.
 *
 * Read-only.
 */
DetentStatus detent_scene_file_get_body_name(struct DetentSceneFile scene_file,
                                             uint32_t index,
                                             char *out,
                                             size_t out_capacity,
                                             size_t *out_count);

/**
 * The first body with this `name` that is still in a world which the file has created, or `DETENT_STATUS_NOT_FOUND`.
 * Those that the timeline adds are left out.
 *
 * Read-only.
 */
DetentStatus detent_scene_file_find_body(struct DetentSceneFile scene_file,
                                         struct DetentWorld world,
                                         const char *name,
                                         struct DetentBody *out);

/**
 * The number of the material with this `name`, or `DETENT_STATUS_NOT_FOUND`.
 *
 * Read-only.
 */
DetentStatus detent_scene_file_find_material(struct DetentSceneFile scene_file, const char *name, uint32_t *out);

/**
 * Reads a scene file without a timeline. Each prefab of a game needs its own number, below 4096.
 *
 * Destroy the result with `detent_prefab_destroy`.
 */
DetentStatus detent_prefab_create(const uint8_t *bytes, size_t bytes_count, uint32_t number, struct DetentPrefab *out);

/**
 * Reads a prefab from a path, as `detent_prefab_create` does from bytes.
 *
 * Destroy the result with `detent_prefab_destroy`.
 */
DetentStatus detent_prefab_open(const char *path, uint32_t number, struct DetentPrefab *out);

/**
 * Destroys a prefab. What it has spawned stays.
 */
DetentStatus detent_prefab_destroy(struct DetentPrefab prefab);

/**
 * Whether the prefab exists: it was created, and has not been destroyed.
 */
DetentStatus detent_prefab_is_valid(struct DetentPrefab prefab, DetentBool *out);

/**
 * The number that it was created with.
 *
 * Read-only.
 */
DetentStatus detent_prefab_get_number(struct DetentPrefab prefab, uint32_t *out);

/**
 * A hash of its contents and its number, for peers to compare as part of their game's hash.
 *
 * Read-only.
 */
DetentStatus detent_prefab_get_hash(struct DetentPrefab prefab, uint64_t *out);

/**
 * The key of the part with an id, in an instance of this prefab. It fails with `DETENT_STATUS_NOT_FOUND` if the file
 * has no such id.
 *
 * Read-only.
 */
DetentStatus detent_prefab_get_key(struct DetentPrefab prefab, uint64_t instance, uint64_t id, uint64_t *out);

/**
 * The body with an id in an instance of this prefab. If it has been removed, the handle is zero, and so not valid. It
 * fails as `detent_prefab_get_key` does.
 *
 * Read-only.
 */
DetentStatus detent_prefab_find_body(struct DetentPrefab prefab,
                                     struct DetentWorld world,
                                     uint64_t instance,
                                     uint64_t id,
                                     struct DetentBody *out);

/**
 * The number that the material with this `name` has in a world, or `DETENT_STATUS_NOT_FOUND`.
 *
 * Read-only.
 */
DetentStatus detent_prefab_find_material(struct DetentPrefab prefab, const char *name, uint32_t *out);

/**
 * Adds a prefab's contents, with the file's origin at a pose, and gives the key of the new instance. `cause` says who
 * spawns it, such as a player's number or another key. One cause can spawn several in a tick.
 *
 * Read-only for `prefab`.
 */
DetentStatus detent_world_spawn(struct DetentWorld world,
                                struct DetentPrefab prefab,
                                const struct DetentPose *pose,
                                uint64_t cause,
                                uint64_t *out);

/**
 * Removes all that is left of the instance that a key belongs to, and tells whether there was anything.
 */
DetentStatus detent_world_despawn(struct DetentWorld world, uint64_t key, DetentBool *out);

/**
 * The instances that have a body or a force field in the world, in rising order. Make and destroy views by this list,
 * since a rollback or a snapshot may change it.
 *
 * Read-only.
 */
DetentStatus detent_world_get_instances(struct DetentWorld world,
                                        uint64_t *out,
                                        size_t out_capacity,
                                        size_t out_element_size,
                                        size_t *out_count);

/**
 * The instance that a key belongs to, or 0 if this `user_data` is not from a spawn.
 */
DetentStatus detent_keys_get_instance(uint64_t key, uint64_t *out);

/**
 * The number of the prefab that a key comes from. For any other `user_data` it fails with `DETENT_STATUS_NOT_FOUND`.
 */
DetentStatus detent_keys_get_prefab_number(uint64_t key, uint32_t *out);

/**
 * One hash for two, in which their order counts. Use it to make a `game_hash` of a level's and its prefabs'.
 */
DetentStatus detent_combine_hashes(uint64_t first, uint64_t second, uint64_t *out);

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
 * Settings that draw the usual layers of the whole world.
 */
DetentStatus detent_debug_draw_settings_default(struct DetentDebugDrawSettings *out, size_t out_size);

/**
 * The lines that show a world as it is now. Equal worlds give equal lines.
 *
 * Read-only.
 */
DetentStatus detent_world_get_debug_lines(struct DetentWorld world,
                                          const struct DetentDebugDrawSettings *settings,
                                          struct DetentDebugLine *out,
                                          size_t out_capacity,
                                          size_t out_element_size,
                                          size_t *out_count);

/**
 * The points that go with those lines, such as contacts, anchors and centres of mass.
 *
 * Read-only.
 */
DetentStatus detent_world_get_debug_points(struct DetentWorld world,
                                           const struct DetentDebugDrawSettings *settings,
                                           struct DetentDebugPoint *out,
                                           size_t out_capacity,
                                           size_t out_element_size,
                                           size_t *out_count);

/**
 * A shape's outline in its own frame, as the default settings draw it: in at most 1,048,576 lines.
 *
 * Read-only.
 */
DetentStatus detent_shape_get_debug_lines(struct DetentShape shape,
                                          struct DetentDebugLine *out,
                                          size_t out_capacity,
                                          size_t out_element_size,
                                          size_t *out_count);

/**
 * The load on every dynamic body in the last step, or when it fell asleep, in an order that is the same on every peer.
 *
 * Read-only.
 */
DetentStatus detent_world_get_body_loads(struct DetentWorld world,
                                         struct DetentBodyLoad *out,
                                         size_t out_capacity,
                                         size_t out_element_size,
                                         size_t *out_count);

/**
 * The energy of the dynamic bodies, awake or asleep. Springs, force fields and the spin of wheels do not count.
 *
 * Read-only.
 */
DetentStatus detent_world_get_energy(struct DetentWorld world, struct DetentEnergy *out, size_t out_size);

/**
 * Counts what the world holds, in one pass over its bodies, pairs and joints.
 *
 * Read-only.
 */
DetentStatus detent_world_get_counters(struct DetentWorld world, struct DetentCounters *out, size_t out_size);

/**
 * Measures the world's memory, in one pass over all that it holds.
 *
 * Read-only.
 */
DetentStatus detent_world_get_memory_usage(struct DetentWorld world, struct DetentMemoryUsage *out, size_t out_size);

/**
 * Whether the world's steps are being timed.
 *
 * Read-only.
 */
DetentStatus detent_world_is_profiling(struct DetentWorld world, DetentBool *out);

/**
 * Starts or stops timing the phases of each step. It is off by default, and is no part of the state. Stopping keeps
 * the profile.
 */
DetentStatus detent_world_set_profiling(struct DetentWorld world, DetentBool enabled);

/**
 * The time of all the steps that were timed since the last `detent_world_reset_profile`, repeats after a restore too.
 *
 * Read-only.
 */
DetentStatus detent_world_get_profile(struct DetentWorld world, struct DetentProfile *out, size_t out_size);

/**
 * The time of each phase in those steps, roughly in the order in which a step takes them.
 *
 * Read-only.
 */
DetentStatus detent_world_get_phase_times(struct DetentWorld world,
                                          struct DetentPhaseTime *out,
                                          size_t out_capacity,
                                          size_t out_element_size,
                                          size_t *out_count);

/**
 * Sets the profile back to zero.
 */
DetentStatus detent_world_reset_profile(struct DetentWorld world);

/**
 * A phase's name in snake case, such as "broad_phase". It names the phases of later versions too.
 */
DetentStatus detent_describe_profile_phase(DetentProfilePhase phase, char *out, size_t out_capacity, size_t *out_count);

/**
 * The default settings of a session.
 */
DetentStatus detent_session_settings_default(struct DetentSessionSettings *out, size_t out_size);

/**
 * The defaults without input delay, for players who are all on this machine.
 */
DetentStatus detent_session_settings_offline(struct DetentSessionSettings *out, size_t out_size);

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
 * The game's own bytes on the world at the confirmed tick: a score that no rollback takes back.
 *
 * Read-only.
 */
DetentStatus detent_session_get_confirmed_game_data(struct DetentSession session,
                                                    uint8_t *out,
                                                    size_t out_capacity,
                                                    size_t *out_count);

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
DetentStatus detent_session_start_recording_to_file(struct DetentSession session, const char *path);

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
DetentStatus detent_replay_open(const char *path, struct DetentReplay *out);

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
 * An event of type 0, without a body.
 */
DetentStatus detent_game_event_default(struct DetentGameEvent *out, size_t out_size);

/**
 * Adds an event of the game's own to the effects, with at most `max_event_data_size` bytes of data. Call it in every
 * simulation of the tick, repeats too, before the step or after it. It never reaches the world.
 *
 * Once the next tick has been asked for, or on a tick that nothing handed out, the event is dropped.
 *
 * Read-only.
 */
DetentStatus detent_tick_emit(struct DetentTick tick,
                              const struct DetentGameEvent *game_event,
                              const uint8_t *data,
                              size_t data_count);

/**
 * The news of events since the last `detent_session_update`, for sounds and scores. Read it once a frame, after
 * `detent_session_next_tick` has given none.
 *
 * Each event is predicted once, however often its tick is simulated, and then confirmed or cancelled once. The
 * confirmations are the same, and in the same order, on every peer.
 *
 * Read-only.
 */
DetentStatus detent_session_get_effects(struct DetentSession session,
                                        struct DetentEffect *out,
                                        size_t out_capacity,
                                        size_t out_element_size,
                                        size_t *out_count);

/**
 * Chooses which of the engine's events become effects. By default all do but `DETENT_EVENT_TYPE_CONTACT_PERSIST`.
 */
DetentStatus detent_session_set_effect_event_types(struct DetentSession session,
                                                   const DetentEventType *event_types,
                                                   size_t event_types_count);

/**
 * The effects of the ticks played since the last `detent_replay_update` or `detent_replay_play_to`, each predicted and
 * confirmed. The ticks that lead up to a seek's goal give none, and nor do those more than `max_replay_effect_ticks`
 * before any other goal.
 *
 * Read-only.
 */
DetentStatus detent_replay_get_effects(struct DetentReplay replay,
                                       struct DetentEffect *out,
                                       size_t out_capacity,
                                       size_t out_element_size,
                                       size_t *out_count);

/**
 * Chooses which of the engine's events become effects. By default all do but `DETENT_EVENT_TYPE_CONTACT_PERSIST`.
 */
DetentStatus detent_replay_set_effect_event_types(struct DetentReplay replay,
                                                  const DetentEventType *event_types,
                                                  size_t event_types_count);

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
