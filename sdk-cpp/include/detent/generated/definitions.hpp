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
      SleepTime(detail::BitCast<Fix128>(native.sleep_time)) {}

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
    return native;
}

inline bool operator==(const Settings& left, const Settings& right) {
    return left.TickRate == right.TickRate &&
           left.Gravity == right.Gravity &&
           left.Seed == right.Seed &&
           left.Substeps == right.Substeps &&
           left.Sleep == right.Sleep &&
           left.SleepSpeed == right.SleepSpeed &&
           left.SleepTime == right.SleepTime;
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
      PersistEvents(detail::BitCast<bool>(native.persist_events)) {}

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
           left.PersistEvents == right.PersistEvents;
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

/// Describes a joint. Its bodies must be set.
struct JointDef {
    /// What it allows. A ball joint by default.
    detent::JointType JointType;
    /// One of the bodies that it joins. It does nothing while neither is dynamic.
    BodyHandle BodyA;
    /// The other body.
    BodyHandle BodyB;
    /// A point in the frame of `BodyA`, in m.
    Vec3 AnchorA;
    /// A point in the frame of `BodyB`, in m.
    Vec3 AnchorB;
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    std::uint64_t UserData;
    /// Whether the two bodies still collide with each other. Off by default.
    bool CollideConnected;

    /// Describes a ball joint between the origins of two bodies that are still to be set.
    JointDef();
    static Result<JointDef> TryDefault();

    /// Copies the C API's struct.
    explicit JointDef(const DetentJointDef& native);

    /// The C API's struct.
    [[nodiscard]] DetentJointDef ToNative() const;
};

inline JointDef::JointDef(const DetentJointDef& native)
    : JointType(detail::BitCast<detent::JointType>(native.joint_type)),
      BodyA(detail::BitCast<BodyHandle>(native.body_a)),
      BodyB(detail::BitCast<BodyHandle>(native.body_b)),
      AnchorA(detail::BitCast<Vec3>(native.anchor_a)),
      AnchorB(detail::BitCast<Vec3>(native.anchor_b)),
      UserData(native.user_data),
      CollideConnected(detail::BitCast<bool>(native.collide_connected)) {}

inline DetentJointDef JointDef::ToNative() const {
    DetentJointDef native{};
    native.size = sizeof native;
    native.joint_type = detail::BitCast<DetentJointType>(JointType);
    native.body_a = detail::BitCast<DetentBody>(BodyA);
    native.body_b = detail::BitCast<DetentBody>(BodyB);
    native.anchor_a = detail::BitCast<DetentVec3>(AnchorA);
    native.anchor_b = detail::BitCast<DetentVec3>(AnchorB);
    native.user_data = UserData;
    native.collide_connected = detail::BitCast<DetentBool>(CollideConnected);
    return native;
}

inline bool operator==(const JointDef& left, const JointDef& right) {
    return left.JointType == right.JointType &&
           left.BodyA == right.BodyA &&
           left.BodyB == right.BodyB &&
           left.AnchorA == right.AnchorA &&
           left.AnchorB == right.AnchorB &&
           left.UserData == right.UserData &&
           left.CollideConnected == right.CollideConnected;
}

inline bool operator!=(const JointDef& left, const JointDef& right) { return !(left == right); }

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
    double SnapDistance;
    /// By how many ticks a rollback may move an event that is still the same effect. 6 by default; more delay
    /// cancellations.
    std::uint32_t MaxEffectShift;

    /// The default settings of a session.
    SessionSettings();
    static Result<SessionSettings> TryDefault();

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
      SnapDistance(native.snap_distance),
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
    native.snap_distance = SnapDistance;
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
           left.SnapDistance == right.SnapDistance &&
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
