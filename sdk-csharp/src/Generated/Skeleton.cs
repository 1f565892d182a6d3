// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// A skeleton: a list of bones with their colliders, which belongs to no world. A ragdoll keeps its own copy, so
    /// the skeleton may be changed or destroyed at once. Its values are checked when a ragdoll is made from it.
    /// </summary>
    /// <remarks>When it is disposed: Destroys a skeleton. The ragdolls that were made from it stay.</remarks>
    public sealed unsafe partial class Skeleton : NativeResource
    {
        internal Skeleton(DetentSkeleton native) => Adopt(native.bits);

        /// <summary>Creates a skeleton without bones.</summary>
        public Skeleton()
        {
            Abi.Check();
            DetentSkeleton result = default;
            Errors.Check(Imports.detent_skeleton_create(&result));
            Adopt(result.bits);
        }

        /// <summary>
        /// Creates a human of a height in m and a mass in kg, with the bones of <c>HumanoidBone</c>. It stands on its
        /// frame's origin with Y up, faces -Z, and holds its arms out along X. No bone is turned at rest.
        /// </summary>
        public static Skeleton CreateHumanoid(Fix128 height, Fix128 mass)
        {
            Abi.Check();
            DetentSkeleton result = default;
            Errors.Check(Imports.detent_skeleton_create_humanoid(height.ToNative(), mass.ToNative(), &result));
            return new Skeleton(result);
        }

        /// <summary>Whether the skeleton exists: it was created, and has not been destroyed.</summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_skeleton_is_valid(
                    new DetentSkeleton { bits = NativeResource.BitsOrZero(this) }, (byte*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>
        /// Adds a bone with a copy of a shape, and gives its index. The first is the root, and each parent comes before
        /// its children.
        /// </summary>
        public uint AddBone(BoneDef def, Shape shape, ColliderDef colliderDef)
        {
            def.FillInDefaults();
            Errors.ThrowIfNull(shape, nameof(shape));
            colliderDef.FillInDefaults();
            uint result = default;
            Errors.Check(Imports.detent_skeleton_add_bone(
                ToNative(), (DetentBoneDef*)&def, shape.ToNative(), (DetentColliderDef*)&colliderDef, &result));
            GC.KeepAlive(this);
            GC.KeepAlive(shape);
            return result;
        }

        /// <summary>How many bones a skeleton has.</summary>
        public uint BoneCount
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_skeleton_get_bone_count(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>All of a bone but its collider. Change fields and pass it to <c>Skeleton.SetBoneDef</c>.</summary>
        public BoneDef GetBoneDef(uint bone)
        {
            BoneDef result = default;
            Errors.Check(Imports.detent_skeleton_get_bone_def(
                ToNative(), bone, (DetentBoneDef*)&result, (nuint)sizeof(BoneDef)));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>Changes anything about a bone but its collider.</summary>
        public void SetBoneDef(uint bone, BoneDef def)
        {
            def.FillInDefaults();
            Errors.Check(Imports.detent_skeleton_set_bone_def(ToNative(), bone, (DetentBoneDef*)&def));
            GC.KeepAlive(this);
        }

        /// <summary>All of a bone's collider but its shape.</summary>
        public ColliderDef GetBoneColliderDef(uint bone)
        {
            ColliderDef result = default;
            Errors.Check(Imports.detent_skeleton_get_bone_collider_def(
                ToNative(), bone, (DetentColliderDef*)&result, (nuint)sizeof(ColliderDef)));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>Creates a copy of the shape of a bone's collider.</summary>
        public Shape CopyBoneShape(uint bone)
        {
            DetentShape result = default;
            Errors.Check(Imports.detent_skeleton_copy_bone_shape(ToNative(), bone, &result));
            GC.KeepAlive(this);
            return new Shape(result);
        }

        /// <summary>Replaces a bone's collider.</summary>
        public void SetBoneCollider(uint bone, Shape shape, ColliderDef def)
        {
            Errors.ThrowIfNull(shape, nameof(shape));
            def.FillInDefaults();
            Errors.Check(Imports.detent_skeleton_set_bone_collider(
                ToNative(), bone, shape.ToNative(), (DetentColliderDef*)&def));
            GC.KeepAlive(this);
            GC.KeepAlive(shape);
        }

        /// <summary>
        /// The pose of a skeleton that is a <c>fraction</c> of the way from one to another, from 0 to 1. Each bone
        /// turns at a steady rate, the short way round. Blend poses in <c>PoseSpace.Local</c>, so that bones keep their
        /// lengths.
        /// </summary>
        public static Pose[] BlendPoses(ReadOnlySpan<Pose> from, ReadOnlySpan<Pose> to, Fix128 fraction)
        {
            var result = new Pose[from.Length];
            int resultCount;
            while ((resultCount = BlendPosesCore(from, to, fraction, result)) != result.Length)
            {
                result = new Pose[resultCount];
            }
            return result;
        }

        /// <summary>
        /// The pose of a skeleton that is a <c>fraction</c> of the way from one to another, from 0 to 1. Each bone
        /// turns at a steady rate, the short way round. Blend poses in <c>PoseSpace.Local</c>, so that bones keep their
        /// lengths.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public static int BlendPoses(ReadOnlySpan<Pose> from, ReadOnlySpan<Pose> to, Fix128 fraction, Span<Pose> result)
        {
            return Errors.CheckRoom(result.Length, BlendPosesCore(from, to, fraction, result));
        }

        private static int BlendPosesCore(
            ReadOnlySpan<Pose> from, ReadOnlySpan<Pose> to, Fix128 fraction, Span<Pose> result)
        {
            nuint resultCount = 0;
            fixed (Pose* fromPointer = Spans.Of(from))
            fixed (Pose* toPointer = Spans.Of(to))
            fixed (Pose* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_skeleton_blend_poses(
                    (DetentPose*)fromPointer,
                    (nuint)from.Length,
                    (DetentPose*)toPointer,
                    (nuint)to.Length,
                    fraction.ToNative(),
                    (DetentPose*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Pose),
                    &resultCount));
            }
            return checked((int)resultCount);
        }

        internal DetentSkeleton ToNative() => new DetentSkeleton { bits = BitsOrThrow() };

        private protected override void Destroy(ulong bits) =>
            _ = Imports.detent_skeleton_destroy(new DetentSkeleton { bits = bits });
    }
}
