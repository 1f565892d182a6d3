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
        /// bodies, colliders, joints and force fields start again too, so drop the old ones.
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

        /// <summary>
        /// Advances one tick, and gives the limits that it reached. After <c>World.BeginStep</c>, it finishes that
        /// step.
        /// </summary>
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
            var result = new BodyState[bodies.Length];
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
            var result = new Pose[bodies.Length];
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
            var result = new ulong[bodies.Length];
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
        /// none is set. A sleeper that is given the state that it has sleeps on.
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
        /// none is set. A sleeper that is given the state that it has sleeps on.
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

        /// <summary>
        /// Defines or changes the material with a number, which may be any but 0. It wakes what rests on that material.
        /// </summary>
        public void SetMaterial(uint number, Material material)
        {
            material.FillInDefaults();
            Errors.Check(Imports.detent_world_set_material(ToNative(), number, (DetentMaterial*)&material));
            GC.KeepAlive(this);
        }

        /// <summary>Whether the material with a number is defined.</summary>
        public bool HasMaterial(uint number)
        {
            bool result = default;
            Errors.Check(Imports.detent_world_has_material(ToNative(), number, (byte*)&result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>The material with a number, or <c>Status.NotFound</c>.</summary>
        public Material GetMaterial(uint number)
        {
            Material result = default;
            Errors.Check(Imports.detent_world_get_material(
                ToNative(), number, (DetentMaterial*)&result, (nuint)sizeof(Material)));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>
        /// Forgets a material, if it is defined. Its colliders go back to their own friction and restitution.
        /// </summary>
        public void RemoveMaterial(uint number)
        {
            Errors.Check(Imports.detent_world_remove_material(ToNative(), number));
            GC.KeepAlive(this);
        }

        /// <summary>The numbers of the defined materials, in order.</summary>
        public uint[] GetMaterials()
        {
            uint[] result = Array.Empty<uint>();
            int resultCount;
            while ((resultCount = GetMaterialsCore(result)) != result.Length)
            {
                result = new uint[resultCount];
            }
            return result;
        }

        /// <summary>The numbers of the defined materials, in order.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetMaterials(Span<uint> result)
        {
            return Errors.CheckRoom(result.Length, GetMaterialsCore(result));
        }

        private int GetMaterialsCore(Span<uint> result)
        {
            nuint resultCount = 0;
            fixed (uint* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_materials(
                    ToNative(), resultPointer, (nuint)result.Length, (nuint)sizeof(uint), &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Sets what contacts between two material numbers have, in either order and whether those are defined or not.
        /// One of them may be 0, for colliders without a material.
        /// </summary>
        public void SetMaterialPair(uint first, uint second, MaterialPair pair)
        {
            pair.FillInDefaults();
            Errors.Check(Imports.detent_world_set_material_pair(ToNative(), first, second, (DetentMaterialPair*)&pair));
            GC.KeepAlive(this);
        }

        /// <summary>Whether anything has been set for two material numbers.</summary>
        public bool HasMaterialPair(uint first, uint second)
        {
            bool result = default;
            Errors.Check(Imports.detent_world_has_material_pair(ToNative(), first, second, (byte*)&result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>What has been set for two material numbers, or <c>Status.NotFound</c>.</summary>
        public MaterialPair GetMaterialPair(uint first, uint second)
        {
            MaterialPair result = default;
            Errors.Check(Imports.detent_world_get_material_pair(
                ToNative(), first, second, (DetentMaterialPair*)&result, (nuint)sizeof(MaterialPair)));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>Lets two materials combine by their rules again.</summary>
        public void RemoveMaterialPair(uint first, uint second)
        {
            Errors.Check(Imports.detent_world_remove_material_pair(ToNative(), first, second));
            GC.KeepAlive(this);
        }

        /// <summary>The pairs of numbers that have values of their own, in order.</summary>
        public MaterialNumbers[] GetMaterialPairs()
        {
            MaterialNumbers[] result = Array.Empty<MaterialNumbers>();
            int resultCount;
            while ((resultCount = GetMaterialPairsCore(result)) != result.Length)
            {
                result = new MaterialNumbers[resultCount];
            }
            return result;
        }

        /// <summary>The pairs of numbers that have values of their own, in order.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetMaterialPairs(Span<MaterialNumbers> result)
        {
            return Errors.CheckRoom(result.Length, GetMaterialPairsCore(result));
        }

        private int GetMaterialPairsCore(Span<MaterialNumbers> result)
        {
            nuint resultCount = 0;
            fixed (MaterialNumbers* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_material_pairs(
                    ToNative(),
                    (DetentMaterialNumbers*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(MaterialNumbers),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// How many bodies a step moves: the kinematic ones, and the dynamic ones that are not asleep.
        /// </summary>
        public uint AwakeBodyCount
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_world_get_awake_body_count(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>
        /// What happened in the last step, in an order that is the same on every peer. They are part of the state, so
        /// they come back with a restore.
        /// </summary>
        public Event[] GetEvents()
        {
            Event[] result = Array.Empty<Event>();
            int resultCount;
            while ((resultCount = GetEventsCore(result)) != result.Length)
            {
                result = new Event[resultCount];
            }
            return result;
        }

        /// <summary>
        /// What happened in the last step, in an order that is the same on every peer. They are part of the state, so
        /// they come back with a restore.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetEvents(Span<Event> result)
        {
            return Errors.CheckRoom(result.Length, GetEventsCore(result));
        }

        private int GetEventsCore(Span<Event> result)
        {
            nuint resultCount = 0;
            fixed (Event* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_events(
                    ToNative(), (DetentEvent*)resultPointer, (nuint)result.Length, (nuint)sizeof(Event), &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Finds the contacts of the next step, and pauses. <c>World.Step</c> finishes it; a restore, a load or another
        /// call of this one abandons it.
        /// </summary>
        /// <remarks>
        /// Meanwhile the world reads as it did before. It may even be changed: the contacts are then found again, and
        /// those that still exist keep what was set for them.
        /// </remarks>
        public StepPause BeginStep()
        {
            StepPause result = default;
            Errors.Check(Imports.detent_world_begin_step(
                ToNative(), (DetentStepPause*)&result, (nuint)sizeof(StepPause)));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>
        /// The contacts of the step that was begun, in an order that is the same on every peer. If none was, it fails
        /// with <c>Status.WrongState</c>.
        /// </summary>
        public StepContact[] GetStepContacts()
        {
            StepContact[] result = Array.Empty<StepContact>();
            int resultCount;
            while ((resultCount = GetStepContactsCore(result)) != result.Length)
            {
                result = new StepContact[resultCount];
            }
            return result;
        }

        /// <summary>
        /// The contacts of the step that was begun, in an order that is the same on every peer. If none was, it fails
        /// with <c>Status.WrongState</c>.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetStepContacts(Span<StepContact> result)
        {
            return Errors.CheckRoom(result.Length, GetStepContactsCore(result));
        }

        private int GetStepContactsCore(Span<StepContact> result)
        {
            nuint resultCount = 0;
            fixed (StepContact* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_step_contacts(
                    ToNative(),
                    (DetentStepContact*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(StepContact),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Writes back any of the contacts that <c>World.GetStepContacts</c> gave, in any order. If any is refused,
        /// none is set.
        /// </summary>
        public void SetStepContacts(ReadOnlySpan<StepContact> contacts)
        {
            fixed (StepContact* contactsPointer = Spans.Of(contacts))
            {
                Errors.Check(Imports.detent_world_set_step_contacts(
                    ToNative(),
                    (DetentStepContact*)contactsPointer,
                    (nuint)contacts.Length,
                    (nuint)sizeof(StepContact)));
            }
            GC.KeepAlive(this);
        }

        /// <summary>Adds a force field, and wakes the bodies that it reaches.</summary>
        public Field CreateField(FieldDef def = default)
        {
            def.FillInDefaults();
            FieldHandle result = default;
            Errors.Check(Imports.detent_world_create_field(ToNative(), (DetentFieldDef*)&def, (DetentField*)&result));
            GC.KeepAlive(this);
            return new Field(this, result);
        }

        /// <summary>
        /// Adds a force field that acts on no other bodies than these, and wakes those that it reaches. Stale handles
        /// are ignored.
        /// </summary>
        public Field CreateFieldForBodies(ReadOnlySpan<BodyHandle> bodies, FieldDef def = default)
        {
            def.FillInDefaults();
            FieldHandle result = default;
            fixed (BodyHandle* bodiesPointer = Spans.Of(bodies))
            {
                Errors.Check(Imports.detent_world_create_field_for_bodies(
                    ToNative(),
                    (DetentBody*)bodiesPointer,
                    (nuint)bodies.Length,
                    (DetentFieldDef*)&def,
                    (DetentField*)&result));
            }
            GC.KeepAlive(this);
            return new Field(this, result);
        }

        /// <summary>
        /// Adds a force field that acts on no other bodies than these, and wakes those that it reaches. Stale handles
        /// are ignored.
        /// </summary>
        public Field CreateFieldForBodies(ReadOnlySpan<Body> bodies, FieldDef def = default)
        {
            using PooledSpan<BodyHandle> bodiesHandles = Body.HandlesIn(this, bodies, nameof(bodies));
            return CreateFieldForBodies(bodiesHandles.Span, def);
        }

        /// <summary>How many force fields the world has.</summary>
        public uint FieldCount
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_world_get_field_count(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Every force field, in an order that is the same on every peer.</summary>
        public Field[] GetFields()
        {
            FieldHandle[] result = Array.Empty<FieldHandle>();
            int resultCount;
            while ((resultCount = GetFieldsCore(result)) != result.Length)
            {
                result = new FieldHandle[resultCount];
            }
            return Field.Bind(this, result);
        }

        /// <summary>Every force field, in an order that is the same on every peer.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetFields(Span<FieldHandle> result)
        {
            return Errors.CheckRoom(result.Length, GetFieldsCore(result));
        }

        private int GetFieldsCore(Span<FieldHandle> result)
        {
            nuint resultCount = 0;
            fixed (FieldHandle* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_fields(
                    ToNative(),
                    (DetentField*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(FieldHandle),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Describes a joint at a point of the world, along a direction of the world, between two bodies as they stand.
        /// All else has the type's defaults.
        /// </summary>
        public JointDef GetJointDefAt(JointType jointType, Body bodyA, Body bodyB, Vec3 point, Vec3 axis)
        {
            JointDef result = default;
            Errors.Check(Imports.detent_world_get_joint_def_at(
                ToNative(),
                (uint)jointType,
                bodyA.HandleIn(this, nameof(bodyA)).ToNative(),
                bodyB.HandleIn(this, nameof(bodyB)).ToNative(),
                (DetentVec3*)&point,
                (DetentVec3*)&axis,
                (DetentJointDef*)&result,
                (nuint)sizeof(JointDef)));
            GC.KeepAlive(this);
            return result;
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

        /// <summary>
        /// Adds a character, with a kinematic body and a capsule collider of its own. If it overlaps something, the
        /// next step or move gets it out.
        /// </summary>
        public Character CreateCharacter(CharacterDef def = default)
        {
            def.FillInDefaults();
            CharacterHandle result = default;
            Errors.Check(Imports.detent_world_create_character(
                ToNative(), (DetentCharacterDef*)&def, (DetentCharacter*)&result));
            GC.KeepAlive(this);
            return new Character(this, result);
        }

        /// <summary>How many characters the world has.</summary>
        public uint CharacterCount
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_world_get_character_count(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Every character, in an order that is the same on every peer.</summary>
        public Character[] GetCharacters()
        {
            CharacterHandle[] result = Array.Empty<CharacterHandle>();
            int resultCount;
            while ((resultCount = GetCharactersCore(result)) != result.Length)
            {
                result = new CharacterHandle[resultCount];
            }
            return Character.Bind(this, result);
        }

        /// <summary>Every character, in an order that is the same on every peer.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetCharacters(Span<CharacterHandle> result)
        {
            return Errors.CheckRoom(result.Length, GetCharactersCore(result));
        }

        private int GetCharactersCore(Span<CharacterHandle> result)
        {
            nuint resultCount = 0;
            fixed (CharacterHandle* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_characters(
                    ToNative(),
                    (DetentCharacter*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(CharacterHandle),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Puts at least one wheel under a dynamic body, and wakes it. A wheel that is on no axle rolls freely. The
        /// vehicle starts in first gear, with the default torque curve and gears, and its wheels roll as fast as the
        /// body moves.
        /// </summary>
        public Vehicle CreateVehicle(ReadOnlySpan<WheelDef> wheels, ReadOnlySpan<AxleDef> axles, VehicleDef def)
        {
            using PooledSpan<WheelDef> wheelsFilled = WheelDef.WithDefaults(wheels);
            using PooledSpan<AxleDef> axlesFilled = AxleDef.WithDefaults(axles);
            def.FillInDefaults();
            VehicleHandle result = default;
            fixed (WheelDef* wheelsPointer = wheelsFilled.Span)
            fixed (AxleDef* axlesPointer = axlesFilled.Span)
            {
                Errors.Check(Imports.detent_world_create_vehicle(
                    ToNative(),
                    (DetentWheelDef*)wheelsPointer,
                    (nuint)wheels.Length,
                    (nuint)sizeof(WheelDef),
                    (DetentAxleDef*)axlesPointer,
                    (nuint)axles.Length,
                    (nuint)sizeof(AxleDef),
                    (DetentVehicleDef*)&def,
                    (DetentVehicle*)&result));
            }
            GC.KeepAlive(this);
            return new Vehicle(this, result);
        }

        /// <summary>
        /// Makes a whole car of a dynamic body that has its colliders: four driven wheels under the corners of the box
        /// around them, tuned to the body's mass and size and to the world's gravity.
        /// </summary>
        /// <remarks>
        /// <c>forward</c> and <c>up</c> are in the body's frame; the usual ones are -Z and Y. The wheels are front
        /// left, front right, rear left and rear right.
        /// </remarks>
        public Vehicle CreateCar(Body chassis, Vec3 forward, Vec3 up)
        {
            VehicleHandle result = default;
            Errors.Check(Imports.detent_world_create_car(
                ToNative(),
                chassis.HandleIn(this, nameof(chassis)).ToNative(),
                (DetentVec3*)&forward,
                (DetentVec3*)&up,
                (DetentVehicle*)&result));
            GC.KeepAlive(this);
            return new Vehicle(this, result);
        }

        /// <summary>How many vehicles the world has.</summary>
        public uint VehicleCount
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_world_get_vehicle_count(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Every vehicle, in an order that is the same on every peer.</summary>
        public Vehicle[] GetVehicles()
        {
            VehicleHandle[] result = Array.Empty<VehicleHandle>();
            int resultCount;
            while ((resultCount = GetVehiclesCore(result)) != result.Length)
            {
                result = new VehicleHandle[resultCount];
            }
            return Vehicle.Bind(this, result);
        }

        /// <summary>Every vehicle, in an order that is the same on every peer.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetVehicles(Span<VehicleHandle> result)
        {
            return Errors.CheckRoom(result.Length, GetVehiclesCore(result));
        }

        private int GetVehiclesCore(Span<VehicleHandle> result)
        {
            nuint resultCount = 0;
            fixed (VehicleHandle* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_vehicles(
                    ToNative(),
                    (DetentVehicle*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(VehicleHandle),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Adds a limp ragdoll in its pose of rest: a body and a collider for each bone, and a joint for each but the
        /// root.
        /// </summary>
        /// <remarks>
        /// Its bones collide with each other, apart from those that are joined or that overlap at rest.
        /// </remarks>
        public Ragdoll CreateRagdoll(Skeleton skeleton, RagdollDef def = default)
        {
            Errors.ThrowIfNull(skeleton, nameof(skeleton));
            def.FillInDefaults();
            RagdollHandle result = default;
            Errors.Check(Imports.detent_world_create_ragdoll(
                ToNative(), skeleton.ToNative(), (DetentRagdollDef*)&def, (DetentRagdoll*)&result));
            GC.KeepAlive(this);
            GC.KeepAlive(skeleton);
            return new Ragdoll(this, result);
        }

        /// <summary>How many ragdolls the world has.</summary>
        public uint RagdollCount
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_world_get_ragdoll_count(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Every ragdoll, in an order that is the same on every peer.</summary>
        public Ragdoll[] GetRagdolls()
        {
            RagdollHandle[] result = Array.Empty<RagdollHandle>();
            int resultCount;
            while ((resultCount = GetRagdollsCore(result)) != result.Length)
            {
                result = new RagdollHandle[resultCount];
            }
            return Ragdoll.Bind(this, result);
        }

        /// <summary>Every ragdoll, in an order that is the same on every peer.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetRagdolls(Span<RagdollHandle> result)
        {
            return Errors.CheckRoom(result.Length, GetRagdollsCore(result));
        }

        private int GetRagdollsCore(Span<RagdollHandle> result)
        {
            nuint resultCount = 0;
            fixed (RagdollHandle* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_ragdolls(
                    ToNative(),
                    (DetentRagdoll*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(RagdollHandle),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Adds a clip, which any number of ragdolls can play with <c>Ragdoll.SetLayers</c>. The keyframes may be in
        /// any order. A bone without any is left as it is.
        /// </summary>
        public Clip CreateClip(ReadOnlySpan<Keyframe> keyframes, ClipDef def = default)
        {
            def.FillInDefaults();
            ClipHandle result = default;
            fixed (Keyframe* keyframesPointer = Spans.Of(keyframes))
            {
                Errors.Check(Imports.detent_world_create_clip(
                    ToNative(),
                    (DetentKeyframe*)keyframesPointer,
                    (nuint)keyframes.Length,
                    (nuint)sizeof(Keyframe),
                    (DetentClipDef*)&def,
                    (DetentClip*)&result));
            }
            GC.KeepAlive(this);
            return new Clip(this, result);
        }

        /// <summary>How many clips the world has.</summary>
        public uint ClipCount
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_world_get_clip_count(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Every clip, in an order that is the same on every peer.</summary>
        public Clip[] GetClips()
        {
            ClipHandle[] result = Array.Empty<ClipHandle>();
            int resultCount;
            while ((resultCount = GetClipsCore(result)) != result.Length)
            {
                result = new ClipHandle[resultCount];
            }
            return Clip.Bind(this, result);
        }

        /// <summary>Every clip, in an order that is the same on every peer.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetClips(Span<ClipHandle> result)
        {
            return Errors.CheckRoom(result.Length, GetClipsCore(result));
        }

        private int GetClipsCore(Span<ClipHandle> result)
        {
            nuint resultCount = 0;
            fixed (ClipHandle* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_clips(
                    ToNative(),
                    (DetentClip*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(ClipHandle),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// The first place where a ray enters a collider, if there is one. So it does not hit a solid that it starts
        /// in, on its way out.
        /// </summary>
        public Hit? CastRay(Ray ray, QueryFilter filter = default, ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            filter.FillInDefaults();
            Hit result = default;
            byte resultFound = 0;
            fixed (BodyHandle* ignoredBodiesPointer = Spans.Of(ignoredBodies))
            {
                Errors.Check(Imports.detent_world_cast_ray(
                    ToNative(),
                    (DetentRay*)&ray,
                    (DetentQueryFilter*)&filter,
                    (DetentBody*)ignoredBodiesPointer,
                    (nuint)ignoredBodies.Length,
                    (DetentHit*)&result,
                    (nuint)sizeof(Hit),
                    &resultFound));
            }
            GC.KeepAlive(this);
            return resultFound == 0 ? null : result;
        }

        /// <summary>
        /// The first place where a ray enters a collider, if there is one. So it does not hit a solid that it starts
        /// in, on its way out.
        /// </summary>
        public Hit? CastRay(Ray ray, QueryFilter filter, ReadOnlySpan<Body> ignoredBodies)
        {
            using PooledSpan<BodyHandle> ignoredBodiesHandles = Body.HandlesIn(
                this, ignoredBodies, nameof(ignoredBodies));
            return CastRay(ray, filter, ignoredBodiesHandles.Span);
        }

        /// <summary>
        /// Whether <c>World.CastRay</c> would hit anything. It is quicker, since it stops at whatever it finds first.
        /// </summary>
        public bool CastRayAny(Ray ray, QueryFilter filter = default, ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            filter.FillInDefaults();
            bool result = default;
            fixed (BodyHandle* ignoredBodiesPointer = Spans.Of(ignoredBodies))
            {
                Errors.Check(Imports.detent_world_cast_ray_any(
                    ToNative(),
                    (DetentRay*)&ray,
                    (DetentQueryFilter*)&filter,
                    (DetentBody*)ignoredBodiesPointer,
                    (nuint)ignoredBodies.Length,
                    (byte*)&result));
            }
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>
        /// Whether <c>World.CastRay</c> would hit anything. It is quicker, since it stops at whatever it finds first.
        /// </summary>
        public bool CastRayAny(Ray ray, QueryFilter filter, ReadOnlySpan<Body> ignoredBodies)
        {
            using PooledSpan<BodyHandle> ignoredBodiesHandles = Body.HandlesIn(
                this, ignoredBodies, nameof(ignoredBodies));
            return CastRayAny(ray, filter, ignoredBodiesHandles.Span);
        }

        /// <summary>
        /// Where a ray first enters each solid, and everywhere that it passes through a mesh: by distance, collider and
        /// part.
        /// </summary>
        public Hit[] CastRayAll(Ray ray, QueryFilter filter = default, ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            Span<Hit> result = stackalloc Hit[32];
            int resultCount;
            while ((resultCount = CastRayAllCore(ray, result, filter, ignoredBodies)) > result.Length)
            {
                result = new Hit[resultCount];
            }
            return result.Slice(0, resultCount).ToArray();
        }

        /// <summary>
        /// Where a ray first enters each solid, and everywhere that it passes through a mesh: by distance, collider and
        /// part.
        /// </summary>
        public Hit[] CastRayAll(Ray ray, QueryFilter filter, ReadOnlySpan<Body> ignoredBodies)
        {
            using PooledSpan<BodyHandle> ignoredBodiesHandles = Body.HandlesIn(
                this, ignoredBodies, nameof(ignoredBodies));
            return CastRayAll(ray, filter, ignoredBodiesHandles.Span);
        }

        /// <summary>
        /// Where a ray first enters each solid, and everywhere that it passes through a mesh: by distance, collider and
        /// part.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int CastRayAll(
            Ray ray, Span<Hit> result, QueryFilter filter = default, ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            return Errors.CheckRoom(result.Length, CastRayAllCore(ray, result, filter, ignoredBodies));
        }

        /// <summary>
        /// Where a ray first enters each solid, and everywhere that it passes through a mesh: by distance, collider and
        /// part.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int CastRayAll(Ray ray, Span<Hit> result, QueryFilter filter, ReadOnlySpan<Body> ignoredBodies)
        {
            using PooledSpan<BodyHandle> ignoredBodiesHandles = Body.HandlesIn(
                this, ignoredBodies, nameof(ignoredBodies));
            return CastRayAll(ray, result, filter, ignoredBodiesHandles.Span);
        }

        private int CastRayAllCore(
            Ray ray, Span<Hit> result, QueryFilter filter = default, ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            filter.FillInDefaults();
            nuint resultCount = 0;
            fixed (BodyHandle* ignoredBodiesPointer = Spans.Of(ignoredBodies))
            fixed (Hit* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_cast_ray_all(
                    ToNative(),
                    (DetentRay*)&ray,
                    (DetentQueryFilter*)&filter,
                    (DetentBody*)ignoredBodiesPointer,
                    (nuint)ignoredBodies.Length,
                    (DetentHit*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Hit),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>The first hit of each ray. That of one which misses has <c>IsHit</c> off.</summary>
        public Hit[] CastRays(
            ReadOnlySpan<Ray> rays, QueryFilter filter = default, ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            var result = new Hit[rays.Length];
            int resultCount;
            while ((resultCount = CastRaysCore(rays, result, filter, ignoredBodies)) != result.Length)
            {
                result = new Hit[resultCount];
            }
            return result;
        }

        /// <summary>The first hit of each ray. That of one which misses has <c>IsHit</c> off.</summary>
        public Hit[] CastRays(ReadOnlySpan<Ray> rays, QueryFilter filter, ReadOnlySpan<Body> ignoredBodies)
        {
            using PooledSpan<BodyHandle> ignoredBodiesHandles = Body.HandlesIn(
                this, ignoredBodies, nameof(ignoredBodies));
            return CastRays(rays, filter, ignoredBodiesHandles.Span);
        }

        /// <summary>The first hit of each ray. That of one which misses has <c>IsHit</c> off.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int CastRays(
            ReadOnlySpan<Ray> rays,
            Span<Hit> result,
            QueryFilter filter = default,
            ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            return Errors.CheckRoom(result.Length, CastRaysCore(rays, result, filter, ignoredBodies));
        }

        /// <summary>The first hit of each ray. That of one which misses has <c>IsHit</c> off.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int CastRays(
            ReadOnlySpan<Ray> rays, Span<Hit> result, QueryFilter filter, ReadOnlySpan<Body> ignoredBodies)
        {
            using PooledSpan<BodyHandle> ignoredBodiesHandles = Body.HandlesIn(
                this, ignoredBodies, nameof(ignoredBodies));
            return CastRays(rays, result, filter, ignoredBodiesHandles.Span);
        }

        private int CastRaysCore(
            ReadOnlySpan<Ray> rays,
            Span<Hit> result,
            QueryFilter filter = default,
            ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            filter.FillInDefaults();
            nuint resultCount = 0;
            fixed (Ray* raysPointer = Spans.Of(rays))
            fixed (BodyHandle* ignoredBodiesPointer = Spans.Of(ignoredBodies))
            fixed (Hit* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_cast_rays(
                    ToNative(),
                    (DetentRay*)raysPointer,
                    (nuint)rays.Length,
                    (DetentQueryFilter*)&filter,
                    (DetentBody*)ignoredBodiesPointer,
                    (nuint)ignoredBodies.Length,
                    (DetentHit*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Hit),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// What a shape first touches, if anything, as its origin moves along <c>path</c> without turning. It may be
        /// any shape but a plane.
        /// </summary>
        /// <remarks>
        /// An overlap at the start is a hit at distance 0, with a <c>Depth</c>. A shape that only touches something
        /// there hits it if it moves towards it.
        /// </remarks>
        public Hit? CastShape(
            Shape shape,
            Quat rotation,
            Ray path,
            QueryFilter filter = default,
            ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            Errors.ThrowIfNull(shape, nameof(shape));
            filter.FillInDefaults();
            Hit result = default;
            byte resultFound = 0;
            fixed (BodyHandle* ignoredBodiesPointer = Spans.Of(ignoredBodies))
            {
                Errors.Check(Imports.detent_world_cast_shape(
                    ToNative(),
                    shape.ToNative(),
                    (DetentQuat*)&rotation,
                    (DetentRay*)&path,
                    (DetentQueryFilter*)&filter,
                    (DetentBody*)ignoredBodiesPointer,
                    (nuint)ignoredBodies.Length,
                    (DetentHit*)&result,
                    (nuint)sizeof(Hit),
                    &resultFound));
            }
            GC.KeepAlive(this);
            GC.KeepAlive(shape);
            return resultFound == 0 ? null : result;
        }

        /// <summary>
        /// What a shape first touches, if anything, as its origin moves along <c>path</c> without turning. It may be
        /// any shape but a plane.
        /// </summary>
        /// <remarks>
        /// An overlap at the start is a hit at distance 0, with a <c>Depth</c>. A shape that only touches something
        /// there hits it if it moves towards it.
        /// </remarks>
        public Hit? CastShape(
            Shape shape, Quat rotation, Ray path, QueryFilter filter, ReadOnlySpan<Body> ignoredBodies)
        {
            using PooledSpan<BodyHandle> ignoredBodiesHandles = Body.HandlesIn(
                this, ignoredBodies, nameof(ignoredBodies));
            return CastShape(shape, rotation, path, filter, ignoredBodiesHandles.Span);
        }

        /// <summary>
        /// As <c>World.CastShape</c>, with the first touch of every collider on the path: by depth, distance and
        /// collider.
        /// </summary>
        public Hit[] CastShapeAll(
            Shape shape,
            Quat rotation,
            Ray path,
            QueryFilter filter = default,
            ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            Span<Hit> result = stackalloc Hit[32];
            int resultCount;
            while ((resultCount = CastShapeAllCore(
                shape, rotation, path, result, filter, ignoredBodies)) > result.Length)
            {
                result = new Hit[resultCount];
            }
            return result.Slice(0, resultCount).ToArray();
        }

        /// <summary>
        /// As <c>World.CastShape</c>, with the first touch of every collider on the path: by depth, distance and
        /// collider.
        /// </summary>
        public Hit[] CastShapeAll(
            Shape shape, Quat rotation, Ray path, QueryFilter filter, ReadOnlySpan<Body> ignoredBodies)
        {
            using PooledSpan<BodyHandle> ignoredBodiesHandles = Body.HandlesIn(
                this, ignoredBodies, nameof(ignoredBodies));
            return CastShapeAll(shape, rotation, path, filter, ignoredBodiesHandles.Span);
        }

        /// <summary>
        /// As <c>World.CastShape</c>, with the first touch of every collider on the path: by depth, distance and
        /// collider.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int CastShapeAll(
            Shape shape,
            Quat rotation,
            Ray path,
            Span<Hit> result,
            QueryFilter filter = default,
            ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            return Errors.CheckRoom(result.Length, CastShapeAllCore(
                shape, rotation, path, result, filter, ignoredBodies));
        }

        /// <summary>
        /// As <c>World.CastShape</c>, with the first touch of every collider on the path: by depth, distance and
        /// collider.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int CastShapeAll(
            Shape shape,
            Quat rotation,
            Ray path,
            Span<Hit> result,
            QueryFilter filter,
            ReadOnlySpan<Body> ignoredBodies)
        {
            using PooledSpan<BodyHandle> ignoredBodiesHandles = Body.HandlesIn(
                this, ignoredBodies, nameof(ignoredBodies));
            return CastShapeAll(shape, rotation, path, result, filter, ignoredBodiesHandles.Span);
        }

        private int CastShapeAllCore(
            Shape shape,
            Quat rotation,
            Ray path,
            Span<Hit> result,
            QueryFilter filter = default,
            ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            Errors.ThrowIfNull(shape, nameof(shape));
            filter.FillInDefaults();
            nuint resultCount = 0;
            fixed (BodyHandle* ignoredBodiesPointer = Spans.Of(ignoredBodies))
            fixed (Hit* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_cast_shape_all(
                    ToNative(),
                    shape.ToNative(),
                    (DetentQuat*)&rotation,
                    (DetentRay*)&path,
                    (DetentQueryFilter*)&filter,
                    (DetentBody*)ignoredBodiesPointer,
                    (nuint)ignoredBodies.Length,
                    (DetentHit*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Hit),
                    &resultCount));
            }
            GC.KeepAlive(this);
            GC.KeepAlive(shape);
            return checked((int)resultCount);
        }

        /// <summary>
        /// The colliders that hold a point, in the order of their handles. A mesh holds it only if it is watertight.
        /// </summary>
        public Overlap[] OverlapPoint(
            Vec3 point, QueryFilter filter = default, ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            Span<Overlap> result = stackalloc Overlap[32];
            int resultCount;
            while ((resultCount = OverlapPointCore(point, result, filter, ignoredBodies)) > result.Length)
            {
                result = new Overlap[resultCount];
            }
            return result.Slice(0, resultCount).ToArray();
        }

        /// <summary>
        /// The colliders that hold a point, in the order of their handles. A mesh holds it only if it is watertight.
        /// </summary>
        public Overlap[] OverlapPoint(Vec3 point, QueryFilter filter, ReadOnlySpan<Body> ignoredBodies)
        {
            using PooledSpan<BodyHandle> ignoredBodiesHandles = Body.HandlesIn(
                this, ignoredBodies, nameof(ignoredBodies));
            return OverlapPoint(point, filter, ignoredBodiesHandles.Span);
        }

        /// <summary>
        /// The colliders that hold a point, in the order of their handles. A mesh holds it only if it is watertight.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int OverlapPoint(
            Vec3 point,
            Span<Overlap> result,
            QueryFilter filter = default,
            ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            return Errors.CheckRoom(result.Length, OverlapPointCore(point, result, filter, ignoredBodies));
        }

        /// <summary>
        /// The colliders that hold a point, in the order of their handles. A mesh holds it only if it is watertight.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int OverlapPoint(Vec3 point, Span<Overlap> result, QueryFilter filter, ReadOnlySpan<Body> ignoredBodies)
        {
            using PooledSpan<BodyHandle> ignoredBodiesHandles = Body.HandlesIn(
                this, ignoredBodies, nameof(ignoredBodies));
            return OverlapPoint(point, result, filter, ignoredBodiesHandles.Span);
        }

        private int OverlapPointCore(
            Vec3 point,
            Span<Overlap> result,
            QueryFilter filter = default,
            ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            filter.FillInDefaults();
            nuint resultCount = 0;
            fixed (BodyHandle* ignoredBodiesPointer = Spans.Of(ignoredBodies))
            fixed (Overlap* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_overlap_point(
                    ToNative(),
                    (DetentVec3*)&point,
                    (DetentQueryFilter*)&filter,
                    (DetentBody*)ignoredBodiesPointer,
                    (nuint)ignoredBodies.Length,
                    (DetentOverlap*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Overlap),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>As <c>World.OverlapShape</c>, for a box of any size along the world's axes.</summary>
        public Overlap[] OverlapBox(
            Vec3 min, Vec3 max, QueryFilter filter = default, ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            Span<Overlap> result = stackalloc Overlap[32];
            int resultCount;
            while ((resultCount = OverlapBoxCore(min, max, result, filter, ignoredBodies)) > result.Length)
            {
                result = new Overlap[resultCount];
            }
            return result.Slice(0, resultCount).ToArray();
        }

        /// <summary>As <c>World.OverlapShape</c>, for a box of any size along the world's axes.</summary>
        public Overlap[] OverlapBox(Vec3 min, Vec3 max, QueryFilter filter, ReadOnlySpan<Body> ignoredBodies)
        {
            using PooledSpan<BodyHandle> ignoredBodiesHandles = Body.HandlesIn(
                this, ignoredBodies, nameof(ignoredBodies));
            return OverlapBox(min, max, filter, ignoredBodiesHandles.Span);
        }

        /// <summary>As <c>World.OverlapShape</c>, for a box of any size along the world's axes.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int OverlapBox(
            Vec3 min,
            Vec3 max,
            Span<Overlap> result,
            QueryFilter filter = default,
            ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            return Errors.CheckRoom(result.Length, OverlapBoxCore(min, max, result, filter, ignoredBodies));
        }

        /// <summary>As <c>World.OverlapShape</c>, for a box of any size along the world's axes.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int OverlapBox(
            Vec3 min, Vec3 max, Span<Overlap> result, QueryFilter filter, ReadOnlySpan<Body> ignoredBodies)
        {
            using PooledSpan<BodyHandle> ignoredBodiesHandles = Body.HandlesIn(
                this, ignoredBodies, nameof(ignoredBodies));
            return OverlapBox(min, max, result, filter, ignoredBodiesHandles.Span);
        }

        private int OverlapBoxCore(
            Vec3 min,
            Vec3 max,
            Span<Overlap> result,
            QueryFilter filter = default,
            ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            filter.FillInDefaults();
            nuint resultCount = 0;
            fixed (BodyHandle* ignoredBodiesPointer = Spans.Of(ignoredBodies))
            fixed (Overlap* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_overlap_box(
                    ToNative(),
                    (DetentVec3*)&min,
                    (DetentVec3*)&max,
                    (DetentQueryFilter*)&filter,
                    (DetentBody*)ignoredBodiesPointer,
                    (nuint)ignoredBodies.Length,
                    (DetentOverlap*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Overlap),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// The colliders that overlap a shape, in the order of their handles. A watertight mesh overlaps what it
        /// encloses.
        /// </summary>
        public Overlap[] OverlapShape(
            Shape shape, Pose pose, QueryFilter filter = default, ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            Span<Overlap> result = stackalloc Overlap[32];
            int resultCount;
            while ((resultCount = OverlapShapeCore(shape, pose, result, filter, ignoredBodies)) > result.Length)
            {
                result = new Overlap[resultCount];
            }
            return result.Slice(0, resultCount).ToArray();
        }

        /// <summary>
        /// The colliders that overlap a shape, in the order of their handles. A watertight mesh overlaps what it
        /// encloses.
        /// </summary>
        public Overlap[] OverlapShape(Shape shape, Pose pose, QueryFilter filter, ReadOnlySpan<Body> ignoredBodies)
        {
            using PooledSpan<BodyHandle> ignoredBodiesHandles = Body.HandlesIn(
                this, ignoredBodies, nameof(ignoredBodies));
            return OverlapShape(shape, pose, filter, ignoredBodiesHandles.Span);
        }

        /// <summary>
        /// The colliders that overlap a shape, in the order of their handles. A watertight mesh overlaps what it
        /// encloses.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int OverlapShape(
            Shape shape,
            Pose pose,
            Span<Overlap> result,
            QueryFilter filter = default,
            ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            return Errors.CheckRoom(result.Length, OverlapShapeCore(shape, pose, result, filter, ignoredBodies));
        }

        /// <summary>
        /// The colliders that overlap a shape, in the order of their handles. A watertight mesh overlaps what it
        /// encloses.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int OverlapShape(
            Shape shape, Pose pose, Span<Overlap> result, QueryFilter filter, ReadOnlySpan<Body> ignoredBodies)
        {
            using PooledSpan<BodyHandle> ignoredBodiesHandles = Body.HandlesIn(
                this, ignoredBodies, nameof(ignoredBodies));
            return OverlapShape(shape, pose, result, filter, ignoredBodiesHandles.Span);
        }

        private int OverlapShapeCore(
            Shape shape,
            Pose pose,
            Span<Overlap> result,
            QueryFilter filter = default,
            ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            Errors.ThrowIfNull(shape, nameof(shape));
            filter.FillInDefaults();
            nuint resultCount = 0;
            fixed (BodyHandle* ignoredBodiesPointer = Spans.Of(ignoredBodies))
            fixed (Overlap* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_overlap_shape(
                    ToNative(),
                    shape.ToNative(),
                    (DetentPose*)&pose,
                    (DetentQueryFilter*)&filter,
                    (DetentBody*)ignoredBodiesPointer,
                    (nuint)ignoredBodies.Length,
                    (DetentOverlap*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Overlap),
                    &resultCount));
            }
            GC.KeepAlive(this);
            GC.KeepAlive(shape);
            return checked((int)resultCount);
        }

        /// <summary>
        /// The nearest point of any collider's surface, if one is within <c>maxDistance</c>. From inside a solid it has
        /// a <c>Depth</c>.
        /// </summary>
        public Hit? GetClosestPoint(
            Vec3 point,
            Fix128 maxDistance,
            QueryFilter filter = default,
            ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            filter.FillInDefaults();
            Hit result = default;
            byte resultFound = 0;
            fixed (BodyHandle* ignoredBodiesPointer = Spans.Of(ignoredBodies))
            {
                Errors.Check(Imports.detent_world_get_closest_point(
                    ToNative(),
                    (DetentVec3*)&point,
                    maxDistance.ToNative(),
                    (DetentQueryFilter*)&filter,
                    (DetentBody*)ignoredBodiesPointer,
                    (nuint)ignoredBodies.Length,
                    (DetentHit*)&result,
                    (nuint)sizeof(Hit),
                    &resultFound));
            }
            GC.KeepAlive(this);
            return resultFound == 0 ? null : result;
        }

        /// <summary>
        /// The nearest point of any collider's surface, if one is within <c>maxDistance</c>. From inside a solid it has
        /// a <c>Depth</c>.
        /// </summary>
        public Hit? GetClosestPoint(
            Vec3 point, Fix128 maxDistance, QueryFilter filter, ReadOnlySpan<Body> ignoredBodies)
        {
            using PooledSpan<BodyHandle> ignoredBodiesHandles = Body.HandlesIn(
                this, ignoredBodies, nameof(ignoredBodies));
            return GetClosestPoint(point, maxDistance, filter, ignoredBodiesHandles.Span);
        }

        /// <summary>
        /// As <c>World.GetClosestPoint</c>, from a shape. Its own nearest point is along the hit's normal, by the
        /// distance less the depth.
        /// </summary>
        public Hit? GetClosestToShape(
            Shape shape,
            Pose pose,
            Fix128 maxDistance,
            QueryFilter filter = default,
            ReadOnlySpan<BodyHandle> ignoredBodies = default)
        {
            Errors.ThrowIfNull(shape, nameof(shape));
            filter.FillInDefaults();
            Hit result = default;
            byte resultFound = 0;
            fixed (BodyHandle* ignoredBodiesPointer = Spans.Of(ignoredBodies))
            {
                Errors.Check(Imports.detent_world_get_closest_to_shape(
                    ToNative(),
                    shape.ToNative(),
                    (DetentPose*)&pose,
                    maxDistance.ToNative(),
                    (DetentQueryFilter*)&filter,
                    (DetentBody*)ignoredBodiesPointer,
                    (nuint)ignoredBodies.Length,
                    (DetentHit*)&result,
                    (nuint)sizeof(Hit),
                    &resultFound));
            }
            GC.KeepAlive(this);
            GC.KeepAlive(shape);
            return resultFound == 0 ? null : result;
        }

        /// <summary>
        /// As <c>World.GetClosestPoint</c>, from a shape. Its own nearest point is along the hit's normal, by the
        /// distance less the depth.
        /// </summary>
        public Hit? GetClosestToShape(
            Shape shape, Pose pose, Fix128 maxDistance, QueryFilter filter, ReadOnlySpan<Body> ignoredBodies)
        {
            using PooledSpan<BodyHandle> ignoredBodiesHandles = Body.HandlesIn(
                this, ignoredBodies, nameof(ignoredBodies));
            return GetClosestToShape(shape, pose, maxDistance, filter, ignoredBodiesHandles.Span);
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

        /// <summary>
        /// The first body with this <c>userData</c>. If there is none, the handle is zero, and so not valid. It looks
        /// through them all, so keep the handle.
        /// </summary>
        public Body FindBody(ulong userData)
        {
            BodyHandle result = default;
            Errors.Check(Imports.detent_world_find_body(ToNative(), userData, (DetentBody*)&result));
            GC.KeepAlive(this);
            return new Body(this, result);
        }

        /// <summary>
        /// The first collider with this <c>userData</c>. If there is none, the handle is zero, and so not valid. It
        /// looks through them all, so keep the handle.
        /// </summary>
        public Collider FindCollider(ulong userData)
        {
            ColliderHandle result = default;
            Errors.Check(Imports.detent_world_find_collider(ToNative(), userData, (DetentCollider*)&result));
            GC.KeepAlive(this);
            return new Collider(this, result);
        }

        /// <summary>
        /// The first joint with this <c>userData</c>. If there is none, the handle is zero, and so not valid. It looks
        /// through them all, so keep the handle.
        /// </summary>
        public Joint FindJoint(ulong userData)
        {
            JointHandle result = default;
            Errors.Check(Imports.detent_world_find_joint(ToNative(), userData, (DetentJoint*)&result));
            GC.KeepAlive(this);
            return new Joint(this, result);
        }

        /// <summary>
        /// The first force field with this <c>userData</c>. If there is none, the handle is zero, and so not valid. It
        /// looks through them all, so keep the handle.
        /// </summary>
        public Field FindField(ulong userData)
        {
            FieldHandle result = default;
            Errors.Check(Imports.detent_world_find_field(ToNative(), userData, (DetentField*)&result));
            GC.KeepAlive(this);
            return new Field(this, result);
        }

        /// <summary>
        /// The first character with this <c>userData</c>. If there is none, the handle is zero, and so not valid. It
        /// looks through them all, so keep the handle.
        /// </summary>
        public Character FindCharacter(ulong userData)
        {
            CharacterHandle result = default;
            Errors.Check(Imports.detent_world_find_character(ToNative(), userData, (DetentCharacter*)&result));
            GC.KeepAlive(this);
            return new Character(this, result);
        }

        /// <summary>
        /// The first vehicle with this <c>userData</c>. If there is none, the handle is zero, and so not valid. It
        /// looks through them all, so keep the handle.
        /// </summary>
        public Vehicle FindVehicle(ulong userData)
        {
            VehicleHandle result = default;
            Errors.Check(Imports.detent_world_find_vehicle(ToNative(), userData, (DetentVehicle*)&result));
            GC.KeepAlive(this);
            return new Vehicle(this, result);
        }

        /// <summary>
        /// The first ragdoll with this <c>userData</c>. If there is none, the handle is zero, and so not valid. It
        /// looks through them all, so keep the handle.
        /// </summary>
        public Ragdoll FindRagdoll(ulong userData)
        {
            RagdollHandle result = default;
            Errors.Check(Imports.detent_world_find_ragdoll(ToNative(), userData, (DetentRagdoll*)&result));
            GC.KeepAlive(this);
            return new Ragdoll(this, result);
        }

        /// <summary>
        /// The first clip with this <c>userData</c>. If there is none, the handle is zero, and so not valid. It looks
        /// through them all, so keep the handle.
        /// </summary>
        public Clip FindClip(ulong userData)
        {
            ClipHandle result = default;
            Errors.Check(Imports.detent_world_find_clip(ToNative(), userData, (DetentClip*)&result));
            GC.KeepAlive(this);
            return new Clip(this, result);
        }

        /// <summary>
        /// Adds a prefab's contents, with the file's origin at a pose, and gives the key of the new instance.
        /// <c>cause</c> says who spawns it, such as a player's number or another key. One cause can spawn several in a
        /// tick.
        /// </summary>
        public ulong Spawn(Prefab prefab, Pose pose, ulong cause)
        {
            Errors.ThrowIfNull(prefab, nameof(prefab));
            ulong result = default;
            Errors.Check(Imports.detent_world_spawn(ToNative(), prefab.ToNative(), (DetentPose*)&pose, cause, &result));
            GC.KeepAlive(this);
            GC.KeepAlive(prefab);
            return result;
        }

        /// <summary>
        /// Removes all that is left of the instance that a key belongs to, and tells whether there was anything.
        /// </summary>
        public bool Despawn(ulong key)
        {
            bool result = default;
            Errors.Check(Imports.detent_world_despawn(ToNative(), key, (byte*)&result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>
        /// The instances that have a body or a force field in the world, in rising order. Make and destroy views by
        /// this list, since a rollback or a snapshot may change it.
        /// </summary>
        public ulong[] GetInstances()
        {
            ulong[] result = Array.Empty<ulong>();
            int resultCount;
            while ((resultCount = GetInstancesCore(result)) != result.Length)
            {
                result = new ulong[resultCount];
            }
            return result;
        }

        /// <summary>
        /// The instances that have a body or a force field in the world, in rising order. Make and destroy views by
        /// this list, since a rollback or a snapshot may change it.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetInstances(Span<ulong> result)
        {
            return Errors.CheckRoom(result.Length, GetInstancesCore(result));
        }

        private int GetInstancesCore(Span<ulong> result)
        {
            nuint resultCount = 0;
            fixed (ulong* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_instances(
                    ToNative(), resultPointer, (nuint)result.Length, (nuint)sizeof(ulong), &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>The lines that show a world as it is now. Equal worlds give equal lines.</summary>
        public DebugLine[] GetDebugLines(DebugDrawSettings settings)
        {
            DebugLine[] result = Array.Empty<DebugLine>();
            int resultCount;
            while ((resultCount = GetDebugLinesCore(settings, result)) != result.Length)
            {
                result = new DebugLine[resultCount];
            }
            return result;
        }

        /// <summary>The lines that show a world as it is now. Equal worlds give equal lines.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetDebugLines(DebugDrawSettings settings, Span<DebugLine> result)
        {
            return Errors.CheckRoom(result.Length, GetDebugLinesCore(settings, result));
        }

        private int GetDebugLinesCore(DebugDrawSettings settings, Span<DebugLine> result)
        {
            settings.FillInDefaults();
            nuint resultCount = 0;
            fixed (DebugLine* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_debug_lines(
                    ToNative(),
                    (DetentDebugDrawSettings*)&settings,
                    (DetentDebugLine*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(DebugLine),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>The points that go with those lines, such as contacts, anchors and centres of mass.</summary>
        public DebugPoint[] GetDebugPoints(DebugDrawSettings settings)
        {
            DebugPoint[] result = Array.Empty<DebugPoint>();
            int resultCount;
            while ((resultCount = GetDebugPointsCore(settings, result)) != result.Length)
            {
                result = new DebugPoint[resultCount];
            }
            return result;
        }

        /// <summary>The points that go with those lines, such as contacts, anchors and centres of mass.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetDebugPoints(DebugDrawSettings settings, Span<DebugPoint> result)
        {
            return Errors.CheckRoom(result.Length, GetDebugPointsCore(settings, result));
        }

        private int GetDebugPointsCore(DebugDrawSettings settings, Span<DebugPoint> result)
        {
            settings.FillInDefaults();
            nuint resultCount = 0;
            fixed (DebugPoint* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_debug_points(
                    ToNative(),
                    (DetentDebugDrawSettings*)&settings,
                    (DetentDebugPoint*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(DebugPoint),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// The load on every dynamic body in the last step, or when it fell asleep, in an order that is the same on
        /// every peer.
        /// </summary>
        public BodyLoad[] GetBodyLoads()
        {
            BodyLoad[] result = Array.Empty<BodyLoad>();
            int resultCount;
            while ((resultCount = GetBodyLoadsCore(result)) != result.Length)
            {
                result = new BodyLoad[resultCount];
            }
            return result;
        }

        /// <summary>
        /// The load on every dynamic body in the last step, or when it fell asleep, in an order that is the same on
        /// every peer.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetBodyLoads(Span<BodyLoad> result)
        {
            return Errors.CheckRoom(result.Length, GetBodyLoadsCore(result));
        }

        private int GetBodyLoadsCore(Span<BodyLoad> result)
        {
            nuint resultCount = 0;
            fixed (BodyLoad* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_body_loads(
                    ToNative(),
                    (DetentBodyLoad*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(BodyLoad),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// The energy of the dynamic bodies, awake or asleep. Springs, force fields and the spin of wheels do not
        /// count.
        /// </summary>
        public Energy Energy
        {
            get
            {
                Energy result = default;
                Errors.Check(Imports.detent_world_get_energy(
                    ToNative(), (DetentEnergy*)&result, (nuint)sizeof(Energy)));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Counts what the world holds, in one pass over its bodies, pairs and joints.</summary>
        public Counters Counters
        {
            get
            {
                Counters result = default;
                Errors.Check(Imports.detent_world_get_counters(
                    ToNative(), (DetentCounters*)&result, (nuint)sizeof(Counters)));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Measures the world's memory, in one pass over all that it holds.</summary>
        public MemoryUsage MemoryUsage
        {
            get
            {
                MemoryUsage result = default;
                Errors.Check(Imports.detent_world_get_memory_usage(
                    ToNative(), (DetentMemoryUsage*)&result, (nuint)sizeof(MemoryUsage)));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Whether the world's steps are being timed.</summary>
        public bool IsProfiling
        {
            get
            {
                bool result = default;
                Errors.Check(Imports.detent_world_is_profiling(ToNative(), (byte*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>
        /// Starts or stops timing the phases of each step. It is off by default, and is no part of the state. Stopping
        /// keeps the profile.
        /// </summary>
        public void SetProfiling(bool enabled)
        {
            Errors.Check(Imports.detent_world_set_profiling(ToNative(), Convert.ToByte(enabled)));
            GC.KeepAlive(this);
        }

        /// <summary>
        /// The time of all the steps that were timed since the last <c>World.ResetProfile</c>, repeats after a restore
        /// too.
        /// </summary>
        public Profile Profile
        {
            get
            {
                Profile result = default;
                Errors.Check(Imports.detent_world_get_profile(
                    ToNative(), (DetentProfile*)&result, (nuint)sizeof(Profile)));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The time of each phase in those steps, roughly in the order in which a step takes them.</summary>
        public PhaseTime[] GetPhaseTimes()
        {
            Span<PhaseTime> result = stackalloc PhaseTime[32];
            int resultCount;
            while ((resultCount = GetPhaseTimesCore(result)) > result.Length)
            {
                result = new PhaseTime[resultCount];
            }
            return result.Slice(0, resultCount).ToArray();
        }

        /// <summary>The time of each phase in those steps, roughly in the order in which a step takes them.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetPhaseTimes(Span<PhaseTime> result)
        {
            return Errors.CheckRoom(result.Length, GetPhaseTimesCore(result));
        }

        private int GetPhaseTimesCore(Span<PhaseTime> result)
        {
            nuint resultCount = 0;
            fixed (PhaseTime* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_world_get_phase_times(
                    ToNative(),
                    (DetentPhaseTime*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(PhaseTime),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>Sets the profile back to zero.</summary>
        public void ResetProfile()
        {
            Errors.Check(Imports.detent_world_reset_profile(ToNative()));
            GC.KeepAlive(this);
        }

        internal DetentWorld ToNative() => new DetentWorld { bits = BitsOrThrow() };

        private protected override void Destroy(ulong bits) =>
            _ = Imports.detent_world_destroy(new DetentWorld { bits = bits });
    }
}
