// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>A clip that plays on a ragdoll, over the layers before it.</summary>
    /// <remarks><c>new ClipLayer()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct ClipLayer : IEquatable<ClipLayer>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentClipLayer Native;

        /// <summary>It moves only this bone and its descendants. 0, the root, by default.</summary>
        public uint FirstBone
        {
            readonly get
            {
                DetentClipLayer native = ToNative();
                return native.first_bone;
            }
            set
            {
                FillInDefaults();
                Native.first_bone = value;
            }
        }

        /// <summary>
        /// Whether it adds each bone's change since its first keyframe to the layers beneath, and does not replace
        /// them.
        /// </summary>
        public bool Additive
        {
            readonly get
            {
                DetentClipLayer native = ToNative();
                return native.additive != 0;
            }
            set
            {
                FillInDefaults();
                Native.additive = Convert.ToByte(value);
            }
        }

        /// <summary>
        /// With a zero handle, the default, the layer is empty, as it becomes when its clip is removed.
        /// </summary>
        public ClipHandle Clip
        {
            readonly get
            {
                DetentClipLayer native = ToNative();
                return ClipHandle.FromNative(native.clip);
            }
            set
            {
                FillInDefaults();
                Native.clip = value.ToNative();
            }
        }

        /// <summary>Where it is in the clip, in s. It is brought within the clip, and each step advances it.</summary>
        public Fix128 Time
        {
            readonly get
            {
                DetentClipLayer native = ToNative();
                return Fix128.FromNative(native.time);
            }
            set
            {
                FillInDefaults();
                Native.time = value.ToNative();
            }
        }

        /// <summary>What <c>Time</c> gains in a second. 1 by default; it may be 0 or negative.</summary>
        public Fix128 Speed
        {
            readonly get
            {
                DetentClipLayer native = ToNative();
                return Fix128.FromNative(native.speed);
            }
            set
            {
                FillInDefaults();
                Native.speed = value.ToNative();
            }
        }

        /// <summary>How far it takes each bone from the layers beneath to the clip, from 0 to 1, the default.</summary>
        public Fix128 Weight
        {
            readonly get
            {
                DetentClipLayer native = ToNative();
                return Fix128.FromNative(native.weight);
            }
            set
            {
                FillInDefaults();
                Native.weight = value.ToNative();
            }
        }

        /// <summary>What <c>Weight</c> gains in a second, until it reaches 0 or 1. It may be negative.</summary>
        public Fix128 WeightRate
        {
            readonly get
            {
                DetentClipLayer native = ToNative();
                return Fix128.FromNative(native.weight_rate);
            }
            set
            {
                FillInDefaults();
                Native.weight_rate = value.ToNative();
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(ClipLayer left, ClipLayer right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(ClipLayer left, ClipLayer right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is ClipLayer other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(ClipLayer other) =>
            FirstBone == other.FirstBone &&
            Additive == other.Additive &&
            Clip == other.Clip &&
            Time == other.Time &&
            Speed == other.Speed &&
            Weight == other.Weight &&
            WeightRate == other.WeightRate;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, FirstBone.GetHashCode());
            hash = Hashing.Combine(hash, Additive.GetHashCode());
            hash = Hashing.Combine(hash, Clip.GetHashCode());
            hash = Hashing.Combine(hash, Time.GetHashCode());
            hash = Hashing.Combine(hash, Speed.GetHashCode());
            hash = Hashing.Combine(hash, Weight.GetHashCode());
            hash = Hashing.Combine(hash, WeightRate.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(FirstBone), FirstBone),
            (nameof(Additive), Additive),
            (nameof(Clip), Clip),
            (nameof(Time), Time),
            (nameof(Speed), Speed),
            (nameof(Weight), Weight),
            (nameof(WeightRate), WeightRate));

        internal static PooledSpan<ClipLayer> WithDefaults(ReadOnlySpan<ClipLayer> values)
        {
            var copies = new PooledSpan<ClipLayer>(values.Length);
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

        private readonly DetentClipLayer ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentClipLayer Defaults()
        {
            Abi.Check();
            DetentClipLayer result = default;
            Errors.Check(Imports.detent_clip_layer_default(&result, (nuint)sizeof(DetentClipLayer)));
            return result;
        }
    }
}
