#nullable enable

using System;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Detent.Interop
{
    /// <summary>The game's own structs as bytes, which must be the same on every peer.</summary>
    /// <remarks>It reads only metadata and makes no code, as runtimes that compile ahead of time require.</remarks>
    internal static unsafe class PlainData
    {
        private const BindingFlags AllFields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        /// <summary>The memory of a struct, whose type is checked when it is first used.</summary>
        public static Span<byte> BytesOf<T>(ref T value)
            where T : unmanaged
        {
            if (!Verdict<T>.IsPlain)
            {
                CheckPadding(typeof(T), sizeof(T));
                Verdict<T>.IsPlain = true;
            }
            return MemoryMarshal.AsBytes(MemoryMarshal.CreateSpan(ref value, 1));
        }

        /// <summary>Checks how many bytes there were for a struct. With none, it stays all zeros.</summary>
        public static void CheckCount<T>(int count, string name)
            where T : unmanaged
        {
            if (count != 0 && count != sizeof(T))
            {
                throw new DetentException(
                    Status.InvalidValue, $"{name}: holds {count} bytes, but the struct has {sizeof(T)}");
            }
        }

        private static void CheckPadding(Type type, int size)
        {
            int filled = FilledBytes(type, type.Name);
            if (filled != size)
            {
                throw new ArgumentException(
                    $"{type.Name} has padding: it takes {size} bytes, and its fields fill {filled}. " +
                    "Reorder them, or add fields for the gaps.");
            }
        }

        private static int FilledBytes(Type type, string path) => Type.GetTypeCode(type) switch
        {
            TypeCode.Boolean or TypeCode.Byte or TypeCode.SByte => 1,
            TypeCode.Char or TypeCode.Int16 or TypeCode.UInt16 => 2,
            TypeCode.Int32 or TypeCode.UInt32 or TypeCode.Single => 4,
            TypeCode.Int64 or TypeCode.UInt64 or TypeCode.Double => 8,
            _ when type.IsPrimitive || !type.IsValueType =>
                throw new ArgumentException($"{path} is a pointer or a native integer, which peers do not share."),
            // Overlapping fields could hide a gap from the sum, and an automatic order differs between runtimes.
            _ when !type.IsLayoutSequential => throw new ArgumentException($"{path} must have a sequential layout."),
            _ => InlineLength(type) * type.GetFields(AllFields).Sum(it => FilledBytes(it, $"{path}.{it.Name}")),
        };

        private static int FilledBytes(FieldInfo field, string path) =>
            field.GetCustomAttribute<FixedBufferAttribute>() is { } buffer
                ? buffer.Length * FilledBytes(buffer.ElementType, path)
                : FilledBytes(field.FieldType, path);

        /// <summary>How often a struct repeats its field. .NET Standard cannot name C# 12's attribute.</summary>
        private static int InlineLength(Type type)
        {
            object? array = Array.Find(
                type.GetCustomAttributes(inherit: false),
                it => it.GetType().FullName == "System.Runtime.CompilerServices.InlineArrayAttribute");
            return (int?)array?.GetType().GetProperty("Length")?.GetValue(array) ?? 1;
        }

        private static class Verdict<T>
        {
            // Threads that race only repeat the check.
            public static bool IsPlain;
        }
    }
}
