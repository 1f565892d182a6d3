#nullable enable

namespace Detent.Baking
{
    /// <summary>A collider that waits for its body.</summary>
    internal sealed class ColliderPart
    {
        private readonly PlacedShape shape;
        private readonly JsonObject settings;

        public ColliderPart(Origin origin, ulong body, PlacedShape shape, JsonObject settings) =>
            (Origin, Body, this.shape, this.settings) = (origin, body, shape, settings);

        public Origin Origin { get; }

        public ulong Body { get; }

        public JsonObject Describe(Pose body) =>
            SceneBuilder.Part(
                Origin, Poses.Relative(body, shape.Pose), new JsonObject { settings, { "shape", shape.Shape } });
    }
}
