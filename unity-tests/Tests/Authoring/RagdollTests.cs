using System;
using System.Linq;
using Detent.StandIns;
using Detent.Unity;
using UnityEngine;
using static Detent.Tests.Authoring.Make;

namespace Detent.Tests.Authoring
{
    internal static class RagdollTests
    {
        public static void BonesFollowABakedClip()
        {
            Level();
            DetentRagdoll arm = Arm(10);
            (arm.blend, arm.transform.localScale, arm.GetComponent<DetentRagdollClip>().playAutomatically) =
                (1, Vector3.one * 2, true);
            Transform lower = Lower(arm).transform;
            Run(30);
            Check.Near(20, lower.rotation.eulerAngles.y, 1.5);
            Run(60);
            Check.Near(new Vector3(14, 4, 0), lower.position, 0.01);
            Check.Near(0, Quaternion.Angle(Quaternion.Euler(0, 40, 0), lower.rotation), 0.5);
        }

        public static void BakingAClipLeavesTheSceneAsItWasAndDropsStillKeyframes()
        {
            DetentWorld level = Level();
            DetentRagdoll arm = Arm();
            arm.GetComponent<DetentRagdollClip>().clip.isLooping = true;
            int objects = Engine.AllObjects.Count();
            using World world = level.Baked();
            Assert.Equal((objects, 1f), (Engine.AllObjects.Count(), Lower(arm).transform.localRotation.w));
            Clip clip = world.FindClip(arm.GetComponent<DetentRagdollClip>().Id);
            Assert.Sequence(new[] { 2, 2, 31 }, clip.GetKeyframes().GroupBy(key => key.Bone).OrderBy(keys => keys.Key)
                .Select(keys => keys.Count()));
            Assert.True(clip.GetDef().Looping);
        }

        public static void ItCrossFadesAndGoesLimpWithinItsLimits()
        {
            Level();
            DetentRagdoll arm = Arm();
            DetentRagdollClip bend = arm.GetComponent<DetentRagdollClip>();
            DetentRagdollClip still =
                arm.Add<DetentRagdollClip>(it => it.clip = new AnimationClip { Curves = (_, _) => { } });
            DetentRagdollBone lower = Lower(arm);
            arm.blend = 1;
            Run(90, () => arm.Play(bend));
            Run(30, () => arm.CrossFade(still, 1));
            Check.Near(20, lower.transform.rotation.eulerAngles.y, 2);
            RunEach(40, () => arm.CrossFade(still, 10));
            Run(300, () => arm.FadeBlend(-4));
            // The upper arm hangs at its cone of 45°.
            Near(2 - Math.Sqrt(0.5), lower.position.Y, 0.05);
            Check.Near(lower.position.ToVector3(), lower.transform.position, 0.02);
        }

        public static void AJointCanHoldToABone()
        {
            Level();
            DetentRagdoll arm = Arm();
            (arm.blend, arm.GetComponent<DetentRagdollClip>().playAutomatically) = (1, true);
            New<DetentCharacterController>("Counts before the bones", 20);
            DetentRigidbody sword = Ball(3, 2, 0);
            sword.Add<DetentFixedJoint>().connectedBody = Lower(arm);
            Run(120);
            Near(2 + MathF.Cos(0.698f), 2, -MathF.Sin(0.698f), sword.position, 0.05);
        }

        private static DetentRagdollBone Lower(DetentRagdoll arm) =>
            arm.GetComponentsInChildren<DetentRagdollBone>()[2];
    }
}
