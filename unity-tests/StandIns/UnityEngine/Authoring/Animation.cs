using System;

namespace UnityEngine
{
    public class Avatar : Object
    {
    }

    public class Animator : Behaviour
    {
        public Avatar avatar { get; set; }
    }

    public class Motion : Object
    {
        public bool isLooping { get; internal set; }
    }

    public sealed class AnimationClip : Motion
    {
        public float length { get; internal set; }

        /// <summary>Stands for its curves: poses the hierarchy under a root at a time.</summary>
        internal Action<Transform, float> Curves { get; set; }

        public void SampleAnimation(GameObject go, float time) => Curves(go.transform, time);
    }
}
