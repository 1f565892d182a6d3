// Settings and definitions. Each starts with the library's defaults.
// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

#ifndef DETENT_GENERATED_DEFINITIONS_HPP
#define DETENT_GENERATED_DEFINITIONS_HPP

#include <array>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <optional>

#include "detent.h"
#include "detent/detail/calls.hpp"
#include "detent/generated/values.hpp"

namespace detent {

/// The settings of a world. Peers must agree on all of them.
struct Settings {
    /// Ticks a second. 60 by default.
    std::uint32_t TickRate;
    /// In m/s^2. 9.81 down the Y axis by default.
    Vec3 Gravity;
    /// Where the world's generator of random numbers starts, when the world is created or reset.
    std::uint64_t Seed;
    /// How many times the solver runs in a tick. 4 by default; more make stacks and chains stiffer.
    std::uint32_t Substeps;
    /// Whether resting bodies fall asleep. On by default.
    bool Sleep;
    /// A body rests while no point of it is faster than about this, in m/s. 0.05 by default.
    Fix128 SleepSpeed;
    /// For how long all the bodies of an island must rest before it falls asleep, in s. 0.5 by default.
    Fix128 SleepTime;
    /// How contacts and joints are solved. `SolverType::Tgs` by default.
    SolverType Solver;

    /// The default settings.
    Settings();
    static Result<Settings> TryDefault();

    /// Copies the C API's struct.
    explicit Settings(const DetentSettings& native);

    /// The C API's struct.
    [[nodiscard]] DetentSettings ToNative() const;
};

inline Settings::Settings(const DetentSettings& native)
    : TickRate(native.tick_rate),
      Gravity(detail::BitCast<Vec3>(native.gravity)),
      Seed(native.seed),
      Substeps(native.substeps),
      Sleep(detail::BitCast<bool>(native.sleep)),
      SleepSpeed(detail::BitCast<Fix128>(native.sleep_speed)),
      SleepTime(detail::BitCast<Fix128>(native.sleep_time)),
      Solver(detail::BitCast<SolverType>(native.solver)) {}

inline DetentSettings Settings::ToNative() const {
    DetentSettings native{};
    native.size = sizeof native;
    native.tick_rate = TickRate;
    native.gravity = detail::BitCast<DetentVec3>(Gravity);
    native.seed = Seed;
    native.substeps = Substeps;
    native.sleep = detail::BitCast<DetentBool>(Sleep);
    native.sleep_speed = detail::BitCast<DetentFix128>(SleepSpeed);
    native.sleep_time = detail::BitCast<DetentFix128>(SleepTime);
    native.solver = detail::BitCast<DetentSolverType>(Solver);
    return native;
}

inline bool operator==(const Settings& left, const Settings& right) {
    return left.TickRate == right.TickRate &&
           left.Gravity == right.Gravity &&
           left.Seed == right.Seed &&
           left.Substeps == right.Substeps &&
           left.Sleep == right.Sleep &&
           left.SleepSpeed == right.SleepSpeed &&
           left.SleepTime == right.SleepTime &&
           left.Solver == right.Solver;
}

inline bool operator!=(const Settings& left, const Settings& right) { return !(left == right); }

/// Describes a body.
struct BodyDef {
    /// What moves it. Dynamic by default.
    detent::BodyType BodyType;
    /// Where its origin is, in m.
    Vec3 Position;
    /// How it is turned. It is normalised, and kept to 2^-32.
    Quat Rotation;
    /// The velocity of its centre of mass, in m/s. A static body ignores it.
    Vec3 Velocity;
    /// In rad/s, about the world's axes. A static body ignores it.
    Vec3 AngularVelocity;
    /// How much of the world's gravity it feels. 1 by default.
    Fix128 GravityScale;
    /// Its velocity decays as `exp(-LinearDamping * time)`.
    Fix128 LinearDamping;
    /// Its angular velocity decays as `exp(-AngularDamping * time)`.
    Fix128 AngularDamping;
    /// If it is set: its mass in kg, in place of the colliders' sum. Their inertia is scaled to match.
    std::optional<Fix128> Mass;
    /// If it is set: its centre of mass in its own frame, in m, in place of the colliders'.
    std::optional<Vec3> CenterOfMass;
    /// If it is set: its inertia about its centre of mass in its own axes, in kg m^2, in place of the colliders'. It
    /// needs `Mass` too.
    std::optional<Mat3> Inertia;
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    std::uint64_t UserData;
    /// The axes along or about which it cannot move.
    AxisLocks Locks;
    /// Whether it tumbles and precesses as a real body does. On by default; it has no effect with an angular lock.
    bool Gyroscopic;
    /// If it is set: the speed under which it may sleep, in m/s, in place of the world's.
    std::optional<Fix128> SleepSpeed;
    /// Whether it may sleep. On by default; off, it also keeps awake all that it touches or is joined to.
    bool CanSleep;
    /// Whether it is swept against bodies that move, as a bullet should be. Every fast body is swept against static
    /// ones.
    bool Continuous;

    /// Describes a dynamic body at rest at the origin.
    BodyDef();
    static Result<BodyDef> TryDefault();

    /// Copies the C API's struct.
    explicit BodyDef(const DetentBodyDef& native);

    /// The C API's struct.
    [[nodiscard]] DetentBodyDef ToNative() const;
};

inline BodyDef::BodyDef(const DetentBodyDef& native)
    : BodyType(detail::BitCast<detent::BodyType>(native.body_type)),
      Position(detail::BitCast<Vec3>(native.position)),
      Rotation(detail::BitCast<Quat>(native.rotation)),
      Velocity(detail::BitCast<Vec3>(native.velocity)),
      AngularVelocity(detail::BitCast<Vec3>(native.angular_velocity)),
      GravityScale(detail::BitCast<Fix128>(native.gravity_scale)),
      LinearDamping(detail::BitCast<Fix128>(native.linear_damping)),
      AngularDamping(detail::BitCast<Fix128>(native.angular_damping)),
      Mass(detail::Optional(native.has_mass, detail::BitCast<Fix128>(native.mass))),
      CenterOfMass(detail::Optional(native.has_center_of_mass, detail::BitCast<Vec3>(native.center_of_mass))),
      Inertia(detail::Optional(native.has_inertia, detail::BitCast<Mat3>(native.inertia))),
      UserData(native.user_data),
      Locks(detail::BitCast<AxisLocks>(native.locks)),
      Gyroscopic(detail::BitCast<bool>(native.gyroscopic)),
      SleepSpeed(detail::Optional(native.has_sleep_speed, detail::BitCast<Fix128>(native.sleep_speed))),
      CanSleep(detail::BitCast<bool>(native.can_sleep)),
      Continuous(detail::BitCast<bool>(native.continuous)) {}

inline DetentBodyDef BodyDef::ToNative() const {
    DetentBodyDef native{};
    native.size = sizeof native;
    native.body_type = detail::BitCast<DetentBodyType>(BodyType);
    native.position = detail::BitCast<DetentVec3>(Position);
    native.rotation = detail::BitCast<DetentQuat>(Rotation);
    native.velocity = detail::BitCast<DetentVec3>(Velocity);
    native.angular_velocity = detail::BitCast<DetentVec3>(AngularVelocity);
    native.gravity_scale = detail::BitCast<DetentFix128>(GravityScale);
    native.linear_damping = detail::BitCast<DetentFix128>(LinearDamping);
    native.angular_damping = detail::BitCast<DetentFix128>(AngularDamping);
    if (Mass) {
        native.has_mass = 1;
        native.mass = detail::BitCast<DetentFix128>(*Mass);
    }
    if (CenterOfMass) {
        native.has_center_of_mass = 1;
        native.center_of_mass = detail::BitCast<DetentVec3>(*CenterOfMass);
    }
    if (Inertia) {
        native.has_inertia = 1;
        native.inertia = detail::BitCast<DetentMat3>(*Inertia);
    }
    native.user_data = UserData;
    native.locks = detail::BitCast<DetentAxisLocks>(Locks);
    native.gyroscopic = detail::BitCast<DetentBool>(Gyroscopic);
    if (SleepSpeed) {
        native.has_sleep_speed = 1;
        native.sleep_speed = detail::BitCast<DetentFix128>(*SleepSpeed);
    }
    native.can_sleep = detail::BitCast<DetentBool>(CanSleep);
    native.continuous = detail::BitCast<DetentBool>(Continuous);
    return native;
}

inline bool operator==(const BodyDef& left, const BodyDef& right) {
    return left.BodyType == right.BodyType &&
           left.Position == right.Position &&
           left.Rotation == right.Rotation &&
           left.Velocity == right.Velocity &&
           left.AngularVelocity == right.AngularVelocity &&
           left.GravityScale == right.GravityScale &&
           left.LinearDamping == right.LinearDamping &&
           left.AngularDamping == right.AngularDamping &&
           left.Mass == right.Mass &&
           left.CenterOfMass == right.CenterOfMass &&
           left.Inertia == right.Inertia &&
           left.UserData == right.UserData &&
           left.Locks == right.Locks &&
           left.Gyroscopic == right.Gyroscopic &&
           left.SleepSpeed == right.SleepSpeed &&
           left.CanSleep == right.CanSleep &&
           left.Continuous == right.Continuous;
}

inline bool operator!=(const BodyDef& left, const BodyDef& right) { return !(left == right); }

/// Describes all of a collider but its shape.
struct ColliderDef {
    /// Where it is in its body's frame, in m.
    Vec3 Position;
    /// How it is turned in its body's frame. It is normalised, and kept to 2^-32.
    Quat Rotation;
    /// In kg/m^3. 1000 by default; 0 adds no mass.
    Fix128 Density;
    /// Its coefficient of friction. 0.6 by default. A contact takes the mean of its two colliders'.
    Fix128 Friction;
    /// The share of an impact's speed that comes back, from 0 (the default) to 1. A contact takes the larger.
    Fix128 Restitution;
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    std::uint64_t UserData;
    /// A bit for each layer that it is on. Only the lowest is set by default.
    std::uint64_t Layers;
    /// A bit for each layer that it meets. All by default. Two colliders meet if each is on a layer of the other's
    /// mask.
    std::uint64_t Mask;
    /// Two colliders of one positive group always meet, and two of one negative group never do. 0 by default.
    std::int32_t Group;
    /// The number of its material, or 0, the default, for none. While `World::SetMaterial` has defined that material,
    /// it takes the place of `Friction` and `Restitution`.
    std::uint32_t Material;
    /// Whether it is a trigger: it has no mass and stops nothing, and tells what enters and leaves it.
    bool Sensor;
    /// Whether it holds only what comes from the side of its Y axis, and lets all else through.
    bool OneWay;
    /// Whether its contacts are reported in every step, and not only when they begin and end.
    bool PersistEvents;
    /// Whether, as a trigger, it passes over the colliders of static bodies, such as the floor that it stands on.
    bool IgnoresStatic;

    /// Describes a collider at its body's origin, as dense as water.
    ColliderDef();
    static Result<ColliderDef> TryDefault();

    /// Copies the C API's struct.
    explicit ColliderDef(const DetentColliderDef& native);

    /// The C API's struct.
    [[nodiscard]] DetentColliderDef ToNative() const;
};

inline ColliderDef::ColliderDef(const DetentColliderDef& native)
    : Position(detail::BitCast<Vec3>(native.position)),
      Rotation(detail::BitCast<Quat>(native.rotation)),
      Density(detail::BitCast<Fix128>(native.density)),
      Friction(detail::BitCast<Fix128>(native.friction)),
      Restitution(detail::BitCast<Fix128>(native.restitution)),
      UserData(native.user_data),
      Layers(native.layers),
      Mask(native.mask),
      Group(native.group),
      Material(native.material),
      Sensor(detail::BitCast<bool>(native.sensor)),
      OneWay(detail::BitCast<bool>(native.one_way)),
      PersistEvents(detail::BitCast<bool>(native.persist_events)),
      IgnoresStatic(detail::BitCast<bool>(native.ignores_static)) {}

inline DetentColliderDef ColliderDef::ToNative() const {
    DetentColliderDef native{};
    native.size = sizeof native;
    native.position = detail::BitCast<DetentVec3>(Position);
    native.rotation = detail::BitCast<DetentQuat>(Rotation);
    native.density = detail::BitCast<DetentFix128>(Density);
    native.friction = detail::BitCast<DetentFix128>(Friction);
    native.restitution = detail::BitCast<DetentFix128>(Restitution);
    native.user_data = UserData;
    native.layers = Layers;
    native.mask = Mask;
    native.group = Group;
    native.material = Material;
    native.sensor = detail::BitCast<DetentBool>(Sensor);
    native.one_way = detail::BitCast<DetentBool>(OneWay);
    native.persist_events = detail::BitCast<DetentBool>(PersistEvents);
    native.ignores_static = detail::BitCast<DetentBool>(IgnoresStatic);
    return native;
}

inline bool operator==(const ColliderDef& left, const ColliderDef& right) {
    return left.Position == right.Position &&
           left.Rotation == right.Rotation &&
           left.Density == right.Density &&
           left.Friction == right.Friction &&
           left.Restitution == right.Restitution &&
           left.UserData == right.UserData &&
           left.Layers == right.Layers &&
           left.Mask == right.Mask &&
           left.Group == right.Group &&
           left.Material == right.Material &&
           left.Sensor == right.Sensor &&
           left.OneWay == right.OneWay &&
           left.PersistEvents == right.PersistEvents &&
           left.IgnoresStatic == right.IgnoresStatic;
}

inline bool operator!=(const ColliderDef& left, const ColliderDef& right) { return !(left == right); }

/// How a surface rubs and bounces.
struct Material {
    /// The rule for every kind of friction.
    CombineRule FrictionCombine;
    /// Its coefficient of friction while it slides. 0.6 by default.
    Fix128 Friction;
    /// If it is set: its coefficient of friction while it sticks, if that is larger.
    std::optional<Fix128> StaticFriction;
    /// The share of an impact's speed that comes back, from 0 (the default) to 1.
    Fix128 Restitution;
    /// The largest moment against rolling, over the load and the radius. 0 by default. A contact takes the larger.
    Fix128 RollingResistance;
    /// If it is set: a direction in the collider's frame, of any length, along which it has `DirectionalFriction`.
    std::optional<Vec3> FrictionDirection;
    /// What takes the place of `Friction` along `FrictionDirection`.
    Fix128 DirectionalFriction;
    /// How fast its surface seems to move, as a conveyor's does, in m/s in the collider's frame.
    Vec3 SurfaceVelocity;
    /// The rule for restitution.
    CombineRule RestitutionCombine;

