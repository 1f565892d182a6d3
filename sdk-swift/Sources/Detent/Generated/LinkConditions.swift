// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// How a simulated link treats each packet. The default is a perfect link.
public struct LinkConditions: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentLinkConditions

    @inlinable
    init(raw: DetentLinkConditions) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        latency: Double = LinkConditions.default.latency,
        jitter: Double = LinkConditions.default.jitter,
        loss: Double = LinkConditions.default.loss,
        reordering: Double = LinkConditions.default.reordering,
        duplication: Double = LinkConditions.default.duplication,
        seed: UInt64 = LinkConditions.default.seed
    ) {
        self.raw = LinkConditions.default.raw
        self.latency = latency
        self.jitter = jitter
        self.loss = loss
        self.reordering = reordering
        self.duplication = duplication
        self.seed = seed
    }

    /// The conditions of a perfect link.
    public static let `default` = LinkConditions(
        raw: Native.defaults(from: detent_link_conditions_default, size: \.size)
    )

    /// The mean time on the way, in one direction, in s. The ping is twice that.
    @inlinable public var latency: Double {
        get { self.raw.latency }
        set { self.raw.latency = newValue }
    }

    /// A packet takes up to this much more or less, in s.
    @inlinable public var jitter: Double {
        get { self.raw.jitter }
        set { self.raw.jitter = newValue }
    }

    /// The share of packets that are lost, from 0 to 1.
    @inlinable public var loss: Double {
        get { self.raw.loss }
        set { self.raw.loss = newValue }
    }

    /// The share that take up to 80 ms longer still, and so are overtaken.
    @inlinable public var reordering: Double {
        get { self.raw.reordering }
        set { self.raw.reordering = newValue }
    }

    /// The share that arrive twice.
    @inlinable public var duplication: Double {
        get { self.raw.duplication }
        set { self.raw.duplication = newValue }
    }

    /// The same seed and the same traffic give the same fates.
    @inlinable public var seed: UInt64 {
        get { self.raw.seed }
        set { self.raw.seed = newValue }
    }
}

extension LinkConditions: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: LinkConditions, right: LinkConditions) -> Bool {
        left.latency == right.latency
            && left.jitter == right.jitter
            && left.loss == right.loss
            && left.reordering == right.reordering
            && left.duplication == right.duplication
            && left.seed == right.seed
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.latency)
        hasher.combine(self.jitter)
        hasher.combine(self.loss)
        hasher.combine(self.reordering)
        hasher.combine(self.duplication)
        hasher.combine(self.seed)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "latency": self.latency,
            "jitter": self.jitter,
            "loss": self.loss,
            "reordering": self.reordering,
            "duplication": self.duplication,
            "seed": self.seed,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
