using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>Lets the body move along one axis. Travel is in m, and counts from the baked pose.</summary>
    [AddComponentMenu("Detent/Joints/Detent Slider Joint")]
    public sealed class DetentSliderJoint : DetentDrivenJoint
    {
        [Tooltip("In this body's frame.")]
        public FixedVector3 axis = new(1, 0, 0);

        /// <summary>How far it has moved, in m.</summary>
        public Fix128 translation => ReadJoint().State.Position;

        private protected override JsonObject DescribeType(JointPlacement placement, Baker baker)
        {
            placement.Axis = axis;
            return DescribeDriven("slider");
        }
    }
}
