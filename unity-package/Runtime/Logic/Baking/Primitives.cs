#nullable enable

using System;

namespace Detent.Baking
{
    /// <summary>
    /// Shapes that a few numbers describe. Sizes are whole lengths, and scale acts as on Unity's colliders.
    /// </summary>
    public static class Primitives
    {
        private static readonly Quat HalfTurnX = new(1, 0, 0, 0);
        private static readonly Quat HalfTurnY = new(0, 1, 0, 0);
        private static readonly Quat HalfTurnZ = new(0, 0, 1, 0);

        /// <summary>A box.</summary>
        public static PlacedShape Box(Frame frame, Vec3 center, Vec3 size) =>
            Boxed(frame, center, "box", "half_extents", size, Quat.Identity);

        /// <summary>Half a box: a ramp that rises towards +Z, which is forward.</summary>
        public static PlacedShape Wedge(Frame frame, Vec3 center, Vec3 size) =>
            Boxed(frame, center, "wedge", "half_extents", size, HalfTurnY);

        /// <summary>The ellipsoid that fills a box.</summary>
        public static PlacedShape Ellipsoid(Frame frame, Vec3 center, Vec3 size) =>
            Boxed(frame, center, "ellipsoid", "radii", size, Quat.Identity);

        /// <summary>A sphere, which grows by the largest scale.</summary>
        public static PlacedShape Sphere(Frame frame, Vec3 center, Fix128 radius) =>
            new(new JsonObject { { "type", "sphere" }, { "radius", radius * frame.LargestScale } }, frame, center,
                Quat.Identity);

        /// <summary>A capsule, whose height includes its caps. It is tapered if the radii differ.</summary>
        public static PlacedShape Capsule(
            Frame frame, Vec3 center, Axis axis, Fix128 height, Fix128 bottomRadius, Fix128 topRadius)
        {
            (Fix128 along, Fix128 across) = Scales(frame, axis);
            (Fix128 bottom, Fix128 top) = (bottomRadius * across, topRadius * across);
            Fix128 halfHeight = Fix128.Max(0, ((height * along) - bottom - top) * Fix128.Half);
            // The core's origin is midway between the two balls, and ours is midway between the two ends.
            Vec3 shift = bottom == top || along == 0
                ? Vec3.Zero
                : TurnTo(axis) * Vec3.UnitY * ((bottom - top) * Fix128.Half / along);
            return Axial(frame, center + shift, axis, Round("capsule", halfHeight, bottom, top));
        }

        /// <summary>A cylinder. It is tapered if the radii differ.</summary>
        public static PlacedShape Cylinder(
            Frame frame, Vec3 center, Axis axis, Fix128 height, Fix128 bottomRadius, Fix128 topRadius)
        {
            (Fix128 along, Fix128 across) = Scales(frame, axis);
            return Axial(frame, center, axis,
                Round("cylinder", height * along * Fix128.Half, bottomRadius * across, topRadius * across));
        }

        /// <summary>A cone, with its tip towards the axis's positive end.</summary>
        public static PlacedShape Cone(Frame frame, Vec3 center, Axis axis, Fix128 height, Fix128 radius)
        {
            (Fix128 along, Fix128 across) = Scales(frame, axis);
            return Axial(
                frame, center, axis, Round("cone", height * along * Fix128.Half, radius * across, radius * across));
        }

        /// <summary>A ring around an axis.</summary>
        public static PlacedShape Torus(Frame frame, Vec3 center, Axis axis, Fix128 majorRadius, Fix128 minorRadius)
        {
            Fix128 across = Scales(frame, axis).Across;
            var shape = new JsonObject
            {
                { "type", "torus" },
                { "major_radius", majorRadius * across },
                { "minor_radius", minorRadius * across },
            };
            return Axial(frame, center, axis, shape);
        }

        /// <summary>All the space under the frame's XZ plane.</summary>
        public static PlacedShape Plane(Frame frame, Vec3 center) =>
            Axial(frame, center, Axis.Y, new JsonObject { { "type", "plane" }, { "normal", Vec3.UnitY } });

        /// <summary>The scale along an axis, and the larger of the two across it.</summary>
        public static (Fix128 Along, Fix128 Across) Scales(Frame frame, Axis axis)
        {
            Vec3 scale = frame.Scale.Abs();
            return axis switch
            {
                Axis.X => (scale.X, Fix128.Max(scale.Y, scale.Z)),
                Axis.Y => (scale.Y, Fix128.Max(scale.X, scale.Z)),
                Axis.Z => (scale.Z, Fix128.Max(scale.X, scale.Y)),
                _ => throw new FormatException("its direction is not X, Y or Z"),
            };
        }

        private static JsonObject Round(string type, Fix128 halfHeight, Fix128 bottom, Fix128 top) => bottom == top
            ? new JsonObject { { "type", type }, { "half_height", halfHeight }, { "radius", top } }
            : new JsonObject
            {
                { "type", "tapered_" + type },
                { "half_height", halfHeight },
                { "bottom_radius", bottom },
                { "top_radius", top },
            };

        private static PlacedShape Boxed(Frame frame, Vec3 center, string type, string member, Vec3 size, Quat turn)
        {
            Vec3 half = Mat3.FromDiagonal(frame.Scale.Abs()) * size * Fix128.Half;
            // Each of these shapes is its own mirror image in X, so a half turn can stand for any mirroring.
            Vec3 signs = frame.Signs;
            Quat mirror = signs.Y < 0
                ? (signs.Z < 0 ? HalfTurnX : HalfTurnZ)
                : (signs.Z < 0 ? HalfTurnY : Quat.Identity);
            return new PlacedShape(new JsonObject { { "type", type }, { member, half } }, frame, center, mirror * turn);
        }

        private static PlacedShape Axial(Frame frame, Vec3 center, Axis axis, JsonObject shape)
        {
            Quat turn = TurnTo(axis);
            bool isFlipped = Vec3.Dot(turn * Vec3.UnitY, frame.Signs) < 0;
            return new PlacedShape(shape, frame, center, isFlipped ? turn * HalfTurnX : turn);
        }

        // Thirds of a turn about the diagonal, which fixed point holds exactly.
        private static Quat TurnTo(Axis axis) => axis switch
        {
            Axis.X => new Quat(-Fix128.Half, -Fix128.Half, -Fix128.Half, Fix128.Half),
            Axis.Z => new Quat(Fix128.Half, Fix128.Half, Fix128.Half, Fix128.Half),
            _ => Quat.Identity,
        };
    }
}
