#nullable enable

namespace Detent.Baking
{
    /// <summary>Inertia as Unity states it, and as a scene file does.</summary>
    public static class Inertia
    {
        /// <summary>The rows of the tensor that has these moments about these axes.</summary>
        public static Vec3[] Rows(Vec3 moments, Quat axes)
        {
            Mat3 turn = Mat3.FromQuat(axes);
            Mat3 tensor = turn * Mat3.FromDiagonal(moments) * turn.Transpose();
            // Rounding can leave it short of symmetric.
            tensor = (tensor + tensor.Transpose()) * Fix128.Half;
            return new[] { tensor.RowX, tensor.RowY, tensor.RowZ };
        }
    }
}
