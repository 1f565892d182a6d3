// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>A clip of animation within its world.</summary>
    /// <remarks>It is a world and a <see cref="ClipHandle"/>, so a copy names the same thing.</remarks>
    public readonly unsafe partial struct Clip : IEquatable<Clip>
    {
        private readonly World? _world;

        /// <summary>What a handle names in a world, which may be nothing.</summary>
        public Clip(World world, ClipHandle handle)
        {
            Errors.ThrowIfNull(world, nameof(world));
            _world = world;
            Handle = handle;
        }

        /// <summary>Its world. The default value has none, and throws.</summary>
        public World World => _world ?? throw Errors.DefaultValue(nameof(Clip));

        /// <summary>What names it within its world.</summary>
        public ClipHandle Handle { get; }

        /// <summary>Removes a clip. The layers that play it become empty.</summary>
        public void Remove()
        {
            Errors.Check(Imports.detent_clip_remove(World.ToNative(), Handle.ToNative()));
            GC.KeepAlive(World);
        }

        /// <summary>Whether the clip exists in its world: it was created, and has not been removed.</summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_clip_is_valid(
                    new DetentWorld { bits = NativeResource.BitsOrZero(_world) }, Handle.ToNative(), (byte*)&result));
                GC.KeepAlive(_world);
                return result;
            }
        }

        /// <summary>All of a clip but its keyframes.</summary>
        public ClipDef GetDef()
        {
            ClipDef result = default;
            Errors.Check(Imports.detent_clip_get_def(
                World.ToNative(), Handle.ToNative(), (DetentClipDef*)&result, (nuint)sizeof(ClipDef)));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>A clip's keyframes, in order of bone and then of time.</summary>
        public Keyframe[] GetKeyframes()
        {
            Keyframe[] result = Array.Empty<Keyframe>();
            int resultCount;
            while ((resultCount = GetKeyframesCore(result)) != result.Length)
            {
                result = new Keyframe[resultCount];
            }
            return result;
        }

        /// <summary>A clip's keyframes, in order of bone and then of time.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetKeyframes(Span<Keyframe> result)
        {
            return Errors.CheckRoom(result.Length, GetKeyframesCore(result));
        }

        private int GetKeyframesCore(Span<Keyframe> result)
        {
            nuint resultCount = 0;
            fixed (Keyframe* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_clip_get_keyframes(
                    World.ToNative(),
                    Handle.ToNative(),
                    (DetentKeyframe*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Keyframe),
                    &resultCount));
            }
            GC.KeepAlive(World);
            return checked((int)resultCount);
        }

        /// <summary>
        /// A pose in <c>PoseSpace.Local</c>, with the bones that a clip moves as it has them at a time in s.
        /// </summary>
        public Pose[] Sample(Fix128 time, ReadOnlySpan<Pose> pose)
        {
            var result = new Pose[pose.Length];
            int resultCount;
            while ((resultCount = SampleCore(time, pose, result)) != result.Length)
            {
                result = new Pose[resultCount];
            }
            return result;
        }

        /// <summary>
        /// A pose in <c>PoseSpace.Local</c>, with the bones that a clip moves as it has them at a time in s.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int Sample(Fix128 time, ReadOnlySpan<Pose> pose, Span<Pose> result)
        {
            return Errors.CheckRoom(result.Length, SampleCore(time, pose, result));
        }

        private int SampleCore(Fix128 time, ReadOnlySpan<Pose> pose, Span<Pose> result)
        {
            nuint resultCount = 0;
            fixed (Pose* posePointer = Spans.Of(pose))
            fixed (Pose* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_clip_sample(
                    World.ToNative(),
                    Handle.ToNative(),
                    time.ToNative(),
                    (DetentPose*)posePointer,
                    (nuint)pose.Length,
                    (DetentPose*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Pose),
                    &resultCount));
            }
            GC.KeepAlive(World);
            return checked((int)resultCount);
        }

        /// <summary>A clip's <c>UserData</c>.</summary>
        public ulong UserData
        {
            get
            {
                ulong result = default;
                Errors.Check(Imports.detent_clip_get_user_data(World.ToNative(), Handle.ToNative(), &result));
                GC.KeepAlive(World);
                return result;
            }
        }

        /// <summary>Its <see cref="Handle"/>.</summary>
        public static implicit operator ClipHandle(Clip value) => value.Handle;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Clip left, Clip right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Clip left, Clip right) => !left.Equals(right);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Clip other && Equals(other);

        /// <summary>Whether both have the same world and the same handle.</summary>
        public bool Equals(Clip other) => ReferenceEquals(_world, other._world) && Handle == other.Handle;

        /// <summary>A hash that is the same in every process.</summary>
        public override int GetHashCode() => Handle.GetHashCode();

        /// <summary>Its type and its handle, for logs.</summary>
        public override string ToString() => $"Clip {Handle.Bits:x}";

        internal static Clip[] Bind(World world, ClipHandle[] handles) =>
            Array.ConvertAll(handles, handle => new Clip(world, handle));

        internal static PooledSpan<ClipHandle> HandlesIn(World world, ReadOnlySpan<Clip> values, string name)
        {
            var handles = new PooledSpan<ClipHandle>(values.Length);
            for (int index = 0; index < values.Length; index++)
            {
                handles.Span[index] = Spans.Of(values)[index].HandleIn(world, name);
            }
            return handles;
        }

        // The default value's handle is zero, which the library refuses as stale.
        internal ClipHandle HandleIn(World world, string name) =>
            _world is null || ReferenceEquals(_world, world) ? Handle : throw Errors.OtherWorld(name);
    }
}
