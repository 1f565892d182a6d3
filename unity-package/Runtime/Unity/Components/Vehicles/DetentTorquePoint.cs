using System;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A point of an engine's torque curve.</summary>
    [Serializable]
    public struct DetentTorquePoint
    {
        public FixedNumber rpm;

        [Tooltip("In N·m.")]
        public FixedNumber torque;

        /// <summary>Sets both members.</summary>
        public DetentTorquePoint(FixedNumber rpm, FixedNumber torque) => (this.rpm, this.torque) = (rpm, torque);

        internal readonly JsonObject Describe() =>
            new() { { "speed", Rpm.ToRadiansPerSecond(rpm) }, { "torque", torque.Value } };
    }
}
