using System;
using System.Collections.Generic;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>
    /// A bare copy of a hierarchy's transforms. Sampling a clip on the original would change the user's scene.
    /// </summary>
    internal sealed class Puppet : IDisposable
    {
        private readonly Dictionary<Transform, Transform> copies = new();
        private readonly Transform original;
        private readonly Frame frame;

        public Puppet(Transform original, Frame frame)
        {
            (this.original, this.frame) = (original, frame);
            // Unity samples a clip that is not legacy through an animator, and a humanoid one through its avatar.
            Copy(original, null).gameObject.AddComponent<Animator>()
                .avatar = original.TryGetComponent(out Animator animator) ? animator.avatar : null;
        }

        public void Pose(AnimationClip clip, float seconds) =>
            clip.SampleAnimation(copies[original].gameObject, seconds);

        /// <summary>
        /// Where one of the original's transforms is in this pose. The root's own motion is left out.
        /// </summary>
        public Frame FrameOf(Transform transform) =>
            transform == original ? frame : Authored.Child(FrameOf(transform.parent), copies[transform]);

        public void Dispose() => UnityEngine.Object.DestroyImmediate(copies[original].gameObject);

        private Transform Copy(Transform source, Transform parent)
        {
            Transform copy = copies[source] =
                new GameObject(source.name) { hideFlags = HideFlags.HideAndDontSave }.transform;
            copy.SetParent(parent, false);
            (copy.localPosition, copy.localRotation, copy.localScale) =
                (source.localPosition, source.localRotation, source.localScale);
            foreach (Transform child in source)
            {
                Copy(child, copy);
            }
            return copy;
        }
    }
}
