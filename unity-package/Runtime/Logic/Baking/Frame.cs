#nullable enable

namespace Detent.Baking
{
    /// <summary>A transform with all its parents folded in, by Unity's rules but in fixed point.</summary>
    public sealed class Frame
    {
        private Frame(Pose pose, Mat3 stretch)
        {
            Pose = pose;
            Stretch = stretch;
        }

        /// <summary>The frame of the level, or of a prefab.</summary>
        public static Frame Identity { get; } = new(Pose.Identity, Mat3.Identity);

        /// <summary>As <c>Transform.position</c> and <c>Transform.rotation</c>.</summary>
        public Pose Pose { get; }

        /// <summary>Scale and skew, which act before the pose.</summary>
        public Mat3 Stretch { get; }

        /// <summary>As <c>Transform.lossyScale</c>.</summary>
        public Vec3 Scale => new((Stretch * Vec3.UnitX).X, (Stretch * Vec3.UnitY).Y, (Stretch * Vec3.UnitZ).Z);

        /// <summary>What a sphere's radius is multiplied by.</summary>
        public Fix128 LargestScale => Fix128.Max(Scale.X.Abs(), Fix128.Max(Scale.Y.Abs(), Scale.Z.Abs()));

        /// <summary>Whether it turns a mesh inside out.</summary>
        public bool IsMirrored => Stretch.Determinant() < 0;

        /// <summary>-1 for each axis that is mirrored, and 1 for the others.</summary>
        internal Vec3 Signs
        {
            get
            {
                Vec3 scale = Scale;
                return new Vec3(scale.X < 0 ? -1 : 1, scale.Y < 0 ? -1 : 1, scale.Z < 0 ? -1 : 1);
            }
        }

        /// <summary>The frame of a child with this local position, rotation and scale.</summary>
        public Frame Child(Vec3 position, Quat rotation, Vec3 scale)
        {
            Quat turn = rotation.Normalized();
            Quat seen = Mirrored(turn, Signs);
            // An even scale commutes with the turn. Saying so keeps a size of 0.5 from becoming 0.49999999999999999995.
            bool isEven = Stretch == Mat3.Identity * Scale.X;
            Mat3 inherited = isEven ? Stretch : Mat3.FromQuat(seen).Transpose() * Stretch * Mat3.FromQuat(turn);
            return new Frame(
                new Pose(TransformPoint(position), Pose.Rotation * seen), inherited * Mat3.FromDiagonal(scale));
        }

        /// <summary>The same axes, with their origin at one of its own points.</summary>
        public Frame Moved(Vec3 point) => new(new Pose(TransformPoint(point), Pose.Rotation), Stretch);

        /// <summary>The same axes, further down their own Y by a distance that is not scaled.</summary>
        internal Frame Lowered(Fix128 distance) =>
            new(new Pose(Pose.TransformPoint(Vec3.UnitY * -distance), Pose.Rotation), Stretch);

        /// <summary>The same place, without rotation or scale.</summary>
        public Frame Upright() => new(new Pose(Pose.Position), Mat3.Identity);

        /// <summary>As <c>Transform.TransformPoint</c>.</summary>
        public Vec3 TransformPoint(Vec3 point) => Pose.TransformPoint(Stretch * point);

        private static Quat Mirrored(Quat turn, Vec3 signs) =>
            new(turn.X * signs.Y * signs.Z, turn.Y * signs.X * signs.Z, turn.Z * signs.X * signs.Y, turn.W);
    }
}
