// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>A collider, which is a shape fixed to a body, within its world.</summary>
    /// <remarks>It is a world and a <see cref="ColliderHandle"/>, so a copy names the same thing.</remarks>
    public readonly unsafe partial struct Collider : IEquatable<Collider>
    {
        private readonly World? _world;

        /// <summary>What a handle names in a world, which may be nothing.</summary>
        public Collider(World world, ColliderHandle handle)
        {
            Errors.ThrowIfNull(world, nameof(world));
            _world = world;
            Handle = handle;
        }

        /// <summary>Its world. The default value has none, and throws.</summary>
        public World World => _world ?? throw Errors.DefaultValue(nameof(Collider));

        /// <summary>What names it within its world.</summary>
        public ColliderHandle Handle { get; }

        /// <summary>Removes a collider from its body.</summary>
        public void Remove()
        {
            Errors.Check(Imports.detent_collider_remove(World.ToNative(), Handle.ToNative()));
            GC.KeepAlive(World);
        }

        /// <summary>Whether the collider exists in its world: it was created, and has not been removed.</summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_collider_is_valid(
                    new DetentWorld { bits = NativeResource.BitsOrZero(_world) }, Handle.ToNative(), (byte*)&result));
                GC.KeepAlive(_world);
                return result;
            }
        }

        /// <summary>The body that a collider is fixed to.</summary>
        public Body Body
        {
            get
            {
                BodyHandle result = default;
                Errors.Check(Imports.detent_collider_get_body(
                    World.ToNative(), Handle.ToNative(), (DetentBody*)&result));
                GC.KeepAlive(World);
                return new Body(World, result);
            }
        }

        /// <summary>All of a collider but its shape. Change fields and pass it to <c>Collider.SetDef</c>.</summary>
        public ColliderDef GetDef()
        {
            ColliderDef result = default;
            Errors.Check(Imports.detent_collider_get_def(
                World.ToNative(), Handle.ToNative(), (DetentColliderDef*)&result, (nuint)sizeof(ColliderDef)));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>Changes anything about a collider but its shape.</summary>
        public void SetDef(ColliderDef def)
        {
            def.FillInDefaults();
            Errors.Check(Imports.detent_collider_set_def(
                World.ToNative(), Handle.ToNative(), (DetentColliderDef*)&def));
            GC.KeepAlive(World);
        }

        /// <summary>Creates a copy of a collider's shape.</summary>
        public Shape CopyShape()
        {
            DetentShape result = default;
            Errors.Check(Imports.detent_collider_copy_shape(World.ToNative(), Handle.ToNative(), &result));
            GC.KeepAlive(World);
            return new Shape(result);
        }

        /// <summary>Gives a collider a copy of another shape.</summary>
        public void SetShape(Shape shape)
        {
            Errors.ThrowIfNull(shape, nameof(shape));
            Errors.Check(Imports.detent_collider_set_shape(World.ToNative(), Handle.ToNative(), shape.ToNative()));
            GC.KeepAlive(World);
            GC.KeepAlive(shape);
        }

        /// <summary>A collider's <c>UserData</c>.</summary>
        public ulong UserData
        {
            get
            {
                ulong result = default;
                Errors.Check(Imports.detent_collider_get_user_data(World.ToNative(), Handle.ToNative(), &result));
                GC.KeepAlive(World);
                return result;
            }
        }

        /// <summary>
        /// Makes two colliders ignore each other, or meet again, from the next step on. It lasts until one is removed.
        /// </summary>
        public void SetIgnoring(Collider other, bool ignoring)
        {
            Errors.Check(Imports.detent_collider_set_ignoring(
                World.ToNative(),
                Handle.ToNative(),
                other.HandleIn(World, nameof(other)).ToNative(),
                Convert.ToByte(ignoring)));
            GC.KeepAlive(World);
        }

        /// <summary>Whether two colliders have been set to ignore each other.</summary>
        public bool IsIgnoring(Collider other)
        {
            bool result = default;
            Errors.Check(Imports.detent_collider_is_ignoring(
                World.ToNative(), Handle.ToNative(), other.HandleIn(World, nameof(other)).ToNative(), (byte*)&result));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>The colliders that were in a trigger after the last step and still exist, in order.</summary>
        public Collider[] GetTriggerOverlaps()
        {
            ColliderHandle[] result = Array.Empty<ColliderHandle>();
            int resultCount;
            while ((resultCount = GetTriggerOverlapsCore(result)) != result.Length)
            {
                result = new ColliderHandle[resultCount];
            }
            return Collider.Bind(World, result);
        }

        /// <summary>The colliders that were in a trigger after the last step and still exist, in order.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetTriggerOverlaps(Span<ColliderHandle> result)
        {
            return Errors.CheckRoom(result.Length, GetTriggerOverlapsCore(result));
        }

        private int GetTriggerOverlapsCore(Span<ColliderHandle> result)
        {
            nuint resultCount = 0;
            fixed (ColliderHandle* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_collider_get_trigger_overlaps(
                    World.ToNative(),
                    Handle.ToNative(),
                    (DetentCollider*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(ColliderHandle),
                    &resultCount));
            }
            GC.KeepAlive(World);
            return checked((int)resultCount);
        }

        /// <summary>Where two colliders are nearest to each other, whatever their layers.</summary>
        public ClosestPoints GetClosestPoints(Collider second)
        {
            ClosestPoints result = default;
            Errors.Check(Imports.detent_collider_get_closest_points(
                World.ToNative(),
                Handle.ToNative(),
                second.HandleIn(World, nameof(second)).ToNative(),
                (DetentClosestPoints*)&result,
                (nuint)sizeof(ClosestPoints)));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>
        /// Where a collider and a shape are nearest to each other. The collider is the first of the two.
        /// </summary>
        public ClosestPoints GetClosestPointsToShape(Shape shape, Pose pose)
        {
            Errors.ThrowIfNull(shape, nameof(shape));
            ClosestPoints result = default;
            Errors.Check(Imports.detent_collider_get_closest_points_to_shape(
                World.ToNative(),
                Handle.ToNative(),
                shape.ToNative(),
                (DetentPose*)&pose,
                (DetentClosestPoints*)&result,
                (nuint)sizeof(ClosestPoints)));
            GC.KeepAlive(World);
            GC.KeepAlive(shape);
            return result;
        }

        /// <summary>
        /// When two colliders first touch within <c>maxTime</c> seconds, if they do while their bodies keep their
        /// velocities.
        /// </summary>
        public Impact? GetTimeOfImpact(Collider second, Fix128 maxTime)
        {
            Impact result = default;
            byte resultFound = 0;
            Errors.Check(Imports.detent_collider_get_time_of_impact(
                World.ToNative(),
                Handle.ToNative(),
                second.HandleIn(World, nameof(second)).ToNative(),
                maxTime.ToNative(),
                (DetentImpact*)&result,
                (nuint)sizeof(Impact),
                &resultFound));
            GC.KeepAlive(World);
            return resultFound == 0 ? null : result;
        }

        /// <summary>What touched one collider, such as a foot, in the last step or when its body fell asleep.</summary>
        public ContactReading ReadContactSensor()
        {
            ContactReading result = default;
            Errors.Check(Imports.detent_collider_read_contact_sensor(
                World.ToNative(), Handle.ToNative(), (DetentContactReading*)&result, (nuint)sizeof(ContactReading)));
            GC.KeepAlive(World);
            return result;
        }

        /// <summary>Its <see cref="Handle"/>.</summary>
        public static implicit operator ColliderHandle(Collider value) => value.Handle;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Collider left, Collider right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Collider left, Collider right) => !left.Equals(right);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Collider other && Equals(other);

        /// <summary>Whether both have the same world and the same handle.</summary>
        public bool Equals(Collider other) => ReferenceEquals(_world, other._world) && Handle == other.Handle;

        /// <summary>A hash that is the same in every process.</summary>
        public override int GetHashCode() => Handle.GetHashCode();

        /// <summary>Its type and its handle, for logs.</summary>
        public override string ToString() => $"Collider {Handle.Bits:x}";

        internal static Collider[] Bind(World world, ColliderHandle[] handles) =>
            Array.ConvertAll(handles, handle => new Collider(world, handle));

        internal static PooledSpan<ColliderHandle> HandlesIn(World world, ReadOnlySpan<Collider> values, string name)
        {
            var handles = new PooledSpan<ColliderHandle>(values.Length);
            for (int index = 0; index < values.Length; index++)
            {
                handles.Span[index] = Spans.Of(values)[index].HandleIn(world, name);
            }
            return handles;
        }

        // The default value's handle is zero, which the library refuses as stale.
        internal ColliderHandle HandleIn(World world, string name) =>
            _world is null || ReferenceEquals(_world, world) ? Handle : throw Errors.OtherWorld(name);
    }
}
