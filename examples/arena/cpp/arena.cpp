// The arena in C++: four players walk, jump, fire at crates and take turns in a car. It makes the same calls in the
// same order as src/lib.rs, so it plays in one match with the Rust and C# peers.

#include <array>
#include <charconv>
#include <chrono>
#include <cstdint>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <stdexcept>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include <detent/detent.hpp>

using namespace detent;

// All of the game's state is in the world, so a rollback or a late join misses nothing.
namespace rules {

constexpr std::uint32_t Players = 4;
/// Changes with the rules, so that peers with other rules are refused.
constexpr std::uint64_t GameHash = 2;
/// The driver of an empty car.
constexpr std::uint64_t Nobody = UINT64_MAX;

constexpr std::uint64_t FireButton = 1;
constexpr std::uint64_t JumpButton = 2;
/// A player gets into the car by holding this near it, and gets out by letting go.
constexpr std::uint64_t DriveButton = 4;
constexpr std::uint32_t ReloadTime = 30; // ticks
constexpr std::uint64_t ShotLife = 75;   // ticks
constexpr Fix128 Reach = 5;              // m, from the car's centre
constexpr Fix128 ShotSpeed = 12;         // m/s

/// The world's own bytes.
struct Game {
    VehicleHandle Car;
    BodyHandle Chassis;
    /// The player in the car, or `Nobody`.
    std::uint64_t Driver;
    /// Each player's character, or zero while they drive or are away.
    std::array<CharacterHandle, Players> Avatars;
    /// The ticks until each can fire again.
    std::array<std::uint32_t, Players> Reloads;
    /// How often each has fired.
    std::array<std::uint32_t, Players> Shots;
};

/// A projectile's own bytes. Any other body has none, and reads as zeros.
struct Shot {
    std::uint64_t LastTick;
};

Body AddBody(World& world, BodyDef def, int kilograms, const Shape& shape) {
    def.Mass = kilograms;
    const Body body = world.CreateBody(def);
    body.CreateCollider(shape);
    return body;
}

/// A vehicle holds its last input, so an empty one would drive on.
void Park(World& world, Game& game) {
    game.Driver = Nobody;
    VehicleInput controls;
    controls.Brake = 1;
    Vehicle(world, game.Car).SetInput(controls);
}

/// A floor, four walls, nine crates and a car.
World BuildWorld() {
    World world;
    BodyDef def;
    def.BodyType = BodyType::Static;
    const Body level = world.CreateBody(def);
    level.CreateCollider(Shape::CreatePlane(Vec3::UnitY()));
    for (const Vec3& normal : {Vec3::UnitX(), -Vec3::UnitX(), Vec3::UnitZ(), -Vec3::UnitZ()}) {
        ColliderDef wall;
        wall.Position = normal * -10;
        level.CreateCollider(Shape::CreatePlane(normal), wall);
    }
    for (int index = 0; index < 9; ++index) {
        BodyDef crate;
        crate.Position = {index % 3 * 2 - 2, 1, index / 3 * 2 - 2};
        AddBody(world, crate, 20, Shape::CreateBox(Vec3::Splat(0.5_fix)));
    }
    BodyDef car;
    car.Position = {5, 1, 0};
    const Body chassis = AddBody(world, car, 1200, Shape::CreateBox({1, 0.5_fix, 2}));
    Game game{};
    game.Car = world.CreateCar(chassis, -Vec3::UnitZ(), Vec3::UnitY());
    game.Chassis = chassis;
    Park(world, game);
    world.WriteGameData(game);
    return world;
}

Character Spawn(World& world, const Vec3& feet) {
    CharacterDef def;
    def.Position = feet;
    return world.CreateCharacter(def);
}

void RemoveAvatar(World& world, Game& game, std::uint32_t player) {
    Character(world, std::exchange(game.Avatars[player], {})).Remove();
}

void Fire(World& world, const Vec3& from, const Vec3& aim) {
    BodyDef def;
    def.Position = from + aim;
    def.Velocity = aim * ShotSpeed + world.RandomUnitVector();
    AddBody(world, def, 5, Shape::CreateSphere(0.25_fix)).WriteGameData(Shot{world.GetTick() + ShotLife});
}

void Walk(World& world, Game& game, std::uint32_t player, const StandardInput& input) {
    if (game.Avatars[player] == CharacterHandle()) {
        game.Avatars[player] = Spawn(world, {player % 2 == 0 ? -5 : 5, 0, player < 2 ? -5 : 5});
    }
    const Character avatar(world, game.Avatars[player]);
    const Vec3 feet = avatar.GetPose().Position;
    const bool isNearCar = Vec3::Distance(feet, Body(world, game.Chassis).GetPose().Position) < Reach;
    if ((input.Buttons & DriveButton) != 0 && game.Driver == Nobody && isNearCar) {
        game.Driver = player;
        RemoveAvatar(world, game, player);
        return;
    }
    CharacterInput controls;
    controls.Movement = {input.MoveX, 0, -input.MoveY};
    controls.Jump = (input.Buttons & JumpButton) != 0;
    avatar.SetInput(controls);
    if (game.Reloads[player] > 0) {
        --game.Reloads[player];
    }
    if ((input.Buttons & FireButton) != 0 && game.Reloads[player] == 0) {
        Fire(world, feet + Vec3::UnitY(), input.Aim());
        game.Reloads[player] = ReloadTime;
        ++game.Shots[player];
    }
}

void Drive(World& world, Game& game, std::uint32_t player, const StandardInput& input) {
    if ((input.Buttons & DriveButton) == 0) {
        // There is room on the roof even when the car is against a wall.
        game.Avatars[player] = Spawn(world, Body(world, game.Chassis).GetPose().Position + Vec3::UnitY());
        Park(world, game);
        return;
    }
    VehicleInput controls;
    controls.Throttle = input.MoveY;
    controls.Steering = input.MoveX;
    Vehicle(world, game.Car).SetInput(controls);
}

void RemoveSpentShots(World& world) {
    for (const Body body : world.GetMovingBodies()) {
        const std::uint64_t lastTick = body.ReadGameData<Shot>().LastTick;
        if (lastTick != 0 && lastTick <= world.GetTick()) {
            body.Remove();
        }
    }
}

/// One tick, for a session and for a replay alike.
void Simulate(World& world, const Tick& tick) {
    auto game = world.ReadGameData<Game>();
    RemoveSpentShots(world);
    for (std::uint32_t player = 0; player < Players; ++player) {
        if (tick.IsPresent(player) && game.Driver == player) {
            Drive(world, game, player, tick.GetStandardInput(player));
        } else if (tick.IsPresent(player)) {
            Walk(world, game, player, tick.GetStandardInput(player));
        } else if (game.Driver == player) {
            Park(world, game);
        } else if (game.Avatars[player] != CharacterHandle()) {
            RemoveAvatar(world, game, player);
        }
    }
    world.WriteGameData(game);
    world.Step();
}

} // namespace rules

