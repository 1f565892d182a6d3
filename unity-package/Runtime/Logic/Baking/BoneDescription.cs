#nullable enable

namespace Detent.Baking
{
    /// <summary>One bone of a ragdoll.</summary>
    public sealed class BoneDescription
    {
        /// <summary>
        /// Describes a bone under the one whose id is <paramref name="parent"/>, which is 0 for the root.
        /// </summary>
        public BoneDescription(Origin origin, ulong parent, Frame frame, JsonObject settings) =>
            (Origin, Parent, Frame, Settings) = (origin, parent, frame, settings);

        internal Origin Origin { get; }

        internal ulong Parent { get; }

        internal Frame Frame { get; }

        internal JsonObject Settings { get; }
    }
}
