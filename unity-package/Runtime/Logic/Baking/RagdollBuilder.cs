#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Detent.Baking
{
    /// <summary>Orders a ragdoll's bones, and turns samples of their motion into keyframes.</summary>
    public sealed class RagdollBuilder
    {
        private readonly Frame frame;
        private readonly JsonObject settings;
        private readonly List<BodyPart> bones = new();
        private readonly List<int> parents = new();

        /// <summary>Puts the root first and each parent before its children, and otherwise follows the ids.</summary>
        /// <exception cref="BakeException">The bones have no root, or several.</exception>
        public RagdollBuilder(
            Origin origin, Frame frame, JsonObject settings, IReadOnlyList<BoneDescription> descriptions)
        {
            (Origin, this.frame, this.settings) = (origin, frame, settings);
            BoneDescription[] roots = descriptions.Where(bone => bone.Parent == 0).ToArray();
            if (roots.Length != 1)
            {
                throw new BakeException(
                    origin, $"it needs one root bone with all the others under it, but has {roots.Length}");
            }
            AddBranch(roots[0], -1, descriptions.OrderBy(bone => bone.Origin.Id).ToLookup(bone => bone.Parent));
        }

        internal Origin Origin { get; }

        internal IReadOnlyList<BodyPart> Bones => bones;

        /// <summary>Samples a clip at even steps, which include both its ends.</summary>
        /// <param name="duration">In seconds.</param>
        /// <param name="sampleRate">The fewest samples a second.</param>
        /// <param name="sample">Poses the skeleton at a time, and gives the frame of each bone by its id.</param>
        public IReadOnlyList<JsonObject> Keyframes(
            Fix128 duration, int sampleRate, Func<Fix128, Func<ulong, Frame>> sample)
        {
            long steps = Math.Max(1, (duration * sampleRate).Ceil().ToInt());
            if (sampleRate < 1 || (steps + 1) * bones.Count > Library.Limits.MaxKeyframes)
            {
                throw new FormatException(
                    $"its sample rate must be at least 1, and give at most {Library.Limits.MaxKeyframes} keyframes");
            }
            Fix128[] times = Enumerable.Range(0, (int)steps + 1).Select(step => duration * step / steps).ToArray();
            Pose[][] poses = times.Select(time => LocalPoses(sample(time))).ToArray();
            return (
                from bone in Enumerable.Range(0, bones.Count)
                from step in Enumerable.Range(0, times.Length)
                where step == 0 || step == steps || poses[step][bone] != poses[step - 1][bone]
                    || poses[step][bone] != poses[step + 1][bone]
                select new JsonObject
                {
                    { "bone", bone },
                    { "time", times[step] },
                    { "position", bone == 0 ? poses[step][bone].Position : null },
                    { "rotation", poses[step][bone].Rotation },
                }).ToArray();
        }

        internal JsonObject Describe() =>
            SceneBuilder.Part(
                Origin, frame.Pose,
                new JsonObject { { "name", Origin.Name }, settings, { "bones", bones.Select(DescribeBone).ToArray() } });

        private void AddBranch(BoneDescription bone, int parent, ILookup<ulong, BoneDescription> children)
        {
            int index = bones.Count;
            Pose parentPose = parent < 0 ? frame.Pose : bones[parent].Frame.Pose;
            bones.Add(
                new BodyPart(bone.Origin, bone.Frame, Poses.Relative(parentPose, bone.Frame.Pose), bone.Settings));
            parents.Add(parent);
            foreach (BoneDescription child in children[bone.Origin.Id])
            {
                AddBranch(child, index, children);
            }
        }

        private Pose[] LocalPoses(Func<ulong, Frame> frameOf)
        {
            Pose[] poses = bones.Select(bone => frameOf(bone.Origin.Id).Pose).ToArray();
            return poses.Select((pose, bone) => Poses.Relative(bone == 0 ? frame.Pose : poses[parents[bone]], pose))
                .ToArray();
        }

        private JsonObject DescribeBone(BodyPart bone, int index)
        {
            if (bone.Colliders.Count != 1)
            {
                throw new BakeException(
                    bone.Origin, $"a bone needs one collider, on it or on a child, but has {bone.Colliders.Count}");
            }
            // A scene file refuses two bones of one name.
            bool isNameFree = bones.Take(index).All(other => other.Origin.Name != bone.Origin.Name);
            return bone.DescribeWith(new JsonObject
            {
                { "name", isNameFree ? bone.Origin.Name : null },
                { "parent", index == 0 ? null : parents[index] },
                { "collider", bone.Colliders[0] },
            });
        }
    }
}
