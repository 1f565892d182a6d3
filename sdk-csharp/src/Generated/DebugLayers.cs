// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;

namespace Detent
{
    /// <summary>
    /// The parts of a debug drawing, as bits. Later versions may add more, so bits without a name are ignored.
    /// </summary>
    /// <remarks>A later library may add values.</remarks>
    [Flags]
    public enum DebugLayers : uint
    {
        /// <summary>No bits.</summary>
        None = 0,

        /// <summary>Each collider's outline, coloured by its body's type.</summary>
        Shapes = 1,

        /// <summary>The corners of each patch of contact, and its normal.</summary>
        Contacts = 2,

        /// <summary>An arrow for the force of each patch of contact, and for the load on each wheel.</summary>
        ContactForces = 4,

        /// <summary>The cone within which each patch's force must stay if it is not to slip.</summary>
        FrictionCones = 8,

        /// <summary>Each joint's anchors and axes, and its rod, spring, ropes or wheels.</summary>
        Joints = 16,

        /// <summary>The arcs, travels and cones that limits allow.</summary>
        JointLimits = 32,

        /// <summary>The box around each collider but a plane.</summary>
        Bounds = 64,

        /// <summary>
        /// A point on each dynamic body that tells whether it is awake, resting or asleep. Its shapes take that colour.
        /// </summary>
        Sleep = 128,

        /// <summary>Each dynamic body's centre of mass, with its axes.</summary>
        CentersOfMass = 256,

        /// <summary>Each force field's region, reach and direction.</summary>
        Fields = 512,

        /// <summary>The box around each group of dynamic bodies that touch or are joined.</summary>
        Islands = 1024,

        /// <summary>Each character's feet, step height, velocity and ground. Its capsule is among the shapes.</summary>
        Characters = 2048,

        /// <summary>Each vehicle's wheels and suspension.</summary>
        Vehicles = 4096,

        /// <summary>
        /// Each dynamic body's outline, from blue to red by the force that it carries. Its shapes take that colour.
        /// </summary>
        Load = 8192,
    }
}