    /// A material with a friction of 0.6 that does not bounce.
    Material();
    static Result<Material> TryDefault();

    /// Copies the C API's struct.
    explicit Material(const DetentMaterial& native);

    /// The C API's struct.
    [[nodiscard]] DetentMaterial ToNative() const;
};

inline Material::Material(const DetentMaterial& native)
    : FrictionCombine(detail::BitCast<CombineRule>(native.friction_combine)),
      Friction(detail::BitCast<Fix128>(native.friction)),
      StaticFriction(detail::Optional(native.has_static_friction, detail::BitCast<Fix128>(native.static_friction))),
      Restitution(detail::BitCast<Fix128>(native.restitution)),
      RollingResistance(detail::BitCast<Fix128>(native.rolling_resistance)),
      FrictionDirection(detail::Optional(native.has_friction_direction, detail::BitCast<Vec3>(native.friction_direction))),
      DirectionalFriction(detail::BitCast<Fix128>(native.directional_friction)),
      SurfaceVelocity(detail::BitCast<Vec3>(native.surface_velocity)),
      RestitutionCombine(detail::BitCast<CombineRule>(native.restitution_combine)) {}

inline DetentMaterial Material::ToNative() const {
    DetentMaterial native{};
    native.size = sizeof native;
    native.friction_combine = detail::BitCast<DetentCombineRule>(FrictionCombine);
    native.friction = detail::BitCast<DetentFix128>(Friction);
    if (StaticFriction) {
        native.has_static_friction = 1;
        native.static_friction = detail::BitCast<DetentFix128>(*StaticFriction);
    }
    native.restitution = detail::BitCast<DetentFix128>(Restitution);
    native.rolling_resistance = detail::BitCast<DetentFix128>(RollingResistance);
    if (FrictionDirection) {
        native.has_friction_direction = 1;
        native.friction_direction = detail::BitCast<DetentVec3>(*FrictionDirection);
    }
    native.directional_friction = detail::BitCast<DetentFix128>(DirectionalFriction);
    native.surface_velocity = detail::BitCast<DetentVec3>(SurfaceVelocity);
    native.restitution_combine = detail::BitCast<DetentCombineRule>(RestitutionCombine);
    return native;
}

inline bool operator==(const Material& left, const Material& right) {
    return left.FrictionCombine == right.FrictionCombine &&
           left.Friction == right.Friction &&
           left.StaticFriction == right.StaticFriction &&
           left.Restitution == right.Restitution &&
           left.RollingResistance == right.RollingResistance &&
           left.FrictionDirection == right.FrictionDirection &&
           left.DirectionalFriction == right.DirectionalFriction &&
           left.SurfaceVelocity == right.SurfaceVelocity &&
           left.RestitutionCombine == right.RestitutionCombine;
}

inline bool operator!=(const Material& left, const Material& right) { return !(left == right); }

/// What a contact between two particular materials has, in place of their combined values.
struct MaterialPair {
    /// The coefficient of friction while they slide, in every direction. 0.6 by default.
    Fix128 Friction;
    /// If it is set: the coefficient of friction while they stick, if that is larger.
    std::optional<Fix128> StaticFriction;
    /// From 0, the default, to 1.
    Fix128 Restitution;
    /// As that of a `Material`.
    Fix128 RollingResistance;

    /// A pair with a friction of 0.6 that does not bounce.
    MaterialPair();
    static Result<MaterialPair> TryDefault();

    /// Copies the C API's struct.
    explicit MaterialPair(const DetentMaterialPair& native);

    /// The C API's struct.
    [[nodiscard]] DetentMaterialPair ToNative() const;
};

inline MaterialPair::MaterialPair(const DetentMaterialPair& native)
    : Friction(detail::BitCast<Fix128>(native.friction)),
      StaticFriction(detail::Optional(native.has_static_friction, detail::BitCast<Fix128>(native.static_friction))),
      Restitution(detail::BitCast<Fix128>(native.restitution)),
      RollingResistance(detail::BitCast<Fix128>(native.rolling_resistance)) {}

inline DetentMaterialPair MaterialPair::ToNative() const {
    DetentMaterialPair native{};
    native.size = sizeof native;
    native.friction = detail::BitCast<DetentFix128>(Friction);
    if (StaticFriction) {
        native.has_static_friction = 1;
        native.static_friction = detail::BitCast<DetentFix128>(*StaticFriction);
    }
    native.restitution = detail::BitCast<DetentFix128>(Restitution);
    native.rolling_resistance = detail::BitCast<DetentFix128>(RollingResistance);
    return native;
}

inline bool operator==(const MaterialPair& left, const MaterialPair& right) {
    return left.Friction == right.Friction &&
           left.StaticFriction == right.StaticFriction &&
           left.Restitution == right.Restitution &&
           left.RollingResistance == right.RollingResistance;
}

inline bool operator!=(const MaterialPair& left, const MaterialPair& right) { return !(left == right); }

/// Describes a force field, which acts on dynamic bodies. Its type reads some of the fields, and the others read back
/// as their defaults, which are 0 unless stated. Vectors are in its own frame.
struct FieldDef {
    /// What it does. Directional by default.
    detent::FieldType FieldType;
    /// The origin of its frame, in m.
    Vec3 Position;
    /// How its frame is turned. It is normalised, and kept to 2^-32.
    Quat Rotation;
    /// Whether strengths and drags give accelerations, the default, or forces.
    FieldMode Mode;
    /// How a point, a vortex or an explosion weakens with distance. By default it does not.
    detent::Falloff Falloff;
    /// The push of a directional field.
    Vec3 Vector;
    /// A point's pull, an explosion's impulse, or a vortex's push, counter-clockwise when seen from above. A negative
    /// one acts the other way.
    Fix128 Strength;
    /// How far a point, a vortex or an explosion reaches, in m. `MaxFieldSize` by default.
    Fix128 Radius;
    /// Within this distance a point, a vortex or a magnet fades, to nothing at the centre. In m. A magnet and an
    /// inverse square need one above 0.
    Fix128 CoreRadius;
    /// A vortex's push towards its axis.
    Fix128 Pull;
    /// A vortex's push along its axis.
    Fix128 Lift;
    /// The drag for each m/s.
    Fix128 LinearDrag;
    /// The drag for each (m/s)^2.
    Fix128 QuadraticDrag;
    /// How fast a drag field makes spin decay, in 1/s in either mode.
    Fix128 AngularDrag;
    /// The mean velocity of the air, or that of the fluid, in m/s.
    Vec3 Velocity;
    /// In kg/m^3. 1.225 by default.
    Fix128 AirDensity;
    /// That of every collider in the wind: about 0.5 for a ball, and 1, the default, for a cube.
    Fix128 DragCoefficient;
    /// The largest share by which gusts raise or lower the air's speed, from 0 to 1.
    Fix128 Gust;
    /// How many times a second the gusts take a new strength. 1 by default.
    Fix128 GustFrequency;
    /// How far the fluid's surface is above the field's position, in m.
    Fix128 SurfaceHeight;
    /// In kg/m^3. 1000 by default.
    Fix128 FluidDensity;
    /// How fast a floating body takes on the fluid's velocity, in 1/s. 2 by default. It scales with the displaced mass.
    Fix128 FluidLinearDrag;
    /// How fast a floating body's spin decays, in 1/s. 2 by default. It scales likewise.
    Fix128 FluidAngularDrag;
    /// The magnet's moment, in A m^2. A cubic centimetre of neodymium has about 1.
    Vec3 Moment;
    /// The permanent magnetic moment of each body, in the body's frame, in A m^2.
    Vec3 BodyMoment;
    /// The moment induced in each kg of a body by each A/m, in m^3/kg. An iron ball has about 0.0004.
    Fix128 Susceptibility;
    /// Where it acts. Everywhere by default.
    FieldRegion Region;
    /// Whether it acts at all. On by default.
    bool Enabled;
    /// The radius of a region that is a ball or a cylinder, in m.
    Fix128 RegionRadius;
    /// Half the height of a region that is a cylinder, in m.
    Fix128 RegionHalfHeight;
    /// Half the size of a region that is a box along each axis, in m.
    Vec3 RegionHalfExtents;
    /// A bit for each layer that it acts on. All by default. A body is on the layers of all its colliders, or on the
    /// lowest if it has none.
    std::uint64_t Mask;
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    std::uint64_t UserData;

    /// Describes a field at the world's origin that does nothing yet.
    FieldDef();
    static Result<FieldDef> TryDefault();

    /// Copies the C API's struct.
    explicit FieldDef(const DetentFieldDef& native);

