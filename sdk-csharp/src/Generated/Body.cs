// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>A body within its world, until the body is removed.</summary>
    /// <remarks>
    /// <para>
    /// The same calls hand out the same handles in any world, also after a restore or a reset. So a handle from another
    /// world, or from a future that was rolled back, may name another body. The same goes for colliders, joints and
    /// force fields.
    /// </para>
    /// <para>It is a world and a <see cref="BodyHandle"/>, so a copy names the same thing.</para>
    /// </remarks>
    public readonly unsafe partial struct Body : IEquatable<Body>
    {
        private readonly World? _world;

        /// <summary>What a handle names in a world, which may be nothing.</summary>
        public Body(World world, BodyHandle handle)
        {
            Errors.ThrowIfNull(world, nameof(world));
            _world = world;
            Handle = handle;
        }

        /// <summary>Its world. The default value has none, and throws.</summary>
        public World World => _world ?? throw Errors.DefaultValue(nameof(Body));

        /// <summary>What names it within its world.</summary>
        public BodyHandle Handle { get; }

        /// <summary>Removes a body, with its colliders and its joints.</summary>
        public void Remove()
        {
            Errors.Check(Imports.detent_body_remove(World.ToNative(), Handle.ToNative()));
            GC.KeepAlive(World);
        }

        /// <summary>Whether the body exists in its world: it was created, and has not been removed.</summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_body_is_valid(
                    new DetentWorld { bits = NativeResource.BitsOrZero(_world) }, Handle.ToNative(), (byte*)&result));
                GC.KeepAlive(_world);
                return result;
            }
        }

        /// <summary>All of a body as it is now. Change fields and pass it to <c>Body.SetDef</c>.</summary>
        public BodyDef GetDef()
        {
            BodyDef result = default;
            Errors.Check(Imports.detent_body_get_def(
                World.ToNative(), Handle.ToNative(), (DetentBodyDef*)&result, (nuint)sizeof(BodyDef)));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>
        /// Changes anything about a body, even its type. A change of type drops its pending forces or target.
        /// </summary>
        public void SetDef(BodyDef def)
        {
            def.FillInDefaults();
            Errors.Check(Imports.detent_body_set_def(World.ToNative(), Handle.ToNative(), (DetentBodyDef*)&def));
            GC.KeepAlive(World);
        }

        /// <summary>Where a body is and how it moves.</summary>
        public BodyState State
        {
            get
            {
                BodyState result = default;
                Errors.Check(Imports.detent_body_get_state(
                    World.ToNative(), Handle.ToNative(), (DetentBodyState*)&result, (nuint)sizeof(BodyState)));
                GC.KeepAlive(World);
                return result;
            }
        }

        /// <summary>Where a body's origin is, and how it is turned.</summary>
        /// <remarks>
        /// When it is set: Puts a body somewhere at once, without pushing anything on the way. Its velocities stay as
        /// they are.
        /// </remarks>
        public Pose Pose
        {
            get
            {
                Pose result = default;
                Errors.Check(Imports.detent_body_get_pose(World.ToNative(), Handle.ToNative(), (DetentPose*)&result));
                GC.KeepAlive(World);
                return result;
            }
            set
            {
                Errors.Check(Imports.detent_body_set_pose(World.ToNative(), Handle.ToNative(), (DetentPose*)&value));
                GC.KeepAlive(World);
            }
        }

        /// <summary>The velocity of a body's centre of mass, in m/s.</summary>
        /// <remarks>
        /// When it is set: Sets the velocity of the centre of mass of a dynamic or kinematic body, in m/s.
        /// </remarks>
        public Vec3 Velocity
        {
            get
            {
                Vec3 result = default;
                Errors.Check(Imports.detent_body_get_velocity(
                    World.ToNative(), Handle.ToNative(), (DetentVec3*)&result));
                GC.KeepAlive(World);
                return result;
            }
            set
            {
                Errors.Check(Imports.detent_body_set_velocity(
                    World.ToNative(), Handle.ToNative(), (DetentVec3*)&value));
                GC.KeepAlive(World);
            }
        }

        /// <summary>A body's angular velocity, in rad/s about the world's axes.</summary>
        /// <remarks>
        /// When it is set: Sets the angular velocity of a dynamic or kinematic body, in rad/s about the world's axes.
        /// </remarks>
        public Vec3 AngularVelocity
        {
            get
            {
                Vec3 result = default;
                Errors.Check(Imports.detent_body_get_angular_velocity(
                    World.ToNative(), Handle.ToNative(), (DetentVec3*)&result));
                GC.KeepAlive(World);
                return result;
            }
            set
            {
                Errors.Check(Imports.detent_body_set_angular_velocity(
                    World.ToNative(), Handle.ToNative(), (DetentVec3*)&value));
                GC.KeepAlive(World);
            }
        }

        /// <summary>A body's <c>UserData</c>.</summary>
        public ulong UserData
        {
            get
            {
                ulong result = default;
                Errors.Check(Imports.detent_body_get_user_data(World.ToNative(), Handle.ToNative(), &result));
                GC.KeepAlive(World);
                return result;
            }
        }

        /// <summary>
        /// A dynamic body's mass, centre of mass and inertia. Without any mass of its own it has 1 kg and 1 kg m^2.
        /// </summary>
        public MassProperties MassProperties
        {
            get
            {
                MassProperties result = default;
                Errors.Check(Imports.detent_body_get_mass_properties(
                    World.ToNative(),
                    Handle.ToNative(),
                    (DetentMassProperties*)&result,
                    (nuint)sizeof(MassProperties)));
                GC.KeepAlive(World);
                return result;
            }
        }

        /// <summary>A body's colliders, in an order that is the same on every peer.</summary>
        public Collider[] GetColliders()
        {
            ColliderHandle[] result = Array.Empty<ColliderHandle>();
            int resultCount;
            while ((resultCount = GetCollidersCore(result)) != result.Length)
            {
                result = new ColliderHandle[resultCount];
            }
            return Collider.Bind(World, result);
        }

        /// <summary>A body's colliders, in an order that is the same on every peer.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetColliders(Span<ColliderHandle> result)
        {
            return Errors.CheckRoom(result.Length, GetCollidersCore(result));
        }

        private int GetCollidersCore(Span<ColliderHandle> result)
        {
            nuint resultCount = 0;
            fixed (ColliderHandle* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_body_get_colliders(
                    World.ToNative(),
                    Handle.ToNative(),
                    (DetentCollider*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(ColliderHandle),
                    &resultCount));
            }
            GC.KeepAlive(World);
            return checked((int)resultCount);
        }

        /// <summary>A body's joints, in an order that is the same on every peer.</summary>
        public Joint[] GetJoints()
        {
            JointHandle[] result = Array.Empty<JointHandle>();
            int resultCount;
            while ((resultCount = GetJointsCore(result)) != result.Length)
            {
                result = new JointHandle[resultCount];
            }
            return Joint.Bind(World, result);
        }

        /// <summary>A body's joints, in an order that is the same on every peer.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetJoints(Span<JointHandle> result)
        {
            return Errors.CheckRoom(result.Length, GetJointsCore(result));
        }

        private int GetJointsCore(Span<JointHandle> result)
        {
            nuint resultCount = 0;
            fixed (JointHandle* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_body_get_joints(
                    World.ToNative(),
                    Handle.ToNative(),
                    (DetentJoint*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(JointHandle),
                    &resultCount));
            }
            GC.KeepAlive(World);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Pushes a dynamic body at its centre of mass throughout the next tick, in N along the world's axes. Forces
        /// add up.
        /// </summary>
        public void ApplyForce(Vec3 force)
        {
            Errors.Check(Imports.detent_body_apply_force(World.ToNative(), Handle.ToNative(), (DetentVec3*)&force));
            GC.KeepAlive(World);
        }

        /// <summary>
        /// Pushes a dynamic body at a point throughout the next tick, in N. Both vectors are in the world's frame.
        /// </summary>
        public void ApplyForceAtPoint(Vec3 force, Vec3 point)
        {
            Errors.Check(Imports.detent_body_apply_force_at_point(
                World.ToNative(), Handle.ToNative(), (DetentVec3*)&force, (DetentVec3*)&point));
            GC.KeepAlive(World);
        }

        /// <summary>
        /// Twists a dynamic body throughout the next tick, in N m about the world's axes. Torques add up.
        /// </summary>
        public void ApplyTorque(Vec3 torque)
        {
            Errors.Check(Imports.detent_body_apply_torque(World.ToNative(), Handle.ToNative(), (DetentVec3*)&torque));
            GC.KeepAlive(World);
        }

        /// <summary>Changes a dynamic body's momentum at once, in N s along the world's axes.</summary>
        public void ApplyImpulse(Vec3 impulse)
        {
            Errors.Check(Imports.detent_body_apply_impulse(World.ToNative(), Handle.ToNative(), (DetentVec3*)&impulse));
            GC.KeepAlive(World);
        }

        /// <summary>Strikes a dynamic body at a point, in N s. Both vectors are in the world's frame.</summary>
        public void ApplyImpulseAtPoint(Vec3 impulse, Vec3 point)
        {
            Errors.Check(Imports.detent_body_apply_impulse_at_point(
                World.ToNative(), Handle.ToNative(), (DetentVec3*)&impulse, (DetentVec3*)&point));
            GC.KeepAlive(World);
        }

        /// <summary>Changes a dynamic body's angular momentum at once, in N m s about the world's axes.</summary>
        public void ApplyAngularImpulse(Vec3 impulse)
        {
            Errors.Check(Imports.detent_body_apply_angular_impulse(
                World.ToNative(), Handle.ToNative(), (DetentVec3*)&impulse));
            GC.KeepAlive(World);
        }

        /// <summary>How fast a point in the world's frame moves if it is fixed to a body, in m/s.</summary>
        public Vec3 GetVelocityAtPoint(Vec3 point)
        {
            Vec3 result = default;
            Errors.Check(Imports.detent_body_get_velocity_at_point(
                World.ToNative(), Handle.ToNative(), (DetentVec3*)&point, (DetentVec3*)&result));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>
        /// Moves a kinematic body to a pose over the next tick, pushing and carrying what it touches.
        /// </summary>
        /// <remarks>It arrives exactly, and stays there until it is given another target or a velocity.</remarks>
        public void SetKinematicTarget(Pose target)
        {
            Errors.Check(Imports.detent_body_set_kinematic_target(
                World.ToNative(), Handle.ToNative(), (DetentPose*)&target));
            GC.KeepAlive(World);
        }

        /// <summary>
        /// Fixes a copy of a shape to a body. A dynamic body's mass grows by it; its origin and its velocities stay as
        /// they are.
        /// </summary>
        public Collider CreateCollider(Shape shape, ColliderDef def = default)
        {
            Errors.ThrowIfNull(shape, nameof(shape));
            def.FillInDefaults();
            ColliderHandle result = default;
            Errors.Check(Imports.detent_body_create_collider(
                World.ToNative(),
                Handle.ToNative(),
                shape.ToNative(),
                (DetentColliderDef*)&def,
                (DetentCollider*)&result));
            GC.KeepAlive(World);
            GC.KeepAlive(shape);
            return new Collider(World, result);
        }

        /// <summary>
        /// Makes two bodies ignore each other, or meet again, from the next step on. It lasts until one is removed.
        /// </summary>
        public void SetIgnoring(Body other, bool ignoring)
        {
            Errors.Check(Imports.detent_body_set_ignoring(
                World.ToNative(),
                Handle.ToNative(),
                other.HandleIn(World, nameof(other)).ToNative(),
                Convert.ToByte(ignoring)));
            GC.KeepAlive(World);
        }

        /// <summary>Whether two bodies have been set to ignore each other.</summary>
        public bool IsIgnoring(Body other)
        {
            bool result = default;
            Errors.Check(Imports.detent_body_is_ignoring(
                World.ToNative(), Handle.ToNative(), other.HandleIn(World, nameof(other)).ToNative(), (byte*)&result));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>
        /// Whether a body sleeps, or has been put to sleep for the next step. Only a dynamic body can.
        /// </summary>
        public bool IsSleeping
        {
            get
            {
                bool result = default;
                Errors.Check(Imports.detent_body_is_sleeping(World.ToNative(), Handle.ToNative(), (byte*)&result));
                GC.KeepAlive(World);
                return result;
            }
        }

        /// <summary>
        /// Wakes a dynamic body with its island, and starts its wait for sleep again. It does nothing to another body.
        /// </summary>
        public void Wake()
        {
            Errors.Check(Imports.detent_body_wake(World.ToNative(), Handle.ToNative()));
            GC.KeepAlive(World);
        }

        /// <summary>
        /// Stops a dynamic body, and drops its pending forces. Before the next step moves anything, the body falls
        /// asleep with all that it touches or is joined to, unless one of those cannot sleep or has just been made or
        /// woken.
        /// </summary>
        /// <remarks>Changing the body wakes it, so call this last.</remarks>
        public void PutToSleep()
        {
            Errors.Check(Imports.detent_body_put_to_sleep(World.ToNative(), Handle.ToNative()));
            GC.KeepAlive(World);
        }

        /// <summary>
        /// Where a body touches others, awake or asleep, in the order of its colliders and then of theirs.
        /// </summary>
        public Contact[] GetContacts()
        {
            Span<Contact> result = stackalloc Contact[32];
            int resultCount;
            while ((resultCount = GetContactsCore(result)) > result.Length)
            {
                result = new Contact[resultCount];
            }
            return result.Slice(0, resultCount).ToArray();
        }

        /// <summary>
        /// Where a body touches others, awake or asleep, in the order of its colliders and then of theirs.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetContacts(Span<Contact> result)
        {
            return Errors.CheckRoom(result.Length, GetContactsCore(result));
        }

        private int GetContactsCore(Span<Contact> result)
        {
            nuint resultCount = 0;
            fixed (Contact* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_body_get_contacts(
                    World.ToNative(),
                    Handle.ToNative(),
                    (DetentContact*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Contact),
                    &resultCount));
            }
            GC.KeepAlive(World);
            return checked((int)resultCount);
        }

        /// <summary>The sum of the forces of a body's contacts on it, in N.</summary>
        public Vec3 ContactForce
        {
            get
            {
                Vec3 result = default;
                Errors.Check(Imports.detent_body_get_contact_force(
                    World.ToNative(), Handle.ToNative(), (DetentVec3*)&result));
                GC.KeepAlive(World);
                return result;
            }
        }

        /// <summary>
        /// The character that a body belongs to. If there is none, the handle is zero, and so not valid.
        /// </summary>
        public Character Character
        {
            get
            {
                CharacterHandle result = default;
                Errors.Check(Imports.detent_body_get_character(
                    World.ToNative(), Handle.ToNative(), (DetentCharacter*)&result));
                GC.KeepAlive(World);
                return new Character(World, result);
            }
        }

        /// <summary>
        /// The ragdoll that a body belongs to. If there is none, the handle is zero, and so not valid.
        /// </summary>
        public Ragdoll Ragdoll
        {
            get
            {
                RagdollHandle result = default;
                Errors.Check(Imports.detent_body_get_ragdoll(
                    World.ToNative(), Handle.ToNative(), (DetentRagdoll*)&result));
                GC.KeepAlive(World);
                return new Ragdoll(World, result);
            }
        }

        /// <summary>
        /// The index of a body's bone in its ragdoll. If it belongs to none, that is <c>Status.NotFound</c>.
        /// </summary>
        public uint FindBone()
        {
            uint result = default;
            Errors.Check(Imports.detent_body_find_bone(World.ToNative(), Handle.ToNative(), &result));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>
        /// The earliest <c>Collider.GetTimeOfImpact</c> between the colliders of two bodies, without their sensors.
        /// </summary>
        public Impact? GetTimeOfImpact(Body second, Fix128 maxTime)
        {
            Impact result = default;
            byte resultFound = 0;
            Errors.Check(Imports.detent_body_get_time_of_impact(
                World.ToNative(),
                Handle.ToNative(),
                second.HandleIn(World, nameof(second)).ToNative(),
                maxTime.ToNative(),
                (DetentImpact*)&result,
                (nuint)sizeof(Impact),
                &resultFound));
            GC.KeepAlive(World);
            return resultFound == 0 ? null : result;
        }

        /// <summary>
        /// The first hit of each beam of a lidar on a body, row by row. That of one which misses has <c>IsHit</c> off.
        /// It does not see that body.
        /// </summary>
        public Hit[] ScanLidar(
            Lidar lidar, QueryFilter filter = default, ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            var result = new Hit[lidar.Count];
            int resultCount;
            while ((resultCount = ScanLidarCore(lidar, result, filter, ignoredBodies)) != result.Length)
            {
                result = new Hit[resultCount];
            }
            return result;
        }

        /// <summary>
        /// The first hit of each beam of a lidar on a body, row by row. That of one which misses has <c>IsHit</c> off.
        /// It does not see that body.
        /// </summary>
        public Hit[] ScanLidar(Lidar lidar, QueryFilter filter, ReadOnlySpan<Body> ignoredBodies)
        {
            using PooledSpan<BodyHandle> ignoredBodiesHandles = Body.HandlesIn(
                World, ignoredBodies, nameof(ignoredBodies));
            return ScanLidar(lidar, filter, ignoredBodiesHandles.Span);
        }

        /// <summary>
        /// The first hit of each beam of a lidar on a body, row by row. That of one which misses has <c>IsHit</c> off.
        /// It does not see that body.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int ScanLidar(
            Lidar lidar,
            Span<Hit> result,
            QueryFilter filter = default,
            ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            return Errors.CheckRoom(result.Length, ScanLidarCore(lidar, result, filter, ignoredBodies));
        }

        /// <summary>
        /// The first hit of each beam of a lidar on a body, row by row. That of one which misses has <c>IsHit</c> off.
        /// It does not see that body.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int ScanLidar(Lidar lidar, Span<Hit> result, QueryFilter filter, ReadOnlySpan<Body> ignoredBodies)
        {
            using PooledSpan<BodyHandle> ignoredBodiesHandles = Body.HandlesIn(
                World, ignoredBodies, nameof(ignoredBodies));
            return ScanLidar(lidar, result, filter, ignoredBodiesHandles.Span);
        }

        private int ScanLidarCore(
            Lidar lidar,
            Span<Hit> result,
            QueryFilter filter = default,
            ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            lidar.FillInDefaults();
            filter.FillInDefaults();
            nuint resultCount = 0;
            fixed (BodyHandle* ignoredBodiesPointer = Spans.Of(ignoredBodies))
            fixed (Hit* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_body_scan_lidar(
                    World.ToNative(),
                    Handle.ToNative(),
                    (DetentLidar*)&lidar,
                    (DetentQueryFilter*)&filter,
                    (DetentBody*)ignoredBodiesPointer,
                    (nuint)ignoredBodies.Length,
                    (DetentHit*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Hit),
                    &resultCount));
            }
            GC.KeepAlive(World);
            return checked((int)resultCount);
        }

        /// <summary>What <c>Body.ReadImu</c> will need to know of this tick.</summary>
        public ImuSample ImuSample
        {
            get
            {
                ImuSample result = default;
                Errors.Check(Imports.detent_body_get_imu_sample(
                    World.ToNative(), Handle.ToNative(), (DetentImuSample*)&result));
                GC.KeepAlive(World);
                return result;
            }
        }

        /// <summary>
        /// What an inertial sensor at <c>mount</c>, in a body's frame, has felt since a sample of an earlier tick.
        /// </summary>
        /// <remarks>
        /// It does not feel the world's gravity, as scaled for a dynamic body. It feels everything else, force fields
        /// too.
        /// </remarks>
        public ImuReading ReadImu(Pose mount, ImuSample previous)
        {
            ImuReading result = default;
            Errors.Check(Imports.detent_body_read_imu(
                World.ToNative(),
                Handle.ToNative(),
                (DetentPose*)&mount,
                (DetentImuSample*)&previous,
                (DetentImuReading*)&result,
                (nuint)sizeof(ImuReading)));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>What touched a body in the last step, or when it fell asleep.</summary>
        public ContactReading ReadContactSensor()
        {
            ContactReading result = default;
            Errors.Check(Imports.detent_body_read_contact_sensor(
                World.ToNative(), Handle.ToNative(), (DetentContactReading*)&result, (nuint)sizeof(ContactReading)));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>The game's own bytes on a body, such as its health. A new body has none.</summary>
        public byte[] GetGameData()
        {
            byte[] result = Array.Empty<byte>();
            int resultCount;
            while ((resultCount = GetGameDataCore(result)) != result.Length)
            {
                result = new byte[resultCount];
            }
            return result;
        }

        /// <summary>The game's own bytes on a body, such as its health. A new body has none.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetGameData(Span<byte> result)
        {
            return Errors.CheckRoom(result.Length, GetGameDataCore(result));
        }

        private int GetGameDataCore(Span<byte> result)
        {
            nuint resultCount = 0;
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_body_get_game_data(
                    World.ToNative(), Handle.ToNative(), resultPointer, (nuint)result.Length, &resultCount));
            }
            GC.KeepAlive(World);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Replaces the game's own bytes on a body, by the rules of <c>World.SetGameData</c>. They go when the body
        /// does.
        /// </summary>
        public void SetGameData(ReadOnlySpan<byte> bytes)
        {
            fixed (byte* bytesPointer = Spans.Of(bytes))
            {
                Errors.Check(Imports.detent_body_set_game_data(
                    World.ToNative(), Handle.ToNative(), bytesPointer, (nuint)bytes.Length));
            }
            GC.KeepAlive(World);
        }

        /// <summary>Its <see cref="Handle"/>.</summary>
        public static implicit operator BodyHandle(Body value) => value.Handle;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Body left, Body right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Body left, Body right) => !left.Equals(right);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Body other && Equals(other);

        /// <summary>Whether both have the same world and the same handle.</summary>
        public bool Equals(Body other) => ReferenceEquals(_world, other._world) && Handle == other.Handle;

        /// <summary>A hash that is the same in every process.</summary>
        public override int GetHashCode() => Handle.GetHashCode();

        /// <summary>Its type and its handle, for logs.</summary>
        public override string ToString() => $"Body {Handle.Bits:x}";

        internal static Body[] Bind(World world, BodyHandle[] handles) =>
            Array.ConvertAll(handles, handle => new Body(world, handle));

        internal static PooledSpan<BodyHandle> HandlesIn(World world, ReadOnlySpan<Body> values, string name)
        {
            var handles = new PooledSpan<BodyHandle>(values.Length);
            for (int index = 0; index < values.Length; index++)
            {
                handles.Span[index] = Spans.Of(values)[index].HandleIn(world, name);
            }
            return handles;
        }

        // The default value's handle is zero, which the library refuses as stale.
        internal BodyHandle HandleIn(World world, string name) =>
            _world is null || ReferenceEquals(_world, world) ? Handle : throw Errors.OtherWorld(name);
    }
}