// One peer, on loopback UDP, with a bot at the controls.
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr const char* Usage = "usage: arena play PEER FIRST_PORT LAST_TICK [SPEED] [BAD_LINK]";
constexpr Seconds Frame(1.0 / 60);
/// A peer plays on for this many ticks, so that the others have all its inputs for the last tick that counts.
constexpr std::uint64_t Overtime = 60;

/// Stands in for a person. They change course once a second, change their aim, fire and jump three times a second,
/// and want the car for 5 s in every 10.
StandardInput BotInput(std::uint64_t player, std::uint64_t tick) {
    const std::uint64_t clock = tick + 155 * player;
    Rng course = Rng::FromSeedAndStream(clock / 60, player);
    Rng whim = Rng::FromSeedAndStream(clock / 20, player);
    StandardInput input;
    input.MoveX = course.NextFix128Range(-1, 1);
    input.MoveY = course.NextFix128Range(-1, 1);
    input.Yaw = whim.NextFix128Range(-Fix128::Pi(), Fix128::Pi());
    input.Buttons = whim.NextBelow(4) | (clock % 600 < 300 ? rules::DriveButton : 0);
    return input;
}

UdpTransport Connect(std::uint32_t peer, std::uint32_t firstPort, bool isBad) {
    const auto address = [&](std::uint32_t number) { return "127.0.0.1:" + std::to_string(firstPort + number); };
    UdpTransport udp(address(peer));
    for (std::uint32_t other = 0; other < rules::Players; ++other) {
        udp.SetPeerAddress(other, address(other));
    }
    if (isBad) {
        LinkConditions conditions;
        conditions.Latency = 0.15;
        conditions.Jitter = 0.03;
        conditions.Loss = 0.1;
        conditions.Reordering = 0.05;
        conditions.Seed = peer;
        udp.SetConditions(conditions);
    }
    return udp;
}

