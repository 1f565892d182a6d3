// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>What tells an event of the game's own from others after a rollback.</summary>
    /// <remarks><c>new GameEvent()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct GameEvent : IEquatable<GameEvent>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentGameEvent Native;

        /// <summary>What happened, by a number of the game's choice.</summary>
        public uint EventType
        {
            readonly get
            {
                DetentGameEvent native = ToNative();
                return native.event_type;
            }
            set
            {
                FillInDefaults();
                Native.event_type = value;
            }
        }

        /// <summary>To whom: by default, to no body. It may have been removed.</summary>
        public BodyHandle Body
        {
            readonly get
            {
                DetentGameEvent native = ToNative();
                return BodyHandle.FromNative(native.body);
            }
            set
            {
                FillInDefaults();
                Native.body = value.ToNative();
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(GameEvent left, GameEvent right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(GameEvent left, GameEvent right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is GameEvent other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(GameEvent other) => EventType == other.EventType && Body == other.Body;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, EventType.GetHashCode());
            hash = Hashing.Combine(hash, Body.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(EventType), EventType), (nameof(Body), Body));

        internal static PooledSpan<GameEvent> WithDefaults(ReadOnlySpan<GameEvent> values)
        {
            var copies = new PooledSpan<GameEvent>(values.Length);
            for (int index = 0; index < values.Length; index++)
            {
                copies.Span[index].Native = Spans.Of(values)[index].ToNative();
            }
            return copies;
        }

        internal void FillInDefaults()
        {
            if (Native.size == 0)
            {
                Native = Defaults();
            }
        }

        private readonly DetentGameEvent ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentGameEvent Defaults()
        {
            Abi.Check();
            DetentGameEvent result = default;
            Errors.Check(Imports.detent_game_event_default(&result, (nuint)sizeof(DetentGameEvent)));
            return result;
        }
    }
}
