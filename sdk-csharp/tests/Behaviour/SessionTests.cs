using System;

namespace Detent.Tests
{
    internal static class SessionTests
    {
        public static void PeersAgreeWithPacketsCarriedByHand()
        {
            using Peer first = new(Peer.SettingsOf(0), 0, 1), second = new(Peer.SettingsOf(1), 0, 1);
            Peer.PlayCarryingPackets(first, second, 120);
            AssertAgreement(first, second);
        }

        public static void PeersAgreeOverABadLink()
        {
            using Peer first = new(Peer.SettingsOf(0), 0, 1), second = new(Peer.SettingsOf(1), 0, 1);
            using var link = new SimulatedLink(new LinkConditions { Latency = 0.1, Loss = 0.1 });
            for (int frame = 0; frame < 200; frame++)
            {
                link.Update(Peer.Frame);
                foreach (Peer peer in new[] { first, second })
                {
                    link.Receive(peer.Session);
                    peer.PlayFrame();
                    link.Send(peer.Session);
                }
            }
            AssertAgreement(first, second);
            Assert.True(first.Session.Statistics.Rollbacks > 0 && first.Session.GetPlayer(1).Ping > 0.15);
        }

        public static void APeerOfAnotherGameIsRefused()
        {
            SessionSettings other = Peer.SettingsOf(1);
            other.GameHash = 0xabc;
            using Peer first = new(Peer.SettingsOf(0), 0, 1), second = new(other, 0, 1);
            Peer.PlayCarryingPackets(first, second, 10);
            Assert.Equal((SessionState.Ended, EndReason.OtherGame), (first.Session.State, first.Session.EndReason));
            Assert.Contains("peer 1 has another game hash: 0xabc", first.Session.EndMessage);
        }

        public static void TheSyncTestCatchesStateOutsideTheWorld()
        {
            using var peer = new Peer(new SessionSettings { InputSize = sizeof(short), SyncTest = 3 }, 0);
            for (int frame = 0; frame < 10; frame++)
            {
                peer.PlayFrame();
            }
            Assert.Refused(Status.NotFound, () => peer.Session.DescribeDesync());
            peer.Session.Update(Peer.Frame);
            for (int outside = 0; peer.Session.NextTick(peer.World, peer.Tick); outside++)
            {
                peer.Balls[1].WriteGameData(outside);
                Peer.Simulate(peer.World, peer.Tick);
            }
            using var repeated = new World();
            repeated.LoadSnapshot(peer.Session.SaveRepeatedSnapshot());
            Desync desync = peer.Session.DescribeDesync();
            Assert.Equal((repeated.Tick, repeated.Checksum), (desync.Tick, desync.OtherChecksum));
            Assert.True(peer.Session.IsDesynced && desync.Checksum != desync.OtherChecksum);
        }

        public static void ARecordingVerifiesAndSeeks()
        {
            using Peer first = new(Peer.SettingsOf(0), 0, 1), second = new(Peer.SettingsOf(1), 0, 1);
            first.Session.StartRecordingInMemory();
            Peer.PlayCarryingPackets(first, second, 120);
            first.Session.StopRecording();

            using var replay = new Replay(first.Session.GetRecording());
            using var world = new World();
            using var tick = new Tick();
            Assert.True(replay.Info.IsComplete && replay.GetStints().Length == 2);
            replay.Seek(world, 0);
            replay.PlayTo(replay.Info.LastTick);
            AssertReaches(first.Session.ConfirmedTick);
            replay.Seek(world, 47);
            AssertReaches(47);
            replay.PlayTo(48);
            Assert.True(replay.NextTick(world, tick));
            world.Step();
            Assert.Contains("48", Assert.Refused(Status.Desync, () => replay.NextTick(world, tick)));

            void AssertReaches(ulong number)
            {
                while (replay.NextTick(world, tick))
                {
                    Peer.Simulate(world, tick);
                }
                Assert.Equal((number, first.Session.GetChecksumAt(number)), (world.Tick, world.Checksum));
            }
        }

        public static void DrawPosesLieBetweenTheLastTwoTicks()
        {
            using var peer = new Peer(Peer.SettingsOf(0), 0);
            Body ball = peer.Balls[1];
            peer.PlayFrame();
            double before = (double)ball.Pose.Position.Y;
            peer.Session.Update(Peer.Frame / 2);
            peer.PlayFrame();
            double after = (double)ball.Pose.Position.Y;
            DrawPose pose = peer.Session.GetDrawPoses(peer.World)[1];
            Assert.Equal((ball.Handle, 1000UL, 1.0), (pose.Body, pose.UserData, pose.RotationW));
            Assert.True(after < before && Math.Abs(pose.PositionY - ((before + after) / 2)) < 1e-6);
        }

        private static void AssertAgreement(Peer first, Peer second)
        {
            Assert.Equal(first.Session.GetChecksumAt(100), second.Session.GetChecksumAt(100));
            foreach (Peer peer in new[] { first, second })
            {
                Assert.True(peer.Session.State == SessionState.Running && !peer.Session.IsDesynced);
                Assert.True(Array.TrueForAll(peer.Balls, ball => ball.Velocity.X > 1));
            }
        }
    }
}
