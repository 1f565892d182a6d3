// Game data, rings, sessions and replays, as a game uses them.

#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include <detent/detent.hpp>

#include "expect.hpp"

using namespace detent;

namespace {

/// In s.
constexpr double Frame = 1.0 / 60;

struct Score {
    Pose Goal;
    BodyHandle Scorer;
    std::int64_t Points = 100;
};

struct Input {
    std::int16_t Push;
};

/// A ball for each of two players.
World BuildWorld() {
    World world;
    for (const int x : {0, 1000}) {
        BodyDef def;
        def.Position.X = x;
        def.Mass = 1;
        def.UserData = static_cast<std::uint64_t>(x);
        world.CreateBody(def);
    }
    return world;
}

void Simulate(World& world, const Tick& tick) {
    const std::vector<Body> balls = world.GetMovingBodies();
    for (std::uint32_t player = 0; player < tick.GetPlayerCount(); ++player) {
        if (tick.IsPresent(player)) {
            balls[player].ApplyForce({tick.ReadInput<Input>(player).Push, 0, 0});
        }
    }
    world.Step();
}

SessionSettings SettingsOf(std::uint32_t peer) {
    SessionSettings settings;
    settings.LocalPeer = peer;
    settings.InputSize = sizeof(Input);
    settings.SnapshotInterval = 20;
    return settings;
}

struct Peer {
    explicit Peer(Span<const std::uint32_t> playerPeers, const SessionSettings& settings)
        : Match(State, playerPeers, settings) {}

    void PlayFrame() {
        // It changes every few ticks, so that guesses go wrong.
        Match.WriteInput(Match.GetSettings().LocalPeer, Input{static_cast<std::int16_t>(State.GetTick() / 4 % 5)});
        Match.Update(Frame);
        while (Match.NextTick(State, Next)) {
            Simulate(State, Next);
        }
    }

