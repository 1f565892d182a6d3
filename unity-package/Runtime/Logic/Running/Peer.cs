#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Detent.Running
{
    /// <summary>
    /// One machine's part in a match: its world, its session, its players' controls and its way to the others.
    /// </summary>
    internal sealed class Peer : IDisposable
    {
        private readonly LocalInput[] _inputs;
        private readonly Action<Session>? _receive;
        private readonly Action<Session>? _send;

        public Peer(
            World world, uint[] playerPeers, SessionSettings settings, bool isShown, Action<Session>? receive,
            Action<Session>? send)
        {
            (World, Number, _receive, _send) = (world, settings.LocalPeer, receive, send);
            Session = new Session(world, playerPeers, settings);
            IEnumerable<int> players =
                Enumerable.Range(0, playerPeers.Length).Where(player => playerPeers[player] == Number);
            _inputs = players.Select(player => new LocalInput(player, isShown, (int)settings.InputSize)).ToArray();
        }

        public uint Number { get; }

        public World World { get; }

        public Session Session { get; }

        /// <summary>
        /// Does a frame's part up to its ticks. What is pressed in a pause is for a menu, and is not read.
        /// </summary>
        public void Update(IGame? game, double seconds)
        {
            for (int index = 0; game != null && seconds > 0 && index < _inputs.Length; index++)
            {
                _inputs[index].Read(game, Session);
            }
            _receive?.Invoke(Session);
            if (Session.Update(seconds) > 0)
            {
                Array.ForEach(_inputs, static input => input.ForgetPresses());
            }
            _send?.Invoke(Session);
        }

        /// <summary>Tells the others, so that they need not wait for their timeout.</summary>
        public void Leave()
        {
            Session.Leave();
            _send?.Invoke(Session);
        }

        public void Dispose()
        {
            using (Session)
            {
                Leave();
            }
        }
    }
}
