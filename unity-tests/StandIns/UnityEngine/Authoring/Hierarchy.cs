using System;

namespace UnityEngine
{
    public sealed partial class GameObject
    {
        public string tag { get; set; } = "Untagged";

        public bool CompareTag(string tag) => this.tag == tag;
    }

    public partial struct Quaternion
    {
        public Vector3 eulerAngles => new Vector3(
            MathF.Asin(Math.Clamp(2 * ((w * x) - (y * z)), -1, 1)),
            MathF.Atan2(2 * ((w * y) + (x * z)), 1 - (2 * ((x * x) + (y * y)))),
            MathF.Atan2(2 * ((w * z) + (x * y)), 1 - (2 * ((x * x) + (z * z))))) * (180 / MathF.PI);
    }

    public partial class Transform
    {
        public int GetSiblingIndex() =>
            parent is not null ? parent.Children.IndexOf(this) : gameObject.Home?.Roots.IndexOf(gameObject) ?? 0;
    }
}
