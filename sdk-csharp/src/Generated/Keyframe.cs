// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>A bone's pose at one time of a clip.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Keyframe : IEquatable<Keyframe>
    {
        /// <summary>The index of the bone.</summary>
        public uint Bone;

        private fixed byte _padding[4];

        /// <summary>From 0 to the clip's duration, in s.</summary>
        public Fix128 Time;

        /// <summary>
        /// Where the root is in the ragdoll's frame, in m. Other bones keep their lengths, and make no use of it.
        /// </summary>
        public Vec3 Position;

        /// <summary>How the bone is turned in its parent's frame, or the root in the ragdoll's.</summary>
        public Quat Rotation;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Keyframe left, Keyframe right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Keyframe left, Keyframe right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Keyframe other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(Keyframe other) =>
            Bone == other.Bone && Time == other.Time && Position == other.Position && Rotation == other.Rotation;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Bone.GetHashCode());
            hash = Hashing.Combine(hash, Time.GetHashCode());
            hash = Hashing.Combine(hash, Position.GetHashCode());
            hash = Hashing.Combine(hash, Rotation.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Bone), Bone), (nameof(Time), Time), (nameof(Position), Position), (nameof(Rotation), Rotation));

        internal static Keyframe FromNative(DetentKeyframe native) => *(Keyframe*)&native;

        internal readonly DetentKeyframe ToNative()
        {
            Keyframe self = this;
            return *(DetentKeyframe*)&self;
        }
    }
}
