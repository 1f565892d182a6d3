// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// A recorded match, and a place in it. It hands out ticks as a session does, and checks the world after each.
    /// </summary>
    /// <remarks>When it is disposed: Destroys a replay.</remarks>
    public sealed unsafe partial class Replay : NativeResource
    {
        internal Replay(DetentReplay native) => Adopt(native.bits);

        /// <summary>
        /// Where to draw every dynamic and kinematic body at the time that <c>Replay.Update</c> has reached.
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
        /// Where to draw every dynamic and kinematic body at the time that <c>Replay.Update</c> has reached.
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
                Errors.CheckUnlessTooSmall(Imports.detent_replay_get_draw_poses(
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
        /// Opens a replay from a copy of its bytes. One that was cut off by a crash opens up to its last whole tick.
        /// </summary>
        public Replay(ReadOnlySpan<byte> bytes)
        {
            Abi.Check();
            DetentReplay result = default;
            fixed (byte* bytesPointer = Spans.Of(bytes))
            {
                Errors.Check(Imports.detent_replay_create(bytesPointer, (nuint)bytes.Length, &result));
            }
            Adopt(result.bits);
        }

        /// <summary>Reads a replay's file, and opens it.</summary>
        public static Replay Open(string path)
        {
            Abi.Check();
            DetentReplay result = default;
            fixed (byte* pathPointer = Utf8.Encode(path, nameof(path)))
            {
                Errors.Check(Imports.detent_replay_open(pathPointer, &result));
            }
            return new Replay(result);
        }

        /// <summary>Whether the replay exists: it was created, and has not been destroyed.</summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_replay_is_valid(
                    new DetentReplay { bits = NativeResource.BitsOrZero(this) }, (byte*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>What a replay holds.</summary>
        public ReplayInfo Info
        {
            get
            {
                ReplayInfo result = default;
                Errors.Check(Imports.detent_replay_get_info(
                    ToNative(), (DetentReplayInfo*)&result, (nuint)sizeof(ReplayInfo)));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Who played when, in the order in which they came.</summary>
        public Stint[] GetStints()
        {
            Stint[] result = Array.Empty<Stint>();
            int resultCount;
            while ((resultCount = GetStintsCore(result)) != result.Length)
            {
                result = new Stint[resultCount];
            }
            return result;
        }

        /// <summary>Who played when, in the order in which they came.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetStints(Span<Stint> result)
        {
            return Errors.CheckRoom(result.Length, GetStintsCore(result));
        }

        private int GetStintsCore(Span<Stint> result)
        {
            nuint resultCount = 0;
            fixed (Stint* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_replay_get_stints(
                    ToNative(), (DetentStint*)resultPointer, (nuint)result.Length, (nuint)sizeof(Stint), &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// The ticks that have a snapshot, in order. Seeking to one simulates nothing, and works under any semantics
        /// id.
        /// </summary>
        public ulong[] GetSnapshotTicks()
        {
            ulong[] result = Array.Empty<ulong>();
            int resultCount;
            while ((resultCount = GetSnapshotTicksCore(result)) != result.Length)
            {
                result = new ulong[resultCount];
            }
            return result;
        }

        /// <summary>
        /// The ticks that have a snapshot, in order. Seeking to one simulates nothing, and works under any semantics
        /// id.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetSnapshotTicks(Span<ulong> result)
        {
            return Errors.CheckRoom(result.Length, GetSnapshotTicksCore(result));
        }

        private int GetSnapshotTicksCore(Span<ulong> result)
        {
            nuint resultCount = 0;
            fixed (ulong* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_replay_get_snapshot_ticks(
                    ToNative(), resultPointer, (nuint)result.Length, (nuint)sizeof(ulong), &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>The checksum that the world had at a tick, from the first to the last.</summary>
        public ulong GetChecksumAt(ulong tick)
        {
            ulong result = default;
            Errors.Check(Imports.detent_replay_get_checksum_at(ToNative(), tick, &result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>
        /// Fills <c>tick</c> with the inputs of the step from the tick <c>number</c> to the next, without playing it.
        /// </summary>
        public void ReadTick(ulong number, Tick tick)
        {
            Errors.ThrowIfNull(tick, nameof(tick));
            Errors.Check(Imports.detent_replay_read_tick(ToNative(), number, tick.ToNative()));
            GC.KeepAlive(this);
            GC.KeepAlive(tick);
        }

        /// <summary>
        /// Goes to any tick. It loads the nearest snapshot before that into the world, unless the world is nearer
        /// already, and <c>Replay.NextTick</c> then hands out the ticks between as repeats.
        /// </summary>
        public void Seek(World world, ulong tick)
        {
            Errors.ThrowIfNull(world, nameof(world));
            Errors.Check(Imports.detent_replay_seek(ToNative(), world.ToNative(), tick));
            GC.KeepAlive(this);
            GC.KeepAlive(world);
        }

        /// <summary>
        /// Has <c>Replay.NextTick</c> hand out every tick up to this one. From the first to the last, that verifies it.
        /// </summary>
        public void PlayTo(ulong tick)
        {
            Errors.Check(Imports.detent_replay_play_to(ToNative(), tick));
            GC.KeepAlive(this);
        }

        /// <summary>Plays on by some seconds. Scale them for slow or fast motion.</summary>
        public void Update(double seconds)
        {
            Errors.Check(Imports.detent_replay_update(ToNative(), seconds));
            GC.KeepAlive(this);
        }

        /// <summary>
        /// Fills <c>tick</c> with the next to simulate, and tells whether there is one. It first checks the world
        /// against the recording, and fails with <c>Status.Desync</c> if they differ. After that, seek to go on.
        /// </summary>
        public bool NextTick(World world, Tick tick)
        {
            Errors.ThrowIfNull(world, nameof(world));
            Errors.ThrowIfNull(tick, nameof(tick));
            bool result = default;
            Errors.Check(Imports.detent_replay_next_tick(
                ToNative(), world.ToNative(), tick.ToNative(), (byte*)&result));
            GC.KeepAlive(this);
            GC.KeepAlive(world);
            GC.KeepAlive(tick);
            return result;
        }

        /// <summary>
        /// The effects of the ticks played since the last <c>Replay.Update</c> or <c>Replay.PlayTo</c>, each predicted
        /// and confirmed. The ticks that lead up to a seek's goal give none, and nor do those more than
        /// <c>MaxReplayEffectTicks</c> before any other goal.
        /// </summary>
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
        /// The effects of the ticks played since the last <c>Replay.Update</c> or <c>Replay.PlayTo</c>, each predicted
        /// and confirmed. The ticks that lead up to a seek's goal give none, and nor do those more than
        /// <c>MaxReplayEffectTicks</c> before any other goal.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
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
                Errors.CheckUnlessTooSmall(Imports.detent_replay_get_effects(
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
                Errors.Check(Imports.detent_replay_set_effect_event_types(
                    ToNative(), (uint*)eventTypesPointer, (nuint)eventTypes.Length));
            }
            GC.KeepAlive(this);
        }

        internal DetentReplay ToNative() => new DetentReplay { bits = BitsOrThrow() };

        private protected override void Destroy(ulong bits) =>
            _ = Imports.detent_replay_destroy(new DetentReplay { bits = bits });
    }
}
