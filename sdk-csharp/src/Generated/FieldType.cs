// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>What a force field does. Each type names the fields of <c>FieldDef</c> that it reads.</summary>
    /// <remarks>A later library may add values.</remarks>
    public enum FieldType : uint
    {
        /// <summary>The same push everywhere: <c>Vector</c> and <c>Mode</c>.</summary>
        Directional = 0,

        /// <summary>
        /// A pull towards its position: <c>Strength</c>, <c>Mode</c>, <c>Falloff</c>, <c>Radius</c> and
        /// <c>CoreRadius</c>.
        /// </summary>
        Point = 1,

        /// <summary>
        /// A whirl about its Y axis, with distances from that axis: what a point reads, <c>Pull</c> and <c>Lift</c>.
        /// </summary>
        Vortex = 2,

        /// <summary>
        /// Resistance to motion, whatever a body's shape: <c>LinearDrag</c>, <c>QuadraticDrag</c>, <c>AngularDrag</c>
        /// and <c>Mode</c>.
        /// </summary>
        Drag = 3,

        /// <summary>
        /// Air, which pushes each collider by the area that it shows: <c>Velocity</c>, <c>AirDensity</c>,
        /// <c>DragCoefficient</c>, <c>Gust</c> and <c>GustFrequency</c>.
        /// </summary>
        Wind = 4,

        /// <summary>
        /// A fluid below a plane that faces along its Y axis, which lifts each collider by the weight that it
        /// displaces: <c>SurfaceHeight</c>, <c>FluidDensity</c>, <c>FluidLinearDrag</c>, <c>FluidAngularDrag</c> and
        /// <c>Velocity</c>.
        /// </summary>
        Buoyancy = 5,

        /// <summary>
        /// One impulse away from its position, with what a point reads. The first step in which it is enabled applies
        /// it and removes the field.
        /// </summary>
        Explosion = 6,

        /// <summary>
        /// A magnet at its position, which pulls and turns each body as a point dipole at its centre of mass:
        /// <c>Moment</c>, <c>BodyMoment</c>, <c>Susceptibility</c> and <c>CoreRadius</c>.
        /// </summary>
        MagneticDipole = 7,
    }
}
