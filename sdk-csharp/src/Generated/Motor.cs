// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// Drives the second body against the first along one axis, or about it. Forces are then torques.
    /// </summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Motor : IEquatable<Motor>
    {
        /// <summary>Which of the other fields count.</summary>
        public MotorMode Mode;

        private fixed byte _padding[4];

        /// <summary>In N or N m.</summary>
        public Fix128 Force;

        /// <summary>In m/s or rad/s.</summary>
        public Fix128 Velocity;

        /// <summary>In m or radians.</summary>
        public Fix128 Position;

        /// <summary>How it pulls toward <c>Position</c>.</summary>
        public Spring Spring;

        /// <summary>The most that it gives in any mode, in N or N m. With 0 it does nothing.</summary>
        public Fix128 MaxForce;

        /// <summary>The value with these fields.</summary>
        public Motor(MotorMode mode, Fix128 force, Fix128 velocity, Fix128 position, Spring spring, Fix128 maxForce)
            : this()
        {
            Mode = mode;
            Force = force;
            Velocity = velocity;
            Position = position;
            Spring = spring;
            MaxForce = maxForce;
        }

        /// <summary>No motor.</summary>
        public static Motor Off
        {
            get
            {
                Motor result = default;
                Errors.Check(Imports.detent_motor_off((DetentMotor*)&result));
                return result;
            }
        }

        /// <summary>A motor that gives a steady force or torque.</summary>
        public static Motor FromForce(Fix128 force)
        {
            Motor result = default;
            Errors.Check(Imports.detent_motor_from_force(force.ToNative(), (DetentMotor*)&result));
            return result;
        }

        /// <summary>A motor that keeps a velocity.</summary>
        public static Motor FromVelocity(Fix128 velocity, Fix128 maxForce)
        {
            Motor result = default;
            Errors.Check(Imports.detent_motor_from_velocity(
                velocity.ToNative(), maxForce.ToNative(), (DetentMotor*)&result));
            return result;
        }

        /// <summary>A motor that pulls toward a position.</summary>
        public static Motor FromPosition(Fix128 position, Spring spring, Fix128 maxForce)
        {
            Motor result = default;
            Errors.Check(Imports.detent_motor_from_position(
                position.ToNative(), (DetentSpring*)&spring, maxForce.ToNative(), (DetentMotor*)&result));
            return result;
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Motor left, Motor right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Motor left, Motor right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Motor other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(Motor other) =>
            Mode == other.Mode &&
            Force == other.Force &&
            Velocity == other.Velocity &&
            Position == other.Position &&
            Spring == other.Spring &&
            MaxForce == other.MaxForce;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Mode.GetHashCode());
            hash = Hashing.Combine(hash, Force.GetHashCode());
            hash = Hashing.Combine(hash, Velocity.GetHashCode());
            hash = Hashing.Combine(hash, Position.GetHashCode());
            hash = Hashing.Combine(hash, Spring.GetHashCode());
            hash = Hashing.Combine(hash, MaxForce.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Mode), Mode),
            (nameof(Force), Force),
            (nameof(Velocity), Velocity),
            (nameof(Position), Position),
            (nameof(Spring), Spring),
            (nameof(MaxForce), MaxForce));

        internal static Motor FromNative(DetentMotor native) => *(Motor*)&native;

        internal readonly DetentMotor ToNative()
        {
            Motor self = this;
            return *(DetentMotor*)&self;
        }
    }
}
