// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>A line of a debug drawing. It is in floats, since it must never go back into the world.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct DebugLine : IEquatable<DebugLine>
    {
        /// <summary>The x of its start, in m.</summary>
        public double StartX;

        /// <summary>The y of its start, in m.</summary>
        public double StartY;

        /// <summary>The z of its start, in m.</summary>
        public double StartZ;

        /// <summary>The x of its end, in m.</summary>
        public double EndX;

        /// <summary>The y of its end, in m.</summary>
        public double EndY;

        /// <summary>The z of its end, in m.</summary>
        public double EndZ;

        /// <summary>The body that it belongs to. That of a force field's line names nothing.</summary>
        public BodyHandle Body;

        /// <summary>In sRGB, as 0xRRGGBBAA.</summary>
        public uint Color;

        /// <summary>The one layer that it is on.</summary>
        public DebugLayers Layer;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(DebugLine left, DebugLine right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(DebugLine left, DebugLine right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is DebugLine other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(DebugLine other) =>
            StartX.Equals(other.StartX) &&
            StartY.Equals(other.StartY) &&
            StartZ.Equals(other.StartZ) &&
            EndX.Equals(other.EndX) &&
            EndY.Equals(other.EndY) &&
            EndZ.Equals(other.EndZ) &&
            Body == other.Body &&
            Color == other.Color &&
            Layer == other.Layer;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, StartX.GetHashCode());
            hash = Hashing.Combine(hash, StartY.GetHashCode());
            hash = Hashing.Combine(hash, StartZ.GetHashCode());
            hash = Hashing.Combine(hash, EndX.GetHashCode());
            hash = Hashing.Combine(hash, EndY.GetHashCode());
            hash = Hashing.Combine(hash, EndZ.GetHashCode());
            hash = Hashing.Combine(hash, Body.GetHashCode());
            hash = Hashing.Combine(hash, Color.GetHashCode());
            hash = Hashing.Combine(hash, Layer.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(StartX), StartX),
            (nameof(StartY), StartY),
            (nameof(StartZ), StartZ),
            (nameof(EndX), EndX),
            (nameof(EndY), EndY),
            (nameof(EndZ), EndZ),
            (nameof(Body), Body),
            (nameof(Color), Color),
            (nameof(Layer), Layer));

        internal static DebugLine FromNative(DetentDebugLine native) => *(DebugLine*)&native;

        internal readonly DetentDebugLine ToNative()
        {
            DebugLine self = this;
            return *(DetentDebugLine*)&self;
        }
    }
}
