using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>Slows bodies down.</summary>
    [AddComponentMenu("Detent/Force Fields/Detent Drag Field")]
    public sealed class DetentDragField : DetentForceField
    {
        [Tooltip("Times the speed.")]
        public FixedNumber linearDrag = 1;

        [Tooltip("Times the square of the speed.")]
        public FixedNumber quadraticDrag;

        [Tooltip("Times the spin.")]
        public FixedNumber angularDrag;

        [Tooltip("An acceleration moves all bodies alike, and a force moves light ones more.")]
        public FieldMode mode = FieldMode.Acceleration;

        private protected override JsonObject DescribeType(Frame frame) => new()
        {
            { "type", "drag" },
            { "linear_drag", linearDrag.Value },
            { "quadratic_drag", quadraticDrag.Value },
            { "angular_drag", angularDrag.Value },
            { "mode", Words.Of(mode) },
        };
    }
}