    /// The C API's struct.
    [[nodiscard]] DetentFieldDef ToNative() const;
};

inline FieldDef::FieldDef(const DetentFieldDef& native)
    : FieldType(detail::BitCast<detent::FieldType>(native.field_type)),
      Position(detail::BitCast<Vec3>(native.position)),
      Rotation(detail::BitCast<Quat>(native.rotation)),
      Mode(detail::BitCast<FieldMode>(native.mode)),
      Falloff(detail::BitCast<detent::Falloff>(native.falloff)),
      Vector(detail::BitCast<Vec3>(native.vector)),
      Strength(detail::BitCast<Fix128>(native.strength)),
      Radius(detail::BitCast<Fix128>(native.radius)),
      CoreRadius(detail::BitCast<Fix128>(native.core_radius)),
      Pull(detail::BitCast<Fix128>(native.pull)),
      Lift(detail::BitCast<Fix128>(native.lift)),
      LinearDrag(detail::BitCast<Fix128>(native.linear_drag)),
      QuadraticDrag(detail::BitCast<Fix128>(native.quadratic_drag)),
      AngularDrag(detail::BitCast<Fix128>(native.angular_drag)),
      Velocity(detail::BitCast<Vec3>(native.velocity)),
      AirDensity(detail::BitCast<Fix128>(native.air_density)),
      DragCoefficient(detail::BitCast<Fix128>(native.drag_coefficient)),
      Gust(detail::BitCast<Fix128>(native.gust)),
      GustFrequency(detail::BitCast<Fix128>(native.gust_frequency)),
      SurfaceHeight(detail::BitCast<Fix128>(native.surface_height)),
      FluidDensity(detail::BitCast<Fix128>(native.fluid_density)),
      FluidLinearDrag(detail::BitCast<Fix128>(native.fluid_linear_drag)),
      FluidAngularDrag(detail::BitCast<Fix128>(native.fluid_angular_drag)),
      Moment(detail::BitCast<Vec3>(native.moment)),
      BodyMoment(detail::BitCast<Vec3>(native.body_moment)),
      Susceptibility(detail::BitCast<Fix128>(native.susceptibility)),
      Region(detail::BitCast<FieldRegion>(native.region)),
      Enabled(detail::BitCast<bool>(native.enabled)),
      RegionRadius(detail::BitCast<Fix128>(native.region_radius)),
      RegionHalfHeight(detail::BitCast<Fix128>(native.region_half_height)),
      RegionHalfExtents(detail::BitCast<Vec3>(native.region_half_extents)),
      Mask(native.mask),
      UserData(native.user_data) {}

inline DetentFieldDef FieldDef::ToNative() const {
    DetentFieldDef native{};
    native.size = sizeof native;
    native.field_type = detail::BitCast<DetentFieldType>(FieldType);
    native.position = detail::BitCast<DetentVec3>(Position);
    native.rotation = detail::BitCast<DetentQuat>(Rotation);
    native.mode = detail::BitCast<DetentFieldMode>(Mode);
    native.falloff = detail::BitCast<DetentFalloff>(Falloff);
    native.vector = detail::BitCast<DetentVec3>(Vector);
    native.strength = detail::BitCast<DetentFix128>(Strength);
    native.radius = detail::BitCast<DetentFix128>(Radius);
    native.core_radius = detail::BitCast<DetentFix128>(CoreRadius);
    native.pull = detail::BitCast<DetentFix128>(Pull);
    native.lift = detail::BitCast<DetentFix128>(Lift);
    native.linear_drag = detail::BitCast<DetentFix128>(LinearDrag);
    native.quadratic_drag = detail::BitCast<DetentFix128>(QuadraticDrag);
    native.angular_drag = detail::BitCast<DetentFix128>(AngularDrag);
    native.velocity = detail::BitCast<DetentVec3>(Velocity);
    native.air_density = detail::BitCast<DetentFix128>(AirDensity);
    native.drag_coefficient = detail::BitCast<DetentFix128>(DragCoefficient);
    native.gust = detail::BitCast<DetentFix128>(Gust);
    native.gust_frequency = detail::BitCast<DetentFix128>(GustFrequency);
    native.surface_height = detail::BitCast<DetentFix128>(SurfaceHeight);
    native.fluid_density = detail::BitCast<DetentFix128>(FluidDensity);
    native.fluid_linear_drag = detail::BitCast<DetentFix128>(FluidLinearDrag);
    native.fluid_angular_drag = detail::BitCast<DetentFix128>(FluidAngularDrag);
    native.moment = detail::BitCast<DetentVec3>(Moment);
    native.body_moment = detail::BitCast<DetentVec3>(BodyMoment);
    native.susceptibility = detail::BitCast<DetentFix128>(Susceptibility);
    native.region = detail::BitCast<DetentFieldRegion>(Region);
    native.enabled = detail::BitCast<DetentBool>(Enabled);
    native.region_radius = detail::BitCast<DetentFix128>(RegionRadius);
    native.region_half_height = detail::BitCast<DetentFix128>(RegionHalfHeight);
    native.region_half_extents = detail::BitCast<DetentVec3>(RegionHalfExtents);
    native.mask = Mask;
    native.user_data = UserData;
    return native;
}

inline bool operator==(const FieldDef& left, const FieldDef& right) {
    return left.FieldType == right.FieldType &&
           left.Position == right.Position &&
           left.Rotation == right.Rotation &&
           left.Mode == right.Mode &&
           left.Falloff == right.Falloff &&
           left.Vector == right.Vector &&
           left.Strength == right.Strength &&
           left.Radius == right.Radius &&
           left.CoreRadius == right.CoreRadius &&
           left.Pull == right.Pull &&
           left.Lift == right.Lift &&
           left.LinearDrag == right.LinearDrag &&
           left.QuadraticDrag == right.QuadraticDrag &&
           left.AngularDrag == right.AngularDrag &&
           left.Velocity == right.Velocity &&
           left.AirDensity == right.AirDensity &&
           left.DragCoefficient == right.DragCoefficient &&
           left.Gust == right.Gust &&
           left.GustFrequency == right.GustFrequency &&
           left.SurfaceHeight == right.SurfaceHeight &&
           left.FluidDensity == right.FluidDensity &&
           left.FluidLinearDrag == right.FluidLinearDrag &&
           left.FluidAngularDrag == right.FluidAngularDrag &&
           left.Moment == right.Moment &&
           left.BodyMoment == right.BodyMoment &&
           left.Susceptibility == right.Susceptibility &&
           left.Region == right.Region &&
           left.Enabled == right.Enabled &&
           left.RegionRadius == right.RegionRadius &&
           left.RegionHalfHeight == right.RegionHalfHeight &&
           left.RegionHalfExtents == right.RegionHalfExtents &&
           left.Mask == right.Mask &&
           left.UserData == right.UserData;
}

inline bool operator!=(const FieldDef& left, const FieldDef& right) { return !(left == right); }

/// Describes a joint. Its bodies must be set. Limits and motors that its type does not take are refused, and other
/// fields that it does not use are kept. `JointDef::FromType` and `World::GetJointDefAt` give the defaults of any type.
struct JointDef {
    /// What it allows. A ball joint by default.
    detent::JointType JointType;
    /// Whether it acts at all. On by default; breaking turns it off.
    bool Enabled;
    /// Whether the two bodies still collide with each other. Off by default, but for a pulley or a mouse joint.
    bool CollideConnected;
    /// One of the bodies that it joins. It does nothing while neither is dynamic.
    BodyHandle BodyA;
    /// The other body.
    BodyHandle BodyB;
    /// A point in the frame of `BodyA`, in m.
    Vec3 AnchorA;
    /// A point in the frame of `BodyB`, in m.
    Vec3 AnchorB;
    /// The joint's X in the frame of `BodyA`, of any length but zero. X by default.
    Vec3 AxisA;
    /// The same in the frame of `BodyB`.
    Vec3 AxisB;
    /// The joint's Y in the first body's frame, once it is made square to X. If it is zero, as by default, the body's Y
    /// is turned as its X would be onto the joint's.
    Vec3 SecondaryAxis;
    /// If it is set: the second body's pose in the first's frame, from which angles and travel count. Otherwise it is
    /// the pose when the joint is created or given other bodies. A gear or a rack measures it anew when its ratio
    /// changes.
    std::optional<Pose> Rest;
    /// If it is set: that of a rod, a spring at rest or a pulley's rope, in m. Otherwise it is measured when the joint
    /// is created or set.
    std::optional<Fix128> Length;
    /// That of a pulley, a gear or a rack. It is 1 by default, and -1 for a gear, since wheels that mesh turn opposite
    /// ways.
    Fix128 Ratio;
    /// Where a pulley's rope to `AnchorA` hangs from, in the world.
    Vec3 GroundAnchorA;
    /// The same for `AnchorB`.
    Vec3 GroundAnchorB;
    /// If it is set: the range of its position.
    std::optional<JointLimits> Limits;
    /// If it is set: the cone of its swing. It is 45 degrees each way for a cone-twist joint by default.
    std::optional<detent::SwingLimits> SwingLimits;
    /// What drives its position.
    detent::Motor Motor;
    /// What drives its whole rotation.
    detent::RotationMotor RotationMotor;
    /// That of a spring joint or a mouse joint. It is 5 Hz with a damping ratio of 0.7 by default.
    detent::Spring Spring;
    /// The most that this spring gives, in N. `MaxJointForce` by default.
    Fix128 MaxForce;
    /// A six-axis joint's travel along its X. Free by default.
    JointAxis LinearX;
    /// A six-axis joint's travel along its Y. Free by default.
    JointAxis LinearY;
    /// A six-axis joint's travel along its Z. Free by default.
    JointAxis LinearZ;
    /// A six-axis joint's twist about its X. Free by default.
    JointAxis AngularX;
    /// A six-axis joint's swing about its Y. Free by default.
    JointAxis AngularY;
    /// A six-axis joint's swing about its Z. Free by default.
    JointAxis AngularZ;
    /// If it is set: it breaks when its mean force over a tick is more than this, in N.
    std::optional<Fix128> BreakForce;
    /// If it is set: it breaks when its mean torque over a tick is more than this, in N m.
    std::optional<Fix128> BreakTorque;
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    std::uint64_t UserData;

    /// Describes a ball joint between the origins of two bodies that are still to be set.
    JointDef();
    static Result<JointDef> TryDefault();

    /// Describes a joint of any type, with that type's defaults, between the origins of two bodies that are still to be
    /// set.
    [[nodiscard]] static JointDef FromType(detent::JointType jointType);
    static Result<JointDef> TryFromType(detent::JointType jointType);

    /// Copies the C API's struct.
    explicit JointDef(const DetentJointDef& native);

    /// The C API's struct.
    [[nodiscard]] DetentJointDef ToNative() const;
};

inline JointDef::JointDef(const DetentJointDef& native)
    : JointType(detail::BitCast<detent::JointType>(native.joint_type)),
      Enabled(detail::BitCast<bool>(native.enabled)),
      CollideConnected(detail::BitCast<bool>(native.collide_connected)),
      BodyA(detail::BitCast<BodyHandle>(native.body_a)),
      BodyB(detail::BitCast<BodyHandle>(native.body_b)),
      AnchorA(detail::BitCast<Vec3>(native.anchor_a)),
      AnchorB(detail::BitCast<Vec3>(native.anchor_b)),
      AxisA(detail::BitCast<Vec3>(native.axis_a)),
      AxisB(detail::BitCast<Vec3>(native.axis_b)),
      SecondaryAxis(detail::BitCast<Vec3>(native.secondary_axis)),
      Rest(detail::Optional(native.has_rest, detail::BitCast<Pose>(native.rest))),
      Length(detail::Optional(native.has_length, detail::BitCast<Fix128>(native.length))),
      Ratio(detail::BitCast<Fix128>(native.ratio)),
      GroundAnchorA(detail::BitCast<Vec3>(native.ground_anchor_a)),
      GroundAnchorB(detail::BitCast<Vec3>(native.ground_anchor_b)),
      Limits(detail::Optional(native.has_limits, detail::BitCast<JointLimits>(native.limits))),
      SwingLimits(detail::Optional(native.has_swing_limits, detail::BitCast<detent::SwingLimits>(native.swing_limits))),
      Motor(detail::BitCast<detent::Motor>(native.motor)),
      RotationMotor(detail::BitCast<detent::RotationMotor>(native.rotation_motor)),
      Spring(detail::BitCast<detent::Spring>(native.spring)),
      MaxForce(detail::BitCast<Fix128>(native.max_force)),
      LinearX(detail::BitCast<JointAxis>(native.linear_x)),
      LinearY(detail::BitCast<JointAxis>(native.linear_y)),
      LinearZ(detail::BitCast<JointAxis>(native.linear_z)),
      AngularX(detail::BitCast<JointAxis>(native.angular_x)),
      AngularY(detail::BitCast<JointAxis>(native.angular_y)),
      AngularZ(detail::BitCast<JointAxis>(native.angular_z)),
      BreakForce(detail::Optional(native.has_break_force, detail::BitCast<Fix128>(native.break_force))),
      BreakTorque(detail::Optional(native.has_break_torque, detail::BitCast<Fix128>(native.break_torque))),
      UserData(native.user_data) {}

inline DetentJointDef JointDef::ToNative() const {
    DetentJointDef native{};
    native.size = sizeof native;
    native.joint_type = detail::BitCast<DetentJointType>(JointType);
    native.enabled = detail::BitCast<DetentBool>(Enabled);
    native.collide_connected = detail::BitCast<DetentBool>(CollideConnected);
    native.body_a = detail::BitCast<DetentBody>(BodyA);
    native.body_b = detail::BitCast<DetentBody>(BodyB);
    native.anchor_a = detail::BitCast<DetentVec3>(AnchorA);
    native.anchor_b = detail::BitCast<DetentVec3>(AnchorB);
    native.axis_a = detail::BitCast<DetentVec3>(AxisA);
    native.axis_b = detail::BitCast<DetentVec3>(AxisB);
    native.secondary_axis = detail::BitCast<DetentVec3>(SecondaryAxis);
    if (Rest) {
        native.has_rest = 1;
        native.rest = detail::BitCast<DetentPose>(*Rest);
    }
    if (Length) {
        native.has_length = 1;
        native.length = detail::BitCast<DetentFix128>(*Length);
    }
    native.ratio = detail::BitCast<DetentFix128>(Ratio);
    native.ground_anchor_a = detail::BitCast<DetentVec3>(GroundAnchorA);
    native.ground_anchor_b = detail::BitCast<DetentVec3>(GroundAnchorB);
    if (Limits) {
        native.has_limits = 1;
        native.limits = detail::BitCast<DetentJointLimits>(*Limits);
    }
    if (SwingLimits) {
        native.has_swing_limits = 1;
        native.swing_limits = detail::BitCast<DetentSwingLimits>(*SwingLimits);
    }
    native.motor = detail::BitCast<DetentMotor>(Motor);
    native.rotation_motor = detail::BitCast<DetentRotationMotor>(RotationMotor);
    native.spring = detail::BitCast<DetentSpring>(Spring);
    native.max_force = detail::BitCast<DetentFix128>(MaxForce);
    native.linear_x = detail::BitCast<DetentJointAxis>(LinearX);
    native.linear_y = detail::BitCast<DetentJointAxis>(LinearY);
    native.linear_z = detail::BitCast<DetentJointAxis>(LinearZ);
    native.angular_x = detail::BitCast<DetentJointAxis>(AngularX);
    native.angular_y = detail::BitCast<DetentJointAxis>(AngularY);
    native.angular_z = detail::BitCast<DetentJointAxis>(AngularZ);
    if (BreakForce) {
        native.has_break_force = 1;
        native.break_force = detail::BitCast<DetentFix128>(*BreakForce);
    }
    if (BreakTorque) {
        native.has_break_torque = 1;
        native.break_torque = detail::BitCast<DetentFix128>(*BreakTorque);
    }
    native.user_data = UserData;
    return native;
}

inline bool operator==(const JointDef& left, const JointDef& right) {
    return left.JointType == right.JointType &&
           left.Enabled == right.Enabled &&
           left.CollideConnected == right.CollideConnected &&
           left.BodyA == right.BodyA &&
           left.BodyB == right.BodyB &&
           left.AnchorA == right.AnchorA &&
           left.AnchorB == right.AnchorB &&
           left.AxisA == right.AxisA &&
           left.AxisB == right.AxisB &&
           left.SecondaryAxis == right.SecondaryAxis &&
           left.Rest == right.Rest &&
           left.Length == right.Length &&
           left.Ratio == right.Ratio &&
           left.GroundAnchorA == right.GroundAnchorA &&
           left.GroundAnchorB == right.GroundAnchorB &&
           left.Limits == right.Limits &&
           left.SwingLimits == right.SwingLimits &&
           left.Motor == right.Motor &&
           left.RotationMotor == right.RotationMotor &&
           left.Spring == right.Spring &&
           left.MaxForce == right.MaxForce &&
           left.LinearX == right.LinearX &&
           left.LinearY == right.LinearY &&
           left.LinearZ == right.LinearZ &&
           left.AngularX == right.AngularX &&
           left.AngularY == right.AngularY &&
           left.AngularZ == right.AngularZ &&
           left.BreakForce == right.BreakForce &&
           left.BreakTorque == right.BreakTorque &&
           left.UserData == right.UserData;
}

inline bool operator!=(const JointDef& left, const JointDef& right) { return !(left == right); }

/// Describes a character: an upright capsule that is moved by sweeps, and not by forces.
struct CharacterDef {
    /// What moves it. The fields from `Speed` to `JumpBufferTime` are for `CharacterControl::Input`, the default.
    CharacterControl Control;
    /// Its group, as for a collider. 0 by default.
    std::int32_t Group;
    /// Where its feet are, in m: the lowest point of its capsule.
    Vec3 Position;
    /// How it is turned. Its Y axis is its way up. A platform that turns turns it about that axis.
    Quat Rotation;
    /// In m/s, with that of what carries it.
    Vec3 Velocity;
    /// The radius of its capsule, in m. 0.3 by default.
    Fix128 Radius;
    /// From its feet to the top of its head, in m, and at least twice its radius. 1.8 by default.
    Fix128 Height;
    /// Its height while it crouches, in m. 1.2 by default. In use it is held between twice `Radius` and `Height`.
    Fix128 CrouchHeight;
    /// The highest step that it walks up, in m. 0.35 by default.
    Fix128 StepHeight;
    /// The deepest drop that it walks down without leaving the ground, in m. 0.5 by default.
    Fix128 SnapDistance;
    /// The steepest slope that it stands and walks on, in rad. pi/4 by default.
    Fix128 MaxSlope;
    /// In kg. It weighs on dynamic bodies, and resists those that run into it. 70 by default.
    Fix128 Mass;
    /// The largest force with which it pushes dynamic bodies, in N. 500 by default.
    Fix128 MaxPushForce;
    /// How fast it walks, in m/s at right angles to its way up. 5 by default.
    Fix128 Speed;
    /// How fast it walks while it crouches, in m/s. 2.5 by default.
    Fix128 CrouchSpeed;
    /// How fast it starts, turns and stops on the ground, in m/s^2. 40 by default.
    Fix128 Acceleration;
    /// How fast it steers in the air, in m/s^2. 10 by default.
    Fix128 AirAcceleration;
    /// How fast it leaves the ground in a jump, in m/s. 5 by default.
    Fix128 JumpSpeed;
    /// If it is set: its gravity in m/s^2, in place of the strength of the world's. Either pulls against its own way
    /// up.
    std::optional<Fix128> Gravity;
    /// The fastest that gravity makes it fall, in m/s. 55 by default.
    Fix128 MaxFallSpeed;
    /// For how long it can still jump after it has walked off an edge, in s. 0.1 by default.
    Fix128 CoyoteTime;
    /// For how long a jump that was asked for in the air waits for the ground, in s. 0.1 by default.
    Fix128 JumpBufferTime;
    /// A bit for each layer that it is on, as for a collider. Only the lowest by default.
    std::uint64_t Layers;
    /// A bit for each layer that it meets. All by default.
    std::uint64_t Mask;
    /// The game's own. It is the `UserData` of the character's body.
    std::uint64_t UserData;

