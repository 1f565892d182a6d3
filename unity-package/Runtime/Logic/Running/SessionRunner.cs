#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Detent.Running
{
    /// <summary>
    /// Plays a match: offline, networked, or with all its peers in this program over a simulated link.
    /// </summary>
    public sealed class SessionRunner : Runner
    {
        // The shown one is first.
        private readonly List<Peer> _peers = new List<Peer>();

        private SessionRunner(Level level, IGame? game, Action<SessionRunner> addPeers)
            : base(level, game) => SetUp(() =>
            {
                addPeers(this);
                Session.SetEffectEventTypes(AllEventTypes);
                ReadPoses();
            });

        /// <summary>
        /// The shown peer's session, for its state, its players' pings, its statistics and recording.
        /// </summary>
        public Session Session => _peers[0].Session;

        /// <summary>The socket, in a match over UDP. Tell it where the other peers are.</summary>
        public UdpTransport? Udp { get; private set; }

        /// <summary>The link, in a simulated match. Its conditions can be changed in play.</summary>
        public SimulatedLink? Link { get; private set; }

        /// <summary>Whether other machines take part, whose clocks cannot be slowed or paused.</summary>
        public bool IsNetworked { get; private set; }

        /// <summary>The first desync that has been found, or null. The match goes on after one.</summary>
        public DesyncReport? Desync { get; private set; }

        /// <summary>
        /// All players are on this machine, and inputs take effect at once. Without a game it only steps.
        /// </summary>
        /// <remarks>With <c>SyncTest</c> in the settings, each tick is simulated again and compared.</remarks>
        public static SessionRunner Offline(Level level, IGame? game, MatchSettings settings)
        {
            var alone = new MatchSettings
            {
                Session = settings.Session,
                PlayerPeers = new uint[settings.PlayerPeers.Count],
                GameVersion = settings.GameVersion,
            };
            (alone.Session.InputDelay, alone.Session.LocalPeer, alone.Session.LatePeers) = (0, 0, 0);
            return new SessionRunner(level, game, runner => runner.AddPeer(alone, 0, null, null));
        }

        /// <summary>Listens on an address such as <c>0.0.0.0:7000</c>.</summary>
        public static SessionRunner OverUdp(Level level, IGame? game, MatchSettings settings, string address) =>
            new SessionRunner(level, game, runner =>
            {
                UdpTransport udp = runner.Udp = runner.Own(new UdpTransport(address));
                runner.IsNetworked = true;
                runner.AddPeer(settings, settings.Session.LocalPeer, udp.Receive, udp.Send);
            });

        /// <summary>Sends through the game's own transport, which must outlive the runner.</summary>
        public static SessionRunner OverTransport(
            Level level, IGame? game, MatchSettings settings, IPacketTransport transport) =>
            new SessionRunner(level, game, runner =>
            {
                PacketPump pump = runner.Own(new PacketPump(transport));
                runner.IsNetworked = true;
                runner.AddPeer(settings, settings.Session.LocalPeer, pump.Receive, pump.Send);
            });

        /// <summary>Plays every peer, each in a world of its own, and shows the local one.</summary>
        public static SessionRunner OverSimulatedLink(
            Level level, IGame? game, MatchSettings settings, LinkConditions conditions) =>
            new SessionRunner(level, game, runner =>
            {
                SimulatedLink link = runner.Link = runner.Own(new SimulatedLink(conditions));
                foreach (uint peer in settings.PlayerPeers.Prepend(settings.Session.LocalPeer).Distinct())
                {
                    runner.AddPeer(settings, peer, link.Receive, link.Send);
                }
            });

        private protected override void Advance(double seconds)
        {
            Link?.Update(seconds);
            WillJump |= Session.State == SessionState.Joining;
            foreach (Peer peer in _peers)
            {
                peer.Update(Game, seconds);
                while (peer.Session.NextTick(peer.World, NativeTick))
                {
                    Simulate(peer.World);
                }
            }
            ReadPoses();
            EffectBuffer.Fill(Session, static (session, result) => session.GetEffects(result));
            Desync ??= DesyncReport.Find(_peers);
        }

        private protected override void Fail(Exception failure)
        {
            base.Fail(failure);
            _peers.ForEach(peer => peer.Leave());
        }

        private void AddPeer(MatchSettings match, uint number, Action<Session>? receive, Action<Session>? send)
        {
            SessionSettings settings = match.Session;
            (settings.LocalPeer, settings.GameHash) = (number, Level.GetGameHash(match.GameVersion));
            bool isShown = _peers.Count == 0;
            World world = isShown ? ShownWorld : Own(Level.CreateWorld());
            _peers.Add(Own(new Peer(world, match.PlayerPeers.ToArray(), settings, isShown, receive, send)));
        }

        private void ReadPoses() =>
            PoseBuffer.Fill(this, static (runner, result) => runner.Session.GetDrawPoses(runner.ShownWorld, result));
    }
}
