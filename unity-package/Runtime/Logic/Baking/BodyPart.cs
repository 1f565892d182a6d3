#nullable enable

using System.Collections.Generic;

namespace Detent.Baking
{
    /// <summary>A body, a character or a bone: what has an index that joints can name.</summary>
    internal sealed class BodyPart
    {
        private readonly Pose writtenPose;
        private readonly JsonObject settings;

        public BodyPart(Origin origin, Frame frame, Pose writtenPose, JsonObject settings) =>
            (Origin, Frame, this.writtenPose, this.settings) = (origin, frame, writtenPose, settings);

        public Origin Origin { get; }

        public Frame Frame { get; }

        public int Index { get; set; }

        public List<JsonObject> Colliders { get; } = new();

        public bool IsCharacter { get; set; }

        /// <summary>A character has its capsule, which is not in its list.</summary>
        public int ColliderCount => IsCharacter ? 1 : Colliders.Count;

        public void Attach(ColliderPart collider) => Colliders.Add(collider.Describe(Frame.Pose));

        public JsonObject Describe() =>
            DescribeWith(
                new JsonObject { { "name", Origin.Name }, { "colliders", Colliders.Count > 0 ? Colliders : null } });

        public JsonObject DescribeWith(JsonObject members) =>
            SceneBuilder.Part(Origin, writtenPose, new JsonObject { settings, members });
    }
}
