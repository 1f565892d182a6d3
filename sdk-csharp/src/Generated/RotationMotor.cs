// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// Turns the second body against the first about any axis. Its vectors and its rotation are in the first body's
    /// frame.
    /// </summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RotationMotor : IEquatable<RotationMotor>
    {
        /// <summary>Which of the other fields count.</summary>
        public MotorMode Mode;

        private fixed byte _padding[4];

        /// <summary>In N m.</summary>
        public Vec3 Torque;

        /// <summary>In rad/s.</summary>
        public Vec3 Velocity;

        /// <summary>The turn from the pose of rest. It is normalised.</summary>
        public Quat Rotation;

        /// <summary>How it pulls toward <c>Rotation</c>.</summary>
        public Spring Spring;

        /// <summary>The largest torque that it gives in any mode, in N m. With 0 it does nothing.</summary>
        public Fix128 MaxTorque;

        /// <summary>The value with these fields.</summary>
        public RotationMotor(MotorMode mode, Vec3 torque, Vec3 velocity, Quat rotation, Spring spring, Fix128 maxTorque)
            : this()
        {
            Mode = mode;
            Torque = torque;
            Velocity = velocity;
            Rotation = rotation;
            Spring = spring;
            MaxTorque = maxTorque;
        }

        /// <summary>No motor.</summary>
        public static RotationMotor Off
        {
            get
            {
                RotationMotor result = default;
                Errors.Check(Imports.detent_rotation_motor_off((DetentRotationMotor*)&result));
                return result;
            }
        }

        /// <summary>A motor that gives a steady torque.</summary>
        public static RotationMotor FromTorque(Vec3 torque)
        {
            RotationMotor result = default;
            Errors.Check(Imports.detent_rotation_motor_from_torque(
                (DetentVec3*)&torque, (DetentRotationMotor*)&result));
            return result;
        }

        /// <summary>A motor that keeps an angular velocity.</summary>
        public static RotationMotor FromVelocity(Vec3 velocity, Fix128 maxTorque)
        {
            RotationMotor result = default;
            Errors.Check(Imports.detent_rotation_motor_from_velocity(
                (DetentVec3*)&velocity, maxTorque.ToNative(), (DetentRotationMotor*)&result));
            return result;
        }

        /// <summary>A motor that pulls toward a rotation, the shorter way.</summary>
        public static RotationMotor FromRotation(Quat rotation, Spring spring, Fix128 maxTorque)
        {
            RotationMotor result = default;
            Errors.Check(Imports.detent_rotation_motor_from_rotation(
                (DetentQuat*)&rotation, (DetentSpring*)&spring, maxTorque.ToNative(), (DetentRotationMotor*)&result));
            return result;
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(RotationMotor left, RotationMotor right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(RotationMotor left, RotationMotor right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is RotationMotor other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(RotationMotor other) =>
            Mode == other.Mode &&
            Torque == other.Torque &&
            Velocity == other.Velocity &&
            Rotation == other.Rotation &&
            Spring == other.Spring &&
            MaxTorque == other.MaxTorque;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Mode.GetHashCode());
            hash = Hashing.Combine(hash, Torque.GetHashCode());
            hash = Hashing.Combine(hash, Velocity.GetHashCode());
            hash = Hashing.Combine(hash, Rotation.GetHashCode());
            hash = Hashing.Combine(hash, Spring.GetHashCode());
            hash = Hashing.Combine(hash, MaxTorque.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Mode), Mode),
            (nameof(Torque), Torque),
            (nameof(Velocity), Velocity),
            (nameof(Rotation), Rotation),
            (nameof(Spring), Spring),
            (nameof(MaxTorque), MaxTorque));

        internal static RotationMotor FromNative(DetentRotationMotor native) => *(RotationMotor*)&native;

        internal readonly DetentRotationMotor ToNative()
        {
            RotationMotor self = this;
            return *(DetentRotationMotor*)&self;
        }
    }
}
