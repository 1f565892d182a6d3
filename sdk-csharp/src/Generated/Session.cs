// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// Names one peer's part in a match. It never blocks, reads no clock and calls nothing back: the game gives it
    /// packets, time and inputs, and takes packets and ticks from it.
    /// </summary>
    /// <remarks>
    /// When it is disposed: Destroys a session, and finishes its recording. Unless it has left, the others wait for
    /// their timeout.
    /// </remarks>
    public sealed unsafe partial class Session : NativeResource
    {
        internal Session(DetentSession native) => Adopt(native.bits);

        /// <summary>
        /// Where to draw every dynamic and kinematic body now: between the last two ticks, and with what a rollback
        /// changed spread over a few frames. Nothing of it reaches the world.
        /// </summary>
        public DrawPose[] GetDrawPoses(World world)
        {
            DrawPose[] result = Array.Empty<DrawPose>();
            int resultCount;
            while ((resultCount = GetDrawPosesCore(world, result)) != result.Length)
            {
                result = new DrawPose[resultCount];
            }
            return result;
        }

        /// <summary>
        /// Where to draw every dynamic and kinematic body now: between the last two ticks, and with what a rollback
        /// changed spread over a few frames. Nothing of it reaches the world.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetDrawPoses(World world, Span<DrawPose> result)
        {
            return Errors.CheckRoom(result.Length, GetDrawPosesCore(world, result));
        }

        private int GetDrawPosesCore(World world, Span<DrawPose> result)
        {
            Errors.ThrowIfNull(world, nameof(world));
            nuint resultCount = 0;
            fixed (DrawPose* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_session_get_draw_poses(
                    ToNative(),
                    world.ToNative(),
                    (DetentDrawPose*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(DrawPose),
                    &resultCount));
            }
            GC.KeepAlive(this);
            GC.KeepAlive(world);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Starts a match from the world as it is, or joins one that is under way. Every peer builds the same world
        /// first, a late one too. From then on, change the world only while simulating a tick.
        /// </summary>
        /// <remarks>
        /// A peer is a machine, and the game gives each a number below 64. <c>playerPeers</c> has, for each of up to 8
        /// players, the peer that they play on. Several may share one. If all are on this peer, the session is offline.
        /// </remarks>
        public Session(World world, ReadOnlySpan<uint> playerPeers, SessionSettings settings = default)
        {
            Errors.ThrowIfNull(world, nameof(world));
            settings.FillInDefaults();
            DetentSession result = default;
            fixed (uint* playerPeersPointer = Spans.Of(playerPeers))
            {
                Errors.Check(Imports.detent_session_create(
                    world.ToNative(),
                    playerPeersPointer,
                    (nuint)playerPeers.Length,
                    (DetentSessionSettings*)&settings,
                    &result));
            }
            GC.KeepAlive(world);
            Adopt(result.bits);
        }

        /// <summary>Whether the session exists: it was created, and has not been destroyed.</summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_session_is_valid(
                    new DetentSession { bits = NativeResource.BitsOrZero(this) }, (byte*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The settings that a session has now.</summary>
        public SessionSettings GetSettings()
        {
            SessionSettings result = default;
            Errors.Check(Imports.detent_session_get_settings(
                ToNative(), (DetentSessionSettings*)&result, (nuint)sizeof(SessionSettings)));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>
        /// Sets a local player's input, of <c>InputSize</c> bytes. It holds until the next is set, and starts as zeros.
        /// </summary>
        public void SetInput(uint player, ReadOnlySpan<byte> input)
        {
            fixed (byte* inputPointer = Spans.Of(input))
            {
                Errors.Check(Imports.detent_session_set_input(ToNative(), player, inputPointer, (nuint)input.Length));
            }
            GC.KeepAlive(this);
        }

        /// <summary>Sets a local player's input, in a game that uses <c>StandardInput</c>.</summary>
        public void SetStandardInput(uint player, StandardInput input)
        {
            Errors.Check(Imports.detent_session_set_standard_input(ToNative(), player, (DetentStandardInput*)&input));
            GC.KeepAlive(this);
        }

        /// <summary>Changes the input delay. A longer one repeats an input, and a shorter one skips some.</summary>
        public void SetInputDelay(uint ticks)
        {
            Errors.Check(Imports.detent_session_set_input_delay(ToNative(), ticks));
            GC.KeepAlive(this);
        }

        /// <summary>
        /// Once a frame: reads the packets that came, lets some seconds pass, takes the local inputs for the ticks that
        /// fall due, and queues packets. Gives for how many ticks it took the inputs; at 0, keep a button press for the
        /// next frame.
        /// </summary>
        public uint Update(double seconds)
        {
            uint result = default;
            Errors.Check(Imports.detent_session_update(ToNative(), seconds, &result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>
        /// Fills <c>tick</c> with the next to simulate, and tells whether there is one. Call it after each
        /// <c>Session.Update</c> until there is none, and step the world once for each.
        /// </summary>
        /// <remarks>
        /// It rewinds the world itself when a guess was wrong, and replaces its state when this peer joins late.
        /// </remarks>
        public bool NextTick(World world, Tick tick)
        {
            Errors.ThrowIfNull(world, nameof(world));
            Errors.ThrowIfNull(tick, nameof(tick));
            bool result = default;
            Errors.Check(Imports.detent_session_next_tick(
                ToNative(), world.ToNative(), tick.ToNative(), (byte*)&result));
            GC.KeepAlive(this);
            GC.KeepAlive(world);
            GC.KeepAlive(tick);
            return result;
        }

        /// <summary>
        /// Leaves the match, which goes on without this peer's players. Send the session's last packets before
        /// destroying it.
        /// </summary>
        public void Leave()
        {
            Errors.Check(Imports.detent_session_leave(ToNative()));
            GC.KeepAlive(this);
        }

        /// <summary>How far a session has come.</summary>
        public SessionState State
        {
            get
            {
                SessionState result = default;
                Errors.Check(Imports.detent_session_get_state(ToNative(), (uint*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Why a session ended.</summary>
        public EndReason EndReason
        {
            get
            {
                EndReason result = default;
                Errors.Check(Imports.detent_session_get_end_reason(ToNative(), (uint*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>
        /// Why a session ended, for people, with the peer and the values where it has them. It is empty until then.
        /// </summary>
        public string EndMessage
        {
            get
            {
                Span<byte> result = stackalloc byte[Utf8.FirstCapacity];
                int resultCount;
                while ((resultCount = GetEndMessageCore(result)) > result.Length)
                {
                    result = new byte[resultCount];
                }
                return Utf8.Decode(result.Slice(0, resultCount));
            }
        }

        private int GetEndMessageCore(Span<byte> result)
        {
            nuint resultCount = 0;
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_session_get_end_message(
                    ToNative(), resultPointer, (nuint)result.Length, &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// The share of the match's state that this peer has, from 0 to 1, for a late joiner's progress bar.
        /// </summary>
        public double DownloadProgress
        {
            get
            {
                double result = default;
                Errors.Check(Imports.detent_session_get_download_progress(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Whether the last update had to hold the game back for want of inputs.</summary>
        public bool IsWaiting
        {
            get
            {
                bool result = default;
                Errors.Check(Imports.detent_session_is_waiting(ToNative(), (byte*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The world's tick at the latest state that no guess went into. No rollback goes behind it.</summary>
        public ulong ConfirmedTick
        {
            get
            {
                ulong result = default;
                Errors.Check(Imports.detent_session_get_confirmed_tick(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>
        /// The game's own bytes on the world at the confirmed tick: a score that no rollback takes back.
        /// </summary>
        public byte[] GetConfirmedGameData()
        {
            byte[] result = Array.Empty<byte>();
            int resultCount;
            while ((resultCount = GetConfirmedGameDataCore(result)) != result.Length)
            {
                result = new byte[resultCount];
            }
            return result;
        }

        /// <summary>
        /// The game's own bytes on the world at the confirmed tick: a score that no rollback takes back.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetConfirmedGameData(Span<byte> result)
        {
            return Errors.CheckRoom(result.Length, GetConfirmedGameDataCore(result));
        }

        private int GetConfirmedGameDataCore(Span<byte> result)
        {
            nuint resultCount = 0;
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_session_get_confirmed_game_data(
                    ToNative(), resultPointer, (nuint)result.Length, &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// The checksum of one of the last 16,384 confirmed ticks. For any other it fails with <c>Status.NotFound</c>.
        /// </summary>
        public ulong GetChecksumAt(ulong tick)
        {
            ulong result = default;
            Errors.Check(Imports.detent_session_get_checksum_at(ToNative(), tick, &result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>
        /// How far the drawn moment is from the tick before the world's to the world's own, from 0 to 1.
        /// </summary>
        public double TickFraction
        {
            get
            {
                double result = default;
                Errors.Check(Imports.detent_session_get_tick_fraction(ToNative(), &result));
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
                Errors.Check(Imports.detent_session_get_player_count(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>
        /// A player's state, ping and clock. A spectator has a ping only to the peer that it follows.
        /// </summary>
        public PlayerInfo GetPlayer(uint player)
        {
            PlayerInfo result = default;
            Errors.Check(Imports.detent_session_get_player(
                ToNative(), player, (DetentPlayerInfo*)&result, (nuint)sizeof(PlayerInfo)));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>What a session has done so far.</summary>
        public SessionStatistics Statistics
        {
            get
            {
                SessionStatistics result = default;
                Errors.Check(Imports.detent_session_get_statistics(
                    ToNative(), (DetentSessionStatistics*)&result, (nuint)sizeof(SessionStatistics)));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>
        /// Whether a desync has been found. The session goes on after one, and leaves it to the game to stop.
        /// </summary>
        public bool IsDesynced
        {
            get
            {
                bool result = default;
                Errors.Check(Imports.detent_session_is_desynced(ToNative(), (byte*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The earliest desync so far. Without one it fails with <c>Status.NotFound</c>.</summary>
        public Desync DescribeDesync()
        {
            Desync result = default;
            Errors.Check(Imports.detent_session_describe_desync(
                ToNative(), (DetentDesync*)&result, (nuint)sizeof(Desync)));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>
        /// This peer's state at the desync's tick, as a self-contained snapshot. Give <c>detent diff</c> this and the
        /// other peer's.
        /// </summary>
        public byte[] SaveDesyncSnapshot()
        {
            byte[] result = Array.Empty<byte>();
            int resultCount;
            while ((resultCount = SaveDesyncSnapshotCore(result)) != result.Length)
            {
                result = new byte[resultCount];
            }
            return result;
        }

        /// <summary>
        /// This peer's state at the desync's tick, as a self-contained snapshot. Give <c>detent diff</c> this and the
        /// other peer's.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int SaveDesyncSnapshot(Span<byte> result)
        {
            return Errors.CheckRoom(result.Length, SaveDesyncSnapshotCore(result));
        }

        private int SaveDesyncSnapshotCore(Span<byte> result)
        {
            nuint resultCount = 0;
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_session_save_desync_snapshot(
                    ToNative(), resultPointer, (nuint)result.Length, &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>After a sync test has found a desync, the state that the repeat gave.</summary>
        public byte[] SaveRepeatedSnapshot()
        {
            byte[] result = Array.Empty<byte>();
            int resultCount;
            while ((resultCount = SaveRepeatedSnapshotCore(result)) != result.Length)
            {
                result = new byte[resultCount];
            }
            return result;
        }

        /// <summary>After a sync test has found a desync, the state that the repeat gave.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int SaveRepeatedSnapshot(Span<byte> result)
        {
            return Errors.CheckRoom(result.Length, SaveRepeatedSnapshotCore(result));
        }

        private int SaveRepeatedSnapshotCore(Span<byte> result)
        {
            nuint resultCount = 0;
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_session_save_repeated_snapshot(
                    ToNative(), resultPointer, (nuint)result.Length, &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Records a replay into a file, which it replaces, from the confirmed tick on. Each tick is written as it is
        /// confirmed, so the file survives a crash.
        /// </summary>
        public void StartRecordingToFile(string path)
        {
            fixed (byte* pathPointer = Utf8.Encode(path, nameof(path)))
            {
                Errors.Check(Imports.detent_session_start_recording_to_file(ToNative(), pathPointer));
            }
            GC.KeepAlive(this);
        }

        /// <summary>Records a replay into memory, for <c>Session.GetRecording</c>.</summary>
        public void StartRecordingInMemory()
        {
            Errors.Check(Imports.detent_session_start_recording_in_memory(ToNative()));
            GC.KeepAlive(this);
        }

        /// <summary>
        /// Whether it is recording. That ends by itself if writing fails, and <c>Session.StopRecording</c> then says
        /// why.
        /// </summary>
        public bool IsRecording
        {
            get
            {
                bool result = default;
                Errors.Check(Imports.detent_session_is_recording(ToNative(), (byte*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Marks the replay as complete, or fails with the error that ended it early.</summary>
        public void StopRecording()
        {
            Errors.Check(Imports.detent_session_stop_recording(ToNative()));
            GC.KeepAlive(this);
        }

        /// <summary>What has been recorded into memory, until the next recording starts.</summary>
        public byte[] GetRecording()
        {
            byte[] result = Array.Empty<byte>();
            int resultCount;
            while ((resultCount = GetRecordingCore(result)) != result.Length)
            {
                result = new byte[resultCount];
            }
            return result;
        }

        /// <summary>What has been recorded into memory, until the next recording starts.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetRecording(Span<byte> result)
        {
            return Errors.CheckRoom(result.Length, GetRecordingCore(result));
        }

        private int GetRecordingCore(Span<byte> result)
        {
            nuint resultCount = 0;
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_session_get_recording(
                    ToNative(), resultPointer, (nuint)result.Length, &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// The news of events since the last <c>Session.Update</c>, for sounds and scores. Read it once a frame, after
        /// <c>Session.NextTick</c> has given none.
        /// </summary>
        /// <remarks>
        /// Each event is predicted once, however often its tick is simulated, and then confirmed or cancelled once. The
        /// confirmations are the same, and in the same order, on every peer.
        /// </remarks>
        public Effect[] GetEffects()
        {
            Effect[] result = Array.Empty<Effect>();
            int resultCount;
            while ((resultCount = GetEffectsCore(result)) != result.Length)
            {
                result = new Effect[resultCount];
            }
            return result;
        }

        /// <summary>
        /// The news of events since the last <c>Session.Update</c>, for sounds and scores. Read it once a frame, after
        /// <c>Session.NextTick</c> has given none.
        /// </summary>
        /// <remarks>
        /// <para>
        /// Each event is predicted once, however often its tick is simulated, and then confirmed or cancelled once. The
        /// confirmations are the same, and in the same order, on every peer.
        /// </para>
        /// <para>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </para>
        /// </remarks>
        public int GetEffects(Span<Effect> result)
        {
            return Errors.CheckRoom(result.Length, GetEffectsCore(result));
        }

        private int GetEffectsCore(Span<Effect> result)
        {
            nuint resultCount = 0;
            fixed (Effect* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_session_get_effects(
                    ToNative(),
                    (DetentEffect*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Effect),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Chooses which of the engine's events become effects. By default all do but <c>EventType.ContactPersist</c>.
        /// </summary>
        public void SetEffectEventTypes(ReadOnlySpan<EventType> eventTypes)
        {
            fixed (EventType* eventTypesPointer = Spans.Of(eventTypes))
            {
                Errors.Check(Imports.detent_session_set_effect_event_types(
                    ToNative(), (uint*)eventTypesPointer, (nuint)eventTypes.Length));
            }
            GC.KeepAlive(this);
        }

        /// <summary>
        /// Fills <c>packet</c> with the next to send, and tells whether there is one. Call it after each
        /// <c>Session.Update</c> until there is none.
        /// </summary>
        public bool PollPacket(Packet packet)
        {
            Errors.ThrowIfNull(packet, nameof(packet));
            bool result = default;
            Errors.Check(Imports.detent_session_poll_packet(ToNative(), packet.ToNative(), (byte*)&result));
            GC.KeepAlive(this);
            GC.KeepAlive(packet);
            return result;
        }

        /// <summary>
        /// Gives a session bytes that came from a peer, for its next update. An unsound packet is no error: it is
        /// dropped and counted. The session trusts the transport on who sent it.
        /// </summary>
        public void PushPacket(uint peer, ReadOnlySpan<byte> bytes)
        {
            fixed (byte* bytesPointer = Spans.Of(bytes))
            {
                Errors.Check(Imports.detent_session_push_packet(ToNative(), peer, bytesPointer, (nuint)bytes.Length));
            }
            GC.KeepAlive(this);
        }

        internal DetentSession ToNative() => new DetentSession { bits = BitsOrThrow() };

        private protected override void Destroy(ulong bits) =>
            _ = Imports.detent_session_destroy(new DetentSession { bits = bits });
    }
}
