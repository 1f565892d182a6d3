using System;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A <see cref="Vec3"/> that Unity can save. The inspector shows it as three decimals.</summary>
    [Serializable]
    public struct FixedVector3
    {
        /// <summary>Right.</summary>
        public FixedNumber x;

        /// <summary>Up.</summary>
        public FixedNumber y;

        /// <summary>Forward.</summary>
        public FixedNumber z;

        /// <summary>Stores a vector.</summary>
        public FixedVector3(FixedNumber x, FixedNumber y, FixedNumber z) => (this.x, this.y, this.z) = (x, y, z);

        /// <summary>The stored vector.</summary>
        public readonly Vec3 Value => new(x, y, z);

        /// <summary>The stored vector.</summary>
        public static implicit operator Vec3(FixedVector3 vector) => vector.Value;

        /// <summary>Stores a vector.</summary>
        public static implicit operator FixedVector3(Vec3 value) => new(value.X, value.Y, value.Z);

        /// <summary>For editor scripts: each float gives the value of its shortest decimal.</summary>
        public static FixedVector3 FromFloats(Vector3 value) => Authored.Vector(value);

        /// <inheritdoc/>
        public override readonly string ToString() => $"({x}, {y}, {z})";
    }
}
