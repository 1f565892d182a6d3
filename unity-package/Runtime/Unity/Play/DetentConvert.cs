using UnityEngine;

namespace Detent.Unity
{
    /// <summary>From the simulation's numbers to Unity's, for drawing. The axes and the units are the same.</summary>
    public static class DetentConvert
    {
        /// <summary>The nearest floats.</summary>
        public static Vector3 ToVector3(this Vec3 vector) =>
            new Vector3((float)vector.X, (float)vector.Y, (float)vector.Z);

        /// <summary>The nearest floats.</summary>
        public static Quaternion ToQuaternion(this Quat rotation) =>
            new Quaternion((float)rotation.X, (float)rotation.Y, (float)rotation.Z, (float)rotation.W);

        internal static Vector3 GetPosition(this in DrawPose pose) =>
            new Vector3((float)pose.PositionX, (float)pose.PositionY, (float)pose.PositionZ);

        internal static Quaternion GetRotation(this in DrawPose pose) =>
            new Quaternion((float)pose.RotationX, (float)pose.RotationY, (float)pose.RotationZ, (float)pose.RotationW);

        internal static Vector3 GetStart(this in DebugLine line) =>
            new Vector3((float)line.StartX, (float)line.StartY, (float)line.StartZ);

        internal static Vector3 GetEnd(this in DebugLine line) =>
            new Vector3((float)line.EndX, (float)line.EndY, (float)line.EndZ);

        internal static Color32 ToColor(uint rgba) =>
            new Color32((byte)(rgba >> 24), (byte)(rgba >> 16), (byte)(rgba >> 8), (byte)rgba);

        internal static void SetPose(this Transform transform, Pose pose) =>
            transform.SetPositionAndRotation(pose.Position.ToVector3(), pose.Rotation.ToQuaternion());
    }
}
