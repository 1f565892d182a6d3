/* A second of joints, a character, a car and a ragdoll, with each solver. It prints the second act of the story that
 * every SDK plays. It is both C99 and C++; docs/c-api.md says how to build it. */

#include <inttypes.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "detent.h"

enum { MAX_EVENTS = 64, MAX_BONES = 32 };

/* A game would report the failure and go on: a refused call has changed nothing. */
static void check(DetentStatus status) {
    if (status != DETENT_STATUS_OK) {
        (void)fprintf(stderr, "%s\n", detent_last_error_message());
        exit(EXIT_FAILURE);
    }
}

static DetentFix128 number(const char *text) {
    DetentFix128 value;
    check(detent_fix128_parse(text, &value));
    return value;
}

static DetentVec3 vector(int64_t x, int64_t y, int64_t z) {
    DetentVec3 value;
    check(detent_vec3_from_ints(x, y, z, &value));
    return value;
}

static void print_number(const char *name, DetentFix128 value) {
    char text[128];
    size_t size = 0;
    check(detent_fix128_format(value, text, sizeof text, &size));
    printf("%s %s\n", name, text);
}

/* It destroys the shape, of which the collider has its own copy. */
static void add_collider(DetentWorld world, DetentBody body, DetentShape shape) {
    DetentColliderDef def;
    check(detent_collider_def_default(&def, sizeof def));
    DetentCollider collider;
    check(detent_body_create_collider(world, body, shape, &def, &collider));
    check(detent_shape_destroy(shape));
}

/* A plane, and a ramp of two triangles. */
static DetentBody add_ground(DetentWorld world) {
    DetentBodyDef def;
    check(detent_body_def_default(&def, sizeof def));
    def.body_type = DETENT_BODY_TYPE_STATIC;
    DetentBody ground;
    check(detent_world_create_body(world, &def, &ground));

    const DetentVec3 up = vector(0, 1, 0);
    DetentShape shape;
    check(detent_shape_create_plane(&up, &shape));
    add_collider(world, ground, shape);
    const DetentVec3 vertices[] = {vector(1, 0, -3), vector(1, 0, 3), vector(6, 1, 3), vector(6, 1, -3)};
    const DetentTriangle triangles[] = {{0, 1, 2}, {0, 2, 3}};
    check(detent_shape_create_mesh(vertices, 4, triangles, 2, &shape));
    add_collider(world, ground, shape);
    return ground;
}

static DetentBody add_box(DetentWorld world, DetentVec3 position, DetentVec3 half_extents, DetentFix128 mass) {
    DetentBodyDef def;
    check(detent_body_def_default(&def, sizeof def));
    def.position = position;
    def.has_mass = 1;
    def.mass = mass;
    DetentBody body;
    check(detent_world_create_body(world, &def, &body));
    DetentShape box;
    check(detent_shape_create_box(&half_extents, &box));
    add_collider(world, body, box);
    return body;
}

/* Adds a cube of 10 kg, and describes a joint that holds it to the ground at a pivot, with its axis upright. */
static DetentJointDef mount_cube(DetentWorld world, DetentJointType joint_type, DetentBody ground, DetentVec3 position,
                                 DetentVec3 pivot) {
    const DetentVec3 half_extents = {number("0.5"), number("0.5"), number("0.5")};
    const DetentBody cube = add_box(world, position, half_extents, number("10"));
    const DetentVec3 up = vector(0, 1, 0);
    DetentJointDef def;
    check(detent_world_get_joint_def_at(world, joint_type, ground, cube, &pivot, &up, &def, sizeof def));
    return def;
}

