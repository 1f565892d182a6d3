using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>Lets the body turn about one axis. Angles are in degrees, and count from the baked pose.</summary>
    [AddComponentMenu("Detent/Joints/Detent Hinge Joint")]
    public sealed class DetentHingeJoint : DetentDrivenJoint
    {
        [Tooltip("In this body's frame.")]
        public FixedVector3 axis = new(1, 0, 0);

        /// <summary>In degrees, with its whole turns.</summary>
        public Fix128 angle => FromCore(ReadJoint().State.Position);

        private protected override Fix128 ToCore(Fix128 authored) => authored.ToRadians();

        private protected override Fix128 FromCore(Fix128 simulated) => simulated.ToDegrees();

        private protected override JsonObject DescribeType(JointPlacement placement, Baker baker)
        {
            placement.Axis = axis;
            return DescribeDriven("hinge");
        }
    }
}
