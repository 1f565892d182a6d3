#nullable enable

namespace Detent.Baking
{
    internal static class Poses
    {
        /// <summary>
        /// A pose in another's frame. Equal parts cancel exactly, which keeps rounding noise out of the file.
        /// </summary>
        public static Pose Relative(Pose parent, Pose child) => new(
            parent.Rotation.InverseRotate(child.Position - parent.Position),
            parent.Rotation == child.Rotation ? Quat.Identity : parent.Rotation.Conjugate() * child.Rotation);
    }
}
