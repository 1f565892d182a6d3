using System;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>How far a joint goes: in degrees for a hinge, and otherwise in m.</summary>
    [Serializable]
    public struct DetentJointLimits
    {
        [Tooltip("In degrees for a hinge, and otherwise in m.")]
        public FixedNumber min;

        [Tooltip("In degrees for a hinge, and otherwise in m.")]
        public FixedNumber max;
    }
}