    /// Describes a person at rest with their feet at the world's origin.
    CharacterDef();
    static Result<CharacterDef> TryDefault();

    /// Copies the C API's struct.
    explicit CharacterDef(const DetentCharacterDef& native);

    /// The C API's struct.
    [[nodiscard]] DetentCharacterDef ToNative() const;
};

inline CharacterDef::CharacterDef(const DetentCharacterDef& native)
    : Control(detail::BitCast<CharacterControl>(native.control)),
      Group(native.group),
      Position(detail::BitCast<Vec3>(native.position)),
      Rotation(detail::BitCast<Quat>(native.rotation)),
      Velocity(detail::BitCast<Vec3>(native.velocity)),
      Radius(detail::BitCast<Fix128>(native.radius)),
      Height(detail::BitCast<Fix128>(native.height)),
      CrouchHeight(detail::BitCast<Fix128>(native.crouch_height)),
      StepHeight(detail::BitCast<Fix128>(native.step_height)),
      SnapDistance(detail::BitCast<Fix128>(native.snap_distance)),
      MaxSlope(detail::BitCast<Fix128>(native.max_slope)),
      Mass(detail::BitCast<Fix128>(native.mass)),
      MaxPushForce(detail::BitCast<Fix128>(native.max_push_force)),
      Speed(detail::BitCast<Fix128>(native.speed)),
      CrouchSpeed(detail::BitCast<Fix128>(native.crouch_speed)),
      Acceleration(detail::BitCast<Fix128>(native.acceleration)),
      AirAcceleration(detail::BitCast<Fix128>(native.air_acceleration)),
      JumpSpeed(detail::BitCast<Fix128>(native.jump_speed)),
      Gravity(detail::Optional(native.has_gravity, detail::BitCast<Fix128>(native.gravity))),
      MaxFallSpeed(detail::BitCast<Fix128>(native.max_fall_speed)),
      CoyoteTime(detail::BitCast<Fix128>(native.coyote_time)),
      JumpBufferTime(detail::BitCast<Fix128>(native.jump_buffer_time)),
      Layers(native.layers),
      Mask(native.mask),
      UserData(native.user_data) {}

inline DetentCharacterDef CharacterDef::ToNative() const {
    DetentCharacterDef native{};
    native.size = sizeof native;
    native.control = detail::BitCast<DetentCharacterControl>(Control);
    native.group = Group;
    native.position = detail::BitCast<DetentVec3>(Position);
    native.rotation = detail::BitCast<DetentQuat>(Rotation);
    native.velocity = detail::BitCast<DetentVec3>(Velocity);
    native.radius = detail::BitCast<DetentFix128>(Radius);
    native.height = detail::BitCast<DetentFix128>(Height);
    native.crouch_height = detail::BitCast<DetentFix128>(CrouchHeight);
    native.step_height = detail::BitCast<DetentFix128>(StepHeight);
    native.snap_distance = detail::BitCast<DetentFix128>(SnapDistance);
    native.max_slope = detail::BitCast<DetentFix128>(MaxSlope);
    native.mass = detail::BitCast<DetentFix128>(Mass);
    native.max_push_force = detail::BitCast<DetentFix128>(MaxPushForce);
    native.speed = detail::BitCast<DetentFix128>(Speed);
    native.crouch_speed = detail::BitCast<DetentFix128>(CrouchSpeed);
    native.acceleration = detail::BitCast<DetentFix128>(Acceleration);
    native.air_acceleration = detail::BitCast<DetentFix128>(AirAcceleration);
    native.jump_speed = detail::BitCast<DetentFix128>(JumpSpeed);
    if (Gravity) {
        native.has_gravity = 1;
        native.gravity = detail::BitCast<DetentFix128>(*Gravity);
    }
    native.max_fall_speed = detail::BitCast<DetentFix128>(MaxFallSpeed);
    native.coyote_time = detail::BitCast<DetentFix128>(CoyoteTime);
    native.jump_buffer_time = detail::BitCast<DetentFix128>(JumpBufferTime);
    native.layers = Layers;
    native.mask = Mask;
    native.user_data = UserData;
    return native;
}

inline bool operator==(const CharacterDef& left, const CharacterDef& right) {
    return left.Control == right.Control &&
           left.Group == right.Group &&
           left.Position == right.Position &&
           left.Rotation == right.Rotation &&
           left.Velocity == right.Velocity &&
           left.Radius == right.Radius &&
           left.Height == right.Height &&
           left.CrouchHeight == right.CrouchHeight &&
           left.StepHeight == right.StepHeight &&
           left.SnapDistance == right.SnapDistance &&
           left.MaxSlope == right.MaxSlope &&
           left.Mass == right.Mass &&
           left.MaxPushForce == right.MaxPushForce &&
           left.Speed == right.Speed &&
           left.CrouchSpeed == right.CrouchSpeed &&
           left.Acceleration == right.Acceleration &&
           left.AirAcceleration == right.AirAcceleration &&
           left.JumpSpeed == right.JumpSpeed &&
           left.Gravity == right.Gravity &&
           left.MaxFallSpeed == right.MaxFallSpeed &&
           left.CoyoteTime == right.CoyoteTime &&
           left.JumpBufferTime == right.JumpBufferTime &&
           left.Layers == right.Layers &&
           left.Mask == right.Mask &&
           left.UserData == right.UserData;
}

inline bool operator!=(const CharacterDef& left, const CharacterDef& right) { return !(left == right); }

/// What a player holds down. It stays as it is until it is set again.
struct CharacterInput {
    /// The jump button. The character jumps once for each step in which this is on and was off in the step before.
    bool Jump;
    /// The crouch button. Once it is off, the character stands up as soon as there is room.
    bool Crouch;
    /// Where to walk, in the world's axes. A length of 1 or more is full speed. Its part along the way up is ignored.
    Vec3 Movement;

    /// Standing still, with no button held.
    CharacterInput();
    static Result<CharacterInput> TryDefault();

    /// Copies the C API's struct.
    explicit CharacterInput(const DetentCharacterInput& native);

    /// The C API's struct.
    [[nodiscard]] DetentCharacterInput ToNative() const;
};

inline CharacterInput::CharacterInput(const DetentCharacterInput& native)
    : Jump(detail::BitCast<bool>(native.jump)),
      Crouch(detail::BitCast<bool>(native.crouch)),
      Movement(detail::BitCast<Vec3>(native.movement)) {}

inline DetentCharacterInput CharacterInput::ToNative() const {
    DetentCharacterInput native{};
    native.size = sizeof native;
    native.jump = detail::BitCast<DetentBool>(Jump);
    native.crouch = detail::BitCast<DetentBool>(Crouch);
    native.movement = detail::BitCast<DetentVec3>(Movement);
    return native;
}

inline bool operator==(const CharacterInput& left, const CharacterInput& right) {
    return left.Jump == right.Jump &&
           left.Crouch == right.Crouch &&
           left.Movement == right.Movement;
}

inline bool operator!=(const CharacterInput& left, const CharacterInput& right) { return !(left == right); }

/// A wheel with its suspension, brakes and tyre. The defaults suit a quarter of a car of 1,200 kg.
struct WheelDef {
    /// Where its centre is when the suspension is fully compressed, in the chassis's frame, in m.
    Vec3 Position;
    /// In m. 0.33 by default.
    Fix128 Radius;
    /// How far below `Position` its centre hangs when the spring is slack, in m. 0.25 by default.
    Fix128 Travel;
    /// Of its spring, in N/m. 30,000 by default.
    Fix128 Stiffness;
    /// Of its damper, in N s/m. 3,000 by default.
    Fix128 Damping;
    /// About its axle, in kg m^2. 1.2 by default.
    Fix128 Inertia;
    /// The angle of a wheel midway along its axle at full steering, in rad. 0 by default. A negative one steers the
    /// other way, as a rear wheel does.
    Fix128 MaxSteerAngle;
    /// At full brake, in N m. 1,500 by default.
    Fix128 BrakeTorque;
    /// At full handbrake, in N m. 0 by default.
    Fix128 HandbrakeTorque;
    /// Its best coefficient of friction, over the ground's. 1.75 by default, which is 1.05 on a default collider.
    Fix128 Grip;
    /// The share of that which is left in a full skid, from 0 to 1. 0.92 by default.
    Fix128 SlidingGrip;
    /// The slip at which it grips best: how fast the tread slides, over how fast the wheel goes. 0.12 by default.
    Fix128 PeakSlip;
    /// The force against rolling, over the load. 0.015 by default. The ground's material counts if it has more.
    Fix128 RollingResistance;

    /// Describes a wheel at the chassis's origin that does not steer.
    WheelDef();
    static Result<WheelDef> TryDefault();

    /// Copies the C API's struct.
    explicit WheelDef(const DetentWheelDef& native);

