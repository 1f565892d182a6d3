using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Detent.Running;
using Detent.StandIns;
using Detent.Unity;
using UnityEngine;

namespace Detent.Tests.Play
{
    internal static class NetworkTests
    {
        public static void TwoMachinesAgreeOverUdpAndIgnoreThePause()
        {
            Yard[] yards = Machines(2, yard => yard.Runner.listenAddress = "127.0.0.1:0");
            yards[0].Runner.StartMatch();
            // Peer 0 is told no address, and answers peer 1 wherever that comes from.
            yards[1].Runner.peerAddresses = new[] { yards[0].Runner.Match.Udp.LocalAddress, "" };
            yards[1].Runner.StartMatch();
            (Time.timeScale, yards[0].World.IsPaused) = (0, true);
            Agree(yards, 120);
            Assert.True(Application.runInBackground && yards[0].Views.Length > 5);
        }

        public static void AServerWithoutUnityFollowsTheMatch()
        {
            var yard = new Yard();
            yard.Box(0, 3, 0);
            (yard.Runner.mode, yard.Runner.listenAddress) = (DetentRunMode.Networked, "127.0.0.1:0");
            Yard.Play(yard);
            Engine.Frames(20);
            using var level = new Level(yard.World.GetBakedScene(), Array.Empty<byte[]>());
            var settings = new MatchSettings { Session = new SessionSettings { LocalPeer = 5 } };
            using SessionRunner server = SessionRunner.OverUdp(level, null, settings, "127.0.0.1:0");
            server.Udp.SetPeerAddress(0, yard.Runner.Match.Udp.LocalAddress);
            Yard.Until(() =>
            {
                server.Frame(1.0 / 60);
                return server.ShownWorld.Tick > 100;
            });
            Assert.Equal(yard.Session.GetChecksumAt(server.ShownWorld.Tick), server.ShownWorld.Checksum);
        }

        public static void FourPeersAgreeOverABadLink()
        {
            var yard = new Yard();
            Action<GameTick> game = yard.AddPushingGame(4);
            (yard.Runner.mode, yard.Runner.localPeer, yard.Runner.packetLoss) = (DetentRunMode.SimulatedLink, 2, 0.2f);
            Yard.Play(yard);
            var checksums = new Dictionary<World, ulong>();
            yard.Runner.Input =
                ScriptedRunner.Fidget() + (input => Assert.Equal(input.Player == 2, input.IsOnShownPeer));
            yard.Runner.Tick = tick =>
                checksums[tick.World] = tick.Number == 120
                    ? tick.World.Checksum
                    : checksums.GetValueOrDefault(tick.World);
            yard.Runner.Tick += game;
            Yard.Until(() =>
            {
                yard.CheckViews();
                return yard.Runner.Match?.Session.ConfirmedTick > 160;
            });
            Assert.Sequence(Enumerable.Repeat(yard.Session.GetChecksumAt(120), 4), checksums.Values);
            Assert.True(yard.Session.Statistics.Rollbacks > 20 && yard.Views.Length > 10);
        }

        public static void ALateJoinerMakesViewsOfWhatWasSpawnedBefore()
        {
            Yard[] yards = Mailed(Machines(2, yard => yard.Runner.latePeers = new[] { 1 }));
            yards[0].Runner.StartMatch();
            Engine.Frames(100);
            ulong[] early = yards[0].World.Simulation.GetInstances();
            yards[1].Runner.StartMatch();
            Agree(yards, 260);
            Assert.True(early.Length > 2 && early.All(instance => yards[1].World.FindView(instance) != null));
        }

        public static void APeerWithOtherPrefabsIsRefused()
        {
            Yard[] yards =
                Mailed(Machines(2, yard => _ = yard.Runner.localPeer == 1 ? yard.Prefab(yard.Box(0, 0, 0)) : null));
            Array.ForEach(yards, yard => yard.Runner.StartMatch());
            Engine.Frames(30);
            Assert.True(yards.All(yard => yard.Session.EndReason == EndReason.OtherGame));
            Assert.True(yards.All(yard => yard.Runner.Endings.Count == 1 && yard.Tick == 0));
        }

