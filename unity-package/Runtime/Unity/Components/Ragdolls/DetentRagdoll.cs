using System;
using System.Linq;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>
    /// A skeleton of the <see cref="DetentRagdollBone"/>s under it, which hangs limp or follows clips.
    /// </summary>
    /// <remarks>
    /// Put it where the Animator would be: clips' paths start here. Its own transform stays where it is in play.
    /// </remarks>
    [AddComponentMenu("Detent/Ragdoll/Detent Ragdoll"), DisallowMultipleComponent]
    public sealed class DetentRagdoll : DetentComponent
    {
        private const int MaxLayers = 16;

        [Tooltip("The root bone's. A robot's arm has a static or a kinematic root.")]
        public BodyType rootType = BodyType.Dynamic;

        [SerializeField, Tooltip("From 0, limp, to 1, fully animated.")]
        private FixedNumber m_Blend;

        [Tooltip("Whether the blend also carries it to its place. Without that, only its muscles act.")]
        public bool anchored = true;

        /// <summary>From 0, limp, to 1, fully animated.</summary>
        public Fix128 blend
        {
            get => IsRunning ? ReadRagdoll().Blend : m_Blend;
            set
            {
                if (!IsRunning)
                {
                    m_Blend = value;
                    return;
                }
                Ragdoll ragdoll = WriteRagdoll();
                ragdoll.Blend = value;
            }
        }

        /// <summary>
        /// Has the blend gain this much in each second, until it reaches 0 or 1. With -4 it goes limp in a quarter.
        /// </summary>
        public void FadeBlend(Fix128 rate)
        {
            RagdollDrive drive = ReadRagdoll().GetDrive();
            drive.BlendRate = rate;
            WriteRagdoll().SetDrive(drive);
        }

        /// <summary>Moves the place at which it is animated, as when it follows a character.</summary>
        public void Move(Vec3 position, Quat rotation)
        {
            RagdollDrive drive = ReadRagdoll().GetDrive();
            (drive.Position, drive.Rotation) = (position, rotation);
            WriteRagdoll().SetDrive(drive);
        }

        /// <summary>Plays one of its clips from the start, in place of any other.</summary>
        public void Play(DetentRagdollClip clip) => CrossFade(clip, 0);

        /// <summary>Plays one of its clips from the start, and fades it in over some seconds.</summary>
        public void CrossFade(DetentRagdollClip clip, Fix128 seconds)
        {
            if (clip == null)
            {
                throw new ArgumentNullException(nameof(clip));
            }
            Ragdoll ragdoll = WriteRagdoll();
            Span<ClipLayer> layers = stackalloc ClipLayer[MaxLayers];
            int count = seconds > 0 ? ReadVisibleLayers(ragdoll, layers) : 0;
            layers[count] = new ClipLayer
            {
                Clip = clip.ReadClip(),
                Speed = clip.speed,
                Weight = seconds > 0 ? 0 : 1,
                WeightRate = seconds > 0 ? 1 / seconds : 0,
            };
            ragdoll.SetLayers(layers[..(count + 1)]);
        }

        internal override void Describe(Baker baker)
        {
            JsonObject[] playing = GetComponents<DetentRagdollClip>()
                .Where(clip => baker.Includes(clip) && clip.playAutomatically)
                .OrderBy(baker.IdOf)
                .Select(clip => clip.DescribeLayer(baker))
                .ToArray();
            var settings = new JsonObject
            {
                { "root_type", Words.Of(rootType) },
                { "blend", m_Blend.Value },
                { "anchored", anchored },
                { "layers", playing },
            };
            DetentRagdollBone[] bones = GetComponentsInChildren<DetentRagdollBone>(true)
                .Where(bone => baker.Includes(bone) && baker.Above<DetentRagdoll>(bone.transform) == this)
                .ToArray();
            var ragdoll = new RagdollBuilder(
                baker.OriginOf(this), baker.FrameOf(transform), settings,
                    Array.ConvertAll(bones, bone => Baker.Blaming(bone, () => bone.DescribeIn(this, baker))));
            baker.Scene.AddRagdoll(ragdoll);
            foreach (DetentRagdollClip clip in GetComponents<DetentRagdollClip>().Where(baker.Includes))
            {
                baker.Scene.AddClip(
                    baker.OriginOf(clip), Baker.Blaming(clip, () => clip.Sample(ragdoll, bones, baker)));
            }
        }

        // A layer of full weight hides those beneath it. One place stays free.
        private static int ReadVisibleLayers(Ragdoll ragdoll, Span<ClipLayer> layers)
        {
            int count = 0;
            for (uint index = ragdoll.LayerCount == MaxLayers ? 1u : 0u; index < ragdoll.LayerCount; index++)
            {
                ClipLayer layer = ragdoll.GetLayer(index);
                count = layer.Weight == 1 && layer.FirstBone == 0 && !layer.Additive ? 0 : count;
                layers[count++] = layer;
            }
            return count;
        }
    }
}