    /// The C API's struct.
    [[nodiscard]] DetentWheelDef ToNative() const;
};

inline WheelDef::WheelDef(const DetentWheelDef& native)
    : Position(detail::BitCast<Vec3>(native.position)),
      Radius(detail::BitCast<Fix128>(native.radius)),
      Travel(detail::BitCast<Fix128>(native.travel)),
      Stiffness(detail::BitCast<Fix128>(native.stiffness)),
      Damping(detail::BitCast<Fix128>(native.damping)),
      Inertia(detail::BitCast<Fix128>(native.inertia)),
      MaxSteerAngle(detail::BitCast<Fix128>(native.max_steer_angle)),
      BrakeTorque(detail::BitCast<Fix128>(native.brake_torque)),
      HandbrakeTorque(detail::BitCast<Fix128>(native.handbrake_torque)),
      Grip(detail::BitCast<Fix128>(native.grip)),
      SlidingGrip(detail::BitCast<Fix128>(native.sliding_grip)),
      PeakSlip(detail::BitCast<Fix128>(native.peak_slip)),
      RollingResistance(detail::BitCast<Fix128>(native.rolling_resistance)) {}

inline DetentWheelDef WheelDef::ToNative() const {
    DetentWheelDef native{};
    native.size = sizeof native;
    native.position = detail::BitCast<DetentVec3>(Position);
    native.radius = detail::BitCast<DetentFix128>(Radius);
    native.travel = detail::BitCast<DetentFix128>(Travel);
    native.stiffness = detail::BitCast<DetentFix128>(Stiffness);
    native.damping = detail::BitCast<DetentFix128>(Damping);
    native.inertia = detail::BitCast<DetentFix128>(Inertia);
    native.max_steer_angle = detail::BitCast<DetentFix128>(MaxSteerAngle);
    native.brake_torque = detail::BitCast<DetentFix128>(BrakeTorque);
    native.handbrake_torque = detail::BitCast<DetentFix128>(HandbrakeTorque);
    native.grip = detail::BitCast<DetentFix128>(Grip);
    native.sliding_grip = detail::BitCast<DetentFix128>(SlidingGrip);
    native.peak_slip = detail::BitCast<DetentFix128>(PeakSlip);
    native.rolling_resistance = detail::BitCast<DetentFix128>(RollingResistance);
    return native;
}

inline bool operator==(const WheelDef& left, const WheelDef& right) {
    return left.Position == right.Position &&
           left.Radius == right.Radius &&
           left.Travel == right.Travel &&
           left.Stiffness == right.Stiffness &&
           left.Damping == right.Damping &&
           left.Inertia == right.Inertia &&
           left.MaxSteerAngle == right.MaxSteerAngle &&
           left.BrakeTorque == right.BrakeTorque &&
           left.HandbrakeTorque == right.HandbrakeTorque &&
           left.Grip == right.Grip &&
           left.SlidingGrip == right.SlidingGrip &&
           left.PeakSlip == right.PeakSlip &&
           left.RollingResistance == right.RollingResistance;
}

inline bool operator!=(const WheelDef& left, const WheelDef& right) { return !(left == right); }

/// Two wheels that share an anti-roll bar and a differential.
struct AxleDef {
    /// The index of one of them. 0 by default.
    std::uint32_t WheelA;
    /// That of the other. 1 by default. To drive a single wheel, name it twice.
    std::uint32_t WheelB;
    /// The force that the bar moves between them, over the difference of their compressions, in N/m. 0 by default.
    Fix128 AntiRoll;
    /// Its part of the engine's torque, over the sum of all axles' parts, from 0 (the default) to 1.
    Fix128 Drive;
    /// The share of the faster wheel's torque that can go to the slower, from 0 (the default: open) to 1.
    Fix128 LimitedSlip;

    /// Describes an axle between the first two wheels, with no bar and no drive.
    AxleDef();
    static Result<AxleDef> TryDefault();

    /// Copies the C API's struct.
    explicit AxleDef(const DetentAxleDef& native);

    /// The C API's struct.
    [[nodiscard]] DetentAxleDef ToNative() const;
};

inline AxleDef::AxleDef(const DetentAxleDef& native)
    : WheelA(native.wheel_a),
      WheelB(native.wheel_b),
      AntiRoll(detail::BitCast<Fix128>(native.anti_roll)),
      Drive(detail::BitCast<Fix128>(native.drive)),
      LimitedSlip(detail::BitCast<Fix128>(native.limited_slip)) {}

inline DetentAxleDef AxleDef::ToNative() const {
    DetentAxleDef native{};
    native.size = sizeof native;
    native.wheel_a = WheelA;
    native.wheel_b = WheelB;
    native.anti_roll = detail::BitCast<DetentFix128>(AntiRoll);
    native.drive = detail::BitCast<DetentFix128>(Drive);
    native.limited_slip = detail::BitCast<DetentFix128>(LimitedSlip);
    return native;
}

inline bool operator==(const AxleDef& left, const AxleDef& right) {
    return left.WheelA == right.WheelA &&
           left.WheelB == right.WheelB &&
           left.AntiRoll == right.AntiRoll &&
           left.Drive == right.Drive &&
           left.LimitedSlip == right.LimitedSlip;
}

inline bool operator!=(const AxleDef& left, const AxleDef& right) { return !(left == right); }

/// Describes all of a vehicle but its wheels, its axles, its torque curve and its forward gears. Its chassis must be
/// set. The defaults suit a car of 1,200 kg.
struct VehicleDef {
    /// How the wheels find the ground. By rays, by default.
    WheelCast Cast;
    /// Whether the brake eases off to keep each tyre at its best grip. On by default. The handbrake never does.
    bool AntiLock;
    /// Whether the drive eases off to keep each tyre at its best grip. On by default.
    bool TractionControl;
    /// Whether it brakes single wheels to keep its tail from swinging out. On by default. It rests while the handbrake
    /// is pulled.
    bool StabilityControl;
    /// Whether it picks its gears itself. On by default.
    bool Automatic;
    /// The dynamic body that the wheels carry. Its mass is the whole vehicle's.
    BodyHandle Chassis;
    /// Where it drives, in the chassis's frame, of any length. -Z by default.
    Vec3 Forward;
    /// Where its roof is, in the chassis's frame, of any length. Y by default. Its right is the cross product of
    /// `Forward` and `Up`.
    Vec3 Up;
    /// A bit for each layer that the wheels stand on. All by default.
    std::uint64_t Mask;
    /// The wheels pass through a surface that leans further than this from `Up`, in rad. 1.25 by default.
    Fix128 MaxSlope;
    /// The wheels pass through dynamic bodies that are lighter than this, in kg. 12 by default.
    Fix128 MinGroundMass;
    /// From 0, where steered wheels stay parallel, to 1 (the default), where all circle one point.
    Fix128 Ackermann;
    /// How fast the steering follows its input, in full locks a second. 4 by default. 0 follows at once.
    Fix128 SteeringRate;
    /// The steering is divided by `1 + (speed / SteeringFadeSpeed)^2`, in m/s. 16 by default. 0 turns that off.
    Fix128 SteeringFadeSpeed;
    /// From 1 (the default), where tyres push at the ground, to 0, where they push level with the centre of mass and so
    /// cannot tip the vehicle.
    Fix128 WeightTransfer;
    /// The air's force against its motion, over the square of its speed, in kg/m. 0.6 by default.
    Fix128 Drag;
    /// The air's force against `Up` while a wheel is on the ground, over the square of its speed, in kg/m. 0 by
    /// default.
    Fix128 Downforce;
    /// The clutch slips to keep the engine at this speed or more, in rad/s. 100 by default.
    Fix128 IdleSpeed;
    /// The engine drives up to this speed, in rad/s. 680 by default.
    Fix128 MaxEngineSpeed;
    /// In kg m^2. 0.15 by default.
    Fix128 EngineInertia;
    /// The engine's torque against its motion at its largest speed, without throttle, in N m. 60 by default.
    Fix128 EngineBraking;
    /// Turns of the engine for each of the gearbox in reverse, as a positive number. 3.2 by default. With 0 there is no
    /// reverse.
    Fix128 ReverseRatio;
    /// Turns of the gearbox for each of the wheels. 3.7 by default.
    Fix128 FinalDrive;
    /// The engine's speed at which automatic gears shift up, in rad/s. 640 by default.
    Fix128 ShiftUpSpeed;
    /// The engine's speed at which they shift down, in rad/s. 320 by default.
    Fix128 ShiftDownSpeed;
    /// For how long a shift cuts the drive, in s. 0.2 by default.
    Fix128 ShiftTime;
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    std::uint64_t UserData;

    /// Describes a car whose chassis is still to be set.
    VehicleDef();
    static Result<VehicleDef> TryDefault();

    /// Copies the C API's struct.
    explicit VehicleDef(const DetentVehicleDef& native);

    /// The C API's struct.
    [[nodiscard]] DetentVehicleDef ToNative() const;
};

inline VehicleDef::VehicleDef(const DetentVehicleDef& native)
    : Cast(detail::BitCast<WheelCast>(native.cast)),
      AntiLock(detail::BitCast<bool>(native.anti_lock)),
      TractionControl(detail::BitCast<bool>(native.traction_control)),
      StabilityControl(detail::BitCast<bool>(native.stability_control)),
      Automatic(detail::BitCast<bool>(native.automatic)),
      Chassis(detail::BitCast<BodyHandle>(native.chassis)),
      Forward(detail::BitCast<Vec3>(native.forward)),
      Up(detail::BitCast<Vec3>(native.up)),
      Mask(native.mask),
      MaxSlope(detail::BitCast<Fix128>(native.max_slope)),
      MinGroundMass(detail::BitCast<Fix128>(native.min_ground_mass)),
      Ackermann(detail::BitCast<Fix128>(native.ackermann)),
      SteeringRate(detail::BitCast<Fix128>(native.steering_rate)),
      SteeringFadeSpeed(detail::BitCast<Fix128>(native.steering_fade_speed)),
      WeightTransfer(detail::BitCast<Fix128>(native.weight_transfer)),
      Drag(detail::BitCast<Fix128>(native.drag)),
      Downforce(detail::BitCast<Fix128>(native.downforce)),
      IdleSpeed(detail::BitCast<Fix128>(native.idle_speed)),
      MaxEngineSpeed(detail::BitCast<Fix128>(native.max_engine_speed)),
      EngineInertia(detail::BitCast<Fix128>(native.engine_inertia)),
      EngineBraking(detail::BitCast<Fix128>(native.engine_braking)),
      ReverseRatio(detail::BitCast<Fix128>(native.reverse_ratio)),
      FinalDrive(detail::BitCast<Fix128>(native.final_drive)),
      ShiftUpSpeed(detail::BitCast<Fix128>(native.shift_up_speed)),
      ShiftDownSpeed(detail::BitCast<Fix128>(native.shift_down_speed)),
      ShiftTime(detail::BitCast<Fix128>(native.shift_time)),
      UserData(native.user_data) {}

inline DetentVehicleDef VehicleDef::ToNative() const {
    DetentVehicleDef native{};
    native.size = sizeof native;
    native.cast = detail::BitCast<DetentWheelCast>(Cast);
    native.anti_lock = detail::BitCast<DetentBool>(AntiLock);
    native.traction_control = detail::BitCast<DetentBool>(TractionControl);
    native.stability_control = detail::BitCast<DetentBool>(StabilityControl);
    native.automatic = detail::BitCast<DetentBool>(Automatic);
    native.chassis = detail::BitCast<DetentBody>(Chassis);
    native.forward = detail::BitCast<DetentVec3>(Forward);
    native.up = detail::BitCast<DetentVec3>(Up);
    native.mask = Mask;
    native.max_slope = detail::BitCast<DetentFix128>(MaxSlope);
    native.min_ground_mass = detail::BitCast<DetentFix128>(MinGroundMass);
    native.ackermann = detail::BitCast<DetentFix128>(Ackermann);
    native.steering_rate = detail::BitCast<DetentFix128>(SteeringRate);
    native.steering_fade_speed = detail::BitCast<DetentFix128>(SteeringFadeSpeed);
    native.weight_transfer = detail::BitCast<DetentFix128>(WeightTransfer);
    native.drag = detail::BitCast<DetentFix128>(Drag);
    native.downforce = detail::BitCast<DetentFix128>(Downforce);
    native.idle_speed = detail::BitCast<DetentFix128>(IdleSpeed);
    native.max_engine_speed = detail::BitCast<DetentFix128>(MaxEngineSpeed);
    native.engine_inertia = detail::BitCast<DetentFix128>(EngineInertia);
    native.engine_braking = detail::BitCast<DetentFix128>(EngineBraking);
    native.reverse_ratio = detail::BitCast<DetentFix128>(ReverseRatio);
    native.final_drive = detail::BitCast<DetentFix128>(FinalDrive);
    native.shift_up_speed = detail::BitCast<DetentFix128>(ShiftUpSpeed);
    native.shift_down_speed = detail::BitCast<DetentFix128>(ShiftDownSpeed);
    native.shift_time = detail::BitCast<DetentFix128>(ShiftTime);
    native.user_data = UserData;
    return native;
}

inline bool operator==(const VehicleDef& left, const VehicleDef& right) {
    return left.Cast == right.Cast &&
           left.AntiLock == right.AntiLock &&
           left.TractionControl == right.TractionControl &&
           left.StabilityControl == right.StabilityControl &&
           left.Automatic == right.Automatic &&
           left.Chassis == right.Chassis &&
           left.Forward == right.Forward &&
           left.Up == right.Up &&
           left.Mask == right.Mask &&
           left.MaxSlope == right.MaxSlope &&
           left.MinGroundMass == right.MinGroundMass &&
           left.Ackermann == right.Ackermann &&
           left.SteeringRate == right.SteeringRate &&
           left.SteeringFadeSpeed == right.SteeringFadeSpeed &&
           left.WeightTransfer == right.WeightTransfer &&
           left.Drag == right.Drag &&
           left.Downforce == right.Downforce &&
           left.IdleSpeed == right.IdleSpeed &&
           left.MaxEngineSpeed == right.MaxEngineSpeed &&
           left.EngineInertia == right.EngineInertia &&
           left.EngineBraking == right.EngineBraking &&
           left.ReverseRatio == right.ReverseRatio &&
           left.FinalDrive == right.FinalDrive &&
           left.ShiftUpSpeed == right.ShiftUpSpeed &&
           left.ShiftDownSpeed == right.ShiftDownSpeed &&
           left.ShiftTime == right.ShiftTime &&
           left.UserData == right.UserData;
}

inline bool operator!=(const VehicleDef& left, const VehicleDef& right) { return !(left == right); }

/// What the driver does. It holds until it is set again. All is 0 by default.
struct VehicleInput {
    /// From -1 to 1. With automatic gears its sign is the way to go: against the vehicle's motion it brakes, and then
    /// changes between forward and reverse. With manual gears only its size counts.
    Fix128 Throttle;
    /// From 0 to 1.
    Fix128 Brake;
    /// From -1, full left, to 1, full right.
    Fix128 Steering;
    /// From 0 to 1.
    Fix128 Handbrake;

