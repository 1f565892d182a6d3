using System;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>Keeps a joint at a speed.</summary>
    [Serializable]
    public struct DetentJointMotor
    {
        [Tooltip("In degrees a second for a hinge, and otherwise in m/s.")]
        public FixedNumber targetVelocity;

        [Tooltip("The most that it gives, in N·m for a hinge, and otherwise in N.")]
        public FixedNumber force;
    }
}