/* A motor swings it open, as far as its limit of 1 radian. */
static DetentJoint add_door(DetentWorld world, DetentBody ground) {
    DetentJointDef def = mount_cube(world, DETENT_JOINT_TYPE_HINGE, ground, vector(0, 3, 10), vector(-1, 3, 10));
    def.has_limits = 1;
    check(detent_joint_limits_hard(number("0"), number("1"), &def.limits));
    DetentJoint hinge;
    check(detent_world_create_joint(world, &def, &hinge));
    DetentMotor motor;
    check(detent_motor_from_velocity(number("2"), number("200"), &motor));
    check(detent_joint_set_motor(world, hinge, &motor));
    return hinge;
}

/* It rises 2 m along the joint's x, which points up, and is free to turn a little about that. */
static DetentJoint add_lift(DetentWorld world, DetentBody ground) {
    DetentJointDef def = mount_cube(world, DETENT_JOINT_TYPE_SIX_AXIS, ground, vector(5, 3, 10), vector(5, 3, 10));
    DetentSpring spring;
    check(detent_spring_from_frequency(number("3"), number("1"), &spring));
    check(detent_motor_from_position(number("2"), &spring, number("5000"), &def.linear_x.motor));
    check(detent_joint_axis_limited(number("-0.5"), number("0.5"), &def.angular_x));
    def.linear_y.is_locked = def.linear_z.is_locked = def.angular_y.is_locked = def.angular_z.is_locked = 1;
    DetentJoint joint;
    check(detent_world_create_joint(world, &def, &joint));
    return joint;
}

/* Its joint bears its weight, but not a blow. */
static DetentBody add_lamp(DetentWorld world, DetentBody ground) {
    DetentJointDef def = mount_cube(world, DETENT_JOINT_TYPE_FIXED, ground, vector(10, 3, 10), vector(10, 4, 10));
    def.has_break_force = 1;
    def.break_force = number("1000");
    def.user_data = 9;
    DetentJoint joint;
    check(detent_world_create_joint(world, &def, &joint));
    return def.body_b;
}

/* It walks up the ramp. */
static DetentCharacter add_walker(DetentWorld world) {
    DetentCharacterDef def;
    check(detent_character_def_default(&def, sizeof def));
    DetentCharacter walker;
    check(detent_world_create_character(world, &def, &walker));
    DetentCharacterInput input;
    check(detent_character_input_default(&input, sizeof input));
    input.movement = vector(1, 0, 0);
    check(detent_character_set_input(world, walker, &input));
    return walker;
}

/* It pulls away in a curve. */
static DetentVehicle add_car(DetentWorld world) {
    const DetentVec3 half_extents = {number("1"), number("0.5"), number("2")};
    const DetentBody chassis = add_box(world, vector(-10, 1, 0), half_extents, number("1200"));
    const DetentVec3 forward = vector(0, 0, 1);
    const DetentVec3 up = vector(0, 1, 0);
    DetentVehicle car;
    check(detent_world_create_car(world, chassis, &forward, &up, &car));
    DetentVehicleInput input;
    check(detent_vehicle_input_default(&input, sizeof input));
    input.throttle = number("1");
    input.steering = number("0.5");
    check(detent_vehicle_set_input(world, car, &input));
    return car;
}

static DetentKeyframe turned_head(DetentFix128 time, DetentFix128 angle) {
    DetentKeyframe keyframe;
    memset(&keyframe, 0, sizeof keyframe);
    keyframe.bone = DETENT_HUMANOID_BONE_HEAD;
    keyframe.time = time;
    const DetentVec3 up = vector(0, 1, 0);
    check(detent_quat_from_axis_angle(&up, angle, &keyframe.rotation));
    return keyframe;
}

