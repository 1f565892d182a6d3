// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>The settings of a world. Peers must agree on all of them.</summary>
    /// <remarks><c>new Settings()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct Settings : IEquatable<Settings>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentSettings Native;

        /// <summary>Ticks a second. 60 by default.</summary>
        public uint TickRate
        {
            readonly get
            {
                DetentSettings native = ToNative();
                return native.tick_rate;
            }
            set
            {
                FillInDefaults();
                Native.tick_rate = value;
            }
        }

        /// <summary>In m/s^2. 9.81 down the Y axis by default.</summary>
        public Vec3 Gravity
        {
            readonly get
            {
                DetentSettings native = ToNative();
                return Vec3.FromNative(native.gravity);
            }
            set
            {
                FillInDefaults();
                Native.gravity = value.ToNative();
            }
        }

        /// <summary>Where the world's generator of random numbers starts, when the world is created or reset.</summary>
        public ulong Seed
        {
            readonly get
            {
                DetentSettings native = ToNative();
                return native.seed;
            }
            set
            {
                FillInDefaults();
                Native.seed = value;
            }
        }

        /// <summary>
        /// How many times the solver runs in a tick. 4 by default; more make stacks and chains stiffer.
        /// </summary>
        public uint Substeps
        {
            readonly get
            {
                DetentSettings native = ToNative();
                return native.substeps;
            }
            set
            {
                FillInDefaults();
                Native.substeps = value;
            }
        }

        /// <summary>Whether resting bodies fall asleep. On by default.</summary>
        public bool Sleep
        {
            readonly get
            {
                DetentSettings native = ToNative();
                return native.sleep != 0;
            }
            set
            {
                FillInDefaults();
                Native.sleep = Convert.ToByte(value);
            }
        }

        /// <summary>A body rests while no point of it is faster than about this, in m/s. 0.05 by default.</summary>
        public Fix128 SleepSpeed
        {
            readonly get
            {
                DetentSettings native = ToNative();
                return Fix128.FromNative(native.sleep_speed);
            }
            set
            {
                FillInDefaults();
                Native.sleep_speed = value.ToNative();
            }
        }

        /// <summary>
        /// For how long all the bodies of an island must rest before it falls asleep, in s. 0.5 by default.
        /// </summary>
        public Fix128 SleepTime
        {
            readonly get
            {
                DetentSettings native = ToNative();
                return Fix128.FromNative(native.sleep_time);
            }
            set
            {
                FillInDefaults();
                Native.sleep_time = value.ToNative();
            }
        }

        /// <summary>How contacts and joints are solved. <c>SolverType.Tgs</c> by default.</summary>
        public SolverType Solver
        {
            readonly get
            {
                DetentSettings native = ToNative();
                return (SolverType)native.solver;
            }
            set
            {
                FillInDefaults();
                Native.solver = (uint)value;
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Settings left, Settings right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Settings left, Settings right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Settings other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(Settings other) =>
            TickRate == other.TickRate &&
            Gravity == other.Gravity &&
            Seed == other.Seed &&
            Substeps == other.Substeps &&
            Sleep == other.Sleep &&
            SleepSpeed == other.SleepSpeed &&
            SleepTime == other.SleepTime &&
            Solver == other.Solver;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, TickRate.GetHashCode());
            hash = Hashing.Combine(hash, Gravity.GetHashCode());
            hash = Hashing.Combine(hash, Seed.GetHashCode());
            hash = Hashing.Combine(hash, Substeps.GetHashCode());
            hash = Hashing.Combine(hash, Sleep.GetHashCode());
            hash = Hashing.Combine(hash, SleepSpeed.GetHashCode());
            hash = Hashing.Combine(hash, SleepTime.GetHashCode());
            hash = Hashing.Combine(hash, Solver.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(TickRate), TickRate),
            (nameof(Gravity), Gravity),
            (nameof(Seed), Seed),
            (nameof(Substeps), Substeps),
            (nameof(Sleep), Sleep),
            (nameof(SleepSpeed), SleepSpeed),
            (nameof(SleepTime), SleepTime),
            (nameof(Solver), Solver));

        internal static PooledSpan<Settings> WithDefaults(ReadOnlySpan<Settings> values)
        {
            var copies = new PooledSpan<Settings>(values.Length);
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

        private readonly DetentSettings ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentSettings Defaults()
        {
            Abi.Check();
            DetentSettings result = default;
            Errors.Check(Imports.detent_settings_default(&result, (nuint)sizeof(DetentSettings)));
            return result;
        }
    }
}
