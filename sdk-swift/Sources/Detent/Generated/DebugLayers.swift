// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// The parts of a debug drawing, as bits. Later versions may add more, so bits without a name are ignored.
public struct DebugLayers: OptionSet, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// Each collider's outline, coloured by its body's type.
    public static let shapes = DebugLayers(rawValue: 1)

    /// The corners of each patch of contact, and its normal.
    public static let contacts = DebugLayers(rawValue: 2)

    /// An arrow for the force of each patch of contact, and for the load on each wheel.
    public static let contactForces = DebugLayers(rawValue: 4)

    /// The cone within which each patch's force must stay if it is not to slip.
    public static let frictionCones = DebugLayers(rawValue: 8)

    /// Each joint's anchors and axes, and its rod, spring, ropes or wheels.
    public static let joints = DebugLayers(rawValue: 16)

    /// The arcs, travels and cones that limits allow.
    public static let jointLimits = DebugLayers(rawValue: 32)

    /// The box around each collider but a plane.
    public static let bounds = DebugLayers(rawValue: 64)

    /// A point on each dynamic body that tells whether it is awake, resting or asleep. Its shapes take that colour.
    public static let sleep = DebugLayers(rawValue: 128)

    /// Each dynamic body's centre of mass, with its axes.
    public static let centersOfMass = DebugLayers(rawValue: 256)

    /// Each force field's region, reach and direction.
    public static let fields = DebugLayers(rawValue: 512)

    /// The box around each group of dynamic bodies that touch or are joined.
    public static let islands = DebugLayers(rawValue: 1024)

    /// Each character's feet, step height, velocity and ground. Its capsule is among the shapes.
    public static let characters = DebugLayers(rawValue: 2048)

    /// Each vehicle's wheels and suspension.
    public static let vehicles = DebugLayers(rawValue: 4096)

    /// Each dynamic body's outline, from blue to red by the force that it carries. Its shapes take that colour.
    public static let load = DebugLayers(rawValue: 8192)
}
