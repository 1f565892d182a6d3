#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text.RegularExpressions;

namespace Detent.Running
{
    /// <summary>Two simulations of a tick gave different worlds.</summary>
    public sealed class DesyncReport
    {
        private const string Advice =
            "Tick code must keep its state in the world's game data and not in a script's fields, and must not use " +
            "floats, the clock, views, or random numbers other than the world's.";

        private readonly SortedDictionary<ulong, ulong> _bodyKeys = new SortedDictionary<ulong, ulong>();

        private DesyncReport(Peer peer, Peer? other)
        {
            Desync desync = peer.Session.DescribeDesync();
            Tick = desync.Tick;
            Snapshot = Try(peer.Session.SaveDesyncSnapshot);
            byte[]? second = other == peer ? Try(peer.Session.SaveRepeatedSnapshot)
                : other != null && other.Session.DescribeDesync().Tick == Tick ? Try(other.Session.SaveDesyncSnapshot)
                : null;
            Differences = Snapshot != null && second != null ? Compare(Snapshot, second) : null;
            string what = other == peer
                ? FormattableString.Invariant($"The sync test simulated tick {Tick - 1} again, and got another world.")
                : FormattableString.Invariant(
                    $"Peers {peer.Number} and {desync.Peer} have different worlds after tick {Tick - 1}.");
            Message = Differences == null ? $"{what} {Advice}" : $"{what} {Advice} What differs:\n{Differences}";
        }

        /// <summary>The world's tick at the first state that differs. The cause is in the tick before.</summary>
        public ulong Tick { get; }

        /// <summary>What happened and what to look for, for people.</summary>
        public string Message { get; }

        /// <summary>Each field that differs with both its values, if both states are in this program.</summary>
        public string? Differences { get; }

        /// <summary>The key of each body in <see cref="Differences"/>, by the number that it has there.</summary>
        public IReadOnlyDictionary<ulong, ulong> BodyKeys => _bodyKeys;

        /// <summary>
        /// This peer's state, if it still had it. Give it to <c>detent diff</c> with the other peer's.
        /// </summary>
        public byte[]? Snapshot { get; }

        /// <summary>If the other peer is in this program, this waits until that has found the desync too.</summary>
        internal static DesyncReport? Find(List<Peer> peers)
        {
            foreach (Peer peer in peers)
            {
                if (peer.Session.IsDesynced && Describe(peer, peers) is DesyncReport report)
                {
                    return report;
                }
            }
            return null;
        }

        private static DesyncReport? Describe(Peer peer, List<Peer> peers)
        {
            uint number = peer.Session.DescribeDesync().Peer;
            Peer? other = peers.Find(it => it.Number == number && it.Session.State != SessionState.Ended);
            return other == null || other.Session.IsDesynced ? new DesyncReport(peer, other) : null;
        }

        private static byte[]? Try(Func<byte[]> save)
        {
            try
            {
                return save();
            }
            catch (DetentException error) when (error.Status == Status.NotFound)
            {
                return null;
            }
        }

        private string Compare(byte[] first, byte[] second)
        {
            using World a = new World(), b = new World();
            a.LoadSnapshot(first);
            b.LoadSnapshot(second);
            string differences = a.DescribeDifferences(b);
            foreach (Match line in Regex.Matches(differences, "^body ([0-9]+):", RegexOptions.Multiline))
            {
                ulong number = ulong.Parse(line.Groups[1].Value, CultureInfo.InvariantCulture);
                if (new Body(a, new BodyHandle(number)) is { IsValid: true } body)
                {
                    _bodyKeys[number] = body.UserData;
                }
            }
            return differences;
        }
    }
}
