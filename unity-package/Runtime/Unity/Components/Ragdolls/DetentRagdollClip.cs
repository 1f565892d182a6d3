using System;
using System.Collections.Generic;
using System.Linq;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>An animation that is baked for the ragdoll on the same object. Add one for each clip.</summary>
    [AddComponentMenu("Detent/Ragdoll/Detent Ragdoll Clip"), RequireComponent(typeof(DetentRagdoll))]
    public sealed class DetentRagdollClip : DetentComponent
    {
        [Tooltip("It loops if this does.")]
        public AnimationClip clip;

        [Tooltip("Keyframes a second."), Min(1)]
        public int sampleRate = 30;

        [Tooltip("Whether the ragdoll starts with it. It shows once the ragdoll's blend is above 0.")]
        public bool playAutomatically;

        [Tooltip("Negative plays it backwards.")]
        public FixedNumber speed = 1;

        internal JsonObject DescribeLayer(Baker baker) =>
            new() { { "clip", baker.Scene.IndexOfClip(baker.IdOf(this)) }, { "speed", speed.Value } };

        internal JsonObject Sample(RagdollBuilder ragdoll, IEnumerable<DetentRagdollBone> bones, Baker baker)
        {
            Fix128 duration =
                Decimals.FromFloat(clip != null ? clip.length : throw new FormatException("it has no animation clip"));
            // A clip of one frame is a pose.
            duration = duration > 0 ? duration : 1;
            Dictionary<ulong, Transform> transforms = bones.ToDictionary(baker.IdOf, bone => bone.transform);
            using var puppet = new Puppet(transform, baker.FrameOf(transform));
            IReadOnlyList<JsonObject> keyframes = ragdoll.Keyframes(duration, sampleRate, time =>
            {
                puppet.Pose(clip, time.ToFloat());
                return bone => puppet.FrameOf(transforms[bone]);
            });
            return new JsonObject { { "duration", duration }, { "looping", clip.isLooping }, { "keyframes", keyframes } };
        }
    }
}
