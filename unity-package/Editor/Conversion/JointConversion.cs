using UnityEditor;
using UnityEngine;
using static Detent.Unity.FixedNumber;
using static Detent.Unity.FixedVector3;

namespace Detent.Unity.Editor
{
    internal static class JointConversion
    {
        /// <summary>Null if it is of a kind that has no counterpart. Its bodies must have been converted.</summary>
        public static DetentComponent Convert(UnityEngine.Joint old)
        {
            DetentJoint joint = old switch
            {
                FixedJoint => Undo.AddComponent<DetentFixedJoint>(old.gameObject),
                HingeJoint hinge => ConvertHinge(hinge),
                SpringJoint spring => ConvertSpring(spring),
                CharacterJoint character => ConvertCharacter(character),
                ConfigurableJoint configurable => ConvertConfigurable(configurable),
                _ => null,
            };
            if (joint != null)
            {
                joint.connectedBody = old.connectedBody == null ? null : old.connectedBody.GetComponent<DetentBody>();
                (joint.anchor, joint.connectedAnchor) = (FromFloats(old.anchor), FromFloats(old.connectedAnchor));
                (joint.autoConfigureConnectedAnchor, joint.enableCollision) =
                    (old.autoConfigureConnectedAnchor, old.enableCollision);
                (joint.breakForce, joint.breakTorque) = (FromFloat(old.breakForce), FromFloat(old.breakTorque));
            }
            return joint;
        }

        private static DetentHingeJoint ConvertHinge(HingeJoint old)
        {
            DetentHingeJoint joint = Undo.AddComponent<DetentHingeJoint>(old.gameObject);
            (joint.axis, joint.useMotor, joint.useSpring, joint.useLimits) =
                (AxisOf(old), old.useMotor, old.useSpring, old.useLimits);
            joint.motor = new DetentJointMotor
            {
                targetVelocity = FromFloat(old.motor.targetVelocity),
                force = FromFloat(old.motor.force),
            };
            joint.limits = new DetentJointLimits { min = FromFloat(old.limits.min), max = FromFloat(old.limits.max) };
            joint.spring = new DetentJointSpring
            {
                spring = FromFloat(old.spring.spring),
                damper = FromFloat(old.spring.damper),
                targetPosition = FromFloat(old.spring.targetPosition),
            };
            if ((old.useMotor && old.motor.freeSpin) || (old.useLimits && old.limits.bounciness > 0))
            {
                DetentConversion.Warn(old, "Free Spin and the limits' bounciness are lost");
            }
            return joint;
        }

        private static DetentSpringJoint ConvertSpring(SpringJoint old)
        {
            DetentSpringJoint joint = Undo.AddComponent<DetentSpringJoint>(old.gameObject);
            (joint.spring, joint.damper) = (FromFloat(old.spring), FromFloat(old.damper));
            (joint.minDistance, joint.maxDistance) = (FromFloat(old.minDistance), FromFloat(old.maxDistance));
            return joint;
        }

        private static DetentCharacterJoint ConvertCharacter(CharacterJoint old)
        {
            DetentCharacterJoint joint = Undo.AddComponent<DetentCharacterJoint>(old.gameObject);
            (joint.axis, joint.swingAxis) = (AxisOf(old), FromFloats(old.swingAxis));
            (joint.twistLimitSpring, joint.swingLimitSpring) =
                (Convert(old.twistLimitSpring), Convert(old.swingLimitSpring));
            (joint.lowTwistLimit, joint.highTwistLimit) =
                (FromFloat(old.lowTwistLimit.limit), FromFloat(old.highTwistLimit.limit));
            (joint.swing1Limit, joint.swing2Limit) =
                (FromFloat(old.swing1Limit.limit), FromFloat(old.swing2Limit.limit));
            return joint;
        }

        private static DetentConfigurableJoint ConvertConfigurable(ConfigurableJoint old)
        {
            DetentConfigurableJoint joint = Undo.AddComponent<DetentConfigurableJoint>(old.gameObject);
            (joint.axis, joint.secondaryAxis) = (AxisOf(old), FromFloats(old.secondaryAxis));
            (joint.xMotion, joint.yMotion, joint.zMotion) = (old.xMotion, old.yMotion, old.zMotion);
            (joint.angularXMotion, joint.angularYMotion, joint.angularZMotion) =
                (old.angularXMotion, old.angularYMotion, old.angularZMotion);
            (joint.linearLimit, joint.linearLimitSpring) =
                (FromFloat(old.linearLimit.limit), Convert(old.linearLimitSpring));
            (joint.lowAngularXLimit, joint.highAngularXLimit) =
                (FromFloat(old.lowAngularXLimit.limit), FromFloat(old.highAngularXLimit.limit));
            (joint.angularYLimit, joint.angularZLimit) =
                (FromFloat(old.angularYLimit.limit), FromFloat(old.angularZLimit.limit));
            (joint.angularXLimitSpring, joint.angularYZLimitSpring) =
                (Convert(old.angularXLimitSpring), Convert(old.angularYZLimitSpring));
            (joint.targetPosition, joint.targetVelocity) =
                (FromFloats(old.targetPosition), FromFloats(old.targetVelocity));
            (joint.xDrive, joint.yDrive, joint.zDrive) =
                (Convert(old.xDrive), Convert(old.yDrive), Convert(old.zDrive));
            (joint.targetRotation, joint.targetAngularVelocity) =
                (FromFloats(old.targetRotation.eulerAngles), FromFloats(old.targetAngularVelocity));
            (joint.rotationDriveMode, joint.slerpDrive) = (old.rotationDriveMode, Convert(old.slerpDrive));
            (joint.angularXDrive, joint.angularYZDrive) = (Convert(old.angularXDrive), Convert(old.angularYZDrive));
            if (old.configuredInWorldSpace || old.swapBodies)
            {
                DetentConversion.Warn(
                    old, "Configured In World Space and Swap Bodies are lost. Check its axes and targets");
            }
            return joint;
        }

        // Unity takes an axis of zero as X.
        private static FixedVector3 AxisOf(UnityEngine.Joint old) =>
            FromFloats(old.axis == Vector3.zero ? Vector3.right : old.axis);

        private static DetentLimitSpring Convert(SoftJointLimitSpring old) =>
            new() { spring = FromFloat(old.spring), damper = FromFloat(old.damper) };

        private static DetentJointDrive Convert(JointDrive old) => new()
        {
            positionSpring = FromFloat(old.positionSpring),
            positionDamper = FromFloat(old.positionDamper),
            maximumForce = FromFloat(old.maximumForce),
        };
    }
}
