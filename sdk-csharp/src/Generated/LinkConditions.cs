// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>How a simulated link treats each packet. The default is a perfect link.</summary>
    /// <remarks><c>new LinkConditions()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct LinkConditions : IEquatable<LinkConditions>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentLinkConditions Native;

        /// <summary>The mean time on the way, in one direction, in s. The ping is twice that.</summary>
        public double Latency
        {
            readonly get
            {
                DetentLinkConditions native = ToNative();
                return native.latency;
            }
            set
            {
                FillInDefaults();
                Native.latency = value;
            }
        }

        /// <summary>A packet takes up to this much more or less, in s.</summary>
        public double Jitter
        {
            readonly get
            {
                DetentLinkConditions native = ToNative();
                return native.jitter;
            }
            set
            {
                FillInDefaults();
                Native.jitter = value;
            }
        }

        /// <summary>The share of packets that are lost, from 0 to 1.</summary>
        public double Loss
        {
            readonly get
            {
                DetentLinkConditions native = ToNative();
                return native.loss;
            }
            set
            {
                FillInDefaults();
                Native.loss = value;
            }
        }

        /// <summary>The share that take up to 80 ms longer still, and so are overtaken.</summary>
        public double Reordering
        {
            readonly get
            {
                DetentLinkConditions native = ToNative();
                return native.reordering;
            }
            set
            {
                FillInDefaults();
                Native.reordering = value;
            }
        }

        /// <summary>The share that arrive twice.</summary>
        public double Duplication
        {
            readonly get
            {
                DetentLinkConditions native = ToNative();
                return native.duplication;
            }
            set
            {
                FillInDefaults();
                Native.duplication = value;
            }
        }

        /// <summary>The same seed and the same traffic give the same fates.</summary>
        public ulong Seed
        {
            readonly get
            {
                DetentLinkConditions native = ToNative();
                return native.seed;
            }
            set
            {
                FillInDefaults();
                Native.seed = value;
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(LinkConditions left, LinkConditions right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(LinkConditions left, LinkConditions right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is LinkConditions other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(LinkConditions other) =>
            Latency.Equals(other.Latency) &&
            Jitter.Equals(other.Jitter) &&
            Loss.Equals(other.Loss) &&
            Reordering.Equals(other.Reordering) &&
            Duplication.Equals(other.Duplication) &&
            Seed == other.Seed;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Latency.GetHashCode());
            hash = Hashing.Combine(hash, Jitter.GetHashCode());
            hash = Hashing.Combine(hash, Loss.GetHashCode());
            hash = Hashing.Combine(hash, Reordering.GetHashCode());
            hash = Hashing.Combine(hash, Duplication.GetHashCode());
            hash = Hashing.Combine(hash, Seed.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Latency), Latency),
            (nameof(Jitter), Jitter),
            (nameof(Loss), Loss),
            (nameof(Reordering), Reordering),
            (nameof(Duplication), Duplication),
            (nameof(Seed), Seed));

        internal static PooledSpan<LinkConditions> WithDefaults(ReadOnlySpan<LinkConditions> values)
        {
            var copies = new PooledSpan<LinkConditions>(values.Length);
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

        private readonly DetentLinkConditions ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentLinkConditions Defaults()
        {
            Abi.Check();
            DetentLinkConditions result = default;
            Errors.Check(Imports.detent_link_conditions_default(&result, (nuint)sizeof(DetentLinkConditions)));
            return result;
        }
    }
}