    /// No pedal, and the steering straight.
    VehicleInput();
    static Result<VehicleInput> TryDefault();

    /// Copies the C API's struct.
    explicit VehicleInput(const DetentVehicleInput& native);

    /// The C API's struct.
    [[nodiscard]] DetentVehicleInput ToNative() const;
};

inline VehicleInput::VehicleInput(const DetentVehicleInput& native)
    : Throttle(detail::BitCast<Fix128>(native.throttle)),
      Brake(detail::BitCast<Fix128>(native.brake)),
      Steering(detail::BitCast<Fix128>(native.steering)),
      Handbrake(detail::BitCast<Fix128>(native.handbrake)) {}

inline DetentVehicleInput VehicleInput::ToNative() const {
    DetentVehicleInput native{};
    native.size = sizeof native;
    native.throttle = detail::BitCast<DetentFix128>(Throttle);
    native.brake = detail::BitCast<DetentFix128>(Brake);
    native.steering = detail::BitCast<DetentFix128>(Steering);
    native.handbrake = detail::BitCast<DetentFix128>(Handbrake);
    return native;
}

inline bool operator==(const VehicleInput& left, const VehicleInput& right) {
    return left.Throttle == right.Throttle &&
           left.Brake == right.Brake &&
           left.Steering == right.Steering &&
           left.Handbrake == right.Handbrake;
}

inline bool operator!=(const VehicleInput& left, const VehicleInput& right) { return !(left == right); }

/// Describes all of a bone but its collider. A bone is a body whose origin is the joint with its parent.
struct BoneDef {
    /// If it is set: the index of an earlier bone. The first bone is the root, and only that has none.
    std::optional<std::uint32_t> Parent;
    /// How it turns. The root has no joint, so it makes no use of this, its axes, its limits or its muscle.
    BoneJointType JointType;
    /// Where it is at rest in its parent's frame, or the root in the ragdoll's, in m.
    Vec3 Position;
    /// How it is turned there.
    Quat Rotation;
    /// If it is set: its mass in kg, in place of the collider's.
    std::optional<Fix128> Mass;
    /// Added to its inertia about every axis, in kg m^2. Joints are only as firm as their bodies are hard to turn, so a
    /// thin bone that bears weight needs some. With any, more colliders no longer add to its mass.
    Fix128 AddedInertia;
    /// What it hinges or twists about, in its own frame, of any length but zero. X by default.
    Vec3 Axis;
    /// The joint's Y, once it is made square to `Axis`. If it is zero, as by default, Y is turned as X would be onto
    /// `Axis`.
    Vec3 SecondaryAxis;
    /// The turn from rest, in its own frame, to the pose from which its limits count. It is how a cone leans.
    Quat LimitCenter;
    /// The least angle about `Axis`, in radians from -pi. It is -45 degrees by default.
    Fix128 MinAngle;
    /// The greatest, up to pi. It is 45 degrees by default.
    Fix128 MaxAngle;
    /// How far it swings either way about `SecondaryAxis`, in radians up to pi. It is 45 degrees by default.
    Fix128 SwingY;
    /// The same about the third axis.
    Fix128 SwingZ;
    /// If it is set: what turns it. Otherwise it gets a muscle that suits the bones which it carries.
    std::optional<detent::Muscle> Muscle;
    /// The `UserData` of its body and its joint.
    std::uint64_t UserData;

    /// Describes a root that is not turned. With a parent, it is on a cone-twist joint.
    BoneDef();
    static Result<BoneDef> TryDefault();

    /// Copies the C API's struct.
    explicit BoneDef(const DetentBoneDef& native);

    /// The C API's struct.
    [[nodiscard]] DetentBoneDef ToNative() const;
};

inline BoneDef::BoneDef(const DetentBoneDef& native)
    : Parent(detail::Optional(native.has_parent, native.parent)),
      JointType(detail::BitCast<BoneJointType>(native.joint_type)),
      Position(detail::BitCast<Vec3>(native.position)),
      Rotation(detail::BitCast<Quat>(native.rotation)),
      Mass(detail::Optional(native.has_mass, detail::BitCast<Fix128>(native.mass))),
      AddedInertia(detail::BitCast<Fix128>(native.added_inertia)),
      Axis(detail::BitCast<Vec3>(native.axis)),
      SecondaryAxis(detail::BitCast<Vec3>(native.secondary_axis)),
      LimitCenter(detail::BitCast<Quat>(native.limit_center)),
      MinAngle(detail::BitCast<Fix128>(native.min_angle)),
      MaxAngle(detail::BitCast<Fix128>(native.max_angle)),
      SwingY(detail::BitCast<Fix128>(native.swing_y)),
      SwingZ(detail::BitCast<Fix128>(native.swing_z)),
      Muscle(detail::Optional(native.has_muscle, detail::BitCast<detent::Muscle>(native.muscle))),
      UserData(native.user_data) {}

inline DetentBoneDef BoneDef::ToNative() const {
    DetentBoneDef native{};
    native.size = sizeof native;
    if (Parent) {
        native.has_parent = 1;
        native.parent = *Parent;
    }
    native.joint_type = detail::BitCast<DetentBoneJointType>(JointType);
    native.position = detail::BitCast<DetentVec3>(Position);
    native.rotation = detail::BitCast<DetentQuat>(Rotation);
    if (Mass) {
        native.has_mass = 1;
        native.mass = detail::BitCast<DetentFix128>(*Mass);
    }
    native.added_inertia = detail::BitCast<DetentFix128>(AddedInertia);
    native.axis = detail::BitCast<DetentVec3>(Axis);
    native.secondary_axis = detail::BitCast<DetentVec3>(SecondaryAxis);
    native.limit_center = detail::BitCast<DetentQuat>(LimitCenter);
    native.min_angle = detail::BitCast<DetentFix128>(MinAngle);
    native.max_angle = detail::BitCast<DetentFix128>(MaxAngle);
    native.swing_y = detail::BitCast<DetentFix128>(SwingY);
    native.swing_z = detail::BitCast<DetentFix128>(SwingZ);
    if (Muscle) {
        native.has_muscle = 1;
        native.muscle = detail::BitCast<DetentMuscle>(*Muscle);
    }
    native.user_data = UserData;
    return native;
}

inline bool operator==(const BoneDef& left, const BoneDef& right) {
    return left.Parent == right.Parent &&
           left.JointType == right.JointType &&
           left.Position == right.Position &&
           left.Rotation == right.Rotation &&
           left.Mass == right.Mass &&
           left.AddedInertia == right.AddedInertia &&
           left.Axis == right.Axis &&
           left.SecondaryAxis == right.SecondaryAxis &&
           left.LimitCenter == right.LimitCenter &&
           left.MinAngle == right.MinAngle &&
           left.MaxAngle == right.MaxAngle &&
           left.SwingY == right.SwingY &&
           left.SwingZ == right.SwingZ &&
           left.Muscle == right.Muscle &&
           left.UserData == right.UserData;
}

inline bool operator!=(const BoneDef& left, const BoneDef& right) { return !(left == right); }

/// Describes all of a ragdoll but its skeleton.
struct RagdollDef {
    /// What moves the root. Dynamic by default; a robot's arm has a static or a kinematic one.
    BodyType RootType;
    /// Where its frame is in the world, in m. It starts there, in its pose of rest.
    Vec3 Position;
    /// How that frame is turned.
    Quat Rotation;
    /// That of every bone, in m/s.
    Vec3 Velocity;
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    std::uint64_t UserData;

    /// Describes a ragdoll at rest at the world's origin.
    RagdollDef();
    static Result<RagdollDef> TryDefault();

    /// Copies the C API's struct.
    explicit RagdollDef(const DetentRagdollDef& native);

    /// The C API's struct.
    [[nodiscard]] DetentRagdollDef ToNative() const;
};

inline RagdollDef::RagdollDef(const DetentRagdollDef& native)
    : RootType(detail::BitCast<BodyType>(native.root_type)),
      Position(detail::BitCast<Vec3>(native.position)),
      Rotation(detail::BitCast<Quat>(native.rotation)),
      Velocity(detail::BitCast<Vec3>(native.velocity)),
      UserData(native.user_data) {}

inline DetentRagdollDef RagdollDef::ToNative() const {
    DetentRagdollDef native{};
    native.size = sizeof native;
    native.root_type = detail::BitCast<DetentBodyType>(RootType);
    native.position = detail::BitCast<DetentVec3>(Position);
    native.rotation = detail::BitCast<DetentQuat>(Rotation);
    native.velocity = detail::BitCast<DetentVec3>(Velocity);
    native.user_data = UserData;
    return native;
}

inline bool operator==(const RagdollDef& left, const RagdollDef& right) {
    return left.RootType == right.RootType &&
           left.Position == right.Position &&
           left.Rotation == right.Rotation &&
           left.Velocity == right.Velocity &&
           left.UserData == right.UserData;
}

inline bool operator!=(const RagdollDef& left, const RagdollDef& right) { return !(left == right); }

/// How strongly a ragdoll follows its target, and where that is. Read it with `Ragdoll::GetDrive`, and set the fields
/// that differ.
struct RagdollDrive {
    /// Whether its bones are also carried to where the target is in the world. On by default. Off, only its muscles
    /// act, so it keeps its momentum and can fall over.
    bool Anchored;
    /// From 0, which is limp and how a ragdoll starts, to 1, which is fully animated.
    Fix128 Blend;
    /// What `Blend` gains in a second, until it reaches 0 or 1. It may be negative.
    Fix128 BlendRate;
    /// Where its frame is in the world, in m. The target's root counts from there.
    Vec3 Position;
    /// How that frame is turned.
    Quat Rotation;

    /// That of a limp ragdoll whose frame is at the world's origin.
    RagdollDrive();
    static Result<RagdollDrive> TryDefault();

    /// Copies the C API's struct.
    explicit RagdollDrive(const DetentRagdollDrive& native);

    /// The C API's struct.
    [[nodiscard]] DetentRagdollDrive ToNative() const;
};

inline RagdollDrive::RagdollDrive(const DetentRagdollDrive& native)
    : Anchored(detail::BitCast<bool>(native.anchored)),
      Blend(detail::BitCast<Fix128>(native.blend)),
      BlendRate(detail::BitCast<Fix128>(native.blend_rate)),
      Position(detail::BitCast<Vec3>(native.position)),
      Rotation(detail::BitCast<Quat>(native.rotation)) {}

inline DetentRagdollDrive RagdollDrive::ToNative() const {
    DetentRagdollDrive native{};
    native.size = sizeof native;
    native.anchored = detail::BitCast<DetentBool>(Anchored);
    native.blend = detail::BitCast<DetentFix128>(Blend);
    native.blend_rate = detail::BitCast<DetentFix128>(BlendRate);
    native.position = detail::BitCast<DetentVec3>(Position);
    native.rotation = detail::BitCast<DetentQuat>(Rotation);
    return native;
}

inline bool operator==(const RagdollDrive& left, const RagdollDrive& right) {
    return left.Anchored == right.Anchored &&
           left.Blend == right.Blend &&
           left.BlendRate == right.BlendRate &&
           left.Position == right.Position &&
           left.Rotation == right.Rotation;
}

inline bool operator!=(const RagdollDrive& left, const RagdollDrive& right) { return !(left == right); }

/// Describes all of a clip but its keyframes. Its numbers are kept to 2^-32.
struct ClipDef {
    /// Whether it repeats, with each bone's last keyframe leading to its first. Off by default: it then holds its ends.
    bool Looping;
    /// In s. 1 by default.
    Fix128 Duration;
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    std::uint64_t UserData;

    /// Describes a clip that plays once, for a second.
    ClipDef();
    static Result<ClipDef> TryDefault();

    /// Copies the C API's struct.
    explicit ClipDef(const DetentClipDef& native);

