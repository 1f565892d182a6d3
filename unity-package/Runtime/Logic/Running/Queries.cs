#nullable enable

using System;

namespace Detent.Running
{
    /// <summary>A sphere, a box or a capsule in the world, to cast or to overlap.</summary>
    internal readonly struct Probe
    {
        private Probe(ShapeType type, Vec3 size, Pose pose) => (Type, Size, Pose) = (type, size, pose);

        public ShapeType Type { get; }

        /// <summary>A box's half extents; otherwise the radius in X, and a capsule's half height in Y.</summary>
        public Vec3 Size { get; }

        public Pose Pose { get; }

        public static Probe Sphere(Vec3 center, Fix128 radius) =>
            new Probe(ShapeType.Sphere, new Vec3(radius, 0, 0), new Pose(center));

        public static Probe Box(Vec3 center, Vec3 halfExtents, Quat? orientation) =>
            new Probe(ShapeType.Box, halfExtents, new Pose(center, orientation ?? Quat.Identity));

        /// <summary>The points are the centres of its two ends.</summary>
        public static Probe Capsule(Vec3 first, Vec3 second, Fix128 radius)
        {
            Vec3 half = (second - first) * Fix128.Half;
            return half == Vec3.Zero ? Sphere(first, radius) : new Probe(
                ShapeType.Capsule,
                new Vec3(radius, half.Length(), 0),
                new Pose(first + half, Quat.FromRotationArc(Vec3.UnitY, half.Normalized())));
        }

        public Shape CreateShape() => Type switch
        {
            ShapeType.Sphere => Shape.CreateSphere(Size.X),
            ShapeType.Box => Shape.CreateBox(Size),
            _ => Shape.CreateCapsule(Size.Y, Size.X),
        };
    }

    /// <summary>Queries with the edge cases of Unity's. A list is good until the next query.</summary>
    internal sealed class Queries : IDisposable
    {
        // A shape is an object, so the last few are kept, and a query that repeats allocates nothing.
        private readonly (ShapeType Type, Vec3 Size, Shape? Shape)[] _shapes = new (ShapeType, Vec3, Shape?)[32];
        private readonly ListBuffer<Hit> _hits = new ListBuffer<Hit>();
        private readonly ListBuffer<Overlap> _overlaps = new ListBuffer<Overlap>();
        private int _oldestShape;

        /// <summary>The ray from a point, without end unless it has a length.</summary>
        public static Ray Path(Vec3 origin, Vec3 direction, Fix128? maxDistance) =>
            maxDistance is Fix128 length ? new Ray(origin, direction, length) : Ray.FromDirection(origin, direction);

        public static Hit? CastRay(World world, Ray ray, QueryFilter filter) =>
            GoesNowhere(ray) ? null : world.CastRay(ray, filter);

        public Span<Hit> CastRayAll(World world, Ray ray, QueryFilter filter) => GoesNowhere(ray)
            ? default
            : _hits.Fill((world, ray, filter), static (it, result) => it.world.CastRayAll(it.ray, result, it.filter));

        /// <summary>It does not see what it starts in, so a character can cast from within its own capsule.</summary>
        public Hit? Cast(World world, Probe probe, Vec3 direction, Fix128? maxDistance, QueryFilter filter)
        {
            Ray path = Path(probe.Pose.Position, direction, maxDistance);
            Hit? first = GoesNowhere(path) ? null : world.CastShape(ShapeOf(probe), probe.Pose.Rotation, path, filter);
            if (first is not Hit hit || hit.Depth == 0)
            {
                return first;
            }
            foreach (ref Hit later in CastAll(world, probe, direction, maxDistance, filter))
            {
                if (later.Depth == 0)
                {
                    return later;
                }
            }
            return null;
        }

        /// <summary>What it starts in comes first, at distance 0.</summary>
        public Span<Hit> CastAll(World world, Probe probe, Vec3 direction, Fix128? maxDistance, QueryFilter filter)
        {
            Ray path = Path(probe.Pose.Position, direction, maxDistance);
            return GoesNowhere(path) ? default : _hits.Fill(
                (world, shape: ShapeOf(probe), probe.Pose.Rotation, path, filter),
                static (it, result) => it.world.CastShapeAll(it.shape, it.Rotation, it.path, result, it.filter));
        }

        public Span<Overlap> Overlap(World world, Probe probe, QueryFilter filter) => _overlaps.Fill(
            (world, shape: ShapeOf(probe), probe.Pose, filter),
            static (it, result) => it.world.OverlapShape(it.shape, it.Pose, result, it.filter));

        public void Dispose() => Array.ForEach(_shapes, kept => kept.Shape?.Dispose());

        private static bool GoesNowhere(in Ray ray) => ray.Direction == Vec3.Zero || ray.MaxDistance <= 0;

        private Shape ShapeOf(in Probe probe)
        {
            foreach ((ShapeType type, Vec3 size, Shape? kept) in _shapes)
            {
                if (kept != null && type == probe.Type && size == probe.Size)
                {
                    return kept;
                }
            }
            Shape shape = probe.CreateShape();
            _shapes[_oldestShape].Shape?.Dispose();
            _shapes[_oldestShape] = (probe.Type, probe.Size, shape);
            _oldestShape = (_oldestShape + 1) % _shapes.Length;
            return shape;
        }
    }
}
