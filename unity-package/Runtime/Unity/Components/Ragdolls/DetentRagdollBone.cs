using System;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A body of a <see cref="DetentRagdoll"/>, joined at its origin to the nearest bone above it.</summary>
    /// <remarks>It needs one collider, on its object or on a child. The root bone has no joint.</remarks>
    [AddComponentMenu("Detent/Ragdoll/Detent Ragdoll Bone")]
    public sealed class DetentRagdollBone : DetentBody
    {
        [Tooltip("In kg.")]
        public FixedNumber mass = 5;

        [Tooltip("About every axis, in kg·m². It makes a thin bone's limits firmer.")]
        public FixedNumber addedInertia = 0.05m;

        [Header("Joint")]
        public BoneJointType jointType = BoneJointType.ConeTwist;

        [Tooltip("What it hinges or twists about, in its own frame.")]
        public FixedVector3 axis = new(1, 0, 0);

        [Tooltip("What Swing 1 is about, in its own frame.")]
        public FixedVector3 swingAxis = new(0, 1, 0);

        [Tooltip("Of a hinge or a twist, in degrees about the axis.")]
        public FixedNumber minAngle = -45;

        [Tooltip("Of a hinge or a twist, in degrees about the axis.")]
        public FixedNumber maxAngle = 45;

        [Tooltip("In degrees either way about the swing axis.")]
        public FixedNumber swing1Limit = 45;

        [Tooltip("In degrees either way about the third axis.")]
        public FixedNumber swing2Limit = 45;

        [Tooltip("Euler angles in degrees, from its baked pose to where the limits count from.")]
        public FixedVector3 limitCenter;

        [Header("Muscle")]
        [Tooltip("Gives it a muscle that suits its load.")]
        public bool automaticMuscle = true;

        [Tooltip("Unless that is automatic.")]
        public DetentJointDrive muscle = DetentJointDrive.Idle;

        [Tooltip("Unless that is automatic: what resists turning while it is limp, in N·m.")]
        public FixedNumber muscleFriction;

        internal override void Describe(Baker baker)
        {
            if (baker.Above<DetentRagdoll>(transform) == null)
            {
                throw new FormatException("it needs an enabled DetentRagdoll on its object or above it");
            }
        }

        internal BoneDescription DescribeIn(DetentRagdoll ragdoll, Baker baker)
        {
            DetentRagdollBone parent =
                baker.Above<DetentRagdollBone>(transform.parent, bone => bone.transform.IsChildOf(ragdoll.transform));
            ulong parentId = parent == null ? 0 : baker.IdOf(parent);
            return new BoneDescription(baker.OriginOf(this), parentId, baker.FrameOf(transform), new JsonObject
            {
                { "mass", mass.Value },
                { "added_inertia", addedInertia.Value },
                parent == null ? new JsonObject() : DescribeJoint(),
            });
        }

        private JsonObject DescribeJoint()
        {
            bool hasCone = jointType == BoneJointType.ConeTwist;
            bool hasAngles = hasCone || jointType == BoneJointType.Hinge;
            return new JsonObject
            {
                { "joint_type", Words.Of(jointType) },
                { "axis", axis.Value },
                { "secondary_axis", hasCone ? swingAxis.Value : null },
                { "limit_center", Authored.Euler(limitCenter) },
                { "min_angle", hasAngles ? Authored.Radians(minAngle) : null },
                { "max_angle", hasAngles ? Authored.Radians(maxAngle) : null },
                { "swing", hasCone ? new[] { Authored.Radians(swing1Limit), Authored.Radians(swing2Limit) } : null },
                { "muscle", automaticMuscle ? null : DescribeMuscle() },
            };
        }

        private JsonObject DescribeMuscle() =>
            new() { muscle.Spring, { "max_torque", muscle.maximumForce.Finite }, { "friction", muscleFriction.Value } };
    }
}
