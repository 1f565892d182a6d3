// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>A point of a debug drawing. It is in floats, since it must never go back into the world.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct DebugPoint : IEquatable<DebugPoint>
    {
        /// <summary>Its x, in m.</summary>
        public double PositionX;

        /// <summary>Its y, in m.</summary>
        public double PositionY;

        /// <summary>Its z, in m.</summary>
        public double PositionZ;

        /// <summary>The body that it belongs to. That of a force field's point names nothing.</summary>
        public BodyHandle Body;

        /// <summary>In sRGB, as 0xRRGGBBAA.</summary>
        public uint Color;

        /// <summary>The one layer that it is on.</summary>
        public DebugLayers Layer;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(DebugPoint left, DebugPoint right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(DebugPoint left, DebugPoint right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is DebugPoint other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(DebugPoint other) =>
            PositionX.Equals(other.PositionX) &&
            PositionY.Equals(other.PositionY) &&
            PositionZ.Equals(other.PositionZ) &&
            Body == other.Body &&
            Color == other.Color &&
            Layer == other.Layer;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, PositionX.GetHashCode());
            hash = Hashing.Combine(hash, PositionY.GetHashCode());
            hash = Hashing.Combine(hash, PositionZ.GetHashCode());
            hash = Hashing.Combine(hash, Body.GetHashCode());
            hash = Hashing.Combine(hash, Color.GetHashCode());
            hash = Hashing.Combine(hash, Layer.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(PositionX), PositionX),
            (nameof(PositionY), PositionY),
            (nameof(PositionZ), PositionZ),
            (nameof(Body), Body),
            (nameof(Color), Color),
            (nameof(Layer), Layer));

        internal static DebugPoint FromNative(DetentDebugPoint native) => *(DebugPoint*)&native;

        internal readonly DetentDebugPoint ToNative()
        {
            DebugPoint self = this;
            return *(DetentDebugPoint*)&self;
        }
    }
}
