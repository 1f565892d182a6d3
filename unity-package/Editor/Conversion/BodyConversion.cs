using UnityEditor;
using UnityEngine;

namespace Detent.Unity.Editor
{
    internal static class BodyConversion
    {
        public static DetentComponent Convert(Rigidbody old)
        {
            DetentRigidbody body = Undo.AddComponent<DetentRigidbody>(old.gameObject);
            (body.mass, body.useGravity, body.isKinematic, body.constraints) =
                (FixedNumber.FromFloat(old.mass), old.useGravity, old.isKinematic, old.constraints);
            body.continuousCollision = old.collisionDetectionMode
                is CollisionDetectionMode.ContinuousDynamic or CollisionDetectionMode.ContinuousSpeculative;
#if UNITY_6000_0_OR_NEWER
            (body.drag, body.angularDrag) =
                (FixedNumber.FromFloat(old.linearDamping), FixedNumber.FromFloat(old.angularDamping));
#else
            (body.drag, body.angularDrag) = (FixedNumber.FromFloat(old.drag), FixedNumber.FromFloat(old.angularDrag));
#endif
#if UNITY_2022_2_OR_NEWER
            if (!old.automaticCenterOfMass)
            {
                (body.automaticCenterOfMass, body.centerOfMass) = (false, FixedVector3.FromFloats(old.centerOfMass));
            }
            if (!old.automaticInertiaTensor)
            {
                (body.automaticInertiaTensor, body.inertiaTensor) = (false, FixedVector3.FromFloats(old.inertiaTensor));
                body.inertiaTensorRotation = FixedVector3.FromFloats(old.inertiaTensorRotation.eulerAngles);
            }
#endif
            return body;
        }
    }
}
