#nullable enable

namespace Detent.Baking
{
    /// <summary>Which bodies a joint holds, and where, in Unity's terms.</summary>
    public sealed class JointPlacement
    {
        /// <summary>The id of the body that has the joint.</summary>
        public ulong Body { get; set; }

        /// <summary>The id of the other body, or 0 for the world.</summary>
        public ulong ConnectedBody { get; set; }

        /// <summary>In the body's frame, before its scale.</summary>
        public Vec3 Anchor { get; set; }

        /// <summary>
        /// In the other body's frame, before its scale, or in the level's. Null puts it on the anchor.
        /// </summary>
        public Vec3? ConnectedAnchor { get; set; }

        /// <summary>The joint's X, in the body's frame.</summary>
        public Vec3 Axis { get; set; } = Vec3.UnitX;

        /// <summary>In the other body's frame. Null makes it parallel to the axis.</summary>
        public Vec3? ConnectedAxis { get; set; }

        /// <summary>The joint's Y, in the body's frame.</summary>
        public Vec3? SecondaryAxis { get; set; }

        /// <summary>Where the connected anchor is in the level.</summary>
        internal Vec3 ConnectedPoint(Frame own, Frame connected) =>
            ConnectedAnchor is Vec3 given ? connected.TransformPoint(given) : own.TransformPoint(Anchor);

        // The core measures its second body against its first, and Unity a joint's own body against the connected one.
        internal JsonObject Describe(Frame own, Frame connected, Pose first)
        {
            Quat ownToFirst = first.Rotation.Conjugate() * own.Pose.Rotation;
            Vec3 firstAnchor = first.InverseTransformPoint(ConnectedPoint(own, connected));
            return new JsonObject
            {
                { "anchors", new[] { firstAnchor, own.Stretch * Anchor } },
                { "axes", new[] { ConnectedAxis ?? ownToFirst * Axis, Axis } },
                { "secondary_axis", SecondaryAxis is Vec3 secondary ? ownToFirst * secondary : null },
            };
        }
    }
}
