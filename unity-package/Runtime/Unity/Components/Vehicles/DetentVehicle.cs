using System;
using System.Collections.Generic;
using System.Linq;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>Puts wheels, an engine and gears under a rigidbody. Forward is +Z, and up is +Y.</summary>
    [AddComponentMenu("Detent/Detent Vehicle"), DisallowMultipleComponent, RequireComponent(typeof(DetentRigidbody))]
    public sealed class DetentVehicle : DetentComponent
    {
        [Tooltip("Its wheels. \"Fit A Car\" in this component's menu makes four, and tunes everything to the body.")]
        public List<DetentAxle> axles = new();

        [Header("Ground")]
        [Tooltip("A ray drops into any gap. A sphere bridges gaps, and a kerb can stop it.")]
        public WheelCast wheelCast = WheelCast.Ray;

        [Tooltip("Layers that the wheels pass through, beside those of the project's collision matrix.")]
        public LayerMask excludeLayers;

        [Tooltip("The steepest ground that the wheels stand on, in degrees.")]
        public FixedNumber slopeLimit = 72;

        [Tooltip("The wheels pass through lighter bodies, in kg.")]
        public FixedNumber minGroundMass = 12;

        [Header("Steering")]
        [Tooltip("From 0, where steered wheels stay parallel, to 1, where all circle one point.")]
        public FixedNumber ackermann = 1;

        [Tooltip("Full locks a second. 0 follows the input at once.")]
        public FixedNumber steeringRate = 4;

        [Tooltip("At this speed in m/s the steering is halved. 0 turns that off.")]
        public FixedNumber steeringFadeSpeed = 16;

        [Header("Aids")]
        public bool antiLock = true;
        public bool tractionControl = true;
        public bool stabilityControl = true;

        [Tooltip("From 0 to 1. Lower it if the vehicle tips in bends.")]
        public FixedNumber weightTransfer = 1;

        [Header("Air")]
        [Tooltip("In N over the square of the speed.")]
        public FixedNumber drag = 0.6m;

        [Tooltip("In N over the square of the speed.")]
        public FixedNumber downforce;

        [Header("Engine")]
        [Tooltip("By rising speed.")]
        public List<DetentTorquePoint> torqueCurve =
            new() { new(950, 210), new(2850, 285), new(4300, 300), new(5750, 270), new(6500, 230) };

        public FixedNumber idleRpm = 950;
        public FixedNumber maxRpm = 6500;

        [Tooltip("In kg·m².")]
        public FixedNumber engineInertia = 0.15m;

        [Tooltip("In N·m at its top speed.")]
        public FixedNumber engineBraking = 60;

        [Header("Gears")]
        public List<FixedNumber> gearRatios = new() { 3.2m, 2.1m, 1.5m, 1.15m, 0.92m };
        public FixedNumber reverseRatio = 3.2m;
        public FixedNumber finalDrive = 3.7m;
        public bool automatic = true;
        public FixedNumber shiftUpRpm = 6100;
        public FixedNumber shiftDownRpm = 3050;

        [Tooltip("In s.")]
        public FixedNumber shiftTime = 0.2m;

        // In the simulation's order. They are kept, so that destroying one's object does not renumber the others.
        [NonSerialized]
        private DetentWheelCollider[] numberedWheels;

        /// <summary>-1 is reverse, 0 is neutral, and 1 is first.</summary>
        public int gear
        {
            get => ReadVehicle().Gear;
            set
            {
                Vehicle vehicle = WriteVehicle();
                vehicle.Gear = value;
            }
        }

        /// <summary>Forward over its ground, in m/s.</summary>
        public Fix128 speed => ReadVehicle().State.Speed;

        /// <summary>The engine's turns a minute.</summary>
        public Fix128 engineRpm => Rpm.FromRadiansPerSecond(ReadVehicle().State.EngineSpeed);

        internal override bool Moves => true;

        /// <summary>Says what the driver does, until the next call.</summary>
        /// <param name="throttle">From -1 to 1, where 1 is forward.</param>
        /// <param name="steering">From -1 to 1, where 1 is right.</param>
        /// <param name="brake">From 0 to 1.</param>
        /// <param name="handbrake">From 0 to 1.</param>
        public void SetInput(Fix128 throttle, Fix128 steering, Fix128 brake = default, Fix128 handbrake = default) =>
            WriteVehicle().SetInput(
                new VehicleInput { Throttle = throttle, Steering = steering, Brake = brake, Handbrake = handbrake });

        internal WheelState StateOf(DetentWheelCollider wheel)
        {
            Vehicle vehicle = ReadVehicle();
            int index = Array.IndexOf(WheelsOf(vehicle), wheel);
            return index >= 0
                ? vehicle.GetWheelState((uint)index)
                : throw new InvalidOperationException($"The wheel \"{wheel.name}\" is on no axle of \"{name}\".");
        }

        internal override void PlaceTransforms()
        {
            Vehicle vehicle = ReadVehicle();
            Pose toChassis = vehicle.Chassis.Pose.Inverse();
            DetentWheelCollider[] wheels = WheelsOf(vehicle);
            for (uint index = 0; index < Math.Min(wheels.Length, vehicle.WheelCount); index++)
            {
                if (wheels[index] != null)
                {
                    wheels[index].Place(transform, toChassis * vehicle.GetWheelState(index).Pose);
                }
            }
        }

        internal override void Describe(Baker baker)
        {
            ulong chassis = TryGetComponent(out DetentRigidbody body)
                ? baker.IdOf(body)
                : throw new FormatException("it needs a DetentRigidbody");
            Pose pose = baker.FrameOf(transform).Pose;
            numberedWheels = CheckedWheels();
            baker.Scene.AddVehicle(baker.OriginOf(this), chassis, new JsonObject
            {
                { "forward", Vec3.UnitZ },
                { "wheels", Array.ConvertAll(numberedWheels, it => it.Describe(baker.FrameOf(it.transform), pose)) },
                { "axles", axles.Where(IsPair).Select(DescribeAxle).ToArray() },
                DescribeHandling(),
                DescribeDrivetrain(),
            });
        }

        private static bool IsPair(DetentAxle axle) => axle.leftWheel != null && axle.rightWheel != null;

        private DetentWheelCollider[] ListedWheels() =>
            axles.SelectMany(axle => new[] { axle.leftWheel, axle.rightWheel }).Where(wheel => wheel != null).ToArray();

        private DetentWheelCollider[] WheelsOf(Vehicle vehicle) =>
            numberedWheels?.Length == vehicle.WheelCount ? numberedWheels : numberedWheels = ListedWheels();

        private DetentWheelCollider[] CheckedWheels()
        {
            DetentWheelCollider[] wheels = ListedWheels();
            string problem = wheels.Length == 0
                ? "it has no wheels. List some in its axles, or choose \"Fit A Car\" in its menu"
                : wheels.Distinct().Count() < wheels.Length ? "it lists a wheel twice"
                : wheels.Any(wheel => wheel.transform == transform || !wheel.transform.IsChildOf(transform))
                    ? "its wheels must be on objects under it"
                : axles.Any(axle => !IsPair(axle) && axle.drive.Value != 0) ? "a driven axle needs two wheels"
                : null;
            return problem == null ? wheels : throw new FormatException(problem);
        }

        private uint NumberOf(DetentWheelCollider wheel) => (uint)Array.IndexOf(numberedWheels, wheel);

        private JsonObject DescribeAxle(DetentAxle axle) => new()
        {
            { "wheels", new[] { NumberOf(axle.leftWheel), NumberOf(axle.rightWheel) } },
            { "drive", axle.drive.Value },
            { "anti_roll", axle.antiRoll.Value },
            { "limited_slip", axle.limitedSlip.Value },
        };

        private JsonObject DescribeHandling() => new()
        {
            { "cast", Words.Of(wheelCast) },
            { "mask", Authored.AllBut(Authored.IgnoredLayers(gameObject) | excludeLayers.value) },
            { "max_slope", Authored.Radians(slopeLimit) },
            { "min_ground_mass", minGroundMass.Value },
            { "ackermann", ackermann.Value },
            { "steering_rate", steeringRate.Value },
            { "steering_fade_speed", steeringFadeSpeed.Value },
            { "anti_lock", antiLock },
            { "traction_control", tractionControl },
            { "stability_control", stabilityControl },
            { "weight_transfer", weightTransfer.Value },
            { "drag", drag.Value },
            { "downforce", downforce.Value },
        };

        private JsonObject DescribeDrivetrain() => new()
        {
            { "torque_curve", torqueCurve.ConvertAll(point => point.Describe()) },
            { "idle_speed", Rpm.ToRadiansPerSecond(idleRpm) },
            { "max_engine_speed", Rpm.ToRadiansPerSecond(maxRpm) },
            { "engine_inertia", engineInertia.Value },
            { "engine_braking", engineBraking.Value },
            { "gear_ratios", gearRatios.ConvertAll(ratio => ratio.Value) },
            { "reverse_ratio", reverseRatio.Value },
            { "final_drive", finalDrive.Value },
            { "automatic", automatic },
            { "shift_up_speed", Rpm.ToRadiansPerSecond(shiftUpRpm) },
            { "shift_down_speed", Rpm.ToRadiansPerSecond(shiftDownRpm) },
            { "shift_time", shiftTime.Value },
        };
    }
}
