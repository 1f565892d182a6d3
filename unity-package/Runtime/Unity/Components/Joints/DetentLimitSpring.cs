using System;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>Makes a limit soft.</summary>
    [Serializable]
    public struct DetentLimitSpring
    {
        [Tooltip("In N/m, or in N·m a radian. With 0 the limit is hard.")]
        public FixedNumber spring;

        [Tooltip("In the spring's unit times seconds.")]
        public FixedNumber damper;

        internal readonly JsonObject Limits(Fix128 low, Fix128 high) => Drives.Limits(low, high, spring, damper);

        internal readonly JsonObject Cone(FixedNumber degreesAboutY, FixedNumber degreesAboutZ) =>
            Drives.Cone(Authored.Radians(degreesAboutY), Authored.Radians(degreesAboutZ), spring, damper);

        /// <summary>Unity's character and configurable joints count their twist against their axis.</summary>
        internal readonly JsonObject Twist(FixedNumber lowDegrees, FixedNumber highDegrees) =>
            Limits(-Authored.Radians(highDegrees), -Authored.Radians(lowDegrees));
    }
}
