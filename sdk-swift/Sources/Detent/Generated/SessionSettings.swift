// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// How a session is set up. All peers must agree on `inputSize`, `gameHash` and `matchID`; the rest is each one's own
/// choice.
public struct SessionSettings: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentSessionSettings

    @inlinable
    init(raw: DetentSessionSettings) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        localPeer: UInt32 = SessionSettings.default.localPeer,
        inputSize: UInt32 = SessionSettings.default.inputSize,
        inputDelay: UInt32 = SessionSettings.default.inputDelay,
        maxPrediction: UInt32 = SessionSettings.default.maxPrediction,
        spectatorDelay: UInt32 = SessionSettings.default.spectatorDelay,
        syncTest: UInt32 = SessionSettings.default.syncTest,
        snapshotInterval: UInt32 = SessionSettings.default.snapshotInterval,
        downloadRate: UInt32 = SessionSettings.default.downloadRate,
        latePeers: UInt64 = SessionSettings.default.latePeers,
        gameHash: UInt64 = SessionSettings.default.gameHash,
        matchID: UInt64 = SessionSettings.default.matchID,
        connectTimeout: Double = SessionSettings.default.connectTimeout,
        interruptTimeout: Double = SessionSettings.default.interruptTimeout,
        disconnectTimeout: Double = SessionSettings.default.disconnectTimeout,
        correctionHalfLife: Double = SessionSettings.default.correctionHalfLife,
        teleportDistance: Double = SessionSettings.default.teleportDistance,
        maxEffectShift: UInt32 = SessionSettings.default.maxEffectShift
    ) {
        self.raw = SessionSettings.default.raw
        self.localPeer = localPeer
        self.inputSize = inputSize
        self.inputDelay = inputDelay
        self.maxPrediction = maxPrediction
        self.spectatorDelay = spectatorDelay
        self.syncTest = syncTest
        self.snapshotInterval = snapshotInterval
        self.downloadRate = downloadRate
        self.latePeers = latePeers
        self.gameHash = gameHash
        self.matchID = matchID
        self.connectTimeout = connectTimeout
        self.interruptTimeout = interruptTimeout
        self.disconnectTimeout = disconnectTimeout
        self.correctionHalfLife = correctionHalfLife
        self.teleportDistance = teleportDistance
        self.maxEffectShift = maxEffectShift
    }

    /// The default settings of a session.
    public static let `default` = SessionSettings(
        raw: Native.defaults(from: detent_session_settings_default, size: \.size)
    )

    /// The number of this peer. If no player is on it, it is a spectator.
    @inlinable public var localPeer: UInt32 {
        get { self.raw.local_peer }
        set { self.raw.local_peer = newValue }
    }

    /// The size of an input, in bytes. 8 by default, which is that of a `StandardInput`.
    @inlinable public var inputSize: UInt32 {
        get { self.raw.input_size }
        set { self.raw.input_size = newValue }
    }

    /// How many ticks pass before a local input takes effect. 2 by default; more make rollbacks shorter.
    @inlinable public var inputDelay: UInt32 {
        get { self.raw.input_delay }
        set { self.raw.input_delay = newValue }
    }

    /// How many ticks it may run on guesses before it waits. 12 by default; 0 is pure lockstep.
    @inlinable public var maxPrediction: UInt32 {
        get { self.raw.max_prediction }
        set { self.raw.max_prediction = newValue }
    }

    /// How many ticks a spectator keeps in hand against jitter. 12 by default.
    @inlinable public var spectatorDelay: UInt32 {
        get { self.raw.spectator_delay }
        set { self.raw.spectator_delay = newValue }
    }

    /// After each tick, go back this many and simulate them again, and report a desync if a checksum differs. Only
    /// offline. 0, the default, is off.
    @inlinable public var syncTest: UInt32 {
        get { self.raw.sync_test }
        set { self.raw.sync_test = newValue }
    }

    /// Ticks between the snapshots of a recording. 600 by default.
    @inlinable public var snapshotInterval: UInt32 {
        get { self.raw.snapshot_interval }
        set { self.raw.snapshot_interval = newValue }
    }

    /// How fast a late joiner asks for its snapshot, in bytes a second. A million by default.
    @inlinable public var downloadRate: UInt32 {
        get { self.raw.download_rate }
        set { self.raw.download_rate = newValue }
    }

    /// A bit for each peer that the match does not wait for, and which may join at any time. None by default.
    @inlinable public var latePeers: UInt64 {
        get { self.raw.late_peers }
        set { self.raw.late_peers = newValue }
    }

    /// A hash of the game's own, such as of its version and its assets.
    @inlinable public var gameHash: UInt64 {
        get { self.raw.game_hash }
        set { self.raw.game_hash = newValue }
    }

    /// Tells this match's packets from those of others. It is no secret and no password.
    @inlinable public var matchID: UInt64 {
        get { self.raw.match_id }
        set { self.raw.match_id = newValue }
    }

    /// How long it looks for the others before it gives up, in s. 30 by default.
    @inlinable public var connectTimeout: Double {
        get { self.raw.connect_timeout }
        set { self.raw.connect_timeout = newValue }
    }

    /// How long a peer may be silent before it shows as interrupted, in s. 0.5 by default.
    @inlinable public var interruptTimeout: Double {
        get { self.raw.interrupt_timeout }
        set { self.raw.interrupt_timeout = newValue }
    }

    /// How long a peer may be silent before the match goes on without it, in s. 5 by default.
    @inlinable public var disconnectTimeout: Double {
        get { self.raw.disconnect_timeout }
        set { self.raw.disconnect_timeout = newValue }
    }

    /// The time in which what is left of a correction halves, in the poses for drawing, in s. 0.04 by default; 0 is
    /// off.
    @inlinable public var correctionHalfLife: Double {
        get { self.raw.correction_half_life }
        set { self.raw.correction_half_life = newValue }
    }

    /// A correction or a teleport of more than this is drawn at once, in m. 3 by default.
    @inlinable public var teleportDistance: Double {
        get { self.raw.teleport_distance }
        set { self.raw.teleport_distance = newValue }
    }

    /// By how many ticks a rollback may move an event that is still the same effect. 6 by default; more delay
    /// cancellations.
    @inlinable public var maxEffectShift: UInt32 {
        get { self.raw.max_effect_shift }
        set { self.raw.max_effect_shift = newValue }
    }

    /// The defaults without input delay, for players who are all on this machine.
    public static let offline: SessionSettings = {
        var out = DetentSessionSettings()
        let result = detent_session_settings_offline(&out, MemoryLayout<DetentSessionSettings>.stride)
        Native.require(result)
        return SessionSettings(raw: out)
    }()
}

