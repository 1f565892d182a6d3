#nullable enable

using System;
using System.Runtime.InteropServices;

namespace Detent.Running
{
    /// <summary>
    /// One player's controls in one frame, as a <see cref="StandardInput"/> or as the game's own struct. It starts each
    /// frame at rest. A button that is down in any frame is down in the next tick, however soon it is released.
    /// </summary>
    public sealed class LocalInput
    {
        private const int ButtonCount = 16;

        private readonly byte[] _value;
        private readonly byte[] _presses;
        private StandardInput _standard;
        private ulong _standardPresses;
        private bool _isStandard;

        internal LocalInput(int player, bool isOnShownPeer, int size)
        {
            (Player, IsOnShownPeer) = (player, isOnShownPeer);
            (_value, _presses) = (new byte[size], new byte[size]);
        }

        /// <summary>The player's number, from 0.</summary>
        public int Player { get; }

        /// <summary>False only over a simulated link, for the players of the other peers, who need a bot.</summary>
        public bool IsOnShownPeer { get; }

        /// <summary>
        /// Sets the stick, each axis from -1 to 1. It is rounded before any peer reads it, so floats are safe.
        /// </summary>
        public void SetMove(double right, double forward)
        {
            (_standard.MoveX, _standard.MoveY) = (Fix128.FromDouble(right), Fix128.FromDouble(forward));
            _isStandard = true;
        }

        /// <summary>
        /// Sets the direction, of any length, that <see cref="StandardInput.Aim"/> gives in the tick.
        /// </summary>
        public void SetAim(double x, double y, double z)
        {
            _standard.Yaw = Fix128.FromDouble(Math.Atan2(-x, -z));
            _standard.Pitch = Fix128.FromDouble(Math.Atan2(y, Math.Sqrt((x * x) + (z * z))));
            _isStandard = true;
        }

        /// <summary>Says whether a button, from 0 to 15, is down or has been at any time in this frame.</summary>
        public void SetButton(int button, bool isDown)
        {
            ulong bit = BitOf(button);
            _standard.Buttons = isDown ? _standard.Buttons | bit : _standard.Buttons & ~bit;
            _isStandard = true;
        }

        /// <summary>
        /// Sets the game's own struct, which has the session's <c>InputSize</c>, in place of the standard input.
        /// </summary>
        /// <param name="value">The input.</param>
        /// <param name="buttons">The same struct with its buttons' bits set, which are kept for the next tick.</param>
        public void Write<T>(T value, T buttons = default)
            where T : unmanaged
        {
            Span<byte> bytes = MemoryMarshal.AsBytes(MemoryMarshal.CreateSpan(ref value, 1));
            Span<byte> mask = MemoryMarshal.AsBytes(MemoryMarshal.CreateSpan(ref buttons, 1));
            if (bytes.Length != _value.Length)
            {
                throw new ArgumentException(FormattableString.Invariant(
                    $"{typeof(T).Name} has {bytes.Length} bytes, but the session's InputSize is {_value.Length}."));
            }
            for (int index = 0; index < bytes.Length; index++)
            {
                _value[index] = bytes[index];
                _presses[index] |= (byte)(bytes[index] & mask[index]);
            }
            _isStandard = false;
        }

        internal static ulong BitOf(int button) => button is >= 0 and < ButtonCount
            ? 1UL << button
            : throw new ArgumentOutOfRangeException(nameof(button), button, "A button's number is from 0 to 15.");

        /// <summary>Asks the game, and gives the session the answer with every press that no tick has taken.</summary>
        internal void Read(IGame game, Session session)
        {
            _standard = default;
            Array.Clear(_value, 0, _value.Length);
            game.ReadInput(this);
            if (_isStandard)
            {
                _standard.Buttons = _standardPresses |= _standard.Buttons;
                session.SetStandardInput((uint)Player, _standard);
                return;
            }
            for (int index = 0; index < _value.Length; index++)
            {
                _value[index] |= _presses[index];
            }
            session.SetInput((uint)Player, _value);
        }

        internal void ForgetPresses()
        {
            _standardPresses = 0;
            Array.Clear(_presses, 0, _presses.Length);
        }
    }
}
