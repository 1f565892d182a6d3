using System;
using System.IO;
using System.Linq;
using Detent.Running;
using Detent.StandIns;
using Detent.Unity;
using UnityEngine;

namespace Detent.Tests.Play
{
    internal static class ReplayTests
    {
        public static void ARecordingPlaysPausesAndSeeks()
        {
            (Yard yard, ulong[] checksums) = Record();
            yard.Runner.StartMatch();
            Engine.Frames(40);
            Assert.Equal(checksums[yard.Tick], yard.World.Simulation.Checksum);
            yard.World.IsPaused = true;
            foreach (ulong tick in new ulong[] { 150, 10, 99 })
            {
                yard.Runner.Playback.Seek(tick);
                Engine.Frames(3);
                Assert.Equal(checksums[tick], yard.World.Simulation.Checksum);
                yard.CheckViews();
            }
            yard.World.IsPaused = false;
            Yard.Until(() => yard.Runner.Playback.IsAtEnd);
            Assert.Equal(checksums[^1], yard.World.Simulation.Checksum);
            Assert.Throws<DetentException>(() => yard.Runner.Playback.Seek(100_000));
        }

        public static void AReplayOfAnotherGameIsRefusedAndOneThatDivergesStops()
        {
            (Yard yard, _) = Record();
            yard.Runner.gameVersion = 2;
            Assert.Contains("or game version", Assert.Throws<DetentException>(yard.Runner.StartMatch).Message);
            yard.Runner.gameVersion = 0;
            yard.Runner.Tick += tick => _ = tick.Number == 20 ? tick.World.RandomUInt32() : 0;
            yard.Runner.StartReplay(File.ReadAllBytes(yard.Runner.ReplayPath));
            Engine.Frames(60);
            Logs.Take("tick 21");
            Assert.Equal((21UL, 1), (yard.Tick, yard.Runner.Endings.Count));
        }

        /// <summary>
        /// After the seek the box leaves a trigger that it was never heard to enter, and then comes back.
        /// </summary>
        public static void ASeekEndsTouchesAndLaterOnesAreHeard()
        {
            var yard = new Yard();
            Listener gate = yard.Block(0, 5, 0, isTrigger: true).gameObject.AddComponent<Listener>();
            DetentRigidbody box = yard.Box(9, 5, 0);
            (yard.Runner.record, box.useGravity) = (true, false);
            Yard.Play(yard);
            yard.Runner.Tick = tick => box.position = new Vec3(tick.Number % 40 < 20 ? 9 : 0, 5, 0);
            Engine.Frames(110);
            yard.Runner.mode = DetentRunMode.Replay;
            yard.Runner.StartMatch();
            Engine.Frames(25);
            Assert.Equal("enter exit enter exit enter exit enter", gate.Messages);
            gate.Heard.Clear();
            yard.Runner.Playback.Seek(70);
            Engine.Frames(35);
            Assert.Equal("exit enter", gate.Messages);
        }

        private static (Yard, ulong[] Checksums) Record()
        {
            var yard = new Yard();
            Action<GameTick> game = yard.AddPushingGame(2);
            (yard.Runner.mode, yard.Runner.record) = (DetentRunMode.SimulatedLink, true);
            Yard.Play(yard);
            (yard.Runner.Input, yard.Runner.Tick) = (ScriptedRunner.Fidget(), game);
            Engine.Frames(200);
            ulong[] checksums = Enumerable.Range(0, (int)yard.Session.ConfirmedTick + 1).Select(
                it => yard.Session.GetChecksumAt((ulong)it)).ToArray();
            yard.Runner.StopMatch();
            (yard.Runner.mode, yard.Runner.Input) =
                (DetentRunMode.Replay, _ => Assert.True(false, "a replay has its own inputs"));
            return (yard, checksums);
        }
    }
}
