// One peer of the arena, on loopback UDP, with a bot at the controls. It records arena-PEER.replay, and prints who
// played when, and the checksum of the last tick.

using System;
using System.Diagnostics;
using System.IO;
using System.Threading;
using Detent;

const double Frame = 1.0 / 60; // s
// A peer plays on for this many ticks, so that the others have all its inputs for the last tick that counts.
const ulong Overtime = 60;

try
{
    if (args.Length is < 4 or > 6 || args[0] != "play")
    {
        throw new ArgumentException("usage: arena play PEER FIRST_PORT LAST_TICK [SPEED] [BAD_LINK]");
    }
    uint peer = Number("PEER", args[1], 0, 63);
    uint firstPort = Number("FIRST_PORT", args[2], 1, ushort.MaxValue);
    uint lastTick = Number("LAST_TICK", args[3], 0, uint.MaxValue);
    uint speed = args.Length > 4 ? Number("SPEED", args[4], 1, 100) : 1;
    bool isBad = args.Length > 5 && Number("BAD_LINK", args[5], 0, 1) == 1;
    using UdpTransport udp = Connect(peer, firstPort, isBad);
    PlayAs(peer, udp, lastTick, speed);
    return 0;
}
catch (Exception error) when (error is DetentException or ArgumentException or IOException)
{
    Console.Error.WriteLine($"error: {error.Message}");
    return 1;
}

static uint Number(string name, string text, uint least, uint most) =>
    uint.TryParse(text, out uint value) && value >= least && value <= most
        ? value
        : throw new ArgumentException($"{name} must be from {least} to {most}, but is {text}");

static UdpTransport Connect(uint peer, uint firstPort, bool isBad)
{
    var udp = new UdpTransport($"127.0.0.1:{firstPort + peer}");
    for (uint other = 0; other < Arena.Players; other++)
    {
        udp.SetPeerAddress(other, $"127.0.0.1:{firstPort + other}");
    }
    if (isBad)
    {
        udp.SetConditions(new() { Latency = 0.15, Jitter = 0.03, Loss = 0.1, Reordering = 0.05, Seed = peer });
    }
    return udp;
}

static void PlayAs(uint peer, UdpTransport udp, ulong lastTick, uint speed)
{
    var settings = new SessionSettings { LocalPeer = peer, GameHash = Arena.GameHash };
    // The session's clock runs fast, but the other processes start and stall in real time.
    settings.ConnectTimeout *= speed;
    settings.DisconnectTimeout *= speed;
    using World world = Arena.BuildWorld();
    using var session = new Session(world, stackalloc uint[] { 0, 1, 2, 3 }, settings);
    session.StartRecordingToFile($"arena-{peer}.replay");
    RunMatch(session, udp, world, lastTick, speed);
    session.StopRecording();
    ulong checksum = session.GetChecksumAt(lastTick);
    using Replay replay = Replay.Open($"arena-{peer}.replay");
    foreach (Stint stint in replay.GetStints())
    {
        Console.WriteLine($"player {stint.Player}: ticks {stint.FirstTick} to {stint.EndTick}");
    }
    Console.WriteLine($"tick {lastTick}: checksum {checksum:x16}");
}

static void RunMatch(Session session, UdpTransport udp, World world, ulong lastTick, uint speed)
{
    using var tick = new Tick();
    var clock = Stopwatch.StartNew();
    double lastFrame = 0;
    while (session.ConfirmedTick < lastTick + Overtime)
    {
        // A sleep counts whole milliseconds, and one of none would spin.
        Thread.Sleep(Math.Max(1, (int)((lastFrame + Frame / speed - clock.Elapsed.TotalSeconds) * 1000)));
        double now = clock.Elapsed.TotalSeconds;
        RunFrame(session, udp, world, tick, (now - lastFrame) * speed);
        lastFrame = now;
        // A spectator's overtime ends when the players go.
        if (session.ConfirmedTick >= lastTick && session.State != SessionState.Running)
        {
            break;
        }
        if (session.State == SessionState.Ended)
        {
            throw new IOException(session.EndMessage);
        }
    }
    session.Leave();
    udp.Send(session);
}

static void RunFrame(Session session, UdpTransport udp, World world, Tick tick, double seconds)
{
    uint peer = session.GetSettings().LocalPeer;
    if (peer < Arena.Players)
    {
        session.SetStandardInput(peer, BotInput(peer, world.Tick));
    }
    udp.Receive(session);
    session.Update(seconds);
    udp.Send(session);
    while (session.NextTick(world, tick))
    {
        Arena.Simulate(world, tick);
    }
    // A game with a screen would now draw `session.GetDrawPoses(world, poses)`.
    if (session.IsDesynced)
    {
        // The farewell carries the last checksums, so the others keep their snapshots too.
        session.Leave();
        udp.Send(session);
        File.WriteAllBytes($"arena-{peer}.snapshot", session.SaveDesyncSnapshot());
        Desync desync = session.DescribeDesync();
        throw new IOException($"desync with peer {desync.Peer} at tick {desync.Tick}; see arena-{peer}.snapshot");
    }
}

// Stands in for a person. They change course once a second, change their aim, fire and jump three times a second,
// and want the car for 5 s in every 10.
static StandardInput BotInput(uint player, ulong tick)
{
    ulong clock = tick + 155 * player;
    Rng course = Rng.FromSeedAndStream(clock / 60, player);
    Rng whim = Rng.FromSeedAndStream(clock / 20, player);
    return new StandardInput
    {
        MoveX = course.NextFix128Range(-1, 1),
        MoveY = course.NextFix128Range(-1, 1),
        Yaw = whim.NextFix128Range(-Fix128.Pi, Fix128.Pi),
        Buttons = whim.NextBelow(4) | (clock % 600 < 300 ? Arena.DriveButton : 0),
    };
}