    /// The C API's struct.
    [[nodiscard]] DetentClipDef ToNative() const;
};

inline ClipDef::ClipDef(const DetentClipDef& native)
    : Looping(detail::BitCast<bool>(native.looping)),
      Duration(detail::BitCast<Fix128>(native.duration)),
      UserData(native.user_data) {}

inline DetentClipDef ClipDef::ToNative() const {
    DetentClipDef native{};
    native.size = sizeof native;
    native.looping = detail::BitCast<DetentBool>(Looping);
    native.duration = detail::BitCast<DetentFix128>(Duration);
    native.user_data = UserData;
    return native;
}

inline bool operator==(const ClipDef& left, const ClipDef& right) {
    return left.Looping == right.Looping &&
           left.Duration == right.Duration &&
           left.UserData == right.UserData;
}

inline bool operator!=(const ClipDef& left, const ClipDef& right) { return !(left == right); }

/// A clip that plays on a ragdoll, over the layers before it.
struct ClipLayer {
    /// It moves only this bone and its descendants. 0, the root, by default.
    std::uint32_t FirstBone;
    /// Whether it adds each bone's change since its first keyframe to the layers beneath, and does not replace them.
    bool Additive;
    /// With a zero handle, the default, the layer is empty, as it becomes when its clip is removed.
    detent::ClipHandle Clip;
    /// Where it is in the clip, in s. It is brought within the clip, and each step advances it.
    Fix128 Time;
    /// What `Time` gains in a second. 1 by default; it may be 0 or negative.
    Fix128 Speed;
    /// How far it takes each bone from the layers beneath to the clip, from 0 to 1, the default.
    Fix128 Weight;
    /// What `Weight` gains in a second, until it reaches 0 or 1. It may be negative.
    Fix128 WeightRate;

    /// Plays a clip, which is still to be set, from its start on the whole skeleton.
    ClipLayer();
    static Result<ClipLayer> TryDefault();

    /// Copies the C API's struct.
    explicit ClipLayer(const DetentClipLayer& native);

    /// The C API's struct.
    [[nodiscard]] DetentClipLayer ToNative() const;
};

inline ClipLayer::ClipLayer(const DetentClipLayer& native)
    : FirstBone(native.first_bone),
      Additive(detail::BitCast<bool>(native.additive)),
      Clip(detail::BitCast<detent::ClipHandle>(native.clip)),
      Time(detail::BitCast<Fix128>(native.time)),
      Speed(detail::BitCast<Fix128>(native.speed)),
      Weight(detail::BitCast<Fix128>(native.weight)),
      WeightRate(detail::BitCast<Fix128>(native.weight_rate)) {}

inline DetentClipLayer ClipLayer::ToNative() const {
    DetentClipLayer native{};
    native.size = sizeof native;
    native.first_bone = FirstBone;
    native.additive = detail::BitCast<DetentBool>(Additive);
    native.clip = detail::BitCast<DetentClip>(Clip);
    native.time = detail::BitCast<DetentFix128>(Time);
    native.speed = detail::BitCast<DetentFix128>(Speed);
    native.weight = detail::BitCast<DetentFix128>(Weight);
    native.weight_rate = detail::BitCast<DetentFix128>(WeightRate);
    return native;
}

inline bool operator==(const ClipLayer& left, const ClipLayer& right) {
    return left.FirstBone == right.FirstBone &&
           left.Additive == right.Additive &&
           left.Clip == right.Clip &&
           left.Time == right.Time &&
           left.Speed == right.Speed &&
           left.Weight == right.Weight &&
           left.WeightRate == right.WeightRate;
}

inline bool operator!=(const ClipLayer& left, const ClipLayer& right) { return !(left == right); }

/// Asks a chain of bones to bring a point of its last bone to a target. Its bones must be set.
struct IkGoal {
    /// The first bone that turns. It cannot be the root.
    std::uint32_t FirstBone;
    /// The last, which is that bone or a descendant of it.
    std::uint32_t LastBone;
    /// The point, in the last bone's frame, in m.
    Vec3 Point;
    /// Where it should be in the world, in m.
    Vec3 Target;
    /// If it is set: how the last bone should be turned in the world, such as a foot on a slope. The others then do the
    /// reaching.
    std::optional<Quat> Rotation;
    /// How far it takes the chain from the pose that it had, from 0 to 1, the default.
    Fix128 Weight;

    /// A goal that leaves the last bone's rotation free.
    IkGoal();
    static Result<IkGoal> TryDefault();

    /// Copies the C API's struct.
    explicit IkGoal(const DetentIkGoal& native);

    /// The C API's struct.
    [[nodiscard]] DetentIkGoal ToNative() const;
};

inline IkGoal::IkGoal(const DetentIkGoal& native)
    : FirstBone(native.first_bone),
      LastBone(native.last_bone),
      Point(detail::BitCast<Vec3>(native.point)),
      Target(detail::BitCast<Vec3>(native.target)),
      Rotation(detail::Optional(native.has_rotation, detail::BitCast<Quat>(native.rotation))),
      Weight(detail::BitCast<Fix128>(native.weight)) {}

inline DetentIkGoal IkGoal::ToNative() const {
    DetentIkGoal native{};
    native.size = sizeof native;
    native.first_bone = FirstBone;
    native.last_bone = LastBone;
    native.point = detail::BitCast<DetentVec3>(Point);
    native.target = detail::BitCast<DetentVec3>(Target);
    if (Rotation) {
        native.has_rotation = 1;
        native.rotation = detail::BitCast<DetentQuat>(*Rotation);
    }
    native.weight = detail::BitCast<DetentFix128>(Weight);
    return native;
}

inline bool operator==(const IkGoal& left, const IkGoal& right) {
    return left.FirstBone == right.FirstBone &&
           left.LastBone == right.LastBone &&
           left.Point == right.Point &&
           left.Target == right.Target &&
           left.Rotation == right.Rotation &&
           left.Weight == right.Weight;
}

inline bool operator!=(const IkGoal& left, const IkGoal& right) { return !(left == right); }

/// Which colliders a query sees. The default sees all but sensors.
///
/// Beside it, each query takes a list of bodies that it does not see, such as the one that asks. That may be empty, and
/// a stale handle does no harm.
struct QueryFilter {
    /// Whether it sees static bodies. On by default.
    bool StaticBodies;
    /// Whether it sees kinematic bodies. On by default.
    bool KinematicBodies;
    /// Whether it sees dynamic bodies, asleep or awake. On by default.
    bool DynamicBodies;
    /// Whether it sees sensors. Off by default.
    bool Sensors;
    /// A bit for each layer that it sees. All by default. The colliders' own masks and groups play no part.
    std::uint64_t Mask;
    /// Whether rays and casts also hit triangles from behind. Off by default.
    bool BackFaces;

    /// A filter that sees all but sensors.
    QueryFilter();
    static Result<QueryFilter> TryDefault();

    /// Copies the C API's struct.
    explicit QueryFilter(const DetentQueryFilter& native);

    /// The C API's struct.
    [[nodiscard]] DetentQueryFilter ToNative() const;
};

inline QueryFilter::QueryFilter(const DetentQueryFilter& native)
    : StaticBodies(detail::BitCast<bool>(native.static_bodies)),
      KinematicBodies(detail::BitCast<bool>(native.kinematic_bodies)),
      DynamicBodies(detail::BitCast<bool>(native.dynamic_bodies)),
      Sensors(detail::BitCast<bool>(native.sensors)),
      Mask(native.mask),
      BackFaces(detail::BitCast<bool>(native.back_faces)) {}

inline DetentQueryFilter QueryFilter::ToNative() const {
    DetentQueryFilter native{};
    native.size = sizeof native;
    native.static_bodies = detail::BitCast<DetentBool>(StaticBodies);
    native.kinematic_bodies = detail::BitCast<DetentBool>(KinematicBodies);
    native.dynamic_bodies = detail::BitCast<DetentBool>(DynamicBodies);
    native.sensors = detail::BitCast<DetentBool>(Sensors);
    native.mask = Mask;
    native.back_faces = detail::BitCast<DetentBool>(BackFaces);
    return native;
}

inline bool operator==(const QueryFilter& left, const QueryFilter& right) {
    return left.StaticBodies == right.StaticBodies &&
           left.KinematicBodies == right.KinematicBodies &&
           left.DynamicBodies == right.DynamicBodies &&
           left.Sensors == right.Sensors &&
           left.Mask == right.Mask &&
           left.BackFaces == right.BackFaces;
}

inline bool operator!=(const QueryFilter& left, const QueryFilter& right) { return !(left == right); }

/// Where a shape that is in no world is, and how it steadily moves.
struct ShapeMotion {
    /// Where its origin is now, in m.
    Vec3 Position;
    /// How it is turned now.
    Quat Rotation;
    /// That of its origin, in m/s.
    Vec3 Velocity;
    /// About its origin and the world's axes, in rad/s.
    Vec3 AngularVelocity;

    /// Rest at the origin.
    ShapeMotion();
    static Result<ShapeMotion> TryDefault();

    /// Copies the C API's struct.
    explicit ShapeMotion(const DetentShapeMotion& native);

    /// The C API's struct.
    [[nodiscard]] DetentShapeMotion ToNative() const;
};

inline ShapeMotion::ShapeMotion(const DetentShapeMotion& native)
    : Position(detail::BitCast<Vec3>(native.position)),
      Rotation(detail::BitCast<Quat>(native.rotation)),
      Velocity(detail::BitCast<Vec3>(native.velocity)),
      AngularVelocity(detail::BitCast<Vec3>(native.angular_velocity)) {}

inline DetentShapeMotion ShapeMotion::ToNative() const {
    DetentShapeMotion native{};
    native.size = sizeof native;
    native.position = detail::BitCast<DetentVec3>(Position);
    native.rotation = detail::BitCast<DetentQuat>(Rotation);
    native.velocity = detail::BitCast<DetentVec3>(Velocity);
    native.angular_velocity = detail::BitCast<DetentVec3>(AngularVelocity);
    return native;
}

inline bool operator==(const ShapeMotion& left, const ShapeMotion& right) {
    return left.Position == right.Position &&
           left.Rotation == right.Rotation &&
           left.Velocity == right.Velocity &&
           left.AngularVelocity == right.AngularVelocity;
}

inline bool operator!=(const ShapeMotion& left, const ShapeMotion& right) { return !(left == right); }

/// A range finder on a body. In its own frame it looks along -Z, with +Y up and +X to the right.
///
/// Its beams are evenly spaced from the least angle to the greatest, both included. A single one is halfway between.
struct Lidar {
    /// Where it is in its body's frame, in m.
    Vec3 Position;
    /// How it is turned in its body's frame.
    Quat Rotation;
    /// How many beams a row has. 1 by default.
    std::uint32_t Columns;
    /// How many rows it has. 1 by default.
    std::uint32_t Rows;
    /// The first column's angle, in rad. Positive is to the left: counter-clockwise about +Y.
    Fix128 MinAzimuth;
    /// The last column's angle, in rad.
    Fix128 MaxAzimuth;
    /// The first row's angle, in rad. Positive is up.
    Fix128 MinElevation;
    /// The last row's angle, in rad.
    Fix128 MaxElevation;
    /// How far it sees, in m. 100 by default.
    Fix128 Range;

    /// A lidar with one beam, straight ahead.
    Lidar();
    static Result<Lidar> TryDefault();

    /// One level row that spans an angle in radians, half of it to each side.
    [[nodiscard]] static Lidar Fan(std::uint32_t columns, const Fix128& angle);

    /// One level row all the way round, whose first beam points ahead.
    [[nodiscard]] static Lidar Ring(std::uint32_t columns);

    /// How many beams a lidar has, which is the length of a scan. It is 0 if they are more than `MaxRays`.
    [[nodiscard]] std::uint32_t GetCount() const;

    /// Copies the C API's struct.
    explicit Lidar(const DetentLidar& native);

    /// The C API's struct.
    [[nodiscard]] DetentLidar ToNative() const;
};

inline Lidar::Lidar(const DetentLidar& native)
    : Position(detail::BitCast<Vec3>(native.position)),
      Rotation(detail::BitCast<Quat>(native.rotation)),
      Columns(native.columns),
      Rows(native.rows),
      MinAzimuth(detail::BitCast<Fix128>(native.min_azimuth)),
      MaxAzimuth(detail::BitCast<Fix128>(native.max_azimuth)),
      MinElevation(detail::BitCast<Fix128>(native.min_elevation)),
      MaxElevation(detail::BitCast<Fix128>(native.max_elevation)),
      Range(detail::BitCast<Fix128>(native.range)) {}

inline DetentLidar Lidar::ToNative() const {
    DetentLidar native{};
    native.size = sizeof native;
    native.position = detail::BitCast<DetentVec3>(Position);
    native.rotation = detail::BitCast<DetentQuat>(Rotation);
    native.columns = Columns;
    native.rows = Rows;
    native.min_azimuth = detail::BitCast<DetentFix128>(MinAzimuth);
    native.max_azimuth = detail::BitCast<DetentFix128>(MaxAzimuth);
    native.min_elevation = detail::BitCast<DetentFix128>(MinElevation);
    native.max_elevation = detail::BitCast<DetentFix128>(MaxElevation);
    native.range = detail::BitCast<DetentFix128>(Range);
    return native;
}

inline bool operator==(const Lidar& left, const Lidar& right) {
    return left.Position == right.Position &&
           left.Rotation == right.Rotation &&
           left.Columns == right.Columns &&
           left.Rows == right.Rows &&
           left.MinAzimuth == right.MinAzimuth &&
           left.MaxAzimuth == right.MaxAzimuth &&
           left.MinElevation == right.MinElevation &&
           left.MaxElevation == right.MaxElevation &&
           left.Range == right.Range;
}

inline bool operator!=(const Lidar& left, const Lidar& right) { return !(left == right); }

/// How to read a glTF file. Scene files and snapshots ignore it.
struct LoadOptions {
    /// The axes of the world. By default they are the file's.
    GltfAxes Axes;
    /// Whether a file without physics loads as a level, with a static body for each node that has a mesh. By default
    /// such a file is an error.
    bool StaticLevel;