    World State = BuildWorld();
    Session Match;
    Tick Next;
};

void PlayCarryingPackets(std::array<Peer, 2>& peers) {
    Packet packet;
    for (int frame = 0; frame < 120; ++frame) {
        for (std::uint32_t from = 0; from < 2; ++from) {
            peers.at(from).PlayFrame();
            while (peers.at(from).Match.PollPacket(packet)) {
                peers.at(packet.GetPeer()).Match.PushPacket(from, packet.GetBytes());
            }
        }
    }
}

void ExpectAgreement(const std::array<Peer, 2>& peers) {
    EXPECT(peers[0].Match.GetChecksumAt(100) == peers[1].Match.GetChecksumAt(100));
    for (const Peer& peer : peers) {
        EXPECT(peer.Match.GetState() == SessionState::Running && !peer.Match.IsDesynced());
        EXPECT(peer.State.GetMovingBodies()[0].GetVelocity().X > 1);
        EXPECT(peer.State.GetMovingBodies()[1].GetVelocity().X > 1);
    }
}

void GameDataRewindsThroughARing() {
    World world;
    const Body body = world.CreateBody();
    EXPECT(world.ReadGameData<Score>().Points == 0 && body.ReadGameData<Quat>() == Quat(0, 0, 0, 0));
    CheckpointRing ring(3);
    for (int points = 0; points < 5; ++points) {
        world.WriteGameData(Score{Pose({points, 0, 0}), body, points});
        body.WriteGameData(Fix128(points));
        ring.Save(world);
        world.Step();
    }
    EXPECT(ring.GetTicks() == std::vector<std::uint64_t>{2, 3, 4});
    EXPECT(Refused(ring.TryRestore(world, 1), Status::NotFound, "1"));
    ring.Restore(world, 2);
    const auto score = world.ReadGameData<Score>();
    EXPECT(score.Points == 2 && score.Goal == Pose({2, 0, 0}) && Body(world, score.Scorer).ReadGameData<Fix128>() == 2);
}

void AStructOfAnotherSizeIsRefused() {
    Peer peer({0}, SettingsOf(0));
    const Body body = peer.State.GetBodies()[0];
    peer.PlayFrame();
    EXPECT(Refused(peer.Match.TryWriteInput(0, Fix128()), Status::InvalidValue, "2, but has 16 bytes"));
    EXPECT(Refused(peer.Next.TryReadInput<Fix128>(0), Status::InvalidValue, "holds 2 bytes, but the struct has 16"));
    EXPECT(Refused(peer.Next.TryReadInput<Input>(1), Status::NotFound, "player 1 is not present"));
    body.WriteGameData(Fix128());
    EXPECT(Refused(body.TryReadGameData<Input>(), Status::InvalidValue, "holds 16 bytes, but the struct has 2"));
    body.Remove();
    EXPECT(Refused(body.TryReadGameData<Fix128>(), Status::StaleHandle, "body"));
}

void ASnapshotWithoutGeometryNeedsALibrary() {
    const Shape mesh = Shape::CreateMesh({{0, 0, 0}, {0, 0, 1}, {1, 0, 0}}, {{0, 1, 2}});
    BodyDef def;
    def.BodyType = BodyType::Static;
    World world;
    world.CreateBody(def).CreateCollider(mesh);
    const std::vector<std::uint8_t> snapshot = world.SaveSnapshotWithoutGeometry();
    EXPECT(Snapshot::GetOmittedGeometry(snapshot) == std::vector<Sha256>{mesh.GetMeshHash()});

    World copy;
    GeometryLibrary library;
    EXPECT(Refused(copy.TryLoadSnapshotWithGeometry(snapshot, library), Status::MissingGeometry, "geometry"));
    library.Insert(mesh);
    copy.LoadSnapshotWithGeometry(snapshot, library);
    EXPECT(copy.GetChecksum() == world.GetChecksum());
}

void PeersAgreeWithPacketsCarriedByHand() {
    std::array peers = {Peer({0, 1}, SettingsOf(0)), Peer({0, 1}, SettingsOf(1))};
    PlayCarryingPackets(peers);
    ExpectAgreement(peers);
}

void PeersAgreeOverABadLink() {
    std::array peers = {Peer({0, 1}, SettingsOf(0)), Peer({0, 1}, SettingsOf(1))};
    LinkConditions conditions;
    conditions.Latency = 0.1;
    conditions.Loss = 0.1;
    SimulatedLink link(conditions);
    for (int frame = 0; frame < 200; ++frame) {
        link.Update(Frame);
        for (Peer& peer : peers) {
            link.Receive(peer.Match);
            peer.PlayFrame();
            link.Send(peer.Match);
        }
    }
    ExpectAgreement(peers);
    EXPECT(peers[0].Match.GetStatistics().Rollbacks > 0 && peers[0].Match.GetPlayer(1).Ping > 0.15);
}

void APeerOfAnotherGameIsRefused() {
    SessionSettings other = SettingsOf(1);
    other.GameHash = 0xabc;
    std::array peers = {Peer({0, 1}, SettingsOf(0)), Peer({0, 1}, other)};
    PlayCarryingPackets(peers);
    EXPECT(peers[0].Match.GetState() == SessionState::Ended && peers[0].Match.GetEndReason() == EndReason::OtherGame);
    EXPECT(peers[0].Match.GetEndMessage().find("peer 1 has another game hash: 0xabc") == 0);
}

void TheSyncTestCatchesStateOutsideTheWorld() {
    SessionSettings settings = SettingsOf(0);
    settings.SyncTest = 3;
    Peer peer({0}, settings);
    for (int frame = 0; frame < 10; ++frame) {
        peer.PlayFrame();
    }
    EXPECT(Refused(peer.Match.TryDescribeDesync(), Status::NotFound, "no desync"));
    peer.Match.Update(Frame);
    for (std::int64_t outside = 0; peer.Match.NextTick(peer.State, peer.Next); ++outside) {
        peer.State.WriteGameData(outside);
        Simulate(peer.State, peer.Next);
    }
    World repeated;
    repeated.LoadSnapshot(peer.Match.SaveRepeatedSnapshot());
    const Desync desync = peer.Match.DescribeDesync();
    EXPECT(desync.Tick == repeated.GetTick() && desync.OtherChecksum == repeated.GetChecksum());
    EXPECT(peer.Match.IsDesynced() && desync.Checksum != desync.OtherChecksum);
}

void ARecordingVerifiesAndSeeks() {
    std::array peers = {Peer({0, 1}, SettingsOf(0)), Peer({0, 1}, SettingsOf(1))};
    Session& session = peers[0].Match;
    session.StartRecordingInMemory();
    PlayCarryingPackets(peers);
    session.StopRecording();

    Replay replay(session.GetRecording());
    World world;
    Tick tick;
    const auto expectToReach = [&](std::uint64_t number) {
        while (replay.NextTick(world, tick)) {
            Simulate(world, tick);
        }
        EXPECT(world.GetTick() == number && world.GetChecksum() == session.GetChecksumAt(number));
    };
    EXPECT(replay.GetInfo().IsComplete && replay.GetStints().size() == 2);
    replay.Seek(world, 0);
    replay.PlayTo(replay.GetInfo().LastTick);
    expectToReach(session.GetConfirmedTick());
    replay.Seek(world, 47);
    expectToReach(47);
    replay.PlayTo(48);
    EXPECT(replay.NextTick(world, tick));
    world.GetBodies()[0].ApplyForce({0, 0, 1});
    Simulate(world, tick);
    EXPECT(Refused(replay.TryNextTick(world, tick), Status::Desync, "48"));
}

void DrawPosesLieBetweenTheLastTwoTicks() {
    Peer peer({0}, SettingsOf(0));
    const Body ball = peer.State.GetMovingBodies()[1];
    peer.PlayFrame();
    const double before = ball.GetPose().Position.Y.ToDouble();
    peer.Match.Update(Frame / 2);
    peer.PlayFrame();
    const double after = ball.GetPose().Position.Y.ToDouble();
    std::array<DrawPose, 3> poses;
    EXPECT(peer.Match.GetDrawPoses(peer.State, poses) == 2 && poses[1].Body == ball && poses[1].UserData == 1000);
    EXPECT(after < before && std::abs(poses[1].PositionY - (before + after) / 2) < 1e-6 && poses[1].RotationW == 1);
}

} // namespace

int main() {
    GameDataRewindsThroughARing();
    AStructOfAnotherSizeIsRefused();
    ASnapshotWithoutGeometryNeedsALibrary();
    PeersAgreeWithPacketsCarriedByHand();
    PeersAgreeOverABadLink();
    APeerOfAnotherGameIsRefused();
    TheSyncTestCatchesStateOutsideTheWorld();
    ARecordingVerifiesAndSeeks();
    DrawPosesLieBetweenTheLastTwoTicks();
}
