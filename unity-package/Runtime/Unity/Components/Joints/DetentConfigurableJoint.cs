using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>
    /// Locks, limits or drives each of six axes. As in Unity, its twist and its targets count against the axes.
    /// </summary>
    [AddComponentMenu("Detent/Joints/Detent Configurable Joint")]
    public sealed class DetentConfigurableJoint : DetentJoint
    {
        [Tooltip("The joint's X, in this body's frame.")]
        public FixedVector3 axis = new(1, 0, 0);

        [Tooltip("The joint's Y, in this body's frame.")]
        public FixedVector3 secondaryAxis = new(0, 1, 0);

        public ConfigurableJointMotion xMotion = ConfigurableJointMotion.Free;
        public ConfigurableJointMotion yMotion = ConfigurableJointMotion.Free;
        public ConfigurableJointMotion zMotion = ConfigurableJointMotion.Free;
        public ConfigurableJointMotion angularXMotion = ConfigurableJointMotion.Free;
        public ConfigurableJointMotion angularYMotion = ConfigurableJointMotion.Free;
        public ConfigurableJointMotion angularZMotion = ConfigurableJointMotion.Free;

        [Header("Limits")]
        [Tooltip("In m either way, along each axis that is limited.")]
        public FixedNumber linearLimit;

        public DetentLimitSpring linearLimitSpring;

        [Tooltip("In degrees.")]
        public FixedNumber lowAngularXLimit;

        [Tooltip("In degrees.")]
        public FixedNumber highAngularXLimit;

        public DetentLimitSpring angularXLimitSpring;

        [Tooltip("In degrees either way.")]
        public FixedNumber angularYLimit;

        [Tooltip("In degrees either way.")]
        public FixedNumber angularZLimit;

        public DetentLimitSpring angularYZLimitSpring;

        [Header("Drives")]
        [Tooltip("In m. The body moves the opposite way, as in Unity.")]
        public FixedVector3 targetPosition;

        [Tooltip("In m/s.")]
        public FixedVector3 targetVelocity;

        public DetentJointDrive xDrive = DetentJointDrive.Idle;
        public DetentJointDrive yDrive = DetentJointDrive.Idle;
        public DetentJointDrive zDrive = DetentJointDrive.Idle;

        [Tooltip("Euler angles, in degrees. The body turns the opposite way, as in Unity.")]
        public FixedVector3 targetRotation;

        [Tooltip("In rad/s.")]
        public FixedVector3 targetAngularVelocity;

        public RotationDriveMode rotationDriveMode;
        public DetentJointDrive angularXDrive = DetentJointDrive.Idle;
        public DetentJointDrive angularYZDrive = DetentJointDrive.Idle;
        public DetentJointDrive slerpDrive = DetentJointDrive.Idle;

        /// <summary>
        /// In a tick, moves the linear drives' target. It counts as <see cref="targetPosition"/> does.
        /// </summary>
        public void SetTargetPosition(Vec3 target)
        {
            JointDef def = ReadJoint().GetDef();
            (def.LinearX, def.LinearY, def.LinearZ) =
                (Aimed(def.LinearX, -target.X), Aimed(def.LinearY, -target.Y), Aimed(def.LinearZ, -target.Z));
            WriteJoint().SetDef(def);
        }

        /// <summary>
        /// In a tick, turns the angular drives' target. It counts as <see cref="targetRotation"/> does.
        /// </summary>
        public void SetTargetRotation(Quat target)
        {
            JointDef def = ReadJoint().GetDef();
            Vec3 angles = target.Conjugate().ToRotationVector();
            (def.AngularX, def.AngularY, def.AngularZ) =
                (Aimed(def.AngularX, angles.X), Aimed(def.AngularY, angles.Y), Aimed(def.AngularZ, angles.Z));
            RotationMotor slerp = def.RotationMotor;
            slerp.Rotation = Quat.FromRotationVector(Drives.Basis(def.AxisA, def.SecondaryAxis) * angles);
            def.RotationMotor = slerp;
            WriteJoint().SetDef(def);
        }

        private protected override JsonObject DescribeType(JointPlacement placement, Baker baker)
        {
            (placement.Axis, placement.SecondaryAxis) = (axis.Value, secondaryAxis.Value);
            Quat connected = connectedBody == null
                ? Quat.Identity
                : baker.FrameOf(connectedBody.transform).Pose.Rotation;
            Quat basis = connected.Conjugate() * baker.FrameOf(transform)
                .Pose.Rotation * Drives.Basis(axis, secondaryAxis);
            Vec3 angles = Authored.Euler(targetRotation).Conjugate().ToRotationVector();
            bool isSlerp = rotationDriveMode == RotationDriveMode.Slerp && !slerpDrive.IsIdle;
            bool isCone = angularYMotion == ConfigurableJointMotion.Limited
                && angularZMotion == ConfigurableJointMotion.Limited;
            return new JsonObject
            {
                { "type", "six_axis" },
                { "linear", DescribeLinear() },
                { "angular", DescribeAngular(angles, isCone) },
                { "swing_limits", isCone ? angularYZLimitSpring.Cone(angularYLimit, angularZLimit) : null },
                { "rotation_motor", isSlerp ? DescribeSlerp(basis, angles) : null },
            };
        }

        private static JointAxis Aimed(JointAxis axis, Fix128 target)
        {
            axis.Motor.Position = target;
            return axis;
        }

        private static JsonObject DescribeAxis(ConfigurableJointMotion motion, JsonObject limits, JsonObject motor) =>
            motion == ConfigurableJointMotion.Locked
            ? new JsonObject { { "locked", true } }
            : new JsonObject
            {
                { "limits", motion == ConfigurableJointMotion.Limited ? limits : null },
                { "motor", motor },
            };

        private JsonObject[] DescribeLinear()
        {
            JsonObject limits = linearLimitSpring.Limits(-linearLimit.Value, linearLimit);
            (Vec3 position, Vec3 velocity) = (-targetPosition.Value, -targetVelocity.Value);
            return new[]
            {
                DescribeAxis(xMotion, limits, xDrive.Servo(position.X, velocity.X)),
                DescribeAxis(yMotion, limits, yDrive.Servo(position.Y, velocity.Y)),
                DescribeAxis(zMotion, limits, zDrive.Servo(position.Z, velocity.Z)),
            };
        }

        private JsonObject[] DescribeAngular(Vec3 angles, bool isCone)
        {
            JsonObject Swing(FixedNumber degrees) =>
                isCone ? null : angularYZLimitSpring.Limits(-Authored.Radians(degrees), Authored.Radians(degrees));

            (DetentJointDrive twist, DetentJointDrive swing) = rotationDriveMode == RotationDriveMode.Slerp
                ? default
                : (angularXDrive, angularYZDrive);
            Vec3 spin = -targetAngularVelocity.Value;
            return new[]
            {
                DescribeAxis(angularXMotion, angularXLimitSpring.Twist(lowAngularXLimit, highAngularXLimit),
                    twist.Servo(angles.X, spin.X)),
                DescribeAxis(angularYMotion, Swing(angularYLimit), swing.Servo(angles.Y, spin.Y)),
                DescribeAxis(angularZMotion, Swing(angularZLimit), swing.Servo(angles.Z, spin.Z)),
            };
        }

        private JsonObject DescribeSlerp(Quat basis, Vec3 angles) => new()
        {
            { "rotation", Quat.FromRotationVector(basis * angles) },
            { "velocity", basis * -targetAngularVelocity.Value },
            { "spring", slerpDrive.Spring },
            { "max_torque", slerpDrive.maximumForce.Finite },
        };
    }
}
