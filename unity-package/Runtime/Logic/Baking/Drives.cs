#nullable enable

namespace Detent.Baking
{
    /// <summary>A joint's springs, limits and motors, as a scene file has them. A force of null has no limit.</summary>
    public static class Drives
    {
        /// <summary>A spring.</summary>
        public static JsonObject Spring(Fix128 stiffness, Fix128 damping) =>
            new() { { "stiffness", stiffness }, { "damping", damping } };

        /// <summary>Limits. As in Unity, they are hard unless they have a stiffness.</summary>
        public static JsonObject Limits(Fix128 low, Fix128 high, Fix128 stiffness, Fix128 damping) =>
            new() { { "low", low }, { "high", high }, { "spring", stiffness == 0 ? null : Spring(stiffness, damping) } };

        /// <summary>A cone, by its angles about the joint's Y and Z.</summary>
        public static JsonObject Cone(Fix128 aboutY, Fix128 aboutZ, Fix128 stiffness, Fix128 damping) => new()
        {
            { "angles", new[] { aboutY, aboutZ } },
            { "spring", stiffness == 0 ? null : Spring(stiffness, damping) },
        };

        /// <summary>A motor that keeps a speed.</summary>
        public static JsonObject Motor(Fix128 velocity, Fix128? maxForce) =>
            new() { { "velocity", velocity }, { "max_force", maxForce } };

        /// <summary>A motor that pulls to a position.</summary>
        public static JsonObject Servo(Fix128 position, Fix128 velocity, JsonObject spring, Fix128? maxForce) =>
            new() { { "position", position }, { "spring", spring }, Motor(velocity, maxForce) };

        /// <summary>The rotation from a joint's axes to those of its body, given its X and roughly its Y.</summary>
        public static Quat Basis(Vec3 axis, Vec3 secondaryAxis)
        {
            Vec3 third = Vec3.Cross(axis, secondaryAxis);
            if (third == Vec3.Zero)
            {
                throw new System.FormatException("its two axes must not be zero or parallel");
            }
            (Vec3 x, Vec3 z) = (axis.Normalized(), third.Normalized());
            return Quat.FromMat3(new Mat3(x, Vec3.Cross(z, x), z).Transpose());
        }
    }
}
