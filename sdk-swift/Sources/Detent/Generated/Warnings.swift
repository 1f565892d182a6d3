// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// The limits that a simulation has reached, as bits. A healthy one has none.
///
/// The step clamps in the same way on every machine, so a warning is never a desync.
public struct Warnings: OptionSet, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// A body reached the largest speed.
    public static let speed = Warnings(rawValue: 1)

    /// A body reached the largest angular speed.
    public static let angularSpeed = Warnings(rawValue: 2)

    /// A body reached the edge of the world.
    public static let position = Warnings(rawValue: 4)

    /// Contacts or joints asked for more than the solver can hold, and were ignored for a step.
    public static let solver = Warnings(rawValue: 8)

    /// So many colliders, triggers or characters lay in each other that each met only some of the others.
    public static let crowd = Warnings(rawValue: 16)

    /// A sentence for each warning, with a line feed between each two.
    public func describe() throws -> String {
        var out = Native.textBuffer()
        let result = Native.fill(&out, as: CChar.self) { out, outCapacity, outCount in
            detent_warnings_describe(self.rawValue, out, outCapacity, outCount)
        }
        try Native.check(result)
        return Native.string(from: out)
    }
}
