// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// A tick to simulate: apply its inputs to the world, and step that once. Create one, and have
    /// <c>Session.NextTick</c> or <c>Replay.NextTick</c> fill it again and again.
    /// </summary>
    /// <remarks>
    /// <para>
    /// Only its number, who is present and their inputs may affect the world. The rest differs between peers, and is
    /// for sounds and effects.
    /// </para>
    /// <para>When it is disposed: Destroys a tick.</para>
    /// </remarks>
    public sealed unsafe partial class Tick : NativeResource
    {
        internal Tick(DetentTick native) => Adopt(native.bits);

        /// <summary>Creates a tick without players, to be filled.</summary>
        public Tick()
        {
            Abi.Check();
            DetentTick result = default;
            Errors.Check(Imports.detent_tick_create(&result));
            Adopt(result.bits);
        }

        /// <summary>Whether the tick exists: it was created, and has not been destroyed.</summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_tick_is_valid(
                    new DetentTick { bits = NativeResource.BitsOrZero(this) }, (byte*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The world's tick before the step.</summary>
        public ulong Number
        {
            get
            {
                ulong result = default;
                Errors.Check(Imports.detent_tick_get_number(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Whether this tick has been simulated before, and is repeated after a rollback.</summary>
        public bool IsRepeat
        {
            get
            {
                bool result = default;
                Errors.Check(Imports.detent_tick_is_repeat(ToNative(), (byte*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>
        /// Whether no guess went into this tick or any before it. A predicted tick whose guesses prove right is not
        /// simulated again, so watch <c>Session.ConfirmedTick</c> for that.
        /// </summary>
        public bool IsConfirmed
        {
            get
            {
                bool result = default;
                Errors.Check(Imports.detent_tick_is_confirmed(ToNative(), (byte*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>How many players the match has room for.</summary>
        public uint PlayerCount
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_tick_get_player_count(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Whether a player is in the game at this tick, and so has an input.</summary>
        public bool IsPresent(uint player)
        {
            bool result = default;
            Errors.Check(Imports.detent_tick_is_present(ToNative(), player, (byte*)&result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>Whether a player's input, and whether the player is present at all, is a guess.</summary>
        public bool IsGuessed(uint player)
        {
            bool result = default;
            Errors.Check(Imports.detent_tick_is_guessed(ToNative(), player, (byte*)&result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>The input of a player who is present. For any other it fails with <c>Status.NotFound</c>.</summary>
        public byte[] GetInput(uint player)
        {
            byte[] result = Array.Empty<byte>();
            int resultCount;
            while ((resultCount = GetInputCore(player, result)) != result.Length)
            {
                result = new byte[resultCount];
            }
            return result;
        }

        /// <summary>The input of a player who is present. For any other it fails with <c>Status.NotFound</c>.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetInput(uint player, Span<byte> result)
        {
            return Errors.CheckRoom(result.Length, GetInputCore(player, result));
        }

        private int GetInputCore(uint player, Span<byte> result)
        {
            nuint resultCount = 0;
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_tick_get_input(
                    ToNative(), player, resultPointer, (nuint)result.Length, &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>The input of a player who is present, in a game that uses <c>StandardInput</c>.</summary>
        public StandardInput GetStandardInput(uint player)
        {
            StandardInput result = default;
            Errors.Check(Imports.detent_tick_get_standard_input(ToNative(), player, (DetentStandardInput*)&result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>
        /// Adds an event of the game's own to the effects, with at most <c>MaxEventDataSize</c> bytes of data. Call it
        /// in every simulation of the tick, repeats too, before the step or after it. It never reaches the world.
        /// </summary>
        /// <remarks>
        /// Once the next tick has been asked for, or on a tick that nothing handed out, the event is dropped.
        /// </remarks>
        public void Emit(GameEvent gameEvent, ReadOnlySpan<byte> data = default)
        {
            gameEvent.FillInDefaults();
            fixed (byte* dataPointer = Spans.Of(data))
            {
                Errors.Check(Imports.detent_tick_emit(
                    ToNative(), (DetentGameEvent*)&gameEvent, dataPointer, (nuint)data.Length));
            }
            GC.KeepAlive(this);
        }

        internal DetentTick ToNative() => new DetentTick { bits = BitsOrThrow() };

        private protected override void Destroy(ulong bits) =>
            _ = Imports.detent_tick_destroy(new DetentTick { bits = bits });
    }
}
