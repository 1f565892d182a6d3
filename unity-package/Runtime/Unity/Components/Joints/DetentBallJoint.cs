using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>Holds the anchors together, and lets the bodies turn freely.</summary>
    [AddComponentMenu("Detent/Joints/Detent Ball Joint")]
    public sealed class DetentBallJoint : DetentJoint
    {
        [Tooltip("The torque with which it resists turning, in N·m.")]
        public FixedNumber friction;

        private protected override JsonObject DescribeType(JointPlacement placement, Baker baker) => new()
        {
            { "type", "ball" },
            { "rotation_motor", friction.Value == 0 ? null : DescribeFriction() },
        };

        private JsonObject DescribeFriction() => new() { { "velocity", Vec3.Zero }, { "max_torque", friction.Finite } };
    }
}
