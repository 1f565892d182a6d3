using System;
using Detent.Unity;
using UnityEngine;
using static Detent.Tests.Authoring.Make;

namespace Detent.Tests.Authoring
{
    internal static class BodyTests
    {
        public static void ABoxPushedForwardMovesAlongZ()
        {
            Level(hasGravity: false);
            DetentRigidbody box = Box();
            DetentRigidbody turned = Box("Turned", 0, 5);
            turned.transform.rotation = Quaternion.Euler(0, 90, 0);
            Run(60, () =>
                Array.ForEach(new[] { box, turned }, it => it.AddRelativeForce(Vec3.UnitZ * 2, ForceMode.Impulse)));
            Check.Near(Vector3.forward * 2, box.transform.position, 0.05);
            Check.Near(new Vector3(2, 5, 0), turned.transform.position, 0.05);
        }

        public static void ForceModesScaleAsUnitysDo()
        {
            Level(hasGravity: false);
            (ForceMode Mode, float Gain)[] cases =
            {
                (ForceMode.Force, 1 / 240f),
                (ForceMode.Acceleration, 1 / 60f),
                (ForceMode.Impulse, 0.25f),
                (ForceMode.VelocityChange, 1),
            };
            DetentRigidbody box = Box();
            box.mass = 4;
            foreach ((ForceMode mode, float gain) in cases)
            {
                Run(1, () =>
                {
                    (box.velocity, box.angularVelocity) = (Vec3.Zero, Vec3.Zero);
                    box.AddForce(Vec3.UnitX, mode);
                    box.AddTorque(Vec3.UnitY, mode);
                });
                Near(gain, 0, 0, box.velocity, 1e-5);
                // A cube of 1 m has an inertia of a sixth of its mass.
                Near(0, mode is ForceMode.Force or ForceMode.Impulse ? 6 * gain : gain, 0, box.angularVelocity, 1e-4);
            }
        }

        public static void APushOnTheRightSideTurnsABoxLeft()
        {
            Level(hasGravity: false);
            DetentRigidbody box = Box();
            Run(10, () =>
                box.AddForceAtPosition(Vec3.UnitZ, box.worldCenterOfMass + (Vec3.UnitX / 2), ForceMode.Impulse));
            Near(0, -3, 0, box.angularVelocity);
            Assert.True(box.transform.forward.x < -0.3f);
        }

        public static void AnExplosionFadesWithDistance()
        {
            Level(hasGravity: false);
            DetentRigidbody[] boxes = { Box("Near", 3), Box("Far", -9) };
            Run(1, () => Array.ForEach(boxes, box => box.AddExplosionForce(10, Vec3.Zero, 6, 4, ForceMode.Impulse)));
            Near(3, 4, 0, boxes[0].linearVelocity);
            Assert.Equal(Vec3.Zero, boxes[1].linearVelocity);
        }

        public static void DragGravityAndConstraintsAreBaked()
        {
            Level();
            (DetentRigidbody slowed, DetentRigidbody held) = (Box("Slowed"), Box("Held", 5));
            (slowed.useGravity, slowed.drag, slowed.initialVelocity) = (false, 1, Vec3.UnitZ);
            (held.constraints, held.initialVelocity) =
                (RigidbodyConstraints.FreezePositionY | RigidbodyConstraints.FreezeRotationX, Vec3.UnitX);
            Run(60, () => held.AddTorque(Vec3.UnitX, ForceMode.Impulse));
            Near(0, 0, MathF.Exp(-1), slowed.velocity);
            Near(6, 0, 0, held.position, 0.02);
            Assert.Equal((Vec3.Zero, RigidbodyConstraints.FreezePositionY | RigidbodyConstraints.FreezeRotationX),
                (held.angularVelocity, held.constraints));
        }

