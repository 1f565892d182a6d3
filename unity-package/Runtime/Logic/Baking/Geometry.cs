#nullable enable

using System.Collections.Generic;
using System.Linq;

namespace Detent.Baking
{
    /// <summary>Shapes that come from Unity's meshes and terrains.</summary>
    public static class Geometry
    {
        /// <summary>The convex hull of some points.</summary>
        public static PlacedShape Hull(Frame frame, IEnumerable<Vec3> points) =>
            new(new JsonObject { { "type", "hull" }, { "points", Stretched(frame, points) } }, frame, Vec3.Zero,
                Quat.Identity);

        /// <summary>A mesh, with three indices for each triangle.</summary>
        /// <remarks>
        /// Unity's front faces are clockwise on left-handed axes. In numbers that is the core's counter-clockwise, so
        /// only a mirroring scale reverses them.
        /// </remarks>
        public static PlacedShape Mesh(Frame frame, IEnumerable<Vec3> vertices, int[] indices)
        {
            (int second, int third) = frame.IsMirrored ? (2, 1) : (1, 2);
            IEnumerable<int[]> triangles = Enumerable.Range(0, indices.Length / 3)
                .Select(triangle =>
                    new[] { indices[3 * triangle], indices[(3 * triangle) + second], indices[(3 * triangle) + third] });
            var shape = new JsonObject
            {
                { "type", "mesh" },
                { "vertices", Stretched(frame, vertices) },
                { "triangles", triangles },
            };
            return new PlacedShape(shape, frame, Vec3.Zero, Quat.Identity);
        }

        /// <summary>
        /// A terrain, which has its origin at a corner and ignores its transform's rotation and scale.
        /// </summary>
        /// <param name="frame">The terrain's transform.</param>
        /// <param name="size">As <c>TerrainData.size</c>.</param>
        /// <param name="heights">From 0 to 1, indexed [z, x].</param>
        /// <param name="solid">False for each cell that is a hole, indexed [z, x].</param>
        /// <remarks>
        /// Unity splits a cell from its -X, -Z corner to the opposite one, and the core along the other diagonal. A
        /// quarter turn makes them agree: the field's rows then follow X, and its columns run against Z.
        /// </remarks>
        public static PlacedShape Terrain(Frame frame, Vec3 size, float[,] heights, bool[,] solid)
        {
            (int columns, int rows) = (heights.GetLength(0), heights.GetLength(1));
            // Unity keeps heights in 16 bits, so millions of them have only thousands of values.
            var known = new Dictionary<float, Coordinate>();
            Coordinate Metres(float share) =>
                known.TryGetValue(share, out Coordinate? height)
                    ? height
                    : known[share] = new Coordinate(Decimals.FromFloat(share) * size.Y);

            Coordinate[][] grid = Enumerable.Range(0, rows)
                .Select(row => Enumerable.Range(0, columns).Select(column => Metres(heights[columns - 1 - column, row]))
                .ToArray())
                .ToArray();
            IEnumerable<JsonObject> holes =
                from row in Enumerable.Range(0, rows - 1)
                from column in Enumerable.Range(0, columns - 1)
                where !solid[columns - 2 - column, row]
                select new JsonObject { { "row", row }, { "column", column } };
            var shape = new JsonObject
            {
                { "type", "heightfield" },
                { "spacing", new[] { size.Z / (columns - 1), size.X / (rows - 1) } },
                { "heights", grid },
                { "holes", holes },
            };
            return new PlacedShape(
                shape, frame.Upright(), new Vec3(size.X, 0, size.Z) * Fix128.Half, new Quat(0, 1, 0, 1).Normalized());
        }

        private static Coordinate[][] Stretched(Frame frame, IEnumerable<Vec3> points) =>
            points.Select(point => Coordinate.Of(frame.Stretch * point)).ToArray();
    }
}
