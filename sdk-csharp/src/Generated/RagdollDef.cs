// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>Describes all of a ragdoll but its skeleton.</summary>
    /// <remarks><c>new RagdollDef()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct RagdollDef : IEquatable<RagdollDef>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentRagdollDef Native;

        /// <summary>What moves the root. Dynamic by default; a robot's arm has a static or a kinematic one.</summary>
        public BodyType RootType
        {
            readonly get
            {
                DetentRagdollDef native = ToNative();
                return (BodyType)native.root_type;
            }
            set
            {
                FillInDefaults();
                Native.root_type = (uint)value;
            }
        }

        /// <summary>Where its frame is in the world, in m. It starts there, in its pose of rest.</summary>
        public Vec3 Position
        {
            readonly get
            {
                DetentRagdollDef native = ToNative();
                return Vec3.FromNative(native.position);
            }
            set
            {
                FillInDefaults();
                Native.position = value.ToNative();
            }
        }

        /// <summary>How that frame is turned.</summary>
        public Quat Rotation
        {
            readonly get
            {
                DetentRagdollDef native = ToNative();
                return Quat.FromNative(native.rotation);
            }
            set
            {
                FillInDefaults();
                Native.rotation = value.ToNative();
            }
        }

        /// <summary>That of every bone, in m/s.</summary>
        public Vec3 Velocity
        {
            readonly get
            {
                DetentRagdollDef native = ToNative();
                return Vec3.FromNative(native.velocity);
            }
            set
            {
                FillInDefaults();
                Native.velocity = value.ToNative();
            }
        }

        /// <summary>The game's own. It is saved, restored and checksummed, so it must not be a pointer.</summary>
        public ulong UserData
        {
            readonly get
            {
                DetentRagdollDef native = ToNative();
                return native.user_data;
            }
            set
            {
                FillInDefaults();
                Native.user_data = value;
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(RagdollDef left, RagdollDef right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(RagdollDef left, RagdollDef right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is RagdollDef other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(RagdollDef other) =>
            RootType == other.RootType &&
            Position == other.Position &&
            Rotation == other.Rotation &&
            Velocity == other.Velocity &&
            UserData == other.UserData;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, RootType.GetHashCode());
            hash = Hashing.Combine(hash, Position.GetHashCode());
            hash = Hashing.Combine(hash, Rotation.GetHashCode());
            hash = Hashing.Combine(hash, Velocity.GetHashCode());
            hash = Hashing.Combine(hash, UserData.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(RootType), RootType),
            (nameof(Position), Position),
            (nameof(Rotation), Rotation),
            (nameof(Velocity), Velocity),
            (nameof(UserData), UserData));

        internal static PooledSpan<RagdollDef> WithDefaults(ReadOnlySpan<RagdollDef> values)
        {
            var copies = new PooledSpan<RagdollDef>(values.Length);
            for (int index = 0; index < values.Length; index++)
            {
                copies.Span[index].Native = Spans.Of(values)[index].ToNative();
            }
            return copies;
        }

        internal void FillInDefaults()
        {
            if (Native.size == 0)
            {
                Native = Defaults();
            }
        }

        private readonly DetentRagdollDef ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentRagdollDef Defaults()
        {
            Abi.Check();
            DetentRagdollDef result = default;
            Errors.Check(Imports.detent_ragdoll_def_default(&result, (nuint)sizeof(DetentRagdollDef)));
            return result;
        }
    }
}
