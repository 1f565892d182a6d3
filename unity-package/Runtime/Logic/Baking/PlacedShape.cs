#nullable enable

namespace Detent.Baking
{
    /// <summary>A shape with its scale folded in, and where it stands.</summary>
    public sealed class PlacedShape
    {
        internal PlacedShape(JsonObject shape, Frame frame, Vec3 center, Quat turn)
        {
            Shape = shape;
            Pose = new Pose(frame.TransformPoint(center), frame.Pose.Rotation * turn);
            Turn = turn;
        }

        /// <summary>The scene file's shape.</summary>
        public JsonObject Shape { get; }

        /// <summary>In the level.</summary>
        public Pose Pose { get; }

        /// <summary>The shape's rotation against its object. A material's directions are turned back by it.</summary>
        public Quat Turn { get; }
    }
}
