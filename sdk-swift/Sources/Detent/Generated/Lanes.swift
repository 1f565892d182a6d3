// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// The vector instructions that the solver runs on. All of them give the same bits.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct Lanes: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// Plain integers, on any CPU.
    public static let portable = Lanes(rawValue: 0)

    /// AVX2, on x86.
    public static let avx2 = Lanes(rawValue: 1)

    /// NEON, on AArch64.
    public static let neon = Lanes(rawValue: 2)

    /// AVX-512, on x86-64.
    public static let avx512 = Lanes(rawValue: 3)

    /// The vectors of WebAssembly.
    public static let simd128 = Lanes(rawValue: 4)
}

extension Lanes: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .portable: "portable"
        case .avx2: "avx2"
        case .neon: "neon"
        case .avx512: "avx512"
        case .simd128: "simd128"
        default: "Lanes(rawValue: \(rawValue))"
        }
    }
}
