using System;

namespace UnityEngine
{
    public sealed class Terrain : Behaviour
    {
        public TerrainData terrainData { get; set; }
    }

    /// <summary>Its arrays are indexed [z, x], and true in the holes' stands for a surface.</summary>
    public sealed class TerrainData : Object
    {
        private float[,] _heights;
        private bool[,] _surface;

        public TerrainData() => heightmapResolution = 33;

        public int heightmapResolution
        {
            get => _heights.GetLength(0);
            set => (_heights, _surface) = (new float[value, value], Grid(value - 1, value - 1, (_, _) => true));
        }

        public int holesResolution => heightmapResolution - 1;

        public Vector3 size { get; set; } = new(32, 1, 32);

        public float[,] GetHeights(int xBase, int yBase, int width, int height) =>
            Grid(height, width, (z, x) => _heights[yBase + z, xBase + x]);

        public bool[,] GetHoles(int xBase, int yBase, int width, int height) =>
            Grid(height, width, (z, x) => _surface[yBase + z, xBase + x]);

        public float GetInterpolatedHeight(float x, float y)
        {
            (int column, int row) = ((int)(x * holesResolution), (int)(y * holesResolution));
            (float u, float v) = ((x * holesResolution) - column, (y * holesResolution) - row);
            (float near, float far) = (_heights[row, column], _heights[row + 1, column + 1]);
            float side = u > v ? _heights[row, column + 1] : _heights[row + 1, column];
            return (near + ((side - near) * Math.Max(u, v)) + ((far - side) * Math.Min(u, v))) * size.y;
        }

        public void SetHeights(int xBase, int yBase, float[,] heights) => Paste(heights, _heights, xBase, yBase);

        public void SetHoles(int xBase, int yBase, bool[,] holes) => Paste(holes, _surface, xBase, yBase);

        private static void Paste<T>(T[,] from, T[,] to, int xBase, int yBase) =>
            Grid(from.GetLength(0), from.GetLength(1), (z, x) => to[yBase + z, xBase + x] = from[z, x]);

        private static T[,] Grid<T>(int rows, int columns, Func<int, int, T> cell)
        {
            var grid = new T[rows, columns];
            for (int index = 0; index < grid.Length; index++)
            {
                grid[index / columns, index % columns] = cell(index / columns, index % columns);
            }
            return grid;
        }
    }
}
