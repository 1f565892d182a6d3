// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// Movement, aim and 16 buttons, which travel in 8 bytes. That rounds them, and every peer reads the same rounded
    /// values, so it is safe to fill from floats.
    /// </summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandardInput : IEquatable<StandardInput>
    {
        /// <summary>To the right, clamped to -1 to 1, in steps of 1/127.</summary>
        public Fix128 MoveX;

        /// <summary>Forward, likewise.</summary>
        public Fix128 MoveY;

        /// <summary>
        /// The aim's turn about Y from -Z, in radians, wrapped to -pi to pi, in steps of about 0.0001.
        /// </summary>
        public Fix128 Yaw;

        /// <summary>The aim's rise from level, in radians, clamped to -pi/2 to pi/2.</summary>
        public Fix128 Pitch;

        /// <summary>A bit for each button that is down. Only the low 16 may be set.</summary>
        public ulong Buttons;

        /// <summary>The value with these fields.</summary>
        public StandardInput(Fix128 moveX, Fix128 moveY, Fix128 yaw, Fix128 pitch, ulong buttons)
        {
            MoveX = moveX;
            MoveY = moveY;
            Yaw = yaw;
            Pitch = pitch;
            Buttons = buttons;
        }

        /// <summary>The unit vector along the aim. With no yaw or pitch it is -Z, and Y is up.</summary>
        public readonly Vec3 Aim()
        {
            StandardInput self = this;
            Vec3 result = default;
            Errors.Check(Imports.detent_standard_input_aim((DetentStandardInput*)&self, (DetentVec3*)&result));
            return result;
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(StandardInput left, StandardInput right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(StandardInput left, StandardInput right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is StandardInput other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(StandardInput other) =>
            MoveX == other.MoveX &&
            MoveY == other.MoveY &&
            Yaw == other.Yaw &&
            Pitch == other.Pitch &&
            Buttons == other.Buttons;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, MoveX.GetHashCode());
            hash = Hashing.Combine(hash, MoveY.GetHashCode());
            hash = Hashing.Combine(hash, Yaw.GetHashCode());
            hash = Hashing.Combine(hash, Pitch.GetHashCode());
            hash = Hashing.Combine(hash, Buttons.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(MoveX), MoveX),
            (nameof(MoveY), MoveY),
            (nameof(Yaw), Yaw),
            (nameof(Pitch), Pitch),
            (nameof(Buttons), Buttons));

        internal static StandardInput FromNative(DetentStandardInput native) => *(StandardInput*)&native;

        internal readonly DetentStandardInput ToNative()
        {
            StandardInput self = this;
            return *(DetentStandardInput*)&self;
        }
    }
}
