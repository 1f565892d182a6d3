// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// Where a character is, how it moves and what it stands on. While it is airborne, the ground's handles name
    /// nothing and its numbers are zero.
    /// </summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct CharacterState : IEquatable<CharacterState>
    {
        /// <summary>Whether it stands, slides or flies.</summary>
        public GroundState GroundState;

        /// <summary>The triangle of <c>GroundCollider</c>, if it has any.</summary>
        public uint GroundPart;

        /// <summary>The number of the ground's material.</summary>
        public uint GroundMaterial;

        /// <summary>Whether it crouches.</summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool Crouching;

        /// <summary>Whether it jumped in the last step.</summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool Jumped;

        /// <summary>Whether a wall or a steep slope has stopped it since the last step began.</summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool HitWall;

        /// <summary>Whether a ceiling has stopped it since the last step began.</summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool HitCeiling;

        /// <summary>
        /// Whether it overlaps something and has no room to get out, as between a lift and a ceiling.
        /// </summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool Crushed;

        private fixed byte _padding[7];

        /// <summary>Where its feet are, in m.</summary>
        public Vec3 Position;

        /// <summary>How it is turned.</summary>
        public Quat Rotation;

        /// <summary>
        /// In m/s, with that of what carries it. It leaves out the rise and fall of the slopes and steps that it walks
        /// on.
        /// </summary>
        public Vec3 Velocity;

        /// <summary>The body that it stands or slides on.</summary>
        public BodyHandle GroundBody;

        /// <summary>The collider that it stands or slides on.</summary>
        public ColliderHandle GroundCollider;

        /// <summary>Where it touches the ground, in the world.</summary>
        public Vec3 GroundPoint;

        /// <summary>A unit vector out of the ground. On the edge of a step it is that of the tread.</summary>
        public Vec3 GroundNormal;

        /// <summary>How fast the ground carries it, in m/s. It is zero unless it is grounded.</summary>
        public Vec3 GroundVelocity;

        /// <summary>
        /// How far the ground turned it about its way up in the last step, in rad. Add it to a camera's heading.
        /// </summary>
        public Fix128 GroundTurn;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(CharacterState left, CharacterState right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(CharacterState left, CharacterState right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is CharacterState other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(CharacterState other) =>
            GroundState == other.GroundState &&
            GroundPart == other.GroundPart &&
            GroundMaterial == other.GroundMaterial &&
            Crouching == other.Crouching &&
            Jumped == other.Jumped &&
            HitWall == other.HitWall &&
            HitCeiling == other.HitCeiling &&
            Crushed == other.Crushed &&
            Position == other.Position &&
            Rotation == other.Rotation &&
            Velocity == other.Velocity &&
            GroundBody == other.GroundBody &&
            GroundCollider == other.GroundCollider &&
            GroundPoint == other.GroundPoint &&
            GroundNormal == other.GroundNormal &&
            GroundVelocity == other.GroundVelocity &&
            GroundTurn == other.GroundTurn;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, GroundState.GetHashCode());
            hash = Hashing.Combine(hash, GroundPart.GetHashCode());
            hash = Hashing.Combine(hash, GroundMaterial.GetHashCode());
            hash = Hashing.Combine(hash, Crouching.GetHashCode());
            hash = Hashing.Combine(hash, Jumped.GetHashCode());
            hash = Hashing.Combine(hash, HitWall.GetHashCode());
            hash = Hashing.Combine(hash, HitCeiling.GetHashCode());
            hash = Hashing.Combine(hash, Crushed.GetHashCode());
            hash = Hashing.Combine(hash, Position.GetHashCode());
            hash = Hashing.Combine(hash, Rotation.GetHashCode());
            hash = Hashing.Combine(hash, Velocity.GetHashCode());
            hash = Hashing.Combine(hash, GroundBody.GetHashCode());
            hash = Hashing.Combine(hash, GroundCollider.GetHashCode());
            hash = Hashing.Combine(hash, GroundPoint.GetHashCode());
            hash = Hashing.Combine(hash, GroundNormal.GetHashCode());
            hash = Hashing.Combine(hash, GroundVelocity.GetHashCode());
            hash = Hashing.Combine(hash, GroundTurn.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(GroundState), GroundState),
            (nameof(GroundPart), GroundPart),
            (nameof(GroundMaterial), GroundMaterial),
            (nameof(Crouching), Crouching),
            (nameof(Jumped), Jumped),
            (nameof(HitWall), HitWall),
            (nameof(HitCeiling), HitCeiling),
            (nameof(Crushed), Crushed),
            (nameof(Position), Position),
            (nameof(Rotation), Rotation),
            (nameof(Velocity), Velocity),
            (nameof(GroundBody), GroundBody),
            (nameof(GroundCollider), GroundCollider),
            (nameof(GroundPoint), GroundPoint),
            (nameof(GroundNormal), GroundNormal),
            (nameof(GroundVelocity), GroundVelocity),
            (nameof(GroundTurn), GroundTurn));

        internal static CharacterState FromNative(DetentCharacterState native) => *(CharacterState*)&native;

        internal readonly DetentCharacterState ToNative()
        {
            CharacterState self = this;
            return *(DetentCharacterState*)&self;
        }
    }
}
