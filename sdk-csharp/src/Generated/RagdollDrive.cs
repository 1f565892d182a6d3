// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// How strongly a ragdoll follows its target, and where that is. Read it with <c>Ragdoll.GetDrive</c>, and set the
    /// fields that differ.
    /// </summary>
    /// <remarks><c>new RagdollDrive()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct RagdollDrive : IEquatable<RagdollDrive>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentRagdollDrive Native;

        /// <summary>
        /// Whether its bones are also carried to where the target is in the world. On by default. Off, only its muscles
        /// act, so it keeps its momentum and can fall over.
        /// </summary>
        public bool Anchored
        {
            readonly get
            {
                DetentRagdollDrive native = ToNative();
                return native.anchored != 0;
            }
            set
            {
                FillInDefaults();
                Native.anchored = Convert.ToByte(value);
            }
        }

        /// <summary>From 0, which is limp and how a ragdoll starts, to 1, which is fully animated.</summary>
        public Fix128 Blend
        {
            readonly get
            {
                DetentRagdollDrive native = ToNative();
                return Fix128.FromNative(native.blend);
            }
            set
            {
                FillInDefaults();
                Native.blend = value.ToNative();
            }
        }

        /// <summary>What <c>Blend</c> gains in a second, until it reaches 0 or 1. It may be negative.</summary>
        public Fix128 BlendRate
        {
            readonly get
            {
                DetentRagdollDrive native = ToNative();
                return Fix128.FromNative(native.blend_rate);
            }
            set
            {
                FillInDefaults();
                Native.blend_rate = value.ToNative();
            }
        }

        /// <summary>Where its frame is in the world, in m. The target's root counts from there.</summary>
        public Vec3 Position
        {
            readonly get
            {
                DetentRagdollDrive native = ToNative();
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
                DetentRagdollDrive native = ToNative();
                return Quat.FromNative(native.rotation);
            }
            set
            {
                FillInDefaults();
                Native.rotation = value.ToNative();
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(RagdollDrive left, RagdollDrive right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(RagdollDrive left, RagdollDrive right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is RagdollDrive other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(RagdollDrive other) =>
            Anchored == other.Anchored &&
            Blend == other.Blend &&
            BlendRate == other.BlendRate &&
            Position == other.Position &&
            Rotation == other.Rotation;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Anchored.GetHashCode());
            hash = Hashing.Combine(hash, Blend.GetHashCode());
            hash = Hashing.Combine(hash, BlendRate.GetHashCode());
            hash = Hashing.Combine(hash, Position.GetHashCode());
            hash = Hashing.Combine(hash, Rotation.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Anchored), Anchored),
            (nameof(Blend), Blend),
            (nameof(BlendRate), BlendRate),
            (nameof(Position), Position),
            (nameof(Rotation), Rotation));

        internal static PooledSpan<RagdollDrive> WithDefaults(ReadOnlySpan<RagdollDrive> values)
        {
            var copies = new PooledSpan<RagdollDrive>(values.Length);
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

        private readonly DetentRagdollDrive ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentRagdollDrive Defaults()
        {
            Abi.Check();
            DetentRagdollDrive result = default;
            Errors.Check(Imports.detent_ragdoll_drive_default(&result, (nuint)sizeof(DetentRagdollDrive)));
            return result;
        }
    }
}
