using Detent.Unity;
using UnityEngine;
using static Detent.Tests.Authoring.Make;

namespace Detent.Tests.Authoring
{
    internal static class JointTests
    {
        private static readonly DetentJointDrive Stiff =
            new() { positionSpring = 200, positionDamper = 20, maximumForce = FixedNumber.Infinity };

        public static void ADrivenHingeTurnsAsUnitysWould()
        {
            Level(hasGravity: false);
            DetentRigidbody frame = Box("Frame", 0, 5);
            (frame.isKinematic, frame.transform.rotation) = (true, Quaternion.Euler(30, 60, 90));
            DetentHingeJoint[] hinges = { Hinge(Box("Door"), 90), Hinge(Box("Door on a frame", 5), 90) };
            hinges[1].connectedBody = frame;
            Run(60);
            foreach (DetentHingeJoint hinge in hinges)
            {
                Near(90, hinge.angle, 2);
                Near(90, hinge.velocity, 0.1);
                Check.Near(0, Quaternion.Angle(Quaternion.AngleAxis(90, Vector3.up), hinge.transform.rotation), 3);
                Check.Near(Vector3.right, hinge.transform.forward, 0.06);
            }
        }

        public static void AHingesLimitsMotorAndSpringChangeInATick()
        {
            Level(hasGravity: false);
            DetentHingeJoint hinge = Hinge(Box(), 180);
            (hinge.useLimits, hinge.limits) = (true, new DetentJointLimits { min = -10, max = 30 });
            Run(60);
            Near(30, hinge.angle, 0.5);
            Run(60, () => hinge.motor = new DetentJointMotor { targetVelocity = -180, force = 100 });
            Near(-10, hinge.angle, 0.5);
            Near(-180, hinge.motor.targetVelocity);
            Run(120, () => (hinge.useLimits, hinge.spring) = (false,
                new DetentJointSpring { spring = 20, damper = 3, targetPosition = 70 }));
            Near(70, hinge.angle, 0.5);
            Assert.Equal((true, false, false), (hinge.useSpring, hinge.useMotor, hinge.useLimits));
            Run(60, () => (hinge.useMotor, hinge.limits) = (true, new DetentJointLimits { min = 0, max = 100 }));
            Near(100, hinge.angle, 0.5);
        }

        public static void AnchorsAreScaledAndMayBeInTheWorld()
        {
            Level();
            DetentRigidbody sign = Box("Sign", 3, 4, 5);
            (sign.transform.localScale, sign.drag) = (Vector3.one * 2, 3);
            sign.Add<DetentBallJoint>(it => (it.anchor, it.autoConfigureConnectedAnchor,
                it.connectedAnchor) = (Vec3.UnitY, false, new Vec3(3, 7, 5)));
            Run(120);
            Near(3, 5, 5, sign.position);
        }

        public static void ASliderDrivenForwardMovesAlongItsAxis()
        {
            Level();
            DetentRigidbody drawer = Box();
            drawer.transform.rotation = Quaternion.Euler(0, 90, 0);
            DetentSliderJoint slider = drawer.Add<DetentSliderJoint>(it => (it.axis, it.useMotor) = (Vec3.UnitZ, true));
            slider.motor = new DetentJointMotor { targetVelocity = 2, force = FixedNumber.Infinity };
            Run(60);
            Near(2, 0, 0, drawer.position, 0.04);
            Near(2, slider.translation, 0.04);
        }

        public static void SpringsSagByTheirLoadAndRodsAndRopesHold()
        {
            Level();
            DetentRigidbody[] weights = { Box("Spring"), Box("Slack spring", 5), Box("Rod", 10), Box("Rope", 15) };
            weights[0].Add<DetentSpringJoint>(it => (it.spring, it.damper) = (100, 10));
            weights[1].Add<DetentSpringJoint>(it => (it.spring, it.damper, it.maxDistance) = (100, 10, 2));
            weights[2].Add<DetentDistanceJoint>(it => it.connectedAnchor = new Vec3(10, 3, 0));
            weights[3].Add<DetentDistanceJoint>(it => (it.connectedAnchor, it.useLimits,
                it.limits) = (new Vec3(15, 3, 0), true, new DetentJointLimits { max = 4 }));
            Run(240);
            double[] heights = { -0.0981, -2.0981, 0, -1 };
            for (int index = 0; index < heights.Length; index++)
            {
                Near(heights[index], weights[index].position.Y);
            }
        }

        public static void AJointBreaksAboveItsBreakForceAndCanBeSwitchedOff()
        {
            Level();
            DetentFixedJoint weak = Box().Add<DetentFixedJoint>(it => it.breakForce = 9);
            DetentFixedJoint strong = Box("Held", 5).Add<DetentFixedJoint>(it => it.breakForce = 15);
            Run(20);
            Assert.Equal((false, true), (weak.isOn, strong.isOn));
            Near(9.81, strong.currentForce.Length(), 0.05);
            Run(30, () => strong.isOn = false);
            Assert.True(strong.transform.position.y < -1);
        }

