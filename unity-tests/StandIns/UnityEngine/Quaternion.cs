using System;

namespace UnityEngine
{
    public partial struct Quaternion
    {
        public float x;
        public float y;
        public float z;
        public float w;

        public Quaternion(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);

        public static Quaternion identity => new Quaternion(0, 0, 0, 1);

        private Vector3 Axis => new Vector3(x, y, z);

        public static Quaternion operator *(Quaternion lhs, Quaternion rhs)
        {
            Vector3 axis = (lhs.w * rhs.Axis) + (rhs.w * lhs.Axis) + Vector3.Cross(lhs.Axis, rhs.Axis);
            return new Quaternion(axis.x, axis.y, axis.z, (lhs.w * rhs.w) - Vector3.Dot(lhs.Axis, rhs.Axis));
        }

        public static Vector3 operator *(Quaternion rotation, Vector3 point)
        {
            Vector3 turn = 2 * Vector3.Cross(rotation.Axis, point);
            return point + (rotation.w * turn) + Vector3.Cross(rotation.Axis, turn);
        }

        public static Quaternion Inverse(Quaternion rotation) =>
            new Quaternion(-rotation.x, -rotation.y, -rotation.z, rotation.w);

        public static Quaternion AngleAxis(float angle, Vector3 axis)
        {
            double half = angle * Math.PI / 360;
            Vector3 scaled = axis.normalized * (float)Math.Sin(half);
            return new Quaternion(scaled.x, scaled.y, scaled.z, (float)Math.Cos(half));
        }

        /// <summary>Turns about Z, then X, and then Y.</summary>
        public static Quaternion Euler(float x, float y, float z) =>
            AngleAxis(y, Vector3.up) * AngleAxis(x, Vector3.right) * AngleAxis(z, Vector3.forward);

        public static float Dot(Quaternion a, Quaternion b) => Vector3.Dot(a.Axis, b.Axis) + (a.w * b.w);

        public static float Angle(Quaternion a, Quaternion b) =>
            (float)(Math.Acos(Math.Min(Math.Abs(Dot(a, b)), 1)) * 360 / Math.PI);

        public override string ToString() => FormattableString.Invariant($"({x:F5}, {y:F5}, {z:F5}, {w:F5})");
    }
}
