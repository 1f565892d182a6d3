using System;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>
    /// A wheel under a <see cref="DetentVehicle"/> that lists it. Put it at the wheel's centre, halfway along its
    /// travel.
    /// </summary>
    /// <remarks>
    /// In play its transform steers, rolls and follows the suspension, so the wheel's mesh can be on it.
    /// </remarks>
    [AddComponentMenu("Detent/Detent Wheel Collider"), DisallowMultipleComponent]
    public sealed class DetentWheelCollider : MonoBehaviour
    {
        [Tooltip("In m.")]
        public FixedNumber radius = 0.33m;

        [Tooltip("Its whole travel, in m.")]
        public FixedNumber suspensionDistance = 0.25m;

        [Tooltip("In N/m.")]
        public FixedNumber spring = 30000;

        [Tooltip("In N·s/m.")]
        public FixedNumber damper = 3000;

        [Tooltip("In kg·m².")]
        public FixedNumber inertia = 1.2m;

        [Tooltip("In degrees at full steering. A negative angle steers the other way, as a rear wheel might.")]
        public FixedNumber maxSteerAngle;

        [Tooltip("In N·m at full brake.")]
        public FixedNumber maxBrakeTorque = 1500;

        [Tooltip("In N·m at full handbrake.")]
        public FixedNumber maxHandbrakeTorque;

        [Header("Tyre")]
        [Tooltip("Multiplies the ground's friction.")]
        public FixedNumber grip = 1.75m;

        [Tooltip("The share of its grip that is left in a skid.")]
        public FixedNumber slidingGrip = 0.92m;

        [Tooltip("The slip at which it grips best.")]
        public FixedNumber peakSlip = 0.12m;

        [Tooltip("A share of its load.")]
        public FixedNumber rollingResistance = 0.015m;

        // How its art is turned against the chassis. Private fields such as these outlast a reload of the scripts.
        private Quaternion restRotation;
        private bool hasRestRotation;

        /// <summary>Its compression, contact, load and slip.</summary>
        public WheelState State => GetComponentInParent<DetentVehicle>(true) is DetentVehicle vehicle
            ? vehicle.StateOf(this)
            : throw new InvalidOperationException($"The wheel \"{name}\" is not under a DetentVehicle.");

        /// <summary>Whether it touches the ground.</summary>
        public bool isGrounded => State.OnGround;

        /// <summary>Turns a minute. It is positive while it rolls forward.</summary>
        public Fix128 rpm => Rpm.FromRadiansPerSecond(State.Spin);

        /// <summary>In degrees. It is positive to the right.</summary>
        public Fix128 steerAngle => -State.SteerAngle.ToDegrees();

        internal JsonObject Describe(Frame frame, Pose chassis) => new(Baker.Blame(this))
        {
            { "position", chassis.InverseTransformPoint(frame.Pose.Position) + (Vec3.UnitY * suspensionDistance / 2) },
            { "radius", radius.Value * frame.LargestScale },
            { "travel", suspensionDistance.Value },
            { "stiffness", spring.Value },
            { "damping", damper.Value },
            { "inertia", inertia.Value },
            // The core's right is forward × up, which on Unity's left-handed axes is the driver's left.
            { "max_steer_angle", -Authored.Radians(maxSteerAngle) },
            { "brake_torque", maxBrakeTorque.Value },
            { "handbrake_torque", maxHandbrakeTorque.Value },
            { "grip", grip.Value },
            { "sliding_grip", slidingGrip.Value },
            { "peak_slip", peakSlip.Value },
            { "rolling_resistance", rollingResistance.Value },
        };

        /// <summary>Shows it at a pose in the frame of the chassis as that is drawn, which is smoothed.</summary>
        internal void Place(Transform chassis, Pose pose)
        {
            if (!hasRestRotation)
            {
                (restRotation, hasRestRotation) = (Quaternion.Inverse(chassis.rotation) * transform.rotation, true);
            }
            transform.SetPositionAndRotation(
                chassis.position + (chassis.rotation * pose.Position.ToVector3()),
                    chassis.rotation * pose.Rotation.ToQuaternion() * restRotation);
        }
    }
}
