using System;
using Detent.StandIns;
using Detent.Unity;
using static Detent.Tests.Authoring.Make;

namespace Detent.Tests.Authoring
{
    internal static class FrameCostTests
    {
        public static void PlacingWheelsBonesAndCharactersAllocatesNothing()
        {
            Level();
            Ground();
            (DetentVehicle car, DetentRagdoll arm) = (Car(), Arm(20));
            DetentCharacterController walker = New<DetentCharacterController>("Walker", 10, 1);
            arm.GetComponent<DetentRagdollClip>().clip.isLooping = true;
            Run(60, () =>
            {
                car.SetInput(1, 0);
                walker.SetInput(Vec3.UnitZ);
                arm.blend = 1;
                arm.Play(arm.GetComponent<DetentRagdollClip>());
            });
            long before = GC.GetAllocatedBytesForCurrentThread();
            Engine.Frames(60);
            Assert.Equal(0, GC.GetAllocatedBytesForCurrentThread() - before);
            Assert.True(car.speed > 1 && walker.position.Z > 5);
        }
    }
}
