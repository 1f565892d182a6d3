// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// A wheel. Its pose and its contact are those of now; its load and its slip are those of the last step.
    /// </summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct WheelState : IEquatable<WheelState>
    {
        /// <summary>The number of the material that it stands on.</summary>
        public uint Material;

        /// <summary>
        /// Whether it reaches the ground. If not, <c>Collider</c>, <c>Body</c>, <c>Material</c>, <c>Point</c> and
        /// <c>Normal</c> are zero.
        /// </summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool OnGround;

        /// <summary>
        /// Whether it slips by over one and a half times its <c>PeakSlip</c>: the time for marks and squeals.
        /// </summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool Skidding;

        private fixed byte _padding[2];

        /// <summary>
        /// Where to draw it, in the world. Before it has steered or rolled, it has the chassis's rotation.
        /// </summary>
        public Pose Pose;

        /// <summary>How far its suspension is compressed, from 0 to its <c>Travel</c>, in m.</summary>
        public Fix128 Compression;

        /// <summary>How far it is steered to the right, in rad.</summary>
        public Fix128 SteerAngle;

        /// <summary>How far it has rolled forward, from 0 to 2 pi, in rad.</summary>
        public Fix128 RollAngle;

        /// <summary>How fast it rolls forward, in rad/s.</summary>
        public Fix128 Spin;

        /// <summary>The collider that it stands on.</summary>
        public ColliderHandle Collider;

        /// <summary>That collider's body.</summary>
        public BodyHandle Body;

        /// <summary>Where it touches, in the world.</summary>
        public Vec3 Point;

        /// <summary>A unit vector out of the ground there.</summary>
        public Vec3 Normal;

        /// <summary>The ground's force on it along the normal, in N.</summary>
        public Fix128 Load;

        /// <summary>
        /// How much faster its tread goes than the ground, over the faster of the two: -1 if locked, and 1 if it spins
        /// on the spot. Below 1 m/s it fades to 0, as <c>SlipAngle</c> does.
        /// </summary>
        public Fix128 SlipRatio;

        /// <summary>How far to the right of its heading it moves, in rad.</summary>
        public Fix128 SlipAngle;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(WheelState left, WheelState right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(WheelState left, WheelState right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is WheelState other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(WheelState other) =>
            Material == other.Material &&
            OnGround == other.OnGround &&
            Skidding == other.Skidding &&
            Pose == other.Pose &&
            Compression == other.Compression &&
            SteerAngle == other.SteerAngle &&
            RollAngle == other.RollAngle &&
            Spin == other.Spin &&
            Collider == other.Collider &&
            Body == other.Body &&
            Point == other.Point &&
            Normal == other.Normal &&
            Load == other.Load &&
            SlipRatio == other.SlipRatio &&
            SlipAngle == other.SlipAngle;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Material.GetHashCode());
            hash = Hashing.Combine(hash, OnGround.GetHashCode());
            hash = Hashing.Combine(hash, Skidding.GetHashCode());
            hash = Hashing.Combine(hash, Pose.GetHashCode());
            hash = Hashing.Combine(hash, Compression.GetHashCode());
            hash = Hashing.Combine(hash, SteerAngle.GetHashCode());
            hash = Hashing.Combine(hash, RollAngle.GetHashCode());
            hash = Hashing.Combine(hash, Spin.GetHashCode());
            hash = Hashing.Combine(hash, Collider.GetHashCode());
            hash = Hashing.Combine(hash, Body.GetHashCode());
            hash = Hashing.Combine(hash, Point.GetHashCode());
            hash = Hashing.Combine(hash, Normal.GetHashCode());
            hash = Hashing.Combine(hash, Load.GetHashCode());
            hash = Hashing.Combine(hash, SlipRatio.GetHashCode());
            hash = Hashing.Combine(hash, SlipAngle.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Material), Material),
            (nameof(OnGround), OnGround),
            (nameof(Skidding), Skidding),
            (nameof(Pose), Pose),
            (nameof(Compression), Compression),
            (nameof(SteerAngle), SteerAngle),
            (nameof(RollAngle), RollAngle),
            (nameof(Spin), Spin),
            (nameof(Collider), Collider),
            (nameof(Body), Body),
            (nameof(Point), Point),
            (nameof(Normal), Normal),
            (nameof(Load), Load),
            (nameof(SlipRatio), SlipRatio),
            (nameof(SlipAngle), SlipAngle));

        internal static WheelState FromNative(DetentWheelState native) => *(WheelState*)&native;

        internal readonly DetentWheelState ToNative()
        {
            WheelState self = this;
            return *(DetentWheelState*)&self;
        }
    }
}
