/* A ball on a joint swings into a stack of boxes. The world then rolls back, and plays the same blow again.
 * It is both C99 and C++; docs/c-api.md says how to build it. */

#include <inttypes.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "detent.h"

enum { BOX_COUNT = 5, TICKS_BEFORE_BLOW = 30, TICKS_OF_BLOW = 150 };

/* A game would report the failure and go on: a refused call has changed nothing. */
static void check(DetentStatus status) {
    if (status != DETENT_STATUS_OK) {
        (void)fprintf(stderr, "%s\n", detent_last_error_message());
        exit(EXIT_FAILURE);
    }
}

static DetentFix128 ratio(int64_t numerator, int64_t denominator) {
    DetentFix128 value;
    check(detent_fix128_from_ratio(numerator, denominator, &value));
    return value;
}

static DetentVec3 vector(int64_t x, int64_t y, int64_t z) {
    DetentVec3 value;
    check(detent_vec3_from_ints(x, y, z, &value));
    return value;
}

static DetentBody add_body(DetentWorld world, DetentBodyType body_type, DetentVec3 position, DetentShape shape) {
    DetentBodyDef body_def;
    check(detent_body_def_default(&body_def, sizeof body_def));
    body_def.body_type = body_type;
    body_def.position = position;
    DetentBody body;
    check(detent_world_create_body(world, &body_def, &body));

    DetentColliderDef collider_def;
    check(detent_collider_def_default(&collider_def, sizeof collider_def));
    DetentCollider collider;
    check(detent_body_create_collider(world, body, shape, &collider_def, &collider));
    return body;
}

static DetentBody add_ground(DetentWorld world) {
    const DetentVec3 up = vector(0, 1, 0);
    DetentShape plane;
    check(detent_shape_create_plane(&up, &plane));
    const DetentBody ground = add_body(world, DETENT_BODY_TYPE_STATIC, vector(0, 0, 0), plane);
    check(detent_shape_destroy(plane)); /* The collider has its own copy. */
    return ground;
}

static void add_stack(DetentWorld world, DetentBody boxes[BOX_COUNT]) {
    const DetentVec3 half_extents = {ratio(1, 2), ratio(1, 2), ratio(1, 2)};
    DetentShape cube;
    check(detent_shape_create_box(&half_extents, &cube));
    for (int64_t level = 0; level < BOX_COUNT; level++) {
        DetentVec3 position = vector(0, 0, 0);
        position.y = ratio((2 * level) + 1, 2);
        boxes[level] = add_body(world, DETENT_BODY_TYPE_DYNAMIC, position, cube);
    }
    check(detent_shape_destroy(cube));
}

/* The ball starts level with its pivot, 4 m away. */
static void add_wrecking_ball(DetentWorld world, DetentBody ground) {
    DetentFix128 radius;
    check(detent_fix128_parse("0.8", &radius));
    DetentShape sphere;
    check(detent_shape_create_sphere(radius, &sphere));

    DetentJointDef joint_def;
    check(detent_joint_def_default(&joint_def, sizeof joint_def));
    joint_def.body_a = ground;
    joint_def.anchor_a = vector(-1, 7, 0);
    joint_def.body_b = add_body(world, DETENT_BODY_TYPE_DYNAMIC, vector(-5, 7, 0), sphere);
    joint_def.anchor_b = vector(4, 0, 0);
    DetentJoint joint;
    check(detent_world_create_joint(world, &joint_def, &joint));
    check(detent_shape_destroy(sphere));
}

/* Advances the world, and returns its checksum. */
static uint64_t play(DetentWorld world, uint32_t ticks) {
    DetentWarnings warnings = 0;
    check(detent_world_step_many(world, ticks, &warnings));
    if (warnings != 0) {
        char text[512];
        size_t size = 0;
        check(detent_warnings_describe(warnings, text, sizeof text, &size));
        (void)fprintf(stderr, "%s\n", text);
    }
    uint64_t checksum = 0;
    check(detent_world_get_checksum(world, &checksum));
    return checksum;
}

/* Doubles are fine for showing the world, as long as they never flow back into it. */
static void print_boxes(DetentWorld world, const DetentBody boxes[BOX_COUNT]) {
    DetentPose poses[BOX_COUNT];
    size_t count = 0;
    check(detent_world_get_body_poses(world, boxes, BOX_COUNT, poses, BOX_COUNT, sizeof poses[0], &count));
    for (size_t index = 0; index < count; index++) {
        double x = 0;
        double y = 0;
        check(detent_fix128_to_double(poses[index].position.x, &x));
        check(detent_fix128_to_double(poses[index].position.y, &y));
        printf("box %zu is at x = %.2f m, y = %.2f m\n", index, x, y);
    }
}

int main(void) {
    uint32_t abi_version = 0;
    check(detent_get_abi_version(&abi_version));
    if (abi_version != DETENT_ABI_VERSION) {
        (void)fprintf(stderr, "the library has ABI %" PRIu32 ", and the header %d\n", abi_version, DETENT_ABI_VERSION);
        return EXIT_FAILURE;
    }

    DetentSettings settings;
    check(detent_settings_default(&settings, sizeof settings));
    DetentWorld world;
    check(detent_world_create(&settings, &world));
    const DetentBody ground = add_ground(world);
    DetentBody boxes[BOX_COUNT];
    add_stack(world, boxes);
    add_wrecking_ball(world, ground);

    play(world, TICKS_BEFORE_BLOW);
    DetentCheckpoint before_blow;
    check(detent_world_create_checkpoint(world, &before_blow));
    const uint64_t first = play(world, TICKS_OF_BLOW);
    check(detent_world_restore_checkpoint(world, before_blow));
    const uint64_t second = play(world, TICKS_OF_BLOW);

    print_boxes(world, boxes);
    printf("the replay %s\n", first == second ? "matches" : "differs");
    printf("checksum %016" PRIx64 "\n", second);

    check(detent_checkpoint_destroy(before_blow));
    check(detent_world_destroy(world));
    return first == second ? EXIT_SUCCESS : EXIT_FAILURE;
}
