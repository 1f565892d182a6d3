using System;
using Detent.StandIns;
using Detent.Unity;
using UnityEngine;

namespace Detent.Tests.Play
{
    /// <summary>ci/test-unity runs each of these beside a library that is unfit in its way.</summary>
    internal static class BadLibraryTests
    {
        public static void AMissingLibrarySaysHowToGetIt() =>
            PlayAndExpect("is missing", "com.detent.physics-VERSION.tgz", "ci/plugins");

        public static void AnotherAbiSaysWhichVersionsClash() =>
            PlayAndExpect(
                $"has ABI version {Library.AbiVersion}, but this package needs {Library.ExpectedAbiVersion}",
                "restart Unity");

        private static void PlayAndExpect(params string[] parts)
        {
            Engine.EnterPlayMode();
            Logs.Entries.Clear();
            DetentWorld world = new GameObject("World").AddComponent<DetentWorld>();
            Engine.Frames(3);
            string message = Logs.Take("Detent's native library").Text;
            Array.ForEach(parts, part => Assert.Contains(part, message));
            Assert.True(!world.IsRunning);
            Engine.ExitPlayMode();
        }
    }
}
