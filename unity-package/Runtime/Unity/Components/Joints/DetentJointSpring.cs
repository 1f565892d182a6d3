using System;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>Pulls a joint to a position.</summary>
    [Serializable]
    public struct DetentJointSpring
    {
        [Tooltip("In N·m a radian for a hinge, and otherwise in N/m.")]
        public FixedNumber spring;

        [Tooltip("In the spring's unit times seconds.")]
        public FixedNumber damper;

        [Tooltip("In degrees for a hinge, and otherwise in m.")]
        public FixedNumber targetPosition;
    }
}
