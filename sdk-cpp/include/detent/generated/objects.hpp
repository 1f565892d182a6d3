// Worlds, their parts, and the other objects of the library.
// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

#ifndef DETENT_GENERATED_OBJECTS_HPP
#define DETENT_GENERATED_OBJECTS_HPP

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "detent.h"
#include "detent/detail/bound.hpp"
#include "detent/detail/owner.hpp"
#include "detent/detail/plain_data.hpp"
#include "detent/generated/definitions.hpp"

namespace detent {

/// A body within its world, until the body is removed.
///
/// The same calls hand out the same handles in any world, also after a restore or a reset. So a handle from another
/// world, or from a future that was rolled back, may name another body. The same goes for colliders, joints and force
/// fields.
class Body : public detail::Bound<BodyHandle> {
public:
    using Bound::Bound;

    /// Binds a handle to a world. The world may be moved afterwards.
    Body(const World& world, BodyHandle handle) noexcept;

    /// Removes a body, with its colliders and its joints.
    void Remove() const;
    Result<void> TryRemove() const;

    /// Whether the body exists in its world: it was created, and has not been removed.
    [[nodiscard]] bool IsValid() const;
    Result<bool> TryIsValid() const;

    /// All of a body as it is now. Change fields and pass it to `Body::SetDef`.
    [[nodiscard]] BodyDef GetDef() const;
    Result<BodyDef> TryGetDef() const;

    /// Changes anything about a body, even its type. A change of type drops its pending forces or target.
    void SetDef(const BodyDef& def) const;
    Result<void> TrySetDef(const BodyDef& def) const;

    /// Where a body is and how it moves.
    [[nodiscard]] BodyState GetState() const;
    Result<BodyState> TryGetState() const;

    /// Where a body's origin is, and how it is turned.
    [[nodiscard]] Pose GetPose() const;
    Result<Pose> TryGetPose() const;

    /// Puts a body somewhere at once, without pushing anything on the way. Its velocities stay as they are.
    void SetPose(const Pose& pose) const;
    Result<void> TrySetPose(const Pose& pose) const;

    /// The velocity of a body's centre of mass, in m/s.
    [[nodiscard]] Vec3 GetVelocity() const;
    Result<Vec3> TryGetVelocity() const;

    /// Sets the velocity of the centre of mass of a dynamic or kinematic body, in m/s.
    void SetVelocity(const Vec3& velocity) const;
    Result<void> TrySetVelocity(const Vec3& velocity) const;

    /// A body's angular velocity, in rad/s about the world's axes.
    [[nodiscard]] Vec3 GetAngularVelocity() const;
    Result<Vec3> TryGetAngularVelocity() const;

    /// Sets the angular velocity of a dynamic or kinematic body, in rad/s about the world's axes.
    void SetAngularVelocity(const Vec3& angularVelocity) const;
    Result<void> TrySetAngularVelocity(const Vec3& angularVelocity) const;

    /// A body's `UserData`.
    [[nodiscard]] std::uint64_t GetUserData() const;
    Result<std::uint64_t> TryGetUserData() const;

    /// A dynamic body's mass, centre of mass and inertia. Without any mass of its own it has 1 kg and 1 kg m^2.
    [[nodiscard]] MassProperties GetMassProperties() const;
    Result<MassProperties> TryGetMassProperties() const;

    /// A body's colliders, in an order that is the same on every peer.
    [[nodiscard]] std::vector<Collider> GetColliders() const;
    Result<std::vector<Collider>> TryGetColliders() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetColliders(Buffer<ColliderHandle> out) const;
    Result<std::size_t> TryGetColliders(Buffer<ColliderHandle> out) const;

    /// A body's joints, in an order that is the same on every peer.
    [[nodiscard]] std::vector<Joint> GetJoints() const;
    Result<std::vector<Joint>> TryGetJoints() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetJoints(Buffer<JointHandle> out) const;
    Result<std::size_t> TryGetJoints(Buffer<JointHandle> out) const;

    /// Pushes a dynamic body at its centre of mass throughout the next tick, in N along the world's axes. Forces add
    /// up.
    void ApplyForce(const Vec3& force) const;
    Result<void> TryApplyForce(const Vec3& force) const;

    /// Pushes a dynamic body at a point throughout the next tick, in N. Both vectors are in the world's frame.
    void ApplyForceAtPoint(const Vec3& force, const Vec3& point) const;
    Result<void> TryApplyForceAtPoint(const Vec3& force, const Vec3& point) const;

    /// Twists a dynamic body throughout the next tick, in N m about the world's axes. Torques add up.
    void ApplyTorque(const Vec3& torque) const;
    Result<void> TryApplyTorque(const Vec3& torque) const;

    /// Changes a dynamic body's momentum at once, in N s along the world's axes.
    void ApplyImpulse(const Vec3& impulse) const;
    Result<void> TryApplyImpulse(const Vec3& impulse) const;

    /// Strikes a dynamic body at a point, in N s. Both vectors are in the world's frame.
    void ApplyImpulseAtPoint(const Vec3& impulse, const Vec3& point) const;
    Result<void> TryApplyImpulseAtPoint(const Vec3& impulse, const Vec3& point) const;

    /// Changes a dynamic body's angular momentum at once, in N m s about the world's axes.
    void ApplyAngularImpulse(const Vec3& impulse) const;
    Result<void> TryApplyAngularImpulse(const Vec3& impulse) const;

    /// How fast a point in the world's frame moves if it is fixed to a body, in m/s.
    [[nodiscard]] Vec3 GetVelocityAtPoint(const Vec3& point) const;
    Result<Vec3> TryGetVelocityAtPoint(const Vec3& point) const;

    /// Moves a kinematic body to a pose over the next tick, pushing and carrying what it touches.
    ///
    /// It arrives exactly, and stays there until it is given another target or a velocity.
    void SetKinematicTarget(const Pose& target) const;
    Result<void> TrySetKinematicTarget(const Pose& target) const;

    /// Fixes a copy of a shape to a body. A dynamic body's mass grows by it; its origin and its velocities stay as they
    /// are.
    Collider CreateCollider(const Shape& shape, const ColliderDef& def = {}) const;
    Result<Collider> TryCreateCollider(const Shape& shape, const ColliderDef& def = {}) const;

    /// Makes two bodies ignore each other, or meet again, from the next step on. It lasts until one is removed.
    void SetIgnoring(Body other, bool ignoring) const;
    Result<void> TrySetIgnoring(Body other, bool ignoring) const;

    /// Whether two bodies have been set to ignore each other.
    [[nodiscard]] bool IsIgnoring(Body other) const;
    Result<bool> TryIsIgnoring(Body other) const;

    /// Whether a body sleeps, or has been put to sleep for the next step. Only a dynamic body can.
    [[nodiscard]] bool IsSleeping() const;
    Result<bool> TryIsSleeping() const;

    /// Wakes a dynamic body with its island, and starts its wait for sleep again. It does nothing to another body.
    void Wake() const;
    Result<void> TryWake() const;

    /// Stops a dynamic body, and drops its pending forces. Before the next step moves anything, the body falls asleep
    /// with all that it touches or is joined to, unless one of those cannot sleep or has just been made or woken.
    ///
    /// Changing the body wakes it, so call this last.
    void PutToSleep() const;
    Result<void> TryPutToSleep() const;

    /// Where a body touches others, awake or asleep, in the order of its colliders and then of theirs.
    [[nodiscard]] std::vector<Contact> GetContacts() const;
    Result<std::vector<Contact>> TryGetContacts() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetContacts(Buffer<Contact> out) const;
    Result<std::size_t> TryGetContacts(Buffer<Contact> out) const;

    /// The sum of the forces of a body's contacts on it, in N.
    [[nodiscard]] Vec3 GetContactForce() const;
    Result<Vec3> TryGetContactForce() const;

    /// The character that a body belongs to. If there is none, the handle is zero, and so not valid.
    [[nodiscard]] Character GetCharacter() const;
    Result<Character> TryGetCharacter() const;

    /// The ragdoll that a body belongs to. If there is none, the handle is zero, and so not valid.
    [[nodiscard]] Ragdoll GetRagdoll() const;
    Result<Ragdoll> TryGetRagdoll() const;

    /// The index of a body's bone in its ragdoll. If it belongs to none, that is `Status::NotFound`.
    [[nodiscard]] std::uint32_t FindBone() const;
    Result<std::uint32_t> TryFindBone() const;

    /// The earliest `Collider::GetTimeOfImpact` between the colliders of two bodies, without their sensors.
    [[nodiscard]] std::optional<Impact> GetTimeOfImpact(Body second, const Fix128& maxTime) const;
    Result<std::optional<Impact>> TryGetTimeOfImpact(Body second, const Fix128& maxTime) const;

