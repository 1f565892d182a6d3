// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>What a joint allows.</summary>
    /// <remarks>A later library may add values.</remarks>
    public enum JointType : uint
    {
        /// <summary>
        /// The anchors stay together, and the bodies turn freely about them. It takes a <c>RotationMotor</c>.
        /// </summary>
        Ball = 0,

        /// <summary>The anchors stay together, and the bodies do not turn against each other.</summary>
        Fixed = 1,

        /// <summary>
        /// The anchors and the axes stay together. It takes <c>Limits</c> and a <c>Motor</c> on its angle.
        /// </summary>
        Hinge = 2,

        /// <summary>
        /// The second anchor moves along the first body's axis, and nothing turns. It takes <c>Limits</c> and a
        /// <c>Motor</c> on its travel.
        /// </summary>
        Slider = 3,

        /// <summary>
        /// The anchors stay <c>Length</c> apart. With <c>Limits</c> it is a rope, and with a <c>Motor</c> a winch or a
        /// ram; <c>Length</c> then does not count.
        /// </summary>
        Distance = 4,

        /// <summary>
        /// A <c>Spring</c> pulls the anchors to <c>Length</c> apart. It takes <c>Limits</c> and a <c>Motor</c> on the
        /// distance.
        /// </summary>
        Spring = 5,

        /// <summary>
        /// A ball joint with <c>SwingLimits</c> between the axes, <c>Limits</c> on the twist about them, and a
        /// <c>RotationMotor</c>.
        /// </summary>
        ConeTwist = 6,

        /// <summary>
        /// Each axis from <c>LinearX</c> to <c>AngularZ</c> is free, locked, limited or driven. It also takes
        /// <c>SwingLimits</c> and a <c>RotationMotor</c>.
        /// </summary>
        SixAxis = 7,

        /// <summary>
        /// A rope from each anchor to its ground anchor. The first, plus <c>Ratio</c> times the second, is at most
        /// <c>Length</c>.
        /// </summary>
        Pulley = 8,

        /// <summary>
        /// The second body turns about its axis <c>Ratio</c> times as far as the first about its own. Each anchor is on
        /// its wheel's axle, and other joints hold the wheels.
        /// </summary>
        Gear = 9,

        /// <summary>
        /// The second body moves <c>Ratio</c> metres along its axis for each radian that the first turns about its own.
        /// Other joints hold both.
        /// </summary>
        RackAndPinion = 10,

        /// <summary>
        /// A <c>Spring</c> pulls the second anchor to the first, which <c>Joint.SetTarget</c> moves. The first body is
        /// usually static. It takes a <c>RotationMotor</c>.
        /// </summary>
        Mouse = 11,
    }
}
