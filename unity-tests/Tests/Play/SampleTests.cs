using System.Linq;
using Detent.Samples;
using Detent.StandIns;
using Detent.Unity;
using UnityEngine;

namespace Detent.Tests.Play
{
    /// <summary>Each test does as the sample's page says: it chooses the menu item, and presses play.</summary>
    internal static class SampleTests
    {
        public static void TheCratesStandUntilTheBallKnocksThemDown()
        {
            EditorDriver.Start();
            EditorDriver.Choose("Tools/Detent/Samples/Crates");
            Engine.EnterPlayMode();
            Crate[] crates = All<Crate>();
            Engine.Frames(60);
            Assert.Equal(21, crates.Length);
            Check.Near(5.5, crates.Max(it => it.transform.position.y), 0.02);
            Yard.Until(() => crates.Any(it => it.GetComponent<Renderer>().material.color.b > 0.9f));
            Engine.Frames(240);
            Assert.True(
                crates.Max(it => it.transform.position.y) < 3 && crates.All(it => it.transform.position.y > 0.45f));
        }

        public static void TheArenaIsPlayedByKeyboardAndBotsOverABadLink()
        {
            Arena arena = PlayArena(DetentRunMode.SimulatedLink);
            Engine.Frames(60);
            Transform own = arena.World.FindView(arena.State[0].Fighter).transform;
            Check.Near(new Vector3(-6, 1, -6), own.position, 0.1);
            Input.Held.Add(KeyCode.W);
            Engine.Frames(40);
            Input.Held.Clear();
            Check.Near(new Vector3(-6, 1, -3.2f), own.position, 0.4);
            Input.Pressed.Add(KeyCode.F);
            Engine.Frame(0.001f);
            Engine.Frames(10);
            Assert.True(arena.World.FindView(arena.State[0].Ball).GetComponent<DetentRigidbody>().velocity.Z > 13);
            Yard.Until(() => own.GetComponent<Renderer>().material.color.g > 0.5f);
            Engine.Frames(30);
            Assert.True(
                arena.State[3].Score > 0 && arena.Match.Session.Statistics.Rollbacks > 50
                && All<ArenaFighter>().Length == 4);
            Engine.Broadcast("OnGUI");
            Assert.Contains($"yellow {arena.State[3].Score}", string.Concat(Form.Shown.Keys));
        }

        public static void TheArenaPassesTheSyncTest()
        {
            Arena arena = PlayArena(DetentRunMode.SyncTest);
            Yard.Until(() => Enumerable.Range(0, 4).Sum(player => arena.State[player].Score) > 1);
            Assert.True(arena.Match.Desync == null);
        }

        private static Arena PlayArena(DetentRunMode mode)
        {
            EditorDriver.Start();
            EditorDriver.Choose("Tools/Detent/Samples/Arena");
            Arena arena = All<Arena>().Single();
            arena.mode = mode;
            Engine.EnterPlayMode();
            return arena;
        }

        private static T[] All<T>() => Engine.AllObjects.SelectMany(it => it.GetComponents<T>()).ToArray();
    }
}