        public static void APeerThatQuitsOrThrowsLetsTheOthersGoOnAtOnce()
        {
            Yard[] yards = Mailed(Machines(3, _ => { }));
            Array.ForEach(yards, yard => yard.Runner.StartMatch());
            Agree(yards, 30);
            yards[1].World.enabled = false;
            yards[2].Runner.Tick = _ => throw new FormatException("a bug");
            Engine.Frames(60);
            Logs.Take("a bug");
            Assert.True(yards[0].Session.ConfirmedTick > 75);
        }

        public static void ADesyncBetweenMachinesLeavesASnapshotOfEach()
        {
            Yard[] yards = Mailed(Machines(2, _ => { }));
            yards[1].Runner.Tick += tick => _ = tick.Number == 20 ? tick.World.RandomUInt32() : 0;
            Array.ForEach(yards, yard => yard.Runner.StartMatch());
            Engine.Frames(60);
            Logs.Take("Peers 0 and 1 have different worlds after tick 20");
            Logs.Take("Peers 1 and 0 have different worlds after tick 20");
            using World saved = new World();
            saved.LoadSnapshot(
                File.ReadAllBytes(Path.Combine(Application.persistentDataPath, "desync-tick-21-peer-1.snapshot")));
            Assert.Equal(yards[1].Session.GetChecksumAt(21), saved.Checksum);
        }

        public static void TheSyncTestAndTheBadLinkCatchStateKeptInAScript()
        {
            foreach ((DetentRunMode mode, string text)
                in new[] { (DetentRunMode.SyncTest, "The sync test"), (DetentRunMode.SimulatedLink, "Peers") })
            {
                Engine.Reset();
                var yard = new Yard();
                DetentRigidbody box = yard.Box(0, 50, 0);
                (yard.Runner.mode, yard.Runner.playerCount) = (mode, 2);
                Yard.Play(yard);
                int fuel = 0;
                yard.Runner.Tick = tick => box.AddForce(Vec3.UnitX * (tick.Number == 9 ? ++fuel : 0));
                Engine.Frames(90);
                string message = Logs.Take(text).Text;
                Array.ForEach(new[] { "tick 9", "game data", "velocity" }, part => Assert.Contains(part, message));
                Assert.Contains($" is {box.name}.", message);
                Logs.CheckForErrors();
            }
        }

        private static Yard[] Machines(int count, Action<Yard> change)
        {
            (Yard Yard, Action<GameTick> Game)[] machines = Enumerable.Range(0, count).Select(peer =>
            {
                var yard = new Yard();
                Action<GameTick> game = yard.AddPushingGame(count);
                (yard.Runner.mode, yard.Runner.startOnPlay, yard.Runner.localPeer) =
                    (DetentRunMode.Networked, false, peer);
                change(yard);
                return (yard, game);
            }).ToArray();
            Yard[] yards = machines.Select(it => it.Yard).ToArray();
            Yard.Play(yards);
            Array.ForEach(
                machines, it => (it.Yard.Runner.Input, it.Yard.Runner.Tick) = (ScriptedRunner.Fidget(), it.Game));
            return yards;
        }

        private static Yard[] Mailed(Yard[] yards)
        {
            Queue<(uint, byte[])>[] boxes = yards.Select(_ => new Queue<(uint, byte[])>()).ToArray();
            Array.ForEach(yards, yard => yard.Runner.Transport = new Mail(boxes, (uint)yard.Runner.localPeer));
            return yards;
        }

        private static void Agree(Yard[] yards, ulong tick)
        {
            Yard.Until(() => yards.All(yard => yard.Session.ConfirmedTick >= tick));
            Assert.Equal(1, yards.Select(yard => yard.Session.GetChecksumAt(tick)).Distinct().Count());
            Array.ForEach(yards, yard => yard.CheckViews());
        }

        private sealed class Mail : IPacketTransport
        {
            private readonly Queue<(uint From, byte[] Bytes)>[] _boxes;
            private readonly uint _own;

            public Mail(Queue<(uint, byte[])>[] boxes, uint own) => (_boxes, _own) = (boxes, own);

            public void Send(uint peer, ReadOnlySpan<byte> packet) => _boxes[peer].Enqueue((_own, packet.ToArray()));

            public bool TryReceive(Span<byte> buffer, out uint peer, out int length)
            {
                bool hasMail = _boxes[_own].TryDequeue(out (uint From, byte[] Bytes) letter);
                letter.Bytes.AsSpan().CopyTo(buffer);
                (peer, length) = (letter.From, letter.Bytes?.Length ?? 0);
                return hasMail;
            }
        }
    }
}
