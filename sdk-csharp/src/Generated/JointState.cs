// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// How a joint stands, and what it carried in the last step. All is of the second body against the first.
    /// </summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct JointState : IEquatable<JointState>
    {
        /// <summary>
        /// In radians or m: a hinge's angle, whole turns included; a slider's or a rack's travel; the twist of a ball,
        /// fixed, cone-twist or six-axis joint; the second wheel's angle in a gear; the first rope's length in a
        /// pulley; and otherwise the distance between the anchors.
        /// </summary>
        public Fix128 Position;

        /// <summary>How fast that grows, in rad/s or m/s.</summary>
        public Fix128 Speed;

        /// <summary>The second anchor's travel along the joint's X, Y and Z, in m.</summary>
        public Vec3 Travel;

        /// <summary>How fast that grows, in m/s.</summary>
        public Vec3 Velocity;

        /// <summary>The twist about the joint's X, and the swing about its Y and Z, in radians.</summary>
        public Vec3 Angles;

        /// <summary>About the joint's X, Y and Z, in rad/s.</summary>
        public Vec3 AngularVelocity;

        /// <summary>
        /// The turn from the pose of rest, in the first body's frame, as a <c>RotationMotor</c> takes it.
        /// </summary>
        public Quat Rotation;

        /// <summary>
        /// The mean force on the second body, its limits' and motors' included, in N and the world's axes.
        /// </summary>
        public Vec3 Force;

        /// <summary>The mean torque on the second body about its anchor, in N m and the world's axes.</summary>
        public Vec3 Torque;

        /// <summary>
        /// What its <c>Motor</c> gave, in N or N m; or the size of what its <c>RotationMotor</c> gave.
        /// </summary>
        public Fix128 MotorForce;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(JointState left, JointState right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(JointState left, JointState right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is JointState other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(JointState other) =>
            Position == other.Position &&
            Speed == other.Speed &&
            Travel == other.Travel &&
            Velocity == other.Velocity &&
            Angles == other.Angles &&
            AngularVelocity == other.AngularVelocity &&
            Rotation == other.Rotation &&
            Force == other.Force &&
            Torque == other.Torque &&
            MotorForce == other.MotorForce;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Position.GetHashCode());
            hash = Hashing.Combine(hash, Speed.GetHashCode());
            hash = Hashing.Combine(hash, Travel.GetHashCode());
            hash = Hashing.Combine(hash, Velocity.GetHashCode());
            hash = Hashing.Combine(hash, Angles.GetHashCode());
            hash = Hashing.Combine(hash, AngularVelocity.GetHashCode());
            hash = Hashing.Combine(hash, Rotation.GetHashCode());
            hash = Hashing.Combine(hash, Force.GetHashCode());
            hash = Hashing.Combine(hash, Torque.GetHashCode());
            hash = Hashing.Combine(hash, MotorForce.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Position), Position),
            (nameof(Speed), Speed),
            (nameof(Travel), Travel),
            (nameof(Velocity), Velocity),
            (nameof(Angles), Angles),
            (nameof(AngularVelocity), AngularVelocity),
            (nameof(Rotation), Rotation),
            (nameof(Force), Force),
            (nameof(Torque), Torque),
            (nameof(MotorForce), MotorForce));

        internal static JointState FromNative(DetentJointState native) => *(JointState*)&native;

        internal readonly DetentJointState ToNative()
        {
            JointState self = this;
            return *(DetentJointState*)&self;
        }
    }
}
