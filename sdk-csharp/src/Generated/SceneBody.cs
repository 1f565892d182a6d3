// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>One of a file's bodies.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct SceneBody : IEquatable<SceneBody>
    {
        /// <summary>It names nothing once the body is removed.</summary>
        public BodyHandle Body;

        /// <summary>The index of the glTF node that it was made from, or 0 if there is none.</summary>
        public uint Node;

        /// <summary>Whether it was made from a node.</summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool HasNode;

        private fixed byte _padding[3];

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(SceneBody left, SceneBody right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(SceneBody left, SceneBody right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is SceneBody other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(SceneBody other) =>
            Body == other.Body && Node == other.Node && HasNode == other.HasNode;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Body.GetHashCode());
            hash = Hashing.Combine(hash, Node.GetHashCode());
            hash = Hashing.Combine(hash, HasNode.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Body), Body), (nameof(Node), Node), (nameof(HasNode), HasNode));

        internal static SceneBody FromNative(DetentSceneBody native) => *(SceneBody*)&native;

        internal readonly DetentSceneBody ToNative()
        {
            SceneBody self = this;
            return *(DetentSceneBody*)&self;
        }
    }
}
