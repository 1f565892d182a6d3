// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// A simulation. The same calls give the same bits on any CPU, with any number of threads, with or without SIMD.
    /// </summary>
    /// <remarks>
    /// When it is disposed: Destroys a world and all that is in it, from any thread. A call that is still using it
    /// finishes first, undisturbed, and this one does not wait for it.
    /// </remarks>
    public sealed unsafe partial class World : NativeResource
    {
        internal World(DetentWorld native) => Adopt(native.bits);

        /// <summary>
        /// Creates an empty world at tick 0. It steps on the calling thread, and on the best lanes that the CPU has.
        /// </summary>
        public World(Settings settings = default)
        {
            Abi.Check();
            settings.FillInDefaults();
            DetentWorld result = default;
            Errors.Check(Imports.detent_world_create((DetentSettings*)&settings, &result));
            Adopt(result.bits);
        }

        /// <summary>Whether the world exists: it was created, and has not been destroyed.</summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_world_is_valid(
                    new DetentWorld { bits = NativeResource.BitsOrZero(this) }, (byte*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>
        /// Empties a world and returns it to tick 0, with the same settings, threads and lanes. The handles of its
        /// bodies, colliders and joints start again too, so drop the old ones.
        /// </summary>
        public void Reset()
        {
            Errors.Check(Imports.detent_world_reset(ToNative()));
            GC.KeepAlive(this);
        }

        /// <summary>The world's settings.</summary>
        public Settings GetSettings()
        {
            Settings result = default;
            Errors.Check(Imports.detent_world_get_settings(
                ToNative(), (DetentSettings*)&result, (nuint)sizeof(Settings)));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>Changes the world's settings, from the next step on.</summary>
        public void SetSettings(Settings settings)
        {
            settings.FillInDefaults();
            Errors.Check(Imports.detent_world_set_settings(ToNative(), (DetentSettings*)&settings));
            GC.KeepAlive(this);
        }

        /// <summary>Advances one tick, and gives the limits that it reached.</summary>
        public Warnings Step()
        {
            Warnings result = default;
            Errors.Check(Imports.detent_world_step(ToNative(), (uint*)&result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>
        /// Advances several ticks, exactly as that many single steps would, and gives the limits that any of them
        /// reached.
        /// </summary>
        public Warnings StepMany(uint ticks)
        {
            Warnings result = default;
            Errors.Check(Imports.detent_world_step_many(ToNative(), ticks, (uint*)&result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>How many ticks the world has advanced.</summary>
        public ulong Tick
        {
            get
            {
                ulong result = default;
                Errors.Check(Imports.detent_world_get_tick(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>
        /// Every limit that the world has reached since tick 0. They rewind with the rest of the state.
        /// </summary>
        public Warnings Warnings
        {
            get
            {
                Warnings result = default;
                Errors.Check(Imports.detent_world_get_warnings(ToNative(), (uint*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>How many threads a step uses.</summary>
        /// <remarks>
        /// When it is set: Starts that many threads for this world's steps. With 1, the default, it has none, and steps
        /// on the calling thread.
        /// </remarks>
        public uint ThreadCount
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_world_get_thread_count(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
            set
            {
                Errors.Check(Imports.detent_world_set_thread_count(ToNative(), value));
                GC.KeepAlive(this);
            }
        }

        /// <summary>The lanes that the world runs on.</summary>
        public Lanes Lanes
        {
            get
            {
                Lanes result = default;
                Errors.Check(Imports.detent_world_get_lanes(ToNative(), (uint*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Chooses between the CPU's best lanes, the default, and the portable ones.</summary>
        public void SetSimd(bool enabled)
        {
            Errors.Check(Imports.detent_world_set_simd(ToNative(), Convert.ToByte(enabled)));
            GC.KeepAlive(this);
        }

        /// <summary>A hash of the whole state, the same on every target. Peers compare it to spot a desync.</summary>
        public ulong Checksum
        {
            get
            {
                ulong result = default;
                Errors.Check(Imports.detent_world_get_checksum(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>A hash of the semantics id and the settings. Peers compare it before they play.</summary>
        public Sha256 LawId
        {
            get
            {
                Sha256 result = default;
                Errors.Check(Imports.detent_world_get_law_id(ToNative(), (DetentSha256*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>
        /// A line for each field in which another world differs, with the body's handle and both values. It is empty
        /// only if their checksums agree.
        /// </summary>
        public string DescribeDifferences(World other)
        {
            Span<byte> result = stackalloc byte[Utf8.FirstCapacity];
            int resultCount;
            while ((resultCount = DescribeDifferencesCore(other, result)) > result.Length)
            {
                result = new byte[resultCount];
            }
            return Utf8.Decode(result.Slice(0, resultCount));
        }

        private int DescribeDifferencesCore(World other, Span<byte> result)
        {
            Errors.ThrowIfNull(other, nameof(other));
            nuint resultCount = 0;
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_describe_differences(
                    ToNative(), other.ToNative(), resultPointer, (nuint)result.Length, &resultCount));
            }
            GC.KeepAlive(this);
            GC.KeepAlive(other);
            return checked((int)resultCount);
        }

        /// <summary>
        /// A copy of the world's generator. That is the game's own: it is saved, restored and checksummed with the rest
        /// of the state, and the engine never draws on it.
        /// </summary>
        public Rng GetRng()
        {
            Rng result = default;
            Errors.Check(Imports.detent_world_get_rng(ToNative(), (DetentRng*)&result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>Replaces the world's generator.</summary>
        public void SetRng(Rng rng)
        {
            Errors.Check(Imports.detent_world_set_rng(ToNative(), (DetentRng*)&rng));
            GC.KeepAlive(this);
        }

        /// <summary><c>Rng.NextUInt32</c> on the world's generator.</summary>
        public uint RandomUInt32()
        {
            uint result = default;
            Errors.Check(Imports.detent_world_random_u32(ToNative(), &result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary><c>Rng.NextUInt64</c> on the world's generator.</summary>
        public ulong RandomUInt64()
        {
            ulong result = default;
            Errors.Check(Imports.detent_world_random_u64(ToNative(), &result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary><c>Rng.NextBelow</c> on the world's generator.</summary>
        public ulong RandomBelow(ulong bound)
        {
            ulong result = default;
            Errors.Check(Imports.detent_world_random_below(ToNative(), bound, &result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary><c>Rng.NextIntRange</c> on the world's generator.</summary>
        public long RandomIntRange(long low, long high)
        {
            long result = default;
            Errors.Check(Imports.detent_world_random_int_range(ToNative(), low, high, &result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary><c>Rng.NextFix128</c> on the world's generator.</summary>
        public Fix128 RandomFix128()
        {
            Fix128 result = default;
            Errors.Check(Imports.detent_world_random_fix128(ToNative(), (DetentFix128*)&result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary><c>Rng.NextFix128Range</c> on the world's generator.</summary>
        public Fix128 RandomFix128Range(Fix128 low, Fix128 high)
        {
            Fix128 result = default;
            Errors.Check(Imports.detent_world_random_fix128_range(
                ToNative(), low.ToNative(), high.ToNative(), (DetentFix128*)&result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary><c>Rng.NextUnitVector</c> on the world's generator.</summary>
        public Vec3 RandomUnitVector()
        {
            Vec3 result = default;
            Errors.Check(Imports.detent_world_random_unit_vector(ToNative(), (DetentVec3*)&result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary><c>Rng.NextRotation</c> on the world's generator.</summary>
        public Quat RandomRotation()
        {
            Quat result = default;
            Errors.Check(Imports.detent_world_random_rotation(ToNative(), (DetentQuat*)&result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>Adds a body. It collides once it has colliders.</summary>
        public Body CreateBody(BodyDef def = default)
        {
            def.FillInDefaults();
            BodyHandle result = default;
            Errors.Check(Imports.detent_world_create_body(ToNative(), (DetentBodyDef*)&def, (DetentBody*)&result));
            GC.KeepAlive(this);
            return new Body(this, result);
        }

        /// <summary>How many bodies the world has.</summary>
        public uint BodyCount
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_world_get_body_count(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Every body, in an order that is the same on every peer.</summary>
        public Body[] GetBodies()
        {
            BodyHandle[] result = Array.Empty<BodyHandle>();
            int resultCount;
            while ((resultCount = GetBodiesCore(result)) != result.Length)
            {
                result = new BodyHandle[resultCount];
            }
            return Body.Bind(this, result);
        }

        /// <summary>Every body, in an order that is the same on every peer.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetBodies(Span<BodyHandle> result)
        {
            return Errors.CheckRoom(result.Length, GetBodiesCore(result));
        }

        private int GetBodiesCore(Span<BodyHandle> result)
        {
            nuint resultCount = 0;
            fixed (BodyHandle* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_bodies(
                    ToNative(),
                    (DetentBody*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(BodyHandle),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Every dynamic or kinematic body, in an order that is the same on every peer. Static bodies add nothing to
        /// its cost.
        /// </summary>
        public Body[] GetMovingBodies()
        {
            BodyHandle[] result = Array.Empty<BodyHandle>();
            int resultCount;
            while ((resultCount = GetMovingBodiesCore(result)) != result.Length)
            {
                result = new BodyHandle[resultCount];
            }
            return Body.Bind(this, result);
        }

        /// <summary>
        /// Every dynamic or kinematic body, in an order that is the same on every peer. Static bodies add nothing to
        /// its cost.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetMovingBodies(Span<BodyHandle> result)
        {
            return Errors.CheckRoom(result.Length, GetMovingBodiesCore(result));
        }

        private int GetMovingBodiesCore(Span<BodyHandle> result)
        {
            nuint resultCount = 0;
            fixed (BodyHandle* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_moving_bodies(
                    ToNative(),
                    (DetentBody*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(BodyHandle),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>The state of each of these bodies.</summary>
        public BodyState[] GetBodyStates(ReadOnlySpan<BodyHandle> bodies)
        {
            BodyState[] result = Array.Empty<BodyState>();
            int resultCount;
            while ((resultCount = GetBodyStatesCore(bodies, result)) != result.Length)
            {
                result = new BodyState[resultCount];
            }
            return result;
        }

        /// <summary>The state of each of these bodies.</summary>
        public BodyState[] GetBodyStates(ReadOnlySpan<Body> bodies)
        {
            using PooledSpan<BodyHandle> bodiesHandles = Body.HandlesIn(this, bodies, nameof(bodies));
            return GetBodyStates(bodiesHandles.Span);
        }

        /// <summary>The state of each of these bodies.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetBodyStates(ReadOnlySpan<BodyHandle> bodies, Span<BodyState> result)
        {
            return Errors.CheckRoom(result.Length, GetBodyStatesCore(bodies, result));
        }

        /// <summary>The state of each of these bodies.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetBodyStates(ReadOnlySpan<Body> bodies, Span<BodyState> result)
        {
            using PooledSpan<BodyHandle> bodiesHandles = Body.HandlesIn(this, bodies, nameof(bodies));
            return GetBodyStates(bodiesHandles.Span, result);
        }

        private int GetBodyStatesCore(ReadOnlySpan<BodyHandle> bodies, Span<BodyState> result)
        {
            nuint resultCount = 0;
            fixed (BodyHandle* bodiesPointer = Spans.Of(bodies))
            fixed (BodyState* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_body_states(
                    ToNative(),
                    (DetentBody*)bodiesPointer,
                    (nuint)bodies.Length,
                    (DetentBodyState*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(BodyState),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>The pose of each of these bodies.</summary>
        public Pose[] GetBodyPoses(ReadOnlySpan<BodyHandle> bodies)
        {
            Pose[] result = Array.Empty<Pose>();
            int resultCount;
            while ((resultCount = GetBodyPosesCore(bodies, result)) != result.Length)
            {
                result = new Pose[resultCount];
            }
            return result;
        }

        /// <summary>The pose of each of these bodies.</summary>
        public Pose[] GetBodyPoses(ReadOnlySpan<Body> bodies)
        {
            using PooledSpan<BodyHandle> bodiesHandles = Body.HandlesIn(this, bodies, nameof(bodies));
            return GetBodyPoses(bodiesHandles.Span);
        }

        /// <summary>The pose of each of these bodies.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetBodyPoses(ReadOnlySpan<BodyHandle> bodies, Span<Pose> result)
        {
            return Errors.CheckRoom(result.Length, GetBodyPosesCore(bodies, result));
        }

        /// <summary>The pose of each of these bodies.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetBodyPoses(ReadOnlySpan<Body> bodies, Span<Pose> result)
        {
            using PooledSpan<BodyHandle> bodiesHandles = Body.HandlesIn(this, bodies, nameof(bodies));
            return GetBodyPoses(bodiesHandles.Span, result);
        }

        private int GetBodyPosesCore(ReadOnlySpan<BodyHandle> bodies, Span<Pose> result)
        {
            nuint resultCount = 0;
            fixed (BodyHandle* bodiesPointer = Spans.Of(bodies))
            fixed (Pose* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_body_poses(
                    ToNative(),
                    (DetentBody*)bodiesPointer,
                    (nuint)bodies.Length,
                    (DetentPose*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Pose),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>The <c>UserData</c> of each of these bodies.</summary>
        public ulong[] GetBodyUserData(ReadOnlySpan<BodyHandle> bodies)
        {
            ulong[] result = Array.Empty<ulong>();
            int resultCount;
            while ((resultCount = GetBodyUserDataCore(bodies, result)) != result.Length)
            {
                result = new ulong[resultCount];
            }
            return result;
        }

        /// <summary>The <c>UserData</c> of each of these bodies.</summary>
        public ulong[] GetBodyUserData(ReadOnlySpan<Body> bodies)
        {
            using PooledSpan<BodyHandle> bodiesHandles = Body.HandlesIn(this, bodies, nameof(bodies));
            return GetBodyUserData(bodiesHandles.Span);
        }

        /// <summary>The <c>UserData</c> of each of these bodies.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetBodyUserData(ReadOnlySpan<BodyHandle> bodies, Span<ulong> result)
        {
            return Errors.CheckRoom(result.Length, GetBodyUserDataCore(bodies, result));
        }

        /// <summary>The <c>UserData</c> of each of these bodies.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetBodyUserData(ReadOnlySpan<Body> bodies, Span<ulong> result)
        {
            using PooledSpan<BodyHandle> bodiesHandles = Body.HandlesIn(this, bodies, nameof(bodies));
            return GetBodyUserData(bodiesHandles.Span, result);
        }

        private int GetBodyUserDataCore(ReadOnlySpan<BodyHandle> bodies, Span<ulong> result)
        {
            nuint resultCount = 0;
            fixed (BodyHandle* bodiesPointer = Spans.Of(bodies))
            fixed (ulong* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_body_user_data(
                    ToNative(),
                    (DetentBody*)bodiesPointer,
                    (nuint)bodies.Length,
                    resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(ulong),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Sets each body's pose and velocities, in order. A static body ignores the velocities. If any is refused,
        /// none is set.
        /// </summary>
        public void SetBodyStates(ReadOnlySpan<BodyHandle> bodies, ReadOnlySpan<BodyState> states)
        {
            fixed (BodyHandle* bodiesPointer = Spans.Of(bodies))
            fixed (BodyState* statesPointer = Spans.Of(states))
            {
                Errors.Check(Imports.detent_world_set_body_states(
                    ToNative(),
                    (DetentBody*)bodiesPointer,
                    (nuint)bodies.Length,
                    (DetentBodyState*)statesPointer,
                    (nuint)states.Length,
                    (nuint)sizeof(BodyState)));
            }
            GC.KeepAlive(this);
        }

        /// <summary>
        /// Sets each body's pose and velocities, in order. A static body ignores the velocities. If any is refused,
        /// none is set.
        /// </summary>
        public void SetBodyStates(ReadOnlySpan<Body> bodies, ReadOnlySpan<BodyState> states)
        {
            using PooledSpan<BodyHandle> bodiesHandles = Body.HandlesIn(this, bodies, nameof(bodies));
            SetBodyStates(bodiesHandles.Span, states);
        }

        /// <summary><c>Body.Pose</c> for each body, in order. If any is refused, none is set.</summary>
        public void SetBodyPoses(ReadOnlySpan<BodyHandle> bodies, ReadOnlySpan<Pose> poses)
        {
            fixed (BodyHandle* bodiesPointer = Spans.Of(bodies))
            fixed (Pose* posesPointer = Spans.Of(poses))
            {
                Errors.Check(Imports.detent_world_set_body_poses(
                    ToNative(),
                    (DetentBody*)bodiesPointer,
                    (nuint)bodies.Length,
                    (DetentPose*)posesPointer,
                    (nuint)poses.Length));
            }
            GC.KeepAlive(this);
        }

        /// <summary><c>Body.Pose</c> for each body, in order. If any is refused, none is set.</summary>
        public void SetBodyPoses(ReadOnlySpan<Body> bodies, ReadOnlySpan<Pose> poses)
        {
            using PooledSpan<BodyHandle> bodiesHandles = Body.HandlesIn(this, bodies, nameof(bodies));
            SetBodyPoses(bodiesHandles.Span, poses);
        }

        /// <summary><c>Body.SetKinematicTarget</c> for each body, in order. If any is refused, none is set.</summary>
        public void SetKinematicTargets(ReadOnlySpan<BodyHandle> bodies, ReadOnlySpan<Pose> targets)
        {
            fixed (BodyHandle* bodiesPointer = Spans.Of(bodies))
            fixed (Pose* targetsPointer = Spans.Of(targets))
            {
                Errors.Check(Imports.detent_world_set_kinematic_targets(
                    ToNative(),
                    (DetentBody*)bodiesPointer,
                    (nuint)bodies.Length,
                    (DetentPose*)targetsPointer,
                    (nuint)targets.Length));
            }
            GC.KeepAlive(this);
        }

        /// <summary><c>Body.SetKinematicTarget</c> for each body, in order. If any is refused, none is set.</summary>
        public void SetKinematicTargets(ReadOnlySpan<Body> bodies, ReadOnlySpan<Pose> targets)
        {
            using PooledSpan<BodyHandle> bodiesHandles = Body.HandlesIn(this, bodies, nameof(bodies));
            SetKinematicTargets(bodiesHandles.Span, targets);
        }

        /// <summary>How many colliders the world has.</summary>
        public uint ColliderCount
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_world_get_collider_count(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Every collider, body by body, in an order that is the same on every peer.</summary>
        public Collider[] GetColliders()
        {
            ColliderHandle[] result = Array.Empty<ColliderHandle>();
            int resultCount;
            while ((resultCount = GetCollidersCore(result)) != result.Length)
            {
                result = new ColliderHandle[resultCount];
            }
            return Collider.Bind(this, result);
        }

        /// <summary>Every collider, body by body, in an order that is the same on every peer.</summary>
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
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_colliders(
                    ToNative(),
                    (DetentCollider*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(ColliderHandle),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>Joins two bodies.</summary>
        public Joint CreateJoint(JointDef def)
        {
            def.FillInDefaults();
            JointHandle result = default;
            Errors.Check(Imports.detent_world_create_joint(ToNative(), (DetentJointDef*)&def, (DetentJoint*)&result));
            GC.KeepAlive(this);
            return new Joint(this, result);
        }

        /// <summary>How many joints the world has.</summary>
        public uint JointCount
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_world_get_joint_count(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Every joint, in an order that is the same on every peer.</summary>
        public Joint[] GetJoints()
        {
            JointHandle[] result = Array.Empty<JointHandle>();
            int resultCount;
            while ((resultCount = GetJointsCore(result)) != result.Length)
            {
                result = new JointHandle[resultCount];
            }
            return Joint.Bind(this, result);
        }

        /// <summary>Every joint, in an order that is the same on every peer.</summary>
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
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_joints(
                    ToNative(),
                    (DetentJoint*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(JointHandle),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>Saves the world's state in a new checkpoint.</summary>
        public Checkpoint CreateCheckpoint()
        {
            DetentCheckpoint result = default;
            Errors.Check(Imports.detent_world_create_checkpoint(ToNative(), &result));
            GC.KeepAlive(this);
            return new Checkpoint(result);
        }

        /// <summary>Saves the world's state over an old checkpoint, and reuses its memory.</summary>
        public void SaveCheckpoint(Checkpoint checkpoint)
        {
            Errors.ThrowIfNull(checkpoint, nameof(checkpoint));
            Errors.Check(Imports.detent_world_save_checkpoint(ToNative(), checkpoint.ToNative()));
            GC.KeepAlive(this);
            GC.KeepAlive(checkpoint);
        }

        /// <summary>
        /// Returns to a checkpoint: bodies, contacts, settings, handles, the generator and the game's bytes. Threads
        /// and lanes stay as set.
        /// </summary>
        public void RestoreCheckpoint(Checkpoint checkpoint)
        {
            Errors.ThrowIfNull(checkpoint, nameof(checkpoint));
            Errors.Check(Imports.detent_world_restore_checkpoint(ToNative(), checkpoint.ToNative()));
            GC.KeepAlive(this);
            GC.KeepAlive(checkpoint);
        }

        /// <summary>The world's whole state as bytes, meshes included.</summary>
        public byte[] SaveSnapshot()
        {
            byte[] result = Array.Empty<byte>();
            int resultCount;
            while ((resultCount = SaveSnapshotCore(result)) != result.Length)
            {
                result = new byte[resultCount];
            }
            return result;
        }

        /// <summary>The world's whole state as bytes, meshes included.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int SaveSnapshot(Span<byte> result)
        {
            return Errors.CheckRoom(result.Length, SaveSnapshotCore(result));
        }

        private int SaveSnapshotCore(Span<byte> result)
        {
            nuint resultCount = 0;
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_save_snapshot(
                    ToNative(), resultPointer, (nuint)result.Length, &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>A snapshot that also carries attachments, which <c>Snapshot.GetAttachment</c> reads back.</summary>
        public byte[] SaveSnapshotWithAttachments(Attachments attachments)
        {
            byte[] result = Array.Empty<byte>();
            int resultCount;
            while ((resultCount = SaveSnapshotWithAttachmentsCore(attachments, result)) != result.Length)
            {
                result = new byte[resultCount];
            }
            return result;
        }

        /// <summary>A snapshot that also carries attachments, which <c>Snapshot.GetAttachment</c> reads back.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int SaveSnapshotWithAttachments(Attachments attachments, Span<byte> result)
        {
            return Errors.CheckRoom(result.Length, SaveSnapshotWithAttachmentsCore(attachments, result));
        }

        private int SaveSnapshotWithAttachmentsCore(Attachments attachments, Span<byte> result)
        {
            Errors.ThrowIfNull(attachments, nameof(attachments));
            nuint resultCount = 0;
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_save_snapshot_with_attachments(
                    ToNative(), attachments.ToNative(), resultPointer, (nuint)result.Length, &resultCount));
            }
            GC.KeepAlive(this);
            GC.KeepAlive(attachments);
            return checked((int)resultCount);
        }

        /// <summary>A snapshot that leaves every mesh to its hash. It loads where those meshes are at hand.</summary>
        public byte[] SaveSnapshotWithoutGeometry()
        {
            byte[] result = Array.Empty<byte>();
            int resultCount;
            while ((resultCount = SaveSnapshotWithoutGeometryCore(result)) != result.Length)
            {
                result = new byte[resultCount];
            }
            return result;
        }

        /// <summary>A snapshot that leaves every mesh to its hash. It loads where those meshes are at hand.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int SaveSnapshotWithoutGeometry(Span<byte> result)
        {
            return Errors.CheckRoom(result.Length, SaveSnapshotWithoutGeometryCore(result));
        }

        private int SaveSnapshotWithoutGeometryCore(Span<byte> result)
        {
            nuint resultCount = 0;
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_save_snapshot_without_geometry(
                    ToNative(), resultPointer, (nuint)result.Length, &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// A snapshot with attachments that leaves the <c>known</c> geometry to its hashes, and embeds the rest.
        /// </summary>
        public byte[] SaveSnapshotWithout(GeometryLibrary known, Attachments attachments)
        {
            byte[] result = Array.Empty<byte>();
            int resultCount;
            while ((resultCount = SaveSnapshotWithoutCore(known, attachments, result)) != result.Length)
            {
                result = new byte[resultCount];
            }
            return result;
        }

        /// <summary>
        /// A snapshot with attachments that leaves the <c>known</c> geometry to its hashes, and embeds the rest.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int SaveSnapshotWithout(GeometryLibrary known, Attachments attachments, Span<byte> result)
        {
            return Errors.CheckRoom(result.Length, SaveSnapshotWithoutCore(known, attachments, result));
        }

        private int SaveSnapshotWithoutCore(GeometryLibrary known, Attachments attachments, Span<byte> result)
        {
            Errors.ThrowIfNull(known, nameof(known));
            Errors.ThrowIfNull(attachments, nameof(attachments));
            nuint resultCount = 0;
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_save_snapshot_without(
                    ToNative(),
                    known.ToNative(),
                    attachments.ToNative(),
                    resultPointer,
                    (nuint)result.Length,
                    &resultCount));
            }
            GC.KeepAlive(this);
            GC.KeepAlive(known);
            GC.KeepAlive(attachments);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Replaces the world's state with a snapshot's, once all of that has been checked. Threads and lanes stay as
        /// set.
        /// </summary>
        /// <remarks>
        /// <para>
        /// A snapshot from a build with another semantics id loads without its cached contacts, so it goes on
        /// plausibly, but not with the bits that it would have had.
        /// </para>
        /// <para>Geometry that the snapshot leaves out is taken from the world as it is now.</para>
        /// </remarks>
        public void LoadSnapshot(ReadOnlySpan<byte> snapshot)
        {
            fixed (byte* snapshotPointer = Spans.Of(snapshot))
            {
                Errors.Check(Imports.detent_world_load_snapshot(ToNative(), snapshotPointer, (nuint)snapshot.Length));
            }
            GC.KeepAlive(this);
        }

        /// <summary>As <c>World.LoadSnapshot</c>, but it also takes geometry from a library.</summary>
        public void LoadSnapshotWithGeometry(ReadOnlySpan<byte> snapshot, GeometryLibrary library)
        {
            Errors.ThrowIfNull(library, nameof(library));
            fixed (byte* snapshotPointer = Spans.Of(snapshot))
            {
                Errors.Check(Imports.detent_world_load_snapshot_with_geometry(
                    ToNative(), snapshotPointer, (nuint)snapshot.Length, library.ToNative()));
            }
            GC.KeepAlive(this);
            GC.KeepAlive(library);
        }

        /// <summary>The game's own bytes, such as scores. A new world has none.</summary>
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

        /// <summary>The game's own bytes, such as scores. A new world has none.</summary>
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
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_game_data(
                    ToNative(), resultPointer, (nuint)result.Length, &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Replaces the game's own bytes. They are saved, restored and checksummed, so they must hold no pointer, no
        /// uninitialised padding, and nothing else that differs between peers.
        /// </summary>
        public void SetGameData(ReadOnlySpan<byte> bytes)
        {
            fixed (byte* bytesPointer = Spans.Of(bytes))
            {
                Errors.Check(Imports.detent_world_set_game_data(ToNative(), bytesPointer, (nuint)bytes.Length));
            }
            GC.KeepAlive(this);
        }

        /// <summary>
        /// Creates a library of the geometry that the world's colliders use. It is shared, not copied.
        /// </summary>
        public GeometryLibrary CreateGeometryLibrary()
        {
            DetentGeometryLibrary result = default;
            Errors.Check(Imports.detent_world_create_geometry_library(ToNative(), &result));
            GC.KeepAlive(this);
            return new GeometryLibrary(result);
        }

        internal DetentWorld ToNative() => new DetentWorld { bits = BitsOrThrow() };

        private protected override void Destroy(ulong bits) =>
            _ = Imports.detent_world_destroy(new DetentWorld { bits = bits });
    }
}
