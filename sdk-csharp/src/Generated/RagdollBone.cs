// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>What a bone became.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RagdollBone : IEquatable<RagdollBone>
    {
        /// <summary>The index of its parent, if it has one.</summary>
        public uint Parent;

        /// <summary>Whether it has a parent, as all but the root do.</summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool HasParent;

        /// <summary>Whether joints that are enabled still lead from it to the root. If not, it is limp.</summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool Attached;

        private fixed byte _padding[2];

        /// <summary>Its pose of rest in its parent's frame, or the root's in the ragdoll's.</summary>
        public Pose Rest;

        /// <summary>Its body, or zero if that was removed.</summary>
        public BodyHandle Body;

        /// <summary>The joint with its parent, or zero if it is the root or that was removed.</summary>
        public JointHandle Joint;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(RagdollBone left, RagdollBone right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(RagdollBone left, RagdollBone right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is RagdollBone other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(RagdollBone other) =>
            Parent == other.Parent &&
            HasParent == other.HasParent &&
            Attached == other.Attached &&
            Rest == other.Rest &&
            Body == other.Body &&
            Joint == other.Joint;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Parent.GetHashCode());
            hash = Hashing.Combine(hash, HasParent.GetHashCode());
            hash = Hashing.Combine(hash, Attached.GetHashCode());
            hash = Hashing.Combine(hash, Rest.GetHashCode());
            hash = Hashing.Combine(hash, Body.GetHashCode());
            hash = Hashing.Combine(hash, Joint.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Parent), Parent),
            (nameof(HasParent), HasParent),
            (nameof(Attached), Attached),
            (nameof(Rest), Rest),
            (nameof(Body), Body),
            (nameof(Joint), Joint));

        internal static RagdollBone FromNative(DetentRagdollBone native) => *(RagdollBone*)&native;

        internal readonly DetentRagdollBone ToNative()
        {
            RagdollBone self = this;
            return *(DetentRagdollBone*)&self;
        }
    }
}
