using System;
using Detent.Unity;
using UnityEngine;
using static Detent.Tests.Authoring.Make;

namespace Detent.Tests.Authoring
{
    internal static class FieldTests
    {
        public static void AFieldPushesAlongItsOwnAxesWithinItsRegionAndLayers()
        {
            Level(hasGravity: false);
            DetentDirectionalField fan = New<DetentDirectionalField>("Fan");
            (fan.transform.rotation, fan.transform.localScale) = (Quaternion.Euler(0, 90, 0), new Vector3(6, 2, 40));
            (fan.region, fan.affectedLayers) = (FieldRegion.Box, ~(1 << 4));
            DetentRigidbody[] balls = { Ball(10, 0, 0), Ball(0, 0, 10), Ball(-10, 0, 0) };
            balls[2].gameObject.layer = 4;
            Run(30);
            Near(5, 0, 0, balls[0].velocity, 0.2);
            Assert.Equal((Vec3.Zero, Vec3.Zero), (balls[1].velocity, balls[2].velocity));
            Run(6, () => fan.Move(Vec3.Zero, Quat.Identity));
            Near(0, 0, 1, balls[1].velocity, 0.2);
        }

        public static void EachFieldGivesItsKnownAcceleration()
        {
            // Each acts on its own ball of 1 kg, which is 1 m to its right.
            Level(hasGravity: false);
            DetentRigidbody pulled = Under<DetentPointField>(0, it => it.strength = 60);
            DetentRigidbody swirled =
                Under<DetentVortexField>(10, it => (it.strength, it.lift, it.falloff) = (60, 30, Falloff.Constant));
            DetentRigidbody slowed = Under<DetentDragField>(20, it => it.linearDrag = 6);
            DetentRigidbody blown = Under<DetentWindField>(30, it => it.velocity = Vec3.UnitZ);
            DetentRigidbody drawn = Under<DetentMagneticField>(
                40, it => (it.moment, it.bodyMoment, it.susceptibility) = (Vec3.UnitX * 1000, Vec3.UnitX * 1000, 0));
            slowed.initialVelocity = Vec3.UnitX;
            Run(1);
            Near(-0.8f, 0, 0, pulled.velocity);
            Near(0, 0.5f, -1, swirled.velocity);
            Near(1 / 1.1f, 0, 0, slowed.velocity);
            Near(0, 0, 0.5f * 1.225f * MathF.PI / 4 / 60, blown.velocity, 0.0002);
            Near(-0.6f / 60, 0, 0, drawn.velocity, 0.0002);
        }

        public static void ADisabledExplosionWaitsToBeSetOff()
        {
            Level(hasGravity: false);
            (DetentRigidbody ball, DetentExplosionField bomb) = (Ball(1, 0, 0), New<DetentExplosionField>("Bomb"));
            bomb.enabled = false;
            Run(5);
            Assert.Equal(Vec3.Zero, ball.velocity);
            Run(5, bomb.Explode);
            Near(8, 0, 0, ball.velocity);
            Assert.True(!bomb.Exists);
        }

        public static void ABoxFloatsAtTheDepthOfItsDensity()
        {
            Level();
            New<DetentBuoyancyField>("Pond", 0, 1).surfaceLevel = 2;
            DetentRigidbody raft = Box("Raft", 0, 3);
            (raft.mass, raft.freezeRotation) = (250, true);
            Run(300);
            Near(3.25, raft.position.Y);
        }

        private static DetentRigidbody Under<T>(float z, Action<T> set)
            where T : DetentForceField
        {
            DetentRigidbody ball = Ball(1, 0, z);
            New<Transform>("Field", 0, 0, z).Add(set).affectedBodies.Add(ball);
            return ball;
        }
    }
}
