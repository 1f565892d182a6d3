using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A ball joint with a cone and limits on its twist, as for a shoulder. Angles are in degrees.</summary>
    [AddComponentMenu("Detent/Joints/Detent Character Joint")]
    public sealed class DetentCharacterJoint : DetentJoint
    {
        [Tooltip("What it twists about, in this body's frame.")]
        public FixedVector3 axis = new(1, 0, 0);

        [Tooltip("What Swing 1 is about, in this body's frame.")]
        public FixedVector3 swingAxis = new(0, 1, 0);

        public DetentLimitSpring twistLimitSpring;

        [Tooltip("In degrees. As in Unity, twist counts against the axis.")]
        public FixedNumber lowTwistLimit = -20;

        [Tooltip("In degrees. As in Unity, twist counts against the axis.")]
        public FixedNumber highTwistLimit = 70;

        public DetentLimitSpring swingLimitSpring;

        [Tooltip("In degrees either way about the swing axis.")]
        public FixedNumber swing1Limit = 40;

        [Tooltip("In degrees either way about the third axis.")]
        public FixedNumber swing2Limit = 40;

        private protected override JsonObject DescribeType(JointPlacement placement, Baker baker)
        {
            (placement.Axis, placement.SecondaryAxis) = (axis.Value, swingAxis.Value);
            return new JsonObject
            {
                { "type", "cone_twist" },
                { "limits", twistLimitSpring.Twist(lowTwistLimit, highTwistLimit) },
                { "swing_limits", swingLimitSpring.Cone(swing1Limit, swing2Limit) },
            };
        }
    }
}
