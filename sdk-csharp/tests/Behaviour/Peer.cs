using System;

namespace Detent.Tests
{
    /// <summary>One machine of a small game, in which each of two players pushes a ball.</summary>
    internal sealed class Peer : IDisposable
    {
        /// <summary>In s.</summary>
        public const double Frame = 1.0 / 60;

        private readonly Packet _packet = new();
        private readonly byte[] _bytes = new byte[Library.Limits.MaxPacketSize];
        private readonly uint _number;

        public Peer(SessionSettings settings, params uint[] playerPeers)
        {
            Balls = new[] { AddBall(0), AddBall(1000) };
            Session = new Session(World, playerPeers, settings);
            _number = settings.LocalPeer;
        }

        public World World { get; } = new();

        public Tick Tick { get; } = new();

        public Body[] Balls { get; }

        public Session Session { get; }

        public static SessionSettings SettingsOf(uint peer) =>
            new() { LocalPeer = peer, InputSize = sizeof(short), SnapshotInterval = 20 };

        public static void Simulate(World world, Tick tick)
        {
            Span<BodyHandle> balls = stackalloc BodyHandle[2];
            world.GetMovingBodies(balls);
            for (uint player = 0; player < tick.PlayerCount; player++)
            {
                short push = tick.IsPresent(player) ? tick.ReadInput<short>(player) : default;
                var ball = new Body(world, balls[(int)player]);
                ball.ApplyForce(Vec3.UnitX * push);
                ball.WriteGameData(ball.ReadGameData<int>() + push);
            }
            world.WriteGameData(world.ReadGameData<Fix128>() + 1);
            world.Step();
        }

        public static void PlayCarryingPackets(Peer first, Peer second, int frames)
        {
            for (int frame = 0; frame < frames; frame++)
            {
                first.PlayFrame();
                first.SendTo(second);
                second.PlayFrame();
                second.SendTo(first);
            }
        }

        public void PlayFrame()
        {
            // It changes every few ticks, so that guesses go wrong.
            Session.WriteInput(_number, (short)(World.Tick / 4 % 5));
            Session.Update(Frame);
            while (Session.NextTick(World, Tick))
            {
                Simulate(World, Tick);
            }
        }

        public void Dispose() =>
            Array.ForEach(new IDisposable[] { Session, World, Tick, _packet }, resource => resource.Dispose());

        private Body AddBall(uint x) =>
            World.CreateBody(new BodyDef { Position = new Vec3(x, 0, 0), Mass = 1, UserData = x });

        private void SendTo(Peer other)
        {
            while (Session.PollPacket(_packet))
            {
                Assert.True(_packet.Peer == other._number);
                other.Session.PushPacket(_number, _bytes.AsSpan(0, _packet.GetBytes(_bytes)));
            }
        }
    }
}
