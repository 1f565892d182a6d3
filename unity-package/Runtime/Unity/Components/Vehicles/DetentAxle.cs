using System;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>Two wheels of a vehicle. With one, it is a lone wheel that nothing drives.</summary>
    [Serializable]
    public struct DetentAxle
    {
        public DetentWheelCollider leftWheel;
        public DetentWheelCollider rightWheel;

        [Tooltip("Its part of the engine's torque. 0 rolls freely.")]
        public FixedNumber drive;

        [Tooltip("Moves load between its wheels, in N for each metre by which their compressions differ.")]
        public FixedNumber antiRoll;

        [Tooltip("From 0 to 1: how much of the faster wheel's torque can go to the slower.")]
        public FixedNumber limitedSlip;
    }
}
