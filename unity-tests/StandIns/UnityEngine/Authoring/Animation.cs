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

    public class AnimationCurve
    {
        internal float End { get; private set; }

        internal Func<float, float> Value { get; private set; }

        public static AnimationCurve Linear(float timeStart, float valueStart, float timeEnd, float valueEnd) => new()
        {
            End = timeEnd,
            Value = time => valueStart + ((valueEnd - valueStart) * (time - timeStart) / (timeEnd - timeStart)),
        };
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

        public void SetCurve(string relativePath, Type type, string propertyName, AnimationCurve curve)
        {
            length = propertyName == "localPosition.y"
                ? curve.End
                : throw new NotSupportedException("The stand-in animates only a height.");
            Curves = (root, time) => root.Find(relativePath).localPosition = Vector3.up * curve.Value(time);
        }

        public void SampleAnimation(GameObject go, float time) => Curves(go.transform, time);
    }
}