extension SessionSettings: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: SessionSettings, right: SessionSettings) -> Bool {
        left.localPeer == right.localPeer
            && left.inputSize == right.inputSize
            && left.inputDelay == right.inputDelay
            && left.maxPrediction == right.maxPrediction
            && left.spectatorDelay == right.spectatorDelay
            && left.syncTest == right.syncTest
            && left.snapshotInterval == right.snapshotInterval
            && left.downloadRate == right.downloadRate
            && left.latePeers == right.latePeers
            && left.gameHash == right.gameHash
            && left.matchID == right.matchID
            && left.connectTimeout == right.connectTimeout
            && left.interruptTimeout == right.interruptTimeout
            && left.disconnectTimeout == right.disconnectTimeout
            && left.correctionHalfLife == right.correctionHalfLife
            && left.teleportDistance == right.teleportDistance
            && left.maxEffectShift == right.maxEffectShift
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.localPeer)
        hasher.combine(self.inputSize)
        hasher.combine(self.inputDelay)
        hasher.combine(self.maxPrediction)
        hasher.combine(self.spectatorDelay)
        hasher.combine(self.syncTest)
        hasher.combine(self.snapshotInterval)
        hasher.combine(self.downloadRate)
        hasher.combine(self.latePeers)
        hasher.combine(self.gameHash)
        hasher.combine(self.matchID)
        hasher.combine(self.connectTimeout)
        hasher.combine(self.interruptTimeout)
        hasher.combine(self.disconnectTimeout)
        hasher.combine(self.correctionHalfLife)
        hasher.combine(self.teleportDistance)
        hasher.combine(self.maxEffectShift)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "localPeer": self.localPeer,
            "inputSize": self.inputSize,
            "inputDelay": self.inputDelay,
            "maxPrediction": self.maxPrediction,
            "spectatorDelay": self.spectatorDelay,
            "syncTest": self.syncTest,
            "snapshotInterval": self.snapshotInterval,
            "downloadRate": self.downloadRate,
            "latePeers": self.latePeers,
            "gameHash": self.gameHash,
            "matchID": self.matchID,
            "connectTimeout": self.connectTimeout,
            "interruptTimeout": self.interruptTimeout,
            "disconnectTimeout": self.disconnectTimeout,
            "correctionHalfLife": self.correctionHalfLife,
            "teleportDistance": self.teleportDistance,
            "maxEffectShift": self.maxEffectShift,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
