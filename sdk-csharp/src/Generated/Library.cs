// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>Tells about this build of Detent.</summary>
    public static unsafe partial class Library
    {
        /// <summary>
        /// The version of the ABI that a program is compiled for. It changes only when programs must be compiled again.
        /// </summary>
        public const uint ExpectedAbiVersion = 1;

        /// <summary>The library's release, such as "0.1.0".</summary>
        public static string Version
        {
            get
            {
                Span<byte> result = stackalloc byte[Utf8.FirstCapacity];
                int resultCount;
                while ((resultCount = GetVersionCore(result)) > result.Length)
                {
                    result = new byte[resultCount];
                }
                return Utf8.Decode(result.Slice(0, resultCount));
            }
        }

        private static int GetVersionCore(Span<byte> result)
        {
            nuint resultCount = 0;
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_get_version(
                    resultPointer, (nuint)result.Length, &resultCount));
            }
            return checked((int)resultCount);
        }

        /// <summary>The version of the library's ABI.</summary>
        public static uint AbiVersion
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_get_abi_version(&result));
                return result;
            }
        }

        /// <summary>
        /// A number that changes whenever a release changes the bits of a simulation. Builds that share it give the
        /// same results.
        /// </summary>
        public static uint SemanticsId
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_get_semantics_id(&result));
                return result;
            }
        }

        /// <summary>The version of the snapshot format that this build writes.</summary>
        public static uint SnapshotVersion
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_get_snapshot_version(&result));
                return result;
            }
        }

        /// <summary>The version of the replay format that this build writes.</summary>
        public static uint ReplayVersion
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_get_replay_version(&result));
                return result;
            }
        }

        /// <summary>What this build can do on this CPU.</summary>
        public static Capabilities Capabilities
        {
            get
            {
                Capabilities result = default;
                Errors.Check(Imports.detent_get_capabilities(
                    (DetentCapabilities*)&result, (nuint)sizeof(Capabilities)));
                return result;
            }
        }

        /// <summary>The limits of this build.</summary>
        public static Limits Limits
        {
            get
            {
                Limits result = default;
                Errors.Check(Imports.detent_get_limits((DetentLimits*)&result, (nuint)sizeof(Limits)));
                return result;
            }
        }

        /// <summary>
        /// Makes these bytes, such as a snapshot, the whole of a file. A save that fails or is interrupted leaves the
        /// earlier file as it was.
        /// </summary>
        public static void SaveFile(string path, ReadOnlySpan<byte> bytes)
        {
            fixed (byte* pathPointer = Utf8.Encode(path, nameof(path)))
            fixed (byte* bytesPointer = Spans.Of(bytes))
            {
                Errors.Check(Imports.detent_save_file(pathPointer, bytesPointer, (nuint)bytes.Length));
            }
        }

        /// <summary>
        /// One hash for two, in which their order counts. Use it to make a <c>GameHash</c> of a level's and its
        /// prefabs'.
        /// </summary>
        public static ulong CombineHashes(ulong first, ulong second)
        {
            ulong result = default;
            Errors.Check(Imports.detent_combine_hashes(first, second, &result));
            return result;
        }

        /// <summary>
        /// A phase's name in snake case, such as "broad_phase". It names the phases of later versions too.
        /// </summary>
        public static string DescribeProfilePhase(ProfilePhase phase)
        {
            Span<byte> result = stackalloc byte[Utf8.FirstCapacity];
            int resultCount;
            while ((resultCount = DescribeProfilePhaseCore(phase, result)) > result.Length)
            {
                result = new byte[resultCount];
            }
            return Utf8.Decode(result.Slice(0, resultCount));
        }

        private static int DescribeProfilePhaseCore(ProfilePhase phase, Span<byte> result)
        {
            nuint resultCount = 0;
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_describe_profile_phase(
                    (uint)phase, resultPointer, (nuint)result.Length, &resultCount));
            }
            return checked((int)resultCount);
        }
    }
}