        public static void PropertiesChangeTheSimulationOnlyInATick()
        {
            Level();
            DetentRigidbody box = Box();
            Run(30);
            Assert.Contains("outside a tick", Assert.Throws<InvalidOperationException>(() => box.mass = 3).Message);
            Run(10, () => (box.isKinematic, box.mass, box.freezeRotation, box.GetComponent<DetentCollider>()
                .isTrigger) = (true, 3, true, true));
            Assert.Equal((Vec3.Zero, (Fix128)3, true, true),
                (box.velocity, box.mass, box.freezeRotation, box.GetComponent<DetentCollider>().isTrigger));
            Run(1, () => box.AddForce(Vec3.UnitX, ForceMode.Impulse));
            Assert.Equal(Vec3.Zero, box.velocity);
            StandIns.Engine.ExitPlayMode();
            Assert.Equal((false, (Fix128)1), (box.isKinematic, box.mass));
        }

        public static void MovePositionAndMoveRotationAddUpWithinOneTick()
        {
            Level();
            DetentRigidbody lift = Box();
            lift.isKinematic = true;
            Run(3, () =>
            {
                lift.MovePosition(Vec3.UnitY);
                lift.MoveRotation(Quat.FromAxisAngle(Vec3.UnitY, Fix128.HalfPi));
            });
            Near(0, 1, 0, lift.position);
            Near(1, 0, 0, lift.rotation * Vec3.UnitZ);
            Run(3, () => lift.position = Vec3.UnitX);
            Run(3, () => lift.MoveRotation(Quat.Identity));
            Near(1, 0, 0, lift.position);
        }

        public static void ChildrensCollidersMakeOneBodyWithTheirMass()
        {
            DetentWorld level = Level();
            DetentRigidbody dumbbell = New<DetentRigidbody>("Dumbbell", 10);
            (dumbbell.useAutoMass, dumbbell.transform.localScale) = (true, Vector3.one * 2);
            New<DetentBoxCollider>("Light", -1, 0, 0, dumbbell).density = 1;
            New<DetentBoxCollider>("Heavy", 1, 0, 0, New<Transform>("Between", parent: dumbbell)).density = 3;
            DetentRigidbody own = Box("Own body");
            own.transform.SetParent(dumbbell.transform);
            (own.automaticInertiaTensor, own.inertiaTensor, own.inertiaTensorRotation) =
                (false, new FixedVector3(1, 2, 3), new FixedVector3(0, 90, 0));
            using World world = level.Baked();
            Near(32, world.FindBody(dumbbell.Id).MassProperties.Mass);
            Near(1, 0, 0, world.FindBody(dumbbell.Id).MassProperties.CenterOfMass);
            Near(3, 2, 1, world.FindBody(own.Id).MassProperties.Inertia * Vec3.One);
        }

        public static void ACharacterStandsByItsCentreAndWalksForward()
        {
            Level();
            Ground();
            DetentCharacterController walker = New<DetentCharacterController>("Walker", 0, 3);
            DetentCharacterController puppet = New<DetentCharacterController>("Puppet", 5, 1);
            (puppet.control, puppet.center) = (CharacterControl.Manual, Vec3.UnitY);
            Run(60);
            Check.Near(Vector3.up, walker.transform.position, 0.03);
            Check.Near(new Vector3(5, 1, 0), puppet.transform.position, 0.001);
            var touched = CollisionFlags.None;
            Run(60, () =>
            {
                walker.SetInput(Vec3.UnitZ);
                touched = puppet.Move(new Vec3(1, -5, 0));
            });
            Assert.True(walker.isGrounded && touched == CollisionFlags.Below);
            Near(0, 0, 5, walker.velocity);
            Check.Near(new Vector3(6, 0, 0), puppet.transform.position, 0.03);
        }

        public static void AScaledCharacterStandsHalfItsCapsuleAboveTheGround()
        {
            Level();
            Ground();
            DetentCharacterController wide = New<DetentCharacterController>("Wide", 0, 3);
            DetentCharacterController thin = New<DetentCharacterController>("Thin", 10, 3);
            wide.transform.localScale = new Vector3(3, 1, 1);
            (thin.radius, thin.transform.localScale) = ((Fix128)2, new Vector3(0.25f, -1, 0.25f));
            Run(60);
            // The first is a ball of three times the default radius, and the second has the default height.
            Check.Near(new Vector3(0, 1.5f, 0), wide.transform.position, 0.03);
            Check.Near(new Vector3(10, 1, 0), thin.transform.position, 0.03);
        }
    }
}
