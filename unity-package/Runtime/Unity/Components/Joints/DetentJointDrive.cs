using System;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>Pulls a configurable joint to its target.</summary>
    [Serializable]
    public struct DetentJointDrive
    {
        [Tooltip("In N/m, or in N·m a radian.")]
        public FixedNumber positionSpring;

        [Tooltip("Pulls to the target velocity, in the spring's unit times seconds.")]
        public FixedNumber positionDamper;

        [Tooltip("In N, or in N·m.")]
        public FixedNumber maximumForce;

        internal static DetentJointDrive Idle => new() { maximumForce = FixedNumber.Infinity };

        internal readonly bool IsIdle => positionSpring.Value == 0 && positionDamper.Value == 0;

        internal readonly JsonObject Spring => Drives.Spring(positionSpring, positionDamper);

        internal readonly JsonObject Servo(Fix128 position, Fix128 velocity) =>
            IsIdle ? null : Drives.Servo(position, velocity, Spring, maximumForce.Finite);
    }
}