/* A humanoid whose clip turns its head by half a radian in a second, and back. */
static DetentRagdoll add_dancer(DetentWorld world) {
    DetentSkeleton skeleton;
    check(detent_skeleton_create_humanoid(number("1.75"), number("70"), &skeleton));
    DetentRagdollDef def;
    check(detent_ragdoll_def_default(&def, sizeof def));
    def.position = vector(0, 0, -10);
    DetentRagdoll dancer;
    check(detent_world_create_ragdoll(world, skeleton, &def, &dancer));
    check(detent_skeleton_destroy(skeleton));

    const DetentKeyframe keyframes[] = {turned_head(number("0"), number("0")), turned_head(number("1"), number("0.5"))};
    DetentClipDef clip_def;
    check(detent_clip_def_default(&clip_def, sizeof clip_def));
    clip_def.duration = number("2");
    clip_def.looping = 1;
    DetentClipLayer layer;
    check(detent_clip_layer_default(&layer, sizeof layer));
    check(detent_world_create_clip(world, keyframes, 2, sizeof keyframes[0], &clip_def, &layer.clip));
    check(detent_ragdoll_set_layers(world, dancer, &layer, 1, sizeof layer));
    check(detent_ragdoll_set_blend(world, dancer, number("1")));
    return dancer;
}

static void print_broken_joints(DetentWorld world) {
    DetentEvent events[MAX_EVENTS];
    size_t count = 0;
    check(detent_world_get_events(world, events, MAX_EVENTS, sizeof events[0], &count));
    for (size_t index = 0; index < count; index++) {
        if (events[index].event_type == DETENT_EVENT_TYPE_JOINT_BREAK) {
            uint64_t user_data = 0;
            check(detent_joint_get_user_data(world, events[index].joint, &user_data));
            printf("broken %" PRIu64 "\n", user_data);
        }
    }
}

static void print_joints(DetentWorld world, DetentJoint door, DetentJoint lift) {
    DetentJointState state;
    check(detent_joint_get_state(world, door, &state, sizeof state));
    print_number("door", state.position);
    check(detent_joint_get_state(world, lift, &state, sizeof state));
    print_number("lift", state.travel.x);
}

static void print_controllers(DetentWorld world, DetentCharacter walker, DetentVehicle car, DetentRagdoll dancer) {
    DetentCharacterState walker_state;
    check(detent_character_get_state(world, walker, &walker_state, sizeof walker_state));
    print_number("walker", walker_state.position.x);
    DetentVehicleState car_state;
    check(detent_vehicle_get_state(world, car, &car_state, sizeof car_state));
    print_number("car", car_state.speed);
    DetentPose pose[MAX_BONES];
    size_t count = 0;
    check(detent_ragdoll_get_pose(world, dancer, DETENT_POSE_SPACE_LOCAL, pose, MAX_BONES, sizeof pose[0], &count));
    print_number("dancer", pose[DETENT_HUMANOID_BONE_HEAD].rotation.y);
}

static void play(const char *name, DetentSolverType solver) {
    DetentSettings settings;
    check(detent_settings_default(&settings, sizeof settings));
    settings.solver = solver;
    DetentWorld world;
    check(detent_world_create(&settings, &world));
    const DetentBody ground = add_ground(world);
    const DetentJoint door = add_door(world, ground);
    const DetentJoint lift = add_lift(world, ground);
    const DetentBody lamp = add_lamp(world, ground);
    const DetentCharacter walker = add_walker(world);
    const DetentVehicle car = add_car(world);
    const DetentRagdoll dancer = add_dancer(world);

    DetentWarnings warnings = 0;
    check(detent_world_step_many(world, 59, &warnings));
    const DetentVec3 blow = vector(0, -100, 0);
    check(detent_body_apply_impulse(world, lamp, &blow));
    check(detent_world_step(world, &warnings));

    printf("solver %s\n", name);
    print_broken_joints(world);
    print_joints(world, door, lift);
    print_controllers(world, walker, car, dancer);
    uint64_t checksum = 0;
    check(detent_world_get_checksum(world, &checksum));
    printf("checksum %016" PRIx64 "\n", checksum);
    check(detent_world_destroy(world));
}

int main(void) {
    play("tgs", DETENT_SOLVER_TYPE_TGS);
    play("xpbd", DETENT_SOLVER_TYPE_XPBD);
    return EXIT_SUCCESS;
}