    /// Options that keep a file's axes, and refuse one without physics.
    LoadOptions();
    static Result<LoadOptions> TryDefault();

    /// Copies the C API's struct.
    explicit LoadOptions(const DetentLoadOptions& native);

    /// The C API's struct.
    [[nodiscard]] DetentLoadOptions ToNative() const;
};

inline LoadOptions::LoadOptions(const DetentLoadOptions& native)
    : Axes(detail::BitCast<GltfAxes>(native.axes)),
      StaticLevel(detail::BitCast<bool>(native.static_level)) {}

inline DetentLoadOptions LoadOptions::ToNative() const {
    DetentLoadOptions native{};
    native.size = sizeof native;
    native.axes = detail::BitCast<DetentGltfAxes>(Axes);
    native.static_level = detail::BitCast<DetentBool>(StaticLevel);
    return native;
}

inline bool operator==(const LoadOptions& left, const LoadOptions& right) {
    return left.Axes == right.Axes &&
           left.StaticLevel == right.StaticLevel;
}

inline bool operator!=(const LoadOptions& left, const LoadOptions& right) { return !(left == right); }

/// What a debug drawing shows.
struct DebugDrawSettings {
    /// By default all but friction cones, bounds, centres of mass, islands and load.
    DebugLayers Layers;
    /// The length of a force's arrow, in m for each N. 0.001 by default.
    Fix128 ForceScale;
    /// The size of what has none of its own, such as a normal or a joint's axis, in m. 0.25 by default.
    Fix128 MarkerSize;
    /// If it is set: a box in the world. What lies clear of it is left out, and lines are not cut. A plane's grid
    /// covers it.
    std::optional<detent::Bounds> Bounds;
    /// The only body to draw, with its contacts, its joints and its island. The default handle asks for all.
    detent::BodyHandle Body;
    /// Lines past this many are left out. Meshes and height fields come last. 1,048,576 by default.
    std::uint32_t MaxLines;
    /// The load that is drawn red, in N. With 0, the default, it is the least that 95% of the bodies with any load stay
    /// within.
    Fix128 MaxLoad;

    /// Settings that draw the usual layers of the whole world.
    DebugDrawSettings();
    static Result<DebugDrawSettings> TryDefault();

    /// Copies the C API's struct.
    explicit DebugDrawSettings(const DetentDebugDrawSettings& native);

    /// The C API's struct.
    [[nodiscard]] DetentDebugDrawSettings ToNative() const;
};

inline DebugDrawSettings::DebugDrawSettings(const DetentDebugDrawSettings& native)
    : Layers(detail::BitCast<DebugLayers>(native.layers)),
      ForceScale(detail::BitCast<Fix128>(native.force_scale)),
      MarkerSize(detail::BitCast<Fix128>(native.marker_size)),
      Bounds(detail::Optional(native.has_bounds, detail::BitCast<detent::Bounds>(native.bounds))),
      Body(detail::BitCast<detent::BodyHandle>(native.body)),
      MaxLines(native.max_lines),
      MaxLoad(detail::BitCast<Fix128>(native.max_load)) {}

inline DetentDebugDrawSettings DebugDrawSettings::ToNative() const {
    DetentDebugDrawSettings native{};
    native.size = sizeof native;
    native.layers = detail::BitCast<DetentDebugLayers>(Layers);
    native.force_scale = detail::BitCast<DetentFix128>(ForceScale);
    native.marker_size = detail::BitCast<DetentFix128>(MarkerSize);
    if (Bounds) {
        native.has_bounds = 1;
        native.bounds = detail::BitCast<DetentBounds>(*Bounds);
    }
    native.body = detail::BitCast<DetentBody>(Body);
    native.max_lines = MaxLines;
    native.max_load = detail::BitCast<DetentFix128>(MaxLoad);
    return native;
}

inline bool operator==(const DebugDrawSettings& left, const DebugDrawSettings& right) {
    return left.Layers == right.Layers &&
           left.ForceScale == right.ForceScale &&
           left.MarkerSize == right.MarkerSize &&
           left.Bounds == right.Bounds &&
           left.Body == right.Body &&
           left.MaxLines == right.MaxLines &&
           left.MaxLoad == right.MaxLoad;
}

inline bool operator!=(const DebugDrawSettings& left, const DebugDrawSettings& right) { return !(left == right); }

/// How a session is set up. All peers must agree on `InputSize`, `GameHash` and `MatchId`; the rest is each one's own
/// choice.
struct SessionSettings {
    /// The number of this peer. If no player is on it, it is a spectator.
    std::uint32_t LocalPeer;
    /// The size of an input, in bytes. 8 by default, which is that of a `StandardInput`.
    std::uint32_t InputSize;
    /// How many ticks pass before a local input takes effect. 2 by default; more make rollbacks shorter.
    std::uint32_t InputDelay;
    /// How many ticks it may run on guesses before it waits. 12 by default; 0 is pure lockstep.
    std::uint32_t MaxPrediction;
    /// How many ticks a spectator keeps in hand against jitter. 12 by default.
    std::uint32_t SpectatorDelay;
    /// After each tick, go back this many and simulate them again, and report a desync if a checksum differs. Only
    /// offline. 0, the default, is off.
    std::uint32_t SyncTest;
    /// Ticks between the snapshots of a recording. 600 by default.
    std::uint32_t SnapshotInterval;
    /// How fast a late joiner asks for its snapshot, in bytes a second. A million by default.
    std::uint32_t DownloadRate;
    /// A bit for each peer that the match does not wait for, and which may join at any time. None by default.
    std::uint64_t LatePeers;
    /// A hash of the game's own, such as of its version and its assets.
    std::uint64_t GameHash;
    /// Tells this match's packets from those of others. It is no secret and no password.
    std::uint64_t MatchId;
    /// How long it looks for the others before it gives up, in s. 30 by default.
    double ConnectTimeout;
    /// How long a peer may be silent before it shows as interrupted, in s. 0.5 by default.
    double InterruptTimeout;
    /// How long a peer may be silent before the match goes on without it, in s. 5 by default.
    double DisconnectTimeout;
    /// The time in which what is left of a correction halves, in the poses for drawing, in s. 0.04 by default; 0 is
    /// off.
    double CorrectionHalfLife;
    /// A correction or a teleport of more than this is drawn at once, in m. 3 by default.
    double TeleportDistance;
    /// By how many ticks a rollback may move an event that is still the same effect. 6 by default; more delay
    /// cancellations.
    std::uint32_t MaxEffectShift;

    /// The default settings of a session.
    SessionSettings();
    static Result<SessionSettings> TryDefault();

    /// The defaults without input delay, for players who are all on this machine.
    [[nodiscard]] static SessionSettings Offline();

    /// Copies the C API's struct.
    explicit SessionSettings(const DetentSessionSettings& native);

    /// The C API's struct.
    [[nodiscard]] DetentSessionSettings ToNative() const;
};

inline SessionSettings::SessionSettings(const DetentSessionSettings& native)
    : LocalPeer(native.local_peer),
      InputSize(native.input_size),
      InputDelay(native.input_delay),
      MaxPrediction(native.max_prediction),
      SpectatorDelay(native.spectator_delay),
      SyncTest(native.sync_test),
      SnapshotInterval(native.snapshot_interval),
      DownloadRate(native.download_rate),
      LatePeers(native.late_peers),
      GameHash(native.game_hash),
      MatchId(native.match_id),
      ConnectTimeout(native.connect_timeout),
      InterruptTimeout(native.interrupt_timeout),
      DisconnectTimeout(native.disconnect_timeout),
      CorrectionHalfLife(native.correction_half_life),
      TeleportDistance(native.teleport_distance),
      MaxEffectShift(native.max_effect_shift) {}

inline DetentSessionSettings SessionSettings::ToNative() const {
    DetentSessionSettings native{};
    native.size = sizeof native;
    native.local_peer = LocalPeer;
    native.input_size = InputSize;
    native.input_delay = InputDelay;
    native.max_prediction = MaxPrediction;
    native.spectator_delay = SpectatorDelay;
    native.sync_test = SyncTest;
    native.snapshot_interval = SnapshotInterval;
    native.download_rate = DownloadRate;
    native.late_peers = LatePeers;
    native.game_hash = GameHash;
    native.match_id = MatchId;
    native.connect_timeout = ConnectTimeout;
    native.interrupt_timeout = InterruptTimeout;
    native.disconnect_timeout = DisconnectTimeout;
    native.correction_half_life = CorrectionHalfLife;
    native.teleport_distance = TeleportDistance;
    native.max_effect_shift = MaxEffectShift;
    return native;
}

inline bool operator==(const SessionSettings& left, const SessionSettings& right) {
    return left.LocalPeer == right.LocalPeer &&
           left.InputSize == right.InputSize &&
           left.InputDelay == right.InputDelay &&
           left.MaxPrediction == right.MaxPrediction &&
           left.SpectatorDelay == right.SpectatorDelay &&
           left.SyncTest == right.SyncTest &&
           left.SnapshotInterval == right.SnapshotInterval &&
           left.DownloadRate == right.DownloadRate &&
           left.LatePeers == right.LatePeers &&
           left.GameHash == right.GameHash &&
           left.MatchId == right.MatchId &&
           left.ConnectTimeout == right.ConnectTimeout &&
           left.InterruptTimeout == right.InterruptTimeout &&
           left.DisconnectTimeout == right.DisconnectTimeout &&
           left.CorrectionHalfLife == right.CorrectionHalfLife &&
           left.TeleportDistance == right.TeleportDistance &&
           left.MaxEffectShift == right.MaxEffectShift;
}

inline bool operator!=(const SessionSettings& left, const SessionSettings& right) { return !(left == right); }

/// What tells an event of the game's own from others after a rollback.
struct GameEvent {
    /// What happened, by a number of the game's choice.
    std::uint32_t EventType;
    /// To whom: by default, to no body. It may have been removed.
    detent::BodyHandle Body;

    /// An event of type 0, without a body.
    GameEvent();
    static Result<GameEvent> TryDefault();

    /// Copies the C API's struct.
    explicit GameEvent(const DetentGameEvent& native);

    /// The C API's struct.
    [[nodiscard]] DetentGameEvent ToNative() const;
};

inline GameEvent::GameEvent(const DetentGameEvent& native)
    : EventType(native.event_type),
      Body(detail::BitCast<detent::BodyHandle>(native.body)) {}

inline DetentGameEvent GameEvent::ToNative() const {
    DetentGameEvent native{};
    native.size = sizeof native;
    native.event_type = EventType;
    native.body = detail::BitCast<DetentBody>(Body);
    return native;
}

inline bool operator==(const GameEvent& left, const GameEvent& right) {
    return left.EventType == right.EventType &&
           left.Body == right.Body;
}

inline bool operator!=(const GameEvent& left, const GameEvent& right) { return !(left == right); }

/// How a simulated link treats each packet. The default is a perfect link.
struct LinkConditions {
    /// The mean time on the way, in one direction, in s. The ping is twice that.
    double Latency;
    /// A packet takes up to this much more or less, in s.
    double Jitter;
    /// The share of packets that are lost, from 0 to 1.
    double Loss;
    /// The share that take up to 80 ms longer still, and so are overtaken.
    double Reordering;
    /// The share that arrive twice.
    double Duplication;
    /// The same seed and the same traffic give the same fates.
    std::uint64_t Seed;

    /// The conditions of a perfect link.
    LinkConditions();
    static Result<LinkConditions> TryDefault();

    /// Copies the C API's struct.
    explicit LinkConditions(const DetentLinkConditions& native);

    /// The C API's struct.
    [[nodiscard]] DetentLinkConditions ToNative() const;
};

inline LinkConditions::LinkConditions(const DetentLinkConditions& native)
    : Latency(native.latency),
      Jitter(native.jitter),
      Loss(native.loss),
      Reordering(native.reordering),
      Duplication(native.duplication),
      Seed(native.seed) {}

inline DetentLinkConditions LinkConditions::ToNative() const {
    DetentLinkConditions native{};
    native.size = sizeof native;
    native.latency = Latency;
    native.jitter = Jitter;
    native.loss = Loss;
    native.reordering = Reordering;
    native.duplication = Duplication;
    native.seed = Seed;
    return native;
}

inline bool operator==(const LinkConditions& left, const LinkConditions& right) {
    return left.Latency == right.Latency &&
           left.Jitter == right.Jitter &&
           left.Loss == right.Loss &&
           left.Reordering == right.Reordering &&
           left.Duplication == right.Duplication &&
           left.Seed == right.Seed;
}

inline bool operator!=(const LinkConditions& left, const LinkConditions& right) { return !(left == right); }

} // namespace detent

#endif