Session Join(const World& world, std::uint32_t peer, std::uint32_t speed) {
    SessionSettings settings;
    settings.LocalPeer = peer;
    settings.GameHash = rules::GameHash;
    // The session's clock runs fast, but the other processes start and stall in real time.
    settings.ConnectTimeout *= speed;
    settings.DisconnectTimeout *= speed;
    return Session(world, {0, 1, 2, 3}, settings);
}

[[noreturn]] void ReportDesync(const Session& session, const std::string& path) {
    const std::vector<std::uint8_t> snapshot = session.SaveDesyncSnapshot();
    std::ofstream(path, std::ios::binary) << std::string(snapshot.begin(), snapshot.end());
    const Desync desync = session.DescribeDesync();
    throw std::runtime_error("desync with peer " + std::to_string(desync.Peer) + " at tick " +
                             std::to_string(desync.Tick) + "; see " + path);
}

void RunFrame(Session& session, UdpTransport& udp, World& world, Tick& tick, Seconds elapsed) {
    const std::uint32_t peer = session.GetSettings().LocalPeer;
    if (peer < rules::Players) {
        session.SetStandardInput(peer, BotInput(peer, world.GetTick()));
    }
    udp.Receive(session);
    session.Update(elapsed.count());
    udp.Send(session);
    while (session.NextTick(world, tick)) {
        rules::Simulate(world, tick);
    }
    // A game with a screen would now draw `session.GetDrawPoses(world)`.
    if (session.IsDesynced()) {
        // The farewell carries the last checksums, so the others keep their snapshots too.
        session.Leave();
        udp.Send(session);
        ReportDesync(session, "arena-" + std::to_string(peer) + ".snapshot");
    }
}

void RunMatch(Session& session, UdpTransport& udp, World& world, std::uint64_t lastTick, std::uint32_t speed) {
    Tick tick;
    Clock::time_point lastFrame = Clock::now();
    while (session.GetConfirmedTick() < lastTick + Overtime) {
        std::this_thread::sleep_until(lastFrame + Frame / speed);
        const Clock::time_point now = Clock::now();
        RunFrame(session, udp, world, tick, (now - std::exchange(lastFrame, now)) * speed);
        // A spectator's overtime ends when the players go.
        if (session.GetConfirmedTick() >= lastTick && session.GetState() != SessionState::Running) {
            break;
        }
        if (session.GetState() == SessionState::Ended) {
            throw std::runtime_error(session.GetEndMessage());
        }
    }
    session.Leave();
    udp.Send(session);
}

/// Plays as one peer, records arena-PEER.replay, and prints who played when, and the checksum of the last tick.
void PlayAs(std::uint32_t peer, UdpTransport udp, std::uint64_t lastTick, std::uint32_t speed) {
    const std::string replay = "arena-" + std::to_string(peer) + ".replay";
    World world = rules::BuildWorld();
    Session session = Join(world, peer, speed);
    session.StartRecordingToFile(replay);
    RunMatch(session, udp, world, lastTick, speed);
    session.StopRecording();
    const std::uint64_t checksum = session.GetChecksumAt(lastTick);
    for (const Stint& stint : Replay::Open(replay).GetStints()) {
        std::cout << "player " << stint.Player << ": ticks " << stint.FirstTick << " to " << stint.EndTick << '\n';
    }
    std::cout << "tick " << lastTick << ": checksum " << std::hex << std::setw(16) << std::setfill('0') << checksum
              << '\n';
}

std::uint32_t Number(const std::string& name, const std::string& text, std::uint32_t least, std::uint32_t most) {
    std::uint32_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || *end != '\0' || value < least || value > most) {
        throw std::runtime_error(name + " must be from " + std::to_string(least) + " to " + std::to_string(most) +
                                 ", but is " + text);
    }
    return value;
}

} // namespace

int main(int argc, char** argv) try {
    if (argc < 5 || argc > 7 || std::string(argv[1]) != "play") {
        throw std::runtime_error(Usage);
    }
    const std::uint32_t peer = Number("PEER", argv[2], 0, 63);
    const std::uint32_t firstPort = Number("FIRST_PORT", argv[3], 1, UINT16_MAX);
    const std::uint32_t lastTick = Number("LAST_TICK", argv[4], 0, UINT32_MAX);
    const std::uint32_t speed = argc > 5 ? Number("SPEED", argv[5], 1, 100) : 1;
    const bool isBad = argc > 6 && Number("BAD_LINK", argv[6], 0, 1) == 1;
    PlayAs(peer, Connect(peer, firstPort, isBad), lastTick, speed);
} catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << '\n';
    return 1;
}
