using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>Drags the anchor to a target with a spring. The target starts at the connected anchor.</summary>
    [AddComponentMenu("Detent/Joints/Detent Mouse Joint")]
    public sealed class DetentMouseJoint : DetentJoint
    {
        [Tooltip("In Hz. It feels the same on any body.")]
        public FixedNumber frequency = 5;

        [Tooltip("At 1 it arrives without overshooting.")]
        public FixedNumber dampingRatio = 0.7m;

        [Tooltip("In N.")]
        public FixedNumber maxForce = FixedNumber.Infinity;

        /// <summary>Where it pulls to, in the world.</summary>
        public Vec3 target
        {
            get
            {
                Joint joint = ReadJoint();
                JointDef def = joint.GetDef();
                return new Body(joint.World, def.BodyA).Pose.TransformPoint(def.AnchorA);
            }
            set => WriteJoint().SetTarget(value);
        }

        private protected override JsonObject DescribeType(JointPlacement placement, Baker baker) => new()
        {
            { "type", "mouse" },
            { "spring", new JsonObject { { "frequency", frequency.Value }, { "damping_ratio", dampingRatio.Value } } },
            { "max_force", maxForce.Finite },
        };
    }
}