    /// The first hit of each beam of a lidar on a body, row by row. That of one which misses has `IsHit` off. It does
    /// not see that body.
    [[nodiscard]] std::vector<Hit> ScanLidar(const Lidar& lidar, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;
    Result<std::vector<Hit>> TryScanLidar(const Lidar& lidar, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t ScanLidar(const Lidar& lidar, Buffer<Hit> out, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;
    Result<std::size_t> TryScanLidar(const Lidar& lidar, Buffer<Hit> out, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;

    /// What `Body::ReadImu` will need to know of this tick.
    [[nodiscard]] ImuSample GetImuSample() const;
    Result<ImuSample> TryGetImuSample() const;

    /// What an inertial sensor at `mount`, in a body's frame, has felt since a sample of an earlier tick.
    ///
    /// It does not feel the world's gravity, as scaled for a dynamic body. It feels everything else, force fields too.
    [[nodiscard]] ImuReading ReadImu(const Pose& mount, const ImuSample& previous) const;
    Result<ImuReading> TryReadImu(const Pose& mount, const ImuSample& previous) const;

    /// What touched a body in the last step, or when it fell asleep.
    [[nodiscard]] ContactReading ReadContactSensor() const;
    Result<ContactReading> TryReadContactSensor() const;

    /// The game's own bytes on a body, such as its health. A new body has none.
    [[nodiscard]] std::vector<std::uint8_t> GetGameData() const;
    Result<std::vector<std::uint8_t>> TryGetGameData() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetGameData(Buffer<std::uint8_t> out) const;
    Result<std::size_t> TryGetGameData(Buffer<std::uint8_t> out) const;

    /// Replaces the game's own bytes on a body, by the rules of `World::SetGameData`. They go when the body does.
    void SetGameData(Span<const std::uint8_t> bytes) const;
    Result<void> TrySetGameData(Span<const std::uint8_t> bytes) const;

    /// The game's own bytes on a body as a struct of their size, or all zeros if it has none.
    template <typename T> [[nodiscard]] T ReadGameData() const { return TryReadGameData<T>().Value(); }
    template <typename T> Result<T> TryReadGameData() const {
        const DetentBody body{GetHandle().Bits};
        return detail::ReadStruct<T>("game_data", detent_body_get_game_data, GetNativeWorld(), body);
    }

    /// Replaces the game's own bytes on a body with a struct's, by the rules of `World::WriteGameData`.
    template <typename T> void WriteGameData(const T& value) const { TryWriteGameData(value).Value(); }
    template <typename T> Result<void> TryWriteGameData(const T& value) const {
        return TrySetGameData(detail::BytesOf(value));
    }
};

/// A collider, which is a shape fixed to a body, within its world.
class Collider : public detail::Bound<ColliderHandle> {
public:
    using Bound::Bound;

    /// Binds a handle to a world. The world may be moved afterwards.
    Collider(const World& world, ColliderHandle handle) noexcept;

    /// Removes a collider from its body.
    void Remove() const;
    Result<void> TryRemove() const;

    /// Whether the collider exists in its world: it was created, and has not been removed.
    [[nodiscard]] bool IsValid() const;
    Result<bool> TryIsValid() const;

    /// The body that a collider is fixed to.
    [[nodiscard]] Body GetBody() const;
    Result<Body> TryGetBody() const;

    /// All of a collider but its shape. Change fields and pass it to `Collider::SetDef`.
    [[nodiscard]] ColliderDef GetDef() const;
    Result<ColliderDef> TryGetDef() const;

    /// Changes anything about a collider but its shape.
    void SetDef(const ColliderDef& def) const;
    Result<void> TrySetDef(const ColliderDef& def) const;

    /// Creates a copy of a collider's shape.
    [[nodiscard]] Shape CopyShape() const;
    Result<Shape> TryCopyShape() const;

    /// Gives a collider a copy of another shape.
    void SetShape(const Shape& shape) const;
    Result<void> TrySetShape(const Shape& shape) const;

    /// A collider's `UserData`.
    [[nodiscard]] std::uint64_t GetUserData() const;
    Result<std::uint64_t> TryGetUserData() const;

    /// Makes two colliders ignore each other, or meet again, from the next step on. It lasts until one is removed.
    void SetIgnoring(Collider other, bool ignoring) const;
    Result<void> TrySetIgnoring(Collider other, bool ignoring) const;

    /// Whether two colliders have been set to ignore each other.
    [[nodiscard]] bool IsIgnoring(Collider other) const;
    Result<bool> TryIsIgnoring(Collider other) const;

    /// The colliders that were in a trigger after the last step and still exist, in order.
    [[nodiscard]] std::vector<Collider> GetTriggerOverlaps() const;
    Result<std::vector<Collider>> TryGetTriggerOverlaps() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetTriggerOverlaps(Buffer<ColliderHandle> out) const;
    Result<std::size_t> TryGetTriggerOverlaps(Buffer<ColliderHandle> out) const;

    /// Where two colliders are nearest to each other, whatever their layers.
    [[nodiscard]] ClosestPoints GetClosestPoints(Collider second) const;
    Result<ClosestPoints> TryGetClosestPoints(Collider second) const;

    /// Where a collider and a shape are nearest to each other. The collider is the first of the two.
    [[nodiscard]] ClosestPoints GetClosestPointsToShape(const Shape& shape, const Pose& pose) const;
    Result<ClosestPoints> TryGetClosestPointsToShape(const Shape& shape, const Pose& pose) const;

    /// When two colliders first touch within `maxTime` seconds, if they do while their bodies keep their velocities.
    [[nodiscard]] std::optional<Impact> GetTimeOfImpact(Collider second, const Fix128& maxTime) const;
    Result<std::optional<Impact>> TryGetTimeOfImpact(Collider second, const Fix128& maxTime) const;

    /// What touched one collider, such as a foot, in the last step or when its body fell asleep.
    [[nodiscard]] ContactReading ReadContactSensor() const;
    Result<ContactReading> TryReadContactSensor() const;
};

/// A joint within its world.
class Joint : public detail::Bound<JointHandle> {
public:
    using Bound::Bound;

    /// Binds a handle to a world. The world may be moved afterwards.
    Joint(const World& world, JointHandle handle) noexcept;

    /// Removes a joint.
    void Remove() const;
    Result<void> TryRemove() const;

    /// Whether the joint exists in its world: it was created, and has not been removed. A broken one counts.
    [[nodiscard]] bool IsValid() const;
    Result<bool> TryIsValid() const;

    /// All of a joint as it is now. Change fields and pass it to `Joint::SetDef`.
    [[nodiscard]] JointDef GetDef() const;
    Result<JointDef> TryGetDef() const;

    /// Changes anything about a joint, even its type or its bodies.
    void SetDef(const JointDef& def) const;
    Result<void> TrySetDef(const JointDef& def) const;

    /// A joint's position, its speed, and the force that it carried in the last step.
    [[nodiscard]] JointState GetState() const;
    Result<JointState> TryGetState() const;

    /// A joint's `Motor`.
    [[nodiscard]] Motor GetMotor() const;
    Result<Motor> TryGetMotor() const;

    /// Changes a joint's `motor`.
    void SetMotor(const Motor& motor) const;
    Result<void> TrySetMotor(const Motor& motor) const;

    /// A joint's `RotationMotor`.
    [[nodiscard]] RotationMotor GetRotationMotor() const;
    Result<RotationMotor> TryGetRotationMotor() const;

    /// Changes a joint's `rotationMotor`.
    void SetRotationMotor(const RotationMotor& rotationMotor) const;
    Result<void> TrySetRotationMotor(const RotationMotor& rotationMotor) const;

    /// Gives a joint `limits`, or changes them.
    void SetLimits(const JointLimits& limits) const;
    Result<void> TrySetLimits(const JointLimits& limits) const;

    /// Takes a joint's `Limits` away.
    void ClearLimits() const;
    Result<void> TryClearLimits() const;

    /// Moves a mouse joint's first anchor to a point of the world.
    void SetTarget(const Vec3& point) const;
    Result<void> TrySetTarget(const Vec3& point) const;

    /// A joint's `UserData`.
    [[nodiscard]] std::uint64_t GetUserData() const;
    Result<std::uint64_t> TryGetUserData() const;
};

/// A force field within its world.
class Field : public detail::Bound<FieldHandle> {
public:
    using Bound::Bound;

    /// Binds a handle to a world. The world may be moved afterwards.
    Field(const World& world, FieldHandle handle) noexcept;

    /// Removes a force field, and wakes the bodies that it reached.
    void Remove() const;
    Result<void> TryRemove() const;

    /// Whether the force field exists in its world: it was created, and has neither been removed nor exploded.
    [[nodiscard]] bool IsValid() const;
    Result<bool> TryIsValid() const;

    /// All of a force field but its list of bodies. Change fields and pass it to `Field::SetDef`.
    [[nodiscard]] FieldDef GetDef() const;
    Result<FieldDef> TryGetDef() const;

    /// Changes anything about a force field but its list of bodies, even its type. If anything did change, it wakes the
    /// bodies that the field reached before or reaches now.
    void SetDef(const FieldDef& def) const;
    Result<void> TrySetDef(const FieldDef& def) const;

    /// Whether a force field acts only on a list of bodies.
    [[nodiscard]] bool IsLimitedToBodies() const;
    Result<bool> TryIsLimitedToBodies() const;

    /// The bodies that a force field is limited to. It is also empty for one without a list.
    [[nodiscard]] std::vector<Body> GetBodies() const;
    Result<std::vector<Body>> TryGetBodies() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetBodies(Buffer<BodyHandle> out) const;
    Result<std::size_t> TryGetBodies(Buffer<BodyHandle> out) const;

    /// Makes a force field act on no other bodies than these. Stale handles are ignored.
    void LimitToBodies(Many<Body> bodies) const;
    Result<void> TryLimitToBodies(Many<Body> bodies) const;

    /// Drops a force field's list of bodies, so that only its region and its mask limit it.
    void AllowAllBodies() const;
    Result<void> TryAllowAllBodies() const;

    /// A force field's `UserData`.
    [[nodiscard]] std::uint64_t GetUserData() const;
    Result<std::uint64_t> TryGetUserData() const;
};

/// A character within its world.
class Character : public detail::Bound<CharacterHandle> {
public:
    using Bound::Bound;

    /// Binds a handle to a world. The world may be moved afterwards.
    Character(const World& world, CharacterHandle handle) noexcept;

    /// Removes a character with its body. Removing that body does the same.
    void Remove() const;
    Result<void> TryRemove() const;

    /// Whether the character exists in its world: it was created, and has not been removed.
    [[nodiscard]] bool IsValid() const;
    Result<bool> TryIsValid() const;

    /// A character's kinematic body, which hits and events name. Its origin is at the feet. Its type cannot change, and
    /// velocities and targets that are given to it are ignored.
    [[nodiscard]] Body GetBody() const;
    Result<Body> TryGetBody() const;

    /// A character's capsule collider. It lies a sixteenth of the radius inside the character, and cannot be removed.
    [[nodiscard]] Collider GetCollider() const;
    Result<Collider> TryGetCollider() const;

    /// All of a character as it is now. Change fields and pass it to `Character::SetDef`.
    [[nodiscard]] CharacterDef GetDef() const;
    Result<CharacterDef> TryGetDef() const;

    /// Changes anything about a character. Its feet stay where they are when its size changes.
    void SetDef(const CharacterDef& def) const;
    Result<void> TrySetDef(const CharacterDef& def) const;

    /// Where a character is, how it moves and what it stands on.
    [[nodiscard]] CharacterState GetState() const;
    Result<CharacterState> TryGetState() const;

    /// What a character has run into since the last step began, in order: walls, ceilings, bodies and the ground that
    /// it landed on. Their `Distance` and `Depth` are 0.
    [[nodiscard]] std::vector<Hit> GetHits() const;
    Result<std::vector<Hit>> TryGetHits() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetHits(Buffer<Hit> out) const;
    Result<std::size_t> TryGetHits(Buffer<Hit> out) const;

    /// The input that a character was last given.
    [[nodiscard]] CharacterInput GetInput() const;
    Result<CharacterInput> TryGetInput() const;

    /// Sets what a character's player holds down, for the next step and all after it. A character under
    /// `CharacterControl::Manual` heeds only `Crouch`.
    void SetInput(const CharacterInput& input) const;
    Result<void> TrySetInput(const CharacterInput& input) const;

    /// Moves a character at once, in m. It slides along what is in its way, climbs steps, and stays on the ground
    /// unless `displacement` goes up. The bodies that it runs into are pushed in the next step.
    CharacterMove Move(const Vec3& displacement) const;
    Result<CharacterMove> TryMove(const Vec3& displacement) const;

    /// Where a character's feet are, and how it is turned.
    [[nodiscard]] Pose GetPose() const;
    Result<Pose> TryGetPose() const;

    /// Puts a character's feet somewhere at once, through whatever is between, or turns it. Its velocity stays as it
    /// is.
    void SetPose(const Pose& pose) const;
    Result<void> TrySetPose(const Pose& pose) const;

    /// A character's velocity in the world, in m/s.
    [[nodiscard]] Vec3 GetVelocity() const;
    Result<Vec3> TryGetVelocity() const;

    /// Sets a character's velocity. One that goes up takes it off the ground, as a spring would.
    void SetVelocity(const Vec3& velocity) const;
    Result<void> TrySetVelocity(const Vec3& velocity) const;

    /// A character's `UserData`.
    [[nodiscard]] std::uint64_t GetUserData() const;
    Result<std::uint64_t> TryGetUserData() const;
};

/// A vehicle, which is wheels under a dynamic body, within its world.
class Vehicle : public detail::Bound<VehicleHandle> {
public:
    using Bound::Bound;

    /// Binds a handle to a world. The world may be moved afterwards.
    Vehicle(const World& world, VehicleHandle handle) noexcept;

    /// Removes a vehicle, and wakes its chassis, which stays. Removing the chassis removes the vehicle too.
    void Remove() const;
    Result<void> TryRemove() const;

    /// Whether the vehicle exists in its world: it was created, and has not been removed.
    [[nodiscard]] bool IsValid() const;
    Result<bool> TryIsValid() const;

    /// The body that the wheels carry.
    [[nodiscard]] Body GetChassis() const;
    Result<Body> TryGetChassis() const;

    /// A vehicle's settings. Change fields and pass them to `Vehicle::SetDef`.
    [[nodiscard]] VehicleDef GetDef() const;
    Result<VehicleDef> TryGetDef() const;

    /// Changes any of a vehicle's settings but its chassis. This and every other change to its parts wakes the chassis,
    /// if anything did change.
    void SetDef(const VehicleDef& def) const;
    Result<void> TrySetDef(const VehicleDef& def) const;

    /// Replaces all of a vehicle's wheels and axles. Each wheel keeps the spin of the one that had its index.
    void SetWheels(Span<const WheelDef> wheels, Span<const AxleDef> axles) const;
    Result<void> TrySetWheels(Span<const WheelDef> wheels, Span<const AxleDef> axles) const;

    /// How many wheels a vehicle has.
    [[nodiscard]] std::uint32_t GetWheelCount() const;
    Result<std::uint32_t> TryGetWheelCount() const;

    /// One of a vehicle's wheels, by its index.
    [[nodiscard]] WheelDef GetWheelDef(std::uint32_t wheel) const;
    Result<WheelDef> TryGetWheelDef(std::uint32_t wheel) const;

    /// Changes one of a vehicle's wheels.
    void SetWheelDef(std::uint32_t wheel, const WheelDef& def) const;
    Result<void> TrySetWheelDef(std::uint32_t wheel, const WheelDef& def) const;

    /// How many axles a vehicle has.
    [[nodiscard]] std::uint32_t GetAxleCount() const;
    Result<std::uint32_t> TryGetAxleCount() const;

    /// One of a vehicle's axles, by its index.
    [[nodiscard]] AxleDef GetAxleDef(std::uint32_t axle) const;
    Result<AxleDef> TryGetAxleDef(std::uint32_t axle) const;

    /// Changes one of a vehicle's axles.
    void SetAxleDef(std::uint32_t axle, const AxleDef& def) const;
    Result<void> TrySetAxleDef(std::uint32_t axle, const AxleDef& def) const;

    /// The torque of a vehicle's engine, by rising speed. By default it peaks at 300 N m.
    [[nodiscard]] std::vector<TorquePoint> GetTorqueCurve() const;
    Result<std::vector<TorquePoint>> TryGetTorqueCurve() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetTorqueCurve(Buffer<TorquePoint> out) const;
    Result<std::size_t> TryGetTorqueCurve(Buffer<TorquePoint> out) const;

    /// Sets the torque of a vehicle's engine, by rising speed. It is straight between points and level beyond them.
    /// Without any, there is no engine.
    void SetTorqueCurve(Span<const TorquePoint> torqueCurve) const;
    Result<void> TrySetTorqueCurve(Span<const TorquePoint> torqueCurve) const;

    /// A vehicle's forward gears, from first: turns of the engine for each of the gearbox. Five by default, from 3.2 to
    /// 0.92.
    [[nodiscard]] std::vector<Fix128> GetGearRatios() const;
    Result<std::vector<Fix128>> TryGetGearRatios() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetGearRatios(Buffer<Fix128> out) const;
    Result<std::size_t> TryGetGearRatios(Buffer<Fix128> out) const;

    /// Replaces a vehicle's forward gears.
    void SetGearRatios(Span<const Fix128> gearRatios) const;
    Result<void> TrySetGearRatios(Span<const Fix128> gearRatios) const;

    /// What the driver of a vehicle does.
    [[nodiscard]] VehicleInput GetInput() const;
    Result<VehicleInput> TryGetInput() const;

    /// Sets what the driver does from now on. It wakes the chassis if the input is new.
    void SetInput(const VehicleInput& input) const;
    Result<void> TrySetInput(const VehicleInput& input) const;

    /// A vehicle's gear: -1 is reverse, 0 is neutral, and 1 is first.
    [[nodiscard]] std::int32_t GetGear() const;
    Result<std::int32_t> TryGetGear() const;

    /// Starts a shift to another gear. Automatic gears go on from there.
    void SetGear(std::int32_t gear) const;
    Result<void> TrySetGear(std::int32_t gear) const;

    /// A vehicle's speed, engine and gear.
    [[nodiscard]] VehicleState GetState() const;
    Result<VehicleState> TryGetState() const;

    /// One wheel of a vehicle, by its index.
    [[nodiscard]] WheelState GetWheelState(std::uint32_t wheel) const;
    Result<WheelState> TryGetWheelState(std::uint32_t wheel) const;

    /// Every wheel of a vehicle, in order.
    [[nodiscard]] std::vector<WheelState> GetWheelStates() const;
    Result<std::vector<WheelState>> TryGetWheelStates() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetWheelStates(Buffer<WheelState> out) const;
    Result<std::size_t> TryGetWheelStates(Buffer<WheelState> out) const;

    /// A vehicle's `UserData`.
    [[nodiscard]] std::uint64_t GetUserData() const;
    Result<std::uint64_t> TryGetUserData() const;
};

/// A ragdoll, or any other tree of jointed bodies, within its world.
class Ragdoll : public detail::Bound<RagdollHandle> {
public:
    using Bound::Bound;

    /// Binds a handle to a world. The world may be moved afterwards.
    Ragdoll(const World& world, RagdollHandle handle) noexcept;

    /// Removes a ragdoll with its bodies, their colliders and their joints. Removing the last of its bodies does the
    /// same.
    void Remove() const;
    Result<void> TryRemove() const;

    /// Whether the ragdoll exists in its world: it was created, and has not been removed.
    [[nodiscard]] bool IsValid() const;
    Result<bool> TryIsValid() const;

    /// A ragdoll's bones, with their bodies and joints. Those are ordinary ones, which can be changed and removed.
    [[nodiscard]] std::vector<RagdollBone> GetBones() const;
    Result<std::vector<RagdollBone>> TryGetBones() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetBones(Buffer<RagdollBone> out) const;
    Result<std::size_t> TryGetBones(Buffer<RagdollBone> out) const;

    /// Where the body of each of a ragdoll's bones is. A bone whose body was removed reads as at rest on its parent.
    [[nodiscard]] std::vector<Pose> GetPose(PoseSpace space) const;
    Result<std::vector<Pose>> TryGetPose(PoseSpace space) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetPose(PoseSpace space, Buffer<Pose> out) const;
    Result<std::size_t> TryGetPose(PoseSpace space, Buffer<Pose> out) const;

    /// Puts a ragdoll in a pose at once, with one element for each bone. Of the positions only the root's counts, and
    /// rotations are held to the limits. Velocities stay as they are, and so do bones that are not attached.
    void SetPose(PoseSpace space, Span<const Pose> pose) const;
    Result<void> TrySetPose(PoseSpace space, Span<const Pose> pose) const;

    /// Gives each attached bone of a ragdoll one velocity in m/s, and stops it turning. A static root stays still.
    void SetVelocity(const Vec3& velocity) const;
    Result<void> TrySetVelocity(const Vec3& velocity) const;

    /// A ragdoll's `UserData`.
    [[nodiscard]] std::uint64_t GetUserData() const;
    Result<std::uint64_t> TryGetUserData() const;

    /// Changes a ragdoll's `userData`.
    void SetUserData(std::uint64_t userData) const;
    Result<void> TrySetUserData(std::uint64_t userData) const;

    /// How strongly a ragdoll follows its target now, and where its frame is.
    [[nodiscard]] RagdollDrive GetDrive() const;
    Result<RagdollDrive> TryGetDrive() const;

    /// Changes how strongly a ragdoll follows its target, and where its frame is.
    void SetDrive(const RagdollDrive& drive) const;
    Result<void> TrySetDrive(const RagdollDrive& drive) const;

    /// A ragdoll's blend, from 0 for limp to 1 for fully animated.
    [[nodiscard]] Fix128 GetBlend() const;
    Result<Fix128> TryGetBlend() const;

    /// Sets a ragdoll's blend, and stops it fading.
    void SetBlend(const Fix128& blend) const;
    Result<void> TrySetBlend(const Fix128& blend) const;

    /// A bone's muscle. Of the root's, only the `Weight` counts.
    [[nodiscard]] Muscle GetMuscle(std::uint32_t bone) const;
    Result<Muscle> TryGetMuscle(std::uint32_t bone) const;

    /// Changes a bone's muscle. A `Weight` of 0 lets that bone alone go limp.
    void SetMuscle(std::uint32_t bone, const Muscle& muscle) const;
    Result<void> TrySetMuscle(std::uint32_t bone, const Muscle& muscle) const;

    /// The pose that a ragdoll is driven toward now: its base pose under its layers, held to its limits and bent to its
    /// goals. Unless it is anchored by a root that can move, the root is where its body is.
    [[nodiscard]] std::vector<Pose> GetTarget(PoseSpace space) const;
    Result<std::vector<Pose>> TryGetTarget(PoseSpace space) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetTarget(PoseSpace space, Buffer<Pose> out) const;
    Result<std::size_t> TryGetTarget(PoseSpace space, Buffer<Pose> out) const;

    /// The pose that a ragdoll is driven toward where no layer or goal moves it. It starts as the pose of rest.
    [[nodiscard]] std::vector<Pose> GetBasePose(PoseSpace space) const;
    Result<std::vector<Pose>> TryGetBasePose(PoseSpace space) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetBasePose(PoseSpace space, Buffer<Pose> out) const;
    Result<std::size_t> TryGetBasePose(PoseSpace space, Buffer<Pose> out) const;

    /// Sets a ragdoll's base pose, with one element for each bone. Of the positions, only the root's counts.
    void SetBasePose(PoseSpace space, Span<const Pose> pose) const;
    Result<void> TrySetBasePose(PoseSpace space, Span<const Pose> pose) const;

    /// How many layers a ragdoll has.
    [[nodiscard]] std::uint32_t GetLayerCount() const;
    Result<std::uint32_t> TryGetLayerCount() const;

    /// One of a ragdoll's layers, with its time and weight as they are now.
    [[nodiscard]] ClipLayer GetLayer(std::uint32_t index) const;
    Result<ClipLayer> TryGetLayer(std::uint32_t index) const;

    /// Changes one of a ragdoll's layers, and leaves the others playing.
    void SetLayer(std::uint32_t index, const ClipLayer& layer) const;
    Result<void> TrySetLayer(std::uint32_t index, const ClipLayer& layer) const;

    /// Replaces the clips that a ragdoll plays. Each layer lies over those before it.
    void SetLayers(Span<const ClipLayer> layers) const;
    Result<void> TrySetLayers(Span<const ClipLayer> layers) const;

    /// How many goals of inverse kinematics a ragdoll has.
    [[nodiscard]] std::uint32_t GetIkGoalCount() const;
    Result<std::uint32_t> TryGetIkGoalCount() const;

    /// One of a ragdoll's goals.
    [[nodiscard]] IkGoal GetIkGoal(std::uint32_t index) const;
    Result<IkGoal> TryGetIkGoal(std::uint32_t index) const;

    /// Replaces the goals that bend a ragdoll's target in every tick, one after another and after its layers.
    void SetIkGoals(Span<const IkGoal> goals) const;
    Result<void> TrySetIkGoals(Span<const IkGoal> goals) const;

    /// A pose of a ragdoll's skeleton with one chain bent to a goal, or as near to it as its length and limits allow.
    /// It changes nothing in the world.
    [[nodiscard]] std::vector<Pose> SolveIk(PoseSpace space, Span<const Pose> pose, const IkGoal& goal) const;
    Result<std::vector<Pose>> TrySolveIk(PoseSpace space, Span<const Pose> pose, const IkGoal& goal) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t SolveIk(PoseSpace space, Span<const Pose> pose, const IkGoal& goal, Buffer<Pose> out) const;
    Result<std::size_t> TrySolveIk(PoseSpace space, Span<const Pose> pose, const IkGoal& goal, Buffer<Pose> out) const;
};

/// A clip of animation within its world.
class Clip : public detail::Bound<ClipHandle> {
public:
    using Bound::Bound;

    /// Binds a handle to a world. The world may be moved afterwards.
    Clip(const World& world, ClipHandle handle) noexcept;

    /// Removes a clip. The layers that play it become empty.
    void Remove() const;
    Result<void> TryRemove() const;

    /// Whether the clip exists in its world: it was created, and has not been removed.
    [[nodiscard]] bool IsValid() const;
    Result<bool> TryIsValid() const;

    /// All of a clip but its keyframes.
    [[nodiscard]] ClipDef GetDef() const;
    Result<ClipDef> TryGetDef() const;

    /// A clip's keyframes, in order of bone and then of time.
    [[nodiscard]] std::vector<Keyframe> GetKeyframes() const;
    Result<std::vector<Keyframe>> TryGetKeyframes() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetKeyframes(Buffer<Keyframe> out) const;
    Result<std::size_t> TryGetKeyframes(Buffer<Keyframe> out) const;

    /// A pose in `PoseSpace::Local`, with the bones that a clip moves as it has them at a time in s.
    [[nodiscard]] std::vector<Pose> Sample(const Fix128& time, Span<const Pose> pose) const;
    Result<std::vector<Pose>> TrySample(const Fix128& time, Span<const Pose> pose) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t Sample(const Fix128& time, Span<const Pose> pose, Buffer<Pose> out) const;
    Result<std::size_t> TrySample(const Fix128& time, Span<const Pose> pose, Buffer<Pose> out) const;

    /// A clip's `UserData`.
    [[nodiscard]] std::uint64_t GetUserData() const;
    Result<std::uint64_t> TryGetUserData() const;
};

/// A simulation. The same calls give the same bits on any CPU, with any number of threads, with or without SIMD.
class World : public detail::Owner<DetentWorld, detent_world_destroy> {
public:
    using Owner::Owner;

    /// Creates an empty world at tick 0. It steps on the calling thread, and on the best lanes that the CPU has.
    explicit World(const Settings& settings = {});
    static Result<World> TryCreate(const Settings& settings = {});

    /// Whether the world exists: it was created, and has not been destroyed.
    [[nodiscard]] bool IsValid() const;

    /// Empties a world and returns it to tick 0, with the same settings, threads and lanes. The handles of its bodies,
    /// colliders, joints and force fields start again too, so drop the old ones.
    void Reset();
    Result<void> TryReset();

    /// The world's settings.
    [[nodiscard]] Settings GetSettings() const;
    Result<Settings> TryGetSettings() const;

    /// Changes the world's settings, from the next step on.
    void SetSettings(const Settings& settings);
    Result<void> TrySetSettings(const Settings& settings);

    /// Advances one tick, and gives the limits that it reached. After `World::BeginStep`, it finishes that step.
    Warnings Step();
    Result<Warnings> TryStep();

    /// Advances several ticks, exactly as that many single steps would, and gives the limits that any of them reached.
    Warnings StepMany(std::uint32_t ticks);
    Result<Warnings> TryStepMany(std::uint32_t ticks);

    /// How many ticks the world has advanced.
    [[nodiscard]] std::uint64_t GetTick() const;
    Result<std::uint64_t> TryGetTick() const;

    /// Every limit that the world has reached since tick 0. They rewind with the rest of the state.
    [[nodiscard]] Warnings GetWarnings() const;
    Result<Warnings> TryGetWarnings() const;

    /// How many threads a step uses.
    [[nodiscard]] std::uint32_t GetThreadCount() const;
    Result<std::uint32_t> TryGetThreadCount() const;

    /// Starts that many threads for this world's steps. With 1, the default, it has none, and steps on the calling
    /// thread.
    void SetThreadCount(std::uint32_t threads);
    Result<void> TrySetThreadCount(std::uint32_t threads);

    /// The lanes that the world runs on.
    [[nodiscard]] Lanes GetLanes() const;
    Result<Lanes> TryGetLanes() const;

    /// Chooses between the CPU's best lanes, the default, and the portable ones.
    void SetSimd(bool enabled);
    Result<void> TrySetSimd(bool enabled);

    /// A hash of the whole state, the same on every target. Peers compare it to spot a desync.
    [[nodiscard]] std::uint64_t GetChecksum() const;
    Result<std::uint64_t> TryGetChecksum() const;

    /// A hash of the semantics id and the settings. Peers compare it before they play.
    [[nodiscard]] Sha256 GetLawId() const;
    Result<Sha256> TryGetLawId() const;

    /// A line for each field in which another world differs, with the body's handle and both values. It is empty only
    /// if their checksums agree.
    [[nodiscard]] std::string DescribeDifferences(const World& other) const;
    Result<std::string> TryDescribeDifferences(const World& other) const;

    /// A copy of the world's generator. That is the game's own: it is saved, restored and checksummed with the rest of
    /// the state, and the engine never draws on it.
    [[nodiscard]] Rng GetRng() const;
    Result<Rng> TryGetRng() const;

    /// Replaces the world's generator.
    void SetRng(const Rng& rng);
    Result<void> TrySetRng(const Rng& rng);

    /// `Rng::NextU32` on the world's generator.
    std::uint32_t RandomU32();
    Result<std::uint32_t> TryRandomU32();

    /// `Rng::NextU64` on the world's generator.
    std::uint64_t RandomU64();
    Result<std::uint64_t> TryRandomU64();

    /// `Rng::NextBelow` on the world's generator.
    std::uint64_t RandomBelow(std::uint64_t bound);
    Result<std::uint64_t> TryRandomBelow(std::uint64_t bound);

    /// `Rng::NextIntRange` on the world's generator.
    std::int64_t RandomIntRange(Integer low, Integer high);
    Result<std::int64_t> TryRandomIntRange(Integer low, Integer high);

    /// `Rng::NextFix128` on the world's generator.
    Fix128 RandomFix128();
    Result<Fix128> TryRandomFix128();

    /// `Rng::NextFix128Range` on the world's generator.
    Fix128 RandomFix128Range(const Fix128& low, const Fix128& high);
    Result<Fix128> TryRandomFix128Range(const Fix128& low, const Fix128& high);

    /// `Rng::NextUnitVector` on the world's generator.
    Vec3 RandomUnitVector();
    Result<Vec3> TryRandomUnitVector();

    /// `Rng::NextRotation` on the world's generator.
    Quat RandomRotation();
    Result<Quat> TryRandomRotation();

    /// Adds a body. It collides once it has colliders.
    Body CreateBody(const BodyDef& def = {});
    Result<Body> TryCreateBody(const BodyDef& def = {});

    /// How many bodies the world has.
    [[nodiscard]] std::uint32_t GetBodyCount() const;
    Result<std::uint32_t> TryGetBodyCount() const;

    /// Every body, in an order that is the same on every peer.
    [[nodiscard]] std::vector<Body> GetBodies() const;
    Result<std::vector<Body>> TryGetBodies() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetBodies(Buffer<BodyHandle> out) const;
    Result<std::size_t> TryGetBodies(Buffer<BodyHandle> out) const;

    /// Every dynamic or kinematic body, in an order that is the same on every peer. Static bodies add nothing to its
    /// cost.
    [[nodiscard]] std::vector<Body> GetMovingBodies() const;
    Result<std::vector<Body>> TryGetMovingBodies() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetMovingBodies(Buffer<BodyHandle> out) const;
    Result<std::size_t> TryGetMovingBodies(Buffer<BodyHandle> out) const;

    /// The state of each of these bodies.
    [[nodiscard]] std::vector<BodyState> GetBodyStates(Many<Body> bodies) const;
    Result<std::vector<BodyState>> TryGetBodyStates(Many<Body> bodies) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetBodyStates(Many<Body> bodies, Buffer<BodyState> out) const;
    Result<std::size_t> TryGetBodyStates(Many<Body> bodies, Buffer<BodyState> out) const;

    /// The pose of each of these bodies.
    [[nodiscard]] std::vector<Pose> GetBodyPoses(Many<Body> bodies) const;
    Result<std::vector<Pose>> TryGetBodyPoses(Many<Body> bodies) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetBodyPoses(Many<Body> bodies, Buffer<Pose> out) const;
    Result<std::size_t> TryGetBodyPoses(Many<Body> bodies, Buffer<Pose> out) const;

    /// The `UserData` of each of these bodies.
    [[nodiscard]] std::vector<std::uint64_t> GetBodyUserData(Many<Body> bodies) const;
    Result<std::vector<std::uint64_t>> TryGetBodyUserData(Many<Body> bodies) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetBodyUserData(Many<Body> bodies, Buffer<std::uint64_t> out) const;
    Result<std::size_t> TryGetBodyUserData(Many<Body> bodies, Buffer<std::uint64_t> out) const;

    /// Sets each body's pose and velocities, in order. A static body ignores the velocities. If any is refused, none is
    /// set. A sleeper that is given the state that it has sleeps on.
    void SetBodyStates(Many<Body> bodies, Span<const BodyState> states);
    Result<void> TrySetBodyStates(Many<Body> bodies, Span<const BodyState> states);

    /// `Body::SetPose` for each body, in order. If any is refused, none is set.
    void SetBodyPoses(Many<Body> bodies, Span<const Pose> poses);
    Result<void> TrySetBodyPoses(Many<Body> bodies, Span<const Pose> poses);

    /// `Body::SetKinematicTarget` for each body, in order. If any is refused, none is set.
    void SetKinematicTargets(Many<Body> bodies, Span<const Pose> targets);
    Result<void> TrySetKinematicTargets(Many<Body> bodies, Span<const Pose> targets);

    /// How many colliders the world has.
    [[nodiscard]] std::uint32_t GetColliderCount() const;
    Result<std::uint32_t> TryGetColliderCount() const;

    /// Every collider, body by body, in an order that is the same on every peer.
    [[nodiscard]] std::vector<Collider> GetColliders() const;
    Result<std::vector<Collider>> TryGetColliders() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetColliders(Buffer<ColliderHandle> out) const;
    Result<std::size_t> TryGetColliders(Buffer<ColliderHandle> out) const;

    /// Defines or changes the material with a number, which may be any but 0. It wakes what rests on that material.
    void SetMaterial(std::uint32_t number, const Material& material);
    Result<void> TrySetMaterial(std::uint32_t number, const Material& material);

    /// Whether the material with a number is defined.
    [[nodiscard]] bool HasMaterial(std::uint32_t number) const;
    Result<bool> TryHasMaterial(std::uint32_t number) const;

    /// The material with a number, or `Status::NotFound`.
    [[nodiscard]] Material GetMaterial(std::uint32_t number) const;
    Result<Material> TryGetMaterial(std::uint32_t number) const;

    /// Forgets a material, if it is defined. Its colliders go back to their own friction and restitution.
    void RemoveMaterial(std::uint32_t number);
    Result<void> TryRemoveMaterial(std::uint32_t number);

    /// The numbers of the defined materials, in order.
    [[nodiscard]] std::vector<std::uint32_t> GetMaterials() const;
    Result<std::vector<std::uint32_t>> TryGetMaterials() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetMaterials(Buffer<std::uint32_t> out) const;
    Result<std::size_t> TryGetMaterials(Buffer<std::uint32_t> out) const;

    /// Sets what contacts between two material numbers have, in either order and whether those are defined or not. One
    /// of them may be 0, for colliders without a material.
    void SetMaterialPair(std::uint32_t first, std::uint32_t second, const MaterialPair& pair);
    Result<void> TrySetMaterialPair(std::uint32_t first, std::uint32_t second, const MaterialPair& pair);

    /// Whether anything has been set for two material numbers.
    [[nodiscard]] bool HasMaterialPair(std::uint32_t first, std::uint32_t second) const;
    Result<bool> TryHasMaterialPair(std::uint32_t first, std::uint32_t second) const;

    /// What has been set for two material numbers, or `Status::NotFound`.
    [[nodiscard]] MaterialPair GetMaterialPair(std::uint32_t first, std::uint32_t second) const;
    Result<MaterialPair> TryGetMaterialPair(std::uint32_t first, std::uint32_t second) const;

    /// Lets two materials combine by their rules again.
    void RemoveMaterialPair(std::uint32_t first, std::uint32_t second);
    Result<void> TryRemoveMaterialPair(std::uint32_t first, std::uint32_t second);

    /// The pairs of numbers that have values of their own, in order.
    [[nodiscard]] std::vector<MaterialNumbers> GetMaterialPairs() const;
    Result<std::vector<MaterialNumbers>> TryGetMaterialPairs() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetMaterialPairs(Buffer<MaterialNumbers> out) const;
    Result<std::size_t> TryGetMaterialPairs(Buffer<MaterialNumbers> out) const;

    /// How many bodies a step moves: the kinematic ones, and the dynamic ones that are not asleep.
    [[nodiscard]] std::uint32_t GetAwakeBodyCount() const;
    Result<std::uint32_t> TryGetAwakeBodyCount() const;

    /// What happened in the last step, in an order that is the same on every peer. They are part of the state, so they
    /// come back with a restore.
    [[nodiscard]] std::vector<Event> GetEvents() const;
    Result<std::vector<Event>> TryGetEvents() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetEvents(Buffer<Event> out) const;
    Result<std::size_t> TryGetEvents(Buffer<Event> out) const;

    /// Finds the contacts of the next step, and pauses. `World::Step` finishes it; a restore, a load or another call of
    /// this one abandons it.
    ///
    /// Meanwhile the world reads as it did before. It may even be changed: the contacts are then found again, and those
    /// that still exist keep what was set for them.
    StepPause BeginStep();
    Result<StepPause> TryBeginStep();

    /// The contacts of the step that was begun, in an order that is the same on every peer. If none was, it fails with
    /// `Status::WrongState`.
    [[nodiscard]] std::vector<StepContact> GetStepContacts() const;
    Result<std::vector<StepContact>> TryGetStepContacts() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetStepContacts(Buffer<StepContact> out) const;
    Result<std::size_t> TryGetStepContacts(Buffer<StepContact> out) const;

    /// Writes back any of the contacts that `World::GetStepContacts` gave, in any order. If any is refused, none is
    /// set.
    void SetStepContacts(Span<const StepContact> contacts);
    Result<void> TrySetStepContacts(Span<const StepContact> contacts);

    /// Adds a force field, and wakes the bodies that it reaches.
    Field CreateField(const FieldDef& def = {});
    Result<Field> TryCreateField(const FieldDef& def = {});

    /// Adds a force field that acts on no other bodies than these, and wakes those that it reaches. Stale handles are
    /// ignored.
    Field CreateFieldForBodies(Many<Body> bodies, const FieldDef& def = {});
    Result<Field> TryCreateFieldForBodies(Many<Body> bodies, const FieldDef& def = {});

    /// How many force fields the world has.
    [[nodiscard]] std::uint32_t GetFieldCount() const;
    Result<std::uint32_t> TryGetFieldCount() const;

    /// Every force field, in an order that is the same on every peer.
    [[nodiscard]] std::vector<Field> GetFields() const;
    Result<std::vector<Field>> TryGetFields() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetFields(Buffer<FieldHandle> out) const;
    Result<std::size_t> TryGetFields(Buffer<FieldHandle> out) const;

    /// Describes a joint at a point of the world, along a direction of the world, between two bodies as they stand. All
    /// else has the type's defaults.
    [[nodiscard]] JointDef GetJointDefAt(JointType jointType, Body bodyA, Body bodyB, const Vec3& point,
            const Vec3& axis) const;
    Result<JointDef> TryGetJointDefAt(JointType jointType, Body bodyA, Body bodyB, const Vec3& point,
            const Vec3& axis) const;

    /// Joins two bodies.
    Joint CreateJoint(const JointDef& def);
    Result<Joint> TryCreateJoint(const JointDef& def);

    /// How many joints the world has.
    [[nodiscard]] std::uint32_t GetJointCount() const;
    Result<std::uint32_t> TryGetJointCount() const;

    /// Every joint, in an order that is the same on every peer.
    [[nodiscard]] std::vector<Joint> GetJoints() const;
    Result<std::vector<Joint>> TryGetJoints() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetJoints(Buffer<JointHandle> out) const;
    Result<std::size_t> TryGetJoints(Buffer<JointHandle> out) const;

    /// Adds a character, with a kinematic body and a capsule collider of its own. If it overlaps something, the next
    /// step or move gets it out.
    Character CreateCharacter(const CharacterDef& def = {});
    Result<Character> TryCreateCharacter(const CharacterDef& def = {});

    /// How many characters the world has.
    [[nodiscard]] std::uint32_t GetCharacterCount() const;
    Result<std::uint32_t> TryGetCharacterCount() const;

    /// Every character, in an order that is the same on every peer.
    [[nodiscard]] std::vector<Character> GetCharacters() const;
    Result<std::vector<Character>> TryGetCharacters() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetCharacters(Buffer<CharacterHandle> out) const;
    Result<std::size_t> TryGetCharacters(Buffer<CharacterHandle> out) const;

    /// Puts at least one wheel under a dynamic body, and wakes it. A wheel that is on no axle rolls freely. The vehicle
    /// starts in first gear, with the default torque curve and gears, and its wheels roll as fast as the body moves.
    Vehicle CreateVehicle(Span<const WheelDef> wheels, Span<const AxleDef> axles, const VehicleDef& def);
    Result<Vehicle> TryCreateVehicle(Span<const WheelDef> wheels, Span<const AxleDef> axles, const VehicleDef& def);

    /// Makes a whole car of a dynamic body that has its colliders: four driven wheels under the corners of the box
    /// around them, tuned to the body's mass and size and to the world's gravity.
    ///
    /// `forward` and `up` are in the body's frame; the usual ones are -Z and Y. The wheels are front left, front right,
    /// rear left and rear right.
    Vehicle CreateCar(Body chassis, const Vec3& forward, const Vec3& up);
    Result<Vehicle> TryCreateCar(Body chassis, const Vec3& forward, const Vec3& up);

    /// How many vehicles the world has.
    [[nodiscard]] std::uint32_t GetVehicleCount() const;
    Result<std::uint32_t> TryGetVehicleCount() const;

    /// Every vehicle, in an order that is the same on every peer.
    [[nodiscard]] std::vector<Vehicle> GetVehicles() const;
    Result<std::vector<Vehicle>> TryGetVehicles() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetVehicles(Buffer<VehicleHandle> out) const;
    Result<std::size_t> TryGetVehicles(Buffer<VehicleHandle> out) const;

    /// Adds a limp ragdoll in its pose of rest: a body and a collider for each bone, and a joint for each but the root.
    ///
    /// Its bones collide with each other, apart from those that are joined or that overlap at rest.
    Ragdoll CreateRagdoll(const Skeleton& skeleton, const RagdollDef& def = {});
    Result<Ragdoll> TryCreateRagdoll(const Skeleton& skeleton, const RagdollDef& def = {});

    /// How many ragdolls the world has.
    [[nodiscard]] std::uint32_t GetRagdollCount() const;
    Result<std::uint32_t> TryGetRagdollCount() const;

    /// Every ragdoll, in an order that is the same on every peer.
    [[nodiscard]] std::vector<Ragdoll> GetRagdolls() const;
    Result<std::vector<Ragdoll>> TryGetRagdolls() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetRagdolls(Buffer<RagdollHandle> out) const;
    Result<std::size_t> TryGetRagdolls(Buffer<RagdollHandle> out) const;

    /// Adds a clip, which any number of ragdolls can play with `Ragdoll::SetLayers`. The keyframes may be in any order.
    /// A bone without any is left as it is.
    Clip CreateClip(Span<const Keyframe> keyframes, const ClipDef& def = {});
    Result<Clip> TryCreateClip(Span<const Keyframe> keyframes, const ClipDef& def = {});

    /// How many clips the world has.
    [[nodiscard]] std::uint32_t GetClipCount() const;
    Result<std::uint32_t> TryGetClipCount() const;

    /// Every clip, in an order that is the same on every peer.
    [[nodiscard]] std::vector<Clip> GetClips() const;
    Result<std::vector<Clip>> TryGetClips() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetClips(Buffer<ClipHandle> out) const;
    Result<std::size_t> TryGetClips(Buffer<ClipHandle> out) const;

    /// The first place where a ray enters a collider, if there is one. So it does not hit a solid that it starts in, on
    /// its way out.
    [[nodiscard]] std::optional<Hit> CastRay(const Ray& ray, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;
    Result<std::optional<Hit>> TryCastRay(const Ray& ray, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;

    /// Whether `World::CastRay` would hit anything. It is quicker, since it stops at whatever it finds first.
    [[nodiscard]] bool CastRayAny(const Ray& ray, const QueryFilter& filter = {}, Many<Body> ignoredBodies = {}) const;
    Result<bool> TryCastRayAny(const Ray& ray, const QueryFilter& filter = {}, Many<Body> ignoredBodies = {}) const;

    /// Where a ray first enters each solid, and everywhere that it passes through a mesh: by distance, collider and
    /// part.
    [[nodiscard]] std::vector<Hit> CastRayAll(const Ray& ray, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;
    Result<std::vector<Hit>> TryCastRayAll(const Ray& ray, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t CastRayAll(const Ray& ray, Buffer<Hit> out, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;
    Result<std::size_t> TryCastRayAll(const Ray& ray, Buffer<Hit> out, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;

    /// The first hit of each ray. That of one which misses has `IsHit` off.
    [[nodiscard]] std::vector<Hit> CastRays(Span<const Ray> rays, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;
    Result<std::vector<Hit>> TryCastRays(Span<const Ray> rays, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t CastRays(Span<const Ray> rays, Buffer<Hit> out, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;
    Result<std::size_t> TryCastRays(Span<const Ray> rays, Buffer<Hit> out, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;

    /// What a shape first touches, if anything, as its origin moves along `path` without turning. It may be any shape
    /// but a plane.
    ///
    /// An overlap at the start is a hit at distance 0, with a `Depth`. A shape that only touches something there hits
    /// it if it moves towards it.
    [[nodiscard]] std::optional<Hit> CastShape(const Shape& shape, const Quat& rotation, const Ray& path,
            const QueryFilter& filter = {}, Many<Body> ignoredBodies = {}) const;
    Result<std::optional<Hit>> TryCastShape(const Shape& shape, const Quat& rotation, const Ray& path,
            const QueryFilter& filter = {}, Many<Body> ignoredBodies = {}) const;

    /// As `World::CastShape`, with the first touch of every collider on the path: by depth, distance and collider.
    [[nodiscard]] std::vector<Hit> CastShapeAll(const Shape& shape, const Quat& rotation, const Ray& path,
            const QueryFilter& filter = {}, Many<Body> ignoredBodies = {}) const;
    Result<std::vector<Hit>> TryCastShapeAll(const Shape& shape, const Quat& rotation, const Ray& path,
            const QueryFilter& filter = {}, Many<Body> ignoredBodies = {}) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t CastShapeAll(const Shape& shape, const Quat& rotation, const Ray& path, Buffer<Hit> out,
            const QueryFilter& filter = {}, Many<Body> ignoredBodies = {}) const;
    Result<std::size_t> TryCastShapeAll(const Shape& shape, const Quat& rotation, const Ray& path, Buffer<Hit> out,
            const QueryFilter& filter = {}, Many<Body> ignoredBodies = {}) const;

    /// The colliders that hold a point, in the order of their handles. A mesh holds it only if it is watertight.
    [[nodiscard]] std::vector<Overlap> OverlapPoint(const Vec3& point, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;
    Result<std::vector<Overlap>> TryOverlapPoint(const Vec3& point, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t OverlapPoint(const Vec3& point, Buffer<Overlap> out, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;
    Result<std::size_t> TryOverlapPoint(const Vec3& point, Buffer<Overlap> out, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;

    /// As `World::OverlapShape`, for a box of any size along the world's axes.
    [[nodiscard]] std::vector<Overlap> OverlapBox(const Vec3& min, const Vec3& max, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;
    Result<std::vector<Overlap>> TryOverlapBox(const Vec3& min, const Vec3& max, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t OverlapBox(const Vec3& min, const Vec3& max, Buffer<Overlap> out, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;
    Result<std::size_t> TryOverlapBox(const Vec3& min, const Vec3& max, Buffer<Overlap> out,
            const QueryFilter& filter = {}, Many<Body> ignoredBodies = {}) const;

    /// The colliders that overlap a shape, in the order of their handles. A watertight mesh overlaps what it encloses.
    [[nodiscard]] std::vector<Overlap> OverlapShape(const Shape& shape, const Pose& pose,
            const QueryFilter& filter = {}, Many<Body> ignoredBodies = {}) const;
    Result<std::vector<Overlap>> TryOverlapShape(const Shape& shape, const Pose& pose, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t OverlapShape(const Shape& shape, const Pose& pose, Buffer<Overlap> out, const QueryFilter& filter = {},
            Many<Body> ignoredBodies = {}) const;
    Result<std::size_t> TryOverlapShape(const Shape& shape, const Pose& pose, Buffer<Overlap> out,
            const QueryFilter& filter = {}, Many<Body> ignoredBodies = {}) const;

    /// The nearest point of any collider's surface, if one is within `maxDistance`. From inside a solid it has a
    /// `Depth`.
    [[nodiscard]] std::optional<Hit> GetClosestPoint(const Vec3& point, const Fix128& maxDistance,
            const QueryFilter& filter = {}, Many<Body> ignoredBodies = {}) const;
    Result<std::optional<Hit>> TryGetClosestPoint(const Vec3& point, const Fix128& maxDistance,
            const QueryFilter& filter = {}, Many<Body> ignoredBodies = {}) const;

    /// As `World::GetClosestPoint`, from a shape. Its own nearest point is along the hit's normal, by the distance less
    /// the depth.
    [[nodiscard]] std::optional<Hit> GetClosestToShape(const Shape& shape, const Pose& pose, const Fix128& maxDistance,
            const QueryFilter& filter = {}, Many<Body> ignoredBodies = {}) const;
    Result<std::optional<Hit>> TryGetClosestToShape(const Shape& shape, const Pose& pose, const Fix128& maxDistance,
            const QueryFilter& filter = {}, Many<Body> ignoredBodies = {}) const;

    /// Saves the world's state in a new checkpoint.
    [[nodiscard]] Checkpoint CreateCheckpoint() const;
    Result<Checkpoint> TryCreateCheckpoint() const;

    /// Saves the world's state over an old checkpoint, and reuses its memory.
    void SaveCheckpoint(Checkpoint& checkpoint) const;
    Result<void> TrySaveCheckpoint(Checkpoint& checkpoint) const;

    /// Returns to a checkpoint: bodies, contacts, settings, handles, the generator and the game's bytes. Threads and
    /// lanes stay as set.
    void RestoreCheckpoint(const Checkpoint& checkpoint);
    Result<void> TryRestoreCheckpoint(const Checkpoint& checkpoint);

    /// The world's whole state as bytes, meshes included.
    [[nodiscard]] std::vector<std::uint8_t> SaveSnapshot() const;
    Result<std::vector<std::uint8_t>> TrySaveSnapshot() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t SaveSnapshot(Buffer<std::uint8_t> out) const;
    Result<std::size_t> TrySaveSnapshot(Buffer<std::uint8_t> out) const;

    /// A snapshot that also carries attachments, which `Snapshot::GetAttachment` reads back.
    [[nodiscard]] std::vector<std::uint8_t> SaveSnapshotWithAttachments(const Attachments& attachments) const;
    Result<std::vector<std::uint8_t>> TrySaveSnapshotWithAttachments(const Attachments& attachments) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t SaveSnapshotWithAttachments(const Attachments& attachments, Buffer<std::uint8_t> out) const;
    Result<std::size_t> TrySaveSnapshotWithAttachments(const Attachments& attachments, Buffer<std::uint8_t> out) const;

    /// A snapshot that leaves every mesh to its hash. It loads where those meshes are at hand.
    [[nodiscard]] std::vector<std::uint8_t> SaveSnapshotWithoutGeometry() const;
    Result<std::vector<std::uint8_t>> TrySaveSnapshotWithoutGeometry() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t SaveSnapshotWithoutGeometry(Buffer<std::uint8_t> out) const;
    Result<std::size_t> TrySaveSnapshotWithoutGeometry(Buffer<std::uint8_t> out) const;

    /// A snapshot with attachments that leaves the `known` geometry to its hashes, and embeds the rest.
    [[nodiscard]] std::vector<std::uint8_t> SaveSnapshotWithout(const GeometryLibrary& known,
            const Attachments& attachments) const;
    Result<std::vector<std::uint8_t>> TrySaveSnapshotWithout(const GeometryLibrary& known,
            const Attachments& attachments) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t SaveSnapshotWithout(const GeometryLibrary& known, const Attachments& attachments,
            Buffer<std::uint8_t> out) const;
    Result<std::size_t> TrySaveSnapshotWithout(const GeometryLibrary& known, const Attachments& attachments,
            Buffer<std::uint8_t> out) const;

    /// Replaces the world's state with a snapshot's, once all of that has been checked. Threads and lanes stay as set.
    ///
    /// A snapshot from a build with another semantics id loads without its cached contacts, so it goes on plausibly,
    /// but not with the bits that it would have had.
    ///
    /// Geometry that the snapshot leaves out is taken from the world as it is now.
    void LoadSnapshot(Span<const std::uint8_t> snapshot);
    Result<void> TryLoadSnapshot(Span<const std::uint8_t> snapshot);

    /// As `World::LoadSnapshot`, but it also takes geometry from a library.
    void LoadSnapshotWithGeometry(Span<const std::uint8_t> snapshot, const GeometryLibrary& library);
    Result<void> TryLoadSnapshotWithGeometry(Span<const std::uint8_t> snapshot, const GeometryLibrary& library);

    /// The game's own bytes, such as scores. A new world has none.
    [[nodiscard]] std::vector<std::uint8_t> GetGameData() const;
    Result<std::vector<std::uint8_t>> TryGetGameData() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetGameData(Buffer<std::uint8_t> out) const;
    Result<std::size_t> TryGetGameData(Buffer<std::uint8_t> out) const;

    /// Replaces the game's own bytes. They are saved, restored and checksummed, so they must hold no pointer, no
    /// uninitialised padding, and nothing else that differs between peers.
    void SetGameData(Span<const std::uint8_t> bytes);
    Result<void> TrySetGameData(Span<const std::uint8_t> bytes);

    /// Creates a library of the geometry that the world's colliders use. It is shared, not copied.
    [[nodiscard]] GeometryLibrary CreateGeometryLibrary() const;
    Result<GeometryLibrary> TryCreateGeometryLibrary() const;

    /// The first body with this `userData`. If there is none, the handle is zero, and so not valid. It looks through
    /// them all, so keep the handle.
    [[nodiscard]] Body FindBody(std::uint64_t userData) const;
    Result<Body> TryFindBody(std::uint64_t userData) const;

    /// The first collider with this `userData`. If there is none, the handle is zero, and so not valid. It looks
    /// through them all, so keep the handle.
    [[nodiscard]] Collider FindCollider(std::uint64_t userData) const;
    Result<Collider> TryFindCollider(std::uint64_t userData) const;

    /// The first joint with this `userData`. If there is none, the handle is zero, and so not valid. It looks through
    /// them all, so keep the handle.
    [[nodiscard]] Joint FindJoint(std::uint64_t userData) const;
    Result<Joint> TryFindJoint(std::uint64_t userData) const;

    /// The first force field with this `userData`. If there is none, the handle is zero, and so not valid. It looks
    /// through them all, so keep the handle.
    [[nodiscard]] Field FindField(std::uint64_t userData) const;
    Result<Field> TryFindField(std::uint64_t userData) const;

    /// The first character with this `userData`. If there is none, the handle is zero, and so not valid. It looks
    /// through them all, so keep the handle.
    [[nodiscard]] Character FindCharacter(std::uint64_t userData) const;
    Result<Character> TryFindCharacter(std::uint64_t userData) const;

    /// The first vehicle with this `userData`. If there is none, the handle is zero, and so not valid. It looks through
    /// them all, so keep the handle.
    [[nodiscard]] Vehicle FindVehicle(std::uint64_t userData) const;
    Result<Vehicle> TryFindVehicle(std::uint64_t userData) const;

    /// The first ragdoll with this `userData`. If there is none, the handle is zero, and so not valid. It looks through
    /// them all, so keep the handle.
    [[nodiscard]] Ragdoll FindRagdoll(std::uint64_t userData) const;
    Result<Ragdoll> TryFindRagdoll(std::uint64_t userData) const;

    /// The first clip with this `userData`. If there is none, the handle is zero, and so not valid. It looks through
    /// them all, so keep the handle.
    [[nodiscard]] Clip FindClip(std::uint64_t userData) const;
    Result<Clip> TryFindClip(std::uint64_t userData) const;

    /// Adds a prefab's contents, with the file's origin at a pose, and gives the key of the new instance. `cause` says
    /// who spawns it, such as a player's number or another key. One cause can spawn several in a tick.
    std::uint64_t Spawn(const Prefab& prefab, const Pose& pose, std::uint64_t cause);
    Result<std::uint64_t> TrySpawn(const Prefab& prefab, const Pose& pose, std::uint64_t cause);

    /// Removes all that is left of the instance that a key belongs to, and tells whether there was anything.
    bool Despawn(std::uint64_t key);
    Result<bool> TryDespawn(std::uint64_t key);

    /// The instances that have a body or a force field in the world, in rising order. Make and destroy views by this
    /// list, since a rollback or a snapshot may change it.
    [[nodiscard]] std::vector<std::uint64_t> GetInstances() const;
    Result<std::vector<std::uint64_t>> TryGetInstances() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetInstances(Buffer<std::uint64_t> out) const;
    Result<std::size_t> TryGetInstances(Buffer<std::uint64_t> out) const;

    /// The lines that show a world as it is now. Equal worlds give equal lines.
    [[nodiscard]] std::vector<DebugLine> GetDebugLines(const DebugDrawSettings& settings) const;
    Result<std::vector<DebugLine>> TryGetDebugLines(const DebugDrawSettings& settings) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetDebugLines(const DebugDrawSettings& settings, Buffer<DebugLine> out) const;
    Result<std::size_t> TryGetDebugLines(const DebugDrawSettings& settings, Buffer<DebugLine> out) const;

    /// The points that go with those lines, such as contacts, anchors and centres of mass.
    [[nodiscard]] std::vector<DebugPoint> GetDebugPoints(const DebugDrawSettings& settings) const;
    Result<std::vector<DebugPoint>> TryGetDebugPoints(const DebugDrawSettings& settings) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetDebugPoints(const DebugDrawSettings& settings, Buffer<DebugPoint> out) const;
    Result<std::size_t> TryGetDebugPoints(const DebugDrawSettings& settings, Buffer<DebugPoint> out) const;

    /// The load on every dynamic body in the last step, or when it fell asleep, in an order that is the same on every
    /// peer.
    [[nodiscard]] std::vector<BodyLoad> GetBodyLoads() const;
    Result<std::vector<BodyLoad>> TryGetBodyLoads() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetBodyLoads(Buffer<BodyLoad> out) const;
    Result<std::size_t> TryGetBodyLoads(Buffer<BodyLoad> out) const;

    /// The energy of the dynamic bodies, awake or asleep. Springs, force fields and the spin of wheels do not count.
    [[nodiscard]] Energy GetEnergy() const;
    Result<Energy> TryGetEnergy() const;

    /// Counts what the world holds, in one pass over its bodies, pairs and joints.
    [[nodiscard]] Counters GetCounters() const;
    Result<Counters> TryGetCounters() const;

    /// Measures the world's memory, in one pass over all that it holds.
    [[nodiscard]] MemoryUsage GetMemoryUsage() const;
    Result<MemoryUsage> TryGetMemoryUsage() const;

    /// Whether the world's steps are being timed.
    [[nodiscard]] bool IsProfiling() const;
    Result<bool> TryIsProfiling() const;

    /// Starts or stops timing the phases of each step. It is off by default, and is no part of the state. Stopping
    /// keeps the profile.
    void SetProfiling(bool enabled);
    Result<void> TrySetProfiling(bool enabled);

    /// The time of all the steps that were timed since the last `World::ResetProfile`, repeats after a restore too.
    [[nodiscard]] Profile GetProfile() const;
    Result<Profile> TryGetProfile() const;

    /// The time of each phase in those steps, roughly in the order in which a step takes them.
    [[nodiscard]] std::vector<PhaseTime> GetPhaseTimes() const;
    Result<std::vector<PhaseTime>> TryGetPhaseTimes() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetPhaseTimes(Buffer<PhaseTime> out) const;
    Result<std::size_t> TryGetPhaseTimes(Buffer<PhaseTime> out) const;

    /// Sets the profile back to zero.
    void ResetProfile();
    Result<void> TryResetProfile();

    /// The game's own bytes as a struct of their size, or all zeros if there are none.
    template <typename T> [[nodiscard]] T ReadGameData() const { return TryReadGameData<T>().Value(); }
    template <typename T> Result<T> TryReadGameData() const {
        return detail::ReadStruct<T>("game_data", detent_world_get_game_data, GetNative());
    }

    /// Replaces the game's own bytes with a struct's. One with padding, floats or pointers does not compile.
    template <typename T> void WriteGameData(const T& value) { TryWriteGameData(value).Value(); }
    template <typename T> Result<void> TryWriteGameData(const T& value) {
        return TrySetGameData(detail::BytesOf(value));
    }
};

/// A shape, which never changes, and which any number of colliders and worlds can use. Sizes are in metres.
///
/// A collider keeps its own copy, so the shape may be destroyed at once. Copies of a mesh, a hull or a height field
/// share its memory.
class Shape : public detail::Owner<DetentShape, detent_shape_destroy> {
public:
    using Owner::Owner;

    /// Creates a ball around the origin.
    [[nodiscard]] static Shape CreateSphere(const Fix128& radius);
    static Result<Shape> TryCreateSphere(const Fix128& radius);

    /// Creates a capsule along Y. `halfHeight` leaves out the caps, and may be 0.
    [[nodiscard]] static Shape CreateCapsule(const Fix128& halfHeight, const Fix128& radius);
    static Result<Shape> TryCreateCapsule(const Fix128& halfHeight, const Fix128& radius);

    /// Creates a box around the origin, from half its size along each axis.
    [[nodiscard]] static Shape CreateBox(const Vec3& halfExtents);
    static Result<Shape> TryCreateBox(const Vec3& halfExtents);

    /// Creates a plane through the origin, for static bodies. Its normal may have any length but zero.
    [[nodiscard]] static Shape CreatePlane(const Vec3& normal);
    static Result<Shape> TryCreatePlane(const Vec3& normal);

    /// Creates the hull of two balls on Y, whose centres are `halfHeight` below and above the origin. That may be 0.
    [[nodiscard]] static Shape CreateTaperedCapsule(const Fix128& halfHeight, const Fix128& bottomRadius,
            const Fix128& topRadius);
    static Result<Shape> TryCreateTaperedCapsule(const Fix128& halfHeight, const Fix128& bottomRadius,
            const Fix128& topRadius);

    /// Creates a cylinder along Y, around the origin.
    [[nodiscard]] static Shape CreateCylinder(const Fix128& halfHeight, const Fix128& radius);
    static Result<Shape> TryCreateCylinder(const Fix128& halfHeight, const Fix128& radius);

    /// Creates a cylinder along Y whose ends differ, with the origin at half its height. One radius may be 0.
    [[nodiscard]] static Shape CreateTaperedCylinder(const Fix128& halfHeight, const Fix128& bottomRadius,
            const Fix128& topRadius);
    static Result<Shape> TryCreateTaperedCylinder(const Fix128& halfHeight, const Fix128& bottomRadius,
            const Fix128& topRadius);

    /// Creates a cone with its tip at +Y, and the origin at half its height.
    [[nodiscard]] static Shape CreateCone(const Fix128& halfHeight, const Fix128& radius);
    static Result<Shape> TryCreateCone(const Fix128& halfHeight, const Fix128& radius);

    /// Creates a stretched ball around the origin, from its radius along each axis.
    [[nodiscard]] static Shape CreateEllipsoid(const Vec3& radii);
    static Result<Shape> TryCreateEllipsoid(const Vec3& radii);

    /// Creates half of a box around the origin: a ramp with its base at -Y that rises towards -Z.
    [[nodiscard]] static Shape CreateWedge(const Vec3& halfExtents);
    static Result<Shape> TryCreateWedge(const Vec3& halfExtents);

    /// Creates all points within `minorRadius` of a ring of `majorRadius` around Y. The minor is at most the major.
    [[nodiscard]] static Shape CreateTorus(const Fix128& majorRadius, const Fix128& minorRadius);
    static Result<Shape> TryCreateTorus(const Fix128& majorRadius, const Fix128& minorRadius);

    /// Whether the shape exists: it was created, and has not been destroyed.
    [[nodiscard]] bool IsValid() const;

    /// Creates a mesh whose triangles collide on their front. On a dynamic body, a watertight one has the mass of what
    /// it encloses, and any other that of a thin sheet.
    ///
    /// Vertices are rounded to 2^-32 m. Equal ones are joined, and triangles without area or repeated are ignored.
    [[nodiscard]] static Shape CreateMesh(Span<const Vec3> vertices, Span<const Triangle> triangles);
    static Result<Shape> TryCreateMesh(Span<const Vec3> vertices, Span<const Triangle> triangles);

    /// As `Shape::CreateMesh`, with the number of each triangle's material: 0 for the collider's own. An empty list
    /// means all 0.
    [[nodiscard]] static Shape CreateMeshWithMaterials(Span<const Vec3> vertices, Span<const Triangle> triangles,
            Span<const std::uint32_t> materials);
    static Result<Shape> TryCreateMeshWithMaterials(Span<const Vec3> vertices, Span<const Triangle> triangles,
            Span<const std::uint32_t> materials);

    /// Creates the convex hull of a cloud of points, in any order and with any repeats.
    ///
    /// It keeps at most `MaxHullVertices`, those that stick out furthest first. A cloud under 0.5 mm thick becomes a
    /// plate of 2 mm, and one within 1 mm of a line is refused.
    [[nodiscard]] static Shape CreateHull(Span<const Vec3> points);
    static Result<Shape> TryCreateHull(Span<const Vec3> points);

    /// Creates a grid that collides from above, for static bodies: `rows` rows along Z, each of `columns` heights along
    /// X. It is centred on the origin in X and Z. Lengths are rounded to 2^-32 m.
    [[nodiscard]] static Shape CreateHeightField(std::uint32_t columns, std::uint32_t rows, Span<const Fix128> heights,
            const Fix128& spacingX, const Fix128& spacingZ);
    static Result<Shape> TryCreateHeightField(std::uint32_t columns, std::uint32_t rows, Span<const Fix128> heights,
            const Fix128& spacingX, const Fix128& spacingZ);

    /// As `Shape::CreateHeightField`, with 1 in `holes` for each cell that is a hole and 0 for any other, and with the
    /// number of each cell's material: 0 for the collider's own. Either list may be empty.
    ///
    /// A cell is the square between four heights. Cells are numbered as the heights are, with one fewer each way. Each
    /// is cut into two triangles, whose parts are `2 * cell` at its -X, -Z corner and `2 * cell + 1` at its +X, +Z
    /// corner.
    [[nodiscard]] static Shape CreateHeightFieldWithCells(std::uint32_t columns, std::uint32_t rows,
            Span<const Fix128> heights, const Fix128& spacingX, const Fix128& spacingZ, Span<const std::uint8_t> holes,
            Span<const std::uint32_t> materials);
    static Result<Shape> TryCreateHeightFieldWithCells(std::uint32_t columns, std::uint32_t rows,
            Span<const Fix128> heights, const Fix128& spacingX, const Fix128& spacingZ, Span<const std::uint8_t> holes,
            Span<const std::uint32_t> materials);

    /// Creates a copy of a mesh or a hull that is stretched along each axis. A negative factor mirrors it, with its
    /// outside still outside, and zero is refused. A mesh's triangles keep their numbers and materials.
    [[nodiscard]] Shape CreateScaled(const Vec3& scale) const;
    Result<Shape> TryCreateScaled(const Vec3& scale) const;

    /// What kind of shape it is.
    [[nodiscard]] ShapeType GetType() const;
    Result<ShapeType> TryGetType() const;

    /// The volume that gives a shape its mass, in m^3. It is 0 for a plane and a height field.
    [[nodiscard]] Fix128 GetVolume() const;
    Result<Fix128> TryGetVolume() const;

    /// The box around any shape but a plane, in its own frame.
    [[nodiscard]] Bounds GetLocalBounds() const;
    Result<Bounds> TryGetLocalBounds() const;

    /// The radius of a sphere, a capsule or a cylinder, or that of the base of a cone.
    [[nodiscard]] Fix128 GetRadius() const;
    Result<Fix128> TryGetRadius() const;

    /// Half the height of a capsule without its caps, or of a cylinder or a cone. They may be tapered.
    [[nodiscard]] Fix128 GetHalfHeight() const;
    Result<Fix128> TryGetHalfHeight() const;

    /// The radius at -Y of a tapered capsule or cylinder.
    [[nodiscard]] Fix128 GetBottomRadius() const;
    Result<Fix128> TryGetBottomRadius() const;

    /// The radius at +Y of a tapered capsule or cylinder.
    [[nodiscard]] Fix128 GetTopRadius() const;
    Result<Fix128> TryGetTopRadius() const;

    /// Half the size of a box or a wedge along each axis.
    [[nodiscard]] Vec3 GetHalfExtents() const;
    Result<Vec3> TryGetHalfExtents() const;

    /// The radius of an ellipsoid along each axis.
    [[nodiscard]] Vec3 GetRadii() const;
    Result<Vec3> TryGetRadii() const;

    /// The radius of a torus's ring.
    [[nodiscard]] Fix128 GetMajorRadius() const;
    Result<Fix128> TryGetMajorRadius() const;

    /// The radius of a torus's tube.
    [[nodiscard]] Fix128 GetMinorRadius() const;
    Result<Fix128> TryGetMinorRadius() const;

    /// The normal of a plane, as it was given.
    [[nodiscard]] Vec3 GetNormal() const;
    Result<Vec3> TryGetNormal() const;

    /// The vertices of a mesh, or the points that a hull kept, as they were rounded.
    [[nodiscard]] std::vector<Vec3> GetVertices() const;
    Result<std::vector<Vec3>> TryGetVertices() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetVertices(Buffer<Vec3> out) const;
    Result<std::size_t> TryGetVertices(Buffer<Vec3> out) const;

    /// The triangles of a mesh as they were given, or the surface of a hull for drawing.
    [[nodiscard]] std::vector<Triangle> GetTriangles() const;
    Result<std::vector<Triangle>> TryGetTriangles() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetTriangles(Buffer<Triangle> out) const;
    Result<std::size_t> TryGetTriangles(Buffer<Triangle> out) const;

    /// How many corners each flat face of a hull has.
    [[nodiscard]] std::vector<std::uint32_t> GetFaceSizes() const;
    Result<std::vector<std::uint32_t>> TryGetFaceSizes() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetFaceSizes(Buffer<std::uint32_t> out) const;
    Result<std::size_t> TryGetFaceSizes(Buffer<std::uint32_t> out) const;

    /// The indices of the vertices of a hull's flat faces, face after face, counter-clockwise when seen from outside.
    [[nodiscard]] std::vector<std::uint32_t> GetFaceCorners() const;
    Result<std::vector<std::uint32_t>> TryGetFaceCorners() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetFaceCorners(Buffer<std::uint32_t> out) const;
    Result<std::size_t> TryGetFaceCorners(Buffer<std::uint32_t> out) const;

    /// The material of each triangle of a mesh, or of each cell of a height field. It is empty if all are 0.
    [[nodiscard]] std::vector<std::uint32_t> GetMaterials() const;
    Result<std::vector<std::uint32_t>> TryGetMaterials() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetMaterials(Buffer<std::uint32_t> out) const;
    Result<std::size_t> TryGetMaterials(Buffer<std::uint32_t> out) const;

    /// Whether a mesh is the watertight surface of a solid, and faces out.
    [[nodiscard]] bool IsWatertight() const;
    Result<bool> TryIsWatertight() const;

    /// The hash of the contents of a mesh, a hull or a height field, which names it in checksums and snapshots.
    [[nodiscard]] Sha256 GetMeshHash() const;
    Result<Sha256> TryGetMeshHash() const;

    /// How many heights of a height field lie along X.
    [[nodiscard]] std::uint32_t GetColumns() const;
    Result<std::uint32_t> TryGetColumns() const;

    /// How many heights of a height field lie along Z.
    [[nodiscard]] std::uint32_t GetRows() const;
    Result<std::uint32_t> TryGetRows() const;

    /// The distance between the heights of a height field along X, as it was rounded.
    [[nodiscard]] Fix128 GetSpacingX() const;
    Result<Fix128> TryGetSpacingX() const;

    /// The distance between the heights of a height field along Z, as it was rounded.
    [[nodiscard]] Fix128 GetSpacingZ() const;
    Result<Fix128> TryGetSpacingZ() const;

    /// The heights of a height field, as they were rounded.
    [[nodiscard]] std::vector<Fix128> GetHeights() const;
    Result<std::vector<Fix128>> TryGetHeights() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetHeights(Buffer<Fix128> out) const;
    Result<std::size_t> TryGetHeights(Buffer<Fix128> out) const;

    /// For each cell of a height field, 1 if it is a hole and 0 if not. It is empty if none is.
    [[nodiscard]] std::vector<std::uint8_t> GetHoles() const;
    Result<std::vector<std::uint8_t>> TryGetHoles() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetHoles(Buffer<std::uint8_t> out) const;
    Result<std::size_t> TryGetHoles(Buffer<std::uint8_t> out) const;

    /// When two shapes first touch within `maxTime` seconds, if they do. Neither may be a plane.
    [[nodiscard]] std::optional<Impact> GetTimeOfImpact(const ShapeMotion& motion, const Shape& other,
            const ShapeMotion& otherMotion, const Fix128& maxTime) const;
    Result<std::optional<Impact>> TryGetTimeOfImpact(const ShapeMotion& motion, const Shape& other,
            const ShapeMotion& otherMotion, const Fix128& maxTime) const;

    /// A shape's outline in its own frame, as the default settings draw it: in at most 1,048,576 lines.
    [[nodiscard]] std::vector<DebugLine> GetDebugLines() const;
    Result<std::vector<DebugLine>> TryGetDebugLines() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetDebugLines(Buffer<DebugLine> out) const;
    Result<std::size_t> TryGetDebugLines(Buffer<DebugLine> out) const;
};

/// A skeleton: a list of bones with their colliders, which belongs to no world. A ragdoll keeps its own copy, so the
/// skeleton may be changed or destroyed at once. Its values are checked when a ragdoll is made from it.
class Skeleton : public detail::Owner<DetentSkeleton, detent_skeleton_destroy> {
public:
    using Owner::Owner;

    /// Creates a skeleton without bones.
    Skeleton();
    static Result<Skeleton> TryCreate();

    /// Creates a human of a height in m and a mass in kg, with the bones of `HumanoidBone`. It stands on its frame's
    /// origin with Y up, faces -Z, and holds its arms out along X. No bone is turned at rest.
    [[nodiscard]] static Skeleton CreateHumanoid(const Fix128& height, const Fix128& mass);
    static Result<Skeleton> TryCreateHumanoid(const Fix128& height, const Fix128& mass);

    /// Whether the skeleton exists: it was created, and has not been destroyed.
    [[nodiscard]] bool IsValid() const;

    /// Adds a bone with a copy of a shape, and gives its index. The first is the root, and each parent comes before its
    /// children.
    std::uint32_t AddBone(const BoneDef& def, const Shape& shape, const ColliderDef& colliderDef);
    Result<std::uint32_t> TryAddBone(const BoneDef& def, const Shape& shape, const ColliderDef& colliderDef);

    /// How many bones a skeleton has.
    [[nodiscard]] std::uint32_t GetBoneCount() const;
    Result<std::uint32_t> TryGetBoneCount() const;

    /// All of a bone but its collider. Change fields and pass it to `Skeleton::SetBoneDef`.
    [[nodiscard]] BoneDef GetBoneDef(std::uint32_t bone) const;
    Result<BoneDef> TryGetBoneDef(std::uint32_t bone) const;

    /// Changes anything about a bone but its collider.
    void SetBoneDef(std::uint32_t bone, const BoneDef& def);
    Result<void> TrySetBoneDef(std::uint32_t bone, const BoneDef& def);

    /// All of a bone's collider but its shape.
    [[nodiscard]] ColliderDef GetBoneColliderDef(std::uint32_t bone) const;
    Result<ColliderDef> TryGetBoneColliderDef(std::uint32_t bone) const;

    /// Creates a copy of the shape of a bone's collider.
    [[nodiscard]] Shape CopyBoneShape(std::uint32_t bone) const;
    Result<Shape> TryCopyBoneShape(std::uint32_t bone) const;

    /// Replaces a bone's collider.
    void SetBoneCollider(std::uint32_t bone, const Shape& shape, const ColliderDef& def);
    Result<void> TrySetBoneCollider(std::uint32_t bone, const Shape& shape, const ColliderDef& def);

    /// The pose of a skeleton that is a `fraction` of the way from one to another, from 0 to 1. Each bone turns at a
    /// steady rate, the short way round. Blend poses in `PoseSpace::Local`, so that bones keep their lengths.
    [[nodiscard]] static std::vector<Pose> BlendPoses(Span<const Pose> from, Span<const Pose> to,
            const Fix128& fraction);
    static Result<std::vector<Pose>> TryBlendPoses(Span<const Pose> from, Span<const Pose> to, const Fix128& fraction);

    /// The same into `out`, which it may reuse. It returns the count.
    static std::size_t BlendPoses(Span<const Pose> from, Span<const Pose> to, const Fix128& fraction, Buffer<Pose> out);
    static Result<std::size_t> TryBlendPoses(Span<const Pose> from, Span<const Pose> to, const Fix128& fraction,
            Buffer<Pose> out);
};

/// A world's whole state at one moment, in memory. It can be restored any number of times, into any world, and outlives
/// the world that it came from.
class Checkpoint : public detail::Owner<DetentCheckpoint, detent_checkpoint_destroy> {
public:
    using Owner::Owner;

    /// Creates a copy of a checkpoint.
    [[nodiscard]] Checkpoint Copy() const;
    Result<Checkpoint> TryCopy() const;

    /// Whether the checkpoint exists: it was created, and has not been destroyed.
    [[nodiscard]] bool IsValid() const;

    /// The tick at which a checkpoint was saved.
    [[nodiscard]] std::uint64_t GetTick() const;
    Result<std::uint64_t> TryGetTick() const;

    /// The checksum that the world had when a checkpoint was saved.
    [[nodiscard]] std::uint64_t GetChecksum() const;
    Result<std::uint64_t> TryGetChecksum() const;
};

/// A list of the game's own named bytes, to be carried in a snapshot. They are no part of a world or its checksum.
class Attachments : public detail::Owner<DetentAttachments, detent_attachments_destroy> {
public:
    using Owner::Owner;

    /// Creates an empty list of attachments.
    Attachments();
    static Result<Attachments> TryCreate();

    /// Whether the list of attachments exists: it was created, and has not been destroyed.
    [[nodiscard]] bool IsValid() const;

    /// Copies bytes into the list under a name, in place of any that had it.
    void Set(std::string_view name, Span<const std::uint8_t> bytes);
    Result<void> TrySet(std::string_view name, Span<const std::uint8_t> bytes);
};

/// Names the checkpoints of the latest ticks. It takes memory only as it fills, and then reuses it.
class CheckpointRing : public detail::Owner<DetentCheckpointRing, detent_checkpoint_ring_destroy> {
public:
    using Owner::Owner;

    /// Creates an empty ring that keeps up to `capacity` ticks. Going back K ticks takes K + 1.
    explicit CheckpointRing(std::uint32_t capacity);
    static Result<CheckpointRing> TryCreate(std::uint32_t capacity);

    /// Whether the ring exists: it was created, and has not been destroyed.
    [[nodiscard]] bool IsValid() const;

    /// Keeps the world's state under its tick. Later ticks belong to an abandoned future, so they are forgotten, and so
    /// is the oldest if the ring is full.
    void Save(const World& world);
    Result<void> TrySave(const World& world);

    /// Returns a world to a kept tick, or fails with `Status::NotFound`. Every tick stays kept until the next save.
    void Restore(World& world, std::uint64_t tick) const;
    Result<void> TryRestore(World& world, std::uint64_t tick) const;

    /// Whether a tick is kept.
    [[nodiscard]] bool Contains(std::uint64_t tick) const;
    Result<bool> TryContains(std::uint64_t tick) const;

    /// The kept ticks, oldest first.
    [[nodiscard]] std::vector<std::uint64_t> GetTicks() const;
    Result<std::vector<std::uint64_t>> TryGetTicks() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetTicks(Buffer<std::uint64_t> out) const;
    Result<std::size_t> TryGetTicks(Buffer<std::uint64_t> out) const;

    /// Forgets the ticks before this one, so that their memory is reused before the ring grows.
    void ForgetBefore(std::uint64_t tick);
    Result<void> TryForgetBefore(std::uint64_t tick);

    /// The most ticks that a ring keeps.
    [[nodiscard]] std::uint32_t GetCapacity() const;
    Result<std::uint32_t> TryGetCapacity() const;
};

/// A set of meshes, hulls and height fields: those that a snapshot need not embed, because its reader has them.
class GeometryLibrary : public detail::Owner<DetentGeometryLibrary, detent_geometry_library_destroy> {
public:
    using Owner::Owner;

    /// Creates an empty library.
    GeometryLibrary();
    static Result<GeometryLibrary> TryCreate();

    /// Whether the library exists: it was created, and has not been destroyed.
    [[nodiscard]] bool IsValid() const;

    /// Adds a shape's geometry. A shape that is only a few numbers, such as a box, has none.
    void Insert(const Shape& shape);
    Result<void> TryInsert(const Shape& shape);

    /// The hashes of all that a library holds, in order.
    [[nodiscard]] std::vector<Sha256> GetHashes() const;
    Result<std::vector<Sha256>> TryGetHashes() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetHashes(Buffer<Sha256> out) const;
    Result<std::size_t> TryGetHashes(Buffer<Sha256> out) const;
};

/// A scene file that has been read. It creates any number of worlds, which all have the same handles.
class SceneFile : public detail::Owner<DetentSceneFile, detent_scene_file_destroy> {
public:
    using Owner::Owner;

    /// Reads a scene file, a snapshot, or a glTF file that holds its own buffers, from its bytes. An error names the
    /// place, such as `bodies[3].mass`.
    explicit SceneFile(Span<const std::uint8_t> bytes);
    static Result<SceneFile> TryCreate(Span<const std::uint8_t> bytes);

    /// Reads a file from its bytes, with options for glTF. Its buffers are in `folder` or below it. Where that is
    /// empty, the file must hold them.
    [[nodiscard]] static SceneFile CreateWith(Span<const std::uint8_t> bytes, std::string_view folder,
            const LoadOptions& options = {});
    static Result<SceneFile> TryCreateWith(Span<const std::uint8_t> bytes, std::string_view folder,
            const LoadOptions& options = {});

    /// Reads a scene file, a snapshot or a glTF file from a path.
    [[nodiscard]] static SceneFile Open(std::string_view path);
    static Result<SceneFile> TryOpen(std::string_view path);

    /// Reads a file from a path, with options for glTF.
    [[nodiscard]] static SceneFile OpenWith(std::string_view path, const LoadOptions& options);
    static Result<SceneFile> TryOpenWith(std::string_view path, const LoadOptions& options);

    /// The text of a scene file that loads to the same bits as the glTF file at a path. It can be edited, or be a
    /// prefab.
    [[nodiscard]] static std::string Convert(std::string_view path, const LoadOptions& options);
    static Result<std::string> TryConvert(std::string_view path, const LoadOptions& options);

    /// Whether the scene file exists: it was created, and has not been destroyed.
    [[nodiscard]] bool IsValid() const;

    /// Creates a world as the file describes it.
    [[nodiscard]] World CreateWorld() const;
    Result<World> TryCreateWorld() const;

    /// The level's hash: the checksum of a world that it has just created. Names and the timeline do not count.
    [[nodiscard]] std::uint64_t GetHash() const;
    Result<std::uint64_t> TryGetHash() const;

    /// Applies all the entries of its timeline for the world's tick, or none. Call it once before each step, on a world
    /// that it has created.
    void ApplyTimeline(World& world);
    Result<void> TryApplyTimeline(World& world);

    /// What a glTF file has that Detent left out, or only comes near: a line for each, or no text.
    [[nodiscard]] std::string GetNotes() const;
    Result<std::string> TryGetNotes() const;

    /// Its bodies in index order, as they are in a world which it has created. Those that the timeline adds are left
    /// out.
    [[nodiscard]] std::vector<SceneBody> GetBodies(const World& world) const;
    Result<std::vector<SceneBody>> TryGetBodies(const World& world) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetBodies(const World& world, Buffer<SceneBody> out) const;
    Result<std::size_t> TryGetBodies(const World& world, Buffer<SceneBody> out) const;

    /// The `name` of the body with this index, or no text if it has none.
    [[nodiscard]] std::string GetBodyName(std::uint32_t index) const;
    Result<std::string> TryGetBodyName(std::uint32_t index) const;

    /// The first body with this `name` that is still in a world which the file has created, or `Status::NotFound`.
    /// Those that the timeline adds are left out.
    [[nodiscard]] Body FindBody(const World& world, std::string_view name) const;
    Result<Body> TryFindBody(const World& world, std::string_view name) const;

    /// The number of the material with this `name`, or `Status::NotFound`.
    [[nodiscard]] std::uint32_t FindMaterial(std::string_view name) const;
    Result<std::uint32_t> TryFindMaterial(std::string_view name) const;
};

/// A scene file whose contents can be added to any world, any number of times. The `UserData` of a part in the file is
/// its id. In a world the part has a key in its place, which names the prefab, the instance and the part.
class Prefab : public detail::Owner<DetentPrefab, detent_prefab_destroy> {
public:
    using Owner::Owner;

    /// Reads a scene file without a timeline. Each prefab of a game needs its own number, below 4096.
    explicit Prefab(Span<const std::uint8_t> bytes, std::uint32_t number);
    static Result<Prefab> TryCreate(Span<const std::uint8_t> bytes, std::uint32_t number);

    /// Reads a prefab from a path, as `Prefab` does from bytes.
    [[nodiscard]] static Prefab Open(std::string_view path, std::uint32_t number);
    static Result<Prefab> TryOpen(std::string_view path, std::uint32_t number);

    /// Whether the prefab exists: it was created, and has not been destroyed.
    [[nodiscard]] bool IsValid() const;

    /// The number that it was created with.
    [[nodiscard]] std::uint32_t GetNumber() const;
    Result<std::uint32_t> TryGetNumber() const;

    /// A hash of its contents and its number, for peers to compare as part of their game's hash.
    [[nodiscard]] std::uint64_t GetHash() const;
    Result<std::uint64_t> TryGetHash() const;

    /// The key of the part with an id, in an instance of this prefab. It fails with `Status::NotFound` if the file has
    /// no such id.
    [[nodiscard]] std::uint64_t GetKey(std::uint64_t instance, std::uint64_t id) const;
    Result<std::uint64_t> TryGetKey(std::uint64_t instance, std::uint64_t id) const;

    /// The body with an id in an instance of this prefab. If it has been removed, the handle is zero, and so not valid.
    /// It fails as `Prefab::GetKey` does.
    [[nodiscard]] Body FindBody(const World& world, std::uint64_t instance, std::uint64_t id) const;
    Result<Body> TryFindBody(const World& world, std::uint64_t instance, std::uint64_t id) const;

    /// The number that the material with this `name` has in a world, or `Status::NotFound`.
    [[nodiscard]] std::uint32_t FindMaterial(std::string_view name) const;
    Result<std::uint32_t> TryFindMaterial(std::string_view name) const;
};

/// A tick to simulate: apply its inputs to the world, and step that once. Create one, and have `Session::NextTick` or
/// `Replay::NextTick` fill it again and again.
///
/// Only its number, who is present and their inputs may affect the world. The rest differs between peers, and is for
/// sounds and effects.
class Tick : public detail::Owner<DetentTick, detent_tick_destroy> {
public:
    using Owner::Owner;

    /// Creates a tick without players, to be filled.
    Tick();
    static Result<Tick> TryCreate();

    /// Whether the tick exists: it was created, and has not been destroyed.
    [[nodiscard]] bool IsValid() const;

    /// The world's tick before the step.
    [[nodiscard]] std::uint64_t GetNumber() const;
    Result<std::uint64_t> TryGetNumber() const;

    /// Whether this tick has been simulated before, and is repeated after a rollback.
    [[nodiscard]] bool IsRepeat() const;
    Result<bool> TryIsRepeat() const;

    /// Whether no guess went into this tick or any before it. A predicted tick whose guesses prove right is not
    /// simulated again, so watch `Session::GetConfirmedTick` for that.
    [[nodiscard]] bool IsConfirmed() const;
    Result<bool> TryIsConfirmed() const;

    /// How many players the match has room for.
    [[nodiscard]] std::uint32_t GetPlayerCount() const;
    Result<std::uint32_t> TryGetPlayerCount() const;

    /// Whether a player is in the game at this tick, and so has an input.
    [[nodiscard]] bool IsPresent(std::uint32_t player) const;
    Result<bool> TryIsPresent(std::uint32_t player) const;

    /// Whether a player's input, and whether the player is present at all, is a guess.
    [[nodiscard]] bool IsGuessed(std::uint32_t player) const;
    Result<bool> TryIsGuessed(std::uint32_t player) const;

    /// The input of a player who is present. For any other it fails with `Status::NotFound`.
    [[nodiscard]] std::vector<std::uint8_t> GetInput(std::uint32_t player) const;
    Result<std::vector<std::uint8_t>> TryGetInput(std::uint32_t player) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetInput(std::uint32_t player, Buffer<std::uint8_t> out) const;
    Result<std::size_t> TryGetInput(std::uint32_t player, Buffer<std::uint8_t> out) const;

    /// The input of a player who is present, in a game that uses `StandardInput`.
    [[nodiscard]] StandardInput GetStandardInput(std::uint32_t player) const;
    Result<StandardInput> TryGetStandardInput(std::uint32_t player) const;

    /// Adds an event of the game's own to the effects, with at most `MaxEventDataSize` bytes of data. Call it in every
    /// simulation of the tick, repeats too, before the step or after it. It never reaches the world.
    ///
    /// Once the next tick has been asked for, or on a tick that nothing handed out, the event is dropped.
    void Emit(const GameEvent& gameEvent, Span<const std::uint8_t> data = {}) const;
    Result<void> TryEmit(const GameEvent& gameEvent, Span<const std::uint8_t> data = {}) const;

    /// The input of a player who is present, as a struct of its size. For any other it fails with `Status::NotFound`.
    template <typename T> [[nodiscard]] T ReadInput(std::uint32_t player) const {
        return TryReadInput<T>(player).Value();
    }
    template <typename T> Result<T> TryReadInput(std::uint32_t player) const {
        return detail::ReadStruct<T>("input", detent_tick_get_input, GetNative(), player);
    }
};

/// Names one peer's part in a match. It never blocks, reads no clock and calls nothing back: the game gives it packets,
/// time and inputs, and takes packets and ticks from it.
class Session : public detail::Owner<DetentSession, detent_session_destroy> {
public:
    using Owner::Owner;

    /// Where to draw every dynamic and kinematic body now: between the last two ticks, and with what a rollback changed
    /// spread over a few frames. Nothing of it reaches the world.
    [[nodiscard]] std::vector<DrawPose> GetDrawPoses(const World& world) const;
    Result<std::vector<DrawPose>> TryGetDrawPoses(const World& world) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetDrawPoses(const World& world, Buffer<DrawPose> out) const;
    Result<std::size_t> TryGetDrawPoses(const World& world, Buffer<DrawPose> out) const;

    /// Starts a match from the world as it is, or joins one that is under way. Every peer builds the same world first,
    /// a late one too. From then on, change the world only while simulating a tick.
    ///
    /// A peer is a machine, and the game gives each a number below 64. `playerPeers` has, for each of up to 8 players,
    /// the peer that they play on. Several may share one. If all are on this peer, the session is offline.
    explicit Session(const World& world, Span<const std::uint32_t> playerPeers, const SessionSettings& settings = {});
    static Result<Session> TryCreate(const World& world, Span<const std::uint32_t> playerPeers,
            const SessionSettings& settings = {});

    /// Whether the session exists: it was created, and has not been destroyed.
    [[nodiscard]] bool IsValid() const;

    /// The settings that a session has now.
    [[nodiscard]] SessionSettings GetSettings() const;
    Result<SessionSettings> TryGetSettings() const;

    /// Sets a local player's input, of `InputSize` bytes. It holds until the next is set, and starts as zeros.
    void SetInput(std::uint32_t player, Span<const std::uint8_t> input);
    Result<void> TrySetInput(std::uint32_t player, Span<const std::uint8_t> input);

    /// Sets a local player's input, in a game that uses `StandardInput`.
    void SetStandardInput(std::uint32_t player, const StandardInput& input);
    Result<void> TrySetStandardInput(std::uint32_t player, const StandardInput& input);

    /// Changes the input delay. A longer one repeats an input, and a shorter one skips some.
    void SetInputDelay(std::uint32_t ticks);
    Result<void> TrySetInputDelay(std::uint32_t ticks);

    /// Once a frame: reads the packets that came, lets some seconds pass, takes the local inputs for the ticks that
    /// fall due, and queues packets. Gives for how many ticks it took the inputs; at 0, keep a button press for the
    /// next frame.
    std::uint32_t Update(double seconds);
    Result<std::uint32_t> TryUpdate(double seconds);

    /// Fills `tick` with the next to simulate, and tells whether there is one. Call it after each `Session::Update`
    /// until there is none, and step the world once for each.
    ///
    /// It rewinds the world itself when a guess was wrong, and replaces its state when this peer joins late.
    bool NextTick(World& world, Tick& tick);
    Result<bool> TryNextTick(World& world, Tick& tick);

    /// Leaves the match, which goes on without this peer's players. Send the session's last packets before destroying
    /// it.
    void Leave();
    Result<void> TryLeave();

    /// How far a session has come.
    [[nodiscard]] SessionState GetState() const;
    Result<SessionState> TryGetState() const;

    /// Why a session ended.
    [[nodiscard]] EndReason GetEndReason() const;
    Result<EndReason> TryGetEndReason() const;

    /// Why a session ended, for people, with the peer and the values where it has them. It is empty until then.
    [[nodiscard]] std::string GetEndMessage() const;
    Result<std::string> TryGetEndMessage() const;

    /// The share of the match's state that this peer has, from 0 to 1, for a late joiner's progress bar.
    [[nodiscard]] double GetDownloadProgress() const;
    Result<double> TryGetDownloadProgress() const;

    /// Whether the last update had to hold the game back for want of inputs.
    [[nodiscard]] bool IsWaiting() const;
    Result<bool> TryIsWaiting() const;

    /// The world's tick at the latest state that no guess went into. No rollback goes behind it.
    [[nodiscard]] std::uint64_t GetConfirmedTick() const;
    Result<std::uint64_t> TryGetConfirmedTick() const;

    /// The game's own bytes on the world at the confirmed tick: a score that no rollback takes back.
    [[nodiscard]] std::vector<std::uint8_t> GetConfirmedGameData() const;
    Result<std::vector<std::uint8_t>> TryGetConfirmedGameData() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetConfirmedGameData(Buffer<std::uint8_t> out) const;
    Result<std::size_t> TryGetConfirmedGameData(Buffer<std::uint8_t> out) const;

    /// The checksum of one of the last 16,384 confirmed ticks. For any other it fails with `Status::NotFound`.
    [[nodiscard]] std::uint64_t GetChecksumAt(std::uint64_t tick) const;
    Result<std::uint64_t> TryGetChecksumAt(std::uint64_t tick) const;

    /// How far the drawn moment is from the tick before the world's to the world's own, from 0 to 1.
    [[nodiscard]] double GetTickFraction() const;
    Result<double> TryGetTickFraction() const;

    /// How many players the match has room for.
    [[nodiscard]] std::uint32_t GetPlayerCount() const;
    Result<std::uint32_t> TryGetPlayerCount() const;

    /// A player's state, ping and clock. A spectator has a ping only to the peer that it follows.
    [[nodiscard]] PlayerInfo GetPlayer(std::uint32_t player) const;
    Result<PlayerInfo> TryGetPlayer(std::uint32_t player) const;

    /// What a session has done so far.
    [[nodiscard]] SessionStatistics GetStatistics() const;
    Result<SessionStatistics> TryGetStatistics() const;

    /// Whether a desync has been found. The session goes on after one, and leaves it to the game to stop.
    [[nodiscard]] bool IsDesynced() const;
    Result<bool> TryIsDesynced() const;

    /// The earliest desync so far. Without one it fails with `Status::NotFound`.
    [[nodiscard]] Desync DescribeDesync() const;
    Result<Desync> TryDescribeDesync() const;

    /// This peer's state at the desync's tick, as a self-contained snapshot. Give `detent diff` this and the other
    /// peer's.
    [[nodiscard]] std::vector<std::uint8_t> SaveDesyncSnapshot() const;
    Result<std::vector<std::uint8_t>> TrySaveDesyncSnapshot() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t SaveDesyncSnapshot(Buffer<std::uint8_t> out) const;
    Result<std::size_t> TrySaveDesyncSnapshot(Buffer<std::uint8_t> out) const;

    /// After a sync test has found a desync, the state that the repeat gave.
    [[nodiscard]] std::vector<std::uint8_t> SaveRepeatedSnapshot() const;
    Result<std::vector<std::uint8_t>> TrySaveRepeatedSnapshot() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t SaveRepeatedSnapshot(Buffer<std::uint8_t> out) const;
    Result<std::size_t> TrySaveRepeatedSnapshot(Buffer<std::uint8_t> out) const;

    /// Records a replay into a file, which it replaces, from the confirmed tick on. Each tick is written as it is
    /// confirmed, so the file survives a crash.
    void StartRecordingToFile(std::string_view path);
    Result<void> TryStartRecordingToFile(std::string_view path);

    /// Records a replay into memory, for `Session::GetRecording`.
    void StartRecordingInMemory();
    Result<void> TryStartRecordingInMemory();

    /// Whether it is recording. That ends by itself if writing fails, and `Session::StopRecording` then says why.
    [[nodiscard]] bool IsRecording() const;
    Result<bool> TryIsRecording() const;

    /// Marks the replay as complete, or fails with the error that ended it early.
    void StopRecording();
    Result<void> TryStopRecording();

    /// What has been recorded into memory, until the next recording starts.
    [[nodiscard]] std::vector<std::uint8_t> GetRecording() const;
    Result<std::vector<std::uint8_t>> TryGetRecording() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetRecording(Buffer<std::uint8_t> out) const;
    Result<std::size_t> TryGetRecording(Buffer<std::uint8_t> out) const;

    /// The news of events since the last `Session::Update`, for sounds and scores. Read it once a frame, after
    /// `Session::NextTick` has given none.
    ///
    /// Each event is predicted once, however often its tick is simulated, and then confirmed or cancelled once. The
    /// confirmations are the same, and in the same order, on every peer.
    [[nodiscard]] std::vector<Effect> GetEffects() const;
    Result<std::vector<Effect>> TryGetEffects() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetEffects(Buffer<Effect> out) const;
    Result<std::size_t> TryGetEffects(Buffer<Effect> out) const;

    /// Chooses which of the engine's events become effects. By default all do but `EventType::ContactPersist`.
    void SetEffectEventTypes(Span<const EventType> eventTypes);
    Result<void> TrySetEffectEventTypes(Span<const EventType> eventTypes);

    /// Fills `packet` with the next to send, and tells whether there is one. Call it after each `Session::Update` until
    /// there is none.
    bool PollPacket(Packet& packet);
    Result<bool> TryPollPacket(Packet& packet);

    /// Gives a session bytes that came from a peer, for its next update. An unsound packet is no error: it is dropped
    /// and counted. The session trusts the transport on who sent it.
    void PushPacket(std::uint32_t peer, Span<const std::uint8_t> bytes);
    Result<void> TryPushPacket(std::uint32_t peer, Span<const std::uint8_t> bytes);

    /// Sets a local player's input from a struct of `InputSize` bytes, by the rules of `World::WriteGameData`.
    template <typename T> void WriteInput(std::uint32_t player, const T& input) {
        TryWriteInput(player, input).Value();
    }
    template <typename T> Result<void> TryWriteInput(std::uint32_t player, const T& input) {
        return TrySetInput(player, detail::BytesOf(input));
    }

    /// The world's game data at the confirmed tick as a struct of its size, or all zeros if there is none.
    template <typename T> [[nodiscard]] T ReadConfirmedGameData() const {
        return TryReadConfirmedGameData<T>().Value();
    }
    template <typename T> Result<T> TryReadConfirmedGameData() const {
        return detail::ReadStruct<T>("game_data", detent_session_get_confirmed_game_data, GetNative());
    }
};

/// A recorded match, and a place in it. It hands out ticks as a session does, and checks the world after each.
class Replay : public detail::Owner<DetentReplay, detent_replay_destroy> {
public:
    using Owner::Owner;

    /// Where to draw every dynamic and kinematic body at the time that `Replay::Update` has reached.
    [[nodiscard]] std::vector<DrawPose> GetDrawPoses(const World& world) const;
    Result<std::vector<DrawPose>> TryGetDrawPoses(const World& world) const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetDrawPoses(const World& world, Buffer<DrawPose> out) const;
    Result<std::size_t> TryGetDrawPoses(const World& world, Buffer<DrawPose> out) const;

    /// Opens a replay from a copy of its bytes. One that was cut off by a crash opens up to its last whole tick.
    explicit Replay(Span<const std::uint8_t> bytes);
    static Result<Replay> TryCreate(Span<const std::uint8_t> bytes);

    /// Reads a replay's file, and opens it.
    [[nodiscard]] static Replay Open(std::string_view path);
    static Result<Replay> TryOpen(std::string_view path);

    /// Whether the replay exists: it was created, and has not been destroyed.
    [[nodiscard]] bool IsValid() const;

    /// What a replay holds.
    [[nodiscard]] ReplayInfo GetInfo() const;
    Result<ReplayInfo> TryGetInfo() const;

    /// Who played when, in the order in which they came.
    [[nodiscard]] std::vector<Stint> GetStints() const;
    Result<std::vector<Stint>> TryGetStints() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetStints(Buffer<Stint> out) const;
    Result<std::size_t> TryGetStints(Buffer<Stint> out) const;

    /// The ticks that have a snapshot, in order. Seeking to one simulates nothing, and works under any semantics id.
    [[nodiscard]] std::vector<std::uint64_t> GetSnapshotTicks() const;
    Result<std::vector<std::uint64_t>> TryGetSnapshotTicks() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetSnapshotTicks(Buffer<std::uint64_t> out) const;
    Result<std::size_t> TryGetSnapshotTicks(Buffer<std::uint64_t> out) const;

    /// The checksum that the world had at a tick, from the first to the last.
    [[nodiscard]] std::uint64_t GetChecksumAt(std::uint64_t tick) const;
    Result<std::uint64_t> TryGetChecksumAt(std::uint64_t tick) const;

    /// Fills `tick` with the inputs of the step from the tick `number` to the next, without playing it.
    void ReadTick(std::uint64_t number, Tick& tick) const;
    Result<void> TryReadTick(std::uint64_t number, Tick& tick) const;

    /// Goes to any tick. It loads the nearest snapshot before that into the world, unless the world is nearer already,
    /// and `Replay::NextTick` then hands out the ticks between as repeats.
    void Seek(World& world, std::uint64_t tick);
    Result<void> TrySeek(World& world, std::uint64_t tick);

    /// Has `Replay::NextTick` hand out every tick up to this one. From the first to the last, that verifies it.
    void PlayTo(std::uint64_t tick);
    Result<void> TryPlayTo(std::uint64_t tick);

    /// Plays on by some seconds. Scale them for slow or fast motion.
    void Update(double seconds);
    Result<void> TryUpdate(double seconds);

    /// Fills `tick` with the next to simulate, and tells whether there is one. It first checks the world against the
    /// recording, and fails with `Status::Desync` if they differ. After that, seek to go on.
    bool NextTick(const World& world, Tick& tick);
    Result<bool> TryNextTick(const World& world, Tick& tick);

    /// The effects of the ticks played since the last `Replay::Update` or `Replay::PlayTo`, each predicted and
    /// confirmed. The ticks that lead up to a seek's goal give none, and nor do those more than `MaxReplayEffectTicks`
    /// before any other goal.
    [[nodiscard]] std::vector<Effect> GetEffects() const;
    Result<std::vector<Effect>> TryGetEffects() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetEffects(Buffer<Effect> out) const;
    Result<std::size_t> TryGetEffects(Buffer<Effect> out) const;

    /// Chooses which of the engine's events become effects. By default all do but `EventType::ContactPersist`.
    void SetEffectEventTypes(Span<const EventType> eventTypes);
    Result<void> TrySetEffectEventTypes(Span<const EventType> eventTypes);
};

/// Names bytes for the game to send to a peer. Create one, and have `Session::PollPacket` fill it again and again. The
/// bytes may be lost, repeated or reordered on the way. Authentication and encryption are the transport's job.
class Packet : public detail::Owner<DetentPacket, detent_packet_destroy> {
public:
    using Owner::Owner;

    /// Creates an empty packet, to be filled.
    Packet();
    static Result<Packet> TryCreate();

    /// Whether the packet exists: it was created, and has not been destroyed.
    [[nodiscard]] bool IsValid() const;

    /// The peer to send a packet to.
    [[nodiscard]] std::uint32_t GetPeer() const;
    Result<std::uint32_t> TryGetPeer() const;

    /// A packet's bytes: at most 1,200.
    [[nodiscard]] std::vector<std::uint8_t> GetBytes() const;
    Result<std::vector<std::uint8_t>> TryGetBytes() const;

    /// The same into `out`, which it may reuse. It returns the count.
    std::size_t GetBytes(Buffer<std::uint8_t> out) const;
    Result<std::size_t> TryGetBytes(Buffer<std::uint8_t> out) const;
};

/// A UDP socket for one session, over IPv4 or IPv6. It neither authenticates nor encrypts, and does not traverse NATs.
class UdpTransport : public detail::Owner<DetentUdpTransport, detent_udp_transport_destroy> {
public:
    using Owner::Owner;

    /// Opens a socket at an address such as "0.0.0.0:7000". With port 0 the system picks one.
    explicit UdpTransport(std::string_view address);
    static Result<UdpTransport> TryCreate(std::string_view address);

    /// Whether the transport exists: it was created, and has not been destroyed.
    [[nodiscard]] bool IsValid() const;

    /// The address that a transport listens at.
    [[nodiscard]] std::string GetLocalAddress() const;
    Result<std::string> TryGetLocalAddress() const;

    /// Says where a peer is. Packets in its name from anywhere else are foreign. Looking up a host's name may block.
    ///
    /// A peer without an address, such as a spectator, is answered wherever it connects from.
    void SetPeerAddress(std::uint32_t peer, std::string_view address);
    Result<void> TrySetPeerAddress(std::uint32_t peer, std::string_view address);

    /// Makes what a transport sends suffer a bad link too, for testing.
    void SetConditions(const LinkConditions& conditions);
    Result<void> TrySetConditions(const LinkConditions& conditions);

    /// Gives a session the packets that have come. It never blocks.
    void Receive(Session& session);
    Result<void> TryReceive(Session& session);

    /// Sends a session's packets. One that cannot be sent is lost, as it could be on the way.
    void Send(Session& session);
    Result<void> TrySend(Session& session);

    /// Why the latest packet that could not be sent was lost, or nothing. It may explain a timeout, as when a phone
    /// denies the game its network.
    [[nodiscard]] std::string GetLastSendError() const;
    Result<std::string> TryGetLastSendError() const;
};

/// A bad network between the sessions of one program. It has a clock of its own, so a test runs as fast as it can
/// compute, and the same way each time.
class SimulatedLink : public detail::Owner<DetentSimulatedLink, detent_simulated_link_destroy> {
public:
    using Owner::Owner;

    /// Creates a link between any peers.
    explicit SimulatedLink(const LinkConditions& conditions = {});
    static Result<SimulatedLink> TryCreate(const LinkConditions& conditions = {});

    /// Whether the link exists: it was created, and has not been destroyed.
    [[nodiscard]] bool IsValid() const;

    /// Changes how a link treats packets from now on.
    void SetConditions(const LinkConditions& conditions);
    Result<void> TrySetConditions(const LinkConditions& conditions);

    /// Loses all that a peer sends or is sent, for some seconds from now.
    void Stall(std::uint32_t peer, double seconds);
    Result<void> TryStall(std::uint32_t peer, double seconds);

    /// Lets some seconds pass. Call it once a frame, however many sessions there are.
    void Update(double seconds);
    Result<void> TryUpdate(double seconds);

    /// Gives a session the packets that have reached its peer.
    void Receive(Session& session);
    Result<void> TryReceive(Session& session);

    /// Takes a session's packets, and puts them on their way.
    void Send(Session& session);
    Result<void> TrySend(Session& session);
};

inline Body::Body(const World& world, BodyHandle handle) noexcept
    : Bound(world.GetNative(), handle) {}

inline Collider::Collider(const World& world, ColliderHandle handle) noexcept
    : Bound(world.GetNative(), handle) {}

inline Joint::Joint(const World& world, JointHandle handle) noexcept
    : Bound(world.GetNative(), handle) {}

inline Field::Field(const World& world, FieldHandle handle) noexcept
    : Bound(world.GetNative(), handle) {}

inline Character::Character(const World& world, CharacterHandle handle) noexcept
    : Bound(world.GetNative(), handle) {}

inline Vehicle::Vehicle(const World& world, VehicleHandle handle) noexcept
    : Bound(world.GetNative(), handle) {}

inline Ragdoll::Ragdoll(const World& world, RagdollHandle handle) noexcept
    : Bound(world.GetNative(), handle) {}

inline Clip::Clip(const World& world, ClipHandle handle) noexcept
    : Bound(world.GetNative(), handle) {}

/// A sentence for each warning, with a line feed between each two.
[[nodiscard]] inline std::string Describe(Warnings warnings);
inline Result<std::string> TryDescribe(Warnings warnings);

/// Tells about this build of Detent.
struct Library {
    Library() = delete;

    /// The version of the ABI that a program is compiled for. It changes only when programs must be compiled again.
    static constexpr std::uint32_t AbiVersion = DETENT_ABI_VERSION;

    /// The library's release, such as "0.1.0".
    [[nodiscard]] static std::string GetVersion();

    /// The version of the library's ABI.
    [[nodiscard]] static std::uint32_t GetAbiVersion();

    /// A number that changes whenever a release changes the bits of a simulation. Builds that share it give the same
    /// results.
    [[nodiscard]] static std::uint32_t GetSemanticsId();

    /// The version of the snapshot format that this build writes.
    [[nodiscard]] static std::uint32_t GetSnapshotVersion();

    /// The version of the replay format that this build writes.
    [[nodiscard]] static std::uint32_t GetReplayVersion();

    /// What this build can do on this CPU.
    [[nodiscard]] static Capabilities GetCapabilities();
    static Result<Capabilities> TryGetCapabilities();

    /// The limits of this build.
    [[nodiscard]] static Limits GetLimits();

    /// Makes these bytes, such as a snapshot, the whole of a file. A save that fails or is interrupted leaves the
    /// earlier file as it was.
    static void SaveFile(std::string_view path, Span<const std::uint8_t> bytes);
    static Result<void> TrySaveFile(std::string_view path, Span<const std::uint8_t> bytes);

    /// One hash for two, in which their order counts. Use it to make a `GameHash` of a level's and its prefabs'.
    [[nodiscard]] static std::uint64_t CombineHashes(std::uint64_t first, std::uint64_t second);

    /// A phase's name in snake case, such as "broad_phase". It names the phases of later versions too.
    [[nodiscard]] static std::string DescribeProfilePhase(ProfilePhase phase);
    static Result<std::string> TryDescribeProfilePhase(ProfilePhase phase);
};

/// Tells about a snapshot.
struct Snapshot {
    Snapshot() = delete;

    /// Whether bytes start as a snapshot does. It says nothing of the rest.
    [[nodiscard]] static bool HasSignature(Span<const std::uint8_t> bytes);

    /// The bytes that a snapshot carries under a name, or `Status::NotFound`.
    [[nodiscard]] static std::vector<std::uint8_t> GetAttachment(Span<const std::uint8_t> snapshot,
            std::string_view name);
    static Result<std::vector<std::uint8_t>> TryGetAttachment(Span<const std::uint8_t> snapshot, std::string_view name);

    /// The same into `out`, which it may reuse. It returns the count.
    static std::size_t GetAttachment(Span<const std::uint8_t> snapshot, std::string_view name,
            Buffer<std::uint8_t> out);
    static Result<std::size_t> TryGetAttachment(Span<const std::uint8_t> snapshot, std::string_view name,
            Buffer<std::uint8_t> out);

    /// The hashes of the geometry that a snapshot leaves out, which must be at hand to load it.
    [[nodiscard]] static std::vector<Sha256> GetOmittedGeometry(Span<const std::uint8_t> snapshot);
    static Result<std::vector<Sha256>> TryGetOmittedGeometry(Span<const std::uint8_t> snapshot);

    /// The same into `out`, which it may reuse. It returns the count.
    static std::size_t GetOmittedGeometry(Span<const std::uint8_t> snapshot, Buffer<Sha256> out);
    static Result<std::size_t> TryGetOmittedGeometry(Span<const std::uint8_t> snapshot, Buffer<Sha256> out);
};

/// Tells about keys.
struct Keys {
    Keys() = delete;

    /// The instance that a key belongs to, or 0 if this `UserData` is not from a spawn.
    [[nodiscard]] static std::uint64_t GetInstance(std::uint64_t key);

    /// The number of the prefab that a key comes from. For any other `UserData` it fails with `Status::NotFound`.
    [[nodiscard]] static std::uint32_t GetPrefabNumber(std::uint64_t key);
    static Result<std::uint32_t> TryGetPrefabNumber(std::uint64_t key);
};

} // namespace detent

template <> struct std::hash<detent::BodyHandle> {
    std::size_t operator()(detent::BodyHandle handle) const noexcept { return hash<uint64_t>()(handle.Bits); }
};

template <> struct std::hash<detent::Body> : hash<detent::BodyHandle> {};

template <> struct std::hash<detent::ColliderHandle> {
    std::size_t operator()(detent::ColliderHandle handle) const noexcept { return hash<uint64_t>()(handle.Bits); }
};

template <> struct std::hash<detent::Collider> : hash<detent::ColliderHandle> {};

template <> struct std::hash<detent::JointHandle> {
    std::size_t operator()(detent::JointHandle handle) const noexcept { return hash<uint64_t>()(handle.Bits); }
};

template <> struct std::hash<detent::Joint> : hash<detent::JointHandle> {};

template <> struct std::hash<detent::FieldHandle> {
    std::size_t operator()(detent::FieldHandle handle) const noexcept { return hash<uint64_t>()(handle.Bits); }
};

template <> struct std::hash<detent::Field> : hash<detent::FieldHandle> {};

template <> struct std::hash<detent::CharacterHandle> {
    std::size_t operator()(detent::CharacterHandle handle) const noexcept { return hash<uint64_t>()(handle.Bits); }
};

template <> struct std::hash<detent::Character> : hash<detent::CharacterHandle> {};

template <> struct std::hash<detent::VehicleHandle> {
    std::size_t operator()(detent::VehicleHandle handle) const noexcept { return hash<uint64_t>()(handle.Bits); }
};

template <> struct std::hash<detent::Vehicle> : hash<detent::VehicleHandle> {};

template <> struct std::hash<detent::RagdollHandle> {
    std::size_t operator()(detent::RagdollHandle handle) const noexcept { return hash<uint64_t>()(handle.Bits); }
};

template <> struct std::hash<detent::Ragdoll> : hash<detent::RagdollHandle> {};

template <> struct std::hash<detent::ClipHandle> {
    std::size_t operator()(detent::ClipHandle handle) const noexcept { return hash<uint64_t>()(handle.Bits); }
};

template <> struct std::hash<detent::Clip> : hash<detent::ClipHandle> {};

#endif
