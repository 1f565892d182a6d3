#nullable enable

namespace Detent.Baking
{
    /// <summary>
    /// A number of a mesh or a terrain. It is written to the micrometre, which makes the file a third as long.
    /// </summary>
    internal sealed class Coordinate
    {
        private readonly string text;

        public Coordinate(Fix128 metres) => text = metres.FormatDecimals(6).TrimEnd('0').TrimEnd('.');

        public static Coordinate[] Of(Vec3 point) => new Coordinate[] { new(point.X), new(point.Y), new(point.Z) };

        public override string ToString() => text;
    }
}