        public static void ACharacterJointCountsItsTwistAgainstItsAxisAsUnitysDoes()
        {
            Level(hasGravity: false);
            DetentRigidbody[] limbs = { Box("Twist"), Box("Swing 1", 5), Box("Swing 2", 10) };
            Vec3[] axes = { Vec3.UnitX, Vec3.UnitZ, Vec3.UnitY };
            foreach (DetentRigidbody limb in limbs)
            {
                limb.Add<DetentCharacterJoint>(
                    it => (it.swingAxis, it.swing1Limit, it.swing2Limit) = (Vec3.UnitZ, 30, 10));
            }
            RunEach(120, () => System.Array.ForEach(new[] { 0, 1, 2 }, index => limbs[index].AddTorque(axes[index])));
            Near(20, 0, 0, Degrees(limbs[0]), 1);
            Near(0, 0, 30, Degrees(limbs[1]), 1);
            Near(0, 10, 0, Degrees(limbs[2]), 1);
        }

        public static void AConfigurableJointCountsItsTargetsAgainstItsAxesAsUnitysDoes()
        {
            Level(hasGravity: false);
            DetentConfigurableJoint[] joints =
                { Servo(0, RotationDriveMode.XYAndZ), Servo(10, RotationDriveMode.Slerp) };
            Run(120);
            // The joint's X is the body's Z, so its Z is the body's -X.
            for (int index = 0; index < 2; index++)
            {
                Near(10 * index, -0.5f, -1, joints[index].GetComponent<DetentBody>().position);
                Near(0, 0, -40, Degrees(joints[index]), 1);
            }
            Run(120, () => System.Array.ForEach(joints, joint =>
            {
                joint.SetTargetPosition(-Vec3.UnitX);
                joint.SetTargetRotation(Quat.FromAxisAngle(Vec3.UnitZ, Fix128.FromInt(25).ToRadians()));
            }));
            for (int index = 0; index < 2; index++)
            {
                Near(10 * index, 0, 1, joints[index].GetComponent<DetentBody>().position);
                Near(25, 0, 0, Degrees(joints[index]), 1);
            }
        }

        public static void GearsAndRacksFollowTheConnectedBody()
        {
            Level(hasGravity: false);
            DetentRigidbody driver = Hinge(Box("Driver"), 60).GetComponent<DetentRigidbody>();
            DetentHingeJoint wheel = Box("Wheel", 3).Add<DetentHingeJoint>(it => it.axis = Vec3.UnitY);
            wheel.Add<DetentGearJoint>(
                it => (it.connectedBody, it.axis, it.connectedAxis, it.ratio) = (driver, Vec3.UnitY, Vec3.UnitY, -2));
            DetentSliderJoint rack = Box("Rack", 0, 0, 3).Add<DetentSliderJoint>();
            rack.Add<DetentRackAndPinionJoint>(
                it => (it.connectedBody, it.pinionAxis, it.pinionRadius) = (driver, Vec3.UnitY, 3));
            Run(60);
            Near(-120, wheel.angle, 3);
            Near(System.Math.PI, rack.translation, 0.08);
        }

        public static void APulleyLiftsTheLighterEndByItsRatio()
        {
            Level();
            (DetentRigidbody heavy, DetentRigidbody light) = (Box("Heavy"), Box("Light", 5));
            heavy.mass = 10;
            heavy.Add<DetentPulleyJoint>(it => (it.connectedBody, it.groundAnchor, it.connectedGroundAnchor,
                it.ratio) = (light, new Vec3(0, 20, 0), new Vec3(5, 20, 0), 2));
            Run(30);
            Assert.True(heavy.position.Y < -Fix128.Half);
            Near(-2 * heavy.position.Y.ToDouble(), light.position.Y);
        }

        public static void AMouseJointDragsItsBodyToItsTarget()
        {
            Level(hasGravity: false);
            DetentMouseJoint mouse = Box("Box", 1, 1, 1).Add<DetentMouseJoint>();
            Run(60, () => mouse.target += Vec3.UnitZ * 2);
            Check.Near(new Vector3(1, 1, 3), mouse.transform.position, 0.01);
        }

        private static Vec3 Degrees(Component part) =>
            part.GetComponent<DetentBody>().rotation.ToRotationVector() * Fix128.One.ToDegrees();

        private static DetentHingeJoint Hinge(DetentRigidbody body, int degreesPerSecond) =>
            body.Add<DetentHingeJoint>(it =>
            (it.axis, it.useMotor, it.motor) =
                (Vec3.UnitY, true, new DetentJointMotor { targetVelocity = degreesPerSecond, force = 1000 }));

        private static DetentConfigurableJoint Servo(float x, RotationDriveMode mode)
        {
            DetentConfigurableJoint it = Box("Servo", x).Add<DetentConfigurableJoint>();
            (it.axis, it.rotationDriveMode, it.targetPosition, it.targetRotation) =
                (Vec3.UnitZ, mode, new Vec3(1, 2, 3), new Vec3(40, 0, 0));
            (it.yMotion, it.linearLimit, it.zMotion) =
                (ConfigurableJointMotion.Limited, 0.5m, ConfigurableJointMotion.Locked);
            it.xDrive = it.yDrive = it.angularXDrive = it.angularYZDrive = it.slerpDrive = Stiff;
            return it;
        }
    }
}
