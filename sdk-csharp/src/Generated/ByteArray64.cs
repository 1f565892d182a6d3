// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>An array of 64 <c>byte</c> values that lies within its struct.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct ByteArray64 : IEquatable<ByteArray64>
    {
        /// <summary>How many elements it has.</summary>
        public const int Length = 64;

        private fixed byte _elements[Length];

        /// <summary>Copies exactly <see cref="Length"/> elements.</summary>
        public ByteArray64(ReadOnlySpan<byte> elements)
        {
            Errors.CheckLength(elements.Length, Length, nameof(elements));
            elements.CopyTo(MemoryMarshal.CreateSpan(ref _elements[0], Length));
        }

        /// <summary>An element.</summary>
        public byte this[int index]
        {
            readonly get => _elements[Errors.CheckIndex(index, Length)];
            set => _elements[Errors.CheckIndex(index, Length)] = value;
        }

        /// <summary>Copies the elements to the start of a span.</summary>
        public readonly void CopyTo(Span<byte> destination)
        {
            ByteArray64 self = this;
            new ReadOnlySpan<byte>(&self, Length).CopyTo(destination);
        }

        /// <summary>Copies the elements to a new array.</summary>
        public readonly byte[] ToArray()
        {
            ByteArray64 self = this;
            return new ReadOnlySpan<byte>(&self, Length).ToArray();
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(ByteArray64 left, ByteArray64 right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(ByteArray64 left, ByteArray64 right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is ByteArray64 other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(ByteArray64 other)
        {
            ByteArray64 self = this;
            var elements = new ReadOnlySpan<byte>(&self, Length);
            return elements.SequenceEqual(new ReadOnlySpan<byte>(&other, Length));
        }

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            for (int index = 0; index < Length; index++)
            {
                hash = Hashing.Combine(hash, this[index].GetHashCode());
            }
            return hash;
        }

        /// <summary>Lists its elements, for logs.</summary>
        public override readonly string ToString() => $"[{string.Join(", ", ToArray())}]";

        internal readonly void CopyTo(ref byte fixedBuffer) =>
            CopyTo(MemoryMarshal.CreateSpan(ref fixedBuffer, Length));
    }
}
