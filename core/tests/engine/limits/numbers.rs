//! The limits of sizes, forces and other quantities.

use super::*;
use detent_core::limits::*;

/// A limit, a word of its refusal, and a way to use a value.
type Case = (Fix128, &'static str, fn(&mut Stage, Fix128) -> Result<()>);

fn assert_largest(cases: &[Case]) {
    cases.iter().for_each(|&(limit, cause, attempt)| assert_limit([limit, limit + Fix128::EPSILON], cause, attempt));
}

fn assert_smallest(cases: &[Case]) {
    cases.iter().for_each(|&(limit, cause, attempt)| assert_limit([limit, limit - Fix128::EPSILON], cause, attempt));
}

#[test]
fn of_the_world_and_its_bodies() {
    assert_largest(&[
        (MAX_GRAVITY, "gravity", |stage, value| stage.settings(|def| def.gravity = -Vec3::splat(value))),
        (MAX_SLEEP_TIME, "sleep_time", |stage, value| stage.settings(|def| def.sleep_time = value)),
        (MAX_POSITION, "position", |stage, value| stage.body(|def| def.position = Vec3::splat(value))),
        (MAX_POSITION, "position", |stage, value| stage.body(|def| def.position = -Vec3::splat(value))),
        (MAX_SPEED, "velocity", |stage, value| stage.world.set_velocity(stage.body, -Vec3::splat(value))),
        (MAX_ANGULAR_SPEED, "angular_velocity", |stage, value| {
            stage.body(|def| def.angular_velocity = Vec3::splat(value))
        }),
        (MAX_MASS, "mass", |stage, value| stage.body(|def| def.mass = Some(value))),
        (MAX_GRAVITY_SCALE, "gravity_scale", |stage, value| stage.body(|def| def.gravity_scale = value)),
        (MAX_DAMPING, "linear_damping", |stage, value| stage.body(|def| def.linear_damping = value)),
        (MAX_DAMPING, "angular_damping", |stage, value| stage.body(|def| def.angular_damping = value)),
        (MAX_FORCE, "force", |stage, value| stage.world.apply_force(stage.body, -Vec3::splat(value))),
        (MAX_TORQUE, "torque", |stage, value| stage.world.apply_torque(stage.body, Vec3::splat(value))),
        (MAX_LEVER, "point", |stage, value| {
            stage.world.apply_force_at_point(stage.body, Vec3::Z, Vec3::Y + Vec3::splat(value))
        }),
        // A lighter body would pass the largest speed.
        (MAX_IMPULSE, "impulse", |stage, value| {
            let before = stage.world.checkpoint();
            stage.body(|def| def.mass = Some(MAX_MASS))?;
            let heavy = stage.world.checksum();
            stage.world.apply_impulse(stage.body, -Vec3::splat(value)).inspect_err(|_| {
                assert_eq!(stage.world.checksum(), heavy);
                stage.world.restore_checkpoint(&before);
            })
        }),
    ]);
    assert_smallest(&[(MIN_MASS, "mass", |stage, value| stage.body(|def| def.mass = Some(value)))]);
}

/// Moments are found by iteration, so these limits allow for rounding.
#[test]
fn of_inertia() {
    for (limit, beyond) in [(MIN_GYRATION_RADIUS, 0.99), (MAX_GYRATION_RADIUS, 1.01)] {
        assert_limit([limit, limit * fix(beyond)], "inertia", |stage, radius| {
            let inertia = Mat3::from_diagonal(Vec3::splat(radius * radius));
            stage.body(|def| (def.mass, def.inertia) = (Some(Fix128::ONE), Some(inertia)))
        });
    }
}

#[test]
fn of_colliders() {
    assert_largest(&[
        (MAX_SIZE, "radius", |stage, radius| stage.scenery(Shape::Sphere { radius })),
        (MAX_SIZE, "half_extents", |stage, value| {
            stage
                .collider(|def| (def.shape, def.density) = (Shape::Box { half_extents: Vec3::splat(value) }, fix(1e-4)))
        }),
        (MAX_SIZE, "position", |stage, value| stage.collider(|def| def.position = Vec3::splat(value))),
        (MAX_DENSITY, "density", |stage, value| stage.collider(|def| (def.shape, def.density) = (cube(0.05), value))),
        (MAX_FRICTION, "friction", |stage, value| stage.collider(|def| def.friction = value)),
        (MAX_ROLLING_RESISTANCE, "rolling_resistance", |stage, value| {
            stage.world.set_material(1, &changed(Material::default(), |def| def.rolling_resistance = value))?;
            stage.collider(|def| def.material = 1)
        }),
    ]);
    assert_smallest(&[(MIN_SIZE, "radius", |stage, radius| {
        stage.collider(|def| def.shape = Shape::Sphere { radius })
    })]);
}

#[test]
fn an_open_mesh_has_the_mass_of_its_shell() {
    let mut world = World::default();
    let sheet = dynamic(grid(2, 1.5, |_, _| 0.0)).add(&mut world);
    let mass = world.mass_properties(sheet).unwrap().mass;
    assert_near(mass.to_f64(), 9.0 * MESH_SHELL_THICKNESS.to_f64() * 1_000.0, 1e-6);
}

#[test]
fn of_joints() {
    assert_largest(&[
        (MAX_JOINT_POSITION, "limits.high", |stage, value| {
            stage.joint(|def| def.limits = Some(JointLimits::new(MAX_JOINT_POSITION, value)))
        }),
        (MAX_JOINT_FORCE, "max_force", |stage, value| stage.joint(|def| def.motor = Motor::velocity(MAX_SPEED, value))),
        (MAX_JOINT_FORCE, "break_force", |stage, value| stage.joint(|def| def.break_force = Some(value))),
        (MAX_JOINT_STIFFNESS, "stiffness", |stage, value| {
            stage.joint(|def| {
                (def.joint_type, def.length) = (JointType::Spring, Some(MAX_JOINT_POSITION));
                (def.spring.stiffness, def.spring.damping) = (value, value);
            })
        }),
        (MAX_JOINT_RATIO, "ratio", |stage, value| {
            stage.joint(|def| (def.joint_type, def.ratio) = (JointType::Gear, -value))
        }),
    ]);
}

fn magnet(moment: Fix128, susceptibility: Fix128) -> FieldType {
    let moment = Vec3::splat(moment);
    FieldType::MagneticDipole { moment, body_moment: moment, susceptibility, core_radius: MIN_SIZE }
}

#[test]
fn of_fields() {
    assert_largest(&[
        (MAX_FIELD_SIZE, "surface_height", |stage, value| stage.field(FieldType::water(value))),
        (MAX_FIELD_STRENGTH, "vector", |stage, value| {
            stage.field(FieldType::Directional { vector: -Vec3::splat(value), mode: FieldMode::Acceleration })
        }),
        (MAX_DRAG, "linear_drag", |stage, drag| {
            let mode = FieldMode::Force;
            stage.field(FieldType::Drag { linear_drag: drag, quadratic_drag: drag, angular_drag: drag, mode })
        }),
        (MAX_GUST_FREQUENCY, "gust_frequency", |stage, gust_frequency| {
            let (velocity, density, gust) = (Vec3::splat(MAX_SPEED), MAX_DENSITY, Fix128::ONE);
            stage.field(FieldType::Wind { velocity, density, drag_coefficient: MAX_DRAG, gust, gust_frequency })
        }),
        (MAX_MAGNETIC_MOMENT, "moment", |stage, value| stage.field(magnet(value, MAX_SUSCEPTIBILITY))),
        (MAX_SUSCEPTIBILITY, "susceptibility", |stage, value| stage.field(magnet(Fix128::ONE, -value))),
    ]);
}

#[test]
fn of_queries() {
    fn impact(spin: Fix128, time: Fix128) -> Result<()> {
        let obstacle = MovingShape::new(cube(1.0), Pose::from_position(vector([1.2, 0.0, 0.0])));
        let spinning = changed(MovingShape::new(cube(1.0), Pose::IDENTITY), |it| it.angular_velocity = Vec3::Y * spin);
        spinning.time_of_impact(&obstacle, time).map(|impact| assert!(impact.is_some()))
    }
    assert_largest(&[(MAX_IMPACT_TIME, "max_time", |_, value| impact(Fix128::ONE, value))]);
    let turns = [MAX_IMPACT_TURN, MAX_IMPACT_TURN + fix(1e-6)];
    assert_limit(turns, "turn at most", |_, turn| impact(fix(16.0), turn / fix(16.0)));
}

#[test]
fn of_characters() {
    assert_largest(&[
        (MAX_CHARACTER_HEIGHT, "height", |stage, value| {
            stage.character(|def| (def.height, def.step_height, def.snap_distance) = (value, value, value))
        }),
        (MAX_CHARACTER_SLOPE, "max_slope", |stage, value| stage.character(|def| def.max_slope = value)),
        (MAX_CHARACTER_ACCELERATION, "acceleration", |stage, value| {
            stage.character(|def| (def.acceleration, def.speed) = (value, MAX_SPEED))
        }),
        (MAX_JUMP_GRACE, "coyote_time", |stage, value| {
            stage.character(|def| (def.coyote_time, def.jump_buffer_time) = (value, value))
        }),
        (MAX_CHARACTER_MOVE, "displacement", |stage, value| {
            stage.world.move_character(stage.character, -Vec3::splat(value)).map(drop)
        }),
    ]);
    assert_smallest(&[(MIN_CHARACTER_RADIUS, "radius", |stage, value| stage.character(|def| def.radius = value))]);
}

#[test]
fn of_vehicles() {
    assert_largest(&[
        (MAX_DRIVE_RATIO, "final_drive", |stage, value| {
            stage.vehicle(|def| (def.final_drive, def.gear_ratios[0]) = (value, MAX_DRIVE_RATIO))
        }),
        (MAX_ENGINE_SPEED, "max_engine_speed", |stage, value| {
            stage.vehicle(|def| (def.idle_speed, def.max_engine_speed) = (MAX_ENGINE_SPEED / Fix128::TWO, value))
        }),
        (MAX_STEER_ANGLE, "max_steer_angle", |stage, value| stage.vehicle(|def| def.wheels[0].max_steer_angle = value)),
        (MAX_VEHICLE_SETTING, "stiffness", |stage, value| stage.vehicle(|def| def.wheels[0].stiffness = value)),
        (MAX_VEHICLE_SETTING, "torque", |stage, value| stage.vehicle(|def| def.torque_curve[0].torque = value)),
    ]);
}

fn add_humanoid(stage: &mut Stage, height: Fix128, mass: Fix128) -> Result<()> {
    stage.world.create_ragdoll(&RagdollDef::humanoid(height, mass)?).map(drop)
}

#[test]
fn of_ragdolls() {
    assert_largest(&[
        (MAX_HUMANOID_HEIGHT, "height", |stage, value| add_humanoid(stage, value, MAX_MASS)),
        (MAX_HUMANOID_HEIGHT, "height", |stage, value| add_humanoid(stage, value, MIN_HUMANOID_MASS)),
        (MAX_CLIP_DURATION, "duration", |stage, value| stage.play(&clip_of(value, 2))),
        (MAX_ANIMATION_RATE, "speed", |stage, value| {
            let layer = changed(ClipLayer::new(stage.clip), |layer| layer.speed = -value);
            stage.world.set_ragdoll_layers(stage.ragdoll, &[layer])
        }),
        (MAX_ADDED_INERTIA, "added_inertia", |stage, value| {
            let bone = BoneDef::new(None, Vec3::ZERO, ColliderDef::new(sphere(50.0)));
            stage.world.create_ragdoll(&RagdollDef::new(vec![changed(bone, |it| it.added_inertia = value)])).map(drop)
        }),
    ]);
    assert_smallest(&[
        (MIN_HUMANOID_HEIGHT, "height", |stage, value| add_humanoid(stage, value, MAX_MASS)),
        (MIN_HUMANOID_MASS, "mass", |stage, value| add_humanoid(stage, MIN_HUMANOID_HEIGHT, value)),
        (MIN_CLIP_DURATION, "duration", |stage, value| stage.play(&clip_of(value, 2))),
    ]);
}
