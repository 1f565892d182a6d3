// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>A force field within its world.</summary>
    /// <remarks>It is a world and a <see cref="FieldHandle"/>, so a copy names the same thing.</remarks>
    public readonly unsafe partial struct Field : IEquatable<Field>
    {
        private readonly World? _world;

        /// <summary>What a handle names in a world, which may be nothing.</summary>
        public Field(World world, FieldHandle handle)
        {
            Errors.ThrowIfNull(world, nameof(world));
            _world = world;
            Handle = handle;
        }

        /// <summary>Its world. The default value has none, and throws.</summary>
        public World World => _world ?? throw Errors.DefaultValue(nameof(Field));

        /// <summary>What names it within its world.</summary>
        public FieldHandle Handle { get; }

        /// <summary>Removes a force field, and wakes the bodies that it reached.</summary>
        public void Remove()
        {
            Errors.Check(Imports.detent_field_remove(World.ToNative(), Handle.ToNative()));
            GC.KeepAlive(World);
        }

        /// <summary>
        /// Whether the force field exists in its world: it was created, and has neither been removed nor exploded.
        /// </summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_field_is_valid(
                    new DetentWorld { bits = NativeResource.BitsOrZero(_world) }, Handle.ToNative(), (byte*)&result));
                GC.KeepAlive(_world);
                return result;
            }
        }

        /// <summary>
        /// All of a force field but its list of bodies. Change fields and pass it to <c>Field.SetDef</c>.
        /// </summary>
        public FieldDef GetDef()
        {
            FieldDef result = default;
            Errors.Check(Imports.detent_field_get_def(
                World.ToNative(), Handle.ToNative(), (DetentFieldDef*)&result, (nuint)sizeof(FieldDef)));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>
        /// Changes anything about a force field but its list of bodies, even its type. If anything did change, it wakes
        /// the bodies that the field reached before or reaches now.
        /// </summary>
        public void SetDef(FieldDef def)
        {
            def.FillInDefaults();
            Errors.Check(Imports.detent_field_set_def(World.ToNative(), Handle.ToNative(), (DetentFieldDef*)&def));
            GC.KeepAlive(World);
        }

        /// <summary>Whether a force field acts only on a list of bodies.</summary>
        public bool IsLimitedToBodies
        {
            get
            {
                bool result = default;
                Errors.Check(Imports.detent_field_is_limited_to_bodies(
                    World.ToNative(), Handle.ToNative(), (byte*)&result));
                GC.KeepAlive(World);
                return result;
            }
        }

        /// <summary>The bodies that a force field is limited to. It is also empty for one without a list.</summary>
        public Body[] GetBodies()
        {
            BodyHandle[] result = Array.Empty<BodyHandle>();
            int resultCount;
            while ((resultCount = GetBodiesCore(result)) != result.Length)
            {
                result = new BodyHandle[resultCount];
            }
            return Body.Bind(World, result);
        }

        /// <summary>The bodies that a force field is limited to. It is also empty for one without a list.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetBodies(Span<BodyHandle> result)
        {
            return Errors.CheckRoom(result.Length, GetBodiesCore(result));
        }

        private int GetBodiesCore(Span<BodyHandle> result)
        {
            nuint resultCount = 0;
            fixed (BodyHandle* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_field_get_bodies(
                    World.ToNative(),
                    Handle.ToNative(),
                    (DetentBody*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(BodyHandle),
                    &resultCount));
            }
            GC.KeepAlive(World);
            return checked((int)resultCount);
        }

        /// <summary>Makes a force field act on no other bodies than these. Stale handles are ignored.</summary>
        public void LimitToBodies(ReadOnlySpan<BodyHandle> bodies)
        {
            fixed (BodyHandle* bodiesPointer = Spans.Of(bodies))
            {
                Errors.Check(Imports.detent_field_limit_to_bodies(
                    World.ToNative(), Handle.ToNative(), (DetentBody*)bodiesPointer, (nuint)bodies.Length));
            }
            GC.KeepAlive(World);
        }

        /// <summary>Makes a force field act on no other bodies than these. Stale handles are ignored.</summary>
        public void LimitToBodies(ReadOnlySpan<Body> bodies)
        {
            using PooledSpan<BodyHandle> bodiesHandles = Body.HandlesIn(World, bodies, nameof(bodies));
            LimitToBodies(bodiesHandles.Span);
        }

        /// <summary>Drops a force field's list of bodies, so that only its region and its mask limit it.</summary>
        public void AllowAllBodies()
        {
            Errors.Check(Imports.detent_field_allow_all_bodies(World.ToNative(), Handle.ToNative()));
            GC.KeepAlive(World);
        }

        /// <summary>A force field's <c>UserData</c>.</summary>
        public ulong UserData
        {
            get
            {
                ulong result = default;
                Errors.Check(Imports.detent_field_get_user_data(World.ToNative(), Handle.ToNative(), &result));
                GC.KeepAlive(World);
                return result;
            }
        }

        /// <summary>Its <see cref="Handle"/>.</summary>
        public static implicit operator FieldHandle(Field value) => value.Handle;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Field left, Field right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Field left, Field right) => !left.Equals(right);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Field other && Equals(other);

        /// <summary>Whether both have the same world and the same handle.</summary>
        public bool Equals(Field other) => ReferenceEquals(_world, other._world) && Handle == other.Handle;

        /// <summary>A hash that is the same in every process.</summary>
        public override int GetHashCode() => Handle.GetHashCode();

        /// <summary>Its type and its handle, for logs.</summary>
        public override string ToString() => $"Field {Handle.Bits:x}";

        internal static Field[] Bind(World world, FieldHandle[] handles) =>
            Array.ConvertAll(handles, handle => new Field(world, handle));

        internal static PooledSpan<FieldHandle> HandlesIn(World world, ReadOnlySpan<Field> values, string name)
        {
            var handles = new PooledSpan<FieldHandle>(values.Length);
            for (int index = 0; index < values.Length; index++)
            {
                handles.Span[index] = Spans.Of(values)[index].HandleIn(world, name);
            }
            return handles;
        }

        // The default value's handle is zero, which the library refuses as stale.
        internal FieldHandle HandleIn(World world, string name) =>
            _world is null || ReferenceEquals(_world, world) ? Handle : throw Errors.OtherWorld(name);
    }
}
