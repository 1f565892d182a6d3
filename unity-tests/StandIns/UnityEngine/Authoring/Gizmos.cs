using System.Collections.Generic;
using Detent.StandIns;

namespace UnityEngine
{
    public sealed partial class Gizmos
    {
        static Gizmos() => Engine.Reached += moment => Lines.RemoveAll(_ => moment == Moment.Reset);

        public static Color color { get; set; }

        public static Matrix4x4 matrix { get; set; } = Matrix4x4.identity;

        /// <summary>What has been drawn, in the world.</summary>
        internal static List<(Vector3 From, Vector3 To, Color Color)> Lines { get; } = new();

        public static void DrawLine(Vector3 from, Vector3 to) =>
            Lines.Add((matrix.MultiplyPoint3x4(from), matrix.MultiplyPoint3x4(to), color));
    }

    public partial struct Color32
    {
        public static implicit operator Color(Color32 c) => new(c.r / 255f, c.g / 255f, c.b / 255f, c.a / 255f);
    }
}
